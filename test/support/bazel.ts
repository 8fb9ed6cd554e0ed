import { scratch } from './scratch.js';

export const BAZEL = ['node24', 'bazel', 'cc'];

const forward = (rule: string) => `def ${rule}(**arguments):\n    native.${rule}(**arguments)\n`;
const ignore = (name: string) => `def ${name}(**arguments):\n    pass\n`;

/** A home folder whose .bazelrc lets Bazel work offline, with stand-ins for the two rule sets that it would fetch. */
export function offlineHome(moreRc = '') {
  const rules = scratch({
    'cc/WORKSPACE': '',
    'cc/cc/BUILD': '',
    'cc/cc/defs.bzl': ['cc_library', 'cc_binary', 'cc_test', 'cc_toolchain', 'cc_toolchain_suite']
      .map(forward)
      .join(''),
    'java/WORKSPACE': '',
    'java/java/BUILD': '',
    'java/java/repositories.bzl': ignore('rules_java_dependencies') + ignore('rules_java_toolchains'),
    'java/toolchains/BUILD': '',
    'java/toolchains/local_java_repository.bzl': ignore('local_java_repository'),
    'java/toolchains/jdk_build_file.bzl': 'JDK_BUILD_TEMPLATE = ""\n',
  });
  return scratch({
    '.bazelrc': [
      // A server that lives for seconds is quicker without the optimising compiler.
      'startup --host_jvm_args=-XX:TieredStopAtLevel=1',
      'common --noenable_bzlmod --repository_disable_download',
      `common --override_repository=rules_cc=${rules}/cc --override_repository=rules_java_builtin=${rules}/java`,
      moreRc,
    ].join('\n'),
  });
}

export function bazelProject(build: string, files: Record<string, string> = {}) {
  return scratch({ WORKSPACE: '', BUILD: build, ...files });
}

/** A workspace of shell tests: each a script, and any more attributes of its rule. */
export function shellTests(tests: Record<string, string[]>, files: Record<string, string> = {}) {
  const entries = Object.entries(tests);
  const rules = entries.map(
    ([name, [, more = '']]) => `sh_test(name = "${name}", srcs = ["${name}.sh"], ${more})`,
  );
  const scripts = entries.map(([name, [script]]) => [`${name}.sh`, `#!/bin/sh\n${script}\n`]);
  return bazelProject(rules.join('\n'), { ...Object.fromEntries(scripts), ...files });
}
