// Parsers for the values that both runtime-ci.yml and the inputs hold.
import { messageOf, UserError } from '../errors/errors.js';
import { splitList } from '../text/split.js';

const SECONDS_IN: Readonly<Record<string, number>> = { '': 1, s: 1, m: 60, h: 3600 };
/** Node's timers overflow a little past 24 days. */
const MAX_SECONDS = 20 * 86_400;

/** Reads a number of seconds from `90`, `90s`, `15m` or `2 hours`. */
export function parseDuration(text: string): number {
  const match = /^(\d+(?:\.\d+)?) *(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?)?$/i.exec(text);
  const seconds = Number(match?.[1]) * (SECONDS_IN[match?.[2]?.charAt(0).toLowerCase() ?? ''] ?? NaN);
  if (seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new UserError('Give a time above zero and under 20 days, such as 90s, 15m or 2h.');
}

/** Reads a number of bytes from `500M` or `5 GiB`. Units are powers of 1024. */
export function parseSize(text: string): number {
  const match = /^(\d+(?:\.\d+)?) *(?:([kmgt])(?:i?b)?|b)$/i.exec(text === '0' ? '0b' : text);
  if (!match) throw new UserError('Give a size with its unit, such as 500M or 5G.');
  return Math.round(Number(match[1]) * 1024 ** ' kmgt'.indexOf(match[2]?.toLowerCase() ?? ' '));
}

export function parseWholeNumber(text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UserError(`Give a whole number from ${least} to ${most}.`);
}

/** Names have no spaces, so those separate too, as they do in TensorFlow's lists. */
export function splitNames(text: string): string[] {
  return splitList(text.replace(/[\s;]+/g, ','));
}

export function parsePythonVersion(text: string): string {
  if (/^3\.\d{1,2}$/.test(text)) return text;
  throw new UserError('Give a major and a minor version, such as 3.12.');
}

export interface Shard {
  /** The first shard is 1. */
  readonly index: number;
  readonly total: number;
}

export function parseShard(text: string): Shard {
  const [index = 0, total = 0] = /^(\d+) *\/ *(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= total) return { index, total };
  throw new UserError('Give the shard and the number of shards, such as 2/4.');
}

/** Reads CPU models into qemu's spelling. qemu joins properties with commas, so `max,sve256=on` is one model. */
export function parseCpuModels(text: string): string[] {
  const models: string[] = [];
  for (const item of splitNames(text.toLowerCase().replaceAll(':', ','))) {
    const property = item.replace(/^(sve\d+)$|^\+(.+)/, '$1$2=on').replace(/^-(\w.*)/, '$1=off');
    if (!/^[a-z0-9][\w.-]*\+?(=[\w.-]+)?$/.test(property))
      throw new UserError('Give models such as cortex-a53.');
    if (!property.includes('=')) models.push(item);
    else if (models.length > 0) models.push(`${models.pop() ?? ''},${property}`);
    else throw new UserError(`Put a model before ${item}, as in max,${property}.`);
  }
  return models;
}

export interface Capability {
  /** 86 for compute capability 8.6. */
  readonly number: number;
  /** `a` ties the code to one GPU model, and `f` to its family. */
  readonly suffix: string;
  /** Whether PTX is embedded, which later generations can compile for themselves. */
  readonly ptx: boolean;
}

/** In TensorFlow's spelling, `sm_80` is machine code only, while `8.0` and `compute_80` also embed PTX. */
export function parseCapabilities(text: string): Capability[] {
  return splitNames(text.toLowerCase()).map((item) => {
    const match = /^(?:([1-9]\d?\.\d)|(?:sm|compute)_?([1-9]\d{1,2}))([af]?)$/.exec(item);
    if (!match) throw new UserError('Write each capability as 8.0, compute_80 or sm_80.');
    const [, dotted, plain, suffix = ''] = match;
    return { number: Number(plain ?? dotted?.replace('.', '')), suffix, ptx: !item.startsWith('sm') };
  });
}

export function capabilityName({ number, suffix, ptx }: Capability): string {
  return `${ptx ? 'compute' : 'sm'}_${number}${suffix}`;
}

/** Checks a regular expression, and keeps it as text. */
export function parsePattern(text: string): string {
  try {
    new RegExp(text);
    return text;
  } catch (error) {
    throw new UserError(`${messageOf(error)}.`);
  }
}
