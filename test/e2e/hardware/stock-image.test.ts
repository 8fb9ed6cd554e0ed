import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { stringify } from 'yaml';
import { findProgram } from '../../../src/os/find-program.js';
import { runLeg } from '../../support/legs.js';
import { IMAGE, privatePodman, RUN_ARGS } from '../../support/podman.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { gpuUser, standInCupti, standInDriver, standInGpus } from '../../support/stand-in-gpus.js';
import { describeWith } from '../../support/tools.js';

const STOCK = 'localhost/stock';

/** A folder that apt can read, whose packages each put a program of their name into /opt/bin. */
async function aptRepository(programs: Record<string, string>) {
  const folder = scratch();
  for (const [name, commands] of Object.entries(programs)) {
    writeFiles(folder, {
      [`${name}/DEBIAN/control`]: `Package: ${name}\nVersion: 1\nArchitecture: all\nMaintainer: test\nDescription: test\n`,
      [`${name}/opt/bin/${name}`]: `#!/bin/sh\n${commands}\n`,
    });
    await execa('dpkg-deb', ['--build', name], { cwd: folder });
  }
  await execa('sh', ['-c', 'dpkg-scanpackages . >Packages'], { cwd: folder });
  return folder;
}

describeWith(
  ['node24', 'cc', 'podman', 'runc', 'apt-get', 'dpkg-deb', 'dpkg-scanpackages'],
  'images that lack tools',
  () => {
    let engine;
    let container;
    const project = (defaults, files = {}) =>
      scratch({ 'runtime-ci.yml': stringify({ defaults }), ...files });
    const images = async () => (await engine.podman('images', '--format={{.Repository}}')).split('\n').sort();

    beforeAll(async () => {
      engine = await privatePodman();
      // The image has the real apt and dpkg, from the host's /usr, and no package.
      const root = scratch({
        Dockerfile: `FROM ${IMAGE}\nCOPY files /\nENV PATH=/opt/bin:/usr/sbin:/usr/bin OF_THE_IMAGE=yes\n`,
        'files/etc/apt/sources.list': 'deb [trusted=yes] file:/packages ./\n',
        'files/etc/passwd': 'root:x:0:0::/root:/bin/sh\n',
        'files/etc/group': 'root:x:0:\n',
        'files/var/lib/dpkg/status': '',
      });
      for (const name of ['lib/apt/lists/partial', 'cache/apt/archives/partial', 'log/apt'])
        mkdirSync(path.join(root, 'files/var', name), { recursive: true });
      await engine.podman('build', '--layers=false', `--tag=${STOCK}`, root);
      const packages = await aptRepository({ 'gcc-99': 'exec cc "$@"', fetcher: 'echo fetched' });
      container = {
        image: STOCK,
        engine: 'podman',
        args: [...RUN_ARGS, `--volume=${packages}:/packages:ro`],
      };
    });

    test('the compiler and the packages are installed into it, and steps.before hands over inside it', async () => {
      const cwd = project(
        {
          container,
          toolchain: { cc: 'gcc-99', packages: 'fetcher' },
          env: { OUT: { template: '{build}/main' } },
          steps: {
            before: `mkdir "$RUNNER_TEMP/bin"; cp "$(command -v fetcher)" "$RUNNER_TEMP/bin/brought"
echo "$RUNNER_TEMP/bin" >>"$GITHUB_PATH"; printf 'TEXT<<END\\n%s\\ntwo\\nEND\\n' "$(fetcher)" >>"$GITHUB_ENV"`,
          },
          script: {
            build: 'gcc-99 main.c -o "$OUT"',
            test: '"$OUT"; echo "$(id -u) $(brought) $(fetcher) $TEXT" >seen',
          },
        },
        { 'main.c': 'int main(void) { return 0; }\n' },
      );
      expect((await runLeg(cwd, {}, { env: engine.env })).result).toMatchObject({ status: 'passed' });
      expect(readFileSync(path.join(cwd, 'seen'), 'utf8')).toBe(
        `${process.getuid()} fetched fetched fetched\ntwo\n`,
      );
      expect(findProgram('/opt/bin/fetcher', {})).toBeUndefined();
    });

    test('a leg that lists no package installs only with install-tools', async () => {
      const cwd = project({
        container,
        toolchain: { cc: 'gcc-99' },
        script: { build: 'true', test: 'true' },
      });
      expect((await runLeg(cwd, {}, { env: engine.env })).result).toMatchObject({
        status: 'error',
        message: expect.stringMatching(/lacks: gcc-99\.[^]*set install-tools/),
      });
      const { result } = await runLeg(cwd, { 'install-tools': 'true' }, { env: engine.env });
      expect(result.status).toBe('passed');
    });

    test('a package that apt lacks keeps no other from steps.before, and is named after it', async () => {
      const cwd = project({
        container,
        toolchain: { packages: 'absent fetcher' },
        steps: { before: 'fetcher' },
        script: { test: 'true' },
      });
      expect((await runLeg(cwd, {}, { env: engine.env })).result).toMatchObject({
        status: 'error',
        message: expect.stringMatching(/stock lacks: absent\.\n[^]*Unable to locate package absent/),
      });
    });

    test("a GPU leg's second container has what the first was given, and no image stays", async () => {
      // The stand-in cards have no device files, so the device arguments are dropped on their way to Podman.
      const tools = scratch({
        podman: `#!/bin/bash\nfor arg; do shift; [[ $arg = --device=* ]] || set -- "$@" "$arg"; done\nexec ${findProgram('podman', process.env)} "$@"\n`,
      });
      const cwd = scratch({ 'bin/nvcc': '#!/bin/sh\necho sm_80\n' });
      standInCupti(`${cwd}/lib64`);
      standInDriver(cwd);
      const defaults = {
        container,
        toolchain: { packages: 'fetcher' },
        env: { LD_LIBRARY_PATH: cwd },
        steps: { before: 'test "$CUDAARCHS" = 80; echo "CUDACXX=$PWD/bin/nvcc" >>"$GITHUB_ENV"' },
        script: {
          build: 'hostname >first',
          test: `test "$(hostname)" != "$(cat first)"; fetcher; ${gpuUser(cwd)} init launch`,
        },
      };
      writeFiles(cwd, { 'runtime-ci.yml': stringify({ defaults }) });
      const env = { ...engine.env, PATH: `${tools}:${standInGpus([{}]).env.PATH}` };
      expect((await runLeg(cwd, { profiles: 'linux_x86_cuda' }, { env })).result).toMatchObject({
        status: 'passed',
      });
      expect(await images()).toEqual([STOCK, IMAGE]);
    });

    test("a Dockerfile's image follows its files, only the last one stays, and a fork's does not", async () => {
      const cwd = project(
        {
          container: { dockerfile: 'ci/Dockerfile', pull: 'never', engine: 'podman', args: RUN_ARGS },
          script: { test: 'cmp /version ci/version' },
        },
        { 'ci/Dockerfile': `FROM ${IMAGE}\nCOPY version /version\n` },
      );
      const kept = () => engine.podman('images', '--quiet', 'localhost/runtime-ci-dockerfile');
      const run = async (version, job = {}) => {
        writeFiles(cwd, { 'ci/version': version });
        const { result } = await runLeg(cwd, {}, { ...job, env: engine.env });
        expect(result).toMatchObject({ status: 'passed', hardware: { image: 'ci/Dockerfile' } });
        expect(await images()).toEqual(['localhost/runtime-ci-dockerfile', STOCK, IMAGE]);
        return kept();
      };
      const first = await run('1');
      expect(await run('1')).toBe(first);
      const second = await run('2');
      expect(second).not.toBe(first);
      const pull_request = {
        head: { repo: { full_name: 'stranger/project' } },
        base: { repo: { full_name: 'owner/project' } },
      };
      expect(await run('3', { event: { name: 'pull_request', payload: { pull_request } } })).toBe(second);

      writeFiles(cwd, { 'ci/Dockerfile': `FROM ${IMAGE}\nCOPY runtime-ci.yml /\n` });
      expect((await runLeg(cwd, {}, { env: engine.env })).result).toMatchObject({
        status: 'error',
        message: expect.stringMatching(/^podman could not build ci\/Dockerfile: .* Its context was ci /),
      });
      expect(await engine.containers()).toEqual([]);
    });
  },
);
