// Which lines accept growth in a clone whose history is cut off.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { Base } from '../../../src/leg/counting/base.js';
import { cleanEnvironment, scratch } from '../../support/scratch.js';
import { git } from '../split/machines.js';

/** A change that left the branch `behind` commits ago, just after one that accepted growth, and its merge. */
function originWith(behind: number) {
  const commit = (branch: string, message: string, parents = '') =>
    `commit refs/heads/${branch}\ncommitter M <m@example.com> 1700000000 +0000\ndata <<END\n${message}\nEND\n${parents}\n`;
  const input = [
    commit('main', 'Start'),
    commit('main', 'Accept-Growth: old'),
    commit('topic', 'Accept-Growth: own', 'from refs/heads/main\n'),
    ...Array.from({ length: behind }, (_, index) => commit('main', `Other ${index}`)),
    commit('merge', 'Merge', 'from refs/heads/main\nmerge refs/heads/topic\n'),
  ].join('');
  const cwd = scratch();
  git(cwd, 'init', '--quiet', '--bare', '--template=');
  execFileSync('git', ['fast-import', '--quiet'], { cwd, input, env: cleanEnvironment() });
  return cwd;
}

async function acceptedIn(behind: number, depth: number, hasOrigin: boolean) {
  const origin = originWith(behind);
  const cwd = scratch();
  git(cwd, 'clone', '--quiet', `--depth=${depth}`, '--branch=merge', `file://${origin}`, '.');
  if (!hasOrigin) git(cwd, 'remote', 'remove', 'origin');
  const log = { info() {}, warn() {}, debug() {} };
  const io = { cwd, env: cleanEnvironment(), signal: new AbortController().signal, log };
  const plan = { list: [], accepted: [], checkout: cwd };
  const base = await Base.find(git(origin, 'rev-parse', 'main'), plan, path.join(scratch(), 'base'), io);
  return base.readAccepted();
}

test("a line from before the base does not count, though the base's history is cut off above it", async () => {
  expect(await acceptedIn(250, 1, true)).toEqual(['own']);
});

test('where nothing can be fetched, a line counts only if its commit is sure to be newer than the base', async () => {
  expect(await acceptedIn(10, 3, false)).toEqual([]);
  expect(await acceptedIn(1, 3, false)).toEqual(['own']);
});
