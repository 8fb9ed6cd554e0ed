/**
 * Why a test's TAP output is a failure, if it is. Meson up to 1.0 calls a test skipped that bails out or ends
 * before its first result, and no release says why one failed in its log.
 */
export function tapFault(output: string): string | undefined {
  const bailOut = /^Bail out!.*/m.exec(output)?.[0];
  if (bailOut) return bailOut.trim();
  const results = output.match(/^(not )?ok.*/gm) ?? [];
  const failure = results.find((line) => line.startsWith('not') && !/#\s*todo\b/i.test(line));
  if (failure) return failure.trim();
  const planned = plannedIn(output);
  if (planned === undefined || planned === results.length) return undefined;
  return `its TAP plan is for ${planned}, but it reported ${results.length}`;
}

/** @limit Meson: A TAP test that prints no plan may have ended early, and gets only a warning. */
export function plannedIn(output: string): number | undefined {
  const digits = /^1\.\.(\d+)/m.exec(output)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
