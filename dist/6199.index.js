export const id = 6199;
export const ids = [6199];
export const modules = {

/***/ 95358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C0: () => (/* binding */ packagePath),
/* harmony export */   DX: () => (/* binding */ crossArguments),
/* harmony export */   LV: () => (/* binding */ prepareHeaderAspect),
/* harmony export */   WH: () => (/* binding */ needsPackage),
/* harmony export */   jD: () => (/* binding */ writeCrossPackage),
/* harmony export */   ux: () => (/* binding */ EMULATING_LAUNCHER),
/* harmony export */   xx: () => (/* binding */ needsOurToolchain)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95637);
/* harmony import */ var _text_split_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78811);
/* harmony import */ var _model_architectures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55093);
/* harmony import */ var _model_environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43611);
/* harmony import */ var _runners_launch_launcher_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18364);
/* harmony import */ var _header_aspect_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53495);
// A package that Bazel sees as //runtime_ci, although it lies outside the workspace: a toolchain around the
// leg's cross compiler, the launcher of emulated tests, and the aspect that finds a library's headers.








const PACKAGE = 'runtime_ci';
const BINARY_TOOLS = ['ar', 'cpp', 'dwp', 'gcov', 'ld', 'llvm-cov', 'nm', 'objcopy', 'objdump', 'strip'];
const EMULATING_LAUNCHER = `//${PACKAGE}:emulate.sh`;
function packageRoot({ scratch }) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, 'bazel-packages');
}
function packagePath(setup) {
    return `--package_path=%workspace%:${packageRoot(setup)}`;
}
/** Writes the aspect, and returns the options with which a command's outputs are its targets' headers. */
function prepareHeaderAspect(setup) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(packageRoot(setup), PACKAGE);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, 'BUILD'), '', { flag: 'a' });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, 'headers.bzl'), _header_aspect_js__WEBPACK_IMPORTED_MODULE_7__/* .HEADER_ASPECT */ .p6);
    return [
        packagePath(setup),
        `--aspects=//${PACKAGE}:headers.bzl%headers`,
        `--output_groups=${_header_aspect_js__WEBPACK_IMPORTED_MODULE_7__/* .HEADER_GROUP */ .kt}`,
    ];
}
function needsOurToolchain({ leg, project }) {
    return leg.target.crossTriple !== undefined && !project.own.toolchain;
}
function needsPackage(setup) {
    const { leg } = setup;
    return needsOurToolchain(setup) || (leg.target.emulation !== undefined && leg.runsTests);
}
function crossArguments(setup) {
    const { leg } = setup;
    return [
        ...(needsPackage(setup) ? [packagePath(setup)] : []),
        ...(needsOurToolchain(setup)
            ? [
                `--platforms=//${PACKAGE}:platform`,
                `--extra_toolchains=//${PACKAGE}:toolchain`,
                `--cpu=${leg.target.arch}`,
            ]
            : []),
    ];
}
async function writeCrossPackage(workspace, setup) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(packageRoot(workspace), PACKAGE);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    const toolchain = needsOurToolchain(setup) ? await toolchainRules(workspace, setup.project) : '';
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, 'BUILD'), `${toolchain}exports_files(["emulate.sh"])\n`);
    // The launcher is an input of every test. It finds this job's paths beside itself, since holding them would
    // keep Bazel from ever reusing a result.
    const sysroot = workspace.leg.target.emulation?.sysroot ?? '';
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, 'job.sh'), `export LD_PRELOAD=${(0,shlex__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)((0,_runners_launch_launcher_js__WEBPACK_IMPORTED_MODULE_6__/* .preloadedLibrary */ .MS)(workspace.scratch))}\n`);
    const launcher = `#!/bin/sh
set -e
. "$(dirname "$(readlink -f "$0")")/job.sh"
export QEMU_LD_PREFIX=${(0,shlex__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(sysroot)} ${_runners_launch_launcher_js__WEBPACK_IMPORTED_MODULE_6__/* .TEST_VARIABLE */ .Qo}="$TEST_TARGET"
exec /bin/sh -c 'exec "$@"' sh "$@"
`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, 'emulate.sh'), launcher, { mode: 0o755 });
}
async function toolchainRules(workspace, { rulesCc }) {
    const { target, env } = workspace.leg;
    const { cross } = (0,_model_architectures_js__WEBPACK_IMPORTED_MODULE_4__/* .architectureOf */ .NJ)(target.arch);
    if (!cross)
        return '';
    const { triple, bazelCpu } = cross;
    const [compiler = '', ...compilerFlags] = (0,_text_split_js__WEBPACK_IMPORTED_MODULE_3__/* .splitWords */ .y)(env.CC ?? '');
    const programs = {
        gcc: compiler,
        ...Object.fromEntries(BINARY_TOOLS.map((tool) => [tool, `${triple}-${tool}`])),
    };
    const found = await workspace.executor.locate(Object.values(programs));
    const common = [...compilerFlags, ...(0,_model_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .targetFlags */ .nw)(compiler, target)];
    const constraints = ['@@platforms//os:linux', `@@platforms//cpu:${bazelCpu}`];
    const fileGroups = ['all', 'compiler', 'dwp', 'linker', 'objcopy', 'strip'];
    return [
        'load("@bazel_tools//tools/cpp:unix_cc_toolchain_config.bzl", "cc_toolchain_config")\n',
        // Bazel 9 has no C++ rules of its own, so there every project has these.
        rulesCc ? `load("@${rulesCc}//cc:defs.bzl", "cc_toolchain")\n` : '',
        rule('platform', 'platform', { constraint_values: constraints }),
        rule('filegroup', 'nothing', {}),
        rule('cc_toolchain_config', 'config', {
            cpu: target.arch,
            compiler: (0,_model_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .isClang */ .QG)(compiler) ? 'clang' : 'gcc',
            toolchain_identifier: triple,
            target_system_name: triple,
            ...Object.fromEntries(['host_system_name', 'target_libc', 'abi_version', 'abi_libc_version'].map((name) => [name, 'local'])),
            tool_paths: Object.fromEntries(Object.entries(programs).map(([tool, program]) => [tool, found.get(program) ?? '/bin/false'])),
            cxx_builtin_include_directories: await builtInIncludes(workspace, [compiler, ...common]),
            compile_flags: common,
            opt_compile_flags: ['-O2', '-DNDEBUG', '-ffunction-sections', '-fdata-sections'],
            dbg_compile_flags: ['-g'],
            unfiltered_compile_flags: [
                '-no-canonical-prefixes',
                '-Wno-builtin-macro-redefined',
                ...['DATE', 'TIME', 'TIMESTAMP'].map((macro) => `-D__${macro}__="redacted"`),
            ],
            link_flags: common,
            link_libs: ['-Wl,--push-state,--as-needed', '-lstdc++', '-lm', '-Wl,--pop-state'],
        }),
        rule('cc_toolchain', 'compiler', {
            toolchain_config: ':config',
            ...Object.fromEntries(fileGroups.map((group) => [`${group}_files`, ':nothing'])),
        }),
        rule('toolchain', 'toolchain', {
            toolchain: ':compiler',
            toolchain_type: '@bazel_tools//tools/cpp:toolchain_type',
            target_compatible_with: constraints,
        }),
    ].join('');
}
/** JSON's strings, lists and maps are Starlark's too. The tag keeps the rule out of `//...`. */
function rule(kind, name, attributes) {
    const pairs = Object.entries({ name, tags: ['manual'], ...attributes });
    return `${kind}(${pairs.map(([key, value]) => `${key} = ${JSON.stringify(value)}`).join(', ')})\n`;
}
async function builtInIncludes(workspace, compiler) {
    const { stderr } = await workspace.probe([...compiler, '-no-canonical-prefixes', '-E', '-v', '-xc++', '/dev/null'], {
        env: { LC_ALL: 'C' },
    });
    const listing = /#include <\.\.\.>[^\n]*\n(.*?)End of search list/s.exec(stderr)?.[1] ?? '';
    return listing.split('\n').flatMap((line) => (line.trim() ? node_path__WEBPACK_IMPORTED_MODULE_1___default().normalize(line.trim()) : []));
}


