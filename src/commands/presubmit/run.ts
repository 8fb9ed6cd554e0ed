import { join } from 'shlex';
import { requireProject } from '../../config/locate.js';
import { type Block, code, heading, paragraph, table } from '../../document/blocks.js';
import { UserError } from '../../errors/errors.js';
import { Git } from '../../git/git.js';
import { gitAtRoot } from '../../git/root.js';
import { STATUS_MARKS } from '../../result/wording.js';
import type { Context, Outcome } from '../framework/command.js';
import { type CheckResult, runCheck } from './check.js';
import { selectFiles } from './files.js';
import type { PresubmitOptions } from './options.js';

export async function runPresubmit(options: PresubmitOptions, context: Context): Promise<Outcome<'status'>> {
  const { project, folder, file } = await requireProject(options, context.cwd);
  if (!project.presubmit?.length) throw new UserError(`${file} has no checks. List some under "presubmit".`);
  const git = await gitAtRoot(new Git(folder, context.env, context.signal));
  const root = git.folder;
  const selection = await selectFiles(options, git, context);

  const results: CheckResult[] = [];
  for (const check of project.presubmit) {
    results.push(await context.log.group(check.name, () => runCheck(check, selection, root, context)));
  }
  context.signal.throwIfAborted();
  const red = results.filter(({ status }) => status === 'failed' || status === 'error');
  const status =
    red.length === 0 ? 'passed' : red.some((each) => each.status === 'error') ? 'error' : 'failed';
  const message = `Not passed: ${red.map(({ name }) => name).join(', ')}.`;
  return {
    outputs: { status },
    failure: status === 'passed' ? undefined : { exitCode: status === 'failed' ? 1 : 2, message },
    annotations: red.flatMap(({ annotations }) => annotations),
    report: [
      heading(`${STATUS_MARKS[status]} Presubmit: ${status}`),
      paragraph(selection.scope),
      table(['Check', 'Status', 'Files'], results.map(checkRow)),
      ...red.flatMap(({ name, output }) => [heading(name, 3), code(output || 'It printed nothing.')]),
      ...(red.length > 0 ? reproduction(options, selection.flags) : []),
    ],
  };
}

function checkRow({ name, status, files, byLine }: CheckResult): string[] {
  return [name, `${STATUS_MARKS[status]} ${status}`, byLine ? `${files} (changed lines)` : String(files)];
}

function reproduction({ path, config }: PresubmitOptions, flags: readonly string[]): Block[] {
  const place = [...(path === '.' ? [] : [path]), ...(config ? ['--config', config] : [])];
  return [heading('Reproduce', 3), code(join(['runtime-ci', 'presubmit', ...place, ...flags]), 'sh')];
}
