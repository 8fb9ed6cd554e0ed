import { execa } from 'execa';
import { filesOf } from '../../support/act/act.js';
import { cleanEnvironment, ROOT, scratch } from '../../support/scratch.js';

/** Runs a linter in a repository of our workflows and actions, plus `workflows` by name. */
export async function lint(command: string[], workflows: Record<string, string> = {}) {
  const added = Object.entries(workflows).map(([name, text]) => [`.github/workflows/${name}`, text]);
  const files = { ...filesOf(ROOT, '.github', 'actions/*/{action.yml,*.js}'), ...Object.fromEntries(added) };
  // With our own actions and workflows as local paths, actionlint checks the inputs given to them.
  // Neither linter knows `$/`.
  const local = Object.entries<string>(files).map(([name, text]) => [
    name,
    text.replace(/uses: (?:\$|OWNER\/runtime-ci)\/([^@\s]+)\S*/g, 'uses: ./$1'),
  ]);
  const options = { cwd: scratch(Object.fromEntries(local)), env: cleanEnvironment(), extendEnv: false };
  await execa('git', ['init', '--quiet'], options);
  const { exitCode, all } = await execa(command[0], command.slice(1), {
    ...options,
    reject: false,
    all: true,
  });
  return exitCode === 0 ? '' : all;
}
