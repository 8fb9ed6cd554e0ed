// A pull request under the workflow that init writes. GitHub's triggers, concurrency groups and required check are
// modelled here from the workflow's own text, and the plan and the verdict are the real commands.
import { parse } from 'yaml';
import { FORCE_LABEL } from '../../support/events.js';
import type { Repository } from '../../support/github/repository.js';
import { addRun, finishJob, type Run } from '../../support/github/routes/runs.js';
import { eventVariables, runCommand } from '../../support/in-process.js';
import { initWorkflows } from '../../support/init-workflows.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { evaluate } from '../../support/workflow-expressions.js';
import { result } from '../../unit/matrix/results.js';

const { on, concurrency, jobs } = parse(initWorkflows()['runtime-ci.yml']);

interface ModelRun extends Run {
  payload;
  cwd: string;
  attempt: number;
  next?: 'plan' | 'legs' | 'verdict';
  cancelled?: boolean;
  outputs?;
  legsResult?: string;
}

export class PullRequestModel {
  readonly runs: ModelRun[] = [];
  /** Each run of the legs that came to an end, oldest first. */
  readonly builds: { sha: string; passed: boolean; run: ModelRun }[] = [];
  head: string;
  base = 'main';
  private readonly groups = new Map<string, { live?: ModelRun; pending?: ModelRun }>();
  private readonly token: string;

  constructor(private readonly repository: Repository) {
    this.token = repository.github.addToken();
  }

  /** `pass` and `fail` end the runs under way, and `step` takes each one job further. */
  async act(action: string) {
    const live = [...this.groups.values()].flatMap((group) => group.live ?? []);
    const onHead = this.runs.filter(({ sha, status }) => sha === this.head && status === 'completed');
    if (action === 'open' || action === 'push') this.head = this.newCommit();
    const pullActions = { open: 'opened', push: 'synchronize', reopen: 'reopened', unlabel: 'unlabeled' };
    if (action in pullActions) this.sendPull(pullActions[action]);
    else if (action === 'label' || action === 'force')
      this.sendPull('labeled', action === 'force' ? FORCE_LABEL : 'docs');
    else if (action === 'edit') this.sendPull('edited', '', { title: { from: 'Draft' } });
    else if (action === 'retarget') this.retarget();
    else if (action === 'manual') this.send('workflow_dispatch', this.head, { pull_request: { base: {} } });
    else if (action === 'queue') this.sendMergeGroup();
    else if (action === 'cancel') for (const run of live) run.cancelled = true;
    else if (action === 'rerun-first') this.rerun(onHead[0]);
    else if (action === 'rerun-last') this.rerun(onHead.at(-1));
    else if (action === 'rerun-oldest') this.rerun(this.runs.find(({ status }) => status === 'completed'));
    else if (action === 'rerun-all') this.rerun(onHead.at(-1), true);
    else if (action === 'step') for (const run of live) await this.step(run, true);
    else if (action === 'pass' || action === 'fail') {
      for (const run of live) while (run.next) await this.step(run, action === 'pass');
    } else throw new Error(`There is no action ${action}.`);
  }

  /** Lets every run end, with legs that pass. */
  async settle() {
    while (this.runs.some(({ status }) => status !== 'completed')) await this.act('pass');
  }

  /** GitHub looks in the commit's newest run only. */
  check(sha = this.head) {
    const run = this.runs.findLast((each) => each.sha === sha);
    const verdict = run.status === 'completed' && run.jobs.findLast(({ name }) => name === 'verdict');
    return verdict ? { success: 'green', failure: 'red' }[verdict.conclusion] : 'waiting';
  }

  private newCommit() {
    return String(this.repository.github.nextId()).padStart(40, 'a');
  }

  private retarget() {
    const from = this.base;
    this.base = from === 'main' ? 'dev' : 'main';
    this.sendPull('edited', '', { base: { ref: { from } } });
  }

  private sendPull(action: string, label?: string, changes?: object) {
    if (!on.pull_request.types.includes(action)) return;
    const repo = { full_name: this.repository.fullName };
    const pull_request = { number: 1, head: { sha: this.head, repo }, base: { ref: this.base, repo } };
    const sender = { login: 'author' };
    this.send('pull_request', this.head, {
      action,
      label: { name: label ?? '' },
      sender,
      changes,
      pull_request,
    });
  }

  private sendMergeGroup() {
    const sha = this.newCommit();
    const merge_group = { head_sha: sha, base_ref: 'refs/heads/main' };
    if ('merge_group' in on) this.send('merge_group', sha, { merge_group, pull_request: { base: {} } });
  }

