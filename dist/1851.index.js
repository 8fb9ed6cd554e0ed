export const id = 1851;
export const ids = [1851];
export const modules = {

/***/ 61851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reportCulprit: () => (/* binding */ reportCulprit)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/config/locate.ts
var locate = __webpack_require__(55562);
// EXTERNAL MODULE: ./src/config/watch.ts
var watch = __webpack_require__(6357);
// EXTERNAL MODULE: ./src/document/blocks.ts
var document_blocks = __webpack_require__(71311);
// EXTERNAL MODULE: ./src/document/markdown.ts
var markdown = __webpack_require__(57192);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/git/commits.ts
var commits = __webpack_require__(39102);
// EXTERNAL MODULE: ./src/git/checkout.ts
var git_checkout = __webpack_require__(58106);
// EXTERNAL MODULE: ./src/git/short-id.ts
var short_id = __webpack_require__(75138);
// EXTERNAL MODULE: ./src/github/client.ts + 3 modules
var client = __webpack_require__(28019);
// EXTERNAL MODULE: ./src/github/limits.ts
var limits = __webpack_require__(71679);
// EXTERNAL MODULE: ./src/github/repository.ts
var github_repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/result/series.ts
var series = __webpack_require__(77536);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/watch/culprit/describe.ts
var describe = __webpack_require__(41082);
// EXTERNAL MODULE: ./src/watch/culprit/finding.ts
var culprit_finding = __webpack_require__(78178);
// EXTERNAL MODULE: ./src/watch/history/state.ts + 1 modules
var history_state = __webpack_require__(16334);
// EXTERNAL MODULE: ./src/watch/issues/start-searches.ts
var start_searches = __webpack_require__(19557);
// EXTERNAL MODULE: ./src/watch/issues/sync.ts
var sync = __webpack_require__(71997);
// EXTERNAL MODULE: ./src/watch/issues/texts.ts
var texts = __webpack_require__(35348);
// EXTERNAL MODULE: ./src/commands/framework/history-store.ts + 1 modules
var history_store = __webpack_require__(16489);
// EXTERNAL MODULE: ./src/github/errors.ts + 1 modules
var github_errors = __webpack_require__(49953);
;// CONCATENATED MODULE: ./src/commands/report-culprit/facts.ts
// What GitHub knows of a culprit, and of our earlier reverts.





const DAY_MS = 24 * 3600 * 1000;
/** A line of a revert's body. It is a stored format. */
const MARKER = /^<!-- runtime-ci:culprit v\d+ commit=([\da-f]{40,64})(?: [^>\n]*)? -->/m;
function revertMarker(culprit) {
    return `<!-- runtime-ci:culprit v1 commit=${culprit} -->`;
}
/** The finding comes from a job that ran the project's code, so a commit that is no suspect is refused. */
async function readCulprit(tracker, id, breakage) {
    const { github, repository } = tracker;
    const { repos } = github.rest;
    if (!(await isSuspect(tracker, id, breakage)))
        throw new errors/* UserError */.yo(`The finding blames ${(0,short_id/* shortId */.m)(id)}, which is no suspect of the breakage ${breakage.id}.`);
    const { data: commit } = await repos.getCommit({ ...repository, ref: id, per_page: 1 });
    const where = { ...repository, commit_sha: id, per_page: limits/* PAGE_SIZE */.md };
    const pull = (await github.paginate(repos.listPullRequestsAssociatedWithCommit, where)).find(({ merged_at: merged, base }) => merged && isHome(tracker, base.repo));
    const listing = pull && { ...repository, pull_number: pull.number, per_page: limits/* PAGE_SIZE */.md };
    const commits = listing ? await github.paginate(github.rest.pulls.listCommits, listing) : [];
    const author = pull?.user?.login ?? (commit.author && 'login' in commit.author ? commit.author.login : '');
    return {
        id,
        message: commit.commit.message,
        author: /^[\w-]+$/.test(author) ? author : undefined,
        pull: pull && {
            ...{ number: pull.number, title: pull.title, body: pull.body ?? '' },
            labels: pull.labels.map(({ name }) => name),
            messages: commits.map((each) => each.commit.message),
        },
    };
}
async function isSuspect({ github, repository }, id, { parts }) {
    const compare = async (base, head) => {
        const query = { ...repository, basehead: `${base}...${head}`, per_page: 1 };
        return (await (0,github_errors/* unlessMissing */.F2)(github.rest.repos.compareCommitsWithBasehead(query)))?.status;
    };
    for (const { good, bad } of parts) {
        if (good && (await compare(good, id)) === 'ahead' && (id === bad || (await compare(id, bad)) === 'ahead'))
            return true;
    }
    return false;
}
/** The culprits of the reverts that were opened in the last day, whatever became of them. */
async function recentReverts(tracker) {
    const { github, repository } = tracker;
    const query = {
        ...repository,
        state: 'all',
        sort: 'created',
        direction: 'desc',
        per_page: limits/* PAGE_SIZE */.md,
    };
    const culprits = [];
    for await (const { data } of github.paginate.iterator(github.rest.pulls.list, query)) {
        const recent = data.filter(({ created_at: created }) => Date.parse(created) > Date.now() - DAY_MS);
        // Anyone can paste a marker, but only a writer can make a branch here.
        for (const { body } of recent.filter(({ head }) => isHome(tracker, head.repo)))
            culprits.push(...(MARKER.exec(body ?? '')?.slice(1) ?? []));
        if (recent.length < data.length)
            break;
    }
    return culprits;
}
function isHome({ repository }, other) {
    return other?.full_name.toLowerCase() === (0,github_repository/* fullName */.fq)(repository).toLowerCase();
}

// EXTERNAL MODULE: ./src/github/label-lock.ts
var label_lock = __webpack_require__(83369);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
;// CONCATENATED MODULE: ./src/watch/culprit/refusals.ts
// When a culprit gets no revert.


const DEFAULT_REVERTS_PER_DAY = 3;
/** The label `no-auto-revert`, the trailer `No-Auto-Revert: true`, and Chromium's `NOAUTOREVERT=true`. */
const OPT_OUT_LABEL = /^no[-_ ]?auto[-_ ]?revert$/i;
const OPT_OUT_LINE = /^[ \t]*no[-_ ]?auto[-_ ]?revert[ \t]*[:=][ \t]*(true|yes|1)[ \t\r]*$/im;
/**
 * Why no revert is opened, in a sentence. Undefined if one is.
 * @limit Culprit: Chromium's `NOAUTOREVERT=true` opts out too. A revert that is open stays open when the tip recovers.
 */
function refusalOf({ check = 'unchecked', isMended, culprit, pull, recent, revertsPerDay, }) {
    if (isMended)
        return describe/* REVERT_WORDS */.P.recovered;
    if (OPT_OUT_LINE.test(culprit.message))
        return 'Its message opts out.';
    const texts = pull ? [pull.body, ...pull.messages] : [];
    if (texts.some((text) => OPT_OUT_LINE.test(text)) ||
        pull?.labels.some((label) => OPT_OUT_LABEL.test(label)))
        return 'Its pull request opts out.';
    if ([culprit.message, pull?.title].some((text) => /^Revert\b/.test(text ?? '')))
        return 'It is a revert itself, and undoing it would bring back what it took out.';
    if (check !== 'mends')
        return describe/* REVERT_WORDS */.P[check];
    // A second leg that finds the same culprit opens nothing, and links the first one's revert.
    if (recent.length >= revertsPerDay && !recent.includes(culprit.id))
        return `The last 24 hours had ${(0,quantities/* count */.U9)(recent.length, 'revert')}, and watch.reverts-per-day is ${revertsPerDay}.`;
    return undefined;
}

// EXTERNAL MODULE: ./src/commands/create-pr/options/options.ts + 1 modules
var options_options = __webpack_require__(84102);
// EXTERNAL MODULE: ./src/commands/create-pr/revert/propose.ts
var propose = __webpack_require__(12573);
// EXTERNAL MODULE: ./src/commands/create-pr/run.ts + 30 modules
var run = __webpack_require__(66609);
// EXTERNAL MODULE: ./src/commands/framework/options.ts
var framework_options = __webpack_require__(32419);
;// CONCATENATED MODULE: ./src/commands/report-culprit/revert.ts














/**
 * @limit Culprit: With the workflow's own token, a revert's checks wait for approval, and a change to a workflow
 * cannot be reverted. `revert-token` lifts both.
 */
async function revertCulprit(reporting, finding, culprit) {
    const { project, tracker, breakage, context } = reporting;
    let outcome = { blocks: [] };
    try {
        // Searches that end together take turns, so that each counts the others' reverts.
        await new label_lock/* LabelLock */.U(tracker.github, tracker.repository, context.log).hold(async () => {
            const refusal = refusalOf({
                ...{ check: finding.revert, isMended: breakage.mendedAt !== undefined, culprit, pull: culprit.pull },
                recent: await recentReverts(tracker),
                revertsPerDay: project.watch?.['reverts-per-day'] ?? DEFAULT_REVERTS_PER_DAY,
            });
            outcome = refusal ? standDown(refusal) : outcomeOf(await revert_propose(reporting, finding, culprit), finding);
        });
    }
    catch (error) {
        // The issue must still name the culprit.
        if (!(error instanceof errors/* UserError */.yo) || context.signal.aborted)
            throw error;
        return failed(error.message);
    }
    return outcome;
}
function revert_propose({ options, context, branch, breakage }, finding, culprit) {
    const [first = '', ...others] = finding.symptoms;
    const more = others.length > 0 ? ` and ${(0,quantities/* count */.U9)(others.length, 'other test')}` : '';
    const reason = (0,document_blocks/* paragraph */.FY)(...['It breaks ', { code: (0,clip/* clip */.$Q)(first, 200) }, `${more} on `, { code: (0,clip/* clip */.$Q)(finding.leg, 200) }, '.'], ` With this revert on ${(0,short_id/* shortId */.m)(finding.tip ?? '')}, that is mended.`, breakage.issue
        ? ` #${breakage.issue.number} has the evidence. If a later commit has closed that issue, close this too.`
        : '');
    const request = {
        ...(0,framework_options/* defaultsOf */.Gf)(options_options/* options */.f),
        ...{ path: options.path, token: options['revert-token'] ?? options.token, base: branch },
        revert: [{ commit: culprit.id }],
        body: `${(0,markdown/* toMarkdown */.l6)([reason])}\n${revertMarker(culprit.id)}`,
        reviewers: culprit.author ? [culprit.author] : [],
    };
    return (0,run.withInvocation)(request, context, (invocation) => (0,propose/* proposeRevert */.p)(invocation, culprit.pull?.number));
}
function outcomeOf({ status, number, url, message = '' }, { tip = '' }) {
    if (url) {
        const link = { link: url, text: `#${number ?? ''}` };
        const seen = ` reverts it, which was seen to mend ${(0,short_id/* shortId */.m)(tip)}. Only a person merges it. `;
        return { url, blocks: [(0,document_blocks/* paragraph */.FY)(link, seen, message)] };
    }
    if (status === 'conflict')
        return standDown(describe/* REVERT_WORDS */.P.conflict);
    if (status === 'already-applied')
        return standDown('It has been reverted already.');
    return status === 'error' ? failed(message) : standDown(message);
}
function standDown(reason) {
    return { blocks: [(0,document_blocks/* paragraph */.FY)(`No revert was opened. ${reason}`)] };
}
function failed(error) {
    return { error, blocks: [(0,document_blocks/* paragraph */.FY)('Its revert could not be opened:'), (0,document_blocks/* code */.aY)((0,clip/* clip */.$Q)(error, 2000))] };
}

;// CONCATENATED MODULE: ./src/commands/report-culprit/run.ts
// This job holds the write token, so it runs none of the project's code.
























async function reportCulprit(options, context) {
    const file = external_node_path_default().resolve(context.cwd, options.finding);
    const finding = (0,external_node_fs_.existsSync)(file) ? await (0,culprit_finding/* readFinding */.Gd)(file) : undefined;
    const { project, file: config } = await (0,locate/* requireProject */.L)(options, context.cwd);
    const checkout = await (0,git_checkout/* openCheckout */.H)(options.path, { anyOwner: context.host === 'actions' }, context);
    const repository = await (0,github_repository/* findRepository */.W1)(undefined, context);
    const github = new client/* GitHub */.g(options.token, context);
    const tracker = { github, repository, webUrl: (0,github_repository/* webUrl */.qP)(repository, context.env) };
    const { default_branch: branch } = (await github.rest.repos.get({ ...repository })).data;
    if (checkout.branch !== branch)
        throw new errors/* UserError */.yo(`Only a search on the default branch is reported. Run this with ${branch} checked out.`);
    const ref = (0,watch/* historyRefOf */.L1)(project, (0,git_checkout/* pathInRepository */.z)(checkout, config));
    return (0,history_store/* withHistoryStore */.o)({ ref, token: options.token, folder: checkout.root }, context, async (store) => {
        const breakage = (await store.readState())?.breakages.find(({ id }) => id === options.breakage);
        if (!breakage)
            throw new errors/* UserError */.yo(`${ref} holds no breakage ${options.breakage}.`);
        const reporting = { options, context, project, tracker, branch, breakage };
        const { blocks, changes, url = '', error } = await newsOf(reporting, finding);
        const state = await publish(store, reporting, changes);
        const issue = state.breakages.find(({ id }) => id === breakage.id)?.issue;
        return {
            failure: error ? { exitCode: 2, message: error } : undefined,
            outputs: { 'issue-url': issue?.url ?? '', 'pull-request-url': url },
            report: [
                (0,document_blocks/* heading */.R_)(issue ? ['Reported in ', { link: issue.url, text: `#${issue.number}` }] : 'Reported'),
                ...blocks,
            ],
        };
    });
}
async function newsOf(reporting, finding) {
    const { options, project, tracker, breakage } = reporting;
    // A rerun that comes late, or fails, must not take back what the issue says.
    if (breakage.finding && (!finding || (breakage.finding.culprit && breakage.mendedAt)))
        return { blocks: [(0,document_blocks/* paragraph */.FY)('The issue keeps the earlier finding.')], changes: {} };
    if (!finding)
        return searchFailed(reporting);
    const id = (0,culprit_finding/* culpritOf */.RY)(finding);
    const culprit = id ? await readCulprit(tracker, id, breakage) : undefined;
    const goesOn = options.search !== undefined && hasAdvanced(finding, breakage);
    const revert = culprit && project.watch?.revert && !goesOn
        ? await revertCulprit(reporting, finding, culprit)
        : undefined;
    const next = goesOn ? [(0,document_blocks/* paragraph */.FY)('Another job goes on with the search.')] : (revert?.blocks ?? []);
    const blocks = [
        ...(0,describe/* describeFinding */.j)(finding, next, tracker.webUrl),
        (0,document_blocks/* paragraph */.FY)(runOf(reporting), " keeps each commit's log for a time."),
    ];
    const [part] = breakage.parts;
    return {
        ...revert,
        blocks,
        changes: {
            search: finding.progress,
            searched: !goesOn,
            finding: {
                culprit: id,
                isPartial: finding.unexplained.length > 0 || undefined,
                title: culprit &&
                    `${(0,series/* unsharded */.hX)(part.series)}: ${(0,texts/* whatBroke */.u)(part)} since ${(0,short_id/* shortId */.m)(culprit.id)}: ${(0,clip/* clip */.$Q)((0,commits/* subjectOf */.et)(culprit.message), 100)}`,
                markdown: (0,markdown/* toMarkdown */.l6)(blocks, limits/* BODY_LENGTH */.G9 / 3) + (culprit?.author ? `\ncc @${culprit.author}\n` : ''),
            },
        },
    };
}
/** A search that learns nothing in all its time would run for ever. */
function hasAdvanced({ isOutOfTime, progress }, { search, mendedAt }) {
    const earlier = culprit_finding/* progressFormat */.jX.safeParse(search).data;
    const known = earlier?.question === progress?.question ? (earlier?.observations.length ?? 0) : 0;
    return Boolean(isOutOfTime) && !mendedAt && (progress?.observations.length ?? 0) > known;
}
function runOf({ tracker, context: { env } }) {
    const text = 'The search for the culprit';
    return env.GITHUB_RUN_ID ? { link: `${tracker.webUrl}/actions/runs/${env.GITHUB_RUN_ID}`, text } : text;
}
function searchFailed(reporting) {
    const blocks = [(0,document_blocks/* paragraph */.FY)(runOf(reporting), ' failed, so nobody is blamed.')];
    return { blocks, changes: { finding: { markdown: (0,markdown/* toMarkdown */.l6)(blocks) } } };
}
async function publish(store, reporting, changes) {
    const { options, context, tracker, branch, breakage } = reporting;
    const changed = await store.changeState((now) => (0,history_state/* withBreakage */.Hc)(now, breakage.id, (each) => ({ ...each, ...changes })));
    const state = await (0,sync/* syncIssues */.c)(store, tracker, context, changed);
    if (options.search && changes.searched === false)
        await (0,start_searches/* startSearches */.l)(store, tracker, { workflow: options.search, branch }, state);
    return state;
}


/***/ }),

