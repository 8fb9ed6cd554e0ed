import { realpathSync } from 'node:fs';
import path from 'node:path';
import { quote } from 'shlex';
import { legsOf, type NamedLeg } from '../../../config/matrix.js';
import { COMPUTE_SANITIZER, platformAmong } from '../../../config/profiles.js';
import { findProjectFile, type Project, readProject } from '../../../config/project-file.js';
import type { Runner } from '../../../config/runner.js';
import { UserError } from '../../../errors/errors.js';
import { repositoryAround } from '../../../git/root.js';
import { jobSecrets } from '../../../github/secrets/job-secrets.js';
import type { Io } from '../../../io/io.js';
import { isFolder, isInside } from '../../../os/files.js';
import type { Machine } from '../../../os/machine.js';
import { absolutePath } from '../../../os/paths.js';
import { unsharded } from '../../../result/series.js';
import { quoted } from '../../../text/clip.js';
import { nearest } from '../../../text/suggest.js';
import type { Handover } from '../../model/handover.js';
import type { Leg } from '../../model/leg.js';
import { resolveCacheDir, resolveOutputDir } from '../../model/paths.js';
import type { LegRequest } from '../../model/request.js';
import { collectSecrets } from '../../model/secrets.js';
import { cacheClientOf, resolveSharing } from '../../model/sharing.js';
import type { Variables } from '../../model/step.js';
import { countsOnly, resolveBenchmarks } from './benchmarks.js';
import { chooseDriver } from './choose-driver.js';
import { checkRelocation, halfOf, settingsForHalf, withoutOtherHalf } from './halves.js';
import { resolveHistory } from './history.js';
import { resolveImage } from './image.js';
import { layerSettings } from './layers.js';
import { checkFitsSystem } from './other-system.js';
import { refuseLinuxFeatures, withoutLinuxExtras } from './portable-hosts.js';
import { resolveStaging } from './staging.js';
import { placeLeg, type Placement } from './target.js';
import { unusedSettings } from './unused-settings.js';
import { resolveVariables } from './variables.js';

/** A leg, with the choice of its device. The parts of a leg get only the `Leg`, and so cannot ask which it has. */
export interface ResolvedLeg extends Leg, Placement {
  /** The name that the leg's shards share in the matrix, if it was asked for by name. */
  readonly matrixName?: string;
  readonly runsOn?: Runner;
  /** The file of `save-build` or `use-build`. */
  readonly buildFile?: string;
  /** In a terminal, some of the files that differ from the commit. */
  readonly uncommitted?: readonly string[];
  /** The variables that its TFCI layers set. */
  readonly tfciEnv?: Variables;
  /** In a leg that saves its build, what `steps.before` has handed over. */
  readonly handover?: Handover;
  /** What the leg had before `steps.before` handed anything over. */
  readonly unhanded?: Pick<Leg, 'settings' | 'env' | 'inherited'>;
}

