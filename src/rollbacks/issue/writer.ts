import { addAssignees } from '../../github/assign.js';
import type { GitHub } from '../../github/client.js';
import { isRefusal } from '../../github/errors.js';
import { BODY_LENGTH } from '../../github/limits.js';
import type { Repository } from '../../github/repository.js';
import type { Log } from '../../io/io.js';
import { clip } from '../../text/clip.js';
import { isPull, keyOf, shortName } from '../history/history.js';
import type { Transition } from '../history/transitions.js';
import type { Issue } from '../../github/issue-finder.js';
import type { LabelLock } from '../../github/label-lock.js';
import type { IssueWrite } from './rules.js';
import { isDone, type IssueReaders, type Survey, survey } from './survey.js';
import { type BlameFinder, issueBlaming, takenOver } from './takeover.js';
import type { IssueTexts } from './texts.js';

export type IssueAction = 'opened' | 'reopened' | 'closed' | 'updated' | 'unchanged';

/** What was done to an issue. It is filled in as the work goes, so that a failure still reports the earlier steps. */
export interface WriteProgress {
  action: IssueAction;
  issue?: Issue;
  assigned: readonly string[];
}

export interface WriterParts extends IssueReaders {
  readonly github: GitHub;
  readonly repository: Repository;
  readonly log: Log;
  readonly lock: LabelLock;
  readonly texts: IssueTexts;
  readonly blames: BlameFinder;
  readonly labels: readonly string[];
  readonly dryRun: boolean;
}

const ACTIONS = { open: 'opened', reopen: 'reopened', close: 'closed', comment: 'updated' } as const;

/** Brings a change's issue into line with the latest transition. */
export class RollbackIssueWriter {
  constructor(private readonly parts: WriterParts) {}

  async apply(transition: Transition, progress: WriteProgress): Promise<void> {
    const found = await survey(transition, this.parts);
    progress.issue = found.issue;
    if (isDone(found)) return;
    if (this.parts.dryRun) {
      progress.action = ACTIONS[found.write ?? 'comment'];
      progress.assigned = found.assign;
      return;
    }
    // Another run may have done the work while we waited for the lock.
    await this.parts.lock.hold(async () =>
      this.carryOut(await survey(transition, this.parts), transition, progress),
    );
  }

  private async carryOut(found: Survey, transition: Transition, progress: WriteProgress): Promise<void> {
    progress.issue = found.issue;
    if (isDone(found)) return;
    const existing = found.issue ?? (await this.takeOver(transition));
    let issue = existing ?? (await this.open(transition));
    progress.issue = issue;
    progress.action = ACTIONS[found.write ?? 'comment'];
    for (const duplicate of found.duplicates) await this.withdraw(duplicate, issue);
    if (found.issue && found.write) await this.update(issue, found.write, transition);
    if (!existing) {
      const [first] = (await this.parts.finder.amongNewest(keyOf(transition.change), issue.number)).issues;
      if (first && first.number < issue.number) {
        await this.withdraw(issue, first);
        progress.issue = issue = first;
        // Without the lock, a racing run opened the earlier issue, and will assign it and comment. With the lock
        // no other run can have, so it comes from a request of ours that landed late, and this run finishes it.
        if (!this.parts.lock.held) {
          progress.action = 'unchanged';
          return;
        }
      }
    }
    try {
      if (found.assign.length > 0) progress.assigned = await this.assign(issue, found.assign);
    } finally {
      // With nobody assigned, the comment is all that tells the author.
      if (found.notifyPull) await this.notifyPull(issue, transition);
    }
  }

  private async takeOver(transition: Transition): Promise<Issue | undefined> {
    const { github, repository, texts, labels, blames, history } = this.parts;
    const earlier = await issueBlaming(transition, blames, history);
    if (!earlier) return undefined;
    const where = { ...repository, issue_number: earlier.number };
    if (labels.length > 0)
      await github.repeatable(() => github.rest.issues.addLabels({ ...where, labels: [...labels] }));
    const body = clip(takenOver(texts.body(transition), earlier), BODY_LENGTH);
    const fields = { ...where, title: texts.title(transition), body, state: 'open' } as const;
    return (await github.repeatable(() => github.rest.issues.update(fields))).data;
  }

  private open(transition: Transition): Promise<Issue> {
    const { github, repository, texts, labels, finder } = this.parts;
    const fields = {
      ...repository,
      title: texts.title(transition),
      body: texts.body(transition),
      labels: [...labels],
    };
    return github.writeOnce<Issue>(
      async () => (await github.rest.issues.create(fields)).data,
      async () => (await finder.amongNewest(keyOf(transition.change))).issues[0],
    );
  }

  /** Only a run without the lock, or a write that landed late, can open a second issue. */
  private async withdraw(issue: Issue, first: Issue): Promise<void> {
    const { github, repository } = this.parts;
    const fields = { state: 'closed' as const, state_reason: 'not_planned' as const, labels: [] };
    const body = `Duplicate of #${first.number}`;
    await github.repeatable(() =>
      github.rest.issues.update({ ...repository, issue_number: issue.number, ...fields, body }),
    );
  }

  /** The comment comes last, because its marker is what says that the transition has been dealt with. */
  private async update(issue: Issue, write: IssueWrite, transition: Transition): Promise<void> {
    const { github, repository, texts } = this.parts;
    if (write !== 'comment') {
      const state =
        write === 'close'
          ? ({ state: 'closed', state_reason: 'completed' } as const)
          : ({ state: 'open' } as const);
      await github.repeatable(() =>
        github.rest.issues.update({ ...repository, issue_number: issue.number, ...state }),
      );
    }
    await this.comment(issue.number, texts.update(transition), transition);
  }

  private async assign(issue: Issue, logins: readonly string[]): Promise<string[]> {
    const { github, repository } = this.parts;
    const assigned = await addAssignees(github, { ...repository, issue_number: issue.number }, logins);
    const left = logins.filter((login) => !assigned.includes(login));
    if (left.length > 0) this.parts.log.warn(`GitHub did not assign ${left.join(', ')} to #${issue.number}.`);
    return assigned;
  }

  private async notifyPull(issue: Issue, transition: Transition): Promise<void> {
    if (!isPull(transition.change)) return;
    try {
      await this.comment(
        transition.change.number,
        this.parts.texts.notice(transition, issue.number),
        transition,
      );
    } catch (error) {
      if (!isRefusal(error, 403) || !/locked/i.test(error.reason)) throw error;
      this.parts.log.warn(`${shortName(transition.change)} is locked, so it got no comment.`);
    }
  }

  private async comment(number: number, body: string, { change, commit }: Transition): Promise<void> {
    const { github, repository, finder } = this.parts;
    await github.writeOnce<unknown>(
      () => github.rest.issues.createComment({ ...repository, issue_number: number, body }),
      async () =>
        (await finder.markersOn(number, keyOf(change))).find((marker) => marker.commit === commit.sha),
    );
  }
}
