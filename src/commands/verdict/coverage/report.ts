import {
  type Block,
  bullets,
  heading,
  paragraph,
  type Span,
  table,
  type Text,
} from '../../../document/blocks.js';
import { describeShare } from '../../../result/coverage.js';
import { clip, clipStart } from '../../../text/clip.js';
import { count } from '../../../text/quantities.js';
import type { Merged } from './merge.js';
import type { Fate, Sorted, Stretch } from './unrun.js';

/** @limit Coverage: The summary lists {count} changed files. */
const MOST_FILES = 50;
const MOST_STRETCHES = 12;
const MOST_NAMES = 10;

export function totalsReport({ legs, counts, gaps }: Merged, file: string | undefined): Block[] {
  const { run, compiled } = counts.totals();
  const totals = `In ${count(legs.length, 'leg')} with coverage (${clip(legs.join(', '), 300)}), ${describeShare(run, compiled)}.`;
  const reasons = gaps.slice(0, MOST_NAMES).map(([leg, reason]): Text => [{ code: leg }, ` ${reason}`]);
  return [
    heading('Coverage', 3),
    legs.length > 0
      ? paragraph(totals, ...(file ? [' The merged file is ', { code: file }, '.'] : []))
      : paragraph('No leg gave any counts.'),
    ...(gaps.length > 0
      ? [
          paragraph({ strong: `The coverage is incomplete, because of ${count(gaps.length, 'leg')}:` }),
          bullets(reasons),
        ]
      : []),
  ];
}

/** `tree` is the address of the commit's files, where there is one. */
export function changeReport({ files, unknown }: Sorted, tree: string | undefined): Block[] {
  const total = (fate: Fate): number =>
    [...files.values()].flat().reduce((sum, each) => sum + (each.fate === fate ? each.lines : 0), 0);
  const [run, notRun, notCompiled] = [total('run'), total('not run'), total('not compiled')];
  const uncounted = total('no count');
  const rows = [...files]
    .filter(([, stretches]) => stretches.some(({ fate }) => fate !== 'run'))
    .map(([file, stretches]): Text[] => {
      const address = tree && `${tree}/${file.split('/').map(encodeURIComponent).join('/')}`;
      const cell = (fate: Fate): Text =>
        cellOf(
          stretches.filter((each) => each.fate === fate),
          address,
        );
      return [
        { code: clipStart(file, 200) },
        cell('not run'),
        cell('not compiled'),
        ...(uncounted > 0 ? [cell('no count')] : []),
      ];
    });
  const all = run + notRun + notCompiled + uncounted;
  const sentence =
    all === 0
      ? 'No changed line is known to hold C or C++ statements.'
      : `Of ${count(all, 'changed line')} with code, ${run} ran, ${notRun} compiled and did not run, and ${notCompiled} compiled in none of these legs.`;
  return [
    paragraph(
      sentence,
      uncounted > 0
        ? ` The compiler kept no count for the other ${uncounted}, which it may have optimised away.`
        : '',
    ),
    ...(rows.length > 0
      ? [
          table(
            ['File', 'Compiled, not run', 'Not compiled', ...(uncounted > 0 ? ['No count'] : [])],
            rows.slice(0, MOST_FILES),
          ),
        ]
      : []),
    ...(rows.length > MOST_FILES
      ? [paragraph(`The table leaves out ${count(rows.length - MOST_FILES, 'file')}.`)]
      : []),
    ...(unknown.length > 0
      ? [
          paragraph(
            `There is no patch for ${count(unknown.length, 'file')}, as GitHub leaves large ones out, so the list lacks: `,
            { code: clip(unknown.join(', '), 500) },
          ),
        ]
      : []),
  ];
}

function cellOf(stretches: readonly Stretch[], address: string | undefined): Span[] {
  const shown = stretches.slice(0, MOST_STRETCHES).flatMap(({ first, last }, at): Span[] => {
    const [text, anchor] =
      first === last ? [`${first}`, `L${first}`] : [`${first}–${last}`, `L${first}-L${last}`];
    return [
      at > 0 ? ', ' : '',
      address && address.length < 400 ? { link: `${address}#${anchor}`, text } : text,
    ];
  });
  const more = stretches.length - MOST_STRETCHES;
  return more > 0 ? [...shown, `, and ${more} more`] : shown;
}
