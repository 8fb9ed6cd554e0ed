import { capture, type Captured, type CaptureOptions } from './capture.js';

export function installCommand(packages: readonly string[]): string {
  return `sudo apt-get install -y ${[...new Set(packages)].join(' ')}`;
}

/**
 * `wanted` is as apt takes it: a name, which may be a virtual package's, with an optional `:arch` and `=version`.
 * `run` starts the query on the machine, or in the container, that should have the package.
 */
export async function isInstalled(
  wanted: string,
  run: (command: string[]) => Promise<Captured>,
): Promise<boolean> {
  const [name = '', version] = wanted.split('=');
  const ofInstalled = async (field: string, ...names: string[]): Promise<string[]> => {
    const { stdout } = await run([
      'dpkg-query',
      '--show',
      `--showformat=\${Status} \${${field}}\n`,
      ...names,
    ]);
    return Array.from(stdout.matchAll(/ ok installed (.*)/g), ([, value = '']) => value);
  };
  const versions = await ofInstalled('Version', name);
  if (version) return versions.includes(version);
  return versions.length > 0 || (await ofInstalled('Provides')).join().split(/[ ,]/).includes(name);
}

type RunAsRoot = (command: readonly string[]) => Promise<Captured>;

export function asRootOnHost({ env, signal }: Pick<CaptureOptions, 'env' | 'signal'>): RunAsRoot {
  const elevate = process.getuid?.() === 0 ? [] : ['sudo'];
  return (command) => {
    const [program = '', ...args] = [...elevate, ...command];
    return capture(program, args, { env, signal });
  };
}

/** The apt of a host, or of a container. */
export class Apt {
  constructor(
    private readonly run: RunAsRoot,
    private readonly onOutput: (text: string) => void,
  ) {}

  /** One unreachable third-party source fails the update although the others were read, so that is no fault. */
  async update(): Promise<void> {
    await this.aptGet('update');
  }

  /** Returns what apt said, if it failed. */
  async install(packages: readonly string[]): Promise<string | undefined> {
    const { exitCode, stderr } = await this.aptGet('install', '-y', '--no-install-recommends', ...packages);
    return exitCode === 0 ? undefined : stderr.trim();
  }

  private async aptGet(...args: string[]): Promise<Captured> {
    const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-q', '-oDPkg::Lock::Timeout=300'];
    const result = await this.run([...command, ...args]);
    this.onOutput(result.stdout + result.stderr);
    return result;
  }
}
