export const id = 5478;
export const ids = [5478];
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
        'repository first.');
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
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28019);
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
 * A test merge needs none of this, since its first parent is the exact base.
 */
async function branchTipIn(git, { pull, branch, base = '', sha, head }) {
    if (!pull || !branch || head)
        return undefined;
    const tip = `refs/remotes/origin/${branch}`;
    const holds = async (commit) => (await git.attempt(['merge-base', '--is-ancestor', commit, tip])).exitCode === 0;
    return (await holds(base)) && !(await holds(sha)) ? tip : undefined;
}
async function askGitHub(github, repository, trigger) {
    const { base = '', sha, head, pull, branch } = trigger;
    const { compareCommitsWithBasehead: compare } = github.rest.repos;
    const from = (start) => ({
        ...repository,
        basehead: `${start}...${sha}`,
        per_page: 1,
    });
    // The base is chosen as in `branchTipIn`.
    const fromTip = pull && branch && !head ? await (0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessMissing */ .F2)(compare(from(branch))) : undefined;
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
    const isCurrent = (await github.rest.pulls.get(request)).data.head.sha === (head ?? sha);
    if (!isCurrent || listed.length >= MOST_PULL_REQUEST_FILES)
        return unlisted;
    if (!head)
        return namesOf(listed);
    // Its patches number the lines as the head does, so they do not fit the merge.
    const compared = new Set(files?.map(({ filename }) => filename));
    const rest = listed.filter(({ filename }) => !compared.has(filename));
    return namesOf([...(files ?? []), ...rest.map((file) => ({ ...file, patch: undefined }))]);
}
function namesOf(files) {
    return {
        source: files,
        files: files.flatMap(({ filename, previous_filename: old }) => (old ? [old, filename] : [filename])),
    };
}


/***/ }),

/***/ 62592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ CommitReader)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10308);
/* harmony import */ var _os_find_program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35470);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28019);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49953);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90651);
// Reads commits that the job may not have checked out.






/** Asks the checkout where that has the answer, and otherwise GitHub. A runner without git checks out an archive. */
class CommitReader {
    checkout;
    token;
    io;
    constructor(checkout, token, io) {
        this.checkout = checkout;
        this.token = token;
        this.io = io;
    }
    checkedOut() {
        return this.askGit('rev-parse', '--verify', 'HEAD');
    }
    async parentsOf(sha) {
        // The object itself names its parents even in a shallow clone, where `git log` shows none.
        const [header] = (await this.askGit('cat-file', 'commit', sha))?.split('\n\n') ?? [];
        if (header)
            return Array.from(header.matchAll(/^parent (\w+)$/gm), ([, parent = '']) => parent);
        const { rest, repository } = await this.connect();
        const { data } = await rest.git.getCommit({ ...repository, commit_sha: sha });
        return data.parents.map((parent) => parent.sha);
    }
    /** Whether `commit` is in the history of `revision`. */
    async isAncestor(commit, revision) {
        const { rest, repository } = await this.connect();
        const request = { ...repository, basehead: `${commit}...${revision}`, per_page: 1 };
        return (await (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessMissing */ .F2)(rest.repos.compareCommitsWithBasehead(request)))?.behind_by === 0;
    }
    /** Undefined if the commit has no such file. */
    async textOf(file, sha) {
        const { rest, repository } = await this.connect();
        const found = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessMissing */ .F2)(rest.repos.getContent({ ...repository, path: file, ref: sha }));
        if (!found || Array.isArray(found) || found.type !== 'file')
            return undefined;
        try {
            return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.from(found.content, 'base64'));
        }
        catch {
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Cannot read ${file}: it is not UTF-8 text. Save it as UTF-8.`);
        }
    }
    /** What the checkout's index holds. Undefined outside a repository. */
    async filesInIndex() {
        const lines = (await this.askGit('ls-files', '--stage', '-z'))?.split('\0').filter(Boolean);
        return lines?.map((line) => trackedFile(line.slice(line.indexOf('\t') + 1), line));
    }
    /** Undefined if there are more than GitHub lists, and the checkout cannot stand in. */
    async filesOf(sha) {
        if ((await this.checkedOut()) === sha)
            return this.filesInIndex();
        const { rest, repository } = await this.connect();
        const { data } = await rest.git.getTree({ ...repository, tree_sha: sha, recursive: 'true' });
        if (data.truncated)
            return this.filesInIndex();
        return data.tree.filter(({ type }) => type !== 'tree').map(({ path, mode }) => trackedFile(path, mode));
    }
    /** Whether the clone knows of the branch, here or in any remote. Undefined outside a repository. */
    async isBranchInClone(name) {
        const refs = await this.askGit('for-each-ref', `refs/heads/${name}`, `refs/remotes/*/${name}`);
        return refs === undefined ? undefined : refs !== '';
    }
    async isBranchOnGitHub(name) {
        const { rest, repository } = await this.connect();
        return (await (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessMissing */ .F2)(rest.git.getRef({ ...repository, ref: `heads/${name}` }))) !== undefined;
    }
    async askGit(...args) {
        const { env, signal } = this.io;
        if (!(0,_os_find_program_js__WEBPACK_IMPORTED_MODULE_2__/* .findProgram */ .K)('git', env))
            return undefined;
        const { exitCode, stdout } = await new _git_git_js__WEBPACK_IMPORTED_MODULE_1__.Git(this.checkout, env, signal).attempt(args);
        return exitCode === 0 ? stdout.trimEnd() : undefined;
    }
    async connect() {
        return {
            rest: new _client_js__WEBPACK_IMPORTED_MODULE_3__/* .GitHub */ .g(this.token, this.io).rest,
            repository: await (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .findRepository */ .W1)(undefined, this.io),
        };
    }
}
function trackedFile(name, mode) {
    return { name, mayBeFolder: /^1[26]0000/.test(mode) };
}


