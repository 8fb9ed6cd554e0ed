// The reference of every command: in its action's README, or else in docs/commands.md.
import type { Command } from '../../src/commands/framework/command.js';
import type { Option } from '../../src/commands/framework/options.js';
import { generatedPage, markdownTable, type Section } from './markdown.js';

type NamedOption = [name: string, option: Option<unknown>];

/** Fewer inputs than this in common are listed again, to spare the reader a click. */
const MANY_SHARED = 8;

export function commandsFile(commands: readonly Command[]): [string, string] {
  const index = commands.map(({ name, action, summary }) => [
    action ? `\`${name}\`` : `[\`${name}\`](#${name})`,
    action ? `[\`${action.name}\`](../actions/${action.name}/README.md)` : '',
    summary,
  ]);
  const flags = commands
    .filter(({ action }) => !action)
    .flatMap(({ name, options }) => [`## ${name}`, flagTable(Object.entries(options))]);
  const blocks = [
    "An action's inputs are also its command's flags. Every command takes `--help` and `--verbose`, and with `--json` one that has an action prints its outputs.",
    markdownTable(['Command', 'Action', 'What it does'], index),
    ...flags,
  ];
  return ['docs/commands.md', generatedPage('Actions and commands', '`src/commands/`', blocks)];
}

export function referenceSections(commands: readonly Command[]): Section[] {
  const build = commands.find(({ name }) => name === 'build');
  return commands.flatMap((command): Section[] =>
    command.action
      ? [
          [
            `actions/${command.action.name}/README.md`,
            'reference',
            referenceOf(command, command === build ? undefined : build),
          ],
        ]
      : [],
  );
}

function referenceOf(command: Command, build: Command | undefined): string {
  const options = Object.entries(command.options);
  const flags = options.filter(([, option]) => option.cliOnly);
  const outputs = Object.entries(command.outputs).map(([name, meaning]) => [`\`${name}\``, meaning]);
  const sharesOutputs = JSON.stringify(command.outputs) === JSON.stringify(build?.outputs);
  return [
    '## Inputs',
    ...inputsOf(
      options.filter(([, option]) => !option.cliOnly),
      build,
    ),
    ...(flags.length > 0 ? [`\`runtime-ci ${command.name}\` also takes these flags:`, flagTable(flags)] : []),
    '## Outputs',
    sharesOutputs
      ? `They are those of ${linkToBuild('outputs')}.`
      : markdownTable(['Output', 'Meaning'], outputs),
  ].join('\n\n');
}

function inputsOf(inputs: readonly NamedOption[], build: Command | undefined): string[] {
  const table = (some: readonly NamedOption[]): string =>
    markdownTable(
      ['Input', 'Meaning', 'Default'],
      some.map(([name, option]) => [
        `\`${name}\``,
        option.description,
        shown(option.actionDefault ?? option.default),
      ]),
    );
  const shared = inputs.filter(([name, option]) => build?.options[name] === option);
  if (shared.length < MANY_SHARED) return [table(inputs)];
  const names = shared.map(([name]) => shown(name)).join(', ');
  return [
    table(inputs.filter((input) => !shared.includes(input))),
    `These are as in ${linkToBuild('inputs')}: ${names}.`,
  ];
}

function flagTable(flags: readonly NamedOption[]): string {
  const rows = flags.map(([name, { description, default: fallback, variables = [] }]) => [
    `\`--${name}\``,
    description,
    [fallback, ...variables.map((variable) => `$${variable}`)].map(shown).filter(Boolean).join(' or '),
  ]);
  return rows.length > 0
    ? markdownTable(['Flag', 'Meaning', 'Default'], rows)
    : 'It has no flags of its own.';
}

function linkToBuild(anchor: string): string {
  return `[\`runtime-build\`](../runtime-build/README.md#${anchor})`;
}

function shown(value: string | undefined): string {
  return value ? `\`${value}\`` : '';
}
