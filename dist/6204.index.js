export const id = 6204;
export const ids = [6204];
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

/***/ 93317:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  record: () => (/* binding */ record)
});

// EXTERNAL MODULE: ./src/config/watch.ts
var watch = __webpack_require__(6357);
// EXTERNAL MODULE: ./src/document/blocks.ts
var blocks = __webpack_require__(71311);
// EXTERNAL MODULE: ./src/git/short-id.ts
var short_id = __webpack_require__(75138);
// EXTERNAL MODULE: ./src/github/client.ts + 3 modules
var client = __webpack_require__(28019);
// EXTERNAL MODULE: ./src/github/errors.ts + 1 modules
var errors = __webpack_require__(49953);
// EXTERNAL MODULE: ./src/github/repository.ts
var github_repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/github/trigger.ts
var trigger = __webpack_require__(87131);
// EXTERNAL MODULE: ./src/os/heap.ts
var heap = __webpack_require__(15538);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors_errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
;// CONCATENATED MODULE: ./src/watch/history/commit-line.ts
// The default branch's recent commits. Runs finish in any order, so only ancestry says which result is the newest.


const DEPTH = 2000;
const MOST_SUSPECTS_LISTED = 20;
const TIP = 'refs/fetched/tip';
async function defaultBranchOf(remote) {
    const listing = await remote.run(['ls-remote', '--symref', 'origin', 'HEAD']);
    const branch = /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listing)?.[1];
    if (branch)
        return branch;
    throw new errors_errors/* UserError */.yo('The repository has no default branch.');
}
/** Downloads commits alone: no tree and no file. */
async function fetchLine(remote, branch) {
    const { git } = remote;
    const limits = ['--no-tags', `--depth=${DEPTH}`, '--filter=tree:0'];
    await remote.run(['fetch', '--quiet', ...limits, 'origin', `+refs/heads/${branch}:${TIP}`]);
    const commits = (await git.run(['rev-list', '--topo-order', '--reverse', TIP])).split('\n');
    const positions = new Map(commits.map((commit, index) => [commit, index]));
    return {
        branch,
        position: (commit) => positions.get(commit ?? '') ?? -1,
        async between(good, bad) {
            const range = ['rev-list', '--first-parent', `${good}..${bad}`];
            const format = [`--max-count=${MOST_SUSPECTS_LISTED}`, '--format==%H %s', '--encoding=UTF-8'];
            const listed = (await git.run([...range, ...format])).matchAll(/\n=(\w+) ([^\n]*)/g);
            return {
                suspects: Array.from(listed, ([, sha = '', subject = '']) => ({ sha, subject: (0,clip/* clip */.$Q)(subject, 200) })),
                suspectCount: Number(await git.run([...range, '--count'])),
            };
        },
    };
}

// EXTERNAL MODULE: ./src/result/series.ts
var result_series = __webpack_require__(77536);
// EXTERNAL MODULE: ./src/text/digest.ts
var digest = __webpack_require__(20011);
;// CONCATENATED MODULE: ./src/watch/history/breakages.ts
// Gathers broken legs into breakages, each of which has one issue for as long as it lasts.

const MOST_MENDED = 50;
/**
 * A new breakage has no suspects yet.
 * @limit History: A leg with `allow-failure`, or with no result, gets no issue. A test that skips itself mends
 * nothing, while one that is removed or disabled closes its issue, as does renaming the leg.
 */
function updateBreakages(known, update) {
    const { series, position } = update;
    const drafts = known
        .filter(({ mendedAt }) => !mendedAt)
        .map((before) => ({ before, parts: before.parts.filter((part) => !series.has(part.series)) }));
    const fresh = [];
    const broken = [...series.values()].flatMap((each) => each.broken);
    // A late run may show that one range held two faults. The earlier keeps the issue, as it is what a search finds.
    for (const part of broken.sort((left, right) => position(left.bad) - position(right.bad))) {
        const owner = drafts.find(({ before, parts }) => before.parts.some((old) => old.series === part.series && isSameFault(old, part, position)) &&
            !parts.some((other) => other.series === part.series && areApart(other, part, position)));
        (owner?.parts ?? fresh).push(part);
    }
    let mended = known.filter(({ mendedAt }) => mendedAt);
    for (const part of fresh) {
        const owner = drafts.find(({ parts }) => parts.some((other) => isSameFault(other, part, position) || brokeTogether(other, part)));
        owner?.parts.push(part);
        if (owner)
            continue;
        const id = idOf(part, update.ref, (taken) => drafts.some(({ before }) => before.id === taken));
        // Red, green and red again on one commit reopens the issue.
        const earlier = mended.find((each) => each.id === id && !each.handedOver);
        mended = mended.filter((each) => each.id !== id);
        const before = { id, openedAt: update.now, suspects: [], suspectCount: 0, issue: earlier?.issue };
        drafts.push({ before: { ...before, parts: [part] }, parts: [part] });
    }
    const open = [];
    for (const { before, parts } of drafts) {
        const [first, ...others] = parts.sort((left, right) => rank(left, position) - rank(right, position));
        if (first)
            open.push({ ...before, parts: [first, ...others] });
        else
            mended.push({ ...before, search: undefined, mendedAt: series.get(before.parts[0].series)?.commit });
    }
    return [...mended.slice(-MOST_MENDED), ...open];
}
/** The same in a history that has started anew, so that the issue is found again. */
function idOf({ bad, series, kind }, ref, isTaken) {
    let id = `${bad.slice(0, 12)}-${(0,digest/* digest */.b)([ref, series, kind]).slice(0, 6)}`;
    while (isTaken(id))
        id += '_';
    return id;
}
/** Whether no commit is a suspect of both. */
function areApart(left, right, position) {
    const endedBefore = ({ bad }, { good }) => position(bad) >= 0 && position(bad) <= position(good);
    return left.bad !== right.bad && (endedBefore(left, right) || endedBefore(right, left));
}
function brokeTogether(left, right) {
    return left.bad === right.bad && (left.kind === 'error') === (right.kind === 'error');
}
/** Legs run on different commits, and runs finish out of order, so one fault shows with ranges that only overlap. */
function isSameFault(left, right, position) {
    if (left.kind !== right.kind)
        return false;
    if (left.bad === right.bad)
        return true;
    if (areApart(left, right, position))
        return false;
    return (left.kind !== 'test' || left.tests.some(({ name }) => right.tests.some((test) => test.name === name)));
}
/** The lowest is the best to search: it has the fewest suspects. */
function rank({ kind, good, bad }, position) {
    const unknown = 1e9;
    if (kind === 'error')
        return 2 * unknown;
    return position(good) < 0 ? unknown : position(bad) - position(good);
}

