// A Mac runs Intel's code under Rosetta, so a script's tests can pass with no code for the leg's own CPU.
import { UserError } from '../../../errors/errors.js';
import { isMachO, readHostProgram } from '../../model/host-formats.js';
import type { Steps } from '../../steps/steps.js';
import { checkPortableTarget } from '../portable-target.js';
import { watchNewBinaries } from './source-binaries.js';

/**
 * Call before the build. The function that it returns says what is wrong with the code made so far, if anything.
 * @limit macOS and Windows: A script on macOS must leave some code for the leg's CPU, if it leaves any for Apple's
 * systems. Nothing shows which compiler made it.
 */
export function watchMacosTarget(steps: Steps): () => string | undefined {
  const { host, target } = steps.leg;
  if (host.os !== 'macos') return () => undefined;
  const listNew = watchNewBinaries(steps);
  return () => {
    const made = listNew().filter(isMachO);
    if (made.some((file) => readHostProgram(file)?.archs.includes(target.arch))) return undefined;
    try {
      checkPortableTarget(steps, 'macos', made, {
        tool: 'the script',
        suspects: 'its -arch and -target flags',
      });
      return undefined;
    } catch (error) {
      if (error instanceof UserError) return error.message;
      throw error;
    }
  };
}
