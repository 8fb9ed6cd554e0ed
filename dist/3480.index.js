export const id = 3480;
export const ids = [3480,4015,8689];
export const modules = {

/***/ 31649:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  draftRelease: () => (/* binding */ draftRelease)
});

// EXTERNAL MODULE: ./src/document/blocks.ts
var blocks = __webpack_require__(71311);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/git/short-id.ts
var short_id = __webpack_require__(75138);
// EXTERNAL MODULE: ./src/github/client.ts + 3 modules
var client = __webpack_require__(28019);
// EXTERNAL MODULE: ./src/github/errors.ts + 1 modules
var github_errors = __webpack_require__(49953);
// EXTERNAL MODULE: ./src/github/limits.ts
var limits = __webpack_require__(71679);
;// CONCATENATED MODULE: ./src/github/releases.ts


class TagRelease {
    github;
    repository;
    tag;
    constructor(github, repository, tag) {
        this.github = github;
        this.repository = repository;
        this.tag = tag;
    }
    /** The commit that the tag is on now, if there is such a tag. */
    async commit() {
        const where = { ...this.repository, ref: `tags/${this.tag}`, per_page: 1 };
        return (await (0,github_errors/* unlessMissing */.F2)(this.github.rest.repos.getCommit(where), 422))?.sha;
    }
    /** The published release, or else the oldest draft. Only a list shows drafts, and only to a token that may write. */
    async find() {
        const { listReleases } = this.github.rest.repos;
        const releases = await this.github.paginate(listReleases, { ...this.repository, per_page: limits/* PAGE_SIZE */.md }, ({ data }) => data.filter(({ tag_name: tag }) => tag === this.tag));
        return releases.sort((left, right) => Number(left.draft) - Number(right.draft) || left.id - right.id)[0];
    }
    /**
     * The tag must exist, so that the draft need not name a commit. GitHub refuses one whose workflows differ from the
     * default branch's, unless the token may write workflows, which GITHUB_TOKEN never may.
     */
    draft({ body, prerelease }) {
        const fields = { ...this.repository, tag_name: this.tag, name: this.tag, body, prerelease, draft: true };
        return this.github.writeOnce(async () => (await this.github.rest.repos.createRelease(fields)).data, () => this.find());
    }
    /** The whole assets, by their names in lower case. */
    async assets(release) {
        const whole = (await this.list(release)).filter(({ state }) => state === 'uploaded');
        return new Map(whole.map((asset) => [asset.name.toLowerCase(), asset]));
    }
    /** Returns the asset of that name, which is another's if a racing run came first. */
    async upload(release, { name, file, bytes }) {
        const url = new URL(release.upload_url.replace(/\{.*\}$/, ''));
        url.searchParams.set('name', name);
        const find = async () => (await this.assets(release)).get(name.toLowerCase());
        const send = async () => {
            await this.clearBrokenUpload(release, name);
            return (await this.github.upload(url, { file, bytes }));
        };
        try {
            return await this.github.writeOnce(send, find);
        }
        catch (error) {
            const taken = (0,github_errors/* isRefusal */.vu)(error, 422) && (await find());
            if (taken)
                return taken;
            throw error;
        }
    }
    /** An upload that breaks off leaves an asset with no content, which holds the name. */
    async clearBrokenUpload(release, name) {
        const broken = (await this.list(release)).find((asset) => asset.name === name && asset.state !== 'uploaded');
        if (!broken)
            return;
        await (0,github_errors/* unlessMissing */.F2)(this.github.rest.repos.deleteReleaseAsset({ ...this.repository, asset_id: broken.id }));
    }
    list({ id }) {
        const where = { ...this.repository, release_id: id, per_page: limits/* PAGE_SIZE */.md };
        return this.github.paginate(this.github.rest.repos.listReleaseAssets, where);
    }
}

// EXTERNAL MODULE: ./src/github/repository.ts
var repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/storage/text-file.ts
var text_file = __webpack_require__(22865);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/commands/verdict/complete.ts
var complete = __webpack_require__(98689);
// EXTERNAL MODULE: ./src/commands/verdict/run.ts + 8 modules
var run = __webpack_require__(68457);
// EXTERNAL MODULE: ./src/commands/verdict/judge.ts + 1 modules
var judge = __webpack_require__(97254);
;// CONCATENATED MODULE: ./src/commands/release/gaps.ts
// What keeps a whole, green matrix from being a release.



