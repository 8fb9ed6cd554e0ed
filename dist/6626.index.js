export const id = 6626;
export const ids = [6626,4015];
export const modules = {

/***/ 16489:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ NoOrigin),
  o: () => (/* binding */ withHistoryStore)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/git/remote.ts
var remote = __webpack_require__(60668);
// EXTERNAL MODULE: ./src/github/repository.ts
var github_repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/git/settings.ts
var settings = __webpack_require__(37667);
// EXTERNAL MODULE: ./src/os/environment.ts
var environment = __webpack_require__(10871);
;// CONCATENATED MODULE: ./src/watch/history/scratch-remote.ts




/** A new bare repository in `folder`, with `url` as its origin. */
async function scratchRemote(folder, address, io) {
    const { url, token, objectFormat } = address;
    if (token)
        io.log.mask((0,remote/* basicCredential */.gp)(token));
    const inherited = {
        ...(0,environment/* withoutActionVariables */.g)(io.env),
        ...{ GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined },
        ...{ GIT_COMMON_DIR: undefined, GIT_OBJECT_DIRECTORY: undefined },
    };
    const env = (0,settings/* withSettings */.GY)({ ...inherited, GIT_DIR: folder }, [
        ...(0,remote/* remoteSettings */.kG)('origin', url),
        ...(token && (0,remote/* isHttp */.Zc)(url) ? (0,remote/* credentialSettings */.Lp)(url, token, []) : []),
        ['core.hooksPath', '/dev/null'],
        ['gc.auto', '0'],
        ['maintenance.auto', 'false'],
        // A stalled server must not hold up a plan for the job's whole time.
        ['http.lowSpeedLimit', '1'],
        ['http.lowSpeedTime', '60'],
    ]);
    const git = new git_git.Git(io.cwd, env, io.signal);
    await git.run(['init', '--quiet', '--bare', '--template=', `--object-format=${objectFormat}`]);
    return new remote/* Remote */.V$(git, 'origin', 'shallow', io);
}

// EXTERNAL MODULE: ./src/watch/history/store.ts
var store = __webpack_require__(97761);
;// CONCATENATED MODULE: ./src/commands/framework/history-store.ts










class NoOrigin extends errors/* UserError */.yo {
}
/** `connect` gives another empty repository with the same origin. All are removed afterwards. */
async function withHistoryStore(place, context, work) {
    const address = await addressOf(place, context);
    const scratch = await (0,promises_.mkdtemp)(external_node_path_default().join((0,external_node_os_.tmpdir)(), 'runtime-ci-history-'));
    const connect = async () => scratchRemote(await (0,promises_.mkdtemp)(external_node_path_default().join(scratch, 'git-')), address, context);
    try {
        return await work(new store/* HistoryStore */.K(await connect(), place.ref), connect);
    }
    finally {
        await (0,files/* removeFolder */.v$)(scratch);
    }
}
async function addressOf({ token, folder }, { env, cwd, signal }) {
    const repository = (0,github_repository/* repositoryIn */.ce)(env.GITHUB_REPOSITORY ?? '');
    if (repository && env.GITHUB_SERVER_URL) {
        const objectFormat = env.GITHUB_SHA?.length === 64 ? 'sha256' : 'sha1';
        return { url: (0,github_repository/* webUrl */.qP)(repository, env), token, objectFormat };
    }
    const clone = folder ?? cwd;
    const git = new git_git.Git(clone, env, signal);
    const { exitCode, stdout } = await git.attempt(['remote', 'get-url', 'origin']);
    if (exitCode !== 0)
        throw new NoOrigin(`${clone} is not a clone with a remote named origin, which would hold the history.`);
    const url = stdout.trim();
    // A shell's token is for one server only.
    const isOurs = (0,remote/* isHttp */.Zc)(url) && url.startsWith(`${(0,github_repository/* serverUrl */.Vd)(env)}/`);
    return {
        url: url.includes(':') ? url : external_node_path_default().resolve(clone, url),
        token: isOurs ? token : undefined,
        objectFormat: await git.run(['rev-parse', '--show-object-format']),
    };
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

/***/ 60668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lp: () => (/* binding */ credentialSettings),
/* harmony export */   Mi: () => (/* binding */ branchRef),
/* harmony export */   V$: () => (/* binding */ Remote),
/* harmony export */   Zc: () => (/* binding */ isHttp),
/* harmony export */   gp: () => (/* binding */ basicCredential),
/* harmony export */   kG: () => (/* binding */ remoteSettings)
/* harmony export */ });
/* harmony import */ var _net_retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37893);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10308);


