export const id = 5147;
export const ids = [5147,308];
export const modules = {

/***/ 25147:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  listRollbacks: () => (/* binding */ listRollbacks)
});

// EXTERNAL MODULE: ./src/document/blocks.ts
var blocks = __webpack_require__(71311);
// EXTERNAL MODULE: ./src/github/repository.ts
var github_repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/rollbacks/history/history.ts
var history_history = __webpack_require__(56018);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(10308);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
;// CONCATENATED MODULE: ./src/git/history.ts




/** Hands over each commit of `revisions` while git is still walking, newest first. */
async function walkHistory(git, revisions, visit) {
    // Unlike `log`, `rev-list` obeys no `log.*` setting. GIT_FLUSH saves a write for every commit.
    const format = ['--format=%x01%P%x01%ct%x01%B%x00', '--encoding=UTF-8'];
    const args = ['rev-list', ...format, '--end-of-options', ...revisions, '--'];
    const child = (0,external_node_child_process_.spawn)('git', ['-C', git.folder, ...args], {
        env: { ...git.env, LC_ALL: 'C', GIT_FLUSH: '0' },
        stdio: ['ignore', 'pipe', 'pipe'],
        signal: git.signal,
    });
    let unfinished = '';
    child.stdout.setEncoding('utf8').on('data', (chunk) => {
        const records = chunk.split('\0');
        records[0] = unfinished + (records[0] ?? '');
        unfinished = records.pop() ?? '';
        for (const record of records)
            visit(parseRecord(record));
    });
    const [stderr] = await Promise.all([(0,consumers_.text)(child.stderr), (0,external_node_events_.once)(child, 'close')]);
    if (child.exitCode !== 0)
        throw new git_git/* GitError */.X(args, { exitCode: child.exitCode ?? -1, stdout: '', stderr });
}
function parseRecord(record) {
    const parentsAt = record.indexOf('\x01') + 1;
    const timeAt = record.indexOf('\x01', parentsAt) + 1;
    const messageAt = record.indexOf('\x01', timeAt) + 1;
    const parents = record.slice(parentsAt, timeAt - 1);
    return {
        sha: record.slice(record.indexOf(' ') + 1, parentsAt - 2),
        parents: parents ? parents.split(' ') : [],
        time: Number(record.slice(timeAt, messageAt - 1)) * 1000,
        message: record.slice(messageAt),
    };
}

// EXTERNAL MODULE: ./src/rollbacks/history/main-line.ts
var main_line = __webpack_require__(49664);
// EXTERNAL MODULE: ./src/rollbacks/patch/compare.ts
var compare = __webpack_require__(57607);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/git/diff.ts
var diff = __webpack_require__(63437);
// EXTERNAL MODULE: ./src/rollbacks/patch/patch.ts
var patch = __webpack_require__(69578);
;// CONCATENATED MODULE: ./src/rollbacks/patch/local.ts





