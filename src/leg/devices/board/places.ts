// The folders of a leg that its board gets.
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../../errors/errors.js';
import { isInside, statOf } from '../../../os/files.js';
import { absolutePath } from '../../../os/paths.js';
import { quoted } from '../../../text/clip.js';
import { digest } from '../../../text/digest.js';
import type { BuildPlace } from '../../contracts.js';
import { DEFAULT_OUTPUT_ROOT } from '../../model/paths.js';
import { reportFolder } from '../../model/setup.js';
import type { Steps } from '../../steps/steps.js';
import { type Layout, outermost } from './mirror/layout.js';

const BOARDS_OWN = ['/bin', '/dev', '/etc', '/lib', '/lib64', '/proc', '/run', '/sbin', '/sys', '/usr'];

/** Whether a path means something on the board too, though not the runner's file. */
export function isSystemPath(file: string): boolean {
  return BOARDS_OWN.some((folder) => isInside(file, folder));
}

/** The tests' TMPDIR, which both sides share. */
export function sharedTemporary(scratch: string): string {
  return path.join(scratch, 'tmp');
}

export function libraryFolder(scratch: string): string {
  return path.join(scratch, 'board-libraries');
}

export function copiedPaths({ leg, io }: Steps): string[] {
  return (leg.settings.board?.copy ?? []).map((given) => {
    const place = absolutePath(given, { cwd: leg.source, env: io.env });
    if (!statOf(place)) throw new UserError(`${quoted(given)} in board.copy does not exist (${place}).`);
    if (
      ['/usr/bin', '/usr/lib', '/bin', '/lib', '/dev', '/etc', '/proc', '/sys'].some((own) =>
        isInside(own, place),
      )
    )
      throw new UserError(
        `${quoted(given)} in board.copy would hide the board's own system. Name a folder in it.`,
      );
    return place;
  });
}

/** `agentFolder` is on the board, which may be this very machine. */
export function planLayout(steps: Steps, built: BuildPlace, agentFolder: string, startedMs: number): Layout {
  const { leg, io, scratch } = steps;
  const copied = copiedPaths(steps);
  const builds = [built.path, ...(built.linksInto ? [path.join(built.linksInto, 'execroot')] : [])];
  const isKept = leg.cacheDir !== undefined && builds.some((folder) => !isInside(folder, scratch));
  for (const folder of [sharedTemporary(scratch), reportFolder(scratch)])
    mkdirSync(folder, { recursive: true });
  return {
    // By their roles, since the job's folder has a new path in every run.
    places: outermost([
      ['repository', leg.repository],
      ['source', leg.source],
      ['job', scratch],
      ...(isKept && leg.cacheDir ? [['cache', leg.cacheDir] as const] : []),
      ...copied.map((place) => [`copy-${digest(place)}`, place] as const),
    ]),
    trees: [
      leg.repository,
      leg.source,
      ...copied,
      ...builds,
      // With a shared cache, CMake knows the source by this link.
      path.join(built.path, '../src'),
      sharedTemporary(scratch),
      libraryFolder(scratch),
      reportFolder(scratch),
    ],
    omitted: new Set([
      leg.outputDir,
      path.join(io.cwd, DEFAULT_OUTPUT_ROOT),
      scratch,
      agentFolder,
      ...(leg.cacheDir ? [leg.cacheDir] : []),
    ]),
    buildFolders: builds,
    startedMs,
  };
}
