import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { ROOT } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

function isShellScript(name: string) {
  const file = path.join(ROOT, name);
  return existsSync(file) && (name.endsWith('.sh') || /^#!.*\b(ba)?sh\b/.test(readFileSync(file, 'latin1')));
}

describeWith(['shellcheck', 'git'], 'every shell script of ours', () => {
  test('is clean under ShellCheck', async () => {
    const { stdout } = await execa('git', ['ls-files', '-z', ':!dist', ':!test/fixtures'], { cwd: ROOT });
    const scripts = stdout.split('\0').filter(Boolean).filter(isShellScript);
    expect(scripts.map((name) => path.basename(name))).toEqual(
      expect.arrayContaining(['run', 'ccache-guard.sh']),
    );

    const options = { cwd: ROOT, all: true, reject: false };
    const { all, exitCode } = await execa('shellcheck', ['--format=gcc', ...scripts], options);
    expect({ all, exitCode }).toEqual({ all: '', exitCode: 0 });
  });
});
