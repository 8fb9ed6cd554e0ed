export const id = 6747;
export const ids = [6747];
export const modules = {

/***/ 26632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F1: () => (/* binding */ findImage),
/* harmony export */   _p: () => (/* binding */ userArguments),
/* harmony export */   eq: () => (/* binding */ defaultEngine),
/* harmony export */   od: () => (/* binding */ removeContainer),
/* harmony export */   pn: () => (/* binding */ gpuArguments),
/* harmony export */   sb: () => (/* binding */ askEngine)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12600);
/* harmony import */ var _net_retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37893);
/* harmony import */ var _os_capture_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66588);
/* harmony import */ var _os_environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10871);
/* harmony import */ var _os_find_program_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35470);
/* harmony import */ var _os_gpus_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20590);







/** @limit Runners: A missing image gets four tries, over 40 seconds. */
const PULL_PAUSES_SECONDS = [2, 8, 30];
/** Docker where it has a daemon, since an image that an earlier step built is most likely there. */
function defaultEngine(env) {
    if (!(0,_os_find_program_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .K)('docker', env))
        return 'podman';
    const hasDaemon = Boolean(env.DOCKER_HOST ?? env.DOCKER_CONTEXT) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)('/var/run/docker.sock');
    return hasDaemon || !(0,_os_find_program_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .K)('podman', env) ? 'docker' : 'podman';
}
/**
 * The arguments of `run` under which files that the container writes are the runner's own.
 * @limit Runners: Steps in a container run as the runner's user. With rootless Docker, add `--user=0:0` to
 * `container.args`.
 */
function userArguments(engine, uid, gid) {
    return [`--user=${uid}:${gid}`, ...(engine === 'podman' && uid !== 0 ? ['--userns=keep-id'] : [])];
}
/**
 * @limit Runners: A GPU leg compiles in a container with no GPU, and tests in a new one. Docker needs the NVIDIA
 * Container Toolkit, and Podman a CDI specification.
 */
