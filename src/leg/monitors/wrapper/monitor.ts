// `tests.wrapper`: a command before each test's program.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { join } from 'shlex';
import { statOf } from '../../../os/files.js';
import type { Monitor } from '../../contracts.js';
import { LegError } from '../../model/failure.js';
import type { Leg } from '../../model/leg.js';
import type { Steps } from '../../steps/steps.js';
import type { Tool } from '../../steps/tools.js';
import type { SourceFiles } from '../source/source-files.js';
import { checkValgrindFits, ValgrindWatcher } from './valgrind.js';

/** The trial's program exits with this. */
const FAILURE_CODE = 42;

export function wrapperMonitor(leg: Leg, words: readonly string[], sources: SourceFiles): Monitor {
  const [program = '', ...args] = words.map((word, at) => anchor(word, leg.source, { isProgram: at === 0 }));
  // It may stand behind another command, as in `timeout 60 valgrind`.
  const valgrindAt = [program, ...args].findIndex((word) => path.basename(word) === 'valgrind');
  const valgrind = [program, ...args][valgrindAt];
  const tools: Tool[] = valgrindAt === 0 ? [] : [{ program, advice: 'correct tests.wrapper' }];
  if (valgrind) tools.push({ program: valgrind, apt: 'valgrind' });
  return {
    tools,
    prepare: async (steps, device) => {
      if (valgrind) checkValgrindFits(leg, device);
      await tryWrapper(steps, [program, ...args]);
    },
    previewLaunch: () => ({ prefix: [program, ...args], uncached: true }),
    watch: async (steps) => {
      // A test may have a PATH of its own.
      const paths = await steps.executor.locate(tools.map((tool) => tool.program));
      const command = [program, ...args].map((word, at) =>
        at === 0 || at === valgrindAt ? (paths.get(word) ?? word) : word,
      );
      steps.io.log.info(`Each test runs under ${join(words)}.`);
      if (valgrind)
        return new ValgrindWatcher(
          steps,
          command.slice(0, valgrindAt + 1),
          command.slice(valgrindAt + 1),
          sources,
        );
      // A cache's key would hold the wrapper's name, and not what it does.
      return { launch: () => ({ prefix: command, uncached: true }) };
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

/**
 * A wrapper that drops its program's exit code would pass every test. One that fails without starting the program
 * would pass those that are expected to fail.
 */
async function tryWrapper(steps: Steps, command: readonly string[]): Promise<void> {
  const trace = path.join(steps.scratch, 'wrapper-trial');
  // A wrapper may hide either the file or the output. The command itself does not hold the word that it prints.
  const script = `printf '%s-ran\n' trial; printf '' >"$0"; exit ${FAILURE_CODE}`;
  const { exitCode, tail } = await steps.attempt({
    stage: 'Try the wrapper',
    command: [...command, '/bin/sh', '-c', script, trace],
    cwd: steps.scratch,
  });
  const hasRun = exitCode === FAILURE_CODE || existsSync(trace) || tail.includes('trial-ran');
  if (hasRun && exitCode !== 0) return;
  const fault =
    exitCode === 0
      ? 'exits with 0 for a program that fails, so every test would pass'
      : 'fails without starting its program';
  throw new LegError(`tests.wrapper ${fault}. It must run its arguments, and end as they do.`, {
    output: tail,
  });
}
