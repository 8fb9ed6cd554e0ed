// Says which tests gave a program of the target's to an emulator, from what the preloaded library saw.
import { closeSync, openSync, readSync } from 'node:fs';
import path from 'node:path';
import { isInside, statOf } from '../../../os/files.js';
import type { TestResult } from '../../../result/result.js';
import type { Evidence } from '../../contracts.js';
import type { LaunchEvent } from '../../launcher/launch-log.js';
import { readElf } from '../../model/elf.js';
import { PE_MAGIC } from '../../objects/formats/coff.js';
import { WASM_MAGIC } from '../../objects/formats/wasm.js';
import type { Steps } from '../../steps/steps.js';
import type { DeviceObservations } from '../host-tests.js';
import { type TagOf, WHOLE_RUN } from '../tags.js';

/** The emulators that a script may start, which no toolchain has named. */
const KNOWN_EMULATORS =
  /^(wine.*|node|nodejs|deno|bun|d8|wasmtime|wasmer|wasmedge|wazero|iwasm|wasm3|wasm-interp|qemu-.+|spike|simavr|renode|FVP_.+)$/;

/**
 * The name of the emulator that each test used, by its tag.
 * @limit Emulation: With your own toolchain for another system than Linux, a leg sees that an emulator was given the target's program, and not
 * what it did with it. A script's emulator must be Wine, Node, qemu or another well-known one. Crashes have no stacks.
 */
export function findEmulatorRuns(
  steps: Steps,
  named: string | undefined,
  events: readonly LaunchEvent[],
): Map<string, string> {
  const runs = new Map<string, string>();
  for (const { kind, test, file, detail } of events) {
    if (kind !== 'given' || runs.has(test)) continue;
    const name = path.basename(file);
    const isEmulator = KNOWN_EMULATORS.test(name) || name === path.basename(named ?? '');
    if (isEmulator && isTargetProgram(steps, detail)) runs.set(test, name);
  }
  return runs;
}

/** `runs` has the tags of the tests that used an emulator. */
export function readPrefixEvidence(
  runs: Pick<ReadonlySet<string>, 'has'>,
  tests: readonly TestResult[],
  tagOf: TagOf,
  fixtures: ReadonlySet<string>,
): Evidence[] {
  const evidence: Evidence[] = runs.has(WHOLE_RUN) ? [{ kind: 'device-used' }] : [];
  for (const test of tests) {
    const { id = '', status } = test;
    const tag = tagOf(test);
    if (tag === WHOLE_RUN || status === 'skipped') continue;
    if (runs.has(tag)) {
      evidence.push({ kind: 'ran-on', id, place: 'emulator' });
      // An emulator that cannot run anything fails too, so an expected failure shows nothing of it.
      if (!fixtures.has(id) && test.end?.kind !== 'failed-as-expected')
        evidence.push({ kind: 'device-used' });
    } else if (status === 'passed' && !runs.has(WHOLE_RUN)) {
      evidence.push({ kind: 'ran-on', id, place: 'host' });
    }
  }
  return evidence;
}

/** Under an emulator that always exits with 0, a test that starts it directly and goes by its exit code cannot fail. */
export function rejectBlindPasses(
  steps: Steps,
  emulator: string,
  { tests, evidence, tags }: DeviceObservations,
): Evidence[] {
  const emulated = new Set(
    evidence.flatMap((item) => (item.kind === 'ran-on' && item.place === 'emulator' ? item.id : [])),
  );
  const cause =
    "the toolchain's emulator exits with 0 for a program that fails, so this test could not have failed. " +
    'Have the emulator end as its program does, or judge the test by its output, as with PASS_REGULAR_EXPRESSION or TAP';
  return tests.flatMap((test): Evidence[] => {
    const { command: [program] = [], isJudgedByOutput } = tags.listedAs(test) ?? {};
    const { id = '', status } = test;
    if (status !== 'passed' || !emulated.has(id) || !program || isJudgedByOutput) return [];
    // Meson lists a test without its emulator.
    const isDirect = path.basename(program) === path.basename(emulator) || isBuiltProgram(steps, program);
    return isDirect ? [{ kind: 'rejection', id, cause }] : [];
  });
}

function isBuiltProgram(steps: Steps, file: string): boolean {
  return isInside(file, steps.scratch) && isTargetProgram(steps, file);
}

function isTargetProgram({ leg, record }: Steps, file: string): boolean {
  const { os, arch } = leg.target;
  const stats = statOf(file);
  // A test may remove the program that it has run.
  if (!stats) return /\.(wasm|exe|elf)$/.test(file);
  if (os === 'windows') return startsWith(file, PE_MAGIC);
  const isBuilt = stats.ctimeMs >= record.startedMs;
  // Emscripten's programs are scripts, which may hold their WebAssembly.
  if (arch.startsWith('wasm'))
    return startsWith(file, WASM_MAGIC) || (os === 'emscripten' && isBuilt && /\.[cm]?js$/.test(file));
  // An image for bare metal may have no header at all.
  return readElf(file) !== undefined || (isBuilt && /\.(bin|hex|img)$/.test(file));
}

function startsWith(file: string, magic: string): boolean {
  const start = Buffer.alloc(magic.length);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, start);
    return start.toString('latin1') === magic;
  } finally {
    closeSync(descriptor);
  }
}
