// Whether tests reached the CUDA driver. A CUDA program loads libcuda.so at its first call, and the C library's
// loader can be asked to write down what it loads, so nothing is compiled, preloaded or traced.
import { createReadStream, mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { entriesOf, isInside, statOf } from '../../../os/files.js';
import type { TestResult } from '../../../result/result.js';
import { digest } from '../../../text/digest.js';
import type { Evidence } from '../../contracts.js';
import type { LegSetup } from '../../model/setup.js';
import type { Variables } from '../../model/step.js';
import { type TagOf, WHOLE_RUN } from '../tags.js';

type DriverUse = 'loaded' | 'stub' | 'missing';

/** These load the driver only to ask about the cards. */
const QUERY_TOOLS = /(^|\/)(nvidia-smi|__nvcc_device_query|nvptx-arch)$/;
const MISSED_REASONS: Readonly<Record<Exclude<DriverUse, 'loaded'>, string>> = {
  stub: "A test loaded the toolkit's stub of libcuda.so, or one that the project built. Take that out of its library path.",
  missing:
    "A test looked for libcuda.so.1 and did not find it. Check the driver's installation; a container needs NVIDIA_DRIVER_CAPABILITIES to include compute.",
};

function logFolder(scratch: string): string {
  return path.join(scratch, 'libraries-loaded');
}

/** Starts an empty log. */
export function prepareDriverLog(scratch: string): void {
  rmSync(logFolder(scratch), { recursive: true, force: true });
  mkdirSync(logFolder(scratch), { recursive: true });
}

/** The loader adds each process's id to the file's name. */
export function driverLogEnv(scratch: string, tag: string): Variables {
  return { LD_DEBUG: 'libs', LD_DEBUG_OUTPUT: path.join(logFolder(scratch), digest([tag])) };
}

/**
 * A test that loads the driver and is then skipped has run nothing on a card, nor has a fixture that asks about one.
 * @limit GPUs: Loading the driver does not show that a kernel ran: a program that is linked with `-lcuda` loads it at
 * its start, and so does one that hides the cards from itself.
 * @limit GPUs: The driver is seen through glibc's `LD_DEBUG`, so a test that clears its environment does not count.
 * Under `script.test` with no harness only the whole run is seen, so skipped tests bring a warning.
 */
export async function readDriverEvidence(
  { scratch, leg }: LegSetup,
  tests: readonly TestResult[],
  tagOf: TagOf,
  fixtures: ReadonlySet<string>,
): Promise<Evidence[]> {
  const isBuilt = (library: string): boolean =>
    !path.isAbsolute(library) ||
    [scratch, leg.cacheDir].some((folder) => folder && isInside(library, folder)) ||
    (isInside(library, leg.repository) && (statOf(library)?.ctimeMs ?? Infinity) > performance.timeOrigin);
  const users = new Set<string>();
  let missedReason: string | undefined;
  for (const { name } of entriesOf(logFolder(scratch))) {
    const stem = path.parse(name).name;
    if (users.has(stem)) continue;
    const use = await driverUseIn(
      createInterface(createReadStream(path.join(logFolder(scratch), name))),
      isBuilt,
    );
    if (use === 'loaded') users.add(stem);
    else if (use) missedReason = MISSED_REASONS[use];
  }
  const onGpu = tests.filter(
    (test) => test.status !== 'skipped' && tagOf(test) !== WHOLE_RUN && users.has(digest([tagOf(test)])),
  );
  const evidence = onGpu.map(({ id = '' }): Evidence => ({ kind: 'ran-on', id, place: 'gpu' }));
  if (onGpu.some(({ id = '' }) => !fixtures.has(id))) return [...evidence, { kind: 'device-used' }];
  if (users.has(digest([WHOLE_RUN]))) {
    evidence.push({ kind: 'device-used' });
    const message =
      'The CUDA driver was loaded, but it is not known by which tests, and some were skipped. Check that those are not the GPU tests.';
    if (tests.some(({ status }) => status === 'skipped')) evidence.push({ kind: 'warning', message });
    return evidence;
  }
  const reason =
    users.size > 0 ? 'The tests that loaded it were all skipped, or are fixtures.' : missedReason;
  return reason ? [...evidence, { kind: 'device-missed', reason }] : evidence;
}

/** Reads the loader's log of one process, which goes on through each program that the process becomes. */
export async function driverUseIn(
  lines: AsyncIterable<string> | Iterable<string>,
  isBuilt: (library: string) => boolean,
): Promise<DriverUse | undefined> {
  let program = '';
  let use: DriverUse | undefined;
  for await (const line of lines) {
    program = /\ttransferring control: (.*)/.exec(line)?.[1] ?? program;
    if (!line.includes('libcuda.so') || QUERY_TOOLS.test(program) || use === 'loaded') continue;
    const library = /\tcalling init: (.*\/libcuda\.so[.\d]*)$/.exec(line)?.[1];
    if (library) use = library.includes('/stubs/') || isBuilt(library) ? 'stub' : 'loaded';
    else if (line.includes('find library=libcuda.so')) use ??= 'missing';
  }
  return use;
}
