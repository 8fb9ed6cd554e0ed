export const id = 7927;
export const ids = [7927];
export const modules = {

/***/ 78109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ readEvent)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12600);


/** The event that started this workflow run, or undefined outside one. */
async function readEvent(env) {
    const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: file } = env;
    if (!name)
        return undefined;
    try {
        return { name, payload: file ? JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file, 'utf8')) : {} };
    }
    catch (error) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`Cannot read the event in GITHUB_EVENT_PATH (${file ?? ''}): ${(0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ }),

/***/ 59073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ trustOf)
/* harmony export */ });
const MERGED_EVENTS = ['push', 'schedule', 'workflow_dispatch', 'release'];
/** A merge queue's branches also start `push` and `create` events. */
const QUEUE_BRANCH = /^(refs\/heads\/)?gh-readonly-queue\//;
/** Whatever the event leaves in doubt counts as a fork. A run outside a workflow is the user's own. */
function trustOf(event) {
    if (!event)
        return { pullRequest: false };
    const { ref, repository, pull_request: pull, workflow_run: run, issue } = (event.payload ?? {});
    const home = (pull?.base?.repo ?? repository)?.full_name;
    const forkOf = (head) => home !== undefined && head?.full_name === home ? undefined : (head?.full_name ?? 'unknown');
    if (pull ?? event.name.startsWith('pull_request'))
        return { pullRequest: true, fork: forkOf(pull?.head?.repo) };
    if (issue?.pull_request)
        return { pullRequest: true, fork: `pull request ${issue.number ?? ''}` };
    const isQueued = QUEUE_BRANCH.test(ref ?? run?.head_branch ?? '');
    if (event.name === 'workflow_run') {
        const fork = forkOf(run?.head_repository);
        return { pullRequest: fork !== undefined || isQueued || !MERGED_EVENTS.includes(run?.event ?? ''), fork };
    }
    return { pullRequest: isQueued || event.name === 'merge_group' };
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

/***/ 5205:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   ZU: () => (/* binding */ stoppingCauses),
/* harmony export */   cZ: () => (/* binding */ causesOf),
/* harmony export */   jQ: () => (/* binding */ mergeCauses),
/* harmony export */   nJ: () => (/* binding */ MOST_NAMES)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46981);

const NAMES = ['tests', 'cases', 'cpus', 'legs'];
/** A cause keeps this many names of each sort. */
const MOST_NAMES = 50;
/** One place is one cause, whatever the values were. Without a place, the words must agree but for addresses. */
function keyOf({ kind, file, line, message, details = '' }) {
    // Two sanitizers, or two checks of one, may object to the same line.
    const variety = kind === 'sanitizer' ? /^[^:]*:[^:,\d]*/.exec(message)?.[0] : '';
    const words = `${message}\n${details}`.replace(/0x[\da-f]+/g, '');
    return JSON.stringify(file ? [kind, file, line, variety] : [kind, words]);
}
/** The causes of a leg's failed tests and sanitizer reports, those with the most failures first. */
function causesOf({ leg, tests, findings = [] }) {
    function* each() {
        for (const test of tests) {
            if (test.status !== 'failed')
                continue;
            for (const finding of test.findings ?? [undefined])
                yield causeOf(leg, finding, test);
        }
        for (const finding of findings)
            yield causeOf(leg, finding, undefined);
    }
    return mergeCauses(each());
}
/** For a leg that broke off: its compile errors, or else its message. */
function stoppingCauses({ leg, message, diagnostics }) {
    const findings = diagnostics.map(({ file, line, message: text }) => ({
        ...{ kind: 'build', message: text, file, line },
    }));
    const [headline = ''] = message.split('\n');
    if (findings.length === 0)
        findings.push({ kind: 'leg', message: headline });
    return mergeCauses(findings.map((finding) => causeOf(leg, finding, undefined)));
}
function mergeCauses(causes) {
    const byKey = new Map();
    const merged = [];
    for (const cause of causes) {
        let group = cause.keys.map((key) => byKey.get(key)).find(Boolean);
        if (!group) {
            group = { ...cause, failures: 0, tests: new Set(), cases: new Set(), cpus: new Set(), legs: new Set() };
            merged.push(group);
        }
        group.failures += cause.failures;
        for (const sort of NAMES)
            for (const name of cause[sort])
                if (group[sort].size < MOST_NAMES)
                    group[sort].add(name);
        for (const key of cause.keys)
            if (!byKey.has(key))
                byKey.set(key, group);
    }
    return merged.sort((left, right) => right.failures - left.failures);
}
function causeOf(leg, finding, test) {
    const only = (name) => new Set(name ? [name] : []);
    return {
        keys: finding ? [keyOf(finding)] : test ? keysOfUnread(test) : [],
        finding,
        example: test && { cause: test.cause, output: test.output },
        failures: test ? 1 : 0,
        tests: only(test && (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctName */ .IK)(test)),
        cases: only(finding?.case),
        cpus: only(test?.cpu),
        legs: only(leg),
    };
}
/** An exit code is no cause that two tests share, unless they also printed the same. A signal or an instruction is one. */
function keysOfUnread(test) {
    const { output } = test;
    const cause = (test.cause ?? '').replace(/^(timeout) after .*/, '$1');
    const instruction = /`[^]*? needs [^,]+/.exec(cause)?.[0];
    const isTelling = Boolean(output) || cause.startsWith('killed by');
    const shared = instruction ?? (isTelling && `${cause}\n${output ?? ''}`);
    return [`test ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctName */ .IK)(test)}\n${cause}`, ...(shared ? [`text ${shared}`] : [])];
}


