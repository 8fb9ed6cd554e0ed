export const id = 6868;
export const ids = [6868];
export const modules = {

/***/ 7611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tb: () => (/* binding */ historyReport),
/* harmony export */   Zy: () => (/* binding */ flakySection),
/* harmony export */   lV: () => (/* binding */ historyData),
/* harmony export */   lj: () => (/* binding */ redSection)
/* harmony export */ });
/* harmony import */ var _document_blocks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71311);
/* harmony import */ var _git_short_id_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75138);
/* harmony import */ var _result_series_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77536);
/* harmony import */ var _result_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46981);
/* harmony import */ var _text_quantities_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38866);
/* harmony import */ var _watch_history_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16334);
/* harmony import */ var _watch_issues_texts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35348);







const MOST_SLOW = 10;
function historyReport(state) {
    const legs = state.legs.map(({ name, commit, runs, tests, red, mayFail }) => {
        const endings = [...new Set(red.map(({ status }) => (status === 'missing' ? 'no result' : status)))];
        const status = red.length > 0 ? `${_result_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .STATUS_MARKS */ .ix.failed} ${endings.join(', ')}` : `${_result_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .STATUS_MARKS */ .ix.passed} green`;
        const allowed = mayFail && red.length > 0 ? ', allowed' : '';
        return [
            { code: (0,_result_series_js__WEBPACK_IMPORTED_MODULE_0__/* .unsharded */ .hX)(name) },
            status + allowed,
            (0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_4__/* .shortId */ .m)(commit),
            String(runs),
            tests.toLocaleString('en-US'),
        ];
    });
    const green = state.legs.filter(({ red }) => red.length === 0).length;
    const slow = slowest(state).map(({ leg, test, seconds }) => [
        { code: test },
        { code: leg },
        (0,_text_quantities_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0)(seconds),
    ]);
    return [
        (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .heading */ .R_)(`History of ${state.branch ?? 'the default branch'}: ${green} of ${(0,_text_quantities_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(legs.length, 'leg')} green`),
        (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .table */ .tp)(['Leg', 'Status', 'At', 'Runs', 'Tests'], legs),
        ...redSection(state),
        ...flakySection(state),
        ...(slow.length > 0 ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .heading */ .R_)('Slow', 3), (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .table */ .tp)(['Test', 'Leg', 'Time'], slow)] : []),
    ];
}
function redSection(state) {
    const rows = (0,_watch_history_state_js__WEBPACK_IMPORTED_MODULE_2__/* .openBreakages */ .ig)(state).flatMap(({ parts, issue }) => parts.map((part) => [
        { code: (0,_result_series_js__WEBPACK_IMPORTED_MODULE_0__/* .unsharded */ .hX)(part.series) },
        (0,_watch_issues_texts_js__WEBPACK_IMPORTED_MODULE_3__/* .whatBroke */ .u)(part),
        part.cause,
        part.good ? (0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_4__/* .shortId */ .m)(part.good) : 'none',
        (0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_4__/* .shortId */ .m)(part.bad),
        linkTo(issue),
    ]));
    const header = ['Leg', 'What', 'Cause', 'Last good', 'First bad', 'Issue'];
    return rows.length > 0 ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .heading */ .R_)('Red', 3), (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .table */ .tp)(header, rows)] : [];
}
function flakySection(state) {
    const rows = state.flaky.flatMap(({ places, issue }) => places.map((place) => [
        { code: place.id },
        { code: (0,_result_series_js__WEBPACK_IMPORTED_MODULE_0__/* .unsharded */ .hX)(place.series) },
        `${Math.round(place.rate * 100)}%`,
        (0,_watch_history_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isMuted */ .qq)(place, state) ? 'yes' : 'no',
        linkTo(issue),
    ]));
    const header = ['Test', 'Leg', 'Flake rate', 'Quarantined', 'Issue'];
    return rows.length > 0 ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .heading */ .R_)('Flaky', 3), (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .table */ .tp)(header, rows)] : [];
}
function linkTo(issue) {
    return issue ? { link: issue.url, text: `#${issue.number}` } : '';
}
function slowest({ legs }) {
    return legs
        .flatMap(({ name, slowest: tests }) => tests.map(({ id, seconds }) => ({ leg: (0,_result_series_js__WEBPACK_IMPORTED_MODULE_0__/* .unsharded */ .hX)(name), test: id, seconds })))
        .sort((left, right) => right.seconds - left.seconds)
        .slice(0, MOST_SLOW);
}
/** What `--json` prints. */
function historyData(state) {
    return {
        branch: state.branch,
        legs: state.legs.map(({ name, commit, runs, tests, red }) => ({
            ...{ leg: (0,_result_series_js__WEBPACK_IMPORTED_MODULE_0__/* .unsharded */ .hX)(name), commit, runs, tests, green: red.length === 0 },
        })),
        red: (0,_watch_history_state_js__WEBPACK_IMPORTED_MODULE_2__/* .openBreakages */ .ig)(state).flatMap(({ parts, issue }) => parts.map(({ series, kind, cause, good, bad, count: failing, tests }) => ({
            ...{ leg: (0,_result_series_js__WEBPACK_IMPORTED_MODULE_0__/* .unsharded */ .hX)(series), kind, cause, good, bad, failing },
            ...{ tests: tests.map(({ id }) => id), issue: issue?.number },
        }))),
        flaky: state.flaky.flatMap(({ places, issue }) => places.map((place) => ({
            ...{ leg: (0,_result_series_js__WEBPACK_IMPORTED_MODULE_0__/* .unsharded */ .hX)(place.series), test: place.id, rate: place.rate },
            ...{ quarantined: (0,_watch_history_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isMuted */ .qq)(place, state), issue: issue?.number },
        }))),
        slow: slowest(state),
    };
}


