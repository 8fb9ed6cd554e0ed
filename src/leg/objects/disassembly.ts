import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Captured } from '../../os/capture.js';
import { type Architecture, architectureOfElf } from '../model/architectures.js';
import { readElf } from '../model/elf.js';
import type { Steps } from '../steps/steps.js';

/** Where an illegal instruction was. */
export interface Fault {
  readonly file: string;
  readonly isLibrary: boolean;
  readonly offset: number;
  /** What the offset counts from: the start of the file, or of its code. */
  readonly from: 'file' | 'code';
}

export interface Instruction {
  /** Such as `udot v0.4s, v1.16b, v2.16b`. */
  readonly text: string;
  readonly mnemonic: string;
  /** Absent when the file is stripped. */
  readonly function?: string;
  readonly library?: string;
  readonly architecture?: Architecture;
}

/** x86's may have 15 bytes. */
const LONGEST_INSTRUCTION = 16;
/** The first byte of an AVX-512 instruction, whose text may be that of an AVX one. */
const EVEX = '62 ';

function binutil(steps: Steps, name: string, args: readonly string[]): Promise<Captured> {
  return steps.probeIfPresent(['env', 'LC_ALL=C', steps.leg.target.toolPrefix + name, ...args]);
}

export async function disassemble(steps: Steps, fault: Fault): Promise<Instruction | undefined> {
  const { file, offset, from } = fault;
  const elf = existsSync(file) ? readElf(file) : undefined;
  const segment = elf?.codeSegments.findLast((each, at) =>
    from === 'file' ? each.offset <= offset : at === 0,
  );
  if (!elf || !segment) return undefined;

  const address = segment.address + offset - (from === 'file' ? segment.offset : 0);
  const { stdout } = await binutil(steps, 'objdump', [
    '-d',
    '--demangle',
    `--insn-width=${LONGEST_INSTRUCTION}`,
    `--start-address=${address}`,
    `--stop-address=${address + LONGEST_INSTRUCTION}`,
    file,
  ]);
  const [, symbol = '', bytes = '', listed] =
    /^[\da-f]+ <(.*)>:\n *[\da-f]+:\t([^\t]*)\t(.*)$/m.exec(stdout) ?? [];
  if (!listed) return undefined;
  const architecture = architectureOfElf(elf);
  const text = listed
    .replace(/\s+(\/\/|[;@]|# ).*/, '')
    .replace(/\s+/g, ' ')
    .trim();
  const isUnmarked = architecture?.family === 'x86' && bytes.startsWith(EVEX) && !text.startsWith('{');
  const name = symbol.replace(/(@@[\w.]+)?(\+0x[\da-f]+)?$/, '');
  return {
    text: isUnmarked ? `{evex} ${text}` : text,
    mnemonic: text.split(' ').find((word) => !word.startsWith('{')) ?? '',
    function: /^\.|@plt|-0x[\da-f]+$/.test(name) ? undefined : name,
    library: fault.isLibrary ? path.basename(file) : undefined,
    architecture,
  };
}

/** The optional feature that an instruction belongs to. */
export async function findFeature(
  steps: Steps,
  { text, architecture }: Instruction,
): Promise<string | undefined> {
  return architecture && (await askAssemblerForFeatures(steps, architecture, [text])).features.get(text);
}

/**
 * The optional feature of each instruction that has one. The assembler knows: it refuses one that is not enabled.
 * `unknown` are those that it refuses whichever feature is on.
 */
export async function askAssemblerForFeatures(
  steps: Steps,
  { instructions }: Architecture,
  texts: readonly string[],
): Promise<{ features: Map<string, string>; unknown: readonly string[] }> {
  const found = new Map<string, string>();
  if (!instructions) return { features: found, unknown: texts };
  const { base, features, prelude = '', options = [] } = instructions;
  const source = path.join(mkdtempSync(path.join(steps.scratch, 'instructions-')), 'listing.s');

  const refusedWith = async (option: string, tried: readonly string[]): Promise<readonly string[]> => {
    writeFileSync(source, [prelude, ...tried, ''].join('\n'));
    const { exitCode, stderr } = await binutil(steps, 'as', [
      ...options,
      option,
      source,
      '-o',
      `${source}.o`,
    ]);
    if (exitCode === 0) return [];
    const lines = new Set(Array.from(stderr.matchAll(/\.s:(\d+): Error/g), ([, line]) => Number(line)));
    // An assembler that does not know the option names no line. The prelude is the first.
    return lines.size === 0 ? tried : tried.filter((_, at) => lines.has(at + 2));
  };

  let left = await refusedWith(base, texts);
  for (const [feature, option] of features) {
    if (left.length === 0) break;
    const refused = new Set(await refusedWith(option, left));
    for (const text of left) if (!refused.has(text)) found.set(text, feature);
    left = [...refused];
  }
  return { features: found, unknown: left };
}
