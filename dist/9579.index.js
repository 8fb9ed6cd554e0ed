export const id = 9579;
export const ids = [9579];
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

/***/ 40420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YD: () => (/* binding */ hasTriageRights),
/* harmony export */   YK: () => (/* binding */ accessOf),
/* harmony export */   bK: () => (/* binding */ sameLabel)
/* harmony export */ });
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92741);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49953);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90651);



function sameLabel(left, right) {
    return left.toLowerCase() === right.toLowerCase();
}
/** Only the event that adds the label counts. One that is still in place says nothing of later commits. */
async function accessOf({ pull }, label, mayApprove) {
    const by = pull?.labelled && sameLabel(pull.labelled.label, label) ? pull.labelled.by : undefined;
    if (!pull?.fromFork)
        return by ? { kind: 'forced', by } : { kind: 'trusted' };
    return by && (await mayApprove(by)) ? { kind: 'forced', by } : { kind: 'fork', refusedLabeller: by };
}
function hasTriageRights(token, context) {
    return async (username) => {
        const { repos } = new _github_client_js__WEBPACK_IMPORTED_MODULE_0__/* .GitHub */ .g(token, context).rest;
        const repository = await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .findRepository */ .W1)(undefined, context);
        const rights = await (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessMissing */ .F2)(repos.getCollaboratorPermissionLevel({ ...repository, username }));
        if (!rights)
            return false;
        // `permission` shows triage as read, and `role_name` may be a custom role's.
        return (['admin', 'write'].includes(rights.permission) ||
            rights.role_name === 'triage' ||
            rights.user?.permissions?.triage === true);
    };
}


/***/ }),

/***/ 18169:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ze: () => (/* binding */ PLAN_VERSION),
/* harmony export */   kX: () => (/* binding */ howToStart),
/* harmony export */   vS: () => (/* binding */ parsePlan)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13798);
/* harmony import */ var _config_watch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6357);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12600);
/* harmony import */ var _git_short_id_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75138);
// What plan-matrix hands to verdict. It travels in one environment variable, which Linux caps at 128 KiB,
// so it names only the legs that are owed a result. Fields are only ever added, and added as optional.




const PLAN_VERSION = 1;
/** What the default branch's history says of the legs that run, for the verdict's notes. It decides nothing. */
const known = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    branch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    legs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        /** The keys of tests. */
        failing: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        flaky: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        /** It fails there with no test to blame. */
        broken: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        issues: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()),
    })),
});
/** It holds what `record` needs of runtime-ci.yml, since that job checks nothing out. */
const watch = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    ref: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().refine(_config_watch_js__WEBPACK_IMPORTED_MODULE_0__/* .isHistoryRef */ .M$),
    /** Why the run's results do not belong in the history, if they do not. */
    unrecorded: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    quarantine: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** The key of every series of the file, so that the history can forget the others. */
    series: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    known: known.optional(),
});
const planFormat = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(PLAN_VERSION),
    sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The run's attempt in which the plan was made. */
    attempt: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    legs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** Legs that a fork needs the label for. */
    withheld: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** Those of `legs` that may fail. */
    mayFail: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    /** Those of `legs` and `withheld` that measure coverage. */
    coverage: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    /** How many legs the event does not need. */
    skipped: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** How many of those were skipped because none of their paths changed. */
    unchanged: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    /** The legs were picked by name, so some shards may be left out. */
    picked: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    label: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The label is on the pull request already, so it must come off before it can be added. */
    labelInPlace: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** The run is for another label or an edit of the text, and says nothing of the commit. */
    unrelatedLabel: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** Such a run repeats the verdict of another, whose jobs' names start with `jobPrefix`, into `base`. */
    repeats: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ jobPrefix: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), base: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }).optional(),
    watch: watch.optional(),
});
/** Also reads all of `runtime-ci plan --json`, which holds the plan as a string. */
function parsePlan(text) {
    const outer = jsonObjectIn(text);
    const data = typeof outer.plan === 'string' ? jsonObjectIn(outer.plan) : outer;
    const parsed = planFormat.safeParse(data);
    if (parsed.success)
        return parsed.data;
    if (typeof data.version === 'number' && data.version > PLAN_VERSION) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The plan has format version ${data.version}. Use one release for plan-matrix and verdict.`);
    }
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('That is not a plan. Pass the output `plan` of plan-matrix, as it is.');
}
function jsonObjectIn(text) {
    try {
        return { ...JSON.parse(text) };
    }
    catch {
        return {};
    }
}
/** What a maintainer does to start the withheld legs. */
function howToStart({ label, labelInPlace, sha }) {
    const step = labelInPlace ? `removes the label "${label}" and adds it again` : `adds the label "${label}"`;
    return `They start when someone with triage rights has read commit ${(0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_3__/* .shortId */ .m)(sha)} and ${step}.`;
}


/***/ }),

/***/ 59579:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planMatrix: () => (/* binding */ planMatrix)
});

// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/config/locate.ts
var locate = __webpack_require__(55562);
// EXTERNAL MODULE: ./src/config/matrix.ts + 1 modules
var matrix = __webpack_require__(55851);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/github/client.ts + 1 modules
var client = __webpack_require__(92741);
// EXTERNAL MODULE: ./src/github/errors.ts + 1 modules
var github_errors = __webpack_require__(49953);
// EXTERNAL MODULE: ./src/github/repository.ts
var repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/commands/plan/access.ts
var plan_access = __webpack_require__(40420);
// EXTERNAL MODULE: ./src/commands/plan/standing-verdict.ts
var standing_verdict = __webpack_require__(56486);
;// CONCATENATED MODULE: ./src/commands/plan/other-label.ts



/**
 * Says whether an unrelated label, or an edit of the title or body, leaves this run nothing to build. With
 * `repeat-verdict` that takes a verdict to repeat: this run may have displaced the one that was to build the commit.
 */
async function labelRunOf({ pull, sha, branch: base }, options, context) {
    const isUnrelated = pull?.labelled !== undefined && !(0,plan_access/* sameLabel */.bK)(pull.labelled.label, options.label);
    if (!isUnrelated && !pull?.reworded)
        return {};
    if (!options['repeat-verdict'])
        return isUnrelated ? { unrelatedLabel: true } : {};
    try {
        const runs = await standing_verdict/* WorkflowRuns */._x.open(options.token, context);
        const jobPrefix = await runs.ownPrefix();
        if (await runs.verdictOn(sha, jobPrefix, base))
            return { unrelatedLabel: true, repeats: { jobPrefix, base } };
        context.log.info('A label or an edit started this run. The commit has no verdict yet, so it is built.');
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        context.log.warn(`Cannot read the commit's verdict, so the commit is built again. ${error.message}`);
    }
    return {};
}

