export const id = 2073;
export const ids = [2073,308];
export const modules = {

/***/ 59315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ LONGEST_NAME),
/* harmony export */   Em: () => (/* binding */ whatOf),
/* harmony export */   JK: () => (/* binding */ causeSpans),
/* harmony export */   PQ: () => (/* binding */ whomOf),
/* harmony export */   Wg: () => (/* binding */ causeSections)
/* harmony export */ });
/* harmony import */ var _document_blocks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71311);
/* harmony import */ var _result_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5205);
/* harmony import */ var _result_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46981);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29893);
/* harmony import */ var _text_quantities_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38866);
// How a cause is shown, in a leg's report and in the verdict's.





const LONGEST_NAME = 200;
const MOST_NAMED = 5;
/** Backticks in a cause mark an instruction or a function. */
function causeSpans(cause = 'failed') {
    const parts = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(cause, 1000).split('`');
    return parts.length % 2 === 0
        ? [parts.join('`')]
        : parts.map((part, index) => (index % 2 === 0 ? part : { code: part }));
}
/** What went wrong, and where. */
function whatOf({ finding, example }) {
    if (!finding)
        return causeSpans(example?.cause);
    const { file, line = 1, message } = finding;
    return [...(file ? [{ code: `${file}:${line}` }, ': '] : []), (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(message, 1000)];
}
/** The tests that it fails. */
function whomOf({ tests, cpus }) {
    return [...named(tests), cpus.size > 0 ? ` on ${[...cpus].join(', ')}` : ''];
}
/** A test's output stands under the first of its causes only. */
function causeSections(causes, { namesLegs }) {
    return causes.flatMap((cause, at) => {
        const isShown = causes.slice(0, at).some(({ example }) => example?.output === cause.example?.output);
        const example = isShown && cause.finding ? cause.example && { cause: cause.example.cause } : cause.example;
        return causeSection({ ...cause, example }, namesLegs);
    });
}
function causeSection(cause, namesLegs) {
    const { finding, example, failures, tests, cases, legs } = cause;
    const sentence = (start, spans) => [start, ...spans, '. '];
    const spread = [
        ...(cases.size > 0 ? sentence(cases.size > 1 ? 'Cases: ' : 'Case: ', named(cases)) : []),
        ...(namesLegs ? sentence(legs.size > 1 ? 'Legs: ' : 'Leg: ', named(legs)) : []),
        ...(tests.size > MOST_NAMED ? [`${(0,_text_quantities_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(failures, 'failure')} in all.`] : []),
    ];
    const output = example?.output ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(example.output)] : [];
    const title = (spans) => (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .heading */ .R_)([`${_result_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .STATUS_MARKS */ .ix.failed} `, ...spans], 3);
    const line = (spans) => (spans.length > 0 ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraph */ .FY)(...spans)] : []);
    if (!finding)
        return [title(whomOf(cause)), ...line(whatOf(cause)), ...line(spread), ...output];
    const ending = example ? sentence('', [...whomOf(cause), ': ', ...causeSpans(example.cause)]) : [];
    return [
        title(whatOf(cause)),
        ...(finding.source ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(`${finding.line ?? ''} | ${finding.source}`)] : []),
        ...line([...ending, ...spread]),
        ...(finding.details ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(finding.details)] : []),
        ...(output.length > 0 ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .TM)('Output', output)] : []),
    ];
}
function named(names) {
    const shown = [...names].slice(0, MOST_NAMED);
    const rest = names.size - shown.length;
    return [
        ...shown.flatMap((name, at) => [at > 0 ? ', ' : '', { code: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(name, LONGEST_NAME) }]),
        rest === 0 ? '' : ` and ${names.size < _result_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_NAMES */ .nJ ? rest : 'many'} more`,
    ];
}


/***/ }),

/***/ 18169:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XT: () => (/* binding */ describeCommit),
/* harmony export */   Ze: () => (/* binding */ PLAN_VERSION),
/* harmony export */   kX: () => (/* binding */ howToStart),
/* harmony export */   ty: () => (/* binding */ PLAN_FILE_BYTES),
/* harmony export */   vS: () => (/* binding */ parsePlan)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13798);
/* harmony import */ var _config_watch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6357);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12600);
/* harmony import */ var _git_short_id_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75138);
// What plan-matrix hands to verdict. It travels in one environment variable, which Linux caps at 128 KiB,
// so it names only the legs that are owed a result. Fields are only ever added, and added as optional.




const PLAN_VERSION = 1;
const PLAN_FILE_BYTES = 1024 * 1024;
/** What the default branch's history says of the legs that run, for the verdict's notes. It decides nothing. */
const known = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    branch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    legs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        /** The keys of tests. */
        failing: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        flaky: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        /** It fails there with no test to blame. */
        broken: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        issues: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()),
    })),
});
/** It holds what `record` needs of runtime-ci.yml, since that job checks nothing out. */
const watch = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    ref: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().refine(_config_watch_js__WEBPACK_IMPORTED_MODULE_0__/* .isHistoryRef */ .M$),
    /** Why the run's results do not belong in the history, if they do not. */
    unrecorded: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    quarantine: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** The key of every series of the file, so that the history can forget the others. */
    series: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    known: known.optional(),
});
const planFormat = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(PLAN_VERSION),
    /** The commit that the legs build. */
    sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** Its parents, when it is a pull request's merge. */
    merge: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ base: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), head: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional(),
    /** The run's attempt in which the plan was made. */
    attempt: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    legs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** Legs that a fork needs the label for. */
    withheld: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** Those of `legs` that may fail. */
    mayFail: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    /** Those of `legs` and `withheld` that measure coverage. */
    coverage: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    /** How many legs the event does not need. */
    skipped: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** How many of those were skipped because none of their paths changed. */
    unchanged: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    /** How many of the skipped legs belong to other branches. */
    offBranch: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    /** The legs were picked by name, so some shards may be left out. */
    picked: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** The project's root and its file, from the repository's root, and the profiles that the run adds to every leg. */
    invocation: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), config: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), profiles: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) }).optional(),
    label: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The label is on the pull request already, so it must come off before it can be added. */
    labelInPlace: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** The run is for another label or an edit of the text, and says nothing of the commit. */
    unrelatedLabel: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** Such a run repeats the verdict of another, whose jobs' names start with `jobPrefix`, into `base`. */
    repeats: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ jobPrefix: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), base: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }).optional(),
    watch: watch.optional(),
});
/** Also reads all of `runtime-ci plan --json`, which holds the plan as a string. */
function parsePlan(text) {
    const outer = jsonObjectIn(text);
    const data = typeof outer.plan === 'string' ? jsonObjectIn(outer.plan) : outer;
    const parsed = planFormat.safeParse(data);
    if (parsed.success)
        return parsed.data;
    if (typeof data.version === 'number' && data.version > PLAN_VERSION) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The plan has format version ${data.version}. Use one release for plan-matrix and verdict.`);
    }
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('That is not a plan. Pass the output `plan` of plan-matrix, as it is.');
}
function jsonObjectIn(text) {
    try {
        return { ...JSON.parse(text) };
    }
    catch {
        return {};
    }
}
/** The commit that the legs build, for a sentence. */
function describeCommit({ sha, merge }) {
    return merge
        ? `${(0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_3__/* .shortId */ .m)(sha)}, the merge of ${(0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_3__/* .shortId */ .m)(merge.head)} into ${(0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_3__/* .shortId */ .m)(merge.base)}`
        : (0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_3__/* .shortId */ .m)(sha);
}
/** What a maintainer does to start the withheld legs. */
function howToStart({ label, labelInPlace, sha, merge }) {
    const step = labelInPlace ? `removes the label "${label}" and adds it again` : `adds the label "${label}"`;
    return `They start when someone with triage rights has read commit ${(0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_3__/* .shortId */ .m)(merge?.head ?? sha)} and ${step}.`;
}


/***/ }),

/***/ 56486:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _x: () => (/* binding */ WorkflowRuns),
/* harmony export */   bH: () => (/* binding */ REPEAT_STEP),
/* harmony export */   zC: () => (/* binding */ JUDGE_STEP)
/* harmony export */ });
/* unused harmony export standingVerdict */
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28019);
/* harmony import */ var _github_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71679);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90651);
// The verdict that a commit has from the workflow's other runs. GitHub looks for a required check in the newest
// run only, so a run that an unrelated label starts must give that verdict again.




/** The verdict's step has this name in a run that repeats, so that later runs look past it to the original. */
const REPEAT_STEP = "Repeat the commit's verdict";
/** In a run that builds, that step's name is this and then the base. GitHub keeps no other record of a run's base. */
const JUDGE_STEP = 'Judge the results for ';
/**
 * The verdict of the run that built last. There is none if that run is unfinished, ended without one, or was for
 * another base than `base`.
 * `prefix` starts the names of a reusable workflow's jobs, as in `ci / verdict`.
 * @limit Workflows: Without `actions: read`, a label or an edit builds the commit again. A verdict for another base is
 * never repeated.
 */
function standingVerdict(runs, prefix, base) {
    const endings = runs.flatMap((run) => endingOf(run, prefix, base) ?? []);
    const last = Math.max(...endings.map(({ time }) => time));
    const verdicts = endings.filter(({ time }) => time === last).map(({ verdict }) => verdict);
    // Times are whole seconds. Of two runs that end in the same one, the worse counts.
    return verdicts.includes(undefined) ? undefined : (verdicts.find((each) => !each?.passed) ?? verdicts[0]);
}
function endingOf(run, prefix, base) {
    const timeOf = (job) => (job.completed_at ? Date.parse(job.completed_at) : Infinity);
    const isVerdict = ({ name }) => name === `${prefix}verdict`;
    const jobs = run.jobs
        .filter((job) => isVerdict(job) || job.name === `${prefix}plan` || job.name.startsWith(`${prefix}leg `))
        .filter(({ conclusion }) => conclusion !== 'skipped');
    if (jobs.length === 0)
        return run.isComplete ? undefined : { time: Infinity };
    const time = Math.max(...jobs.map(timeOf));
    const job = jobs.findLast((each) => isVerdict(each) && timeOf(each) === time);
    if (!job || time === Infinity)
        return { time };
    if (job.steps?.some(({ name }) => name === REPEAT_STEP))
        return undefined;
    const judged = job.steps?.find(({ name }) => name.startsWith(JUDGE_STEP));
    if (judged && base !== undefined && judged.name !== JUDGE_STEP + base)
        return { time };
    return { time, verdict: { passed: job.conclusion === 'success', url: run.url } };
}
/** The runs of the workflow that this job belongs to. Reading them needs `actions: read`. */
class WorkflowRuns {
    github;
    repository;
    runId;
    constructor(github, repository, runId) {
        this.github = github;
        this.repository = repository;
        this.runId = runId;
    }
    static async open(token, io) {
        const runId = Number(io.env.GITHUB_RUN_ID);
        if (!runId)
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo("GITHUB_RUN_ID is not set, so the workflow's other runs cannot be found.");
        return new WorkflowRuns(new _github_client_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHub */ .g(token, io), await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .findRepository */ .W1)(undefined, io), runId);
    }
    /** For the plan job: what stands before its name, and so before the verdict's. */
    async ownPrefix() {
        const running = (await this.jobsOf(this.runId)).filter(({ completed_at }) => !completed_at);
        const [prefix, ...others] = new Set(running.flatMap(({ name }) => /^(.* \/ |)plan$/.exec(name)?.[1] ?? []));
        if (prefix !== undefined && others.length === 0)
            return prefix;
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('This run does not have exactly one job named "plan" under way.');
    }
    async verdictOn(sha, prefix, base) {
        const { actions } = this.github.rest;
        const { data: own } = await actions.getWorkflowRun({ ...this.repository, run_id: this.runId });
        const query = { workflow_id: own.workflow_id, head_sha: sha, event: 'pull_request', per_page: _github_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .PAGE_SIZE */ .md };
        const { data } = await actions.listWorkflowRuns({ ...this.repository, ...query });
        if (data.total_count > _github_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .PAGE_SIZE */ .md)
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The commit has over ${_github_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .PAGE_SIZE */ .md} runs.`);
        const runs = [];
        for (const { id, status, html_url: url } of data.workflow_runs) {
            const isComplete = status === 'completed';
            // A newer run that is not complete waits behind this one.
            if (id === this.runId || (id > this.runId && !isComplete))
                continue;
            runs.push({ url, isComplete, jobs: await this.jobsOf(id) });
        }
        return standingVerdict(runs, prefix, base);
    }
    jobsOf(runId) {
        const request = { ...this.repository, run_id: runId, filter: 'all', per_page: _github_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .PAGE_SIZE */ .md };
        return this.github.paginate(this.github.rest.actions.listJobsForWorkflowRun, request);
    }
}


