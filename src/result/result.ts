// The format of result.json. Later releases must read every earlier version, so fields are only ever added,
// and added as optional.
import * as z from 'zod';
import { UserError } from '../errors/errors.js';
import { readText } from '../text/read-text.js';
import { newerVersionIn } from '../text/format-version.js';
import { benchmarkFormat } from './benchmarks.js';
import { compilerWarningsFormat } from './compiler-warnings.js';

export const RESULT_FILE: string = 'result.json';
export const RESULT_VERSION = 1;
const RESULT_BYTES = 256 * 1024 * 1024;

const testStatus = z.enum(['passed', 'failed', 'skipped']);

const attempt = z.object({
  status: testStatus,
  seconds: z.number(),
  cause: z.string().optional(),
  output: z.string().optional().describe('Only when the test failed more than once.'),
});

const finding = z.object({
  kind: z.string().describe('Such as `assertion`, `abort`, `exception`, `crash`, `hang` or `sanitizer`.'),
  message: z.string(),
  case: z.string().optional().describe("The framework's case, inside the test."),
  file: z.string().optional().describe("From the repository's root."),
  line: z.number().optional(),
  source: z.string().optional().describe('The text of that line.'),
  details: z.string().optional().describe('The values, or the stacks.'),
});

const testEnd = z.object({
  kind: z
    .string()
    .describe(
      'Such as `exited`, `killed`, `timed-out`, `not-built`, `no-result`, `disabled`, or `rejected` for a pass that what the leg saw does not allow.',
    ),
  exitCode: z.number().optional(),
  signal: z.string().optional(),
  empty: z.boolean().optional().describe('It exited with 0, and is skipped because it ran no case.'),
  instruction: z.string().optional().describe('The instruction that the CPU lacked, and its feature.'),
});

const testCase = z.object({
  name: z.string().describe('Unique in the test, and the same in every run.'),
  status: testStatus,
  message: z
    .string()
    .optional()
    .describe('Why it failed or was skipped, if its framework says so in a line.'),
});

const caseCounts = z.object({ passed: z.number(), failed: z.number(), skipped: z.number() });

const cases = z.object({
  framework: z.string().describe('Such as `GoogleTest` or `TAP`. Several are joined by commas.'),
  ...caseCounts.shape,
  list: z.array(testCase).describe('The cases that have a name. The counts also cover those that have none.'),
});

const testResult = z.object({
  id: z.string().optional().describe('Unique in the leg, and the same in every run and shard.'),
  name: z.string(),
  cpu: z.string().optional().describe('The emulated CPU model.'),
  ranOn: z
    .string()
    .optional()
    .describe(
      'Where it was seen to run: `emulator`, `gpu` if it launched a kernel, `board`, or `host` for a test that ran nothing on its CPU model or board. Absent if it was not seen apart from others.',
    ),
  gpus: z.array(z.string()).optional().describe('The UUIDs of the cards that its last try was given.'),
  launches: z.number().optional().describe('How many CUDA kernels it launched. Absent if that is not known.'),
  status: testStatus,
  seconds: z.number(),
  flaky: z.boolean().optional().describe('It failed, then passed on a retry.'),
  muted: z.boolean().optional().describe('It is flaky, and only quarantine gave it the try that passed.'),
  cached: z.boolean().optional().describe('The build tool reused an earlier result.'),
  end: testEnd.optional().describe('How it ended, for programs to read. Absent for a plain pass.'),
  cause: z.string().optional().describe('Why it failed or was skipped, in words.'),
  output: z.string().optional().describe('What it printed around its failures, and last.'),
  findings: z.array(finding).optional().describe('What went wrong in it, and where.'),
  cases: cases.optional().describe('The cases inside it, in the try that decided.'),
  attempts: z.array(attempt).optional().describe('Every try, in order.'),
});

const tally = z.object({
  count: z.number(),
  digest: z
    .string()
    .regex(/^[\da-f]{1,32}$/)
    .describe('The digests of parts add up to that of the whole.'),
});

const shard = z.object({
  index: z.number(),
  total: z.number(),
  group: z.string().describe('The same for the shards that divide one list of tests.'),
  whole: tally.optional().describe('The tests of all shards. Absent for a script that cannot list them.'),
  part: tally.describe('The tests that have a result in this shard.'),
  passed: z.number().optional().describe('How many of its tests passed, without their fixtures.'),
  idleCpus: z
    .array(z.string())
    .optional()
    .describe('The CPU models on which no test of this shard passed, if there are any.'),
  idleHarnesses: z
    .array(z.number())
    .optional()
    .describe(
      'In a leg with several harnesses, the numbers of those that have tests, and no pass in this shard.',
    ),
  ranTarget: z
    .boolean()
    .optional()
    .describe('Whether a test ran an emulated program, or in a GPU leg used the GPU.'),
});

