import type { ChangeReference } from './references.js';

export type ClaimKind = 'rollback' | 'reland';

/** What a message, or a part of one, says that its commit does. */
export interface Claim {
  readonly kind: ClaimKind;
  /** The changes that the commit undoes. A reland undoes a rollback. */
  readonly undoes: readonly ChangeReference[];
  /** The changes that the commit brings back. */
  readonly restores: readonly ChangeReference[];
}

export function opposite(kind: ClaimKind): ClaimKind {
  return kind === 'rollback' ? 'reland' : 'rollback';
}
