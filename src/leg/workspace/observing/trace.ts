// Reads what observer.c recorded.
import { createReadStream, existsSync } from 'node:fs';

/** What one command did. Its paths are absolute, and spelt as it spelt them. */
export interface Observation {
  label: string;
  script: string;
  succeeded: boolean;
  readonly read: string[];
  readonly listed: string[];
  /** Looked up by the command's first process. */
  readonly probed: string[];
  /** Looked up by any other, which may have been after the size. */
  readonly measured: string[];
  readonly written: string[];
  /** Where a file or a whole folder was moved or linked to. */
  readonly moved: string[];
  /** Whether ccache answered it, or stored its result. What ccache itself reads is left out. */
  cached: boolean;
  /** Why it may depend on more than these paths. */
  unseen?: string;
  /** What it ran that does not work while observed. */
  hindered?: string;
}

const LISTS = { r: 'read', l: 'listed', p: 'probed', s: 'measured', w: 'written', m: 'moved' } as const;
/**
 * The C library asks these for users' names, and logs to them.
 * @limit Caches: A command that uses the network or a local server runs every time. If configuring does, as with
 * `FetchContent`, every tree is new: set `FETCHCONTENT_SOURCE_DIR_<NAME>` to a checkout.
 */
const SYSTEM_SOCKETS = /\/(nscd|userdb|sss|journal)\/|^\/dev\/log$/;

export async function* readTrace(file: string): AsyncGenerator<Observation> {
  if (!existsSync(file)) return;
  let [rest, current] = ['', blank()];
  for await (const chunk of createReadStream(file, 'utf8')) {
    const entries = (rest + (chunk as string)).split('\0');
    rest = entries.pop() ?? '';
    for (const entry of entries) {
      add(current, entry.charAt(0), entry.slice(1));
      if (!entry.startsWith('X')) continue;
      yield current;
      current = blank();
    }
  }
}

function blank(): Observation {
  const paths = { read: [], listed: [], probed: [], measured: [], written: [], moved: [] };
  return { label: '', script: '', succeeded: false, cached: false, ...paths };
}

function add(observation: Observation, letter: string, text: string): void {
  if (letter in LISTS) {
    observation[LISTS[letter as keyof typeof LISTS]].push(text);
    if (text.includes('\uFFFD')) observation.unseen = 'a file whose name is not UTF-8';
  }
  if (letter === 'E') observation.label = text;
  if (letter === 'S') observation.script = text;
  if (letter === 'X') observation.succeeded = text === '0';
  // ccache started, or gave way to the compiler.
  if (letter === 'k' || letter === 'u') observation.cached = letter === 'k';
  if (letter === 'b') observation.unseen = text;
  if (letter === 'h') observation.hindered = text;
  if (letter === 'c' && !SYSTEM_SOCKETS.test(text)) observation.unseen = text;
}
