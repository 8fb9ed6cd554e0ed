export const id = 4677;
export const ids = [4677];
export const modules = {

/***/ 40420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YD: () => (/* binding */ hasTriageRights),
/* harmony export */   YK: () => (/* binding */ accessOf),
/* harmony export */   bK: () => (/* binding */ sameLabel)
/* harmony export */ });
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28019);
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
/* harmony export */   XT: () => (/* binding */ describeCommit),
/* harmony export */   Ze: () => (/* binding */ PLAN_VERSION),
/* harmony export */   kX: () => (/* binding */ howToStart),
/* harmony export */   ty: () => (/* binding */ PLAN_FILE_BYTES),
/* harmony export */   vS: () => (/* binding */ parsePlan)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13798);
/* harmony import */ var _config_watch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6357);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12600);
/* harmony import */ var _git_short_id_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75138);
// What plan-matrix hands to verdict. It travels in one environment variable, which Linux caps at 128 KiB,
// so it names only the legs that are owed a result. Fields are only ever added, and added as optional.




const PLAN_VERSION = 1;
const PLAN_FILE_BYTES = 1024 * 1024;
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
    /** The commit that the legs build. */
    sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** Its parents, when it is a pull request's merge. */
    merge: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ base: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), head: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional(),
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
    /** How many of the skipped legs belong to other branches. */
    offBranch: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    /** The legs were picked by name, so some shards may be left out. */
    picked: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** The project's root and its file, from the repository's root, and the profiles that the run adds to every leg. */
    invocation: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), config: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), profiles: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) }).optional(),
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
/** The commit that the legs build, for a sentence. */
function describeCommit({ sha, merge }) {
    return merge
        ? `${(0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_3__/* .shortId */ .m)(sha)}, the merge of ${(0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_3__/* .shortId */ .m)(merge.head)} into ${(0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_3__/* .shortId */ .m)(merge.base)}`
        : (0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_3__/* .shortId */ .m)(sha);
}
/** What a maintainer does to start the withheld legs. */
function howToStart({ label, labelInPlace, sha, merge }) {
    const step = labelInPlace ? `removes the label "${label}" and adds it again` : `adds the label "${label}"`;
    return `They start when someone with triage rights has read commit ${(0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_3__/* .shortId */ .m)(merge?.head ?? sha)} and ${step}.`;
}


/***/ }),

/***/ 64677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planMatrix: () => (/* binding */ planMatrix)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/config/matrix.ts + 1 modules
var matrix = __webpack_require__(55851);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/github/client.ts + 3 modules
var client = __webpack_require__(28019);
// EXTERNAL MODULE: ./src/github/errors.ts + 1 modules
var github_errors = __webpack_require__(49953);
// EXTERNAL MODULE: ./src/github/repository.ts
var repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/github/trigger.ts
var github_trigger = __webpack_require__(87131);
// EXTERNAL MODULE: ./src/leg/model/paths.ts
var paths = __webpack_require__(17918);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/commands/plan/access.ts
var plan_access = __webpack_require__(40420);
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
const skipped = (reason, skippedBy) => ({
    state: 'skipped',
    reason,
    skippedBy,
});
/** @limit Releases: A tag is a push with no branch. It runs a leg whatever its `branches` and `paths`. */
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
        const need = ruling.skippedBy === 'paths' && inputs.mustRun?.(candidate.job.name);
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
        return skipped(`It runs only for ${listed(events) || 'a run that picks it'}.`, 'events');
    if (branches && (0,github_trigger/* isForTag */.u)(inputs.trigger))
        return runs('A tag runs the legs of every branch.');
    if (branches && (branch === undefined || !(0,patterns/* branchMatcher */.$1)(branches)(branch))) {
        return skipped(`It runs only on ${listed(branches)}.`, 'branches');
    }
    if (!paths && !ignored)
        return runs(events || branches ? 'It applies to this run.' : 'It always runs.');
    if (inputs.access.kind === 'forced')
        return runs('The label forces it.');
    const ruling = byPaths(entry, await inputs.changes(), inputs.configPath);
    if (ruling.state === 'runs')
        return ruling;
    const fault = await inputs.checkPaths(entry);
    return fault ? runs(fault) : ruling;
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
        : 'Nothing changed but what it ignores.', 'paths');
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

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
;// CONCATENATED MODULE: ./src/commands/plan/idle-filters.ts
// Filters under which a run would be green with nothing tested, whatever the change.




