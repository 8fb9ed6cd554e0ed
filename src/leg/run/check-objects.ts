// Tells the checks in objects/ what a leg asked for, and where and when it built.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { splitWords } from '../../text/split.js';
import { listEarlierBinaries } from '../builders/script/source-binaries.js';
import type { BuildFolder } from '../contracts.js';
import { compilesCuda } from '../model/compilers.js';
import { LegError } from '../model/failure.js';
import { sanitizersOf } from '../model/instrumentation.js';
import { buildsForTests } from '../model/leg.js';
import { Revision } from '../model/revision.js';
import { systemOf } from '../model/systems.js';
import { type Binary, readBinaries } from '../objects/binary.js';
import { findBinaries } from '../objects/build-outputs.js';
import { checkBuild, type Expectations } from '../objects/check-build.js';
import { type AskedCompiler, identifyCompiler } from '../objects/compilers.js';
import { findUsedLeftovers } from '../objects/leftovers.js';
import type { Steps } from '../steps/steps.js';

export interface ObjectCheck {
  /** CMake and Meson are checked here. What their tests compile, such as a user's program, is the tests' own affair. */
  afterBuild(): void;
  /** A script and Bazel compile while they test, and so does a project that leaves all compiling to a fixture. */
  afterTests(): void;
}

/** A file's time comes from a clock that may lag the system's by one tick. */
const CLOCK_TICK_MS = 10;

/** Call this just before the build. */
export async function prepareObjectCheck(steps: Steps, folder: BuildFolder): Promise<ObjectCheck> {
  const { leg, selection, journal } = steps;
  const expected = await deriveExpectations(steps);
  const { hostArch, compilers, sanitizers, cuda } = expected;
  let isPending = Boolean(hostArch ?? cuda) || compilers.length > 0 || sanitizers.length > 0;
  const startedAt = Date.now() - CLOCK_TICK_MS;
  // make leaves alone what is up to date, so a script also answers for what it compiled in an earlier run.
  const earlier = isPending && folder.writesInSource ? listEarlierBinaries(steps) : [];
  const untracked = isPending && folder.writesInSource ? await findUntrackedBinaries(steps) : [];
  let leftovers: readonly Binary[] = [];

  const findCompiled = (): Binary[] => {
    const written = findBinaries([folder.path, leg.source], startedAt);
    const rewritten = new Set(written.map(({ range }) => range.file));
    const own = [...written, ...earlier.filter((file) => !rewritten.has(file)).flatMap(readBinaries)];
    const known = new Set([...rewritten, ...earlier]);
    leftovers = findUsedLeftovers(
      untracked.filter(({ range }) => !known.has(range.file) && existsSync(range.file)),
      written,
    );
    return [...own, ...leftovers];
  };
  const check = (binaries: Binary[], isExact: boolean, wanted: Expectations = expected): void => {
    isPending = false;
    const built = {
      binaries,
      isExact,
      repository: leg.repository,
      buildFolder: folder.linksInto ?? folder.path,
      commands: [leg.settings.script?.build, leg.settings.script?.test].join('\n'),
    };
    try {
      checkBuild(built, wanted, (cudaCapabilities) => {
        journal.note({ cudaCapabilities });
      });
    } catch (error) {
      const [left] = leftovers;
      if (!left || !(error instanceof LegError)) throw error;
      const name = path.relative(leg.source, left.range.file);
      throw new LegError(
        `${error.message}\nAn earlier build left files such as ${name}. Clean the source folder first.`,
      );
    }
  };

  // A script's tests may compile more, so what its build made is only judged for the case that they remove some of it.
  let early: { readonly files: readonly string[]; readonly fault?: LegError } | undefined;
  const judgeEarly = (binaries: Binary[]): void => {
    early = { files: binaries.map(({ range }) => range.file) };
    try {
      check(binaries, true);
    } catch (error) {
      if (!(error instanceof LegError)) throw error;
      early = { ...early, fault: error };
    }
    isPending = true;
  };

  return {
    afterBuild: () => {
      if (!isPending || folder.linksInto || (folder.writesInSource && !leg.runsTests)) return;
      const binaries = findCompiled();
      if (binaries.length === 0) return;
      if (folder.writesInSource) judgeEarly(binaries);
      else check(binaries, true);
    },
    afterTests: () => {
      if (!isPending) return;
      if (folder.linksInto) {
        const binaries = findBinaries([path.join(folder.linksInto, 'execroot')]);
        check(binaries, false, narrowForBazel(expected, binaries, selection.shard !== undefined));
        return;
      }
      if (early?.fault && !early.files.every((file) => existsSync(file))) throw early.fault;
      const binaries = findCompiled();
      if (binaries.length > 0) check(binaries, true);
      // A leg that compiled nothing tests what was there already.
      else if (!early)
        check(findBinaries(folder.writesInSource ? [folder.path, leg.repository] : [folder.path]), false);
    },
  };
}

