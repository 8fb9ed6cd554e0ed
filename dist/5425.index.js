export const id = 5425;
export const ids = [5425];
export const modules = {

/***/ 35425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scriptDriver: () => (/* binding */ scriptDriver)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/leg/model/packaging.ts
var packaging = __webpack_require__(48229);
// EXTERNAL MODULE: ./src/leg/model/setup.ts
var model_setup = __webpack_require__(93463);
// EXTERNAL MODULE: ./src/leg/testing/rounds.ts + 1 modules
var rounds = __webpack_require__(43135);
// EXTERNAL MODULE: ./src/leg/workspace/ccache.ts + 4 modules
var ccache = __webpack_require__(56380);
// EXTERNAL MODULE: ./src/leg/workspace/tools.ts
var tools = __webpack_require__(96349);
// EXTERNAL MODULE: ./src/leg/drivers/compiled-target.ts
var compiled_target = __webpack_require__(90199);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/os/files.ts
var os_files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/leg/model/failure.ts
var failure = __webpack_require__(19456);
// EXTERNAL MODULE: ./src/leg/testing/identity.ts
var identity = __webpack_require__(91505);
// EXTERNAL MODULE: ./src/leg/testing/sanitizers/scanner.ts
var sanitizers_scanner = __webpack_require__(19758);
// EXTERNAL MODULE: ./src/leg/workspace/step-runner.ts
var step_runner = __webpack_require__(55377);
;// CONCATENATED MODULE: ./src/leg/drivers/script/automake-hook.ts
// Automake's `check` starts one more make in each folder, with the tests' logs in TEST_LOGS on its command line.
// A makefile that GNU make reads before any other notes that list, and narrows it.



/** The hook is not passed on, or a test that runs a `make check` of its own would find it empty. */
const HOOK = `ifeq ($(origin TEST_LOGS),command line)
ifneq ($(filter %.log,$(MAKECMDGOALS)),)
ifndef MAKE_RESTARTS
$(shell printf '%s\\n' "$$(pwd -P)" $(TEST_LOGS) >"$$(mktemp "$$RUNTIME_CI_HOOK/offered/XXXXXXXX")")
endif
override TEST_LOGS := $(filter $(shell cat "$$RUNTIME_CI_HOOK/chosen$$(pwd -P)/.logs" 2>/dev/null),$(TEST_LOGS))
unexport MAKEFILES
-include $(RUNTIME_CI_HOOK)/chosen$(shell pwd -P)/.variables
ifdef RUNTIME_CI_TEST
%.log: export RUNTIME_CI_TEST = $(CURDIR)/$@
endif
endif
endif
`;
/** Makes one run of `make check` run only the `chosen` tests. */
class AutomakeHook {
    env;
    offers;
    /** `appended` is added to a test's variables, after a space. */
    constructor(scratch, chosen) {
        const root = (0,external_node_fs_.mkdtempSync)(external_node_path_default().join(scratch, 'automake-'));
        if (/\s/.test(root))
            throw new errors/* UserError */.yo(`script.harness cannot use ${scratch}, whose path has a space. Set TMPDIR.`);
        this.env = { MAKEFILES: external_node_path_default().join(root, 'hook.mk'), RUNTIME_CI_HOOK: root };
        this.offers = external_node_path_default().join(root, 'offered');
        (0,external_node_fs_.mkdirSync)(this.offers);
        (0,external_node_fs_.writeFileSync)(external_node_path_default().join(root, 'hook.mk'), HOOK);
        for (const { folder, log, appended = {} } of chosen) {
            const mirror = external_node_path_default().join(root, 'chosen', folder);
            (0,external_node_fs_.mkdirSync)(mirror, { recursive: true });
            (0,external_node_fs_.appendFileSync)(external_node_path_default().join(mirror, '.logs'), `${log}\n`);
            const lines = Object.entries(appended).map(([name, value]) => `${log}: export ${name} += ${value.replaceAll('$', '$$$$').replaceAll('#', '\\#')}\n`);
            if (/^[\w./+@,-]+$/.test(log))
                (0,external_node_fs_.appendFileSync)(external_node_path_default().join(mirror, '.variables'), lines.join(''));
        }
    }
    /** The tests that the run came across, chosen or not. One that it met twice is there twice. */
    offered() {
        const lists = (0,external_node_fs_.readdirSync)(this.offers).map((name) => (0,external_node_fs_.readFileSync)(external_node_path_default().join(this.offers, name), 'utf8'));
        return lists.sort().flatMap((list) => {
            const [folder = '', ...logs] = list.split('\n').filter(Boolean);
            return [...new Set(logs)].map((log) => ({ folder, log }));
        });
    }
}

// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/leg/model/step.ts
var step = __webpack_require__(84526);
// EXTERNAL MODULE: ./src/leg/testing/expected-failure.ts
var expected_failure = __webpack_require__(68644);
// EXTERNAL MODULE: ./src/leg/testing/failures/test-output.ts
var test_output = __webpack_require__(89893);
;// CONCATENATED MODULE: ./src/leg/drivers/script/automake-results.ts
// The two files that automake's test drivers write for a test: its output in .log, and its results in .trs.






const HARMLESS = ['PASS', 'XFAIL', 'SKIP'];
/** The last line that the default driver adds to a log. */
const EXIT_LINE = /[A-Z]{4,5} \S+ \(exit status: (\d+)\)$/;
/** The TAP driver's line for a result that fails. */
const TAP_FAILURE = /^(?:FAIL|XPASS|ERROR): .*/m;
const LONGEST_CAUSE = 300;
function removeResults(log) {
    for (const file of [log, trsOf(log)])
        (0,external_node_fs_.rmSync)(file, { force: true });
}
/** Undefined for a test that has no result. */
async function outcomeOf(log, { emulated }) {
    const [started, ended] = [(0,os_files/* statOf */._N)(log), (0,os_files/* statOf */._N)(trsOf(log))];
    const results = ended ? resultsIn((0,external_node_fs_.readFileSync)(trsOf(log), 'utf8')) : [];
    if (!started || !ended || results.length === 0)
        return undefined;
    const printed = new test_output/* TestOutput */.I();
    for await (const chunk of (0,external_node_fs_.createReadStream)(log, 'utf8'))
        printed.add(chunk);
    const output = printed.text();
    // Automake times nothing, and some file systems do not say when a file was made.
    const elapsed = started.birthtimeMs > 0 ? ended.mtimeMs - started.birthtimeMs : 0;
    const seconds = Math.max(0, Math.round(elapsed)) / 1000;
    const cause = whyFailed(results, output, emulated);
    if (cause !== undefined)
        return { status: 'failed', seconds, cause, output };
    if (results.some((result) => result !== 'SKIP'))
        return { status: 'passed', seconds };
    return { status: 'skipped', seconds, cause: 'the test asked to be skipped' };
}
function trsOf(log) {
    return log.replace(/\.log$/, '.trs');
}
/** A TAP test has one for each of its cases. */
function resultsIn(trs) {
    return Array.from(trs.matchAll(/^[ \t]*:test-result:[ \t]*(\S*)/gm), ([, result = '']) => result);
}
function whyFailed(results, output, emulated) {
    const digits = EXIT_LINE.exec(output)?.[1];
    const exitCode = Number(digits ?? 0);
    const bad = results.find((result) => !HARMLESS.includes(result));
    if (bad === undefined) {
        const isExpectedToFail = digits !== undefined && results.includes('XFAIL');
        return isExpectedToFail ? (0,expected_failure/* whyNotAsExpected */.K)({ exitCode, output, emulated }) : undefined;
    }
    if (digits === undefined)
        return (0,clip/* clip */.$Q)(TAP_FAILURE.exec(output)?.[0] ?? `automake reports ${bad}`, LONGEST_CAUSE);
    return bad === 'XPASS'
        ? 'exit code 0, though it is expected to fail'
        : (0,step/* describeExit */.K)({ exitCode, signal: null });
}

// EXTERNAL MODULE: ./src/leg/drivers/script/environment.ts + 2 modules
var environment = __webpack_require__(89613);
// EXTERNAL MODULE: ./src/leg/drivers/script/steps.ts
var steps = __webpack_require__(30993);
;// CONCATENATED MODULE: ./src/leg/drivers/script/automake-suite.ts















/**
 * The tests that `script.test` runs through automake's parallel harness.
 * @limit Scripts: `script.harness` needs GNU make and the parallel harness of automake 1.13. Leave it out for
 * `serial-tests`, DejaGnu and Autotest.
 * @limit Scripts: With the harness, `script.test` runs once to list the tests and again for each model, retry and
 * shard. It must reach each test once and leave its logs. Other work, such as `check-local`, happens every time. Tests
 * have no labels, and `tests.timeout` limits the whole command.
 */
class AutomakeSuite {
    workspace;
    noTestsAdvice = "Check that script.test runs GNU make's check target, and that the project has TESTS. With serial-tests, or another harness, remove script.harness.";
    all = [];
    env;
    constructor(workspace, env) {
        this.workspace = workspace;
        // A project that applied the shard too would leave out tests that no other shard runs.
        const applied = (0,environment/* selectionVariables */.iD)(workspace.selection);
        this.env = Object.fromEntries(Object.entries(env).filter(([name]) => !(name in applied)));
    }
    /** Runs the command with no test chosen, which also compiles `check_PROGRAMS`. */
    async list(env) {
        const { workspace } = this;
        const commands = workspace.leg.settings.script?.test;
        if (!commands)
            return [];
        const hook = new AutomakeHook(workspace.scratch, []);
        const step = (0,steps/* scriptStep */.G)(workspace, 'Test', commands, { ...this.env, ...env, ...hook.env });
        await (0,ccache/* runWithCcache */.X0)(workspace, { ...step, title: 'Compile and list the tests' });
        const offered = hook.offered();
        const [twice] = (0,identity/* repeatedAmong */.ZK)(offered.map(fileOf));
        if (twice !== undefined) {
            throw new errors/* UserError */.yo(`script.test runs ${this.nameOf(twice)} twice, and automake keeps only its last result. Give each run a leg or a build folder of its own.`);
        }
        const idOf = (0,identity/* idAllocator */.b1)();
        this.all = offered.map((test) => {
            const name = this.nameOf(fileOf(test));
            return { ...test, name, id: idOf(name, 'source'), tag: `${test.folder}/${test.log}` };
        });
        return this.all;
    }
    async run(batch, runner, report) {
        const { workspace } = this;
        const ids = new Set(batch.tests?.map(({ id }) => id));
        const tests = this.all.filter(({ id }) => ids.has(id));
        for (const test of tests)
            removeResults(fileOf(test));
        const hook = new AutomakeHook(workspace.scratch, tests.map((test) => ({ ...test, appended: runner.reportLogs?.optionsOf(test, batch.variant) })));
        const step = this.stepOf(batch, runner, hook);
        const seen = new Set();
        let exit;
        try {
            exit = await workspace.attempt(step);
        }
        finally {
            const emulated = workspace.leg.target.emulation !== undefined;
            const timeout = exit && this.timeoutOf(exit);
            for (const test of tests) {
                const log = fileOf(test);
                if ((0,external_node_fs_.existsSync)(log))
                    await workspace.buildLog.append(log);
                const outcome = (await outcomeOf(log, { emulated })) ?? timeout;
                if (!outcome)
                    continue;
                seen.add(outcome.status);
                const reports = (0,external_node_fs_.existsSync)(log) ? await (0,sanitizers_scanner/* reportsIn */.dl)((0,external_node_fs_.createReadStream)(log, 'utf8')) : [];
                report({ id: test.id, name: test.name, ...outcome, reports });
            }
        }
        if (batch.purpose === 'trace')
            return;
        if (exit.exitCode !== 0 && !seen.has('failed'))
            throw (0,step_runner/* failureOf */.g)(step, exit);
        const listed = new Set(this.all.map(fileOf));
        const unlisted = hook.offered().find((test) => !listed.has(fileOf(test)));
        if (unlisted) {
            throw new failure/* ProjectFailure */.cV(`${this.nameOf(fileOf(unlisted))} did not run: script.test did not have it when the tests were listed. It must have the same tests each time.`);
        }
    }
    stepOf(batch, runner, hook) {
        // Without -k, a failure in one folder keeps the tests of the next from running.
        const flags = [this.env.MAKEFLAGS, '-k', runner.jobs && `-j${runner.jobs}`].filter(Boolean);
        return (0,steps/* testStep */.d)(this.workspace, { ...this.env, ...hook.env, MAKEFLAGS: flags.join(' ') }, batch, runner);
    }
    /** Automake deletes the log of a test that is stopped, so it looks like those that were still to start. */
    timeoutOf({ seconds }) {
        const limit = this.workspace.leg.settings.tests?.timeout ?? Infinity;
        if (seconds < limit)
            return undefined;
        return {
            status: 'failed',
            seconds: 0,
            cause: `timeout: it had not ended when script.test had taken ${(0,quantities/* duration */.p0)(limit)}`,
        };
    }
    /** Its path from the build folder or the source, so that it is the same in every run. */
    nameOf(file) {
        const build = (0,external_node_fs_.realpathSync)((0,model_setup/* scratchBuildFolder */.$)(this.workspace));
        const root = (0,os_files/* isInside */.FK)(file, build) ? build : (0,external_node_fs_.realpathSync)(this.workspace.leg.source);
        return external_node_path_default().relative(root, file).replace(/\.log$/, '');
    }
}
function fileOf({ folder, log }) {
    return external_node_path_default().resolve(folder, log);
}

// EXTERNAL MODULE: ./src/result/result.ts
var result = __webpack_require__(81628);
// EXTERNAL MODULE: ./src/leg/model/paths.ts
var paths = __webpack_require__(17918);
// EXTERNAL MODULE: ./src/leg/workspace/build-log.ts
var build_log = __webpack_require__(13137);
;// CONCATENATED MODULE: ./src/leg/drivers/script/handover.ts
// An opaque script applies the leg's selection itself, from variables. This finds out whether it can have.




const SETTINGS = {
    RUNTIME_CI_TEST_INCLUDE: 'tests.include',
    RUNTIME_CI_TEST_EXCLUDE: 'tests.exclude',
    RUNTIME_CI_TEST_LABELS: 'tests.labels',
    RUNTIME_CI_TEST_EXCLUDE_LABELS: 'tests.exclude-labels',
};
/**
 * Warns of each filter whose variable nothing reads. Returns GoogleTest's shard variables, unless the script picks
 * its own part: GoogleTest would then shard that part again, and pass what it left out.
 * @limit Scripts: GoogleTest's shard variables are set only if nothing reads `RUNTIME_CI_SHARD`, or if the commands
 * name them, since GoogleTest would shard a script's part again.
 */
async function handOverSelection(workspace) {
    const { selection, journal } = workspace;
    const variables = (0,environment/* selectionVariables */.iD)(selection);
    for (const [variable, setting] of Object.entries(SETTINGS)) {
        if (variables[variable] && !(await isMentioned(workspace, variable)))
            journal.warn(`${setting} is not used, as script.test must apply it and nothing in the project reads $${variable}.`);
    }
    const { shard } = selection;
    if (!shard)
        return {};
    const asksForGoogleTest = /\bGTEST_(SHARD_INDEX|TOTAL_SHARDS)\b/.test(commandsOf(workspace.leg));
    if (!asksForGoogleTest && (await isMentioned(workspace, 'RUNTIME_CI_SHARD')))
        return {};
    if (!asksForGoogleTest && !(await isMentioned(workspace, '[Gg][Tt][Ee][Ss][Tt]\\w*'))) {
        journal.warn('tests.shard is not used, as the project has no GoogleTest program and nothing in it reads $RUNTIME_CI_SHARD.');
    }
    return { GTEST_SHARD_INDEX: String(shard.index - 1), GTEST_TOTAL_SHARDS: String(shard.total) };
}
function commandsOf({ settings: { script, steps } }) {
    return [steps?.before, script?.build, script?.test].flat().join('\n');
}
/** Whether the leg's commands, or a text file of the repository, hold a word that matches `pattern`. */
async function isMentioned(workspace, pattern) {
    const { leg } = workspace;
    if (new RegExp(`\\b${pattern}\\b`).test(commandsOf(leg)))
        return true;
    const skipped = [
        `--exclude-dir=${paths/* DEFAULT_OUTPUT_ROOT */.FD}`,
        '--exclude-dir=.git',
        `--exclude=${build_log/* LOG_FILE */.U}`,
        `--exclude=${result/* RESULT_FILE */.FX}`,
        '--exclude=junit.xml',
    ];
    const { exitCode } = await workspace.probe(['grep', '-rIqsw', ...skipped, '-e', pattern, leg.repository]);
    return exitCode === 0;
}

// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./src/text/output-tail.ts
var output_tail = __webpack_require__(23901);
// EXTERNAL MODULE: ./src/leg/testing/junit.ts + 1 modules
var junit = __webpack_require__(87370);
;// CONCATENATED MODULE: ./src/leg/drivers/script/junit-files.ts










/** File times may be whole seconds, and lag behind the clock. */
const CLOCK_SLACK_MS = 2000;
/** The JUnit files that one run of a command writes. A file left by an earlier run says nothing about this one. */
class JunitFiles {
    workspace;
    patterns;
    earlier;
    startedAt;
    constructor(workspace, patterns, earlier, startedAt) {
        this.workspace = workspace;
        this.patterns = patterns;
        this.earlier = earlier;
        this.startedAt = startedAt;
    }
    /** Call just before the command starts. */
    static before(workspace, patterns) {
        const stamps = matchesOf(workspace, patterns).map((file) => [
            file,
            (0,os_files/* stampOf */.Zs)((0,os_files/* statOf */._N)(file)),
        ]);
        return new JunitFiles(workspace, patterns, new Map(stamps), Date.now());
    }
    /** Reports the cases. A broken file gives only those that failed, and the `fault`. */
    async read(report) {
        const { leg, journal } = this.workspace;
        const matches = matchesOf(this.workspace, this.patterns);
        const stale = new Set(matches.filter((file) => this.isStale(file)));
        const [idOf, budget] = [(0,identity/* idAllocator */.b1)(), new output_tail/* OutputBudget */.zT()];
        const [written, broken] = [[], []];
        let fault;
        for (const file of matches.filter((match) => !stale.has(match))) {
            const place = external_node_path_default().relative((0,os_files/* isInside */.FK)(file, leg.source) ? leg.source : (0,model_setup/* scratchBuildFolder */.$)(this.workspace), file);
            const cases = [];
            let whole = true;
            try {
                await (0,junit/* readJunit */.f)(file, (test) => cases.push({ ...test, id: idOf(test.name, place), output: budget.keep(test.output) }));
                written.push(file);
            }
            catch (error) {
                if (!(error instanceof failure/* ProjectFailure */.cV))
                    throw error;
                if (error instanceof junit/* NotJunit */.A)
                    journal.warn(`script.junit matches ${place}, which is not a JUnit file.`);
                else {
                    fault ??= error.message;
                    broken.push(file);
                }
                whole = false;
            }
            for (const attempt of cases)
                if (whole || attempt.status === 'failed')
                    report(attempt);
        }
        const [first] = [...stale].filter((file) => !file.includes(`/${paths/* DEFAULT_OUTPUT_ROOT */.FD}/`) && !(0,os_files/* isInside */.FK)(file, leg.outputDir));
        if (first && written.length > 0)
            journal.warn(`script.junit also matches what this run did not write, such as ${first}. That was not read.`);
        for (const pattern of written.length > 0 ? this.patterns : [])
            if (!pattern.startsWith('!') && matchesOf(this.workspace, [pattern]).length === 0)
                journal.warn(`script.junit: nothing matches ${(0,clip/* quoted */.TL)(pattern)}.`);
        return { written, broken, fault };
    }
    /** A file that was moved, or copied with its time, has a new stamp and is still an old result. */
    isStale(file) {
        const stats = (0,os_files/* statOf */._N)(file);
        return (this.earlier.get(file) === (0,os_files/* stampOf */.Zs)(stats) || (stats?.mtimeMs ?? 0) < this.startedAt - CLOCK_SLACK_MS);
    }
}
/** Our own junit.xml, of this leg or another, is never among them. */
function matchesOf(workspace, patterns) {
    const { source, outputDir } = workspace.leg;
    const ignore = [`**/${paths/* DEFAULT_OUTPUT_ROOT */.FD}/*/junit.xml`];
    const files = [source, (0,model_setup/* scratchBuildFolder */.$)(workspace)]
        .flatMap((cwd) => (0,dist/* globSync */.AZ)(patterns, { cwd, ignore, absolute: true, dot: true, expandDirectories: false }))
        .map((file) => external_node_path_default().resolve(file))
        .filter((file) => !(0,os_files/* isInside */.FK)(file, outputDir) || external_node_path_default().basename(file) !== 'junit.xml');
    return [...new Set(files)].sort();
}

;// CONCATENATED MODULE: ./src/leg/drivers/script/opaque-suite.ts








/**
 * A test command that cannot list its tests. It runs whole, and its JUnit files or its exit code say how it went.
 * @limit Scripts: Without a harness, `tests.timeout` limits the whole of `script.test`. The command runs whole for
 * each retry, CPU model and stack, and nothing shows that its shards missed no test.
 */
class OpaqueSuite {
    workspace;
    env;
    noTestsAdvice = 'Check script.test, and that the files of script.junit hold test cases.';
    /** The variants on which the command has failed with no case to blame, and the files that it left broken. */
    crashed = new Map();
    constructor(workspace, env) {
        this.workspace = workspace;
        this.env = env;
    }
    list() {
        return Promise.resolve(this.workspace.leg.settings.script?.test ? undefined : []);
    }
    async run(batch, runner, report) {
        const { workspace } = this;
        const patterns = workspace.leg.settings.script?.junit ?? [];
        const files = JunitFiles.before(workspace, patterns);
        const printed = new test_output/* TestOutput */.I();
        const scanner = new sanitizers_scanner/* ReportScanner */.bq();
        const ended = await workspace.attempt((0,steps/* testStep */.d)(workspace, this.env, batch, runner), (text) => {
            printed.add(text);
            scanner.add(text);
        });
        runner.reportLogs?.addPrinted(scanner.reports());
        const exit = { ...ended, tail: printed.text() };
        if (batch.purpose === 'trace')
            return;
        if (patterns.length === 0) {
            report(this.commandAsTest(exit));
            return;
        }
        const seen = new Set();
        const { written, broken, fault } = await files.read((attempt) => {
            seen.add(attempt.status);
            report(attempt);
        });
        if (exit.exitCode === 0 && (fault ?? written.length === 0)) {
            const absence = `No tests were reported: the test command wrote no file that matches ${patterns.join(', ')}.`;
            throw new failure/* ProjectFailure */.cV(fault ?? absence, { output: exit.tail });
        }
        const owed = this.crashed.get(batch.variant)?.filter((file) => !written.includes(file));
        if (exit.exitCode !== 0 && (fault ?? !seen.has('failed'))) {
            this.crashed.set(batch.variant, [...(owed ?? []), ...broken]);
            report(this.commandAsTest(exit));
        }
        else if (owed?.length === 0 && seen.has('passed') && !seen.has('failed')) {
            // Only a run in which real cases passed, and that wrote each broken file whole, makes up for a crash.
            report(this.commandAsTest(exit));
        }
    }
    commandAsTest(exit) {
        const test = { id: identity/* COMMAND_AS_TEST */.sf, name: identity/* COMMAND_AS_TEST */.sf, seconds: Number(exit.seconds.toFixed(3)) };
        if (exit.exitCode === 0)
            return { ...test, status: 'passed' };
        const limit = this.workspace.leg.settings.tests?.timeout ?? Infinity;
        const cause = exit.seconds >= limit ? `timeout after ${(0,quantities/* duration */.p0)(limit)}` : (0,step/* describeExit */.K)(exit);
        return { ...test, status: 'failed', cause, output: exit.tail };
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 10 modules
var schemas = __webpack_require__(13798);
// EXTERNAL MODULE: ./src/text/digest.ts
var digest = __webpack_require__(20011);
// EXTERNAL MODULE: ./src/leg/model/elf.ts
var elf = __webpack_require__(34999);
// EXTERNAL MODULE: ./src/leg/model/instrumentation.ts
var instrumentation = __webpack_require__(54268);
;// CONCATENATED MODULE: ./src/leg/drivers/script/source-binaries.ts
// make and its kin go by file times, not by flags. So in a project that builds in its source folder, a leg can find
// everything up to date, and test what another leg compiled. A record of who compiled each file shows that.









const RECORD = 'binaries.json';
const recordFormat = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ stamp: schemas/* string */.YjP(), leg: schemas/* string */.YjP(), toolchain: schemas/* string */.YjP(), commands: schemas/* string */.YjP().optional() }));
/** Call before the build. The function that it returns updates the record, and says what is wrong, if anything. */
function watchSourceBinaries(setup) {
    const { leg, capabilities } = setup;
    const folder = external_node_path_default().join(leg.source, paths/* DEFAULT_OUTPUT_ROOT */.FD);
    const { CC, CXX, CFLAGS, CXXFLAGS, LDFLAGS } = leg.env;
    const { script, env } = leg.settings;
    const maker = {
        leg: leg.name,
        toolchain: (0,digest/* digest */.b)([
            leg.target.arch,
            leg.image,
            CC,
            CXX,
            CFLAGS,
            CXXFLAGS,
            LDFLAGS,
            capabilities,
            ...(0,instrumentation/* checkingFlags */.cj)(leg),
        ]),
        // A leg with no build commands is meant to test what another one built.
        commands: script?.build && (0,digest/* digest */.b)([script.build, env]),
    };
    const earlier = Object.entries(readRecord(external_node_path_default().join(folder, RECORD))).filter(([file, { stamp }]) => isAsRecorded(file, stamp));
    // The file system's own clock says which files are new.
    const startedAt = (0,os_files/* statOf */._N)((0,model_setup/* scratchBuildFolder */.$)(setup))?.ctimeMs ?? 0;
    return () => {
        const made = binariesSince(leg.source, startedAt, [folder, leg.outputDir]);
        const remaining = earlier.filter(([file, { stamp }]) => isAsRecorded(file, stamp));
        if (made.length > 0) {
            const record = [
                ...remaining,
                ...made.map((file) => [file, { ...maker, stamp: (0,os_files/* stampOf */.Zs)((0,os_files/* statOf */._N)(file)) }]),
            ];
            (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
            (0,external_node_fs_.writeFileSync)(external_node_path_default().join(folder, '.gitignore'), '*\n');
            (0,external_node_fs_.writeFileSync)(external_node_path_default().join(folder, RECORD), JSON.stringify(Object.fromEntries(record)));
        }
        const isForeign = ([, { toolchain, commands }]) => toolchain !== maker.toolchain || Boolean(commands && maker.commands && commands !== maker.commands);
        const left = remaining.filter(isForeign);
        const [first] = left;
        if (!first)
            return undefined;
        // A leg that built in folders of its own has no use for what the other left.
        const foreignFolders = new Set(left.map(([file]) => external_node_path_default().dirname(file)));
        const builtApart = made.length > 0
            ? !made.some((file) => foreignFolders.has(external_node_path_default().dirname(file)))
            : binariesSince((0,model_setup/* scratchBuildFolder */.$)(setup), 0, []).length > 0;
        if (builtApart)
            return undefined;
        return (`This leg may have used another's code: ${external_node_path_default().relative(leg.source, first[0])} was compiled by ` +
            `${first[1].leg} with other settings, and this leg did not compile it again. Clean the source folder, or build in $RUNTIME_CI_BUILD_DIR.`);
    };
}
function isAsRecorded(file, stamp) {
    return (0,os_files/* stampOf */.Zs)((0,os_files/* statOf */._N)(file)) === stamp;
}
function binariesSince(folder, time, leftOut) {
    const skips = (inner) => external_node_path_default().basename(inner) === '.git' || leftOut.includes(inner);
    const binaries = [];
    for (const file of (0,os_files/* walk */.GG)(folder, skips)) {
        const stats = (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false });
        if (stats?.isFile() && stats.ctimeMs >= time && (file.endsWith('.a') || (0,elf/* readElf */.oU)(file)))
            binaries.push(file);
    }
    return binaries;
}
function readRecord(file) {
    try {
        return recordFormat.parse(JSON.parse((0,external_node_fs_.readFileSync)(file, 'utf8')));
    }
    catch {
        // No leg has built in the source yet, or the record is damaged.
        return {};
    }
}

