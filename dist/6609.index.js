export const id = 6609;
export const ids = [6609];
export const modules = {

/***/ 23233:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ andMore),
/* harmony export */   y: () => (/* binding */ branchFor)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_short_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75138);


const MOST_IDS_IN_A_NAME = 3;
/** TensorFlow's name, `r2.9-abc1234`. Several picks all count, so that two different lists never share a branch. */
function branchFor(prefix, picks) {
    const ids = picks.map(({ id }) => (0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_1__/* .shortId */ .m)(id));
    if (ids.length <= MOST_IDS_IN_A_NAME)
        return [prefix, ...ids].join('-');
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(ids.join()).digest('hex');
    return [prefix, ids[0], 'etc', (0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_1__/* .shortId */ .m)(digest)].join('-');
}
function andMore(picks) {
    return picks.length > 1 ? ` and ${picks.length - 1} more` : '';
}


/***/ }),

/***/ 62425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ proposeOnto)
});

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/git/commits.ts
var commits = __webpack_require__(39102);
// EXTERNAL MODULE: ./src/git/replay.ts
var replay = __webpack_require__(13633);
// EXTERNAL MODULE: ./src/publish/publish.ts + 3 modules
var publish = __webpack_require__(80145);
// EXTERNAL MODULE: ./src/publish/pull.ts + 1 modules
var pull = __webpack_require__(70920);
// EXTERNAL MODULE: ./src/publish/remote-branch.ts
var remote_branch = __webpack_require__(87430);
// EXTERNAL MODULE: ./src/commands/create-pr/publishing/origin.ts
var origin = __webpack_require__(42036);
// EXTERNAL MODULE: ./src/git/presence.ts
var presence = __webpack_require__(62767);
// EXTERNAL MODULE: ./src/github/limits.ts
var limits = __webpack_require__(71679);
// EXTERNAL MODULE: ./src/publish/markers.ts
var markers = __webpack_require__(37848);
;// CONCATENATED MODULE: ./src/commands/create-pr/picks/rival.ts
// A person's open pull request that says it does what we were asked to do.




/** A stranger's pull request does not count, or anyone could hold a fix back. Nor does one that lacks a part. */
async function findRival(remote, wanted) {
    const { upstream, base, git } = remote;
    const { data } = await upstream.github.rest.pulls.list({
        ...upstream.repository,
        base,
        per_page: limits/* PAGE_SIZE */.md,
    });
    const alike = data.filter((pull) => (pull.head.user?.login.toLowerCase() === upstream.repository.owner.toLowerCase() ||
        ['OWNER', 'MEMBER', 'COLLABORATOR'].includes(pull.author_association)) &&
        !(0,markers/* markerIn */.AF)(pull.body) &&
        wanted.isSameAs({ title: pull.title, body: pull.body ?? '' }));
    for (const { number, head } of alike) {
        await upstream.remote.fetch([head.sha], '--depth=1');
        const tip = await (0,commits/* readCommit */.kN)(git, head.sha);
        const found = new Set();
        for (const change of await wanted.changes(remote))
            found.add(await (0,presence/* presenceOf */.F)(git, change, tip));
        if (!found.has('lacking'))
            return { number, hasWholeChange: !found.has('unclear') };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/commands/create-pr/picks/onto.ts
// What cherry-picks and reverts share: commits that are made once on a target's tip, and then left alone.









/**
 * How many commits a person may have added to the branch before opening its pull request.
 * @limit Cherry-picks: A pick that conflicts is `already-applied` only if a commit of the target names it and has all
 * its lines. A backport that was reworded is a `conflict`. The newest 100 open pull requests are read for one that
 * does the same.
 */
const ROOM_FOR_FIXES = 16;
/** A target's failure is its result, so that other targets go on. */
async function proposeOnto(publisher, route, work) {
    try {
        return await propose(publisher, route, work);
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo) || publisher.context.signal.aborted)
            throw error;
        const failure = { target: route.base, branch: route.branch, message: error.message };
        if (!(error instanceof replay/* ConflictError */.fK))
            return { ...failure, status: 'error' };
        return {
            ...failure,
            status: 'conflict',
            files: error.files,
            commands: commandsToFinish(publisher, route, work),
        };
    }
}
async function propose(publisher, route, work) {
    const { connection, policy, context } = publisher;
    const remote = await (0,remote_branch/* inspect */.Nn)(connection, route);
    const { base: target, branch, tip, open, latest } = remote;
    const text = { title: work.title, body: work.body };
    const overwrites = policy.foreignCommits === 'overwrite';
    // Such a change does not go stale, so a branch that has it stays as it is, with whatever people did to it.
    const stays = tip && !overwrites && !latest?.merged_at && (await holds(publisher, remote, tip, work));
    if (stays && open)
        return (0,pull/* settlePull */.L)(remote, { ...text, onlyWhenOpening: true }, { sha: tip, moved: false }, policy, context);
    const rival = tip || overwrites ? undefined : await findRival(remote, work);
    if (rival?.hasWholeChange) {
        const message = `#${rival.number} does this already. Close it to have a new one opened.`;
        return { target, branch, status: 'already-proposed', message };
    }
    const start = await (0,remote_branch/* fetchBase */.cu)(remote);
    let made;
    try {
        made = await work.make(remote, start);
    }
    catch (error) {
        if (!(error instanceof replay/* ConflictError */.fK))
            throw error;
        // The change had to be adapted, which explains why the rival's lines differ.
        if (rival) {
            const message = `#${rival.number} says that it does this, in other lines. Its review must tell whether it is whole.`;
            return { target, branch, status: 'already-proposed', message };
        }
        if (!stays)
            throw error;
    }
    if (made && (made.commits.at(-1) ?? start).tree === start.tree)
        return { target, branch, status: 'already-applied', sha: start.id, message: made.message };
    if (made && !stays) {
        const body = [text.body, made.message].filter(Boolean).join('\n\n');
        return (0,publish/* publish */.m)(remote, { ...text, body, start, commits: made.commits }, policy, context);
    }
    if (!latest)
        return (0,pull/* settlePull */.L)(remote, text, { sha: tip ?? start.id, moved: false }, policy, context);
    const message = `#${latest.number} proposed this and was closed. Reopen it, or delete ${branch} to start again.`;
    return { target, branch, status: 'declined', sha: tip, message };
}
/** Whether the branch holds the change. Under our own name for it, a pull request is proof enough. */
async function holds({ options }, { home, git, latest }, tip, work) {
    if (latest && !options.branch)
        return true;
    const depth = work.originals.length + ROOM_FOR_FIXES;
    await home.remote.fetch([tip], `--depth=${depth}`);
    const recent = await (0,commits/* listCommits */.VE)(git, [`--max-count=${depth}`, tip]);
    return work.originals.every((original) => recent.some(({ message }) => message.includes(work.provenance(original))));
}
function commandsToFinish(publisher, { base, branch }, { verb, originals }) {
    const ids = originals.map(({ id }) => id).join(' ');
    const fork = publisher.options['push-to-fork'];
    const remote = fork ? (0,origin/* forkUrl */.C)((0,origin/* findOrigin */.U)(publisher.checkout, publisher.context), fork) : 'origin';
    const mainline = originals.some(({ isMerge }) => isMerge) ? '--mainline 1 ' : '';
    return [
        `git fetch origin ${(0,shlex/* quote */.hD)(base)} ${ids}`,
        `git switch --create ${(0,shlex/* quote */.hD)(branch)} FETCH_HEAD`,
        `git ${verb} ${verb === 'revert' ? '--no-edit' : '-x'} ${mainline}${ids}`,
        `# Resolve the conflicts, git add the files, and run git ${verb} --continue.`,
        `git push ${(0,shlex/* quote */.hD)(remote)} ${(0,shlex/* quote */.hD)(branch)}`,
        '# Open the pull request, or run this step again and it will.',
    ];
}


/***/ }),

/***/ 56685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ resolvePicks),
/* harmony export */   z: () => (/* binding */ mergedAs)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _git_commits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39102);
/* harmony import */ var _git_short_id_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75138);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49953);
/* harmony import */ var _github_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71679);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90651);
/* harmony import */ var _options_references_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82027);







async function resolvePicks(connection, references) {
    const here = connection.upstream.repository;
    const picks = new Map();
    for (const { repository, ...reference } of references) {
        if (repository && !(0,_github_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .sameRepository */ .RB)(repository, here)) {
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Cannot use a change from ${(0,_github_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .fullName */ .fq)(repository)}: the checkout is of ${(0,_github_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .fullName */ .fq)(here)}.`);
        }
        const pick = await ('pull' in reference
            ? pullPick(connection, reference.pull)
            : commitPick(connection, reference.commit));
        if (!picks.has(pick.id))
            picks.set(pick.id, pick);
    }
    return [...picks.values()];
}
function original(commit) {
    return { ...commit, parents: commit.parents.slice(0, 1), isMerge: commit.parents.length > 1 };
}
/** Git can fetch only by a full id, and a shallow checkout cannot complete a short one. */
async function commitPick({ upstream, git }, given) {
    const { github, repository, remote } = upstream;
    const found = await (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessMissing */ .F2)(github.rest.repos.getCommit({ ...repository, ref: given, per_page: 1 }), 422);
    if (!found?.sha.startsWith(given)) {
        const hint = /^\d+$/.test(given)
            ? `For a pull request, write "#${given}".`
            : 'Check the id, or give more of it.';
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_github_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .fullName */ .fq)(repository)} has no single commit ${given}. ${hint}`);
    }
    await remote.fetch([found.sha], '--depth=2');
    const commit = await (0,_git_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .readCommit */ .kN)(git, found.sha);
    return { id: commit.id, subject: (0,_git_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(commit.message), commits: [original(commit)] };
}
async function pullPick(connection, number) {
    const { github, repository, remote } = connection.upstream;
    const pull = await (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessMissing */ .F2)(github.rest.pulls.get({ ...repository, pull_number: number }));
    if (!pull)
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_github_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .fullName */ .fq)(repository)} has no pull request #${number}.`);
    if (!pull.merged && !pull.merged_at)
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`#${number} is not merged. Merge it first, or give its commits' ids.`);
    if (pull.commits > _options_references_js__WEBPACK_IMPORTED_MODULE_4__/* .MOST_COMMITS */ .L) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`#${number} has ${pull.commits} commits, and GitHub lists at most ${_options_references_js__WEBPACK_IMPORTED_MODULE_4__/* .MOST_COMMITS */ .L}.`);
    }
    const id = pull.merge_commit_sha ?? (await mergedAs(connection, number));
    const query = { ...repository, pull_number: number, per_page: _github_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .PAGE_SIZE */ .md };
    const proposed = await github.paginate(github.rest.pulls.listCommits, query);
    await remote.fetch([id], `--depth=${proposed.length + 2}`);
    const commits = await landedCommits(connection, proposed, id);
    // Such a merge brought the base into the pull request, and picking it would pick the base's changes.
    const inner = commits.find((commit) => commit.isMerge && proposed.some(({ sha }) => sha === commit.id));
    if (inner) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`#${number} was fast-forwarded with a merge, ${(0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_6__/* .shortId */ .m)(inner.id)}, among its commits. Give the ids of the others.`);
    }
    return { id, subject: pull.title, pull: number, commits };
}
/** Newer API versions drop a pull request's `merge_commit_sha`, but its events keep it. */
async function mergedAs({ upstream: { github, repository } }, number) {
    const query = { ...repository, issue_number: number, per_page: _github_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .PAGE_SIZE */ .md };
    const events = await github.paginate(github.rest.issues.listEvents, query);
    const id = events.findLast(({ event }) => event === 'merged')?.commit_id;
    if (!id)
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`GitHub does not say which commit merged #${number}. Give its commits' ids.`);
    return id;
}
/** GitHub does not say how a pull request was merged, so what landed is compared with what was proposed. */
async function landedCommits({ git }, proposed, id) {
    const last = await (0,_git_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .readCommit */ .kN)(git, id);
    const [mainline, side] = last.parents;
    if (mainline && side) {
        const own = await (0,_git_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .listCommits */ .VE)(git, [`--max-count=${proposed.length}`, side, `^${mainline}`]);
        const ids = new Set(proposed.map(({ sha }) => sha));
        // Commits from before a merge within the pull request may apply only with that merge's resolution.
        if (own.length > 0 && own.every((commit) => commit.parents.length === 1 && ids.has(commit.id)))
            return own.map(original);
        return [original({ ...last, author: own[0]?.author ?? last.author })];
    }
    const unmatched = [...proposed];
    const rebased = [];
    for (const commit of (await (0,_git_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .listCommits */ .VE)(git, ['--first-parent', `--max-count=${proposed.length}`, id])).toReversed()) {
        const index = unmatched.findIndex((source) => isRebased(source, commit));
        if (index === -1)
            break;
        unmatched.splice(index, 1);
        rebased.unshift(commit);
    }
    return (rebased.length > 0 ? rebased : [last]).map(original);
}
/** A rebase keeps a commit's subject and its authored time, which GitHub may leave out. A squash keeps neither. */
function isRebased({ commit: source }, landed) {
    const date = source.author?.date;
    const sameTime = !date || Date.parse(date) / 1000 === parseInt(landed.author.date ?? '');
    return sameTime && (0,_git_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(source.message) === (0,_git_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(landed.message);
}


/***/ }),

/***/ 42036:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ forkUrl),
/* harmony export */   U: () => (/* binding */ findOrigin)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60668);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90651);



