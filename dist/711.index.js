export const id = 711;
export const ids = [711];
export const modules = {

/***/ 37809:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ locateProject)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12600);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10308);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76229);
/* harmony import */ var _workflows_installed_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28074);






async function locateProject(given, { cwd, env, signal }) {
    const named = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(cwd, given);
    if (!(0,_os_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ)(named))
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`There is no folder ${named}.`);
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(named);
    const git = new _git_git_js__WEBPACK_IMPORTED_MODULE_3__.Git(folder, env, signal);
    const ask = async (...args) => (await git.attempt(args)).stdout.replace(/\n$/, '');
    const remoteHead = await ask('symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD');
    const root = (await ask('rev-parse', '--show-toplevel')) || folder;
    checkFolders(root, [node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(_workflows_installed_js__WEBPACK_IMPORTED_MODULE_5__/* .WORKFLOWS */ .v1), _workflows_installed_js__WEBPACK_IMPORTED_MODULE_5__/* .WORKFLOWS */ .v1]);
    return { folder, root, defaultBranch: remoteHead.replace('refs/remotes/origin/', '') || undefined };
}
function checkFolders(root, names) {
    for (const place of names.map((name) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, name))) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(place, { throwIfNoEntry: false }))
            return;
        if ((0,_os_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ)(place))
            continue;
        const kind = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(place) ? 'a file' : 'a link to nothing';
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${place} is ${kind}, and GitHub needs a folder there for the workflows. Move it away.`);
    }
}


/***/ }),

/***/ 30319:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PM: () => (/* binding */ MATRIX_FILE),
  dI: () => (/* binding */ PARTS),
  Wg: () => (/* binding */ PART_FILES),
  t0: () => (/* binding */ matrixWorkflow),
  ak: () => (/* binding */ workflowsFor)
});

// EXTERNAL MODULE: ./src/watch/issues/search-request.ts
var search_request = __webpack_require__(26046);
// EXTERNAL MODULE: ./src/config/matrix.ts + 1 modules
var matrix = __webpack_require__(55851);
// EXTERNAL MODULE: ./src/commands/init/workflows/pins.ts
var pins = __webpack_require__(466);
// EXTERNAL MODULE: ./src/commands/init/workflows/syntax.ts
var syntax = __webpack_require__(12713);
;// CONCATENATED MODULE: ./src/commands/init/workflows/culprit.ts
// The workflow that `record` starts for a breakage. It is written out in the project, as a reusable workflow of
// another owner could not use the project's own runners.



const LEG = 'fromJSON(needs.plan.outputs.matrix).include[0]';
/** `action` gives the `uses` of one of our actions. */
function culpritWorkflow(action, path) {
    const output = `${(0,syntax/* expression */.dn)('runner.temp')}/runtime-ci-culprit`;
    return `# Written by \`runtime-ci init\`. When the default branch turns red, its run starts this one.
name: runtime-ci culprit

on:
  workflow_dispatch:
    inputs:
      leg:
        description: The leg that fails.
        required: true
      good:
        description: A commit on which it passed.
        required: true
      bad:
        description: A later commit on which it fails.
        required: true
      tests:
        description: A regular expression for the failing tests. Empty means all that fail.
      breakage:
        description: The breakage whose issue gets the finding. Empty means none.

permissions: {}

jobs:
  plan:
    runs-on: ${matrix/* DEFAULT_RUNNER */.Dv}
    timeout-minutes: 20
    permissions:
      contents: read
    outputs:
      matrix: ${(0,syntax/* expression */.dn)('steps.plan.outputs.matrix')}
    steps:
      - uses: ${pins/* PINS */.$.checkout}
        with:
          persist-credentials: false
      - id: plan
        uses: ${action('plan-matrix')}
        with:
          path: ${(0,syntax/* scalar */.d_)(path)}
          legs: ${(0,syntax/* expression */.dn)('inputs.leg')}
          opt-in: ${(0,syntax/* expression */.dn)('vars.RUNTIME_CI_OPT_IN')}

  # This job runs the project's code, so its token only reads.
  search:
    needs: plan
    runs-on: ${(0,syntax/* expression */.dn)(`${LEG}.runs-on`)}
    timeout-minutes: 360
    permissions:
      contents: read
    steps:
      - uses: ${pins/* PINS */.$.checkout}
        with:
          submodules: ${(0,syntax/* expression */.dn)(`${LEG}.submodules`)}
          lfs: ${(0,syntax/* expression */.dn)(`${LEG}.lfs`)}
          fetch-depth: 0
          persist-credentials: false
      - if: ${LEG}.python != ''
        uses: ${pins/* PINS */.$.setupPython}
        with:
          python-version: ${(0,syntax/* expression */.dn)(`${LEG}.python`)}
      - id: search
        uses: ${action('culprit')}
        with:
          path: ${(0,syntax/* scalar */.d_)(path)}
          leg: ${(0,syntax/* expression */.dn)('inputs.leg')}
          good: ${(0,syntax/* expression */.dn)('inputs.good')}
          bad: ${(0,syntax/* expression */.dn)('inputs.bad')}
          tests: ${(0,syntax/* expression */.dn)('inputs.tests')}
          breakage: ${(0,syntax/* expression */.dn)('inputs.breakage')}
          timeout: 5h # Another job then goes on.
          install-tools: ${(0,syntax/* expression */.dn)(`${LEG}.hosted`)}
          output-dir: ${output}
      - name: Hand the finding to the report
        if: always() && steps.search.outputs.finding-file
        uses: ${pins/* PINS */.$.upload}
        with:
          name: runtime-ci-finding
          path: ${(0,syntax/* expression */.dn)('steps.search.outputs.finding-file')}
          overwrite: true
          retention-days: 30
      - name: Keep each commit's log
        continue-on-error: true
        if: always() && steps.search.outputs.finding-file
        uses: ${pins/* PINS */.$.upload}
        with:
          name: runtime-ci-search-${(0,syntax/* expression */.dn)('github.run_attempt')}
          path: ${output}
          retention-days: 7

  # This job writes, so it runs none of the project's code.
  report:
    needs: search
    if: ${(0,syntax/* expression */.dn)("!cancelled() && inputs.breakage != ''")}
    runs-on: ${matrix/* DEFAULT_RUNNER */.Dv}
    timeout-minutes: 20
    permissions:
      actions: write # To go on with a search that ran out of time.
      contents: write # For the history, and the revert's branch.
      issues: write
      pull-requests: write
    steps:
      - uses: ${pins/* PINS */.$.checkout}
        with:
          persist-credentials: false
      - uses: ${pins/* PINS */.$.download}
        with:
          pattern: runtime-ci-finding
          path: ${output}
      - uses: ${action('report-culprit')}
        with:
          path: ${(0,syntax/* scalar */.d_)(path)}
          finding: ${output}/finding.json
          breakage: ${(0,syntax/* expression */.dn)('inputs.breakage')}
