// GitHub cannot open an issue "unless it exists", but it does refuse a second label of the same name.
// So a label, on no issue and there for a few seconds, makes racing runs take turns.
import { randomUUID } from 'node:crypto';
import { messageOf } from '../errors/errors.js';
import type { GitHub } from './client.js';
import { GitHubError, isRefusal, unlessMissing } from './errors.js';
import type { Repository } from './repository.js';
import type { Log } from '../io/io.js';

const LOCK_LABEL = 'runtime-ci: busy';
/**
 * A run that holds the label for longer was killed.
 * @limit GitHub: Runs that write issues take turns through the label `runtime-ci: busy`. One that a killed run left is
 * removed after {seconds}. If GitHub refuses the label, a racing run's issue is closed as a duplicate, and a comment
 * may appear twice.
 */
const ABANDONED_AFTER_SECONDS = 120;
const SECONDS_BETWEEN_LOOKS = 2;
/** The runner kills a cancelled step after 7.5 seconds. */
const CLEAN_UP_SECONDS = 6;

/** No issue is worth losing for the label: where GitHub fails it, work goes ahead, and a duplicate is caught afterwards. */
export class LabelLock {
  /** False once the label has failed, so that a run waits for that only once. */
  private usable: boolean = true;

  constructor(
    private readonly github: GitHub,
    private readonly repository: Repository,
    private readonly log: Log,
  ) {}

  /** Inside `hold`: whether other runs are really kept out. */
  get held(): boolean {
    return this.usable;
  }

  async hold(work: () => Promise<void>): Promise<void> {
    if (!this.usable) return work();
    const ticket = `Safe to delete. ${new Date().toISOString()} ${randomUUID()}`;
    try {
      this.usable = await acquire(this.github, this.repository, ticket, this.log).catch((error: unknown) => {
        if (!(error instanceof GitHubError)) throw error;
        this.log.info(`Going ahead without the label "${LOCK_LABEL}". ${error.message}`);
        return false;
      });
      await work();
    } finally {
      await this.release(ticket);
    }
  }

  private async release(ticket: string): Promise<void> {
    const { repository, log } = this;
    const wasHeld = this.usable;
    try {
      // Even an attempt that seemed to fail may have landed.
      await remove(this.github.forCleanUp(CLEAN_UP_SECONDS), repository, ticket);
    } catch (error) {
      this.usable = false;
      if (wasHeld)
        log.warn(`The label "${LOCK_LABEL}" may be left over, and is safe to delete. ${messageOf(error)}`);
    }
  }
}

async function acquire(github: GitHub, repository: Repository, ticket: string, log: Log): Promise<boolean> {
  const outwaited = new Set<string>();
  for (let unexplained = 0; unexplained < 3;) {
    try {
      const label = { ...repository, name: LOCK_LABEL, description: ticket };
      await github.repeatable(() => github.rest.issues.createLabel(label));
      return true;
    } catch (error) {
      if (!isRefusal(error, 422)) throw error;
    }
    const holder = await holderOf(github, repository);
    // Our own write may have landed with no answer.
    if (holder === ticket) return true;
    if (holder === undefined || outwaited.has(holder)) {
      unexplained++;
    } else {
      log.info('Waiting for another run to finish with its issues.');
      await waitOut(github, repository, holder);
      outwaited.add(holder);
    }
  }
  return false;
}

async function waitOut(github: GitHub, repository: Repository, holder: string): Promise<void> {
  const takenAt = Date.parse(/\d{4}-\S+/.exec(holder)?.[0] ?? '') || Date.now();
  const age = Math.max(Date.now() - takenAt, 0) / 1000;
  for (let held = age; held < ABANDONED_AFTER_SECONDS; held += SECONDS_BETWEEN_LOOKS) {
    await github.sleep(SECONDS_BETWEEN_LOOKS);
    if ((await holderOf(github, repository)) !== holder) return;
  }
  await remove(github, repository, holder).catch((error: unknown) => {
    // Another waiting run removed it first.
    if (!isRefusal(error, 404)) throw error;
  });
}

async function holderOf(github: GitHub, repository: Repository): Promise<string | undefined> {
  const label = await unlessMissing(
    github.rest.issues.getLabel({ ...repository, name: LOCK_LABEL }),
    403,
    410,
  );
  return label && (label.description ?? '');
}

/** Removes the label if `holder` has it. Every attempt looks first, since the next run may have taken it. */
async function remove(github: GitHub, repository: Repository, holder: string): Promise<void> {
  await github.repeatable(async () => {
    if ((await holderOf(github, repository)) !== holder) return;
    await github.rest.issues.deleteLabel({ ...repository, name: LOCK_LABEL });
  });
}