// EXTERNAL MODULE: ./src/commands/plan/plan-format.ts
var plan_format = __webpack_require__(18169);
// EXTERNAL MODULE: ./src/config/patterns.ts
var patterns = __webpack_require__(31563);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
;// CONCATENATED MODULE: ./src/commands/plan/decide.ts
// The rules that say whether a leg runs. They read nothing: all they need is handed in.





const runs = (reason) => ({ state: 'runs', reason });
const skipped = (reason) => ({ state: 'skipped', reason });
/**
 * @limit Releases: A tag is a push with no branch. Its `paths` are not checked, and a leg with `branches` does not run
 * for it.
 */
async function decide(candidates, inputs) {
    checkPicked(candidates, inputs);
    // An entry's legs share its filters, and a change may have thousands of files.
    const byEntry = new Map();
    const decisions = [];
    for (const candidate of candidates) {
        let ruling = byName(candidate, inputs) ?? byEntry.get(candidate.entry);
        if (!ruling) {
            ruling = await byFilters(candidate.entry, inputs);
            byEntry.set(candidate.entry, ruling);
        }
        const need = ruling.unchanged && inputs.mustRun?.(candidate.job.name);
        if (need)
            ruling = runs(need);
        if (ruling.state === 'runs' && inputs.access.kind === 'fork' && !candidate.job.hosted) {
            ruling = { state: 'withheld', reason: 'A fork needs the label for a runner that is not hosted.' };
        }
        decisions.push({ ...candidate, ...ruling });
    }
    return decisions;
}
function skipAll(candidates, reason) {
    return candidates.map((candidate) => ({ ...candidate, ...skipped(reason) }));
}
/** An entry's name stands for all the legs that it expands to. */
function isAmong({ entry, job }, names) {
    return names.some((name) => [entry.name, job.name].some((own) => own.toLowerCase() === name.toLowerCase()));
}
function isOff(candidate, { optedIn }) {
    const all = optedIn.some((name) => /^(all|true)$/i.test(name));
    return candidate.entry['opt-in'] === true && !all && !isAmong(candidate, optedIn);
}
function checkPicked(candidates, inputs) {
    for (const name of inputs.picked) {
        const matches = candidates.filter((candidate) => isAmong(candidate, [name]));
        if (matches.length === 0) {
            const known = candidates.flatMap(({ entry, job }) => [entry.name, job.name]);
            throw new errors/* UserError */.yo(`There is no leg ${(0,clip/* quoted */.TL)(name)}. ${(0,suggest/* nearestOrAll */.b8)(name, known)}`);
        }
        if (matches.every((candidate) => isOff(candidate, inputs))) {
            throw new errors/* UserError */.yo(`The leg ${(0,clip/* quoted */.TL)(name)} is off. Add it to the variable RUNTIME_CI_OPT_IN.`);
        }
    }
}
function byName(candidate, inputs) {
    if (isOff(candidate, inputs)) {
        return skipped(inputs.trigger.pull?.fromFork
            ? "It is opt-in, and GitHub gives a fork's run no variables."
            : 'It is off until the variable RUNTIME_CI_OPT_IN names it.');
    }
    if (inputs.picked.length === 0)
        return undefined;
    return isAmong(candidate, inputs.picked) ? runs('It was picked.') : skipped('It was not picked.');
}
async function byFilters(entry, inputs) {
    const { event, branch } = inputs.trigger;
    const { events, branches, paths, 'paths-ignore': ignored } = entry;
    if (events && !events.includes(event))
        return skipped(`It runs only for ${listed(events) || 'a run that picks it'}.`);
    if (branches && (branch === undefined || !(0,patterns/* branchMatcher */.$1)(branches)(branch))) {
        return skipped(`It runs only on ${listed(branches)}.`);
    }
    if (!paths && !ignored)
        return runs(events || branches ? 'It applies to this run.' : 'It always runs.');
    if (inputs.access.kind === 'forced')
        return runs('The label forces it.');
    const ruling = byPaths(entry, await inputs.changes(), inputs.configPath);
    return { ...ruling, unchanged: ruling.state === 'skipped' };
}
function byPaths({ paths, 'paths-ignore': ignored }, changes, configPath) {
    if ('unknown' in changes)
        return runs(`Its paths are not checked: ${changes.unknown}.`);
    if (changes.files.includes(configPath))
        return runs(`${configPath} changed.`);
    const [isWatched, isIgnored] = [(0,patterns/* pathMatcher */.kZ)(paths ?? ['**']), (0,patterns/* pathMatcher */.kZ)(ignored ?? [])];
    // A changed path that a pattern reaches into is a submodule too, even if the checkout does not show it.
    const folders = new Set([...changes.folders, ...(0,patterns/* foldersNamedBy */.eV)(paths ?? [])]);
    const [first, ...others] = changes.files.filter((file) => (isWatched(file) && !isIgnored(file)) ||
        (folders.has(file) &&
            (0,patterns/* matchInside */.Sh)(paths ?? ['**'], file) !== 'none' &&
            (0,patterns/* matchInside */.Sh)(ignored ?? [], file) !== 'all'));
    if (first !== undefined) {
        return runs(`${first}${others.length > 0 ? ` and ${(0,quantities/* count */.U9)(others.length, 'other file')}` : ''} changed.`);
    }
    return skipped(paths && !changes.files.some(isWatched)
        ? `Nothing changed in ${listed(paths)}.`
        : 'Nothing changed but what it ignores.');
}
function listed(items) {
    return (0,clip/* clip */.$Q)(items.join(', '), 200);
}

