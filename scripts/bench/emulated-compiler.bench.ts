// An ARM leg against the same leg with Debian's own arm64 compiler running under qemu, as it does in an
// emulated container. CMake, Ninja and the shell stay native for both, which favours the emulated side.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { execa } from 'execa';
import { CLI, compare } from './compare.js';

const CROSS_COMPILER = 'aarch64-linux-gnu-gcc';
const FOUR_MODELS = 'cortex-a53,cortex-a72,neoverse-n1,a64fx';

export async function run([project, rounds = '3']: readonly string[]): Promise<void> {
  if (!project) throw new Error('Usage: npm run bench -- emulated-compiler <CMake project in C> [rounds]');
  const work = mkdtempSync(path.join(tmpdir(), 'runtime-ci-bench-'));
  const leg =
    (...flags: string[]) =>
    (): Promise<unknown> =>
      execa(process.execPath, [CLI, 'arm', path.resolve(project), ...flags], { cwd: work });
  try {
    const compiler = await installEmulatedCompiler(work);
    const [emulated = NaN, one = NaN, four = NaN] = await compare(
      [
        {
          name: 'the compiler under qemu, one model',
          run: leg(`--cmake-args=-DCMAKE_C_COMPILER=${compiler}`),
        },
        { name: 'arm-ci, one model', run: leg() },
        { name: 'arm-ci, four models', run: leg(`--cpus=${FOUR_MODELS}`) },
      ],
      Number(rounds),
    );
    console.log(
      `arm-ci is ${(emulated / one).toFixed(1)}× faster. Four models take ${(four / one).toFixed(2)}× the time of one.`,
    );
  } finally {
    rmSync(work, { recursive: true });
  }
}

/** Unpacks the arm64 build of the installed cross compiler's version, and returns a script that runs it. */
async function installEmulatedCompiler(work: string): Promise<string> {
  const root = path.join(work, 'root');
  const downloads = path.join(work, 'downloads');
  for (const folder of [downloads, path.join(work, 'lists/partial')]) mkdirSync(folder, { recursive: true });
  const { stdout: major } = await execa(CROSS_COMPILER, ['-dumpversion']);
  const packages = [
    `gcc-${major}`,
    `cpp-${major}`,
    `libgcc-${major}-dev`,
    'binutils',
    'binutils-aarch64-linux-gnu',
    'libbinutils',

    'libc6',
    'libc6-dev',
    'linux-libc-dev',
    'libgmp10',
    'libisl23',
    'libmpc3',
    'libmpfr6',
    'libzstd1',
    'libctf0',
    'libjansson4',
    'libgcc-s1',
    'zlib1g',
  ];
  const options = [
    'APT::Architecture=arm64',
    'APT::Architectures=arm64',
    `Dir::State::Lists=${work}/lists`,
    `Dir::Cache=${work}`,
  ];
  const apt = options.map((option) => `-o${option}`);
  await execa('apt-get', [...apt, 'update'], { reject: false });
  await execa('apt-get', [...apt, 'download', ...packages], { cwd: downloads });
  for (const file of readdirSync(downloads)) await execa('dpkg', ['-x', path.join(downloads, file), root]);

  const writeScript = (name: string, command: string): string => {
    const file = path.join(work, name);
    writeFileSync(file, `#!/bin/sh\nexec qemu-aarch64 -L ${root} ${root}/usr/bin/${command} "$@"\n`, {
      mode: 0o755,
    });
    return file;
  };
  // GCC starts the linker through collect2, where -wrapper does not reach. It looks for real-ld first.
  writeScript('real-ld', 'aarch64-linux-gnu-ld');
  return writeScript(
    'emulated-gcc',
    `${CROSS_COMPILER}-${major} --sysroot=${root} -B${work} -B${root}/usr/bin -wrapper qemu-aarch64,-L,${root}`,
  );
}