  private send(event: string, sha: string, payload: object) {
    const cwd = scratch({ 'runtime-ci.yml': 'matrix: [{name: x86}]' });
    const run = Object.assign(addRun(this.repository, { event, sha }), { payload, cwd, attempt: 1 });
    this.runs.push(run);
    this.enqueue(run, 'plan');
  }

  /** "Re-run failed jobs", or all of them for a run that has no failed one. */
  private rerun(run: ModelRun | undefined, all = false) {
    if (!run) return;
    const failed = all
      ? undefined
      : ['plan', 'leg x86', 'verdict'].find((name) =>
          /failure|cancelled/.test(run.jobs.findLast((job) => job.name === name)?.conclusion),
        );
    run.attempt++;
    const isStale = failed === 'leg x86' && run.outputs?.count !== '1';
    this.enqueue(
      run,
      isStale ? 'verdict' : (({ 'leg x86': 'legs', verdict: 'verdict' } as const)[failed] ?? 'plan'),
    );
  }

  private contextsOf(run: ModelRun) {
    const github = { workflow: 'ci', run_id: run.id, event_name: run.event, event: run.payload };
    return { github, inputs: {}, needs: { plan: { outputs: run.outputs ?? {} } } };
  }

  private groupOf(run: ModelRun) {
    const name = evaluate(concurrency.group, this.contextsOf(run));
    if (!this.groups.has(name)) this.groups.set(name, {});
    return this.groups.get(name);
  }

  /** A group has one run under way, and one pending, which a newer one displaces. */
  private enqueue(run: ModelRun, next: ModelRun['next']) {
    const group = this.groupOf(run);
    if (group.pending) Object.assign(group.pending, { status: 'completed', next: undefined });
    if (group.live && evaluate(concurrency['cancel-in-progress'], this.contextsOf(run)) === 'true')
      group.live.cancelled = true;
    group.pending = Object.assign(run, { status: 'pending', next, cancelled: false });
    if (!group.live) this.promote(group);
  }

  private promote(group: { live?: ModelRun; pending?: ModelRun }) {
    group.live = group.pending;
    group.pending = undefined;
    if (group.live) group.live.status = 'in_progress';
  }

  private command(run: ModelRun, name: string, inputs: object) {
    const env = {
      ...this.repository.github.env(this.repository),
      ...eventVariables({ name: run.event, payload: run.payload, sha: run.sha, ref: '' }),
      GITHUB_RUN_ID: String(run.id),
      GITHUB_RUN_ATTEMPT: String(run.attempt),
    };
    return runCommand(name, { token: this.token, ...inputs }, { cwd: run.cwd, env });
  }

  private async step(run: ModelRun, passes: boolean) {
    if (run.next === 'plan') {
      run.jobs.push({ name: 'plan' });
      const inputs = { 'repeat-verdict': String(jobs.plan.steps[1].with['repeat-verdict']) };
      run.outputs = run.cancelled ? {} : (await this.command(run, 'plan', inputs)).outputs;
      finishJob(run, 'plan', run.cancelled ? 'cancelled' : 'success');
      run.next = 'legs';
    } else if (run.next === 'legs') {
      run.legsResult = run.outputs.count === '1' ? this.build(run, passes) : 'skipped';
      run.next = 'verdict';
    } else {
      await this.giveVerdict(run);
      Object.assign(run, { status: 'completed', next: undefined });
      this.promote(this.groupOf(run));
    }
  }

  private build(run: ModelRun, passes: boolean) {
    const conclusion = run.cancelled ? 'cancelled' : passes ? 'success' : 'failure';
    const text = result('x86', {
      commit: run.sha,
      attempt: run.attempt,
      status: passes ? 'passed' : 'failed',
    });
    if (!run.cancelled) writeFiles(run.cwd, { [`results/${run.attempt}/result.json`]: text });
    this.builds.push({ sha: run.sha, passed: conclusion === 'success', run });
    finishJob(run, 'leg x86', conclusion);
    return conclusion;
  }

  private async giveVerdict(run: ModelRun) {
    if (jobs.verdict.if !== 'always()') throw new Error('The verdict can be skipped.');
    const inputs = { plan: run.outputs.plan, results: 'results', 'job-result': run.legsResult };
    const { exitCode } = await this.command(run, 'verdict', inputs);
    const [name, step] = [jobs.verdict.name, jobs.verdict.steps[1].name].map((text) =>
      evaluate(text, this.contextsOf(run)),
    );
    finishJob(run, name, exitCode === 0 ? 'success' : 'failure', [step]);
    if (exitCode === 0 && !this.builds.findLast(({ sha }) => sha === run.sha)?.passed)
      throw new Error("The verdict is green, and the commit's last build did not pass.");
  }
}
