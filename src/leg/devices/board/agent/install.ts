// Compiles the agent with the leg's own compiler, and puts it on the board.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../../../errors/errors.js';
import { sha256OfFile } from '../../../../os/checksum.js';
import { writeProgramSources } from '../../../../os/native-sources.js';
import { targetCompiler } from '../../../model/compilers.js';
import type { Steps } from '../../../steps/steps.js';
import { askBoard, lastWords, type Ssh } from './ssh.js';

export interface Agent {
  /** In the board's folder. */
  readonly name: string;
  /** On the steps. */
  readonly program: string;
}

/** All that we keep on a board, as its shell spells it. */
export const BOARD_FOLDER: string = '"${XDG_CACHE_HOME:-$HOME/.cache}/runtime-ci-board"';

/** `present` is what the board's folder holds already. */
export async function installAgent(steps: Steps, ssh: Ssh, present: readonly string[]): Promise<Agent> {
  const program = await compileAgent(steps);
  const name = `agent-${(await sha256OfFile(program)).slice(0, 16)}`;
  const agent = { name, program };
  if (present.includes(name)) return agent;
  const bytes = readFileSync(program);
  // Another job may be doing the same, and a connection that breaks must leave no half of a program.
  const script = `umask 077 && mkdir -p ${BOARD_FOLDER} && cd ${BOARD_FOLDER} && cat >new.$$ && test $(wc -c <new.$$) = ${bytes.length} && chmod 700 new.$$ && mv new.$$ ${name}`;
  const { exitCode, stderr } = await askBoard(ssh, script, steps.io.signal, bytes);
  if (exitCode === 0) return agent;
  throw new UserError(`Cannot write to ~/.cache on the board ${ssh.destination}.\n${lastWords(stderr)}`);
}

async function compileAgent(steps: Steps): Promise<string> {
  const folder = path.join(steps.scratch, 'board-agent');
  writeProgramSources('agent', folder);
  const compiler = targetCompiler(steps.leg);
  // The agent is static, since the board's C library may be older than the compiler's. Warnings are for our own CI.
  const flags = ['-w', '-std=gnu11', '-D_FILE_OFFSET_BITS=64', '-static', '-s'];
  const { exitCode, stderr } = await steps.probe([...compiler, ...flags, 'agent.c', '-o', 'agent.out'], {
    cwd: folder,
  });
  if (exitCode === 0) return path.join(folder, 'agent.out');
  throw new UserError(
    `A board needs a small static program of ours, which ${compiler.join(' ')} could not build. Check that it has the static C library.\n${lastWords(stderr)}`,
  );
}
