// Lists the members of a static library, in the format of GNU ar and llvm-ar.
import { type FileRange, readHeader, readRange, subrange } from './file-range.js';

export const ARCHIVE_MAGIC: string = '!<arch>\n';

const HEADER_BYTES = 60;
const LONG_NAMES = '//';
const SYMBOL_INDEXES: readonly string[] = ['/', '/SYM64/'];

export interface Member {
  readonly name: string;
  readonly range: FileRange;
}

export function listMembers(archive: FileRange): Member[] {
  const members: Member[] = [];
  let longNames: Buffer = Buffer.alloc(0);
  let offset = ARCHIVE_MAGIC.length;
  while (offset + HEADER_BYTES <= archive.size) {
    const header = readHeader(archive, offset, HEADER_BYTES).toString('latin1');
    const name = header.slice(0, 16).trimEnd();
    const size = Number(/^\d+/.exec(header.slice(48, 58))?.[0]);
    if (Number.isNaN(size)) break;

    const range = subrange(archive, offset + HEADER_BYTES, size);
    if (name === LONG_NAMES) longNames = readRange(range);
    else if (!SYMBOL_INDEXES.includes(name)) members.push({ name: resolveName(name, longNames), range });
    // Each member starts at an even offset.
    offset += HEADER_BYTES + size + (size % 2);
  }
  return members;
}

/** A name ends with a slash. One that does not fit the header is given as its offset among the long names. */
function resolveName(name: string, longNames: Buffer): string {
  if (!/^\/\d+$/.test(name)) return Buffer.from(name, 'latin1').toString().replace(/\/$/, '');
  const rest = longNames.subarray(Number(name.slice(1)));
  return rest.toString('utf8', 0, Math.max(rest.indexOf('/\n'), 0));
}
