// Windows programs from MinGW, under Wine.
import path from 'node:path';
import { copyNativeFolder } from '../../../os/native-sources.js';
import type { Device } from '../../contracts.js';
import type { Leg } from '../../model/leg.js';
import { targetCompiler } from '../../model/compilers.js';
import { WINDOWS } from '../../model/systems.js';
import type { Steps } from '../../steps/steps.js';
import type { Tool } from '../../steps/tools.js';
import { RunnerDevice } from '../runner/device.js';
import { carry, compileHelper, runInFolder, runnerFolder } from '../runner/files.js';
import { startWine } from './prefix.js';

/** The compiler links programs with these, and on Windows they would be found beside it. */
const COMPILER_DLLS = [
  'libgcc_s_seh-1',
  'libstdc++-6',
  'libwinpthread-1',
  'libgomp-1',
  'libssp-0',
  'libatomic-1',
  'libquadmath-0',
];

export function wineDevice(leg: Leg, builderTools: readonly Tool[]): Device {
  return new RunnerDevice(leg, builderTools, {
    name: 'wine',
    emulator: 'wine',
    stackTool: { program: `${WINDOWS.toolPrefix}addr2line`, apt: 'binutils-mingw-w64-x86-64' },
    start: async (steps) => {
      await installWindowsFiles(steps);
      return startWine(steps);
    },
  });
}

async function installWindowsFiles(steps: Steps): Promise<void> {
  const compiler = targetCompiler(steps.leg);
  copyNativeFolder('windows', runnerFolder(steps));
  await compileHelper(steps, [...compiler, '-s', '-static', 'windows/starter.c'], 'starter.exe');
  await compileHelper(steps, [...compiler, '-s', '-static', '-shared', 'windows/witness.c'], 'witness.dll');
  for (const name of COMPILER_DLLS.map((dll) => `${dll}.dll`)) {
    await carry(steps, name, async (file) => {
      const { stdout } = await steps.probeIfPresent([...compiler, `-print-file-name=${name}`]);
      // The compiler gives the bare name back if it has no such file.
      if (!path.isAbsolute(stdout)) return;
      await runInFolder(steps, ['cp', stdout.trim(), file]);
    });
  }
}
