import { spawnSync } from 'node:child_process';
import { readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { tryClaim } from '../../../src/os/portable/claims.js';
import { groupsOfJob } from '../../../src/os/portable/process-table.js';
import { joinForWindows } from '../../../src/os/portable/windows-arguments.js';
import { findWindowsProgram } from '../../../src/os/portable/windows-programs.js';
import { scratch } from '../../support/scratch.js';

describe('a claim on a file', () => {
  test.each([
    ['exclusive', 'exclusive', false],
    ['exclusive', 'shared', false],
    ['shared', 'exclusive', false],
    ['shared', 'shared', true],
  ] as const)('beside a %s one, a %s one is granted: %s', (first, second, isGranted) => {
    const file = path.join(scratch(), 'lock');
    const held = tryClaim(file, first);
    const next = tryClaim(file, second);
    expect(next !== undefined).toBe(isGranted);
    expect(tryClaim(`${file}2`, 'exclusive')).toBeDefined();
    held.release();
    next?.release();
    expect(tryClaim(file, 'exclusive')).toBeDefined();
  });

  test('it follows a rename', () => {
    const file = path.join(scratch(), 'lock');
    tryClaim(`${file}.new`, 'exclusive');
    renameSync(`${file}.new`, file);
    expect(tryClaim(file, 'shared')).toBeUndefined();
  });

  test('that of a process which has ended is removed', () => {
    const folder = scratch({ lock: '' });
    const file = path.join(folder, 'lock');
    const { pid } = spawnSync('true');
    writeFileSync(path.join(folder, `.claim.${statSync(file, { bigint: true }).ino}.exclusive.${pid}.a`), '');
    tryClaim(file, 'exclusive').release();
    expect(readdirSync(folder)).toEqual(['lock']);
  });
});

test("a job's groups are those of its marked processes and their descendants, and never our own", () => {
  const table = `    1     0     1 launchd
   10     1    10 node HOME=/a
   11    10    10 helper RUNTIME_CI_JOB=12
   20    10    20 ctest RUNTIME_CI_JOB=12 HOME=/a
   22    21    22 grandchild
   21    20    20 sh
   30     1    30 daemon A=b RUNTIME_CI_JOB=12
   40     1    40 other RUNTIME_CI_JOB=123
   50     1    50 other NOT_RUNTIME_CI_JOB=12
`;
  expect(groupsOfJob(table, '12', 10).sort()).toEqual([20, 22, 30]);
});

test.each([
  [['/W4', '/IC:\\a\\'], '/W4 /IC:\\a\\'],
  [['/IC:\\a b\\'], '"/IC:\\a b\\\\"'],
  [['/DA="b"', ''], '"/DA=\\"b\\"" ""'],
  [['a\\"b'], '"a\\\\\\"b"'],
])('%j is quoted for the C runtime', (words, line) => {
  expect(joinForWindows(words)).toBe(line);
});

describe('a program on Windows', () => {
  const folders = [
    'C:\\Windows\\system32',
    'C:\\Users\\me\\AppData\\Local\\Microsoft\\WindowsApps',
    '"C:\\Program Files\\Git\\cmd"',
    '',
    'C:\\py39',
    'C:\\py312\\',
  ].join(';');
  const files = [
    'C:\\Windows\\system32\\bash.exe',
    'C:\\Users\\me\\AppData\\Local\\Microsoft\\WindowsApps\\python3.13.exe',
    'C:\\Program Files\\Git\\cmd\\git.exe',
    'C:\\Program Files\\Git\\bin\\bash.exe',
    ...['python.exe', 'python39.dll', 'meson', 'meson.cmd'].map((name) => `C:\\py39\\${name}`),
    ...['python.exe', 'python312.dll', 'meson.exe'].map((name) => `C:\\py312\\${name}`),
  ];

  test.each([
    ['git', 'C:/Program Files/Git/cmd/git.exe'],
    ['git.exe', 'C:/Program Files/Git/cmd/git.exe'],
    ['meson', 'C:/py39/meson.cmd'],
    ['C:/py312/meson', 'C:/py312/meson.exe'],
    ['bash', 'C:/Program Files/Git/bin/bash.exe'],
    ['python3', 'C:/py39/python.exe'],
    ['python3.12', 'C:/py312/python.exe'],
    ['python3.13', undefined],
    ['cl', undefined],
  ])('%s is %s', (name, found) => {
    expect(findWindowsProgram(name, folders, (file) => files.includes(file))).toBe(found);
  });

  test("WSL's bash is never taken", () => {
    expect(
      findWindowsProgram('bash', 'C:\\Windows\\system32', (file) => files.includes(file)),
    ).toBeUndefined();
  });
});
