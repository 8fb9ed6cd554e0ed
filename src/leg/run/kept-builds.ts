// A red leg in a terminal leaves its scratch folder for the user to debug in. A note in the user's state folder, one
// for each `output-dir`, names it, so that later legs can remove it.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Io } from '../../io/io.js';
import { removeFolder, statOf } from '../../os/files.js';
import { jobRecordFolder } from '../../os/state-folders.js';
import { digest } from '../../text/digest.js';
import type { Leg } from '../model/leg.js';

const NOTE_NAME = /^kept-[\da-f]+$/;
const SCRATCH_NAME = /^runtime-ci-\d+$/;
/** @limit Legs: A machine keeps the build folders of {count} red legs that ran in a terminal. */
const MAX_KEPT = 5;

function noteName({ outputDir }: Leg): string {
  return `kept-${digest(outputDir)}`;
}

export function noteKeptBuild(leg: Leg, scratch: string, { env }: Io): void {
  writeFileSync(path.join(jobRecordFolder(env), noteName(leg)), scratch);
}

/** Removes this leg's own earlier build, and the oldest of other legs, to leave room for one more. */
export async function removeKeptBuilds(leg: Leg, { env }: Io): Promise<void> {
  const folder = jobRecordFolder(env);
  const age = (name: string): number => -(statOf(path.join(folder, name))?.mtimeMs ?? 0);
  const others = readdirSync(folder).filter((name) => NOTE_NAME.test(name) && name !== noteName(leg));
  for (const name of [
    noteName(leg),
    ...others.sort((left, right) => age(left) - age(right)).slice(MAX_KEPT - 1),
  ]) {
    const note = path.join(folder, name);
    // Another leg may be removing the same one.
    const scratch = await readFile(note, 'utf8').catch(() => '');
    if (SCRATCH_NAME.test(path.basename(scratch))) await removeFolder(scratch);
    rmSync(note, { force: true });
  }
}
