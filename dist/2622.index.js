export const id = 2622;
export const ids = [2622];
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

/***/ 69524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runLegCommand: () => (/* binding */ runLegCommand)
});

// EXTERNAL MODULE: ./src/github/trust.ts
var trust = __webpack_require__(59073);
// EXTERNAL MODULE: ./src/leg/model/paths.ts
var paths = __webpack_require__(17918);
// EXTERNAL MODULE: ./src/leg/model/resolve.ts + 5 modules
var resolve = __webpack_require__(12645);
// EXTERNAL MODULE: ./src/leg/model/selection.ts
var selection = __webpack_require__(37908);
// EXTERNAL MODULE: ./src/leg/run/output-dir.ts + 1 modules
var output_dir = __webpack_require__(59716);
// EXTERNAL MODULE: ./src/leg/model/cuda-capabilities.ts
var cuda_capabilities = __webpack_require__(18578);
// EXTERNAL MODULE: ./src/leg/release/packages.ts
var release_packages = __webpack_require__(38881);
// EXTERNAL MODULE: ./src/leg/run/hooks.ts
var hooks = __webpack_require__(33318);
// EXTERNAL MODULE: ./src/leg/run/load-driver.ts
var load_driver = __webpack_require__(55);
// EXTERNAL MODULE: ./src/leg/run/preflight.ts + 6 modules
var preflight = __webpack_require__(51559);
;// CONCATENATED MODULE: ./src/leg/run/preview.ts





/** Stands for the folder that each run makes anew. */
const SCRATCH = '/tmp/runtime-ci-job';
/** The steps that a leg would run, as far as they can be known without running any. */
async function previewLeg(leg, selection, { env }) {
    const driver = await (0,load_driver/* loadDriver */.L6)(leg);
    (0,preflight/* checkSettings */.E)(leg, selection);
    const capabilities = leg.target.cuda ? (0,cuda_capabilities/* distinct */.dM)((0,load_driver/* capabilitiesAsked */.Fw)(leg, driver)) : [];
    const setup = { leg, selection, scratch: SCRATCH, capabilities };
    const preview = driver.preview(setup);
    const steps = [
        ...(0,hooks/* hookSteps */.LD)(setup, 'before', preview.folder),
        ...preview.steps,
        ...(0,release_packages/* packagingSteps */.$)(setup, preview),
        ...(0,hooks/* hookSteps */.LD)(setup, 'after', preview.folder),
    ];
    return {
        capabilities,
        warnings: (0,load_driver/* warningsOf */.nZ)(leg, driver, env),
        steps,
    };
}

// EXTERNAL MODULE: ./src/leg/run/run-leg.ts + 40 modules
var run_leg = __webpack_require__(39140);
// EXTERNAL MODULE: ./src/os/machine.ts
var machine = __webpack_require__(16827);
// EXTERNAL MODULE: ./src/commands/framework/event.ts
var framework_event = __webpack_require__(78109);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/result/causes.ts
var result_causes = __webpack_require__(5205);
// EXTERNAL MODULE: ./src/result/wording.ts
var wording = __webpack_require__(46981);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/document/blocks.ts
var document_blocks = __webpack_require__(71311);
// EXTERNAL MODULE: ./src/result/coverage.ts
var coverage = __webpack_require__(29959);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/commands/leg/cause-sections.ts
var cause_sections = __webpack_require__(59315);
;// CONCATENATED MODULE: ./src/commands/leg/test-sections.ts





