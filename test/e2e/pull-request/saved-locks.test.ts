import { symlinkSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { scratch } from '../../support/scratch.js';
import { Project } from './project.js';

const LOCK = 'requirements_lock_3_12.txt';
const requirements = 'requirements.in';
const project = Project.forEachTest({ [requirements]: 'six\n', [LOCK]: 'six==1.0\n' });
const lock = (name: string, text = 'six==2.0\n') => ({ name, text });
const saved = (...locks: object[]) => JSON.stringify({ version: 1, locks });

test('one job saves the locks with no token, and another proposes them alone', async () => {
  const file = `${scratch()}/new/locks.json`;
  const command = 'echo six==2.0 >$LOCK_FILE; echo other >>requirements.in';
  const first = await project.run(
    {},
    { requirements, token: '', 'lock-command': command, 'save-locks': file },
  );
  expect([first.exitCode, project.github.requests]).toEqual([0, []]);

  expect((await project.run({}, { requirements, 'use-locks': file })).operation).toBe('created');
  expect(project.diff('runtime-ci/requirements')).toEqual({ [LOCK]: 'six==2.0\n' });
  expect(project.pulls[0].body).toMatch(/six.*1\.0.*2\.0/);
});

test('whatever else the first job hands over is refused', async () => {
  const cases = [
    [saved(lock(LOCK), lock('.github/workflows/ci.yml')), 'is not one of the locks'],
    [saved(lock(`../${LOCK}`)), 'is not one of the locks'],
    [saved(lock(LOCK), lock(requirements)), 'is not one of the locks'],
    [saved(), `must hold ${LOCK} once`],
    [saved(lock(LOCK), lock(LOCK)), `must hold ${LOCK} once`],
    [saved(lock(LOCK, '\0')), 'is not what `save-locks` writes'],
    ['<html>', 'is not what `save-locks` writes'],
  ];
  const workspace = await project.checkout();
  const use = async (file: string) => (await workspace.run({ requirements, 'use-locks': file })).operation;
  for (const [text, reason] of cases) expect(await use(`${scratch({ text })}/text`)).toContain(reason);
  const folder = scratch({ good: saved(lock(LOCK)) });
  symlinkSync('good', `${folder}/link`);
  expect(await use(`${folder}/link`)).toContain('not a plain file');
  expect(project.writes).toEqual([]);
});
