import { existsSync } from 'node:fs';
import { readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';

/** Runs a generator that writes into the checkout, and then puts the files back as they were. */
export async function preserving<Value>(
  files: readonly string[],
  work: () => Promise<Value>,
): Promise<Value> {
  const restorers = await Promise.all(files.map(preserve));
  try {
    return await work();
  } finally {
    for (const restore of restorers) await restore();
  }
}

async function preserve(file: string): Promise<() => Promise<void>> {
  if (!existsSync(file)) return () => rm(file, { force: true });
  const bytes = await readFile(file);
  const { atime, mtime, mode } = await stat(file);
  return async () => {
    await writeFile(file, bytes, { mode });
    await utimes(file, atime, mtime);
  };
}