`;
}

// EXTERNAL MODULE: ./src/commands/init/workflows/matrix.ts
var workflows_matrix = __webpack_require__(65503);
// EXTERNAL MODULE: ./src/commands/init/workflows/nightly.ts
var nightly = __webpack_require__(49717);
// EXTERNAL MODULE: ./src/commands/init/workflows/releases.ts
var releases = __webpack_require__(99472);
;// CONCATENATED MODULE: ./src/commands/init/workflows/files.ts
// The workflows that `runtime-ci init` writes into a project.






const MATRIX_FILE = 'runtime-ci.yml';
/** The workflows beside the matrix. Each is written only for the flag of its name. */
const PARTS = [
    'nightly',
    'presubmit',
    'culprit',
    'rollbacks',
    'cherry-picks',
    'requirements',
    'releases',
];
const PART_FILES = {
    nightly: 'runtime-ci-nightly.yml',
    presubmit: 'runtime-ci-presubmit.yml',
    culprit: search_request/* SEARCH_WORKFLOW */.f,
    rollbacks: 'runtime-ci-rollbacks.yml',
    'cherry-picks': 'runtime-ci-cherry-pick.yml',
    requirements: 'runtime-ci-requirements.yml',
    releases: 'runtime-ci-release.yml',
};
/**
 * Each file's text, by its name under .github/workflows.
 * @limit Workflows: Reusable workflows find their actions through `uses: $/…`, which needs runner 2.336.0 and which
 * GitHub Enterprise Server lacks.
 * @limit Workflows: Another owner's reusable workflow cannot use your self-hosted runners, so `init` writes the
 * matrix's jobs out. `matrix.yml` takes no secrets. If one run calls it twice, the legs need different names.
 * @limit Workflows: A private copy of runtime-ci must allow your repositories to use it, in its Settings > Actions >
 * General > Access.
 */
function workflowsFor(choices) {
    const permissions = { actions: 'write', contents: 'write', issues: 'write', 'pull-requests': 'write' };
    const texts = {
        nightly: (0,nightly/* nightly */.iz)(MATRIX_FILE, permissions),
        presubmit: presubmit(choices),
        culprit: culpritWorkflow((name) => ours(choices, `actions/${name}`), choices.path),
        rollbacks: rollbacks(choices),
        'cherry-picks': cherryPick(choices),
        requirements: requirements(choices, choices.requirements ?? 'requirements.in'),
        releases: (0,releases/* releases */.D)(MATRIX_FILE, permissions, (0,releases/* drafterOf */.g)(choices.source)),
    };
    return {
        [MATRIX_FILE]: matrixWorkflow(choices),
        ...Object.fromEntries(choices.parts.map((part) => [PART_FILES[part], texts[part]])),
    };
}
function ours({ source }, path) {
    return `${source.repository}/${path}@${source.ref}`;
}
function matrixWorkflow(settings) {
    const { label, path } = settings;
    const action = (name) => ours(settings, `actions/${name}`);
    return `# Written by \`runtime-ci init\`. What runs, where and when is in runtime-ci.yml.
name: runtime-ci

${(0,workflows_matrix/* matrixTriggers */.V6)(settings.defaultBranch)}  workflow_call: # For the nightly and release workflows.
${workflows_matrix/* MATRIX_OUTPUTS */.Xp}
${(0,workflows_matrix/* matrixJobs */.a6)({ action, label: { operand: (0,syntax/* literal */.eu)(label), value: label }, path })}`;
}
function rollbacks(settings) {
    return `name: Rollbacks

on:
  push:
    branches: ${(0,syntax/* flowList */.Lv)(settings.defaultBranch ? [settings.defaultBranch] : ['main', 'master'])}
  workflow_dispatch:
    inputs:
      commits:
        description: A commit, or a range such as v1.0..main, to catch up on.

permissions: {}

jobs:
  rollbacks:
    uses: ${ours(settings, '.github/workflows/rollback-issue.yml')}
    permissions:
      contents: read
      issues: write
      pull-requests: write
    with:
      commits: ${(0,syntax/* expression */.dn)('inputs.commits')}
`;
}
function cherryPick(settings) {
    return `name: Cherry-pick

# A label such as "backport r2.20" opens a cherry-pick, on the push that merges its pull request or when it is added later.
on:
  push:
    branches: ${(0,workflows_matrix/* pushBranches */.XB)(settings.defaultBranch)}
  pull_request:
    types: [labeled]
  workflow_dispatch:
    inputs:
      cherry-pick:
        description: 'Commits, or merged pull requests as #123.'
        required: true
      target-branches:
        description: The release branches. Each gets a pull request.
        required: true

permissions: {}

jobs:
  cherry-pick:
    if: github.event_name != 'pull_request' || github.event.pull_request.merged
    uses: ${ours(settings, '.github/workflows/cherry-pick.yml')}
    permissions:
      contents: write
      pull-requests: write
    with:
      cherry-pick: ${(0,syntax/* expression */.dn)('inputs.cherry-pick')}
      target-branches: ${(0,syntax/* expression */.dn)('inputs.target-branches')}
`;
}
function presubmit(settings) {
    return `name: Presubmit

on:
  pull_request:
  merge_group:

permissions: {}

jobs:
  presubmit:
    uses: ${ours(settings, '.github/workflows/presubmit.yml')}
    permissions:
      contents: read
      pull-requests: read
    with:
      path: ${(0,syntax/* scalar */.d_)(settings.path)}
`;
}
function requirements(settings, file) {
    return `name: Requirements

on:
  schedule:
    - cron: '17 5 * * 1'
  workflow_dispatch:
    inputs:
      upgrade:
        description: The pins that may move. Give none, all or a list of packages.
        default: all

permissions: {}

jobs:
  requirements:
    uses: ${ours(settings, '.github/workflows/requirements.yml')}
    permissions:
      contents: write
      pull-requests: write
    with:
      requirements: ${(0,syntax/* scalar */.d_)(file)}
      upgrade: ${(0,syntax/* expression */.dn)("inputs.upgrade || 'all'")}
