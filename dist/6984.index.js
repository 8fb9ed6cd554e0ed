export const id = 6984;
export const ids = [6984];
export const modules = {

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

/***/ 86984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction),
  runPostStep: () => (/* binding */ runPostStep)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/commands/framework/execute.ts
var execute = __webpack_require__(63226);
// EXTERNAL MODULE: ./src/commands/index.ts + 25 modules
var commands = __webpack_require__(28230);
// EXTERNAL MODULE: ./src/document/markdown.ts
var markdown = __webpack_require__(57192);
// EXTERNAL MODULE: ./src/document/plain-text.ts
var plain_text = __webpack_require__(5133);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/host/cancellation.ts
var cancellation = __webpack_require__(49635);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/text/printable.ts
var printable = __webpack_require__(38572);
// EXTERNAL MODULE: ./src/text/secrets.ts + 2 modules
var secrets = __webpack_require__(6763);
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
        // The runner would mask a short one inside other words too, and drop each output that holds it.
        if (secret.length < secrets/* SHORTEST_INSIDE_WORDS */.g)
            return;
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
        await (0,promises_.appendFile)(summaryFile, log.secrets.hide((0,markdown/* toMarkdown */.l6)(report, SUMMARY_BYTES)));
    }
}
function annotate({ level, message, title, file, line, column }, log) {
    const place = { title, file, startLine: line, startColumn: column };
    core[level]((0,clip/* clip */.$Q)(log.secrets.hide(message), ANNOTATION_LENGTH), place);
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