/***/ }),

/***/ 45131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ collectReports),
  D: () => (/* binding */ resultIn)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/result/causes.ts
var result_causes = __webpack_require__(5205);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/result/wording.ts
var wording = __webpack_require__(46981);
;// CONCATENATED MODULE: ./src/result/contradictions.ts
// A result reaches its readers as a file, which any step of its job could have rewritten, merged or cut short.


/** The result itself or, if it claims a success that its own fields deny, an `error` that says so. */
function unlessContradicted(result) {
    if (result.status !== 'passed' && result.status !== 'built')
        return result;
    const contradiction = failureIn(result) ?? miscountIn(result) ?? emptinessIn(result);
    if (contradiction === undefined)
        return result;
    return {
        ...result,
        status: 'error',
        message: `The result contradicts itself: its status is "${result.status}", but ${contradiction}.`,
        counts: { passed: 0, failed: 0, skipped: 0, flaky: 0 },
        tests: [],
    };
}
function failureIn({ tests, counts }) {
    const failed = tests.find(hasFailed);
    if (failed)
        return `the test ${(0,wording/* testLabel */.xW)(failed)} failed`;
    return counts.failed === 0 ? undefined : `it counts ${(0,quantities/* count */.U9)(counts.failed, 'failed test')}`;
}
/** The last try that ran decides, since a skip does not undo a failure. */
function hasFailed({ status, attempts = [] }) {
    return status === 'failed' || attempts.findLast((each) => each.status !== 'skipped')?.status === 'failed';
}
function miscountIn({ tests, counts, shard }) {
    const listed = {
        passed: tests.filter(({ status }) => status === 'passed').length,
        failed: 0,
        skipped: tests.filter(({ status }) => status === 'skipped').length,
        flaky: tests.filter(({ flaky }) => flaky).length,
    };
    if (listed.passed !== counts.passed || listed.skipped !== counts.skipped || listed.flaky !== counts.flaky)
        return `it counts ${(0,wording/* describeCounts */.wv)(counts)} and lists ${(0,wording/* describeCounts */.wv)(listed)}`;
    if (shard && ((shard.passed ?? 0) > listed.passed || (shard.part.count > 0 && tests.length === 0)))
        return 'its shard counts tests that it does not list';
    return undefined;
}
function emptinessIn({ status, tests, counts, shard, hardware }) {
    if (status === 'built')
        return tests.length > 0 ? `it lists ${(0,quantities/* count */.U9)(tests.length, 'test')}` : undefined;
    if (tests.length > 0 && hardware?.execution === 'none')
        return 'it says that nothing was run';
    // One shard may have nothing to show, as the shards are also judged together.
    const isOneOfSeveral = shard !== undefined && shard.total > 1;
    return counts.passed > 0 || isOneOfSeveral ? undefined : 'no test passed';
}

// EXTERNAL MODULE: ./src/result/result.ts
var result = __webpack_require__(81628);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/commands/verdict/history-notes.ts
var history_notes = __webpack_require__(98708);
;// CONCATENATED MODULE: ./src/commands/verdict/collect.ts











const FAILURE_LENGTH = 300;
const MOST_CAUSES_OF_A_LEG = 50;
/** Grouping 100,000 failures by cause takes more memory than reading them, so a caller may do without. */
async function collectReports(results, { withCauses } = { withCauses: true }) {
    const reports = [];
    const problems = [];
    // With no artifact to download, no folder is made.
    if (!(0,external_node_fs_.existsSync)(results))
        return { reports, problems };
    if (!(0,files/* isFolder */.lQ)(results)) {
        throw new errors/* UserError */.yo(`${results} is a file. Set \`results\` to a folder that holds the legs' output folders.`);
    }
    const legFolders = [];
    for await (const folder of foldersWithResults(results, new Set())) {
        try {
            reports.push(reportOf(await resultIn(folder), folder, withCauses));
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
async function resultIn(folder) {
    return unlessContradicted(await (0,result/* readResult */.Uv)(external_node_path_default().join(folder, result/* RESULT_FILE */.FX)));
}
/** The folders that hold a result, at any depth, outer ones first. Links are followed, and `seen` ends a loop of them. */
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
        if (!entry.isFile() && (0,files/* isFolder */.lQ)(inner))
            yield* foldersWithResults(inner, seen);
    }
}
function reportOf(result, folder, withCauses) {
    const { leg, status, commit, attempt, hardware, counts, seconds, reproduce, shard, artifacts } = result;
    const firstFailure = (0,clip/* clip */.$Q)((0,wording/* firstFailureOf */.OO)(result), FAILURE_LENGTH);
    return {
        leg,
        status,
        commit,
        attempt,
        invocation: result.invocation,
        hardware,
        counts,
        seconds,
        reproduce,
        shard,
        artifacts,
        firstFailure,
        causes: withCauses ? causesOfLeg(result).slice(0, MOST_CAUSES_OF_A_LEG) : [],
        troubled: (0,history_notes/* troubledTests */.z)(result),
        folder,
        hasCoverage: result.coverage !== undefined,
    };
}
function causesOfLeg(result) {
    if (result.status === 'passed' || result.status === 'built')
        return [];
    const causes = (0,result_causes/* causesOf */.cZ)(result);
    return result.status === 'error' || causes.length === 0 ? [...(0,result_causes/* stoppingCauses */.ZU)(result), ...causes] : causes;
}


/***/ }),

/***/ 98708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ historyNotes),
/* harmony export */   z: () => (/* binding */ troubledTests)
/* harmony export */ });
/* harmony import */ var _document_blocks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71311);
/* harmony import */ var _result_series_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77536);
/* harmony import */ var _result_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46981);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29893);
/* harmony import */ var _text_quantities_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38866);
/* harmony import */ var _leg_cause_sections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59315);
// What the verdict says of flaky and muted tests, and of failures that the default branch has too.






