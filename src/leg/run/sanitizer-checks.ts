// A leg with a sanitizer must be able to use it.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import { splitWords } from '../../text/split.js';
import type { Driver } from '../drivers/driver.js';
import { isClang } from '../model/environment.js';
import { LegError } from '../model/failure.js';
import { sanitizerFlags, sanitizersOf } from '../model/instrumentation.js';
import type { Leg } from '../model/leg.js';
import { makesPackages } from '../model/packaging.js';
import { describeExit, type StepResult } from '../model/step.js';
import type { Board } from '../runners/board/check.js';
import { forgetLaunches } from '../runners/launch/launch-log.js';
import { appendOptions, sanitizerOptions } from '../model/sanitizer-options.js';
import { type TestRunner, testRunnerOf, withBoard } from '../runners/test-runner.js';
import { preparePreload } from '../testing/sanitizers/preload.js';
import { Workspace } from '../workspace/workspace.js';

const STAGE = 'Try the sanitizers';
const MOST_SECONDS = 60;
const MOST_KILOBYTES = 2 * 2 ** 20;
const OUT_OF_BOUNDS = 99;
/** Under qemu a sanitizer's shadow memory can fill the host's, and no limit of the kernel tells the two apart. */
const RUN_WITHIN_BOUNDS = `"$1" & pid=$! ticks=0
while kill -0 $pid 2>/dev/null; do
  size=0
  while read -r name value unit; do [ "$name" != VmRSS: ] || size=$value; done 2>/dev/null </proc/$pid/status
  if [ $size -gt ${MOST_KILOBYTES} ] || [ $((ticks += 1)) -gt ${MOST_SECONDS * 20} ]; then kill -9 $pid; exit ${OUT_OF_BOUNDS}; fi
  sleep 0.05
done
wait $pid`;

/** @limit Sanitizers: One leg cannot have both `asan` and `tsan`, or a sanitizer and packages. */
export function checkSanitizerSettings(leg: Leg): void {
  const sanitizers = sanitizersOf(leg);
  if (sanitizers.includes('address') && sanitizers.includes('thread'))
    throw new UserError('One program cannot have both asan and tsan. Make a leg for each.');
  if (sanitizers.length > 0 && makesPackages(leg.settings))
    throw new UserError(
      "A leg with a sanitizer cannot make packages, as they would need the sanitizer's runtime. Make a leg for each.",
    );
}

/**
 * Compiles an empty program with the sanitizers, and runs it where the tests will run.
 * @limit Sanitizers: Under qemu, `ubsan` works. `asan` works there for ARM without its leak check, but not for x86-64
 * or with Debian 13's aarch64 GCC.
 */
export async function checkSanitizersWork(
  workspace: Workspace,
  driver: Driver,
  board: Board | undefined,
): Promise<void> {
  const { leg, scratch, executor } = workspace;
  if (sanitizersOf(leg).length === 0) return;
  const compiler =
    (await driver.ownCompiler?.(workspace)) ?? splitWords(`${leg.compilers.cc} ${leg.env.CFLAGS ?? ''}`);
  // Bazel may bring a compiler of its own.
  if ((await executor.locate(compiler.slice(0, 1))).size === 0) return;
  const folder = path.join(scratch, 'sanitizer-trial');
  const program = path.join(folder, 'empty');
  mkdirSync(folder);
  writeFileSync(`${program}.c`, 'int main(int count, char **words) { return !words[count - 1]; }\n');
  const flags = [...sanitizerFlags(leg), ...splitWords(leg.env.LDFLAGS ?? '')];
  const compiled = await workspace.attempt({
    ...{ stage: STAGE, cwd: leg.source },
    command: [...compiler, '-w', `${program}.c`, ...flags, '-o', program],
  });
  if (compiled.exitCode !== 0) {
    const advice = isClang(compiler[0] ?? '')
      ? " On Debian and Ubuntu, clang's runtime is in libclang-rt-dev."
      : '';
    throw refusal(leg, `does not build.${advice}`, compiled);
  }
  if (!leg.runsTests) return;
  const [ran] = await Promise.all([
    runOnTarget(workspace, board, program),
    preparePreload(workspace, compiler),
  ]);
  if (ran.exitCode === OUT_OF_BOUNDS) throw refusal(leg, `takes over 2 GiB or ${MOST_SECONDS} s.`, ran);
  if (ran.exitCode !== 0) throw refusal(leg, `fails: ${describeExit(ran)}.`, ran);
}

async function runOnTarget(
  workspace: Workspace,
  board: Board | undefined,
  program: string,
): Promise<StepResult> {
  const { leg, selection, capabilities } = workspace;
  const folder = path.dirname(program);
  const options = appendOptions({ ...leg.inherited, ...leg.env }, sanitizerOptions(leg, 'stderr'));
  const run = async (runner: TestRunner): Promise<StepResult> => {
    const env = { ...runner.environment(runner.variants[0]), ...runner.witness?.tagging(STAGE), ...options };
    return workspace.attempt({
      ...{ stage: STAGE, cwd: folder, env },
      ...{ wrapper: ['sh', '-c', RUN_WITHIN_BOUNDS, 'sh'], command: [program] },
    });
  };
  // Under its own name, the leg would lose what the board has kept of its last build.
  const trial = { ...leg, name: `${leg.name} trial`, repository: folder, source: folder };
  const alone = { ...trial, settings: { ...leg.settings, board: { ...leg.settings.board, copy: [] } } };
  const apart = new Workspace(workspace.with({ leg: alone }), selection, capabilities);
  const ran = await (board ? withBoard(apart, board, { path: folder }, run) : run(testRunnerOf(workspace)));
  // The trial is no proof that a test ran there.
  forgetLaunches(workspace.scratch);
  return ran;
}

function refusal(leg: Leg, fault: string, { tail }: StepResult): LegError {
  const { arch, emulation, board } = leg.target;
  const place = board ? `on ${board}` : `for ${arch} ${emulation ? 'under emulation' : 'on this machine'}`;
  const advice = /unexpected memory mapping|Shadow memory range interleaves/.test(tail)
    ? ' An older runtime needs the sysctl vm.mmap_rnd_bits=28.'
    : '';
  return new LegError(
    `-fsanitize=${sanitizersOf(leg).join()} does not work ${place}: an empty program ${fault}${advice}`,
    { output: tail },
  );
}
