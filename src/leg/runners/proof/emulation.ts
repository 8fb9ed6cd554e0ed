// Says where each test of an emulated leg ran, from what the launcher saw.
import type { TestResult } from '../../../result/result.js';
import { testLabel } from '../../../result/wording.js';
import { architectureOf } from '../../model/architectures.js';
import { qemuCpu } from '../../model/cpu-names.js';
import type { Leg } from '../../model/leg.js';
import type { LaunchEvent } from '../launch/launch-log.js';
import { hostRunsTarget } from '../launch/launcher.js';
import { quoted } from '../../../text/clip.js';
import { type Proof, type TagOf, WHOLE_RUN } from './proof.js';

const NEEDS_PTRACE = 'needs ptrace and seccomp, and no other tracer';
const NO_VALGRIND =
  "A failed test mentions Valgrind, which cannot run an emulated program. Turn it off for this leg, with the project's own option or variable.";
const SHARED_TREE =
  'The models share one build folder, so look for a stamp or an output that an earlier model left there.';

/**
 * @limit Emulation: The models share one build folder, so a test that reads an earlier model's output cannot be told
 * from a true pass. While models run at once, a server that one test starts may answer another model's, unless a
 * fixture starts it.
 * @limit Emulation: `ranOn` is absent for a result from Bazel's cache, under `script.test`, and in a CTest suite with
 * a missing program or `RESOURCE_GROUPS`.
 */
export function proveEmulation(
  leg: Pick<Leg, 'target' | 'host'>,
  events: readonly LaunchEvent[],
  results: readonly TestResult[],
  tagOf: TagOf,
): Proof {
  const architecture = architectureOf(leg.target.arch);
  const canEscape = hostRunsTarget(leg);
  const seen = new Map<string, LaunchEvent>();
  // A tracer that follows a whole harness does not know the tags of its tests.
  const tags = new Map(events.flatMap(({ kind, pid, test }) => (kind === 'emulated' ? [[pid, test]] : [])));
  for (const event of events.toReversed()) {
    const test = (event.kind === 'illegal' && event.test === WHOLE_RUN && tags.get(event.pid)) || event.test;
    seen.set([event.kind, event.cpu, test].join('\0'), { ...event, test });
  }
  const claimed = new Set<LaunchEvent>();
  const suspects = new Set<string>();
  const modelOf = ({ cpu = '' }: TestResult): string => qemuCpu(cpu, architecture);

  const tests = results.map((test): TestResult => {
    const tag = tagOf(test);
    const find = (kind: LaunchEvent['kind'], under: string = tag): LaunchEvent | undefined =>
      seen.get([kind, modelOf(test), under].join('\0'));
    const failed = (cause: string): TestResult => ({ ...test, status: 'failed', flaky: undefined, cause });
    const escape = find('escaped');
    if (escape) {
      claimed.add(escape);
      return { ...failed(describeEscape(escape)), ranOn: 'host' };
    }
    const illegal = test.status === 'passed' ? find('illegal') : undefined;
    if (illegal) suspects.add(test.id ?? '');
    if (tag === WHOLE_RUN || test.cached || test.status === 'skipped') return test;
    if (find('emulated')) return { ...test, ranOn: 'emulator' };
    // The build tool could not tell the launcher which test is which.
    if (find('emulated', WHOLE_RUN) ?? find('traced', WHOLE_RUN)) return test;
    if (canEscape && test.status === 'passed' && !find('traced'))
      return failed('it was started out of sight of the emulator, so it may have run on the real CPU');
    return test.status === 'passed' ? { ...test, ranOn: 'host' } : test;
  });

  const stray = [...seen.values()].find((event) => event.kind === 'escaped' && !claimed.has(event));
  const isUntraced = events.some(({ kind }) => kind === 'untraced');
  const used = new Set(events.flatMap(({ kind, cpu }) => (kind === 'emulated' ? cpu : [])));
  const cached = new Set(tests.filter((test) => test.cached).map(modelOf));
  const idle = tests.find(
    (test) => test.status === 'passed' && !used.has(modelOf(test)) && !cached.has(modelOf(test)),
  );
  const emulated = new Set(tests.filter(({ ranOn }) => ranOn === 'emulator').map(tagOf));
  const uneven = tests.find(
    (test) => test.status === 'passed' && test.ranOn === 'host' && emulated.has(tagOf(test)),
  );
  const unattributed = [...seen.values()].find(({ kind, test }) => kind === 'illegal' && test === WHOLE_RUN);
  const isDefaultModel = leg.target.emulation?.cpus.join() === architecture.baselineCpu;
  const overruled = isDefaultModel && events.find(({ kind }) => kind === 'overruled');
  const first = (...messages: (string | false | undefined)[]): string | undefined =>
    messages.find(Boolean) || undefined;
  return {
    tests,
    suspects,
    ranTarget: used.size > 0,
    failure: first(
      stray && `A test is no pass for its CPU model: ${describeEscape(stray)}.`,
      used.size > 0 &&
        idle &&
        `Tests passed as ${idle.cpu ?? ''}, but none of them started a program on it. ${SHARED_TREE}`,
    ),
    doubt: first(
      isUntraced &&
        canEscape &&
        `This host can run the tests' programs itself, and keeping them in the emulator ${NEEDS_PTRACE}.`,
    ),
    warning: first(
      isUntraced &&
        `An emulated program cannot start another here, as that ${NEEDS_PTRACE}. A death test may pass for that reason.`,
      tests.some(({ status, output = '' }) => status === 'failed' && /valgrind/i.test(output)) && NO_VALGRIND,
      overruled &&
        `The project asks qemu for the model ${quoted(overruled.detail)}, and the tests ran on ${overruled.cpu}. To test on that model, name it in target.cpus.`,
      uneven && `${testLabel(uneven)} started no program, though it did on another model. ${SHARED_TREE}`,
      unattributed &&
        suspects.size === 0 &&
        tests.every(({ status }) => status !== 'failed') &&
        'A program died of an illegal instruction, and no test failed. Check the tests that expect a failure.',
    ),
  };
}

function describeEscape({ file, detail }: LaunchEvent): string {
  return `it left the emulator: \`${file}\` ${detail} on the real CPU`;
}
