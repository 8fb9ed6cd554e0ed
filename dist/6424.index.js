export const id = 6424;
export const ids = [6424];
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

/***/ 16424:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runRollbackIssue: () => (/* binding */ runRollbackIssue)
});

// EXTERNAL MODULE: ./src/github/client.ts + 3 modules
var client = __webpack_require__(28019);
// EXTERNAL MODULE: ./src/github/repository.ts
var github_repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/github/errors.ts + 1 modules
var github_errors = __webpack_require__(49953);
// EXTERNAL MODULE: ./src/github/limits.ts
var limits = __webpack_require__(71679);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/rollbacks/message/envelope.ts
var envelope = __webpack_require__(58609);
;// CONCATENATED MODULE: ./src/rollbacks/history/api.ts




/**
 * How far back a title is looked for. GitHub's search would reach further, but its index lags.
 * @limit Rollbacks: A title or a changelist is looked for among the 1,000 commits before. The change must have landed,
 * which it has if a commit closed its pull request or names it, as with Copybara.
 */
const PAGES_SEARCHED = 10;
function commitFrom({ sha, commit, author }) {
    const login = author && 'login' in author ? author.login : undefined;
    return { sha, message: commit.message, time: Date.parse(commit.committer?.date ?? '') || 0, author: login };
}
/** History as GitHub's API tells it, so that the action needs no checkout. Nothing is asked twice. */
class ApiHistory {
    github;
    repository;
    answers = new Map();
    constructor(github, repository) {
        this.github = github;
        this.repository = repository;
    }
    async commit(id, from) {
        const commit = await this.getCommit(id);
        if (!commit)
            return undefined;
        // GitHub also knows the commits of forks and of branches that were never merged.
        const landed = (await this.pullOf(commit)) !== undefined || (await this.isAncestor(commit.sha, from.sha));
        return landed ? commit : undefined;
    }
    commitKnownAs(alias, from) {
        return this.searchBefore(from, ({ message }) => (0,envelope/* aliasesOf */.QI)(message).includes(alias));
    }
    async pull(number, from) {
        const pull = await this.getPull(number);
        if (!pull)
            return undefined;
        // Copybara and its like land a pull request as a commit of their own, and GitHub shows it as unmerged.
        const landed = pull.merged_at !== null ||
            (await this.wasClosedByCommit(number)) ||
            (await this.searchBefore(from, (commit) => this.numberIn(commit) === number)) !== undefined;
        return landed ? pullFrom(pull) : undefined;
    }
    async pullOf(commit) {
        const associated = await this.once(`pulls of ${commit.sha}`, () => this.associatedWith(commit));
        const merged = associated
            // In a fork, GitHub also lists the parent's.
            .filter((pull) => pull.base.repo.full_name.toLowerCase() === (0,github_repository/* fullName */.fq)(this.repository).toLowerCase())
            .filter((pull) => pull.merged_at !== null)
            .sort((left, right) => Date.parse(left.merged_at ?? '') - Date.parse(right.merged_at ?? ''));
        // The list is empty for an imported pull request, and for some seconds after any merge.
        const named = this.numberIn(commit);
        const pull = merged.find(({ number }) => number === named) ??
            merged[0] ??
            (named === undefined ? undefined : await this.getPull(named));
        return pull && pullFrom(pull);
    }
    /** The change that a marker names, which is known to have landed. */
    async changeKnownAs(key) {
        if (/^[0-9a-f]+$/.test(key))
            return this.getCommit(key);
        const pull = /^#\d+$/.test(key) ? await this.getPull(Number(key.slice(1))) : undefined;
        return pull && pullFrom(pull);
    }
    async isAncestor(ancestor, descendant) {
        const basehead = `${ancestor}...${descendant}`;
        const comparison = await this.once(`compare ${basehead}`, () => (0,github_errors/* unlessMissing */.F2)(this.github.rest.repos.compareCommitsWithBasehead({ ...this.repository, basehead, per_page: 1 })));
        return comparison?.status === 'ahead';
    }
    async associatedWith({ sha }) {
        const { repos } = this.github.rest;
        try {
            const where = { ...this.repository, commit_sha: sha, per_page: limits/* PAGE_SIZE */.md };
            return await this.github.paginate(repos.listPullRequestsAssociatedWithCommit, where);
        }
        catch (error) {
            if (!(0,github_errors/* isRefusal */.vu)(error, 404, 422))
                throw error;
            // This fails for a token that cannot see the repository, to which every change would seem unknown.
            await this.once('repository', () => repos.get({ ...this.repository }));
            return [];
        }
    }
    numberIn({ message }) {
        return (0,envelope/* openEnvelope */.hk)(message, (0,github_repository/* fullName */.fq)(this.repository)).pull;
    }
    async getCommit(ref) {
        const found = await this.once(`commit ${ref}`, () => (0,github_errors/* unlessMissing */.F2)(this.github.rest.repos.getCommit({ ...this.repository, ref, per_page: 1 }), 422));
        return found && commitFrom(found);
    }
    getPull(number) {
        return this.once(`pull ${number}`, () => (0,github_errors/* unlessMissing */.F2)(this.github.rest.pulls.get({ ...this.repository, pull_number: number })));
    }
    async wasClosedByCommit(number) {
        const events = await this.once(`events ${number}`, () => this.github
            .paginate(this.github.rest.issues.listEvents, {
            ...this.repository,
            issue_number: number,
            per_page: limits/* PAGE_SIZE */.md,
        })
            .catch((error) => {
            if ((0,github_errors/* isRefusal */.vu)(error, 404, 410))
                return [];
            throw error;
        }));
        return events.some(({ event, commit_id: commit }) => event === 'closed' && commit);
    }
    async searchBefore(from, matches) {
        for (let page = 1; page <= PAGES_SEARCHED; page++) {
            const commits = await this.once(`before ${from.sha} ${page}`, async () => {
                const where = { ...this.repository, sha: from.sha, page, per_page: limits/* PAGE_SIZE */.md };
                return (await this.github.rest.repos.listCommits(where)).data.map(commitFrom);
            });
            const match = commits.find((commit) => commit.sha !== from.sha && matches(commit));
            if (match || commits.length < limits/* PAGE_SIZE */.md)
                return match;
        }
        return undefined;
    }
    once(question, ask) {
        if (!this.answers.has(question))
            this.answers.set(question, ask());
        return this.answers.get(question);
    }
}
/** A pull request's message is worded as the commit that merged it would be, so that one reader serves both. */
function pullFrom(pull) {
    const { number, title, body, head } = pull;
    return {
        number,
        title,
        message: `Merge pull request #${number} from ${head.label || 'unknown'}\n\n${title}\n\n${body ?? ''}`,
        time: Date.parse(pull.merged_at ?? pull.created_at) || 0,
        author: pull.user?.login,
        assignees: pull.assignees?.map(({ login }) => login),
        locked: pull.locked,
    };
}

;// CONCATENATED MODULE: ./src/rollbacks/history/ranges.ts
// Lists commits through GitHub's API, oldest first.






