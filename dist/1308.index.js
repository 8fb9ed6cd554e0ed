export const id = 1308;
export const ids = [1308];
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

/***/ 91308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPresubmit: () => (/* binding */ runPresubmit)
});

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/config/locate.ts
var locate = __webpack_require__(55562);
// EXTERNAL MODULE: ./src/document/blocks.ts
var blocks = __webpack_require__(71311);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/result/wording.ts
var wording = __webpack_require__(46981);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/config/patterns.ts
var config_patterns = __webpack_require__(31563);
// EXTERNAL MODULE: ./src/os/capture.ts
var capture = __webpack_require__(66588);
// EXTERNAL MODULE: ./src/os/environment.ts
var environment = __webpack_require__(10871);
// EXTERNAL MODULE: ./src/os/find-program.ts
var find_program = __webpack_require__(35470);
// EXTERNAL MODULE: ./src/os/marked-processes.ts
var marked_processes = __webpack_require__(37080);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/text/printable.ts
var printable = __webpack_require__(38572);
// EXTERNAL MODULE: ./src/text/split.ts
var split = __webpack_require__(78811);
;// CONCATENATED MODULE: ./src/commands/presubmit/command-line.ts



const QUOTED_OR_ESCAPED = /\\.|\$'(?:\\.|[^'\\])*'|'[^']*'|"(?:\\.|[^"\\])*"/gs;
/** In `--exclude=a|b` the bar is part of the value. */
const OPTION_WITH_VALUE = /(?<!\S)-[\w-]+=[^\s|;&`$]+(?:[|;][^\s|;&`$]+)*/g;
/** In `black>=24` the angle bracket is part of a version. */
const OPERATOR = /(?<!\S)\d?[<>]+|&&?|\|\|?|;|`|\$\(/;
const ADVICE = `Give each command a check of its own, or write: sh -c 'first && second "$@"' sh. ` +
    'Quote a character that is part of an argument, and end a line that continues with a backslash.';
/**
 * The linter and its arguments. Only this check is refused, so that the rest of the file stays usable.
 * @limit Presubmit: `run` is one command, in the repository's root. For two, write two checks or `sh -c 'first &&
 * second "$@"' sh`.
 */
