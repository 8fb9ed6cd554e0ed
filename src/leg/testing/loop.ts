// The one loop of every driver: list, select, shard, run, retry, explain and judge.
import type { Gpu } from '../../os/gpus.js';
import type { TestResult } from '../../result/result.js';
import { triesIn, weightsIn } from '../../result/snapshot.js';
import { tallyOf } from '../../result/tally.js';
import { quoted } from '../../text/clip.js';
import { count } from '../../text/quantities.js';
import { LegError } from '../model/failure.js';
import type { Leg, Target } from '../model/leg.js';
import { type Selection, shardGroupOf } from '../model/selection.js';
import { HostPrograms } from '../objects/host-programs.js';
import type { Board } from '../runners/board/check.js';
import type { BuiltIn } from '../runners/board/places.js';
import { type Proof, WHOLE_RUN } from '../runners/proof/proof.js';
import { blameDefaultForTests } from '../runners/illegal/blame-default.js';
import { type TestRunner, testRunnerOf, withBoard, withGpus } from '../runners/test-runner.js';
import type { Workspace } from '../workspace/workspace.js';
import { explainFailures } from './explain.js';
import { withFindings } from './failures/findings.js';
import { SourceFiles } from './failures/source-files.js';
import { failHostTests } from './host-tests.js';
import { resultId, tagOf } from './identity.js';
import { judge, type Policy, realPasses, type Verdict } from './judge.js';
import { Quarantine } from './quarantine.js';
import { type Assignment, Rounds } from './rounds.js';
import { SanitizerWatch } from './sanitizer-watch.js';
import { fixturesAmong, selectTests, withFixtures } from './select.js';
import { shardOf } from './shard.js';
import type { ListedTest, Suite } from './suite.js';
import { refuseUnknownLabels } from './unknown-labels.js';

/** What a leg may lease. */
export interface Devices {
  readonly cards: readonly Gpu[];
  readonly board?: Board;
}

/** Returns the verdict, and notes the tests' results in the journal however it ends. */
export async function runTests(
  workspace: Workspace,
  suite: Suite,
  { cards, board }: Devices,
  built: BuiltIn,
): Promise<Verdict> {
  const { leg, selection, journal } = workspace;
  const { emulation, cuda } = leg.target;
  const plain = testRunnerOf(workspace);
  const listed = await suite.list(plain.environment(plain.variants[0]));
  // With a board, the emulator serves the listing alone.
  const variants = board ? [undefined] : plain.variants;
  const assignment = listed && assign(listed, selection, leg);
  await refuseUnknownLabels(workspace, listed ?? []);
  const supporting = fixturesAmong(assignment?.whole ?? []);
  const fixtures = new Set([...supporting].flatMap((id) => variants.map((variant) => resultId(id, variant))));

  let proof: Proof = { tests: [], ranTarget: false };
  if (assignment?.own.length !== 0) {
    if (assignment) await suite.prepare?.(withFixtures(assignment.own, assignment.whole));
    const run = (runner: TestRunner): Promise<Proof> =>
      runAndExplain(workspace, suite, assignment, runner, built);
    if (board) proof = await withBoard(workspace, board, built, run);
    else proof = await (cuda ? withGpus(workspace, cards, run) : run(plain));
  }

  const { tests, failure, doubt, warning } = proof;
  if (doubt) throw new LegError(doubt);
  blameDefaultForTests(leg, built.path, tests);
  if (warning) journal.warn(warning);
  const ranTarget =
    (board ?? emulation ?? cuda) ? proof.ranTarget || (suite.reusedTargetCode?.() ?? false) : undefined;
  if (cuda && !ranTarget) journal.note({ gpus: [] });
  if (selection.shard) {
    const whole = assignment?.whole.flatMap(({ id }) => variants.map((variant) => resultId(id, variant)));
    journal.note({
      shard: {
        ...selection.shard,
        group: shardGroupOf(leg, selection.shard),
        whole: whole && tallyOf(whole),
        part: tallyOf(tests.map(({ id = '' }) => id)),
        passed: realPasses(tests, fixtures).length,
        ranTarget,
      },
    });
  }
  const enabled = (some: readonly ListedTest[] = []): number =>
    some.filter(({ id, disabled }) => !disabled && !supporting.has(id)).length;
  return judge(tests, {
    noTestsAdvice: listed?.length ? unmatchedAdvice(listed) : suite.noTestsAdvice,
    inOtherShards: enabled(assignment?.whole) - enabled(assignment?.own),
    fixtures,
    cpus: board ? undefined : emulation?.cpus,
    unproven: ranTarget === false ? unprovenOn(leg.target, proof) : undefined,
    failure,
  });
}