// EXTERNAL MODULE: ./src/watch/history/cells.ts
var history_cells = __webpack_require__(92889);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 10 modules
var schemas = __webpack_require__(13798);
// EXTERNAL MODULE: ./src/watch/history/state.ts + 1 modules
var state = __webpack_require__(16334);
;// CONCATENATED MODULE: ./src/watch/history/series.ts
// The format of a series' file: its recent runs on the first line, then a line for each test with a cell for each run.
// Fields are only ever added, and added as optional.




/** The commits between which something broke. It is kept, since the runs that show it leave the window. */
const since = schemas/* object */.Ikc({ good: state/* commitId */.xk.optional(), bad: state/* commitId */.xk, run: schemas/* string */.YjP().optional() });
/** `broken` is a failure with no failed test, and `missing` a leg that left no result. */
const legStatus = schemas/* enum */.k5n(['passed', 'built', 'failed', 'broken', 'error', 'missing']);
const run = schemas/* object */.Ikc({
    commit: state/* commitId */.xk,
    id: schemas/* string */.YjP(),
    attempt: schemas/* number */.aig(),
    legs: schemas/* array */.YOg(schemas/* object */.Ikc({ leg: schemas/* string */.YjP(), status: legStatus })),
});
/** What the newest leg that ended in one way said. */
const account = schemas/* object */.Ikc({
    leg: schemas/* string */.YjP(),
    cause: schemas/* string */.YjP(),
    details: schemas/* string */.YjP().optional(),
    reproduce: schemas/* string */.YjP(),
});
const header = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    /** Oldest commit first and, on one commit, in the order of recording. */
    runs: schemas/* array */.YOg(run),
    /** The CPU models with which its tests' ids end. */
    cpus: schemas/* array */.YOg(schemas/* string */.YjP()),
    accounts: schemas/* object */.Ikc({ failed: account.optional(), broken: account.optional(), error: account.optional() }),
    since: schemas/* object */.Ikc({ broken: since.optional(), error: since.optional() }),
});
/** Kept only for a test that has failed within the window. */
const trouble = schemas/* object */.Ikc({
    leg: schemas/* string */.YjP(),
    /** What a filter knows it by, if that is not its id less the CPU model. */
    name: schemas/* string */.YjP().optional(),
    cpu: schemas/* string */.YjP().optional(),
    cause: schemas/* string */.YjP().optional(),
    details: schemas/* string */.YjP().optional(),
    since: since.optional(),
    /** It is kept, since the commit on which the test passed and failed leaves the window. */
    flaky: schemas/* boolean */.zMY().optional(),
});
function fileOf(series) {
    return `leg-${(0,digest/* digest */.b)(series)}.jsonl`;
}
function emptySeries(name) {
    return { name, runs: [], cpus: [], accounts: {}, since: {}, rows: new Map() };
}
function isGreen(status) {
    return status === 'passed' || status === 'built';
}
function withoutCpu(id, cpu) {
    return cpu && id.endsWith(`@${cpu}`) ? id.slice(0, -cpu.length - 1) : id;
}
function formatSeries({ rows, ...rest }) {
    const lines = Array.from(rows, ([id, row]) => JSON.stringify([id, row.cells, row.milliseconds, ...(row.trouble ? [row.trouble] : [])]));
    return [JSON.stringify(rest), ...lines, ''].join('\n');
}
function parseSeries(name, text) {
    const file = fileOf(name);
    const damaged = new state/* DamagedHistory */.CS(`The history of ${name} is damaged: ${file} has a wrong line.`);
    const [first = '', ...lines] = text.trimEnd().split('\n');
    const { data } = header.safeParse((0,state/* parseJson */.qF)(first, file));
    if (data?.name !== name)
        throw damaged;
    const rows = new Map();
    // One commit may break every test, and their rows then share what is noted of them.
    const troubles = new Map();
    for (const line of lines) {
        const fields = (0,state/* parseJson */.qF)(line, file);
        const [id, cells, milliseconds, extra] = (Array.isArray(fields) ? fields : []);
        const noted = extra === undefined ? '' : JSON.stringify(extra);
        if (noted && !troubles.has(noted))
            troubles.set(noted, trouble.safeParse(extra).data);
        const shared = troubles.get(noted);
        const fits = typeof cells === 'string' && cells.length === data.runs.length && history_cells/* CELLS */.MW.test(cells);
        if (typeof id !== 'string' || !fits || !Number.isSafeInteger(milliseconds) || (noted && !shared))
            throw damaged;
        rows.set(id, { cells, milliseconds: Number(milliseconds), trouble: shared && { ...shared } });
    }
    return { ...data, rows };
}

