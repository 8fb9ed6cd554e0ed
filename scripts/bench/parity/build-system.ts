import type { TestOutcome } from './outcome.js';

export interface PlainProject {
  /** The absolute path of the project's root. The plain tools write there, so a leg needs a copy of its own. */
  readonly source: string;
  /** Arguments for the configure step, such as `-DWITH_TESTS=ON`, `--preset=dev` or `--enable-tests`. */
  readonly options?: readonly string[];
  /** Arguments for `ctest`, `meson test` or `make check`. */
  readonly testOptions?: readonly string[];
  /** For automake, a shell command that makes `configure`, in place of `autoreconf --install`. */
  readonly bootstrap?: string;
  /** Variables beside those of this process. */
  readonly env?: Readonly<Record<string, string>>;
}

export interface Command {
  readonly words: readonly [program: string, ...args: string[]];
  readonly cwd: string;
}

/** A build system as a maintainer uses it. Its reader shares no code with the product's, so that they cannot err alike. */
export interface BuildSystem {
  /** The commands that come before the tests. */
  prepare(project: PlainProject): Command[];
  test(project: PlainProject): Command;
  /** `printed` is the standard output of the test command. */
  readTests(project: PlainProject, printed: string): TestOutcome[];
}

/** The build folder of CMake and Meson, inside the source, where maintainers put it. */
export const BUILD_FOLDER: string = 'plain-build';