/**
 * A sentence for each gap.
 * @limit Releases: Nothing is released if a `build_only` leg made a package, or if the plan is of a branch and left
 * out legs for their `branches`.
 */
function gapsInRelease({ offBranch }, outcomes) {
    const gaps = [];
    if (offBranch) {
        gaps.push(`The plan left out ${(0,quantities/* count */.U9)(offBranch, 'leg')} of other branches. Plan for the tag, which runs those too.`);
    }
    const untested = (0,judge/* reportsOf */.tu)(outcomes)
        .filter(({ status, artifacts }) => status === 'built' && artifacts.length > 0)
        .map(({ leg }) => leg);
    if (untested.length > 0) {
        gaps.push(`These legs made packages and ran no test: ${(0,clip/* clip */.$Q)(untested.join(', '), 300)}. ` +
            'Take build_only or `package` out of each.');
    }
    return gaps;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/os/checksum.ts
var checksum = __webpack_require__(96487);
;// CONCATENATED MODULE: ./src/commands/release/packages.ts
// The packages of a run's legs. A leg runs the project's code, so what its result says is checked against the files.






const CHECKSUMS = 'SHA256SUMS';
/** GitHub renames an asset with any other character, and its checksum would then name no file. */
const ASSET_NAME = /^[\w+@-](?:[\w.+@-]*[\w+@-])?$/;
/** @limit Releases: GitHub takes {bytes} in a file, and {count MOST_ASSETS} files in a release. */
const ASSET_BYTES = 2 * 2 ** 30;
const MOST_ASSETS = 1000;
/** Sorted by name, each once. */
async function packagesOf(reports, signal) {
    const packages = new Map();
    for (const { leg, folder, artifacts } of reports) {
        for (const { path: name, bytes, sha256 } of artifacts.filter((each) => !each.path.endsWith('.sha256'))) {
            const found = { leg, name, bytes, sha256, file: external_node_path_default().join(folder, name) };
            await check(found, signal);
            const other = packages.get(name.toLowerCase());
            if (other && other.sha256 !== sha256) {
                throw new errors/* UserError */.yo(`The legs "${other.leg}" and "${leg}" both made ${name}, with different bytes. Let only one of them make that package.`);
            }
            if (!other)
                packages.set(name.toLowerCase(), found);
        }
    }
    if (packages.size === 0)
        throw new errors/* UserError */.yo('No leg made a package. Set `package` to library or wheel, on legs that run for a tag.');
    if (packages.size >= MOST_ASSETS)
        throw new errors/* UserError */.yo(`The legs made ${packages.size} packages, and a release holds ${MOST_ASSETS} files.`);
    return [...packages.values()].sort((left, right) => (left.name < right.name ? -1 : 1));
}
async function check({ leg, name, file, bytes, sha256 }, signal) {
    const refusal = (why) => new errors/* UserError */.yo(`The package ${(0,clip/* quoted */.TL)(name)} of the leg "${leg}" ${why}`);
    if (!ASSET_NAME.test(name) || name.toUpperCase() === CHECKSUMS)
        throw refusal('cannot keep its name in a release. Use letters, digits and . _ + - only.');
    const stats = (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false });
    if (!stats?.isFile())
        throw refusal("is not beside its result. Give `results` the legs' whole output folders.");
    if (stats.size >= ASSET_BYTES)
        throw refusal(`weighs ${(0,quantities/* byteSize */.mz)(stats.size)}, and a release's file must be under 2 GiB. Use \`stage-to\` for it.`);
    if (stats.size !== bytes || (await (0,checksum/* sha256OfFile */.V)(file, signal)) !== sha256)
        throw refusal('is not the file that the leg checked. Rerun that leg.');
}
/** As `sha256sum` prints them. */
function checksumsOf(files) {
    return files.map(({ sha256, name }) => `${sha256}  ${name}\n`).join('');
}

;// CONCATENATED MODULE: ./src/commands/release/run.ts














