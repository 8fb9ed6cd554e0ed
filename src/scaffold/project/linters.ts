import type { ProjectFiles } from './project-files.js';

/** An item of `presubmit` in runtime-ci.yml. */
export interface Linter {
  readonly name: string;
  readonly files?: string;
  readonly run: string;
  readonly setup?: string;
}

/** The linters that the repository has a configuration for. GitHub's Ubuntu runners come with pipx. */
export async function lintersOf(repository: ProjectFiles): Promise<Linter[]> {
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
  return linters.filter((linter) => linter !== false);
}

function fromPipx(name: string, files: string, args: string): Linter {
  return {
    name,
    files,
    run: `${name} ${args}`.trimEnd(),
    setup: `command -v ${name} || pipx install ${name}`,
  };
}
