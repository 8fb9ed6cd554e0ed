// Finds on the runner a library of the target's that is no part of the project.
import path from 'node:path';
import { statOf } from '../../../../os/files.js';
import type { StepRunner } from '../../../workspace/step-runner.js';
import { targetCompiler } from '../agent/compiler.js';
import { readDynamic } from '../../../model/elf.js';

/** A driver's library must match the board's own kernel. */
const DRIVERS = /^lib(cuda\.|nvidia)/;

export function findIn(folders: readonly string[], name: string, abi: string): string | undefined {
  if (DRIVERS.test(name) || name.includes('/')) return undefined;
  const candidates = folders
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, name));
  return candidates.find((file) => statOf(file)?.isFile() && readDynamic(file)?.abi === abi);
}

/** Where the leg's compiler finds libraries, which is where the programs were linked. */
export async function toolchainFolders(runner: StepRunner): Promise<string[]> {
  const { env, inherited, target } = runner.leg;
  const command = [...targetCompiler(runner.leg), '-print-search-dirs'];
  const [, listed = ''] = /^libraries: =?(.*)$/m.exec((await runner.probe(command)).stdout) ?? [];
  const triple = target.crossTriple;
  return [
    ...(env.LD_LIBRARY_PATH ?? inherited.LD_LIBRARY_PATH ?? '').split(':'),
    ...listed.split(':'),
    ...(triple ? [`/usr/${triple}/lib`, `/usr/lib/${triple}`] : ['/usr/local/lib']),
  ];
}