/***/ 36591:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ng: () => (/* binding */ addsToBuiltIn),
/* harmony export */   oQ: () => (/* binding */ BUILT_IN_PROFILES),
/* harmony export */   x4: () => (/* binding */ builtInSettings)
/* harmony export */ });
/* unused harmony export MODIFIERS */
/* harmony import */ var _platforms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3166);

const MODIFIERS = new Map([
    ['build_only', { tests: { run: false } }],
    ['disk_cache', { cache: { disk: true } }],
    ['public_cache', { cache: { read: true } }],
    ['public_cache_push', { cache: { push: true } }],
    ['rbe', { cache: { execute: true } }],
    ['no_upload', { upload: false }],
    ['no_docker', { container: { enabled: false } }],
    ['asan', { toolchain: { sanitizers: ['address'] } }],
    ['ubsan', { toolchain: { sanitizers: ['undefined'] } }],
    ['tsan', { toolchain: { sanitizers: ['thread'] } }],
    ['coverage', { toolchain: { coverage: true } }],
]);
/** Any `py3NN` from `py310` up is a profile. These are the ones to suggest. */
const PYTHONS = ['py310', 'py311', 'py312', 'py313', 'py314'];
const BUILT_IN_PROFILES = [
    ..._platforms_js__WEBPACK_IMPORTED_MODULE_0__/* .PLATFORMS */ .P.map(({ name }) => name),
    ...PYTHONS,
    ...MODIFIERS.keys(),
];
/** A project's own profile of one of these names adds to the built-in. Never add one: its own may mean something else. */
const EXTENSIBLE = /^(py3\d+|linux_(x86|arm64)(_cuda)?|linux_arm64_cross_compile|elinux_(aarch64|armhf)|build_only|disk_cache|public_cache(_push)?|rbe|no_upload|no_docker)$/;
/** An `asan` whose `cflags` turn that sanitizer on means the same as ours, and would alone leave C++ unchecked. */
function addsToBuiltIn(name, own) {
    const [sanitizer] = MODIFIERS.get(name)?.toolchain?.sanitizers ?? [];
    const turnsOn = (flag) => flag.startsWith('-fsanitize=') && flag.split(/[=,]/).some((word) => word === sanitizer);
    return EXTENSIBLE.test(name) || (own.toolchain?.cflags?.some(turnsOn) ?? false);
}
function builtInSettings(name) {
    if (/^py3[1-9]\d$/.test(name))
        return { python: `3.${name.slice(3)}` };
    return _platforms_js__WEBPACK_IMPORTED_MODULE_0__/* .PLATFORMS */ .P.some((platform) => platform.name === name) ? {} : MODIFIERS.get(name);
}


