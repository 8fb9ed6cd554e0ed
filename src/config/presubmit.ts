import * as z from 'zod';
import { UserError } from '../errors/errors.js';
import * as field from './fields.js';
import { patterns } from './patterns.js';

function parseLines(text: string): string {
  if (/^(?:changed|all)$/i.test(text)) return text.toLowerCase();
  if (text.includes('{first}') && text.includes('{last}') && !/\s/.test(text)) return text;
  throw new UserError('Write "changed", "all", or one argument with {first} and {last} in it.');
}

export const checkFields = {
  name: z
    .string({ error: 'is required: every check has a name.' })
    .meta({ description: "The check's name." }),
  run: field
    .commandLine('The linter and its arguments, with no shell. The changed files follow them.')
    .refine((command) => Boolean(command?.length), {
      error: 'is required: give a command, such as "ruff check".',
    })
    .nonoptional(),
  files: patterns(
    'Globs for the files that it checks. A list that matches no tracked file is an error. Default: all.',
  ),
  lines: field.scalar(
    '`changed` lines, which is the default for clang-format, black, yapf and `ruff format`; `all`; or the ' +
      "linter's option for a range, such as `--lines={first}:{last}`.",
    parseLines,
  ),
  setup: field.lines(
    'Bash commands that install the linter. They run in a workflow, and never in a terminal.',
    (text) => text,
  ),
};

export const presubmitCheck = field.mapping(checkFields);

export type Check = z.output<typeof presubmitCheck>;
