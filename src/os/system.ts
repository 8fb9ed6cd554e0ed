// Which system this is. Linux has a host of its own, in linux/. Every other gets the one in portable/.
import { UserError } from '../errors/errors.js';

/** The systems besides Linux that legs run on. */
export type PortableSystem = 'macos' | 'windows';

export const SYSTEM_NAMES: Readonly<Record<PortableSystem | 'linux', string>> = {
  linux: 'Linux',
  macos: 'macOS',
  windows: 'Windows',
};

export const IS_LINUX: boolean = process.platform === 'linux';
export const IS_WINDOWS: boolean = process.platform === 'win32';

/** Undefined on Linux. */
export function portableSystem(): PortableSystem | undefined {
  if (IS_LINUX) return undefined;
  if (IS_WINDOWS) return 'windows';
  if (process.platform === 'darwin') return 'macos';
  throw new UserError(`Legs run on Linux, macOS and Windows, but this system is ${process.platform}.`);
}
