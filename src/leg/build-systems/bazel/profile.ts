import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import type { Result } from '../../../result/result.js';
import { clip } from '../../../text/clip.js';

type Actions = NonNullable<Result['slowestActions']>;

const MAX_LISTED = 10;

/** From a Bazel profile, which has an event a line. One that is missing or cut short gives what it has. */
export async function slowestActions(profile: string): Promise<Actions> {
  let slowest: Actions = [];
  const text = createGunzip();
  const unzipped = pipeline(createReadStream(profile), text).catch(() => undefined);
  try {
    for await (const line of createInterface(text)) {
      if (!line.includes('"cat":"action processing"')) continue;
      const { name, dur = 0 } = JSON.parse(line.replace(/,$/, '')) as { name: string; dur?: number };
      slowest = [...slowest, { name: clip(name, 300), seconds: Math.round(dur / 1000) / 1000 }]
        .sort((left, right) => right.seconds - left.seconds)
        .slice(0, MAX_LISTED);
    }
  } catch {
    text.destroy();
  }
  await unzipped;
  return slowest;
}
