import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execaSync } from 'execa';
import { stringify } from 'yaml';
import { pullEvent } from '../../support/events.js';
import { runCommand } from '../../support/in-process.js';
import { AARCH64, runLeg } from '../../support/legs.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { useProject } from '../matrix/project.js';
import { CMAKE_LISTS, KERNEL, lineOf, runsIn, SOURCES } from './project.js';

const project = useProject();
const CONFIG = stringify({
  matrix: [
    { name: 'x86', profiles: 'coverage' },
    { name: 'arm', profiles: 'elinux_aarch64,coverage', target: { cpus: 'cortex-a53,cortex-a72' } },
  ],
});

describeWith(AARCH64, "a pull request's verdict", () => {
  test('tells the changed lines that no CPU reached from those that no leg compiled, and stays green', async () => {
    const { repository, github } = project;
    const before = KERNEL.replace(/^ +sink \+= (\d); \/\/ (?!large).*/gm, '  sink -= $1;');
    repository.commit({
      message: 'Add the kernel',
      files: {
        ...SOURCES,
        'src/kernel.c': `\n\n${before}`,
        'CMakeLists.txt': CMAKE_LISTS,
        'runtime-ci.yml': CONFIG,
      },
    });
    const pull = project.openPull('branch', { 'src/kernel.c': `\n\n${KERNEL}` });
    repository.commit({ message: 'Move the lines up', files: { 'src/kernel.c': before } });
    const event = pullEvent(repository, pull);
    const { plan } = await project.plan(event, {}, CONFIG);
    const clone = scratch();
    const results = scratch();
    execaSync('git', ['clone', repository.gitDir, clone]);
    execaSync('git', ['checkout', plan.sha], { cwd: clone });
    for (const leg of plan.legs) await runLeg(clone, { leg, 'output-dir': path.join(results, leg) });

    const judge = (inputs = {}, where: object = { env: project.variables(event) }) =>
      runCommand(
        'verdict',
        { plan: JSON.stringify(plan), results, token: github.addToken(), ...inputs },
        where,
      );
    const { exitCode, text, summary, outputs } = await judge();
    const sentence =
      'Of 4 changed lines with code, 2 ran, 1 compiled and did not run, and 1 compiled in none';
    expect(exitCode).toBe(0);
    expect(text).toContain(sentence);
    const link = (mark) => `\\[${lineOf(mark)}\\]\\(\\S+/blob/${plan.sha}/src/kernel.c#L${lineOf(mark)}>?\\)`;
    expect(summary).toMatch(new RegExp(`\`src/kernel.c\` \\| ${link('dotprod')} \\| ${link('riscv')} \\|`));
    expect(runsIn(readFileSync(outputs['coverage-file'], 'utf8'))).toEqual({
      always: 3,
      dotprod: 0,
      neon: 2,
      scalar: 1,
      large: 0,
      unlinked: 0,
    });

    const local = await judge({ base: 'origin/main' }, { cwd: clone, host: 'terminal' });
    expect(local.text).toContain(sentence);
    writeFiles(clone, { 'src/kernel.c': `\n${KERNEL}` });
    const stale = await judge({ base: 'origin/main' }, { cwd: clone, host: 'terminal' });
    expect(stale.text).toContain('"src/kernel.c" was edited after a leg ran');

    github.inject('repos/compare-commits-with-basehead', { status: 403, body: { message: 'Refused' } });
    const refused = await judge();
    expect(refused).toMatchObject({
      exitCode: 0,
      text: expect.stringMatching(/changed lines are not known.*Refused/),
    });
  });
});
