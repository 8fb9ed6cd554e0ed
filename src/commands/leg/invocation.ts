// How a leg was asked for. The verdict tells by this whether it is the leg that was planned.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { PROJECT_FILES } from '../../config/project-file.js';
import type { Leg } from '../../leg/model/leg.js';
import { repositoryAround } from '../../git/root.js';
import { absolutePath } from '../../os/paths.js';
import type { Invocation } from '../../result/result.js';
import type { Context } from '../framework/command.js';
import type { LegOptions } from './options.js';

/** The options that only say where files go, or that have a field of their own. The compiler asks for all others. */
type Override = Exclude<
  keyof LegOptions,
  | 'path'
  | 'config'
  | 'leg'
  | 'profiles'
  | 'history'
  | 'stage-to'
  | 'output-dir'
  | 'cache-dir'
  | 'install-tools'
  | 'dry-run'
>;

/** A workflow's step may run the CLI, too. */
export function isInWorkflow({ host, env }: Context): boolean {
  return host === 'actions' || env.GITHUB_ACTIONS === 'true';
}

export function invocationOf(
  options: LegOptions,
  leg: Leg | undefined,
  uncommitted: readonly string[],
  context: Context,
): Invocation {
  const project = path.resolve(context.cwd, options.path);
  const repository = leg?.repository ?? repositoryAround(absolutePath(project, context), undefined);
  const fromRoot = (place: string): string => path.relative(repository, absolutePath(place, context));
  const config = options.config
    ? path.resolve(context.cwd, options.config)
    : PROJECT_FILES.map((name) => path.join(project, name)).find(existsSync);
  return {
    from: isInWorkflow(context) ? 'workflow' : 'terminal',
    path: fromRoot(project) || '.',
    config: options.leg !== undefined && config ? fromRoot(config) : undefined,
    profiles: [...options.profiles],
    overrides: overridesOf(options, leg),
    uncommitted: [...uncommitted],
  };
}

/** Only the names are kept, since a value may hold a secret. */
function overridesOf(options: LegOptions, leg: Leg | undefined): string[] {
  const hasLayersFromVariable = leg?.tfci !== undefined && !leg.settings.tfci?.length;
  const isGiven: Record<Override, boolean> = {
    tfci: options.tfci.length > 0 || hasLayersFromVariable,
    driver: options.driver !== undefined,
    tests: options.tests !== undefined,
    arch: options.arch !== undefined,
    cpus: options.cpus.length > 0,
    'cmake-args': options['cmake-args'].length > 0,
    'bazel-args': options['bazel-args'].length > 0,
    package: options.package.length > 0,
    'cuda-capabilities': options['cuda-capabilities'].length > 0,
  };
  return Object.entries(isGiven).flatMap(([name, given]) => (given ? name : []));
}
