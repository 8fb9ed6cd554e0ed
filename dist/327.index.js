export const id = 327;
export const ids = [327];
export const modules = {

/***/ 4586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/* unused harmony export messageOf */
/** A fault that the user can mend. Its message names the cause and the fix, and is shown with no stack trace. */
class UserError extends Error {
    name = 'UserError';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The `code` of a failed system call, such as `ENOENT`. */
function codeOf(error) {
    const code = error?.code;
    return typeof code === 'string' ? code : undefined;
}
/** What to tell the user. Only a fault of our own comes with a stack trace. */
function explain(error) {
    if (error instanceof UserError || (error instanceof Error && 'syscall' in error))
        return error.message;
    const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
    return `This is a bug in runtime-ci. Please report it with these lines:\n${detail}`;
}


/***/ }),

/***/ 858:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _document_blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1311);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9893);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4586);



/** Parses every option, then runs the command. Never throws: an error becomes the outcome. */
async function execute(command, read, context) {
    try {
        return await command.run(parseOptions(command, read, context), context);
    }
    catch (error) {
        const message = context.signal.aborted ? 'Cancelled.' : (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error);
        return {
            failure: { exitCode: 2, message },
            outputs: command.outputsOnError,
            report: context.host === 'actions' ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .heading */ .R_)(`⚠️ ${command.action?.name ?? ''}: error`), (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(message)] : [],
        };
    }
}
function parseOptions(command, read, context) {
    const values = {};
    const mistakes = [];
    for (const [name, option] of Object.entries(command.options)) {
        const value = textFor(option, read(name), context);
        if (option.secret && value)
            context.log.mask(value);
        try {
            values[name] = option.parse(value);
        }
        catch (error) {
            if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo))
                throw error;
            const label = context.host === 'actions' ? `Input ${name}` : `--${name}`;
            const state = value === '' ? 'is empty' : `cannot be ${option.secret ? 'that value' : (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(value)}`;
            mistakes.push(`${label} ${state}. ${error.message}`);
        }
    }
    if (mistakes.length > 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(mistakes.join('\n'));
    return values;
}
function textFor(option, given, context) {
    const value = given?.trim();
    if (value || (value === '' && option.keepEmpty))
        return value;
    const fromVariable = option.variables?.map((name) => context.env[name]?.trim()).find(Boolean);
    return fromVariable ?? option.default ?? '';
}


/***/ }),

/***/ 2487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ commands)
});

;// CONCATENATED MODULE: ./src/build/commands.ts
const buildCommands = [];

;// CONCATENATED MODULE: ./src/matrix/commands.ts
const matrixCommands = [];

;// CONCATENATED MODULE: ./src/pull-request/commands.ts
const pullRequestCommands = [];

;// CONCATENATED MODULE: ./src/rollback/commands.ts
const rollbackCommands = [];

;// CONCATENATED MODULE: ./src/commands.ts




const commands = [
    ...buildCommands,
    ...matrixCommands,
    ...rollbackCommands,
    ...pullRequestCommands,
];


/***/ }),

/***/ 1311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ly: () => (/* binding */ spansOf),
/* harmony export */   R_: () => (/* binding */ heading),
/* harmony export */   aY: () => (/* binding */ code)
/* harmony export */ });
/* unused harmony exports paragraph, bullets, table */
// A report as data. Renderers escape every string, so no caller has to remember to.
function heading(text, level = 2) {
    return { kind: 'heading', level, text };
}
function paragraph(...text) {
    return { kind: 'paragraph', text };
}
function bullets(items) {
    return { kind: 'list', items };
}
function table(header, rows) {
    return { kind: 'table', header, rows };
}
function code(text, language = 'text') {
    return { kind: 'code', text, language };
}
function spansOf(text) {
    return [text].flat();
}


/***/ }),

/***/ 5133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ toPlainText)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8572);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1311);