const MOST_IN_FULL = 20;
const MOST_ROWS = 500;
function leadingCauses(causes) {
    return (0,cause_sections/* causeSections */.Wg)(causes.slice(0, MOST_IN_FULL), { namesLegs: false });
}
function furtherCauses(causes) {
    const rest = causes.slice(MOST_IN_FULL);
    const rowOf = (cause) => [(0,cause_sections/* whomOf */.PQ)(cause), (0,cause_sections/* whatOf */.Em)(cause)];
    return titled((0,quantities/* count */.U9)(rest.length, 'more failure'), listing(['Test', 'Cause'], rest, rowOf));
}
function flakyTests(tests) {
    const flaky = tests.filter((test) => test.flaky);
    const rowOf = (test) => [
        [
            { code: (0,clip/* clip */.$Q)((0,wording/* distinctName */.IK)(test), cause_sections/* LONGEST_NAME */.B6) },
            test.cpu ? ` on ${test.cpu}` : '',
            test.muted ? ', muted by quarantine' : '',
        ],
        (0,cause_sections/* causeSpans */.JK)(test.cause),
    ];
    return titled('Flaky tests', listing(['Test', 'First failure'], flaky, rowOf));
}
/** Tests by CPU model, those that failed anywhere first. Those that simply passed everywhere are folded away. */
function cpuGrid(tests, cpus) {
    if (cpus.length < 2)
        return [];
    const rows = new Map();
    for (const test of [...tests.filter(({ status }) => status === 'failed'), ...tests]) {
        const row = rows.get((0,wording/* distinctName */.IK)(test)) ?? [];
        row[cpus.indexOf(test.cpu ?? '')] ??= test;
        rows.set((0,wording/* distinctName */.IK)(test), row);
    }
    const mark = (test) => test
        ? wording/* STATUS_MARKS */.ix[test.status] + (test.flaky ? ' flaky' : '') + (test.ranOn === 'host' ? ' host' : '')
        : '';
    const isPlain = ([, row]) => cpus.every((_, index) => mark(row[index]) === wording/* STATUS_MARKS */.ix.passed);
    const grid = (some) => listing(['Test', ...cpus], some, ([name, row]) => [
        { code: (0,clip/* clip */.$Q)(name, cause_sections/* LONGEST_NAME */.B6) },
        ...cpus.map((_, index) => mark(row[index])),
    ]);
    const plain = [...rows].filter(isPlain);
    return [
        ...titled('Tests by CPU', grid([...rows].filter((row) => !isPlain(row)))),
        ...(plain.length > 0
            ? [(0,document_blocks/* folded */.TM)(`${(0,quantities/* count */.U9)(plain.length, 'test')} passed on every model`, grid(plain))]
            : []),
    ];
}
function titled(title, blocks) {
    return blocks.length > 0 ? [(0,document_blocks/* heading */.R_)(title, 3), ...blocks] : [];
}
function listing(header, items, rowOf) {
    if (items.length === 0)
        return [];
    const omitted = items.length - MOST_ROWS;
    return [
        (0,document_blocks/* table */.tp)(header, items.slice(0, MOST_ROWS).map(rowOf)),
        ...(omitted > 0
            ? [(0,document_blocks/* paragraph */.FY)(`Left out here: ${(0,quantities/* count */.U9)(omitted, 'more row')}. All are in result.json.`)]
            : []),
    ];
}

;// CONCATENATED MODULE: ./src/commands/leg/summary.ts







