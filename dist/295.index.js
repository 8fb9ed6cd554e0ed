export const id = 295;
export const ids = [295];
export const modules = {

/***/ 5138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ shortId)
/* harmony export */ });
function shortId(id) {
    return id.slice(0, 7);
}


/***/ }),

/***/ 7888:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ze: () => (/* binding */ PLAN_VERSION),
/* harmony export */   kX: () => (/* binding */ howToStart),
/* harmony export */   vS: () => (/* binding */ parsePlan)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5586);
/* harmony import */ var _command_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4586);
/* harmony import */ var _git_short_id_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5138);
// What plan-matrix hands to verdict. It travels in one environment variable, which Linux caps at 128 KiB,
// so it names only the legs that are owed a result. Fields are only ever added, and added as optional.



const PLAN_VERSION = 1;
const planFormat = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(PLAN_VERSION),
    sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The run's attempt in which the plan was made. */
    attempt: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    legs: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    /** Legs that a fork needs the label for. */
    withheld: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    /** How many legs the event does not need. */
    skipped: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    label: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The label is on the pull request already, so it must come off before it can be added. */
    labelInPlace: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** The run is for another label, and says nothing of the commit. */
    unrelatedLabel: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
});
/** Also reads all of `runtime-ci plan --json`, which holds the plan as a string. */
function parsePlan(text) {
    const outer = jsonObjectIn(text);
    const data = typeof outer.plan === 'string' ? jsonObjectIn(outer.plan) : outer;
    const parsed = planFormat.safeParse(data);
    if (parsed.success)
        return parsed.data;
    if (typeof data.version === 'number' && data.version > PLAN_VERSION) {
        throw new _command_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The plan has format version ${data.version}. Use one release for plan-matrix and verdict.`);
    }
    throw new _command_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('That is not a plan. Pass the output `plan` of plan-matrix, as it is.');
}
function jsonObjectIn(text) {
    try {
        return { ...JSON.parse(text) };
    }
    catch {
        return {};
    }
}
/** What a maintainer does to start the withheld legs. */
function howToStart({ label, labelInPlace, sha }) {
    const step = labelInPlace ? `removes the label "${label}" and adds it again` : `adds the label "${label}"`;
    return `They start when someone with triage rights has read commit ${(0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_2__/* .shortId */ .m)(sha)} and ${step}.`;
}


/***/ }),

/***/ 6295:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  giveVerdict: () => (/* binding */ giveVerdict)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/command/errors.ts
var errors = __webpack_require__(4586);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(9893);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(8866);
// EXTERNAL MODULE: ./src/text/read-text.ts
var read_text = __webpack_require__(7159);
// EXTERNAL MODULE: ./src/matrix/plan-format.ts
var plan_format = __webpack_require__(7888);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/result/result.ts
var result = __webpack_require__(1628);
// EXTERNAL MODULE: ./src/result/wording.ts
var wording = __webpack_require__(6981);
;// CONCATENATED MODULE: ./src/matrix/verdict/collect.ts







const FAILURE_LENGTH = 300;
async function collectReports(results) {
    const reports = [];
    const problems = [];
    // With no artifact to download, no folder is made.
    if (!(0,external_node_fs_.existsSync)(results))
        return { reports, problems };
    if (!isFolder(results)) {
        throw new errors/* UserError */.yo(`${results} is a file. Set \`results\` to a folder that holds the legs' output folders.`);
    }
    const legFolders = [];
    for await (const folder of foldersWithResults(results, new Set())) {
        try {
            reports.push(reportOf(await (0,result/* readResult */.Uv)(external_node_path_default().join(folder, result/* RESULT_FILE */.FX))));
            if (folder !== results)
                legFolders.push(folder + (external_node_path_default()).sep);
        }
        catch (error) {
            if (!(error instanceof errors/* UserError */.yo))
                throw error;
            // Inside a leg's folder, a project may keep a file of its own by that name.
            if (!legFolders.some((leg) => folder.startsWith(leg)))
                problems.push(error.message);
        }
    }
    return { reports, problems };
}
/** At any depth, outer ones first. Links are followed, and `seen` ends a loop of them. */
async function* foldersWithResults(folder, seen) {
    const place = await (0,promises_.realpath)(folder);
    if (seen.has(place))
        return;
    seen.add(place);
    const entries = await (0,promises_.readdir)(folder, { withFileTypes: true });
    if (entries.some((entry) => entry.name === result/* RESULT_FILE */.FX && !entry.isDirectory()))
        yield folder;
    for (const entry of entries) {
        const inner = external_node_path_default().join(folder, entry.name);
        if (!entry.isFile() && isFolder(inner))
            yield* foldersWithResults(inner, seen);
    }
}
function isFolder(place) {
    return (0,external_node_fs_.existsSync)(place) && (0,external_node_fs_.statSync)(place).isDirectory();
}
function reportOf(result) {
    const { leg, status, commit, attempt, hardware, counts, seconds, reproduce } = result;
    const firstFailure = (0,clip/* clip */.$Q)(firstFailureOf(result), FAILURE_LENGTH);
    return { leg, status, commit, attempt, hardware, counts, seconds, reproduce, firstFailure };
}
function firstFailureOf({ status, message, tests, diagnostics }) {
    if (status === 'passed' || status === 'built')
        return '';
    if (status === 'error')
        return message;
    const test = tests.find((candidate) => candidate.status === 'failed');
    if (test)
        return [(0,wording/* testLabel */.xW)(test), test.cause].filter(Boolean).join(': ');
    const [diagnostic] = diagnostics;
    if (!diagnostic)
        return message;
    const place = [diagnostic.file, diagnostic.line].filter(Boolean).join(':');
    return [place, diagnostic.message].filter(Boolean).join(': ');
}