;// CONCATENATED MODULE: ./src/watch/history/broken-legs.ts
// Finds what is broken in a series now, and the commits between which each thing broke. Each test is followed alone,
// so that neither a flake nor an older failure takes the blame for a new one.



const MOST_TESTS_NAMED = 20;
const MOST_PARTS = 20;
/** One error is most often a runner's passing fault. */
const ERRORS_IN_A_ROW = 2;
/** Also notes in the series since when each thing has been broken. */
function brokenLegsOf(series, flaky) {
    const standings = standingsOf(series.runs);
    const whole = [legFailure(series, standings, 'broken'), legFailure(series, standings, 'error')];
    const parts = [...whole.flatMap((part) => part ?? []), ...testFailures(series, standings, flaky)];
    return parts.slice(0, MOST_PARTS);
}
/** After each run, how every shard stood on that run's commit. A rerun holds only some of them. */
function standingsOf(runs) {
    const standing = new Map();
    return runs.map(({ commit, legs }, at) => {
        if (runs[at - 1]?.commit !== commit)
            standing.clear();
        for (const { leg, status } of legs)
            standing.set(leg, status);
        const known = [...standing.values()];
        return known.length < (0,result_series/* shardCountOf */.bW)(legs[0]?.leg ?? '') ? [...known, 'missing'] : known;
    });
}
function ranTests(standing) {
    return standing.every((status) => isGreen(status) || status === 'failed');
}
function legFailure(series, standings, fault) {
    const signals = standings.map((standing) => {
        if (standing.includes(fault))
            return 'bad';
        return standing.includes('missing') || standing.includes('error') ? undefined : 'good';
    });
    const since = sinceOf(signals, series.runs, series.since[fault]);
    series.since[fault] = since;
    const streak = signals.slice(signals.lastIndexOf('good') + 1).filter(Boolean).length;
    const account = series.accounts[fault];
    if (!since || !account || (fault === 'error' && streak < ERRORS_IN_A_ROW))
        return undefined;
    const kind = fault === 'broken' ? 'build' : fault;
    return { series: series.name, kind, ...account, ...since, count: 0, tests: [] };
}
function testFailures({ name: series, runs, rows, accounts }, standings, flaky) {
    const green = standings.map((standing) => standing.every(isGreen));
    const tested = standings.map(ranTests);
    const parts = new Map();
    for (const [id, { cells, trouble }] of rows) {
        if (!trouble)
            continue;
        const born = cells.search(/[^-]/);
        const failedOn = new Set(runs.flatMap(({ commit }, at) => ((0,history_cells/* isFailure */.N6)(cells.charAt(at)) ? commit : [])));
        const signals = Array.from(cells, (cell, at) => {
            if (cell === history_cells/* SKIPPED */.$O)
                return undefined;
            if (cell !== history_cells/* ABSENT */.sj)
                return (0,history_cells/* isPass */.YX)(cell) ? 'good' : 'bad';
            // A test that one commit both has and lacks depends on the machine.
            if (failedOn.has(runs[at]?.commit ?? ''))
                return undefined;
            // A test that is gone, or not there yet, breaks nothing.
            return green[at] || (at < born && tested[at]) ? 'good' : undefined;
        });
        const since = sinceOf(signals, runs, trouble.since);
        trouble.since = since;
        if (!since)
            trouble.details = undefined;
        if (!since || flaky.get(id)?.tolerance)
            continue;
        const { leg, cpu, name = withoutCpu(id, cpu), cause = 'failed', details } = trouble;
        const part = parts.get(since.bad) ?? {
            ...{ series, leg, kind: 'test', ...since, cause, details },
            ...{ reproduce: commandFor(leg, accounts.failed), count: 0, tests: [] },
        };
        parts.set(since.bad, part);
        if (++part.count <= MOST_TESTS_NAMED)
            part.tests.push({ id, name, cpu, flakeRate: flaky.get(id)?.rate });
    }
    return [...parts.values()];
}
/** The newest failure may be another shard's. */
function commandFor(leg, account) {
    return account?.reproduce.replace(`--leg ${account.leg}`, `--leg ${leg}`) ?? '';
}
/** Undefined unless the last word is `bad`. */
function sinceOf(signals, runs, known) {
    const lastGood = signals.lastIndexOf('good');
    const first = runs[signals.indexOf('bad', lastGood + 1)];
    if (!first)
        return undefined;
    const good = runs[lastGood]?.commit;
    if (!good && known && !runs.some(({ commit }) => commit === known.bad))
        return known;
    const since = { good: good ?? known?.good, bad: first.commit, run: first.id };
    // Up to 100,000 tests share the known one.
    return known && known.good === since.good && known.bad === since.bad && known.run === since.run
        ? known
        : since;
}

// EXTERNAL MODULE: ./src/watch/history/flakiness.ts
var history_flakiness = __webpack_require__(55134);
;// CONCATENATED MODULE: ./src/watch/history/flaky-tests.ts
// Gathers the places where a test is flaky under its name, which has one issue.


