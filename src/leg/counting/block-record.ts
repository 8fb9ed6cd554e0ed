// Reads how often each block of an emulated program ran. native/counting/blocks.c writes the file, on a host whose
// numbers are little-endian.
import { LegError } from '../model/failure.js';
import { readRange } from '../objects/formats/file-range.js';
import { addToProfile, type Profile } from './counter.js';

const NAMES_AT = 8;
const NAME_BYTES = 256 * 1024;
const BLOCK_BYTES = 24;
/** @limit Benchmarks: qemu may translate {count} blocks for one program and its forks. */
const MAX_BLOCKS = 4_194_304;

export function readBlockRecord(file: string): Profile {
  const head = readRange({ file, offset: 0, size: NAMES_AT + NAME_BYTES });
  const count = head.readUInt32LE(0);
  if (count > MAX_BLOCKS) throw new LegError('A benchmark ran more blocks of code than can be counted.');
  const blocks = readRange({ file, offset: head.length, size: count * BLOCK_BYTES });
  const names = head.subarray(NAMES_AT);
  const profile: Profile = new Map();
  for (let at = 0; at < blocks.length; at += BLOCK_BYTES) {
    const runs = Number(blocks.readBigUInt64LE(at));
    const offset = Number(blocks.readBigUInt64LE(at + 8));
    const nameAt = blocks.readUInt32LE(at + 20);
    const name = names.toString('utf8', nameAt, names.indexOf(0, nameAt));
    if (runs > 0) addToProfile(profile, name, offset, runs * blocks.readUInt32LE(at + 16));
  }
  return profile;
}
