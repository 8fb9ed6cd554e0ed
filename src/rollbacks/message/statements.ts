// The sentences of a body. Only one that says what this commit does counts: not one about what was
// reverted before, might be later, or is not.
import { type HomeRepository, objectsAfter, type ChangeReference } from './references.js';

export interface Statements {
  readonly undoes: readonly ChangeReference[];
  readonly restores: readonly ChangeReference[];
  /** The commit calls itself a reland, with or without a target. */
  readonly relands: boolean;
}

const ADVERBS = String.raw`(?:\(?(?:partial(?:ly)?|partly|effectively|essentially|actually|basically|mostly|largely|more\sor\sless|temporar(?:y|ily)|also|just|simply|manual(?:ly)?|fully|full|clean|pure|straight|automated|g4|therefore)\)?\s){0,3}`;
const THIS = String.raw`this(?:\s(?:commit|change|patch|pr|pull request|diff|cl))?`;
/** "This", "This commit", "So we", "This PR is a", or nothing at all. */
const SUBJECT = String.raw`(?:(?:so|therefore|thus|hence|for now|instead),?\s)?(?:(?:${THIS}|it|we|i|let's)\s)?${ADVERBS}(?:(?:is|am|are|do)\s${ADVERBS}(?:an?\s|the\s|to\s)?${ADVERBS})?`;
const UNDOES = String.raw`reverts|undoes|rolls[\s-]?back|backs\sout`;
const UNDO = String.raw`${UNDOES}|revert(?:ing)?|reversion|roll(?:ing)?[\s-]?back|back(?:ing)?[\s-]?out|undo(?:ing)?`;
const RELAND = String.raw`re-?land(?:s|ing)?|re-?appl(?:y|ies|ying)|re-?submi(?:ts?|tting|ssion)|roll(?:s|ing)?[\s-]?forward|un-?reverts?|(?:bring|add)s?\sback|re-?add(?:s|ing)?|re-?introduc(?:es?|ing)|redo(?=\sof)|(?:second|2nd|third|new|another)\s(?:attempt|try)(?:\sat)?|attempt\s#?[2-9](?:\sat)?`;

/** A sentence starts a line, or follows a full stop, a label such as "Summary:", or ", so". */
const SENTENCE = new RegExp(
  String.raw`(?:^[ \t]{0,8}(?<bullet>[-*] )?|[.!] {1,2}|^(?:Summary|Description): |,\s(?=so\s))(?<words>${SUBJECT}(?:(?<undo>${UNDO})|${RELAND}))(?![\w-])`,
  'gim',
);
/** Phrases that need no sentence of their own: git's words, and those of PyTorch's and Mercurial's tools. */
const SAYS_IT_UNDOES = new RegExp(
  String.raw`\b${THIS}\s${ADVERBS}(?:${UNDOES})\b|^(?:Reverted(?= https:)|Backed out(?= changeset))`,
  'gim',
);
/** Any verb of undoing, which is enough once the title has said that this is a rollback. */
const ANY_UNDOES = new RegExp(String.raw`\b(?:${UNDOES}|reverted(?= (?:pr|commit|change)s?:))\b`, 'gi');
/** The last resort for such a commit: where it says that the undone thing came from. */
const ORIGIN = /\b(?:introduced|added)\s(?:in|by)\b/gi;
/** "Reverting #12 would not help" talks about a rollback and is none. */
const ONLY_TALK =
  /^[^.\n]{0,120}?(?:[\d)]|\b[0-9a-f]{7,64})\s(?:would|will|could|might|did|does|doesn't|didn't|is|was|has|had|fixe[sd]|makes|made|seems|caused|broke)\b|^[^.\n]{0,120}\?\s/;
/** "Second attempt" alone is any second attempt. With one of these, it is at a change that was rolled back. */
export const WAS_ROLLED_BACK: RegExp =
  /\b(?:(?:was|were|got|been)\s(?:partially\s)?(?:reverted|rolled[\s-]back|backed\sout)|had\sto\s(?:revert|roll\sback))/i;
const RELANDS_MID_SENTENCE =
  /\b(?:(?:trying|attempt(?:s|ing)?|in\sorder)\sto\sre-?land|and\s(?:re-?lands|rolls\sforward))\b/i;

/** More sentences about rollbacks than any real message has. */
const MAX_SENTENCES = 1000;

/** `matchAll` would copy the pattern for every message, which costs more than the search. */
function firstMatches(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match && matches.length < MAX_SENTENCES; match = pattern.exec(text)) {
    matches.push(match);
  }
  return matches;
}

function objectsOf(pattern: RegExp, text: string, home: HomeRepository): ChangeReference[] {
  return firstMatches(text, pattern).flatMap((match) =>
    objectsAfter(text, match.index + match[0].length, home),
  );
}

/** What "This reverts ..." names, wherever it stands. */
export function plainlyUndone(text: string, home: HomeRepository): ChangeReference[] {
  return objectsOf(SAYS_IT_UNDOES, text, home);
}

/** What "reverts ..." names, whatever its subject, or else "introduced in ...". */
export function looselyUndone(text: string, home: HomeRepository): ChangeReference[] {
  const undone = objectsOf(ANY_UNDOES, text, home);
  return undone.length > 0 ? undone : objectsOf(ORIGIN, text, home).slice(0, 1);
}

export function statementsIn(text: string, home: HomeRepository): Statements {
  const undoes: ChangeReference[] = [];
  const restores: ChangeReference[] = [];
  const wasRolledBack = WAS_ROLLED_BACK.test(text);
  let relands = RELANDS_MID_SENTENCE.test(text);
  for (const match of firstMatches(text, SENTENCE)) {
    const { words = '', undo, bullet } = match.groups ?? {};
    const end = match.index + match[0].length;
    if (!bullet && continuesSentence(text, match.index, words)) continue;
    const speaksOfItself = /^this\b/i.test(words);
    if (!speaksOfItself && ONLY_TALK.test(text.slice(end, end + 200))) continue;
    const targets = objectsAfter(text, end, home);
    (undo ? undoes : restores).push(...targets);
    if (undo) continue;
    const needsNoTarget = /land|forward/i.test(words) && !bullet && !/^(?:i|we|let)\b/i.test(words);
    const isOurs = targets.some((target) => !('elsewhere' in target));
    relands ||= isOurs || needsNoTarget || (speaksOfItself && wasRolledBack);
  }
  return { undoes, restores, relands };
}

/** A wrapped line is not a new sentence: "we may have to\nrevert #12". */
function continuesSentence(text: string, at: number, words: string): boolean {
  if (text[at - 1] !== '\n' || /^[A-Z]|^so\s/.test(words)) return false;
  return /[a-z,]\n$/i.test(text.slice(Math.max(0, at - 2), at));
}
