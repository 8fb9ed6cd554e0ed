// Merges today's text of one workflow into the installed one. It changes only what init wrote or has never written,
// so whatever it does not mention is carried over.
import { isDeepStrictEqual } from 'node:util';
import { isChoice } from '../workflows/origin.js';
import { commentLines, YamlEditor } from '../yaml/editor.js';
import { actionName, childValue, listLeaves, type Outline, type YamlEntry } from '../yaml/outline.js';
import { flowValue } from '../yaml/syntax.js';
import { type Authorship, isNameList } from './authorship.js';
import { calledFile, rankPermission } from './permissions.js';

export interface KeyChange {
  readonly kind: 'Add' | 'Replace' | 'Remove';
  readonly path: readonly string[];
}

/** Something at a key of a workflow that only its owner can fix. */
export interface KeyProblem {
  readonly path: readonly string[];
  /** What is wrong, and what to do. */
  readonly advice: string;
}

export interface MergedWorkflow {
  readonly text: string;
  readonly changes: readonly KeyChange[];
  readonly conflicts: readonly KeyProblem[];
}

export function mergeWorkflow(installed: Outline, today: Outline, authorship: Authorship): MergedWorkflow {
  return new WorkflowMerge(installed, today, authorship).run();
}

export function describeChange({ kind, path }: KeyChange): string {
  return `${kind} ${path.join(' > ')}`;
}

class WorkflowMerge {
  private readonly editor: YamlEditor;
  private readonly changes: KeyChange[] = [];
  private readonly conflicts: KeyProblem[] = [];

  constructor(
    private readonly installed: Outline,
    private readonly today: Outline,
    private readonly authorship: Authorship,
  ) {
    this.editor = new YamlEditor(installed);
  }

  run(): MergedWorkflow {
    this.mergeSiblings(this.installed.entries, this.today.entries);
    if (this.changes.length > 0) this.checkNeededJobs();
    return { text: this.editor.finish(), changes: this.changes, conflicts: this.conflicts };
  }

  private mergeSiblings(installed: readonly YamlEntry[], today: readonly YamlEntry[]): void {
    const matches = matchEntries(installed, today);
    let previous: YamlEntry | undefined;
    for (const wanted of today) {
      const match = matches.get(wanted);
      if (match) this.mergeEntry(match, wanted);
      else if (this.authorship.isNew(wanted)) this.add(wanted, installed, previous);
      previous = match ?? previous;
    }
    // A second step with the key of one of ours, such as another checkout, is the user's.
    const matched = new Set(matches.values());
    const extra = installed.filter(
      (entry) => !matched.has(entry) && !today.some(({ key }) => key === entry.key),
    );
    for (const entry of extra) this.mergeValue(entry, undefined);
  }

  private mergeEntry(installed: YamlEntry, today: YamlEntry): void {
    if (isJob(today) && this.authorship.isNew(today) && !runsSameAction(installed, today)) {
      this.stop(installed, 'is a job of yours, and init now writes one of that name. Rename yours.');
      return;
    }
    // A job that the user turned into the call of a workflow can take none of our keys.
    if (isJob(today) && childValue(installed, 'uses') && !childValue(today, 'uses')) return;
    const areMappings = installed.children.length > 0 && today.children.length > 0;
    const isSame = isDeepStrictEqual(installed.value, today.value);
    if (areMappings) this.mergeSiblings(installed.children, today.children);
    else if (!isSame) this.mergeValue(installed, today);
    if (!installed.isEditable) return;
    this.mergeCommentsAbove(installed, today);
    if (areMappings || isSame) this.mergeCommentBeside(installed, today);
  }

  private mergeValue(installed: YamlEntry, today: YamlEntry | undefined): void {
    if (today && isChoice(today)) return;
    if (today && isNameList(today)) {
      this.joinNames(installed, today);
      return;
    }
    const author =
      today && this.fallsShort(installed, today) ? 'init' : this.authorship.findAuthor(installed, today);
    if (author === 'init') this.replace(installed, today);
    if (author === 'both') {
      const remedy = today
        ? `Write it as follows, update, and then make your edit again:\n${this.quote(today)}`
        : 'Take it out, update, and then put back only your own part.';
      this.stop(installed, `holds an edit of yours, in a value that init must change. ${remedy}`);
    }
  }