/***/ }),

/***/ 96868:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   showHistory: () => (/* binding */ showHistory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_project_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16909);
/* harmony import */ var _config_watch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6357);
/* harmony import */ var _document_blocks_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(71311);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12600);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10308);
/* harmony import */ var _result_series_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77536);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(29893);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94185);
/* harmony import */ var _watch_history_state_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16334);
/* harmony import */ var _framework_history_store_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(16489);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7611);













async function showHistory(options, context) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(context.cwd, options.path);
    const place = { ref: await refOf(folder, options, context), token: options.token, folder };
    const recorded = await (0,_framework_history_store_js__WEBPACK_IMPORTED_MODULE_9__/* .withHistoryStore */ .o)(place, context, (store) => store.readState());
    const state = recorded && options.legs.length > 0 ? narrowed(recorded, options.legs) : recorded;
    if (options.json)
        return { stdout: `${JSON.stringify((0,_report_js__WEBPACK_IMPORTED_MODULE_10__/* .historyData */ .lV)(state ?? _watch_history_state_js__WEBPACK_IMPORTED_MODULE_8__/* .EMPTY_STATE */ .Wk), null, 2)}\n` };
    const absence = `Nothing is recorded in ${place.ref} yet. The record job writes it after a run on the default branch.`;
    return { report: state ? (0,_report_js__WEBPACK_IMPORTED_MODULE_10__/* .historyReport */ .Tb)(state) : [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_11__/* .paragraph */ .FY)(absence)] };
}
async function refOf(folder, { config }, { cwd, env, signal }) {
    const top = await new _git_git_js__WEBPACK_IMPORTED_MODULE_5__.Git(folder, env, signal).attempt(['rev-parse', '--show-toplevel']);
    const root = top.exitCode === 0 ? top.stdout.trim() : folder;
    const file = config ? node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(cwd, config) : ((0,_config_project_file_js__WEBPACK_IMPORTED_MODULE_2__/* .findProjectFile */ .f$)(folder) ?? (0,_config_project_file_js__WEBPACK_IMPORTED_MODULE_2__/* .findProjectFile */ .f$)(root));
    if (!file)
        return _config_watch_js__WEBPACK_IMPORTED_MODULE_3__/* .HISTORY_REF */ .Zw;
    const project = await (0,_config_project_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readProject */ .Wh)(file, cwd);
    return (0,_config_watch_js__WEBPACK_IMPORTED_MODULE_3__/* .historyRefOf */ .L1)(project, node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(root, node_path__WEBPACK_IMPORTED_MODULE_1___default().join((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file)), node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file))));
}
function narrowed(state, names) {
    const isSame = (left, right) => (0,_result_series_js__WEBPACK_IMPORTED_MODULE_6__/* .unsharded */ .hX)(left).toLowerCase() === (0,_result_series_js__WEBPACK_IMPORTED_MODULE_6__/* .unsharded */ .hX)(right).toLowerCase();
    const known = state.legs.map(({ name }) => (0,_result_series_js__WEBPACK_IMPORTED_MODULE_6__/* .unsharded */ .hX)(name));
    const unknown = names.find((name) => !known.some((each) => isSame(each, name)));
    if (unknown !== undefined)
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The history has no leg ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_12__/* .quoted */ .TL)(unknown)}. ${(0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_7__/* .nearestOrAll */ .b8)(unknown, known)}`);
    const isWanted = ({ series }) => names.some((name) => isSame(name, series));
    return {
        ...state,
        legs: state.legs.filter(({ name }) => isWanted({ series: name })),
        breakages: state.breakages.flatMap((breakage) => {
            const [first, ...others] = breakage.parts.filter(isWanted);
            return first ? { ...breakage, parts: [first, ...others] } : [];
        }),
        flaky: state.flaky.map((test) => ({ ...test, places: test.places.filter(isWanted) })),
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

/***/ 57192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iB: () => (/* binding */ markdownLine),
/* harmony export */   l6: () => (/* binding */ toMarkdown)
/* harmony export */ });
/* unused harmony export inline */
/* harmony import */ var _text_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38572);
/* harmony import */ var _text_quantities_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38866);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71311);



const ROOM_FOR_OMISSION_NOTE = 200;
/** It holds brackets only in pairs, and does not end in a sentence's punctuation. */
const WEB_ADDRESS = /\bhttps?:\/\/(?:[^\s<>|\\`"()[\]]|\([\w-]*\)|\[\w*\]){1,2000}(?<![.,:;!?*'])/gi;
/** Renders within `maxBytes`. Lists and tables lose their last rows, other blocks go whole, and a note says so. */
function toMarkdown(blocks, maxBytes = Infinity) {
    let room = maxBytes - ROOM_FOR_OMISSION_NOTE;
    let omitted = 0;
    const rendered = [];
    for (const block of blocks) {
        const pieces = piecesOf(block, room);
        let kept = '';
        for (const [index, piece] of pieces.entries()) {
            const size = Buffer.byteLength(piece) + 2;
            if (size > room) {
                omitted += pieces.length - index;
                break;
            }
            room -= size;
            kept += `${piece}\n`;
        }
        if (kept)
            rendered.push(kept);
    }
    if (omitted > 0) {
        rendered.push(`_Left out to stay within GitHub's size limit: ${(0,_text_quantities_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(omitted, 'row or block', 'rows or blocks')}._\n`);
    }
    return rendered.join('\n');
}
/** A block's Markdown, in pieces after any of which it may be cut. */
function piecesOf(block, room) {
    switch (block.kind) {
        case 'heading':
            return [`${'#'.repeat(block.level)} ${inline(block.text)}`];
        case 'paragraph':
            return [lineStart(inline(block.text))];
        case 'list':
            return block.items.map((item) => `- ${lineStart(inline(item))}`);
        case 'table':
            return [`${row(block.header)}\n|${' --- |'.repeat(block.header.length)}`, ...block.rows.map(row)];
        case 'folded': {
            // Markdown is not read inside the title's tag.
            const title = (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .T)(block.title).replace(/[&<>@]/g, (mark) => `&#${mark.charCodeAt(0)};`);
            const frame = (inner) => `<details><summary>${title}</summary>\n\n${inner}\n</details>`;
            return [frame(toMarkdown(block.blocks, room - Buffer.byteLength(frame('')) - 2))];
        }
        case 'code': {
            const text = (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g)(block.text).trimEnd();
            const fence = backticksAround(text, 3);
            return [`${fence}${block.language}\n${text}\n${fence}`];
        }
    }
}
function row(cells) {
    return `| ${cells.map(inline).join(' | ')} |`;
}
function inline(text) {
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .spansOf */ .Ly)(text).map(span).join('');
}
function span(part) {
    if (typeof part === 'string')
        return escapeProse(part);
    if ('strong' in part)
        return `**${escapeMarkdown(part.strong.trim())}**`;
    if ('link' in part) {
        const target = (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .T)(part.link).replace(/[ ()<>|\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
        return /^https?:\/\//.test(target)
            ? `[${escapeMarkdown(part.text)}](${target})`
            : escapeMarkdown(part.text);
    }
    const text = (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .T)(part.code);
    // A pipe would end a table's cell even inside backticks.
    if (/[|`]/.test(text))
        return `<code>${escapeMarkdown(text)}</code>`;
    return text.trim() ? `\`${text}\`` : '';
}
/** Other people's words as a line of Markdown. Its web addresses stay links, and it opens no block. */
function markdownLine(text) {
    return lineStart(escapeProse(text));
}
/** GitHub takes a bare address as written, escapes and all. So one that needs escaping goes in angle brackets. */
function escapeProse(text) {
    const line = (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .T)(text);
    let markdown = '';
    let done = 0;
    for (const { 0: address, index } of line.matchAll(WEB_ADDRESS)) {
        if (escapeMarkdown(address) === address)
            continue;
        markdown += `${escapeMarkdown(line.slice(done, index))}<${address}>`;
        done = index + address.length;
    }
    return markdown + escapeMarkdown(line.slice(done));
}
/** One line that renders as itself and mentions nobody. */
function escapeMarkdown(text) {
    return (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .T)(text)
        .replace(/[\\`*[\]~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|#(?![\p{L}\p{N}])|!$/gu, '\\$&')
        .replace(/[&<>|]/g, (mark) => `&#${mark.charCodeAt(0)};`)
        .replace(/(?<!\w)@(?=\w)/g, '@\u200B');
}
/** Keeps the start of a line from opening a list, a rule or an indented block, or making the line above a heading or a table. */
function lineStart(markdown) {
    return markdown
        .trimStart()
        .replace(/^[-+=]|^:(?=-)/, '\\$&')
        .replace(/^(\d+)([.)](?: |$))/, '$1\\$2');
}
function backticksAround(text, least) {
    const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
    return '`'.repeat(Math.max(least, longestRun + 1));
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


/***/ }),

/***/ 92889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ SKIPPED),
/* harmony export */   MW: () => (/* binding */ CELLS),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   WC: () => (/* binding */ cellOf),
/* harmony export */   YX: () => (/* binding */ isPass),
/* harmony export */   io: () => (/* binding */ everFailed),
/* harmony export */   kd: () => (/* binding */ everPassedFreshly),
/* harmony export */   mF: () => (/* binding */ isFreshPass),
/* harmony export */   sj: () => (/* binding */ ABSENT),
/* harmony export */   xJ: () => (/* binding */ severityOf),
/* harmony export */   zN: () => (/* binding */ failedTries)
/* harmony export */ });
/** It was disabled, or was not in the run. */
const ABSENT = '-';
/** It chose not to run, as for want of a device. That says nothing of the code. */
const SKIPPED = 's';
const CACHED = 'c';
/** By the number of failed tries. */
const PASSED = 'pABCDEFGHI';
const FAILED = '0123456789';
const CELLS = /^[-scpA-I1-9]*$/;
function cellOf({ status, cause, cached, flaky, attempts }) {
    if (status === 'skipped')
        return cause === 'disabled' ? ABSENT : SKIPPED;
    if (status === 'passed' && cached)
        return CACHED;
    const failures = attempts?.filter((attempt) => attempt.status === 'failed').length ?? 0;
    const least = status === 'failed' || flaky ? 1 : 0;
    const cells = status === 'failed' ? FAILED : PASSED;
    return cells.charAt(Math.min(Math.max(failures, least), cells.length - 1));
}
function isFailure(cell) {
    return FAILED.includes(cell);
}
/** A cached pass shows that the code is good, but nothing about flakiness. */
function isPass(cell) {
    return cell === CACHED || isFreshPass(cell);
}
function isFreshPass(cell) {
    return PASSED.includes(cell);
}
function failedTries(cell) {
    return Math.max(FAILED.indexOf(cell), PASSED.indexOf(cell), 0);
}
/** The higher, the worse it went. */
function severityOf(cell) {
    return (ABSENT + SKIPPED + CACHED + PASSED + FAILED).indexOf(cell);
}
/** Whether a row of cells holds any failed try. */
function everFailed(cells) {
    return /[A-I1-9]/.test(cells);
}
function everPassedFreshly(cells) {
    return /[pA-I]/.test(cells);
}


/***/ }),

