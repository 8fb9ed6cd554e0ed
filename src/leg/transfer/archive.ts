// Writes and unpacks the file of a saved build. GNU tar and gzip stream it, so its size takes no memory.
import { lstatSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import type { Io } from '../../io/io.js';
import { capture, type Captured } from '../../os/capture.js';
import type { Environment } from '../../os/environment.js';
import { isFull, isInside, moveOver, removeFolder, statOf, walk } from '../../os/files.js';
import { clip, quoted } from '../../text/clip.js';
import { carriedFolder } from '../model/setup.js';
import { isSpecial, JOB_OUTPUTS } from '../relocation/outputs.js';
import { type Manifest, MANIFEST_FILE, parseManifest } from './manifest.js';

/** The folder of the job's that holds the tree with assertions, in a saved build. */
export const ASSERTING_TREE: string = 'asserting';

/** The names in a fixed folder. */
export const JOB_FOLDER: string = 'job';
export const SOURCE_FOLDER: string = 'source';

const MANIFEST_BYTES = 2 ** 20;

/** `files` are inside the manifest's folder, parents first. The file appears whole or not at all. */
export async function writeArchive(
  file: string,
  manifest: Manifest,
  files: readonly string[],
  io: Io,
): Promise<void> {
  const { folder } = manifest;
  writeFileSync(path.join(folder, MANIFEST_FILE), JSON.stringify(manifest), { mode: 0o600 });
  const names = [MANIFEST_FILE, ...files.map((each) => path.relative(folder, each))];
  const partial = `${file}.partial`;
  mkdirSync(path.dirname(file), { recursive: true });
  const args = [
    '--create',
    `--file=${partial}`,
    `--directory=${folder}`,
    '--use-compress-program=gzip -1',
    // Only this format keeps the fractions of a second that make goes by.
    '--format=posix',
    '--owner=0',
    '--group=0',
    '--numeric-owner',
    '--no-recursion',
    '--null',
    '--verbatim-files-from',
    '--files-from=-',
  ];
  try {
    const { exitCode, stderr } = await tar(args, io, names.join('\0'));
    if (exitCode !== 0) throw new UserError(`Cannot write ${file}: ${clip(stderr.trim(), 1000)}`);
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Reads only the start of the file. */
export async function readManifest(file: string, io: Io): Promise<Manifest> {
  if (!statOf(file)?.isFile())
    throw new UserError(
      `use-build names ${file}, which is not a file. Give it the one that save-build wrote.`,
    );
  const script = `tar --extract --gzip --to-stdout --occurrence=1 "$0" <"$1" | head -c ${MANIFEST_BYTES}`;
  const { stdout, stderr } = await capture('sh', ['-c', script, MANIFEST_FILE, file], {
    env: tarEnvironment(io),
    signal: io.signal,
  });
  if (stdout === '')
    throw new UserError(
      `${file} is no build that save-build wrote, or is cut short.\n${clip(stderr.trim(), 500)}`,
    );
  return parseManifest(stdout, file);
}

/**
 * Puts the build's files into its fixed folder, where the source has been copied already. They are unpacked into an
 * empty folder first, where tar lets no name and no link lead out, and then moved without following a link.
 */
export async function unpackArchive(file: string, manifest: Manifest, io: Io): Promise<void> {
  const unpacked = path.join(manifest.folder, 'unpacked');
  mkdirSync(unpacked, { mode: 0o700 });
  const args = ['--extract', '--gzip', `--file=${file}`, `--directory=${unpacked}`];
  const { exitCode, stderr } = await tar(
    [...args, '--no-same-owner', '--same-permissions', '--warning=no-timestamp'],
    io,
  );
  if (exitCode !== 0 || stderr !== '') {
    const fault = isFull(unpacked)
      ? `does not fit on the disk of ${manifest.folder}`
      : 'is cut short or damaged';
    throw new UserError(`${file} ${fault}.\n${clip(stderr.trim(), 500)}`);
  }

  const inJob = [...JOB_OUTPUTS, ASSERTING_TREE, path.basename(carriedFolder(''))];
  const parts = [
    ...inJob.map((name) => `${JOB_FOLDER}/${name}`),
    `${SOURCE_FOLDER}/${manifest.checkoutName}`,
  ];
  const isExpected = (entry: string): boolean => {
    const name = path.relative(unpacked, entry);
    if (name === MANIFEST_FILE || name === `${JOB_FOLDER}/src`) return !isSpecial(entry);
    if ([JOB_FOLDER, SOURCE_FOLDER, ...parts].includes(name)) return lstatSync(entry).isDirectory();
    return parts.some((part) => isInside(name, part)) && !isSpecial(entry);
  };
  for (const entry of walk(unpacked)) {
    if (!isExpected(entry))
      throw new UserError(
        `${file} is damaged: it holds ${quoted(path.relative(unpacked, entry))}, as no build does.`,
      );
  }
  for (const part of parts.filter((each) => lstatSync(path.join(unpacked, each), { throwIfNoEntry: false })))
    moveOver(path.join(unpacked, part), path.join(manifest.folder, part));
  await removeFolder(unpacked);
}

function tar(args: readonly string[], io: Io, input?: string): Promise<Captured> {
  return capture('tar', ['--force-local', ...args], { env: tarEnvironment(io), signal: io.signal, input });
}

/** The job's own variables could add options to either program. */
function tarEnvironment({ env }: Io): Environment {
  return { PATH: `/usr/bin:/bin:${env.PATH ?? ''}`, LC_ALL: 'C' };
}