function gpuArguments(engine, gpus) {
    const devices = gpus.map(_os_gpus_js__WEBPACK_IMPORTED_MODULE_5__/* .deviceName */ .g7);
    // CUDA images ask NVIDIA's runtime for every card unless told otherwise.
    const hidden = '--env=NVIDIA_VISIBLE_DEVICES=void';
    if (engine === 'podman' || gpus.length === 0)
        return [hidden, ...devices.map((name) => `--device=nvidia.com/gpu=${name}`)];
    // On a Jetson, Docker refuses --gpus.
    return gpus.some(_os_gpus_js__WEBPACK_IMPORTED_MODULE_5__/* .isJetson */ .S2)
        ? ['--runtime=nvidia', '--env=NVIDIA_VISIBLE_DEVICES=all']
        : ['--gpus', `"device=${devices.join(',')}"`];
}
async function removeContainer({ engine, name }, env) {
    // Podman would otherwise give the container ten seconds, which is more than the runner gives us.
    const args = ['rm', '--force', '--volumes', ...(engine === 'podman' ? ['--time=0', '--ignore'] : []), name];
    const { exitCode, stderr } = await (0,_os_capture_js__WEBPACK_IMPORTED_MODULE_3__/* .capture */ .F)(engine, args, { env, timeoutSeconds: 60 });
    if (exitCode !== 0 && !/no such container|already in progress/i.test(stderr)) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`Could not remove the container ${name}: ${stderr.trim()}`);
    }
}
function askEngine(engine, env, args, signal) {
    return (0,_os_capture_js__WEBPACK_IMPORTED_MODULE_3__/* .capture */ .F)(engine, args, { env: (0,_os_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutActionVariables */ .g)(env), signal });
}
/** The image's id, after pulling it as `pull` says. */
async function findImage(engine, image, pull, io) {
    const inspect = () => askEngine(engine, io.env, ['image', 'inspect', '--format={{.Id}}', '--', image]);
    let found = pull === 'always' ? undefined : await inspect();
    if (found?.exitCode !== 0 && pull !== 'never') {
        await (0,_net_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .withRetries */ .L)(PULL_PAUSES_SECONDS, io, async (retry) => {
            const { exitCode, stderr } = await askEngine(engine, io.env, ['pull', '--quiet', '--', image], io.signal);
            const tries = retry === PULL_PAUSES_SECONDS.length ? ` in ${retry + 1} tries` : '';
            if (exitCode !== 0)
                throw new _net_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .TransientError */ .N(`Could not pull ${image}${tries}: ${stderr.trim()}`);
        });
        found = await inspect();
    }
    if (found?.exitCode === 0)
        return found.stdout.trim();
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The image ${image} is not on this host: ${found?.stderr.trim() ?? ''}`);
}


/***/ }),

/***/ 56747:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ clearDeadJobs),
/* harmony export */   clearJob: () => (/* binding */ clearJob),
/* harmony export */   h: () => (/* binding */ JobRecord)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12600);
/* harmony import */ var _os_file_lock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39880);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76229);
/* harmony import */ var _os_marked_processes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37080);
/* harmony import */ var _os_state_folders_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59251);
/* harmony import */ var _container_engine_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26632);
// A running job keeps a locked record of what it has started. A record that nobody locks is a dead job's.









const RECORD_NAME = /^(\d+)\.json$/;
class JobRecord {
    io;
    mark = (0,_os_marked_processes_js__WEBPACK_IMPORTED_MODULE_6__/* .newMark */ .e0)();
    /** A private folder that goes when the job does. */
    scratch;
    file;
    lock;
    held = [];
    constructor(io) {
        this.io = io;
        const { env } = io;
        const temporary = env.TMPDIR || env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)();
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(temporary))
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The temporary folder ${temporary} does not exist. Check TMPDIR.`);
        this.scratch = node_path__WEBPACK_IMPORTED_MODULE_2___default().join((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(temporary), `runtime-ci-${this.mark}`);
        this.file = node_path__WEBPACK_IMPORTED_MODULE_2___default().join((0,_os_state_folders_js__WEBPACK_IMPORTED_MODULE_7__/* .jobRecordFolder */ .$)(env), `${this.mark}.json`);
        // It gets its real name only once locked, or another job could take it for a dead one's.
        this.lock = (0,_os_file_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .tryLock */ .b)(`${this.file}.new`, 'exclusive');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${this.file}.new`, this.file);
        this.note();
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(this.scratch, { mode: 0o700 });
    }
    /** Call before the container is started, so that no moment of its life goes unrecorded. */
    note(container) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(this.file, JSON.stringify({ scratch: this.scratch, container }));
    }
    /** Ends every process and container of the job. */
    async halt() {
        await halt(this.mark, holdingsIn(this.file), this.io);
        this.note();
    }
    /** Ends the job's processes on the host, and leaves its container. */
    endProcesses() {
        return (0,_os_marked_processes_js__WEBPACK_IMPORTED_MODULE_6__/* .endMarkedProcesses */ .jk)(this.mark);
    }
    /** The lock is released only after the job's last process has ended. */
    holdUntilEnd(lock) {
        this.held.push(lock);
    }
    /** With `keepsScratch`, removing the folder becomes the caller's work. */
    async close({ keepsScratch }) {
        try {
            if (!keepsScratch)
                await (0,_os_files_js__WEBPACK_IMPORTED_MODULE_5__/* .removeFolder */ .v$)(this.scratch);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(this.file, { force: true });
        }
        finally {
            this.abandon();
        }
    }
    /** Leaves the folder to the post step or the next job, when there is no time to remove it. */
    abandon() {
        for (const lock of [...this.held, this.lock])
            lock?.release();
    }
}
async function clearDeadJobs(io) {
    const marks = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,_os_state_folders_js__WEBPACK_IMPORTED_MODULE_7__/* .jobRecordFolder */ .$)(io.env)).flatMap((name) => RECORD_NAME.exec(name)?.[1] ?? []);
    for (const mark of marks)
        await clearIfDead(mark, io);
}
/** Clears what the job with this mark left, if it has ended. */
async function clearJob(mark, io) {
    if (RECORD_NAME.test(`${mark}.json`))
        await clearIfDead(mark, io);
}
async function clearIfDead(mark, io) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_2___default().join((0,_os_state_folders_js__WEBPACK_IMPORTED_MODULE_7__/* .jobRecordFolder */ .$)(io.env), `${mark}.json`);
    let lock;
    try {
        // Shared, so that a job being cleared by another does not look alive.
        lock = (0,_os_file_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .tryLock */ .b)(file, 'shared');
        if (!lock)
            return;
        const holdings = holdingsIn(file);
        await halt(mark, holdings, io);
        if (holdings.scratch)
            await (0,_os_files_js__WEBPACK_IMPORTED_MODULE_5__/* .removeFolder */ .v$)(holdings.scratch);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    }
    catch (error) {
        io.log.warn(`Could not clear what an earlier job left (${file}): ${(0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
    finally {
        lock?.release();
    }
}
async function halt(mark, { container }, io) {
    await Promise.all([(0,_os_marked_processes_js__WEBPACK_IMPORTED_MODULE_6__/* .endMarkedProcesses */ .jk)(mark), container && (0,_container_engine_js__WEBPACK_IMPORTED_MODULE_8__/* .removeContainer */ .od)(container, io.env)]);
}
function holdingsIn(file) {
    try {
        return JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8'));
    }
    catch {
        // The job died before it had started anything, or has just been cleared.
        return {};
    }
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

/***/ 39880:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ tryLock)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12600);



const HELD_BY_ANOTHER = 1;
/**
 * Takes the kernel's lock on `file`, creating it if need be, or returns undefined if it is taken.
 * flock(1) locks our own descriptor, so the lock outlives that program and ends when this process does,
 * however it dies. Lock libraries for Node go by time stamps, which a stalled job outlasts.
 */
function tryLock(file, mode) {
    const descriptor = openForLocking(file);
    const { status, stderr, error } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('flock', ['-n', mode === 'shared' ? '-s' : '-x', '3'], {
        stdio: ['ignore', 'ignore', 'pipe', descriptor],
        env: { PATH: '/usr/bin:/bin:/run/current-system/sw/bin' },
    });
    if (status === 0) {
        let held = true;
        return {
            release() {
                if (held)
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(descriptor);
                held = false;
            },
        };
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(descriptor);
    if (status === HELD_BY_ANOTHER)
        return undefined;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`Cannot lock ${file} with flock, from util-linux: ${error?.message ?? String(stderr)}`);
}
function openForLocking(file) {
    try {
        const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(file, 'wx');
        // Other users' jobs lock it too, whatever our umask.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fchmodSync)(descriptor, 0o644);
        return descriptor;
    }
    catch (error) {
        if ((0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'EEXIST')
            throw error;
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(file, 'r');
    }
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

/***/ 35470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ findProgram)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** The absolute path that `name` runs as, found without starting a process. */
function findProgram(name, env) {
    const folders = name.includes('/') ? [''] : (env.PATH ?? '').split((node_path__WEBPACK_IMPORTED_MODULE_1___default().delimiter)).filter(Boolean);
    return folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(folder, name)).find(isExecutable);
}
function isExecutable(file) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 20590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K2: () => (/* binding */ UNKNOWN_CAPABILITY),
  g7: () => (/* binding */ deviceName),
  S2: () => (/* binding */ isJetson),
  k4: () => (/* binding */ visibleGpus)
});

