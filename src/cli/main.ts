import { Command as Parser, CommanderError, Option as Flag } from 'commander';
import { version } from '../product/version.js';
import type { Command } from '../commands/framework/command.js';
import type { Option } from '../commands/framework/options.js';
import { commands } from '../commands/index.js';
import { runInTerminal } from '../host/terminal.js';

export async function runCli(args: readonly string[]): Promise<void> {
  const program = new Parser('runtime-ci')
    .description('Build and test native projects, and keep their pull requests and issues in order.')
    .version(version)
    .exitOverride();
  for (const command of commands) addCommand(program, command);
  try {
    await program.parseAsync(withSwitchValues(args), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  }
}

function addCommand(program: Parser, command: Command): void {
  const parser = program.command(command.name).description(command.summary);
  const flags = new Map(
    Object.entries(command.options).map(([name, option]) => [name, flagFor(name, option)]),
  );
  for (const flag of flags.values()) parser.addOption(flag);
  if (command.argument) parser.argument(`[${command.argument}]`, `The same as --${command.argument}.`);
  if (!flags.has('json') && command.action)
    parser.option('--json', 'Print the outputs as JSON, not the report.');
  parser.option('--verbose', 'Show the output of the programs that it runs.');

  parser.action(async () => {
    const given = parser.opts<Record<string, unknown>>();
    const read = (name: string): string | undefined => {
      const value = given[flags.get(name)?.attributeName() ?? name] as string | undefined;
      const bare = name === command.argument ? parser.args[0] : undefined;
      return bare ?? value;
    };
    await runInTerminal(command, read, { verbose: given.verbose === true, json: given.json === true });
  });
}

function flagFor(name: string, option: Option<unknown>): Flag {
  const fallback = [...(option.variables ?? []).map((variable) => `$${variable}`), option.default].filter(
    Boolean,
  );
  const shownDefault =
    fallback.length > 0 && option.default !== 'false' ? ` (default: ${fallback.join(' or ')})` : '';
  const value = { switch: '[true|false]', single: '<value>', list: '<values>' }[option.shape];
  const flag = new Flag(`--${name} ${value}`, option.description.replaceAll('`', '') + shownDefault);
  if (option.shape !== 'list') return flag;
  return flag.argParser((next: string, earlier: string | undefined) =>
    earlier ? `${earlier}\n${next}` : next,
  );
}

/** Spells out a bare switch as `--name=true`, so that it does not take the path after it for its value. */
function withSwitchValues(args: readonly string[]): string[] {
  const options = commands.find((command) => command.name === args[0])?.options ?? {};
  return args.map((arg, index) => {
    const isSwitch = arg.startsWith('--') && options[arg.slice(2)]?.shape === 'switch';
    return isSwitch && !/^(true|false)$/i.test(args[index + 1] ?? '') ? `${arg}=true` : arg;
  });
}