/***/ 55134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ flakyAmong),
/* harmony export */   i: () => (/* binding */ RUNS_TO_RECOVER)
/* harmony export */ });
/* harmony import */ var _result_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49513);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92889);
// Decides which tests are flaky, and how many failures in a row would show that one is broken instead.


/** A test that passes this many runs in a row at the first try has recovered. */
const RUNS_TO_RECOVER = 20;
const RECOVERY = new RegExp(`^.*(?:p[-sc]*){${RUNS_TO_RECOVER}}`);
/** A streak that good code would have less often than this means that the test is broken. */
const IMPLAUSIBLE = 0.001;
/**
 * So do this many failed runs in a row, and a rate above this.
 * @limit History: A flaky test counts as broken when it uses up its tries, fails {count} runs in a row, fails its
 * first try in {count MOST_FAILED_FIRST_TRIES} runs in a row, or fails over two thirds of its tries.
 */
const MOST_FAILED_RUNS = 3;
const HIGHEST_RATE = 2 / 3;
/** A test may fail in every clean build, and pass only on what that try left behind. */
const MOST_FAILED_FIRST_TRIES = 4;
/** The tries that are assumed beforehand, so that one failure in two is not taken for a rate of 50%. */
const PRIOR = { failures: 1, passes: 4 };
/** The flaky tests of a series, by id. It also notes in the series which they are. */
function flakyAmong({ rows, runs }) {
    const commits = runs.map(({ commit }) => commit);
    const suspects = [];
    const disagreeing = new Map();
    for (const [id, { cells, trouble }] of rows) {
        if (!trouble)
            continue;
        const start = RECOVERY.exec(cells)?.[0].length ?? 0;
        const canPass = (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .everPassedFreshly */ .kd)(cells);
        const split = canPass ? disagreements(cells, commits, start) : [];
        for (const commit of split)
            disagreeing.set(commit, (disagreeing.get(commit) ?? 0) + 1);
        if (start > 0 || !canPass)
            trouble.flaky = undefined;
        if (trouble.flaky ?? split.length > 0)
            suspects.push({ id, cells, trouble, split });
    }
    const flaky = new Map();
    for (const { id, cells, trouble, split } of suspects) {
        if (split.some((commit) => !isOutage(disagreeing.get(commit) ?? 0, rows.size)))
            trouble.flaky = true;
        if (trouble.flaky)
            flaky.set(id, flakinessOf(cells, commits));
    }
    return flaky;
}
/** The commits on which a test both passed and failed, with the failure in the run `start` or later. */
function disagreements(cells, commits, start) {
    const passed = new Set(commits.filter((_, at) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .isFreshPass */ .mF)(cells.charAt(at))));
    const failed = new Set(commits.filter((_, at) => at >= start && (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .failedTries */ .zN)(cells.charAt(at)) > 0));
    return [...failed].filter((commit) => passed.has(commit));
}
/**
 * Many tests that fail together, and pass on the same commit, met a fault of the machine.
 * @limit History: Many tests that fail together and then pass are taken for an outage, and a cached result says
 * nothing of flakiness.
 */
