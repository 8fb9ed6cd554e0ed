import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse, stringify } from 'yaml';
import { runCommand } from '../../support/in-process.js';
import { initWorkflows } from '../../support/init-workflows.js';
import { SEEDED } from '../../support/property.js';
import { scratch } from '../../support/scratch.js';
import {
  CHOICES,
  mapTexts,
  MATRIX,
  RECORDED,
  RELEASED,
  repositoryOf,
  UNRECORDED,
  update,
  updateText,
  withoutRecord,
} from './updating.js';

const NIGHTLY = 'runtime-ci-nightly.yml';
const PICKS = 'runtime-ci-cherry-pick.yml';
const FIRST_PARTS = ['nightly', 'presubmit', 'rollbacks', 'cherry-picks', 'requirements'];

/** An update leaves a workflow on the runners that it was written with. */
const onOldRunners = (text: string) => text.replaceAll('runs-on: ubuntu-24.04', 'runs-on: ubuntu-latest');
const OLD = RELEASED[MATRIX];
/** With no record, a comment may be the user's, so it stays as the first release worded it. */
const CONCURRENCY_COMMENT = /^(#.*\n)+(?=concurrency:)/m;
const withOldComment = (text: string) => text.replace(CONCURRENCY_COMMENT, CONCURRENCY_COMMENT.exec(OLD)[0]);
const NEW = withOldComment(onOldRunners(initWorkflows()[MATRIX]));

/** Today's workflows in place of the first release's. Triggers are the owner's choice, so the backports gain none. */
function updatedRelease(choices = {}) {
  const today = initWorkflows({ defaultBranch: undefined, parts: FIRST_PARTS, ...choices });
  const picks = today[PICKS].replace(/# A label[^]*\[labeled\]/, 'on:');
  return mapTexts({ ...today, [MATRIX]: withOldComment(today[MATRIX]), [PICKS]: picks }, onOldRunners);
}

test("the first release's workflows become today's, and then stay", async () => {
  const { files, text, warnings } = await update(RELEASED);
  expect(files).toEqual(updatedRelease());
  expect(warnings).toEqual([]);
  expect(text).toMatch(/60 quiet days[^]*^ +- {2}schedule:$[^]*^ +\+ {10}repeat-verdict: true$/m);
  expect(text).toMatch(/did not record what init wrote[^]*- Remove jobs > plan > if/);
  expect(await update(files)).toMatchObject({ files, text: 'The workflows are up to date.\n' });
});

const withoutComments = (text: string) => text.replace(/^ *#(?! runtime-ci origin).*\n/gm, '');

test.each([
  ['before there was a record', UNRECORDED, onOldRunners],
  ['just before there was a record', { [MATRIX]: withoutRecord(RECORDED) }, (text: string) => text],
  ['with the first record', { [MATRIX]: RECORDED }, (text: string) => text],
])(
  "workflows written %s become today's, with the project's choices",
  async (_, workflows, onTheirRunners) => {
    const today = mapTexts(initWorkflows(CHOICES), onTheirRunners);
    const { files, warnings } = await update(workflows);
    expect(Object.keys(files)).toEqual(Object.keys(workflows));
    // With no record, a comment may be the user's, and stays.
    expect(mapTexts(today, withoutComments)).toMatchObject(mapTexts(files, withoutComments));
    expect(warnings).toEqual([]);
    expect(await update(files)).toMatchObject({ files, text: 'The workflows are up to date.\n' });
  },
);

test("words that were added to one of init's comments stay, in a workflow with no record too", async () => {
  const edited = UNRECORDED[MATRIX].replace(
    /^# A pull request's newer run.*/m,
    '$& Ask before changing this.',
  );
  expect((await update({ ...UNRECORDED, [MATRIX]: edited })).files[MATRIX]).toContain(
    'Ask before changing this.',
  );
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
  ['a job', (text) => `${text.replace(/(\[plan, legs.*)\]/, '$1, mac]')}\n  mac:\n    runs-on: macos-15\n`],
  ['a rule never to cancel', (text) => text.replace(/cancel-in-progress: .*/, 'cancel-in-progress: false')],
  ['another type', (text) => text.replace(/(types: .*)\]/, '$1, ready_for_review]')],
  [
    'a checkout and an upload of its own',
    (text) =>
      text.replace(
        '      - id: build\n',
        '      - uses: actions/checkout@v7\n        with: { repository: a/b }\n      - uses: actions/upload-artifact@v7\n$&',
      ),
  ],
  ['a step that was taken out', (text) => text.replace(/ {6}- name: Keep the log[^]*?(?= {6}- if)/, '')],
  [
    'plain values in place of expressions',
    (text) => text.replace(/install-tools: .*/, 'install-tools: true'),
  ],
  ['newer pins', (text) => text.replace(/checkout@.*/g, 'checkout@v9')],
  [
    'a label',
    (text) => text.replaceAll("'kokoro:force-run'", "'it''s PATH'").replace('kokoro:force-run', "it's PATH"),
  ],
  ['a folder', (text) => text.replaceAll('path: .', 'path: lib/core').replace('}} . $', '}} lib/core $')],
  ['CRLF and a byte order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
];

/** The jobs that an update adds have none of the edits that the user made to the older ones. */
const withoutNewJobs = (text: string) =>
  text.replace(/^ {2}# The next three jobs[^]*?(?=^ {2}# Require)/m, '');

test.each(EDITS)('keeps %s', async (_, edit) => {
  const { files } = await update({ [MATRIX]: edit(OLD) });
  expect(withoutNewJobs(withoutRecord(files[MATRIX]))).toBe(edit(withoutNewJobs(withoutRecord(NEW))));
  expect((await update(files)).files).toEqual(files);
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
      const updates = updateText(stringify(edited(OLD), options));
      expect(updates.flatMap(({ conflicts }) => conflicts)).toEqual([]);
      const [matrix, nightly] = updates.map(({ after }) => parse(after));
      const newJobs = Object.fromEntries(
        ['split-builds', 'split-plan', 'split-tests'].map((id) => [id, expect.any(Object)]),
      );
      const wanted = edited(withoutNewJobs(NEW));
      expect(matrix).toEqual({ ...wanted, jobs: { ...wanted.jobs, ...newJobs } });
      expect(nightly).toEqual(parse(initWorkflows()[NIGHTLY]));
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
    /\.yml:28: jobs > plan > if holds an edit of yours.* Take it out/,
  ],
  ['a renamed job', { [MATRIX]: OLD.replace('\n  verdict:', '\n  all:') }, /jobs > verdict is gone/],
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
  [
    "a job of the user's with a new job's name",
    { [MATRIX]: `${OLD}  record:\n    runs-on: macos-15\n` },
    /\.yml:130: jobs > record is a job of yours/,
  ],
  [
    'an anchor on a value that must change',
    { [MATRIX]: OLD.replace('key: runtime-ci/', 'key: &key runtime-ci/') },
    /steps > cache > with > key is in braces or has an anchor/,
  ],
  ['a damaged record', { [MATRIX]: NEW.replace('origin 1: ', 'origin 1: x') }, /origin" is damaged/],
  ["a file with the nightly's name", { ...RELEASED, [NIGHTLY]: 'mine' }, /nightly\.yml is there already/],
  ['a pinned release', { [MATRIX]: OLD.replaceAll('@v1\n', '@v1.0.0\n') }, /at v1\.0\.0, .* --uses OWNER/],
  ['a mistake', { [MATRIX]: `${OLD}jobs:` }, /runtime-ci\.yml\. It is not valid YAML/],
])('stops at %s, and changes nothing', async (_, files, message) => {
  expect(await update(files)).toMatchObject({ exitCode: 2, error: expect.stringMatching(message), files });
});

test('goes on once the user has fixed their condition', async () => {
  const { files } = await update({ [MATRIX]: OLD.replace(/if: \$\{\{ !\(.*/, `if: ${GUARD}`) });
  expect(files[MATRIX]).toBe(NEW.replace('\n  plan:\n', `\n  plan:\n    if: ${GUARD}\n`));
});

test('--uses moves every pin of ours, and drops the comment that named the old one', async () => {
  const pinned = Object.entries(RELEASED).map(([name, text]) => [
    name,
    text.replace(/@v1$/gm, '@abc123 # v1.0.0'),
  ]);
  const { files } = await update(Object.fromEntries(pinned), { uses: 'acme/ci@v1.1.0' });
  expect(files).toEqual(updatedRelease({ source: { repository: 'acme/ci', ref: 'v1.1.0' } }));
});

test.each([
  [
    'old',
    RELEASED,
    /is out of date:\s+- Replace on > pull_request > types[^]*- Remove on > schedule[^]*init --update/,
  ],
  ['unsplit', { [MATRIX]: RECORDED }, /a leg with build-on both builds and tests on runs-on/],
  ['new', initWorkflows(), /They are up to date/],
  ['unrecorded', mapTexts(initWorkflows(), withoutRecord), /They are up to date/],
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
  [
    'a fixed name for its step',
    NEW.replace(/name: .*Judge the results.*/, 'name: Judge'),
    /keep its old verdict/,
  ],
  [
    'a rule that lets a label cancel the build',
    NEW.replace(/cancel-in-progress: .*/, 'cancel-in-progress: true'),
    /Any label on a pull request cancels/,
  ],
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

test('a condition that is spelt another way is no hazard, nor is what the update fixes', () => {
  for (const text of [OLD, NEW.replace(/if: always\(\) #.*/, 'if: ${{ always() }}')])
    expect(updateText(text)[0].hazards).toEqual([]);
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

test.each([
  ['cancel-in-progress', 'true'],
  ['cancel-in-progress', "${{ github.event_name == 'pull_request' }}"],
  ['group', 'runtime-ci ${{ github.workflow }} . ${{ github.run_id }}'],
  ['key', 'runtime-ci/${{ matrix.name }}/2/${{ needs.plan.outputs.sha }}'],
  ['ref', '${{ github.head_ref }}'],
])("with no record, %s: %s is still seen to be the user's", (key, value) => {
  const text = withoutRecord(NEW).replace(new RegExp(` ${key}: .*`), () => ` ${key}: ${value}`);
  expect(withoutRecord(updateText(text)[0].after)).toBe(text);
});
