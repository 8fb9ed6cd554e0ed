// The files in which a project decides which tests it has. A change to one may remove tests on purpose.
import path from 'node:path';
import type { Plan } from '../../plan-format.js';

const BUILD_FILES = [
  /^(?:CMakeLists\.txt|CMake(?:User)?Presets\.json|.+\.cmake(?:\.in)?)$/,
  /^(?:meson\.build|meson\.options|meson_options\.txt|.+\.wrap)$/,
  /^(?:BUILD|WORKSPACE|.+\.(?:bazel|bzl)|.*\.bazelrc|\.bazelignore|\.bazelversion)$/,
  /^(?:(?:GNU)?[Mm]akefile(?:\..+)?|configure(?:\.ac|\.in)?|.+\.(?:mk|am|m4)|build\.sh|autogen\.sh)$/,
  /^(?:pyproject\.toml|setup\.(?:py|cfg))$/,
];
const CONFIGURATION_FILES = /^(?:runtime-ci\.ya?ml|pytest\.ini|tox\.ini|conftest\.py)$/;
const CONFIGURATION_FOLDERS = /^(?:\.github\/(?:workflows|actions)|ci)\//;
const TEST_WORD = /^(?:unit)?test(?:s|ing|data|suite)?$/i;
const PROSE = /\.(?:md|rst|adoc)$/i;

/** `file` starts at the repository's root. */
export function decidesTests(file: string, { invocation }: Pick<Plan, 'invocation'>): boolean {
  if (PROSE.test(file)) return false;
  const name = path.posix.basename(file);
  // A project that lies in a folder named `tests` does not consist of tests.
  const prefix = `${invocation?.path ?? '.'}/`;
  const inProject = file.startsWith(prefix) ? file.slice(prefix.length) : file;
  return (
    BUILD_FILES.some((pattern) => pattern.test(name)) ||
    CONFIGURATION_FILES.test(name) ||
    [file, inProject].some((each) => CONFIGURATION_FOLDERS.test(each)) ||
    file === invocation?.config ||
    inProject.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).some((word) => TEST_WORD.test(word))
  );
}
