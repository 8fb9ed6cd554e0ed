// Says where each test of an emulated leg ran, from what the launcher saw.
import type { TestResult } from '../../../result/result.js';
import { testLabel } from '../../../result/wording.js';
import { quoted } from '../../../text/clip.js';
import type { Evidence } from '../../contracts.js';
import type { LaunchEvent } from '../../launcher/launch-log.js';
import { hostRunsTarget } from '../../launcher/launcher.js';
import { architectureOf } from '../../model/architectures.js';
import type { Leg } from '../../model/leg.js';
import { diedOfIllegalInstruction } from '../illegal-instructions.js';
import { type TagOf, WHOLE_RUN } from '../tags.js';
import { qemuCpu } from './cpu-names.js';
import type { Emulation } from './emulation.js';

export interface EmulationEvidence {
  readonly evidence: Evidence[];
  /** The ids of the passes in which a program died of an illegal instruction. */
  readonly suspects: ReadonlySet<string>;
}

const NEEDS_PTRACE = 'needs ptrace and seccomp, and no other tracer';
const NO_VALGRIND =
  "A failed test mentions Valgrind, which cannot run an emulated program. Turn it off for this leg, with the project's own option or variable.";
const LEFT_BY_EARLIER_RUN =
  'Look for a stamp or an output that an earlier run left outside the build folder.';
const ONLY_SKIPS_AND_FIXTURES = 'The tests that started one were all skipped, or are fixtures.';
const STARTED_WITHOUT_EMULATOR = /Exec format error|cannot execute binary file|Syntax error: .* unexpected/;

/** @limit Emulation: `ranOn` is absent for a result from Bazel's cache, and under `script.test` with no harness. */
export function readEmulationEvidence(
  leg: Pick<Leg, 'target' | 'host'>,
  { cpus }: Pick<Emulation, 'cpus'>,
  events: readonly LaunchEvent[],
  tests: readonly TestResult[],
  tagOf: TagOf,
  fixtures: ReadonlySet<string> = new Set(),
): EmulationEvidence {
  const architecture = architectureOf(leg.target.arch);
  const modelOf = ({ cpu = '' }: TestResult): string => qemuCpu(cpu, architecture);
  const canEscape = hostRunsTarget(leg);
  const index = new EventIndex(events);
  const evidence: Evidence[] = [];
  const suspects = new Set<string>();
  const blamedEscapes = new Set<LaunchEvent>();
  const emulated: TestResult[] = [];
  const onHost: TestResult[] = [];

  for (const test of tests) {
    const { id = '', status } = test;
    const tag = tagOf(test);
    const find = (kind: LaunchEvent['kind'], under: string = tag): LaunchEvent | undefined =>
      index.find(kind, modelOf(test), under);
    const escape = find('escaped');
    if (escape) {
      blamedEscapes.add(escape);
      evidence.push({ kind: 'rejection', id, cause: describeEscape(escape) });
      evidence.push({ kind: 'ran-on', id, place: 'host' });
      continue;
    }
    if (status === 'passed' && find('illegal')) suspects.add(id);
    if (tag === WHOLE_RUN || test.cached || status === 'skipped') continue;
    if (find('emulated')) {
      emulated.push(test);
      evidence.push({ kind: 'ran-on', id, place: 'emulator' });
      continue;
    }
    // Programs that carry the whole run's tag may be this test's.
    if (status !== 'passed' || find('emulated', WHOLE_RUN) || find('traced', WHOLE_RUN)) continue;
    if (canEscape && !find('traced')) {
      const cause = 'it was started out of sight of the emulator, so it may have run on the real CPU';
      evidence.push({ kind: 'rejection', id, cause });
    } else {
      onHost.push(test);
      evidence.push({ kind: 'ran-on', id, place: 'host' });
    }
  }

  const rejected = new Set(evidence.flatMap((item) => (item.kind === 'rejection' ? item.id : [])));
  const passes = tests.filter(({ id = '', status }) => status === 'passed' && !rejected.has(id));
  const usedModels = new Set(events.flatMap(({ kind, cpu }) => (kind === 'emulated' ? cpu : [])));
  const cachedModels = new Set(tests.filter(({ cached }) => cached).map(modelOf));
  const idle = passes.find((test) => !usedModels.has(modelOf(test)) && !cachedModels.has(modelOf(test)));
  const strayEscape = index.all().find((event) => event.kind === 'escaped' && !blamedEscapes.has(event));
  const isUntraced = events.some(({ kind }) => kind === 'untraced');
  // A program that only says that it cannot run on a model has tested nothing, and neither has a fixture.
  const idleRuns = new Set(
    tests
      .filter(
        (test) => tagOf(test) !== WHOLE_RUN && (test.status === 'skipped' || fixtures.has(test.id ?? '')),
      )
      .map((test) => `${modelOf(test)} ${tagOf(test)}`),
  );
  if (events.some(({ kind, cpu, test }) => kind === 'emulated' && !idleRuns.has(`${cpu} ${test}`)))
    evidence.push({ kind: 'device-used' });
  else if (usedModels.size > 0) evidence.push({ kind: 'device-missed', reason: ONLY_SKIPS_AND_FIXTURES });
  if (strayEscape) {
    const message = `A test is no pass for its CPU model: ${describeEscape(strayEscape)}.`;
    evidence.push({ kind: 'failure', message });
  }
  if (usedModels.size > 0 && idle) {
    const message = `Tests passed as ${idle.cpu ?? ''}, but none of them started a program on it. ${LEFT_BY_EARLIER_RUN}`;
    evidence.push({ kind: 'failure', message });
  }
  if (isUntraced && canEscape) {
    const message = `This host can run the tests' programs itself, and keeping them in the emulator ${NEEDS_PTRACE}.`;
    evidence.push({ kind: 'error', message });
  }

  const emulatedTags = new Set(emulated.map(tagOf));
  const uneven = onHost.find((test) => emulatedTags.has(tagOf(test)));
  const overruled =
    cpus.join() === architecture.baselineCpu && events.find(({ kind }) => kind === 'overruled');
  const isUnexplainedDeath =
    index.all().some(({ kind, test }) => kind === 'illegal' && test === WHOLE_RUN) &&
    suspects.size === 0 &&
    rejected.size === 0 &&
    tests.every(({ status }) => status !== 'failed');
  // The first of these often accounts for the others.
  const warning = [
    isUntraced &&
      `An emulated program cannot start another here, as that ${NEEDS_PTRACE}. A death test may pass for that reason.`,
    tests.some(({ status, output = '' }) => status === 'failed' && /valgrind/i.test(output)) && NO_VALGRIND,
    overruled &&
      `The project asks qemu for the model ${quoted(overruled.detail)}, and the tests ran on ${overruled.cpu}. To test on that model, name it in target.cpus.`,
    uneven &&
      `${testLabel(uneven)} started no program, though it did on another model. ${LEFT_BY_EARLIER_RUN}`,
    isUnexplainedDeath &&
      'A program died of an illegal instruction, and no test failed. Check the tests that expect a failure.',
  ].find(Boolean);
  if (warning) evidence.push({ kind: 'warning', message: warning });
  return { evidence, suspects };
}