function commandOf({ run }) {
    const fault = typeof run === 'string' ? faultInText(run) : run.find(isOperator);
    if (fault) {
        const what = fault === '\n' ? 'a second command line' : (0,clip/* quoted */.TL)(fault);
        throw new errors/* UserError */.yo(`Its \`run\` has ${what}, but is one command with no shell. ${ADVICE}`);
    }
    return typeof run === 'string' ? (0,split/* splitWords */.y)(run) : run;
}
function isOperator(word) {
    return OPERATOR.exec(word)?.[0] === word;
}
/** The first unquoted operator, or a line end that no option follows. */
function faultInText(text) {
    const bare = text
        .replace(/\\\r?\n/g, '')
        .replace(QUOTED_OR_ESCAPED, (part) => (/^['"]-/.test(part) ? '-' : '_'))
        .trim();
    const operator = OPERATOR.exec(bare.replace(OPTION_WITH_VALUE, '-'))?.[0];
    return operator ?? (/[\r\n][ \t]*[^\s-]/.test(bare) ? '\n' : undefined);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/git/diff.ts
var git_diff = __webpack_require__(63437);
;// CONCATENATED MODULE: ./src/commands/presubmit/lines.ts
// Narrows a formatter to the lines that changed. Whatever is in doubt is checked whole.





const MANY = 1000;
const FORMATTERS = [
    [/^clang-format\b/, { argument: ({ first, last }) => `--lines=${first}:${last}`, most: MANY }],
    [/^black(?![\w-])/, { argument: ({ first, last }) => `--line-ranges=${first}-${last}`, most: MANY }],
    [/^yapf3?(?![\w-])/, { argument: ({ first, last }) => `--lines=${first}-${last}`, most: MANY }],
    [/^ruff\S* format\b/, { argument: ({ first, last }) => `--range=${first}-${last + 1}`, most: 1 }],
];
const LAUNCHER = /^(?:pipx run|uvx|uv run|uv tool run|python[\d.]* -m) /;
/** A script such as `clang-format-diff.py` or `clang-format.sh` has arguments of its own. */
const SCRIPT = /^\S*(?:-[a-z]\S*|\.(?:sh|py))(?: |$)/;
/**
 * Undefined for a check that judges whole files.
 * @limit Presubmit: Changed lines need black 23.11 or Ruff 0.2.1. A formatter may widen a range to its statement, and
 * `pre-commit` decides for itself.
 */
function rangeOptionOf(check) {
    const { lines } = check;
    const [program = '', ...args] = commandOf(check);
    if (lines === 'all')
        return undefined;
    if (lines && lines !== 'changed') {
        const argument = ({ first, last }) => lines.replaceAll('{first}', String(first)).replaceAll('{last}', String(last));
        return { argument, most: 1 };
    }
    const command = [external_node_path_default().basename(program), ...args].join(' ').replace(LAUNCHER, '');
    const isScript = SCRIPT.test(command.replace(/^clang-format/, ''));
    const option = isScript ? undefined : FORMATTERS.find(([name]) => name.test(command))?.[1];
    if (option || !lines)
        return option;
    throw new errors/* UserError */.yo(`There is no known way to give ${program} a range of lines. ` +
        'Set `lines` to its option, such as "--lines={first}:{last}", or to "all".');
}
/**
 * The lines of a file that changed. Undefined where the patch is missing, or is not of the file as it is now.
 * @limit Presubmit: A file is checked whole when GitHub shows no patch for it, or the workspace is not the patch's
 * commit.
 */
function changedRanges(root, diff) {
    const isOnlyMoved = diff?.previous_filename !== undefined && diff.changes === 0;
    if (diff?.patch === undefined)
        return isOnlyMoved ? [] : undefined;
    const text = (0,external_node_fs_.readFileSync)(external_node_path_default().join(root, diff.filename), 'utf8').split('\n');
    const ranges = [];
    for (const [number, added] of (0,git_diff/* linesAddedBy */.pT)(diff.patch)) {
        // The workspace may hold a pull request's test merge, in which lines have moved.
        if (text[number - 1]?.trimEnd() !== added.trimEnd())
            return undefined;
        const previous = ranges.at(-1);
        if (previous?.last === number - 1)
            previous.last = number;
        else
            ranges.push({ first: number, last: number });
    }
    return ranges;
}

;// CONCATENATED MODULE: ./src/commands/presubmit/check.ts











/** The size of one command's file arguments: well under what any system allows. */
const BATCH_BYTES = 100_000;
const OUTPUT_LENGTH = 20_000;
/** GitHub shows no more annotations for one step. */
const MOST_ANNOTATIONS = 10;
/** Runs a check in the repository's `root`, on those of the selected files that it is for. */
async function runCheck(check, selection, root, context) {
    const files = selection.files.filter((0,config_patterns/* pathMatcher */.kZ)(check.files ?? ['**']));
    const result = { name: check.name, files: files.length, byLine: false, output: '', annotations: [] };
    // With no arguments, most linters read standard input or check everything.
    if (files.length === 0)
        return { ...result, status: 'skipped' };
    const mark = (0,marked_processes/* newMark */.e0)();
    const run = async (command) => {
        const [program = '', ...args] = (0,marked_processes/* withMark */.kN)(command, mark);
        const env = (0,environment/* withoutActionVariables */.g)(context.env);
        const { exitCode, stdout, stderr } = await (0,capture/* capture */.F)(program, args, {
            cwd: root,
            env,
            signal: context.signal,
        });
        context.log.output(stdout + stderr);
        return { ok: exitCode === 0, output: (0,printable/* printable */.g)(stdout + stderr) };
    };
    try {
        const linter = commandOf(check);
        if (check.setup && context.host === 'actions') {
            const setup = await run(['bash', '-eo', 'pipefail', '-c', check.setup]);
            if (!setup.ok)
                throw new errors/* UserError */.yo(`Its setup failed.\n${setup.output}`);
        }
        requireLinter(linter, root, context);
        const { calls, byLine } = callsFor(check, files, selection, root);
        result.byLine = byLine;
        if (calls.length === 0)
            return { ...result, status: 'skipped' };
        const runs = [];
        for (const args of calls)
            runs.push(await run([...linter, ...args]));
        if (runs.every(({ ok }) => ok))
            return { ...result, status: 'passed' };
        const output = runs.flatMap((each) => (each.ok ? [] : [each.output])).join('');
        const annotations = annotationsIn(output, files, root).map((place) => ({ ...place, title: check.name }));
        return { ...result, status: 'failed', output: (0,clip/* clip */.$Q)(output, OUTPUT_LENGTH), annotations };
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        return { ...result, status: 'error', output: (0,clip/* clip */.$Q)(error.message, OUTPUT_LENGTH) };
    }
    finally {
        // A linter's daemon has left the process group that a cancellation ends.
        if (context.signal.aborted)
            await (0,marked_processes/* endMarkedProcesses */.jk)(mark);
    }
}
function requireLinter([program = ''], root, { env }) {
    const folders = env.PATH?.split((external_node_path_default()).delimiter).map((folder) => external_node_path_default().resolve(root, folder));
    const name = program.includes('/') ? external_node_path_default().resolve(root, program) : program;
    if ((0,find_program/* findProgram */.K)(name, { PATH: folders?.join((external_node_path_default()).delimiter) }))
        return;
    throw new errors/* UserError */.yo(`Cannot run ${program}: it is not installed, not on PATH or not executable.`);
}
/** The arguments of each run of the linter. A range of lines goes with a single file. */
function callsFor(check, files, { diffs }, root) {
    const option = rangeOptionOf(check);
    const diffOf = new Map(diffs.map((diff) => [diff.filename, diff]));
    const whole = [];
    const calls = [];
    for (const file of files) {
        const ranges = option && changedRanges(root, diffOf.get(file));
        if (!ranges)
            whole.push(asArgument(file));
        while (option && ranges?.length)
            calls.push([...ranges.splice(0, option.most).map(option.argument), asArgument(file)]);
    }
    return { calls: [...calls, ...batchesOf(whole)], byLine: whole.length < files.length };
}
/** Keeps a file's name from being read as an option, or as `@file` of more options. */
function asArgument(file) {
    return /^[\w.]/.test(file) ? file : `./${file}`;
}
function batchesOf(files) {
    const batches = [];
    let room = 0;
    for (const file of files) {
        // Each argument also costs a terminator and a pointer.
        const size = Buffer.byteLength(file) + 9;
        if (size > room) {
            batches.push([]);
            room = BATCH_BYTES;
        }
        batches.at(-1)?.push(file);
        room -= size;
    }
    return batches;
}
/** Annotations from the `file:line:column: message` lines that compilers and most linters print. */
function annotationsIn(output, files, root) {
    const checked = new Set(files);
    const annotations = [];
    for (const [, given = '', line, column, message = ''] of output.matchAll(/^([^:\n]+):(\d+):(?:(\d+):)? (.+)$/gm)) {
        const file = external_node_path_default().relative(root, external_node_path_default().resolve(root, given));
        if (!checked.has(file))
            continue;
        annotations.push({
            level: 'error',
            message,
            file,
            line: Number(line),
            column: Number(column) || undefined,
        });
        if (annotations.length === MOST_ANNOTATIONS)
            break;
    }
    return annotations;
}

// EXTERNAL MODULE: ./src/git/changed-files.ts
var changed_files = __webpack_require__(93294);
// EXTERNAL MODULE: ./src/github/changes.ts
var github_changes = __webpack_require__(87382);
// EXTERNAL MODULE: ./src/commands/framework/event.ts
var framework_event = __webpack_require__(78109);
// EXTERNAL MODULE: ./src/github/trigger.ts
var github_trigger = __webpack_require__(87131);
;// CONCATENATED MODULE: ./src/commands/presubmit/files.ts









/** Where a clone's default branch may be found. */
const USUAL_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];
/**
 * `git` runs in the repository's root.
 * @limit Presubmit: Deleted files, links and submodules are left out, and a check with no file is skipped. When the
 * change cannot be measured, every tracked file is checked.
 */
async function selectFiles(options, git, context) {
    const selection = await files_select(options, git, context);
    return {
        ...selection,
        ...(options['whole-files'] && { diffs: [], flags: [...selection.flags, '--whole-files'] }),
        files: [...new Set(selection.files)].filter((file) => isPlainFile(git.folder, file)),
    };
}
/** A mistyped pattern would skip its files in every run. `selected` may hold files that are not yet tracked. */
async function warnOfIdlePatterns(checks, selected, git, log) {
    const known = [...selected, ...(await (0,changed_files/* trackedFiles */.O)(git))];
    const isIdle = (patterns) => !known.some((0,config_patterns/* pathMatcher */.kZ)(patterns));
    for (const { name, files = [] } of checks) {
        // A list may name a suffix that the project has no file of yet, so one pattern alone must also look mistyped.
        const idle = files.length > 0 && isIdle(files)
            ? files
            : files.filter((each) => /[\s^$|]/.test(each) && isIdle([each.replace(/^!/, '')]));
        if (idle.length === 0)
            continue;
        log.warn(`No tracked file matches ${idle.map((each) => (0,clip/* quoted */.TL)(each)).join(', ')} in the \`files\` of the check ${(0,clip/* quoted */.TL)(name)}. ` +
            "Write a list of globs, such as ['*.c', '*.h'], with no regular expression.");
    }
}
async function files_select(options, git, context) {
    const everything = async (scope) => ({
        files: await (0,changed_files/* trackedFiles */.O)(git),
        diffs: [],
        scope,
        flags: ['--all'],
    });
    if (options.all)
        return everything('Every tracked file is checked.');
    const event = options.base ? undefined : await (0,framework_event/* readEvent */.j)(context.env);
    if (!event) {
        const base = options.base ?? (await usualBase(git));
        const scope = `The files that changed since the merge base with ${base} are checked.`;
        const files = await (0,changed_files/* changedInWorkingTree */.xn)(git, base);
        return { files, diffs: await (0,changed_files/* diffOfWorkingTree */.aJ)(git, base), scope, flags: ['--base', base] };
    }
    const trigger = (0,github_trigger/* triggerOf */.i)(event, context.env);
    if (!trigger)
        return everything(`Every tracked file is checked: a ${event.name} event names no change.`);
    const changes = await (0,github_changes/* changesOf */.f)(trigger, { folder: git.folder, token: options.token }, context);
    if ('unknown' in changes)
        return everything(`Every tracked file is checked: ${changes.unknown}.`);
    return {
        files: changes.files,
        diffs: typeof changes.source === 'string'
            ? await (0,changed_files/* diffOfWorkingTree */.aJ)(git, changes.source)
            : (changes.source ?? []),
        scope: 'The changed files are checked.',
        flags: ['--base', trigger.base ?? ''],
    };
}
async function usualBase(git) {
    for (const name of USUAL_BASES) {
        if ((await git.attempt(['rev-parse', '--quiet', '--verify', name])).exitCode === 0)
            return name;
    }
    throw new errors/* UserError */.yo('Cannot tell which branch this work is for. Pass --base with its name, or --all.');
}
/** Leaves out deleted files, submodules, and links, which may point out of the checkout. */
function isPlainFile(root, file) {
    try {
        return (0,external_node_fs_.lstatSync)(external_node_path_default().join(root, file)).isFile();
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./src/commands/presubmit/run.ts








async function runPresubmit(options, context) {
    const { project, folder, file } = await (0,locate/* requireProject */.L)(options, context.cwd);
    if (!project.presubmit?.length)
        throw new errors/* UserError */.yo(`${file} has no checks. List some under "presubmit".`);
    const root = await new git_git.Git(folder, context.env, context.signal).run(['rev-parse', '--show-toplevel']);
    const git = new git_git.Git(root, context.env, context.signal);
    const selection = await selectFiles(options, git, context);
    await warnOfIdlePatterns(project.presubmit, selection.files, git, context.log);
    const results = [];
    for (const check of project.presubmit) {
        results.push(await context.log.group(check.name, () => runCheck(check, selection, root, context)));
    }
    context.signal.throwIfAborted();
    const red = results.filter(({ status }) => status === 'failed' || status === 'error');
    const status = red.length === 0 ? 'passed' : red.some((each) => each.status === 'error') ? 'error' : 'failed';
    const message = `Not passed: ${red.map(({ name }) => name).join(', ')}.`;
    return {
        outputs: { status },
        failure: status === 'passed' ? undefined : { exitCode: status === 'failed' ? 1 : 2, message },
        annotations: red.flatMap(({ annotations }) => annotations),
        report: [
            (0,blocks/* heading */.R_)(`${wording/* STATUS_MARKS */.ix[status]} Presubmit: ${status}`),
            (0,blocks/* paragraph */.FY)(selection.scope),
            (0,blocks/* table */.tp)(['Check', 'Status', 'Files'], results.map(rowOf)),
            ...red.flatMap(({ name, output }) => [(0,blocks/* heading */.R_)(name, 3), (0,blocks/* code */.aY)(output || 'It printed nothing.')]),
            ...(red.length > 0 ? reproduction(options, selection.flags) : []),
        ],
    };
}
function rowOf({ name, status, files, byLine }) {
    return [name, `${wording/* STATUS_MARKS */.ix[status]} ${status}`, byLine ? `${files} (changed lines)` : String(files)];
}
function reproduction({ path, config }, flags) {
    const place = [...(path === '.' ? [] : [path]), ...(config ? ['--config', config] : [])];
    return [(0,blocks/* heading */.R_)('Reproduce', 3), (0,blocks/* code */.aY)((0,shlex/* join */.fj)(['runtime-ci', 'presubmit', ...place, ...flags]), 'sh')];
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
        'repository first; a pull request that is older than the file must be rebased.');
}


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
  f$: () => (/* binding */ findProjectFile),
  XB: () => (/* binding */ parseProject),
  Wh: () => (/* binding */ readProject)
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
    files: (0,patterns/* patterns */.qp)('The files that it checks. Default: all.'),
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
    const document = (0,dist/* parseDocument */.Tp)(text, { lineCounter, merge: true, prettyErrors: false });
    const placeAt = (offset) => {
        const { line, col } = lineCounter.linePos(offset);
        return `${file}:${Math.max(line, 1)}:${Math.max(col, 1)}`;
    };
    const tooDeep = new errors/* UserError */.yo(`${file} nests more than ${DEEPEST_NESTING} levels deep.`);
    const [fault] = document.errors;
    if (fault?.code === 'RESOURCE_EXHAUSTION')
        throw tooDeep;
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
const FILE_NAMES = ['runtime-ci.yml', 'runtime-ci.yaml'];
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
    const files = FILE_NAMES.map((name) => external_node_path_default().join(folder, name)).filter((file) => (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false }));
    const dangling = files.find((file) => !(0,external_node_fs_.existsSync)(file));
    if (dangling) {
        throw new errors/* UserError */.yo(`${dangling} is a link to ${(0,external_node_fs_.readlinkSync)(dangling)}, which does not exist. Mend the link, or remove it.`);
    }
    if (files.length > 1 && new Set(files.map((file) => (0,external_node_fs_.realpathSync)(file))).size > 1)
        throw new errors/* UserError */.yo(`${folder} has both ${FILE_NAMES.join(' and ')}. Keep one.`);
    return files[0];
}
/** Reads and checks a runtime-ci.yml. Messages name the file as seen from `cwd`. */
async function readProject(file, cwd) {
    return parseProject(await (0,read_text/* readText */.y)(file, CONFIG_BYTES), external_node_path_default().relative(cwd, file));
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

/***/ 87382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ changesOf)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _git_changed_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93294);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10308);
/* harmony import */ var _os_find_program_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35470);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92741);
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
 */
