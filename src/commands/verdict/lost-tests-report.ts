// The verdict's section on lost tests.
import { type Block, bullets, heading, paragraph, type Span } from '../../document/blocks.js';
import { shortId } from '../../git/short-id.js';
import type { Loss } from '../../matrix/verdict/lost-tests/loss.js';
import type { Comparison, SuiteReview } from '../../matrix/verdict/lost-tests/review.js';
import { describeLostTest } from '../../matrix/verdict/lost-tests/wording.js';
import { clip } from '../../text/clip.js';
import { count } from '../../text/quantities.js';

/** What there is to say of a leg, less its name. */
interface Account {
  /** It follows the names of the legs. */
  readonly sentence: string;
  readonly items: readonly Span[][];
}

export function lostTestsReport(reviews: readonly SuiteReview[]): Block[] {
  const groups = new Map<string, Account & { names: string[] }>();
  for (const review of reviews) {
    for (const account of accountsOf(review)) {
      const key = JSON.stringify(account);
      groups.set(key, { ...account, names: [...(groups.get(key)?.names ?? []), review.name] });
    }
  }
  const sorted = [...groups.values()].sort(
    (left, right) => Math.sign(right.items.length) - Math.sign(left.items.length),
  );
  const hasLosses = sorted.some(({ items }) => items.length > 0);
  const blocks = sorted.flatMap(({ names, sentence, items }) => [
    sorted.length === 1 && !hasLosses
      ? paragraph(sentence)
      : paragraph({ code: clip(names.join(', '), 2000) }, `: ${sentence}`),
    ...(items.length > 0 ? [bullets(items)] : []),
  ]);
  return hasLosses ? [heading('Lost tests', 3), ...blocks] : blocks;
}

function accountsOf({ comparison, uncompared, shortfall }: SuiteReview): Account[] {
  if (!comparison && uncompared === undefined) return [];
  const own = comparison
    ? accountOf(comparison)
    : { sentence: `The tests were not compared with the base's, as ${uncompared ?? ''}.`, items: [] };
  const lacking = shortfall?.loss === comparison?.loss ? [] : itemsOf(shortfall?.loss);
  return lacking.length > 0 ? [own, { sentence: 'These pass in the native leg.', items: lacking }] : [own];
}

function accountOf({ commit, isBase, lostAt, loss }: Comparison): Account {
  const items = itemsOf(loss);
  const place = `${shortId(commit)}, ${isBase ? 'the base' : 'the nearest ancestor with a recorded run of the whole suite'}`;
  const { removedCpus, cases } = loss;
  const sentences = [
    items.length > 0 ? `These passed at ${place}.` : `No test is lost since ${place}.`,
    items.length > 0 && lostAt && `The branch has been red for lost tests since ${shortId(lostAt)}.`,
    items.length > 0 && !lostAt && !isBase && 'Any commit since may have removed them.',
    items.length > 0 &&
      cases.added > 0 &&
      `It has ${count(cases.added, 'new test or case', 'new tests or cases')}, so some may be renamed.`,
    removedCpus.length > 0 && `The leg no longer runs on ${removedCpus.join('; ')}.`,
  ];
  return { sentence: sentences.filter(Boolean).join(' '), items };
}

function itemsOf(loss: Loss | undefined): Span[][] {
  if (!loss) return [];
  const items = loss.named.map(describeLostTest);
  return loss.omitted > 0 ? [...items, [`and ${count(loss.omitted, 'other')}`]] : items;
}