// UNUSED EXPORTS: parseGpus, selectGpus

// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/os/capture.ts
var capture = __webpack_require__(66588);
// EXTERNAL MODULE: ./src/os/find-program.ts
var find_program = __webpack_require__(35470);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/os/jetson.ts
// Before JetPack 6 a Jetson has no nvidia-smi, so its GPU is known by the chip that the device tree names.

const CAPABILITIES = {
    tegra210: '5.3',
    tegra186: '6.2',
    tegra194: '7.2',
    tegra234: '8.7',
};
/** `root` is where the machine's files are. */
function findJetson(root = '') {
    const read = (file) => ((0,external_node_fs_.existsSync)(root + file) ? (0,external_node_fs_.readFileSync)(root + file, 'utf8') : '');
    const chip = /nvidia,(tegra\d+)\0/.exec(read('/proc/device-tree/compatible'))?.[1] ?? '';
    const capability = CAPABILITIES[chip];
    const [, major, revision] = /R(\d+) .*?REVISION: ([\d.]+)/.exec(read('/etc/nv_tegra_release')) ?? [];
    // Other distributions run on these boards too, without NVIDIA's driver.
    if (!capability || !major || !revision)
        return undefined;
    const model = read('/proc/device-tree/model').replaceAll('\0', '') || chip;
    return { chip, model, driver: `L4T ${major}.${revision}`, capability };
}

// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
;// CONCATENATED MODULE: ./src/os/gpus.ts