function isOutage(disagreeing, all) {
    return disagreeing > Math.max(10, all / 100) || (disagreeing >= 5 && disagreeing > all / 2);
}
function flakinessOf(cells, commits) {
    const ran = commits
        .map((commit, at) => ({ commit, cell: cells.charAt(at) }))
        .filter(({ cell }) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .isPass */ .YX)(cell) || (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(cell));
    const passed = new Set(ran.filter(({ cell }) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .isPass */ .YX)(cell)).map(({ commit }) => commit));
    const passedAt = (at) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .isPass */ .YX)(ran[at]?.cell ?? _cells_js__WEBPACK_IMPORTED_MODULE_1__/* .ABSENT */ .sj);
    const triesOf = (some) => some.reduce((sum, { cell }) => sum + (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .failedTries */ .zN)(cell), 0);
    // The streak under way is what the rate is to judge, so it is no part of it.
    const end = ran.findLastIndex(({ cell }) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .isPass */ .YX)(cell)) + 1;
    const [settled, streak] = [ran.slice(0, end), ran.slice(end).filter(({ cell }) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(cell))];
    // The code was good where the test passed on that commit, or in the runs on both sides.
    const onGoodCode = settled.filter(({ commit }, at) => passed.has(commit) || (passedAt(at - 1) && passedAt(at + 1)));
    const failures = PRIOR.failures + triesOf(onGoodCode);
    const tries = failures + PRIOR.passes + settled.filter(({ cell }) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .isFreshPass */ .mF)(cell)).length;
    const rate = failures / tries;
    const stumbles = ran.length - 1 - ran.findLastIndex(({ cell }) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .failedTries */ .zN)(cell) === 0);
    const isBroken = rate > HIGHEST_RATE || streak.length >= MOST_FAILED_RUNS || stumbles >= MOST_FAILED_FIRST_TRIES;
    return {
        rate: Number(rate.toFixed(3)),
        tolerance: isBroken ? 0 : Math.max(implausibleStreak(failures, tries) - triesOf(streak), 0),
    };
}
/** Each failure of a streak raises the estimate for the next, so a rate that few tries support allows a longer one. */
function implausibleStreak(failures, tries) {
    let length = 0;
    for (let chance = 1; chance >= IMPLAUSIBLE && length < _result_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_TRIES */ .ao; length++)
        chance *= (failures + length) / (tries + length);
    return length;
}