const diagnostic = z.object({
  message: z.string(),
  file: z.string().optional().describe("From the repository's root."),
  line: z.number().optional(),
  column: z.number().optional(),
});

const gpu = z.object({ uuid: z.string(), model: z.string(), driver: z.string(), capability: z.string() });

const launches = z.object({
  counted: z.boolean().describe('Whether the counter was trusted, having counted our own kernel exactly.'),
  total: z.number().optional().describe('How many it saw, without those of fixtures and skipped tests.'),
  uncountedTests: z
    .number()
    .optional()
    .describe('How many tests loaded the driver, and may have launched kernels that were not counted.'),
  reason: z
    .string()
    .optional()
    .describe('Why launches were not counted, in the leg or in the first such test.'),
});

const board = z.object({
  ssh: z.string(),
  model: z.string().optional().describe('From its device tree.'),
  arch: z.string().describe('As `uname -m` has it.'),
  cpu: z.string(),
  features: z.array(z.string()),
  cores: z.number(),
  libraries: z
    .array(z.string())
    .optional()
    .describe("Those that came from the runner, in place of the board's own."),
});

const hardware = z.object({
  arch: z.string().describe('What the code was compiled for.'),
  os: z.string().optional().describe('The system that it was compiled for, if that is not Linux.'),
  execution: z.enum(['native', 'emulated', 'none']).describe('How the tests ran.'),
  host: z.object({
    os: z.string().optional().describe('`macos` or `windows`. It is absent on Linux.'),
    arch: z.string(),
    cpu: z.string(),
    features: z.array(z.string()),
    cores: z.number(),
  }),
  emulatedCpus: z.array(z.string()),
  emulator: z
    .string()
    .optional()
    .describe("The toolchain's own emulator, such as `wine` or `node`, if it was seen to run the tests."),
  cudaCapabilities: z.array(z.string()),
  gpus: z.array(gpu).describe('The cards that the tests were given. Empty if none reached the driver.'),
  launches: launches.optional().describe("The CUDA kernels of a GPU leg's tests."),
  board: board.optional().describe('Where the tests ran, if not on the host.'),
  image: z.string().optional().describe("The container's image."),
});

const cacheUse = z.object({
  tree: z.enum(['reused', 'new']).optional().describe('Only in results of 1.0.0, which kept a build tree.'),
  reason: z.string().optional().describe('Only in results of 1.0.0: why its tree was not reused.'),
  hits: z.number().optional(),
  misses: z.number().optional(),
});

const coverage = z.object({
  compiled: z.number().describe('How many lines have a count.'),
  run: z.number().describe('How many of those ran.'),
  doubt: z.string().optional().describe('Why it is incomplete.'),
  lcov: z.string().optional().describe('The text of `coverage.lcov`, for the verdict.'),
  uncompiled: z
    .record(z.string(), z.string())
    .optional()
    .describe('The lines of the statements that were not compiled, as `3-5,9`, for each file.'),
  folded: z
    .record(z.string(), z.string())
    .optional()
    .describe('The same, for the other statements that have no count.'),
});

const invocation = z.object({
  from: z.enum(['workflow', 'terminal']),
  path: z.string().describe("The project's root, from the repository's."),
  config: z
    .string()
    .optional()
    .describe("The file that defines the leg, from the repository's root. Absent if no leg was named."),
  profiles: z.array(z.string()).describe("Those that were added to the leg's own."),
  overrides: z.array(z.string()).describe('The other inputs that changed what was built or tested.'),
  uncommitted: z
    .array(z.string())
    .describe('The first files that differed from the commit. In a terminal, untracked ones count too.'),
});

export const needsFormat = z.object({
  cpu: z.string().optional().describe('The level that its instructions need, such as `x86-64-v3`.'),
  dispatchesUpTo: z
    .string()
    .optional()
    .describe('The highest level that it has code for, if it asks the CPU for its features at run time.'),
  glibc: z.string().optional().describe('The oldest glibc that loads it, such as `2.34`.'),
});

export const passFormat = z.object({
  commit: z.string().optional().describe('The commit that was checked out when the tests passed.'),
  tests: z.number().describe('How many tests passed then.'),
});

