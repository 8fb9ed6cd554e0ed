import { rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import MarkdownIt from 'markdown-it';
import { stringify } from 'yaml';
import { readJunit } from '../../../src/leg/output/junit.js';
import { CMAKE, runLeg, scriptedTests } from '../../support/legs.js';
import { runCli } from '../../support/run-cli.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { linesOf } from '../../support/wait.js';
import { commandsIn } from '../../support/workflow-commands.js';

const MEMORY_LIMIT_KB = 300_000;

async function runMeasured(script, files = {}) {
  const record = path.join(scratch(), 'peak');
  const cwd = scratch({ 'runtime-ci.yml': stringify({ defaults: { script } }), ...files });
  const run = await runLeg(cwd, {}, { wrapper: ['/usr/bin/time', '-f', '%M', '-o', record] });
  return { ...run, cwd, peakKb: Number(linesOf(record).at(-1)) };
}

describeWith([...CMAKE, '/usr/bin/time'], 'limits', () => {
  const hostile =
    '::set-env name=A::b\n  ::add-mask::x\nsay ##[add-path]/x\n\r::notice::y\n```\n````\n<img src=x>]]>\u001B[31m\u0000\n';
  const lists = `
    add_custom_target(talk ALL COMMAND cat \${CMAKE_SOURCE_DIR}/hostile.txt)
    add_test(NAME "a|b\`<i>##[notice]c" COMMAND sh -c "cat \${CMAKE_SOURCE_DIR}/hostile.txt; false")`;

  test("a build's output issues no workflow command and stays inside its Markdown and XML", async () => {
    const { commands, summary, outputs } = await runLeg(scriptedTests(lists, { 'hostile.txt': hostile }));
    expect(new Set(commands.map(({ name }) => name))).toEqual(new Set(['group', 'endgroup', 'error']));
    const page = new MarkdownIt({ html: true }).render(summary);
    expect(page).toContain('&lt;img src=x&gt;');
    expect(page).not.toMatch(/<img|<i>/);

    const cases = [];
    await readJunit(path.join(path.dirname(outputs['result-file']), 'junit.xml'), (found) =>
      cases.push(found),
    );
    expect(cases).toMatchObject([
      { name: 'host.a|b`<i>##[notice]c', output: expect.stringContaining('<img src=x>]]>') },
    ]);
  });

  test('nor does it when the CLI runs in a workflow step', async () => {
    const { all } = await runCli(['build', '--verbose'], {
      cwd: scriptedTests(lists, { 'hostile.txt': hostile }),
      env: { GITHUB_ACTIONS: 'true' },
    });
    expect(all).toContain('add-path');
    expect(commandsIn(all)).toEqual([]);
  });

  test('100,000 tests, half of them failing at length, fit the memory and summary limits', async () => {
    const awk = `BEGIN {
      for (i = 0; i < 100; i++) text = text "expected é\\n"
      print "<testsuite>"
      for (i = 0; i < 100000; i++) printf "<testcase classname=\\"suite\\" name=\\"case_%d\\">%s</testcase>\\n", i, i % 2 ? "<failure message=\\"no\\">" text "</failure>" : ""
      print "</testsuite>" }`;
    const { outputs, summary, peakKb } = await runMeasured(
      { test: 'awk -f make.awk >r.xml', junit: 'r.xml' },
      { 'make.awk': awk },
    );
    expect(outputs).toMatchObject({ 'tests-passed': '50000', 'tests-failed': '50000' });
    expect(peakKb).toBeLessThan(MEMORY_LIMIT_KB);
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
    expect(summary).toMatch(/Left out here: [\d,]+ more rows/);
  });

  test('1 GB of output, half of it one line, is logged whole in little memory', async () => {
    const build =
      '{ yes "src/kernel.c:1:1: note: this is fine" || true; } | head -c 500M; head -c 500M /dev/zero | tr "\\0" x; echo; echo the end; false';
    const { result, peakKb, cwd, log } = await runMeasured({ build });
    const size = statSync(path.join(cwd, 'runtime-ci-output/host/build.log')).size;
    rmSync(cwd, { recursive: true });
    expect(result).toMatchObject({ status: 'failed', output: expect.stringMatching(/xxx\nthe end$/) });
    expect(size).toBeGreaterThan(1000 * 2 ** 20);
    expect(peakKb).toBeLessThan(MEMORY_LIMIT_KB);
    expect(log.includes('Output past 8 MiB is only in build.log')).toBe(true);
  });
});