/***/ }),

/***/ 53495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sh: () => (/* binding */ includedName),
/* harmony export */   kt: () => (/* binding */ HEADER_GROUP),
/* harmony export */   p6: () => (/* binding */ HEADER_ASPECT)
/* harmony export */ });
// A cc_library's outputs leave its headers out. This aspect gives them, under the names by which they are included.
const HEADER_GROUP = 'runtime_ci_headers';
const HEADER_ASPECT = `def _within(path, folder):
    folder = "/".join([part for part in folder.split("/") if part not in ("", ".")])
    return path[len(folder) + 1:] if folder and path.startswith(folder + "/") else path

def _included_as(path, package, rule):
    strip = getattr(rule, "strip_include_prefix", "")
    prefix = getattr(rule, "include_prefix", "")
    if strip or prefix:
        inner = _within(path, strip if strip.startswith("/") else package + "/" + strip)
        return prefix + "/" + inner if prefix else inner
    for folder in getattr(rule, "includes", []) + ["include"]:
        inner = _within(path, package + "/" + folder)
        if inner != path:
            return inner
    return path

def _headers(target, ctx):
    links = {}
    for file in getattr(ctx.rule.files, "hdrs", []) + getattr(ctx.rule.files, "textual_hdrs", []):
        path = file.short_path.split("/", 2)[2] if file.short_path.startswith("../") else file.short_path
        name = "%s.${HEADER_GROUP}/%s" % (target.label.name, _included_as(path, target.label.package, ctx.rule.attr))
        if name not in links and not file.is_directory:
            links[name] = ctx.actions.declare_file(name)
            ctx.actions.symlink(output = links[name], target_file = file)
    return [OutputGroupInfo(${HEADER_GROUP} = depset(links.values()))]

headers = aspect(implementation = _headers)
`;
/** The name by which an output of the aspect is included. */
function includedName(output) {
    return output.split(`.${HEADER_GROUP}/`).at(-1) ?? output;
}