const USUAL_DEFAULTS = ['main', 'master', 'trunk'];
const MOST_TYPOS = 2;
/**
 * Refuses a leg that was meant for the default branch and names it wrongly. Other legs may keep such a run green.
 * @limit Matrix: A name in `branches` is refused if no branch has it and it looks meant for the default branch. Any
 * other may be of a branch that is yet to come.
 */
async function checkBranchNames(entries, event) {
    const { branch } = event.trigger;
    // Not every event names the default branch.
    const defaults = event.defaultBranch === undefined ? USUAL_DEFAULTS : [event.defaultBranch];
    if (branch === undefined || !defaults.includes(branch))
        return;
    for (const { name, branches } of entries) {
        if (!branches || (0,patterns/* branchMatcher */.$1)(branches)(branch))
            continue;
        for (const pattern of branches.map((each) => each.replace(/^refs\/heads\//, ''))) {
            if (pattern === branch || !looksMeantFor(branch, pattern))
                continue;
            if ((await event.hasBranch(pattern)) !== false)
                continue;
            throw new errors/* UserError */.yo(`The leg ${(0,clip/* quoted */.TL)(name)} has ${(0,clip/* quoted */.TL)(pattern)} in its \`branches\`, and there is no such branch. ` +
                `Write ${(0,clip/* quoted */.TL)(branch)}, or take that name out.`);
        }
    }
}
function looksMeantFor(branch, pattern) {
    if (/[!*?[{(]/.test(pattern))
        return false;
    // Names that differ in their numbers are other releases, and no typos.
    const numbersOf = (name) => name.replace(/\D/g, '');
    return pattern
        .toLowerCase()
        .split(/\s+/)
        .map((word) => word.replace(/^(origin|upstream|heads)\//, ''))
        .some((word) => USUAL_DEFAULTS.includes(word) ||
        (numbersOf(word) === numbersOf(branch) && (0,mod/* distance */.Io)(word, branch.toLowerCase()) <= MOST_TYPOS));
}
/** Whether no change at all could have started a leg in this run. A push may leave its tests to the pull requests. */
function testsNothing(decisions, { event, branch }) {
    if (decisions.some(({ state, skippedBy }) => state !== 'skipped' || skippedBy === 'paths'))
        return false;
    if (event !== 'push' || branch === undefined)
        return true;
    return !decisions.some(({ skippedBy, entry: { events = [], branches } }) => skippedBy === 'events' &&
        events.includes('pull_request') &&
        (!branches || (0,patterns/* branchMatcher */.$1)(branches)(branch)));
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
    return platform?.arch === 'aarch64' && !platform.cross ? `${matrix/* DEFAULT_RUNNER */.Dv}-arm` : matrix/* DEFAULT_RUNNER */.Dv;
}
function minutesFor({ timeout }) {
    return timeout === undefined ? DEFAULT_MINUTES : Math.ceil(timeout / 60) + MARGIN_MINUTES;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/config/locate.ts
var locate = __webpack_require__(55562);
// EXTERNAL MODULE: ./src/git/changed-files.ts
var changed_files = __webpack_require__(93294);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/github/changes.ts
var github_changes = __webpack_require__(87382);
// EXTERNAL MODULE: ./src/github/commit-reader.ts
var commit_reader = __webpack_require__(62592);
// EXTERNAL MODULE: ./src/github/merge.ts
var github_merge = __webpack_require__(41971);
// EXTERNAL MODULE: ./src/text/choice.ts
var choice = __webpack_require__(25992);
// EXTERNAL MODULE: ./src/commands/framework/event.ts
var framework_event = __webpack_require__(78109);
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

// EXTERNAL MODULE: ./src/config/project-file.ts + 3 modules
var project_file = __webpack_require__(16909);
// EXTERNAL MODULE: ./src/git/short-id.ts
var short_id = __webpack_require__(75138);
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(76229);
;// CONCATENATED MODULE: ./src/commands/plan/project-at-commit.ts
// The plan must be of the runtime-ci.yml that the legs will read. A plan's job may have checked out a pull request's
// head, whereas the legs check out its merge.







async function projectAtCommit({ sha, head, root }, options, commits, cwd) {
    const checkedOut = (await commits.checkedOut()) ?? head;
    const folder = external_node_path_default().resolve(cwd, options.path);
    const candidates = options.config
        ? [external_node_path_default().resolve(cwd, options.config)]
        : project_file/* PROJECT_FILES */._F.map((name) => external_node_path_default().join(folder, name));
    if (checkedOut === sha || !candidates.every((file) => (0,files/* isInside */.FK)(file, root)))
        return (0,locate/* requireProject */.L)(options, cwd);
    const textAt = (file, commit) => commits.textOf(external_node_path_default().relative(root, file), commit);
    const local = options.config ? candidates.find(external_node_fs_.existsSync) : (0,project_file/* findProjectFile */.f$)(folder);
    // A file that the job's own steps wrote or edited is in no commit, and stands as it is.
    if (local && !isSameText(await (0,project_file/* readProjectText */.BA)(local), await textAt(local, checkedOut)))
        return (0,locate/* requireProject */.L)(options, cwd);
    for (const file of candidates) {
        const text = await textAt(file, sha);
        if (text !== undefined)
            return { project: (0,project_file/* parseProject */.XB)(text, external_node_path_default().relative(cwd, file)), folder, file };
    }
    if (!local)
        return (0,locate/* requireProject */.L)(options, cwd);
    throw new errors/* UserError */.yo(`Commit ${(0,short_id/* shortId */.m)(sha)}, which the legs would build, has no ${external_node_path_default().relative(root, local)}.`);
}
/** A checkout may convert line ends. */
function isSameText(checkedOut, committed) {
    return checkedOut.replaceAll('\r\n', '\n') === committed?.replaceAll('\r\n', '\n');
}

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

















async function planEventOf(options, context) {
    const described = options.fork || (options.event ?? options.base ?? options.branch) !== undefined;
    const event = described ? undefined : await (0,framework_event/* readEvent */.j)(context.env);
    if (!event)
        return eventFromFlags(options, await (0,locate/* requireProject */.L)(options, context.cwd), context);
    const announced = (0,github_trigger/* triggerOf */.i)(event, context.env);
    if (!announced) {
        throw new errors/* UserError */.yo(`There is no plan for the event ${(0,clip/* quoted */.TL)(event.name)}. Use one of: ${matrix/* EVENTS */.qY.join(', ')}.`);
    }
    const root = checkoutAround(external_node_path_default().resolve(context.cwd, options.path), context.cwd);
    const commits = new commit_reader/* CommitReader */.f(root, options.token, context);
    const labelRun = await labelRunOf(announced, options, context);
    // A run that builds nothing must not lose the commit's verdict over a merge that it does not need.
    const trigger = labelRun.unrelatedLabel ? announced : await (0,github_merge/* asMerged */.z)(announced, commits);
    const wanted = { sha: announced.pull?.merge ?? announced.sha, head: announced.sha, root };
    const located = announced.pull
        ? await projectAtCommit(wanted, options, commits, context.cwd)
        : await (0,locate/* requireProject */.L)(options, context.cwd);
    const list = async () => withFolders(await (0,github_changes/* changesOf */.f)(trigger, { folder: root, token: options.token }, context), root);
    let changes;
    return {
        trigger,
        located,
        labelRun,
        changes: () => (changes ??= list()),
        trackedFiles: () => commits.filesOf(trigger.sha),
        hasBranch: (name) => commits.isBranchOnGitHub(name),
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
async function eventFromFlags(options, located, context) {
    const { folder, file } = located;
    const { env, signal } = context;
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
    const commits = new commit_reader/* CommitReader */.f(root, undefined, context);
    return {
        trigger: {
            event,
            sha: (await ask('rev-parse', '--verify', 'HEAD')) ?? '',
            branch: options.branch ?? target ?? (await ask('symbolic-ref', '--short', 'HEAD')),
            pull: event === 'pull_request' ? { number: 0, fromFork: fork, labels: [] } : undefined,
        },
        located,
        labelRun: {},
        changes: () => Promise.resolve(withFolders(changes, root)),
        trackedFiles: () => commits.filesInIndex(),
        hasBranch: (name) => commits.isBranchInClone(name),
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
    const commit = trigger.sha ? `, at commit ${(0,plan_format/* describeCommit */.XT)(plan)}` : '';
    return [
        (0,blocks/* heading */.R_)(`Plan: ${plan.legs.length} of ${(0,quantities/* count */.U9)(decisions.length, 'leg')}`),
        (0,blocks/* paragraph */.FY)([`For ${describeTrigger(trigger)}${commit}.`, ...labelNotes(plan, access)].join(' ')),
        (0,blocks/* table */.tp)(['Leg', 'Decision', 'Runner', 'Why'], rows),
    ];
}
function describeTrigger({ event, branch, pull }) {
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
 * @limit Matrix: A moved file counts as changed in both places, and a moved submodule as a change to every path in it.
 * @limit Matrix: A leg always runs if a pattern in its `paths`, or a name in its braces, matches no tracked file.
 * Beside one that does match, a pattern for a suffix, such as `src/*.cc`, needs only its folder.
 */
function pathCheckFor({ trackedFiles }) {
    let listing;
    return async (entry) => {
        try {
            const tracked = await (listing ??= trackedFiles());
            return tracked
                ? faultIn(entry, tracked)
                : 'Its paths are not checked: the tracked files are not known.';
        }
        catch (error) {
            if (!(error instanceof errors/* UserError */.yo))
                throw error;
            return `Its paths are not checked. ${error.message}`;
        }
    };
}
function faultIn(entry, tracked) {
    const { paths = ['**'], 'paths-ignore': ignored = [] } = entry;
    const unmatched = paths
        .filter((pattern) => !pattern.startsWith('!'))
        .flatMap((pattern) => [pattern, ...alternativesIn(pattern)])
        .find((pattern) => !matchesAny([withoutSuffix(pattern)], [], tracked));
    if (unmatched !== undefined) {
        const advice = /\s/.test(unmatched)
            ? 'Separate patterns with commas.'
            : "Check its spelling, from the repository's root.";
        return `${(0,clip/* quoted */.TL)(unmatched)} in its paths matches no tracked file. ${advice}`;
    }
    return matchesAny(paths, ignored, tracked) ? undefined : 'Its path filters leave no tracked file to watch.';
}
/** `{src,test}/**` names two folders, and either may be mistyped. The braces of `a.{c,h}` only list suffixes. */
function alternativesIn(pattern) {
    return [...pattern.matchAll(/(?<![.\\])\{([^{}]*,[^{}]*)\}/g)].flatMap(({ 0: all, 1: list = '', index }) => list
        .split(',')
        .filter(Boolean)
        .map((each) => pattern.slice(0, index) + each + pattern.slice(index + all.length)));
}
/** A list may well name a suffix that the project has no file of yet, so only the folder of `src/*.cc` must exist. */
function withoutSuffix(pattern) {
    return pattern.replace(/(?<=^|\/)\*+\.[^/\s]+$/, '**');
}
function matchesAny(paths, ignored, tracked) {
    const isWatched = (0,patterns/* pathMatcher */.kZ)(paths);
    const isIgnored = (0,patterns/* pathMatcher */.kZ)(ignored);
    // A pattern with no folder in it could match inside any submodule, which would excuse every mistake.
    const rooted = paths.filter((pattern) => pattern.replace(/\/$/, '').includes('/'));
    return tracked.some(({ name, mayBeFolder }) => (isWatched(name) && !isIgnored(name)) ||
        (mayBeFolder && (0,patterns/* matchInside */.Sh)(rooted, name) !== 'none' && (0,patterns/* matchInside */.Sh)(ignored, name) !== 'all'));
}

;// CONCATENATED MODULE: ./src/commands/plan/run.ts



















/** `toJSON(needs)` holds the plan's outputs, and reaches the verdict in one variable, which Linux caps at 128 KiB. */
const NEEDS_BYTES = 120 * 1024;
async function planMatrix(options, context) {
    const event = await planEventOf(options, context);
    const { trigger, located, labelRun, changes, configPath, root } = event;
    const { project } = located;
    if (!project.matrix?.length) {
        throw new errors/* UserError */.yo(`${located.file} has no legs, so nothing would be tested. List some under "matrix".`);
    }
    const { pull } = trigger;
    const profiles = (0,values/* splitNames */.bZ)(options.profiles.join());
    const savesCache = !pull && trigger.event !== 'merge_group' && profiles.length === 0;
    const candidates = candidatesOf(project, { profiles, savesCache });
    warnOfUnknownOptIns(candidates, options['opt-in'], context);
    for (const warning of nonLinuxWarnings(project))
        context.log.warn(warning);
    const access = await (0,plan_access/* accessOf */.YK)(trigger, options.label, (0,plan_access/* hasTriageRights */.YD)(options.token, context));
    const nothingToDo = labelRun.unrelatedLabel
        ? pull?.reworded
            ? 'Only the title or body was edited.'
            : 'Another label was added.'
        : trigger.deleted && 'The branch was deleted.';
    if (!nothingToDo && options.legs.length === 0)
        await checkBranchNames(project.matrix, event);
    const history = nothingToDo ? NO_HISTORY : await readHistory(project, event, options, context);
    const inputs = {
        trigger,
        access,
        changes,
        checkPaths: pathCheckFor(event),
        configPath,
        picked: options.legs,
        optedIn: options['opt-in'],
        mustRun: history.mustRun,
    };
    const decisions = nothingToDo ? skipAll(candidates, nothingToDo) : await decide(candidates, inputs);
    const isTag = trigger.event === 'push' && (0,github_trigger/* isForTag */.u)(trigger) && !nothingToDo;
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
    const fromRoot = (place) => external_node_path_default().relative((0,paths/* absolutePath */.Hi)(root, context), (0,paths/* absolutePath */.Hi)(place, context));
    const basics = planOf(decisions, trigger, context);
    const watched = { project, event, candidates, legs: basics.legs, addsProfiles: profiles.length > 0 };
    const plan = {
        ...basics,
        picked: options.legs.length > 0 || undefined,
        invocation: { path: fromRoot(located.folder) || '.', config: fromRoot(located.file), profiles },
        label: options.label,
        labelInPlace: (!removed && pull?.labels.some((name) => (0,plan_access/* sameLabel */.bK)(name, options.label))) || undefined,
        ...labelRun,
        watch: watchOf(watched, history),
    };
    const report = planReport({ plan, decisions, trigger, access });
    if (!nothingToDo && testsNothing(decisions, trigger)) {
        const message = `No leg applies to ${describeTrigger(trigger)}, whatever has changed, so nothing would be tested. ` +
            `Check \`events\`, \`branches\` and \`opt-in\` in ${configPath}.`;
        return { failure: { exitCode: 2, message }, outputs: { count: '0' }, report };
    }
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
        report,
    };
}
function planOf(decisions, { sha, head, base }, { env }) {
    const named = (wanted) => decisions.filter(({ state }) => state === wanted).map(({ job }) => job.name);
    const mayFail = decisions.filter(({ state, job }) => state === 'runs' && job['allow-failure']);
    const measuring = decisions.filter(({ state, measuresCoverage }) => state !== 'skipped' && measuresCoverage);
    return {
        version: plan_format/* PLAN_VERSION */.Ze,
        sha,
        merge: head && base ? { base, head } : undefined,
        attempt: Number(env.GITHUB_RUN_ATTEMPT) || undefined,
        legs: named('runs'),
        mayFail: mayFail.length > 0 ? mayFail.map(({ job }) => job.name) : undefined,
        coverage: measuring.length > 0 ? measuring.map(({ job }) => job.name) : undefined,
        withheld: named('withheld'),
        skipped: named('skipped').length,
        unchanged: decisions.filter(({ skippedBy }) => skippedBy === 'paths').length || undefined,
        offBranch: decisions.filter(({ skippedBy }) => skippedBy === 'branches').length || undefined,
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

/***/ 17918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ cacheDirOf),
/* harmony export */   FD: () => (/* binding */ DEFAULT_OUTPUT_ROOT),
/* harmony export */   Hi: () => (/* binding */ absolutePath),
/* harmony export */   OB: () => (/* binding */ outputDirOf),
/* harmony export */   WU: () => (/* binding */ repositoryAround),
/* harmony export */   hH: () => (/* binding */ folderNameOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _config_matrix_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55851);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12600);





const DEFAULT_OUTPUT_ROOT = 'runtime-ci-output';
function outputDirOf(given, legName, origin) {
    return absolutePath(given ?? node_path__WEBPACK_IMPORTED_MODULE_2___default().join(DEFAULT_OUTPUT_ROOT, folderNameOf(legName)), origin);
}
/** A leg of the matrix keeps its name. One that is named for its profiles may hold anything. */
function folderNameOf(legName) {
    const name = legName.replace(/^\.|[^\p{L}\p{M}\p{N}_.+ -]/gu, '_');
    return name.slice(0, new TextEncoder().encodeInto(name, new Uint8Array(_config_matrix_js__WEBPACK_IMPORTED_MODULE_3__/* .NAME_BYTES */ .ce)).read);
}
function cacheDirOf(given, origin) {
    return absolutePath(given ?? node_path__WEBPACK_IMPORTED_MODULE_2___default().join(origin.env.XDG_CACHE_HOME || '~/.cache', 'runtime-ci'), origin);
}
function homeFolder(env) {
    try {
        return env.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.userInfo)().homedir;
    }
    catch {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo('HOME is not set, and this user has no home folder. Set HOME, or give cache-dir.');
    }
}
/** No shell stands between a workflow and its inputs, so `~` is expanded here. */
function absolutePath(given, { cwd, env }) {
    return physical(node_path__WEBPACK_IMPORTED_MODULE_2___default().resolve(cwd, given.replace(/^~(?=\/|$)/, () => homeFolder(env))));
}
/** `place` with links resolved as far as it exists, so that paths can be compared. */
function physical(place) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(place)
        ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(place)
        : node_path__WEBPACK_IMPORTED_MODULE_2___default().join(physical(node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(place)), node_path__WEBPACK_IMPORTED_MODULE_2___default().basename(place));
}
function repositoryAround(root, checkout) {
    for (let folder = root; folder !== node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(folder); folder = node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(folder)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, '.git')))
            return folder;
        // Without git on the runner, the checkout is an unpacked archive.
        if (checkout !== undefined && folder === physical(checkout))
            return folder;
    }
    return root;
}


/***/ })

};
