// A generated project, before any build system has put it into words. Features add to it.
import type { TestStatus } from '../../../scripts/bench/parity/outcome.js';
import type { SystemName } from '../../../scripts/bench/parity/plain-tools.js';

export interface Test {
  name: string;
  /** The steps that probe.c takes, which are its arguments. */
  steps?: string[];
  /** Lines of sh to run in place of the steps. The probe's path is in `$probe`. */
  script?: string;
  /** What the plain tools must make of it: `passed` unless told. One that they leave out is `absent`. */
  ends?: TestStatus | 'absent';
  /** The subdirectory that declares it. */
  folder?: string;
  /** A condition in the build system's own language, without which it is not declared. */
  condition?: string;
  env?: Record<string, string>;
  label?: string;
  expectsFailure?: boolean;
  /** CMake's properties. Their values are written in quotes, as they are. */
  properties?: Record<string, string>;
  /** Meson's keyword arguments, as Meson's source. */
  keywords?: Record<string, string>;
  /** The feature declares it in lines of its own, so only its name and its end count. */
  isDeclared?: boolean;
}

export class Project {
  tests: Test[] = [];
  readonly files: Record<string, string> = {};

  /** C for the header that the library and the probe share. */
  readonly header: string[] = [];
  readonly libraryDefinitions: string[] = [];
  readonly libraryChecks: string[] = [];
  readonly probeChecks: string[] = [];
  hasSharedLibrary = false;

  /** Lines of the top build file, before its targets and after its tests. */
  readonly beforeTargets: string[] = [];
  readonly afterTests: string[] = [];
  /** Meson's `default_options`. */
  readonly defaultOptions: string[] = [];

  /** What the maintainer types. */
  readonly byHand = {
    options: [] as string[],
    testOptions: [] as string[],
    env: {} as Record<string, string>,
  };
  /** The same wishes, as layers of runtime-ci.yml. */
  readonly settings: object[] = [];
  /** The script driver has no setting for these, so they go into its commands. */
  readonly configureOptions: string[] = [];

  /** Whether the plain tools must get as far as the tests. */
  reachesTests = true;
  /** Whether the plain tools must be red though no test fails. */
  failsAroundTests = false;

  constructor(readonly system: SystemName) {}

  test(test: Test) {
    this.tests.push(test);
  }

  /** A test that a fault breaks. It then takes the steps in `broken`, or else exits with 1. */
  breakable(fault: unknown, test: Test, broken = ['exit', '1']) {
    this.test(fault ? { ...test, steps: broken, ends: 'failed' } : test);
  }

  /** A test of C code in the library or in the probe. It may `return 1` to fail. */
  check(place: 'library' | 'probe', test: Test, code: string) {
    const checks = place === 'library' ? this.libraryChecks : this.probeChecks;
    checks.push(`if (strcmp(name, "${test.name}") == 0) {\n    ${code}\n    return 0;\n  }`);
    this.test({ ...test, steps: [place, test.name] });
  }

  /** Gives an option to the configure step, by hand and in the leg alike. */
  option(option: string) {
    this.byHand.options.push(option);
    if (this.system === 'automake') this.configureOptions.push(option);
    else this.settings.push({ [this.system]: { args: [option] } });
  }

  /** Chooses what this project's build system needs. */
  choose<Value>(choices: Partial<Record<SystemName, Value>>) {
    return choices[this.system];
  }
}

export const failsIf = (fault: unknown) => (fault ? 'failed' : 'passed');
