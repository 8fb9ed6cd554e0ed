// What GitHub, bors, Copybara and other tools wrap around the words of a change's author.
import type { HomeRepository } from './references.js';

export interface Envelope {
  /** The author's title, without the number of its own pull request. */
  readonly title: string;
  readonly body: string;
  /** The pull request that the commit says it came from, if that is one of ours. */
  readonly pull: number | undefined;
  /** The branch that a merge commit says it merged. */
  readonly branch: string | undefined;
  /** The title ended in `(#N)`, as GitHub's squash leaves it. */
  readonly squashed: boolean;
  readonly home: HomeRepository;
}

const LONGEST_TITLE = 1000;
const MERGE = /^(?:Merge pull request #(\d{1,9}) from|(?:Auto|Rollup) merge of #(\d{1,9}) -) ([^\s,]+)/;
/** GitHub cuts a long title, and starts the description with the rest. */
const CUT_TITLE = /^(.{1,200})…( \(#\d{1,9}\))\n\n…(.{1,200})/;
const GERRIT_MERGE = /^Merge "(.+)"(?: into \S+)?$/;
const IMPORT = /^PR #(\d{1,9}): /;
const OWN_NUMBER = / ?\((?:#|gh-)(\d{1,9})\)\.?$/i;
const PULL_URL = String.raw`https?://[\w.:-]{1,100}/([\w.-]{1,100}/[\w.-]{1,100})/pull/(\d{1,9})`;
const ANY_PULL_URL = new RegExp(PULL_URL, 'g');
const ISSUE_URL = /(https:\/\/github\.com\/[\w.-]{1,100}\/[\w.-]{1,100})\/issues\/(?=\d)/g;
const SOURCE_URL = new RegExp(
  `(?:Imported from GitHub PR |COPYBARA_INTEGRATE_REVIEW=|Pull Request resolved: |PR-URL: |Pull-Request: )${PULL_URL}`,
);
const REVIEW_ID = /PiperOrigin-RevId: (\d+)|Differential Revision: (?:\S{0,100}[/[])?(D\d+)/;
const COPYBARA_CLOSES = /^(?:Merging this change closes|Closes) #(\d{1,9})\.?$/m;

/** `repository` is `owner/name`. */
export function openEnvelope(message: string, repository: string | undefined): Envelope {
  const text = withPullLinks(message.replace(/\r\n?/g, '\n').trim());
  const outer = splitTitle(text.replace(CUT_TITLE, '$1$3$2'));
  const [, mergedPull, borsPull, branch] = MERGE.exec(outer.title) ?? [];
  const { title, body } = branch && !outer.body.startsWith('PiperOrigin') ? splitTitle(outer.body) : outer;
  const [, squashedPull] = OWN_NUMBER.exec(title) ?? [];
  const home = homeOf(text, repository?.toLowerCase());
  const named =
    mergedPull ??
    borsPull ??
    IMPORT.exec(title)?.[1] ??
    squashedPull ??
    SOURCE_URL.exec(text)?.[2] ??
    (text.includes('PiperOrigin-RevId:') ? COPYBARA_CLOSES.exec(text)?.[1] : undefined);
  return {
    // In a merge commit the title is the pull request's own, so a number that ends it is another's.
    title: branch ? title : bareTitle(title),
    body,
    pull: named && !home.isForeign(Number(named)) ? Number(named) : undefined,
    branch,
    squashed: squashedPull !== undefined && !branch,
    home,
  };
}

/** Meta's export spells every `#12` of a description as a link to issue 12, though it be a pull request. */
function withPullLinks(text: string): string {
  return text.includes('fbshipit-source-id:') || text.includes('Pull Request resolved:')
    ? text.replace(ISSUE_URL, '$1/pull/')
    : text;
}

function bareTitle(title: string): string {
  return title.replace(GERRIT_MERGE, '$1').replace(IMPORT, '').replace(OWN_NUMBER, '').trim();
}

function splitTitle(text: string): { title: string; body: string } {
  const end = text.indexOf('\n');
  const title = (end < 0 ? text : text.slice(0, end)).slice(0, LONGEST_TITLE).trim();
  return { title, body: end < 0 ? '' : text.slice(end).trimStart() };
}

/** The pull request that a title copied from a commit names as its own. */
export function pullInTitle(title: string): number | undefined {
  const [, mergedPull, borsPull] = MERGE.exec(title) ?? [];
  const number = mergedPull ?? borsPull ?? (IMPORT.exec(title) ?? OWN_NUMBER.exec(title))?.[1];
  return number ? Number(number) : undefined;
}

/** The form in which a quoted title and a commit's title are compared. */
export function titleAlias(title: string): string {
  return bareTitle(title.trim()).replace(/\.$/, '').replace(/["']/g, '').toLowerCase();
}

/** What later messages may call this commit: its title, and its id at Google or Meta. */
export function aliasesOf(message: string): string[] {
  const { title, body } = splitTitle(message.trimStart());
  const aliases = [titleAlias(title)];
  if (MERGE.test(title)) aliases.push(titleAlias(splitTitle(body).title));
  const [, changelist, diff] = REVIEW_ID.exec(body) ?? [];
  if (changelist ?? diff) aliases.push(diff ?? `cl/${changelist ?? ''}`);
  return aliases;
}

/** In a mirror, bare numbers belong to the repository that the message links them to, or was imported from. */
function homeOf(text: string, name: string | undefined): HomeRepository {
  const source = SOURCE_URL.exec(text)?.[1]?.toLowerCase();
  const linked = { here: new Set<number>(), elsewhere: new Set<number>() };
  for (const [, repository = '', number] of text.matchAll(ANY_PULL_URL)) {
    linked[repository.toLowerCase() === name ? 'here' : 'elsewhere'].add(Number(number));
  }
  const imported = source !== undefined && source !== name;
  return {
    name,
    isForeign: (number) =>
      name !== undefined && !linked.here.has(number) && (imported || linked.elsewhere.has(number)),
  };
}