const MOST_KEPT = 1000;
const MOST_ROWS = 50;
const MOST_NAMED = 10;
/** Muted tests come first, so that none is left out. */
function troubledTests({ tests }) {
    const troubled = tests.filter(({ status, flaky }) => status === 'failed' || flaky);
    const others = troubled.filter(({ muted }) => !muted).slice(0, MOST_KEPT);
    return [...troubled.filter(({ muted }) => muted), ...others].map((test) => ({
        label: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_result_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .testLabel */ .xW)(test), _leg_cause_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .LONGEST_NAME */ .B6),
        key: (0,_result_series_js__WEBPACK_IMPORTED_MODULE_0__/* .keyFor */ .bm)((0,_result_series_js__WEBPACK_IMPORTED_MODULE_0__/* .storedId */ .P)((0,_result_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctName */ .IK)(test), test.cpu)),
        ending: test.status === 'failed' ? 'failed' : test.muted ? 'muted' : 'flaky',
        failedTries: test.attempts?.filter(({ status }) => status === 'failed').length || 1,
        cause: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(test.cause ?? 'failed', 200),
    }));
}
/** `reports` are all of the commit's, among them those that `latest` replaced. */
function historyNotes(latest, reports, known) {
    const legs = latest.map((leg) => withEarlierAttempts(leg, reports));
    const knownOf = (leg) => known?.legs.find(({ name }) => name === (0,_result_series_js__WEBPACK_IMPORTED_MODULE_0__/* .seriesOf */ .Lf)(leg));
    const branch = known?.branch ?? '';
    const shared = legs.flatMap((leg) => sharedFailure(leg, knownOf(leg.leg), branch));
    const rows = (noteOf) => legs.flatMap(({ leg, troubled }) => troubled.flatMap((test) => {
        const note = noteOf(test, leg);
        return note ? [[[{ code: test.label }], [{ code: leg }], [note], (0,_leg_cause_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .causeSpans */ .JK)(test.cause)]] : [];
    }));
    const passedAfter = ({ failedTries }) => `It passed after ${(0,_text_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(failedTries, 'failure')}.`;
    const muted = rows((test) => test.ending === 'muted' && passedAfter(test));
    const flaky = rows((test, leg) => test.ending === 'failed'
        ? knownOf(leg)?.flaky.includes(test.key) === true && `It failed, and is flaky on ${branch}.`
        : test.ending === 'flaky' && passedAfter(test));
    const header = ['Test', 'Leg', 'In this run', 'First failure'];
    const left = flaky.length - MOST_ROWS;
    return [
        ...(shared.length > 0 ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_5__/* .bullets */ .e5)(shared)] : []),
        ...(muted.length > 0 ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_5__/* .heading */ .R_)('Muted by quarantine', 3), (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_5__/* .table */ .tp)(header, muted)] : []),
        ...(flaky.length > 0 ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_5__/* .heading */ .R_)('Flaky tests', 3), (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_5__/* .table */ .tp)(header, flaky.slice(0, MOST_ROWS))] : []),
        ...(left > 0 ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraph */ .FY)("There are more flaky tests, in the legs' own summaries.")] : []),
    ];
}
/** The tests that failed before a rerun turned their leg green are flaky too. */
function withEarlierAttempts(leg, reports) {
    if (leg.status !== 'passed')
        return leg;
    const troubled = new Map(leg.troubled.map((test) => [test.key, test]));
    for (const { leg: name, attempt = 0, troubled: earlier } of reports) {
        if (name !== leg.leg || attempt >= (leg.attempt ?? 0))
            continue;
        for (const test of earlier)
            if (!troubled.has(test.key))
                troubled.set(test.key, { ...test, ending: 'flaky' });
    }
    return { ...leg, troubled: [...troubled.values()] };
}
function sharedFailure({ leg, status, counts, troubled }, known, branch) {
    if (!known || status === 'passed' || status === 'built')
        return [];
    const issues = known.issues.length > 0 ? ` (${known.issues.map((number) => `#${number}`).join(', ')})` : '';
    if (counts.failed === 0)
        return known.broken ? [[{ code: leg }, ` is failing on ${branch} too${issues}.`]] : [];
    const shared = troubled.filter(({ ending, key }) => ending === 'failed' && known.failing.includes(key));
    if (shared.length === 0)
        return [];
    const names = shared.slice(0, MOST_NAMED).flatMap(({ label }) => [', ', { code: label }]);
    const rest = shared.length > MOST_NAMED ? ` and ${shared.length - MOST_NAMED} more` : '';
    const verb = shared.length > 1 ? 'are' : 'is';
    return [[{ code: leg }, ': ', ...names.slice(1), `${rest} ${verb} failing on ${branch} too${issues}.`]];
}


/***/ }),

/***/ 97254:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Lg: () => (/* binding */ isAllowedFailure),
  gf: () => (/* binding */ isGreen),
  oJ: () => (/* binding */ isSuccess),
  S4: () => (/* binding */ judge),
  sG: () => (/* binding */ outcomeOf),
  tu: () => (/* binding */ reportsOf)
});

// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
;// CONCATENATED MODULE: ./src/commands/verdict/alterations.ts

/**
 * A sentence for each way in which a terminal's leg differs from the plan's. A workflow's leg has none: its inputs
 * and the steps before it are in the commit, and define the leg as much as runtime-ci.yml does.
 */
function alterationsOf(invocation, plan) {
    if (invocation?.from !== 'terminal')
        return [];
    const { path, config, profiles, overrides, uncommitted } = invocation;
    const planned = plan.invocation ?? { path, config, profiles: [] };
    const alterations = [];
    if (config === undefined)
        alterations.push('It ran without --leg.');
    else if (config !== planned.config)
        alterations.push(`It is a leg of ${config}, and not of ${planned.config}.`);
    else if (path !== planned.path)
        alterations.push(`It built the folder ${path}, and not ${planned.path}.`);
    if (profiles.join().toLowerCase() !== planned.profiles.join().toLowerCase()) {
        alterations.push(`It ran with ${describeProfiles(profiles)}, and was planned with ${describeProfiles(planned.profiles)}.`);
    }
    if (overrides.length > 0)
        alterations.push(`It ran with ${overrides.map((name) => `--${name}`).join(', ')}.`);
    if (uncommitted.length > 0)
        alterations.push(`These files were not committed: ${(0,clip/* clip */.$Q)(uncommitted.join(', '), 200)}.`);
    return alterations;
}
function describeProfiles(profiles) {
    return profiles.length > 0 ? `--profiles ${profiles.join(',')}` : 'no added profile';
}

;// CONCATENATED MODULE: ./src/commands/verdict/judge.ts

/** One outcome for every leg that the plan needs. Results of other legs count for nothing. */
function judge(plan, reports) {
    // Planning again starts every leg again, so what came before the plan is out of date.
    const current = reports.filter(({ attempt }) => (attempt ?? Infinity) >= (plan.attempt ?? 0));
    const started = plan.legs.map((leg) => {
        const own = current.filter((report) => report.leg === leg);
        const lastAttempt = Math.max(...own.map(({ attempt = 0 }) => attempt));
        const outcomes = own
            .filter(({ attempt = 0 }) => attempt === lastAttempt)
            .map((report) => outcomeOf(report, plan));
        return outcomes.find((outcome) => !isGreen(outcome)) ?? outcomes[0] ?? { leg, kind: 'missing' };
    });
    return [...started, ...plan.withheld.map((leg) => ({ leg, kind: 'withheld' }))];
}
/** What a result says of the plan's commit, if anything. */
function outcomeOf(report, plan) {
    const { leg, commit = '', invocation } = report;
    if (commit !== plan.sha)
        return { leg, kind: 'other-commit', report };
    const how = alterationsOf(invocation, plan).join(' ');
    return how ? { leg, kind: 'altered', report, how } : { leg, kind: 'reported', report };
}
function isSuccess({ status }) {
    return status === 'passed' || status === 'built';
}
function isGreen(outcome) {
    return outcome.kind === 'reported' && isSuccess(outcome.report);
}
/** `allow-failure` excuses a failure, but not a leg that never reported on the commit. */
function isAllowedFailure(outcome, { mayFail = [] }) {
    return outcome.kind === 'reported' && !isGreen(outcome) && mayFail.includes(outcome.leg);
}
function reportsOf(outcomes) {
    return outcomes.flatMap((outcome) => (outcome.kind === 'reported' ? outcome.report : []));
}


/***/ }),

/***/ 68457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  giveVerdict: () => (/* binding */ giveVerdict),
  judgeRun: () => (/* binding */ judgeRun),
  readPlan: () => (/* binding */ readPlan)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/document/blocks.ts
var blocks = __webpack_require__(71311);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/result/shards.ts
var shards = __webpack_require__(79660);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/text/read-text.ts
var read_text = __webpack_require__(7159);
// EXTERNAL MODULE: ./src/commands/plan/plan-format.ts
var plan_format = __webpack_require__(18169);
// EXTERNAL MODULE: ./src/commands/verdict/collect.ts + 1 modules
var collect = __webpack_require__(45131);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/github/repository.ts
var github_repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/result/coverage.ts
var result_coverage = __webpack_require__(29959);
// EXTERNAL MODULE: ./src/result/result.ts
var result = __webpack_require__(81628);
// EXTERNAL MODULE: ./src/commands/verdict/judge.ts + 1 modules
var judge = __webpack_require__(97254);
// EXTERNAL MODULE: ./src/git/changed-files.ts
var changed_files = __webpack_require__(93294);
// EXTERNAL MODULE: ./src/git/diff.ts
var diff = __webpack_require__(63437);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/github/changes.ts
var github_changes = __webpack_require__(87382);
// EXTERNAL MODULE: ./src/github/trigger.ts
var github_trigger = __webpack_require__(87131);
// EXTERNAL MODULE: ./src/commands/framework/event.ts
var framework_event = __webpack_require__(78109);
;// CONCATENATED MODULE: ./src/commands/verdict/coverage/changed-lines.ts
// The lines that a pull request adds or rewrites, numbered as in the commit that the legs built.











/** The client would wait out a rate limit, and the job's time with it. */
const MOST_SECONDS = 60;
/** Undefined if the run is for no pull request. Throws if the lines cannot be known. */
async function changedLines({ sha, merge }, { base, token }, context, measuredMs) {
    const signal = AbortSignal.any([context.signal, AbortSignal.timeout(MOST_SECONDS * 1000)]);
    const git = new git_git.Git(context.cwd, context.env, signal);
    if (base)
        return sinceBase(git, base, sha, measuredMs);
    const event = await (0,framework_event/* readEvent */.j)(context.env);
    const trigger = event && (0,github_trigger/* triggerOf */.i)(event, context.env);
    if (!trigger?.pull)
        return undefined;
    const asked = { folder: context.cwd, token, mustAnswer: true };
    const changes = await (0,github_changes/* changesOf */.f)({ ...trigger, sha, ...merge }, asked, { ...context, signal });
    if ('unknown' in changes)
        throw new errors/* UserError */.yo(`The cause is that ${changes.unknown}.`);
    const { source = [] } = changes;
    return linesOf(typeof source === 'string' ? await changed_lines_diff(git, `${source}...${sha}`) : source);
}
/** In a terminal, the legs of the commit that is checked out have built the working tree. */
async function sinceBase(inside, base, sha, measuredMs) {
    const git = new git_git.Git(await inside.run(['rev-parse', '--show-toplevel']), inside.env, inside.signal);
    const found = await git.attempt(['merge-base', '--end-of-options', base, sha]);
    if (found.exitCode !== 0)
        throw new errors/* UserError */.yo(`This clone has no merge base of the plan's commit and ${(0,clip/* quoted */.TL)(base)}.`);
    const start = found.stdout.trim();
    if ((await git.run(['rev-parse', 'HEAD'])) !== sha)
        return linesOf(await changed_lines_diff(git, `${start}..${sha}`));
    const changed = linesOf(await changed_lines_diff(git, start));
    for (const file of await (0,changed_files/* changedInWorkingTree */.xn)(git, base))
        if (!changed.has(file) && (0,files/* statOf */._N)(external_node_path_default().join(git.folder, file)))
            changed.set(file, 'new');
    const edited = [...changed.keys()].find((file) => result_coverage/* C_FAMILY */.Zx.test(file) && ((0,files/* statOf */._N)(external_node_path_default().join(git.folder, file))?.mtimeMs ?? 0) > measuredMs);
    if (edited)
        throw new errors/* UserError */.yo(`${(0,clip/* quoted */.TL)(edited)} was edited after a leg ran. Run the legs again.`);
    return changed;
}
async function changed_lines_diff(git, range) {
    return (0,diff/* parseDiff */.FR)(await git.run([...diff/* DIFF */.Mu, '--end-of-options', range, '--']));
}
function linesOf(diffs) {
    return new Map(diffs.map((each) => [each.filename, changeOf(each)]));
}
function changeOf({ patch, status, changes }) {
    if (patch !== undefined)
        return (0,diff/* linesAddedBy */.pT)(patch);
    if (status === 'added')
        return 'new';
    return status === 'renamed' && changes === 0 ? new Map() : 'unknown';
}

