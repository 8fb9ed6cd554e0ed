// The files of a build that no test needs.
import { existsSync } from 'node:fs';
import path from 'node:path';

/** What configuring and compiling note for themselves. These hold times, the host's name and the job's variables. */
const LOGS = [
  /\/CMakeFiles\/(CMake(Output|Error)\.log|CMakeConfigureLog\.yaml|CMakeScratch|CMakeTmp)$/,
  // The programs of CMake's checks name the random folder that each was built in.
  /\/CMakeFiles\/(?![^/]+\.dir\/)([^/]+\/)*(CompilerId\w+|_CMakeLTOTest-\w+|[^/]+\.bin)$/,
  /\/(meson-logs\/meson-(log|setup)\.txt|config\.log|autom4te\.cache|\.git)$/,
];

/** The rules for compiling, and what they remember. Without them, a test that starts a build fails at once. */
const RULES = /\/(\.ninja_(log|deps)|(build|rules|build-\w+|impl-\w+|common)\.ninja|Makefile2)$/;

const OBJECT = /\.(o|gch|pch|o\.d)$/;
/** CMake and Meson keep a target's objects in a folder of its own. Any other object may be a test's input. */
const TARGET_FOLDER = /\/CMakeFiles\/[^/]+\.dir\/|\.p\//;

export function isBuildLog(file: string): boolean {
  return LOGS.some((pattern) => pattern.test(file));
}

export function isBuildRule(file: string): boolean {
  const isTopMakefile =
    file.endsWith('/Makefile') && existsSync(path.join(file, '../CMakeFiles/Makefile.cmake'));
  return isTopMakefile || RULES.test(file);
}

/** Whether a file is an object that `testCommands`, the text of all the tests' commands, does not name. */
export function unnamedObjects(testCommands: string): (file: string) => boolean {
  if (testCommands.includes('*.o')) return () => false;
  const named = new Set(testCommands.match(/[\w.+-]+\.o\b/g));
  return (file) => OBJECT.test(file) && !named.has(path.basename(file));
}

/** All that is left out of a build that CMake or Meson made. */
export function intermediatesOfTargets(testCommands: string): (file: string) => boolean {
  const isUnnamedObject = unnamedObjects(testCommands);
  return (file) =>
    isBuildLog(file) || isBuildRule(file) || (TARGET_FOLDER.test(file) && isUnnamedObject(file));
}
