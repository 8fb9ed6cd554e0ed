export const id = 1914;
export const ids = [1914];
export const modules = {

/***/ 66278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ assertingTest)
/* harmony export */ });
const TEST_SOURCES = ['test', 'check'].flatMap((word) => ['c', 'cc', 'cpp', 'cxx', 'cu'].map((ending) => `:(icase)*${word}*.${ending}`));
const OTHERS_CODE = [
    'third?party',
    '3rdparty',
    'extern',
    'vendor',
    'deps/',
    'googletest',
    'gtest',
    'catch',
    'unity',
].map((name) => `:(exclude,icase)*${name}*`);
const CALLS_ASSERT = '^([^/*"]*[^[:alnum:]_./*"])?assert *[(]';
const KEEPS_ASSERTS = '[-/]U *NDEBUG|undef +NDEBUG|REPLACE.*NDEBUG';
/**
 * A test's source under `git`'s folder that calls assert(), in a project that does nothing to keep such calls.
 * @limit CMake: Tests that rely on `assert` are looked for only in a git repository, among sources with `test` or
 * `check` in their paths. A project that undefines `NDEBUG` anywhere is taken to have seen to them.
 */
async function assertingTest(git) {
    const first = async (pattern, places) => {
        const args = ['grep', '--untracked', '-lzIE', '-e', pattern, '--', ...places, ...OTHERS_CODE];
        return (await git.attempt(args)).stdout.split('\0').find(Boolean);
    };
    const found = await first(CALLS_ASSERT, TEST_SOURCES);
    const places = ['*CMakeLists.txt', '*.cmake', ':(icase)*test*', ':(icase)*check*'];
    return found && !(await first(KEEPS_ASSERTS, places)) ? found : undefined;
}


/***/ }),

/***/ 71914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cmakeDriver: () => (/* binding */ cmakeDriver)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/text/digest.ts
var digest = __webpack_require__(20011);
// EXTERNAL MODULE: ./src/leg/model/failure.ts
var model_failure = __webpack_require__(19456);
// EXTERNAL MODULE: ./src/leg/model/packaging.ts
var packaging = __webpack_require__(48229);
// EXTERNAL MODULE: ./src/leg/model/revised-leg.ts
var revised_leg = __webpack_require__(99531);
// EXTERNAL MODULE: ./src/leg/model/setup.ts
var model_setup = __webpack_require__(93463);
// EXTERNAL MODULE: ./src/leg/model/sharing.ts
var sharing = __webpack_require__(99538);
// EXTERNAL MODULE: ./src/leg/testing/rounds.ts + 1 modules
var rounds = __webpack_require__(43135);
// EXTERNAL MODULE: ./src/leg/workspace/cache-store.ts
var cache_store = __webpack_require__(6592);
// EXTERNAL MODULE: ./src/leg/workspace/ccache.ts + 1 modules
var ccache = __webpack_require__(81691);
// EXTERNAL MODULE: ./src/leg/workspace/tools.ts
var workspace_tools = __webpack_require__(96349);
// EXTERNAL MODULE: ./src/git/asserting-tests.ts
var asserting_tests = __webpack_require__(66278);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/text/split.ts
var split = __webpack_require__(78811);
// EXTERNAL MODULE: ./src/leg/model/instrumentation.ts
var instrumentation = __webpack_require__(54268);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
;// CONCATENATED MODULE: ./src/leg/drivers/cmake/presets.ts
// Reads CMakePresets.json and CMakeUserPresets.json. CMake applies a configure preset itself, but CTest applies a
// test preset only to the preset's own build folder, and a leg builds elsewhere.



