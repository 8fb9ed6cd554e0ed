import { createHash } from 'node:crypto';

/** A short name that changes whenever `value` does. */
export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}
