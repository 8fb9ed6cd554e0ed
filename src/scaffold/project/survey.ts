import path from 'node:path';
import { buildSystemOf, sourceFolderOf } from './build-system.js';
import type { Findings } from './findings.js';
import type { ProjectFiles } from './project-files.js';
import { watchedPaths } from './watched-paths.js';
import { MATRIX_FILE } from '../workflows/files.js';
import { WORKFLOWS } from '../workflows/installed.js';

export async function survey(project: ProjectFiles, repository: ProjectFiles): Promise<Findings> {
  const source = await sourceFolderOf(project);
  const code = project.within(source);
  const paths = await watchedPaths(repository, path.relative(repository.folder, code.folder) || '.');
  return {
    build: await buildSystemOf(code),
    source,
    paths: paths && [...paths, `/${WORKFLOWS}/${MATRIX_FILE}`],
    submodules: /^\s*\[submodule/m.test(await repository.code('.gitmodules')),
    lfs: (await repository.code('.gitattributes')).includes('filter=lfs'),
  };
}
