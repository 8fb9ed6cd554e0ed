// Gives each leg a Wine prefix and a server of its own. Both go with the job's folder and its processes.
import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { version as release } from '../../../product/version.js';
import { digest } from '../../../text/digest.js';
import { openProgramCache } from '../../launcher/launcher.js';
import type { Steps } from '../../steps/steps.js';
import { runInFolder, runnerFolder } from '../runner/files.js';
import { prefixFolder, wineVariables } from './variables.js';

const MAKE_PREFIX = new URL('./make-prefix.sh', import.meta.url);

/**
 * Wine's services keep the streams of the program that starts them, and a harness would wait on those for ever. So they
 * are started here, with none, under a server that stays.
 */
const BOOT = '{ wineserver -p && wine wineboot; } </dev/null >boot.log 2>&1 || { cat boot.log >&2; exit 1; }';

/** A test that writes to one of the prefix's links, as root may, would change Wine itself for every later leg. */
const COPY_WRITABLE_LINKS =
  'cd "$WINEPREFIX" && if [ -n "$(find drive_c -type l -writable -print -quit)" ]; then ' +
  'cp -aL --reflink=auto drive_c copies && rm -r drive_c && mv copies drive_c; fi';

/**
 * Returns Wine's version. The archive is packed before any program of the project's has run in the prefix, so no job
 * finds what another has left.
 * @limit Platforms: A machine's first `windows_mingw` leg needs 700 MB for a moment. Where the leg's user can write to Wine's own files, as root can, every leg needs that much while it runs.
 */
export async function startWine(steps: Steps): Promise<string> {
  const folder = runnerFolder(steps);
  const home = path.join(folder, 'home');
  const variables = Object.entries({ ...wineVariables(folder), HOME: home }).map(
    ([name, value]) => `${name}=${value}`,
  );
  const withWine = (...command: string[]): Promise<string> =>
    runInFolder(steps, ['env', ...variables, ...command]);
  mkdirSync(home);

  return steps.stage('Start Wine', async () => {
    const version = await withWine('wine', '--version');
    const program = (await steps.executor.locate(['wine'])).get('wine');
    const key = `wine-${digest([release, version, program, steps.executor.identity, process.getuid?.()])}`;
    const cache = openProgramCache(steps);
    const archive = path.join(folder, 'wine-prefix.tar');
    if (cache?.restore(key, archive)) {
      mkdirSync(prefixFolder(folder));
      await runInFolder(steps, ['tar', '-xf', archive, '-C', prefixFolder(folder)]);
    } else {
      copyFileSync(MAKE_PREFIX, path.join(folder, 'make-prefix.sh'));
      await withWine('sh', 'make-prefix.sh', archive);
      cache?.save(key, archive);
    }
    rmSync(archive);
    await withWine('sh', '-c', COPY_WRITABLE_LINKS);
    await withWine('sh', '-c', BOOT);
    return version;
  });
}