`;
}


/***/ }),

/***/ 28074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T0: () => (/* binding */ callingWorkflows),
/* harmony export */   XD: () => (/* binding */ installedWorkflows),
/* harmony export */   g5: () => (/* binding */ withSource),
/* harmony export */   tR: () => (/* binding */ sourceIn),
/* harmony export */   v1: () => (/* binding */ WORKFLOWS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12600);
// The workflows that `runtime-ci init` once wrote into a repository, as they stand now.




const WORKFLOWS = '.github/workflows';
const HEADER = 'Written by `runtime-ci init`';
const OUR_USE = /(uses['"]?:\s*['"]?)([\w.-]+\/[\w.-]+)(\/(?:actions\/(?:plan-matrix|runtime-build|arm-ci|verdict|presubmit|create-pr|rollback-issue|record|culprit|report-culprit|release)|\.github\/workflows\/(?:matrix|presubmit|rollback-issue|cherry-pick|requirements|draft-release)\.yml))@([\w./-]+)(['"]?)( +#.*)?/g;
/**
 * Those that have one of init's names or, if they were renamed, its header.
 * @limit Workflows: `init --update` looks at the workflows whose names start with `runtime-ci`, or that have `init`'s
 * first line. A `record` job that you took out stays out.
 */
function installedWorkflows(root) {
    return workflowsIn(root, (name, bytes) => name.startsWith('runtime-ci') || bytes.includes(HEADER));
}
/** Those that call any workflow of the same repository. */
function callingWorkflows(root) {
    return workflowsIn(root, (_, bytes) => bytes.includes(`./${WORKFLOWS}/`));
}
async function workflowsIn(root, isWanted) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(root, WORKFLOWS);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder + (node_path__WEBPACK_IMPORTED_MODULE_2___default().sep)))
        return [];
    try {
        const workflows = [];
        for (const entry of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder, { withFileTypes: true })) {
            const { name } = entry;
            if (!entry.isFile() || !/\.ya?ml$/.test(name))
                continue;
            const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, name));
            if (!isWanted(name, bytes))
                continue;
            const text = bytes.toString();
            if (!bytes.equals(Buffer.from(text)))
                throw new Error(`${name} is not UTF-8 text`);
            workflows.push({ name, text });
        }
        return workflows;
    }
    catch (error) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`Cannot read the workflows in ${folder}: ${(0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}.`);
    }
}
/** The copy of runtime-ci that a workflow calls. */
function sourceIn(text) {
    const [[, , repository, , ref] = []] = text.matchAll(OUR_USE);
    return repository && ref ? { repository, ref } : undefined;
}
function withSource(text, source) {
    const old = sourceIn(text);
    return text.replace(OUR_USE, (whole, ...parts) => {
        const [start = '', repository, place = '', ref, quote = ''] = parts;
        const isSame = repository === source.repository && ref === source.ref;
        // A comment after a pin names the old release, so it goes with it.
        return isSame || repository !== old?.repository
            ? whole
            : `${start}${source.repository}${place}@${source.ref}${quote}`;
    });
}


/***/ }),

/***/ 65503:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Es: () => (/* binding */ CONCURRENCY_COMMENT),
/* harmony export */   V6: () => (/* binding */ matrixTriggers),
/* harmony export */   XB: () => (/* binding */ pushBranches),
/* harmony export */   Xp: () => (/* binding */ MATRIX_OUTPUTS),
/* harmony export */   a6: () => (/* binding */ matrixJobs)
/* harmony export */ });
/* harmony import */ var _config_matrix_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55851);
/* harmony import */ var _plan_standing_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56486);
/* harmony import */ var _pins_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(466);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12713);
// The matrix workflow's one source. `runtime-ci init` writes it for a project, and `npm run generate` writes
// the reusable workflow from the same text.




/** Release branches, such as TensorFlow's `r2.19`, `release-1.2` and `releases/1.2`. */
const RELEASE_BRANCHES = ['r[0-9]*', 'release*', 'release*/**'];
/**
 * @limit Matrix: The workflow runs for pushes to the default branch, `main`, `master`, `r` and a digit, and names that
 * start with `release`.
 */
function pushBranches(defaultBranch) {
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .flowList */ .Lv)([...new Set([defaultBranch ?? 'main', 'main', 'master', ...RELEASE_BRANCHES])]);
}
function matrixTriggers(defaultBranch) {
    return `on:
  push:
    branches: ${pushBranches(defaultBranch)}
  pull_request:
    types: [opened, synchronize, reopened, labeled, edited]
  merge_group:
  workflow_dispatch:
    inputs:
      legs:
        description: Legs to run. Empty means all that apply.
      profiles:
        description: Profiles to add to each leg.
`;
}
/** Under `workflow_call`. */
const MATRIX_OUTPUTS = `    outputs:
      plan:
        description: The commit and its legs, for a release.
        value: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('jobs.plan.outputs.plan')}
`;
const CONCURRENCY_COMMENT = `# A pull request's newer run cancels its older one, but that of an unrelated label, or of an edit that keeps the base,
# waits for it, to repeat its verdict. Every push gets a group of its own.
`;
/**
 * Everything below the triggers.
 * @limit Workflows: A leg's outputs are kept for 7 days, and its `result.json` for the 30 in which GitHub allows a
 * rerun. If the storage quota refuses that file, the verdict is red.
 * @limit Workflows: Pull requests and merge queues restore GitHub's cache and never save it, so they evict nothing.
 */
function matrixJobs(parts) {
    const unrelated = `github.event.action == 'labeled' && github.event.label.name != ${parts.label.operand}`;
    const reworded = "github.event.action == 'edited' && !github.event.changes.base";
    const group = 'github.event.pull_request.number || github.run_id';
    return `${parts.isReusable ? '' : 'permissions: {}\n\n'}${CONCURRENCY_COMMENT}concurrency:
  group: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .scalar */ .d_)(`runtime-ci ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('github.workflow')} ${parts.path} ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)(group)}`)}
  cancel-in-progress: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .scalar */ .d_)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)(`!(${unrelated} || ${reworded})`))}

jobs:
${[planJob(parts), legsJob(parts), verdictJob(parts), recordJob(parts)].join('\n')}`;
}
const READ_PERMISSIONS = `    permissions:
      actions: read # To find the commit's verdict after an unrelated label.
      contents: read