const DIFF_TREE = ['-c', 'core.quotePath=false', 'diff-tree', '--stdin', '-r', '--diff-merges=first-parent'];
const PATCHES = [...DIFF_TREE, '--no-commit-id', ...diff/* DIFF_FLAGS */.uT];
/** A partial clone would otherwise fetch each file that it lacks. */
const OFFLINE = { GIT_ALLOW_PROTOCOL: '', GIT_NO_LAZY_FETCH: '1', GIT_FLUSH: '1' };
const LONGEST_PATCH = 32 * 1024 * 1024;
/** The patches of a clone, from one git process. Call `close` when done. */
class LocalPatches {
    git;
    /** Git has stopped answering, as it does at a file that a partial clone lacks. */
    failed = false;
    child;
    chunks;
    /** Git echoes a line that is no commit id, which marks the end of an answer. */
    end = `~${(0,external_node_crypto_.randomUUID)()}\n`;
    constructor(git) {
        this.git = git;
        this.child = (0,external_node_child_process_.spawn)('git', ['-C', git.folder, ...PATCHES], {
            env: { ...git.env, ...OFFLINE },
            stdio: ['pipe', 'pipe', 'ignore'],
            signal: git.signal,
        });
        for (const emitter of [this.child, this.child.stdin])
            emitter.on('error', () => (this.failed = true));
        this.chunks = this.child.stdout.setEncoding('utf8')[Symbol.asyncIterator]();
    }
    close() {
        this.child.stdin.end();
    }
    async ofCommit(sha) {
        this.child.stdin.write(`${sha}\n${this.end}`);
        let output = '';
        for (let tail = ''; tail !== this.end;) {
            const { value: chunk } = await this.chunks.next();
            this.git.signal?.throwIfAborted();
            this.failed ||= chunk === undefined;
            if (chunk === undefined)
                return patch/* NO_PATCH */.JP;
            tail = (tail + chunk).slice(-this.end.length);
            if (output.length < LONGEST_PATCH)
                output += chunk;
        }
        return output.length < LONGEST_PATCH ? (0,patch/* patchOf */.gn)((0,diff/* parseDiff */.FR)(output)) : patch/* NO_PATCH */.JP;
    }
    ofChange(change) {
        const sha = (0,history_history/* isPull */.CD)(change) ? change.landedIn : change.sha;
        return sha ? this.ofCommit(sha) : Promise.resolve(patch/* NO_PATCH */.JP);
    }
    /** For each file, those of `commits` that touch it, in the same order. */
    async byFile(commits) {
        const input = commits.map(({ sha }) => `${sha}\n`).join('');
        const { stdout, exitCode } = await this.git.attempt([...DIFF_TREE, '--name-only', '--format=%x00%H'], {
            input,
            env: { ...OFFLINE, GIT_FLUSH: '0' },
        });
        this.failed ||= exitCode !== 0;
        const filesBySha = new Map(stdout.split('\0').map((record) => {
            const [sha, ...files] = record.split('\n').filter(Boolean);
            return [sha, files];
        }));
        const touching = new Map();
        for (const commit of commits) {
            for (const file of filesBySha.get(commit.sha) ?? []) {
                if (!touching.has(file))
                    touching.set(file, []);
                touching.get(file)?.push(commit);
            }
        }
        return touching;
    }
}

// EXTERNAL MODULE: ./src/rollbacks/patch/outstanding.ts
var outstanding = __webpack_require__(72592);
;// CONCATENATED MODULE: ./src/rollbacks/absences.ts






/** `absences` come oldest first. */
async function compareAbsences(absences, tip, git, log) {
    const patches = new LocalPatches(git);
    try {
        const joined = await joinAbsences(absences, patches);
        const oldest = joined.find(({ relanded }) => !relanded)?.rollbacks[0];
        const commits = [];
        const revisions = [tip, ...(oldest?.parents.map((parent) => `^${parent}`) ?? [])];
        if (oldest)
            await walkHistory(git, revisions, (commit) => commits.push(commit));
        const line = (0,main_line/* mainLine */.i)(commits, tip);
        const positions = (0,main_line/* positionsOn */.q)(line, commits);
        const positionOf = (sha = '') => positions.get(sha) ?? Infinity;
        const touching = await patches.byFile(line);
        const compared = [];
        for (const absence of joined) {
            const { change, relanded, back } = absence;
            const rollbacks = absence.rollbacks.map(({ sha }) => sha);
            const removal = await (0,compare/* removalBy */.AY)(rollbacks, change, patches);
            const after = relanded ? Infinity : positionOf(rollbacks.at(-1));
            const later = touching.get(removal.files[0] ?? '')?.filter(({ sha }) => positionOf(sha) > after) ?? [];
            const returnedIn = await (0,compare/* returnAmong */.Tt)((0,compare/* likeliest */.bU)(later, change), removal, patches, back);
            compared.push({ ...absence, part: removal.part, returnedIn });
        }
        if (patches.failed)
            log.warn('Git could not show some commits, so not every patch was compared. That takes a full clone and git 2.31.');
        return compared;
    }
    finally {
        patches.close();
    }
}
async function joinAbsences(absences, patches) {
    const joined = new Set();
    const open = new Map();
    for (const { change, ...own } of absences) {
        const earlier = open.get((0,history_history/* keyOf */.TN)(change));
        if (earlier)
            joined.delete(earlier);
        const steps = [
            ...(earlier?.steps ?? []),
            ...own.rollbacks.map((commit) => ({ kind: 'rollback', commit })),
            ...own.relands.map((commit) => ({ kind: 'reland', commit })),
        ];
        const { rollbacks: left, back } = await (0,outstanding/* outstandingAfter */.R)(steps, change, patches);
        const rollbacks = [...(earlier?.rollbacks ?? []), ...own.rollbacks];
        const absence = { change, steps, rollbacks, back, relanded: left.length === 0 };
        joined.add(absence);
        if (absence.relanded)
            open.delete((0,history_history/* keyOf */.TN)(change));
        else
            open.set((0,history_history/* keyOf */.TN)(change), absence);
    }
    return [...joined];
}

