// The settings that decide which tests a project has. Legs that agree in them should have about as many.
import { relativeName } from '../../os/paths.js';
import { digest } from '../../text/digest.js';
import { compilesCuda } from './compilers.js';
import type { Leg } from './leg.js';
import { withSortedKeys } from './plain-settings.js';

/** These only say what to compile for. A flag's value may be the next word. */
const TOOLCHAIN_FLAG = /^(?:--toolchain|--cross-file|--native-file)$/;
const TOOLCHAIN_ARGUMENT =
  /^(?:--(?:toolchain|cross-file|native-file|platforms|cpu)=|-DCMAKE_(?:TOOLCHAIN_FILE|SYSROOT|SYSTEM_\w+|CROSSCOMPILING\w*|\w+_COMPILER\w*)[:=])/;

export function digestTestOptions(leg: Leg): string {
  const { driver, settings, source, repository } = leg;
  const { cmake, meson, bazel, script, pytest, env, tfci, tests = {} } = settings;
  const options = {
    driver,
    source: relativeName(repository, source),
    cmake: { ...cmake, args: withoutToolchain(cmake?.args) },
    meson: { ...meson, args: withoutToolchain(meson?.args) },
    bazel: { ...bazel, args: withoutToolchain(bazel?.args) },
    script,
    pytest: pytest?.args?.join(' '),
    env,
    tfci: tfci?.join() ?? '',
    filters: [tests.include, tests.exclude, tests.labels?.join(), tests['exclude-labels']?.join()].map(
      (filter) => filter ?? '',
    ),
    cuda: compilesCuda(leg),
  };
  return digest(Object.values(options).map((value) => withSortedKeys(value ?? {})));
}

function withoutToolchain(args: readonly string[] = []): string[] {
  return args.filter(
    (word, at) =>
      !TOOLCHAIN_ARGUMENT.test(word) &&
      !TOOLCHAIN_FLAG.test(word) &&
      !TOOLCHAIN_FLAG.test(args[at - 1] ?? ''),
  );
}
