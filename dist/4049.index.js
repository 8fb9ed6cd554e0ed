export const id = 4049;
export const ids = [4049];
export const modules = {

/***/ 58781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ IssueFinder)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49953);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71679);
/* harmony import */ var _access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38261);



/**
 * @limit GitHub: Our issues are found by listing. Past 200 that were touched since the change, only those with your
 * labels and the newest 1,000 of the token's user are read.
 */
const NEWEST_PAGES = 2;
const PAGES_OF_OUR_OWN = 10;
const PAGES_OF_OPEN = 3;
/** How many issues a list may be behind. */
const MOST_UNLISTED = 20;
const NEIGHBOURS = 3;
/** Finds our issues and comments by listing, since GitHub's search lags behind writes. */
class IssueFinder {
    github;
    repository;
    labels;
    format;
    writers = new Map();
    self;
    constructor(github, repository, labels, format) {
        this.github = github;
        this.repository = repository;
        this.labels = labels;
        this.format = format;
    }
    /** The markers of our comments about `key` on an issue or a pull request, oldest first. */
    async markersOn(number, key) {
        const where = { ...this.repository, issue_number: number, per_page: _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .PAGE_SIZE */ .md };
        const comments = await this.github.paginate(this.github.rest.issues.listComments, where);
        return (await this.marked(comments, key)).map(({ marker }) => marker);
    }
    /** Our issue of this number. Undefined once it is deleted or has moved to another repository, which a redirect would hide. */
    async byNumber(number, key) {
        const where = { ...this.repository, issue_number: number };
        const issue = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessMissing */ .F2)(this.github.rest.issues.get(where), 410);
        return issue && this.isIssueHere(issue, number) ? (await this.marked([issue], key))[0] : undefined;
    }
    /**
     * Our issues for `key` among the repository's newest, oldest first. A list may lag behind a write, so the
     * numbers after its last are asked for one by one, and so are those just before `ours`, an issue just opened.
     */
    async amongNewest(key, ours = 0) {
        const { issues } = this.github.rest;
        const { data, headers } = await issues.listForRepo({
            ...this.repository,
            state: 'all',
            per_page: _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .PAGE_SIZE */ .md,
        });
        const found = data.filter((issue) => !issue.pull_request);
        const listed = data.map(({ number }) => number);
        const last = Math.max(0, ...listed);
        const first = ours ? Math.max(Math.min(last + 1, ours - NEIGHBOURS), 1) : last + 1;
        for (let number = first; number <= last + MOST_UNLISTED; number++) {
            if (listed.includes(number))
                continue;
            const issue = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessMissing */ .F2)(issues.get({ ...this.repository, issue_number: number }), 403, 410);
            if (issue && this.isIssueHere(issue, number))
                found.push(issue);
            if (!issue && number >= Math.max(ours, last))
                break;
        }
        found.sort((left, right) => left.number - right.number);
        return { issues: await this.marked(found, key), complete: !headers.link?.includes('rel="next"') };
    }
    /**
     * An older issue of ours for `key`. Only issues touched since `time` can be it. Where those
     * are too many to read, the ones with our label and the ones that we opened are read instead.
     */
    async byListing(key, time) {
        const search = async (filter, pages) => {
            const touched = {
                ...filter,
                state: 'all',
                since: timestampOf(time),
            };
            for await (const { issues, more } of this.pages(touched, pages)) {
                const match = (await this.marked(issues, key)).at(-1);
                if (match ?? !more)
                    return { match, complete: true };
            }
            return { complete: false };
        };
        const newest = await search({}, NEWEST_PAGES);
        if (newest.complete)
            return newest.match;
        const labelled = this.labels.length > 0 ? await search({ labels: this.labels.join(',') }, Infinity) : undefined;
        return labelled?.match ?? (await search({ creator: await this.ownLogin() }, PAGES_OF_OUR_OWN)).match;
    }
    /** Our issues that were touched since `time`, newest first. Where those are too many, the ones that we opened. */
    async touchedSince(time) {
        const touched = { state: 'all', since: timestampOf(time) };
        const read = async (filter, most) => {
            const pages = [];
            for await (const page of this.pages({ ...filter, ...touched }, most))
                pages.push(page);
            return { issues: pages.flatMap(({ issues }) => issues), more: pages.at(-1)?.more ?? false };
        };
        const newest = await read({}, 1);
        const { issues } = newest.more ? await read({ creator: await this.ownLogin() }, PAGES_OF_OPEN) : newest;
        return this.marked(issues);
    }
    /** Our open issues, newest first: those with the first label or, with no label, those that we opened. */
    async open() {
        const [label] = this.labels;
        const filter = label ? { labels: label } : { creator: await this.ownLogin() };
        const open = [];
        for await (const { issues } of this.pages({ ...filter, state: 'open' }, PAGES_OF_OPEN))
            open.push(...(await this.marked(issues)));
        return open;
    }
    async *pages(filter, most) {
        const where = { ...this.repository, ...filter, per_page: _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .PAGE_SIZE */ .md };
        let read = 0;
        for await (const { data, headers } of this.github.paginate.iterator(this.github.rest.issues.listForRepo, where)) {
            yield {
                issues: data.filter((issue) => !issue.pull_request),
                more: headers.link?.includes('rel="next"') ?? false,
            };
            if (++read >= most)
                return;
        }
    }
    isIssueHere({ html_url: url }, number) {
        return url.toLowerCase().endsWith(`/${this.repository.repo}/issues/${number}`.toLowerCase());
    }
    /**
     * Anyone can paste a marker. It counts from an installed App, from us, or from someone who may write.
     * @limit GitHub: A marker counts only at the start of a text, and only from an App, the token's user or someone with
     * write access. Keep it when you edit an issue.
     */
    async marked(posts, key) {
        const ours = [];
        for (const post of posts) {
            const { body, user } = post;
            const marker = this.format.read(body);
            if (!user || !marker || (key !== undefined && this.format.keyOf(marker) !== key))
                continue;
            if (user.type === 'Bot' || user.login === (await this.ownLogin()) || (await this.mayWrite(user.login)))
                ours.push({ ...post, marker });
        }
        return ours;
    }
    /** The token's user. An installation's token may not ask who it is, and is taken for the workflow's. */
    ownLogin() {
        return (this.self ??= (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessMissing */ .F2)(this.github.rest.users.getAuthenticated(), 403).then((user) => user?.login ?? 'github-actions[bot]'));
    }
    async mayWrite(username) {
        if (!this.writers.has(username))
            this.writers.set(username, await (0,_access_js__WEBPACK_IMPORTED_MODULE_1__/* .hasWriteAccess */ .s)(this.github, { ...this.repository, username }, 403));
        return this.writers.get(username) === true;
    }
}
function timestampOf(time) {
    return new Date(Math.max(time, 1000)).toISOString().replace(/\.\d+Z$/, 'Z');
}


