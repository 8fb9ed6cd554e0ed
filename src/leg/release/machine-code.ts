// Reads from binaries what they ask of the machine that runs them.
import { mkdtempSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { architectureOf } from '../model/architectures.js';
import { workFolder } from '../model/packaging.js';
import { askAssemblerForFeatures } from '../objects/disassembly.js';
import type { Steps } from '../steps/steps.js';

/** An optional feature, and one place where it is used. */
export interface FeatureUse {
  readonly feature: string;
  readonly file: string;
  /** The nearest symbol, which in a stripped file may be another function's. */
  readonly function: string;
  /** Whether that function is among those that the caller singled out. */
  readonly isSingledOut: boolean;
}

export interface MachineCode {
  /** Undefined unless there are instructions, and every one is understood. */
  readonly uses?: readonly FeatureUse[];
  /** Whether the code asks the CPU for its features, and so may not need all those that it has instructions for. */
  readonly dispatches: boolean;
  /** The file that is marked with the highest x86-64 level, below which the loader refuses it. v2 has the height 1. */
  readonly marked?: { readonly file: string; readonly height: number };
  /** The newest version of glibc that a file asks the loader for. */
  readonly glibc?: string;
}

/** The signs, among a file's symbols and relocations, of code that is chosen at run time. */
const DISPATCH =
  'IFUNC|_IRELATIVE|getauxval|hwprobe|__cpu_model|__cpu_features|__x86_get_cpu|__aarch64_cpu_features|cpuinfo_initialize';
/** An object for link-time optimisation has no instructions yet. */
const UNFINISHED = '__gnu_lto_slim';
const MARKS = `readelf --wide --notes --version-info --syms --relocs "$1" |
grep -oE 'Name: GLIBC_[A-Z0-9._]+ +Flags|ISA needed: [-a-z0-9, ]*x86-64-v[0-9]|${DISPATCH}|${UNFINISHED}' | sort -u`;

/** The release that brought a version which is not named by its number. */
const NAMED_VERSIONS: Partial<Record<string, string>> = { ABI_DT_RELR: '2.36' };

const UNREADABLE = 'unreadable';

/**
 * Prints one instruction of each shape, so that the answer is small however large the file is. Its arguments are the
 * file that lists the functions to single out, and objdump's command. The first byte 62 starts an AVX-512 instruction,
 * whose text may be that of an AVX one.
 */
const SHAPES = String.raw`export LISTED="$1"; shift
{ "$@" || printf '0:\t\t${UNREADABLE}\n'; } | awk -F '\t' '
BEGIN { while ((getline name < ENVIRON["LISTED"]) > 0) listed[name] = 1 }
/^[0-9a-f]+ <.*>:$/ { owner = $0; sub(/^[^<]*</, "", owner); sub(/(@@.*)?>:$/, "", owner); next }
NF >= 3 && $1 ~ /^ *[0-9a-f]+:$/ {
  text = $3
  for (at = 4; at <= NF; at++) text = text " " $at
  sub(/ +(\/\/|# ).*/, "", text)
  sub(/[0-9a-f]+ <.*/, ".", text)
  if ($2 ~ /^62 / && text !~ /^[{]/) text = "{evex} " text
  mnemonic = text; sub(/ .*/, "", mnemonic)
  shape = substr(text, length(mnemonic) + 1)
  gsub(/[(].*[)]|0x[0-9a-f]+|%[re][a-z0-9]+/, "", shape)
  gsub(/[ ,][0-9]+|[0-9]+[,.]|[0-9]+$/, "", shape)
  if (!seen[(owner in listed), mnemonic, shape]++) print (owner in listed) "\t" owner "\t" text
}'`;

interface Sighting extends Omit<FeatureUse, 'feature'> {
  readonly text: string;
}

/** `files` are ELF files and static libraries for the leg's architecture. */
export async function readMachineCode(
  steps: Steps,
  files: readonly string[],
  singledOut: readonly string[] = [],
): Promise<MachineCode> {
  const { arch, toolPrefix } = steps.leg.target;
  const listing = architectureOf(arch).instructions?.listing;
  const folder = mkdtempSync(workFolder(steps, 'machine-code-'));
  const listed = path.join(folder, 'functions');
  writeFileSync(listed, singledOut.map((name) => `${name}\n`).join(''));
  const linesOf = async (script: string, ...args: string[]): Promise<string[]> => {
    const { stdout } = await steps.probe(['sh', '-c', script, 'sh', ...args], { env: { LC_ALL: 'C' } });
    return stdout.split('\n').filter(Boolean);
  };

  const marks: { file: string; mark: string }[] = [];
  const sightings = new Map<string, Sighting>();
  for (const file of files) {
    const [found, shapes] = await Promise.all([
      linesOf(MARKS, file),
      listing ? linesOf(SHAPES, listed, `${toolPrefix}objdump`, '-d', ...listing.options, file) : [],
    ]);
    marks.push(...found.map((mark) => ({ file, mark })));
    for (const line of shapes) {
      const [flag, owner = '', text = ''] = line.split('\t');
      sightings.set(`${flag ?? ''} ${text}`, { file, function: owner, isSingledOut: flag === '1', text });
    }
  }

  const instructions = [...sightings.values()];
  const isWhole = instructions.length > 0 && !marks.some(({ mark }) => mark === UNFINISHED);
  const telling = instructions.filter(({ text }) => !listing?.anywhere.test(text));
  const [marked] = marks
    .flatMap(({ file, mark }) => (mark.startsWith('ISA') ? { file, height: Number(mark.at(-1)) - 1 } : []))
    .sort((left, right) => right.height - left.height);
  return {
    uses: isWhole ? await usesAmong(steps, telling) : undefined,
    dispatches:
      marks.some(({ mark }) => DISPATCH.split('|').includes(mark)) ||
      instructions.some(({ text }) => listing?.asksCpu?.test(text)) ||
      files.some((file) => file.includes('/glibc-hwcaps/')),
    marked,
    glibc: newestGlibc(marks.map(({ mark }) => mark)),
  };
}

async function usesAmong(steps: Steps, sightings: readonly Sighting[]): Promise<FeatureUse[] | undefined> {
  const texts = sightings.map(({ text }) => text);
  const { features, unknown } = await askAssemblerForFeatures(
    steps,
    architectureOf(steps.leg.target.arch),
    texts,
  );
  // What the assembler cannot read may be a newer feature, or a table among the code that was taken for instructions.
  if (unknown.length > 0) return undefined;
  return sightings.flatMap(({ text, ...place }) => {
    const feature = features.get(text);
    return feature ? { feature, ...place } : [];
  });
}

function newestGlibc(marks: readonly string[]): string | undefined {
  return marks
    .flatMap((mark) => /^Name: GLIBC_(\S+)/.exec(mark)?.[1] ?? [])
    .flatMap((version) => (/^\d/.test(version) ? version : (NAMED_VERSIONS[version] ?? [])))
    .sort((left, right) => left.localeCompare(right, 'en', { numeric: true }))
    .at(-1);
}
