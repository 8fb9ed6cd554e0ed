export const id = 6354;
export const ids = [6354];
export const modules = {

/***/ 32308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/config/platforms.ts
var platforms = __webpack_require__(3166);
// EXTERNAL MODULE: ./src/document/blocks.ts
var blocks = __webpack_require__(71311);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/leg/drivers/bazel/steps.ts + 1 modules
var steps = __webpack_require__(96199);
// EXTERNAL MODULE: ./src/leg/model/compilers.ts
var model_compilers = __webpack_require__(39668);
// EXTERNAL MODULE: ./src/leg/model/environment.ts
var environment = __webpack_require__(43611);
// EXTERNAL MODULE: ./src/leg/model/paths.ts
var paths = __webpack_require__(17918);
// EXTERNAL MODULE: ./src/leg/model/target.ts
var model_target = __webpack_require__(10449);
// EXTERNAL MODULE: ./src/leg/release/requirements.ts
var requirements = __webpack_require__(55424);
// EXTERNAL MODULE: ./src/leg/workspace/container-engine.ts
var container_engine = __webpack_require__(26632);
// EXTERNAL MODULE: ./src/leg/workspace/tools.ts
var workspace_tools = __webpack_require__(96349);
// EXTERNAL MODULE: ./src/os/apt.ts
var apt = __webpack_require__(20565);
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/os/find-program.ts
var find_program = __webpack_require__(35470);
// EXTERNAL MODULE: ./src/os/gpus.ts + 1 modules
var os_gpus = __webpack_require__(20590);
// EXTERNAL MODULE: ./src/os/machine.ts
var machine = __webpack_require__(16827);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/commands/init/repository.ts
var repository = __webpack_require__(37809);
// EXTERNAL MODULE: ./src/commands/init/workflows/installed.ts
var installed = __webpack_require__(28074);
// EXTERNAL MODULE: ./src/commands/init/workflows/update.ts + 2 modules
var update = __webpack_require__(23671);
;// CONCATENATED MODULE: ./src/commands/doctor/workflows.ts






/** What to update in the workflows that init wrote for the repository around the working folder, and why. */
async function workflowAdvice(context) {
    const title = (0,blocks/* heading */.R_)("This repository's workflows");
    try {
        const root = (0,find_program/* findProgram */.K)('git', context.env) ? (await (0,repository/* locateProject */.m)('.', context)).root : context.cwd;
        const workflows = await (0,installed/* installedWorkflows */.XD)(root);
        if (workflows.length === 0)
            return [];
        const updates = workflows.map((workflow) => ({ name: workflow.name, ...(0,update/* updateWorkflow */.xY)(workflow) }));
        const hazards = updates.flatMap((each) => each.hazards);
        const byHand = hazards.length > 0 ? [(0,blocks/* paragraph */.FY)('Mend these by hand:'), (0,blocks/* bullets */.e5)(hazards)] : [];
        const advice = updates.flatMap(({ name, reasons }) => {
            const outdated = (0,blocks/* paragraph */.FY)(`${installed/* WORKFLOWS */.v1}/${name} still works, but is out of date:`);
            return reasons.length > 0 ? [outdated, (0,blocks/* bullets */.e5)(reasons)] : [];
        });
        if (advice.length === 0)
            return [title, ...(byHand.length > 0 ? byHand : [(0,blocks/* paragraph */.FY)('They are up to date.')])];
        return [
            title,
            ...advice,
            (0,blocks/* paragraph */.FY)('To mend that, and keep your edits:'),
            (0,blocks/* code */.aY)('runtime-ci init --update', 'sh'),
            ...byHand,
        ];
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        return [title, (0,blocks/* paragraph */.FY)(error.message)];
    }
}

;// CONCATENATED MODULE: ./src/commands/doctor/run.ts



















async function doctor(context) {
    const { env, signal } = context;
    const host = (0,machine/* thisMachine */.g)();
    const gpus = await (0,os_gpus/* visibleGpus */.k4)(env, signal).catch(errors/* messageOf */.bD);
    const engine = (0,container_engine/* defaultEngine */.eq)(env);
    const abilities = [
        ...platforms/* PLATFORMS */.P.map((platform) => platformAbility(platform, host, gpus, context)),
        { name: 'Bazel', tools: [{ program: (0,steps/* bazelProgram */.rr)(env) }], verdict: '✅ yes' },
        { name: 'disk_cache', tools: [workspace_tools/* CCACHE */.iK], verdict: '✅ yes' },
        {
            name: 'package: wheel',
            tools: [{ program: 'python3', apt: 'python3' }, ...requirements/* REPAIR_TOOLS */._Q],
            verdict: '✅ yes',
        },
        { name: 'containers', tools: [{ program: engine, apt: 'podman' }], verdict: `✅ with ${engine}` },
    ];
    const lacking = ({ tools }) => tools.filter(({ program }) => !(0,find_program/* findProgram */.K)(program, env));
    const rows = abilities.map((ability) => {
        const programs = [...new Set(lacking(ability).map(({ program }) => program))];
        return [ability.name, programs.length > 0 ? `❌ missing ${programs.join(', ')}` : ability.verdict];
    });
    const packages = abilities.flatMap(lacking).flatMap(({ apt }) => apt ?? []);
    const cacheDir = (0,paths/* cacheDirOf */.BU)(undefined, context);
    const cards = typeof gpus === 'string' ? [`none: ${gpus}`] : gpus.map(describeGpu);
    return {
        report: [
            (0,blocks/* heading */.R_)('This machine'),
            (0,blocks/* table */.tp)(['Part', 'Found'], [
                ['CPU', `${host.cpu}, ${host.arch}, ${(0,quantities/* count */.U9)(host.cores, 'core')}`],
                ...cards.map((card) => ['GPU', card]),
                ...[(0,external_node_os_.tmpdir)(), cacheDir].map((place) => ['Disk', `${(0,quantities/* byteSize */.mz)((0,files/* freeBytes */.go)(place))} free for ${place}`]),
            ]),
            (0,blocks/* heading */.R_)('What it can run'),
            (0,blocks/* table */.tp)(['Profile', 'Runs'], rows),
            ...(packages.length > 0
                ? [(0,blocks/* paragraph */.FY)('To install what apt has of that:'), (0,blocks/* code */.aY)((0,apt/* installCommand */.Je)(packages), 'sh')]
                : []),
            ...(await workflowAdvice(context)),
        ],
    };
}
function platformAbility(platform, host, gpus, { env }) {
    const { name } = platform;
    const target = (0,model_target/* targetOf */.$r)(platform, { cuda: false }, {}, host);
    if (target.unmetRequirement)
        return { name, tools: [], verdict: `➖ needs an ${platform.arch} host` };
    const compilers = (0,model_compilers/* compilersOf */.E)({ target, env: (0,environment/* legEnvironment */._c)({}, target, env), inherited: env });
    const leg = { target, compilers, runsTests: true };
    const tools = [
        ...workspace_tools/* CMAKE_TOOLS */.eO,
        ...(0,workspace_tools/* compilerTools */.pr)(leg, ['cc', 'cxx']),
        ...(0,workspace_tools/* cudaTools */.fH)(leg),
        ...(0,workspace_tools/* emulationTools */.E6)(leg),
    ];
    if (target.cuda && typeof gpus === 'string')
        return { name, tools, verdict: '🔨 with build_only, as there is no GPU' };
    return { name, tools, verdict: target.emulation ? '✅ cross-compiled, tests emulated' : '✅ natively' };
}
function describeGpu({ model, capability, driver, usedBytes, totalBytes }) {
    const memory = totalBytes > 0 ? `, ${(0,quantities/* byteSize */.mz)(usedBytes)} of ${(0,quantities/* byteSize */.mz)(totalBytes)} in use` : '';
    return `${model}, capability ${capability}, driver ${driver}${memory}`;
}


/***/ }),

