import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { foldersOfBash, toWindowsValue, withCommandsInVariable } from '../../../src/os/portable/git-bash.js';

test.each([
  [String.raw`printf '%s' 'a\\b' "$(printenv RUNTIME_CI_COMMANDS)"`, 0],
  ['echo one\nfalse | true\necho two', 1],
  ['# A comment.\ncat <<END\n"$LINENO"\nEND\nexit 3', 3],
  ['false && true\necho on\nfalse && true', 1],
  ['if', 2],
])('%j does the same from a variable', async (commands, exitCode) => {
  const plain = ['bash', '-eo', 'pipefail', '-c', commands];
  const { command, env } = withCommandsInVariable(plain);
  expect(command).not.toContain(commands);
  const { stdout } = await execa(plain[0], plain.slice(1), { reject: false });
  expect(await execa(command[0], command.slice(1), { env, reject: false })).toMatchObject({
    stdout,
    exitCode,
  });
});

test("another program's -c stays", () => {
  const command = ['python', '-c', 'pass'];
  expect(withCommandsInVariable(command)).toEqual({ command, env: {} });
});

test.each([
  ['PATH', '/d/a/sdk/bin', String.raw`D:\a\sdk\bin`],
  [
    'PATH',
    String.raw`D:\a\_temp/bin:/mingw64/bin:/bin:/c/Program Files/CMake://host/share/bin`,
    String.raw`D:\a\_temp\bin;C:\Git\mingw64\bin;C:\Git\usr\bin;C:\Program Files\CMake;\\host\share\bin`,
  ],
  ['PATH', String.raw`C:\a;D:/b;`, String.raw`C:\a;D:/b;`],
  ['CMAKE_PREFIX_PATH', '/tmp/deps:/tmpfs', String.raw`C:\Temp\deps;C:\Git\tmpfs`],
  ['TEMP', '/tmp', String.raw`C:\Temp`],
  ['CC', '/d/a/sdk/gcc', 'D:/a/sdk/gcc'],
  ['CFLAGS', '/O2 /c', '/O2 /c'],
  ['CL', '/c', '/c'],
])('%s=%s is %s to Windows', (name, value, native) => {
  for (const bash of ['C:/Git/bin/bash.exe', 'C:/Git/usr/bin/bash.exe'])
    expect(toWindowsValue(name, value, foldersOfBash(bash, { TMP: String.raw`C:\Temp` }))).toBe(native);
});
