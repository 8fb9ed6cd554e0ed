import { stringify } from 'yaml';
import type { ActionMetadata, Command } from '../../src/commands/framework/command.js';
import type { Option } from '../../src/commands/framework/options.js';
import { NOTE } from './markdown.js';

/** The files of an action's folder that follow from its command, by path. */
export function actionFiles(command: Command): [string, string][] {
  const { action } = command;
  if (!action) return [];
  const folder = `actions/${action.name}`;
  const entry = (call: string): string =>
    `import { ${call} } from '../../dist/index.js';\n\nawait ${call}('${action.name}');\n`;
  const files: [string, string][] = [
    [`${folder}/action.yml`, `# ${NOTE}.\n${metadata(command, action)}`],
    [`${folder}/main.js`, entry('startAction')],
  ];
  if (action.post) files.push([`${folder}/post.js`, entry('finishAction')]);
  return files;
}

function inputsOf(command: Command): [string, Option<unknown>][] {
  return Object.entries(command.options).filter(([, option]) => !option.cliOnly);
}

function metadata(command: Command, action: ActionMetadata): string {
  const inputs = inputsOf(command).map(([name, { description, actionDefault, default: fallback }]) => [
    name,
    { description, required: false, default: actionDefault ?? fallback },
  ]);
  const outputs = Object.entries(command.outputs).map(([name, description]) => [name, { description }]);
  const document = {
    name: action.name,
    description: command.summary,
    branding: { icon: action.icon, color: 'orange' },
    inputs: Object.fromEntries(inputs) as unknown,
    outputs: Object.fromEntries(outputs) as unknown,
    runs: { using: 'node24', main: 'main.js', post: action.post && 'post.js' },
  };
  return stringify(document, { lineWidth: 0 });
}