function toPlainText(blocks, options) {
    const bold = (text) => (options.colour ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)('bold', text) : text);
    return blocks.map((block) => `${linesOf(block, bold).join('\n')}\n`).join('\n');
}
function linesOf(block, bold) {
    switch (block.kind) {
        case 'heading':
            return [bold(plain(block.text))];
        case 'paragraph':
            return [plain(block.text)];
        case 'list':
            return block.items.map((item) => `- ${plain(item)}`);
        case 'table':
            return aligned([block.header, ...block.rows].map((cells) => cells.map(plain))).map((line, index) => index === 0 ? bold(line) : line);
        case 'code':
            return (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g)(block.text)
                .trimEnd()
                .split('\n')
                .map((line) => `    ${line}`.trimEnd());
    }
}
function plain(text) {
    const parts = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .spansOf */ .Ly)(text).map((span) => {
        if (typeof span === 'string')
            return span;
        if ('link' in span)
            return span.text;
        return 'code' in span ? span.code : span.strong;
    });
    return (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .T)(parts.join(''));
}
function aligned(rows) {
    const widths = [];
    for (const cells of rows) {
        cells.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))));
    }
    const padded = (cell, column) => cell + ' '.repeat((widths[column] ?? 0) - widthOf(cell));
    return rows.map((cells) => `  ${cells.map(padded).join('  ')}`.trimEnd());
}
/** Marks such as ✅ are one UTF-16 unit but two columns. */
function widthOf(cell) {
    return cell.replace(/\p{Emoji_Presentation}/gu, '  ').length;
}


/***/ }),

/***/ 2327:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction),
  runPostStep: () => (/* binding */ runPostStep)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: ./src/command/errors.ts
var errors = __webpack_require__(4586);
// EXTERNAL MODULE: ./src/command/execute.ts
var execute = __webpack_require__(858);
// EXTERNAL MODULE: ./src/commands.ts + 4 modules
var commands = __webpack_require__(2487);
// EXTERNAL MODULE: ./src/text/printable.ts
var printable = __webpack_require__(8572);
;// CONCATENATED MODULE: ./src/text/quantities.ts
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

// EXTERNAL MODULE: ./src/document/blocks.ts
var blocks = __webpack_require__(1311);
;// CONCATENATED MODULE: ./src/document/markdown.ts



