// A program that a relay asks to have started, and whether it would mean the same on the board.
import { realpathSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../../errors/errors.js';
import { statOf } from '../../../os/files.js';
import { joinFields, splitFields } from './agent/frames.js';
import { isSystemPath } from './places.js';

export interface ProgramStart {
  readonly umask: string;
  readonly mergesOutputs: string;
  readonly folder: string;
  /** As it was named, which may be from `folder`. */
  readonly program: string;
  readonly argv: readonly Buffer[];
  readonly variables: readonly Buffer[];
}

export function readLaunch(body: Buffer): ProgramStart {
  const fields = splitFields(body);
  const [umask = '', mergesOutputs = '', folder = '', program = '', count] = fields.splice(0, 5).map(String);
  return { umask, mergesOutputs, folder, program, argv: fields.splice(0, Number(count)), variables: fields };
}

const WATCHES = ['nothing', 'illegal instructions', 'stacks'] as const;

export function writeLaunch(launch: ProgramStart, watch: (typeof WATCHES)[number]): Buffer {
  const { umask, mergesOutputs, folder, program, argv, variables } = launch;
  return joinFields([
    WATCHES.indexOf(watch),
    umask,
    mergesOutputs,
    folder,
    program,
    argv.length,
    ...argv,
    ...variables,
  ]);
}

export function realProgram({ folder, program }: ProgramStart): string {
  const file = path.resolve(folder, program);
  return statOf(file) ? realpathSync(file) : file;
}

/**
 * A program that misses a file fails as if by its own fault, and a test that expects failure passes on that.
 * So what is known to be missing stops the leg. Returns the first argument that names a new file in /tmp.
 * @limit Boards: Paths that are not copied are the board's own. Its `/tmp` starts empty, is in memory, and is hidden
 * from scripts on the runner, so use `$TMPDIR`.
 * @limit Boards: Only the three standard streams reach the board, as pipes. Named pipes, sockets, `localhost`, hard
 * links, `ulimit` and the modes of folders are not shared, and `sudo` does not work.
 */
export function checkReach(launch: ProgramStart, has: (file: string) => boolean): string | undefined {
  const program = realProgram(launch);
  const refuse = (cause: string): never => {
    throw new UserError(`${program} cannot run on the board: ${cause}`);
  };
  const remedy = 'Use the build folder or $TMPDIR, or add it to board.copy.';
  if (!has(program) && !isSystemPath(program)) refuse(`it lies outside what is copied there. ${remedy}`);
  if (!has(launch.folder) && launch.folder !== '/')
    refuse(`its working folder, ${launch.folder}, is not copied there. ${remedy}`);

  let stray: string | undefined;
  for (const word of launch.argv.slice(1).map(String)) {
    const named = word.replace(/^-[\w-]+=/, '');
    if (/^\/(dev|proc\/self)\/fd\/([3-9]|\d\d+)$/.test(named))
      refuse(`it is given ${named}, and only the three standard streams reach the board. Use a file.`);
    const file = path.resolve(launch.folder, named);
    const facts = isSystemPath(file) ? undefined : statOf(file);
    if (facts?.isFIFO() || facts?.isSocket())
      refuse(`it is given ${file}, and pipes and sockets are not copied there.`);
    if (facts?.isFile() && !has(realpathSync(file)) && !isSystemPath(realpathSync(file)))
      refuse(`it is given ${file}, which is not copied there. ${remedy}`);
    if (!facts && path.dirname(file) === '/tmp') stray ??= file;
  }
  return stray;
}

/** Whether a path leads to something that only the runner has. A test that finds no data there may well pass. */
export function isLeftBehind(file: string, has: (file: string) => boolean): boolean {
  if (!path.isAbsolute(file) || !statOf(file)) return false;
  const real = realpathSync(file);
  return real !== '/' && real !== '/tmp' && !has(real) && !isSystemPath(real);
}