// EXTERNAL MODULE: ./src/config/watch.ts
var watch = __webpack_require__(6357);
// EXTERNAL MODULE: ./src/result/series.ts
var result_series = __webpack_require__(77536);
// EXTERNAL MODULE: ./src/result/snapshot.ts
var result_snapshot = __webpack_require__(49513);
// EXTERNAL MODULE: ./src/watch/history/state.ts + 1 modules
var history_state = __webpack_require__(16334);
;// CONCATENATED MODULE: ./src/watch/history/snapshot.ts
// Cuts from the history what the legs of one run need, to the size that a job's output can have.



/**
 * Empty when the history has nothing for these legs. The lightest tests are the first to lose their own weights.
 * @limit History: Shards are balanced without regard to fixtures or parallel jobs. A test may change shards, so a
 * balanced shard's command to reproduce names the whole leg.
 */
function snapshotText(state, { legs, balanced, quarantine, mostBytes }) {
    const running = new Set(legs.map(result_series/* seriesOf */.Lf));
    const places = state.flaky.flatMap((test) => test.places).filter((place) => (0,history_state/* isMuted */.qq)(place, { quarantine }));
    const relevant = state.legs.filter(({ name }) => running.has(name));
    for (let most = 4096; most >= 1; most = Math.floor(most * 0.8)) {
        const series = relevant.map(({ name, weights }) => {
            const muted = places.filter((place) => place.series === name).slice(0, most);
            return {
                name,
                tries: (0,result_snapshot/* wordsOf */.Z9)(muted.map(({ id, tolerance }) => [(0,result_series/* keyFor */.bm)(id), tolerance])),
                ...(weights && balanced.has(name) && weightsOf(weights, most)),
            };
        });
        const snapshot = {
            version: result_snapshot/* SNAPSHOT_VERSION */.CJ,
            legs: series.filter(({ tries, usual }) => tries ?? usual),
        };
        if (snapshot.legs.length === 0)
            break;
        const text = JSON.stringify(snapshot);
        if (Buffer.byteLength(JSON.stringify(text)) <= mostBytes)
            return text;
    }
    return '';
}
/** A test with no weight of its own gets the mean of those that were left out or, being new, the median. */
function weightsOf({ longest, others }, most) {
    const rest = longest.slice(most);
    const count = rest.length + others.count;
    const sum = rest.reduce((total, [, milliseconds]) => total + milliseconds, others.count * others.mean);
    const usual = count > 0 ? sum / count : (longest[longest.length >> 1]?.[1] ?? 1);
    return { weights: (0,result_snapshot/* wordsOf */.Z9)(longest.slice(0, most)), usual: Math.max(Math.round(usual), 1) };
}

// EXTERNAL MODULE: ./src/commands/framework/history-store.ts + 1 modules
var history_store = __webpack_require__(16489);
;// CONCATENATED MODULE: ./src/commands/plan/history.ts






