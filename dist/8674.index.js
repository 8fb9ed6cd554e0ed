export const id = 8674;
export const ids = [8674];
export const modules = {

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

/***/ 59663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AA: () => (/* binding */ isWebPage),
/* harmony export */   Bk: () => (/* binding */ parseEndpoint),
/* harmony export */   _F: () => (/* binding */ fieldOf),
/* harmony export */   tN: () => (/* binding */ send),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46752);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12600);
/* harmony import */ var _os_checksum_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96487);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29893);
/* harmony import */ var _text_printable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38572);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37893);







const LONGEST_ANSWER = 64 * 1024;
/** Node's own fetch holds a whole upload in memory, and knows no proxy. */
async function send(io, { method, url, headers, body, readsText }) {
    const { http_proxy, HTTP_PROXY, https_proxy, HTTPS_PROXY, no_proxy, NO_PROXY } = io.env;
    const proxies = { httpProxy: http_proxy ?? HTTP_PROXY, httpsProxy: https_proxy ?? HTTPS_PROXY };
    const dispatcher = Object.values(proxies).some(Boolean)
        ? new undici__WEBPACK_IMPORTED_MODULE_1__.EnvHttpProxyAgent({ ...proxies, noProxy: no_proxy ?? NO_PROXY })
        : undefined;
    const upload = typeof body === 'object' ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(body.file) : body;
    try {
        const reply = await (0,undici__WEBPACK_IMPORTED_MODULE_1__.request)(url, {
            method,
            headers,
            body: upload,
            dispatcher,
            signal: io.signal,
            reset: true,
        });
        const downloads = method === 'GET' && reply.statusCode === 200 && !readsText;
        const content = await (downloads ? (0,_os_checksum_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256Of */ .B)(reply.body) : startOf(reply.body));
        return { status: reply.statusCode, headers: reply.headers, content };
    }
    catch (error) {
        io.signal.throwIfAborted();
        throw new _retry_js__WEBPACK_IMPORTED_MODULE_5__/* .TransientError */ .N(`The request to ${url.origin} failed: ${(0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error) || 'no connection'}.`);
    }
    finally {
        await dispatcher?.destroy();
    }
}
async function startOf(body) {
    let text = '';
    for await (const chunk of body.setEncoding('utf8')) {
        text += chunk;
        if (text.length > LONGEST_ANSWER)
            break;
    }
    return text;
}
/** The error for an answer that the caller did not expect. */
function refusal(what, { status, content }) {
    // Only the message: the rest of S3's answer can repeat the request's token.
    const reason = /<Message>([^<]*)|"(?:message|error_description)": *"([^"]*)/
        .exec(content)
        ?.slice(1)
        .join('');
    const detail = reason ? `: ${(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .T)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(reason, 300)).replace(/\.$/, '')}` : '';
    const message = `${what} (HTTP ${status})${detail}.`;
    // S3 answers a stalled upload with a 400.
    return status >= 500 || [408, 409, 429].includes(status) || content.includes('<Code>RequestTimeout</Code>')
        ? new _retry_js__WEBPACK_IMPORTED_MODULE_5__/* .TransientError */ .N(message)
        : new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(message);
}
/** No store answers with a web page or sends us to one, and none of our uploads is stored as one. */
function isWebPage({ status, headers }) {
    const isPage = status < 300 && /^text\/html/i.test(String(headers['content-type']));
    return isPage || status === 302 || status === 303;
}
/** A field of an answer's JSON. */
function fieldOf({ content }, field) {
    try {
        return JSON.parse(content)[field];
    }
    catch {
        // The parser's own message could quote a token.
        return undefined;
    }
}
function parseEndpoint(text, variable) {
    const url = text.includes('://') ? text : `http://${text}`;
    if (/^https?:/i.test(url) && URL.canParse(url))
        return new URL(url.replace(/\/*$/, '/'));
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${variable} must be a URL that starts with http:// or https://.`);
}


/***/ }),

/***/ 18674:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GoogleStore: () => (/* binding */ GoogleStore)
});

// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/net/foreign-answer.ts
var foreign_answer = __webpack_require__(68786);
// EXTERNAL MODULE: ./src/net/http.ts
var http = __webpack_require__(59663);
// EXTERNAL MODULE: ./src/storage/destination.ts
var destination = __webpack_require__(13961);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/text/read-text.ts
var read_text = __webpack_require__(7159);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 10 modules
var schemas = __webpack_require__(13798);
;// CONCATENATED MODULE: ./src/storage/google-federation.ts
// Workload identity federation, from the file that google-github-actions/auth writes.



