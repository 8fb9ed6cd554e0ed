export const id = 8689;
export const ids = [8689];
export const modules = {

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


/***/ })

};
