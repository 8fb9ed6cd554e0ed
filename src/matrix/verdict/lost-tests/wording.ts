// How lost tests are named, in the verdict and in a breakage's issue.
import { count } from '../../../text/quantities.js';
import type { Loss, LostTest } from './loss.js';

type Word = string | { readonly code: string };

export function describeLostTest({ test, inside, how, cpus }: LostTest): Word[] {
  const where = cpus.length > 0 ? ` on ${cpus.join(', ')}` : '';
  if (typeof inside === 'number') return [{ code: test }, ` passes ${count(inside, 'case')} fewer${where}`];
  const subject: Word[] =
    inside === undefined ? [{ code: test }] : [{ code: inside }, ' in ', { code: test }];
  return [...subject, ` is ${how}${where}`];
}

/** One on each line. */
export function listLostTests({ named, omitted }: Loss): string {
  const lines = named.map((lost) =>
    describeLostTest(lost)
      .map((span) => (typeof span === 'string' ? span : span.code))
      .join(''),
  );
  return [...lines, ...(omitted > 0 ? [`and ${count(omitted, 'other')}`] : [])].join('\n');
}