/***/ }),

/***/ 55759:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ onlyPatterns),
/* harmony export */   fq: () => (/* binding */ writeLastPatterns),
/* harmony export */   vC: () => (/* binding */ lastPatternArguments)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
// Bazel reads the target patterns of a config after those of the command line, and a later pattern wins.
// Patterns that must have the last word therefore go into a config of our own, which also suits a list of any length.


const CONFIG = 'runtime-ci-tests';
function lastPatternArguments(setup, patterns = []) {
    // With no rc file there is no config either.
    if (patterns.length === 0 || setup.leg.settings.bazel?.['startup-args']?.includes('--ignore_all_rc_files'))
        return { startup: [], flags: [], targets: patterns };
    return { startup: [`--bazelrc=${rcFile(setup)}`], flags: [`--config=${CONFIG}`], targets: [] };
}
/** The last patterns that undo `earlier`, and choose `wanted` alone. */
function onlyPatterns(earlier, wanted) {
    return [
        ...earlier.filter((pattern) => !pattern.startsWith('-')).map((pattern) => `-${pattern}`),
        ...wanted,
    ];
}
function writeLastPatterns(setup, patterns = []) {
    const words = patterns.map((pattern) => pattern.replace(/["'#\\\s]/g, '\\$&'));
    if (words.length > 0)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(rcFile(setup), `build:${CONFIG} -- ${words.join(' ')}\n`);
}
function rcFile({ scratch }) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, 'tests.bazelrc');
}


/***/ }),

/***/ 36754:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bt: () => (/* binding */ loginVariables),
/* harmony export */   S$: () => (/* binding */ writeCredentialHelpers),
/* harmony export */   kn: () => (/* binding */ credentialHelper)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_sharing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99538);
// A credential helper keeps a login off Bazel's command line, and a variable keeps it out of the helper's file.