const MOST_IN_A_SERIES = 100;
const MOST_RECOVERED = 50;
/** Where there are too many, those that are `known` keep their places. */
function placesOf(series, flaky, known) {
    const names = new Set(known.map(({ name }) => name));
    const places = Array.from(flaky, ([id, flakiness]) => {
        const { cpu, cause = 'failed' } = series.rows.get(id)?.trouble ?? {};
        return { name: withoutCpu(id, cpu), series: series.name, id, cause, ...flakiness };
    });
    places.sort((left, right) => Number(names.has(right.name)) - Number(names.has(left.name)));
    return places.slice(0, MOST_IN_A_SERIES);
}
/** `changed` has all the places of each series that has changed. */
function updateFlakyTests(known, changed, { ref, now }) {
    const tests = new Map(known.map((test) => [
        test.name,
        { ...test, places: test.places.filter(({ series }) => !changed.has(series)) },
    ]));
    for (const { name, ...place } of [...changed.values()].flatMap(({ flaky }) => flaky)) {
        const test = tests.get(name) ?? { id: `flaky-${(0,digest/* digest */.b)([ref, name])}`, name, openedAt: now, places: [] };
        tests.set(name, { ...test, places: [...test.places, place].sort(byPlace) });
    }
    const all = [...tests.values()];
    const recovered = all.filter(({ places }) => places.length === 0);
    const forgotten = new Set(recovered.filter(({ issue }) => issue?.closed ?? !issue).slice(0, -MOST_RECOVERED));
    return [
        ...recovered.filter((test) => !forgotten.has(test)),
        ...all.filter(({ places }) => places.length > 0),
    ];
}
function byPlace(left, right) {
    return `${left.series} ${left.id}` < `${right.series} ${right.id}` ? -1 : 1;
}

;// CONCATENATED MODULE: ./src/watch/history/summary.ts
// What a plan and `runtime-ci history` need of a series, small enough to read without its tests.




const MOST_FAILING = 200;
const MOST_SLOW = 10;
const MOST_WEIGHTS = 3000;
function summaryOf({ name, runs, rows, cpus }) {
    const newest = runs.at(-1);
    const shards = (0,result_series/* shardCountOf */.bW)(newest?.legs[0]?.leg ?? '');
    const latest = new Map(runs.flatMap(({ legs }) => legs.map(({ leg, status }) => [leg, status])));
    const red = [...latest]
        .filter(([leg, status]) => (0,result_series/* shardCountOf */.bW)(leg) === shards && !isGreen(status))
        .map(([leg, status]) => ({ leg, status: status === 'broken' ? 'failed' : status }));
    // The tests of the last commit on which every shard ran them, and of the runs since.
    const whole = runs[standingsOf(runs).findLastIndex(ranTests)]?.commit;
    const start = Math.max(runs.findIndex(({ commit }) => commit === whole), 0);
    const [timed, failing] = [[], []];
    let tests = 0;
    for (const [id, { cells, milliseconds, trouble }] of rows) {
        const last = cells
            .slice(start)
            .replace(/[-s]+$/, '')
            .at(-1);
        if (last === undefined)
            continue;
        tests++;
        if (milliseconds > 0)
            timed.push([id, milliseconds]);
        if (trouble?.since && (0,history_cells/* isFailure */.N6)(last) && failing.length < MOST_FAILING)
            failing.push((0,result_series/* keyFor */.bm)(id));
    }
    timed.sort(longestFirst);
    return {
        ...{ name, commit: newest?.commit ?? '', runs: runs.length, tests, red, failing },
        slowest: timed.slice(0, MOST_SLOW).map(([id, milliseconds]) => ({ id, seconds: milliseconds / 1000 })),
        weights: shards > 1 && timed.length > 0 ? weightsOf(timed, cpus) : undefined,
    };
}
function longestFirst(left, right) {
    return right[1] - left[1];
}
/** A shard runs each of its tests on every CPU model. */
function weightsOf(timed, cpus) {
    const totals = new Map();
    for (const [id, milliseconds] of timed) {
        const name = withoutCpu(id, cpus.find((cpu) => id.endsWith(`@${cpu}`)));
        totals.set(name, (totals.get(name) ?? 0) + milliseconds);
    }
    const sorted = [...totals].sort(longestFirst);
    const others = sorted.slice(MOST_WEIGHTS);
    const sum = others.reduce((total, [, milliseconds]) => total + milliseconds, 0);
    return {
        longest: sorted.slice(0, MOST_WEIGHTS).map(([name, milliseconds]) => [(0,result_series/* keyFor */.bm)(name), milliseconds]),
        others: { count: others.length, mean: sum / Math.max(others.length, 1) },
    };
}

// EXTERNAL MODULE: ./src/result/wording.ts
var wording = __webpack_require__(46981);
;// CONCATENATED MODULE: ./src/watch/history/window.ts





/**
 * @limit History: The store keeps {count} runs and {count MOST_TESTS} tests for each leg, and forgets a leg that
 * leaves `runtime-ci.yml`.
 */
