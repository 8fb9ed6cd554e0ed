// A leg that saves its build, tests a saved one or has `tests.data` works on a copy of the source, in a fixed folder.
import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../errors/errors.js';
import type { Io } from '../../io/io.js';
import { statOf } from '../../os/files.js';
import {
  claimFolder,
  fixedFolderFor,
  fixedFolderRoot,
  hasStandIn,
  type HeldFolder,
  holdFolder,
  isFixedFolderName,
  isLeftByOtherUser,
  removeIdleFolders,
  standInVariables,
} from '../../os/fixed-folder.js';
import { findMountPrefix, NAMESPACE_ADVICE } from '../../os/mounts.js';
import { unsharded } from '../../result/series.js';
import { quoted } from '../../text/clip.js';
import { type Restart, Restarted } from '../model/failure.js';
import { HOST_PLATFORM } from '../model/leg.js';
import { remapPaths, remapVariables } from '../relocation/remap.js';
import { copySource, type SourceCopy } from '../relocation/source-copy.js';
import { defaultEngine } from '../steps/container-engine.js';
import { clearDeadJobs } from '../steps/job-record.js';
import { Journal } from '../steps/journal.js';
import { JOB_FOLDER, readManifest, SOURCE_FOLDER } from '../transfer/archive.js';
import { type BuildIdentity, checkIdentity, identifyBuild } from '../transfer/identity.js';
import type { Manifest } from '../transfer/manifest.js';
import type { ResolvedLeg } from './resolve/resolve.js';
import { deviceVariables, placeOwnToolchain } from './resolve/target.js';

/** A leg in its fixed folder. */
export interface Site {
  /** These have the copy's paths in place of the checkout's. */
  readonly leg: ResolvedLeg;
  readonly io: Io;
  readonly folder: HeldFolder;
  readonly scratch: string;
  readonly copy: SourceCopy;
  /** In a leg that saves its build, what that is made from. */
  readonly identity?: BuildIdentity;
  /** In a leg that tests a saved build. */
  readonly manifest?: Manifest;
}

const POLL_MS = 500;

export async function relocate(leg: ResolvedLeg, io: Io, journal: Journal, restart?: Restart): Promise<Site> {
  const { buildFile = '', half, repository: checkout } = leg;
  if (leg.unmetRequirement) throw new UserError(leg.unmetRequirement);
  if (half === 'build') await removeEarlierBuild(buildFile, io);
  const manifest = half === 'test' ? await readManifest(buildFile, io) : undefined;
  if (manifest) checkFolder(manifest, buildFile, io);
  // The tests of a job that was killed may still be running in its folder.
  await clearDeadJobs(io);
  await removeIdleFolders(io.env);

  const place = (folder: string): Pick<Site, 'leg' | 'io'> =>
    moveLeg(leg, io, path.join(folder, SOURCE_FOLDER, manifest?.checkoutName ?? path.basename(checkout)));
  const identify = (folder: string): Promise<BuildIdentity> =>
    identifyBuild(place(folder).leg, leg.matrixName, checkout, io.env);
  if (manifest) checkIdentity(manifest, await identify(manifest.folder), buildFile);

  const folder = await (manifest
    ? claimSavedFolder(manifest.folder, leg, io, restart)
    : claimFreeSlot(leg, io));
  try {
    const moved = place(folder.path);
    const site = {
      ...moved,
      leg: manifest ? placeSavedBuild(moved.leg, manifest, buildFile) : moved.leg,
      folder,
      scratch: path.join(folder.path, JOB_FOLDER),
      identity: half === 'build' ? await identify(folder.path) : undefined,
      manifest,
    };
    const start = performance.now();
    const request = {
      checkout,
      root: moved.leg.repository,
      leftOut: [leg.outputDir, leg.cacheDir ?? [], leg.buildFile ?? [], folder.path].flat(),
      dropsEarlierBuilds: leg.driver === 'script',
      backdates: manifest !== undefined,
    };
    const copy = await io.log.group('Copy the source', () => copySource(request, moved.io));
    journal.time('Copy the source', (performance.now() - start) / 1000);
    return { ...site, copy };
  } catch (error) {
    await folder.remove();
    throw error;
  }
}

