import { pathMatcher } from '../../config/patterns.js';
import type { ProjectFiles } from './project-files.js';

/** An item of `presubmit` in runtime-ci.yml. */
export interface Linter {
  readonly name: string;
  readonly files?: string;
  readonly run: string;
  readonly setup?: string;
}

/**
 * The linters that the repository has both a configuration and some of the `tracked` files for. The presubmit refuses
 * a linter whose pattern matches no tracked file.
 */
export async function guessLinters(repository: ProjectFiles, tracked: readonly string[]): Promise<Linter[]> {
  // pre-commit runs the other linters itself, at the versions that the project pinned.
  if (repository.has('.pre-commit-config.yaml')) {
    return [{ name: 'pre-commit', run: 'pre-commit run --files', setup: 'pipx install pre-commit' }];
  }
  const pyproject = await repository.code('pyproject.toml');
  const linters = [
    repository.has('.clang-format', '_clang-format') &&
      fromPipx('clang-format', '*.{c,cc,cpp,cxx,cu,h,hh,hpp,cuh}', '--dry-run --Werror'),
    (repository.has('ruff.toml', '.ruff.toml') || pyproject.includes('[tool.ruff')) &&
      fromPipx('ruff', '*.py', 'check --force-exclude --output-format concise'),
    (repository.has('pylintrc', '.pylintrc') || pyproject.includes('[tool.pylint')) &&
      fromPipx('pylint', '*.py', ''),
  ];
  return linters
    .filter((linter) => linter !== false)
    .filter(({ files }) => tracked.some(pathMatcher([files])));
}

/** GitHub's Ubuntu runners come with pipx. */
function fromPipx(name: string, files: string, args: string): Required<Linter> {
  return {
    name,
    files,
    run: `${name} ${args}`.trimEnd(),
    setup: `command -v ${name} || pipx install ${name}`,
  };
}
