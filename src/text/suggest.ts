import { closest, distance } from 'fastest-levenshtein';

const LONGEST_NAME = 100;

export function nearest(name: string, candidates: readonly string[]): string | undefined {
  return candidates.length > 0 ? closest(name.slice(0, LONGEST_NAME).toLowerCase(), candidates) : undefined;
}

/** A sentence to append, with its leading space, or nothing when no candidate resembles `name`. */
export function didYouMean(name: string, candidates: readonly string[]): string {
  const match = nearest(name, candidates);
  if (match === undefined || name.length > LONGEST_NAME) return '';
  const edits = distance(name.toLowerCase(), match.toLowerCase());
  return edits <= Math.max(name.length, match.length) / 2 ? ` Did you mean "${match}"?` : '';
}