const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';
/** A cloud's metadata service, which is never asked, speaks plain HTTP. */
const address = schemas/* url */.OZ5().regex(/^(https:\/\/|http:\/\/127\.0\.0\.1[:/])/);
const federationFile = schemas/* object */.Ikc({
    type: schemas/* literal */.euz('external_account'),
    audience: schemas/* string */.YjP(),
    subject_token_type: schemas/* string */.YjP(),
    token_url: address,
    service_account_impersonation_url: address.optional(),
    credential_source: schemas/* object */.Ikc({
        url: address,
        headers: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).default({}),
        format: schemas/* object */.Ikc({ subject_token_field_name: schemas/* string */.YjP() }),
    }),
});
/** Trades a new identity token of the job's for one of Google's, and that for the service account's. */
async function federatedToken(io, file) {
    const { url, headers, format } = file.credential_source;
    const identity = await askForToken(io, {
        request: { method: 'GET', url: new URL(url), headers, readsText: true },
        field: format.subject_token_field_name,
        failure: 'The job got no identity token for Google. It needs the permission id-token: write',
    });
    const federated = await exchange(io, new URL(file.token_url), {
        grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
        requested_token_type: 'urn:ietf:params:oauth:token-type:access_token',
        audience: file.audience,
        scope: SCOPE,
        subject_token: identity,
        subject_token_type: file.subject_token_type,
    });
    if (!file.service_account_impersonation_url)
        return federated;
    return askForToken(io, {
        request: {
            method: 'POST',
            url: new URL(file.service_account_impersonation_url),
            headers: { authorization: `Bearer ${federated}`, 'content-type': 'application/json' },
            body: JSON.stringify({ scope: [SCOPE] }),
        },
        field: 'accessToken',
        failure: 'Google did not let the job act as its service account',
    });
}
/** Asks an OAuth endpoint for an access token. */
function exchange(io, url, grant) {
    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    return askForToken(io, {
        request: { method: 'POST', url, headers, body: new URLSearchParams(grant).toString() },
        field: 'access_token',
        failure: 'Google refused the credentials of GOOGLE_APPLICATION_CREDENTIALS',
    });
}
async function askForToken(io, { request, field, failure }) {
    const answer = await (0,http/* send */.tN)(io, request);
    if (answer.status >= 400)
        throw (0,http/* refusal */.x5)(failure, answer);
    const token = (0,http/* fieldOf */._F)(answer, field);
    if (typeof token !== 'string' || !token)
        throw (0,foreign_answer/* foreignAnswer */.X)('a token service', request.url, answer.status);
    io.log.mask(token);
    return token;
}

;// CONCATENATED MODULE: ./src/storage/google-token.ts
// Google's credentials, from the environment alone. Its own libraries would also ask the metadata service.





const TOKEN_URL = 'https://oauth2.googleapis.com/token';
const google_token_SCOPE = 'https://www.googleapis.com/auth/devstorage.read_write';
const KEY_FILE_BYTES = 64 * 1024;
const ADVICE = "Run google-github-actions/auth first, in a job with the permission id-token: write, or set GOOGLE_APPLICATION_CREDENTIALS to a service account's key file.";
/**
 * @limit Staging: No metadata service is asked. A Google token lasts an hour at most, so prefer the file. Federation
 * needs `id-token: write`, which the matrix's legs lack, so use it in a job of your own.
 */