;// CONCATENATED MODULE: ./src/commands/verdict/coverage/merge.ts
// Adds up the legs' coverage, one result at a time.






/**
 * Legs with made-up files could otherwise fill the job's memory.
 * @limit Coverage: The verdict merges {count} lines in {count MOST_FILES} files.
 */
const MOST_LINES = 5_000_000;
const MOST_FILES = 200_000;
async function mergeCoverage(measured, changed) {
    const counts = new result_coverage/* LineCounts */.Hg();
    const legs = [];
    const uncompiled = [];
    const folded = [];
    const ofChanged = (lists = {}) => new Map(changed.map((file) => [file, Object.hasOwn(lists, file) ? (lists[file] ?? '') : '']));
    const gaps = [];
    for (const { leg, folder, gap } of measured) {
        const reasons = gap ? [gap] : [];
        if (folder === undefined) {
            gaps.push([leg, reasons.join()]);
            continue;
        }
        try {
            const { coverage } = await (0,result/* readResult */.Uv)(external_node_path_default().join(folder, result/* RESULT_FILE */.FX));
            if (coverage?.lcov === undefined)
                throw new errors/* UserError */.yo(coverage?.doubt ?? 'It has no counts.');
            const lists = [coverage.uncompiled, coverage.folded].flatMap((each) => Object.values(each ?? {}));
            const size = lists.reduce((sum, list) => sum + list.length, coverage.lcov.length);
            if (size > result_coverage/* COVERAGE_BYTES */.fm)
                throw new errors/* UserError */.yo(`Its coverage is larger than ${(0,quantities/* byteSize */.mz)(result_coverage/* COVERAGE_BYTES */.fm)}.`);
            const own = (0,result_coverage/* parseLcov */.gD)(coverage.lcov);
            checkRoom(counts, own);
            counts.addAll(own);
            legs.push(leg);
            uncompiled.push(ofChanged(coverage.uncompiled));
            folded.push(ofChanged(coverage.folded));
            if (coverage.doubt)
                reasons.push(coverage.doubt);
        }
        catch (error) {
            reasons.push((0,errors/* messageOf */.bD)(error));
        }
        if (reasons.length > 0)
            gaps.push([leg, (0,clip/* clip */.$Q)(reasons.join(' '), 400)]);
    }
    return { legs, counts, uncompiled, folded, gaps };
}
function checkRoom(merged, added) {
    let [lines, files] = [merged.totals().compiled, merged.files.size];
    for (const [file, own] of added.files) {
        const known = merged.files.get(file);
        if (!known)
            files++;
        for (const line of own.keys())
            if (!known?.has(line))
                lines++;
    }
    if (lines > MOST_LINES || files > MOST_FILES)
        throw new errors/* UserError */.yo(`With it, the coverage would have more than ${MOST_LINES} lines or ${MOST_FILES} files.`);
}

;// CONCATENATED MODULE: ./src/commands/verdict/coverage/report.ts




/** @limit Coverage: The summary lists {count} changed files. */
const report_MOST_FILES = 50;
const MOST_STRETCHES = 12;
const MOST_NAMES = 10;
function totalsReport({ legs, counts, gaps }, file) {
    const { run, compiled } = counts.totals();
    const totals = `In ${(0,quantities/* count */.U9)(legs.length, 'leg')} with coverage (${(0,clip/* clip */.$Q)(legs.join(', '), 300)}), ${(0,result_coverage/* describeShare */.rm)(run, compiled)}.`;
    const reasons = gaps.slice(0, MOST_NAMES).map(([leg, reason]) => [{ code: leg }, ` ${reason}`]);
    return [
        (0,blocks/* heading */.R_)('Coverage', 3),
        legs.length > 0
            ? (0,blocks/* paragraph */.FY)(totals, ...(file ? [' The merged file is ', { code: file }, '.'] : []))
            : (0,blocks/* paragraph */.FY)('No leg gave any counts.'),
        ...(gaps.length > 0
            ? [
                (0,blocks/* paragraph */.FY)({ strong: `The coverage is incomplete, because of ${(0,quantities/* count */.U9)(gaps.length, 'leg')}:` }),
                (0,blocks/* bullets */.e5)(reasons),
            ]
            : []),
    ];
}
/** `tree` is the address of the commit's files, where there is one. */
function changeReport({ files, unknown }, tree) {
    const total = (fate) => [...files.values()].flat().reduce((sum, each) => sum + (each.fate === fate ? each.lines : 0), 0);
    const [run, notRun, notCompiled] = [total('run'), total('not run'), total('not compiled')];
    const uncounted = total('no count');
    const rows = [...files]
        .filter(([, stretches]) => stretches.some(({ fate }) => fate !== 'run'))
        .map(([file, stretches]) => {
        const address = tree && `${tree}/${file.split('/').map(encodeURIComponent).join('/')}`;
        const cell = (fate) => cellOf(stretches.filter((each) => each.fate === fate), address);
        return [
            { code: (0,clip/* clipStart */.rh)(file, 200) },
            cell('not run'),
            cell('not compiled'),
            ...(uncounted > 0 ? [cell('no count')] : []),
        ];
    });
    const all = run + notRun + notCompiled + uncounted;
    const sentence = all === 0
        ? 'No changed line is known to hold C or C++ statements.'
        : `Of ${(0,quantities/* count */.U9)(all, 'changed line')} with code, ${run} ran, ${notRun} compiled and did not run, and ${notCompiled} compiled in none of these legs.`;
    return [
        (0,blocks/* paragraph */.FY)(sentence, uncounted > 0
            ? ` The compiler kept no count for the other ${uncounted}, which it may have optimised away.`
            : ''),
        ...(rows.length > 0
            ? [
                (0,blocks/* table */.tp)(['File', 'Compiled, not run', 'Not compiled', ...(uncounted > 0 ? ['No count'] : [])], rows.slice(0, report_MOST_FILES)),
            ]
            : []),
        ...(rows.length > report_MOST_FILES
            ? [(0,blocks/* paragraph */.FY)(`The table leaves out ${(0,quantities/* count */.U9)(rows.length - report_MOST_FILES, 'file')}.`)]
            : []),
        ...(unknown.length > 0
            ? [
                (0,blocks/* paragraph */.FY)(`There is no patch for ${(0,quantities/* count */.U9)(unknown.length, 'file')}, as GitHub leaves large ones out, so the list lacks: `, { code: (0,clip/* clip */.$Q)(unknown.join(', '), 500) }),
            ]
            : []),
    ];
}
function cellOf(stretches, address) {
    const shown = stretches.slice(0, MOST_STRETCHES).flatMap(({ first, last }, at) => {
        const [text, anchor] = first === last ? [`${first}`, `L${first}`] : [`${first}–${last}`, `L${first}-L${last}`];
        return [
            at > 0 ? ', ' : '',
            address && address.length < 400 ? { link: `${address}#${anchor}`, text } : text,
        ];
    });
    const more = stretches.length - MOST_STRETCHES;
    return more > 0 ? [...shown, `, and ${more} more`] : shown;
}

;// CONCATENATED MODULE: ./src/commands/verdict/coverage/unrun.ts
// Sorts the changed lines by what the legs did with them.

/** In a new file with no patch, lines past this are not looked at. */
const LONGEST_FILE = 100_000;
/** GCC counts a function's closing brace, and clang does not. */
const ONLY_BRACKETS = /^[\s{}();]*(?:\/\/.*|\/\*[^*]*\*\/\s*)?$/s;
function sortLines(changed, merged) {
    const files = new Map();
    const unknown = [];
    for (const [file, change] of changed) {
        const hasCode = merged.counts.files.has(file) || merged.uncompiled.some((lists) => lists.get(file));
        if (!hasCode)
            continue;
        if (change === 'unknown')
            unknown.push(file);
        else
            files.set(file, stretchesOf(file, change, merged));
    }
    return { files, unknown };
}
function stretchesOf(file, change, merged) {
    const numbers = change === 'new' ? Array.from({ length: LONGEST_FILE }, (_, at) => at + 1) : [...change.keys()];
    const counts = merged.counts.files.get(file);
    const uncompiled = new Set(merged.uncompiled.reduce((lines, lists) => (0,result_coverage/* linesInList */.Do)(lines, lists.get(file) ?? ''), numbers));
    const folded = new Set(merged.folded.flatMap((lists) => (0,result_coverage/* linesInList */.Do)(numbers, lists.get(file) ?? '')));
    const fateOf = (line) => {
        if (change !== 'new' && ONLY_BRACKETS.test(change.get(line) ?? ''))
            return undefined;
        const runs = counts?.get(line);
        if (runs !== undefined)
            return runs > 0 ? 'run' : 'not run';
        if (uncompiled.has(line))
            return 'not compiled';
        return folded.has(line) ? 'no count' : undefined;
    };
    const stretches = [];
    let open;
    for (const [at, line] of numbers.entries()) {
        if (numbers[at - 1] !== line - 1)
            open = undefined;
        const fate = fateOf(line);
        if (!fate)
            continue;
        if (open?.fate !== fate)
            stretches.push((open = { fate, first: line, last: line, lines: 0 }));
        open.last = line;
        open.lines++;
    }
    return stretches;
}

