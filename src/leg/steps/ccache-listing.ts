// What decides which headers a compiler reads, apart from the text of those that it read last time. The commands keep
// their lists in the folder `$LISTS`.
import path from 'node:path';
import { join } from 'shlex';
import { isInside } from '../../os/files.js';
import { DEFAULT_OUTPUT_ROOT } from '../model/paths.js';

/** @limit Caches: Where listing a folder of headers takes over {count} seconds, the preprocessor always runs. */
const LISTING_SECONDS = 10;
/** A file's size and time, padded so that `uniq` and `cut` can tell them from its name. */
const STAMP = '%20s%20Ts';
const STAMP_WIDTH = 40;
const SHA256_WIDTH = 64;
/**
 * Most files of a package have one time, so looking for twins here would read tens of megabytes in each leg.
 * @limit Caches: An edit is missed in a header under `/usr/include` or `/usr/lib` that `#pragma once` had the compiler
 * skip as a copy of another.
 */
const SYSTEM_FOLDER = /^\/usr\/(include|lib)(\/|$)/;

/**
 * A command that prints a digest of the names below `root`, without those that change in every job.
 *
 * Each name has its kind, because a compiler passes over a folder or a broken link that has a header's name. The digest
 * also says where each link leads, because GCC names a system header by its real path, and ccache would go on checking
 * the old file.
 */
export function digestOfNames(root: string, ours: readonly string[]): string {
  const inside = ours.filter((folder) => folder !== root && isInside(folder, root));
  const skipped = inside.map((folder) => `./${path.relative(root, folder)}`);
  const actions = [
    `-printf '%y %p\\n'`,
    // GCC passes over a precompiled header that does not fit, and takes one that has been made anew.
    `-path '*.gch*' -printf '%T@ %p\\n'`,
    '-xtype l -fprint0 "$LISTS/links"',
  ];
  return [
    `cd ${join([root])}`,
    'pwd -P',
    listFiles(['.'], skipped, actions, 'names'),
    '[ -s "$LISTS/names" ]',
    'LC_ALL=C sort "$LISTS/names" | sha256sum',
    'LC_ALL=C sort -z "$LISTS/links" | xargs -0r realpath -m --relative-base=. | sha256sum',
  ].join(' && ');
}

/**
 * A command that prints the headers below `roots` that a compiler could take for one another.
 *
 * A compiler skips a header with `#pragma once` if it has read the same file under another name, and GCC takes two files
 * for the same if their text and time are. ccache never learns of the skipped one, so it would miss an edit to it.
 */
export function listTwins(roots: readonly string[], ours: readonly string[]): string {
  const searched = roots.filter((root) => !SYSTEM_FOLDER.test(root));
  const skipped = ours.filter((folder) => !roots.includes(folder));
  const twins = [
    'sort -z "$LISTS/stamps"',
    `uniq -z -D -w ${STAMP_WIDTH}`,
    `cut -z -b ${STAMP_WIDTH + 1}-`,
    `xargs -0r grep -lIZs '[Pp]ragma.*once'`,
    'xargs -0r sha256sum -z',
    'sort -z',
    `uniq -z -D -w ${SHA256_WIDTH}`,
    `cut -z -b ${SHA256_WIDTH + 1}-`,
    `tr '\\0' '\\n'`,
  ];
  return [
    'export LC_ALL=C',
    listFiles(searched, skipped, [`-type f -printf '${STAMP}%p\\0'`], 'stamps'),
    twins.join(' | '),
  ].join(' && ');
}

/** A command that applies each of find's `actions` to every file, and keeps what they print in `list`. */
function listFiles(
  roots: readonly string[],
  skipped: readonly string[],
  actions: readonly string[],
  list: string,
): string {
  const pruned = [
    ['-name', '.git'],
    ['-o', '-name', DEFAULT_OUTPUT_ROOT],
    skipped.flatMap((folder) => ['-o', '-path', folder]),
  ].flat();
  const find = `${join(['find', '-L', ...roots, '(', ...pruned, ')', '-prune', '-o'])} \\( ${actions.join(' , ')} \\)`;
  // A loop of links makes find exit with 1, after it has listed all the rest.
  return `{ timeout ${LISTING_SECONDS} ${find} >"$LISTS/${list}" 2>/dev/null || [ $? = 1 ]; }`;
}
