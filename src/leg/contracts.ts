// Builders, harnesses, devices and monitors know each other only through these types, and so does the test loop.
// `run/parts.ts` picks those of a leg.
import type { Capability } from '../config/values.js';
import type { Cases, Finding, TestResult } from '../result/result.js';
import type { TestEnd } from '../result/test-end.js';
import type { Leg } from './model/leg.js';
import type { LegSetup } from './model/setup.js';
import type { Step, StepResult, Variables } from './model/step.js';
import type { Steps } from './steps/steps.js';
import type { Tool } from './steps/tools.js';

// Builders

/** Where a build leaves its files. */
export interface BuildPlace {
  /** The build folder. It exists, and holds only what `steps.before` has put there. */
  readonly path: string;
  /** The folder that really holds the outputs, if the build folder has only links to them. */
  readonly linksInto?: string;
  /** Whether the build may also write into the source folder. */
  readonly writesInSource?: boolean;
}

/** A finished build. It is plain JSON, and holds all that a harness may know of how it was made. */
export interface BuildOutput extends BuildPlace {
  /** The configuration that was built, such as `Release`, for a build system that has them. */
  readonly configuration?: string;
  /** The source folder as the build's files name it, if they reach it through a link. */
  readonly source?: string;
  /** The variables that the build had and its tests must have too, such as a preset's. */
  readonly env?: Variables;
  /** What the project's own files say about running its tests. */
  readonly testOptions?: TestOptions;
  /** Whether the build's flags name a sanitizer. Absent if the builder cannot see them. */
  readonly sanitized?: boolean;
  /** The command that stands for the harness's program, if the build brings its own. */
  readonly harnessCommand?: readonly string[];
  /** The repaired wheel that will be shipped, which Python's tests must get in place of the source tree. */
  readonly wheel?: string;
}

/** A build in which nothing more is compiled, so that it can be saved, or known by its bytes. */
export interface SealedBuild {
  readonly built: BuildOutput;
  /** Whether only compiling needs this file or folder. It is not saved, and the tests do not see it. */
  isForBuilding(file: string): boolean;
  /** The files whose bytes differ from one build to the next, and a text that says all that they mean to the tests. */
  readonly volatile?: { covers(file: string): boolean; readonly meaning: string };
}

/** What a builder does so that its builds can be tested apart from their making. `outputs` are the files of one. */
export interface Sealer {
  seal(steps: Steps, built: BuildOutput, outputs: readonly string[]): Promise<SealedBuild>;
  /** Fits a saved build to the machine that tests it. */
  unseal(steps: Steps, built: BuildOutput, outputs: readonly string[]): Promise<BuildOutput>;
  /** As a `BuildFolder`'s, for a saved build in `folder`. */
  stricterRule?(leg: Leg, folder: string, error: unknown): string | undefined;
}

export interface TestOptions {
  readonly configuration?: string;
  /** These replace the build's variables. */
  readonly env?: Variables;
  /** The harness's arguments that choose tests, for the listing. */
  readonly filters: readonly string[];
  /** The harness's arguments for the listing and for every run. */
  readonly args: readonly string[];
  readonly jobs?: number;
  readonly timeout?: number;
  readonly retries?: number;
}

/** A build folder that is ready to be compiled in. */
export interface BuildFolder extends BuildPlace {
  /** The build as another machine made it, if `compile` will only put it in place. */
  readonly saved?: BuildOutput;
  compile(): Promise<BuildOutput>;
  /** For a red build: how it was built more strictly than the project builds by hand, if it was. */
  stricterRule?(error: unknown): string | undefined;
  /** Called once compiling and testing have ended, however they did. Returns why a pass cannot be trusted. */
  close?(): string | undefined;
}

/** A library's files, laid out as they go into its archive. */
export interface Installed {
  readonly root: string;
  /** The project's name, if the build knows one. */
  readonly project?: string;
}

