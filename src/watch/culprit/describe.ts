// A finding in words, for the terminal, the step summary and the breakage's issue.
import { type Block, bullets, code, paragraph, type Span, table } from '../../document/blocks.js';
import { shortId } from '../../git/short-id.js';
import { clip } from '../../text/clip.js';
import { count } from '../../text/quantities.js';
import { culpritOf, type CulpritFinding } from './finding.js';
import type { RevertCheck } from './revert-check.js';

const MAX_LISTED = 20;
const MAX_ROWS = 40;
const NAME_LENGTH = 200;
const DETAIL_LENGTH = 2000;

export const REVERT_WORDS: Readonly<Record<RevertCheck, string>> = {
  mends: 'Reverting it mends the tip.',
  conflict: 'Its revert conflicts with later commits.',
  recovered: 'The tip has recovered.',
  'does-not-mend': 'Reverting it does not mend the tip.',
  'breaks-more': 'With it reverted, something else fails that was not seen to fail on the tip.',
  unchecked: 'Its revert could not be tried on the tip.',
};

/** `next` follows the verdict. With the repository's `url`, commits are links. */
export function describeFinding(finding: CulpritFinding, next: readonly Block[], url?: string): Block[] {
  const { status, suspects, symptoms, unexplained, evidence, builds, detail, merged } = finding;
  const titled = (id: string): Span[] => {
    const link = url ? { link: `${url}/commit/${id}`, text: shortId(id) } : shortId(id);
    const subject = evidence.find(({ commit }) => commit === id)?.subject;
    return subject ? [link, ' ', named(subject)] : [link];
  };
  const culprit = culpritOf(finding);
  // A long table keeps the rows around the last suspect.
  const first = Math.max(0, evidence.findIndex(({ commit }) => commit === suspects.at(-1)) + 5 - MAX_ROWS);
  const rows = evidence
    .slice(first, first + MAX_ROWS)
    .map(({ commit, passes, failures, note = '' }) => [
      titled(commit),
      String(passes),
      String(failures),
      commit === culprit ? 'The culprit.' : clip(note, NAME_LENGTH),
    ]);
  const followed = symptoms.slice(0, 1).flatMap((symptom): Span[] => [', following ', named(symptom)]);
  return [
    culprit
      ? paragraph({ strong: 'The culprit is' }, ' ', ...titled(culprit), '.')
      : paragraph(blameless(finding)),
    ...(status === 'range' ? [bullets(suspects.slice(-MAX_LISTED).map(titled))] : []),
    ...(detail ? [code(clip(detail, DETAIL_LENGTH))] : []),
    ...caveats(finding),
    ...next,
    ...(culprit ? [...listed('It breaks', symptoms), ...listed('It does not explain', unexplained)] : []),
    ...(rows.length > 0
      ? [
          paragraph('The search ran ', named(finding.leg), ` ${count(builds, 'time')}`, ...followed, ':'),
          table(['Commit', 'Passes', 'Failures', 'Note'], rows),
        ]
      : []),
    ...(merged
      ? [
          paragraph('It is a merge. To search among the commits that it brought, give these ends:'),
          code(`--good ${merged.good} --bad ${merged.bad}`, 'sh'),
        ]
      : []),
  ];
}

function caveats({ good, offBranch, untried }: CulpritFinding): Block[] {
  const blocks: Block[] = [];
  if (offBranch)
    blocks.push(
      paragraph(
        `${shortId(offBranch)} is on another branch, so the search began at the merge base, ${shortId(good)}.`,
      ),
    );
  if (untried !== undefined)
    blocks.push(
      paragraph(
        'Its revert was not seen to mend the bad end, so a later commit may add to the failure.',
        untried > 0
          ? ` No later commit that was run passes, and ${count(untried, 'was', 'were')} not run.`
          : '',
      ),
    );
  return blocks;
}

function blameless({ status, suspects, good, offBranch }: CulpritFinding): string {
  const left = count(suspects.length, 'suspect');
  if (status === 'unfinished')
    return `The search is unfinished, with ${left} left. Run it again, and it goes on.`;
  if (status === 'range') {
    const shown = suspects.length > MAX_LISTED ? ` The newest ${MAX_LISTED}:` : '';
    return `Nobody is blamed: commits that could not be tested leave ${left}.${shown}`;
  }
  if (status === 'environment' && offBranch)
    return 'Nobody is blamed: the merge base does not pass either. The fault may be older, and mended on the other branch alone, so give an older good commit.';
  return status === 'environment'
    ? `Nobody is blamed: the good end, ${shortId(good)}, does not pass either. Look for a change in the machine, a tool or a service.`
    : 'Nobody is blamed: the failure does not come back reliably, so it is a flake or was an outage.';
}

function named(text: string): Span {
  return { code: clip(text, NAME_LENGTH) };
}

function listed(lead: string, names: readonly string[]): Block[] {
  const spans = names.slice(0, MAX_LISTED).flatMap((name, index) => [index > 0 ? ', ' : ' ', named(name)]);
  return names.length > 0 ? [paragraph(lead, ...spans, '.')] : [];
}