/***/ }),

/***/ 93392:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O6: () => (/* binding */ WATCH_MARKERS),
/* harmony export */   Pe: () => (/* binding */ withMarker),
/* harmony export */   a: () => (/* binding */ BLAME_MARKERS)
/* harmony export */ });
/** A marker of any version is read, because a later one may only add fields. */
const MARKER = /^<!-- runtime-ci:watch v\d+ key=([\w-]{1,100})(?: [^>\n]{0,400})? -->/;
/** `key` is the id of a breakage or a flaky test. The rollback of `culprit` takes the issue over. */
function withMarker(key, text, culprit) {
    return `<!-- runtime-ci:watch v1 key=${key}${culprit ? ` culprit=${culprit}` : ''} -->\n${text}`;
}
/** Only the very start of a text counts, so that a marker in quoted text is just text. */
const WATCH_MARKERS = {
    read: (body) => MARKER.exec(body ?? '')?.[1],
    keyOf: (key) => key,
};
/** The same issues, by their culprits. */
const BLAME_MARKERS = {
    read: (body) => / culprit=([\da-f]{40,64}) /.exec(MARKER.exec(body ?? '')?.[0] ?? '')?.[1],
    keyOf: (culprit) => culprit,
};


/***/ }),

/***/ 35348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ wantedIssues),
/* harmony export */   u: () => (/* binding */ whatBroke)
/* harmony export */ });
/* harmony import */ var _document_blocks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71311);
/* harmony import */ var _document_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57192);
/* harmony import */ var _git_short_id_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(75138);
/* harmony import */ var _github_limits_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(71679);
/* harmony import */ var _result_series_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77536);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29893);
/* harmony import */ var _text_printable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38572);
/* harmony import */ var _text_quantities_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38866);
/* harmony import */ var _history_flakiness_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55134);
/* harmony import */ var _history_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16334);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93392);
// The issues as they should read now. They hold nothing that changes with every run, so most runs write nothing.











