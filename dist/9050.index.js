export const id = 9050;
export const ids = [9050];
export const modules = {

/***/ 89050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findCulprit: () => (/* binding */ findCulprit)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/config/project-file.ts + 3 modules
var project_file = __webpack_require__(16909);
// EXTERNAL MODULE: ./src/config/watch.ts
var watch = __webpack_require__(6357);
// EXTERNAL MODULE: ./src/document/blocks.ts
var blocks = __webpack_require__(71311);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/git/checkout.ts
var git_checkout = __webpack_require__(58106);
// EXTERNAL MODULE: ./src/git/remote.ts
var remote = __webpack_require__(60668);
// EXTERNAL MODULE: ./src/github/trust.ts
var github_trust = __webpack_require__(59073);
// EXTERNAL MODULE: ./src/leg/model/paths.ts
var paths = __webpack_require__(17918);
// EXTERNAL MODULE: ./src/os/file-lock.ts
var file_lock = __webpack_require__(39880);
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/text/digest.ts
var digest = __webpack_require__(20011);
// EXTERNAL MODULE: ./src/watch/culprit/describe.ts
var describe = __webpack_require__(41082);
// EXTERNAL MODULE: ./src/watch/culprit/finding.ts
var culprit_finding = __webpack_require__(78178);
// EXTERNAL MODULE: ./src/commands/framework/event.ts
var framework_event = __webpack_require__(78109);
// EXTERNAL MODULE: ./src/commands/framework/history-store.ts + 1 modules
var history_store = __webpack_require__(16489);
// EXTERNAL MODULE: ./src/git/short-id.ts
var short_id = __webpack_require__(75138);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/watch/culprit/search.ts + 3 modules
var search = __webpack_require__(2890);
// EXTERNAL MODULE: ./src/git/commits.ts
var commits = __webpack_require__(39102);
// EXTERNAL MODULE: ./src/watch/culprit/observation.ts
var culprit_observation = __webpack_require__(84933);
;// CONCATENATED MODULE: ./src/commands/culprit/evidence.ts
// Puts a search's conclusion together with what was seen, and with what git knows of the commits.





const SUBJECT_LENGTH = 200;
const STEPS = {
    unbuilt: 'the build',
    'no-tests': 'the list of tests',
    'late-failure': 'a step after the tests',
};
const ENDINGS = {
    passed: 'passes',
    'tests-failed': 'fails other tests',
    'no-tests': 'runs no test',
    unbuilt: 'does not build',
    'late-failure': 'fails after its tests',
    error: 'could not be run',
};
/** For the log, as the search goes. */
function summaryOf({ ending, tests, message = '' }) {
    const failed = tests.filter(({ state }) => state === 'failed').length;
    if (failed > 0)
        return `fails ${(0,quantities/* count */.U9)(failed, 'test')}.`;
    return `${ENDINGS[ending]}.${ending === 'error' ? ` ${message}` : ''}`;
}
async function findingOf(git, searched) {
    const { leg, line, observations, conclusion } = searched;
    const { status, suspects, symptoms, unexplained } = conclusion;
    const [good = '', bad = ''] = [line[0], line.at(-1)];
    return {
        ...{ version: culprit_finding/* FINDING_VERSION */.dQ, leg, good, bad, status },
        suspects: [...suspects],
        symptoms: symptoms.map(nameOf),
        unexplained: unexplained.map(nameOf),
        evidence: symptoms[0] ? await evidenceFor(git, searched, symptoms[0]) : [],
        builds: observations.length,
        detail: detailOf(searched),
        merged: await mergedBy(git, conclusion),
    };
}
function nameOf(symptom) {
    return (0,culprit_observation/* isTest */.Nu)(symptom) ? symptom.id : STEPS[symptom.ending];
}
function detailOf({ line, observations, conclusion: { status } }) {
    if (status === 'environment')
        return observations.findLast(({ commit }) => commit === line[0])?.message;
    const last = observations.at(-1);
    return status === 'unfinished' && last?.ending === 'error' ? last.message : undefined;
}
async function evidenceFor(git, { line, observations }, symptom) {
    const run = new Set(observations.map(({ commit }) => commit));
    const messages = new Map((await (0,commits/* listCommits */.VE)(git, ['--no-walk', ...run])).map(({ id, message }) => [id, message]));
    return line
        .filter((commit) => run.has(commit))
        .map((commit) => {
        const own = observations.filter((observation) => observation.commit === commit);
        const readings = own.map((observation) => (0,culprit_observation/* readingOf */.MU)(observation, symptom));
        const passes = readings.filter(({ state }) => state === 'passed').length;
        const failures = readings.reduce((sum, reading) => sum + reading.failures, 0);
        const subject = (0,clip/* clip */.$Q)((0,commits/* subjectOf */.et)(messages.get(commit) ?? ''), SUBJECT_LENGTH);
        return {
            commit,
            subject,
            passes,
            failures,
            note: passes + failures === 0 ? whyUntested(own, symptom) : undefined,
        };
    });
}
function whyUntested(runs, symptom) {
    const states = runs.map((run) => (0,culprit_observation/* readingOf */.MU)(run, symptom).state);
    if (states.includes('skipped'))
        return 'It skips the test.';
    if (states.includes('absent')) {
        const passes = runs.some(({ scope, ending }) => scope === 'whole' && ending === 'passed');
        return passes ? 'It lacks the test, and passes the whole leg.' : 'It lacks the test.';
    }
    const { ending = 'error' } = runs.at(-1) ?? {};
    return ending === 'unbuilt' && !(0,culprit_observation/* isTest */.Nu)(symptom)
        ? 'Its build fails in another way.'
        : `It ${ENDINGS[ending]}.`;
}
async function mergedBy(git, conclusion) {
    const { cleared = '' } = conclusion;
    const culprit = (0,culprit_finding/* culpritOf */.RY)(conclusion);
    const bad = culprit && (await (0,commits/* readCommit */.kN)(git, culprit)).parents.find((parent) => parent !== cleared);
    const good = bad && (await git.attempt(['merge-base', cleared, bad])).stdout.trim();
    return good && bad && good !== bad ? { good, bad } : undefined;
}

// EXTERNAL MODULE: ./src/git/private-repository.ts
var private_repository = __webpack_require__(97188);
;// CONCATENATED MODULE: ./src/commands/culprit/line.ts
// The commits that a search chooses from.




const FULL_ID = /^([\da-f]{40}|[\da-f]{64})$/i;
/**
 * From `good` to `bad`, both included. What the checkout lacks is fetched into `trial`.
 * @limit Culprit: A search follows first parents. If a merge is the culprit, the report gives the ends of a search
 * inside it.
 */
async function lineBetween(ends, checkout, trial) {
    const idOf = async (name) => (await commitNamed(checkout.git, name)) ?? commitNamed(trial, name);
    const lacking = [];
    for (const name of [ends.good, ends.bad])
        if (!(await idOf(name)))
            lacking.push(name);
    const wanted = lacking.filter((name) => FULL_ID.test(name));
    // Even with both ends, a shallow history may lack the first parents between them.
    if ((0,private_repository/* isShallow */.fE)(checkout) || wanted.length > 0) {
        const extent = (0,private_repository/* isShallow */.fE)(checkout) ? ['--unshallow', '--tags', 'origin', 'HEAD'] : ['origin'];
        await trial.attempt(['fetch', '--quiet', '--force', ...extent, ...wanted]);
    }
    const advice = (0,private_repository/* isShallow */.fE)(checkout)
        ? 'The checkout is shallow: set fetch-depth: 0, or run git fetch --unshallow.'
        : undefined;
    const required = async (end) => {
        const id = await idOf(ends[end]);
        if (id)
            return id;
        throw new errors/* UserError */.yo(`${end} is ${(0,clip/* quoted */.TL)(ends[end])}, and there is no such commit. ${advice ?? 'Check it, or fetch it.'}`);
    };
    const [good, bad] = [await required('good'), await required('bad')];
    if (good === bad)
        throw new errors/* UserError */.yo(`good and bad are the same commit, ${(0,short_id/* shortId */.m)(good)}.`);
    const line = await pathBetween(trial, { good, bad });
    if (line)
        return line;
    throw new errors/* UserError */.yo(`good (${(0,short_id/* shortId */.m)(good)}) is not an ancestor of bad (${(0,short_id/* shortId */.m)(bad)}). ${advice ?? 'Check that they are not swapped.'}`);
}
async function commitNamed(git, name) {
    const { exitCode, stdout } = await git.attempt(['rev-parse', '--verify', '--quiet', `${name}^{commit}`]);
    return exitCode === 0 ? stdout.trim() : undefined;
}
/** It follows first parents, so a merge counts as one commit, and leaves them only where they would miss `good`. */
async function pathBetween(git, { good, bad }) {
    const listing = await git.run(['rev-list', '--parents', '--ancestry-path', `${good}..${bad}`, '--']);
    const parentsOf = new Map(listing
        .split('\n')
        .map((row) => [row.split(' ', 1)[0] ?? '', row.split(' ').slice(1)]));
    const line = [bad];
    for (let commit = bad; commit !== good;) {
        const parent = parentsOf.get(commit)?.find((id) => id === good || parentsOf.has(id));
        if (!parent)
            return undefined;
        line.push((commit = parent));
    }
    return line.reverse();
}

// EXTERNAL MODULE: ./src/leg/testing/identity.ts
var identity = __webpack_require__(91505);
// EXTERNAL MODULE: ./src/leg/model/resolve.ts + 5 modules
var model_resolve = __webpack_require__(12645);
// EXTERNAL MODULE: ./src/leg/model/selection.ts
var selection = __webpack_require__(37908);
// EXTERNAL MODULE: ./src/leg/run/output-dir.ts + 1 modules
var output_dir = __webpack_require__(59716);
// EXTERNAL MODULE: ./src/leg/run/run-leg.ts + 42 modules
var run_leg = __webpack_require__(71027);
// EXTERNAL MODULE: ./src/os/find-program.ts
var find_program = __webpack_require__(35470);
// EXTERNAL MODULE: ./src/os/machine.ts
var machine = __webpack_require__(16827);
// EXTERNAL MODULE: ./src/text/name-pattern.ts
var name_pattern = __webpack_require__(9847);
// EXTERNAL MODULE: ./src/commands/framework/options.ts
var framework_options = __webpack_require__(32419);
// EXTERNAL MODULE: ./src/commands/leg/options.ts
var leg_options = __webpack_require__(51159);
// EXTERNAL MODULE: ./src/commands/leg/request.ts + 1 modules
var leg_request = __webpack_require__(24278);
// EXTERNAL MODULE: ./src/leg/testing/rounds.ts + 1 modules
var rounds = __webpack_require__(43135);
;// CONCATENATED MODULE: ./src/commands/culprit/observe.ts
// Reads a leg's result as evidence. Whatever is in doubt becomes no evidence, never a pass.



/** Observations are stored, and a commit may fail every test. */
const MOST_UNWANTED = 50;
const MOST_COMPILE_ERRORS = 20;
const MESSAGE_LENGTH = 500;
/** `isAsked` is there if the user named some tests. Only those, and the build, are then of interest. */
function observationOf(result, probe, isAsked) {
    const { commit, scope, tests: wanted } = probe;
    const ending = endingOf(result);
    const seen = {
        commit,
        scope,
        ending,
        message: ending === 'passed' ? undefined : (0,clip/* clip */.$Q)(result.message, MESSAGE_LENGTH),
    };
    if (ending === 'error')
        return { ...seen, tests: [] };
    if (ending === 'unbuilt')
        return { ...seen, tests: [], compileErrors: compileErrorsIn(result.diagnostics) };
    const filter = scope === 'whole' ? undefined : isAsked;
    const ids = new Set(wanted.map(({ id }) => id));
    const all = result.tests.map((test) => ({ id: test.id ?? test.name, name: test.name, ...readingOf(test) }));
    const asked = all.filter(({ name }) => name === identity/* COMMAND_AS_TEST */.sf || (filter?.(name) ?? true));
    const others = asked.filter(({ id, state }) => !ids.has(id) && (state === 'failed' || state === 'unknown'));
    const tests = [
        ...wanted.map((test) => all.find(({ id }) => id === test.id) ?? { ...test, ...unreported(test, result) }),
        ...others.filter(({ state }) => state === 'failed').slice(0, MOST_UNWANTED),
    ];
    // A run that broke off has shown neither what fails nor that all is well.
    if (others.length > 0 && others.every(({ state }) => state === 'unknown') && scope !== 'tests')
        return { ...seen, ending: 'error', tests: [] };
    // A script need not apply the filter.
    if (filter && asked.length === 0 && ending !== 'no-tests')
        return { commit, scope, ending: 'no-tests', tests };
    return { ...seen, ending: filter && ending === 'late-failure' ? 'passed' : ending, tests };
}
function endingOf({ status, message, tests }) {
    if (status !== 'failed')
        return status === 'error' ? 'error' : 'passed';
    // Bazel compiles a test when it is about to run it.
    if (tests.some(({ cause }) => cause === 'it failed to build'))
        return 'unbuilt';
    if (tests.some((test) => test.status === 'failed'))
        return 'tests-failed';
    if (/^No (tests were found|test ran)\b/.test(message))
        return 'no-tests';
    return tests.length > 0 ? 'late-failure' : 'unbuilt';
}
function readingOf({ status, cached, cause, attempts = [], findings = [] }) {
    if (cached === true || cause === rounds/* NO_RESULT */.AC)
        return { state: 'unknown', failures: 0 };
    const failures = attempts.filter((attempt) => attempt.status === 'failed').length;
    const hasReport = findings.some(({ kind }) => kind === 'sanitizer');
    // A script runs whole for each retry, so a case that passed may fail later.
    if (failures > 0 && !hasReport && attempts.some((attempt) => attempt.status === 'passed'))
        return { state: 'passed', failures };
    return { state: status, failures: Math.max(failures, Number(status === 'failed')) };
}
/** A script with JUnit files counts as a test only when it crashes, and then the cases that it lacks may exist. */
function unreported({ name }, { tests, counts }) {
    if (name === identity/* COMMAND_AS_TEST */.sf)
        return { state: counts.passed > 0 && counts.failed === 0 ? 'passed' : 'unknown', failures: 0 };
    const crashed = tests.some((test) => test.name === identity/* COMMAND_AS_TEST */.sf);
    return { state: crashed ? 'unknown' : 'absent', failures: 0 };
}
/** CMake's own errors do not count, as a download that fails is one. */
function compileErrorsIn(diagnostics) {
    const messages = diagnostics
        .filter(({ file, message }) => file ? !/(CMakeLists\.txt|\.cmake)$/.test(file) : /^(undefined|multiple definition)/.test(message))
        .map(({ message }) => (0,clip/* clip */.$Q)(message, MESSAGE_LENGTH));
    return [...new Set(messages)].slice(0, MOST_COMPILE_ERRORS);
}

;// CONCATENATED MODULE: ./src/commands/culprit/prober.ts
// Runs the leg on one commit after another, in the trial tree.
















/**
 * @limit Culprit: Each commit runs with its own `runtime-ci.yml`, with no stacks, coverage or staging. A shard
 * searches as its whole leg.
 */
class Prober {
    setup;
    signal;
    hasWarned = false;
    /** Whether `tests` matches a name. Absent without that option. */
    isAsked;
    /** `signal` also aborts when the search's time is up. */
    constructor(setup, signal) {
        this.setup = setup;
        this.signal = signal;
        const { tests: include } = setup.options;
        this.isAsked = include ? (0,selection/* nameFilter */.I1)({ include, labels: [], excludedLabels: [] }) : undefined;
    }
    /** Checks out `commit`, and resolves the leg as that commit describes it. */
    async legAt(commit) {
        const { options, checkout, tree, trust, config, cacheDir, outputDir, context } = this.setup;
        await tree.switchTo(commit);
        const root = external_node_path_default().join(tree.git.folder, external_node_path_default().relative(checkout.root, checkout.git.folder));
        const request = {
            ...(0,leg_request/* requestOf */.f)({ ...(0,framework_options/* defaultsOf */.Gf)(leg_options/* buildOptions */.D), ...options, tests: undefined }, context),
            ...{ path: root, trust, cacheDir, cold: false, checkout: undefined },
            outputDir: external_node_path_default().join(outputDir, (0,short_id/* shortId */.m)(commit)),
        };
        const resolve = (file) => (0,model_resolve/* resolveLeg */.$)({ ...request, config: file }, this.ioAt(commit), (0,machine/* thisMachine */.g)());
        return resolve(options.config ? config : ((0,project_file/* findProjectFile */.f$)(root) ?? config)).catch((error) => {
            // The commit may be older than the leg.
            if (error instanceof errors/* UserError */.yo && config)
                return resolve(config);
            throw error;
        });
    }
    /** Throws when the signal aborts, since a run that was cut short is no evidence. */
    async run(probe) {
        const { commit, scope } = probe;
        try {
            const leg = this.fitted(await this.legAt(commit), probe);
            const result = await (0,run_leg/* runLeg */.u)(leg, this.selectionFor(leg, probe), this.ioAt(commit), {
                onStart: (mark) => {
                    this.setup.context.saveState('job', mark);
                },
            });
            this.signal.throwIfAborted();
            await (0,output_dir/* writeResult */.Zk)(result, leg.outputDir);
            return observationOf(result, probe, this.isAsked);
        }
        catch (error) {
            if (this.signal.aborted || !(error instanceof errors/* UserError */.yo))
                throw error;
            return { commit, scope, ending: 'error', tests: [], message: error.message };
        }
    }
    /** The leg, less all that a search has no use for. */
    fitted(leg, { scope, tries }) {
        const { settings } = leg;
        const packages = scope === 'whole' || (scope === 'requested' && !this.isAsked);
        const objects = external_node_path_default().join(this.setup.checkout.commonFolder, 'objects');
        return {
            ...leg,
            stageTo: undefined,
            isProbe: true,
            // Bazel builds other targets when it runs no tests.
            runsTests: leg.runsTests && (scope !== 'build' || leg.driver === 'bazel'),
            settings: {
                ...settings,
                package: packages ? settings.package : [],
                keep: [],
                toolchain: { ...settings.toolchain, coverage: false },
                timeout: settings.timeout && settings.timeout * tries * (settings.tests?.shard?.total ?? 1),
                cache: { ...settings.cache, disk: settings.cache?.disk ?? this.canCache(leg) },
                // A build that asks git needs the objects that the trial tree borrows.
                container: {
                    ...settings.container,
                    args: [`--volume=${objects}:${objects}:ro`, ...(settings.container?.args ?? [])],
                },
                // Tests move between shards.
                tests: { ...settings.tests, retries: tries - 1, shard: undefined },
            },
        };
    }
    selectionFor({ settings, driver }, { scope, tests }) {
        const own = (0,selection/* selectionOf */.Wm)(settings);
        if (scope === 'whole')
            return own;
        // The names in a script's JUnit files need not be those that its filter knows.
        const isOpaque = driver === 'script' && !settings.script?.harness;
        if (isOpaque && this.isAsked?.(identity/* COMMAND_AS_TEST */.sf))
            return own;
        const include = scope === 'tests' && !isOpaque
            ? (0,name_pattern/* patternForNames */._)(tests.map(({ name }) => name))
            : this.setup.options.tests;
        return include ? { ...own, include, withPredecessors: true } : own;
    }
    canCache({ driver, image, installsTools }) {
        const { env, log } = this.setup.context;
        if (driver === 'bazel' || (!image && (installsTools || (0,find_program/* findProgram */.K)('ccache', env))))
            return true;
        const remedy = image ? 'Put ccache in the image, and add the profile disk_cache.' : 'Install ccache.';
        if (!this.hasWarned)
            log.warn(`Each commit is built from nothing. ${remedy}`);
        this.hasWarned = true;
        return false;
    }
    /** A script that goes by these variables must find the commit under test, and not the user's checkout. */
    ioAt(commit) {
        const { context, tree } = this.setup;
        const { env, log } = context;
        const cwd = tree.git.folder;
        const moved = {
            ...{ PWD: cwd, GITHUB_WORKSPACE: env.GITHUB_WORKSPACE && cwd, GITHUB_SHA: env.GITHUB_SHA && commit },
            ...{ GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined },
        };
        return { env: { ...env, ...moved }, cwd, log, signal: this.signal };
    }
}

// EXTERNAL MODULE: ./src/git/diff.ts
var diff = __webpack_require__(63437);
;// CONCATENATED MODULE: ./src/commands/culprit/rewriters.ts
// A break may be mended, and the test broken again by a later commit. Bisection can step over the mend, which most
// likely rewrites lines of the first break.

const MOST_FILES = 20;
/** In a line of more commits than this, a file that most of them change is a changelog or a version. */
const SHORT_LINE = 16;
/** The commits of `line` that changed or removed lines which `suspect` had added, oldest first. */
async function rewritersOf(git, line, suspect) {
    const [good, parent, bad] = [line[0], line[line.indexOf(suspect) - 1], line.at(-1)];
    if (!good || !parent || !bad || suspect === bad)
        return [];
    const diffs = (0,diff/* parseDiff */.FR)(await git.run([...diff/* DIFF */.Mu, parent, suspect]));
    const lastSeenIn = new Set();
    for (const { filename, patch = '' } of diffs.slice(0, MOST_FILES)) {
        const added = (0,diff/* linesAddedBy */.pT)(patch);
        const inFile = ['--first-parent', '--', filename];
        const changes = await git.run([
            '--literal-pathspecs',
            'rev-list',
            '--count',
            `${good}..${bad}`,
            ...inFile,
        ]);
        if (added.size === 0 || (line.length > SHORT_LINE && Number(changes) > line.length / 2))
            continue;
        // In reverse, blame names the last commit that still has each line. It refuses a submodule.
        const { stdout } = await git.attempt([
            'blame',
            '--porcelain',
            '--reverse',
            `${suspect}..${bad}`,
            ...inFile,
        ]);
        for (const [, commit = '', number] of stdout.matchAll(/^([\da-f]{40,64}) \d+ (\d+)/gm))
            if (added.has(Number(number)))
                lastSeenIn.add(commit);
    }
    return line.filter((_, at) => lastSeenIn.has(line[at - 1] ?? ''));
}

// EXTERNAL MODULE: ./src/leg/workspace/stored-state.ts
var stored_state = __webpack_require__(37715);
;// CONCATENATED MODULE: ./src/commands/culprit/saved-search.ts
// The observations of a search that has not ended. Another version, or any damage, only means a new search.






/** Raise it with any change to what an observation means. */
const VERSION = 1;
/**
 * After this long, the machine may no longer be the one that was observed.
 * @limit Culprit: An unfinished search can go on for {ms}, and trusts its earlier runs. If the machine has changed
 * since, it may end as `flaky`.
 */
const LIFETIME_MS = 7 * 24 * 3600 * 1000;
class SavedSearch {
    question;
    file;
    constructor(question, file) {
        this.question = question;
        this.file = file;
    }
    static async open(setup, leg, line) {
        const { options, checkout, cacheDir, config } = setup;
        const question = (0,digest/* digest */.b)([
            [VERSION, line[0], line.at(-1), leg, external_node_path_default().relative(checkout.root, checkout.git.folder)],
            [options.tests, options.profiles, options.tfci, options.driver, options.cpus],
            [options['cmake-args'], options['bazel-args'], options['cuda-capabilities']],
            [Boolean(options.config), config && (await (0,promises_.readFile)(config, 'utf8'))],
        ]);
        const folder = external_node_path_default().join(cacheDir, 'culprit', 'searches');
        for (const file of (0,files/* entriesOf */.Mc)(folder).map(({ name }) => external_node_path_default().join(folder, name)))
            if (((0,files/* statOf */._N)(file)?.mtimeMs ?? Infinity) < Date.now() - LIFETIME_MS)
                new stored_state/* StoredState */.X(file).remove();
        return new SavedSearch(question, new stored_state/* StoredState */.X(external_node_path_default().join(folder, question)));
    }
    /** What this machine saved or, if that is more, what an earlier job left in the history. */
    read(recorded) {
        const [own, other] = [this.observationsIn(this.file.read()), this.observationsIn(recorded)];
        return other.length > own.length ? other : own;
    }
    /** Errors are dropped, so that a machine which has been mended gets its turn. */
    progressOf(observations) {
        return { question: this.question, observations: observations.filter(({ ending }) => ending !== 'error') };
    }
    write(observations) {
        this.file.write(this.progressOf(observations));
    }
    remove() {
        this.file.remove();
    }
    observationsIn(stored) {
        const { data } = culprit_finding/* progressFormat */.jX.safeParse(stored);
        return data?.question === this.question ? data.observations : [];
    }
}

// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/git/replay.ts
var replay = __webpack_require__(13633);
// EXTERNAL MODULE: ./src/watch/culprit/revert-check.ts
var revert_check = __webpack_require__(81108);
;// CONCATENATED MODULE: ./src/commands/culprit/try-revert.ts
// Makes the culprit's revert in the trial tree, and has it checked. Nothing is pushed.






/** A branch that cannot be fetched costs the revert, and not the culprit that took hours to find. */
async function tryRevert(setup, conclusion, run) {
    const { git } = setup.tree;
    try {
        const tip = await tipOf(setup);
        const culprit = await (0,commits/* readCommit */.kN)(git, conclusion.suspects[0] ?? '');
        const unchecked = { revert: 'unchecked', tip };
        if ((await git.attempt(['merge-base', '--is-ancestor', culprit.id, tip])).exitCode !== 0)
            return { ...unchecked, detail: `The tip, ${(0,short_id/* shortId */.m)(tip)}, does not have the culprit.` };
        if (culprit.parents[0] !== conclusion.cleared)
            return {
                ...unchecked,
                detail: 'A merge is reverted to its first parent, and the search cleared another.',
            };
        setup.context.log.info(`Trying the revert on the tip, ${(0,short_id/* shortId */.m)(tip)}.`);
        const reverted = await revertOnto(git, culprit, tip);
        return { revert: await (0,revert_check/* checkRevert */.t)({ tip, reverted }, conclusion, run), tip };
    }
    catch (error) {
        if (!(error instanceof git_git/* GitError */.X))
            throw error;
        return { revert: 'unchecked', detail: error.message };
    }
}
/** On a runner the branch has had hours to move. In a terminal the tip is what the user has checked out. */
async function tipOf({ tree: { git }, checkout, context }) {
    if (context.host === 'terminal' || !checkout.branch)
        return checkout.head.id;
    const args = ['fetch', '--quiet', '--no-tags', 'origin', (0,remote/* branchRef */.Mi)(checkout.branch)];
    const fetched = await new remote/* Remote */.V$(git, 'origin', 'full', context).attempt(args);
    if (fetched.exitCode !== 0)
        throw new git_git/* GitError */.X(args, fetched);
    return git.run(['rev-parse', 'FETCH_HEAD']);
}
/** Undefined for a conflict. The tree is the one that `create-pr` would make. */
async function revertOnto(git, culprit, tip) {
    const inverse = await (0,replay/* inverseOf */._1)(git, { ...culprit, parents: culprit.parents.slice(0, 1) });
    try {
        const [made] = await (0,replay/* replay */.eZ)(git, [inverse], await (0,commits/* readCommit */.kN)(git, tip), (original, tree, parent) => (0,commits/* writeCommit */.rV)(git, { ...original, tree, parents: [parent.id], message: `Revert ${culprit.id}` }, [
            '--no-gpg-sign',
        ]));
        return made?.id ?? tip;
    }
    catch (error) {
        if (error instanceof replay/* ConflictError */.fK)
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/commands/culprit/investigate.ts
// Drives a search within its time, saving as it goes, and then tries the culprit's revert.












async function investigate(setup, { triesRevert, recorded }) {
    const { options, context, checkout, tree } = setup;
    const { timeout } = options;
    const deadline = timeout === undefined ? undefined : AbortSignal.timeout(Math.ceil(timeout * 1000));
    const signal = AbortSignal.any([context.signal, ...(deadline ? [deadline] : [])]);
    const unlessTimeIsUp = (work) => work.catch((error) => {
        if (deadline?.aborted && !context.signal.aborted)
            return undefined;
        throw error;
    });
    const line = await lineBetween(options, checkout, tree.git);
    // A mistake in the leg's name or options shows here, and not as a commit that cannot run.
    const { name: leg } = await new Prober(setup, context.signal).legAt(line.at(-1) ?? '');
    const saved = await SavedSearch.open(setup, leg, line);
    const observations = saved.read(recorded);
    const resumed = observations.length > 0 ? `, going on after ${(0,quantities/* count */.U9)(observations.length, 'build')}` : '';
    context.log.info(`Searching ${(0,quantities/* count */.U9)(line.length - 1, 'commit')}${resumed}.`);
    const run = legRunner(setup, signal);
    const runAndSave = async (probe) => {
        const observation = await run(probe);
        const { commit, scope, ending, message = '' } = observation;
        if (options.tests && commit === line.at(-1) && scope === 'requested' && ending === 'no-tests')
            throw new errors/* UserError */.yo(`The bad commit runs no test that matches ${(0,clip/* quoted */.TL)(options.tests)}. ${message}`);
        saved.write([...observations, observation]);
        return observation;
    };
    const rewriters = (suspect) => rewritersOf(tree.git, line, suspect);
    const ended = await unlessTimeIsUp((0,search/* search */.$P)(line, observations, runAndSave, rewriters));
    const conclusion = ended ?? (0,search/* nextStep */.sk)(line, observations).conclusion;
    const finding = await findingOf(tree.git, { leg, line, observations, conclusion });
    const progress = saved.progressOf(observations);
    const cutShort = {
        progress,
        isOutOfTime: true,
        detail: `The time was up after ${(0,quantities/* duration */.p0)(timeout ?? 0)} (timeout).`,
    };
    if (!ended)
        return { ...finding, ...cutShort };
    if (finding.status === 'unfinished')
        return { ...finding, progress };
    const tried = triesRevert && (0,culprit_finding/* culpritOf */.RY)(finding) ? await unlessTimeIsUp(tryRevert(setup, conclusion, run)) : {};
    if (!tried)
        return { ...finding, ...cutShort, revert: 'unchecked' };
    saved.remove();
    return { ...finding, ...tried };
}
function legRunner(setup, signal) {
    const { log } = setup.context;
    const prober = new Prober(setup, signal);
    return async (probe) => {
        signal.throwIfAborted();
        log.info(`Trying ${(0,short_id/* shortId */.m)(probe.commit)}.`);
        const observation = await prober.run(probe);
        log.info(`${(0,short_id/* shortId */.m)(probe.commit)} ${summaryOf(observation)}`);
        return observation;
    };
}

// EXTERNAL MODULE: ./src/git/settings.ts
var git_settings = __webpack_require__(37667);
// EXTERNAL MODULE: ./src/github/repository.ts
var repository = __webpack_require__(90651);
;// CONCATENATED MODULE: ./src/commands/culprit/trial-tree.ts








/** A second work tree that borrows the checkout's objects. Unlike `git worktree`, it leaves no trace in the checkout. */
class TrialTree {
    git;
    submodules;
    constructor(git, submodules) {
        this.git = git;
        this.submodules = submodules;
    }
    static async create(request) {
        const { checkout, folder } = request;
        await (0,files/* removeFolder */.v$)(folder);
        await (0,promises_.mkdir)(folder, { recursive: true });
        const gitFolder = external_node_path_default().join(folder, '.git');
        const { env, signal } = await (0,private_repository/* createPrivateRepository */.U3)(checkout, gitFolder, originSettings(request));
        // A build may ask `git describe`, which needs the tags.
        const refs = await checkout.git.run([
            'for-each-ref',
            '--format=%(objectname) %(refname)',
            'refs/heads',
            'refs/tags',
        ]);
        await (0,promises_.writeFile)(external_node_path_default().join(gitFolder, 'packed-refs'), refs && `${refs}\n`);
        await (0,promises_.writeFile)(external_node_path_default().join(gitFolder, 'HEAD'), `${checkout.head.id}\n`);
        const git = new git_git.Git(folder, { ...env, GIT_DIR: undefined, GIT_WORK_TREE: undefined }, signal);
        return new TrialTree(git, await submodulesOf(request));
    }
    /** Leaves nothing of the last build in the source, where it could change this commit's verdict. */
    async switchTo(commit) {
        const { git, submodules } = this;
        await git.run(['checkout', '--quiet', '--force', '--no-recurse-submodules', '--detach', commit]);
        await git.run(['clean', '-ffdxq']);
        if (!submodules)
            return;
        const update = [
            'submodule',
            '--quiet',
            'update',
            '--init',
            '--recursive',
            '--force',
            '--checkout',
            '--',
            ...submodules.leftOut,
        ];
        await git.run(['submodule', '--quiet', 'sync', '--recursive']);
        await git.run(update, { env: (0,git_settings/* withSettings */.GY)(git.env, submodules.fromCheckout) }).catch((error) => {
            if (error instanceof git_git/* GitError */.X)
                return git.run(update);
            throw error;
        });
        await git.run(['submodule', '--quiet', 'foreach', '--recursive', 'git clean -ffdxq']);
    }
}
function originSettings({ checkout: { settings, git }, token }) {
    const url = settings.find(({ key }) => key === 'remote.origin.url')?.value;
    if (!url)
        return [];
    const isPartial = (0,git_settings/* isOn */.Mp)(settings, 'remote.origin.promisor') || (0,git_settings/* valueOf */.RP)(settings, 'extensions.partialclone');
    return [
        ...(isPartial ? (0,remote/* remoteSettings */.kG)('origin', url) : [['remote.origin.url', url]]),
        ...(token && url.startsWith(`${(0,repository/* serverUrl */.Vd)(git.env)}/`) ? (0,remote/* credentialSettings */.Lp)(url, token, settings) : []),
    ];
}
async function submodulesOf({ checkout, wantsSubmodules }) {
    const git = new git_git.Git(checkout.root, checkout.git.env, checkout.git.signal);
    const describe = 'printf "%s\\0%s\\0" "$(git config remote.origin.url)" "$(git rev-parse --absolute-git-dir)"';
    const { stdout } = await git.attempt(['submodule', '--quiet', 'foreach', '--recursive', describe]);
    const copies = Array.from(stdout.matchAll(/([^\0]*)\0([^\0]*)\0/g), ([, url = '', folder = '']) => ({
        url,
        folder,
    }));
    if (copies.length === 0 && !wantsSubmodules)
        return undefined;
    const status = wantsSubmodules ? '' : (await git.attempt(['submodule', 'status'])).stdout;
    return {
        fromCheckout: [
            ['protocol.file.allow', 'always'],
            ...copies.filter(({ url }) => url).map(({ url, folder }) => [`url.${folder}.insteadOf`, url]),
        ],
        leftOut: Array.from(status.matchAll(/^-\w+ (.+)$/gm), ([, name = '']) => `:(exclude,literal)${name}`),
    };
}

;// CONCATENATED MODULE: ./src/commands/culprit/run.ts



















async function findCulprit(options, context) {
    if (options.token)
        context.log.mask((0,remote/* basicCredential */.gp)(options.token));
    const checkout = await (0,git_checkout/* openCheckout */.H)(options.path, { anyOwner: context.host === 'actions' }, context);
    const config = options.config
        ? external_node_path_default().resolve(context.cwd, options.config)
        : (0,project_file/* findProjectFile */.f$)(checkout.git.folder);
    const project = config ? await (0,project_file/* readProject */.Wh)(config, context.cwd) : {};
    const cacheDir = (0,paths/* cacheDirOf */.BU)(options['cache-dir'], context);
    // The source has the same path in every search of a leg, so that the compiler cache serves them all.
    const home = external_node_path_default().join(cacheDir, 'culprit', (0,digest/* digest */.b)([checkout.git.folder, options.leg?.toLowerCase(), options.profiles]));
    await (0,promises_.mkdir)(home, { recursive: true });
    const lock = (0,file_lock/* tryLock */.b)(`${home}.lock`, 'exclusive');
    if (!lock)
        throw new errors/* UserError */.yo('Another search of this leg is running from this checkout. Wait for it, or give another cache-dir.');
    const folder = external_node_path_default().join(home, 'source');
    try {
        const outputDir = (0,paths/* absolutePath */.Hi)(options['output-dir'] ?? external_node_path_default().join(home, 'output'), context);
        if (!options['output-dir'])
            await (0,files/* removeFolder */.v$)(outputDir);
        await (0,promises_.mkdir)(outputDir, { recursive: true });
        const file = external_node_path_default().join(outputDir, culprit_finding/* FINDING_FILE */.rL);
        await (0,promises_.rm)(file, { force: true });
        const wantsSubmodules = project.checkout?.submodules ?? false;
        const tree = await TrialTree.create({ checkout, folder, token: options.token, wantsSubmodules });
        const trust = (0,github_trust/* trustOf */.A)(await (0,framework_event/* readEvent */.j)(context.env));
        const setup = { options, context, checkout, tree, trust, config, cacheDir, outputDir };
        const finding = await investigate(setup, {
            triesRevert: project.watch?.revert ?? false,
            recorded: await recordedSearch(setup, project),
        });
        await (0,promises_.writeFile)(file, `${JSON.stringify(finding, null, 2)}\n`);
        return outcomeOf(finding, file, context);
    }
    finally {
        await (0,files/* removeFolder */.v$)(folder);
        lock.release();
    }
}
/** A history that cannot be read only means a new search. */
async function recordedSearch({ options, context, checkout, config }, project) {
    if (!options.breakage || !config)
        return undefined;
    const ref = (0,watch/* historyRefOf */.L1)(project, (0,git_checkout/* pathInRepository */.z)(checkout, config));
    try {
        const place = { ref, token: options.token, folder: checkout.root };
        const state = await (0,history_store/* withHistoryStore */.o)(place, context, (store) => store.readState());
        return state?.breakages.find(({ id }) => id === options.breakage)?.search;
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        context.log.warn(`An earlier search cannot be looked up. ${error.message}`);
        return undefined;
    }
}
function outcomeOf(finding, file, { host }) {
    const { status, suspects, revert, detail = '' } = finding;
    return {
        failure: status === 'unfinished' ? { exitCode: 2, message: `The search is unfinished. ${detail}` } : undefined,
        outputs: {
            status,
            culprit: (0,culprit_finding/* culpritOf */.RY)(finding) ?? '',
            suspects: suspects.join('\n'),
            'finding-file': file,
        },
        report: [
            (0,blocks/* heading */.R_)(`culprit: ${status}`),
            ...(0,describe/* describeFinding */.j)(finding, revert ? [(0,blocks/* paragraph */.FY)(describe/* REVERT_WORDS */.P[revert])] : []),
            ...(host === 'terminal' ? [(0,blocks/* paragraph */.FY)('Logs: ', { code: external_node_path_default().dirname(file) })] : []),
        ],
    };
}


/***/ })

};