const READING_SECONDS = 60;
/** Every leg's log shows its inputs. */
const SNAPSHOT_BYTES = 40_000;
/** How many tests the plan names for the verdict's notes. */
const MOST_KNOWN = 1500;
const NO_HISTORY = { state: history_state/* EMPTY_STATE */.Wk, applies: false, mustRun: () => undefined };
/** No fault of the history stops a plan. */
async function readHistory(project, { trigger, configPath, root, isDescribed }, options, context) {
    // Added profiles make other legs of the same names.
    if (project.watch?.record === false || options.profiles.length > 0)
        return NO_HISTORY;
    if (isDescribed && !options.history)
        return NO_HISTORY;
    const place = { ref: (0,watch/* historyRefOf */.L1)(project, configPath), token: options.token, folder: root };
    const deadline = AbortSignal.timeout(READING_SECONDS * 1000);
    const limited = { ...context, signal: AbortSignal.any([context.signal, deadline]) };
    try {
        const state = await (0,history_store/* withHistoryStore */.o)(place, limited, (store) => store.readState());
        return state ? historyFor(trigger, state) : NO_HISTORY;
    }
    catch (error) {
        if (error instanceof history_store/* NoOrigin */.m && !isDescribed)
            return NO_HISTORY;
        if (!(error instanceof errors/* UserError */.yo || deadline.aborted))
            throw error;
        const cause = error instanceof errors/* UserError */.yo ? error.message : 'The server did not answer in time.';
        context.log.warn(`The plan does without the history, so no leg is skipped for its paths and nothing is muted. ${cause}`);
        return { ...NO_HISTORY, mustRun: () => 'It may be red, and the history cannot be read.' };
    }
}
function historyFor({ branch }, state) {
    const applies = branch !== undefined && branch === state.branch;
    // Shards trade tests, so each may have been green last while a failing test has not run again.
    const red = new Set([
        ...state.legs.filter((series) => series.red.length > 0).map(({ name }) => name),
        ...(0,history_state/* openBreakages */.ig)(state).flatMap(({ parts }) => parts.map(({ series }) => series)),
    ]);
    return {
        state,
        applies,
        mustRun: (leg) => (applies && red.has((0,result_series/* seriesOf */.Lf)(leg)) ? `It is red on ${branch}.` : undefined),
    };
}
function watchOf({ project, event, candidates, legs, addsProfiles }, history) {
    const { trigger, configPath, defaultBranch = trigger.branch } = event;
    const isChange = trigger.event === 'pull_request' || trigger.event === 'merge_group';
    const unrecorded = [
        project.watch?.record === false && 'watch.record is off.',
        (isChange || !trigger.branch || trigger.branch !== defaultBranch) &&
            'The run is not on the default branch.',
        addsProfiles && 'The run adds profiles to its legs.',
        legs.length === 0 && 'No leg ran.',
    ].find((reason) => typeof reason === 'string');
    const known = history.applies ? knownOf(history.state, legs, isChange) : [];
    return {
        ref: (0,watch/* historyRefOf */.L1)(project, configPath),
        unrecorded,
        quarantine: project.watch?.quarantine || undefined,
        series: unrecorded ? undefined : [...new Set(candidates.map(({ job }) => (0,result_series/* keyFor */.bm)((0,result_series/* seriesOf */.Lf)(job.name))))],
        known: known.length > 0 ? { branch: trigger.branch ?? '', legs: known } : undefined,
    };
}
/** The `history` output, in at most `room` bytes. */
function snapshotFor({ project, candidates, legs }, { state, applies }, room) {
    const names = new Set(candidates.map(({ job }) => job.name.toLowerCase()));
    // A balanced shard is reproduced by the name of its whole leg, so no other leg may have that.
    const shards = candidates.filter(({ entry, job }) => (entry.shards ?? 1) > 1 && !names.has((0,result_series/* unsharded */.hX)(job.name).toLowerCase()));
    return snapshotText(state, {
        legs,
        balanced: new Set(shards.map(({ job }) => (0,result_series/* seriesOf */.Lf)(job.name))),
        quarantine: applies && project.watch?.quarantine === true,
        mostBytes: Math.min(room, SNAPSHOT_BYTES),
    });
}
/** Only a change can fail on the default branch "too". */
function knownOf(state, legs, isChange) {
    const running = new Set(legs.map(result_series/* seriesOf */.Lf));
    let room = MOST_KNOWN;
    const some = (keys) => {
        const kept = keys.slice(0, room);
        room -= kept.length;
        return kept;
    };
    const places = state.flaky.flatMap((test) => test.places);
    return state.legs.flatMap(({ name, failing }) => {
        if (!running.has(name))
            return [];
        const breakages = (0,history_state/* openBreakages */.ig)(state).filter(({ parts }) => isChange && parts.some(({ series }) => series === name));
        const known = {
            name,
            failing: some(isChange ? failing : []),
            flaky: some(places.flatMap(({ series, id }) => (series === name ? (0,result_series/* keyFor */.bm)(id) : []))),
            broken: breakages.some(({ parts }) => parts.some((part) => part.series === name && part.kind !== 'test')),
            issues: breakages.flatMap(({ issue }) => issue?.number ?? []).slice(0, 3),
        };
        return known.broken || known.failing.length + known.flaky.length > 0 ? known : [];
    });
}

// EXTERNAL MODULE: ./src/config/leg-layers.ts
var leg_layers = __webpack_require__(90997);
// EXTERNAL MODULE: ./src/config/merge.ts
var merge = __webpack_require__(28858);
// EXTERNAL MODULE: ./src/config/profiles.ts
var config_profiles = __webpack_require__(73810);
;// CONCATENATED MODULE: ./src/commands/plan/jobs.ts
// A leg as the workflow needs it: one item of the matrix.





/** GitHub's standard runners. Any other label may be a machine of the project's own, `ubuntu-24.04-gpu` too. */
const HOSTED_LABEL = /^(ubuntu|windows|macos)-(latest|slim|\d+(\.\d+)?)(-(arm|intel|x?large))?$/i;
/** @limit Matrix: Legs run on Linux. The plan warns of one whose `runs-on` names Windows or macOS. */
const NON_LINUX_LABEL = /^(windows|macos)(-|$)/i;
/** GitHub's default time limit for a job. */
const DEFAULT_MINUTES = 360;
/**
 * Time for the steps around the build, so that the leg's own limit strikes first and leaves a report.
 * @limit Matrix: A job may take its leg's `timeout` and {count} minutes, or else {count DEFAULT_MINUTES} minutes.
 */
