export const id = 4375;
export const ids = [4375];
export const modules = {

/***/ 44375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readLayers: () => (/* binding */ readLayers)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12600);
/* harmony import */ var _os_capture_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66588);
/* harmony import */ var _os_environment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(10871);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29893);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94185);
/* harmony import */ var _built_in_profiles_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36591);
/* harmony import */ var _choose_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62340);
// TFCI layers are bash programs, so bash reads them, in the order of TensorFlow's utilities/setup.sh.









const DEFAULTS = 'ci_default';
const TIME_LIMIT_SECONDS = 60;
/** Prints the environment at the start and after each file. An empty entry ends each listing. */
const READER = `
exec 3>&1 >&2
set -aeo pipefail
env -0 >&3; printf '\\0' >&3
for runtime_ci_layer; do
  source "$runtime_ci_layer" 3>&-
  env -0 >&3; printf '\\0' >&3
done`;
/**
 * @limit TFCI: Layers for macOS and Windows are refused.
 * @limit TFCI: A `TFCI_*` variable of the job replaces what the layers set, but not what they derived from it.
 */
async function readLayers(given, root, { env, signal }) {
    const present = layersIn(root);
    const names = given.map((name) => spellingOf(name, present));
    const files = [DEFAULTS, ...names].filter((name) => present.includes(name));
    for (const name of files)
        refuseWindowsText(name, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, _choose_js__WEBPACK_IMPORTED_MODULE_6__/* .TFCI_FOLDER */ .g, name), 'utf8'));
    const { exitCode, stdout, stderr } = await (0,_os_capture_js__WEBPACK_IMPORTED_MODULE_3__/* .capture */ .F)('bash', ['-c', READER, 'tfci', ...files.map((name) => `${_choose_js__WEBPACK_IMPORTED_MODULE_6__/* .TFCI_FOLDER */ .g}/${name}`)], {
        cwd: root,
        env: { ...(0,_os_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutActionVariables */ .g)(env), TFCI: names.join(','), TFCI_GIT_DIR: root },
        signal,
        timeoutSeconds: TIME_LIMIT_SECONDS,
    });
    const [start = {}, ...states] = stdout.split('\0\0').slice(0, -1).map(parseListing);
    const unfinished = files[states.length];
    if (unfinished !== undefined) {
        const how = exitCode < 0 ? `took over ${TIME_LIMIT_SECONDS} s` : `stopped with exit code ${exitCode}`;
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The TFCI layer ${unfinished} ${how}.\n${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_8__/* .clipStart */ .rh)(stderr.trim(), 2000)}`.trim());
    }
    const entries = Object.entries(states.at(-1) ?? start);
    for (const [name, value] of entries) {
        if (value !== start[name])
            refuseWindowsText(`that sets ${name}`, value);
    }
    const isTfci = ([name]) => name.startsWith('TFCI_');
    const isNew = ([name, value]) => value !== start[name] && !/^(TFCI.*|_|PWD|OLDPWD|runtime_ci_layer)$/.test(name);
    // As in TensorFlow, the caller's own variables win, last.
    const tfci = [...entries, ...Object.entries(start)].filter(isTfci);
    return {
        names,
        variables: Object.fromEntries(tfci.map(([name, value]) => [name.slice('TFCI_'.length), value])),
        exported: Object.fromEntries(entries.filter(isNew)),
        warnings: droppedArguments(files, states),
    };
}
function layersIn(root) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, _choose_js__WEBPACK_IMPORTED_MODULE_6__/* .TFCI_FOLDER */ .g);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder))
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`tfci needs ${_choose_js__WEBPACK_IMPORTED_MODULE_6__/* .TFCI_FOLDER */ .g} in ${root}. Without such layers, use profiles.`);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })
        .filter((entry) => !entry.isDirectory())
        .map(({ name }) => name);
}
/** A built-in profile needs no file, so that `no_upload` works in every project. */
function spellingOf(name, present) {
    const lower = name.toLowerCase();
    if (/^(macos|windows)(_|$)/.test(lower))
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The TFCI layer ${name} is for another system. Legs run on Linux.`);
    const found = present.includes(name) ? name : present.find((file) => file.toLowerCase() === lower);
    if (found !== undefined || (0,_built_in_profiles_js__WEBPACK_IMPORTED_MODULE_5__/* .builtInSettings */ .x4)(lower))
        return found ?? lower;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`There is no TFCI layer ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_8__/* .quoted */ .TL)(name)} in ${_choose_js__WEBPACK_IMPORTED_MODULE_6__/* .TFCI_FOLDER */ .g}. ${(0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_4__/* .nearestOrAll */ .b8)(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(name), present)}`);
}
function refuseWindowsText(layer, text) {
    if (!/^\uFEFF|\r/.test(text))
        return;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The TFCI layer ${layer} has Windows line ends or a byte order mark, which bash misreads. Save it with LF and no mark.`);
}
function parseListing(listing) {
    return Object.fromEntries(listing.split('\0').map((entry) => [entry.split('=', 1)[0] ?? '', entry.slice(entry.indexOf('=') + 1)]));
}
/** A platform's layer overwrites what a modifier before it appended. */
function droppedArguments(files, states) {
    const words = states.map((state) => state.TFCI_BAZEL_COMMON_ARGS?.match(/\S+/g) ?? []);
    return files.flatMap((file, at) => {
        const dropped = at > 1 ? (words[at - 1] ?? []).filter((word) => !words[at]?.includes(word)) : [];
        return dropped.length > 0
            ? `The TFCI layer ${file} dropped Bazel options of the layers before it. Put Python first, the platform second and modifiers last.`
            : [];
    });
}


/***/ })

};