/** Such as `v2.0.0-rc1` and `v2.0b1`. */
const PRERELEASE = /\d[-.]?(?:rc|alpha|beta|dev|pre|[ab]\d)/i;
/** A draft's body names the commit of its files in this, as a tag can move. */
const COMMIT_MARKER = /<!-- runtime-ci:release v1 ([0-9a-f]{40,64}) -->/;
/** @limit Releases: A tag such as `v1.2.0-rc1` gives a pre-release. A published release is never changed. */
async function draftRelease(options, context) {
    const tag = tagOf(options, context);
    if (!options.plan && context.host === 'actions') {
        throw new errors/* UserError */.yo('There is no plan. The matrix workflow must have the output `plan`, which `runtime-ci init --update` adds.');
    }
    const plan = await (0,run.readPlan)(options.plan, context);
    const { outcomes, faults } = await (0,run.judgeRun)(plan, { results: options.results }, context);
    const gaps = faults.length > 0 ? faults : [...(0,complete.gapsIn)(plan, outcomes), ...gapsInRelease(plan, outcomes)];
    if (gaps.length > 0) {
        const message = `Nothing is released. ${gaps.join(' ')}`;
        return {
            failure: { exitCode: 1, message },
            report: [(0,blocks/* heading */.R_)(`No release for ${tag}`), (0,blocks/* paragraph */.FY)(message)],
        };
    }
    const packages = await packagesOf((0,judge/* reportsOf */.tu)(outcomes), context.signal);
    const github = new client/* GitHub */.g(options.token, context);
    const target = new TagRelease(github, await (0,repository/* findRepository */.W1)(options.repo, context), tag);
    return (0,text_file/* withTextFile */.O)(CHECKSUMS, checksumsOf(packages), async (checksums) => {
        // The checksums come last, so that only a whole set has them.
        const files = [...packages, { ...checksums, leg: '' }];
        const { release, added } = await addTo(target, plan.sha, files, options, context);
        const done = options['dry-run'] ? 'would add' : 'added';
        const rows = files.map((file) => [
            { code: file.name },
            file.leg,
            (0,quantities/* byteSize */.mz)(file.bytes),
            added.includes(file) ? done : 'already there',
        ]);
        return {
            outputs: { url: release?.html_url ?? '', added: checksumsOf(added) },
            report: [
                (0,blocks/* heading */.R_)(`Release ${tag}${options['dry-run'] ? ' (dry run: nothing was written)' : ''}`),
                ...(release?.draft
                    ? [(0,blocks/* paragraph */.FY)('Review and publish ', { link: release.html_url, text: 'the draft' }, '.')]
                    : []),
                (0,blocks/* table */.tp)(['File', 'Leg', 'Size', 'State'], rows),
                ...(plan.skipped > 0
                    ? [(0,blocks/* paragraph */.FY)(`The plan skipped ${(0,quantities/* count */.U9)(plan.skipped, 'leg')}, and its summary says why.`)]
                    : []),
            ],
        };
    });
}
function tagOf({ tag }, { env }) {
    const name = tag?.replace(/^refs\/tags\//, '') ?? /^refs\/tags\/(.+)/.exec(env.GITHUB_REF ?? '')?.[1];
    if (name)
        return name;
    throw new errors/* UserError */.yo('This run is not for a tag. Run it when a tag is pushed, or set `tag`.');
}
/** Every check comes before the first write. */
async function addTo(target, commit, files, options, { log }) {
    await checkTag(target, commit);
    const found = await target.find();
    const added = found ? await missingFrom(found, target, commit, files) : [...files];
    if (options['dry-run'])
        return { release: found, added };
    const body = `Built from ${commit}. Check a download with \`sha256sum --check --ignore-missing ${CHECKSUMS}\`.\n\n` +
        `<!-- runtime-ci:release v1 ${commit} -->`;
    const release = found ?? (await target.draft({ body, prerelease: PRERELEASE.test(target.tag) }));
    for (const file of added) {
        const asset = await target.upload(release, file);
        // GitHub may not have worked out a new asset's digest yet.
        if (asset.digest ?? asset.size !== file.bytes)
            checkSame(asset, file, release);
        log.info(`Added ${file.name}`);
    }
    return { release, added };
}
async function checkTag(target, commit) {
    const tagged = await target.commit();
    if (tagged === commit)
        return;
    throw new errors/* UserError */.yo(tagged
        ? `The tag ${(0,clip/* quoted */.TL)(target.tag)} is on ${(0,short_id/* shortId */.m)(tagged)}, but the legs built ${(0,short_id/* shortId */.m)(commit)}. Nothing is released.`
        : `GitHub has no tag ${(0,clip/* quoted */.TL)(target.tag)}. Push it, and check that the token has \`contents: write\`.`);
}
async function missingFrom(release, target, commit, files) {
    const { html_url: url, target_commitish: named, body, draft } = release;
    const drafted = COMMIT_MARKER.exec(body ?? '')?.[1] ?? named;
    if (draft && /^[0-9a-f]{40,64}$/.test(drafted) && drafted !== commit) {
        throw new errors/* UserError */.yo(`The draft ${url} is of ${(0,short_id/* shortId */.m)(drafted)}, and the tag has since moved. Delete the draft, and run this again.`);
    }
    const assets = await target.assets(release);
    const missing = files.filter((file) => {
        const asset = assets.get(file.name.toLowerCase());
        if (asset)
            checkSame(asset, file, release);
        return !asset;
    });
    if (draft || missing.length === 0)
        return missing;
    throw new errors/* UserError */.yo(`${url} is already published, and files go only into a draft. ` +
        'Make it a draft again, or delete it and keep its tag. Then run this again.');
}
function checkSame({ name, digest }, { sha256 }, { html_url: url }) {
    if (digest === `sha256:${sha256}`)
        return;
    const difference = digest ? 'with different bytes' : 'and GitHub gives no digest to compare';
    throw new errors/* UserError */.yo(`${url} already has ${name}, ${difference}. Nothing is ever replaced: to release this run's file, delete that one ` +
        `and any ${CHECKSUMS}, and run this job again.\nthere: ${digest ?? 'unknown'}\nbuilt: sha256:${sha256}`);
}


/***/ }),

