// The issues as they should read now. They hold nothing that changes with every run, so most runs write nothing.
import { type Block, bullets, code, heading, paragraph, type Span, table } from '../../document/blocks.js';
import { toMarkdown } from '../../document/markdown.js';
import { shortId } from '../../git/short-id.js';
import { BODY_LENGTH, TITLE_LENGTH } from '../../github/limits.js';
import { isBenchmarkSymptom } from '../../result/benchmark-symptoms.js';
import { unsharded } from '../../result/series.js';
import { clip } from '../../text/clip.js';
import { oneLine } from '../../text/printable.js';
import { count } from '../../text/quantities.js';
import { RUNS_TO_RECOVER } from '../history/flakiness.js';
import {
  type Breakage,
  type BrokenLeg,
  type FlakyTest,
  isMuted,
  type State,
  type TrackedIssue,
} from '../history/state.js';
import { withMarker } from './marker.js';
import { type News, newsOf } from './news.js';

const NAME_LENGTH = 200;
const MAX_NAMED = 10;
const MAX_PARTS = 10;
const FOOTER = paragraph('runtime-ci rewrites this text as it learns more, so add your own in a comment.');

export interface WantedIssue {
  readonly key: string;
  readonly openedAt: string;
  readonly title: string;
  readonly body: string;
  readonly closed: boolean;
  readonly issue: TrackedIssue | undefined;
  readonly news?: News;
}

/** Breakages come first, since a run opens only so many. What ended before it had an issue gets none. */
export function wantedIssues(state: State, webUrl: string): WantedIssue[] {
  return [
    ...state.breakages.filter(({ handedOver }) => !handedOver).map((each) => breakageIssue(each, webUrl)),
    ...state.flaky.map((test) => flakyIssue(test, state.quarantine ?? false)),
  ].filter(({ closed, issue }) => issue ?? !closed);
}

export function whatBroke({ kind, tests, count: failing, lostTests }: BrokenLeg): string {
  if (lostTests) return 'tests are missing';
  if (kind !== 'test') return kind === 'build' ? 'the leg fails' : 'the set-up fails';
  const [first] = tests;
  if (first && isBenchmarkSymptom(first.name))
    return failing === 1 ? `${clip(first.id, 120)} is red` : `${count(failing, 'benchmark count')} are red`;
  return failing === 1 && first ? `${clip(first.id, 120)} fails` : `${count(failing, 'test')} fail`;
}

function breakageIssue(breakage: Breakage, webUrl: string): WantedIssue {
  const { id, openedAt, parts, mendedAt, isUnwatched, finding, issue } = breakage;
  const [first] = parts;
  const commit = (sha: string): Span => ({ link: `${webUrl}/commit/${sha}`, text: shortId(sha) });
  const firstRed = ({ bad, run = '' }: BrokenLeg): Span[] =>
    /^\d+$/.test(run)
      ? [commit(bad), ' (', { link: `${webUrl}/actions/runs/${run}`, text: 'run' }, ')']
      : [commit(bad)];
  const missing = parts.find((part) => part.lostTests && part.details)?.details;
  const others = new Set(parts.map(({ series }) => series)).size - 1;
  const end = isUnwatched
    ? 'This was not seen to be mended, but its leg has left or may now fail'
    : 'This is no longer broken';
  const ending = mendedAt ? [paragraph({ strong: end }, ', as of ', commit(mendedAt), '.')] : [];
  const details = [
    table(
      ['Leg', 'Cause', 'Last good', 'First bad'],
      parts
        .slice(0, MAX_PARTS)
        .map((part) => [
          legOf(part),
          clip(part.cause, 500),
          part.good ? commit(part.good) : 'none recorded',
          firstRed(part),
        ]),
    ),
    ...(parts.length > MAX_PARTS
      ? [paragraph({ code: 'runtime-ci history' }, ' shows the other legs.')]
      : []),
    ...failingTests(parts.slice(0, MAX_PARTS)),
    heading('Suspects', 3),
    ...suspectsOf(breakage, webUrl, commit),
    ...(first.details && !first.lostTests ? [heading('First failure', 3), code(first.details)] : []),
    ...(missing ? [heading('Missing tests', 3), code(missing)] : []),
    ...(first.reproduce ? [heading('Reproduce', 3), code(first.reproduce, 'sh')] : []),
    FOOTER,
  ];
  const texts = [
    toMarkdown(ending),
    clip(finding?.markdown ?? '', BODY_LENGTH / 2),
    toMarkdown(details, BODY_LENGTH / 2 - 1000),
  ];
  const place = `${unsharded(first.series)}${others > 0 ? ` and ${count(others, 'other leg')}` : ''}`;
  return {
    key: id,
    openedAt,
    title: titleOf(finding?.title ?? `${place}: ${whatBroke(first)} since ${shortId(first.bad)}`),
    body: withMarker(id, texts.filter(Boolean).join('\n'), finding?.isPartial ? undefined : finding?.culprit),
    closed: mendedAt !== undefined,
    issue,
    news: newsOf(breakage, webUrl),
  };
}

