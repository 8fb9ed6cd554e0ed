// `keep`: copies the files that the user names to `output-dir`.
import { realpathSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { isInside } from '../../os/files.js';
import { RESULT_FILE } from '../../result/result.js';
import { quoted } from '../../text/clip.js';
import type { BuildPlace } from '../contracts.js';
import type { Leg } from '../model/leg.js';
import { DEFAULT_OUTPUT_ROOT } from '../model/paths.js';
import { LOG_FILE } from '../steps/build-log.js';
import { copyHiding, freeName } from '../steps/kept-files.js';
import type { Steps } from '../steps/steps.js';
import { JUNIT_FILE } from './output-dir.js';

/**
 * Copies each match under its path from the source or the build folder, with secrets hidden.
 * @limit Legs: `keep` follows no link out of the project.
 */
export async function keepFiles(
  { leg, io, journal, buildLog }: Steps,
  folder: BuildPlace,
  signal: AbortSignal,
): Promise<void> {
  const roots = [leg.source, folder.path];
  const project = [leg.repository, ...roots, folder.linksInto ?? []].flat();
  const names = new Set([RESULT_FILE, JUNIT_FILE, LOG_FILE]);
  const kept: string[] = [];
  const copied = new Set<string>();
  try {
    for (const pattern of leg.settings.keep ?? []) {
      if (pattern.startsWith('!')) continue;
      const matches = roots.flatMap((root) => matchesIn(root, pattern, leg).map((name) => ({ root, name })));
      // Logs and core files are often written only when something fails.
      if (matches.length === 0) io.log.info(`keep: nothing matches ${quoted(pattern)}.`);
      for (const { root, name } of matches) {
        const file = realpathSync(path.join(root, name));
        if (copied.has(file)) continue;
        copied.add(file);
        // A link could otherwise publish any file of the runner's.
        if (!project.some((place) => isInside(file, place))) {
          journal.warn(`keep: ${name} is a link to a file outside the project, and was not copied.`);
          continue;
        }
        const copy = freeName(
          buildLog.secrets.hideInName(name).replaceAll('***', 'secret'),
          names,
          leg.outputDir,
        );
        names.add(copy);
        kept.push(copy);
        await copyHiding(buildLog.secrets, file, path.join(leg.outputDir, copy), signal);
      }
    }
  } finally {
    if (kept.length > 0) journal.note({ kept });
  }
}

function matchesIn(root: string, pattern: string, { outputDir, settings }: Leg): string[] {
  const excluded = (settings.keep ?? []).filter((each) => each.startsWith('!')).map((each) => each.slice(1));
  const ignore = ['**/.git/**', `**/${DEFAULT_OUTPUT_ROOT}/**`, ...excluded];
  return globSync(pattern, { cwd: root, dot: true, ignore })
    .filter((name) => outputDir === root || !isInside(path.join(root, name), outputDir))
    .sort();
}
