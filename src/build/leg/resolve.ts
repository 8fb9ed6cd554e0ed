import { existsSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Context } from '../../command/command.js';
import { UserError } from '../../command/errors.js';
import { legsOf, type NamedLeg } from '../../config/matrix.js';
import { mergeSettings } from '../../config/merge.js';
import { applyProfiles, platformAmong } from '../../config/profiles.js';
import { findProjectFile, type Project, readProject } from '../../config/project-file.js';
import type { Settings } from '../../config/settings.js';
import { readEvent } from '../../github/event.js';
import { trustOf } from '../../github/trust.js';
import { quoted } from '../../text/clip.js';
import { nearest } from '../../text/suggest.js';
import { chooseDriver } from '../drivers/choose.js';
import type { Host } from '../hardware/host.js';
import type { LegOptions } from '../options.js';
import { legEnvironment } from './environment.js';
import type { Leg } from './leg.js';
import { cacheDirOf, outputDirOf, repositoryAround } from './places.js';
import { targetOf } from './target.js';

/** Reads and checks everything, and changes nothing. */
export async function resolveLeg(options: LegOptions, context: Context, host: Host): Promise<Leg> {
  const root = existingFolder(path.resolve(context.cwd, options.path), `path ${quoted(options.path)}`);
  const file = options.config ? path.resolve(context.cwd, options.config) : findProjectFile(root);
  const project = file ? await readProject(file, context.cwd) : {};
  const named = options.leg === undefined ? undefined : findLeg(options.leg, project);

  const legProfiles = named?.profiles ?? [];
  const profiles = applyProfiles([...legProfiles, ...options.profiles], project.profiles ?? {});
  const ofTheLeg = new Set(applyProfiles(legProfiles, project.profiles ?? {}).map(({ name }) => name));
  const settings = withInputs(options, root, [
    project.defaults ?? {},
    ...profiles.flatMap(({ name, layers }) => (ofTheLeg.has(name) ? layers : [])),
    named?.settings ?? {},
    ...profiles.flatMap(({ name, layers }) => (ofTheLeg.has(name) ? [] : layers)),
  ]);

  const target = targetOf(platformAmong(profiles), options, settings, host);
  const source = existingFolder(
    path.resolve(root, settings.source ?? ''),
    `source ${quoted(settings.source ?? '')}`,
  );
  const image = settings.container?.enabled === false ? undefined : settings.container?.image;
  const name = named?.name ?? target.platform;
  return {
    name,
    profiles: profiles.map((profile) => profile.name),
    settings,
    driver: chooseDriver(settings, source),
    host,
    target,
    trust: trustOf(await readEvent(context.env)),
    source,
    repository: repositoryAround(root, context),
    outputDir: outputDirOf(options, name, context),
    cacheDir: cacheDirOf(options, context),
    env: legEnvironment(settings, target, image ? {} : context.env),
    jobs: settings.jobs ?? host.cores,
    runsTests: settings.tests?.run ?? true,
    image,
    installsTools: options['install-tools'],
  };
}

function findLeg(name: string, project: Project): NamedLeg {
  const legs = (project.matrix ?? []).flatMap(legsOf);
  const leg = legs.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
  if (leg) return leg;
  const match = nearest(
    name,
    legs.map((candidate) => candidate.name),
  );
  const hint = match ? `The nearest is "${match}".` : 'Legs are named under "matrix" in runtime-ci.yml.';
  throw new UserError(`There is no leg ${quoted(name)}. ${hint}`);
}

function withInputs(options: LegOptions, root: string, layers: readonly Settings[]): Settings {
  const settings = mergeSettings([...layers, { cmake: { args: options['cmake-args'] } }]);
  const { arm, cuda } = settings;
  const { cpus = [], 'cuda-capabilities': capabilities } = options;
  return {
    ...settings,
    arm: {
      ...arm,
      cpus: cpus.length > 0 ? cpus : arm?.cpus,
      sysroot: arm?.sysroot && path.resolve(root, arm.sysroot),
    },
    cuda: { ...cuda, capabilities: capabilities.length > 0 ? capabilities : cuda?.capabilities },
  };
}

function existingFolder(folder: string, label: string): string {
  if (existsSync(folder) && statSync(folder).isDirectory()) return realpathSync(folder);
  throw new UserError(
    `The ${label} is not a folder (${folder}). Check the name, and that the code is checked out.`,
  );
}
