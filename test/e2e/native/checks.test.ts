import { existsSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import {
  encodeFrame,
  type Frame,
  frameReader,
  joinFields,
  KIND,
  type Kind,
} from '../../../src/leg/devices/board/agent/frames.js';
import { ROOT, scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

const CROSS_COMPILERS = [
  'aarch64-linux-gnu-gcc',
  'arm-linux-gnueabihf-gcc',
  'i686-linux-gnu-gcc',
  'mipsel-linux-gnu-gcc',
  'powerpc64le-linux-gnu-gcc',
  'riscv64-linux-gnu-gcc',
  's390x-linux-gnu-gcc',
];
const build = scratch();

async function make(target: string) {
  const args = ['--silent', '--jobs=2', `BUILD=${build}`, target];
  const { all, exitCode } = await execa('make', args, {
    cwd: path.join(ROOT, 'native'),
    all: true,
    reject: false,
  });
  return { printed: all, exitCode };
}

const CLEAN = { printed: '', exitCode: 0 };

describeWith(['make', 'clang-format'], 'the C sources', () => {
  test('are formatted', async () => {
    expect(await make('check-format')).toEqual(CLEAN);
  });
});

describeWith(['make', 'gcc', 'clang', ...CROSS_COMPILERS], 'the C sources', () => {
  test('compile one by one without a warning, under gcc and clang', async () => {
    expect(await make('check-warnings')).toEqual(CLEAN);
  });

  test('compile for other architectures without a warning', async () => {
    expect(await make('check-cross')).toEqual(CLEAN);
  });
});

describeWith(['make', 'cc'], 'under the sanitizers', () => {
  const agent = path.join(build, 'agent-sanitized');
  beforeAll(async () => {
    const { printed, exitCode } = await make(agent);
    if (exitCode !== 0) throw new Error(printed);
  });

  test('the tests of the C code pass', async () => {
    expect(await make('test')).toEqual(CLEAN);
  });

  const request = (kind: Kind, ...fields: string[]) => encodeFrame(kind, 0, joinFields(fields));
  const open = request(KIND.open, 'mirror');
  const put = request(KIND.put, 'file');
  const start = (count: number) => encodeFrame(KIND.start, 1, joinFields([0, 0, 0, '/', '/bin/true', count]));

  test.each([
    ["'F' has too few fields", [open, put, request(KIND.finish)]],
    ["'F' has a field that is not a number", [open, put, request(KIND.finish, 'rw', '0', '0')]],
    ["'F' belongs to no file", [open, request(KIND.finish, '420', '0', '0')]],
    ["'P' comes before the last file's end", [open, put, put]],
    ["'P' comes before a mirror is open", [put]],
    ["'P' has a path that is not within the mirror", [open, request(KIND.put, '../../file')]],
    ["'P' has a field with no end", [open, encodeFrame(KIND.put, 0, Buffer.from('file'))]],
    ["'P' is cut short", [open, put.subarray(0, -1)]],
    ["'V' has too few fields", [request(KIND.view, '/work')]],
    ["'S' has a wrong count of arguments", [start(1)]],
    ["'k' names no output", [encodeFrame(KIND.written, 1)]],
    ["'K' is no request", [request(KIND.reply)]],
    ['0xff is too large', [Buffer.alloc(9, 0xff)]],
  ])('the agent refuses a frame with: %s', async (problem, frames) => {
    const folder = scratch();
    const { stdout, stderr, exitCode } = await execa(agent, [folder], {
      cwd: folder,
      input: Buffer.concat(frames),
      encoding: 'buffer',
      stripFinalNewline: false,
      reject: false,
    });
    const answers: Frame[] = [];
    frameReader((frame) => answers.push(frame))(Buffer.from(stdout).subarray('\nruntime-ci agent\n'.length));
    expect(Buffer.from(stderr).toString()).toBe('');
    expect(answers.at(-1)).toEqual({
      kind: KIND.fatal,
      id: 0,
      body: Buffer.from(`got a malformed frame: ${problem}`),
    });
    expect(exitCode).toBe(1);
    expect(existsSync(path.join(folder, 'file'))).toBe(false);
  });
});
