export const id = 6676;
export const ids = [6676];
export const modules = {

/***/ 96676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bazelDriver: () => (/* binding */ bazelDriver)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/leg/model/setup.ts
var model_setup = __webpack_require__(93463);
// EXTERNAL MODULE: ./src/leg/testing/rounds.ts + 1 modules
var rounds = __webpack_require__(43135);
// EXTERNAL MODULE: ./src/leg/workspace/cache-store.ts
var cache_store = __webpack_require__(6592);
// EXTERNAL MODULE: ./src/leg/workspace/tools.ts
var tools = __webpack_require__(96349);
// EXTERNAL MODULE: ./src/leg/drivers/bazel/cross-package.ts
var cross_package = __webpack_require__(95358);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/os/files.ts
var os_files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/leg/model/packaging.ts
var packaging = __webpack_require__(48229);
// EXTERNAL MODULE: ./src/leg/drivers/bazel/header-aspect.ts
var header_aspect = __webpack_require__(53495);
// EXTERNAL MODULE: ./src/leg/drivers/bazel/last-patterns.ts
var last_patterns = __webpack_require__(55759);
;// CONCATENATED MODULE: ./src/leg/drivers/bazel/packages.ts







const PACKAGING = { stage: 'Package', verb: 'build' };
/** A remote build would otherwise leave the files on the service. */
const DOWNLOAD = '--remote_download_outputs=toplevel';
function libraryCall({ leg, project: { library } }) {
    const targets = leg.settings.library?.targets ?? [];
    return {
        ...PACKAGING,
        title: 'Build the library',
        flags: [DOWNLOAD, ...library.flags],
        targets: targets.length > 0 || library.listsTargets ? targets : ['//:library'],
    };
}
function wheelCall({ leg, project }) {
    const { wheel } = leg.settings;
    return {
        ...PACKAGING,
        title: 'Build the wheel',
        flags: [DOWNLOAD, ...project.wheelFlags, ...(wheel?.['build-args'] ?? [])],
        targets: [wheel?.target ?? ''],
    };
}
/** Lays the targets' outputs out as an installation would. An archive among them is taken to be one already. */
async function installLibrary(server, folder) {
    const { workspace } = server;
    let call = libraryCall(server.setup);
    let { events } = await server.run(call);
    // A config's targets are all built, but only those of library.targets belong in the archive.
    if (server.setup.project.library.listsTargets && call.targets.length > 0) {
        call = {
            ...call,
            title: "Find the library's files",
            lastPatterns: (0,last_patterns/* onlyPatterns */.AN)(events.patterns, call.targets),
        };
        ({ events } = await server.run(call));
    }
    for (const { name, file } of events.outputs()) {
        if (/\.(tar(\.\w+)?|tgz)$/.test(name)) {
            const command = ['tar', '--extract', '--no-same-owner', '--file', file];
            await workspace.run({ stage: 'Package', title: `Unpack ${name}`, command, cwd: folder });
            continue;
        }
        copy(file, external_node_path_default().join(folder, placeInArchive(name)));
    }
    if (workspace.leg.settings.library?.headers !== false &&
        ![...(0,os_files/* walk */.GG)(folder)].some((file) => packaging/* HEADER_FILE */.L6.test(file))) {
        const flags = [...call.flags, ...(0,cross_package/* prepareHeaderAspect */.LV)(workspace)];
        const found = await server.run({ ...call, title: "Find the library's headers", flags });
        for (const { name, file } of found.events.outputs())
            copy(file, external_node_path_default().join(folder, 'include', (0,header_aspect/* includedName */.Sh)(name)));
    }
    return { root: folder };
}
function copy(file, place) {
    (0,external_node_fs_.mkdirSync)(external_node_path_default().dirname(place), { recursive: true });
    (0,external_node_fs_.cpSync)(file, place, { dereference: true, recursive: true });
    // Bazel's outputs are read-only.
    (0,external_node_fs_.chmodSync)(place, (0,external_node_fs_.statSync)(place).mode | 0o200);
}
function placeInArchive(name) {
    const base = external_node_path_default().basename(name);
    if (packaging/* HEADER_FILE */.L6.test(name))
        return external_node_path_default().join('include', name.replace(/^(\.\.|external)\/[^/]+\//, '').replace(/^(.*\/)?include\//, ''));
    return /\.(a|so(\.\d+)*)$/.test(name) ? external_node_path_default().join('lib', base) : base;
}

// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/leg/model/choose-driver.ts
var choose_driver = __webpack_require__(57116);
// EXTERNAL MODULE: ./src/leg/model/architectures.ts + 1 modules
var architectures = __webpack_require__(55093);
// EXTERNAL MODULE: ./src/leg/model/cpu-levels.ts
var cpu_levels = __webpack_require__(76898);
;// CONCATENATED MODULE: ./src/leg/drivers/bazel/rc.ts
// Reads a project's .bazelrc, only to learn what it already provides. Bazel itself applies it.



const COMMANDS = /^(always|common|build|test)(?::(.+))?$/;
/** Bazel applies the lines of a more specific command later, wherever they stand. */
const PRECEDENCE = ['always', 'common', 'build', 'test'];
const WORD_OR_COMMENT = /#.*|(?:\\.|"[^"]*"|'[^']*'|[^\s#])+/g;
class Bazelrc {
    workspace;
    lines = [];
    seen = new Set();
    /** Whether a file that the leg names is not on this machine, as one in its image would not be. */
    incomplete;
    constructor(workspace, startupArgs = []) {
        this.workspace = workspace;
        if (!startupArgs.includes('--noworkspace_rc'))
            this.read('.bazelrc');
        for (const file of valuesOf('bazelrc', startupArgs))
            this.read(file);
        this.incomplete = valuesOf('bazelrc', startupArgs).some((file) => !(0,os_files/* statOf */._N)(external_node_path_default().resolve(workspace, file)));
        this.lines.sort((left, right) => PRECEDENCE.indexOf(left.command) - PRECEDENCE.indexOf(right.command));
    }
    defines(config) {
        return this.lines.some((line) => line.config === config);
    }
    mentions(text) {
        return this.lines.some(({ words }) => words.some((word) => word.includes(text)));
    }
    /** Every word in force on a command with `args`: the file's own, and each config's after its name. */
    expand(args) {
        const entered = new Set();
        const wordsOf = (config) => {
            if (entered.has(config))
                return [];
            entered.add(config);
            return withConfigs(this.lines.flatMap((line) => (line.config === config ? line.words : [])));
        };
        const withConfigs = (words) => joinConfigs(words).flatMap((word) => [word, ...valuesOf('config', [word]).flatMap(wordsOf)]);
        return [...wordsOf(''), ...withConfigs(args)];
    }
    read(name) {
        const file = external_node_path_default().resolve(this.workspace, name.replace('%workspace%', () => this.workspace));
        if (this.seen.has(file) || !(0,os_files/* statOf */._N)(file)?.isFile())
            return;
        this.seen.add(file);
        const text = new TextDecoder().decode((0,external_node_fs_.readFileSync)(file));
        for (const line of text.replace(/\\\r?\n/g, '').split('\n')) {
            const [first = '', ...words] = (line.match(WORD_OR_COMMENT) ?? [])
                .filter((word) => !word.startsWith('#'))
                .map((word) => word.replace(/["']/g, ''));
            const command = COMMANDS.exec(first);
            if (command)
                this.lines.push({ command: command[1] ?? '', config: command[2] ?? '', words });
            else if (/^(try-)?import$/.test(first) && words[0])
                this.read(words[0]);
        }
    }
}
/** The values of an option, whether written `--name=value` or `--name value`. */
function valuesOf(name, words) {
    return words.flatMap((word, at) => {
        if (word === `--${name}`)
            return words[at + 1] ?? [];
        return word.startsWith(`--${name}=`) ? word.slice(name.length + 3) : [];
    });
}
/** With `--config name` as the one word `--config=name`. */
function joinConfigs(words) {
    return words.flatMap((word, at) => {
        if (word === '--config')
            return `--config=${words[at + 1] ?? ''}`;
        return words[at - 1] === '--config' ? [] : word;
    });
}
function configArguments(configs = []) {
    return configs.map((config) => `--config=${config}`);
}

;// CONCATENATED MODULE: ./src/leg/drivers/bazel/tfci-jobs.ts
// What TensorFlow's pycpp.sh, wheel.sh and libtensorflow.sh add to their Bazel commands. No TFCI variable holds
// these, and they differ between its versions, so each applies only to a project that defines it.




const CUDA_SETTINGS = '@local_config_cuda//cuda:';
const OVERRIDE_CUDA_LIBS = `--${CUDA_SETTINGS}override_include_cuda_libs=true`;
const LIBRARY_TESTS = 'linux_libtensorflow_test';
/**
 * @limit TFCI: A leg gets the configs of TensorFlow's `pycpp.sh`, `wheel.sh` or `libtensorflow.sh` only if the
 * project's rc files define them. One that makes both packages runs the tests of `pycpp.sh`.
 * @limit TFCI: A leg tests before it packages, and copies no wheel to `dist/`, so a test that needs a prebuilt wheel
 * there cannot use this one. TensorFlow's Java files are not packaged.
 */
function jobFlags(leg, rc) {
    const { tfci, settings, inherited, source } = leg;
    const configs = settings.bazel?.['test-configs'] ?? [];
    if (!tfci)
        return { test: configArguments(configs), library: [], wheel: [], warnings: [] };
    const machineFiles = leg.image ? [] : ['/etc/bazel.bazelrc', `${inherited.HOME ?? ''}/.bazelrc`];
    const machine = new Bazelrc(source, [
        '--noworkspace_rc',
        ...machineFiles.map((file) => `--bazelrc=${file}`),
    ]);
    const defines = (config) => rc.defines(config) || machine.defines(config);
    const general = tfci.prefix && `${tfci.prefix}_pycpp_test`;
    const { flags, warnings = [] } = chooseTests(leg, defines, generalTests(leg, rc, general, defines));
    // The layers' config is among the settings, and the job's flags take its place there.
    const at = general ? configs.indexOf(general) : -1;
    return {
        test: [
            ...configArguments(configs.slice(0, Math.max(at, 0))),
            ...flags,
            ...configArguments(configs.slice(at + 1)),
        ],
        library: configArguments(['linux_libtensorflow_build'].filter((config) => rc.defines(config))),
        wheel: configArguments(['cuda_wheel'].filter(defines)),
        warnings,
    };
}
/** A leg that makes one kind of package is that package's job, and runs that job's tests. */
function chooseTests({ tfci, settings, runsTests }, defines, general) {
    const { package: kinds = [], wheel } = settings;
    const wheelTests = `${tfci?.prefix ?? ''}_wheel_test`;
    const testsWheel = kinds.includes('wheel') && tfci?.testsWheel;
    const alone = runsTests && kinds.length === 1;
    if (alone && kinds.includes('library') && defines(LIBRARY_TESTS))
        return { flags: configArguments([LIBRARY_TESTS]) };
    if (!testsWheel)
        return general;
    if (alone && defines(wheelTests)) {
        const args = wheel?.target ? (wheel['build-args'] ?? []) : [];
        const python = settings.python ? [`--repo_env=TF_PYTHON_VERSION=${settings.python}`] : [];
        return { flags: [...args, ...python, `--config=${wheelTests}`] };
    }
    const why = alone
        ? `no rc file defines the config ${wheelTests}`
        : `the leg ${runsTests ? 'also packages a library. Give each package a leg' : 'runs no tests'}`;
    return {
        flags: general.flags,
        warnings: [...(general.warnings ?? []), `TFCI_WHL_BAZEL_TEST_ENABLE is not honoured, as ${why}.`],
    };
}
function generalTests({ source }, rc, config, defines) {
    const script = external_node_path_default().join(source, 'ci/official/pycpp.sh');
    const hasOverride = (0,os_files/* statOf */._N)(script)?.isFile()
        ? (0,external_node_fs_.readFileSync)(script, 'utf8').includes(OVERRIDE_CUDA_LIBS)
        : rc.mentions(CUDA_SETTINGS);
    const flags = hasOverride ? [OVERRIDE_CUDA_LIBS] : [];
    if (!config)
        return { flags };
    if (defines(config) || rc.incomplete)
        return { flags: [...flags, `--config=${config}`] };
    return {
        flags,
        warnings: [
            `TFCI_BAZEL_TARGET_SELECTING_CONFIG_PREFIX chooses no tests, as no rc file defines the config ${config}.`,
        ],
    };
}

;// CONCATENATED MODULE: ./src/leg/drivers/bazel/project.ts
// What a leg takes from a Bazel workspace before anything runs.








function readBazelProject(leg) {
    const { bazel = {} } = leg.settings;
    if (bazel.args?.includes('--'))
        throw new errors/* UserError */.yo("Bazel's options cannot hold --. List the targets in bazel.targets.");
    const rc = new Bazelrc(leg.source, bazel['startup-args']);
    const asked = joinConfigs([...configArguments(bazel.configs), ...(bazel.args ?? [])]);
    const given = leg.sharing.ban ? asked.flatMap((arg) => withoutWrites(arg, rc)) : asked;
    const args = [...configArguments(impliedConfigs(leg, rc, rc.expand(given))), ...given];
    const job = jobFlags(leg, rc);
    const inForce = rc.expand([...args, ...job.test]);
    // A config that is not in the project's file may be in the machine's.
    const sets = (option, config) => Boolean(valuesOf(option, inForce).at(-1)) || valuesOf('config', args).some((name) => config.test(name));
    const unseen = valuesOf('config', job.test).some((config) => !rc.defines(config));
    const declarations = (0,choose_driver/* bazelMarkersIn */.Z)(leg.source)
        .map((file) => (0,external_node_fs_.readFileSync)(file, 'utf8'))
        .join('\n');
    const rulesCc = /^bazel_dep\([^)]*\bname\s*=\s*["']rules_cc["'][^)]*/m.exec(declarations)?.[0];
    return {
        args,
        testFlags: job.test,
        library: {
            flags: job.library,
            listsTargets: job.library.length > 0 && listsTargets(rc.expand(job.library)),
        },
        wheelFlags: job.wheel,
        warnings: job.warnings,
        targets: bazel.targets ?? (listsTargets(inForce) || unseen ? [] : ['//...']),
        own: {
            toolchain: choosesToolchain(inForce),
            cache: sets('remote_cache', /^tf_public_cache/),
            executor: sets('remote_executor', /^rbe_/),
            debugInfo: choosesDebugInfo(inForce),
            cpu: valuesOf('copt', inForce).some((flag) => cpu_levels/* NAMES_CPU */.yX.test(flag)),
            strip: valuesOf('strip', inForce).length > 0,
            sanitizer: inForce.some((word) => /-fsanitize=|^--features=(a|ub|t|m)san$/.test(word)),
            runUnder: valuesOf('run_under', inForce).at(-1),
            capabilities: leg.target.cuda ? capabilitiesAmong(inForce) : undefined,
            tagFilters: (valuesOf('test_tag_filters', inForce).at(-1) ?? '').split(',').filter(Boolean),
        },
        usesRulesCuda: declarations.includes('"rules_cuda"'),
        rulesCc: rulesCc && (/repo_name\s*=\s*["']([\w.-]+)/.exec(rulesCc)?.[1] ?? 'rules_cc'),
    };
}
/** Besides writing, these configs ask for credentials, and for toolchains that only the service has. */
function withoutWrites(arg, rc) {
    if (arg.startsWith('--config=rbe_'))
        return [];
    const pushes = arg === '--config=tf_public_cache_push' && rc.defines('tf_public_cache');
    return [pushes ? '--config=tf_public_cache' : arg];
}
/** The project's own configs for the leg's platform and profiles, under the names that TensorFlow gives them. */
function impliedConfigs({ settings, target, sharing, tfci }, rc, inForce) {
    const { read = false, push = false, execute } = settings.cache ?? {};
    const executes = execute && !sharing.ban;
    const machine = target.arch === 'x86_64' ? 'cpu' : (0,architectures/* architectureOf */.NJ)(target.arch).family === 'arm' ? 'arm64' : target.arch;
    const stem = tfci?.prefix ?? `linux_${target.cuda ? 'cuda' : machine}`;
    const ownRbe = [`rbe_${stem}`, `rbe_${target.platform}`, 'rbe'].find((name) => rc.defines(name));
    const choices = [
        target.crossTriple !== undefined &&
            !choosesToolchain(inForce) && [target.platform, `elinux_${target.arch}`],
        target.cuda && ['cuda'],
        // A remote execution service is its own cache.
        (read || push) &&
            !(executes && (sharing.executor ?? ownRbe)) &&
            !sharing.cache && [...(sharing.pushes ? ['tf_public_cache_push'] : []), 'tf_public_cache'],
        executes && !sharing.executor && [ownRbe ?? []].flat(),
    ];
    const named = valuesOf('config', inForce);
    return choices
        .flatMap((names) => (names ? (names.find((name) => rc.defines(name)) ?? []) : []))
        .filter((name) => !named.includes(name));
}
function choosesToolchain(words) {
    const isForeign = (value) => /aarch64|arm|cross_compile|elinux|riscv|ppc|powerpc|s390|i[36]86|x86_32/i.test(value);
    // A project may name its host's toolchain for every build, and that makes no code for the target.
    return ['platforms', 'cpu', 'crosstool_top'].some((option) => valuesOf(option, words).slice(-1).some(isForeign));
}
function choosesDebugInfo(words) {
    const spelledOut = words.map((word) => (word === '-c' ? '--compilation_mode' : word));
    const flags = ['copt', 'conlyopt', 'cxxopt'].flatMap((option) => valuesOf(option, words));
    return (valuesOf('compilation_mode', spelledOut).at(-1) === 'dbg' ||
        flags.some((flag) => /^-g(\d|gdb|dwarf|line|$)/.test(flag)));
}
function listsTargets(words) {
    // A label after a bare option is taken for that option's value.
    return words.some((word, at) => word === '--' || (/^(\/\/|@)/.test(word) && !/^--\w+$/.test(words[at - 1] ?? '')));
}
function capabilitiesAmong(words) {
    const list = valuesOf('repo_env', words)
        .flatMap((pair) => /^(?:HERMETIC|TF)_CUDA_COMPUTE_CAPABILITIES=(.+)/.exec(pair)?.[1] ?? [])
        .at(-1);
    return list === undefined ? undefined : (0,values/* parseCapabilities */.md)(list);
}

// EXTERNAL MODULE: ./src/net/retry.ts
var net_retry = __webpack_require__(37893);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/text/digest.ts
var digest = __webpack_require__(20011);
// EXTERNAL MODULE: ./src/text/split.ts
var split = __webpack_require__(78811);
// EXTERNAL MODULE: ./src/leg/model/coverage-flags.ts
var coverage_flags = __webpack_require__(81964);
// EXTERNAL MODULE: ./src/leg/model/failure.ts
var failure = __webpack_require__(19456);
// EXTERNAL MODULE: ./src/leg/workspace/ccache.ts + 4 modules
var ccache = __webpack_require__(56380);
// EXTERNAL MODULE: ./src/leg/workspace/diagnostics.ts
var diagnostics = __webpack_require__(830);
// EXTERNAL MODULE: ./src/leg/workspace/remote-cache.ts + 1 modules
var remote_cache = __webpack_require__(66222);
// EXTERNAL MODULE: ./src/leg/workspace/step-runner.ts
var step_runner = __webpack_require__(55377);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
;// CONCATENATED MODULE: ./src/leg/drivers/bazel/events.ts
// Bazel's build event file: a JSON object a line. Only what a leg reports is kept.





const INCOMPATIBLE = 'INCOMPATIBLE';
const FAULTS = ['LOADING_FAILURE', 'ANALYSIS_FAILURE', 'INCOMPLETE', 'INTERNAL', 'OUT_OF_MEMORY'];
class BuildEvents {
    /** Every test that was analysed, even if a filter then left it out. */
    tests = new Map();
    /** The command's target patterns, with those of its configs. */
    patterns = [];
    finished = false;
    anyActionFailed = false;
    hits = 0;
    misses = 0;
    anyFault = false;
    sets = new Map();
    built = new Map();
    static async read(file) {
        const events = new BuildEvents();
        if (!(0,external_node_fs_.existsSync)(file))
            return events;
        for await (const line of (0,external_node_readline_.createInterface)((0,external_node_fs_.createReadStream)(file))) {
            if (line.startsWith('{"id":{"progress"'))
                continue;
            const event = parseEvent(line);
            if (event)
                events.add(event);
        }
        return events;
    }
    /** Whether the patterns were expanded, and no package or target had a fault. */
    get analysedAll() {
        return this.patterns.length > 0 && !this.anyFault;
    }
    /** The default outputs of one target, or of all that were built. */
    outputs(label) {
        const roots = label === undefined ? [...this.built.values()] : [this.built.get(label) ?? {}];
        const ids = new Set(roots.flatMap(({ fileSets = [] }) => fileSets.map(({ id }) => id)));
        const outputs = [];
        // A Set's iterator also visits what is added meanwhile.
        for (const id of ids) {
            const { files = [], fileSets = [] } = this.sets.get(id) ?? {};
            for (const nested of fileSets)
                ids.add(nested.id);
            for (const entry of files) {
                const file = localPath(entry);
                if (file)
                    outputs.push({ name: entry.name ?? external_node_path_default().basename(file), file });
            }
        }
        return outputs;
    }
    add(event) {
        const { label = '', id = '', pattern = [] } = Object.values(event.id ?? {})[0] ?? {};
        if (event.expanded)
            this.patterns = pattern;
        if (FAULTS.includes(event.aborted?.reason ?? ''))
            this.anyFault = true;
        if (event.configured?.testSize && event.configured.testSize !== 'UNKNOWN')
            this.test(label).tags = event.configured.tag;
        if (event.testResult)
            this.test(label).runs.push(runOf(event.testResult));
        if (event.testSummary)
            this.test(label).verdict = event.testSummary.overallStatus ?? 'NO_STATUS';
        if (event.aborted?.reason === 'SKIPPED' && this.tests.has(label))
            this.test(label).verdict = INCOMPATIBLE;
        if (event.namedSetOfFiles)
            this.sets.set(id, event.namedSetOfFiles);
        const group = event.completed?.outputGroup?.find(({ name }) => name === 'default' || name === header_aspect/* HEADER_GROUP */.kt);
        if (group)
            this.built.set(label, group);
        if (event.action && !event.action.success)
            this.anyActionFailed = true;
        if (event.finished)
            this.finished = true;
        for (const { name = '', count = 0 } of event.buildMetrics?.actionSummary?.runnerCount ?? []) {
            if (name.endsWith('cache hit'))
                this.hits += count;
            else if (name !== 'total' && name !== 'internal')
                this.misses += count;
        }
    }
    test(label) {
        const test = this.tests.get(label) ?? { runs: [] };
        this.tests.set(label, test);
        return test;
    }
}
function parseEvent(line) {
    try {
        return JSON.parse(line);
    }
    catch {
        // An interrupted build cuts its last line short, and then never says that it finished.
        return undefined;
    }
}
function runOf(result) {
    const output = (wanted) => localPath(result.testActionOutput?.find(({ name }) => name === wanted));
    const { testAttemptDuration: duration, testAttemptDurationMillis: millis = 0 } = result;
    return {
        status: result.status ?? 'NO_STATUS',
        cached: Boolean(result.cachedLocally) || Boolean(result.executionInfo?.cachedRemotely),
        seconds: duration ? parseFloat(duration) : Number(millis) / 1000,
        log: output('test.log'),
        xml: output('test.xml'),
        zip: output('test.outputs__outputs.zip'),
        outputs: (result.testActionOutput ?? []).flatMap((entry) => {
            const name = /^test\.outputs(?:$|\/)(.*)/s.exec(entry.name ?? '')?.[1];
            const file = localPath(entry);
            return name !== undefined && file ? { name, file } : [];
        }),
    };
}
function localPath(entry) {
    return entry?.uri?.startsWith('file://') ? (0,external_node_url_.fileURLToPath)(entry.uri) : undefined;
}

// EXTERNAL MODULE: ./src/leg/drivers/bazel/login.ts
var login = __webpack_require__(36754);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/leg/drivers/bazel/profile.ts





const MOST_LISTED = 10;
/** From a Bazel profile, which has an event a line. One that is missing or cut short gives what it has. */
async function slowestActions(profile) {
    let slowest = [];
    const text = (0,external_node_zlib_.createGunzip)();
    const unzipped = (0,promises_.pipeline)((0,external_node_fs_.createReadStream)(profile), text).catch(() => undefined);
    try {
        for await (const line of (0,external_node_readline_.createInterface)(text)) {
            if (!line.includes('"cat":"action processing"'))
                continue;
            const { name, dur = 0 } = JSON.parse(line.replace(/,$/, ''));
            slowest = [...slowest, { name: (0,clip/* clip */.$Q)(name, 300), seconds: Math.round(dur / 1000) / 1000 }]
                .sort((left, right) => right.seconds - left.seconds)
                .slice(0, MOST_LISTED);
        }
    }
    catch {
        text.destroy();
    }
    await unzipped;
    return slowest;
}

// EXTERNAL MODULE: ./src/leg/drivers/bazel/steps.ts + 1 modules
var steps = __webpack_require__(96199);
;// CONCATENATED MODULE: ./src/leg/drivers/bazel/trim-cache.ts


/** Removes a cache's least recently used files until the rest fit in `maxBytes`. */
function trimCache(folder, maxBytes) {
    const files = [];
    for (const file of (0,os_files/* walk */.GG)(folder)) {
        const stats = (0,os_files/* statOf */._N)(file);
        if (stats?.isFile())
            files.push({ file, size: stats.size, usedAt: stats.mtimeMs });
    }
    let kept = 0;
    for (const { file, size } of files.sort((left, right) => right.usedAt - left.usedAt)) {
        kept += size;
        if (kept > maxBytes)
            (0,external_node_fs_.rmSync)(file, { force: true });
    }
}

;// CONCATENATED MODULE: ./src/leg/drivers/bazel/server.ts




















const EXIT = { success: 0, buildFailed: 1, testsFailed: 3, noTests: 4 };
const REMOTE_FAILURES = [32, 34, 39];
const SET_UP_FAULTS = {
    2: 'Bazel refused its options',
    8: 'Bazel was interrupted',
    32: 'Bazel could not use the remote service',
    33: 'Bazel ran out of memory',
    34: 'Bazel could not use the remote service',
    36: 'Bazel found a fault in this machine',
    37: 'Bazel crashed, or its server was killed',
    38: 'Bazel could not publish its build events',
    39: 'The remote cache lost files that Bazel needed',
    45: 'Bazel could not publish its build events',
};
/** @limit Bazel: A command that fails on a download gets three tries, unless an action or a test has failed too. */
const FETCH_PAUSES_SECONDS = [2, 8];
/** Not every failed repository rule: one that finds no compiler would fail again. */
const FETCH_FAILED = /Error downloading \[|Error in download|Error accessing registry|Failed to fetch registry file|error running 'git (fetch|clone)|Could not download Bazel|(Max retries exceeded|Read timed out)/i;
const CACHE_TROUBLE = /WARNING: (?:Remote Cache|(?:Reading from|Writing to) Remote Cache): *(.*)/;
/** A failed action's own message follows such a line, and says more. */
const BAZEL_ERROR = /^(?:\([\d: -]+\) )?ERROR: (\/[^:\n]+:\d+:\d+): (?!.* failed: \()/gm;
/** Where Bazel keeps a leg's files. `claim` takes the cache's entry for an output base, and returns its folder. */
function placesOf({ leg, scratch }, toolsKey, claim) {
    if (!leg.settings.cache?.disk || leg.cold || (0,coverage_flags/* measuresCoverage */.oM)(leg))
        return { outputBase: external_node_path_default().join(scratch, 'output-base') };
    return {
        outputBase: claim(`output-base-${(0,digest/* digest */.b)([leg.source, leg.target.platform, toolsKey])}`),
        diskCache: external_node_path_default().join((0,cache_store/* cacheArea */.Wc)(leg), cache_store/* DISK_CACHE_ENTRY */.sg, toolsKey),
    };
}
/** A leg's Bazel server, and the commands sent to it. The server ends with the job's other processes. */
class BazelServer {
    workspace;
    setup;
    options;
    warnedOfCache = false;
    lookups = { hits: 0, misses: 0 };
    constructor(workspace, setup, options) {
        this.workspace = workspace;
        this.setup = setup;
        this.options = options;
    }
    static async open(workspace, project) {
        const { leg, selection, scratch, capabilities } = workspace;
        const setup = { leg, selection, scratch, capabilities, project };
        const emulator = leg.runsTests ? leg.target.emulation?.emulator : undefined;
        const [compilers, emulatorVersion, cache, executor] = await Promise.all([
            compilerIdentity(workspace),
            emulator && workspace.probe([emulator, '--version']),
            (0,remote_cache/* ifReachable */.z)(workspace, leg.sharing.cache),
            (0,remote_cache/* ifReachable */.z)(workspace, leg.sharing.executor),
            (0,cross_package/* writeCrossPackage */.jD)(workspace, setup),
        ]);
        const toolsKey = (0,digest/* digest */.b)([workspace.executor.identity, compilers, emulatorVersion]);
        (0,login/* writeCredentialHelpers */.S$)(setup, { cache, executor });
        (0,external_node_fs_.rmSync)(external_node_path_default().join(leg.outputDir, steps/* PROFILE_FILE */.Fe), { force: true });
        if (leg.settings.cache?.disk)
            await (0,cache_store/* openSharedEntry */.yY)(workspace, cache_store/* DISK_CACHE_ENTRY */.sg);
        const places = placesOf(workspace, toolsKey, (name) => (0,cache_store/* openOwnEntry */.VC)(workspace, name));
        return new BazelServer(workspace, setup, { toolsKey, cache, executor, ...places });
    }
    /**
     * Runs a command whose exit code must be one of `accepted`, and otherwise throws what went wrong.
     * `onEvents` gets the command's events however it ends.
     */
    async run(call, accepted = [EXIT.success], onEvents) {
        const { io, journal } = this.workspace;
        let events = new BuildEvents();
        const once = async (retry) => {
            const invocation = await this.invoke(call).finally(async () => {
                events = await BuildEvents.read((0,steps/* eventFile */.Rm)(this.workspace));
                // The events hold the whole environment, with its secrets.
                (0,external_node_fs_.rmSync)((0,steps/* eventFile */.Rm)(this.workspace), { force: true });
                if (!io.signal.aborted)
                    await this.record(call, events);
            });
            const exitCode = invocation.result.exitCode ?? -1;
            // Running the command again would give whatever has failed a second chance.
            const noTestFailed = [...events.tests.values()].every(({ runs }) => runs.every(({ status }) => status !== 'FAILED' && status !== 'TIMEOUT'));
            // `test --nobuild` always ends as a failed build, so only its events tell a real fault.
            const analysedOnly = call.flags.includes('--nobuild') && exitCode === EXIT.buildFailed && events.analysedAll;
            const stopped = exitCode !== EXIT.success && exitCode !== EXIT.noTests && !analysedOnly;
            if (invocation.fetchFailed && stopped && noTestFailed && !events.anyActionFailed) {
                if (retry < FETCH_PAUSES_SECONDS.length)
                    throw new net_retry/* TransientError */.N('A fetch failed.');
                throw faultOf(invocation, 'Bazel could not fetch a dependency in three tries');
            }
            if (REMOTE_FAILURES.includes(exitCode) && noTestFailed && !this.options.staysLocal) {
                journal.warn("Bazel's shared cache is unreachable or lost files, so the build went on without it.");
                this.options = { ...this.options, staysLocal: true };
                return once(retry);
            }
            if ((accepted.includes(exitCode) || analysedOnly) && events.finished)
                return { exitCode, events };
            throw errorOf(invocation, events);
        };
        try {
            return await (0,net_retry/* withRetries */.L)(FETCH_PAUSES_SECONDS, io, once);
        }
        finally {
            await onEvents?.(events);
        }
    }
    /** Bazel's own collector waits for an idle server, and this one never idles. */
    trimDiskCache() {
        const { leg, io } = this.workspace;
        if (this.options.diskCache && !io.signal.aborted)
            trimCache(external_node_path_default().join((0,cache_store/* cacheArea */.Wc)(leg), cache_store/* DISK_CACHE_ENTRY */.sg), (0,ccache/* cacheLimit */.kZ)(leg));
    }
    get outputBase() {
        return this.options.outputBase;
    }
    async invoke(call) {
        const { workspace } = this;
        const step = (0,steps/* bazelStep */.vz)(this.setup, this.options, call);
        const scanner = new diagnostics/* DiagnosticScanner */.A([workspace.leg.source], workspace.leg.repository);
        let fetchFailed = false;
        (0,last_patterns/* writeLastPatterns */.fq)(workspace, call.lastPatterns);
        const result = await workspace.attempt(step, (text) => {
            scanner.read(text.replace(BAZEL_ERROR, '$1: error: '));
            fetchFailed ||= FETCH_FAILED.test(text);
            this.warnOfCache(text);
        });
        return { step, result, scanner, fetchFailed };
    }
    async record({ profiled }, events) {
        const { journal, leg } = this.workspace;
        if (profiled)
            journal.note({ slowestActions: await slowestActions(external_node_path_default().join(leg.outputDir, steps/* PROFILE_FILE */.Fe)) });
        const lookups = { hits: this.lookups.hits + events.hits, misses: this.lookups.misses + events.misses };
        this.lookups = lookups;
        if (this.options.diskCache ?? this.options.cache ?? (this.setup.project.own.cache || lookups.hits > 0))
            journal.note({ lookups });
    }
    warnOfCache(text) {
        const trouble = this.warnedOfCache ? undefined : CACHE_TROUBLE.exec(text)?.[1];
        if (trouble === undefined)
            return;
        this.warnedOfCache = true;
        this.workspace.journal.warn(`The shared cache failed some of Bazel's requests, and the build went on. ${(0,clip/* clip */.$Q)(trouble, 200)}`.trim());
    }
}
function errorOf(invocation, events) {
    const { step, result, scanner } = invocation;
    const fault = SET_UP_FAULTS[result.exitCode ?? -1];
    if (fault)
        return faultOf(invocation, fault);
    if (!events.finished && !result.signal)
        return faultOf(invocation, 'Bazel did not finish its build');
    return (0,step_runner/* failureOf */.g)(step, result, scanner.found);
}
function faultOf({ result }, fault) {
    return new failure/* LegError */.Du(`${fault} (exit code ${result.exitCode ?? ''}).`, { output: result.tail });
}
/** A digest that changes with the compilers, even behind a wrapper script that has not changed. */
async function compilerIdentity(workspace) {
    const commands = Object.values(workspace.leg.compilers).map(split/* splitWords */.y);
    const answers = await Promise.all(commands.map((command) => workspace.probeIfPresent([...command, '--version'])));
    return (0,digest/* digest */.b)(answers.map(({ stdout }) => stdout));
}

// EXTERNAL MODULE: ./src/leg/model/elf.ts
var elf = __webpack_require__(34999);
// EXTERNAL MODULE: ./src/leg/model/instrumentation.ts
var instrumentation = __webpack_require__(54268);
// EXTERNAL MODULE: ./src/leg/model/sanitized-code.ts
var sanitized_code = __webpack_require__(68037);
// EXTERNAL MODULE: ./src/leg/runners/launch/launch-log.ts
var launch_log = __webpack_require__(61504);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/leg/model/sanitizer-options.ts
var sanitizer_options = __webpack_require__(11970);
// EXTERNAL MODULE: ./src/leg/testing/sanitizers/scanner.ts
var scanner = __webpack_require__(19758);
;// CONCATENATED MODULE: ./src/leg/drivers/bazel/sanitizers.ts
// Bazel runs a test in a sandbox or on another machine, and caches a pass. So there a report must fail the test
// itself: a few lines of shell around it print the sanitizers' logs, and set its exit code.




/** The first lines of the scanner's reports, for grep. A log may also hold mere warnings. */
const REPORT = 'Sanitizer: |Sanitizer has encountered|ERROR: .*Sanitizer|runtime error: ';
/**
 * The command for `--run_under`. The `expected` tests keep their reports in their output, and may pass. `preloads`
 * has the variables to append for those that need the sanitizer preloaded.
 */
function watchingCommand(leg, expected, preloads) {
    const exports = Object.entries((0,sanitizer_options/* sanitizerOptions */.AO)(leg, '$log')).map(([name, ours]) => `${name}="$${name}:${ours.replaceAll('"', '\\"')}"`);
    const script = [
        'log=$TEST_UNDECLARED_OUTPUTS_DIR/sanitizer-report',
        ...(expected.length > 0
            ? [`case $TEST_TARGET in ${expected.map(shlex/* quote */.hD).join('|')}) log=stderr;; esac`]
            : []),
        `export ${exports.join(' ')}`,
        ...[...preloads].map(([label, variables]) => {
            const appended = Object.entries(variables).map(([name, value]) => `${name}="$${name}":${(0,shlex/* quote */.hD)(value)}`);
            return `[ "$TEST_TARGET" != ${(0,shlex/* quote */.hD)(label)} ] || export ${appended.join(' ')}`;
        }),
        '[ "$log" != stderr ] || exec "$@"',
        // Bazel signals the whole group on a timeout, and a report that came before must still be printed.
        'trap : TERM',
        '"$@"',
        'code=$?',
        'cat "$log".* 2>/dev/null',
        `[ $code != 0 ] || ! grep -Eqs "${REPORT}" "$log".* || code=1`,
        'exit $code',
    ];
    return (0,shlex/* join */.fj)(['/bin/sh', '-c', script.join('; '), 'sh']);
}
/** What every try of every shard printed, a cached one too. */
async function printedReports({ runs }) {
    const reports = [];
    for (const { log } of runs)
        if (log && (0,external_node_fs_.existsSync)(log))
            reports.push(...(await (0,scanner/* reportsIn */.dl)((0,external_node_fs_.createReadStream)(log, 'utf8'))));
    return reports;
}

;// CONCATENATED MODULE: ./src/leg/drivers/bazel/test-calls.ts


/** Analyses the leg's targets, whose events then name its tests. */
function listingCall(setup) {
    const { flags, targets } = (0,steps/* chosenTargets */.dp)(setup);
    return { stage: 'List tests', verb: 'test', flags: [...flags, '--nobuild', '--build_tests_only'], targets };
}
/** A card or a board is leased only while tests run. */
function compilesFirst({ target }) {
    return target.cuda || target.board !== undefined;
}
/** Compiles a leg that runs no tests, or one that has yet to lease its hardware. */
function compileCall(setup, lastPatterns) {
    const { flags, targets } = (0,steps/* chosenTargets */.dp)(setup);
    const call = {
        stage: 'Build',
        targets,
        lastPatterns,
        profiled: true,
    };
    if (!setup.leg.runsTests)
        return { ...call, verb: 'build', flags };
    // `build` would miss the options that an rc file gives to `test` alone.
    return { ...call, verb: 'test', flags: [...flags, '--test_tag_filters=runtime-ci-compiles-only'] };
}
/**
 * Unless the leg has compiled already, its first call does that too, so that Bazel starts tests while it compiles.
 * `watcher` is a command to run each test under.
 * @limit Bazel: `tests.timeout` applies to tests of every size, and `tests.retries` replaces `--flaky_test_attempts`
 * and `flaky = True`.
 */
function testCall(setup, batch, runner, lastPatterns, watcher) {
    const { settings, target } = setup.leg;
    const timeout = settings.tests?.timeout;
    const chosen = (0,steps/* chosenTargets */.dp)(setup);
    const compiles = batch.purpose === 'first' && batch.variant === runner.variants[0] && !compilesFirst(setup.leg);
    return {
        stage: compiles ? 'Build and test' : batch.stage,
        title: compiles ? batch.variant && `Build and test on ${batch.variant}` : batch.title,
        verb: 'test',
        flags: [
            ...chosen.flags,
            ...(0,steps/* option */.uK)('test_timeout', timeout && Math.ceil(timeout)),
            // The leg's retries replace the project's, and do not multiply them.
            ...(0,steps/* option */.uK)('flaky_test_attempts', settings.tests?.retries !== undefined && 1),
            ...(batch.purpose === 'first' && !target.board && !setup.leg.isProbe ? [] : ['--nocache_test_results']),
            ...(0,steps/* option */.uK)('local_test_jobs', runner.jobs),
            ...placeArguments(setup, batch.env, runner, watcher),
            // A trace runs outside the sandbox, so that the libraries in it are still there afterwards.
            // A board's tests do too, as only the paths outside it are copied there.
            ...(batch.purpose === 'trace' || target.board ? ['--strategy=TestRunner=local'] : []),
        ],
        targets: chosen.targets,
        lastPatterns,
        profiled: compiles,
    };
}
/** A launcher works on this machine only, and needs the job's folder inside the sandbox. */
function launcherArguments({ scratch }, launcher) {
    return [
        `--run_under=${launcher}`,
        '--strategy=TestRunner=sandboxed,local',
        `--sandbox_add_mount_pair=${scratch}`,
        `--sandbox_writable_path=${scratch}`,
    ];
}
/**
 * What puts the tests on their CPU model or their cards. The emulator's launcher preloads the library itself.
 * @limit Bazel: Emulated, GPU and board tests run on the runner, and their launcher replaces the project's
 * `--run_under`. GPU and board tests never come from a cache.
 */
function placeArguments(setup, env, { gpus }, watcher) {
    const variables = Object.entries(env).filter(([name]) => name !== 'LD_PRELOAD');
    const isLaunched = env.LD_PRELOAD !== undefined;
    const launcher = isLaunched ? cross_package/* EMULATING_LAUNCHER */.ux : gpus?.launcher;
    if (!launcher)
        return (0,steps/* option */.uK)('run_under', watcher && [watcher, setup.project.own.runUnder].filter(Boolean).join(' '));
    return [
        ...(isLaunched && !(0,cross_package/* needsPackage */.WH)(setup) ? [(0,cross_package/* packagePath */.C0)(setup)] : []),
        ...launcherArguments(setup, watcher ? `${launcher} ${watcher}` : launcher),
        ...variables.map((pair) => `--test_env=${pair.join('=')}`),
    ];
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
;// CONCATENATED MODULE: ./src/os/zip.ts
// Reads the files of a zip archive as streams. It knows nothing of Zip64, which starts at 4 GiB or 65,535 files.





const END = { signature: 0x06054b50, length: 22 };
const DIRECTORY_ENTRY = { signature: 0x02014b50, length: 46 };
const LOCAL_HEADER = { signature: 0x04034b50, length: 30 };
const LONGEST_DIRECTORY = 16 * 2 ** 20;
const STORED = 0;
/** The archive's files, without its folders. It must have no comment at its end. */
async function zipEntries(file) {
    const end = await readAt(file, -END.length, END.length);
    if (!startsWith(end, END) || end.readUInt16LE(10) === 0xffff || end.readUInt32LE(12) > LONGEST_DIRECTORY)
        throw unreadable(file);
    let rest = await readAt(file, end.readUInt32LE(16), end.readUInt32LE(12));
    const entries = [];
    for (let left = end.readUInt16LE(10); left > 0; left--) {
        if (!startsWith(rest, DIRECTORY_ENTRY))
            throw unreadable(file);
        const place = {
            method: rest.readUInt16LE(10),
            packed: rest.readUInt32LE(20),
            bytes: rest.readUInt32LE(24),
            header: rest.readUInt32LE(42),
        };
        const nameEnd = DIRECTORY_ENTRY.length + rest.readUInt16LE(28);
        const name = rest.toString('utf8', DIRECTORY_ENTRY.length, nameEnd);
        if (!name.endsWith('/'))
            entries.push({ name, bytes: place.bytes, read: () => contentOf(file, place) });
        rest = rest.subarray(nameEnd + rest.readUInt16LE(30) + rest.readUInt16LE(32));
    }
    return entries;
}
async function* contentOf(file, { header, method, packed, bytes }) {
    const local = await readAt(file, header, LOCAL_HEADER.length);
    if (!startsWith(local, LOCAL_HEADER))
        throw unreadable(file);
    const start = header + LOCAL_HEADER.length + local.readUInt16LE(26) + local.readUInt16LE(28);
    const raw = packed > 0 ? (0,external_node_fs_.createReadStream)(file, { start, end: start + packed - 1 }) : external_node_stream_.Readable.from([]);
    // An error of either stream reaches the loop below.
    const content = method === STORED ? raw : (0,external_node_stream_.pipeline)(raw, (0,external_node_zlib_.createInflateRaw)(), () => undefined);
    let seen = 0;
    for await (const chunk of content) {
        seen += chunk.length;
        if (seen > bytes)
            break;
        yield chunk;
    }
    if (seen !== bytes)
        throw unreadable(file);
}
/** A negative position counts from the end. */
async function readAt(file, position, length) {
    const handle = await (0,external_node_fs_promises_.open)(file);
    try {
        const start = position < 0 ? Math.max(0, (await handle.stat()).size + position) : position;
        const { buffer, bytesRead } = await handle.read(Buffer.alloc(length), 0, length, start);
        return buffer.subarray(0, bytesRead);
    }
    finally {
        await handle.close();
    }
}
function startsWith(bytes, record) {
    return bytes.length >= record.length && bytes.readUInt32LE(0) === record.signature;
}
function unreadable(file) {
    return new errors/* UserError */.yo(`${file} is damaged, or too large a zip archive.`);
}

// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/leg/workspace/kept-files.ts
var kept_files = __webpack_require__(67253);
;// CONCATENATED MODULE: ./src/leg/drivers/bazel/test-outputs.ts
// Copies what failed tests left in $TEST_UNDECLARED_OUTPUTS_DIR to `output-dir`.







const FOLDER = 'test-outputs';
/**
 * @limit Bazel: A leg keeps {bytes} and {count MOST_FILES} files of what failed tests leave in
 * `$TEST_UNDECLARED_OUTPUTS_DIR`.
 */
const MOST_BYTES = 100 * 2 ** 20;
const MOST_FILES = 1000;
/** One of these in a name makes GitHub refuse the whole artifact, with its log. */
const UNFIT = /["*:<>?|\\\r\n]/g;
class TestOutputs {
    workspace;
    names = new Set();
    bytes = 0;
    constructor(workspace) {
        this.workspace = workspace;
    }
    /** A file that cannot be copied is a warning, so that the test's own failure stays the leg's. */
    async keep(label, runs, variant = '') {
        const { io, journal } = this.workspace;
        const folder = external_node_path_default().join(FOLDER, external_node_path_default().join('/', label.replace(/^@+/, '').replace(':', '/')), variant);
        try {
            for (const run of runs)
                for (const file of await filesOf(run))
                    await this.copy(file, external_node_path_default().join(folder, external_node_path_default().join('/', file.name)));
        }
        catch (error) {
            if (!io.signal.aborted)
                journal.warn(`Not all outputs of ${label} were kept: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    async copy(file, wanted) {
        const { leg, io, journal, buildLog } = this.workspace;
        if (this.bytes + file.bytes > MOST_BYTES || this.names.size >= MOST_FILES) {
            journal.warn(`${FOLDER} holds at most ${(0,quantities/* byteSize */.mz)(MOST_BYTES)} and ${MOST_FILES} files, so some outputs of failed tests were left out.`);
            return;
        }
        const name = (0,kept_files/* freeName */.IL)(buildLog.secrets.hideInName(wanted).replace(UNFIT, '_'), this.names, leg.outputDir);
        this.names.add(name);
        this.bytes += file.bytes;
        journal.note({ kept: [name] });
        await (0,kept_files/* writeHiding */.fm)(buildLog.secrets, file, external_node_path_default().join(leg.outputDir, name), io.signal);
    }
}
/** A zip is unpacked, since secrets could not be hidden inside it. */
async function filesOf({ zip, outputs }) {
    if (zip)
        return (await zipEntries(zip)).sort((left, right) => (left.name < right.name ? -1 : 1));
    return outputs.flatMap(({ name, file: top }) => [top, ...((0,external_node_fs_.lstatSync)(top).isDirectory() ? (0,os_files/* walk */.GG)(top) : [])].sort().flatMap((file) => {
        const facts = (0,external_node_fs_.lstatSync)(file);
        // A link could publish any file of the runner's.
        if (!facts.isFile())
            return [];
        return {
            name: external_node_path_default().join(name, external_node_path_default().relative(top, file)),
            bytes: facts.size,
            read: () => (0,external_node_fs_.createReadStream)(file),
        };
    }));
}

// EXTERNAL MODULE: ./src/leg/model/step.ts
var step = __webpack_require__(84526);
// EXTERNAL MODULE: ./src/leg/testing/failures/test-output.ts
var test_output = __webpack_require__(89893);
// EXTERNAL MODULE: ./src/leg/testing/junit.ts + 1 modules
var junit = __webpack_require__(87370);
;// CONCATENATED MODULE: ./src/leg/drivers/bazel/test-results.ts








/** What Bazel's test runner prints before the test starts. */
const LOG_HEADING = /^exec \$\{PAGER[^]*?^-{20,}$\n?/m;
/** Bazel stopped before it had run the test to its end. */
const UNFINISHED = ['NO_STATUS', 'INCOMPLETE', 'TOOL_HALTED_BEFORE_TESTING'];
/** One attempt for a test target, over all its shards. Undefined for a test that Bazel did not get to. */
async function attemptOf(label, { verdict, runs }) {
    const failure = runs.find(({ status }) => status === 'FAILED' || status === 'TIMEOUT');
    const overRuns = (some) => ({
        id: label,
        name: label,
        seconds: Number(some.reduce((total, run) => total + run.seconds, 0).toFixed(3)),
        cached: (some.length > 0 && some.every((run) => run.cached)) || undefined,
    });
    const failed = async (run, some) => ({
        ...overRuns(some),
        status: 'failed',
        cause: await causeOf(run),
        output: await outputOf(run),
    });
    if (verdict === 'PASSED' || verdict === 'FLAKY') {
        const passes = runs.filter(({ status }) => status === 'PASSED');
        const failedTries = [];
        for (const run of runs)
            if (run.status !== 'PASSED')
                failedTries.push(await failed(run, [run]));
        return { ...overRuns(passes), ...(await outcomeOfPasses(passes)), failedTries };
    }
    if (failure)
        return failed(failure, runs);
    if (!verdict || UNFINISHED.includes(verdict))
        return undefined;
    if (verdict === INCOMPATIBLE)
        return { ...overRuns(runs), status: 'skipped', cause: 'not compatible with this platform' };
    const cause = verdict === 'FAILED_TO_BUILD' ? 'it failed to build' : verdict.toLowerCase();
    return {
        ...overRuns(runs),
        status: 'failed',
        cause,
        isNoFlake: verdict === 'FAILED_TO_BUILD' || undefined,
    };
}
/** The runs behind a failure. When Bazel saw none, and we do, that is all of them. */
function failedRuns({ runs }, { status }) {
    const failed = runs.filter((run) => run.status !== 'PASSED');
    return failed.length === 0 && status === 'failed' ? runs : failed;
}
/** Bazel goes by the exit code alone. The program's XML may say that its cases failed, or were all skipped. */
async function outcomeOfPasses(runs) {
    let [cases, skipped] = [0, 0];
    let reason;
    for (const run of runs) {
        let failure;
        const fault = await readCases(run, ({ name, status, cause }) => {
            cases++;
            if (status === 'skipped')
                [skipped, reason] = [skipped + 1, reason ?? cause];
            if (status === 'failed')
                failure ??= `it exited with 0, but its test.xml says that ${name} failed`;
        });
        const cause = failure ?? (fault && `it exited with 0, but its test.xml is broken. ${fault}`);
        if (cause)
            return { status: 'failed', cause: (0,clip/* clip */.$Q)(cause, 500), output: await outputOf(run) };
    }
    return cases > 0 && skipped === cases ? { status: 'skipped', cause: reason } : { status: 'passed' };
}
async function causeOf(run) {
    if (run.status === 'TIMEOUT')
        return `timeout after ${(0,quantities/* duration */.p0)(run.seconds)}`;
    const failed = [];
    let exitCode;
    await readCases(run, ({ name, status, cause = '' }) => {
        // Bazel writes this case for a program that leaves no XML of its own.
        exitCode ??= /^exited with error code (\d+)$/.exec(cause)?.[1];
        if (status === 'failed' && failed.length < 10)
            failed.push(name);
    });
    if (exitCode)
        return (0,step/* describeExit */.K)({ exitCode: Number(exitCode), signal: null });
    return failed.length > 0 ? (0,clip/* clip */.$Q)(`failed in ${failed.join(', ')}`, 500) : 'failed';
}
/** Returns what is wrong with the run's XML. XML of another kind than JUnit says nothing. */
async function readCases({ xml }, onCase) {
    try {
        if (xml && (0,external_node_fs_.existsSync)(xml))
            await (0,junit/* readJunit */.f)(xml, onCase);
        return undefined;
    }
    catch (error) {
        if (!(error instanceof failure/* ProjectFailure */.cV))
            throw error;
        return error instanceof junit/* NotJunit */.A ? undefined : error.message;
    }
}
async function outputOf({ log }) {
    if (!log || !(0,external_node_fs_.existsSync)(log))
        return undefined;
    const printed = new test_output/* TestOutput */.I();
    for await (const text of (0,external_node_fs_.createReadStream)(log, 'utf8'))
        printed.add(text.replace(LOG_HEADING, ''));
    return printed.text();
}

;// CONCATENATED MODULE: ./src/leg/drivers/bazel/suite.ts














const TESTED = [EXIT.success, EXIT.testsFailed, EXIT.noTests];
class BazelSuite {
    server;
    noTestsAdvice = 'Check that bazel.targets holds test targets, and that no tag filter leaves them all out.';
    labels = [];
    patterns = [];
    reused = false;
    /** Whether a sanitizer is known to be in the build. */
    sanitized;
    outputs;
    constructor(server) {
        this.server = server;
        this.outputs = new TestOutputs(server.workspace);
        const { leg, project } = server.setup;
        const { cflags = [], cxxflags = [] } = leg.settings.toolchain ?? {};
        this.sanitized =
            (0,instrumentation/* sanitizersOf */.a2)(leg).length > 0 ||
                project.own.sanitizer ||
                [...cflags, ...cxxflags].some((flag) => flag.startsWith('-fsanitize='));
    }
    async list() {
        const { events } = await this.server.run(listingCall(this.server.setup), [EXIT.success, EXIT.noTests]);
        this.patterns = events.patterns;
        this.labels = [...events.tests.keys()].sort();
        return this.labels.map((label) => ({
            id: label,
            name: label,
            tag: label,
            appliedLabels: events.tests.get(label)?.tags,
            disabled: events.tests.get(label)?.verdict === INCOMPATIBLE,
        }));
    }
    async prepare(tests) {
        const { setup } = this.server;
        if (!compilesFirst(setup.leg))
            return;
        const compiled = [EXIT.success, EXIT.noTests];
        const { events } = await this.server.run(compileCall(setup, this.allBut(tests)), compiled);
        const runnable = tests.filter(({ disabled }) => !disabled);
        if (runnable.every(({ id }) => events.outputs(id).length > 0))
            return;
        // Under the project's --build_tests_only, a command that runs no test builds none.
        const call = compileCall(setup, this.only(runnable));
        await this.server.run({ ...call, flags: [...call.flags, '--nobuild_tests_only'] }, compiled);
    }
    async run(batch, runner, report) {
        const { setup } = this.server;
        const { purpose, tests = [] } = batch;
        // The first run also builds the targets that are not tests.
        const patterns = purpose === 'first' ? this.allBut(tests) : this.only(tests);
        const watched = testCall(setup, batch, runner, patterns, this.watcher(runner));
        // One of the preloaded libraries is in the job's folder, which a sandbox may hide.
        const mounts = this.preloads(runner).size > 0 ? [`--sandbox_add_mount_pair=${setup.scratch}`] : [];
        const call = { ...watched, flags: [...watched.flags, ...mounts] };
        const { events, attempts } = await this.test(call, batch, report);
        if (!this.sanitized &&
            purpose === 'first' &&
            (await (0,sanitized_code/* anySanitized */.i)(events.outputs().map(({ file }) => file)))) {
            this.sanitized = true;
            this.server.workspace.io.log.info('A target has a sanitizer, so the tests run again with its reports watched.');
            return this.run(batch, runner, report);
        }
        if (!batch.variant || batch.purpose !== 'first' || this.reused || (0,launch_log/* anyTestWasEmulated */.fx)(setup.scratch))
            return;
        const cached = attempts.filter((attempt) => attempt.cached && attempt.status === 'passed');
        this.reused = cached.some(({ id }) => isTargetProgram(events, id, setup.leg));
        // What a script started in an earlier run is not known, so only running it again can tell.
        if (!this.reused && cached.length > 0 && attempts.every(({ status }) => status !== 'failed'))
            await this.test({ ...call, flags: [...call.flags, '--nocache_test_results'], profiled: false }, batch, report);
    }
    reusedTargetCode() {
        return this.reused;
    }
    preloads({ reportLogs }) {
        const all = this.labels.map((id) => [id, reportLogs?.preloadOf({ id }) ?? {}]);
        return new Map(all.filter(([, variables]) => Object.keys(variables).length > 0));
    }
    watcher(runner) {
        const { reportLogs } = runner;
        const { setup, workspace } = this.server;
        if (!this.sanitized || !reportLogs)
            return undefined;
        // Bazel takes a label only as the first word.
        if (/^(\/\/|@)/.test(setup.project.own.runUnder ?? '')) {
            workspace.journal.warn("The project's --run_under names a target, so a sanitizer's report is seen only if it reaches the test's output.");
            return undefined;
        }
        return watchingCommand(setup.leg, this.labels.filter((label) => reportLogs.isExpected(label)), this.preloads(runner));
    }
    async test(call, batch, report) {
        const attempts = [];
        const { exitCode, events } = await this.server.run(call, TESTED, async ({ tests }) => {
            for (const [label, test] of tests) {
                const attempt = await attemptOf(label, test);
                if (!attempt)
                    continue;
                attempts.push({ ...attempt, output: undefined, failedTries: undefined });
                report({ ...attempt, reports: await printedReports(test) });
                // The next command overwrites them.
                if (batch.purpose !== 'trace')
                    await this.outputs.keep(label, failedRuns(test, attempt), batch.variant);
            }
        });
        if (exitCode === EXIT.testsFailed && attempts.every(({ status }) => status !== 'failed'))
            throw new errors/* UserError */.yo('Bazel says that tests failed, but its build events name none. See build.log.');
        return { events, attempts };
    }
    allBut(tests) {
        const ids = new Set(tests.map(({ id }) => id));
        return this.labels.filter((label) => !ids.has(label)).map((label) => `-${label}`);
    }
    only(tests) {
        return (0,last_patterns/* onlyPatterns */.AN)(this.patterns, tests.map(({ id }) => id));
    }
}
function isTargetProgram(events, label, { target }) {
    return events
        .outputs(label)
        .flatMap(({ file }) => ((0,os_files/* statOf */._N)(file)?.isFile() && (0,elf/* readElf */.oU)(file)) || [])
        .some((elf) => (0,architectures/* describeElf */.Rg)(elf) === target.arch);
}

;// CONCATENATED MODULE: ./src/leg/drivers/bazel/driver.ts












/** Stands in a preview for the digest of the compilers, which only running them can give. */
const UNKNOWN_TOOLS = 'TOOLS';
/** @limit Bazel: Bazel may bring its own compilers, CUDA and Python, so the leg does not check those beforehand. */
function bazelDriver(leg) {
    const project = readBazelProject(leg);
    return {
        // Bazel may bring its own compilers, CUDA and Python, so only those that the leg adds are asked for.
        tools: [
            { program: (0,steps/* bazelProgram */.rr)(leg.inherited), advice: 'install Bazelisk, as bazel-contrib/setup-bazel does' },
            ...((0,cross_package/* needsOurToolchain */.xx)({ leg, project }) ? (0,tools/* compilerTools */.pr)(leg, ['cc', 'cxx']) : []),
            ...(0,tools/* emulationTools */.E6)(leg),
        ],
        own: project.own,
        warnings: project.warnings,
        preview: (setup) => preview({ ...setup, project }),
        open: async (workspace) => {
            const folder = (0,model_setup/* scratchBuildFolder */.$)(workspace);
            (0,external_node_fs_.mkdirSync)(folder);
            const server = await BazelServer.open(workspace, project);
            return {
                path: folder,
                linksInto: server.outputBase,
                compile: () => compile(server),
                close: () => {
                    server.trimDiskCache();
                    return undefined;
                },
            };
        },
    };
}
function preview(setup) {
    const { leg } = setup;
    const { cache, executor } = leg.sharing;
    const places = placesOf(setup, UNKNOWN_TOOLS, (name) => (0,cache_store/* ownEntryFolder */.pc)(leg, name));
    const stepOf = (call) => (0,steps/* bazelStep */.vz)(setup, { toolsKey: UNKNOWN_TOOLS, cache, executor, ...places }, call);
    const calls = [
        ...(leg.runsTests ? [listingCall(setup)] : []),
        ...(!leg.runsTests || leg.target.cuda ? [compileCall(setup, [])] : []),
        ...(0,rounds/* previewBatches */.lU)(setup).map(({ batch, runner }) => testCall(setup, batch, runner, [])),
    ];
    return {
        folder: (0,model_setup/* scratchBuildFolder */.$)(setup),
        steps: calls.map(stepOf),
        install: [stepOf(libraryCall(setup))],
        wheel: [stepOf(wheelCall(setup))],
    };
}
async function compile(server) {
    const { leg } = server.workspace;
    if (!leg.runsTests)
        await server.run(compileCall(server.setup, []), [EXIT.success, EXIT.noTests]);
    return {
        suite: new BazelSuite(server),
        install: (folder) => installLibrary(server, folder),
        buildWheel: async () => (await server.run(wheelCall(server.setup))).events.outputs().map(({ file }) => file),
    };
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

/***/ 87370:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ NotJunit),
  f: () => (/* binding */ readJunit)
});

// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/text/output-tail.ts
var output_tail = __webpack_require__(23901);
// EXTERNAL MODULE: ./src/text/printable.ts
var printable = __webpack_require__(38572);
// EXTERNAL MODULE: ./src/leg/model/failure.ts
var failure = __webpack_require__(19456);
// EXTERNAL MODULE: ./src/leg/testing/failures/test-output.ts
var test_output = __webpack_require__(89893);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
;// CONCATENATED MODULE: ./src/leg/testing/junit-counts.ts


/** How pytest and doctest order a suite's attributes. Their other marks can be switched off or renamed. */
const PYTEST_OR_DOCTEST = /^name errors failures (skipped )?tests time timestamp/;
/** Holds what a JUnit suite, or the root, declares against the cases that are found under it. */
class SuiteCounts {
    declared;
    parent;
    name;
    tests = 0;
    failures = 0;
    warnings = 0;
    constructor(declared, parent) {
        this.declared = declared;
        this.parent = parent;
        this.name = declared.name ?? '';
    }
    addCase(failed) {
        this.tests++;
        if (failed)
            this.failures++;
    }
    isWarning({ type = '' }) {
        return this.declared.doctest_version !== undefined && /^WARN(_[A-Z_]+)?$/.test(type);
    }
    addWarning() {
        this.warnings++;
    }
    /** Adds the suite to its parent. Returns how its counts disagree with its cases, if they do. */
    close() {
        const subject = `${this.name ? `the suite ${(0,clip/* quoted */.TL)(this.name)}` : 'it'} declares`;
        for (const key of ['tests', 'failures', 'errors']) {
            const value = this.declared[key] ?? '';
            if (!/^\d*$/.test(value.trim()))
                return `${subject} ${key}=${(0,clip/* quoted */.TL)(value)}, which is not a count`;
        }
        const amount = (key) => Number(this.declared[key] ?? 0);
        const [tests, failures, errors] = [amount('tests'), amount('failures'), amount('errors')];
        if (this.failures === 0 && (failures > this.warnings || errors > 0))
            return `${subject} ${errors > 0 ? (0,quantities/* count */.U9)(errors, 'error') : (0,quantities/* count */.U9)(failures, 'failure')}, but has no failing case`;
        if (tests > this.tests && !this.countsAssertions())
            return `${subject} ${(0,quantities/* count */.U9)(tests, 'test')}, but has ${(0,quantities/* count */.U9)(this.tests, 'case')}`;
        if (this.parent) {
            this.parent.tests += Math.max(tests, this.tests);
            this.parent.failures += this.failures;
            this.parent.warnings += this.warnings;
        }
        return undefined;
    }
    /** Whether `tests` is the number of assertions or subtests, as some frameworks have it. */
    countsAssertions() {
        const { hostname, doctest_version: doctest, classname, version } = this.declared;
        // Boost.UT also counts the assertions outside any case.
        if (classname !== undefined && version !== undefined)
            return true;
        const isCatch2 = hostname === 'tbd';
        const isMarked = isCatch2 || doctest !== undefined || this.name === 'pytest';
        return this.tests > 0 && (isMarked || PYTEST_OR_DOCTEST.test(Object.keys(this.declared).join(' ')));
    }
}

// EXTERNAL MODULE: ./src/leg/testing/xml.ts
var xml = __webpack_require__(22270);
;// CONCATENATED MODULE: ./src/leg/testing/junit.ts







/** A well-formed XML file of another kind, such as a coverage report that a pattern matched. */
class NotJunit extends failure/* ProjectFailure */.cV {
    name = 'NotJunit';
}
const LONGEST_LABEL = 500;
const RAN = /^(|run|completed|pass(ed)?|ok|success(ful)?|succeeded)$/i;
const DID_NOT_RUN = /^(not[ _-]?run|disabled|skip(ped)?|suppressed|filtered|ignored|pending|xfail)$/i;
/** CTest writes a test that could not be started as a skipped one. */
const NEVER_STARTED = /^(Unable to find executable|Required Files Missing|Fixture dependency failed|Failed to start)/;
/** Catch2 writes this before the failures of a case that is allowed to fail. */
const MAY_FAIL = 'TEST_CASE tagged with !mayfail';
/**
 * Reads JUnit in the dialects of the usual C and C++ frameworks, Meson, CTest, Bazel, pytest and bats.
 * Cases are handed over as they come, so a file may still be refused after some of them.
 */
async function readJunit(file, onTest) {
    const reader = new JunitReader(file, onTest);
    await (0,xml/* readXml */.k)(file, reader);
    if (reader.otherRoot !== undefined)
        throw new NotJunit(`${file} is not a JUnit file: its root element is <${label(reader.otherRoot)}>.`);
}
class JunitReader {
    file;
    onTest;
    otherRoot;
    started = false;
    suites = [];
    cases = [];
    constructor(file, onTest) {
        this.file = file;
        this.onTest = onTest;
    }
    open(tag, attributes) {
        if (!this.started && !isSuite(tag))
            this.otherRoot = tag;
        this.started = true;
        if (this.otherRoot !== undefined)
            return;
        const suite = this.suites.at(-1);
        if (isSuite(tag))
            this.suites.push(new SuiteCounts(attributes, suite));
        // A suite that fails in its own set-up has the failure outside any case.
        if (tag === 'testcase' || (this.cases.length === 0 && isFailure(tag))) {
            const test = caseOf(tag === 'testcase' ? attributes : { name: suite?.name || 'the suite' });
            this.cases.push({ tag, test, printed: new test_output/* TestOutput */.I(), details: new output_tail/* OutputTail */.gY() });
        }
        const current = this.cases.at(-1);
        // doctest writes and counts a failed WARN as a failure, though its case passes.
        if (current?.tag === 'testcase' && tag === 'failure' && suite?.isWarning(attributes))
            suite.addWarning();
        else if (current && (isFailure(tag) || tag === 'skipped'))
            applyOutcome(current, tag, attributes);
    }
    text(text, tag) {
        if (isFailure(tag))
            this.cases.at(-1)?.details.add(text);
        if (tag === 'system-out' || tag === 'system-err')
            this.cases.at(-1)?.printed.add(text);
    }
    close(tag) {
        if (isFailure(tag))
            this.cases.at(-1)?.details.add('\n');
        const disagreement = isSuite(tag) ? this.suites.pop()?.close() : undefined;
        if (disagreement)
            throw (0,xml/* unreadable */.O)(this.file, disagreement);
        const current = this.cases.at(-1);
        if (tag !== current?.tag)
            return;
        this.cases.pop();
        const { test, printed, details } = current;
        if (test.status === 'failed')
            test.output = [printed.text(), details.text()].filter(Boolean).join('\n');
        this.suites.at(-1)?.addCase(test.status === 'failed');
        this.onTest(test);
    }
}
function isSuite(tag) {
    return tag === 'testsuite' || tag === 'testsuites';
}
function isFailure(tag) {
    return tag === 'failure' || tag === 'error';
}
function applyOutcome(current, tag, { message, type }) {
    if (current.explained || current.mayFail)
        return;
    const cause = label(message ?? type ?? '');
    if (isFailure(tag) || NEVER_STARTED.test(cause)) {
        Object.assign(current.test, { status: 'failed', cause: cause || tag });
        current.explained = true;
    }
    else if (current.test.status !== 'failed') {
        Object.assign(current.test, { status: 'skipped', cause: cause || undefined });
        current.mayFail = cause === MAY_FAIL;
    }
}
function caseOf(attributes) {
    const { classname, name = '', time, status = '', result = '', failures, errors } = attributes;
    const seconds = Number(time);
    const test = {
        name: label(classname && !name.startsWith(classname) ? `${classname}.${name}` : name),
        seconds: Number.isFinite(seconds) ? seconds : 0,
    };
    // Boost.UT counts failed assertions on the case itself.
    if (Number(failures) > 0 || Number(errors) > 0)
        return { ...test, status: 'failed', cause: 'failure' };
    const words = [status.trim(), result.trim()];
    const other = words.find((word) => !RAN.test(word) && !DID_NOT_RUN.test(word));
    if (other !== undefined)
        return { ...test, status: 'failed', cause: label(`its status is ${(0,clip/* quoted */.TL)(other)}`) };
    return { ...test, status: words.some((word) => DID_NOT_RUN.test(word)) ? 'skipped' : 'passed' };
}
function label(text) {
    return (0,output_tail/* detached */.ht)((0,printable/* oneLine */.T)((0,clip/* clip */.$Q)(text, LONGEST_LABEL)).trim());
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
