// A package that Bazel sees as //runtime_ci, although it lies outside the workspace: a toolchain around the
// leg's cross compiler, the script that launches tests, and the aspect that finds a library's headers.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { splitWords } from '../../../text/split.js';
import { architectureOf } from '../../model/architectures.js';
import { isClang, targetFlags } from '../../model/environment.js';
import type { LegSetup } from '../../model/setup.js';
import type { Steps } from '../../steps/steps.js';
import { HEADER_ASPECT, HEADER_GROUP } from './header-aspect.js';
import type { BazelProject, BazelSetup } from './project.js';

const PACKAGE = 'runtime_ci';
const BINARY_TOOLS = ['ar', 'cpp', 'dwp', 'gcov', 'ld', 'llvm-cov', 'nm', 'objcopy', 'objdump', 'strip'];

/** It gives a test the variables of `writeJobVariables`, and starts it from a process that has them. */
export const LAUNCH_SCRIPT: string = `//${PACKAGE}:launch.sh`;

/**
 * The script is an input of every test. It finds this job's variables beside itself, since holding their paths would
 * keep Bazel from ever reusing a result.
 */
const LAUNCH_SCRIPT_TEXT = `#!/bin/sh
set -e
. "$(dirname "$(readlink -f "$0")")/job.sh"
exec /bin/sh -c 'exec "$@"' sh "$@"
`;

function packageRoot({ scratch }: LegSetup): string {
  return path.join(scratch, 'bazel-packages');
}

export function packagePath(setup: LegSetup): string {
  return `--package_path=%workspace%:${packageRoot(setup)}`;
}

/** Writes the aspect, and returns the options with which a command's outputs are its targets' headers. */
export function prepareHeaderAspect(setup: LegSetup): string[] {
  const folder = path.join(packageRoot(setup), PACKAGE);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, 'BUILD'), '', { flag: 'a' });
  writeFileSync(path.join(folder, 'headers.bzl'), HEADER_ASPECT);
  return [
    packagePath(setup),
    `--aspects=//${PACKAGE}:headers.bzl%headers`,
    `--output_groups=${HEADER_GROUP}`,
  ];
}

export function needsOurToolchain({ leg, project }: Pick<BazelSetup, 'leg' | 'project'>): boolean {
  return leg.target.crossTriple !== undefined && !project.own.toolchain;
}

export function needsPackage(setup: BazelSetup): boolean {
  const { leg } = setup;
  return needsOurToolchain(setup) || (leg.target.buildEmulator !== undefined && leg.runsTests);
}

export function crossArguments(setup: BazelSetup): string[] {
  const { leg } = setup;
  return [
    ...(needsPackage(setup) ? [packagePath(setup)] : []),
    ...(needsOurToolchain(setup)
      ? [
          `--platforms=//${PACKAGE}:platform`,
          `--extra_toolchains=//${PACKAGE}:toolchain`,
          `--cpu=${leg.target.arch}`,
        ]
      : []),
  ];
}

export async function writeCrossPackage(steps: Steps, setup: BazelSetup): Promise<void> {
  const folder = path.join(packageRoot(steps), PACKAGE);
  mkdirSync(folder, { recursive: true });
  const toolchain = needsOurToolchain(setup) ? await toolchainRules(steps, setup.project) : '';
  writeFileSync(path.join(folder, 'BUILD'), `${toolchain}exports_files(["launch.sh"])\n`);
  writeFileSync(path.join(folder, 'launch.sh'), LAUNCH_SCRIPT_TEXT, { mode: 0o755 });
}

/** `script` is shell code that exports them. Bazel's keys leave it out. */
export function writeJobVariables(setup: LegSetup, script: string): void {
  writeFileSync(path.join(packageRoot(setup), PACKAGE, 'job.sh'), script);
}

async function toolchainRules(steps: Steps, { rulesCc }: BazelProject): Promise<string> {
  const { target, env } = steps.leg;
  const { cross } = architectureOf(target.arch);
  if (!cross) return '';
  const { triple, bazelCpu } = cross;
  const [compiler = '', ...compilerFlags] = splitWords(env.CC ?? '');
  const programs = {
    gcc: compiler,
    ...Object.fromEntries(BINARY_TOOLS.map((tool) => [tool, `${triple}-${tool}`])),
  };
  const found = await steps.executor.locate(Object.values(programs));
  const common = [...compilerFlags, ...targetFlags(compiler, target)];
  const constraints = ['@@platforms//os:linux', `@@platforms//cpu:${bazelCpu}`];
  const fileGroups = ['all', 'compiler', 'dwp', 'linker', 'objcopy', 'strip'];
  return [
    'load("@bazel_tools//tools/cpp:unix_cc_toolchain_config.bzl", "cc_toolchain_config")\n',
    // Bazel 9 has no C++ rules of its own, so there every project has these.
    rulesCc ? `load("@${rulesCc}//cc:defs.bzl", "cc_toolchain")\n` : '',
    rule('platform', 'platform', { constraint_values: constraints }),
    rule('filegroup', 'nothing', {}),
    rule('cc_toolchain_config', 'config', {
      cpu: target.arch,
      compiler: isClang(compiler) ? 'clang' : 'gcc',
      toolchain_identifier: triple,
      target_system_name: triple,
      ...Object.fromEntries(
        ['host_system_name', 'target_libc', 'abi_version', 'abi_libc_version'].map((name) => [name, 'local']),
      ),
      tool_paths: Object.fromEntries(
        Object.entries(programs).map(([tool, program]) => [tool, found.get(program) ?? '/bin/false']),
      ),
      cxx_builtin_include_directories: await builtInIncludes(steps, [compiler, ...common]),
      compile_flags: common,
      opt_compile_flags: ['-O2', '-DNDEBUG', '-ffunction-sections', '-fdata-sections'],
      dbg_compile_flags: ['-g'],
      unfiltered_compile_flags: [
        '-no-canonical-prefixes',
        '-Wno-builtin-macro-redefined',
        ...['DATE', 'TIME', 'TIMESTAMP'].map((macro) => `-D__${macro}__="redacted"`),
      ],
      link_flags: common,
      link_libs: ['-Wl,--push-state,--as-needed', '-lstdc++', '-lm', '-Wl,--pop-state'],
    }),
    rule('cc_toolchain', 'compiler', {
      toolchain_config: ':config',
      ...Object.fromEntries(fileGroups.map((group) => [`${group}_files`, ':nothing'])),
    }),
    rule('toolchain', 'toolchain', {
      toolchain: ':compiler',
      toolchain_type: '@bazel_tools//tools/cpp:toolchain_type',
      target_compatible_with: constraints,
    }),
  ].join('');
}

/** JSON's strings, lists and maps are Starlark's too. The tag keeps the rule out of `//...`. */
function rule(kind: string, name: string, attributes: Readonly<Record<string, unknown>>): string {
  const pairs = Object.entries({ name, tags: ['manual'], ...attributes });
  return `${kind}(${pairs.map(([key, value]) => `${key} = ${JSON.stringify(value)}`).join(', ')})\n`;
}

async function builtInIncludes(steps: Steps, compiler: readonly string[]): Promise<string[]> {
  const { stderr } = await steps.probe(
    [...compiler, '-no-canonical-prefixes', '-E', '-v', '-xc++', '/dev/null'],
    {
      env: { LC_ALL: 'C' },
    },
  );
  const listing = /#include <\.\.\.>[^\n]*\n(.*?)End of search list/s.exec(stderr)?.[1] ?? '';
  return listing.split('\n').flatMap((line) => (line.trim() ? path.normalize(line.trim()) : []));
}