class CommitLister {
    github;
    repository;
    constructor(github, repository) {
        this.github = github;
        this.repository = repository;
    }
    async inRanges(ranges) {
        const commits = new Map();
        for (const { base, head } of ranges) {
            try {
                const found = base === undefined ? [await this.single(head)] : await this.between(base, head);
                for (const commit of found)
                    commits.set(commit.sha, commit);
            }
            catch (error) {
                if (!(0,github_errors/* isRefusal */.vu)(error, 404, 422))
                    throw error;
                const name = (0,clip/* quoted */.TL)(base === undefined ? head : `${base}..${head}`);
                throw new errors/* UserError */.yo(`GitHub finds no ${name} in ${(0,github_repository/* fullName */.fq)(this.repository)}. Check that it is pushed, and that the token may read the repository.`);
            }
        }
        return [...commits.values()];
    }
    /** The commits since `base`, or all of `head`'s history where there is no base to measure from. */
    async since(base, head) {
        try {
            if (base)
                return await this.between(base, head);
        }
        catch (error) {
            // After a forced push, the old tip may be gone or unrelated.
            if (!(0,github_errors/* isRefusal */.vu)(error, 404))
                throw error;
        }
        const where = { ...this.repository, sha: head, per_page: limits/* PAGE_SIZE */.md };
        const { listCommits } = this.github.rest.repos;
        return (await this.github.paginate(listCommits, where, ({ data }) => data.map(commitFrom))).reverse();
    }
    async single(ref) {
        const { data } = await this.github.rest.repos.getCommit({ ...this.repository, ref, per_page: 1 });
        return commitFrom(data);
    }
    async between(base, head) {
        const commits = [];
        for (let page = 1;; page++) {
            const where = { ...this.repository, basehead: `${base}...${head}`, page, per_page: limits/* PAGE_SIZE */.md };
            const { data } = await this.github.rest.repos.compareCommitsWithBasehead(where);
            commits.push(...data.commits.map(commitFrom));
            if (data.commits.length === 0 || commits.length >= data.total_commits)
                return commits;
        }
    }
}

// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/rollbacks/history/history.ts
var history_history = __webpack_require__(56018);
// EXTERNAL MODULE: ./src/rollbacks/patch/compare.ts
var compare = __webpack_require__(57607);
// EXTERNAL MODULE: ./src/rollbacks/patch/outstanding.ts
var outstanding = __webpack_require__(72592);
// EXTERNAL MODULE: ./src/rollbacks/history/main-line.ts
var main_line = __webpack_require__(49664);
;// CONCATENATED MODULE: ./src/rollbacks/timeline.ts







/** @limit Rollbacks: A late run reads on towards the branch's tip for 1,000 commits. */
const PAGES_AHEAD = 10;
class Timeline {
    parts;
    constructor(parts) {
        this.parts = parts;
    }
    /** The change's last transition, from this one on. Each call asks GitHub anew. */
    async latest(transition) {
        // The run of a rollback that follows a reland finds the issue as the reland left it, or else overrules it.
        if (transition.kind === 'reland')
            return this.unlessPartial(transition);
        const { reader } = this.parts;
        const { change } = transition;
        const later = await this.commitsAfter(transition);
        const { transitions } = await reader.latest(later, [transition]);
        const named = transitions.find((each) => (0,history_history/* keyOf */.TN)(each.change) === (0,history_history/* keyOf */.TN)(change));
        if (named && named !== transition)
            return this.latest(named);
        const steps = [...(transition.earlier ?? []), transition];
        const { rollbacks, back } = await (0,outstanding/* outstandingAfter */.R)(steps, change, this.parts.patches);
        return this.unlessReturned(transition, rollbacks, later, back);
    }
    /** The reland, or the last rollback if the relands so far leave some of the change out. */
    async unlessPartial(reland) {
        const steps = await this.stepsTo(reland);
        const { rollbacks, back } = await (0,outstanding/* outstandingAfter */.R)(steps, reland.change, this.parts.patches);
        const last = rollbacks.at(-1);
        return last ? this.unlessReturned(last, rollbacks, await this.commitsAfter(last), back) : reland;
    }
    /** The transitions that end in `reland`, from the rollback of its open issue on. */
    async stepsTo(reland) {
        if (!reland.earlier)
            return [];
        const key = (0,history_history/* keyOf */.TN)(reland.change);
        const first = await this.parts.firstInForce(key);
        const since = first && (await this.commitsAfter({ ...reland, commit: first }, [reland.commit.sha]));
        const read = first && since?.length ? await this.parts.reader.latest([first, ...since]) : undefined;
        const last = read?.transitions.find(({ change, commit }) => (0,history_history/* keyOf */.TN)(change) === key && commit.sha === reland.commit.sha) ?? reland;
        return [...(last.earlier ?? []), last];
    }
    async unlessReturned(transition, inForce, later, back) {
        const { patches } = this.parts;
        const { change } = transition;
        const rollbacks = inForce.map(({ commit }) => commit.sha);
        const removal = await (0,compare/* removalBy */.AY)(rollbacks, change, patches);
        const commit = await (0,compare/* returnAmong */.Tt)(await this.candidates(later, transition, removal), removal, patches, back);
        if (commit)
            return { kind: 'reland', change, commit, reason: '', rollbacks: [] };
        return { ...transition, part: removal.part, files: removal.files };
    }
    async candidates(later, { commit, change }, { files: [file] }) {
        const tip = later.at(-1)?.sha;
        if (!tip || !file)
            return [];
        const line = (0,main_line/* mainLine */.i)(later, tip);
        if (line.length <= compare/* MOST_CANDIDATES */.xA)
            return line;
        const since = Math.max(commit.time - history_history/* CLOCK_MARGIN_MS */.li, 0);
        const positions = (0,main_line/* positionsOn */.q)(line, later);
        const touching = await this.parts.patches.touching(file, tip, since);
        const wanted = new Set(touching.map((sha) => positions.get(sha)));
        return (0,compare/* likeliest */.bU)(line.filter((_, position) => wanted.has(position)), change);
    }
    async commitsAfter({ commit, change }, tips = this.parts.tips) {
        try {
            for (const tip of tips) {
                const commits = tip === commit.sha ? [] : await this.between(commit.sha, tip);
                if (commits)
                    return commits;
            }
        }
        catch (error) {
            // After an unclear failure, a rerun can still get it right.
            if (!(error instanceof github_errors/* GitHubError */.y_) || error.unclear)
                throw error;
            this.parts.log.warn(`Cannot tell whether ${(0,history_history/* shortName */.EU)(change)} has landed again. ${error.message}`);
        }
        return [];
    }
    /** Oldest first. Undefined when `tip` does not hold `base`. */
    async between(base, tip) {
        const { github, repository, log } = this.parts;
        const commits = [];
        for (let page = 1; page <= PAGES_AHEAD; page++) {
            const where = { ...repository, basehead: `${base}...${tip}`, page, per_page: limits/* PAGE_SIZE */.md };
            const { data } = await github.rest.repos.compareCommitsWithBasehead(where);
            if (data.behind_by > 0)
                return undefined;
            commits.push(...data.commits.map((each) => ({ ...commitFrom(each), parents: each.parents.map(({ sha }) => sha) })));
            if (data.commits.length === 0 || commits.length >= data.total_commits)
                return commits;
        }
        log.info(`Only the first ${commits.length} commits after ${base} are searched for a reland.`);
        return commits;
    }
}