/** A builder's steps, as far as they can be known before any has run. */
export interface BuildPreview {
  readonly built: BuildOutput;
  readonly compile: Step[];
  readonly install: Step[];
  readonly wheel?: Step[];
}

/** A toolchain that the project or the settings choose. */
export interface OwnToolchain {
  /** The C compiler, with its flags. */
  readonly compiler: readonly string[];
  /** The command that the toolchain names for running its programs. */
  readonly emulator?: readonly string[];
}

/** Compiles one leg's project. Making a builder reads the project, and runs nothing. */
export interface Builder {
  readonly tools: readonly Tool[];
  /** Whether the build system has build types, and nobody has named one. */
  readonly choosesBuildType?: boolean;
  /** Whether every program that the build itself starts is compiled for the host, even in a cross build. */
  readonly buildsToolsForHost?: boolean;
  /** What the project's own files set already. */
  readonly own?: {
    readonly cache?: boolean;
    readonly executor?: boolean;
    readonly capabilities?: readonly Capability[];
  };
  /** What the leg asked for, and the project's files do not allow. */
  readonly warnings?: readonly string[];
  /** Absent if the build system decides for itself what to test again, and where. */
  loadSealer?(): Promise<Sealer>;
  /** Undefined if the build will use the host's usual compiler. It builds none of the project. */
  detectToolchain?(steps: Steps): Promise<OwnToolchain | undefined>;
  preview(setup: LegSetup): BuildPreview;
  open(steps: Steps): Promise<BuildFolder>;
  /** Installs headers and libraries somewhere under `destination`, which is empty. */
  install(steps: Steps, built: BuildOutput, destination: string): Promise<Installed>;
  /** Builds `wheel.target`, and returns its outputs. */
  buildWheel?(steps: Steps): Promise<string[]>;
}

// Harnesses

/** One of the forms in which a device runs every test, such as a CPU model. Most devices have only `undefined`. */
export type Variant = string | undefined;

export interface ListedTest {
  /** Unique in the suite, and the same in every run. */
  readonly id: string;
  readonly name: string;
  /** Absent if the harness hides it, or the program does not exist yet. */
  readonly command?: readonly string[];
  /** The folder that the command starts in. */
  readonly folder?: string;
  /** Absent when the harness has applied the selection's labels itself. */
  readonly labels?: readonly string[];
  /** The test's labels in that case, which select nothing. */
  readonly appliedLabels?: readonly string[];
  /** A disabled test will be reported as skipped. */
  readonly disabled?: boolean;
  /** The ids of its fixtures, which run whenever it does. */
  readonly fixtures?: readonly string[];
  /** The ids of the tests that it runs after, whose files it may read. */
  readonly runsAfter?: readonly string[];
  /** Whether the project itself tells the test which hardware to use, as with CTest's `RESOURCE_GROUPS`. */
  readonly choosesHardware?: boolean;
  /** Whether the harness goes by what the test prints, and not by its exit code alone. */
  readonly isJudgedByOutput?: boolean;
  /** The names of the variables that the project sets for this test, if the harness shows them. */
  readonly ownVariables?: readonly string[];
}

/** One try of one test. */
export interface Attempt {
  readonly id: string;
  readonly name: string;
  /** A harness sets this only in a batch with several variants. */
  readonly variant?: Variant;
  readonly end: TestEnd;
  readonly seconds: number;
  readonly output?: string;
  /** The cases inside it, if it printed them in a known form. */
  readonly cases?: Cases;
  /** Whether the harness reused an earlier result. */
  readonly cached?: boolean;
  /** The tries before this one, if the harness repeated the test on its own. */
  readonly failedTries?: readonly Attempt[];
  /** What the batch's scanner found in all that the test printed, even if it passed. */
  readonly passages?: readonly string[];
  /** Where it failed, if the harness knows that without reading the output. */
  readonly findings?: readonly Finding[];
  /** Set if it ran in a process that `Batch.sharing` launched. It has no `changes` if it ended with that process. */
  readonly share?: { readonly process: string; readonly changes?: readonly FileChange[] };
}

