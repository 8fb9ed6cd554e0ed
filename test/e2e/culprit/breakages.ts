// A local GitHub whose history holds breakages, for the job that reports a search.
import path from 'node:path';
import { afterEach, beforeEach } from '@jest/globals';
import { stringify } from 'yaml';
import { enforcePushRules } from '../../support/github/pull-rules.js';
import type { Repository } from '../../support/github/repository.js';
import { LocalGitHub } from '../../support/github/server.js';
import { runCommand } from '../../support/in-process.js';
import { initWorkflows } from '../../support/init-workflows.js';
import { scratch } from '../../support/scratch.js';
import { cloneOf, git } from './histories.js';

const HISTORY = 'refs/runtime-ci/history';
const WORKFLOW = 'runtime-ci-culprit.yml';

export class Breakages {
  github: LocalGitHub;
  repository: Repository;

  constructor() {
    beforeEach(async () => {
      this.github = await LocalGitHub.start();
      this.repository = this.github.addRepository('acme/runtime', { roles: { author: 'write' } });
      this.repository.commit({
        message: 'Start',
        files: { [`.github/workflows/${WORKFLOW}`]: initWorkflows()[WORKFLOW] },
      });
      this.configure({ revert: true });
      enforcePushRules(this.repository, { protect: 'main' });
    });
    afterEach(() => this.github.stop());
  }

  configure(watch: object) {
    this.repository.commit({ message: 'Configure', files: { 'runtime-ci.yml': stringify({ watch }) } });
  }

  get state() {
    const { stdout } = this.repository.attempt(['show', `${HISTORY}:state.json`]);
    return stdout ? JSON.parse(stdout) : { version: 1, legs: [], breakages: [], flaky: [] };
  }

  /** Pushes a commit that breaks the file `name`, and another. Returns the finding of a search that blames the first. */
  push(name = 'dot', commit = {}) {
    const good = this.repository.resolve('main');
    const [culprit, bad] = this.repository.commits([
      { message: `Speed up ${name}`, files: { [name]: 'broken\n' }, ...commit },
      { message: 'Describe it', files: { notes: name } },
    ]);
    const finding = {
      version: 1,
      leg: 'arm64',
      good,
      bad,
      status: 'found',
      suspects: [culprit],
      symptoms: [name],
      unexplained: [],
      evidence: [{ commit: culprit, subject: `Speed up ${name}`, passes: 0, failures: 6 }],
      builds: 6,
      revert: 'mends',
      tip: bad,
    };
    this.record(name, finding);
    return { culprit, finding };
  }

  record(id: string, { good, bad, symptoms: [name] }, fields = {}) {
    const part = {
      series: 'arm64',
      leg: 'arm64',
      kind: 'test',
      good,
      bad,
      cause: 'exit 1',
      reproduce: '',
      count: 1,
      tests: [{ id: name, name }],
    };
    const breakage = {
      id,
      openedAt: new Date().toISOString(),
      parts: [part],
      suspects: [],
      suspectCount: 2,
      searched: true,
    };
    const { state } = this;
    const breakages = [...state.breakages.filter((each) => each.id !== id), { ...breakage, ...fields }];
    const files = { 'state.json': JSON.stringify({ ...state, breakages }) };
    const commit = this.repository.commit({ message: 'Record', branch: 'recorded', parents: [], files });
    this.repository.git(['update-ref', HISTORY, commit]);
  }

  /** With no finding, the search's job left no file. */
  async report(finding: object | undefined, inputs = {}) {
    const { github, repository } = this;
    const cwd = cloneOf(repository.gitDir);
    git(cwd, 'remote', 'set-url', 'origin', repository.url);
    const file = path.join(
      scratch(finding ? { 'finding.json': JSON.stringify(finding) } : {}),
      'finding.json',
    );
    const given = { finding: file, breakage: 'dot', token: github.addToken(), ...inputs };
    const run = await runCommand('report-culprit', given, {
      cwd,
      env: { ...github.env(repository), GITHUB_RUN_ID: '7' },
    });
    const issue = repository.plainIssues.find(({ number }) =>
      run.outputs['issue-url']?.endsWith(`/${number}`),
    );
    return { ...run, issue };
  }
}