;// CONCATENATED MODULE: ./src/leg/drivers/script/driver.ts














/** Build tools that can be named up front when a line of the commands starts with one. */
const COMMON_TOOLS = [tools/* MAKE */.RJ, tools/* MESON */.lg, ...tools/* CMAKE_TOOLS */.eO];
function scriptDriver(leg) {
    return { tools: toolsOf(leg), ownCompiler: () => Promise.resolve((0,compiled_target/* givenCompiler */.N)(leg)), preview, open: driver_open };
}
function toolsOf(leg) {
    const { build: building = '', test = '' } = leg.settings.script ?? {};
    const firstWords = `${building}\n${leg.runsTests ? test : ''}`
        .split('\n')
        .map((line) => line.trim().split(' ')[0]);
    return [
        { program: 'bash', apt: 'bash' },
        ...COMMON_TOOLS.filter(({ program }) => firstWords.includes(program)),
        ...(0,tools/* toolchainTools */.VD)(leg, leg.env.CXX ? ['cc', 'cxx'] : ['cc']),
    ];
}
function preview(setup) {
    const { script = {} } = setup.leg.settings;
    const folder = (0,model_setup/* scratchBuildFolder */.$)(setup);
    const env = (0,environment/* scriptEnvironment */.F5)(setup, folder, { cached: true });
    const batches = script.test ? (0,rounds/* previewBatches */.lU)(setup) : [];
    return {
        folder,
        steps: [
            ...(script.build ? [(0,steps/* scriptStep */.G)(setup, 'Build', script.build, env)] : []),
            ...batches.map(({ batch, runner }) => (0,steps/* testStep */.d)(setup, env, batch, runner)),
        ],
        install: [installStep(setup, env, (0,packaging/* installFolder */.Si)(setup))],
    };
}
function installStep(setup, env, destination) {
    const commands = setup.leg.settings.script?.install ?? '';
    return { ...(0,steps/* scriptStep */.G)(setup, 'Package', commands, { ...env, DESTDIR: destination }), title: 'Install' };
}
function driver_open(workspace) {
    const folder = (0,model_setup/* scratchBuildFolder */.$)(workspace);
    (0,external_node_fs_.mkdirSync)(folder);
    return Promise.resolve({
        path: folder,
        compile: () => compile(workspace, folder),
        close: watchSourceBinaries(workspace),
    });
}
async function compile(workspace, folder) {
    const { leg } = workspace;
    const { build: commands, harness } = leg.settings.script ?? {};
    const env = {
        ...(0,environment/* scriptEnvironment */.F5)(workspace, folder, { cached: true }),
        ...(leg.runsTests && !harness && (await handOverSelection(workspace))),
    };
    (0,environment/* prepareScriptEnvironment */.c1)(workspace, env);
    if (commands)
        await (0,ccache/* runWithCcache */.X0)(workspace, (0,steps/* scriptStep */.G)(workspace, 'Build', commands, env));
    return {
        suite: harness ? new AutomakeSuite(workspace, env) : new OpaqueSuite(workspace, env),
        install: async (destination) => {
            await workspace.run(installStep(workspace, env, destination));
            const prefixes = ['usr/local', 'usr'].map((prefix) => external_node_path_default().join(destination, prefix));
            return { root: prefixes.find((root) => (0,external_node_fs_.existsSync)(root)) ?? destination };
        },
    };
}


