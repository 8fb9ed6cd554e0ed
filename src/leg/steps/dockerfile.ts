// `container.dockerfile`. Every job asks the engine to build, since only the engine knows all that an image depends on.
import path from 'node:path';
import { withoutActionVariables } from '../../os/environment.js';
import { digest } from '../../text/digest.js';
import { LegError } from '../model/failure.js';
import type { Leg } from '../model/leg.js';
import { describeExit, type Step } from '../model/step.js';
import { askEngine, type Engine } from './container-engine.js';
import type { Executor } from './executor.js';
import type { Steps } from './steps.js';

const LABEL = 'runtime-ci.dockerfile';

/**
 * Builds the image, and returns `name`, which is the job's own: no other job can move it or remove what it names.
 * @limit Runners: The engine keeps one image for each Dockerfile, as `localhost/runtime-ci-dockerfile`. Base images, the
 * layers of earlier stages and of failed builds, and Docker's build cache stay until you prune them.
 * @limit Runners: A Dockerfile gets no build arguments and no secrets. Docker pulls a missing base image even with
 * `container.pull: never`.
 */
export async function buildImage(
  onHost: Steps,
  engine: Engine,
  dockerfile: string,
  name: string,
): Promise<string> {
  const { leg, io } = onHost;
  const context = leg.settings.container?.context ?? path.dirname(dockerfile);
  const places = [dockerfile, context].map((place) => path.relative(leg.repository, place));
  const subject = digest([io.env.GITHUB_REPOSITORY ?? leg.repository, ...places]);
  // A second name keeps the layers for the next job. A fork's image must not outlast its job, or displace that one.
  const isKept = leg.trust.fork === undefined;
  const keeping = [`--tag=localhost/runtime-ci-dockerfile:${subject}`, `--label=${LABEL}=${subject}`];
  const step: Step = {
    stage: 'Container',
    title: 'Build the image',
    command: [
      engine,
      'build',
      `--file=${dockerfile}`,
      `--tag=${name}`,
      '--force-rm',
      ...(isKept ? keeping : []),
      ...(!isKept && engine === 'podman' ? ['--layers=false'] : []),
      ...(leg.cold ? ['--no-cache'] : []),
      ...pullArguments(engine, leg),
      context,
    ],
    cwd: leg.repository,
  };
  const result = await onHost.with({ executor: withoutJobMark(onHost) }).attempt(step);
  if (result.exitCode !== 0) {
    throw new LegError(
      `${engine} could not build ${places[0] ?? ''}: ${describeExit(result)}. Its context was ${places[1] || "the repository's root"} (container.context).`,
      { output: result.tail },
    );
  }
  // This removes the Dockerfile's earlier images, which have lost their last name. The next job tries again.
  if (isKept)
    await askEngine(
      engine,
      io.env,
      ['image', 'prune', '--force', `--filter=label=${LABEL}=${subject}`],
      io.signal,
    );
  return name;
}

function pullArguments(engine: Engine, { settings }: Leg): string[] {
  const { pull = 'missing' } = settings.container ?? {};
  if (engine === 'docker') return pull === 'always' ? ['--pull'] : [];
  return pull === 'missing' ? [] : [`--pull-${pull}`];
}

/** The engine gets the job's variables, and not the leg's, which are meant for the inside of the container. */
function withoutJobMark({ executor, io }: Steps): Executor {
  return {
    ...executor,
    launch: ({ command, cwd }) => ({ command, cwd, env: withoutActionVariables(io.env) }),
  };
}
