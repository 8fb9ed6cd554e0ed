export const id = 5152;
export const ids = [5152,4015];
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

/***/ 91347:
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
// EXTERNAL MODULE: ./src/leg/release/packages.ts + 3 modules
var release_packages = __webpack_require__(72538);
// EXTERNAL MODULE: ./src/leg/run/assertions-tree.ts
var assertions_tree = __webpack_require__(1074);
// EXTERNAL MODULE: ./src/leg/run/hooks.ts
var hooks = __webpack_require__(33318);
// EXTERNAL MODULE: ./src/leg/run/load-driver.ts
var load_driver = __webpack_require__(55);
// EXTERNAL MODULE: ./src/leg/run/preflight.ts + 8 modules
var preflight = __webpack_require__(80270);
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
    const asserting = (0,assertions_tree/* needsAssertionsTree */.be)(leg, driver)
        ? driver.preview({ ...setup, leg: (0,assertions_tree/* withoutPackages */.mP)(leg) }).steps
        : [];
    const steps = [
        ...(0,hooks/* hookSteps */.LD)(setup, 'before', preview.folder),
        ...asserting,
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

// EXTERNAL MODULE: ./src/leg/run/run-leg.ts + 42 modules
var run_leg = __webpack_require__(71027);
// EXTERNAL MODULE: ./src/os/machine.ts
var machine = __webpack_require__(16827);
// EXTERNAL MODULE: ./src/commands/framework/event.ts
var framework_event = __webpack_require__(78109);
// EXTERNAL MODULE: ./src/commands/leg/invocation.ts
var invocation = __webpack_require__(51567);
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
        describeNeeds(file.needs),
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
        ...section('Packages', artifacts.length > 0, (0,document_blocks/* table */.tp)(['File', 'Size', 'Needs', 'Staged at'], packages)),
        ...section('Run', true, (0,document_blocks/* bullets */.e5)(factsOf(result, outputDir))),
        ...(stages.length > 0 ? [(0,document_blocks/* table */.tp)(['Stage', 'Time'], [...times, ['Total', (0,quantities/* duration */.p0)(result.seconds)]])] : []),
        ...section('Slowest actions', slowestActions.length > 0, (0,document_blocks/* table */.tp)(['Action', 'Time'], slowestActions.map(({ name, seconds }) => [name, (0,quantities/* duration */.p0)(seconds)]))),
        ...flakyTests(result.tests),
        ...furtherCauses(causes),
        ...cpuGrid(result.tests, result.hardware?.emulatedCpus ?? []),
    ];
}
function describeNeeds({ cpu, dispatchesUpTo, glibc } = {}) {
    const parts = [
        cpu,
        glibc && `glibc ${glibc}`,
        dispatchesUpTo && `asks the CPU, and has code for ${dispatchesUpTo}`,
    ];
    return parts.filter(Boolean).join('; ');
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
        leg.unstaged,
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
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/leg/model/revision.ts + 1 modules
var model_revision = __webpack_require__(93441);
// EXTERNAL MODULE: ./src/result/result.ts
var result = __webpack_require__(81628);
// EXTERNAL MODULE: ./src/text/read-text.ts
var read_text = __webpack_require__(7159);
// EXTERNAL MODULE: ./src/commands/plan/plan-format.ts
var plan_format = __webpack_require__(18169);
;// CONCATENATED MODULE: ./src/commands/leg/uncommitted.ts
// The files that make a leg's source something other than its commit.











/** A few names are enough to show what is meant. */
const MOST_FILES = 10;
/**
 * Call before the build, which may write files of its own. What a workflow's steps put beside the checkout is a part
 * of that workflow, so untracked files count only in a terminal.
 * @limit Matrix: The verdict knows a terminal's flags, edits and untracked files. It does not know its variables, such
 * as `CC`, nor the files that git ignores.
 */
async function uncommittedFiles(options, context) {
    const project = external_node_path_default().resolve(context.cwd, options.path);
    if (!(0,files/* isFolder */.lQ)(project))
        return [];
    const root = (0,paths/* repositoryAround */.WU)((0,paths/* absolutePath */.Hi)(project, context), undefined);
    const revision = new model_revision/* Revision */.A(root, context.env);
    try {
        const files = await revision.editedFiles();
        const untracked = (0,invocation/* isInWorkflow */.R)(context) ? [] : await revision.untrackedFiles();
        const isOurs = ownFileCheck(root, options, context);
        for (const name of untracked) {
            if (files.length >= MOST_FILES)
                break;
            if (!(await isOurs(external_node_path_default().join(root, name))))
                files.push(name);
        }
        return files.slice(0, MOST_FILES);
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        // A result that names no commit makes no claim. One that does must not pass for clean because git failed.
        return (await succeeds(revision.commit())) ? ['possibly any, as `git status` fails'] : [];
    }
}
/** Recognises what runtime-ci itself wrote: caches, legs' outputs, staged packages and saved plans. */
function ownFileCheck(root, options, context) {
    const cacheDir = options['cache-dir'] && (0,paths/* absolutePath */.Hi)(options['cache-dir'], context);
    const known = new Map();
    const isInOutput = async (folder) => {
        if (folder === root)
            return false;
        const answer = known.get(folder) ??
            ((await succeeds((0,result/* readResult */.Uv)(external_node_path_default().join(folder, result/* RESULT_FILE */.FX)))) ||
                (await isInOutput(external_node_path_default().dirname(folder))));
        known.set(folder, answer);
        return answer;
    };
    return async (file) => {
        if (cacheDir && (0,files/* isInside */.FK)(file, cacheDir))
            return true;
        if (external_node_path_default().basename(file) === coverage/* MERGED_COVERAGE_FILE */.Dw)
            return true;
        if (file.endsWith('.sha256') || (0,external_node_fs_.existsSync)(`${file}.sha256`))
            return true;
        return ((await isInOutput(external_node_path_default().dirname(file))) || succeeds((0,read_text/* readText */.y)(file, plan_format/* PLAN_FILE_BYTES */.ty).then(plan_format/* parsePlan */.vS)));
    };
}
async function succeeds(reading) {
    try {
        await reading;
        return true;
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return false;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/commands/leg/run.ts














/** What both actions and both commands call. Whatever goes wrong, a result is written. */
async function runLegCommand(options, context) {
    const uncommitted = await uncommittedFiles(options, context);
    const request = { ...(0,leg_request/* requestOf */.f)(options, context), uncommitted };
    if (options['dry-run']) {
        const leg = await legFor(request, context);
        const preview = await previewLeg(leg, (0,selection/* selectionOf */.Wm)(leg.settings), context);
        return { outputs: { status: 'dry-run' }, report: previewReport(leg, preview) };
    }
    const { result, folder, leg } = await run(request, context);
    const whole = {
        ...result,
        attempt: Number(context.env.GITHUB_RUN_ATTEMPT) || undefined,
        invocation: (0,invocation/* invocationOf */.Q)(options, leg, uncommitted, context),
    };
    return outcomeOf(whole, await (0,output_dir/* writeResult */.Zk)(whole, folder), context);
}
async function legFor(request, context) {
    return (0,resolve/* resolveLeg */.$)({ ...request, trust: (0,trust/* trustOf */.A)(await (0,framework_event/* readEvent */.j)(context.env)) }, context, (0,machine/* thisMachine */.g)());
}
/** A request that is refused has a result, but no leg. */
async function run(request, context) {
    let leg;
    try {
        leg = await legFor(request, context);
    }
    catch (error) {
        const result = await (0,run_leg/* refusedLeg */.H)(request, error, context);
        const folder = (0,paths/* outputDirOf */.OB)(request.outputDir, result.leg, context);
        await (0,output_dir/* clearOutputDir */.MO)(folder);
        return { result, folder };
    }
    if (leg.unstaged)
        context.log.info(leg.unstaged);
    const result = await (0,run_leg/* runLeg */.u)(leg, (0,selection/* selectionOf */.Wm)(leg.settings), context, {
        onStart: (mark) => {
            context.saveState('job', mark);
        },
        leavesOnCancel: context.host === 'actions',
        keepsRedBuild: context.host === 'terminal',
    });
    return { result, folder: leg.outputDir, leg };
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

/***/ 31302:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ jobSecrets)
/* harmony export */ });
/* harmony import */ var _os_credential_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31587);
/* harmony import */ var _os_secret_variables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24368);


