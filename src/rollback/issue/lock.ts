// GitHub cannot open an issue "unless it exists", but it does refuse a second label of the same name.
// So a label, on no issue and there for a few seconds, makes racing runs take turns.
import { randomUUID } from 'node:crypto';
import type { Log } from '../../command/command.js';
import { messageOf } from '../../command/errors.js';
import type { GitHub } from '../../github/client.js';
import { isRefusal, unlessMissing } from '../../github/errors.js';
import type { Repository } from '../../github/repository.js';

const LOCK_LABEL = 'runtime-ci: busy';
/** A run that holds the label for longer was killed. */
const ABANDONED_AFTER_SECONDS = 120;
const SECONDS_BETWEEN_LOOKS = 2;

export interface LockAccess {
  readonly github: GitHub;
  /** A client that outlives a cancellation by a few seconds. */
  clientForCleanUp(): GitHub;
  readonly repository: Repository;
  readonly log: Log;
}

export async function withLock<Value>(access: LockAccess, work: () => Promise<Value>): Promise<Value> {
  const ticket = `Safe to delete. ${new Date().toISOString()} ${randomUUID()}`;
  try {
    await acquire(access, ticket);
    return await work();
  } finally {
    await remove(access.clientForCleanUp(), access.repository, ticket).catch((error: unknown) => {
      access.log.warn(
        `The label "${LOCK_LABEL}" may be left over, until the next rollback. ${messageOf(error)}`,
      );
    });
  }
}

async function acquire({ github, repository, log }: LockAccess, ticket: string): Promise<void> {
  for (let unexplained = 0; unexplained < 3;) {
    try {
      const label = { ...repository, name: LOCK_LABEL, description: ticket };
      await github.repeatable(() => github.rest.issues.createLabel(label));
      return;
    } catch (error) {
      // A token that may open issues but not manage labels goes ahead: a duplicate is caught afterwards.
      if (isRefusal(error, 403, 404, 410)) return;
      if (!isRefusal(error, 422)) throw error;
    }
    const holder = await holderOf(github, repository);
    // Our own write may have landed with no answer.
    if (holder === ticket) return;
    if (holder === undefined) {
      unexplained++;
    } else {
      log.info('Waiting for another run to finish with its rollback.');
      await waitOut(github, repository, holder);
    }
  }
}

async function waitOut(github: GitHub, repository: Repository, holder: string): Promise<void> {
  const takenAt = Date.parse(/\d{4}-\S+/.exec(holder)?.[0] ?? '') || Date.now();
  const age = Math.max(Date.now() - takenAt, 0) / 1000;
  for (let held = age; held < ABANDONED_AFTER_SECONDS; held += SECONDS_BETWEEN_LOOKS) {
    await github.sleep(SECONDS_BETWEEN_LOOKS);
    if ((await holderOf(github, repository)) !== holder) return;
  }
  await remove(github, repository, holder);
}

async function holderOf(github: GitHub, repository: Repository): Promise<string | undefined> {
  const label = await unlessMissing(
    github.rest.issues.getLabel({ ...repository, name: LOCK_LABEL }),
    403,
    410,
  );
  return label && (label.description ?? '');
}

/** Looks first on every attempt, so as not to remove the next run's label. */
function remove(github: GitHub, repository: Repository, holder: string): Promise<void> {
  return github.repeatable(async () => {
    if ((await holderOf(github, repository)) !== holder) return;
    await unlessMissing(github.rest.issues.deleteLabel({ ...repository, name: LOCK_LABEL }));
  });
}