function findOrigin(checkout, context) {
    // Git fetches from a remote's first address. Any others are mirrors to push to.
    const configured = checkout.settings.find(({ key }) => key === 'remote.origin.url')?.value;
    if (!configured)
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${checkout.root} has no remote named origin. Add one that points to GitHub.`);
    const url = configured.replace(/^(https?:\/\/)[^/]*@/, '$1');
    const named = url.includes(':') ? (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryIn */ .ce)(url) : undefined;
    const repository = named ?? (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryIn */ .ce)(context.env.GITHUB_REPOSITORY ?? '');
    if (!repository)
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The origin remote, ${url}, is not a repository on GitHub.`);
    return { repository, url, apiEnv: (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .isHttp */ .Zc)(url) ? apiEnvFor(new URL(url), context) : context.env };
}
/** A workflow gives this step its token, wherever the checkout is from. A shell's token is for one server only. */
function apiEnvFor({ hostname: host, origin }, context) {
    const { env } = context;
    const known = [(0,_github_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .serverUrl */ .Vd)(env), env.GITHUB_API_URL ?? ''].filter(_git_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .isHttp */ .Zc).map((url) => new URL(url).hostname);
    if (known.includes(host))
        return env;
    if (context.host === 'actions') {
        return { ...env, GITHUB_API_URL: host === 'github.com' ? undefined : `${origin}/api/v3` };
    }
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The origin remote is on ${host}, and the token is taken to be for ${(0,_github_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .serverUrl */ .Vd)(env)}. ` +
        `For an Enterprise Server, set GITHUB_API_URL=${origin}/api/v3.`);
}
/** The address of `fork`, on origin's server and by origin's protocol. */
function forkUrl(origin, fork) {
    return origin.url.replace(/[^/:]+\/[^/]+?(\.git)?\/?$/, `${(0,_github_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .fullName */ .fq)(fork)}$1`);
}


/***/ }),

/***/ 52716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zb: () => (/* binding */ openPublisher),
/* harmony export */   rM: () => (/* binding */ authorOf),
/* harmony export */   y5: () => (/* binding */ signedOff)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_commits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39102);
/* harmony import */ var _git_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37667);
/* harmony import */ var _publish_commit_writer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8592);
/* harmony import */ var _publish_connection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57503);
/* harmony import */ var _options_options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84102);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42036);
// Turns the command's options into the plain values that src/publish takes.







async function openPublisher(invocation) {
    const { options, context, checkout, scratch } = invocation;
    const origin = (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .findOrigin */ .U)(checkout, context);
    const fork = options['push-to-fork'];
    const request = {
        checkout,
        gitFolder: node_path__WEBPACK_IMPORTED_MODULE_0___default().join(scratch, 'git'),
        origin,
        fork: fork && { repository: fork, url: (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .forkUrl */ .C)(origin, fork) },
        token: options.token,
        branchToken: options['branch-token'] ?? options.token,
    };
    const connection = await (0,_publish_connection_js__WEBPACK_IMPORTED_MODULE_3__/* .connect */ .N)(request, { ...context, env: origin.apiEnv });
    const writer = new _publish_commit_writer_js__WEBPACK_IMPORTED_MODULE_2__/* .CommitWriter */ .r(connection, options.committer);
    return { ...invocation, connection, policy: policyOf(options), writer };
}
const DRAFT = { false: 'never', true: 'when-opened', 'always-true': 'when-moved' };
function policyOf(options) {
    const { labels, assignees, reviewers, 'team-reviewers': teamReviewers, milestone } = options;
    return {
        committer: options.committer,
        commitMessage: options['commit-message'] ?? _options_options_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULTS */ .z['commit-message'],
        reservedPrefix: _options_options_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULTS */ .z.branch,
        foreignCommits: options['foreign-commits'],
        append: options.append,
        deleteBranch: options['delete-branch'],
        signCommits: options['sign-commits'],
        draft: DRAFT[options.draft],
        maintainerCanModify: options['maintainer-can-modify'],
        triage: { labels, assignees, reviewers, teamReviewers, milestone },
        dryRun: options['dry-run'],
    };
}
function signedOff({ signoff, committer }, message) {
    return signoff ? (0,_git_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .withTrailer */ .qI)(message, `Signed-off-by: ${(0,_git_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .formatIdentity */ .gZ)(committer)}`) : message;
}
function authorOf({ options, checkout }) {
    const [name, email] = ['user.name', 'user.email'].map((key) => (0,_git_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .valueOf */ .RP)(checkout.settings, key));
    return options.author ?? (name && email ? { name, email } : options.committer);
}


/***/ }),

/***/ 12573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ proposeRevert)
/* harmony export */ });
/* harmony import */ var _document_blocks_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(71311);
/* harmony import */ var _document_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57192);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12600);
/* harmony import */ var _git_commits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39102);
/* harmony import */ var _git_replay_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13633);
/* harmony import */ var _git_short_id_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(75138);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49953);
/* harmony import */ var _github_limits_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(71679);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90651);
/* harmony import */ var _picks_names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23233);
/* harmony import */ var _picks_onto_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62425);
/* harmony import */ var _picks_resolve_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(56685);
/* harmony import */ var _publishing_publisher_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(52716);
/* harmony import */ var _workspace_propose_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(48399);














/** `broughtBy` is the pull request of a commit that is given by its id. A person's revert of that does the same. */
async function proposeRevert(invocation, broughtBy) {
    const { options } = invocation;
    const base = (0,_workspace_propose_js__WEBPACK_IMPORTED_MODULE_10__/* .baseOf */ .bx)(invocation);
    const publisher = await (0,_publishing_publisher_js__WEBPACK_IMPORTED_MODULE_9__/* .openPublisher */ .Zb)(invocation);
    const picks = await newestFirst(publisher, base, await (0,_picks_resolve_js__WEBPACK_IMPORTED_MODULE_8__/* .resolvePicks */ .f)(publisher.connection, options.revert));
    const route = await (0,_workspace_propose_js__WEBPACK_IMPORTED_MODULE_10__/* .chooseRoute */ .Xb)(invocation, options.branch ?? (0,_picks_names_js__WEBPACK_IMPORTED_MODULE_6__/* .branchFor */ .y)(`revert-${base}`, picks));
    const originals = picks.flatMap(({ commits }) => commits.toReversed());
    return (0,_picks_onto_js__WEBPACK_IMPORTED_MODULE_7__/* .proposeOnto */ .p)(publisher, route, {
        ...textFor(publisher, picks),
        verb: 'revert',
        originals,
        provenance,
        isSameAs: (pull) => picks.every((pick) => saysItReverts(publisher, pull, { ...pick, pull: pick.pull ?? broughtBy })),
        changes: ({ git }) => Promise.all(picks.flatMap(({ commits }) => (0,_git_replay_js__WEBPACK_IMPORTED_MODULE_3__/* .squashed */ .Pz)(commits) ?? []).map((whole) => (0,_git_replay_js__WEBPACK_IMPORTED_MODULE_3__/* .inverseOf */ ._1)(git, whole))),
        make: (remote, start) => undo(publisher, remote, originals, start),
    });
}
/** A later change may rest on an earlier one, so it goes first. One that the base never had is refused. */
async function newestFirst({ connection }, base, picks) {
    const { github, repository } = connection.upstream;
    const ages = new Map();
    for (const pick of picks) {
        const query = { ...repository, basehead: `${pick.id}...${base}`, per_page: 1 };
        const comparison = await (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessMissing */ .F2)(github.rest.repos.compareCommitsWithBasehead(query));
        if (comparison?.behind_by !== 0) {
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`Cannot revert ${pick.pull ? `#${pick.pull}` : (0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_11__/* .shortId */ .m)(pick.id)}: it is not on the branch ${base}. ` +
                "Check `base`, or give the id of that branch's own commit.");
        }
        ages.set(pick, comparison.ahead_by);
    }
    return picks.toSorted((left, right) => (ages.get(left) ?? 0) - (ages.get(right) ?? 0));
}
function provenance({ id }) {
    return `This reverts commit ${id}`;
}
/** The words of GitHub's revert button and of git, which `rollback-issue` reads however the revert is merged. */
function claimFor({ connection }, pick) {
    return pick.pull
        ? `Reverts ${(0,_github_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .fullName */ .fq)(connection.upstream.repository)}#${pick.pull}`
        : `${provenance(pick)}.`;
}
function textFor(publisher, picks) {
    const { title, body: reason = '' } = publisher.options;
    // A subject is code, so that its "fixes #1" closes nothing.
    const subjects = picks.length > 1 ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_12__/* .bullets */ .e5)(picks.map(({ subject }) => ({ code: subject })))] : [];
    const claims = (0,_document_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .toMarkdown */ .l6)([...picks.map((pick) => (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_12__/* .paragraph */ .FY)(claimFor(publisher, pick))), ...subjects], _github_limits_js__WEBPACK_IMPORTED_MODULE_13__/* .BODY_LENGTH */ .G9);
    return {
        title: title ?? `Revert "${picks[0]?.subject ?? ''}"${(0,_picks_names_js__WEBPACK_IMPORTED_MODULE_6__/* .andMore */ .v)(picks)}`,
        body: `${claims.trimEnd()}\n\n${reason}`,
    };
}
function saysItReverts(publisher, { title, body }, pick) {
    const lines = body
        .toLowerCase()
        .split('\n')
        .map((line) => line.trim());
    const pull = pick.pull ?? (Number(/\(#(\d+)\)$/.exec(pick.subject)?.[1]) || undefined);
    const claims = [claimFor(publisher, { ...pick, pull }), `${provenance(pick)}.`];
    return /^revert/i.test(title) && claims.some((claim) => lines.includes(claim.toLowerCase()));
}
async function undo(publisher, { git }, originals, start) {
    const { options, writer } = publisher;
    const inverses = await Promise.all(originals.map((original) => (0,_git_replay_js__WEBPACK_IMPORTED_MODULE_3__/* .inverseOf */ ._1)(git, original)));
    try {
        const commits = await (0,_git_replay_js__WEBPACK_IMPORTED_MODULE_3__/* .replay */ .eZ)(git, inverses, start, (original, tree, parent) => {
            const text = options['commit-message'] ?? `Revert "${(0,_git_commits_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(original.message)}"`;
            const message = (0,_publishing_publisher_js__WEBPACK_IMPORTED_MODULE_9__/* .signedOff */ .y5)(options, `${text}\n\n${provenance(original)}.`);
            return writer.commit(parent, { tree, author: (0,_publishing_publisher_js__WEBPACK_IMPORTED_MODULE_9__/* .authorOf */ .rM)(publisher), message });
        });
        return { commits };
    }
    catch (error) {
        if (!(error instanceof _git_replay_js__WEBPACK_IMPORTED_MODULE_3__/* .ConflictError */ .fK))
            throw error;
        throw new _git_replay_js__WEBPACK_IMPORTED_MODULE_3__/* .ConflictError */ .fK(error.commit, error.files, `The revert of ${error.message} Later work changed the same lines.`);
    }
}


/***/ }),

/***/ 66609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createPullRequests: () => (/* binding */ createPullRequests),
  withInvocation: () => (/* binding */ withInvocation)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/git/checkout.ts
var git_checkout = __webpack_require__(58106);
// EXTERNAL MODULE: ./src/text/read-text.ts
var read_text = __webpack_require__(7159);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/github/trust.ts
var trust = __webpack_require__(59073);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/commands/framework/event.ts
var framework_event = __webpack_require__(78109);
// EXTERNAL MODULE: ./src/document/blocks.ts
var document_blocks = __webpack_require__(71311);
// EXTERNAL MODULE: ./src/document/markdown.ts
var markdown = __webpack_require__(57192);
// EXTERNAL MODULE: ./src/git/commits.ts
var git_commits = __webpack_require__(39102);
// EXTERNAL MODULE: ./src/git/replay.ts
var replay = __webpack_require__(13633);
// EXTERNAL MODULE: ./src/git/short-id.ts
var short_id = __webpack_require__(75138);
// EXTERNAL MODULE: ./src/github/limits.ts
var limits = __webpack_require__(71679);
// EXTERNAL MODULE: ./src/commands/create-pr/picks/names.ts
var names = __webpack_require__(23233);
// EXTERNAL MODULE: ./src/commands/create-pr/picks/onto.ts + 1 modules
var onto = __webpack_require__(62425);
// EXTERNAL MODULE: ./src/commands/create-pr/publishing/publisher.ts
var publishing_publisher = __webpack_require__(52716);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/git/presence.ts
var presence = __webpack_require__(62767);
;// CONCATENATED MODULE: ./src/commands/create-pr/cherry-pick/likeness.ts
// Recognises a backport that a person made, from its words alone.
const BACKPORT = String.raw `(?:back-?port|cherry[- ]?pick)(?:ed)?`;
const UNDO = String.raw `(?:revert|undo|roll(?:s|ed|ing)?[ -]?back|back(?:s|ed|ing)?[ -]?out)`;
const PREFIX = new RegExp(String.raw `^(?:\[(?!${UNDO})[^\]]*\]|\((?!${UNDO})[^)]*\)|${BACKPORT}(?: (?:of|pr))?\b|#\d+|[\da-f]{7,64}\b|[a-z/-]*\d+\.[\dx.]+:|[\s:"-])`);
const SUFFIX = new RegExp(String.raw `(?:\((?:#\d+|${BACKPORT})[^()]*\)|\[(?!${UNDO})[^[\]]*\]|[\s."])$`);
/** The subject, less what people put around it: `[r2.9] Backport "…" (#12) (#15)`. */
function coreOf(subject, target) {
    const branch = target.toLowerCase();
    const words = subject.slice(0, 300).toLowerCase().split(/\s+/);
    let text = words.join(' ').replaceAll(` to ${branch}`, '').replaceAll(` on branch ${branch}`, '');
    for (let before = ''; before !== text;) {
        before = text;
        const named = [`${branch}:`, `${branch} `].some((prefix) => text.startsWith(prefix));
        text = (named ? text.slice(branch.length) : text).replace(PREFIX, '').replace(SUFFIX, '');
    }
    return text;
}
/** Whether the text has the change's pull request's number, or one of its ids. */
function likeness_names({ ids, subject, pull }, text) {
    const number = pull ?? /\(#(\d+)\)$/.exec(subject)?.[1];
    if (number && new RegExp(String.raw `(?:(?<![\w/-])#|/pull/)${number}\b`).test(text))
        return true;
    return (text.match(/\b[\da-f]{7,64}\b/g) ?? []).some((word) => ids.some((id) => id.startsWith(word)));
}
function likenessOf(change, target, subject, text) {
    const core = coreOf(change.subject, target);
    const sameSubject = core !== '' && core === coreOf(subject, target);
    const named = likeness_names(change, text);
    if (sameSubject && named)
        return 'same';
    return sameSubject || (named && new RegExp(BACKPORT, 'i').test(text)) ? 'similar' : undefined;
}
/** Whether the message takes back the commit with this id and subject. */
function undoes(message, commit, target) {
    // GitHub's own revert names the pull request with its repository.
    const claims = message.match(new RegExp(String.raw `\b${UNDO}.*`, 'gi')) ?? [];
    if (claims.some((claim) => likeness_names(commit, claim.replaceAll('#', ' #'))))
        return true;
    const subject = coreOf(message.split('\n', 1)[0] ?? '', target);
    if (!new RegExp(String.raw `(?:^|[[(])${UNDO}`).test(subject))
        return false;
    return subject.includes(coreOf(commit.subject, target)) || likeness_names(commit, message);
}

;// CONCATENATED MODULE: ./src/commands/create-pr/cherry-pick/earlier.ts
// A change that the target has already can conflict: later work changed the same lines, or a person adapted it.





function provenance({ id }) {
    return `(cherry picked from commit ${id})`;
}
function described({ id, commits, subject, pull }) {
    return { ids: [id, ...commits.map((commit) => commit.id)], subject, pull };
}
async function findEarlier(remote, pick, original) {
    const { base } = remote;
    const later = await commitsSince(remote, original);
    const standing = async (matches) => {
        const last = later.findLast(matches);
        if (!last)
            return undefined;
        const it = { ids: [last.id], subject: (0,git_commits/* subjectOf */.et)(last.message) };
        const isReverted = later.slice(later.indexOf(last) + 1).some(({ message }) => undoes(message, it, base));
        return isReverted || (await isGone(remote, last)) ? undefined : last;
    };
    // With no -x, git still keeps the subject, the author and the time.
    const isPick = ({ id, message, author }) => id === original.id ||
        message.includes(provenance(original)) ||
        ((0,git_commits/* subjectOf */.et)(message) === (0,git_commits/* subjectOf */.et)(original.message) &&
            author.email === original.author.email &&
            author.date === original.author.date);
    const isPart = ({ id, message }) => pick.commits.some((commit) => id === commit.id || message.includes(provenance(commit)));
    const alike = (wanted) => (commit) => !isPart(commit) &&
        likenessOf(described(pick), base, (0,git_commits/* subjectOf */.et)(commit.message), commit.message) === wanted;
    const picked = await standing(isPick);
    const same = await standing(alike('same'));
    const whole = (0,replay/* squashed */.Pz)(pick.commits) ?? original;
    return {
        picked: picked !== undefined && (await brought(remote, picked, original)),
        same: same && (await brought(remote, same, whole)) ? same : undefined,
        similar: picked ?? same ?? (await standing(alike('similar'))),
    };
}
/** Whether the commit made the whole change, and later work has taken no part of it back. */
async function brought({ upstream, git, baseTip }, { id }, change) {
    await upstream.remote.fetch([id], '--depth=2');
    const [commit, tip] = await Promise.all([(0,git_commits/* readCommit */.kN)(git, id), (0,git_commits/* readCommit */.kN)(git, baseTip)]);
    return (await (0,presence/* makesChange */.Q)(git, commit, change)) && (await (0,presence/* presenceOf */.F)(git, change, tip)) !== 'lacking';
}
/** Whether the target's files are as they were before the commit, whatever any message says. */
async function isGone({ upstream, git, baseTip }, { id }) {
    await upstream.remote.fetch([id], '--depth=2');
    const [commit, tip] = await Promise.all([(0,git_commits/* readCommit */.kN)(git, id), (0,git_commits/* readCommit */.kN)(git, baseTip)]);
    return (0,replay/* isApplied */.KN)(git, await (0,replay/* inverseOf */._1)(git, { ...commit, parents: commit.parents.slice(0, 1) }), tip);
}
/** The target's commits since the original was written. */
async function commitsSince({ upstream, git, baseTip }, original) {
    const since = `@${parseInt(original.author.date ?? '0') - 1} +0000`;
    try {
        await upstream.remote.fetch([baseTip], `--shallow-since=${since}`);
    }
    catch (error) {
        // Git refuses when the target has no commit that recent.
        if (error instanceof git_git/* GitError */.X)
            return [];
        throw error;
    }
    return (0,git_commits/* listCommits */.VE)(git, [`--since=${since}`, baseTip]);
}

;// CONCATENATED MODULE: ./src/commands/create-pr/cherry-pick/propose.ts












async function proposeCherryPicks(publisher, picks, targets) {
    const results = [];
    for (const base of new Set(targets)) {
        const route = { base, branch: publisher.options.branch ?? (0,names/* branchFor */.y)(base, picks) };
        const result = await (0,onto/* proposeOnto */.p)(publisher, route, {
            ...textFor(publisher, base, picks),
            verb: 'cherry-pick',
            originals: picks.flatMap(({ commits }) => commits),
            provenance: provenance,
            isSameAs: ({ title, body }) => picks.every((pick) => likenessOf(described(pick), base, title, `${title}\n${body}`) === 'same'),
            changes: () => Promise.resolve(picks.flatMap(({ commits }) => (0,replay/* squashed */.Pz)(commits) ?? [])),
            make: async (remote, start) => applyAll(publisher, remote, await lacking(remote, picks, start), start),
        });
        results.push(result);
    }
    return results;
}
function textFor({ options }, target, picks) {
    const [first = ''] = picks.map(({ id, subject }) => `${(0,short_id/* shortId */.m)(id)} "${subject}"`);
    // GitHub links a bare id and a bare #123. A subject is code, so that its "fixes #1" closes nothing.
    const items = picks.map(({ id, subject, pull }) => [
        pull ? `#${pull}` : id,
        ' ',
        { code: subject },
    ]);
    const body = (0,markdown/* toMarkdown */.l6)([(0,document_blocks/* paragraph */.FY)('Cherry-picks onto ', { code: target }, ':'), (0,document_blocks/* bullets */.e5)(items)], limits/* BODY_LENGTH */.G9);
    return {
        title: options.title ?? `${target} cherry-pick: ${first}${(0,names/* andMore */.v)(picks)}`,
        body: options.body ?? body,
    };
}
async function applyAll(publisher, remote, picks, start) {
    const commits = [];
    const messages = [];
    for (const pick of picks) {
        const made = await apply(publisher, remote, pick, commits.at(-1) ?? start);
        commits.push(...made.commits);
        if (made.message)
            messages.push(made.message);
    }
    return { commits, message: messages.join(' ') || undefined };
}
async function apply(publisher, remote, pick, start) {
    const commits = [];
    for (const original of pick.commits) {
        try {
            const picked = await (0,replay/* replay */.eZ)(remote.git, [original], commits.at(-1) ?? start, (_, tree, parent) => publisher.writer.commit(parent, {
                tree,
                author: original.author,
                message: messageFor(publisher, original),
            }));
            commits.push(...picked);
        }
        catch (error) {
            if (!(error instanceof replay/* ConflictError */.fK))
                throw error;
            const { picked, same, similar } = await findEarlier(remote, pick, original);
            if (picked)
                continue;
            if (same)
                return { commits: [], message: `${(0,short_id/* shortId */.m)(pick.id)} was backported by hand as ${(0,short_id/* shortId */.m)(same.id)}.` };
            if (!similar)
                throw error;
            const hint = `It may be there already, as ${(0,short_id/* shortId */.m)(similar.id)} ${(0,clip/* quoted */.TL)((0,git_commits/* subjectOf */.et)(similar.message))}, ` +
                'but the files do not show the whole change. Compare the two.';
            throw new replay/* ConflictError */.fK(error.commit, error.files, `${error.message} ${hint}`);
        }
    }
    return { commits };
}
/** Leaves out a pull request whose whole change the target has, since its steps could conflict with their outcome. */
async function lacking({ git }, picks, start) {
    for (const [index, { commits }] of picks.entries()) {
        const whole = commits.length > 1 && (0,replay/* squashed */.Pz)(commits);
        // From the first pick that changes the target, the rest apply to what that one leaves.
        if (!whole || !(await (0,replay/* isApplied */.KN)(git, whole, start)))
            return picks.slice(index);
    }
    return [];
}
/** GitHub signs a commit only as its own bot, so the author is then kept as a co-author. */
function messageFor(publisher, original) {
    const message = (0,publishing_publisher/* signedOff */.y5)(publisher.options, (0,git_commits/* withTrailer */.qI)(original.message, provenance(original)));
    if (!publisher.options['sign-commits'])
        return message;
    return (0,git_commits/* withTrailer */.qI)(message, `Co-authored-by: ${(0,git_commits/* formatIdentity */.gZ)(original.author)}`);
}

// EXTERNAL MODULE: ./src/commands/create-pr/options/values.ts
var values = __webpack_require__(87015);
// EXTERNAL MODULE: ./src/commands/create-pr/picks/resolve.ts
var resolve = __webpack_require__(56685);
;// CONCATENATED MODULE: ./src/commands/create-pr/publishing/report.ts

/** What happened, and what a dry run says in its place. */
const PHRASES = {
    created: ['Opened', 'Would open'],
    updated: ['Updated', 'Would update'],
    unchanged: ['Up to date'],
    closed: ['Nothing left to propose: branch deleted', 'Nothing left to propose: would delete the branch'],
    'no-change': ['Nothing to propose'],
    'already-applied': ['Already applied'],
    'already-proposed': ['Proposed by hand'],
    refused: ['Not allowed'],
    declined: ['Closed earlier'],
    conflict: ['Conflict'],
    error: ['Error'],
};
function outcomeOf(options, results, more = []) {
    const dryRun = options['dry-run'];
    const failed = results.filter(({ status }) => status === 'conflict' || status === 'error');
    const exitCode = failed.some(({ status }) => status === 'error') ? 2 : 1;
    const message = failed.map(({ target, message: reason = '' }) => `${target}: ${reason}`).join('\n');
    const rows = results.map(({ target, branch, status, number, url }) => {
        const [done, planned = done] = PHRASES[status];
        return [
            { code: target },
            dryRun ? planned : done,
            url ? { link: url, text: `#${number ?? ''}` } : '',
            { code: branch },
        ];
    });
    const [only] = results.length === 1 && failed.length === 0 ? results : [];
    return {
        failure: failed.length > 0 ? { exitCode, message } : undefined,
        outputs: { ...(only && outputsOf(options, only)), results: JSON.stringify(results) },
        report: [
            (0,document_blocks/* heading */.R_)(`${failed.length > 0 ? '❌' : '✅'} create-pr${dryRun ? ': dry run' : ''}`),
            rows.length > 0
                ? (0,document_blocks/* table */.tp)(['Target', 'Result', 'Pull request', 'Branch'], rows)
                : (0,document_blocks/* paragraph */.FY)('No label asks for a backport.'),
            ...results.flatMap(detailsOf),
            ...more,
        ],
    };
}
function outputsOf(options, result) {
    const acted = !options['dry-run'] && ['created', 'updated', 'closed'].includes(result.status);
    return {
        'pull-request-number': result.number?.toString(),
        'pull-request-url': result.url,
        'pull-request-operation': acted ? result.status : 'none',
        'pull-request-head-sha': result.sha,
        'pull-request-branch': result.branch,
        'pull-request-commits-verified': String(result.verified ?? false),
    };
}
function detailsOf({ target, message, files, commands }) {
    const blocks = [
        ...(message ? [message.includes('\n') ? (0,document_blocks/* code */.aY)(message) : (0,document_blocks/* paragraph */.FY)(message)] : []),
        ...(files ? [(0,document_blocks/* bullets */.e5)(files.map((file) => ({ code: file })))] : []),
        ...(commands ? [(0,document_blocks/* paragraph */.FY)('To finish by hand:'), (0,document_blocks/* code */.aY)(commands.join('\n'), 'sh')] : []),
    ];
    return blocks.length > 0 ? [(0,document_blocks/* heading */.R_)({ code: target }, 3), ...blocks] : [];
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/github/errors.ts + 1 modules
var github_errors = __webpack_require__(49953);
;// CONCATENATED MODULE: ./src/commands/create-pr/backport/comment.ts





/** Nobody watches the run that a label starts, so a backport that was not made is told on its pull request, once. */
async function tellOfFailure({ connection, context }, pull, result) {
    const { github, repository } = connection.upstream;
    const { target, status, message = '', commands } = result;
    const key = (0,external_node_crypto_.createHash)('sha256').update(`${status} ${target}`).digest('hex').slice(0, 16);
    const marker = `<!-- runtime-ci:backport v1 ${key} -->`;
    const blocks = [
        (0,document_blocks/* paragraph */.FY)('This was not backported to ', { code: target }, '.'),
        (0,document_blocks/* code */.aY)(message),
        ...(commands ? [(0,document_blocks/* paragraph */.FY)('To finish by hand:'), (0,document_blocks/* code */.aY)(commands.join('\n'), 'sh')] : []),
    ];
    const body = `${(0,markdown/* toMarkdown */.l6)(blocks, limits/* BODY_LENGTH */.G9 - marker.length - 1)}\n${marker}`;
    const issue = { ...repository, issue_number: pull };
    const find = async () => {
        const comments = await github.paginate(github.rest.issues.listComments, {
            ...issue,
            per_page: limits/* PAGE_SIZE */.md,
        });
        return comments.find((comment) => comment.body?.endsWith(marker));
    };
    try {
        if (!(await find()))
            await github.writeOnce(() => github.rest.issues.createComment({ ...issue, body }), find);
    }
    catch (error) {
        if (!(0,github_errors/* isRefusal */.vu)(error, 403))
            throw error;
        context.log.warn(`Cannot comment on #${pull}. ${error.message}`);
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 10 modules
var schemas = __webpack_require__(13798);
// EXTERNAL MODULE: ./src/github/access.ts
var access = __webpack_require__(38261);
;// CONCATENATED MODULE: ./src/commands/create-pr/backport/labels.ts
/**
 * The branch that a label such as `backport r2.20` asks for, where `word` is its start.
 * @limit Cherry-picks: `backport: r2.20`, `backport to r2.20` and `backport r2.19, r2.20` work too. `backport-r2.20`
 * and `backport/r2.20` need that branch to exist, so `backport-needed` starts nothing.
 */
function wishIn(label, word) {
    if (!label.toLowerCase().startsWith(word.toLowerCase()))
        return undefined;
    const rest = label.slice(word.length).trimEnd();
    const [, separator = '', target] = /^([\s:/_-]*)(?:to[\s:/_-]+)?(\S.*)$/i.exec(rest) ?? [];
    const endsInSeparator = /[:/_-]$/.test(word);
    if (!target || !(separator || endsInSeparator))
        return undefined;
    return { target, doubtful: !endsInSeparator && !/[\s:]/.test(separator) };
}

;// CONCATENATED MODULE: ./src/commands/create-pr/backport/requests.ts
// Finds the labels that ask for a backport now, and who added each.






const pushPayload = schemas/* object */.Ikc({
    ref: schemas/* string */.YjP(),
    after: schemas/* string */.YjP(),
    commits: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP() })).default([]),
});
const pullPayload = schemas/* object */.Ikc({
    action: schemas/* string */.YjP(),
    label: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).nullish(),
    sender: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullish(),
    pull_request: schemas/* object */.Ikc({ number: schemas/* number */.aig() }),
});
/**
 * @limit Cherry-picks: A push is matched against the branch's 100 most recently updated closed pull requests.
 * @limit Cherry-picks: Changing your workflow's trigger to `pull_request_target` lets a label on a fork's merged pull
 * request work, and runs none of its code. A public repository must first allow that event.
 */
async function requestsIn(connection, event, word) {
    const push = event?.name === 'push' ? pushPayload.safeParse(event.payload).data : undefined;
    if (push)
        return ofPush(connection, push, word);
    const payload = event?.name.startsWith('pull_request')
        ? pullPayload.safeParse(event.payload).data
        : undefined;
    if (payload)
        return ofPull(connection, payload, word);
    throw new errors/* UserError */.yo('`backport-label` needs the event of a push or a pull request. Otherwise, give `cherry-pick` and `target-branches`.');
}
/** One call shows whether any recent pull request has a label, so most pushes cost no more. */
async function ofPush(connection, push, word) {
    const { github, repository } = connection.upstream;
    const base = /^refs\/heads\/(.+)/.exec(push.ref)?.[1];
    if (!base)
        return [];
    const query = { base, state: 'closed', sort: 'updated', direction: 'desc', per_page: limits/* PAGE_SIZE */.md };
    const { data: recent } = await github.rest.pulls.list({ ...repository, ...query });
    const pushed = new Set([push.after, ...push.commits.map(({ id }) => id)]);
    const requests = [];
    for (const { number, labels, merged_at: merged, merge_commit_sha: id } of recent.toReversed()) {
        const names = labels.map(({ name }) => name).filter((name) => wishIn(name, word));
        if (merged && names.length > 0 && pushed.has(id ?? (await (0,resolve/* mergedAs */.z)(connection, number))))
            requests.push(...(await withLabellers(connection, number, names, word)));
    }
    return requests;
}
/** The labels are read afresh, since a rerun has its old event. */
async function ofPull(connection, payload, word) {
    const { github, repository } = connection.upstream;
    const { action, label, sender } = payload;
    if (!['closed', 'labeled'].includes(action))
        return [];
    const { data: pull } = await github.rest.pulls.get({
        ...repository,
        pull_number: payload.pull_request.number,
    });
    const names = pull.merged_at
        ? pull.labels.map(({ name }) => name).filter((name) => wishIn(name, word))
        : [];
    if (action === 'closed')
        return withLabellers(connection, pull.number, names, word);
    // Each label has its own event, so that two runs never push one branch.
    return names
        .filter((name) => name === label?.name)
        .flatMap((name) => requestOf(pull.number, name, sender?.login, word));
}
async function withLabellers({ upstream }, pull, labels, word) {
    if (labels.length === 0)
        return [];
    const { github, repository } = upstream;
    const query = { ...repository, issue_number: pull, per_page: limits/* PAGE_SIZE */.md };
    const events = await github.paginate(github.rest.issues.listEvents, query);
    return labels.flatMap((label) => {
        const added = events.findLast((item) => item.event === 'labeled' && 'label' in item && item.label.name === label);
        // A deleted account is null, which the client's types leave out.
        const actor = added?.actor;
        return requestOf(pull, label, actor?.login, word);
    });
}
function requestOf(pull, label, by, word) {
    const wish = wishIn(label, word);
    return wish ? wish.target.split(/\s*,\s*/).map((target) => ({ ...wish, target, pull, label, by })) : [];
}
/** Triage rights, an issue template and a labelling bot can all add a label, so the label alone is no permission. */
function mayWrite({ upstream: { github, repository } }, username) {
    return (0,access/* hasWriteAccess */.s)(github, { ...repository, username });
}

;// CONCATENATED MODULE: ./src/commands/create-pr/backport/run.ts











/** Opens the cherry-picks that the labels of the event's merged pull requests ask for. */
async function backport(invocation, word) {
    const { options, context } = invocation;
    const event = await (0,framework_event/* readEvent */.j)(context.env);
    const publisher = await (0,publishing_publisher/* openPublisher */.Zb)(invocation);
    const readOnly = event?.name === 'pull_request' && (0,trust/* trustOf */.A)(event).fork !== undefined;
    const results = [];
    for (const request of await requestsIn(publisher.connection, event, word)) {
        for (const result of await answer(publisher, request)) {
            results.push(readOnly && result.status === 'error' ? withForkAdvice(request, result) : result);
            if (!options['dry-run'] && ['conflict', 'error', 'refused'].includes(result.status))
                await tellOfFailure(publisher, request.pull, result);
        }
    }
    return outcomeOf(options, results);
}
async function answer(publisher, { pull, label, by, target, doubtful }) {
    const { connection, context } = publisher;
    if (doubtful && !(await connection.upstream.remote.tips([target])).has(target)) {
        context.log.info(`The label ${(0,clip/* quoted */.TL)(label)} on #${pull} names no branch, so it asks for no backport.`);
        return [];
    }
    if (!by || !(await mayWrite(connection, by))) {
        const who = by ? `by ${by}, who has no write access` : 'by someone whom GitHub does not name';
        const message = `The label ${(0,clip/* quoted */.TL)(label)} was added to #${pull} ${who}. Someone who has can remove it and add it again.`;
        context.log.warn(message);
        return [{ target, branch: '', status: 'refused', message }];
    }
    try {
        const targets = [(0,values/* parseBranch */.Qd)(target)];
        return await proposeCherryPicks(publisher, await (0,resolve/* resolvePicks */.f)(connection, [{ pull }]), targets);
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo) || context.signal.aborted)
            throw error;
        return [{ target, branch: '', status: 'error', message: error.message }];
    }
}
function withForkAdvice({ pull, target }, result) {
    const advice = "On the pull_request event of a fork's pull request, GitHub's token may only read. " +
        `Run the workflow by hand, with cherry-pick "#${pull}" and target-branches ${target}.`;
    return { ...result, message: `${result.message ?? ''}\n${advice}` };
}