const SECONDS_BEFORE_RETRIES = [1, 3];
const TRANSIENT_FAILURE = /returned error: (5\d\d|429)|HTTP 5\d\d|early EOF|hung up unexpectedly|Connection reset|Empty reply|timed out/;
/** A remote of the private repository. File contents are fetched only when something reads them. */
class Remote {
    git;
    name;
    history;
    io;
    constructor(git, name, 
    /** A full clone stays full, since a depth would hide history that it already has. */
    history, io) {
        this.git = git;
        this.name = name;
        this.history = history;
        this.io = io;
    }
    /** The tips of those branches that exist. */
    async tips(branches) {
        const output = await this.run(['ls-remote', '--heads', this.name, ...branches.map(branchRef)]);
        const lines = output.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm);
        return new Map(Array.from(lines, ([, id = '', branch = '']) => [branch, id]));
    }
    /** `extent` is an option of `git fetch`, such as `--depth=2`. */
    async fetch(ids, extent) {
        const limits = ['--filter=blob:none', ...(this.history === 'shallow' ? [extent] : [])];
        const refspecs = [...new Set(ids)].map((id) => `${id}:refs/fetched/${id}`);
        await this.run(['fetch', '--quiet', '--no-tags', ...limits, this.name, ...refspecs]);
    }
    /** Runs a command that talks to the remote, again after a transient failure. The last try's result stands. */
    attempt(args, call = {}) {
        return (0,_net_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .withRetries */ .L)(SECONDS_BEFORE_RETRIES, this.io, async (retry) => {
            const result = await this.git.attempt(args, call);
            const transient = result.exitCode !== 0 && TRANSIENT_FAILURE.exec(result.stderr);
            if (!transient || retry === SECONDS_BEFORE_RETRIES.length)
                return result;
            throw new _net_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .TransientError */ .N(`git ${args[0] ?? ''} failed: ${transient[0]}.`);
        });
    }
    /** The same, but a failure is a `GitError`. */
    async run(args) {
        const result = await this.attempt(args);
        if (result.exitCode === 0)
            return result.stdout;
        const remedy = /could not read Username|Authentication failed|not found|error: 40[13]/.test(result.stderr)
            ? '\nThe token is wrong, has expired or may not read this repository. Check `token` and `branch-token`.'
            : '';
        throw new _git_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .X(args, { ...result, stderr: result.stderr.trim() + remedy });
    }
}
function isHttp(url) {
    return /^https?:\/\//.test(url) && URL.canParse(url);
}
function branchRef(branch) {
    return `refs/heads/${branch}`;
}
function remoteSettings(name, url) {
    return [
        [`remote.${name}.url`, url],
        [`remote.${name}.promisor`, 'true'],
        [`remote.${name}.partialCloneFilter`, 'blob:none'],
    ];
}
function basicCredential(token) {
    return Buffer.from(`x-access-token:${token}`).toString('base64');
}
/**
 * Makes ours the only Authorization header for `url`. Git obeys the most specific key, and an empty value
 * clears what came before, so both the server's key and the repository's are cleared and set.
 */
function credentialSettings(url, token, others) {
    const kept = others.filter(({ key, value }) => {
        const match = /^http\.(?:(.+)\.)?extraheader$/.exec(key);
        return match && url.startsWith(match[1] ?? '') && /^(?!authorization:)./i.test(value);
    });
    const headers = ['', ...kept.map(({ value }) => value), `Authorization: Basic ${basicCredential(token)}`];
    const keys = [`${new URL(url).origin}/`, url].map((scope) => `http.${scope}.extraheader`);
    return [
        ...keys.flatMap((key) => headers.map((header) => [key, header])),
        // After a refusal git would try a helper's password, and erase it when that fails too.
        ['credential.helper', ''],
    ];
}


