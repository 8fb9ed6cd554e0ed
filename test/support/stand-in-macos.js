// Node loads this before the bundle, which then takes this machine for a Mac and uses the portable host. The build
// tools still see Linux. Whatever our own code does that only Linux offers ends the process, so that no `catch` hides it.
import { Buffer } from 'node:buffer';
import childProcess from 'node:child_process';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';

const { STAND_IN_ARCH = process.arch, STAND_IN_GENERATOR, STAND_IN_SHOWS_ELF } = process.env;
delete process.env.NODE_OPTIONS;
// Neither host sees the other's locks, so in one folder each would take the other's jobs for dead, and end them.
process.env.RUNTIME_CI_STATE_DIR ||= path.join(tmpdir(), `runtime-ci-stand-in-macos-${process.getuid()}`);

/** The programs that a leg may start, besides the project's own and the user's bash. */
const PORTABLE_PROGRAMS = /^(cmake|ctest|ninja|meson|git|grep|ps|python[\d.]*|node\d*)$/;
const SYSTEM_FOLDER = /^\/(usr\/)?s?bin\//;
const MACH_O_CPUS = { x64: 0x1000007, arm64: 0x100000c };

function forbid(what) {
  fs.writeSync(2, `The portable host ${what}.\n${new Error().stack}\n`);
  process.reallyExit(99);
}

function before(owner, name, check) {
  const original = owner[name];
  owner[name] = Object.assign(function (...args) {
    check(...args);
    return original.apply(this, args);
  }, original);
}

function checkPath(file) {
  if (/^\/(proc|sys)(\/|$)/.test(String(file))) forbid(`used ${file}`);
}

function checkProgram(file, args) {
  const isUsersStep = file === 'bash' && args.includes('pipefail');
  const isOfSystem = !file.includes('/') || SYSTEM_FOLDER.test(file);
  if (isOfSystem && !isUsersStep && !PORTABLE_PROGRAMS.test(path.basename(file))) forbid(`started ${file}`);
}

for (const name of ['open', 'readFile', 'readdir', 'readlink', 'stat', 'lstat', 'access']) {
  for (const owner of [fs, fs.promises]) before(owner, name, checkPath);
  before(fs, `${name}Sync`, checkPath);
}
before(fs, 'existsSync', checkPath);
for (const name of ['spawnSync', 'execFileSync']) before(childProcess, name, checkProgram);
before(childProcess, 'execSync', () => forbid('started a shell'));
before(childProcess.ChildProcess.prototype, 'spawn', ({ file, args, envPairs }) => {
  checkProgram(file, args);
  if (!STAND_IN_GENERATOR || file !== 'cmake') return;
  if (args[args.indexOf('-G') + 1] === 'Ninja') args[args.indexOf('-G') + 1] = STAND_IN_GENERATOR;
  const at = envPairs.indexOf('CMAKE_GENERATOR=Ninja');
  if (at >= 0) envPairs[at] = `CMAKE_GENERATOR=${STAND_IN_GENERATOR}`;
});

// This machine's compilers make ELF files, so each is read with the header that a Mac's compiler would have given it.
const { readSync } = fs;
fs.readSync = (descriptor, buffer, ...rest) => {
  const length = readSync(descriptor, buffer, ...rest);
  if (!Buffer.isBuffer(buffer) || buffer.toString('latin1', 0, Math.min(length, 4)) !== '\x7fELF')
    return length;
  if (/\bread(Elf|Binaries)\b/.test(new Error().stack)) forbid('read a file as ELF');
  if (STAND_IN_SHOWS_ELF) return length;
  const header = Buffer.alloc(32);
  header.writeUInt32LE(0xfeedfacf, 0);
  header.writeUInt32LE(MACH_O_CPUS[STAND_IN_ARCH], 4);
  header.copy(buffer);
  return length;
};

syncBuiltinESMExports();
Object.defineProperty(process, 'platform', { value: 'darwin' });
Object.defineProperty(process, 'arch', { value: STAND_IN_ARCH });
