// What decides which headers a compiler finds in a folder, apart from the text of those that it read last time.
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
 * A compiler skips a header with `#pragma once` if it has read the same file under another name, and GCC takes two
 * files for the same if their text and time are. ccache never learns of the skipped one, so it would miss an edit to it.
 * This command prints the files that could be taken for another.
 */
const LIST_TWINS = [
  'LC_ALL=C sort -z "$LISTS/stamps"',
  `LC_ALL=C uniq -z -D -w ${STAMP_WIDTH}`,
  `cut -z -b ${STAMP_WIDTH + 1}-`,
  `LC_ALL=C xargs -0r grep -lIZs '[Pp]ragma.*once'`,
  'xargs -0r sha256sum',
  'LC_ALL=C sort',
  `LC_ALL=C uniq -D -w ${SHA256_WIDTH}`,
].join(' | ');

/**
 * A command that prints a digest of the names below `root`, without those that change in every job. It works in the
 * folder `$LISTS`.
 *
 * Each name has its kind, because a compiler passes over a folder or a broken link that has a header's name. The digest
 * also says where each link leads, because GCC names a system header by its real path, and ccache would go on checking
 * the old file.
 */
export function digestOfNames(root: string, ours: readonly string[]): string {
  const inside = ours.filter((folder) => folder !== root && isInside(folder, root));
  const skipped = [
    ['-name', '.git'],
    ['-o', '-name', DEFAULT_OUTPUT_ROOT],
    inside.flatMap((folder) => ['-o', '-path', `./${path.relative(root, folder)}`]),
  ].flat();
  const find = [
    join(['find', '-L', '.', '(', ...skipped, ')', '-prune', '-o', '(']),
    `-printf '%y %p\\n'`,
    // GCC passes over a precompiled header that does not fit, and takes one that has been made anew.
    `, -path '*.gch*' -printf '%T@ %p\\n'`,
    `, -xtype l -fprint0 "$LISTS/links"`,
    `, -type f -fprintf "$LISTS/stamps" '${STAMP}%p\\0'`,
    join([')']),
  ];
  return [
    `cd ${join([root])}`,
    'pwd -P',
    // A loop of links makes find exit with 1, after it has listed all the rest.
    `{ timeout ${LISTING_SECONDS} ${find.join(' ')} >"$LISTS/names" 2>/dev/null || [ $? = 1 ]; }`,
    '[ -s "$LISTS/names" ]',
    'LC_ALL=C sort "$LISTS/names" | sha256sum',
    'LC_ALL=C sort -z "$LISTS/links" | xargs -0r realpath -m --relative-base=. | sha256sum',
    `${LIST_TWINS} | sha256sum`,
  ].join(' && ');
}
