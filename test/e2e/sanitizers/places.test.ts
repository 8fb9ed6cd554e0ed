import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { AARCH64, CMAKE, runArmLeg, runLeg } from '../../support/legs.js';
import { IMAGE, privatePodman, RUN_ARGS } from '../../support/podman.js';
import { scratch } from '../../support/scratch.js';
import { BOARD, startBoard } from '../../support/sshd.js';
import { describeWith } from '../../support/tools.js';
import { cmakeLists, HEAP, LEAK, outcomes, OVERFLOW, SOURCES } from './project.js';

const project = (tests, defaults = {}) =>
  scratch({ ...SOURCES, 'CMakeLists.txt': cmakeLists(tests), 'runtime-ci.yml': stringify({ defaults }) });
const stagesOf = ({ stages }) => stages.map(({ name }) => name);

describeWith([...AARCH64, 'arm-linux-gnueabihf-gcc', 'qemu-x86_64'], 'sanitizers under emulation', () => {
  test('a report belongs to its test and its CPU model', async () => {
    const cwd = project({ clean: 'P', hidden: 'hide.sh P overflow' });
    const { result } = await runArmLeg(cwd, { profiles: 'ubsan', cpus: 'cortex-a53,max' });
    expect(outcomes(result)).toEqual({
      'clean@cortex-a53': 'passed',
      'hidden@cortex-a53': OVERFLOW,
      'clean@max': 'passed',
      'hidden@max': OVERFLOW,
    });
  });

  test.each([
    [
      'tsan,elinux_armhf',
      {},
      /^-fsanitize=thread does not work for armhf under emulation: an empty program does not build/,
    ],
    ['asan', { target: { cpus: 'Haswell' } }, /^-fsanitize=address does not work for x86_64 under emulation/],
  ])('%s, with %j, is refused before the build', async (profiles, defaults, message) => {
    const { result } = await runLeg(project({ clean: 'P' }, defaults), { profiles });
    expect(result).toMatchObject({ status: 'error', message: expect.stringMatching(message) });
    expect(stagesOf(result)).not.toContain('Configure');
  });
});

describeWith([...CMAKE, 'podman', 'runc'], 'sanitizers in a container', () => {
  test("reports come out of it, and the container's own options stay", async () => {
    const { env } = await privatePodman();
    const container = {
      image: IMAGE,
      engine: 'podman',
      args: [...RUN_ARGS, '--env=ASAN_OPTIONS=detect_leaks=0'],
    };
    const script = { build: '$CC main.c src/faults.c -o main', test: './main leak; ./hide.sh ./main heap' };
    const { result } = await runLeg(project({}, { container, script }), { profiles: 'asan' }, { env });
    expect(outcomes(result)).toEqual({ 'script.test': HEAP });
  });
});

describeWith([...CMAKE, ...BOARD], 'sanitizers on a board', () => {
  test('they are tried there first, and reports come back', async () => {
    const board = await startBoard();
    const cwd = project({ clean: 'P', hidden: 'hide.sh P heap', leak: 'P leak' }, { board: board.settings });
    const { result } = await runLeg(cwd, { profiles: 'asan' }).finally(() => board.stop());
    expect(outcomes(result)).toEqual({ clean: 'passed', hidden: HEAP, leak: LEAK });
    expect(result.warnings).toEqual([]);
    expect(result.tests.map(({ ranOn }) => ranOn)).toEqual(['board', 'board', 'board']);
    expect(stagesOf(result).indexOf('Lease the board')).toBeLessThan(stagesOf(result).indexOf('Configure'));
  });
});
