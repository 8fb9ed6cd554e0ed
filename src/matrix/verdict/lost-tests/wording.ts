// How lost tests are named, in the verdict and in a breakage's issue.
import type { Span } from '../../../document/blocks.js';
import { count } from '../../../text/quantities.js';
import type { Loss, LostTest } from './loss.js';

export function describeLostTest({ test, inside, how, cpus }: LostTest): Span[] {
  const where = cpus.length > 0 ? ` on ${cpus.join(', ')}` : '';
  if (typeof inside === 'number') return [{ code: test }, ` passes ${count(inside, 'case')} fewer${where}`];
  const subject: Span[] =
    inside === undefined ? [{ code: test }] : [{ code: inside }, ' in ', { code: test }];
  return [...subject, ` is ${how}${where}`];
}

/** One on each line. */
export function listLostTests({ named, omitted }: Loss): string {
  const lines = named.map((lost) =>
    describeLostTest(lost)
      .map((span) => (typeof span === 'object' && 'code' in span ? span.code : span))
      .join(''),
  );
  return [...lines, ...(omitted > 0 ? [`and ${count(omitted, 'other')}`] : [])].join('\n');
}