;// CONCATENATED MODULE: ./src/commands/create-pr/options/combinations.ts

const FOR_REQUIREMENTS = [
    'python-versions',
    'lock-pattern',
    'upgrade',
    'uv-args',
    'lock-command',
    'check',
    'in-place',
    'save-locks',
    'use-locks',
];
const EXCLUSIVE = [
    ['cherry-pick', ['requirements', 'base', 'add-paths', 'branch-suffix', 'append']],
    ['revert', ['cherry-pick', 'requirements', 'add-paths', 'branch-suffix', 'append']],
    [
        'backport-label',
        ['cherry-pick', 'revert', 'requirements', 'base', 'branch', 'add-paths', 'branch-suffix', 'append'],
    ],
    ['check', ['in-place']],
    ['lock-command', ['uv-args']],
    ['save-locks', ['check', 'in-place', 'use-locks']],
    ['use-locks', ['upgrade', 'uv-args', 'lock-command']],
];
/** Refuses options that contradict each other or would be silently ignored. */
function checkCombination(options) {
    const given = (name) => {
        const value = options[name];
        return Array.isArray(value) ? value.length > 0 : Boolean(value);
    };
    const targets = options['target-branches'];
    const mistakes = [
        ...EXCLUSIVE.filter(([name]) => given(name)).flatMap(([name, others]) => others.filter(given).map((other) => `\`${name}\` cannot be combined with \`${other}\`. Leave one out.`)),
        ...(given('requirements') ? [] : FOR_REQUIREMENTS.filter(given)).map((name) => `\`${name}\` needs \`requirements\`, the file to lock.`),
        given('cherry-pick') &&
            targets.length === 0 &&
            '`cherry-pick` needs `target-branches`, the branches to pick onto.',
        !given('cherry-pick') &&
            targets.length > 0 &&
            '`target-branches` needs `cherry-pick`. YAML and shells read an unquoted #123 as a comment: write "#123".',
        targets.length > 1 &&
            given('branch') &&
            'Several `target-branches` cannot share one `branch`. Leave `branch` out.',
        options.branch !== undefined &&
            targets.includes(options.branch) &&
            !given('push-to-fork') &&
            `\`branch\` and the target are both ${options.branch}. Leave \`branch\` out.`,
    ].filter(Boolean);
    if (mistakes.length > 0)
        throw new errors/* UserError */.yo(mistakes.join('\n'));
}

// EXTERNAL MODULE: ./src/commands/create-pr/options/options.ts + 1 modules
var options_options = __webpack_require__(84102);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/locks/lock-file.ts
var lock_file = __webpack_require__(95352);
;// CONCATENATED MODULE: ./src/locks/contents.ts
// What a lock means, in either format: everything but comments, layout and order.

