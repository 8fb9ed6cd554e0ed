import type { Project, Test } from '../project.js';

/** The tests that a build file has to declare, by their folder. The top one is ''. */
export function byFolder({ tests }: Project) {
  const folders = new Map<string, Test[]>();
  for (const test of tests.filter(({ isDeclared }) => !isDeclared)) {
    const folder = test.folder ?? '';
    folders.set(folder, [...(folders.get(folder) ?? []), test]);
  }
  return folders;
}

/** `probe` is how the script finds the probe. */
export function scriptOf({ script }: Test, probe: string) {
  return `#!/bin/sh\nprobe=${probe}\n${script}\n`;
}