// EXTERNAL MODULE: ./src/rollbacks/history/chain.ts
var chain = __webpack_require__(75731);
// EXTERNAL MODULE: ./src/rollbacks/message/envelope.ts
var envelope = __webpack_require__(58609);
;// CONCATENATED MODULE: ./src/rollbacks/history/graph.ts
const MERGES_A_PULL = /^(?:Merge pull request|\w+ merge of) #/;
/** Which merge brought each commit. Only a merge is kept whole, which spares the garbage collector. */
class CommitGraph {
    shas = [];
    /** Each commit's first parent, by position, where that is not simply the next commit. */
    jumps = new Map();
    merges = new Map();
    expected;
    mergedBy;
    get size() {
        return this.shas.length;
    }
    /** Commits must come newest first. */
    add(commit) {
        if (commit.sha !== this.expected)
            this.jumps.set(this.size - 1, this.expected);
        if (commit.parents.length > 1)
            this.merges.set(this.size, commit);
        this.shas.push(commit.sha);
        this.expected = commit.parents[0];
    }
    /** For a commit off the main line: the nearest pull request's merge that brought it, else the main line's merge. */
    mergeOf(sha) {
        if (this.merges.size > 0)
            this.mergedBy ??= this.findMerges();
        return this.mergedBy?.get(sha);
    }
    findMerges() {
        const unseen = new Map(this.shas.map((sha, position) => [sha, position]));
        const mergedBy = new Map();
        const branches = [[this.shas[0], undefined]];
        for (let branch = branches.pop(); branch; branch = branches.pop()) {
            const [tip = '', owner] = branch;
            for (let sha = tip, at = unseen.get(sha); at !== undefined; at = unseen.get(sha)) {
                unseen.delete(sha);
                if (owner)
                    mergedBy.set(sha, owner);
                const merge = this.merges.get(at);
                // The oldest merge is pushed last and so walked first, which gives each commit to its first merge.
                for (const parent of merge?.parents.slice(1) ?? []) {
                    branches.push([parent, owner && !MERGES_A_PULL.test(merge?.message ?? '') ? owner : merge]);
                }
                sha = (this.jumps.has(at) ? this.jumps.get(at) : this.shas[at + 1]) ?? '';
            }
        }
        return mergedBy;
    }
}

;// CONCATENATED MODULE: ./src/rollbacks/history/local.ts