/** @limit CMake: Build presets are not read, and a configure preset's build folder is not used. */
function readPresets(source, env) {
    const files = new Set(['CMakePresets.json', 'CMakeUserPresets.json'].map((name) => external_node_path_default().join(source, name)));
    const [configure, test] = [[], []];
    // A Set's iterator also visits what is added meanwhile.
    for (const file of files) {
        if (!(0,external_node_fs_.existsSync)(file))
            continue;
        const folder = external_node_path_default().dirname(file);
        try {
            const text = new TextDecoder().decode((0,external_node_fs_.readFileSync)(file));
            // Presets inherit from other files, and this macro stands for the file that holds it.
            const content = JSON.parse(text.replaceAll('${fileDir}', () => JSON.stringify(folder).slice(1, -1)));
            for (const name of content.include ?? [])
                files.add(external_node_path_default().resolve(folder, expandMacros(name, { source, parent: env })));
            configure.push(...(content.configurePresets ?? []));
            test.push(...(content.testPresets ?? []));
        }
        catch (error) {
            throw new errors/* UserError */.yo(`Cannot read the presets in ${file}: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    return { configure: withInheritance(configure), test: withInheritance(test) };
}
function withInheritance(presets) {
    const written = new Map(presets.map((preset) => [preset.name, preset]));
    const resolved = new Map();
    const resolve = (name) => {
        const preset = written.get(name);
        if (!preset || resolved.has(name))
            return resolved.get(name);
        // This entry ends a cycle, which CMake goes on to refuse.
        resolved.set(name, preset);
        const parents = [preset.inherits ?? []].flat().flatMap((parent) => resolve(parent) ?? []);
        const merged = parents.reduce(inherit, preset);
        resolved.set(name, { ...merged, hidden: preset.hidden });
        return resolved.get(name);
    };
    for (const name of written.keys())
        resolve(name);
    return resolved;
}
/** Mappings merge field by field. A null stands, and unsets a variable. */
function inherit(child, parent) {
    if (child === undefined)
        return parent;
    if (!isMapping(child) || !isMapping(parent))
        return child;
    const keys = [...new Set([...Object.keys(parent), ...Object.keys(child)])];
    return Object.fromEntries(keys.map((key) => [key, inherit(child[key], parent[key])]));
}
function isMapping(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function expandMacros(text, scope) {
    const { source, parent, preset } = scope;
    const plain = {
        sourceDir: source,
        sourceParentDir: external_node_path_default().dirname(source),
        sourceDirName: external_node_path_default().basename(source),
        presetName: preset?.name,
        generator: preset?.generator,
        hostSystemName: 'Linux',
        dollar: '$',
        pathListSep: ':',
    };
    return text.replace(/\$(p?env)?\{(\w+)\}/g, (_, kind, name) => {
        if (!kind)
            return plain[name] ?? '';
        const own = kind === 'env' ? preset?.environment?.[name] : undefined;
        if (!preset || typeof own !== 'string')
            return parent[name] ?? '';
        // Without the variable itself, so that a cycle ends.
        return expandMacros(own, {
            ...scope,
            preset: { ...preset, environment: { ...preset.environment, [name]: null } },
        });
    });
}

;// CONCATENATED MODULE: ./src/leg/drivers/cmake/project.ts
// What a leg takes from a CMake project before anything runs.






const DEFAULT_GENERATOR = 'Ninja';
function readCmakeProject(leg) {
    const { preset: named, args } = presetAndArguments(leg);
    const testPreset = leg.settings.cmake?.['test-preset'];
    const presets = (named ?? testPreset) ? readPresets(leg.source, { ...leg.inherited, ...leg.env }) : undefined;
    if (testPreset && !presets?.test.has(testPreset)) {
        const names = [...(presets?.test.values() ?? [])].filter(({ hidden }) => !hidden).map(({ name }) => name);
        throw new errors/* UserError */.yo(`There is no test preset ${(0,clip/* quoted */.TL)(testPreset)}. The project has: ${names.join(', ') || 'none'}.`);
    }
    const preset = named ?? presets?.test.get(testPreset ?? '')?.configurePreset;
    const generator = generatorAmong(args) ?? presets?.configure.get(preset ?? '')?.generator ?? DEFAULT_GENERATOR;
    return { preset, args, generator, presets };
}
function generatorAmong(args) {
    const at = args.findLastIndex((arg) => arg.startsWith('-G'));
    return args[at] === '-G' ? args[at + 1] : args[at]?.replace(/^-G[= ]?/, '');
}
/** The preset that the leg names, in its settings or among its arguments, and the other arguments. */
function presetAndArguments({ settings }) {
    const args = [...(settings.cmake?.args ?? [])];
    let preset = settings.cmake?.preset;
    for (let at; (at = args.findIndex((arg) => /^--preset(=|$)/.test(arg))) >= 0;) {
        preset = args
            .splice(at, args[at] === '--preset' ? 2 : 1)
            .at(-1)
            ?.replace(/^--preset=?/, '');
    }
    const folder = args.find((arg) => /^-[BS]/.test(arg));
    if (folder)
        throw new errors/* UserError */.yo(`CMake's arguments cannot hold ${folder}: the leg sets the folders. Use path and cache-dir.`);
    return { preset, args };
}
function cmakeTools(leg, project) {
    const [cmake, ninja] = workspace_tools/* CMAKE_TOOLS */.eO;
    const makeProgram = /Ninja/.test(project.generator)
        ? [ninja]
        : /Unix Makefiles/.test(project.generator)
            ? [workspace_tools/* MAKE */.RJ]
            : [];
    return [cmake, ...makeProgram, ...(0,workspace_tools/* toolchainTools */.VD)(leg, defaultCompilersUsed(leg, project))];
}
function choosesCompilers({ preset, args }) {
    return (Boolean(preset) ||
        args.some((arg) => /CMAKE_(C_COMPILER|CXX_COMPILER|TOOLCHAIN_FILE)\b|^--toolchain/.test(arg)));
}
function defaultCompilersUsed(leg, project) {
    if (choosesCompilers(project) && !leg.target.crossTriple)
        return [];
    const lists = (0,external_node_fs_.readFileSync)(external_node_path_default().join(leg.source, 'CMakeLists.txt'), 'utf8');
    const languages = /^[ \t]*project\s*\(([^)]*)/im.exec(lists)?.[1] ?? '';
    if (/\b(CXX|CUDA)\b/.test(lists) || !/\s(C|NONE)(\s|$)/.test(languages))
        return ['cc', 'cxx'];
    return /\sC(\s|$)/.test(languages) ? ['cc'] : [];
}
function buildTypeAmong(args) {
    return args.flatMap((arg) => /^(?:-D ?)?CMAKE_BUILD_TYPE(?::\w+)?=(.*)/.exec(arg)?.[1] ?? []).at(-1);
}

;// CONCATENATED MODULE: ./src/leg/drivers/cmake/added-flags.ts
// A preset or a CMakeLists.txt may replace the compiler, CMAKE_C_FLAGS, or both. CMake keeps the words that follow a
// compiler's name in a variable of their own, which outlasts all that.






const LANGUAGES = [
    { language: 'C', variable: 'CC' },
    { language: 'CXX', variable: 'CXX' },
];
/** Whether CMake fills that variable from `$CC` or `$CXX`, so that a definition would drop the user's words. */
function hasOwnWords(leg, { preset, presets }, variable) {
    const command = presets?.configure.get(preset ?? '')?.environment?.[variable] ?? leg.env[variable] ?? '';
    return (0,split/* splitWords */.y)(command).length > 1 || command.includes('$');
}
function addedDefinitions(leg, project) {
    return Object.fromEntries(LANGUAGES.filter(({ variable }) => !hasOwnWords(leg, project, variable)).map(({ language }) => [
        `CMAKE_${language}_COMPILER_ARG1`,
        (0,instrumentation/* addedFlags */.u)(leg).join(' '),
    ]));
}
/**
 * Line tables name the build folder, which would make a warm leg's binaries differ from a cold one's. A build type
 * with debug information of its own keeps the name, for the user's debugger.
 */
function withoutFolderInLines(leg, args, folder) {
    const isOurs = (0,instrumentation/* lineFlags */.aV)(leg).length > 0 && /^(Release|MinSizeRel)$/i.test(buildTypeAmong(args) ?? '');
    if (!isOurs || !/^[\w./+-]+$/.test(folder))
        return args;
    return args.map((arg) => /^-DCMAKE_\w+_COMPILER_ARG1=/.test(arg) ? `${arg} -fdebug-prefix-map=${folder}=.` : arg);
}
/** For the configure step, which also has the variables in `given`. */
function addedVariables(leg, project, given) {
    const flags = (0,instrumentation/* addedFlags */.u)(leg);
    const commands = LANGUAGES.flatMap(({ variable }) => {
        const command = leg.env[variable];
        const takesFlags = command && flags.length > 0 && hasOwnWords(leg, project, variable);
        return takesFlags ? [[variable, [command, ...flags].join(' ')]] : [];
    });
    const cuda = leg.compilers.nvcc ? (0,instrumentation/* nvccHostFlags */.Og)(leg) : [];
    const ownCuda = leg.env.CUDAFLAGS ?? leg.inherited.CUDAFLAGS ?? '';
    return {
        ...Object.fromEntries(commands),
        ...(0,instrumentation/* checkingVariables */.wo)(leg, given),
        ...(cuda.length > 0 && { CUDAFLAGS: [...cuda, ownCuda].join(' ').trim() }),
    };
}
/** Whether the leg or the project's own flags put a sanitizer in the build that is in `folder`. */
function isSanitized(leg, folder) {
    if ((0,instrumentation/* sanitizersOf */.a2)(leg).length > 0 || leg.settings.tests?.['expected-reports'])
        return true;
    const rules = (0,external_node_fs_.existsSync)(external_node_path_default().join(folder, 'build.ninja'))
        ? ['*.ninja', 'CMakeFiles/*.ninja']
        : ['**/flags.make'];
    return (0,dist/* globSync */.AZ)(rules, { cwd: folder, absolute: true }).some((file) => (0,external_node_fs_.readFileSync)(file).includes('-fsanitize='));
}

// EXTERNAL MODULE: ./src/leg/model/architectures.ts + 1 modules
var architectures = __webpack_require__(55093);
// EXTERNAL MODULE: ./src/leg/model/coverage-flags.ts
var coverage_flags = __webpack_require__(81964);
// EXTERNAL MODULE: ./src/leg/model/cuda-capabilities.ts
var cuda_capabilities = __webpack_require__(18578);
// EXTERNAL MODULE: ./src/leg/model/environment.ts
var environment = __webpack_require__(43611);
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(76229);
;// CONCATENATED MODULE: ./src/leg/drivers/cmake/source-link.ts
// ccache hashes the paths on a compiler's command line. For those to be the same on every machine, CMake is
// given the repository through a link beside the build folder, and ccache makes them relative: ../src/lib/a.c.



/** Short, since ccache takes a file's real path instead when that is shorter. */
const LINK = 'src';
/**
 * @limit Caches: With a shared cache, CMake sees the repository through a link. `__FILE__` is then relative to the
 * build folder, a `../` out of the repository finds nothing, and a definition with an absolute path misses.
 * @limit Caches: A script hits a shared cache only when it builds inside the repository. Bazel needs
 * `--incompatible_strict_action_env` if the machines' `PATH`s differ.
 */
function linksSource({ sharing, source, repository }) {
    return sharing.cache !== undefined && (0,files/* isInside */.FK)(source, repository);
}
/** The leg with its paths as the build in `buildFolder` sees them. */
function seenFrom(leg, buildFolder) {
    if (!linksSource(leg))
        return leg;
    const linked = (place) => (0,files/* isInside */.FK)(place, leg.repository)
        ? external_node_path_default().join(buildFolder, '..', LINK, external_node_path_default().relative(leg.repository, place))
        : place;
    const { repository, source, outputDir, cacheDir } = leg;
    return {
        ...leg,
        repository: linked(repository),
        source: linked(source),
        outputDir: linked(outputDir),
        cacheDir: cacheDir && linked(cacheDir),
    };
}
function linkSource(leg, buildFolder) {
    if (!linksSource(leg))
        return;
    const link = seenFrom(leg, buildFolder).repository;
    (0,external_node_fs_.mkdirSync)(external_node_path_default().dirname(link), { recursive: true });
    (0,external_node_fs_.rmSync)(link, { force: true });
    (0,external_node_fs_.symlinkSync)(leg.repository, link);
}

;// CONCATENATED MODULE: ./src/leg/drivers/cmake/steps.ts











const DEFAULT_BUILD_TYPE = 'Release';
/**
 * Everything on the configure step's command line but its folders.
 * @limit CMake: A `-D` option that the project does not have, such as a misspelt one, gets no warning.
 */
function configureArguments({ leg, capabilities }, project, { nvcc, python }) {
    const { preset, args } = project;
    const launcher = (0,ccache/* usesCcache */.mo)(leg) ? 'ccache' : undefined;
    const definitions = {
        CMAKE_BUILD_TYPE: leg.settings.cmake?.['build-type'] ?? (preset ? undefined : defaultBuildType(leg)),
        ...crossDefinitions(leg),
        ...addedDefinitions(leg, project),
        CMAKE_C_COMPILER_LAUNCHER: launcher,
        CMAKE_CXX_COMPILER_LAUNCHER: launcher,
        CMAKE_CUDA_COMPILER_LAUNCHER: nvcc && launcher,
        CMAKE_CUDA_COMPILER: nvcc,
        CMAKE_CUDA_ARCHITECTURES: nvcc && (0,cuda_capabilities/* cmakeArchitectures */.S_)(capabilities),
        // Installing blanks the build folder out of a run path, but its length would stay in the file.
        CMAKE_BUILD_RPATH_USE_ORIGIN: (0,packaging/* makesPackages */.j9)(leg.settings) ? 'ON' : undefined,
        Python_EXECUTABLE: python,
        Python3_EXECUTABLE: python,
    };
    return [
        ...(preset ? [`--preset=${preset}`] : []),
        ...((preset ?? generatorAmong(args)) ? [] : ['-G', DEFAULT_GENERATOR]),
        '--no-warn-unused-cli',
        ...Object.entries(definitions).flatMap(([name, value]) => (value ? [`-D${name}=${value}`] : [])),
        ...args,
    ];
}
function crossDefinitions({ target, host }) {
    const { arch, crossTriple, sysroot, emulation } = target;
    // CMake refuses try_run and test discovery without it. Other programs reach the emulator however they are started.
    const emulator = { CMAKE_CROSSCOMPILING_EMULATOR: arch === host.arch ? undefined : emulation?.emulator };
    if (!crossTriple)
        return emulator;
    return {
        CMAKE_SYSTEM_NAME: 'Linux',
        CMAKE_SYSTEM_PROCESSOR: (0,architectures/* architectureOf */.NJ)(arch).cross?.processor,
        ...emulator,
        // Only clang is told these.
        ...Object.fromEntries(['C', 'CXX', 'ASM'].map((name) => [`CMAKE_${name}_COMPILER_TARGET`, crossTriple])),
        CMAKE_SYSROOT: sysroot,
        CMAKE_FIND_ROOT_PATH_MODE_PROGRAM: sysroot && 'NEVER',
    };
}
function configureStep(setup, project, folder, args) {
    const leg = seenFrom(setup.leg, folder);
    const pathFree = (0,packaging/* pathFreeFlags */.D0)(leg, folder);
    return {
        stage: 'Configure',
        command: ['cmake', '-S', leg.source, '-B', folder, ...withoutFolderInLines(leg, args, folder)],
        cwd: setup.leg.source,
        env: {
            // As variables these are only defaults, which a preset overrides.
            ...(project.preset && { CMAKE_BUILD_TYPE: defaultBuildType(leg), CMAKE_GENERATOR: DEFAULT_GENERATOR }),
            ...pathFree,
            ...addedVariables(leg, project, pathFree),
        },
    };
}
/** Under DESTDIR, unlike a prefix, a rule with an absolute destination cannot write to the machine. */
function installStep({ folder, buildType, env }, destination) {
    return {
        stage: 'Package',
        title: 'Install',
        command: ['cmake', '--install', folder, ...(buildType ? ['--config', buildType] : [])],
        cwd: folder,
        env: { ...env, DESTDIR: destination },
    };
}
function buildStep(setup, { folder, buildType, env }) {
    const { jobs, settings } = setup.leg;
    const targets = settings.cmake?.targets ?? [];
    // CMake has noted the target's compilers, so the variables would only reach the tools that are built for the host.
    const host = setup.leg.target.crossBuildsSubprojects ? {} : (0,environment/* hostToolchain */.K3)(setup.leg);
    return {
        stage: 'Build',
        command: [
            ...['cmake', '--build', folder, '--parallel', String(jobs)],
            ...(buildType ? ['--config', buildType] : []),
            ...targets.flatMap((target) => ['--target', target]),
        ],
        cwd: folder,
        unset: host.unset?.filter((name) => !(name in env)),
        env: {
            ...host.env,
            ...env,
            ...(!host.env && (0,instrumentation/* checkingVariables */.wo)(setup.leg, env)),
            ...(0,ccache/* ccacheEnv */.tV)(setup, folder, linksSource(setup.leg) ? external_node_path_default().dirname(folder) : undefined),
        },
    };
}
/** An optimiser drops some lines, and counts others that did not run. */
function defaultBuildType(leg) {
    return (0,coverage_flags/* measuresCoverage */.oM)(leg) ? 'Debug' : DEFAULT_BUILD_TYPE;
}

;// CONCATENATED MODULE: ./src/leg/drivers/cmake/cmake-cache.ts



/** The value of a variable in a configured folder's CMakeCache.txt. */
function cachedVariable(folder, variable) {
    const file = external_node_path_default().join(folder, 'CMakeCache.txt');
    return (0,external_node_fs_.existsSync)(file)
        ? new RegExp(`^${variable}:\\w+=(.*)$`, 'm').exec((0,external_node_fs_.readFileSync)(file, 'utf8'))?.[1]
        : undefined;
}
/** The configuration to build and test. A multi-config tree has several, of which the first `wanted` one counts. */
function buildTypeOf(folder, wanted) {
    const cached = (variable) => cachedVariable(folder, variable);
    if (!cached('CMAKE_GENERATOR')?.includes('Multi-Config'))
        return cached('CMAKE_BUILD_TYPE') ?? DEFAULT_BUILD_TYPE;
    const types = cached('CMAKE_CONFIGURATION_TYPES')?.split(';') ?? [];
    const fallback = types.includes(DEFAULT_BUILD_TYPE) ? DEFAULT_BUILD_TYPE : types[0];
    return ([...wanted, cached('CMAKE_DEFAULT_BUILD_TYPE'), cached('CMAKE_BUILD_TYPE')].find(Boolean) ??
        fallback ??
        DEFAULT_BUILD_TYPE);
}

// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/leg/workspace/tool-version.ts
var tool_version = __webpack_require__(40155);
// EXTERNAL MODULE: ./src/leg/drivers/compiled-target.ts
var compiled_target = __webpack_require__(90199);
;// CONCATENATED MODULE: ./src/leg/drivers/cmake/compiler-check.ts







/** The program that CMake compiled to learn the ABI tells which architecture it builds for. */
function checkCompilerTarget(workspace, buildDir) {
    const samples = (0,dist/* globSync */.AZ)('CMakeFiles/*/CMakeDetermineCompilerABI_{C,CXX}.bin', {
        cwd: buildDir,
        absolute: true,
    });
    (0,compiled_target/* checkCompiledTarget */.b)(workspace, samples, { tool: 'CMake', suspects: 'the preset and the toolchain file' });
}
/**
 * An older CMake would only say that CMAKE_CUDA_ARCHITECTURES, which the user never set, is not valid.
 * @limit GPUs: A family such as `sm_100f` needs CMake 3.31.8, or 4.0.2 or later. A project must not overwrite
 * `CMAKE_CUDA_ARCHITECTURES`.
 */
async function checkCapabilitySpelling(workspace) {
    const family = workspace.capabilities.find(({ suffix }) => suffix === 'f');
    if (!family)
        return;
    const version = await (0,tool_version/* versionOf */.E)(workspace, 'cmake');
    if ((0,tool_version/* isOlder */.t)(version, version.startsWith('4.') ? '4.0.2' : '3.31.8'))
        throw new errors/* UserError */.yo(`${(0,values/* capabilityName */.IN)(family)} needs CMake 3.31.8, or 4.0.2 or later, but this is ${version}.`);
}
/** A toolchain file may name an emulator for the host's own architecture, and the leg would report the real CPU. */
function checkOwnEmulator({ leg, journal }, tests) {
    const { emulator } = (0,architectures/* architectureOf */.NJ)(leg.target.arch);
    const emulated = tests.find(({ command }) => external_node_path_default().basename(command?.[0] ?? '').replace(/-static$/, '') === emulator);
    if (leg.target.emulation || !emulated)
        return;
    const fact = `The project runs ${emulated.name} under ${emulator}, not on the real CPU.`;
    const { arm, target } = leg.settings;
    if (target?.['require-hardware'] ?? arm?.['require-hardware'])
        throw new errors/* UserError */.yo(`${fact} The leg has require-hardware, so remove CMAKE_CROSSCOMPILING_EMULATOR.`);
    journal.warn(`${fact} For the result to name the model, put it in target.cpus.`);
}

;// CONCATENATED MODULE: ./src/leg/drivers/cmake/ctest-command.ts


/** CTest's own default. */
const DEFAULT_TIMEOUT_SECONDS = 1500;
/**
 * Of a failed test's output. CTest's own 300 KB would lose a failure among many cases.
 * @limit CMake: A leg needs CMake 3.22. It reads {bytes} of a failed test's output, and before CMake 3.24 only the
 * first 300 KB.
 */
const MOST_OUTPUT_BYTES = 16 * 2 ** 20;
function commonArguments({ tree, options }) {
    const configuration = options.configuration ?? tree.buildType;
    return [...(configuration ? ['--build-config', configuration] : []), ...options.args];
}
function testEnvironment({ tree, options }, env) {
    const own = options.env ?? tree.env;
    const preloads = [env.LD_PRELOAD, own.LD_PRELOAD].filter(Boolean);
    return { ...own, ...env, ...(preloads.length > 1 && { LD_PRELOAD: preloads.join(':') }) };
}
function ctestStep(leg, tests, batch, jobs) {
    const { tree, options } = tests;
    const timeout = leg.settings.tests?.timeout ?? options.timeout ?? DEFAULT_TIMEOUT_SECONDS;
    const env = testEnvironment(tests, batch.env);
    return {
        stage: batch.stage,
        title: batch.title,
        command: [
            // Unlike CTest's JUnit, its dashboard file tells a signal from an exit code, and a missing program from a skip.
            ...['ctest', '--test-action', 'Test', '--no-compress-output', '--output-on-failure'],
            ...['--test-output-truncation', 'middle', '--test-output-size-failed', String(MOST_OUTPUT_BYTES)],
            // A test that passes may have printed a report.
            ...(tests.sanitized ? ['--test-output-size-passed', String(MOST_OUTPUT_BYTES)] : []),
            ...['--parallel', String(jobs ?? options.jobs ?? leg.jobs), '--timeout', String(timeout)],
            ...commonArguments(tests),
        ],
        cwd: tree.folder,
        // A test that compiles must link as the build did, and would use ccache under the runner's own settings.
        env: { ...env, ...(0,instrumentation/* checkingVariables */.wo)(leg, env), ...((0,ccache/* usesCcache */.mo)(leg) && { CCACHE_DISABLE: '1' }) },
    };
}

;// CONCATENATED MODULE: ./src/leg/drivers/cmake/own-compiler.ts






const TRIAL = 'compiler-trial';
/** CMake runs this after `project()`, so the project's own checks are not paid for twice. */
const TELL_AND_STOP = `foreach(language C CXX)
  if(CMAKE_\${language}_COMPILER_LOADED)
    set(words "\\"\${CMAKE_\${language}_COMPILER}\\" \${CMAKE_\${language}_COMPILER_ARG1} \${CMAKE_\${language}_FLAGS}")
    if(CMAKE_\${language}_COMPILER_TARGET AND CMAKE_\${language}_COMPILER_ID MATCHES Clang)
      string(APPEND words " --target=\${CMAKE_\${language}_COMPILER_TARGET}")
    endif()
    if(CMAKE_SYSROOT)
      string(APPEND words " \\"--sysroot=\${CMAKE_SYSROOT}\\"")
    endif()
    file(WRITE "\${CMAKE_BINARY_DIR}/compiler" "\${words} \${CMAKE_EXE_LINKER_FLAGS}")
    break()
  endif()
endforeach()
file(WRITE "\${CMAKE_BINARY_DIR}/emulator" "\${CMAKE_CROSSCOMPILING_EMULATOR}")
message(FATAL_ERROR "The compiler is known.")
`;
/** The compiler that a preset, a toolchain file or an option chooses, as CMake resolves it. */
async function ownCompiler(runner, project) {
    const { leg, scratch } = runner;
    if (!choosesCompilers(project) && !(leg.env.CMAKE_TOOLCHAIN_FILE ?? leg.inherited.CMAKE_TOOLCHAIN_FILE))
        return (0,compiled_target/* givenCompiler */.N)(leg);
    const [script, folder] = [external_node_path_default().join(scratch, 'tell-compiler.cmake'), external_node_path_default().join(scratch, TRIAL)];
    (0,external_node_fs_.writeFileSync)(script, TELL_AND_STOP);
    const { preset, args } = project;
    await runner.probe([
        ...['cmake', '-S', leg.source, '-B', folder, ...(preset ? [`--preset=${preset}`] : []), ...args],
        `-DCMAKE_PROJECT_INCLUDE=${script}`,
    ], { env: generatorAmong(args) ? {} : { CMAKE_GENERATOR: DEFAULT_GENERATOR } });
    const answer = external_node_path_default().join(folder, 'compiler');
    return (0,external_node_fs_.existsSync)(answer) ? (0,split/* splitWords */.y)((0,external_node_fs_.readFileSync)(answer, 'utf8')) : undefined;
}
/** The model of the toolchain file's own emulator, if it has one. `ownCompiler` must have run. */
function ownCpu({ scratch }) {
    const answer = external_node_path_default().join(scratch, TRIAL, 'emulator');
    const emulator = (0,external_node_fs_.existsSync)(answer) ? (0,external_node_fs_.readFileSync)(answer, 'utf8') : '';
    return emulator.includes('qemu') ? (/;--?cpu;([^;]+)/.exec(emulator)?.[1] ?? architectures/* DEFAULT_CPU */.rk) : undefined;
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/os/environment.ts
var os_environment = __webpack_require__(10871);
// EXTERNAL MODULE: ./src/leg/model/paths.ts
var paths = __webpack_require__(17918);
// EXTERNAL MODULE: ./src/leg/workspace/build-log.ts
var build_log = __webpack_require__(13137);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/os/checksum.ts
var checksum = __webpack_require__(96487);
// EXTERNAL MODULE: ./src/os/secret-variables.ts
var secret_variables = __webpack_require__(24368);
;// CONCATENATED MODULE: ./src/leg/workspace/observing/variables.ts


/**
 * @limit Caches: A variable that differs in every job, such as `GITHUB_SHA`, `HOME` or a token, counts only if a file
 * that the build read holds its name.
 */
const PER_JOB = /^((GITHUB|RUNNER|ACTIONS|INPUT|STATE|RUNTIME_CI|SSH|XDG|TERM|TMUX|SYSTEMD|MEMORY_PRESSURE|VSCODE|DBUS|npm)(_.*)?|HOME|TMPDIR|PWD|OLDPWD|SHLVL|_|COLUMNS|LINES|INVOCATION_ID|JOURNAL_STREAM|WINDOWID|HOSTNAME)$/;
/** The names that a project might read, and CMake's one way to learn a size without reading the file. */
const NAMES = /\b(?:(?:GITHUB|RUNNER|ACTIONS|RUNTIME_CI|SSH|XDG)_\w+|HOME|TMPDIR|TERM|HOSTNAME|\w*(?:TOKEN|SECRET|PASSWORD|KEY)\w*)\b|~\/|\bfile ?\(\s*SIZE\b/g;
const SIZE_QUERY = 'file(SIZE';
/** The names of per-job and secret variables in `text`. */
function mentionsIn(text) {
    return [...new Set(text.match(NAMES))].map((name) => name.includes('(') ? SIZE_QUERY : name.replace('~/', 'HOME'));
}
function variableStates(env, mentioned) {
    const names = new Set(mentioned);
    const counts = ([name, value]) => names.has(name) ||
        !(PER_JOB.test(name) || (mentionsIn(name).length > 0 && (0,secret_variables/* secretsIn */.V)({ [name]: value }).length > 0));
    return Object.fromEntries(Object.entries(env)
        .filter(counts)
        .map(([name, value]) => [name, (0,digest/* digest */.b)([value])]));
}
/** Such as `$CFLAGS`. */
function changedVariable(before, now) {
    const name = Object.keys({ ...before, ...now }).find((each) => before[each] !== now[each]);
    return name && `$${name}`;
}

;// CONCATENATED MODULE: ./src/leg/workspace/observing/inputs.ts
// An input is a path and the way in which it was used. Its state is all that such a use can learn.








/** `stamped` stands for a read where any write may count as a change, which spares hashing. */
const USE = { read: 'r', stamped: 't', listed: 'l', probed: 'p', measured: 's' };
const MISSING = 'missing';
/** Equal to no state that can be found later. */
const UNSETTLED = 'changed while it was in use';
const LARGEST_READ_WHOLE = 8 * 2 ** 20;
const LONGEST_BUSY_MS = 50;
function pathOf(input) {
    return input.slice(1);
}
/** Finds states, and hashes only the files that were written since it last did. */
class Inspector {
    earlier;
    signal;
    /** The digests that this job has used, for the next. */
    digests = new Map();
    /** Whether any of them is new. */
    hasHashed = false;
    pausedAt = performance.now();
    constructor(earlier, signal) {
        this.earlier = earlier;
        this.signal = signal;
    }
    async stateOf(input) {
        // Reading synchronously is several times faster, but a cancellation arrives only during a pause.
        if (performance.now() - this.pausedAt > LONGEST_BUSY_MS) {
            await (0,promises_.setImmediate)(undefined, { signal: this.signal });
            this.pausedAt = performance.now();
        }
        const [use, file] = [input.charAt(0), pathOf(input)];
        const own = linkStatOf(file);
        if (!own)
            return MISSING;
        const stats = own.isSymbolicLink() ? (0,files/* statOf */._N)(file) : own;
        const link = own.isSymbolicLink() ? `link to ${(0,external_node_fs_.readlinkSync)(file)}, ` : '';
        if (!stats)
            return link + MISSING;
        if (stats.isDirectory())
            return `${link}folder ${use === USE.listed ? listingOf(file) : external_node_fs_.realpathSync.native(file)}`;
        const kind = `${link}file ${stats.mode.toString(8)}`;
        if (!stats.isFile())
            return kind;
        if (use === USE.read)
            return `${kind} ${(await this.digestOf(file, stats)).content}`;
        if (use === USE.stamped)
            return `${kind} ${(0,files/* stampOf */.Zs)(stats)}`;
        return use === USE.measured ? `${kind} ${stats.size}` : kind;
    }
    /** The first input that is no longer as recorded, as a phrase: `a.h was added`. */
    async firstChange(states, name) {
        for (const input in states) {
            const now = await this.stateOf(input);
            if (now !== states[input])
                return describeChange(name(pathOf(input)), states[input], now);
        }
        return undefined;
    }
    async digestOf(file, stats) {
        const stamp = `${(0,files/* stampOf */.Zs)(stats)}:${stats.ino}`;
        const known = this.digests.get(file) ?? this.earlier[file];
        const found = known?.stamp === stamp ? known : { stamp, ...(await this.examine(file, stats)) };
        this.hasHashed ||= found !== known;
        this.digests.set(file, found);
        return found;
    }
    async examine(file, { size }) {
        try {
            if (size > LARGEST_READ_WHOLE)
                return { content: await (0,checksum/* sha256OfFile */.V)(file, this.signal) };
            const bytes = (0,external_node_fs_.readFileSync)(file);
            const content = (0,external_node_crypto_.createHash)('sha256').update(bytes).digest('base64').slice(0, 24);
            // The system's own files and its programs name variables that no build's outputs depend on.
            const isProjectText = !/^\/(usr|etc|lib|bin)\//.test(file) && !bytes.subarray(0, 512).includes(0);
            const mentions = isProjectText ? mentionsIn(bytes.toString('latin1')) : [];
            const interpreter = /^#! *(\/\S+)/.exec(bytes.toString('utf8', 0, 256))?.[1];
            return { content, interpreter, mentions: mentions.length > 0 ? mentions : undefined };
        }
        catch {
            this.signal.throwIfAborted();
            // What we cannot read, the build cannot either.
            return { content: 'unreadable' };
        }
    }
}
function describeChange(name, before, now) {
    if (before === MISSING)
        return `${name} was added`;
    return now === MISSING ? `${name} was removed` : `${name} changed`;
}
function linkStatOf(file) {
    try {
        return (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false });
    }
    catch {
        // A folder on the way is a file, unreadable, or a loop of links.
        return undefined;
    }
}
function listingOf(folder) {
    const entries = (0,files/* entriesOf */.Mc)(folder).map((entry) => entry.isSymbolicLink()
        ? `${entry.name}>${(0,external_node_fs_.readlinkSync)(external_node_path_default().join(folder, entry.name))}`
        : entry.name + (entry.isDirectory() ? '/' : ''));
    return (0,digest/* digest */.b)(entries.sort());
}

;// CONCATENATED MODULE: ./src/leg/workspace/observing/footprint.ts
// Turns what a step's commands did into their inputs and outputs, once the step is over.




/** @limit Caches: The tracer does not see the clock, `/proc`, `/sys`, `/dev`, or a file's times and owner. */
const KERNEL_FILES = /^\/(proc|sys|dev(?!\/shm\/))(\/|$)/;
/** File times lag behind the clock by a tick. */
const CLOCK_LAG_MS = 10;
class Footprints {
    places;
    inspector;
    startedAt;
    /** The per-job variables that the files name, of those whose state was asked for. */
    mentions = new Set();
    realFolders = new Map();
    written = new Set();
    constructor(places, inspector, startedAt) {
        this.places = places;
        this.inspector = inspector;
        this.startedAt = startedAt;
    }
    of({ read, listed, probed, measured, written, moved }) {
        const { tree, repository, temporary } = this.places;
        const destinations = moved.map((file) => this.placeOf(file));
        const carried = destinations.flatMap((file) => (linkStatOf(file)?.isDirectory() ? [...(0,files/* walk */.GG)(file)] : []));
        const own = new Set([...written.map((file) => this.placeOf(file)), ...destinations, ...carried]);
        for (const file of own)
            this.written.add(file);
        const isTemporary = (file) => own.has(file) && ((0,files/* isInside */.FK)(file, tree) || !(0,files/* isInside */.FK)(file, repository)) && !linkStatOf(file);
        const inputsOf = (use, files) => files.flatMap((file) => {
            const place = this.placeOf(file);
            const counts = !own.has(place) && !this.isIgnored(file, place) && !isTemporary(external_node_path_default().dirname(place));
            return counts ? use + file : [];
        });
        return {
            inputs: [
                ...inputsOf(USE.read, read),
                ...inputsOf(USE.listed, listed.filter((folder) => !temporary.includes(folder))),
                ...inputsOf(USE.probed, probed),
                ...inputsOf(USE.measured, measured),
            ],
            outputs: [...own].filter((file) => !this.isIgnored(file, file) && ((0,files/* isInside */.FK)(file, tree) || !isTemporary(file))),
        };
    }
    /** The state that the step saw. Call it once all the step's footprints have been taken. */
    async stateOf(input) {
        const file = pathOf(input);
        const state = await this.inspector.stateOf(input);
        if (input.startsWith(USE.read))
            for (const name of this.inspector.digests.get(file)?.mentions ?? [])
                this.mentions.add(name);
        if (!/^(file|link)/.test(state) || this.isInTree(file))
            return state;
        const stats = [linkStatOf(file), (0,files/* statOf */._N)(file)].filter((each) => each && !each.isDirectory());
        const isNew = stats.some((each) => (each?.ctimeMs ?? 0) >= this.startedAt - CLOCK_LAG_MS);
        return isNew && !this.written.has(this.placeOf(file)) && !this.written.has(realOf(file))
            ? UNSETTLED
            : state;
    }
    /** The interpreter of a script whose state has been asked for. */
    interpreterOf(input) {
        const program = this.inspector.digests.get(pathOf(input))?.interpreter;
        return program && USE.read + program;
    }
    isInTree(file) {
        return (0,files/* isInside */.FK)(this.placeOf(file), this.places.tree);
    }
    /** The path with no link or dots, but for a link at its very end. */
    placeOf(file) {
        const folder = external_node_path_default().dirname(file);
        if (folder === file)
            return file;
        let real = this.realFolders.get(folder);
        if (real === undefined) {
            real = (0,files/* statOf */._N)(folder) ? realOf(folder) : this.placeOf(folder);
            this.realFolders.set(folder, real);
        }
        return external_node_path_default().join(real, external_node_path_default().basename(file));
    }
    isIgnored(file, place) {
        return KERNEL_FILES.test(file) || this.places.ignored.some((folder) => (0,files/* isInside */.FK)(place, folder));
    }
}
function realOf(file) {
    return (0,files/* statOf */._N)(file) ? external_node_fs_.realpathSync.native(file) : file;
}

;// CONCATENATED MODULE: ./src/leg/workspace/observing/trace.ts
// Reads what observer.c recorded.

const LISTS = { r: 'read', l: 'listed', p: 'probed', s: 'measured', w: 'written', m: 'moved' };
/**
 * The C library asks these for users' names, and logs to them.
 * @limit Caches: A command that uses the network or a local server runs every time. If configuring does, as with
 * `FetchContent`, every tree is new: set `FETCHCONTENT_SOURCE_DIR_<NAME>` to a checkout.
 */
const SYSTEM_SOCKETS = /\/(nscd|userdb|sss|journal)\/|^\/dev\/log$/;
async function* readTrace(file) {
    if (!(0,external_node_fs_.existsSync)(file))
        return;
    let [rest, current] = ['', blank()];
    for await (const chunk of (0,external_node_fs_.createReadStream)(file, 'utf8')) {
        const entries = (rest + chunk).split('\0');
        rest = entries.pop() ?? '';
        for (const entry of entries) {
            add(current, entry.charAt(0), entry.slice(1));
            if (!entry.startsWith('X'))
                continue;
            yield current;
            current = blank();
        }
    }
}
function blank() {
    const paths = { read: [], listed: [], probed: [], measured: [], written: [], moved: [] };
    return { label: '', script: '', succeeded: false, cached: false, ...paths };
}
function add(observation, letter, text) {
    if (letter in LISTS) {
        observation[LISTS[letter]].push(text);
        if (text.includes('\uFFFD'))
            observation.unseen = 'a file whose name is not UTF-8';
    }
    if (letter === 'E')
        observation.label = text;
    if (letter === 'S')
        observation.script = text;
    if (letter === 'X')
        observation.succeeded = text === '0';
    // ccache started, or gave way to the compiler.
    if (letter === 'k' || letter === 'u')
        observation.cached = letter === 'k';
    if (letter === 'b')
        observation.unseen = text;
    if (letter === 'h')
        observation.hindered = text;
    if (letter === 'c' && !SYSTEM_SOCKETS.test(text))
        observation.unseen = text;
}

;// CONCATENATED MODULE: ./src/leg/workspace/observing/observer.ts




/**
 * The program of observer.c, compiled where the steps run.
 * @limit Caches: Keeping a CMake tree needs Ninja, Linux 5.3, ptrace and the host's `cc`. Without them every tree is
 * new. Meson and scripts keep only the compiler cache.
 */
class Observer {
    program;
    trace;
    constructor(program, trace) {
        this.program = program;
        this.trace = trace;
    }
    /** Returns why nothing can be observed here, if that is so. `folder` keeps the program for later jobs. */
    static async prepare(workspace, folder) {
        const { scratch, executor, leg } = workspace;
        const [source, program] = [external_node_path_default().join(scratch, 'observer.c'), external_node_path_default().join(scratch, 'observer')];
        (0,external_node_fs_.copyFileSync)(__webpack_require__.ab + "observer.c", source);
        const kept = external_node_path_default().join(folder, `observer-${(0,digest/* digest */.b)([(0,external_node_fs_.readFileSync)(source, 'utf8'), executor.identity, leg.host.arch])}`);
        const observer = new Observer(program, external_node_path_default().join(scratch, 'trace'));
        if ((0,external_node_fs_.existsSync)(kept)) {
            (0,external_node_fs_.copyFileSync)(kept, program);
            if (await observer.works(workspace))
                return observer;
        }
        const compiled = await workspace.probe(['sh', '-c', 'exec cc -O1 -w "$0" -o "$1"', source, program]);
        if (compiled.exitCode !== 0)
            return 'observing a build needs a C compiler for the host, as cc';
        if (!(await observer.works(workspace)))
            return 'observing a build needs ptrace and Linux 5.3 or later';
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        (0,external_node_fs_.copyFileSync)(program, kept);
        return observer;
    }
    /** What goes before a label, and then a command. */
    get command() {
        return [this.program, this.trace];
    }
    /** All that was observed since the last call. */
    async *take() {
        try {
            yield* readTrace(this.trace);
        }
        finally {
            (0,external_node_fs_.rmSync)(this.trace, { force: true });
        }
    }
    async works(workspace) {
        await workspace.probeIfPresent([...this.command, 'trial', 'cat', this.trace]);
        for await (const { succeeded, hindered, unseen, read } of this.take())
            return succeeded && !hindered && !unseen && read.includes(this.trace);
        return false;
    }
}

// EXTERNAL MODULE: ./src/leg/workspace/stored-state.ts
var stored_state = __webpack_require__(37715);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./src/leg/drivers/cmake/reuse/commands.ts
// The commands whose outputs are in a tree, each with all that it used. A command that must run again first loses
// its outputs, so that it finds the tree as it would in a cold build.




class Commands {
    tree;
    inspector;
    inputs;
    states;
    places;
    commands;
    orders;
    /** The missing files that dropped commands read. Another command may have made each, and a third removed it. */
    wanted = new Set();
    /** The outputs of the commands that have been dropped. */
    dropped = new Set();
    constructor(tree, inspector, { table, commands, order } = { table: [], commands: {}, order: [] }) {
        this.tree = tree;
        this.inspector = inspector;
        this.inputs = table.map(([input]) => input);
        this.states = table.map(([, state]) => state);
        this.places = new Map(this.inputs.map((input, place) => [input, place]));
        this.commands = new Map(Object.entries(commands));
        this.orders = new Map(order.map((key, place) => [key, place]));
    }
    has(key) {
        return this.commands.has(key);
    }
    /** Call before `add`. Finds a file or folder that a command could use only because a later one had left it. */
    earlyUses() {
        const madeAt = new Map();
        for (const [key, { outputs }] of this.commands)
            for (const file of outputs)
                madeAt.set(file, Math.min(madeAt.get(file) ?? Infinity, this.orders.get(key) ?? 0));
        return (key, files) => {
            const order = this.orders.get(key) ?? Infinity;
            return files.flatMap((file) => this.withParents(file)).find((file) => (madeAt.get(file) ?? 0) > order);
        };
    }
    outputs() {
        return new Set([...this.commands.values()].flatMap(({ outputs }) => outputs));
    }
    /** Drops the commands that `isStale` picks, those with a changed input, and all that used their outputs. */
    async drop(isStale, only) {
        const before = this.commands.size;
        for (let looksAt = only;; looksAt = (file) => this.mayBeInTree(file)) {
            const changed = await this.changes(looksAt);
            const stale = [...this.commands].filter(([key, command]) => !command.reusable ||
                isStale(command, key) ||
                this.isEntangled(command) ||
                command.inputs.some((place) => changed.has(place)));
            if (stale.length === 0)
                return before - this.commands.size;
            for (const [key, command] of stale) {
                this.commands.delete(key);
                for (const file of this.missingReads(command))
                    this.wanted.add(file);
            }
            this.remove(stale.flatMap(([, { outputs }]) => outputs));
        }
    }
    /** After a build: a change that it made to what a command had used, which did not run again. */
    async missedChange(name) {
        const [first] = await this.changes();
        return (first && describeChange(name(pathOf(this.inputs[first[0]] ?? '')), this.states[first[0]], first[1]));
    }
    /** Its inputs get their states in `record`. */
    add(key, inputs, rest) {
        // Two commands with one text run together, and are kept as one.
        const twin = this.commands.get(key);
        if (!this.orders.has(key))
            this.orders.set(key, this.orders.size);
        this.commands.set(key, {
            inputs: [...new Set([...(twin?.inputs ?? []), ...inputs.map((input) => this.placeOf(input))])],
            outputs: [...(twin?.outputs ?? []), ...rest.outputs],
            compiles: rest.compiles,
            reusable: rest.reusable && (twin?.reusable ?? true),
        });
    }
    async record(footprints) {
        const table = [];
        const renumbered = new Map();
        const commands = {};
        for (const [key, command] of this.commands) {
            const places = new Set(command.inputs);
            // A Set's iterator also visits what is added meanwhile.
            for (const place of places) {
                const input = this.inputs[place] ?? '';
                if (!renumbered.has(place)) {
                    const [before, now] = [this.states[place], await footprints.stateOf(input)];
                    // Keeping the old string spares a large project a second copy of every state.
                    renumbered.set(place, table.push([input, now === before ? before : now]) - 1);
                }
                const interpreter = footprints.interpreterOf(input);
                if (interpreter)
                    places.add(this.placeOf(interpreter));
            }
            commands[key] = { ...command, inputs: [...places].map((place) => renumbered.get(place) ?? -1) };
        }
        return { table, commands, order: [...this.orders.keys()] };
    }
    /** The new state of each changed input of the commands that are left. */
    async changes(looksAt = () => true) {
        const used = new Set();
        for (const { inputs } of this.commands.values())
            for (const place of inputs)
                used.add(place);
        const changed = new Map();
        for (const place of used) {
            const input = this.inputs[place] ?? '';
            if (!looksAt(pathOf(input)))
                continue;
            const now = await this.inspector.stateOf(input);
            if (now !== this.states[place])
                changed.set(place, now);
        }
        return changed;
    }
    /** Whether a dropped command touched a file of this one's, made the folder that it writes in, or needs it again. */
    isEntangled(command) {
        if (this.dropped.size + this.wanted.size === 0)
            return false;
        const isShared = (file) => this.wanted.has(file) || this.withParents(file).some((place) => this.dropped.has(place));
        return (command.outputs.some(isShared) || this.missingReads(command).some((file) => this.dropped.has(file)));
    }
    missingReads({ inputs }) {
        return inputs
            .filter((place) => this.states[place] === MISSING && this.inputs[place]?.startsWith(USE.stamped))
            .map((place) => external_node_path_default().normalize(pathOf(this.inputs[place] ?? '')));
    }
    withParents(file) {
        const parent = external_node_path_default().dirname(file);
        return parent !== this.tree && (0,files/* isInside */.FK)(parent, this.tree) ? [file, ...this.withParents(parent)] : [file];
    }
    mayBeInTree(file) {
        return (0,files/* isInside */.FK)(file, this.tree) || file.includes('/../');
    }
    placeOf(input) {
        if (!this.places.has(input))
            this.places.set(input, this.inputs.push(input) - 1);
        return this.places.get(input) ?? -1;
    }
    /** Outside the tree nothing is ours to remove. */
    remove(outputs) {
        for (const file of outputs)
            this.dropped.add(file);
        // A folder that was dropped earlier may only now be empty.
        const inTree = [...this.dropped].filter((file) => file !== this.tree && (0,files/* isInside */.FK)(file, this.tree));
        for (const file of inTree.sort().reverse()) {
            if (!linkStatOf(file)?.isDirectory())
                (0,external_node_fs_.rmSync)(file, { force: true });
            else if ((0,files/* entriesOf */.Mc)(file).length === 0)
                (0,external_node_fs_.rmdirSync)(file);
        }
    }
}

;// CONCATENATED MODULE: ./src/leg/drivers/cmake/reuse/ninja.ts
// What a kept tree needs of Ninja's own files.


const DEPS_HEADER_BYTES = '# ninjadeps\n'.length + 4;
const IS_DEPENDENCY_LIST = 0x8000_0000;
const OBSERVE_VARIABLE = 'RUNTIME_CI_OBSERVE';
const COMPILE_LABEL = 'compile';
/** Starts every rule's command with a call of the observer. Without its variable, that call does nothing. */
function observeRules(tree) {
    const file = external_node_path_default().join(tree, 'CMakeFiles/rules.ninja');
    const rules = (0,external_node_fs_.readFileSync)(file, 'latin1').replace(/^(rule (\S+)\n(?: {2}.*\n)*? {2}command = )/gm, (_, start, name) => `${start}eval "$\${${OBSERVE_VARIABLE}-:}" ${/^[A-Z]+_COMPILER__/.test(name) ? COMPILE_LABEL : 'run'}; `);
    (0,external_node_fs_.writeFileSync)(file, rules, 'latin1');
}
/** Makes Ninja run the commands that made these files, which stay where they are. */
function forgetOutputs(tree, isForgotten) {
    const file = external_node_path_default().join(tree, '.ninja_log');
    if (!(0,external_node_fs_.existsSync)(file))
        return;
    const lines = (0,external_node_fs_.readFileSync)(file, 'utf8').split('\n');
    const kept = lines.filter((line) => {
        const output = line.split('\t')[3];
        return output === undefined || !isForgotten(external_node_path_default().resolve(tree, output));
    });
    (0,external_node_fs_.writeFileSync)(file, kept.join('\n'));
}
/** Looks up the files that a compiler said an object depends on, by absolute path. */
function readDependencies(tree) {
    const file = external_node_path_default().join(tree, '.ninja_deps');
    const log = (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file) : Buffer.alloc(0);
    const paths = [];
    const lists = new Map();
    // Each record is a length, then either an output, its time and its inputs, or a padded path and a checksum.
    for (let at = DEPS_HEADER_BYTES; at + 8 <= log.length;) {
        const word = log.readUInt32LE(at);
        const end = at + 4 + (word % IS_DEPENDENCY_LIST);
        if (end > log.length)
            break;
        if (word >= IS_DEPENDENCY_LIST)
            lists.set(paths[log.readUInt32LE(at + 4)] ?? '', log.subarray(at + 16, end));
        else
            paths.push(external_node_path_default().resolve(tree, log.toString('utf8', at + 4, end - 4).replaceAll('\0', '')));
        at = end;
    }
    return (object) => {
        const list = lists.get(object);
        return list && Array.from({ length: list.length / 4 }, (_, at) => paths[list.readUInt32LE(4 * at)] ?? '');
    };
}

;// CONCATENATED MODULE: ./src/leg/drivers/cmake/reuse/built-tree.ts
// A Ninja tree whose commands have been observed: what to take out of it before a build, and what to remember after.









/** CTest's timings let it start the slowest tests first. */
const KEPT_FROM_TESTS = /\/Testing(\/Temporary(\/CTestCostData\.txt)?)?$/;
class BuiltTree {
    workspace;
    folder;
    record;
    commands;
    altered;
    /** The files that were there before any command ran. */
    configured;
    /** Without a `record`, the tree is as CMake left it. */
    constructor(workspace, folder, inspector, record) {
        this.workspace = workspace;
        this.folder = folder;
        this.record = record;
        this.commands = new Commands(folder, inspector, record);
        this.altered = new Set(record?.altered);
        this.configured = new Set(record
            ? Object.keys(record.others).filter((file) => record.others[file])
            : [...(0,files/* walk */.GG)(folder)].filter(isFile));
    }
    /** Takes out all that `build` must make again. Returns why the tree is of no use, if it is not. */
    async prune(build, env, namespace) {
        const { record, commands, folder } = this;
        if (!record)
            return undefined;
        const outputs = commands.outputs();
        const changed = Object.keys(record.others).find((file) => record.others[file] !== stampAt(file));
        if (changed)
            return `${external_node_path_default().relative(folder, changed)} was changed in the build folder`;
        // What the last run's tests wrote could make this run's pass.
        const isLeftover = (file) => !(file in record.others || outputs.has(file) || KEPT_FROM_TESTS.test(file));
        for (const file of [...(0,files/* walk */.GG)(folder)].filter(isLeftover))
            await (0,files/* removeFolder */.v$)(file);
        const variableChanged = changedVariable(record.variables, variableStates(env, record.mentions)) !== undefined;
        await commands.drop(({ compiles }) => (compiles ? namespace !== record.namespace : variableChanged));
        // Ninja has reasons of its own to run a command, such as a newer time, or a target that is always out of date.
        for (;;) {
            forgetOutputs(folder, (file) => commands.dropped.has(file));
            const due = await this.dueCommands(build);
            if (!due)
                return 'Ninja cannot tell beforehand what it would run';
            if ((await commands.drop((_, key) => due.has(key), () => false)) === 0)
                break;
        }
        const altered = [...this.altered].find((file) => commands.dropped.has(file));
        return altered && `a command changes ${external_node_path_default().relative(folder, altered)}, which CMake wrote`;
    }
    /** Takes in a build's commands. With `ledgered`, what a cached compile used besides its headers is the ledger's. */
    async learn(observations, footprints, { ledgered, name }) {
        const missed = await this.commands.missedChange(name);
        const findings = { untracked: new Set(), doubt: missed && `${missed} during the build` };
        const dependenciesOf = readDependencies(this.folder);
        const ran = new Set();
        const earlyUse = this.commands.earlyUses();
        for await (const observation of observations) {
            const { script, label, succeeded, cached, unseen, hindered } = observation;
            const key = (0,digest/* digest */.b)(script);
            findings.hindered ??= hindered;
            if (this.commands.has(key) && !ran.has(key))
                findings.doubt ??= 'a command ran again unannounced';
            ran.add(key);
            const compiles = label === COMPILE_LABEL;
            // nvcc lists its working folder too, for its own temporary files.
            const listed = observation.listed.filter((folder) => !compiles || folder !== this.folder);
            const footprint = footprints.of({ ...observation, listed });
            const { outputs } = footprint;
            for (const file of outputs)
                if (this.configured.has(file))
                    this.altered.add(file);
            const headers = compiles ? outputs.map(dependenciesOf).find(Boolean) : undefined;
            const read = (headers ?? observation.read).map((file) => footprints.placeOf(file));
            const early = succeeded && earlyUse(key, [...read, ...outputs]);
            if (early)
                findings.doubt ??= `a command uses ${name(early)}, which a later one makes`;
            const isLedgered = ledgered && compiles && cached;
            if (isLedgered && succeeded)
                for (const input of untrackedOf(footprint, headers ?? [], footprints))
                    findings.untracked.add(input);
            const reads = [...(headers ?? []), ...outputs].map((file) => USE.read + file);
            const inputs = [...reads, ...(isLedgered ? [] : footprint.inputs)].map((input) => 
            // What the tree's programs and libraries hold follows from their own commands, and they are slow to hash.
            input.startsWith(USE.read) && (0,files/* isInside */.FK)(pathOf(input), this.folder)
                ? USE.stamped + pathOf(input)
                : input);
            const reusable = succeeded && !unseen && (!isLedgered || headers !== undefined);
            this.commands.add(key, inputs, { outputs, compiles, reusable });
        }
        return findings;
    }
    async remember(footprints, env, origin) {
        const commands = await this.commands.record(footprints);
        const outputs = this.commands.outputs();
        const others = [...(0,files/* walk */.GG)(this.folder)].filter((file) => !outputs.has(file) && !KEPT_FROM_TESTS.test(file));
        const mentions = [...footprints.mentions];
        return {
            ...origin,
            ...commands,
            others: Object.fromEntries(others.map((file) => [file, stampAt(file)])),
            altered: [...this.altered],
            mentions,
            variables: variableStates(env, mentions),
        };
    }
    /** The keys of the commands that Ninja would run now. */
    async dueCommands({ command, cwd, env }) {
        const file = external_node_path_default().join(this.workspace.scratch, 'due-commands');
        const dryRun = ['sh', '-c', 'exec "$@" -- -n -v >"$0"', file, ...command];
        const { exitCode } = await this.workspace.probe(dryRun, { cwd, env: { ...env, NINJA_STATUS: '>' } });
        if (exitCode !== 0)
            return undefined;
        const keys = new Set();
        for await (const line of (0,external_node_readline_.createInterface)((0,external_node_fs_.createReadStream)(file)))
            keys.add((0,digest/* digest */.b)(line.slice(1)));
        return keys;
    }
}
function untrackedOf({ inputs }, headers, footprints) {
    const tracked = new Set(headers);
    const trackedPlaces = new Set(headers.map((file) => footprints.placeOf(file)));
    return inputs.flatMap((input) => {
        const file = pathOf(input);
        // The loader's index changes with every package that is installed, and the libraries that it led to are here.
        if (file === '/etc/ld.so.cache')
            return [];
        const isTracked = trackedPlaces.has(footprints.placeOf(file));
        if (isTracked && tracked.has(external_node_path_default().normalize(file)))
            return [];
        return isTracked || input.startsWith(USE.measured) ? USE.probed + file : input;
    });
}
function isFile(file) {
    return linkStatOf(file)?.isDirectory() === false;
}
function stampAt(file) {
    const stats = linkStatOf(file);
    return stats?.isDirectory() ? '' : (0,files/* stampOf */.Zs)(stats);
}

;// CONCATENATED MODULE: ./src/leg/drivers/cmake/reuse/configuration.ts
// A configure step that has been observed: what it used, and a copy of the tree as it left it. CMake remembers what
// it once found out, so it never runs on an old tree. Either all that it used is unchanged, or it starts anew.







/**
 * @limit Caches: A hosted runner restores the compiler cache and a configured tree of up to {bytes}, and links again.
 */
const LARGEST_COPY = 64 * 2 ** 20;
class Configuration {
    inspector;
    env;
    stored;
    copy;
    recorded;
    constructor(folder, inspector, env) {
        this.inspector = inspector;
        this.env = env;
        this.stored = new stored_state/* StoredState */.X(external_node_path_default().join(folder, 'configuration'));
        this.copy = external_node_path_default().join(folder, 'configured');
        this.recorded = this.stored.read();
    }
    get id() {
        return this.recorded?.id;
    }
    /** Why CMake would now configure otherwise, if it might. */
    async change(fingerprint, name) {
        if (!this.recorded)
            return undefined;
        const { inputs, mentions, variables } = this.recorded;
        if (fingerprint !== this.recorded.fingerprint)
            return 'the compilers, the processor, the preset or what steps.before wrote changed';
        const variable = changedVariable(variables, variableStates(this.env, mentions));
        return variable ? `${variable} changed` : this.inspector.firstChange(inputs, name);
    }
    /** Fills an absent `tree` from the copy. False if there is no whole one. */
    async restore(tree) {
        if (!this.recorded?.copy || this.recorded.copy !== (await contentsOf(this.copy, this.inspector)))
            return false;
        (0,files/* copyFolder */.mo)(this.copy, tree);
        return true;
    }
    async forget() {
        this.recorded = undefined;
        this.stored.remove();
        await (0,files/* removeFolder */.v$)(this.copy);
    }
    async record(observation, footprints, fingerprint, tree) {
        const footprint = footprints.of(observation);
        const used = new Set([
            ...footprint.inputs.filter((input) => !footprints.isInTree(pathOf(input))),
            // What CMake wrote into the source must still be there.
            ...footprint.outputs.filter((file) => !(0,files/* isInside */.FK)(file, tree)).map((file) => USE.read + file),
        ]);
        const inputs = {};
        // A Set's iterator also visits what is added meanwhile. The reads come first, and so do their mentions.
        for (const each of used) {
            const measures = each.startsWith(USE.probed) && footprints.mentions.has(SIZE_QUERY);
            const input = measures ? USE.measured + pathOf(each) : each;
            inputs[input] = await footprints.stateOf(input);
            used.add(footprints.interpreterOf(input) ?? each);
        }
        const fits = [...(0,files/* walk */.GG)(tree)].reduce((total, file) => total + ((0,files/* statOf */._N)(file)?.size ?? 0), 0) <= LARGEST_COPY;
        if (fits)
            (0,files/* copyFolder */.mo)(tree, this.copy);
        const mentions = [...footprints.mentions];
        const copy = fits ? await contentsOf(this.copy, this.inspector) : undefined;
        const variables = variableStates(this.env, mentions);
        this.recorded = { id: (0,external_node_crypto_.randomUUID)(), fingerprint, inputs, mentions, variables, copy };
        this.stored.write(this.recorded);
    }
}
/** A digest of all that a folder holds. */
async function contentsOf(folder, inspector) {
    const states = [];
    for (const file of [...(0,files/* walk */.GG)(folder)].sort())
        states.push(file, await inspector.stateOf(USE.read + file));
    return (0,digest/* digest */.b)(states);
}

;// CONCATENATED MODULE: ./src/leg/drivers/cmake/reuse/ledger.ts
// ccache's fast mode goes by the headers that a compiler names in its dependency file. The ledger holds all else
// that the compilers used: paths that were missing, files that the assembler included, their own programs. Results
// are stored under the ledger's namespace, and a change to anything in it starts another.






/** File times may be whole seconds. */
const CLOCK_SLACK_MS = 2000;
/** Stands for the build folder of whichever tree is using the ledger. */
const TREE = '/<tree>';
class Ledger {
    places;
    inspector;
    name;
    stored;
    entries;
    constructor(places, inspector, name) {
        this.places = places;
        this.inspector = inspector;
        this.name = name;
        const own = storedIn(places.own);
        this.stored = own.read() ? own : storedIn(places.shared);
        this.entries = this.stored.read() ?? ledger_blank();
    }
    get namespace() {
        return this.entries.namespace;
    }
    renew() {
        this.entries = ledger_blank();
    }
    /** Call before a build. Returns the change that began a new namespace, if one did. */
    async open() {
        const change = await this.firstChange(this.entries.outside, { absenceCounts: true });
        if (change)
            this.renew();
        if (this.entries.buildingSince)
            removeResultsSince(this.places.ccache, this.entries.buildingSince - CLOCK_SLACK_MS);
        this.entries.buildingSince = Date.now();
        this.stored.write(this.entries);
        return change;
    }
    /** Call after a build. Returns the change that makes its hits untrustworthy, if there is one. */
    async close(inputs, footprints, { complete }) {
        const change = await this.firstChange(this.entries.inTree, { absenceCounts: complete });
        if (change) {
            // The ledger stays marked as building, so its next user removes what this build stored.
            this.stored = storedIn(this.places.own);
            this.renew();
        }
        else {
            for (const input of inputs) {
                const states = footprints.isInTree(pathOf(input)) ? this.entries.inTree : this.entries.outside;
                const [key, state] = [this.portable(input), this.portable(await footprints.stateOf(input))];
                // Results from before and after a change now share the namespace, so it must not be used again.
                states[key] = (states[key] ?? state) === state ? state : UNSETTLED;
            }
            this.entries.buildingSince = undefined;
        }
        this.stored.write(this.entries);
        return change;
    }
    async firstChange(states, { absenceCounts }) {
        for (const [key, before] of Object.entries(states)) {
            const input = key.replace(TREE, () => this.places.tree);
            const now = this.portable(await this.inspector.stateOf(input));
            // A folder that goes takes its headers along, and ccache sees that by itself.
            const wasOnlySeen = before.startsWith('folder') || (input.startsWith(USE.probed) && before.startsWith('file'));
            if (now === before || (now === MISSING && (wasOnlySeen || !absenceCounts)))
                continue;
            return describeChange(this.name(pathOf(input)), before, now);
        }
        return undefined;
    }
    portable(text) {
        return text.replace(this.places.tree, TREE);
    }
}
function storedIn(folder) {
    return new stored_state/* StoredState */.X(external_node_path_default().join(folder, 'ledger'));
}
function ledger_blank() {
    return { namespace: (0,external_node_crypto_.randomUUID)(), outside: {}, inTree: {} };
}
/** A hit renews a result's modification time, but not its birth. */
function removeResultsSince(ccacheDir, time) {
    for (const { name } of (0,files/* entriesOf */.Mc)(ccacheDir).filter((entry) => /^[\da-f]$/.test(entry.name))) {
        for (const file of (0,files/* walk */.GG)(external_node_path_default().join(ccacheDir, name))) {
            const stats = (0,files/* statOf */._N)(file);
            if (stats?.isFile() && Math.min(stats.mtimeMs, stats.birthtimeMs || Infinity) >= time)
                (0,external_node_fs_.rmSync)(file, { force: true });
        }
    }
}

;// CONCATENATED MODULE: ./src/leg/drivers/cmake/reuse/kept-tree.ts
// A build folder that outlives the job, and gives what a cold build would. Whatever is in doubt is done again.



















/** Something in the build does not work while it is observed. */
class Hindered extends Error {
}
/**
 * @limit Caches: LeakSanitizer, a debugger, `sudo`, a sandbox, a daemon and an emulated program that starts another do
 * not work under the tracer. A build that runs one starts again without it, and gets new trees for {ms}.
 */
const HINDRANCE_LASTS_MS = 7 * 24 * 3600 * 1000;
const SCHEDULED = 'scheduled runs build cold';
function treeFolder(entry) {
    return external_node_path_default().join(entry, 'build');
}
class KeptTree {
    workspace;
    notes;
    folder;
    aside;
    /** It exists only while the tree is as the last build left it. */
    state;
    env;
    inspector;
    configuration;
    digests;
    hindrance;
    /** `notes` is inside the compiler cache, so a hosted runner restores it with that. */
    constructor(workspace, entry, notes) {
        this.workspace = workspace;
        this.notes = notes;
        const { leg, io } = workspace;
        this.folder = treeFolder((0,external_node_fs_.realpathSync)(entry));
        this.aside = `${this.folder}.aside`;
        this.state = new stored_state/* StoredState */.X(external_node_path_default().join(entry, 'state.json'));
        this.digests = new stored_state/* StoredState */.X(external_node_path_default().join(notes, 'digests'));
        this.hindrance = new stored_state/* StoredState */.X(external_node_path_default().join(notes, 'hindrance'));
        const passed = (leg.settings.container?.['pass-env'] ?? []).map((name) => [name, io.env[name]]);
        this.env = { ...(0,os_environment/* withoutActionVariables */.g)(leg.inherited), ...Object.fromEntries(passed) };
        this.inspector = new Inspector(this.digests.read() ?? {}, io.signal);
        this.configuration = new Configuration(notes, this.inspector, this.env);
    }
    /** `steps.before` gets an empty folder, as in a cold leg, so the tree is moved out of its way. */
    static async open(workspace, entry) {
        const tree = new KeptTree(workspace, entry, await (0,ccache/* openNotes */.Au)(workspace, external_node_path_default().basename(entry)));
        await (0,files/* removeFolder */.v$)(tree.aside);
        if ((0,external_node_fs_.existsSync)(tree.folder))
            (0,external_node_fs_.renameSync)(tree.folder, tree.aside);
        return tree;
    }
    /** Configures and builds, as far as either is needed. */
    async make(recipe) {
        const { workspace, folder } = this;
        const record = this.state.read();
        const whyNoRecord = this.state.exists()
            ? 'its record is damaged, or of another version'
            : (0,files/* entriesOf */.Mc)(this.aside).length > 0
                ? 'the last build did not finish'
                : undefined;
        this.state.remove();
        const seeds = external_node_path_default().join(workspace.scratch, 'seeds');
        (0,files/* copyFolder */.mo)(folder, seeds);
        const fromSeeds = async () => {
            await (0,files/* removeFolder */.v$)(folder);
            (0,files/* copyFolder */.mo)(seeds, folder);
        };
        const obstacle = await this.tryObserved(recipe, { record, whyNoRecord, fromSeeds }).finally(async () => {
            await (0,files/* removeFolder */.v$)(this.aside);
            if (this.inspector.hasHashed)
                this.digests.write(Object.fromEntries(this.inspector.digests));
        });
        if (!obstacle)
            return;
        this.noteNew(obstacle);
        await fromSeeds();
        await workspace.run(recipe.configure);
        await (0,ccache/* runWithCcache */.X0)(workspace, recipe.build(), recipe.compilers);
    }
    /** Returns why the build cannot be observed, if it cannot. */
    async tryObserved(recipe, start) {
        const known = this.hindrance.read();
        if (known && Date.now() - known.since < HINDRANCE_LASTS_MS)
            return known.cause;
        const observer = await Observer.prepare(this.workspace, this.notes);
        if (typeof observer === 'string')
            return observer;
        try {
            await this.makeObserved(recipe, observer, start);
            return undefined;
        }
        catch (error) {
            if (!(error instanceof Hindered))
                throw error;
            const cause = `the build runs ${error.message}, which cannot be observed`;
            this.hindrance.write({ cause, since: Date.now() });
            this.workspace.io.log.info(`Building again, as ${cause}.`);
            return cause;
        }
    }
    async makeObserved(recipe, observer, { record, whyNoRecord, fromSeeds }) {
        const { workspace, folder, configuration, inspector } = this;
        const { leg, executor, journal } = workspace;
        const { arch, cpu, features } = leg.host;
        const identity = (0,digest/* digest */.b)([executor.identity, recipe.compilers, recipe.preset]);
        const fingerprint = (0,digest/* digest */.b)([identity, folder, arch, cpu, features, await contentsOf(folder, inspector)]);
        const startAnew = async (reason) => {
            this.noteNew(reason);
            await (0,files/* removeFolder */.v$)(folder);
            if (!(await configuration.restore(folder))) {
                await fromSeeds();
                await this.configure(recipe, observer, fingerprint);
            }
            return new BuiltTree(workspace, folder, inspector);
        };
        const change = leg.cold ? SCHEDULED : await configuration.change(fingerprint, this.nameOf);
        if (change)
            await configuration.forget();
        let tree;
        if (record && record.configuration === configuration.id && (0,external_node_fs_.existsSync)(this.aside)) {
            await (0,files/* removeFolder */.v$)(folder);
            (0,external_node_fs_.renameSync)(this.aside, folder);
            journal.note({ tree: { tree: 'reused' } });
            tree = new BuiltTree(workspace, folder, inspector, record);
        }
        else {
            tree = await startAnew(change ?? (record ? undefined : whyNoRecord));
        }
        if (!(0,external_node_fs_.existsSync)(external_node_path_default().join(folder, 'CMakeFiles/rules.ninja'))) {
            this.noteNew('only a tree of Ninja can be reused');
            return (0,ccache/* runWithCcache */.X0)(workspace, recipe.build(), recipe.compilers);
        }
        const ledger = await this.openLedger(identity);
        if (leg.cold)
            ledger.renew();
        const flushed = await ledger.open();
        if (flushed)
            workspace.io.log.info(`Everything is compiled again, as ${flushed}.`);
        const useless = await tree.prune(recipe.build(), this.env, ledger.namespace);
        if (useless)
            tree = await startAnew(useless);
        const doubt = await this.build(recipe, observer, tree, ledger);
        if (!doubt)
            return;
        workspace.io.log.info(`Building again, as ${doubt}.`);
        await ledger.open();
        const again = await this.build(recipe, observer, await startAnew(doubt), ledger);
        if (again)
            throw new Hindered(`a command whose results vary (${again})`);
    }
    /** `identity` stands for what ccache does not look at, such as the container's image. */
    async openLedger(identity) {
        const { workspace, folder: tree, notes } = this;
        const { source, compilers } = workspace.leg;
        // The entry is only a lock: a second job at the same time gets another ledger.
        const entry = (0,cache_store/* openOwnEntry */.VC)(workspace, `ledger-${(0,digest/* digest */.b)([identity, source, compilers])}`);
        const shared = await (0,ccache/* openNotes */.Au)(workspace, external_node_path_default().basename(entry));
        const places = { shared, own: external_node_path_default().join(notes, identity), tree, ccache: (0,ccache/* ccacheFolder */.SG)(workspace) };
        return new Ledger(places, this.inspector, this.nameOf);
    }
    async configure({ configure }, observer, fingerprint) {
        const { workspace, folder, configuration } = this;
        await configuration.forget();
        const footprints = this.footprintsFromNow();
        // Ninja would run CMake on the old tree when a file is merely newer.
        const command = [...configure.command, '-DCMAKE_SUPPRESS_REGENERATION=ON'];
        const failure = await projectFailureIn(workspace.run({ ...configure, command, wrapper: [...observer.command, 'configure'] }));
        for await (const observation of observer.take()) {
            if (observation.hindered)
                throw new Hindered(observation.hindered);
            if (failure)
                break;
            if ((0,external_node_fs_.existsSync)(external_node_path_default().join(folder, 'CMakeFiles/rules.ninja')))
                observeRules(folder);
            if (observation.unseen)
                this.noteNew(`configuring uses ${observation.unseen}, which cannot be observed`);
            else
                await configuration.record(observation, footprints, fingerprint, folder);
        }
        if (failure)
            throw failure;
    }
    /** Returns why the outcome, a failure too, may differ from a cold build's. */
    async build(recipe, observer, tree, ledger) {
        const { workspace, configuration, nameOf: name } = this;
        // Another machine's results come with no ledger.
        const ledgered = !(0,ccache/* usesRemoteStorage */.ER)(workspace.leg);
        const mode = ledgered
            ? `[ $1 != ${COMPILE_LABEL} ] || { ${ccache/* DIRECT_MODE */.kS} CCACHE_NAMESPACE=${ledger.namespace}; };`
            : '';
        const observe = `observe() { ${mode} ${(0,shlex/* join */.fj)(observer.command)} $1; exit; }; observe`;
        const step = recipe.build();
        const footprints = this.footprintsFromNow();
        const observed = { ...step, env: { ...step.env, [OBSERVE_VARIABLE]: observe } };
        const failure = await projectFailureIn((0,ccache/* runWithCcache */.X0)(workspace, observed, recipe.compilers));
        const { untracked, hindered, doubt } = await tree.learn(observer.take(), footprints, { ledgered, name });
        if (hindered)
            throw new Hindered(hindered);
        const stale = await ledger.close(untracked, footprints, { complete: !failure });
        if (stale ?? doubt)
            return stale ?? doubt;
        const origin = { configuration: configuration.id ?? '', namespace: ledger.namespace };
        this.state.write(await tree.remember(footprints, this.env, origin));
        if (failure)
            throw failure;
        return undefined;
    }
    footprintsFromNow() {
        const { leg, scratch } = this.workspace;
        (0,external_node_fs_.mkdirSync)(this.folder, { recursive: true });
        const ignored = [scratch, (0,ccache/* ccacheFolder */.SG)(this.workspace)].map((folder) => (0,external_node_fs_.realpathSync)(folder));
        const reports = external_node_path_default().dirname(leg.outputDir);
        ignored.push(external_node_path_default().basename(reports) === paths/* DEFAULT_OUTPUT_ROOT */.FD ? reports : external_node_path_default().join(leg.outputDir, build_log/* LOG_FILE */.U));
        const temporary = ['/tmp', external_node_path_default().resolve(leg.env.TMPDIR ?? this.env.TMPDIR ?? '/tmp')];
        return new Footprints({ tree: this.folder, repository: leg.repository, ignored, temporary }, this.inspector, Date.now());
    }
    noteNew(reason) {
        this.workspace.journal.note({ tree: { tree: 'new', reason } });
    }
    nameOf = (file) => {
        const root = [this.folder, this.workspace.leg.repository].find((folder) => (0,files/* isInside */.FK)(file, folder));
        return root ? external_node_path_default().relative(root, file) || 'the list of files' : file;
    };
}
/** A project's failure is returned, as what its commands did is still worth knowing. */
async function projectFailureIn(work) {
    try {
        await work;
        return undefined;
    }
    catch (error) {
        if (error instanceof model_failure/* ProjectFailure */.cV)
            return error;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/leg/runners/launch/launcher.ts
var launcher = __webpack_require__(18364);
// EXTERNAL MODULE: ./src/leg/runners/proof/proof.ts
var proof = __webpack_require__(66243);
// EXTERNAL MODULE: ./src/leg/testing/identity.ts
var identity = __webpack_require__(91505);
// EXTERNAL MODULE: ./src/leg/workspace/step-runner.ts
var step_runner = __webpack_require__(55377);
// EXTERNAL MODULE: ./node_modules/@streamparser/json/dist/mjs/index.js + 7 modules
var mjs = __webpack_require__(75497);
// EXTERNAL MODULE: ./src/text/output-tail.ts
var output_tail = __webpack_require__(23901);
;// CONCATENATED MODULE: ./src/leg/drivers/cmake/ctest-listing.ts











async function listTests(workspace, tests, env) {
    const { tree, options } = tests;
    const entries = await askCtest(workspace, tests, [], env);
    const all = identify(entries, [tree.folder, seenFrom(workspace.leg, tree.folder).source]);
    if (options.filters.length === 0)
        return { all, chosen: all };
    const keyOf = ({ name, command, properties }) => JSON.stringify([name, command, properties.WORKING_DIRECTORY]);
    const wanted = new Set((await askCtest(workspace, tests, options.filters, env)).map(keyOf));
    return { all, chosen: all.filter((test) => wanted.has(keyOf(test))) };
}
/** Gives each entry of a whole listing its id and its ties. An id's folder starts from the first of `roots` that holds it. */
function identify(entries, roots) {
    const idOf = (0,identity/* idAllocator */.b1)((0,identity/* repeatedAmong */.ZK)(entries.map(({ name }) => name)));
    const tests = entries.map((entry, at) => {
        const folder = external_node_path_default().resolve(roots[0] ?? '', entry.properties.WORKING_DIRECTORY ?? '');
        const root = roots.find((candidate) => (0,files/* isInside */.FK)(folder, candidate));
        return {
            ...entry,
            number: at + 1,
            folder,
            id: idOf(entry.name, root ? external_node_path_default().relative(root, folder) || '.' : folder),
        };
    });
    const listOf = ({ properties }, name) => properties[name] ?? [];
    const idsBy = (keysOf) => {
        const ids = new Map();
        for (const test of tests)
            for (const key of keysOf(test))
                ids.set(key, [...(ids.get(key) ?? []), test.id]);
        return (key) => ids.get(key) ?? [];
    };
    const named = idsBy(({ name }) => [name]);
    const providing = idsBy((test) => [...listOf(test, 'FIXTURES_SETUP'), ...listOf(test, 'FIXTURES_CLEANUP')]);
    return tests.map((test) => ({
        ...test,
        labels: listOf(test, 'LABELS'),
        disabled: Boolean(test.properties.DISABLED),
        fixtures: listOf(test, 'FIXTURES_REQUIRED').flatMap(providing),
        runsAfter: listOf(test, 'DEPENDS').flatMap(named),
    }));
}
async function askCtest(workspace, tests, filters, env) {
    const file = external_node_path_default().join(workspace.scratch, 'ctest-listing.json');
    const command = ['ctest', '--show-only=json-v1', ...commonArguments(tests), ...filters];
    const { exitCode, stderr } = await workspace.probe(['sh', '-c', 'exec "$@" >"$0"', file, ...command], {
        cwd: tests.tree.folder,
        env: testEnvironment(tests, env),
    });
    const entries = exitCode === 0 ? await readListing(file) : undefined;
    (0,external_node_fs_.rmSync)(file, { force: true });
    if (entries)
        return entries;
    workspace.buildLog.write(`$ ${(0,shlex/* join */.fj)(command)}\n${stderr}`);
    const tail = new output_tail/* OutputTail */.gY();
    tail.add(stderr);
    throw new model_failure/* ProjectFailure */.cV(`CTest could not list the tests (exit code ${exitCode}).`, {
        output: tail.text(),
    });
}
/** Undefined if the listing is not whole. What the project's scripts print comes before it. */
async function readListing(file) {
    const entries = [];
    const parser = new mjs/* JSONParser */.oj({ paths: ['$.tests.*'], keepStack: false });
    parser.onValue = ({ value }) => {
        const { name, command, properties = [], } = value;
        entries.push({
            name,
            command,
            properties: Object.fromEntries(properties.map((each) => [each.name, each.value])),
        });
    };
    let started = false;
    for await (const line of (0,external_node_readline_.createInterface)((0,external_node_fs_.createReadStream)(file))) {
        if (started)
            parser.write(line);
        else if ((started = /^ {2}"backtraceGraph" ?:/.test(line)))
            parser.write(`{${line}`);
    }
    return parser.isEnded ? entries : undefined;
}

// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/leg/testing/failures/test-output.ts
var test_output = __webpack_require__(89893);
// EXTERNAL MODULE: ./src/leg/testing/sanitizers/scanner.ts
var scanner = __webpack_require__(19758);
// EXTERNAL MODULE: ./src/leg/testing/xml.ts
var xml = __webpack_require__(22270);
;// CONCATENATED MODULE: ./src/leg/drivers/cmake/ctest-results.ts





/** CTest's words for the signals that it does not call by name. */
const SIGNALS = {
    SEGFAULT: 'SIGSEGV',
    ILLEGAL: 'SIGILL',
    NUMERICAL: 'SIGFPE',
    INTERRUPT: 'SIGINT',
    'Subprocess aborted': 'SIGABRT',
    'Subprocess killed': 'SIGKILL',
    'Subprocess terminated': 'SIGTERM',
    'Bus error': 'SIGBUS',
};
/** CTest spells out the escape character of a colour code, which XML cannot hold. */
const SPELLED_COLOUR = /\[NON-XML-CHAR-0x1B\]\[[\d;]*[mK]/g;
const MEASURED = new Set(['Exit Code', 'Exit Value', 'Execution Time', 'Completion Status', 'Fail Reason']);
/** Reads CTest's Test.xml. A test's folder is its working folder, from the top of the tree. */
async function readDashboard(file, onTest) {
    let test;
    let reading;
    await (0,xml/* readXml */.k)(file, {
        open(tag, attributes) {
            if (tag === 'Test' && attributes.Status)
                test = {
                    status: attributes.Status,
                    values: {},
                    output: new test_output/* TestOutput */.I(),
                    scanner: new scanner/* ReportScanner */.bq(),
                };
            if (tag === 'Name' || tag === 'Path' || tag === 'Measurement')
                reading = tag;
            if (tag === 'NamedMeasurement' && MEASURED.has(attributes.name ?? ''))
                reading = attributes.name;
        },
        text(text, tag) {
            if (!test || !reading || (tag !== 'Value' && tag !== reading) || tag === 'Measurement')
                return;
            if (reading === 'Measurement')
                for (const reader of [test.output, test.scanner])
                    reader.add(text.replace(SPELLED_COLOUR, ''));
            else
                test.values[reading] = (test.values[reading] ?? '') + text;
        },
        close(tag) {
            reading = undefined;
            if (tag !== 'Test' || !test)
                return;
            const reports = test.scanner.reports();
            onTest({ ...resultOf(test.status, test.values, test.output), ...(reports.length > 0 && { reports }) }, test.values.Path ?? '');
            test = undefined;
        },
    });
}
function resultOf(status, values, printed) {
    const test = {
        name: (0,output_tail/* detached */.ht)(values.Name ?? ''),
        seconds: Number(Number(values['Execution Time'] ?? 0).toFixed(3)),
    };
    if (status === 'passed')
        return { ...test, status };
    const completion = values['Completion Status'] ?? '';
    if (status === 'notrun' && /^(SKIP_|Disabled)/.test(completion)) {
        return {
            ...test,
            status: 'skipped',
            cause: completion === 'Disabled' ? 'disabled' : 'the test asked to be skipped',
        };
    }
    const output = printed.text();
    const cause = status === 'notrun' ? whyNotRun(completion, output) : whyFailed(values, test.seconds);
    return { ...test, status: 'failed', cause: (0,output_tail/* detached */.ht)(cause), output };
}
function whyNotRun(completion, output) {
    const missing = completion === 'Unable to find executable' || /no such file/i.test(output);
    if (missing)
        return 'its program is missing';
    return `not run: ${completion === 'Fixture dependency failed' ? 'its fixture failed' : completion.toLowerCase() || 'it could not start'}`;
}
function whyFailed(values, seconds) {
    const { 'Exit Code': kind = '', 'Exit Value': exitCode = '0', 'Fail Reason': reason } = values;
    if (kind === 'Timeout')
        return `timeout after ${(0,quantities/* duration */.p0)(seconds)}`;
    if (kind !== 'Failed')
        return `killed by ${SIGNALS[kind] ?? kind}`;
    if (reason)
        return reason.replace(/\n\]$/, ']').replaceAll('\n', ', ');
    return exitCode === '0' ? 'exit code 0, though it is expected to fail' : `exit code ${exitCode}`;
}
/** The tests that CTest's progress lines show as over. */
function finishedTestsIn(output) {
    const lines = output.matchAll(/^ *\d+\/\d+ +Test +#\d+: (.{1,1000}?) \.{3,1000}([^.].{0,200}?) +([\d.]+) sec$/gm);
    return [...lines].map(([, name = '', verdict = '', seconds]) => {
        const test = { name: (0,output_tail/* detached */.ht)(name), seconds: Number(seconds) };
        if (verdict.trim() === 'Passed')
            return { ...test, status: 'passed' };
        const cause = (0,output_tail/* detached */.ht)(verdict.replaceAll('***', ' ').trim().toLowerCase());
        return { ...test, status: /skipped|disabled/.test(cause) ? 'skipped' : 'failed', cause };
    });
}

;// CONCATENATED MODULE: ./src/leg/drivers/cmake/namesakes.ts
// CTest reports a test by its name and its working folder, and two tests may share both.



/** The folder as CTest's dashboard file spells it. That is certain only for a plain path inside the tree. */
function reportedFolder({ folder }, tree) {
    const relative = external_node_path_default().relative(tree, folder);
    return (0,files/* isInside */.FK)(folder, tree) && /^[\w./+-]*$/.test(relative) ? external_node_path_default().join('.', relative) : undefined;
}
/** Splits tests over runs of CTest, as few as let each result be told from every other. Nearly always that is one. */
function distinguishableRuns(tests, tree) {
    const repeated = (0,identity/* repeatedAmong */.ZK)(tests.map(({ name }) => name));
    const places = new Set();
    const lastRuns = new Map();
    const runs = [[]];
    for (const test of tests) {
        const folder = reportedFolder(test, tree);
        const place = `${folder ?? ''}\0${test.name}`;
        const fitsFirst = !repeated.has(test.name) || (folder !== undefined && !places.has(place));
        const run = fitsFirst ? 0 : (lastRuns.get(test.name) ?? 0) + 1;
        places.add(place);
        if (!fitsFirst)
            lastRuns.set(test.name, run);
        (runs[run] ??= []).push(test);
    }
    return runs.filter((run) => run.length > 0);
}
/** Finds which of one run's tests a result is for. A progress line has no `folder`, and finds only a test with no namesake. */
function resultMatcher(tests, tree) {
    const repeated = (0,identity/* repeatedAmong */.ZK)(tests.map(({ name }) => name));
    const keyOf = (name, folder) => repeated.has(name) ? `${folder ?? ''}\0${name}` : name;
    const byKey = new Map(tests.map((test) => [keyOf(test.name, reportedFolder(test, tree)), test]));
    return (name, folder) => byKey.get(keyOf(name, folder && external_node_path_default().join(folder)));
}

;// CONCATENATED MODULE: ./src/leg/drivers/cmake/suite-copy.ts
// Writes the project's tests into a folder of our own, from CTest's listing of them, so that one run of CTest
// can schedule them across CPU models or GPUs, and each has variables of its own. The build tree is not touched.


/** These tie tests together through files, which the runs of two models would trample. */
const ORDERING = /^(DEPENDS|FIXTURES_)/;
/** Why the tests would not run the same from a copy, if they would not. */
function whyNotCopied(tests) {
    for (const { name, command, properties, disabled } of tests) {
        if (!command && !disabled)
            return `the program of ${name} is missing`;
        if ('RESOURCE_GROUPS' in properties)
            return `${name} has RESOURCE_GROUPS`;
    }
    return undefined;
}
/**
 * @limit Emulation: Only CTest runs several models at once, and not in a suite with fixtures, `DEPENDS` or
 * `RESOURCE_GROUPS`.
 */
function whyNotPooled(tests) {
    const namesake = tests.find(({ id, name }) => id !== name);
    if (namesake)
        return `two tests are called ${namesake.name}`;
    const ordered = tests.find(({ properties }) => Object.keys(properties).some((name) => ORDERING.test(name)));
    return ordered ? `${ordered.name} has a fixture or depends on another test` : whyNotCopied(tests);
}
function pooledName(name, cpu) {
    return `${name} @ ${cpu}`;
}
/** Every test on every model. Unless they may `overlap`, two runs of one test never meet, as they would write the same files. */
function onEveryCpu(tests, cpus, { overlap, envOf, optionsOf, }) {
    return tests.flatMap((test) => cpus.map((cpu) => {
        const { name, command, properties } = copyOf(appending(test, optionsOf?.(test, cpu)), envOf(test, cpu));
        const locks = overlap ? [] : [`runtime-ci ${name}`];
        return {
            name: pooledName(name, cpu),
            command,
            properties: withAdded(properties, 'RESOURCE_LOCK', locks),
        };
    }));
}
/** The copy goes by the test's id, since names may repeat. */
function copyOf({ id, name, command = [name], properties, runsAfter }, env, launcher) {
    const pairs = Object.entries(env).map((pair) => pair.join('='));
    return {
        name: id,
        command: launcher ? [launcher, ...command] : command,
        properties: withAdded({ ...properties, ...(Boolean(runsAfter?.length) && { DEPENDS: runsAfter }) }, 'ENVIRONMENT', pairs),
    };
}
/** The test, with `options` after whatever it would have in those variables. */
function appending(test, options = {}) {
    const changes = Object.entries(options).map(([name, value]) => `${name}=path_list_append:${value}`);
    return { ...test, properties: withAdded(test.properties, 'ENVIRONMENT_MODIFICATION', changes) };
}
function withAdded(properties, name, items) {
    return { ...properties, [name]: [...(properties[name] ?? []), ...items] };
}
/** Returns the copy's folder. */
function writeCopy(scratch, tree, tests) {
    const folder = external_node_path_default().join(scratch, 'suite');
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    (0,external_node_fs_.writeFileSync)(external_node_path_default().join(folder, 'CTestTestfile.cmake'), tests.map(declaration).join(''));
    (0,external_node_fs_.writeFileSync)(external_node_path_default().join(folder, 'CTestCustom.cmake'), `include(${literal(`${tree.folder}/CTestCustom.cmake`)} OPTIONAL)\n`);
    return folder;
}
function declaration({ name, command, properties }) {
    const pairs = Object.entries(properties).flatMap(([property, value]) => propertyTexts(property, value).flatMap((text) => [property, literal(text)]));
    return `add_test(${[name, ...command].map(literal).join(' ')})\nset_tests_properties(${literal(name)} PROPERTIES ${pairs.join(' ')})\n`;
}
/** A property's value as CMake spells it. MEASUREMENT alone is set once for each of its values. */
function propertyTexts(property, value) {
    const listOf = (items) => items.map((item) => String(item).replaceAll(';', '\\;')).join(';');
    if (property === 'MEASUREMENT') {
        return value.map((pair) => `${pair.measurement}=${pair.value}`);
    }
    if (property === 'TIMEOUT_AFTER_MATCH') {
        const { timeout, regex } = value;
        return [listOf([timeout, ...regex])];
    }
    return [Array.isArray(value) ? listOf(value) : String(value)];
}
/** A quoted CMake argument, in which nothing is expanded. */
function literal(text) {
    return `"${text.replace(/[\\"$@]/g, '\\$&').replaceAll('\r', '\\r')}"`;
}

;// CONCATENATED MODULE: ./src/leg/drivers/cmake/suite.ts














class CtestSuite {
    workspace;
    tests;
    noTestsAdvice = 'Check that the project calls enable_testing() and add_test(), and that no option or test preset leaves them out.';
    all = [];
    constructor(workspace, tests) {
        this.workspace = workspace;
        this.tests = tests;
    }
    async list(env) {
        const { all, chosen } = await listTests(this.workspace, this.tests, env);
        this.all = all;
        checkOwnEmulator(this.workspace, chosen);
        return chosen;
    }
    ownRetries() {
        return this.tests.options.retries;
    }
    async run(batch, runner, report) {
        const { workspace } = this;
        const { tree } = this.tests;
        const tests = this.withDetails(batch.tests ?? []);
        const { gpus, witness, reportLogs } = runner;
        const reporting = (run) => {
            const match = resultMatcher(run, tree.folder);
            return (result, folder) => {
                const id = match(result.name, folder)?.id;
                // CTest may run a fixture unasked, and its failure must not be lost.
                if (id ?? result.reports ?? result.status === 'failed')
                    report({ ...result, id: id ?? `${result.name} (fixture)` });
            };
        };
        let { jobs } = runner;
        const reason = whyNotCopied(tests);
        const launcher = gpus && gpus.cards > 1 ? gpus.launcher : undefined;
        if ((witness ?? this.tests.sanitized) && !reason) {
            const copies = tests.map((test) => copyOf(appending(test, reportLogs?.optionsOf(test, batch.variant)), witness?.tagging((0,identity/* tagOf */.cO)(test)) ?? {}, launcher));
            const cwd = writeCopy(workspace.scratch, tree, copies);
            const names = new Map(tests.map(({ id, name }) => [id, name]));
            return runCtest(workspace, { ...ctestStep(workspace.leg, this.tests, batch, jobs), cwd }, (result) => {
                report({ ...result, id: result.name, name: names.get(result.name) ?? result.name });
            });
        }
        if (gpus && launcher) {
            // Left to themselves the tests all take the first card, so they get one card's share.
            workspace.io.log.info(`The tests share one GPU, as ${reason ?? ''}.`);
            jobs = Math.min(jobs ?? Infinity, gpus.slots / gpus.cards);
        }
        const env = { ...batch.env, ...witness?.tagging(proof/* WHOLE_RUN */.W) };
        for (const run of distinguishableRuns(tests, tree.folder)) {
            const step = ctestStep(workspace.leg, this.tests, { ...batch, env }, jobs);
            await runCtest(workspace, {
                ...step,
                command: [...step.command, ...this.choosing(run)],
                env: reportLogs?.forWholeRun(step.env ?? {}) ?? step.env,
            }, reporting(run));
        }
    }
    async runPooled(listed, runner, report) {
        const { leg, scratch, io } = this.workspace;
        const tests = this.withDetails(listed);
        const reason = whyNotPooled(tests);
        if (reason) {
            io.log.info(`The CPU models take turns, as ${reason}.`);
            return false;
        }
        const cpus = runner.variants.filter((cpu) => cpu !== undefined);
        const overlap = leg.target.emulation?.overlapsCpus ?? false;
        const envOf = (test, cpu) => ({
            ...(0,launcher/* cpuEnv */.KE)(leg, cpu),
            ...runner.witness?.tagging((0,identity/* tagOf */.cO)(test)),
        });
        const optionsOf = (test, cpu) => runner.reportLogs?.optionsOf(test, cpu);
        const cwd = writeCopy(scratch, this.tests.tree, onEveryCpu(tests, cpus, { overlap, envOf, optionsOf }));
        const originals = new Map(tests.flatMap(({ id, name }) => cpus.map((cpu) => [pooledName(name, cpu), { id, name, cpu }])));
        const step = ctestStep(leg, this.tests, (0,rounds/* batchOf */.Kb)('first', tests, cpus[0], runner), runner.jobs);
        await runCtest(this.workspace, { ...step, title: undefined, cwd }, (result) => {
            const original = originals.get(result.name);
            if (original)
                report({ ...result, id: original.id, name: original.name }, original.cpu);
        });
        return true;
    }
    withDetails(tests) {
        const ids = new Set(tests.map(({ id }) => id));
        return this.all.filter(({ id }) => ids.has(id));
    }
    /** The arguments that choose these tests: by number, as names may repeat, and in a file, as there may be many. */
    choosing(tests) {
        if (tests.length === this.all.length)
            return [];
        const file = external_node_path_default().join(this.workspace.scratch, 'ctest-numbers');
        (0,external_node_fs_.writeFileSync)(file, `0,0,0,${tests.map(({ number }) => number).join()}\n`);
        return ['--tests-information', file];
    }
}
/** One run of CTest. */
async function runCtest(workspace, step, onResult) {
    const testing = external_node_path_default().join(step.cwd, 'Testing');
    const written = (pattern) => [...(0,files/* walk */.GG)(testing)].filter((file) => pattern.test(file));
    for (const file of written(/\/(Test\.xml|LastTest_[^/]*)$/))
        (0,external_node_fs_.rmSync)(file);
    // CTest only complains if this file is absent.
    (0,external_node_fs_.writeFileSync)(external_node_path_default().join(step.cwd, 'DartConfiguration.tcl'), '', { flag: 'a' });
    const finished = [];
    const exit = await workspace
        .attempt(step, (text) => finished.push(...finishedTestsIn(text)))
        .catch((error) => {
        // CTest writes its file at the very end, so a partial report has only the progress lines to go by.
        for (const result of finished)
            onResult(result);
        throw error;
    });
    finished.length = 0;
    const [dashboard] = written(/\/Test\.xml$/);
    if (!dashboard)
        throw (0,step_runner/* failureOf */.g)(step, exit);
    const seen = new Set();
    await readDashboard(dashboard, (result, folder) => {
        seen.add(result.status);
        onResult(result, folder);
    });
    for (const log of written(/\/LastTest_[^/]*\.log$/))
        await workspace.buildLog.append(log);
    // CTest counts a disabled test as none, and fails a run that has no other.
    const isExplained = seen.has('failed') || (!seen.has('passed') && exit.tail.includes('No tests were found'));
    if (exit.exitCode !== 0 && !isExplained)
        throw (0,step_runner/* failureOf */.g)(step, exit);
}

// EXTERNAL MODULE: ./src/text/name-pattern.ts
var name_pattern = __webpack_require__(9847);
;// CONCATENATED MODULE: ./src/leg/drivers/cmake/test-preset.ts





const NO_TEST_PRESET = { filters: [], args: [] };
/** The preset that the leg names. Otherwise the configure preset's namesake, or its only one. */
async function loadTestPreset(workspace, project, folder) {
    const { leg, journal, io } = workspace;
    const named = leg.settings.cmake?.['test-preset'];
    const related = [...(project.presets?.test.values() ?? [])].filter((preset) => named ? preset.name === named : preset.configurePreset === project.preset);
    if (related.length === 0 || !leg.runsTests)
        return NO_TEST_PRESET;
    // CTest leaves out those that are hidden, or whose condition fails here.
    const { stdout } = await workspace.probe(['ctest', '--list-presets']);
    const usable = related.filter(({ name }) => stdout.includes(`\n  "${name}"`));
    const chosen = usable.length === 1 ? usable[0] : usable.find(({ name }) => name === project.preset);
    if (named && !chosen)
        throw new errors/* UserError */.yo(`The test preset ${(0,clip/* quoted */.TL)(named)} is hidden, or its condition fails here.`);
    if (!chosen) {
        const names = usable.map(({ name }) => name).join(', ');
        if (names)
            journal.warn(`No test preset is used, as "${project.preset ?? ''}" has several: ${names}. Choose one in cmake.test-preset.`);
        return NO_TEST_PRESET;
    }
    io.log.info(`Using the test preset "${chosen.name}".`);
    const variables = (await workspace.probe(['env', '-0'])).stdout.split('\0');
    const parent = Object.fromEntries(variables.map((pair) => pair.split(/=(.*)/s, 2)));
    return testOptionsOf(chosen, project.presets?.configure.get(project.preset ?? ''), {
        source: leg.source,
        parent,
        folder,
    });
}
/**
 * @limit CMake: A test preset's output options and `stopOnFailure` do not apply. The leg's build type, jobs, timeout
 * and retries win over the preset's, its filters narrow the preset's, and the preset's variables win over its `env`.
 */
function testOptionsOf(preset, configure, { source, parent, folder }) {
    const environment = {
        ...(preset.inheritConfigureEnvironment !== false && configure?.environment),
        ...preset.environment,
    };
    const ownFolder = configure?.binaryDir &&
        external_node_path_default().resolve(source, expandMacros(configure.binaryDir, { source, parent, preset: configure }));
    const expand = (text) => {
        const expanded = expandMacros(text, {
            source,
            parent,
            preset: { name: preset.name, generator: configure?.generator, environment },
        });
        // A path into the preset's own build folder would find the programs of some other build.
        return ownFolder && ownFolder !== source
            ? expanded.replace(new RegExp(`${(0,name_pattern/* literalPattern */.K)(ownFolder)}(?=$|[/:;\\s])`, 'g'), () => folder)
            : expanded;
    };
    const options = (values) => Object.entries(values).flatMap(([flag, value]) => (value ? [flag, expand(String(value))] : []));
    const { include = {}, exclude = {} } = preset.filter ?? {};
    const { jobs, timeout, repeat, resourceSpecFile, testLoad, scheduleRandom } = preset.execution ?? {};
    const { index } = include;
    // CTest's own repeats would hide that a test is flaky.
    const retries = repeat?.mode === 'until-pass' ? repeat.count - 1 : undefined;
    return {
        configuration: preset.configuration,
        env: Object.fromEntries(Object.entries(environment).flatMap(([name, value]) => (value === null ? [] : [[name, expand(value)]]))),
        filters: [
            ...options({
                '--tests-regex': include.name,
                '--label-regex': include.label,
                '--tests-information': typeof index === 'object'
                    ? [index.start, index.end, index.stride, ...(index.specificTests ?? [])].join()
                    : index && external_node_path_default().resolve(source, expand(index)),
                '--exclude-regex': exclude.name,
                '--label-exclude': exclude.label,
            }),
            ...(include.useUnion ? ['--union', 'ON'] : []),
        ],
        args: [
            ...options({
                '--fixture-exclude-any': exclude.fixtures?.any,
                '--fixture-exclude-setup': exclude.fixtures?.setup,
                '--fixture-exclude-cleanup': exclude.fixtures?.cleanup,
                '--resource-spec-file': resourceSpecFile && external_node_path_default().resolve(source, expand(resourceSpecFile)),
                '--test-load': testLoad,
                '--repeat': repeat && retries === undefined ? `${repeat.mode}:${repeat.count}` : undefined,
            }),
            ...(preset.overwriteConfigurationFile ?? []).flatMap((pair) => ['--overwrite', expand(pair)]),
            ...(scheduleRandom ? ['--schedule-random'] : []),
        ],
        jobs: Number(jobs) || undefined,
        timeout,
        retries,
    };
}

;// CONCATENATED MODULE: ./src/leg/drivers/cmake/driver.ts



























const NO_RULE = /'([^']+)', needed by '[^']+', missing and no known rule to make it/;
const WRONG_ARCHITECTURE = /file in wrong format|Relocations in generic ELF|skipping incompatible|is incompatible with|file format not recognized/;
function cmakeDriver(leg) {
    const project = readCmakeProject(leg);
    const tools = cmakeTools(leg, project);
    return {
        tools,
        ownCompiler: (runner) => ownCompiler(runner, project),
        ownCpu: ownCpu,
        preview: (setup) => preview(setup, project),
        open: (workspace) => driver_open(workspace, project, tools),
    };
}
function preview(setup, project) {
    const { leg } = setup;
    const args = configureArguments(setup, project, { nvcc: leg.compilers.nvcc, python: (0,workspace_tools/* pythonOf */.we)(leg) });
    const folder = leg.settings.cache?.disk
        ? treeFolder((0,cache_store/* ownEntryFolder */.pc)(leg, treeName(leg, args)))
        : (0,model_setup/* scratchBuildFolder */.$)(setup);
    const tree = { folder, buildType: buildTypeAmong(args) ?? DEFAULT_BUILD_TYPE, env: {} };
    return {
        folder,
        steps: [
            configureStep(setup, project, folder, args),
            buildStep(setup, tree),
            ...(0,rounds/* previewBatches */.lU)(setup).map(({ batch, runner }) => ctestStep(leg, { tree, options: NO_TEST_PRESET }, batch, runner.jobs)),
        ],
        install: [installStep(tree, (0,packaging/* installFolder */.Si)(setup))],
    };
}
/**
 * Other options get another tree, so an option that is dropped cannot linger in CMake's cache.
 * So does another first CPU model, on which generators run.
 */
function treeName(leg, args) {
    const compiling = Object.entries(leg.env).filter(([name]) => !sharing/* STORAGE_VARIABLES */.mK.includes(name));
    return `tree-${(0,digest/* digest */.b)([leg.source, linksSource(leg), leg.image, args, compiling, leg.settings.cmake?.targets, leg.target.crossBuildsSubprojects])}`;
}
async function driver_open(workspace, project, tools) {
    const { leg } = workspace;
    await checkCapabilitySpelling(workspace);
    const paths = await workspace.executor.locate(tools.map(({ program }) => program));
    const programs = { nvcc: paths.get(leg.compilers.nvcc ?? ''), python: paths.get((0,workspace_tools/* pythonOf */.we)(leg) ?? '') };
    const args = configureArguments(workspace, project, programs);
    const kept = leg.settings.cache?.disk
        ? await KeptTree.open(workspace, (0,cache_store/* openOwnEntry */.VC)(workspace, treeName(leg, args)))
        : undefined;
    const folder = kept?.folder ?? (0,model_setup/* scratchBuildFolder */.$)(workspace);
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    linkSource(leg, folder);
    return { path: folder, compile: () => compile(workspace, { project, folder, args, kept }) };
}
async function compile(workspace, { project, folder, args, kept }) {
    const { leg } = workspace;
    const [preset, compilers] = await Promise.all([
        describePreset(workspace, project),
        (0,ccache/* usesCcache */.mo)(leg) ? (0,ccache/* compilerIdentity */.yR)(workspace) : '',
    ]);
    const tested = await loadTestPreset(workspace, project, folder);
    // The leg's own build type wins over the test preset's, which wins over our default.
    const options = {
        ...tested,
        configuration: tested.configuration && (buildTypeAmong(args) ?? tested.configuration),
    };
    const step = configureStep(workspace, project, folder, args);
    const configure = {
        ...step,
        env: { ...step.env, ...(options.configuration && { CMAKE_BUILD_TYPE: options.configuration }) },
    };
    const configured = () => ({
        folder,
        buildType: buildTypeOf(folder, [buildTypeAmong(args), options.configuration]),
        env: presetEnvironment(preset),
    });
    const build = () => {
        checkCompilerTarget(workspace, folder);
        return buildStep(workspace, configured());
    };
    try {
        if (kept) {
            await kept.make({ configure, build, compilers, preset: (0,digest/* digest */.b)([preset, options.configuration]) });
        }
        else {
            await workspace.run(configure);
            await (0,ccache/* runWithCcache */.X0)(workspace, build(), compilers);
        }
    }
    catch (error) {
        throw error instanceof model_failure/* ProjectFailure */.cV
            ? (withCrossSubprojects(leg, folder, error) ?? withAdvice(error))
            : error;
    }
    const tree = configured();
    if (!buildTypeAmong(project.args) && !project.preset)
        await warnOfDeadAsserts(workspace, tree);
    return {
        suite: new CtestSuite(workspace, { tree, options, sanitized: leg.runsTests && isSanitized(leg, folder) }),
        install: async (destination) => {
            await workspace.run(installStep(tree, destination));
            const root = external_node_path_default().join(destination, cachedVariable(folder, 'CMAKE_INSTALL_PREFIX') ?? '')
                .replace(/\/$/, '');
            return { root, project: cachedVariable(folder, 'CMAKE_PROJECT_NAME') };
        },
    };
}
/** Whoever names a build type has chosen it, so only our own default gets this warning. */
async function warnOfDeadAsserts({ leg, io, journal }, { buildType }) {
    if (!leg.runsTests || leg.settings.cmake?.['build-type'] || buildType !== DEFAULT_BUILD_TYPE)
        return;
    // A machine with no git has had its warning, for the commit.
    const file = await (0,asserting_tests/* assertingTest */.X)(new git.Git(leg.source, io.env, io.signal)).catch(() => undefined);
    if (!file)
        return;
    journal.warn(`${file} checks with assert(), which Release turns off, so it may pass whatever happens. Set cmake.build-type to Debug, or to Release if you mean that.`);
}
/**
 * An ExternalProject that is given no compiler may be a tool or a library, and only the linker's complaint tells.
 * @limit CMake: In a cross build, an `ExternalProject_Add` that names no compiler gets the host's. If the target's
 * code then fails to link, the leg builds again with the target's, and warns.
 */
function withCrossSubprojects(leg, folder, { evidence }) {
    const { target, warnings } = leg;
    if (!target.crossTriple || target.crossBuildsSubprojects)
        return undefined;
    if (!WRONG_ARCHITECTURE.test(evidence.output ?? ''))
        return undefined;
    if ((0,dist/* globSync */.AZ)('**/*-cfgcmd.txt', { cwd: folder }).length === 0)
        return undefined;
    const reason = `An ExternalProject was built for the host, and the target's code links to it.`;
    const advice = `${reason} The leg built again, with the target's compilers in CC and CXX. To save that, pass the project CMAKE_C_COMPILER.`;
    return new revised_leg/* RevisedLeg */.D({ ...leg, target: { ...target, crossBuildsSubprojects: true }, warnings: [...warnings, advice] }, reason);
}
/** Plain `cmake` uses make, which waits for a file that Ninja refuses to start without. */
function withAdvice(failure) {
    const file = NO_RULE.exec(failure.evidence.output ?? '')?.[1];
    if (!file)
        return failure;
    const advice = `Ninja must be told what makes ${file}. If ExternalProject_Add does, list the file in its BUILD_BYPRODUCTS; ` +
        `if a custom command does, in its BYPRODUCTS. Or build with make: add -G "Unix Makefiles" to cmake.args.`;
    return new model_failure/* ProjectFailure */.cV(`${failure.message}\n${advice}`, failure.evidence);
}
/** The preset's variables and environment, as CMake resolves them through includes and macros. */
async function describePreset(workspace, { preset }) {
    if (!preset)
        return '';
    const { exitCode, stdout, stderr } = await workspace.probe([
        'cmake',
        `--preset=${preset}`,
        '-N',
        '--log-level=VERBOSE',
    ]);
    if (exitCode !== 0)
        throw new errors/* UserError */.yo(`CMake cannot use the preset "${preset}".\n${stderr.trim()}\n${stdout.trim()}`.trim());
    return stdout;
}
function presetEnvironment(description) {
    const section = description.split('Preset environment variables:')[1] ?? '';
    return Object.fromEntries([...section.matchAll(/^ {2}([^=\s]+)="(.*)"$/gm)].map(([, name = '', value = '']) => [name, value]));
}


/***/ }),

/***/ 89893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ TestOutput)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29893);
/* harmony import */ var _text_output_tail_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23901);
/* harmony import */ var _text_printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38572);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15616);