  /** Whether the value is empty where today's has new keys, or grants a called workflow less than it asks for. */
  private fallsShort(installed: YamlEntry, today: YamlEntry): boolean {
    if (installed.value === null) return today.children.length > 0 && this.authorship.isNew(today);
    const [, job = '', section] = today.path;
    const isGrant =
      section === 'permissions' &&
      today.path.length === 4 &&
      calledFile(this.today.find('jobs', job)) !== undefined;
    return isGrant && rankPermission(installed.value) < rankPermission(today.value);
  }

  private joinNames(installed: YamlEntry, today: YamlEntry): void {
    const names = [installed.value ?? []].flat().map(String);
    const wanted = [today.value].flat().map(String);
    if (wanted.every((name) => names.includes(name)) || !this.authorship.isNew(today)) return;
    const joined = flowValue([...new Set([...wanted, ...names])]);
    this.replace(installed, today, `${' '.repeat(installed.column)}${today.key}: ${joined}\n`);
  }

  /** Puts today's lines, or none, in the entry's place. The user's comments among the old lines stay. */
  private replace(installed: YamlEntry, today: YamlEntry | undefined, ownLines?: string): void {
    this.changes.push({ kind: today ? 'Replace' : 'Remove', path: installed.path });
    if (!installed.isEditable) {
      const remedy = today ? `Write it as follows:\n${this.quote(today)}` : 'Take it out.';
      this.stop(installed, `is in braces or has an anchor, so the update cannot change it. ${remedy}`);
      return;
    }
    const lines = ownLines ?? (today ? this.today.linesAt(today, installed.column) : '');
    const old = this.installed.commentsWithin(installed).map(({ text }) => text);
    const kept = this.authorship.mergeComments(old, []).filter((comment) => !lines.includes(`${comment}\n`));
    const hasRoomBeside = kept.length === 1 && /^[^#\n]+\n$/.test(lines);
    this.editor.replace(
      installed,
      hasRoomBeside ? `${lines.trimEnd()} ${kept.join('')}\n` : commentLines(kept, installed.column) + lines,
    );
    if (!today && !this.installed.followsDash(installed)) this.mergeCommentsAbove(installed, undefined);
  }

  /** Puts a new entry after the one of ours that it follows in today's workflow. */
  private add(today: YamlEntry, siblings: readonly YamlEntry[], previous: YamlEntry | undefined): void {
    this.changes.push({ kind: 'Add', path: today.path });
    const neighbour = previous ?? siblings[0];
    if (!neighbour || !siblings.some(({ isEditable }) => isEditable)) {
      this.stop(today, `is new, but its place is in braces or has an anchor. Add it:\n${this.quote(today)}`);
      return;
    }
    if (today.key === 'permissions' && today.path.length === 3 && this.grantsToEveryJob()) {
      const remedy = `Add it, with whatever else the job needs:\n${this.quote(today)}`;
      this.stop(today, `is new, and would override the permissions that you gave the workflow. ${remedy}`);
      return;
    }
    const comments = this.today
      .commentsAbove(today)
      .map(({ text }) => text)
      .filter((comment) => !this.installed.text.includes(comment));
    const lines = commentLines(comments, neighbour.column) + this.today.linesAt(today, neighbour.column);
    if (previous) this.editor.insertAfter(previous, this.hasGapAbove(today) ? `\n${lines}` : lines);
    else this.editor.insertBefore(neighbour, lines);
  }

  private mergeCommentsAbove(installed: YamlEntry, today: YamlEntry | undefined): void {
    const old = this.installed.commentsAbove(installed).map(({ text }) => text);
    const wanted = today ? this.today.commentsAbove(today).map(({ text }) => text) : [];
    const merged = this.authorship.mergeComments(old, wanted);
    if (isDeepStrictEqual(merged, old) || this.installed.followsDash(installed)) return;
    this.editor.setCommentsAbove(installed, merged);
  }

  /** A line has room for one comment, and the user's comes first. */
  private mergeCommentBeside(installed: YamlEntry, today: YamlEntry): void {
    const old = this.installed.commentBeside(installed)?.text;
    const wanted = this.today.commentBeside(today)?.text;
    const [merged] = this.authorship.mergeComments(old ? [old] : [], wanted ? [wanted] : []);
    // A comment would end a plain value that is folded over several lines.
    const isFolded = installed.children.length === 0 && /\n./.test(this.installed.linesAt(installed, 0));
    if (merged !== old && !isFolded) this.editor.setCommentBeside(installed, merged);
  }

  /** Our jobs work together, so none may be updated while another is left behind under a new name. */
  private checkNeededJobs(): void {
    const jobs = this.today.find('jobs')?.children ?? [];
    const installedJobs = this.installed.find('jobs')?.children ?? [];
    const needed = jobs.flatMap((job) => childValue(job, 'needs'));
    for (const job of jobs.filter(({ key }) => needed.includes(key))) {
      const isRenamed = installedJobs.some(
        (other) => !this.today.find(...other.path) && runsSameAction(other, job),
      );
      if (!this.installed.find(...job.path) && (isRenamed || !this.authorship.isNew(job)))
        this.stop(job, 'is gone, and the other jobs need it. If you renamed it, give it this name again.');
    }
  }

  private grantsToEveryJob(): boolean {
    const granted = this.installed.find('permissions');
    return granted !== undefined && !isDeepStrictEqual(granted.value, {});
  }

  private hasGapAbove(today: YamlEntry): boolean {
    const [top = today] = this.today.commentsAbove(today);
    return this.today.text.slice(0, this.today.lineStart(top.start)).endsWith('\n\n');
  }

  private quote(today: YamlEntry): string {
    return this.today.linesAt(today, 4).trimEnd();
  }

  private stop({ path }: YamlEntry, advice: string): void {
    this.conflicts.push({ path, advice: `${path.join(' > ')} ${advice}` });
  }
}

function isJob({ path }: YamlEntry): boolean {
  return path.length === 2 && path[0] === 'jobs';
}

/** A job is known by its last action but for uploads, since those before it only check out or download. */
export function runsSameAction(installed: YamlEntry, today: YamlEntry): boolean {
  const actions = (job: YamlEntry): unknown[] =>
    listLeaves(job).flatMap(({ key, value }) => (key === 'uses' ? actionName(value) : []));
  return actions(installed).includes(actions(today).findLast((name) => name !== 'upload-artifact'));
}

/** Each of today's entries with the installed one that stands for it: that of the same key, or the likest step. */
function matchEntries(
  installed: readonly YamlEntry[],
  today: readonly YamlEntry[],
): Map<YamlEntry, YamlEntry> {
  const candidates = today
    .flatMap((wanted) =>
      installed.map((entry) => ({ wanted, entry, likeness: measureLikeness(entry, wanted) })),
    )
    .filter(({ likeness }) => likeness > 0)
    .sort((left, right) => right.likeness - left.likeness);
  const matches = new Map<YamlEntry, YamlEntry>();
  const taken = new Set<YamlEntry>();
  for (const { wanted, entry } of candidates) {
    if (matches.has(wanted) || taken.has(entry)) continue;
    matches.set(wanted, entry);
    taken.add(entry);
  }
  return matches;
}

/**
 * Zero for entries that are not the same. Users add checkouts and uploads of their own, so a step must have the
 * action of today's, and either its key or most of its values.
 */
function measureLikeness(installed: YamlEntry, today: YamlEntry): number {
  if (!today.isStep) return installed.key === today.key ? 1 : 0;
  if (actionName(childValue(installed, 'uses')) !== actionName(childValue(today, 'uses'))) return 0;
  const describe = (step: YamlEntry): string[] =>
    listLeaves(step)
      .filter(({ key }) => key !== 'uses')
      .flatMap(({ path, value }) => {
        const key = path.slice(step.path.length).join('/');
        return [key, `${key}: ${JSON.stringify(value)}`];
      });
  const own = describe(installed);
  const wanted = describe(today);
  const shared = wanted.filter((part) => own.includes(part)).length;
  if (installed.key !== today.key && shared * 2 <= wanted.length) return 0;
  // Of two steps that share as much, the one with less besides is ours.
  return shared + 1 / (1 + own.length);
}
