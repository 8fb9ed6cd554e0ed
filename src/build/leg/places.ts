import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import type { Context } from '../../command/command.js';
import type { LegOptions } from '../options.js';

export const DEFAULT_OUTPUT_ROOT: string = 'runtime-ci-output';

export function outputDirOf(options: LegOptions, legName: string, context: Context): string {
  const fallback = path.join(DEFAULT_OUTPUT_ROOT, legName.replace(/^\.|[^\w.+ -]/g, '_').slice(0, 150));
  return placeOf(options['output-dir'] ?? fallback, context);
}

export function cacheDirOf(options: Pick<LegOptions, 'cache-dir'>, context: Context): string {
  return placeOf(
    options['cache-dir'] ?? path.join(context.env.XDG_CACHE_HOME || '~/.cache', 'runtime-ci'),
    context,
  );
}

/** No shell stands between a workflow and its inputs, so `~` is expanded here. */
function placeOf(given: string, { cwd, env }: Context): string {
  return physical(
    path.resolve(
      cwd,
      given.replace(/^~(?=\/|$)/, () => env.HOME || homedir()),
    ),
  );
}

/** `place` with links resolved as far as it exists, so that paths can be compared. */
function physical(place: string): string {
  return existsSync(place)
    ? realpathSync(place)
    : path.join(physical(path.dirname(place)), path.basename(place));
}

export function repositoryAround(root: string, context: Context): string {
  for (let folder = root; folder !== path.dirname(folder); folder = path.dirname(folder)) {
    if (existsSync(path.join(folder, '.git'))) return folder;
    // Without git on the runner, the checkout is an unpacked archive.
    if (context.host === 'actions' && folder === physical(context.cwd)) return folder;
  }
  return root;
}

export function isInside(place: string, folder: string): boolean {
  return place === folder || place.startsWith(path.join(folder, '/'));
}