function legOf({ series, formerly = series }: BrokenLeg): Span[] {
  const leg = { code: unsharded(series) };
  return unsharded(formerly) === leg.code ? [leg] : [leg, ', formerly ', { code: unsharded(formerly) }];
}

function failingTests(parts: readonly BrokenLeg[]): Block[] {
  const rows = parts.flatMap(({ series, tests, count: failing }): Span[][] => {
    const names = tests
      .slice(0, MAX_NAMED)
      .flatMap(({ id }): Span[] => [', ', { code: clip(id, NAME_LENGTH) }]);
    const rest = failing - names.length / 2;
    const others = rest > 0 ? ` and ${count(rest, 'other')}` : '';
    return failing > 0 ? [[{ code: unsharded(series) }, ': ', ...names.slice(1), others]] : [];
  });
  return rows.length > 0 ? [heading('Failing tests', 3), bullets(rows)] : [];
}

function suspectsOf(
  { parts, suspects, suspectCount }: Breakage,
  webUrl: string,
  commit: (sha: string) => Span,
): Block[] {
  const [{ good, bad }] = parts;
  if (!good) return [paragraph('None is known: the history has no good run of this leg.')];
  if (good === bad)
    return [paragraph('None: the same commit was good before, so look at what changed around it.')];
  const range = { link: `${webUrl}/compare/${good}...${bad}`, text: `${shortId(good)}...${shortId(bad)}` };
  return [
    paragraph(suspectCount > 0 ? `${count(suspectCount, 'commit')} in ` : 'The commits in ', range, '.'),
    bullets(suspects.map(({ sha, subject }) => [commit(sha), ' ', { code: subject }])),
  ];
}

function flakyIssue({ id, name, openedAt, places, issue }: FlakyTest, quarantine: boolean): WantedIssue {
  const test = { code: clip(name, NAME_LENGTH) };
  const recovery = `It passed ${RUNS_TO_RECOVER} runs in a row, or is gone.`;
  const blocks =
    places.length === 0
      ? [paragraph(test, ` is no longer flaky. ${recovery}`)]
      : [
          paragraph(test, ' passed and failed on one commit of the default branch.'),
          table(
            ['Leg', 'Test', 'Last failure', 'When it fails'],
            places.map((place) => [
              { code: unsharded(place.series) },
              { code: clip(place.id, NAME_LENGTH) },
              place.cause,
              isMuted(place, { quarantine }) ? 'It runs again, in quarantine' : 'It blocks',
            ]),
          ),
          paragraph(`This closes once it has passed ${RUNS_TO_RECOVER} runs in a row.`),
          FOOTER,
        ];
  return {
    key: id,
    openedAt,
    title: titleOf(`Flaky test: ${name}`),
    body: withMarker(id, toMarkdown(blocks, BODY_LENGTH - 200)),
    closed: places.length === 0,
    issue,
  };
}

function titleOf(text: string): string {
  return clip(oneLine(text), TITLE_LENGTH);
}
