// Tells from its first bytes whether a program is for macOS or Windows, and for which CPUs.
import { closeSync, openSync, readSync } from 'node:fs';
import { codeOf } from '../../errors/errors.js';
import type { PortableSystem } from '../../os/system.js';

export interface HostProgram {
  readonly os: PortableSystem;
  /** A universal program of macOS has several. */
  readonly archs: readonly string[];
}

/** A universal program's first part starts at 16 KiB at most, and its load commands follow its header. */
const HEAD_BYTES = 64 * 1024;

const MACH_O_64 = 0xfeedfacf;
const UNIVERSAL = 0xcafebabe;
/** A Java class starts as a universal program does, and has its version where that has its number of parts. */
const OLDEST_JAVA_CLASS = 45;
const MACH_O_CPUS: Readonly<Record<number, string>> = { 0x1000007: 'x86_64', 0x100000c: 'aarch64' };
const BUILD_VERSION = 0x32;
const PLATFORM_MACOS = 1;
/** The older load commands that name iOS, tvOS and watchOS. */
const FOR_OTHER_DEVICES = [0x25, 0x2f, 0x30];

const PE_MACHINES: Readonly<Record<number, string>> = { 0x14c: 'i686', 0x8664: 'x86_64', 0xaa64: 'aarch64' };

export function readHostProgram(file: string): HostProgram | undefined {
  return hostProgramIn(readHead(file, HEAD_BYTES));
}

/** Whether a file holds code for any of Apple's systems. False for one that cannot be read. */
export function isMachO(file: string): boolean {
  try {
    const head = readHead(file, 8);
    const isUniversal = head.readUInt32BE(0) === UNIVERSAL && head.readUInt32BE(4) < OLDEST_JAVA_CLASS;
    return isUniversal || head.readUInt32LE(0) === MACH_O_64;
  } catch {
    return false;
  }
}

function readHead(file: string, bytes: number): Buffer {
  const descriptor = openSync(file, 'r');
  try {
    const head = Buffer.alloc(bytes);
    return head.subarray(0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}

export function hostProgramIn(head: Buffer): HostProgram | undefined {
  try {
    if (head.toString('latin1', 0, 2) === 'MZ') return readPe(head);
    return head.readUInt32BE(0) === UNIVERSAL ? readUniversal(head) : readMachO(head);
  } catch (error) {
    // An offset points past the end, so the file is no such program.
    if (['ERR_OUT_OF_RANGE', 'ERR_BUFFER_OUT_OF_BOUNDS'].includes(codeOf(error) ?? '')) return undefined;
    throw error;
  }
}

function readPe(head: Buffer): HostProgram | undefined {
  const at = head.readUInt32LE(0x3c);
  if (head.toString('latin1', at, at + 4) !== 'PE\0\0') return undefined;
  return { os: 'windows', archs: [nameOf(head.readUInt16LE(at + 4), PE_MACHINES)] };
}

function readMachO(head: Buffer): HostProgram | undefined {
  if (head.readUInt32LE(0) !== MACH_O_64) return undefined;
  let at = 32;
  for (let left = head.readUInt32LE(16); left > 0; left--) {
    const command = head.readUInt32LE(at);
    if (FOR_OTHER_DEVICES.includes(command)) return undefined;
    if (command === BUILD_VERSION && head.readUInt32LE(at + 8) !== PLATFORM_MACOS) return undefined;
    at += Math.max(head.readUInt32LE(at + 4), 8);
  }
  return { os: 'macos', archs: [nameOf(head.readUInt32LE(4), MACH_O_CPUS)] };
}

function readUniversal(head: Buffer): HostProgram | undefined {
  if (!readMachO(head.subarray(head.readUInt32BE(16)))) return undefined;
  const archs: string[] = [];
  for (let part = 0; part < head.readUInt32BE(4); part++)
    archs.push(nameOf(head.readUInt32BE(8 + part * 20), MACH_O_CPUS));
  return { os: 'macos', archs };
}

function nameOf(machine: number, names: Readonly<Record<number, string>>): string {
  return names[machine] ?? `machine 0x${machine.toString(16)}`;
}
