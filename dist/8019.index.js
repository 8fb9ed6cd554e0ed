export const id = 8019;
export const ids = [8019];
export const modules = {

/***/ 28019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ GitHub)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@octokit/request-error/dist-src/index.js
var dist_src = __webpack_require__(31015);
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 3 modules
var rest_dist_src = __webpack_require__(11267);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/net/foreign-answer.ts
var foreign_answer = __webpack_require__(68786);
// EXTERNAL MODULE: ./src/product/version.ts
var version = __webpack_require__(26383);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
;// CONCATENATED MODULE: ./src/github/answers.ts
// Tells the API's answers from those of a proxy or a login page, which Octokit hands over as a success.
const NO_CONTENT = 204;
/** Callers act on these statuses, for example by taking a thing to be absent. */
const REFUSALS = [401, 403, 404, 410];
const list = ({ data }) => Array.isArray(data) && data.every(isRecord);
const nothing = ({ status }) => status === NO_CONTENT;
const anyJson = (answer) => nothing(answer) || isRecord(answer.data) || Array.isArray(answer.data);
function having(...keys) {
    return ({ data }) => isRecord(data) && keys.some((key) => key in data);
}
/** What each call returns, by its method and its path below the repository. The first match counts. */
const SHAPES = [
    [/^GET $/, having('default_branch')],
    [/^GET \/(issues|pulls|commits|releases)$/, list],
    [/^GET \/(issues|pulls|releases)\/\d+\/(comments|events|commits|files|reviews|assets)$/, list],
    [/^GET \/commits\/[^/]+\/pulls$/, list],
    [/^GET \/(issues|pulls)\/\d+$/, having('number', 'title')],
    [/^GET \/compare\//, having('ahead_by')],
    [/^GET \/collaborators\/[^/]+\/permission$/, having('permission')],
    [/^GET \/actions\/runs\/\d+\/jobs$/, having('jobs')],
    [/^GET \/assignees\//, nothing],
    [/^(GET|POST) \/(git\/commits|commits\/[^/]+$)/, having('sha')],
    [/^(GET \/labels\/|POST \/labels$)/, having('name')],
    [/^(POST|PATCH) \/(issues|pulls)(\/\d+(\/assignees|\/requested_reviewers)?)?$/, having('number')],
    [/^POST \/(issues\/\d+\/comments|releases|releases\/\d+\/assets)$/, having('id')],
    [/^(POST|DELETE) \/issues\/\d+\/labels/, list],
    [/^POST \/actions\/.*\/dispatches$/, (answer) => nothing(answer) || having('workflow_run_id')(answer)],
    [/^DELETE \/(labels|releases)\//, nothing],
];
/** Whether a successful answer is what GitHub returns for this call. */
function isExpectedAnswer(method, { pathname }, answer) {
    // The links to further pages name the repository by its number.
    const below = /\/(?:repos\/[^/]+\/[^/]+|repositories\/\d+)(.*)/.exec(pathname)?.[1];
    if (below !== undefined) {
        const shape = SHAPES.find(([call]) => call.test(`${method} ${below}`))?.[1] ?? anyJson;
        return shape(answer);
    }
    if (pathname.endsWith('/graphql'))
        return having('data', 'errors')(answer);
    return pathname.endsWith('/user') ? having('login')(answer) : anyJson(answer);
}
/** The API refuses in JSON or in a line of text, and never with a web page. */
function isForeignRefusal({ status, data }) {
    return REFUSALS.includes(status) && typeof data === 'string' && data.trimStart().startsWith('<');
}
function isRecord(data) {
    return Object.prototype.toString.call(data) === '[object Object]';
}

// EXTERNAL MODULE: ./src/github/errors.ts + 1 modules
var github_errors = __webpack_require__(49953);
// EXTERNAL MODULE: ./src/text/secret-shapes.ts
var secret_shapes = __webpack_require__(12110);
;// CONCATENATED MODULE: ./src/github/issue-text.ts

/** Issues and comments quote logs and commit messages, and are read by more people than those. */
function hideShapesInIssue(request) {
    if (!/\/issues(\/|$)/.test(request.url))
        return;
    for (const field of ['title', 'body']) {
        const text = request[field];
        if (typeof text === 'string')
            request[field] = (0,secret_shapes/* hideShapes */.v)(text);
    }
}

;// CONCATENATED MODULE: ./src/github/rate-limit.ts


/**
 * The most that one client waits for rate limits, all waits together.
 * @limit GitHub: A run waits out rate limits for {seconds} in all.
 */
const MOST_SECONDS_WAITED = 15 * 60;
class RateLimitError extends errors/* UserError */.yo {
}
function isRateLimit({ status, headers, reason }) {
    if (status !== 403)
        return status === 429;
    return 'retry-after' in headers || headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test(reason);
}
/** Works out the waits that GitHub asks for, and gives up once they add up to too much. */
class RateLimitWaits {
    waited = 0;
    gaveUp;
    /** GitHub may ban a client that keeps calling while it is limited. */
    throwIfGivenUp() {
        if (this.gaveUp)
            throw this.gaveUp;
    }
    /** `earlierWaits` counts those for the same call. */
    secondsFor(failure, earlierWaits) {
        const seconds = Math.max(askedFor(failure) ?? 60 * 2 ** earlierWaits, 2 ** earlierWaits);
        if (this.waited + seconds > MOST_SECONDS_WAITED) {
            this.gaveUp = new RateLimitError(`GitHub's rate limit holds for another ${(0,quantities/* duration */.p0)(seconds)}, and runtime-ci waits at most ` +
                `${MOST_SECONDS_WAITED / 60} minutes in all. Run this again later, or pass a token with a higher limit.`);
            throw this.gaveUp;
        }
        this.waited += seconds;
        return seconds;
    }
}
function askedFor({ headers }) {
    const retryAfter = Number(headers['retry-after']);
    if (Number.isFinite(retryAfter))
        return retryAfter;
    const reset = Number(headers['x-ratelimit-reset']);
    if (headers['x-ratelimit-remaining'] !== '0' || !Number.isFinite(reset))
        return undefined;
    // By GitHub's clock, since a self-hosted runner's may be off.
    const now = Date.parse(String(headers.date)) || Date.now();
    return Math.ceil(reset - now / 1000) + 1;
}

;// CONCATENATED MODULE: ./src/github/client.ts












/** The one version that both github.com and every supported Enterprise Server offer. */
const API_VERSION = '2022-11-28';
const SERVICE = "GitHub's API";
const USER_AGENT = `runtime-ci/${version/* version */.r}`;
const SECONDS_BEFORE_RETRIES = [1, 3, 9];
/** A write may land seconds after its failed answer, so it is looked for after each of these waits. */
const SECONDS_BEFORE_LOOKS = [1, 2, 4];
const SECONDS_PER_REQUEST = 60;
/** GitHub allows 80 creations a minute. After these, writes go a second apart. */
const UNSPACED_WRITES = 20;
/**
 * GitHub's API. Every call waits out rate limits and fails with a `GitHubError`. A read is retried after an
 * unclear failure. A write is not, since it may have landed: send it through `writeOnce` or `repeatable`.
 */
class GitHub {
    token;
    io;
    sleep;
    rest;
    paginate;
    request;
    /** A GraphQL call counts as a write, whatever the query. */
    graphql;
    waits = new RateLimitWaits();
    writes = 0;
    constructor(token, io, sleep = (seconds) => (0,promises_.setTimeout)(seconds * 1000, undefined, { signal: io.signal })) {
        this.token = token;
        this.io = io;
        this.sleep = sleep;
        if (!token) {
            throw new errors/* UserError */.yo('There is no token. Set the `token` input, or GITHUB_TOKEN in a terminal.');
        }
        const ignore = () => undefined;
        const warn = (message) => {
            io.log.warn(message);
        };
        const octokit = new rest_dist_src/* Octokit */.E({
            auth: token,
            baseUrl: apiUrl(io.env),
            userAgent: USER_AGENT,
            log: { debug: ignore, info: ignore, warn, error: ignore },
            request: { fetch: (url, init) => fetchWhole(url, init, io), log: { warn } },
        });
        octokit.hook.wrap('request', (send, options) => {
            options.headers['x-github-api-version'] = API_VERSION;
            hideShapesInIssue(options);
            const url = new URL(octokit.request.endpoint.parse(options).url);
            return this.call(options.method, async () => {
                const reply = unlessForeign(options.method, url, await send(options));
                return unlessForbidden(reply, options.url);
            });
        });
        ({ rest: this.rest, paginate: this.paginate, request: this.request, graphql: this.graphql } = octokit);
    }
    /** This client or, once the run is cancelled, one that lasts a few `seconds` more. */
    forCleanUp(seconds) {
        if (!this.io.signal.aborted)
            return this;
        return new GitHub(this.token, { ...this.io, signal: AbortSignal.timeout(seconds * 1000) });
    }
    /** Streams a file to an address that GitHub gave, which Octokit would hold in memory. It is a write like any other. */
    async upload(url, { file, bytes }) {
        const { postFile } = await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(8158)]).then(__webpack_require__.bind(__webpack_require__, 28158));
        const headers = {
            authorization: `token ${this.token ?? ''}`,
            'user-agent': USER_AGENT,
            'x-github-api-version': API_VERSION,
            'content-type': 'application/octet-stream',
            'content-length': String(bytes),
        };
        const answer = await this.call('POST', () => postFile(this.io, url, headers, file));
        return unlessForeign('POST', url, answer).data;
    }
    /** Sends a write that must not happen twice. After an unclear failure, `find` looks for it before any resend. */
    writeOnce(write, find) {
        return this.retry(write, find);
    }
    /** Sends a call that does no harm twice, such as setting a title. */
    repeatable(send) {
        return this.retry(send);
    }
    async retry(send, find) {
        for (let attempt = 0;; attempt++) {
            try {
                return await send();
            }
            catch (error) {
                if (!(error instanceof github_errors/* GitHubError */.y_ && error.unclear))
                    throw error;
                const pause = SECONDS_BEFORE_RETRIES[attempt];
                for (const seconds of find ? SECONDS_BEFORE_LOOKS : []) {
                    await this.sleep(seconds);
                    const found = await find?.();
                    if (found !== undefined)
                        return found;
                }
                if (pause === undefined)
                    throw error;
                if (!find)
                    await this.sleep(pause);
            }
        }
    }
    async call(method, send) {
        this.waits.throwIfGivenUp();
        if (method === 'GET' || method === 'HEAD')
            return this.retry(() => this.outwaitRateLimits(send));
        if (++this.writes > UNSPACED_WRITES)
            await this.sleep(1);
        return this.outwaitRateLimits(send);
    }
    async outwaitRateLimits(send) {
        for (let waits = 0;; waits++) {
            try {
                return await send();
            }
            catch (error) {
                this.io.signal.throwIfAborted();
                if (!(error instanceof dist_src/* RequestError */.G))
                    throw error;
                const failure = (0,github_errors/* failureOf */.g5)(error);
                if (error.response && isForeignRefusal(error.response))
                    throw (0,foreign_answer/* foreignAnswer */.X)(SERVICE, new URL(failure.url), error.status);
                if (!isRateLimit(failure))
                    throw new github_errors/* GitHubError */.y_(failure);
                const seconds = this.waits.secondsFor(failure, waits);
                this.io.log.info(`Waiting ${(0,quantities/* duration */.p0)(seconds)} for GitHub's rate limit.`);
                await this.sleep(seconds);
            }
        }
    }
}
/** The error is no `GitHubError`, so that no caller takes it for a refusal that it can do without. */
function unlessForeign(method, url, reply) {
    if (isExpectedAnswer(method, url, reply))
        return reply;
    throw (0,foreign_answer/* foreignAnswer */.X)(SERVICE, url, reply.status);
}
/** GraphQL refuses with a 200, and says so in its body. */
function unlessForbidden(reply, path) {
    const { errors } = (path.endsWith('/graphql') ? (reply.data ?? {}) : {});
    const refusal = errors?.find(({ type }) => type === 'FORBIDDEN' || type === 'INSUFFICIENT_SCOPES');
    if (!refusal)
        return reply;
    throw new github_errors/* GitHubError */.y_({
        method: 'POST',
        url: reply.url,
        status: 403,
        reason: refusal.message,
        headers: {},
    });
}
function apiUrl(env) {
    const url = env.GITHUB_API_URL?.trim() || 'https://api.github.com';
    if (/^https?:\/\//.test(url) && URL.canParse(url))
        return url.replace(/\/$/, '');
    throw new errors/* UserError */.yo(`GITHUB_API_URL cannot be ${(0,clip/* quoted */.TL)(url)}. Write it as https://github.example/api/v3.`);
}
/** Fetches a reply with its whole body, because Octokit takes a body that breaks off for an empty success. */
async function fetchWhole(url, init, io) {
    const send = await fetchFor(io.env);
    const signal = AbortSignal.any([io.signal, AbortSignal.timeout(SECONDS_PER_REQUEST * 1000)]);
    const response = await send(url, { ...init, signal });
    await response.clone().arrayBuffer();
    return response;
}
/** Node's own fetch ignores the proxy variables. The toolkit's reads them as the runner does. */
async function fetchFor(env) {
    if (!(env.https_proxy || env.HTTPS_PROXY || env.http_proxy || env.HTTP_PROXY))
        return fetch;
    const { defaults } = await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(7176)]).then(__webpack_require__.bind(__webpack_require__, 47176));
    return defaults.request?.fetch;
}