;// CONCATENATED MODULE: ./src/matrix/verdict/judge.ts
/** One finding for every leg that the plan needs. Results of other legs count for nothing. */
function judge(plan, reports) {
    // Planning again starts every leg again, so what came before the plan is out of date.
    const current = reports.filter(({ attempt }) => (attempt ?? Infinity) >= (plan.attempt ?? 0));
    const started = plan.legs.map((leg) => {
        const own = current.filter((report) => report.leg === leg);
        const lastAttempt = Math.max(...own.map(({ attempt = 0 }) => attempt));
        const findings = own
            .filter(({ attempt = 0 }) => attempt === lastAttempt)
            .map((report) => {
            return { leg, kind: (report.commit ?? '') === plan.sha ? 'reported' : 'other-commit', report };
        });
        return findings.find((finding) => !isGreen(finding)) ?? findings[0] ?? { leg, kind: 'missing' };
    });
    return [...started, ...plan.withheld.map((leg) => ({ leg, kind: 'withheld' }))];
}
function isGreen(finding) {
    return finding.kind === 'reported' && ['passed', 'built'].includes(finding.report.status);
}

// EXTERNAL MODULE: ./src/document/blocks.ts
var blocks = __webpack_require__(1311);
// EXTERNAL MODULE: ./src/git/short-id.ts
var short_id = __webpack_require__(5138);
;// CONCATENATED MODULE: ./src/matrix/verdict/report.ts





const HEADER = ['Leg', 'Status', 'Hardware', 'Ran', 'Tests', 'Time', 'First failure'];
const MOST_COMMANDS = 10;
function verdictReport({ plan, findings, faults, problems }) {
    const [green, red] = [findings.filter(isGreen), findings.filter((finding) => !isGreen(finding))];
    const mark = wording/* STATUS_MARKS */.ix[faults.length > 0 ? 'failed' : 'passed'];
    const tally = findings.length > 0 ? `${green.length} of ${(0,quantities/* count */.U9)(findings.length, 'leg')} green` : 'no leg is needed';
    const commands = red.flatMap((finding) => (finding.kind === 'reported' ? [finding.report.reproduce] : []));
    const scope = [
        plan.sha && `Commit ${(0,short_id/* shortId */.m)(plan.sha)}.`,
        plan.skipped > 0 && `The plan skipped ${(0,quantities/* count */.U9)(plan.skipped, 'leg')}, and its summary says why.`,
    ].filter(Boolean);
    return [
        (0,blocks/* heading */.R_)(`${mark} Verdict: ${tally}`),
        ...faults.map((fault) => (0,blocks/* paragraph */.FY)(fault)),
        ...(findings.length > 0
            ? [
                (0,blocks/* table */.tp)(HEADER, [...red, ...green].map((finding) => rowOf(finding, plan))),
            ]
            : []),
        ...(problems.length > 0 ? [(0,blocks/* bullets */.e5)(problems)] : []),
        ...(scope.length > 0 ? [(0,blocks/* paragraph */.FY)(scope.join(' '))] : []),
        ...(commands.length > 0
            ? [(0,blocks/* heading */.R_)('Reproduce', 3), (0,blocks/* code */.aY)(commands.slice(0, MOST_COMMANDS).join('\n'), 'sh')]
            : []),
    ];
}
function rowOf(finding, plan) {
    const leg = { code: finding.leg };
    const unreported = (status, note) => [leg, status, '', '', '', '', note];
    switch (finding.kind) {
        case 'withheld':
            return unreported('🔒 withheld', `It waits for the label "${plan.label}".`);
        case 'missing':
            return unreported('❓ no result', 'Its job was cancelled, got no runner, or stopped before the build.');
        case 'other-commit':
            return unreported('❓ other commit', `It built ${finding.report.commit ? (0,short_id/* shortId */.m)(finding.report.commit) : 'no known commit'}.`);
        case 'reported':
            return [leg, ...cellsOf(finding.report)];
    }
}
function cellsOf({ status, hardware, counts, seconds, firstFailure }) {
    const tested = hardware && hardware.execution !== 'none';
    return [
        `${wording/* STATUS_MARKS */.ix[status]} ${status}`,
        tested ? `${hardware.arch}: ${(0,wording/* describeProcessors */.vF)(hardware)}` : (hardware?.arch ?? ''),
        tested ? hardware.execution : '',
        counts.passed + counts.failed + counts.skipped > 0 ? (0,wording/* describeCounts */.wv)(counts) : 'none',
        (0,quantities/* duration */.p0)(seconds),
        firstFailure,
    ];
}

