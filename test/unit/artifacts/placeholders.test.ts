import { expect, test } from '@jest/globals';
import { execaSync } from 'execa';
import fc from 'fast-check';
import { fillPlaceholders, placeholdersIn } from '../../../src/storage/placeholders.js';
import { dryRun } from '../../support/dry-run.js';
import { eventVariables, runCommand } from '../../support/in-process.js';
import { SEEDED } from '../../support/property.js';
import { PULL_REQUEST } from '../../support/pull-request-event.js';
import { cleanEnvironment, scratch, writeFiles } from '../../support/scratch.js';

const FILES = { 'CMakeLists.txt': '', 'runtime-ci.yml': 'matrix: [{name: x86, package: library}]' };
const OTHER = 'f'.repeat(40);

function repository(...tags: string[]) {
  const cwd = scratch(FILES);
  const env = cleanEnvironment({ GIT_COMMITTER_DATE: '2025-03-01T23:30:00-08:00' });
  const git = (...args: string[]) =>
    execaSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.test', ...args], { cwd, env }).stdout;
  git('init');
  git('add', '.');
  git('commit', '-m', 'Start');
  for (const tag of tags) git('tag', '-m', tag, tag);
  const stage = async (place: string, variables = {}) => {
    const inputs = { leg: 'x86', 'stage-to': place, 'dry-run': 'true' };
    const { text, error } = await runCommand('build', inputs, { cwd, env: variables });
    return error ?? /(?<=Staged to: ).*|Nothing is staged.*/.exec(text)?.[0];
  };
  return { cwd, commit: git('rev-parse', 'HEAD'), stage };
}

test('placeholders come from the commit that is checked out, however they are typed', async () => {
  const { cwd, commit, stage } = repository('v1', 'v1.2.0', 'nightly');
  expect(await stage('gs://b-{leg}/{date}/{ Commit }/v{VERSION}', { GITHUB_SHA: OTHER })).toBe(
    `gs://b-x86/2025-03-02/${commit}/v1.2.0/`,
  );
  expect(await stage('out/{version}')).toBe(`${cwd}/out/1.2.0`);
});

test('the tag that started the run is the version, if its commit is the one checked out', async () => {
  const { commit, stage } = repository('v1.2.0', 'v1.2.0-rc1');
  const GITHUB_REF = 'refs/tags/lib/1.3';
  expect(await stage('/srv/{version}', { GITHUB_REF, GITHUB_SHA: commit })).toBe('/srv/lib_1.3');
  expect(await stage('/srv/{version}', { GITHUB_REF, GITHUB_SHA: OTHER })).toMatch(
    /^Cannot fill in \{version\}.*several version tags: 1.2.0, 1.2.0-rc1/,
  );
});

test("uncommitted changes are not staged under the commit's name", async () => {
  const { cwd, stage } = repository('v1.2.0');
  const refusal =
    /^Nothing is staged under \{(commit|version)\}, as these files differ from the commit: CMakeLists/;
  writeFiles(cwd, { 'CMakeLists.txt': '# Edited' });
  expect(await stage('/srv/{commit}')).toMatch(refusal);
  expect(await stage('/srv/{version}')).toBe('/srv/1.2.0');

  const inTerminal = (inputs: object) =>
    runCommand('build', { leg: 'x86', 'dry-run': 'true', ...inputs }, { cwd, host: 'terminal' });
  expect((await inTerminal({ 'stage-to': '/srv/{version}' })).error).toMatch(refusal);
  expect((await inTerminal({ 'stage-to': '/srv/trial' })).text).toContain('Staged to: /srv/trial');
  writeFiles(cwd, { 'runtime-ci.yml': "matrix: [{name: x86, package: library, stage-to: '/srv/{commit}'}]" });
  const { exitCode, text } = await inTerminal({});
  expect([exitCode, /Staged to|Warning: Nothing is staged/.exec(text)[0]]).toEqual([
    0,
    'Warning: Nothing is staged',
  ]);
});

test("a commit with no version tag does not take a release's name", async () => {
  expect(await repository().stage('/srv/{version}')).toMatch(/^Nothing is staged.*no version tag/);
});

test.each([
  [PULL_REQUEST, /this is a pull request/],
  [{ ...PULL_REQUEST, name: 'pull_request_target' }, /this is a pull request/],
  [{ name: 'merge_group', payload: {} }, /this is a pull request/],
  ...Object.entries({ pull_request: /this is a pull request/, schedule: /^\/srv\/x86$/ }).map(
    ([event, shown]) => {
      const home = { full_name: 'owner/project' };
      const payload = { repository: home, workflow_run: { event, head_repository: home } };
      return [{ name: 'workflow_run', payload }, shown];
    },
  ),
])('event %# stages only merged code', async (event: typeof PULL_REQUEST, shown) => {
  expect(await repository().stage('/srv/{leg}', eventVariables(event))).toMatch(shown);
});

test("without a repository, only a runner's commit is known", async () => {
  const run = (place: string, env = {}) => dryRun(FILES, { leg: 'x86', 'stage-to': place }, { env });
  expect((await run('/srv/{commit}', { GITHUB_SHA: OTHER })).text).toContain(`Staged to: /srv/${OTHER}`);
  expect((await run('/srv/{commit}')).error).toMatch(/\{commit\}.*not in a git repository/);
  expect((await run('/srv/{date}')).error).toMatch(/^Cannot fill in \{date\}/);
});

test.each([
  ['/srv/${GITHUB_SHA}/x', '"${GITHUB_SHA}", which nothing expands'],
  ['/srv/${{ github.sha }}', '"${{ github.sha }}", which nothing expands'],
  ['/srv/${commit}', '"${commit}", which nothing expands'],
  ['$HOME/out', '"$HOME", which nothing expands'],
  ['/srv/$(date +%F)', '"$(date +%F)", which nothing expands'],
  ['/srv/{comit}', '"{comit}". Did you mean "commit"?'],
  ['/srv/{}', 'no placeholder "{}"'],
  ['/srv/{commit/x', 'stray brace at "{commit"'],
  ['/srv/{{commit}}', 'stray brace'],
])('%s is refused, in a pull request too', async (place, message) => {
  const { error } = await dryRun(FILES, { leg: 'x86', 'stage-to': place }, { event: PULL_REQUEST });
  expect(error).toContain(message);
});

test('a place is either refused or left with no brace', () => {
  const part = fc.constantFrom('{leg}', '{date}', '{', '}', '$', 'leg', '/', ' ');
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      let filled = '';
      try {
        placeholdersIn(parts.join(''));
        filled = fillPlaceholders(parts.join(''), () => '1');
      } catch (error) {
        expect(error.message).toMatch(/^stage-to /);
      }
      expect(filled).not.toMatch(/[{}]/);
    }),
    SEEDED,
  );
});