const UNKNOWN_CAPABILITY = 'unknown';
// The name comes last because it alone could hold a comma.
const FIELDS = 'index,uuid,driver_version,compute_cap,memory.total,memory.used,name';
const ANSWER_SECONDS = 60;
/** A Jetson's GPU, whose UUID CUDA and the container engines do not know. */
function isJetson({ uuid }) {
    return !uuid.startsWith('GPU-');
}
/** What names a card in CUDA_VISIBLE_DEVICES. */
function deviceName(gpu) {
    return isJetson(gpu) ? gpu.index : gpu.uuid;
}
/** The host's GPUs that this job may use. Throws, with the cause, when there are none. */
async function visibleGpus(env, signal) {
    const gpus = await askNvidiaSmi(env, signal).catch((error) => {
        const jetson = error instanceof errors/* UserError */.yo ? findJetson() : undefined;
        if (!jetson)
            throw error;
        const { chip, ...facts } = jetson;
        return [{ ...facts, index: '0', uuid: chip, totalBytes: NaN, usedBytes: NaN }];
    });
    const inherited = env.CUDA_VISIBLE_DEVICES;
    const visible = inherited === undefined ? gpus : selectGpus(gpus, inherited);
    if (visible.length > 0)
        return visible;
    const limit = inherited?.includes('MIG-') ? ' MIG instances cannot be leased.' : '';
    throw new errors/* UserError */.yo(`CUDA_VISIBLE_DEVICES is ${(0,clip/* quoted */.TL)(inherited ?? '')}, which names none of the host's GPUs.${limit}`);
}
async function askNvidiaSmi(env, signal) {
    if (!(0,find_program/* findProgram */.K)('nvidia-smi', env))
        throw new errors/* UserError */.yo("nvidia-smi is not on PATH, so NVIDIA's driver seems absent.");
    const ask = (fields) => (0,capture/* capture */.F)('nvidia-smi', [`--query-gpu=${fields}`, '--format=csv,noheader,nounits'], {
        env,
        signal,
        timeoutSeconds: ANSWER_SECONDS,
    });
    const first = await ask(FIELDS);
    const isOld = `${first.stdout}${first.stderr}`.includes('"compute_cap" is not a valid field');
    const { exitCode, stdout, stderr } = isOld ? await ask(FIELDS.replace('compute_cap,', '')) : first;
    const gpus = parseGpus(isOld ? stdout.replace(/^([^,\n]*,){3}/gm, `$&${UNKNOWN_CAPABILITY},`) : stdout);
    if (gpus.length > 0)
        return gpus;
    const answer = `${stdout} ${stderr}`.trim() || (exitCode === -1 ? `no answer in ${ANSWER_SECONDS} s` : 'no GPU');
    throw new errors/* UserError */.yo(`nvidia-smi reports: ${answer}`);
}
/** A card that has fallen off the bus prints an error in place of its row, and is left out. */
function parseGpus(csv) {
    return csv.split('\n').flatMap((line) => {
        const [index = '', uuid = '', driver = '', capability = '', total, used, ...name] = line
            .split(',')
            .map((cell) => cell.trim());
        if (!/^\d+$/.test(index) || !/^[\w-]+$/.test(uuid) || !/^(\d+\.\d|unknown)$/.test(capability))
            return [];
        const [totalBytes, usedBytes] = [Number(total) * 2 ** 20, Number(used) * 2 ** 20];
        return [{ index, uuid, model: name.join(', '), driver, capability, totalBytes, usedBytes }];
    });
}
/**
 * As CUDA reads the list: indexes or the starts of UUIDs, up to the first entry that names no one card.
 * @limit GPUs: Indexes in `CUDA_VISIBLE_DEVICES` are read in `nvidia-smi`'s order, so use UUIDs on a host with mixed
 * models. MIG instances cannot be leased.
 */
function selectGpus(gpus, list) {
    const selected = new Set();
    for (const entry of list.split(',').map((item) => item.trim())) {
        const [match, ...others] = gpus.filter((gpu) => gpu.index === entry || (entry.startsWith('GPU-') && gpu.uuid.startsWith(entry)));
        if (!match || others.length > 0)
            break;
        selected.add(match);
    }
    return [...selected];
}


/***/ }),

/***/ 37080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e0: () => (/* binding */ newMark),
/* harmony export */   jk: () => (/* binding */ endMarkedProcesses),
/* harmony export */   kN: () => (/* binding */ withMark)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _process_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64537);
// Finds every process that a job started, even one that left its group, lost its parent and cleared its
// environment. Each carries the job's number twice: in a variable, and as its limit on file locks, which
// children inherit and which Linux has not enforced since 2.4.




const VARIABLE = 'RUNTIME_CI_JOB';
/**
 * @limit Runners: On a cancel or a timeout, processes get `SIGTERM`, and `SIGKILL` after {ms}, since the runner allows
 * 7.5 seconds. A process that became another user, as under `sudo`, is out of reach.
 */