/** Failures come first. The open-ended lists come last, so that only they are cut if the summary is too large. */
function summaryOf(result, outputDir) {
    const { status, leg, message, output, diagnostics, warnings, stages, artifacts, slowestActions = [], } = result;
    const [headline = '', ...details] = message.split('\n');
    const section = (title, shown, ...blocks) => shown ? [(0,document_blocks/* heading */.R_)(title, 3), ...blocks] : [];
    const places = diagnostics.map(({ file, line, message: text }) => file ? [{ code: `${file}:${line ?? 1}` }, ` ${text}`] : text);
    const causes = (0,result_causes/* causesOf */.cZ)(result);
    const times = stages.map(({ name, seconds }) => [name, (0,quantities/* duration */.p0)(seconds)]);
    const packages = artifacts.map((file) => [
        { code: file.path },
        (0,quantities/* byteSize */.mz)(file.bytes),
        file.url ? { code: file.url } : '',
    ]);
    return [
        (0,document_blocks/* heading */.R_)(`${wording/* STATUS_MARKS */.ix[status]} ${leg}: ${status}`),
        (0,document_blocks/* paragraph */.FY)(headline),
        ...(details.length > 0 ? [(0,document_blocks/* code */.aY)(details.join('\n'))] : []),
        ...section('Errors', diagnostics.length > 0, (0,document_blocks/* bullets */.e5)(places)),
        ...section('End of the output', Boolean(output), (0,document_blocks/* code */.aY)(output ?? '')),
        ...leadingCauses(causes),
        ...section('Warnings', warnings.length > 0, (0,document_blocks/* bullets */.e5)(warnings)),
        ...section('Reproduce', true, (0,document_blocks/* code */.aY)(result.reproduce, 'sh')),
        ...section('Packages', artifacts.length > 0, (0,document_blocks/* table */.tp)(['File', 'Size', 'Staged at'], packages)),
        ...section('Run', true, (0,document_blocks/* bullets */.e5)(factsOf(result, outputDir))),
        ...(stages.length > 0 ? [(0,document_blocks/* table */.tp)(['Stage', 'Time'], [...times, ['Total', (0,quantities/* duration */.p0)(result.seconds)]])] : []),
        ...section('Slowest actions', slowestActions.length > 0, (0,document_blocks/* table */.tp)(['Action', 'Time'], slowestActions.map(({ name, seconds }) => [name, (0,quantities/* duration */.p0)(seconds)]))),
        ...flakyTests(result.tests),
        ...furtherCauses(causes),
        ...cpuGrid(result.tests, result.hardware?.emulatedCpus ?? []),
    ];
}
function factsOf(result, outputDir) {
    const { hardware, cache, profiles, tests, shard, kept, buildFolder } = result;
    const cachedTests = tests.filter(({ cached }) => cached).length;
    const onHost = tests.filter(({ ranOn, status }) => ranOn === 'host' && status === 'passed');
    const onGpu = tests.filter(({ ranOn }) => ranOn === 'gpu').length;
    const facts = [
        hardware && describeHardware(hardware),
        onHost[0] &&
            `Tests that ran on the host alone, and say nothing of ${hardware?.board ? 'the board' : 'a CPU model'}: ${onHost.length}, such as ${(0,clip/* quoted */.TL)(onHost[0].name)}`,
        hardware?.board?.model && `Board: ${hardware.board.model}`,
        hardware?.board?.libraries?.length
            ? `Libraries that the board got from the runner: ${hardware.board.libraries.join(', ')}`
            : undefined,
        onGpu > 0 && `Tests that loaded the CUDA driver: ${onGpu}`,
        hardware?.cudaCapabilities.length
            ? `CUDA capabilities: ${hardware.cudaCapabilities.join(', ')}`
            : undefined,
        hardware?.image && ['Container: ', { code: hardware.image }],
        profiles.length > 0 && `Profiles: ${profiles.join(', ')}`,
        shard &&
            `Shard: ${shard.index} of ${shard.total}${shard.whole ? `, with ${shard.part.count} of ${(0,quantities/* count */.U9)(shard.whole.count, 'test')}` : ''}`,
        cache?.tree && `Build tree: ${cache.tree}${cache.reason ? `, because ${cache.reason}` : ''}`,
        cache && describeHitRate(cache),
        cachedTests > 0 && `Test results taken from the cache: ${cachedTests}`,
        result.coverage && `Coverage: ${(0,coverage/* describeShare */.rm)(result.coverage.run, result.coverage.compiled)}`,
        ['Result, JUnit and full log: ', { code: outputDir }],
        kept && `Kept there: ${(0,clip/* clip */.$Q)(kept.join(', '), 500)}`,
        buildFolder && ['Build folder: ', { code: buildFolder }],
    ];
    return facts.filter((fact) => Boolean(fact));
}
function describeHardware(hardware) {
    const { arch, execution, host, board } = hardware;
    if (execution === 'none')
        return `Target: ${arch}, from a host of ${host.arch}`;
    if (execution === 'emulated')
        return `Tests: ${arch}, emulated by qemu on ${host.arch}, as ${(0,wording/* describeProcessors */.vF)(hardware)}`;
    const features = arch === 'aarch64' ? `, with ${(board ?? host).features.join(' ')}` : '';
    return `Tests: ${arch}, native on ${(0,wording/* describeProcessors */.vF)(hardware)}${features}`;
}
function describeHitRate({ hits, misses = 0 }) {
    if (hits === undefined)
        return undefined;
    const total = hits + misses;
    return `Cache hit rate: ${total > 0 ? `${Math.floor((100 * hits) / total)}% (${hits} of ${total})` : 'nothing needed compiling'}`;
}

