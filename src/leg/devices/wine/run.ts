// The runner of Windows programs. native/windows/ has the two files through which it starts one under Wine.
import { spawnSync, type SpawnSyncReturns, type StdioOptions } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { entriesOf } from '../../../os/files.js';
import { readCoff } from '../../objects/formats/coff.js';
import { DIES_WITH_PARENT, type Ending, runProgram, type RunRequest } from '../runner/run-program.js';
import { describeStatus, readEnding, windowsPath } from './crashes.js';
import { wineVariables } from './variables.js';

/** The loader gives these before any code of the program's has run. */
const MISSING_DLL = 0xc000_0135;
const WRONG_DLL = 0xc000_007b;

function run(request: RunRequest): Promise<Ending> {
  const { program, folder } = request;
  if (readCoff({ file: program, offset: 0, size: statSync(program).size })?.kind !== 'program')
    throw new Error('it is no program for 64-bit Windows');
  const reports = mkdtempSync(path.join(folder, 'run-'));
  try {
    return Promise.resolve(runUnderWine(request, reports));
  } finally {
    rmSync(reports, { recursive: true, force: true });
  }
}

function runUnderWine({ program, args, folder, note }: RunRequest, reports: string): Ending {
  const endingFile = path.join(reports, 'ending');
  const witnessFile = path.join(reports, 'witness');
  const start = (stdio: StdioOptions, debug: string): SpawnSyncReturns<string> => {
    const [wrapper, ...options] = DIES_WITH_PARENT;
    const env = {
      ...process.env,
      ...wineVariables(folder),
      WINEDEBUG: debug,
      WINEPATH: dllFolders(folder).join(';'),
      // Wine's loader may be a 32-bit program, which would complain of our library.
      LD_PRELOAD: undefined,
      RUNTIME_CI_ENDING: windowsPath(endingFile),
      RUNTIME_CI_WITNESS: windowsPath(witnessFile),
    };
    const command = ['wine', path.join(folder, 'starter.exe'), windowsPath(program), ...args];
    return spawnSync(wrapper, [...options, ...command], { env, stdio, encoding: 'utf8' });
  };

  const { status, signal } = start('inherit', process.env.WINEDEBUG ?? '-all');
  if (!existsSync(endingFile)) throw new Error(`Wine ended with ${signal ?? `exit code ${status ?? ''}`}`);
  const [event, number] = readFileSync(endingFile, 'utf8').split(' ');
  const code = Number(number);
  if (event !== 'exited') throw new Error(`Wine refused to start it, with Windows error ${code}`);
  if (existsSync(witnessFile)) {
    note({ kind: 'started' });
    return readEnding(code, readFileSync(witnessFile, 'utf8'));
  }
  if (code !== MISSING_DLL && code !== WRONG_DLL)
    throw new Error(`loading it ended with ${describeStatus(code)}`);
  // Wine names the DLL only among the program's own output, so it is asked again with that captured.
  const { stderr } = start(['ignore', 'ignore', 'pipe'], '-all,err+module');
  const names = new Set(
    Array.from(stderr.matchAll(/[Ll]ibrary (\S+) \(which is needed by/g), ([, name]) => name),
  );
  throw new Error(
    `it needs ${[...names].join(', ') || 'a DLL'}, which is missing or is not for 64-bit Windows. ` +
      "Put the DLL beside the program, or its folder in the test's PATH or WINEPATH",
  );
}

/** Windows looks for DLLs in PATH, where Meson and many CMake projects put the build's. Wine ignores that variable. */
function dllFolders(runnerFolder: string): string[] {
  const { PATH = '', WINEPATH } = process.env;
  const holdsDll = (folder: string): boolean =>
    path.isAbsolute(folder) && entriesOf(folder).some(({ name }) => /\.dll$/i.test(name));
  const own = PATH.split(/[:;]/).filter(holdsDll);
  return [...(WINEPATH ? [WINEPATH] : []), ...[...own, runnerFolder].map(windowsPath)];
}

await runProgram(run, '.exe');
