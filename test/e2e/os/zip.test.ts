import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { execaSync } from 'execa';
import fc from 'fast-check';
import { zipEntries } from '../../../src/os/zip.js';
import { SEEDED } from '../../support/property.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

const FILES = { empty: '', 'a b/stored': 'x', 'a b/ü.txt': 'deflated '.repeat(20_000) };

function archive() {
  const cwd = scratch(FILES);
  execaSync('zip', ['-qr', 'all.zip', '.'], { cwd });
  return path.join(cwd, 'all.zip');
}

async function contentsOf(file: string) {
  const contents: Record<string, string> = {};
  for (const entry of await zipEntries(file)) contents[entry.name] = await text(entry.read());
  return contents;
}

describeWith(['zip'], 'a zip archive', () => {
  test('gives each file whole', async () => {
    expect(await contentsOf(archive())).toEqual(FILES);
  });

  test('that is cut short or has lost a part is refused', async () => {
    const file = archive();
    const whole = readFileSync(file);
    const position = fc.nat(whole.length - 1);
    await fc.assert(
      fc.asyncProperty(position, fc.integer({ min: 1, max: whole.length }), async (start, length) => {
        writeFileSync(file, Buffer.concat([whole.subarray(0, start), whole.subarray(start + length)]));
        await expect(contentsOf(file)).rejects.toThrow('is damaged');
      }),
      SEEDED,
    );
  });
});
