/** The name under which a script's test command itself counts as a test. */
export const COMMAND_AS_TEST: string = 'script.test';

/**
 * Gives out ids that are all different. A test's id is its name. One whose name is among `repeated`, or is taken,
 * adds its place: a folder or a file. One that shares even that adds a number.
 */
export function idAllocator(
  repeated: ReadonlySet<string> = new Set(),
): (name: string, place: string) => string {
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  return (name, place) => {
    const stem = repeated.has(name) || taken.has(name) ? `${name} (${place})` : name;
    let id = stem;
    while (taken.has(id)) {
      lastNumbers.set(stem, (lastNumbers.get(stem) ?? 1) + 1);
      id = `${stem} #${lastNumbers.get(stem) ?? ''}`;
    }
    taken.add(id);
    return id;
  };
}

export function repeatedAmong(names: Iterable<string>): Set<string> {
  const seen = new Set<string>();
  const repeated = new Set<string>();
  for (const name of names) (seen.has(name) ? repeated : seen).add(name);
  return repeated;
}

/** The id in result.json, where a test appears once for each CPU model. */
export function resultId(id: string, variant: string | undefined): string {
  return variant === undefined ? id : `${id}@${variant}`;
}