/***/ 37893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ withRetries),
/* harmony export */   N: () => (/* binding */ TransientError)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12600);


/** A failure that another try may not meet. */
class TransientError extends _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo {
    name = 'TransientError';
}
/** Tries again after each of `pauses`, in seconds, while `work` throws a TransientError. It gets the retry's number. */
async function withRetries(pauses, { log, signal }, work) {
    for (let retry = 0;; retry++) {
        try {
            return await work(retry);
        }
        catch (error) {
            const pause = pauses[retry];
            if (!(error instanceof TransientError) || pause === undefined)
                throw error;
            log.info(`${error.message} Trying again in ${pause} s.`);
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause * 1000, undefined, { signal });
        }
    }
}


/***/ }),

/***/ 10871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ withoutActionVariables)
/* harmony export */ });
const CACHE_URLS = ['RUNTIME_CI_REMOTE_CACHE', 'RUNTIME_CI_REMOTE_EXECUTOR'];
const URL_LOGIN = /:\/\/[^\s/]*@/g;
/**
 * `env` without the action's inputs, state and the runner's command files, and without the shared cache's
 * login, none of which a project's code needs.
 * @limit Legs: A step sees none of the action's inputs, nor `GITHUB_ENV`, `GITHUB_OUTPUT`, `GITHUB_PATH` or
 * `GITHUB_STEP_SUMMARY`, and its output cannot issue workflow commands.
 */
function withoutActionVariables(env) {
    const ours = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|ID_TOKEN)_|GITHUB_(OUTPUT|STATE|STEP_SUMMARY|ENV|PATH)$)/;
    const kept = Object.entries(env).filter(([name]) => !ours.test(name) && name !== 'RUNTIME_CI_CACHE_LOGIN');
    return Object.fromEntries(kept.map(([name, value]) => [name, CACHE_URLS.includes(name) ? value?.replace(URL_LOGIN, '://') : value]));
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


/***/ }),

/***/ 20011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** A short name that changes whenever `value` does. */
function digest(value) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}


/***/ })

};