export const resultFormat = z.object({
  version: z.literal(RESULT_VERSION),
  leg: z.string(),
  status: z.enum(['passed', 'built', 'failed', 'error']),
  message: z.string().describe('The verdict in a sentence, or what went wrong.'),
  commit: z.string().optional().describe('The commit that was checked out.'),
  attempt: z.number().optional().describe("The workflow run's attempt."),
  invocation: invocation.optional().describe('How the leg was asked for.'),
  profiles: z.array(z.string()),
  reproduce: z.string().describe('The command that runs the same leg.'),
  seconds: z.number(),
  hardware: hardware.optional().describe('Absent when the inputs did not make a leg.'),
  stages: z.array(z.object({ name: z.string(), seconds: z.number() })),
  counts: z.object({ passed: z.number(), failed: z.number(), skipped: z.number(), flaky: z.number() }),
  cases: caseCounts.optional().describe('The cases inside the tests, which `counts` leaves out.'),
  noTestRan: z.boolean().optional().describe('It failed for having no test, or only skipped ones.'),
  atLeast: z.number().optional().describe('Its `tests.at-least`.'),
  testOptions: z
    .string()
    .optional()
    .describe('A digest of the settings that decide which tests there are, apart from the toolchain.'),
  half: z
    .enum(['build', 'test'])
    .optional()
    .describe('Set if it only saved a build, or only tested a saved one.'),
  uncommittedInBuild: z
    .array(z.string())
    .optional()
    .describe('The first files that differed from the commit, in the terminal that saved the build.'),
  key: z
    .string()
    .regex(/^[\da-f]{32}$/)
    .optional()
    .describe('With `tests.data`, the digest of all that the tests get, if a pass of theirs may be reused.'),
  reused: passFormat.optional().describe('Set if no test ran, because the same key had passed.'),
  shard: shard.optional(),
  buildFolder: z.string().optional().describe('Where a red leg left its build, on the machine that ran it.'),
  kept: z
    .array(z.string())
    .optional()
    .describe('The files of `keep` and of failed tests, from `output-dir`.'),
  output: z.string().optional().describe('The end of the output of the step that stopped the leg.'),
  diagnostics: z.array(diagnostic),
  compilerWarnings: compilerWarningsFormat.optional().describe('Old and new alike, each once.'),
  findings: z
    .array(finding)
    .optional()
    .describe("Stacks and sanitizers' reports that belong to no one test."),
  warnings: z.array(z.string()),
  cache: cacheUse.optional(),
  coverage: coverage.optional(),
  benchmarks: z.array(benchmarkFormat).optional().describe('A benchmark appears once per CPU model.'),
  memory: z
    .array(
      z.object({
        program: z.string().describe('From the build folder, or from the repository.'),
        flash: z
          .number()
          .describe('The bytes of its code, its constants and the first values of its variables.'),
        ram: z
          .number()
          .describe('The bytes that it is linked to take. A stack or a heap counts only as a section.'),
      }),
    )
    .optional()
    .describe('What each program for a microcontroller takes, the largest first.'),
  slowestActions: z.array(z.object({ name: z.string(), seconds: z.number() })).optional(),
  artifacts: z.array(
    z.object({
      path: z.string(),
      bytes: z.number(),
      sha256: z.string(),
      url: z.string().optional(),
      needs: needsFormat
        .optional()
        .describe("Read from a package's binaries. What they do not show is absent."),
    }),
  ),
  tests: z.array(testResult).describe('A test appears once per CPU model.'),
});

export type Result = z.output<typeof resultFormat>;
export type Status = Result['status'];
export type Invocation = z.output<typeof invocation>;
export type TestResult = z.output<typeof testResult>;
export type Case = z.output<typeof testCase>;
export type Cases = z.output<typeof cases>;
export type CaseCounts = z.output<typeof caseCounts>;
export type Finding = z.output<typeof finding>;
export type Pass = z.output<typeof passFormat>;
export type Needs = z.output<typeof needsFormat>;
export type Tally = z.output<typeof tally>;
export type ShardResult = z.output<typeof shard>;
export type Diagnostic = z.output<typeof diagnostic>;
export type Hardware = z.output<typeof hardware>;
export type Launches = z.output<typeof launches>;
export type CacheUse = z.output<typeof cacheUse>;

export async function readResult(file: string): Promise<Result> {
  const text = await readText(file, RESULT_BYTES);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new UserError(`${file} is not valid JSON. It may have been cut short.`);
  }
  const parsed = resultFormat.safeParse(data);
  if (parsed.success) return parsed.data;
  const version = newerVersionIn(data, RESULT_VERSION);
  if (version) {
    throw new UserError(`${file} has format version ${version}. Upgrade runtime-ci to read it.`);
  }
  throw new UserError(
    `${file} is not a leg's result: "${parsed.error.issues[0]?.path.join('.') ?? ''}" is wrong.`,
  );
}
