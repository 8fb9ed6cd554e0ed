export const id = 9416;
export const ids = [9416];
export const modules = {

/***/ 51567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ invocationOf),
/* harmony export */   R: () => (/* binding */ isInWorkflow)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_project_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16909);
/* harmony import */ var _leg_model_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17918);
// How a leg was asked for. The verdict tells by this whether it is the leg that was planned.




/** A workflow's step may run the CLI, too. */
function isInWorkflow({ host, env }) {
    return host === 'actions' || env.GITHUB_ACTIONS === 'true';
}
function invocationOf(options, leg, uncommitted, context) {
    const project = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(context.cwd, options.path);
    const repository = leg?.repository ?? (0,_leg_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryAround */ .WU)((0,_leg_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .absolutePath */ .Hi)(project, context), undefined);
    const fromRoot = (place) => node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(repository, (0,_leg_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .absolutePath */ .Hi)(place, context));
    const config = options.config
        ? node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(context.cwd, options.config)
        : _config_project_file_js__WEBPACK_IMPORTED_MODULE_2__/* .PROJECT_FILES */ ._F.map((name) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(project, name)).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
    return {
        from: isInWorkflow(context) ? 'workflow' : 'terminal',
        path: fromRoot(project) || '.',
        config: options.leg !== undefined && config ? fromRoot(config) : undefined,
        profiles: [...options.profiles],
        overrides: overridesOf(options, leg),
        uncommitted: [...uncommitted],
    };
}
/** Only the names are kept, since a value may hold a secret. */
function overridesOf(options, leg) {
    const hasLayersFromVariable = leg?.tfci !== undefined && !leg.settings.tfci?.length;
    const isGiven = {
        tfci: options.tfci.length > 0 || hasLayersFromVariable,
        driver: options.driver !== undefined,
        tests: options.tests !== undefined,
        arch: options.arch !== undefined,
        cpus: options.cpus.length > 0,
        'cmake-args': options['cmake-args'].length > 0,
        'bazel-args': options['bazel-args'].length > 0,
        package: options.package.length > 0,
        'cuda-capabilities': options['cuda-capabilities'].length > 0,
    };
    return Object.entries(isGiven).flatMap(([name, given]) => (given ? name : []));
}


/***/ }),

/***/ 24278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ requestOf)
});

// EXTERNAL MODULE: ./src/commands/leg/invocation.ts
var invocation = __webpack_require__(51567);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/leg/model/secrets.ts
var secrets = __webpack_require__(6279);
;// CONCATENATED MODULE: ./src/commands/leg/reproduce.ts




/** The command that runs the same leg from `folder`. It leaves out what only says where files go. */
function reproduceCommand(options, cwd, folder) {
    const relative = (place) => external_node_path_default().relative(folder, external_node_path_default().resolve(cwd, place)).replace(/^-/, './-');
    const hide = (0,secrets/* hiding */.Q0)((0,secrets/* secretsAmong */.o0)(options['bazel-args']));
    const flags = {
        config: options.config && relative(options.config),
        leg: options.leg,
        profiles: options.profiles.join(','),
        tfci: options.tfci.join(','),
        driver: options.driver,
        tests: options.tests,
        arch: options.arch === 'armhf' ? options.arch : '',
        cpus: options.cpus.join(','),
        'cmake-args': (0,shlex/* join */.fj)(options['cmake-args']),
        'bazel-args': (0,shlex/* join */.fj)(options['bazel-args'].map(hide)),
        package: options.package.join(','),
        'cuda-capabilities': options['cuda-capabilities'].map(values/* capabilityName */.IN).join(','),
    };
    return (0,shlex/* join */.fj)([
        'runtime-ci',
        options.arch ? 'arm' : 'build',
        ...[relative(options.path)].filter(Boolean),
        ...Object.entries(flags).flatMap(([name, value]) => (value ? [`--${name}`, value] : [])),
    ]);
}

;// CONCATENATED MODULE: ./src/commands/leg/request.ts


function requestOf(options, context) {
    const { cwd, host, env } = context;
    const { path: root, config, leg, profiles, tfci, arch } = options;
    return {
        ...{ path: root, config, leg, profiles, tfci, arch },
        overrides: {
            driver: options.driver,
            cmakeArgs: options['cmake-args'],
            bazelArgs: options['bazel-args'],
            capabilities: options['cuda-capabilities'],
            packages: options.package,
            cpus: options.cpus,
            tests: options.tests,
        },
        history: options.history,
        stageTo: options['stage-to'],
        outputDir: options['output-dir'],
        cacheDir: options['cache-dir'],
        installsTools: options['install-tools'],
        cold: env.GITHUB_EVENT_NAME === 'schedule',
        disposable: env.RUNNER_ENVIRONMENT === 'github-hosted',
        inWorkflow: (0,invocation/* isInWorkflow */.R)(context),
        checkout: host === 'actions' ? cwd : undefined,
        // A reader of a workflow's summary starts from their own clone's root.
        reproduce: (repository = cwd, name = leg) => reproduceCommand({ ...options, leg: name }, cwd, host === 'actions' ? repository : cwd),
    };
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

/***/ 90997:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ layersOfLeg)
/* harmony export */ });
/* harmony import */ var _profiles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73810);

/** A leg's profiles, and its settings in the order that docs/configuration.md gives. */
function layersOfLeg(project, { leg, tfci, added }) {
    const own = [...(tfci?.profiles ?? []), ...(leg?.profiles ?? [])];
    const profiles = (0,_profiles_js__WEBPACK_IMPORTED_MODULE_0__/* .applyProfiles */ .$)([...own, ...added], project.profiles ?? {});
    const ofTheLeg = new Set((0,_profiles_js__WEBPACK_IMPORTED_MODULE_0__/* .applyProfiles */ .$)(own, project.profiles ?? {}).map(({ name }) => name));
    const layers = [
        project.defaults ?? {},
        tfci?.settings ?? {},
        ...profiles.flatMap((profile) => (ofTheLeg.has(profile.name) ? profile.layers : [])),
        leg?.settings ?? {},
        ...profiles.flatMap((profile) => (ofTheLeg.has(profile.name) ? [] : profile.layers)),
    ];
    return { profiles, layers };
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

/***/ 90199:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ givenCompiler),
/* harmony export */   b: () => (/* binding */ checkCompiledTarget)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _text_split_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78811);
/* harmony import */ var _model_architectures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55093);
/* harmony import */ var _model_elf_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34999);
/* harmony import */ var _model_target_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10449);





/** The C compiler with its flags, if the settings or the job choose it or ask for 32-bit code. */
function givenCompiler({ env, compilers }) {
    const words = (0,_text_split_js__WEBPACK_IMPORTED_MODULE_1__/* .splitWords */ .y)(`${compilers.cc} ${env.CFLAGS ?? ''}`);
    return env.CC !== undefined || words.includes('-m32') ? words : undefined;
}
/**
 * The project's files can replace the leg's compilers, and the result would then name an architecture that was
 * never built. `samples` are programs that the build tool compiled to try the compilers out.
 */
function checkCompiledTarget(workspace, samples, { tool, suspects }) {
    const { arch, platform, emulation } = workspace.leg.target;
    const other = samples.flatMap((file) => (0,_model_elf_js__WEBPACK_IMPORTED_MODULE_3__/* .readElf */ .oU)(file) ?? []).find((elf) => (0,_model_architectures_js__WEBPACK_IMPORTED_MODULE_2__/* .describeElf */ .Rg)(elf) !== arch);
    if (!other)
        return;
    // The host runs the code of -m32 itself.
    if (!emulation && (0,_model_architectures_js__WEBPACK_IMPORTED_MODULE_2__/* .architectureOfElf */ .Og)(other)?.runsOn === arch && arch === 'x86_64') {
        workspace.journal.note({ arch: (0,_model_architectures_js__WEBPACK_IMPORTED_MODULE_2__/* .describeElf */ .Rg)(other) });
        return;
    }
    const mismatch = `The compiler that ${tool} chose makes code for ${(0,_model_architectures_js__WEBPACK_IMPORTED_MODULE_2__/* .describeElf */ .Rg)(other)}, but this leg is for ${arch}.`;
    if (platform === _model_target_js__WEBPACK_IMPORTED_MODULE_4__/* .HOST_PLATFORM */ .J1 && !workspace.leg.runsTests)
        workspace.journal.warn(mismatch);
    else
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${mismatch} Check ${suspects}, or give the leg the matching platform profile.`);
}


/***/ }),

/***/ 48875:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ machineFile)
/* harmony export */ });
/* harmony import */ var _text_split_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78811);
/* harmony import */ var _model_architectures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55093);


/** The text of a native file, or in a cross build of a cross file, which is Meson's only way to learn of one. */
function machineFile({ target, env }, binaries) {
    const { cross, elf } = (0,_model_architectures_js__WEBPACK_IMPORTED_MODULE_1__/* .architectureOf */ .NJ)(target.arch);
    if (!target.crossTriple || !cross)
        return binariesSection(binaries);
    const pkgConfig = env.PKG_CONFIG ?? 'pkg-config';
    const tools = {
        ar: env.AR,
        strip: env.STRIP,
        // Meson 1.3 changed the spelling.
        pkgconfig: pkgConfig,
        'pkg-config': pkgConfig,
        exe_wrapper: target.emulation?.emulator,
    };
    return `${binariesSection({ ...binaries, ...tools })}
[properties]
needs_exe_wrapper = ${String(target.emulation !== undefined)}

[host_machine]
system = 'linux'
cpu_family = '${cross.mesonFamily}'
cpu = '${cross.processor}'
endian = '${elf.order}'
`;
}
function binariesSection(binaries) {
    const lines = Object.entries(binaries).flatMap(([name, command]) => command ? `${name} = [${(0,_text_split_js__WEBPACK_IMPORTED_MODULE_0__/* .splitWords */ .y)(command).map(literal).join(', ')}]\n` : []);
    return `[binaries]\n${lines.join('')}`;
}
/** A machine file has no escapes. */
function literal(word) {
    return word.includes("'") ? `'''${word}'''` : `'${word}'`;
}


/***/ }),

/***/ 89613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c1: () => (/* binding */ prepareScriptEnvironment),
  F5: () => (/* binding */ scriptEnvironment),
  iD: () => (/* binding */ selectionVariables)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/leg/model/cuda-capabilities.ts
var cuda_capabilities = __webpack_require__(18578);
// EXTERNAL MODULE: ./src/leg/model/instrumentation.ts
var instrumentation = __webpack_require__(54268);
// EXTERNAL MODULE: ./src/leg/model/packaging.ts
var packaging = __webpack_require__(48229);
// EXTERNAL MODULE: ./src/leg/workspace/ccache.ts + 4 modules
var ccache = __webpack_require__(56380);
// EXTERNAL MODULE: ./src/leg/workspace/tools.ts
var tools = __webpack_require__(96349);
// EXTERNAL MODULE: ./src/leg/drivers/meson/machine-file.ts
var machine_file = __webpack_require__(48875);
// EXTERNAL MODULE: ./src/leg/model/environment.ts
var environment = __webpack_require__(43611);
;// CONCATENATED MODULE: ./src/leg/drivers/script/autoconf-flags.ts


/**
 * When it is given no flags, autoconf compiles with `-g -O2`, which removes some faulty accesses before a sanitizer
 * sees them. A maintainer who types `CFLAGS=-fsanitize=address` switches that default off, so a leg does too.
 * @limit Sanitizers: Without `script.harness`, a script's build keeps its own optimisation, which can remove a faulty
 * access. Give it `-Og`, as with `toolchain.cflags`.
 */
function autoconfFlags(leg) {
    const isAutomake = leg.driver === 'script' && leg.settings.script?.harness === 'automake';
    if (!isAutomake || (0,instrumentation/* sanitizersOf */.a2)(leg).length === 0)
        return {};
    const flagsFor = (variable, compiler) => {
        const isGiven = (leg.env[variable] ?? leg.inherited[variable]) !== undefined;
        if (isGiven)
            return undefined;
        // clang takes -Og for -O1, which removes a write to a block that is never read.
        return (0,environment/* isClang */.QG)(compiler) ? '-g -O0' : '-g -Og';
    };
    return { CFLAGS: flagsFor('CFLAGS', leg.compilers.cc), CXXFLAGS: flagsFor('CXXFLAGS', leg.compilers.cxx) };
}

// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/leg/model/paths.ts
var paths = __webpack_require__(17918);
;// CONCATENATED MODULE: ./src/leg/drivers/script/compiler-variable.ts
// Whether `$CC` can take a flag. Lines in stacks are not worth a broken build, so any doubt means no.




/** Such as `"$CC"`, `"$(CC)"`, `-DCMAKE_C_COMPILER=$CC` and `environ['CC']`. */
const AS_ONE_WORD = /["']\$[{(]?(CC|CXX)(:?-[^}]*)?[})]?["']|=\$[{(]?(CC|CXX)\b|["'](CC|CXX)["']|ENV\{(CC|CXX)\}|\benv\.(CC|CXX)\b/;
/** `CC="$CC" make` passes every word on. */
const PASSED_ON = /\b(CC|CXX)="\$[{(]?\1[})]?"/g;
const MAY_BE_SCRIPT = /\/[^./]+$|\.(sh|bash|mk|make|mak|py|pl|rb|[cm]?js|lua|cmake)$|\/(Makefile[^/]*|CMakeLists\.txt)$/;
const MOST_SCRIPTS = 2000;
const MOST_SCRIPT_BYTES = 2 ** 20;
/** @limit Stacks: A script gets no `-g1` if it does not use `$CC`, or takes it as one word, as in `"$CC"`. */
function takesCompilerAsOneWord({ settings: { script, steps }, source }) {
    const takes = (text) => AS_ONE_WORD.test(text.replace(PASSED_ON, ''));
    if (takes([script?.build, script?.test, steps?.before, steps?.after].flat().join('\n')))
        return true;
    let scripts = 0;
    for (const file of (0,files/* walk */.GG)(source, (folder) => ['.git', paths/* DEFAULT_OUTPUT_ROOT */.FD].includes(external_node_path_default().basename(folder)))) {
        const facts = MAY_BE_SCRIPT.test(file) ? (0,files/* statOf */._N)(file) : undefined;
        if (!facts?.isFile() || facts.size > MOST_SCRIPT_BYTES)
            continue;
        const text = (0,external_node_fs_.readFileSync)(file, 'utf8');
        // A program that an earlier run built is no script.
        if (!text.includes('\0') && (++scripts > MOST_SCRIPTS || takes(text)))
            return true;
    }
    return false;
}

;// CONCATENATED MODULE: ./src/leg/drivers/script/environment.ts











/** Another driver's hooks need no lines for stacks. */
function compilerFlags(leg) {
    const wantsLines = leg.driver === 'script' && (0,instrumentation/* lineFlags */.aV)(leg).length > 0;
    return wantsLines && !takesCompilerAsOneWord(leg) ? (0,instrumentation/* addedFlags */.u)(leg) : (0,instrumentation/* checkingFlags */.cj)(leg);
}
function mesonCrossFile({ scratch }) {
    return external_node_path_default().join(scratch, 'meson-cross.ini');
}
/**
 * What the project's commands are told, the same for the build and the tests.
 * `cached` puts the compilers behind ccache, if the leg has a cache.
 */
function scriptEnvironment(setup, buildDir, options) {
    const { leg, capabilities } = setup;
    const { cc, cxx, nvcc } = leg.compilers;
    const cached = (compiler) => (options.cached ? (0,ccache/* behindCcache */.MT)(leg, compiler) : compiler);
    // These flags are not in CFLAGS, which would switch off a Makefile's own default.
    const flags = [...compilerFlags(leg), ...(0,packaging/* baselineFlags */.Xz)(leg), (0,packaging/* prefixMaps */.wG)(leg, buildDir)];
    const flagged = (compiler) => [compiler, ...flags].join(' ').trim();
    const { crossTriple, emulation, arch } = leg.target;
    const variables = {
        ...(options.cached && (0,ccache/* ccacheEnv */.tV)(setup, buildDir)),
        CC: cached(flagged(cc)),
        CXX: cached(flagged(cxx)),
        ...autoconfFlags(leg),
        // Meson takes CC for the compiler of the machine that it runs on.
        CC_FOR_BUILD: crossTriple && 'cc',
        CXX_FOR_BUILD: crossTriple && 'c++',
        NVCC: nvcc && cached(nvcc),
        NVCCFLAGS: nvcc && (0,shlex/* join */.fj)([...(0,cuda_capabilities/* nvccFlags */.SR)(capabilities), ...(0,instrumentation/* nvccHostFlags */.Og)(leg)]),
        CUDAARCHS: nvcc && (0,cuda_capabilities/* cmakeArchitectures */.S_)(capabilities),
        PYTHON: (0,tools/* pythonOf */.we)(leg),
        MAKEFLAGS: leg.env.MAKEFLAGS ?? `-j${leg.jobs}`,
        MESON_ARGS: crossTriple && `--cross-file=${mesonCrossFile(setup)}`,
        RUNTIME_CI_ARCH: arch,
        RUNTIME_CI_TRIPLE: crossTriple,
        RUNTIME_CI_EMULATOR: emulation?.emulator,
        RUNTIME_CI_BUILD_DIR: buildDir,
        RUNTIME_CI_REPOSITORY: leg.repository,
        RUNTIME_CI_JOBS: String(leg.jobs),
        ...selectionVariables(setup.selection),
    };
    return Object.fromEntries(Object.entries(variables).filter(([, value]) => value !== undefined));
}
function selectionVariables({ include, exclude, labels, excludedLabels, shard, }) {
    return {
        RUNTIME_CI_TEST_INCLUDE: include,
        RUNTIME_CI_TEST_EXCLUDE: exclude,
        RUNTIME_CI_TEST_LABELS: labels.join(',') || undefined,
        RUNTIME_CI_TEST_EXCLUDE_LABELS: excludedLabels.join(',') || undefined,
        RUNTIME_CI_SHARD: shard && `${shard.index}/${shard.total}`,
    };
}
/** Writes the files that the variables name. */
function prepareScriptEnvironment(setup, env) {
    if (setup.leg.target.crossTriple)
        (0,external_node_fs_.writeFileSync)(mesonCrossFile(setup), (0,machine_file/* machineFile */.W)(setup.leg, { c: env.CC, cpp: env.CXX }));
}


/***/ }),

/***/ 30993:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ scriptStep),
/* harmony export */   d: () => (/* binding */ testStep)
/* harmony export */ });
/* harmony import */ var _runners_proof_proof_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66243);
/* harmony import */ var _workspace_ccache_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56380);


function scriptStep(setup, stage, commands, env) {
    const wrapper = env.CCACHE_STATSLOG ? (0,_workspace_ccache_js__WEBPACK_IMPORTED_MODULE_0__/* .ccacheGuard */ .zj)(setup) : undefined;
    return { stage, command: ['bash', '-eo', 'pipefail', '-c', commands], wrapper, cwd: setup.leg.source, env };
}
function testStep(setup, env, batch, runner) {
    const { script, tests } = setup.leg.settings;
    const variables = {
        ...env,
        RUNTIME_CI_TEST_JOBS: String(runner.jobs ?? setup.leg.jobs),
        ...(runner.gpus && { RUNTIME_CI_ON_GPU: runner.gpus.launcher }),
        ...batch.env,
        ...runner.witness?.tagging(_runners_proof_proof_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE_RUN */ .W),
    };
    const step = scriptStep(setup, batch.stage, script?.test ?? '', runner.reportLogs?.forWholeRun(variables) ?? variables);
    const limit = tests?.timeout ? ['timeout', '-k', '5', String(tests.timeout)] : [];
    return { ...step, title: batch.title, command: [...limit, ...step.command] };
}


/***/ }),

/***/ 57116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ bazelMarkersIn),
/* harmony export */   k: () => (/* binding */ chooseDriver)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57325);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12600);




const BY_PREFERENCE = ['cmake', 'bazel', 'meson'];
const SCRIPT_EXAMPLE = `defaults:
  script:
    build: make
    test: make check`;
function bazelMarkersIn(folder) {
    return _config_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .BAZEL_MARKERS */ .nW.map((name) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name)).filter((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file));
}
function chooseDriver(settings, source) {
    const { driver, script } = settings;
    const hasScript = Boolean(script?.build ?? script?.test);
    if (driver === 'script' && !hasScript)
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The script driver needs commands:\n${SCRIPT_EXAMPLE}`);
    if (hasScript && (driver ?? 'script') === 'script')
        return 'script';
    const holds = {
        cmake: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(source, 'CMakeLists.txt')),
        bazel: bazelMarkersIn(source).length > 0,
        meson: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(source, 'meson.build')),
    };
    const candidates = BY_PREFERENCE.filter((name) => holds[name] && (driver ?? name) === name);
    const isConfigured = (name) => name === 'cmake' ? Object.values(settings.cmake ?? {}).flat().length > 0 : settings[name] !== undefined;
    const chosen = candidates.find(isConfigured) ?? candidates[0];
    if (chosen)
        return chosen;
    if (driver === 'bazel') {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${source} is not a Bazel workspace: it has none of ${_config_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .BAZEL_MARKERS */ .nW.join(', ')}. Set path to the workspace's root.`);
    }
    const lacks = driver === 'meson' ? 'meson.build' : 'CMakeLists.txt';
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${source} has no ${lacks}${driver ? '' : ' or meson.build, and is not a Bazel workspace'}. Set path to the project's folder, or give its own commands in runtime-ci.yml:\n${SCRIPT_EXAMPLE}`);
}


/***/ }),

/***/ 16342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S_: () => (/* binding */ optimizationNote),
/* harmony export */   eI: () => (/* binding */ assertionsNote),
/* harmony export */   nK: () => (/* binding */ defaultBuildOf)
/* harmony export */ });
/* harmony import */ var _coverage_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81964);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19456);
/* harmony import */ var _instrumentation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54268);
/* harmony import */ var _packaging_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48229);
// How a leg builds a project for which nobody has named a build type.




function defaultBuildOf(leg) {
    // An optimiser drops some lines, and counts others that did not run.
    if ((0,_coverage_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .measuresCoverage */ .oM)(leg))
        return 'debug';
    if ((0,_packaging_js__WEBPACK_IMPORTED_MODULE_3__/* .makesPackages */ .j9)(leg.settings))
        return 'release';
    return (0,_instrumentation_js__WEBPACK_IMPORTED_MODULE_2__/* .sanitizersOf */ .a2)(leg).length > 0 ? 'sanitized' : 'optimized';
}
/** For the message of a red leg that may be green by hand. `setting` is the one that names a build type. */
function assertionsNote(setting) {
    return ('The project turns assertions off with NDEBUG, and the leg turned them on, as it names no build type. ' +
        `To build without them, set ${setting}.`);
}
/** How GCC and clang mark a warning that has become an error. */
const FATAL_WARNING = /\[-Werror[=,\]]/;
/** For the message of a tree that the leg optimised, if `error` is a warning's, which may not appear by hand. */
function optimizationNote(error, setting) {
    const { output = '', diagnostics = [] } = (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceOf */ .X1)(error);
    const texts = [output, ...diagnostics.map(({ message }) => message)];
    if (!texts.some((text) => FATAL_WARNING.test(text)))
        return undefined;
    return ('The leg optimised the code, as it names no build type, and some warnings appear only then. ' +
        `To build without that, set ${setting}.`);
}


/***/ }),

/***/ 12645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ resolveLeg)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/config/matrix.ts + 1 modules
var matrix = __webpack_require__(55851);
// EXTERNAL MODULE: ./src/config/profiles.ts
var config_profiles = __webpack_require__(73810);
// EXTERNAL MODULE: ./src/config/project-file.ts + 3 modules
var project_file = __webpack_require__(16909);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/github/secrets/job-secrets.ts
var job_secrets = __webpack_require__(31302);
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
// EXTERNAL MODULE: ./src/leg/model/choose-driver.ts
var choose_driver = __webpack_require__(57116);
// EXTERNAL MODULE: ./src/leg/model/compilers.ts
var compilers = __webpack_require__(39668);
// EXTERNAL MODULE: ./src/leg/model/environment.ts
var environment = __webpack_require__(43611);
// EXTERNAL MODULE: ./src/result/series.ts
var series = __webpack_require__(77536);
// EXTERNAL MODULE: ./src/result/snapshot.ts
var result_snapshot = __webpack_require__(49513);
;// CONCATENATED MODULE: ./src/leg/model/history.ts


/** Whatever the input says, only the project's own file turns quarantine on. */
function historyOf({ history: text }, name, { watch }) {
    const snapshot = text ? (0,result_snapshot/* parseSnapshot */.E$)(text) : undefined;
    if (text && !snapshot)
        return {
            warnings: [
                '`history` is ignored, so nothing is muted. Pass the output of that name from plan-matrix, as it is and from the same release.',
            ],
        };
    const own = (0,result_snapshot/* snapshotOfLeg */.iA)(snapshot, name);
    return {
        history: own && { ...own, tries: watch?.quarantine ? own.tries : undefined },
        wholeLeg: own?.usual === undefined ? undefined : (0,series/* unsharded */.hX)(name),
        warnings: [],
    };
}

// EXTERNAL MODULE: ./src/config/leg-layers.ts
var leg_layers = __webpack_require__(90997);
// EXTERNAL MODULE: ./src/config/merge.ts
var merge = __webpack_require__(28858);
// EXTERNAL MODULE: ./src/config/tfci/choose.ts
var choose = __webpack_require__(62340);
;// CONCATENATED MODULE: ./src/leg/model/layers.ts
// Puts a leg's settings together from the file, the TFCI layers and the inputs.




async function layerSettings(sources, io) {
    const plain = layers_layer(sources, undefined);
    const { names, fromEnv, warnings } = (0,choose/* chooseLayers */.m)(sources.request.tfci, plain.settings, sources.root, io.env);
    const written = writtenForLeg(sources) ?? plain.settings;
    if (names.length === 0)
        return { ...plain, written, tfciWarnings: warnings };
    const [{ readLayers }, { mapLayers }] = await Promise.all([
        __webpack_require__.e(/* import() */ 4375).then(__webpack_require__.bind(__webpack_require__, 44375)),
        __webpack_require__.e(/* import() */ 1763).then(__webpack_require__.bind(__webpack_require__, 1763)),
    ]);
    const tfci = mapLayers(await readLayers(names, sources.root, io), sources.root);
    return {
        ...layers_layer(sources, tfci),
        written,
        tfciWarnings: [...warnings, ...tfci.warnings],
        tfciFromEnv: fromEnv ? names.join(',') : undefined,
    };
}
/** The defaults and the profiles serve other legs too. Undefined in a project that shows no sign of having others. */
function writtenForLeg({ request, project, named, root }) {
    const hasOthers = project.matrix ?? project.profiles ?? request.overrides.driver;
    return hasOthers ? withOverrides(request.overrides, root, [named?.settings ?? {}]) : undefined;
}
function layers_layer({ request, project, named, root }, tfci) {
    const { profiles, layers } = (0,leg_layers/* layersOfLeg */.Q)(project, { leg: named, tfci, added: request.profiles });
    const settings = withOverrides(request.overrides, root, layers);
    const upload = layers.every((part) => part.upload !== false);
    return { settings: { ...settings, upload }, profiles, tfci };
}
function withOverrides(overrides, root, layers) {
    const { driver, cmakeArgs, bazelArgs, capabilities, packages, cpus, tests } = overrides;
    const settings = (0,merge/* mergeSettings */.s)([
        ...layers,
        {
            driver,
            cmake: { args: cmakeArgs },
            bazel: bazelArgs.length > 0 ? { args: bazelArgs } : undefined,
            tests: tests ? { include: tests } : undefined,
        },
    ]);
    const { arm, target, cuda } = settings;
    const resolved = (sysroot) => sysroot && external_node_path_default().resolve(root, sysroot);
    return {
        ...settings,
        package: [...new Set(packages.length > 0 ? packages : settings.package)],
        arm: { ...arm, cpus: cpus.length > 0 ? undefined : arm?.cpus, sysroot: resolved(arm?.sysroot) },
        target: { ...target, cpus: cpus.length > 0 ? cpus : target?.cpus, sysroot: resolved(target?.sysroot) },
        cuda: { ...cuda, capabilities: capabilities.length > 0 ? capabilities : cuda?.capabilities },
    };
}

// EXTERNAL MODULE: ./src/leg/model/packaging.ts
var packaging = __webpack_require__(48229);
// EXTERNAL MODULE: ./src/leg/model/paths.ts
var paths = __webpack_require__(17918);
// EXTERNAL MODULE: ./src/leg/model/secrets.ts
var secrets = __webpack_require__(6279);
// EXTERNAL MODULE: ./src/leg/model/sharing.ts
var model_sharing = __webpack_require__(99538);
// EXTERNAL MODULE: ./src/storage/destination.ts
var destination = __webpack_require__(13961);
;// CONCATENATED MODULE: ./src/storage/placeholders.ts
// The placeholders of `stage-to`.



const PLACEHOLDERS = ['commit', 'version', 'leg', 'date'];
const CHOICES = 'It takes {commit}, {version}, {leg} and {date}.';
const BRACED = /\{([^{}]*)\}/g;
/** What a shell or a workflow would have replaced. */
const UNEXPANDED = /\$(\{[^}]*\}*|\([^)]*\)?|[A-Za-z_]\w*)/;
/** The placeholders in a place. Whatever only looks like one is refused, since a staged name is taken for good. */
function placeholdersIn(place) {
    const unexpanded = UNEXPANDED.exec(place)?.[0];
    if (unexpanded)
        throw new errors/* UserError */.yo(`stage-to holds ${(0,clip/* quoted */.TL)(unexpanded)}, which nothing expands. ${CHOICES}`);
    const stray = /[{}][^/]*/.exec(place.replace(BRACED, ''))?.[0];
    if (stray)
        throw new errors/* UserError */.yo(`stage-to has a stray brace at ${(0,clip/* quoted */.TL)(stray)}. ${CHOICES}`);
    return new Set([...place.matchAll(BRACED)].map(([, name = '']) => placeholderNamed(name)));
}
function fillPlaceholders(place, valueOf) {
    return place.replace(BRACED, (_, name) => valueOf(placeholderNamed(name)));
}
function placeholderNamed(written) {
    const name = written.trim().toLowerCase();
    const found = PLACEHOLDERS.find((candidate) => candidate === name);
    if (found)
        return found;
    throw new errors/* UserError */.yo(`stage-to has no placeholder ${(0,clip/* quoted */.TL)(`{${written}}`)}.${(0,suggest/* didYouMean */.au)(name, PLACEHOLDERS)} ${CHOICES}`);
}

// EXTERNAL MODULE: ./src/leg/model/revision.ts + 1 modules
var revision = __webpack_require__(93441);
;// CONCATENATED MODULE: ./src/leg/model/staging.ts







/**
 * The input's folder starts from the working folder, and the setting's from the project's root.
 * @limit Staging: A pull request, a merge queue and `no_upload` stage nothing, nor does `{version}` on a commit with
 * no version tag. A shard cannot stage. A `build_only` leg stages with a warning. Uncommitted changes are never
 * staged under `{commit}`, nor from a terminal under `{version}` or `{date}`.
 */
async function stagingOf({ stageTo: input, trust, inWorkflow, uncommitted = [] }, leg, io) {
    const { settings, root } = leg;
    const given = input ?? settings['stage-to'];
    if (!given)
        return {};
    if (!(0,packaging/* makesPackages */.j9)(settings)) {
        if (input)
            throw new errors/* UserError */.yo('stage-to has nothing to upload. Set package to library or wheel.');
        return {};
    }
    const destinationWith = (valueOf) => (0,destination/* parseDestination */.G)(fillPlaceholders(given, valueOf), (folder) => (0,paths/* absolutePath */.Hi)(folder, input ? io : { ...io, cwd: root }));
    // A mistake shows in the pull request that makes it, although that stages nothing.
    const placeholders = placeholdersIn(given);
    destinationWith((name) => name);
    if (settings.upload === false)
        return nothingStaged('no_upload is set');
    if (trust.fork !== undefined)
        return nothingStaged('the code comes from a fork');
    if ((settings.tests?.shard?.total ?? 1) > 1)
        throw new errors/* UserError */.yo('A shard runs only some of the tests, so it cannot stage. Stage from a leg that runs all.');
    if (trust.pullRequest)
        return nothingStaged('this is a pull request');
    const values = new Map();
    for (const name of placeholders) {
        const value = await staging_valueOf(name, leg, io);
        if (value === undefined)
            return nothingStaged('stage-to holds {version}, and the commit has no version tag');
        values.set(name, (0,paths/* folderNameOf */.hH)(value));
    }
    // A workflow's own step may stamp the version into a file. In a terminal, these name the commit too.
    const namesOfCommit = inWorkflow ? ['commit'] : ['commit', 'version', 'date'];
    const claim = namesOfCommit.find((name) => placeholders.has(name));
    if (claim && uncommitted.length > 0) {
        const refusal = `Nothing is staged under {${claim}}, as these files differ from the commit: ` +
            `${(0,clip/* clip */.$Q)(uncommitted.join(', '), 300)}. Commit or undo the changes, or stage to another place.`;
        // Whoever tries out an edit in a terminal did not ask for the file's `stage-to`, and still wants the tests.
        if (input || inWorkflow)
            throw new errors/* UserError */.yo(refusal);
        return { warning: refusal };
    }
    return { destination: destinationWith((name) => values.get(name) ?? '') };
}
function nothingStaged(reason) {
    return { unstaged: `Nothing is staged, because ${reason}.` };
}
/** Only a version may be absent, so that one leg can serve both branches and tags. */
async function staging_valueOf(name, leg, { env }) {
    if (name === 'leg')
        return leg.name;
    try {
        const value = await new revision/* Revision */.A(leg.source, env)[name]();
        if (value !== undefined || name === 'version')
            return value;
        throw new errors/* UserError */.yo(`${leg.source} is not in a git repository.`);
    }
    catch (error) {
        throw new errors/* UserError */.yo(`Cannot fill in {${name}} in stage-to. ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./src/leg/model/target.ts
var model_target = __webpack_require__(10449);
// EXTERNAL MODULE: ./src/config/kinds.ts
var kinds = __webpack_require__(57325);
// EXTERNAL MODULE: ./src/leg/model/architectures.ts + 1 modules
var architectures = __webpack_require__(55093);
;// CONCATENATED MODULE: ./src/leg/model/unused-settings.ts


/** A warning for each reason that keeps some of the `written` settings from applying to a leg. */
function unusedSettings(written, leg) {
    const unnamed = new Set(namesIn(written));
    return rulesFor(leg).flatMap(({ keys, because }) => {
        const names = [...unnamed].filter((name) => keys.some((key) => `${name}.`.startsWith(`${key}.`)));
        if (!because || names.length === 0)
            return [];
        for (const name of names)
            unnamed.delete(name);
        return `${names.join(', ')} ${names.length > 1 ? 'are' : 'is'} not used, as ${because}.`;
    });
}
function rulesFor({ settings, driver, target, runsTests, sharing }) {
    const { package: packages = [], container, cache, script } = settings;
    const others = kinds/* DRIVERS */.e0.filter((name) => name !== driver);
    const models = target.emulation?.cpus.length ?? 0;
    return [
        {
            keys: ['library', 'script.install'],
            because: !packages.includes('library') && 'the leg packages no library',
        },
        { keys: ['wheel'], because: !packages.includes('wheel') && 'the leg packages no wheel' },
        { keys: ['stage-to'], because: packages.length === 0 && 'the leg packages nothing' },
        {
            keys: [...others, ...(driver === 'bazel' ? [] : ['library.targets'])],
            because: `the driver is ${driver}`,
        },
        {
            keys: ['arm'],
            because: (0,architectures/* architectureOf */.NJ)(target.arch).family !== 'arm' && `the leg is for ${target.arch}`,
        },
        {
            keys: ['arm.sysroot', 'target.sysroot'],
            because: !target.emulation && 'the leg neither cross-compiles nor emulates',
        },
        {
            keys: ['arm.overlap-cpus', 'target.overlap-cpus'],
            because: models < 2 && 'the leg has no second CPU model',
        },
        {
            keys: ['arm.overlap-cpus', 'target.overlap-cpus'],
            because: driver !== 'cmake' && `the ${driver} driver runs one model at a time`,
        },
        { keys: ['board'], because: !runsTests && 'the leg runs no tests' },
        { keys: ['board'], because: settings.board?.ssh === undefined && 'board.ssh is not set' },
        { keys: ['cuda'], because: !target.cuda && 'the leg has no CUDA' },
        {
            keys: ['container.engine', 'container.pull', 'container.args', 'container.pass-env'],
            because: !container?.image && container?.enabled !== false && 'container.image is not set',
        },
        { keys: ['cache.max-size'], because: !cache?.disk && !sharing.cache && 'the leg keeps no cache' },
        {
            keys: ['tests.include', 'tests.shard', 'arm.cpus', 'target.cpus'],
            because: !runsTests && 'the leg runs no tests',
        },
        { keys: ['script.junit'], because: script?.harness !== undefined && 'script.harness reads the results' },
        {
            keys: ['tests.labels', 'tests.exclude-labels'],
            because: driver === 'script' && script?.harness !== undefined && "automake's tests have no labels",
        },
    ];
}
/** Such as `jobs` and `cmake.args`. */
function namesIn(settings) {
    const isSet = (value) => value !== undefined && !(Array.isArray(value) && value.length === 0);
    return Object.entries(settings).flatMap(([key, value]) => {
        if (typeof value !== 'object' || Array.isArray(value))
            return isSet(value) ? key : [];
        return Object.entries(value).flatMap(([name, inner]) => (isSet(inner) ? `${key}.${name}` : []));
    });
}

;// CONCATENATED MODULE: ./src/leg/model/resolve.ts























/** Reads and checks everything, and changes nothing. Only a project's TFCI layers run. */
async function resolveLeg(request, io, host) {
    const { trust, overrides } = request;
    const root = existingFolder(external_node_path_default().resolve(io.cwd, request.path), `path ${(0,clip/* quoted */.TL)(request.path)}`);
    const file = request.config ? external_node_path_default().resolve(io.cwd, request.config) : (0,project_file/* findProjectFile */.f$)(root);
    const project = file ? await (0,project_file/* readProject */.Wh)(file, io.cwd) : {};
    const named = request.leg === undefined ? undefined : findLeg(request.leg, project);
    const { settings, written, profiles, tfci, tfciWarnings, tfciFromEnv } = await layerSettings({ request, project, named, root }, io);
    const asked = { arch: request.arch, cuda: overrides.capabilities.length > 0 };
    const target = (0,model_target/* targetOf */.$r)((0,config_profiles/* platformAmong */.E)(profiles), asked, settings, host);
    const source = existingFolder(external_node_path_default().resolve(root, settings.source ?? ''), `source ${(0,clip/* quoted */.TL)(settings.source ?? '')}`);
    const driver = (0,choose_driver/* chooseDriver */.k)(settings, source);
    const sharing = (0,model_sharing/* sharingOf */.gI)(settings, (0,model_sharing/* cacheClientOf */.n4)(driver), trust, io.env);
    const name = named?.name ?? target.platform;
    const staging = await stagingOf(request, { name, settings, root, source }, io);
    const image = settings.container?.enabled === false ? undefined : settings.container?.image;
    if (image && target.board)
        throw new errors/* UserError */.yo('A leg that tests on a board cannot build in a container. Add the profile no_docker.');
    const inherited = image ? {} : io.env;
    const env = {
        ...((0,packaging/* makesPackages */.j9)(settings) && { SOURCE_DATE_EPOCH: io.env.SOURCE_DATE_EPOCH || packaging/* FIXED_TIME */.lv }),
        ...(0,environment/* legEnvironment */._c)({ ...settings, env: { ...tfci?.env, ...settings.env } }, target, inherited),
        ...(0,model_sharing/* withoutRemoteStorage */.a5)(sharing),
    };
    const repository = (0,paths/* repositoryAround */.WU)(root, request.checkout);
    const cacheDir = settings.cache?.disk ? (0,paths/* cacheDirOf */.BU)(request.cacheDir, io) : idleCacheDir(request, io);
    const losesCache = settings.cache?.disk && request.checkout && cacheDir && (0,files/* isInside */.FK)(cacheDir, repository);
    const runsTests = settings.tests?.run ?? true;
    const past = historyOf(request, name, project);
    return {
        name,
        history: past.history,
        profiles: profiles.map((profile) => profile.name),
        ...{ settings, driver, host, target, trust, source, repository, cacheDir },
        outputDir: (0,paths/* outputDirOf */.OB)(request.outputDir ?? tfci?.outputDir, name, io),
        ...{ env, inherited, runsTests, image, sharing },
        compilers: (0,compilers/* compilersOf */.E)({ env, inherited, target, image }),
        jobs: settings.jobs ?? host.cores,
        cold: request.cold ?? false,
        disposable: request.disposable ?? false,
        installsTools: request.installsTools,
        tfci: tfci?.job,
        stageTo: staging.destination,
        unstaged: staging.unstaged,
        warnings: [
            ...tfciWarnings,
            ...unusedSettings(written, { settings, driver, target, runsTests, sharing }),
            ...(staging.warning ? [staging.warning] : []),
            ...past.warnings,
            ...(losesCache
                ? [`cache-dir (${cacheDir}) is inside the workspace, so the next checkout will remove it.`]
                : []),
        ],
        secrets: (0,secrets/* secretsOf */.Fj)(sharing, [...(settings.bazel?.args ?? []), ...Object.values(settings.env ?? {})], io.env, await (0,job_secrets/* jobSecrets */.p)(io, repository)),
        reproduce: request.reproduce(repository, past.wholeLeg) + (tfciFromEnv ? ` --tfci ${(0,shlex/* quote */.hD)(tfciFromEnv)}` : ''),
    };
}
/** A leg that keeps no cache only looks there for room to make, and can do without. */
function idleCacheDir({ cacheDir }, io) {
    try {
        return (0,paths/* cacheDirOf */.BU)(cacheDir, io);
    }
    catch {
        return undefined;
    }
}
/** The name that a leg's shards share stands for all their tests. */
function findLeg(name, project) {
    const legs = (project.matrix ?? []).flatMap(matrix/* legsOf */.xi);
    const wholes = (project.matrix ?? []).flatMap((entry) => (0,matrix/* legsOf */.xi)({ ...entry, shards: undefined }));
    const leg = [...legs, ...wholes].find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
    if (leg)
        return leg;
    const match = (0,suggest/* nearest */.pA)(name, legs.map((candidate) => candidate.name));
    const hint = match ? `The nearest is "${match}".` : 'Legs are named under "matrix" in runtime-ci.yml.';
    throw new errors/* UserError */.yo(`There is no leg ${(0,clip/* quoted */.TL)(name)}. ${hint}`);
}
function existingFolder(folder, label) {
    if ((0,files/* isFolder */.lQ)(folder))
        return (0,external_node_fs_.realpathSync)(folder);
    throw new errors/* UserError */.yo(`The ${label} is not a folder (${folder}). Check the name, and that the code is checked out.`);
}


/***/ }),

/***/ 99531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ RevisedLeg)
/* harmony export */ });
/** Thrown when a leg learns something about its toolchain that its steps were not planned for. It starts again as `leg`. */
class RevisedLeg extends Error {
    leg;
    name = 'RevisedLeg';
    constructor(leg, reason) {
        super(reason);
        this.leg = leg;
    }
}


/***/ }),

/***/ 93441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ Revision)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(10308);
;// CONCATENATED MODULE: ./src/git/unwatched-edits.ts
// `git status` does not look at a file that is marked assume-unchanged or skip-worktree.


/** `ls-files -v` tags such a file with a small letter or with `S`. Modes that start with 100 are of plain files. */
const UNWATCHED_FILE = /^[a-zS] 100\d+ (\w+) \d\t(.+)$/s;
/** The marked files that differ from the index. Those that a sparse checkout leaves out are no edits. */
async function unwatchedEdits(git) {
    const entries = (await git.run(['ls-files', '-z', '-v', '--stage'])).split('\0');
    const files = entries.flatMap((entry) => {
        const [, id, name] = UNWATCHED_FILE.exec(entry) ?? [];
        if (name === undefined)
            return [];
        const isThere = (0,external_node_fs_.lstatSync)(external_node_path_default().join(git.folder, name), { throwIfNoEntry: false })?.isFile();
        return isThere ? [{ id, name }] : [];
    });
    if (files.length === 0)
        return [];
    const ids = (await git.run(['hash-object', '--', ...files.map(({ name }) => name)])).split('\n');
    return files.filter(({ id }, at) => id !== ids[at]).map(({ name }) => name);
}

// EXTERNAL MODULE: ./src/leg/model/paths.ts
var paths = __webpack_require__(17918);
;// CONCATENATED MODULE: ./src/leg/model/revision.ts
// What is known of the commit that a leg builds.






const VERSION = /\d\.\d/;
class Revision {
    folder;
    env;
    git;
    constructor(folder, env) {
        this.folder = folder;
        this.env = env;
        this.git = new git.Git(folder, env);
    }
    /** Undefined outside both a repository and a workflow. Any other doubt is git's error. */
    async commit() {
        try {
            return await this.git.run(['rev-parse', '--verify', 'HEAD']);
        }
        catch (error) {
            // Without git, a runner unpacks an archive of the commit that the event named.
            if (!this.hasRepository())
                return this.env.GITHUB_SHA;
            throw error;
        }
    }
    /** The day of the commit in UTC, on which every leg and every rerun agree, unlike the clock's. */
    async date() {
        const seconds = await this.git.run(['log', '-1', '--no-show-signature', '--format=%ct']);
        return new Date(Number(seconds) * 1000).toISOString().slice(0, 10);
    }
    /** The commit's version tag, without a leading `v`. The tag that started the run wins over any other. */
    async version() {
        const { GITHUB_REF = '', GITHUB_SHA } = this.env;
        const pushed = /^refs\/tags\/(.+)/.exec(GITHUB_REF)?.[1];
        const tags = pushed && GITHUB_SHA === (await this.commit()) ? [pushed] : await this.tags();
        const versions = new Set(tags.filter((tag) => VERSION.test(tag)).map((tag) => tag.replace(/^v(?=\d)/i, '')));
        if (versions.size > 1)
            throw new errors/* UserError */.yo(`The commit has several version tags: ${[...versions].join(', ')}.`);
        return [...versions][0];
    }
    /** The tracked files that differ from the commit. */
    async editedFiles() {
        if (!this.hasRepository())
            return [];
        const status = [
            '--no-optional-locks',
            'status',
            '--porcelain=v2',
            '--untracked-files=no',
            '--no-renames',
            '-z',
        ];
        const entries = (await this.git.run(status)).split('\0').filter(Boolean);
        return [
            ...entries.map((entry) => entry.split(' ').slice(8).join(' ')),
            ...(await unwatchedEdits(this.git)),
        ];
    }
    /** The files that git neither tracks nor ignores. */
    async untrackedFiles() {
        if (!this.hasRepository())
            return [];
        return (await this.git.run(['ls-files', '-z', '--others', '--exclude-standard']))
            .split('\0')
            .filter(Boolean);
    }
    async tags() {
        if (!this.hasRepository())
            return [];
        const format = '--format=%(refname:lstrip=2)';
        return (await this.git.run(['for-each-ref', '--points-at=HEAD', format, 'refs/tags'])).split('\n');
    }
    hasRepository() {
        return (Boolean(this.env.GIT_DIR) || (0,external_node_fs_.existsSync)(external_node_path_default().join((0,paths/* repositoryAround */.WU)(this.folder, undefined), '.git')));
    }
}


/***/ }),

/***/ 68037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ anySanitized),
/* harmony export */   p: () => (/* binding */ missingSanitizers)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76229);
/* harmony import */ var _elf_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34999);
// Tells from compiled files whether a sanitizer checks their code.



/**
 * What compiling leaves, and linking with the flag does not: a call into the runtime, or else the flag in GCC's debug
 * information, as simple code may need no check.
 */
const MARKS = {
    address: /__asan_(version_mismatch_check|report_)/,
    undefined: /__ubsan_handle_|-fsanitize=undefined((?!-fno-sanitize=(all|undefined))[^\0]){0,1000}\0/,
    thread: /__tsan_func_entry/,
};
/** clang links its runtime into a program, and the runtime defines every one of those names. */
const RUNTIME = /__sanitizer_set_report_path/;
const LONGEST_MARK = 1100;
/** A linked file names its dynamic symbols near its start. */
const HEAD_BYTES = 256 * 1024;
/** Those of `wanted` that nothing among `files` was compiled with. */
async function missingSanitizers(wanted, files) {
    let missing = [...wanted];
    const linkedIn = new Set();
    let hasObjects = false;
    for (const file of files) {
        const elf = (0,_os_files_js__WEBPACK_IMPORTED_MODULE_1__/* .statOf */ ._N)(file)?.isFile() ? (0,_elf_js__WEBPACK_IMPORTED_MODULE_2__/* .readElf */ .oU)(file) : undefined;
        if (!elf)
            continue;
        hasObjects ||= elf.codeSegments.length === 0;
        const found = await marksIn(file);
        if (found.has(RUNTIME))
            for (const mark of found)
                linkedIn.add(mark);
        else
            missing = missing.filter((name) => !found.has(MARKS[name]));
        if (missing.length === 0)
            break;
    }
    // One command that compiles and links leaves no objects to judge by.
    return hasObjects ? missing : missing.filter((name) => !linkedIn.has(MARKS[name]));
}
/** A quick look, for a leg that asked for no sanitizer. */
async function anySanitized(files) {
    for (const file of files)
        if ((0,_os_files_js__WEBPACK_IMPORTED_MODULE_1__/* .statOf */ ._N)(file)?.isFile() && (0,_elf_js__WEBPACK_IMPORTED_MODULE_2__/* .readElf */ .oU)(file) && (await marksIn(file, HEAD_BYTES)).size > 0)
            return true;
    return false;
}
async function marksIn(file, bytes = Infinity) {
    const found = new Set();
    let held = '';
    for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file, { encoding: 'latin1', end: bytes })) {
        const text = held + chunk;
        for (const mark of [...Object.values(MARKS), RUNTIME])
            if (mark.test(text))
                found.add(mark);
        held = text.slice(-LONGEST_MARK);
    }
    return found;
}


/***/ }),

/***/ 11970:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AO: () => (/* binding */ sanitizerOptions),
/* harmony export */   t3: () => (/* binding */ reportFolder),
/* harmony export */   tu: () => (/* binding */ appendOptions)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
// What a leg adds to the sanitizers' options. It goes after the project's own, so the last word on each is ours.

function reportFolder(scratch) {
    return node_path__WEBPACK_IMPORTED_MODULE_0___default().join(scratch, 'sanitizer-reports');
}
/**
 * Each variable names the log, as AddressSanitizer reads several, and a test seldom replaces them all.
 * @limit Sanitizers: The project's own options apply, but not its `log_path`. With `asan` and `ubsan` together, GCC
 * logs only the kind and the line of a UBSan report.
 */
function sanitizerOptions({ target }, logPath) {
    const isEmulated = target.emulation !== undefined && !target.board;
    const own = {
        // The CUDA driver maps memory where AddressSanitizer keeps a gap.
        ASAN_OPTIONS: target.cuda ? ['protect_shadow_gap=0'] : [],
        LSAN_OPTIONS: isEmulated ? ['detect_leaks=0'] : [],
        MSAN_OPTIONS: [],
        TSAN_OPTIONS: ['second_deadlock_stack=1'],
        // Beside another sanitizer, GCC's writes only its summary to the log.
        UBSAN_OPTIONS: ['print_stacktrace=1', 'print_summary=1', 'report_error_type=1'],
    };
    return Object.fromEntries(Object.entries(own).map(([name, options]) => [
        name,
        [...options, 'allow_addr2line=1', `log_path="${logPath}"`].join(':'),
    ]));
}
function appendOptions(own, options) {
    return Object.fromEntries(Object.entries(options).map(([name, ours]) => [name, own[name] ? `${own[name]}:${ours}` : ours]));
}


/***/ }),

/***/ 6279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fj: () => (/* binding */ secretsOf),
/* harmony export */   Q0: () => (/* binding */ hiding),
/* harmony export */   o0: () => (/* binding */ secretsAmong)
/* harmony export */ });
/* harmony import */ var _os_secret_variables_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24368);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6763);
/* harmony import */ var _sharing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99538);



const WITH_URLS = ['RUNTIME_CI_REMOTE_CACHE', 'CCACHE_REMOTE_STORAGE', 'CCACHE_SECONDARY_STORAGE'];
/** The credentials that a leg knows of: those of the job, which are `held`, and those in its own settings. */
function secretsOf({ cache, executor }, args, env, held) {
    const logins = [cache?.login, executor?.login, env.RUNTIME_CI_CACHE_LOGIN?.trim()].flatMap((login) => login ? [login.slice(login.indexOf(':') + 1), (0,_sharing_js__WEBPACK_IMPORTED_MODULE_2__/* .authorizationOf */ .P_)(login).replace(/^\w+ /, '')] : []);
    const embedded = secretsAmong([...args, ...WITH_URLS.map((name) => env[name] ?? '')]);
    return [...new Set([...[...logins, ...embedded].flatMap(_os_secret_variables_js__WEBPACK_IMPORTED_MODULE_0__/* .secretsInValue */ .Au), ...held])];
}
/** Passwords in URLs, ccache's tokens, and the values of Bazel's header options. */
function secretsAmong(args) {
    return args.flatMap((arg, at) => {
        const option = /^--\w+_header$/.test(args[at - 1] ?? '') ? `${args[at - 1] ?? ''}=${arg}` : arg;
        const found = option.matchAll(/:\/\/[^\s/:@]*:([^\s/@]+)@|bearer-token=([^\s|]+)|^--\w+_header=[^=]+=(?:\w+ )?(.+)/g);
        return [...found].map(([, password, token, header]) => password ?? token ?? header ?? '');
    });
}
function hiding(values) {
    const secrets = new _text_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .Secrets */ .S();
    for (const value of values)
        secrets.add(value);
    return (text) => secrets.hide(text);
}


/***/ }),

/***/ 37908:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I1: () => (/* binding */ nameFilter),
/* harmony export */   Wm: () => (/* binding */ selectionOf),
/* harmony export */   p3: () => (/* binding */ shardGroupOf)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29893);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20011);



function selectionOf({ tests = {} }) {
    const { include, exclude, labels = [], 'exclude-labels': excludedLabels = [], shard } = tests;
    return { include, exclude, labels, excludedLabels, shard };
}
/** Throws if a pattern is not a regular expression. */
function nameFilter({ include, exclude }) {
    const [wanted, unwanted] = [patternOf(include, 'include'), patternOf(exclude, 'exclude')];
    return (name) => (wanted?.test(name) ?? true) && !unwanted?.test(name);
}
function patternOf(text, key) {
    try {
        return text ? new RegExp(text) : undefined;
    }
    catch {
        const label = key === 'include' ? 'tests or tests.include' : `tests.${key}`;
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${label} is not a regular expression: ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(text ?? '')}.`);
    }
}
/** The name that the shards of one list of tests share, by which the verdict adds them up. */
function shardGroupOf({ name, settings, target }, { index, total }) {
    const suffix = `-${index}of${total}`;
    if (name.endsWith(suffix))
        return name.slice(0, -suffix.length);
    // Shards that are written out by hand have any names, and may differ in the time and the cores that they get.
    const limits = { timeout: undefined, jobs: undefined };
    const tests = { ...settings.tests, ...limits, shard: total };
    return (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)([target.platform, { ...settings, ...limits, tests }]);
}


/***/ }),

/***/ 72373:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ heightAsked),
/* harmony export */   e: () => (/* binding */ loweredDefault)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _text_split_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78811);
/* harmony import */ var _model_architectures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55093);
/* harmony import */ var _model_cpu_levels_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76898);
// Some compilers, such as Ubuntu 26.04's, make code for newer CPUs than the architecture's baseline unless they are told.




/**
 * Finds the flag that puts such compilers on the baseline. `compiler` is the C compiler, with the leg's flags.
 * @limit Packages: No baseline is known for armhf, or for an architecture without a platform, so there the compiler's
 * default stands. On RISC-V, the baseline's `-march` wins over a project's `-mcpu`.
 */
async function loweredDefault(runner, compiler) {
    const { leg } = runner;
    const { baseline } = (0,_model_architectures_js__WEBPACK_IMPORTED_MODULE_2__/* .architectureOf */ .NJ)(leg.target.arch);
    if (!baseline)
        return {};
    const bare = commandsOf(leg, compiler).map((words) => words.filter((word) => !_model_cpu_levels_js__WEBPACK_IMPORTED_MODULE_3__/* .CHOOSES_INSTRUCTIONS */ .LO.test(word)));
    const heightWith = (...flags) => highestOf(runner, baseline, bare.map((words) => [...words, ...flags]));
    if ((await heightWith()) === 0)
        return {};
    // Our flag goes after the compiler's own words, where it would overrule them.
    if (_model_cpu_levels_js__WEBPACK_IMPORTED_MODULE_3__/* .NAMES_CPU */ .yX.test(`${leg.compilers.cc} ${leg.compilers.cxx}`))
        return { isAboveBaseline: true };
    for (const flag of baseline.flags) {
        if ((await heightWith(flag)) === 0)
            return { isAboveBaseline: true, baselineFlag: flag };
    }
    if (commandsOf(leg, compiler).some((words) => words.some((word) => _model_cpu_levels_js__WEBPACK_IMPORTED_MODULE_3__/* .CHOOSES_INSTRUCTIONS */ .LO.test(word))))
        return { isAboveBaseline: true };
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${compiler[0] ?? ''} makes code for newer CPUs than ${baseline.name}, even with ${baseline.flags.at(-1) ?? ''}, so the packages would not run on older ones. ` +
        'Use another compiler, or name the CPU that they are for in toolchain.cflags and toolchain.cxxflags.');
}
/** How many levels above the baseline the leg's own flags ask for. */
function heightAsked(runner, baseline, facts) {
    const asking = commandsOf(runner.leg, facts.compiler).flatMap((words) => {
        const first = words.findIndex((word) => _model_cpu_levels_js__WEBPACK_IMPORTED_MODULE_3__/* .CHOOSES_INSTRUCTIONS */ .LO.test(word));
        return first < 0 ? [] : [words.toSpliced(first, 0, ...(facts.baselineFlag ? [facts.baselineFlag] : []))];
    });
    return highestOf(runner, baseline, asking);
}
/** A toolchain of the project's own for another architecture has nothing to do with the host's `c++`. */
function commandsOf({ target, compilers, env }, compiler) {
    return target.ownCompiler ? [compiler] : [compiler, (0,_text_split_js__WEBPACK_IMPORTED_MODULE_1__/* .splitWords */ .y)(`${compilers.cxx} ${env.CXXFLAGS ?? ''}`)];
}
/** A compiler that is missing, or that does not work, prints no macros. It is for the build to report. */
async function highestOf(runner, baseline, commands) {
    const answers = await Promise.all(commands.map((words) => runner.probeIfPresent([...words, '-w', '-dM', '-E', '-xc', '/dev/null'])));
    return (0,_model_cpu_levels_js__WEBPACK_IMPORTED_MODULE_3__/* .heightOfMacros */ .aF)(baseline, answers.map(({ stdout }) => stdout).join('\n'));
}


/***/ }),

/***/ 72538:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Eu: () => (/* binding */ makePackages),
  $: () => (/* binding */ packagingSteps),
  dm: () => (/* binding */ warnOfEdits)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/os/checksum.ts
var checksum = __webpack_require__(96487);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/leg/model/packaging.ts
var packaging = __webpack_require__(48229);
// EXTERNAL MODULE: ./src/leg/model/revision.ts + 1 modules
var revision = __webpack_require__(93441);
// EXTERNAL MODULE: ./src/leg/release/library.ts + 5 modules
var library = __webpack_require__(74439);
// EXTERNAL MODULE: ./src/leg/model/architectures.ts + 1 modules
var architectures = __webpack_require__(55093);
// EXTERNAL MODULE: ./src/leg/model/cpu-levels.ts
var cpu_levels = __webpack_require__(76898);
// EXTERNAL MODULE: ./src/leg/release/binaries.ts
var binaries = __webpack_require__(6417);
// EXTERNAL MODULE: ./src/leg/runners/illegal/instruction.ts
var instruction = __webpack_require__(80225);
;// CONCATENATED MODULE: ./src/leg/release/machine-code.ts
// Reads from binaries what they ask of the machine that runs them.





/** The signs, among a file's symbols and relocations, of code that is chosen at run time. */
const DISPATCH = 'IFUNC|_IRELATIVE|getauxval|hwprobe|__cpu_model|__cpu_features|__x86_get_cpu|__aarch64_cpu_features|cpuinfo_initialize';
/** An object for link-time optimisation has no instructions yet. */
const UNFINISHED = '__gnu_lto_slim';
const MARKS = `readelf --wide --notes --version-info --syms --relocs "$1" |
grep -oE 'Name: GLIBC_[A-Z0-9._]+ +Flags|ISA needed: [-a-z0-9, ]*x86-64-v[0-9]|${DISPATCH}|${UNFINISHED}' | sort -u`;
/** The release that brought a version which is not named by its number. */
const NAMED_VERSIONS = { ABI_DT_RELR: '2.36' };
const UNREADABLE = 'unreadable';
/**
 * Prints one instruction of each shape, so that the answer is small however large the file is. Its arguments are the
 * file that lists the functions to single out, and objdump's command. The first byte 62 starts an AVX-512 instruction,
 * whose text may be that of an AVX one.
 */
const SHAPES = String.raw `export LISTED="$1"; shift
{ "$@" || printf '0:\t\t${UNREADABLE}\n'; } | awk -F '\t' '
BEGIN { while ((getline name < ENVIRON["LISTED"]) > 0) listed[name] = 1 }
/^[0-9a-f]+ <.*>:$/ { owner = $0; sub(/^[^<]*</, "", owner); sub(/(@@.*)?>:$/, "", owner); next }
NF >= 3 && $1 ~ /^ *[0-9a-f]+:$/ {
  text = $3
  for (at = 4; at <= NF; at++) text = text " " $at
  sub(/ +(\/\/|# ).*/, "", text)
  sub(/[0-9a-f]+ <.*/, ".", text)
  if ($2 ~ /^62 / && text !~ /^[{]/) text = "{evex} " text
  mnemonic = text; sub(/ .*/, "", mnemonic)
  shape = substr(text, length(mnemonic) + 1)
  gsub(/[(].*[)]|0x[0-9a-f]+|%[re][a-z0-9]+/, "", shape)
  gsub(/[ ,][0-9]+|[0-9]+[,.]|[0-9]+$/, "", shape)
  if (!seen[(owner in listed), mnemonic, shape]++) print (owner in listed) "\t" owner "\t" text
}'`;
/** `files` are ELF files and static libraries for the leg's architecture. */
async function readMachineCode(workspace, files, singledOut = []) {
    const { arch, toolPrefix } = workspace.leg.target;
    const listing = (0,architectures/* architectureOf */.NJ)(arch).instructions?.listing;
    const folder = (0,external_node_fs_.mkdtempSync)((0,packaging/* workFolder */.kR)(workspace, 'machine-code-'));
    const listed = external_node_path_default().join(folder, 'functions');
    (0,external_node_fs_.writeFileSync)(listed, singledOut.map((name) => `${name}\n`).join(''));
    const linesOf = async (script, ...args) => {
        const { stdout } = await workspace.probe(['sh', '-c', script, 'sh', ...args], { env: { LC_ALL: 'C' } });
        return stdout.split('\n').filter(Boolean);
    };
    const marks = [];
    const sightings = new Map();
    for (const file of files) {
        const [found, shapes] = await Promise.all([
            linesOf(MARKS, file),
            listing ? linesOf(SHAPES, listed, `${toolPrefix}objdump`, '-d', ...listing.options, file) : [],
        ]);
        marks.push(...found.map((mark) => ({ file, mark })));
        for (const line of shapes) {
            const [flag, owner = '', text = ''] = line.split('\t');
            sightings.set(`${flag ?? ''} ${text}`, { file, function: owner, isSingledOut: flag === '1', text });
        }
    }
    const instructions = [...sightings.values()];
    const isWhole = instructions.length > 0 && !marks.some(({ mark }) => mark === UNFINISHED);
    const telling = instructions.filter(({ text }) => !listing?.anywhere.test(text));
    const [marked] = marks
        .flatMap(({ file, mark }) => (mark.startsWith('ISA') ? { file, height: Number(mark.at(-1)) - 1 } : []))
        .sort((left, right) => right.height - left.height);
    return {
        uses: isWhole ? await usesAmong(workspace, telling) : undefined,
        dispatches: marks.some(({ mark }) => DISPATCH.split('|').includes(mark)) ||
            instructions.some(({ text }) => listing?.asksCpu?.test(text)) ||
            files.some((file) => file.includes('/glibc-hwcaps/')),
        marked,
        glibc: newestGlibc(marks.map(({ mark }) => mark)),
    };
}
async function usesAmong(workspace, sightings) {
    const texts = sightings.map(({ text }) => text);
    const { features, unknown } = await (0,instruction/* featuresOf */.Hi)(workspace, (0,architectures/* architectureOf */.NJ)(workspace.leg.target.arch), texts);
    // What the assembler cannot read may be a newer feature, or a table among the code that was taken for instructions.
    if (unknown.length > 0)
        return undefined;
    return sightings.flatMap(({ text, ...place }) => {
        const feature = features.get(text);
        return feature ? { feature, ...place } : [];
    });
}
function newestGlibc(marks) {
    return marks
        .flatMap((mark) => /^Name: GLIBC_(\S+)/.exec(mark)?.[1] ?? [])
        .flatMap((version) => (/^\d/.test(version) ? version : (NAMED_VERSIONS[version] ?? [])))
        .sort((left, right) => left.localeCompare(right, 'en', { numeric: true }))
        .at(-1);
}

// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/leg/model/failure.ts
var failure = __webpack_require__(19456);
// EXTERNAL MODULE: ./src/leg/release/compiler-default.ts
var compiler_default = __webpack_require__(72373);
// EXTERNAL MODULE: ./src/leg/release/includes.ts
var includes = __webpack_require__(19813);
;// CONCATENATED MODULE: ./src/leg/release/unasked-level.ts
// No flag reaches a toolchain's start files and static libraries, or a build that ignores the leg's compilers.
// Either can put code for newer CPUs into a package that was meant for the baseline.









/** It calls into libgcc on every architecture, where a sound toolchain has only the baseline's instructions. */
const CALLS_LIBGCC = `#ifdef __SIZEOF_INT128__
volatile unsigned __int128 wide = 5;
#else
volatile unsigned long long wide = 5;
#endif
volatile _Complex double point;
int __popcountdi2(long long);
int main(void) {
  point = point * point;
  return __popcountdi2(wide / (wide - 1));
}
`;
/** What a linker may copy code from without being asked by name. */
const STATIC_LIBRARIES = ['libgcc.a', 'libgcc_eh.a', 'libc_nonshared.a', 'libstdc++.a', 'libc.a'];
/** The files in which a project could ask for newer instructions: its build files, and its code. */
const MAY_ASK = /(^|\/)((GNU)?[Mm]akefile[^/]*|CMakeLists\.txt|configure|BUILD|\.bazelrc)$|\.(mk|mak|cmake|json|build|ini|a[cm]|m4|in|bazel|bzl|py|toml|cfg|sh|[chS]|cc|[ch]pp|cxx)$/;
/** A flag other than a baseline's own, or a function's attribute. */
const ASKS = /-m(arch|cpu)=(?!(x86-64|i686|armv8-a|rv64gc|generic)(?![\w+.-]))|-m(avx|sss?e[34]|fma|bmi|f16c|lzcnt|popcnt|movbe)|\btarget(_clones)?_* *\( *"/;
const LARGEST_FILE = 4 * 2 ** 20;
const NAME_THE_LEVEL = 'If the package is for such CPUs, say so with -march in toolchain.cflags and toolchain.cxxflags.';
/**
 * For a package with code above the baseline. Throws if that is the toolchain's doing, and not the project's.
 * @limit Packages: In a stripped file, or in a build that ignores `$CC`, the toolchain's instructions cannot be told from
 * the project's. If the project names a newer CPU anywhere, or asks the CPU at run time, they are then only reported.
 */
async function refuseUnaskedLevel(workspace, baseline, { folder, files, code }) {
    const facts = workspace.leg.toolchainFacts;
    if (!facts)
        return;
    const heightOf = (uses = []) => (0,cpu_levels/* heightOfFeatures */.iA)(baseline, uses.map(({ feature }) => feature));
    const firstAbove = (height, uses = []) => uses.find((use) => heightOf([use]) > height);
    const nameOf = (file) => `The package's ${external_node_path_default().relative(folder, file)}`;
    const sample = await sampleOf(workspace, baseline, facts);
    const hasNewLibraries = sample.marked !== undefined || heightOf(sample.uses) > 0;
    if (!hasNewLibraries && !facts.isAboveBaseline)
        return;
    const asked = await (0,compiler_default/* heightAsked */.A)(workspace, baseline, facts);
    if (hasNewLibraries) {
        const { uses = [] } = await readMachineCode(workspace, files, await libraryFunctions(workspace, facts));
        const own = uses.filter(({ isSingledOut }) => !isSingledOut);
        const copied = uses.filter(({ isSingledOut }) => isSingledOut);
        const needed = Math.max(asked, code.dispatches ? 0 : heightOf(own));
        const advice = `Build it on a system whose libraries are for ${baseline.name}, as with runs-on: ubuntu-24.04 or container.image. ${NAME_THE_LEVEL}`;
        const use = firstAbove(needed, copied);
        if (use) {
            throw new failure/* LegError */.Du(`${nameOf(use.file)} needs ${use.feature} in ${use.function}, which comes from the toolchain's static libraries.\n${advice}`);
        }
        if (code.marked && code.marked.height > needed && sample.marked) {
            const level = (0,cpu_levels/* describeLevel */.uH)(baseline, [], code.marked.height);
            throw new failure/* LegError */.Du(`${nameOf(code.marked.file)} needs ${level}, as the toolchain's start files do.\n${advice}`);
        }
    }
    const unasked = code.dispatches ? undefined : firstAbove(asked, code.uses);
    if (!unasked || asksInItsFiles(workspace.leg))
        return;
    throw new failure/* LegError */.Du(`${nameOf(unasked.file)} needs ${unasked.feature}, which neither the project nor the leg asks for. The toolchain is for newer CPUs than ${baseline.name}.\n` +
        `Check that the build uses the leg's compilers with all their words, as in make CC="$CC", and takes in no library of this machine's. ` +
        `Or put ${baseline.flags.at(-1) ?? ''}, or the newer CPU that the package is for, in toolchain.cflags and toolchain.cxxflags.`);
}
/**
 * What the toolchain adds to code for the baseline. The start files' mark is only in a program, while a static
 * program would hold glibc's own choices at run time, so the instructions are read from a shared library.
 */
async function sampleOf(workspace, baseline, { compiler, baselineFlag }) {
    const source = (0,packaging/* workFolder */.kR)(workspace, 'sample.c');
    (0,external_node_fs_.writeFileSync)(source, CALLS_LIBGCC);
    const words = compiler.filter((word) => !cpu_levels/* CHOOSES_INSTRUCTIONS */.LO.test(word));
    const read = async (name, ...flags) => {
        const output = (0,packaging/* workFolder */.kR)(workspace, name);
        const lowering = baselineFlag ?? baseline.flags.at(-1) ?? '';
        const { exitCode } = await workspace.probeIfPresent([
            ...words,
            lowering,
            ...flags,
            '-w',
            source,
            '-o',
            output,
        ]);
        return exitCode === 0 ? readMachineCode(workspace, [output]) : undefined;
    };
    const [library, program] = await Promise.all([read('sample.so', '-shared', '-fPIC'), read('sample')]);
    return { uses: library?.uses, marked: program?.marked };
}
/** The global functions of the toolchain's static libraries. Their local names could be the project's as well. */
async function libraryFunctions(workspace, { compiler }) {
    const answers = await Promise.all(STATIC_LIBRARIES.map((name) => workspace.probeIfPresent([...compiler, `-print-file-name=${name}`])));
    const libraries = answers.map(({ stdout }) => stdout.trim()).filter((file) => external_node_path_default().isAbsolute(file));
    const { stdout } = await workspace.probe(['readelf', '--wide', '--syms', ...libraries], {
        env: { LC_ALL: 'C' },
    });
    return Array.from(stdout.matchAll(/ FUNC +GLOBAL .* \d+ (\S+)$/gm), ([, name = '']) => name);
}
function asksInItsFiles({ source, outputDir }) {
    for (const file of (0,files/* walk */.GG)(source, (folder) => (0,includes/* isHidden */.dK)(folder) || folder === outputDir)) {
        const facts = MAY_ASK.test(file) ? (0,files/* statOf */._N)(file) : undefined;
        if (facts?.isFile() && facts.size <= LARGEST_FILE && ASKS.test((0,external_node_fs_.readFileSync)(file, 'latin1')))
            return true;
    }
    return false;
}

;// CONCATENATED MODULE: ./src/leg/release/needs.ts





/**
 * Undefined if the unpacked package in `folder` shows nothing. Throws if it needs a newer CPU than anybody asked for.
 * @limit Packages: The CPU level is read from x86, ARM64 and RISC-V code that objdump understands throughout. It leaves
 * out the shared libraries that a package loads from the user's machine. A static library names no glibc.
 * @limit Packages: A choice of code at run time is noticed only if the package's own binaries ask the CPU. If Python or
 * the caller chooses, the highest level counts as needed.
 */
async function findNeeds(workspace, folder) {
    const { baseline, instructions } = (0,architectures/* architectureOf */.NJ)(workspace.leg.target.arch);
    const files = (0,binaries/* binariesIn */.N)(folder);
    const code = await readMachineCode(workspace, files);
    const { uses, dispatches, marked, glibc } = code;
    if (!baseline)
        return glibc ? { glibc } : undefined;
    const used = (instructions?.features ?? []).flatMap(([name]) => uses?.some(({ feature }) => feature === name) ? name : []);
    if (marked ?? (0,cpu_levels/* heightOfFeatures */.iA)(baseline, used) > 0)
        await refuseUnaskedLevel(workspace, baseline, { folder, files, code });
    const enforced = marked && (0,cpu_levels/* describeLevel */.uH)(baseline, [], marked.height);
    const highest = uses && (0,cpu_levels/* describeLevel */.uH)(baseline, used, marked?.height);
    const isChosenAtRunTime = dispatches && highest !== (enforced ?? baseline.name);
    const needs = {
        cpu: isChosenAtRunTime ? enforced : (highest ?? enforced),
        dispatchesUpTo: isChosenAtRunTime ? highest : undefined,
        glibc,
    };
    return Object.values(needs).some(Boolean) ? needs : undefined;
}

// EXTERNAL MODULE: ./src/leg/release/wheel.ts
var release_wheel = __webpack_require__(8069);
;// CONCATENATED MODULE: ./src/leg/release/packages.ts









/** The steps that build the packages' contents, for a preview. */
function packagingSteps(setup, preview) {
    const { package: kinds = [], wheel } = setup.leg.settings;
    return kinds.flatMap((kind) => {
        if (kind === 'library')
            return preview.install;
        return wheel?.target ? (preview.wheel ?? []) : (0,release_wheel/* pipWheelStep */.Lu)(setup);
    });
}
/** Call before the build, which may rewrite files of its own. */
async function warnOfEdits({ leg, io, journal }) {
    if (!(0,packaging/* makesPackages */.j9)(leg.settings))
        return;
    // A repository that git cannot read has had its warning, for the commit.
    const [first, ...others] = await new revision/* Revision */.A(leg.source, io.env).editedFiles().catch(() => []);
    if (first === undefined)
        return;
    const more = others.length > 0 ? ` and ${(0,quantities/* count */.U9)(others.length, 'other file')}` : '';
    journal.warn(`The packages are not those of the commit: ${first}${more} had uncommitted changes.`);
}
/** Makes and checks every package, and only then puts any in `output-dir`. */
async function makePackages(workspace, build, buildFolder) {
    const packages = [];
    for (const kind of workspace.leg.settings.package ?? []) {
        const { file, contents } = await (kind === 'library'
            ? (0,library/* packageLibrary */.E)(workspace, build, buildFolder)
            : (0,release_wheel/* packageWheel */.W9)(workspace, build));
        packages.push({
            file,
            needs: await workspace.stage('Check packages', () => findNeeds(workspace, contents)),
        });
    }
    const artifacts = [];
    for (const { file, needs } of packages) {
        const artifact = { ...(await deliver(workspace, file)), needs };
        // Each checksum has a file of its own, so that legs which stage to one place never write the same name.
        (0,external_node_fs_.writeFileSync)(`${file}.sha256`, `${artifact.sha256}  ${artifact.path}\n`);
        artifacts.push(artifact, await deliver(workspace, `${file}.sha256`));
    }
    workspace.journal.note({ artifacts });
    return artifacts;
}
async function deliver({ leg, io }, file) {
    const name = external_node_path_default().basename(file);
    const place = external_node_path_default().join(leg.outputDir, name);
    (0,external_node_fs_.copyFileSync)(file, `${place}.partial`);
    (0,external_node_fs_.renameSync)(`${place}.partial`, place);
    return { path: name, bytes: (0,external_node_fs_.statSync)(place).size, sha256: await (0,checksum/* sha256OfFile */.V)(place, io.signal) };
}


/***/ }),

/***/ 22638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ openStore),
  m: () => (/* binding */ stageArtifacts)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/net/retry.ts
var retry = __webpack_require__(37893);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/os/checksum.ts
var checksum = __webpack_require__(96487);
;// CONCATENATED MODULE: ./src/storage/folder.ts






/** @limit Staging: A folder's file system needs hard links. */
class FolderStore {
    folder;
    signal;
    constructor(folder, signal) {
        this.folder = folder;
        this.signal = signal;
    }
    urlOf(name) {
        return external_node_path_default().join(this.folder, name);
    }
    async checksumOf(name) {
        return (0,external_node_fs_.existsSync)(this.urlOf(name)) ? (0,checksum/* sha256OfFile */.V)(this.urlOf(name)) : undefined;
    }
    async create({ name, file }) {
        const partial = this.urlOf(`.${(0,external_node_crypto_.randomUUID)()}.partial`);
        try {
            await (0,promises_.mkdir)(this.folder, { recursive: true });
            await (0,promises_.writeFile)(partial, (0,external_node_fs_.createReadStream)(file), { signal: this.signal, flush: true });
            // Unlike a rename, a link fails when the name is taken.
            await (0,promises_.link)(partial, this.urlOf(name));
            return true;
        }
        catch (error) {
            if ((0,errors/* codeOf */.$N)(error) === 'EEXIST' && (0,external_node_fs_.existsSync)(this.urlOf(name)))
                return false;
            throw new errors/* UserError */.yo(`Cannot stage ${name} in ${this.folder}: ${(0,errors/* messageOf */.bD)(error)}`);
        }
        finally {
            await (0,promises_.rm)(partial, { force: true }).catch(() => undefined);
        }
    }
}

// EXTERNAL MODULE: ./src/storage/store.ts
var storage_store = __webpack_require__(76336);
;// CONCATENATED MODULE: ./src/leg/release/stage.ts





/** Checks the credentials, and contacts nobody. */
async function openStore(destination, io) {
    switch (destination.kind) {
        case 'folder':
            return new FolderStore(destination.folder, io.signal);
        case 's3':
            return new (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(9279)]).then(__webpack_require__.bind(__webpack_require__, 69279))).S3Store(destination, io);
        case 'gs':
            return (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(8674)]).then(__webpack_require__.bind(__webpack_require__, 18674))).GoogleStore.open(destination, io);
    }
}
/** Uploads the artifacts in their order, so a checksum never appears before its package. */
async function stageArtifacts({ leg, io, journal }, artifacts, store) {
    if (!leg.runsTests)
        journal.warn('The packages are staged untested, since the leg asked for no tests.');
    const uploads = artifacts.map(({ path: name, bytes, sha256 }) => ({
        name,
        bytes,
        sha256,
        file: external_node_path_default().join(leg.outputDir, name),
    }));
    // A clash over any name stops the whole set.
    const present = new Set();
    for (const upload of uploads)
        if (await (0,retry/* withRetries */.L)(storage_store/* PAUSES_SECONDS */.E, io, () => isStaged(store, upload)))
            present.add(upload);
    for (const [done, upload] of uploads.entries()) {
        const created = !present.has(upload) &&
            (await (0,retry/* withRetries */.L)(storage_store/* PAUSES_SECONDS */.E, io, (retry) => create(store, upload, retry)));
        io.log.info(`${created ? 'Staged' : 'Already staged:'} ${store.urlOf(upload.name)}`);
        journal.note({
            artifacts: artifacts.map((file, at) => (at <= done ? { ...file, url: store.urlOf(file.path) } : file)),
        });
    }
}
async function create(store, upload, retry) {
    // An upload may have arrived although its answer did not.
    if (retry > 0 && (await isStaged(store, upload)))
        return false;
    if (await store.create(upload))
        return true;
    if (await isStaged(store, upload))
        return false;
    throw new errors/* UserError */.yo(`${store.urlOf(upload.name)} exists, and these credentials may not read it to compare. Nothing was replaced.`);
}
async function isStaged(store, { name, sha256 }) {
    const stored = await store.checksumOf(name);
    if (stored === undefined || stored === sha256)
        return stored !== undefined;
    throw new errors/* UserError */.yo(`${store.urlOf(name)} already exists with different bytes, and staging never replaces a file. ` +
        `Stage to another place, such as one named for the commit.\nstaged: ${stored}\nbuilt:  ${sha256}`);
}


/***/ }),

/***/ 1074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   be: () => (/* binding */ needsAssertionsTree),
/* harmony export */   cM: () => (/* binding */ inBothTrees),
/* harmony export */   mP: () => (/* binding */ withoutPackages),
/* harmony export */   xK: () => (/* binding */ withRemark)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_default_build_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16342);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19456);
/* harmony import */ var _runners_launch_launch_log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61504);
/* harmony import */ var _runners_proof_cuda_driver_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41529);
/* harmony import */ var _workspace_workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33407);
// A package ships with NDEBUG, under which a test that checks with assert() cannot fail. So its tests first run in a
// tree with assertions, as they would in a leg that makes no package.






const ASSERTIONS_FAILED = "That was in the tree with assertions, which is tested before the package's own. To test only what ships, name a build type.";
const PACKAGE_FAILED = "That was in the package's own tree, which is built for release. The tree with assertions had passed.";
function needsAssertionsTree(leg, driver) {
    return leg.runsTests && driver.choosesBuildType === true && (0,_model_default_build_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultBuildOf */ .nK)(leg) === 'release';
}
function withoutPackages(leg) {
    return { ...leg, settings: { ...leg.settings, package: [] } };
}
/**
 * Has `check` build and test the tree with assertions, and then the package's in `folder`. Both are built at the same
 * path, which launchers and boards know, and both start with what `steps.before` left there. A red one stays in place.
 */
async function inBothTrees(workspace, driver, folder, check) {
    const { leg, io, scratch, selection, capabilities } = workspace;
    const prepared = `${folder.path}.prepared`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(folder.path, prepared);
    const asserting = new _workspace_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .Workspace */ .a(workspace.with({ leg: withoutPackages(leg) }), selection, capabilities);
    const first = await driver.open(asserting);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(prepared, first.path, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    io.log.info('The package is built with NDEBUG, so the tests first run in a tree with assertions.');
    await check(asserting, first).catch((error) => {
        throw withRemark(error, ASSERTIONS_FAILED);
    });
    // What was seen of the first tree proves nothing about the second.
    (0,_runners_launch_launch_log_js__WEBPACK_IMPORTED_MODULE_3__/* .forgetLaunches */ .JF)(scratch);
    (0,_runners_proof_cuda_driver_js__WEBPACK_IMPORTED_MODULE_4__/* .forgetDriverLog */ .Oi)(scratch);
    workspace.journal.note({ tests: [] });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(first.path, { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(prepared, folder.path);
    io.log.info("The tree with assertions has passed. The package's own tree is next.");
    return check(workspace, folder).catch((error) => {
        throw withRemark(error, PACKAGE_FAILED);
    });
}
/** `error` with a further line, if it is the project's failure and there is something to add. */
function withRemark(error, remark) {
    if (!remark || !(error instanceof _model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .ProjectFailure */ .cV))
        return error;
    return new _model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .ProjectFailure */ .cV(`${error.message}\n${remark}`, error.evidence);
}


/***/ }),

/***/ 42291:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  iC: () => (/* binding */ blameFullDisk),
  uu: () => (/* binding */ ensureFreeDisk),
  WA: () => (/* binding */ minFreeBytes)
});

// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/leg/model/failure.ts
var failure = __webpack_require__(19456);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/os/file-lock.ts
var file_lock = __webpack_require__(39880);
;// CONCATENATED MODULE: ./src/leg/workspace/cache-eviction.ts



const BLOCK_BYTES = 512;
/**
 * The idle entries to remove so that `shortfall` bytes come free, of `entries` that are given oldest first. There are
 * none if even all of them would not be enough, because the leg then fails whatever it destroys.
 */
function entriesToEvict(entries, shortfall) {
    const chosen = [];
    let spare = -shortfall;
    for (const entry of entries) {
        if (spare >= 0)
            break;
        if (!isIdle(entry))
            continue;
        const bytes = bytesFreedBy(entry);
        chosen.push({ entry, bytes });
        spare += bytes;
    }
    if (spare < 0)
        return [];
    // The last entry may be so large that some of the older ones can stay.
    const needed = [];
    for (const { entry, bytes } of chosen.toReversed()) {
        if (bytes <= spare)
            spare -= bytes;
        else
            needed.unshift(entry);
    }
    return needed;
}
function isIdle({ folder }) {
    const lock = (0,file_lock/* tryLock */.b)(`${folder}.lock`, 'exclusive');
    lock?.release();
    return lock !== undefined;
}
/** A file with several names frees its blocks only when the last name goes. */
function bytesFreedBy({ folder }) {
    const namesSeen = new Map();
    let bytes = 0;
    for (const file of (0,files/* walk */.GG)(folder)) {
        const stats = (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false });
        if (!stats)
            continue;
        if (stats.isFile() && stats.nlink > 1) {
            namesSeen.set(stats.ino, (namesSeen.get(stats.ino) ?? 0) + 1);
            if (namesSeen.get(stats.ino) !== stats.nlink)
                continue;
        }
        bytes += stats.blocks * BLOCK_BYTES;
    }
    return bytes;
}

// EXTERNAL MODULE: ./src/leg/workspace/cache-store.ts
var cache_store = __webpack_require__(6592);
;// CONCATENATED MODULE: ./src/leg/run/disk.ts






const DEFAULT_MIN_FREE = 2 ** 30;
/** @limit Caches: Entries of `cache-dir` go after {ms} without use, and the oldest beyond {count MOST_ENTRIES}. */
const UNUSED_FOR_MS = 30 * 24 * 3600 * 1000;
/** Each fork, and each of Bazel's toolchains, adds entries, so their number needs a cap of its own. */
const MOST_ENTRIES = 64;
function minFreeBytes({ settings }) {
    return settings['min-free-disk'] ?? DEFAULT_MIN_FREE;
}
function placesWrittenBy({ scratch, leg: { outputDir, cacheDir, settings } }) {
    return [scratch, outputDir, ...(settings.cache?.disk && cacheDir ? [cacheDir] : [])];
}
/** Tests that cannot write fail in every way, so a project is not blamed while a disk that it writes to is full. */
function blameFullDisk(runner, error) {
    if (!(error instanceof failure/* ProjectFailure */.cV))
        return error;
    const full = [...placesWrittenBy(runner), runner.leg.source].find((place) => (0,files/* isFull */.uq)(place));
    return full ? new failure/* LegError */.Du(`The disk of ${full} is full. ${error.message}`, error.evidence) : error;
}
/** Makes room on each disk that the leg writes to, by removing our own idle caches, if that can be enough. */
async function ensureFreeDisk(runner) {
    const { cacheDir, settings } = runner.leg;
    const needed = minFreeBytes(runner.leg);
    const shortPlaces = () => placesWrittenBy(runner).filter((place) => (0,files/* freeBytes */.go)(place) < needed);
    // Another job may take the room, or an entry, while this one makes room.
    for (let short = shortPlaces(); short.length > 0; short = shortPlaces()) {
        const beyondHelp = short.find((place) => !cacheDir || (0,files/* deviceOf */.OV)(place) !== (0,files/* deviceOf */.OV)(cacheDir));
        const place = beyondHelp ?? short[0] ?? '';
        const entries = cacheDir && !beyondHelp ? (0,cache_store/* entriesByAge */.lC)(cacheDir) : [];
        const chosen = entriesToEvict(entries, needed - (0,files/* freeBytes */.go)(place));
        if ((await evictAll(runner, chosen)) > 0 || (0,files/* freeBytes */.go)(place) >= needed)
            continue;
        throw new errors/* UserError */.yo(`The disk of ${place} has ${(0,quantities/* byteSize */.mz)((0,files/* freeBytes */.go)(place))} free, and this leg needs ${(0,quantities/* byteSize */.mz)(needed)} ` +
            '(min-free-disk). Removing the idle caches of runtime-ci would not be enough, so free some space on the ' +
            'runner, or ask for less.');
    }
    if (cacheDir && settings.cache?.disk)
        await evictAll(runner, surplusOf((0,cache_store/* entriesByAge */.lC)(cacheDir)));
}
function surplusOf(entries) {
    return entries.filter(({ usedAt }, index) => entries.length - index > MOST_ENTRIES || Date.now() - usedAt > UNUSED_FOR_MS);
}
/** Returns how many of the entries were idle, and so removed. */
async function evictAll({ io }, entries) {
    let removed = 0;
    for (const entry of entries) {
        if (!(await (0,cache_store/* evict */.YO)(entry)))
            continue;
        io.log.info(`Removed the idle cache ${entry.folder}`);
        removed++;
    }
    return removed;
}


/***/ }),

/***/ 33318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I9: () => (/* binding */ runAfter),
/* harmony export */   LD: () => (/* binding */ hookSteps),
/* harmony export */   RE: () => (/* binding */ runBefore),
/* harmony export */   bn: () => (/* binding */ hookTools)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _drivers_script_environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89613);
/* harmony import */ var _drivers_script_steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30993);
/* harmony import */ var _workspace_workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33407);
// `steps.before` and `steps.after`: the user's commands around any driver.




/**
 * How long `steps.after` may take once the leg's own time is up.
 * @limit Legs: `steps.after` gets {seconds} once the leg has timed out. It does not run after a cancel, or when the
 * leg stops before it has a build folder.
 */
const OVERTIME_SECONDS = 300;
function hookTools({ settings: { steps } }) {
    return steps?.before?.length || steps?.after?.length ? [{ program: 'bash', apt: 'bash' }] : [];
}
/** A step for each layer of settings that has commands, so that none inherits another's folder or `exit`. */
function hookSteps(setup, hook, buildDir, status) {
    const { settings, outputDir } = setup.leg;
    return (settings.steps?.[hook] ?? []).map((commands) => (0,_drivers_script_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .scriptStep */ .G)(setup, hook === 'before' ? 'Before' : 'After', commands, {
        ...(0,_drivers_script_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .scriptEnvironment */ .F5)(setup, buildDir, { cached: false }),
        RUNTIME_CI_OUTPUT_DIR: outputDir,
        ...(status && { RUNTIME_CI_STATUS: status }),
    }));
}
async function runBefore(workspace, buildDir) {
    await runHook(workspace, hookSteps(workspace, 'before', buildDir));
}
/** Runs in a leg that has timed out too, and until `cancellation`. Its failure fails a green leg, and hides no other. */
async function runAfter(workspace, buildDir, status, cancellation) {
    const steps = hookSteps(workspace, 'after', buildDir, status);
    if (status === 'passed' || status === 'built')
        return runHook(workspace, steps);
    if (steps.length === 0)
        return;
    const { io, selection, capabilities } = workspace;
    if (io.signal.aborted)
        await workspace.record.endProcesses();
    const runner = workspace.withOvertime(OVERTIME_SECONDS, cancellation);
    await runHook(new _workspace_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .Workspace */ .a(runner, selection, capabilities), steps).catch((error) => {
        workspace.journal.warn(`steps.after failed too. ${(0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
    });
}
async function runHook(workspace, steps) {
    for (const step of steps) {
        (0,_drivers_script_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .prepareScriptEnvironment */ .c1)(workspace, step.env ?? {});
        await workspace.run(step);
    }
}


/***/ }),

/***/ 29816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ noteKeptBuild),
/* harmony export */   c: () => (/* binding */ removeKeptBuilds)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76229);
/* harmony import */ var _os_state_folders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59251);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20011);
// A red leg in a terminal leaves its scratch folder for the user to debug in. A note in the user's state folder, one
// for each `output-dir`, names it, so that later legs can remove it.






const NOTE_NAME = /^kept-[\da-f]+$/;
const SCRATCH_NAME = /^runtime-ci-\d+$/;
/** @limit Legs: A machine keeps the build folders of {count} red legs that ran in a terminal. */
const MOST_KEPT = 5;
function noteName({ outputDir }) {
    return `kept-${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .b)(outputDir)}`;
}
function noteKeptBuild(leg, scratch, { env }) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join((0,_os_state_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .jobRecordFolder */ .$)(env), noteName(leg)), scratch);
}
/** Removes this leg's own earlier build, and the oldest of other legs, to leave room for one more. */
async function removeKeptBuilds(leg, { env }) {
    const folder = (0,_os_state_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .jobRecordFolder */ .$)(env);
    const age = (name) => -((0,_os_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, name))?.mtimeMs ?? 0);
    const others = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).filter((name) => NOTE_NAME.test(name) && name !== noteName(leg));
    for (const name of [
        noteName(leg),
        ...others.sort((left, right) => age(left) - age(right)).slice(MOST_KEPT - 1),
    ]) {
        const note = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, name);
        // Another leg may be removing the same one.
        const scratch = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(note, 'utf8').catch(() => '');
        if (SCRATCH_NAME.test(node_path__WEBPACK_IMPORTED_MODULE_2___default().basename(scratch)))
            await (0,_os_files_js__WEBPACK_IMPORTED_MODULE_3__/* .removeFolder */ .v$)(scratch);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(note, { force: true });
    }
}


/***/ }),

/***/ 55:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fw: () => (/* binding */ capabilitiesAsked),
/* harmony export */   L6: () => (/* binding */ loadDriver),
/* harmony export */   nZ: () => (/* binding */ warningsOf)
/* harmony export */ });
/* harmony import */ var _model_sharing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99538);

/** Imports only the code of the leg's own driver. */
async function loadDriver(leg) {
    switch (leg.driver) {
        case 'cmake':
            return (await Promise.all(/* import() */[__webpack_require__.e(5669), __webpack_require__.e(5497), __webpack_require__.e(6236)]).then(__webpack_require__.bind(__webpack_require__, 6236))).cmakeDriver(leg);
        case 'bazel':
            return (await Promise.all(/* import() */[__webpack_require__.e(5669), __webpack_require__.e(6199), __webpack_require__.e(6676)]).then(__webpack_require__.bind(__webpack_require__, 96676))).bazelDriver(leg);
        case 'meson':
            return (await __webpack_require__.e(/* import() */ 5106).then(__webpack_require__.bind(__webpack_require__, 85106))).mesonDriver(leg);
        case 'script':
            return (await Promise.all(/* import() */[__webpack_require__.e(5669), __webpack_require__.e(5425)]).then(__webpack_require__.bind(__webpack_require__, 35425))).scriptDriver(leg);
    }
}
/** All that a leg was asked to do and will not. */
function warningsOf(leg, driver, env) {
    return [
        ...leg.warnings,
        ...(driver.warnings ?? []),
        ...(0,_model_sharing_js__WEBPACK_IMPORTED_MODULE_0__/* .sharingWarnings */ .qb)(leg.settings, leg.sharing, (0,_model_sharing_js__WEBPACK_IMPORTED_MODULE_0__/* .cacheClientOf */ .n4)(leg.driver), driver.own ?? {}, env),
    ];
}
function capabilitiesAsked(leg, driver) {
    return leg.settings.cuda?.capabilities ?? driver.own?.capabilities ?? [];
}


/***/ }),

/***/ 59716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Gl: () => (/* binding */ JUNIT_FILE),
  MO: () => (/* binding */ clearOutputDir),
  Zk: () => (/* binding */ writeResult)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/os/files.ts
var os_files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/result/coverage.ts
var coverage = __webpack_require__(29959);
// EXTERNAL MODULE: ./src/text/printable.ts
var printable = __webpack_require__(38572);
// EXTERNAL MODULE: ./src/result/wording.ts
var wording = __webpack_require__(46981);
;// CONCATENATED MODULE: ./src/result/junit-file.ts


/** The leg as JUnit XML, a piece at a time. */
function* junitPieces(result) {
    const { leg, counts, status, message, output, seconds } = result;
    // Without this case, a reader of the file alone would take a broken build for a green one.
    const brokeOff = status === 'error' || (status === 'failed' && counts.failed === 0);
    const totals = attributes({
        name: leg,
        tests: result.tests.length + Number(brokeOff),
        failures: counts.failed,
        errors: Number(brokeOff),
        skipped: counts.skipped,
        time: seconds,
    });
    yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${totals}>\n<testsuite ${totals}>\n`;
    if (brokeOff) {
        yield `<testcase ${attributes({ classname: leg, name: 'runtime-ci' })}>${junit_file_element('error', message, output)}</testcase>\n`;
    }
    for (const test of result.tests) {
        yield `<testcase ${attributes({ classname: leg, name: (0,wording/* testLabel */.xW)(test), time: test.seconds })}>${verdictOf(test)}</testcase>\n`;
    }
    yield '</testsuite>\n</testsuites>\n';
}
function verdictOf({ status, flaky, cause = '', output, findings = [] }) {
    if (status === 'passed')
        return flaky ? junit_file_element('flakyFailure', cause, output) : '';
    const stacks = findings.flatMap(({ kind, message, details }) => kind === 'assertion' || !details ? [] : `${message}\n${details}`);
    const text = [...(output ? [output] : []), ...stacks].join('\n\n');
    return junit_file_element(status === 'failed' ? 'failure' : 'skipped', cause, text);
}
function junit_file_element(tag, message, text = '') {
    return `<${tag} ${attributes({ message })}>${escapeXml(text)}</${tag}>`;
}
function attributes(values) {
    return Object.entries(values)
        .map(([name, value]) => `${name}="${escapeXml(String(value)).replaceAll('\n', '&#10;')}"`)
        .join(' ');
}
function escapeXml(text) {
    return (0,printable/* printable */.g)(text).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

// EXTERNAL MODULE: ./src/result/result.ts
var result_result = __webpack_require__(81628);
// EXTERNAL MODULE: ./src/leg/model/paths.ts
var paths = __webpack_require__(17918);
// EXTERNAL MODULE: ./src/leg/workspace/build-log.ts
var build_log = __webpack_require__(13137);
;// CONCATENATED MODULE: ./src/leg/run/output-dir.ts










const JUNIT_FILE = 'junit.xml';
const BATCH_LENGTH = 256 * 1024;
/** Removes an earlier leg's verdict and the files that it kept, and nothing else: the folder may hold the user's own. */
async function clearOutputDir(folder) {
    const earlier = await (0,result_result/* readResult */.Uv)(external_node_path_default().join(folder, result_result/* RESULT_FILE */.FX)).catch(() => undefined);
    try {
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        const files = [...(earlier?.kept ?? []), result_result/* RESULT_FILE */.FX, JUNIT_FILE, build_log/* LOG_FILE */.U].map((name) => external_node_path_default().join(folder, name));
        const isInFolder = (file) => (0,external_node_fs_.existsSync)(external_node_path_default().dirname(file)) && (0,os_files/* isInside */.FK)((0,external_node_fs_.realpathSync)(external_node_path_default().dirname(file)), folder);
        for (const file of files.filter(isInFolder))
            (0,external_node_fs_.rmSync)(file, { force: true });
        const lcov = external_node_path_default().join(folder, coverage/* COVERAGE_FILE */.eh);
        if ((0,os_files/* statOf */._N)(lcov)?.isFile() && (0,external_node_fs_.readFileSync)(lcov).indexOf(coverage/* LCOV_START */.IY) === 0)
            (0,external_node_fs_.rmSync)(lcov);
        const parent = external_node_path_default().dirname(folder);
        // So that a later step which commits the workspace does not take it along.
        if (external_node_path_default().basename(parent) === paths/* DEFAULT_OUTPUT_ROOT */.FD)
            (0,external_node_fs_.writeFileSync)(external_node_path_default().join(parent, '.gitignore'), '*\n');
    }
    catch (error) {
        throw new errors/* UserError */.yo(`Cannot use ${folder} as output-dir: ${(0,errors/* explain */.WE)(error)}`);
    }
}
/** Returns the path of result.json, which appears whole or not at all. */
async function writeResult(result, folder) {
    const file = external_node_path_default().join(folder, result_result/* RESULT_FILE */.FX);
    try {
        await (0,promises_.writeFile)(external_node_path_default().join(folder, JUNIT_FILE), batched(junitPieces(result)));
        await (0,promises_.writeFile)(`${file}.partial`, batched(jsonPieces(result)));
        await (0,promises_.rename)(`${file}.partial`, file);
        return file;
    }
    catch (error) {
        throw new errors/* UserError */.yo(`${result.message}\nThe result could not be written to ${folder}: ${(0,errors/* explain */.WE)(error)}`);
    }
}
/** A test a line, so that a large suite is never one string in memory. */
function* jsonPieces({ tests, ...rest }) {
    yield `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "tests": [`;
    for (const [index, test] of tests.entries())
        yield `${index > 0 ? ',' : ''}\n    ${JSON.stringify(test)}`;
    yield '\n  ]\n}\n';
}
function* batched(pieces) {
    let batch = '';
    for (const piece of pieces) {
        batch += piece;
        if (batch.length < BATCH_LENGTH)
            continue;
        yield batch;
        batch = '';
    }
    yield batch;
}


/***/ }),

/***/ 80270:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ checkSettings),
  M: () => (/* binding */ preflight)
});

// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/leg/model/selection.ts
var model_selection = __webpack_require__(37908);
// EXTERNAL MODULE: ./src/leg/release/requirements.ts
var requirements = __webpack_require__(55424);
// EXTERNAL MODULE: ./src/text/printable.ts
var printable = __webpack_require__(38572);
// EXTERNAL MODULE: ./src/leg/runners/board/agent/connection.ts
var connection = __webpack_require__(65409);
// EXTERNAL MODULE: ./src/leg/runners/board/agent/frames.ts
var agent_frames = __webpack_require__(43835);
// EXTERNAL MODULE: ./src/leg/runners/board/agent/install.ts
var install = __webpack_require__(72818);
// EXTERNAL MODULE: ./src/leg/runners/board/agent/ssh.ts
var agent_ssh = __webpack_require__(52307);
// EXTERNAL MODULE: ./src/os/machine.ts
var os_machine = __webpack_require__(16827);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/leg/model/architectures.ts + 1 modules
var architectures = __webpack_require__(55093);
;// CONCATENATED MODULE: ./src/leg/runners/board/facts.ts
// What a board says of itself.





const SEPARATOR = 'runtime-ci-fact';
const QUESTIONS = [
    ...['uname -s', 'uname -m', 'nproc', 'cat /proc/cpuinfo'],
    ...['cat /proc/device-tree/model', `ls ${install/* BOARD_FOLDER */.k}`],
];
const FACTS_SCRIPT = QUESTIONS.map((each) => `echo ${SEPARATOR}; ${each}`).join('; ');
/** `kernel` is what `uname -m` prints. That tells no byte order for MIPS, and `armv8l` is a 32-bit system on ARMv8. */
function canRun(kernel, target) {
    const { cross, runsOn } = (0,architectures/* architectureOf */.NJ)(target);
    return [target.replace(/el$/, ''), cross?.processor, runsOn].includes(kernel.replace('armv8l', 'armv7l'));
}
/** What a login script prints comes before the first answer. */
function factsIn(printed) {
    const answers = printed.split(`${SEPARATOR}\n`).slice(1);
    if (answers.length !== QUESTIONS.length)
        return undefined;
    const [system = '', arch = '', cores = '', cpuinfo = '', model = '', kept = ''] = answers;
    const line = (text) => (0,clip/* clip */.$Q)((0,printable/* oneLine */.T)(text).trim(), 200);
    const machine = describeBoard(line(arch), cpuinfo, Math.max(Math.trunc(Number(cores)) || 1, 1));
    return {
        system: line(system),
        machine: { ...machine, cpu: line(machine.cpu), model: line(model) || undefined },
        kept: kept.split('\n'),
    };
}
function describeBoard(arch, cpuinfo, cores) {
    const field = (name) => new RegExp(`^${name}[ \t]*: *(.+)$`, 'm').exec(cpuinfo)?.[1];
    if (field('CPU part')) {
        const machine = (0,os_machine/* describeMachine */.F)('aarch64', cpuinfo, cores);
        return { ...machine, arch, cpu: arch === 'aarch64' ? machine.cpu : machine.cpu.replace(/^ARM64/, 'ARM') };
    }
    const machine = (0,os_machine/* describeMachine */.F)(arch, cpuinfo, cores);
    // As RISC-V's, POWER's and IBM Z's kernels put it.
    return {
        ...machine,
        cpu: field('uarch') ?? field('cpu') ?? machine.cpu,
        features: field('isa')?.split('_') ?? field('features')?.trim().split(' ') ?? machine.features,
    };
}

// EXTERNAL MODULE: ./src/leg/runners/board/places.ts
var places = __webpack_require__(37011);
;// CONCATENATED MODULE: ./src/leg/runners/board/check.ts
// Finds out before the build whether the board is the one expected, and can run the leg's tests.








/**
 * @limit Boards: A leg with a board has no `cpus`, container or CUDA. For a Jetson's GPU, make the Jetson a runner.
 */
async function checkBoard(runner, destination) {
    const { leg, io } = runner;
    const checkedMs = Date.now();
    (0,places/* copiedPaths */.Rl)(runner);
    const ssh = (0,agent_ssh/* sshFor */.EL)(runner, destination);
    const facts = factsIn((await (0,agent_ssh/* askBoard */.iT)(ssh, FACTS_SCRIPT, io.signal)).stdout);
    if (facts?.system !== 'Linux')
        throw new errors/* UserError */.yo(`The board ${destination} did not answer as Linux does.`);
    const { machine } = facts;
    runner.journal.note({ board: { ssh: destination, ...machine } });
    if (!canRun(machine.arch, leg.target.arch)) {
        throw new errors/* UserError */.yo(`The board ${destination} is ${machine.arch}, but the leg builds for ${leg.target.arch}. Give the leg the board's platform.`);
    }
    io.log.info((0,printable/* oneLine */.T)(`${destination} is ${[machine.model, machine.cpu].filter(Boolean).join(', ')}.`));
    const agent = await (0,install/* installAgent */.Z)(runner, ssh, facts.kept);
    await tryAgent(new connection/* Connection */.N(ssh, agent.name, io.signal));
    return { ssh, agent, machine, checkedMs };
}
async function tryAgent(connection) {
    try {
        await connection.greeting;
        await connection.request(agent_frames/* KIND */.Nd.view).catch((error) => {
            if (!(0,errors/* messageOf */.bD)(error).includes('user namespace'))
                throw error;
            throw new errors/* UserError */.yo(`${(0,errors/* messageOf */.bD)(error)}\nTests need one, to find their files at the runner's paths. On Ubuntu 24.04, set the sysctl kernel.apparmor_restrict_unprivileged_userns to 0. Elsewhere, check user.max_user_namespaces and kernel.unprivileged_userns_clone.`);
        });
    }
    finally {
        await connection.close();
    }
}

// EXTERNAL MODULE: ./src/leg/model/cuda-capabilities.ts
var cuda_capabilities = __webpack_require__(18578);
// EXTERNAL MODULE: ./src/os/gpus.ts + 1 modules
var os_gpus = __webpack_require__(20590);
;// CONCATENATED MODULE: ./src/leg/runners/gpu/preflight.ts




/**
 * Settles what to compile for, and finds out before the build whether its tests could run.
 * @limit GPUs: A leg needs CUDA 11.1, and has no `cpus`. With a driver older than 510 it must name its capabilities.
 */
async function chooseCuda(runner, nvcc, asked) {
    const { runsTests } = runner.leg;
    // A driver that brings its own toolkit has no nvcc to ask.
    const supported = nvcc ? await askToolkit(runner, nvcc) : undefined;
    if (supported)
        (0,cuda_capabilities/* checkSupported */.jO)(asked, supported);
    const present = await (0,os_gpus/* visibleGpus */.k4)(runner.io.env, runner.io.signal).catch((error) => {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        if (!runsTests)
            return [];
        throw new errors/* UserError */.yo(`This GPU leg has no usable GPU. ${(0,errors/* messageOf */.bD)(error)}\nTo compile without one, add the profile build_only.`);
    });
    const capabilities = (0,cuda_capabilities/* distinct */.dM)(asked.length > 0 ? asked : defaultCapabilities(present, supported, { runsTests }));
    const gpus = present.filter((gpu) => capabilities.some((capability) => (0,cuda_capabilities/* runsOn */.k8)(capability, gpu)));
    if (runsTests && gpus.length === 0) {
        const cards = [...new Set(present.map((gpu) => `${gpu.model} (capability ${gpu.capability})`))];
        throw new errors/* UserError */.yo(`Code for ${capabilities.map(values/* capabilityName */.IN).join(', ')} cannot run on ${cards.join(' or ')}. ` +
            `Add ${present[0]?.capability ?? ''} to cuda-capabilities, or leave it empty to compile for the GPUs present.`);
    }
    return { capabilities, gpus };
}
async function askToolkit(runner, nvcc) {
    const { stdout, stderr } = await runner.probe([nvcc, '--list-gpu-code']);
    const supported = (0,cuda_capabilities/* toolkitCapabilities */.Nx)(stdout);
    if (supported.length > 0)
        return supported;
    throw new errors/* UserError */.yo(`${nvcc} --list-gpu-code listed nothing. CUDA 11.1 or later is needed. ${stderr.trim()}`);
}
/** Each card's own capability, or the nearest below it that the toolkit has. With no card, the toolkit's oldest. */
function defaultCapabilities(gpus, supported, { runsTests }) {
    const own = (0,cuda_capabilities/* capabilitiesOf */.SF)(gpus);
    if (!supported)
        return own;
    const numbers = own.flatMap((capability) => supported.findLast((number) => number <= capability.number) ?? []);
    if (numbers.length === 0 && runsTests)
        (0,cuda_capabilities/* checkSupported */.jO)(own, supported);
    return (numbers.length > 0 ? numbers : supported.slice(0, 1)).map((number) => ({
        number,
        suffix: '',
        ptx: true,
    }));
}

// EXTERNAL MODULE: ./src/leg/runners/launch/launcher.ts
var launcher = __webpack_require__(18364);
// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
// EXTERNAL MODULE: ./src/leg/model/cpu-names.ts
var cpu_names = __webpack_require__(65349);
;// CONCATENATED MODULE: ./src/leg/runners/qemu/cpu-models.ts
// Asks the installed qemu, whose models differ from version to version.





const MOST_LISTED = 60;
const LONGEST_ANSWER = 300;
/** qemu builds the CPU before it looks at the program, so this is the answer about a model that works. */
const NOT_A_PROGRAM = /Invalid ELF image|Exec format error|^Error while loading/;
/**
 * The x86 features that a model may lack under qemu and still be that model to a program: those for kernels,
 * hints, and TSX, which Intel has switched off in the CPUs themselves.
 */
const UNSEEN_BY_PROGRAMS = /^(pcid|invpcid|x2apic|tsc-deadline|tsc-adjust|hle|rtm|spec-ctrl|ibpb|ibrs|(amd-)?(stibp|ssbd|psfd)|stibp-always-on|arch-capabilities|core-capability|split-lock-detect|md-clear|xsave[cs]|xsaveerptr|osvw|topoext|perfctr-core|nrip-save|npt|svm.*|vmx.*|fxsr-opt|misalignsse|3dnowprefetch|wbnoinvd|umip|lm|syscall|nx|pdpe1gb|rdctl-no|ibrs-all|skip-l1dfl-vmentry|.*-no)$/;
/**
 * @limit Emulation: A model is refused if qemu lacks its instructions, as with `Skylake-Server` and AVX-512, since its
 * tests would take another path and pass under its name. TSX is not counted.
 * @limit Emulation: qemu does not refuse every instruction that a model lacks. Version 7.2 runs SSE2 on `pentium3`,
 * `vbroadcastss` on `SandyBridge`, `xxspltib` on `power8`, and most of z14 and z15 on any s390x.
 */
async function checkCpuModels(runner, emulation) {
    const named = emulation.cpus.filter((cpu) => cpu !== architectures/* DEFAULT_CPU */.rk);
    const faults = await Promise.all(named.map((cpu) => faultOf(runner, emulation, cpu)));
    const [fault] = faults.filter(Boolean);
    if (fault)
        throw new errors/* UserError */.yo(fault);
}
async function faultOf(runner, { emulator }, cpu) {
    const model = (0,cpu_names/* qemuCpu */.z)(cpu, (0,architectures/* architectureOf */.NJ)(runner.leg.target.arch)).replaceAll(',check=off', '');
    const { stderr } = await runner.probe([emulator, '-cpu', model, '/bin/sh', '-c', ':']);
    const answer = readTrial(stderr);
    if (answer.isUnknown) {
        const [name = ''] = cpu.split(',');
        const models = modelsIn((await runner.probe([emulator, '-cpu', 'help'])).stdout);
        const all = models.length > MOST_LISTED ? `${emulator} -cpu help lists them.` : `It has: ${models.join(', ')}.`;
        return `${emulator} has no CPU model ${(0,clip/* quoted */.TL)(name)}.${(0,suggest/* didYouMean */.au)(name, models)} ${all}`;
    }
    if (answer.lacking.length > 0) {
        const without = [
            ...cpu.split(',').filter((part) => !answer.lacking.includes(part.replace(/=.*/, ''))),
            ...answer.lacking.map((feature) => `${feature}=off`),
        ].join(',');
        return (`${emulator} cannot be ${(0,clip/* quoted */.TL)(cpu)}: it lacks that model's ${answer.lacking.join(', ')}, so no test would use them. ` +
            `Test those on real hardware. For the rest of the model, write ${without}.`);
    }
    return (answer.refusal &&
        `${emulator} cannot make the CPU ${(0,clip/* quoted */.TL)(cpu)}: ${(0,clip/* clip */.$Q)(answer.refusal, LONGEST_ANSWER)}`);
}
/** Reads what qemu prints when it is asked for a model. */
function readTrial(stderr) {
    const lines = stderr.split('\n').filter((line) => line.trim() && !NOT_A_PROGRAM.test(line));
    const features = lines.flatMap((line) => /requested feature: .*?([\w-]+) \[bit \d+\]/.exec(line)?.[1] ?? []);
    return {
        isUnknown: /unable to find CPU/i.test(stderr),
        lacking: [...new Set(features)].filter((feature) => !UNSEEN_BY_PROGRAMS.test(feature)),
        refusal: lines.find((line) => !/\bwarning: /.test(line)),
    };
}
/** The models in the output of `-cpu help`, without their numbered versions. */
function modelsIn(help) {
    const [list = ''] = help.split(/\n\s*\n/);
    return [...list.matchAll(/^(?:x86|s390|PowerPC|MIPS)? *'?([\w.+-]+)/gm)]
        .flatMap(([, model]) => model ?? [])
        .filter((model) => !/^Available$|-v\d+$|-base$|_v\d/.test(model));
}

// EXTERNAL MODULE: ./src/leg/workspace/ccache.ts + 4 modules
var ccache = __webpack_require__(56380);
// EXTERNAL MODULE: ./src/leg/workspace/container-engine.ts
var container_engine = __webpack_require__(26632);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/os/capture.ts
var capture = __webpack_require__(66588);
// EXTERNAL MODULE: ./src/os/environment.ts
var environment = __webpack_require__(10871);
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/leg/workspace/cache-store.ts
var cache_store = __webpack_require__(6592);
;// CONCATENATED MODULE: ./src/leg/workspace/container-executor.ts








/** As the first process, a waiting shell also reaps the orphans of the steps. */
const IDLE = 'while :; do sleep 3600 & wait; done';
/** The engine's `--ulimit` would also drop the limits that its own configuration sets. */
const WITHOUT_CORES = 'ulimit -S -c 0; exec "$@"';
/**
 * One container, in which every step runs. The engine's own commands carry no job mark, because they start
 * helpers that the user's other containers share.
 */
class ContainerExecutor {
    parts;
    container;
    identity;
    onHost = false;
    constructor(parts, container, identity) {
        this.parts = parts;
        this.container = container;
        this.identity = identity;
    }
    static async start({ leg, io, record }, engine, image) {
        const identity = await (0,container_engine/* findImage */.F1)(engine, image, leg.settings.container?.pull ?? 'missing', io);
        const container = { engine, name: `runtime-ci-${record.mark}` };
        const executor = new ContainerExecutor({ leg, io, record }, container, identity);
        await executor.create([]);
        return executor;
    }
    launch({ command, cwd, env, secretEnv = {} }) {
        const { leg, io, record } = this.parts;
        const { scratch } = record;
        const shown = Object.entries({ HOME: external_node_path_default().join(scratch, 'home'), ...leg.env, ...env })
            .filter(([name]) => !(name in secretEnv))
            .map((pair) => pair.join('='));
        // Given by name alone, a variable takes its value from the engine's environment and stays out of `ps`.
        const byName = ['CI', ...(leg.settings.container?.['pass-env'] ?? []), ...Object.keys(secretEnv)];
        const variables = [...byName, ...shown].map((variable) => `--env=${variable}`);
        return {
            command: [
                this.container.engine,
                'exec',
                `--workdir=${cwd}`,
                ...variables,
                this.container.name,
                ...['sh', '-c', WITHOUT_CORES, 'sh'],
                ...command,
            ],
            cwd: scratch,
            env: { ...(0,environment/* withoutActionVariables */.g)(io.env), ...secretEnv },
        };
    }
    async locate(programs) {
        const script = 'for name; do command -v "$name" || echo; done';
        const { leg, io } = this.parts;
        const { command, cwd, env } = this.launch({
            command: ['sh', '-c', script, 'sh', ...programs],
            cwd: leg.source,
        });
        const { stdout } = await (0,capture/* capture */.F)(this.container.engine, command.slice(1), {
            cwd,
            env,
            signal: io.signal,
        });
        const paths = stdout.split('\n');
        return new Map(programs.flatMap((name, index) => (paths[index] ? [[name, paths[index]]] : [])));
    }
    /** An engine cannot add a device to a running container, and the build must not hold one. */
    async attachGpus(gpus) {
        await (0,container_engine/* removeContainer */.od)(this.container, this.parts.io.env);
        await this.create(gpus);
    }
    async create(gpus) {
        const { engine, name } = this.container;
        const { leg, io, record } = this.parts;
        (0,external_node_fs_.mkdirSync)(external_node_path_default().join(record.scratch, 'home'), { recursive: true });
        record.note(this.container);
        // The start cannot be cancelled: a half-made container could appear after we had removed it.
        const { exitCode, stderr } = await (0,container_engine/* askEngine */.sb)(engine, io.env, [
            ...['run', '--detach', `--name=${name}`, `--label=runtime-ci.job=${record.mark}`, '--entrypoint=sh'],
            ...(0,container_engine/* userArguments */._p)(engine, process.getuid?.() ?? 0, process.getgid?.() ?? 0),
            ...(0,container_engine/* gpuArguments */.pn)(engine, gpus),
            ...this.mounts().map((folder) => `--volume=${folder}:${folder}`),
            ...(leg.settings.container?.args ?? []),
            ...[this.identity, '-c', IDLE],
        ]);
        if (exitCode !== 0)
            throw new errors/* UserError */.yo(`${engine} could not start the container: ${stderr.trim()}`);
    }
    /**
     * @limit Runners: A container sees only the repository, `output-dir`, the job's temporary folder and its part of
     * `cache-dir`. Its steps get the image's variables, the leg's `env`, `CI` and `container.pass-env`.
     */
    mounts() {
        const { leg, record } = this.parts;
        const cache = leg.settings.cache?.disk ? [(0,cache_store/* cacheArea */.Wc)(leg)] : [];
        const folders = [...new Set([leg.repository, leg.source, leg.outputDir, record.scratch, ...cache])];
        for (const folder of folders) {
            if (folder.includes(':'))
                throw new errors/* UserError */.yo(`A container cannot mount ${folder}, whose path has a colon.`);
            (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        }
        return folders.filter((folder) => !folders.some((other) => other !== folder && (0,files/* isInside */.FK)(folder, other)));
    }
}

// EXTERNAL MODULE: ./src/leg/workspace/job-record.ts
var job_record = __webpack_require__(56747);
// EXTERNAL MODULE: ./src/leg/workspace/require-tools.ts
var require_tools = __webpack_require__(2491);
// EXTERNAL MODULE: ./src/leg/workspace/workspace.ts
var workspace = __webpack_require__(33407);
// EXTERNAL MODULE: ./src/leg/run/disk.ts + 1 modules
var disk = __webpack_require__(42291);
// EXTERNAL MODULE: ./src/leg/run/hooks.ts
var hooks = __webpack_require__(33318);
// EXTERNAL MODULE: ./src/leg/run/kept-builds.ts
var kept_builds = __webpack_require__(29816);
// EXTERNAL MODULE: ./src/leg/run/load-driver.ts
var load_driver = __webpack_require__(55);
// EXTERNAL MODULE: ./src/leg/drivers/compiled-target.ts
var compiled_target = __webpack_require__(90199);
// EXTERNAL MODULE: ./src/leg/model/elf.ts
var model_elf = __webpack_require__(34999);
// EXTERNAL MODULE: ./src/leg/model/environment.ts
var model_environment = __webpack_require__(43611);
// EXTERNAL MODULE: ./src/leg/model/revised-leg.ts
var revised_leg = __webpack_require__(99531);
// EXTERNAL MODULE: ./src/leg/model/target.ts
var model_target = __webpack_require__(10449);
;// CONCATENATED MODULE: ./src/leg/run/own-toolchain.ts
// A leg that names no platform is for whatever its own toolchain makes.








/**
 * Starts the leg again if that is another architecture. A toolchain that does not work is for the build to report.
 * @limit Emulation: A toolchain of your own must be there before `steps.before` runs. Only its Linux programs are
 * emulated: for Windows or WebAssembly, the project must name Wine or Node itself.
 * @limit Emulation: For an architecture that has no platform, qemu chooses the model, which is reported as `default`.
 */
async function adoptOwnToolchain(runner, driver) {
    const { leg } = runner;
    // CMake and Meson show this in what they compile. The other drivers do not.
    if (leg.target.arch === 'x86_64' && (0,compiled_target/* givenCompiler */.N)(leg)?.includes('-m32'))
        runner.journal.note({ arch: 'i686' });
    if (leg.target.platform !== model_target/* HOST_PLATFORM */.J1 || leg.target.cuda)
        return;
    const compiler = await driver.ownCompiler?.(runner);
    const own = compiler && (await examine(runner, compiler));
    if (!own)
        return;
    const target = (0,model_target/* adoptedTarget */.fL)({ ...own, cpu: driver.ownCpu?.(runner) }, leg.settings, leg.host);
    const env = { ...leg.env, ...(0,model_environment/* emulationVariables */.Kk)(target, leg.settings.env ?? {}) };
    throw new revised_leg/* RevisedLeg */.D({ ...leg, target, env }, `The project's toolchain makes code for ${own.arch}.`);
}
async function examine(runner, compiler) {
    const [source, program] = [external_node_path_default().join(runner.scratch, 'sample.c'), external_node_path_default().join(runner.scratch, 'sample')];
    (0,external_node_fs_.writeFileSync)(source, 'int main(void) { return 0; }\n');
    const ask = async (...args) => (await runner.probeIfPresent([...compiler, ...args])).stdout.trim();
    await ask(source, '-o', program);
    const elf = (0,external_node_fs_.existsSync)(program) ? (0,model_elf/* readElf */.oU)(program) : undefined;
    if (!elf) {
        // The project itself must start such a program, as under Wine, but the result must not name the host for it.
        const foreign = await ask('-dumpmachine');
        if (foreign && !foreign.includes('linux'))
            runner.journal.note({ arch: foreign });
        return undefined;
    }
    const architecture = (0,architectures/* architectureOfElf */.Og)(elf);
    if (!architecture || architecture.name === runner.leg.host.arch)
        return undefined;
    const [triple, library, objdump] = await Promise.all([
        ask('-dumpmachine'),
        ask('-print-file-name=libc.so'),
        ask('-print-prog-name=objdump'),
    ]);
    // A program for bare metal has no kernel calls for qemu to answer.
    if (!triple.includes('linux'))
        return undefined;
    const sysroot = sysrootAround(library, elf.loader);
    // With -m32 and the host's own 32-bit libraries, nothing need be emulated.
    const runsHere = architecture.runsOn === runner.leg.host.arch && sysroot === '/';
    if (runsHere && !runner.leg.target.emulation)
        return undefined;
    return { arch: architecture.name, compiler, sysroot, toolPrefix: objdump.replace(/objdump$/, '') };
}
/** The nearest folder above the C library under which the program's loader is found. */
function sysrootAround(library, loader) {
    if (!loader || !external_node_path_default().isAbsolute(library))
        return '/';
    let folder = (0,external_node_fs_.existsSync)(library) ? (0,external_node_fs_.realpathSync)(library) : external_node_path_default().resolve(library);
    while (folder !== '/' && !(0,external_node_fs_.existsSync)(external_node_path_default().join(folder, loader)))
        folder = external_node_path_default().dirname(folder);
    return folder === '/usr' ? '/' : folder;
}

// EXTERNAL MODULE: ./src/leg/run/sanitizer-checks.ts
var sanitizer_checks = __webpack_require__(15099);
// EXTERNAL MODULE: ./src/text/split.ts
var split = __webpack_require__(78811);
// EXTERNAL MODULE: ./src/leg/model/packaging.ts
var packaging = __webpack_require__(48229);
// EXTERNAL MODULE: ./src/leg/release/compiler-default.ts
var compiler_default = __webpack_require__(72373);
// EXTERNAL MODULE: ./src/leg/model/cpu-levels.ts
var cpu_levels = __webpack_require__(76898);
// EXTERNAL MODULE: ./src/leg/model/failure.ts
var failure = __webpack_require__(19456);
// EXTERNAL MODULE: ./src/leg/model/step.ts
var step = __webpack_require__(84526);
;// CONCATENATED MODULE: ./src/leg/runners/qemu/toolchain-trial.ts
// A toolchain whose libraries or whose default need more than a CPU model has kills every test there, through no
// fault of the project's.








const EMPTY = 'int main(void) { return 0; }\n';
/** An empty program has no instruction that a compiler could choose, so this one has a little of everyday arithmetic. */
const ARITHMETIC = `volatile unsigned long whole = 5, table[8];
volatile float real = 1.5f;
unsigned long counter;
int main(void) {
  real = real * real + real;
  whole = table[whole & 7] + (whole << (whole & 3)) + (whole & ~table[0]);
  whole = __builtin_popcountl(whole) + __builtin_clzl(whole | 1);
  whole = __atomic_fetch_add(&counter, whole, __ATOMIC_SEQ_CST);
  return 0;
}
`;
/** What glibc says in place of starting a program on too old a CPU. */
const REFUSED_BY_GLIBC = /CPU ISA level is lower than required|Fatal glibc error: CPU/;
/**
 * Stops the leg if an empty program cannot run on one of its models. Returns the models that lack only what the
 * compiler uses by default, which the project's own flags may yet replace.
 * A sound toolchain costs one small compilation, and one start of qemu for each model.
 */
async function tryToolchainOnModels(runner, emulation, { compiler, baselineFlag }) {
    const { leg } = runner;
    // A sanitizer's shadow memory can fill the host's under qemu, and has a trial of its own.
    const words = [...compiler, ...(0,split/* splitWords */.y)(leg.env.LDFLAGS ?? '')].filter((word) => !word.startsWith('-fsanitize'));
    const bare = [
        ...words.filter((word) => !cpu_levels/* CHOOSES_INSTRUCTIONS */.LO.test(word)),
        ...(baselineFlag ? [baselineFlag] : []),
    ];
    const deaths = await deathsOf(runner, emulation, bare, ARITHMETIC);
    if (deaths.length === 0)
        return [];
    const cpus = deaths.map(({ cpu }) => cpu);
    const hopeless = await deathsOf(runner, { ...emulation, cpus }, bare, EMPTY);
    if (hopeless[0]) {
        throw new failure/* LegError */.Du(`The toolchain's libraries need a newer CPU than ${hopeless.map(({ cpu }) => cpu).join(', ')}: ` +
            `an empty program from ${compiler[0] ?? ''} does not run there.\n` +
            'Use a system whose libraries are for older CPUs, as with runs-on: ubuntu-24.04, container.image or target.sysroot. Or name newer models in target.cpus.', { output: hopeless[0].output });
    }
    const flags = [...words, ...(0,split/* splitWords */.y)(`${leg.compilers.cxx} ${leg.env.CXXFLAGS ?? ''}`)];
    return flags.some((word) => cpu_levels/* CHOOSES_INSTRUCTIONS */.LO.test(word)) ? [] : cpus;
}
/** A toolchain that fails in any other way is for the build to report. */
async function deathsOf(runner, { emulator, cpus }, compiler, source) {
    const folder = external_node_path_default().join(runner.scratch, 'toolchain-trial');
    const program = external_node_path_default().join(folder, 'program');
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    (0,external_node_fs_.writeFileSync)(`${program}.c`, source);
    const compiled = await runner.probeIfPresent([...compiler, '-w', '-O1', `${program}.c`, '-o', program]);
    if (compiled.exitCode !== 0)
        return [];
    const tryOn = async (cpu) => {
        const model = (0,cpu_names/* qemuCpu */.z)(cpu, (0,architectures/* architectureOf */.NJ)(runner.leg.target.arch));
        // The shell turns a signal into an exit code.
        const command = ['sh', '-c', '"$@"; exit $?', 'sh', emulator, ...(model ? ['-cpu', model] : []), program];
        const { exitCode, stderr } = await runner.probe(command, { cwd: folder });
        const isTooOld = (0,step/* signalOf */.o)({ exitCode, signal: null }) === 'SIGILL' || REFUSED_BY_GLIBC.test(stderr);
        return isTooOld ? [{ cpu, output: stderr }] : [];
    };
    return (await Promise.all(cpus.map(tryOn))).flat();
}

;// CONCATENATED MODULE: ./src/leg/run/toolchain-trial.ts
// Asks the toolchain, before the build, which CPUs its code is for when no flag says.




/** Undefined for a leg that neither packages nor tests on CPU models, which need not know. */
async function tryToolchain(runner, driver) {
    const { settings, target, runsTests, compilers, env } = runner.leg;
    const packages = (0,packaging/* makesPackages */.j9)(settings);
    const emulation = runsTests && !target.board ? target.emulation : undefined;
    if (!packages && !emulation)
        return undefined;
    // Asking CMake takes a configure step, which a leg that brings the cross compilers can save.
    const own = target.ownCompiler ?? (target.crossTriple ? undefined : await driver.ownCompiler?.(runner));
    const compiler = own ?? (0,split/* splitWords */.y)(`${compilers.cc} ${env.CFLAGS ?? ''}`);
    const lowered = packages ? await (0,compiler_default/* loweredDefault */.e)(runner, compiler) : undefined;
    const facts = { compiler, ...lowered };
    if (!emulation)
        return facts;
    return { ...facts, modelsBelowDefault: await tryToolchainOnModels(runner, emulation, facts) };
}

;// CONCATENATED MODULE: ./src/leg/run/preflight.ts
// Finds what would stop a leg before any time is spent compiling.





















/** The checks that need no tool and change nothing. */
function checkSettings(leg, selection) {
    (0,requirements/* checkPackageSettings */.ai)(leg);
    (0,sanitizer_checks/* checkSanitizerSettings */.jO)(leg);
    // A script's own tools may speak another dialect of regular expressions.
    if (leg.driver !== 'script' || leg.settings.script?.harness)
        (0,model_selection/* nameFilter */.I1)(selection);
}
async function preflight(onHost, driver, selection) {
    const { leg, io, journal } = onHost;
    const { unmetRequirement, emulation, cuda } = leg.target;
    if (unmetRequirement)
        throw new errors/* UserError */.yo(unmetRequirement);
    await (0,job_record/* clearDeadJobs */.a)(io);
    await (0,kept_builds/* removeKeptBuilds */.c)(leg, io);
    await (0,disk/* ensureFreeDisk */.uu)(onHost);
    const runner = leg.image ? await startContainer(onHost, leg.image) : onHost;
    await (0,require_tools/* requireTools */.P)(runner, [...driver.tools, ...(0,requirements/* packagingTools */.HI)(leg), ...(0,hooks/* hookTools */.bn)(leg)], leg.settings.toolchain?.packages ?? []);
    await adoptOwnToolchain(runner, driver);
    if ((0,ccache/* usesCcache */.mo)(leg))
        (0,ccache/* installCcacheGuard */.Ig)(runner);
    await (0,requirements/* checkPythonModules */.Sf)(runner);
    const board = leg.target.board ? await checkBoard(runner, leg.target.board) : undefined;
    const ready = await withToolchainTried(runner, driver);
    if (emulation)
        return { workspace: new workspace/* Workspace */.a(ready, selection, []), cards: [], board };
    if (board)
        await (0,launcher/* prepareLauncher */.Uj)(runner);
    if (!cuda)
        return { workspace: new workspace/* Workspace */.a(ready, selection, []), cards: [], board };
    const nvcc = driver.tools.find(({ program }) => program === leg.compilers.nvcc)?.program;
    const { capabilities, gpus } = await chooseCuda(runner, nvcc, (0,load_driver/* capabilitiesAsked */.Fw)(leg, driver));
    journal.note({ cudaCapabilities: capabilities.map(values/* capabilityName */.IN) });
    return { workspace: new workspace/* Workspace */.a(ready, selection, capabilities), cards: gpus };
}
/** The trial runs while the launcher compiles, which takes longer. A fault of the emulator's is the one to report. */
async function withToolchainTried(runner, driver) {
    const { emulation } = runner.leg.target;
    const [prepared, tried] = await Promise.allSettled([
        emulation ? emulating(runner, emulation) : runner,
        tryToolchain(runner, driver),
    ]);
    if (prepared.status === 'rejected')
        throw prepared.reason;
    if (tried.status === 'rejected')
        throw tried.reason;
    return prepared.value.with({ leg: { ...runner.leg, toolchainFacts: tried.value } });
}
/** A runner whose steps can start the target's programs. A leg that only compiles does without, if it lacks the tools. */
async function emulating(runner, emulation) {
    const { leg, scratch, executor } = runner;
    if (!leg.runsTests && (await executor.locate([emulation.emulator, 'cc'])).size < 2)
        return runner;
    await Promise.all([leg.runsTests && checkCpuModels(runner, emulation), (0,launcher/* prepareLauncher */.Uj)(runner)]);
    // Bazel builds the programs that its rules start for the host.
    if (leg.driver === 'bazel')
        return runner;
    return runner.with({ ambient: { ...(0,launcher/* launchEnv */.VQ)(leg, scratch), ...(0,launcher/* cpuEnv */.KE)(leg, emulation.cpus[0] ?? '') } });
}
async function startContainer(onHost, image) {
    const engine = onHost.leg.settings.container?.engine ?? (0,container_engine/* defaultEngine */.eq)(onHost.io.env);
    await (0,require_tools/* requireTools */.P)(onHost, [{ program: engine, apt: engine === 'docker' ? 'docker.io' : engine }], []);
    return onHost.with({
        executor: await onHost.stage('Container', () => ContainerExecutor.start(onHost, engine, image)),
    });
}


/***/ }),

/***/ 71027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ refusedLeg),
  u: () => (/* binding */ runLeg)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/github/secrets/job-secrets.ts
var job_secrets = __webpack_require__(31302);
// EXTERNAL MODULE: ./src/os/heap.ts
var heap = __webpack_require__(15538);
// EXTERNAL MODULE: ./src/text/secrets.ts + 2 modules
var text_secrets = __webpack_require__(6763);
// EXTERNAL MODULE: ./src/leg/model/failure.ts
var model_failure = __webpack_require__(19456);
// EXTERNAL MODULE: ./src/leg/model/revised-leg.ts
var revised_leg = __webpack_require__(99531);
// EXTERNAL MODULE: ./src/leg/model/secrets.ts
var model_secrets = __webpack_require__(6279);
;// CONCATENATED MODULE: ./src/leg/workspace/journal.ts
/** Takes entries and gives none back, so no part of a leg can depend on, or alter, what another recorded. */
class Journal {
    add;
    constructor(add) {
        this.add = add;
    }
    /** A later note of the same fact replaces the earlier one, except that `kept` and `findings` add up. */
    note(facts) {
        this.add({ kind: 'facts', facts });
    }
    time(stage, seconds) {
        this.add({ kind: 'time', stage, seconds });
    }
    /** The warning is shown in the report, and as an annotation. */
    warn(message) {
        this.add({ kind: 'warning', message });
    }
}

// EXTERNAL MODULE: ./src/result/hide-secrets.ts
var hide_secrets = __webpack_require__(74865);
// EXTERNAL MODULE: ./src/result/result.ts
var result_result = __webpack_require__(81628);
// EXTERNAL MODULE: ./src/result/wording.ts
var wording = __webpack_require__(46981);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
;// CONCATENATED MODULE: ./src/leg/testing/judge.ts


function countsOf(tests) {
    const counts = { passed: 0, failed: 0, skipped: 0, flaky: 0 };
    for (const { status, flaky } of tests) {
        counts[status]++;
        if (flaky)
            counts.flaky++;
    }
    return counts;
}
/** A fixture's pass shows nothing about the code. */
function realPasses(tests, fixtures) {
    return tests.filter(({ id = '', status }) => status === 'passed' && !fixtures?.has(id));
}
/**
 * The one place that decides whether tests passed. A shard may be green with nothing to show while others hold
 * the tests, as the verdict on the matrix asks the same of the shards together.
 */
function judge(tests, { noTestsAdvice, inOtherShards, fixtures, cpus = [], unproven, failure }) {
    const counts = countsOf(tests);
    const { failed, skipped } = counts;
    const passes = realPasses(tests, fixtures);
    const passed = passes.length;
    const red = (message) => ({ passed: false, message, warnings: [] });
    if (failure)
        return red(failure);
    if (failed > 0)
        return red(`${failed.toLocaleString('en-US')} of ${(0,quantities/* count */.U9)(tests.length, 'test')} failed.`);
    if (passed === 0 && inOtherShards > 0) {
        const own = skipped > 0 ? `Every test of this shard was skipped` : 'This shard has no test';
        return {
            passed: true,
            message: `${own}. Other shards hold ${(0,quantities/* count */.U9)(inOtherShards, 'test')}.`,
            warnings: [],
        };
    }
    if (tests.length === 0)
        return red(`No tests were found. ${noTestsAdvice} To compile only, add the profile build_only.`);
    if (passed === 0 && counts.passed > 0)
        return red('No test ran: only fixtures passed, and the tests that need them were skipped.');
    if (passed === 0)
        return red(`No test ran: ${skipped === 1 ? 'the only one was' : `all ${skipped} were`} skipped.`);
    const tested = new Set(passes.map(({ cpu }) => cpu));
    const warnings = cpus.filter((cpu) => !tested.has(cpu)).map((cpu) => `Every test was skipped on ${cpu}.`);
    if (unproven) {
        if (inOtherShards === 0)
            return red(`The tests passed, but none of them ${unproven.deed}. ${unproven.advice}`);
        warnings.push(`No test of this shard ${unproven.deed}. The verdict fails unless another shard's did.`);
    }
    return { passed: true, message: `${(0,wording/* describeCounts */.wv)(counts)}.`, warnings };
}

;// CONCATENATED MODULE: ./src/leg/run/assemble.ts
// The one place that makes a leg's result, and hides its secrets.



function assembleResult(leg, ending, entries, secrets) {
    const facts = entries.reduce((known, entry) => (entry.kind === 'facts' ? { ...known, ...entry.facts } : known), {});
    const { tests = [], lookups, buildFolder } = facts;
    const warnings = entries.flatMap((entry) => (entry.kind === 'warning' ? entry.message : []));
    const kept = entries.flatMap((entry) => (entry.kind === 'facts' && entry.facts.kept) || []);
    const findings = entries.flatMap((entry) => (entry.kind === 'facts' && entry.facts.findings) || []);
    const isRed = ending.status === 'failed' || ending.status === 'error';
    const result = {
        version: result_result/* RESULT_VERSION */.Rr,
        leg: leg.name,
        status: ending.status,
        message: ending.message,
        commit: facts.commit,
        profiles: [...leg.profiles],
        reproduce: leg.reproduce,
        seconds: Number(ending.seconds.toFixed(3)),
        hardware: 'target' in leg ? hardwareOf(leg, facts) : undefined,
        stages: stagesOf(entries),
        counts: countsOf(tests),
        shard: facts.shard,
        buildFolder: isRed ? buildFolder : undefined,
        kept: kept.length > 0 ? kept : undefined,
        output: ending.output,
        diagnostics: [...(ending.diagnostics ?? [])],
        findings: findings.length > 0 ? findings : undefined,
        warnings,
        cache: lookups,
        coverage: facts.coverage,
        slowestActions: facts.slowestActions,
        artifacts: facts.artifacts ?? [],
        tests: [...tests],
    };
    return (0,hide_secrets/* hideInResult */.h)(result, secrets);
}
function stagesOf(entries) {
    const totals = new Map();
    for (const entry of entries)
        if (entry.kind === 'time')
            totals.set(entry.stage, (totals.get(entry.stage) ?? 0) + entry.seconds);
    return [...totals].map(([name, seconds]) => ({ name, seconds: Number(seconds.toFixed(3)) }));
}
function hardwareOf({ target, host, image }, { arch = target.arch, tests = [], cudaCapabilities = [], gpus = [], board }) {
    const ranTests = tests.length > 0;
    const emulation = target.board ? undefined : target.emulation;
    return {
        arch,
        execution: ranTests ? (emulation ? 'emulated' : 'native') : 'none',
        host,
        emulatedCpus: ranTests ? [...(emulation?.cpus ?? [])] : [],
        cudaCapabilities: [...cudaCapabilities],
        gpus,
        board,
        image,
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/os/files.ts
var os_files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/text/digest.ts
var digest = __webpack_require__(20011);
// EXTERNAL MODULE: ./src/leg/workspace/cache-notes.ts
var cache_notes = __webpack_require__(46700);
// EXTERNAL MODULE: ./src/leg/workspace/cache-store.ts
var cache_store = __webpack_require__(6592);
// EXTERNAL MODULE: ./src/leg/workspace/stored-state.ts
var stored_state = __webpack_require__(37715);
;// CONCATENATED MODULE: ./src/leg/run/cold-check.ts
// A cache must not change a verdict. Each leg notes its verdicts, to compare a warm and a cold one on the same commit.







const MOST_NOTED = 50;
/** The entries that jobs use together, and that survive losing their files. */
const SHARED_ENTRIES = [cache_store/* CCACHE_ENTRY */.fc, cache_store/* DISK_CACHE_ENTRY */.sg];
/** Whether the leg keeps a cache, and is about to build exactly its commit. */
async function isComparable(leg, { env }) {
    if (!leg.settings.cache?.disk || leg.isProbe)
        return false;
    const ours = [leg.outputDir, leg.cacheDir ?? ''].map((folder) => external_node_path_default().relative(leg.repository, folder));
    const others = ours
        .filter((name) => name && !name.startsWith('..'))
        .map((name) => `:(exclude,literal)${name}`);
    const status = new git.Git(leg.repository, env).run([
        '--no-optional-locks',
        'status',
        '--porcelain',
        '--',
        '.',
        ...others,
    ]);
    return status.then((changes) => changes === '', () => false);
}
/**
 * Notes the verdict. If the other kind of build gave another, drops the cache and returns what to tell the user.
 * @limit Caches: A flaky test can also make a cold and a warm verdict differ. Only this machine's cache is then
 * dropped, and a shared one is yours to empty.
 */
async function compareVerdicts(leg, selection, result) {
    const { commit, status, cache, tests } = result;
    if (!commit || status === 'error')
        return undefined;
    const warm = Boolean(cache?.hits) || tests.some(({ cached }) => cached);
    const now = {
        commit,
        warm: warm && !leg.cold,
        green: status !== 'failed',
        part: result.shard?.part.digest,
    };
    const subject = (0,digest/* digest */.b)([leg.name, leg.source, leg.settings, leg.env, selection]);
    const stored = new stored_state/* StoredState */.X((0,cache_notes/* verdictsFile */.b)(leg, subject));
    const noted = stored.read() ?? [];
    const isLike = (other) => other.commit === commit && other.warm === now.warm;
    const contradicts = (other) => other.commit === commit &&
        other.warm !== now.warm &&
        other.green !== now.green &&
        (!other.part || !now.part || other.part === now.part);
    if (!noted.some(contradicts)) {
        stored.write([...noted.filter((other) => !isLike(other)), now].slice(-MOST_NOTED));
        return undefined;
    }
    const area = (0,cache_store/* cacheArea */.Wc)(leg);
    for (const entry of (0,cache_store/* entriesByAge */.lC)(leg.cacheDir ?? ''))
        if (external_node_path_default().dirname(entry.folder) === area)
            await (0,cache_store/* evict */.YO)(entry);
    for (const name of SHARED_ENTRIES)
        await (0,os_files/* removeFolder */.v$)(external_node_path_default().join(area, name));
    // This also leaves a hosted runner a cache to save in place of the old one.
    stored.write(now.warm ? [] : [now]);
    const [withCache, without] = now.warm === now.green ? ['passed', 'failed'] : ['failed', 'passed'];
    return (`THE CACHE MAY HAVE CHANGED A VERDICT: this commit ${withCache} with the cache and ${without} without it. ` +
        `Either a test is flaky, or the build depends on something that the cache cannot see. The cache on this machine has been dropped.`);
}

// EXTERNAL MODULE: ./src/leg/model/revision.ts + 1 modules
var revision = __webpack_require__(93441);
;// CONCATENATED MODULE: ./src/leg/run/commit.ts


/** The commit that is checked out in `folder`. A doubt gives none, which the verdict refuses, and a warning. */
async function checkedOutCommit(folder, { env }, journal) {
    try {
        return await new revision/* Revision */.A(folder, env).commit();
    }
    catch (error) {
        if (env.GITHUB_SHA)
            journal.warn(`The result names no commit, as git cannot tell which is checked out. ${(0,errors/* messageOf */.bD)(error)}`);
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/leg/run/load-driver.ts
var load_driver = __webpack_require__(55);
// EXTERNAL MODULE: ./src/leg/run/output-dir.ts + 1 modules
var output_dir = __webpack_require__(59716);
// EXTERNAL MODULE: ./src/leg/model/coverage-flags.ts
var coverage_flags = __webpack_require__(81964);
// EXTERNAL MODULE: ./src/leg/release/packages.ts + 3 modules
var release_packages = __webpack_require__(72538);
// EXTERNAL MODULE: ./src/leg/release/stage.ts + 1 modules
var stage = __webpack_require__(22638);
// EXTERNAL MODULE: ./src/leg/model/architectures.ts + 1 modules
var architectures = __webpack_require__(55093);
// EXTERNAL MODULE: ./src/leg/model/cpu-levels.ts
var cpu_levels = __webpack_require__(76898);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./src/leg/runners/launch/launch-log.ts
var launch_log = __webpack_require__(61504);
// EXTERNAL MODULE: ./src/leg/runners/launch/launcher.ts
var launcher = __webpack_require__(18364);
// EXTERNAL MODULE: ./src/leg/runners/proof/proof.ts
var proof_proof = __webpack_require__(66243);
;// CONCATENATED MODULE: ./src/leg/runners/qemu/fault-trace.ts
// Reads qemu's `-d page,strace` log of a program that hit an illegal instruction.
const MMAP2_UNIT = 4096;
/** Where the last illegal instruction was: undefined if there was none, or if it was in generated code. */
async function findFault(lines, { signal = 'SIGILL', hasOffsets = true } = {}) {
    const faulting = new RegExp(`--- (?:SIGILL|${signal}) .*si_addr=(0x\\w+)`);
    const openFiles = new Map();
    const mappings = [];
    const program = { start: NaN, end: NaN };
    let pending;
    let fault;
    for await (const line of lines) {
        const [, edge, edgeAddress] = /^(start|end)_code +(0x\w+)/.exec(line) ?? [];
        if (edge === 'start' || edge === 'end')
            program[edge] = Number(edgeAddress);
        const [, file, descriptor] = /^\d+ open(?:at)?\((?:[\w-]+,)?"(.*)",[^"]*\) = (\d+)$/.exec(line) ?? [];
        if (file && descriptor)
            openFiles.set(descriptor, file);
        const [, call, length, from = '', offset] = /^\d+ (mmap2?)\(\w+,(\d+),PROT_EXEC[^,]*,[^,]*,(\d+),(\w+)\)/.exec(line) ?? [];
        if (call) {
            const unit = call === 'mmap2' ? MMAP2_UNIT : 1;
            pending = {
                library: openFiles.get(from),
                offset: hasOffsets ? Number(offset) * unit : 0,
                length: Number(length),
            };
        }
        // The page table is printed between a call and its result.
        const start = pending ? Number(/ = (0x\w+)$/.exec(line)?.[1]) : NaN;
        if (pending && start >= 0) {
            if (pending.library)
                mappings.push({ ...pending, start, end: start + pending.length });
            pending = undefined;
        }
        const address = Number(faulting.exec(line)?.[1]);
        if (address >= 0) {
            const holder = [{ ...program, offset: 0 }, ...mappings].findLast((m) => address >= m.start && address < m.end);
            fault = holder && {
                library: holder.library,
                offset: address - holder.start + holder.offset,
            };
        }
    }
    return fault;
}

// EXTERNAL MODULE: ./src/leg/runners/illegal/instruction.ts
var illegal_instruction = __webpack_require__(80225);
;// CONCATENATED MODULE: ./src/leg/runners/illegal/explain.ts
// Runs a test that died of an illegal instruction once more, watched, to name the instruction and its feature.









/**
 * Each explanation costs a second run of the test.
 * @limit Emulation: The first {count} illegal instructions of a leg are traced. One in generated code, or of no known
 * feature, is not explained.
 */
const MOST_TRACED = 20;
const MOST_FAULTS_NAMED = 5;
const ILLEGAL_INSTRUCTION = /SIGILL|uncaught target signal 4\b|\bIllegal instruction\b/;
const TRAP = /^ud[12]\w?$/;
const STARTED_WITHOUT_EMULATOR = /Exec format error|cannot execute binary file|Syntax error: .* unexpected/;
/**
 * The tests, with what the architecture had to do with each failure added to its cause. A suite that cannot
 * run one test alone is traced whole, once for each model.
 */
async function explainByArchitecture(workspace, tests, rerun, scope, realCpu = workspace.leg.host.cpu) {
    const { arch, emulation } = workspace.leg.target;
    const causes = new Map();
    const traces = new Map();
    for (const test of tests.filter(({ status }) => status === 'failed')) {
        const evidence = `${test.cause ?? ''}\n${test.output ?? ''}`;
        let explanation;
        if (ILLEGAL_INSTRUCTION.test(evidence) || evidence.includes(signalOn(test.cpu))) {
            const key = scope === 'test' ? test : test.cpu;
            if (!traces.has(key) && traces.size < MOST_TRACED)
                traces.set(key, await trace(workspace, test.cpu, realCpu, (env) => rerun(test, env)));
            explanation = traces.get(key)?.concat(passesOn(test, tests));
        }
        else if (emulation && STARTED_WITHOUT_EMULATOR.test(evidence)) {
            explanation =
                `it seems to have started a program for ${arch} without the emulator, as happens when a statically linked ` +
                    `program of the host's starts it, or it has no file. Start it through ${emulation.emulator}`;
        }
        if (explanation)
            causes.set(test, `${test.cause ?? 'failed'}: ${explanation}`);
    }
    return tests.map((test) => (causes.has(test) ? { ...test, cause: causes.get(test) } : test));
}
/**
 * Fails each of the `suspects` that passed only in that a program died for want of a CPU feature, as a death test or
 * a pipeline may. A trap, which is an illegal instruction too, is what such a test may well expect.
 */
async function failHiddenFaults(workspace, tests, suspects, rerun, scope) {
    const traces = new Map();
    const causes = new Map();
    for (const test of tests.filter(({ id = '' }) => suspects.has(id))) {
        const key = scope === 'test' ? test : test.cpu;
        if (!traces.has(key) && traces.size === MOST_TRACED) {
            workspace.journal.warn(`Programs died of illegal instructions in ${suspects.size} tests that passed. Only ${MOST_TRACED} were traced.`);
            break;
        }
        const found = traces.get(key) ?? (await trace(workspace, test.cpu, '', (env) => rerun(test, env)));
        traces.set(key, found);
        if (!found.includes(`, which ${test.cpu ?? ''} lacks`))
            continue;
        const cause = `a program died of an illegal instruction: ${found}`;
        // Of a whole run, it is not known which test that was, and one that has failed may account for it.
        if (scope === 'test')
            causes.set(test, `it passed, but ${cause}`);
        else if (!tests.some((other) => other.cpu === test.cpu && (other.status === 'failed' || causes.has(other))))
            causes.set(test, `in this test or another of the same run, ${cause}`);
    }
    return tests.map((test) => causes.has(test) ? { ...test, status: 'failed', flaky: undefined, cause: causes.get(test) } : test);
}
/** An s390x with no vector facility takes a vector instruction for bad data. */
function signalOn(cpu) {
    return cpu?.includes(',vx=off') ? 'SIGFPE' : 'SIGILL';
}
/** Describes the illegal instructions that the processes of one traced run hit. */
async function trace(workspace, cpu, realCpu, run) {
    (0,launch_log/* forgetLaunches */.JF)(workspace.scratch);
    const faults = cpu ? await emulatedFaults(workspace, cpu, run) : await nativeFaults(workspace, run);
    if (typeof faults === 'string')
        return `the cause is unknown, since ${faults}`;
    const descriptions = new Set();
    for (const fault of new Map(faults.map((each) => [JSON.stringify(each), each])).values()) {
        const instruction = await (0,illegal_instruction/* disassemble */.Dy)(workspace, fault);
        if (instruction) {
            const feature = await (0,illegal_instruction/* featureOf */.mo)(workspace, instruction);
            descriptions.add(describe(instruction, feature, cpu ?? realCpu));
        }
        if (descriptions.size === MOST_FAULTS_NAMED)
            break;
    }
    if (descriptions.size > 0)
        return [...descriptions].sort().join('; or ');
    return faults.length > 0
        ? `the cause is unknown, since ${workspace.leg.target.toolPrefix}objdump could not read the instruction`
        : 'the cause is unknown, since a traced run showed no illegal instruction in any file';
}
async function emulatedFaults({ scratch, leg }, cpu, run) {
    const folder = (0,launch_log/* traceFolderOf */.PU)(scratch);
    (0,external_node_fs_.mkdirSync)(folder);
    await run({});
    const launches = (0,launch_log/* readLaunches */.g2)(scratch).filter(({ kind }) => kind === 'emulated');
    const byPid = new Map(launches.map((launch) => [launch.pid, launch]));
    // On s390x, mmap takes its arguments in memory, and qemu prints registers.
    const dialect = { signal: signalOn(cpu), hasOffsets: leg.target.arch !== 's390x' };
    const faults = [];
    for (const pid of (0,external_node_fs_.readdirSync)(folder)) {
        const place = await findFault((0,external_node_readline_.createInterface)((0,external_node_fs_.createReadStream)(external_node_path_default().join(folder, pid))), dialect);
        const { file: program, detail: cwd = '/' } = byPid.get(pid) ?? {};
        const library = place?.library && external_node_path_default().resolve(cwd, place.library);
        const file = library
            ? [external_node_path_default().join(leg.target.emulation?.sysroot ?? '/', library), library].find((name) => (0,external_node_fs_.existsSync)(name))
            : program;
        if (!place || !file)
            continue;
        const isLibrary = place.library !== undefined;
        faults.push({ file, isLibrary, offset: place.offset, from: isLibrary ? 'file' : 'code' });
    }
    (0,external_node_fs_.rmSync)(folder, { recursive: true });
    return faults;
}
/** Returns why nothing can be seen, if that is so. */
async function nativeFaults(workspace, run) {
    const { leg, scratch } = workspace;
    try {
        await (0,launcher/* prepareLauncher */.Uj)(workspace);
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return 'tracing needs a C compiler for the host, as cc';
        throw error;
    }
    await run({ ...(0,launcher/* launchEnv */.VQ)(leg, scratch), ...(0,launcher/* tagEnv */.Mc)(proof_proof/* WHOLE_RUN */.W) });
    const events = (0,launch_log/* readLaunches */.g2)(scratch);
    if (events.some(({ kind }) => kind === 'untraced'))
        return 'tracing needs ptrace';
    return events
        .filter(({ kind }) => kind === 'illegal')
        .map(({ file, detail }) => ({
        ...{ file, isLibrary: detail.endsWith('library') },
        ...{ offset: Number.parseInt(detail, 10), from: 'file' },
    }));
}
function describe(instruction, feature, cpu) {
    const owner = instruction.function ? `\`${instruction.function}\`` : 'a function with no symbol';
    const place = instruction.library ? `${owner} (${instruction.library})` : owner;
    if (!feature && TRAP.test(instruction.mnemonic))
        return `\`${instruction.mnemonic}\` in ${place} is a trap, which a compiler puts at a failed check or undefined behaviour`;
    return feature
        ? `\`${instruction.mnemonic}\` in ${place} needs ${feature}, which ${cpu} lacks`
        : `\`${instruction.text}\` in ${place} belongs to no known CPU feature, so the cause is unknown`;
}
function passesOn({ name }, tests) {
    const cpus = tests.flatMap((test) => (test.name === name && test.status === 'passed' && test.cpu) || []);
    return cpus.length > 0 ? `; passes on ${cpus.join(', ')}` : '';
}

;// CONCATENATED MODULE: ./src/leg/runners/illegal/blame-default.ts
// The trial before the build finds the models that are too old for the compiler's default. A project may replace that
// default, so the compiler is blamed only once a program has died there.







/** The rules of CMake and Meson that compile a source file, each with its variables. */
const NINJA_COMPILATION = /^build .*: (?:C|CXX|c|cpp)_COMPILER.*(?:\n .*)*/gm;
/** Throws if tests died of illegal instructions on a model that is too old for the compiler's default. */
function blameDefaultForTests(leg, buildFolder, tests) {
    const deaths = tests.filter(({ status, cause = '', output = '' }) => status === 'failed' && ILLEGAL_INSTRUCTION.test(`${cause}\n${output}`));
    const fault = faultOfDefault(leg, buildFolder, new Set(deaths.map(({ cpu }) => cpu)));
    if (fault)
        throw fault;
}
/** The same for a program that the build starts, such as a generator. It runs on the first model. */
function blameDefaultForStep(leg, buildFolder, error) {
    if (!(error instanceof model_failure/* ProjectFailure */.cV) || !ILLEGAL_INSTRUCTION.test(error.evidence.output ?? ''))
        return error;
    return (faultOfDefault(leg, buildFolder, new Set(leg.target.emulation?.cpus.slice(0, 1)), error.evidence) ?? error);
}
function faultOfDefault({ toolchainFacts, target }, buildFolder, diedOn, evidence) {
    const cpus = toolchainFacts?.modelsBelowDefault?.filter((cpu) => diedOn.has(cpu)) ?? [];
    if (cpus.length === 0 || namesCpuThroughout(buildFolder))
        return undefined;
    const flag = (0,architectures/* architectureOf */.NJ)(target.arch).baseline?.flags.at(-1) ?? "the oldest model's -march";
    return new model_failure/* LegError */.Du(`The compiler's default needs a newer CPU than ${cpus.join(', ')}: ` +
        `a few lines of arithmetic from ${toolchainFacts?.compiler[0] ?? ''} die there too, with no flag of the project's.\n` +
        `Add ${flag} to toolchain.cflags and toolchain.cxxflags, or name newer models in target.cpus.`, evidence);
}
/**
 * Whether the project's own flags replace the default in every file.
 * @limit Emulation: When both the compiler's default and a `-march` in the project's files are too new for a model,
 * only a build with Ninja shows that the project is at fault. Others blame the compiler first.
 */
function namesCpuThroughout(buildFolder) {
    const rules = external_node_path_default().join(buildFolder, 'build.ninja');
    const compilations = (0,os_files/* statOf */._N)(rules) ? (0,external_node_fs_.readFileSync)(rules, 'utf8').match(NINJA_COMPILATION) : null;
    return compilations?.every((rule) => cpu_levels/* NAMES_CPU */.yX.test(rule)) ?? false;
}

// EXTERNAL MODULE: ./src/result/snapshot.ts
var snapshot = __webpack_require__(49513);
// EXTERNAL MODULE: ./src/result/tally.ts
var tally = __webpack_require__(15231);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/leg/model/selection.ts
var model_selection = __webpack_require__(37908);
// EXTERNAL MODULE: ./src/leg/runners/test-runner.ts + 22 modules
var test_runner = __webpack_require__(63306);
// EXTERNAL MODULE: ./src/text/printable.ts
var printable = __webpack_require__(38572);
// EXTERNAL MODULE: ./src/leg/model/elf.ts
var model_elf = __webpack_require__(34999);
// EXTERNAL MODULE: ./src/os/environment.ts
var environment = __webpack_require__(10871);
// EXTERNAL MODULE: ./src/os/find-program.ts
var find_program = __webpack_require__(35470);
// EXTERNAL MODULE: ./src/os/marked-processes.ts
var marked_processes = __webpack_require__(37080);
;// CONCATENATED MODULE: ./src/leg/workspace/host-executor.ts



function hostExecutor(jobEnv, legEnv, mark) {
    const env = { ...(0,environment/* withoutActionVariables */.g)(jobEnv), ...legEnv };
    return {
        onHost: true,
        identity: 'host',
        launch: (step) => ({
            command: (0,marked_processes/* withMark */.kN)(step.command, mark),
            cwd: step.cwd,
            // CMake would otherwise respell paths by the link through which our caller reached the workspace.
            env: { ...env, PWD: step.cwd, ...step.env, ...step.secretEnv },
        }),
        locate: (programs) => Promise.resolve(locateOnHost(programs, env)),
        // On the host, CUDA_VISIBLE_DEVICES in the tests' environment does this.
        attachGpus: () => Promise.resolve(),
    };
}
function locateOnHost(programs, env) {
    const found = programs.map((name) => [name, (0,find_program/* findProgram */.K)(name, env)]);
    return new Map(found.filter((pair) => pair[1] !== undefined));
}

// EXTERNAL MODULE: ./src/leg/workspace/require-tools.ts
var require_tools = __webpack_require__(2491);
;// CONCATENATED MODULE: ./src/leg/runners/stacks/backtrace.ts
// Reads the stacks that gdb prints.
/** What an emulated program that hangs is sent, as gdb cannot interrupt it. */
const HANG_SIGNAL = 'SIGXCPU';
const MOST_FRAMES_READ = 100;
const SIGNAL_FRAME = '<signal handler called>';
const STOP = /^(?:Program|Thread (\d+).{0,200}) received signal (\w+),/gm;
/** The frames of each thread, by gdb's number for it. */
function readThreads(text) {
    const threads = new Map();
    let frames = [];
    for (const line of text.split('\n')) {
        const thread = /^Thread (\d+) \(.*:$/.exec(line)?.[1];
        if (thread)
            threads.set(thread, (frames = []));
        else if (/^#\d+ /.test(line))
            frames.push(frameOf(line));
    }
    return new Map([...threads].filter(([, each]) => each.length > 0));
}
/** The last stop of a program that gdb followed, since it may handle a signal and go on. Undefined with no stack. */
function readLastStop(text) {
    const stop = [...text.matchAll(STOP)].at(-1);
    if (!stop)
        return undefined;
    const [, thread = '1', signal] = stop;
    const threads = readThreads(text.slice(stop.index));
    if (signal === HANG_SIGNAL)
        return threads.size > 0 ? { threads: [...threads.values()] } : undefined;
    const frames = threads.get(thread);
    // A framework's own handler reports the crash and raises the signal again.
    const handler = frames?.findLastIndex((frame) => frame.function === SIGNAL_FRAME) ?? -1;
    return frames && { signal, threads: [frames.slice(handler + 1)] };
}
/** Such as `#1  0x00005555 in add (a=..., b=...) at /src/add.c:3`, or one that ends in `from /lib/libc.so.6`. */
function frameOf(line) {
    const [start = '', address] = /^#\d+ +(?:(0x[\da-f]+) in )?/.exec(line) ?? [];
    const text = line.slice(start.length);
    const [at, from] = [text.lastIndexOf(') at '), text.lastIndexOf(') from ')];
    const place = at < 0 ? undefined : /^(.+):(\d+)$/.exec(text.slice(at + ') at '.length));
    const library = !place && from >= 0 ? text.slice(from + ') from '.length) : undefined;
    const call = place || library ? text.slice(0, place ? at : from) : text;
    const name = call.includes(' (') ? call.slice(0, call.lastIndexOf(' (')) : call;
    return {
        function: name === '??' ? undefined : name,
        file: place?.[1],
        line: place ? Number(place[2]) : undefined,
        library,
        address: address === undefined ? undefined : BigInt(address),
    };
}

;// CONCATENATED MODULE: ./src/leg/runners/stacks/core-file.ts
// Writes a snapshot as the ELF core file that gdb can read.

const CORE = 4;
const [LOAD, NOTES] = [1, 4];
const [THREAD_NOTE, AUXV_NOTE, MASKS_NOTE] = [1, 6, 0x406];
const READ_WRITE = 6;
function coreFileOf({ threads, auxv, memory }, kind) {
    const word = kind.bits / 8;
    const note = (owner, type, body) => [
        packed(kind, [4, owner.length + 1], [4, body.length], [4, type]),
        padded(Buffer.from(`${owner}\0`), 4),
        padded(body, 4),
    ];
    const notes = Buffer.concat([
        ...threads.flatMap((thread) => [
            ...note('CORE', THREAD_NOTE, statusOf(thread, kind)),
            ...(thread.masks ? note('LINUX', MASKS_NOTE, thread.masks) : []),
        ]),
        ...note('CORE', AUXV_NOTE, auxv),
    ]);
    const segments = [{ address: 0n, bytes: notes }, ...memory];
    const [headerSize, entrySize] = kind.bits === 64 ? [64, 56] : [52, 32];
    let offset = headerSize + entrySize * segments.length;
    const entries = segments.map(({ address, bytes }, at) => {
        const words = [offset, address, 0, bytes.length, at === 0 ? 0 : bytes.length];
        const place = words.map((value) => [word, value]);
        const rights = [4, READ_WRITE];
        offset += bytes.length;
        const rest = kind.bits === 64 ? [rights, ...place] : [...place, rights];
        return packed(kind, [4, at === 0 ? NOTES : LOAD], ...rest, [word, 4]);
    });
    return Buffer.concat([
        padded(Buffer.concat([(0,model_elf/* identifyingBytes */.og)(kind)[0], Buffer.of(1)]), 16),
        packed(kind, [2, CORE], [2, kind.machine], [4, 1], [word, 0], [word, headerSize], [word, 0], [4, 0]),
        packed(kind, [2, headerSize], [2, entrySize], [2, segments.length], [2, 0], [2, 0], [2, 0]),
        ...entries,
        ...segments.map(({ bytes }) => bytes),
    ]);
}
/** The kernel's `elf_prstatus`, whose layout depends only on the size of a word. */
function statusOf({ id, registers }, kind) {
    const [idAt, registersAt] = kind.bits === 64 ? [32, 112] : [24, 72];
    const start = padded(Buffer.concat([Buffer.alloc(idAt), packed(kind, [4, id])]), registersAt);
    return Buffer.concat([start, registers, Buffer.alloc(kind.bits / 8)]);
}
function packed({ order }, ...fields) {
    return Buffer.concat(fields.map(([size, value]) => {
        const bytes = Buffer.alloc(8);
        bytes.writeBigUInt64LE(BigInt(value));
        return order === 'big' ? bytes.subarray(0, size).reverse() : bytes.subarray(0, size);
    }));
}
function padded(bytes, unit) {
    return Buffer.concat([bytes], Math.ceil(bytes.length / unit) * unit);
}

;// CONCATENATED MODULE: ./src/leg/runners/stacks/gdb.ts








const BACKTRACES = `thread apply all -ascending backtrace ${MOST_FRAMES_READ}`;
/**
 * @limit Stacks: gdb gets {seconds} for each process, and shows no values, as one could be a secret. There are no
 * stacks of code on a GPU.
 */
const READING_SECONDS = 30;
/** Nothing is loaded from the project or the network, and no value is shown, as it could be a secret. */
const SETTINGS = [
    ...['auto-load off', 'debuginfod enabled off', 'print frame-arguments none', 'print entry-values no'],
    ...['filename-display absolute', 'width 0', 'confirm off', 'print frame-info location-and-address'],
];
/**
 * @limit Stacks: gdb must be on the runner, or for an emulated leg beside qemu, as `gdb-multiarch`. Stacks also need
 * ptrace and the host's `cc`.
 */
class Gdb {
    runner;
    program;
    constructor(runner, program) {
        this.runner = runner;
        this.program = program;
    }
    /** Installs it if the leg may. Otherwise throws a `UserError` that says what is missing. */
    static async find(inLeg) {
        const { leg, io, record } = inLeg;
        const isForeign = leg.target.emulation !== undefined && leg.target.arch !== leg.host.arch;
        const names = isForeign ? ['gdb-multiarch'] : ['gdb', 'gdb-multiarch'];
        const located = async ({ executor }) => [...(await executor.locate(names)).keys()][0];
        const present = await located(inLeg);
        if (present)
            return new Gdb(inLeg, present);
        // A snapshot holds the image's libraries, while an emulated program must be followed where it runs.
        const runner = leg.target.emulation
            ? inLeg
            : inLeg.with({ executor: hostExecutor(io.env, {}, record.mark) });
        const program = (await located(runner)) ?? names[0] ?? '';
        await (0,require_tools/* requireTools */.P)(runner, [{ program, apt: program }], []);
        return new Gdb(runner, program);
    }
    /** What gdb prints for `args`. Nothing, if `limit` aborts first. */
    async run(args, place, limit) {
        const { io } = this.runner;
        const command = [
            // The leg's variables are meant for its tests, and could break gdb's Python.
            ...[
                'env',
                ...['LD_PRELOAD', 'LD_LIBRARY_PATH', 'PYTHONHOME', 'PYTHONPATH'].flatMap((name) => ['-u', name]),
            ],
            ...['LC_ALL=C', this.program, '-nx', '-batch'],
            ...SETTINGS.flatMap((setting) => ['-iex', `set ${setting}`]),
            ...args,
        ];
        try {
            const limited = this.runner.with({ io: { ...io, signal: AbortSignal.any([io.signal, limit]) } });
            return (await limited.probe(command, place)).stdout;
        }
        catch (error) {
            if (limit.aborted && !io.signal.aborted)
                return '';
            throw error;
        }
    }
    /** Undefined if gdb finds no stack in time. */
    async read(snapshot) {
        const cwd = (0,external_node_fs_.mkdtempSync)(external_node_path_default().join(this.runner.scratch, 'core-'));
        const start = performance.now();
        try {
            const files = filesOf(snapshot, cwd);
            const program = files.find(({ mapping }) => mapping.file === snapshot.program);
            if (!program)
                return undefined;
            (0,external_node_fs_.writeFileSync)(external_node_path_default().join(cwd, 'core'), coreFileOf(snapshot, program.elf));
            // A core has no list of the libraries, so gdb is told where each is. It finds the program by itself.
            const loads = files
                .filter((each) => each !== program)
                .map(({ file, bias }) => `add-symbol-file ${quotedForGdb(file)} -o 0x${bias.toString(16)}`);
            const args = [
                ...[...loads, BACKTRACES].flatMap((command) => ['-ex', command]),
                ...['--se', program.file, '--core', 'core'],
            ];
            const printed = await this.run(args, { cwd }, AbortSignal.timeout(READING_SECONDS * 1000));
            const threads = [...readThreads(printed).values()].map((frames) => frames.map((each) => placed(each, snapshot)));
            return threads.length > 0 ? { signal: snapshot.signal, threads } : undefined;
        }
        finally {
            (0,external_node_fs_.rmSync)(cwd, { recursive: true, force: true });
            this.runner.journal.time('Diagnose', (performance.now() - start) / 1000);
        }
    }
}
function quotedForGdb(text) {
    return `"${text.replace(/["\\]/g, '\\$&')}"`;
}
/** The snapshot's own copies are written into `folder`. */
function filesOf({ code, libraries }, folder) {
    const firsts = new Map(code.toReversed().map((mapping) => [mapping.file, mapping]));
    return [...firsts.values()].flatMap((mapping, at) => {
        const copy = libraries.get(mapping.file);
        const file = copy ? external_node_path_default().join(folder, String(at)) : mapping.file;
        if (copy)
            (0,external_node_fs_.writeFileSync)(file, copy);
        const elf = (0,os_files/* statOf */._N)(file)?.isFile() ? (0,model_elf/* readElf */.oU)(file) : undefined;
        const segment = elf?.codeSegments.find(({ offset, size }) => offset + size > mapping.offset);
        if (!elf || !segment)
            return [];
        const bias = mapping.start - mapping.offset - BigInt(segment.address - segment.offset);
        return { mapping, file, elf, bias: BigInt.asUintN(elf.bits, bias) };
    });
}
function placed(frame, { code, program }) {
    const { address = -1n } = frame;
    const file = code.find(({ start, end }) => address >= start && address < end)?.file;
    return frame.file || file === program ? frame : { ...frame, library: file };
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/os/holders.ts
/**
 * A command that signals the processes which were started with `variable`, given as `NAME=value`. As a command, it
 * works in a container too. With `untraced`, it spares those that have a tracer.
 */
function signalHolders(variable, signal, { untraced }) {
    const spared = untraced ? `grep -q '^TracerPid:.[1-9]' /proc/$pid/status || ` : '';
    const script = `for pid in $(grep -lF "$1" /proc/[0-9]*/environ | cut -d/ -f3); do ${spared}kill -${signal} $pid; done`;
    return ['sh', '-c', script, 'sh', variable];
}

// EXTERNAL MODULE: ./src/leg/runners/launch/turns.ts
var turns = __webpack_require__(63046);
;// CONCATENATED MODULE: ./src/leg/runners/stacks/followers.ts
// qemu's own registers say nothing of its program's, so gdb follows each emulated program through qemu's stub.





/** A program may handle a signal and go on, as one does that probes for a CPU feature. */
const FOLLOW = `cd /
handle all nostop noprint pass
handle SIGSEGV SIGABRT SIGBUS SIGFPE SIGILL ${HANG_SIGNAL} stop print pass
set $stops = 0
while $stops++ < 20
  continue
  ${BACKTRACES}
end
`;
const MOST_AT_ONCE = 16;
/** @limit Stacks: Under qemu, a child that forks and starts no other program is not followed. */
class Followers {
    gdb;
    place;
    sysroot;
    /** In the order in which their programs ended. */
    dumps = [];
    seen = new Set();
    running = new Map();
    end = new AbortController();
    constructor(gdb, place, sysroot) {
        this.gdb = gdb;
        this.place = place;
        this.sysroot = sysroot;
        (0,external_node_fs_.writeFileSync)(external_node_path_default().join(place.cwd, 'follow.gdb'), FOLLOW);
    }
    get started() {
        return this.seen.size;
    }
    /** The ids of the emulators that gdb is connected to. */
    get connected() {
        return [...this.running.keys()]
            .filter((name) => (0,external_node_fs_.existsSync)(external_node_path_default().join(this.place.cwd, `${name}.connected`)))
            .map((name) => name.replace(/-.*/, ''));
    }
    get count() {
        return this.running.size;
    }
    /** Starts gdb for the programs that wait for it. */
    poll() {
        for (const entry of (0,os_files/* entriesOf */.Mc)(this.place.cwd)) {
            const name = /^(\d+-\d+)\.socket$/.exec(entry.name)?.[1];
            if (!name || this.seen.has(name) || this.running.size === MOST_AT_ONCE)
                continue;
            this.seen.add(name);
            // Only a leg that is stopped makes gdb throw, and the run then throws too.
            const followed = this.follow(name).catch(() => undefined);
            this.running.set(name, followed.finally(() => this.running.delete(name)));
        }
    }
    async close() {
        this.end.abort();
        await Promise.all(this.running.values());
    }
    async follow(name) {
        // The project's own libraries are not under the sysroot, and with a search path gdb looks under its own folder.
        const settings = [`set sysroot ${this.sysroot}`, 'set solib-search-path /'];
        const commands = [`target remote ./${name}.socket`, `shell : >${name}.connected`, 'source follow.gdb'];
        const args = [
            ...settings.flatMap((setting) => ['-iex', setting]),
            ...commands.flatMap((command) => ['-ex', command]),
            ...['--se', (0,external_node_fs_.readlinkSync)(external_node_path_default().join(this.place.cwd, name))],
        ];
        const dump = readLastStop(await this.gdb.run(args, this.place, this.end.signal));
        if (dump)
            this.dumps.push(dump);
    }
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./src/leg/runners/stacks/snapshot.ts
// Reads what snapshot.h copied out of processes that crashed or hung.

const LONGEST_HEADER = 80;
/** In the order in which they were taken. Bytes that were cut short give what came before the cut. */
function readSnapshots(bytes) {
    const snapshots = [];
    const libraries = new Map();
    let library = '';
    for (const { kind, number, body } of recordsIn(bytes)) {
        if (kind === 'process' || kind === 'fork') {
            const signal = Object.entries(external_node_os_.constants.signals).find(([, each]) => each === Number(number))?.[0];
            const parts = { auxv: Buffer.alloc(0), code: [], threads: [], memory: [], libraries };
            snapshots.push({ program: String(body), signal, isForked: kind === 'fork', ...parts });
        }
        const snapshot = snapshots.at(-1);
        const thread = snapshot?.threads.at(-1);
        if (!snapshot)
            continue;
        if (kind === 'auxv')
            snapshot.auxv = body;
        if (kind === 'maps')
            snapshot.code = codeIn(String(body));
        if (kind === 'thread')
            snapshot.threads.push({ id: Number(number), registers: body });
        if (kind === 'masks' && thread)
            thread.masks = body;
        if (kind === 'memory')
            snapshot.memory.push({ address: number, bytes: body });
        if (kind === 'library')
            library = String(body);
        if (kind === 'content')
            libraries.set(library, body);
    }
    return snapshots.filter(({ threads }) => threads.length > 0);
}
function* recordsIn(bytes) {
    for (let at = 0;;) {
        const [header, kind = '', number = '', size] = /^([a-z]+) (\d{1,19}) (\d+)\n/.exec(bytes.toString('latin1', at, at + LONGEST_HEADER)) ?? [];
        if (!header)
            return;
        const start = at + header.length;
        at = start + Number(size);
        if (at > bytes.length)
            return;
        yield { kind, number: BigInt(number), body: bytes.subarray(start, at) };
    }
}
function codeIn(maps) {
    const lines = maps.matchAll(/^([\da-f]+)-([\da-f]+) ..x. ([\da-f]+) \S+ \d+ +(\/.*)$/gm);
    return Array.from(lines, ([, start = '', end = '', offset = '', file = '']) => ({
        ...{ start: BigInt(`0x${start}`), end: BigInt(`0x${end}`), offset: BigInt(`0x${offset}`) },
        file,
    }));
}

;// CONCATENATED MODULE: ./src/leg/runners/stacks/watch.ts
// Watches one second run of a failed test, ends it in time, and gives the stacks that it left.













/** These mark the processes of the run, and the debuggers that follow them. */
const VARIABLE = 'RUNTIME_CI_STACKS';
const GDB_VARIABLE = 'RUNTIME_CI_GDB';
const POLL_MS = 50;
const HARNESS_START_SECONDS = 3;
/** For the stacks of a run that hung to be taken. */
const TAKING_SECONDS = 20;
/** gdb starts anew for each emulated program, and that time is not the test's. */
const SECONDS_PER_FOLLOWER = 2;
const MOST_EXTRA_SECONDS = 120;
const MOST_HUNG_READ = 8;
const MOST_SNAPSHOT_BYTES = 128 * 2 ** 20;
class Watch {
    workspace;
    runner;
    gdb;
    limits;
    folder;
    followers;
    isOver = false;
    constructor(workspace, runner, gdb, limits) {
        this.workspace = workspace;
        this.runner = runner;
        this.gdb = gdb;
        this.limits = limits;
        this.folder = (0,launch_log/* stackFolderOf */.EY)(workspace.scratch);
    }
    /** `start` runs the test with the given variables added. That it fails is no error. */
    async observe(start) {
        const { folder, workspace } = this;
        const { leg, scratch, io } = workspace;
        const { emulation, board } = leg.target;
        (0,launch_log/* forgetLaunches */.JF)(scratch);
        (0,external_node_fs_.mkdirSync)(folder);
        try {
            if (emulation && !board)
                this.followers = new Followers(this.gdb, { cwd: folder, env: { [GDB_VARIABLE]: folder } }, emulation.sysroot);
            const launching = (emulation ?? board) ? {} : { ...(0,launcher/* launchEnv */.VQ)(leg, scratch), ...(0,launcher/* tagEnv */.Mc)(proof_proof/* WHOLE_RUN */.W) };
            const run = start({ ...launching, [VARIABLE]: folder })
                .then(() => undefined, (error) => error)
                .finally(() => (this.isOver = true));
            const ending = await this.awaitEnding().finally(() => this.followers?.poll());
            if (ending === 'hung')
                await this.takeHungStacks();
            await this.stop();
            const error = await run;
            io.signal.throwIfAborted();
            if (error instanceof Error && !(error instanceof errors/* UserError */.yo))
                throw error;
            await this.runner.awaitStacks?.();
            const wasUntraced = (0,launch_log/* readLaunches */.g2)(scratch).some(({ kind }) => kind === 'untraced');
            return { ending, wasUntraced, ...(await this.read()) };
        }
        finally {
            await this.followers?.close();
            (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
        }
    }
    async awaitEnding() {
        const { seconds, hangSeconds } = this.limits;
        const start = performance.now();
        const elapsed = () => (performance.now() - start) / 1000;
        const noticed = new Map();
        const timeOf = (notice) => {
            if (!noticed.has(notice) && (0,external_node_fs_.existsSync)(external_node_path_default().join(this.folder, notice)))
                noticed.set(notice, elapsed());
            return noticed.get(notice) ?? Infinity;
        };
        while (!this.isOver) {
            this.followers?.poll();
            if (hangSeconds && elapsed() > hungAt(timeOf('started'), timeOf('project-started'), hangSeconds))
                return 'hung';
            const extra = Math.min((this.followers?.started ?? 0) * SECONDS_PER_FOLLOWER, MOST_EXTRA_SECONDS);
            if (elapsed() > seconds + extra)
                return 'overran';
            await (0,promises_.setTimeout)(POLL_MS);
        }
        // gdb has yet to print what it saw.
        await this.until(() => !this.followers?.count, SECONDS_PER_FOLLOWER);
        return 'finished';
    }
    /** A board takes them as its programs are killed. */
    async takeHungStacks() {
        const { workspace, followers } = this;
        // The harness is stopped first, so that its own timeout cannot end the test.
        await workspace.probe(signalHolders(`${VARIABLE}=${this.folder}`, 'STOP', { untraced: true }));
        if (!followers) {
            (0,external_node_fs_.writeFileSync)(external_node_path_default().join(this.folder, 'hung'), '');
            if (!workspace.leg.target.board)
                await this.until(() => !(0,turns/* hasTracers */.js)(workspace.scratch), TAKING_SECONDS);
            return;
        }
        await this.until(() => followers.connected.length === followers.count, TAKING_SECONDS);
        // With a short timeout, the program may only now be starting.
        await (0,promises_.setTimeout)(1000);
        const signal = HANG_SIGNAL.replace('SIG', '');
        await workspace.probe(['sh', '-c', `kill -${signal} "$@"`, 'sh', ...followers.connected]);
        await this.until(() => followers.count === 0, TAKING_SECONDS);
    }
    /** Ends the harness, all that it started, and any gdb that is left. */
    async stop() {
        const { workspace, folder } = this;
        do {
            for (const name of [VARIABLE, GDB_VARIABLE])
                await workspace.probe(signalHolders(`${name}=${folder}`, 'KILL', { untraced: false }));
            await (0,turns/* endTurn */.xw)(workspace.scratch);
        } while (!(await this.until(() => this.isOver, 1)));
    }
    async until(isDone, seconds) {
        const deadline = performance.now() + seconds * 1000;
        while (!isDone() && performance.now() < deadline)
            await (0,promises_.setTimeout)(POLL_MS / 5, undefined, { signal: this.workspace.io.signal });
        return isDone();
    }
    async read() {
        const { leg, scratch } = this.workspace;
        const snapshots = snapshotsIn(this.folder).reverse();
        const crashed = snapshots.filter(({ signal }) => signal);
        // A crash in a copy of the program is a death test's, unless there is no other.
        const own = crashed.some(({ isForked }) => !isForked)
            ? crashed.filter(({ isForked }) => !isForked)
            : crashed.slice(0, 1);
        const roots = [leg.repository, leg.source, scratch, leg.cacheDir ?? scratch];
        const hasProjectCode = ({ code }) => code.some(({ file }) => roots.some((root) => (0,os_files/* isInside */.FK)(file, root)));
        const stuck = snapshots.filter(({ signal }) => !signal);
        const ours = stuck.filter(hasProjectCode);
        const chosen = this.limits.hangSeconds
            ? ours.slice(0, MOST_HUNG_READ)
            : own.slice(0, this.limits.crashes);
        const dumps = this.followers?.dumps.toReversed() ?? [];
        for (const snapshot of chosen) {
            const dump = await this.gdb.read(snapshot);
            if (!dump)
                break;
            dumps.push(dump);
        }
        return {
            crashes: dumps.filter(({ signal }) => signal).slice(0, this.limits.crashes),
            hung: dumps.filter(({ signal }) => !signal),
            stranger: ours.length === 0 && stuck[0] ? external_node_path_default().basename(stuck[0].program) : undefined,
        };
    }
}
/** A harness's own clock starts with the test, which may not be a program of the project's. */
function hungAt(started, projectStarted, hangSeconds) {
    if (projectStarted === Infinity)
        return started + hangSeconds + Math.min(HARNESS_START_SECONDS, hangSeconds / 2);
    return Math.min(projectStarted, started + HARNESS_START_SECONDS) + hangSeconds;
}
/** Of the newest files, as many as fit in memory. The oldest snapshot is first. */
function snapshotsIn(folder) {
    let room = MOST_SNAPSHOT_BYTES;
    return (0,os_files/* entriesOf */.Mc)(folder)
        .filter((entry) => entry.isFile() && entry.name.endsWith('.snapshot'))
        .map(({ name }) => ({ file: external_node_path_default().join(folder, name), facts: (0,os_files/* statOf */._N)(external_node_path_default().join(folder, name)) }))
        .sort((left, right) => (right.facts?.mtimeMs ?? 0) - (left.facts?.mtimeMs ?? 0))
        .filter(({ facts }) => (room -= facts?.size ?? 0) >= 0)
        .reverse()
        .flatMap(({ file }) => readSnapshots((0,external_node_fs_.readFileSync)(file)));
}

// EXTERNAL MODULE: ./src/result/causes.ts
var causes = __webpack_require__(5205);
// EXTERNAL MODULE: ./src/leg/testing/failures/markers.ts
var markers = __webpack_require__(15616);
;// CONCATENATED MODULE: ./src/leg/testing/failures/frameworks.ts

const MOST_BODY_LINES = 25;
const PLACE = /^(?<file>[^:]+):(?<line>\d+):?$/;
const STARTS = [markers/* GTEST_FAILURE */.xt, markers/* CATCH_FAILURE */.Ve, markers/* DOCTEST_FAILURE */.SG, markers/* GLIBC_ASSERT */.n9];
const ENDS = [...STARTS, markers/* GTEST_START */.z3, markers/* GTEST_END */.Qb, markers/* RULE */.xZ, markers/* UNCAUGHT */.mL, /^(…|)$/];
/** How GoogleTest's messages start, which in its JUnit follow a bare place. */
const GTEST_WORDS = /^(Expected|Value of:|Failed$|The difference between|Death test:|Actual function call)/;
function readFailures(output) {
    const lines = output.split('\n');
    const readings = [];
    const cases = new CaseTracker(lines);
    for (const [at, line] of lines.entries()) {
        cases.read(at);
        const after = lines.slice(at + 1, at + 1 + MOST_BODY_LINES);
        const reading = READERS.reduce((found, read) => found ?? read(line, after), undefined);
        if (reading)
            readings.push({ ...reading, case: cases.current ?? gtestCaseEndingIn(after) });
    }
    return readings;
}
/** The case that had started, and not ended, when the output stopped. */
function unfinishedCase(output) {
    const lines = output.split('\n');
    const last = lines.findLast((line) => markers/* GTEST_START */.z3.test(line) || markers/* GTEST_END */.Qb.test(line));
    return markers/* GTEST_START */.z3.exec(last ?? '')?.[1];
}
class CaseTracker {
    lines;
    current;
    /** Only GoogleTest's heading is sure to be kept when the lines around it are left out. */
    survivesGap = false;
    constructor(lines) {
        this.lines = lines;
    }
    read(at) {
        const line = this.lines[at] ?? '';
        const started = markers/* GTEST_START */.z3.exec(line)?.[1];
        const heading = started ?? this.headingAt(at);
        if (heading)
            [this.current, this.survivesGap] = [heading, started !== undefined];
        else if (markers/* GTEST_END */.Qb.test(line) || (line === markers/* GAP */.Rd && !this.survivesGap))
            this.current = undefined;
    }
    /** Catch2's heading lies between two rules, and doctest's ends at an empty line. Sections are indented. */
    headingAt(at) {
        const [line = '', ...next] = this.lines.slice(at, at + 12);
        const doctest = /^(?:TEST CASE: {2}| {2}Scenario: )(.+)/.exec(line)?.[1];
        const end = next.findIndex((each) => (doctest ? each === '' : /^-{70,}$/.test(each)));
        const isCatch = /^-{70,}$/.test(line) && end > 0 && PLACE.test(next[end + 1] ?? '');
        if (!doctest && !isCatch)
            return undefined;
        const names = [...(doctest ? [doctest] : []), ...next.slice(0, Math.max(end, 0))];
        return names.reduce((all, name) => all + (name.startsWith(' ') ? ' / ' : ' ') + name.trim());
    }
}
/** With `--gtest_brief`, a case is named only after its failures. */
function gtestCaseEndingIn(lines) {
    const [, status, name] = lines.map((line) => markers/* GTEST_END */.Qb.exec(line)).find(Boolean) ?? [];
    return status === 'FAILED' && name?.includes('.') ? name : undefined;
}
function bodyOf(after) {
    const end = after.findIndex((line) => ENDS.some((pattern) => pattern.test(line)) || PLACE.test(line));
    return after.slice(0, end < 0 ? undefined : end);
}
function reading(kind, { file, line }, message, body) {
    return { kind, message, file, line: Number(line) || undefined, details: body.join('\n') || undefined };
}
function inOneLine(lines) {
    return lines.map((line) => line.trim()).join(' ');
}
const googleTest = (line, after) => {
    const parts = (markers/* GTEST_FAILURE */.xt.exec(line) ?? (GTEST_WORDS.test(after[0] ?? '') ? PLACE.exec(line) : null))?.groups;
    const isBareException = line === 'unknown file' && /exception/.test(after[0] ?? '');
    if (!parts && !isBareException)
        return undefined;
    const body = bodyOf(after);
    const [first = 'Failed'] = body;
    if (/^(Unknown )?C\+\+ exception .*thrown in/.test(first))
        return reading('exception', {}, first, []);
    const values = body.filter((each, at) => at === 0 || /^( |Expected:)/.test(each) || first === 'Failed');
    return reading('assertion', parts ?? {}, unequalOperands(body) ?? inOneLine(values.slice(0, 4)), body);
};
/** Such as `add(1, 2) (4) is not equal to 3`. */
function unequalOperands([first, ...rest]) {
    if (first !== 'Expected equality of these values:')
        return undefined;
    const operands = [...rest.join('\n').matchAll(/^ {2}(\S.*)(?:\n {4}Which is: (.*))?/gm)];
    const [left, right] = operands.map(([, text = '', value]) => (value ? `${text} (${value})` : text));
    return left && right && `${left} is not equal to ${right}`;
}
const catch2 = (line, after) => {
    // Its JUnit gives the place last.
    const end = line === 'FAILED:' ? after.findIndex((each) => /^at [^:]+:\d+$/.test(each)) : -1;
    const parts = (end >= 0 ? PLACE.exec(after[end]?.slice(3) ?? '') : markers/* CATCH_FAILURE */.Ve.exec(line))?.groups;
    if (!parts)
        return undefined;
    const body = end >= 0 ? after.slice(0, end) : bodyOf(after);
    const message = inOneLine(body.filter((each) => !each.includes('{Unknown expression after')));
    return reading(kindOf(message, /fatal error condition/, /unexpected exception/), parts, message, body);
};
const doctest = (line, after) => {
    const isJunit = line.endsWith(':') && (after[0]?.endsWith('is NOT correct!') ?? false);
    const parts = (isJunit ? PLACE : markers/* DOCTEST_FAILURE */.SG).exec(line)?.groups;
    if (!parts)
        return undefined;
    const body = [...(parts.text ? [parts.text] : []), ...bodyOf(after)];
    const message = inOneLine(body.filter((each, at) => at === 0 || /^ {2}(values|logged):/.test(each)));
    return reading(kindOf(message, /^test case CRASHED/, /THREW exception/), parts, message, body);
};
function kindOf(message, crash, exception) {
    if (crash.test(message))
        return 'crash';
    return exception.test(message) ? 'exception' : 'assertion';
}
const assertion = (line) => {
    const parts = (markers/* GLIBC_ASSERT */.n9.exec(line) ?? markers/* MUSL_ASSERT */.hd.exec(line))?.groups;
    return parts && reading('abort', parts, `assert(${parts.text ?? ''}) failed`, []);
};
const uncaught = (line, [next = '']) => {
    const parts = markers/* UNCAUGHT */.mL.exec(line)?.groups;
    if (!parts)
        return undefined;
    const thrown = [parts.type ?? parts.text, /^ {2}what\(\): +(.*)/.exec(next)?.[1]]
        .filter(Boolean)
        .join(': ');
    return reading('exception', {}, thrown ? `uncaught ${thrown}` : 'std::terminate was called', []);
};
const READERS = [googleTest, catch2, doctest, assertion, uncaught];

;// CONCATENATED MODULE: ./src/leg/testing/failures/findings.ts



/** @limit Reports: A test keeps {count} different failures or sanitizer reports. */
const MOST_FINDINGS_OF_A_TEST = 10;
const LONGEST_MESSAGE = 300;
const LONGEST_DETAILS = 8000;
/** The tests, with the failures that their output tells of. */
function withFindings(tests, sources) {
    return tests.map((test) => {
        if (test.status !== 'failed' || !test.output)
            return test;
        return adding(test, readFailures(test.output).map((reading) => located(reading, sources)));
    });
}
/** Of findings with one cause, such as a check in a loop, the first stands for all. */
function adding(test, more) {
    const findings = distinct([...(test.findings ?? []), ...more]).slice(0, MOST_FINDINGS_OF_A_TEST);
    return findings.length > 0 ? { ...test, findings } : test;
}
function distinct(findings) {
    const first = new Map();
    for (const finding of findings)
        if (!first.has((0,causes/* keyOf */.TN)(finding)))
            first.set((0,causes/* keyOf */.TN)(finding), bounded(finding));
    return [...first.values()];
}
function bounded(finding) {
    const { message, details } = finding;
    return {
        ...finding,
        message: (0,clip/* clip */.$Q)(message, LONGEST_MESSAGE),
        case: finding.case && (0,clip/* clip */.$Q)(finding.case, LONGEST_MESSAGE),
        details: details && (0,clip/* clip */.$Q)(details, LONGEST_DETAILS),
    };
}
/** A place outside the repository moves into the message. */
function located({ file: named, line, ...finding }, sources) {
    if (named === undefined)
        return finding;
    const file = sources.find(named);
    if (file)
        return { ...finding, ...sources.place(file, line) };
    return { ...finding, message: `${finding.message}, at ${named.split('/').at(-1) ?? ''}:${line ?? ''}` };
}

;// CONCATENATED MODULE: ./src/leg/testing/failures/source-files.ts





/** Where Bazel compiles, and where another job did whose objects came from a cache. */
const FORMER_ROOT = /^(?:\/proc\/self\/cwd\/|.*\/execroot\/[^/]+\/|.*\/runtime-ci-\d+\/(?:build\/)?)/;
/**
 * @limit Reports: A frame in a folder such as `third_party` or `vendor` counts as the project's own only if no other
 * does.
 */
const OTHERS_CODE = /(^|\/)(third[_-]?party|3rd[_-]?party|vendor(ed)?|extern(al)?|_?deps|subprojects|googletest|gtest)\/|(^|\/)(catch(_amalgamated)?\.[ch]pp|doctest\.h)$/i;
const LONGEST_SOURCE = 200;
const MOST_QUOTED_BYTES = 16 * 2 ** 20;
/** Finds the repository's files by the names that compilers put into programs. */
class SourceFiles {
    leg;
    known = new Map();
    last;
    byName;
    constructor(leg) {
        this.leg = leg;
    }
    /** The path from the repository's root, if the file is surely there. */
    find(named) {
        if (!this.known.has(named))
            this.known.set(named, named.includes('\0') ? undefined : this.search(named));
        return this.known.get(named);
    }
    /** `file` is one that `find` gave. */
    place(file, line) {
        if (this.last?.file !== file) {
            const whole = external_node_path_default().join(this.leg.repository, file);
            const isSmall = ((0,os_files/* statOf */._N)(whole)?.size ?? Infinity) <= MOST_QUOTED_BYTES;
            this.last = { file, lines: isSmall ? (0,external_node_fs_.readFileSync)(whole, 'utf8').split('\n') : [] };
        }
        const text = this.last.lines[(line ?? 0) - 1]?.trim();
        return { file, line, source: text ? (0,printable/* oneLine */.T)((0,clip/* clip */.$Q)(text, LONGEST_SOURCE)) : undefined };
    }
    search(named) {
        const { source, repository } = this.leg;
        if (external_node_path_default().isAbsolute(named) && isFile(named) && !FORMER_ROOT.test(named))
            return this.inRepository(named);
        // The folder that a relative name starts from is not known, so only its end can be used.
        const end = external_node_path_default().normalize(named.replace(FORMER_ROOT, '')).replace(/^(\.\.\/)+/, '');
        const candidates = [named, ...[source, repository, '/'].map((folder) => external_node_path_default().resolve(folder, end))];
        const found = candidates
            .filter((file) => external_node_path_default().isAbsolute(file) && isFile(file))
            .map((file) => this.inRepository(file))
            .find(Boolean);
        if (found !== undefined || external_node_path_default().isAbsolute(end))
            return found;
        // With a shared cache, CMake sees the repository through a link called src.
        const linked = external_node_path_default().join(repository, end.replace(/^src\//, ''));
        if (named.includes('../src/') && isFile(linked))
            return this.inRepository(linked);
        const [only, second] = this.named(external_node_path_default().basename(end)).filter((file) => file.endsWith(`/${end}`));
        return only && !second ? this.inRepository(only) : undefined;
    }
    inRepository(file) {
        const real = (0,external_node_fs_.realpathSync)(file);
        return (0,os_files/* isInside */.FK)(real, this.leg.repository) ? external_node_path_default().relative(this.leg.repository, real) : undefined;
    }
    named(name) {
        if (!this.byName) {
            this.byName = new Map();
            for (const file of (0,os_files/* walk */.GG)(this.leg.repository, (folder) => external_node_path_default().basename(folder) === '.git')) {
                const namesakes = this.byName.get(external_node_path_default().basename(file)) ?? [];
                this.byName.set(external_node_path_default().basename(file), namesakes);
                namesakes.push(file);
            }
        }
        return this.byName.get(name)?.filter(isFile) ?? [];
    }
}
/** Whether a file of the repository looks like a copy of another project's. */
function isVendored(file) {
    return OTHERS_CODE.test(file);
}
function isFile(file) {
    return (0,os_files/* statOf */._N)(file)?.isFile() ?? false;
}

;// CONCATENATED MODULE: ./src/leg/testing/failures/frames.ts
// Tells the project's frames from those of its libraries, and writes a stack for a reader.




const LONGEST_FUNCTION = 160;
const MOST_FRAMES = 20;
/** Of the frames above the project's first: the innermost says what happened, and the rest what was called. */
const MOST_FOREIGN_ON_TOP = 4;
/** What these call only raises the signal. */
const DYING = /^(__GI_)?(abort|__assert_fail|__cxa_throw)$/;
/** A stack, with the repository's paths. */
class Stack {
    frames;
    sources;
    files;
    /** The first frame in the project's own code, or else in any file of the repository. -1 if there is none. */
    own;
    constructor(frames, sources) {
        this.frames = frames;
        this.sources = sources;
        this.files = frames.map(({ file }) => file && sources.find(file));
        const own = this.files.findIndex((file) => file && !isVendored(file));
        this.own = own >= 0 ? own : this.files.findIndex(Boolean);
    }
    place() {
        const file = this.files[this.own];
        return file === undefined ? undefined : this.sources.place(file, this.frames[this.own]?.line);
    }
    /** Such as ` in parse`, for the end of a message. Without lines, the first function that is in no library. */
    inFunction() {
        const frame = this.frames[this.own] ?? this.frames.find((each) => each.function && !each.library && !each.file);
        return frame?.function ? ` in ${(0,clip/* clip */.$Q)(frame.function, LONGEST_FUNCTION)}` : '';
    }
    /** The frames above the project's first. */
    calledFromProject() {
        return this.own < 0 ? this.frames : this.frames.slice(0, this.own);
    }
    /** It ends with the project's last frame, as those below belong to the framework and the C library. */
    lines() {
        const last = this.files.findLastIndex((file) => file && !isVendored(file));
        const first = Math.max(0, this.calledFromProject().findLastIndex((frame) => DYING.test(frame.function ?? '')));
        const all = this.frames.map((_, at) => this.describe(at)).slice(first, last < 0 ? undefined : last + 1);
        const hidden = this.own - first - MOST_FOREIGN_ON_TOP;
        if (hidden > 1)
            all.splice(1, hidden, `… ${(0,quantities/* count */.U9)(hidden, 'frame')}`);
        const lines = withoutRepeats(all);
        return (lines.length > MOST_FRAMES ? [...lines.slice(0, MOST_FRAMES), '…'] : lines).map((line) => `  ${line}`);
    }
    describe(at) {
        const { function: name = '??', file, line, library } = this.frames[at] ?? {};
        const place = file ? ` at ${this.files[at] ?? external_node_path_default().basename(file)}:${line ?? 0}` : '';
        return (0,clip/* clip */.$Q)(name, LONGEST_FUNCTION) + (place || (library ? ` in ${external_node_path_default().basename(library)}` : ''));
    }
}
function withoutRepeats(lines) {
    return lines.flatMap((line, at) => {
        if (line === lines[at - 1])
            return [];
        return line === lines[at + 1] ? `${line}, repeatedly` : line;
    });
}

;// CONCATENATED MODULE: ./src/leg/testing/failures/stack-findings.ts





const SIGNALS = {
    SIGSEGV: 'segmentation fault',
    SIGABRT: 'abort',
    SIGBUS: 'bus error',
    SIGFPE: 'arithmetic error',
    SIGILL: 'illegal instruction',
    SIGTRAP: 'trap',
};
const MOST_STACKS = 10;
/** A thread that waits for others is no cause of a hang, and an idle worker seldom is. */
const WAITS = [
    /join|waitpid|wait4|^(__GI_)?_*(wait|system|pclose)$/,
    /cond_(clock|timed)?wait|condition_variable/,
];
function crashFinding({ signal = '', threads }, sources) {
    const [frames = []] = threads;
    const stack = new Stack(frames, sources);
    const cycle = signal === 'SIGSEGV' ? endlessCycleIn(frames) : undefined;
    if (cycle) {
        const recursion = new Stack(frames.slice(...cycle), sources);
        const top = cycle[0] > 0 ? new Stack(frames.slice(0, cycle[0]), sources).lines() : [];
        return {
            kind: 'crash',
            message: `segmentation fault deep in a recursion${recursion.inFunction()}, as from a stack overflow`,
            ...(recursion.place() ?? stack.place()),
            details: [...top, 'Over and over:', ...recursion.lines()].join('\n'),
        };
    }
    return {
        kind: signal === 'SIGABRT' ? 'abort' : 'crash',
        message: `${SIGNALS[signal] ?? signal}${stack.inFunction()}`,
        ...stack.place(),
        details: stack.lines().join('\n'),
    };
}
/** The first turn of a recursion that goes on past the last frame read. Where the stack ran out is chance. */
function endlessCycleIn(frames) {
    // A signal handler's frames may have been taken off.
    if (frames.length < MOST_FRAMES_READ * 0.9)
        return undefined;
    const calls = frames.map(({ function: name, file, line }) => `${name ?? ''} ${file ?? ''}:${line ?? 0}`);
    const deep = calls.slice(-MOST_FRAMES_READ / 2);
    const start = calls.findIndex((call) => deep.indexOf(call) !== deep.lastIndexOf(call));
    return start < 0 ? undefined : [start, calls.indexOf(calls[start] ?? '', start + 1)];
}
/** The test with `stack` as its first finding, which joins what its output said of the same failure. */
function withStack(test, stack) {
    const { findings = [], output = '' } = test;
    const told = stack.kind === 'abort'
        ? (findings.findLast(({ kind }) => kind === 'abort') ?? findings.find(isUnplacedException))
        : undefined;
    // A framework knows only the last check before a crash.
    const guess = stack.kind === 'hang' ? undefined : findings.findLast(({ kind }) => kind === 'crash');
    const { file, line, source } = [told, stack, guess].find((each) => each?.file) ?? {};
    const { kind, message } = told ?? stack;
    const joined = {
        ...stack,
        kind,
        message,
        file,
        line,
        source,
        case: told?.case ?? guess?.case ?? unfinishedCase(output),
    };
    return adding({ ...test, findings: [] }, [
        joined,
        ...findings.filter((each) => each !== told && each !== guess),
    ]);
}
function isUnplacedException({ kind, file }) {
    return kind === 'exception' && !file;
}
/** Every thread's stack, the likeliest cause first. Equal stacks are merged. */
function hangFinding({ hung: dumps, stranger }, seconds, sources) {
    if (dumps.length === 0) {
        const message = `still running after ${(0,quantities/* duration */.p0)(seconds)}, in ${stranger ?? ''} and in no code of the project's`;
        return stranger ? { kind: 'hang', message } : undefined;
    }
    const groups = new Map();
    for (const frames of dumps.flatMap(({ threads }) => threads)) {
        const stack = new Stack(frames, sources);
        const text = stack.lines().join('\n');
        groups.set(text, { stack, threads: (groups.get(text)?.threads ?? 0) + 1 });
    }
    const sorted = [...groups].sort(([, left], [, right]) => innocence(left.stack) - innocence(right.stack));
    const likeliest = sorted[0]?.[1].stack;
    const parts = sorted
        .slice(0, MOST_STACKS)
        .map(([text, { threads }]) => `${(0,quantities/* count */.U9)(threads, 'thread')}:\n${text}`);
    const rest = sorted.length - parts.length;
    return {
        kind: 'hang',
        message: `still running${likeliest?.inFunction() ?? ''} after ${(0,quantities/* duration */.p0)(seconds)}`,
        ...likeliest?.place(),
        details: [...parts, ...(rest > 0 ? [`… and ${(0,quantities/* count */.U9)(rest, 'more stack')}`] : [])].join('\n\n'),
    };
}
function innocence(stack) {
    const names = stack.calledFromProject().map((frame) => frame.function ?? '');
    const wait = WAITS.findIndex((pattern) => names.some((name) => pattern.test(name)));
    return (stack.place() ? 0 : WAITS.length + 1) + (wait < 0 ? 0 : WAITS.length - wait);
}

;// CONCATENATED MODULE: ./src/leg/testing/failures/second-runs.ts
// Runs failed tests again, one at a time, for their stacks. The first run is left undisturbed, and nothing here
// can change a verdict.










/**
 * @limit Stacks: A leg runs {count} failed tests a second time, and starts none after {seconds BUDGET_SECONDS}. Those
 * runs can change the files that `keep` gets.
 */
const MOST_RUNS = 20;
/** No further run starts after this. */
const BUDGET_SECONDS = 180;
/**
 * @limit Stacks: A hang's stacks are taken shortly before the test's timeout, and after {seconds} at most. When the
 * leg's `timeout` ends it, there are none.
 */
const LONGEST_HANG_SECONDS = 120;
/**
 * @limit Stacks: A test that crashed after {seconds} does not run again. One of up to {seconds QUICK_SECONDS} gets
 * {count MOST_TRIES} tries to crash again.
 */
const LONGEST_RERUN_SECONDS = 600;
/** A quick test that does not crash again gets this many tries in all. */
const MOST_TRIES = 5;
const QUICK_SECONDS = 2;
const MOST_CRASHES_OF_A_SUITE = 5;
/** For the build tool and gdb to start. */
const SLACK_SECONDS = 30;
const FATAL_SIGNAL = /\bSIG(SEGV|ABRT|BUS|FPE|ILL|TRAP)\b/;
/** How shells, make, CTest, Python and qemu tell of a child that crashed. */
const CRASHED_CHILD = /Segmentation fault|Bus error|Floating point exception|Illegal instruction|Trace\/breakpoint trap|\bAborted\b|Exception: SegFault|Subprocess aborted|died with <Signals|uncaught target signal/;
function symptomOf({ status, cause = '', output = '', findings = [] }) {
    if (status !== 'failed' || findings.some(({ kind }) => kind === 'sanitizer'))
        return undefined;
    if (cause.startsWith('timeout'))
        return 'hang';
    const died = findings.some(({ kind }) => kind === 'abort' || kind === 'crash');
    if (died || FATAL_SIGNAL.test(cause) || CRASHED_CHILD.test(output))
        return 'crash';
    return findings.some(isUnplacedException) ? 'exception' : undefined;
}
/** The tests, with the stacks that second runs gave. */
async function withStacks(tests, investigation) {
    const { workspace, suiteSeconds } = investigation;
    const { leg, journal } = workspace;
    const wanted = leg.settings.tests?.stacks === false ? [] : suspectsAmong(tests, suiteSeconds !== undefined);
    const gdb = wanted.length > 0 ? await prepare(workspace) : undefined;
    if (!gdb)
        return tests;
    const explained = new Map();
    const misses = new Map();
    const deadline = performance.now() + BUDGET_SECONDS * 1000;
    let runs = 0;
    for (const suspects of wanted) {
        if (runs === MOST_RUNS || performance.now() > deadline)
            break;
        runs++;
        const { findings, miss } = await runAgain(suspects, gdb, investigation);
        const [first, ...rest] = findings;
        const [test, other] = suspects.tests;
        // Of a whole run, it is not known which test a process belonged to.
        if (other)
            journal.note({ findings: distinct(findings) });
        else if (first)
            explained.set(test, adding(withStack(test, first), rest));
        if (miss)
            misses.set(miss, [...(misses.get(miss) ?? []), ...suspects.tests.slice(0, MOST_RUNS).map(wording/* testLabel */.xW)]);
    }
    for (const [miss, names] of misses)
        journal.warn(`${(0,clip/* clip */.$Q)(names.join(', '), 300)}: ${miss}.`);
    if (wanted.length > runs) {
        const rest = (0,quantities/* count */.U9)(wanted.length - runs, 'more failed test');
        journal.warn(`To save time, ${rest} did not run again for a stack. Choose among them with "tests".`);
    }
    return tests.map((test) => explained.get(test) ?? test);
}
/** Each test on one CPU model comes before any on a second, and crashes before hangs, which take long. */
function suspectsAmong(tests, runsWhole) {
    const groups = new Map();
    const seen = new Set();
    for (const test of tests) {
        const symptom = symptomOf(test);
        if (!symptom)
            continue;
        const key = runsWhole ? `${symptom} ${test.cpu ?? ''}` : test;
        const rank = (seen.has((0,wording/* distinctName */.IK)(test)) ? 2 : 0) + Number(symptom === 'hang');
        seen.add((0,wording/* distinctName */.IK)(test));
        if (groups.has(key))
            groups.get(key)?.tests.push(test);
        else
            groups.set(key, { tests: [test], symptom, rank });
    }
    return [...groups.values()].sort((left, right) => left.rank - right.rank);
}
async function prepare(workspace) {
    const { leg, io, journal } = workspace;
    try {
        const gdb = await Gdb.find(workspace);
        if (!leg.target.emulation && !leg.target.board)
            await (0,launcher/* prepareLauncher */.Uj)(workspace);
        return gdb;
    }
    catch (error) {
        if (io.signal.aborted || !(error instanceof errors/* UserError */.yo))
            throw error;
        journal.warn(`Crashes and hangs have no stacks. ${(0,clip/* clip */.$Q)((0,printable/* oneLine */.T)(error.message), 500)}`);
        return undefined;
    }
}
async function runAgain({ tests: [test], symptom }, gdb, investigation) {
    const { workspace, runner, sources, suiteSeconds, rerun } = investigation;
    const took = symptom === 'hang'
        ? test.seconds || (workspace.leg.settings.tests?.timeout ?? 0)
        : (suiteSeconds ?? test.seconds);
    if (symptom !== 'hang' && took > LONGEST_RERUN_SECONDS)
        return {
            findings: [],
            miss: `no stack, as a second run would take over ${(0,quantities/* duration */.p0)(LONGEST_RERUN_SECONDS)}`,
        };
    const limits = limitsOf(symptom, took, investigation.fixtureSeconds(test), suiteSeconds !== undefined);
    // GoogleTest would otherwise catch the exception, and its stack would be gone.
    const uncaught = symptom === 'exception' ? { GTEST_CATCH_EXCEPTIONS: '0' } : {};
    for (let tries = 1;; tries++) {
        const run = { passed: false };
        const observed = await new Watch(workspace, runner, gdb, limits).observe(async (env) => {
            run.passed = await rerun(test, { ...env, ...uncaught });
        });
        // Death tests crash on purpose, so only a run that failed has a crash of the test's own.
        const crashes = observed.ending === 'finished' && !run.passed ? observed.crashes : [];
        const hang = symptom === 'hang' && !run.passed ? hangFinding(observed, limits.hangSeconds ?? 0, sources) : undefined;
        const findings = hang ? [hang] : crashes.map((dump) => crashFinding(dump, sources));
        if (findings.some(({ file }) => file) || (hang && observed.stranger))
            return { findings };
        if (findings.length > 0)
            return {
                findings,
                miss: 'the stack names no line of the project. For lines, compile with -g1 and do not strip',
            };
        if (!run.passed || took > QUICK_SECONDS || tries === MOST_TRIES)
            return { findings, miss: `no stack, as ${whyNoStack(observed, run.passed)}` };
    }
}
function limitsOf(symptom, took, fixtures, runsWhole) {
    const crashes = runsWhole ? MOST_CRASHES_OF_A_SUITE : 1;
    if (symptom !== 'hang')
        return { seconds: SLACK_SECONDS + 2 * (took + fixtures), crashes };
    // The stacks must be taken before the harness ends the test.
    const hangSeconds = fixtures + Math.min(Math.max(took * 0.6, took - 10), LONGEST_HANG_SECONDS);
    return { seconds: SLACK_SECONDS + hangSeconds, hangSeconds, crashes };
}
function whyNoStack({ ending, wasUntraced }, passed) {
    if (passed)
        return 'it passed when it ran again';
    if (wasUntraced)
        return 'ptrace is not allowed here';
    if (ending === 'overran')
        return 'its second run, or gdb, took too long';
    return `gdb could read no program that ${ending === 'hung' ? 'hung' : 'crashed'} when it ran again`;
}

// EXTERNAL MODULE: ./src/leg/testing/identity.ts
var identity = __webpack_require__(91505);
// EXTERNAL MODULE: ./src/leg/testing/rounds.ts + 1 modules
var testing_rounds = __webpack_require__(43135);
// EXTERNAL MODULE: ./src/leg/testing/select.ts
var testing_select = __webpack_require__(89099);
;// CONCATENATED MODULE: ./src/leg/testing/explain.ts





async function explainFailures(workspace, first, proof) {
    const { suite, assignment, runner, sources } = first;
    const batchFor = ({ id, cpu }) => assignment &&
        (0,testing_select/* withFixtures */.Rh)(assignment.whole.filter((test) => (0,identity/* resultId */.Ry)(test.id, cpu) === id), assignment.whole);
    const rerun = async (test, env) => {
        await runner.endTurn?.();
        const batch = (0,testing_rounds/* batchOf */.Kb)('trace', batchFor(test), test.cpu, runner);
        const title = `Trace ${assignment ? test.name : 'the tests'}`;
        let passed = false;
        await (0,testing_rounds/* runBatch */.a7)(suite, { ...batch, stage: 'Diagnose', title, env: { ...batch.env, ...env } }, runner, (attempt) => {
            if ((0,identity/* resultId */.Ry)(attempt.id, test.cpu) === test.id)
                passed = attempt.status === 'passed';
        });
        return passed;
    };
    const fixtureSeconds = (test) => {
        const ids = new Set(batchFor(test)?.map(({ id }) => (0,identity/* resultId */.Ry)(id, test.cpu)));
        const fixtures = proof.tests.filter(({ id = '' }) => ids.has(id) && id !== test.id);
        return fixtures.reduce((sum, { seconds }) => sum + seconds, 0);
    };
    const scope = assignment ? 'test' : 'suite';
    const { isProbe } = workspace.leg;
    const explained = isProbe
        ? proof.tests
        : await explainByArchitecture(workspace, proof.tests, rerun, scope, runner.cpu);
    const tests = await failHiddenFaults(workspace, explained, proof.suspects ?? new Set(), rerun, scope);
    workspace.journal.note({ tests });
    if (isProbe)
        return tests;
    const suiteSeconds = assignment ? undefined : first.seconds / runner.variants.length;
    return withStacks(tests, { workspace, runner, sources, suiteSeconds, fixtureSeconds, rerun });
}

// EXTERNAL MODULE: ./src/leg/testing/quarantine.ts
var quarantine = __webpack_require__(10543);
// EXTERNAL MODULE: ./src/leg/model/sanitizer-options.ts
var sanitizer_options = __webpack_require__(11970);
;// CONCATENATED MODULE: ./src/leg/testing/late-loads.ts
// Finds the tests that load AddressSanitizer too late for it to work, and runs them again with it preloaded.




/** What GCC's runtime says as it is loaded, and what the loader says of a library of clang's, which links none. */
const LOADED_LATE = /ASan runtime does not come first|undefined symbol: __asan_/;
/** The runtime ends the process at once, so a log that tells of it holds that one line. */
const LONGEST_LOG_BYTES = 1024;
class LateLoads {
    preload;
    folder;
    logOf;
    ids = new Set();
    /** Set when the late load cannot be put down to one test. */
    isAnyTest = false;
    hasSearched = false;
    /** `folder` holds the sanitizers' logs, and `logOf` names a test's own. */
    constructor(preload, folder, logOf) {
        this.preload = preload;
        this.folder = folder;
        this.logOf = logOf;
    }
    /** What to append to the variables of a run of these tests. */
    variablesFor(tests = []) {
        return this.isAnyTest || tests.some(({ id }) => this.ids.has(id)) ? this.preload : {};
    }
    /** The reports that a whole run printed, less those of a late load that preloading is yet to cure. */
    sift(reports) {
        if (this.hasSearched)
            return reports;
        const others = reports.filter((report) => !LOADED_LATE.test(report));
        this.isAnyTest ||= others.length < reports.length;
        return others;
    }
    /** Runs a first batch. The attempts that a late load spoilt are not reported, and their tests run again. */
    async run(batch, runBatch, report) {
        const attempts = [];
        let spoilt = new Set();
        try {
            await runBatch(batch, (attempt) => attempts.push(attempt));
            this.find(batch, attempts);
            spoilt = this.withDependents(batch);
        }
        finally {
            for (const attempt of attempts)
                if (!this.isAnyTest && !spoilt.has(attempt.id))
                    report(attempt);
        }
        this.hasSearched = true;
        if (!this.isAnyTest && spoilt.size === 0)
            return;
        const again = batch.tests?.filter(({ id }) => this.isAnyTest || spoilt.has(id));
        const tests = again && (0,testing_select/* toRetry */.Ym)(again, batch.tests ?? []);
        await runBatch({ ...batch, title: 'Test again, with AddressSanitizer preloaded', tests }, report);
    }
    find({ tests }, attempts) {
        const idsByLog = new Map(tests?.map(({ id }) => [this.logOf(id), id]));
        const late = this.takeLogs().map((log) => idsByLog.get(log));
        for (const { id, output = '', reports = [] } of attempts)
            if ([output, ...reports].some((text) => LOADED_LATE.test(text)))
                late.push(idsByLog.get(this.logOf(id)));
        for (const id of late) {
            if (id === undefined)
                this.isAnyTest = true;
            else
                this.ids.add(id);
        }
    }
    /** The names of the logs that tell of a late load. Their files are removed, as they are no fault of the project's. */
    takeLogs() {
        const files = (0,os_files/* entriesOf */.Mc)(this.folder)
            .map(({ name }) => external_node_path_default().join(this.folder, name))
            .filter((file) => ((0,os_files/* statOf */._N)(file)?.size ?? Infinity) <= LONGEST_LOG_BYTES)
            .filter((file) => LOADED_LATE.test((0,external_node_fs_.readFileSync)(file, 'utf8')));
        for (const file of files)
            (0,external_node_fs_.rmSync)(file);
        // A sanitizer adds the process's id to the name.
        return files.map((file) => external_node_path_default().parse(file).name);
    }
    /** The late tests, and those that need what one of them should have done. */
    withDependents({ tests = [] }) {
        const ids = new Set(this.ids);
        // A Set's iterator also visits what is added meanwhile.
        for (const id of ids)
            for (const test of tests)
                if (test.fixtures?.includes(id) || test.runsAfter?.includes(id))
                    ids.add(test.id);
        return ids;
    }
}

// EXTERNAL MODULE: ./src/leg/testing/sanitizers/preload.ts
var sanitizers_preload = __webpack_require__(21053);
// EXTERNAL MODULE: ./src/leg/testing/sanitizers/scanner.ts
var scanner = __webpack_require__(19758);
;// CONCATENATED MODULE: ./src/leg/testing/sanitizers/report.ts
// Reads one report of AddressSanitizer, UndefinedBehaviorSanitizer, ThreadSanitizer or a relative.





const UBSAN = 'UndefinedBehaviorSanitizer';
const FRAME = /^ +#\d+ +(?:0x[\da-f]+ +)?(?:in )?(.*)/;
const ACCESS = /^ *((?:atomic )?(?:read|write) of size \d+)|caused by a (READ|WRITE) memory access/i;
/** Where a heading goes on with what differs in every run. */
const PARTICULARS = /:? (on (unknown )?address|on 0x|\(pid=|\(pc |at pc |\(0x|\(thread T|in thread T|0x).*/;
function findingOf(report, sources) {
    const [first = '', ...rest] = report.split('\n');
    const ubsan = (0,scanner/* ubsanHeading */.ed)(first);
    const heading = [scanner/* BARE_SUMMARY */.Kt, markers/* SANITIZER_REPORT */.x7, scanner/* GAVE_UP */.mO].map((each) => each.exec(first)).find(Boolean);
    const { tool = UBSAN, text = '', file: named, line } = ubsan ?? heading?.groups ?? {};
    const { stacks, details } = readBody(rest, sources);
    const [, sized, bare] = rest.map((each) => ACCESS.exec(each)).find(Boolean) ?? [];
    const file = named && sources.find(named);
    const stated = file ? sources.place(file, Number(line)) : undefined;
    const inStack = stacks.map((stack) => stack.place()).find(Boolean);
    const outside = named && !stated && !inStack ? `at ${external_node_path_default().basename(named)}:${line ?? 0}` : undefined;
    return {
        kind: 'sanitizer',
        message: [`${tool}: ${ubsan ? text : report_kindOf(text, rest)}`, (sized ?? bare)?.toLowerCase(), outside]
            .filter(Boolean)
            .join(', '),
        ...(file && !isVendored(file) ? stated : (inStack ?? stated)),
        details: details || undefined,
    };
}
/** Whether `finding` is UBSan's bare summary of a report that `all` holds in full. */
function isRepeated(finding, all) {
    const isBare = ({ message }) => new RegExp(`^${UBSAN}: [\\w-]+(, at |$)`).test(message);
    const isSame = (other) => finding.file && !isVendored(finding.file)
        ? other.file === finding.file && other.line === finding.line
        : true;
    return (isBare(finding) && all.some((other) => other.message.startsWith(UBSAN) && !isBare(other) && isSame(other)));
}
/** The summary has the usual name of a fault that the heading describes in a sentence. */
function report_kindOf(text, rest) {
    const name = /^SUMMARY: \w+Sanitizer: ([a-z]+(?:-[a-z]+)+)(?: |$)/.exec(rest.at(-1) ?? '')?.[1];
    return name ?? text.replace(PARTICULARS, '').replace(/[.:]$/, '');
}
function readBody(lines, sources) {
    const stacks = [];
    const details = [];
    let frames = [];
    for (const line of [...lines, '']) {
        const frame = FRAME.exec(line)?.[1];
        if (frame !== undefined) {
            frames.push(report_frameOf(frame));
            continue;
        }
        if (frames.length > 0) {
            const stack = new Stack(frames, sources);
            stacks.push(stack);
            details.push(...stack.lines());
            frames = [];
        }
        if (!markers/* SANITIZER_END */.mx.test(line))
            details.push(line.replace(/^==\d+==|^ {2}(?=[A-Z])/, ''));
    }
    return { stacks, details: details.join('\n').replace(/^\n+/, '').trimEnd() };
}
/** Such as `add(int) /src/add.cc:3:7`, with `(program+0x1234)` after it or in place of the file. */
function report_frameOf(whole) {
    const text = whole.replace(/ \(BuildId: \w+\)$/, '');
    const module = /\(([^()]+)\+0x[\da-f]+\)$/.exec(text);
    const call = text.slice(0, module?.index).trimEnd();
    const position = /:(\d+)(?::\d+)?(?: \(discriminator \d+\))?$/.exec(call);
    const named = call.slice(0, position?.index);
    // A function's name and a path may both hold spaces.
    const rooted = named.search(/ \.{0,2}\//);
    const split = rooted >= 0 ? rooted : named.lastIndexOf(' ');
    const name = (position || rooted >= 0 ? named.slice(0, Math.max(split, 0)) : named)
        .replace(/ ?(<null>|\?\?(:\?)?)/g, '')
        .replace(/^_+interceptor_/, '');
    const line = Number(position?.[1] ?? 0);
    const file = named.slice(split + 1);
    // The runtime's own sources are nothing to the reader.
    const hasPlace = line > 0 && !/\/(libsanitizer|compiler-rt)\//.test(file);
    return { function: name || undefined, ...(hasPlace ? { file, line } : { library: module?.[1] }) };
}

;// CONCATENATED MODULE: ./src/leg/testing/sanitizer-watch.ts
// Has every sanitizer write its reports to files, so that none is lost with a child's output or exit code.
// A test that replaces the options prints its reports instead, and the suite hands those over.












/** The log of the reports that belong to no one test. A test's own is named by a digest of its result's id. */
const SHARED_LOG = 'all';
/** @limit Sanitizers: A leg keeps {count} reports that belong to no one test. */
const MOST_FINDINGS_OF_NO_TEST = 50;
const WAY_OUT = 'If that is meant, name it in tests.expected-reports';
/**
 * @limit Sanitizers: A report is lost if a test both clears the `*SAN_OPTIONS` variables, as `env -i` does, and throws
 * away the program's output and exit code. Reports during the build count only if they fail it.
 */
class SanitizerWatch {
    workspace;
    sources;
    given;
    /** By the name of their log. */
    found = new Map();
    folder;
    expected;
    lateLoads;
    /** Why the leg fails although its tests passed. Known after `blame`. */
    failure;
    constructor(workspace, sources, 
    /** The variables that a step has unless it sets others. */
    given) {
        this.workspace = workspace;
        this.sources = sources;
        this.given = given;
        const pattern = workspace.leg.settings.tests?.['expected-reports'];
        this.expected = pattern ? new RegExp(pattern) : undefined;
        this.folder = (0,sanitizer_options/* reportFolder */.t3)(workspace.scratch);
        const preload = (0,sanitizers_preload/* preloadVariables */.N)(workspace.scratch);
        this.lateLoads = preload && new LateLoads(preload, this.folder, (id) => (0,digest/* digest */.b)([id]));
        (0,external_node_fs_.mkdirSync)(this.folder, { recursive: true });
    }
    static async open(workspace, sources) {
        const { leg } = workspace;
        if (!leg.image)
            return new SanitizerWatch(workspace, sources, { ...leg.inherited, ...leg.env });
        // An image may set options too.
        const names = [...Object.keys((0,sanitizer_options/* sanitizerOptions */.AO)(leg, '')), 'LD_PRELOAD'];
        const script = `printf '%s\\0' ${names.map((name) => `"$${name}"`).join(' ')}`;
        const values = (await workspace.probe(['sh', '-c', script])).stdout.split('\0');
        return new SanitizerWatch(workspace, sources, Object.fromEntries(names.map((name, at) => [name, values[at]])));
    }
    /** `suite`, with its tests watched. The reports of a run that only explains a failure stay in its output. */
    over(suite) {
        return {
            noTestsAdvice: suite.noTestsAdvice,
            list: (env) => suite.list(env),
            run: async (batch, runner, report) => {
                const counts = batch.purpose === 'first' || batch.purpose === 'retry';
                // A retry could only hide the report, in Bazel's cache too.
                const isOpen = ({ id }) => !this.found.has((0,digest/* digest */.b)([(0,identity/* resultId */.Ry)(id, batch.variant)]));
                const tests = batch.purpose === 'retry' ? batch.tests?.filter(isOpen) : batch.tests;
                if (batch.purpose === 'retry' && tests?.length === 0)
                    return;
                const taking = (attempt) => {
                    report(counts ? this.taking(attempt, batch.variant) : attempt);
                };
                const run = (some, onAttempt) => suite.run(some, { ...runner, reportLogs: this.logsOf(some.tests, counts) }, onAttempt);
                if (this.lateLoads && batch.purpose === 'first')
                    await this.lateLoads.run(batch, run, taking);
                else
                    await run({ ...batch, tests }, taking);
            },
            runPooled: async (tests, runner, report) => (await suite.runPooled?.(tests, { ...runner, reportLogs: this.logsOf(tests, true) }, (attempt, variant) => {
                report(this.taking(attempt, variant), variant);
            })) ?? false,
        };
    }
    /** The tests, of which each that has a report has failed. The other reports go to the journal. */
    async blame(results) {
        const { buildLog, journal } = this.workspace;
        for (const entry of (0,os_files/* entriesOf */.Mc)(this.folder).filter((each) => each.isFile())) {
            const file = external_node_path_default().join(this.folder, entry.name);
            // A sanitizer adds the process's id to the name.
            this.add(entry.name.split('.')[0] ?? '', await (0,scanner/* reportsIn */.dl)((0,external_node_fs_.createReadStream)(file, 'utf8')));
            await buildLog.append(file);
        }
        const tests = results.map((test) => {
            const isWholeRun = results.length === 1 && test.name === identity/* COMMAND_AS_TEST */.sf;
            return withReports(test, this.take([(0,digest/* digest */.b)([test.id]), ...(isWholeRun ? [SHARED_LOG] : [])]));
        });
        const findings = this.take([...this.found.keys()]).slice(0, MOST_FINDINGS_OF_NO_TEST);
        if (findings.length > 0)
            journal.note({ findings });
        if (findings.length > 0 && tests.every(({ status }) => status !== 'failed'))
            this.failure = 'No test failed, but a sanitizer reported a fault while they ran.';
        return tests;
    }
    logsOf(tests, counts) {
        const isExpected = (name) => !counts || (this.expected?.test(name) ?? false);
        const optionsFor = (log, isExempt, some) => {
            const options = (0,sanitizer_options/* sanitizerOptions */.AO)(this.workspace.leg, isExempt ? 'stderr' : external_node_path_default().join(this.folder, log));
            return { ...options, ...(0,sanitizer_options/* appendOptions */.tu)(options, this.lateLoads?.variablesFor(some) ?? {}) };
        };
        const allExpected = (tests ?? [{ name: identity/* COMMAND_AS_TEST */.sf }]).every(({ name }) => isExpected(name));
        return {
            isExpected,
            optionsOf: ({ id, name }, variant) => optionsFor((0,digest/* digest */.b)([(0,identity/* resultId */.Ry)(id, variant)]), isExpected(name), [{ id }]),
            forWholeRun: (env) => ({
                ...env,
                ...(0,sanitizer_options/* appendOptions */.tu)({ ...this.given, ...env }, optionsFor(SHARED_LOG, allExpected, tests)),
            }),
            preloadOf: (test) => this.lateLoads?.variablesFor([test]) ?? {},
            addPrinted: (reports) => {
                const faults = this.lateLoads?.sift(reports) ?? reports;
                if (!allExpected)
                    this.add(SHARED_LOG, faults);
            },
        };
    }
    taking({ reports = [], ...attempt }, variant) {
        if (!this.expected?.test(attempt.name))
            this.add((0,digest/* digest */.b)([(0,identity/* resultId */.Ry)(attempt.id, variant)]), reports);
        return attempt;
    }
    add(log, reports) {
        const known = this.found.get(log) ?? [];
        const most = log === SHARED_LOG ? MOST_FINDINGS_OF_NO_TEST : MOST_FINDINGS_OF_A_TEST;
        if (reports.length === 0 || known.length >= most)
            return;
        this.found.set(log, distinct([...known, ...reports.map((report) => findingOf(report, this.sources))]));
    }
    take(logs) {
        const findings = distinct(logs.flatMap((log) => this.found.get(log) ?? []));
        for (const log of logs)
            this.found.delete(log);
        return findings.filter((finding) => !isRepeated(finding, findings));
    }
}
function withReports(test, reports) {
    if (reports.length === 0)
        return test;
    const lastCase = reports.length === 1 ? unfinishedCase(test.output ?? '') : undefined;
    const findings = [...reports.map((report) => ({ ...report, case: lastCase })), ...(test.findings ?? [])];
    const ending = test.flaky ? 'passed on a retry' : test.status === 'passed' ? 'passed' : 'was skipped';
    const cause = test.status === 'failed' ? test.cause : `it ${ending}, but a sanitizer reported a fault. ${WAY_OUT}`;
    const unexcused = { ...test, flaky: undefined, muted: undefined };
    return adding({ ...unexcused, status: 'failed', cause, findings: [] }, findings);
}

;// CONCATENATED MODULE: ./src/leg/testing/balance.ts
// Divides weights among shards so that the heaviest shard is light. It is the same on every machine: it uses whole
// numbers, and breaks each tie by position.
/** Only the heaviest weights are searched over. The lighter ones fill the gaps that those leave. */
const SEARCHED_PER_SHARD = 8;
const MOST_STEPS = 2_000_000;
/** The shard of each weight, from 0. `weights` are positive, and sorted from the heaviest. */
function balance(weights, shards) {
    const greedy = dealRest([], weights, shards);
    // The greedy split can be a third worse than the best, but only if its heaviest shard has few weights.
    const heaviest = weights.slice(0, SEARCHED_PER_SHARD * shards);
    const searched = dealRest(packTighter(heaviest, shards), weights, shards);
    return peakOf(searched, weights, shards) < peakOf(greedy, weights, shards) ? searched : greedy;
}
function loadsOf(owners, weights, shards) {
    const loads = new Array(shards).fill(0);
    for (const [at, owner] of owners.entries())
        loads[owner] = (loads[owner] ?? 0) + (weights[at] ?? 0);
    return loads;
}
function peakOf(owners, weights, shards) {
    return Math.max(...loadsOf(owners, weights, shards));
}
/** Gives each weight that has no owner yet to the lightest shard. */
function dealRest(given, weights, shards) {
    const [owners, loads] = [[...given], loadsOf(given, weights, shards)];
    for (const weight of weights.slice(given.length)) {
        const lightest = loads.reduce((best, load, at) => (load < (loads[best] ?? 0) ? at : best), 0);
        owners.push(lightest);
        loads[lightest] = (loads[lightest] ?? 0) + weight;
    }
    return owners;
}
/** Halves the gap between the best split so far and a limit that none was found for, until it is under 2%. */
function packTighter(weights, shards) {
    let best = dealRest([], weights, shards);
    let high = peakOf(best, weights, shards);
    let low = Math.max(weights[0] ?? 0, Math.ceil(weights.reduce((sum, weight) => sum + weight, 0) / shards));
    while ((high - low) * 50 > high) {
        const limit = Math.floor((low + high) / 2);
        const packed = packWithin(limit, weights, shards);
        if (packed)
            [best, high] = [packed, peakOf(packed, weights, shards)];
        else
            low = limit + 1;
    }
    return best;
}
/** A split with no shard over `limit`, if a bounded search finds one. Its first try is first-fit decreasing. */
function packWithin(limit, weights, shards) {
    const loads = new Array(shards).fill(0);
    const owners = [];
    let steps = 0;
    const place = (at) => {
        const weight = weights[at];
        if (weight === undefined)
            return true;
        const tried = new Set();
        for (const [shard, load] of loads.entries()) {
            if (++steps > MOST_STEPS)
                return false;
            if (load + weight > limit || tried.has(load))
                continue;
            tried.add(load);
            [loads[shard], owners[at]] = [load + weight, shard];
            if (place(at + 1))
                return true;
            loads[shard] = load;
        }
        return false;
    };
    return place(0) ? owners : undefined;
}

;// CONCATENATED MODULE: ./src/leg/testing/shard.ts

/**
 * The tests whose results one shard reports. Every test belongs to exactly one shard, whatever the order of the list.
 * Tests that run after one another stay together. A fixture belongs to the first shard that needs it, and runs
 * in the others too. With `weightOf` the shards get equal times, and otherwise equal numbers of tests.
 */
function shardOf(tests, { index, total }, weightOf) {
    const byId = new Map(tests.map((test) => [test.id, test]));
    const fixtures = new Set(tests.flatMap((test) => test.fixtures ?? []));
    const owners = new Map();
    const groups = orderedGroups(tests.filter(({ id }) => !fixtures.has(id)));
    const dealt = weightOf
        ? byWeight(groups, total, weightOf)
        : groups.map((group, turn) => ({ group, owner: turn % total }));
    for (const { group, owner } of dealt) {
        const ids = new Set(group.map(({ id }) => id));
        for (const id of ids) {
            if (owners.has(id))
                continue;
            owners.set(id, owner + 1);
            for (const fixture of byId.get(id)?.fixtures ?? [])
                ids.add(fixture);
        }
    }
    // Fixtures that only need each other have no owner yet.
    return tests.filter(({ id }) => (owners.get(id) ?? 1) === index);
}
function byWeight(groups, total, weightOf) {
    const weighed = groups
        .map((group) => ({
        group,
        weight: group.reduce((sum, test) => sum + (test.disabled ? 0 : weightOf(test.id)), 0),
    }))
        .sort((left, right) => right.weight - left.weight);
    const owners = balance(weighed.map(({ weight }) => Math.max(weight, 1)), total);
    return weighed.map(({ group }, at) => ({ group, owner: owners[at] ?? 0 }));
}
/** By id, and the disabled ones last, so that the tests which take time are dealt evenly. */
function orderedGroups(tests) {
    const sorted = tests.toSorted((left, right) => (left.id < right.id ? -1 : 1));
    const ties = new Map(sorted.map((test) => [test.id, { test, others: [] }]));
    for (const { id, runsAfter = [] } of sorted) {
        for (const earlier of runsAfter.filter((other) => ties.has(other))) {
            ties.get(id)?.others.push(earlier);
            ties.get(earlier)?.others.push(id);
        }
    }
    const groups = [];
    for (const first of ties.keys()) {
        const [ids, group] = [new Set([first]), []];
        for (const id of ids) {
            const tie = ties.get(id);
            if (!tie)
                continue;
            ties.delete(id);
            group.push(tie.test);
            for (const other of tie.others)
                ids.add(other);
        }
        groups.push(group);
    }
    const isDisabled = (group) => Number(group.every(({ disabled }) => disabled));
    return groups.sort((left, right) => isDisabled(left) - isDisabled(right));
}

// EXTERNAL MODULE: ./src/text/name-pattern.ts
var name_pattern = __webpack_require__(9847);
// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
// EXTERNAL MODULE: ./src/leg/workspace/build-files.ts
var build_files = __webpack_require__(95460);
;// CONCATENATED MODULE: ./src/leg/testing/unknown-labels.ts
// A misspelt label beside a right one would drop its tests from a green leg.





const holdsName = (labels) => /\w/.test(labels.replace(/"[^"]*"|'[^']*'/g, ''));
const DIALECTS = {
    cmake: { declaration: /\bLABELS\b([^)]*)/g, isComputed: (labels) => labels.includes('$') },
    // A Meson test also has its project's name for a label.
    meson: {
        declaration: /(?:\bsuite'?\s*:|project\s*\()\s*((?:\[[^\]]*\]|[^,)}[])*)/g,
        isComputed: holdsName,
    },
    bazel: { declaration: /\btags"?\s*[=:]\s*((?:\[[^\]]*\]|[^,)}[])*)/g, isComputed: holdsName },
};
/** With these options, Catch2 and doctest take labels from the tests' sources, which only a build can list. */
const LABELS_FROM_SOURCES = /\b(?:ADD_TAGS_AS_LABELS|ADD_LABELS)\b/;
/**
 * Refuses a label that no test has, unless the build files give it to tests that other legs may have. A label to
 * exclude may be there for tests to come, so it is refused only if it also looks like a slip.
 * @limit Legs: A label that no listed test has is an error only if the build files do not give it either. The labels
 * that a script gets are not checked.
 */
async function refuseUnknownLabels(workspace, listed) {
    const { leg, selection, io } = workspace;
    // The search for a culprit visits commits from before a label was first used.
    if (leg.driver === 'script' || leg.isProbe || listed.length === 0)
        return;
    const seen = [...new Set(listed.flatMap((test) => test.labels ?? test.appliedLabels ?? []))];
    const running = seen.filter((label) => !selection.excludedLabels.includes(label));
    const suspects = [
        ...selection.labels.map((label) => ({ setting: 'tests.labels', label })),
        ...selection.excludedLabels
            .filter((label) => (0,suggest/* misspelt */.IM)(label, running) !== undefined)
            .map((label) => ({ setting: 'tests.exclude-labels', label })),
    ].filter(({ label }) => !seen.includes(label));
    if (suspects.length === 0)
        return;
    const files = await (0,build_files/* readBuildFiles */.C)(leg.driver, [leg.repository]);
    const declared = declaredIn(files, DIALECTS[leg.driver]);
    for (const { setting, label } of suspects) {
        const parts = leg.driver === 'meson' ? label.split(':') : [label];
        const fromSources = LABELS_FROM_SOURCES.test(files.code) && (0,suggest/* misspelt */.IM)(label, seen) === undefined;
        if (!fromSources && !parts.every((part) => isAmong(part, declared.text))) {
            throw new errors/* UserError */.yo(`${setting}: no test has the label ${(0,clip/* quoted */.TL)(label)}, and no build file of the project gives it to one.` +
                (0,suggest/* didYouMean */.au)(label, [...seen, ...declared.words]));
        }
        io.log.info(`No test of this leg has the label ${(0,clip/* quoted */.TL)(label)}.`);
    }
}
/** The text in which a label must stand, and the words that are surely in a list of labels. */
function declaredIn({ code, folderNames }, dialect) {
    const lists = Array.from(code.matchAll(dialect.declaration), ([, labels = '']) => labels);
    const literal = lists.join('\n');
    const isComputed = lists.some((labels) => dialect.isComputed(labels));
    return {
        text: isComputed ? [code, ...folderNames].join('\n') : literal,
        words: literal.match(/[\w+.-]+/g) ?? [],
    };
}
/** Whether the text has the label as a word, or the start of it before a variable, as in `gpu_${kind}`. */
function isAmong(label, text) {
    if (new RegExp(String.raw `(?<![\w.-])${(0,name_pattern/* literalPattern */.K)(label)}(?![\w.-])`).test(text))
        return true;
    return Array.from(text.matchAll(/(?<![\w}-])(\w[\w-]*[_-])(?:\$\{|['"]\s*\+|%s|\{\}|@\w+@)/g)).some(([, start = '']) => label.startsWith(start) && isAmong(label.slice(start.length), text));
}

;// CONCATENATED MODULE: ./src/leg/testing/loop.ts




















/** Returns the verdict, and notes the tests' results in the journal however it ends. */
async function runTests(workspace, suite, { cards, board }, built) {
    const { leg, selection, journal } = workspace;
    const { emulation, cuda } = leg.target;
    const plain = (0,test_runner/* testRunnerOf */.go)(workspace);
    const listed = await suite.list(plain.environment(plain.variants[0]));
    // With a board, the emulator serves the listing alone.
    const variants = board ? [undefined] : plain.variants;
    const assignment = listed && loop_assign(listed, selection, leg);
    await refuseUnknownLabels(workspace, listed ?? []);
    const supporting = (0,testing_select/* fixturesAmong */.F_)(assignment?.whole ?? []);
    const fixtures = new Set([...supporting].flatMap((id) => variants.map((variant) => (0,identity/* resultId */.Ry)(id, variant))));
    let proof = { tests: [], ranTarget: false };
    if (assignment?.own.length !== 0) {
        if (assignment)
            await suite.prepare?.((0,testing_select/* withFixtures */.Rh)(assignment.own, assignment.whole));
        const run = (runner) => runAndExplain(workspace, suite, assignment, runner);
        if (board)
            proof = await (0,test_runner/* withBoard */.dJ)(workspace, board, built, run);
        else
            proof = await (cuda ? (0,test_runner/* withGpus */.wk)(workspace, cards, run) : run(plain));
    }
    const { tests, failure, doubt, warning } = proof;
    if (doubt)
        throw new model_failure/* LegError */.Du(doubt);
    blameDefaultForTests(leg, built.path, tests);
    if (warning)
        journal.warn(warning);
    const ranTarget = (board ?? emulation ?? cuda) ? proof.ranTarget || (suite.reusedTargetCode?.() ?? false) : undefined;
    if (cuda && !ranTarget)
        journal.note({ gpus: [] });
    if (selection.shard) {
        const whole = assignment?.whole.flatMap(({ id }) => variants.map((variant) => (0,identity/* resultId */.Ry)(id, variant)));
        journal.note({
            shard: {
                ...selection.shard,
                group: (0,model_selection/* shardGroupOf */.p3)(leg, selection.shard),
                whole: whole && (0,tally/* tallyOf */.sv)(whole),
                part: (0,tally/* tallyOf */.sv)(tests.map(({ id = '' }) => id)),
                passed: realPasses(tests, fixtures).length,
                ranTarget,
            },
        });
    }
    const enabled = (some = []) => some.filter(({ id, disabled }) => !disabled && !supporting.has(id)).length;
    return judge(tests, {
        noTestsAdvice: listed?.length ? unmatchedAdvice(listed) : suite.noTestsAdvice,
        inOtherShards: enabled(assignment?.whole) - enabled(assignment?.own),
        fixtures,
        cpus: board ? undefined : emulation?.cpus,
        unproven: ranTarget === false ? unprovenOn(leg.target, proof) : undefined,
        failure,
    });
}
function unprovenOn({ cuda, arch, board }, { hindrance }) {
    if (cuda) {
        const likely = "The project's CUDA option is probably off: turn it on among the arguments of its build system. " +
            "Or the leg's filters leave out the GPU tests, or a test clears its environment, where LD_DEBUG must stay.";
        return { deed: 'reached the CUDA driver', advice: hindrance ?? likely };
    }
    return {
        deed: board
            ? 'ran a program on the board'
            : `ran ${/^[aeioxms]/.test(arch) ? 'an' : 'a'} ${arch} program`,
        advice: "Check that the build uses the leg's compilers, and that no program is left from a build for the host. Checks that run no program belong in script.build, with the profile build_only.",
    };
}
function loop_assign(listed, selection, { history }) {
    const whole = (0,testing_select/* selectTests */.M0)(listed, selection);
    return { whole, own: selection.shard ? shardOf(whole, selection.shard, (0,snapshot/* weightsIn */.nb)(history)) : whole };
}
function unmatchedAdvice(listed) {
    const examples = listed.slice(0, 3).map(({ name }) => (0,clip/* quoted */.TL)(name));
    return `The project has ${(0,quantities/* count */.U9)(listed.length, 'test')}, such as ${examples.join(', ')}, and the leg's filters or shard leave none.`;
}
async function runAndExplain(workspace, unwatched, assignment, runner) {
    const { leg, journal } = workspace;
    const sources = new SourceFiles(leg);
    const sanitizers = await SanitizerWatch.open(workspace, sources);
    const suite = sanitizers.over(unwatched);
    const rounds = new testing_rounds/* Rounds */.Ib(suite, assignment, runner, new quarantine/* Quarantine */.B((0,snapshot/* triesIn */.Fc)(leg.history)));
    const start = performance.now();
    let tests;
    try {
        await rounds.run(leg.settings.tests?.retries ?? unwatched.ownRetries?.() ?? 0);
    }
    finally {
        tests = await sanitizers.blame(withFindings(rounds.results(), sources));
        journal.note({ tests });
    }
    const seconds = (performance.now() - start) / 1000;
    const tags = new Map(assignment?.whole.flatMap((test) => runner.variants.map((cpu) => [(0,identity/* resultId */.Ry)(test.id, cpu), (0,identity/* tagOf */.cO)(test)])));
    const fixtures = (0,testing_select/* fixturesAmong */.F_)(assignment?.whole ?? []);
    const proof = (await runner.witness?.prove(tests, ({ id = '' }) => tags.get(id) ?? proof_proof/* WHOLE_RUN */.W, fixtures)) ?? {
        tests,
        ranTarget: true,
    };
    journal.note({ tests: proof.tests });
    tests = await explainFailures(workspace, { suite, assignment, runner, sources, seconds }, proof);
    journal.note({ tests });
    return { ...proof, tests, failure: proof.failure ?? sanitizers.failure };
}

// EXTERNAL MODULE: ./src/leg/run/assertions-tree.ts
var assertions_tree = __webpack_require__(1074);
// EXTERNAL MODULE: ./src/result/coverage.ts
var coverage = __webpack_require__(29959);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 10 modules
var schemas = __webpack_require__(13798);
;// CONCATENATED MODULE: ./src/leg/run/coverage/gcov-output.ts
// What the two gcov programs print: GCC's JSON, and the intermediate text of `llvm-cov gcov`.

const gccUnit = schemas/* object */.Ikc({
    data_file: schemas/* string */.YjP(),
    current_working_directory: schemas/* string */.YjP().optional(),
    files: schemas/* array */.YOg(schemas/* object */.Ikc({ file: schemas/* string */.YjP(), lines: schemas/* array */.YOg(schemas/* object */.Ikc({ line_number: schemas/* number */.aig(), count: schemas/* number */.aig() })) })),
});
/** GCC prints a line for each file that it was given. The map's keys are their names. */
function parseGccOutput(text) {
    const units = text
        .split('\n')
        .filter((row) => row.startsWith('{'))
        .map((row) => gccUnit.parse(JSON.parse(row)));
    return new Map(units.map(({ data_file: input, current_working_directory: workingFolder, files }) => [
        input,
        {
            workingFolder,
            files: files.map(({ file, lines }) => ({
                name: file,
                lines: lines.map(({ line_number: line, count }) => [line, count]),
            })),
        },
    ]));
}
function parseLlvmOutput(text) {
    const files = [];
    for (const row of text.split('\n')) {
        const [, line, runs] = /^lcount:(\d+),(-?\d+)/.exec(row) ?? [];
        if (line)
            files.at(-1)?.lines.push([Number(line), Number(runs)]);
        else if (row.startsWith('file:'))
            files.push({ name: row.slice('file:'.length), lines: [] });
    }
    return { files };
}

// EXTERNAL MODULE: ./src/text/split.ts
var split = __webpack_require__(78811);
;// CONCATENATED MODULE: ./src/leg/run/coverage/readers.ts
// Finds the gcov of each of the leg's compilers, and tries both out before the build.







/**
 * The first whose gcov prints JSON.
 * @limit Coverage: Coverage needs clang, or GCC {count} or later. `GCOV` in `env` names another gcov than the
 * compiler's own.
 */
const OLDEST_GCC = 9;
/** Debian's names, where they are not ours. */
const DEBIAN_ARCHITECTURES = {
    aarch64: 'arm64',
    ppc64le: 'ppc64el',
    x86_64: 'amd64',
};
async function findReaders(runner, driver) {
    const { env, compilers, target } = runner.leg;
    if (env.GCOV)
        return [await chosenReader(runner, (0,split/* splitWords */.y)(env.GCOV))];
    const own = target.ownCompiler ?? (await driver.ownCompiler?.(runner));
    const [c, cxx] = await Promise.all([
        identify(runner, own ?? (0,split/* splitWords */.y)(`${compilers.cc} ${env.CFLAGS ?? ''}`), 'c'),
        identify(runner, (0,split/* splitWords */.y)(`${compilers.cxx} ${env.CXXFLAGS ?? ''}`), 'c++'),
    ]);
    if (!c) {
        throw new errors/* UserError */.yo(`Coverage needs GCC or clang, and ${own?.[0] ?? compilers.cc} did not answer as either. If the build brings its own compiler, set GCOV in \`env\` to its gcov.`);
    }
    const differs = cxx && env.CXX && (cxx.isClang !== c.isClang || cxx.major !== c.major);
    const readers = [];
    for (const compiler of differs ? [c, cxx] : [c]) {
        const command = await (compiler.isClang ? llvmCov(runner, compiler) : gcov(runner, compiler));
        readers.push({
            command,
            kind: compiler.isClang ? 'llvm' : 'gcc',
            signature: await trial(runner, compiler),
        });
    }
    return readers;
}
/** The eight bytes that name the format of a notes file, and its version. */
function signatureOf(notes) {
    const start = Buffer.alloc(8);
    const file = (0,external_node_fs_.openSync)(notes, 'r');
    try {
        (0,external_node_fs_.readSync)(file, start);
        return start.toString('hex');
    }
    finally {
        (0,external_node_fs_.closeSync)(file);
    }
}
/** What a command prints, which is nothing if it is not there. */
async function ask(runner, command) {
    return (await runner.probeIfPresent(command)).stdout.trim();
}
async function chosenReader(runner, command) {
    await (0,require_tools/* requireTools */.P)(runner, [{ program: command[0] ?? '', advice: 'correct GCOV in `env`' }], []);
    if (!(await ask(runner, [...command, '--version'])).includes('LLVM'))
        return { command, kind: 'gcc' };
    return { command: command.length > 1 ? command : [...command, 'gcov'], kind: 'llvm' };
}
async function identify(runner, command, language) {
    const macros = await ask(runner, [...command, '-dM', '-E', `-x${language}`, '/dev/null']);
    const valueOf = (name) => new RegExp(`^#define ${name} (\\d+)$`, 'm').exec(macros)?.[1];
    const clang = valueOf('__clang_major__');
    const major = clang ?? valueOf('__GNUC__');
    const minor = valueOf('__GNUC_MINOR__') ?? '';
    return major ? { command, language, isClang: clang !== undefined, major, minor } : undefined;
}
/** gcov reads only what the same version of GCC wrote, though for any architecture. */
async function gcov(runner, { command, major, minor }) {
    if (Number(major) < OLDEST_GCC)
        throw new errors/* UserError */.yo(`Coverage needs GCC ${OLDEST_GCC} or later, and the leg has GCC ${major}.`);
    const triple = await ask(runner, [...command, '-dumpmachine']);
    const beside = command
        .filter((word) => !word.startsWith('-'))
        .map((word) => word.replace(/(gcc|g\+\+|c\+\+|cc)(?=(-[\d.]+)?(-posix|-win32)?$)/, 'gcov'))
        .filter((word) => external_node_path_default().basename(word).includes('gcov'));
    for (const program of [...beside, `${triple}-gcov-${major}`, `${triple}-gcov`, `gcov-${major}`, 'gcov']) {
        const [banner = ''] = (await ask(runner, [program, '--version'])).split('\n');
        if (gcovVersionIn(banner) === `${major}.${minor}`)
            return [program];
    }
    throw new errors/* UserError */.yo(`Coverage needs the gcov of GCC ${major}.${minor}, which comes with that compiler. Put it on PATH, or set GCOV in \`env\`.`);
}
/** The major and minor version. Debian's MinGW says only `12-posix`, and its macros say 12.0. */
function gcovVersionIn(banner) {
    const [, major, minor = '0'] = /\) (\d+)(?:\.(\d+))?/.exec(banner) ?? [];
    return major && `${major}.${minor}`;
}
async function llvmCov(runner, { command, major }) {
    const own = await ask(runner, [...command, '-print-prog-name=llvm-cov']);
    const versioned = `llvm-cov-${major}`;
    for (const program of [own, versioned])
        if ((await ask(runner, [program, '--version'])).includes(`version ${major}.`))
            return [program, 'gcov'];
    await (0,require_tools/* requireTools */.P)(runner, [{ program: versioned, apt: `llvm-${major}` }], []);
    return [versioned, 'gcov'];
}
/** Builds a program with the flags for coverage, and returns the signature of its notes. */
async function trial(runner, compiler) {
    const { leg, scratch } = runner;
    const cwd = external_node_path_default().join(scratch, `coverage-trial-${compiler.language}`);
    (0,external_node_fs_.mkdirSync)(cwd);
    const file = (ending) => external_node_path_default().join(cwd, `sample${ending}`);
    (0,external_node_fs_.writeFileSync)(file('.txt'), 'int main(void) { return 0; }\n');
    const build = async (...args) => {
        const flags = [...(0,coverage_flags/* coverageFlags */.Qk)(leg), ...args];
        const { exitCode, stderr } = await runner.probe([...compiler.command, ...flags]);
        return exitCode === 0 ? undefined : (0,clip/* clip */.$Q)(stderr.trim(), 1000);
    };
    const refusal = await build('-c', `-x${compiler.language}`, file('.txt'), '-o', file('.o'));
    if (!(0,external_node_fs_.existsSync)(file('.gcno')))
        throw new errors/* UserError */.yo(`${compiler.command[0] ?? ''} cannot compile for coverage.\n${refusal ?? ''}`.trim());
    // Any other fault in linking may be for want of the project's own flags, and is for the build to report.
    const complaint = compiler.isClang ? await build(file('.o'), '-o', file('')) : undefined;
    const library = /[^\s']*libclang_rt\.profile[\w.-]*/.exec(complaint ?? '')?.[0];
    if (library)
        await installRuntime(runner, compiler, library);
    return signatureOf(file('.gcno'));
}
/** @limit Coverage: clang needs its profile library for the target, which `install-tools` brings only for the host. */
async function installRuntime(runner, { major }, library) {
    const { target, host } = runner.leg;
    const apt = `libclang-rt-${major}-dev`;
    if (target.arch === host.arch || (target.arch === 'i686' && host.arch === 'x86_64')) {
        await (0,require_tools/* requireTools */.P)(runner, [], [apt]);
        return;
    }
    const debian = DEBIAN_ARCHITECTURES[target.arch] ?? target.arch;
    throw new errors/* UserError */.yo(`Coverage with clang needs ${library}, its library for ${target.arch}. That file is in ${apt}:${debian}, a package of another architecture, which install-tools cannot bring. Put it there, or use GCC for this leg.`);
}

;// CONCATENATED MODULE: ./src/leg/run/coverage/harvest.ts
// Has gcov read the compilers' files, and adds up what it says of the repository's lines.






/** A file of C++ can come to megabytes of JSON. */
const BATCH_UNITS = 16;
/** What gcov says of a file that never ran, or has no code. */
const HARMLESS = /^$|assuming not executed|no functions found|\.gcda: No such file/;
/** Returns what could not be read. */
async function harvest(runner, units, { readers, sources, counts }) {
    const problems = [];
    const shares = new Map(readers.map((reader) => [reader, []]));
    for (const unit of units) {
        const signature = signatureOf(unit.notes);
        const reader = readers.find((each) => (each.signature ?? signature) === signature);
        if (reader)
            shares.get(reader)?.push(unit);
        else
            problems.push(`${unit.notes} is from another compiler than the leg's. Set GCOV in \`env\` to its gcov`);
    }
    const batches = [...shares].flatMap(([reader, share]) => Array.from({ length: Math.ceil(share.length / BATCH_UNITS) }, (_, at) => ({
        reader,
        some: share.slice(at * BATCH_UNITS, (at + 1) * BATCH_UNITS),
    })));
    const add = ({ workingFolder, files }, notes) => {
        for (const { name, lines } of files) {
            const file = sources.pathOf(name, notes, workingFolder);
            if (file)
                for (const [line, runs] of lines)
                    if (line > 0)
                        counts.add(file, line, Math.max(runs, 0));
        }
    };
    const work = async () => {
        for (let batch = batches.pop(); batch; batch = batches.pop())
            problems.push(...(await read(runner, batch.reader, batch.some, add)));
    };
    await Promise.all(Array.from({ length: runner.leg.jobs }, work));
    return problems;
}
/** Links in a folder of their own put each pair of files side by side, under a name that no other has. */
async function read(runner, { command, kind }, units, add) {
    const cwd = (0,external_node_fs_.mkdtempSync)(external_node_path_default().join(runner.scratch, 'gcov-'));
    const names = units.map(({ notes, counts }, at) => {
        (0,external_node_fs_.symlinkSync)(notes, external_node_path_default().join(cwd, `${at}.gcno`));
        if (counts)
            (0,external_node_fs_.symlinkSync)(counts, external_node_path_default().join(cwd, `${at}.gcda`));
        return `${at}.gcno`;
    });
    const format = kind === 'gcc' ? ['--json-format', '--stdout'] : ['-i'];
    const { stdout, stderr } = await runner.probe([...command, ...format, ...names], {
        cwd,
        env: { LC_ALL: 'C' },
    });
    const printed = kind === 'gcc' ? parseGccOutput(stdout) : undefined;
    const complaints = stderr.split('\n').filter((line) => !HARMLESS.test(line));
    const problems = units.flatMap(({ notes }, at) => {
        const file = external_node_path_default().join(cwd, `${at}.gcno.gcov`);
        const unit = printed?.get(`${at}.gcno`) ??
            ((0,external_node_fs_.existsSync)(file) ? parseLlvmOutput((0,external_node_fs_.readFileSync)(file, 'utf8')) : undefined);
        if (unit)
            add(unit, notes);
        const complaint = complaints.find((line) => line.startsWith(`${at}.gc`))?.replace(/^[^:]*: */, '');
        const fault = complaint ?? (unit ? undefined : (complaints[0] ?? 'it printed nothing'));
        return fault ? [`${external_node_path_default().basename(command[0] ?? '')} cannot read ${notes}: ${(0,clip/* clip */.$Q)(fault, 200)}`] : [];
    });
    await (0,os_files/* removeFolder */.v$)(cwd);
    // llvm-cov does not always say which file it means.
    return problems.length > 0 ? problems : complaints.map((line) => `gcov says: ${(0,clip/* clip */.$Q)(line, 200)}`);
}

// EXTERNAL MODULE: ./src/leg/model/paths.ts
var paths = __webpack_require__(17918);
;// CONCATENATED MODULE: ./src/leg/run/coverage/sources.ts
// Which file of the repository a compiler meant by a name.







/** Bazel has its compilers write this for their working folder. */
const OWN_FOLDER = /^\/proc\/self\/cwd(\/|$)/;
class Sources {
    leg;
    isForeign;
    files;
    constructor(leg, isForeign, 
    /** The repository's own files, without those of its submodules or those that git ignores. */
    files) {
        this.leg = leg;
        this.isForeign = isForeign;
        this.files = files;
    }
    static async of(leg, scratch, { env, signal }) {
        const { repository, outputDir, cacheDir = scratch } = leg;
        const ours = [scratch, outputDir, cacheDir].filter((folder) => !(0,os_files/* isInside */.FK)(leg.source, folder));
        const isForeign = (place) => ours.some((folder) => (0,os_files/* isInside */.FK)(place, folder)) ||
            external_node_path_default().relative(repository, place)
                .split('/')
                .some((name) => ['..', '.git', 'CMakeFiles', paths/* DEFAULT_OUTPUT_ROOT */.FD].includes(name));
        const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
        const listed = (0,find_program/* findProgram */.K)('git', env) && (await new git.Git(repository, env, signal).attempt(listing));
        const files = listed && listed.exitCode === 0
            ? listed.stdout.split('\0')
            : [...(0,os_files/* walk */.GG)(repository, isForeign)].map((place) => external_node_path_default().relative(repository, place));
        const own = files.filter((file) => (0,coverage/* isRepositoryPath */.og)(file) && !isForeign(external_node_path_default().join(repository, file)));
        return new Sources(leg, isForeign, own);
    }
    /**
     * The path from the repository's root, or undefined for a file from elsewhere. `notes` is the file that holds the
     * name. clang does not record `workingFolder`, which is then most likely above the notes. A prefix map leaves a
     * name that starts from the source folder, or from anywhere.
     */
    pathOf(given, notes, workingFolder) {
        const name = given.replace(OWN_FOLDER, '');
        const recorded = workingFolder && !OWN_FOLDER.test(workingFolder) ? [workingFolder] : [];
        const folders = [...recorded.filter((folder) => external_node_path_default().isAbsolute(folder)), ...foldersAbove(notes)];
        // Not joined, since `..` after a link leads elsewhere.
        const places = external_node_path_default().isAbsolute(name)
            ? [name]
            : [...folders, this.leg.source].map((at) => `${at}/${name}`);
        const found = places.find((place) => (0,os_files/* statOf */._N)(place)?.isFile());
        if (!found)
            return this.onlyFileEndingIn(name);
        const place = external_node_fs_.realpathSync.native(found);
        const file = external_node_path_default().relative(this.leg.repository, place);
        return !this.isForeign(place) && (0,coverage/* isRepositoryPath */.og)(file) ? file : undefined;
    }
    onlyFileEndingIn(name) {
        const ending = external_node_path_default().join('/', name);
        const [file, other] = this.files.filter((each) => `/${each}`.endsWith(ending));
        return other === undefined ? file : undefined;
    }
}
function foldersAbove(place) {
    const folder = external_node_path_default().dirname(place);
    return folder === '/' ? [] : [folder, ...foldersAbove(folder)];
}

;// CONCATENATED MODULE: ./src/leg/run/coverage/tokens.ts
// Splits C and C++ into tokens, without preprocessing it.
/** Whatever is not closed ends with its line or the file, so that no text is read twice. */
const TOKEN = new RegExp([
    String.raw `\\\r?\n|\n`,
    String.raw `//(?:\\\r?\n|[^\n])*`,
    String.raw `/\*[^]*?(?:\*/|$)`,
    String.raw `(?:u8|[uUL])?R"([^\s()\\]{0,16})\([^]*?(?:\)\1"|$)`,
    String.raw `"(?:\\\r?[^]|[^"\\\n])*"?`,
    String.raw `'(?:\\\r?[^]|[^'\\\n])*'?`,
    String.raw `\d(?:'?\w)*`,
    String.raw `#[ \t]*\w*`,
    String.raw `\w+|::|->|<<|\+\+|--|\S`,
].join('|'), 'g');
/** Leaves out comments, and all of a directive but its name. */
function* tokensOf(source) {
    let line = 1;
    let inDirective = false;
    for (const [text] of source.matchAll(TOKEN)) {
        if (text === '\n') {
            inDirective = false;
        }
        else if (!inDirective && !/^(\/[/*]|\\)/.test(text)) {
            inDirective = text.startsWith('#');
            yield { text: /^(\w*R"|["'])/.test(text) ? '"' : text.replace(/[ \t]/g, ''), line };
        }
        for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
            line++;
    }
}

;// CONCATENATED MODULE: ./src/leg/run/coverage/statements.ts
// Finds the statements of a C or C++ file in every branch of its #if directives. It knows no types and expands no
// macros, so where it is in doubt it finds none.

const anyOf = (words) => new Set(words.split(' '));
const CONTROL = anyOf('if for while switch catch');
const LEADS_ON = anyOf('else do try');
const ACTIONS = anyOf('= ++ -- << return goto break continue throw delete co_return co_yield co_await');
const TYPES = anyOf('class struct union enum namespace');
const ATTRIBUTES = anyOf('__attribute__ __declspec alignas _Alignas decltype typeof __typeof__ _Pragma');
const ENDS_SIGNATURE = anyOf(') const noexcept override');
const DECLARES = anyOf('static extern typedef using static_assert _Static_assert constexpr');
/** Such functions run on a GPU or in the compiler, where nothing counts. */
const UNCOUNTED = anyOf('__device__ __global__ constexpr consteval');
const newPhrase = () => ({ previous: '', depth: 0 });
function outlineOf(source) {
    const reader = new Reader();
    for (const token of tokensOf(source))
        reader.read(token);
    return reader;
}
class Reader {
    statements = [];
    wordy = new Set();
    scope = { holds: 'declarations', span: { first: 1, last: Infinity } };
    phrase = newPhrase();
    /** Each branch is read from the state at its #if, as two of them may open the same brace. */
    conditions = [];
    read(token) {
        const { text, line } = token;
        if (!/^[#{}()[\];,]/.test(text))
            this.wordy.add(line);
        if (text.startsWith('#'))
            this.readDirective(token);
        else if (text === '{')
            this.open(line);
        else if (text === '}')
            this.close(line);
        else if (text === ';' && this.phrase.depth === 0)
            this.end(line);
        else if (this.phrase.first ?? !LEADS_ON.has(text))
            this.extend(token);
    }
    readDirective({ text, line }) {
        const branch = { first: line, last: Infinity };
        const condition = this.conditions.at(-1);
        if (/^#if(n?def)?$/.test(text)) {
            this.conditions.push({ branch, scope: this.scope, phrase: { ...this.phrase } });
        }
        else if (condition && text === '#endif') {
            condition.branch.last = line;
            this.conditions.pop();
        }
        else if (condition && /^#el(se|if(n?def)?)$/.test(text)) {
            condition.branch.last = line;
            condition.branch = branch;
            [this.scope, this.phrase] = [condition.scope, { ...condition.phrase }];
        }
    }
    extend(token) {
        const { phrase } = this;
        const { text, line } = token;
        const { previous, depth } = phrase;
        if (!phrase.first)
            [phrase.first, phrase.branch] = [token, this.conditions.at(-1)?.branch];
        const start = phrase.first.text;
        phrase.previous = text;
        if (text === '(' || text === '[')
            phrase.depth++;
        if (text === ')' || text === ']')
            phrase.depth = Math.max(0, depth - 1);
        if (text === 'void' && previous === '(' && start === '(' && !phrase.acts)
            phrase.isUncounted = true;
        if (depth === 0) {
            phrase.calls ||= text === '(' && !ATTRIBUTES.has(previous);
            phrase.acts ||= ACTIONS.has(text);
            phrase.assigns ||= text === '=' || text === 'return';
            phrase.namesType ||= TYPES.has(text) && previous !== '<' && previous !== ',';
            phrase.isUncounted ||= UNCOUNTED.has(text) && previous !== 'if';
        }
        if (this.scope.holds !== 'code' || phrase.depth > 0)
            return;
        if (text === ')' && CONTROL.has(start))
            this.end(line);
        else if (text === ':' && (start === 'case' || start === previous))
            this.phrase = newPhrase();
    }
    end(line) {
        const { first, branch, calls, acts, isUncounted } = this.phrase;
        const { holds, span } = this.scope;
        if (holds === 'code' && first && (calls === true || acts) && !isUncounted && !DECLARES.has(first.text))
            this.statements.push({ first: first.line, last: line, within: branch ? [span, branch] : [span] });
        this.phrase = newPhrase();
    }
    open(line) {
        const { scope: outer, phrase } = this;
        const holds = contentAfter(phrase, outer);
        const isInner = outer.holds === 'code';
        // The line of an inner block's brace is counted for the condition before it.
        const first = isInner ? line + 1 : (phrase.first?.line ?? line);
        const interrupted = phrase.depth > 0 || (isInner && phrase.assigns) ? phrase : undefined;
        this.scope = { holds, span: { first, last: Infinity }, outer, interrupted };
        this.phrase = newPhrase();
    }
    close(line) {
        const { span, outer, interrupted } = this.scope;
        this.phrase = interrupted ? { ...interrupted, previous: '}' } : newPhrase();
        if (!outer)
            return;
        span.last = outer.holds === 'code' ? line - 1 : line;
        this.scope = outer;
    }
}
/** What the braces after `phrase` hold. An initialiser may pass for code, since no statement ends in it. */
function contentAfter(phrase, { holds }) {
    const { first, calls, namesType, previous, isUncounted } = phrase;
    if (holds === 'uncounted' || isUncounted)
        return 'uncounted';
    if (namesType)
        return calls && ENDS_SIGNATURE.has(previous) ? 'code' : 'declarations';
    // A body follows nothing after a constructor's braced initialiser, and after parameters in the old style.
    return holds === 'code' || calls === true || !first ? 'code' : 'declarations';
}

;// CONCATENATED MODULE: ./src/leg/run/coverage/uncompiled.ts
// gcov has no count for a comment, and none for a statement that was not compiled. This tells the two apart.




/**
 * A larger file is generated, or a table.
 * @limit Coverage: Statements that were not compiled are found by reading the source. That expands no macros, leaves
 * out what it doubts, and skips files over {bytes}.
 */
const SOURCE_BYTES = 2 * 2 ** 20;
/** The lists of lines, for each of `files` that has some. */
function uncountedIn(repository, files, counts) {
    const lists = { uncompiled: {}, folded: {} };
    for (const file of files.filter((name) => coverage/* C_FAMILY */.Zx.test(name))) {
        const place = external_node_path_default().join(repository, file);
        const facts = (0,external_node_fs_.lstatSync)(place, { throwIfNoEntry: false });
        if (!facts?.isFile() || facts.size > SOURCE_BYTES)
            continue;
        const lines = uncountedLines((0,external_node_fs_.readFileSync)(place, 'utf8'), counts.files.get(file) ?? new Set());
        for (const kind of ['uncompiled', 'folded'])
            if (lines[kind].length > 0)
                lists[kind][file] = (0,coverage/* toLineList */.q5)(lines[kind]);
    }
    return lists;
}
function uncountedLines(source, compiled) {
    const { statements, wordy } = outlineOf(source);
    const end = source.split('\n').length;
    const compiledUpTo = [0];
    for (let line = 1; line <= end; line++)
        compiledUpTo.push((compiledUpTo[line - 1] ?? 0) + Number(compiled.has(line)));
    const isBare = (first, last) => compiledUpTo[first - 1] === compiledUpTo[Math.min(last, end)];
    const linesOf = (some) => {
        const lastFrom = new Map();
        for (const { first, last } of some)
            lastFrom.set(first, Math.max(last, lastFrom.get(first) ?? 0));
        const lines = [];
        for (let line = 1, until = 0; line <= end; line++) {
            until = Math.max(until, lastFrom.get(line) ?? 0);
            if (line <= until && wordy.has(line))
                lines.push(line);
        }
        return lines;
    };
    const isUncompiled = ({ first, last, within }) => within.some((span) => isBare(Math.min(first, span.first), Math.max(last, span.last)));
    return {
        uncompiled: linesOf(statements.filter(isUncompiled)),
        folded: linesOf(statements.filter((each) => isBare(each.first, each.last) && !isUncompiled(each))),
    };
}

;// CONCATENATED MODULE: ./src/leg/run/coverage/units.ts
// Finds the compilers' files: notes (.gcno), which list an object's lines, and counts (.gcda), which programs add to.




/**
 * Call before the build. `startedMs` is by the file system's clock.
 * @limit Coverage: A script must compile with `$CC`, and leave the `.gcno` files in the source or the build folder.
 */
function unitsOf(setup, folder, startedMs) {
    if (folder.linksInto)
        return bazelUnits((0,coverage_flags/* countsFolder */.rj)(setup), folder.linksInto);
    const { source, repository, driver, cacheDir } = setup.leg;
    // Only a script builds in the source folder. A cache in there holds other legs' trees.
    const skips = (inner) => external_node_path_default().basename(inner) === '.git' || [cacheDir, setup.scratch].includes(inner);
    const top = (0,os_files/* isInside */.FK)(source, repository) ? repository : source;
    const all = (ending) => [
        ...filesIn(folder.path, ending),
        ...(driver === 'script' ? filesIn(top, ending, skips) : []),
    ];
    return {
        reset: () => {
            // Counts with no notes beside them are the user's, such as a profile for optimising.
            for (const notes of all('.gcno'))
                (0,external_node_fs_.rmSync)(withEnding(notes, '.gcda'), { force: true });
        },
        list: () => {
            const units = all('.gcno').map((notes) => {
                const counts = withEnding(notes, '.gcda');
                return { notes, counts: (0,os_files/* statOf */._N)(counts) && counts };
            });
            const isOurs = ({ notes, counts }) => counts !== undefined || (0,os_files/* isInside */.FK)(notes, folder.path) || (0,external_node_fs_.lstatSync)(notes).ctimeMs >= startedMs;
            // An object that make found up to date has old notes, as has one in the folder of another leg's build.
            const inUse = new Set(units.filter(isOurs).map(({ notes }) => external_node_path_default().dirname(notes)));
            return units.filter((unit) => isOurs(unit) || (inUse.has(external_node_path_default().dirname(unit.notes)) && (0,os_files/* statOf */._N)(withEnding(unit.notes, '.o'))));
        },
    };
}
function bazelUnits(prefix, outputBase) {
    const key = (file) => withEnding(file.slice(file.lastIndexOf('/bazel-out/')), '');
    const execroot = external_node_path_default().join(outputBase, 'execroot');
    return {
        reset: () => {
            for (const counts of filesIn(prefix, '.gcda'))
                (0,external_node_fs_.rmSync)(counts);
        },
        list: () => {
            const counts = new Map(filesIn(prefix, '.gcda').map((file) => [key(file), file]));
            return (0,os_files/* entriesOf */.Mc)(execroot)
                .flatMap(({ name }) => filesIn(external_node_path_default().join(execroot, name, 'bazel-out'), '.gcno'))
                .map((notes) => ({ notes, counts: counts.get(key(notes)) }));
        },
    };
}
function filesIn(folder, ending, skips) {
    return [...(0,os_files/* walk */.GG)(folder, skips)].filter((file) => file.endsWith(ending) && (0,external_node_fs_.lstatSync)(file).isFile());
}
function withEnding(file, ending) {
    return file.slice(0, -'.gcno'.length) + ending;
}

;// CONCATENATED MODULE: ./src/leg/run/coverage/meter.ts
// Measures what a leg's tests ran, and nothing that ran before or after them.










/** How long reading may take once the leg's own time is up. */
const OVERTIME_SECONDS = 120;
/**
 * Make it before the build. No fault in it changes the leg's verdict.
 * @limit Coverage: Only the tests count, and only the repository's own files. A program that crashes, is killed or
 * calls `_exit` writes no counts, and code on a GPU has none.
 */
class CoverageMeter {
    workspace;
    readers;
    counts = new coverage/* LineCounts */.Hg();
    doubts = [];
    units;
    sources;
    state = 'waiting';
    constructor(workspace, folder, readers) {
        this.workspace = workspace;
        this.readers = readers;
        const mark = external_node_path_default().join(workspace.scratch, 'coverage-start');
        (0,external_node_fs_.writeFileSync)(mark, '');
        this.units = unitsOf(workspace, folder, (0,os_files/* statOf */._N)(mark)?.ctimeMs ?? 0);
    }
    /** `suite`, with counts that start at its first test and leave out the runs that diagnose a failure. */
    around(suite) {
        const run = async (batch, ...rest) => {
            if (batch.purpose !== 'trace')
                await this.start();
            else if (this.state === 'counting')
                await this.guarded(() => this.read(this.workspace));
            return suite.run(batch, ...rest);
        };
        const runPooled = async (...args) => {
            await this.start();
            return (await suite.runPooled?.(...args)) ?? false;
        };
        const replaced = { run, runPooled };
        return new Proxy(suite, {
            get: (target, key) => {
                const member = Reflect.get(replaced, key) ?? Reflect.get(target, key);
                return typeof member === 'function' ? member.bind(target) : member;
            },
        });
    }
    /** Writes the file, in a leg that has timed out too. */
    async finish(cancellation) {
        const { io, journal, record } = this.workspace;
        if (cancellation.aborted)
            return;
        const runner = this.workspace.withOvertime(OVERTIME_SECONDS, cancellation);
        await this.guarded(async () => {
            if (io.signal.aborted)
                await record.endProcesses();
            if (this.state === 'waiting')
                await this.start();
            if (this.state === 'counting')
                await this.read(runner);
            await this.write(runner);
        });
        const doubt = this.doubt();
        if (doubt)
            journal.warn(`The coverage is incomplete. ${doubt}`);
    }
    async start() {
        if (this.state === 'counting')
            return;
        await this.guarded(() => {
            this.units.reset();
            this.state = 'counting';
        });
    }
    async read(runner) {
        this.state = 'read';
        await runner.stage('Coverage', async () => {
            const parts = {
                readers: this.readers,
                sources: await this.sourcesFor(runner),
                counts: this.counts,
            };
            for (const problem of await harvest(runner, this.units.list(), parts))
                this.doubts.push(`${problem}.`);
        });
    }
    async sourcesFor({ leg, scratch, io }) {
        return (this.sources ??= await Sources.of(leg, scratch, io));
    }
    async write(runner) {
        const { leg, journal, buildLog } = runner;
        const { counts } = this;
        const isPublic = (file) => buildLog.secrets.hideInName(file) === file;
        for (const file of counts.files.keys())
            if (!isPublic(file))
                counts.files.delete(file);
        const totals = counts.totals();
        if (totals.compiled === 0)
            this.doubts.push('No file of the repository was compiled for coverage, or the build removed its .gcno files.');
        const lcov = (0,coverage/* toLcov */.kd)(counts);
        (0,external_node_fs_.writeFileSync)(external_node_path_default().join(leg.outputDir, coverage/* COVERAGE_FILE */.eh), lcov);
        const { files } = await this.sourcesFor(runner);
        // With nothing compiled, that would be every line.
        const uncounted = totals.compiled > 0 ? uncountedIn(leg.repository, files.filter(isPublic), counts) : {};
        const fits = Buffer.byteLength(lcov + JSON.stringify(uncounted)) <= coverage/* COVERAGE_BYTES */.fm;
        if (!fits)
            this.doubts.push(`It is larger than the ${(0,quantities/* byteSize */.mz)(coverage/* COVERAGE_BYTES */.fm)} that the verdict takes of a leg.`);
        const doubt = this.doubt();
        const lines = fits && totals.compiled > 0 ? { lcov, ...uncounted } : undefined;
        journal.note({ coverage: { ...totals, doubt: doubt && buildLog.secrets.hide(doubt), ...lines } });
    }
    async guarded(work) {
        try {
            await work();
        }
        catch (error) {
            this.doubts.push((0,errors/* messageOf */.bD)(error));
        }
    }
    doubt() {
        const [first, ...others] = new Set(this.doubts);
        return others.length > 0 ? `${first ?? ''} There are ${others.length} more such faults.` : first;
    }
}

// EXTERNAL MODULE: ./src/leg/run/disk.ts + 1 modules
var disk = __webpack_require__(42291);
// EXTERNAL MODULE: ./src/leg/run/hooks.ts
var hooks = __webpack_require__(33318);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./src/leg/workspace/build-log.ts
var build_log = __webpack_require__(13137);
// EXTERNAL MODULE: ./src/leg/workspace/kept-files.ts
var kept_files = __webpack_require__(67253);
;// CONCATENATED MODULE: ./src/leg/run/keep.ts
// `keep`: copies the files that the user names to `output-dir`.










/**
 * Copies each match under its path from the source or the build folder, with secrets hidden.
 * @limit Legs: `keep` follows no link out of the project.
 */
async function keepFiles({ leg, io, journal, buildLog }, folder, signal) {
    const roots = [leg.source, folder.path];
    const project = [leg.repository, ...roots, folder.linksInto ?? []].flat();
    const names = new Set([result_result/* RESULT_FILE */.FX, output_dir/* JUNIT_FILE */.Gl, build_log/* LOG_FILE */.U]);
    const [kept, copied] = [[], new Set()];
    try {
        for (const pattern of leg.settings.keep ?? []) {
            if (pattern.startsWith('!'))
                continue;
            const matches = roots.flatMap((root) => matchesIn(root, pattern, leg).map((name) => ({ root, name })));
            // Logs and core files are often written only when something fails.
            if (matches.length === 0)
                io.log.info(`keep: nothing matches ${(0,clip/* quoted */.TL)(pattern)}.`);
            for (const { root, name } of matches) {
                const file = (0,external_node_fs_.realpathSync)(external_node_path_default().join(root, name));
                if (copied.has(file))
                    continue;
                copied.add(file);
                // A link could otherwise publish any file of the runner's.
                if (!project.some((place) => (0,os_files/* isInside */.FK)(file, place))) {
                    journal.warn(`keep: ${name} is a link to a file outside the project, and was not copied.`);
                    continue;
                }
                const copy = (0,kept_files/* freeName */.IL)(buildLog.secrets.hideInName(name).replaceAll('***', 'secret'), names, leg.outputDir);
                names.add(copy);
                kept.push(copy);
                await (0,kept_files/* copyHiding */.n0)(buildLog.secrets, file, external_node_path_default().join(leg.outputDir, copy), signal);
            }
        }
    }
    finally {
        if (kept.length > 0)
            journal.note({ kept });
    }
}
function matchesIn(root, pattern, { outputDir, settings }) {
    const excluded = (settings.keep ?? []).filter((each) => each.startsWith('!')).map((each) => each.slice(1));
    const ignore = ['**/.git/**', `**/${paths/* DEFAULT_OUTPUT_ROOT */.FD}/**`, ...excluded];
    return (0,dist/* globSync */.AZ)(pattern, { cwd: root, dot: true, ignore })
        .filter((name) => outputDir === root || !(0,os_files/* isInside */.FK)(external_node_path_default().join(root, name), outputDir))
        .sort();
}

// EXTERNAL MODULE: ./src/leg/run/preflight.ts + 8 modules
var preflight = __webpack_require__(80270);
// EXTERNAL MODULE: ./src/leg/run/sanitizer-checks.ts
var sanitizer_checks = __webpack_require__(15099);
;// CONCATENATED MODULE: ./src/leg/run/pipeline.ts
















/**
 * A leg from its checks to its last upload. Returns the verdict's sentence, and only if the leg is green.
 * `cancellation` is the user's own signal, which unlike the runner's does not abort on a timeout.
 */
async function runPipeline(runner, driver, selection, cancellation) {
    const { leg, io, journal } = runner;
    (0,preflight/* checkSettings */.E)(leg, selection);
    const store = leg.stageTo && (await (0,stage/* openStore */.C)(leg.stageTo, io));
    const { workspace, ...devices } = await (0,preflight/* preflight */.M)(runner, driver, selection);
    await (0,sanitizer_checks/* checkSanitizersWork */.m7)(workspace, driver, devices.board);
    const readers = (0,coverage_flags/* measuresCoverage */.oM)(leg) ? await findReaders(workspace, driver) : undefined;
    await (0,release_packages/* warnOfEdits */.dm)(workspace);
    const folder = await driver.open(workspace);
    journal.note({ buildFolder: folder.path });
    const meter = readers && new CoverageMeter(workspace, folder, readers);
    const finish = async (status) => {
        try {
            await (0,hooks/* runAfter */.I9)(workspace, folder.path, status, cancellation);
        }
        finally {
            if (!cancellation.aborted)
                await keepFiles(workspace, folder, cancellation);
        }
    };
    let made;
    try {
        const { build, message } = await buildAndTestAll(workspace, driver, folder, devices, meter).finally(() => meter?.finish(cancellation));
        made = { message, artifacts: await (0,release_packages/* makePackages */.Eu)(workspace, build, folder.path) };
    }
    catch (thrown) {
        const error = blameDefaultForStep(workspace.leg, folder.path, (0,disk/* blameFullDisk */.iC)(workspace, thrown));
        if (cancellation.aborted || error instanceof revised_leg/* RevisedLeg */.D)
            throw error;
        await finish((0,model_failure/* statusOf */.c2)(error)).catch((later) => {
            journal.warn(`keep did not finish. ${(0,errors/* explain */.WE)(later)}`);
        });
        throw error;
    }
    await finish(leg.runsTests ? 'passed' : 'built');
    if (store)
        await workspace.stage('Stage', () => (0,stage/* stageArtifacts */.m)(workspace, made.artifacts, store));
    return made.message;
}
async function buildAndTestAll(workspace, driver, folder, devices, meter) {
    const check = (place, tree) => buildAndTest(place, tree, devices, meter).catch((error) => {
        throw (0,assertions_tree/* withRemark */.xK)(error, tree.stricterRule?.(error));
    });
    try {
        await (0,hooks/* runBefore */.RE)(workspace, folder.path);
    }
    catch (error) {
        folder.close?.();
        throw error;
    }
    if ((0,assertions_tree/* needsAssertionsTree */.be)(workspace.leg, driver))
        return (0,assertions_tree/* inBothTrees */.cM)(workspace, driver, folder, check);
    return check(workspace, folder);
}
async function buildAndTest(workspace, folder, devices, meter) {
    let build;
    let verdict;
    let doubt;
    try {
        build = await folder.compile();
        const suite = meter?.around(build.suite) ?? build.suite;
        if (workspace.leg.runsTests)
            verdict = await runTests(workspace, suite, devices, folder);
    }
    finally {
        doubt = folder.close?.();
    }
    for (const warning of verdict?.warnings ?? [])
        workspace.journal.warn(warning);
    if (verdict?.passed === false)
        throw new model_failure/* ProjectFailure */.cV(verdict.message);
    if (doubt)
        throw new model_failure/* LegError */.Du(doubt);
    await (0,sanitizer_checks/* checkSanitized */.uy)(workspace, folder);
    return { build, message: verdict?.message ?? 'It compiled, and the leg asked for no tests.' };
}

// EXTERNAL MODULE: ./src/leg/model/setup.ts
var setup = __webpack_require__(93463);
// EXTERNAL MODULE: ./src/leg/workspace/job-record.ts
var job_record = __webpack_require__(56747);
// EXTERNAL MODULE: ./src/leg/workspace/step-runner.ts
var step_runner = __webpack_require__(55377);
// EXTERNAL MODULE: ./src/leg/run/kept-builds.ts
var kept_builds = __webpack_require__(29816);
;// CONCATENATED MODULE: ./src/leg/run/supervise.ts












/**
 * Runs `work` within the leg's time, and leaves nothing of it running, however it ends.
 * @limit Legs: Legs run on Linux, on x86-64 and ARM64 hosts. A 32-bit runner has no Node 24, so armhf is reached from
 * a 64-bit host.
 */
async function supervise(supervision, work) {
    const { leg, io, journal, secrets } = supervision;
    if (process.platform !== 'linux')
        throw new errors/* UserError */.yo('Legs run on Linux. Use a Linux machine, VM or container.');
    const stop = new AbortController();
    const signal = AbortSignal.any([io.signal, stop.signal]);
    const buildLog = new build_log/* BuildLog */.N(leg.outputDir, secrets, io.log, (error) => {
        stop.abort(new errors/* UserError */.yo(`Cannot write build.log: ${(0,errors/* messageOf */.bD)(error)}`));
    });
    const record = new job_record/* JobRecord */.h(io);
    supervision.cleanUp.onStart?.(record.mark);
    const executor = hostExecutor(io.env, leg.env, record.mark);
    const timer = startTimer(leg.settings.timeout, stop);
    let red = false;
    try {
        return await work(new step_runner/* StepRunner */.H({ leg, io: { ...io, signal }, journal, buildLog, record, executor }));
    }
    catch (error) {
        red = !(error instanceof revised_leg/* RevisedLeg */.D);
        if (!signal.aborted)
            throw error;
        throw new model_failure/* LegError */.Du(io.signal.aborted ? 'The leg was cancelled.' : (0,errors/* messageOf */.bD)(stop.signal.reason), (0,model_failure/* evidenceOf */.X1)(error));
    }
    finally {
        clearTimeout(timer);
        await finishJob(supervision, record, { red });
        buildLog.close();
    }
}
function startTimer(seconds, stop) {
    if (seconds === undefined)
        return undefined;
    return setTimeout(() => {
        stop.abort(new errors/* UserError */.yo(`The leg timed out after ${(0,quantities/* duration */.p0)(seconds)} (timeout).`));
    }, seconds * 1000);
}
async function finishJob({ leg, io, journal, cleanUp }, record, { red }) {
    try {
        await record.halt();
        if (io.signal.aborted && cleanUp.leavesOnCancel) {
            record.abandon();
            return;
        }
        const hasBuild = (0,os_files/* entriesOf */.Mc)(record.scratch).some((entry) => entry.isDirectory() && entry.name === setup/* SCRATCH_BUILD */.O);
        const keepsScratch = Boolean(cleanUp.keepsRedBuild) &&
            red &&
            !io.signal.aborted &&
            hasBuild &&
            (0,os_files/* freeBytes */.go)(record.scratch) >= (0,disk/* minFreeBytes */.WA)(leg);
        if (keepsScratch)
            (0,kept_builds/* noteKeptBuild */.D)(leg, record.scratch, io);
        await record.close({ keepsScratch });
    }
    catch (error) {
        record.abandon();
        journal.warn(`Clean-up did not finish, and the next job will try again. ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

;// CONCATENATED MODULE: ./src/leg/run/run-leg.ts
















/** Builds, tests, packages and stages a leg. Whatever goes wrong in it becomes the result. */
async function runLeg(leg, selection, outer, cleanUp = {}) {
    (0,heap/* keepHeapSmall */.p)();
    const start = performance.now();
    const entries = [];
    const journal = new Journal((entry) => entries.push(entry));
    const secrets = new text_secrets/* Secrets */.S();
    const io = { ...outer, log: sharingSecrets(outer.log, secrets) };
    for (const secret of leg.secrets)
        io.log.mask(secret);
    const commit = checkedOutCommit(leg.source, io, journal);
    const comparable = await isComparable(leg, io);
    let ending;
    try {
        await (0,output_dir/* clearOutputDir */.MO)(leg.outputDir);
        const driver = await (0,load_driver/* loadDriver */.L6)(leg);
        for (const warning of (0,load_driver/* warningsOf */.nZ)(leg, driver, io.env))
            journal.warn(warning);
        const message = await supervise({ leg, io, journal, secrets, cleanUp }, (runner) => runPipeline(runner, driver, selection, io.signal));
        ending = { status: leg.runsTests ? 'passed' : 'built', message };
    }
    catch (error) {
        if (error instanceof revised_leg/* RevisedLeg */.D) {
            io.log.info(`${error.message} The leg starts again.`);
            await commit;
            const revised = await runLeg(error.leg, selection, outer, cleanUp);
            return { ...revised, seconds: Number(((performance.now() - start) / 1000).toFixed(3)) };
        }
        ending = { status: (0,model_failure/* statusOf */.c2)(error), message: (0,errors/* explain */.WE)(error), ...(0,model_failure/* evidenceOf */.X1)(error) };
    }
    journal.note({ commit: await commit });
    const result = assembleResult(leg, { ...ending, seconds: (performance.now() - start) / 1000 }, entries, secrets);
    const survives = result.buildFolder && !io.signal.aborted && (0,external_node_fs_.existsSync)(result.buildFolder);
    const alarm = comparable ? await compareVerdicts(leg, selection, result).catch(errors/* explain */.WE) : undefined;
    return {
        ...result,
        message: alarm ? `${result.message}\n${alarm}` : result.message,
        buildFolder: survives && !alarm ? result.buildFolder : undefined,
        warnings: alarm ? [alarm, ...result.warnings] : result.warnings,
    };
}
/** The result of a request that made no leg, because of `error`. */
async function refusedLeg(request, error, io) {
    const entries = [];
    const journal = new Journal((entry) => entries.push(entry));
    journal.note({ commit: await checkedOutCommit(io.cwd, io, journal) });
    const secrets = new text_secrets/* Secrets */.S();
    const held = await (0,job_secrets/* jobSecrets */.p)(io);
    for (const secret of (0,model_secrets/* secretsOf */.Fj)({}, request.overrides.bazelArgs, io.env, held))
        secrets.add(secret);
    const identity = {
        name: request.leg ?? request.arch ?? 'host',
        profiles: request.profiles,
        reproduce: request.reproduce(),
    };
    const message = io.signal.aborted ? 'The leg was cancelled.' : (0,errors/* explain */.WE)(error);
    return assembleResult(identity, { status: 'error', message, seconds: 0 }, entries, secrets);
}
/** `log`, which also adds each secret that it is told of to `secrets`, for the files that the leg writes. */
function sharingSecrets(log, secrets) {
    return {
        info: log.info.bind(log),
        warn: log.warn.bind(log),
        group: log.group.bind(log),
        output: log.output.bind(log),
        mask: (secret) => {
            secrets.add(secret);
            log.mask(secret);
        },
    };
}


/***/ }),

/***/ 15099:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jO: () => (/* binding */ checkSanitizerSettings),
/* harmony export */   m7: () => (/* binding */ checkSanitizersWork),
/* harmony export */   uy: () => (/* binding */ checkSanitized)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12600);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76229);
/* harmony import */ var _text_split_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78811);
/* harmony import */ var _model_environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43611);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19456);
/* harmony import */ var _model_instrumentation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54268);
/* harmony import */ var _model_packaging_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(48229);
/* harmony import */ var _model_sanitized_code_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(68037);
/* harmony import */ var _model_step_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(84526);
/* harmony import */ var _runners_launch_launch_log_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(61504);
/* harmony import */ var _model_sanitizer_options_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(11970);
/* harmony import */ var _runners_test_runner_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(63306);
/* harmony import */ var _testing_sanitizers_preload_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(21053);
/* harmony import */ var _workspace_workspace_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(33407);
// A leg with a sanitizer must be able to use it, and must have done so.
















const STAGE = 'Try the sanitizers';
const MOST_SECONDS = 60;
const MOST_KILOBYTES = 2 * 2 ** 20;
const OUT_OF_BOUNDS = 99;
/** Under qemu a sanitizer's shadow memory can fill the host's, and no limit of the kernel tells the two apart. */
const RUN_WITHIN_BOUNDS = `"$1" & pid=$! ticks=0
while kill -0 $pid 2>/dev/null; do
  size=0
  while read -r name value unit; do [ "$name" != VmRSS: ] || size=$value; done 2>/dev/null </proc/$pid/status
  if [ $size -gt ${MOST_KILOBYTES} ] || [ $((ticks += 1)) -gt ${MOST_SECONDS * 20} ]; then kill -9 $pid; exit ${OUT_OF_BOUNDS}; fi
  sleep 0.05
done
wait $pid`;
/** Where CMake and Meson try the compiler, with our flags even if the project then drops them, and Bazel's tools. */
const NOT_THE_PROJECTS = /\/(\.git|meson-private|CMakeFiles\/\d+\.\d+[^/]*|[^/]+\.runfiles|bazel-out\/[^/]+-exec[^/]*)$/;
/** @limit Sanitizers: One leg cannot have both `asan` and `tsan`, or a sanitizer and packages. */
function checkSanitizerSettings(leg) {
    const sanitizers = (0,_model_instrumentation_js__WEBPACK_IMPORTED_MODULE_7__/* .sanitizersOf */ .a2)(leg);
    if (sanitizers.includes('address') && sanitizers.includes('thread'))
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('One program cannot have both asan and tsan. Make a leg for each.');
    if (sanitizers.length > 0 && (0,_model_packaging_js__WEBPACK_IMPORTED_MODULE_8__/* .makesPackages */ .j9)(leg.settings))
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo("A leg with a sanitizer cannot make packages, as they would need the sanitizer's runtime. Make a leg for each.");
}
/**
 * Compiles an empty program with the sanitizers, and runs it where the tests will run.
 * @limit Sanitizers: Under qemu, `ubsan` works. `asan` works there for ARM without its leak check, but not for x86-64
 * or with Debian 13's aarch64 GCC.
 */
async function checkSanitizersWork(workspace, driver, board) {
    const { leg, scratch, executor } = workspace;
    if ((0,_model_instrumentation_js__WEBPACK_IMPORTED_MODULE_7__/* .sanitizersOf */ .a2)(leg).length === 0)
        return;
    const compiler = (await driver.ownCompiler?.(workspace)) ?? (0,_text_split_js__WEBPACK_IMPORTED_MODULE_4__/* .splitWords */ .y)(`${leg.compilers.cc} ${leg.env.CFLAGS ?? ''}`);
    // Bazel may bring a compiler of its own.
    if ((await executor.locate(compiler.slice(0, 1))).size === 0)
        return;
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, 'sanitizer-trial');
    const program = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, 'empty');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${program}.c`, 'int main(int count, char **words) { return !words[count - 1]; }\n');
    const flags = [...(0,_model_instrumentation_js__WEBPACK_IMPORTED_MODULE_7__/* .sanitizerFlags */ .Rf)(leg), ...(0,_text_split_js__WEBPACK_IMPORTED_MODULE_4__/* .splitWords */ .y)(leg.env.LDFLAGS ?? '')];
    const compiled = await workspace.attempt({
        ...{ stage: STAGE, cwd: leg.source },
        command: [...compiler, '-w', `${program}.c`, ...flags, '-o', program],
    });
    if (compiled.exitCode !== 0) {
        const advice = (0,_model_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .isClang */ .QG)(compiler[0] ?? '')
            ? " On Debian and Ubuntu, clang's runtime is in libclang-rt-dev."
            : '';
        throw refusal(leg, `does not build.${advice}`, compiled);
    }
    if (!leg.runsTests)
        return;
    const [ran] = await Promise.all([
        runOnTarget(workspace, board, program),
        (0,_testing_sanitizers_preload_js__WEBPACK_IMPORTED_MODULE_14__/* .preparePreload */ .n)(workspace, compiler),
    ]);
    if (ran.exitCode === OUT_OF_BOUNDS)
        throw refusal(leg, `takes over 2 GiB or ${MOST_SECONDS} s.`, ran);
    if (ran.exitCode !== 0)
        throw refusal(leg, `fails: ${(0,_model_step_js__WEBPACK_IMPORTED_MODULE_10__/* .describeExit */ .K)(ran)}.`, ran);
}
async function runOnTarget(workspace, board, program) {
    const { leg, selection, capabilities } = workspace;
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(program);
    const options = (0,_model_sanitizer_options_js__WEBPACK_IMPORTED_MODULE_12__/* .appendOptions */ .tu)({ ...leg.inherited, ...leg.env }, (0,_model_sanitizer_options_js__WEBPACK_IMPORTED_MODULE_12__/* .sanitizerOptions */ .AO)(leg, 'stderr'));
    const run = async (runner) => {
        const env = { ...runner.environment(runner.variants[0]), ...runner.witness?.tagging(STAGE), ...options };
        return workspace.attempt({
            ...{ stage: STAGE, cwd: folder, env },
            ...{ wrapper: ['sh', '-c', RUN_WITHIN_BOUNDS, 'sh'], command: [program] },
        });
    };
    // Under its own name, the leg would lose what the board has kept of its last build.
    const trial = { ...leg, name: `${leg.name} trial`, repository: folder, source: folder };
    const alone = { ...trial, settings: { ...leg.settings, board: { ...leg.settings.board, copy: [] } } };
    const apart = new _workspace_workspace_js__WEBPACK_IMPORTED_MODULE_15__/* .Workspace */ .a(workspace.with({ leg: alone }), selection, capabilities);
    const ran = await (board ? (0,_runners_test_runner_js__WEBPACK_IMPORTED_MODULE_13__/* .withBoard */ .dJ)(apart, board, { path: folder }, run) : run((0,_runners_test_runner_js__WEBPACK_IMPORTED_MODULE_13__/* .testRunnerOf */ .go)(workspace)));
    // The trial is no proof that a test ran there.
    (0,_runners_launch_launch_log_js__WEBPACK_IMPORTED_MODULE_11__/* .forgetLaunches */ .JF)(workspace.scratch);
    return ran;
}
function refusal(leg, fault, { tail }) {
    const { arch, emulation, board } = leg.target;
    const place = board ? `on ${board}` : `for ${arch} ${emulation ? 'under emulation' : 'on this machine'}`;
    const advice = /unexpected memory mapping|Shadow memory range interleaves/.test(tail)
        ? ' An older runtime needs the sysctl vm.mmap_rnd_bits=28.'
        : '';
    return new _model_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .LegError */ .Du(`-fsanitize=${(0,_model_instrumentation_js__WEBPACK_IMPORTED_MODULE_7__/* .sanitizersOf */ .a2)(leg).join()} does not work ${place}: an empty program ${fault}${advice}`, { output: tail });
}
/**
 * A project may ignore both the leg's compilers and its flags.
 * @limit Sanitizers: One checked file satisfies the leg, so a target that turns the flag off is not noticed.
 */
async function checkSanitized({ leg, selection }, built) {
    const wanted = (0,_model_instrumentation_js__WEBPACK_IMPORTED_MODULE_7__/* .sanitizersOf */ .a2)(leg);
    // Bazel compiles only the tests of a shard, which may all be scripts.
    if (wanted.length === 0 || (built.linksInto && selection.shard))
        return;
    const folders = built.linksInto
        ? [node_path__WEBPACK_IMPORTED_MODULE_1___default().join(built.linksInto, 'execroot')]
        : [built.path, ...(leg.driver === 'script' ? [leg.source] : [])];
    function* files() {
        for (const folder of folders)
            yield* (0,_os_files_js__WEBPACK_IMPORTED_MODULE_3__/* .walk */ .GG)(folder, (inner) => NOT_THE_PROJECTS.test(inner));
    }
    const missing = await (0,_model_sanitized_code_js__WEBPACK_IMPORTED_MODULE_9__/* .missingSanitizers */ .p)(wanted, files());
    if (missing.length === 0)
        return;
    const advice = leg.driver === 'script'
        ? 'The flag is in $CC and $CXX. Check that the commands use them, as in make CC="$CC", and leave their programs in the build or the source folder.'
        : 'Check that the project compiles C or C++, and does not turn the flag off.';
    throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .LegError */ .Du(`Nothing in the build was compiled with -fsanitize=${missing.join()}, so nothing was checked. ${advice}`);
}


/***/ }),

/***/ 55396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ targetCompiler)
/* harmony export */ });
/* harmony import */ var _text_split_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78811);
/* harmony import */ var _model_environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43611);


/** The C compiler, with what makes it the target's and none of the project's flags, such as a sanitizer's. */
function targetCompiler({ target, compilers }) {
    return [...(target.ownCompiler ?? [...(0,_text_split_js__WEBPACK_IMPORTED_MODULE_0__/* .splitWords */ .y)(compilers.cc), ...(0,_model_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .targetFlags */ .nw)(compilers.cc, target)])];
}


/***/ }),

/***/ 65409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ Connection)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12600);
/* harmony import */ var _os_process_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64537);
/* harmony import */ var _text_printable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38572);
/* harmony import */ var _frames_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43835);
/* harmony import */ var _install_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72818);
/* harmony import */ var _ssh_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52307);
// The one ssh connection of a leg, with the agent at its far end. ssh reads from this process, so however this
// process dies, the agent sees the end of its input.








const GREETING = '\nruntime-ci agent\n';
/** The agent gives up after a minute of silence. */
const HEARTBEAT_MS = 5000;
const CLOSE_MS = 3000;
class Connection {
    ssh;
    /** Aborts when the connection is of no more use, with the cause. */
    ended;
    /** The agent's folder on the board, and the PATH that a login has there. */
    greeting;
    end = new AbortController();
    child;
    exited;
    requests = [];
    programs = new Map();
    lastId = 0;
    constructor(ssh, agent, signal) {
        this.ssh = ssh;
        this.ended = this.end.signal;
        // Not by exec: the agent ends all its children, and a login script may have started some.
        const script = `${_install_js__WEBPACK_IMPORTED_MODULE_6__/* .BOARD_FOLDER */ .k}/${agent} ${_install_js__WEBPACK_IMPORTED_MODULE_6__/* .BOARD_FOLDER */ .k}; exit`;
        // In its own group, so that Ctrl-C leaves us the time to see the board cleared.
        this.child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('ssh', (0,_ssh_js__WEBPACK_IMPORTED_MODULE_7__/* .remoteCommand */ .S2)(ssh, script), { env: ssh.env, detached: true });
        this.greeting = this.nextReply().then((body) => {
            const [folder = '', path = ''] = (0,_frames_js__WEBPACK_IMPORTED_MODULE_5__/* .splitFields */ .Kp)(body).map(String);
            return { folder, path };
        });
        this.exited = this.listen();
        const heartbeat = setInterval(() => {
            this.send(_frames_js__WEBPACK_IMPORTED_MODULE_5__/* .KIND */ .Nd.heartbeat, 0);
        }, HEARTBEAT_MS).unref();
        this.ended.addEventListener('abort', () => {
            clearInterval(heartbeat);
        });
        const stop = () => {
            this.fail(new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('The leg was stopped.'));
        };
        if (signal.aborted)
            stop();
        signal.addEventListener('abort', stop, { signal: this.ended });
    }
    /** Ends the connection, and with it every program on the board. The first cause stands. */
    fail(error) {
        this.end.abort(error);
        this.child.stdin.end();
        for (const request of this.requests.splice(0))
            request.reject(this.ended.reason);
    }
    /** Returns once the board has ended our programs and freed the lease, or has failed to say so in time. */
    async close() {
        this.fail(new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('The board was given back.'));
        const inTime = await Promise.race([this.exited.then(() => true), (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(CLOSE_MS, false, { ref: false })]);
        if (!inTime && this.child.pid !== undefined)
            await (0,_os_process_group_js__WEBPACK_IMPORTED_MODULE_3__/* .terminate */ .MH)(-this.child.pid);
    }
    send(kind, id, body) {
        if (!this.ended.aborted)
            this.child.stdin.write((0,_frames_js__WEBPACK_IMPORTED_MODULE_5__/* .encodeFrame */ .Yt)(kind, id, body));
    }
    /** Waits until ssh has taken what was sent, so that a large file is never held whole. */
    async drained() {
        const { stdin } = this.child;
        if (stdin.writableNeedDrain && !this.ended.aborted) {
            await new Promise((resolve) => {
                const finish = () => {
                    this.ended.removeEventListener('abort', finish);
                    resolve();
                };
                stdin.once('drain', finish);
                this.ended.addEventListener('abort', finish);
            });
        }
        this.ended.throwIfAborted();
    }
    /** The reply need not be awaited: once one request has failed, every later one does. */
    request(kind, fields = [], onData) {
        const reply = this.nextReply(onData);
        this.send(kind, 0, (0,_frames_js__WEBPACK_IMPORTED_MODULE_5__/* .joinFields */ .KY)(fields));
        return reply;
    }
    /** Starts a program, and returns its number. `onFrame` gets what its supervisor says, and CLOSED last. */
    start(request, onFrame) {
        this.programs.set(++this.lastId, onFrame);
        this.send(_frames_js__WEBPACK_IMPORTED_MODULE_5__/* .KIND */ .Nd.start, this.lastId, request);
        return this.lastId;
    }
    nextReply(onData) {
        const reply = new Promise((resolve, reject) => {
            if (this.ended.aborted)
                reject(this.ended.reason);
            else
                this.requests.push({ onData, resolve, reject });
        });
        reply.catch(() => undefined);
        return reply;
    }
    listen() {
        const { child, ssh } = this;
        const read = (0,_frames_js__WEBPACK_IMPORTED_MODULE_5__/* .frameReader */ .Pl)((frame) => {
            if (!this.ended.aborted)
                this.hear(frame);
        });
        let [stderr, preamble] = ['', Buffer.alloc(0)];
        child.stderr.setEncoding('utf8').on('data', (text) => (stderr = (stderr + text).slice(-2000)));
        child.stdout.on('data', (piece) => {
            let rest = piece;
            if (preamble) {
                preamble = Buffer.concat([preamble, piece]);
                const at = preamble.indexOf(GREETING);
                if (at < 0)
                    return;
                [rest, preamble] = [preamble.subarray(at + GREETING.length), undefined];
            }
            try {
                read(rest);
            }
            catch (error) {
                this.fail(error);
            }
        });
        // A failed write is followed by the exit, which knows more.
        child.stdin.on('error', () => undefined);
        child.on('error', (error) => {
            this.fail(error);
        });
        return new Promise((resolve) => child.once('close', resolve)).then(() => {
            const event = preamble ? 'did not start our program' : 'dropped off';
            this.fail(new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The board ${ssh.destination} ${event}. ${(0,_ssh_js__WEBPACK_IMPORTED_MODULE_7__/* .lastWords */ .aN)(stderr)}`.trim()));
        });
    }
    hear(frame) {
        const { kind, id, body } = frame;
        if (id !== 0)
            this.programs.get(id)?.(frame);
        if (kind === _frames_js__WEBPACK_IMPORTED_MODULE_5__/* .KIND */ .Nd.closed)
            this.programs.delete(id);
        if (kind === _frames_js__WEBPACK_IMPORTED_MODULE_5__/* .KIND */ .Nd.data)
            this.requests[0]?.onData?.(body);
        if (kind === _frames_js__WEBPACK_IMPORTED_MODULE_5__/* .KIND */ .Nd.reply)
            this.requests.shift()?.resolve(body);
        if (kind === _frames_js__WEBPACK_IMPORTED_MODULE_5__/* .KIND */ .Nd.fatal)
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The board ${this.ssh.destination} ${(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_4__/* .printable */ .g)(String(body))}.`);
    }
}


/***/ }),

/***/ 43835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KY: () => (/* binding */ joinFields),
/* harmony export */   Kp: () => (/* binding */ splitFields),
/* harmony export */   Nd: () => (/* binding */ KIND),
/* harmony export */   Pl: () => (/* binding */ frameReader),
/* harmony export */   Yt: () => (/* binding */ encodeFrame)
/* harmony export */ });
// What the relay, the runner and the agent say to each other. wire.h has the same names.
// A frame is its kind, the number of its program, its size and its body. Fields in a body end with a NUL.
const KIND = {
    // Requests to the agent, as program 0. It answers each in turn with any DATA, then a REPLY.
    lease: 'L',
    /** The mirror's name. */
    open: 'M',
    /** One DATA for each entry that has changed: path, kind, stamp, mode, time, and a link's target. */
    changes: 'C',
    get: 'G',
    /** A path. DATA follows, then FINISH with the mode and the time, which alone is answered: with the stamp. */
    put: 'P',
    finish: 'F',
    folder: 'N',
    link: 'Y',
    remove: 'R',
    view: 'V',
    cover: 'O',
    ping: 'Q',
    /** Not answered. */
    heartbeat: 'H',
    data: 'D',
    reply: 'K',
    /** The agent's last words. */
    fatal: 'X',
    // Between a relay and the program's supervisor. An empty chunk is the end of its stream.
    /**
     * The umask, whether both outputs are one file, the folder, the program, the number of arguments, they, and the
     * variables. The runner puts first what to watch for: 1 for illegal instructions, 2 for stacks too.
     */
    start: 'S',
    input: 'i',
    consumed: 'a',
    output: '1',
    errors: '2',
    written: 'k',
    unwanted: 'c',
    signal: 's',
    /** The exit code, the signal, and how much of the last input was read, between spaces. */
    exit: 'x',
    unstarted: 'f',
    /** A file, and the place in it as the launch log has it. */
    illegal: 'l',
    /** A piece of what snapshot.h writes. */
    snapshot: 'n',
    /** The relay has ended in order, so what the program left in the background may live on. */
    done: 'd',
    hangUp: 'h',
    /** The supervisor has ended. */
    closed: 'z',
};
const HEADER_BYTES = 9;
function encodeFrame(kind, id, body = Buffer.alloc(0)) {
    const header = Buffer.alloc(HEADER_BYTES, kind);
    header.writeUInt32BE(id, 1);
    header.writeUInt32BE(body.length, 5);
    return Buffer.concat([header, body]);
}
/** Returns what to give each piece of a stream. */
function frameReader(onFrame) {
    let held = Buffer.alloc(0);
    return (piece) => {
        held = held.length > 0 ? Buffer.concat([held, piece]) : piece;
        while (held.length >= HEADER_BYTES && held.length >= HEADER_BYTES + held.readUInt32BE(5)) {
            const whole = held.subarray(0, HEADER_BYTES + held.readUInt32BE(5));
            held = held.subarray(whole.length);
            const kind = whole.toString('latin1', 0, 1);
            onFrame({ kind, id: whole.readUInt32BE(1), body: whole.subarray(HEADER_BYTES) });
        }
    };
}
function joinFields(fields) {
    const end = Buffer.alloc(1);
    return Buffer.concat(fields.flatMap((field) => [Buffer.isBuffer(field) ? field : Buffer.from(String(field)), end]));
}
/** As bytes, since an argument need not be text. */
function splitFields(body) {
    const fields = [];
    for (let start = 0, end; (end = body.indexOf(0, start)) >= 0; start = end + 1)
        fields.push(body.subarray(start, end));
    return fields;
}


/***/ }),

/***/ 72818:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ installAgent),
/* harmony export */   k: () => (/* binding */ BOARD_FOLDER)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12600);
/* harmony import */ var _os_checksum_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96487);
/* harmony import */ var _compiler_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55396);
/* harmony import */ var _ssh_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52307);
// Compiles the agent with the leg's own compiler, and puts it on the board.






/** All that we keep on a board, as its shell spells it. */
const BOARD_FOLDER = '"${XDG_CACHE_HOME:-$HOME/.cache}/runtime-ci-board"';
const SOURCES = {
    'wire.h': __webpack_require__.ab + "wire.h",
    'files.h': __webpack_require__.ab + "files.h",
    'view.h': __webpack_require__.ab + "view.h",
    'snapshot.h': __webpack_require__.ab + "snapshot.h",
    'watch.h': __webpack_require__.ab + "watch.h",
    'supervisor.h': __webpack_require__.ab + "supervisor.h",
    'agent.c': __webpack_require__.ab + "agent.c",
};
/** `present` is what the board's folder holds already. */
async function installAgent(runner, ssh, present) {
    const program = await compileAgent(runner);
    const name = `agent-${(await (0,_os_checksum_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256OfFile */ .V)(program)).slice(0, 16)}`;
    const agent = { name, program };
    if (present.includes(name))
        return agent;
    const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(program);
    // Another job may be doing the same, and a connection that breaks must leave no half of a program.
    const script = `umask 077 && mkdir -p ${BOARD_FOLDER} && cd ${BOARD_FOLDER} && cat >new.$$ && test $(wc -c <new.$$) = ${bytes.length} && chmod 700 new.$$ && mv new.$$ ${name}`;
    const { exitCode, stderr } = await (0,_ssh_js__WEBPACK_IMPORTED_MODULE_5__/* .askBoard */ .iT)(ssh, script, runner.io.signal, bytes);
    if (exitCode === 0)
        return agent;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`Cannot write to ~/.cache on the board ${ssh.destination}.\n${(0,_ssh_js__WEBPACK_IMPORTED_MODULE_5__/* .lastWords */ .aN)(stderr)}`);
}
async function compileAgent(runner) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(runner.scratch, 'board-agent');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder);
    for (const [name, source] of Object.entries(SOURCES))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(source, node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name));
    const compiler = (0,_compiler_js__WEBPACK_IMPORTED_MODULE_4__/* .targetCompiler */ .v)(runner.leg);
    // Static, since the board's C library may be older than the compiler's.
    const flags = ['-w', '-std=gnu11', '-D_FILE_OFFSET_BITS=64', '-static', '-s'];
    const { exitCode, stderr } = await runner.probe([...compiler, ...flags, 'agent.c', '-o', 'agent'], {
        cwd: folder,
    });
    if (exitCode === 0)
        return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, 'agent');
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`A board needs a small static program of ours, which ${compiler.join(' ')} could not build. Check that it has the static C library.\n${(0,_ssh_js__WEBPACK_IMPORTED_MODULE_5__/* .lastWords */ .aN)(stderr)}`);
}


/***/ }),

/***/ 52307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EL: () => (/* binding */ sshFor),
/* harmony export */   S2: () => (/* binding */ remoteCommand),
/* harmony export */   aN: () => (/* binding */ lastWords),
/* harmony export */   iT: () => (/* binding */ askBoard)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95637);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12600);
/* harmony import */ var _os_capture_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66588);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76229);
/* harmony import */ var _text_output_tail_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23901);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17918);
// How ssh is started for a board, and what its failures mean.








/** These win over any configuration. */
const OPTIONS = [
    ...['BatchMode=yes', 'StrictHostKeyChecking=yes', 'UpdateHostKeys=no', 'VerifyHostKeyDNS=no'],
    ...['NoHostAuthenticationForLocalhost=no', 'ForwardAgent=no', 'ForwardX11=no', 'ClearAllForwardings=yes'],
    // The connection must end with the job, and a shared one would skip the check of the host key.
    ...['ControlPath=none', 'RemoteCommand=none', 'LogLevel=ERROR'],
    ...['ConnectTimeout=20', 'ServerAliveInterval=5', 'ServerAliveCountMax=5'],
];
/** ssh gets no others, so no SendEnv can pass one on. */
const VARIABLES = ['PATH', 'HOME', 'USER', 'LOGNAME', 'SSH_AUTH_SOCK', 'KRB5CCNAME'];
const KEY_ALIAS = 'runtime-ci-board';
const SSH_FAILED = 255;
const QUESTION_SECONDS = 120;
function sshFor({ leg, io, scratch }, destination) {
    const { 'host-key': keys = [], 'ssh-config': given } = leg.settings.board ?? {};
    const config = given && (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .absolutePath */ .Hi)(given, { cwd: leg.source, env: io.env });
    if (config && !(0,_os_files_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)(config)?.isFile())
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`board.ssh-config is not a file (${config}).`);
    const options = [...OPTIONS];
    if (keys.length > 0) {
        const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, 'board-host-keys');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, keys.map((key) => `${KEY_ALIAS} ${key}\n`).join(''));
        options.push(`UserKnownHostsFile="${file.replace(/["\\]/g, '\\$&').replaceAll('%', '%%')}"`, ...['GlobalKnownHostsFile=/dev/null', `HostKeyAlias=${KEY_ALIAS}`, 'CheckHostIP=no']);
    }
    return {
        destination,
        args: [
            '-T',
            ...(config ? ['-F', config] : []),
            ...options.flatMap((each) => ['-o', each]),
            '--',
            destination,
        ],
        env: Object.fromEntries(VARIABLES.map((name) => [name, io.env[name]])),
    };
}
/** The login shell may be any, so `script` must be one line with no single quote. */
function remoteCommand(ssh, script) {
    return [...ssh.args, `sh -c ${(0,shlex__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(script)}`];
}
/** Runs a short script on the board. Throws if ssh cannot get there. */
async function askBoard(ssh, script, signal, input) {
    const answer = await (0,_os_capture_js__WEBPACK_IMPORTED_MODULE_4__/* .capture */ .F)('ssh', remoteCommand(ssh, script), {
        env: ssh.env,
        input,
        signal,
        timeoutSeconds: QUESTION_SECONDS,
    });
    if (answer.exitCode === SSH_FAILED || answer.exitCode < 0)
        throw unreachable(ssh, answer.stderr);
    return answer;
}
function lastWords(stderr) {
    const tail = new _text_output_tail_js__WEBPACK_IMPORTED_MODULE_6__/* .OutputTail */ .gY();
    tail.add(stderr);
    return tail.text().split('\n').slice(-4).join('\n').trim();
}
function unreachable({ destination }, stderr) {
    const remedy = 'the line in /etc/ssh/ssh_host_ed25519_key.pub on the board';
    if (/IDENTIFICATION HAS CHANGED|REVOKED HOST KEY/.test(stderr)) {
        return new _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The board ${destination} has another host key than the one that was expected, so nothing was sent to it. If it was reinstalled, set board.host-key to ${remedy}.`);
    }
    if (stderr.includes('Host key verification failed')) {
        return new _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The host key of the board ${destination} is not known, so nothing was sent to it. Set board.host-key to ${remedy}, or add it to known_hosts.`);
    }
    const advice = stderr.includes('Permission denied')
        ? ' It must accept a key that needs no passphrase, or one in ssh-agent.'
        : '';
    return new _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`Cannot reach the board ${destination}.${advice}\n${lastWords(stderr) || 'It did not answer.'}`);
}


/***/ }),

/***/ 31337:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J9: () => (/* binding */ outermost),
/* harmony export */   Ls: () => (/* binding */ isUnneeded),
/* harmony export */   Pz: () => (/* binding */ pathOnRunner),
/* harmony export */   nF: () => (/* binding */ omits),
/* harmony export */   s4: () => (/* binding */ nameInMirror)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76229);
// Which of the runner's files a board gets, and what they are called in its mirror.


const anyOf = (...endings) => new RegExp(`(${endings.join('|')})$`);
/** Credentials, and the compiler's leftovers. */
const UNNEEDED = anyOf(String.raw `/\.git`, String.raw `/gha-creds-\w+\.json`, String.raw `/\.ninja_(deps|log)`, String.raw `(/CMakeFiles/[^/]+\.dir|\.p)/.+\.o(\.d)?`, String.raw `/bazel-out/.+/_objs`);
/** What test tools write as they go. */
const LOGS = anyOf(String.raw `/Testing/Temporary/LastTest[^/]*`, String.raw `/meson-logs`, String.raw `/bazel-out/(_tmp|[^/]+/testlogs/.+/test\.log)`);
function omits({ omitted }, file) {
    return omitted.has(file) || LOGS.test(file);
}
/** Holds only for what is there before the tests, which may well make a repository or an object of their own. */
function isUnneeded(file) {
    return UNNEEDED.test(file);
}
/** Those of `named` that lie in no other. */
function outermost(named) {
    return new Map(named.filter(([, place], at) => named.every(([, other], otherAt) => (other === place ? otherAt >= at : !(0,_os_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(place, other)))));
}
function nameInMirror({ places }, file) {
    for (const [name, place] of places)
        if ((0,_os_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(file, place))
            return name + file.slice(place.length);
    return undefined;
}
/** Undefined for a name that belongs to no place, or would lead out of it. */
function pathOnRunner({ places }, name) {
    const [first = '', ...rest] = name.split('/');
    const place = places.get(first);
    return place && rest.every((part) => !/^\.{0,2}$/.test(part)) ? node_path__WEBPACK_IMPORTED_MODULE_0___default().join(place, ...rest) : undefined;
}


/***/ }),

/***/ 37011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rl: () => (/* binding */ copiedPaths),
/* harmony export */   Un: () => (/* binding */ libraryFolder),
/* harmony export */   aH: () => (/* binding */ layoutOf),
/* harmony export */   bW: () => (/* binding */ isSystemPath),
/* harmony export */   pN: () => (/* binding */ sharedTemporary)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12600);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76229);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29893);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20011);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17918);
/* harmony import */ var _model_sanitizer_options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11970);
/* harmony import */ var _mirror_layout_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31337);
// The folders of a leg that its board gets.









const BOARDS_OWN = ['/bin', '/dev', '/etc', '/lib', '/lib64', '/proc', '/run', '/sbin', '/sys', '/usr'];
/** Whether a path means something on the board too, though not the runner's file. */
function isSystemPath(file) {
    return BOARDS_OWN.some((folder) => (0,_os_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(file, folder));
}
/** The tests' TMPDIR, which both sides share. */
function sharedTemporary(scratch) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, 'tmp');
}
function libraryFolder(scratch) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, 'board-libraries');
}
function copiedPaths({ leg, io }) {
    return (leg.settings.board?.copy ?? []).map((given) => {
        const place = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .absolutePath */ .Hi)(given, { cwd: leg.source, env: io.env });
        if (!(0,_os_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(place))
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_8__/* .quoted */ .TL)(given)} in board.copy does not exist (${place}).`);
        if (['/usr/bin', '/usr/lib', '/bin', '/lib', '/dev', '/etc', '/proc', '/sys'].some((own) => (0,_os_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(own, place)))
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_8__/* .quoted */ .TL)(given)} in board.copy would hide the board's own system. Name a folder in it.`);
        return place;
    });
}
/** `agentFolder` is on the board, which may be this very machine. */
function layoutOf(runner, built, agentFolder, startedMs) {
    const { leg, io, scratch } = runner;
    const copied = copiedPaths(runner);
    const builds = [built.path, ...(built.linksInto ? [node_path__WEBPACK_IMPORTED_MODULE_1___default().join(built.linksInto, 'execroot')] : [])];
    const isKept = leg.cacheDir !== undefined && builds.some((folder) => !(0,_os_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(folder, scratch));
    for (const folder of [sharedTemporary(scratch), (0,_model_sanitizer_options_js__WEBPACK_IMPORTED_MODULE_6__/* .reportFolder */ .t3)(scratch)])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    return {
        // By their roles, since the job's folder has a new path in every run.
        places: (0,_mirror_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .outermost */ .J9)([
            ['repository', leg.repository],
            ['source', leg.source],
            ['job', scratch],
            ...(isKept && leg.cacheDir ? [['cache', leg.cacheDir]] : []),
            ...copied.map((place) => [`copy-${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .b)(place)}`, place]),
        ]),
        trees: [
            ...[leg.repository, leg.source, ...copied, ...builds],
            // With a shared cache, CMake knows the source by this link.
            node_path__WEBPACK_IMPORTED_MODULE_1___default().join(built.path, '../src'),
            ...[sharedTemporary(scratch), libraryFolder(scratch), (0,_model_sanitizer_options_js__WEBPACK_IMPORTED_MODULE_6__/* .reportFolder */ .t3)(scratch)],
        ],
        omitted: new Set([
            ...[leg.outputDir, node_path__WEBPACK_IMPORTED_MODULE_1___default().join(io.cwd, _model_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_OUTPUT_ROOT */ .FD), scratch, agentFolder],
            ...(leg.cacheDir ? [leg.cacheDir] : []),
        ]),
        buildFolders: builds,
        startedMs,
    };
}


/***/ }),

/***/ 80225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ disassemble),
/* harmony export */   Hi: () => (/* binding */ featuresOf),
/* harmony export */   mo: () => (/* binding */ featureOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_architectures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55093);
/* harmony import */ var _model_elf_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34999);




/** x86's may have 15 bytes. */
const LONGEST_INSTRUCTION = 16;
/** The first byte of an AVX-512 instruction, whose text may be that of an AVX one. */
const EVEX = '62 ';
function binutil(workspace, name, args) {
    return workspace.probeIfPresent(['env', 'LC_ALL=C', workspace.leg.target.toolPrefix + name, ...args]);
}
async function disassemble(workspace, fault) {
    const { file, offset, from } = fault;
    const elf = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,_model_elf_js__WEBPACK_IMPORTED_MODULE_3__/* .readElf */ .oU)(file) : undefined;
    const segment = elf?.codeSegments.findLast((each, at) => from === 'file' ? each.offset <= offset : at === 0);
    if (!elf || !segment)
        return undefined;
    const address = segment.address + offset - (from === 'file' ? segment.offset : 0);
    const { stdout } = await binutil(workspace, 'objdump', [
        ...['-d', '--demangle', `--insn-width=${LONGEST_INSTRUCTION}`],
        ...[`--start-address=${address}`, `--stop-address=${address + LONGEST_INSTRUCTION}`, file],
    ]);
    const [, symbol = '', bytes = '', listed] = /^[\da-f]+ <(.*)>:\n *[\da-f]+:\t([^\t]*)\t(.*)$/m.exec(stdout) ?? [];
    if (!listed)
        return undefined;
    const architecture = (0,_model_architectures_js__WEBPACK_IMPORTED_MODULE_2__/* .architectureOfElf */ .Og)(elf);
    const text = listed
        .replace(/\s+(\/\/|[;@]|# ).*/, '')
        .replace(/\s+/g, ' ')
        .trim();
    const isUnmarked = architecture?.family === 'x86' && bytes.startsWith(EVEX) && !text.startsWith('{');
    const name = symbol.replace(/(@@[\w.]+)?(\+0x[\da-f]+)?$/, '');
    return {
        text: isUnmarked ? `{evex} ${text}` : text,
        mnemonic: text.split(' ').find((word) => !word.startsWith('{')) ?? '',
        function: /^\.|@plt|-0x[\da-f]+$/.test(name) ? undefined : name,
        library: fault.isLibrary ? node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file) : undefined,
        architecture,
    };
}
/** The optional feature that an instruction belongs to. */
async function featureOf(workspace, { text, architecture }) {
    return architecture && (await featuresOf(workspace, architecture, [text])).features.get(text);
}
/**
 * The optional feature of each instruction that has one. The assembler knows: it refuses one that is not enabled.
 * `unknown` are those that it refuses whichever feature is on.
 */
async function featuresOf(workspace, { instructions }, texts) {
    const found = new Map();
    if (!instructions)
        return { features: found, unknown: texts };
    const { base, features, prelude = '', options = [] } = instructions;
    const source = node_path__WEBPACK_IMPORTED_MODULE_1___default().join((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(workspace.scratch, 'instructions-')), 'listing.s');
    const refusedWith = async (option, tried) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(source, [prelude, ...tried, ''].join('\n'));
        const { exitCode, stderr } = await binutil(workspace, 'as', [
            ...options,
            option,
            source,
            '-o',
            `${source}.o`,
        ]);
        if (exitCode === 0)
            return [];
        const lines = new Set(Array.from(stderr.matchAll(/\.s:(\d+): Error/g), ([, line]) => Number(line)));
        // An assembler that does not know the option names no line. The prelude is the first.
        return lines.size === 0 ? tried : tried.filter((_, at) => lines.has(at + 2));
    };
    let left = await refusedWith(base, texts);
    for (const [feature, option] of features) {
        if (left.length === 0)
            break;
        const refused = new Set(await refusedWith(option, left));
        for (const text of left)
            if (!refused.has(text))
                found.set(text, feature);
        left = [...refused];
    }
    return { features: found, unknown: left };
}


/***/ }),

/***/ 41529:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oi: () => (/* binding */ forgetDriverLog),
/* harmony export */   QN: () => (/* binding */ proveGpuUse),
/* harmony export */   i: () => (/* binding */ prepareDriverLog),
/* harmony export */   yf: () => (/* binding */ driverLogEnv)
/* harmony export */ });
/* unused harmony export driverUseIn */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76229);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20011);
/* harmony import */ var _proof_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66243);
// Whether tests reached the CUDA driver. A CUDA program loads libcuda.so at its first call, and the C library's
// loader can be asked to write down what it loads, so nothing is compiled, preloaded or traced.






/** These load the driver only to ask about the cards. */
const QUERY_TOOLS = /(^|\/)(nvidia-smi|__nvcc_device_query|nvptx-arch)$/;
const HINDRANCES = {
    stub: "A test loaded the toolkit's stub of libcuda.so, or one that the project built. Take that out of its library path.",
    missing: "A test looked for libcuda.so.1 and did not find it. Check the driver's installation; a container needs NVIDIA_DRIVER_CAPABILITIES to include compute.",
};
function logFolder(scratch) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, 'libraries-loaded');
}
function prepareDriverLog(scratch) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(logFolder(scratch), { recursive: true });
}
function forgetDriverLog(scratch) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(logFolder(scratch), { recursive: true, force: true });
}
/** The loader adds each process's id to the file's name. */
function driverLogEnv(scratch, tag) {
    return { LD_DEBUG: 'libs', LD_DEBUG_OUTPUT: node_path__WEBPACK_IMPORTED_MODULE_1___default().join(logFolder(scratch), (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .b)([tag])) };
}
/**
 * A test that loads the driver and is then skipped has run nothing on a card, nor has a fixture that asks about one.
 * @limit GPUs: Loading the driver does not show that a kernel ran: a program that is linked with `-lcuda` loads it at
 * its start, and so does one that hides the cards from itself.
 * @limit GPUs: The driver is seen through glibc's `LD_DEBUG`, so a test that clears its environment does not count.
 * Under Bazel, scripts and `RESOURCE_GROUPS` only the whole run is seen, so skipped tests bring a warning.
 */
async function proveGpuUse({ scratch, leg }, results, tagOf, fixtures) {
    const isBuilt = (library) => !node_path__WEBPACK_IMPORTED_MODULE_1___default().isAbsolute(library) ||
        [scratch, leg.cacheDir].some((folder) => folder && (0,_os_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(library, folder)) ||
        ((0,_os_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(library, leg.repository) && ((0,_os_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(library)?.ctimeMs ?? Infinity) > performance.timeOrigin);
    const users = new Set();
    let hindrance;
    for (const { name } of (0,_os_files_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .Mc)(logFolder(scratch))) {
        const stem = node_path__WEBPACK_IMPORTED_MODULE_1___default().parse(name).name;
        if (users.has(stem))
            continue;
        const use = await driverUseIn((0,node_readline__WEBPACK_IMPORTED_MODULE_2__.createInterface)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(logFolder(scratch), name))), isBuilt);
        if (use === 'loaded')
            users.add(stem);
        else if (use)
            hindrance = HINDRANCES[use];
    }
    const tests = results.map((test) => {
        const tag = tagOf(test);
        return test.status !== 'skipped' && tag !== _proof_js__WEBPACK_IMPORTED_MODULE_5__/* .WHOLE_RUN */ .W && users.has((0,_text_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .b)([tag]))
            ? { ...test, ranOn: 'gpu' }
            : test;
    });
    const isVague = users.has((0,_text_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .b)([_proof_js__WEBPACK_IMPORTED_MODULE_5__/* .WHOLE_RUN */ .W]));
    const isCertain = tests.some(({ id = '', ranOn }) => ranOn === 'gpu' && !fixtures.has(id));
    const maySkip = isVague && !isCertain && tests.some(({ status }) => status === 'skipped');
    return {
        tests,
        ranTarget: isVague || isCertain,
        warning: maySkip
            ? 'The CUDA driver was loaded, but it is not known by which tests, and some were skipped. Check that those are not the GPU tests.'
            : undefined,
        hindrance: users.size > 0 ? 'The tests that loaded it were all skipped, or are fixtures.' : hindrance,
    };
}
/** Reads the loader's log of one process, which goes on through each program that the process becomes. */
async function driverUseIn(lines, isBuilt) {
    let program = '';
    let use;
    for await (const line of lines) {
        program = /\ttransferring control: (.*)/.exec(line)?.[1] ?? program;
        if (!line.includes('libcuda.so') || QUERY_TOOLS.test(program) || use === 'loaded')
            continue;
        const library = /\tcalling init: (.*\/libcuda\.so[.\d]*)$/.exec(line)?.[1];
        if (library)
            use = library.includes('/stubs/') || isBuilt(library) ? 'stub' : 'loaded';
        else if (line.includes('find library=libcuda.so'))
            use ??= 'missing';
    }
    return use;
}


/***/ }),

/***/ 66243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ WHOLE_RUN)
/* harmony export */ });
/** The tag of the tests of a run that cannot tell them apart. */
const WHOLE_RUN = 'all';


/***/ }),

/***/ 63306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gj: () => (/* binding */ boardRunnerOf),
  go: () => (/* binding */ testRunnerOf),
  dJ: () => (/* binding */ withBoard),
  wk: () => (/* binding */ withGpus)
});

// EXTERNAL MODULE: ./src/leg/runners/launch/launch-log.ts
var launch_log = __webpack_require__(61504);
// EXTERNAL MODULE: ./src/leg/runners/board/agent/connection.ts
var agent_connection = __webpack_require__(65409);
// EXTERNAL MODULE: ./src/leg/runners/board/agent/frames.ts
var agent_frames = __webpack_require__(43835);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./src/os/socket-folder.ts


/** Listens on the Unix socket `name` in `folder`, whose path may be longer than the 107 bytes of an address. */
async function listenIn(server, folder, name) {
    const descriptor = (0,external_node_fs_.openSync)(folder, 'r');
    // Node removes the socket by this same path when the server closes.
    server.once('close', () => {
        (0,external_node_fs_.closeSync)(descriptor);
    });
    await (0,external_node_events_.once)(server.listen(`/proc/self/fd/${descriptor}/${name}`), 'listening');
}

// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/leg/runners/board/places.ts
var places = __webpack_require__(37011);
;// CONCATENATED MODULE: ./src/leg/runners/board/launch.ts
// A program that a relay asks to have started, and whether it would mean the same on the board.






function readLaunch(body) {
    const fields = (0,agent_frames/* splitFields */.Kp)(body);
    const [umask = '', mergesOutputs = '', folder = '', program = '', count] = fields.splice(0, 5).map(String);
    return { umask, mergesOutputs, folder, program, argv: fields.splice(0, Number(count)), variables: fields };
}
const WATCHES = ['nothing', 'illegal instructions', 'stacks'];
function writeLaunch(launch, watch) {
    const { umask, mergesOutputs, folder, program, argv, variables } = launch;
    return (0,agent_frames/* joinFields */.KY)([
        WATCHES.indexOf(watch),
        umask,
        mergesOutputs,
        folder,
        program,
        argv.length,
        ...argv,
        ...variables,
    ]);
}
function realProgram({ folder, program }) {
    const file = external_node_path_default().resolve(folder, program);
    return (0,files/* statOf */._N)(file) ? (0,external_node_fs_.realpathSync)(file) : file;
}
/**
 * A program that misses a file fails as if by its own fault, and a test that expects failure passes on that.
 * So what is known to be missing stops the leg. Returns the first argument that names a new file in /tmp.
 * @limit Boards: Paths that are not copied are the board's own. Its `/tmp` starts empty, is in memory, and is hidden
 * from scripts on the runner, so use `$TMPDIR`.
 * @limit Boards: Only the three standard streams reach the board, as pipes. Named pipes, sockets, `localhost`, hard
 * links, `ulimit` and the modes of folders are not shared, and `sudo` does not work.
 */
function checkReach(launch, has) {
    const program = realProgram(launch);
    const refuse = (cause) => {
        throw new errors/* UserError */.yo(`${program} cannot run on the board: ${cause}`);
    };
    const remedy = 'Use the build folder or $TMPDIR, or add it to board.copy.';
    if (!has(program) && !(0,places/* isSystemPath */.bW)(program))
        refuse(`it lies outside what is copied there. ${remedy}`);
    if (!has(launch.folder) && launch.folder !== '/')
        refuse(`its working folder, ${launch.folder}, is not copied there. ${remedy}`);
    let stray;
    for (const word of launch.argv.slice(1).map(String)) {
        const named = word.replace(/^-[\w-]+=/, '');
        if (/^\/(dev|proc\/self)\/fd\/([3-9]|\d\d+)$/.test(named))
            refuse(`it is given ${named}, and only the three standard streams reach the board. Use a file.`);
        const file = external_node_path_default().resolve(launch.folder, named);
        const facts = (0,places/* isSystemPath */.bW)(file) ? undefined : (0,files/* statOf */._N)(file);
        if (facts?.isFIFO() || facts?.isSocket())
            refuse(`it is given ${file}, and pipes and sockets are not copied there.`);
        if (facts?.isFile() && !has((0,external_node_fs_.realpathSync)(file)) && !(0,places/* isSystemPath */.bW)((0,external_node_fs_.realpathSync)(file)))
            refuse(`it is given ${file}, which is not copied there. ${remedy}`);
        if (!facts && external_node_path_default().dirname(file) === '/tmp')
            stray ??= file;
    }
    return stray;
}
/** Whether a path leads to something that only the runner has. A test that finds no data there may well pass. */
function isLeftBehind(file, has) {
    if (!external_node_path_default().isAbsolute(file) || !(0,files/* statOf */._N)(file))
        return false;
    const real = (0,external_node_fs_.realpathSync)(file);
    return real !== '/' && real !== '/tmp' && !has(real) && !(0,places/* isSystemPath */.bW)(real);
}

;// CONCATENATED MODULE: ./src/leg/runners/board/broker.ts
// Joins each relay on the runner to its program on the board. Files go there before a program starts, and come back
// before its relay hears of its end. Any fault fails the connection, and so the leg.








/**
 * @limit Boards: Files are exchanged as each program starts and ends, and about every {ms} between. Each exchange
 * lists the whole tree, so very large trees slow short tests down.
 */
const EXCHANGE_MS = 1000;
/** Exchanges while programs run take at most one part in this many of the time. */
const EXCHANGE_SHARE = 20;
const STACKS_MS = 30_000;
class Broker {
    connection;
    site;
    folder;
    stackFolder;
    /** How many programs have been started on the board. */
    started = 0;
    /** Whether programs are traced, to find their illegal instructions or their stacks. */
    watches = false;
    running = 0;
    /** The programs whose stacks may yet arrive. */
    awaited = new Set();
    relays = new Set();
    server = (0,external_node_net_.createServer)((relay) => {
        this.serve(relay);
    });
    constructor(connection, site, folder, stackFolder) {
        this.connection = connection;
        this.site = site;
        this.folder = folder;
        this.stackFolder = stackFolder;
    }
    async listen() {
        (0,external_node_fs_.mkdirSync)(this.folder, { recursive: true });
        await listenIn(this.server, this.folder, 'socket');
        this.guard(this.exchangeWhileRunning());
    }
    /** A relay that loses its socket kills itself. */
    close() {
        this.server.close();
        for (const relay of this.relays)
            relay.destroy();
        (0,external_node_fs_.rmSync)(this.folder, { recursive: true, force: true });
    }
    /** Returns once each program whose relay was killed has sent its stacks, or the board has had its time. */
    async awaitStacks() {
        const deadline = performance.now() + STACKS_MS;
        while ([...this.awaited].some((relay) => relay.destroyed) && performance.now() < deadline)
            await (0,promises_.setTimeout)(20, undefined, { signal: this.connection.ended });
        this.awaited.clear();
    }
    guard(work) {
        work.catch((error) => {
            this.connection.fail(error);
        });
    }
    async exchangeWhileRunning() {
        for (let pause = EXCHANGE_MS;;) {
            await (0,promises_.setTimeout)(pause, undefined, { signal: this.connection.ended });
            if (this.running === 0)
                continue;
            const start = performance.now();
            await this.site.exchange();
            pause = Math.max(EXCHANGE_MS, (performance.now() - start) * EXCHANGE_SHARE);
        }
    }
    serve(relay) {
        const { connection } = this;
        let program;
        let isDone = false;
        const forward = ({ kind, body }) => {
            const sent = program?.then((id) => {
                if (id !== undefined)
                    connection.send(kind, id, body);
            });
            if (sent)
                this.guard(sent);
        };
        const read = (0,agent_frames/* frameReader */.Pl)((frame) => {
            isDone ||= frame.kind === agent_frames/* KIND */.Nd.done;
            if (frame.kind === agent_frames/* KIND */.Nd.start)
                this.guard((program = this.start(readLaunch(frame.body), relay)));
            else
                forward(frame);
        });
        this.relays.add(relay);
        relay.on('data', read).on('error', () => undefined);
        // This is how a test's time limit, which kills the relay, reaches the board.
        relay.on('close', () => {
            this.relays.delete(relay);
            if (isDone)
                this.awaited.delete(relay);
            else
                forward({ kind: agent_frames/* KIND */.Nd.hangUp });
        });
    }
    async start(asked, relay) {
        const { connection, site } = this;
        const launch = await site.prepare(asked);
        if (relay.destroyed)
            return undefined;
        const fail = (event) => {
            connection.fail(new errors/* UserError */.yo(`${realProgram(launch)} ${event}.`));
        };
        let hasExited = false;
        const snapshots = external_node_path_default().join(this.stackFolder, `board-${++this.started}.snapshot`);
        this.running++;
        const wantsStacks = this.watches && (0,external_node_fs_.existsSync)(this.stackFolder);
        if (wantsStacks)
            this.awaited.add(relay);
        const watch = wantsStacks ? 'stacks' : this.watches ? 'illegal instructions' : 'nothing';
        return connection.start(writeLaunch(launch, watch), ({ kind, body }) => {
            const tell = () => relay.write((0,agent_frames/* encodeFrame */.Yt)(kind, 0, body));
            if (kind === agent_frames/* KIND */.Nd.unstarted) {
                fail(`cannot start on the board: ${String(body)}`);
            }
            else if (kind === agent_frames/* KIND */.Nd.illegal) {
                const [file = '', detail = ''] = (0,agent_frames/* splitFields */.Kp)(body).map(String);
                site.noteIllegalInstruction(file, detail);
            }
            else if (kind === agent_frames/* KIND */.Nd.snapshot) {
                if (this.awaited.has(relay))
                    (0,external_node_fs_.appendFileSync)(snapshots, body);
            }
            else if (kind === agent_frames/* KIND */.Nd.exit) {
                hasExited = true;
                this.guard(site.collect().then(tell));
            }
            else if (kind === agent_frames/* KIND */.Nd.closed) {
                this.running--;
                this.awaited.delete(relay);
                if (!hasExited && !relay.destroyed)
                    fail('was lost on the board: the process that watched it was killed');
                else if (!hasExited)
                    this.guard(site.collect());
            }
            else {
                tell();
            }
        });
    }
}

// EXTERNAL MODULE: ./src/text/digest.ts
var digest = __webpack_require__(20011);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/os/credential-files.ts
var credential_files = __webpack_require__(31587);
// EXTERNAL MODULE: ./src/text/secret-shapes.ts
var secret_shapes = __webpack_require__(12110);
// EXTERNAL MODULE: ./src/text/secrets.ts + 2 modules
var text_secrets = __webpack_require__(6763);
// EXTERNAL MODULE: ./src/leg/runners/board/mirror/layout.ts
var mirror_layout = __webpack_require__(31337);
;// CONCATENATED MODULE: ./src/leg/runners/board/mirror/scan.ts
// Lists the runner's side of a mirror.






/** The longest tick of the kernel's clock for files, and a little more. */
const TICK_MS = 12;
/** Tests change the tree while it is read, and what we may not read they may not either. */
const OUT_OF_REACH = ['ENOENT', 'ENOTDIR', 'EACCES', 'ELOOP'];
function unlessOutOfReach(read) {
    try {
        return read();
    }
    catch (error) {
        if (OUT_OF_REACH.includes((0,errors/* codeOf */.$N)(error) ?? ''))
            return undefined;
        throw error;
    }
}
/** Undefined for what is absent, and for pipes, sockets and devices, which cannot be copied. */
function entryAt(file) {
    const stats = unlessOutOfReach(() => (0,external_node_fs_.lstatSync)(file));
    const kind = stats && kindOf(stats);
    if (!kind)
        return undefined;
    const stamp = kind === 'folder' ? kind : `${stats.ino} ${stats.size} ${stats.ctimeMs} ${stats.mtimeMs}`;
    return { kind, stamp, mode: stats.mode & 0o777, modifiedMs: stats.mtimeMs, changedMs: stats.ctimeMs };
}
function kindOf(stats) {
    if (stats.isFile())
        return 'file';
    if (stats.isDirectory())
        return 'folder';
    return stats.isSymbolicLink() ? 'link' : undefined;
}
/** Every entry that the board should have, each folder before what it holds. */
function scan(layout, leavesOut) {
    const found = new Map();
    const listed = new Set();
    const trees = [...layout.trees];
    const addWithParents = (file) => {
        if (found.has(file) || (0,mirror_layout/* nameInMirror */.s4)(layout, file) === undefined)
            return;
        addWithParents(external_node_path_default().dirname(file));
        const entry = entryAt(file);
        if (entry)
            found.set(file, entry);
    };
    const list = (folder) => {
        if (found.get(folder)?.kind !== 'folder' || listed.has(folder))
            return;
        listed.add(folder);
        for (const name of unlessOutOfReach(() => (0,external_node_fs_.readdirSync)(folder)) ?? []) {
            const file = `${folder}/${name}`;
            if ((0,mirror_layout/* omits */.nF)(layout, file) || leavesOut(file))
                continue;
            const entry = entryAt(file);
            if (!entry && name.includes('\uFFFD'))
                throw notText(file);
            if (!entry)
                continue;
            found.set(file, entry);
            // Bazel's runfiles are links, which lead to the few files of its external repositories that tests need.
            if (entry.kind === 'link' && file.includes('.runfiles/') && (0,files/* statOf */._N)(file))
                trees.push((0,external_node_fs_.realpathSync)(file));
            list(file);
        }
    };
    for (const tree of trees) {
        addWithParents(tree);
        list(tree);
    }
    return found;
}
function notText(file) {
    return new errors/* UserError */.yo(`${file} cannot be copied to or from the board, as its name is not UTF-8.`);
}
/** File times move in ticks, and a second write in the tick of the first would leave a stamp as it is. */
async function letClockPass(entries) {
    let newest = 0;
    for (const { kind, changedMs } of entries)
        if (kind !== 'folder')
            newest = Math.max(newest, changedMs);
    const left = Math.min(newest + TICK_MS - Date.now(), TICK_MS);
    if (left > 0)
        await (0,promises_.setTimeout)(left);
}

;// CONCATENATED MODULE: ./src/leg/runners/board/credentials.ts
// Which of the runner's files hold credentials. A board keeps its copies for days, and others may log in to it.







const LOGIN_NAME = /\/(\.env(rc|\.[\w.-]+)?|\.(netrc|npmrc|pypirc|pgpass|git-credentials|secrets|aws|ssh|gnupg|kube|docker))$/;
const KEY_NAME = /\/id_(rsa|dsa|ecdsa|ed25519)$|\.(p12|pfx|jks|keystore|ppk)$/;
const SAMPLE_NAME = /\.(example|sample|template|dist)$/;
/**
 * Says whether a file or folder must stay on the runner. What git tracks is no secret, and may be test data.
 * @limit Boards: Of the files that git does not track, a board gets none that a credential variable names, and no
 * `.env`, `.netrc` or the like. Nor does it get one from before the leg that holds a private key, a token or one of
 * the job's secrets. To send such a file, name it in `board.copy`.
 */
async function credentialFilter(runner, layout) {
    const { leg, io } = runner;
    const committed = await committedPaths(runner);
    const passed = leg.settings.board?.['pass-env'] ?? [];
    const named = (0,credential_files/* credentialFiles */.xD)(io.env, [io.cwd, leg.repository, leg.source]);
    // A secret that is an ordinary word would be found in any data.
    const secrets = leg.secrets.filter((secret) => secret.length >= text_secrets/* SHORTEST_INSIDE_WORDS */.g && /[^a-z]/.test(secret));
    const isCredential = (file) => {
        if (committed.has(file) || layout.trees.includes(file))
            return false;
        const variable = named.get(file);
        if (variable)
            return !passed.includes(variable);
        if ((0,files/* isInside */.FK)(file, runner.scratch) || layout.buildFolders.some((folder) => (0,files/* isInside */.FK)(file, folder)))
            return false;
        if (LOGIN_NAME.test(file))
            return !SAMPLE_NAME.test(file);
        return (0,files/* isInside */.FK)(file, leg.repository) && heldCredentialBefore(file, layout.startedMs, secrets);
    };
    return (file) => {
        if (!isCredential(file))
            return false;
        io.log.info(`${file} holds credentials, and stays here. If a test needs it, add it to board.copy.`);
        return true;
    };
}
/** A key that the build has made is for its tests. */
function heldCredentialBefore(file, startedMs, secrets) {
    const stats = (0,files/* statOf */._N)(file);
    if (!stats?.isFile() || stats.size > credential_files/* MOST_CREDENTIAL_BYTES */.cG || stats.ctimeMs >= startedMs)
        return false;
    if (KEY_NAME.test(file))
        return true;
    const text = unlessOutOfReach(() => (0,external_node_fs_.readFileSync)(file, 'utf8')) ?? '';
    if (text.includes('\0'))
        return false;
    return (secrets.some((secret) => text.includes(secret)) ||
        (0,secret_shapes/* shapesIn */.iw)(text).some(({ kind }) => kind !== 'password in a URL'));
}
/** The files that are as git has them, and their folders. Outside a repository there are none. */
async function committedPaths(runner) {
    const { repository } = runner.leg;
    const list = async (flag) => {
        const git = ['git', '-c', 'core.fsmonitor=', '-c', `safe.directory=${repository}`, '-C', repository];
        const { stdout } = await runner.probeIfPresent([...git, 'ls-files', '-z', flag]);
        return stdout.split('\0').filter(Boolean);
    };
    const modified = new Set(await list('--modified'));
    const paths = new Set();
    for (const name of await list('--recurse-submodules')) {
        if (modified.has(name))
            continue;
        for (let place = external_node_path_default().join(repository, name); !paths.has(place); place = external_node_path_default().dirname(place))
            paths.add(place);
    }
    return paths;
}

// EXTERNAL MODULE: ./src/leg/model/elf.ts
var elf = __webpack_require__(34999);
// EXTERNAL MODULE: ./src/leg/runners/board/agent/compiler.ts
var compiler = __webpack_require__(55396);
;// CONCATENATED MODULE: ./src/leg/runners/board/libraries/find.ts
// Finds on the runner a library of the target's that is no part of the project.




/** A driver's library must match the board's own kernel. */
const DRIVERS = /^lib(cuda\.|nvidia)/;
function findIn(folders, name, abi) {
    if (DRIVERS.test(name) || name.includes('/'))
        return undefined;
    const candidates = folders
        .filter((folder) => external_node_path_default().isAbsolute(folder))
        .map((folder) => external_node_path_default().join(folder, name));
    return candidates.find((file) => (0,files/* statOf */._N)(file)?.isFile() && (0,elf/* readDynamic */.os)(file)?.abi === abi);
}
/** Where the leg's compiler finds libraries, which is where the programs were linked. */
async function toolchainFolders(runner) {
    const { env, inherited, target } = runner.leg;
    const command = [...(0,compiler/* targetCompiler */.v)(runner.leg), '-print-search-dirs'];
    const [, listed = ''] = /^libraries: =?(.*)$/m.exec((await runner.probe(command)).stdout) ?? [];
    const triple = target.crossTriple;
    return [
        ...(env.LD_LIBRARY_PATH ?? inherited.LD_LIBRARY_PATH ?? '').split(':'),
        ...listed.split(':'),
        ...(triple ? [`/usr/${triple}/lib`, `/usr/lib/${triple}`] : ['/usr/local/lib']),
    ];
}

;// CONCATENATED MODULE: ./src/leg/runners/board/agent/script.ts


/** Runs a short script of ours on the board, where the tests run, and returns all that it printed. */
function runScript(connection, script, args) {
    const { ended } = connection;
    const argv = ['sh', '-c', script, 'sh', ...args];
    const printed = [];
    return new Promise((resolve, reject) => {
        const stop = () => {
            reject(ended.reason);
        };
        if (ended.aborted)
            stop();
        ended.addEventListener('abort', stop);
        const request = (0,agent_frames/* joinFields */.KY)([0, 0o22, 1, '/', '/bin/sh', argv.length, ...argv, 'LC_ALL=C']);
        const id = connection.start(request, ({ kind, body }) => {
            if (kind === agent_frames/* KIND */.Nd.output && body.length > 0) {
                printed.push(body);
                connection.send(agent_frames/* KIND */.Nd.written, id, Buffer.from(kind));
            }
            else if (kind === agent_frames/* KIND */.Nd.exit) {
                connection.send(agent_frames/* KIND */.Nd.done, id);
                resolve(Buffer.concat(printed).toString());
            }
            else if (kind === agent_frames/* KIND */.Nd.unstarted || kind === agent_frames/* KIND */.Nd.closed) {
                ended.removeEventListener('abort', stop);
                reject(new errors/* UserError */.yo(`The board cannot run /bin/sh. ${String(body)}`));
            }
        });
    });
}

;// CONCATENATED MODULE: ./src/leg/runners/board/libraries/loader.ts

const FILES_AT_ONCE = 200;
/** musl's loader does not know the variable, and would run the program. */
const LIST = `loader=$1 libraries=$2; shift 2
for file; do case $loader in
  *ld-musl*) LD_LIBRARY_PATH=$libraries "$loader" --list "$file" ;;
  *) LD_LIBRARY_PATH=$libraries LD_TRACE_LOADED_OBJECTS=1 "$loader" "$file" ;;
esac; done`;
/** A relative entry of LD_LIBRARY_PATH starts from the test's folder. */
const IN_FOLDER = `cd "$1" || exit; shift; ${LIST}`;
async function askLoader(connection, { loader, libraryPath, folder }, files) {
    let printed = '';
    for (let at = 0; at < files.length; at += FILES_AT_ONCE) {
        const some = files.slice(at, at + FILES_AT_ONCE);
        printed += await runScript(connection, IN_FOLDER, [folder, loader, libraryPath, ...some]);
    }
    return findingsIn(printed);
}
function findingsIn(printed) {
    const all = (pattern) => [
        ...new Set([...printed.matchAll(pattern)].map(([, first, second]) => first ?? second ?? '')),
    ];
    return {
        missing: all(/^\t(\S+) => not found$|^Error loading shared library (\S+):/gm),
        outdated: all(/: (\/[^:\n]+): version `[^']+' not found/g),
        complaints: all(/^\t?(.*(?:not found|[Ee]rror (?:while )?loading shared librar).*)$/gm).filter((line) => !line.includes('weak version')),
    };
}

;// CONCATENATED MODULE: ./src/leg/runners/board/libraries/supply.ts
// Tests use the board's own libraries where those will do, and the toolchain's where they are missing or too old.









/** The parts of glibc, which work only with each other and with their own loader. */
const GLIBC = [
    'c.so.6',
    'm.so.6',
    'mvec.so.1',
    'pthread.so.0',
    'dl.so.2',
    'rt.so.1',
    'util.so.1',
    'resolv.so.2',
]
    .concat('anl.so.1', 'nss_files.so.2', 'nss_dns.so.2')
    .map((name) => `lib${name}`);
const SYSTEM_FOLDER = /^\/(usr\/)?lib(32|64)?(\/[\w]+-linux-\w+)?\/?$/;
/** Prints where the loader would have to be, without links on the way, unless it is there. */
const UNLESS_PRESENT = 'test -e "$1" || { cd -P "${1%/*}" 2>/dev/null && echo "$PWD/${1##*/}" || echo "$1"; }';
/**
 * @limit Boards: A library that the board lacks, or has too old, comes from the leg's toolchain. One that only
 * `dlopen` names must be on the board or in `board.copy`.
 * @limit Boards: A program that cannot load stops the leg only if the runner started it. If another program on the
 * board did, it exits with 127, which a test that expects failure accepts.
 */
class Libraries {
    connection;
    mirror;
    toolchain;
    /** Holds the libraries that were supplied. The board's mirror keeps those of earlier legs there too. */
    copies;
    /** The names of those that this leg uses. */
    supplied = new Set();
    inUse;
    unchecked = new Map();
    loadable = new Set();
    loader;
    /** `folder` is one that the mirror holds. */
    constructor(connection, mirror, toolchain, folder) {
        this.connection = connection;
        this.mirror = mirror;
        this.toolchain = toolchain;
        [this.copies, this.inUse] = [external_node_path_default().join(folder, 'copies'), external_node_path_default().join(folder, 'in-use')];
        for (const each of [this.copies, this.inUse])
            (0,external_node_fs_.mkdirSync)(each, { recursive: true });
    }
    /** A test's LD_LIBRARY_PATH, with what was supplied after its own. */
    libraryPath(own = '') {
        return [own, this.supplied.size > 0 && this.inUse].filter(Boolean).join(':');
    }
    /** For a board that has no loader for the programs, as for armhf on a 64-bit system: where ours must appear. */
    async supplyLoader() {
        this.noteArrivals();
        const { loader } = this;
        const place = loader && (await runScript(this.connection, UNLESS_PRESENT, [loader])).trim();
        const copy = place && this.supply(external_node_path_default().basename(loader));
        if (!copy)
            return undefined;
        for (const name of GLIBC)
            this.supply(name);
        await this.mirror.push();
        return { place, copy };
    }
    /** Covers all new files, and not only a test's own program, since that may start or load any other. */
    async supplyForArrivals() {
        this.noteArrivals();
        const { loader, unchecked } = this;
        if (!loader || unchecked.size === 0)
            return;
        this.loadable.clear();
        const ownNames = new Set([...this.mirror.files()].map((file) => external_node_path_default().basename(file)));
        const searched = [...new Set([...unchecked.values()].flatMap((each) => each.searched))];
        // A library that a program was linked to by its folder is not the same as one of that name on the board.
        const chosen = searched.filter((folder) => !SYSTEM_FOLDER.test(folder) && !this.mirror.has(folder));
        for (const name of new Set([...unchecked.values()].flatMap(({ needed }) => needed)))
            if (!ownNames.has(name) && !GLIBC.includes(name))
                this.supply(name, chosen);
        await this.mirror.push();
        const folders = [...searched, ...this.toolchain.folders];
        for (let before = -1; before < this.supplied.size;) {
            before = this.supplied.size;
            const question = { loader, libraryPath: this.libraryPath(), folder: '/' };
            const { missing, outdated } = await askLoader(this.connection, question, [...unchecked.keys()]);
            for (const name of missing)
                if (!ownNames.has(name))
                    this.supply(name, folders);
            const places = outdated.flatMap((file) => GLIBC.includes(external_node_path_default().basename(file))
                ? [loader, ...GLIBC.map((name) => external_node_path_default().join(external_node_path_default().dirname(file), name))]
                : file);
            const covers = [...new Set(places)].flatMap((place) => {
                const copy = !ownNames.has(external_node_path_default().basename(place)) && this.supply(external_node_path_default().basename(place), folders);
                return copy ? [[place, copy]] : [];
            });
            if (before < this.supplied.size)
                await this.mirror.push();
            await Promise.all(covers.map((cover) => this.connection.request(agent_frames/* KIND */.Nd.cover, cover)));
        }
        unchecked.clear();
    }
    /** The loader's failure is an exit code like any other, on which a test that expects failure would pass. */
    async checkLoadable(program, folder, libraryPath) {
        const key = JSON.stringify([program, libraryPath, /(^|:)[^/]/.test(libraryPath) && folder]);
        const loader = this.loadable.has(key) ? undefined : (0,elf/* readDynamic */.os)(program)?.loader;
        if (!loader)
            return;
        const { complaints } = await askLoader(this.connection, { loader, libraryPath, folder }, [program]);
        if (complaints.length > 0) {
            throw new errors/* UserError */.yo(`The board cannot load ${program}, and the toolchain does not have what it lacks:\n${complaints.slice(0, 5).join('\n')}`);
        }
        this.loadable.add(key);
    }
    noteArrivals() {
        for (const file of this.mirror.takeArrivals()) {
            const mayBeCode = /\.so(\.|$)/.test(file) || ((0,files/* statOf */._N)(file)?.mode ?? 0) & 0o100;
            const dynamic = mayBeCode && !(0,files/* isInside */.FK)(file, this.copies) ? (0,elf/* readDynamic */.os)(file) : undefined;
            if (dynamic?.abi !== this.toolchain.abi || dynamic.needed.length === 0)
                continue;
            this.unchecked.set(file, dynamic);
            if (dynamic.loader && !this.mirror.has(dynamic.loader))
                this.loader ??= dynamic.loader;
        }
    }
    /** Returns the copy's path, if it made one. */
    supply(name, folders = this.toolchain.folders) {
        const source = this.supplied.has(name) ? undefined : findIn(folders, name, this.toolchain.abi);
        if (!source)
            return undefined;
        const copy = external_node_path_default().join(this.copies, name);
        (0,external_node_fs_.copyFileSync)(source, copy);
        (0,external_node_fs_.chmodSync)(copy, 0o755);
        (0,external_node_fs_.symlinkSync)(copy, external_node_path_default().join(this.inUse, name));
        this.supplied.add(name);
        return copy;
    }
}

// EXTERNAL MODULE: ./src/os/checksum.ts
var checksum = __webpack_require__(96487);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 10 modules
var schemas = __webpack_require__(13798);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/leg/runners/board/mirror/transfer.ts
// Moves single files over the connection, and reads the agent's account of its mirror.




const CHUNK_BYTES = 256 * 1024;
/** Each folder comes before what it holds, and what has gone comes last. */
async function changesOnBoard(connection) {
    const changes = [];
    await connection.request(agent_frames/* KIND */.Nd.changes, [], (body) => {
        const [name = '', kind, stamp = '', mode, modified, target = ''] = (0,agent_frames/* splitFields */.Kp)(body).map(String);
        const facts = { mode: Number(mode) & 0o777, modifiedMs: Number(modified) / 1e6 };
        changes.push({ name, kind: kind, stamp, target, ...facts });
    });
    return changes;
}
/** A file that cannot be read has no content. */
function* chunksOf(file) {
    const descriptor = unlessOutOfReach(() => (0,external_node_fs_.openSync)(file, 'r'));
    if (descriptor === undefined)
        return;
    try {
        const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
        for (let size; (size = (0,external_node_fs_.readSync)(descriptor, chunk)) > 0;)
            yield chunk.subarray(0, size);
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
}
async function upload(connection, file, name, entry) {
    const hash = (0,external_node_crypto_.createHash)('sha256');
    let bytes = 0;
    connection.send(agent_frames/* KIND */.Nd.put, 0, (0,agent_frames/* joinFields */.KY)([name]));
    for (const chunk of chunksOf(file)) {
        hash.update(chunk);
        bytes += chunk.length;
        connection.send(agent_frames/* KIND */.Nd.data, 0, chunk);
        await connection.drained();
    }
    const seconds = Math.floor(entry.modifiedMs / 1000);
    const nanoseconds = Math.floor((entry.modifiedMs - seconds * 1000) * 1e6);
    const stamp = connection.request(agent_frames/* KIND */.Nd.finish, [entry.mode, seconds, nanoseconds]);
    return { hash: hash.digest('hex'), bytes, stamp };
}
/** Returns the content's hash, or undefined if the board has no such file. */
async function download(connection, name, into) {
    const hash = (0,external_node_crypto_.createHash)('sha256');
    const descriptor = (0,external_node_fs_.openSync)(into, 'w');
    try {
        const reply = await connection.request(agent_frames/* KIND */.Nd.get, [name], (chunk) => {
            hash.update(chunk);
            (0,external_node_fs_.writeFileSync)(descriptor, chunk);
        });
        return reply.length > 0 ? hash.digest('hex') : undefined;
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
}

;// CONCATENATED MODULE: ./src/leg/runners/board/mirror/hash-index.ts
// A mirror outlives its leg. With it the board keeps the hash of each file, which holds while the file's stamp does.




/** Any other format only means that everything is copied again. */
const INDEX_NAME = 'index-1.json';
const indexFormat = schemas/* array */.YOg(schemas/* tuple */.PVZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ stamp: schemas/* string */.YjP(), hash: schemas/* string */.YjP() })]));
/** The hashes of those of `listing` that nothing has touched since. `spare` is a file to work in. */
async function readIndex(connection, listing, spare) {
    await download(connection, INDEX_NAME, spare);
    try {
        const entries = indexFormat.parse(JSON.parse((0,external_node_fs_.readFileSync)(spare, 'utf8')));
        return new Map(entries.filter(([name, { stamp }]) => listing.get(name)?.stamp === stamp));
    }
    catch {
        // There is none yet, or its job was stopped while writing it.
        return new Map();
    }
}
async function writeIndex(connection, hashes, spare) {
    (0,external_node_fs_.writeFileSync)(spare, JSON.stringify([...hashes]));
    const entry = entryAt(spare);
    if (entry)
        await (await upload(connection, spare, INDEX_NAME, { ...entry, mode: 0o600 })).stamp;
}

;// CONCATENATED MODULE: ./src/leg/runners/board/mirror/write-back.ts
// Makes on the runner the changes that tests made on the board. It writes through no link, removes no folder that
// holds anything, and leaves alone every file that the user had before the leg.






function isUsers({ buildFolders, startedMs }, file, entry) {
    if (!entry || entry.kind === 'folder')
        return false;
    return entry.changedMs < startedMs && !buildFolders.some((folder) => (0,files/* isInside */.FK)(file, folder));
}
function refusal(file, deed) {
    return new errors/* UserError */.yo(`${file} was ${deed} on the board. The runner had that file before the leg, so it is left as it is. Have the test work on a copy in the build folder, or remove the file if an earlier run left it.`);
}
/**
 * `agreed` is the stamp that the runner's entry had when both sides last agreed. Returns whether they agree now.
 * If not, the runner's side has moved on, and the next push settles it.
 * @limit Boards: The leg stops if a test on the board changes a file that the runner had before the leg, outside the
 * build folder. It also stops for a file that both sides write at once, or whose name is not UTF-8.
 */
async function writeBack(layout, change, agreed) {
    const { file, kind } = change;
    const parent = external_node_path_default().dirname(file);
    if (unlessOutOfReach(() => external_node_fs_.realpathSync.native(parent)) !== parent)
        return false;
    const present = entryAt(file);
    if (kind === 'gone')
        return !present || (present.stamp === agreed && remove(file, present));
    if (!present && agreed !== undefined)
        return false;
    const isSame = present?.kind === kind && (await hasContentOf(change));
    if (isUsers(layout, file, present)) {
        if (isSame)
            return true;
        throw refusal(file, 'changed');
    }
    if (!isSame) {
        if (present && (present.stamp !== agreed || (!isRewritable(change, present) && !remove(file, present)))) {
            throw new errors/* UserError */.yo(`${file} was written on the runner and on the board at the same time, and only one can be kept. Give each writer a file of its own.`);
        }
        if (change.content)
            (0,external_node_fs_.copyFileSync)(change.content.copy, file);
        else if (kind === 'link')
            (0,external_node_fs_.symlinkSync)(change.target, file);
        else
            (0,external_node_fs_.mkdirSync)(file);
    }
    if (kind === 'file') {
        (0,external_node_fs_.chmodSync)(file, change.mode);
        (0,external_node_fs_.utimesSync)(file, new Date(), new Date(change.modifiedMs));
    }
    return true;
}
async function hasContentOf({ file, kind, target, content }) {
    if (kind === 'link')
        return (0,external_node_fs_.readlinkSync)(file) === target;
    return !content || content.hash === (await (0,checksum/* sha256OfFile */.V)(file).catch(() => undefined));
}
/** In place, a script that has the file open sees the change. A second name of the file must not. */
function isRewritable({ file, kind }, present) {
    const isPlain = kind === 'file' && present.kind === 'file' && (present.mode & 0o300) === 0o200;
    return isPlain && (0,external_node_fs_.lstatSync)(file).nlink === 1;
}
function remove(file, { kind }) {
    try {
        (kind === 'folder' ? external_node_fs_.rmdirSync : external_node_fs_.unlinkSync)(file);
        return true;
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) === 'ENOTEMPTY')
            return false;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/leg/runners/board/mirror/mirror.ts
// Keeps the runner's files and the board's copy of them alike. One call at a time.










class Mirror {
    connection;
    layout;
    spare;
    /** What has gone over the connection, and what the board had already. */
    tally = { files: 0, bytes: 0, reused: 0 };
    /** The runner's entries as they were when both sides last agreed on them. */
    agreed = new Map();
    hashes = new Map();
    /** What an earlier leg left, until it is used or replaced. */
    leftovers = new Map();
    unneeded = new Set();
    arrivals = [];
    /** `spare` is a file to work in, which no tree holds. */
    constructor(connection, layout, spare) {
        this.connection = connection;
        this.layout = layout;
        this.spare = spare;
    }
    /**
     * Brings the mirror `name` up to date. What it has in `spared` stays, as that may yet be needed. A copy of a
     * credential that an earlier leg left there goes.
     */
    async open(name, spared, isCredential) {
        const { connection, layout } = this;
        await connection.request(agent_frames/* KIND */.Nd.open, [name]);
        this.leftovers = new Map((await changesOnBoard(connection)).map((entry) => [entry.name, entry]));
        this.hashes = await readIndex(connection, this.leftovers, this.spare);
        const wanted = scan(layout, (file) => {
            if ((0,mirror_layout/* isUnneeded */.Ls)(file) || isCredential(file))
                this.unneeded.add(file);
            return this.unneeded.has(file);
        });
        for (const each of this.leftovers.keys()) {
            const file = (0,mirror_layout/* pathOnRunner */.Pz)(layout, each);
            if (each === INDEX_NAME || (file && (wanted.has(file) || (0,files/* isInside */.FK)(file, spared))))
                continue;
            this.removeOnBoard(each);
        }
        await this.send(wanted);
    }
    saveIndex() {
        return writeIndex(this.connection, this.hashes, this.spare);
    }
    has(file) {
        return this.agreed.has(file);
    }
    files() {
        return this.agreed.keys();
    }
    links() {
        return [...this.agreed].flatMap(([file, { kind }]) => (kind === 'link' ? file : []));
    }
    /** The files that have come into the mirror since the last call. */
    takeArrivals() {
        return this.arrivals.splice(0);
    }
    /** Gives the board what has changed on the runner. */
    async push() {
        const found = this.scan();
        const isAgreed = ([file, { stamp }]) => this.agreed.get(file)?.stamp === stamp;
        if (found.size === this.agreed.size && [...found].every(isAgreed))
            return;
        // A running test's work must not be written over unseen.
        await this.send((await this.pull()) ? this.scan() : found);
    }
    /** Gives the runner what has changed on the board. Returns whether anything had. */
    async pull() {
        const { layout, agreed } = this;
        const changes = (await changesOnBoard(this.connection)).flatMap((change) => {
            const file = (0,mirror_layout/* pathOnRunner */.Pz)(layout, change.name);
            return file ? { ...change, file } : [];
        });
        const gone = changes.filter(({ kind, file }) => kind === 'gone' && agreed.has(file));
        // Before anything is touched: the whole mirror may have been removed under us.
        const lost = gone.find(({ file }) => isUsers(layout, file, agreed.get(file)));
        if (lost)
            throw refusal(lost.file, 'removed');
        gone.sort((left, right) => right.file.length - left.file.length);
        for (const change of [...gone, ...changes.filter(({ kind }) => kind !== 'gone')])
            await this.receive(change);
        await letClockPass(changes.flatMap(({ file }) => agreed.get(file) ?? []));
        return changes.length > 0;
    }
    scan() {
        return scan(this.layout, (file) => this.unneeded.has(file));
    }
    async receive(change) {
        const { layout, agreed, spare } = this;
        const { name, file, kind, stamp } = change;
        this.hashes.delete(name);
        const isNewcomer = agreed.get(external_node_path_default().dirname(file))?.kind === 'folder' && !(0,mirror_layout/* omits */.nF)(layout, file) && !this.unneeded.has(file);
        if (!agreed.has(file) && !isNewcomer)
            return;
        if (name.includes('\uFFFD') && kind !== 'gone')
            throw notText(file);
        const hash = kind === 'file' ? await download(this.connection, name, spare) : undefined;
        if (kind === 'file' && !hash)
            return;
        const content = hash === undefined ? undefined : { copy: spare, hash };
        const agrees = await writeBack(layout, { ...change, content }, agreed.get(file)?.stamp);
        const entry = agrees ? entryAt(file) : undefined;
        if (kind === 'gone')
            agreed.delete(file);
        else if (entry)
            agreed.set(file, entry);
        if (entry && hash) {
            this.hashes.set(name, { stamp, hash });
            this.arrivals.push(file);
        }
    }
    async send(found) {
        const { agreed, connection, layout } = this;
        for (const file of agreed.keys()) {
            if (found.has(file))
                continue;
            this.removeOnBoard((0,mirror_layout/* nameInMirror */.s4)(layout, file) ?? '');
            agreed.delete(file);
        }
        const changed = [...found].filter(([file, { stamp }]) => agreed.get(file)?.stamp !== stamp);
        await letClockPass(changed.map(([, entry]) => entry));
        for (const [file, entry] of changed) {
            await this.sendOne(file, (0,mirror_layout/* nameInMirror */.s4)(layout, file) ?? '', entry);
            agreed.set(file, entry);
            if (entry.kind === 'file')
                this.arrivals.push(file);
        }
        await connection.request(agent_frames/* KIND */.Nd.ping);
    }
    async sendOne(file, name, entry) {
        const { connection, hashes, tally } = this;
        const leftover = this.leftovers.get(name);
        this.leftovers.delete(name);
        if (entry.kind === 'folder') {
            if (leftover?.kind !== 'folder')
                void connection.request(agent_frames/* KIND */.Nd.folder, [name]);
        }
        else if (entry.kind === 'link') {
            const target = unlessOutOfReach(() => (0,external_node_fs_.readlinkSync)(file));
            if (target && leftover?.target !== target)
                void connection.request(agent_frames/* KIND */.Nd.link, [name, target]);
        }
        else if (leftover?.mode === entry.mode && (await this.hasHash(file, hashes.get(name)))) {
            tally.reused++;
        }
        else {
            const { hash, bytes, stamp } = await upload(connection, file, name, entry);
            tally.files++;
            tally.bytes += bytes;
            stamp.then((given) => hashes.set(name, { stamp: String(given), hash })).catch(() => undefined);
        }
    }
    /** Size and time prove nothing: archives and Bazel give different files the same time. */
    async hasHash(file, known) {
        return known !== undefined && known.hash === (await (0,checksum/* sha256OfFile */.V)(file).catch(() => undefined));
    }
    removeOnBoard(name) {
        void this.connection.request(agent_frames/* KIND */.Nd.remove, [name]);
        this.leftovers.delete(name);
        this.hashes.delete(name);
    }
}

// EXTERNAL MODULE: ./src/leg/model/environment.ts
var environment = __webpack_require__(43611);
;// CONCATENATED MODULE: ./src/leg/runners/board/variables.ts
// Which of a test's variables go to the board: those that the leg or the test set, and not the job's own.


/** These change what a test does, and often have the same value in the job as the test asks for. */
const ALWAYS = /^(CI|TZ|LANG|LANGUAGE|LC_\w+|GTEST_\w+|(A|HWA|L|M|T|UB)SAN_OPTIONS|OMP_\w+|MALLOC_\w+|LD_LIBRARY_PATH)$/;
const NEVER = /^(_|SHLVL|OLDPWD|QEMU_\w+|CCACHE_\w+|RUNTIME_CI_(JOB|CPU|TEST|EMULATOR|STACKS))$/;
const OF_THE_RUNNER = /^(HOME|USER|LOGNAME|SHELL|TERM|PWD|HOSTNAME|DISPLAY|(XDG|SSH|LD|GITHUB|RUNNER|ACTIONS|INPUT|STATE)_\w+)$/;
/**
 * A test may set a variable to the value that the job has too, and nothing then shows that it did. So those that
 * `program` seems to read are sent, as it would get them on the runner.
 */
async function variablesReadBy(runner, program) {
    const names = Object.keys(runner.leg.inherited).filter((name) => /^\w{2,}$/.test(name) && !OF_THE_RUNNER.test(name));
    if (names.length === 0)
        return new Set();
    // A name as C keeps it ends with a zero byte, which ends a line here.
    const search = [
        'grep',
        '--text',
        '--null-data',
        '--only-matching',
        '-E',
        `\\b(${names.join('|')})$`,
        program,
    ];
    return new Set((await runner.probe(search, { env: { LC_ALL: 'C' } })).stdout.split('\0'));
}
/**
 * `entries` are `NAME=value`, as bytes.
 * @limit Boards: Of the job's variables a program gets `CI`, `TZ`, the locale, `LD_LIBRARY_PATH`, the options of
 * sanitizers, GoogleTest, OpenMP and malloc, and those whose names it holds. Name any other, and any secret, in
 * `board.pass-env`.
 */
function variablesForBoard(entries, policy) {
    const { inherited, secrets, settings, boardPath, isShared } = policy;
    const own = settings.env ?? {};
    const named = new Set(settings.board?.['pass-env']);
    // What qemu needs, such as no check for leaks, would weaken the tests here.
    const forQemu = (0,environment/* emulationVariables */.Kk)(policy.target, {});
    const known = new text_secrets/* Secrets */.S({ goesByShapes: false });
    for (const secret of secrets)
        known.add(secret);
    const chosen = new Map();
    for (const entry of entries) {
        const at = entry.indexOf('=');
        const [name, value] = [entry.toString('utf8', 0, at), entry.subarray(at + 1)];
        const text = value.toString();
        if (at < 1 || NEVER.test(name) || (text === forQemu[name] && !(name in own)))
            continue;
        if (name === 'PATH') {
            const shared = text.split(':').filter((folder) => !folder.startsWith('/') || isShared(folder));
            chosen.set(name, Buffer.from([...shared, boardPath].join(':')));
        }
        else if (name in forQemu && !(name in own) && text.startsWith(`${forQemu[name] ?? ''}:`)) {
            chosen.set(name, value.subarray(`${forQemu[name] ?? ''}:`.length));
        }
        else if (named.has(name)) {
            chosen.set(name, value);
        }
        else if (text !== inherited[name] || ALWAYS.test(name) || name in own || policy.read?.has(name)) {
            if (secrets.includes(text.trim()) || known.hideInName(text) !== text)
                policy.onWithheld(name);
            else
                chosen.set(name, value);
        }
    }
    return chosen;
}

;// CONCATENATED MODULE: ./src/leg/runners/board/site.ts
// A leased board, made ready for each program: its files, its libraries and its variables.















const FOR_THE_BUILD = /^(CC|CXX|AR|RANLIB|STRIP|MAKEFILES|PWD|(RUNTIME_CI|PKG_CONFIG|RUNFILES)_\w+|TEST_(SRC|TMP)DIR)$/;
const MOST_WARNINGS = 5;
const LEFT_BEHIND = 'leads to what the board does not get. If a test needs that, add it to board.copy.';
class Site {
    workspace;
    mirror;
    libraries;
    boardPath;
    last = Promise.resolve();
    nextCollection;
    hasWarnedOfTmp = false;
    read = new Map();
    namedVariables = new Set();
    constructor(workspace, mirror, libraries, boardPath) {
        this.workspace = workspace;
        this.mirror = mirror;
        this.libraries = libraries;
        this.boardPath = boardPath;
    }
    static async open(workspace, board, connection, built) {
        const { leg, io, scratch } = workspace;
        const login = await connection.greeting;
        const layout = (0,places/* layoutOf */.aH)(workspace, built, login.folder, board.checkedMs);
        const mirror = new Mirror(connection, layout, external_node_path_default().join(scratch, 'board-transfer'));
        const toolchain = {
            abi: (0,elf/* readDynamic */.os)(board.agent.program)?.abi ?? '',
            folders: await toolchainFolders(workspace),
        };
        const libraries = new Libraries(connection, mirror, toolchain, (0,places/* libraryFolder */.Un)(scratch));
        const isCredential = await credentialFilter(workspace, layout);
        // Runners differ in their paths, and share a mirror all the same.
        await mirror.open((0,digest/* digest */.b)([external_node_path_default().basename(leg.repository), leg.name]), libraries.copies, isCredential);
        const loader = await libraries.supplyLoader();
        await connection.request(agent_frames/* KIND */.Nd.view, [
            ...[...layout.places].flatMap(([name, place]) => [place, name]),
            ...(loader ? [loader.place, (0,mirror_layout/* nameInMirror */.s4)(layout, loader.copy) ?? ''] : []),
        ]);
        await libraries.supplyForArrivals();
        await mirror.saveIndex();
        const { files, bytes, reused } = mirror.tally;
        io.log.info(`Copied ${(0,quantities/* count */.U9)(files, 'file')} (${(0,quantities/* byteSize */.mz)(bytes)}). The board had ${(0,quantities/* count */.U9)(reused, 'other')} already.`);
        // Bazel's links lead to much that no test reads.
        const links = leg.driver === 'bazel' ? [] : mirror.links();
        for (const link of links
            .filter((each) => isLeftBehind(each, (file) => mirror.has(file)))
            .slice(0, MOST_WARNINGS))
            workspace.journal.warn(`The link ${link} ${LEFT_BEHIND}`);
        return new Site(workspace, mirror, libraries, login.path);
    }
    /** The libraries that came from the runner. */
    supplied() {
        return [...this.libraries.supplied].sort();
    }
    /** Returns the launch as the board must get it, once the board has all that the runner has written so far. */
    prepare(launch) {
        const { mirror, libraries } = this;
        return this.inTurn(async () => {
            await mirror.push();
            await libraries.supplyForArrivals();
            this.warnOfTmp(checkReach(launch, (file) => mirror.has(file)));
            const variables = await this.variablesOf(launch);
            this.warnOfPaths(variables);
            const libraryPath = libraries.libraryPath(variables.get('LD_LIBRARY_PATH')?.toString());
            if (libraryPath)
                variables.set('LD_LIBRARY_PATH', Buffer.from(libraryPath));
            const program = realProgram(launch);
            if (mirror.has(program))
                await libraries.checkLoadable(program, launch.folder, libraryPath);
            return {
                ...launch,
                variables: [...variables].map(([name, value]) => Buffer.concat([Buffer.from(`${name}=`), value])),
            };
        });
    }
    /** Returns once the runner has all that the board has written so far. Calls that wait together share one look. */
    collect() {
        return (this.nextCollection ??= this.inTurn(async () => {
            this.nextCollection = undefined;
            await this.mirror.pull();
        }));
    }
    /** Both ways, for programs that run on while a script works beside them. */
    exchange() {
        return this.inTurn(async () => {
            await this.mirror.pull();
            await this.mirror.push();
        });
    }
    /** The runner can read the instruction only from a file that it has too. */
    noteIllegalInstruction(file, detail) {
        if (!this.mirror.has(file))
            return;
        (0,external_node_fs_.appendFileSync)((0,launch_log/* launchLogOf */.XX)(this.workspace.scratch), (0,agent_frames/* joinFields */.KY)(['illegal', 0, '', '', file, detail]));
    }
    /** Lets the next leg reuse what has been copied. */
    close() {
        return this.inTurn(() => this.mirror.saveIndex());
    }
    inTurn(work) {
        const result = this.last.then(work);
        this.last = result;
        return result;
    }
    async variablesOf(launch) {
        const { leg, journal } = this.workspace;
        const program = realProgram(launch);
        if (this.mirror.has(program) && !this.read.has(program))
            this.read.set(program, await variablesReadBy(this.workspace, program));
        return variablesForBoard(launch.variables, {
            ...leg,
            read: this.read.get(program),
            boardPath: this.boardPath,
            isShared: (folder) => this.mirror.has(external_node_path_default().resolve(folder)),
            onWithheld: (name) => {
                journal.warn(`${name} holds a secret, so it was not sent to the board. To send it, add it to board.pass-env.`);
            },
        });
    }
    warnOfPaths(variables) {
        const { namedVariables, mirror, workspace } = this;
        for (const [name, value] of variables) {
            if (namedVariables.size === MOST_WARNINGS || FOR_THE_BUILD.test(name) || namedVariables.has(name))
                continue;
            if (!isLeftBehind(value.toString(), (file) => mirror.has(file)))
                continue;
            namedVariables.add(name);
            workspace.journal.warn(`The variable ${name} ${LEFT_BEHIND}`);
        }
    }
    warnOfTmp(file) {
        if (!file || this.hasWarnedOfTmp)
            return;
        this.hasWarnedOfTmp = true;
        this.workspace.journal.warn(`A test names ${file}. What it writes there on the board, scripts on the runner do not see. Use $TMPDIR.`);
    }
}

;// CONCATENATED MODULE: ./src/leg/workspace/lease-wait.ts



const DEFAULT_WAIT_SECONDS = 15 * 60;
/** @limit Runners: Jobs that wait for a GPU or a board try again every {ms}, and are not served in order. */
const LONGEST_PAUSE_MS = 2000;
/** Tries until `attempt` gets its hardware, or the time is up. */
async function awaitLease({ log, signal }, attempt, seconds = DEFAULT_WAIT_SECONDS) {
    const deadline = performance.now() + seconds * 1000;
    for (let round = 1;; round++) {
        const outcome = await attempt();
        if ('lease' in outcome)
            return outcome.lease;
        if (performance.now() >= deadline)
            throw new errors/* UserError */.yo(outcome.gaveUp((0,quantities/* duration */.p0)(seconds)));
        if (round === 1)
            log.info(outcome.waiting((0,quantities/* duration */.p0)(seconds)));
        await (0,promises_.setTimeout)(Math.min(100 * round, LONGEST_PAUSE_MS), undefined, { signal });
    }
}

;// CONCATENATED MODULE: ./src/leg/runners/board/lease.ts






/** Runs `work` while the board is ours. The lock is on the board, so it holds between runners. */
async function leaseBoard(workspace, board, built, work) {
    const { io, journal, scratch } = workspace;
    const connection = new agent_connection/* Connection */.N(board.ssh, board.agent.name, io.signal);
    let broker;
    try {
        await workspace.stage('Lease the board', () => waitForBoard(workspace, board, connection));
        const site = await workspace.stage('Copy to the board', () => Site.open(workspace, board, connection, built));
        const serving = (broker = new Broker(connection, site, (0,launch_log/* relayFolderOf */.n2)(scratch), (0,launch_log/* stackFolderOf */.EY)(scratch)));
        await broker.listen();
        const value = await work({
            attend: (run) => {
                serving.watches = run.isTrace;
                return attend(workspace, connection, site, run).finally(() => {
                    journal.note({
                        board: { ssh: board.ssh.destination, ...board.machine, libraries: site.supplied() },
                    });
                });
            },
            awaitStacks: () => serving.awaitStacks(),
            wasUsed: () => serving.started > 0,
        });
        await site.close();
        return value;
    }
    finally {
        broker?.close();
        await connection.close();
    }
}
async function waitForBoard({ leg, io }, { ssh }, connection) {
    await connection.greeting;
    const attempt = async () => {
        if ((await connection.request(agent_frames/* KIND */.Nd.lease)).length > 0)
            return { lease: true };
        return {
            waiting: (wait) => `Waiting up to ${wait} for ${ssh.destination}, which another job has.`,
            gaveUp: (wait) => `The board ${ssh.destination} did not come free in ${wait} (board.wait). Another job has it.`,
        };
    };
    await awaitLease(io, attempt, leg.settings.board?.wait);
}
async function attend({ record, io }, { ended }, site, { tests, keep }) {
    ended.throwIfAborted();
    let stopping;
    // Relays hear nothing of a fault, so the tool that waits for them has to be ended.
    const stop = () => {
        if (!io.signal.aborted)
            stopping = record.endProcesses();
    };
    ended.addEventListener('abort', stop);
    try {
        await tests();
    }
    finally {
        ended.removeEventListener('abort', stop);
        await stopping;
        // A test that timed out may have been waiting for a board that is not yet known to be gone.
        if (stopping !== undefined || !io.signal.aborted)
            await site.collect();
        keep();
    }
}

// EXTERNAL MODULE: ./src/leg/runners/launch/launcher.ts
var launcher = __webpack_require__(18364);
// EXTERNAL MODULE: ./src/leg/runners/proof/proof.ts
var proof = __webpack_require__(66243);
;// CONCATENATED MODULE: ./src/leg/runners/board/proof.ts


/**
 * @limit Boards: Where the runner has the board's architecture, a test's interpreters and any tool from outside the
 * system's folders also run on the board, which must have them.
 */
function proveBoard(leg, events, results, tagOf) {
    const canEscape = (0,launcher/* hostRunsTarget */.kd)(leg);
    const seen = new Map(events.toReversed().map((event) => [`${event.kind} ${event.test}`, event]));
    const first = (wanted) => events.find(({ kind }) => kind === wanted);
    const blamed = new Set();
    const tests = results.map((test) => {
        const tag = tagOf(test);
        const failed = (cause) => ({ ...test, status: 'failed', flaky: undefined, cause });
        const escape = seen.get(`escaped ${tag}`);
        if (escape) {
            blamed.add(tag);
            return { ...failed(describeEscape(escape)), ranOn: 'host' };
        }
        if (test.cached && test.status === 'passed')
            return failed('its result came from a cache, and not from the board');
        if (tag === proof/* WHOLE_RUN */.W || test.status === 'skipped')
            return test;
        if (seen.has(`relayed ${tag}`))
            return { ...test, ranOn: 'board' };
        // The build tool could not tell the launcher which test is which.
        if (test.status === 'failed' || seen.has(`relayed ${proof/* WHOLE_RUN */.W}`) || seen.has(`traced ${proof/* WHOLE_RUN */.W}`))
            return test;
        if (canEscape && !seen.has(`traced ${tag}`))
            return failed('it was started out of our sight, so it may have run on the runner');
        return { ...test, ranOn: 'host' };
    });
    const stray = events.find(({ kind, test }) => kind === 'escaped' && !blamed.has(test));
    // A program that only says that it cannot run there has tested nothing.
    const skipped = new Set(results.filter(({ status }) => status === 'skipped').map(tagOf));
    const unrelayed = first('unrelayed');
    const blindness = canEscape && first('untraced')
        ? "This host can run the tests' programs itself, and keeping them on the board needs ptrace and seccomp, and no other tracer."
        : undefined;
    return {
        tests,
        ranTarget: events.some(({ kind, test }) => kind === 'relayed' && (test === proof/* WHOLE_RUN */.W || !skipped.has(test))),
        failure: stray && `A test is no pass for the board: ${describeEscape(stray)}.`,
        doubt: unrelayed
            ? `${unrelayed.file} could not be sent to the board from where its test started it: ${unrelayed.detail}.`
            : blindness,
    };
}
function describeEscape({ file, detail }) {
    return `\`${file}\` ${detail} on the runner, and not on the board`;
}

// EXTERNAL MODULE: ./src/leg/runners/proof/cuda-driver.ts
var cuda_driver = __webpack_require__(41529);
// EXTERNAL MODULE: ./src/os/file-lock.ts
var file_lock = __webpack_require__(39880);
// EXTERNAL MODULE: ./src/os/gpus.ts + 1 modules
var os_gpus = __webpack_require__(20590);
// EXTERNAL MODULE: ./src/os/state-folders.ts
var state_folders = __webpack_require__(59251);
// EXTERNAL MODULE: ./src/leg/workspace/job-record.ts
var job_record = __webpack_require__(56747);
;// CONCATENATED MODULE: ./src/leg/runners/gpu/lease.ts







/**
 * Leases as many of `candidates` as are free, up to `cuda.gpus`, waiting only for the first. A job that
 * waits holds nothing, so jobs cannot block each other for good.
 */
function leaseGpus(workspace, candidates) {
    return awaitLease(workspace.io, () => tryLease(workspace, candidates), workspace.leg.settings.cuda?.wait);
}
async function tryLease(workspace, candidates) {
    const { env } = workspace.io;
    const { gpus: wanted = 1, 'max-used-memory': limit } = workspace.leg.settings.cuda ?? {};
    const held = new Map();
    const refusals = [];
    const release = () => {
        for (const lock of held.values())
            lock.release();
    };
    try {
        for (const gpu of candidates) {
            if (held.size === wanted)
                break;
            const lock = (0,file_lock/* tryLock */.b)(external_node_path_default().join((0,state_folders/* gpuLockFolder */.e)(env), `${gpu.uuid}.lock`), 'exclusive');
            if (!lock) {
                refusals.push(`GPU ${gpu.index} is leased by another job.`);
                continue;
            }
            held.set(gpu, lock);
            // The lock of a killed job frees itself while that job's tests may still be running on the card.
            await (0,job_record/* clearDeadJobs */.a)(workspace.io);
            const now = (await (0,os_gpus/* visibleGpus */.k4)(env, workspace.io.signal)).find(({ uuid }) => uuid === gpu.uuid);
            if (now && !(now.usedBytes > (limit ?? now.totalBytes / 10)))
                continue;
            refusals.push(`GPU ${gpu.index} ${now ? `has ${(0,quantities/* byteSize */.mz)(now.usedBytes)} of its memory held (cuda.max-used-memory)` : 'has gone'}.`);
            lock.release();
            held.delete(gpu);
        }
    }
    catch (error) {
        release();
        throw error;
    }
    if (held.size > 0)
        return { lease: { gpus: [...held.keys()], release } };
    return {
        waiting: (wait) => `Waiting up to ${wait} for a GPU. ${refusals.join(' ')}`,
        gaveUp: (wait) => `No GPU came free in ${wait} (cuda.wait). ${refusals.join(' ')}`,
    };
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
;// CONCATENATED MODULE: ./src/os/slot-launcher.ts



/** Writes a program that waits for a free slot, and holds it while it runs its arguments. Returns its path. */
function writeSlotLauncher(folder, variable, slots) {
    const launcher = external_node_path_default().join(folder, 'launch');
    const tries = slots.map(({ name, value }) => `  exec 9<${(0,shlex/* quote */.hD)(external_node_path_default().join(folder, name))}; flock -n 9 && export ${variable}=${(0,shlex/* quote */.hD)(value)} && exec "$@"\n`);
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    for (const { name } of slots)
        (0,external_node_fs_.writeFileSync)(external_node_path_default().join(folder, name), '');
    (0,external_node_fs_.writeFileSync)(launcher, `#!/bin/sh\nwhile :; do\n${tries.join('')}  sleep 0.1\ndone\n`, { mode: 0o755 });
    return launcher;
}

;// CONCATENATED MODULE: ./src/leg/runners/gpu/share.ts



/** @limit GPUs: A test sees one card, but a CTest suite with its own `RESOURCE_GROUPS` sees all that were leased. */
function shareGpus(gpus, testsPerGpu, scratch) {
    const devices = gpus.map(os_gpus/* deviceName */.g7);
    // Every card gets a first test before any gets a second.
    const slots = Array.from({ length: testsPerGpu }, (_, turn) => devices.map((device) => ({ name: `${turn}.${device}`, value: device }))).flat();
    const launcher = writeSlotLauncher(external_node_path_default().join(scratch, 'gpu-slots'), 'CUDA_VISIBLE_DEVICES', slots);
    return {
        cards: gpus.length,
        slots: slots.length,
        launcher,
        env: { CUDA_VISIBLE_DEVICES: devices.join(',') },
    };
}

// EXTERNAL MODULE: ./src/leg/runners/launch/turns.ts
var turns = __webpack_require__(63046);
// EXTERNAL MODULE: ./src/result/wording.ts
var wording = __webpack_require__(46981);
// EXTERNAL MODULE: ./src/leg/model/architectures.ts + 1 modules
var architectures = __webpack_require__(55093);
// EXTERNAL MODULE: ./src/leg/model/cpu-names.ts
var cpu_names = __webpack_require__(65349);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
;// CONCATENATED MODULE: ./src/leg/runners/proof/emulation.ts






const NEEDS_PTRACE = 'needs ptrace and seccomp, and no other tracer';
const NO_VALGRIND = "A failed test mentions Valgrind, which cannot run an emulated program. Turn it off for this leg, with the project's own option or variable.";
const SHARED_TREE = 'The models share one build folder, so look for a stamp or an output that an earlier model left there.';
/**
 * @limit Emulation: The models share one build folder, so a test that reads an earlier model's output cannot be told
 * from a true pass. While models run at once, a server that one test starts may answer another model's, unless a
 * fixture starts it.
 * @limit Emulation: `ranOn` is absent for a result from Bazel's cache, under `script.test`, and in a CTest suite with
 * a missing program or `RESOURCE_GROUPS`.
 */
function proveEmulation(leg, events, results, tagOf) {
    const architecture = (0,architectures/* architectureOf */.NJ)(leg.target.arch);
    const canEscape = (0,launcher/* hostRunsTarget */.kd)(leg);
    const seen = new Map();
    // A tracer that follows a whole harness does not know the tags of its tests.
    const tags = new Map(events.flatMap(({ kind, pid, test }) => (kind === 'emulated' ? [[pid, test]] : [])));
    for (const event of events.toReversed()) {
        const test = (event.kind === 'illegal' && event.test === proof/* WHOLE_RUN */.W && tags.get(event.pid)) || event.test;
        seen.set([event.kind, event.cpu, test].join('\0'), { ...event, test });
    }
    const claimed = new Set();
    const suspects = new Set();
    const modelOf = ({ cpu = '' }) => (0,cpu_names/* qemuCpu */.z)(cpu, architecture);
    const tests = results.map((test) => {
        const tag = tagOf(test);
        const find = (kind, under = tag) => seen.get([kind, modelOf(test), under].join('\0'));
        const failed = (cause) => ({ ...test, status: 'failed', flaky: undefined, cause });
        const escape = find('escaped');
        if (escape) {
            claimed.add(escape);
            return { ...failed(emulation_describeEscape(escape)), ranOn: 'host' };
        }
        const illegal = test.status === 'passed' ? find('illegal') : undefined;
        if (illegal)
            suspects.add(test.id ?? '');
        if (tag === proof/* WHOLE_RUN */.W || test.cached || test.status === 'skipped')
            return test;
        if (find('emulated'))
            return { ...test, ranOn: 'emulator' };
        // The build tool could not tell the launcher which test is which.
        if (find('emulated', proof/* WHOLE_RUN */.W) ?? find('traced', proof/* WHOLE_RUN */.W))
            return test;
        if (canEscape && test.status === 'passed' && !find('traced'))
            return failed('it was started out of sight of the emulator, so it may have run on the real CPU');
        return test.status === 'passed' ? { ...test, ranOn: 'host' } : test;
    });
    const stray = [...seen.values()].find((event) => event.kind === 'escaped' && !claimed.has(event));
    const isUntraced = events.some(({ kind }) => kind === 'untraced');
    const used = new Set(events.flatMap(({ kind, cpu }) => (kind === 'emulated' ? cpu : [])));
    const cached = new Set(tests.filter((test) => test.cached).map(modelOf));
    const idle = tests.find((test) => test.status === 'passed' && !used.has(modelOf(test)) && !cached.has(modelOf(test)));
    const emulated = new Set(tests.filter(({ ranOn }) => ranOn === 'emulator').map(tagOf));
    const uneven = tests.find((test) => test.status === 'passed' && test.ranOn === 'host' && emulated.has(tagOf(test)));
    const unattributed = [...seen.values()].find(({ kind, test }) => kind === 'illegal' && test === proof/* WHOLE_RUN */.W);
    const isDefaultModel = leg.target.emulation?.cpus.join() === architecture.baselineCpu;
    const overruled = isDefaultModel && events.find(({ kind }) => kind === 'overruled');
    const first = (...messages) => messages.find(Boolean) || undefined;
    return {
        tests,
        suspects,
        ranTarget: used.size > 0,
        failure: first(stray && `A test is no pass for its CPU model: ${emulation_describeEscape(stray)}.`, used.size > 0 &&
            idle &&
            `Tests passed as ${idle.cpu ?? ''}, but none of them started a program on it. ${SHARED_TREE}`),
        doubt: first(isUntraced &&
            canEscape &&
            `This host can run the tests' programs itself, and keeping them in the emulator ${NEEDS_PTRACE}.`),
        warning: first(isUntraced &&
            `An emulated program cannot start another here, as that ${NEEDS_PTRACE}. A death test may pass for that reason.`, tests.some(({ status, output = '' }) => status === 'failed' && /valgrind/i.test(output)) && NO_VALGRIND, overruled &&
            `The project asks qemu for the model ${(0,clip/* quoted */.TL)(overruled.detail)}, and the tests ran on ${overruled.cpu}. To test on that model, name it in target.cpus.`, uneven && `${(0,wording/* testLabel */.xW)(uneven)} started no program, though it did on another model. ${SHARED_TREE}`, unattributed &&
            suspects.size === 0 &&
            tests.every(({ status }) => status !== 'failed') &&
            'A program died of an illegal instruction, and no test failed. Check the tests that expect a failure.'),
    };
}
function emulation_describeEscape({ file, detail }) {
    return `it left the emulator: \`${file}\` ${detail} on the real CPU`;
}

;// CONCATENATED MODULE: ./src/leg/runners/test-runner.ts











function testRunnerOf({ leg, scratch }) {
    const { emulation } = leg.target;
    return {
        variants: emulation?.cpus ?? [undefined],
        jobs: leg.settings.tests?.jobs,
        environment: (cpu) => (cpu ? { ...(0,launcher/* launchEnv */.VQ)(leg, scratch), ...(0,launcher/* cpuEnv */.KE)(leg, cpu) } : {}),
        endTurn: emulation && (() => (0,turns/* endTurn */.xw)(scratch)),
        witness: emulation && {
            tagging: launcher/* tagEnv */.Mc,
            prove: (tests, tagOf) => Promise.resolve(proveEmulation(leg, (0,launch_log/* readLaunches */.g2)(scratch), tests, tagOf)),
        },
    };
}
/** The runner of a leg with a board, as far as it is known before the lease. */
function boardRunnerOf({ leg, scratch }) {
    return {
        variants: [undefined],
        jobs: leg.settings.tests?.jobs,
        environment: () => ({ ...(0,launcher/* launchEnv */.VQ)(leg, scratch), TMPDIR: (0,places/* sharedTemporary */.pN)(scratch) }),
    };
}
/** Runs `work` with a runner whose tests run on `board`. */
function withBoard(workspace, board, built, work) {
    const { leg, scratch } = workspace;
    return leaseBoard(workspace, board, built, ({ attend, awaitStacks, wasUsed }) => work({
        ...boardRunnerOf(workspace),
        jobs: leg.settings.tests?.jobs ?? board.machine.cores,
        cpu: board.machine.cpu,
        attend,
        awaitStacks,
        witness: {
            tagging: launcher/* tagEnv */.Mc,
            prove: (tests, tagOf) => {
                const proof = proveBoard(leg, (0,launch_log/* readLaunches */.g2)(scratch), tests, tagOf);
                return Promise.resolve({ ...proof, ranTarget: proof.ranTarget && wasUsed() });
            },
        },
    }));
}
/** Runs `work` with a runner that has as many of `cards` as the leg could lease. */
async function withGpus(workspace, cards, work) {
    const { leg, scratch, journal } = workspace;
    const lease = await workspace.stage('Lease GPUs', () => leaseGpus(workspace, cards));
    // If the leg is stopped, the cards stay ours until its tests have been ended.
    workspace.record.holdUntilEnd(lease);
    journal.note({
        gpus: lease.gpus.map(({ uuid, model, driver, capability }) => ({ uuid, model, driver, capability })),
    });
    await workspace.executor.attachGpus(lease.gpus);
    const gpus = shareGpus(lease.gpus, leg.settings.cuda?.['tests-per-gpu'] ?? 1, scratch);
    (0,cuda_driver/* prepareDriverLog */.i)(scratch);
    const value = await work({
        variants: [undefined],
        jobs: Math.min(gpus.slots, leg.settings.tests?.jobs ?? Infinity),
        gpus,
        environment: () => ({ ...gpus.env, ...(0,cuda_driver/* driverLogEnv */.yf)(scratch, proof/* WHOLE_RUN */.W) }),
        witness: {
            tagging: (tag) => (0,cuda_driver/* driverLogEnv */.yf)(scratch, tag),
            prove: (tests, tagOf, fixtures) => (0,cuda_driver/* proveGpuUse */.QN)(workspace, tests, tagOf, fixtures),
        },
    });
    lease.release();
    return value;
}


/***/ }),

/***/ 15616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O0: () => (/* binding */ SANITIZER_HINT),
/* harmony export */   Qb: () => (/* binding */ GTEST_END),
/* harmony export */   Rd: () => (/* binding */ GAP),
/* harmony export */   SG: () => (/* binding */ DOCTEST_FAILURE),
/* harmony export */   Ve: () => (/* binding */ CATCH_FAILURE),
/* harmony export */   fj: () => (/* binding */ SHADOW_BYTES),
/* harmony export */   hd: () => (/* binding */ MUSL_ASSERT),
/* harmony export */   l9: () => (/* binding */ ANY_HINT),
/* harmony export */   mL: () => (/* binding */ UNCAUGHT),
/* harmony export */   mx: () => (/* binding */ SANITIZER_END),
/* harmony export */   n9: () => (/* binding */ GLIBC_ASSERT),
/* harmony export */   vy: () => (/* binding */ UBSAN_REPORT),
/* harmony export */   x7: () => (/* binding */ SANITIZER_REPORT),
/* harmony export */   xZ: () => (/* binding */ RULE),
/* harmony export */   xt: () => (/* binding */ GTEST_FAILURE),
/* harmony export */   z3: () => (/* binding */ GTEST_START)
/* harmony export */ });
// The lines by which test frameworks, C libraries and sanitizers announce a failure.
const GTEST_START = /\[ RUN {6}\] (.+)/;
const GTEST_END = /\[ +(OK|FAILED|SKIPPED) +\] (\S+?),?(?: |$)/;
const GTEST_FAILURE = /^(?:unknown file|(?<file>[^:]+):(?<line>\d+)): Failure$/;
const CATCH_FAILURE = /^(?<file>[^:]+):(?<line>\d+): FAILED:$/;
const DOCTEST_FAILURE = /^(?<file>[^:]+):(?<line>\d+): (?:FATAL )?ERROR: (?<text>.+)$/;
const GLIBC_ASSERT = /^(?:[^:]+: )?(?<file>[^:]+):(?<line>\d+): .*Assertion [`'](?<text>.*)' failed\.$/;
const MUSL_ASSERT = /^Assertion failed: (?<text>.*) \((?<file>[^:]+): [^:]+: (?<line>\d+)\)$/;
const UNCAUGHT = /terminate called (?:after throwing an instance of '(?<type>.*)'|without an active exception)|terminating (?:with|due to) uncaught exception of type (?<text>.*)/;
const SANITIZER_REPORT = /(?:ERROR|WARNING|FATAL): (?<tool>\w{1,30}Sanitizer): (?<text>.*)/;
/** Only in a C-like source file, since interpreters report their scripts' errors in the same words. */
const UBSAN_REPORT = /^(?:(?<file>[^:]+(?:\.(?:[ch](?:c|h|pp|xx|\+\+|u|uh)?|C|inc|inl|ipp|tcc)|\/c\+\+\/[^:.]+)):(?<line>\d+)(?::\d+)?|<unknown>): runtime error: (?<text>.*)/;
/** A text without these holds no report. */
const SANITIZER_HINT = /Sanitizer|runtime error: |ASan runtime /;
const SANITIZER_END = /^SUMMARY: \w+Sanitizer/;
/** AddressSanitizer's map of its shadow memory, and the legend to it. */
const SHADOW_BYTES = /^(?:Shadow byte(?:s around| legend)|(?: {2}|=>)0x[\da-f]+:(?:[ [\]]+[\da-f]{2}){16}| {2}[A-Z][A-Za-z ]{5,24}: +(?:[\da-f]{2} ?){1,7}$)/;
/** Catch2 and doctest draw these between cases. */
const RULE = /^(?:-{70,}|={70,})$/;
/** Stands for lines that were left out. */
const GAP = '…';
/** A text without any of these has no failure's marker, and testing for them is quick. */
const ANY_HINT = /Failure|FAILED:|ERROR: |Assertion|terminat|Sanitizer|runtime error|Shadow byte/;


/***/ }),

/***/ 91505:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ry: () => (/* binding */ resultId),
/* harmony export */   ZK: () => (/* binding */ repeatedAmong),
/* harmony export */   b1: () => (/* binding */ idAllocator),
/* harmony export */   cO: () => (/* binding */ tagOf),
/* harmony export */   sf: () => (/* binding */ COMMAND_AS_TEST)
/* harmony export */ });
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20011);

/** The name under which a script's test command itself counts as a test. */
const COMMAND_AS_TEST = 'script.test';
/**
 * Gives out ids that are all different. A test's id is its name. One whose name is among `repeated`, or is taken,
 * adds its place: a folder or a file. One that shares even that adds a number.
 */
function idAllocator(repeated = new Set()) {
    const taken = new Set();
    const lastNumbers = new Map();
    return (name, place) => {
        const stem = repeated.has(name) || taken.has(name) ? `${name} (${place})` : name;
        let id = stem;
        while (taken.has(id)) {
            lastNumbers.set(stem, (lastNumbers.get(stem) ?? 1) + 1);
            id = `${stem} #${lastNumbers.get(stem) ?? ''}`;
        }
        taken.add(id);
        return id;
    };
}
function repeatedAmong(names) {
    const [seen, repeated] = [new Set(), new Set()];
    for (const name of names)
        (seen.has(name) ? repeated : seen).add(name);
    return repeated;
}
/** The id in result.json, where a test appears once for each CPU model. */
function resultId(id, variant) {
    return variant === undefined ? id : `${id}@${variant}`;
}
/** What a test's processes are known by. An id may hold what no build tool could put in a variable. */
function tagOf({ id, tag }) {
    return tag ?? (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)([id]);
}


/***/ }),

/***/ 10543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Quarantine)
/* harmony export */ });
/* harmony import */ var _failures_markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15616);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91505);


class Quarantine {
    triesOf;
    /** By the id of a result. */
    failures = new Map();
    /** `triesOf` gives the number of failed tries at which a test blocks. */
    constructor(triesOf = () => 0) {
        this.triesOf = triesOf;
    }
    note(attempt, variant) {
        for (const { id, status, output = '', isNoFlake } of [...(attempt.failedTries ?? []), attempt]) {
            if (status !== 'failed')
                continue;
            // A sanitizer reports a real fault, however seldom it sees it.
            const isFinal = isNoFlake === true || _failures_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .SANITIZER_HINT */ .O0.test(output);
            const key = (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .resultId */ .Ry)(id, variant);
            this.failures.set(key, isFinal ? Infinity : (this.failures.get(key) ?? 0) + 1);
        }
    }
    /** A test that has no result never failed a try: the run ended without it. */
    allowsRetry(id, variant) {
        return (this.failures.get((0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .resultId */ .Ry)(id, variant)) ?? Infinity) < this.triesOf(id, variant);
    }
}


/***/ }),

/***/ 43135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AC: () => (/* binding */ NO_RESULT),
  Ib: () => (/* binding */ Rounds),
  Kb: () => (/* binding */ batchOf),
  lU: () => (/* binding */ previewBatches),
  a7: () => (/* binding */ runBatch)
});

// EXTERNAL MODULE: ./src/result/snapshot.ts
var snapshot = __webpack_require__(49513);
// EXTERNAL MODULE: ./src/text/output-tail.ts
var output_tail = __webpack_require__(23901);
// EXTERNAL MODULE: ./src/leg/runners/test-runner.ts + 22 modules
var test_runner = __webpack_require__(63306);
// EXTERNAL MODULE: ./src/leg/testing/identity.ts
var identity = __webpack_require__(91505);
;// CONCATENATED MODULE: ./src/leg/testing/attempts.ts

const SEVERITY = { skipped: 0, passed: 1, failed: 2 };
/** Every attempt of a leg's tests on one variant, by test. */
class AttemptLog {
    variant;
    attempts = new Map();
    inThisRound = new Set();
    constructor(variant) {
        this.variant = variant;
    }
    /** A round is one run of the build tool. */
    startRound() {
        this.inThisRound.clear();
    }
    /** Of two reports of a test in one round the worse stands: only a retry can make up for a failure. */
    add({ failedTries = [], ...attempt }) {
        const earlier = this.attempts.get(attempt.id) ?? [];
        const rival = this.inThisRound.has(attempt.id) ? earlier.at(-1) : undefined;
        this.inThisRound.add(attempt.id);
        if (rival && SEVERITY[rival.status] >= SEVERITY[attempt.status])
            return;
        this.attempts.set(attempt.id, (rival ? earlier.slice(0, -1) : earlier).concat(failedTries, attempt));
    }
    /** Undefined for a test that has no attempt. */
    statusOf(id) {
        return decisiveOf(this.attempts.get(id) ?? [])?.status;
    }
    ids() {
        return [...this.attempts.keys()];
    }
    resultOf(id) {
        return foldAttempts(this.attempts.get(id) ?? [], this.variant);
    }
}
/** The last try that ran decides. A skip undoes neither a failure nor a pass. */
function decisiveOf(attempts) {
    return attempts.findLast(({ status }) => status !== 'skipped') ?? attempts[0];
}
/** A test's result, from its attempts in order. A flaky test keeps its first failure, which is what its owner needs. */
function foldAttempts(attempts, cpu) {
    const decisive = decisiveOf(attempts);
    if (!decisive)
        return undefined;
    const { id, name, status, seconds, cached } = decisive;
    const failure = attempts.find((attempt) => attempt.status === 'failed');
    const { cause, output } = failure ?? decisive;
    return {
        id: (0,identity/* resultId */.Ry)(id, cpu),
        name,
        cpu,
        status,
        seconds,
        flaky: (status === 'passed' && failure !== undefined) || undefined,
        cached,
        cause,
        output,
        attempts: attempts.map((attempt) => ({
            status: attempt.status,
            seconds: attempt.seconds,
            cause: attempt.cause,
            output: attempt === failure ? undefined : attempt.output,
        })),
    };
}

// EXTERNAL MODULE: ./src/leg/testing/quarantine.ts
var testing_quarantine = __webpack_require__(10543);
// EXTERNAL MODULE: ./src/leg/testing/select.ts
var testing_select = __webpack_require__(89099);
;// CONCATENATED MODULE: ./src/leg/testing/rounds.ts







const NO_RESULT = 'it has no result: the test run ended without it';
function batchOf(purpose, tests, variant, runner) {
    const title = `${purpose === 'retry' ? 'Retry the failed tests' : 'Test'}${variant ? ` on ${variant}` : ''}`;
    return { purpose, stage: 'Test', title, tests, variant, env: runner.environment(variant) };
}
/** A test whose hardware was lost under it has neither passed nor failed, so it is not reported. */
async function runBatch(suite, batch, runner, report) {
    if (!runner.attend)
        return suite.run(batch, runner, report);
    const attempts = [];
    await runner.attend({
        isTrace: batch.purpose === 'trace',
        tests: () => suite.run(batch, runner, (attempt) => attempts.push(attempt)),
        keep: () => {
            for (const attempt of attempts)
                report(attempt);
        },
    });
}
class Rounds {
    suite;
    assignment;
    runner;
    quarantine;
    logs;
    budget = new output_tail/* OutputBudget */.zT();
    /** The ids of the results that quarantine gave another try. */
    excused = new Set();
    /** There is no `assignment` for a suite that cannot list its tests. */
    constructor(suite, assignment, runner, quarantine = new testing_quarantine/* Quarantine */.B()) {
        this.suite = suite;
        this.assignment = assignment;
        this.runner = runner;
        this.quarantine = quarantine;
        this.logs = runner.variants.map((variant) => new AttemptLog(variant));
    }
    async run(retries) {
        const { assignment, runner, logs } = this;
        const tests = assignment && (0,testing_select/* withFixtures */.Rh)(assignment.own, assignment.whole);
        const report = (attempt, variant) => {
            this.add(attempt, logs.find((log) => log.variant === variant));
        };
        const pooled = tests && logs.length > 1 && (await this.suite.runPooled?.(tests, runner, report));
        for (const log of logs) {
            if (logs.length > 1)
                await runner.endTurn?.();
            if (!pooled)
                await this.runRound('first', tests, log);
            for (let retry = 0; retry < retries; retry++) {
                const again = tests?.filter(({ id }) => (log.statusOf(id) ?? 'failed') === 'failed');
                if (again ? again.length === 0 : log.ids().every((id) => log.statusOf(id) !== 'failed'))
                    break;
                await this.runRound('retry', again && (0,testing_select/* toRetry */.Ym)(again, tests ?? []), log);
            }
            await this.retryQuarantined(tests, log);
            // A test that was listed and never reported has not passed.
            for (const { id, name } of assignment?.own ?? [])
                if (!log.statusOf(id))
                    log.add({ id, name, status: 'failed', seconds: 0, cause: NO_RESULT });
        }
    }
    /** The results so far. A test that ran only as a fixture of this shard is another's to report, unless it failed. */
    results() {
        const own = this.assignment && new Set(this.assignment.own.map(({ id }) => id));
        return this.logs.flatMap((log) => {
            const others = log.ids().filter((id) => !own || (!own.has(id) && log.statusOf(id) === 'failed'));
            return [...(own ?? []), ...others].flatMap((id) => this.resultOf(id, log) ?? []);
        });
    }
    resultOf(id, log) {
        const result = log.resultOf(id);
        return result?.flaky && this.excused.has((0,identity/* resultId */.Ry)(id, log.variant)) ? { ...result, muted: true } : result;
    }
    async retryQuarantined(tests, log) {
        for (let round = 1; round < snapshot/* MOST_TRIES */.ao; round++) {
            const failed = log.ids().filter((id) => log.statusOf(id) === 'failed');
            const owed = new Set(failed.filter((id) => this.quarantine.allowsRetry(id, log.variant)));
            // A suite that only runs whole is not worth running again while another of its tests blocks.
            if (owed.size === 0 || (!tests && owed.size < failed.length))
                return;
            for (const id of owed)
                this.excused.add((0,identity/* resultId */.Ry)(id, log.variant));
            const again = tests &&
                (0,testing_select/* toRetry */.Ym)(tests.filter(({ id }) => owed.has(id)), tests);
            // A test that only comes along gets no try out of it.
            await this.runRound('retry', again, log, ({ id, status }) => owed.has(id) || status === 'failed');
        }
    }
    async runRound(purpose, tests, log, counts = () => true) {
        log.startRound();
        await runBatch(this.suite, batchOf(purpose, tests, log.variant, this.runner), this.runner, (attempt) => {
            if (counts(attempt))
                this.add(attempt, log);
        });
    }
    add(attempt, log) {
        this.quarantine.note(attempt, log?.variant);
        const bounded = (each) => ({ ...each, output: this.budget.keep(each.output) });
        log?.add({ ...bounded(attempt), failedTries: attempt.failedTries?.map(bounded) });
    }
}
/** The first run on each variant, before any test is listed: what a preview can show. */
function previewBatches(setup) {
    const runner = setup.leg.target.board ? (0,test_runner/* boardRunnerOf */.gj)(setup) : (0,test_runner/* testRunnerOf */.go)(setup);
    const variants = setup.leg.runsTests ? runner.variants : [];
    return variants.map((variant) => ({ batch: batchOf('first', undefined, variant, runner), runner }));
}


/***/ }),

/***/ 21053:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ preloadVariables),
/* harmony export */   n: () => (/* binding */ preparePreload)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43611);
/* harmony import */ var _model_instrumentation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54268);
// AddressSanitizer must be in a process from its start, so Python cannot load a library that was compiled with it.
// A test that tries runs again with the runtime preloaded. Switching off the runtime's own check of that instead
// would let the library load, with its heap unwatched.




/** The libraries of ours that go before the runtime. */
const HELPERS = [
    { name: 'start-first', source: __webpack_require__.ab + "start-first.c", flags: ['-Wl,-z,initfirst'] },
    { name: 'interpreters', source: __webpack_require__.ab + "interpreters.c", flags: [] },
];
function listFile(scratch) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, 'asan-preload', 'libraries');
}
/**
 * Finds the runtime of the compiler that builds the project. Under qemu or on a board it would not fit the interpreter.
 * @limit Sanitizers: A test in which an interpreter loads code with `asan` runs a second time, with the runtime
 * preloaded, and only that run counts. Leaks in the interpreter's process are not checked. Without a harness, all of
 * `script.test` runs again.
 */
async function preparePreload(runner, compiler) {
    const { leg, scratch } = runner;
    if (!(0,_model_instrumentation_js__WEBPACK_IMPORTED_MODULE_3__/* .sanitizersOf */ .a2)(leg).includes('address') || leg.target.emulation || leg.target.board)
        return;
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(listFile(scratch));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder);
    const compile = async ({ name, source, flags }) => {
        const stem = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(source, `${stem}.c`);
        const command = [...compiler, '-w', '-shared', '-fPIC', ...flags, `${stem}.c`, '-o', `${stem}.so`];
        return (await runner.probe(command)).exitCode === 0 ? `${stem}.so` : undefined;
    };
    const runtimes = (0,_model_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .isClang */ .QG)(compiler[0] ?? '')
        ? [`libclang_rt.asan-${leg.target.arch}.so`, 'libclang_rt.asan.so']
        : ['libasan.so'];
    const locate = async (name) => {
        const found = (await runner.probe([...compiler, `-print-file-name=${name}`])).stdout.trim();
        // A compiler that has no such file prints the bare name.
        return node_path__WEBPACK_IMPORTED_MODULE_1___default().isAbsolute(found) ? [found] : [];
    };
    const [helpers, runtime, cxxLibrary] = await Promise.all([
        Promise.all(HELPERS.map(compile)),
        Promise.all(runtimes.map(locate)).then((found) => found.flat()[0]),
        // The runtime looks for the function that throws C++ exceptions only once, as it starts.
        locate('libstdc++.so.6'),
    ]);
    const libraries = [...helpers, runtime, ...cxxLibrary];
    if (libraries.every(Boolean))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(listFile(scratch), libraries.join(':'));
}
/** What to append to the variables of such a test. Undefined in a leg that cannot preload the runtime. */
function preloadVariables(scratch) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(listFile(scratch)))
        return undefined;
    // The runtime is not the very first library, but it comes before the C library, which is what it needs.
    return { LD_PRELOAD: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(listFile(scratch), 'utf8'), ASAN_OPTIONS: 'verify_asan_link_order=0' };
}


/***/ }),

/***/ 19758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kt: () => (/* binding */ BARE_SUMMARY),
/* harmony export */   bq: () => (/* binding */ ReportScanner),
/* harmony export */   dl: () => (/* binding */ reportsIn),
/* harmony export */   ed: () => (/* binding */ ubsanHeading),
/* harmony export */   mO: () => (/* binding */ GAVE_UP)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29893);
/* harmony import */ var _text_output_tail_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23901);
/* harmony import */ var _text_printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38572);
/* harmony import */ var _failures_markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15616);
// Cuts the sanitizers' reports out of a text of any size.




/** All that reaches the log of UBSan's report, when GCC links it beside another sanitizer. */
const BARE_SUMMARY = /^SUMMARY: (?<tool>UndefinedBehaviorSanitizer): (?<text>\S+)(?: (?<file>[^:]+):(?<line>\d+))?/;
/** A sanitizer that gives up has checked nothing, and says so only in its log. */
const GAVE_UP = /^(?:==\d+==)?(?:ERROR: )?(?<tool>\w{1,30}Sanitizer|ASan):? (?<text>(?:runtime does not come first|has encountered a fatal error|CHECK failed|failed to (?:de)?allocate).*)/;
/** As UBSan writes it. The line may begin with the test's own words, or name a file of any kind. */
const UBSAN_PLACE = /(?<file>[^\s:]{1,500}):(?<line>\d+):\d+: runtime error: (?<text>.*)/;
const IN_UBSAN_REPORT = /^( |$|SUMMARY: )|: note: /;
const MOST_REPORTS = 50;
const MOST_LINES = 300;
const LONGEST_LINE = 2000;
/** The parts of a line that starts a report of UBSan's. */
function ubsanHeading(line) {
    if (!line.includes(': runtime error: '))
        return undefined;
    const loose = UBSAN_PLACE.exec(line)?.groups;
    const isCompiled = /\.([ch](c|h|pp|xx|\+\+)?|y|yy|l|ll|rl|re|def|in|txx|tpp|cppm)$/.test(loose?.file ?? '');
    return _failures_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .UBSAN_REPORT */ .vy.exec(line)?.groups ?? (isCompiled ? loose : undefined);
}
class ReportScanner {
    found = [];
    lines = [];
    isUbsan = false;
    unfinished = '';
    add(text) {
        const end = text.lastIndexOf('\n') + 1;
        if (end > 0)
            this.readLines(this.unfinished + text.slice(0, end - 1));
        // A report may follow a long line that has no end, such as a row of dots.
        this.unfinished = ((end > 0 ? '' : this.unfinished) + text.slice(end)).slice(-LONGEST_LINE * 4);
    }
    /** Call once the text has ended. Each report is without its shadow bytes. */
    reports() {
        this.add('\n');
        this.endReport();
        return this.found;
    }
    readLines(text) {
        if (this.found.length >= MOST_REPORTS || (this.lines.length === 0 && !_failures_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .SANITIZER_HINT */ .O0.test(text)))
            return;
        for (const line of text.split('\n'))
            if (this.lines.length > 0 || _failures_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .SANITIZER_HINT */ .O0.test(line))
                this.read(line);
    }
    read(whole) {
        const from = Math.max(0, whole.search(_failures_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .SANITIZER_HINT */ .O0) - LONGEST_LINE / 2);
        const line = (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(whole.slice(from), LONGEST_LINE).trimEnd()).trimEnd();
        const isUbsan = ubsanHeading(line) !== undefined;
        const starts = isUbsan || _failures_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .SANITIZER_REPORT */ .x7.test(line) || GAVE_UP.test(line);
        // UBSan's report has no last line unless it is asked for one.
        if (starts || (this.isUbsan && !IN_UBSAN_REPORT.test(line)))
            this.endReport();
        if (this.lines.length === 0) {
            if (!starts && !BARE_SUMMARY.test(line))
                return;
            this.isUbsan = isUbsan;
        }
        if (!_failures_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .SHADOW_BYTES */ .fj.test(line))
            this.lines.push(line);
        if (_failures_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .SANITIZER_END */ .mx.test(line) || this.lines.length >= MOST_LINES)
            this.endReport();
    }
    endReport() {
        if (this.lines.length > 0 && this.found.length < MOST_REPORTS)
            this.found.push((0,_text_output_tail_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(this.lines.join('\n').trimEnd()));
        this.lines = [];
    }
}
async function reportsIn(chunks) {
    const scanner = new ReportScanner();
    for await (const chunk of chunks)
        scanner.add(chunk);
    return scanner.reports();
}


/***/ }),

/***/ 89099:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F_: () => (/* binding */ fixturesAmong),
/* harmony export */   M0: () => (/* binding */ selectTests),
/* harmony export */   Rh: () => (/* binding */ withFixtures),
/* harmony export */   Ym: () => (/* binding */ toRetry)
/* harmony export */ });
/* harmony import */ var _model_selection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37908);

/** The tests that a selection matches and the fixtures that they need, in the suite's order. Shards come later. */
function selectTests(listed, selection) {
    const hasName = (0,_model_selection_js__WEBPACK_IMPORTED_MODULE_0__/* .nameFilter */ .I1)(selection);
    const hasLabels = ({ labels }) => !labels ||
        ((selection.labels.length === 0 || labels.some((label) => selection.labels.includes(label))) &&
            !labels.some((label) => selection.excludedLabels.includes(label)));
    const matching = listed.filter((test) => hasName(test.name) && hasLabels(test));
    if (!selection.withPredecessors)
        return withFixtures(matching, listed);
    return toRetry(matching, selectTests(listed, { ...selection, include: undefined, withPredecessors: false }));
}
/** `tests` and all the fixtures that they need, in the order of `all`. */
function withFixtures(tests, all) {
    const byId = new Map(all.map((test) => [test.id, test]));
    const ids = new Set(tests.map(({ id }) => id));
    // A Set's iterator also visits what is added meanwhile.
    for (const id of ids)
        for (const fixture of byId.get(id)?.fixtures ?? [])
            ids.add(fixture);
    return all.filter(({ id }) => ids.has(id));
}
/** The ids of the tests that others need. Tests that only need one another are all real. */
function fixturesAmong(tests) {
    const fixtures = new Set(tests.flatMap((test) => test.fixtures ?? []));
    return tests.every(({ id }) => fixtures.has(id)) ? new Set() : fixtures;
}
/** What must run for `failed` to get a fair second try: a test may check what the tests before it did. */
function toRetry(failed, all) {
    const failedIds = new Set(failed.map(({ id }) => id));
    const byId = new Map(all.map((test) => [test.id, test]));
    const users = all.filter(({ fixtures = [] }) => fixtures.some((id) => failedIds.has(id)));
    const ids = new Set([...failedIds, ...users.map(({ id }) => id)]);
    const isFixture = fixturesAmong(all);
    for (const id of ids) {
        const { fixtures = [], runsAfter = [] } = byId.get(id) ?? {};
        for (const other of fixtures)
            ids.add(other);
        // A fixture that passed brings back none of its other users.
        if (failedIds.has(id) || !isFixture.has(id))
            for (const other of runsAfter)
                ids.add(other);
    }
    return all.filter(({ id }) => ids.has(id));
}


/***/ }),

/***/ 95460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readBuildFiles)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73382);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17918);
// What a project's build files say, including the parts that this leg's conditions leave out.



const FILE_NAMES = {
    cmake: '**/{CMakeLists.txt,*.cmake,*.cmake.in}',
    meson: '**/meson.build',
    bazel: '**/{BUILD,BUILD.bazel,*.BUILD,*.bzl}',
};
/** All three languages start a comment with `#`, except inside quotes. */
const QUOTED_OR_COMMENT = /("[^"\n]*"|'[^'\n]*')|#.*/g;
async function readBuildFiles(language, folders) {
    const ignore = ['**/.git', '**/CMakeFiles', `**/${_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_OUTPUT_ROOT */ .FD}`];
    const texts = [];
    const folderNames = new Set();
    for (const cwd of folders) {
        for (const file of await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_2__/* .glob */ .TI)(FILE_NAMES[language], {
            cwd,
            ignore,
            dot: true,
            followSymbolicLinks: false,
        })) {
            // What we cannot read, the build cannot either.
            const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(`${cwd}/${file}`, 'utf8').catch(() => '');
            texts.push(text.replace(QUOTED_OR_COMMENT, '$1'));
            for (const name of file.split('/').slice(0, -1))
                folderNames.add(name);
        }
    }
    return { code: texts.join('\n'), folderNames: [...folderNames] };
}


/***/ }),

/***/ 13137:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ BuildLog),
/* harmony export */   U: () => (/* binding */ LOG_FILE)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_quantities_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38866);



const LOG_FILE = 'build.log';
/**
 * A job's log page is unusable beyond this, and what a slow runner has not read yet waits in our memory.
 * @limit Reports: The job's log gets {bytes} of output. The rest is only in `build.log`.
 */
const MOST_RELAYED = 8 * 2 ** 20;
/** Everything that the steps print. Writes are synchronous, so a step that prints fast is slowed, not buffered. */
class BuildLog {
    secrets;
    host;
    onFailure;
    descriptor;
    relayed = 0;
    constructor(outputDir, secrets, host, onFailure) {
        this.secrets = secrets;
        this.host = host;
        this.onFailure = onFailure;
        this.descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(outputDir, LOG_FILE), 'w');
    }
    /** Writes a whole text to the file and the host's log. */
    write(text) {
        this.publish(this.secrets.hide(text));
    }
    /** Like `write`, for a text that comes in chunks. `watch` gets them with their secrets hidden. */
    openStream(watch) {
        const hider = this.secrets.streamHider();
        const pass = (text) => {
            this.publish(text);
            watch(text);
        };
        return {
            write: (chunk) => {
                pass(hider.push(chunk));
            },
            end: () => {
                pass(hider.end());
            },
        };
    }
    /** Adds a tool's own log to the file alone. */
    async append(file) {
        const hider = this.secrets.streamHider();
        for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file, 'utf8'))
            this.store(hider.push(chunk));
        this.store(hider.end());
    }
    close() {
        if (this.descriptor !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(this.descriptor);
        this.descriptor = undefined;
    }
    publish(text) {
        this.store(text);
        if (text === '' || this.relayed >= MOST_RELAYED)
            return;
        this.host.output(text);
        this.relayed += text.length;
        if (this.relayed >= MOST_RELAYED)
            this.host.info(`Output past ${(0,_text_quantities_js__WEBPACK_IMPORTED_MODULE_2__/* .byteSize */ .mz)(MOST_RELAYED)} is only in ${LOG_FILE}.`);
    }
    store(text) {
        try {
            if (this.descriptor !== undefined)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(this.descriptor, text);
        }
        catch (error) {
            this.close();
            this.onFailure(error);
        }
    }
}


/***/ }),

/***/ 830:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ DiagnosticScanner)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76229);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29893);
/* harmony import */ var _text_output_tail_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23901);
/* harmony import */ var _text_printable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38572);






const MOST_KEPT = 50;
const LONGEST_LINE = 2000;
const GCC_OR_CLANG = /^(?<file>[^:]+):(?<line>\d+):(?:(?<column>\d+):)? (?:fatal )?[Ee]rror: (?<message>.*)/;
const NVCC = /^(?<file>[^:]+)\((?<line>\d+)\): (?:catastrophic )?error(?: #[\w-]+)?: (?<message>.*)/;
const CMAKE = /^CMake Error at (?<file>[^:]+):(?<line>\d+)(?: \(\w+\))?:$(?<message>)/;
const LINKER = /(?<message>(?:undefined reference to|multiple definition of|undefined symbol:) .*)/;
const CHANGED_FOLDER = /^(?:make(?:\[\d+\])?|ninja): Entering directory [`'](.*)'$/;
/** Picks the errors out of a build's output. */
class DiagnosticScanner {
    folders;
    repository;
    found = [];
    seen = new Set();
    entered = '';
    /** CMake gives its message on the indented lines that follow. */
    awaitingMessage;
    /** A relative path is looked for in each of `folders`. */
    constructor(folders, repository) {
        this.folders = folders;
        this.repository = repository;
    }
    read(output) {
        if (this.found.length >= MOST_KEPT)
            return;
        if (!this.awaitingMessage && !/rror|undefined |multiple def|Entering directory/.test(output))
            return;
        for (const line of (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_4__/* .printable */ .g)(output).trimEnd().split('\n'))
            this.readLine(line.slice(0, LONGEST_LINE));
    }
    readLine(line) {
        if (this.awaitingMessage && /^( {2}|$)/.test(line)) {
            this.awaitingMessage.message = (0,_text_output_tail_js__WEBPACK_IMPORTED_MODULE_3__/* .detached */ .ht)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(`${this.awaitingMessage.message} ${line.trim()}`.trim(), LONGEST_LINE));
            return;
        }
        this.awaitingMessage = undefined;
        this.entered = CHANGED_FOLDER.exec(line)?.[1] ?? this.entered;
        const parts = (GCC_OR_CLANG.exec(line) ?? NVCC.exec(line) ?? CMAKE.exec(line) ?? LINKER.exec(line))
            ?.groups;
        if (!parts || this.found.length >= MOST_KEPT)
            return;
        const { file: named, message = '' } = parts;
        const file = named && this.inRepository(named);
        const diagnostic = file
            ? {
                file,
                line: Number(parts.line),
                column: Number(parts.column) || undefined,
                message: (0,_text_output_tail_js__WEBPACK_IMPORTED_MODULE_3__/* .detached */ .ht)(message),
            }
            : { message: (0,_text_output_tail_js__WEBPACK_IMPORTED_MODULE_3__/* .detached */ .ht)(named ? line : message) };
        // One bad header is reported by every file that includes it.
        const key = JSON.stringify(diagnostic);
        if (this.seen.has(key))
            return;
        this.seen.add(key);
        this.found.push(diagnostic);
        if (message === '')
            this.awaitingMessage = diagnostic;
    }
    inRepository(named) {
        const candidates = [this.entered, ...this.folders]
            .filter(Boolean)
            .map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(this.folders[0] ?? '', folder, named));
        const file = candidates
            .filter((candidate) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(candidate))
            .map((candidate) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(candidate))[0];
        return file && (0,_os_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(file, this.repository) ? node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(this.repository, file) : undefined;
    }
}


/***/ }),

/***/ 56747:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ clearDeadJobs),
/* harmony export */   clearJob: () => (/* binding */ clearJob),
/* harmony export */   h: () => (/* binding */ JobRecord)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12600);
/* harmony import */ var _os_file_lock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39880);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76229);
/* harmony import */ var _os_marked_processes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37080);
/* harmony import */ var _os_state_folders_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59251);
/* harmony import */ var _container_engine_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26632);
// A running job keeps a locked record of what it has started. A record that nobody locks is a dead job's.









const RECORD_NAME = /^(\d+)\.json$/;
class JobRecord {
    io;
    mark = (0,_os_marked_processes_js__WEBPACK_IMPORTED_MODULE_6__/* .newMark */ .e0)();
    /** A private folder that goes when the job does. */
    scratch;
    file;
    lock;
    held = [];
    constructor(io) {
        this.io = io;
        const { env } = io;
        const temporary = env.TMPDIR || env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)();
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(temporary))
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The temporary folder ${temporary} does not exist. Check TMPDIR.`);
        this.scratch = node_path__WEBPACK_IMPORTED_MODULE_2___default().join((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(temporary), `runtime-ci-${this.mark}`);
        this.file = node_path__WEBPACK_IMPORTED_MODULE_2___default().join((0,_os_state_folders_js__WEBPACK_IMPORTED_MODULE_7__/* .jobRecordFolder */ .$)(env), `${this.mark}.json`);
        // It gets its real name only once locked, or another job could take it for a dead one's.
        this.lock = (0,_os_file_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .tryLock */ .b)(`${this.file}.new`, 'exclusive');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${this.file}.new`, this.file);
        this.note();
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(this.scratch, { mode: 0o700 });
    }
    /** Call before the container is started, so that no moment of its life goes unrecorded. */
    note(container) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(this.file, JSON.stringify({ scratch: this.scratch, container }));
    }
    /** Ends every process and container of the job. */
    async halt() {
        await halt(this.mark, holdingsIn(this.file), this.io);
        this.note();
    }
    /** Ends the job's processes on the host, and leaves its container. */
    endProcesses() {
        return (0,_os_marked_processes_js__WEBPACK_IMPORTED_MODULE_6__/* .endMarkedProcesses */ .jk)(this.mark);
    }
    /** The lock is released only after the job's last process has ended. */
    holdUntilEnd(lock) {
        this.held.push(lock);
    }
    /** With `keepsScratch`, removing the folder becomes the caller's work. */
    async close({ keepsScratch }) {
        try {
            if (!keepsScratch)
                await (0,_os_files_js__WEBPACK_IMPORTED_MODULE_5__/* .removeFolder */ .v$)(this.scratch);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(this.file, { force: true });
        }
        finally {
            this.abandon();
        }
    }
    /** Leaves the folder to the post step or the next job, when there is no time to remove it. */
    abandon() {
        for (const lock of [...this.held, this.lock])
            lock?.release();
    }
}
async function clearDeadJobs(io) {
    const marks = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,_os_state_folders_js__WEBPACK_IMPORTED_MODULE_7__/* .jobRecordFolder */ .$)(io.env)).flatMap((name) => RECORD_NAME.exec(name)?.[1] ?? []);
    for (const mark of marks)
        await clearIfDead(mark, io);
}
/** Clears what the job with this mark left, if it has ended. */
async function clearJob(mark, io) {
    if (RECORD_NAME.test(`${mark}.json`))
        await clearIfDead(mark, io);
}
async function clearIfDead(mark, io) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_2___default().join((0,_os_state_folders_js__WEBPACK_IMPORTED_MODULE_7__/* .jobRecordFolder */ .$)(io.env), `${mark}.json`);
    let lock;
    try {
        // Shared, so that a job being cleared by another does not look alive.
        lock = (0,_os_file_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .tryLock */ .b)(file, 'shared');
        if (!lock)
            return;
        const holdings = holdingsIn(file);
        await halt(mark, holdings, io);
        if (holdings.scratch)
            await (0,_os_files_js__WEBPACK_IMPORTED_MODULE_5__/* .removeFolder */ .v$)(holdings.scratch);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    }
    catch (error) {
        io.log.warn(`Could not clear what an earlier job left (${file}): ${(0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
    finally {
        lock?.release();
    }
}
async function halt(mark, { container }, io) {
    await Promise.all([(0,_os_marked_processes_js__WEBPACK_IMPORTED_MODULE_6__/* .endMarkedProcesses */ .jk)(mark), container && (0,_container_engine_js__WEBPACK_IMPORTED_MODULE_8__/* .removeContainer */ .od)(container, io.env)]);
}
function holdingsIn(file) {
    try {
        return JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8'));
    }
    catch {
        // The job died before it had started anything, or has just been cleared.
        return {};
    }
}


/***/ }),

/***/ 67253:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IL: () => (/* binding */ freeName),
/* harmony export */   fm: () => (/* binding */ writeHiding),
/* harmony export */   n0: () => (/* binding */ copyHiding)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _result_result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81628);
// How a file of the project's gets into `output-dir`.




/** `name`, or `name` with a number before its extension. Nothing in the folder is replaced. */
function freeName(name, taken, folder) {
    const { dir, name: stem, ext } = node_path__WEBPACK_IMPORTED_MODULE_1___default().parse(name);
    // The verdict takes a file of that name, at any depth, for a leg's result.
    const isFree = (candidate) => !taken.has(candidate) &&
        node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(candidate) !== _result_result_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULT_FILE */ .FX &&
        !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, candidate), { throwIfNoEntry: false });
    let candidate = name;
    for (let number = 2; !isFree(candidate); number++)
        candidate = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, `${stem}-${number}${ext}`);
    return candidate;
}
function copyHiding(secrets, from, to, signal) {
    return writeHiding(secrets, { read: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(from), mode: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(from).mode }, to, signal);
}
/** Latin-1 maps each byte to a character and back, so content with no secret in it is written exactly. */
async function writeHiding(secrets, { read, mode = 0o644 }, to, signal) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(to), { recursive: true });
    await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_2__.pipeline)(async function* () {
        let hider;
        for await (const chunk of read()) {
            hider ??= secrets.asBytes({ isText: !chunk.includes(0) }).streamHider();
            yield hider.push(chunk.toString('latin1'));
        }
        yield hider?.end() ?? '';
    }, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createWriteStream)(to, { encoding: 'latin1', flags: 'wx', mode: mode | 0o200 }), { signal });
}


/***/ }),

/***/ 2491:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ requireTools)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _os_apt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20565);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29893);



const PACKAGE_NAME = /^[a-z0-9][a-z0-9+.-]*[a-z0-9+](:[a-z0-9]+)?(=[\w.+:~-]+)?$/;
/**
 * Names every missing tool and Debian package at once, after installing those it may.
 * @limit Legs: `install-tools` uses apt, through `sudo` unless it is root. It brings no CUDA, Bazel or Python version,
 * and installs nothing into a container.
 */
async function requireTools(runner, tools, packages) {
    const onHost = runner.executor.onHost;
    let missing = await missingOf(runner, tools, packages);
    const installable = [...new Set(missing.flatMap(({ apt }) => apt ?? []))];
    if (runner.leg.installsTools && onHost && installable.length > 0) {
        // Installing is not a step: steps are cut off from the terminal, where sudo asks for its password.
        await runner.stage('Install tools', () => (0,_os_apt_js__WEBPACK_IMPORTED_MODULE_1__/* .installPackages */ .R)(installable, runner.io, (text) => {
            runner.buildLog.write(text);
        }));
        missing = await missingOf(runner, tools, packages);
    }
    if (missing.length === 0)
        return;
    const names = [...new Set(missing.map(({ program }) => program))].join(', ');
    const fromApt = missing.flatMap(({ apt }) => apt ?? []);
    const lines = onHost
        ? [
            `Missing tools: ${names}.`,
            ...(fromApt.length > 0 ? [`Set install-tools, or run: ${(0,_os_apt_js__WEBPACK_IMPORTED_MODULE_1__/* .installCommand */ .Je)(fromApt)}`] : []),
        ]
        : [
            `The image ${runner.leg.image ?? ''} lacks: ${names}.`,
            `Add to it: ${[...new Set(fromApt)].join(' ') || names}`,
        ];
    const advice = missing.flatMap((tool) => (tool.advice ? [`For ${tool.program}, ${tool.advice}.`] : []));
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo([...lines, ...advice].join('\n'));
}
async function missingOf(runner, tools, packages) {
    const found = await runner.executor.locate(tools.map(({ program }) => program));
    const missing = tools.filter(({ program }) => !found.has(program));
    for (const name of packages) {
        if (!PACKAGE_NAME.test(name))
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(name)} in toolchain.packages is not a package's name.`);
        if (!(await (0,_os_apt_js__WEBPACK_IMPORTED_MODULE_1__/* .isInstalled */ .j$)(name, (command) => runner.probe(command))))
            missing.push({ program: name, apt: name });
    }
    return missing;
}


/***/ }),

/***/ 55377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ StepRunner),
/* harmony export */   g: () => (/* binding */ failureOf)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95637);
/* harmony import */ var _os_capture_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66588);
/* harmony import */ var _os_stream_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60808);
/* harmony import */ var _text_output_tail_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23901);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19456);
/* harmony import */ var _model_step_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84526);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(830);







const DISK_FULL = /No space left on device|Disk quota exceeded/;
const COMPILER_KILLED = /(Killed|Terminated) signal terminated program|unable to execute command: Killed/;
/** Runs a leg's steps on the host or in its container, and logs and times them. */
class StepRunner {
    leg;
    io;
    journal;
    buildLog;
    record;
    executor;
    ambient;
    scratch;
    constructor(parts) {
        ({ leg: this.leg, io: this.io, journal: this.journal } = parts);
        ({ buildLog: this.buildLog, record: this.record, executor: this.executor } = parts);
        this.ambient = parts.ambient;
        this.scratch = parts.record.scratch;
    }
    /** A runner that differs from this one in these parts. */
    with(changes) {
        const { leg, io, journal, buildLog, record, executor, ambient } = this;
        return new StepRunner({ leg, io, journal, buildLog, record, executor, ambient, ...changes });
    }
    /** Runs a step that must succeed. */
    async run(step, watch) {
        const scanner = new _diagnostics_js__WEBPACK_IMPORTED_MODULE_6__/* .DiagnosticScanner */ .A([step.cwd, this.leg.source], this.leg.repository);
        const result = await this.attempt(step, (text) => {
            scanner.read(text);
            watch?.(text);
        });
        if (result.exitCode !== 0)
            throw failureOf(step, result, scanner.found);
    }
    /** Runs a step whose failure the caller will judge. Throws only if it cannot start, or the leg is stopped. */
    async attempt(step, watch) {
        const { log, signal } = this.io;
        signal.throwIfAborted();
        const without = step.unset?.length ? ['env', ...step.unset.flatMap((name) => ['-u', name])] : [];
        const { command, cwd, env } = this.executor.launch({
            ...step,
            env: { ...this.ambient, ...step.env },
            command: [...without, ...(step.wrapper ?? []), ...step.command],
        });
        const tail = new _text_output_tail_js__WEBPACK_IMPORTED_MODULE_3__/* .OutputTail */ .gY();
        const output = this.buildLog.openStream((text) => {
            tail.add(text);
            watch?.(text);
        });
        const start = performance.now();
        const seconds = () => (performance.now() - start) / 1000;
        try {
            const exit = await log.group(step.title ?? step.stage, () => {
                this.buildLog.write(`$ ${(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .join */ .fj)(step.command)}\n`);
                return (0,_os_stream_js__WEBPACK_IMPORTED_MODULE_2__/* .stream */ .T)(command, { cwd, env, scratch: this.scratch, signal, onOutput: output.write }).finally(output.end);
            });
            return { ...exit, seconds: seconds(), tail: tail.text() };
        }
        catch (error) {
            throw signal.aborted ? new _model_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .LegError */ .Du('The step was stopped.', { output: tail.text() }) : error;
        }
        finally {
            this.journal.time(step.stage, seconds());
        }
    }
    /** Asks a short question of a program, where the steps run. Nothing is logged. */
    probe(command, place = {}) {
        const launch = this.executor.launch({ command, cwd: place.cwd ?? this.leg.source, env: place.env });
        const [program = '', ...args] = launch.command;
        return (0,_os_capture_js__WEBPACK_IMPORTED_MODULE_1__/* .capture */ .F)(program, args, { cwd: launch.cwd, env: launch.env, signal: this.io.signal });
    }
    /** As `probe`, but a program that is missing only fails, and prints nothing to standard output. */
    probeIfPresent(command) {
        return this.probe(['sh', '-c', 'exec "$@"', 'sh', ...command]);
    }
    /** Once the leg's own time is up, a runner that has `seconds` more, or until `cancellation`. */
    withOvertime(seconds, cancellation) {
        if (!this.io.signal.aborted)
            return this;
        const signal = AbortSignal.any([cancellation, AbortSignal.timeout(seconds * 1000)]);
        return this.with({ io: { ...this.io, signal } });
    }
    /** Times work of our own as a stage of the report. */
    async stage(name, work) {
        this.io.signal.throwIfAborted();
        const start = performance.now();
        try {
            return await this.io.log.group(name, work);
        }
        finally {
            this.journal.time(name, (performance.now() - start) / 1000);
        }
    }
}
/** The error for a step that failed: the set-up's if the machine is to blame, otherwise the project's. */
function failureOf(step, result, diagnostics = []) {
    const evidence = { output: result.tail, diagnostics };
    const name = `The ${step.stage.toLowerCase()} step`;
    if (DISK_FULL.test(result.tail))
        return new _model_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .LegError */ .Du(`${name} failed because the disk is full.`, evidence);
    const signal = COMPILER_KILLED.test(result.tail) ? 'SIGKILL' : (0,_model_step_js__WEBPACK_IMPORTED_MODULE_5__/* .signalOf */ .o)(result);
    if (signal === 'SIGKILL' || signal === 'SIGTERM') {
        const advice = 'If the machine ran out of memory, lower "jobs".';
        return new _model_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .LegError */ .Du(`${name} was killed by ${signal}. ${advice}`, evidence);
    }
    return new _model_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .ProjectFailure */ .cV(`${name} failed: ${(0,_model_step_js__WEBPACK_IMPORTED_MODULE_5__/* .describeExit */ .K)(result)}.`, evidence);
}


/***/ }),

/***/ 37715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ StoredState)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
// What a leg remembers in cache-dir. Another version, or any damage, reads as nothing, and so gives a cold build.



/** Raise it with any change to what is stored, or to what a stored value means. */
const VERSION = 'runtime-ci state 2';
class StoredState {
    file;
    constructor(file) {
        this.file = file;
    }
    read() {
        try {
            const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(this.file);
            const json = bytes.subarray(bytes.indexOf('\n') + 1);
            const heading = bytes.toString('utf8', 0, bytes.length - json.length);
            return heading === headingOf(json) ? JSON.parse(json.toString()) : undefined;
        }
        catch {
            return undefined;
        }
    }
    exists() {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(this.file);
    }
    write(value) {
        const json = Buffer.from(JSON.stringify(value));
        const partial = `${this.file}.${process.pid}`;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(this.file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(partial, headingOf(json));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(partial, json);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(partial, this.file);
    }
    remove() {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(this.file, { force: true, recursive: true });
    }
}
function headingOf(json) {
    return `${VERSION} ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(json).digest('hex')}\n`;
}


/***/ }),

/***/ 33407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ Workspace)
/* harmony export */ });
/* harmony import */ var _step_runner_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55377);

/** A step runner whose container and CUDA capabilities are settled. Drivers get nothing earlier. */
class Workspace extends _step_runner_js__WEBPACK_IMPORTED_MODULE_0__/* .StepRunner */ .H {
    selection;
    capabilities;
    constructor(runner, selection, capabilities) {
        super(runner);
        this.selection = selection;
        this.capabilities = capabilities;
    }
}


/***/ }),

/***/ 96487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ sha256Of),
/* harmony export */   V: () => (/* binding */ sha256OfFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


async function sha256Of(chunks) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for await (const chunk of chunks)
        hash.update(chunk);
    return hash.digest('hex');
}
function sha256OfFile(file, signal) {
    return sha256Of((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(file, { signal }));
}


/***/ }),

/***/ 15538:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ keepHeapSmall)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_0__);

/**
 * On a large machine V8 lets garbage grow to several times the live data, in memory that the compilers want.
 * An action cannot pass flags to Node, so this one is set as the process runs.
 * @limit Legs: A leg's own memory stays under 300 MB with 100,000 tests or 1 GB of output. CTest itself holds each
 * running test's output in memory.
 */
function keepHeapSmall() {
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--optimize-for-size');
}


/***/ }),

/***/ 59251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ jobRecordFolder),
/* harmony export */   e: () => (/* binding */ gpuLockFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12600);
// Jobs on one host find each other here, whatever their workspace, home or temporary folder.



function stateFolder(env, name) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(env.RUNTIME_CI_STATE_DIR || '/tmp', `runtime-ci-${name}`);
}
/** Shared by all users, as the cards are. */
function gpuLockFolder(env) {
    const folder = stateFolder(env, 'gpus');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true }))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(folder, 0o1777);
    return folder;
}
/** Private, since its records say which processes to end and which folders to remove. */
function jobRecordFolder(env) {
    const user = process.getuid?.() ?? 0;
    const folder = stateFolder(env, `jobs-${user}`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    const facts = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(folder);
    if (facts.uid === user && facts.isDirectory() && (facts.mode & 0o022) === 0)
        return folder;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${folder} is not this user's own private folder. Remove it, or set RUNTIME_CI_STATE_DIR.`);
}


/***/ }),

/***/ 74865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ hideInResult)
/* harmony export */ });
function hideInResult(result, secrets) {
    const hide = (text) => secrets.hide(text);
    return {
        ...result,
        message: hide(result.message),
        reproduce: hide(result.reproduce),
        kept: result.kept?.map((name) => secrets.hideInName(name)),
        output: result.output && hide(result.output),
        diagnostics: result.diagnostics.map((found) => ({ ...found, message: hide(found.message) })),
        findings: result.findings?.map((finding) => hideInFinding(finding, secrets)),
        warnings: [...new Set(result.warnings.map(hide))],
        slowestActions: result.slowestActions?.map((action) => ({ ...action, name: hide(action.name) })),
        tests: result.tests.map((test) => hideInTest(test, secrets)),
    };
}
function hideInFinding(finding, secrets) {
    return {
        ...finding,
        message: secrets.hide(finding.message),
        case: finding.case && secrets.hideInName(finding.case),
        details: finding.details && secrets.hide(finding.details),
        file: finding.file && secrets.hideInName(finding.file),
        source: finding.source && secrets.hide(finding.source),
    };
}
function hideInTest(test, secrets) {
    const hide = (text) => text && secrets.hide(text);
    return {
        ...test,
        id: test.id && secrets.hideInName(test.id),
        name: secrets.hideInName(test.name),
        cause: hide(test.cause),
        output: hide(test.output),
        findings: test.findings?.map((finding) => hideInFinding(finding, secrets)),
        attempts: test.attempts?.map((each) => ({ ...each, cause: hide(each.cause), output: hide(each.output) })),
    };
}


/***/ }),

/***/ 13961:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ parseDestination),
/* harmony export */   a: () => (/* binding */ describeDestination)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29893);


/** `absolutePath` makes a folder's path absolute. */
function parseDestination(text, absolutePath) {
    if (!/^([a-z][\w+.-]*:\/|(s3|gs|gcs):)/i.test(text))
        return { kind: 'folder', folder: absolutePath(text) };
    const [, scheme, bucket, rest = ''] = /^(s3|gs):\/\/([\w.-]+)(\/.*)?$/i.exec(text) ?? [];
    const parts = rest.split('/').filter(Boolean);
    if (scheme && bucket && !parts.some((part) => part === '.' || part === '..')) {
        const kind = scheme.toLowerCase() === 's3' ? 's3' : 'gs';
        return { kind, bucket, prefix: parts.map((part) => `${part}/`).join('') };
    }
    const shown = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text.replace(/\/\/[^/]*@/, '//***@'));
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`stage-to cannot be ${shown}. Give a folder, gs://bucket/prefix or s3://bucket/prefix.`);
}
function describeDestination(destination) {
    if (destination.kind === 'folder')
        return destination.folder;
    return `${destination.kind}://${destination.bucket}/${destination.prefix}`;
}


/***/ }),

/***/ 76336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ PAUSES_SECONDS)
/* harmony export */ });
/**
 * @limit Staging: An upload gets four tries, and a rerun completes the set. Comparing with a file that is there needs
 * the right to read.
 */
const PAUSES_SECONDS = [1, 4, 15];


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


/***/ }),

/***/ 23901:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gY: () => (/* binding */ OutputTail),
/* harmony export */   ht: () => (/* binding */ detached),
/* harmony export */   zT: () => (/* binding */ OutputBudget)
/* harmony export */ });
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29893);
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38572);


const KEPT_LENGTH = 6000;
/** @limit Reports: A test that fails in no known way shows its last {count} lines. */
const KEPT_LINES = 60;
/** @limit Reports: `result.json` keeps {count} characters of failed tests' output. */
const TOTAL_LENGTH = 8_000_000;
/** A copy of `text` that does not keep alive the much larger string that it was cut from. */
function detached(text) {
    return Buffer.from(text).toString();
}
/** The end of an output of any size. */
class OutputTail {
    end = '';
    add(text) {
        this.end = (text.length > KEPT_LENGTH * 2 ? text : this.end + text).slice(-KEPT_LENGTH * 2);
    }
    text() {
        const lines = (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g)(this.end).trimEnd().split('\n');
        return detached((0,_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clipStart */ .rh)(lines.slice(-KEPT_LINES).join('\n'), KEPT_LENGTH));
    }
}
/** Bounds the output kept for all failed tests together. The rest is in build.log. */
class OutputBudget {
    left = TOTAL_LENGTH;
    keep(output) {
        if (!output || output.length > this.left)
            return undefined;
        this.left -= output.length;
        return output;
    }
}


/***/ }),

/***/ 38866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   mz: () => (/* binding */ byteSize),
/* harmony export */   p0: () => (/* binding */ duration)
/* harmony export */ });
function count(amount, noun, plural = `${noun}s`) {
    return `${amount.toLocaleString('en-US')} ${amount === 1 ? noun : plural}`;
}
function duration(seconds) {
    if (seconds < 59.95)
        return `${seconds.toFixed(seconds < 1 ? 2 : 1)} s`;
    const whole = Math.round(seconds);
    return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
function byteSize(bytes) {
    const units = ['bytes', 'KiB', 'MiB', 'GiB', 'TiB'];
    const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), units.length - 1);
    return `${Number((bytes / 1024 ** power).toFixed(1))} ${units[power] ?? ''}`;
}


/***/ })

};