/***/ }),

/***/ 68644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ whyNotAsExpected)
/* harmony export */ });
/* harmony import */ var _model_step_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84526);

/** What the loader, a shell and qemu print about a program that they cannot start. */
const NEVER_STARTED = /error while loading shared libraries|Exec format error|cannot execute binary file|^qemu-\w+: (Could not open|unable to find CPU)/m;
/** Meson and automake take any failure for the one that a test expects. Says why this cannot be it, if it cannot. */
function whyNotAsExpected({ exitCode, output, emulated }) {
    const exit = { exitCode, signal: null };
    if (NEVER_STARTED.test(output) || (exitCode === 127 && /not found|No such file/.test(output)))
        return 'it is expected to fail, but its program did not start';
    if (emulated && (0,_model_step_js__WEBPACK_IMPORTED_MODULE_0__/* .signalOf */ .o)(exit) === 'SIGILL')
        return `it is expected to fail, but was ${(0,_model_step_js__WEBPACK_IMPORTED_MODULE_0__/* .describeExit */ .K)(exit)}`;
    return undefined;
}


/***/ }),

/***/ 89893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ TestOutput)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29893);
/* harmony import */ var _text_output_tail_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23901);
/* harmony import */ var _text_printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38572);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15616);




const LONGEST_LINE = 600;
const KEPT_LENGTH = 12_000;
/** Enough for the heading that Catch2 and doctest print over a case's first failure. */
const LINES_BEFORE = 12;
const LINES_AFTER = 25;
const LINES_OF_A_REPORT = 150;
const FAILURES = [
    ...[_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .GTEST_FAILURE */ .xt, _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .CATCH_FAILURE */ .Ve, _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .DOCTEST_FAILURE */ .SG],
    ...[_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .GLIBC_ASSERT */ .n9, _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .MUSL_ASSERT */ .hd, _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .UNCAUGHT */ .mL, _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .UBSAN_REPORT */ .vy],
];
const ENDS = [_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .GTEST_END */ .Qb, _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .RULE */ .xZ, _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .SANITIZER_END */ .mx];
/** The part that matters of a test's output of any size: the lines around its first failures, and its end. */
class TestOutput {
    tail = new _text_output_tail_js__WEBPACK_IMPORTED_MODULE_0__/* .OutputTail */ .gY();
    kept = [];
    room = KEPT_LENGTH;
    toFollow = 0;
    unfinished = '';
    /** The last lines, which are kept if a failure or the end comes next. */
    recent = [];
    /** What stands for the lines between `kept` and `recent`. */
    bridge = [];
    add(text) {
        this.tail.add(text);
        const end = text.lastIndexOf('\n') + 1;
        if (end > 0)
            this.readLines(this.unfinished + text.slice(0, end - 1));
        // Twice the length leaves room for colour codes.
        this.unfinished = ((end > 0 ? '' : this.unfinished) + text.slice(end)).slice(0, LONGEST_LINE * 2);
    }
    text() {
        if (this.unfinished)
            this.add('\n');
        if (this.kept.length === 0)
            return this.tail.text();
        return (0,_text_output_tail_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)([...this.kept, ...this.bridge, ...this.recent].join('\n').trimEnd());
    }
    readLines(text) {
        const mayFail = _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .ANY_HINT */ .l9.test(text);
        const from = mayFail || this.toFollow > 0 ? 0 : this.skipToEnd(text);
        for (const whole of (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g)(text.slice(from).replace(/\r$/, '')).split('\n')) {
            const line = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(whole, LONGEST_LINE);
            if (_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .SHADOW_BYTES */ .fj.test(line))
                continue;
            const length = mayFail && this.room > 0 ? passageLength(line) : 0;
            if (length > 0)
                this.startPassage(length);
            if (this.toFollow > 0)
                this.keep(line);
            else
                this.pass(line);
        }
    }
    /** Passes over all of `text` but its last lines, and returns where they start. */
    skipToEnd(text) {
        let from = text.length;
        for (let lines = 0; lines <= LINES_BEFORE && from > 0; lines++)
            from = text.lastIndexOf('\n', from - 1);
        if (from <= 0)
            return 0;
        const start = text.lastIndexOf('[ RUN      ] ', from);
        if (start >= 0)
            this.pass((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g)(text.slice(start, text.indexOf('\n', start))), LONGEST_LINE));
        return from + 1;
    }
    startPassage(length) {
        for (const line of [...this.bridge, ...this.recent])
            this.keep(line);
        [this.bridge, this.recent, this.toFollow] = [[], [], length];
    }
    keep(line) {
        this.kept.push((0,_text_output_tail_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(line));
        this.room -= line.length + 1;
        this.toFollow = this.room <= 0 || ENDS.some((end) => end.test(line)) ? 0 : this.toFollow - 1;
    }
    pass(line) {
        if (_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .GTEST_START */ .z3.test(line) && this.recent.length > 0)
            [this.bridge, this.recent] = [[_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .GAP */ .Rd], []];
        if (this.recent.push(line) <= LINES_BEFORE)
            return;
        const dropped = this.recent.shift() ?? '';
        // The line that names GoogleTest's case stays, however much the case prints.
        if (_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .GTEST_START */ .z3.test(dropped))
            this.bridge = [...this.bridge.slice(0, 1), dropped];
        else if (this.bridge.at(-1) !== _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .GAP */ .Rd)
            this.bridge.push(_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .GAP */ .Rd);
    }
}
/** How many lines to keep from this one on. */
function passageLength(line) {
    if (!_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .ANY_HINT */ .l9.test(line))
        return 0;
    if (_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .SANITIZER_REPORT */ .x7.test(line))
        return LINES_OF_A_REPORT;
    return FAILURES.some((failure) => failure.test(line)) ? LINES_AFTER : 0;
}