// EXTERNAL MODULE: ./src/rollbacks/message/read.ts + 1 modules
var read = __webpack_require__(43592);
// EXTERNAL MODULE: ./src/rollbacks/message/body.ts + 1 modules
var body = __webpack_require__(69264);
;// CONCATENATED MODULE: ./src/rollbacks/message/reason.ts


/** Lines that tools write, and that say nothing of why. */
const BOILERPLATE = [
    /^This reverts commit [0-9a-f]+(?:\.|, reversing)?$|^changes made to [0-9a-f]+\.$/,
    /^Reverts:? \S+$|^(?:\* )?Revert ".*"$/,
    /^(?:[\w-]+-by|[\w-]+-(?:Rev)?Id|Reviewed By|Initiated by|Original PR Author|Differential Revision|X-link):/i,
    /^(?:Original (?:commit changeset|Phabricator Diff)|Pull Request resolved):|^Summary:$|^-{3,}$/,
    /^[*# ]*Reason for (?:rollback|revert(?:ing)?)[*: ]*$/i,
    /^<!-- runtime-ci:[^>]*-->$/,
];
/** The author's own words on why, or nothing when the body has none. */
function reasonIn(message) {
    return (0,body/* withoutOriginal */.Ss)((0,envelope/* openEnvelope */.hk)(message, undefined).body)
        .split('\n')
        .map((line) => line.trimEnd())
        .filter((line) => !BOILERPLATE.some((pattern) => pattern.test(line.trimStart())))
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim();
}

// EXTERNAL MODULE: ./src/rollbacks/history/chain.ts
var chain = __webpack_require__(75731);
;// CONCATENATED MODULE: ./src/rollbacks/history/transitions.ts





/** Reads transitions from commit messages. */
class TransitionReader {
    history;
    rules;
    chains;
    constructor(history, rules) {
        this.history = history;
        this.rules = rules;
        this.chains = new chain/* ChainResolver */.s(history, rules);
    }
    /** The last transition of each change, after those that came `before` and then `commits`, oldest first. */
    async latest(commits, before = []) {
        const latest = new Map(before.map((transition) => [(0,history_history/* keyOf */.TN)(transition.change), transition]));
        const unresolved = [];
        const resolve = async (commit) => {
            const resolution = await this.chains.resolve(commit);
            if (!resolution)
                return;
            if (resolution.effects.length === 0)
                unresolved.push({ commit, kind: resolution.kind });
            const ownReason = reasonIn(commit.message) || reasonIn((await this.history.pullOf(commit))?.message ?? '');
            for (const effect of resolution.effects) {
                // The commits of one revert and its merge all name the change, and any of them may give the reason.
                const earlier = latest.get((0,history_history/* keyOf */.TN)(effect.change));
                const reason = ownReason || (earlier?.kind === effect.kind ? earlier.reason : '');
                const rollbacks = effect.kind === 'rollback' ? [...(earlier?.rollbacks ?? []), commit.sha] : [];
                const chain = earlier ? [...(earlier.earlier ?? []), earlier] : [];
                latest.set((0,history_history/* keyOf */.TN)(effect.change), { ...effect, commit, reason, rollbacks, earlier: chain });
            }
        };
        for (const commit of commits) {
            const kind = (0,read/* readMessage */._)(commit.message, this.rules)?.kind;
            const error = kind && (await failureOf(resolve(commit)));
            if (error)
                unresolved.push({ commit, kind, error });
        }
        return { transitions: [...latest.values()], unresolved };
    }
}
/** The message with which `work` failed, so that one rollback's failure does not stop the others. */
async function failureOf(work) {
    try {
        await work;
        return undefined;
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        return error.message;
    }
}

;// CONCATENATED MODULE: ./src/rollbacks/issue/assignees.ts



/** Chooses the people for a change's issue. */
class Assignees {
    github;
    repository;
    log;
    warnings = new Set();
    constructor(github, repository, log) {
        this.github = github;
        this.repository = repository;
        this.log = log;
    }
    /** The first ten who can be assigned: the author, then those who reviewed, then its assignees. */
    async choose(change) {
        const others = (0,history_history/* isPull */.CD)(change)
            ? [...(await this.reviewers(change.number)), ...(change.assignees ?? [])]
            : [];
        const chosen = [];
        for (const login of new Set([change.author, ...others])) {
            if (chosen.length === limits/* MOST_ASSIGNEES */.F0)
                break;
            if (login && !login.endsWith('[bot]') && (await this.canBeAssigned(login)))
                chosen.push(login);
        }
        return chosen;
    }
    /** Whether anyone was ever assigned to the issue. Where GitHub will not say, someone may have been. */
    async everAssigned(issue) {
        const where = { ...this.repository, issue_number: issue, per_page: limits/* PAGE_SIZE */.md };
        const events = await this.unlessRefused(this.github.paginate(this.github.rest.issues.listEvents, where));
        return events?.some(({ event }) => event === 'assigned') ?? true;
    }
    async reviewers(pull) {
        const where = { ...this.repository, pull_number: pull, per_page: limits/* PAGE_SIZE */.md };
        const reviews = await this.unlessRefused(this.github.paginate(this.github.rest.pulls.listReviews, where));
        return (reviews ?? []).flatMap(({ user, state }) => user && user.type !== 'Bot' && state !== 'PENDING' ? [user.login] : []);
    }
    async canBeAssigned(assignee) {
        try {
            await this.github.rest.issues.checkUserCanBeAssigned({ ...this.repository, assignee });
            return true;
        }
        catch (error) {
            if (!(error instanceof github_errors/* GitHubError */.y_))
                throw error;
            // Only 404 means no. After any other answer, the assignment itself will tell.
            return error.status !== 404;
        }
    }
    /** A list that a rerun would be refused too must not cost the issue. */
    async unlessRefused(list) {
        try {
            return await list;
        }
        catch (error) {
            if (!(error instanceof github_errors/* GitHubError */.y_) || error.unclear)
                throw error;
            if (!this.warnings.has(error.message))
                this.log.warn(`Some people may be left unassigned. ${error.message}`);
            this.warnings.add(error.message);
            return undefined;
        }
    }
}

// EXTERNAL MODULE: ./src/github/issue-finder.ts
var issue_finder = __webpack_require__(58781);
// EXTERNAL MODULE: ./src/github/label-lock.ts
var label_lock = __webpack_require__(83369);
;// CONCATENATED MODULE: ./src/rollbacks/issue/marker.ts
/** A marker of any version is read, because a later one may only add fields. */
const MARKER = /^<!-- runtime-ci:rollback v\d+ ([^>\n]{1,500}) -->/;
function withMarker({ change, commit, issue, files }, text) {
    const fields = Object.entries({ change, commit, issue, files: files?.join(',') })
        .flatMap(([name, value]) => (value === undefined ? [] : [`${name}=${value}`]))
        .join(' ');
    return `<!-- runtime-ci:rollback v1 ${fields} -->\n${text}`;
}
/** Only the very start of a text counts, so that a marker in quoted text is just text. */
function markerIn(body) {
    const fields = new URLSearchParams(MARKER.exec(body ?? '')?.[1]?.replaceAll(' ', '&'));
    const [change, commit] = [fields.get('change'), fields.get('commit')];
    if (!change || !commit || !/^[0-9a-f]+$/.test(commit))
        return undefined;
    const files = fields.get('files')?.split(',').filter(Boolean);
    return { change, commit, issue: Number(fields.get('issue')) || undefined, files };
}
const ROLLBACK_MARKERS = { read: markerIn, keyOf: ({ change }) => change };

// EXTERNAL MODULE: ./src/text/digest.ts
var digest = __webpack_require__(20011);
// EXTERNAL MODULE: ./src/rollbacks/patch/patch.ts
var patch_patch = __webpack_require__(69578);
;// CONCATENATED MODULE: ./src/rollbacks/issue/returns.ts




const FILES_IN_A_MARKER = 8;
/** An issue whose marker names no files costs a call on every push. */
const MOST_WITHOUT_FILES = 20;
/** What a marker keeps of a rollback's files, so that a push which touches none of them need not read it. */
function fileHints(files) {
    return files.slice(0, FILES_IN_A_MARKER).map(hintOf);
}
function hintOf(file) {
    return (0,digest/* digest */.b)(file).slice(0, 6);
}
/** `known` holds the keys of the changes that the commits' messages already account for. */
async function unnamedRelands(commits, known, readers) {
    const { finder, patches } = readers;
    const open = commits.length > 0 ? await finder.open() : [];
    const issues = open.filter(({ marker }) => !known.has(marker.change));
    if (issues.length === 0)
        return [];
    const line = await patches.mainLineOf(commits);
    const touched = new Set();
    for (const { sha } of line)
        for (const file of (0,patch_patch/* filesOf */.R8)(await patches.ofCommit(sha)))
            touched.add(hintOf(file));
    const touches = (hints) => hints.some((hint) => touched.has(hint));
    const relands = new Map();
    let withoutFiles = 0;
    for (const { marker, number, comments, state_reason: reason } of issues) {
        // The rollback that reopened an issue may have undone other files than the first.
        const files = reason === 'reopened' ? undefined : marker.files;
        if (files ? !touches(files) : ++withoutFiles > MOST_WITHOUT_FILES)
            continue;
        const told = [marker, ...(comments > 0 ? await finder.markersOn(number, marker.change) : [])];
        // A reland's marker has no files, so those after the last such are the rollbacks still in force.
        const rollbacks = told.slice(told.findLastIndex((each) => !each.files) + 1).map(({ commit }) => commit);
        if (rollbacks.length === 0) {
            const { commit } = told.at(-1) ?? marker;
            if (!touches((0,patch_patch/* filesOf */.R8)(await patches.ofCommit(commit)).map(hintOf)))
                continue;
            rollbacks.push(commit);
        }
        const reland = await relandOf(marker.change, rollbacks, line, readers);
        if (reland)
            relands.set(marker.change, reland);
    }
    return [...relands.values()];
}
/** The oldest rollback that a change's open issue tells of, since the change was last in. */
async function firstInForce(key, { finder, history }) {
    const issue = (await finder.open()).find(({ marker }) => marker.change === key);
    if (!issue)
        return undefined;
    const told = [issue.marker, ...(issue.comments > 0 ? await finder.markersOn(issue.number, key) : [])];
    const first = told[told.findLastIndex(({ files }) => !files) + 1] ?? told.at(-1);
    const commit = first && (await history.changeKnownAs(first.commit));
    return commit && !(0,history_history/* isPull */.CD)(commit) ? commit : undefined;
}
async function relandOf(key, rollbacks, line, { history, patches }) {
    const change = await history.changeKnownAs(key);
    if (!change)
        return undefined;
    const removal = await (0,compare/* removalBy */.AY)(rollbacks, change, patches);
    for (let rest = line;;) {
        const commit = await (0,compare/* returnAmong */.Tt)(rest, removal, patches);
        if (!commit)
            return undefined;
        // The original change has the same patch, and so has its copy on a branch that never lost it.
        if (await history.isAncestor(rollbacks.at(-1) ?? '', commit.sha))
            return { kind: 'reland', change, commit, reason: '', rollbacks: [] };
        rest = rest.slice(rest.indexOf(commit) + 1);
    }
}

// EXTERNAL MODULE: ./src/document/markdown.ts
var markdown = __webpack_require__(57192);
// EXTERNAL MODULE: ./src/text/printable.ts
var printable = __webpack_require__(38572);
// EXTERNAL MODULE: ./src/rollbacks/issue/template.ts
var issue_template = __webpack_require__(66387);
;// CONCATENATED MODULE: ./src/rollbacks/issue/texts.ts
// What we write on GitHub. Other people's words are escaped, and mention nobody.









/**
 * Escaping may make a reason five times as long, which still fits in a body.
 * @limit Rollbacks: An issue quotes {count} characters of the rollback's reason.
 */
const REASON_LENGTH = 6000;
const PARTIAL_TITLE = 'Partially rolled back {change}: {title}';
const BODY = `[{change}]({change-url}) ({title}) was {extent} in [{rollback}]({rollback-url}):

{reason}

**What to do next**

- To bring it back, fix the cause and land it again. This issue closes itself when the same lines return. If you rewrite them, put \`Reland {change}\` in the commit's title.
- If it should stay out, close this issue.`;
class IssueTexts {
    templates;
    repositoryUrl;
    constructor(templates, repositoryUrl) {
        this.templates = templates;
        this.repositoryUrl = repositoryUrl;
    }
    title(transition) {
        const plain = (text) => (0,printable/* oneLine */.T)((0,clip/* clip */.$Q)(text, limits/* TITLE_LENGTH */.qt)).replace(/(?<!\w)@(?=\w)/g, '@\u200B');
        const values = this.values(transition, plain, plain(transition.reason || (0,history_history/* titleOf */.Gg)(transition.commit)));
        const { title } = this.templates;
        const template = transition.part && title === issue_template/* DEFAULT_TITLE */.p3 ? PARTIAL_TITLE : title;
        return (0,clip/* clip */.$Q)((0,printable/* oneLine */.T)((0,issue_template/* fill */.GS)(template, values)).trim() || values.change, limits/* TITLE_LENGTH */.qt);
    }
    body(transition) {
        const { change } = transition;
        // With no pull request to comment on, a mention is what reaches an author who cannot be assigned.
        const mention = !(0,history_history/* isPull */.CD)(change) && change.author && !change.author.endsWith('[bot]');
        return this.marked(transition, this.templates.body || (mention ? `${BODY}\n\ncc @{author}` : BODY));
    }
    /** The comment on the issue for a later rollback or a reland. */
    update(transition) {
        const link = '[{rollback}]({rollback-url})';
        return this.marked(transition, transition.kind === 'reland' ? `Relanded in ${link}.` : `It was {extent} again in ${link}:\n\n{reason}`);
    }
    /** The comment on the original pull request. */
    notice(transition, issue) {
        return this.marked(transition, `This was {extent} in [{rollback}]({rollback-url}). #${issue} tracks its return.`, issue);
    }
    marked(transition, template, issue) {
        const escape = (text) => (0,markdown/* markdownLine */.iB)((0,clip/* clip */.$Q)(text, limits/* TITLE_LENGTH */.qt));
        const text = (0,issue_template/* fill */.GS)(template, this.values(transition, escape, blockQuote(transition.reason || (0,history_history/* titleOf */.Gg)(transition.commit))));
        const { change, commit } = transition;
        const files = transition.files?.length && !issue ? fileHints(transition.files) : undefined;
        return (0,clip/* clip */.$Q)(withMarker({ change: (0,history_history/* keyOf */.TN)(change), commit: commit.sha, issue, files }, text), limits/* BODY_LENGTH */.G9);
    }
    values({ change, commit, part }, escape, reason) {
        return {
            change: (0,history_history/* shortName */.EU)(change),
            'change-url': (0,history_history/* urlOf */.rs)(change, this.repositoryUrl),
            title: escape((0,history_history/* titleOf */.Gg)(change)),
            author: change.author ?? 'ghost',
            rollback: (0,history_history/* shortName */.EU)(commit),
            'rollback-url': (0,history_history/* urlOf */.rs)(commit, this.repositoryUrl),
            reason,
            extent: (0,compare/* extentOf */.OY)(part),
        };
    }
}
/** A quote is escaped line by line and not fenced, so that it is safe wherever a template puts it. */
function blockQuote(text) {
    const lines = (0,printable/* printable */.g)((0,clip/* clip */.$Q)(text, REASON_LENGTH)).split('\n');
    return lines.map((line) => `> ${(0,markdown/* markdownLine */.iB)(line.trim())}`.trimEnd()).join('\n');
}

;// CONCATENATED MODULE: ./src/github/assign.ts

/**
 * Assigns an issue or a pull request, and returns those of `logins` whom GitHub then shows as assigned.
 * One refused login fails a whole call, so each then gets a second try alone.
 */
async function addAssignees(github, issue, logins) {
    try {
        const { data } = await github.repeatable(() => github.rest.issues.addAssignees({ ...issue, assignees: [...logins] }));
        const shown = new Set(data.assignees?.map(({ login }) => login.toLowerCase()));
        return logins.filter((login) => shown.has(login.toLowerCase()));
    }
    catch (error) {
        if (!(0,github_errors/* isRefusal */.vu)(error, 422))
            throw error;
        const assigned = [];
        for (const login of logins.length > 1 ? logins : [])
            assigned.push(...(await addAssignees(github, issue, [login])));
        return assigned;
    }
}

;// CONCATENATED MODULE: ./src/rollbacks/issue/rules.ts
function pendingWrites(kind, observed) {
    const { issue, notice, pullTakesComments } = observed;
    const write = issueWrite(kind, observed);
    const endsOpen = write ? kind === 'rollback' : issue?.open === true;
    return {
        write,
        assign: endsOpen && !issue?.everAssigned,
        notifyPull: endsOpen && pullTakesComments && (notice === 'none' || !issue),
    };
}
function issueWrite(kind, { issue, notice }) {
    // A notice of this very rollback, with no issue, means that someone deleted or moved the issue.
    if (!issue)
        return kind === 'rollback' && notice !== 'this commit' ? 'open' : undefined;
    if (issue.upToDate)
        return undefined;
    if (kind === 'rollback')
        return issue.open ? 'comment' : 'reopen';
    return issue.open ? 'close' : 'comment';
}

;// CONCATENATED MODULE: ./src/rollbacks/issue/survey.ts



function isDone({ write, assign, notifyPull, duplicates }) {
    return write === undefined && assign.length + duplicates.length === 0 && !notifyPull;
}
async function survey(transition, readers) {
    const { finder, assignees } = readers;
    const { kind, change, commit } = transition;
    const key = (0,history_history/* keyOf */.TN)(change);
    // Our comment on the pull request leads straight to the issue, whatever has become of its labels.
    const notice = (0,history_history/* isPull */.CD)(change) ? (await finder.markersOn(change.number, key)).at(-1) : undefined;
    const newest = await finder.amongNewest(key);
    const issue = (notice?.issue ? await finder.byNumber(notice.issue, key) : undefined) ??
        newest.issues.find(isTended) ??
        newest.issues[0] ??
        (newest.complete
            ? undefined
            : await finder.byListing((0,history_history/* keyOf */.TN)(change), Math.min(change.time, Date.now()) - history_history/* CLOCK_MARGIN_MS */.li));
    const pending = pendingWrites(kind, {
        issue: issue && (await stateOf(issue, transition, readers)),
        notice: !notice ? 'none' : notice.commit === commit.sha ? 'this commit' : 'another commit',
        pullTakesComments: (0,history_history/* isPull */.CD)(change) && !change.locked,
    });
    const duplicates = newest.issues.filter((other) => other.number !== issue?.number && !isTended(other));
    return { ...pending, issue, duplicates, assign: pending.assign ? await assignees.choose(change) : [] };
}
function isTended({ state, comments, assignees }) {
    return state !== 'open' || comments > 0 || Boolean(assignees?.length);
}
async function stateOf(issue, { change, commit }, { finder, history, assignees }) {
    const comments = issue.comments > 0 ? await finder.markersOn(issue.number, (0,history_history/* keyOf */.TN)(change)) : [];
    const told = [markerIn(issue.body), ...comments].map((marker) => marker?.commit);
    const latest = told.at(-1);
    return {
        open: issue.state === 'open',
        // Runs may come out of order, and a catch-up may reach back before what the issue already tells.
        upToDate: told.includes(commit.sha) || (latest !== undefined && (await history.isAncestor(commit.sha, latest))),
        everAssigned: Boolean(issue.assignees?.length) || (await assignees.everAssigned(issue.number)),
    };
}

;// CONCATENATED MODULE: ./src/rollbacks/issue/takeover.ts

const MOST_CANDIDATES = 20;
/**
 * The oldest issue that blames the change, or one of its commits.
 * @limit Culprit: A rollback gets an issue of its own if it lands before the search ends, or if the culprit explains
 * only some of the failing tests.
 */
async function issueBlaming({ change, commit }, blames, history) {
    const issues = await blames.touchedSince(Math.min(change.time, Date.now()) - history_history/* CLOCK_MARGIN_MS */.li);
    if (!(0,history_history/* isPull */.CD)(change))
        return issues.findLast(({ marker }) => marker === change.sha);
    for (const issue of issues.slice(0, MOST_CANDIDATES).toReversed()) {
        const culprit = await history.commit(issue.marker, commit);
        if (culprit && (await history.pullOf(culprit))?.number === change.number)
            return issue;
    }
    return undefined;
}
/** `body` leads, and the earlier text loses the marker by which its keeper would go on editing and closing it. */
function takenOver(body, earlier) {
    return `${body}\n\n## The breakage, as it was last reported\n\n${(earlier.body ?? '').replace(/^.*\n/, '')}`;
}

;// CONCATENATED MODULE: ./src/rollbacks/issue/writer.ts







const ACTIONS = { open: 'opened', reopen: 'reopened', close: 'closed', comment: 'updated' };
/** Brings a change's issue into line with the latest transition. */
class IssueWriter {
    parts;
    constructor(parts) {
        this.parts = parts;
    }
    async apply(transition, progress) {
        const found = await survey(transition, this.parts);
        progress.issue = found.issue;
        if (isDone(found))
            return;
        if (this.parts.dryRun) {
            progress.action = ACTIONS[found.write ?? 'comment'];
            progress.assigned = found.assign;
            return;
        }
        // Another run may have done the work while we waited for the lock.
        await this.parts.lock.hold(async () => this.carryOut(await survey(transition, this.parts), transition, progress));
    }
    async carryOut(found, transition, progress) {
        progress.issue = found.issue;
        if (isDone(found))
            return;
        const existing = found.issue ?? (await this.takeOver(transition));
        let issue = existing ?? (await this.open(transition));
        progress.issue = issue;
        progress.action = ACTIONS[found.write ?? 'comment'];
        for (const duplicate of found.duplicates)
            await this.withdraw(duplicate, issue);
        if (found.issue && found.write)
            await this.update(issue, found.write, transition);
        if (!existing) {
            const [first] = (await this.parts.finder.amongNewest((0,history_history/* keyOf */.TN)(transition.change), issue.number)).issues;
            if (first && first.number < issue.number) {
                await this.withdraw(issue, first);
                progress.issue = issue = first;
                // Without the lock, the first is a racing run's, which sees to it. With it, it is a late write of ours.
                if (!this.parts.lock.held) {
                    progress.action = 'unchanged';
                    return;
                }
            }
        }
        try {
            if (found.assign.length > 0)
                progress.assigned = await this.assign(issue, found.assign);
        }
        finally {
            // With nobody assigned, the comment is all that tells the author.
            if (found.notifyPull)
                await this.notifyPull(issue, transition);
        }
    }
    async takeOver(transition) {
        const { github, repository, texts, labels, blames, history } = this.parts;
        const earlier = await issueBlaming(transition, blames, history);
        if (!earlier)
            return undefined;
        const where = { ...repository, issue_number: earlier.number };
        if (labels.length > 0)
            await github.repeatable(() => github.rest.issues.addLabels({ ...where, labels: [...labels] }));
        const body = (0,clip/* clip */.$Q)(takenOver(texts.body(transition), earlier), limits/* BODY_LENGTH */.G9);
        const fields = { ...where, title: texts.title(transition), body, state: 'open' };
        return (await github.repeatable(() => github.rest.issues.update(fields))).data;
    }
    open(transition) {
        const { github, repository, texts, labels, finder } = this.parts;
        const fields = {
            ...repository,
            title: texts.title(transition),
            body: texts.body(transition),
            labels: [...labels],
        };
        return github.writeOnce(async () => (await github.rest.issues.create(fields)).data, async () => (await finder.amongNewest((0,history_history/* keyOf */.TN)(transition.change))).issues[0]);
    }
    /** Only a run without the lock, or a write that landed late, can open a second issue. */
    async withdraw(issue, first) {
        const { github, repository } = this.parts;
        const fields = { state: 'closed', state_reason: 'not_planned', labels: [] };
        const body = `Duplicate of #${first.number}`;
        await github.repeatable(() => github.rest.issues.update({ ...repository, issue_number: issue.number, ...fields, body }));
    }
    /** The comment comes last, because its marker is what says that the transition has been dealt with. */
    async update(issue, write, transition) {
        const { github, repository, texts } = this.parts;
        if (write !== 'comment') {
            const state = write === 'close'
                ? { state: 'closed', state_reason: 'completed' }
                : { state: 'open' };
            await github.repeatable(() => github.rest.issues.update({ ...repository, issue_number: issue.number, ...state }));
        }
        await this.comment(issue.number, texts.update(transition), transition);
    }
    async assign(issue, logins) {
        const { github, repository } = this.parts;
        const assigned = await addAssignees(github, { ...repository, issue_number: issue.number }, logins);
        const left = logins.filter((login) => !assigned.includes(login));
        if (left.length > 0)
            this.parts.log.warn(`GitHub did not assign ${left.join(', ')} to #${issue.number}.`);
        return assigned;
    }
    async notifyPull(issue, transition) {
        if (!(0,history_history/* isPull */.CD)(transition.change))
            return;
        try {
            await this.comment(transition.change.number, this.parts.texts.notice(transition, issue.number), transition);
        }
        catch (error) {
            if (!(0,github_errors/* isRefusal */.vu)(error, 403) || !/locked/i.test(error.reason))
                throw error;
            this.parts.log.warn(`${(0,history_history/* shortName */.EU)(transition.change)} is locked, so it got no comment.`);
        }
    }
    async comment(number, body, { change, commit }) {
        const { github, repository, finder } = this.parts;
        await github.writeOnce(() => github.rest.issues.createComment({ ...repository, issue_number: number, body }), async () => (await finder.markersOn(number, (0,history_history/* keyOf */.TN)(change))).find((marker) => marker.commit === commit.sha));
    }
}

;// CONCATENATED MODULE: ./src/rollbacks/patch/api.ts




/**
 * Each commit of a push costs a call, so only its newest are read.
 * @limit Rollbacks: While an issue with your first label is open, the patches of a push's newest {count} commits are
 * read, at a call each.
 */
const MOST_OF_A_PUSH = 100;
const PAGES_OF_FILES = 10;
/** Patches as GitHub's API shows them. No issue is worth losing for one, so a failed call gives an empty patch. */
class ApiPatches {
    github;
    repository;
    log;
    diffs = new Map();
    warned = false;
    constructor(github, repository, log) {
        this.github = github;
        this.repository = repository;
        this.log = log;
    }
    async ofCommit(sha) {
        return (await this.diffOf(sha)).patch;
    }
    async ofChange(change) {
        if (!(0,history_history/* isPull */.CD)(change))
            return this.ofCommit(change.sha);
        const where = { ...this.repository, pull_number: change.number, per_page: limits/* PAGE_SIZE */.md };
        const { patch } = await this.once(`#${change.number}`, async () => ({
            patch: (0,patch_patch/* patchOf */.gn)(await this.github.paginate(this.github.rest.pulls.listFiles, where)),
        }));
        return patch;
    }
    /** The last of `commits` and its first parents among them, oldest first. A push's payload names no parents. */
    async mainLineOf(commits) {
        const bySha = new Map(commits.map((commit) => [commit.sha, commit]));
        const line = [];
        for (let commit = commits.at(-1); commit && line.length < MOST_OF_A_PUSH;) {
            line.unshift(commit);
            commit = bySha.get((await this.diffOf(commit.sha)).parent ?? '');
        }
        return line;
    }
    /** The commits up to `tip` that touch `file`, on any branch that was merged. */
    async touching(file, tip, since) {
        const where = { ...this.repository, sha: tip, path: file, since: new Date(since).toISOString() };
        const commits = await this.unlessFailing(() => this.github.paginate(this.github.rest.repos.listCommits, { ...where, per_page: limits/* PAGE_SIZE */.md }));
        return commits?.map(({ sha }) => sha) ?? [];
    }
    diffOf(ref) {
        return this.once(ref, async () => {
            const files = [];
            for (let page = 1;; page++) {
                const where = { ...this.repository, ref, page, per_page: limits/* PAGE_SIZE */.md };
                const { data, headers } = await this.github.rest.repos.getCommit(where);
                files.push(...(data.files ?? []));
                if (page === PAGES_OF_FILES || !headers.link?.includes('rel="next"'))
                    return { patch: (0,patch_patch/* patchOf */.gn)(files), parent: data.parents[0]?.sha };
            }
        });
    }
    async once(key, read) {
        const diff = this.diffs.get(key) ?? (await this.unlessFailing(read)) ?? { patch: patch_patch/* NO_PATCH */.JP };
        this.diffs.set(key, diff);
        return diff;
    }
    async unlessFailing(read) {
        try {
            return await read();
        }
        catch (error) {
            if (!(error instanceof github_errors/* GitHubError */.y_))
                throw error;
            if (!this.warned)
                this.log.warn(`Some patches cannot be compared. ${error.message}`);
            this.warned = true;
            return undefined;
        }
    }
}

;// CONCATENATED MODULE: ./src/rollbacks/track.ts
// Keeps the issue of each change that some commits roll back or reland.

















async function trackRollbacks(github, request, io) {
    const { repository, commits, rules, labels, maxRollbacks } = request;
    refuseFlood(claimedRollbacks(request), maxRollbacks);
    const history = new ApiHistory(github, repository);
    const reader = new TransitionReader(history, rules);
    const { transitions, unresolved } = await reader.latest(commits);
    refuseFlood(transitions.filter(({ kind }) => kind === 'rollback').length, maxRollbacks);
    const finder = new issue_finder/* IssueFinder */.y(github, repository, labels, ROLLBACK_MARKERS);
    const patches = new ApiPatches(github, repository, io.log);
    const readers = { finder, history, patches };
    const unnamed = await relandsByPatch(commits, transitions, readers, io.log);
    const tips = [request.branch ?? 'HEAD', ...commits.slice(-1).map(({ sha }) => sha)];
    const timeline = new Timeline({
        github,
        repository,
        reader,
        patches,
        tips,
        log: io.log,
        firstInForce: (key) => firstInForce(key, readers),
    });
    const writer = new IssueWriter({
        github,
        repository,
        history,
        labels,
        log: io.log,
        dryRun: request.dryRun,
        finder,
        blames: new issue_finder/* IssueFinder */.y(github, repository, [], request.blameMarkers),
        assignees: new Assignees(github, repository, io.log),
        lock: new label_lock/* LabelLock */.U(github, repository, io.log),
        texts: new IssueTexts(request.templates, (0,github_repository/* webUrl */.qP)(repository, io.env)),
    });
    const tracked = [];
    for (const transition of [...transitions, ...unnamed]) {
        const entry = { transition, action: 'unchanged', assigned: [] };
        tracked.push(entry);
        entry.error = await failureOf(settle(entry, timeline, writer));
        io.signal.throwIfAborted();
    }
    const explained = new Set(unnamed.map(({ commit }) => commit.sha));
    return {
        tracked,
        unresolved: unresolved.filter(({ commit, error }) => error ?? !explained.has(commit.sha)),
    };
}
async function settle(entry, timeline, writer) {
    entry.transition = await timeline.latest(entry.transition);
    await writer.apply(entry.transition, entry);
    if (entry.action === 'unchanged')
        return;
    // The run of a reland that was pushed meanwhile may have found no issue to close.
    const latest = await timeline.latest(entry.transition);
    if (latest.commit.sha === entry.transition.commit.sha)
        return;
    entry.transition = latest;
    await writer.apply(latest, entry);
}
/** Every push comes here, and must not turn red where issues are off or cannot be listed. */
async function relandsByPatch(commits, named, readers, log) {
    try {
        return await unnamedRelands(commits, new Set(named.map(({ change }) => (0,history_history/* keyOf */.TN)(change))), readers);
    }
    catch (error) {
        if (!(error instanceof github_errors/* GitHubError */.y_))
            throw error;
        if (error.status !== 410)
            log.warn(`Cannot look for changes that landed again. ${error.message}`);
        return [];
    }
}
/** How many changes the messages say they roll back. A pull request and a commit in one are usually the same. */
function claimedRollbacks({ commits, rules }) {
    return commits
        .map(({ message }) => (0,read/* readMessage */._)(message, rules))
        .filter((parsed) => parsed?.kind === 'rollback')
        .reduce((sum, parsed) => sum + Math.max(1, parsed?.undoes.prs.length ?? 0, parsed?.undoes.commits.length ?? 0), 0);
}
/** Importing a long history in one push must not open an issue for every rollback in it. */
function refuseFlood(rollbacks, limit) {
    if (rollbacks <= limit)
        return;
    throw new errors/* UserError */.yo(`These commits hold ${(0,quantities/* count */.U9)(rollbacks, 'rollback')}, and max-rollbacks is ${limit}, ` +
        'so nothing was written. Raise it, or set `commits` to a shorter range.');
}

// EXTERNAL MODULE: ./src/watch/issues/marker.ts
var marker = __webpack_require__(93392);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 10 modules
var schemas = __webpack_require__(13798);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./src/commands/framework/event.ts
var framework_event = __webpack_require__(78109);
;// CONCATENATED MODULE: ./src/commands/rollbacks/event-commits.ts
// Which commits an event asks the action to read.



/** A push's payload lists no more commits than this, and does not say when it left some out. */
const PAYLOAD_CAP = 2048;
const pushSchema = schemas/* object */.Ikc({
    ref: schemas/* string */.YjP(),
    before: schemas/* string */.YjP().optional(),
    after: schemas/* string */.YjP(),
    repository: schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP().optional() }).optional(),
    commits: schemas/* array */.YOg(schemas/* object */.Ikc({
        id: schemas/* string */.YjP().regex(/^[0-9a-f]+$/),
        message: schemas/* string */.YjP(),
        timestamp: schemas/* string */.YjP().optional(),
        distinct: schemas/* boolean */.zMY().default(true),
    }))
        .nullish(),
});
/** The branch that was pushed to, or that the workflow runs on. */
async function branchOfRun(env) {
    const pushed = pushSchema.pick({ ref: true }).safeParse((await (0,framework_event/* readEvent */.j)(env))?.payload).data?.ref;
    return /^refs\/heads\/(.+)/.exec(pushed ?? env.GITHUB_REF ?? '')?.[1];
}
/**
 * The event's commits, oldest first.
 * @limit Rollbacks: Tags and deleted branches are ignored, and a new branch is read for its new commits. A change has
 * one issue, whichever branch rolls it back.
 */
