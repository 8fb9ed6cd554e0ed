// Recognises a backport that a person made, from its words alone.

export interface ChangeDescription {
  /** The ids of its commits. */
  readonly ids: readonly string[];
  readonly subject: string;
  readonly pull?: number;
}

/** `same` has the change's subject and names it. `similar` has only one of the two. */
export type Likeness = 'same' | 'similar' | undefined;

const BACKPORT = String.raw`(?:back-?port|cherry[- ]?pick)(?:ed)?`;
const UNDO = String.raw`(?:revert|undo|roll(?:s|ed|ing)?[ -]?back|back(?:s|ed|ing)?[ -]?out)`;
const PREFIX = new RegExp(
  String.raw`^(?:\[(?!${UNDO})[^\]]*\]|\((?!${UNDO})[^)]*\)|${BACKPORT}(?: (?:of|pr))?\b|#\d+|[\da-f]{7,64}\b|[a-z/-]*\d+\.[\dx.]+:|[\s:"-])`,
);
const SUFFIX = new RegExp(String.raw`(?:\((?:#\d+|${BACKPORT})[^()]*\)|\[(?!${UNDO})[^[\]]*\]|[\s."])$`);

/** Strips a subject of what people put around it: `[r2.9] Backport "…" (#12) (#15)`. */
function stripSubject(subject: string, target: string): string {
  const branch = target.toLowerCase();
  const words = subject.slice(0, 300).toLowerCase().split(/\s+/);
  let text = words.join(' ').replaceAll(` to ${branch}`, '').replaceAll(` on branch ${branch}`, '');
  for (let before = ''; before !== text;) {
    before = text;
    const named = [`${branch}:`, `${branch} `].some((prefix) => text.startsWith(prefix));
    text = (named ? text.slice(branch.length) : text).replace(PREFIX, '').replace(SUFFIX, '');
  }
  return text;
}

/** Whether the text has the change's pull request's number, or one of its ids. */
function mentions({ ids, subject, pull }: ChangeDescription, text: string): boolean {
  const number = pull ?? /\(#(\d+)\)$/.exec(subject)?.[1];
  if (number && new RegExp(String.raw`(?:(?<![\w/-])#|/pull/)${number}\b`).test(text)) return true;
  return (text.match(/\b[\da-f]{7,64}\b/g) ?? []).some((word) => ids.some((id) => id.startsWith(word)));
}

export function compareWording(
  change: ChangeDescription,
  target: string,
  subject: string,
  text: string,
): Likeness {
  const core = stripSubject(change.subject, target);
  const sameSubject = core !== '' && core === stripSubject(subject, target);
  const named = mentions(change, text);
  if (sameSubject && named) return 'same';
  return sameSubject || (named && new RegExp(BACKPORT, 'i').test(text)) ? 'similar' : undefined;
}

/** Whether the message takes back the commit with this id and subject. */
export function undoes(message: string, commit: ChangeDescription, target: string): boolean {
  // GitHub's own revert names the pull request with its repository.
  const claims = message.match(new RegExp(String.raw`\b${UNDO}.*`, 'gi')) ?? [];
  if (claims.some((claim) => mentions(commit, claim.replaceAll('#', ' #')))) return true;
  const subject = stripSubject(message.split('\n', 1)[0] ?? '', target);
  if (!new RegExp(String.raw`(?:^|[[(])${UNDO}`).test(subject)) return false;
  return subject.includes(stripSubject(commit.subject, target)) || mentions(commit, message);
}
