// Runs the tutorial's commands as they stand, and its workflow after each push.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { parse } from 'yaml';
import { act, SUITE } from '../../support/act/act.js';
import { pullEvent, pushEvent } from '../../support/events.js';
import { AARCH64 } from '../../support/legs.js';
import { codeBlocksOf, PAGES } from '../../support/manual.js';
import { cleanEnvironment, ROOT, scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { expectJobs, useGitHub } from '../workflows/adopted.js';

const { host } = useGitHub();
const PROJECT = {
  'CMakeLists.txt': `cmake_minimum_required(VERSION 3.16)
project(sum CXX)
option(SUM_BUILD_TESTS "Build the tests" OFF)
if(SUM_BUILD_TESTS)
  enable_testing()
  add_executable(check check.cc)
  add_test(check check)
endif()`,
  'check.cc': 'int main() { return 1 + 1 != 2; }\n',
};
const GREEN = {
  plan: 'success',
  'leg x86': 'success',
  'leg arm64': 'success',
  'leg x86-debug': 'success',
  'leg x86-release': 'success',
  verdict: 'success',
};
const JOBS_AFTER_EACH_PUSH = [
  { ...GREEN, record: 'success' },
  { ...GREEN, 'leg arm64': 'failure', verdict: 'failure' },
  GREEN,
];

describeWith([...AARCH64, 'gdb-multiarch', 'npm', 'git', 'act', 'node24'], 'the tutorial', () => {
  test('goes from init to a green check, through a red ARM leg, and back to green', async () => {
    const repository = host(PROJECT);
    const cwd = scratch();
    const prefix = scratch();
    const env = cleanEnvironment({
      PATH: `${prefix}/bin:${process.env.PATH}`,
      npm_config_prefix: prefix,
      npm_config_offline: 'true',
      GIT_AUTHOR_NAME: 'author',
      GIT_COMMITTER_NAME: 'author',
      EMAIL: 'author@example.com',
    });
    const shell = execa({ cwd, env, extendEnv: false, all: true, reject: false });
    await shell`git clone ${repository.gitDir} .`;
    const { stdout: tarball } = await shell`npm pack --silent --pack-destination ${prefix} ${ROOT}`;
    const page = PAGES['docs/tutorial.md']
      .replace('github:OWNER/runtime-ci#v1', path.join(prefix, tarball))
      .replace('OWNER/runtime-ci@v1', SUITE);

    const blocks = codeBlocksOf(page);
    const checks = [...JOBS_AFTER_EACH_PUSH];
    let output = '';
    let pull = undefined;
    for (const [at, { language, text }] of blocks.entries()) {
      if (language === 'text') for (const line of text.trimEnd().split('\n')) expect(output).toContain(line);
      if (language === 'yaml')
        expect(parse(readFileSync(path.join(cwd, 'runtime-ci.yml'), 'utf8'))).toMatchObject(parse(text));
      if (language !== 'sh') continue;

      const { all, exitCode } = await shell`bash -ec ${text}`;
      output = all;
      expect({ text, output, exitCode }).toMatchObject({
        exitCode: blocks[at + 1]?.text.startsWith('❌') ? 1 : 0,
      });
      if (!text.includes('git push')) continue;

      const { stdout: head } = await shell`git branch --show-current`;
      if (head !== 'main') pull ??= repository.addPull({ head });
      const event = pull ? pullEvent(repository, pull) : pushEvent(repository);
      expectJobs(await act(repository, 'runtime-ci.yml', event), checks.shift());
    }
    expect(checks).toEqual([]);
  }, 600_000);
});