const LONGEST_LINE = 600;
const KEPT_LENGTH = 12_000;
/** Enough for the heading that Catch2 and doctest print over a case's first failure. */
const LINES_BEFORE = 12;
const LINES_AFTER = 25;
const LINES_OF_A_REPORT = 150;
const FAILURES = [
    ...[_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .GTEST_FAILURE */ .xt, _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .CATCH_FAILURE */ .Ve, _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .DOCTEST_FAILURE */ .SG],
    ...[_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .GLIBC_ASSERT */ .n9, _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .MUSL_ASSERT */ .hd, _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .UNCAUGHT */ .mL, _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .UBSAN_REPORT */ .vy],
];
const ENDS = [_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .GTEST_END */ .Qb, _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .RULE */ .xZ, _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .SANITIZER_END */ .mx];
/** The part that matters of a test's output of any size: the lines around its first failures, and its end. */
class TestOutput {
    tail = new _text_output_tail_js__WEBPACK_IMPORTED_MODULE_0__/* .OutputTail */ .gY();
    kept = [];
    room = KEPT_LENGTH;
    toFollow = 0;
    unfinished = '';
    /** The last lines, which are kept if a failure or the end comes next. */
    recent = [];
    /** What stands for the lines between `kept` and `recent`. */
    bridge = [];
    add(text) {
        this.tail.add(text);
        const end = text.lastIndexOf('\n') + 1;
        if (end > 0)
            this.readLines(this.unfinished + text.slice(0, end - 1));
        // Twice the length leaves room for colour codes.
        this.unfinished = ((end > 0 ? '' : this.unfinished) + text.slice(end)).slice(0, LONGEST_LINE * 2);
    }
    text() {
        if (this.unfinished)
            this.add('\n');
        if (this.kept.length === 0)
            return this.tail.text();
        return (0,_text_output_tail_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)([...this.kept, ...this.bridge, ...this.recent].join('\n').trimEnd());
    }
    readLines(text) {
        const mayFail = _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .ANY_HINT */ .l9.test(text);
        const from = mayFail || this.toFollow > 0 ? 0 : this.skipToEnd(text);
        for (const whole of (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g)(text.slice(from).replace(/\r$/, '')).split('\n')) {
            const line = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(whole, LONGEST_LINE);
            if (_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .SHADOW_BYTES */ .fj.test(line))
                continue;
            const length = mayFail && this.room > 0 ? passageLength(line) : 0;
            if (length > 0)
                this.startPassage(length);
            if (this.toFollow > 0)
                this.keep(line);
            else
                this.pass(line);
        }
    }
    /** Passes over all of `text` but its last lines, and returns where they start. */
    skipToEnd(text) {
        let from = text.length;
        for (let lines = 0; lines <= LINES_BEFORE && from > 0; lines++)
            from = text.lastIndexOf('\n', from - 1);
        if (from <= 0)
            return 0;
        const start = text.lastIndexOf('[ RUN      ] ', from);
        if (start >= 0)
            this.pass((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g)(text.slice(start, text.indexOf('\n', start))), LONGEST_LINE));
        return from + 1;
    }
    startPassage(length) {
        for (const line of [...this.bridge, ...this.recent])
            this.keep(line);
        [this.bridge, this.recent, this.toFollow] = [[], [], length];
    }
    keep(line) {
        this.kept.push((0,_text_output_tail_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(line));
        this.room -= line.length + 1;
        this.toFollow = this.room <= 0 || ENDS.some((end) => end.test(line)) ? 0 : this.toFollow - 1;
    }
    pass(line) {
        if (_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .GTEST_START */ .z3.test(line) && this.recent.length > 0)
            [this.bridge, this.recent] = [[_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .GAP */ .Rd], []];
        if (this.recent.push(line) <= LINES_BEFORE)
            return;
        const dropped = this.recent.shift() ?? '';
        // The line that names GoogleTest's case stays, however much the case prints.
        if (_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .GTEST_START */ .z3.test(dropped))
            this.bridge = [...this.bridge.slice(0, 1), dropped];
        else if (this.bridge.at(-1) !== _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .GAP */ .Rd)
            this.bridge.push(_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .GAP */ .Rd);
    }
}
/** How many lines to keep from this one on. */
function passageLength(line) {
    if (!_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .ANY_HINT */ .l9.test(line))
        return 0;
    if (_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .SANITIZER_REPORT */ .x7.test(line))
        return LINES_OF_A_REPORT;
    return FAILURES.some((failure) => failure.test(line)) ? LINES_AFTER : 0;
}