async function googleToken(io) {
    const { env, cwd } = io;
    const file = env.GOOGLE_APPLICATION_CREDENTIALS && external_node_path_default().resolve(cwd, env.GOOGLE_APPLICATION_CREDENTIALS);
    let token = env.GOOGLE_OAUTH_ACCESS_TOKEN?.trim() || env.CLOUDSDK_AUTH_ACCESS_TOKEN?.trim() || undefined;
    if (!token && !file && !env.STORAGE_EMULATOR_HOST)
        throw new errors/* UserError */.yo(`Staging to gs:// needs credentials. ${ADVICE}`);
    // Beside a token the file is only a spare, and may be of a kind that we cannot use.
    const spare = (error) => {
        if (!token)
            throw error;
    };
    const issue = file ? await readKeyFile(io, file).catch(spare) : undefined;
    return {
        // Asked for only when the build is over, since a token lasts an hour at most.
        token: async () => (token ??= await issue?.()),
        renew: () => {
            if (issue)
                token = undefined;
            return issue !== undefined;
        },
    };
}
/** Returns a function that gets a new token. */
async function readKeyFile(io, file) {
    const text = await (0,read_text/* readText */.y)(file, KEY_FILE_BYTES);
    try {
        const key = JSON.parse(text);
        const url = new URL(key.token_uri ?? TOKEN_URL);
        const granted = (grant) => () => exchange(io, url, grant());
        if (key.type === 'service_account')
            return granted(serviceAccountGrant(key, url));
        if (key.type === 'authorized_user')
            return granted(userGrant(io, key));
        const federation = federationFile.parse(key);
        for (const [name, value] of Object.entries(federation.credential_source.headers))
            if (name.toLowerCase() === 'authorization')
                io.log.mask(value.replace(/^\w+ /, ''));
        return () => federatedToken(io, federation);
    }
    catch {
        // The parser's own message would quote the key.
        throw new errors/* UserError */.yo(`${file} is not the key file of a service account or a user, nor one from google-github-actions/auth. ${ADVICE}`);
    }
}
function serviceAccountGrant({ private_key = '', client_email }, audience) {
    const key = (0,external_node_crypto_.createPrivateKey)(private_key);
    const encode = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');
    return () => {
        const now = Math.floor(Date.now() / 1000);
        const claims = { iss: client_email, scope: google_token_SCOPE, aud: audience.href, iat: now, exp: now + 3600 };
        const signed = `${encode({ alg: 'RS256', typ: 'JWT' })}.${encode(claims)}`;
        const signature = (0,external_node_crypto_.createSign)('RSA-SHA256').update(signed).sign(key, 'base64url');
        return { grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer', assertion: `${signed}.${signature}` };
    };
}
function userGrant(io, { client_id = '', client_secret = '', refresh_token = '' }) {
    for (const secret of [client_secret, refresh_token].filter(Boolean))
        io.log.mask(secret);
    return () => ({ grant_type: 'refresh_token', client_id, client_secret, refresh_token });
}

;// CONCATENATED MODULE: ./src/storage/google.ts





const SERVICE = 'Cloud Storage';
const GOOGLE = 'https://storage.googleapis.com';
class GoogleStore {
    place;
    io;
    endpoint;
    tokens;
    constructor(place, io, endpoint, tokens) {
        this.place = place;
        this.io = io;
        this.endpoint = endpoint;
        this.tokens = tokens;
    }
    static async open(place, io) {
        const endpoint = (0,http/* parseEndpoint */.Bk)(io.env.STORAGE_EMULATOR_HOST?.trim() || GOOGLE, 'STORAGE_EMULATOR_HOST');
        return new GoogleStore(place, io, endpoint, await googleToken(io));
    }
    urlOf(name) {
        return (0,destination/* describeDestination */.a)(this.place) + name;
    }
    async checksumOf(name) {
        const answer = await this.send('GET', `storage/v1/b/${this.place.bucket}/o/${this.objectOf(name)}?alt=media`, {});
        if (answer.status === 200)
            return answer.content;
        // An account that may only create objects gets a 403, whether or not this one exists.
        if (answer.status === 404 || answer.status === 403)
            return undefined;
        throw (0,http/* refusal */.x5)(`Cannot read ${this.urlOf(name)}`, answer);
    }
    async create({ name, file, bytes }) {
        // Generation 0 matches only when there is no such object.
        const query = `uploadType=media&ifGenerationMatch=0&name=${this.objectOf(name)}`;
        const headers = { 'content-length': String(bytes), 'content-type': 'application/octet-stream' };
        const answer = await this.send('POST', `upload/storage/v1/b/${this.place.bucket}/o?${query}`, headers, {
            file,
        });
        if (answer.status === 200 && (0,http/* fieldOf */._F)(answer, 'name') !== this.place.prefix + name)
            throw (0,foreign_answer/* foreignAnswer */.X)(SERVICE, this.endpoint, answer.status);
        if (answer.status === 200 || answer.status === 412)
            return answer.status === 200;
        throw (0,http/* refusal */.x5)(`Cannot upload ${this.urlOf(name)}`, answer);
    }
    objectOf(name) {
        return encodeURIComponent(this.place.prefix + name);
    }
    async send(method, route, own, body) {
        const once = async () => {
            const token = await this.tokens.token();
            const headers = token ? { ...own, authorization: `Bearer ${token}` } : own;
            const answer = await (0,http/* send */.tN)(this.io, { method, url: new URL(route, this.endpoint), headers, body });
            if ((0,http/* isWebPage */.AA)(answer))
                throw (0,foreign_answer/* foreignAnswer */.X)(SERVICE, this.endpoint, answer.status);
            return answer;
        };
        const answer = await once();
        if (answer.status !== 401)
            return answer;
        if (this.tokens.renew()) {
            this.io.log.info('Google refused the token, so GOOGLE_APPLICATION_CREDENTIALS is asked for a new one.');
            return once();
        }
        throw new errors/* UserError */.yo(`${(0,http/* refusal */.x5)('Google refused the access token', answer).message} One lasts an hour at most, which a build can outlast. ` +
            'With GOOGLE_APPLICATION_CREDENTIALS, as google-github-actions/auth sets it, the leg gets its own.');
    }
}


/***/ })

};
