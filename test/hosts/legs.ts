import { quote } from 'shlex';
import { resultFormat } from '../../src/result/result.js';
import { ROOT } from '../support/scratch.js';
import type { Machine } from './machine.js';

/** Puts the committed CLI on the machine. Returns what runs it there on a copy of a project, and reads the result. */
export async function installCli(machine: Machine) {
  const product = await machine.copyIn(ROOT, ['bin', 'dist', 'package.json']);
  return async (project: string, args: string[], variables = '') => {
    const folder = await machine.copyIn(project);
    const words = ['node', `${product}/bin/runtime-ci.js`, ...args, '--output-dir', `${folder}.out`];
    // Python's library is unpacked without its bytecode, which Meson would otherwise make anew at each start.
    const environment = `LANG=C.UTF-8 PYTHONPYCACHEPREFIX=/tmp/bytecode ${variables}`;
    const { exitCode, all } = await machine.ssh(
      `cd ${folder} && ${environment} ${words.map(quote).join(' ')}`,
      {
        reject: false,
        all: true,
      },
    );
    const file = await machine.ssh(`cat ${folder}.out/result.json`, { reject: false });
    if (file.failed) throw new Error(`The leg left no result:\n${all}\n${file.stderr}`);
    return { exitCode, ...resultFormat.parse(JSON.parse(file.stdout)) };
  };
}
