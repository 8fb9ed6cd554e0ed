// The C sources in native/, which are compiled on the machine that needs them. The bundler copies each file that a
// `new URL()` names into one flat folder, so every file is listed here, and no two may have the same name.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

export type NativeFolder =
  | 'common'
  | 'trace'
  | 'protocol'
  | 'routing'
  | 'counting'
  | 'plugin'
  | 'launcher'
  | 'exec'
  | 'preload'
  | 'forward'
  | 'cortex-m'
  | 'wasi'
  | 'windows'
  | 'recorder'
  | 'agent'
  | 'sanitizers'
  | 'gpu';
export type NativeProgram = 'launcher' | 'redirect' | 'forward' | 'recorder' | 'agent' | 'plugin';

/** A program is made of every C file in these folders. */
const PROGRAM_FOLDERS: Readonly<Record<NativeProgram, readonly NativeFolder[]>> = {
  launcher: ['common', 'trace', 'protocol', 'routing', 'counting', 'launcher'],
  plugin: ['common', 'counting', 'plugin'],
  redirect: ['common', 'routing', 'exec', 'preload'],
  forward: ['common', 'exec', 'forward'],
  recorder: ['common', 'recorder'],
  agent: ['common', 'trace', 'protocol', 'agent'],
};

const FILES: Readonly<Record<NativeFolder, readonly URL[]>> = {
  common: [
    new URL('../../native/common/alloc.c', import.meta.url),
    new URL('../../native/common/alloc.h', import.meta.url),
    new URL('../../native/common/files.c', import.meta.url),
    new URL('../../native/common/files.h', import.meta.url),
    new URL('../../native/common/text.c', import.meta.url),
    new URL('../../native/common/text.h', import.meta.url),
  ],
  trace: [
    new URL('../../native/trace/snapshot.c', import.meta.url),
    new URL('../../native/trace/snapshot.h', import.meta.url),
    new URL('../../native/trace/trace.c', import.meta.url),
    new URL('../../native/trace/trace.h', import.meta.url),
  ],
  protocol: [
    new URL('../../native/protocol/frame.c', import.meta.url),
    new URL('../../native/protocol/frame.h', import.meta.url),
  ],
  routing: [
    new URL('../../native/routing/programs.c', import.meta.url),
    new URL('../../native/routing/programs.h', import.meta.url),
    new URL('../../native/routing/settings.c', import.meta.url),
    new URL('../../native/routing/settings.h', import.meta.url),
  ],
  counting: [
    new URL('../../native/counting/block-log.c', import.meta.url),
    new URL('../../native/counting/block-log.h', import.meta.url),
    new URL('../../native/counting/blocks.c', import.meta.url),
    new URL('../../native/counting/blocks.h', import.meta.url),
  ],
  plugin: [new URL('../../native/plugin/plugin.c', import.meta.url)],
  launcher: [
    new URL('../../native/launcher/count.c', import.meta.url),
    new URL('../../native/launcher/count.h', import.meta.url),
    new URL('../../native/launcher/emulator.c', import.meta.url),
    new URL('../../native/launcher/emulator.h', import.meta.url),
    new URL('../../native/launcher/filter.c', import.meta.url),
    new URL('../../native/launcher/filter.h', import.meta.url),
    new URL('../../native/launcher/intercept.c', import.meta.url),
    new URL('../../native/launcher/intercept.h', import.meta.url),
    new URL('../../native/launcher/launch.c', import.meta.url),
    new URL('../../native/launcher/launch.h', import.meta.url),
    new URL('../../native/launcher/launcher.c', import.meta.url),
    new URL('../../native/launcher/relay.c', import.meta.url),
    new URL('../../native/launcher/relay.h', import.meta.url),
    new URL('../../native/launcher/stacks.c', import.meta.url),
    new URL('../../native/launcher/stacks.h', import.meta.url),
    new URL('../../native/launcher/tracee.c', import.meta.url),
    new URL('../../native/launcher/tracee.h', import.meta.url),
    new URL('../../native/launcher/tracer.c', import.meta.url),
    new URL('../../native/launcher/tracer.h', import.meta.url),
  ],
  exec: [
    new URL('../../native/exec/exec.c', import.meta.url),
    new URL('../../native/exec/exec.h', import.meta.url),
  ],
  forward: [new URL('../../native/forward/forward.c', import.meta.url)],
  'cortex-m': [
    new URL('../../native/cortex-m/console.c', import.meta.url),
    new URL('../../native/cortex-m/board.ld', import.meta.url),
  ],
  wasi: [
    new URL('../../native/wasi/throw.c', import.meta.url),
    new URL('../../native/wasi/working-folder.c', import.meta.url),
  ],
  windows: [
    new URL('../../native/windows/starter.c', import.meta.url),
    new URL('../../native/windows/witness.c', import.meta.url),
  ],
  preload: [new URL('../../native/preload/redirect.c', import.meta.url)],
  recorder: [new URL('../../native/recorder/recorder.c', import.meta.url)],
  agent: [
    new URL('../../native/agent/agent.c', import.meta.url),
    new URL('../../native/agent/mirror.c', import.meta.url),
    new URL('../../native/agent/mirror.h', import.meta.url),
    new URL('../../native/agent/request.c', import.meta.url),
    new URL('../../native/agent/request.h', import.meta.url),
    new URL('../../native/agent/session.c', import.meta.url),
    new URL('../../native/agent/session.h', import.meta.url),
    new URL('../../native/agent/supervisor.c', import.meta.url),
    new URL('../../native/agent/supervisor.h', import.meta.url),
    new URL('../../native/agent/view.c', import.meta.url),
    new URL('../../native/agent/view.h', import.meta.url),
  ],
  gpu: [
    new URL('../../native/gpu/counter.c', import.meta.url),
    new URL('../../native/gpu/cupti-api.h', import.meta.url),
    new URL('../../native/gpu/driver-api.h', import.meta.url),
    new URL('../../native/gpu/self-test.c', import.meta.url),
  ],
  sanitizers: [
    new URL('../../native/sanitizers/interpreters.c', import.meta.url),
    new URL('../../native/sanitizers/start-first.c', import.meta.url),
  ],
};

/** Copies a folder of native/ into `destination`, and returns the paths of its files from there. */
export function copyNativeFolder(folder: NativeFolder, destination: string): string[] {
  mkdirSync(path.join(destination, folder), { recursive: true });
  return FILES[folder].map((source) => {
    // The bundler has replaced each URL with a plain path, which fileURLToPath would refuse.
    const file = path.join(folder, path.basename(String(source)));
    copyFileSync(source, path.join(destination, file));
    return file;
  });
}

/**
 * Copies a program's sources into `destination`, along with a file `<program>.c` that includes them all. One run of
 * the compiler on that file is several times as fast as a run for each.
 */
export function writeProgramSources(program: NativeProgram, destination: string): void {
  const includes = PROGRAM_FOLDERS[program]
    .flatMap((folder) => copyNativeFolder(folder, destination))
    .filter((file) => file.endsWith('.c'))
    .map((file) => `#include "${file}"\n`);
  writeFileSync(path.join(destination, `${program}.c`), includes.join(''));
}
