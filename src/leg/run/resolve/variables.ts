// The variables and the compilers that a leg's settings come to.
import path from 'node:path';
import type { Settings } from '../../../config/settings.js';
import { fillFolders, namesFolder } from '../../../config/templates.js';
import type { Environment } from '../../../os/environment.js';
import { splitWords } from '../../../text/split.js';
import { chooseCompilers } from '../../model/compilers.js';
import { lineInfoVariables } from '../../model/cuda-sanitizer.js';
import { joinForHost, legEnvironment } from '../../model/environment.js';
import { FIXED_TIME, makesPackages } from '../../model/packaging.js';
import { scratchBuildFolder } from '../../model/setup.js';
import { withoutRemoteStorage } from '../../model/sharing.js';
import type { ResolvedLeg } from './resolve.js';
import { deviceVariables } from './target.js';

type VariableSources = Pick<
  ResolvedLeg,
  'settings' | 'tfciEnv' | 'target' | 'device' | 'source' | 'sharing' | 'image' | 'inherited'
>;

export function resolveVariables(
  leg: VariableSources,
  { SOURCE_DATE_EPOCH }: Environment,
): Pick<ResolvedLeg, 'env' | 'compilers'> {
  const { settings, target, device, source, image, inherited } = leg;
  const cuda = device.kind === 'gpu';
  const plainEnv = {
    ...(makesPackages(settings) && { SOURCE_DATE_EPOCH: SOURCE_DATE_EPOCH || FIXED_TIME }),
    ...legEnvironment({ ...settings, env: { ...leg.tfciEnv, ...settings.env } }, target, inherited),
    ...deviceVariables(leg, settings),
    ...withoutRemoteStorage(leg.sharing),
  };
  const env = {
    ...plainEnv,
    ...(cuda && lineInfoVariables(settings, source, { ...inherited, ...plainEnv })),
  };
  return { env, compilers: chooseCompilers({ env, inherited, image }, { cuda }) };
}

/** The leg with other settings, and the variables and compilers that follow from those. */
export function withSettings(leg: ResolvedLeg, settings: Settings): ResolvedLeg {
  const { env, compilers } = resolveVariables({ ...leg, settings }, leg.env);
  return { ...leg, settings, env: { ...leg.env, ...env }, compilers };
}

/** Fills in the leg's templates, once it is where it will build and `scratch` is its job's folder. */
export function withFolders(leg: ResolvedLeg, scratch: string): ResolvedLeg {
  const { settings, source, repository } = leg;
  if (!namesFolder(settings)) return leg;
  // CMake would take Windows' backslashes for escapes.
  const spelled = (folder: string): string => folder.replaceAll(path.sep, '/');
  const folders = {
    source: spelled(source),
    repository: spelled(repository),
    build: spelled(scratchBuildFolder({ scratch })),
  };
  // A command is one text that is split later, so a path with a space needs quotes there.
  const command = (text: string | undefined): string | undefined =>
    text && namesFolder(text) ? joinForHost(fillFolders(splitWords(text), folders)) : text;
  const { toolchain, tests } = settings;
  const commands = {
    toolchain: toolchain && { ...toolchain, cc: command(toolchain.cc), cxx: command(toolchain.cxx) },
    tests: tests && { ...tests, wrapper: command(tests.wrapper) },
  };
  return withSettings(leg, fillFolders({ ...settings, ...commands }, folders));
}
