export const id = 5220;
export const ids = [5220];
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

/***/ 25220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  update: () => (/* binding */ update_update)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/document/blocks.ts
var blocks = __webpack_require__(71311);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/commands/framework/force-label.ts
var force_label = __webpack_require__(31573);
// EXTERNAL MODULE: ./src/commands/init/drafts.ts
var init_drafts = __webpack_require__(58309);
// EXTERNAL MODULE: ./src/commands/init/repository.ts
var repository = __webpack_require__(37809);
// EXTERNAL MODULE: ./src/commands/init/source.ts
var source = __webpack_require__(86480);
// EXTERNAL MODULE: ./src/commands/init/workflows/installed.ts
var installed = __webpack_require__(28074);
// EXTERNAL MODULE: ./src/commands/init/workflows/nightly.ts
var nightly = __webpack_require__(49717);
// EXTERNAL MODULE: ./src/commands/init/workflows/update.ts + 2 modules
var update = __webpack_require__(23671);
// EXTERNAL MODULE: ./src/commands/init/workflows/yaml-text.ts
var yaml_text = __webpack_require__(97533);
;// CONCATENATED MODULE: ./src/commands/init/workflows/callers.ts
// GitHub does not start a workflow whose called jobs ask for more than it grants. So when an update makes the matrix
// workflow ask for more, its callers must follow.




/** Raises what `caller` grants to the workflows that are `updated`. In a workflow that init did not write, it only says what to add. */
function grantCalled(caller, updated, { isOurs }) {
    const usesOf = ({ name }) => `./${installed/* WORKFLOWS */.v1}/${name}`;
    if (!updated.some((each) => caller.text.includes(usesOf(each))))
        return { caller, conflicts: [] };
    const original = (0,update/* openWorkflow */.gD)(caller);
    const conflicts = [];
    let yaml = original;
    for (const job of Object.keys(original.get(['jobs']) ?? {})) {
        const called = updated.find((each) => usesOf(each) === original.get(['jobs', job, 'uses']));
        if (!called)
            continue;
        const wanted = (0,update/* permissionsOf */.k0)((0,update/* openWorkflow */.gD)(called));
        const keys = ['jobs', job, 'permissions'];
        const granted = original.get(keys) ?? original.get(['permissions']);
        if (granted === 'write-all')
            continue;
        const model = new yaml_text/* YamlText */.Z(`jobs:\n${(0,nightly/* callerJob */.hK)(job, called.name, wanted)}`);
        const lacking = Object.entries(wanted).filter(([scope, level]) => (0,update/* rankOf */.IQ)(granted?.[scope] ?? 'none') < (0,update/* rankOf */.IQ)(level));
        const edited = lacking.reduce((text, [scope]) => (isOurs ? text?.copy([...keys, scope], model) : undefined), yaml);
        const needs = lacking.map(([scope, level]) => `\`${scope}: ${level}\``).join(', ');
        if (edited)
            yaml = edited;
        else
            conflicts.push(`${installed/* WORKFLOWS */.v1}/${caller.name}:${original.lineOf(keys)}: ${keys.join(' > ')} needs ${needs}.`);
    }
    return {
        caller: yaml === original ? caller : { ...caller, text: (0,update/* savedLike */.js)(caller.text, yaml.text) },
        conflicts,
    };
}

// EXTERNAL MODULE: ./src/commands/init/workflows/files.ts + 1 modules
var files = __webpack_require__(30319);
;// CONCATENATED MODULE: ./src/commands/init/update.ts
// `runtime-ci init --update`: every workflow is brought up to date, or none is touched.















