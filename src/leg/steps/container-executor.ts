import path from 'node:path';
import { quote } from 'shlex';
import { capture } from '../../os/capture.js';
import { withoutActionVariables } from '../../os/environment.js';
import type { Leg } from '../model/leg.js';
import type { Step } from '../model/step.js';
import type { Container } from './container.js';
import type { Engine } from './container-engine.js';
import type { Executor, HostCommand } from './executor.js';
import type { StepContext } from './steps.js';

/** The engine's `--ulimit` would also drop the limits that its own configuration sets. */
const WITHOUT_CORES = 'ulimit -S -c 0; exec "$@"';

type ContainerParts = Pick<StepContext, 'leg' | 'io' | 'record'>;

/** Runs every step in the job's one container. */
export class ContainerExecutor implements Executor {
  readonly onHost: boolean = false;

  constructor(
    private readonly parts: ContainerParts,
    readonly container: Container,
  ) {}

  get identity(): string {
    return this.container.identity;
  }

  launch({ command, cwd, env, appendEnv = {}, secretEnv = {} }: Omit<Step, 'stage'>): HostCommand {
    const { leg, io, record } = this.parts;
    const { scratch } = record;
    const given = Object.entries({ HOME: path.join(scratch, 'home'), ...leg.env, ...env });
    const withSecret = given.filter(([, value]) => leg.secrets.some((secret) => value.includes(secret)));
    // The engine itself goes by these two, so it must keep the job's.
    const hidden = {
      ...Object.fromEntries(withSecret.filter(([name]) => !/^(HOME|PATH)$/.test(name))),
      ...secretEnv,
    };
    const shown = given.filter(([name]) => !(name in hidden)).map((pair) => pair.join('='));
    // Given by name alone, a variable takes its value from the engine's environment and stays out of `ps`.
    const byName = [...this.container.passedVariables, ...Object.keys(hidden)];
    const variables = [...byName, ...shown].map((variable) => `--env=${variable}`);
    // Only a shell inside the container knows what the image sets these to.
    const appends = Object.entries(appendEnv).map(
      ([name, added]) => `export ${name}="\${${name}:+$${name}:}"${quote(added)}`,
    );
    return {
      command: [
        this.container.engine,
        'exec',
        `--workdir=${cwd}`,
        ...variables,
        this.container.name,
        'sh',
        '-c',
        [...appends, WITHOUT_CORES].join('; '),
        'sh',
        ...command,
      ],
      cwd: scratch,
      env: { ...withoutActionVariables(io.env), ...hidden },
    };
  }

  async locate(programs: readonly string[]): Promise<Map<string, string>> {
    const script = 'for name; do command -v "$name" || echo; done';
    const { leg, io } = this.parts;
    const { command, cwd, env } = this.launch({
      command: ['sh', '-c', script, 'sh', ...programs],
      cwd: leg.source,
    });
    const { stdout } = await capture(this.container.engine, command.slice(1), {
      cwd,
      env,
      signal: io.signal,
    });
    const paths = stdout.split('\n');
    return new Map(programs.flatMap((name, index) => (paths[index] ? [[name, paths[index]]] : [])));
  }

  forLeg(leg: Leg): Executor {
    const { io, record } = this.parts;
    return new ContainerExecutor({ leg, io, record }, this.container);
  }

  /** The build must not hold a device, so the container gets it only now. */
  attachHardware(argumentsFor: (engine: Engine) => string[]): Promise<void> {
    return this.container.restart(argumentsFor(this.container.engine));
  }
}
