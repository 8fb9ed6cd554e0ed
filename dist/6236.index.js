export const id = 6236;
export const ids = [6236];
export const modules = {

/***/ 6236:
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
// EXTERNAL MODULE: ./src/leg/model/failure.ts
var model_failure = __webpack_require__(19456);
// EXTERNAL MODULE: ./src/leg/model/packaging.ts
var packaging = __webpack_require__(48229);
// EXTERNAL MODULE: ./src/leg/model/revised-leg.ts
var revised_leg = __webpack_require__(99531);
// EXTERNAL MODULE: ./src/leg/model/setup.ts
var model_setup = __webpack_require__(93463);
// EXTERNAL MODULE: ./src/leg/testing/rounds.ts + 1 modules
var rounds = __webpack_require__(43135);
// EXTERNAL MODULE: ./src/leg/workspace/ccache.ts + 4 modules
var ccache = __webpack_require__(56380);
// EXTERNAL MODULE: ./src/leg/workspace/tools.ts
var workspace_tools = __webpack_require__(96349);
// EXTERNAL MODULE: ./src/text/split.ts
var split = __webpack_require__(78811);
// EXTERNAL MODULE: ./src/leg/model/instrumentation.ts
var instrumentation = __webpack_require__(54268);
// EXTERNAL MODULE: ./src/leg/model/default-build.ts
var default_build = __webpack_require__(16342);
;// CONCATENATED MODULE: ./src/leg/drivers/cmake/cmake-cache.ts


/** What a configured folder's CMakeCache.txt holds. */
function cacheEntries(folder) {
    const file = external_node_path_default().join(folder, 'CMakeCache.txt');
    const text = (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8') : '';
    return Array.from(text.matchAll(/^(?!#|\/\/)([^:\n]+):(\w+)=(.*)$/gm), ([, name = '', type = '', value = '']) => ({
        name,
        type,
        value,
    }));
}
function cachedVariable(folder, variable) {
    return cacheEntries(folder).find(({ name }) => name === variable)?.value;
}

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

// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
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
/** The last value that `args` give a cache variable. */
function definitionAmong(args, variable) {
    const definition = new RegExp(`^(?:-D[ =]?)?${variable}(?::\\w+)?=(.*)`);
    return args.flatMap((arg) => definition.exec(arg)?.[1] ?? []).at(-1);
}

;// CONCATENATED MODULE: ./src/leg/drivers/cmake/build-type.ts
// Which build type a CMake tree gets, and what takes its place when nobody names one.






const INITIAL_CACHE = 'default-build-cache.cmake';
const SCRIPTS = {
    [INITIAL_CACHE]: __webpack_require__.ab + "default-build-cache.cmake",
    'default-build.cmake': __webpack_require__.ab + "default-build.cmake",
};
const TYPES = { debug: 'Debug', release: 'Release' };
const HOOK = 'CMAKE_PROJECT_INCLUDE_BEFORE';
/** Tells default-build.cmake which build to make. */
const DEFAULT_BUILD_VARIABLE = 'RUNTIME_CI_DEFAULT_BUILD';
/** The type that the user named, in any of the ways that CMake has. `tested` is the test preset's configuration. */
function namedBuildType(leg, project, tested) {
    const given = (variable) => definitionAmong(project.args, variable) ?? presetVariable(leg, project, variable);
    const configurations = given('CMAKE_CONFIGURATION_TYPES');
    return (definitionAmong(project.args, 'CMAKE_BUILD_TYPE') ??
        leg.settings.cmake?.['build-type'] ??
        [
            tested,
            given('CMAKE_DEFAULT_BUILD_TYPE'),
            presetVariable(leg, project, 'CMAKE_BUILD_TYPE'),
            environmentType(leg, project),
            configurations?.includes(';') ? undefined : configurations,
        ].find(Boolean));
}
function chooseBuildType(setup, project, tested) {
    const { leg, scratch } = setup;
    const named = namedBuildType(leg, project, tested);
    if (named !== undefined) {
        const setting = leg.settings.cmake?.['build-type'];
        return { type: named, before: setting ? [`-DCMAKE_BUILD_TYPE=${setting}`] : [], after: [] };
    }
    const kind = (0,default_build/* defaultBuildOf */.nK)(leg);
    if (kind === 'debug' || kind === 'release')
        return { type: TYPES[kind], before: [`-DCMAKE_BUILD_TYPE=${TYPES[kind]}`], after: [] };
    // CMake applies a preset's variable after an initial cache, unless the command line has defined it too.
    const presetHook = presetVariable(leg, project, HOOK);
    return {
        before: [
            `-D${DEFAULT_BUILD_VARIABLE}=${kind}`,
            ...(presetHook === undefined ? [] : [`-D${HOOK}=${presetHook}`]),
        ],
        after: ['-C', external_node_path_default().join(scratch, INITIAL_CACHE)],
    };
}
/** Puts the scripts where a container sees them too. No compiler's command line names them. */
function writeDefaultBuildScripts({ scratch }) {
    for (const [name, source] of Object.entries(SCRIPTS))
        (0,external_node_fs_.copyFileSync)(source, external_node_path_default().join(scratch, name));
}
/** The configuration to build and test in a configured folder. A multi-config tree has several. */
function configurationOf(folder, { type }) {
    const cached = (variable) => cachedVariable(folder, variable);
    if (!cached('CMAKE_GENERATOR')?.includes('Multi-Config'))
        return cached('CMAKE_BUILD_TYPE') ?? '';
    const offered = cached('CMAKE_CONFIGURATION_TYPES')?.split(';') ?? [];
    const candidates = [
        type,
        cached('RUNTIME_CI_CONFIGURATION'),
        cached('CMAKE_DEFAULT_BUILD_TYPE'),
        cached('CMAKE_BUILD_TYPE'),
        offered[0],
    ];
    return candidates.find(Boolean) ?? '';
}
/** How the build in a configured folder is stricter than the project's own, if it is. */
function stricterRuleIn(folder, error) {
    const setting = 'cmake.build-type';
    if (cachedVariable(folder, 'RUNTIME_CI_UNDEFINED_NDEBUG') === 'TRUE')
        return (0,default_build/* assertionsNote */.eI)(setting);
    const isOptimized = cachedVariable(folder, 'RUNTIME_CI_OPTIMIZED') === 'TRUE';
    return isOptimized ? (0,default_build/* optimizationNote */.S_)(error, setting) : undefined;
}
function presetVariable(leg, project, variable) {
    const entry = project.presets?.configure.get(project.preset ?? '')?.cacheVariables?.[variable];
    const value = typeof entry === 'object' ? entry?.value : entry;
    return typeof value === 'string' ? expanded(leg, project, value) : undefined;
}
function environmentType(leg, project) {
    return expanded(leg, project, '$env{CMAKE_BUILD_TYPE}');
}
function expanded(leg, { preset, presets }, text) {
    return expandMacros(text, {
        source: leg.source,
        parent: { ...leg.inherited, ...leg.env },
        preset: presets?.configure.get(preset ?? ''),
    });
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
    const isRelease = /^(Release|MinSizeRel)$/i.test(definitionAmong(args, 'CMAKE_BUILD_TYPE') ?? '');
    const isDefault = definitionAmong(args, DEFAULT_BUILD_VARIABLE) !== undefined;
    const isOurs = (0,instrumentation/* lineFlags */.aV)(leg).length > 0 && (isRelease || isDefault);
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

// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/leg/model/architectures.ts + 1 modules
var architectures = __webpack_require__(55093);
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

// EXTERNAL MODULE: ./src/leg/model/cuda-capabilities.ts
var cuda_capabilities = __webpack_require__(18578);
// EXTERNAL MODULE: ./src/leg/model/environment.ts
var environment = __webpack_require__(43611);
;// CONCATENATED MODULE: ./src/leg/drivers/cmake/steps.ts










/** Everything on the configure step's command line but its folders. */
function configureArguments({ leg, capabilities }, project, { nvcc, python }, buildType) {
    const { preset, args } = project;
    const launcher = (0,ccache/* usesCcache */.mo)(leg) ? 'ccache' : undefined;
    const definitions = {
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
        ...buildType.before,
        ...Object.entries(definitions).flatMap(([name, value]) => (value ? [`-D${name}=${value}`] : [])),
        ...args,
        ...buildType.after,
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
        ...(0,ccache/* outsideCache */.iZ)(setup, {
            // As a variable this is only a default, which a preset overrides.
            ...(project.preset && { CMAKE_GENERATOR: DEFAULT_GENERATOR }),
            ...pathFree,
            ...addedVariables(leg, project, pathFree),
        }),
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
            ...(host.env ?? (0,packaging/* baselineCompilers */.W8)(setup.leg)),
            ...env,
            ...(!host.env && (0,instrumentation/* checkingVariables */.wo)(setup.leg, env)),
            ...(0,ccache/* ccacheEnv */.tV)(setup, folder, linksSource(setup.leg) ? external_node_path_default().dirname(folder) : undefined),
        },
    };
}

// EXTERNAL MODULE: ./src/leg/runners/launch/launcher.ts
var launcher = __webpack_require__(18364);
// EXTERNAL MODULE: ./src/leg/runners/proof/proof.ts
var proof = __webpack_require__(66243);
// EXTERNAL MODULE: ./src/leg/testing/identity.ts
var identity = __webpack_require__(91505);
// EXTERNAL MODULE: ./src/leg/workspace/step-runner.ts
var step_runner = __webpack_require__(55377);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./node_modules/@streamparser/json/dist/mjs/index.js + 7 modules
var mjs = __webpack_require__(75497);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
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
        // With one job a pool gains nothing, and would break the order that the tests may count on.
        const isSerial = (runner.jobs ?? this.tests.options.jobs ?? leg.jobs) === 1;
        const reason = isSerial ? 'the tests run one at a time' : whyNotPooled(tests);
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
/** The preset that the leg names, or else the configure preset's namesake. Any other may be a mere subset. */
function testPresetOf(leg, { preset, presets }) {
    if (!leg.runsTests)
        return undefined;
    const named = leg.settings.cmake?.['test-preset'];
    if (named)
        return presets?.test.get(named);
    const namesake = presets?.test.get(preset ?? '');
    return namesake?.configurePreset === preset && !namesake?.hidden ? namesake : undefined;
}
async function loadTestPreset(workspace, project, folder) {
    const { leg, io } = workspace;
    const chosen = testPresetOf(leg, project);
    if (!chosen)
        return NO_TEST_PRESET;
    // CTest leaves out those that are hidden, or whose condition fails here.
    const { stdout } = await workspace.probe(['ctest', '--list-presets']);
    if (!stdout.includes(`\n  "${chosen.name}"`)) {
        if (!leg.settings.cmake?.['test-preset'])
            return NO_TEST_PRESET;
        throw new errors/* UserError */.yo(`The test preset ${(0,clip/* quoted */.TL)(chosen.name)} is hidden, or its condition fails here.`);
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

// EXTERNAL MODULE: ./src/leg/model/paths.ts
var paths = __webpack_require__(17918);
// EXTERNAL MODULE: ./src/leg/workspace/build-files.ts
var build_files = __webpack_require__(95460);
// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
;// CONCATENATED MODULE: ./src/leg/drivers/cmake/option-names.ts


const OPTION = /option\s*\(\s*"?([\w${}-]+)/gi;
const CACHED = /\bset\s*\(\s*"?([\w${}-]+)[^()]*\sCACHE\s/gi;
const CONDITION = /\b(?:else)?if\s*\(([^)]*)/gi;
/** This is how the value of a composed name is read, as in `${WITH_${name}}`. */
const NESTED = /\$\{(\w*(?:\$\{\w+\}\w*)+)\}/g;
const DEPENDENCY = /\b(?:find_package|find_dependency|FetchContent_Declare|CPM\w+Package)\s*\(\s*(?:NAME\s+|"\w+:[\w.-]+\/)?"?([\w-]+)/gi;
const VARIABLE = /\$\{\w+\}/;
/** A text with a space in it is a description, whose words fill no name. */
const QUOTED = /"[^"]*"/g;
/** The options that a project may have without spelling them out in any file. */
class OptionNames {
    composed;
    /** In lower case, since projects change the case of a name's parts. */
    words;
    absentDependencies;
    known;
    /** `cache` holds the variables that the configure step used. */
    constructor({ code, folderNames }, cache) {
        const found = (pattern) => Array.from(code.matchAll(pattern), ([, text = '']) => text);
        const declared = [...found(OPTION), ...found(CACHED)];
        const read = [...found(CONDITION).flatMap((text) => text.match(/[\w${}-]+/g) ?? []), ...found(NESTED)];
        // A name that is all variables would match anything that is tested, but few options are declared so.
        const templates = [...declared, ...read.filter((name) => /[a-z]/i.test(name.split(VARIABLE).join('')))];
        this.composed = [...new Set(templates)]
            .map((template) => template.split(VARIABLE))
            .filter((parts) => parts.length > 1 && parts.join('') !== '')
            .map((parts) => new RegExp(`^${parts.map(name_pattern/* literalPattern */.K).join('(.+)')}$`));
        const bare = code.replace(QUOTED, (text) => (/\s/.test(text) ? '' : text));
        this.words = new Set([...(bare.match(/[\w-]+/g) ?? []), ...folderNames].map(plain));
        const set = cache.filter(({ type, value }) => !/^(INTERNAL|STATIC)$/.test(type) && !value.endsWith('NOTFOUND'));
        this.known = [...set.map(({ name }) => name), ...declared.filter((name) => !name.includes('$'))];
        // A project may set a dependency's variables without having it, so only options show whose a prefix is.
        const present = [...set.map(({ name }) => name), ...found(OPTION)].map(plain);
        this.absentDependencies = found(DEPENDENCY)
            // Catch2's options start with CATCH_, and Qt6's with QT_.
            .flatMap((name) => [name, name.replace(/\d+$/, '')])
            .map((name) => `${plain(name)}_`)
            .filter((prefix) => !present.some((name) => name.startsWith(prefix)));
    }
    /** Whether the project can compose the name from its own words, or it is for a dependency that this leg lacks. */
    mayHold(name) {
        if (this.known.some((other) => plain(other) === plain(name)))
            return false;
        if (this.absentDependencies.some((prefix) => plain(name).startsWith(prefix)))
            return true;
        return this.composed.some((pattern) => pattern
            .exec(name)
            ?.slice(1)
            .every((part) => this.words.has(plain(part))));
    }
    /** A sentence that names the nearest option, with its leading space, or nothing. */
    hint(name) {
        return (0,suggest/* didYouMean */.au)(name, this.known);
    }
}
function plain(word) {
    return word.toLowerCase().replaceAll('-', '_');
}

;// CONCATENATED MODULE: ./src/leg/drivers/cmake/unused-options.ts
// CMake lists the `-D` options that it did not use. Healthy ones are among them, such as an option that only another
// leg's conditions reach, so an option is refused only if nothing that CMake could read has its name.










const UNUSED = /Manually-specified variables were not used by the project:\s*\n((?: {4}.*\r?\n)+)/g;
/** CMake prints that list last but for a line or two. */
const OUTPUT_KEPT = 64 * 1024;
/** The names of CMake, its package managers, `find_package` and GoogleTest, which any project may leave unread. */
const STANDARD = /^(CMAKE|BUILD|CTEST|CPACK|FETCHCONTENT|CPM|VCPKG|CONAN|ANDROID|gtest|gmock)_|^INSTALL_GTEST$|_(ROOT|DIR|EXECUTABLE|LIBRARY|LIBRARIES|INCLUDE_DIRS)$/;
/** These files pass options or record them, and define none. */
const NOT_DEFINITIONS = [
    ...['*.yml', '*.yaml', '*.json', '*.log', 'junit.xml', 'CMakeCache.txt'].map((name) => `--exclude=${name}`),
    ...['.git', '.github', 'CMakeFiles', paths/* DEFAULT_OUTPUT_ROOT */.FD].map((name) => `--exclude-dir=${name}`),
];
/**
 * Runs the configure step, and refuses the options of the leg or its preset that can do nothing.
 * @limit CMake: An unused `-D` option is no error if any file of the project names it, or if it is of a standard kind,
 * such as `CMAKE_*`, `BUILD_*` or `*_DIR`. A slip in such a name gets only CMake's own warning, in the log.
 */
async function configureCheckingOptions(workspace, project, step, folder) {
    let output = '';
    await workspace.run(withOwnDefinitionsRead(workspace, project, step), (text) => {
        output = (output + text).slice(-OUTPUT_KEPT);
    });
    const unused = [...output.matchAll(UNUSED)].at(-1)?.[1]?.match(/\S.*/g) ?? [];
    const suspects = unused.filter((name) => !STANDARD.test(name));
    // The search for a culprit visits commits from before an option was added.
    if (suspects.length === 0 || workspace.leg.isProbe)
        return;
    // The project may run a second CMake, whose list is about another cache.
    const cache = cacheEntries(folder);
    const given = suspects.filter((name) => cache.some((entry) => entry.name === name));
    const unnamed = await unnamedAmong(workspace, given, folder, cache);
    if (unnamed.length === 0)
        return;
    const files = await (0,build_files/* readBuildFiles */.C)('cmake', [
        workspace.leg.repository,
        ...dependencyFolders(workspace, cache),
    ]);
    const names = new OptionNames(files, cache.filter(({ name }) => !unused.includes(name)));
    const faults = unnamed
        .filter((name) => !names.mayHold(name))
        .map((name) => `CMake did not use the option ${(0,clip/* quoted */.TL)(name)}, and no file of the project names it.${names.hint(name)}`);
    if (faults.length === 0)
        return;
    const places = project.preset ? 'cmake.args, cmake-args or the preset' : 'cmake.args or cmake-args';
    throw new errors/* UserError */.yo(`${faults.join('\n')}\nMend or remove ${faults.length > 1 ? 'them' : 'it'} in ${places}.`);
}
/** A script that reads our own definitions keeps them out of CMake's list, which is then about the user's alone. */
function withOwnDefinitionsRead({ scratch }, { args }, step) {
    const own = step.command
        .filter((word) => !args.includes(word))
        .flatMap((word) => /^-D(\w+)[:=]/.exec(word)?.[1] ?? []);
    const script = external_node_path_default().join(scratch, 'own-definitions.cmake');
    (0,external_node_fs_.writeFileSync)(script, own.map((name) => `if(${name})\nendif()\n`).join(''));
    return { ...step, command: [...step.command, '-C', script] };
}
/** The names that are in no file of the project, of what it fetched or found, of its toolchain or of CMake's modules. */
async function unnamedAmong(workspace, names, folder, cache) {
    const valueOf = (variable) => cache.flatMap(({ name, value }) => (name === variable && value) || []);
    const places = [
        workspace.leg.repository,
        folder,
        ...dependencyFolders(workspace, cache),
        ...valueOf('CMAKE_TOOLCHAIN_FILE'),
    ];
    const modules = valueOf('CMAKE_ROOT').map((root) => external_node_path_default().join(root, 'Modules'));
    const unnamed = [];
    for (const name of names) {
        // The modules' options have a prefix, and their prose has every plain word.
        if (!(await isNamed(workspace, name, name.includes('_') ? [...places, ...modules] : places)))
            unnamed.push(name);
    }
    return unnamed;
}
/** It searches where the steps run, since a container has its own CMake and packages. */
async function isNamed(workspace, name, places) {
    const pattern = `(-D *)?${(0,name_pattern/* literalPattern */.K)(name)}`;
    const search = ['grep', '-rIhoswE', ...NOT_DEFINITIONS, '-e', pattern, '--', ...places];
    const { stdout, stderr } = await workspace.probeIfPresent(search);
    // An image whose grep cannot search like this gives no evidence against the option.
    return stderr !== '' || stdout.split('\n').includes(name);
}
/** The sources that CMake added from outside the repository, and the folders of the packages that it found. */
function dependencyFolders({ leg }, cache) {
    const folders = cache
        .filter(({ name, value }) => name.endsWith('_SOURCE_DIR') || (name.endsWith('_DIR') && /\/cmake\b/.test(value)))
        .filter(({ type, value }) => type !== 'UNINITIALIZED' && external_node_path_default().isAbsolute(value))
        .map(({ value }) => ((0,files/* isFolder */.lQ)(value) ? (0,external_node_fs_.realpathSync)(value) : value));
    return [...new Set(folders)].filter((folder) => !(0,files/* isInside */.FK)(folder, leg.repository));
}

;// CONCATENATED MODULE: ./src/leg/drivers/cmake/driver.ts























const NO_RULE = /'([^']+)', needed by '[^']+', missing and no known rule to make it/;
const WRONG_ARCHITECTURE = /file in wrong format|Relocations in generic ELF|skipping incompatible|is incompatible with|file format not recognized/;
function cmakeDriver(leg) {
    const project = readCmakeProject(leg);
    const tools = cmakeTools(leg, project);
    return {
        tools,
        choosesBuildType: namedBuildType(leg, project, certainConfiguration(leg, project)) === undefined,
        ownCompiler: (runner) => ownCompiler(runner, project),
        ownCpu: ownCpu,
        preview: (setup) => preview(setup, project),
        open: (workspace) => driver_open(workspace, project, tools),
    };
}
/** The test preset's configuration, if it is known to apply before CTest has weighed the preset's condition. */
function certainConfiguration(leg, project) {
    const preset = testPresetOf(leg, project);
    const isCertain = Boolean(leg.settings.cmake?.['test-preset']) || !preset?.condition;
    return isCertain ? preset?.configuration : undefined;
}
function preview(setup, project) {
    const { leg } = setup;
    const choice = chooseBuildType(setup, project, testPresetOf(leg, project)?.configuration);
    const programs = { nvcc: leg.compilers.nvcc, python: (0,workspace_tools/* pythonOf */.we)(leg) };
    const args = configureArguments(setup, project, programs, choice);
    const folder = (0,model_setup/* scratchBuildFolder */.$)(setup);
    const tree = { folder, buildType: choice.type ?? '', env: {} };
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
async function driver_open(workspace, project, tools) {
    const { leg } = workspace;
    await checkCapabilitySpelling(workspace);
    const paths = await workspace.executor.locate(tools.map(({ program }) => program));
    const programs = { nvcc: paths.get(leg.compilers.nvcc ?? ''), python: paths.get((0,workspace_tools/* pythonOf */.we)(leg) ?? '') };
    const folder = (0,model_setup/* scratchBuildFolder */.$)(workspace);
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    linkSource(leg, folder);
    writeDefaultBuildScripts(workspace);
    return {
        path: folder,
        compile: () => compile(workspace, { project, folder, programs }),
        stricterRule: (error) => stricterRuleIn(folder, error),
    };
}
async function compile(workspace, { project, folder, programs }) {
    const { leg } = workspace;
    const preset = await describePreset(workspace, project);
    const tested = await loadTestPreset(workspace, project, folder);
    const choice = chooseBuildType(workspace, project, tested.configuration);
    // The leg's own build type wins over the test preset's.
    const options = { ...tested, configuration: tested.configuration && choice.type };
    const args = configureArguments(workspace, project, programs, choice);
    const step = configureStep(workspace, project, folder, args);
    const configure = {
        ...step,
        env: { ...step.env, ...(options.configuration && { CMAKE_BUILD_TYPE: options.configuration }) },
    };
    const configured = () => ({
        folder,
        buildType: configurationOf(folder, choice),
        env: presetEnvironment(preset),
    });
    try {
        await configureCheckingOptions(workspace, project, configure, folder);
        checkCompilerTarget(workspace, folder);
        await (0,ccache/* runWithCcache */.X0)(workspace, buildStep(workspace, configured()), ninjaBuild(leg, project, folder));
    }
    catch (error) {
        throw error instanceof model_failure/* ProjectFailure */.cV
            ? (withCrossSubprojects(leg, folder, error) ?? withAdvice(error))
            : error;
    }
    const tree = configured();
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
function ninjaBuild(leg, { generator }, folder) {
    if (!generator.startsWith('Ninja'))
        return undefined;
    return { folder, targets: leg.settings.cmake?.targets ?? [], repository: seenFrom(leg, folder).repository };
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
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_1__);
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
    // The loop is no stage of the pipeline, where Node 20 would replace what it throws with an AbortError.
    // An error of either stream still reaches it.
    const text = (0,node_stream__WEBPACK_IMPORTED_MODULE_1__.pipeline)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file), new encoding_sniffer__WEBPACK_IMPORTED_MODULE_4__/* .DecodeStream */ .HI({ defaultEncoding: 'utf-8' }), () => undefined);
    for await (const chunk of text)
        parser.write(chunk);
    if (parser.position === 0)
        throw unreadable(file, 'it is empty');
    if (open.length > 0)
        refuse(`it is cut short, inside <${open.at(-1) ?? ''}>`);
    parser.onerror = () => refuse('it is cut short');
    parser.close();
    if (elements === 0)
        throw unreadable(file, 'it has no root element');
}


/***/ })

};
