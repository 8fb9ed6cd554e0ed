import { UserError } from '../errors/errors.js';
import { capture, type Captured, type CaptureOptions } from './capture.js';
import { findProgram } from './find-program.js';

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

export async function installPackages(
  packages: readonly string[],
  { env, signal }: Pick<CaptureOptions, 'env' | 'signal'>,
  onOutput: (text: string) => void,
): Promise<void> {
  if (!findProgram('apt-get', env)) {
    throw new UserError(`install-tools needs apt, which this host lacks. It wanted: ${packages.join(' ')}`);
  }
  const elevate = process.getuid?.() === 0 ? [] : ['sudo'];
  const aptGet = async (...args: string[]): Promise<Captured> => {
    const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-q', '-oDPkg::Lock::Timeout=300'];
    const [program = '', ...rest] = [...elevate, ...command, ...args];
    const result = await capture(program, rest, { env, signal });
    onOutput(result.stdout + result.stderr);
    return result;
  };
  // One unreachable third-party source fails the update although the others were read.
  await aptGet('update');
  const { exitCode, stderr } = await aptGet('install', '-y', '--no-install-recommends', ...packages);
  if (exitCode !== 0) {
    throw new UserError(
      `install-tools failed. Run this yourself: ${installCommand(packages)}\n${stderr.trim()}`,
    );
  }
}