/** Explains the failures whose output shows that the kernel was given a program of the target's. */
export function explainMissedEmulator(
  { target, explainsFailures }: Leg,
  { emulator }: Emulation,
  tests: readonly TestResult[],
): Evidence[] {
  if (!explainsFailures) return [];
  const text =
    `it seems to have started a program for ${target.arch} without the emulator, as happens when a statically linked ` +
    `program of the host's starts it, or it has no file. Start it through ${emulator}`;
  return tests
    .filter((test) => test.status === 'failed' && !diedOfIllegalInstruction(test))
    .filter(({ output = '' }) => STARTED_WITHOUT_EMULATOR.test(output))
    .map(({ id = '' }) => ({ kind: 'detail', id, text }));
}

/** The first event of each kind, for each model and tag. */
class EventIndex {
  private readonly firsts: Map<string, LaunchEvent> = new Map();

  constructor(events: readonly LaunchEvent[]) {
    // A tracer that follows a whole harness does not know the tags of its tests, but the launcher does.
    const tagsByPid = new Map(
      events.flatMap(({ kind, pid, test }) => (kind === 'emulated' ? [[pid, test]] : [])),
    );
    for (const event of events.toReversed()) {
      const isUntagged = event.kind === 'illegal' && event.test === WHOLE_RUN;
      const test = (isUntagged && tagsByPid.get(event.pid)) || event.test;
      this.firsts.set([event.kind, event.cpu, test].join('\0'), { ...event, test });
    }
  }

  find(kind: LaunchEvent['kind'], model: string, tag: string): LaunchEvent | undefined {
    return this.firsts.get([kind, model, tag].join('\0'));
  }

  all(): LaunchEvent[] {
    return [...this.firsts.values()];
  }
}

function describeEscape({ file, detail }: LaunchEvent): string {
  return `it left the emulator: \`${file}\` ${detail} on the real CPU`;
}
