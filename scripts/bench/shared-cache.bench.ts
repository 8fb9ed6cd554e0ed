// `npm run bench -- shared-cache <project> [rounds] [more flags of runtime-ci build]`
// A machine with an empty disk that reads a filled nginx, against the same machine with no cache.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { execa } from 'execa';
import { readResult } from '../../src/result/result.js';
import { startNginx } from '../../test/support/servers.js';
import { CLI, compare } from './compare.js';

const LOGIN = 'bench:bench';

export async function run([project, rounds = '3', ...flags]: readonly string[]): Promise<void> {
  if (!project) throw new Error('Usage: npm run bench -- shared-cache <project> [rounds] [flags]');
  const folder = mkdtempSync(path.join(tmpdir(), 'runtime-ci-bench-'));
  const nginx = await startNginx(folder, LOGIN);
  let workspace = '';
  let hitRate = '';
  const newMachine = (): Promise<void> => {
    workspace = path.join(mkdtempSync(path.join(folder, 'machine-')), 'workspace');
    cpSync(project, workspace, { recursive: true });
    return Promise.resolve();
  };
  const leg = async (profiles: string): Promise<void> => {
    await execa(
      process.execPath,
      [CLI, 'build', '--profiles', profiles, '--output-dir', '../out', ...flags],
      {
        cwd: workspace,
        env: { RUNTIME_CI_REMOTE_CACHE: nginx.url, RUNTIME_CI_CACHE_LOGIN: LOGIN },
      },
    );
    const { hits, misses = 0 } = (await readResult(path.join(workspace, '../out/result.json'))).cache ?? {};
    if (hits !== undefined) hitRate = `${hits} hits of ${hits + misses}`;
  };
  try {
    await newMachine();
    await leg('public_cache_push');
    const [cold = NaN, shared = NaN] = await compare(
      [
        { name: 'cold', prepare: newMachine, run: () => leg('') },
        { name: 'public_cache', prepare: newMachine, run: () => leg('public_cache') },
      ],
      Number(rounds),
    );
    console.log(`With the shared cache: ${(cold / shared).toFixed(2)}× faster, ${hitRate}`);
  } finally {
    await nginx.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
