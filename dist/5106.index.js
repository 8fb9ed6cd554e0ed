export const id = 5106;
export const ids = [5106];
export const modules = {

/***/ 85106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mesonDriver: () => (/* binding */ mesonDriver)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/leg/model/packaging.ts
var packaging = __webpack_require__(48229);
// EXTERNAL MODULE: ./src/leg/model/setup.ts
var model_setup = __webpack_require__(93463);
// EXTERNAL MODULE: ./src/leg/testing/rounds.ts + 1 modules
var rounds = __webpack_require__(43135);
// EXTERNAL MODULE: ./src/leg/workspace/ccache.ts + 4 modules
var ccache = __webpack_require__(56380);
// EXTERNAL MODULE: ./src/leg/workspace/tools.ts
var tools = __webpack_require__(96349);
// EXTERNAL MODULE: ./src/leg/model/default-build.ts
var default_build = __webpack_require__(16342);
// EXTERNAL MODULE: ./src/leg/model/environment.ts
var environment = __webpack_require__(43611);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/text/meson-project.ts
var meson_project = __webpack_require__(20193);
;// CONCATENATED MODULE: ./src/leg/drivers/meson/given-options.ts
// What the user and the project say about Meson's built-in options, read before Meson runs.





/** Meson refuses an option that is given in both of its spellings, so a leg must not add one that is there. */
function isAmongArguments({ settings }, option) {
    const spellings = new RegExp(`^(--|-D ?)?${option}(=|$)`);
    return (settings.meson?.args ?? []).some((arg) => spellings.test(arg));
}
/** Whether the leg's arguments set the option, themselves or in a machine file. */
function isSetByUser(leg, option) {
    const assignment = new RegExp(`^[ \\t]*${option}[ \\t]*=`, 'm');
    return isAmongArguments(leg, option) || machineFiles(leg).some((text) => assignment.test(text));
}
function machineFiles({ settings, source }) {
    const words = (settings.meson?.args ?? []).flatMap((arg) => arg.split(/(?<=^--(?:native|cross)-file)=/));
    return words
        .filter((_, at) => /^--(native|cross)-file$/.test(words[at - 1] ?? ''))
        .map((name) => external_node_path_default().resolve(source, name))
        .filter((file) => (0,files/* statOf */._N)(file)?.isFile())
        .map((file) => (0,external_node_fs_.readFileSync)(file, 'utf8'));
}
function projectDefaults({ source }) {
    return (0,meson_project/* mesonDefaultOptions */.U)((0,external_node_fs_.readFileSync)(external_node_path_default().join(source, 'meson.build'), 'utf8'));
}
/** Whether a build file of the project's asks for the option's value, and so may build other code by it. */
function isReadByProject(leg, option) {
    return isInBuildFiles(leg, new RegExp(`get_option\\s*\\(\\s*'${option}'`));
}
/** Whether a build file of the project's has a flag such as `-O2` of its own. */
function passesOptimizationFlag(leg) {
    return isInBuildFiles(leg, /[' ]-O([1-3sz]|fast)?[' ]/);
}
function isInBuildFiles({ source }, pattern) {
    return (0,dist/* globSync */.AZ)('**/meson.build', { cwd: source, absolute: true, followSymbolicLinks: false }).some((file) => pattern.test((0,external_node_fs_.readFileSync)(file, 'utf8')));
}

;// CONCATENATED MODULE: ./src/leg/drivers/meson/build-type.ts
// The options that give a Meson build its type, its optimisation and its assertions.



function namesBuildType(leg) {
    return leg.settings.meson?.['build-type'] !== undefined || isSetByUser(leg, 'buildtype');
}
function mesonBuildOf(leg) {
    const setting = leg.settings.meson?.['build-type'];
    if (setting && !isAmongArguments(leg, 'buildtype'))
        return { args: [`--buildtype=${setting}`] };
    if (namesBuildType(leg))
        return { args: [] };
    const kind = (0,default_build/* defaultBuildOf */.nK)(leg);
    const defaults = projectDefaults(leg);
    const mayChooseAssertions = !isSetByUser(leg, 'b_ndebug');
    if (kind === 'debug')
        return { args: ['--buildtype=debug'] };
    if (kind === 'release') {
        // Unlike CMake's, Meson's release keeps assertions unless it is told otherwise.
        const definesNdebug = mayChooseAssertions && !defaults.has('b_ndebug');
        return { args: ['--buildtype=release', ...(definesNdebug ? ['-Db_ndebug=true'] : [])] };
    }
    const undefinesNdebug = mayChooseAssertions && turnsAssertionsOff(defaults);
    const level = optimizationLevel(leg, kind === 'sanitized', defaults);
    // A project that sets a level of its own has seen one by hand too, and only the option can replace it.
    const isHidden = level !== undefined && !choosesLevel(defaults) && isReadByProject(leg, 'optimization');
    // Meson puts the project's own arguments after the option's flag, and those of CFLAGS after both.
    const isOverridden = level !== undefined && kind === 'sanitized' && passesOptimizationFlag(leg);
    return {
        args: [
            ...(level === undefined || isHidden ? [] : [`-Doptimization=${level}`]),
            ...(undefinesNdebug ? ['-Db_ndebug=false'] : []),
        ],
        flag: isHidden || isOverridden ? `-O${level}` : undefined,
        undefinesNdebug,
        optimizes: kind === 'optimized' && level !== undefined,
    };
}
/** How the build that ended in `error` is stricter than the project's own, if it is. */
function stricterRuleOf(leg, error) {
    const setting = 'meson.build-type';
    const { undefinesNdebug, optimizes } = mesonBuildOf(leg);
    if (undefinesNdebug)
        return (0,default_build/* assertionsNote */.eI)(setting);
    return optimizes ? (0,default_build/* optimizationNote */.S_)(error, setting) : undefined;
}
/** The leg's `CFLAGS` and `CXXFLAGS` after the build's flag, if it has one. */
function compilerFlagVariables({ env, inherited }, { flag }) {
    if (!flag)
        return {};
    return Object.fromEntries(['CFLAGS', 'CXXFLAGS'].map((name) => [name, `${flag} ${env[name] ?? inherited[name] ?? ''}`.trim()]));
}
function turnsAssertionsOff(defaults) {
    const choice = defaults.get('b_ndebug')?.toLowerCase();
    const isRelease = ['release', 'plain'].includes(defaults.get('buildtype') ?? '');
    return choice === 'true' || (choice === 'if-release' && isRelease);
}
function choosesLevel(defaults) {
    return defaults.has('buildtype') || defaults.has('optimization');
}
/** Undefined where the user's or the project's own level stays. */
function optimizationLevel(leg, isSanitized, defaults) {
    if (isSetByUser(leg, 'optimization'))
        return undefined;
    if (!isSanitized)
        return choosesLevel(defaults) ? undefined : '3';
    const own = defaults.get('optimization') ?? defaults.get('buildtype');
    if (own === '0' || own === 'debug')
        return undefined;
    // clang takes -Og for -O1, which removes a write to a block that is never read.
    return (0,environment/* isClang */.QG)(leg.compilers.cc) ? '0' : 'g';
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 10 modules
var schemas = __webpack_require__(13798);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
;// CONCATENATED MODULE: ./src/leg/drivers/meson/introspection.ts
// What `meson setup` writes about a build, in the formats of Meson's IDE integration.




const testsFormat = schemas/* array */.YOg(schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    /** Each is `project` or `project:suite`. */
    suite: schemas/* array */.YOg(schemas/* string */.YjP()),
    timeout: schemas/* number */.aig().nullable(),
    protocol: schemas/* string */.YjP().optional(),
}));
const optionsFormat = schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), value: schemas/* unknown */.L5J() }));
const projectFormat = schemas/* object */.Ikc({
    descriptive_name: schemas/* string */.YjP(),
    subprojects: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })),
});
function declaredTests(folder) {
    return read(folder, 'tests', testsFormat);
}
function buildOptions(folder) {
    return new Map(read(folder, 'buildoptions', optionsFormat).map(({ name, value }) => [name, value]));
}
function projectInfo(folder) {
    const { descriptive_name: name, subprojects } = read(folder, 'projectinfo', projectFormat);
    return { name, subprojects: subprojects.map((subproject) => subproject.name) };
}
function read(folder, kind, format) {
    const file = external_node_path_default().join(folder, 'meson-info', `intro-${kind}.json`);
    try {
        return format.parse(JSON.parse((0,external_node_fs_.readFileSync)(file, 'utf8')));
    }
    catch (error) {
        throw new errors/* UserError */.yo(`Cannot read what Meson wrote in ${file}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./src/leg/drivers/meson/machine-file.ts
var machine_file = __webpack_require__(48875);
;// CONCATENATED MODULE: ./src/leg/drivers/meson/own-compiler.ts


const TRIAL = `project('trial', 'c')
foreach word : meson.get_compiler('c').cmd_array() + get_option('c_args') + get_option('c_link_args')
  message(word)
endforeach
`;
/** The C compiler of the cross files in `meson.args`, as Meson resolves it for an empty project. */
async function ownCompiler(runner) {
    const args = runner.leg.settings.meson?.args ?? [];
    const crossFiles = args.filter((arg, at) => arg.startsWith('--cross-file') || args[at - 1] === '--cross-file');
    if (crossFiles.length === 0)
        return undefined;
    const project = (0,external_node_fs_.mkdtempSync)(external_node_path_default().join(runner.scratch, 'compiler-trial-'));
    (0,external_node_fs_.writeFileSync)(external_node_path_default().join(project, 'meson.build'), TRIAL);
    // Meson starts a program through the wrapper, which cannot work until the target's libraries are known.
    const idle = external_node_path_default().join(project, 'idle.ini');
    (0,external_node_fs_.writeFileSync)(idle, "[binaries]\nexe_wrapper = 'true'\n");
    const { stdout } = await runner.probe([
        'meson',
        'setup',
        ...crossFiles,
        `--cross-file=${idle}`,
        external_node_path_default().join(project, 'build'),
        project,
    ]);
    const words = Array.from(stdout.matchAll(/^Message: (.*)$/gm), ([, word = '']) => word);
    return words.length > 0 ? words : undefined;
}

// EXTERNAL MODULE: ./src/leg/drivers/compiled-target.ts
var compiled_target = __webpack_require__(90199);
;// CONCATENATED MODULE: ./src/leg/drivers/meson/setup-checks.ts
// A machine file or an option in meson.args can replace what the leg asked for, and Meson would not say so.




const FLAG_OPTIONS = [
    ['cflags', 'c_args'],
    ['cxxflags', 'cpp_args'],
    ['ldflags', 'c_link_args'],
    ['ldflags', 'cpp_link_args'],
];
function checkSetup(workspace, folder) {
    const samples = (0,dist/* globSync */.AZ)('meson-private/sanity*.exe', { cwd: folder, absolute: true });
    // In a cross build, the others come from the compilers for the host.
    const crossSamples = samples.filter((file) => file.endsWith('_cross.exe'));
    (0,compiled_target/* checkCompiledTarget */.b)(workspace, crossSamples.length > 0 ? crossSamples : samples, {
        tool: 'Meson',
        suspects: 'the machine files in meson.args',
    });
    const options = buildOptions(folder);
    for (const [setting, option] of FLAG_OPTIONS) {
        const used = options.get(option);
        const flags = workspace.leg.settings.toolchain?.[setting] ?? [];
        const dropped = Array.isArray(used) ? flags.filter((flag) => !used.includes(flag)) : [];
        if (dropped.length > 0) {
            throw new errors/* UserError */.yo(`Meson's option ${option} replaces toolchain.${setting}, so the build would lack ${dropped.join(' ')}. ` +
                `Move its flags to toolchain.${setting}, or to add_project_arguments().`);
        }
    }
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/leg/model/cuda-capabilities.ts
var cuda_capabilities = __webpack_require__(18578);
// EXTERNAL MODULE: ./src/leg/model/instrumentation.ts
var instrumentation = __webpack_require__(54268);
;// CONCATENATED MODULE: ./src/leg/drivers/meson/steps.ts











