// The changes that are still out, the flaky tests and those that slowed down.
import { count, duration } from '../../text/quantities.js';
import { SLOW_RUNS } from '../history/slowdowns.js';
import { link, type Markup, markup } from './markup.js';
import type { Overview } from './overview.js';
import { commitLink, list, names, note, row, section, time, titledCommit } from './parts.js';

const ROWS = { style: 'rows', shown: 5 } as const;

export function stillOutSection({ stillOut, url }: Overview): Markup {
  const rows = list(stillOut ?? [], ROWS, ({ pr, commits: [commit = ''], title, rolledBackIn, isPartial }) =>
    row(
      markup`${pr ? link(url && `${url}/pull/${pr}`, `#${pr}`) : commitLink(commit, url)} <bdi>${title}</bdi>`,
      markup`${isPartial ? 'Partly rolled back' : 'Rolled back'} in ${commitLink(rolledBackIn.commit, url)}, and not seen to land again`,
      time(rolledBackIn.date),
    ),
  );
  const absence = stillOut ? 'No recent change is rolled back.' : "The branch's rollbacks could not be read.";
  return section('out', 'Still out', stillOut?.length ? rows : note(absence));
}

/** One test often has the same trouble on many legs. Each group keeps the order of `entries`. */
function byTest<Entry extends { readonly test: string }>(entries: readonly Entry[]): [Entry, ...Entry[]][] {
  const tests = new Map<string, [Entry, ...Entry[]]>();
  for (const entry of entries) {
    const group = tests.get(entry.test);
    if (group) group.push(entry);
    else tests.set(entry.test, [entry]);
  }
  return [...tests.values()];
}

export function countDistinctTests(entries: readonly { readonly test: string }[]): number {
  return byTest(entries).length;
}

export function flakySection({ flaky, url }: Overview): Markup {
  const tests = byTest(flaky.toSorted((left, right) => right.rate - left.rate));
  const rows = list(tests, ROWS, (places) => {
    const [{ test, rate, issue }] = places;
    const muted = places.filter(({ quarantined }) => quarantined).length;
    const quarantine =
      muted === places.length ? 'in quarantine' : `blocks on ${count(places.length - muted, 'leg')}`;
    return row(
      markup`<code>${test}</code>`,
      markup`${names(places.map(({ leg }) => leg))} · ${quarantine}${issue && markup` · ${link(url && `${url}/issues/${issue}`, `#${issue}`)}`}`,
      markup`fails about <b>${Math.round(rate * 100)}%</b> of tries`,
    );
  });
  return section('flaky', 'Flaky tests', tests.length > 0 ? rows : note('No test is known to be flaky.'));
}

export function slowedSection({ slowed, url }: Overview): Markup {
  const rows = list(byTest(slowed), ROWS, ([{ test, leg, before, seconds, runs, since }, ...others]) => {
    const start = since && markup`, since ${titledCommit(since, url)}`;
    const elsewhere =
      others.length > 0 && markup`<br>Also slower on ${names(others.map((other) => other.leg))}`;
    return row(
      markup`<code>${test}</code>`,
      markup`<code>${leg}</code> · ${runs} slow passes in a row${start}${elsewhere}`,
      markup`from ${duration(before)} to <b>${duration(seconds)}</b>`,
    );
  });
  const absence = `No test was seen to take twice its usual time in ${SLOW_RUNS} passes in a row.`;
  return section('slowed', 'Tests that slowed down', slowed.length > 0 ? rows : note(absence));
}