const SHORTEST_ID = 7;
const NUMBER = /(?:#|[Gg][Hh]-|\/pull\/)(\d+)/g;
/** The commits under each key that some message has asked for, newest first. */
class Wanted extends Map {
    want(key) {
        if (!this.has(key))
            this.set(key, []);
    }
    /** Says whether the commit was wanted. */
    offer(key, commit) {
        const found = this.get(key);
        if (found && found.at(-1) !== commit)
            found.push(commit);
        return found !== undefined;
    }
}
/**
 * A clone's history. It knows a pull request only from the words of the commit that landed it.
 * Commits arrive newest first, so a rollback comes before its target, and only what was named is indexed.
 */
class LocalHistory {
    repository;
    graph = new CommitGraph();
    /** Where in the walk each commit came that names something or is named. */
    positions = new Map();
    byPrefix = new Wanted();
    byAlias = new Wanted();
    byNumber = new Wanted();
    constructor(repository) {
        this.repository = repository;
    }
    get size() {
        return this.graph.size;
    }
    add(commit, reading) {
        const { sha, message } = commit;
        let matters = this.byPrefix.offer(sha.slice(0, SHORTEST_ID), commit);
        for (const alias of (0,envelope/* aliasesOf */.QI)(message))
            matters = this.byAlias.offer(alias, commit) || matters;
        // Opening every envelope would take longer than git's own walk, so any number will do for now.
        for (let match = NUMBER.exec(message); match; match = NUMBER.exec(message)) {
            this.byNumber.offer(match[1] ?? '', commit);
        }
        if (matters || reading)
            this.positions.set(sha, this.graph.size);
        this.graph.add(commit);
        for (const { commits, aliases, prs } of reading ? [reading.undoes, reading.restores] : []) {
            for (const id of commits)
                this.byPrefix.want(id.slice(0, SHORTEST_ID));
            for (const alias of aliases)
                this.byAlias.want(alias);
            for (const number of prs)
                this.byNumber.want(String(number));
        }
    }
    commit(id) {
        const matches = this.byPrefix.get(id.slice(0, SHORTEST_ID))?.filter(({ sha }) => sha.startsWith(id));
        return Promise.resolve(matches?.length === 1 ? matches[0] : undefined);
    }
    commitKnownAs(alias, from) {
        const position = ({ sha }) => this.positions.get(sha) ?? 0;
        return Promise.resolve(this.byAlias.get(alias)?.find((commit) => position(commit) > position(from)));
    }
    pull(number, from) {
        for (const commit of this.byNumber.get(String(number))?.toReversed() ?? []) {
            const pull = this.pullNamedBy(commit);
            if (pull?.number === number)
                return Promise.resolve(pull);
        }
        // A rebase leaves no trace of the number, so the message is taken at its word.
        return Promise.resolve({ number, title: '', message: '', time: from.time });
    }
    pullOf(commit) {
        const merge = this.graph.mergeOf(commit.sha);
        return Promise.resolve((merge && this.pullNamedBy(merge)) ?? this.pullNamedBy(commit));
    }
    pullNamedBy({ sha, message, time }) {
        const { pull, title } = (0,envelope/* openEnvelope */.hk)(message, this.repository);
        return pull === undefined ? undefined : { number: pull, title, message, time, landedIn: sha };
    }
}

// EXTERNAL MODULE: ./src/rollbacks/message/read.ts + 1 modules
var read = __webpack_require__(43592);
;// CONCATENATED MODULE: ./src/rollbacks/scan.ts
// Finds the rollbacks and relands of a clone's history, with no network.









/** The ids that a range stands for, each excluded one with a leading `^`. */
async function revisionsOf(range, { cwd, env, signal, log }) {
    const git = new git_git.Git(cwd, env, signal);
    const shallow = await git.attempt(['rev-parse', '--is-shallow-repository']);
    if (shallow.exitCode !== 0)
        throw new errors/* UserError */.yo(`Run this inside a git repository. ${shallow.stderr.trim()}`);
    if (shallow.stdout.startsWith('true')) {
        log.warn('This clone is shallow, so older rollbacks are missing. Run git fetch --unshallow first.');
    }
    const parsed = range.startsWith('-') ? undefined : await git.attempt(['rev-parse', range, '--']);
    if (parsed?.exitCode === 0)
        return parsed.stdout.split('\n').filter((line) => /^\^?[0-9a-f]+$/.test(line));
    throw new errors/* UserError */.yo(`This clone has no commits for ${(0,clip/* quoted */.TL)(range)}. Give a branch, or a range such as v1.0..main.`);
}
async function scanClone({ revisions, rules, compared }, io) {
    const git = new git_git.Git(io.cwd, io.env, io.signal);
    const { history, candidates, order } = await readHistory(git, revisions, rules);
    const tips = revisions.filter((revision) => !revision.startsWith('^'));
    // What a rollback undoes may be older than the range.
    const needsOlder = candidates.length > 0 && tips.length < revisions.length;
    const chains = new chain/* ChainResolver */.s(needsOlder ? (await readHistory(git, tips, rules)).history : history, rules);
    const found = [];
    // Oldest first, so that each link of a chain finds the one before it resolved.
    for (const [commit, reading] of candidates.reverse()) {
        const resolution = await chains.resolve(commit);
        if (resolution)
            found.push({ ...resolution, commit, reading });
    }
    const absences = absencesIn(found);
    const older = absences.splice(0, Math.max(absences.length - compared, 0));
    const newer = absences.length > 0 ? await compareAbsences(absences, tips[0] ?? '', git, io.log) : [];
    const out = [
        ...older.filter(({ relands }) => relands.length === 0),
        ...newer.filter(({ relanded, returnedIn }) => !relanded && !returnedIn),
    ];
    return {
        found: inOrder(withPatches(found, newer), order),
        stillOut: new Set(out.map(({ change }) => (0,history_history/* keyOf */.TN)(change))),
        scanned: history.size,
        uncompared: older.length,
    };
}
/** Each run of rollbacks of one change, oldest first. */
function absencesIn(found) {
    const absences = [];
    const latest = new Map();
    for (const { commit, effects } of found) {
        for (const { kind, change } of effects) {
            const absence = latest.get((0,history_history/* keyOf */.TN)(change));
            if (kind === 'reland') {
                absence?.relands.push(commit);
            }
            else if (absence?.relands.length === 0) {
                absence.rollbacks.push(commit);
            }
            else {
                const fresh = { change, rollbacks: [commit], relands: [] };
                latest.set((0,history_history/* keyOf */.TN)(change), fresh);
                absences.push(fresh);
            }
        }
    }
    return absences;
}
/** Git's order decides, since many commits may have the same time. */
function inOrder(found, order) {
    const bySha = new Map(found.map((entry) => [entry.commit.sha, entry]));
    return order.flatMap((sha) => bySha.get(sha) ?? []);
}
/** `found`, with its partial rollbacks marked and its unannounced relands added. */
function withPatches(found, compared) {
    const all = [...found];
    const indexOf = ({ sha }) => all.findIndex(({ commit }) => commit.sha === sha);
    for (const { change, rollbacks, part, returnedIn } of compared) {
        for (const index of part ? rollbacks.map(indexOf) : []) {
            const entry = all[index];
            const effects = entry.effects.map((each) => (0,history_history/* keyOf */.TN)(each.change) === (0,history_history/* keyOf */.TN)(change) ? { ...each, part } : each);
            all[index] = { ...entry, effects };
        }
        if (!returnedIn)
            continue;
        const reland = { kind: 'reland', change };
        const entry = all[indexOf(returnedIn)];
        if (entry?.effects.some((each) => each.kind === 'reland' && (0,history_history/* keyOf */.TN)(each.change) === (0,history_history/* keyOf */.TN)(change)))
            continue;
        if (entry) {
            const kind = entry.effects.length > 0 ? entry.kind : reland.kind;
            all[indexOf(returnedIn)] = { ...entry, kind, effects: [...entry.effects, reland] };
        }
        else {
            all.push({ commit: returnedIn, kind: 'reland', effects: [reland] });
        }
    }
    return all;
}
async function readHistory(git, revisions, rules) {
    const order = [];
    const history = new LocalHistory(rules.repository);
    const candidates = [];
    await walkHistory(git, revisions, (commit) => {
        const reading = (0,read/* readMessage */._)(commit.message, rules);
        order.push(commit.sha);
        history.add(commit, reading);
        if (reading)
            candidates.push([commit, reading]);
    });
    return { history, candidates, order };
}

// EXTERNAL MODULE: ./src/commands/rollbacks/options.ts
var rollbacks_options = __webpack_require__(9322);
;// CONCATENATED MODULE: ./src/commands/rollbacks/list.ts







async function listRollbacks(options, context) {
    const revisions = await revisionsOf(options.range, context);
    const repository = options.repo ?? (await (0,github_repository/* currentRepository */.ml)(context));
    if (!repository) {
        context.log.warn('No origin remote names the repository, so links are not followed. Pass --repo owner/name.');
    }
    const rules = (0,rollbacks_options/* rulesFrom */.m_)(options, repository && (0,github_repository/* fullName */.fq)(repository));
    const scan = await scanClone({ revisions, rules, compared: options.compare }, context);
    if (!options.json)
        return { report: report(scan) };
    const entries = scan.found.map((entry) => jsonOf(entry, scan.stillOut));
    return { stdout: `${JSON.stringify(entries, null, 2)}\n` };
}
function jsonOf({ commit, kind, reading, effects }, stillOut) {
    return {
        sha: commit.sha,
        kind,
        prs: [...new Set(reading ? [...reading.undoes.prs, ...reading.restores.prs] : [])],
        commits: [...new Set(reading ? [...reading.undoes.commits, ...reading.restores.commits] : [])],
        date: new Date(commit.time).toJSON(),
        subject: (0,history_history/* titleOf */.Gg)(commit),
        changes: effects.map(({ change, part }) => ({
            pr: (0,history_history/* isPull */.CD)(change) ? change.number : null,
            commit: (0,history_history/* isPull */.CD)(change) ? null : change.sha,
            title: (0,history_history/* titleOf */.Gg)(change) || null,
            stillOut: stillOut.has((0,history_history/* keyOf */.TN)(change)),
            partial: part,
        })),
    };
}
function report({ found, stillOut, scanned, uncompared }) {
    const rollbacks = found.filter(({ kind }) => kind === 'rollback').length;
    const totals = (0,blocks/* paragraph */.FY)(`${(0,quantities/* count */.U9)(rollbacks, 'rollback')} and ${(0,quantities/* count */.U9)(found.length - rollbacks, 'reland')} in ` +
        `${(0,quantities/* count */.U9)(scanned, 'commit')}. ${(0,quantities/* count */.U9)(stillOut.size, 'change is', 'changes are')} still out.`, uncompared > 0
        ? ` The oldest ${(0,quantities/* count */.U9)(uncompared, 'rollback was', 'rollbacks were')} judged by messages alone: see --compare.`
        : '');
    const rows = found.flatMap(({ commit, kind, effects }) => {
        const row = (does, change, now) => [
            (0,history_history/* shortName */.EU)(commit),
            new Date(commit.time).toJSON()?.slice(0, 10) ?? '',
            does,
            change,
            now,
            (0,clip/* clip */.$Q)((0,history_history/* titleOf */.Gg)(commit), 60),
        ];
        if (effects.length === 0)
            return [row(kind, '?', '')];
        return effects.map(({ kind: does, change, part }) => row(part ? 'partial rollback' : does, (0,history_history/* shortName */.EU)(change), stillOut.has((0,history_history/* keyOf */.TN)(change)) ? 'still out' : 'back in'));
    });
    return rows.length > 0
        ? [(0,blocks/* table */.tp)(['Commit', 'Date', 'Kind', 'Change', 'Now', 'Subject'], rows), totals]
        : [totals];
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

/***/ 10308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Git: () => (/* binding */ Git),
/* harmony export */   X: () => (/* binding */ GitError)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _os_capture_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66588);


class GitError extends _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
    result;
    constructor(args, result) {
        super(`git ${args[0] ?? ''} failed: ${(result.stderr || result.stdout).trim()}`);
        this.result = result;
    }
}
/** Runs git in one folder. It never prompts, and its messages are in English so that they can be recognised. */
class Git {
    folder;
    env;
    signal;
    constructor(folder, env, signal) {
        this.folder = folder;
        this.env = env;
        this.signal = signal;
    }
    /** Runs git, and leaves its exit code to the caller. */
    attempt(args, call = {}) {
        return (0,_os_capture_js__WEBPACK_IMPORTED_MODULE_1__/* .capture */ .F)('git', ['-C', this.folder, ...args], {
            env: { ...this.env, GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C', ...call.env },
            input: call.input,
            signal: this.signal,
        });
    }
    /** Runs git, and returns its output less the last line end. A failure is a `GitError`. */
    async run(args, call = {}) {
        const result = await this.attempt(args, call);
        if (result.exitCode !== 0)
            throw new GitError(args, result);
        return result.stdout.replace(/\n$/, '');
    }
}


/***/ }),

