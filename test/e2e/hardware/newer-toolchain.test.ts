import { expect, test } from '@jest/globals';
import { CMAKE, cmakeProject, runLeg } from '../../support/legs.js';
import { compilersWithDefault, newerLibraries } from '../../support/newer-toolchain.js';
import { describeWith } from '../../support/tools.js';

const V3 = '-march=x86-64-v3';

describeWith([...CMAKE, 'qemu-x86_64'], 'a toolchain that is too new for a CPU model', () => {
  const run = async (flags: string, lists = '') => {
    const cwd = cmakeProject(`${lists}\nadd_executable(t t.c)\nadd_test(NAME t COMMAND t)`, {
      't.c': 'volatile float x = 3;\nint main(void) { return x * x != 9; }\n',
    });
    return (await runLeg(cwd, { cpus: 'Nehalem, Haswell' }, { env: compilersWithDefault(flags) })).result;
  };

  test('its libraries stop the leg before the build', async () => {
    const result = await run(await newerLibraries());
    expect(result).toMatchObject({
      status: 'error',
      message: expect.stringMatching(
        /^The toolchain's libraries need a newer CPU than Nehalem: .*\n.*ubuntu-24\.04/,
      ),
      tests: [],
    });
    expect(result.stages.map(({ name }) => name)).not.toContain('Build');
  });

  test.each([
    ['a test', ''],
    ['a program that the build runs', 'add_custom_target(generate ALL COMMAND t)'],
  ])('its default is blamed when %s dies of it', async (_, lists) => {
    expect(await run(V3, lists)).toMatchObject({
      status: 'error',
      message: expect.stringMatching(
        /^The compiler's default needs a newer CPU than Nehalem: .*\nAdd -march=x86-64 /,
      ),
    });
  });

  test('a project that replaces the default passes', async () => {
    expect(await run(V3, 'add_compile_options(-march=x86-64)')).toMatchObject({
      status: 'passed',
      warnings: [],
    });
  });

  test("a -march that is too new is still the project's failure", async () => {
    expect(await run(V3, 'add_compile_options(-march=haswell)')).toMatchObject({
      status: 'failed',
      tests: expect.arrayContaining([
        expect.objectContaining({ cause: expect.stringContaining('needs AVX, which Nehalem lacks') }),
      ]),
    });
  });
});