async function branchTipIn(git, { pull, branch, base = '', sha }) {
    if (!pull || !branch)
        return undefined;
    const tip = `refs/remotes/origin/${branch}`;
    const holds = async (commit) => (await git.attempt(['merge-base', '--is-ancestor', commit, tip])).exitCode === 0;
    return (await holds(base)) && !(await holds(sha)) ? tip : undefined;
}
async function askGitHub(github, repository, trigger) {
    const { base = '', sha, pull, branch } = trigger;
    const { compareCommitsWithBasehead: compare } = github.rest.repos;
    const from = (start) => ({
        ...repository,
        basehead: `${start}...${sha}`,
        per_page: 1,
    });
    // The base is chosen as in `branchTipIn`.
    const fromTip = pull && branch ? await (0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessMissing */ .F2)(compare(from(branch))) : undefined;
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
    const isCurrent = (await github.rest.pulls.get(request)).data.head.sha === sha;
    return isCurrent && listed.length < MOST_PULL_REQUEST_FILES ? namesOf(listed) : unlisted;
}
function namesOf(files) {
    return {
        source: files,
        files: files.flatMap(({ filename, previous_filename: old }) => (old ? [old, filename] : [filename])),
    };
}


/***/ }),

/***/ 92741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ GitHub)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@octokit/request-error/dist-src/index.js
var dist_src = __webpack_require__(31015);
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 3 modules
var rest_dist_src = __webpack_require__(11267);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/product/version.ts
var version = __webpack_require__(26383);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/github/errors.ts + 1 modules
var github_errors = __webpack_require__(49953);
;// CONCATENATED MODULE: ./src/github/rate-limit.ts