/**
 * Every secret that the job is known to hold. `checkout` is the project's folder. With `guesses`, a job whose workflow
 * cannot be read is also taken to hold one in each variable that looks like a key.
 */
async function jobSecrets(io, checkout = io.cwd, { guesses } = { guesses: true }) {
    const { env, cwd } = io;
    const fromWorkflow = env.GITHUB_WORKFLOW_REF
        ? await (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9058)]).then(__webpack_require__.bind(__webpack_require__, 69058))).workflowSecrets(io, checkout, guesses)
        : [];
    const inFiles = await Promise.all([...(0,_os_credential_files_js__WEBPACK_IMPORTED_MODULE_0__/* .credentialFiles */ .xD)(env, [cwd, checkout]).keys()].map(_os_credential_files_js__WEBPACK_IMPORTED_MODULE_0__/* .secretsInFile */ .HI));
    return [...new Set([...(0,_os_secret_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .secretsIn */ .VY)(env), ...fromWorkflow, ...inFiles.flat()])];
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

/***/ 31587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HI: () => (/* binding */ secretsInFile),
/* harmony export */   cG: () => (/* binding */ MOST_CREDENTIAL_BYTES),
/* harmony export */   xD: () => (/* binding */ credentialFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_read_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7159);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76229);
/* harmony import */ var _secret_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30081);
/* harmony import */ var _secret_variables_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24368);
// The files in which a job keeps its credentials.






