import * as z from 'zod';
import * as field from './fields.js';
import { patterns } from './patterns.js';

export const checkFields = {
  name: z
    .string({ error: 'is required: every check has a name.' })
    .meta({ description: "The check's name." }),
  run: field
    .args('The linter and its arguments. The changed files follow them.')
    .refine((words) => Boolean(words?.length), {
      error: 'is required: give a command, such as "ruff check".',
    })
    .nonoptional(),
  files: patterns('The files that it checks. Default: all.'),
  setup: field.lines(
    'Bash commands that install the linter. They run in a workflow, and never in a terminal.',
    (text) => text,
  ),
};

export const presubmitCheck = field.mapping(checkFields);

export type Check = z.output<typeof presubmitCheck>;