const GRACE_MS = 1500;
const GIVE_UP_MS = 4000;
function newMark() {
    return String((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(10 ** 13, 10 ** 14));
}
/**
 * The command also dumps no core, which a thousand crashing tests would fill a disk with, unless it asks to.
 * @limit Stacks: Tests write no core files unless they raise that limit themselves.
 */
function withMark(command, mark) {
    const script = `prlimit --pid $$ --locks=${mark}: --core=0: 2>/dev/null; export ${VARIABLE}=${mark}; exec "$@"`;
    return ['/bin/sh', '-c', script, 'runtime-ci', ...command];
}
/** Asks the marked processes to end, then kills those that have not. */
async function endMarkedProcesses(mark) {
    const start = performance.now();
    const asked = new Set();
    const end = (target) => {
        if (performance.now() - start > GRACE_MS)
            (0,_process_group_js__WEBPACK_IMPORTED_MODULE_3__/* .sendSignal */ .vG)(target, 'SIGKILL');
        else if (!asked.has(target))
            (0,_process_group_js__WEBPACK_IMPORTED_MODULE_3__/* .sendSignal */ .vG)(target, 'SIGTERM');
        asked.add(target);
    };
    const scanner = new Scanner(mark);
    // One listing can miss a process, when ids wrap around while it is read.
    let emptyScans = 0;
    // A process stuck in a driver cannot be killed, so the wait has an end.
    while (emptyScans < 2 && performance.now() - start < GIVE_UP_MS) {
        const found = scanner.scan(end);
        emptyScans = found === 'none' ? emptyScans + 1 : 0;
        await (found === 'running' ? (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(20) : (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setImmediate)());
    }
}
/**
 * A process may start a copy of itself and exit between our listing /proc and reading its entry. A scan in which
 * any process ended unread therefore proves nothing. The next reads only new entries, so it is quick enough to
 * catch the copy.
 */
class Scanner {
    mark;
    limit;
    ownGroup = factsOf('self')?.group;
    dismissed = new Set();
    constructor(mark) {
        this.mark = mark;
        this.limit = new RegExp(`^Max file locks +${mark} `, 'm');
    }
    /** Gives `onTarget` what to signal for each marked process, as soon as it is found. */
    scan(onTarget) {
        const dismissed = new Set();
        let [running, unsure] = [false, false];
        const pids = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)('/proc').filter((name) => /^\d+$/.test(name));
        for (const pid of pids.sort((left, right) => Number(right) - Number(left))) {
            const marked = this.dismissed.has(pid) ? false : this.isMarked(pid);
            const facts = marked ? factsOf(pid) : undefined;
            if (facts)
                onTarget(this.isJobsGroup(facts.group) ? -facts.group : Number(pid));
            if (facts && !facts.ended) {
                running = true;
            }
            else {
                dismissed.add(pid);
                unsure ||= marked !== false;
            }
        }
        this.dismissed = dismissed;
        if (unsure)
            return 'unsure';
        return running ? 'running' : 'none';
    }
    /** Undefined when the process cannot be read. */
    isMarked(pid) {
        const limits = procFile(pid, 'limits');
        if (limits === '')
            return undefined;
        return (this.limit.test(limits) || `\0${procFile(pid, 'environ')}`.includes(`\0${VARIABLE}=${this.mark}\0`));
    }
    /** No fork escapes a signal to its group. Steps start in groups of their own; one that a stranger leads is not ours. */
    isJobsGroup(group) {
        return group > 1 && group !== this.ownGroup && this.isMarked(String(group)) !== false;
    }
}
function factsOf(pid) {
    const stat = procFile(pid, 'stat');
    if (stat === '')
        return undefined;
    // The fields of proc_pid_stat(5) from the third on. The program's name, before them, may hold anything.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const [state = '', group, threads] = [fields[0], Number(fields[2]), Number(fields[17])];
    return { group, ended: /[ZX]/.test(state) && threads <= 1 };
}
function procFile(pid, name) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/${name}`, 'latin1');
    }
    catch {
        // It has ended, or it is another user's.
        return '';
    }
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

/***/ 59251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ jobRecordFolder),
/* harmony export */   e: () => (/* binding */ gpuLockFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12600);
// Jobs on one host find each other here, whatever their workspace, home or temporary folder.



function stateFolder(env, name) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(env.RUNTIME_CI_STATE_DIR || '/tmp', `runtime-ci-${name}`);
}
/** Shared by all users, as the cards are. */
function gpuLockFolder(env) {
    const folder = stateFolder(env, 'gpus');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true }))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(folder, 0o1777);
    return folder;
}
/** Private, since its records say which processes to end and which folders to remove. */
function jobRecordFolder(env) {
    const user = process.getuid?.() ?? 0;
    const folder = stateFolder(env, `jobs-${user}`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    const facts = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(folder);
    if (facts.uid === user && facts.isDirectory() && (facts.mode & 0o022) === 0)
        return folder;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${folder} is not this user's own private folder. Remove it, or set RUNTIME_CI_STATE_DIR.`);
}


/***/ })

};