const MOST_CREDENTIAL_BYTES = 64 * 1024;
/**
 * The real paths of the files and folders that credential variables name, each with its variable. A relative name
 * may start from any of `folders`, and none of those counts as a credential itself.
 */
function credentialFiles(env, folders) {
    const files = new Map();
    for (const [name, value] of Object.entries(env)) {
        if (!value?.trim() || !(0,_secret_names_js__WEBPACK_IMPORTED_MODULE_4__/* .namesCredentials */ .l)(name))
            continue;
        const places = value
            .split((node_path__WEBPACK_IMPORTED_MODULE_1___default().delimiter))
            .flatMap((given) => folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(folder, given.trim())));
        for (const place of places.filter((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(each)).map((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(each)))
            if (!folders.some((folder) => (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(folder, place)))
                files.set(place, name);
    }
    return files;
}
/** The secrets in a credential file that holds one token, or JSON. A private key is known by its shape. */
async function secretsInFile(file) {
    if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(file)?.isFile())
        return [];
    const text = (await (0,_text_read_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .y)(file, MOST_CREDENTIAL_BYTES).catch(() => '')).trim();
    const isToken = /^[^\s{]+$/.test(text) && (0,_secret_variables_js__WEBPACK_IMPORTED_MODULE_5__/* .looksRandom */ .EZ)(text);
    return isToken ? [text] : (0,_secret_variables_js__WEBPACK_IMPORTED_MODULE_5__/* .secretsIn */ .VY)((0,_secret_variables_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldsOf */ .Pf)(text));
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

/***/ 30081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ namesCredentials),
/* harmony export */   o: () => (/* binding */ secrecyOf)
/* harmony export */ });
// What a variable's name says about its value.
const anyOf = (words) => `(${words.trim().split(/\s+/).join('|')})`;
const KINDS_OF_KEY = anyOf(`
  ACCESS ACCOUNT ACTIVATION ADMIN AES API APP AUTH CLIENT CRYPT DECRYPT(ION)? DEPLOY(MENT)? ENCRYPT(ION)? GPG HMAC
  LICEN[CS]E MASTER PGP PRIV(ATE)? PRODUCT RSA SECRET SERVICE SESSION SIGN(ING)? SSH SSL SUBSCRIPTION TLS UPLOAD`);
const SECRET_WORD = new RegExp(`_${anyOf(`
    TOKEN SECRETS? [A-Z]*PASSWORD [A-Z]*PASSWD PASSPHRASE PASSCODE CREDENTIALS? CREDS (AUTH|ACCESS|API)TOKEN
    (DB|PG|SSH|STORE|KEY)PASS CONNECTION_STRING ${KINDS_OF_KEY}_?KEY`)}\\d*_`);
/** These mean a secret only as the last word, as in `DB_PASS` but not in `PASS_RATE`. `PWD` alone is the shell's. */
const SECRET_ENDING = /(_(PASS|PAT|PW|PSW)|[A-Z\d]_PWD)(_?\d+|_B(ASE)?64|_PROD)?_$/;
const DOUBTFUL_WORD = /_(KEY|PAT|PASS|AUTH|AUTHORIZATION|BEARER|JWT|COOKIE|SALT|SAS|DSN|WEBHOOK|LICEN[CS]E)\d*_/;
/** A cache has a key, a compiler has a pass, and `PAT` also stands for a pattern. */
const OTHER_MEANING = new RegExp(`_${anyOf(`
    [A-Z]*CACHE RESTORE SORT PARTITION FOREIGN PROJECT ISSUE MATRIX BUILD ARTIFACT CONCURRENCY IDEMPOTENCY PUB(LIC)?
    HOST LLVM MLIR COMPILER OPT RENDER FIRST SECOND SINGLE MULTI EXPECT(ED)? MUST SHOULD FILE NAME GLOB SEARCH MATCH
    INCLUDE EXCLUDE SKIP`)}_(KEY|PASS|PAT)\\d*_|_PUB(LIC)?_$`);
