import { closest, distance } from 'fastest-levenshtein';
import { clip } from './clip.js';

const LONGEST_NAME = 100;

export function nearest(name: string, candidates: readonly string[]): string | undefined {
  if (candidates.length === 0) return undefined;
  const lowered = candidates.map((candidate) => candidate.toLowerCase());
  return candidates[lowered.indexOf(closest(name.slice(0, LONGEST_NAME).toLowerCase(), lowered))];
}

/** A sentence to append, with its leading space, or nothing when no candidate resembles `name`. */
export function didYouMean(name: string, candidates: readonly string[]): string {
  const match = nearest(name, candidates);
  if (match === undefined || name.length > LONGEST_NAME) return '';
  const edits = distance(name.toLowerCase(), match.toLowerCase());
  return edits <= Math.max(name.length, match.length) / 2 ? ` Did you mean "${match}"?` : '';
}

/** A sentence that names the candidate that `name` resembles or, when it resembles none, lists them. */
export function nearestOrAll(name: string, candidates: readonly string[]): string {
  return didYouMean(name, candidates)
    ? `The nearest is "${nearest(name, candidates) ?? ''}".`
    : `Choose from: ${clip([...new Set(candidates)].join(', '), 500)}.`;
}

/** The candidate that `name` is a slip of the keyboard for. Short words differ by a letter on purpose: gpu and cpu. */
export function misspelt(name: string, candidates: readonly string[]): string | undefined {
  const typed = name.toLowerCase();
  const letters = (word: string): string => word.split('').sort().join('');
  return candidates.find((candidate) => {
    const meant = candidate.toLowerCase();
    if (typed.length < 4 || !meant.startsWith(typed.charAt(0))) return meant === typed;
    // Two letters that changed places are two edits.
    return distance(typed, meant) <= (letters(typed) === letters(meant) ? 2 : 1);
  });
}