/***/ }),

/***/ 87370:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ NotJunit),
  f: () => (/* binding */ readJunit)
});

// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/text/output-tail.ts
var output_tail = __webpack_require__(23901);
// EXTERNAL MODULE: ./src/text/printable.ts
var printable = __webpack_require__(38572);
// EXTERNAL MODULE: ./src/leg/model/failure.ts
var failure = __webpack_require__(19456);
// EXTERNAL MODULE: ./src/leg/testing/failures/test-output.ts
var test_output = __webpack_require__(89893);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
;// CONCATENATED MODULE: ./src/leg/testing/junit-counts.ts


/** How pytest and doctest order a suite's attributes. Their other marks can be switched off or renamed. */
const PYTEST_OR_DOCTEST = /^name errors failures (skipped )?tests time timestamp/;
/** Holds what a JUnit suite, or the root, declares against the cases that are found under it. */
class SuiteCounts {
    declared;
    parent;
    name;
    tests = 0;
    failures = 0;
    warnings = 0;
    constructor(declared, parent) {
        this.declared = declared;
        this.parent = parent;
        this.name = declared.name ?? '';
    }
    addCase(failed) {
        this.tests++;
        if (failed)
            this.failures++;
    }
    isWarning({ type = '' }) {
        return this.declared.doctest_version !== undefined && /^WARN(_[A-Z_]+)?$/.test(type);
    }
    addWarning() {
        this.warnings++;
    }
    /** Adds the suite to its parent. Returns how its counts disagree with its cases, if they do. */
    close() {
        const subject = `${this.name ? `the suite ${(0,clip/* quoted */.TL)(this.name)}` : 'it'} declares`;
        for (const key of ['tests', 'failures', 'errors']) {
            const value = this.declared[key] ?? '';
            if (!/^\d*$/.test(value.trim()))
                return `${subject} ${key}=${(0,clip/* quoted */.TL)(value)}, which is not a count`;
        }
        const amount = (key) => Number(this.declared[key] ?? 0);
        const [tests, failures, errors] = [amount('tests'), amount('failures'), amount('errors')];
        if (this.failures === 0 && (failures > this.warnings || errors > 0))
            return `${subject} ${errors > 0 ? (0,quantities/* count */.U9)(errors, 'error') : (0,quantities/* count */.U9)(failures, 'failure')}, but has no failing case`;
        if (tests > this.tests && !this.countsAssertions())
            return `${subject} ${(0,quantities/* count */.U9)(tests, 'test')}, but has ${(0,quantities/* count */.U9)(this.tests, 'case')}`;
        if (this.parent) {
            this.parent.tests += Math.max(tests, this.tests);
            this.parent.failures += this.failures;
            this.parent.warnings += this.warnings;
        }
        return undefined;
    }
    /** Whether `tests` is the number of assertions or subtests, as some frameworks have it. */
    countsAssertions() {
        const { hostname, doctest_version: doctest, classname, version } = this.declared;
        // Boost.UT also counts the assertions outside any case.
        if (classname !== undefined && version !== undefined)
            return true;
        const isCatch2 = hostname === 'tbd';
        const isMarked = isCatch2 || doctest !== undefined || this.name === 'pytest';
        return this.tests > 0 && (isMarked || PYTEST_OR_DOCTEST.test(Object.keys(this.declared).join(' ')));
    }
}

