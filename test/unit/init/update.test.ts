import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse, stringify } from 'yaml';
import { updateWorkflow } from '../../../src/scaffold/workflows/update.js';
import { filesOf } from '../../support/act/act.js';
import { runCommand } from '../../support/in-process.js';
import { initWorkflows } from '../../support/init-workflows.js';
import { SEEDED } from '../../support/property.js';
import { ROOT, scratch } from '../../support/scratch.js';
import { repositoryOf, update } from './updating.js';

const [MATRIX, NIGHTLY] = ['runtime-ci.yml', 'runtime-ci-nightly.yml'];
const PICKS = 'runtime-ci-cherry-pick.yml';
const FIRST_PARTS = ['nightly', 'presubmit', 'rollbacks', 'cherry-picks', 'requirements'];
const RELEASED = filesOf(`${ROOT}/test/fixtures/released/workflows`, '*');
const [OLD, NEW] = [RELEASED[MATRIX], initWorkflows()[MATRIX]];

// If this fails after a change to a template, give the change a row in src/scaffold/workflows/changes.ts.
test("the first release's workflows become today's, and then stay", async () => {
  const { files, text } = await update(RELEASED);
  // Opening backports for a label is the owner's choice, so an update does not add those triggers.
  expect(files).toEqual({
    ...initWorkflows({ defaultBranch: undefined, parts: FIRST_PARTS }),
    [PICKS]: RELEASED[PICKS],
  });
  expect(text).toMatch(/^ +- {2}schedule:$[^]*^ +\+ {10}repeat-verdict: true$[^]*60 quiet days/m);
  expect(await update(files)).toMatchObject({ files, text: 'The workflows are up to date.\n' });
});

test('a dry run shows the difference and writes nothing', async () => {
  expect(await update(RELEASED, { 'dry-run': 'true' })).toMatchObject({
    files: RELEASED,
    text: expect.stringContaining(`+++ b/.github/workflows/${NIGHTLY}`),
  });
});

const EDITS: [string, (text: string) => string][] = [
  [
    'secrets',
    (text) => text.replace(/(runtime-build@v1\n)/, '$1        env: # Ours\n          A: ${{ secrets.A }}\n'),
  ],
  ['runners', (text) => text.replace(/runs-on: ubuntu-.*/g, 'runs-on: [self-hosted]')],
  [
    'a job',
    (text) => `${text.replace('[plan, legs]', '[plan, legs, mac]')}\n  mac:\n    runs-on: macos-15\n`,
  ],
  ['a rule never to cancel', (text) => text.replace(/cancel-in-progress: .*/, 'cancel-in-progress: false')],
  ['newer pins', (text) => text.replace(/checkout@.*/g, 'checkout@v9')],
  [
    'a label',
    (text) => text.replaceAll("'kokoro:force-run'", "'it''s PATH'").replace('kokoro:force-run', "it's PATH"),
  ],
  ['a folder', (text) => text.replaceAll('path: .', 'path: lib/core').replace('}} . $', '}} lib/core $')],
  ['CRLF and a byte order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
];

test.each(EDITS)('keeps %s', async (_, edit) => {
  expect((await update({ [MATRIX]: edit(OLD) })).files[MATRIX]).toBe(edit(NEW));
});

test('keeps any edits, however the file is indented and quoted', () => {
  const style = fc.record({
    indent: fc.integer({ min: 2, max: 5 }),
    indentSeq: fc.boolean(),
    lineWidth: fc.constantFrom(0, 90),
    defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_DOUBLE'),
    defaultKeyType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE'),
  });
  fc.assert(
    fc.property(fc.subarray(EDITS), style, (edits, options) => {
      const edited = (text: string) => parse(edits.reduce((result, [, edit]) => edit(result), text));
      const { workflows, conflicts } = updateWorkflow({
        name: MATRIX,
        text: stringify(edited(OLD), options),
      });
      expect(conflicts).toEqual([]);
      expect(workflows.map(({ text }) => parse(text))).toEqual([
        edited(NEW),
        parse(initWorkflows()[NIGHTLY]),
      ]);
    }),
    { ...SEEDED, numRuns: 25 },
  );
});

test("moves the user's schedule, and grants the nightly run what their jobs ask for", async () => {
  const text = OLD.replace("'17 4 * * *'", "'0 1 * * 6' # Saturdays").replace(
    /(timeout-minutes \}\}\n {4}permissions:\n)/,
    '$1      id-token: write\n',
  );
  const nightly = (await update({ 'ci.yaml': text })).files['ci-nightly.yml'];
  expect(nightly).toContain("- cron: '0 1 * * 6' # Saturdays");
  expect(parse(nightly).jobs.nightly).toMatchObject({
    uses: './.github/workflows/ci.yaml',
    permissions: { 'id-token': 'write', 'pull-requests': 'write' },
  });
});

test('a schedule that the user took out stays out', async () => {
  expect((await update({ [MATRIX]: OLD.replace(/ {2}schedule:\n.*\n/, '') })).files).toEqual({
    [MATRIX]: NEW,
  });
});

const GUARD = "github.repository == 'a/b'";