/** Such a variable says where a secret is kept or what kind it is. */
const ABOUT_A_SECRET = new RegExp(`_${anyOf(`
    FILE PATH DIR URL URI ENDPOINT NAME TYPE KIND HELPER KEY_ID MODE POLICY FORMAT LENGTH STORE BACKEND PROVIDER METHOD
    ALGORITHM SCOPES? USER(NAME)? VAR(IABLE)? PREFIX SOCK`)}_$`);
/** Tools' own names for a file with a login. */
const LOGIN_FILE = /_(KUBECONFIG|NETRC|PGPASSFILE|NPM_CONFIG_USERCONFIG|DOCKER_CONFIG|GNUPGHOME|KEYFILE|KEYSTORE|KEYTAB|IDENTITY_FILE)_/;
function secrecyOf(name) {
    const words = wordsOf(name);
    // Whoever knows a webhook's address can post to it.
    if (words.endsWith('_WEBHOOK_URL_'))
        return 'maybe';
    return ABOUT_A_SECRET.test(words) ? 'none' : secrecyOfWords(words);
}
/** Whether a file that the variable names holds a credential. */
function namesCredentials(name) {
    const words = wordsOf(name);
    const subject = words.replace(/_(FILE|PATH|DIR)_$/, '_');
    if (LOGIN_FILE.test(words) || secrecyOfWords(subject) === 'secret')
        return true;
    return /_(KEY|AUTH)_$/.test(subject) && !OTHER_MEANING.test(subject);
}
function secrecyOfWords(words) {
    if (SECRET_WORD.test(words) && !/_PUB(LIC)?_$/.test(words))
        return 'secret';
    if (OTHER_MEANING.test(words))
        return 'none';
    if (SECRET_ENDING.test(words))
        return 'secret';
    return DOUBTFUL_WORD.test(words) ? 'maybe' : 'none';
}
/** The name in capitals, with `_` before and after each word. */
function wordsOf(name) {
    return `_${name.replace(/(?<=[a-z])(?=[A-Z])|\W/g, '_').toUpperCase()}_`;
}


/***/ }),

/***/ 24368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Au: () => (/* binding */ secretsInValue),
/* harmony export */   EZ: () => (/* binding */ looksRandom),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   VY: () => (/* binding */ secretsIn)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6763);
/* harmony import */ var _secret_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30081);




/**
 * Hiding a shorter value would riddle the log, and give the value away by doing so.
 * @limit Reports: A secret has {count} characters or more. A switch such as `true` is none, and nor is a number of
 * fewer than eight digits.
 */
