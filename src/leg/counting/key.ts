// The key of a count: all but the source that it depends on. A recorded count is used only under the same key.
import path from 'node:path';
import { sha256OfFile } from '../../os/checksum.js';
import { statOf } from '../../os/files.js';
import { version } from '../../product/version.js';
import { digest } from '../../text/digest.js';
import { splitWords } from '../../text/split.js';
import { readElfSections } from '../objects/formats/elf-sections.js';
import { readRange } from '../objects/formats/file-range.js';
import { remapPaths } from '../relocation/remap.js';
import type { Steps } from '../steps/steps.js';
import type { Counter } from './counter.js';
import type { Subject } from './measure.js';
import type { Tally } from './tally.js';

/** Debian's list of packages stands for the headers and static libraries that a build compiles in. */
const PACKAGE_LIST = '/var/lib/dpkg/status';

export type KeyOf = (subject: Subject, tally: Tally) => Promise<string>;

/**
 * @limit Benchmarks: A count's key knows the settings, the compilers, the counter, the shared libraries that ran, the
 * Debian packages or the container's image, and the CPU. It does not know a header or a static library that came
 * another way, so after such an update the history's count is still used until the base moves.
 */
export async function prepareKeys(steps: Steps, counter: Counter): Promise<KeyOf> {
  const { leg, executor } = steps;
  const { toolchain, cmake, meson, bazel, script, steps: hooks, python, package: packages } = leg.settings;
  const build = {
    driver: leg.driver,
    toolchain,
    cmake,
    meson,
    bazel,
    script,
    before: hooks?.before,
    python,
    packages,
  };
  const compilers = [leg.compilers.cc, leg.compilers.cxx].map(
    async (command) => (await steps.probeIfPresent([...splitWords(command), '--version'])).stdout,
  );
  const digests = new Map<string, Promise<string>>();
  // In a container, the image's id stands for these files.
  const digestOf = (file: string): Promise<string> => {
    const known =
      digests.get(file) ?? (executor.onHost && statOf(file) ? sha256OfFile(file) : Promise.resolve(file));
    digests.set(file, known);
    return known;
  };
  const shared = [
    version,
    counter.identity,
    executor.identity,
    // A template may name the job's folder, which has another path in each run.
    remapPaths(remapPaths([build, leg.env, leg.source, leg.target], leg.repository, ''), steps.scratch, ''),
    [leg.inherited.CMAKE_BUILD_TYPE, leg.inherited.CPPFLAGS],
    await Promise.all(compilers),
    await digestOf(PACKAGE_LIST),
    // A library may start a thread for each core.
    leg.host.cores,
  ];
  return async ({ benchmark, cpu }, { binaries, libraries }) => {
    const used = await Promise.all(
      [...libraries].map(async (file) => `${path.basename(file)} ${await digestOf(file)}`),
    );
    const madeBy = [...new Set([...binaries].flatMap(compilersOf))];
    return digest([shared, benchmark.run, cpu ?? leg.host, used.sort(), madeBy.sort()]);
  };
}

/** Each compiler signs what it makes, also one that a preset or a script chose. */
function compilersOf(file: string): string[] {
  const size = statOf(file)?.size;
  const comment = size ? readElfSections({ file, offset: 0, size }).sections.get('.comment') : undefined;
  return comment ? readRange(comment).toString().split('\0') : [];
}
