// The verdict that a commit has from the workflow's other runs. GitHub looks for a required check in the newest
// run only, so a run that an unrelated label starts must give that verdict again.
import { JUDGE_STEP, REPEAT_STEP } from '../config/workflow-names.js';
import { UserError } from '../errors/errors.js';
import { GitHub } from '../github/client.js';
import { PAGE_SIZE } from '../github/limits.js';
import { findRepository, type Repository } from '../github/repository.js';
import type { Io } from '../io/io.js';

export interface RunJob {
  readonly name: string;
  readonly conclusion: string | null;
  readonly completed_at: string | null;
  readonly steps?: readonly { readonly name: string }[];
}

export interface WorkflowRun {
  readonly url: string;
  readonly isComplete: boolean;
  /** The jobs of all its attempts. */
  readonly jobs: readonly RunJob[];
}

export interface StandingVerdict {
  readonly passed: boolean;
  /** The page of the run that built the commit. */
  readonly url: string;
}

/**
 * Finds the verdict of the run that built last. There is none if that run is unfinished, ended without one, or was for
 * another base than `base`.
 * `prefix` starts the names of a reusable workflow's jobs, as in `ci / verdict`.
 * @limit Workflows: Without `actions: read`, a label or an edit builds the commit again. A verdict for another base is
 * never repeated.
 */
export function findStandingVerdict(
  runs: readonly WorkflowRun[],
  prefix: string,
  base?: string,
): StandingVerdict | undefined {
  const endings = runs.flatMap((run) => readEnding(run, prefix, base) ?? []);
  const last = Math.max(...endings.map(({ time }) => time));
  const verdicts = endings.filter(({ time }) => time === last).map(({ verdict }) => verdict);
  // Times are whole seconds. Of two runs that end in the same one, the worse counts.
  return verdicts.includes(undefined) ? undefined : (verdicts.find((each) => !each?.passed) ?? verdicts[0]);
}

/** Says when a run's jobs ended, and with which verdict. A run that built nothing has no ending. */
function readEnding(
  run: WorkflowRun,
  prefix: string,
  base: string | undefined,
): { time: number; verdict?: StandingVerdict } | undefined {
  const endTime = (job: RunJob): number => (job.completed_at ? Date.parse(job.completed_at) : Infinity);
  const isVerdict = ({ name }: RunJob): boolean => name === `${prefix}verdict`;
  const jobs = run.jobs
    .filter((job) => isVerdict(job) || job.name === `${prefix}plan` || job.name.startsWith(`${prefix}leg `))
    .filter(({ conclusion }) => conclusion !== 'skipped');
  if (jobs.length === 0) return run.isComplete ? undefined : { time: Infinity };

  const time = Math.max(...jobs.map(endTime));
  const job = jobs.findLast((each) => isVerdict(each) && endTime(each) === time);
  if (!job || time === Infinity) return { time };
  if (job.steps?.some(({ name }) => name === REPEAT_STEP)) return undefined;
  const judged = job.steps?.find(({ name }) => name.startsWith(JUDGE_STEP));
  if (judged && base !== undefined && judged.name !== JUDGE_STEP + base) return { time };
  return { time, verdict: { passed: job.conclusion === 'success', url: run.url } };
}

/** The runs of the workflow that this job belongs to. Reading them needs `actions: read`. */
export class WorkflowRuns {
  private constructor(
    private readonly github: GitHub,
    private readonly repository: Repository,
    private readonly runId: number,
  ) {}

  static async open(token: string | undefined, io: Io): Promise<WorkflowRuns> {
    const runId = Number(io.env.GITHUB_RUN_ID);
    if (!runId)
      throw new UserError("GITHUB_RUN_ID is not set, so the workflow's other runs cannot be found.");
    return new WorkflowRuns(new GitHub(token, io), await findRepository(undefined, io), runId);
  }

  /** The plan's job calls this to learn what stands before its own name, and so before the verdict's. */
  async findOwnPrefix(): Promise<string> {
    const running = (await this.listJobs(this.runId)).filter(({ completed_at }) => !completed_at);
    const [prefix, ...others] = new Set(
      running.flatMap(({ name }) => /^(.* \/ |)plan$/.exec(name)?.[1] ?? []),
    );
    if (prefix !== undefined && others.length === 0) return prefix;
    throw new UserError('This run does not have exactly one job named "plan" under way.');
  }

  async findVerdict(sha: string, prefix: string, base?: string): Promise<StandingVerdict | undefined> {
    const { actions } = this.github.rest;
    const { data: own } = await actions.getWorkflowRun({ ...this.repository, run_id: this.runId });
    const query = { workflow_id: own.workflow_id, head_sha: sha, event: 'pull_request', per_page: PAGE_SIZE };
    const { data } = await actions.listWorkflowRuns({ ...this.repository, ...query });
    if (data.total_count > PAGE_SIZE) throw new UserError(`The commit has over ${PAGE_SIZE} runs.`);

    const runs: WorkflowRun[] = [];
    for (const { id, status, html_url: url } of data.workflow_runs) {
      const isComplete = status === 'completed';
      // A newer run that is not complete waits behind this one.
      if (id === this.runId || (id > this.runId && !isComplete)) continue;
      runs.push({ url, isComplete, jobs: await this.listJobs(id) });
    }
    return findStandingVerdict(runs, prefix, base);
  }

  private listJobs(runId: number): Promise<RunJob[]> {
    const request = { ...this.repository, run_id: runId, filter: 'all', per_page: PAGE_SIZE } as const;
    return this.github.paginate(this.github.rest.actions.listJobsForWorkflowRun, request);
  }
}