/**
 * The most that one client waits for rate limits, all waits together.
 * @limit GitHub: A run waits out rate limits for {seconds} in all.
 */
const MOST_SECONDS_WAITED = 15 * 60;
class RateLimitError extends errors/* UserError */.yo {
}
function isRateLimit({ status, headers, reason }) {
    if (status !== 403)
        return status === 429;
    return 'retry-after' in headers || headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test(reason);
}
/** Works out the waits that GitHub asks for, and gives up once they add up to too much. */
class RateLimitWaits {
    waited = 0;
    gaveUp;
    /** GitHub may ban a client that keeps calling while it is limited. */
    throwIfGivenUp() {
        if (this.gaveUp)
            throw this.gaveUp;
    }
    /** `earlierWaits` counts those for the same call. */
    secondsFor(failure, earlierWaits) {
        const seconds = Math.max(askedFor(failure) ?? 60 * 2 ** earlierWaits, 2 ** earlierWaits);
        if (this.waited + seconds > MOST_SECONDS_WAITED) {
            this.gaveUp = new RateLimitError(`GitHub's rate limit holds for another ${(0,quantities/* duration */.p0)(seconds)}, and runtime-ci waits at most ` +
                `${MOST_SECONDS_WAITED / 60} minutes in all. Run this again later, or pass a token with a higher limit.`);
            throw this.gaveUp;
        }
        this.waited += seconds;
        return seconds;
    }
}
function askedFor({ headers }) {
    const retryAfter = Number(headers['retry-after']);
    if (Number.isFinite(retryAfter))
        return retryAfter;
    const reset = Number(headers['x-ratelimit-reset']);
    if (headers['x-ratelimit-remaining'] !== '0' || !Number.isFinite(reset))
        return undefined;
    // By GitHub's clock, since a self-hosted runner's may be off.
    const now = Date.parse(String(headers.date)) || Date.now();
    return Math.ceil(reset - now / 1000) + 1;
}

