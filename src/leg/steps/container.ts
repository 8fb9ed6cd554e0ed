import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import type { Captured } from '../../os/capture.js';
import { isInside } from '../../os/files.js';
import { outsideThisProcess } from '../../os/fixed-folder.js';
import { digest } from '../../text/digest.js';
import { cacheArea } from './cache-store.js';
import { askEngine, type Engine, findImage, removeContainer, userArguments } from './container-engine.js';
import { buildImage } from './dockerfile.js';
import type { PackageTarget } from './executor.js';
import type { Steps } from './steps.js';

/** As the first process, a waiting shell also reaps the orphans of the steps. */
const IDLE = 'while :; do sleep 3600 & wait; done';

/**
 * A job's one container, and the images that the job makes for it. The engine's own commands carry no job mark,
 * because they start helpers that the user's other containers share.
 */
export class Container implements PackageTarget {
  readonly name: string;
  /** It changes when the tools may have. */
  identity: string = '';
  private image: string = '';
  private readonly ownImages: string[] = [];
  /** Whether a new container of `image` may lack something that this one has. */
  private isChanged: boolean;

  private constructor(
    private readonly onHost: Steps,
    readonly engine: Engine,
  ) {
    this.name = `runtime-ci-${onHost.record.mark}`;
    this.isChanged = Boolean(onHost.leg.settings.steps?.before?.length);
  }

  static async start(onHost: Steps, engine: Engine, image: string): Promise<Container> {
    const container = new Container(onHost, engine);
    const { dockerfile, pull = 'missing' } = onHost.leg.settings.container ?? {};
    const built = dockerfile
      ? await buildImage(onHost, engine, dockerfile, container.nameImage())
      : undefined;
    await onHost.stage('Container', async () => {
      container.image = await findImage(engine, built ?? image, built ? 'never' : pull, onHost.io);
      container.identity = container.image;
      await container.create([]);
    });
    return container;
  }

  /** The variables that every command in the container takes from the job, by name. */
  get passedVariables(): string[] {
    return ['CI', ...(this.onHost.leg.settings.container?.['pass-env'] ?? [])];
  }

  /** The command gets none of the leg's own variables, which are meant for its build. */
  runAsRoot(command: readonly string[]): Promise<Captured> {
    const { env, signal } = this.onHost.io;
    const variables = this.passedVariables.map((name) => `--env=${name}`);
    const args = ['exec', '--user=0:0', '--workdir=/', ...variables, this.name, ...command];
    return askEngine(this.engine, env, args, signal);
  }

  async notePackages(): Promise<void> {
    const { stdout } = await this.runAsRoot(['dpkg-query', '--show']);
    this.identity = digest([this.identity, stdout]);
    this.isChanged = true;
  }

  /** Replaces the container by one with the same files and other hardware, which no engine can add to a running one. */
  async restart(hardwareArguments: readonly string[]): Promise<void> {
    const { env, signal } = this.onHost.io;
    if (this.isChanged) {
      const image = this.nameImage();
      const { exitCode, stderr } = await askEngine(this.engine, env, ['commit', this.name, image], signal);
      if (exitCode !== 0)
        throw new UserError(
          `${this.engine} could not keep what was installed in the container: ${stderr.trim()}`,
        );
      this.image = image;
      this.isChanged = false;
    }
    await removeContainer(this, env);
    await this.create(hardwareArguments);
  }

  /** The name for an image that goes when the job does. */
  private nameImage(): string {
    const image = `localhost/runtime-ci-job:${this.onHost.record.mark}-${this.ownImages.length}`;
    this.ownImages.push(image);
    this.record();
    return image;
  }

  private record(): void {
    this.onHost.record.note({ engine: this.engine, name: this.name, images: this.ownImages });
  }

  private async create(hardwareArguments: readonly string[]): Promise<void> {
    const { engine, name } = this;
    const { leg, io, record } = this.onHost;
    mkdirSync(path.join(record.scratch, 'home'), { recursive: true });
    this.record();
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
      this.image,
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
    const { leg, record } = this.onHost;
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