// EXTERNAL MODULE: ./src/leg/testing/xml.ts
var xml = __webpack_require__(22270);
;// CONCATENATED MODULE: ./src/leg/testing/junit.ts







/** A well-formed XML file of another kind, such as a coverage report that a pattern matched. */
class NotJunit extends failure/* ProjectFailure */.cV {
    name = 'NotJunit';
}
const LONGEST_LABEL = 500;
const RAN = /^(|run|completed|pass(ed)?|ok|success(ful)?|succeeded)$/i;
const DID_NOT_RUN = /^(not[ _-]?run|disabled|skip(ped)?|suppressed|filtered|ignored|pending|xfail)$/i;
/** CTest writes a test that could not be started as a skipped one. */
const NEVER_STARTED = /^(Unable to find executable|Required Files Missing|Fixture dependency failed|Failed to start)/;
/** Catch2 writes this before the failures of a case that is allowed to fail. */
const MAY_FAIL = 'TEST_CASE tagged with !mayfail';
/**
 * Reads JUnit in the dialects of the usual C and C++ frameworks, Meson, CTest, Bazel, pytest and bats.
 * Cases are handed over as they come, so a file may still be refused after some of them.
 */
async function readJunit(file, onTest) {
    const reader = new JunitReader(file, onTest);
    await (0,xml/* readXml */.k)(file, reader);
    if (reader.otherRoot !== undefined)
        throw new NotJunit(`${file} is not a JUnit file: its root element is <${label(reader.otherRoot)}>.`);
}
class JunitReader {
    file;
    onTest;
    otherRoot;
    started = false;
    suites = [];
    cases = [];
    constructor(file, onTest) {
        this.file = file;
        this.onTest = onTest;
    }
    open(tag, attributes) {
        if (!this.started && !isSuite(tag))
            this.otherRoot = tag;
        this.started = true;
        if (this.otherRoot !== undefined)
            return;
        const suite = this.suites.at(-1);
        if (isSuite(tag))
            this.suites.push(new SuiteCounts(attributes, suite));
        // A suite that fails in its own set-up has the failure outside any case.
        if (tag === 'testcase' || (this.cases.length === 0 && isFailure(tag))) {
            const test = caseOf(tag === 'testcase' ? attributes : { name: suite?.name || 'the suite' });
            this.cases.push({ tag, test, printed: new test_output/* TestOutput */.I(), details: new output_tail/* OutputTail */.gY() });
        }
        const current = this.cases.at(-1);
        // doctest writes and counts a failed WARN as a failure, though its case passes.
        if (current?.tag === 'testcase' && tag === 'failure' && suite?.isWarning(attributes))
            suite.addWarning();
        else if (current && (isFailure(tag) || tag === 'skipped'))
            applyOutcome(current, tag, attributes);
    }
    text(text, tag) {
        if (isFailure(tag))
            this.cases.at(-1)?.details.add(text);
        if (tag === 'system-out' || tag === 'system-err')
            this.cases.at(-1)?.printed.add(text);
    }
    close(tag) {
        if (isFailure(tag))
            this.cases.at(-1)?.details.add('\n');
        const disagreement = isSuite(tag) ? this.suites.pop()?.close() : undefined;
        if (disagreement)
            throw (0,xml/* unreadable */.O)(this.file, disagreement);
        const current = this.cases.at(-1);
        if (tag !== current?.tag)
            return;
        this.cases.pop();
        const { test, printed, details } = current;
        if (test.status === 'failed')
            test.output = [printed.text(), details.text()].filter(Boolean).join('\n');
        this.suites.at(-1)?.addCase(test.status === 'failed');
        this.onTest(test);
    }
}
function isSuite(tag) {
    return tag === 'testsuite' || tag === 'testsuites';
}
function isFailure(tag) {
    return tag === 'failure' || tag === 'error';
}
function applyOutcome(current, tag, { message, type }) {
    if (current.explained || current.mayFail)
        return;
    const cause = label(message ?? type ?? '');
    if (isFailure(tag) || NEVER_STARTED.test(cause)) {
        Object.assign(current.test, { status: 'failed', cause: cause || tag });
        current.explained = true;
    }
    else if (current.test.status !== 'failed') {
        Object.assign(current.test, { status: 'skipped', cause: cause || undefined });
        current.mayFail = cause === MAY_FAIL;
    }
}
function caseOf(attributes) {
    const { classname, name = '', time, status = '', result = '', failures, errors } = attributes;
    const seconds = Number(time);
    const test = {
        name: label(classname && !name.startsWith(classname) ? `${classname}.${name}` : name),
        seconds: Number.isFinite(seconds) ? seconds : 0,
    };
    // Boost.UT counts failed assertions on the case itself.
    if (Number(failures) > 0 || Number(errors) > 0)
        return { ...test, status: 'failed', cause: 'failure' };
    const words = [status.trim(), result.trim()];
    const other = words.find((word) => !RAN.test(word) && !DID_NOT_RUN.test(word));
    if (other !== undefined)
        return { ...test, status: 'failed', cause: label(`its status is ${(0,clip/* quoted */.TL)(other)}`) };
    return { ...test, status: words.some((word) => DID_NOT_RUN.test(word)) ? 'skipped' : 'passed' };
}
function label(text) {
    return (0,output_tail/* detached */.ht)((0,printable/* oneLine */.T)((0,clip/* clip */.$Q)(text, LONGEST_LABEL)).trim());
}


