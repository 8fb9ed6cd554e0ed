import { readBody, tellsOfRollback, undoneInBody } from './body.js';
import type { Claim, ClaimKind } from './claim.js';
import { type Envelope, openEnvelope } from './envelope.js';
import { capturedBy } from './patterns.js';
import type { ChangeReference } from './references.js';
import { isReattempt, readBranch, readTitle, readVagueTitle } from './title.js';

export interface MessageRules {
  /** `owner/name`, which tells our pull requests from other repositories'. */
  readonly repository: string | undefined;
  readonly rollbackPatterns: readonly RegExp[];
  readonly relandPatterns: readonly RegExp[];
}

export interface NamedTargets {
  readonly prs: readonly number[];
  readonly commits: readonly string[];
  readonly aliases: readonly string[];
}

/** What a message says. History may overrule its kind: "Reverts abc1234" is a reland if abc1234 was a rollback. */
export interface ParsedMessage {
  readonly kind: ClaimKind;
  readonly undoes: NamedTargets;
  readonly restores: NamedTargets;
}

/** Every built-in wording holds one of these, so most messages cost a single search. */
const ANY_WORDING =
  /re(?:ver[ts]|-?(?:land|appl|submi|merge|commit|add|introduce)|store|instate|do|try)|undo|back[\s-]?out|back(?:s|ed|ing)[\s-]?out|roll(?:s|ed|ing)?[\s-]?(?:back|forward|fwd)|(?:bring|add)s?\sback|attempt|(?:take|try) #?[2-9t]|[dwr] try/i;

/**
 * @limit Rollbacks: Only a commit's message makes it a rollback, and the built-in wordings are English. After a
 * repository is renamed, messages with its old name are taken for another repository's.
 */
export function readMessage(message: string, rules: MessageRules): ParsedMessage | undefined {
  const undoes = capturedBy(rules.rollbackPatterns, message);
  const restores = capturedBy(rules.relandPatterns, message);
  if (undoes.length + restores.length === 0 && !ANY_WORDING.test(message)) return undefined;
  const envelope = openEnvelope(message, rules.repository);
  const claim: Claim | undefined =
    undoes.length + restores.length > 0
      ? { kind: restores.length > 0 ? 'reland' : 'rollback', undoes, restores }
      : builtInClaim(envelope);
  return (
    claim && {
      kind: claim.kind,
      undoes: targetsOf(claim.undoes, envelope.pull),
      restores: targetsOf(claim.restores, envelope.pull),
    }
  );
}

function builtInClaim(envelope: Envelope): Claim | undefined {
  const branch = envelope.branch ? readBranch(envelope.branch, envelope.pull) : undefined;
  const title = readTitle(envelope.title, envelope.home);
  const heading = title ?? branch;
  if (!heading) {
    const vague = readVagueTitle(envelope.title, envelope.home);
    const claim = readBody(envelope);
    if (claim && isReattempt(envelope.title)) return { ...claim, kind: 'reland' };
    return claim ?? (vague && tellsOfRollback(envelope) ? vague : undefined);
  }
  const inBody = heading.kind === 'reland' ? (readBody(envelope)?.restores ?? []) : [];
  return {
    kind: heading.kind,
    undoes: [...(branch?.undoes ?? []), ...(title?.undoes ?? []), ...undoneInBody(envelope)],
    restores: [...heading.restores, ...inBody],
  };
}

function targetsOf(references: readonly ChangeReference[], ownPull: number | undefined): NamedTargets {
  const prs = new Set(references.flatMap((reference) => ('pull' in reference ? [reference.pull] : [])));
  const ids = new Set(references.flatMap((reference) => ('commit' in reference ? [reference.commit] : [])));
  const aliases = new Set(references.flatMap((reference) => ('alias' in reference ? [reference.alias] : [])));
  // A title may abbreviate the id that the body gives in full.
  const sorted = [...ids].sort();
  for (const [index, id] of sorted.entries()) if (sorted[index + 1]?.startsWith(id)) ids.delete(id);
  return {
    prs: [...prs].filter((number) => number > 0 && number !== ownPull),
    commits: [...ids],
    aliases: [...aliases].filter(Boolean),
  };
}