;// CONCATENATED MODULE: ./src/github/client.ts









/** The one version that both github.com and every supported Enterprise Server offer. */
const API_VERSION = '2022-11-28';
const USER_AGENT = `runtime-ci/${version/* version */.r}`;
const SECONDS_BEFORE_RETRIES = [1, 3, 9];
/** A write may land seconds after its failed answer, so it is looked for after each of these waits. */
const SECONDS_BEFORE_LOOKS = [1, 2, 4];
const SECONDS_PER_REQUEST = 60;
/** GitHub allows 80 creations a minute. After these, writes go a second apart. */
const UNSPACED_WRITES = 20;
/**
 * GitHub's API. Every call waits out rate limits and fails with a `GitHubError`. A read is retried after an
 * unclear failure. A write is not, since it may have landed: send it through `writeOnce` or `repeatable`.
 */
class GitHub {
    token;
    io;
    sleep;
    rest;
    paginate;
    request;
    /** A GraphQL call counts as a write, whatever the query. */
    graphql;
    waits = new RateLimitWaits();
    writes = 0;
    constructor(token, io, sleep = (seconds) => (0,promises_.setTimeout)(seconds * 1000, undefined, { signal: io.signal })) {
        this.token = token;
        this.io = io;
        this.sleep = sleep;
        if (!token) {
            throw new errors/* UserError */.yo('There is no token. Set the `token` input, or GITHUB_TOKEN in a terminal.');
        }
        const ignore = () => undefined;
        const warn = (message) => {
            io.log.warn(message);
        };
        const octokit = new rest_dist_src/* Octokit */.E({
            auth: token,
            baseUrl: apiUrl(io.env),
            userAgent: USER_AGENT,
            log: { debug: ignore, info: ignore, warn, error: ignore },
            request: { fetch: (url, init) => fetchWhole(url, init, io), log: { warn } },
        });
        octokit.hook.wrap('request', (send, options) => {
            options.headers['x-github-api-version'] = API_VERSION;
            return this.call(options.method, async () => unlessForbidden(await send(options), options.url));
        });
        ({ rest: this.rest, paginate: this.paginate, request: this.request, graphql: this.graphql } = octokit);
    }
    /** This client or, once the run is cancelled, one that lasts a few `seconds` more. */
    forCleanUp(seconds) {
        if (!this.io.signal.aborted)
            return this;
        return new GitHub(this.token, { ...this.io, signal: AbortSignal.timeout(seconds * 1000) });
    }
    /** Streams a file to an address that GitHub gave, which Octokit would hold in memory. It is a write like any other. */
    async upload(url, { file, bytes }) {
        const { postFile } = await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(8158)]).then(__webpack_require__.bind(__webpack_require__, 28158));
        const headers = {
            authorization: `token ${this.token ?? ''}`,
            'user-agent': USER_AGENT,
            'x-github-api-version': API_VERSION,
            'content-type': 'application/octet-stream',
            'content-length': String(bytes),
        };
        return this.call('POST', () => postFile(this.io, url, headers, file));
    }
    /** Sends a write that must not happen twice. After an unclear failure, `find` looks for it before any resend. */
    writeOnce(write, find) {
        return this.retry(write, find);
    }
    /** Sends a call that does no harm twice, such as setting a title. */
    repeatable(send) {
        return this.retry(send);
    }
    async retry(send, find) {
        for (let attempt = 0;; attempt++) {
            try {
                return await send();
            }
            catch (error) {
                if (!(error instanceof github_errors/* GitHubError */.y_ && error.unclear))
                    throw error;
                const pause = SECONDS_BEFORE_RETRIES[attempt];
                for (const seconds of find ? SECONDS_BEFORE_LOOKS : []) {
                    await this.sleep(seconds);
                    const found = await find?.();
                    if (found !== undefined)
                        return found;
                }
                if (pause === undefined)
                    throw error;
                if (!find)
                    await this.sleep(pause);
            }
        }
    }
    async call(method, send) {
        this.waits.throwIfGivenUp();
        if (method === 'GET' || method === 'HEAD')
            return this.retry(() => this.outwaitRateLimits(send));
        if (++this.writes > UNSPACED_WRITES)
            await this.sleep(1);
        return this.outwaitRateLimits(send);
    }
    async outwaitRateLimits(send) {
        for (let waits = 0;; waits++) {
            try {
                return await send();
            }
            catch (error) {
                this.io.signal.throwIfAborted();
                if (!(error instanceof dist_src/* RequestError */.G))
                    throw error;
                const failure = (0,github_errors/* failureOf */.g5)(error);
                if (!isRateLimit(failure))
                    throw new github_errors/* GitHubError */.y_(failure);
                const seconds = this.waits.secondsFor(failure, waits);
                this.io.log.info(`Waiting ${(0,quantities/* duration */.p0)(seconds)} for GitHub's rate limit.`);
                await this.sleep(seconds);
            }
        }
    }
}
/** GraphQL refuses with a 200, and says so in its body. */
function unlessForbidden(reply, path) {
    const { errors } = (path.endsWith('/graphql') ? (reply.data ?? {}) : {});
    const refusal = errors?.find(({ type }) => type === 'FORBIDDEN' || type === 'INSUFFICIENT_SCOPES');
    if (!refusal)
        return reply;
    throw new github_errors/* GitHubError */.y_({
        method: 'POST',
        url: reply.url,
        status: 403,
        reason: refusal.message,
        headers: {},
    });
}
function apiUrl(env) {
    const url = env.GITHUB_API_URL?.trim() || 'https://api.github.com';
    if (/^https?:\/\//.test(url) && URL.canParse(url))
        return url.replace(/\/$/, '');
    throw new errors/* UserError */.yo(`GITHUB_API_URL cannot be ${(0,clip/* quoted */.TL)(url)}. Write it as https://github.example/api/v3.`);
}
/** Fetches a reply with its whole body, because Octokit takes a body that breaks off for an empty success. */
async function fetchWhole(url, init, io) {
    const send = await fetchFor(io.env);
    const signal = AbortSignal.any([io.signal, AbortSignal.timeout(SECONDS_PER_REQUEST * 1000)]);
    const response = await send(url, { ...init, signal });
    await response.clone().arrayBuffer();
    return response;
}
/** Node's own fetch ignores the proxy variables. The toolkit's reads them as the runner does. */
async function fetchFor(env) {
    if (!(env.https_proxy || env.HTTPS_PROXY || env.http_proxy || env.HTTP_PROXY))
        return fetch;
    const { defaults } = await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(7176)]).then(__webpack_require__.bind(__webpack_require__, 47176));
    return defaults.request?.fetch;
}