/** Reads and checks everything, and changes nothing. Only a project's TFCI layers run. */
export async function resolveLeg(request: LegRequest, io: Io, host: Machine): Promise<ResolvedLeg> {
  const { trust, overrides } = request;
  const root = existingFolder(path.resolve(io.cwd, request.path), `path ${quoted(request.path)}`);
  const file = request.config ? path.resolve(io.cwd, request.config) : findProjectFile(root);
  const project = file ? await readProject(file, io.cwd) : {};
  const named = request.leg === undefined ? undefined : findLeg(request.leg, project);

  const layered = await layerSettings({ request, project, named, root }, io);
  const { written, profiles, tfci, tfciWarnings, tfciFromEnv } = layered;
  const half = halfOf(request);
  const platform = platformAmong(profiles);
  const system = platform ? platform.hostOs : host.os;
  const { settings, warnings: leftOut } = withoutLinuxExtras(
    withoutOtherHalf(layered.settings, half),
    system,
  );
  const asked = { arch: request.arch, cuda: overrides.capabilities.length > 0, mayCross: half === 'build' };
  const placement = placeLeg(platform, asked, settingsForHalf(settings, half), host);
  const { target, device } = placement;
  if (device.kind !== 'gpu' && profiles.some((profile) => profile.name === COMPUTE_SANITIZER)) {
    throw new UserError(
      `The profile ${COMPUTE_SANITIZER} checks kernels, but this leg has no CUDA. Use linux_x86_cuda or linux_arm64_cuda.`,
    );
  }
  const source = existingFolder(
    path.resolve(root, settings.source ?? ''),
    `source ${quoted(settings.source ?? '')}`,
  );
  const driver = chooseDriver(settings, source);
  checkFitsSystem({ target, settings, driver });
  const sharing = resolveSharing(settings, cacheClientOf(driver), trust, io.env);
  const matrixName = named && unsharded(named.name);
  const name = (half === 'build' ? matrixName : named?.name) ?? target.platform;
  const staging = half === 'build' ? {} : await resolveStaging(request, { name, settings, root, source }, io);
  const repository = repositoryAround(root, request.checkout);
  const image = resolveImage(settings, repository);
  if (image && device.kind === 'board')
    throw new UserError(
      'A leg that tests on a board cannot build in a container. Add the profile no_docker.',
    );
  const inherited = image ? {} : io.env;
  const sources = { ...placement, settings, tfciEnv: tfci?.env, source, sharing, image, inherited };
  const cacheDir = settings.cache?.disk ? resolveCacheDir(request.cacheDir, io) : idleCacheDir(request, io);
  const losesCache = settings.cache?.disk && request.checkout && cacheDir && isInside(cacheDir, repository);
  const past = resolveHistory(request, name, project);
  const { history } = past;
  const counting = resolveBenchmarks(request, {
    settings,
    driver,
    half,
    repository,
    device,
    target,
    history,
    configFile: file && realpathSync(file),
  });
  const runsTests = half !== 'build' && !countsOnly(request) && (settings.tests?.run ?? true);
  const buildFile = request.saveBuild ?? request.useBuild;
  const leg: ResolvedLeg = {
    name,
    matrixName,
    runsOn: named?.runsOn,
    half,
    uncommitted: request.inWorkflow ? undefined : request.uncommitted,
    buildFile: buildFile && absolutePath(buildFile, io),
    ...placement,
    history,
    profiles: profiles.map((profile) => profile.name),
    settings,
    driver,
    host,
    trust,
    source,
    repository,
    cacheDir,
    outputDir: resolveOutputDir(request.outputDir ?? tfci?.outputDir, name, io),
    ...resolveVariables(sources, io.env),
    tfciEnv: tfci?.env,
    inherited,
    runsTests,
    ...counting,
    buildsAsShipped: countsOnly(request),
    image,
    sharing,
    jobs: settings.jobs ?? host.cores,
    reusesResults: true,
    mustTest: request.mustTest,
    isFiltered: overrides.tests !== undefined,
    explainsFailures: true,
    checksNames: true,
    comparesVerdicts: half === undefined,
    cold: request.cold ?? false,
    disposable: request.disposable ?? false,
    installsTools: request.installsTools,
    tfci: tfci?.job,
    stageTo: staging.destination,
    stagedVersion: staging.version,
    unstaged: staging.unstaged,
    warnings: [
      ...tfciWarnings,
      ...leftOut,
      ...unusedSettings(written, { settings, driver, target, device, runsTests, sharing, half }),
      ...(staging.warning ? [staging.warning] : []),
      ...past.warnings,
      ...(losesCache
        ? [`cache-dir (${cacheDir}) is inside the workspace, so the next checkout will remove it.`]
        : []),
    ],
    secrets: collectSecrets(
      sharing,
      [...(settings.bazel?.args ?? []), ...Object.values(settings.env ?? {})],
      io.env,
      await jobSecrets(io, repository),
    ),
    reproduce:
      request.reproduce(repository, past.wholeLeg) + (tfciFromEnv ? ` --tfci ${quote(tfciFromEnv)}` : ''),
  };
  if (system) refuseLinuxFeatures(leg, system);
  checkRelocation(leg, request);
  return leg;
}

/** A leg that keeps no cache only looks there for room to make, and can do without. */
function idleCacheDir({ cacheDir }: LegRequest, io: Io): string | undefined {
  try {
    return resolveCacheDir(cacheDir, io);
  } catch {
    return undefined;
  }
}

/** The name that a leg's shards share stands for all their tests. */
function findLeg(name: string, project: Project): NamedLeg {
  const legs = (project.matrix ?? []).flatMap(legsOf);
  const wholes = (project.matrix ?? []).flatMap((entry) => legsOf({ ...entry, shards: undefined }));
  const leg = [...legs, ...wholes].find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
  if (leg) return leg;
  const match = nearest(
    name,
    legs.map((candidate) => candidate.name),
  );
  const hint = match ? `The nearest is "${match}".` : 'Legs are named under "matrix" in runtime-ci.yml.';
  throw new UserError(`There is no leg ${quoted(name)}. ${hint}`);
}

function existingFolder(folder: string, label: string): string {
  if (isFolder(folder)) return realpathSync(folder);
  throw new UserError(
    `The ${label} is not a folder (${folder}). Check the name, and that the code is checked out.`,
  );
}