/***/ }),

/***/ 22270:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ unreadable),
/* harmony export */   k: () => (/* binding */ readXml)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var encoding_sniffer__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46434);
/* harmony import */ var sax__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42560);
/* harmony import */ var sax__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(sax__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19456);





/** @limit Reports: A JUnit file may have any size, {count} levels, and 1 MiB in an attribute. */
const DEEPEST_NESTING = 100;
// The longest attribute. Text and CDATA are handed over in parts of this size, so memory stays flat.
(sax__WEBPACK_IMPORTED_MODULE_2___default().MAX_BUFFER_LENGTH) = 1024 * 1024;
/** XML forbids references to control characters, but bats and others write them for coloured output. */
const CONTROL_REFERENCES = Object.fromEntries([...Array(32).keys(), 0xfffe, 0xffff].flatMap((code) => [1, 2, 3, 4].flatMap((width) => [`#${String(code).padStart(width, '0')}`, `#x${code.toString(16).padStart(width, '0')}`].map((name) => [name, String.fromCharCode(code)]))));
function unreadable(place, reason) {
    return new _model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .ProjectFailure */ .cV(`Cannot read the test results in ${place}: ${reason}.`);
}
/** Streams a file of test results. One that is empty, malformed or cut short is the project's failure. */
async function readXml(file, reader) {
    const parser = sax__WEBPACK_IMPORTED_MODULE_2___default().parser(true);
    Object.assign(parser.ENTITIES, CONTROL_REFERENCES);
    const open = [];
    let elements = 0;
    const refuse = (reason) => {
        throw unreadable(`${file}, at line ${parser.line + 1}`, reason);
    };
    parser.onerror = (error) => refuse(error.message.split('\n')[0]?.replace(/\.$/, '') ?? '');
    parser.onopentag = ({ name, attributes }) => {
        elements++;
        if (open.push(name) > DEEPEST_NESTING)
            refuse(`it nests more than ${DEEPEST_NESTING} levels deep`);
        reader.open(name, attributes);
    };
    parser.ontext = parser.oncdata = (text) => {
        reader.text(text, open.at(-1) ?? '');
    };
    parser.onclosetag = (name) => {
        open.pop();
        reader.close(name);
    };
    // The loop is no stage of the pipeline, where Node 20 would replace what it throws with an AbortError.
    // An error of either stream still reaches it.
    const text = (0,node_stream__WEBPACK_IMPORTED_MODULE_1__.pipeline)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file), new encoding_sniffer__WEBPACK_IMPORTED_MODULE_4__/* .DecodeStream */ .HI({ defaultEncoding: 'utf-8' }), () => undefined);
    for await (const chunk of text)
        parser.write(chunk);
    if (parser.position === 0)
        throw unreadable(file, 'it is empty');
    if (open.length > 0)
        refuse(`it is cut short, inside <${open.at(-1) ?? ''}>`);
    parser.onerror = () => refuse('it is cut short');
    parser.close();
    if (elements === 0)
        throw unreadable(file, 'it has no root element');
}


/***/ })

};
