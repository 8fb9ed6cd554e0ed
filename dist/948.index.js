export const id = 948;
export const ids = [948];
export const modules = {

/***/ 9948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
;// CONCATENATED MODULE: ./src/version.ts
/** A test holds this equal to package.json's, which the bundle would otherwise include whole. */
const version = '1.0.0';

// EXTERNAL MODULE: ./src/commands.ts + 4 modules
var commands = __webpack_require__(2487);
// EXTERNAL MODULE: ./src/command/errors.ts
var errors = __webpack_require__(4586);
// EXTERNAL MODULE: ./src/command/execute.ts
var execute = __webpack_require__(858);
// EXTERNAL MODULE: ./src/document/plain-text.ts
var plain_text = __webpack_require__(5133);
// EXTERNAL MODULE: ./src/host/cancellation.ts
var cancellation = __webpack_require__(9635);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(9893);
// EXTERNAL MODULE: ./src/text/printable.ts
var printable = __webpack_require__(8572);
// EXTERNAL MODULE: ./src/text/secrets.ts
var secrets = __webpack_require__(9690);
;// CONCATENATED MODULE: ./src/host/terminal-log.ts



const CLEAR_LINE = '\r\u001B[K';
/** Progress goes to standard error, which leaves standard output to the result. */
class TerminalLog {
    options;
    secrets = new secrets/* Secrets */.S();
    showsProgress = false;
    constructor(options) {
        this.options = options;
    }
    info(message) {
        this.clearProgress();
        process.stderr.write(this.harmless(`${(0,printable/* printable */.g)(message)}\n`));
    }
    warn(message) {
        this.info(`warning: ${message}`);
    }
    async group(title, work) {
        this.info(`▸ ${(0,printable/* oneLine */.T)(title)}`);
        try {
            return await work();
        }
        finally {
            this.clearProgress();
        }
    }
    output(text) {
        if (this.options.verbose) {
            process.stderr.write(this.harmless((0,printable/* printable */.g)(text)));
        }
        else if (process.stderr.isTTY) {
            const lastLine = this.secrets.hide(text).slice(-1000).trimEnd().split('\n').at(-1) ?? '';
            const width = Math.max(process.stderr.columns - 3, 20);
            process.stderr.write(`${CLEAR_LINE}  ${(0,clip/* clip */.$Q)((0,printable/* oneLine */.T)(lastLine), width)}`);
            this.showsProgress = true;
        }
    }
    mask(secret) {
        this.secrets.add(secret);
    }
    /** In a workflow's `run` step, the runner reads the CLI's output for commands too. */
    harmless(text) {
        const hidden = this.secrets.hide(text);
        if (!this.options.onRunner)
            return hidden;
        return hidden.replaceAll('##[', '##\u200B[').replace(/^([^\S\n]*):(?=:)/gm, '$1:\u200B');
    }
    clearProgress() {
        if (this.showsProgress)
            process.stderr.write(CLEAR_LINE);
        this.showsProgress = false;
    }
}

;// CONCATENATED MODULE: ./src/host/terminal.ts





async function runInTerminal(command, read, options) {
    process.stdout.on('error', (error) => {
        // A reader such as `head` may leave early.
        if ((0,errors/* codeOf */.$N)(error) !== 'EPIPE')
            throw error;
    });
    const log = new TerminalLog({ verbose: options.verbose, onRunner: process.env.GITHUB_ACTIONS === 'true' });
    const context = {
        host: 'terminal',
        env: process.env,
        cwd: process.cwd(),
        log,
        signal: (0,cancellation/* cancellationSignal */.w)(),
        // A terminal has no post step.
        saveState: () => undefined,
    };
    const { stdout, outputs = {}, report = [], failure } = await (0,execute/* execute */.g)(command, read, context);
    const forPrograms = stdout ?? (options.json ? `${JSON.stringify(outputs, null, 2)}\n` : undefined);
    const colour = process.stdout.isTTY && process.stdout.hasColors();
    process.stdout.write(log.harmless(forPrograms ?? (0,plain_text/* toPlainText */.b)(report, { colour })));
    if (failure)
        log.info(`${report.length > 0 ? '\n' : ''}runtime-ci: ${failure.message}`);
    process.exitCode = failure?.exitCode ?? 0;
}

;// CONCATENATED MODULE: ./src/cli/main.ts




async function runCli(args) {
    const program = new esm/* Command */.uB('runtime-ci')
        .description('Build and test native projects, and keep their pull requests and issues in order.')
        .version(version)
        .exitOverride();
    for (const command of commands/* commands */.P)
        addCommand(program, command);
    try {
        await program.parseAsync(withSwitchValues(args), { from: 'user' });
    }
    catch (error) {
        if (!(error instanceof esm/* CommanderError */.b7))
            throw error;
        process.exitCode = error.exitCode === 0 ? 0 : 2;
    }
}
function addCommand(program, command) {
    const parser = program.command(command.name).description(command.summary);
    const flags = new Map(Object.entries(command.options).map(([name, option]) => [name, flagFor(name, option)]));
    for (const flag of flags.values())
        parser.addOption(flag);
    if (command.argument)
        parser.argument(`[${command.argument}]`, `The same as --${command.argument}.`);
    if (!flags.has('json') && command.action)
        parser.option('--json', 'Print the outputs as JSON, not the report.');
    parser.option('--verbose', 'Show the output of the programs that it runs.');
    parser.action(async () => {
        const given = parser.opts();
        const read = (name) => {
            const value = given[flags.get(name)?.attributeName() ?? name];
            const bare = name === command.argument ? parser.args[0] : undefined;
            return bare ?? value;
        };
        await runInTerminal(command, read, { verbose: given.verbose === true, json: given.json === true });
    });
}
function flagFor(name, option) {
    const fallback = [...(option.variables ?? []).map((variable) => `$${variable}`), option.default].filter(Boolean);
    const shownDefault = fallback.length > 0 && option.default !== 'false' ? ` Default: ${fallback.join(' or ')}.` : '';
    const value = { switch: '[true|false]', single: '<value>', list: '<values>' }[option.shape];
    const flag = new esm/* Option */.c$(`--${name} ${value}`, option.description.replaceAll('`', '') + shownDefault);
    if (option.shape !== 'list')
        return flag;
    return flag.argParser((next, earlier) => earlier ? `${earlier}\n${next}` : next);
}
/** Spells out a bare switch as `--name=true`, so that it does not take the path after it for its value. */
function withSwitchValues(args) {
    const options = commands/* commands */.P.find((command) => command.name === args[0])?.options ?? {};
    return args.map((arg, index) => {
        const isSwitch = arg.startsWith('--') && options[arg.slice(2)]?.shape === 'switch';
        return isSwitch && !/^(true|false)$/i.test(args[index + 1] ?? '') ? `${arg}=true` : arg;
    });
}


/***/ }),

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