/***/ }),

/***/ 22270:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ unreadable),
/* harmony export */   k: () => (/* binding */ readXml)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var encoding_sniffer__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46434);
/* harmony import */ var sax__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42560);
/* harmony import */ var sax__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(sax__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19456);





/** @limit Reports: A JUnit file may have any size, {count} levels, and 1 MiB in an attribute. */
const DEEPEST_NESTING = 100;
// The longest attribute. Text and CDATA are handed over in parts of this size, so memory stays flat.
(sax__WEBPACK_IMPORTED_MODULE_2___default().MAX_BUFFER_LENGTH) = 1024 * 1024;
/** XML forbids references to control characters, but bats and others write them for coloured output. */
const CONTROL_REFERENCES = Object.fromEntries([...Array(32).keys(), 0xfffe, 0xffff].flatMap((code) => [1, 2, 3, 4].flatMap((width) => [`#${String(code).padStart(width, '0')}`, `#x${code.toString(16).padStart(width, '0')}`].map((name) => [name, String.fromCharCode(code)]))));
function unreadable(place, reason) {
    return new _model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .ProjectFailure */ .cV(`Cannot read the test results in ${place}: ${reason}.`);
}
/** Streams a file of test results. One that is empty, malformed or cut short is the project's failure. */
async function readXml(file, reader) {
    const parser = sax__WEBPACK_IMPORTED_MODULE_2___default().parser(true);
    Object.assign(parser.ENTITIES, CONTROL_REFERENCES);
    const open = [];
    let elements = 0;
    const refuse = (reason) => {
        throw unreadable(`${file}, at line ${parser.line + 1}`, reason);
    };
    parser.onerror = (error) => refuse(error.message.split('\n')[0]?.replace(/\.$/, '') ?? '');
    parser.onopentag = ({ name, attributes }) => {
        elements++;
        if (open.push(name) > DEEPEST_NESTING)
            refuse(`it nests more than ${DEEPEST_NESTING} levels deep`);
        reader.open(name, attributes);
    };
    parser.ontext = parser.oncdata = (text) => {
        reader.text(text, open.at(-1) ?? '');
    };
    parser.onclosetag = (name) => {
        open.pop();
        reader.close(name);
    };
    await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_1__.pipeline)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file), new encoding_sniffer__WEBPACK_IMPORTED_MODULE_4__/* .DecodeStream */ .HI({ defaultEncoding: 'utf-8' }), async (chunks) => {
        for await (const chunk of chunks)
            parser.write(chunk);
    });
    if (parser.position === 0)
        throw unreadable(file, 'it is empty');
    if (open.length > 0)
        refuse(`it is cut short, inside <${open.at(-1) ?? ''}>`);
    parser.onerror = () => refuse('it is cut short');
    parser.close();
    if (elements === 0)
        throw unreadable(file, 'it has no root element');
}


/***/ }),

/***/ 9847:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ literalPattern),
/* harmony export */   _: () => (/* binding */ patternForNames)
/* harmony export */ });
/** A regular expression that matches these names and no others. Empty if there are none. */
function patternForNames(names) {
    const literals = new Set(names.map(literalPattern));
    return literals.size > 0 ? `^(${[...literals].join('|')})$` : '';
}
/** A regular expression that matches `text` as it is. */
function literalPattern(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}


/***/ })

};
