// What the launcher and the preloaded library know of their leg. native/routing/settings.c reads the file.
import { renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type ElfKind, identifyingBytes } from '../model/elf.js';

export interface Emulator {
  readonly program: string;
  /** A folder that the target's loader must search before the host's list of libraries. */
  readonly targetLibraries?: string;
}

/** What the launcher does with a program of the target's. */
export type LaunchMode =
  /** It runs on the host, and the tracer only looks for crashes and hangs. */
  | { readonly kind: 'watch' }
  | { readonly kind: 'emulate'; readonly emulator: Emulator }
  /** A test's programs go to a board, through the broker's socket. The build's run under the emulator, if any. */
  | { readonly kind: 'relay'; readonly brokerFolder: string; readonly emulator?: Emulator };

export interface LauncherSettings {
  readonly mode: LaunchMode;
  readonly target: {
    readonly elf: ElfKind;
    readonly isHostArchitecture: boolean;
    /** Whether a program of the target's would start if the launcher missed it. */
    readonly runsOnHost: boolean;
  };
  /** In a container, snapshots carry the system's libraries, which gdb cannot find outside it. */
  readonly inContainer: boolean;
  readonly files: {
    /** This path has no links, since it is compared with what the kernel reports. */
    readonly launcher: string;
    /** As LD_PRELOAD spells it. */
    readonly preload: string;
    readonly log: string;
    /** A new file in this folder ends the tracers of all tests. */
    readonly stopFolder: string;
    /** Each tracer of a test holds a shared lock on this file. */
    readonly tracerLock: string;
    readonly qemuLogFolder: string;
    readonly stackFolder: string;
  };
  /** Where the project's code may be, by paths without links. */
  readonly project: {
    readonly repository: string;
    readonly scratch: string;
    readonly buildFolder: string;
    readonly cacheFolder?: string;
    /** Any file that is newer than this may be the project's, wherever it lies. */
    readonly startedMs: number;
  };
}

/** Writes the settings beside the launcher, where it finds them whatever has become of a test's environment. */
export function writeLauncherSettings({ mode, target, inContainer, files, project }: LauncherSettings): void {
  const emulator = mode.kind === 'watch' ? undefined : mode.emulator;
  const [elfStart, elfMachine] = identifyingBytes(target.elf);
  const values = {
    mode: mode.kind,
    emulator: emulator?.program ?? '',
    target_libraries: emulator?.targetLibraries ?? '',
    broker_folder: mode.kind === 'relay' ? mode.brokerFolder : '',
    launcher: files.launcher,
    preload: files.preload,
    log: files.log,
    stop_folder: files.stopFolder,
    tracer_lock: files.tracerLock,
    qemu_log_folder: files.qemuLogFolder,
    stack_folder: files.stackFolder,
    elf_start: elfStart.toString('hex'),
    elf_machine: elfMachine.toString('hex'),
    same_arch: target.isHostArchitecture,
    host_runs_target: target.runsOnHost,
    in_container: inContainer,
    repository: project.repository,
    scratch: project.scratch,
    build_folder: project.buildFolder,
    cache_folder: project.cacheFolder ?? '',
    started_ms: project.startedMs,
  };
  const entries = Object.entries(values).map(([name, value]) => `${name}=${String(value)}\0`);
  // A program that an earlier test left running may read the file at any moment, and must never find half of it.
  const file = path.join(path.dirname(files.launcher), 'settings');
  writeFileSync(`${file}.new`, entries.join(''));
  renameSync(`${file}.new`, file);
}
