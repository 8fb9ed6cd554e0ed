export const id = 1082;
export const ids = [1082];
export const modules = {

/***/ 62483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ TRIES_OF_GOOD_CODE),
/* harmony export */   IV: () => (/* binding */ MOST_FAILURES),
/* harmony export */   bY: () => (/* binding */ failuresToRuleOutChance)
/* harmony export */ });
/** The tries that a test is credited with before any run. One that is seen to fail on good code may have any rate. */
const PRIORS = { steady: { failures: 1, passes: 3 }, flaky: { failures: 1, passes: 1 } };
/** The tries for a commit that ought to pass. It uses only as many as it needs. */
const TRIES_OF_GOOD_CODE = 6;
/** A test that needs more failures than this is too flaky to blame anyone for. */
const MOST_FAILURES = 64;
/**
 * The shortest run of failures whose chance on good code is at most `risk`, given these readings of good commits.
 * The flake rate is unknown, so the chance is averaged over its Beta posterior. It stops just above MOST_FAILURES.
 */
function failuresToRuleOutChance(good, risk) {
    const prior = good.some((reading) => reading.failures > 0) ? PRIORS.flaky : PRIORS.steady;
    const failures = good.reduce((sum, reading) => sum + reading.failures, prior.failures);
    const passes = good.filter(({ state }) => state === 'passed').length + prior.passes;
    let run = 0;
    for (let chance = 1; chance > risk && run <= MOST_FAILURES; run++)
        chance *= (failures + run) / (failures + passes + run);
    return run;
}


/***/ }),

/***/ 41082:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ REVERT_WORDS),
/* harmony export */   j: () => (/* binding */ describeFinding)
/* harmony export */ });
/* harmony import */ var _document_blocks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71311);
/* harmony import */ var _git_short_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75138);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29893);
/* harmony import */ var _text_quantities_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38866);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78178);
// A finding in words, for the terminal, the step summary and the breakage's issue.





const MOST_LISTED = 20;
const MOST_ROWS = 40;
const NAME_LENGTH = 200;
const DETAIL_LENGTH = 2000;
const REVERT_WORDS = {
    mends: 'Reverting it mends the tip.',
    conflict: 'Its revert conflicts with later commits.',
    recovered: 'The tip has recovered.',
    'does-not-mend': 'Reverting it does not mend the tip.',
    'breaks-more': 'With it reverted, something else fails that was not seen to fail on the tip.',
    unchecked: 'Its revert could not be tried on the tip.',
};
/** `next` follows the verdict. With the repository's `url`, commits are links. */
function describeFinding(finding, next, url) {
    const { status, suspects, symptoms, unexplained, evidence, builds, detail, merged } = finding;
    const titled = (id) => {
        const link = url ? { link: `${url}/commit/${id}`, text: (0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_1__/* .shortId */ .m)(id) } : (0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_1__/* .shortId */ .m)(id);
        const subject = evidence.find(({ commit }) => commit === id)?.subject;
        return subject ? [link, ' ', named(subject)] : [link];
    };
    const culprit = (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .culpritOf */ .RY)(finding);
    // A long table keeps the rows around the last suspect.
    const first = Math.max(0, evidence.findIndex(({ commit }) => commit === suspects.at(-1)) + 5 - MOST_ROWS);
    const rows = evidence
        .slice(first, first + MOST_ROWS)
        .map(({ commit, passes, failures, note = '' }) => [
        titled(commit),
        String(passes),
        String(failures),
        commit === culprit ? 'The culprit.' : (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(note, NAME_LENGTH),
    ]);
    const followed = symptoms.slice(0, 1).flatMap((symptom) => [', following ', named(symptom)]);
    return [
        culprit
            ? (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)({ strong: 'The culprit is' }, ' ', ...titled(culprit), '.')
            : (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(blameless(finding)),
        ...(status === 'range' ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(suspects.slice(-MOST_LISTED).map(titled))] : []),
        ...(detail ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(detail, DETAIL_LENGTH))] : []),
        ...next,
        ...(culprit ? [...listed('It breaks', symptoms), ...listed('It does not explain', unexplained)] : []),
        ...(rows.length > 0
            ? [
                (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)('The search ran ', named(finding.leg), ` ${(0,_text_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(builds, 'time')}`, ...followed, ':'),
                (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(['Commit', 'Passes', 'Failures', 'Note'], rows),
            ]
            : []),
        ...(merged
            ? [
                (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)('It is a merge. To search among the commits that it brought, give these ends:'),
                (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(`--good ${merged.good} --bad ${merged.bad}`, 'sh'),
            ]
            : []),
    ];
}
function blameless({ status, suspects, good }) {
    const left = (0,_text_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(suspects.length, 'suspect');
    if (status === 'unfinished')
        return `The search is unfinished, with ${left} left. Run it again, and it goes on.`;
    if (status === 'range') {
        const shown = suspects.length > MOST_LISTED ? ` The newest ${MOST_LISTED}:` : '';
        return `Nobody is blamed: commits that could not be tested leave ${left}.${shown}`;
    }
    return status === 'environment'
        ? `Nobody is blamed: the good end, ${(0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_1__/* .shortId */ .m)(good)}, does not pass either. Look for a change in the machine, a tool or a service.`
        : 'Nobody is blamed: the failure does not come back reliably, so it is a flake or was an outage.';
}
function named(text) {
    return { code: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text, NAME_LENGTH) };
}
function listed(lead, names) {
    const spans = names.slice(0, MOST_LISTED).flatMap((name, index) => [index > 0 ? ', ' : ' ', named(name)]);
    return names.length > 0 ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(lead, ...spans, '.')] : [];
}


