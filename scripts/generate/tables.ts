// The reference tables that stand in hand-written pages.
import { PLACEHOLDERS } from '../../src/rollbacks/issue/template.js';
import { interfaceTable } from './interfaces.js';
import { markdownTable, type Section } from './markdown.js';

export function tableSections(): Section[] {
  const variables = (file: string, name: string): string => interfaceTable('Variable', [file, name]);
  const placeholders = Object.entries(PLACEHOLDERS).map(([name, meaning]) => [`\`{${name}}\``, meaning]);
  const results = interfaceTable(
    'Field',
    ['src/publish/proposal.ts', 'Published'],
    ['src/publish/proposal.ts', 'TargetResult'],
  );
  return [
    [
      'docs/scripts.md',
      'variables',
      variables('src/leg/build-systems/script/variables.ts', 'ScriptVariables'),
    ],
    ['docs/recipes/moving.md', 'variables', variables('src/config/tfci/honoured.ts', 'HonouredVariables')],
    ['docs/requirements.md', 'variables', variables('src/locks/lock-command.ts', 'LockVariables')],
    ['docs/pull-requests.md', 'results', results],
    ['docs/rollbacks.md', 'placeholders', markdownTable(['Placeholder', 'Value'], placeholders)],
    [
      'docs/rollbacks.md',
      'json',
      interfaceTable('Field', ['src/commands/rollbacks/list.ts', 'ListedCommit']),
    ],
    ['actions/plan-matrix/README.md', 'job', interfaceTable('Key', ['src/matrix/plan/jobs.ts', 'MatrixJob'])],
  ];
}