async function commitsOfEvent(lister, env) {
    const event = await (0,framework_event/* readEvent */.j)(env);
    if (event?.name === 'workflow_dispatch' && env.GITHUB_SHA)
        return lister.inRanges([{ head: env.GITHUB_SHA }]);
    if (event?.name !== 'push') {
        throw new errors/* UserError */.yo(event
            ? `A ${event.name} event has no commits to read. Run this on push, or set the \`commits\` input.`
            : 'Name the commits to read: one commit, or a range such as v1.0..main.');
    }
    const push = pushSchema.safeParse({
        ref: env.GITHUB_REF,
        after: env.GITHUB_SHA,
        ...event.payload,
    });
    if (!push.success)
        throw new errors/* UserError */.yo(`The push's payload is not GitHub's. ${core_errors/* prettifyError */.S1(push.error)}`);
    return commitsOfPush(lister, push.data);
}
async function commitsOfPush(lister, { ref, before, after, commits, repository }) {
    const isNone = (id = '') => /^0+$/.test(id);
    if (isNone(after) || !ref.startsWith('refs/heads/'))
        return [];
    if (commits && commits.length < PAYLOAD_CAP) {
        // A new branch starts out with commits that were read when they first landed.
        return commits
            .filter(({ distinct }) => distinct || !isNone(before))
            .map(({ id, message, timestamp }) => ({ sha: id, message, time: Date.parse(timestamp ?? '') || 0 }));
    }
    if (!commits && before === undefined)
        return lister.inRanges([{ head: after }]);
    if (!isNone(before))
        return lister.since(before, after);
    const trunk = repository?.default_branch;
    return lister.since(ref === `refs/heads/${trunk ?? ''}` ? undefined : trunk, after);
}