/***/ }),

/***/ 83369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ LabelLock)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12600);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49953);
// GitHub cannot open an issue "unless it exists", but it does refuse a second label of the same name.
// So a label, on no issue and there for a few seconds, makes racing runs take turns.



const LOCK_LABEL = 'runtime-ci: busy';
/**
 * A run that holds the label for longer was killed.
 * @limit GitHub: Runs that write issues take turns through the label `runtime-ci: busy`. One that a killed run left is
 * removed after {seconds}. If GitHub refuses the label, a racing run's issue is closed as a duplicate, and a comment
 * may appear twice.
 */
const ABANDONED_AFTER_SECONDS = 120;
const SECONDS_BETWEEN_LOOKS = 2;
/** The runner kills a cancelled step after 7.5 seconds. */
const CLEAN_UP_SECONDS = 6;
/** No issue is worth losing for the label: where GitHub fails it, work goes ahead, and a duplicate is caught afterwards. */
class LabelLock {
    github;
    repository;
    log;
    /** False once the label has failed, so that a run waits for that only once. */
    usable = true;
    constructor(github, repository, log) {
        this.github = github;
        this.repository = repository;
        this.log = log;
    }
    /** Inside `hold`: whether other runs are really kept out. */
    get held() {
        return this.usable;
    }
    async hold(work) {
        if (!this.usable)
            return work();
        const ticket = `Safe to delete. ${new Date().toISOString()} ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
        try {
            this.usable = await acquire(this.github, this.repository, ticket, this.log).catch((error) => {
                if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GitHubError */ .y_))
                    throw error;
                this.log.info(`Going ahead without the label "${LOCK_LABEL}". ${error.message}`);
                return false;
            });
            await work();
        }
        finally {
            await this.release(ticket);
        }
    }
    async release(ticket) {
        const { repository, log } = this;
        const wasHeld = this.usable;
        try {
            // Even an attempt that seemed to fail may have landed.
            await remove(this.github.forCleanUp(CLEAN_UP_SECONDS), repository, ticket);
        }
        catch (error) {
            this.usable = false;
            if (wasHeld)
                log.warn(`The label "${LOCK_LABEL}" may be left over, and is safe to delete. ${(0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
        }
    }
}
async function acquire(github, repository, ticket, log) {
    const outwaited = new Set();
    for (let unexplained = 0; unexplained < 3;) {
        try {
            const label = { ...repository, name: LOCK_LABEL, description: ticket };
            await github.repeatable(() => github.rest.issues.createLabel(label));
            return true;
        }
        catch (error) {
            if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isRefusal */ .vu)(error, 422))
                throw error;
        }
        const holder = await holderOf(github, repository);
        // Our own write may have landed with no answer.
        if (holder === ticket)
            return true;
        if (holder === undefined || outwaited.has(holder)) {
            unexplained++;
        }
        else {
            log.info('Waiting for another run to finish with its issues.');
            await waitOut(github, repository, holder);
            outwaited.add(holder);
        }
    }
    return false;
}
async function waitOut(github, repository, holder) {
    const takenAt = Date.parse(/\d{4}-\S+/.exec(holder)?.[0] ?? '') || Date.now();
    const age = Math.max(Date.now() - takenAt, 0) / 1000;
    for (let held = age; held < ABANDONED_AFTER_SECONDS; held += SECONDS_BETWEEN_LOOKS) {
        await github.sleep(SECONDS_BETWEEN_LOOKS);
        if ((await holderOf(github, repository)) !== holder)
            return;
    }
    await remove(github, repository, holder).catch((error) => {
        // Another waiting run removed it first.
        if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isRefusal */ .vu)(error, 404))
            throw error;
    });
}
async function holderOf(github, repository) {
    const label = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessMissing */ .F2)(github.rest.issues.getLabel({ ...repository, name: LOCK_LABEL }), 403, 410);
    return label && (label.description ?? '');
}
/** Removes the label if `holder` has it. Every attempt looks first, since the next run may have taken it. */
async function remove(github, repository, holder) {
    await github.repeatable(async () => {
        if ((await holderOf(github, repository)) !== holder)
            return;
        await github.rest.issues.deleteLabel({ ...repository, name: LOCK_LABEL });
    });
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

/***/ 19557:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ startSearches)
/* harmony export */ });
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49953);
/* harmony import */ var _history_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16334);
/* harmony import */ var _search_request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26046);



