import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { quote } from 'shlex';
import { UserError } from '../../errors/errors.js';
import { capture } from '../../os/capture.js';
import { withoutActionVariables } from '../../os/environment.js';
import { isInside } from '../../os/files.js';
import { outsideThisProcess } from '../../os/fixed-folder.js';
import type { Leg } from '../model/leg.js';
import type { Step } from '../model/step.js';
import { cacheArea } from './cache-store.js';
import {
  askEngine,
  type ContainerName,
  type Engine,
  findImage,
  removeContainer,
  userArguments,
} from './container-engine.js';
import type { Executor, HostCommand } from './executor.js';
import type { StepContext } from './steps.js';

/** As the first process, a waiting shell also reaps the orphans of the steps. */
const IDLE = 'while :; do sleep 3600 & wait; done';

/** The engine's `--ulimit` would also drop the limits that its own configuration sets. */
const WITHOUT_CORES = 'ulimit -S -c 0; exec "$@"';

type ContainerParts = Pick<StepContext, 'leg' | 'io' | 'record'>;

/**
 * One container, in which every step runs. The engine's own commands carry no job mark, because they start
 * helpers that the user's other containers share.
 */
export class ContainerExecutor implements Executor {
  readonly onHost: boolean = false;

  private constructor(
    private readonly parts: ContainerParts,
    private readonly container: ContainerName,
    readonly identity: string,
  ) {}

  static async start({ leg, io, record }: ContainerParts, engine: Engine, image: string): Promise<Executor> {
    const identity = await findImage(engine, image, leg.settings.container?.pull ?? 'missing', io);
    const container = { engine, name: `runtime-ci-${record.mark}` };
    const executor = new ContainerExecutor({ leg, io, record }, container, identity);
    await executor.create([]);
    return executor;
  }

  launch({ command, cwd, env, appendEnv = {}, secretEnv = {} }: Omit<Step, 'stage'>): HostCommand {
    const { leg, io, record } = this.parts;
    const { scratch } = record;
    const shown = Object.entries({ HOME: path.join(scratch, 'home'), ...leg.env, ...env })
      .filter(([name]) => !(name in secretEnv))
      .map((pair) => pair.join('='));
    // Given by name alone, a variable takes its value from the engine's environment and stays out of `ps`.
    const byName = ['CI', ...(leg.settings.container?.['pass-env'] ?? []), ...Object.keys(secretEnv)];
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
      env: { ...withoutActionVariables(io.env), ...secretEnv },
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
    return new ContainerExecutor({ ...this.parts, leg }, this.container, this.identity);
  }

  /** An engine cannot add a device to a running container, and the build must not hold one. */
  async attachHardware(argumentsFor: (engine: Engine) => string[]): Promise<void> {
    await removeContainer(this.container, this.parts.io.env);
    await this.create(argumentsFor(this.container.engine));
  }

  private async create(hardwareArguments: readonly string[]): Promise<void> {
    const { engine, name } = this.container;
    const { leg, io, record } = this.parts;
    mkdirSync(path.join(record.scratch, 'home'), { recursive: true });
    record.note(this.container);
    // The start cannot be cancelled: a half-made container could appear after we had removed it.
    const { exitCode, stderr } = await askEngine(engine, io.env, [
      'run',
      '--detach',
      `--name=${name}`,
      `--label=runtime-ci.job=${record.mark}`,
      '--entrypoint=sh',
      ...userArguments(engine, process.getuid?.() ?? 0, process.getgid?.() ?? 0),
      ...hardwareArguments,
      ...this.mounts().map((folder) => `--volume=${outsideThisProcess(folder, io.env)}:${folder}`),
      ...(leg.settings.container?.args ?? []),
      this.identity,
      '-c',
      IDLE,
    ]);
    if (exitCode !== 0) throw new UserError(`${engine} could not start the container: ${stderr.trim()}`);
  }

  /**
   * @limit Runners: A container sees only the repository, `output-dir`, the job's temporary folder and its part of
   * `cache-dir`. Its steps get the image's variables, the leg's `env`, `CI` and `container.pass-env`.
   */
  private mounts(): string[] {
    const { leg, record } = this.parts;
    const cache = leg.settings.cache?.disk ? [cacheArea(leg)] : [];
    const folders = [...new Set([leg.repository, leg.source, leg.outputDir, record.scratch, ...cache])];
    for (const folder of folders) {
      if (folder.includes(':'))
        throw new UserError(`A container cannot mount ${folder}, whose path has a colon.`);
      mkdirSync(folder, { recursive: true });
    }
    return folders.filter((folder) => !folders.some((other) => other !== folder && isInside(folder, other)));
  }
}