/***/ }),

/***/ 29959:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Do: () => (/* binding */ linesInList),
/* harmony export */   Dw: () => (/* binding */ MERGED_COVERAGE_FILE),
/* harmony export */   Hg: () => (/* binding */ LineCounts),
/* harmony export */   IY: () => (/* binding */ LCOV_START),
/* harmony export */   Zx: () => (/* binding */ C_FAMILY),
/* harmony export */   eh: () => (/* binding */ COVERAGE_FILE),
/* harmony export */   fm: () => (/* binding */ COVERAGE_BYTES),
/* harmony export */   gD: () => (/* binding */ parseLcov),
/* harmony export */   kd: () => (/* binding */ toLcov),
/* harmony export */   og: () => (/* binding */ isRepositoryPath),
/* harmony export */   q5: () => (/* binding */ toLineList),
/* harmony export */   rm: () => (/* binding */ describeShare)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29893);
// Line coverage as a leg writes it and the verdict reads it: lcov's tracefile, and lists of lines.


const COVERAGE_FILE = 'coverage.lcov';
/** The verdict's file has another name than a leg's, as `results` may be the `output-dir` of one. */
const MERGED_COVERAGE_FILE = 'merged-coverage.lcov';
/** lcov's name for a test, which also tells our file from a user's. */
const LCOV_START = 'TN:runtime_ci\n';
const C_FAMILY = /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|tpp)$/i;
/**
 * The most that a result carries of coverage, which is about three million lines.
 * @limit Coverage: The verdict takes {bytes} of coverage from a leg.
 */
