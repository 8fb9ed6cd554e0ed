// How a message names a change. Every repetition here is bounded, so reading takes linear time.

export type ChangeReference =
  | { readonly pull: number }
  | { readonly commit: string }
  /** A title, or an id from another review system. Only history can say which commit it means. */
  | { readonly alias: string }
  | { readonly elsewhere: true };

export interface HomeRepository {
  /** `owner/name` in lower case. Undefined when it is unknown. */
  readonly name: string | undefined;
  /** Whether a bare `#number` in this message is another repository's. */
  isForeign(number: number): boolean;
}

const NAME = String.raw`[\w.-]{1,100}/[\w.-]{1,100}`;
const SITE = String.raw`(?:https?://[\w.:-]{1,100}|(?:www\.)?github\.com)`;
const SHA = String.raw`[0-9a-f]{7,64}`;
const NUMBER = String.raw`\d{1,9}`;

const REFERENCE = new RegExp(
  `(?:${[
    String.raw`${SITE}/(?<pullSite>${NAME})/pull/(?<pullInUrl>${NUMBER})(?:/commits/(?<commitInPull>${SHA}))?(?:[/#][\w/#-]{0,60})?`,
    String.raw`(?:${SITE}/(?<commitSite>${NAME})/commit/|(?<commitHome>${NAME})@)(?<commitInUrl>${SHA})`,
    String.raw`(?<pullHome>${NAME})#(?<qualifiedPull>${NUMBER})`,
    String.raw`(?:(?:PR|pull request)s?\s?#?|##?|gh-?)(?<barePull>${NUMBER})`,
    String.raw`(?:cl/|cl |changelist )(?<changelist>\d{6,12})`,
    String.raw`(?<diff>D\d{6,10})`,
    String.raw`(?<saysCommit>(?:commit|changeset)s?:?\s{1,8}\x60?)?#?(?<sha>${SHA})`,
  ].join('|')})(?![\\w-])`,
  'iy',
);

/** The reference that starts exactly at `at`, and where it ends. */
function referenceAt(text: string, at: number, home: HomeRepository): [ChangeReference, number] | undefined {
  REFERENCE.lastIndex = at;
  const groups = REFERENCE.exec(text)?.groups;
  const reference = groups && interpret(groups, home);
  return reference && [reference, REFERENCE.lastIndex];
}

function interpret(
  found: Partial<Record<string, string>>,
  home: HomeRepository,
): ChangeReference | undefined {
  const repository = found.pullSite ?? found.commitSite ?? found.commitHome ?? found.pullHome;
  if (repository && repository.toLowerCase() !== home.name) return { elsewhere: true };
  const commit = found.commitInPull ?? found.commitInUrl;
  if (commit) return { commit: commit.toLowerCase() };
  if (found.barePull && home.isForeign(Number(found.barePull))) return { elsewhere: true };
  const pull = found.pullInUrl ?? found.qualifiedPull ?? found.barePull;
  if (pull) return { pull: Number(pull) };
  if (found.changelist) return { alias: `cl/${found.changelist}` };
  // In lower case it is the start of a commit's id.
  if (found.diff?.startsWith('D')) return { alias: found.diff };
  const sha = (found.sha ?? found.diff ?? '').toLowerCase();
  // Without the word "commit", 20240101 and "defaced" are no ids.
  const looksLikeId = sha.length >= 20 || (/\d/.test(sha) && /[a-f]/.test(sha));
  return found.saysCommit || looksLikeId ? { commit: sha } : undefined;
}

const WORDS_BEFORE_REFERENCE = 12;
const MAX_REFERENCES_IN_A_LIST = 100;
const BETWEEN_WORDS = /[ \t:,([<`]{0,12}(?:\n[ \t]{0,12}[([<`]?)?/y;
const WORD = /\S{1,80}/y;
/** Words that may stand between a verb and what it acts on. */
const FILLER =
  /^(?:of|the|my|our|an?|both|two|three|these|all|previous|original|recent|following|merged?|git|prs?|pull|requests?|commits?|changes?|changesets?|patch(?:es)?|\d|-|partial(?:ly)?\)?|temporar(?:y|ily))$/i;
/** After other words, a reference is still the target if one of these leads to it: "the docs part of #12". */
const LEADS_TO_ORIGIN = /^(?:of|from|in|by)$/i;
/** From here on, references explain the rollback and are not its target. */
const STARTS_EXPLANATION =
  /^(?:because|due|since|as|see|until|after|before|so|but|now|pending|per|favou?r|instead|issues?|bugs?|fixe[sd]|fixing|closes?|resolves?|caus\w+|br[eo]a?k\w+|reported|discuss\w+|described|mentioned|noted|suggested|requested|superseded|replaced|reverted|rolled|regressions?|failures?)$|[.;!?]$/i;
const BETWEEN_REFERENCES =
  /[`>\])]{0,2}(?:\s\(["“][^\n]{1,150}?["”]\))?(?:[ \t,&+]|\n(?!\n)|and\b|commits?\b(?!\s{1,8}\d{7})|prs?\b(?!\s?#?\d)|[([<`]){1,16}/iy;
const NEXT_ITEM = /[^\n]{0,200}\n{1,2}[ \t]{0,8}(?:[-*][ \t]{1,3}|\d{1,2}[.)] )?/y;

/** Where `pattern`, which is sticky, ends when it is matched at `at`. */
function past(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** What the verb that ends at `start` acts on: the first reference in its clause, and those listed with it. */
export function objectsAfter(text: string, start: number, home: HomeRepository): ChangeReference[] {
  let isTarget = true;
  let namesPurpose = false;
  for (let at = start, words = 0; words < WORDS_BEFORE_REFERENCE; words++) {
    if (/^:[ \t]*\n/.test(text.slice(at, at + 4))) return itemsBelow(text, at, home);
    at = past(BETWEEN_WORDS, text, at) ?? at;
    // "The tiling tweak (#12)" names the tweak, and "the tweak for the crash (#9)" the crash.
    isTarget ||= text[at - 1] === '(' && !namesPurpose;
    if (referenceAt(text, at, home)) return isTarget ? listAt(text, at, home).references : [];
    const word = text.slice(at, past(WORD, text, at) ?? at).replace(/[:,]$/, '');
    // "Reverted in #12" names the rollback, not its target.
    if (!word || STARTS_EXPLANATION.test(word) || (words === 0 && /^(?:in|by)$/i.test(word))) break;
    isTarget = LEADS_TO_ORIGIN.test(word) || (isTarget && FILLER.test(word));
    namesPurpose ||= /^(?:for|to)$/i.test(word);
    at += word.length;
  }
  return [];
}

function listAt(
  text: string,
  start: number,
  home: HomeRepository,
): { references: ChangeReference[]; end: number } {
  const references: ChangeReference[] = [];
  let end = start;
  for (
    let at: number | undefined = start;
    at !== undefined && references.length < MAX_REFERENCES_IN_A_LIST;
  ) {
    const found = referenceAt(text, at, home);
    if (!found) break;
    references.push(found[0]);
    end = found[1];
    at = past(BETWEEN_REFERENCES, text, end);
  }
  return { references, end };
}

/** After a colon: one line for each change, starting with its reference. */
function itemsBelow(text: string, colon: number, home: HomeRepository): ChangeReference[] {
  const references: ChangeReference[] = [];
  let at = past(NEXT_ITEM, text, colon);
  while (at !== undefined && references.length < MAX_REFERENCES_IN_A_LIST) {
    const item = listAt(text, at, home);
    if (item.references.length === 0) break;
    references.push(...item.references);
    at = past(NEXT_ITEM, text, item.end);
  }
  return references;
}