/** How a watched file changed while one test ran. A `head` is the file's first 64 bytes, in hexadecimal. */
export interface FileChange {
  readonly file: string;
  readonly before: { readonly size: number; readonly head: string } | null;
  readonly after: { readonly size: number; readonly head: string };
}

/** The variables that a test is started with, besides those that the project gives it. */
export interface TestLaunch {
  readonly env?: Variables;
  /** These are added to what the test would have in each variable, after a colon. */
  readonly appendEnv?: Variables;
}

/** The variables of a process that runs several tests, one after another. */
export interface ProcessLaunch extends TestLaunch {
  /** Each attempt tells how the files changed whose paths are one of these, a dot and an ending. */
  readonly watched?: readonly string[];
}

/** For a harness that runs many tests in one process, and so cannot give each its own variables. */
export interface BatchSharing {
  /** Only tests of one group may share a process. */
  groupOf(test: ListedTest): string;
  /** It takes the place of `Batch.launchOf`. `process` is a name for one use, and `test` is any of its tests. */
  launchOf(process: string, test: ListedTest): ProcessLaunch;
}

/** How all the tests of a batch are started. */
export interface Launch extends TestLaunch {
  /** A command to put before each test's own. */
  readonly prefix?: readonly string[];
  /** The same for the whole of the user's own command, in a harness that `cannotPrefix` the tests in it. */
  readonly commandPrefix?: readonly string[];
  /** How many times longer than the project's own timeouts a test may take. */
  readonly timeoutFactor?: number;
  /** Whether that holds for CTest's `TIMEOUT` and Bazel's sizes too. Otherwise only Meson's timeouts grow. */
  readonly scalesEveryTimeout?: boolean;
  /** How many tests may run at once. Absent when the leg leaves that to the harness. */
  readonly jobs?: number;
  /** Whether the tests must really run, so that no earlier result is reused. */
  readonly uncached?: boolean;
  /** Whether the tests must see files at their real paths, and not through a sandbox. */
  readonly unsandboxed?: boolean;
  /** Whether the prefix reads files in the job's folder, which a sandbox would hide. */
  readonly needsJobFolder?: boolean;
  /** Whether the scanner must also get the output of the tests that pass. */
  readonly scansPasses?: boolean;
}

/** Cuts passages, such as a sanitizer's reports, out of a test's output of any size. */
export interface OutputScanner {
  add(text: string): void;
  /** Call once the output has ended. */
  passages(): string[];
}

/** One run of a harness, as the loop asks for it. */
export interface BatchPlan {
  /** A `trace` only looks for the cause of a failure, and its results do not count. */
  readonly purpose: 'first' | 'retry' | 'trace';
  /** What the log calls the step. */
  readonly stage: string;
  readonly title?: string;
  /** Absent for a suite that cannot list its tests, which always runs whole. */
  readonly tests?: readonly ListedTest[];
  readonly variant: Variant;
  /** Further variants to run each test on, in the same run. Only a suite that `canMixVariants` gets any. */
  readonly otherVariants?: readonly Variant[];
  /** Those of the batch's harness. In a leg with several, a `TestSetting` has only the first one's. */
  readonly traits?: HarnessTraits;
}

/** A plan, with all that the device and the monitors ask of its tests. */
export interface Batch extends BatchPlan {
  readonly launch: Launch;
  /** What one test gets on top of `launch`. */
  launchOf(test: ListedTest, variant?: Variant): TestLaunch;
  readonly sharing: BatchSharing;
  newScanner(): OutputScanner;
}

export interface BatchOutcome {
  /** Set if the harness ended with a failure. The loop throws it unless a failed test accounts for that. */
  readonly failure?: Error;
  /** What the scanner found in output that belongs to no one test. */
  readonly passages?: readonly string[];
  /** The files that were built for one test or for all, if the harness compiles as it goes. */
  builtFiles?(id?: string): readonly string[];
}

/** A suite reports each attempt that it knows of, even when it then throws, so that a stopped leg keeps them. */
export type Report = (attempt: Attempt) => void;