`;
function planJob({ action, label, path, isReusable }) {
    const permissions = `${READ_PERMISSIONS}      pull-requests: write # To take the label off again.\n`;
    return `  plan:
    runs-on: ${_config_matrix_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_RUNNER */ .Dv}
    timeout-minutes: 20
${isReusable ? '' : permissions}    outputs:
      matrix: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('steps.plan.outputs.matrix')}
      count: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('steps.plan.outputs.count')}
      sha: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('steps.plan.outputs.sha')}
      plan: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('steps.plan.outputs.plan')}
      repeats: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('steps.plan.outputs.repeats')}
      history: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('steps.plan.outputs.history')}
      records: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('steps.plan.outputs.records')}
    steps:
      - uses: ${_pins_js__WEBPACK_IMPORTED_MODULE_2__/* .PINS */ .$.checkout}
        with:
          ref: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('github.sha')}
          persist-credentials: false
      - id: plan
        uses: ${action('plan-matrix')}
        with:
          path: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .scalar */ .d_)(path)}
          label: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .scalar */ .d_)(label.value)}
          legs: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('inputs.legs')}
          profiles: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('inputs.profiles')}
          opt-in: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('vars.RUNTIME_CI_OPT_IN')}
          repeat-verdict: true
`;
}
function legsJob({ action, path }) {
    // No leg's name holds a slash, so one leg's prefix never matches another's key.
    const cachePrefix = `runtime-ci/${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('matrix.name')}/`;
    const cache = `path: |
            ~/.cache/runtime-ci/v1/*/ccache
            ~/.cache/runtime-ci/v1/*/bazel
          key: ${cachePrefix}${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('needs.plan.outputs.sha')}${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)("github.event_name == 'schedule' && github.run_id || ''")}`;
    const artifact = `${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('matrix.name')}-${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('github.run_attempt')}`;
    return `  legs:
    name: leg ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('matrix.name')}${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)("matrix.allow-failure && ' (may fail)' || ''")}
    needs: plan
    if: needs.plan.outputs.count != '0'
    strategy:
      fail-fast: false
      matrix: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('fromJSON(needs.plan.outputs.matrix)')}
    runs-on: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('matrix.runs-on')}
    timeout-minutes: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('matrix.timeout-minutes')}
    permissions:
      contents: read
    steps:
      - uses: ${_pins_js__WEBPACK_IMPORTED_MODULE_2__/* .PINS */ .$.checkout}
        with:
          ref: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('needs.plan.outputs.sha')}
          submodules: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('matrix.submodules')}
          lfs: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('matrix.lfs')}
          fetch-depth: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('matrix.fetch-depth')}
          persist-credentials: false
      - if: matrix.python != ''
        uses: ${_pins_js__WEBPACK_IMPORTED_MODULE_2__/* .PINS */ .$.setupPython}
        with:
          python-version: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('matrix.python')}
      - id: cache
        if: matrix.cache != 'off'
        uses: ${_pins_js__WEBPACK_IMPORTED_MODULE_2__/* .PINS */ .$.restoreCache}
        with:
          ${cache}
          restore-keys: ${cachePrefix}
      - id: build
        continue-on-error: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('matrix.allow-failure == true')}
        uses: ${action('runtime-build')}
        with:
          path: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .scalar */ .d_)(path)}
          leg: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('matrix.name')}
          profiles: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('matrix.profiles')}
          history: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('needs.plan.outputs.history')}
          install-tools: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('matrix.hosted')}
          output-dir: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('runner.temp')}/runtime-ci-output
      - name: Hand the result to the verdict
        if: always() && steps.build.outputs.result-file
        uses: ${_pins_js__WEBPACK_IMPORTED_MODULE_2__/* .PINS */ .$.upload}
        with:
          name: runtime-ci-result-${artifact}
          path: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('steps.build.outputs.result-file')}
          retention-days: 30 # As long as GitHub allows a rerun.
      - name: Keep the log, the JUnit file and any packages
        continue-on-error: true
        if: always() && steps.build.outputs.result-file
        uses: ${_pins_js__WEBPACK_IMPORTED_MODULE_2__/* .PINS */ .$.upload}
        with:
          name: runtime-ci-output-${artifact}
          path: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('runner.temp')}/runtime-ci-output
          retention-days: 7
      - if: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)("!cancelled() && matrix.cache == 'save' && steps.cache.outputs.cache-hit != 'true'")}
        uses: ${_pins_js__WEBPACK_IMPORTED_MODULE_2__/* .PINS */ .$.saveCache}
        with:
          ${cache}
`;
}
const DOWNLOAD_RESULTS = `      - uses: ${_pins_js__WEBPACK_IMPORTED_MODULE_2__/* .PINS */ .$.download}
        with:
          pattern: runtime-ci-result-*
          path: results
`;
function verdictJob({ action, isReusable }) {
    const name = "(github.event_name == 'workflow_dispatch' || inputs.legs || inputs.profiles) && 'partial verdict' || 'verdict'";
    const judge = `format(${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)(`${_plan_standing_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .JUDGE_STEP */ .zC}{0}`)}, github.event.pull_request.base.ref || github.ref_name)`;
    const stepName = `needs.plan.outputs.repeats == 'true' && ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)(_plan_standing_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .REPEAT_STEP */ .bH)} || ${judge}`;
    return `  # Require this check. A run that is not the whole matrix gives it another name, and so cannot satisfy it.
  verdict:
    name: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .scalar */ .d_)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)(name))}
    needs: [plan, legs]
    if: always() # GitHub counts a skipped check as passed.
    runs-on: ${_config_matrix_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_RUNNER */ .Dv}
    timeout-minutes: 20
${isReusable ? '' : READ_PERMISSIONS}    steps:
${DOWNLOAD_RESULTS}      - uses: ${action('verdict')}
        name: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .scalar */ .d_)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)(stepName))}
        with:
          plan: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('needs.plan.outputs.plan')}
          results: results
          job-result: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('needs.legs.result')}
          needs: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('toJSON(needs)')}
`;
}
function recordJob({ action, isReusable }) {
    const permissions = `    permissions: # This job runs none of the project's code.
      actions: write # To start the search for a culprit.
      contents: write # For the ref that holds the history.
      issues: write # For breakages and flaky tests.
`;
    return `  record:
    needs: [plan, verdict]
    if: always() && needs.plan.outputs.records == 'true' # Only on the default branch.
    runs-on: ${_config_matrix_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_RUNNER */ .Dv}
    timeout-minutes: 20
${isReusable ? '' : permissions}    steps:
${DOWNLOAD_RESULTS}      - uses: ${action('record')}
        with:
          plan: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .expression */ .dn)('needs.plan.outputs.plan')}
          results: results
`;
}


/***/ }),

/***/ 49717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hK: () => (/* binding */ callerJob),
/* harmony export */   iz: () => (/* binding */ nightly)
/* harmony export */ });
/* unused harmony export scheduleTrigger */
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12713);
// The nightly run has a file of its own: after 60 quiet days in a public repository GitHub switches off a workflow
// that has a schedule, with all its other triggers.

const SCHEDULE = "  schedule:\n    - cron: '17 4 * * *'\n";
/** `schedule` is that key's lines, as they stand under `on`. */
function scheduleTrigger(schedule = SCHEDULE) {
    return `on:\n${schedule}`;
}
/**
 * `called` is the name of the matrix workflow's file.
 * @limit Workflows: After 60 quiet days in a public repository, GitHub switches off a workflow that has a schedule,
 * with all its triggers. So the nightly run is a file of its own, which you turn on again in the Actions tab.
 */
function nightly(called, permissions, schedule) {
    return `# GitHub switches off a scheduled workflow after 60 quiet days. In this file, that stops only the nightly run.
name: runtime-ci nightly

${scheduleTrigger(schedule)}
permissions: {}

jobs:
${callerJob('nightly', called, permissions)}`;
}
/** A job that calls the project's matrix workflow. */
function callerJob(id, called, permissions) {
    const grants = Object.entries(permissions).map(([scope, level]) => `      ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .scalar */ .d_)(scope)}: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .scalar */ .d_)(level)}\n`);
    return `  ${id}:
    uses: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .scalar */ .d_)(`./.github/workflows/${called}`)} # zizmor: ignore[secrets-inherit]
    secrets: inherit
    # All that the jobs of that workflow ask for.
    permissions:
${grants.join('')}`;
}


/***/ }),

/***/ 466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ PINS)
/* harmony export */ });
/** Other people's actions, by commit. A test holds the hand-written workflows to the same commits. */
const PINS = {
    checkout: 'actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1',
    setupPython: 'actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0',
    restoreCache: 'actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5',
    saveCache: 'actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5',
    upload: 'actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1',
    download: 'actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1',
};


/***/ }),

/***/ 99472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ releases),
/* harmony export */   g: () => (/* binding */ drafterOf)
/* harmony export */ });
/* harmony import */ var _nightly_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49717);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12713);
// A version tag calls the project's own matrix workflow, which can reach its runners and secrets, and then ours.


function drafterOf({ repository, ref }) {
    return `${repository}/.github/workflows/draft-release.yml@${ref}`;
}
/**
 * `called` is the name of the matrix workflow's file, and `drafter` the `uses` of ours.
 * @limit Releases: A private repository has attestations only on Enterprise Cloud, so `init` sets `attest: false` for
 * it.
 * @limit Releases: Packages reach the release as artifacts, so after 7 days a rerun must build them again.
 */
function releases(called, permissions, drafter) {
    return `name: Draft release

on:
  push:
    tags: ['v[0-9]*']

permissions: {}

jobs:
${(0,_nightly_js__WEBPACK_IMPORTED_MODULE_0__/* .callerJob */ .hK)('matrix', called, permissions)}
  release:
    needs: matrix
    uses: ${drafter}
    permissions:
      attestations: write
      contents: write
      id-token: write
    with:
      plan: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .expression */ .dn)('needs.matrix.outputs.plan')}
      # A private repository has attestations only on Enterprise Cloud. There, set this to true.
      attest: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .expression */ .dn)('!github.event.repository.private')}
`;
}


/***/ }),

/***/ 12713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lv: () => (/* binding */ flowList),
/* harmony export */   d_: () => (/* binding */ scalar),
/* harmony export */   dn: () => (/* binding */ expression),
/* harmony export */   eu: () => (/* binding */ literal)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);