/***/ }),

/***/ 37667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GY: () => (/* binding */ withSettings),
/* harmony export */   Mp: () => (/* binding */ isOn),
/* harmony export */   RP: () => (/* binding */ valueOf),
/* harmony export */   sb: () => (/* binding */ readSettings)
/* harmony export */ });
/** Adds git settings through the environment, where neither a process list nor a file shows them. */
function withSettings(env, settings) {
    const first = Number(env.GIT_CONFIG_COUNT ?? 0);
    const variables = settings.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${first + index}`, key],
        [`GIT_CONFIG_VALUE_${first + index}`, value],
    ]);
    return { ...env, ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(first + settings.length) };
}
async function readSettings(git) {
    const output = await git.run(['config', '--list', '--show-scope', '-z']);
    const records = output.matchAll(/(\w+)\0([^\0\n]+)(?:\n([^\0]*))?\0/g);
    return Array.from(records, ([, scope = '', key = '', value = 'true']) => ({ scope, key, value }));
}
function valueOf(settings, key) {
    return settings.findLast((setting) => setting.key === key)?.value;
}
function isOn(settings, key) {
    return /^(true|yes|on|1)$/i.test(valueOf(settings, key) ?? '');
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

/***/ 10871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ withoutActionVariables)
/* harmony export */ });
const CACHE_URLS = ['RUNTIME_CI_REMOTE_CACHE', 'RUNTIME_CI_REMOTE_EXECUTOR'];
const URL_LOGIN = /:\/\/[^\s/]*@/g;
/**
 * `env` without the action's inputs, state and the runner's command files, and without the shared cache's
 * login, none of which a project's code needs.
 * @limit Legs: A step sees none of the action's inputs, nor `GITHUB_ENV`, `GITHUB_OUTPUT`, `GITHUB_PATH` or
 * `GITHUB_STEP_SUMMARY`, and its output cannot issue workflow commands.
 */
function withoutActionVariables(env) {
    const ours = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|ID_TOKEN)_|GITHUB_(OUTPUT|STATE|STEP_SUMMARY|ENV|PATH)$)/;
    const kept = Object.entries(env).filter(([name]) => !ours.test(name) && name !== 'RUNTIME_CI_CACHE_LOGIN');
    return Object.fromEntries(kept.map(([name, value]) => [name, CACHE_URLS.includes(name) ? value?.replace(URL_LOGIN, '://') : value]));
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

/***/ 49513:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CJ: () => (/* binding */ SNAPSHOT_VERSION),
/* harmony export */   E$: () => (/* binding */ parseSnapshot),
/* harmony export */   Fc: () => (/* binding */ triesIn),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   ao: () => (/* binding */ MOST_TRIES),
/* harmony export */   iA: () => (/* binding */ snapshotOfLeg),
/* harmony export */   nb: () => (/* binding */ weightsIn)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13798);
/* harmony import */ var _series_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77536);
// The `history` output of plan-matrix: what the history said as the run was planned. It holds the facts themselves,
// so every shard gets the same ones, however late it starts or is rerun. Fields are only ever added, and as optional.


const SNAPSHOT_VERSION = 1;
/**
 * No test gets more tries for its flake rate, whatever a history says.
 * @limit History: Quarantine gives a test {count} tries at most, and each sees the files that the last one left. It
 * applies to the default branch and to changes into it.
 */
const MOST_TRIES = 9;
/** A word for each test: its key, then a number in base 36. */
const words = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[\w -]*$/);
const seriesSnapshot = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** For quarantined tests, the number of failed tries at which each blocks. */
    tries: words.optional(),
    /** For the longest tests, their milliseconds on all CPU models together. */
    weights: words.optional(),
    /** The milliseconds of any other test. */
    usual: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().int().positive().optional(),
});
const snapshotFormat = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(SNAPSHOT_VERSION), legs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(seriesSnapshot) });
/** Undefined for a text that is no snapshot. */
function parseSnapshot(text) {
    try {
        return snapshotFormat.parse(JSON.parse(text));
    }
    catch {
        return undefined;
    }
}
function snapshotOfLeg(snapshot, leg) {
    return snapshot?.legs.find(({ name }) => name === (0,_series_js__WEBPACK_IMPORTED_MODULE_0__/* .seriesOf */ .Lf)(leg));
}
function wordsOf(numbers) {
    return numbers.map(([key, value]) => key + value.toString(36)).join(' ') || undefined;
}
function numbersIn(text = '') {
    return new Map(text.split(' ').map((word) => [word.slice(0, _series_js__WEBPACK_IMPORTED_MODULE_0__/* .KEY_LENGTH */ .J4), parseInt(word.slice(_series_js__WEBPACK_IMPORTED_MODULE_0__/* .KEY_LENGTH */ .J4, 15), 36)]));
}
/** A test's milliseconds, or undefined if no test has been timed. Whole numbers add up alike on every machine. */
function weightsIn(series) {
    const usual = series?.usual;
    if (usual === undefined)
        return undefined;
    const known = numbersIn(series?.weights);
    return (id) => Math.max(known.get((0,_series_js__WEBPACK_IMPORTED_MODULE_0__/* .keyFor */ .bm)((0,_series_js__WEBPACK_IMPORTED_MODULE_0__/* .storedId */ .P)(id))) || usual, 1);
}
/** At how many failed tries a test blocks: 0 for one that is not in quarantine. */
function triesIn(series) {
    const known = numbersIn(series?.tries);
    return (id, cpu) => Math.min(known.get((0,_series_js__WEBPACK_IMPORTED_MODULE_0__/* .keyFor */ .bm)((0,_series_js__WEBPACK_IMPORTED_MODULE_0__/* .storedId */ .P)(id, cpu))) || 0, MOST_TRIES);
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


/***/ }),

/***/ 16334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CS: () => (/* binding */ DamagedHistory),
  Wk: () => (/* binding */ EMPTY_STATE),
  xk: () => (/* binding */ commitId),
  qq: () => (/* binding */ isMuted),
  ig: () => (/* binding */ openBreakages),
  qF: () => (/* binding */ parseJson),
  Bu: () => (/* binding */ parseState),
  Hc: () => (/* binding */ withBreakage)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 10 modules
var schemas = __webpack_require__(13798);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(43759);
;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/iso.js



function datetime(params) {
    return api/* _isoDateTime */.G1(schemas/* ZodISODateTime */.You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}

// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
;// CONCATENATED MODULE: ./src/watch/history/state.ts
// The format of state.json: all that is concluded from the history, and the issues that tell of it.
// Fields are only ever added, and added as optional.


const HISTORY_VERSION = 1;
/** The ref holds something that no release wrote. The next recording replaces it. */
class DamagedHistory extends errors/* UserError */.yo {
}
/** A later release wrote it, so it is neither read nor replaced. */
class NewerHistory extends errors/* UserError */.yo {
}
const commitId = schemas/* string */.YjP().regex(/^[0-9a-f]{40,64}$/);
const key = schemas/* string */.YjP().regex(/^[\w-]{7}$/);
const seriesSummary = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    /** The newest commit that it ran on. */
    commit: commitId,
    runs: schemas/* number */.aig(),
    tests: schemas/* number */.aig(),
    /** The legs whose last run was not green, with how each ended. */
    red: schemas/* array */.YOg(schemas/* object */.Ikc({ leg: schemas/* string */.YjP(), status: schemas/* string */.YjP() })),
    mayFail: schemas/* boolean */.zMY().optional(),
    /** The keys of its failing tests. */
    failing: schemas/* array */.YOg(key),
    slowest: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), seconds: schemas/* number */.aig() })),
    /** For shards: the longest tests' keys and milliseconds, longest first, and the mean of all the others. */
    weights: schemas/* object */.Ikc({
        longest: schemas/* array */.YOg(schemas/* tuple */.PVZ([key, schemas/* number */.aig().int().positive()])),
        others: schemas/* object */.Ikc({ count: schemas/* number */.aig().nonnegative(), mean: schemas/* number */.aig().nonnegative() }),
    })
        .optional(),
});
const brokenLeg = schemas/* object */.Ikc({
    series: schemas/* string */.YjP(),
    /** The leg that showed it. Shards trade tests, so a search must not keep to this one's part. */
    leg: schemas/* string */.YjP(),
    /** `build` is a failure with no failed test, and `error` a fault of the set-up. */
    kind: schemas/* enum */.k5n(['test', 'build', 'error']),
    /** The last commit on which it was not broken, if there is one. */
    good: commitId.optional(),
    bad: commitId,
    cause: schemas/* string */.YjP(),
    /** The values or the stacks behind the cause. */
    details: schemas/* string */.YjP().optional(),
    reproduce: schemas/* string */.YjP(),
    /** The id of the first red run. */
    run: schemas/* string */.YjP().optional(),
    /** How many tests fail, of which `tests` has the first few. */
    count: schemas/* number */.aig(),
    tests: schemas/* array */.YOg(schemas/* object */.Ikc({
        id: schemas/* string */.YjP(),
        name: schemas/* string */.YjP(),
        cpu: schemas/* string */.YjP().optional(),
        flakeRate: schemas/* number */.aig().optional(),
    })),
});
const trackedIssue = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    url: schemas/* string */.YjP(),
    /** Of the title and the body, as we last wrote them. */
    digest: schemas/* string */.YjP(),
    closed: schemas/* boolean */.zMY().optional(),
});
const breakage = schemas/* object */.Ikc({
    id: schemas/* string */.YjP().regex(/^[\w-]+$/),
    openedAt: datetime(),
    /** The legs that the same commits broke. The first has the fewest suspects. */
    parts: schemas/* tuple */.PVZ([brokenLeg], brokenLeg),
    suspects: schemas/* array */.YOg(schemas/* object */.Ikc({ sha: commitId, subject: schemas/* string */.YjP() })),
    suspectCount: schemas/* number */.aig(),
    /** The commit that ended it. */
    mendedAt: commitId.optional(),
    issue: trackedIssue.optional(),
    /** A search for its culprit was started. */
    searched: schemas/* boolean */.zMY().optional(),
    /** The observations of the search for its culprit. */
    search: schemas/* unknown */.L5J().optional(),
    /** What the search found. It heads the issue, and its title replaces ours. */
    finding: schemas/* object */.Ikc({
        culprit: commitId.optional(),
        /** Some failing tests are not the culprit's doing, so its rollback leaves the issue with us. */
        isPartial: schemas/* boolean */.zMY().optional(),
        title: schemas/* string */.YjP().optional(),
        markdown: schemas/* string */.YjP(),
    })
        .optional(),
    /** The issue now tells of a rollback, and is no longer ours to edit or close. */
    handedOver: schemas/* boolean */.zMY().optional(),
});
const flakyPlace = schemas/* object */.Ikc({
    series: schemas/* string */.YjP(),
    id: schemas/* string */.YjP(),
    cause: schemas/* string */.YjP(),
    /** The chance that a try fails on good code. */
    rate: schemas/* number */.aig(),
    /** How many more failed tries in a row would mean that it is broken. 0: it must block. */
    tolerance: schemas/* number */.aig().int().nonnegative(),
});
const flakyTest = schemas/* object */.Ikc({
    id: schemas/* string */.YjP().regex(/^[\w-]+$/),
    name: schemas/* string */.YjP(),
    openedAt: datetime(),
    /** The series and CPU models on which it is flaky. None once it has recovered. */
    places: schemas/* array */.YOg(flakyPlace),
    issue: trackedIssue.optional(),
});
const stateFormat = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(HISTORY_VERSION),
    branch: schemas/* string */.YjP().optional(),
    /** What `watch.quarantine` was at the newest commit. */
    quarantine: schemas/* boolean */.zMY().optional(),
    legs: schemas/* array */.YOg(seriesSummary),
    breakages: schemas/* array */.YOg(breakage),
    flaky: schemas/* array */.YOg(flakyTest),
});
const EMPTY_STATE = { version: HISTORY_VERSION, legs: [], breakages: [], flaky: [] };
function parseState(text) {
    const data = parseJson(text, 'state.json');
    const parsed = stateFormat.safeParse(data);
    if (parsed.success)
        return parsed.data;
    const version = data?.version;
    if (typeof version === 'number' && version > HISTORY_VERSION)
        throw new NewerHistory(`The history has format version ${version}. Upgrade runtime-ci to use it, or delete its ref to start anew.`);
    throw new DamagedHistory(`The history is damaged: "${parsed.error.issues[0]?.path.join('.') ?? ''}" is wrong in state.json.`);
}
function parseJson(text, file) {
    try {
        return JSON.parse(text);
    }
    catch {
        throw new DamagedHistory(`The history is damaged: ${file} is not valid JSON.`);
    }
}
function openBreakages({ breakages }) {
    return breakages.filter(({ mendedAt }) => mendedAt === undefined);
}
/** A test with one try left gains nothing from quarantine. */
function isMuted({ tolerance }, { quarantine = false }) {
    return quarantine && tolerance > 1;
}
function withBreakage(state, id, change) {
    return { ...state, breakages: state.breakages.map((each) => (each.id === id ? change(each) : each)) };
}


/***/ }),

/***/ 97761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ HistoryStore),
/* harmony export */   p: () => (/* binding */ ReadOnlyHistory)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12600);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10308);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29893);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16334);
// The history lives in one commit with no parent, so it never outgrows its newest contents. A leased push replaces
// it: of two writers one wins, and the other starts again from the winner's.






const STATE_FILE = 'state.json';
const FETCHED = 'refs/fetched/history';
/** Each round has a winner, so this many writers can race. */
const MOST_ROUNDS = 50;
const FILE_BYTES = 90_000_000;
const AUTHOR = { name: 'runtime-ci', email: 'runtime-ci@localhost' };
const NOT_PERMITTED = /error: 40[13]|Permission to .* denied|not granted|could not read Username|Authentication failed/;
/** The token may read the repository, but not write to it. */
class ReadOnlyHistory extends _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo {
}
/**
 * @limit History: To start anew, run `git push origin :refs/runtime-ci/history`, and close the open issues yourself. A
 * project in a subfolder has a ref of its own.
 * @limit History: A history that is damaged or out of reach mutes nothing, and no leg is then skipped for its `paths`.
 * One of a later format is neither read nor replaced.
 */
class HistoryStore {
    remote;
    ref;
    constructor(remote, ref) {
        this.remote = remote;
        this.ref = ref;
    }
    /** Undefined when nothing is recorded. It downloads no other file. */
    async readState() {
        const tip = await this.fetch('--filter=blob:none');
        return tip === undefined ? undefined : this.stateIn(await this.filesAt(tip));
    }
    changeState(change) {
        return this.change(({ state }) => Promise.resolve(change(state)));
    }
    /** Makes a change that only one of several racing writers may make. Only that writer gets its `value`. */
    async claim(attempt) {
        let claimed;
        await this.changeState((state) => (claimed = attempt(state))?.state ?? state);
        return claimed?.value;
    }
    /** `work` returns the new state, and runs again whenever another writer came first. */
    async change(work) {
        for (let round = 1; round <= MOST_ROUNDS; round++) {
            const tip = await this.fetch('--no-filter');
            const { files, ...start } = await this.startFrom(tip);
            const before = listing(files);
            const write = async (file, input) => {
                files.set(file, await this.remote.git.run(['hash-object', '-w', '--stdin'], { input }));
            };
            const state = await work({
                ...start,
                read: (file) => this.read(files, file),
                write,
                keepOnly: (kept) => {
                    for (const file of files.keys())
                        if (!kept.includes(file))
                            files.delete(file);
                },
            });
            await write(STATE_FILE, `${JSON.stringify(state)}\n`);
            if (listing(files) === before || (await this.replace(tip, files)))
                return state;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(Math.random() * 100 * round, undefined, { signal: this.remote.git.signal });
        }
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`Other runs changed ${this.ref} ${MOST_ROUNDS} times in a row. Run this job again.`);
    }
    async startFrom(tip) {
        let files = new Map();
        try {
            if (tip !== undefined)
                files = await this.filesAt(tip);
            return { files, state: tip === undefined ? _state_js__WEBPACK_IMPORTED_MODULE_4__/* .EMPTY_STATE */ .Wk : await this.stateIn(files) };
        }
        catch (error) {
            if (!(error instanceof _state_js__WEBPACK_IMPORTED_MODULE_4__/* .DamagedHistory */ .CS))
                throw error;
            return { files, state: _state_js__WEBPACK_IMPORTED_MODULE_4__/* .EMPTY_STATE */ .Wk, damage: error.message };
        }
    }
    async fetch(filter) {
        const args = ['fetch', '--quiet', '--no-tags', '--depth=1', filter, 'origin', `+${this.ref}:${FETCHED}`];
        for (let round = 1;; round++) {
            const result = await this.remote.attempt(args);
            if (result.exitCode === 0)
                return this.remote.git.run(['rev-parse', FETCHED]);
            if (result.stderr.includes("couldn't find remote ref"))
                return undefined;
            // A writer replaced the commit between the listing of refs and the download.
            if (!result.stderr.includes('not our ref') || round === MOST_ROUNDS)
                throw new _git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitError */ .X(args, result);
        }
    }
    async filesAt(tip) {
        const { exitCode, stdout } = await this.remote.git.attempt(['ls-tree', '-z', tip]);
        if (exitCode !== 0)
            throw new _state_js__WEBPACK_IMPORTED_MODULE_4__/* .DamagedHistory */ .CS(`The history is damaged: ${this.ref} is not a commit.`);
        const entries = stdout.matchAll(/100644 blob (\w+)\t([\w.-]+)\0/g);
        return new Map(Array.from(entries, ([, blob = '', file = '']) => [file, blob]));
    }
    async stateIn(files) {
        const text = await this.read(files, STATE_FILE);
        if (text === undefined)
            throw new _state_js__WEBPACK_IMPORTED_MODULE_4__/* .DamagedHistory */ .CS(`The history is damaged: it has no ${STATE_FILE}.`);
        return (0,_state_js__WEBPACK_IMPORTED_MODULE_4__/* .parseState */ .Bu)(text);
    }
    async read(files, file) {
        const blob = files.get(file);
        if (blob === undefined)
            return undefined;
        const { git } = this.remote;
        if (Number(await git.run(['cat-file', '-s', blob])) > FILE_BYTES)
            throw new _state_js__WEBPACK_IMPORTED_MODULE_4__/* .DamagedHistory */ .CS(`The history is damaged: ${file} is too large.`);
        return git.run(['cat-file', 'blob', blob]);
    }
    /** False if another writer has moved the ref from `tip`. */
    async replace(tip, files) {
        const { git } = this.remote;
        const tree = await git.run(['mktree', '--missing'], { input: listing(files) });
        const env = {
            ...{ GIT_AUTHOR_NAME: AUTHOR.name, GIT_AUTHOR_EMAIL: AUTHOR.email },
            ...{ GIT_COMMITTER_NAME: AUTHOR.name, GIT_COMMITTER_EMAIL: AUTHOR.email },
        };
        // Two writers of the same files in the same second must not make the same commit, or both would win.
        const message = `Record results [skip ci]\n\n${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
        const commit = await git.run(['commit-tree', '--no-gpg-sign', '-m', message, tree], {
            env,
        });
        const lease = `--force-with-lease=${this.ref}:${tip ?? ''}`;
        const { exitCode, stderr } = await this.remote.attempt([
            'push',
            lease,
            'origin',
            `${commit}:${this.ref}`,
        ]);
        if (exitCode === 0)
            return true;
        if (NOT_PERMITTED.test(stderr))
            throw new ReadOnlyHistory(`The token may not write ${this.ref}.`);
        // A push can land and still report a fault.
        const now = await this.fetch('--filter=blob:none');
        if (now === commit)
            return true;
        if (now !== tip || stderr.includes('cannot lock ref'))
            return false;
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`Cannot push ${this.ref}. If the server refuses that name, set watch.ref to refs/heads/runtime-ci/history.\n` +
            (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clipStart */ .rh)(stderr.trim(), 2000));
    }
}
function listing(files) {
    return Array.from(files, ([file, blob]) => `100644 blob ${blob}\t${file}\n`)
        .sort()
        .join('');
}


/***/ })

};