const COVERAGE_BYTES = 32 * 2 ** 20;
/** How often each compiled line ran, by its file's path from the repository's root. */
class LineCounts {
    files = new Map();
    add(file, line, runs) {
        let lines = this.files.get(file);
        if (!lines)
            this.files.set(file, (lines = new Map()));
        lines.set(line, Math.min((lines.get(line) ?? 0) + runs, Number.MAX_SAFE_INTEGER));
    }
    addAll(other) {
        for (const [file, lines] of other.files)
            for (const [line, runs] of lines)
                this.add(file, line, runs);
    }
    totals() {
        const totals = { compiled: 0, run: 0 };
        for (const lines of this.files.values()) {
            totals.compiled += lines.size;
            for (const runs of lines.values())
                if (runs > 0)
                    totals.run++;
        }
        return totals;
    }
}
/** Other services open the files that a tracefile names, so a path may not lead out of the repository. */
function isRepositoryPath(file) {
    return !/\p{Cc}|(^|\/)\.{0,2}(\/|$)/u.test(file);
}
function toLcov({ files }) {
    const records = [...files.keys()].sort().map((file) => {
        const lines = [...(files.get(file) ?? [])].sort(([left], [right]) => left - right);
        const counts = lines.map(([line, runs]) => `DA:${line},${runs}\n`).join('');
        const run = lines.filter(([, runs]) => runs > 0).length;
        return `SF:${file}\n${counts}LF:${lines.length}\nLH:${run}\nend_of_record\n`;
    });
    return LCOV_START + records.join('');
}
/** Reads the counts of lines, and passes over the other kinds of record. */
function parseLcov(text) {
    const counts = new LineCounts();
    let file;
    for (const [row] of text.matchAll(/[^\r\n]+/g)) {
        if (row.startsWith('SF:')) {
            file = row.slice('SF:'.length);
            if (!isRepositoryPath(file))
                throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(file)} is not a path in the repository.`);
        }
        else if (row.startsWith('DA:')) {
            const [, line, runs] = /^DA:([1-9]\d{0,8}),(\d{1,20})(?:,|$)/.exec(row) ?? [];
            if (!file || !line)
                throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(row)} is not the count of a file's line.`);
            counts.add(file, Number(line), Number(runs));
        }
        else if (row === 'end_of_record') {
            file = undefined;
        }
    }
    if (file)
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The counts end in the middle of ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(file)}.`);
    return counts;
}
/** Ascending lines as `3-5,9`. */
function toLineList(lines) {
    return lines
        .map((line, at) => {
        if (lines[at - 1] !== line - 1)
            return `,${line}`;
        return lines[at + 1] === line + 1 ? '' : `-${line}`;
    })
        .join('')
        .slice(1);
}
/** Those of the ascending `lines` that a list holds. Its ranges are never expanded, as they may be of any size. */
function linesInList(lines, list) {
    const held = [];
    let at = 0;
    for (const [, first, last = first] of list.matchAll(/(\d+)(?:-(\d+))?/g))
        for (let line = lines[at]; line !== undefined && line <= Number(last); line = lines[++at])
            if (line >= Number(first))
                held.push(line);
    return held;
}
/** Rounded down, so that 100% means all. */
function describeShare(run, compiled) {
    const share = compiled > 0 ? ` (${Math.floor((run * 1000) / compiled) / 10}%)` : '';
    return `${run.toLocaleString('en')} of ${compiled.toLocaleString('en')} compiled lines ran${share}`;
}


/***/ }),

/***/ 81628:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ RESULT_FILE),
/* harmony export */   Rr: () => (/* binding */ RESULT_VERSION),
/* harmony export */   Uv: () => (/* binding */ readResult)
/* harmony export */ });
/* unused harmony export resultFormat */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13798);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _text_read_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7159);
// The format of result.json. Later releases must read every earlier version, so fields are only ever added,
// and added as optional.



const RESULT_FILE = 'result.json';
const RESULT_VERSION = 1;
const RESULT_BYTES = 256 * 1024 * 1024;
const testStatus = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['passed', 'failed', 'skipped']);
const attempt = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    status: testStatus,
    seconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    cause: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    output: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('Only when the test failed more than once.'),
});
const finding = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('Such as `assertion`, `abort`, `exception`, `crash`, `hang` or `sanitizer`.'),
    message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    case: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe("The framework's case, inside the test."),
    file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe("From the repository's root."),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    source: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('The text of that line.'),
    details: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('The values, or the stacks.'),
});
const testResult = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('Unique in the leg, and the same in every run and shard.'),
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    cpu: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('The emulated CPU model.'),
    ranOn: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .optional()
        .describe('Where it was seen to run: `emulator`, `gpu`, `board`, or `host` for a test that ran nothing on its CPU model or board. Absent if it was not seen apart from others.'),
    status: testStatus,
    seconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    flaky: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('It failed, then passed on a retry.'),
    muted: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('It is flaky, and only quarantine gave it the try that passed.'),
    cached: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('The build tool reused an earlier result.'),
    cause: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('Why it failed or was skipped.'),
    output: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('What it printed around its failures, and last.'),
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(finding).optional().describe('What went wrong in it, and where.'),
    attempts: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(attempt).optional().describe('Every try, in order.'),
});
const tally = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    count: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    digest: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .regex(/^[\da-f]{1,32}$/)
        .describe('The digests of parts add up to that of the whole.'),
});
const shard = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    index: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    total: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    group: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('The same for the shards that divide one list of tests.'),
    whole: tally.optional().describe('The tests of all shards. Absent for a script that cannot list them.'),
    part: tally.describe('The tests that have a result in this shard.'),
    passed: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional().describe('How many of its tests passed, without their fixtures.'),
    ranTarget: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()
        .optional()
        .describe('Whether a test ran an emulated program, or in a GPU leg reached the CUDA driver.'),
});
const diagnostic = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe("From the repository's root."),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    column: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
});
const gpu = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ uuid: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), model: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), driver: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), capability: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
const board = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    ssh: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    model: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('From its device tree.'),
    arch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('As `uname -m` has it.'),
    cpu: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    features: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    cores: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    libraries: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
        .optional()
        .describe("Those that came from the runner, in place of the board's own."),
});
const hardware = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    arch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('What the code was compiled for.'),
    execution: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['native', 'emulated', 'none']).describe('How the tests ran.'),
    host: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ arch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), cpu: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), features: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), cores: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() }),
    emulatedCpus: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    cudaCapabilities: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    gpus: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(gpu).describe('The cards that the tests were given. Empty if none reached the driver.'),
    board: board.optional().describe('Where the tests ran, if not on the host.'),
    image: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe("The container's image."),
});
const cacheUse = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    tree: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['reused', 'new']).optional().describe('Only in results of 1.0.0, which kept a build tree.'),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('Only in results of 1.0.0: why its tree was not reused.'),
    hits: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    misses: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
});
const coverage = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    compiled: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().describe('How many lines have a count.'),
    run: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().describe('How many of those ran.'),
    doubt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('Why it is incomplete.'),
    lcov: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('The text of `coverage.lcov`, for the verdict.'),
    uncompiled: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
        .optional()
        .describe('The lines of the statements that were not compiled, as `3-5,9`, for each file.'),
    folded: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
        .optional()
        .describe('The same, for the other statements that have no count.'),
});
const invocation = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    from: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['workflow', 'terminal']),
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe("The project's root, from the repository's."),
    config: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .optional()
        .describe("The file that defines the leg, from the repository's root. Absent if no leg was named."),
    profiles: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).describe("Those that were added to the leg's own."),
    overrides: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).describe('The other inputs that changed what was built or tested.'),
    uncommitted: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
        .describe('The first files that differed from the commit. In a terminal, untracked ones count too.'),
});
const needs = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    cpu: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('The level that its instructions need, such as `x86-64-v3`.'),
    dispatchesUpTo: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .optional()
        .describe('The highest level that it has code for, if it asks the CPU for its features at run time.'),
    glibc: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('The oldest glibc that loads it, such as `2.34`.'),
});
const resultFormat = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(RESULT_VERSION),
    leg: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['passed', 'built', 'failed', 'error']),
    message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('The verdict in a sentence, or what went wrong.'),
    commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('The commit that was checked out.'),
    attempt: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional().describe("The workflow run's attempt."),
    invocation: invocation.optional().describe('How the leg was asked for.'),
    profiles: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    reproduce: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('The command that runs the same leg.'),
    seconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    hardware: hardware.optional().describe('Absent when the inputs did not make a leg.'),
    stages: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), seconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() })),
    counts: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ passed: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), failed: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), skipped: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), flaky: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() }),
    shard: shard.optional(),
    buildFolder: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('Where a red leg left its build, on the machine that ran it.'),
    kept: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
        .optional()
        .describe('The files of `keep` and of failed tests, from `output-dir`.'),
    output: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('The end of the output of the step that stopped the leg.'),
    diagnostics: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(diagnostic),
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(finding)
        .optional()
        .describe("Stacks and sanitizers' reports that belong to no one test."),
    warnings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    cache: cacheUse.optional(),
    coverage: coverage.optional(),
    slowestActions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), seconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() })).optional(),
    artifacts: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        bytes: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
        sha256: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        needs: needs.optional().describe("Read from a package's binaries. What they do not show is absent."),
    })),
    tests: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(testResult).describe('A test appears once per CPU model.'),
});
async function readResult(file) {
    const text = await (0,_text_read_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .y)(file, RESULT_BYTES);
    let data;
    try {
        data = JSON.parse(text);
    }
    catch {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${file} is not valid JSON. It may have been cut short.`);
    }
    const parsed = resultFormat.safeParse(data);
    if (parsed.success)
        return parsed.data;
    const version = data?.version;
    if (typeof version === 'number' && version > RESULT_VERSION) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${file} has format version ${version}. Upgrade runtime-ci to read it.`);
    }
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${file} is not a leg's result: "${parsed.error.issues[0]?.path.join('.') ?? ''}" is wrong.`);
}


