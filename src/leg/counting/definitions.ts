// Finds a function in the source by its name, for a program that has no line tables.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Checkout } from '../../git/checkout.js';

export interface Definition {
  /** From the repository's root. */
  readonly file: string;
  readonly line: number;
}

const SOURCES = ['c', 'cc', 'cpp', 'cxx', 'cu', 'h', 'hh', 'hpp', 'hxx', 'inc', 'inl', 'ipp'].map(
  (extension) => `:(top,icase)*.${extension}`,
);
const INNERMOST_TEMPLATE = /<[^<>]*>/g;
const COMMENT = /\/\*[^]*?(?:\*\/|$)|\/\/.*/g;
const MAX_FILES = 200;

/** The last word of a function's name as `nm` demangles it, such as `dot` for `int simd::dot<4>(int const*)`. */
export function identifierOf(name: string): string | undefined {
  const plainer = name.replace(INNERMOST_TEMPLATE, '').replace(/\(anonymous namespace\)|\[abi:\w+\]/g, '');
  return plainer === name ? /^(?:[^(]*[ :])?(\w+)(?:\(|$)/.exec(name)?.[1] : identifierOf(plainer);
}

/** The lines at which the identifier is followed by parameters and a body. */
export function linesDefining(identifier: string, source: string): number[] {
  const code = source.replace(COMMENT, (comment) => comment.replace(/[^\n]/g, ' '));
  const definition = new RegExp(String.raw`\b${identifier}\s*\((?:[^();]|\([^();]*\))*\)[\w\s&]*\{`, 'g');
  return Array.from(code.matchAll(definition), ({ index }) => code.slice(0, index).split('\n').length);
}

/** Undefined unless the tracked files define the name just once, since a line in another CPU's kernel would mislead. */
export async function findDefinition(name: string, { git, root }: Checkout): Promise<Definition | undefined> {
  const identifier = identifierOf(name);
  if (!identifier) return undefined;
  const options = ['--recurse-submodules', '--full-name', '-l', '-z', '-I', '-w', '-F'];
  const { stdout } = await git.attempt(['grep', ...options, '-e', identifier, '--', ...SOURCES]);
  const files = stdout.split('\0').filter(Boolean);
  const found: Definition[] = [];
  for (const file of files.length > MAX_FILES ? [] : files) {
    const lines = linesDefining(identifier, await readFile(path.join(root, file), 'utf8'));
    found.push(...lines.map((line) => ({ file, line })));
  }
  return found.length === 1 ? found[0] : undefined;
}