;// CONCATENATED MODULE: ./src/commands/verdict/coverage-section.ts
// The verdict's part on coverage. It informs: nothing here, not even a fault, changes the verdict.














const UNREPORTED = {
    missing: 'It left no result.',
    withheld: 'It is withheld.',
    'other-commit': 'It built another commit.',
};
async function coverageSection({ plan, outcomes }, options, context) {
    const legs = measuredLegs(plan, outcomes);
    if (legs.length === 0)
        return { blocks: [] };
    try {
        return await sectionOf(plan, legs, options, context);
    }
    catch (error) {
        const message = `The coverage could not be merged. ${(0,clip/* clip */.$Q)((0,errors/* messageOf */.bD)(error), 500)}`;
        context.log.warn(message);
        return { blocks: [(0,blocks/* heading */.R_)('Coverage', 3), (0,blocks/* paragraph */.FY)(message)] };
    }
}
function measuredLegs(plan, outcomes) {
    return outcomes.flatMap((outcome) => {
        const { leg } = outcome;
        if (!plan.coverage?.includes(leg) && !('report' in outcome && outcome.report.hasCoverage))
            return [];
        // The coverage of uncommitted work is of use to its author, whatever the verdict.
        if (outcome.kind !== 'reported' && outcome.kind !== 'altered')
            return [{ leg, gap: UNREPORTED[outcome.kind] }];
        const gap = (0,judge/* isSuccess */.oJ)(outcome.report)
            ? undefined
            : 'It is red, so some code may not have been compiled or counted.';
        return [{ leg, folder: outcome.report.folder, gap }];
    });
}
function oldestResultMs(legs) {
    return Math.min(...legs.map(({ folder }) => (folder ? (0,files/* statOf */._N)(external_node_path_default().join(folder, result/* RESULT_FILE */.FX)) : undefined)?.mtimeMs ?? Infinity));
}
async function sectionOf(plan, legs, options, context) {
    const { cwd, env, host } = context;
    const notes = [];
    const unless = async (fault, work) => {
        try {
            return await work();
        }
        catch (error) {
            notes.push((0,blocks/* paragraph */.FY)(`${fault} ${(0,clip/* clip */.$Q)((0,errors/* messageOf */.bD)(error), 500)}`));
            return undefined;
        }
    };
    const changed = await unless('The changed lines are not known.', () => changedLines(plan, options, context, oldestResultMs(legs)));
    const merged = await mergeCoverage(legs, [...(changed?.keys() ?? [])]);
    const hasCounts = merged.legs.length > 0;
    const file = await unless('The merged file was not written.', () => {
        const place = external_node_path_default().resolve(cwd, options.results, result_coverage/* MERGED_COVERAGE_FILE */.Dw);
        (0,external_node_fs_.rmSync)(place, { force: true });
        if (hasCounts)
            (0,external_node_fs_.writeFileSync)(place, (0,result_coverage/* toLcov */.kd)(merged.counts), { flag: 'wx' });
        return hasCounts ? place : undefined;
    });
    const repository = host === 'actions' ? (0,github_repository/* repositoryIn */.ce)(env.GITHUB_REPOSITORY ?? '') : undefined;
    const tree = repository && `${(0,github_repository/* webUrl */.qP)(repository, env)}/blob/${plan.sha}`;
    if (!changed && notes.length === 0 && host === 'terminal')
        notes.push((0,blocks/* paragraph */.FY)('With --base, the verdict lists the changed lines that no leg ran.'));
    return {
        file,
        blocks: [
            ...totalsReport(merged, file && ((0,files/* isInside */.FK)(file, cwd) ? external_node_path_default().relative(cwd, file) : file)),
            ...(changed && hasCounts ? changeReport(sortLines(changed, merged), tree) : []),
            ...notes,
        ],
    };
}

// EXTERNAL MODULE: ./src/commands/verdict/needs.ts
var needs = __webpack_require__(57917);
;// CONCATENATED MODULE: ./src/commands/verdict/untested.ts
// What green legs left untested on request, which the verdict's colour does not show.

/** A sentence for each gap. */
function gapsInTesting(outcomes) {
    const green = (0,judge/* reportsOf */.tu)(outcomes.filter(judge/* isGreen */.gf));
    const built = green.filter(({ status }) => status === 'built');
    if (built.length > 0 && built.length === outcomes.length)
        return ['No leg ran a test: each only compiles. If the project has tests, take build_only out of a leg.'];
    return green
        .filter(({ status, invocation }) => status === 'passed' && invocation?.overrides.includes('tests'))
        .map(({ leg }) => `The leg "${leg}" ran only the tests that its \`tests\` input chose.`);
}

// EXTERNAL MODULE: ./src/git/short-id.ts
var short_id = __webpack_require__(75138);
// EXTERNAL MODULE: ./src/result/wording.ts
var wording = __webpack_require__(46981);
// EXTERNAL MODULE: ./src/commands/plan/standing-verdict.ts
var standing_verdict = __webpack_require__(56486);
;// CONCATENATED MODULE: ./src/commands/verdict/repeat.ts






/** The verdict of a run that a label or an edit started. It is looked up anew, so that a rerun of this job is current. */
async function repeatVerdict({ sha, label, repeats }, options, context) {
    if (!repeats) {
        throw new errors/* UserError */.yo('An unrelated label started this run, so it tested nothing and cannot pass. Set `repeat-verdict` on ' +
            'plan-matrix, as `runtime-ci init --update` does.');
    }
    const runs = await standing_verdict/* WorkflowRuns */._x.open(options.token, context);
    const standing = await runs.verdictOn(sha, repeats.jobPrefix, repeats.base);
    if (!standing)
        throw new errors/* UserError */.yo(`Commit ${(0,short_id/* shortId */.m)(sha)} has no verdict to repeat. Rerun all of this run's jobs.`);
    // The standing verdict has judged the jobs that this run skips.
    const ran = (0,needs/* judgeNeeds */.pw)(options.needs, options['may-skip']).filter(({ result }) => result !== 'skipped');
    const remedy = `Rerun that run and then this job, or add the label "${label}".`;
    const faults = [
        ...(standing.passed ? [] : [`The commit did not pass in ${standing.url}. ${remedy}`]),
        ...(0,needs/* jobFaults */.ff)(ran),
    ];
    const status = faults.length > 0 ? 'failed' : 'passed';
    return {
        outputs: { status },
        failure: faults.length > 0 ? { exitCode: 1, message: faults.join(' ') } : undefined,
        report: [
            (0,blocks/* heading */.R_)(`${wording/* STATUS_MARKS */.ix[status]} Verdict: ${status}`),
            (0,blocks/* paragraph */.FY)(`A label or an edit started this run, so no leg ran. Commit ${(0,short_id/* shortId */.m)(sha)} keeps the verdict of `, { link: standing.url, text: 'the run that built it' }, '.'),
            ...faults.map((fault) => (0,blocks/* paragraph */.FY)(fault)),
        ],
    };
}

// EXTERNAL MODULE: ./src/result/causes.ts
var result_causes = __webpack_require__(5205);
// EXTERNAL MODULE: ./src/commands/leg/cause-sections.ts
var cause_sections = __webpack_require__(59315);
// EXTERNAL MODULE: ./src/commands/verdict/history-notes.ts
var history_notes = __webpack_require__(98708);
;// CONCATENATED MODULE: ./src/commands/verdict/report.ts