;// CONCATENATED MODULE: ./src/commands/leg/outcome.ts






/** GitHub shows ten errors for a step, and the verdict is one of them. */
const MOST_ANNOTATIONS = 9;
function outcomeOf(result, resultFile, { cwd }) {
    const { status, message, counts } = result;
    const folder = external_node_path_default().dirname(resultFile);
    const exitCodes = { failed: 1, error: 2 };
    return {
        failure: status === 'failed' || status === 'error' ? { exitCode: exitCodes[status], message } : undefined,
        outputs: {
            status,
            'tests-passed': String(counts.passed),
            'tests-failed': String(counts.failed),
            'tests-skipped': String(counts.skipped),
            'result-file': resultFile,
            artifacts: result.artifacts.map((artifact) => external_node_path_default().resolve(folder, artifact.path)).join('\n'),
        },
        report: summaryOf(result, (0,files/* isInside */.FK)(folder, cwd) ? external_node_path_default().relative(cwd, folder) || '.' : folder),
        annotations: annotationsOf(result),
    };
}
function annotationsOf(result) {
    const { diagnostics, tests, warnings } = result;
    const some = (items) => items.slice(0, MOST_ANNOTATIONS);
    const errors = [...diagnostics, ...some((0,result_causes/* causesOf */.cZ)(result)).map(annotationOf)];
    const cautions = [
        ...warnings,
        ...some(tests.filter(({ flaky }) => flaky)).map((test) => `${(0,wording/* testLabel */.xW)(test)} is flaky: it failed, then passed.`),
    ];
    return [
        ...some(errors).map((error) => ({ level: 'error', ...error })),
        ...some(cautions).map((message) => ({ level: 'warning', message })),
    ];
}
function annotationOf({ finding, example, tests, cases, cpus }) {
    const who = [...(cases.size > 0 ? cases : tests)].join(', ');
    const title = (0,clip/* clip */.$Q)(cpus.size > 0 ? `${who} on ${[...cpus].join(', ')}` : who, 200) || undefined;
    if (!finding)
        return { title, message: example?.cause ?? 'failed' };
    const { file, line, message, details } = finding;
    return { title, file, line, message: details ? `${message}\n\n${details}` : message };
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/leg/model/packaging.ts
var packaging = __webpack_require__(48229);
// EXTERNAL MODULE: ./src/leg/model/secrets.ts
var secrets = __webpack_require__(6279);
// EXTERNAL MODULE: ./src/storage/destination.ts
var destination = __webpack_require__(13961);
// EXTERNAL MODULE: ./src/leg/model/target.ts
var model_target = __webpack_require__(10449);
;// CONCATENATED MODULE: ./src/commands/leg/preview.ts






function previewReport(leg, { capabilities, warnings, steps }) {
    const { target, image, profiles } = leg;
    const onHost = target.emulation ? `emulated as ${target.emulation.cpus.join(', ')}` : 'native';
    const tests = target.board ? `on the board ${target.board}` : onHost;
    const facts = [
        `Platform: ${target.platform} (${target.arch}${target.crossTriple ? ', cross-compiled' : ''})`,
        `Tests: ${leg.runsTests ? tests : 'none'}`,
        target.platform === model_target/* HOST_PLATFORM */.J1 &&
            !target.cuda &&
            "If the leg's own toolchain makes code for another architecture, the real run finds that out and emulates it.",
        profiles.length > 0 && `Profiles: ${profiles.join(', ')}`,
        image && `Container: ${image}`,
        target.cuda && capabilities.length === 0 && 'CUDA capabilities: those of the GPUs present when it runs',
        leg.sharing.cache &&
            `Shared cache: ${leg.sharing.cache.url}, ${leg.sharing.pushes ? 'read and written' : 'read only'}`,
        (0,packaging/* makesPackages */.j9)(leg.settings) &&
            `Packages, checked and put in ${leg.outputDir}: ${leg.settings.package?.join(', ') ?? ''}`,
        leg.settings.keep && `Kept in ${leg.outputDir}: ${leg.settings.keep.join(', ')}`,
        leg.stageTo && `Staged to: ${(0,destination/* describeDestination */.a)(leg.stageTo)}`,
        target.unmetRequirement && `It would stop here: ${target.unmetRequirement}`,
        ...warnings.map((warning) => `Warning: ${warning}`),
    ];
    const exports = assignments(leg.env).map((assignment) => `export ${assignment}`);
    const hide = (0,secrets/* hiding */.Q0)(leg.secrets);
    return [
        (0,document_blocks/* heading */.R_)(`Dry run of ${leg.name}`),
        (0,document_blocks/* bullets */.e5)(facts.filter((fact) => Boolean(fact))),
        (0,document_blocks/* code */.aY)(hide([exports.join('\n'), ...steps.map(describeStep)].filter(Boolean).join('\n\n')), 'sh'),
        (0,document_blocks/* paragraph */.FY)('Nothing was run.'),
    ];
}
function assignments(env = {}) {
    return Object.entries(env).map(([name, value]) => `${name}=${(0,shlex/* quote */.hD)(value)}`);
}
function describeStep({ stage, title = stage, cwd, env, secretEnv = {}, command }) {
    const hidden = Object.keys(secretEnv).map((name) => `${name}=***`);
    return `# ${title}\ncd ${(0,shlex/* quote */.hD)(cwd)}\n${[...assignments(env), ...hidden, (0,shlex/* join */.fj)(command)].join(' \\\n  ')}`;
}

// EXTERNAL MODULE: ./src/commands/leg/request.ts + 1 modules
var leg_request = __webpack_require__(24278);
;// CONCATENATED MODULE: ./src/commands/leg/run.ts












/** What both actions and both commands call. Whatever goes wrong, a result is written. */
async function runLegCommand(options, context) {
    if (options['dry-run']) {
        const leg = await (0,resolve/* resolveLeg */.$)({ ...(0,leg_request/* requestOf */.f)(options, context), trust: (0,trust/* trustOf */.A)(await (0,framework_event/* readEvent */.j)(context.env)) }, context, (0,machine/* thisMachine */.g)());
        const preview = await previewLeg(leg, (0,selection/* selectionOf */.Wm)(leg.settings), context);
        return { outputs: { status: 'dry-run' }, report: previewReport(leg, preview) };
    }
    const { result, folder } = await resultOf(options, context);
    const numbered = { ...result, attempt: Number(context.env.GITHUB_RUN_ATTEMPT) || undefined };
    return outcomeOf(numbered, await (0,output_dir/* writeResult */.Zk)(numbered, folder), context);
}
async function resultOf(options, context) {
    const request = (0,leg_request/* requestOf */.f)(options, context);
    let leg;
    try {
        leg = await (0,resolve/* resolveLeg */.$)({ ...request, trust: (0,trust/* trustOf */.A)(await (0,framework_event/* readEvent */.j)(context.env)) }, context, (0,machine/* thisMachine */.g)());
    }
    catch (error) {
        const result = await (0,run_leg/* refusedLeg */.H)(request, error, context);
        const folder = (0,paths/* outputDirOf */.OB)(request.outputDir, result.leg, context);
        await (0,output_dir/* clearOutputDir */.MO)(folder);
        return { result, folder };
    }
    const result = await (0,run_leg/* runLeg */.u)(leg, (0,selection/* selectionOf */.Wm)(leg.settings), context, {
        onStart: (mark) => {
            context.saveState('job', mark);
        },
        leavesOnCancel: context.host === 'actions',
        keepsRedBuild: context.host === 'terminal',
    });
    return { result, folder: leg.outputDir };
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
/**
 * `env` without the action's inputs, state and the runner's command files, none of which a project's code needs.
 * @limit Legs: A step sees none of the action's inputs, nor `GITHUB_ENV`, `GITHUB_OUTPUT`, `GITHUB_PATH` or
 * `GITHUB_STEP_SUMMARY`, and its output cannot issue workflow commands.
 */
function withoutActionVariables(env) {
    const ours = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|ID_TOKEN)_|GITHUB_(OUTPUT|STATE|STEP_SUMMARY|ENV|PATH)$)/;
    return Object.fromEntries(Object.entries(env).filter(([name]) => !ours.test(name)));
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


/***/ })

};