/***/ }),

/***/ 41971:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ asCheckedOut),
/* harmony export */   z: () => (/* binding */ asMerged)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _git_short_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75138);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29893);
// A pull request is checked as its merge. GitHub makes that commit in the background, so the one that a run is
// given may be of another head than its event names, or into another base.



const REMEDY = 'A rerun gets the same merge, so start a new run: push, or add the label anew.';
/**
 * The trigger for a pull request's merge, once that is known to join the event's head to its base. Any other trigger
 * stays as it is.
 * @limit Matrix: A pull request's run builds the merge that GitHub made for it, and so does a rerun. No run starts when
 * the base moves on, so only a merge queue tests what finally lands. A closed pull request is built at its head.
 */
async function asMerged(trigger, commits) {
    const { pull, sha: head, branch = '' } = trigger;
    if (!pull?.merge)
        return trigger;
    const [first, second, ...others] = await commits.parentsOf(pull.merge);
    const given = `GitHub gave this run the commit ${(0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_1__/* .shortId */ .m)(pull.merge)}`;
    if (first === undefined || second !== head || others.length > 0) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${given}, which is not the merge of the pull request's head, ${(0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_1__/* .shortId */ .m)(head)}. Nothing is built. ${REMEDY}`);
    }
    if (!(await isOnBase(first, trigger, commits))) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${given}, which merges the pull request into ${(0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_1__/* .shortId */ .m)(first)}, and not into ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(branch)} as that now is. ` +
            `Nothing is built. ${REMEDY}`);
    }
    return { ...trigger, sha: pull.merge, head, base: first };
}
/** The event's `base.sha` often lags behind the branch, so a merge into another commit may well be sound. */
async function isOnBase(commit, trigger, commits) {
    const { base, branch = '', pull } = trigger;
    if (commit === base)
        return true;
    // The old base may be an ancestor of the new one, and a merge into it would pass the last check.
    if (pull?.retargeted && base && !(await commits.isAncestor(base, commit)))
        return false;
    return commits.isAncestor(commit, branch);
}
/** For a check of whatever the job has checked out: the merge's trigger if that is the merge, and else the head's. */
async function asCheckedOut(trigger, commits) {
    if (!trigger.pull?.merge)
        return trigger;
    return (await commits.checkedOut()) === trigger.pull.merge ? asMerged(trigger, commits) : trigger;
}


/***/ }),

/***/ 87131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ triggerOf),
/* harmony export */   u: () => (/* binding */ isForTag)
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
        state: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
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
            return ofPullRequest(event, env);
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
/** A tag is pushed, or a manual run is started on it. */
function isForTag({ event, branch }) {
    return branch === undefined && (event === 'push' || event === 'workflow_dispatch');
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
function ofPullRequest(event, env) {
    const payload = read(pullPayload, event);
    const { number, state, head, base, labels } = payload.pull_request;
    const labelled = { label: payload.label?.name ?? '', by: payload.sender?.login ?? '' };
    // A closed pull request has no merge to test, and its runs get a commit of the base branch.
    const hasMerge = state !== 'closed' && env.GITHUB_SHA !== head.sha;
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
            retargeted: (payload.action === 'edited' && Boolean(payload.changes?.base)) || undefined,
            merge: (hasMerge && env.GITHUB_SHA) || undefined,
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


/***/ })

};
