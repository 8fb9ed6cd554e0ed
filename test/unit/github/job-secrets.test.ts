import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { jobSecrets } from '../../../src/github/secrets/job-secrets.js';
import { scriptVariables } from '../../../src/github/secrets/script-variables.js';
import { secretParts } from '../../../src/github/secrets/template.js';
import type { Io } from '../../../src/io/io.js';
import { SEEDED } from '../../support/property.js';
import { scratch, writeFiles } from '../../support/scratch.js';

const WORKFLOW = '.github/workflows/ci.yml';
const RANDOM = 'q7Zp2Lx9Vb4Nc8Rt';

async function secretsOf(cwd: string, variables: Record<string, string>) {
  const env = {
    PATH: process.env.PATH,
    GITHUB_WORKFLOW_REF: `acme/runtime/${WORKFLOW}@refs/heads/a@b.yml@c`,
    GITHUB_JOB: 'build',
    ...variables,
  };
  return (await jobSecrets({ cwd, env, signal: new AbortController().signal } as Io)).sort();
}

const withStepEnv = (template: string) =>
  `jobs:\n  build:\n    steps:\n      - env:\n          VALUE: ${JSON.stringify(template)}\n`;

test.each([
  ['${{ secrets.A }}', 'plain words', ['plain words']],
  ["${{SECRETS['a-b']}}", 'plain words', ['plain words']],
  ['${{ secrets[matrix.name] }}', '/a/path', ['/a/path']],
  ["${{ github['token'] }}", 'plain words', ['plain words']],
  ["${{ github.ref == 'a}}b' && secrets.A || '' }}", 'plain words', ['plain words']],
  ['-O2 -DKEY=${{ secrets.A }} -g', '-O2 -DKEY=inner -g', ['inner']],
  ['-Wall ${{ secrets.A }}', '-Wall ', []],
  ['${{ github.actor }}:${{ secrets.A }}', 'someone:inner', ['inner', 'someone:inner']],
  ["${{ format('key={0};', secrets.A) }}", 'key=inner;', ['inner', 'key=inner;']],
  ['${{ toJSON(secrets) }}', '{"A": "first", "B": "second"}', ['first', 'second']],
  ["${{ secrets.A && 'signed' || 'unsigned' }}", 'signed', []],
  ["${{ secrets.A != '' }}", 'false', []],
  ["${{ vars.secrets || steps.secrets.outputs.a || 'secrets.A' }}", RANDOM, []],
  ['secrets.A', 'secrets.A', []],
])('%s, filled in as %j, holds %j', async (template, value, expected) => {
  expect(await secretsOf(scratch({ [WORKFLOW]: withStepEnv(template) }), { VALUE: value })).toEqual(expected);
});

test('a secret is cut out of any text around it', () => {
  const around = fc.string({ unit: fc.constantFrom(...'-=/ {}$x') }).filter((text) => !text.includes('${'));
  fc.assert(
    fc.property(around, fc.stringMatching(/^[a-w]{1,9}$/), around, (before, secret, after) => {
      const value = `${before}${secret}${after}`.trim();
      expect(secretParts(`${before}\${{ secrets.A }}${after}`, value, new Set())).toEqual([secret]);
    }),
    SEEDED,
  );
});

test("secrets are followed through the repository's workflows and actions, and other jobs do not count", async () => {
  const files = {
    [WORKFLOW]: `\uFEFFjobs:
  other: { env: { MODE: '\${{ secrets.MODE }}' } }
  call: { uses: ./.github/workflows/called.yml }`.replaceAll('\n', '\r\n'),
    '.github/workflows/called.yml': `env: &top { A: '\${{ secrets.A }}' }
jobs:
  again: { uses: ./${WORKFLOW} }
  build:
    container: { env: { B: '\${{ secrets.B }}' } }
    env: { C: '\${{ secrets.C }}', MODE: '\${{ matrix.mode }}', LEVEL: debug }
    steps:
      - env: *top
      - env: { LEVEL: '\${{ secrets.LEVEL }}' }
        run: echo "D=\${{ secrets.D }}" >> "$GITHUB_ENV"
      - uses: ./ci/build/
        with: { Key: '\${{ secrets.E }}', type: Release }
      - uses: acme/runtime-ci/actions/runtime-build@v1
        with: { cmake-args: '-DA=1 -DKEY=\${{ secrets.F }}' }`,
    'ci/build/action.yaml': `runs: { steps: [{ env: { E: '\${{ inputs.key }}', TYPE: '\${{ inputs.type }}' } }] }`,
  };
  const secret = Object.fromEntries([...'ABCDE'].map((name) => [name, `value ${name}`]));
  const harmless = { MODE: 'release', LEVEL: 'debug', TYPE: 'Release', DIGEST: RANDOM };
  const env = { ...secret, ...harmless, 'INPUT_CMAKE-ARGS': '-DA=1 -DKEY=value F' };
  expect(await secretsOf(scratch(files), env)).toEqual([...Object.values(secret), 'value F']);
});

