// WebAssembly with the WASI system interface, under the Node that runs the leg.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { quote } from 'shlex';
import { copyNativeFolder } from '../../../os/native-sources.js';
import { splitWords } from '../../../text/split.js';
import type { Device } from '../../contracts.js';
import { targetCompiler } from '../../model/compilers.js';
import type { Leg } from '../../model/leg.js';
import type { Steps } from '../../steps/steps.js';
import type { Tool } from '../../steps/tools.js';
import { RunnerDevice } from '../runner/device.js';
import { runInFolder, runnerFolder } from '../runner/files.js';
import type { Linking } from '../runner/runtime.js';

const START_FILE = 'crt1-command.o';
/** As the last archive of a link, it is used only if the C++ library has no functions for throwing. */
const THROW_LIBRARY = 'libthrow.a';

export function wasiDevice(leg: Leg, builderTools: readonly Tool[]): Device {
  const version = /\bclang(-\d+)\b/.exec(leg.compilers.cc)?.[1] ?? '';
  return new RunnerDevice(leg, builderTools, {
    name: 'wasi',
    emulator: 'node',
    nodeOptions: [
      // Some releases of Node crash when they collect garbage within an optimised call of WASI's.
      '--no-turbo-fast-api-calls',
      // A program's calls are on Node's own stack, whose usual megabyte is too small for a test of deep nesting.
      '--stack-size=4000',
    ],
    stackTool: { program: 'llvm-addr2line', apt: 'llvm' },
    libraries: {
      c: ['wasi-libc', `libclang-rt${version}-dev-wasm32`, `lld${version}`, 'llvm'],
      cxx: [`libc++${version}-dev-wasm32`],
    },
    prepareLinking,
    start: () => Promise.resolve(process.version),
  });
}

/** clang looks for its start file and its linker in COMPILER_PATH first, so ours reach every link, whatever its flags. */
async function prepareLinking(steps: Steps): Promise<Linking> {
  const { leg } = steps;
  const compiler = targetCompiler(leg);
  copyNativeFolder('wasi', runnerFolder(steps));
  const folder = path.join(runnerFolder(steps), 'wasi');
  const usual = await runInFolder(steps, [...compiler, `-print-file-name=${START_FILE}`]);
  await runInFolder(steps, [
    ...compiler,
    '-w',
    '-Os',
    '-nostdlib',
    '-Wl,-r',
    usual,
    'wasi/working-folder.c',
    '-o',
    path.join(folder, START_FILE),
  ]);
  await wrapLinker(steps, compiler, folder);
  await runInFolder(steps, [...compiler, '-w', '-Os', '-c', 'wasi/throw.c', '-o', 'throw.o']);
  await runInFolder(steps, ['sh', '-c', '$AR rcs "$0" throw.o', path.join(folder, THROW_LIBRARY)]);
  const given = leg.env.COMPILER_PATH ?? leg.inherited.COMPILER_PATH;
  return { env: { COMPILER_PATH: given ? `${folder}:${given}` : folder } };
}

/**
 * Meson gives wasm-ld options of ELF's linkers. It refuses them, though they only ask for what it does anyway. The stack
 * goes first in memory, where an overflow is a trap. Elsewhere it would silently overwrite the program's variables.
 */
async function wrapLinker(steps: Steps, compiler: readonly string[], folder: string): Promise<void> {
  const { stderr } = await steps.probe([...compiler, '-###', path.join(folder, START_FILE)]);
  const [linker = ''] = splitWords(stderr.split('\n').findLast((line) => line.includes('wasm-ld')) ?? '');
  if (!linker) return;
  const script = `#!/bin/sh
for word; do
  shift
  case $word in
    --as-needed | --no-undefined | --start-group | --end-group) ;;
    *) set -- "$@" "$word" ;;
  esac
done
exec ${quote(linker)} --stack-first "$@" ${quote(path.join(folder, THROW_LIBRARY))}
`;
  writeFileSync(path.join(folder, path.basename(linker)), script, { mode: 0o755 });
}
