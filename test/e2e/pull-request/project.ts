import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach } from '@jest/globals';
import { execa } from 'execa';
import { closeEmptiedPulls } from '../../support/github/pull-rules.js';
import type { Repository } from '../../support/github/repository.js';
import { LocalGitHub } from '../../support/github/server.js';
import { type Job, runAction } from '../../support/run-action.js';
import { cleanEnvironment, scratch, writeFiles } from '../../support/scratch.js';

export const BRANCH = 'create-pull-request/patch';
export const BOT = {
  name: 'github-actions[bot]',
  email: '41898282+github-actions[bot]@users.noreply.github.com',
};

/** A repository on the local GitHub. Each test gets a new one. */
export class Project {
  github: LocalGitHub;
  repository: Repository;
  token: string;

  static forEachTest(files: Record<string, string> = { 'a.txt': 'a\n', 'b.txt': 'b\n' }) {
    const project = new Project();
    beforeEach(async () => {
      project.github = await LocalGitHub.start();
      project.token = project.github.addToken();
      const roles = { 'reviewer-1': 'write', 'reviewer-2': 'write', maintainer: 'admin' } as const;
      project.repository = project.github.addRepository('acme/runtime', { roles });
      project.repository.commits([{ message: 'Start' }, { message: 'Add the first files', files }]);
    });
    afterEach(() => project.github.stop());
    return project;
  }

  /** As actions/checkout leaves it, with `files` then written. */
  async checkout(files: Record<string, string> = {}, cloneArgs = ['--depth=1']) {
    const workspace = new Workspace(this, scratch());
    await workspace.git('clone', '--quiet', ...cloneArgs, `file://${this.repository.gitDir}`, '.');
    await workspace.git('remote', 'set-url', 'origin', this.repository.url);
    workspace.write(files);
    return workspace;
  }

  /** One whole job: check out, write `files`, run the action. */
  async run(files: Record<string, string>, inputs: Record<string, string> = {}, job: Job = {}) {
    return (await this.checkout(files)).run(inputs, job);
  }

  get pulls() {
    closeEmptiedPulls(this.repository);
    return this.repository.pulls;
  }

  tip(branch = BRANCH) {
    return this.repository.resolve(`refs/heads/${branch}`);
  }

  /** The branch's own commits, oldest first. */
  commits(branch = BRANCH, base = 'main') {
    return this.repository.log(['--reverse', `${base}..${branch}`]);
  }

  subjects(branch = BRANCH, base = 'main') {
    return this.commits(branch, base).map(({ message }) => message.split('\n')[0]);
  }

  /** What the pull request shows: each changed file's new text, or null when it is deleted. */
  diff(branch = BRANCH, base = 'main') {
    const names = this.repository.git(['diff', '--name-only', '--no-renames', '-z', `${base}...${branch}`]);
    const read = (name: string) => {
      const { status, stdout } = this.repository.attempt(['show', `${branch}:${name}`]);
      return status === 0 ? stdout : null;
    };
    return Object.fromEntries(
      names
        .split('\0')
        .filter(Boolean)
        .map((name) => [name, read(name)]),
    );
  }

  /** Every write that GitHub has been sent, by API or by push. */
  get writes() {
    const pushes = this.github.gitRequests.filter(({ endpoint }) => endpoint === 'git-receive-pack');
    return [...this.github.writes, ...pushes].map(({ operation }) => operation);
  }

  forgetTraffic() {
    this.github.requests.length = 0;
    this.github.gitRequests.length = 0;
  }
}

export class Workspace {
  private readonly env = cleanEnvironment();

  constructor(
    private readonly project: Project,
    readonly folder: string,
  ) {}

  async git(...args: string[]) {
    const identity = ['-c', 'user.name=job', '-c', 'user.email=job@example.com'];
    const place = { cwd: this.folder, env: this.env, extendEnv: false };
    return (await execa('git', [...identity, ...args], place)).stdout;
  }

  write(files: Record<string, string>) {
    writeFiles(this.folder, files);
  }

  read(name: string) {
    return readFileSync(path.join(this.folder, name), 'utf8');
  }

  async commit(message: string, files: Record<string, string>) {
    this.write(files);
    await this.git('add', ...Object.keys(files));
    await this.git('commit', '--quiet', '--message', message);
    return this.git('rev-parse', 'HEAD');
  }

  async run(inputs: Record<string, string> = {}, job: Job = {}) {
    const { github, token } = this.project;
    const env = { ...github.env(), ...job.env };
    const run = await runAction('create-pr', { token, ...inputs }, { cwd: this.folder, ...job, env });
    const results = JSON.parse(run.outputs.results ?? '[]');
    return { ...run, results, operation: run.outputs['pull-request-operation'] ?? run.errors.join('\n') };
  }

  /** Every file's content and, outside git's store of objects, its time. The git folder is included. */
  state() {
    const entries = readdirSync(this.folder, { recursive: true, encoding: 'utf8' })
      .sort()
      .map((name) => {
        const file = path.join(this.folder, name);
        const stats = lstatSync(file);
        if (!stats.isFile()) return [name, stats.mode];
        const time = name.startsWith('.git/objects/') ? '' : Math.round(stats.mtimeMs);
        return [name, `${stats.mode} ${time} ${createHash('sha1').update(readFileSync(file)).digest('hex')}`];
      });
    return Object.fromEntries(entries);
  }
}