/** Since Meson 1.7, `all` leaves out what only the tests need. Meson 0.63 added this target. */
const TEST_PROGRAMS = 'meson-test-prereq';
function machineFileOf({ scratch }) {
    return external_node_path_default().join(scratch, 'meson-machine.ini');
}
/** Meson puts any ccache that it finds before a compiler that it chose itself, so each is named. */
function binariesOf(setup) {
    const { leg } = setup;
    const folder = (0,model_setup/* scratchBuildFolder */.$)(setup);
    const cached = (compiler) => (0,ccache/* behindCcache */.MT)(leg, compiler);
    // Meson names the sources by their paths from the build folder.
    const relativeMap = (0,shlex/* quote */.hD)(`-ffile-prefix-map=${external_node_path_default().relative(folder, leg.source)}=.`);
    const maps = (0,packaging/* makesPackages */.j9)(leg.settings) ? ` ${(0,packaging/* prefixMaps */.wG)(leg, folder)} ${relativeMap}` : '';
    const { cc, cxx, nvcc } = leg.compilers;
    return {
        c: [cached(cc), ...(0,instrumentation/* addedFlags */.u)(leg)].join(' ') + maps,
        cpp: [cached(cxx), ...(0,instrumentation/* addedFlags */.u)(leg)].join(' ') + maps,
        cuda: nvcc && cached((0,shlex/* quote */.hD)(nvcc)),
        python: (0,tools/* pythonOf */.we)(leg),
    };
}
function setupStep(setup) {
    const { leg, capabilities } = setup;
    const args = leg.settings.meson?.args ?? [];
    const build = mesonBuildOf(leg);
    // clang links a sanitizer's runtime into programs alone, so a shared library has undefined symbols.
    const leavesUndefined = (0,instrumentation/* sanitizersOf */.a2)(leg).length > 0 && (0,environment/* isClang */.QG)(leg.compilers.cc);
    const flagVariables = compilerFlagVariables(leg, build);
    const { crossTriple } = leg.target;
    const cudaFlags = leg.env.CUFLAGS ?? leg.inherited.CUFLAGS ?? '';
    return {
        stage: 'Configure',
        command: [
            ...['meson', 'setup', `--${crossTriple ? 'cross' : 'native'}-file=${machineFileOf(setup)}`],
            ...build.args,
            ...((0,packaging/* makesPackages */.j9)(leg.settings) && !isAmongArguments(leg, 'libdir') ? ['--libdir=lib'] : []),
            ...(leavesUndefined && !isAmongArguments(leg, 'b_lundef') ? ['-Db_lundef=false'] : []),
            ...args,
            ...[(0,model_setup/* scratchBuildFolder */.$)(setup), leg.source],
        ],
        cwd: leg.source,
        ...(0,ccache/* outsideCache */.iZ)(setup, {
            ...(crossTriple && {
                CC_FOR_BUILD: leg.env.CC_FOR_BUILD ?? 'cc',
                CXX_FOR_BUILD: leg.env.CXX_FOR_BUILD ?? 'c++',
            }),
            ...flagVariables,
            ...(0,instrumentation/* checkingVariables */.wo)(leg, flagVariables),
            ...(leg.compilers.nvcc && {
                CUFLAGS: [...(0,instrumentation/* nvccHostFlags */.Og)(leg), cudaFlags, (0,shlex/* join */.fj)((0,cuda_capabilities/* nvccFlags */.SR)(capabilities))].filter(Boolean).join(' '),
            }),
        }),
    };
}
function buildStep(setup, targets) {
    const folder = (0,model_setup/* scratchBuildFolder */.$)(setup);
    return {
        stage: 'Build',
        command: ['ninja', '-j', String(setup.leg.jobs), 'all', ...targets],
        cwd: folder,
        env: (0,ccache/* ccacheEnv */.tV)(setup, folder),
    };
}
/** What listing and running the tests have in common. A suite that is asked for runs although the setup excludes it. */
function testCommand({ leg, selection }) {
    const testSetup = leg.settings.meson?.['test-setup'];
    return [
        ...['meson', 'test', '--no-rebuild'],
        ...(testSetup ? [`--setup=${testSetup}`] : []),
        ...selection.labels.map((label) => `--suite=${label}`),
    ];
}
function testStep(setup, batch, runner, logBase) {
    return {
        stage: batch.stage,
        title: batch.title,
        command: [
            ...testCommand(setup),
            ...['--print-errorlogs', '--no-stdsplit', `--num-processes=${runner.jobs ?? setup.leg.jobs}`],
            ...(logBase ? [`--logbase=${logBase}`] : []),
        ],
        cwd: (0,model_setup/* scratchBuildFolder */.$)(setup),
        ...(0,ccache/* outsideCache */.iZ)(setup, batch.env),
    };
}
function installStep(setup, destination) {
    return {
        stage: 'Package',
        title: 'Install',
        command: ['meson', 'install', '--no-rebuild'],
        cwd: (0,model_setup/* scratchBuildFolder */.$)(setup),
        ...(0,ccache/* outsideCache */.iZ)(setup, { DESTDIR: destination }),
    };
}

// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/leg/testing/identity.ts
var identity = __webpack_require__(91505);
// EXTERNAL MODULE: ./src/leg/testing/sanitizers/scanner.ts
var scanner = __webpack_require__(19758);
// EXTERNAL MODULE: ./src/leg/workspace/step-runner.ts
var step_runner = __webpack_require__(55377);
// EXTERNAL MODULE: ./src/leg/model/failure.ts
var failure = __webpack_require__(19456);
;// CONCATENATED MODULE: ./src/leg/drivers/meson/choice.ts
// `meson test` chooses by name, and names repeat, hold wildcards and are printed differently by each release.
// So the tests are chosen in the file from which it loads them, and each gets its number in a variable.




/**
 * While `work` runs, `meson test` knows only of these tests.
 * @limit Meson: A leg narrows Meson's private list of tests while `meson test` runs, and is `error` if a release
 * changes that file's format. Meson 1.0 and 1.12 have been run.
 */
async function withOnly(workspace, choices, work) {
    const testsFile = external_node_path_default().join((0,model_setup/* scratchBuildFolder */.$)(workspace), 'meson-private', 'meson_test_setup.dat');
    const script = external_node_path_default().join(workspace.scratch, 'choose-tests.py');
    const choicesFile = external_node_path_default().join(workspace.scratch, 'meson-choices.json');
    const original = (0,external_node_fs_.readFileSync)(testsFile);
    (0,external_node_fs_.copyFileSync)(__webpack_require__.ab + "choose-tests.py", script);
    (0,external_node_fs_.writeFileSync)(choicesFile, JSON.stringify(choices));
    try {
        const { exitCode, stdout, stderr } = await workspace.probe([
            'meson',
            'runpython',
            script,
            testsFile,
            choicesFile,
        ]);
        if (exitCode !== 0) {
            throw new failure/* LegError */.Du('Cannot choose tests in this release of Meson. Please report its version, and use the script driver meanwhile.', { output: `${stdout}${stderr}`.trim() });
        }
        return await work();
    }
    finally {
        (0,external_node_fs_.writeFileSync)(testsFile, original);
    }
}