const ROLES = ['cache', 'executor'];
function credentialHelper({ scratch }, role) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, `bazel-${role}-login`);
}
function writeCredentialHelpers(setup, services) {
    for (const role of ROLES.filter((each) => services[each]?.login)) {
        const script = `#!/bin/sh\ncat >/dev/null\nprintf %s "$${variableOf(role)}"\n`;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(credentialHelper(setup, role), script, { mode: 0o700 });
    }
}
/** What the helpers answer. Bazel hands them its client's environment. */
function loginVariables(services) {
    return Object.fromEntries(ROLES.flatMap((role) => {
        const login = services[role]?.login;
        if (!login)
            return [];
        return [[variableOf(role), JSON.stringify({ headers: { Authorization: [(0,_model_sharing_js__WEBPACK_IMPORTED_MODULE_2__/* .authorizationOf */ .P_)(login)] } })]];
    }));
}
/** Bazel leaves a variable with AUTH in its name out of its own log. */
function variableOf(role) {
    return `RUNTIME_CI_BAZEL_${role.toUpperCase()}_AUTH`;
}


/***/ }),

/***/ 96199:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Fe: () => (/* binding */ PROFILE_FILE),
  rr: () => (/* binding */ bazelProgram),
  vz: () => (/* binding */ bazelStep),
  dp: () => (/* binding */ chosenTargets),
  Rm: () => (/* binding */ eventFile),
  uK: () => (/* binding */ steps_option)
});

// UNUSED EXPORTS: tagFilters

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/os/find-program.ts
var find_program = __webpack_require__(35470);
// EXTERNAL MODULE: ./src/leg/model/cuda-capabilities.ts
var cuda_capabilities = __webpack_require__(18578);
// EXTERNAL MODULE: ./src/leg/model/environment.ts
var environment = __webpack_require__(43611);
// EXTERNAL MODULE: ./src/leg/model/instrumentation.ts
var instrumentation = __webpack_require__(54268);
// EXTERNAL MODULE: ./src/leg/model/packaging.ts
var packaging = __webpack_require__(48229);
// EXTERNAL MODULE: ./src/leg/model/setup.ts
var model_setup = __webpack_require__(93463);
// EXTERNAL MODULE: ./src/leg/model/coverage-flags.ts
var coverage_flags = __webpack_require__(81964);
;// CONCATENATED MODULE: ./src/leg/drivers/bazel/coverage.ts
// Bazel does not know of the notes that a compiler writes beside an object, so a sandbox or a cache would lose them.
// `bazel coverage` knows, but needs Java and a download, and leaves out the files that no test links.

/**
 * They go after the project's options.
 * @limit Coverage: Bazel keeps no `.gcno` file in a cache, so a leg with coverage compiles locally and cold.
 */
function coverageArguments(setup, verb) {
    if (!(0,coverage_flags/* measuresCoverage */.oM)(setup.leg))
        return [];
    const { scratch } = setup;
    const forTests = [
        ...['--nocache_test_results', '--strategy=TestRunner=sandboxed,local'],
        ...[`--test_env=GCOV_PREFIX=${(0,coverage_flags/* countsFolder */.rj)(setup)}`, '--test_env=GCOV_PREFIX_STRIP=0'],
        ...[`--sandbox_add_mount_pair=${scratch}`, `--sandbox_writable_path=${scratch}`],
    ];
    return [
        ...['--strategy=CppCompile=local', '--disk_cache=', '--noremote_accept_cached'],
        ...(verb === 'test' ? forTests : []),
    ];
}

// EXTERNAL MODULE: ./src/leg/drivers/bazel/cross-package.ts
var cross_package = __webpack_require__(95358);
// EXTERNAL MODULE: ./src/leg/drivers/bazel/last-patterns.ts
var last_patterns = __webpack_require__(55759);
// EXTERNAL MODULE: ./src/leg/drivers/bazel/login.ts
var bazel_login = __webpack_require__(36754);
;// CONCATENATED MODULE: ./src/leg/drivers/bazel/steps.ts