/**
 * The others wait for the next run.
 * @limit Culprit: A run starts {count} searches. A breakage is searched once, on one of its legs, and the revert is
 * tried on that leg alone.
 */
const MOST_SEARCHES = 3;
/** Starts `workflow` once for each open breakage that has an issue and suspects. Returns how many it started. */
async function startSearches(store, { github, repository }, { workflow, branch }, state) {
    const wanted = (0,_history_state_js__WEBPACK_IMPORTED_MODULE_1__/* .openBreakages */ .ig)(state).filter((each) => each.issue && !each.searched && (0,_search_request_js__WEBPACK_IMPORTED_MODULE_2__/* .searchInputsOf */ .H)(each));
    let started = 0;
    for (const { id } of wanted.slice(0, MOST_SEARCHES)) {
        const note = (now, searched) => (0,_history_state_js__WEBPACK_IMPORTED_MODULE_1__/* .withBreakage */ .Hc)(now, id, (breakage) => ({ ...breakage, searched }));
        // Of racing runs, the one that notes the search first is the one that starts it.
        const inputs = await store.claim((now) => {
            const breakage = (0,_history_state_js__WEBPACK_IMPORTED_MODULE_1__/* .openBreakages */ .ig)(now).find((each) => each.id === id && !each.searched);
            const value = breakage && (0,_search_request_js__WEBPACK_IMPORTED_MODULE_2__/* .searchInputsOf */ .H)(breakage);
            return value && { state: note(now, true), value };
        });
        if (!inputs)
            continue;
        try {
            const request = { ...repository, workflow_id: workflow, ref: branch, inputs: { ...inputs } };
            await github.rest.actions.createWorkflowDispatch(request);
            started++;
        }
        catch (error) {
            await store.changeState((now) => note(now, undefined));
            if ((0,_github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefusal */ .vu)(error, 404))
                break;
            throw error;
        }
    }
    return started;
}


/***/ }),

/***/ 71997:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ syncIssues)
/* harmony export */ });
/* harmony import */ var _github_issue_finder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58781);
/* harmony import */ var _github_label_lock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83369);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20011);
/* harmony import */ var _history_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16334);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93392);
/* harmony import */ var _texts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35348);






/**
 * The rest wait for the next run, so that a bad day neither floods the tracker nor outlasts the lock.
 * @limit History: A run writes {count} issues, and the rest wait for the next.
 */