export interface ListingContext {
  /** What the monitors ask of an interpreter that loads the build's code. */
  readonly launch?: TestLaunch;
  /** The tests that the leg's other harnesses have listed. */
  readonly others?: readonly ListedTest[];
}

/** The tests of one build. A suite lists and runs them, and never selects, shards, retries or judges. */
export interface Suite {
  /** What to check when there turn out to be no tests. */
  readonly noTestsAdvice: string;
  /** Undefined if the tests cannot be listed. `env` is for a listing that starts the target's programs. */
  list(env: Variables, context?: ListingContext): Promise<readonly ListedTest[] | undefined>;
  /** What `list` could not read, such as a file of tests that does not load. No filter, shard or retry excuses it. */
  readonly listingFailures?: readonly Attempt[];
  /** How long a run takes to reach its first test, if that is long enough to matter. */
  readonly startSeconds?: number;
  /** Compiles what the harness would otherwise compile while it runs these tests. */
  compile?(tests: readonly ListedTest[]): Promise<void>;
  canMixVariants?(tests: readonly ListedTest[]): boolean;
  /** A failed test is an attempt, and not an error. A test that did not run must not be reported. */
  run(batch: Batch, report: Report): Promise<BatchOutcome>;
}

/** What devices and monitors must know of how a harness starts tests. */
export interface HarnessTraits {
  /** Why the harness cannot honour `Launch.prefix`, if it cannot. */
  readonly cannotPrefix?: string;
  /** Whether it runs the user's own command, which may start programs outside any listed test. */
  readonly runsUserCommand?: boolean;
  /** Whether its tests run inside an interpreter of the host's, which loads the build's code. */
  readonly runsInterpreter?: boolean;
  /**
   * Set if tests may run in a sandbox or on another machine, and passes are cached. Such a test cannot change the
   * build. It finds its id, and a folder for the files that it leaves, in these variables.
   */
  readonly sandbox?: { readonly idVariable: string; readonly outputsVariable: string };
}

export interface Harness {
  readonly traits: HarnessTraits;
  /** What testing a saved build takes. Otherwise the builder's tools include these. */
  tools?(leg: Leg): Tool[];
  /** Installs what the tests need, before `open` would. Returns those files, or undefined if they are not known. */
  install?(steps: Steps, built: BuildOutput): Promise<readonly string[] | undefined>;
  /** Compiles what listing the tests would, for a build that is about to be sealed. */
  compileTests?(steps: Steps, built: BuildOutput): Promise<void>;
  /** The steps that would run these batches. With `compilesFirst`, the loop would call the suite's `compile`. */
  preview(
    setup: LegSetup,
    built: BuildOutput,
    batches: readonly Batch[],
    options: { readonly compilesFirst: boolean },
  ): Step[];
  open(steps: Steps, built: BuildOutput): Promise<Suite>;
}

// What devices and monitors share

/** What a device or a monitor saw. An `id` is that of a result. Only the judge acts on evidence. */
export type Evidence =
  /** The test was seen to run in this place, such as `emulator`. */
  | { readonly kind: 'ran-on'; readonly id: string; readonly place: string }
  /** The UUIDs of the cards that the test was given. */
  | { readonly kind: 'cards'; readonly id: string; readonly gpus: readonly string[] }
  /** How many kernels the test launched. There is no such evidence for a test whose launches were not counted. */
  | { readonly kind: 'launches'; readonly id: string; readonly count: number }
  /** The test is no pass, whatever its harness says. Without a `cause`, the test keeps its own. */
  | { readonly kind: 'rejection'; readonly id: string; readonly cause?: string }
  /** All the findings of a test, which replace those that it had. */
  | { readonly kind: 'findings'; readonly id: string; readonly findings: readonly Finding[] }
  /** The test's cases, with more of them named. */
  | { readonly kind: 'cases'; readonly id: string; readonly cases: Cases }
  /** More about why a test failed. `instruction` is one that its CPU lacks. */
  | { readonly kind: 'detail'; readonly id: string; readonly text: string; readonly instruction?: string }
  /** A test did what the device's `requirement` asks. */
  | { readonly kind: 'device-used' }
  /** Why no test did, where that is known better than the usual advice. With `overrules`, no `device-used` counts. */
  | { readonly kind: 'device-missed'; readonly reason: string; readonly overrules?: boolean }
  /** The project is at fault, though no one test can be blamed. */
  | { readonly kind: 'failure'; readonly message: string }
  /** The set-up is at fault, so the results show nothing either way. */
  | { readonly kind: 'error'; readonly message: string }
  | { readonly kind: 'warning'; readonly message: string };