/***/ }),

/***/ 49953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y_: () => (/* binding */ GitHubError),
  g5: () => (/* binding */ failureOf),
  vu: () => (/* binding */ isRefusal),
  F2: () => (/* binding */ unlessMissing)
});

// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/text/printable.ts
var printable = __webpack_require__(38572);
;// CONCATENATED MODULE: ./src/github/remedies.ts
/** By the answer's status and words. The first match counts. */
const REMEDIES = [
    [/^401 /, 'The token is wrong or has expired. Check the `token` input, or GITHUB_TOKEN in a terminal.'],
    [
        /^410 .*issues.*disabled/i,
        "Turn on Issues in the repository's Settings > General > Features. A fork starts with them off.",
    ],
    [/^4(00|10) .*version/i, 'This server does not offer the API version that we use. Update runtime-ci.'],
    [
        /^403 .*not permitted to create or approve pull requests/i,
        'Turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General, ' +
            "for the repository and its organization, or pass an App's or a personal token.",
    ],
    [/^403 .*archived/i, 'Unarchive the repository in Settings > General.'],
    [/^403 .*SAML/, 'Authorize the token for the organization, under "Configure SSO" in its settings.'],
    [
        /^403 .*IP allow list/i,
        "Add this machine's address to the IP allow list, in the organization's Settings > Authentication security.",
    ],
    [
        /^403 .*OAuth App access restrictions/i,
        "Approve the token's app in the organization's Settings > OAuth app policy.",
    ],
    [
        /^403 .*forbids access via/i,
        "Pass a token of the kind that the organization's Settings > Personal access tokens allow.",
    ],
    [/^403 .*suspended/i, "Unsuspend the token's App or account, or pass another token."],
    [/^403 .*is locked/i, 'Unlock the conversation.'],
    [/^4(03|22) .*permission to create labels/i, 'Create the label, or give the token `issues: write`.'],
    [
        /^4(03|22) .*interactions? .*(restricted|limited)/i,
        "Lift the limit in Settings > Moderation options > Interaction limits, or pass a collaborator's token.",
    ],
    [
        /^403 .*must have (admin|push|write)/i,
        "Give the token's user the Write role, in Settings > Collaborators.",
    ],
    [
        /^422 .*immutable release/i,
        'A published release is frozen by "Enable release immutability" in Settings > General. Release under a new tag.',
    ],
    [
        /^4(03|09|22) .*(rule violations|protected (branch|ref|tag))/i,
        "A protection rule covers it. Add the token's App or user to the rule's bypass list, in Settings > Rules.",
    ],
    [
        /^422 .*draft pull requests are not supported/i,
        "This repository's plan has no drafts. Turn `draft` off.",
    ],
    [/^422 .*milestone.*invalid/i, 'Set `milestone` to the number of one that exists.'],
    [/^451 /, 'GitHub has blocked the repository. Only its support can lift that.'],
    [/^5\d\d /, 'The fault is on its side: run this again later.'],
];
/** The permission that each part of a repository's API asks for. Any other part asks for `contents`. */
const SCOPES = [
    [/^\/pulls|\/pulls$/, 'pull-requests'],
    [/^\/(issues|labels|assignees|milestones)/, 'issues'],
    [/^\/actions/, 'actions'],
    [/^\/check-/, 'checks'],
    [/^\/collaborators|^$/, 'metadata'],
];
function remedyFor(failure) {
    const { status, reason } = failure;
    if (status === undefined)
        return 'Check the network, GITHUB_API_URL and https_proxy.';
    const known = REMEDIES.find(([pattern]) => pattern.test(`${status} ${reason}`))?.[1];
    if (known)
        return known;
    const needed = permissionFor(failure);
    if (status === 404)
        return `GitHub also says this of a private repository, or to a token that lacks ${needed}.`;
    if (status !== 403)
        return '';
    if (/not accessible by integration/i.test(reason)) {
        const readOnly = needed.includes('write')
            ? " A fork's or Dependabot's pull request may get no write access."
            : '';
        return `Add ${needed} under \`permissions\` in the workflow, or grant it to the App whose token this is.${readOnly}`;
    }
    return /not accessible by/i.test(reason) ? `Grant the token ${needed}.` : `The call needs ${needed}.`;
}
function permissionFor({ method, url, headers }) {
    // GitHub lists the sets of permissions that would do, as in `issues=write; pull_requests=write`.
    const [accepted] = String(headers['x-accepted-github-permissions'] ?? '').split(';');
    if (accepted)
        return `\`${accepted.replaceAll('_', '-').replaceAll('=', ': ').replace(/, ?/g, '` and `')}\``;
    // Only a classic token's answer lists scopes.
    if ('x-oauth-scopes' in headers)
        return 'the scope `repo`';
    const { pathname } = new URL(url);
    // Our only GraphQL calls change a pull request.
    const path = pathname.endsWith('/graphql') ? '/pulls' : pathname.replace(/^.*?\/repos\/[^/]+\/[^/]+/, '');
    const scope = SCOPES.find(([pattern]) => pattern.test(path))?.[1] ?? 'contents';
    return `\`${scope}: ${method === 'GET' ? 'read' : 'write'}\``;
}

