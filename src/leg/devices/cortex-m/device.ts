// A Cortex-M core with no operating system, on one of qemu's boards.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { copyNativeFolder } from '../../../os/native-sources.js';
import type { Device } from '../../contracts.js';
import { targetCompiler } from '../../model/compilers.js';
import { type Core, NULL_PAGE_BYTES } from '../../model/cortex-cores.js';
import { LegError } from '../../model/failure.js';
import type { Leg } from '../../model/leg.js';
import type { Steps } from '../../steps/steps.js';
import type { Tool } from '../../steps/tools.js';
import { RunnerDevice } from '../runner/device.js';
import { runInFolder, runnerFolder } from '../runner/files.js';
import type { Linking } from '../runner/runtime.js';
import { coreFile, DEBUGGER, QEMU } from './board.js';

const STACK_BYTES = 512 * 1024;
/** The specs name the job's folder through this, since their text is a part of the compiler cache's key. */
const FOLDER_VARIABLE = 'RUNTIME_CI_BOARD_FILES';

export function cortexMDevice(leg: Leg, builderTools: readonly Tool[], core: Core): Device {
  return new RunnerDevice(leg, builderTools, {
    name: 'cortex-m',
    emulator: QEMU,
    cpu: core.name,
    stackTool: { program: DEBUGGER, apt: DEBUGGER },
    libraries: { c: ['picolibc-arm-none-eabi'], cxx: ['libstdc++-arm-none-eabi-picolibc'] },
    prepareLinking: (steps) => prepareLinking(steps, core),
    start: (steps) => {
      writeFileSync(coreFile(runnerFolder(steps)), JSON.stringify(core));
      return runInFolder(steps, [QEMU, '--version']);
    },
  });
}

/** One file of GCC's specs brings the C library, semihosting and the board's layout to every link. */
async function prepareLinking(steps: Steps, { flash, ram }: Core): Promise<Linking> {
  const compiler = targetCompiler(steps.leg);
  copyNativeFolder('cortex-m', runnerFolder(steps));
  const inFolder = (name: string): string => path.join(runnerFolder(steps), 'cortex-m', name);
  const memory = `MEMORY {
  vectors (r) : ORIGIN = 0, LENGTH = ${NULL_PAGE_BYTES}
  flash (rx!w) : ORIGIN = ${flash.start}, LENGTH = ${flash.size}
  stack (!rwxai) : ORIGIN = ${ram.start}, LENGTH = ${STACK_BYTES}
  ram (w!rx) : ORIGIN = ${ram.start + STACK_BYTES}, LENGTH = ${ram.size - STACK_BYTES}
}\n`;
  writeFileSync(inFolder('board.ld'), memory + readFileSync(inFolder('board.ld'), 'utf8'));

  const usual = await runInFolder(steps, [
    'cat',
    await runInFolder(steps, [...compiler, '-print-file-name=picolibc.specs']),
  ]);
  writeFileSync(inFolder('board.specs'), adaptSpecs(usual));
  await runInFolder(steps, [
    ...compiler,
    '--specs=picolibc.specs',
    '-w',
    '-Os',
    '-c',
    inFolder('console.c'),
    '-o',
    'console.o',
  ]);
  // From an archive, the streams are linked only into a program that has none of its own.
  await runInFolder(steps, ['sh', '-c', '$AR rcs "$0" console.o', inFolder('libconsole.a')]);
  return { flags: [`--specs=${inFolder('board.specs')}`], env: { [FOLDER_VARIABLE]: inFolder('') } };
}

/** The linker ignores a default script once it is given another, in whichever way. */
function adaptSpecs(specs: string): string {
  const script = `%:getenv(${FOLDER_VARIABLE} /board.ld)`;
  const console = `%:getenv(${FOLDER_VARIABLE} /libconsole.a)`;
  const changes: [RegExp, string][] = [
    [/%\{!T:-Tpicolibc\.ld\}/, `--default-script=${script}`],
    [/%\{-oslib=\*:-l%\*\}/, `%{-oslib=*:-l%*;:${console} -lsemihost}`],
    // This start-up code exits when main returns, where the plain one would spin.
    [/(?<=crt0%\{-crt0=\*:-%\*%O;:)%O/g, '-hosted%O'],
  ];
  // A project may name picolibc.specs itself, and GCC lets each name be defined once.
  let adapted = specs.replaceAll(/\bpicolibc_(?=link|cpp|cc1)/g, 'runtime_ci_');
  for (const [pattern, replacement] of changes) {
    if (adapted.search(pattern) < 0)
      throw new LegError('This picolibc has a picolibc.specs that cortex_m cannot adapt.');
    adapted = adapted.replace(pattern, () => replacement);
  }
  return adapted;
}
