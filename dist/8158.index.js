export const id = 8158;
export const ids = [8158];
export const modules = {

/***/ 28158:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   postFile: () => (/* binding */ postFile)
/* harmony export */ });
/* harmony import */ var _octokit_request_error__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31015);
/* harmony import */ var _net_http_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59663);
/* harmony import */ var _net_retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37893);



/** Answers and fails as Octokit would. */
async function postFile(io, url, headers, file) {
    const request = { method: 'POST', url: url.href, headers: {} };
    const answer = await (0,_net_http_js__WEBPACK_IMPORTED_MODULE_0__/* .send */ .tN)(io, { method: 'POST', url, headers, body: { file } }).catch((error) => {
        throw error instanceof _net_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .TransientError */ .N ? new _octokit_request_error__WEBPACK_IMPORTED_MODULE_2__/* .RequestError */ .G(error.message, 500, { request }) : error;
    });
    const { status } = answer;
    const data = jsonIn(answer.content);
    if (status === 201 && data === undefined)
        throw new _octokit_request_error__WEBPACK_IMPORTED_MODULE_2__/* .RequestError */ .G('the answer was cut short', 500, { request });
    if (status < 400)
        return { status, data };
    const response = {
        status,
        url: url.href,
        headers: answer.headers,
        data: data ?? answer.content,
    };
    throw new _octokit_request_error__WEBPACK_IMPORTED_MODULE_2__/* .RequestError */ .G('', status, { request, response });
}
function jsonIn(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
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

/***/ 37893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ withRetries),
/* harmony export */   N: () => (/* binding */ TransientError)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12600);


/** A failure that another try may not meet. */
class TransientError extends _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo {
    name = 'TransientError';
}
/** Tries again after each of `pauses`, in seconds, while `work` throws a TransientError. It gets the retry's number. */
async function withRetries(pauses, { log, signal }, work) {
    for (let retry = 0;; retry++) {
        try {
            return await work(retry);
        }
        catch (error) {
            const pause = pauses[retry];
            if (!(error instanceof TransientError) || pause === undefined)
                throw error;
            log.info(`${error.message} Trying again in ${pause} s.`);
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause * 1000, undefined, { signal });
        }
    }
}


/***/ }),

/***/ 96487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ sha256Of),
/* harmony export */   V: () => (/* binding */ sha256OfFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


async function sha256Of(chunks) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for await (const chunk of chunks)
        hash.update(chunk);
    return hash.digest('hex');
}
function sha256OfFile(file, signal) {
    return sha256Of((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(file, { signal }));
}


/***/ })

};