/** Text as one YAML value, quoted if it has to be. */
function scalar(text) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(text, { lineWidth: 0, singleQuote: true }).trimEnd();
}
/** A list on one line, in which commas and brackets need quotes too. */
function flowList(items) {
    const style = {
        collectionStyle: 'flow',
        flowCollectionPadding: false,
        lineWidth: 0,
        singleQuote: true,
    };
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(items, style).trimEnd();
}
function expression(source) {
    return `\${{ ${source} }}`;
}
/** Text as a string inside a workflow expression. */
function literal(text) {
    return `'${text.replaceAll("'", "''")}'`;
}


/***/ }),

/***/ 23671:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J8: () => (/* binding */ nightlyFor),
  gD: () => (/* binding */ openWorkflow),
  k0: () => (/* binding */ permissionsOf),
  IQ: () => (/* binding */ rankOf),
  q5: () => (/* binding */ releasesFor),
  js: () => (/* binding */ savedLike),
  xY: () => (/* binding */ updateWorkflow)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/commands/framework/force-label.ts
var force_label = __webpack_require__(31573);
;// CONCATENATED MODULE: ./src/commands/init/workflows/changes.ts
const UNRELATED = "github.event.action == 'labeled' && github.event.label.name != LABEL";
const fault = /'labeled'/;
const PLAN_STEP = ['jobs', 'plan', 'steps', '/actions/plan-matrix@'];
const VERDICT_STEP = ['jobs', 'verdict', 'steps', '/actions/verdict@'];
const RECORDS = ['jobs', 'plan', 'outputs', 'records'];
const legStep = (text, ...keys) => ['jobs', 'legs', 'steps', text, ...keys];
const OLD_RUNNER = 'ubuntu-latest';
const SCHEDULE_REASON = 'After 60 quiet days GitHub switches off a workflow that has a schedule, for pull requests too.';
const FIXES = [
    {
        reason: 'Any unrelated label on a pull request leaves the required check waiting for good.',
        changes: [
            {
                keys: ['concurrency', 'group'],
                was: `runtime-ci \${{ github.workflow }} PATH \${{ ${UNRELATED} && github.run_id || github.event.pull_request.number || github.run_id }}`,
                fault,
            },
            { keys: ['concurrency', 'cancel-in-progress'], was: 'true', fault: /^(?!false$|.*'labeled')/s },
            { keys: ['jobs', 'plan', 'if'], was: `\${{ !(${UNRELATED}) }}`, fault, isRequired: true },
            { keys: ['jobs', 'plan', 'permissions', 'actions'] },
            { keys: ['jobs', 'plan', 'outputs', 'repeats'], isRequired: true },
            { keys: [...PLAN_STEP, 'with', 'repeat-verdict'], isRequired: true },
            {
                keys: ['jobs', 'verdict', 'if'],
                was: `\${{ always() && !(${UNRELATED}) }}`,
                fault,
                isRequired: true,
            },
            { keys: ['jobs', 'verdict', 'permissions'], overrides: ['permissions'] },
            { keys: ['jobs', 'verdict', 'permissions', 'actions'] },
            { keys: [...VERDICT_STEP, 'name'], isRequired: true },
        ],
    },
    {
        reason: 'A manual run can pass the required check without the legs that a pull request needs.',
        changes: [
            {
                keys: ['jobs', 'verdict', 'name'],
                was: [`${UNRELATED} || `, ''].map((start) => `\${{ (${start}inputs.legs || inputs.profiles) && 'partial verdict' || 'verdict' }}`),
                fault,
            },
        ],
    },
    {
        reason: 'A pull request that moves to another base keeps the verdict that it had for the old one.',
        changes: [
            {
                keys: ['on', 'pull_request', 'types'],
                was: '["opened","synchronize","reopened","labeled"]',
                fault: /^(?!.*edited)/s,
            },
            {
                keys: ['concurrency', 'cancel-in-progress'],
                was: `\${{ !(${UNRELATED}) }}`,
                fault: /^(?!.*'edited').*'labeled'/s,
            },
            {
                keys: [...VERDICT_STEP, 'name'],
                was: "${{ needs.plan.outputs.repeats == 'true' && 'Repeat the commit''s verdict' || 'Judge the results' }}",
            },
        ],
    },
    {
        reason: "A job of your own among the verdict's needs can fail, and leave the verdict green.",
        changes: [{ keys: [...VERDICT_STEP, 'with', 'needs'] }],
    },
    {
        reason: 'A leg with allow-failure still turns the verdict red.',
        changes: [
            { keys: ['jobs', 'legs', 'name'], was: 'leg ${{ matrix.name }}' },
            { keys: legStep('/actions/runtime-build@', 'continue-on-error') },
        ],
    },
    {
        reason: "Artifacts stay for 90 days, and once they fill the account's quota every verdict is red.",
        changes: [
            { keys: legStep('runtime-ci-result-', 'with', 'retention-days') },
            { keys: legStep('runtime-ci-output-', 'with', 'retention-days') },
            { keys: legStep('runtime-ci-output-', 'continue-on-error') },
        ],
    },
    {
        reason: "On a hosted runner, a scheduled run's cold build does not replace the cache.",
        changes: ['actions/cache/restore@', 'actions/cache/save@'].map((step) => ({
            keys: legStep(step, 'with', 'key'),
            was: 'runtime-ci/${{ matrix.name }}/${{ needs.plan.outputs.sha }}',
        })),
    },
    {
        reason: 'A nightly or release workflow cannot call this one.',
        changes: [{ keys: ['on', 'workflow_call'] }],
    },
    {
        reason: 'Nothing records the default branch, so a breakage or a flaky test gets no issue, and shards are not balanced.',
        changes: [
            { keys: ['jobs', 'plan', 'outputs', 'history'] },
            { keys: RECORDS },
            { keys: legStep('/actions/runtime-build@', 'with', 'history') },
            { keys: ['jobs', 'record'], unless: RECORDS },
        ],
    },
    {
        reason: "The plan checks out a pull request's head, and so has to ask GitHub for the merge that the legs build.",
        changes: [
            {
                keys: ['jobs', 'plan', 'steps', 'actions/checkout@', 'with', 'ref'],
                was: '${{ github.event.pull_request.head.sha || github.sha }}',
            },
        ],
    },
    {
        reason: 'Some jobs run on ubuntu-latest, which GitHub moves to a new release unasked.',
        changes: ['plan', 'verdict', 'record'].map((job) => ({
            keys: ['jobs', job, 'runs-on'],
            was: OLD_RUNNER,
        })),
    },
];
/** A comment that the first fix makes untrue. */
const OLD_CONCURRENCY_COMMENT = "# A pull request's newer run cancels its older one. Pushes and unrelated labels each get a group of their own.\n";

