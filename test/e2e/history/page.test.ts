import { readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Chromium } from '../../../scripts/bench/chromium.js';
import { filesOf } from '../../support/act/act.js';
import { runCommand } from '../../support/in-process.js';
import { ROOT, scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { REF, useProject } from './project.js';

const project = useProject();
const GREEN = { x: { t: 'p' } };

async function history() {
  const { github, repository } = project;
  const file = path.join(scratch(), 'new folder', 'page.html');
  const inputs = { html: file, json: 'true', token: github.addToken() };
  const run = await runCommand('history', inputs, { env: github.env(repository), host: 'terminal' });
  expect([run.error, run.warnings]).toEqual([undefined, []]);
  return { file, page: readFileSync(file, 'utf8'), data: JSON.parse(run.stdout) };
}

test('a history of the first release gives a page with all that it holds', async () => {
  project.store(filesOf(`${ROOT}/test/fixtures/history-v1/ref`, '*'));
  const { page, data } = await history();
  const cells = [{ state: 'failed' }, { state: 'passed' }];
  expect(data).toMatchObject({
    legs: [
      { leg: 'arm', cells },
      { leg: 'x86', cells },
    ],
    breakages: [{ status: 'open', legs: ['arm', 'x86'], issue: { number: 2 } }],
    flaky: [{ test: 'pool@cortex-a53' }],
  });
  for (const text of ['<h1>main is red</h1>', 'dot@cortex-a53 fails', 'pool@cortex-a53'])
    expect(page).toContain(text);
});

test('a culprit is shown with its revert, and is still out until its lines come back', async () => {
  const { repository } = project;
  const lines = Array.from({ length: 8 }, (_, at) => `int unrolled_step_${at}(void);\n`).join('');
  const good = await project.record(GREEN);
  const { sha: culprit } = await project.record(
    { x: { t: 'f' } },
    project.push('Unroll', { 'src/dot.c': lines }),
  );
  const revert = project.push(`Revert "Unroll"\n\nThis reverts commit ${culprit}.`, { 'src/dot.c': null });
  const state = project.state();
  state.breakages[0].finding = {
    culprit,
    markdown: '',
    revert: { number: 9, url: 'http://localhost/pull/9' },
  };
  const stored = repository.git(['ls-tree', '--name-only', REF]).split('\n');
  const files = Object.fromEntries(stored.map((file) => [file, repository.git(['show', `${REF}:${file}`])]));
  project.store({ ...files, 'state.json': JSON.stringify(state) });
  expect((await history()).data).toMatchObject({ lastGreen: { commit: good.sha, behind: 2 }, untested: 1 });

  const run = (await project.start(revert)).end(GREEN);
  const { text } = await run.record({ html: 'page.html' });
  expect(text).toMatch(/x +✅ +❌ +✅/);
  expect(text).toMatch(new RegExp(`Culprits[^]*mended.*Unroll.*landed in ${revert.sha.slice(0, 7)}`));
  const { page, data } = await history();
  expect(data).toMatchObject({
    breakages: [
      { culprit: { subject: 'Unroll' }, revert: { number: 9 }, revertedIn: { commit: revert.sha } },
    ],
    stillOut: [{ title: 'Unroll', commits: [culprit] }],
  });
  const timeless = (html: string) => html.replace(/As of [^.]+/, '');
  expect(timeless(readFileSync(path.join(run.cwd, 'page.html'), 'utf8'))).toBe(timeless(page));

  project.push('Make it faster', { 'src/dot.c': lines });
  expect((await history()).data.stillOut).toEqual([]);
});

test('a page that cannot be written costs the recording nothing', async () => {
  const run = (await project.start()).end({ x: { t: 'f' } });
  expect(await run.record({ html: 'runtime-ci.yml/page.html' })).toMatchObject({
    exitCode: 0,
    outputs: { status: 'recorded' },
    warnings: [expect.stringContaining('their page was not made')],
  });
  expect([project.state().legs.length, project.issues().length]).toEqual([1, 1]);
});

describeWith(['chromium'], 'in a browser', () => {
  let browser: Chromium;
  beforeAll(async () => {
    browser = await Chromium.start();
  });
  afterAll(() => browser.close());

  test('the page asks for nothing, shows names as text, fits a phone and tells its states in words', async () => {
    const subject = '"><img src=x.png></bdi><b id=mine>&amp; Unroll';
    const name = `</code><script>document.title='mine'</script>${'long'.repeat(20)}`;
    const token = `ghp_${'aB3dE6gH9jK2'.repeat(3)}`;
    await project.record({ x: { [name]: 'p' } }, project.push(`${subject} ${token}`));
    await project.record({ x: { [name]: 'f', [`${name}2`]: 'fp' } });
    const { file, page } = await history();
    expect(page).not.toContain(token);

    const requests = [];
    const complaints = [];
    browser.events.on('Network.requestWillBeSent', ({ request }) => requests.push(request.url));
    browser.events.on('Log.entryAdded', ({ entry }) => complaints.push(entry.text));
    for (const domain of ['Network', 'Log']) await browser.send(`${domain}.enable`);
    await browser.send('Emulation.setScriptExecutionDisabled', { value: true });
    await browser.open(file, { width: 320 });
    expect([requests.filter((url) => !url.startsWith('data:')).length, complaints]).toEqual([1, []]);
    const text = await browser.evaluate('document.body.innerText');
    for (const each of ['main is red', subject, name]) expect(text).toContain(each);
    expect(await browser.evaluate("document.querySelectorAll('script, img, #mine').length")).toBe(0);
    await browser.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true");
    expect(await browser.evaluate('document.documentElement.scrollWidth')).toBe(320);

    const { nodes } = await browser.send('Accessibility.getFullAXTree');
    const named = (role: string) =>
      nodes.filter((node) => node.role?.value === role).map((node) => node.name.value);
    expect([named('rowheader'), named('cell').sort(), named('heading')[0]]).toEqual([
      ['x'],
      ['failed', 'passed'],
      'main is red',
    ]);
    const signs =
      "[...document.querySelectorAll('td .cell')].map((cell) => getComputedStyle(cell, '::before').content[1])";
    expect(await browser.evaluate(signs)).toEqual(['✕', '✓']);

    const background = 'getComputedStyle(document.body).backgroundColor';
    const light = await browser.evaluate(background);
    await browser.open(file, { width: 320, isDark: true });
    expect(await browser.evaluate(background)).not.toBe(light);
  });
});