test.each([
  [
    'an edited condition',
    { [MATRIX]: OLD.replace('if: ${{ !(', `if: \${{ ${GUARD} && !(`) },
    /\.yml:28: take the test/,
  ],
  [
    'a rule that would let a label cancel the build',
    { [MATRIX]: OLD.replace('progress: true', "progress: ${{ github.event_name == 'pull_request' }}") },
    /\.yml:24: concurrency > cancel-in-progress should be.*\n.*'labeled'/,
  ],
  [
    'types that miss a new base',
    { [MATRIX]: OLD.replace('labeled]', 'labeled, ready_for_review]') },
    /\.yml:8: on > pull_request > types should be.*\n.*edited/,
  ],
  ['a renamed job', { [MATRIX]: OLD.replace('\n  verdict:', '\n  all:') }, /jobs > verdict > if should be/],
  [
    'inherited permissions',
    { [MATRIX]: OLD.replace('permissions: {}', 'permissions: {checks: write}') },
    /verdict > permissions/,
  ],
  [
    'a one-line mapping',
    { [MATRIX]: OLD.replace(/^on:\n( .*\n)+/m, 'on: {push: null}\n') },
    /on > workflow_call/,
  ],
  ["a file with the nightly's name", { ...RELEASED, [NIGHTLY]: 'mine' }, /nightly\.yml is there already/],
  ['a pinned release', { [MATRIX]: OLD.replaceAll('@v1\n', '@v1.0.0\n') }, /at v1\.0\.0, .* --uses OWNER/],
  ['a mistake', { [MATRIX]: `${OLD}jobs:` }, /runtime-ci\.yml\. It is not valid YAML/],
])('stops at %s, and changes nothing', async (_, files, message) => {
  expect(await update(files)).toMatchObject({ exitCode: 2, error: expect.stringMatching(message), files });
});

test('goes on once the user has mended their condition', async () => {
  const { files } = await update({ [MATRIX]: OLD.replace(/if: \$\{\{ !\(.*/, `if: ${GUARD}`) });
  expect(files[MATRIX]).toBe(NEW.replace('\n  plan:\n', `\n  plan:\n    if: ${GUARD}\n`));
});

test('--uses moves every pin of ours, and drops the comment that named the old one', async () => {
  const pinned = Object.entries(RELEASED).map(([name, text]) => [
    name,
    text.replace(/@v1$/gm, '@abc123 # v1.0.0'),
  ]);
  const { files } = await update(Object.fromEntries(pinned), { uses: 'acme/ci@v1.1.0' });
  expect(files).toEqual({
    ...initWorkflows({
      source: { repository: 'acme/ci', ref: 'v1.1.0' },
      defaultBranch: undefined,
      parts: FIRST_PARTS,
    }),
    [PICKS]: RELEASED[PICKS].replace('OWNER/runtime-ci', 'acme/ci').replace('@v1', '@v1.1.0'),
  });
});

test.each([
  ['old', RELEASED, /is out of date:\s+- Any unrelated label[^]*60 quiet days[^]*init --update/],
  ['new', initWorkflows(), /They are up to date/],
  ['broken', { [MATRIX]: `${OLD}jobs:` }, /not valid YAML/],
])('doctor reports on %s workflows', async (_, workflows, advice) => {
  const run = await runCommand('doctor', {}, { cwd: repositoryOf(workflows), host: 'terminal' });
  expect(run).toMatchObject({ exitCode: 0, text: expect.stringMatching(advice) });
});

test('--releases asks for the update that gives the matrix its output, and works after it', async () => {
  const cwd = scratch({ Makefile: '', '.github/workflows/runtime-ci.yml': RELEASED['runtime-ci.yml'] });
  const init = (flag: string) => runCommand('init', { [flag]: 'true' }, { cwd, host: 'terminal' });
  expect((await init('releases')).error).toContain('init --update');
  await init('update');
  expect((await init('releases')).text).toContain('runtime-ci-release.yml');
});

const filtered = (filter: string) => NEW.replace('edited]\n', `edited]\n    ${filter}: [docs]\n`);

test.each([
  ['no condition', NEW.replace(/ {4}if: always\(\) #.*\n/, ''), /can be skipped/],
  ['!cancelled()', NEW.replace(/if: always\(\) #.*/, 'if: ${{ !cancelled() }}'), /can be skipped/],
  ['a fixed name', NEW.replace(/name: .*'partial verdict'.*/, 'name: CI'), /A manual run/],
  ['paths', filtered('paths'), /yml:9: .*`paths` leaves out/],
  ['paths-ignore', filtered('paths-ignore'), /yml:9: .*`paths-ignore` leaves out/],
  ['no types', NEW.replace(/ {4}types: .*\n/, ''), /yml:7: Neither the label/],
])('doctor and the update name a required check with %s', async (_, text, advice) => {
  const run = await runCommand('doctor', {}, { cwd: repositoryOf({ [MATRIX]: text }), host: 'terminal' });
  expect(run.text).toMatch(advice);
  expect(run.text).not.toContain('up to date');
  expect(await update({ [MATRIX]: text })).toMatchObject({
    files: { [MATRIX]: text },
    warnings: [expect.stringMatching(advice)],
  });
});

test('a condition that is spelt another way is no hazard, nor is what the update mends', () => {
  for (const text of [OLD, NEW.replace(/if: always\(\) #.*/, 'if: ${{ always() }}')])
    expect(updateWorkflow({ name: MATRIX, text }).hazards).toEqual([]);
});

test('comments stay with keys that change or go, and move with the schedule', async () => {
  const text = OLD.replace('progress: true', 'progress: true # Saves minutes')
    .replace(/if: \$\{\{ !\(.*/, '$& # Ask Kim')
    .replace(/if: \$\{\{ always.*/, '$& # Required')
    .replace('  schedule:', '  # Before work\n  schedule: # UTC');
  const { files } = await update({ [MATRIX]: text });
  expect(files[MATRIX]).toBe(
    NEW.replace(/cancel-in-progress: .*/, '$& # Saves minutes')
      .replace('\n  plan:\n', '$&    # Ask Kim\n')
      .replace('    if: always() #', '    # Required\n$&'),
  );
  expect(files[NIGHTLY]).toContain('on:\n  # Before work\n  schedule: # UTC\n');
});