/***/ }),

/***/ 49953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y_: () => (/* binding */ GitHubError),
  g5: () => (/* binding */ failureOf),
  vu: () => (/* binding */ isRefusal),
  F2: () => (/* binding */ unlessMissing)
});

// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/text/printable.ts
var printable = __webpack_require__(38572);
;// CONCATENATED MODULE: ./src/github/remedies.ts
/** By the answer's status and words. The first match counts. */
const REMEDIES = [
    [/^401 /, 'The token is wrong or has expired. Check the `token` input, or GITHUB_TOKEN in a terminal.'],
    [
        /^410 .*issues.*disabled/i,
        "Turn on Issues in the repository's Settings > General > Features. A fork starts with them off.",
    ],
    [/^4(00|10) .*version/i, 'This server does not offer the API version that we use. Update runtime-ci.'],
    [
        /^403 .*not permitted to create or approve pull requests/i,
        'Turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General, ' +
            "for the repository and its organization, or pass an App's or a personal token.",
    ],
    [/^403 .*archived/i, 'Unarchive the repository in Settings > General.'],
    [/^403 .*SAML/, 'Authorize the token for the organization, under "Configure SSO" in its settings.'],
    [
        /^403 .*IP allow list/i,
        "Add this machine's address to the IP allow list, in the organization's Settings > Authentication security.",
    ],
    [
        /^403 .*OAuth App access restrictions/i,
        "Approve the token's app in the organization's Settings > OAuth app policy.",
    ],
    [
        /^403 .*forbids access via/i,
        "Pass a token of the kind that the organization's Settings > Personal access tokens allow.",
    ],
    [/^403 .*suspended/i, "Unsuspend the token's App or account, or pass another token."],
    [/^403 .*is locked/i, 'Unlock the conversation.'],
    [/^4(03|22) .*permission to create labels/i, 'Create the label, or give the token `issues: write`.'],
    [
        /^4(03|22) .*interactions? .*(restricted|limited)/i,
        "Lift the limit in Settings > Moderation options > Interaction limits, or pass a collaborator's token.",
    ],
    [
        /^403 .*must have (admin|push|write)/i,
        "Give the token's user the Write role, in Settings > Collaborators.",
    ],
    [
        /^422 .*immutable release/i,
        'A published release is frozen by "Enable release immutability" in Settings > General. Release under a new tag.',
    ],
    [
        /^4(03|09|22) .*(rule violations|protected (branch|ref|tag))/i,
        "A protection rule covers it. Add the token's App or user to the rule's bypass list, in Settings > Rules.",
    ],
    [
        /^422 .*draft pull requests are not supported/i,
        "This repository's plan has no drafts. Turn `draft` off.",
    ],
    [/^422 .*milestone.*invalid/i, 'Set `milestone` to the number of one that exists.'],
    [/^451 /, 'GitHub has blocked the repository. Only its support can lift that.'],
    [/^5\d\d /, 'The fault is on its side: run this again later.'],
];
/** The permission that each part of a repository's API asks for. Any other part asks for `contents`. */
const SCOPES = [
    [/^\/pulls|\/pulls$/, 'pull-requests'],
    [/^\/(issues|labels|assignees|milestones)/, 'issues'],
    [/^\/actions/, 'actions'],
    [/^\/check-/, 'checks'],
    [/^\/collaborators|^$/, 'metadata'],
];
const WORKFLOWS_REMEDY = "GITHUB_TOKEN can never write workflows, so pass an App's or a personal token that may.";
function remedyFor(failure) {
    const { status, reason } = failure;
    if (status === undefined)
        return 'Check the network, GITHUB_API_URL and https_proxy.';
    const known = REMEDIES.find(([pattern]) => pattern.test(`${status} ${reason}`))?.[1];
    if (known)
        return known;
    if (status !== 403 && status !== 404)
        return '';
    const remedy = permissionRemedy(failure);
    if (!isReleaseCreation(failure))
        return remedy;
    // GitHub's answer does not say which of its two rules refused the release.
    return (`${remedy} If the token has that already, the release's workflows differ from the default branch's. ` +
        `${WORKFLOWS_REMEDY} Or make the tag's draft by hand, and run this again.`);
}
function permissionRemedy(failure) {
    const { status, reason } = failure;
    const needed = permissionFor(failure);
    if (needed.includes('workflows: write'))
        return `The call needs ${needed}. ${WORKFLOWS_REMEDY}`;
    if (status === 404)
        return `GitHub also says this of a private repository, or to a token that lacks ${needed}.`;
    if (/not accessible by integration/i.test(reason)) {
        const readOnly = needed.includes('write')
            ? " A fork's or Dependabot's pull request may get no write access."
            : '';
        return `Add ${needed} under \`permissions\` in the workflow, or grant it to the App whose token this is.${readOnly}`;
    }
    return /not accessible by/i.test(reason) ? `Grant the token ${needed}.` : `The call needs ${needed}.`;
}
function isReleaseCreation({ method, url }) {
    return method === 'POST' && new URL(url).pathname.endsWith('/releases');
}
function permissionFor({ method, url, headers }) {
    // GitHub lists the sets of permissions that would do, as in `issues=write; pull_requests=write`.
    const [accepted] = String(headers['x-accepted-github-permissions'] ?? '').split(';');
    if (accepted)
        return `\`${accepted.replaceAll('_', '-').replaceAll('=', ': ').replace(/, ?/g, '` and `')}\``;
    // Only a classic token's answer lists scopes.
    if ('x-oauth-scopes' in headers)
        return 'the scope `repo`';
    const { pathname } = new URL(url);
    // Our only GraphQL calls change a pull request.
    const path = pathname.endsWith('/graphql') ? '/pulls' : pathname.replace(/^.*?\/repos\/[^/]+\/[^/]+/, '');
    const scope = SCOPES.find(([pattern]) => pattern.test(path))?.[1] ?? 'contents';
    return `\`${scope}: ${method === 'GET' ? 'read' : 'write'}\``;
}

