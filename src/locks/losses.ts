// Tells a pin that is no longer needed from one that was lost because the lock was not made as before.
import { quoted } from '../text/clip.js';
import { count } from '../text/quantities.js';
import { byName } from './changes.js';
import { fileIn, normalName, type Pin } from './lock-file.js';

const MAX_NAMED = 10;

export interface LossEvidence {
  /** Whether the file that an item of `via` names was read in full this time. */
  wasRead(via: string): boolean;
  /** Whether the options and the Python are known to be those of before. */
  readonly certain: boolean;
  /** The pins for every platform, unless the platform is known to be that of before. */
  readonly everywhere?: () => Promise<readonly Pin[]>;
}

/** Why the new pins may not replace the old ones, if they may not. */
export async function unexplainedLoss(
  before: readonly Pin[],
  after: readonly Pin[],
  evidence: LossEvidence,
): Promise<string | undefined> {
  const was = byName(before);
  const is = byName(after);
  const state = (pins: readonly Pin[] = []): string => pins.map((pin) => pin.version + pin.extras).join();
  const moved = (via: string): boolean =>
    !fileIn(via) && state(was.get(normalName(via))) !== state(is.get(normalName(via)));
  // A constraint asks for nothing, and a package that moved may need less than it did.
  const reasons = ({ via }: Pin): string[] => via.filter((item) => !/^(-c|--override) /.test(item));
  const dropped = before.filter(
    (pin) => !is.has(pin.name) && !(reasons(pin).length > 0 && reasons(pin).every(moved)),
  );
  if (dropped.length === 0) return undefined;

  const unknown = dropped.filter(
    (pin) => reasons(pin).length === 0 || !reasons(pin).every((via) => moved(via) || evidence.wasRead(via)),
  );
  if (!evidence.certain && unknown.length > 0) {
    return (
      `it would lose ${listed(unknown)}, and its header does not say which inputs, options and Python made it. ` +
      'Give them in `uv-args` and `python-versions`, or delete the pins that you no longer need.'
    );
  }
  const everywhere = (await evidence.everywhere?.()) ?? [];
  const conditional = everywhere.filter(({ marker }) => /platform|os_name|implementation/.test(marker));
  const foreign = dropped.filter(({ name }) => conditional.some((pin) => pin.name === name));
  if (foreign.length === 0) return undefined;
  return (
    `it would lose ${listed(foreign)}, which another platform needs. ` +
    'Give --python-platform or --universal in `uv-args`, or delete the pins that you no longer need.'
  );
}

function listed(pins: readonly Pin[]): string {
  const names = [...byName(pins).keys()];
  const shown = names.slice(0, MAX_NAMED).map((name) => quoted(name));
  return `${count(names.length, 'pin')} (${shown.join(', ')}${names.length > MAX_NAMED ? ', …' : ''})`;
}