const PACKAGE = /^\[\[package\]\]$/m;
/** A package's source, its hashes, and what the project asks for. Releases of uv spell the rest differently. */
const SIGNIFICANT = /^source = .*|hash = "[^"]*"|^\[package\.metadata[^]*/gm;
function contentsOf(text) {
    if (PACKAGE.test(text))
        return projectContents(text);
    const parts = (0,lock_file/* partsOf */.CI)(text);
    return {
        pins: parts.filter(lock_file/* isPin */.um).map((pin) => ({ name: pin.name, version: pin.version, detail: detailOf(pin) })),
        settings: parts.filter(lock_file/* isSetting */.BX).map((setting) => (0,lock_file/* logicalLine */.wI)(setting.text)),
    };
}
function detailOf({ marker, hashes }) {
    return [(0,lock_file/* plainMarker */.nt)(marker), ...hashes].join(' ');
}
/** uv writes uv.lock with one key to a line. */
function projectContents(text) {
    const [preamble = '', ...packages] = text.replaceAll('\r\n', '\n').split(PACKAGE);
    return {
        pins: packages.map((block) => ({
            name: /^name = "(.*)"$/m.exec(block)?.[1] ?? '',
            version: /^version = "(.*)"$/m.exec(block)?.[1] ?? '',
            detail: Array.from(block.matchAll(SIGNIFICANT), ([part]) => part.trim())
                .sort()
                .join(' '),
        })),
        settings: preamble
            .split('\n')
            .map((line) => line.trim())
            .filter((line) => !/^(revision = |#|\]?$)/.test(line)),
    };
}

;// CONCATENATED MODULE: ./src/locks/versions.ts
// Python's version scheme, PEP 440.
const VERSION = /^v?(?:(?<epoch>\d+)!)?(?<release>\d+(?:\.\d+)*)(?:[-_.]?(?<phase>alpha|a|beta|b|preview|pre|c|rc)[-_.]?(?<pre>\d*))?(?:(?:-(?=\d)|[-_.]?(?:post|rev|r)[-_.]?)(?<post>\d*))?(?:[-_.]?dev[-_.]?(?<dev>\d*))?(?:\+[a-z\d._-]+)?$/;
function parse(text) {
    const groups = VERSION.exec(text.toLowerCase())?.groups;
    if (!groups)
        return undefined;
    const { epoch = '0', release = '', phase, pre = '0', post, dev } = groups;
    const final = dev !== undefined && post === undefined ? 0 : 4;
    const rank = phase ? ({ a: 1, b: 2 }[phase.charAt(0)] ?? 3) : final;
    return {
        release: [epoch, ...release.split('.')].map(Number),
        stage: [rank, pre, post ?? -1, dev ?? Number.MAX_SAFE_INTEGER].map(Number),
    };
}
function compareNumbers(left, right) {
    for (let index = 0; index < Math.max(left.length, right.length); index++) {
        const difference = (left[index] ?? 0) - (right[index] ?? 0);
        if (difference !== 0)
            return Math.sign(difference);
    }
    return 0;
}
function bumpBetween(from, to) {
    const [before, after] = [parse(from), parse(to)];
    if (!before || !after)
        return { direction: 'changed', major: false };
    const order = compareNumbers(after.release, before.release) || compareNumbers(after.stage, before.stage);
    return {
        direction: order === 0 ? 'changed' : order > 0 ? 'raised' : 'lowered',
        major: compareNumbers(before.release.slice(0, 2), after.release.slice(0, 2)) !== 0,
    };
}

;// CONCATENATED MODULE: ./src/locks/changes.ts


/** Empty when the two locks install the same, whatever their headers and comments say. */
function changesOf(beforeText, afterText) {
    const [before, after] = [contentsOf(beforeText), contentsOf(afterText)];
    const [was, is] = [byName(before.pins), byName(after.pins)];
    const names = [...new Set([...was.keys(), ...is.keys()])].sort();
    const only = (settings, others, kind) => {
        const known = new Set(others);
        return settings
            .filter((line) => !known.has(line))
            .map((name) => ({ name, kind, from: '', to: '', major: false }));
    };
    return [
        ...names.flatMap((name) => changeOf(name, was.get(name), is.get(name)) ?? []),
        ...only(before.settings, after.settings, 'removed'),
        ...only(after.settings, before.settings, 'added'),
    ];
}
function byName(pins) {
    const groups = new Map();
    for (const pin of pins)
        groups.set(pin.name, [...(groups.get(pin.name) ?? []), pin]);
    return groups;
}
function changeOf(name, before = [], after = []) {
    const listed = (pins, key) => pins
        .map((pin) => pin[key])
        .sort()
        .join(', ');
    const change = { name, from: listed(before, 'version'), to: listed(after, 'version'), major: false };
    if (before.length === 0)
        return { ...change, kind: 'added' };
    if (after.length === 0)
        return { ...change, kind: 'removed' };
    if (change.from !== change.to) {
        const { direction, major } = bumpBetween(change.from, change.to);
        return { ...change, kind: direction, major };
    }
    return listed(before, 'detail') === listed(after, 'detail')
        ? undefined
        : { ...change, kind: 'new hashes or markers' };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/locks/header.ts
// Reads the comment at the top of a lock. It is data: only the options listed here reach uv, and nothing is run.



const COMPILE = /^(?:python[\d.]* -m )?(?:(uv)(?:\.exe)? pip compile|pip-compile(?:\.exe)?|piptools compile)(?= |$)/;
const words = (text) => new Set(text.split(/\s+/).map((name) => `--${name}`));
/** Options whose value is a file. */
const FILES = words('constraints overrides excludes build-constraints');
/** Options that uv is given as they were recorded. */
const PASSED = words(`all-extras no-deps universal generate-hashes no-strip-extras
  no-strip-markers emit-index-annotation no-build no-index no-sources no-config no-build-isolation extra group
  python-platform resolution prerelease prerelease-package fork-strategy exclude-newer exclude-newer-package
  no-binary only-binary no-emit-package index default-index index-url extra-index-url find-links index-strategy
  torch-backend annotation-style constraints overrides excludes build-constraints`);
/** The other known options are read by recipe.ts, or make no difference to the pins. */
const SWITCHES = words(`all-extras no-deps universal generate-hashes no-strip-extras no-strip-markers
  emit-index-annotation no-build no-index no-sources no-config no-build-isolation pre strip-extras strip-markers
  allow-unsafe no-allow-unsafe emit-index-url no-emit-index-url emit-find-links no-emit-find-links
  emit-build-options emit-options no-emit-options emit-trusted-host no-emit-trusted-host annotate no-annotate header
  build-isolation rebuild reuse-hashes no-reuse-hashes upgrade no-upgrade refresh quiet verbose no-progress no-cache
  offline system native-tls system-certs managed-python no-managed-python no-python-downloads`);
const WITH_VALUE = words(`output-file python python-version upgrade-package refresh-package resolver max-rounds
  newline color cache-dir link-mode trusted-host`);
const ALIASES = {
    '-c': '--constraints',
    '-b': '--build-constraints',
    '-o': '--output-file',
    '-i': '--index-url',
    '-f': '--find-links',
    '-p': '--python',
    '-P': '--upgrade-package',
    '-U': '--upgrade',
    '-n': '--no-cache',
    '-q': '--quiet',
    '-v': '--verbose',
    '--constraint': '--constraints',
    '--override': '--overrides',
    '--exclude': '--excludes',
    '--build-constraint': '--build-constraints',
    '--unsafe-package': '--no-emit-package',
};
function headerOf(text) {
    const lines = text.split(/\r\n?|\n/);
    const end = lines.findIndex((line) => /^\s*[^\s#]/.test(line));
    const top = lines.slice(0, end === -1 ? undefined : end).join('\n');
    if (/^# Locked for Python .* by uv\. /m.test(top))
        return { tool: 'runtime-ci', python: undefined, command: undefined };
    const [, tool, python, rest = ''] = /autogenerated by (uv|pip-compile)(?: with python (3\.\d+))?([^]*)/i.exec(top) ?? [];
    return {
        tool: tool ? (tool.toLowerCase() === 'uv' ? 'uv' : 'pip-compile') : undefined,
        python,
        command: /^#[ \t]{2,}(\S.*)/m.exec(rest)?.[1]?.trim(),
    };
}
/** Undefined when the command is neither uv's nor pip-compile's. An option that is not known is a `UserError`. */
function parseCommand(command) {
    const match = COMPILE.exec(command);
    if (!match)
        return undefined;
    const queue = wordsOf(command.slice(match[0].length));
    const inputs = [];
    const options = [];
    for (let word = queue.shift(); word !== undefined; word = queue.shift()) {
        if (word === '--')
            continue;
        if (!word.startsWith('-')) {
            inputs.push(word);
            continue;
        }
        const [, given = word, long, short] = /^(--[^=]+|-\w)(?:=(.*)|(.+))?$/.exec(word) ?? [];
        const option = ALIASES[given] ?? given;
        const attached = long ?? short;
        if (SWITCHES.has(option) && attached === undefined) {
            options.push(option === '--pre' ? ['--prerelease', 'allow'] : [option]);
            continue;
        }
        const takesValue = !SWITCHES.has(option) && (PASSED.has(option) || WITH_VALUE.has(option));
        if (!takesValue)
            throw new errors/* UserError */.yo(`its header has the option ${(0,clip/* quoted */.TL)(given)}, which is not supported.`);
        const value = attached ?? queue.shift();
        if (!value)
            throw new errors/* UserError */.yo(`its header gives ${option} no value.`);
        options.push([option, value]);
    }
    return { tool: match[1] ? 'uv' : 'pip-compile', inputs, options };
}
/** A backslash is from a path on Windows: neither tool escapes with one. */
function wordsOf(text) {
    try {
        return (0,shlex/* split */.lD)(text.replaceAll('\\', '/'));
    }
    catch (error) {
        throw new errors/* UserError */.yo('the command in its header has a quote that is not closed.', { cause: error });
    }
}

// EXTERNAL MODULE: ./src/text/printable.ts
var printable = __webpack_require__(38572);
;// CONCATENATED MODULE: ./src/locks/request.ts
// What goes into the making of locks, and what comes out.



/** @limit Python locks: A requirements file or a lock may hold {bytes}. */
const MOST_LOCK_BYTES = 16 * 1024 * 1024;
const REASON_LENGTH = 3000;
/** One lock's requirements have no solution, or its generator failed. */
class ResolveError extends errors/* UserError */.yo {
    constructor({ python, name }, reason) {
        super(`${python ? `Python ${python}` : name}: ${(0,clip/* clipStart */.rh)((0,printable/* printable */.g)(reason).trim(), REASON_LENGTH)}`);
    }
}
/** The lock was made in a way that cannot be repeated, so remaking it could lose something. */
class UnrepeatableError extends errors/* UserError */.yo {
    constructor({ name }, reason) {
        super(`Cannot remake ${name} the way it was made: ${reason} \`lock-command\` can run your own command.`);
    }
}
/** The spelling that uv and pip-compile share. */
function upgradeArgs(upgrade) {
    return upgrade === 'all' ? ['--upgrade'] : upgrade.map((name) => `--upgrade-package=${name}`);
}

;// CONCATENATED MODULE: ./src/locks/inputs.ts





function isProjectFile(file) {
    return /\.(toml|py|cfg)$/.test(file);
}
function realPath(file) {
    return (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.realpathSync)(file) : file;
}
function isInside(root, file) {
    return realPath(file).startsWith(root + (external_node_path_default()).sep);
}
/** Reads the files and all that they include. One that is missing is left for uv to report. */
async function readInputs(files) {
    const inputs = new Map();
    const queue = [...files];
    for (const file of queue) {
        if (!(0,external_node_fs_.existsSync)(file) || inputs.has(realPath(file)))
            continue;
        const parts = isProjectFile(file) ? [] : (0,lock_file/* partsOf */.CI)(await (0,read_text/* readText */.y)(file, MOST_LOCK_BYTES));
        inputs.set(realPath(file), parts);
        for (const { option, value } of parts.filter(lock_file/* isSetting */.BX)) {
            if (['--requirement', '--constraint'].includes(option))
                queue.push(external_node_path_default().resolve(external_node_path_default().dirname(file), value));
        }
    }
    return inputs;
}
/** The folder and those above it, up to `root`. */
function foldersUpTo(root, folder) {
    return isInside(root, folder) ? [folder, ...foldersUpTo(root, external_node_path_default().dirname(folder))] : [root];
}

;// CONCATENATED MODULE: ./src/locks/preserve.ts


/** Runs a generator that writes into the checkout, and then puts the files back as they were. */
async function preserving(files, work) {
    const restorers = await Promise.all(files.map(preserve));
    try {
        return await work();
    }
    finally {
        for (const restore of restorers)
            await restore();
    }
}
async function preserve(file) {
    if (!(0,external_node_fs_.existsSync)(file))
        return () => (0,promises_.rm)(file, { force: true });
    const [bytes, { atime, mtime, mode }] = [await (0,promises_.readFile)(file), await (0,promises_.stat)(file)];
    return async () => {
        await (0,promises_.writeFile)(file, bytes, { mode });
        await (0,promises_.utimes)(file, atime, mtime);
    };
}

// EXTERNAL MODULE: ./src/os/capture.ts
var capture = __webpack_require__(66588);
// EXTERNAL MODULE: ./src/os/environment.ts
var environment = __webpack_require__(10871);
// EXTERNAL MODULE: ./src/os/find-program.ts
var find_program = __webpack_require__(35470);
;// CONCATENATED MODULE: ./src/locks/uv.ts




/**
 * @limit Python locks: The `uv` on `PATH` runs with your configuration. It downloads a missing Python, or with
 * `UV_PYTHON_DOWNLOADS=never` does without.
 */
async function runUv(args, cwd, io) {
    // With either of these, uv would leave a stale lock as it is.
    const env = { ...(0,environment/* withoutActionVariables */.g)(io.env), UV_FROZEN: undefined, UV_LOCKED: undefined };
    const uv = (0,find_program/* findProgram */.K)('uv', env);
    if (!uv)
        throw new errors/* UserError */.yo('uv is not on PATH. Add astral-sh/setup-uv before this step, or set `lock-command`.');
    const result = await (0,capture/* capture */.F)(uv, args, { env, cwd, signal: io.signal });
    io.log.output(result.stderr);
    return result;
}

;// CONCATENATED MODULE: ./src/locks/project-lock.ts
// Remakes a project's uv.lock with `uv lock`.









const PROJECT_LOCK = 'uv.lock';
/** @limit Python locks: uv writes `uv.lock` whole, so give the job the release of uv that you use. */
async function lockProject(request, slot, io) {
    const folder = external_node_path_default().dirname(slot.file);
    const inputs = ['pyproject.toml', 'uv.toml'].map((name) => external_node_path_default().join(folder, name)).filter(external_node_fs_.existsSync);
    if (!(0,external_node_fs_.existsSync)(external_node_path_default().join(folder, 'pyproject.toml')))
        throw new UnrepeatableError(slot, 'there is no pyproject.toml beside it.');
    // In a workspace's member, uv writes the lock at the workspace's top.
    const above = foldersUpTo(request.root, folder);
    const text = await preserving(above.map((place) => external_node_path_default().join(place, PROJECT_LOCK)), async () => {
        if (!slot.text?.trim())
            await (0,promises_.rm)(slot.file, { force: true });
        const { exitCode, stderr } = await runUv(['lock', ...upgradeArgs(request.upgrade), ...request.uvArgs], folder, io);
        if (exitCode !== 0)
            throw new ResolveError(slot, stderr);
        return (0,read_text/* readText */.y)(slot.file, MOST_LOCK_BYTES);
    });
    const settings = await Promise.all(inputs.map((file) => (0,read_text/* readText */.y)(file, MOST_LOCK_BYTES)));
    const loss = lostSetting(slot.text ?? '', text, [...settings, ...request.uvArgs].join('\n'));
    if (loss)
        throw new UnrepeatableError(slot, loss);
    const members = Array.from(text.matchAll(/^source = \{ (?:editable|virtual) = "(.+)" \}/gm), ([, member = '']) => external_node_path_default().join(folder, member, 'pyproject.toml'));
    return { text, inputs: [...inputs, ...members] };
}
/** uv starts from nothing when it lacks an index or an option that the lock was made with, and every pin may move. */
function lostSetting(before, after, configured) {
    const only = (read, one, other) => {
        const known = new Set(read(other));
        return read(one).filter((item) => !known.has(item));
    };
    const [option] = only(optionsIn, before, after);
    if (option)
        return `it was made with ${option}. Set that in pyproject.toml or \`uv-args\`, or run uv lock to drop it.`;
    const [gone] = only(indexesIn, before, after);
    const stray = only(indexesIn, after, before).find((index) => !configured.includes(index.replace(/\/$/, '')));
    if (!gone || !stray)
        return undefined;
    return `its packages are from ${(0,clip/* quoted */.TL)(gone)}, and uv here uses ${(0,clip/* quoted */.TL)(stray)}. Name the index in pyproject.toml or \`uv-args\`.`;
}
function optionsIn(text) {
    return /^\[options\]\r?\n((?:.+\r?\n)*)/m.exec(text)?.[1]?.match(/^[\w-]+(?= = )/gm) ?? [];
}
function indexesIn(text) {
    return Array.from(text.matchAll(/^source = \{ registry = "(.+)" \}/gm), ([, index = '']) => index);
}

// EXTERNAL MODULE: ./src/locks/python.ts
var locks_python = __webpack_require__(47632);
;// CONCATENATED MODULE: ./src/locks/find-locks.ts









/** Every Python that a lock's name can have. */
const PYTHONS = Array.from({ length: 97 }, (_, index) => [`3.${index + 3}`, `3.${index + 3}-ft`]).flat();
async function findLocks(request, log) {
    const { folder: top, requirements, pythons, pattern = locks_python/* DEFAULT_PATTERN */.Do } = request;
    const text = await (0,read_text/* readText */.y)(requirements, MOST_LOCK_BYTES);
    insideRepository(request, requirements);
    if (external_node_path_default().basename(requirements) === PROJECT_LOCK)
        return single(request, requirements);
    const filesIn = (folder, python) => (0,locks_python/* lockNames */.Kr)(pattern, python).map((name) => external_node_path_default().resolve(folder, name));
    const present = (folder) => PYTHONS.filter((python) => filesIn(folder, python).some(external_node_fs_.existsSync));
    // TensorFlow keeps its locks at the top, and their input in a folder below.
    const usual = pattern.includes('/') ? top : external_node_path_default().dirname(requirements);
    const folder = [usual, top].find((candidate) => present(candidate).length > 0) ?? usual;
    if (!(0,locks_python/* hasVersion */.Xj)(pattern))
        return single(request, external_node_path_default().resolve(folder, pattern));
    const locked = present(folder);
    const beside = request.pattern ? undefined : lockBeside(requirements, text);
    if (beside && locked.length + pythons.length === 0)
        return single(request, beside);
    if (beside && beside !== requirements && locked.length === 0) {
        const name = external_node_path_default().relative(top, beside);
        log.warn(`With \`python-versions\`, each Python gets a new lock. To refresh ${name}, name it in \`lock-pattern\`.`);
    }
    if (locked.length + pythons.length === 0) {
        throw new errors/* UserError */.yo(`No file in ${folder} is named ${pattern}. Set \`python-versions\` to make the first locks, or \`lock-pattern\` to find yours.`);
    }
    const read = (python) => {
        const files = filesIn(folder, python);
        return slotOf(request, files.find(external_node_fs_.existsSync) ?? files[0] ?? '', python);
    };
    const existing = await Promise.all(locked.map(read));
    if (pythons.length === 0)
        warnOfLookalikes(request, existing, log);
    const slots = pythons.length > 0 ? await Promise.all(pythons.map(read)) : existing;
    return slots.map((slot) => (slot.text?.trim() ? slot : { ...slot, model: nearest(slot, existing) }));
}
/** The one lock of a project that has none per Python: the file itself, or the one of the usual name beside it. */
function lockBeside(file, text) {
    const { dir, name, base } = external_node_path_default().parse(file);
    if (headerOf(text).tool || /# (via| ) -r /.test(text))
        return file;
    const names = base === 'pyproject.toml' ? [PROJECT_LOCK, 'requirements.txt'] : [`${name}.txt`];
    return names.map((other) => external_node_path_default().join(dir, other)).find((other) => other !== file && (0,external_node_fs_.existsSync)(other));
}
async function single(request, file) {
    const [python, second] = request.pythons;
    const slot = await slotOf(request, file, python);
    if (python && !request.command && external_node_path_default().basename(file) === PROJECT_LOCK)
        throw new errors/* UserError */.yo(`${slot.name} holds every Python that pyproject.toml allows. Leave \`python-versions\` out.`);
    if (second) {
        throw new errors/* UserError */.yo(`${slot.name} is one lock, and \`python-versions\` names several. Name one, or put {version} in \`lock-pattern\`.`);
    }
    if (slot.text === undefined && !python && external_node_path_default().basename(file) !== PROJECT_LOCK)
        throw new errors/* UserError */.yo(`There is no ${slot.name}. Check \`lock-pattern\`, or set \`python-versions\` to make it.`);
    return [slot];
}
async function slotOf(request, given, python) {
    const file = insideRepository(request, given);
    const text = (0,external_node_fs_.existsSync)(file) ? await (0,read_text/* readText */.y)(file, MOST_LOCK_BYTES) : undefined;
    return { python, file, name: external_node_path_default().relative(request.folder, given), text };
}
/** A free-threaded lock often has other inputs, so one of the same kind comes before a nearer version. */
function nearest({ python = '' }, locks) {
    const distance = ({ python: other = '' }) => Math.abs((0,locks_python/* minorOf */.Hs)(other) - (0,locks_python/* minorOf */.Hs)(python)) + ((0,locks_python/* isFreeThreaded */.uJ)(other) === (0,locks_python/* isFreeThreaded */.uJ)(python) ? 0 : 100);
    return locks.filter(({ text }) => text?.trim()).sort((left, right) => distance(left) - distance(right))[0];
}
function warnOfLookalikes({ folder: top }, locks, log) {
    const known = locks.map(({ name }) => external_node_path_default().parse(external_node_path_default().resolve(top, name)));
    for (const folder of new Set(known.map(({ dir }) => dir))) {
        for (const file of (0,external_node_fs_.readdirSync)(folder).filter((name) => !known.some(({ base }) => base === name))) {
            if (!known.some(({ name, ext }) => file.startsWith(name) && file.endsWith(ext)))
                continue;
            log.warn(`${file} looks like a lock, and is not refreshed. Give it a step with a \`lock-pattern\` of its own.`);
        }
    }
}
/** The file's real path, since git records what a link points to under that name. */
function insideRepository({ root }, given) {
    if (isInside(root, given))
        return realPath(given);
    throw new errors/* UserError */.yo(`${realPath(given)} is outside the repository, ${root}. Check \`requirements\` and \`lock-pattern\`.`);
}

// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
;// CONCATENATED MODULE: ./src/locks/indexes.ts

const INDEXES = ['--index-url', '--extra-index-url'];
const SOURCES = [...INDEXES, '--find-links', '--no-index', '--no-binary', '--only-binary'];
function plain({ option, value }) {
    return `${option} ${value.replace(/\/$/, '')}`;
}
/** PyPI goes without saying, and naming it would override a mirror in the environment. */
function isDefaultIndex(option, value) {
    return /^--(index-url|default-index) https:\/\/pypi\.org\/simple$/.test(plain({ option, value }));
}
/**
 * The inputs' lines, to be copied as written. uv's own `--emit-index-url` would also write the environment's
 * indexes, with their passwords.
 */
function indexLinesOf(inputs) {
    const lines = [...inputs.values()]
        .flatMap((parts) => parts.filter(lock_file/* isSetting */.BX))
        .filter(({ option }) => [...SOURCES, '--trusted-host'].includes(option));
    return [...new Map(lines.map((line) => [plain(line), { ...line, text: (0,lock_file/* logicalLine */.wI)(line.text) }])).values()];
}
/** The lock's lines stay, except that the inputs have the last word on each kind that they name. */
function settingsFor(old, inputs, recipe) {
    const own = old.filter(lock_file/* isSetting */.BX);
    // uv and pip-compile respell the other kinds, which could then not be compared.
    const wanted = (recipe.copiesIndexes ? indexLinesOf(inputs) : []).filter(({ option, value }) => !isDefaultIndex(option, value) && (!recipe.tool || INDEXES.includes(option)));
    const lacked = indexLinesOf(inputs).filter(({ option }) => recipe.emits?.includes(option) && !own.some((line) => line.option === option));
    const confirmed = new Set([
        ...wanted.map(plain),
        ...recipe.options.map(([option, value = '']) => plain({ option, value })),
    ]);
    const kept = own.filter((line) => confirmed.has(plain(line)) || !wanted.some(({ option }) => option === line.option));
    return [...kept, ...wanted.filter((line) => !own.map(plain).includes(plain(line))), ...lacked];
}
/** Those of the lock's lines that uv must be told of, since no input has them. */
function onlyInLock(settings, inputs) {
    const given = indexLinesOf(inputs);
    return settings.filter((line) => SOURCES.includes(line.option) &&
        !isDefaultIndex(line.option, line.value) &&
        !given.some((other) => plain(other) === plain(line) || [other, line].every(({ option }) => option === '--index-url')));
}
/** The options of those lines that the recorded command does not account for either. */
function unaccountedFor(sources, inputs, recipe) {
    const given = [
        ...indexLinesOf(inputs),
        ...recipe.options.map(([option, value = '']) => ({ option, value })),
    ];
    const isGiven = (line) => given.some((other) => INDEXES.includes(line.option)
        ? plain({ ...other, option: line.option }) === plain(line)
        : other.option === line.option);
    return recipe.recorded
        ? [...new Set(sources.filter((line) => !isGiven(line)).map(({ option }) => option))]
        : [];
}

// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
;// CONCATENATED MODULE: ./src/locks/losses.ts
// Tells a pin that is no longer needed from one that was lost because the lock was not made as before.




const MOST_NAMED = 10;
/** Why the new pins may not replace the old ones, if they may not. */
async function unexplainedLoss(before, after, evidence) {
    const [was, is] = [byName(before), byName(after)];
    const state = (pins = []) => pins.map((pin) => pin.version + pin.extras).join();
    const moved = (via) => !(0,lock_file/* fileIn */.Ed)(via) && state(was.get((0,lock_file/* normalName */.tK)(via))) !== state(is.get((0,lock_file/* normalName */.tK)(via)));
    // A constraint asks for nothing, and a package that moved may need less than it did.
    const reasons = ({ via }) => via.filter((item) => !/^(-c|--override) /.test(item));
    const dropped = before.filter((pin) => !is.has(pin.name) && !(reasons(pin).length > 0 && reasons(pin).every(moved)));
    if (dropped.length === 0)
        return undefined;
    const unknown = dropped.filter((pin) => reasons(pin).length === 0 || !reasons(pin).every((via) => moved(via) || evidence.wasRead(via)));
    if (!evidence.certain && unknown.length > 0) {
        return (`it would lose ${listed(unknown)}, and its header does not say which inputs, options and Python made it. ` +
            'Give them in `uv-args` and `python-versions`, or delete the pins that you no longer need.');
    }
    const everywhere = (await evidence.everywhere?.()) ?? [];
    const conditional = everywhere.filter(({ marker }) => /platform|os_name|implementation/.test(marker));
    const foreign = dropped.filter(({ name }) => conditional.some((pin) => pin.name === name));
    if (foreign.length === 0)
        return undefined;
    return (`it would lose ${listed(foreign)}, which another platform needs. ` +
        'Give --python-platform or --universal in `uv-args`, or delete the pins that you no longer need.');
}
function listed(pins) {
    const names = [...byName(pins).keys()];
    const shown = names.slice(0, MOST_NAMED).map((name) => (0,clip/* quoted */.TL)(name));
    return `${(0,quantities/* count */.U9)(names.length, 'pin')} (${shown.join(', ')}${names.length > MOST_NAMED ? ', …' : ''})`;
}

;// CONCATENATED MODULE: ./src/locks/markers.ts



/**
 * Gives uv's pins the markers that pip-compile would: each as its input spells it. uv rewrites markers, and
 * hands them down to dependencies.
 */
function withInputMarkers(pins, old, inputs, cwd) {
    return pins.map((pin) => {
        const asked = pin.via
            .filter((via) => via.startsWith('-r '))
            .flatMap((via) => inputs.get(realPath(external_node_path_default().resolve(cwd, (0,lock_file/* fileIn */.Ed)(via) ?? ''))) ?? [])
            .filter(lock_file/* isPin */.um)
            .filter(({ name }) => name === pin.name)
            .map(({ marker }) => marker);
        const before = old.find(({ name }) => name === pin.name)?.marker;
        if (asked.length === 0)
            return withMarker(pin, before ?? (pin.via.some(lock_file/* fileIn */.Ed) ? pin.marker : ''));
        if (before !== undefined && asked.map(lock_file/* plainMarker */.nt).includes((0,lock_file/* plainMarker */.nt)(before)))
            return withMarker(pin, before);
        return withMarker(pin, asked.length === 1 ? (asked[0] ?? '') : pin.marker);
    });
}
function withMarker(pin, marker) {
    const suffix = marker && ` ; ${marker.replaceAll("'", '"')}`;
    return { ...pin, marker, requirement: pin.requirement.replace(/(?: ; .*?)?(?=(?: \\)?$)/m, () => suffix) };
}

;// CONCATENATED MODULE: ./src/locks/recipe.ts
// Works out how a lock was made: from the command in its header or, failing that, from its pins and their comments.









/** What pip-compile leaves out, unless it is told otherwise. */
const UNSAFE = ['distribute', 'pip', 'setuptools'];
/** Options in `uv-args` that settle the platform, which is then not guessed. */
const PLATFORM_OPTION = /^--((no-)?universal|python-platform)\b/;
/**
 * @limit Python locks: A header with an unknown option, or that names a missing file, another input or another Python,
 * stops the step. A new lock is made as the nearest Python's was, or else with hashes for the runner's platform.
 * @limit Python locks: A lock's own index lines are used, as pip would use them. To stop using an index, delete its
 * line from the lock too.
 */
async function recipeOf(request, slot) {
    const header = headerOf(slot.text ?? '');
    try {
        if (header.command?.startsWith('uv export'))
            throw new errors/* UserError */.yo('it was exported from uv.lock. Set `requirements` to uv.lock, and export it again.');
        const recorded = parseCommand(header.command ?? '');
        return await (recorded ? asRecorded(request, slot, header, recorded) : inferred(request, slot, header));
    }
    catch (error) {
        throw error instanceof errors/* UserError */.yo ? new UnrepeatableError(slot, error.message) : error;
    }
}
function filesIn(options) {
    return options.filter(([option]) => FILES.has(option)).map(([, value = '']) => value);
}
function valuesOf(options, wanted) {
    return options.filter(([option]) => option === wanted).map(([, value = '']) => value);
}
async function asRecorded(request, slot, header, { tool, inputs: named, options }) {
    const has = (option) => valuesOf(options, option).length > 0;
    const byPipCompile = tool === 'pip-compile';
    // With no file named, pip-compile looks for the usual one, and uv reads the groups of pyproject.toml.
    const inputs = named.length > 0 || !byPipCompile ? named : [defaultInput(slot)];
    const groups = valuesOf(options, '--group').map((group) => /^(.+):/.exec(group)?.[1] ?? 'pyproject.toml');
    const files = [...inputs, ...groups, ...filesIn(options)];
    const [output] = valuesOf(options, '--output-file');
    const writesLock = (folder) => output !== undefined && realPath(external_node_path_default().resolve(folder, output)) === slot.file;
    const cwd = folderOf(request, slot, files, writesLock);
    const read = await readInputs(files.map((file) => external_node_path_default().resolve(cwd, file)));
    if (![slot.file, ...read.keys()].includes(realPath(request.requirements)))
        throw madeFromOthers(request, files);
    const python = recordedPython(options);
    if (python && slot.python && (0,locks_python/* minorOf */.Hs)(python) !== (0,locks_python/* minorOf */.Hs)(slot.python) && !writesLock(cwd))
        throw new errors/* UserError */.yo(`its header is for Python ${python}, and not for ${slot.python}. Mend the header.`);
    // Some releases of pip-compile record --no-index although they were not given it.
    const strayNoIndex = byPipCompile && !/--find-links/.test(slot.text ?? '');
    const omitsUnsafe = byPipCompile && !has('--allow-unsafe') && !has('--no-emit-package');
    const passed = options.filter(([option]) => PASSED.has(option) &&
        !(option === '--no-index' && strayNoIndex) &&
        !(option === '--no-emit-package' && has('--allow-unsafe')));
    const emits = (kind) => byPipCompile ? !has(`--no-emit-${kind}`) && !has('--no-emit-options') : has(`--emit-${kind}`);
    const pinned = pinsIn(slot).map(({ name }) => name);
    const implied = [
        ...(byPipCompile && !has('--strip-extras') ? [['--no-strip-extras']] : []),
        ...(omitsUnsafe ? UNSAFE : []).filter((name) => !pinned.includes(name)).map(omit),
        ...valuesOf(options, '--python')
            .filter((interpreter) => /^3\.\d+t$/.test(interpreter))
            .map((interpreter) => ['--python', interpreter]),
    ];
    return {
        tool,
        recorded: true,
        cwd,
        inputs,
        options: [...passed, ...implied, ...styleOf(slot)],
        python: python ?? versionOf(slot) ?? header.python,
        copiesIndexes: emits('index-url'),
        emits: [
            ...(emits('find-links') ? ['--find-links'] : []),
            ...(emits('build-options') ? ['--no-binary', '--only-binary'] : []),
        ],
        copiesMarkers: byPipCompile,
    };
}
function madeFromOthers({ folder, requirements }, files) {
    const given = external_node_path_default().relative(folder, requirements);
    return new errors/* UserError */.yo(`it says that it is made from ${(0,clip/* quoted */.TL)(files.join(', '))}, and not from ${given}.`);
}
function defaultInput({ file }) {
    const usual = ['requirements.in', 'setup.py', 'pyproject.toml', 'setup.cfg'];
    return usual.find((name) => (0,external_node_fs_.existsSync)(external_node_path_default().join(external_node_path_default().dirname(file), name))) ?? 'requirements.in';
}
/** `--python` may be a program's path, from which only the version is taken. */
function recordedPython(options) {
    return ['--python-version', '--python']
        .flatMap((option) => valuesOf(options, option))
        .map((value) => /(?:^|python[@-]?)(3\.\d+(?:\.\d+)?)t?$/.exec(value)?.[1])
        .find(Boolean);
}
/** A header does not say where its command ran. That is where its files are, and best where its output is the lock. */
function folderOf({ root, folder }, slot, files, writesLock) {
    const above = foldersUpTo(root, external_node_path_default().dirname(slot.file));
    const candidates = [...above.filter(writesLock), ...above, folder];
    const lacking = (place) => files.find((file) => !(0,external_node_fs_.existsSync)(external_node_path_default().resolve(place, file)) || !isInside(root, external_node_path_default().resolve(place, file)));
    const found = candidates.find((place) => lacking(place) === undefined);
    if (found && files.length > 0)
        return found;
    const missing = lacking(candidates[0] ?? folder);
    throw new errors/* UserError */.yo(missing
        ? `its header names ${(0,clip/* quoted */.TL)(missing)}, which is not a file in the repository.`
        : 'its header names no input.');
}
/**
 * @limit Python locks: Pins cannot show an option such as `--resolution lowest`, nor an input that asked for nothing.
 * For a lock with no recorded command, only `lock-command` is exact.
 */
async function inferred(request, slot, header) {
    const { folder, requirements, uvArgs } = request;
    const { tool } = header;
    const pins = pinsIn(slot);
    const given = realPath(requirements) === slot.file ? [] : [requirements];
    // Our own locks have the one input, so any other file that they name was included by it.
    const sources = tool === 'runtime-ci' ? [] : await sourcesOf(request, slot, given);
    const inputs = [...given.map((file) => external_node_path_default().relative(folder, file)), ...valuesOf(sources, '-r')];
    if (inputs.length === 0)
        throw new errors/* UserError */.yo('it does not say what it is made from. Set `requirements` to that file.');
    // uv quotes a marker's strings with ' and pip-compile with ".
    const marked = pins.some(({ marker }) => marker.includes("'")) && tool !== 'pip-compile';
    const universal = marked && !uvArgs.some((arg) => PLATFORM_OPTION.test(arg) || arg === '--no-strip-markers');
    const omitted = /^# The following packages (?:were excluded|are considered).*((?:\r?\n# [\w.-]+$)+)/m.exec(slot.text ?? '');
    const options = [
        ...sources.filter(([option]) => option !== '-r'),
        ...(universal ? [['--universal']] : []),
        ...(pins.length === 0 ? [['--generate-hashes']] : []),
        ...(tool === 'runtime-ci' ? [] : (omitted?.[1]?.match(/[\w.-]+/g) ?? [])).map(omit),
    ];
    return {
        tool,
        recorded: false,
        cwd: folder,
        inputs,
        options: [...options, ...styleOf(slot)],
        python: versionOf(slot) ?? header.python,
        copiesIndexes: tool !== 'uv' || (0,lock_file/* partsOf */.CI)(slot.text ?? '').some(lock_file/* isSetting */.BX),
        copiesMarkers: !marked && (tool === 'pip-compile' || pins.some(({ marker }) => marker)),
    };
}
const SOURCE_OPTIONS = {
    '-r': '-r',
    '-c': '--constraints',
    '--override': '--overrides',
};
/** The files that the pins' comments name, less those that the input includes. */
async function sourcesOf(request, slot, given) {
    const included = await readInputs(given);
    const reasons = [...new Set(pinsIn(slot).flatMap(({ via }) => via))];
    const named = reasons
        .filter((via) => via.startsWith('-r '))
        .flatMap((via) => locate(request, slot, via) ?? []);
    if (given.some((file) => !isProjectFile(file)) &&
        named.length > 0 &&
        !named.some((file) => included.has(file)))
        throw madeFromOthers(request, named.map((file) => external_node_path_default().relative(request.folder, file)));
    return reasons.flatMap((via) => {
        const option = SOURCE_OPTIONS[via.split(' ')[0] ?? ''];
        const file = locate(request, slot, via);
        return option && file && !included.has(file) ? [[option, external_node_path_default().relative(request.folder, file)]] : [];
    });
}
/** The real path of the file that an item of `via` names, from wherever the lock's maker may have stood. */
function locate({ root, folder, requirements }, slot, via) {
    const name = (0,lock_file/* fileIn */.Ed)(via);
    if (!name)
        return undefined;
    // A bare name means the file beside the input, and not one of the same name at the top.
    const beside = [external_node_path_default().dirname(requirements), external_node_path_default().dirname(slot.file)];
    return (name.includes('/') ? [folder, root, ...beside] : [...beside, folder, root])
        .map((place) => realPath(external_node_path_default().resolve(place, name)))
        .find((file) => (0,external_node_fs_.existsSync)(file) && isInside(root, file));
}
/** What the pins show, whether it was asked for by a flag or in a tool's configuration. */
function styleOf(slot) {
    const pins = pinsIn(slot);
    return [
        ...(pins.some(({ hashes }) => hashes.length > 0) ? [['--generate-hashes']] : []),
        ...(pins.some(({ extras }) => extras) ? [['--no-strip-extras']] : []),
    ];
}
function omit(name) {
    return ['--no-emit-package', name];
}
function pinsIn({ text = '' }) {
    return (0,lock_file/* partsOf */.CI)(text).filter(lock_file/* isPin */.um);
}
function versionOf({ python }) {
    return python && `3.${(0,locks_python/* minorOf */.Hs)(python)}`;
}

;// CONCATENATED MODULE: ./src/locks/splice.ts
// Writes a new resolution into an existing lock, so that only the lines of what changed differ.




function splice(old, pins, settings) {
    const oldPins = old.filter(lock_file/* isPin */.um);
    const [before, after] = [byName(oldPins), byName(pins)];
    const annotated = oldPins.some(({ via }) => via.length > 0);
    const needsOf = (name, all) => all
        .flatMap((pin) => (pin.via.includes(name) ? [pin.name] : []))
        .sort()
        .join();
    // pip-compile also lists the extras that an extra asks for, and uv does not.
    const sameExtras = (was, pin) => was.extras === pin.extras ||
        (pin.extras.split(',').every((extra) => was.extras.split(',').includes(extra)) &&
            needsOf(pin.name, oldPins) === needsOf(pin.name, pins));
    const written = (name) => (after.get(name) ?? []).map((pin) => {
        const candidates = before.get(name) ?? [];
        const same = candidates.find((was) => was.version === pin.version && detailOf(was) === detailOf(pin) && sameExtras(was, pin));
        return rewritten(pin, same, same ?? candidates[0], annotated);
    });
    const parts = old.flatMap((part) => {
        if ((0,lock_file/* isSetting */.BX)(part))
            return settings.includes(part) ? [part] : [];
        if (!(0,lock_file/* isPin */.um)(part))
            return [part];
        return before.get(part.name)?.[0] === part ? written(part.name) : [];
    });
    for (const name of after.keys()) {
        if (!before.has(name))
            parts.splice(placeFor(name, parts), 0, ...written(name));
    }
    const added = settings.filter((setting) => !old.includes(setting));
    if (added.length === 0)
        return parts;
    const last = parts.findLastIndex(lock_file/* isSetting */.BX);
    if (last !== -1)
        return parts.toSpliced(last + 1, 0, ...added);
    return parts.toSpliced(placeFor('', parts), 0, ...added, '');
}
function rewritten(pin, same, old, annotated) {
    // Comments on the pin's own line are aligned with its length.
    const fits = old && (same ?? old.notes.startsWith('\n')) && reasonsOf(old) === reasonsOf(pin);
    const notes = fits || !annotated ? (old?.notes ?? '') : pin.notes;
    return { ...pin, requirement: (same ?? pin).requirement, notes };
}
/** Tools spell one file's path in several ways, so only its name is compared. */
function reasonsOf({ via }) {
    return [...new Set(via.map((item) => external_node_path_default().posix.basename((0,lock_file/* fileIn */.Ed)(item) ?? item)))].sort().join();
}
/** In order among the first run of pins. pip-compile keeps a second run, of "unsafe" packages, at the end. */
function placeFor(name, parts) {
    let place = parts.findIndex(lock_file/* isPin */.um);
    if (place === -1)
        return parts.length - Number(parts.at(-1) === '');
    for (let part = parts[place]; (0,lock_file/* isPin */.um)(part) && part.name < name; part = parts[place])
        place++;
    return place;
}

;// CONCATENATED MODULE: ./src/locks/compile.ts
// Remakes a lock in pip's format with `uv pip compile`.















/** Options that uv takes more than once. Any other in `uv-args` replaces the recorded one. */
const REPEATABLE = /^--(extra|group|index|extra-index-url|find-links|(no|only)-binary|[\w-]+-package)$/;
async function compile(request, slot, io) {
    const made = await recipeOf(request, slot.model ?? slot);
    const recipe = slot.model ? forNewLock(made, slot) : made;
    const files = [...recipe.inputs, ...filesIn(recipe.options)];
    const inputs = await readInputs(files.map((file) => external_node_path_default().resolve(recipe.cwd, file)));
    const old = (0,lock_file/* partsOf */.CI)(slot.text ?? '');
    if (old.filter(lock_file/* isSetting */.BX).some(({ option }) => ['--requirement', '--constraint'].includes(option)))
        throw new UnrepeatableError(slot, "it includes another file, as pip-compile-multi's locks do.");
    const ours = recipe.tool === 'runtime-ci' || !(slot.model ?? slot).text?.trim();
    const settings = ours
        ? indexLinesOf(inputs)
        : settingsFor(slot.model ? (0,lock_file/* partsOf */.CI)(slot.model.text ?? '') : old, inputs, recipe);
    const compilation = { request, slot, recipe, sources: onlyInLock(settings, inputs), io };
    for (const option of unaccountedFor(compilation.sources, inputs, recipe))
        io.log.warn(`${slot.name} has a line with ${option} that its inputs do not ask for. It applies until you delete it.`);
    const resolved = await compile_resolve(compilation);
    await refuseForeignHashes(compilation, resolved.filter(lock_file/* isPin */.um));
    await refuseLosses(compilation, old.filter(lock_file/* isPin */.um), resolved.filter(lock_file/* isPin */.um), inputs);
    const command = ['uv', 'pip', 'compile', ...argsOf(recipe, []), ...recipe.inputs].map(shlex/* quote */.hD).join(' ');
    const about = { inputs: [...inputs.keys()], inferred: ours || recipe.recorded ? undefined : command };
    if (ours || slot.model) {
        const header = ours
            ? `# Locked for Python ${slot.python ?? '3'} by uv. To refresh it, run:\n#   ${request.advice}`
            : '# This file was autogenerated by uv via the following command:\n' +
                `#    ${command} -o ${(0,shlex/* quote */.hD)(external_node_path_default().relative(recipe.cwd, slot.file))}`;
        const lines = settings.length === 0 || resolved.some(lock_file/* isSetting */.BX) ? [] : [...settings, ''];
        return { ...about, text: (0,lock_file/* textOf */.b6)([header, ...lines, ...resolved]) };
    }
    const pins = recipe.copiesMarkers
        ? withInputMarkers(resolved.filter(lock_file/* isPin */.um), old.filter(lock_file/* isPin */.um), inputs, recipe.cwd)
        : resolved.filter(lock_file/* isPin */.um);
    const emitted = resolved
        .filter(lock_file/* isSetting */.BX)
        .filter(({ text }) => !settings.some((line) => line.text === text));
    return { ...about, text: (0,lock_file/* textOf */.b6)(splice(old, pins, [...settings, ...emitted])) };
}
function forNewLock(model, slot) {
    const options = model.options.filter(([option]) => option !== '--python');
    return { ...model, options, python: versionOf(slot) };
}
/** The recipe's options, less those that `uvArgs` gives again. */
function argsOf({ options, python, copiesMarkers }, uvArgs) {
    const all = [
        ...(python ? [['--python-version', python]] : []),
        ...options,
        ...(copiesMarkers ? [['--no-strip-markers']] : []),
    ];
    const replaced = (option) => !REPEATABLE.test(option) && !FILES.has(option) && uvArgs.some((arg) => arg.split('=')[0] === option);
    const args = all
        .filter(([option, value = '']) => !replaced(option) && !isDefaultIndex(option, value))
        .map((argument) => argument.join('='));
    return [...new Set(args)];
}
function hasOption({ recipe, request }, pattern) {
    return [...recipe.options.map(([option]) => option), ...request.uvArgs].some((arg) => pattern.test(arg));
}
async function compile_resolve(compilation, more = []) {
    const { request, slot, recipe, sources, io } = compilation;
    // uv keeps the pins that it finds in its output file.
    const [output, extra] = [external_node_path_default().join(request.scratch, 'lock.txt'), external_node_path_default().join(request.scratch, 'sources.txt')];
    await (0,promises_.writeFile)(output, slot.text ?? '');
    await (0,promises_.writeFile)(extra, (0,lock_file/* textOf */.b6)(sources));
    const own = ['--no-header', `--output-file=${output}`, ...upgradeArgs(request.upgrade), ...more];
    const args = [
        ...['pip', 'compile', ...own, ...argsOf(recipe, request.uvArgs)],
        ...request.uvArgs.filter((arg) => !own.includes(arg)),
    ];
    const files = ['--', ...recipe.inputs, ...(sources.length > 0 ? [extra] : [])];
    const interpreter = interpreterFor(compilation);
    let result = await runUv([...args, ...interpreter, ...files], recipe.cwd, io);
    if (result.exitCode !== 0 && interpreter.length > 0 && /interpreter|download/i.test(result.stderr)) {
        io.log.warn(`uv has no free-threaded Python, so ${slot.name} is resolved against the wheels of the usual one.`);
        result = await runUv([...args, ...files], recipe.cwd, io);
    }
    if (result.exitCode !== 0)
        throw new ResolveError(slot, result.stderr.replaceAll(output, slot.name));
    return (0,lock_file/* partsOf */.CI)(await (0,read_text/* readText */.y)(output, MOST_LOCK_BYTES));
}
/** Only a free-threaded interpreter makes uv look for free-threaded wheels. A universal lock takes any wheel. */
function interpreterFor(compilation) {
    const { slot, recipe } = compilation;
    const settled = (recipe.recorded && recipe.tool === 'uv' && !slot.model) ||
        hasOption(compilation, /^(--universal|--python(=|$)|-p)/);
    return slot.python && (0,locks_python/* isFreeThreaded */.uJ)(slot.python) && !settled
        ? [`--python=3.${(0,locks_python/* minorOf */.Hs)(slot.python)}t`]
        : [];
}
/** uv copies a kept pin's hashes unseen, so a version that was edited by hand keeps those of the old one. */
async function refuseForeignHashes(compilation, pins) {
    const { slot } = compilation;
    if (!slot.text?.includes('--hash'))
        return;
    const bare = pins.map(({ requirement }) => (0,lock_file/* logicalLine */.wI)(requirement).replace(/ --hash[= ]\S+/g, ''));
    const served = await compile_resolve({ ...compilation, slot: { ...slot, text: bare.join('\n') } });
    const hashes = new Map(served.filter(lock_file/* isPin */.um).map((pin) => [`${pin.name}==${pin.version}`, pin.hashes]));
    const foreign = pins.find((pin) => {
        const theirs = hashes.get(`${pin.name}==${pin.version}`) ?? [];
        return theirs.length > 0 && pin.hashes.length > 0 && !pin.hashes.some((hash) => theirs.includes(hash));
    });
    if (!foreign)
        return;
    throw new UnrepeatableError(slot, `the index has no file of ${foreign.name} ${foreign.version} with any of the lock's hashes. If you trust the index, delete them.`);
}
async function refuseLosses(compilation, before, after, inputs) {
    const { request, slot, recipe } = compilation;
    const everywhere = async () => {
        try {
            return (await compile_resolve(compilation, ['--universal'])).filter(lock_file/* isPin */.um);
        }
        catch (error) {
            // Requirements that no other platform can meet were not locked for one.
            if (error instanceof ResolveError)
                return [];
            throw error;
        }
    };
    // A bare list of pins under a Python's name is taken to be ours. A requirements.txt may be written by hand.
    const perPython = slot.python !== undefined && (0,locks_python/* hasVersion */.Xj)(request.pattern ?? locks_python/* DEFAULT_PATTERN */.Do);
    const bare = perPython && !recipe.tool && before.every(({ via }) => via.length === 0);
    const loss = await unexplainedLoss(before, after, {
        certain: bare || recipe.tool === 'runtime-ci' || (recipe.recorded && recipe.python !== undefined),
        wasRead(via) {
            const file = locate(request, slot, via);
            return file !== undefined && (recipe.recorded || (inputs.has(file) && !isProjectFile(file)));
        },
        everywhere: hasOption(compilation, PLATFORM_OPTION) ? undefined : everywhere,
    });
    if (loss)
        throw new UnrepeatableError(slot, loss);
}

// EXTERNAL MODULE: ./src/os/marked-processes.ts
var marked_processes = __webpack_require__(37080);
// EXTERNAL MODULE: ./src/os/stream.ts
var stream = __webpack_require__(60808);
;// CONCATENATED MODULE: ./src/locks/lock-command.ts
// Remakes a lock with the project's own command.













/**
 * The files of `all` the locks are the same afterwards.
 * @limit Python locks: Any file other than a lock that `lock-command` changes stays changed.
 */
async function runLockCommand(request, slot, all, io) {
    const { command = '' } = request;
    const { file, name, python = headerOf(slot.text ?? '').python } = slot;
    if (!python && (0,locks_python/* withVersion */.$2)(command, '3.0') !== command)
        throw new errors/* UserError */.yo(`\`lock-command\` has a placeholder for the Python, and ${name} names none. Set \`python-versions\`.`);
    const variables = {
        PYTHON_VERSION: python ?? '',
        REQUIREMENTS_FILE: external_node_path_default().relative(request.folder, request.requirements),
        LOCK_FILE: name,
        UPGRADE_ARGS: upgradeArgs(request.upgrade).join(' '),
    };
    const env = { ...(0,environment/* withoutActionVariables */.g)(io.env), ...variables };
    const timeOf = (lock) => (0,external_node_fs_.statSync)(lock.file, { throwIfNoEntry: false })?.mtimeMs;
    return preserving(all.map((lock) => lock.file), async () => {
        await (0,promises_.mkdir)(external_node_path_default().dirname(file), { recursive: true });
        // rules_python refuses to write a lock that does not exist yet.
        if (slot.text === undefined)
            await (0,promises_.writeFile)(file, '');
        const times = all.map(timeOf);
        const { exitCode, output } = await runShell(request, (0,locks_python/* withVersion */.$2)(command, python ?? ''), env, io);
        if (exitCode !== 0)
            throw new ResolveError(slot, `${output}\nlock-command ended with status ${exitCode}.`);
        const text = (0,external_node_fs_.existsSync)(file) ? await (0,read_text/* readText */.y)(file, MOST_LOCK_BYTES) : '';
        // A command that takes 3.14-ft for 3.14 writes the other lock, and this one would pass for fresh.
        const written = all.filter((lock, index) => timeOf(lock) !== times[index]);
        const twin = !written.includes(slot) && written.some((lock) => `${lock.python ?? ''}-ft` === python);
        if (text.trim() && !twin)
            return { text, inputs: [] };
        throw new ResolveError(slot, `lock-command wrote nothing to ${name}. Have it write $LOCK_FILE, or set \`lock-pattern\` or \`python-versions\`.`);
    });
}
async function runShell({ folder, scratch }, script, env, { log, signal }) {
    const mark = (0,marked_processes/* newMark */.e0)();
    let output = '';
    const onOutput = (text) => {
        log.output(text);
        output = (0,clip/* clipStart */.rh)(output + text, REASON_LENGTH);
    };
    try {
        const command = (0,marked_processes/* withMark */.kN)(['bash', '-eo', 'pipefail', '-c', script], mark);
        const { exitCode } = await (0,stream/* stream */.T)(command, { cwd: folder, env, scratch, signal, onOutput });
        return { exitCode: exitCode ?? -1, output };
    }
    finally {
        // The generator must have stopped before the lock is put back.
        if (signal.aborted)
            await (0,marked_processes/* endMarkedProcesses */.jk)(mark);
    }
}

;// CONCATENATED MODULE: ./src/locks/remake.ts








/** Gives each lock's new text, and leaves the files as they are. It tries them all, so that one run shows all that fail. */
async function remakeLocks(request, slots, io) {
    const remake = (slot) => {
        if (request.command)
            return runLockCommand(request, slot, slots, io);
        return external_node_path_default().basename(slot.name) === PROJECT_LOCK
            ? lockProject(request, slot, io)
            : compile(request, slot, io);
    };
    const locks = [];
    const failures = [];
    for (const slot of slots) {
        try {
            const { text, ...about } = await io.log.group(`Resolve ${slot.name}`, () => remake(slot));
            locks.push({ ...slot, ...about, newText: await savedAs(slot, text) });
        }
        catch (error) {
            if (!(error instanceof ResolveError || error instanceof UnrepeatableError))
                throw error;
            failures.push(error);
        }
    }
    if (failures.length === 0)
        warnOfUnknownPackages(request, locks, io);
    return { locks, failures };
}
/** Keeps the old file's line ends and byte order mark. */
async function savedAs({ file, text: old }, text) {
    const mark = old && (await (0,promises_.readFile)(file, 'utf8')).startsWith('\uFEFF') ? '\uFEFF' : '';
    return mark + (old?.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text);
}
function warnOfUnknownPackages({ upgrade }, locks, { log }) {
    if (upgrade === 'all')
        return;
    const known = locks.flatMap(({ newText }) => contentsOf(newText).pins.map(({ name }) => name));
    for (const name of upgrade.filter((wanted) => !known.includes(wanted))) {
        log.warn(`No lock has the package ${name} to upgrade.${(0,suggest/* didYouMean */.au)(name, known)}`);
    }
}

;// CONCATENATED MODULE: ./src/locks/saved-locks.ts
// Carries new locks from the job that resolved them to the job that proposes them. The first has run packages' build
// code, which may have written anything, so the second takes only texts, and only for the locks that it finds itself.








const savedFormat = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    locks: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        text: schemas/* string */.YjP()
            .max(MOST_LOCK_BYTES)
            .refine((text) => !text.includes('\0')),
        inferred: schemas/* string */.YjP().optional(),
    })),
});
async function saveLocks(file, locks) {
    const saved = {
        version: 1,
        locks: locks.map(({ name, newText, inferred }) => ({ name, text: newText, inferred })),
    };
    await (0,promises_.mkdir)(external_node_path_default().dirname(file), { recursive: true });
    await (0,promises_.writeFile)(file, JSON.stringify(saved));
}
/** The new text of each of `slots`. The file must hold those and no others. */
async function loadLocks(file, slots) {
    const refusal = (reason) => new errors/* UserError */.yo(`The locks in ${file} were refused, and nothing was changed: ${reason}`);
    if ((0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false })?.isFile() === false)
        throw refusal('it is not a plain file.');
    // JSON may take two characters for one.
    const saved = saved_locks_parse(await (0,read_text/* readText */.y)(file, 2 * MOST_LOCK_BYTES * slots.length));
    if (!saved)
        throw refusal('it is not what `save-locks` writes.');
    const advice = 'Give both steps the same commit, `requirements`, `python-versions` and `lock-pattern`.';
    const stray = saved.locks.find(({ name }) => !slots.some((slot) => slot.name === name));
    if (stray)
        throw refusal(`${(0,clip/* quoted */.TL)(stray.name)} is not one of the locks. ${advice}`);
    return slots.map((slot) => {
        const [lock, second] = saved.locks.filter(({ name }) => name === slot.name);
        if (!lock || second)
            throw refusal(`it must hold ${slot.name} once. ${advice}`);
        const inferred = lock.inferred && (0,clip/* clip */.$Q)(lock.inferred, REASON_LENGTH);
        return { ...slot, newText: lock.text, inputs: [], inferred };
    });
}
function saved_locks_parse(text) {
    try {
        return savedFormat.parse(JSON.parse(text));
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/commands/create-pr/workspace/propose.ts + 5 modules
var propose = __webpack_require__(48399);
;// CONCATENATED MODULE: ./src/commands/create-pr/requirements/report.ts

/** Major changes come first, and one that several Pythons share has one row. */
function changeTable(locks) {
    const rows = new Map();
    for (const { python, name, changes } of locks) {
        for (const change of changes) {
            const key = JSON.stringify(change);
            rows.set(key, { change, places: [...(rows.get(key)?.places ?? []), python ?? name] });
        }
    }
    const sorted = [...rows.values()].sort(({ change: left }, { change: right }) => Number(right.major) - Number(left.major) || left.name.localeCompare(right.name, 'en'));
    return (0,document_blocks/* table */.tp)(['Package', 'Change', 'From', 'To', locks.every(({ python }) => python) ? 'Python' : 'Lock'], sorted.map(({ change: { name, kind, major, from, to }, places }) => [
        { code: name },
        major ? [`${kind}, `, { strong: 'major' }] : kind,
        { code: from },
        { code: to },
        places.join(', '),
    ]));
}
/** Shows what was worked out, so that a reader can see that it is wrong. */
function inferences(locks) {
    const items = locks.flatMap(({ name, inferred }) => inferred ? [[{ code: name }, ': ', { code: inferred }]] : []);
    if (items.length === 0)
        return [];
    return [(0,document_blocks/* paragraph */.FY)('These locks record no options, which were worked out from their pins:'), (0,document_blocks/* bullets */.e5)(items)];
}

;// CONCATENATED MODULE: ./src/commands/create-pr/requirements/refresh.ts


















const TITLE = 'Update the Python requirement locks';
const ROOM_FOR_MARKER = 200;
async function refreshRequirements(invocation, given) {
    const { options, context } = invocation;
    const request = refresh_requestOf(invocation, given);
    const slots = await findLocks(request, context.log);
    const saveTo = options['save-locks'];
    const local = options.check || options['in-place'] || saveTo !== undefined;
    const route = local
        ? undefined
        : await (0,propose/* chooseRoute */.Xb)(invocation, options.branch ?? 'runtime-ci/requirements');
    const publisher = route && (await (0,publishing_publisher/* openPublisher */.Zb)(invocation));
    const { locks, failures } = await newLocks(invocation, request, slots);
    if (failures.length > 0)
        return failed(invocation, failures);
    if (publisher)
        return refresh_propose(publisher, route, request, locks);
    if (saveTo !== undefined)
        return save(invocation, external_node_path_default().resolve(context.cwd, saveTo), locks);
    const stale = staleAmong(locks);
    const outcome = options.check ? checked(request, stale) : await writeLocks(invocation, stale);
    return { ...outcome, report: [...(outcome.report ?? []), ...inferences(locks)] };
}
async function newLocks({ options, context }, request, slots) {
    const saved = options['use-locks'];
    if (saved === undefined)
        return remakeLocks(request, slots, context);
    return { locks: await loadLocks(external_node_path_default().resolve(context.cwd, saved), slots), failures: [] };
}
async function save({ options }, file, locks) {
    if (!options['dry-run'])
        await saveLocks(file, locks);
    const verb = options['dry-run'] ? 'Dry run: would save' : '✅ Saved';
    return { report: [(0,document_blocks/* heading */.R_)(`${verb} ${locks.map(({ name }) => name).join(', ')}`)] };
}
function refresh_requestOf({ options, checkout, scratch }, given) {
    const { folder } = checkout.git;
    const requirements = external_node_path_default().resolve(folder, given);
    const pattern = options['lock-pattern'];
    // A lock's header gets no `uv-args`, which may hold a password.
    const flags = [
        '--requirements',
        external_node_path_default().relative(folder, requirements),
        ...(pattern ? ['--lock-pattern', pattern] : []),
    ];
    return {
        root: checkout.root,
        folder,
        requirements,
        pattern,
        pythons: options['python-versions'],
        upgrade: options.upgrade,
        uvArgs: options['uv-args'],
        command: options['lock-command'],
        advice: ['runtime-ci', 'create-pr', '--in-place', ...flags].map(shlex/* quote */.hD).join(' '),
        scratch,
    };
}
function inputName({ folder, requirements }) {
    return external_node_path_default().relative(folder, requirements);
}
function staleAmong(locks) {
    return locks
        .map((lock) => ({ ...lock, changes: changesOf(lock.text ?? '', lock.newText) }))
        .filter(({ text, changes }) => text === undefined || changes.length > 0);
}
async function refresh_propose(publisher, route, request, locks) {
    const { options, checkout } = publisher;
    const fromRoot = (file) => (0,git_checkout/* pathInRepository */.z)(checkout, file);
    // Reviewers compare with the commit, whatever an earlier step did to the files.
    const committed = locks.map(async (lock) => {
        const { exitCode, stdout } = await publisher.connection.git.attempt([
            'cat-file',
            'blob',
            `${checkout.head.id}:${fromRoot(lock.file)}`,
        ]);
        return { ...lock, text: exitCode === 0 ? stdout : undefined };
    });
    const stale = staleAmong(await Promise.all(committed));
    const changes = stale.length > 0 ? [changeTable(stale), ...inferences(stale)] : [];
    const summary = [(0,document_blocks/* paragraph */.FY)('Locks refreshed from ', { code: inputName(request) }, '.'), ...changes];
    const preface = options.body ?? '';
    // The inputs go too, in case the job edited them.
    const others = locks.flatMap(({ inputs }) => inputs).map(fromRoot);
    const inputs = new Set([fromRoot(realPath(request.requirements)), ...(await tracked(publisher, others))]);
    const result = await (0,propose/* proposeWorkspace */.KT)(publisher, route, {
        pathspecs: [...Array.from(inputs, literal), ...options['add-paths']],
        overrides: new Map(stale.map(({ file, newText }) => [file, newText])),
        message: options['commit-message'] ?? TITLE,
        title: options.title ?? TITLE,
        body: `${preface}\n\n${(0,markdown/* toMarkdown */.l6)(summary, limits/* BODY_LENGTH */.G9 - ROOM_FOR_MARKER - preface.length)}`.trimStart(),
    });
    return outcomeOf(options, [result], changes);
}
function literal(name) {
    return `:(top,literal)${name}`;
}
/** Leaves out a file that the job generated, or that lies in a submodule. */
async function tracked({ checkout }, names) {
    const inside = names.filter((name) => !name.startsWith('../'));
    if (inside.length === 0)
        return [];
    const listed = await checkout.git.run(['ls-files', '-z', '--full-name', '--', ...inside.map(literal)]);
    return listed.split('\0').filter(Boolean);
}
function failed({ context }, failures) {
    const unresolved = failures.every((failure) => failure instanceof ResolveError);
    const title = unresolved ? 'The requirements do not resolve' : 'A lock cannot be remade';
    const reasons = failures.map(({ message }) => message);
    const report = [(0,document_blocks/* heading */.R_)(`❌ ${title}`), ...reasons.map((reason) => (0,document_blocks/* code */.aY)(reason))];
    return {
        failure: {
            exitCode: unresolved ? 1 : 2,
            message: `${title}, so no lock was changed.\n${reasons.join('\n')}`,
        },
        // A terminal would show the reasons twice.
        report: context.host === 'actions' ? report : [],
    };
}
const UP_TO_DATE = { report: [(0,document_blocks/* heading */.R_)('✅ The locks are up to date')] };
function checked(request, stale) {
    if (stale.length === 0)
        return UP_TO_DATE;
    const { upgrade, command: lockCommand, uvArgs } = request;
    const flags = {
        'python-versions': stale.map(({ python }) => python).join(),
        upgrade: [upgrade].flat().join(),
        'lock-command': lockCommand,
        'uv-args': uvArgs.map(shlex/* quote */.hD).join(' '),
    };
    const given = Object.entries(flags).flatMap(([name, value]) => value ? [`--${name}=${(0,shlex/* quote */.hD)(value)}`] : []);
    const command = [request.advice, ...given].join(' ');
    const names = stale.map(({ name }) => name).join(', ');
    return {
        failure: {
            exitCode: 1,
            message: `Stale against ${inputName(request)}: ${names}. Refresh with: ${command}`,
        },
        report: [
            (0,document_blocks/* heading */.R_)(`❌ ${(0,quantities/* count */.U9)(stale.length, 'lock is', 'locks are')} stale`),
            changeTable(stale),
            (0,document_blocks/* code */.aY)(command, 'sh'),
        ],
    };
}
async function writeLocks({ options }, stale) {
    if (stale.length === 0)
        return UP_TO_DATE;
    for (const { file, newText } of options['dry-run'] ? [] : stale) {
        await (0,promises_.mkdir)(external_node_path_default().dirname(file), { recursive: true });
        await (0,promises_.writeFile)(file, newText);
    }
    const verb = options['dry-run'] ? 'Dry run: would write' : '✅ Wrote';
    return { report: [(0,document_blocks/* heading */.R_)(`${verb} ${stale.map(({ name }) => name).join(', ')}`), changeTable(stale)] };
}

// EXTERNAL MODULE: ./src/commands/create-pr/revert/propose.ts
var revert_propose = __webpack_require__(12573);
;// CONCATENATED MODULE: ./src/commands/create-pr/run.ts















const MOST_BODY_BYTES = 16 * 1024 * 1024;
async function createPullRequests(given, context) {
    checkCombination(given);
    const bodyPath = given['body-path'];
    const body = bodyPath ? await (0,read_text/* readText */.y)(external_node_path_default().resolve(context.cwd, bodyPath), MOST_BODY_BYTES) : given.body;
    const options = { ...given, body };
    return withInvocation(options, context, async (invocation) => {
        if (options.requirements)
            return refreshRequirements(invocation, options.requirements);
        if (options['backport-label'])
            return backport(invocation, options['backport-label']);
        if (options.revert.length > 0)
            return outcomeOf(options, [await (0,revert_propose/* proposeRevert */.p)(invocation)]);
        return options['cherry-pick'].length > 0 ? cherryPick(invocation) : publishWorkspace(invocation);
    });
}
async function withInvocation(options, context, work) {
    // In a container job, the workspace belongs to another user.
    const checkout = await (0,git_checkout/* openCheckout */.H)(options.path, { anyOwner: context.host === 'actions' }, context);
    const scratch = await (0,promises_.mkdtemp)(external_node_path_default().join(context.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'runtime-ci-pr-'));
    try {
        return await work({ options, context, checkout, scratch });
    }
    finally {
        await (0,promises_.rm)(scratch, { recursive: true, force: true, maxRetries: 3 });
    }
}
async function cherryPick(invocation) {
    const { options } = invocation;
    const publisher = await (0,publishing_publisher/* openPublisher */.Zb)(invocation);
    const picks = await (0,resolve/* resolvePicks */.f)(publisher.connection, options['cherry-pick']);
    return outcomeOf(options, await proposeCherryPicks(publisher, picks, options['target-branches']));
}
async function publishWorkspace(invocation) {
    const { options } = invocation;
    const change = {
        pathspecs: options['add-paths'],
        message: options['commit-message'] ?? options_options/* DEFAULTS */.z['commit-message'],
        title: options.title ?? options_options/* DEFAULTS */.z.title,
        body: options.body ?? options_options/* DEFAULTS */.z.body,
    };
    const route = await (0,propose/* chooseRoute */.Xb)(invocation, options.branch ?? options_options/* DEFAULTS */.z.branch);
    const publisher = await (0,publishing_publisher/* openPublisher */.Zb)(invocation);
    return outcomeOf(options, [await (0,propose/* proposeWorkspace */.KT)(publisher, route, change)]);
}


/***/ }),

/***/ 48399:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bx: () => (/* binding */ baseOf),
  Xb: () => (/* binding */ chooseRoute),
  KT: () => (/* binding */ proposeWorkspace)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/git/commits.ts
var git_commits = __webpack_require__(39102);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/git/private-repository.ts
var private_repository = __webpack_require__(97188);
// EXTERNAL MODULE: ./src/git/replay.ts
var replay = __webpack_require__(13633);
// EXTERNAL MODULE: ./src/publish/remote-branch.ts
var remote_branch = __webpack_require__(87430);
// EXTERNAL MODULE: ./src/publish/publish.ts + 3 modules
var publish = __webpack_require__(80145);
// EXTERNAL MODULE: ./src/text/secrets.ts + 2 modules
var text_secrets = __webpack_require__(6763);
// EXTERNAL MODULE: ./src/commands/create-pr/publishing/publisher.ts
var publishing_publisher = __webpack_require__(52716);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/os/credential-files.ts
var credential_files = __webpack_require__(31587);
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(76229);
;// CONCATENATED MODULE: ./src/commands/create-pr/workspace/credentials.ts
// Tells the job's credential files from the project's own.




/** google-github-actions/auth leaves this file in the workspace. */
const GOOGLE_CREDENTIALS = /(^|\/)gha-creds-[^/]*\.json$/;
class CredentialFiles {
    root;
    named;
    constructor({ root, git }, { env, cwd }) {
        this.root = root;
        this.named = [...(0,credential_files/* credentialFiles */.xD)(env, [cwd, root, git.folder]).keys()];
    }
    /** `name` is the file's path in the repository. */
    has(name) {
        const file = external_node_path_default().join(this.root, name);
        return GOOGLE_CREDENTIALS.test(name) || this.named.some((place) => (0,files/* isInside */.FK)(file, place));
    }
    /** Most jobs have none, and a look at the index's bytes spares them a run of git. */
    async mayBeIn(indexFile) {
        return this.named.length > 0 || (await (0,promises_.readFile)(indexFile)).includes('-creds-');
    }
}

// EXTERNAL MODULE: ./src/github/secrets/job-secrets.ts
var job_secrets = __webpack_require__(31302);
// EXTERNAL MODULE: ./src/os/secret-variables.ts
var secret_variables = __webpack_require__(24368);
// EXTERNAL MODULE: ./src/text/secret-shapes.ts
var secret_shapes = __webpack_require__(12110);
// EXTERNAL MODULE: ./src/text/stock-passwords.ts
var stock_passwords = __webpack_require__(15986);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/git/large-files.ts
var large_files = __webpack_require__(21529);
// EXTERNAL MODULE: ./src/os/stream.ts
var stream = __webpack_require__(60808);
;// CONCATENATED MODULE: ./src/commands/create-pr/workspace/added-text.ts
// Reads what a commit adds, a piece at a time, since a file may be of any size.




/** Each piece starts with this much of the one before, so that no secret is cut in two. */
const OVERLAP = 16 * 1024;
const PIECE = 16 * OVERLAP;
const PATCH = [
    'diff-tree',
    '--patch',
    '--text',
    '-U0',
    '-M',
    '--no-prefix',
    '--no-ext-diff',
    '--no-textconv',
];
/** Calls `read` with the names and lines that `commit` adds to its first parent, in binary and Git LFS files too. */
async function readAddedText({ connection, checkout, scratch, context }, commit, read) {
    const pieces = new Pieces(read);
    const largeFiles = [];
    let header = '';
    let inHunks = false;
    let isNewFile = false;
    let continued;
    const readName = (text) => {
        read({ file: "a file's name", isNewFile: false, text });
    };
    const onLine = (line) => {
        const kind = continued ?? line.charAt(0);
        if (continued !== undefined) {
            if (inHunks && kind === '+')
                pieces.add(line);
        }
        else if (line.startsWith('diff --git ')) {
            header = line;
            inHunks = false;
        }
        else if (inHunks) {
            if (kind === '+')
                pieces.add(line.slice(1));
            const id = /^\+oid sha256:(\w{64})$/m.exec(line)?.[1];
            if (id)
                largeFiles.push({ file: pieces.file, isNewFile, text: id });
        }
        else if (line.startsWith('new file mode ')) {
            readName(header.slice('diff --git '.length));
        }
        else if (line.startsWith('rename to ')) {
            readName(line.slice('rename to '.length));
        }
        else if (line.startsWith('--- ')) {
            isNewFile = line === '--- /dev/null\n';
        }
        else if (line.startsWith('+++ ')) {
            pieces.start(line.slice('+++ '.length).trimEnd(), isNewFile);
            inHunks = true;
        }
        continued = line.endsWith('\n') ? undefined : kind;
    };
    const { folder, env } = connection.git;
    const { exitCode } = await (0,stream/* stream */.T)(['git', '-c', 'core.quotePath=false', ...PATCH, ...rangeOf(commit)], {
        cwd: folder,
        env: { ...env, GIT_TERMINAL_PROMPT: '0' },
        scratch,
        signal: context.signal,
        onOutput: (text) => {
            for (const line of text.split(/(?<=\n)/))
                onLine(line);
        },
    });
    if (exitCode !== 0)
        throw new errors/* UserError */.yo(`Git could not show ${commit.id} for the check for secrets, so nothing was pushed.`);
    for (const { file, isNewFile: isNew, text: id } of largeFiles) {
        const stored = (0,large_files/* largeFileOf */.N)(checkout, id);
        if (!(0,external_node_fs_.existsSync)(stored))
            continue;
        pieces.start(file, isNew);
        for await (const chunk of (0,external_node_fs_.createReadStream)(stored, 'utf8'))
            pieces.add(chunk);
    }
    pieces.flush();
}
function rangeOf({ id, parents: [parent] }) {
    return parent ? [parent, id] : ['--root', id];
}
/** Gathers one file's text until there is enough to be worth a search. */
class Pieces {
    read;
    file = '';
    isNewFile = false;
    text = '';
    constructor(read) {
        this.read = read;
    }
    start(file, isNewFile) {
        this.flush();
        this.file = file;
        this.isNewFile = isNewFile;
        this.text = '';
    }
    add(text) {
        this.text += text;
        if (this.text.length > PIECE)
            this.flush();
    }
    flush() {
        const { file, isNewFile, text } = this;
        if (text !== '')
            this.read({ file, isNewFile, text });
        this.text = text.slice(-OVERLAP);
    }
}

;// CONCATENATED MODULE: ./src/commands/create-pr/workspace/login-files.ts
// Tools write logins into files of their own, with values that no variable of the job holds.



const ONLY_LOGINS = /^([._]netrc|\.git-credentials|\.pgpass)$/;
const SETTINGS = /^(\.env(rc|\.[\w.-]+)?|\.npmrc|\.pypirc)$/;
const SAMPLE = /\.(example|sample|template|dist)$/;
const SETTING = /(?<![\w-])([\w-]+)[ \t]*=[ \t]*["']?([^\s"']+)/g;
/** Whether `text`, from the file at the path `file`, is a login. Files of settings are often harmless. */
function holdsLogin(file, text) {
    const name = external_node_path_default().posix.basename(file);
    if (ONLY_LOGINS.test(name))
        return true;
    if (!SETTINGS.test(name) || SAMPLE.test(name))
        return false;
    return [...text.matchAll(SETTING)].some(([, key = '', value = '']) => !value.startsWith('$') && (0,secret_variables/* secretsIn */.VY)({ [key]: value }).some((secret) => !(0,stock_passwords/* isStockPassword */.e)(secret)));
}

;// CONCATENATED MODULE: ./src/commands/create-pr/workspace/secret-check.ts
// What is pushed cannot be taken back, so a change that holds a secret is refused.








const MOST_NAMED = 10;
/** The secrets that the job holds, with the tokens that it has given to this command. */
async function knownSecrets({ options, context, checkout }) {
    const tokens = [options.token, options['branch-token']].flatMap((token) => (0,secret_variables/* secretsInValue */.Au)(token ?? ''));
    // A job that updates a dependency writes a checksum from a variable, which a guess would take for a key.
    const held = await (0,job_secrets/* jobSecrets */.p)(context, checkout.root, { guesses: false });
    return [...new Set([...tokens, ...held])];
}
/**
 * Each commit is checked, since one may add what the next removes.
 * @limit Pull requests: A change is refused if a new line, a new file's name or a commit's message holds one of the
 * job's secrets or a token's shape. So is a new file with a private key or a login, unless `add-paths` is given.
 * Compressed files are not opened.
 */
async function refuseSecrets(publisher, { start, commits }, known, credentialFiles) {
    const held = new Map();
    const shaped = new Map();
    const places = new Set();
    const finders = known
        .filter((secret) => !(0,stock_passwords/* isStockPassword */.e)(secret))
        .map((secret) => ({ secret, finder: finderOf(secret) }));
    const mayAddKeys = publisher.options['add-paths'].length > 0;
    const search = ({ file, isNewFile, text }) => {
        if (credentialFiles.has(file))
            places.add(`${file} (a credential file)`);
        if (isNewFile && !mayAddKeys && holdsLogin(file, text))
            places.add(`${file} (a login)`);
        for (const { secret, finder } of finders)
            if (finder.occursIn(text))
                note(held, secret, file);
        for (const { kind, span } of (0,secret_shapes/* shapesIn */.iw)(text)) {
            if (kind === 'token')
                note(shaped, text.slice(...span), file);
            if (kind === 'private key' && isNewFile && !mayAddKeys)
                places.add(`${file} (a private key)`);
        }
    };
    for (const commit of commits) {
        search({ file: "a commit's message", isNewFile: false, text: commit.message });
        await readAddedText(publisher, commit, search);
    }
    const report = (files, what) => {
        for (const file of files)
            places.add(`${file} (${what})`);
    };
    for (const [secret, files] of held) {
        // A service's password may be the project's name, and an account's name is often kept as a secret.
        const mayBeWord = !/\d/.test(secret) || secret.length < text_secrets/* SHORTEST_INSIDE_WORDS */.g;
        if (!(mayBeWord && (await isPublished(publisher, start, secret))))
            report(files, 'a secret of the job');
    }
    for (const [token, files] of shaped)
        if (!held.has(token) && !(await isPublished(publisher, start, token)))
            report(files, 'a token');
    if (places.size === 0)
        return;
    throw new errors/* UserError */.yo(`The change holds a secret, so nothing was pushed: ${[...places].slice(0, MOST_NAMED).join(', ')}. ` +
        'Take it out, have git ignore the file, or name the files to propose in `add-paths`.');
}
function finderOf(secret) {
    const finder = new text_secrets/* Secrets */.S();
    finder.add(secret);
    return finder;
}
function note(sightings, secret, file) {
    sightings.set(secret, (sightings.get(secret) ?? new Set()).add(file));
}
/** Whether the repository has this text already. It goes by standard input, which other users cannot see. */
async function isPublished({ connection }, start, text) {
    if (text.includes('\n'))
        return false;
    const search = ['grep', '--quiet', '--fixed-strings', '--word-regexp', '-f', '-', start.id];
    return (await connection.git.attempt(search, { input: text })).exitCode === 0;
}

// EXTERNAL MODULE: ./src/git/checkout.ts
var git_checkout = __webpack_require__(58106);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
;// CONCATENATED MODULE: ./src/commands/create-pr/workspace/snapshot.ts







/**
 * The tree that HEAD would have with the uncommitted changes that match `pathspecs`, or with all of them.
 * Git works on a copy of the index, and writes its objects into the private repository.
 */
async function snapshot(connection, pathspecs, overrides, credentialFiles, log) {
    const { checkout } = connection;
    const git = await withIndexCopy(connection);
    if (pathspecs.length === 0) {
        await add(checkout, git, [':/'], log);
    }
    else {
        const entries = await changesMatching(checkout, git, pathspecs, log);
        for (const [file, text] of overrides) {
            const id = await git.run(['hash-object', '-w', '--stdin', `--path=${file}`], { input: text });
            entries.push(`100644 ${id}\t${(0,git_checkout/* pathInRepository */.z)(checkout, file)}\0`);
        }
        if (entries.length === 0)
            return checkout.head.tree;
        // Starting again from HEAD leaves out whatever else was staged.
        await git.run(['read-tree', checkout.head.id]);
        await git.run(['update-index', '-z', '--index-info'], { input: entries.join('') });
    }
    if (await credentialFiles.mayBeIn(indexCopyOf(connection)))
        await leaveOut(checkout, git, credentialFiles, log);
    return git.run(['write-tree', '--missing-ok']);
}
/** Gives each changed credential file the entry that it has in HEAD, or none. */
async function leaveOut({ head }, git, credentialFiles, log) {
    const undoings = await (0,git_commits/* readChanges */.St)(git, ['diff-index', '--cached', '-R', '--diff-filter=a'], [head.id]);
    const credentials = undoings.filter(({ path: name }) => credentialFiles.has(name));
    if (credentials.length === 0)
        return;
    for (const { path: name } of credentials)
        log.info(`${(0,clip/* quoted */.TL)(name)} holds credentials, so it was left out.`);
    await git.run(['update-index', '-z', '--index-info'], { input: credentials.map(indexEntry).join('') });
}
function indexEntry({ mode, id, path: file }) {
    return `${mode} ${id}\t${file}\0`;
}
function indexCopyOf({ gitFolder }) {
    return external_node_path_default().join(gitFolder, 'workspace-index');
}
async function withIndexCopy(connection) {
    const { checkout, gitFolder } = connection;
    const index = indexCopyOf(connection);
    if ((0,external_node_fs_.existsSync)(checkout.indexFile)) {
        await (0,promises_.copyFile)(checkout.indexFile, index);
        // Git rereads a file that is as new as the index. A newer copy would hide an edit made in the same second.
        const seconds = Math.floor((await (0,promises_.stat)(checkout.indexFile)).mtimeMs / 1000);
        await (0,promises_.utimes)(index, seconds, seconds);
    }
    const { folder, env, signal } = checkout.git;
    const places = { GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: external_node_path_default().join(gitFolder, 'objects') };
    return new git_git.Git(folder, { ...env, ...places }, signal);
}
/** The matching changes, as lines for `git update-index --index-info`. */
async function changesMatching(checkout, git, pathspecs, log) {
    const diff = (specs) => (0,git_commits/* readChanges */.St)(git, ['diff-index', '--cached'], [checkout.head.id, '--', ...specs]);
    for (const unmatched of await add(checkout, git, pathspecs, log)) {
        // A file removed with `git rm` is in neither the index nor the folder.
        if ((await diff([unmatched])).length > 0)
            continue;
        log.warn(`The add-paths entry ${(0,clip/* quoted */.TL)(unmatched)} matches no file.`);
    }
    return (await diff(pathspecs)).map(indexEntry);
}
/** Stages what matches, and returns the pathspecs that match nothing. Git stops at the first, so it is dropped for another try. */
async function add(checkout, git, pathspecs, log, leftOut = []) {
    if (pathspecs.length === 0)
        return [];
    const args = [
        'add',
        '--all',
        '--',
        ...pathspecs,
        ...leftOut.map((name) => `:(top,literal,exclude)${name}`),
    ];
    const result = await git.attempt(args);
    const nested = (await nestedCheckouts(checkout, result.stderr)).filter((name) => !leftOut.includes(name));
    if (nested.length > 0) {
        for (const name of nested) {
            log.warn(`${(0,clip/* quoted */.TL)(name)} is another repository's checkout, so it was left out. To propose it, use git submodule add.`);
        }
        await git.run([
            'update-index',
            '--force-remove',
            '--',
            ...nested.map((name) => external_node_path_default().join(checkout.root, name)),
        ]);
        return add(checkout, git, pathspecs, log, [...leftOut, ...nested]);
    }
    if (result.exitCode === 0)
        return [];
    const unmatched = pathspecs.find((spec) => result.stderr.includes(`pathspec '${spec}' did not match`));
    if (unmatched !== undefined) {
        const others = pathspecs.filter((spec) => spec !== unmatched);
        return [unmatched, ...(await add(checkout, git, others, log, leftOut))];
    }
    const ignored = /ignored by one of your \.gitignore files:\n((?:(?!hint:).+\n)+)/.exec(result.stderr)?.[1];
    if (!ignored || result.exitCode !== 1)
        throw new git_git/* GitError */.X(args, result);
    log.warn(`Git ignores ${ignored.trim().split('\n').join(', ')}. To propose new files there, stage them with git add --force.`);
    return [];
}
const NESTED = /^(?:warning: adding embedded git repository: (.+)|error: '(.+)\/' does not have a commit checked out)$/gm;
/** The repositories that `git add` came upon and that .gitmodules does not name. No clone could fill their gitlinks. */
async function nestedCheckouts({ git, root }, stderr) {
    const found = Array.from(stderr.matchAll(NESTED), ([, added, empty]) => added ?? empty ?? '');
    if (found.length === 0)
        return [];
    const file = external_node_path_default().join(root, '.gitmodules');
    const { stdout } = await git.attempt([
        'config',
        '--file',
        file,
        '-z',
        '--get-regexp',
        '^submodule\\..*\\.path$',
    ]);
    return found.filter((name) => !stdout.includes(`\n${name}\0`));
}

;// CONCATENATED MODULE: ./src/commands/create-pr/workspace/propose.ts














function baseOf({ options, checkout }) {
    const base = options.base ?? checkout.branch;
    if (base)
        return base;
    throw new errors/* UserError */.yo('A commit is checked out, not a branch. Set `base` to the branch to merge into.');
}
async function chooseRoute(invocation, branch) {
    const { options, checkout } = invocation;
    const base = baseOf(invocation);
    if (base === branch && !options['push-to-fork']) {
        throw new errors/* UserError */.yo(`\`branch\` and the base are both ${base}. Give the pull request a branch of its own.`);
    }
    switch (options['branch-suffix']) {
        case 'short-commit-hash':
            return { base, branch: `${branch}-${await checkout.git.run(['rev-parse', '--short', 'HEAD'])}` };
        case 'timestamp':
            return { base, branch: `${branch}-${Math.round(Date.now() / 1000)}` };
        case 'random':
            return { base, branch: `${branch}-${(0,external_node_crypto_.randomInt)(36 ** 6, 36 ** 7).toString(36)}` };
        case undefined:
            return { base, branch };
    }
}
/** Publishes the job's own commits, and one more for its uncommitted changes. */
async function proposeWorkspace(publisher, route, change) {
    const { checkout, connection, writer, policy, context } = publisher;
    const { base, branch } = route;
    const known = await knownSecrets(publisher);
    const credentialFiles = new CredentialFiles(checkout, context);
    const secrets = new text_secrets/* Secrets */.S();
    for (const secret of known)
        secrets.add(secret);
    // These often quote a log, and unlike a file they are of use with a mask in them.
    const title = secrets.hideInName(change.title);
    const body = secrets.hideInName(change.body);
    // Committing waits on the disk and inspecting on the network. Both must end before the private folder is removed.
    const [committing, inspecting] = [
        commitWorkspace(publisher, branch, change, credentialFiles),
        (0,remote_branch/* inspect */.Nn)(connection, route),
    ];
    await Promise.allSettled([committing, inspecting]);
    let { start, commits } = await committing;
    const remote = await inspecting;
    await refuseSecrets(publisher, { start, commits }, known, credentialFiles);
    try {
        if (base !== checkout.branch && start.id !== remote.baseTip) {
            start = await (0,remote_branch/* fetchBase */.cu)(remote);
            commits = await (0,replay/* replay */.eZ)(connection.git, commits, start, writer.rewriteAsOurs(branch)).catch((0,replay/* explainConflict */.C5)((files) => `The change conflicts with ${base} in ${files}. Nothing was pushed. Check out ${base} and make the change there.`));
        }
        return await (0,publish/* publish */.m)(remote, { start, commits, title, body }, policy, context);
    }
    catch (error) {
        if (!(error instanceof replay/* ConflictError */.fK))
            throw error;
        return { target: base, branch, status: 'conflict', files: error.files, message: error.message };
    }
}
async function commitWorkspace(publisher, branch, { pathspecs, overrides = new Map(), message }, credentialFiles) {
    const { checkout, connection, writer, options, context } = publisher;
    const tree = await snapshot(connection, pathspecs, overrides, credentialFiles, context.log);
    const commits = await unpublishedCommits(checkout);
    const start = await startOf(checkout, commits);
    if (tree === checkout.head.tree)
        return { start, commits };
    const lines = message.split('\n').map((line) => line.trimEnd());
    const draft = { tree, author: (0,publishing_publisher/* authorOf */.rM)(publisher), message: (0,publishing_publisher/* signedOff */.y5)(options, lines.join('\n')) };
    return { start, commits: [...commits, await writer.stamped(checkout.head, draft, branch)] };
}
/** The commits made since the checkout, parents first. */
async function unpublishedCommits(checkout) {
    const { git, branch } = checkout;
    // A shallow edge was fetched, although a checkout by id leaves no ref that says so.
    const edge = new Set((0,private_repository/* isShallow */.fE)(checkout) ? (await (0,promises_.readFile)((0,private_repository/* shallowFile */.Dh)(checkout), 'utf8')).split('\n') : []);
    const since = async (published) => (await (0,git_commits/* listCommits */.VE)(git, ['HEAD', '--not', ...published])).filter(({ id }) => !edge.has(id));
    if (!branch)
        return since(['--remotes', '--tags']);
    try {
        return await since([`refs/remotes/origin/${branch}`]);
    }
    catch (error) {
        if (!(error instanceof git_git/* GitError */.X && error.result.stderr.includes('bad revision')))
            throw error;
        return since(['--remotes']);
    }
}
/** The published commit that HEAD's first parents lead back to. */
async function startOf({ git, head }, commits) {
    let { id } = head;
    for (const commit of commits.toReversed())
        if (commit.id === id)
            id = commit.parents[0] ?? id;
    return id === head.id ? head : (0,git_commits/* readCommit */.kN)(git, id);
}


/***/ }),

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