const HEADER = ['Leg', 'Status', 'Hardware', 'Ran', 'Tests', 'Time', 'First failure'];
const MOST_COMMANDS = 10;
const MOST_CAUSES = 10;
function verdictReport({ plan, outcomes, reports, jobs, faults, problems }) {
    const [green, red] = [outcomes.filter(judge/* isGreen */.gf), outcomes.filter((outcome) => !(0,judge/* isGreen */.gf)(outcome))];
    const mark = wording/* STATUS_MARKS */.ix[faults.length > 0 ? 'failed' : 'passed'];
    const tally = outcomes.length > 0 ? `${green.length} of ${(0,quantities/* count */.U9)(outcomes.length, 'leg')} green` : 'no leg is needed';
    const allowed = red.filter((outcome) => (0,judge/* isAllowedFailure */.Lg)(outcome, plan)).length;
    const commands = (0,judge/* reportsOf */.tu)(red).map(({ reproduce }) => reproduce);
    // A pull request's merge is on no branch, so no clone has it yet.
    const checkout = plan.merge ? [`git fetch origin ${plan.sha} && git switch --detach FETCH_HEAD`] : [];
    const scope = [
        plan.sha && `Commit ${(0,plan_format/* describeCommit */.XT)(plan)}.`,
        plan.skipped > 0 && `The plan skipped ${(0,quantities/* count */.U9)(plan.skipped, 'leg')}, and its summary says why.`,
    ].filter(Boolean);
    return [
        (0,blocks/* heading */.R_)(`${mark} Verdict: ${tally}${allowed > 0 ? `, ${allowed} allowed to fail` : ''}`),
        ...faults.map((fault) => (0,blocks/* paragraph */.FY)(fault)),
        ...(0,history_notes/* historyNotes */.w)((0,judge/* reportsOf */.tu)(outcomes), reports, plan.watch?.known),
        ...leadingCauses(red.filter((outcome) => !(0,judge/* isAllowedFailure */.Lg)(outcome, plan))),
        ...legTables(red, green, plan),
        ...(jobs.length > 0 ? [(0,blocks/* table */.tp)(['Other job', 'Result'], jobs.map(jobRowOf))] : []),
        ...(problems.length > 0 ? [(0,blocks/* bullets */.e5)(problems)] : []),
        ...(scope.length > 0 ? [(0,blocks/* paragraph */.FY)(scope.join(' '))] : []),
        ...(commands.length > 0
            ? [(0,blocks/* heading */.R_)('Reproduce', 3), (0,blocks/* code */.aY)([...checkout, ...commands.slice(0, MOST_COMMANDS)].join('\n'), 'sh')]
            : []),
    ];
}
function leadingCauses(red) {
    const causes = (0,result_causes/* mergeCauses */.jQ)((0,judge/* reportsOf */.tu)(red).flatMap(({ causes }) => causes));
    const shown = causes.sort((left, right) => right.legs.size - left.legs.size).slice(0, MOST_CAUSES);
    if (shown.length === 0)
        return [];
    return [
        ...(0,cause_sections/* causeSections */.Wg)(shown, { namesLegs: true }),
        ...(causes.length > shown.length
            ? [(0,blocks/* paragraph */.FY)("There are more causes, in the legs' own summaries.")]
            : []),
        (0,blocks/* heading */.R_)('Legs', 3),
    ];
}
/** Beside red legs, the green ones are folded away. */
function legTables(red, green, plan) {
    const tableOf = (legs) => legs.length > 0
        ? [
            (0,blocks/* table */.tp)(HEADER, legs.map((outcome) => rowOf(outcome, plan))),
        ]
        : [];
    if (red.length === 0 || green.length === 0)
        return tableOf([...red, ...green]);
    return [...tableOf(red), (0,blocks/* folded */.TM)((0,quantities/* count */.U9)(green.length, 'green leg'), tableOf(green))];
}
function jobRowOf({ id, result, isGreen }) {
    const mark = isGreen ? wording/* STATUS_MARKS */.ix[result === 'skipped' ? 'skipped' : 'passed'] : wording/* STATUS_MARKS */.ix.failed;
    return [{ code: id }, `${mark} ${result}`];
}
function rowOf(outcome, plan) {
    const leg = { code: outcome.leg };
    const unreported = (status, note) => [leg, status, '', '', '', '', note];
    switch (outcome.kind) {
        case 'withheld':
            return unreported('🔒 withheld', `It waits for the label "${plan.label}".`);
        case 'missing':
            return unreported('❓ no result', 'Its job was cancelled, got no runner, or stopped before the build.');
        case 'other-commit':
            return unreported('❓ other commit', `It built ${outcome.report.commit ? (0,short_id/* shortId */.m)(outcome.report.commit) : 'no known commit'}.`);
        case 'altered':
            return unreported(`❓ ${outcome.report.status}, but not as planned`, outcome.how);
        case 'reported':
            return [leg, ...cellsOf(outcome.report, (0,judge/* isAllowedFailure */.Lg)(outcome, plan))];
    }
}
function cellsOf({ status, hardware, counts, seconds, firstFailure }, isAllowed) {
    const tested = hardware && hardware.execution !== 'none';
    return [
        isAllowed ? `⚠️ ${status}, allowed` : `${wording/* STATUS_MARKS */.ix[status]} ${status}`,
        tested ? `${hardware.arch}: ${(0,wording/* describeProcessors */.vF)(hardware)}` : (hardware?.arch ?? ''),
        tested ? hardware.execution : '',
        counts.passed + counts.failed + counts.skipped > 0 ? (0,wording/* describeCounts */.wv)(counts) : 'none',
        (0,quantities/* duration */.p0)(seconds),
        firstFailure,
    ];
}

;// CONCATENATED MODULE: ./src/commands/verdict/run.ts















async function giveVerdict(options, context) {
    const plan = await readPlan(options.plan, context);
    if (plan.unrelatedLabel)
        return repeatVerdict(plan, options, context);
    const verdict = await judgeRun(plan, options, context);
    const { faults, outcomes } = verdict;
    const marks = options['mark-complete'] && faults.length === 0
        ? await (await __webpack_require__.e(/* import() */ 8689).then(__webpack_require__.bind(__webpack_require__, 98689))).markComplete(plan, outcomes, context)
        : [];
    const coverage = await coverageSection(verdict, options, context);
    return {
        outputs: {
            status: faults.length > 0 ? 'failed' : 'passed',
            ...(coverage.file && { 'coverage-file': coverage.file }),
        },
        failure: faults.length > 0 ? { exitCode: 1, message: faults.join(' ') } : undefined,
        report: [...verdictReport(verdict), ...marks.map((mark) => (0,blocks/* paragraph */.FY)(mark)), ...coverage.blocks],
    };
}
async function judgeRun(plan, options, context) {
    const jobs = (0,needs/* judgeNeeds */.pw)(options.needs ?? new Map(), options['may-skip'] ?? []);
    const { reports, problems } = await (0,collect/* collectReports */.M)(external_node_path_default().resolve(context.cwd, options.results));
    for (const problem of problems)
        context.log.warn(problem);
    const outcomes = (0,judge/* judge */.S4)(plan, reports);
    for (const { leg } of outcomes.filter((outcome) => (0,judge/* isAllowedFailure */.Lg)(outcome, plan)))
        context.log.warn(`The leg "${leg}" did not pass, which allow-failure excuses.`);
    const gaps = gapsInTesting(outcomes);
    for (const gap of gaps)
        context.log.warn(gap);
    const mayFail = ({ leg }) => plan.mayFail?.includes(leg) ?? false;
    const shards = shardsOf(outcomes.filter((outcome) => !mayFail(outcome)), plan);
    const excused = shardsOf(outcomes.filter(mayFail), plan);
    const jobResults = [options['job-result'], options.needs?.get(needs/* LEGS_JOB */.sD)].filter((each) => each !== undefined);
    const jobResult = jobResults.find((result) => result !== 'success');
    const faults = [...faultsOf(plan, outcomes, jobResult), ...shards.faults, ...(0,needs/* jobFaults */.ff)(jobs)];
    const notes = [...problems, ...gaps, ...shards.warnings, ...excused.faults, ...excused.warnings];
    const own = (0,judge/* reportsOf */.tu)(reports.map((report) => (0,judge/* outcomeOf */.sG)(report, plan)));
    return { plan, outcomes, reports: own, jobs, faults, problems: notes };
}
function shardsOf(outcomes, { picked = false }) {
    // A red or missing shard says more than the gap that it leaves.
    const green = outcomes.every(judge/* isGreen */.gf) ? (0,judge/* reportsOf */.tu)(outcomes) : [];
    return (0,shards/* checkShards */.Q)(green, { partial: picked });
}
async function readPlan(given, { host, cwd }) {
    if (!given) {
        throw new errors/* UserError */.yo(host === 'actions'
            ? 'There is no plan: the plan job failed or was cancelled, and its log says why. If it passed, set `plan`.'
            : 'There is no plan. Save the output of `runtime-ci plan --json`, and name that file in --plan.');
    }
    return (0,plan_format/* parsePlan */.vS)(/^[{["]/.test(given) ? given : await (0,read_text/* readText */.y)(external_node_path_default().resolve(cwd, given), plan_format/* PLAN_FILE_BYTES */.ty));
}
/** A sentence for each thing that makes the verdict red. `jobResult` is the matrix job's, if it did not succeed. */
function faultsOf(plan, outcomes, jobResult) {
    const red = outcomes.filter((outcome) => !(0,judge/* isGreen */.gf)(outcome) && !(0,judge/* isAllowedFailure */.Lg)(outcome, plan));
    const say = (kind, what, advice = '') => {
        const legs = red.filter((outcome) => outcome.kind === kind).map(({ leg }) => leg);
        if (legs.length === 0)
            return [];
        return [`${(0,quantities/* count */.U9)(legs.length, 'leg')} ${what}: ${(0,clip/* clip */.$Q)(legs.join(', '), 300)}. ${advice}`.trimEnd()];
    };
    const faults = [
        ...say('reported', 'did not pass'),
        ...say('missing', jobResult === 'cancelled' ? 'left no result, as the run was cancelled' : 'never reported', jobResult === 'failure'
            ? "If a job failed at its upload, check the account's artifact storage quota."
            : ''),
        ...say('other-commit', 'reported for another commit', "Check out the plan's `sha` in every leg."),
        ...say('altered', 'did not run as planned', `${red.find((outcome) => outcome.kind === 'altered')?.how ?? ''} Commit your work, and build each leg with --leg alone.`),
    ];
    if (faults.length === 0 && plan.legs.length > 0 && jobResult) {
        const mayBeAllowed = jobResult === 'failure' && outcomes.some((each) => (0,judge/* isAllowedFailure */.Lg)(each, plan));
        faults.push(mayBeAllowed
            ? 'A leg\'s job ended in "failure". For allow-failure, the build step needs `continue-on-error`, which `runtime-ci init --update` adds.'
            : `No leg reported a failure that counts, but a leg's job ended in "${jobResult}". See its log, and rerun it.`);
    }
    return [...faults, ...say('withheld', 'withheld from a fork', (0,plan_format/* howToStart */.kX)(plan))];
}


/***/ }),

/***/ 90081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   Ee: () => (/* binding */ variables),
/* harmony export */   G5: () => (/* binding */ command),
/* harmony export */   GX: () => (/* binding */ yesOrNo),
/* harmony export */   Mn: () => (/* binding */ lines),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   YA: () => (/* binding */ seconds),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   a2: () => (/* binding */ args),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   d_: () => (/* binding */ scalar),
/* harmony export */   ee: () => (/* binding */ bytes),
/* harmony export */   ld: () => (/* binding */ items),
/* harmony export */   pq: () => (/* binding */ mapping),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13798);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88532);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _text_choice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25992);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29893);
/* harmony import */ var _text_split_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78811);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94185);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73750);
// The kinds of field in runtime-ci.yml. The reader hands over every scalar as the text that the user
// typed, so `3.10` stays `3.10`; each field's metadata says what the published JSON Schema allows.