const MARGIN_MINUTES = 15;
function candidatesOf(project, options) {
    return (project.matrix ?? []).flatMap((entry) => (0,matrix/* legsOf */.xi)(entry).map((leg) => candidateOf(project, entry, leg, options)));
}
function candidateOf(project, entry, leg, options) {
    const { profiles, layers } = (0,leg_layers/* layersOfLeg */.Q)(project, { leg, added: options.profiles });
    const settings = (0,merge/* mergeSettings */.s)(layers);
    const labels = entry['runs-on']?.length
        ? entry['runs-on']
        : [defaultRunner(profiles.flatMap((profile) => (0,config_profiles/* platformAmong */.E)([profile]) ?? [])[0])];
    const hosted = entry.hosted ?? labels.every((label) => HOSTED_LABEL.test(label));
    const { submodules = false, lfs = false, history = false } = project.checkout ?? {};
    const job = {
        name: leg.name,
        'runs-on': labels,
        profiles: options.profiles.join(','),
        hosted,
        'allow-failure': entry['allow-failure'] ?? false,
        'timeout-minutes': minutesFor(settings),
        cache: hosted && settings.cache?.disk ? (options.savesCache ? 'save' : 'restore') : 'off',
        python: hosted ? (settings.python ?? '') : '',
        submodules: submodules ? 'recursive' : 'false',
        lfs,
        'fetch-depth': history ? 0 : 1,
    };
    return { entry, job, measuresCoverage: settings.toolchain?.coverage };
}
function makesPackages(project, { entry }) {
    return (0,matrix/* legsOf */.xi)(entry).some((leg) => (0,merge/* mergeSettings */.s)((0,leg_layers/* layersOfLeg */.Q)(project, { leg, added: [] }).layers).package?.length);
}
/** Refuses added profiles that a leg cannot take, before any runner is spent on finding out. */
function checkAddedProfiles(project, entry, added) {
    try {
        for (const { profiles } of (0,matrix/* legsOf */.xi)(entry)) {
            (0,config_profiles/* platformAmong */.E)((0,config_profiles/* applyProfiles */.$)([...profiles, ...added], project.profiles ?? {}));
        }
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        throw new errors/* UserError */.yo(`Cannot add those profiles to the leg "${entry.name}". ${error.message}`);
    }
}
/** A warning for each entry on Windows or macOS. It is no refusal: a workflow may run its own steps there. */
function nonLinuxWarnings({ matrix = [] }) {
    return matrix.flatMap(({ name, 'runs-on': labels = [] }) => {
        const label = labels.find((each) => NON_LINUX_LABEL.test(each));
        return label === undefined
            ? []
            : `The leg "${name}" runs on ${label}, but runtime-ci builds only on Linux. Give it a job of its own, and list that job in the verdict's \`needs\`.`;
    });
}
function defaultRunner(platform) {
    return platform?.arch === 'aarch64' && !platform.cross ? 'ubuntu-24.04-arm' : 'ubuntu-latest';
}
function minutesFor({ timeout }) {
    return timeout === undefined ? DEFAULT_MINUTES : Math.ceil(timeout / 60) + MARGIN_MINUTES;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/git/changed-files.ts
var changed_files = __webpack_require__(93294);
// EXTERNAL MODULE: ./src/github/changes.ts
var github_changes = __webpack_require__(87382);
// EXTERNAL MODULE: ./src/github/trigger.ts
var github_trigger = __webpack_require__(87131);
// EXTERNAL MODULE: ./src/text/choice.ts
var choice = __webpack_require__(25992);
// EXTERNAL MODULE: ./src/commands/framework/event.ts
var framework_event = __webpack_require__(78109);
;// CONCATENATED MODULE: ./src/commands/plan/submodules.ts


/**
 * The changed paths that stand for a whole folder. A list of changes names only files, so a path that is a folder in
 * the checkout is a submodule, or a link to a folder. One that left with an edit of .gitmodules may have been one.
 */
function foldersAmong(changed, checkout) {
    const mayBeRemoved = changed.includes('.gitmodules');
    return changed.filter((name) => {
        const place = external_node_path_default().join(checkout, name);
        return (0,external_node_fs_.existsSync)(place + (external_node_path_default()).sep) || (mayBeRemoved && !(0,external_node_fs_.existsSync)(place));
    });
}

;// CONCATENATED MODULE: ./src/commands/plan/plan-event.ts
// What a plan is for: the workflow's event or, in a terminal, the one that the flags describe.












async function planEventOf(options, located, context) {
    const described = options.fork || (options.event ?? options.base ?? options.branch) !== undefined;
    const event = described ? undefined : await (0,framework_event/* readEvent */.j)(context.env);
    if (!event)
        return eventFromFlags(options, located, context);
    const trigger = (0,github_trigger/* triggerOf */.i)(event, context.env);
    if (!trigger) {
        throw new errors/* UserError */.yo(`There is no plan for the event ${(0,clip/* quoted */.TL)(event.name)}. Use one of: ${matrix/* EVENTS */.qY.join(', ')}.`);
    }
    const root = checkoutAround(located.folder, context.cwd);
    const list = async () => withFolders(await (0,github_changes/* changesOf */.f)(trigger, { folder: located.folder, token: options.token }, context), root);
    let changes;
    return {
        trigger,
        changes: () => (changes ??= list()),
        configPath: external_node_path_default().relative(root, located.file),
        root,
        isDescribed: false,
        defaultBranch: event.payload?.repository
            ?.default_branch,
    };
}
function withFolders(changes, root) {
    return 'unknown' in changes
        ? changes
        : { files: changes.files, folders: foldersAmong(changes.files, root) };
}
/** The repository's root, which a workflow may have checked out into a folder of its workspace. */
function checkoutAround(folder, workspace) {
    if (folder === workspace || (0,external_node_fs_.existsSync)(external_node_path_default().join(folder, '.git')))
        return folder;
    return folder === external_node_path_default().dirname(folder) ? workspace : checkoutAround(external_node_path_default().dirname(folder), workspace);
}
async function eventFromFlags(options, { folder, file }, { env, signal }) {
    const { base, fork } = options;
    const event = eventOf(options);
    const git = new git_git.Git(folder, env, signal);
    // Outside a repository, or before its first commit, there are still legs to show.
    const ask = async (...args) => {
        const { exitCode, stdout } = await git.attempt(args);
        return exitCode === 0 ? stdout.trim() : undefined;
    };
    const root = (await ask('rev-parse', '--show-toplevel')) ?? folder;
    const target = event === 'push' ? undefined : base?.replace(/^(origin|upstream)\//, '');
    const changes = base
        ? { files: await (0,changed_files/* changedInWorkingTree */.xn)(new git_git.Git(root, env, signal), base) }
        : { unknown: 'no --base was given' };
    return {
        trigger: {
            event,
            sha: (await ask('rev-parse', '--verify', 'HEAD')) ?? '',
            branch: options.branch ?? target ?? (await ask('symbolic-ref', '--short', 'HEAD')),
            pull: event === 'pull_request' ? { number: 0, fromFork: fork, labels: [] } : undefined,
        },
        changes: () => Promise.resolve(withFolders(changes, root)),
        configPath: external_node_path_default().relative(root, (0,external_node_fs_.realpathSync)(file)),
        root,
        isDescribed: true,
    };
}
function eventOf({ event, base, fork }) {
    if (event === undefined)
        return base || fork ? 'pull_request' : 'workflow_dispatch';
    try {
        return (0,choice/* oneOf */.y)(event.replaceAll('-', '_'), fork ? ['pull_request'] : matrix/* EVENTS */.qY);
    }
    catch (error) {
        throw new errors/* UserError */.yo(`--event cannot be ${(0,clip/* quoted */.TL)(event)}${fork ? ' with --fork' : ''}. ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./src/document/blocks.ts
var blocks = __webpack_require__(71311);
// EXTERNAL MODULE: ./src/git/short-id.ts
var short_id = __webpack_require__(75138);
;// CONCATENATED MODULE: ./src/commands/plan/report.ts




const STATES = {
    withheld: '🔒 withheld',
    runs: '✅ runs',
    skipped: '➖ skipped',
};
function planReport({ plan, decisions, trigger, access }) {
    const rows = Object.entries(STATES).flatMap(([wanted, shown]) => decisions
        .filter(({ state }) => state === wanted)
        .map(({ job, reason }) => [
        { code: job.name },
        wanted === 'runs' && job['allow-failure'] ? `${shown}, may fail` : shown,
        job['runs-on'].join(', '),
        reason,
    ]));
    const commit = trigger.sha ? `, at commit ${(0,short_id/* shortId */.m)(trigger.sha)}` : '';
    return [
        (0,blocks/* heading */.R_)(`Plan: ${plan.legs.length} of ${(0,quantities/* count */.U9)(decisions.length, 'leg')}`),
        (0,blocks/* paragraph */.FY)([`For ${describe(trigger)}${commit}.`, ...labelNotes(plan, access)].join(' ')),
        (0,blocks/* table */.tp)(['Leg', 'Decision', 'Runner', 'Why'], rows),
    ];
}
function describe({ event, branch, pull }) {
    const place = branch ?? 'no branch';
    switch (event) {
        case 'push':
            return branch ? `a push to ${branch}` : 'a tag';
        case 'pull_request':
            return `${pull?.fromFork ? "a fork's" : 'a'} pull request into ${place}`;
        case 'merge_group':
            return `the merge queue of ${place}`;
        case 'schedule':
            return `a scheduled run on ${place}`;
        case 'workflow_dispatch':
            return `a manual run on ${place}`;
    }
}
function labelNotes(plan, access) {
    if (plan.repeats)
        return ['The commit has its verdict already, and this run repeats it.'];
    const label = `the label "${plan.label}"`;
    if (access.kind === 'forced') {
        const stays = 'This run may not remove it: to start another, remove it and add it again.';
        return [`${access.by} added ${label}.`, ...(plan.labelInPlace ? [stays] : [])];
    }
    const refused = access.kind === 'fork' && access.refusedLabeller;
    return [
        ...(refused ? [`${refused} added ${label}, but lacks triage rights.`] : []),
        ...(plan.withheld.length > 0 ? [`Some legs are withheld. ${(0,plan_format/* howToStart */.kX)(plan)}`] : []),
    ];
}

;// CONCATENATED MODULE: ./src/commands/plan/unmatched-paths.ts



/**
 * A mistyped pattern skips its leg for every change. It is only a warning, since the file may be yet to come.
 * @limit Matrix: A moved file counts as changed in both places, and a moved submodule as a change to every path in it.
 * When `paths` skips a leg, the plan warns of each pattern that matches no tracked file.
 */
async function unmatchedPathWarnings(decisions, git) {
    const entries = new Set(decisions.filter(({ unchanged, entry }) => unchanged && entry.paths).map(({ entry }) => entry));
    const tracked = entries.size > 0 ? await trackedIn(git) : [];
    if (tracked.length === 0)
        return [];
    const isUnmatched = (pattern) => {
        const matches = (0,patterns/* pathMatcher */.kZ)([pattern]);
        return !tracked.some(({ name, mayBeFolder }) => matches(name) ||
            (mayBeFolder && pattern.replace(/\/$/, '').includes('/') && (0,patterns/* matchInside */.Sh)([pattern], name) !== 'none'));
    };
    return [...entries].flatMap(({ name, paths = [] }) => paths
        .filter((pattern) => !pattern.startsWith('!') && isUnmatched(pattern))
        .map((pattern) => `The leg ${(0,clip/* quoted */.TL)(name)} is skipped, and ${(0,clip/* quoted */.TL)(pattern)} in its paths matches no file that this repository tracks. ` +
        (/\s/.test(pattern)
            ? 'Separate patterns with commas.'
            : "Check its spelling, from the repository's root.")));
}
/** Empty without git or a checkout, neither of which a plan needs. */
async function trackedIn(git) {
    try {
        const lines = (await git.run(['ls-files', '--stage', '-z'])).split('\0').filter(Boolean);
        return lines.map((line) => ({
            name: line.slice(line.indexOf('\t') + 1),
            mayBeFolder: /^1[26]0000/.test(line),
        }));
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return [];
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/commands/plan/run.ts


















/** `toJSON(needs)` holds the plan's outputs, and reaches the verdict in one variable, which Linux caps at 128 KiB. */
const NEEDS_BYTES = 120 * 1024;
async function planMatrix(options, context) {
    const located = await (0,locate/* requireProject */.L)(options, context.cwd);
    const { project } = located;
    if (!project.matrix?.length) {
        throw new errors/* UserError */.yo(`${located.file} has no legs, so nothing would be tested. List some under "matrix".`);
    }
    const event = await planEventOf(options, located, context);
    const { trigger, changes, configPath, root } = event;
    const { pull } = trigger;
    const profiles = (0,values/* splitNames */.bZ)(options.profiles.join());
    const savesCache = !pull && trigger.event !== 'merge_group' && profiles.length === 0;
    const candidates = candidatesOf(project, { profiles, savesCache });
    warnOfUnknownOptIns(candidates, options['opt-in'], context);
    for (const warning of nonLinuxWarnings(project))
        context.log.warn(warning);
    const access = await (0,plan_access/* accessOf */.YK)(trigger, options.label, (0,plan_access/* hasTriageRights */.YD)(options.token, context));
    const labelRun = await labelRunOf(trigger, options, context);
    const nothingToDo = labelRun.unrelatedLabel
        ? pull?.reworded
            ? 'Only the title or body was edited.'
            : 'Another label was added.'
        : trigger.deleted && 'The branch was deleted.';
    const history = nothingToDo ? NO_HISTORY : await readHistory(project, event, options, context);
    const inputs = {
        trigger,
        access,
        changes,
        configPath,
        picked: options.legs,
        optedIn: options['opt-in'],
        mustRun: history.mustRun,
    };
    const decisions = nothingToDo ? skipAll(candidates, nothingToDo) : await decide(candidates, inputs);
    const git = new git_git.Git(root, context.env, context.signal);
    for (const warning of await unmatchedPathWarnings(decisions, git))
        context.log.warn(warning);
    const isTag = trigger.event === 'push' && !trigger.branch && !nothingToDo;
    for (const decision of isTag ? decisions : [])
        if (decision.state === 'skipped' && makesPackages(project, decision))
            context.log.warn(`A release of this tag gets no package from ${(0,clip/* quoted */.TL)(decision.job.name)}. ${decision.reason}`);
    const needed = decisions.filter(({ state }) => state !== 'skipped');
    checkCap(needed);
    for (const entry of new Set(needed.map((decision) => decision.entry)))
        checkAddedProfiles(project, entry, profiles);
    const removed = pull?.labelled &&
        (0,plan_access/* sameLabel */.bK)(pull.labelled.label, options.label) &&
        (await removeLabel(pull, options, context));
    const basics = planOf(decisions, trigger, context);
    const watched = { project, event, candidates, legs: basics.legs, addsProfiles: profiles.length > 0 };
    const plan = {
        ...basics,
        picked: options.legs.length > 0 || undefined,
        label: options.label,
        labelInPlace: (!removed && pull?.labels.some((name) => (0,plan_access/* sameLabel */.bK)(name, options.label))) || undefined,
        ...labelRun,
        watch: watchOf(watched, history),
    };
    const include = decisions.filter(({ state }) => state === 'runs').map(({ job }) => job);
    const outputs = {
        matrix: JSON.stringify({ include }),
        count: String(include.length),
        sha: trigger.sha,
        repeats: String(plan.repeats !== undefined),
        plan: JSON.stringify(plan),
        records: String(!plan.watch?.unrecorded),
    };
    const room = NEEDS_BYTES - Buffer.byteLength(JSON.stringify(outputs));
    if (room < 0)
        context.log.warn("The plan nears the 128 KiB that the verdict's `needs` can hold. Shorten the legs' names.");
    return {
        outputs: { ...outputs, history: snapshotFor(watched, history, room) },
        report: planReport({ plan, decisions, trigger, access }),
    };
}
function planOf(decisions, { sha }, { env }) {
    const named = (wanted) => decisions.filter(({ state }) => state === wanted).map(({ job }) => job.name);
    const mayFail = decisions.filter(({ state, job }) => state === 'runs' && job['allow-failure']);
    const measuring = decisions.filter(({ state, measuresCoverage }) => state !== 'skipped' && measuresCoverage);
    return {
        version: plan_format/* PLAN_VERSION */.Ze,
        sha,
        attempt: Number(env.GITHUB_RUN_ATTEMPT) || undefined,
        legs: named('runs'),
        mayFail: mayFail.length > 0 ? mayFail.map(({ job }) => job.name) : undefined,
        coverage: measuring.length > 0 ? measuring.map(({ job }) => job.name) : undefined,
        withheld: named('withheld'),
        skipped: named('skipped').length,
        unchanged: decisions.filter(({ unchanged }) => unchanged).length || undefined,
    };
}
/** An unknown name is only a warning: the variable also serves other branches, whose files may list other legs. */
function warnOfUnknownOptIns(candidates, names, { log }) {
    for (const name of names) {
        if (/^(all|true|false)$/i.test(name) || candidates.some((candidate) => isAmong(candidate, [name])))
            continue;
        log.warn(`RUNTIME_CI_OPT_IN holds ${(0,clip/* quoted */.TL)(name)}, which is no leg. Separate legs with commas.`);
    }
}
function checkCap(needed) {
    if (needed.length <= matrix/* MOST_JOBS */.r2)
        return;
    const sizes = new Map();
    for (const { entry } of needed)
        sizes.set(entry.name, (sizes.get(entry.name) ?? 0) + 1);
    const largest = [...sizes].sort((left, right) => right[1] - left[1]).slice(0, 3);
    throw new errors/* UserError */.yo(`This run needs ${needed.length} legs, and GitHub allows ${matrix/* MOST_JOBS */.r2} jobs in a matrix. The most come from ` +
        `${largest.map(([name, size]) => `${name} (${size})`).join(', ')}. ` +
        'Use fewer shards or shorter lists, or limit legs with "events".');
}
/** Takes the label off, so that it can be pressed again. Failing to is no reason to hold up the legs. */
async function removeLabel(pull, { token, label }, context) {
    try {
        const github = new client/* GitHub */.g(token, context);
        const request = { ...(await (0,repository/* findRepository */.W1)(undefined, context)), issue_number: pull.number, name: label };
        await github.repeatable(() => github.rest.issues.removeLabel(request));
        return true;
    }
    catch (error) {
        if ((0,github_errors/* isRefusal */.vu)(error, 404))
            return true;
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        const isExpected = pull.fromFork && (0,github_errors/* isRefusal */.vu)(error, 403);
        if (!isExpected)
            context.log.warn(`The label stays on the pull request. ${error.message}`);
        return false;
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
        'repository first; a pull request that is older than the file must be rebased.');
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
  f$: () => (/* binding */ findProjectFile),
  XB: () => (/* binding */ parseProject),
  Wh: () => (/* binding */ readProject)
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
    files: (0,patterns/* patterns */.qp)('The files that it checks. Default: all.'),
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
    const document = (0,dist/* parseDocument */.Tp)(text, { lineCounter, merge: true, prettyErrors: false });
    const placeAt = (offset) => {
        const { line, col } = lineCounter.linePos(offset);
        return `${file}:${Math.max(line, 1)}:${Math.max(col, 1)}`;
    };
    const tooDeep = new errors/* UserError */.yo(`${file} nests more than ${DEEPEST_NESTING} levels deep.`);
    const [fault] = document.errors;
    if (fault?.code === 'RESOURCE_EXHAUSTION')
        throw tooDeep;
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
const FILE_NAMES = ['runtime-ci.yml', 'runtime-ci.yaml'];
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
    const files = FILE_NAMES.map((name) => external_node_path_default().join(folder, name)).filter((file) => (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false }));
    const dangling = files.find((file) => !(0,external_node_fs_.existsSync)(file));
    if (dangling) {
        throw new errors/* UserError */.yo(`${dangling} is a link to ${(0,external_node_fs_.readlinkSync)(dangling)}, which does not exist. Mend the link, or remove it.`);
    }
    if (files.length > 1 && new Set(files.map((file) => (0,external_node_fs_.realpathSync)(file))).size > 1)
        throw new errors/* UserError */.yo(`${folder} has both ${FILE_NAMES.join(' and ')}. Keep one.`);
    return files[0];
}
/** Reads and checks a runtime-ci.yml. Messages name the file as seen from `cwd`. */
async function readProject(file, cwd) {
    return parseProject(await (0,read_text/* readText */.y)(file, CONFIG_BYTES), external_node_path_default().relative(cwd, file));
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
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92741);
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
 */
async function branchTipIn(git, { pull, branch, base = '', sha }) {
    if (!pull || !branch)
        return undefined;
    const tip = `refs/remotes/origin/${branch}`;
    const holds = async (commit) => (await git.attempt(['merge-base', '--is-ancestor', commit, tip])).exitCode === 0;
    return (await holds(base)) && !(await holds(sha)) ? tip : undefined;
}
async function askGitHub(github, repository, trigger) {
    const { base = '', sha, pull, branch } = trigger;
    const { compareCommitsWithBasehead: compare } = github.rest.repos;
    const from = (start) => ({
        ...repository,
        basehead: `${start}...${sha}`,
        per_page: 1,
    });
    // The base is chosen as in `branchTipIn`.
    const fromTip = pull && branch ? await (0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessMissing */ .F2)(compare(from(branch))) : undefined;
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
    const isCurrent = (await github.rest.pulls.get(request)).data.head.sha === sha;
    return isCurrent && listed.length < MOST_PULL_REQUEST_FILES ? namesOf(listed) : unlisted;
}
function namesOf(files) {
    return {
        source: files,
        files: files.flatMap(({ filename, previous_filename: old }) => (old ? [old, filename] : [filename])),
    };
}


/***/ }),

/***/ 87131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ triggerOf)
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
            return ofPullRequest(event);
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
function ofPullRequest(event) {
    const payload = read(pullPayload, event);
    const { number, head, base, labels } = payload.pull_request;
    const labelled = { label: payload.label?.name ?? '', by: payload.sender?.login ?? '' };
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