/***/ }),

/***/ 55562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ requireProject)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12600);
/* harmony import */ var _project_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16909);



/** Finds and reads runtime-ci.yml, for a command that cannot do without one. */
async function requireProject(options, cwd) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(cwd, options.path);
    const file = options.config ? node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(cwd, options.config) : (0,_project_file_js__WEBPACK_IMPORTED_MODULE_2__/* .findProjectFile */ .f$)(folder);
    if (file)
        return { project: await (0,_project_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readProject */ .Wh)(file, cwd), folder, file };
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`There is no runtime-ci.yml in ${folder}. \`runtime-ci init\` writes one. In a workflow, check out the ` +
        'repository first.');
}


/***/ }),

/***/ 3166:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ PLATFORMS)
/* harmony export */ });
const PLATFORMS = [
    { name: 'linux_x86', arch: 'x86_64', cuda: false, cross: false },
    { name: 'linux_x86_cuda', arch: 'x86_64', cuda: true, cross: false },
    { name: 'linux_arm64', arch: 'aarch64', cuda: false, cross: false },
    { name: 'linux_arm64_cuda', arch: 'aarch64', cuda: true, cross: false },
    { name: 'linux_arm64_cross_compile', arch: 'aarch64', cuda: false, cross: true },
    { name: 'elinux_aarch64', arch: 'aarch64', cuda: false, cross: true },
    { name: 'elinux_armhf', arch: 'armhf', cuda: false, cross: true },
    { name: 'linux_riscv64', arch: 'riscv64', cuda: false, cross: true },
    { name: 'linux_ppc64le', arch: 'ppc64le', cuda: false, cross: true },
    { name: 'linux_s390x', arch: 's390x', cuda: false, cross: true },
    { name: 'linux_i686', arch: 'i686', cuda: false, cross: true },
];