const NAME_LENGTH = 200;
const MOST_NAMED = 10;
const MOST_PARTS = 10;
const FOOTER = (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraph */ .FY)('runtime-ci rewrites this text as it learns more, so add your own in a comment.');
/** Breakages come first, since a run opens only so many. What ended before it had an issue gets none. */
function wantedIssues(state, webUrl) {
    return [
        ...state.breakages.filter(({ handedOver }) => !handedOver).map((each) => breakageIssue(each, webUrl)),
        ...state.flaky.map((test) => flakyIssue(test, state.quarantine ?? false)),
    ].filter(({ closed, issue }) => issue ?? !closed);
}
function whatBroke({ kind, tests, count: failing }) {
    if (kind !== 'test')
        return kind === 'build' ? 'the leg fails' : 'the set-up fails';
    const [first] = tests;
    return failing === 1 && first ? `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(first.id, 120)} fails` : `${(0,_text_quantities_js__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(failing, 'test')} fail`;
}
function breakageIssue(breakage, webUrl) {
    const { id, openedAt, parts, mendedAt, finding, issue } = breakage;
    const [first] = parts;
    const commit = (sha) => ({ link: `${webUrl}/commit/${sha}`, text: (0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_9__/* .shortId */ .m)(sha) });
    const firstRed = ({ bad, run = '' }) => /^\d+$/.test(run)
        ? [commit(bad), ' (', { link: `${webUrl}/actions/runs/${run}`, text: 'run' }, ')']
        : [commit(bad)];
    const others = new Set(parts.map(({ series }) => series)).size - 1;
    const ending = mendedAt
        ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraph */ .FY)({ strong: 'This is no longer broken' }, ', as of ', commit(mendedAt), '.')]
        : [];
    const details = [
        (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .table */ .tp)(['Leg', 'Cause', 'Last good', 'First bad'], parts
            .slice(0, MOST_PARTS)
            .map((part) => [
            { code: (0,_result_series_js__WEBPACK_IMPORTED_MODULE_1__/* .unsharded */ .hX)(part.series) },
            (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(part.cause, 500),
            part.good ? commit(part.good) : 'none recorded',
            firstRed(part),
        ])),
        ...(parts.length > MOST_PARTS
            ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraph */ .FY)({ code: 'runtime-ci history' }, ' shows the other legs.')]
            : []),
        ...failingTests(parts.slice(0, MOST_PARTS)),
        (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .heading */ .R_)('Suspects', 3),
        ...suspectsOf(breakage, webUrl, commit),
        ...(first.details ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .heading */ .R_)('First failure', 3), (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(first.details)] : []),
        ...(first.reproduce ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .heading */ .R_)('Reproduce', 3), (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(first.reproduce, 'sh')] : []),
        FOOTER,
    ];
    const texts = [
        (0,_document_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .toMarkdown */ .l6)(ending),
        (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(finding?.markdown ?? '', _github_limits_js__WEBPACK_IMPORTED_MODULE_10__/* .BODY_LENGTH */ .G9 / 2),
        (0,_document_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .toMarkdown */ .l6)(details, _github_limits_js__WEBPACK_IMPORTED_MODULE_10__/* .BODY_LENGTH */ .G9 / 2 - 1000),
    ];
    const place = `${(0,_result_series_js__WEBPACK_IMPORTED_MODULE_1__/* .unsharded */ .hX)(first.series)}${others > 0 ? ` and ${(0,_text_quantities_js__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(others, 'other leg')}` : ''}`;
    return {
        key: id,
        openedAt,
        title: titleOf(finding?.title ?? `${place}: ${whatBroke(first)} since ${(0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_9__/* .shortId */ .m)(first.bad)}`),
        body: (0,_marker_js__WEBPACK_IMPORTED_MODULE_5__/* .withMarker */ .Pe)(id, texts.filter(Boolean).join('\n'), finding?.isPartial ? undefined : finding?.culprit),
        closed: mendedAt !== undefined,
        issue,
    };
}
function failingTests(parts) {
    const rows = parts.flatMap(({ series, tests, count: failing }) => {
        const names = tests
            .slice(0, MOST_NAMED)
            .flatMap(({ id }) => [', ', { code: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(id, NAME_LENGTH) }]);
        const rest = failing - names.length / 2;
        const others = rest > 0 ? ` and ${(0,_text_quantities_js__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(rest, 'other')}` : '';
        return failing > 0 ? [[{ code: (0,_result_series_js__WEBPACK_IMPORTED_MODULE_1__/* .unsharded */ .hX)(series) }, ': ', ...names.slice(1), others]] : [];
    });
    return rows.length > 0 ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .heading */ .R_)('Failing tests', 3), (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .bullets */ .e5)(rows)] : [];
}
function suspectsOf({ parts, suspects, suspectCount }, webUrl, commit) {
    const [{ good, bad }] = parts;
    if (!good)
        return [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraph */ .FY)('None is known: the history has no good run of this leg.')];
    if (good === bad)
        return [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraph */ .FY)('None: the same commit was good before, so look at what changed around it.')];
    const range = { link: `${webUrl}/compare/${good}...${bad}`, text: `${(0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_9__/* .shortId */ .m)(good)}...${(0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_9__/* .shortId */ .m)(bad)}` };
    return [
        (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraph */ .FY)(suspectCount > 0 ? `${(0,_text_quantities_js__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(suspectCount, 'commit')} in ` : 'The commits in ', range, '.'),
        (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .bullets */ .e5)(suspects.map(({ sha, subject }) => [commit(sha), ' ', { code: subject }])),
    ];
}
function flakyIssue({ id, name, openedAt, places, issue }, quarantine) {
    const test = { code: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(name, NAME_LENGTH) };
    const recovery = `It passed ${_history_flakiness_js__WEBPACK_IMPORTED_MODULE_3__/* .RUNS_TO_RECOVER */ .i} runs in a row, or is gone.`;
    const blocks = places.length === 0
        ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraph */ .FY)(test, ` is no longer flaky. ${recovery}`)]
        : [
            (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraph */ .FY)(test, ' passed and failed on one commit of the default branch.'),
            (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .table */ .tp)(['Leg', 'Test', 'Last failure', 'When it fails'], places.map((place) => [
                { code: (0,_result_series_js__WEBPACK_IMPORTED_MODULE_1__/* .unsharded */ .hX)(place.series) },
                { code: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(place.id, NAME_LENGTH) },
                place.cause,
                (0,_history_state_js__WEBPACK_IMPORTED_MODULE_4__/* .isMuted */ .qq)(place, { quarantine }) ? 'It runs again, in quarantine' : 'It blocks',
            ])),
            (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraph */ .FY)(`This closes once it has passed ${_history_flakiness_js__WEBPACK_IMPORTED_MODULE_3__/* .RUNS_TO_RECOVER */ .i} runs in a row.`),
            FOOTER,
        ];
    return {
        key: id,
        openedAt,
        title: titleOf(`Flaky test: ${name}`),
        body: (0,_marker_js__WEBPACK_IMPORTED_MODULE_5__/* .withMarker */ .Pe)(id, (0,_document_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .toMarkdown */ .l6)(blocks, _github_limits_js__WEBPACK_IMPORTED_MODULE_10__/* .BODY_LENGTH */ .G9 - 200)),
        closed: places.length === 0,
        issue,
    };
}
function titleOf(text) {
    return (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .T)(text), _github_limits_js__WEBPACK_IMPORTED_MODULE_10__/* .TITLE_LENGTH */ .qt);
}


/***/ })

};