// EXTERNAL MODULE: ./src/commands/init/workflows/files.ts + 1 modules
var files = __webpack_require__(30319);
;// CONCATENATED MODULE: ./src/commands/init/workflows/hazards.ts
const PULL = ['on', 'pull_request'];
const VERDICT = ['jobs', 'verdict'];
function hazardsIn(yaml) {
    const has = (...keys) => yaml.get(keys) !== undefined;
    const verdict = (key) => JSON.stringify(yaml.get([...VERDICT, key]) ?? '');
    const checks = [
        {
            applies: has(...VERDICT) &&
                verdict('if')
                    .replace(/\$\{\{|\}\}|\\n|[\s"]/g, '')
                    .toLowerCase() !== 'always()',
            keys: [...VERDICT, 'if'],
            advice: 'The verdict can be skipped, and GitHub counts a skipped check as passed. Write `if: always()`.',
        },
        {
            applies: has(...VERDICT) && has('on', 'workflow_dispatch') && !verdict('name').includes('workflow_dispatch'),
            keys: [...VERDICT, 'name'],
            advice: 'A manual run can pass the required check untested. Give the job another name when ' +
                "`github.event_name == 'workflow_dispatch'`.",
        },
        ...['paths', 'paths-ignore'].map((filter) => ({
            applies: has(...PULL, filter),
            keys: [...PULL, filter],
            advice: `A pull request that \`${filter}\` leaves out never gets the required check. Move it to the legs.`,
        })),
        {
            applies: has(...PULL) && !has(...PULL, 'types'),
            keys: PULL,
            advice: 'Neither the label nor a new base starts a run. Write `types: [opened, synchronize, reopened, labeled, edited]`.',
        },
    ];
    return checks.filter(({ applies }) => applies);
}

// EXTERNAL MODULE: ./src/commands/init/workflows/installed.ts
var installed = __webpack_require__(28074);
// EXTERNAL MODULE: ./src/commands/init/workflows/matrix.ts
var matrix = __webpack_require__(65503);
// EXTERNAL MODULE: ./src/commands/init/workflows/nightly.ts
var nightly = __webpack_require__(49717);
// EXTERNAL MODULE: ./src/commands/init/workflows/releases.ts
var releases = __webpack_require__(99472);
// EXTERNAL MODULE: ./src/commands/init/workflows/syntax.ts
var syntax = __webpack_require__(12713);
// EXTERNAL MODULE: ./src/commands/init/workflows/yaml-text.ts
var yaml_text = __webpack_require__(97533);
;// CONCATENATED MODULE: ./src/commands/init/workflows/update.ts
// Applies the fixes to a workflow that init wrote and its owner may have edited. It reads and writes no file.












const SCHEDULE = ['on', 'schedule'];
function updateWorkflow(workflow) {
    const source = (0,installed/* sourceIn */.tR)(workflow.text);
    // The search's workflow plans too, but only to find its runner.
    const isMatrix = workflow.text.includes('/actions/plan-matrix@') && !workflow.text.includes('/actions/culprit@');
    if (!source || !isMatrix)
        return { workflows: [workflow], reasons: [], conflicts: [], hazards: [] };
    const original = openWorkflow(workflow);
    const input = (name, usual) => textOf(original.get([...PLAN_STEP, 'with', name]) ?? usual);
    const [label, path] = [input('label', force_label/* DEFAULT_FORCE_LABEL */.R), input('path', '.')];
    const model = withRunnerOf(original, (0,files/* matrixWorkflow */.t0)({ source, label, path, defaultBranch: undefined }));
    const filledIn = (was) => was.replace(/LABEL|PATH/g, (name) => (name === 'PATH' ? path : (0,syntax/* literal */.eu)(label)));
    const hasSchedule = original.get(SCHEDULE) !== undefined;
    const steps = [
        ...FIXES.flatMap(({ reason, changes }) => changes.map((change) => ({ reason, change }))),
        ...(hasSchedule ? [{ reason: SCHEDULE_REASON, change: { keys: SCHEDULE } }] : []),
    ];
    const [reasons, conflicts] = [new Set(), []];
    let yaml = original;
    for (const { reason, change } of steps) {
        if ('unless' in change && change.unless && original.get(change.unless) !== undefined)
            continue;
        const need = change.keys === SCHEDULE ? 'edit' : needOf(change, yaml, model, filledIn);
        if (need === 'none')
            continue;
        reasons.add(reason);
        const apply = () => change.keys === SCHEDULE ? yaml.cut(SCHEDULE) : yaml.copy(change.keys, model);
        const edited = need === 'edit' ? apply() : undefined;
        if (edited)
            yaml = edited;
        else
            conflicts.push(`${installed/* WORKFLOWS */.v1}/${workflow.name}:${original.lineOf(change.keys)}: ${byHand(change, model)}`);
    }
    const text = yaml.text.replace(OLD_CONCURRENCY_COMMENT, () => matrix/* CONCURRENCY_COMMENT */.Es);
    const split = {
        name: workflow.name.replace(/\.ya?ml$/, '-nightly.yml'),
        text: (0,nightly/* nightly */.iz)(workflow.name, permissionsOf(yaml), original.commentedLinesOf(SCHEDULE, 2)),
    };
    return {
        workflows: [
            reasons.size > 0 ? { ...workflow, text: savedLike(workflow.text, text) } : workflow,
            ...(hasSchedule ? [split] : []),
        ],
        reasons: [...reasons],
        conflicts,
        hazards: hazardsIn(yaml).map(({ keys, advice }) => `${installed/* WORKFLOWS */.v1}/${workflow.name}:${original.lineOf(keys)}: ${advice}`),
    };
}
/** A new job runs where the verdict does, since a project may have no hosted runners. */
function withRunnerOf(original, model) {
    const keys = ['jobs', 'verdict', 'runs-on'];
    if (original.get(['jobs', 'record']) !== undefined || original.get(keys) === OLD_RUNNER)
        return new yaml_text/* YamlText */.Z(model);
    const runner = original.linesOf(keys, 4);
    return new yaml_text/* YamlText */.Z(model.replace(/(\n {2}record:\n[^]*?)( {4}runs-on: .*\n)/, (_, start, usual) => start + (runner || usual)));
}
/** The nightly caller of a matrix workflow that the project has already. */
function nightlyFor(workflow) {
    const yaml = openWorkflow(workflow);
    if (yaml.get(['on', 'workflow_call']) !== undefined)
        return (0,nightly/* nightly */.iz)(workflow.name, permissionsOf(yaml));
    throw new errors/* UserError */.yo(`${installed/* WORKFLOWS */.v1}/${workflow.name} cannot be called by a nightly workflow. Run: runtime-ci init --update`);
}
/** The release workflow for such a matrix workflow. `drafter` is the `uses` of ours. */
function releasesFor(workflow, drafter) {
    const yaml = openWorkflow(workflow);
    if (yaml.get(['on', 'workflow_call', 'outputs', 'plan']) !== undefined)
        return (0,releases/* releases */.D)(workflow.name, permissionsOf(yaml), drafter);
    const remedy = yaml.get(['on', 'workflow_call']) === undefined
        ? 'Run: runtime-ci init --update'
        : `Put this under its workflow_call:\n${matrix/* MATRIX_OUTPUTS */.Xp}`;
    throw new errors/* UserError */.yo(`${installed/* WORKFLOWS */.v1}/${workflow.name} does not hand its plan to a release workflow. ${remedy}`);
}
function needOf({ keys, was, fault, isRequired, overrides }, yaml, model, filledIn) {
    const parent = yaml.get(keys.slice(0, -1));
    if (typeof parent !== 'object')
        return isRequired ? 'hand' : 'none';
    const value = yaml.get(keys);
    if ((0,external_node_util_.isDeepStrictEqual)(value, model.get(keys)))
        return 'none';
    if (value === undefined && overrides && !(0,external_node_util_.isDeepStrictEqual)(yaml.get(overrides), model.get(overrides)))
        return 'hand';
    if (value === undefined)
        return was === undefined ? 'edit' : 'none';
    const squeezed = (text) => text.replace(/\$\{\{|\}\}|\s/g, '');
    if ([was ?? []].flat().some((old) => squeezed(textOf(value)) === squeezed(filledIn(old))))
        return 'edit';
    return fault?.test(textOf(value)) ? 'hand' : 'none';
}
function byHand({ keys, fault, overrides }, model) {
    const place = keys.join(' > ');
    const lines = model.linesOf(keys, 4).trimEnd();
    if (!lines)
        return fault ? `take the test of the label out of ${place}.` : `remove ${place}.`;
    return `${place} should be as follows${fault || overrides ? ', with any edit of yours' : ''}:\n${lines}`;
}
/** A caller must grant all that the jobs ask for, and a job that asks for nothing takes the workflow's. */
function permissionsOf(yaml) {
    const jobs = Object.keys(yaml.get(['jobs']) ?? {});
    const grants = [['permissions'], ...jobs.map((job) => ['jobs', job, 'permissions'])]
        .map((keys) => yaml.get(keys))
        .flatMap((value) => (typeof value === 'object' ? Object.entries({ ...value }) : []));
    grants.sort(([scope, level], [other, otherLevel]) => scope.localeCompare(other) || rankOf(level) - rankOf(otherLevel));
    return Object.fromEntries(grants);
}
function rankOf(level) {
    return ['none', 'read', 'write'].indexOf(level);
}
function textOf(value) {
    return typeof value === 'string' ? value : JSON.stringify(value);
}
function openWorkflow({ name, text }) {
    try {
        return new yaml_text/* YamlText */.Z(text.replace(/^\uFEFF|\r(?=\n)/g, '').replace(/\n?$/, '\n'));
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        throw new errors/* UserError */.yo(`Cannot read ${installed/* WORKFLOWS */.v1}/${name}. ${error.message}`);
    }
}
/** Gives `text` the byte order mark and the line ends of `original`. */
function savedLike(original, text) {
    const mark = original.startsWith('\uFEFF') ? '\uFEFF' : '';
    return mark + (original.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
}


/***/ }),

/***/ 97533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ YamlText)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12600);
// Edits a YAML file's text one key at a time, so that every other line stays as its author wrote it.


