export const id = 9141;
export const ids = [9141];
export const modules = {

/***/ 99141:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/product/version.ts
var version = __webpack_require__(26383);
// EXTERNAL MODULE: ./src/commands/index.ts + 25 modules
var commands = __webpack_require__(28230);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/commands/framework/execute.ts
var execute = __webpack_require__(63226);
// EXTERNAL MODULE: ./src/document/plain-text.ts
var plain_text = __webpack_require__(5133);
// EXTERNAL MODULE: ./src/host/cancellation.ts
var cancellation = __webpack_require__(49635);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/text/printable.ts
var printable = __webpack_require__(38572);
// EXTERNAL MODULE: ./src/text/secrets.ts + 2 modules
var secrets = __webpack_require__(6763);
;// CONCATENATED MODULE: ./src/host/progress.ts

/** At a line's start: Ninja's `[12/80]`, Bazel's `[1,200 / 3,400]`, and CTest's and Meson's ` 3/69 name`. */
const COUNTER = /^ {0,9}(?:\[ {0,9}(\d[\d,]{0,11}) ?\/ ?(\d[\d,]{0,11})\]|(\d{1,9})\/(\d{1,9}) )/gm;
const LONGEST_LINE = 500;
/** How far one step has come, by the clock and by its own output. */
class Progress {
    title;
    lastLine = '';
    counter;
    start = performance.now();
    constructor(title) {
        this.title = title;
    }
    read(output) {
        for (const match of output.matchAll(COUNTER)) {
            const [done, total] = [match[1] ?? match[3], match[2] ?? match[4]].map((digits = '') => Number(digits.replaceAll(',', '')));
            if (done <= total)
                this.counter = `${done}/${total}`;
        }
        const text = output.trimEnd();
        if (text)
            this.lastLine = (0,clip/* clip */.$Q)(text.slice(text.lastIndexOf('\n') + 1).trim(), LONGEST_LINE);
    }
    /** Such as `1:05, 12/80`. */
    summary() {
        const seconds = Math.round((performance.now() - this.start) / 1000);
        const elapsed = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
        return this.counter ? `${elapsed}, ${this.counter}` : elapsed;
    }
}

;// CONCATENATED MODULE: ./src/host/terminal-log.ts




const CLEAR_LINE = '\r\u001B[K';
/** A terminal that a program made may have no size. */
const DEFAULT_COLUMNS = 80;
const REDRAW_MS = 250;
/** A file or a pipe keeps every line, so it gets few. */
const NEW_LINE_MS = 30_000;
/** Progress goes to standard error, which leaves standard output to the result. */
class TerminalLog {
    options;
    secrets = new secrets/* Secrets */.S();
    showsProgress = false;
    /** That of the innermost group. */
    progress;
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
        const [outer, progress] = [this.progress, new Progress(title)];
        this.progress = progress;
        const timer = setInterval(() => {
            if (this.progress === progress)
                this.show(progress);
        }, process.stderr.isTTY ? REDRAW_MS : NEW_LINE_MS).unref();
        try {
            return await work();
        }
        finally {
            clearInterval(timer);
            this.progress = outer;
            this.clearProgress();
        }
    }
    output(text) {
        if (this.options.verbose)
            process.stderr.write(this.harmless((0,printable/* printable */.g)(text)));
        else
            this.progress?.read(this.secrets.hide(text));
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
    show(progress) {
        // Work that has printed nothing may be asking for a password, as sudo does, and its prompt must stay.
        if (progress.lastLine === '')
            return;
        if (!process.stderr.isTTY) {
            this.info(`  ${(0,printable/* oneLine */.T)(progress.title)}: ${progress.summary()}`);
            return;
        }
        const width = Math.max((process.stderr.columns || DEFAULT_COLUMNS) - 3, 20);
        const line = this.harmless((0,printable/* oneLine */.T)(`${progress.summary()}  ${progress.lastLine}`));
        process.stderr.write(`${CLEAR_LINE}  ${(0,clip/* clip */.$Q)(line, width)}`);
        this.showsProgress = true;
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
        .version(version/* version */.r)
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
    const shownDefault = fallback.length > 0 && option.default !== 'false' ? ` (default: ${fallback.join(' or ')})` : '';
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


/***/ })

};
