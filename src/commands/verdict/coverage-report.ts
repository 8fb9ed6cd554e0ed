// The verdict's section on coverage.
import path from 'node:path';
import {
  type Block,
  bullets,
  heading,
  paragraph,
  type Span,
  table,
  type Text,
} from '../../document/blocks.js';
import { repositoryIn, webUrl } from '../../github/repository.js';
import type { ClassifiedChange, LineSpan, LineStatus } from '../../matrix/coverage/classify.js';
import type { RunCoverage } from '../../matrix/coverage/gather.js';
import type { MergedCoverage } from '../../matrix/coverage/merge.js';
import type { Plan } from '../../matrix/plan-format.js';
import { isInside } from '../../os/files.js';
import { describeShare } from '../../result/coverage.js';
import { clip, clipStart } from '../../text/clip.js';
import { count } from '../../text/quantities.js';
import type { Context } from '../framework/command.js';

/** @limit Coverage: The summary lists {count} changed files. */
const MAX_FILES = 50;
const MAX_SPANS = 12;
const MAX_NAMES = 10;

export function coverageReport(
  { merged, file, change, problems }: RunCoverage,
  plan: Plan,
  { cwd, env, host }: Context,
): Block[] {
  const notes = problems.map((problem) => paragraph(problem));
  if (!merged) return [heading('Coverage', 3), ...notes];
  if (!change && notes.length === 0 && host === 'terminal')
    notes.push(paragraph('With --base, the verdict lists the changed lines that no leg ran.'));
  const repository = host === 'actions' ? repositoryIn(env.GITHUB_REPOSITORY ?? '') : undefined;
  const tree = repository && `${webUrl(repository, env)}/blob/${plan.sha}`;
  return [
    ...totalsReport(merged, file && (isInside(file, cwd) ? path.relative(cwd, file) : file)),
    ...(change && merged.legs.length > 0 ? changeReport(change, tree) : []),
    ...notes,
  ];
}

function totalsReport({ legs, counts, gaps }: MergedCoverage, file: string | undefined): Block[] {
  const { run, compiled } = counts.totals();
  const totals = `In ${count(legs.length, 'leg')} with coverage (${clip(legs.join(', '), 300)}), ${describeShare(run, compiled)}.`;
  const reasons = gaps.slice(0, MAX_NAMES).map(([leg, reason]): Text => [{ code: leg }, ` ${reason}`]);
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
export function changeReport({ files, unknown }: ClassifiedChange, tree: string | undefined): Block[] {
  const total = (status: LineStatus): number =>
    [...files.values()].flat().reduce((sum, each) => sum + (each.status === status ? each.lines : 0), 0);
  const run = total('run');
  const notRun = total('not run');
  const notCompiled = total('not compiled');
  const uncounted = total('no count');
  const rows = [...files]
    .filter(([, spans]) => spans.some(({ status }) => status !== 'run'))
    .map(([file, spans]): Text[] => {
      const address = tree && `${tree}/${file.split('/').map(encodeURIComponent).join('/')}`;
      const cell = (status: LineStatus): Text =>
        linkSpans(
          spans.filter((each) => each.status === status),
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
            rows.slice(0, MAX_FILES),
          ),
        ]
      : []),
    ...(rows.length > MAX_FILES
      ? [paragraph(`The table leaves out ${count(rows.length - MAX_FILES, 'file')}.`)]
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

function linkSpans(spans: readonly LineSpan[], address: string | undefined): Span[] {
  const shown = spans.slice(0, MAX_SPANS).flatMap(({ first, last }, at): Span[] => {
    const [text, anchor] =
      first === last ? [`${first}`, `L${first}`] : [`${first}–${last}`, `L${first}-L${last}`];
    return [
      at > 0 ? ', ' : '',
      address && address.length < 400 ? { link: `${address}#${anchor}`, text } : text,
    ];
  });
  const more = spans.length - MAX_SPANS;
  return more > 0 ? [...shown, `, and ${more} more`] : shown;
}