;// CONCATENATED MODULE: ./src/matrix/verdict/run.ts









const PLAN_FILE_BYTES = 1024 * 1024;
async function giveVerdict(options, context) {
    const plan = await readPlan(options.plan, context);
    const { reports, problems } = await collectReports(external_node_path_default().resolve(context.cwd, options.results));
    for (const problem of problems)
        context.log.warn(problem);
    const findings = judge(plan, reports);
    const faults = faultsOf(plan, findings, options['job-result']);
    return {
        outputs: { status: faults.length > 0 ? 'failed' : 'passed' },
        failure: faults.length > 0 ? { exitCode: 1, message: faults.join(' ') } : undefined,
        report: verdictReport({ plan, findings, faults, problems }),
    };
}
async function readPlan(given, { host, cwd }) {
    if (!given) {
        throw new errors/* UserError */.yo(host === 'actions'
            ? 'There is no plan: the plan job failed or was cancelled, and its log says why. If it passed, set `plan`.'
            : 'There is no plan. Save the output of `runtime-ci plan --json`, and name that file in --plan.');
    }
    const plan = (0,plan_format/* parsePlan */.vS)(/^[{["]/.test(given) ? given : await (0,read_text/* readText */.y)(external_node_path_default().resolve(cwd, given), PLAN_FILE_BYTES));
    if (!plan.unrelatedLabel)
        return plan;
    throw new errors/* UserError */.yo('An unrelated label started this run, so it tested nothing and cannot pass. For such a run, skip the ' +
        'verdict job under another name, as the workflow from `runtime-ci init` does.');
}
/** A sentence for each thing that makes the verdict red. */
function faultsOf(plan, findings, jobResult) {
    const red = findings.filter((finding) => !isGreen(finding));
    const say = (kind, what, advice = '') => {
        const legs = red.filter((finding) => finding.kind === kind).map(({ leg }) => leg);
        if (legs.length === 0)
            return [];
        return [`${(0,quantities/* count */.U9)(legs.length, 'leg')} ${what}: ${(0,clip/* clip */.$Q)(legs.join(', '), 300)}. ${advice}`.trimEnd()];
    };
    const faults = [
        ...say('reported', 'did not pass'),
        ...say('missing', jobResult === 'cancelled' ? 'left no result, as the run was cancelled' : 'never reported'),
        ...say('other-commit', 'reported for another commit', "Check out the plan's `sha` in every leg."),
    ];
    if (faults.length === 0 && plan.legs.length > 0 && jobResult && jobResult !== 'success') {
        faults.push(`Every leg reported a success, but a leg's job ended in "${jobResult}". See its log, and rerun it.`);
    }
    return [...faults, ...say('withheld', 'withheld from a fork', (0,plan_format/* howToStart */.kX)(plan))];
}


/***/ }),

/***/ 1628:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ RESULT_FILE),
/* harmony export */   Rr: () => (/* binding */ RESULT_VERSION),
/* harmony export */   Uv: () => (/* binding */ readResult)
/* harmony export */ });
/* unused harmony export resultFormat */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5586);
/* harmony import */ var _command_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4586);
/* harmony import */ var _text_read_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7159);
// The format of result.json. Later releases must read every earlier version, so fields are only ever added,
// and added as optional.



