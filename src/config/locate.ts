import path from 'node:path';
import { UserError } from '../errors/errors.js';
import { findProjectFile, type Project, readProject } from './project-file.js';

export interface LocatedProject {
  readonly project: Project;
  readonly folder: string;
  readonly file: string;
}

/** Finds and reads runtime-ci.yml, for a command that cannot do without one. */
export async function requireProject(
  options: { readonly path: string; readonly config: string | undefined },
  cwd: string,
): Promise<LocatedProject> {
  const folder = path.resolve(cwd, options.path);
  const file = options.config ? path.resolve(cwd, options.config) : findProjectFile(folder);
  if (file) return { project: await readProject(file, cwd), folder, file };
  throw new UserError(
    `There is no runtime-ci.yml in ${folder}. \`runtime-ci init\` writes one. In a workflow, check out the ` +
      'repository first.',
  );
}
