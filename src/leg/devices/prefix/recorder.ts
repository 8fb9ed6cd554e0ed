// Compiles native/recorder/, the preloaded library that sees which files the tests' programs are given.
import path from 'node:path';
import { UserError } from '../../../errors/errors.js';
import { writeProgramSources } from '../../../os/native-sources.js';
import { launchLogFile } from '../../launcher/launch-log.js';
import { checkPreloadable, preloadEnv } from '../../launcher/launcher.js';
import type { LegSetup } from '../../model/setup.js';
import type { Variables } from '../../model/step.js';
import type { Steps } from '../../steps/steps.js';

function recorderLibrary(scratch: string): string {
  return path.join(scratch, 'recorder', 'recorder.so');
}

export async function prepareRecorder(steps: Steps): Promise<void> {
  checkPreloadable(steps);
  const library = recorderLibrary(steps.scratch);
  const cwd = path.dirname(library);
  writeProgramSources('recorder', cwd);
  // Warnings are for our own CI. On a user's machine, a newer compiler's must not matter.
  const flags = ['-w', '-std=gnu11', '-shared', '-fPIC', '-fvisibility=hidden'];
  const { exitCode, stderr } = await steps.probe(['cc', ...flags, 'recorder.c', '-o', library, '-ldl'], {
    cwd,
  });
  if (exitCode !== 0)
    throw new UserError(`Emulation and tracing need a working C compiler for the host, as cc:\n${stderr}`);
}

/** Under these variables, a test's programs write to the launch log. */
export function recorderEnv({ leg, scratch }: LegSetup): Variables {
  return { ...preloadEnv(leg, recorderLibrary(scratch)), RUNTIME_CI_RECORDS: launchLogFile(scratch) };
}