const SHORTEST_SECRET = 4;
const SWITCH = /^(true|false|none|null|auto|(en|dis)abled?|always|never|required|optional|default|unset)$/i;
const URL_LOGIN = /:\/\/([^\s/:]*):([^\s/]+)@(?!sha256:)/g;
const URL_USER = /:\/\/([\w.~-]+):?@/g;
const BASE64 = /^[A-Za-z\d+/\r\n]{12,}={0,2}$/;
/** The values of variables whose names say that they are secret, and the passwords in any variable's URLs. */
function secretsIn(env) {
    const secrets = Object.entries(env).flatMap(([name, given = '']) => {
        const value = given.trim();
        const secrecy = (0,_secret_names_js__WEBPACK_IMPORTED_MODULE_3__/* .secrecyOf */ .o)(name);
        const isSecret = (secrecy === 'secret' || (secrecy === 'maybe' && looksRandom(value))) && !isPath(value);
        return [...(isSecret ? secretsInValue(value) : []), ...urlPasswords(value), ...urlTokens(value)];
    });
    return [...new Set(secrets)];
}
/** A secret value, if it can be hidden, and the parts of it that a program may print alone. */
function secretsInValue(given) {
    const value = given.trim();
    const isNumber = /^[+-]?[\d.]+$/.test(value) && value.length < _text_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .SHORTEST_INSIDE_WORDS */ .g;
    if (value.length < SHORTEST_SECRET || isNumber || SWITCH.test(value))
        return [];
    const credential = /^(?:Bearer|Basic|token) (\S{8,})$/i.exec(value)?.[1];
    return [
        value,
        ...(credential ? [credential] : []),
        ...secretsIn(fieldsOf(value)),
        ...decodedSecrets(value),
    ];
}
/** A file is usually kept as a secret in base64, and a program prints what is in it. */
function decodedSecrets(value) {
    if (!BASE64.test(value))
        return [];
    const bytes = Buffer.from(value, 'base64');
    const text = bytes.toString();
    return (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) && !/[^\P{Cc}\s]/u.test(text) ? secretsInValue(text) : [];
}
/** The text fields of a JSON object. Any other value has none. */
function fieldsOf(value) {
    if (!value.startsWith('{'))
        return {};
    try {
        const fields = Object.entries(JSON.parse(value));
        return Object.fromEntries(fields.filter((field) => typeof field[1] === 'string'));
    }
    catch {
        return {};
    }
}
/** Whether the value has a long run in which letters and digits take turns, as no word or version has. */
function looksRandom(value) {
    const runs = value.match(/[A-Za-z\d]{12,}|[\da-f]{8}-[\da-f-]{27}/g) ?? [];
    const turnsIn = (run) => run.match(/\d(?=[A-Za-z])|[A-Za-z](?=\d)|[a-z](?=[A-Z])/g)?.length ?? 0;
    return !isPath(value) && runs.some((run) => turnsIn(run) >= 4);
}
function isPath(value) {
    // One base64 key in 64 starts with a slash.
    const isKey = /^(?=.*[A-Z])[A-Za-z\d/]{32,}$/.test(value);
    return /^(~|\.{0,2})\/[\w./@ -]*$/.test(value) && !isKey;
}
/** A short password is often the name of its user or its database too, so it is hidden only beside the user's name. */
function urlPasswords(value) {
    return [...value.matchAll(URL_LOGIN)].flatMap(([, user = '', password = '']) => [password, (0,node_querystring__WEBPACK_IMPORTED_MODULE_1__.unescape)(password)].map((form) => {
        const standsAlone = form.length >= _text_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .SHORTEST_INSIDE_WORDS */ .g || (/[^a-z]/.test(form) && isHideable(form));
        return standsAlone ? form : `${user}:${form}`;
    }));
}
/** Git takes a token in the place of a user's name. */
function urlTokens(value) {
    return Array.from(value.matchAll(URL_USER), ([, user = '']) => user).filter(looksRandom);
}
function isHideable(value) {
    return secretsInValue(value).length > 0;
}


/***/ }),

/***/ 60808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ stream)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_6__);







const LONGEST_HELD_LINE = 16 * 1024;
const DRAIN_MS = 250;
/** Runs a program in its own session, passing on its output as it comes and holding none of it. */
async function stream(command, options) {
    const [program = '', ...args] = command;
    const { reader, writer } = openPipe(options.scratch);
    let held = '';
    reader.setEncoding('utf8').on('data', (chunk) => {
        const text = held + chunk;
        const end = text.length > LONGEST_HELD_LINE && !chunk.includes('\n') ? text.length : text.lastIndexOf('\n') + 1;
        held = text.slice(end);
        if (end > 0)
            options.onOutput(text.slice(0, end));
    });
    const closed = (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(reader, 'close');
    let child;
    try {
        child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, {
            cwd: options.cwd,
            env: options.env,
            stdio: ['ignore', writer, writer],
            detached: true,
        });
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.closeSync)(writer);
    }
    try {
        const [exitCode, signal] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'exit', { signal: options.signal }));
        return { exitCode, signal };
    }
    finally {
        // A server left in the background keeps the pipe open, and may go on writing to it.
        await Promise.race([closed, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_6__.setTimeout)(DRAIN_MS, undefined, { ref: false })]);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_6__.setImmediate)();
        reader.unref();
        child.unref();
        if (held)
            options.onOutput(`${held}\n`);
        held = '';
    }
}
/** One real pipe for both streams keeps their order. Node's own are sockets, on which `>/dev/stderr` fails. */
function openPipe(folder) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_5___default().join(folder, `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)()}.pipe`);
    (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('mkfifo', [file], { env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ''}` } });
    const fd = (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.openSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_3__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_3__.constants.O_NONBLOCK);
    const writer = (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.openSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_3__.constants.O_WRONLY);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.rmSync)(file);
    return { reader: new node_net__WEBPACK_IMPORTED_MODULE_4__.Socket({ fd, writable: false }), writer };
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