;// CONCATENATED MODULE: ./src/github/errors.ts




/** A call that failed. Its message gives GitHub's reason and, where one is known, the setting to change. */
class GitHubError extends errors/* UserError */.yo {
    status;
    reason;
    /** GitHub may or may not have acted on the call. */
    unclear;
    constructor(failure) {
        const { method, status, reason } = failure;
        const { host, pathname } = new URL(failure.url);
        const what = status === undefined
            ? `No answer came from ${host} to ${method} ${pathname}`
            : `GitHub answered ${status} to ${method} ${pathname}`;
        super(`${what}: ${reason.replace(/\.$/, '')}. ${remedyFor(failure)}`.trimEnd());
        this.status = status;
        this.reason = reason;
        this.unclear = status === undefined || status >= 500;
    }
}
/** Rate limits are no refusal: they arrive as a `RateLimitError`, so that a caller does not shrug one off. */
function isRefusal(error, ...statuses) {
    return error instanceof GitHubError && error.status !== undefined && statuses.includes(error.status);
}
/** The data of a call, or undefined when GitHub answers 404 or one of `otherStatuses`. */
async function unlessMissing(call, ...otherStatuses) {
    try {
        return (await call).data;
    }
    catch (error) {
        if (isRefusal(error, 404, ...otherStatuses))
            return undefined;
        throw error;
    }
}
function failureOf({ request, response, message }) {
    return {
        method: request.method,
        url: request.url,
        status: response?.status,
        reason: (0,clip/* clip */.$Q)((0,printable/* oneLine */.T)(reasonIn(response?.data) || message).trim() || 'no reason was given', 500),
        headers: response?.headers ?? {},
    };
}
function reasonIn(data) {
    const { message, errors = [] } = (data ?? {});
    const details = [errors]
        .flat()
        .map((error) => typeof error === 'string' ? error : (error.message ?? `${error.field ?? ''} ${error.code ?? ''}`));
    return [message, details.join('; ')].filter(Boolean).join(': ');
}


/***/ }),

/***/ 68786:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ foreignAnswer)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);

/**
 * The error for an answer that the service which was asked does not give, such as a proxy's login page. The body is
 * never shown, because such a page may repeat the request's credentials.
 */
function foreignAnswer(service, url, status) {
    return new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The answer from ${url.host} (HTTP ${status}) is not one that ${service} gives. A proxy or a login page ` +
        'may stand in between. Check the address, HTTPS_PROXY and NO_PROXY, and that this machine is let through.');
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
