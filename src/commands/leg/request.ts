import type { LegRequest } from '../../leg/model/request.js';
import type { Context } from '../framework/command.js';
import { isInWorkflow } from './invocation.js';
import type { LegOptions } from './options.js';
import { reproduceCommand } from './reproduce.js';

export function requestOf(options: LegOptions, context: Context): Omit<LegRequest, 'trust'> {
  const { cwd, host, env } = context;
  const { path: root, config, leg, profiles, tfci, arch } = options;
  return {
    ...{ path: root, config, leg, profiles, tfci, arch },
    overrides: {
      driver: options.driver,
      cmakeArgs: options['cmake-args'],
      bazelArgs: options['bazel-args'],
      capabilities: options['cuda-capabilities'],
      packages: options.package,
      cpus: options.cpus,
      tests: options.tests,
    },
    history: options.history,
    stageTo: options['stage-to'],
    outputDir: options['output-dir'],
    cacheDir: options['cache-dir'],
    installsTools: options['install-tools'],
    cold: env.GITHUB_EVENT_NAME === 'schedule',
    disposable: env.RUNNER_ENVIRONMENT === 'github-hosted',
    inWorkflow: isInWorkflow(context),
    checkout: host === 'actions' ? cwd : undefined,
    // A reader of a workflow's summary starts from their own clone's root.
    reproduce: (repository = cwd, name = leg) =>
      reproduceCommand({ ...options, leg: name }, cwd, host === 'actions' ? repository : cwd),
  };
}