/** Only git tells what a build has left from what the project ships, so without it there are none. */
async function findUntrackedBinaries({ leg, io }: Steps): Promise<Binary[]> {
  const names = await new Revision(leg.source, io.env).trackedFiles().catch(() => []);
  if (names.length === 0) return [];
  const tracked = new Set(names.map((name) => path.join(leg.source, name)));
  return findBinaries([leg.source]).filter(({ range }) => !tracked.has(range.file));
}

async function deriveExpectations(steps: Steps): Promise<Expectations> {
  const { leg, capabilities } = steps;
  const { arch, os } = leg.target;
  const namesCapabilities = (leg.settings.cuda?.capabilities ?? []).length > 0;
  // The objects of an unknown system cannot be read, and those of a saved build were checked where it was made.
  if ((os !== 'linux' && !systemOf(leg.target)) || leg.half === 'test')
    return { arch, compilers: [], sanitizers: [] };
  return {
    arch,
    hostArch: arch !== leg.host.arch && !buildsForTests(leg) ? leg.host.arch : undefined,
    compilers: (await Promise.all([askCompiler(steps, 'c'), askCompiler(steps, 'c++')])).flat(),
    sanitizers: sanitizersOf(leg),
    cuda: compilesCuda(leg)
      ? { capabilities: namesCapabilities ? capabilities : [], needsDeviceCode: !buildsForTests(leg) }
      : undefined,
  };
}

/** A `CC` that the job merely inherits is only a default, which a project may overrule. */
async function askCompiler(steps: Steps, language: 'c' | 'c++'): Promise<AskedCompiler[]> {
  const { toolchain, env } = steps.leg.settings;
  const command = language === 'c' ? (toolchain?.cc ?? env?.CC) : (toolchain?.cxx ?? env?.CXX);
  if (!command) return [];
  const identity = await identifyCompiler(splitWords(command), language, (words) =>
    steps.probeIfPresent(words),
  );
  return identity ? [{ language, command, identity }] : [];
}

/**
 * Bazel compiles only the tests of a shard, which may all be scripts, and may leave every output on a remote cache.
 * @limit Bazel: Bazel keeps the outputs of earlier builds, and need not download its own. So one file with the leg's
 * compiler, sanitizer or capability satisfies the leg, and a shard is not checked.
 */
function narrowForBazel(expected: Expectations, binaries: readonly Binary[], isShard: boolean): Expectations {
  const cuda = expected.cuda && { capabilities: [], needsDeviceCode: false };
  if (isShard) return { arch: expected.arch, compilers: [], sanitizers: [], cuda };
  // Bazel compiles C++ with $CC too.
  const compilers = expected.compilers
    .filter(({ language }) => language === 'c')
    .flatMap((compiler) => [compiler, { ...compiler, language: 'c++' as const }]);
  return { ...expected, compilers, cuda: binaries.length > 0 ? expected.cuda : cuda };
}