/***/ 21529:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ largeFileOf),
/* harmony export */   U: () => (/* binding */ uploadLargeFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37667);



/** Uploads the Git LFS files that `commits` add. Git leaves that to a hook, and no hook runs here. */
async function uploadLargeFiles(checkout, { git, name }, commits) {
    const storage = storageOf(checkout);
    if (commits.length === 0 || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(storage, 'objects')))
        return;
    const input = commits.map(({ id }) => `${id}\n`).join('');
    const patch = await git.run(['diff-tree', '--stdin', '--patch', '-G^oid sha256:'], { input });
    const ids = Array.from(patch.matchAll(/^\+oid sha256:(\w{64})$/gm), ([, id = '']) => id).filter((id) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(largeFileOf(checkout, id)));
    if (ids.length > 0)
        await git.run(['lfs', 'push', '--object-id', name, ...ids], {
            env: (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .withSettings */ .GY)(git.env, [['lfs.storage', storage]]),
        });
}
/** Where Git LFS keeps the content that has this id. */
function largeFileOf(checkout, id) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(storageOf(checkout), 'objects', id.slice(0, 2), id.slice(2, 4), id);
}
function storageOf({ commonFolder, settings }) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(commonFolder, (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .valueOf */ .RP)(settings, 'lfs.storage') ?? 'lfs');
}