const MOST_RUNS = 50;
/** Tests whose names differ from run to run would otherwise fill the window. */
const MOST_TESTS = 150_000;
/** How many of a result's failures keep their cause, and how many its details too. */
const MOST_CAUSES = 200;
const MOST_DETAILED = 20;
const CAUSE_LENGTH = 300;
const DETAILS_LENGTH = 3000;
const LONGEST_NAME = 1000;
const LONGEST_MILLISECONDS = 1e9;
/** Orders the runs as the branch now has their commits. Those that it no longer has come first. */
function reorder(series, position) {
    const order = series.runs
        .map(({ commit }, index) => ({ index, place: position(commit) }))
        .sort((left, right) => left.place - right.place);
    keepRuns(series, order.map(({ index }) => index));
}
function keepRuns(series, indexes) {
    const { runs } = series;
    if (indexes.length === runs.length && indexes.every((index, at) => index === at))
        return;
    series.runs = indexes.flatMap((index) => runs[index] ?? []);
    for (const row of series.rows.values())
        row.cells = indexes.map((index) => row.cells.charAt(index)).join('');
}
/** A result that is already there changes nothing. */
function observe(series, { leg, result, ...key }, position) {
    const tries = series.runs.filter(({ commit, id }) => commit === key.commit && id === key.id);
    const entryIn = (run) => run.legs.find((each) => each.leg === leg);
    // An artifact that has expired takes back nothing.
    if (!result && tries.some((run) => run.attempt >= key.attempt && entryIn(run)))
        return;
    const run = tries.find(({ attempt }) => attempt === key.attempt) ?? insertRun(series, key, position);
    if ((entryIn(run)?.status ?? 'missing') !== 'missing')
        return;
    const status = statusOf(result);
    run.legs = [...run.legs.filter((each) => each.leg !== leg), { leg, status }];
    if (!result)
        return;
    const at = series.runs.indexOf(run);
    if (status === 'failed' || status === 'broken' || status === 'error') {
        const isLatest = !series.runs
            .slice(at + 1)
            .some(({ legs }) => legs.some((each) => each.status === status));
        if (isLatest)
            series.accounts[status] = accountOf(result);
    }
    // A leg that was cancelled, or ran out of disk, says nothing of its tests.
    if (status !== 'error')
        addTests(series, at, result);
}
function insertRun(series, key, position) {
    const isLater = ({ commit, id, attempt }) => commit === key.commit ? id === key.id && attempt > key.attempt : position(commit) > position(key.commit);
    const found = series.runs.findIndex(isLater);
    const at = found < 0 ? series.runs.length : found;
    const run = { ...key, legs: [] };
    series.runs.splice(at, 0, run);
    for (const row of series.rows.values())
        row.cells = row.cells.slice(0, at) + history_cells/* ABSENT */.sj + row.cells.slice(at);
    return run;
}
function statusOf(result) {
    if (result?.status !== 'failed')
        return result?.status ?? 'missing';
    return result.tests.some(({ status }) => status === 'failed') ? 'failed' : 'broken';
}
function accountOf(result) {
    const { leg, status, findings: [finding] = [], output, reproduce } = result;
    const details = finding?.details ? (0,clip/* clip */.$Q)(finding.details, DETAILS_LENGTH) : output;
    return {
        leg,
        cause: (0,clip/* clip */.$Q)(finding && status !== 'error' ? placed(finding) : (0,wording/* firstFailureOf */.OO)(result), CAUSE_LENGTH),
        details: details && (0,clip/* clipStart */.rh)(details, DETAILS_LENGTH),
        reproduce: (0,clip/* clip */.$Q)(reproduce, 1000),
    };
}
function placed({ file, line = 1, message }) {
    return file ? `${file}:${line}: ${message}` : message;
}
function addTests(series, at, { leg, tests }) {
    const blank = history_cells/* ABSENT */.sj.repeat(series.runs.length);
    let failures = 0;
    for (const test of tests) {
        const cell = (0,history_cells/* cellOf */.WC)(test);
        const id = (0,result_series/* storedId */.P)((0,wording/* distinctName */.IK)(test), test.cpu);
        const row = series.rows.get(id) ?? { cells: blank, milliseconds: 0 };
        // Several shards may report one fixture, or one test command, and the worst report stands.
        if ((0,history_cells/* severityOf */.xJ)(cell) <= (0,history_cells/* severityOf */.xJ)(row.cells.charAt(at)))
            continue;
        series.rows.set(id, row);
        if (test.cpu && !series.cpus.includes(test.cpu))
            series.cpus.push(test.cpu);
        row.cells = row.cells.slice(0, at) + cell + row.cells.slice(at + 1);
        if ((0,history_cells/* isFreshPass */.mF)(cell) || (row.milliseconds === 0 && !test.cached))
            time(row, test);
        if ((0,history_cells/* failedTries */.zN)(cell) > 0 && !(0,history_cells/* everFailed */.io)(row.cells.slice(at + 1)))
            row.trouble = troubleOf(test, row.trouble, { leg, rank: failures++ });
    }
}
function troubleOf(test, earlier, { leg, rank }) {
    const { name, cpu, output, findings: [finding] = [] } = test;
    const cause = (0,clip/* clip */.$Q)(finding ? placed(finding) : (test.cause ?? 'failed'), CAUSE_LENGTH);
    const shown = finding?.details ? (0,clip/* clip */.$Q)(finding.details, DETAILS_LENGTH) : output;
    const details = rank < MOST_DETAILED && shown ? (0,clip/* clipStart */.rh)(shown, DETAILS_LENGTH) : undefined;
    return {
        ...earlier,
        ...{ leg, cpu, name: name === (0,result_series/* storedId */.P)((0,wording/* distinctName */.IK)(test)) ? undefined : name.slice(0, LONGEST_NAME) },
        cause: rank < MOST_CAUSES ? cause : undefined,
        // Addresses and times differ in every run, and would have the issue rewritten each time.
        details: (earlier?.since && earlier.cause === cause ? earlier.details : undefined) ?? details,
    };
}
/** Halfway to the new time, so that one slow run does not reshuffle the shards. */
function time(row, { seconds }) {
    const measured = Math.min(Math.max(seconds * 1000, 1), LONGEST_MILLISECONDS);
    row.milliseconds = Math.round((measured + (row.milliseconds || measured)) / 2);
}
/** Forgets the oldest runs, and the tests that only they had. */
function trim(series) {
    const excess = Math.max(series.runs.length - MOST_RUNS, 0);
    const spare = new Set(repetitionsIn(series.runs).slice(0, excess));
    keepRuns(series, [...series.runs.keys()].filter((index) => !spare.has(index)).slice(-MOST_RUNS));
    for (const [id, row] of series.rows) {
        if (/^-*$/.test(row.cells))
            series.rows.delete(id);
        else if (row.trouble && !(0,history_cells/* everFailed */.io)(row.cells))
            row.trouble = undefined;
    }
    if (series.rows.size <= MOST_TESTS)
        return;
    const seen = Array.from(series.rows, ([id, { cells }]) => ({ id, last: cells.replace(/-+$/, '').length }));
    seen.sort((left, right) => right.last - left.last);
    for (const { id } of seen.slice(MOST_TESTS))
        series.rows.delete(id);
}
/**
 * The runs that tested nothing, for the same reason as one before. They go first, so that a long outage does not
 * push out what is known of the tests.
 */
