import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { HOST_VARIABLES } from './stand-in-host.js';

export const ROOT = path.resolve(fileURLToPath(import.meta.url), '../../..');

/** A new folder holding `files`. It is removed when the whole run ends, unless KEEP_SCRATCH is set. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(path.join(process.env.RUNTIME_CI_TEST_SCRATCH, 't-'));
  writeFiles(folder, files);
  return folder;
}

/** A file that starts with `#!` is made executable. */
export function writeFiles(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content, {
      mode: typeof content === 'string' && content.startsWith('#!') ? 0o755 : 0o644,
    });
  }
}

/** An environment with nothing of the developer's or the CI job's in it. */
export function cleanEnvironment(extra: Record<string, string | undefined> = {}) {
  // The suite starts the bundle thousands of times, and each start would compile it anew.
  const NODE_COMPILE_CACHE = path.join(process.env.RUNTIME_CI_TEST_SCRATCH, 'compiled');
  return {
    PATH: process.env.PATH,
    HOME: scratch(),
    LANG: 'C.UTF-8',
    GIT_CONFIG_NOSYSTEM: '1',
    NODE_COMPILE_CACHE,
    RUNTIME_CI_BUILD_ROOT: process.env.RUNTIME_CI_TEST_SCRATCH,
    // Each leg has a state folder of its own, and would otherwise compile the launcher again.
    RUNTIME_CI_PROGRAMS_DIR: path.join(process.env.RUNTIME_CI_TEST_SCRATCH, 'programs'),
    ...HOST_VARIABLES,
    ...extra,
  };
}
