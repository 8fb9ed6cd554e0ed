// Settings in a form that is the same however they were written, for their digests.

/** A setting that is absent, an empty list and a section with nothing in it all mean the same. */
export function isEmpty(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) return Object.values(value).every(isEmpty);
  return value === undefined;
}

export function withSortedKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value).filter(([, inner]) => !isEmpty(inner));
  return entries.sort(([left], [right]) => (left < right ? -1 : 1));
}
