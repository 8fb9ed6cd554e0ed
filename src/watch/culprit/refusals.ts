// When a culprit gets no revert.
import { count } from '../../text/quantities.js';
import { REVERT_WORDS } from './describe.js';
import type { RevertCheck } from './revert-check.js';

export const DEFAULT_REVERTS_PER_DAY: number = 3;

/** The label `no-auto-revert`, the trailer `No-Auto-Revert: true`, and Chromium's `NOAUTOREVERT=true`. */
const OPT_OUT_LABEL = /^no[-_ ]?auto[-_ ]?revert$/i;
const OPT_OUT_LINE = /^[ \t]*no[-_ ]?auto[-_ ]?revert[ \t]*[:=][ \t]*(true|yes|1)[ \t\r]*$/im;

export interface RevertFacts {
  /** What the search saw on the tip. */
  readonly check: RevertCheck | undefined;
  /** The history has a later run in which the failure is gone. */
  readonly isFixed: boolean;
  readonly culprit: { readonly id: string; readonly message: string };
  /** The pull request that brought the culprit. */
  readonly pull?: {
    readonly title: string;
    readonly body: string;
    readonly labels: readonly string[];
    /** Of its commits, which a merge or a squash does not repeat. */
    readonly messages: readonly string[];
  };
  /** The culprits whose reverts were opened in the last 24 hours. */
  readonly recent: readonly string[];
  readonly revertsPerDay: number;
}

/**
 * Why no revert is opened, in a sentence. Undefined if one is.
 * @limit Culprit: Chromium's `NOAUTOREVERT=true` opts out too. A revert that is open stays open when the tip recovers.
 */
export function refusalOf({
  check = 'unchecked',
  isFixed,
  culprit,
  pull,
  recent,
  revertsPerDay,
}: RevertFacts): string | undefined {
  if (isFixed) return REVERT_WORDS.recovered;
  if (OPT_OUT_LINE.test(culprit.message)) return 'Its message opts out.';
  const texts = pull ? [pull.body, ...pull.messages] : [];
  if (
    texts.some((text) => OPT_OUT_LINE.test(text)) ||
    pull?.labels.some((label) => OPT_OUT_LABEL.test(label))
  )
    return 'Its pull request opts out.';
  if ([culprit.message, pull?.title].some((text) => /^Revert\b/.test(text ?? '')))
    return 'It is a revert itself, and undoing it would bring back what it took out.';
  if (check !== 'mends') return REVERT_WORDS[check];
  // A second leg that finds the same culprit opens nothing, and links the first one's revert.
  if (recent.length >= revertsPerDay && !recent.includes(culprit.id))
    return `The last 24 hours had ${count(recent.length, 'revert')}, and watch.reverts-per-day is ${revertsPerDay}.`;
  return undefined;
}