const RESULT_FILE = 'result.json';
const RESULT_VERSION = 1;
const RESULT_BYTES = 256 * 1024 * 1024;
const testResult = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    cpu: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('The emulated CPU model.'),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['passed', 'failed', 'skipped']),
    seconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    flaky: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe('It failed, then passed on a retry.'),
    cached: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe('The build tool reused an earlier result.'),
    cause: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('Why it failed or was skipped.'),
    output: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('The end of what it printed when it failed.'),
});
const diagnostic = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("From the repository's root."),
    line: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    column: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
});
const gpu = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ uuid: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), model: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), driver: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), capability: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
const hardware = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    arch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('What the code was compiled for.'),
    execution: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['native', 'emulated', 'none']).describe('How the tests ran.'),
    host: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ arch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), cpu: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), features: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()), cores: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }),
    emulatedCpus: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    cudaCapabilities: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    gpus: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(gpu).describe('The cards that the tests were given.'),
    image: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("The container's image."),
});
const cacheUse = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    tree: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['reused', 'new']).optional(),
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('Why an earlier tree was not reused.'),
    hits: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    misses: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
});
const resultFormat = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(RESULT_VERSION),
    leg: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['passed', 'built', 'failed', 'error']),
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('The verdict in a sentence, or what went wrong.'),
    commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('The commit that was checked out.'),
    attempt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional().describe("The workflow run's attempt."),
    profiles: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    reproduce: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('The command that runs the same leg.'),
    seconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    hardware: hardware.optional().describe('Absent when the inputs did not make a leg.'),
    stages: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), seconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() })),
    counts: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ passed: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), failed: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), skipped: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), flaky: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }),
    output: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('The end of the output of the step that stopped the leg.'),
    diagnostics: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(diagnostic),
    warnings: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    cache: cacheUse.optional(),
    slowestActions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), seconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() })).optional(),
    artifacts: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), bytes: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), sha256: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), url: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() })),
    tests: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(testResult).describe('A test appears once per CPU model.'),
});
async function readResult(file) {
    const text = await (0,_text_read_text_js__WEBPACK_IMPORTED_MODULE_0__/* .readText */ .y)(file, RESULT_BYTES);
    let data;
    try {
        data = JSON.parse(text);
    }
    catch {
        throw new _command_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${file} is not valid JSON. It may have been cut short.`);
    }
    const parsed = resultFormat.safeParse(data);
    if (parsed.success)
        return parsed.data;
    const version = data?.version;
    if (typeof version === 'number' && version > RESULT_VERSION) {
        throw new _command_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${file} has format version ${version}. Upgrade runtime-ci to read it.`);
    }
    throw new _command_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${file} is not a leg's result: "${parsed.error.issues[0]?.path.join('.') ?? ''}" is wrong.`);
}


/***/ }),

/***/ 6981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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
/** What the tests ran on: the emulated models or the host's CPU, and the GPUs. */
function describeProcessors({ execution, emulatedCpus, host, gpus }) {
    const cpus = execution === 'emulated' ? emulatedCpus : [host.cpu];
    const cards = gpus.map((gpu) => `${gpu.model} (capability ${gpu.capability}, driver ${gpu.driver})`);
    return [...cpus, ...cards].join(', ');
}
function testLabel({ name, cpu }) {
    return cpu ? `${name} on ${cpu}` : name;
}


/***/ }),

/***/ 8866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   mz: () => (/* binding */ byteSize),
/* harmony export */   p0: () => (/* binding */ duration)
/* harmony export */ });
function count(amount, noun, plural = `${noun}s`) {
    return `${amount.toLocaleString('en-US')} ${amount === 1 ? noun : plural}`;
}
function duration(seconds) {
    if (seconds < 59.95)
        return `${seconds.toFixed(seconds < 1 ? 2 : 1)} s`;
    const whole = Math.round(seconds);
    return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
function byteSize(bytes) {
    const units = ['bytes', 'KiB', 'MiB', 'GiB', 'TiB'];
    const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), units.length - 1);
    return `${Number((bytes / 1024 ** power).toFixed(1))} ${units[power] ?? ''}`;
}


/***/ }),

/***/ 7159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _command_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4586);
/* harmony import */ var _quantities_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8866);



/** Reads a UTF-8 file that a user wrote, dropping a byte order mark. A file over `maxBytes` is refused. */
async function readText(file, maxBytes) {
    try {
        const { size } = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file);
        if (size > maxBytes)
            throw new Error(`it holds ${(0,_quantities_js__WEBPACK_IMPORTED_MODULE_1__/* .byteSize */ .mz)(size)}, and the limit is ${(0,_quantities_js__WEBPACK_IMPORTED_MODULE_1__/* .byteSize */ .mz)(maxBytes)}`);
        return new TextDecoder('utf-8', { fatal: true }).decode(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file));
    }
    catch (error) {
        throw new _command_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`Cannot read ${file}: ${REASONS[(0,_command_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_command_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}.`, {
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