function repetitionsIn(runs) {
    const reasons = new Set();
    return runs.slice(0, -2).flatMap(({ legs }, index) => {
        if (legs.some(({ status }) => isGreen(status) || status === 'failed')) {
            reasons.clear();
            return [];
        }
        const reason = [...new Set(legs.map(({ status }) => status))].sort().join();
        const isRepeated = reasons.has(reason);
        reasons.add(reason);
        return isRepeated ? index : [];
    });
}

;// CONCATENATED MODULE: ./src/watch/history/record.ts









async function recordRun(draft, run, line, log) {
    const { state, damage } = draft;
    const { position } = line;
    if (damage)
        log.warn(`${damage} It starts anew from what can be read.`);
    const changed = new Map();
    for (const name of new Set(run.entries.map(({ leg }) => (0,result_series/* seriesOf */.Lf)(leg))))
        changed.set(name, await recordSeries(draft, name, run, line, log));
    // An older commit's file knows nothing of the legs that were added since.
    for (const { name, commit } of state.legs)
        if (run.series?.includes((0,result_series/* keyFor */.bm)(name)) === false && position(commit) < position(run.commit))
            changed.set(name, { commit: run.commit, broken: [], flaky: [] });
    const legs = [
        ...state.legs.filter(({ name }) => !changed.has(name)),
        ...[...changed.values()].flatMap(({ summary }) => summary ?? []),
    ].sort((left, right) => (left.name < right.name ? -1 : 1));
    draft.keepOnly(legs.map(({ name }) => fileOf(name)));
    const breakages = updateBreakages(state.breakages, {
        series: changed,
        position,
        ref: run.ref,
        now: run.now,
    });
    const isNewest = state.legs.every(({ commit }) => position(commit) <= position(run.commit));
    return {
        ...state,
        branch: line.branch,
        quarantine: isNewest ? run.quarantine : state.quarantine,
        legs,
        breakages: await withSuspects(breakages, line),
        flaky: updateFlakyTests(state.flaky, changed, run),
    };
}
async function recordSeries(draft, name, { commit, id, entries }, { position }, log) {
    const series = await readSeries(draft, name, log);
    reorder(series, position);
    const own = entries.filter(({ leg }) => (0,result_series/* seriesOf */.Lf)(leg) === name);
    for (const { leg, attempt, load } of own.toSorted((left, right) => left.attempt - right.attempt))
        observe(series, { commit, id, attempt, leg, result: await load?.() }, position);
    trim(series);
    const flakiness = (0,history_flakiness/* flakyAmong */.e)(series);
    const [broken, flaky] = [brokenLegsOf(series, flakiness), placesOf(series, flakiness, draft.state.flaky)];
    await draft.write(fileOf(name), formatSeries(series));
    const mayFail = own.every((entry) => entry.mayFail);
    const summary = { ...summaryOf(series), mayFail: mayFail || undefined };
    return { summary, commit: summary.commit, ...(mayFail ? { broken: [], flaky: [] } : { broken, flaky }) };
}
async function readSeries(draft, name, log) {
    try {
        const text = await draft.read(fileOf(name));
        return text === undefined ? emptySeries(name) : parseSeries(name, text);
    }
    catch (error) {
        if (!(error instanceof state/* DamagedHistory */.CS))
            throw error;
        log.warn(`${error.message} It starts anew.`);
        return emptySeries(name);
    }
}
/** A range that has left the line keeps the suspects that it had. */
async function withSuspects(breakages, line) {
    const result = [];
    for (const breakage of breakages) {
        const [{ good, bad }] = breakage.parts;
        const isKnown = good && !breakage.mendedAt && line.position(good) >= 0 && line.position(bad) >= 0;
        result.push(isKnown ? { ...breakage, ...(await line.between(good, bad)) } : breakage);
    }
    return result;
}

// EXTERNAL MODULE: ./src/watch/history/store.ts
var store = __webpack_require__(97761);
// EXTERNAL MODULE: ./src/watch/issues/start-searches.ts
var start_searches = __webpack_require__(19557);
// EXTERNAL MODULE: ./src/watch/issues/sync.ts
var sync = __webpack_require__(71997);
// EXTERNAL MODULE: ./src/commands/framework/event.ts
var framework_event = __webpack_require__(78109);
// EXTERNAL MODULE: ./src/commands/framework/history-store.ts + 1 modules
var history_store = __webpack_require__(16489);
// EXTERNAL MODULE: ./src/commands/history/report.ts
var report = __webpack_require__(7611);
// EXTERNAL MODULE: ./src/commands/verdict/run.ts + 8 modules
var verdict_run = __webpack_require__(68457);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/result/hide-secrets.ts
var hide_secrets = __webpack_require__(74865);
// EXTERNAL MODULE: ./src/result/shards.ts
var result_shards = __webpack_require__(79660);
// EXTERNAL MODULE: ./src/text/secrets.ts + 2 modules
var secrets = __webpack_require__(6763);
// EXTERNAL MODULE: ./src/commands/verdict/collect.ts + 1 modules
var collect = __webpack_require__(45131);
// EXTERNAL MODULE: ./src/commands/verdict/judge.ts + 1 modules
var judge = __webpack_require__(97254);
;// CONCATENATED MODULE: ./src/commands/record/entries.ts
// Finds the results that belong to a plan.








