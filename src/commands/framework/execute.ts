import { code, heading } from '../../document/blocks.js';
import { explain, UserError } from '../../errors/errors.js';
import { quoted } from '../../text/clip.js';
import type { Command, Context, Outcome } from './command.js';
import type { Option } from './options.js';

/** A host's raw value for an option: undefined when the user gave none. */
export type ReadOption = (name: string) => string | undefined;

/** Parses every option, then runs the command. Never throws: an error becomes the outcome. */
export async function execute(command: Command, read: ReadOption, context: Context): Promise<Outcome> {
  try {
    return await command.run(parseOptions(command, read, context), context);
  } catch (error) {
    const message = context.signal.aborted ? 'Cancelled.' : explain(error);
    return {
      failure: { exitCode: 2, message },
      outputs: command.outputsOnError,
      report:
        context.host === 'actions' ? [heading(`⚠️ ${command.action?.name ?? ''}: error`), code(message)] : [],
    };
  }
}

function parseOptions(command: Command, read: ReadOption, context: Context): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  const mistakes: string[] = [];
  for (const [name, option] of Object.entries(command.options)) {
    const value = textFor(option, read(name), context);
    if (option.secret && value) context.log.mask(value);
    try {
      values[name] = option.parse(value);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const label = context.host === 'actions' ? `Input ${name}` : `--${name}`;
      const state = value === '' ? 'is empty' : `cannot be ${option.secret ? 'that value' : quoted(value)}`;
      mistakes.push(`${label} ${state}. ${error.message}`);
    }
  }
  if (mistakes.length > 0) throw new UserError(mistakes.join('\n'));
  return values;
}

function textFor(option: Option<unknown>, given: string | undefined, context: Context): string {
  const value = given?.trim();
  if (value || (value === '' && option.keepEmpty)) return value;
  const fromVariable = option.variables?.map((name) => context.env[name]?.trim()).find(Boolean);
  return fromVariable ?? option.default ?? '';
}