// EXTERNAL MODULE: ./src/commands/rollbacks/options.ts
var rollbacks_options = __webpack_require__(9322);
// EXTERNAL MODULE: ./src/document/blocks.ts
var blocks = __webpack_require__(71311);
;// CONCATENATED MODULE: ./src/commands/rollbacks/report.ts





const TITLE_SHOWN = 80;
const WOULD = {
    opened: 'would open',
    reopened: 'would reopen',
    closed: 'would close',
    updated: 'would update',
    unchanged: 'unchanged',
};
function outcomeOf(tracking, facts) {
    const errors = [
        ...tracking.tracked.flatMap(({ transition, error }) => error ? [`${(0,history_history/* shortName */.EU)(transition.change)}: ${error}`] : []),
        ...tracking.unresolved.flatMap(({ commit, error }) => (error ? [`${(0,history_history/* shortName */.EU)(commit)}: ${error}`] : [])),
    ];
    const issues = tracking.tracked
        .filter(({ issue, action }) => issue ?? action === 'opened')
        .map(({ issue, action, transition: { change } }) => ({
        number: issue?.number ?? null,
        url: issue?.html_url ?? null,
        action,
        pr: (0,history_history/* isPull */.CD)(change) ? change.number : null,
        commit: (0,history_history/* isPull */.CD)(change) ? null : change.sha,
    }));
    const advice = 'The rest is done. A rerun finishes these, and repeats nothing.';
    const failures = errors.length > 0 ? [(0,blocks/* heading */.R_)('Failed', 3), (0,blocks/* bullets */.e5)(errors), (0,blocks/* paragraph */.FY)(advice)] : [];
    return {
        outputs: { issues: JSON.stringify(issues) },
        report: [...reportOf(tracking, facts), ...failures],
        failure: errors.length > 0 ? { exitCode: 2, message: errors.join('\n') } : undefined,
    };
}
function reportOf({ tracked, unresolved }, { read, repositoryUrl, dryRun }) {
    if (tracked.length + unresolved.length === 0)
        return [(0,blocks/* paragraph */.FY)(`No rollback or reland in ${(0,quantities/* count */.U9)(read, 'commit')}.`)];
    const link = (change) => ({
        link: (0,history_history/* urlOf */.rs)(change, repositoryUrl),
        text: (0,history_history/* shortName */.EU)(change),
    });
    const named = (change) => [link(change), ` ${(0,clip/* clip */.$Q)((0,history_history/* titleOf */.Gg)(change), TITLE_SHOWN)}`];
    const rows = tracked.map((entry) => [
        named(entry.transition.change),
        [
            entry.transition.kind === 'rollback' ? `${(0,compare/* extentOf */.OY)(entry.transition.part)} in ` : 'relanded in ',
            link(entry.transition.commit),
        ],
        issueCell(entry, { dryRun }),
        entry.assigned.join(', '),
    ]);
    const untracked = unresolved
        .filter(({ error }) => !error)
        .map(({ commit, kind }) => [...named(commit), ` (${kind})`]);
    return [
        (0,blocks/* heading */.R_)(dryRun ? 'Rollbacks (dry run: nothing was written)' : 'Rollbacks'),
        ...(rows.length > 0 ? [(0,blocks/* table */.tp)(['Change', 'What happened', 'Issue', 'Assigned'], rows)] : []),
        ...(untracked.length > 0
            ? [
                (0,blocks/* heading */.R_)('Not tracked', 3),
                (0,blocks/* paragraph */.FY)('These name no pull request or commit that has landed in this repository:'),
                (0,blocks/* bullets */.e5)(untracked),
            ]
            : []),
    ];
}
function issueCell({ issue, action, error }, { dryRun }) {
    if (!issue && action === 'unchanged')
        return error ? 'failed' : 'none needed';
    const number = issue ? [{ link: issue.html_url, text: `#${issue.number}` }, ' '] : [];
    return [...number, dryRun ? WOULD[action] : action, error ? ', with a failure' : ''];
}

;// CONCATENATED MODULE: ./src/commands/rollbacks/track.ts
// `rollback-issue`: turns the inputs and the event into a request for the engine.








async function runRollbackIssue(options, context) {
    const repository = await (0,github_repository/* findRepository */.W1)(options.repo, context);
    const github = new client/* GitHub */.g(options.token, context);
    const lister = new CommitLister(github, repository);
    const commits = await (options.commits.length > 0
        ? lister.inRanges(options.commits)
        : commitsOfEvent(lister, context.env));
    const dryRun = options['dry-run'];
    const request = {
        repository,
        commits,
        branch: await branchOfRun(context.env),
        rules: (0,rollbacks_options/* rulesFrom */.m_)(options, (0,github_repository/* fullName */.fq)(repository)),
        templates: { title: options.title, body: options.body },
        labels: options.labels,
        blameMarkers: marker/* BLAME_MARKERS */.a,
        maxRollbacks: options['max-rollbacks'],
        dryRun,
    };
    const tracking = await trackRollbacks(github, request, context);
    return outcomeOf(tracking, {
        read: commits.length,
        repositoryUrl: (0,github_repository/* webUrl */.qP)(repository, context.env),
        dryRun,
    });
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


/***/ })

};
