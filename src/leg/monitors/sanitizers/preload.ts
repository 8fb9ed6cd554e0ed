// AddressSanitizer must be in a process from its start, so Python cannot load a library that was compiled with it.
// A test that tries runs again with the runtime preloaded. Switching off the runtime's own check of that instead
// would let the library load, with its heap unwatched.
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { copyNativeFolder } from '../../../os/native-sources.js';
import { isClang } from '../../model/environment.js';
import { sanitizersOf } from '../../model/instrumentation.js';
import { carriedFolder } from '../../model/setup.js';
import type { Variables } from '../../model/step.js';
import type { Steps } from '../../steps/steps.js';

/** The libraries of ours that go before the runtime. */
const HELPERS = [
  { name: 'start-first', flags: ['-Wl,-z,initfirst'] },
  { name: 'interpreters', flags: [] },
];

function listFile(scratch: string): string {
  return path.join(scratch, 'asan-preload', 'libraries');
}

/**
 * Finds the runtime of the compiler that builds the project. It fits only interpreters that run on the host.
 * @limit Sanitizers: A test in which an interpreter loads code with `asan` runs a second time, with the runtime
 * preloaded, and only that run counts. Leaks in the interpreter's process are not checked. Without a harness, all of
 * `script.test` runs again.
 */
export async function preparePreload(steps: Steps, compiler: readonly string[]): Promise<void> {
  const { leg, scratch } = steps;
  if (!sanitizersOf(leg).includes('address')) return;
  const list = listFile(leg.half === 'build' ? carriedFolder(scratch) : scratch);
  const folder = path.dirname(list);
  copyNativeFolder('sanitizers', folder);
  const compile = async ({ name, flags }: (typeof HELPERS)[number]): Promise<string | undefined> => {
    const stem = path.join(folder, 'sanitizers', name);
    const command = [...compiler, '-w', '-shared', '-fPIC', ...flags, `${stem}.c`, '-o', `${stem}.so`];
    return (await steps.probe(command)).exitCode === 0 ? `${stem}.so` : undefined;
  };
  const runtimes = isClang(compiler[0] ?? '')
    ? [`libclang_rt.asan-${leg.target.arch}.so`, 'libclang_rt.asan.so']
    : ['libasan.so'];
  const locate = async (name: string): Promise<string[]> => {
    const found = (await steps.probe([...compiler, `-print-file-name=${name}`])).stdout.trim();
    // A compiler that has no such file prints the bare name.
    return path.isAbsolute(found) ? [found] : [];
  };
  const [helpers, runtime, cxxLibrary] = await Promise.all([
    Promise.all(HELPERS.map(compile)),
    Promise.all(runtimes.map(locate)).then((found) => found.flat()[0]),
    // The runtime looks for the function that throws C++ exceptions only once, as it starts.
    locate('libstdc++.so.6'),
  ]);
  if (!runtime || !helpers.every(Boolean)) return;
  if (leg.half !== 'build') {
    writeFileSync(list, [...helpers, runtime, ...cxxLibrary].join(':'));
    return;
  }
  // The machine that tests a saved build has its own C++ library, and may have no runtime.
  const carried = path.join(folder, 'runtime.so');
  if ((await steps.probe(['cp', '-L', runtime, carried])).exitCode === 0)
    writeFileSync(list, [...helpers, carried, ...cxxLibrary.map((file) => path.basename(file))].join(':'));
}

/** Takes up what `preparePreload` made for a saved build. */
export function adoptCarriedPreload(scratch: string): void {
  const carried = listFile(carriedFolder(scratch));
  if (existsSync(carried)) cpSync(carried, listFile(scratch));
}

/** What to append to the variables of such a test. Undefined in a leg that cannot preload the runtime. */
export function preloadVariables(scratch: string): Variables | undefined {
  if (!existsSync(listFile(scratch))) return undefined;
  // The runtime is not the very first library, but it comes before the C library, which is what it needs.
  return { LD_PRELOAD: readFileSync(listFile(scratch), 'utf8'), ASAN_OPTIONS: 'verify_asan_link_order=0' };
}