const PROFILE_FILE = 'profile.json.gz';
function eventFile({ scratch }) {
    return external_node_path_default().join(scratch, 'bazel-events.json');
}
function bazelProgram(env) {
    return !(0,find_program/* findProgram */.K)('bazel', env) && (0,find_program/* findProgram */.K)('bazelisk', env) ? 'bazelisk' : 'bazel';
}
/** The leg's own targets, under the configs and filters that choose its tests. */
function chosenTargets({ selection, project }) {
    return {
        flags: [
            ...project.testFlags,
            ...steps_option('test_tag_filters', tagFilters(selection, project.own.tagFilters).join(',')),
        ],
        targets: project.targets,
    };
}
/** Bazel keeps one list of filters, so the leg's list repeats those of the project's that it does not overrule. */
function tagFilters({ labels, excludedLabels }, own) {
    if (labels.length + excludedLabels.length === 0)
        return [];
    const standing = own.filter((tag) => tag.startsWith('-') ? !labels.includes(tag.slice(1)) : labels.length === 0);
    return [...new Set([...standing, ...labels, ...excludedLabels.map((tag) => `-${tag}`)])];
}
/** Later options win: first come our defaults, then the project's, and last what the leg depends on. */
function bazelStep(setup, options, call) {
    const { leg } = setup;
    const last = (0,last_patterns/* lastPatternArguments */.vC)(setup, call.lastPatterns);
    const targets = [...call.targets, ...last.targets];
    return {
        stage: call.stage,
        title: call.title,
        cwd: leg.source,
        // Bazel stops without a user's name, and an image does not know the runner's user.
        env: { ...(leg.image && { USER: 'runtime-ci' }), ...hostCompilers(leg) },
        secretEnv: (0,bazel_login/* loginVariables */.Bt)(options),
        command: [
            bazelProgram(leg.inherited),
            ...last.startup,
            ...(leg.settings.bazel?.['startup-args'] ?? []),
            `--output_base=${options.outputBase}`,
            call.verb,
            ...['--color=no', '--curses=no', '--show_progress_rate_limit=5', '--test_output=errors'],
            ...steps_option('disk_cache', options.diskCache),
            ...lineArguments(setup),
            ...baselineArguments(setup),
            ...setup.project.args,
            ...checkingArguments(setup.leg),
            ...toolchainArguments(setup),
            ...(0,cross_package/* crossArguments */.DX)(setup),
            ...coverageArguments(setup, call.verb),
            ...call.flags,
            ...last.flags,
            ...remoteArguments(setup, options),
            // In the workspace the links would outlive the output base that they point into.
            `--symlink_prefix=${(0,model_setup/* scratchBuildFolder */.$)(setup)}/`,
            ...steps_option('profile', call.profiled && external_node_path_default().join(leg.outputDir, PROFILE_FILE)),
            `--build_event_json_file=${eventFile(setup)}`,
            '--nobuild_event_json_file_path_conversion',
            ...(targets.length > 0 ? ['--', ...targets] : []),
        ],
    };
}
function steps_option(name, value) {
    return value ? [`--${name}=${value}`] : [];
}
/** Bazel takes `CC` for the compiler of the tools that run during the build. */
function hostCompilers({ target, inherited }) {
    if (!target.crossTriple)
        return {};
    const { CC = 'cc', CXX = 'c++' } = inherited;
    return { CC, CXX, AR: 'ar', RANLIB: 'ranlib', STRIP: 'strip' };
}
/**
 * @limit Stacks: A Bazel leg with TFCI, or with a remote cache or executor in its `.bazelrc`, adds no `-g1`, since a
 * new flag would miss every entry.
 */