async function update_update(options, context) {
    const other = options.label === force_label/* DEFAULT_FORCE_LABEL */.R ? files/* PARTS */.dI.find((part) => options[part]) : 'label';
    if (other)
        throw new errors/* UserError */.yo(`--update keeps the project's choices, so it does not take --${other}.`);
    const { root } = await (0,repository/* locateProject */.m)(options.path, context);
    const before = await (0,installed/* installedWorkflows */.XD)(root);
    if (before.length === 0)
        throw new errors/* UserError */.yo(`${external_node_path_default().join(root, installed/* WORKFLOWS */.v1)} has no workflow that init wrote. Run it without --update.`);
    const { uses } = options;
    const updates = before.map(({ name, text }) => {
        const result = (0,update/* updateWorkflow */.xY)({ name, text: uses ? (0,installed/* withSource */.g5)(text, uses) : text });
        if (!uses && result.reasons.length > 0)
            refusePin(name, text);
        return result;
    });
    const called = updates.flatMap(({ workflows: [matrix], reasons }) => matrix && reasons.length > 0 ? matrix : []);
    const others = (await (0,installed/* callingWorkflows */.T0)(root)).filter(({ name }) => !before.some((old) => old.name === name));
    const grants = [
        ...updates
            .flatMap(({ workflows }) => workflows)
            .map((each) => grantCalled(each, called, { isOurs: true })),
        ...others.map((each) => grantCalled(each, called, { isOurs: false })),
    ];
    const after = grants
        .map(({ caller }) => caller)
        .filter(({ name, text }) => ![...before, ...others].some((old) => old.name === name && old.text === text));
    const fileOf = (name) => external_node_path_default().join(root, installed/* WORKFLOWS */.v1, name);
    const conflicts = [
        ...[...updates, ...grants].flatMap((each) => each.conflicts),
        ...updates
            .flatMap(({ workflows }) => workflows.slice(1))
            .filter(({ name }) => (0,external_node_fs_.existsSync)(fileOf(name)))
            .map(({ name }) => `${installed/* WORKFLOWS */.v1}/${name} is there already. Move the schedule into it yourself.`),
    ];
    if (conflicts.length > 0)
        throw new errors/* UserError */.yo(`Nothing was changed. Edit these, and run this again:\n${conflicts.join('\n')}`);
    const hazards = updates.flatMap((each) => each.hazards);
    for (const hazard of hazards)
        context.log.warn(hazard);
    if (after.length === 0)
        return {
            report: [(0,blocks/* paragraph */.FY)(hazards.length > 0 ? 'Nothing was changed.' : 'The workflows are up to date.')],
        };
    const difference = await differenceOf(before, after, context);
    const drafts = after.map(({ name, text }) => ({
        file: fileOf(name),
        text,
        state: (0,external_node_fs_.existsSync)(fileOf(name)) ? 'replaced' : 'new',
    }));
    // The schedule's new file comes first, so that a failed write cannot lose the schedule.
    if (!options['dry-run'])
        await (0,init_drafts/* writeDrafts */.g)(drafts.toReversed());
    const reasons = [...new Set(updates.flatMap((each) => each.reasons))];
    return {
        report: [
            (0,blocks/* code */.aY)(difference),
            (0,blocks/* heading */.R_)(`${options['dry-run'] ? 'Would update' : 'Updated'} ${after.map(({ name }) => name).join(', ')}`),
            ...(reasons.length > 0 ? [(0,blocks/* paragraph */.FY)('Until now:'), (0,blocks/* bullets */.e5)(reasons)] : []),
        ],
    };
}
/** An older release would ignore the new inputs, and with `needs` that is a false green. */
function refusePin(name, text) {
    const { repository, ref } = (0,installed/* sourceIn */.tR)(text) ?? source/* PLACEHOLDER */.Kx;
    if (ref === source/* PLACEHOLDER */.Kx.ref)
        return;
    throw new errors/* UserError */.yo(`${installed/* WORKFLOWS */.v1}/${name} calls runtime-ci at ${ref}, which may be older than the updated workflow needs. ` +
        `Name this release or a later one: --uses ${repository}@<ref>`);
}
async function differenceOf(before, after, { env, signal }) {
    const folder = await (0,promises_.mkdtemp)(external_node_path_default().join((0,external_node_os_.tmpdir)(), 'runtime-ci-update-'));
    const side = (prefix, workflows) => workflows.map(({ name, text }) => ({
        file: external_node_path_default().join(folder, prefix, installed/* WORKFLOWS */.v1, name),
        text,
        state: 'new',
    }));
    try {
        const replaced = before.filter((old) => after.some(({ name }) => name === old.name));
        await (0,init_drafts/* writeDrafts */.g)([...side('a', replaced), ...side('b', after)]);
        const args = ['diff', '--no-index', '--no-prefix', '--no-color', '--no-ext-diff', 'a', 'b'];
        const { stdout } = await new git.Git(folder, env, signal).attempt(args);
        return stdout.replace(/^(diff --git|index|new file mode) .*\n|\r/gm, '');
    }
    finally {
        await (0,promises_.rm)(folder, { recursive: true, force: true });
    }
}


/***/ })

};
