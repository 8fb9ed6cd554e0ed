import { rmSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { describeWith } from '../../support/tools.js';
import { Project } from './project.js';

const API_TOKEN = 'the-job-token-1234';
const SHAPED = `ghp_${'aB3dE6gH9jK2'.repeat(3)}`;
const KEY = `-----BEGIN ${'PRIVATE'} KEY-----\n${'aB3d'.repeat(16)}\n-----END PRIVATE KEY-----\n`;
const env = {
  API_TOKEN,
  DB_PASSWORD: 'postgres',
  PLAIN: 'filled from a secret',
  GITHUB_WORKFLOW_REF: 'acme/runtime/.github/workflows/ci.yml@refs/heads/main',
};
const project = Project.forEachTest({
  'a.txt': 'a\n',
  'old.txt': `It uses postgres.\n${API_TOKEN}\n`,
  'kube.yml': 'empty\n',
  'requirements.in': '',
  '.github/workflows/ci.yml': 'jobs: {update: {env: {PLAIN: "${{ secrets.A }}"}}}',
});

test('credential files are left out, with add-paths too, and a body loses its secrets', async () => {
  const workspace = await project.checkout({
    'a.txt': 'postgres\n',
    'old.txt': `It uses postgres.\n${API_TOKEN}\nmore\n`,
    'gha-creds-0a1b.json': '{}',
    'keys/ci.json': '{}',
    'kube.yml': 'filled\n',
  });
  const files = {
    GOOGLE_APPLICATION_CREDENTIALS: 'keys/ci.json',
    KUBECONFIG: `${workspace.folder}/kube.yml`,
  };
  for (const [branch, paths] of Object.entries({ all: '', some: '*.json, *.txt, *.yml' })) {
    const inputs = { branch, 'add-paths': paths, body: `Ran with ${API_TOKEN}` };
    const run = await workspace.run(inputs, { env: { ...env, ...files } });
    expect([run.operation, run.warnings]).toEqual(['created', []]);
    expect(Object.keys(project.diff(branch))).toEqual(['a.txt', 'old.txt']);
  }
  expect(project.pulls[0].body).toContain('Ran with ***');
});

test('each file with a secret in a new line is named, and nothing is pushed', async () => {
  const files = {
    'a.txt': `a\n++ ${API_TOKEN}\n`,
    'encoded.log': btoa(`user:${API_TOKEN}`),
    'program.bin': `\0${'x'.repeat(300_000)}${API_TOKEN}\0`,
    'from workflow.log': env.PLAIN,
    'earlier-step.log': SHAPED,
    'own-token.log': project.token,
    deploy: KEY,
    'wide.log': [...API_TOKEN].join('\0'),
    '.netrc': 'machine host.test login me password unknown-1\n',
    'ci/.env': 'export DB_PASS="unknown-2"\r\n',
  };
  const run = await project.run({ ...files, 'clean.txt': 'https://user:password@host.test' }, {}, { env });
  expect([run.exitCode, project.writes]).toEqual([2, []]);
  for (const name of Object.keys(files)) expect(run.operation).toContain(`${name} (a `);
  expect(run.operation).not.toMatch(/clean|\*\*\*/);
  expect((await project.run({ 'test.pem': KEY }, { 'add-paths': '*.pem' })).operation).toBe('created');
});

test("a secret in a new file's name is refused", async () => {
  const { operation } = await project.run({ [`logs/${API_TOKEN}.log`]: '' }, {}, { env });
  expect([operation, project.writes]).toEqual([expect.stringContaining("a file's name (a secret"), []]);
});

test('harmless settings, and a word that is the stock password of a service, are proposed', async () => {
  const files = {
    '.env': 'CACHE_KEY=linux\nAPI_TOKEN=${TOKEN}\nDB_PASSWORD=mysql\n',
    '.env.example': 'API_TOKEN=put-yours-here\n',
    'a.txt': 'It speaks to rabbitmq.\n',
  };
  expect((await project.run(files, {}, { env: { QUEUE_PASSWORD: 'rabbitmq' } })).operation).toBe('created');
});

test("the job's own commits are checked, though a later one undoes them", async () => {
  const workspace = await project.checkout();
  await workspace.commit(`Log in with ${API_TOKEN}`, { 'run.log': API_TOKEN, 'gha-creds-1.json': '{}' });
  for (const name of ['run.log', 'gha-creds-1.json']) rmSync(`${workspace.folder}/${name}`);
  const { operation } = await workspace.run({}, { env });
  for (const place of ['run.log', 'gha-creds-1.json', "a commit's message"])
    expect(operation).toContain(place);
  expect(project.writes).toEqual([]);
});

test('a checksum from a variable is proposed, though the workflow cannot be read', async () => {
  const CHECKSUM = 'f3a9c27be41d08a6'.repeat(4);
  const job = {
    env: { CHECKSUM, GITHUB_WORKFLOW_REF: 'acme/other/.github/workflows/bump.yml@refs/heads/main' },
  };
  expect((await project.run({ 'a.txt': CHECKSUM }, {}, job)).operation).toBe('created');
});

test('a lock that holds a secret is refused', async () => {
  const inputs = {
    requirements: 'requirements.in',
    'python-versions': '3.12',
    'lock-command': 'printf -- "--index-url https://$API_TOKEN@index.test\\nsix==1.0\\n" >$LOCK_FILE',
  };
  expect((await project.run({}, inputs, { env })).operation).toContain(
    'requirements_lock_3_12.txt (a secret',
  );
  expect(project.writes).toEqual([]);
});

describeWith(['git-lfs'], 'with Git LFS', () => {
  test("a large file's content is checked", async () => {
    const workspace = await project.checkout({
      '.gitattributes': '*.dat filter=lfs\n',
      'run.dat': API_TOKEN,
    });
    await workspace.git('lfs', 'install', '--local', '--skip-repo');
    expect((await workspace.run({}, { env })).operation).toContain('run.dat (a secret');
    expect(project.writes).toEqual([]);
  });
});
