// How a file of the project's gets into `output-dir`.
import { createReadStream, createWriteStream, lstatSync, mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { RESULT_FILE } from '../../result/result.js';
import type { Secrets, StreamHider } from '../../text/secrets.js';

/** `name`, or `name` with a number before its extension. Nothing in the folder is replaced. */
export function freeName(name: string, taken: ReadonlySet<string>, folder: string): string {
  const { dir, name: stem, ext } = path.parse(name);
  // The verdict takes a file of that name, at any depth, for a leg's result.
  const isFree = (candidate: string): boolean =>
    !taken.has(candidate) &&
    path.basename(candidate) !== RESULT_FILE &&
    !lstatSync(path.join(folder, candidate), { throwIfNoEntry: false });
  let candidate = name;
  for (let number = 2; !isFree(candidate); number++) candidate = path.join(dir, `${stem}-${number}${ext}`);
  return candidate;
}

export function copyHiding(secrets: Secrets, from: string, to: string, signal: AbortSignal): Promise<void> {
  return writeHiding(secrets, { read: () => createReadStream(from), mode: statSync(from).mode }, to, signal);
}

/** Latin-1 maps each byte to a character and back, so content with no secret in it is written exactly. */
export async function writeHiding(
  secrets: Secrets,
  { read, mode = 0o644 }: { readonly read: () => AsyncIterable<Buffer>; readonly mode?: number },
  to: string,
  signal: AbortSignal,
): Promise<void> {
  mkdirSync(path.dirname(to), { recursive: true });
  await pipeline(
    async function* (): AsyncGenerator<string> {
      let hider: StreamHider | undefined;
      for await (const chunk of read()) {
        hider ??= secrets.asBytes({ isText: !chunk.includes(0) }).streamHider();
        yield hider.push(chunk.toString('latin1'));
      }
      yield hider?.end() ?? '';
    },
    createWriteStream(to, { encoding: 'latin1', flags: 'wx', mode: mode | 0o200 }),
    { signal },
  );
}
