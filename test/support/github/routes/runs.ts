import { timestamp } from '../model.js';
import type { Repository } from '../repository.js';
import { type Call, found, need, ok, paged, type Routes } from '../route.js';

export interface Run {
  id: number;
  workflow: string;
  event: string;
  sha: string;
  status: 'pending' | 'in_progress' | 'completed';
  /** Of every attempt. One with no conclusion is under way. */
  jobs: { name: string; conclusion?: string; completed_at?: string; steps?: { name: string }[] }[];
}

const runsOf = (repository: Repository) => (repository.settings.runs ??= []) as Run[];

export function addRun(repository: Repository, fields: Partial<Run>): Run {
  const usual = { workflow: 'runtime-ci.yml', event: 'pull_request', status: 'in_progress', jobs: [] };
  const run = { id: repository.github.nextId(), ...usual, ...fields } as Run;
  runsOf(repository).push(run);
  return run;
}

let seconds = 0;

/** Each job ends a second after the one before it. */
export function finishJob(run: Run, name: string, conclusion: string, steps: string[] = []) {
  const completed_at = timestamp(new Date(Date.UTC(2026, 0, 1, 0, 0, ++seconds)));
  run.jobs = run.jobs.filter((job) => job.conclusion || job.name !== name);
  run.jobs.push({ name, conclusion, completed_at, steps: steps.map((step) => ({ name: step })) });
}

const workflowId = (repository: Repository, run: Run) =>
  runsOf(repository).find(({ workflow }) => workflow === run.workflow).id;

const runView = (repository: Repository, run: Run) => ({
  id: run.id,
  event: run.event,
  head_sha: run.sha,
  status: run.status,
  workflow_id: workflowId(repository, run),
  html_url: `${repository.url}/actions/runs/${run.id}`,
});

function runAt(call: Call) {
  need(call, 'actions: read');
  return found(runsOf(call.repository).find(({ id }) => id === call.params.run_id));
}

function counted<Item>(call: Call, key: string, items: Item[], render: (item: Item) => unknown) {
  const page = paged(call, items, render);
  return { ...page, body: { total_count: items.length, [key]: page.body } };
}

export const routes: Routes = {
  'actions/get-workflow-run': (call) => ok(runView(call.repository, runAt(call))),

  'actions/list-workflow-runs'(call) {
    const { repository, params } = call;
    need(call, 'actions: read');
    const runs = runsOf(repository)
      .filter((run) => workflowId(repository, run) === Number(params.workflow_id))
      .filter(({ sha, event }) => sha === (params.head_sha ?? sha) && event === (params.event ?? event));
    return counted(call, 'workflow_runs', runs.reverse(), (run) => runView(repository, run));
  },

  'actions/list-jobs-for-workflow-run'(call) {
    const { jobs } = runAt(call);
    const latest = [...new Map(jobs.map((job) => [job.name, job])).values()];
    return counted(call, 'jobs', call.params.filter === 'all' ? jobs : latest, (job) => ({
      ...job,
      status: job.conclusion ? 'completed' : 'in_progress',
    }));
  },
};