const withScript = (run: string, env = {}) =>
  scratch({
    [WORKFLOW]: JSON.stringify({
      jobs: { build: { steps: [{ id: 'Login', env: { KEY: '${{ secrets.A }}' }, run }, { env }] } },
    }),
  });

test.each([
  ['echo "VALUE=$KEY" >> "$GITHUB_ENV"', 'plain words', ['plain words']],
  ['echo VALUE="${KEY}" | tee -a $GITHUB_ENV', 'plain words', ['plain words']],
  ["echo 'VALUE=${{ secrets['B'] }}' >> $GITHUB_ENV", 'plain words', ['plain words']],
  ['echo "VALUE=-O2 -DKEY=$KEY -g" >> $GITHUB_ENV', '-O2 -DKEY=inner -g', ['inner']],
  ['printf \'VALUE=%s\\n\' \\\r\n  "$KEY" >> $GITHUB_ENV', 'plain words', ['plain words']],
  ['{\n  echo "VALUE<<END"\n  echo "$KEY"\n  echo END\n} >> $GITHUB_ENV', 'plain words', ['plain words']],
  ['cat >> $GITHUB_ENV <<END\nVALUE=$KEY\nEND', 'plain words', ['plain words']],
  ['text=$(echo "$KEY" | base64 -d)\necho "VALUE=$text" >> $GITHUB_ENV', 'plain words', ['plain words']],
  ['echo "VALUE=$(login --key "$KEY")" >> $GITHUB_ENV', RANDOM, [RANDOM]],
  ['tag=$(latest --key "$KEY")\necho "VALUE=$tag" >> $GITHUB_ENV', 'v1.2.3', []],
  ['[ -n "$KEY" ] && echo "VALUE=signed" >> $GITHUB_ENV && sign "$KEY"', 'signed', []],
  ['echo "VALUE=${KEY:+signed}" >> $GITHUB_ENV', 'signed', []],
  ['echo "VALUE=$KEYS" >> $GITHUB_ENV', RANDOM, []],
])('after the script %j, %j holds %j', async (script, value, expected) => {
  expect(await secretsOf(withScript(script), { VALUE: value })).toEqual(expected);
});

test("a secret is followed through a script's outputs and variables into a later step", async () => {
  const script =
    'echo "a-b=$KEY" >> $GITHUB_OUTPUT; echo "c=3" >> $GITHUB_OUTPUT; echo "D=$KEY" >> $GITHUB_ENV';
  const later = { A: '${{ steps.login.outputs.a-b }}', B: '${{ env.D }}', C: '${{ steps.login.outputs.c }}' };
  const env = { A: 'first', B: 'second', C: 'third' };
  expect(await secretsOf(withScript(script, later), env)).toEqual(['first', 'second']);
});

test('whatever a script holds, only variables that it names come out', () => {
  const words = fc.constantFrom('A', '=', '<<', '"', "'", '$KEY', '$(', '${{', '}}', '%s', ' ', '\n', '\\');
  fc.assert(
    fc.property(fc.array(words, { maxLength: 40, size: 'max' }), (parts) => {
      const script = parts.join('');
      expect(scriptVariables(script, new Set())).toEqual([]);
      for (const { variable } of scriptVariables(script, new Set(['env.key'])))
        expect(script).toContain(variable);
    }),
    SEEDED,
  );
});

test('the file is read from git when the checkout is sparse, or of another commit', async () => {
  const cwd = scratch({ [WORKFLOW]: withStepEnv('${{ secrets.A }}') });
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@b', ...args], { cwd, encoding: 'utf8' });
  git('init', '--quiet');
  git('add', '.');
  git('commit', '--quiet', '--message=Start');
  rmSync(`${cwd}/.github`, { recursive: true });
  expect(await secretsOf(cwd, { VALUE: 'plain words' })).toEqual(['plain words']);
  writeFiles(cwd, { [WORKFLOW]: withStepEnv('harmless') });
  const env = { VALUE: 'plain words', GITHUB_WORKFLOW_SHA: git('rev-parse', 'HEAD').trim() };
  expect(await secretsOf(cwd, env)).toEqual(['plain words']);
});

test.each([
  ['is missing', {}],
  ['is not YAML', { [WORKFLOW]: 'jobs: [' }],
  ["calls another repository's", { [WORKFLOW]: 'jobs: { build: { uses: a/b/.github/workflows/c.yml@v1 } }' }],
])('if the workflow %s, whatever looks like a key is hidden', async (_, files) => {
  const env = {
    VALUE: RANDOM,
    COMMIT: 'a1'.repeat(20),
    CC: 'aarch64-linux-gnu-gcc-13',
    HOME: `/home/${RANDOM}x`,
  };
  expect(await secretsOf(scratch(files), env)).toEqual([RANDOM]);
});

test('the contents of a credential file are secret', async () => {
  const cwd = scratch({
    [WORKFLOW]: withStepEnv(''),
    token: `${RANDOM}\n`,
    'a.json': '{"refresh_token": "inner"}',
  });
  const env = { VAULT_TOKEN_FILE: 'token', GOOGLE_APPLICATION_CREDENTIALS: `${cwd}/a.json` };
  expect(await secretsOf(cwd, env)).toEqual(['inner', RANDOM]);
});