class YamlText {
    text;
    top;
    /** `text` has LF line ends, and ends with one. */
    constructor(text) {
        this.text = text;
        const { contents, errors } = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text);
        if (errors[0])
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`It is not valid YAML: ${errors[0].message.split('\n')[0] ?? ''}`);
        this.top = contents;
    }
    /** The value as plain data: null for a key that has none, and undefined if the key is absent. */
    get(keys) {
        const node = this.nodeAt(keys);
        return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(node) ? node.toJSON() : node;
    }
    /** The key's lines, moved to start at `column`. */
    linesOf(keys, column) {
        const entry = this.entryAt(keys);
        if (!entry)
            return '';
        const lines = ' '.repeat(entry.column) + this.text.slice(entry.start + entry.column, entry.end);
        return lines.replace(new RegExp(`^ {0,${entry.column}}(?=.)`, 'gm'), ' '.repeat(column));
    }
    /** The same, with the comments that stand right above the key. */
    commentedLinesOf(keys, column) {
        const entry = this.entryAt(keys);
        if (!entry)
            return '';
        return this.commentsAbove(entry).replace(/^ *#/gm, `${' '.repeat(column)}#`) + this.linesOf(keys, column);
    }
    /** Takes out the lines that `commentedLinesOf` gives. */
    cut(keys) {
        const entry = this.entryAt(keys);
        return entry && this.splice(entry.start - this.commentsAbove(entry).length, entry.end, '');
    }
    /** The line of the key or, if it is absent, of the nearest key above it. */
    lineOf(keys) {
        const start = this.entryAt(keys)?.start;
        if (start !== undefined)
            return this.text.slice(0, start).split('\n').length;
        return keys.length > 1 ? this.lineOf(keys.slice(0, -1)) : 1;
    }
    /**
     * Makes the key what it is in `model`, absent too. Its comments stay.
     * Undefined if its mapping is not written a key to a line.
     */
    copy(keys, model) {
        const parent = keys.slice(0, -1);
        const [siblings, own] = [this.entriesAt(parent), this.entryAt(keys)];
        const [first] = siblings;
        if (!first)
            return undefined;
        const order = model.entriesAt(parent).map(({ key }) => key);
        const earlier = order.slice(0, order.indexOf(keys.at(-1) ?? ''));
        const place = siblings.findLast(({ key }) => earlier.includes(key))?.end ?? first.start;
        const { start, end } = own ?? { start: place, end: place };
        const lines = withComments(model.linesOf(keys, first.column), this.text.slice(start, end), first.column);
        // An item's first key shares its line with the dash, so nothing can go in its place or above it.
        if (start === first.start && this.text.slice(start, start + first.column).trim())
            return own ? undefined : this.splice(first.end, first.end, lines);
        const isSpaced = !own && model.hasGapBefore(keys);
        return this.splice(start, end, isSpaced ? `\n${lines}` : lines);
    }
    hasGapBefore(keys) {
        return this.text.slice(0, this.entryAt(keys)?.start ?? 0).endsWith('\n\n');
    }
    /** A comment that is indented further belongs to the key before. */
    commentsAbove({ start, column }) {
        const lines = this.text.slice(0, start).split(/(?<=\n)/);
        const comment = new RegExp(`^ {0,${column}}#`);
        return lines.slice(lines.findLastIndex((line) => !comment.test(line)) + 1).join('');
    }
    splice(start, end, lines) {
        try {
            return new YamlText(this.text.slice(0, start) + lines + this.text.slice(end));
        }
        catch (error) {
            if (error instanceof _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo)
                return undefined;
            throw error;
        }
    }
    nodeAt(keys) {
        return keys.reduce((node, key) => {
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node))
                return node.items.find((item) => JSON.stringify(item).includes(key));
            return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) ? node.items.find((pair) => keyOf(pair) === key)?.value : undefined;
        }, this.top);
    }
    entryAt(keys) {
        return this.entriesAt(keys.slice(0, -1)).find(({ key }) => key === keys.at(-1));
    }
    entriesAt(keys) {
        const map = this.nodeAt(keys);
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(map) || map.flow)
            return [];
        return map.items.map((pair) => {
            const [at = 0] = pair.key.range ?? [];
            const start = this.text.lastIndexOf('\n', at) + 1;
            return { key: keyOf(pair), start, end: this.lineEnd(lastIn(pair)), column: at - start };
        });
    }
    lineEnd(offset) {
        return this.text.indexOf('\n', offset - 1) + 1;
    }
}
/** Gives `lines` the comments of the `old` ones: at the end if there is room, and otherwise above. */
function withComments(lines, old, column) {
    const own = commentsIn(lines);
    const kept = commentsIn(old).filter((comment) => !own.includes(comment));
    if (kept.length === 1 && own.length === 0 && /^.+\n$/.test(lines))
        return `${lines.trimEnd()} ${kept.join('')}\n`;
    return kept.map((comment) => `${' '.repeat(column)}${comment}\n`).join('') + lines;
}
function commentsIn(lines) {
    return [...new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(lines)].filter((token) => token.startsWith('#'));
}
function keyOf({ key }) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) ? String(key.value) : '';
}
/** Where a value's own text ends. A collection's range would take in the comments after it. */
function lastIn(item) {
    if (((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(item) || (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(item)) && !item.flow)
        return lastIn(item.items.at(-1));
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(item))
        return item.range?.[1] ?? 0;
    const { key, value } = item;
    const isEmpty = value === null || ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(value) && value.source === '' && value.type === 'PLAIN');
    return lastIn(isEmpty ? key : value);
}


/***/ }),

