// make and its kin go by file times, not by flags. So in a project that builds in its source folder, a leg can find
// everything up to date, and test what another leg compiled. A record of who compiled each file shows that.
import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { stampOf, statOf, walk } from '../../../os/files.js';
import { IS_LINUX } from '../../../os/system.js';
import { digest } from '../../../text/digest.js';
import { readElf } from '../../model/elf.js';
import { handoverFolder } from '../../model/handover.js';
import { isMachO } from '../../model/host-formats.js';
import { checkingFlags } from '../../model/instrumentation.js';
import { DEFAULT_OUTPUT_ROOT } from '../../model/paths.js';
import { type LegSetup, scratchBuildFolder } from '../../model/setup.js';
import { remapPaths } from '../../relocation/remap.js';

const RECORD = 'binaries.json';
const NOT_ALWAYS_ELF = /\.(a|o|ptx|fatbin)$/;

const recordFormat = z.record(
  z.string(),
  z.object({ stamp: z.string(), leg: z.string(), toolchain: z.string(), commands: z.string().optional() }),
);

type BinaryRecord = z.output<typeof recordFormat>;
type Maker = Omit<BinaryRecord[string], 'stamp'>;

/** Call before the build. The function that it returns updates the record, and says what is wrong, if anything. */
export function watchSourceBinaries(setup: LegSetup): () => string | undefined {
  const { leg } = setup;
  const folder = path.join(leg.source, DEFAULT_OUTPUT_ROOT);
  const maker = describeMaker(setup);
  const earlier = readUnchanged(folder);
  const startedAt = startOf(setup);

  return () => {
    const made = binariesSince(leg.source, startedAt, [folder, leg.outputDir]);
    const remaining = earlier.filter(([file, { stamp }]) => isAsRecorded(file, stamp));
    if (made.length > 0) {
      const record = [
        ...remaining,
        ...made.map((file) => [file, { ...maker, stamp: stampOf(statOf(file)) }]),
      ];
      mkdirSync(folder, { recursive: true });
      writeFileSync(path.join(folder, '.gitignore'), '*\n');
      writeFileSync(path.join(folder, RECORD), JSON.stringify(Object.fromEntries(record)));
    }
    const left = remaining.filter(([, other]) => isForeign(other, maker));
    const [first] = left;
    if (!first) return undefined;
    // A leg that built in folders of its own has no use for what the other left.
    const foreignFolders = new Set(left.map(([file]) => path.dirname(file)));
    const builtApart =
      made.length > 0
        ? !made.some((file) => foreignFolders.has(path.dirname(file)))
        : binariesSince(scratchBuildFolder(setup), 0, []).length > 0;
    if (builtApart) return undefined;
    return (
      `This leg may have used another's code: ${path.relative(leg.source, first[0])} was compiled by ` +
      `${first[1].leg} with other settings, and this leg did not compile it again. Clean the source folder, or build in $RUNTIME_CI_BUILD_DIR.`
    );
  };
}

/** Call before the build. The function that it returns lists what has been compiled since, in either folder. */
export function watchNewBinaries(setup: LegSetup): () => string[] {
  const { source, outputDir } = setup.leg;
  const startedAt = startOf(setup);
  return () => [
    ...binariesSince(source, startedAt, [path.join(source, DEFAULT_OUTPUT_ROOT), outputDir]),
    ...binariesSince(scratchBuildFolder(setup), 0, []),
  ];
}

/** The file system's own clock says which files are new. What `steps.before` has compiled is this leg's too. */
function startOf(setup: LegSetup): number {
  return (statOf(handoverFolder(setup)) ?? statOf(scratchBuildFolder(setup)))?.ctimeMs ?? 0;
}

/** The binaries in the source folder that an earlier run compiled with the same settings. Call this before the build. */
export function listEarlierBinaries(setup: LegSetup): string[] {
  const maker = describeMaker(setup);
  return readUnchanged(path.join(setup.leg.source, DEFAULT_OUTPUT_ROOT))
    .filter(([, other]) => !isForeign(other, maker))
    .map(([file]) => file);
}

function describeMaker({ leg, capabilities, scratch }: LegSetup): Maker {
  // The job's folder has another name in each run of the same settings.
  const { CC, CXX, CFLAGS, CXXFLAGS, LDFLAGS } = remapPaths(leg.env, scratch, '');
  const { script, env } = remapPaths(leg.settings, scratch, '');
  return {
    leg: leg.name,
    toolchain: digest([
      leg.target.arch,
      leg.image,
      CC,
      CXX,
      CFLAGS,
      CXXFLAGS,
      LDFLAGS,
      capabilities,
      ...checkingFlags(leg),
    ]),
    // A leg with no build commands is meant to test what another one built.
    commands: script?.build && digest([script.build, env]),
  };
}

function isForeign({ toolchain, commands }: Maker, own: Maker): boolean {
  return toolchain !== own.toolchain || Boolean(commands && own.commands && commands !== own.commands);
}

function readUnchanged(folder: string): [file: string, entry: BinaryRecord[string]][] {
  return Object.entries(readRecord(path.join(folder, RECORD))).filter(([file, { stamp }]) =>
    isAsRecorded(file, stamp),
  );
}

function isAsRecorded(file: string, stamp: string): boolean {
  return stampOf(statOf(file)) === stamp;
}

function binariesSince(folder: string, time: number, leftOut: readonly string[]): string[] {
  const skips = (inner: string): boolean => path.basename(inner) === '.git' || leftOut.includes(inner);
  const binaries: string[] = [];
  for (const file of walk(folder, skips)) {
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (stats?.isFile() && stats.ctimeMs >= time && isBinary(file)) binaries.push(file);
  }
  return binaries;
}

function isBinary(file: string): boolean {
  return NOT_ALWAYS_ELF.test(file) || (IS_LINUX ? readElf(file) !== undefined : isMachO(file));
}

function readRecord(file: string): BinaryRecord {
  try {
    return recordFormat.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    // No leg has built in the source yet, or the record is damaged.
    return {};
  }
}