/***/ 66588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ capture)
/* harmony export */ });
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16993);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _process_group_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64537);



/**
 * Runs a program whose output is small enough to hold. Throws only when it cannot start or is cancelled.
 * Cancelling it, or its time limit, ends its children too.
 */
async function capture(program, args, options) {
    options.signal?.throwIfAborted();
    // A group of its own would cut sudo off from the terminal, where it asks for a password. It relays signals itself.
    const detached = program !== 'sudo';
    const child = (0,execa__WEBPACK_IMPORTED_MODULE_2__/* .execa */ .Ho)(program, args, {
        cwd: options.cwd,
        env: options.env,
        extendEnv: false,
        input: options.input ?? '',
        detached,
        stripFinalNewline: false,
        reject: false,
    });
    const printed = { stdout: [], stderr: [] };
    for (const name of ['stdout', 'stderr'])
        child[name].on('data', (chunk) => printed[name].push(chunk));
    const untie = detached && child.pid !== undefined ? (0,_process_group_js__WEBPACK_IMPORTED_MODULE_1__/* .tieToThisProcess */ .xg)(child.pid) : undefined;
    const result = await unlessStopped(child, options);
    if (!result && child.pid !== undefined) {
        await (0,_process_group_js__WEBPACK_IMPORTED_MODULE_1__/* .terminate */ .MH)(detached ? -child.pid : child.pid);
        // A daemon that left the group may hold the pipes, and a process stuck in a driver never ends.
        for (const pipe of [child.stdin, child.stdout, child.stderr])
            pipe.destroy();
        child.unref();
    }
    untie?.();
    options.signal?.throwIfAborted();
    if (!result) {
        const [stdout, stderr] = [Buffer.concat(printed.stdout), Buffer.concat(printed.stderr)];
        return { exitCode: -1, stdout: stdout.toString(), stderr: stderr.toString() };
    }
    if (result.exitCode === undefined && result.signal === undefined) {
        const reason = result.code === 'ENOENT' ? 'it is not installed or not on PATH' : result.originalMessage;
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Cannot run ${program}: ${reason ?? 'it did not start'}.`);
    }
    return { exitCode: result.exitCode ?? -1, stdout: result.stdout, stderr: result.stderr };
}
/** What `work` gives, or undefined once it is cancelled or out of time. */
async function unlessStopped(work, { signal, timeoutSeconds }) {
    let stop = () => undefined;
    const stopped = new Promise((resolve) => {
        stop = () => {
            resolve(undefined);
        };
    });
    const timer = timeoutSeconds ? setTimeout(stop, timeoutSeconds * 1000) : undefined;
    signal?.addEventListener('abort', stop);
    try {
        return await Promise.race([work, stopped]);
    }
    finally {
        clearTimeout(timer);
        signal?.removeEventListener('abort', stop);
    }
}


/***/ }),

/***/ 64537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ terminate),
/* harmony export */   vG: () => (/* binding */ sendSignal),
/* harmony export */   xg: () => (/* binding */ tieToThisProcess)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const GRACE_MS = 1000;
const tied = new Set();
/** As kill(2): a negative target is a group. False if it has ended, or now runs as another user. */
function sendSignal(target, signal) {
    try {
        return process.kill(target, signal);
    }
    catch {
        return false;
    }
}
/** Asks a process or a group to end, so that git can remove its locks, then kills what is left. */
async function terminate(target) {
    const deadline = performance.now() + GRACE_MS;
    sendSignal(target, 'SIGTERM');
    do {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(10);
        if (!sendSignal(target, 0))
            return;
    } while (performance.now() < deadline);
    sendSignal(target, 'SIGKILL');
}
/** A terminal's Ctrl-C reaches only our own group. Until it is untied, this one gets it too, and ends when we do. */
function tieToThisProcess(group) {
    if (tied.size === 0)
        process.on('SIGINT', interruptTied).on('exit', killTied);
    tied.add(group);
    return () => {
        tied.delete(group);
        if (tied.size === 0)
            process.off('SIGINT', interruptTied).off('exit', killTied);
    };
}
function interruptTied() {
    for (const group of tied)
        sendSignal(-group, 'SIGINT');
    // Listening took away the signal's default, which is to end us.
    if (process.listenerCount('SIGINT') === 1)
        process.exit(130);
}
function killTied() {
    for (const group of tied)
        sendSignal(-group, 'SIGKILL');
}


/***/ }),

/***/ 38866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   mz: () => (/* binding */ byteSize),
/* harmony export */   p0: () => (/* binding */ duration)
/* harmony export */ });
function count(amount, noun, plural = `${noun}s`) {
    return `${amount.toLocaleString('en-US')} ${amount === 1 ? noun : plural}`;
}
function duration(seconds) {
    if (seconds < 59.95)
        return `${seconds.toFixed(seconds < 1 ? 2 : 1)} s`;
    const whole = Math.round(seconds);
    return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
function byteSize(bytes) {
    const units = ['bytes', 'KiB', 'MiB', 'GiB', 'TiB'];
    const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), units.length - 1);
    return `${Number((bytes / 1024 ** power).toFixed(1))} ${units[power] ?? ''}`;
}


/***/ })

};