/***/ 98689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gapsIn: () => (/* binding */ gapsIn),
/* harmony export */   markComplete: () => (/* binding */ markComplete)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12600);
/* harmony import */ var _leg_release_stage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22638);
/* harmony import */ var _net_retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37893);
/* harmony import */ var _storage_destination_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13961);
/* harmony import */ var _storage_store_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(76336);
/* harmony import */ var _storage_text_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22865);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29893);
/* harmony import */ var _text_quantities_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38866);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97254);
// A green leg stages its packages at once. Only the verdict knows whether they are a whole set.










/**
 * A sentence for each way in which a green verdict falls short of a whole, green matrix.
 * @limit Staging: Nothing is marked complete if a leg is red, even with `allow-failure`, or if legs were picked by
 * name or skipped for their `paths`.
 */
function gapsIn({ picked, unchanged, unrelatedLabel }, outcomes) {
    const red = outcomes.filter((outcome) => !(0,_judge_js__WEBPACK_IMPORTED_MODULE_6__/* .isGreen */ .gf)(outcome)).map(({ leg }) => leg);
    return [
        red.length > 0 &&
            `allow-failure excuses no leg here, and these did not pass: ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(red.join(', '), 300)}.`,
        (picked ?? unrelatedLabel) && 'The run was not for the whole matrix.',
        unchanged && `The plan left out ${(0,_text_quantities_js__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(unchanged, 'leg')} whose paths did not change.`,
    ].filter((gap) => typeof gap === 'string');
}
/**
 * After a green verdict, lists the set beside its packages. Returns a sentence on each thing that it did.
 * @limit Staging: To mark a set complete, the verdict reads every file back. It needs the legs' credentials, or their
 * folder.
 */