;// CONCATENATED MODULE: ./src/leg/drivers/meson/listing.ts






/**
 * The tests that `meson test` would run: those of subprojects too, and none that the test setup excludes.
 * @limit Meson: Benchmarks do not run. Meson has no fixtures, so under shards and retries a test must not count on
 * another's having run.
 */
async function listTests(workspace) {
    const folder = (0,model_setup/* scratchBuildFolder */.$)(workspace);
    const all = identify(declaredTests(folder), projectInfo(folder).subprojects);
    // With labels, Meson disregards what the setup excludes.
    if (all.length === 0 || workspace.selection.labels.length > 0)
        return all;
    const choices = all.map(({ number, declared }) => ({ number, name: declared.name, alias: `#${number}` }));
    const { exitCode, stdout, stderr } = await withOnly(workspace, choices, () => workspace.probe([...testCommand(workspace), '--list'], { cwd: folder }));
    if (exitCode !== 0 && !`${stdout}${stderr}`.includes('No suitable tests defined.'))
        throw new failure/* LegError */.Du(`Meson cannot list the tests: ${(stderr.trim() || stdout).trim()}`);
    const listed = new Set(Array.from(stdout.matchAll(/#(\d+)$/gm), ([, number]) => Number(number)));
    return all.filter(({ number }) => listed.has(number));
}
function identify(declared, subprojects) {
    // Meson spells a project's name like this in its suites.
    const foreign = new Set(subprojects.map((name) => name.replace(/[ :]/g, '_')));
    const tests = declared.map((test, number) => {
        const project = test.suite[0]?.split(':')[0] ?? '';
        const suites = test.suite.map((suite) => suite.slice(project.length + 1)).filter(Boolean);
        const inSubproject = foreign.has(project);
        return {
            name: inSubproject ? `${project}:${test.name}` : test.name,
            labels: [project, ...suites.flatMap((suite) => [suite, `${project}:${suite}`])],
            place: suites.join('+') || project,
            ...{ number, declared: test, inSubproject },
        };
    });
    const idOf = (0,identity/* idAllocator */.b1)((0,identity/* repeatedAmong */.ZK)(tests.map(({ name }) => name)));
    return tests.map(({ place, ...test }) => ({ ...test, id: idOf(test.name, place) }));
}

;// CONCATENATED MODULE: ./src/leg/drivers/meson/tap.ts
/**
 * Why a test's TAP output is a failure, if it is. Meson up to 1.0 calls a test skipped that bails out or ends
 * before its first result, and no release says why one failed in its log.
 */
function tapFault(output) {
    const bailOut = /^Bail out!.*/m.exec(output)?.[0];
    if (bailOut)
        return bailOut.trim();
    const results = output.match(/^(not )?ok.*/gm) ?? [];
    const failure = results.find((line) => line.startsWith('not') && !/#\s*todo\b/i.test(line));
    if (failure)
        return failure.trim();
    const planned = plannedIn(output);
    if (planned === undefined || planned === results.length)
        return undefined;
    return `its TAP plan is for ${planned}, but it reported ${results.length}`;
}
/** @limit Meson: A TAP test that prints no plan may have ended early, and gets only a warning. */
function plannedIn(output) {
    const digits = /^1\.\.(\d+)/m.exec(output)?.[1];
    return digits === undefined ? undefined : Number(digits);
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./src/text/output-tail.ts
var output_tail = __webpack_require__(23901);
// EXTERNAL MODULE: ./src/text/printable.ts
var printable = __webpack_require__(38572);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/leg/model/step.ts
var step = __webpack_require__(84526);
// EXTERNAL MODULE: ./src/leg/testing/expected-failure.ts
var expected_failure = __webpack_require__(68644);
// EXTERNAL MODULE: ./src/leg/testing/failures/test-output.ts
var test_output = __webpack_require__(89893);
;// CONCATENATED MODULE: ./src/leg/drivers/meson/test-log.ts
// Meson's testlog.json. Its JUnit file shows a timeout and an unexpected pass as passes.











const entryFormat = schemas/* object */.Ikc({
    result: schemas/* string */.YjP(),
    duration: schemas/* number */.aig(),
    returncode: schemas/* number */.aig().nullable(),
    /** Null for a test that Meson did not start. */
    command: schemas/* array */.YOg(schemas/* string */.YjP()).nullable(),
    env: schemas/* object */.Ikc({ RUNTIME_CI_TEST_NUMBER: schemas/* string */.YjP() }),
    stdout: schemas/* string */.YjP().nullable(),
    stderr: schemas/* string */.YjP().optional(),
});
const LONGEST_CAUSE = 300;
/** A line that is cut short, as when Meson is killed, is left out: its test then has no result. */
async function* entriesIn(file) {
    for await (const line of (0,external_node_readline_.createInterface)((0,external_node_fs_.createReadStream)(file))) {
        const entry = parse(line);
        if (entry)
            yield entry;
    }
}
function parse(line) {
    try {
        return entryFormat.parse(JSON.parse(line));
    }
    catch {
        return undefined;
    }
}
function outputOf({ stdout, stderr = '' }) {
    return `${stdout ?? ''}${stderr}`;
}
function outcomeOf(entry, circumstances) {
    const seconds = Number(entry.duration.toFixed(3));
    const cause = whyFailed(entry, circumstances);
    if (cause === undefined) {
        if (entry.result !== 'SKIP')
            return { status: 'passed', seconds };
        return { status: 'skipped', seconds, cause: 'the test asked to be skipped' };
    }
    const printed = new test_output/* TestOutput */.I();
    printed.add(outputOf(entry));
    return {
        status: 'failed',
        seconds,
        cause: (0,output_tail/* detached */.ht)((0,printable/* oneLine */.T)((0,clip/* clip */.$Q)(cause, LONGEST_CAUSE))),
        output: printed.text(),
    };
}
function whyFailed(entry, { speaksTap, emulated }) {
    const { result, command, stdout } = entry;
    if (!command)
        return 'not run: the cross file has no exe_wrapper';
    const exitCode = exitCodeOf(entry);
    const fault = speaksTap ? tapFault(stdout ?? '') : undefined;
    switch (result) {
        case 'OK':
        case 'SKIP':
            return fault;
        case 'EXPECTEDFAIL':
            return (0,expected_failure/* whyNotAsExpected */.K)({ exitCode, output: outputOf(entry), emulated });
        case 'UNEXPECTEDPASS':
            return 'exit code 0, though it is expected to fail';
        case 'TIMEOUT':
            return `timeout after ${(0,quantities/* duration */.p0)(entry.duration)}`;
        default:
            if (exitCode !== 0)
                return (0,step/* describeExit */.K)({ exitCode, signal: null });
            return fault ?? `Meson reports ${result}`;
    }
}
/** As a shell would give it. Python has a signal as a negative code. */
function exitCodeOf({ returncode }) {
    const code = returncode ?? 0;
    return code < 0 ? 128 - code : code;
}

;// CONCATENATED MODULE: ./src/leg/drivers/meson/suite.ts













/** What Meson gives a test that sets no timeout. */
const DEFAULT_TIMEOUT_SECONDS = 30;
/**
 * A project's timeouts are meant for real CPUs.
 * @limit Meson: `tests.timeout` replaces only Meson's default of {seconds DEFAULT_TIMEOUT_SECONDS}. Under emulation,
 * any other limit is {count} times as long.
 */
const EMULATION_SLOWDOWN = 10;
class MesonSuite {
    workspace;
    noTestsAdvice = 'Check that the project calls test(), and that no option in meson.args or test setup leaves them out.';
    all = [];
    runs = 0;
    hasWarnedOfPlan = false;
    constructor(workspace) {
        this.workspace = workspace;
    }
    async list() {
        this.all = await listTests(this.workspace);
        if (this.all.length > 0 && this.all.every(({ inSubproject }) => inSubproject)) {
            this.workspace.journal.warn("Every test belongs to a subproject. If an option turns on the project's own, add it to meson.args.");
        }
        return this.all;
    }
    async run(batch, runner, report) {
        const { workspace } = this;
        const ids = new Set(batch.tests?.map(({ id }) => id));
        const tests = this.all.filter(({ id }) => ids.has(id));
        const logBase = `testlog-${++this.runs}`;
        // Meson adds the name of the test setup.
        const logs = () => (0,dist/* globSync */.AZ)(`meson-logs/${logBase}{,-*}.json`, { cwd: (0,model_setup/* scratchBuildFolder */.$)(workspace), absolute: true });
        for (const log of logs())
            (0,external_node_fs_.rmSync)(log);
        const step = testStep(workspace, batch, runner, logBase);
        const choices = tests.map((test) => ({
            ...this.choiceOf(test, runner),
            appended: runner.reportLogs?.optionsOf(test, batch.variant),
        }));
        let exit;
        const seen = new Set();
        try {
            exit = await withOnly(workspace, choices, () => workspace.attempt(step));
        }
        finally {
            for (const log of logs()) {
                await this.read(log, tests, (attempt) => {
                    seen.add(attempt.status);
                    report(attempt);
                });
            }
        }
        if (exit.exitCode !== 0 && !seen.has('failed'))
            throw (0,step_runner/* failureOf */.g)(step, exit);
    }
    choiceOf(test, { gpus, witness }) {
        const { number, declared } = test;
        const { settings, target } = this.workspace.leg;
        const own = declared.timeout ?? 0;
        const asked = own === DEFAULT_TIMEOUT_SECONDS ? settings.tests?.timeout : undefined;
        return {
            number,
            name: declared.name,
            timeout: asked ?? own * (target.emulation && !target.board ? EMULATION_SLOWDOWN : 1),
            launcher: gpus && gpus.cards > 1 ? [gpus.launcher] : undefined,
            env: witness?.tagging((0,identity/* tagOf */.cO)(test)),
        };
    }
    /** Reports the log's tests, and adds what they printed to build.log. */
    async read(log, tests, report) {
        const { leg, scratch, buildLog } = this.workspace;
        const byNumber = new Map(tests.map((test) => [String(test.number), test]));
        const outputs = external_node_path_default().join(scratch, 'meson-outputs');
        (0,external_node_fs_.writeFileSync)(outputs, '');
        for await (const entry of entriesIn(log)) {
            const test = byNumber.get(entry.env.RUNTIME_CI_TEST_NUMBER);
            if (!test)
                continue;
            const speaksTap = test.declared.protocol === 'tap';
            const outcome = outcomeOf(entry, { speaksTap, emulated: leg.target.emulation !== undefined });
            if (speaksTap && outcome.status !== 'failed' && plannedIn(entry.stdout ?? '') === undefined)
                this.warnOfPlan(test);
            report({ id: test.id, name: test.name, ...outcome, reports: await (0,scanner/* reportsIn */.dl)([outputOf(entry)]) });
            (0,external_node_fs_.appendFileSync)(outputs, `\n${test.id}: ${entry.result}\n${outputOf(entry)}`);
        }
        await buildLog.append(outputs);
    }
    warnOfPlan({ id }) {
        if (this.hasWarnedOfPlan)
            return;
        this.hasWarnedOfPlan = true;
        this.workspace.journal.warn(`A TAP test that prints no plan, such as ${(0,clip/* quoted */.TL)(id)}, may have ended early, and Meson does not fail it.`);
    }
}

;// CONCATENATED MODULE: ./src/leg/drivers/meson/driver.ts














function mesonDriver(leg) {
    return { tools: toolsOf(leg), choosesBuildType: !namesBuildType(leg), ownCompiler: ownCompiler, preview, open: driver_open };
}
function toolsOf(leg) {
    const usesCxx = /'cpp'/.test((0,external_node_fs_.readFileSync)(external_node_path_default().join(leg.source, 'meson.build'), 'utf8'));
    return [
        tools/* MESON */.lg,
        tools/* NINJA */.ry,
        ...(0,tools/* toolchainTools */.VD)(leg, usesCxx ? ['cc', 'cxx'] : ['cc']),
        // Meson runs a program of the target's while it configures, even for a leg with no tests.
        ...(0,tools/* emulationTools */.E6)({ ...leg, runsTests: true }),
    ];
}
function preview(setup) {
    return {
        folder: (0,model_setup/* scratchBuildFolder */.$)(setup),
        steps: [
            setupStep(setup),
            buildStep(setup, [TEST_PROGRAMS]),
            ...(0,rounds/* previewBatches */.lU)(setup).map(({ batch, runner }) => testStep(setup, batch, runner)),
        ],
        install: [installStep(setup, (0,packaging/* installFolder */.Si)(setup))],
    };
}
function driver_open(workspace) {
    const folder = (0,model_setup/* scratchBuildFolder */.$)(workspace);
    (0,external_node_fs_.mkdirSync)(folder);
    return Promise.resolve({
        path: folder,
        compile: () => compile(workspace, folder),
        stricterRule: (error) => stricterRuleOf(workspace.leg, error),
    });
}
async function compile(workspace, folder) {
    const { leg } = workspace;
    (0,external_node_fs_.writeFileSync)(machineFileOf(workspace), (0,machine_file/* machineFile */.W)(leg, binariesOf(workspace)));
    await workspace.run(setupStep(workspace));
    checkSetup(workspace, folder);
    const hasTarget = (0,external_node_fs_.readFileSync)(external_node_path_default().join(folder, 'build.ninja')).includes(`\nbuild ${TEST_PROGRAMS}:`);
    const targets = hasTarget ? [TEST_PROGRAMS] : [];
    const ninja = { folder, targets: ['all', ...targets], repository: leg.repository };
    await (0,ccache/* runWithCcache */.X0)(workspace, buildStep(workspace, targets), ninja);
    return {
        suite: new MesonSuite(workspace),
        install: async (destination) => {
            await workspace.run(installStep(workspace, destination));
            const prefix = String(buildOptions(folder).get('prefix'));
            return { root: external_node_path_default().join(destination, prefix).replace(/\/$/, ''), project: projectInfo(folder).name };
        },
    };
}


/***/ }),

/***/ 68644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ whyNotAsExpected)
/* harmony export */ });
/* harmony import */ var _model_step_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84526);

/** What the loader, a shell and qemu print about a program that they cannot start. */
const NEVER_STARTED = /error while loading shared libraries|Exec format error|cannot execute binary file|^qemu-\w+: (Could not open|unable to find CPU)/m;
/** Meson and automake take any failure for the one that a test expects. Says why this cannot be it, if it cannot. */
function whyNotAsExpected({ exitCode, output, emulated }) {
    const exit = { exitCode, signal: null };
    if (NEVER_STARTED.test(output) || (exitCode === 127 && /not found|No such file/.test(output)))
        return 'it is expected to fail, but its program did not start';
    if (emulated && (0,_model_step_js__WEBPACK_IMPORTED_MODULE_0__/* .signalOf */ .o)(exit) === 'SIGILL')
        return `it is expected to fail, but was ${(0,_model_step_js__WEBPACK_IMPORTED_MODULE_0__/* .describeExit */ .K)(exit)}`;
    return undefined;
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


/***/ })

};