/***/ }),

/***/ 62767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ presenceOf),
/* harmony export */   Q: () => (/* binding */ makesChange)
/* harmony export */ });
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63437);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13633);


const CONFLICT = /^<{7} \w+.*\r?\n([^]*?)^(?:\|{7} [^]*?)?={7}\r?\n[^]*?^>{7} \w+.*\r?\n/gm;
/** A change is `lacking` if any part of it still applies to `tip`. */
async function presenceOf(git, change, tip) {
    const { tree, conflicts } = await (0,_replay_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeOnto */ .$4)(git, change, tip);
    if (!conflicts)
        return tree === tip.tree ? 'whole' : 'lacking';
    const changed = await git.run(['diff-tree', '-r', '-z', '--name-only', tip.tree, tree]);
    for (const file of changed.split('\0').filter(Boolean)) {
        if (!conflicts.includes(file))
            return 'lacking';
        const merged = await contentOf(git, tree, file);
        const withOurSides = merged.replace(CONFLICT, '$1');
        // A conflict with no markers, such as one over a deleted file, is about the whole file.
        if (withOurSides === merged)
            continue;
        if (withOurSides.trimEnd() !== (await contentOf(git, tip.tree, file)).trimEnd())
            return 'lacking';
    }
    return 'unclear';
}
/**
 * Whether `commit` made the whole change. One that was fitted to other surroundings counts if, in each file, it adds
 * every line that the change adds and leaves none that the change removes. Indentation may differ.
 */
