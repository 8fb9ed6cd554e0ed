import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { fullName, originOf } from '../../github/repository.js';
import { writeDrafts } from '../../scaffold/drafts.js';
import { planInit } from '../../scaffold/init.js';
import { PARTS } from '../../scaffold/workflows/files.js';
import { PLACEHOLDER, type Source } from '../../scaffold/workflows/settings.js';
import type { Context, Outcome } from '../framework/command.js';
import type { InitOptions } from './options.js';
import { reportInit } from './report.js';

export async function init(options: InitOptions, context: Context): Promise<Outcome> {
  const request = {
    path: options.path,
    source: options.uses,
    defaultSource: (await findOwnSource(context)) ?? PLACEHOLDER,
    label: options.label,
    parts: PARTS.filter((part) => options[part]),
    buildOnly: options['build-only'],
  };
  const plan = await planInit(request, context);
  if (!options['dry-run']) await writeDrafts(plan.drafts);
  return { report: reportInit(plan, options, realpathSync(context.cwd)) };
}

/** The GitHub repository that this program's own clone came from, if it runs from one. */
async function findOwnSource({ env, signal }: Context): Promise<Source | undefined> {
  const home = path.resolve(realpathSync(process.argv[1] ?? '.'), '../..');
  // Installed as a package, the program may lie inside the user's repository, whose origin is not ours.
  if (!existsSync(path.join(home, '.git'))) return undefined;
  const repository = await originOf({ cwd: home, env, signal });
  return repository && { repository: fullName(repository), ref: PLACEHOLDER.ref };
}
