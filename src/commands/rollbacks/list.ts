// `runtime-ci rollbacks`: the rollbacks and relands of a local history.
import { type Block, paragraph, table } from '../../document/blocks.js';
import { currentRepository, fullName } from '../../github/repository.js';
import { isPull, keyOf, shortName, titleOf } from '../../rollbacks/history/history.js';
import { revisionsOf, type Scan, scanClone, type ScannedCommit } from '../../rollbacks/scan.js';
import { clip } from '../../text/clip.js';
import { count } from '../../text/quantities.js';
import type { Context, Outcome } from '../framework/command.js';
import type { OptionValues } from '../framework/options.js';
import { type listOptions, rulesFrom } from './options.js';

interface ListedCommit {
  /** The commit. */
  readonly sha: string;
  readonly date: string;
  readonly subject: string;
  /** `rollback` or `reland`, after following the chain. */
  readonly kind: string;
  /** What the message itself names, as written. */
  readonly prs: readonly number[];
  readonly commits: readonly string[];
  /**
   * The original changes. Each has `pr` or `commit`, `title`, `stillOut` as of the range's end, and for a partial
   * rollback `partial`: its `lines` `of` the change's.
   */
  readonly changes: readonly object[];
}

export async function listRollbacks(
  options: OptionValues<typeof listOptions>,
  context: Context,
): Promise<Outcome<never>> {
  const revisions = await revisionsOf(options.range, context);
  const repository = options.repo ?? (await currentRepository(context));
  if (!repository) {
    context.log.warn(
      'No origin remote names the repository, so links are not followed. Pass --repo owner/name.',
    );
  }
  const rules = rulesFrom(options, repository && fullName(repository));
  const scan = await scanClone({ revisions, rules, compared: options.compare }, context);
  if (!options.json) return { report: report(scan) };
  const entries = scan.found.map((entry) => toListedCommit(entry, scan.stillOut));
  return { stdout: `${JSON.stringify(entries, null, 2)}\n` };
}

function toListedCommit(
  { commit, kind, reading, effects }: ScannedCommit,
  stillOut: ReadonlySet<string>,
): ListedCommit {
  return {
    sha: commit.sha,
    kind,
    prs: [...new Set(reading ? [...reading.undoes.prs, ...reading.restores.prs] : [])],
    commits: [...new Set(reading ? [...reading.undoes.commits, ...reading.restores.commits] : [])],
    date: new Date(commit.time).toJSON(),
    subject: titleOf(commit),
    changes: effects.map(({ change, part }) => ({
      pr: isPull(change) ? change.number : null,
      commit: isPull(change) ? null : change.sha,
      title: titleOf(change) || null,
      stillOut: stillOut.has(keyOf(change)),
      partial: part,
    })),
  };
}

function report({ found, stillOut, scanned, uncompared }: Scan): Block[] {
  const rollbacks = found.filter(({ kind }) => kind === 'rollback').length;
  const totals = paragraph(
    `${count(rollbacks, 'rollback')} and ${count(found.length - rollbacks, 'reland')} in ` +
      `${count(scanned, 'commit')}. ${count(stillOut.size, 'change is', 'changes are')} still out.`,
    uncompared > 0
      ? ` The oldest ${count(uncompared, 'rollback was', 'rollbacks were')} judged by messages alone: see --compare.`
      : '',
  );
  const rows = found.flatMap(({ commit, kind, effects }) => {
    const row = (does: string, change: string, now: string): string[] => [
      shortName(commit),
      (new Date(commit.time).toJSON() as string | null)?.slice(0, 10) ?? '',
      does,
      change,
      now,
      clip(titleOf(commit), 60),
    ];
    if (effects.length === 0) return [row(kind, '?', '')];
    return effects.map(({ kind: does, change, part }) =>
      row(
        part ? 'partial rollback' : does,
        shortName(change),
        stillOut.has(keyOf(change)) ? 'still out' : 'back in',
      ),
    );
  });
  return rows.length > 0
    ? [table(['Commit', 'Date', 'Kind', 'Change', 'Now', 'Subject'], rows), totals]
    : [totals];
}
