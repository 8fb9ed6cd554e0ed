// `tests.wrapper`: a command before each test's program.
import path from 'node:path';
import { join } from 'shlex';
import { statOf } from '../../../os/files.js';
import type { Monitor } from '../../contracts.js';
import { LegError } from '../../model/failure.js';
import type { Leg } from '../../model/leg.js';
import type { Steps } from '../../steps/steps.js';
import type { SourceFiles } from '../source/source-files.js';
import { checkValgrindFits, ValgrindWatcher } from './valgrind.js';

/** The trial's program exits with this. */
const FAILURE_CODE = 42;

export function wrapperMonitor(leg: Leg, words: readonly string[], sources: SourceFiles): Monitor {
  const [program = '', ...args] = words.map((word, at) => anchor(word, leg.source, { isProgram: at === 0 }));
  const isValgrind = path.basename(program) === 'valgrind';
  return {
    tools: [isValgrind ? { program, apt: 'valgrind' } : { program, advice: 'correct tests.wrapper' }],
    prepare: async (steps, device) => {
      if (isValgrind) checkValgrindFits(leg, device);
      await tryWrapper(steps, [program, ...args]);
    },
    previewLaunch: () => ({ prefix: [program, ...args], uncached: true }),
    watch: async (steps) => {
      // A test may have a PATH of its own.
      const found = (await steps.executor.locate([program])).get(program) ?? program;
      steps.io.log.info(`Each test runs under ${join(words)}.`);
      if (isValgrind) return new ValgrindWatcher(steps, found, args, sources);
      // A cache's key would hold the wrapper's name, and not what it does.
      return { launch: () => ({ prefix: [found, ...args], uncached: true }) };
    },
  };
}

/** Tests run in folders of their own, so a word or an option's value that names a file of the project becomes absolute. */
function anchor(word: string, source: string, { isProgram }: { isProgram: boolean }): string {
  if (isProgram) return word.includes('/') ? path.resolve(source, word) : word;
  const [, option = '', value = word] = /^(--?[\w-]+=)(.+)/s.exec(word) ?? [];
  const file = path.resolve(source, value);
  // A bare word, such as `valgrind` after `nice`, may be meant for PATH.
  return /[./]/.test(value) && statOf(file)?.isFile() ? option + file : word;
}

/** A wrapper that does not start its program, or drops its exit code, would pass every test. */
async function tryWrapper(steps: Steps, command: readonly string[]): Promise<void> {
  const { exitCode, tail } = await steps.attempt({
    stage: 'Try the wrapper',
    command: [...command, '/bin/sh', '-c', `exit ${FAILURE_CODE}`],
    cwd: steps.scratch,
  });
  if (exitCode !== 0) return;
  throw new LegError(
    `tests.wrapper exits with 0 for a program that fails, so every test would pass. It must run its arguments, and end as they do.`,
    { output: tail },
  );
}