/** A build that fails must leave no earlier one to be tested in its place. Any other file is the user's. */
async function removeEarlierBuild(file: string, io: Io): Promise<void> {
  if (statOf(file)?.size) {
    await readManifest(file, io).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(
        `save-build would replace ${file}, which is no saved build. Remove it, or give another name.`,
      );
    });
  }
  rmSync(file, { force: true });
}

function moveLeg(leg: ResolvedLeg, io: Io, root: string): Pick<Site, 'leg' | 'io'> {
  const { repository, source, settings, env, tfciEnv, compilers, target, device } = leg;
  return {
    leg: {
      ...leg,
      ...remapPaths(
        { repository, source, settings, env, tfciEnv, compilers, target, device },
        repository,
        root,
      ),
      inherited: remapVariables(leg.inherited, repository, root),
    },
    io: { ...io, env: remapVariables(io.env, repository, root) },
  };
}

function checkFolder({ folder }: Manifest, file: string, { env }: Io): void {
  if (!isFixedFolderName(folder))
    throw new UserError(`${file} is damaged: ${quoted(folder)} is no folder of a build.`);
  if (path.dirname(folder) === fixedFolderRoot(env)) return;
  throw new UserError(
    `${file} was built under ${path.dirname(folder)}, and runs only there. Give both machines the same RUNTIME_CI_BUILD_ROOT.`,
  );
}

/** A leg's builds share a path, so that their bytes can be the same. While another job has it, any other will do. */
async function claimFreeSlot(leg: ResolvedLeg, { env, signal }: Io): Promise<HeldFolder> {
  const subject = [unsharded(leg.name).toLowerCase(), path.relative(leg.repository, leg.source)];
  for (let slot = 0; ; slot++) {
    const folder = await claimFolder(fixedFolderFor(subject, slot, env), signal);
    if (folder) return folder;
  }
}

/**
 * A saved build runs at one path only. While another job has that, the command starts again with a folder of its own
 * mounted there.
 * @limit Saved builds: Jobs on one host test one build at once only if the host allows user namespaces, and not with
 * rootless Podman. Otherwise they take turns.
 */
async function claimSavedFolder(
  place: string,
  leg: ResolvedLeg,
  io: Io,
  restart?: Restart,
): Promise<HeldFolder> {
  const claimed = await claimFolder(place, io.signal);
  if (claimed) return claimed;
  const engine = leg.image && (leg.settings.container?.engine ?? defaultEngine(io.env));
  const isRootlessPodman = engine === 'podman' && process.getuid?.() !== 0;
  if (restart && !hasStandIn(io.env) && !isRootlessPodman) await restartWithStandIn(place, io, restart);

  io.log.info(`Waiting for the job that is using ${place}.`);
  for (;;) {
    if (isLeftByOtherUser(place))
      throw new UserError(
        `Another user's leg has left ${place}. Remove it, or let this job mount over it. ${NAMESPACE_ADVICE}`,
      );
    await sleep(POLL_MS, undefined, { signal: io.signal });
    const folder = await claimFolder(place, io.signal);
    if (folder) return folder;
  }
}

/** Returns only if the host allows no such mount. */
async function restartWithStandIn(place: string, { env, signal }: Io, restart: Restart): Promise<void> {
  const mountPoint = await holdFolder(place, signal);
  const own = await holdFolder(fixedFolderFor(randomBytes(16), 0, env), signal);
  try {
    const prefix = await findMountPrefix([{ kind: 'bind', at: place, folder: own.path }], env);
    if (prefix) throw new Restarted(await restart(prefix, standInVariables(place, own.path)));
  } finally {
    await own.remove();
    await mountPoint.remove();
  }
}

/** A leg with no platform is for whatever its toolchain made, and the machine that tests may not have the toolchain. */
function placeSavedBuild(leg: ResolvedLeg, { arch, ownToolchain }: Manifest, file: string): ResolvedLeg {
  if (arch === leg.target.arch) return leg;
  if (!ownToolchain || leg.target.platform !== HOST_PLATFORM) {
    throw new UserError(
      `${file} cannot be tested here: it was built for ${arch}, and this leg is for ${leg.target.arch}. Give the leg a platform profile.`,
    );
  }
  const placement = placeOwnToolchain({ ...ownToolchain, arch }, leg.settings, leg.host);
  return { ...leg, ...placement, env: { ...leg.env, ...deviceVariables(placement, leg.settings) } };
}