async function markComplete(plan, outcomes, context) {
    const files = (0,_judge_js__WEBPACK_IMPORTED_MODULE_6__/* .reportsOf */ .tu)(outcomes).flatMap(({ leg, artifacts }) => artifacts.flatMap(({ url, bytes, sha256 }) => (url ? [{ leg, url, bytes, sha256 }] : [])));
    if (files.length === 0)
        return [];
    const gaps = gapsIn(plan, outcomes);
    if (gaps.length > 0)
        return [`The staged packages are not marked complete. ${gaps.join(' ')}`];
    const stores = new Map();
    for (const file of files) {
        const place = file.url.slice(0, file.url.lastIndexOf('/') + 1);
        const store = stores.get(place) ??
            (await (0,_leg_release_stage_js__WEBPACK_IMPORTED_MODULE_2__/* .openStore */ .C)((0,_storage_destination_js__WEBPACK_IMPORTED_MODULE_4__/* .parseDestination */ .G)(place, (folder) => folder), context));
        stores.set(place, store);
        const stored = await (0,_net_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .withRetries */ .L)(_storage_store_js__WEBPACK_IMPORTED_MODULE_9__/* .PAUSES_SECONDS */ .E, context, () => store.checksumOf(node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(file.url)));
        if (stored !== file.sha256) {
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`Cannot mark the packages complete: this job does not find ${file.url} as the leg "${file.leg}" staged it. ` +
                'It needs the same folder, or credentials that may read the bucket.');
        }
    }
    const list = { version: 1, commit: plan.sha, packages: files.filter((file) => !isChecksum(file)) };
    return (0,_storage_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .withTextFile */ .O)(`complete-${plan.sha}.json`, `${JSON.stringify(list, null, 2)}\n`, async (marker) => {
        const notes = [];
        for (const store of stores.values()) {
            const isOurs = await (0,_net_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .withRetries */ .L)(_storage_store_js__WEBPACK_IMPORTED_MODULE_9__/* .PAUSES_SECONDS */ .E, context, async () => (await store.create(marker)) || (await store.checksumOf(marker.name)) === marker.sha256);
            const url = store.urlOf(marker.name);
            notes.push(isOurs ? `Marked complete: ${url}` : `${url} lists another run's packages, and stays as it is.`);
        }
        return notes;
    });
}
function isChecksum({ url }) {
    return url.endsWith('.sha256');
}


/***/ }),

/***/ 6357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L1: () => (/* binding */ historyRefOf),
/* harmony export */   M$: () => (/* binding */ isHistoryRef),
/* harmony export */   Zw: () => (/* binding */ HISTORY_REF),
/* harmony export */   p1: () => (/* binding */ watchSection)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12600);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90081);
// The `watch` key: what is remembered of the default branch, and what follows from it.



const HISTORY_REF = 'refs/runtime-ci/history';
/** The ref is replaced by force, so it must be one that nothing else uses. */
const OWN_REF = /^refs\/(heads\/)?runtime-ci\/history[\w-]*$/;
const watchSection = _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW('What is remembered of the default branch, and what follows.', {
    record: _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .yesOrNo */ .GX('Store its results, and keep issues about red and flaky tests. Default: true.'),
    quarantine: _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .yesOrNo */ .GX('A flaky test still runs, but blocks only if it fails too often for its flake rate. Default: false.'),
    revert: _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .yesOrNo */ .GX('A confirmed culprit gets a pull request that reverts it. Default: false.'),
    'reverts-per-day': _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wholeNumber */ .rD('The most such pull requests in 24 hours. Default: 3.', 1, 100),
    ref: _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .scalar */ .d_(`The git ref that holds the history. Default: \`${HISTORY_REF}\`, with a suffix for a project in a subfolder. If a server refuses that, write \`refs/heads/runtime-ci/history\`.`, parseHistoryRef),
});
function isHistoryRef(text) {
    return OWN_REF.test(text);
}
function parseHistoryRef(text) {
    if (isHistoryRef(text))
        return text;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('Write refs/runtime-ci/history or, for a branch, refs/heads/runtime-ci/history. Letters, digits, _ and - may follow.');
}
/** `configPath` starts at the repository's root. Each project in a repository gets a history of its own. */
function historyRefOf({ watch }, configPath) {
    const place = node_path__WEBPACK_IMPORTED_MODULE_0___default().normalize(configPath).replace(/(^|\/)runtime-ci\.ya?ml$/, '');
    const suffix = place
        .replaceAll('/', '-')
        .replace(/[^\w-]/gu, (mark) => `_${Buffer.from(mark).toString('hex')}`);
    return watch?.ref ?? (suffix ? `${HISTORY_REF}-${suffix}` : HISTORY_REF);
}


/***/ }),

/***/ 75138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ shortId)
/* harmony export */ });
function shortId(id) {
    return id.slice(0, 7);
}


/***/ }),