const ROOM_FOR_OMISSION_NOTE = 200;
/** Renders within `maxBytes`. Lists and tables lose their last rows, other blocks go whole, and a note says so. */
function toMarkdown(blocks, maxBytes = Infinity) {
    let room = maxBytes - ROOM_FOR_OMISSION_NOTE;
    let omitted = 0;
    const rendered = [];
    for (const block of blocks) {
        const pieces = piecesOf(block);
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
        rendered.push(`_Left out to stay within GitHub's size limit: ${count(omitted, 'row or block', 'rows or blocks')}._\n`);
    }
    return rendered.join('\n');
}
/** A block's Markdown, in pieces after any of which it may be cut. */
function piecesOf(block) {
    switch (block.kind) {
        case 'heading':
            return [`${'#'.repeat(block.level)} ${inline(block.text)}`];
        case 'paragraph':
            return [lineStart(inline(block.text))];
        case 'list':
            return block.items.map((item) => `- ${lineStart(inline(item))}`);
        case 'table':
            return [`${row(block.header)}\n|${' --- |'.repeat(block.header.length)}`, ...block.rows.map(row)];
        case 'code': {
            const text = (0,printable/* printable */.g)(block.text).trimEnd();
            const fence = backticksAround(text, 3);
            return [`${fence}${block.language}\n${text}\n${fence}`];
        }
    }
}
function row(cells) {
    return `| ${cells.map(inline).join(' | ')} |`;
}
function inline(text) {
    return (0,blocks/* spansOf */.Ly)(text).map(span).join('');
}
function span(part) {
    if (typeof part === 'string')
        return escapeMarkdown(part);
    if ('strong' in part)
        return `**${escapeMarkdown(part.strong.trim())}**`;
    if ('link' in part) {
        const target = (0,printable/* oneLine */.T)(part.link).replace(/[ ()<>|\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
        return /^https?:\/\//.test(target)
            ? `[${escapeMarkdown(part.text)}](${target})`
            : escapeMarkdown(part.text);
    }
    const text = (0,printable/* oneLine */.T)(part.code);
    // A pipe would end a table's cell even inside backticks.
    if (/[|`]/.test(text))
        return `<code>${escapeMarkdown(text)}</code>`;
    return text.trim() ? `\`${text}\`` : '';
}
/** One line that renders as itself and mentions nobody. */
function escapeMarkdown(text) {
    return (0,printable/* oneLine */.T)(text)
        .replace(/[\\`*[\]~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|#(?![\p{L}\p{N}])|!$/gu, '\\$&')
        .replace(/[&<>|]/g, (mark) => `&#${mark.charCodeAt(0)};`)
        .replace(/(?<!\w)@(?=\w)/g, '@\u200B');
}
/** Keeps the start of a line from opening a list, a rule or an indented block. */
function lineStart(markdown) {
    return markdown
        .trimStart()
        .replace(/^[-+=]/, '\\$&')
        .replace(/^(\d+)([.)](?: |$))/, '$1\\$2');
}
function backticksAround(text, least) {
    const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
    return '`'.repeat(Math.max(least, longestRun + 1));
}

// EXTERNAL MODULE: ./src/document/plain-text.ts
var plain_text = __webpack_require__(5133);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(9893);
// EXTERNAL MODULE: ./src/host/cancellation.ts
var cancellation = __webpack_require__(9635);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/text/secrets.ts
var secrets = __webpack_require__(9690);
;// CONCATENATED MODULE: ./src/host/runner-log.ts




/**
 * The runner obeys `##[command]` anywhere in a line, so no prefix makes text safe. Commands are therefore
 * switched off whenever text is printed, and switched on only around our own. Everything goes to standard
 * output, because the runner reads standard error first and would see it out of order.
 */
class RunnerLog {
    secrets = new secrets/* Secrets */.S();
    resumeToken;
    atLineStart = true;
    info(message) {
        this.endLine();
        this.output(`${message}\n`);
    }
    warn(message) {
        this.allowCommands();
        core.warning(this.secrets.hide(message));
    }
    async group(title, work) {
        this.allowCommands();
        core.startGroup((0,printable/* oneLine */.T)(this.secrets.hide(title)));
        try {
            return await work();
        }
        finally {
            this.allowCommands();
            core.endGroup();
        }
    }
    output(text) {
        if (text === '')
            return;
        if (this.resumeToken === undefined) {
            this.resumeToken = (0,external_node_crypto_.randomUUID)();
            process.stdout.write(`::stop-commands::${this.resumeToken}\n`);
        }
        process.stdout.write(this.secrets.hide(text));
        this.atLineStart = text.endsWith('\n');
    }
    mask(secret) {
        this.secrets.add(secret);
        this.allowCommands();
        core.setSecret(secret);
    }
    allowCommands() {
        if (this.resumeToken === undefined)
            return;
        this.endLine();
        process.stdout.write(`::${this.resumeToken}::\n`);
        this.resumeToken = undefined;
    }
    endLine() {
        if (!this.atLineStart)
            this.output('\n');
    }
}

;// CONCATENATED MODULE: ./src/host/actions.ts










/** GitHub drops a step summary over 1 MiB whole. The margin is for secrets shorter than their mask. */
const SUMMARY_BYTES = 1_000_000;
const ANNOTATION_LENGTH = 4096;
async function runAction(name) {
    const log = new RunnerLog();
    const read = (input) => process.env[`INPUT_${input.toUpperCase()}`];
    await publish(await (0,execute/* execute */.g)(commandOf(name), read, contextWith(log)), log);
}
/** Clean-up never fails the job. */
async function runPostStep(name) {
    const log = new RunnerLog();
    try {
        await commandOf(name).action?.post?.(contextWith(log));
    }
    catch (error) {
        log.warn(`Clean-up did not finish. ${(0,errors/* explain */.WE)(error)}`);
    }
    log.allowCommands();
}
function commandOf(name) {
    const command = commands/* commands */.P.find((candidate) => candidate.action?.name === name);
    if (!command)
        throw new Error(`No action is named ${name}.`);
    return command;
}
function contextWith(log) {
    return {
        host: 'actions',
        env: process.env,
        cwd: process.env.GITHUB_WORKSPACE || process.cwd(),
        log,
        signal: (0,cancellation/* cancellationSignal */.w)(),
        saveState(name, value) {
            log.allowCommands();
            core.saveState(name, value);
        },
    };
}
async function publish(outcome, log) {
    const { report = [], annotations = [], outputs = {}, failure } = outcome;
    if (report.length > 0)
        log.info((0,plain_text/* toPlainText */.b)(report, { colour: false }));
    log.allowCommands();
    for (const [name, value] of Object.entries(outputs)) {
        if (value !== undefined)
            core.setOutput(name, value);
    }
    if (failure)
        annotate({ level: 'error', message: failure.message }, log);
    for (const annotation of annotations)
        annotate(annotation, log);
    process.exitCode = failure?.exitCode ?? 0;
    const summaryFile = process.env.GITHUB_STEP_SUMMARY;
    if (summaryFile && report.length > 0) {
        await (0,promises_.appendFile)(summaryFile, log.secrets.hide(toMarkdown(report, SUMMARY_BYTES)));
    }
}
function annotate({ level, message, title, file, line, column }, log) {
    const place = { title, file, startLine: line, startColumn: column };
    core[level]((0,clip/* clip */.$Q)(log.secrets.hide(message), ANNOTATION_LENGTH), place);
}


/***/ }),

/***/ 9635:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ cancellationSignal)
/* harmony export */ });
/** Aborts on the signals that a runner or a terminal sends. They reach only our process, so we pass them on. */
function cancellationSignal() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(name, () => {
            controller.abort();
        });
    }
    return controller.signal;
}


