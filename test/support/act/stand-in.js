// Stands in for GitHub's own actions under act: real git against the local GitHub, and folder copies for
// artifacts and caches. It runs on Node 24.
import { execFileSync } from 'node:child_process';
import fs, { appendFileSync, cpSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';

const { env } = process;
const input = (name) => env[`INPUT_${name.toUpperCase()}`]?.trim() ?? '';
const output = (name, value) => appendFileSync(env.GITHUB_OUTPUT, `${name}=${value}\n`);
const git = (...args) => execFileSync('git', args, { cwd: env.GITHUB_WORKSPACE, stdio: 'inherit' });
const store = (...names) => path.join(env.STAND_IN_STORE, ...names.map(encodeURIComponent));
const namesIn = (folder) => (existsSync(folder) ? readdirSync(folder).map(decodeURIComponent) : []);
const copy = (from, to) => cpSync(from, to, { recursive: true });

export const standIns = {
  'actions/checkout'() {
    mkdirSync(env.GITHUB_WORKSPACE, { recursive: true });
    git('init', '--quiet', '--initial-branch=none');
    git('remote', 'add', 'origin', `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}`);
    const commit = input('ref') || env.GITHUB_SHA;
    git('fetch', '--quiet', ...(input('fetch-depth') === '0' ? ['--tags'] : ['--depth=1']), 'origin', commit);
    const branch = input('ref') ? undefined : /^refs\/heads\/(.+)/.exec(env.GITHUB_REF)?.[1];
    git('checkout', '--quiet', ...(branch ? ['-B', branch] : []), commit);
    if (input('persist-credentials') !== 'false') {
      git('config', 'http.extraheader', `Authorization: Basic ${globalThis.btoa(`x:${env.STAND_IN_TOKEN}`)}`);
    }
  },

  'actions/upload-artifact'() {
    const source = input('path');
    const target = store('artifacts', input('name'));
    if (env.STAND_IN_QUOTA_HIT && input('name').includes(env.STAND_IN_QUOTA_HIT))
      throw new Error('Failed to CreateArtifact: Artifact storage quota has been hit.');
    if (input('overwrite') === 'true') fs.rmSync(target, { recursive: true, force: true });
    if (existsSync(target)) throw new Error(`409: this run has an artifact named ${input('name')}`);
    copy(source, statSync(source).isFile() ? path.join(target, path.basename(source)) : target);
  },

  'actions/download-artifact'() {
    const names = namesIn(store('artifacts')).filter((name) =>
      path.matchesGlob(name, input('name') || input('pattern')),
    );
    // The real one makes no folder for a lone match.
    for (const name of names)
      copy(store('artifacts', name), path.join(input('path'), names.length > 1 ? name : ''));
  },

  'actions/cache/restore'() {
    const keys = namesIn(store('caches'));
    const key = keys.includes(input('key'))
      ? input('key')
      : keys.find((each) => each.startsWith(input('restore-keys')));
    if (key) copy(store('caches', key), env.HOME);
    output('cache-hit', key ? key === input('key') : '');
  },

  'actions/cache/save'() {
    const patterns = input('path').replaceAll('~/', '').split('\n');
    for (const found of fs.globSync(patterns, { cwd: env.HOME })) {
      copy(path.join(env.HOME, found), path.join(store('caches', input('key')), found));
    }
  },

  'actions/attest'() {
    appendFileSync(store('attested'), `${input('subject-checksums')}\n`);
  },

  // The tests' PATH has these already.
  'actions/setup-python'() {},
  'astral-sh/setup-uv'() {},
};