/** Every attempt counts, since a leg that failed and then passed is what shows a flaky test. */
async function entriesOf(plan, results, { cwd, env, log }) {
    const { reports, problems } = await (0,collect/* collectReports */.M)(external_node_path_default().resolve(cwd, results), { withCauses: false });
    for (const problem of problems)
        log.warn(problem);
    const named = reports.filter(({ leg, commit }) => commit === plan.sha && plan.legs.includes(leg));
    const own = [];
    const leftOut = new Set();
    for (const report of named) {
        const reason = whyLeftOut(report, plan, env);
        if (reason === undefined) {
            own.push(report);
        }
        else {
            leftOut.add(report.leg);
            log.info(`A result of the leg "${report.leg}" is not recorded. ${reason}`);
        }
    }
    const planned = plan.attempt ?? 1;
    const faults = shardFaults(plan, own);
    const load = async (report) => {
        // The history is as public as the repository, and a leg of an older release hid less.
        const result = (0,hide_secrets/* hideInResult */.h)(await (0,collect/* resultIn */.D)(report.folder), new secrets/* Secrets */.S());
        const message = faults.get(report);
        return message ? { ...result, status: 'failed', message, diagnostics: [] } : result;
    };
    const entries = plan.legs.flatMap((leg) => {
        const mayFail = plan.mayFail?.includes(leg) ?? false;
        // Of two results of one attempt the first is kept, so a red one goes first.
        const found = own
            .filter((report) => report.leg === leg)
            .sort((left, right) => right.firstFailure.length - left.firstFailure.length)
            .map((report) => ({ leg, attempt: report.attempt ?? planned, mayFail, load: () => load(report) }));
        return leftOut.has(leg) || found.some(({ attempt }) => attempt >= planned)
            ? found
            : [...found, { leg, attempt: planned, mayFail }];
    });
    // Outside a workflow, the results themselves tell one run from another.
    const marks = own.map(({ leg, status, seconds, counts }) => (0,digest/* digest */.b)([leg, status, seconds, counts]));
    return { id: env.GITHUB_RUN_ID || `local-${(0,digest/* digest */.b)(marks.sort())}`, entries };
}
/** A manual run's inputs may be anything, so what they make of a leg says nothing of the commit. */
function whyLeftOut(report, plan, env) {
    const outcome = (0,judge/* outcomeOf */.sG)(report, plan);
    if (outcome.kind === 'altered')
        return outcome.how;
    const { overrides = [], profiles = [] } = report.invocation ?? {};
    const inputs = profiles.length > 0 ? ['profiles', ...overrides] : overrides;
    if (env.GITHUB_EVENT_NAME !== 'workflow_dispatch' || inputs.length === 0)
        return undefined;
    return `A manual run gave it these inputs: ${inputs.join(', ')}.`;
}
/** Shards that are each green make the verdict red if they do not add up. The newest of them bears that. */
function shardFaults(plan, reports) {
    const outcomes = (0,judge/* judge */.S4)(plan, reports);
    const faults = new Map();
    for (const series of new Set(plan.legs.map(result_series/* seriesOf */.Lf))) {
        const shards = outcomes.filter(({ leg }) => (0,result_series/* seriesOf */.Lf)(leg) === series);
        if (!shards.every(judge/* isGreen */.gf))
            continue;
        const green = (0,judge/* reportsOf */.tu)(shards);
        const [newest] = green.toSorted((left, right) => (right.attempt ?? 0) - (left.attempt ?? 0));
        const [fault] = green.length > 1 ? (0,result_shards/* checkShards */.Q)(green, { partial: plan.picked ?? false }).faults : [];
        if (newest && fault)
            faults.set(newest, fault);
    }
    return faults;
}

;// CONCATENATED MODULE: ./src/commands/record/run.ts



















const RECORDED_EVENTS = ['push', 'schedule', 'workflow_dispatch'];
const NOT_ON_THE_BRANCH = 'The run is not on the default branch.';
/**
 * @limit History: Runs of the default branch are recorded, unless they add profiles. A manual run's leg is left out
 * if the workflow gave it inputs such as `tests`. With a read-only token the job warns and stays green.
 */
