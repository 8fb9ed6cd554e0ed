// Reads the stacks that gdb prints.
import type { StackFrame } from '../source/frames.js';

export interface Dump {
  /** The signal that it crashed with. Absent for a process that hung. */
  readonly signal?: string;
  /** Each from its innermost frame. A crash has only the thread that crashed. */
  readonly threads: readonly (readonly StackFrame[])[];
}

/** What an emulated program that hangs is sent, as gdb cannot interrupt it. */
export const HANG_SIGNAL: NodeJS.Signals = 'SIGXCPU';
export const MAX_FRAMES_READ: number = 100;
const SIGNAL_FRAME = '<signal handler called>';
const STOP = /^(?:Program|Thread (\d+).{0,200}) received signal (\w+),/gm;

/** The frames of each thread, by gdb's number for it. */
export function readThreads(text: string): Map<string, StackFrame[]> {
  const threads = new Map<string, StackFrame[]>();
  let frames: StackFrame[] = [];
  for (const line of text.split('\n')) {
    const thread = /^Thread (\d+) \(.*:$/.exec(line)?.[1];
    if (thread) threads.set(thread, (frames = []));
    else if (/^#\d+ /.test(line)) frames.push(frameOf(line));
  }
  return new Map([...threads].filter(([, each]) => each.length > 0));
}

/** The last stop of a program that gdb followed, since it may handle a signal and go on. Undefined with no stack. */
export function readLastStop(text: string): Dump | undefined {
  const stop = [...text.matchAll(STOP)].at(-1);
  if (!stop) return undefined;
  const [, thread = '1', signal] = stop;
  const threads = readThreads(text.slice(stop.index));
  if (signal === HANG_SIGNAL) return threads.size > 0 ? { threads: [...threads.values()] } : undefined;
  const frames = threads.get(thread);
  // A framework's own handler reports the crash and raises the signal again.
  const handler = frames?.findLastIndex((frame) => frame.function === SIGNAL_FRAME) ?? -1;
  return frames && { signal, threads: [frames.slice(handler + 1)] };
}

/** Such as `#1  0x00005555 in add (a=..., b=...) at /src/add.c:3`, or one that ends in `from /lib/libc.so.6`. */
function frameOf(line: string): StackFrame {
  const [start = '', address] = /^#\d+ +(?:(0x[\da-f]+) in )?/.exec(line) ?? [];
  const text = line.slice(start.length);
  const at = text.lastIndexOf(') at ');
  const from = text.lastIndexOf(') from ');
  const place = at < 0 ? undefined : /^(.+):(\d+)$/.exec(text.slice(at + ') at '.length));
  const library = !place && from >= 0 ? text.slice(from + ') from '.length) : undefined;
  const call = place || library ? text.slice(0, place ? at : from) : text;
  const name = call.includes(' (') ? call.slice(0, call.lastIndexOf(' (')) : call;
  return {
    function: name === '??' ? undefined : name,
    file: place?.[1],
    line: place ? Number(place[2]) : undefined,
    library,
    address: address === undefined ? undefined : BigInt(address),
  };
}