/***/ 56486:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _x: () => (/* binding */ WorkflowRuns),
/* harmony export */   bH: () => (/* binding */ REPEAT_STEP),
/* harmony export */   zC: () => (/* binding */ JUDGE_STEP)
/* harmony export */ });
/* unused harmony export standingVerdict */
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28019);
/* harmony import */ var _github_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71679);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90651);
// The verdict that a commit has from the workflow's other runs. GitHub looks for a required check in the newest
// run only, so a run that an unrelated label starts must give that verdict again.




/** The verdict's step has this name in a run that repeats, so that later runs look past it to the original. */
const REPEAT_STEP = "Repeat the commit's verdict";
/** In a run that builds, that step's name is this and then the base. GitHub keeps no other record of a run's base. */
const JUDGE_STEP = 'Judge the results for ';
/**
 * The verdict of the run that built last. There is none if that run is unfinished, ended without one, or was for
 * another base than `base`.
 * `prefix` starts the names of a reusable workflow's jobs, as in `ci / verdict`.
 * @limit Workflows: Without `actions: read`, a label or an edit builds the commit again. A verdict for another base is
 * never repeated.
 */
function standingVerdict(runs, prefix, base) {
    const endings = runs.flatMap((run) => endingOf(run, prefix, base) ?? []);
    const last = Math.max(...endings.map(({ time }) => time));
    const verdicts = endings.filter(({ time }) => time === last).map(({ verdict }) => verdict);
    // Times are whole seconds. Of two runs that end in the same one, the worse counts.
    return verdicts.includes(undefined) ? undefined : (verdicts.find((each) => !each?.passed) ?? verdicts[0]);
}
function endingOf(run, prefix, base) {
    const timeOf = (job) => (job.completed_at ? Date.parse(job.completed_at) : Infinity);
    const isVerdict = ({ name }) => name === `${prefix}verdict`;
    const jobs = run.jobs
        .filter((job) => isVerdict(job) || job.name === `${prefix}plan` || job.name.startsWith(`${prefix}leg `))
        .filter(({ conclusion }) => conclusion !== 'skipped');
    if (jobs.length === 0)
        return run.isComplete ? undefined : { time: Infinity };
    const time = Math.max(...jobs.map(timeOf));
    const job = jobs.findLast((each) => isVerdict(each) && timeOf(each) === time);
    if (!job || time === Infinity)
        return { time };
    if (job.steps?.some(({ name }) => name === REPEAT_STEP))
        return undefined;
    const judged = job.steps?.find(({ name }) => name.startsWith(JUDGE_STEP));
    if (judged && base !== undefined && judged.name !== JUDGE_STEP + base)
        return { time };
    return { time, verdict: { passed: job.conclusion === 'success', url: run.url } };
}
/** The runs of the workflow that this job belongs to. Reading them needs `actions: read`. */
class WorkflowRuns {
    github;
    repository;
    runId;
    constructor(github, repository, runId) {
        this.github = github;
        this.repository = repository;
        this.runId = runId;
    }
    static async open(token, io) {
        const runId = Number(io.env.GITHUB_RUN_ID);
        if (!runId)
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo("GITHUB_RUN_ID is not set, so the workflow's other runs cannot be found.");
        return new WorkflowRuns(new _github_client_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHub */ .g(token, io), await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .findRepository */ .W1)(undefined, io), runId);
    }
    /** For the plan job: what stands before its name, and so before the verdict's. */
    async ownPrefix() {
        const running = (await this.jobsOf(this.runId)).filter(({ completed_at }) => !completed_at);
        const [prefix, ...others] = new Set(running.flatMap(({ name }) => /^(.* \/ |)plan$/.exec(name)?.[1] ?? []));
        if (prefix !== undefined && others.length === 0)
            return prefix;
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('This run does not have exactly one job named "plan" under way.');
    }
    async verdictOn(sha, prefix, base) {
        const { actions } = this.github.rest;
        const { data: own } = await actions.getWorkflowRun({ ...this.repository, run_id: this.runId });
        const query = { workflow_id: own.workflow_id, head_sha: sha, event: 'pull_request', per_page: _github_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .PAGE_SIZE */ .md };
        const { data } = await actions.listWorkflowRuns({ ...this.repository, ...query });
        if (data.total_count > _github_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .PAGE_SIZE */ .md)
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The commit has over ${_github_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .PAGE_SIZE */ .md} runs.`);
        const runs = [];
        for (const { id, status, html_url: url } of data.workflow_runs) {
            const isComplete = status === 'completed';
            // A newer run that is not complete waits behind this one.
            if (id === this.runId || (id > this.runId && !isComplete))
                continue;
            runs.push({ url, isComplete, jobs: await this.jobsOf(id) });
        }
        return standingVerdict(runs, prefix, base);
    }
    jobsOf(runId) {
        const request = { ...this.repository, run_id: runId, filter: 'all', per_page: _github_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .PAGE_SIZE */ .md };
        return this.github.paginate(this.github.rest.actions.listJobsForWorkflowRun, request);
    }
}


/***/ }),

/***/ 76229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   OV: () => (/* binding */ deviceOf),
/* harmony export */   Zs: () => (/* binding */ stampOf),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   go: () => (/* binding */ freeBytes),
/* harmony export */   lQ: () => (/* binding */ isFolder),
/* harmony export */   uq: () => (/* binding */ isFull),
/* harmony export */   v$: () => (/* binding */ removeFolder)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);




/** Removes a folder of ours, including the read-only folders that tools such as Bazel leave in it. */
async function removeFolder(folder) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(folder, { recursive: true, force: true });
    }
    catch {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('chmod', ['-R', 'u+rwX', folder]);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(folder, { recursive: true, force: true, maxRetries: 3 });
    }
}
function statOf(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file);
    }
    catch {
        // Absent, unreadable, or a loop of links.
        return undefined;
    }
}
function stampOf(stats) {
    return stats ? `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : 'absent';
}
/** Every file below `folder`, and the folders too, parents first. Links to folders are not followed. */
function* walk(folder, skips = () => false) {
    for (const entry of entriesOf(folder)) {
        const place = node_path__WEBPACK_IMPORTED_MODULE_3___default().join(folder, entry.name);
        if (entry.isDirectory() && skips(place))
            continue;
        yield place;
        if (entry.isDirectory())
            yield* walk(place, skips);
    }
}
function entriesOf(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        // What we cannot read, the build cannot either.
        return [];
    }
}
/** The paths of what a folder holds. */
function pathsIn(folder) {
    return entriesOf(folder).map(({ name }) => node_path__WEBPACK_IMPORTED_MODULE_3___default().join(folder, name));
}
function isInside(place, folder) {
    return place === folder || place.startsWith(node_path__WEBPACK_IMPORTED_MODULE_3___default().join(folder, '/'));
}
function freeBytes(place) {
    const { bavail, bsize } = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statfsSync)(nearestExisting(place));
    return bavail * bsize;
}
function deviceOf(place) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(nearestExisting(place)).dev;
}
function nearestExisting(place) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(place) ? place : nearestExisting(node_path__WEBPACK_IMPORTED_MODULE_3___default().dirname(place));
}
/** Whether a disk that can be written to has no room for a mebibyte, or for one more file. */
function isFull(place) {
    const { bavail, bsize, files, ffree } = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statfsSync)(nearestExisting(place));
    if (bavail * bsize >= 2 ** 20 && (files === 0 || ffree > 0))
        return false;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(place, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
        return true;
    }
    catch {
        // A read-only image has no free space either.
        return false;
    }
}
function isFolder(place) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(place) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(place).isDirectory();
}


/***/ })

};
