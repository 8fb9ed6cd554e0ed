// Whether a card works: native/gpu/self-test.c runs a kernel on it, where the leg's tests will run.
import { existsSync } from 'node:fs';
import { deviceName, type Gpu } from '../../../os/gpus.js';
import { clip } from '../../../text/clip.js';
import { describeExit, type Variables } from '../../model/step.js';
import type { Steps } from '../../steps/steps.js';
import { gpuPrograms } from './programs.js';

/** A reason is a clause, such as `cuInit returned CUDA_ERROR_UNKNOWN`. Only `faulty` says anything against the card. */
export type SelfTest =
  | { readonly kind: 'works' }
  | { readonly kind: 'faulty'; readonly reason: string }
  | { readonly kind: 'busy'; readonly reason: string }
  | { readonly kind: 'unchecked'; readonly reason: string };

/** The CUDA driver maps memory where AddressSanitizer keeps a gap. A job may preload that for any program. */
export const SANITIZER_OPTIONS: Variables = { ASAN_OPTIONS: 'protect_shadow_gap=0' };

/** A driver that is not kept loaded takes seconds to start for each card of the host. */
const SECONDS = 120;
/** The program keeps its own time, unless it is stuck in the kernel. */
const GRACE_SECONDS = 15;

/**
 * The card must be attached to the executor. `env` is what the tests get besides the leg's own variables.
 * @limit GPUs: The self-test is one small kernel, which has two minutes. It finds a card or a driver that does not
 * work, and not one that fails under load.
 */
export async function selfTest(steps: Steps, gpu: Gpu, env: Variables = {}): Promise<SelfTest> {
  const program = gpuPrograms(steps).selfTest;
  if (!existsSync(program)) return { kind: 'unchecked', reason: 'no C compiler could compile the self-test' };
  const { io } = steps;
  const overdue = AbortSignal.timeout((SECONDS + GRACE_SECONDS) * 1000);
  const timed = steps.until(overdue);
  const own = {
    CUDA_VISIBLE_DEVICES: deviceName(gpu),
    CUDA_CACHE_DISABLE: '1',
    ...SANITIZER_OPTIONS,
  };
  try {
    // Through a shell, a program that cannot start only fails.
    const command = ['sh', '-c', '"$@"; exit', 'sh', program, String(SECONDS)];
    const { exitCode, stdout, stderr } = await timed.probe(command, { env: { ...env, ...own } });
    const [, kind, reason = ''] = /^(works|faulty|busy|unchecked)(?:: (.*))?$/m.exec(stdout) ?? [];
    if (kind === 'works') return { kind };
    if (kind === 'faulty' || kind === 'busy' || kind === 'unchecked') return { kind, reason };
    const said = clip(stderr.trim().split('\n').at(-1) ?? '', 300);
    const end = describeExit({ exitCode, signal: null });
    return { kind: 'unchecked', reason: `the self-test gave no answer (${end}${said && `: ${said}`})` };
  } catch (error) {
    if (io.signal.aborted || !overdue.aborted) throw error;
    return { kind: 'faulty', reason: `the driver did not answer in ${SECONDS} s` };
  }
}