async function record(options, context) {
    (0,heap/* keepHeapSmall */.p)();
    const plan = await (0,verdict_run.readPlan)(options.plan, context);
    const event = await (0,framework_event/* readEvent */.j)(context.env);
    // The plan is not asked about this: a pull request's own code may have made it.
    if (event && !RECORDED_EVENTS.includes(event.name))
        return skipped(NOT_ON_THE_BRANCH);
    if (plan.watch?.unrecorded)
        return skipped(plan.watch.unrecorded);
    if (plan.legs.length === 0)
        return skipped('No leg ran.');
    const job = { plan, trigger: event && (0,trigger/* triggerOf */.i)(event, context.env), options, context };
    const place = { ref: plan.watch?.ref ?? watch/* HISTORY_REF */.Zw, token: options.token };
    try {
        return await (0,history_store/* withHistoryStore */.o)(place, context, async (store, connect) => recordIn(store, await connect(), job));
    }
    catch (error) {
        // Callers of the reusable workflow that grant no more than they used to must stay green.
        if (!(error instanceof store/* ReadOnlyHistory */.p && event))
            throw error;
        const advice = `${error.message} Give the job \`contents: write\`, or turn watch.record off.`;
        context.log.warn(advice);
        return skipped(advice);
    }
}
function skipped(reason) {
    return { outputs: { status: 'skipped' }, report: [(0,blocks/* paragraph */.FY)(`Nothing was recorded. ${reason}`)] };
}
async function recordIn(store, remote, job) {
    const { plan, trigger, options, context } = job;
    const branch = await defaultBranchOf(remote);
    if (trigger && trigger.branch !== branch)
        return skipped(NOT_ON_THE_BRANCH);
    let line = await fetchLine(remote, branch);
    if (line.position(plan.sha) < 0)
        return skipped(`${(0,short_id/* shortId */.m)(plan.sha)} is not among the recent commits of ${branch}.`);
    const { id, entries } = await entriesOf(plan, options.results, context);
    const legs = new Set(entries.map(({ leg }) => leg));
    if (legs.size === 0)
        return skipped('No leg ran as it was planned.');
    const run = {
        id,
        entries,
        commit: plan.sha,
        series: plan.watch?.series,
        quarantine: plan.watch?.quarantine ?? false,
        ref: store.ref,
        now: new Date().toISOString(),
    };
    const recorded = await store.change(async (draft) => {
        // The run of a commit that was pushed meanwhile may have been recorded first.
        if (draft.state.legs.some(({ commit }) => line.position(commit) < 0))
            line = await fetchLine(remote, branch);
        return recordRun(draft, run, line, context.log);
    });
    const { state, searches } = await follow(store, recorded, branch, job);
    return {
        outputs: { status: 'recorded' },
        report: [
            (0,blocks/* heading */.R_)(`Recorded ${(0,quantities/* count */.U9)(legs.size, 'leg')} at ${(0,short_id/* shortId */.m)(plan.sha)}`),
            ...(searches > 0 ? [(0,blocks/* paragraph */.FY)(`Started ${(0,quantities/* count */.U9)(searches, 'search', 'searches')} for a culprit.`)] : []),
            ...(0,report/* redSection */.lj)(state),
            ...(0,report/* flakySection */.Zy)(state),
        ],
    };
}
/** Keeps the issues, and starts the searches. What is refused now is done by the first run that may. */
async function follow(store, recorded, branch, { options: { token, search }, context }) {
    const repository = await (0,github_repository/* currentRepository */.ml)(context);
    let state = recorded;
    if (!repository || !token) {
        context.log.info('No issue is kept, since there is no token or no repository on GitHub.');
        return { state, searches: 0 };
    }
    const tracker = { github: new client/* GitHub */.g(token, context), repository, webUrl: (0,github_repository/* webUrl */.qP)(repository, context.env) };
    try {
        state = await (0,sync/* syncIssues */.c)(store, tracker, context, state);
        return {
            state,
            searches: search ? await (0,start_searches/* startSearches */.l)(store, tracker, { workflow: search, branch }, state) : 0,
        };
    }
    catch (error) {
        if (!(0,errors/* isRefusal */.vu)(error, 403, 410, 422))
            throw error;
        context.log.warn(`The results are recorded, but not all that follows from them was done. ${error.message}`);
        return { state, searches: 0 };
    }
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

/***/ 38261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ hasWriteAccess)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49953);

/** `alsoNo` holds the statuses, besides 404, that count as no. */
async function hasWriteAccess(github, user, ...alsoNo) {
    const rights = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessMissing */ .F2)(github.rest.repos.getCollaboratorPermissionLevel({ ...user }), ...alsoNo);
    return rights?.permission === 'write' || rights?.permission === 'admin';
}


/***/ }),

/***/ 15538:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ keepHeapSmall)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_0__);

/**
 * On a large machine V8 lets garbage grow to several times the live data, in memory that the compilers want.
 * An action cannot pass flags to Node, so this one is set as the process runs.
 * @limit Legs: A leg's own memory stays under 300 MB with 100,000 tests or 1 GB of output. CTest itself holds each
 * running test's output in memory.
 */
function keepHeapSmall() {
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--optimize-for-size');
}


/***/ }),

/***/ 74865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ hideInResult)
/* harmony export */ });
function hideInResult(result, secrets) {
    const hide = (text) => secrets.hide(text);
    return {
        ...result,
        message: hide(result.message),
        reproduce: hide(result.reproduce),
        kept: result.kept?.map((name) => secrets.hideInName(name)),
        output: result.output && hide(result.output),
        diagnostics: result.diagnostics.map((found) => ({ ...found, message: hide(found.message) })),
        findings: result.findings?.map((finding) => hideInFinding(finding, secrets)),
        warnings: [...new Set(result.warnings.map(hide))],
        slowestActions: result.slowestActions?.map((action) => ({ ...action, name: hide(action.name) })),
        tests: result.tests.map((test) => hideInTest(test, secrets)),
    };
}
function hideInFinding(finding, secrets) {
    return {
        ...finding,
        message: secrets.hide(finding.message),
        case: finding.case && secrets.hideInName(finding.case),
        details: finding.details && secrets.hide(finding.details),
        file: finding.file && secrets.hideInName(finding.file),
        source: finding.source && secrets.hide(finding.source),
    };
}
function hideInTest(test, secrets) {
    const hide = (text) => text && secrets.hide(text);
    return {
        ...test,
        id: test.id && secrets.hideInName(test.id),
        name: secrets.hideInName(test.name),
        cause: hide(test.cause),
        output: hide(test.output),
        findings: test.findings?.map((finding) => hideInFinding(finding, secrets)),
        attempts: test.attempts?.map((each) => ({ ...each, cause: hide(each.cause), output: hide(each.output) })),
    };
}


/***/ })

};