/***/ 22638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ openStore),
  m: () => (/* binding */ stageArtifacts)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/net/retry.ts
var retry = __webpack_require__(37893);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/os/checksum.ts
var checksum = __webpack_require__(96487);
;// CONCATENATED MODULE: ./src/storage/folder.ts






/** @limit Staging: A folder's file system needs hard links. */
class FolderStore {
    folder;
    signal;
    constructor(folder, signal) {
        this.folder = folder;
        this.signal = signal;
    }
    urlOf(name) {
        return external_node_path_default().join(this.folder, name);
    }
    async checksumOf(name) {
        return (0,external_node_fs_.existsSync)(this.urlOf(name)) ? (0,checksum/* sha256OfFile */.V)(this.urlOf(name)) : undefined;
    }
    async create({ name, file }) {
        const partial = this.urlOf(`.${(0,external_node_crypto_.randomUUID)()}.partial`);
        try {
            await (0,promises_.mkdir)(this.folder, { recursive: true });
            await (0,promises_.writeFile)(partial, (0,external_node_fs_.createReadStream)(file), { signal: this.signal, flush: true });
            // Unlike a rename, a link fails when the name is taken.
            await (0,promises_.link)(partial, this.urlOf(name));
            return true;
        }
        catch (error) {
            if ((0,errors/* codeOf */.$N)(error) === 'EEXIST' && (0,external_node_fs_.existsSync)(this.urlOf(name)))
                return false;
            throw new errors/* UserError */.yo(`Cannot stage ${name} in ${this.folder}: ${(0,errors/* messageOf */.bD)(error)}`);
        }
        finally {
            await (0,promises_.rm)(partial, { force: true }).catch(() => undefined);
        }
    }
}

// EXTERNAL MODULE: ./src/storage/store.ts
var storage_store = __webpack_require__(76336);
;// CONCATENATED MODULE: ./src/leg/release/stage.ts





/** Checks the credentials, and contacts nobody. */
async function openStore(destination, io) {
    switch (destination.kind) {
        case 'folder':
            return new FolderStore(destination.folder, io.signal);
        case 's3':
            return new (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(9279)]).then(__webpack_require__.bind(__webpack_require__, 69279))).S3Store(destination, io);
        case 'gs':
            return (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(8674)]).then(__webpack_require__.bind(__webpack_require__, 18674))).GoogleStore.open(destination, io);
    }
}
/** Uploads the artifacts in their order, so a checksum never appears before its package. */
async function stageArtifacts({ leg, io, journal }, artifacts, store) {
    if (!leg.runsTests)
        journal.warn('The packages are staged untested, since the leg asked for no tests.');
    const uploads = artifacts.map(({ path: name, bytes, sha256 }) => ({
        name,
        bytes,
        sha256,
        file: external_node_path_default().join(leg.outputDir, name),
    }));
    // A clash over any name stops the whole set.
    const present = new Set();
    for (const upload of uploads)
        if (await (0,retry/* withRetries */.L)(storage_store/* PAUSES_SECONDS */.E, io, () => isStaged(store, upload)))
            present.add(upload);
    for (const [done, upload] of uploads.entries()) {
        const created = !present.has(upload) &&
            (await (0,retry/* withRetries */.L)(storage_store/* PAUSES_SECONDS */.E, io, (retry) => create(store, upload, retry)));
        io.log.info(`${created ? 'Staged' : 'Already staged:'} ${store.urlOf(upload.name)}`);
        journal.note({
            artifacts: artifacts.map((file, at) => (at <= done ? { ...file, url: store.urlOf(file.path) } : file)),
        });
    }
}
async function create(store, upload, retry) {
    // An upload may have arrived although its answer did not.
    if (retry > 0 && (await isStaged(store, upload)))
        return false;
    if (await store.create(upload))
        return true;
    if (await isStaged(store, upload))
        return false;
    throw new errors/* UserError */.yo(`${store.urlOf(upload.name)} exists, and these credentials may not read it to compare. Nothing was replaced.`);
}
async function isStaged(store, { name, sha256 }) {
    const stored = await store.checksumOf(name);
    if (stored === undefined || stored === sha256)
        return stored !== undefined;
    throw new errors/* UserError */.yo(`${store.urlOf(name)} already exists with different bytes, and staging never replaces a file. ` +
        `Stage to another place, such as one named for the commit.\nstaged: ${stored}\nbuilt:  ${sha256}`);
}


