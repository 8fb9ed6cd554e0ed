// Finds the open issues whose change some commits bring back, whatever their messages say.
import type { IssueFinder } from '../../github/issue-finder.js';
import { digest } from '../../text/digest.js';
import type { ApiHistory } from '../history/api.js';
import { isPull, type LandedCommit } from '../history/history.js';
import type { Transition } from '../history/transitions.js';
import type { ApiPatches } from '../patch/api.js';
import { removalBy, returnAmong } from '../patch/compare.js';
import { filesOf } from '../patch/patch.js';
import type { IssueMarker } from './marker.js';

const FILES_IN_A_MARKER = 8;
/** An issue whose marker names no files costs a call on every push. */
const MAX_WITHOUT_FILES = 20;

export interface ReturnReaders {
  readonly finder: IssueFinder<IssueMarker>;
  readonly history: ApiHistory;
  readonly patches: ApiPatches;
}

/** What a marker keeps of a rollback's files, so that a push which touches none of them need not read it. */
export function fileHints(files: readonly string[]): string[] {
  return files.slice(0, FILES_IN_A_MARKER).map(hintOf);
}

function hintOf(file: string): string {
  return digest(file).slice(0, 6);
}

/** `known` holds the keys of the changes that the commits' messages already account for. */
export async function unnamedRelands(
  commits: readonly LandedCommit[],
  known: ReadonlySet<string>,
  readers: ReturnReaders,
): Promise<Transition[]> {
  const { finder, patches } = readers;
  const open = commits.length > 0 ? await finder.open() : [];
  const issues = open.filter(({ marker }) => !known.has(marker.change));
  if (issues.length === 0) return [];
  const line = await patches.mainLineOf(commits);
  const touched = new Set<string>();
  for (const { sha } of line)
    for (const file of filesOf(await patches.ofCommit(sha))) touched.add(hintOf(file));

  const touches = (hints: readonly string[]): boolean => hints.some((hint) => touched.has(hint));
  const relands = new Map<string, Transition>();
  let withoutFiles = 0;
  for (const { marker, number, comments, state_reason: reason } of issues) {
    // The rollback that reopened an issue may have undone other files than the first.
    const files = reason === 'reopened' ? undefined : marker.files;
    if (files ? !touches(files) : ++withoutFiles > MAX_WITHOUT_FILES) continue;
    const markers = [marker, ...(comments > 0 ? await finder.markersOn(number, marker.change) : [])];
    // A reland's marker has no files, so those after the last such are the rollbacks still in force.
    const rollbacks = markers
      .slice(markers.findLastIndex((each) => !each.files) + 1)
      .map(({ commit }) => commit);
    if (rollbacks.length === 0) {
      const { commit } = markers.at(-1) ?? marker;
      if (!touches(filesOf(await patches.ofCommit(commit)).map(hintOf))) continue;
      rollbacks.push(commit);
    }
    const reland = await relandOf(marker.change, rollbacks, line, readers);
    if (reland) relands.set(marker.change, reland);
  }
  return [...relands.values()];
}

/** The oldest rollback that a change's open issue tells of, since the change was last in. */
export async function firstInForce(
  key: string,
  { finder, history }: ReturnReaders,
): Promise<LandedCommit | undefined> {
  const issue = (await finder.open()).find(({ marker }) => marker.change === key);
  if (!issue) return undefined;
  const markers = [issue.marker, ...(issue.comments > 0 ? await finder.markersOn(issue.number, key) : [])];
  const first = markers[markers.findLastIndex(({ files }) => !files) + 1] ?? markers.at(-1);
  const commit = first && (await history.changeKnownAs(first.commit));
  return commit && !isPull(commit) ? commit : undefined;
}

async function relandOf(
  key: string,
  rollbacks: readonly string[],
  line: readonly LandedCommit[],
  { history, patches }: ReturnReaders,
): Promise<Transition | undefined> {
  const change = await history.changeKnownAs(key);
  if (!change) return undefined;
  const removal = await removalBy(rollbacks, change, patches);
  for (let rest = line; ;) {
    const commit = await returnAmong(rest, removal, patches);
    if (!commit) return undefined;
    // The original change has the same patch, and so has its copy on a branch that never lost it.
    if (await history.isAncestor(rollbacks.at(-1) ?? '', commit.sha))
      return { kind: 'reland', change, commit, reason: '', rollbacks: [] };
    rest = rest.slice(rest.indexOf(commit) + 1);
  }
}
