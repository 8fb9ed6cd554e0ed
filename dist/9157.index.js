export const id = 9157;
export const ids = [9157,308];
export const modules = {

/***/ 10308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Git: () => (/* binding */ Git),
/* harmony export */   X: () => (/* binding */ GitError)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _os_capture_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66588);


class GitError extends _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
    result;
    constructor(args, result) {
        super(`git ${args[0] ?? ''} failed: ${(result.stderr || result.stdout).trim()}`);
        this.result = result;
    }
}
/** Runs git in one folder. It never prompts, and its messages are in English so that they can be recognised. */
class Git {
    folder;
    env;
    signal;
    constructor(folder, env, signal) {
        this.folder = folder;
        this.env = env;
        this.signal = signal;
    }
    /** Runs git, and leaves its exit code to the caller. */
    attempt(args, call = {}) {
        return (0,_os_capture_js__WEBPACK_IMPORTED_MODULE_1__/* .capture */ .F)('git', ['-C', this.folder, ...args], {
            env: { ...this.env, GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C', ...call.env },
            input: call.input,
            signal: this.signal,
        });
    }
    /** Runs git, and returns its output less the last line end. A failure is a `GitError`. */
    async run(args, call = {}) {
        const result = await this.attempt(args, call);
        if (result.exitCode !== 0)
            throw new GitError(args, result);
        return result.stdout.replace(/\n$/, '');
    }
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

/***/ 66588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ capture)
/* harmony export */ });
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16993);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _process_group_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64537);



/**
 * Runs a program whose output is small enough to hold. Throws only when it cannot start or is cancelled.
 * Cancelling it, or its time limit, ends its children too.
 */
async function capture(program, args, options) {
    options.signal?.throwIfAborted();
    // A group of its own would cut sudo off from the terminal, where it asks for a password. It relays signals itself.
    const detached = program !== 'sudo';
    const child = (0,execa__WEBPACK_IMPORTED_MODULE_2__/* .execa */ .Ho)(program, args, {
        cwd: options.cwd,
        env: options.env,
        extendEnv: false,
        input: options.input ?? '',
        detached,
        stripFinalNewline: false,
        reject: false,
    });
    const printed = { stdout: [], stderr: [] };
    for (const name of ['stdout', 'stderr'])
        child[name].on('data', (chunk) => printed[name].push(chunk));
    const untie = detached && child.pid !== undefined ? (0,_process_group_js__WEBPACK_IMPORTED_MODULE_1__/* .tieToThisProcess */ .xg)(child.pid) : undefined;
    const result = await unlessStopped(child, options);
    if (!result && child.pid !== undefined) {
        await (0,_process_group_js__WEBPACK_IMPORTED_MODULE_1__/* .terminate */ .MH)(detached ? -child.pid : child.pid);
        // A daemon that left the group may hold the pipes, and a process stuck in a driver never ends.
        for (const pipe of [child.stdin, child.stdout, child.stderr])
            pipe.destroy();
        child.unref();
    }
    untie?.();
    options.signal?.throwIfAborted();
    if (!result) {
        const [stdout, stderr] = [Buffer.concat(printed.stdout), Buffer.concat(printed.stderr)];
        return { exitCode: -1, stdout: stdout.toString(), stderr: stderr.toString() };
    }
    if (result.exitCode === undefined && result.signal === undefined) {
        const reason = result.code === 'ENOENT' ? 'it is not installed or not on PATH' : result.originalMessage;
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Cannot run ${program}: ${reason ?? 'it did not start'}.`);
    }
    return { exitCode: result.exitCode ?? -1, stdout: result.stdout, stderr: result.stderr };
}
/** What `work` gives, or undefined once it is cancelled or out of time. */
async function unlessStopped(work, { signal, timeoutSeconds }) {
    let stop = () => undefined;
    const stopped = new Promise((resolve) => {
        stop = () => {
            resolve(undefined);
        };
    });
    const timer = timeoutSeconds ? setTimeout(stop, timeoutSeconds * 1000) : undefined;
    signal?.addEventListener('abort', stop);
    try {
        return await Promise.race([work, stopped]);
    }
    finally {
        clearTimeout(timer);
        signal?.removeEventListener('abort', stop);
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

/***/ 64537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ terminate),
/* harmony export */   vG: () => (/* binding */ sendSignal),
/* harmony export */   xg: () => (/* binding */ tieToThisProcess)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const GRACE_MS = 1000;
const tied = new Set();
/** As kill(2): a negative target is a group. False if it has ended, or now runs as another user. */
function sendSignal(target, signal) {
    try {
        return process.kill(target, signal);
    }
    catch {
        return false;
    }
}
/** Asks a process or a group to end, so that git can remove its locks, then kills what is left. */
async function terminate(target) {
    const deadline = performance.now() + GRACE_MS;
    sendSignal(target, 'SIGTERM');
    do {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(10);
        if (!sendSignal(target, 0))
            return;
    } while (performance.now() < deadline);
    sendSignal(target, 'SIGKILL');
}
/** A terminal's Ctrl-C reaches only our own group. Until it is untied, this one gets it too, and ends when we do. */
function tieToThisProcess(group) {
    if (tied.size === 0)
        process.on('SIGINT', interruptTied).on('exit', killTied);
    tied.add(group);
    return () => {
        tied.delete(group);
        if (tied.size === 0)
            process.off('SIGINT', interruptTied).off('exit', killTied);
    };
}
function interruptTied() {
    for (const group of tied)
        sendSignal(-group, 'SIGINT');
    // Listening took away the signal's default, which is to end us.
    if (process.listenerCount('SIGINT') === 1)
        process.exit(130);
}
function killTied() {
    for (const group of tied)
        sendSignal(-group, 'SIGKILL');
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