/***/ }),

/***/ 37893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ withRetries),
/* harmony export */   N: () => (/* binding */ TransientError)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12600);


/** A failure that another try may not meet. */
class TransientError extends _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo {
    name = 'TransientError';
}
/** Tries again after each of `pauses`, in seconds, while `work` throws a TransientError. It gets the retry's number. */
async function withRetries(pauses, { log, signal }, work) {
    for (let retry = 0;; retry++) {
        try {
            return await work(retry);
        }
        catch (error) {
            const pause = pauses[retry];
            if (!(error instanceof TransientError) || pause === undefined)
                throw error;
            log.info(`${error.message} Trying again in ${pause} s.`);
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause * 1000, undefined, { signal });
        }
    }
}


/***/ }),

/***/ 96487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ sha256Of),
/* harmony export */   V: () => (/* binding */ sha256OfFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


async function sha256Of(chunks) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for await (const chunk of chunks)
        hash.update(chunk);
    return hash.digest('hex');
}
function sha256OfFile(file, signal) {
    return sha256Of((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(file, { signal }));
}


/***/ }),

/***/ 76229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   OV: () => (/* binding */ deviceOf),
/* harmony export */   Zs: () => (/* binding */ stampOf),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   go: () => (/* binding */ freeBytes),
/* harmony export */   lQ: () => (/* binding */ isFolder),
/* harmony export */   uq: () => (/* binding */ isFull),
/* harmony export */   v$: () => (/* binding */ removeFolder)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);




/** Removes a folder of ours, including the read-only folders that tools such as Bazel leave in it. */
async function removeFolder(folder) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(folder, { recursive: true, force: true });
    }
    catch {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('chmod', ['-R', 'u+rwX', folder]);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(folder, { recursive: true, force: true, maxRetries: 3 });
    }
}
function statOf(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file);
    }
    catch {
        // Absent, unreadable, or a loop of links.
        return undefined;
    }
}
function stampOf(stats) {
    return stats ? `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : 'absent';
}
/** Every file below `folder`, and the folders too, parents first. Links to folders are not followed. */
function* walk(folder, skips = () => false) {
    for (const entry of entriesOf(folder)) {
        const place = node_path__WEBPACK_IMPORTED_MODULE_3___default().join(folder, entry.name);
        if (entry.isDirectory() && skips(place))
            continue;
        yield place;
        if (entry.isDirectory())
            yield* walk(place, skips);
    }
}
function entriesOf(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        // What we cannot read, the build cannot either.
        return [];
    }
}
/** The paths of what a folder holds. */
function pathsIn(folder) {
    return entriesOf(folder).map(({ name }) => node_path__WEBPACK_IMPORTED_MODULE_3___default().join(folder, name));
}
function isInside(place, folder) {
    return place === folder || place.startsWith(node_path__WEBPACK_IMPORTED_MODULE_3___default().join(folder, '/'));
}
function freeBytes(place) {
    const { bavail, bsize } = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statfsSync)(nearestExisting(place));
    return bavail * bsize;
}
function deviceOf(place) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(nearestExisting(place)).dev;
}
function nearestExisting(place) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(place) ? place : nearestExisting(node_path__WEBPACK_IMPORTED_MODULE_3___default().dirname(place));
}
/** Whether a disk that can be written to has no room for a mebibyte, or for one more file. */
function isFull(place) {
    const { bavail, bsize, files, ffree } = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statfsSync)(nearestExisting(place));
    if (bavail * bsize >= 2 ** 20 && (files === 0 || ffree > 0))
        return false;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(place, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
        return true;
    }
    catch {
        // A read-only image has no free space either.
        return false;
    }
}
function isFolder(place) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(place) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(place).isDirectory();
}


/***/ }),

/***/ 77536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J4: () => (/* binding */ KEY_LENGTH),
/* harmony export */   Lf: () => (/* binding */ seriesOf),
/* harmony export */   P: () => (/* binding */ storedId),
/* harmony export */   bW: () => (/* binding */ shardCountOf),
/* harmony export */   bm: () => (/* binding */ keyFor),
/* harmony export */   hX: () => (/* binding */ unsharded)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29893);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20011);
// What the history knows legs and tests by. It follows a series: a leg, or all the shards of one, since balanced
// shards trade tests.



const SHARD_SUFFIX = /-\d+of(\d+)$/;
const LONGEST_NAME = 160;
const KEY_LENGTH = 7;
/** `linux-*` for `linux-2of4`. No leg's name holds a star. */
function seriesOf(leg) {
    return leg.replace(SHARD_SUFFIX, '-*');
}
/** The name of a series for people, or of a shard's whole leg. */
function unsharded(name) {
    return seriesOf(name).replace(/-\*$/, '');
}
function shardCountOf(leg) {
    return Number(SHARD_SUFFIX.exec(leg)?.[1] ?? 1);
}
/** A test's id in the history, where a very long name is cut short. */
function storedId(name, cpu) {
    const short = name.length > LONGEST_NAME ? (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(name, LONGEST_NAME - 20) + (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(name) : name;
    return cpu ? `${short}@${cpu}` : short;
}
/** Stands for a stored id or a series in a job's outputs, which are small. Two that share a key do no harm. */
function keyFor(name) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(name).digest('base64url').slice(0, KEY_LENGTH);
}


/***/ }),

/***/ 13961:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ parseDestination),
/* harmony export */   a: () => (/* binding */ describeDestination)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29893);


/** `absolutePath` makes a folder's path absolute. */
function parseDestination(text, absolutePath) {
    if (!/^([a-z][\w+.-]*:\/|(s3|gs|gcs):)/i.test(text))
        return { kind: 'folder', folder: absolutePath(text) };
    const [, scheme, bucket, rest = ''] = /^(s3|gs):\/\/([\w.-]+)(\/.*)?$/i.exec(text) ?? [];
    const parts = rest.split('/').filter(Boolean);
    if (scheme && bucket && !parts.some((part) => part === '.' || part === '..')) {
        const kind = scheme.toLowerCase() === 's3' ? 's3' : 'gs';
        return { kind, bucket, prefix: parts.map((part) => `${part}/`).join('') };
    }
    const shown = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text.replace(/\/\/[^/]*@/, '//***@'));
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`stage-to cannot be ${shown}. Give a folder, gs://bucket/prefix or s3://bucket/prefix.`);
}
function describeDestination(destination) {
    if (destination.kind === 'folder')
        return destination.folder;
    return `${destination.kind}://${destination.bucket}/${destination.prefix}`;
}


