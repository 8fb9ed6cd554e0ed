// What a leg is asked to do, and the record of that which goes into its result.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { PROJECT_FILES } from '../../config/project-file.js';
import { repositoryAround } from '../../git/root.js';
import type { LegRequest, ResolvedLeg } from '../../leg/index.js';
import { absolutePath, relativeName } from '../../os/paths.js';
import type { Invocation } from '../../result/result.js';
import type { Context } from '../framework/command.js';
import {
  isDisposable,
  isInWorkflow,
  type LegChoice,
  makeReproduce,
  toOverrides,
} from '../shared/leg-request.js';
import type { LegOptions } from './options.js';

export function toLegRequest(options: LegOptions, context: Context): Omit<LegRequest, 'trust'> {
  const choice: LegChoice = {
    path: options.path,
    config: options.config,
    leg: options.leg,
    profiles: options.profiles,
    tfci: options.tfci,
    arch: options.arch,
    overrides: { ...toOverrides(options), packages: options.package, tests: options.tests },
  };
  return {
    ...choice,
    saveBuild: options['save-build'],
    useBuild: options['use-build'],
    base: options.base,
    history: options.history,
    stageTo: options['stage-to'],
    outputDir: options['output-dir'],
    cacheDir: options['cache-dir'],
    installsTools: options['install-tools'],
    cold: context.env.GITHUB_EVENT_NAME === 'schedule',
    disposable: isDisposable(context),
    inWorkflow: isInWorkflow(context),
    checkout: context.host === 'actions' ? context.cwd : undefined,
    reproduce: makeReproduce(choice, context),
  };
}

/** The options that only say where files go, or that have a field of their own. The compiler asks for all others. */
type Override = Exclude<
  keyof LegOptions,
  | 'path'
  | 'config'
  | 'leg'
  | 'profiles'
  | 'save-build'
  | 'use-build'
  | 'base'
  | 'history'
  | 'stage-to'
  | 'output-dir'
  | 'cache-dir'
  | 'install-tools'
  | 'dry-run'
>;

/** Records how a leg was asked for. The verdict tells by this whether it is the leg that was planned. */
export function describeInvocation(
  options: LegOptions,
  leg: ResolvedLeg | undefined,
  uncommitted: readonly string[],
  context: Context,
): Invocation {
  const project = path.resolve(context.cwd, options.path);
  const repository = leg?.repository ?? repositoryAround(absolutePath(project, context));
  const fromRoot = (place: string): string => relativeName(repository, absolutePath(place, context));
  const config = options.config
    ? path.resolve(context.cwd, options.config)
    : PROJECT_FILES.map((name) => path.join(project, name)).find(existsSync);
  return {
    from: isInWorkflow(context) ? 'workflow' : 'terminal',
    path: fromRoot(project) || '.',
    config: options.leg !== undefined && config ? fromRoot(config) : undefined,
    profiles: [...options.profiles],
    overrides: listOverrides(options, leg),
    uncommitted: [...uncommitted],
  };
}

/** Only the names are kept, since a value may hold a secret. */
function listOverrides(options: LegOptions, leg: ResolvedLeg | undefined): string[] {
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
