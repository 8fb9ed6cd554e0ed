// Which of a test's variables go to the board: those that the leg or the test set, and not the job's own.
import { Secrets } from '../../../text/secrets.js';
import type { Leg } from '../../model/leg.js';
import type { Variables } from '../../model/step.js';
import type { Steps } from '../../steps/steps.js';
import { NO_LEAK_CHECK } from '../qemu/emulation.js';

export interface VariablePolicy extends Pick<Leg, 'inherited' | 'secrets' | 'settings' | 'target'> {
  /** A login's PATH on the board. */
  readonly boardPath: string;
  /** Whether the board has this path of the runner's. */
  readonly isShared: (file: string) => boolean;
  /** The job's variables whose names the program holds. */
  readonly read?: ReadonlySet<string>;
  readonly onWithheld: (name: string) => void;
}

/** These change what a test does, and often have the same value in the job as the test asks for. */
const ALWAYS =
  /^(CI|TZ|LANG|LANGUAGE|LC_\w+|GTEST_\w+|(A|HWA|L|M|T|UB)SAN_OPTIONS|OMP_\w+|MALLOC_\w+|LD_LIBRARY_PATH)$/;
const NEVER = /^(_|SHLVL|OLDPWD|QEMU_\w+|CCACHE_\w+|RUNTIME_CI_(JOB|CPU|TEST|EMULATOR|STACKS))$/;

const OF_THE_RUNNER =
  /^(HOME|USER|LOGNAME|SHELL|TERM|PWD|HOSTNAME|DISPLAY|(XDG|SSH|LD|GITHUB|RUNNER|ACTIONS|INPUT|STATE)_\w+)$/;

/**
 * A test may set a variable to the value that the job has too, and nothing then shows that it did. So those that
 * `program` seems to read are sent, as it would get them on the runner.
 */
export async function variablesReadBy(steps: Steps, program: string): Promise<Set<string>> {
  const names = Object.keys(steps.leg.inherited).filter(
    (name) => /^\w{2,}$/.test(name) && !OF_THE_RUNNER.test(name),
  );
  if (names.length === 0) return new Set();
  // A name as C keeps it ends with a zero byte, which ends a line here.
  const search = [
    'grep',
    '--text',
    '--null-data',
    '--only-matching',
    '-E',
    `\\b(${names.join('|')})$`,
    program,
  ];
  return new Set((await steps.probe(search, { env: { LC_ALL: 'C' } })).stdout.split('\0'));
}

/**
 * `entries` are `NAME=value`, as bytes.
 * @limit Boards: Of the job's variables a program gets `CI`, `TZ`, the locale, `LD_LIBRARY_PATH`, the options of
 * sanitizers, GoogleTest, OpenMP and malloc, and those whose names it holds. Name any other, and any secret, in
 * `board.pass-env`.
 */
export function variablesForBoard(entries: readonly Buffer[], policy: VariablePolicy): Map<string, Buffer> {
  const { inherited, secrets, settings, boardPath, isShared } = policy;
  const own = settings.env ?? {};
  const named = new Set(settings.board?.['pass-env']);
  // What qemu needs, such as no check for leaks, would weaken the tests here.
  const forQemu: Variables = policy.target.buildEmulator ? { LSAN_OPTIONS: NO_LEAK_CHECK } : {};
  const known = new Secrets({ goesByShapes: false });
  for (const secret of secrets) known.add(secret);
  const chosen = new Map<string, Buffer>();
  for (const entry of entries) {
    const at = entry.indexOf('=');
    const name = entry.toString('utf8', 0, at);
    const value = entry.subarray(at + 1);
    const text = value.toString();
    if (at < 1 || NEVER.test(name) || (text === forQemu[name] && !(name in own))) continue;
    if (name === 'PATH') {
      const shared = text.split(':').filter((folder) => !folder.startsWith('/') || isShared(folder));
      chosen.set(name, Buffer.from([...shared, boardPath].join(':')));
    } else if (name in forQemu && !(name in own) && text.startsWith(`${forQemu[name] ?? ''}:`)) {
      chosen.set(name, value.subarray(`${forQemu[name] ?? ''}:`.length));
    } else if (named.has(name)) {
      chosen.set(name, value);
    } else if (text !== inherited[name] || ALWAYS.test(name) || name in own || policy.read?.has(name)) {
      if (secrets.includes(text.trim()) || known.hideInName(text) !== text) policy.onWithheld(name);
      else chosen.set(name, value);
    }
  }
  return chosen;
}