async function makesChange(git, commit, change) {
    const presence = await presenceOf(git, change, commit);
    if (presence !== 'unclear')
        return presence === 'whole';
    const diffOf = async (of) => git.run([..._diff_js__WEBPACK_IMPORTED_MODULE_0__/* .DIFF */ .Mu, await (0,_replay_js__WEBPACK_IMPORTED_MODULE_1__/* .treeBefore */ .mf)(git, of), of.tree]);
    const made = (0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDiff */ .FR)(await diffOf({ ...commit, parents: commit.parents.slice(0, 1) }));
    for (const { filename, patch } of (0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDiff */ .FR)(await diffOf(change))) {
        const own = made.find((file) => file.filename === filename)?.patch;
        if (!patch || !own)
            return false;
        if (surplus([...(0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .linesAddedBy */ .pT)(patch).values()], [...(0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .linesAddedBy */ .pT)(own).values()]).length > 0)
            return false;
        const unremoved = surplus(linesRemovedBy(patch), linesRemovedBy(own));
        const content = await contentOf(git, commit.tree, filename);
        if (surplus(unremoved, content.split('\n')).length < unremoved.length)
            return false;
        // Lines that the target words otherwise must have gone too.
        if (linesRemovedBy(own).length < linesRemovedBy(patch).length)
            return false;
    }
    return true;
}
function linesRemovedBy(patch) {
    return patch.split('\n').flatMap((line) => (line.startsWith('-') ? line.slice(1) : []));
}
/** The lines that are left once each of `others` has cancelled one like it. Blank lines do not count. */
function surplus(lines, others) {
    const counts = new Map();
    for (const other of others)
        counts.set(other.trim(), (counts.get(other.trim()) ?? 0) + 1);
    return lines.filter((line) => {
        const left = counts.get(line.trim()) ?? 0;
        counts.set(line.trim(), left - 1);
        return left <= 0 && line.trim() !== '';
    });
}
/** A file that the tree lacks is empty. */
async function contentOf(git, tree, file) {
    return (await git.attempt(['cat-file', 'blob', `${tree}:${file}`])).stdout;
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


/***/ }),

/***/ 8592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ signsWithKey),
/* harmony export */   r: () => (/* binding */ CommitWriter)
/* harmony export */ });
/* harmony import */ var _git_commits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39102);
/* harmony import */ var _git_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37667);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37848);



function signsWithKey({ checkout }) {
    return (0,_git_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .isOn */ .Mp)(checkout.settings, 'commit.gpgsign');
}
/** Makes commits in the private repository as `committer`, with the user's own key if git is set up to sign. */
class CommitWriter {
    connection;
    committer;
    constructor(connection, committer) {
        this.connection = connection;
        this.committer = committer;
    }
    commit(parent, { tree, author, message }) {
        const draft = { tree, author, message, parents: [parent.id], committer: this.committer };
        return (0,_git_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .writeCommit */ .rV)(this.connection.git, draft, signsWithKey(this.connection) ? ['--gpg-sign'] : []);
    }
    /** A commit with the trailer that marks it as ours on `branch`. */
    async stamped(parent, draft, branch) {
        const digest = (0,_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)(await (0,_git_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .changesBetween */ .iv)(this.connection.git, parent.tree, draft.tree));
        return this.commit(parent, { ...draft, message: (0,_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .withStamp */ .CU)(draft.message, { digest, branch }) });
    }
    rewriteAsOurs(branch) {
        return (original, tree, parent) => this.stamped(parent, { ...original, tree }, branch);
    }
    /**
     * The original committer is kept, as one more sign to a later run that the commit is not ours. A key signs
     * only for its owner, so with a key the committer is ours.
     */
    rewriteAsTheirs() {
        return (original, tree, parent) => signsWithKey(this.connection)
            ? this.commit(parent, { ...original, tree })
            : (0,_git_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .writeCommit */ .rV)(this.connection.git, { ...original, tree, parents: [parent.id] });
    }
}


/***/ }),

/***/ 57503:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ connect),
/* harmony export */   r: () => (/* binding */ usesFork)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _git_private_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97188);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60668);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28019);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90651);





async function connect(request, io) {
    const { checkout, gitFolder, origin, fork, token, branchToken = '' } = request;
    const [github, branchGitHub] = [new _github_client_js__WEBPACK_IMPORTED_MODULE_3__/* .GitHub */ .g(token, io), new _github_client_js__WEBPACK_IMPORTED_MODULE_3__/* .GitHub */ .g(branchToken, io)];
    io.log.mask((0,_git_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .basicCredential */ .gp)(branchToken));
    const settingsFor = (name, url) => [
        ...(0,_git_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .remoteSettings */ .kG)(name, url),
        ...((0,_git_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .isHttp */ .Zc)(url) ? (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .credentialSettings */ .Lp)(url, branchToken, checkout.settings) : []),
    ];
    const git = await (0,_git_private_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .createPrivateRepository */ .U3)(checkout, gitFolder, [
        ...settingsFor('origin', origin.url),
        ...(fork ? settingsFor('fork', fork.url) : []),
    ]);
    const remote = (name) => new _git_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .Remote */ .V$(git, name, (0,_git_private_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isShallow */ .fE)(checkout) ? 'shallow' : 'full', io);
    const upstream = { repository: origin.repository, github, remote: remote('origin') };
    const home = {
        repository: (fork ?? origin).repository,
        github: branchGitHub,
        remote: fork ? remote('fork') : upstream.remote,
    };
    if (fork)
        await checkFork(home, origin.repository);
    return { checkout, git, gitFolder, upstream, home };
}
function usesFork({ home, upstream }) {
    return home.remote !== upstream.remote;
}
async function checkFork({ github, repository }, upstream) {
    const fork = (await github.rest.repos.get({ ...repository })).data;
    if (fork.parent?.full_name.toLowerCase() === (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .fullName */ .fq)(upstream).toLowerCase())
        return;
    if (fork.source) {
        const { data } = await github.rest.repos.get({ ...upstream });
        if ((data.source ?? data).full_name === fork.source.full_name)
            return;
    }
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_github_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .fullName */ .fq)(repository)} is not a fork of ${(0,_github_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .fullName */ .fq)(upstream)}, nor its sibling. Check \`push-to-fork\`.`);
}


/***/ }),

/***/ 37848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ markerIn),
/* harmony export */   CU: () => (/* binding */ withStamp),
/* harmony export */   U7: () => (/* binding */ markerText),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   rW: () => (/* binding */ stampIn)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_commits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39102);
// The two marks that tell our work from other people's. Both are stored formats.


const STAMP = /^Runtime-CI: v1 ([\da-f]{16}) (\S+)$/gm;
/** A commit's digest stays the same after a rebase over other files, and differs after an amendment. */
function digestOf(changes) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const { mode, id, path } of changes)
        hash.update(`${mode} ${id} ${path}\0`);
    return hash.digest('hex').slice(0, 16);
}
function withStamp(message, { digest, branch }) {
    return (0,_git_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .withTrailer */ .qI)(message.replace(STAMP, '').trimEnd(), `Runtime-CI: v1 ${digest} ${branch}`);
}
function stampIn(message) {
    const [, digest, branch] = Array.from(message.matchAll(STAMP)).at(-1) ?? [];
    return digest && branch ? { digest, branch } : undefined;
}
const MARKER = /<!-- runtime-ci:create-pr v1(?: head=([\da-f]{40,64}))? -->/g;
function markerText({ head }) {
    return `<!-- runtime-ci:create-pr v1${head ? ` head=${head}` : ''} -->`;
}
/** Our marker comes last, so one that a body merely quotes does not count. */
function markerIn(body) {
    const match = Array.from((body ?? '').matchAll(MARKER)).at(-1);
    return match && { head: match[1] };
}


/***/ }),

/***/ 40649:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ headOf)
/* harmony export */ });
function headOf({ start, commits }) {
    return commits.at(-1) ?? start;
}


/***/ }),

/***/ 80145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ publish)
});

// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/git/commits.ts
var git_commits = __webpack_require__(39102);
// EXTERNAL MODULE: ./src/git/large-files.ts
var large_files = __webpack_require__(21529);
// EXTERNAL MODULE: ./src/git/replay.ts
var replay = __webpack_require__(13633);
// EXTERNAL MODULE: ./src/git/short-id.ts
var short_id = __webpack_require__(75138);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/publish/commit-writer.ts
var commit_writer = __webpack_require__(8592);
// EXTERNAL MODULE: ./src/publish/connection.ts
var connection = __webpack_require__(57503);
;// CONCATENATED MODULE: ./src/publish/history.ts
function byId(commits) {
    return new Map(commits.map((commit) => [commit.id, commit]));
}
/** Those of `ids` that are in `history`, with their ancestors in it. */
function ancestry(history, ids) {
    const found = new Set(ids.filter((id) => history.has(id)));
    for (const id of found) {
        for (const parent of history.get(id)?.parents ?? [])
            if (history.has(parent))
                found.add(parent);
    }
    return found;
}
/** Whether two commits hold the same files at every step back to the same start. Messages and dates may differ. */
function sameChange(history, left, right) {
    const pairs = new Map([[`${left} ${right}`, [left, right]]]);
    for (const [one = '', other = ''] of pairs.values()) {
        if (one === other)
            continue;
        const [first, second] = [history.get(one), history.get(other)];
        if (!first || first.tree !== second?.tree || first.parents.length !== second.parents.length)
            return false;
        for (const [index, parent] of first.parents.entries()) {
            const pair = [parent, second.parents[index] ?? ''];
            pairs.set(pair.join(' '), pair);
        }
    }
    return true;
}

// EXTERNAL MODULE: ./src/publish/markers.ts
var markers = __webpack_require__(37848);
// EXTERNAL MODULE: ./src/publish/proposal.ts
var publish_proposal = __webpack_require__(40649);
;// CONCATENATED MODULE: ./src/publish/ownership.ts
// Decides whose a branch is, and whose each commit on it. Only our own commits may be overwritten, so every
// doubt is settled against us. The functions are pure: examine.ts gathers the facts.




/** Bots whose signed commits and pull requests look like those of an App that runs create-pull-request. */
const OTHER_TOOLS = new Set(['dependabot[bot]', 'renovate[bot]']);
/**
 * Undefined when the branch was never ours. A commit is ours by any row below, and otherwise a person's.
 * | The commit                                         | Because                           |
 * | -------------------------------------------------- | --------------------------------- |
 * | is the pull request's recorded head, or under it   | we pushed it                      |
 * | went in when our pull request was merged           | the base has its change           |
 * | has this branch's stamp, with a digest that holds  | we wrote it and nobody amended it |
 * | is `adopted`, on a branch with no recorded head    | the job or its predecessor did    |
 * @limit Pull requests: A commit of ours that someone amended counts as theirs. "Update branch" does not, unless
 * conflicts were resolved in it.
 * @limit Pull requests: A branch of create-pull-request's is adopted if its pull request has the job's title or the
 * default body, or if its first commit has the job's committer or message and a bot made it or its pull request.
 * @limit Pull requests: In a shallow checkout, a branch that does not join its base within 4,096 commits is taken to
 * be someone else's.
 */
function judgeOwnership(facts, proposal, policy) {
    const evidence = { ...facts, proposal, policy };
    const { history, tip, latest, intact } = facts;
    const commits = [...history.values()];
    const settled = settledBy(latest);
    const pushed = ancestry(history, settled);
    // When nothing of ours is left on the branch, the recorded head is a commit of the base.
    const recorded = pushed.size > 0 || commits.some(({ parents }) => settled.includes(parents[0] ?? ''));
    const own = new Set([...pushed, ...intact, ...(recorded ? [] : adopted(evidence))]);
    if (!isOurBranch(evidence, own))
        return undefined;
    let ourTip = tip;
    while (history.has(ourTip) && !own.has(ourTip))
        ourTip = history.get(ourTip)?.parents[0] ?? '';
    return {
        foreign: commits.filter(({ id }) => !own.has(id)),
        ourTip,
        current: sameChange(byId([...commits, ...proposal.commits]), ourTip, (0,publish_proposal/* headOf */.U)(proposal).id),
        ahead: commits.length > 0,
    };
}
/** What we last pushed and, once our pull request is merged, everything that went in with it. */
function settledBy(pull) {
    const marker = (0,markers/* markerIn */.AF)(pull?.body);
    if (!pull || !marker)
        return [];
    return [...(marker.head ? [marker.head] : []), ...(pull.merged_at ? [pull.head.sha] : [])];
}
/** The commits with this branch's stamp, amended or not. */
function stampedOn({ history, branch }) {
    return [...history.values()].filter(({ message }) => (0,markers/* stampIn */.rW)(message)?.branch === branch);
}
/**
 * | The branch has    | It is ours if                                                                  |
 * | ----------------- | ------------------------------------------------------------------------------ |
 * | no commits        | its pull request vouches, its tip is the job's commit, or its name is reserved |
 * | commits           | one is ours or has our stamp, or its open pull request has our text            |
 * | commits, as above | or a bot opened that pull request and a commit has the job's subject           |
 */
function isOurBranch(evidence, own) {
    const { history, branch, tip, open, latest, proposal, policy } = evidence;
    if (history.size === 0) {
        const isJobsCommit = proposal.commits.some(({ id }) => id === tip);
        return vouches(latest, proposal) || isJobsCommit || branch.startsWith(policy.reservedPrefix);
    }
    if (own.size > 0 || stampedOn(evidence).length > 0 || hasOurText(open, proposal))
        return true;
    // Bots also open pull requests for people's branches. An amended commit of ours still has its subject.
    return vouches(open, proposal) && [...history.values()].some(hasJobSubject(evidence));
}
/**
 * Our commits that bear no mark: create-pull-request's, and those that a job made itself. The candidates are
 * the first unbroken run by one of the job's identities, below any stamp. The first row that fits decides.
 *
 * | The run                                                                   | Ours                    |
 * | ------------------------------------------------------------------------- | ----------------------- |
 * | has the job's subject, and an unmarked pull request vouches               | it, and all under it    |
 * | does not start the branch                                                 | nothing                 |
 * | has the job's subject, lies under a stamp, or its pull request vouches    | it                      |
 * | starts with a bot's commit, and the branch has had a pull request         | it                      |
 * | has none of these signs                                                   | nothing                 |
 */
function adopted(evidence) {
    const { history, latest, proposal } = evidence;
    const run = jobsRun(evidence);
    const [first] = run;
    if (!first)
        return [];
    const ids = run.map(({ id }) => id);
    const hasSubject = run.some(hasJobSubject(evidence));
    const vouched = vouches(latest, proposal);
    // Whatever lies under create-pull-request's commits is a base that has since been rewritten.
    if (hasSubject && vouched && !(0,markers/* markerIn */.AF)(latest?.body))
        return [...ancestry(history, ids)];
    if (first.id !== history.keys().next().value)
        return [];
    if (hasSubject || vouched || stampedOn(evidence).length > 0)
        return ids;
    return latest && isByBot(first) ? ids : [];
}
/** The first unbroken run of commits by the job, less any at its end that a person of the same name may have added. */
function jobsRun(evidence) {
    const { history, latest, proposal, policy } = evidence;
    const commits = [...history.values()];
    const marked = (0,markers/* markerIn */.AF)(latest?.body) !== undefined;
    const emails = new Set([policy, ...proposal.commits].map(({ committer }) => committer.email));
    // On a pull request of ours, a person's name on an unrecorded commit means that person.
    const byJob = (commit) => (emails.has(commit.committer.email) || isSignedForBot(commit)) && (!marked || isByBot(commit));
    const [stamped] = stampedOn(evidence);
    if (stamped)
        return firstRun(commits.slice(0, commits.indexOf(stamped)), byJob);
    const run = firstRun(commits, byJob);
    const last = run.findLastIndex(hasJobSubject(evidence));
    if (last !== -1)
        return run.slice(0, last + 1);
    // A job that commits under a person's name is taken to have made no more commits then than now.
    return run[0] && isByBot(run[0]) ? run : run.slice(0, Math.max(proposal.commits.length, 1));
}
/** Whether this action, or create-pull-request before it, opened the pull request. */
function vouches(pull, proposal) {
    return hasOurText(pull, proposal) || (pull?.user?.type === 'Bot' && !OTHER_TOOLS.has(pull.user.login));
}
function hasOurText(pull, proposal) {
    if (!pull)
        return false;
    const { title, body } = pull;
    return ((0,markers/* markerIn */.AF)(body) !== undefined ||
        title === proposal.title ||
        (body ?? '').includes('peter-evans/create-pull-request'));
}
function hasJobSubject({ policy, proposal }) {
    const messages = [policy.commitMessage, ...proposal.commits.map(({ message }) => message)];
    const subjects = new Set(messages.map(git_commits/* subjectOf */.et));
    return ({ message }) => subjects.has((0,git_commits/* subjectOf */.et)(message));
}
function firstRun(commits, byJob) {
    const run = [];
    for (const commit of commits) {
        const otherBot = isSignedForBot(commit) && commit.author.name !== (run[0] ?? commit).author.name;
        if (byJob(commit) && !otherBot)
            run.push(commit);
        else if (run.length > 0)
            break;
    }
    return run;
}
function isSignedForBot({ author, committer }) {
    return (author.name.endsWith('[bot]') &&
        !OTHER_TOOLS.has(author.name) &&
        /^GitHub( Enterprise)?$/.test(committer.name));
}
function isByBot(commit) {
    return commit.committer.name.endsWith('[bot]') || isSignedForBot(commit);
}

;// CONCATENATED MODULE: ./src/publish/examine.ts
// Gathers the facts about an existing branch, for ownership.ts to judge.






const DEPTHS = [16, 256, 4096];
/** Undefined when the branch does not join its base. */
async function examineBranch(remote, tip, proposal) {
    const { branch, open, latest } = remote;
    const settled = settledBy(latest);
    const history = await readBranch(remote, tip, proposal, settled);
    if (!history)
        return undefined;
    const pushed = ancestry(history, settled);
    const unsettled = stampedOn({ history, branch }).filter(({ id }) => !pushed.has(id));
    return { branch, tip, history, intact: await unamended(remote.git, unsettled), open, latest };
}
/**
 * The commits that only the branch has: those that replacing it with the proposal would drop. A shallow
 * checkout is deepened until they join the base, or all rest on the `settled` commits. Undefined if they never do.
 */
async function readBranch(remote, tip, proposal, settled) {
    const { upstream, home, git, baseTip } = remote;
    for (const depth of DEPTHS) {
        const extent = `--depth=${depth + proposal.commits.length}`;
        if ((0,connection/* usesFork */.r)(remote))
            await home.remote.fetch([tip], extent);
        await upstream.remote.fetch((0,connection/* usesFork */.r)(remote) ? [baseTip] : [baseTip, tip], extent);
        const commits = await (0,git_commits/* listCommits */.VE)(git, [tip, `^${baseTip}`, `^${(0,publish_proposal/* headOf */.U)(proposal).id}`]);
        const history = byId(commits);
        const known = ancestry(history, settled);
        const rest = commits.filter(({ id }) => !known.has(id));
        // Moving a merge takes the history of both its sides.
        const needed = rest.some(({ parents }) => parents.length > 1) ? commits : rest;
        if (needed.every(({ parents }) => parents.length > 0))
            return history;
    }
    return undefined;
}
async function unamended(git, stamped) {
    const ids = [];
    for (const { id, parents, message } of stamped) {
        const digest = (0,markers/* digestOf */.ol)(await (0,git_commits/* changesBetween */.iv)(git, parents[0] ?? id, id));
        if (digest === (0,markers/* stampIn */.rW)(message)?.digest)
            ids.push(id);
    }
    return ids;
}

// EXTERNAL MODULE: ./src/publish/pull.ts + 1 modules
var pull = __webpack_require__(70920);
// EXTERNAL MODULE: ./src/publish/push.ts
var push = __webpack_require__(29675);
// EXTERNAL MODULE: ./src/publish/sign.ts
var sign = __webpack_require__(98102);
;// CONCATENATED MODULE: ./src/publish/publish.ts















const MOST_COMMITS_NAMED = 10;
/**
 * Makes the branch and its pull request say what `proposal` does. A conflict is a `ConflictError`.
 * @limit Pull requests: A repository inside the workspace is left out with a warning, unless `.gitmodules` names it or
 * the job staged it.
 */
async function publish(remote, proposal, policy, io) {
    const { tip, branch, base, open } = remote;
    const empty = proposal.commits.length === 0;
    const noChange = (sha) => ({ target: base, branch, status: 'no-change', sha });
    const settle = (pushed) => (0,pull/* settlePull */.L)(remote, proposal, pushed, policy, io);
    if (!tip)
        return empty ? noChange(proposal.start.id) : settle(await send(remote, proposal, [], policy, io));
    const facts = await examineBranch(remote, tip, proposal);
    const ours = facts && judgeOwnership(facts, proposal, policy);
    if (!ours) {
        const problem = `The branch ${(0,clip/* quoted */.TL)(branch)} exists and was not made by this action, so it was left alone. ` +
            'Choose another `branch`, or delete that one.';
        if (!empty)
            throw new errors/* UserError */.yo(problem);
        io.log.warn(problem);
        return noChange(tip);
    }
    if (policy.append && open) {
        const pushed = await append(remote, tip, proposal, policy, io);
        // The marker vouches for every ancestor of its head, so it may not pass a person's commit.
        return settle(ours.foreign.length > 0 ? { ...pushed, ourTip: (0,markers/* markerIn */.AF)(open.body)?.head } : pushed);
    }
    const kept = policy.foreignCommits === 'overwrite' ? [] : ours.foreign;
    if (empty && kept.length === 0)
        return withdraw(remote, proposal.start, ours, policy);
    // People's commits are no reason to open a pull request that has none of ours.
    if (empty && !open)
        return noChange(tip);
    if (ours.current && kept.length === ours.foreign.length)
        return settle({ sha: tip, ourTip: ours.ourTip, moved: false });
    if (kept.length > 0 && policy.foreignCommits === 'fail') {
        throw new errors/* UserError */.yo(`${branch} holds other people's work, and foreign-commits is fail, so it was left alone:\n` +
            `${describe(kept)}\nMerge its pull request, or set foreign-commits to keep or overwrite.`);
    }
    if (kept.length < ours.foreign.length) {
        io.log.warn(`Overwriting on ${branch}, whose tip was ${tip}:\n${describe(ours.foreign)}`);
    }
    const carried = await carry(remote, kept, (0,publish_proposal/* headOf */.U)(proposal), policy);
    if (empty && carried.length === 0)
        return withdraw(remote, proposal.start, { ahead: true }, policy);
    return settle(await send(remote, proposal, carried, policy, io));
}
/** Pushes the proposal's change on top of what the branch holds. */
async function append(remote, tip, proposal, policy, io) {
    const { git, branch } = remote;
    const start = await (0,git_commits/* readCommit */.kN)(git, tip);
    const rewrite = new commit_writer/* CommitWriter */.r(remote, policy.committer).rewriteAsOurs(branch);
    const commits = await (0,replay/* replay */.eZ)(git, proposal.commits, start, rewrite).catch((0,replay/* explainConflict */.C5)((files) => `The change conflicts with what ${branch} holds, in ${files}. Nothing was pushed. Merge its pull ` +
        'request first, or run once without `append`.'));
    if (commits.length === 0)
        return { sha: tip, ourTip: tip, moved: false };
    return send(remote, { ...proposal, start, commits }, [], policy, io);
}
/** Pushes the proposal, with `carried` on top of it. */
async function send(remote, proposal, carried, policy, io) {
    const head = (0,publish_proposal/* headOf */.U)(proposal);
    if (policy.dryRun) {
        const changes = await (0,git_commits/* changesBetween */.iv)(remote.git, proposal.start.tree, head.tree);
        return { sha: (carried.at(-1) ?? head).id, moved: true, files: changes.map(({ path }) => path) };
    }
    await (0,large_files/* uploadLargeFiles */.U)(remote.checkout, remote.home.remote, proposal.commits);
    const signs = policy.signCommits && proposal.commits.length > 0;
    const signed = signs ? await (0,sign/* sign */._)(remote, proposal, io) : undefined;
    const ourTip = { id: signed?.id ?? head.id, tree: head.tree };
    const onTop = signed ? await carry(remote, carried, ourTip, policy) : carried;
    const sha = (onTop.at(-1) ?? ourTip).id;
    await (0,push/* moveBranch */.o)(remote, sha);
    const kept = onTop.length > 0 ? `, keeping ${(0,quantities/* count */.U9)(onTop.length, 'commit')} by others` : '';
    io.log.info(`Pushed ${(0,short_id/* shortId */.m)(sha)} to ${remote.branch}${kept}.`);
    return { sha, ourTip: ourTip.id, moved: true, verified: onTop.length > 0 ? undefined : signed?.verified };
}
/** Makes other people's commits again on top of `onto`. */
function carry(remote, commits, onto, policy) {
    return (0,replay/* replay */.eZ)(remote.git, commits, onto, new commit_writer/* CommitWriter */.r(remote, policy.committer).rewriteAsTheirs()).catch((0,replay/* explainConflict */.C5)((files, commit) => `A commit on ${remote.branch} conflicts with the new change in ${files}, so the branch was left alone:\n` +
        `${describe([commit])}\nMerge its pull request, or drop the commit with foreign-commits: overwrite.`));
}
/** With nothing left to propose, the branch goes back to the base, upon which GitHub closes its pull request. */
async function withdraw(remote, start, { ahead }, { deleteBranch, dryRun }) {
    const { base, branch, tip } = remote;
    const moves = deleteBranch || ahead;
    if (moves && !dryRun)
        await (0,push/* moveBranch */.o)(remote, deleteBranch ? undefined : start.id);
    return { target: base, branch, status: deleteBranch ? 'closed' : 'no-change', sha: moves ? start.id : tip };
}
function describe(commits) {
    const lines = commits
        .slice(0, MOST_COMMITS_NAMED)
        .map(({ id, author, message }) => `  ${(0,short_id/* shortId */.m)(id)} ${(0,clip/* quoted */.TL)((0,git_commits/* subjectOf */.et)(message))} by ${author.name}`);
    const rest = commits.length - lines.length;
    return [...lines, ...(rest > 0 ? [`  and ${rest} more`] : [])].join('\n');
}