function lineArguments({ leg, project: { own } }) {
    // Any flag of ours would miss every entry that others have put in the project's own cache, or in TFCI's.
    const keepsKeys = (own.cache || own.executor || leg.tfci !== undefined) && (0,instrumentation/* checkingFlags */.cj)(leg).length === 0;
    const flags = keepsKeys ? [] : (0,instrumentation/* lineFlags */.aV)(leg);
    if (flags.length === 0)
        return [];
    // The toolchain's flags and the rc file's come before ours, which would lower their level.
    return [
        ...(own.debugInfo ? [] : flags.map((flag) => `--copt=${flag}`)),
        ...(own.strip ? [] : ['--strip=never']),
    ];
}
/** An rc file's `--copt` comes before ours, which would overrule it. Every other flag of the project's comes after. */
function baselineArguments({ leg, project }) {
    return project.own.cpu ? [] : (0,packaging/* baselineFlags */.Xz)(leg).map((flag) => `--copt=${flag}`);
}
function checkingArguments(leg) {
    // Bazel links C++ with the C driver.
    const needsCxxRuntime = (0,instrumentation/* sanitizersOf */.a2)(leg).length > 0 && (0,environment/* isClang */.QG)(leg.compilers.cc);
    return [
        ...(0,instrumentation/* checkingFlags */.cj)(leg).flatMap((flag) => [`--copt=${flag}`, `--linkopt=${flag}`]),
        ...(needsCxxRuntime ? ['--linkopt=-fsanitize-link-c++-runtime'] : []),
    ];
}
function toolchainArguments(setup) {
    const { toolchain = {}, python, jobs, env = {} } = setup.leg.settings;
    const each = (name, values = []) => values.flatMap((value) => steps_option(name, value));
    const { tfci } = setup.leg;
    const layersChose = tfci?.bazelPython !== undefined && tfci.python === python;
    const pythonFlags = steps_option('repo_env', python && !layersChose && `HERMETIC_PYTHON_VERSION=${python}`);
    return [
        ...steps_option('jobs', jobs),
        ...each('conlyopt', toolchain.cflags),
        ...each('cxxopt', toolchain.cxxflags),
        ...each('linkopt', toolchain.ldflags),
        ...each('action_env', Object.keys(env)),
        ...each('test_env', Object.keys(env)),
        ...pythonFlags.filter((flag) => !setup.project.args.includes(flag)),
        ...cudaArguments(setup),
    ];
}
function cudaArguments({ project, capabilities }) {
    if (capabilities.length === 0)
        return [];
    const names = capabilities.map(values/* capabilityName */.IN).join(',');
    const archs = capabilities.map(({ number, suffix, ptx }) => {
        const [virtual, real] = [`compute_${number}${suffix}`, `sm_${number}${suffix}`];
        return `${virtual}:${ptx ? `${virtual},` : ''}${real}`;
    });
    return [
        `--repo_env=HERMETIC_CUDA_COMPUTE_CAPABILITIES=${names}`,
        `--repo_env=TF_CUDA_COMPUTE_CAPABILITIES=${names}`,
        `--repo_env=CUDAARCHS=${(0,cuda_capabilities/* cmakeArchitectures */.S_)(capabilities)}`,
        ...steps_option('@rules_cuda//cuda:archs', project.usesRulesCuda && archs.join(';')),
    ];
}
function remoteArguments(setup, { cache, executor, toolsKey, staysLocal }) {
    const { sharing, settings } = setup.leg;
    const login = (role, remote) => steps_option('credential_helper', remote?.login && `${new URL(remote.url).hostname}=${(0,bazel_login/* credentialHelper */.kn)(setup, role)}`);
    const onlyReads = Boolean(sharing.ban) || (Boolean(settings.cache?.read) && !sharing.pushes);
    return [
        ...(staysLocal ? ['--remote_cache='] : [...steps_option('remote_cache', cache?.url), ...login('cache', cache)]),
        ...steps_option('remote_executor', executor?.url),
        ...login('executor', executor),
        ...(executor ? ['--remote_local_fallback'] : []),
        // A service's workers have compilers of their own.
        ...steps_option('remote_default_exec_properties', cache && !settings.cache?.execute && `cache-silo-key=${toolsKey}`),
        ...(setup.leg.cold ? ['--noremote_accept_cached', '--nocache_test_results'] : []),
        ...(onlyReads ? ['--remote_upload_local_results=false'] : []),
        ...(sharing.pushes && cache ? ['--remote_upload_local_results=true'] : []),
        // A leg that may not write switches these services off, whatever an rc file says.
        ...(sharing.ban ? ['--remote_executor=', '--bes_backend='] : []),
    ];
}


/***/ })

};