/***/ }),

/***/ 15231:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nr: () => (/* binding */ isSameTally),
/* harmony export */   XN: () => (/* binding */ sumOf),
/* harmony export */   sv: () => (/* binding */ tallyOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
// A list of tests as a count and a digest that both add up, so that the verdict can check shards against their
// whole without any result holding the whole list.

/**
 * @limit Matrix: A script that cannot list its tests records only its own part, so nothing shows that its shards
 * missed none.
 */
const BITS = 128;
function tallyOf(ids) {
    return sumOf(Array.from(ids, (id) => ({
        count: 1,
        digest: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
            .update(id)
            .digest('hex')
            .slice(0, BITS / 4),
    })));
}
function sumOf(parts) {
    const digest = parts.reduce((sum, part) => BigInt.asUintN(BITS, sum + BigInt(`0x${part.digest}`)), 0n);
    return { count: parts.reduce((sum, part) => sum + part.count, 0), digest: digest.toString(16) };
}
function isSameTally(left, right) {
    return left.count === right.count && left.digest === right.digest;
}


/***/ }),

/***/ 46981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IK: () => (/* binding */ distinctName),
/* harmony export */   OO: () => (/* binding */ firstFailureOf),
/* harmony export */   ix: () => (/* binding */ STATUS_MARKS),
/* harmony export */   vF: () => (/* binding */ describeProcessors),
/* harmony export */   wv: () => (/* binding */ describeCounts),
/* harmony export */   xW: () => (/* binding */ testLabel)
/* harmony export */ });
const STATUS_MARKS = {
    passed: '✅',
    built: '🔨',
    failed: '❌',
    error: '🚧',
    skipped: '➖',
};
/** Such as `12 passed, 1 failed`. */
function describeCounts({ passed, failed, skipped, flaky }) {
    const amount = (value) => value.toLocaleString('en-US');
    const parts = [
        failed > 0 && `${amount(failed)} failed`,
        `${amount(passed)} passed${flaky > 0 ? ` (${amount(flaky)} flaky)` : ''}`,
        skipped > 0 && `${amount(skipped)} skipped`,
    ];
    return parts.filter(Boolean).join(', ');
}
/** What the tests ran on: the emulated models, the board or the host's CPU, and the GPUs. */
function describeProcessors({ execution, emulatedCpus, host, board, gpus }) {
    const cpus = execution === 'emulated' ? emulatedCpus : [board ? `${board.cpu} (the board ${board.ssh})` : host.cpu];
    const cards = gpus.map((gpu) => `${gpu.model} (capability ${gpu.capability}, driver ${gpu.driver})`);
    // A model's properties have commas of their own.
    return [...cpus, ...cards].join(emulatedCpus.some((cpu) => cpu.includes(',')) ? '; ' : ', ');
}
/** A test's name, with its place if another test has the same name. That is its id, less the CPU model. */
function distinctName({ id, name, cpu }) {
    return id === undefined ? name : cpu ? id.slice(0, -`@${cpu}`.length) : id;
}
function testLabel(test) {
    return test.cpu ? `${distinctName(test)} on ${test.cpu}` : distinctName(test);
}
function firstFailureOf({ status, message, tests, diagnostics }) {
    if (status === 'passed' || status === 'built')
        return '';
    if (status === 'error')
        return message;
    const test = tests.find((candidate) => candidate.status === 'failed');
    if (test)
        return [testLabel(test), test.findings?.[0]?.message ?? test.cause].filter(Boolean).join(': ');
    const [diagnostic] = diagnostics;
    if (!diagnostic)
        return message;
    const place = [diagnostic.file, diagnostic.line].filter(Boolean).join(':');
    return [place, diagnostic.message].filter(Boolean).join(': ');
}


/***/ })

};