/***/ }),

/***/ 70920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ settlePull)
});

// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/github/errors.ts + 1 modules
var github_errors = __webpack_require__(49953);
// EXTERNAL MODULE: ./src/github/limits.ts
var limits = __webpack_require__(71679);
// EXTERNAL MODULE: ./src/github/repository.ts
var github_repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/text/printable.ts
var printable = __webpack_require__(38572);
// EXTERNAL MODULE: ./src/publish/commit-writer.ts
var commit_writer = __webpack_require__(8592);
// EXTERNAL MODULE: ./src/publish/connection.ts
var connection = __webpack_require__(57503);
// EXTERNAL MODULE: ./src/publish/markers.ts
var markers = __webpack_require__(37848);
// EXTERNAL MODULE: ./src/publish/remote-branch.ts
var remote_branch = __webpack_require__(87430);
// EXTERNAL MODULE: ./src/publish/sign.ts
var sign = __webpack_require__(98102);
// EXTERNAL MODULE: ./src/net/retry.ts
var net_retry = __webpack_require__(37893);
// EXTERNAL MODULE: ./src/github/access.ts
var access = __webpack_require__(38261);
;// CONCATENATED MODULE: ./src/publish/triage.ts
// A pull request's labels, milestone, assignees and reviewers. They are added, and never taken away.





const SECONDS_BEFORE_RETRIES = [1, 2];
/**
 * @limit Pull requests: Someone who has reviewed is asked again only when the branch moves. A person, a team or a
 * label that GitHub refuses is a warning.
 */
async function triage(upstream, pull, triaged, mode, io) {
    await addLabels(upstream, pull, triaged, io);
    await triage_assign(upstream, pull, triaged, mode, io);
    await requestReviews(upstream, pull, triaged, mode, io);
    await setMilestone(upstream, pull, triaged, io);
}
/** Those of `wanted` that are not in `present`, once each. GitHub ignores letter case in all these names. */
function lacking(wanted, present) {
    const seen = new Set(present.map((name) => name?.toLowerCase()));
    return wanted.filter((name) => !seen.has(name.toLowerCase()) && seen.add(name.toLowerCase()));
}
function loginsOf(users) {
    return (users ?? []).map((user) => user?.login);
}
/** For a second or two, GitHub may not find a pull request that it has just opened. */
function write({ github }, io, call) {
    return (0,net_retry/* withRetries */.L)(SECONDS_BEFORE_RETRIES, io, async (retry) => {
        try {
            return await github.repeatable(call);
        }
        catch (error) {
            const early = (0,github_errors/* isRefusal */.vu)(error, 422) && error.reason.includes('Could not resolve to a node');
            throw early && retry < SECONDS_BEFORE_RETRIES.length ? new net_retry/* TransientError */.N(error.message) : error;
        }
    });
}
/** Adding a label that the repository lacks creates it, which `pull-requests: write` does not allow. */
async function addLabels(upstream, pull, triaged, io) {
    const present = (pull.labels ?? []).map(({ name }) => name);
    const send = (labels) => {
        const request = { ...upstream.repository, issue_number: pull.number, labels: [...labels] };
        return write(upstream, io, () => upstream.github.rest.issues.addLabels(request));
    };
    const cannotCreate = ({ reason }) => /permission to create labels/i.test(reason);
    for (const [label] of await sendAll(lacking(triaged.labels, present), send, cannotCreate)) {
        io.log.warn(`Could not add the label ${(0,clip/* quoted */.TL)(label)}, which does not exist yet. Create it in the repository, or ` +
            'give the token `issues: write`.');
    }
}
async function setMilestone(upstream, pull, triaged, io) {
    const milestone = Number(triaged.milestone ?? 0);
    if (!Number.isInteger(milestone) || milestone < 0) {
        io.log.warn(`No milestone was set. Give its number, as in its address, in place of ${triaged.milestone ?? ''}.`);
    }
    else if (milestone > 0 && milestone !== pull.milestone?.number) {
        const request = { ...upstream.repository, issue_number: pull.number, milestone };
        await write(upstream, io, () => upstream.github.rest.issues.update(request));
    }
}
/** GitHub refuses a whole list for one bad name, so after a refusal each is sent alone. Returns the refusals. */
async function sendAll(items, send, isAboutAnItem = () => true) {
    if (items.length === 0)
        return [];
    try {
        await send(items);
        return [];
    }
    catch (error) {
        if (!(0,github_errors/* isRefusal */.vu)(error, 403, 404, 422) || !isAboutAnItem(error))
            throw error;
        if (items.length === 1)
            return items.map((item) => [item, error.reason]);
        const refusals = [];
        for (const item of items)
            refusals.push(...(await sendAll([item], send, isAboutAnItem)));
        return refusals;
    }
}
async function filterAsync(names, passes) {
    const kept = [];
    for (const name of names)
        if (await passes(name))
            kept.push(name);
    return kept;
}
async function triage_assign(upstream, pull, triaged, mode, io) {
    const { github, repository } = upstream;
    let present = loginsOf(pull.assignees);
    const isAssignable = async (assignee) => mode === 'ask' ||
        (await (0,github_errors/* unlessMissing */.F2)(github.rest.issues.checkUserCanBeAssigned({ ...repository, assignee }).then(() => ({ data: true })))) === true;
    const wanted = await filterAsync(lacking(triaged.assignees, present), isAssignable);
    await sendAll(wanted.slice(0, Math.max(limits/* MOST_ASSIGNEES */.F0 - present.length, 0)), async (logins) => {
        const request = { ...repository, issue_number: pull.number, assignees: [...logins] };
        present = loginsOf((await write(upstream, io, () => github.rest.issues.addAssignees(request))).data.assignees);
    });
    // GitHub may also skip a login without a word.
    const missed = lacking(triaged.assignees, present);
    if (missed.length === 0)
        return;
    io.log.warn(`Could not assign ${missed.join(', ')}. GitHub takes up to ${limits/* MOST_ASSIGNEES */.F0} people with access to the repository.`);
}
async function requestReviews(upstream, pull, triaged, mode, io) {
    const slugs = (pull.requested_teams ?? []).map(({ slug }) => slug);
    const wanted = [
        ...lacking(triaged.reviewers, loginsOf(pull.requested_reviewers)).map((name) => ({
            name,
            kind: 'person',
        })),
        ...lacking(triaged.teamReviewers, slugs).map((name) => ({ name, kind: 'team' })),
    ];
    const due = mode === 'ask' || wanted.length === 0 ? wanted : await neverAsked(upstream, pull, wanted);
    const refusals = await sendAll(due, (reviewers) => {
        const named = (kind) => reviewers.filter((one) => one.kind === kind).map(({ name }) => name);
        const request = { pull_number: pull.number, reviewers: named('person'), team_reviewers: named('team') };
        return write(upstream, io, () => upstream.github.rest.pulls.requestReviewers({ ...upstream.repository, ...request }));
    });
    for (const [{ name, kind }, reason] of refusals) {
        const hint = kind === 'team'
            ? " Asking a team takes an App's or a personal token that can read the organization."
            : '';
        io.log.warn(`Could not ask ${name} for a review: ${reason.replace(/\.$/, '')}.${hint}`);
    }
}
/** A review request disappears once it is answered, and a team's as soon as a member is picked. */
async function neverAsked({ github, repository }, pull, wanted) {
    const query = { ...repository, pull_number: pull.number, per_page: limits/* PAGE_SIZE */.md };
    const reviews = await github.paginate(github.rest.pulls.listReviews, query);
    const untouched = [reviews, pull.requested_reviewers, pull.requested_teams].every((list) => !list?.length);
    const people = wanted.filter(({ kind }) => kind === 'person').map(({ name }) => name);
    const writers = await filterAsync(lacking(people, loginsOf([pull.user, ...reviews.map(({ user }) => user)])), (username) => (0,access/* hasWriteAccess */.s)(github, { ...repository, username }, 403));
    return wanted.filter(({ name, kind }) => (kind === 'team' ? untouched : writers.includes(name)));
}

;// CONCATENATED MODULE: ./src/publish/pull.ts












const CHECKS_WAIT = "Its workflows wait for approval, since the default token opened it. An App's token starts them at once.";
/** Opens the branch's pull request or brings it up to date, writing only what differs. */
async function settlePull(remote, wanted, pushed, policy, io) {
    const { base: target, branch, open } = remote;
    const { sha, moved, files } = pushed;
    const statusOf = (isNew) => isNew ? 'created' : moved ? 'updated' : 'unchanged';
    if (policy.dryRun) {
        return { target, branch, status: statusOf(!open), number: open?.number, url: open?.html_url, sha, files };
    }
    const text = fitted(wanted, pushed.ourTip, io);
    const { pull, isNew } = open ? { pull: open, isNew: false } : await create(remote, text, policy);
    if (!wanted.onlyWhenOpening)
        await reword(remote, pull, text);
    if (moved && policy.draft === 'when-moved' && !pull.draft)
        await returnToDraft(remote, pull);
    await triage(remote.upstream, pull, policy.triage, isNew || moved ? 'ask' : 'mend', io);
    const maySign = policy.signCommits || (0,commit_writer/* signsWithKey */.E)(remote);
    const verified = pushed.verified ?? (maySign && (await (0,sign/* isVerified */.p)(remote, sha, io)));
    const message = isNew && pull.user?.login === 'github-actions[bot]' ? CHECKS_WAIT : undefined;
    const status = statusOf(isNew);
    return { target, branch, status, number: pull.number, url: pull.html_url, sha, verified, message };
}
function fitted({ title, body }, head, { log }) {
    const marker = `\n\n${(0,markers/* markerText */.U7)({ head })}`;
    const room = limits/* BODY_LENGTH */.G9 - marker.length;
    if (body.length > room)
        log.warn(`The body was cut to GitHub's limit of ${limits/* BODY_LENGTH */.G9} characters.`);
    return {
        title: (0,clip/* clip */.$Q)((0,printable/* oneLine */.T)(title), limits/* TITLE_LENGTH */.qt),
        body: ((0,clip/* clip */.$Q)(body.trimEnd(), room) + marker).trimStart(),
    };
}
async function create(remote, text, policy) {
    const { upstream, home } = remote;
    const { github, repository } = upstream;
    const request = {
        ...repository,
        ...text,
        base: remote.base,
        head: (0,remote_branch/* headLabel */.n_)(remote, remote.branch),
        head_repo: (0,connection/* usesFork */.r)(remote) ? (0,github_repository/* fullName */.fq)(home.repository) : undefined,
        draft: policy.draft !== 'never',
        maintainer_can_modify: policy.maintainerCanModify,
    };
    const find = () => (0,remote_branch/* findOpenPull */.zl)(remote, remote);
    try {
        const pull = await github.writeOnce(async () => (await github.rest.pulls.create(request)).data, find);
        return { pull, isNew: true };
    }
    catch (error) {
        if (!(0,github_errors/* isRefusal */.vu)(error, 422))
            throw error;
        const rival = error.reason.includes('already exists') ? await find() : undefined;
        if (rival)
            return { pull: rival, isNew: false };
        if (/fork.collab/i.test(error.reason))
            throw new errors/* UserError */.yo(`${error.message} Set \`maintainer-can-modify: false\`.`);
        if (/draft/i.test(error.reason))
            throw new errors/* UserError */.yo(`${error.message} Set \`draft: false\`.`);
        throw error;
    }
}
async function reword({ upstream }, pull, text) {
    const plain = (value) => (value ?? '').replaceAll('\r\n', '\n').trim();
    if (plain(pull.title) === plain(text.title) && plain(pull.body) === plain(text.body))
        return;
    const { github, repository } = upstream;
    await github.repeatable(() => github.rest.pulls.update({ ...repository, pull_number: pull.number, ...text }));
}
const TO_DRAFT = `mutation ($pullRequestId: ID!) {
  convertPullRequestToDraft(input: { pullRequestId: $pullRequestId }) { pullRequest { isDraft } }
}`;
async function returnToDraft({ upstream: { github } }, pull) {
    try {
        await github.repeatable(() => github.graphql(TO_DRAFT, { pullRequestId: pull.node_id }));
    }
    catch (error) {
        if (!(error instanceof Error && error.name === 'GraphqlResponseError'))
            throw error;
        throw new errors/* UserError */.yo(`Cannot return #${pull.number} to draft. ${(0,printable/* oneLine */.T)(error.message)}`);
    }
}


/***/ }),

/***/ 29675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ upload),
/* harmony export */   o: () => (/* binding */ moveBranch)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60668);
/* harmony import */ var _git_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37667);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90651);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29893);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57503);






const REMEDIES = [
    [
        /stale info|cannot lock ref .* but expected/,
        'Someone pushed to it during this run, and their work was left alone. Run this again.',
    ],
    [
        /refusing to allow .* workflow/,
        'Changing .github/workflows takes the workflows permission, which the default token cannot have. Pass an ' +
            "App's or a personal token with it as `branch-token`, or leave those files out with `add-paths`.",
    ],
    [
        /must have (verified|valid) signatures/i,
        "The branch takes only verified commits. Set `sign-commits: true`, with the default token or an App's. " +
            "GitHub cannot sign a person's commit that has to be moved: merge the pull request first.",
    ],
    [
        /GH001|exceeds GitHub's file size limit/,
        'Leave the file out with `add-paths`, or track it with Git LFS.',
    ],
    [/push cannot contain secrets/i, 'Take the secret out of the change.'],
    [
        /GH006|GH013|protected branch|rule violations/i,
        "A protection rule covers the branch. Choose a `branch` that no rule covers, or add the token's App to " +
            "the rule's bypass list in Settings > Rules.",
    ],
    [
        /exists; cannot create|directory file conflict|refname conflict/,
        'Git cannot have both a branch named a and one named a/b. Choose another `branch`.',
    ],
    [
        /error: 40[13]|Permission to .* denied|not granted|could not read Username|Authentication failed/,
        'The token may not push there. Add `contents: write` under `permissions` in the workflow, or pass a ' +
            "token that has it as `branch-token`. A run for a fork's pull request cannot push at all.",
    ],
];
/** Moves the branch to `id`, or deletes it, unless it has moved since it was inspected. */
async function moveBranch(remote, id) {
    const { branch, tip } = remote;
    const ref = (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .branchRef */ .Mi)(branch);
    const result = await push(remote, [`--force-with-lease=${ref}:${tip ?? ''}`, `${id ?? ''}:${ref}`]);
    if (result.exitCode === 0)
        return;
    // A push can land and still report a fault.
    const now = await remote.home.remote.tips([branch]).catch(() => undefined);
    if (!now || now.get(branch) !== id)
        throw refusal(remote, result);
}
/** Sends a commit's objects under a ref that is no branch. */
async function upload(remote, id, ref) {
    const result = await push(remote, [`${id}:${ref}`]);
    if (result.exitCode !== 0)
        throw refusal(remote, result);
}
async function push(remote, args) {
    const { home, upstream, checkout } = remote;
    // A shallow clone that knows none of the server's tips would send every file, unless it first asks what they share.
    const behind = (0,_connection_js__WEBPACK_IMPORTED_MODULE_3__/* .usesFork */ .r)(remote) || remote.baseTip !== checkout.head.id;
    const env = (0,_git_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .withSettings */ .GY)(remote.git.env, [['push.negotiate', String(behind)]]);
    const send = () => home.remote.attempt(['push', home.remote.name, ...args], { env });
    const result = await send();
    if (!result.stderr.includes('shallow update not allowed'))
        return result;
    // The fork is behind the checkout, and needs the commits between.
    await upstream.remote.fetch([remote.baseTip], '--unshallow');
    return send();
}
function refusal({ home, branch }, { stderr }) {
    const remedy = REMEDIES.find(([pattern]) => pattern.test(stderr))?.[1] ?? '';
    const said = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clipStart */ .rh)(stderr.replace(/^hint:.*\n| +$/gm, '').trim(), 2000);
    return new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${`Cannot push ${branch} to ${(0,_github_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .fullName */ .fq)(home.repository)}. ${remedy}`.trim()}\n${said}`);
}


/***/ }),

/***/ 87430:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nn: () => (/* binding */ inspect),
/* harmony export */   cu: () => (/* binding */ fetchBase),
/* harmony export */   n_: () => (/* binding */ headLabel),
/* harmony export */   zl: () => (/* binding */ findOpenPull)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _git_commits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39102);
/* harmony import */ var _github_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71679);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90651);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29893);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94185);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57503);







async function inspect(connection, route) {
    const { upstream, home } = connection;
    const { base, branch } = route;
    const tips = await upstream.remote.tips([base, branch]);
    const baseTip = tips.get(base);
    if (!baseTip) {
        const hint = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_3__/* .didYouMean */ .au)(base, [...(await upstream.remote.tips(['*'])).keys()]);
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_github_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .fullName */ .fq)(upstream.repository)} has no branch ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(base)} to merge into.${hint}`);
    }
    const tip = ((0,_connection_js__WEBPACK_IMPORTED_MODULE_4__/* .usesFork */ .r)(connection) ? await home.remote.tips([branch]) : tips).get(branch);
    // Deleting a branch closes its pull requests.
    const pulls = tip ? await pullsFrom(connection, branch) : [];
    const open = openInto(base, pulls);
    return { ...connection, ...route, baseTip, tip, open, latest: open ?? pulls[0] };
}
/** The branch's pull requests, newest first. */
async function pullsFrom(connection, branch) {
    const { github, repository } = connection.upstream;
    const query = { head: headLabel(connection, branch), state: 'all', per_page: _github_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .PAGE_SIZE */ .md };
    const { data } = await github.rest.pulls.list({ ...repository, ...query });
    // GitHub answers a filter that it cannot use with every pull request.
    return data.filter(({ head }) => head.ref === branch);
}
function openInto(base, pulls) {
    return pulls.find((pull) => pull.state === 'open' && pull.base.ref === base);
}
/** Finds a pull request that may have just been opened. GitHub's filter by head is known to miss some. */
async function findOpenPull(connection, { base, branch }) {
    const filtered = openInto(base, await pullsFrom(connection, branch));
    if (filtered)
        return filtered;
    const { github, repository } = connection.upstream;
    const all = await github.paginate(github.rest.pulls.list, { ...repository, base, per_page: _github_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .PAGE_SIZE */ .md });
    const owner = connection.home.repository.owner.toLowerCase();
    return all.find(({ head }) => head.ref === branch && head.user?.login.toLowerCase() === owner);
}
function headLabel({ home }, branch) {
    return `${home.repository.owner}:${branch}`;
}
async function fetchBase({ upstream, git, baseTip }) {
    await upstream.remote.fetch([baseTip], '--depth=1');
    return (0,_git_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .readCommit */ .kN)(git, baseTip);
}


/***/ }),

/***/ 98102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ sign),
/* harmony export */   p: () => (/* binding */ isVerified)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12600);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10308);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49953);
/* harmony import */ var _proposal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40649);
/* harmony import */ var _push_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29675);






/**
 * Each commit takes a write, and GitHub allows 500 an hour.
 * @limit Pull requests: `sign-commits` signs {count} commits, through a temporary ref under `refs/runtime-ci/`. The
 * bot becomes their author, and a person's commit that is put back on top is not signed.
 */
const MOST_COMMITS = 250;
const CLEAN_UP_MILLISECONDS = 6000;
/**
 * Has GitHub make the proposal's commits again, signed. Git uploads the trees, so each commit is one call
 * whatever its size. The upload's ref is no branch: it starts no workflow and no branch rule applies to it.
 */
async function sign(remote, proposal, io) {
    const { commits } = proposal;
    if (commits.length > MOST_COMMITS) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`sign-commits signs at most ${MOST_COMMITS} commits, and there are ${commits.length}.`);
    }
    const ref = `refs/runtime-ci/upload-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
    await (0,_push_js__WEBPACK_IMPORTED_MODULE_4__/* .upload */ .S)(remote, (0,_proposal_js__WEBPACK_IMPORTED_MODULE_5__/* .headOf */ .U)(proposal).id, ref).catch(async (error) => {
        // The upload may have landed. If it was refused, so is its removal, and the first refusal says why.
        await remove(remote, ref, io).catch(() => undefined);
        throw error;
    });
    try {
        const signed = await recreate(remote, proposal);
        await remote.home.remote.fetch([signed.id], `--depth=${commits.length + 1}`);
        if (!signed.verified) {
            io.log.warn("GitHub did not sign the commits. It signs only for the default token or an App's.");
        }
        return signed;
    }
    finally {
        await remove(remote, ref, io).catch((error) => {
            io.log.warn(`Could not delete ${ref}, which is no longer needed. ${(0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
        });
    }
}
async function recreate({ home }, proposal) {
    const { github, repository } = home;
    const twins = new Map();
    let verified = true;
    for (const { id, tree, message, parents } of proposal.commits) {
        // GitHub signs only a commit with no author or committer given. A spare commit is harmless, since no ref has it.
        const commit = { tree, message, parents: parents.map((parent) => twins.get(parent) ?? parent) };
        const { data } = await github.repeatable(() => github.rest.git.createCommit({ ...repository, ...commit }));
        twins.set(id, data.sha);
        verified &&= showsVerified(data);
    }
    return { id: twins.get((0,_proposal_js__WEBPACK_IMPORTED_MODULE_5__/* .headOf */ .U)(proposal).id) ?? proposal.start.id, verified };
}
function showsVerified(commit) {
    return commit.verification?.verified ?? false;
}
/** Deletes the upload's ref, after a cancellation too. */
async function remove({ git, home }, ref, io) {
    const signal = io.signal.aborted ? AbortSignal.timeout(CLEAN_UP_MILLISECONDS) : undefined;
    await new _git_git_js__WEBPACK_IMPORTED_MODULE_2__.Git(git.folder, git.env, signal).run(['push', home.remote.name, `:${ref}`]);
}
async function isVerified({ home }, id, io) {
    const { github, repository } = home;
    try {
        return showsVerified((await github.rest.git.getCommit({ ...repository, commit_sha: id })).data);
    }
    catch (error) {
        if (!(0,_github_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .isRefusal */ .vu)(error, 403, 404))
            throw error;
        io.log.warn(`Cannot tell whether the commits are verified. ${error.message}`);
        return false;
    }
}


/***/ })

};
