export const id = 1122;
export const ids = [1122];
export const modules = {

/***/ 58309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ unlessPresent),
/* harmony export */   g: () => (/* binding */ writeDrafts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12600);




const OPEN_FLAGS = { new: 'wx', extended: 'a', replaced: 'w' };
function unlessPresent(file, text) {
    // A link that points nowhere is there too.
    return { file, text, state: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false }) ? 'kept' : 'new' };
}
async function writeDrafts(drafts) {
    for (const { file, text, state } of drafts) {
        if (state === 'kept')
            continue;
        try {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(file), { recursive: true });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(file, text, { flag: OPEN_FLAGS[state] });
        }
        catch (error) {
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`Cannot write ${file}: ${(0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}. Mend that, and run this again.`);
        }
    }
}


/***/ }),

/***/ 81122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/config/project-file.ts + 3 modules
var project_file = __webpack_require__(16909);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/commands/init/drafts.ts
var init_drafts = __webpack_require__(58309);
;// CONCATENATED MODULE: ./src/commands/init/linters.ts
/** The linters that the repository has a configuration for. GitHub's Ubuntu runners come with pipx. */
async function lintersOf(repository) {
    // pre-commit runs the other linters itself, at the versions that the project pinned.
    if (repository.has('.pre-commit-config.yaml')) {
        return [{ name: 'pre-commit', run: 'pre-commit run --files', setup: 'pipx install pre-commit' }];
    }
    const pyproject = await repository.code('pyproject.toml');
    const linters = [
        repository.has('.clang-format', '_clang-format') &&
            fromPipx('clang-format', '*.{c,cc,cpp,cxx,cu,h,hh,hpp,cuh}', '--dry-run --Werror'),
        (repository.has('ruff.toml', '.ruff.toml') || pyproject.includes('[tool.ruff')) &&
            fromPipx('ruff', '*.py', 'check --force-exclude --output-format concise'),
        (repository.has('pylintrc', '.pylintrc') || pyproject.includes('[tool.pylint')) &&
            fromPipx('pylint', '*.py', ''),
    ];
    return linters.filter((linter) => linter !== false);
}
function fromPipx(name, files, args) {
    return {
        name,
        files,
        run: `${name} ${args}`.trimEnd(),
        setup: `command -v ${name} || pipx install ${name}`,
    };
}

;// CONCATENATED MODULE: ./src/commands/init/locks.ts

/** The requirements.in of the outermost Python locks, from the repository's root. */
async function requirementsOf(repository) {
    // JAX keeps its locks in build, which a search leaves out as output.
    const find = async (name) => [
        ...(await repository.find(`**/${name}`)),
        ...(await repository.within('build').find(name)).map((file) => `build/${file}`),
    ].sort((left, right) => left.split('/').length - right.split('/').length);
    const [inputs, locks] = [await find('requirements.in'), await find('requirements_lock_3_*.txt')];
    const isLocked = (input) => locks.some((lock) => external_node_path_default().dirname(lock) === external_node_path_default().dirname(input));
    // TensorFlow keeps its locks at the top, and their input in a folder below, which their comments may name.
    const top = locks.filter((lock) => !lock.includes('/'));
    if (top.length === 0 || inputs[0] === 'requirements.in')
        return inputs.find(isLocked);
    const [text, loose] = [await repository.text(...top), inputs.filter((input) => !isLocked(input))];
    const isUpdater = (input) => external_node_path_default().basename(external_node_path_default().dirname(input)) === 'requirements_updater';
    return (loose.find((input) => text.includes(input)) ??
        loose.find(isUpdater) ??
        (loose.length === 1 ? loose[0] : undefined));
}

// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./src/text/read-text.ts
var read_text = __webpack_require__(7159);
;// CONCATENATED MODULE: ./src/commands/init/project-files.ts





