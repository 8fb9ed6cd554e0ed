export const id = 6505;
export const ids = [6505];
export const modules = {

/***/ 26505:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   admit: () => (/* binding */ admit)
/* harmony export */ });
/* harmony import */ var _document_blocks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71311);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _github_trigger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87131);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29893);
/* harmony import */ var _framework_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78109);
/* harmony import */ var _plan_access_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40420);






/** Admits or refuses a job. It reads only the event, which GitHub wrote, and nothing in the workspace, which a fork did. */
async function admit(options, context) {
    if (options['also-events'].includes('pull_request')) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('--also-events cannot hold pull_request: that would admit every fork.');
    }
    const event = await (0,_framework_event_js__WEBPACK_IMPORTED_MODULE_2__/* .readEvent */ .j)(context.env);
    if (!event) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('There is no event. Run this from the script that ACTIONS_RUNNER_HOOK_JOB_STARTED names.');
    }
    const trigger = (0,_github_trigger_js__WEBPACK_IMPORTED_MODULE_1__/* .triggerOf */ .i)(event, context.env);
    if (!trigger) {
        return options['also-events'].includes(event.name)
            ? admitted(`--also-events lists ${event.name}`)
            : refused(`the event ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(event.name)} is not known to be free of a fork's code. See --also-events`);
    }
    const access = await (0,_plan_access_js__WEBPACK_IMPORTED_MODULE_3__/* .accessOf */ .YK)(trigger, options.label, approvalCheck(options, context));
    const label = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(options.label);
    switch (access.kind) {
        case 'trusted':
            return admitted(`this ${event.name} event is for the repository's own code`);
        case 'forced':
            return admitted(`${access.by} added ${label} to commit ${trigger.sha}`);
        case 'fork':
            return refused(access.refusedLabeller
                ? `${access.refusedLabeller} added ${label}, and may not approve a fork's code for this runner`
                : `this is a fork's pull request. A maintainer starts it by adding the label ${label}, anew after each push`);
    }
}
function approvalCheck({ approvers, token }, context) {
    if (approvers.length > 0)
        return (login) => Promise.resolve(approvers.includes(login.toLowerCase()));
    if (token)
        return (0,_plan_access_js__WEBPACK_IMPORTED_MODULE_3__/* .hasTriageRights */ .YD)(token, context);
    return (login) => {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Cannot tell whether ${login} may approve a fork's code. A hook gets no token from the job: ` +
            'set GITHUB_TOKEN in its script, or list logins in --approvers.');
    };
}
function admitted(reason) {
    return { report: [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraph */ .FY)(`Admitted: ${reason}.`)] };
}
function refused(reason) {
    return { failure: { exitCode: 1, message: `Refused: ${reason}.` } };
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

/***/ 87131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ triggerOf),
/* harmony export */   u: () => (/* binding */ isForTag)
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
        state: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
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
            return ofPullRequest(event, env);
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
/** A tag is pushed, or a manual run is started on it. */
function isForTag({ event, branch }) {
    return branch === undefined && (event === 'push' || event === 'workflow_dispatch');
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
function ofPullRequest(event, env) {
    const payload = read(pullPayload, event);
    const { number, state, head, base, labels } = payload.pull_request;
    const labelled = { label: payload.label?.name ?? '', by: payload.sender?.login ?? '' };
    // A closed pull request has no merge to test, and its runs get a commit of the base branch.
    const hasMerge = state !== 'closed' && env.GITHUB_SHA !== head.sha;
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
            retargeted: (payload.action === 'edited' && Boolean(payload.changes?.base)) || undefined,
            merge: (hasMerge && env.GITHUB_SHA) || undefined,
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


/***/ })

};
