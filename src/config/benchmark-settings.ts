// The setting `benchmarks`: commands whose instructions a leg counts.
import * as z from 'zod';
import { UserError } from '../errors/errors.js';
import { quoted } from '../text/clip.js';
import * as field from './fields.js';

/** A line that accepts growth lists names between commas, and may end with a full stop or go on after a dash. */
const NAME = /^(?!.*\.$)[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.+/:=-]*( [\p{L}\p{N}_][\p{L}\p{M}\p{N}_.+/:=-]*)*$/u;
/** @limit Benchmarks: A benchmark's name has {count} characters at most. */
const LONGEST_NAME = 100;

function parseName(text: string): string {
  if (text.length <= LONGEST_NAME && NAME.test(text)) return text;
  throw new UserError(
    `Use up to ${LONGEST_NAME} letters, digits, single spaces and _ . + / : = -, with no full stop at the end.`,
  );
}

function parseCommand(text: string): string {
  if (text) return text;
  throw new UserError('Give the command to count.');
}

/** Returns a fraction. A bare 0.5 could mean a half or half a percent, so only zero may lack the sign. */
function parseGrowth(text: string): number {
  const [, digits = '', sign] = /^\+?\s*(\d+(?:[.,]\d+)?|\.\d+)\s*(%)?$/.exec(text) ?? [];
  const percent = Number(digits.replace(',', '.'));
  if (!digits || (!sign && percent !== 0) || /^[1-9]\d*,\d{3}$/.test(digits))
    throw new UserError('Give a percentage with its sign, such as 3% or 0.5%.');
  return percent / 100;
}

function required(description: string, parse: (text: string) => string): z.ZodType<string> {
  const given = z
    .unknown()
    .refine((raw): boolean => raw !== undefined, { error: 'is missing.', abort: true });
  return given.pipe(field.scalar(description, parse).unwrap()).meta({ description, ...field.SCALAR });
}

export const benchmarkFields = {
  name: required('Its name in reports, and in the line that accepts its growth.', parseName),
  run: required(
    "The command, run by bash in `source` with the script driver's variables. Only the build's programs are counted.",
    parseCommand,
  ),
  'max-growth': field.scalar('How far its count may grow over that of `base`. Default: `3%`.', parseGrowth),
};

export const benchmarks = z
  .array(field.mapping(benchmarkFields), { error: 'must be a list, such as "- { name: …, run: … }".' })
  .superRefine((list, context) => {
    const seen = new Set<string>();
    for (const [index, { name }] of list.entries()) {
      if (seen.has(name.toLowerCase()))
        context.addIssue({ code: 'custom', path: [index, 'name'], message: `repeats ${quoted(name)}.` });
      seen.add(name.toLowerCase());
    }
  })
  .meta({
    description:
      'Commands whose instructions are [counted and compared](benchmarks.md) with those of `base`. One replaces that of the same name in an earlier layer.',
  })
  .optional();