/***/ }),

/***/ 76336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ PAUSES_SECONDS)
/* harmony export */ });
/**
 * @limit Staging: An upload gets four tries, and a rerun completes the set. Comparing with a file that is there needs
 * the right to read.
 */
const PAUSES_SECONDS = [1, 4, 15];


/***/ }),

/***/ 22865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ withTextFile)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _os_checksum_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96487);




/** Makes a text an upload, whose file lasts as long as `work`. */
async function withTextFile(name, text, work) {
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'runtime-ci-'));
    try {
        const file = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, 'text');
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(file, text);
        return await work({ name, file, bytes: Buffer.byteLength(text), sha256: await (0,_os_checksum_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256OfFile */ .V)(file) });
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(folder, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 20011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** A short name that changes whenever `value` does. */
function digest(value) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}


/***/ }),

/***/ 7159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12600);
/* harmony import */ var _quantities_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38866);



/** Reads a UTF-8 file that a user wrote, dropping a byte order mark. A file over `maxBytes` is refused. */
async function readText(file, maxBytes) {
    try {
        const { size } = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file);
        if (size > maxBytes)
            throw new Error(`it holds ${(0,_quantities_js__WEBPACK_IMPORTED_MODULE_2__/* .byteSize */ .mz)(size)}, and the limit is ${(0,_quantities_js__WEBPACK_IMPORTED_MODULE_2__/* .byteSize */ .mz)(maxBytes)}`);
        return new TextDecoder('utf-8', { fatal: true }).decode(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file));
    }
    catch (error) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`Cannot read ${file}: ${REASONS[(0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}.`, {
            cause: error,
        });
    }
}
const REASONS = {
    ENOENT: 'there is no such file',
    EISDIR: 'it is a folder',
    ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text. Save it as UTF-8',
};


/***/ })

};
