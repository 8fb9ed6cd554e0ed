// Remakes a project's uv.lock with `uv lock`.
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import type { Io } from '../io/io.js';
import { quoted } from '../text/clip.js';
import { readText } from '../text/read-text.js';
import { foldersUpTo } from './inputs.js';
import { preserving } from './preserve.js';
import {
  type LockRequest,
  type LockSlot,
  MAX_LOCK_BYTES,
  type Remade,
  ResolveError,
  UnrepeatableError,
  upgradeArgs,
} from './request.js';
import { runUv } from './uv.js';

export const PROJECT_LOCK: string = 'uv.lock';

/** @limit Python locks: uv writes `uv.lock` whole, so give the job the release of uv that you use. */
export async function lockProject(request: LockRequest, slot: LockSlot, io: Io): Promise<Remade> {
  const folder = path.dirname(slot.file);
  const inputs = ['pyproject.toml', 'uv.toml'].map((name) => path.join(folder, name)).filter(existsSync);
  if (!existsSync(path.join(folder, 'pyproject.toml')))
    throw new UnrepeatableError(slot, 'there is no pyproject.toml beside it.');
  // In a workspace's member, uv writes the lock at the workspace's top.
  const above = foldersUpTo(request.root, folder);
  const text = await preserving(
    above.map((place) => path.join(place, PROJECT_LOCK)),
    async () => {
      if (!slot.text?.trim()) await rm(slot.file, { force: true });
      const { exitCode, stderr } = await runUv(
        ['lock', ...upgradeArgs(request.upgrade), ...request.uvArgs],
        folder,
        io,
      );
      if (exitCode !== 0) throw new ResolveError(slot, stderr);
      return readText(slot.file, MAX_LOCK_BYTES);
    },
  );
  const settings = await Promise.all(inputs.map((file) => readText(file, MAX_LOCK_BYTES)));
  const loss = lostSetting(slot.text ?? '', text, [...settings, ...request.uvArgs].join('\n'));
  if (loss) throw new UnrepeatableError(slot, loss);
  const members = Array.from(
    text.matchAll(/^source = \{ (?:editable|virtual) = "(.+)" \}/gm),
    ([, member = '']) => path.join(folder, member, 'pyproject.toml'),
  );
  return { text, inputs: [...inputs, ...members] };
}

/** uv starts from nothing when it lacks an index or an option that the lock was made with, and every pin may move. */
function lostSetting(before: string, after: string, configured: string): string | undefined {
  const only = (read: (text: string) => string[], one: string, other: string): string[] => {
    const known = new Set(read(other));
    return read(one).filter((item) => !known.has(item));
  };
  const [option] = only(optionsIn, before, after);
  if (option)
    return `it was made with ${option}. Set that in pyproject.toml or \`uv-args\`, or run uv lock to drop it.`;
  const [gone] = only(indexesIn, before, after);
  const stray = only(indexesIn, after, before).find(
    (index) => !configured.includes(index.replace(/\/$/, '')),
  );
  if (!gone || !stray) return undefined;
  return `its packages are from ${quoted(gone)}, and uv here uses ${quoted(stray)}. Name the index in pyproject.toml or \`uv-args\`.`;
}

function optionsIn(text: string): string[] {
  return /^\[options\]\r?\n((?:.+\r?\n)*)/m.exec(text)?.[1]?.match(/^[\w-]+(?= = )/gm) ?? [];
}

function indexesIn(text: string): string[] {
  return Array.from(text.matchAll(/^source = \{ registry = "(.+)" \}/gm), ([, index = '']) => index);
}