/***/ }),

/***/ 9893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   TL: () => (/* binding */ quoted)
/* harmony export */ });
/* unused harmony export clipStart */
/** The start of `text`, at most `limit` UTF-16 units long, never cut inside a character. */
function clip(text, limit) {
    if (text.length <= limit)
        return text;
    return `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}
/** The end of `text`, at most `limit` UTF-16 units long, never cut inside a character. */
function clipStart(text, limit) {
    if (text.length <= limit)
        return text;
    return `…${text.slice(text.length - limit + 1).replace(/^[\uDC00-\uDFFF]/, '')}`;
}
/** A user's value, fit to stand inside a message. */
function quoted(value) {
    return JSON.stringify(clip(value, 200));
}


/***/ }),

/***/ 8572:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ oneLine),
/* harmony export */   g: () => (/* binding */ printable)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

/** `text` without colours, cursor movements or other control characters. Tabs and line ends stay. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?/g, '\n')
        .replace(/[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/gu, '');
}
function oneLine(text) {
    return printable(text).replace(/[\t\n]+/g, ' ');
}


/***/ }),

/***/ 9690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ Secrets)
/* harmony export */ });
/** The secrets seen in a run, to be hidden in whatever it writes. */
class Secrets {
    values = [];
    add(secret) {
        // Longest first, so that a secret which contains another is hidden whole.
        if (secret)
            this.values = [...this.values, secret].sort((left, right) => right.length - left.length);
    }
    hide(text) {
        return this.values.reduce((hidden, secret) => hidden.replaceAll(secret, '***'), text);
    }
}


/***/ })

};