/***/ }),

/***/ 73810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ applyProfiles),
/* harmony export */   E: () => (/* binding */ platformAmong)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29893);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);
/* harmony import */ var _built_in_profiles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36591);
/* harmony import */ var _platforms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3166);





/** The profiles that `names` stand for, each once, and after those that it extends. Letter case is ignored. */
function applyProfiles(names, project) {
    const own = new Map(Object.entries(project).map(([name, profile]) => [name.toLowerCase(), profile]));
    const applied = new Map();
    const apply = (given, chain) => {
        const name = given.toLowerCase();
        if (chain.includes(name))
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Profiles extend each other: ${[...chain, name].join(' → ')}.`);
        const ownProfile = own.get(name);
        const builtIn = ownProfile && !(0,_built_in_profiles_js__WEBPACK_IMPORTED_MODULE_2__/* .addsToBuiltIn */ .ng)(name, ownProfile) ? undefined : (0,_built_in_profiles_js__WEBPACK_IMPORTED_MODULE_2__/* .builtInSettings */ .x4)(name);
        if (!builtIn && !own.has(name)) {
            const hint = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearestOrAll */ .b8)(name, [...own.keys(), ..._built_in_profiles_js__WEBPACK_IMPORTED_MODULE_2__/* .BUILT_IN_PROFILES */ .oQ]);
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`There is no profile ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(given)}. ${hint}`);
        }
        const { extends: parents = [], ...settings } = ownProfile ?? {};
        for (const parent of parents) {
            if (!applied.has(parent.toLowerCase()))
                apply(parent, [...chain, name]);
        }
        // Named again, a profile moves to its later place.
        applied.delete(name);
        applied.set(name, { name, isBuiltIn: builtIn !== undefined, layers: [builtIn ?? {}, settings] });
    };
    for (const name of names)
        apply(name, []);
    return [...applied.values()];
}
function platformAmong(profiles) {
    const platforms = profiles.flatMap(({ name, isBuiltIn }) => _platforms_js__WEBPACK_IMPORTED_MODULE_3__/* .PLATFORMS */ .P.filter((platform) => isBuiltIn && platform.name === name));
    if (platforms.length <= 1)
        return platforms[0];
    const names = platforms.map(({ name }) => name).join(' and ');
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`A leg has one platform, but this one has ${names}. Keep one, or make a leg for each.`);
}


/***/ }),

/***/ 16909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _F: () => (/* binding */ PROJECT_FILES),
  f$: () => (/* binding */ findProjectFile),
  XB: () => (/* binding */ parseProject),
  Wh: () => (/* binding */ readProject),
  BA: () => (/* binding */ readProjectText)
});

// UNUSED EXPORTS: profileFields, projectFile

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 10 modules
var schemas = __webpack_require__(13798);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/text/read-text.ts
var read_text = __webpack_require__(7159);
// EXTERNAL MODULE: ./src/config/fields.ts
var fields = __webpack_require__(90081);
// EXTERNAL MODULE: ./src/config/matrix.ts + 1 modules
var config_matrix = __webpack_require__(55851);
// EXTERNAL MODULE: ./src/config/patterns.ts
var patterns = __webpack_require__(31563);
;// CONCATENATED MODULE: ./src/config/presubmit.ts




function parseLines(text) {
    if (/^(?:changed|all)$/i.test(text))
        return text.toLowerCase();
    if (text.includes('{first}') && text.includes('{last}') && !/\s/.test(text))
        return text;
    throw new errors/* UserError */.yo('Write "changed", "all", or one argument with {first} and {last} in it.');
}
const checkFields = {
    name: schemas/* string */.YjP({ error: 'is required: every check has a name.' })
        .meta({ description: "The check's name." }),
    run: fields/* commandLine */.ay('The linter and its arguments, with no shell. The changed files follow them.')
        .refine((command) => Boolean(command?.length), {
        error: 'is required: give a command, such as "ruff check".',
    })
        .nonoptional(),
    files: (0,patterns/* patterns */.qp)('Globs for the files that it checks. A list that matches no tracked file is an error. Default: all.'),
    lines: fields/* scalar */.d_('`changed` lines, which is the default for clang-format, black, yapf and `ruff format`; `all`; or the ' +
        "linter's option for a range, such as `--lines={first}:{last}`.", parseLines),
    setup: fields/* lines */.Mn('Bash commands that install the linter. They run in a workflow, and never in a terminal.', (text) => text),
};
const presubmitCheck = fields/* mapping */.pq(checkFields);

// EXTERNAL MODULE: ./src/config/profiles.ts
var config_profiles = __webpack_require__(73810);
// EXTERNAL MODULE: ./src/config/settings.ts + 1 modules
var settings = __webpack_require__(53197);
// EXTERNAL MODULE: ./src/config/watch.ts
var watch = __webpack_require__(6357);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/config/yaml-aliases.ts
// Expands YAML aliases under a limit on size. The parser's own limit counts uses, and so refuses ordinary files.

/** @limit Configuration: YAML aliases may add {bytes} to the file. */
const EXPANDED_CHARACTERS = 2 * 1024 * 1024;
/** Puts each anchor's node in place of its aliases. Nodes are shared, so the time is linear in the file's size. */
function expandAliases(root, refuse) {
    const anchors = new Map();
    const sizes = new Map();
    let added = 0;
    const follow = (alias) => {
        const name = `the alias *${alias.source}`;
        const node = anchors.get(alias.source);
        if (!node)
            return refuse(alias, `${name} has no anchor above it. Put quotes around a pattern.`);
        const size = sizes.get(node) ?? refuse(alias, `${name} is inside its own anchor.`);
        added += size;
        if (added > EXPANDED_CHARACTERS)
            refuse(alias, `with ${name}, aliases add over 2 MiB to the file. Move what they repeat to a profile.`);
        return { node, size };
    };
    const expand = (node) => {
        if ((0,dist/* isAlias */.Vj)(node))
            return follow(node);
        if ((0,dist/* isPair */.tO)(node)) {
            const [key, value] = [expand(node.key), expand(node.value)];
            [node.key, node.value] = [key.node, value.node];
            return { node, size: key.size + value.size };
        }
        if (!(0,dist/* isNode */.Ll)(node))
            return { node, size: 0 };
        if (node.anchor)
            anchors.set(node.anchor, node);
        let size = 1 + ((0,dist/* isScalar */.jn)(node) ? (node.source?.length ?? 0) : 0);
        if ((0,dist/* isCollection */.P3)(node)) {
            const items = node.items.map(expand);
            node.items = items.map((item) => item.node);
            size += items.reduce((sum, item) => sum + item.size, 0);
        }
        if (node.anchor)
            sizes.set(node, size);
        return { node, size };
    };
    expand(root);
}

;// CONCATENATED MODULE: ./src/config/yaml-source.ts



/** @limit Configuration: The file may nest {count} levels deep. */
const DEEPEST_NESTING = 32;
function parseYaml(text, file) {
    const lineCounter = new dist/* LineCounter */.HN();
    // YAML counts a lone CR as a line end. The library does not, so a comment would swallow the rest of the file.
    const document = (0,dist/* parseDocument */.Tp)(text.replace(/\r\n?/g, '\n'), {
        lineCounter,
        merge: true,
        prettyErrors: false,
    });
    const placeAt = (offset) => {
        const { line, col } = lineCounter.linePos(offset);
        return `${file}:${Math.max(line, 1)}:${Math.max(col, 1)}`;
    };
    const tooDeep = new errors/* UserError */.yo(`${file} nests more than ${DEEPEST_NESTING} levels deep.`);
    const [fault] = document.errors;
    if (fault?.code === 'RESOURCE_EXHAUSTION')
        throw tooDeep;
    if (fault?.code === 'MULTIPLE_DOCS')
        throw new errors/* UserError */.yo(`${placeAt(fault.pos[0])}: a second YAML document starts here. Remove the "---" line.`);
    if (fault)
        throw new errors/* UserError */.yo(`${placeAt(fault.pos[0])}: this is not valid YAML. ${fault.message}.`);
    (0,dist/* visit */.YR)(document, {
        Collection(_key, _node, ancestors) {
            // A mapping's level is two nodes: itself and the pair.
            if (ancestors.length > 2 * DEEPEST_NESTING)
                throw tooDeep;
        },
        Scalar(_key, node) {
            if (['number', 'boolean'].includes(typeof node.value))
                node.value = node.source;
            node.value ??= undefined;
        },
    });
    expandAliases(document.contents, (alias, reason) => {
        throw new errors/* UserError */.yo(`${placeAt(alias.range?.[0] ?? 0)}: ${reason}`);
    });
    try {
        return { data: document.toJS() ?? {}, placeOf: (path) => placeAt(offsetOf(document, path)) };
    }
    catch (error) {
        throw new errors/* UserError */.yo(`${file}: ${(0,errors/* messageOf */.bD)(error)}.`);
    }
}
function offsetOf(document, path) {
    if (path.length === 0)
        return 0;
    const parent = document.getIn(path.slice(0, -1), true);
    const node = (0,dist/* isMap */.jh)(parent)
        ? parent.items.find(({ key }) => (0,dist/* isScalar */.jn)(key) && key.value === path.at(-1))?.key
        : document.getIn(path, true);
    return ((0,dist/* isNode */.Ll)(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}

;// CONCATENATED MODULE: ./src/config/project-file.ts












/**
 * @limit Configuration: `runtime-ci.yml` is UTF-8, and may hold {bytes}. It may be called `runtime-ci.yaml`, but a
 * folder with both is refused.
 */
const CONFIG_BYTES = 128 * 1024;
const PROJECT_FILES = ['runtime-ci.yml', 'runtime-ci.yaml'];
const MOST_MISTAKES_SHOWN = 20;
/** Top-level keys that mean nothing to us, as a home for anchors. */
const EXTENSION_KEY = /^x-/;
const profileFields = { extends: fields/* names */.Dy('Profiles to apply before this one.') };
const projectFile = fields/* mapping */.pq({
    matrix: config_matrix/* matrixEntries */.uK.meta({ description: 'The named legs.' }).optional(),
    profiles: schemas/* record */.g1P(schemas/* string */.YjP(), fields/* mapping */.pq({ ...profileFields, ...settings/* settingFields */.o }), {
        error: 'must hold profiles by name. To choose profiles, list them under a leg in "matrix".',
    })
        .meta({
        description: "The project's own profiles. One with a built-in name adds to that profile or replaces it, as the tables of profiles say.",
    })
        .optional(),
    defaults: fields/* section */.uW('Settings for every leg, applied before its profiles.', settings/* settingFields */.o),
    checkout: fields/* section */.uW('What the matrix workflow checks out for a leg.', {
        submodules: fields/* yesOrNo */.GX('Submodules too, recursively.'),
        lfs: fields/* yesOrNo */.GX('Git LFS files too.'),
        history: fields/* yesOrNo */.GX('The whole history and its tags, for a build that runs `git describe`.'),
    }),
    presubmit: schemas/* array */.YOg(presubmitCheck, { error: 'must be a list of checks, each starting with "- name:".' })
        .meta({ description: 'Linters to run on the changed files.' })
        .optional(),
    watch: watch/* watchSection */.p1,
    version: fields/* scalar */.d_("The file's format. Default: 1.", (text) => {
        if (text === '1')
            return 1;
        throw new errors/* UserError */.yo('This release reads version 1. Upgrade runtime-ci to read a later one.');
    }),
})
    .meta({ patternProperties: { [EXTENSION_KEY.source]: { description: 'Ignored: a home for anchors.' } } });
function findProjectFile(folder) {
    if (!(0,external_node_fs_.existsSync)(`${folder}${(external_node_path_default()).sep}`))
        return undefined;
    const files = PROJECT_FILES.map((name) => external_node_path_default().join(folder, name)).filter((file) => (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false }));
    const dangling = files.find((file) => !(0,external_node_fs_.existsSync)(file));
    if (dangling) {
        throw new errors/* UserError */.yo(`${dangling} is a link to ${(0,external_node_fs_.readlinkSync)(dangling)}, which does not exist. Mend the link, or remove it.`);
    }
    if (files.length > 1 && new Set(files.map((file) => (0,external_node_fs_.realpathSync)(file))).size > 1)
        throw new errors/* UserError */.yo(`${folder} has both ${PROJECT_FILES.join(' and ')}. Keep one.`);
    return files[0];
}
/** Reads and checks a runtime-ci.yml. Messages name the file as seen from `cwd`. */
async function readProject(file, cwd) {
    return parseProject(await readProjectText(file), external_node_path_default().relative(cwd, file));
}
function readProjectText(file) {
    return (0,read_text/* readText */.y)(file, CONFIG_BYTES);
}
/** Checks the whole file, so that a mistake in one leg shows on the first run of any. */
function parseProject(text, file) {
    const source = parseYaml(text, file);
    const parsed = projectFile.safeParse(withoutExtensions(source.data));
    const mistakes = parsed.success ? referenceMistakes(parsed.data) : parsed.error.issues.flatMap(mistakesOf);
    if (parsed.success && mistakes.length === 0)
        return parsed.data;
    const lines = mistakes.map(({ path: keys, message }) => `${source.placeOf(keys)}: ${nameOf(keys)} ${message}`);
    throw new errors/* UserError */.yo(lines.slice(0, MOST_MISTAKES_SHOWN).join('\n'));
}
function withoutExtensions(data) {
    if (typeof data !== 'object' || data === null || Array.isArray(data))
        return data;
    return Object.fromEntries(Object.entries(data).filter(([key]) => !EXTENSION_KEY.test(key)));
}
function mistakesOf(issue) {
    if (issue.code !== 'unrecognized_keys')
        return [issue];
    const messages = issue.message.split('\n');
    return issue.keys.map((key, index) => {
        const misplaced = issue.path.length === 0 && key in settings/* settingFields */.o;
        return {
            path: [...issue.path, key],
            message: misplaced ? 'belongs under "defaults".' : (messages[index] ?? ''),
        };
    });
}
function referenceMistakes({ profiles = {}, matrix = [] }) {
    const mistakes = [];
    const check = (keys, names) => {
        try {
            (0,config_profiles/* platformAmong */.E)((0,config_profiles/* applyProfiles */.$)(names, profiles));
            return true;
        }
        catch (error) {
            if (!(error instanceof errors/* UserError */.yo))
                throw error;
            mistakes.push({ path: keys, message: `cannot be used. ${error.message}` });
            return false;
        }
    };
    for (const name of Object.keys(profiles))
        check(['profiles', name, 'extends'], [name]);
    const taken = new Set();
    for (const [index, entry] of matrix.entries()) {
        const legs = (0,config_matrix/* legsOf */.xi)(entry);
        legs.every((leg) => check(['matrix', index, 'profiles'], leg.profiles));
        for (const { name } of legs) {
            if (taken.has(name.toLowerCase())) {
                mistakes.push({
                    path: ['matrix', index, 'name'],
                    message: `gives a second leg named "${name}". Rename one.`,
                });
            }
            taken.add(name.toLowerCase());
        }
    }
    return mistakes;
}
function nameOf(keys) {
    const parts = keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
    return parts.join('').slice(1) || 'the file';
}


/***/ })

};
