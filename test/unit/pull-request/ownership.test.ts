import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { byId } from '../../../src/publish/history.js';
import { markerText, withStamp } from '../../../src/publish/markers.js';
import { judgeOwnership } from '../../../src/publish/ownership.js';
import { SEEDED } from '../../support/property.js';

const identity = (name: string) => ({ name, email: `${name}@example.com` });
const BOT = identity('github-actions[bot]');
const PERSON = identity('person');
const SUBJECT = 'Regenerate';
const idOf = (index: number) => String(index + 1).repeat(40);
const BASE = idOf(-1);

const by = (committer, message = 'Other', author = committer) => ({ committer, author, message });
const stamp = (branch: string) => withStamp('Other', { digest: 'a'.repeat(16), branch });
const KINDS = {
  stamped: by(BOT, stamp('deps')),
  amended: by(BOT, stamp('deps')),
  'stamped-elsewhere': by(PERSON, stamp('other')),
  person: by(PERSON),
  'person-with-subject': by(PERSON, SUBJECT),
  bot: by(BOT),
  'bot-with-subject': by(BOT, SUBJECT),
  app: by(identity('GitHub'), 'Other', identity('app[bot]')),
  'other-app': by(identity('GitHub'), 'Other', identity('other[bot]')),
  dependabot: by(identity('GitHub'), 'Other', identity('dependabot[bot]')),
};

const pull = (login: string, fields = {}) => ({
  title: 'Other',
  body: null,
  user: { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' },
  merged_at: null,
  head: { sha: idOf(1) },
  ...fields,
});
const PULLS = {
  none: undefined,
  person: pull('person'),
  bot: pull(BOT.name),
  dependabot: pull('dependabot[bot]'),
  'same title': pull('person', { title: 'Title' }),
  'records the first': pull('person', { body: markerText({ head: idOf(0) }) }),
  'records the second': pull('person', { body: markerText({ head: idOf(1) }) }),
  'records the base': pull('person', { body: markerText({ head: BASE }) }),
  'records nothing': pull('person', { body: markerText({}) }),
  merged: pull('person', { body: markerText({ head: idOf(0) }), merged_at: '2024-05-01T12:00:00Z' }),
};

/** Judges a straight branch of these kinds of commit, oldest first. */
function judge(kinds: string[], pullName: string, { committer = BOT, branch = 'deps', tree = 'new' } = {}) {
  const commits = kinds.map((kind, index) => ({
    ...KINDS[kind],
    id: idOf(index),
    tree: `tree-${index}`,
    parents: [idOf(index - 1)],
  }));
  const latest = PULLS[pullName];
  const facts = {
    branch,
    tip: idOf(kinds.length - 1),
    history: byId(commits),
    intact: commits.filter((_, index) => kinds[index] === 'stamped').map(({ id }) => id),
    open: latest?.merged_at ? undefined : latest,
    latest,
  };
  const proposed = { ...by(committer, SUBJECT), id: 'proposed', tree, parents: [BASE] };
  const proposal = { title: 'Title', body: '', start: { id: BASE, tree: 'base' }, commits: [proposed] };
  return judgeOwnership(facts, proposal, { committer, commitMessage: SUBJECT, reservedPrefix: 'reserved/' });
}

function owners(commits: string, pullName: string, job = {}) {
  const kinds = commits.split(' ');
  const foreign = judge(kinds, pullName, job)?.foreign.map(({ id }) => id);
  if (!foreign) return 'not our branch';
  return kinds.map((_, index) => (foreign.includes(idOf(index)) ? 'theirs' : 'ours')).join(' ');
}

test.each([
  ['stamped person', 'none', 'ours theirs'],
  ['person stamped', 'none', 'theirs ours'],
  ['amended', 'none', 'theirs'],
  ['stamped-elsewhere', 'none', 'not our branch'],
  ['person person person', 'records the second', 'ours ours theirs'],
  ['stamped bot-with-subject', 'records the first', 'ours theirs'],
  ['bot-with-subject', 'records the base', 'theirs'],
  ['stamped person person', 'merged', 'ours ours theirs'],
  ['person', 'same title', 'theirs'],
  ['person', 'none', 'not our branch'],
  ['person', 'bot', 'not our branch'],
  ['person-with-subject', 'bot', 'theirs'],
  ['person-with-subject', 'person', 'not our branch'],
  ['person bot-with-subject person', 'bot', 'ours ours theirs'],
  ['person bot-with-subject', 'records nothing', 'theirs theirs'],
  ['person bot-with-subject', 'person', 'not our branch'],
  ['person bot', 'bot', 'not our branch'],
  ['bot-with-subject bot', 'none', 'ours theirs'],
  ['bot stamped bot', 'none', 'ours ours theirs'],
  ['bot bot person bot', 'person', 'ours ours theirs theirs'],
  ['bot', 'none', 'not our branch'],
  ['app other-app', 'bot', 'ours theirs'],
  ['dependabot', 'dependabot', 'not our branch'],
])('the commits "%s", with the pull request "%s": %s', (commits, pullName, expected) => {
  expect(owners(commits, pullName)).toBe(expected);
});

test.each([
  ['person person', 'bot', 'ours theirs'],
  ['person person-with-subject person', 'none', 'ours ours theirs'],
  ['person-with-subject', 'records nothing', 'theirs'],
  ['person', 'person', 'not our branch'],
])('when the job commits as a person, "%s" with the pull request "%s": %s', (commits, pullName, expected) => {
  expect(owners(commits, pullName, { committer: PERSON })).toBe(expected);
});

test.each([
  ['deps', 'none', undefined],
  ['deps', 'person', undefined],
  ['deps', 'dependabot', undefined],
  ['deps', 'bot', { ahead: false }],
  ['reserved/deps', 'none', { ahead: false }],
])('the branch %s with no commits, and the pull request "%s"', (branch, pullName, expected) => {
  expect(judge([], pullName, { branch })).toEqual(expected && expect.objectContaining(expected));
});

test("our part is current when it has the proposal's files, whatever people put on top", () => {
  const kinds = ['stamped', 'person'];
  expect(judge(kinds, 'none', { tree: 'tree-0' })).toMatchObject({ ourTip: idOf(0), current: true });
  expect(judge(kinds, 'none', { tree: 'tree-1' })).toMatchObject({ ourTip: idOf(0), current: false });
});

test("a person's commit or amendment above all that we recorded is never ours", () => {
  const under = fc.array(fc.constantFrom(...Object.keys(KINDS)), { minLength: 2, maxLength: 6 });
  const top = fc.constantFrom('person', 'person-with-subject', 'amended', 'stamped-elsewhere', 'dependabot');
  fc.assert(
    fc.property(under, top, fc.constantFrom(...Object.keys(PULLS)), (kinds, kind, pullName) => {
      expect(owners([...kinds, kind].join(' '), pullName)).toMatch(/theirs$|^not our branch$/);
    }),
    SEEDED,
  );
});