const MOST_WRITES = 15;
/** How far a runner's clock may be from GitHub's. */
const CLOCK_MARGIN_MS = 3_600_000;
/** `known` saves a download, if the caller has just read or written the state. */
async function syncIssues(store, tracker, { log }, known) {
    let state = known ?? (await store.readState()) ?? _history_state_js__WEBPACK_IMPORTED_MODULE_3__/* .EMPTY_STATE */ .Wk;
    const pending = () => (0,_texts_js__WEBPACK_IMPORTED_MODULE_5__/* .wantedIssues */ .W)(state, tracker.webUrl).filter(isPending);
    if (pending().length === 0)
        return state;
    const writer = new IssueWriter(tracker);
    const write = async (some) => {
        const written = new Map();
        const noted = (item) => ({
            ...item,
            issue: written.get(item.id) ?? item.issue,
        });
        try {
            for (const wanted of some)
                written.set(wanted.key, await writer.write(wanted));
        }
        finally {
            if (written.size > 0) {
                state = await store.changeState((now) => ({
                    ...now,
                    breakages: now.breakages.map(noted),
                    flaky: now.flaky.map(noted),
                }));
            }
        }
    };
    await new _github_label_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .LabelLock */ .U(tracker.github, tracker.repository, log).hold(async () => {
        // Another run may have done the work while we waited for the lock.
        state = (await store.readState()) ?? state;
        // A run that mends a breakage while its issue is being opened knows of no issue to close.
        for (let left = MOST_WRITES; left > 0 && pending().length > 0;) {
            const some = pending().slice(0, left);
            left -= some.length;
            await write(some);
        }
    });
    return state;
}
function digestOf({ title, body }) {
    return `${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(title)}.${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(body)}`;
}
function isPending(wanted) {
    return wanted.issue?.digest !== digestOf(wanted) || (wanted.issue.closed ?? false) !== wanted.closed;
}
class IssueWriter {
    tracker;
    finder;
    open;
    constructor(tracker) {
        this.tracker = tracker;
        this.finder = new _github_issue_finder_js__WEBPACK_IMPORTED_MODULE_0__/* .IssueFinder */ .y(tracker.github, tracker.repository, [], _marker_js__WEBPACK_IMPORTED_MODULE_4__/* .WATCH_MARKERS */ .O6);
    }
    async write(wanted) {
        const { key, issue: last, closed } = wanted;
        const tracked = ({ number, html_url: url }) => ({
            number,
            url,
            digest: digestOf(wanted),
            closed: closed || undefined,
        });
        const found = last ? await this.finder.byNumber(last.number, key) : await this.find(wanted);
        // Whoever deleted it, moved it or took out its marker wants no more of it.
        if (last && !found)
            return tracked({ number: last.number, html_url: last.url });
        if (!found)
            return tracked(await this.create(wanted));
        // A title that someone changed, and an issue that someone closed, stay so until there is news.
        const title = last?.digest.startsWith((0,_text_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(wanted.title)) ? undefined : wanted.title;
        const wasClosed = last ? (last.closed ?? false) : found.state === 'closed';
        const state = closed
            ? { state: 'closed', state_reason: 'completed' }
            : { state: 'open' };
        await this.update(found.number, { title, body: wanted.body, ...(wasClosed === closed ? {} : state) });
        return tracked(found);
    }
    /** A run may have opened it, and been stopped before it could note that. */
    async find({ key, openedAt }) {
        const { issues, complete } = await this.finder.amongNewest(key);
        if (issues[0] ?? complete)
            return issues[0];
        // A history that started anew knows nothing of the issues that are still open.
        this.open ??= await this.finder.open();
        const older = this.open.find(({ marker }) => marker === key);
        return older ?? this.finder.byListing(key, Date.parse(openedAt) - CLOCK_MARGIN_MS);
    }
    async create({ key, title, body }) {
        const { github, repository } = this.tracker;
        const issue = await github.writeOnce(async () => (await github.rest.issues.create({ ...repository, title, body })).data, async () => (await this.finder.amongNewest(key)).issues[0]);
        // Only a run without the lock, or a write that landed late, can have opened another.
        const [first = issue] = (await this.finder.amongNewest(key, issue.number)).issues;
        if (first.number >= issue.number)
            return issue;
        await this.update(issue.number, {
            state: 'closed',
            state_reason: 'not_planned',
            body: `Duplicate of #${first.number}`,
        });
        return first;
    }
    async update(number, fields) {
        const { github, repository } = this.tracker;
        await github.repeatable(() => github.rest.issues.update({ ...fields, ...repository, issue_number: number }));
    }
}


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