/** A request to run some tests of a batch once more, within the same round. */
export interface Repeat {
  readonly title?: string;
  /** Absent for all of them. */
  readonly ids?: ReadonlySet<string>;
  /** Whether their first attempts are void. Otherwise the worse of the two stands. */
  readonly voidsAttempts?: boolean;
  readonly uncached?: boolean;
}

/** Runs tests again, to find out why they failed. */
export interface Reruns {
  /** Set if the suite cannot run one test alone: how long a whole run takes. */
  readonly suiteSeconds?: number;
  /** How long the fixtures took that run before this test. */
  fixtureSeconds(test: TestResult): number;
  /** Runs a test with these variables added, and says whether it is known to have passed. */
  run(test: TestResult, env: Variables): Promise<boolean>;
  /** Runs tests together, and gives how each ended, by its id. A suite that cannot list its tests gives nothing. */
  runAll(tests: readonly TestResult[], title: string): Promise<Map<string, TestEnd>>;
}

/** Watches the tests of one build. The loop calls these in the order in which they stand. */
export interface Watcher {
  beforeBatch?(plan: BatchPlan): Promise<void> | void;
  launch?(plan: BatchPlan): Launch;
  launchOf?(test: ListedTest, variant: Variant, plan: BatchPlan): TestLaunch;
  /** As `BatchSharing`, for a watcher that can tell the tests of one process apart. */
  readonly sharing?: {
    groupOf(test: ListedTest, plan: BatchPlan): string;
    launchOf(process: string, test: ListedTest, plan: BatchPlan): ProcessLaunch;
  };
  /** A watcher is given only the passages of its own scanner. */
  newScanner?(): OutputScanner;
  /** Not called for a trace. */
  afterBatch?(plan: BatchPlan, attempts: readonly Attempt[], outcome: BatchOutcome): Repeat | undefined;
  /** Called with each attempt that counts, and what its end alone makes of it. */
  onAttempt?(attempt: Attempt, status: TestResult['status']): void;
  /** Whether a further try could only hide what has been seen of a test. */
  forbidsRetry?(id: string, variant: Variant): boolean;
  /** Whether tests add to this file from run to run, so that it must outlast a reset of the build. */
  accumulatesIn?(file: string): boolean;
  /** What was seen, once all rounds have ended. `fixtures` are the ids of the results that only serve others. */
  collect?(tests: readonly TestResult[], fixtures: ReadonlySet<string>): Promise<Evidence[]> | Evidence[];
  /** Looks further, by running tests again. */
  diagnose?(tests: readonly TestResult[], reruns: Reruns): Promise<Evidence[]>;
}

// Devices

/** The build, and how its tests will be started. */
export interface TestSetting {
  readonly built: BuildOutput;
  readonly traits: HarnessTraits;
}

/** How the stacks of a device's programs can be reached. */
export interface Debugging {
  /** Gets the device ready, and returns the variables under which a run's programs are watched. */
  prepare(): Promise<Variables>;
  /** Set if gdb must follow each program live, through a stub, with its libraries under this folder. */
  readonly stub?: { readonly sysroot: string };
  /** Set if stacks are taken elsewhere, as the programs are killed. Returns once they have arrived. */
  readonly awaitStacks?: () => Promise<void>;
}

