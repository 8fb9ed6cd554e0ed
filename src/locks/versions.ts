// Python's version scheme, PEP 440.

const VERSION =
  /^v?(?:(?<epoch>\d+)!)?(?<release>\d+(?:\.\d+)*)(?:[-_.]?(?<phase>alpha|a|beta|b|preview|pre|c|rc)[-_.]?(?<pre>\d*))?(?:(?:-(?=\d)|[-_.]?(?:post|rev|r)[-_.]?)(?<post>\d*))?(?:[-_.]?dev[-_.]?(?<dev>\d*))?(?:\+[a-z\d._-]+)?$/;

interface Version {
  /** The epoch, then the release's numbers. */
  readonly release: readonly number[];
  /** Orders the versions of one release: dev, alpha, beta, candidate, final, post. */
  readonly stage: readonly number[];
}

function parse(text: string): Version | undefined {
  const groups: Partial<Record<string, string>> | undefined = VERSION.exec(text.toLowerCase())?.groups;
  if (!groups) return undefined;
  const { epoch = '0', release = '', phase, pre = '0', post, dev } = groups;
  const final = dev !== undefined && post === undefined ? 0 : 4;
  const rank = phase ? ({ a: 1, b: 2 }[phase.charAt(0)] ?? 3) : final;
  return {
    release: [epoch, ...release.split('.')].map(Number),
    stage: [rank, pre, post ?? -1, dev ?? Number.MAX_SAFE_INTEGER].map(Number),
  };
}

function compareNumbers(left: readonly number[], right: readonly number[]): number {
  for (let index = 0; index < Math.max(left.length, right.length); index++) {
    const difference = (left[index] ?? 0) - (right[index] ?? 0);
    if (difference !== 0) return Math.sign(difference);
  }
  return 0;
}

export interface Bump {
  /** `changed` when the two have no order, as an address and a version do. */
  readonly direction: 'raised' | 'lowered' | 'changed';
  /** The first number changed. */
  readonly major: boolean;
}

export function bumpBetween(from: string, to: string): Bump {
  const before = parse(from);
  const after = parse(to);
  if (!before || !after) return { direction: 'changed', major: false };
  const order = compareNumbers(after.release, before.release) || compareNumbers(after.stage, before.stage);
  return {
    direction: order === 0 ? 'changed' : order > 0 ? 'raised' : 'lowered',
    major: compareNumbers(before.release.slice(0, 2), after.release.slice(0, 2)) !== 0,
  };
}
