// Turns what a build installed under DESTDIR into the tree of its archive.
import { lstatSync, mkdirSync, readlinkSync, renameSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { isInside, walk } from '../../os/files.js';
import { ProjectFailure } from '../model/failure.js';

/** Holds what lies outside the prefix, if a name there is also taken inside it. */
const APART = 'outside-prefix';

/**
 * Moves the installation into `root`, which is new. The prefix's files come to its top, and all others keep their
 * paths from `/`, so that `/etc/k/k.conf` becomes `etc/k/k.conf`. Links become relative, and go on pointing to the same
 * files. Only one outside the prefix may point to the user's machine, as a link in `/etc` to `/dev/null` does.
 * `prefix` is a folder in `destination`, or that folder itself.
 */
export function layOut(destination: string, prefix: string, root: string): void {
  // The folders that only lead to the prefix were not installed for their own sake.
  const installed = [...walk(destination)].filter((file) => !isInside(prefix, file));
  const folders = new Set(installed.filter((file) => lstatSync(file).isDirectory()));
  const inPrefix = new Map(
    installed.filter((file) => isInside(file, prefix)).map((file) => [path.relative(prefix, file), file]),
  );
  const hasClash = [...walk(destination, (folder) => folder === prefix)].some((file) => {
    const namesake = inPrefix.get(path.relative(destination, file));
    const isFolder = isInside(prefix, file) || folders.has(file);
    return namesake !== undefined && !(isFolder && folders.has(namesake));
  });
  const placeOf = (file: string): string =>
    isInside(file, prefix)
      ? path.join(root, path.relative(prefix, file))
      : path.join(root, hasClash ? APART : '', path.relative(destination, file));

  const links = new Map<string, string>();
  for (const link of installed.filter((file) => lstatSync(file).isSymbolicLink())) {
    const written = readlinkSync(link);
    const target = path.isAbsolute(written)
      ? path.join(destination, written)
      : path.resolve(link, '..', written);
    const isPacked = isInside(target, destination) && (target === prefix || !isInside(prefix, target));
    if (isPacked && lstatSync(target, { throwIfNoEntry: false })) {
      links.set(link, target);
    } else if (isInside(link, prefix) || !path.isAbsolute(written)) {
      throw new ProjectFailure(
        `The installed link ${path.relative(root, placeOf(link))} points to ${written}, which is not in the archive.`,
      );
    }
  }

  mkdirSync(root);
  for (const file of installed) {
    const place = placeOf(file);
    const target = links.get(file);
    mkdirSync(folders.has(file) ? place : path.dirname(place), { recursive: true });
    if (target !== undefined) symlinkSync(path.relative(path.dirname(place), placeOf(target)) || '.', place);
    else if (!folders.has(file)) renameSync(file, place);
  }
}
