// Puts a leg's settings together from the file, the TFCI layers and the inputs.
import path from 'node:path';
import { layersOfLeg } from '../../../config/leg-layers.js';
import type { NamedLeg } from '../../../config/matrix.js';
import { mergeSettings } from '../../../config/merge.js';
import type { AppliedProfile } from '../../../config/profiles.js';
import type { Project } from '../../../config/project-file.js';
import type { Settings } from '../../../config/settings.js';
import { chooseLayers } from '../../../config/tfci/choose.js';
import type { TfciLeg } from '../../../config/tfci/mapping.js';
import type { Io } from '../../../io/io.js';
import type { LegRequest, Overrides } from '../../model/request.js';
import { resolveContainer } from './image.js';

export interface Layered {
  readonly settings: Settings;
  /** What the user wrote or chose for this leg alone, without what it shares or the TFCI layers imply. */
  readonly written: Settings;
  readonly profiles: readonly AppliedProfile[];
  readonly tfci?: TfciLeg;
  readonly tfciWarnings: readonly string[];
  /** The list of layers, if it came from `TFCI`. */
  readonly tfciFromEnv?: string;
}

interface LayerSources {
  readonly request: LegRequest;
  readonly project: Project;
  readonly named: NamedLeg | undefined;
  readonly root: string;
}

export async function layerSettings(sources: LayerSources, io: Io): Promise<Layered> {
  const plain = layer(sources, undefined);
  const { names, fromEnv, warnings } = chooseLayers(
    sources.request.tfci,
    plain.settings,
    sources.root,
    io.env,
  );
  const written = writtenForLeg(sources) ?? plain.settings;
  if (names.length === 0) return { ...plain, written, tfciWarnings: warnings };
  const [{ readLayers }, { mapLayers }] = await Promise.all([
    import('../../../config/tfci/layers.js'),
    import('../../../config/tfci/mapping.js'),
  ]);
  const tfci = mapLayers(await readLayers(names, sources.root, io), sources.root);
  return {
    ...layer(sources, tfci),
    written,
    tfciWarnings: [...warnings, ...tfci.warnings],
    tfciFromEnv: fromEnv ? names.join(',') : undefined,
  };
}

/** The defaults and the profiles serve other legs too. Undefined in a project that shows no sign of having others. */
function writtenForLeg({ request, project, named, root }: LayerSources): Settings | undefined {
  const hasOthers = project.matrix ?? project.profiles ?? request.overrides.driver;
  return hasOthers ? withOverrides(request.overrides, root, [named?.settings ?? {}]) : undefined;
}

function layer(
  { request, project, named, root }: LayerSources,
  tfci: TfciLeg | undefined,
): Pick<Layered, 'settings' | 'profiles' | 'tfci'> {
  const { profiles, layers } = layersOfLeg(project, { leg: named, tfci, added: request.profiles });
  const settings = withOverrides(request.overrides, root, layers);
  const upload = layers.every((part) => part.upload !== false);
  return { settings: { ...settings, upload }, profiles, tfci };
}

function withOverrides(overrides: Overrides, root: string, layers: readonly Settings[]): Settings {
  const { driver, cmakeArgs, bazelArgs, capabilities, packages, cpus, tests } = overrides;
  const settings = mergeSettings([
    ...layers,
    {
      driver,
      cmake: { args: cmakeArgs },
      bazel: bazelArgs.length > 0 ? { args: bazelArgs } : undefined,
      tests: tests ? { include: tests } : undefined,
    },
  ]);
  const { arm, target, cuda } = settings;
  const resolved = (sysroot: string | undefined): string | undefined =>
    sysroot && path.resolve(root, sysroot);
  return {
    ...settings,
    container: resolveContainer(settings, layers, root),
    package: [...new Set(packages.length > 0 ? packages : settings.package)],
    arm: { ...arm, cpus: cpus.length > 0 ? undefined : arm?.cpus, sysroot: resolved(arm?.sysroot) },
    target: { ...target, cpus: cpus.length > 0 ? cpus : target?.cpus, sysroot: resolved(target?.sysroot) },
    cuda: { ...cuda, capabilities: capabilities.length > 0 ? capabilities : cuda?.capabilities },
  };
}