/** A program's abnormal end, as the device that ran it saw it. */
export interface SeenCrash {
  readonly kind: 'crash' | 'abort';
  /** Such as `a write through a null pointer`. */
  readonly cause: string;
  /** The innermost comes first. A `file` is named as the compiler saw it. */
  readonly frames: readonly {
    readonly function?: string;
    readonly file?: string;
    readonly line?: number;
    readonly library?: string;
  }[];
}

/** A device, while it is the leg's. */
export interface Lease extends Watcher {
  /** Called as soon as a harness has ended, however it did. If it throws, the device was lost, and no attempt counts. */
  settle?(): Promise<void>;
  /** Ends what tests have left running, which could otherwise answer the next variant's tests. */
  endLeftovers?(): Promise<void>;
  /** Absent if crashes on this device have no stacks. */
  readonly debugging?: Debugging;
  /** The crashes in a test's last try, on a device that sees them. `isShared` ones are those of a whole run. */
  crashesOf?(test: TestResult): { readonly crashes: readonly SeenCrash[]; readonly isShared: boolean };
}

/** Where the target's programs run. */
export interface Device {
  readonly tools: readonly Tool[];
  /** Completes "It does not work …", such as `for aarch64 under emulation`. */
  readonly place: string;
  readonly variants: readonly Variant[];
  /** Whether the user allows one test to run on several variants at once. */
  readonly mixesVariants?: boolean;
  /** Whether other jobs wait for it, so that everything is compiled before it is leased. */
  readonly isScarce?: boolean;
  /** Whether its programs are the host's own processes, which the host's tools and libraries can work on. */
  readonly runsOnHost: boolean;
  /** What some test must be seen to do, such as `reached the CUDA driver`. Only the native device has none. */
  readonly requirement?: { readonly action: string; readonly advice: string };
  /** Checks the device before the build. Returns the steps to go on with, which can start the target's programs. */
  prepare(steps: Steps): Promise<Steps>;
  /** What a test could notice of a prepared device, besides the host and the leg's settings. It is JSON. */
  identify?(): unknown;
  /** Runs one program of ours that was compiled for the target. The run is no evidence about any test. */
  runOnce(steps: Steps, step: Step): Promise<StepResult>;
  /** The variables for a listing that starts the target's programs, before the lease. */
  listingEnv?(setup: LegSetup): Variables;
  /** The launch of a batch, as far as it is known without a lease. */
  previewLaunch?(setup: LegSetup, variant: Variant, traits: HarnessTraits): Launch;
  /**
   * Keeps other jobs off the device while `work` runs steps that may use it, such as a listing or a package's check. A
   * lease within it is the same one. `built` is the build whose programs those steps start.
   */
  reserve?<Value>(steps: Steps, work: () => Promise<Value>, built?: BuildOutput): Promise<Value>;
  /** The variables that keep a step off a device that it has not reserved. */
  readonly hidingEnv?: Variables;
  lease<Value>(steps: Steps, setting: TestSetting, work: (lease: Lease) => Promise<Value>): Promise<Value>;
  /** The error of a failed step, or a truer one if the device shows that the project is not to blame. */
  reviewError?(error: unknown, place: BuildPlace): unknown;
}

// Monitors

/** Watches a leg's programs for faults that their exit codes do not show, or explains those that they do. */
export interface Monitor {
  readonly tools?: readonly Tool[];
  /** Checks before the build that the monitor can work. */
  prepare?(steps: Steps, device: Device): Promise<void>;
  previewLaunch?(setup: LegSetup): Launch;
  /** What an interpreter needs to load the build's code, even if only to list its tests. */
  interpreterLaunch?(setup: LegSetup): TestLaunch;
  watch(steps: Steps, setting: TestSetting, lease: Lease): Promise<Watcher> | Watcher;
  /** Called once compiling and testing have ended, however they did. It may work until `cancellation`. */
  finish?(steps: Steps, place: BuildPlace, cancellation: AbortSignal): Promise<void>;
}