function unprovenOn({ cuda, arch, board }: Target, { hindrance }: Proof): Policy['unproven'] {
  if (cuda) {
    const likely =
      "The project's CUDA option is probably off: turn it on among the arguments of its build system. " +
      "Or the leg's filters leave out the GPU tests, or a test clears its environment, where LD_DEBUG must stay.";
    return { deed: 'reached the CUDA driver', advice: hindrance ?? likely };
  }
  return {
    deed: board
      ? 'ran a program on the board'
      : `ran ${/^[aeioxms]/.test(arch) ? 'an' : 'a'} ${arch} program`,
    advice:
      "Check that the build uses the leg's compilers, and that no program is left from a build for the host. Checks that run no program belong in script.build, with the profile build_only.",
  };
}

function assign(listed: readonly ListedTest[], selection: Selection, { history }: Leg): Assignment {
  const whole = selectTests(listed, selection);
  return { whole, own: selection.shard ? shardOf(whole, selection.shard, weightsIn(history)) : whole };
}

function unmatchedAdvice(listed: readonly ListedTest[]): string {
  const examples = listed.slice(0, 3).map(({ name }) => quoted(name));
  return `The project has ${count(listed.length, 'test')}, such as ${examples.join(', ')}, and the leg's filters or shard leave none.`;
}

async function runAndExplain(
  workspace: Workspace,
  unwatched: Suite,
  assignment: Assignment | undefined,
  runner: TestRunner,
  built: BuiltIn,
): Promise<Proof> {
  const { leg, journal } = workspace;
  const sources = new SourceFiles(leg);
  const sanitizers = await SanitizerWatch.open(workspace, sources);
  const suite = sanitizers.over(unwatched);
  const rounds = new Rounds(suite, assignment, runner, new Quarantine(triesIn(leg.history)));
  const start = performance.now();
  let tests: readonly TestResult[];
  try {
    await rounds.run(leg.settings.tests?.retries ?? unwatched.ownRetries?.() ?? 0);
  } finally {
    tests = await sanitizers.blame(withFindings(rounds.results(), sources));
    journal.note({ tests });
  }
  const seconds = (performance.now() - start) / 1000;
  const tags = new Map(
    assignment?.whole.flatMap((test) => runner.variants.map((cpu) => [resultId(test.id, cpu), tagOf(test)])),
  );
  const fixtures = fixturesAmong(assignment?.whole ?? []);
  const proof = (await runner.witness?.prove(
    tests,
    ({ id = '' }) => tags.get(id) ?? WHOLE_RUN,
    fixtures,
  )) ?? {
    tests,
    ranTarget: true,
  };
  journal.note({ tests: proof.tests });
  tests = await explainFailures(workspace, { suite, assignment, runner, sources, seconds }, proof);
  if (leg.target.arch !== leg.host.arch) {
    const hostPrograms = new HostPrograms(
      { repository: leg.repository, buildFolder: built.path },
      leg.host.arch,
    );
    tests = failHostTests(tests, assignment?.whole ?? [], hostPrograms);
  }
  journal.note({ tests });
  return { ...proof, tests, failure: proof.failure ?? sanitizers.failure };
}