;// CONCATENATED MODULE: ./src/github/errors.ts




/** A call that failed. Its message gives GitHub's reason and, where one is known, the setting to change. */
class GitHubError extends errors/* UserError */.yo {
    status;
    reason;
    /** GitHub may or may not have acted on the call. */
    unclear;
    constructor(failure) {
        const { method, status, reason } = failure;
        const { host, pathname } = new URL(failure.url);
        const what = status === undefined
            ? `No answer came from ${host} to ${method} ${pathname}`
            : `GitHub answered ${status} to ${method} ${pathname}`;
        super(`${what}: ${reason.replace(/\.$/, '')}. ${remedyFor(failure)}`.trimEnd());
        this.status = status;
        this.reason = reason;
        this.unclear = status === undefined || status >= 500;
    }
}
/** Rate limits are no refusal: they arrive as a `RateLimitError`, so that a caller does not shrug one off. */
function isRefusal(error, ...statuses) {
    return error instanceof GitHubError && error.status !== undefined && statuses.includes(error.status);
}
/** The data of a call, or undefined when GitHub answers 404 or one of `otherStatuses`. */
async function unlessMissing(call, ...otherStatuses) {
    try {
        return (await call).data;
    }
    catch (error) {
        if (isRefusal(error, 404, ...otherStatuses))
            return undefined;
        throw error;
    }
}
function failureOf({ request, response, message }) {
    return {
        method: request.method,
        url: request.url,
        status: response?.status,
        reason: (0,clip/* clip */.$Q)((0,printable/* oneLine */.T)(reasonIn(response?.data) || message).trim() || 'no reason was given', 500),
        headers: response?.headers ?? {},
    };
}
function reasonIn(data) {
    const { message, errors = [] } = (data ?? {});
    const details = [errors]
        .flat()
        .map((error) => typeof error === 'string' ? error : (error.message ?? `${error.field ?? ''} ${error.code ?? ''}`));
    return [message, details.join('; ')].filter(Boolean).join(': ');
}


/***/ }),

/***/ 87131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ triggerOf)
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
            return ofPullRequest(event);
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
function ofPullRequest(event) {
    const payload = read(pullPayload, event);
    const { number, head, base, labels } = payload.pull_request;
    const labelled = { label: payload.label?.name ?? '', by: payload.sender?.login ?? '' };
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
