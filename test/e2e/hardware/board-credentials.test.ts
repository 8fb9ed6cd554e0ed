import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { runLeg } from '../../support/legs.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { BOARD, PROBE, startBoard } from '../../support/sshd.js';
import { describeWith } from '../../support/tools.js';

const KEY = `-----BEGIN ${'PRIVATE'} KEY-----\n${'aB3d'.repeat(16)}\n-----END PRIVATE KEY-----\n`;
const env = { API_TOKEN: 'the-job-token-1234', GOOGLE_APPLICATION_CREDENTIALS: 'cloud.json' };
const CREDENTIALS = {
  '.env': 'A=1',
  'sub/.env.local': 'A=1',
  'cloud.json': '{}',
  deploy: KEY,
  'login.txt': env.API_TOKEN,
};

describeWith(['node24', 'cc', ...BOARD], "a board and the workspace's credentials", () => {
  let board: Awaited<ReturnType<typeof startBoard>>;
  beforeAll(async () => {
    board = await startBoard();
  });
  afterAll(() => board.stop());

  test('they stay on the runner, earlier copies go, and test data is sent', async () => {
    const cwd = scratch({ 'probe.c': PROBE, 'data/.env': 'A=1', 'data/test.pem': KEY });
    execFileSync('sh', ['-c', 'git init --quiet && git add .'], { cwd });
    writeFiles(cwd, { ...CREDENTIALS, '.gitignore': '*\n', 'model.bin': 'weights' });
    const script = {
      build: '$CC probe.c -o $RUNTIME_CI_BUILD_DIR/probe && cp data/test.pem made.pem',
      test: '$RUNTIME_CI_BUILD_DIR/probe "cat data/.env data/test.pem model.bin made.pem"',
    };
    const credentialsOnBoard = async (copy: string[]) => {
      const defaults = { board: { ...board.settings, copy }, script };
      writeFiles(cwd, { 'runtime-ci.yml': stringify({ defaults }) });
      const { result } = await runLeg(cwd, {}, { env });
      expect(result).toMatchObject({ status: 'passed', warnings: [] });
      const files = readdirSync(path.dirname(board.home), { recursive: true, encoding: 'utf8' });
      return Object.keys(CREDENTIALS).filter((name) =>
        files.some((file) => file.endsWith(`repository/${name}`)),
      );
    };
    expect(await credentialsOnBoard(Object.keys(CREDENTIALS))).toEqual(Object.keys(CREDENTIALS));
    expect(await credentialsOnBoard([])).toEqual([]);
  });
});
