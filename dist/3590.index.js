export const id = 3590;
export const ids = [3590];
export const modules = {

/***/ 22765:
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

// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
;// CONCATENATED MODULE: ./src/commands/presubmit/idle-patterns.ts



/** These belong to a regular expression, or to several globs with no comma between them. */
const NO_GLOB = /[\s^$]|\\[.dw]|(?:^|\/)\.[*+](?!\w)|^[^(]*\|/;
/**
 * Says what is wrong with a check whose `files` would skip in every run what they were meant to match. `known` holds the
 * repository's files, whether or not the change touches them.
 */
function idlePatternFault({ files = [] }, known) {
    const isIdle = (patterns) => !known.some((0,config_patterns/* pathMatcher */.kZ)(patterns));
    const mistyped = (pattern) => isIdle([pattern.replace(/^!/, '')]) && (NO_GLOB.test(pattern) || namesWhatIsAbsent(pattern, known));
    const idle = files.length > 0 && isIdle(files) ? files : files.filter(mistyped);
    if (idle.length === 0)
        return undefined;
    return (`No tracked file matches ${idle.map((pattern) => (0,clip/* quoted */.TL)(pattern)).join(', ')} in its \`files\`. Write a list of ` +
        "globs from the repository's root, such as ['*.c', 'include/'], with no regular expression.");
}
/** A list may name a kind of file that the project has none of yet, and an exception may match nothing. */
function namesWhatIsAbsent(pattern, known) {
    if (pattern.startsWith('!'))
        return false;
    const folder = /^[^*?[{(]*\//.exec(pattern)?.[0];
    if (folder)
        return !known.some((0,config_patterns/* pathMatcher */.kZ)([folder]));
    const names = new Set(known.flatMap((file) => file.split('/')));
    return /^[\w-]+$/.test(pattern) && (0,suggest/* misspelt */.IM)(pattern, [...names]) !== undefined;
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
    const fault = idlePatternFault(check, selection.known);
    if (fault)
        return { ...result, status: 'error', output: fault };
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
// EXTERNAL MODULE: ./src/github/commit-reader.ts
var commit_reader = __webpack_require__(62592);
// EXTERNAL MODULE: ./src/github/merge.ts
var merge = __webpack_require__(41971);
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
        known: [...selection.files, ...(await (0,changed_files/* trackedFiles */.O)(git))],
        ...(options['whole-files'] && { diffs: [], flags: [...selection.flags, '--whole-files'] }),
        files: [...new Set(selection.files)].filter((file) => isPlainFile(git.folder, file)),
    };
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
    const announced = (0,github_trigger/* triggerOf */.i)(event, context.env);
    if (!announced)
        return everything(`Every tracked file is checked: a ${event.name} event names no change.`);
    const trigger = await (0,merge/* asCheckedOut */.W)(announced, new commit_reader/* CommitReader */.f(git.folder, options.token, context));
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