/***/ }),

/***/ 78178:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gd: () => (/* binding */ readFinding),
/* harmony export */   RY: () => (/* binding */ culpritOf),
/* harmony export */   dQ: () => (/* binding */ FINDING_VERSION),
/* harmony export */   jX: () => (/* binding */ progressFormat),
/* harmony export */   rL: () => (/* binding */ FINDING_FILE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13798);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _text_read_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7159);
/* harmony import */ var _history_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16334);
/* harmony import */ var _observation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84933);
/* harmony import */ var _revert_check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81108);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2890);
// What a search hands to the job that reports it. That job holds a write token, and the search ran the project's
// code, so every field is checked on reading and none is more than text.







const FINDING_FILE = 'finding.json';
const FINDING_VERSION = 1;
const FINDING_BYTES = 16 * 1024 * 1024;
const amount = zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().int().nonnegative();
/** A search that can go on. Any other format only means a new search. */
const progressFormat = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    /** A digest of all that decides what the observations mean. */
    question: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    observations: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .observationFormat */ .k_),
});
const findingFormat = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(FINDING_VERSION),
    leg: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    good: _history_state_js__WEBPACK_IMPORTED_MODULE_2__/* .commitId */ .xk,
    bad: _history_state_js__WEBPACK_IMPORTED_MODULE_2__/* .commitId */ .xk,
    status: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(_search_js__WEBPACK_IMPORTED_MODULE_5__/* .STATUSES */ .f),
    suspects: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(_history_state_js__WEBPACK_IMPORTED_MODULE_2__/* .commitId */ .xk),
    /** The ids of tests, or the name of a step. The evidence is for the first. */
    symptoms: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    unexplained: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    /** The commits that were run, oldest first. */
    evidence: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        commit: _history_state_js__WEBPACK_IMPORTED_MODULE_2__/* .commitId */ .xk,
        subject: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
        passes: amount,
        failures: amount,
        note: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    })),
    builds: amount,
    /** Why the search stopped, or why the good end failed. */
    detail: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    /** If the culprit is a merge, the ends of a search among the commits that it brought. */
    merged: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ good: _history_state_js__WEBPACK_IMPORTED_MODULE_2__/* .commitId */ .xk, bad: _history_state_js__WEBPACK_IMPORTED_MODULE_2__/* .commitId */ .xk }).optional(),
    /** What reverting the culprit does to the branch's tip. Absent unless `watch.revert` is on. */
    revert: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(_revert_check_js__WEBPACK_IMPORTED_MODULE_4__/* .REVERT_CHECKS */ .v).optional(),
    /** The commit on which the revert was tried. */
    tip: _history_state_js__WEBPACK_IMPORTED_MODULE_2__/* .commitId */ .xk.optional(),
    isOutOfTime: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().optional(),
    /** Present if work is left. */
    progress: progressFormat.optional(),
});
function culpritOf(finding) {
    return finding.status === 'found' && finding.suspects.length === 1 ? finding.suspects[0] : undefined;
}
async function readFinding(file) {
    const text = await (0,_text_read_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .y)(file, FINDING_BYTES);
    try {
        return findingFormat.parse(JSON.parse(text));
    }
    catch {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${file} is not a finding of version ${FINDING_VERSION}. Use one release for culprit and report-culprit.`);
    }
}


/***/ }),

/***/ 84933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   At: () => (/* binding */ symptomsOf),
/* harmony export */   MU: () => (/* binding */ readingOf),
/* harmony export */   Nu: () => (/* binding */ isTest),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   k_: () => (/* binding */ observationFormat)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13798);
/* harmony import */ var _history_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16334);
// What a search asks of a leg, and what it gets back.
// An observation is also stored and handed between jobs, so it is checked on reading.


const testName = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    /** Unique in the leg. It holds the CPU model, so a test is followed on each model apart. */
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
const reading = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    /** `absent` is a test that the commit lacks, and `unknown` one that may be there but was not seen to run. */
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['passed', 'failed', 'absent', 'skipped', 'unknown']),
    /** The tries that failed. */
    failures: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().int().nonnegative(),
});
const observationFormat = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    commit: _history_state_js__WEBPACK_IMPORTED_MODULE_0__/* .commitId */ .xk,
    /** What was run: no test, only the wanted ones, those that the user named, or the whole leg. */
    scope: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['build', 'tests', 'requested', 'whole']),
    /** A `late-failure` is that of a step after tests that passed, and an `error` is the machine's fault. */
    ending: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['passed', 'tests-failed', 'no-tests', 'unbuilt', 'late-failure', 'error']),
    /** The wanted tests, and others that failed. */
    tests: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(testName.extend(reading.shape)),
    /** What a compiler or linker said. With any, neither an outage nor chance stopped the build. */
    compileErrors: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
const PASSED = { state: 'passed', failures: 0 };
const UNKNOWN = { state: 'unknown', failures: 0 };
function isTest(symptom) {
    return 'id' in symptom;
}
function readingOf(observation, symptom) {
    const { ending, tests, scope } = observation;
    if (ending === 'error')
        return UNKNOWN;
    if (!isTest(symptom))
        return readingOfStep(observation, symptom);
    if (ending === 'unbuilt' || scope === 'build')
        return UNKNOWN;
    const { state = 'absent', failures = 0 } = tests.find(({ id }) => id === symptom.id) ?? {};
    return { state, failures };
}
function readingOfStep({ ending, compileErrors = [] }, step) {
    if (ending !== step.ending)
        return step.ending === 'unbuilt' || ending === 'passed' ? PASSED : UNKNOWN;
    // A build that fails in another way may have been mended since.
    const sought = step.compileErrors ?? [];
    const isSame = sought.length > 0 ? sought.some((error) => compileErrors.includes(error)) : compileErrors.length === 0;
    return isSame ? { state: 'failed', failures: 1 } : UNKNOWN;
}
/** All that failed on every try. */
function symptomsOf({ ending, tests, compileErrors }) {
    if (ending === 'unbuilt' || ending === 'no-tests' || ending === 'late-failure')
        return [{ ending, compileErrors }];
    return tests.filter(({ state }) => state === 'failed').map(({ id, name }) => ({ id, name }));
}
/** The least of the leg that shows the symptom. */
function scopeOf(symptom) {
    if (isTest(symptom))
        return 'tests';
    return symptom.compileErrors?.length ? 'build' : 'requested';
}


/***/ }),

/***/ 81108:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ checkRevert),
/* harmony export */   v: () => (/* binding */ REVERT_CHECKS)
/* harmony export */ });
/* harmony import */ var _chance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62483);
/* harmony import */ var _observation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84933);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2890);
// Whether reverting a culprit mends the branch's tip.



const REVERT_CHECKS = [
    'mends',
    'conflict',
    'recovered',
    'does-not-mend',
    'breaks-more',
    'unchecked',
];
/** `reverted` is the tip with the revert on top, and undefined if the revert conflicts. */
async function checkRevert({ tip, reverted }, { symptoms, added }, run) {
    const tries = _chance_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIES_OF_GOOD_CODE */ .Am;
    const onTip = (some) => run({ commit: tip, tests: some.filter(_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .isTest */ .Nu), scope: some.every(_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .isTest */ .Nu) ? 'tests' : 'whole', tries });
    const before = await onTip(symptoms);
    const left = symptoms.filter((symptom) => stateOf(before, symptom) === 'failed');
    if (left.length === 0)
        return whyNotFailing(before, symptoms);
    if (reverted === undefined)
        return 'conflict';
    // Later commits may rest on the culprit, so the revert faces the whole leg.
    const after = await run({ commit: reverted, tests: left.filter(_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .isTest */ .Nu), scope: 'whole', tries });
    if (after.ending === 'error')
        return 'unchecked';
    const isMended = (symptom) => stateOf(after, symptom) === 'passed' || (stateOf(after, symptom) === 'absent' && added.includes(symptom));
    if (after.ending === 'no-tests' || !left.every(isMended))
        return 'does-not-mend';
    const others = (0,_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .symptomsOf */ .At)(after);
    if (others.length > _search_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_TESTS */ .q4)
        return 'breaks-more';
    // The tip runs again, since an outage that ended between the two runs would look like a cure.
    const control = await onTip([...left, ...others]);
    if (!left.some((symptom) => stateOf(control, symptom) === 'failed'))
        return whyNotFailing(control, left);
    return others.every((symptom) => stateOf(control, symptom) === 'failed') ? 'mends' : 'breaks-more';
}
function stateOf(observation, symptom) {
    return (0,_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .readingOf */ .MU)(observation, symptom).state;
}
function whyNotFailing(tip, symptoms) {
    return symptoms.every((symptom) => stateOf(tip, symptom) === 'passed') ? 'recovered' : 'unchecked';
}


/***/ }),

/***/ 2890:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q4: () => (/* binding */ MOST_TESTS),
  f: () => (/* binding */ STATUSES),
  sk: () => (/* binding */ nextStep),
  $P: () => (/* binding */ search)
});

// EXTERNAL MODULE: ./src/watch/culprit/chance.ts
var chance = __webpack_require__(62483);
;// CONCATENATED MODULE: ./src/watch/culprit/confirmation.ts
// Reruns a suspect and its parent in turn. No single outage explains two failures with a pass between them, and
// enough failures rule out chance.

const BLAMING_RISK = 0.001;
const MOST_RUNS_OF_A_COMMIT = 16;
const RED_RUNS_OF_A_PARENT = 2;
/** How often each of the two runs: with a test that never fails on good code, with a flaky one, and with little to go on. */
const ROUNDS = { steady: 2, unsteady: 3, blind: 4 };
/**
 * @limit Culprit: A test that only became flakier mostly ends as `flaky`. If it still passes one try in five, a later
 * commit is blamed in up to 2% of searches.
 * @limit Culprit: A commit that adds a failing test is blamed only if its parent passes the whole leg. A test that was
 * renamed after it broke gives a `range`.
 */
function confirmation_confirm(samples, good, bad) {
    const cleared = samples.filter(({ at }) => at <= good);
    const parent = samples.filter(({ at }) => at === good);
    const suspect = samples.filter(({ at }) => at === bad);
    const alibi = alibiOf(parent);
    const turns = samples
        .filter((sample) => sample.at === bad
        ? sample.state === 'failed' && sample.failures > 0
        : sample.at === good && alibi.holds(sample))
        .filter(({ at }, index, all) => at !== all[index - 1]?.at);
    const isSteady = alibi.kind === 'test' && !cleared.some(({ state }) => state === 'failed');
    // A sanitizer's report ends a test's tries. A race may show in most runs only, and its parent then passes by luck.
    const isTriedOnce = suspect.every(({ failures, hasCompileError }) => failures <= 1 && !hasCompileError);
    const rounds = alibi.kind === 'none' || isTriedOnce ? ROUNDS.blind : isSteady ? ROUNDS.steady : ROUNDS.unsteady;
    // A test may have turned flaky part of the way along, so the parent's own rate counts if it is the worse.
    const needed = isSteady && suspect.every(({ hasCompileError }) => hasCompileError)
        ? rounds
        : Math.max(...[cleared, parent].map((some) => (0,chance/* failuresToRuleOutChance */.bY)(some, BLAMING_RISK)));
    const missing = needed - suspect.reduce((sum, { failures }) => sum + failures, 0);
    const needsTurns = turns.length < 2 * rounds;
    if (!needsTurns && missing <= 0 && needed <= chance/* MOST_FAILURES */.IV)
        return alibi.kind === 'none' ? { kind: 'unproven', bad } : { kind: 'boundary', good, bad };
    if (Math.max(parent.length, suspect.length) >= MOST_RUNS_OF_A_COMMIT)
        return { kind: 'flaky' };
    // More passes of the parent may yet bring its rate down.
    const wantsParent = needed > chance/* MOST_FAILURES */.IV || (needsTurns && turns.at(-1)?.at === bad);
    return wantsParent
        ? { kind: 'probe', at: good, tries: chance/* TRIES_OF_GOOD_CODE */.Am, isWhole: alibi.kind === 'leg' }
        : { kind: 'probe', at: bad, tries: Math.max(missing, 1) };
}
/**
 * A parent that lacks the test is cleared only by a green run of its whole leg, since the test may fail there
 * under another name. One that skips the test may well have the fault, and nothing clears it.
 */
function alibiOf(parent) {
    if (parent.some(({ state }) => state === 'passed'))
        return { kind: 'test', holds: ({ state }) => state === 'passed' };
    const holds = ({ isWhole, isOtherwiseGreen }) => isWhole && isOtherwiseGreen;
    const red = parent.filter((sample) => sample.isWhole && !sample.isError && !holds(sample));
    const isHopeless = red.length >= RED_RUNS_OF_A_PARENT && !parent.some(holds);
    return isHopeless || parent.some(({ state }) => state === 'skipped')
        ? { kind: 'none', holds: ({ state }) => state !== 'unknown' }
        : { kind: 'leg', holds };
}

// EXTERNAL MODULE: ./src/watch/culprit/observation.ts
var culprit_observation = __webpack_require__(84933);
;// CONCATENATED MODULE: ./src/watch/culprit/sample.ts
// One symptom, as each run showed it.

/** A function that gives the samples of any one of `all`, the symptoms of the bad end. */
function sampler(line, observations, all) {
    const known = new Set(all.filter(culprit_observation/* isTest */.Nu).map(({ id }) => id));
    const runs = observations.map((observation) => ({
        observation,
        at: line.indexOf(observation.commit),
        isError: observation.ending === 'error',
        hasCompileError: Boolean(observation.compileErrors?.length),
        isWhole: observation.scope === 'whole',
        isOtherwiseGreen: ['passed', 'tests-failed'].includes(observation.ending) &&
            (0,culprit_observation/* symptomsOf */.At)(observation).every((symptom) => (0,culprit_observation/* isTest */.Nu)(symptom) && known.has(symptom.id)),
    }));
    return (symptom) => runs.map(({ observation, ...run }) => ({ ...run, ...(0,culprit_observation/* readingOf */.MU)(observation, symptom) }));
}
function hasRun({ state }) {
    return state === 'passed' || state === 'failed';
}
function isUnseen({ state }) {
    return state === 'absent' || state === 'skipped';
}
/**
 * The last commit that the search need not look before, or -1. That is one that passed, or one from before the
 * test first ran. The second kind only steers the search, and clears nobody.
 */
function floorOf(samples) {
    const ran = samples.filter(hasRun).map(({ at }) => at);
    const unseen = samples.filter(isUnseen).map(({ at }) => at);
    // A test that comes and goes on one commit is not missing for its age.
    const early = unseen.some((at) => ran.includes(at)) ? [] : unseen.filter((at) => at < Math.min(...ran));
    return Math.max(lastPassOf(samples), ...early);
}
function lastPassOf(samples) {
    return Math.max(-1, ...samples.filter(({ state }) => state === 'passed').map(({ at }) => at));
}

;// CONCATENATED MODULE: ./src/watch/culprit/bisection.ts
// Follows one symptom along a line of commits. Good code may fail by chance, but broken code never passes: so a
// pass clears a commit and all before it for good, while a failure stands only until a later pass contradicts it.



/** A failure that misleads while narrowing costs only builds. */
const NARROWING_RISK = 0.05;
const MOST_TRIES_TO_NARROW = 8;
const RUNS_OF_THE_GOOD_END = 3;
const ERRORS_BEFORE_CONTROL = 3;
const ERRORS_OF_AN_OUTAGE = 5;
/** After this many commits that cannot be tested, only the ends of their stretch are still looked for. */
const MOST_UNTESTABLE = 12;
/** `samples` are in the order of their runs, and start with a failure of the bad end, whose index is `last`. */
function nextMove(samples, last) {
    if (!needsOtherTests(samples))
        return bisect(samples, last);
    const whole = samples.flatMap((sample, index) => sample.isWhole ? sample : index === 0 ? { ...sample, failures: 0 } : []);
    const move = bisect(whole, last);
    return move.kind === 'probe' ? { ...move, isWhole: true } : move;
}
/** Whether the test fails on the good end when it runs alone, and passes among the others. */
function needsOtherTests(samples) {
    const states = (isWhole) => samples.filter((sample) => sample.at === 0 && sample.isWhole === isWhole).map(({ state }) => state);
    return (states(true).includes('passed') && states(false).includes('failed') && !states(false).includes('passed'));
}
function bisect(samples, last) {
    const errors = samples.length - 1 - samples.findLastIndex(({ isError }) => !isError);
    if (errors >= ERRORS_OF_AN_OUTAGE)
        return { kind: 'outage' };
    const good = floorOf(samples);
    if (good === last)
        return { kind: 'flaky' };
    if (good < 0)
        return checkGoodEnd(samples);
    const cleared = samples.filter(({ at }) => at <= good);
    const tries = Math.min((0,chance/* failuresToRuleOutChance */.bY)(cleared, NARROWING_RISK), MOST_TRIES_TO_NARROW);
    // A commit that has run before tells a broken machine from commits that cannot run.
    if (errors >= ERRORS_BEFORE_CONTROL)
        return { kind: 'probe', at: good, tries };
    const failing = samples.filter(({ at, state }) => at > good && state === 'failed');
    const bad = Math.min(...failing.map(({ at }) => at));
    const at = nextBetween(samples, good, bad);
    return at === undefined ? confirmation_confirm(samples, good, bad) : { kind: 'probe', at, tries };
}
function checkGoodEnd(samples) {
    const runs = samples.filter(({ at, isError }) => at === 0 && !isError);
    if (runs.length >= RUNS_OF_THE_GOOD_END || runs.some(({ hasCompileError }) => hasCompileError))
        return { kind: 'environment' };
    return {
        kind: 'probe',
        at: 0,
        tries: chance/* TRIES_OF_GOOD_CODE */.Am,
        isWhole: runs.length === RUNS_OF_THE_GOOD_END - 1,
    };
}
/** The middle of the longest stretch that has not run, or else a commit that an outage may have stopped once. */
function nextBetween(samples, good, bad) {
    const inside = samples.filter(({ at }) => at > good && at < bad);
    const tried = [...new Set(inside.map(({ at }) => at))].sort((left, right) => left - right);
    const isThorough = tried.length < MOST_UNTESTABLE;
    const [longest] = [good, ...tried]
        .map((after, index) => ({ after, length: (tried[index] ?? bad) - after - 1 }))
        .filter(({ length }, index) => length > 0 && (isThorough || index === 0 || index === tried.length))
        .sort((left, right) => right.length - left.length);
    if (longest)
        return longest.after + 1 + Math.floor(longest.length / 2);
    const doubtful = tried.filter((commit) => {
        const [first, second] = inside.filter(({ at }) => at === commit);
        return !second && !first?.hasCompileError && (isThorough || commit === good + 1 || commit === bad - 1);
    });
    return doubtful[Math.floor(doubtful.length / 2)];
}

;// CONCATENATED MODULE: ./src/watch/culprit/search.ts
// The search for a culprit. `nextStep` is a pure function of the observations, so saving those saves the search.



const STATUSES = ['found', 'range', 'flaky', 'environment', 'unfinished'];
/** @limit Culprit: A search follows {count} tests, and names one culprit with the tests that it does not explain. */
const MOST_TESTS = 20;
/**
 * @limit Culprit: Up to {count} later commits that rewrote the suspect's lines are tried too. If a break was mended in other
 * lines and the test broke again within a long range, the first break may be blamed.
 */
const MOST_POSSIBLE_MENDS = 3;
/** A search that needs fewer spends the rest on looking for a mend. */
const USUAL_BUILDS = 10;
const BAD_END = { errors: 2, tries: 3 };
const NOTHING = { suspects: [], symptoms: [], added: [], unexplained: [] };
/** `line` runs from the good commit to the bad one, and each of its commits is a parent of the next. */
function nextStep(line, observations) {
    const bad = line.at(-1) ?? '';
    const ofBad = observations.filter(({ commit, ending }) => commit === bad && ending !== 'error');
    // An outage may have stopped the first build, and hidden the tests that really fail.
    const first = ofBad.find(({ ending }) => ending !== 'unbuilt') ?? ofBad[0];
    if (first)
        return follow(line, observations.slice(observations.indexOf(first)), (0,culprit_observation/* symptomsOf */.At)(first));
    const probe = { commit: bad, tests: [], scope: 'requested', tries: BAD_END.tries };
    return {
        conclusion: { ...NOTHING, status: 'unfinished', suspects: line.slice(1), cleared: line[0] },
        probe: observations.length < BAD_END.errors ? probe : undefined,
    };
}
/** Each symptom is followed apart, or one test's flake just before another's break would take the blame. */
function follow(line, observations, all) {
    const followed = all.slice(0, MOST_TESTS);
    const samplesOf = sampler(line, observations, all);
    const last = line.length - 1;
    const about = (status, symptoms) => ({
        ...{ ...NOTHING, status, symptoms },
        unexplained: followed.filter((symptom) => !symptoms.includes(symptom)),
    });
    const between = (good, bad) => ({
        suspects: line.slice(good + 1, bad + 1),
        cleared: line[good],
    });
    const failingAtGoodEnd = [];
    for (const symptom of followed) {
        const move = nextMove(samplesOf(symptom), last);
        switch (move.kind) {
            case 'flaky':
                continue;
            case 'environment':
                failingAtGoodEnd.push(symptom);
                continue;
            case 'unproven':
                return { conclusion: { ...about('range', [symptom]), ...between(0, move.bad) } };
            case 'boundary': {
                const { good, bad } = move;
                const others = followed.filter((other) => other !== symptom && breaksBetween(samplesOf(other), good, bad));
                const symptoms = [symptom, ...others];
                const added = symptoms.filter((each) => lastPassOf(samplesOf(each)) < good);
                return {
                    conclusion: {
                        ...about(bad - good === 1 ? 'found' : 'range', symptoms),
                        ...between(good, bad),
                        added,
                    },
                };
            }
            case 'outage':
            case 'probe': {
                // Only a pass is proof, so a failure that is not confirmed rules nobody out.
                const left = between(Math.max(0, lastPassOf(samplesOf(symptom))), last);
                const symptoms = [symptom, ...followed.filter((other) => other !== symptom)];
                const conclusion = { ...about('unfinished', symptoms), ...left };
                if (move.kind === 'outage')
                    return { conclusion };
                const run = (0,culprit_observation/* isTest */.Nu)(symptom)
                    ? { scope: move.isWhole ? 'whole' : (0,culprit_observation/* scopeOf */.Od)(symptom), tries: move.tries }
                    : { scope: (0,culprit_observation/* scopeOf */.Od)(symptom), tries: 1 };
                return { conclusion, probe: { commit: line[move.at] ?? '', tests: followed.filter(culprit_observation/* isTest */.Nu), ...run } };
            }
        }
    }
    return {
        conclusion: failingAtGoodEnd.length > 0 ? about('environment', failingAtGoodEnd) : about('flaky', followed),
    };
}
function breaksBetween(samples, good, bad) {
    const isClear = ({ state, isWhole, isOtherwiseGreen }) => state === 'passed' || (state === 'absent' && isWhole && isOtherwiseGreen);
    return (samples.some((sample) => sample.at === good && isClear(sample)) &&
        samples.some(({ at, state }) => at === bad && state === 'failed') &&
        lastPassOf(samples) < bad);
}
/**
 * Runs a search to its end, and adds to `observations` as it goes. `mayHaveMended` gives the later commits that
 * should be tried before a suspect is blamed: if one passes, the search goes on from there.
 */
async function search(line, observations, run, mayHaveMended = () => Promise.resolve([])) {
    for (;;) {
        const { probe, conclusion } = nextStep(line, observations);
        const next = probe ?? (await lastCheck(line, conclusion, observations, mayHaveMended));
        if (!next)
            return conclusion;
        observations.push(await run(next));
    }
}
async function lastCheck(line, { status, suspects: [suspect], symptoms }, observations, mayHaveMended) {
    const [symptom] = symptoms;
    if (status !== 'found' || !suspect || !symptom)
        return undefined;
    const later = (await mayHaveMended(suspect)).slice(0, MOST_POSSIBLE_MENDS);
    const tried = new Set(observations.map(({ commit }) => commit));
    const spare = observations.length < USUAL_BUILDS
        ? middleOfLongestGap(line.slice(line.indexOf(suspect)), tried)
        : undefined;
    const commit = later.find((each) => !tried.has(each)) ?? spare;
    const tries = (0,culprit_observation/* isTest */.Nu)(symptom) ? BAD_END.tries : 1;
    return commit ? { commit, tests: symptoms.filter(culprit_observation/* isTest */.Nu), scope: (0,culprit_observation/* scopeOf */.Od)(symptom), tries } : undefined;
}
function middleOfLongestGap(commits, tried) {
    let [longest, gap] = [[], []];
    for (const commit of commits) {
        if (tried.has(commit))
            gap = [];
        else if (gap.push(commit) > longest.length)
            longest = gap;
    }
    return longest[Math.floor(longest.length / 2)];
}


/***/ })

};