const SCALAR = { type: ['string', 'number', 'boolean'] };
const SCALARS = { anyOf: [SCALAR, { type: 'array', items: SCALAR }] };
function field(description, json, parse) {
    const parsed = zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()
        .meta({ description, ...json })
        .transform((raw, context) => {
        try {
            return parse(raw);
        }
        catch (error) {
            if (!(error instanceof _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo))
                throw error;
            const value = [raw].flat().every((item) => typeof item === 'string') ? [raw].flat().join(', ') : '';
            context.addIssue(`cannot be ${value ? (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .quoted */ .TL)(value) : 'that'}. ${error.message}`);
            return zod__WEBPACK_IMPORTED_MODULE_7__/* .NEVER */ .tm;
        }
    });
    return parsed.optional();
}
function asText(raw) {
    if (typeof raw === 'string') {
        if (raw.includes('\0'))
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('It holds a NUL character, which no program can be given.');
        return raw;
    }
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Give a single value, in quotes if it holds ": " or starts with a bracket.');
}
function scalar(description, parse) {
    return field(description, SCALAR, (raw) => parse(asText(raw).trim()));
}
function text(description) {
    return scalar(description, (value) => value);
}
/** A program and its arguments, kept as one text. */
function command(description) {
    return scalar(description, (value) => {
        if ((0,_text_split_js__WEBPACK_IMPORTED_MODULE_2__/* .splitWords */ .y)(value).length === 0)
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Name a program.');
        return value;
    });
}
function yesOrNo(description) {
    const words = ['true', 'yes', 'on', 'false', 'no', 'off'];
    return field(description, { type: 'boolean' }, (raw) => words.indexOf((0,_text_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .y)(asText(raw), words)) < 3);
}
function choice(description, choices) {
    return field(description, { enum: choices }, (raw) => (0,_text_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .y)(asText(raw).trim(), choices));
}
function wholeNumber(description, least, most) {
    const json = { type: 'integer', minimum: least, maximum: most };
    return field(description, json, (raw) => (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseWholeNumber */ .oA)(asText(raw), least, most));
}
function seconds(description) {
    return scalar(description, _values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseDuration */ .E9);
}
function bytes(description) {
    return scalar(description, _values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseSize */ .DB);
}
/** A YAML list, or the same items in one string. `parse` gets them a line each. */
function lines(description, parse) {
    return field(description, SCALARS, (raw) => parse([raw].flat().map(asText).join('\n')));
}
function names(description) {
    return lines(description, _values_js__WEBPACK_IMPORTED_MODULE_4__/* .splitNames */ .bZ);
}
/** Items that may hold spaces. Those of a YAML list are taken whole, so they may hold commas too. */
function items(description) {
    return field(description, SCALARS, (raw) => Array.isArray(raw) ? raw.map(asText) : (0,_text_split_js__WEBPACK_IMPORTED_MODULE_2__/* .splitList */ .r)(asText(raw)));
}
/** A program's arguments: a YAML list with one in each item, or a string that is split as a shell would. */
function args(description) {
    return field(description, SCALARS, (raw) => Array.isArray(raw) ? raw.map(asText) : (0,_text_split_js__WEBPACK_IMPORTED_MODULE_2__/* .splitWords */ .y)(asText(raw)));
}
/** As `args`, but a string is kept as typed, since its quotes and lines still matter. */
function commandLine(description) {
    return field(description, SCALARS, (raw) => {
        if (Array.isArray(raw))
            return raw.map(asText);
        return (0,_text_split_js__WEBPACK_IMPORTED_MODULE_2__/* .splitWords */ .y)(asText(raw)).length > 0 ? asText(raw) : [];
    });
}
function variables(description) {
    return field(description, { type: 'object', additionalProperties: SCALAR }, (raw) => {
        if (typeof raw !== 'object' || Array.isArray(raw))
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Give lines of NAME: value.');
        const entries = Object.entries(raw ?? {}).map(([name, value]) => {
            if (!/^[A-Za-z_]\w*$/.test(name))
                throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .quoted */ .TL)(name)} is not a variable's name.`);
            const given = asText(value ?? '');
            if (new RegExp(`\\$\\{?${name}\\b`).test(given)) {
                throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${name} refers to itself, but values are not expanded. Write it out, or set it in the job.`);
            }
            return [name, given];
        });
        return Object.fromEntries(entries);
    });
}
/** A mapping with only these keys. */
function mapping(shape) {
    const known = Object.keys(shape);
    return zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej(shape, {
        error: (issue) => issue.code === 'unrecognized_keys'
            ? issue.keys.map((key) => `is not a known key. ${(0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_3__/* .nearestOrAll */ .b8)(key, known)}`).join('\n')
            : `must hold keys and values, such as "${known[0] ?? ''}: …".`,
    });
}
function section(description, shape) {
    return mapping(shape).meta({ description }).optional();
}


/***/ }),

/***/ 93294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ trackedFiles),
/* harmony export */   aJ: () => (/* binding */ diffOfWorkingTree),
/* harmony export */   iw: () => (/* binding */ changedSinceMergeBase),
/* harmony export */   xn: () => (/* binding */ changedInWorkingTree)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29893);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63437);



/**
 * The paths that `head` changed since its merge base with `base`, with both names of a renamed file. Undefined
 * when the clone cannot tell: in a shallow one, a merge base that is found may not be the nearest.
 */
async function changedSinceMergeBase(git, base, head) {
    const shallow = await git.attempt(['rev-parse', '--is-shallow-repository']);
    if (shallow.stdout.trim() !== 'false')
        return undefined;
    const diff = await git.attempt([...NAMES, `${base}...${head}`, '--']);
    return diff.exitCode === 0 ? namesIn(diff.stdout) : undefined;
}
/** The paths changed since the merge base, uncommitted and new files included. `git` runs in the repository's root. */
async function changedInWorkingTree(git, base) {
    const found = await git.attempt(['merge-base', '--end-of-options', base, 'HEAD']);
    if (found.exitCode !== 0) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`This clone has no merge base of HEAD and ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(base)}. Check the name, or fetch that branch and its history.`);
    }
    const tracked = await git.run([...NAMES, found.stdout.trim(), '--']);
    return namesIn(tracked + (await git.run(['ls-files', '-z', '--others', '--exclude-standard'])));
}
/** How the working tree differs from the merge base of `base` and HEAD. Empty when git cannot say. */
async function diffOfWorkingTree(git, base) {
    const start = await git.attempt(['merge-base', '--end-of-options', base, 'HEAD']);
    if (start.exitCode !== 0)
        return [];
    const diff = await git.attempt([..._diff_js__WEBPACK_IMPORTED_MODULE_1__/* .DIFF */ .Mu, start.stdout.trim(), '--']);
    return diff.exitCode === 0 ? (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDiff */ .FR)(diff.stdout) : [];
}
async function trackedFiles(git) {
    return namesIn(await git.run(['ls-files', '-z']));
}
const NAMES = ['diff', '--name-only', '-z', '--no-renames', '--no-relative', '--ignore-submodules=dirty'];
function namesIn(output) {
    return output.split('\0').filter(Boolean);
}


/***/ }),

/***/ 63437:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FR: () => (/* binding */ parseDiff),
/* harmony export */   Mu: () => (/* binding */ DIFF),
/* harmony export */   pT: () => (/* binding */ linesAddedBy),
/* harmony export */   uT: () => (/* binding */ DIFF_FLAGS)
/* harmony export */ });
// Unified diffs, from git or from GitHub's API.
/** The flags whose output `parseDiff` reads, whatever the user's settings. */
const DIFF_FLAGS = [
    ...['--no-prefix', '--no-color', '--no-ext-diff', '--no-textconv', '--no-relative'],
    ...['-M', '-U0'],
];
/** The command whose output `parseDiff` reads. Revisions follow it. */
const DIFF = ['-c', 'core.quotePath=false', 'diff', ...DIFF_FLAGS];
/** A name that git quotes stays quoted. */
function parseDiff(output) {
    return `\n${output}`.split('\ndiff --git ').slice(1).map(fileDiffIn);
}
function fileDiffIn(section) {
    const hunks = section.indexOf('\n@@');
    const header = hunks < 0 ? section : section.slice(0, hunks);
    // Unless the file was renamed, the first line is its name twice.
    const names = header.split('\n', 1)[0] ?? '';
    return {
        filename: /^rename to (.+)$/m.exec(header)?.[1] ?? names.slice(0, (names.length - 1) / 2),
        previous_filename: /^rename from (.+)$/m.exec(header)?.[1],
        patch: hunks >= 0 ? section.slice(hunks + 1) : header.includes('\nBinary files ') ? undefined : '',
    };
}
/** The text of each line that a patch adds, by its number in the new file. */
function linesAddedBy(patch) {
    const added = new Map();
    let number = 0;
    for (const line of patch.split('\n')) {
        if (line.startsWith('@@'))
            number = Number(/\+(\d+)/.exec(line)?.[1]);
        else if (line.startsWith('+'))
            added.set(number++, line.slice(1));
        else if (!/^[-\\]/.test(line))
            number++;
    }
    return added;
}


/***/ }),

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

/***/ 87382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ changesOf)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _git_changed_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93294);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10308);
/* harmony import */ var _os_find_program_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35470);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28019);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49953);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71679);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90651);








/**
 * GitHub cuts its lists of files at these lengths, and does not say when it has.
 * @limit Matrix: Every file counts as changed after a forced push, on a new branch, for a push of {count} files or a
 * pull request of {count MOST_PULL_REQUEST_FILES}, and when the API fails. With `checkout.history`, git measures the
 * change, whatever its size.
 */
const MOST_COMPARED_FILES = 300;
const MOST_PULL_REQUEST_FILES = 3000;
const NOT_LISTED = { unknown: 'GitHub did not list the changed files' };
/**
 * The files changed since the merge base: from the clone at `folder` if it has the history, or else from the API.
 * GitHub's refusal is a warning, or with `mustAnswer` an error.
 */
async function changesOf(trigger, { folder, token, mustAnswer }, io) {
    const { base, sha, event } = trigger;
    if (!base) {
        return {
            unknown: event === 'push' ? 'the push is forced, or the first' : 'this run is not for a change',
        };
    }
    if ((0,_os_find_program_js__WEBPACK_IMPORTED_MODULE_3__/* .findProgram */ .K)('git', io.env)) {
        const git = new _git_git_js__WEBPACK_IMPORTED_MODULE_2__.Git(folder, io.env, io.signal);
        const source = (await branchTipIn(git, trigger)) ?? base;
        const files = await (0,_git_changed_files_js__WEBPACK_IMPORTED_MODULE_1__/* .changedSinceMergeBase */ .iw)(git, source, sha);
        if (files)
            return { files, source };
    }
    try {
        return await askGitHub(new _client_js__WEBPACK_IMPORTED_MODULE_4__/* .GitHub */ .g(token, io), await (0,_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .findRepository */ .W1)(undefined, io), trigger);
    }
    catch (error) {
        if (mustAnswer || !(error instanceof _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo))
            throw error;
        io.log.warn(`Cannot list the changed files, so every file counts as changed. ${error.message}`);
        return NOT_LISTED;
    }
}
/**
 * A pull request's `base.sha` can lag behind its branch, and what the author merged from there would then count as
 * theirs. So the branch's tip is the base, unless it holds the head already, as it does for a rerun after the merge.
 * A test merge needs none of this, since its first parent is the exact base.
 */
async function branchTipIn(git, { pull, branch, base = '', sha, head }) {
    if (!pull || !branch || head)
        return undefined;
    const tip = `refs/remotes/origin/${branch}`;
    const holds = async (commit) => (await git.attempt(['merge-base', '--is-ancestor', commit, tip])).exitCode === 0;
    return (await holds(base)) && !(await holds(sha)) ? tip : undefined;
}
async function askGitHub(github, repository, trigger) {
    const { base = '', sha, head, pull, branch } = trigger;
    const { compareCommitsWithBasehead: compare } = github.rest.repos;
    const from = (start) => ({
        ...repository,
        basehead: `${start}...${sha}`,
        per_page: 1,
    });
    // The base is chosen as in `branchTipIn`.
    const fromTip = pull && branch && !head ? await (0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessMissing */ .F2)(compare(from(branch))) : undefined;
    const { files } = fromTip?.ahead_by ? fromTip : (await compare(from(base))).data;
    // A reply with no list does not mean that nothing changed.
    if (files && files.length < MOST_COMPARED_FILES)
        return namesOf(files);
    const unlisted = files ? { unknown: 'more files changed than GitHub lists' } : NOT_LISTED;
    if (!pull)
        return unlisted;
    const request = { ...repository, pull_number: pull.number };
    const listed = await github.paginate(github.rest.pulls.listFiles, { ...request, per_page: _limits_js__WEBPACK_IMPORTED_MODULE_7__/* .PAGE_SIZE */ .md });
    // That list is of the pull request as it is now, which is later than a rerun's commit.
    const isCurrent = (await github.rest.pulls.get(request)).data.head.sha === (head ?? sha);
    if (!isCurrent || listed.length >= MOST_PULL_REQUEST_FILES)
        return unlisted;
    if (!head)
        return namesOf(listed);
    // Its patches number the lines as the head does, so they do not fit the merge.
    const compared = new Set(files?.map(({ filename }) => filename));
    const rest = listed.filter(({ filename }) => !compared.has(filename));
    return namesOf([...(files ?? []), ...rest.map((file) => ({ ...file, patch: undefined }))]);
}
function namesOf(files) {
    return {
        source: files,
        files: files.flatMap(({ filename, previous_filename: old }) => (old ? [old, filename] : [filename])),
    };
}


/***/ }),

/***/ 87131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ triggerOf),
/* harmony export */   u: () => (/* binding */ isForTag)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13798);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29893);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59073);
// What an event asks to be checked: which commit, on which branch, and against what.




const commitId = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
const pushPayload = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    before: commitId.optional(),
    after: commitId.optional(),
    forced: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    deleted: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
});
const pullPayload = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    action: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    label: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).nullish(),
    changes: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ base: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional() }).nullish(),
    sender: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).nullish(),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        state: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        head: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ sha: commitId }),
        base: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ sha: commitId.optional(), ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
        labels: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })).nullish(),
    }),
});
const mergeGroupPayload = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    merge_group: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ head_sha: commitId, base_sha: commitId.optional(), base_ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
});
/** The event's trigger. An event that names no change, or may carry a stranger's code unannounced, has none. */
function triggerOf(event, env) {
    switch (event.name) {
        case 'push':
            return ofPush(read(pushPayload, event), env);
        case 'pull_request':
            return ofPullRequest(event, env);
        case 'merge_group': {
            const group = read(mergeGroupPayload, event).merge_group;
            return {
                event: event.name,
                sha: group.head_sha,
                branch: branchIn(group.base_ref),
                base: group.base_sha,
            };
        }
        case 'schedule':
        case 'workflow_dispatch':
            return { event: event.name, sha: runCommit(env), branch: branchIn(env.GITHUB_REF) };
        default:
            return undefined;
    }
}
/** A tag is pushed, or a manual run is started on it. */
function isForTag({ event, branch }) {
    return branch === undefined && (event === 'push' || event === 'workflow_dispatch');
}
function ofPush(push, env) {
    const isNone = (id) => /^0+$/.test(id ?? '');
    const isTag = (push.ref ?? env.GITHUB_REF)?.startsWith('refs/tags/');
    return {
        event: 'push',
        // For an annotated tag, `after` is the tag's own id.
        sha: env.GITHUB_SHA || (push.after ?? runCommit(env)),
        branch: branchIn(push.ref ?? env.GITHUB_REF),
        // A forced push also undoes commits, which no merge base shows. A tag is for the whole project.
        base: isTag || push.forced || isNone(push.before) ? undefined : push.before,
        deleted: push.deleted === true || isNone(push.after),
    };
}
function ofPullRequest(event, env) {
    const payload = read(pullPayload, event);
    const { number, state, head, base, labels } = payload.pull_request;
    const labelled = { label: payload.label?.name ?? '', by: payload.sender?.login ?? '' };
    // A closed pull request has no merge to test, and its runs get a commit of the base branch.
    const hasMerge = state !== 'closed' && env.GITHUB_SHA !== head.sha;
    return {
        event: 'pull_request',
        sha: head.sha,
        branch: base.ref,
        base: base.sha,
        pull: {
            number,
            fromFork: (0,_trust_js__WEBPACK_IMPORTED_MODULE_2__/* .trustOf */ .A)(event).fork !== undefined,
            labels: labels?.map(({ name }) => name) ?? [],
            labelled: payload.action === 'labeled' ? labelled : undefined,
            reworded: (payload.action === 'edited' && !payload.changes?.base) || undefined,
            retargeted: (payload.action === 'edited' && Boolean(payload.changes?.base)) || undefined,
            merge: (hasMerge && env.GITHUB_SHA) || undefined,
        },
    };
}
function read(format, { name, payload }) {
    const parsed = format.safeParse(payload);
    if (parsed.success)
        return parsed.data;
    const field = parsed.error.issues[0]?.path.join('.') ?? '';
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The ${name} event in GITHUB_EVENT_PATH has no usable ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(field || 'payload')}.`);
}
function runCommit(env) {
    if (env.GITHUB_SHA)
        return env.GITHUB_SHA;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('GITHUB_EVENT_NAME is set and GITHUB_SHA is not. Set both, or neither.');
}
function branchIn(ref) {
    return /^refs\/heads\/(.+)/.exec(ref ?? '')?.[1];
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

/***/ 79660:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ checkShards)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29893);
/* harmony import */ var _text_quantities_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38866);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15231);
/* harmony import */ var _series_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77536);
// Judges what no shard can know alone: that together they ran the whole list, and that something in it passed.