const FILE_BYTES = 4 * 1024 * 1024;
const DEEPEST_FOLDER = 8;
/** Other people's code, and what builds leave behind. */
const NOT_THE_PROJECT = [
    '**/{third_party,third-party,thirdparty,3rdparty,extern,external,vendor,deps,subprojects,node_modules}',
    '**/{_deps,CMakeFiles}',
    '{build,build-*,out,bazel-*,runtime-ci-output}',
];
/** A project's folder, read only to make good guesses. */
class ProjectFiles {
    folder;
    constructor(folder) {
        this.folder = folder;
    }
    has(...names) {
        return names.some((name) => (0,external_node_fs_.existsSync)(external_node_path_default().join(this.folder, name)));
    }
    async find(pattern) {
        const limits = { deep: DEEPEST_FOLDER, ignore: NOT_THE_PROJECT, followSymbolicLinks: false };
        return (await (0,dist/* glob */.TI)(pattern, { cwd: this.folder, ...limits })).sort();
    }
    within(subfolder) {
        return new ProjectFiles(external_node_path_default().join(this.folder, subfolder));
    }
    /** The text of these files, less `#` comments. */
    async code(...names) {
        return (await this.text(...names)).replace(/^[ \t]*#.*/gm, '');
    }
    /** A file that cannot be read gives no hint, and is no error. */
    async text(...names) {
        const texts = [];
        for (const name of names) {
            try {
                texts.push(await (0,read_text/* readText */.y)(external_node_path_default().join(this.folder, name), FILE_BYTES));
            }
            catch (error) {
                if (!(error instanceof errors/* UserError */.yo))
                    throw error;
            }
        }
        return texts.join('\n');
    }
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/commands/init/workflows/syntax.ts
var syntax = __webpack_require__(12713);
;// CONCATENATED MODULE: ./src/commands/init/project-text.ts
// The runtime-ci.yml that `runtime-ci init` writes.


const DEBUG_COMMENT = '  # The other legs optimise, which can remove a fault such as a double free. This one does not.\n';
const RELEASE_COMMENT = '  # The other legs keep assertions on. This one finds code that breaks without them.\n';
function projectText(findings, { repository, ref }, { buildOnly = false } = {}) {
    const { build, source, submodules, lfs } = findings;
    const checkout = { ...(submodules && { submodules }), ...(lfs && { lfs }) };
    const sections = [
        `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}/schemas/runtime-ci.schema.json
# Every key: https://github.com/${repository}/blob/${ref}/docs/configuration.md
version: 1
`,
        section('defaults', { ...(source !== '.' && { source }), ...build.settings }),
        section('checkout', checkout),
        `matrix:\n${legsOf(findings, buildOnly).join('\n')}`,
    ];
    return sections.filter(Boolean).join('\n');
}
function section(key, value) {
    return Object.keys(value).length > 0 ? yamlOf({ [key]: value }) : '';
}
function yamlOf(value) {
    return (0,yaml_dist/* stringify */.As)(value, { lineWidth: 0, singleQuote: true });
}
function linesOf(settings = {}) {
    return Object.keys(settings).length > 0 ? yamlOf(settings).trimEnd().split('\n') : [];
}
/** The settings of both, where each is a mapping of sections such as `cmake`. */
function mergedSections(first = {}, second = {}) {
    const names = Object.keys({ ...first, ...second });
    return Object.fromEntries(names.map((name) => [name, Object.assign({}, first[name], second[name])]));
}
function firstLeg({ cuda }) {
    return cuda === 'required' ? 'gpu' : 'x86';
}
function legsOf({ build, paths }, buildOnly) {
    const { crossCompiles, cuda, tfci, gpuSettings, debugSettings, releaseSettings } = build;
    const leg = (name, platform, ...more) => {
        const layers = tfci?.[platform];
        const lines = [
            ...(layers ? [`tfci: ${layers}`] : []),
            `profiles: ${layers ? '' : `${platform},`}disk_cache${buildOnly ? ',build_only' : ''}`,
            ...more,
            ...(paths ? [`paths: ${(0,syntax/* flowList */.Lv)(paths)}`] : []),
        ];
        return `  - name: ${name}\n${lines.map((line) => `    ${line}\n`).join('')}`;
    };
    const gpuLeg = (name, settings = {}) => leg(name, 'linux_x86_cuda', 'runs-on: [self-hosted, linux, X64, gpu]', ...linesOf(settings));
    const gpu = gpuLeg('gpu', gpuSettings);
    const debug = (text) => (debugSettings ? [`${DEBUG_COMMENT}${text}`] : []);
    const release = (text) => (releaseSettings ? [`${RELEASE_COMMENT}${text}`] : []);
    if (cuda === 'required')
        return [
            gpu,
            ...debug(gpuLeg('gpu-debug', mergedSections(gpuSettings, debugSettings))),
            ...release(gpuLeg('gpu-release', mergedSections(gpuSettings, releaseSettings))),
        ];
    const arm = crossCompiles
        ? `  # Cross-compiled, and tested under qemu. For real hardware, use linux_arm64.\n${leg('arm64', 'elinux_aarch64')}`
        : `  # On GitHub's ARM64 runners. Set runs-on to use your own.\n${leg('arm64', 'linux_arm64', ...(tfci ? ['runs-on: ubuntu-24.04-arm'] : []))}`;
    const optionalGpu = `  # Off until the repository variable RUNTIME_CI_OPT_IN names it.\n${gpu}    opt-in: true\n`;
    return [
        leg('x86', 'linux_x86'),
        ...(tfci && !tfci.linux_arm64 ? [] : [arm]),
        ...debug(leg('x86-debug', 'linux_x86', ...linesOf(debugSettings))),
        ...release(leg('x86-release', 'linux_x86', ...linesOf(releaseSettings))),
        ...(cuda ? [optionalGpu] : []),
    ];
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/document/blocks.ts
var blocks = __webpack_require__(71311);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/commands/init/options.ts
var options = __webpack_require__(93403);
// EXTERNAL MODULE: ./src/commands/init/source.ts
var init_source = __webpack_require__(86480);
;// CONCATENATED MODULE: ./src/commands/init/report.ts







function initReport(initialised) {
    const { drafts, findings, options, isOutdated, cwd } = initialised;
    const nameOf = ({ file }) => external_node_path_default().relative(cwd, file);
    const stateOf = ({ state }) => state === 'kept'
        ? 'kept as it is'
        : `${options['dry-run'] ? 'would be ' : ''}${state === 'new' ? 'written' : 'given the checks'}`;
    const changed = drafts.filter(({ state }) => state !== 'kept');
    const shown = options['dry-run'] ? changed : [];
    return [
        ...shown.flatMap((draft) => [(0,blocks/* heading */.R_)(nameOf(draft), 3), (0,blocks/* code */.aY)(draft.text, 'yaml')]),
        (0,blocks/* heading */.R_)(findings ? `runtime-ci for a ${findings.build.name} project` : 'runtime-ci'),
        (0,blocks/* table */.tp)(['File', 'State'], drafts.map((draft) => [nameOf(draft), stateOf(draft)])),
        ...titled('Guesses to check', guesses(initialised)),
        ...(changed.length > 0
            ? titled('Next', nextSteps(initialised, changed.map(nameOf)))
            : [(0,blocks/* paragraph */.FY)('Nothing to write. To have a file written anew, delete it first.')]),
        ...(isOutdated ? [(0,blocks/* paragraph */.FY)('The workflow is out of date. Run: runtime-ci init --update')] : []),
        ...titled('Run init again with a flag for more', offers(initialised)),
    ];
}
function titled(title, items) {
    const present = items.filter((item) => typeof item === 'string');
    return present.length > 0 ? [(0,blocks/* heading */.R_)(title, 3), (0,blocks/* bullets */.e5)(present)] : [];
}
function guesses({ findings, checks, requirements, options }) {
    return [
        findings &&
            findings.source !== '.' &&
            `The root has no build file, so the legs build ${findings.source}. For another folder, run init on that one.`,
        ...(findings?.build.guesses ?? []),
        findings?.paths &&
            `Only changes to ${findings.paths.join(', ')} start the legs. Add to their paths whatever else the build or the tests read.`,
        findings?.submodules && 'The legs check out the submodules.',
        findings?.lfs && 'The legs check out the LFS files.',
        checks.length > 0 && `The presubmit runs ${checks.map(({ name }) => name).join(', ')}.`,
        options.requirements && `The locks are made from ${requirements ?? ''}.`,
    ];
}
function offers({ offers: parts, requirements }) {
    return parts.map((part) => {
        const found = part === 'requirements' ? ` They are made from ${requirements ?? ''}.` : '';
        return `--${part}: ${options/* options */.f[part].description}${found}`;
    });
}
function nextSteps({ findings, hasLegs, source, options }, added) {
    const folder = options.path === '.' ? [] : [options.path];
    const build = findings && (0,shlex/* join */.fj)(['runtime-ci', 'build', ...folder, '--leg', firstLeg(findings.build)]);
    const replace = `sed -i 's|${init_source/* PLACEHOLDER */.Kx.repository}|<owner>/runtime-ci|' ${(0,shlex/* join */.fj)([...added])}`;
    return [
        source.repository === init_source/* PLACEHOLDER */.Kx.repository
            ? `The workflows do not work yet: they say ${source.repository}, which is a placeholder. Name its owner: ${replace}`
            : `The workflows call ${source.repository}@${source.ref}. Check that this ref exists; --uses names another.`,
        !hasLegs && 'Your runtime-ci.yml has no legs yet. List some under "matrix".',
        ...(findings ? cautions(findings.build, options) : []),
        build && `Try a leg here: ${build}`,
        'Commit the files and push them. Then require the check "verdict" in the branch\'s rules.',
        findings?.build.cuda === 'required' &&
            `Create the label "${options.label}", which starts self-hosted legs for a fork's pull request.`,
        (options['cherry-picks'] || options.requirements) &&
            'Allow GitHub Actions to create pull requests, in Settings > Actions > General.',
        options.presubmit && 'The linters are a check of their own, so require "presubmit / lint" too.',
        options.culprit &&
            "To have each culprit's revert proposed, set watch.revert, and allow GitHub Actions to create pull requests.",
        options.releases &&
            'Set package to library or wheel on the legs to release, and push a tag such as v1.0.0.',
    ];
}
function cautions({ hasTests, settings, libraries, cuda }, options) {
    const remedy = settings.script
        ? 'give the command that runs them as defaults.script.test'
        : 'turn them on in the settings of the build';
    return [
        !hasTests &&
            !options['build-only'] &&
            `No tests were found, and a leg that runs none is red. In runtime-ci.yml, ${remedy}. ` +
                'If the project has none, add the profile build_only to each leg.',
        libraries.length > 0 &&
            `The build may need ${(0,clip/* clip */.$Q)(libraries.join(', '), 300)}. List their Debian packages under defaults.toolchain.packages.`,
        cuda === 'required' &&
            'The project needs CUDA, so its one leg waits for a self-hosted runner labelled gpu.',
    ];
}

// EXTERNAL MODULE: ./src/commands/init/repository.ts
var init_repository = __webpack_require__(37809);
// EXTERNAL MODULE: ./src/config/kinds.ts
var kinds = __webpack_require__(57325);
;// CONCATENATED MODULE: ./src/commands/init/findings.ts
// What `runtime-ci init` learns of a project.
/** A build system with no settings, libraries or CUDA. */
const PLAIN = { settings: {}, hasTests: true, crossCompiles: false, libraries: [] };

;// CONCATENATED MODULE: ./src/commands/init/bazel.ts
// Guesses which tests of a Bazel project to run, from the commands in its own CI and documents.

const PLACES = [
    '.github/workflows/*.{yml,yaml}',
    '{ci,.ci,.kokoro}/**/*.sh',
    '{README,CONTRIBUTING,BUILDING}.md',
    '{doc,docs}/*.{md,rst}',
];
const OTHER_HARDWARE = /cuda|gpu|tpu|rocm|oneapi|windows|macos|darwin|android|[at]san/i;
const EVERYTHING = /^(\/\/)?\.\.\.(:all)?$/;
async function bazel(files) {
    const rules = await files.code(...(await files.find('**/{BUILD,BUILD.bazel}')));
    const hasTests = /_test\s*\(/.test(rules);
    const usual = hasTests ? await usualTargets(files) : undefined;
    return {
        ...PLAIN,
        name: 'Bazel',
        hasTests,
        ...(usual && { settings: { bazel: { targets: usual.targets } } }),
        guesses: [
            usual
                ? `The tests are ${usual.targets.join(' ')}, as in ${usual.file}. No other target is built.`
                : 'Every target is built. To narrow that, set defaults.bazel.targets.',
        ],
    };
}
/** The targets that the project tests most often on a CPU, unless it ever tests everything. */
async function usualTargets(files) {
    const commands = [];
    for (const place of PLACES) {
        for (const file of (await files.find(place)).filter((name) => !OTHER_HARDWARE.test(name)))
            commands.push(...testedTargets(await files.code(file)).map((targets) => ({ file, targets })));
    }
    if (commands.some(({ targets }) => targets.some((target) => EVERYTHING.test(target))))
        return undefined;
    const uses = ({ targets }) => commands.filter((other) => other.targets.join() === targets.join()).length;
    return commands
        .filter(({ targets }) => targets.every((target) => hasPackage(files, target)))
        .toSorted((left, right) => uses(right) - uses(left))[0];
}
function testedTargets(text) {
    const lines = text.replace(/\\\r?\n/g, ' ').match(/\bbazel(?:isk)? +test +[^\n`;&|]*/g) ?? [];
    return lines
        .filter((line) => !OTHER_HARDWARE.test(line))
        .map((line) => line.split(/[\s'"]+/).filter((word) => /^(-?\/\/[\w./:+-]+|\.\.\.)$/.test(word)))
        .filter((targets) => targets.some((target) => !target.startsWith('-')));
}
/** Documents also show made-up targets. */
function hasPackage(files, target) {
    return files.has(target.replace(/^-?\/\/|:.*|\.\.\..*/g, '') || '.');
}

;// CONCATENATED MODULE: ./src/commands/init/cmake-commands.ts
// Reads the commands of a CMake file, well enough to guess from.
const TOKEN = /#\[(=*)\[[^]*?\]\1\]|#.*|"(?:[^"\\]|\\[^])*"|[()]|[^\s()"#]+/g;
function commandsIn(text) {
    const commands = [];
    const conditions = [];
    let [name, args, depth] = ['', [], 0];
    for (const [token] of text.matchAll(TOKEN)) {
        if (token.startsWith('#'))
            continue;
        if (token === '(')
            depth++;
        else if (depth === 0)
            [name, args] = [token.toLowerCase(), []];
        else if (token !== ')')
            args.push(token.replace(/^"|"$/g, ''));
        else if (--depth === 0) {
            if (['elseif', 'else', 'endif'].includes(name))
                conditions.pop();
            commands.push({ name, args, conditions: [...conditions] });
            if (['if', 'elseif', 'else'].includes(name))
                conditions.push(name === 'else' ? [] : args);
        }
    }
    return commands;
}

;// CONCATENATED MODULE: ./src/commands/init/cmake-options.ts
/** `BUILD_TESTING`, `FOO_BUILD_TESTS` and `ENABLE_FOO_TEST`, but not `FOO_SLOW_TESTS`. */
const TEST_OPTION = /^(?:\w+_)?(?:BUILD|ENABLE|WITH)_(?:\w+_)?(?:UNIT_?)?TEST(?:S|ING)?$|^[a-z0-9]+_(?:UNIT_?)?TESTS?$/i;
const SPECIAL_TESTS = /FUZZ|SLOW|LONG|LARGE|BENCH|PERF|CUDA|GPU|INSTALL|NETWORK|INTEGRATION|VALGRIND|MEMCHECK|COVERAGE|DISABLE|SKIP|WITHOUT|(^|_)NO_/i;
const CUDA_OPTION = /^(?:[a-z0-9]+_)?(?:(?:BUILD|ENABLE|USE|WITH)_)*CUDA$/i;
const TEST_FOLDER = /(^|\/)(unit[-_]?)?test(s|ing|suite)?\/?$/i;
const ON = /^(ON|TRUE|YES|Y|1)$/i;
const OFF = /^(OFF|FALSE|NO|N|0|)$/i;
const OTHER_SYSTEMS = ['WIN32', 'MSVC', 'MINGW', 'APPLE', 'XCODE', 'IOS', 'ANDROID', 'EMSCRIPTEN'];
/** The switches that the project declares, with their defaults. */
function switchesIn(commands) {
    const switches = new Map();
    for (const { name, args } of commands) {
        // Projects wrap `option` and `set` in macros of their own, such as `define_option`.
        const isCached = /(^|_)set$/.test(name) && args[2] === 'CACHE' && args[3] === 'BOOL';
        if (!/(^|_)option$/.test(name) && !isCached)
            continue;
        const [variable = '', value = ''] = [args[0], args[isCached ? 1 : 2]];
        // With FORCE, the project sets a dependency's option.
        if (!/^\w+$/.test(variable) || args.includes('FORCE'))
            continue;
        const state = ON.test(value) ? 'on' : OFF.test(value) ? 'off' : 'computed';
        switches.set(variable, (switches.get(variable) ?? state) === state ? state : 'computed');
    }
    return switches;
}
/** The variables that must be true for the tests' folder to be read. */
function testGuards(commands) {
    return commands
        .filter(({ name, args: [folder = ''] }) => name === 'enable_testing' || (name === 'add_subdirectory' && TEST_FOLDER.test(folder)))
        .flatMap(({ conditions }) => conditions)
        .flatMap((words) => words.filter((_, at) => words[at - 1] !== 'NOT'))
        .map((word) => word.replace(/^\$\{(\w+)\}$/, '$1'));
}
/** `top` holds the commands of the top CMakeLists.txt, and `all` those of the project's other files too. */
function testOptions(top, all) {
    const switches = switchesIn(all);
    const given = new Set(all.flatMap(({ name, args }) => (name === 'set' ? (args[0] ?? []) : [])));
    if (all.some(({ name, args }) => name === 'include' && args[0] === 'CTest'))
        given.add('BUILD_TESTING');
    const guards = testGuards(top).filter((name) => switches.has(name) ? /TEST/i.test(name) : TEST_OPTION.test(name) && !given.has(name));
    const named = [...switches.keys()].filter((name) => TEST_OPTION.test(name));
    const isPlain = (name) => !SPECIAL_TESTS.test(name);
    const chosen = guards.some(isPlain) ? guards : named;
    return [...new Set(chosen)].filter((name) => isPlain(name) && switches.get(name) !== 'on');
}
function cudaOption(commands) {
    const [name, state] = [...switchesIn(commands)].find(([each]) => CUDA_OPTION.test(each)) ?? [];
    return state === 'on' ? undefined : name;
}
/** Leaves out the commands that are for another system, or behind a switch that stays off. */
function reachable(commands, turnedOn) {
    const switches = switchesIn(commands);
    const isOff = (word) => OTHER_SYSTEMS.includes(word) || (switches.get(word) === 'off' && !turnedOn.includes(word));
    const isFalse = (words) => words.some((word, at) => isOff(word) && !words.slice(0, at).includes('NOT')) && !words.includes('OR');
    return commands.filter(({ conditions }) => !conditions.some(isFalse));
}

;// CONCATENATED MODULE: ./src/commands/init/cmake.ts
// Guesses what a CMake project needs, from the text of its files.


/** Packages that come with the compiler, or are programs that run on the host. */
const NO_LIBRARY = /^(Threads|OpenMP|CUDA\w*|Python\w*|Perl|Git|PkgConfig|Doxygen)$/i;
const DEBIAN_PACKAGES = new Map([
    ['benchmark', ['libbenchmark-dev']],
    ['blas', ['libopenblas-dev']],
    ['bzip2', ['libbz2-dev']],
    ['catch2', ['catch2']],
    ['cmocka', ['libcmocka-dev']],
    ['curl', ['libcurl4-openssl-dev']],
    ['doctest', ['doctest-dev']],
    ['eigen3', ['libeigen3-dev']],
    ['expat', ['libexpat1-dev']],
    ['fmt', ['libfmt-dev']],
    ['gflags', ['libgflags-dev']],
    ['gtest', ['libgtest-dev', 'libgmock-dev']],
    ['jpeg', ['libjpeg-dev']],
    ['lapack', ['liblapack-dev']],
    ['liblzma', ['liblzma-dev']],
    ['libxml2', ['libxml2-dev']],
    ['openssl', ['libssl-dev']],
    ['png', ['libpng-dev']],
    ['protobuf', ['libprotobuf-dev', 'protobuf-compiler']],
    ['sqlite3', ['libsqlite3-dev']],
    ['zlib', ['zlib1g-dev']],
    ['zstd', ['libzstd-dev']],
]);
async function cmake(files) {
    const top = commandsIn(await files.text('CMakeLists.txt'));
    const others = [];
    for (const name of await files.find('**/{CMakeLists.txt,*.cmake}')) {
        if (name !== 'CMakeLists.txt')
            others.push(commandsIn(await files.text(name)));
    }
    // A nested project is mostly a sample or a test that looks for the installed library itself.
    const own = [top, ...others.filter((file) => !file.some(({ name }) => name === 'project'))].flat();
    const options = testOptions(top, own);
    const libraries = requiredPackages(reachable(own, options)).filter((name) => !NO_LIBRARY.test(name));
    const packages = new Set(libraries.flatMap((name) => DEBIAN_PACKAGES.get(name.toLowerCase()) ?? []));
    const needsCuda = top.some(({ name, args }) => name === 'project' && args.slice(1).includes('CUDA'));
    const cuda = needsCuda ? 'required' : own.some(looksForCuda) ? 'optional' : undefined;
    const cudaSwitch = cuda && cudaOption(own);
    return {
        name: 'CMake',
        settings: {
            ...(options.length > 0 && { cmake: { args: options.map((name) => `-D${name}=ON`) } }),
            ...(packages.size > 0 && { toolchain: { packages: [...packages] } }),
        },
        hasTests: [top, ...others].flat().some(addsTests),
        crossCompiles: libraries.length === 0,
        cuda,
        libraries: libraries.filter((name) => !DEBIAN_PACKAGES.has(name.toLowerCase())),
        debugSettings: { cmake: { 'build-type': 'Debug' } },
        releaseSettings: { cmake: { 'build-type': 'Release' } },
        ...(cudaSwitch && { gpuSettings: { cmake: { args: [`-D${cudaSwitch}=ON`] } } }),
        guesses: [
            ...(options.length > 0 ? [`The tests need ${options.join(' and ')} turned on.`] : []),
            ...(cudaSwitch ? [`The gpu leg needs ${cudaSwitch} turned on.`] : []),
            ...(packages.size > 0 ? [`The build needs the packages ${[...packages].join(', ')}.`] : []),
        ],
    };
}
function requiredPackages(commands) {
    const names = commands
        .filter(({ name, args }) => /^(find_package|pkg_check_modules)$/.test(name) && args.includes('REQUIRED'))
        .map(({ args: [first = ''] }) => first);
    return [...new Set(names)].filter((name) => /^[\w-]+$/.test(name));
}
function looksForCuda({ name, args: [first = ''] }) {
    return /^(enable_language|check_language|find_package)$/.test(name) && /^CUDA/i.test(first);
}
function addsTests({ name, args }) {
    return (/^(add_test|enable_testing|\w+_discover_tests)$/.test(name) || (name === 'include' && args[0] === 'CTest'));
}

;// CONCATENATED MODULE: ./src/commands/init/make-tests.ts
// Finds the command that runs a Makefile's tests. A target that only compiles them would give a green check with no
// test, so a name alone is not enough.
const USUAL_TARGETS = ['check', 'test', 'tests'];
const TEST_TARGET = /^(run[-_]?)?((unit|self|u)[-_]?)?(tests?|checks?)([-_]?(all|suite|unit|run))?$/i;
const RULE = /^([^\s:=][^:=]*?)\s*::?(?![:=])([^;=]*)(?:;(.*))?$/;
/** Commands that make files or print, and so test nothing. */
const NO_TEST = /^(\$[({](CC|CXX|LD|AR|RANLIB|RM|MKDIR\w*|(LINK|COMPILE)\.\w+)[)}]|(cc|gcc|[cg]\+\+|clang(\+\+)?|ar|ranlib|cd|cp|mv|ln|rm|mkdir|chmod|touch|echo|printf|true|:)(\s|$))|\s-o\s/;
/** Undefined unless a rule plainly runs tests, or links a program that is named like them. */
function makeTestCommand(makefile) {
    const rules = rulesIn(makefile);
    const targets = [...new Set([...USUAL_TARGETS, ...rules.keys()])].filter((name) => TEST_TARGET.test(name));
    const running = targets.find((target) => runsTests(target, rules));
    if (running)
        return `make ${running}`;
    const program = targets.find((target) => linksItself(target, rules));
    return program && `make ${program}\n./${program}`;
}
function runsTests(target, rules) {
    const reached = new Set([target]);
    // A Set's iterator also visits what is added meanwhile.
    for (const name of reached) {
        const { prerequisites = [], commands = [] } = rules.get(name) ?? {};
        if (commands.some((command) => !NO_TEST.test(command)))
            return true;
        for (const other of prerequisites)
            if (/^[\w-]*(test|check|run)[\w-]*$/i.test(other))
                reached.add(other);
    }
    return false;
}
function linksItself(target, rules) {
    const output = new RegExp(`\\s-o\\s*(\\$@|${target})(\\s|$)`);
    return rules.get(target)?.commands.some((command) => output.test(command)) ?? false;
}
function rulesIn(makefile) {
    const rules = new Map();
    let current = [];
    const addRecipe = (line) => {
        const commands = line
            .replace(/"[^"]*"|'[^']*'/g, '""')
            .split(/&&|\|\||;/)
            .map((command) => command.replace(/^([\s@+-]|\$[({](Q|QUIET\w*)[)}])+/, '').trim())
            .filter(Boolean);
        for (const rule of current)
            rule.commands.push(...commands);
    };
    for (const line of makefile.replace(/\\\r?\n/g, ' ').split(/\r?\n/)) {
        if (line.startsWith('\t')) {
            addRecipe(line);
            continue;
        }
        const [, targets, prerequisites = '', recipe = ''] = RULE.exec(line.replace(/#.*/, '')) ?? [];
        if (!targets)
            continue;
        current = targets.split(/\s+/).map((name) => {
            const rule = rules.get(name) ?? { prerequisites: [], commands: [] };
            rule.prerequisites.push(...prerequisites.split(/\s+/).filter(Boolean));
            rules.set(name, rule);
            return rule;
        });
        addRecipe(recipe);
    }
    return rules;
}

;// CONCATENATED MODULE: ./src/commands/init/make.ts
// Guesses the commands of a project that is built with make, from the text of its files.


const HOST = '${RUNTIME_CI_TRIPLE:+--host="$RUNTIME_CI_TRIPLE"}';
const MAKE = 'make -j"$(nproc)"';
const MODULE = /\bPKG_CHECK_MODULES\(\s*\[?\w+\]?\s*,\s*\[?\s*([\w.+-]+)/g;
async function make(files) {
    if (files.has('configure.ac') && files.has('Makefile.am'))
        return automake(files);
    const rules = await files.code('GNUmakefile', 'makefile', 'Makefile', 'Makefile.in');
    const test = makeTestCommand(rules);
    // A configure script that was written by hand may refuse --host.
    const configure = files.has('configure.ac')
        ? [`./configure ${HOST}`]
        : files.has('configure')
            ? ['./configure']
            : [];
    const { commands, settings } = await bootstrap(files);
    const script = { build: [...commands, ...configure, MAKE], ...(test && { test }) };
    return { ...PLAIN, name: 'make', settings: { ...settings, script }, hasTests: test !== undefined };
}
/** It builds outside the source, so that no leg finds the programs of another. */
async function automake(files) {
    const configuration = await files.code('configure.ac');
    const rules = await files.code(...(await files.find('**/{*.am,*.mk,Makemodule*}')));
    const hasList = /^\s*TESTS\s*\+?=/m.test(rules);
    const hasTests = hasList || /^check(-local)?\s*:|\bdejagnu\b/m.test(rules);
    const isSerial = /\bserial-tests\b/.test(configuration + rules);
    const libraries = [...new Set(Array.from(configuration.matchAll(MODULE), ([, name = '']) => name))];
    const { commands, settings } = await bootstrap(files);
    const script = {
        build: [
            ...commands,
            'source="$PWD"',
            'cd "$RUNTIME_CI_BUILD_DIR"',
            `"$source/configure" ${HOST}`,
            'make',
        ],
        ...(hasTests && { test: 'make -C "$RUNTIME_CI_BUILD_DIR" check' }),
        ...(hasList && !isSerial && { harness: 'automake' }),
    };
    return {
        name: 'autotools',
        settings: { ...settings, script },
        hasTests,
        crossCompiles: libraries.length === 0,
        libraries,
        guesses: files.has('config.status')
            ? [
                'The legs build outside the source, which configure refuses once it has run there. Run make distclean.',
            ]
            : [],
    };
}
/** What makes `configure`, which a fresh checkout may lack although this folder has it. */
async function bootstrap(files) {
    const isIgnored = /^\/?configure\*?\s*$/m.test(await files.code('.gitignore'));
    if (!files.has('configure.ac') || (files.has('configure') && !isIgnored))
        return { commands: [], settings: {} };
    const usesPkgConfig = /\bPKG_(CHECK|PROG|INSTALLDIR)/.test(await files.code('configure.ac'));
    const packages = ['autoconf', 'automake', 'libtool', ...(usesPkgConfig ? ['pkg-config'] : [])];
    return { commands: ['autoreconf --install'], settings: { toolchain: { packages } } };
}

// EXTERNAL MODULE: ./src/text/meson-project.ts
var meson_project = __webpack_require__(20193);
;// CONCATENATED MODULE: ./src/commands/init/meson.ts
// Guesses what a Meson project needs, from the text of its files.

const OPTION = /\boption\s*\(\s*'([\w-]+)'((?:'[^']*'|[^'()])*)\)/g;
/** `tests`, `build-tests` and `enable_unit_tests`, but not `slow-tests` or `installed_tests`. */
const meson_TEST_OPTION = /^((build|enable|with)[-_])?(unit[-_]?)?test(s|ing)?$/i;
const DEPENDENCY = /(?<![\w.])dependency\s*\(\s*'([^']+)'([^()]*)/g;
/** Dependencies that come with the compiler or the C library. */
const meson_NO_LIBRARY = /^(threads|openmp|dl|iconv|intl|atomic|cuda)$/;
async function meson(files) {
    const code = await files.code(...(await files.find('**/meson.build')));
    const args = argumentsForTests(await files.code('meson.options', 'meson_options.txt'));
    const required = [...code.matchAll(DEPENDENCY)]
        .filter(([, , rest = '']) => !/\b(required\s*:(?!\s*true)|fallback\s*:)/.test(rest))
        .map(([, name = '']) => name)
        .filter((name) => !meson_NO_LIBRARY.test(name) && !files.has(`subprojects/${name}.wrap`));
    const libraries = [...new Set(required)];
    const defaults = (0,meson_project/* mesonDefaultOptions */.U)(await files.text('meson.build'));
    // A leg keeps the project's own level, and so already builds as plain Meson does.
    const choosesLevel = defaults.has('buildtype') || defaults.has('optimization');
    // Meson's release keeps assertions unless it is told otherwise.
    const decidesAssertions = defaults.has('b_ndebug');
    const release = { 'build-type': 'release', ...(!decidesAssertions && { args: ['-Db_ndebug=true'] }) };
    return {
        name: 'Meson',
        settings: args.length > 0 ? { meson: { args } } : {},
        ...(!choosesLevel && { debugSettings: { meson: { 'build-type': 'debug' } } }),
        releaseSettings: { meson: release },
        hasTests: /\btest\s*\(/.test(code),
        crossCompiles: libraries.length === 0,
        libraries,
    };
}
function argumentsForTests(options) {
    return [...options.matchAll(OPTION)].flatMap(([, name = '', rest = '']) => {
        if (!meson_TEST_OPTION.test(name))
            return [];
        if (/\bvalue\s*:\s*'?false\b/.test(rest))
            return `-D${name}=true`;
        // A feature that is left to `auto` drops the tests in silence when a library is missing.
        return /\btype\s*:\s*'feature'/.test(rest) && !/'enabled'/.test(rest) ? `-D${name}=enabled` : [];
    });
}

// EXTERNAL MODULE: ./src/config/tfci/choose.ts
var choose = __webpack_require__(62340);
;// CONCATENATED MODULE: ./src/commands/init/tfci.ts
// Picks the layers of a project that has TensorFlow's ci/official/envs. They are listed, and never run.


const PLATFORMS = ['linux_x86', 'linux_arm64', 'linux_x86_cuda'];
async function tfciLayers(files) {
    const layers = files.within(choose/* TFCI_FOLDER */.g);
    if (!layers.has('linux_x86'))
        return undefined;
    const pythons = (await layers.find('py3[1-9][0-9]')).reverse();
    const python = pythons.find((name) => files.has(`requirements_lock_3_${name.slice(3)}.txt`)) ?? pythons[0];
    const platforms = PLATFORMS.filter((name) => layers.has(name));
    return {
        ...PLAIN,
        name: 'Bazel',
        cuda: layers.has('linux_x86_cuda') ? 'optional' : undefined,
        tfci: Object.fromEntries(platforms.map((name) => [name, python ? `${python},${name}` : name])),
        guesses: [
            `The layers in ${choose/* TFCI_FOLDER */.g} choose the tests and the image${python ? `, for ${python}` : ''}.`,
        ],
    };
}

;// CONCATENATED MODULE: ./src/commands/init/build-system.ts
// Guesses how a project is built and tested, from its files. Nothing of the project's is run.








const MAKE_MARKERS = ['configure', 'configure.ac', 'Makefile', 'makefile', 'GNUmakefile'];
const MARKERS = ['CMakeLists.txt', ...kinds/* BAZEL_MARKERS */.nW, 'meson.build', ...MAKE_MARKERS];
/** Folders whose build files serve something else than the project itself. */
const ASIDE = /(^|\/)(docs?|examples?|samples?|tests?|bench\w*|contrib|fuzz\w*)(\/|$)/i;
async function buildSystemOf(files) {
    const tfci = files.has(...kinds/* BAZEL_MARKERS */.nW) ? await tfciLayers(files) : undefined;
    if (tfci)
        return tfci;
    if (files.has('CMakeLists.txt'))
        return cmake(files);
    if (files.has(...kinds/* BAZEL_MARKERS */.nW))
        return bazel(files);
    return files.has('meson.build') ? meson(files) : make(files);
}
/** The root if it has a build file. Otherwise, of the outermost folders that do, the one with the most C and C++. */
async function sourceFolderOf(files) {
    if (files.has(...MARKERS))
        return '.';
    const found = await files.find(`{*,*/*,*/*/*}/{${MARKERS.join(',')}}`);
    // Other folders called build are left out as output, but this one holds a project's own files.
    if (files.has('build/cmake/CMakeLists.txt'))
        found.push('build/cmake/CMakeLists.txt');
    const folders = [...new Set(found.map((file) => external_node_path_default().dirname(file)))].filter((each) => !ASIDE.test(each));
    const sources = await files.find('**/*.{c,cc,cpp,cxx,cu}');
    const size = (folder) => sources.filter((file) => file.startsWith(`${folder}/`)).length;
    const [largest] = folders
        .filter((folder) => !folders.some((outer) => folder.startsWith(`${outer}/`)))
        .map((folder) => ({ folder, size: size(folder) }))
        .sort((left, right) => right.size - left.size);
    if (largest)
        return largest.folder;
    throw new errors/* UserError */.yo(`${files.folder} has no CMakeLists.txt, Bazel workspace, meson.build, configure script or Makefile. Run this ` +
        "in the project's root, or write a runtime-ci.yml with its commands under defaults.script, and run it again.");
}

;// CONCATENATED MODULE: ./src/commands/init/watched-paths.ts
// The `paths` of a project that is one folder of its repository. A leg that is skipped wrongly is a false green, so
// in doubt there are none.

const BUILD_FILES = '**/{CMakeLists.txt,*.cmake,meson.build,Makefile,Makefile.*,makefile,GNUmakefile,*.mk,configure.ac,MODULE.bazel,WORKSPACE*}';
const PLAIN_PATH = /^[\p{L}\p{N}_./ -]+$/u;
/** The folder, the submodules, and whatever its build files reach for outside it. */
async function watchedPaths(repository, folder) {
    const project = repository.within(folder);
    if (folder === '.' || (await project.find('**/*.{c,cc,cpp,cxx,cu}')).length === 0)
        return undefined;
    const modules = (await repository.code('.gitmodules')).matchAll(/^\s*path\s*=\s*(.*\S)/gm);
    const places = Array.from(modules, ([, place = '']) => place);
    for (const file of await project.find(BUILD_FILES)) {
        for (const { variable, upward } of upwardPaths(await project.code(file))) {
            const starts = startsOf(variable, file).map((start) => external_node_path_default().join(folder, start, upward));
            places.push(...starts.filter((place) => !place.startsWith('..') && repository.has(place)));
        }
    }
    const holds = (outer, inner) => outer === '.' || inner.startsWith(`${outer}/`);
    if (places.some((place) => holds(place, folder)))
        return undefined;
    const all = [...new Set([folder, ...places.sort()])];
    const outermost = all.filter((place) => !all.some((outer) => holds(outer, place)));
    return outermost.every((place) => PLAIN_PATH.test(place))
        ? outermost.map((place) => `/${place}`)
        : undefined;
}
/** Each path that holds `..`, up to its first variable or wildcard, with the variable that it starts from. */
function upwardPaths(text) {
    const words = text.replace(/\$\((\w+)\)/g, '${$1}').split(/[\s"'()[\]<>=;:,]+/);
    return words.flatMap((word) => {
        const [, variable, rest = ''] = /^(?:-[IL])?(?:\$\{(\w+)\}\/)?(.*)/.exec(word) ?? [];
        const upward = rest.replace(/\/?[^/]*[$*].*|\/$/, '');
        return upward.split('/').includes('..') ? { variable, upward } : [];
    });
}
/** The folders, from the project's root, that a path in `file` may start from. */
function startsOf(variable, file) {
    const own = external_node_path_default().dirname(file);
    if (variable === undefined || /CURRENT_(SOURCE|LIST)_DIR|^srcdir$|^CURDIR$/.test(variable))
        return /\.(cmake|mk)$/.test(file) ? [own, '.'] : [own];
    return /SOURCE_DIR|srcdir/.test(variable) ? ['.'] : [];
}

// EXTERNAL MODULE: ./src/commands/init/workflows/files.ts + 1 modules
var files = __webpack_require__(30319);
// EXTERNAL MODULE: ./src/commands/init/workflows/installed.ts
var installed = __webpack_require__(28074);
;// CONCATENATED MODULE: ./src/commands/init/survey.ts





async function survey(project, repository) {
    const source = await sourceFolderOf(project);
    const code = project.within(source);
    const paths = await watchedPaths(repository, external_node_path_default().relative(repository.folder, code.folder) || '.');
    return {
        build: await buildSystemOf(code),
        source,
        paths: paths && [...paths, `/${installed/* WORKFLOWS */.v1}/${files/* MATRIX_FILE */.PM}`],
        submodules: /^\s*\[submodule/m.test(await repository.code('.gitmodules')),
        lfs: (await repository.code('.gitattributes')).includes('filter=lfs'),
    };
}

// EXTERNAL MODULE: ./src/commands/init/workflows/releases.ts
var releases = __webpack_require__(99472);
// EXTERNAL MODULE: ./src/commands/init/workflows/update.ts + 2 modules
var update = __webpack_require__(23671);
;// CONCATENATED MODULE: ./src/commands/init/run.ts


















async function init(options, context) {
    const { folder, root, defaultBranch } = await (0,init_repository/* locateProject */.m)(options.path, context);
    const repository = new ProjectFiles(root);
    const matrix = (await (0,installed/* installedWorkflows */.XD)(root)).find(({ name }) => name === files/* MATRIX_FILE */.PM);
    const source = options.uses ?? (0,installed/* sourceIn */.tR)(matrix?.text ?? '') ?? (await (0,init_source/* ownSource */.Cd)(context)) ?? init_source/* PLACEHOLDER */.Kx;
    const existing = (0,project_file/* findProjectFile */.f$)(folder);
    const kept = existing ? await (0,project_file/* readProject */.Wh)(existing, context.cwd) : undefined;
    const findings = kept ? undefined : await survey(new ProjectFiles(folder), repository);
    const linters = kept?.presubmit?.length ? [] : await lintersOf(repository);
    const requirements = await requirementsOf(repository);
    const obstacles = obstaclesTo(kept, linters, requirements);
    const parts = files/* PARTS */.dI.filter((part) => options[part]);
    const refusals = parts.flatMap((part) => obstacles[part] ?? []);
    if (refusals.length > 0)
        throw new errors/* UserError */.yo(refusals.join('\n'));
    const settings = { source, label: options.label, defaultBranch, path: external_node_path_default().relative(root, folder) || '.' };
    const workflows = (0,files/* workflowsFor */.ak)({ ...settings, parts, requirements });
    if (matrix && options.nightly && !repository.has(external_node_path_default().join(installed/* WORKFLOWS */.v1, files/* PART_FILES */.Wg.nightly)))
        workflows[files/* PART_FILES */.Wg.nightly] = (0,update/* nightlyFor */.J8)(matrix);
    if (matrix && options.releases && !repository.has(external_node_path_default().join(installed/* WORKFLOWS */.v1, files/* PART_FILES */.Wg.releases)))
        workflows[files/* PART_FILES */.Wg.releases] = (0,update/* releasesFor */.q5)(matrix, (0,releases/* drafterOf */.g)(source));
    const checks = options.presubmit ? linters : [];
    const newText = findings &&
        [
            projectText(findings, source, { buildOnly: options['build-only'] }),
            section('presubmit', checks),
        ].filter(Boolean);
    const drafts = [
        existing
            ? await withChecks(existing, checks)
            : (0,init_drafts/* unlessPresent */.G)(external_node_path_default().join(folder, 'runtime-ci.yml'), newText?.join('\n') ?? ''),
        ...Object.entries(workflows).map(([name, text]) => (0,init_drafts/* unlessPresent */.G)(external_node_path_default().join(root, installed/* WORKFLOWS */.v1, name), text)),
    ];
    if (!options['dry-run'])
        await (0,init_drafts/* writeDrafts */.g)(drafts);
    const isAbsent = (part) => !repository.has(external_node_path_default().join(installed/* WORKFLOWS */.v1, files/* PART_FILES */.Wg[part]));
    return {
        report: initReport({
            ...{ drafts, findings, checks, requirements, source, options, cwd: (0,external_node_fs_.realpathSync)(context.cwd) },
            hasLegs: !kept || Boolean(kept.matrix?.length),
            isOutdated: matrix !== undefined && (0,update/* updateWorkflow */.xY)(matrix).reasons.length > 0,
            offers: files/* PARTS */.dI.filter((part) => !options[part] && !obstacles[part] && isAbsent(part)),
        }),
    };
}
/** Why a part's workflow would have nothing to work on. */
function obstaclesTo(kept, linters, requirements) {
    return {
        ...(linters.length === 0 &&
            !kept?.presubmit?.length && {
            presubmit: '--presubmit found no configuration of pre-commit, clang-format, Ruff or Pylint. Run init without it, list your checks under "presubmit" in runtime-ci.yml, and then run this again.',
        }),
        ...(!requirements && {
            requirements: '--requirements found no requirements.in with requirements_lock_3_N.txt files. For other names, call requirements.yml as docs/requirements.md shows.',
        }),
    };
}
/** The user's own runtime-ci.yml, with any checks added to its end. */
async function withChecks(file, checks) {
    if (checks.length === 0)
        return { file, text: '', state: 'kept' };
    const [before, lines] = [await (0,promises_.readFile)(file, 'utf8'), section('presubmit', checks)];
    const added = `${before.endsWith('\n') ? '' : '\n'}\n${lines}`;
    const text = before.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added;
    try {
        (0,project_file/* parseProject */.XB)(before.replace(/^\uFEFF/, '') + text, file);
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        throw new errors/* UserError */.yo(`Cannot add to the end of ${file}. Put this in it, and run this again:\n${lines}`);
    }
    return { file, text, state: 'extended' };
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

/***/ 3166:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ PLATFORMS)
/* harmony export */ });
const PLATFORMS = [
    { name: 'linux_x86', arch: 'x86_64', cuda: false, cross: false },
    { name: 'linux_x86_cuda', arch: 'x86_64', cuda: true, cross: false },
    { name: 'linux_arm64', arch: 'aarch64', cuda: false, cross: false },
    { name: 'linux_arm64_cuda', arch: 'aarch64', cuda: true, cross: false },
    { name: 'linux_arm64_cross_compile', arch: 'aarch64', cuda: false, cross: true },
    { name: 'elinux_aarch64', arch: 'aarch64', cuda: false, cross: true },
    { name: 'elinux_armhf', arch: 'armhf', cuda: false, cross: true },
    { name: 'linux_riscv64', arch: 'riscv64', cuda: false, cross: true },
    { name: 'linux_ppc64le', arch: 'ppc64le', cuda: false, cross: true },
    { name: 'linux_s390x', arch: 's390x', cuda: false, cross: true },
    { name: 'linux_i686', arch: 'i686', cuda: false, cross: true },
];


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
  _F: () => (/* binding */ PROJECT_FILES),
  f$: () => (/* binding */ findProjectFile),
  XB: () => (/* binding */ parseProject),
  Wh: () => (/* binding */ readProject),
  BA: () => (/* binding */ readProjectText)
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
    files: (0,patterns/* patterns */.qp)('Globs for the files that it checks. A list that matches no tracked file is an error. Default: all.'),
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
    // YAML counts a lone CR as a line end. The library does not, so a comment would swallow the rest of the file.
    const document = (0,dist/* parseDocument */.Tp)(text.replace(/\r\n?/g, '\n'), {
        lineCounter,
        merge: true,
        prettyErrors: false,
    });
    const placeAt = (offset) => {
        const { line, col } = lineCounter.linePos(offset);
        return `${file}:${Math.max(line, 1)}:${Math.max(col, 1)}`;
    };
    const tooDeep = new errors/* UserError */.yo(`${file} nests more than ${DEEPEST_NESTING} levels deep.`);
    const [fault] = document.errors;
    if (fault?.code === 'RESOURCE_EXHAUSTION')
        throw tooDeep;
    if (fault?.code === 'MULTIPLE_DOCS')
        throw new errors/* UserError */.yo(`${placeAt(fault.pos[0])}: a second YAML document starts here. Remove the "---" line.`);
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
const PROJECT_FILES = ['runtime-ci.yml', 'runtime-ci.yaml'];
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
    const files = PROJECT_FILES.map((name) => external_node_path_default().join(folder, name)).filter((file) => (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false }));
    const dangling = files.find((file) => !(0,external_node_fs_.existsSync)(file));
    if (dangling) {
        throw new errors/* UserError */.yo(`${dangling} is a link to ${(0,external_node_fs_.readlinkSync)(dangling)}, which does not exist. Mend the link, or remove it.`);
    }
    if (files.length > 1 && new Set(files.map((file) => (0,external_node_fs_.realpathSync)(file))).size > 1)
        throw new errors/* UserError */.yo(`${folder} has both ${PROJECT_FILES.join(' and ')}. Keep one.`);
    return files[0];
}
/** Reads and checks a runtime-ci.yml. Messages name the file as seen from `cwd`. */
async function readProject(file, cwd) {
    return parseProject(await readProjectText(file), external_node_path_default().relative(cwd, file));
}
function readProjectText(file) {
    return (0,read_text/* readText */.y)(file, CONFIG_BYTES);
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

/***/ 62340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ TFCI_FOLDER),
/* harmony export */   m: () => (/* binding */ chooseLayers)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73750);



const TFCI_FOLDER = 'ci/official/envs';
/** A leg's layers come from its input, or else its settings, or else `TFCI` in the environment. */
function chooseLayers(input, settings, root, env) {
    const asked = input.length > 0 ? input : (settings.tfci ?? []);
    const inherited = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .splitNames */ .bZ)(env.TFCI ?? '');
    const ignoring = (reason) => [`TFCI in the environment is not used, as ${reason}.`];
    if (asked.length > 0) {
        const differs = inherited.length > 0 && inherited.join().toLowerCase() !== asked.join().toLowerCase();
        return { names: asked, warnings: differs ? ignoring('the leg has its own tfci') : [] };
    }
    const driver = settings.driver ?? ((settings.script?.build ?? settings.script?.test) ? 'script' : 'bazel');
    // The project's own scripts read these variables themselves.
    if (driver === 'script')
        return { names: [], warnings: [] };
    if (inherited.length === 0) {
        const idle = Object.keys(env).filter((name) => name.startsWith('TFCI_') && env[name]);
        const warning = `These TFCI variables are not honoured, as the leg has no tfci: ${idle.sort().join(', ')}.`;
        return { names: [], warnings: idle.length > 0 ? [warning] : [] };
    }
    if (driver !== 'bazel')
        return { names: [], warnings: ignoring(`the driver is ${driver}`) };
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, TFCI_FOLDER)))
        return { names: [], warnings: ignoring(`the project has no ${TFCI_FOLDER}`) };
    return { names: inherited, fromEnv: true, warnings: [] };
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

/***/ 20193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ mesonDefaultOptions)
/* harmony export */ });
// Reads the project() call that starts a meson.build.
const TOKEN = /#.*|'''[^]*?'''|'(?:\\.|[^'\\\n])*'|\w+|\S/g;
/** The `default_options` of a project, whether they are a list, one string or a dictionary. */
function mesonDefaultOptions(text) {
    const options = new Map();
    const tokens = defaultOptionTokens(text);
    tokens.forEach((token, at) => {
        if (!token.startsWith("'") || tokens[at - 1] === ':')
            return;
        if (tokens[at + 1] === ':') {
            options.set(unquoted(token), unquoted(tokens[at + 2] ?? ''));
            return;
        }
        const [name = '', ...value] = unquoted(token).split('=');
        options.set(name.trim(), value.join('=').trim());
    });
    return options;
}
function defaultOptionTokens(text) {
    const tokens = [];
    let depth = 0;
    let isInside = false;
    for (const [token] of text.matchAll(TOKEN)) {
        if (token.startsWith('#'))
            continue;
        if ('([{'.includes(token))
            depth++;
        if (')]}'.includes(token) && --depth === 0)
            break;
        if (isInside && depth === 1 && token === ',')
            break;
        if (isInside)
            tokens.push(token);
        isInside ||= depth === 1 && token === 'default_options';
    }
    // The first is the colon after the keyword.
    return tokens.slice(1);
}
function unquoted(token) {
    return token.replace(/^'+|'+$/g, '');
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
