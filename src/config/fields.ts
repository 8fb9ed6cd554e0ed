// The kinds of field in runtime-ci.yml. The reader hands over every scalar as the text that the user
// typed, so `3.10` stays `3.10`; each field's metadata says what the published JSON Schema allows.
import { join } from 'shlex';
import * as z from 'zod';
import { UserError } from '../errors/errors.js';
import { oneOf } from '../text/choice.js';
import { quoted } from '../text/clip.js';
import { splitList, splitWords } from '../text/split.js';
import { nearestOrAll } from '../text/suggest.js';
import { isTemplate, markFolders, TEMPLATE } from './templates.js';
import { parseDuration, parseSize, parseWholeNumber, splitNames } from './values.js';

export type Field<Value> = z.ZodOptional<z.ZodType<Value>>;

export const SCALAR = { type: ['string', 'number', 'boolean'] };
export const SCALARS = { anyOf: [SCALAR, { type: 'array', items: SCALAR }] };
const VALUE = { anyOf: [SCALAR, TEMPLATE] };
const WORDS = { anyOf: [SCALAR, TEMPLATE, { type: 'array', items: VALUE }] };

/** `json` is the field's JSON Schema. */
export function custom<Value>(
  description: string,
  json: object,
  parse: (raw: unknown) => Value,
): Field<Value> {
  const parsed = z
    .unknown()
    .meta({ description, ...json })
    .transform((raw, context) => {
      try {
        return parse(raw);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        const value = [raw].flat().every((item) => typeof item === 'string') ? [raw].flat().join(', ') : '';
        context.addIssue(`cannot be ${value ? quoted(value) : 'that'}. ${error.message}`);
        return z.NEVER;
      }
    });
  return parsed.optional();
}

export function asText(raw: unknown): string {
  if (typeof raw === 'string') {
    if (raw.includes('\0')) throw new UserError('It holds a NUL character, which no program can be given.');
    return raw;
  }
  throw new UserError('Give a single value, in quotes if it holds ": " or starts with a bracket.');
}

/** A text, or a template that names a folder. */
function asValue(raw: unknown): string {
  return isTemplate(raw) ? markFolders(asText(raw.template)) : asText(raw);
}

function asWords(raw: unknown): string[] {
  return Array.isArray(raw) ? raw.map(asValue) : splitWords(asValue(raw));
}

export function scalar<Value>(description: string, parse: (text: string) => Value): Field<Value> {
  return custom(description, SCALAR, (raw) => parse(asText(raw).trim()));
}

export function text(description: string): Field<string> {
  return scalar(description, (value) => value);
}

/** A program and its arguments, kept as one text. */
export function command(description: string): Field<string> {
  return custom(description, VALUE, (raw) => {
    const value = asValue(raw).trim();
    if (splitWords(value).length === 0) throw new UserError('Name a program.');
    return value;
  });
}

export function yesOrNo(description: string): Field<boolean> {
  const words = ['true', 'yes', 'on', 'false', 'no', 'off'];
  return custom(description, { type: 'boolean' }, (raw) => words.indexOf(oneOf(asText(raw), words)) < 3);
}

export function choice<const Choice extends string>(
  description: string,
  choices: readonly Choice[],
): Field<Choice> {
  return custom(description, { enum: choices }, (raw) => oneOf(asText(raw).trim(), choices));
}

export function wholeNumber(description: string, least: number, most: number): Field<number> {
  const json = { type: 'integer', minimum: least, maximum: most };
  return custom(description, json, (raw) => parseWholeNumber(asText(raw), least, most));
}

export function seconds(description: string): Field<number> {
  return scalar(description, parseDuration);
}

export function bytes(description: string): Field<number> {
  return scalar(description, parseSize);
}

/** A YAML list, or the same items in one string. `parse` gets them a line each. */
export function lines<Value>(description: string, parse: (text: string) => Value): Field<Value> {
  return custom(description, SCALARS, (raw) => parse([raw].flat().map(asText).join('\n')));
}

export function names(description: string): Field<string[]> {
  return lines(description, splitNames);
}

/** Items that may hold spaces. Those of a YAML list are taken whole, so they may hold commas too. */
export function items(description: string): Field<string[]> {
  return custom(description, SCALARS, asItems);
}

export function asItems(raw: unknown): string[] {
  return Array.isArray(raw) ? raw.map(asText) : splitList(asText(raw));
}

/** A program's arguments: a YAML list with one in each item, or a string that is split as a shell would. */
export function args(description: string): Field<string[]> {
  return custom(description, WORDS, asWords);
}

/** A program with its arguments, written as for `args`. It is kept as one text, so that a later layer replaces it. */
export function prefixCommand(description: string): Field<string> {
  return custom(description, WORDS, (raw) => join(asWords(raw)));
}

/** As `args`, but a string is kept as typed, since its quotes and lines still matter. */
export function commandLine(description: string): Field<string | string[]> {
  return custom(description, SCALARS, (raw) => {
    if (Array.isArray(raw)) return raw.map(asText);
    return splitWords(asText(raw)).length > 0 ? asText(raw) : [];
  });
}

export function variables(description: string): Field<Record<string, string>> {
  return custom(description, { type: 'object', additionalProperties: VALUE }, (raw) => {
    if (typeof raw !== 'object' || Array.isArray(raw)) throw new UserError('Give lines of NAME: value.');
    const entries = Object.entries(raw ?? {}).map(([name, value]): [string, string] => {
      if (!/^[A-Za-z_]\w*$/.test(name)) throw new UserError(`${quoted(name)} is not a variable's name.`);
      const given = asValue(value ?? '');
      if (new RegExp(`\\$\\{?${name}\\b`).test(given)) {
        throw new UserError(
          `${name} refers to itself, but values are not expanded. Write it out, set it in the job, or hand it over from steps.before.`,
        );
      }
      return [name, given];
    });
    return Object.fromEntries(entries);
  });
}

/** A mapping with only these keys. */
export function mapping<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const known = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => `is not a known key. ${nearestOrAll(key, known)}`).join('\n')
        : `must hold keys and values, such as "${known[0] ?? ''}: …".`,
  });
}

export function section<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
): z.ZodOptional<z.ZodObject<Shape, z.core.$strict>> {
  return mapping(shape).meta({ description }).optional();
}