/** Takes green results only. In a `partial` run, someone picked the legs, so shards may be left out. */
function checkShards(reports, { partial }) {
    const groups = new Map();
    for (const report of reports.filter((each) => each.shard !== undefined))
        groups.set(report.shard.group, [...(groups.get(report.shard.group) ?? []), report]);
    const check = { faults: [], warnings: [] };
    for (const [group, shards] of groups) {
        const legs = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(shards.map(({ leg }) => leg).join(', '), 300);
        // Legs with the same settings on other runners have the same shards.
        const distinct = [...new Map(shards.map(({ shard }) => [shard.index, shard])).values()];
        const total = distinct[0]?.total ?? 0;
        const isComplete = distinct.length === total;
        // A shard that only compiled is known by its name alone.
        const hasIdleShard = reports.some(({ leg, shard }) => !shard && (0,_series_js__WEBPACK_IMPORTED_MODULE_1__/* .seriesOf */ .Lf)(leg) === `${group}-*`);
        const isSample = partial || (shards.length === 1 && !hasIdleShard);
        const fault = isComplete || isSample
            ? (untested(shards) ?? (isComplete ? uncovered(shards, distinct) : undefined))
            : `they are only ${distinct.length} of ${total} shards, so some tests did not run`;
        if (fault)
            check.faults.push(`The shards do not add up (${legs}): ${fault}.`);
        else if (!isComplete)
            check.warnings.push(`Only ${distinct.length} of ${total} shards ran (${legs}), so some tests did not.`);
        else if (total > 1 && distinct.every(({ part }) => (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameTally */ .Nr)(part, distinct[0]?.part ?? part)))
            check.warnings.push(`Every shard reported the same tests (${legs}). Have script.test go by RUNTIME_CI_SHARD.`);
    }
    return check;
}
function untested(shards) {
    if (shards.every(({ counts, shard }) => (shard.passed ?? counts.passed) === 0))
        return 'no test passed in any of them';
    const emulated = shards.filter(({ shard }) => shard.ranTarget !== undefined);
    if (emulated.length > 0 && emulated.every(({ shard }) => !shard.ranTarget))
        return "none of their tests ran a program of the target's architecture, or on the leg's card or board";
    return undefined;
}
function uncovered(shards, distinct) {
    const wholes = shards.flatMap(({ shard }) => shard.whole ?? []);
    const [whole] = wholes;
    if (!whole)
        return undefined;
    if (wholes.length < shards.length || !wholes.every((other) => (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameTally */ .Nr)(other, whole))) {
        const sizes = wholes.map(({ count }) => count).join(', ');
        return `they divided different lists, of ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(sizes, 100)} tests. Every shard must find the same tests`;
    }
    const ran = (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(distinct.map(({ part }) => part));
    if ((0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameTally */ .Nr)(ran, whole))
        return undefined;
    return `the ${(0,_text_quantities_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(ran.count, 'test')} that they ran are not the ${whole.count} of their list, each once. Every shard must get the same \`history\``;
}


/***/ })

};
