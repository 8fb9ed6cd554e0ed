// Notes that must last exactly as long as the compiler cache, and travel with it through GitHub's cache.
import path from 'node:path';
import { pathsIn, removeFolder, statOf } from '../../os/files.js';
import type { Leg } from '../model/leg.js';
import { cacheArea, CCACHE_ENTRY } from './cache-store.js';

const VERDICTS_PREFIX = 'verdicts-';
const KEPT_FOR_MS = 30 * 24 * 3600 * 1000;

/** ccache leaves alone a folder of this name in its own. */
function notesFolder(leg: Leg): string {
  return path.join(cacheArea(leg), CCACHE_ENTRY, 'runtime-ci');
}

export function verdictsFile(leg: Leg, subject: string): string {
  return path.join(notesFolder(leg), `${VERDICTS_PREFIX}${subject}`, 'verdicts');
}

/**
 * Removes all but recent verdicts. Each run saves the cache that it restored, so anything else, such as a configured
 * tree with a secret in its CMakeCache.txt, would be handed to pull requests for ever.
 */
export async function pruneNotes(leg: Leg): Promise<void> {
  for (const note of pathsIn(notesFolder(leg))) {
    const isRecent = Date.now() - (statOf(note)?.mtimeMs ?? 0) < KEPT_FOR_MS;
    if (!isRecent || !path.basename(note).startsWith(VERDICTS_PREFIX)) await removeFolder(note);
  }
}
