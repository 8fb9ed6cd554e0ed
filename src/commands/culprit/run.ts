import { mkdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { findProjectFile, type Project, readProject } from '../../config/project-file.js';
import { historyRefOf } from '../../config/watch.js';
import { heading, paragraph } from '../../document/blocks.js';
import { UserError } from '../../errors/errors.js';
import { openCheckout, pathInRepository } from '../../git/checkout.js';
import { basicCredential } from '../../git/remote.js';
import { TrialTree } from '../../git/trial-tree.js';
import { serverUrl } from '../../github/repository.js';
import { trustOf } from '../../github/trust.js';
import { resolveCacheDir } from '../../leg/index.js';
import { tryLock } from '../../os/file-lock.js';
import { isFolder, pathsIn, removeFolder } from '../../os/files.js';
import { absolutePath } from '../../os/paths.js';
import { digest } from '../../text/digest.js';
import { describeFinding, REVERT_WORDS } from '../../watch/culprit/describe.js';
import { culpritOf, type CulpritFinding, FINDING_FILE } from '../../watch/culprit/finding.js';
import { withHistoryStore } from '../../watch/history/open.js';
import type { Context, Outcome } from '../framework/command.js';
import { readEvent } from '../framework/event.js';
import { investigate } from './investigate.js';
import type { CulpritOptions } from './options.js';
import { Relay } from './relay.js';
import type { SearchSetup } from './setup.js';

export async function findCulprit(options: CulpritOptions, context: Context): Promise<Outcome> {
  if (options.token) context.log.mask(basicCredential(options.token));
  const checkout = await openCheckout(options.path, { anyOwner: context.host === 'actions' }, context);
  const config = options.config
    ? path.resolve(context.cwd, options.config)
    : findProjectFile(checkout.git.folder);
  const project = config ? await readProject(config, context.cwd) : {};
  const cacheDir = resolveCacheDir(options['cache-dir'], context);
  // The source has the same path in every search of a leg, so that the compiler cache serves them all.
  const home = path.join(
    cacheDir,
    'culprit',
    digest([checkout.git.folder, options.leg?.toLowerCase(), options.profiles]),
  );
  await mkdir(home, { recursive: true });
  const lock = tryLock(`${home}.lock`, 'exclusive');
  if (!lock)
    throw new UserError(
      'Another search of this leg is running from this checkout. Wait for it, or give another cache-dir.',
    );
  const folder = path.join(home, 'source');
  try {
    const outputDir = absolutePath(options['output-dir'] ?? path.join(home, 'output'), context);
    if (!options['output-dir']) await removeFolder(outputDir);
    await mkdir(outputDir, { recursive: true });
    const file = path.join(outputDir, FINDING_FILE);
    await rm(file, { force: true });
    const wantsSubmodules = project.checkout?.submodules ?? false;
    const login = options.token ? { server: serverUrl(context.env), token: options.token } : undefined;
    const tree = await TrialTree.create({ checkout, folder, login, wantsSubmodules });
    const trust = trustOf(await readEvent(context.env));
    const setup = {
      options,
      context,
      checkout,
      tree,
      trust,
      config,
      cacheDir,
      outputDir,
      relay: await openRelay(options, context),
    };
    const finding = await investigate(setup, {
      triesRevert: project.watch?.revert ?? false,
      recorded: await readRecordedSearch(setup, project),
    });
    if (setup.relay?.half === 'build')
      return {
        outputs: { status: 'unfinished' },
        report: [paragraph('The builds for the search are saved.')],
      };
    await writeFile(file, `${JSON.stringify(finding, null, 2)}\n`);
    return toOutcome(finding, file, context);
  } finally {
    await removeFolder(folder);
    lock.release();
  }
}

async function openRelay(options: CulpritOptions, context: Context): Promise<Relay | undefined> {
  const { 'save-build': saved, 'use-build': used } = options;
  if (saved && used)
    throw new UserError(
      'save-build and use-build are the two halves of a search. Give each to a run of its own.',
    );
  if (used) {
    const folder = absolutePath(used, context);
    if (!isFolder(folder))
      throw new UserError(
        `use-build names ${folder}, which is not a folder. Give it the one that save-build wrote.`,
      );
    return new Relay(folder, 'test');
  }
  if (!saved) return undefined;
  const folder = absolutePath(saved, context);
  await mkdir(folder, { recursive: true });
  // An earlier turn's failure would be taken for a new one.
  for (const file of pathsIn(folder).filter((each) => /\/[\da-f]{40,64}(-\d+\.json|\.tar\.gz)$/.test(each)))
    await rm(file);
  return new Relay(folder, 'build');
}

/** A history that cannot be read only means a new search. */
async function readRecordedSearch(
  { options, context, checkout, config }: SearchSetup,
  project: Project,
): Promise<unknown> {
  if (!options.breakage || !config) return undefined;
  const ref = historyRefOf(project, pathInRepository(checkout, config));
  try {
    const place = { ref, token: options.token, folder: checkout.root };
    const state = await withHistoryStore(place, context, (store) => store.readState());
    return state?.breakages.find(({ id }) => id === options.breakage)?.search;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    context.log.warn(`An earlier search cannot be looked up. ${error.message}`);
    return undefined;
  }
}

function toOutcome(finding: CulpritFinding, file: string, { host }: Context): Outcome {
  const { status, suspects, revert, detail = '' } = finding;
  return {
    failure:
      status === 'unfinished' ? { exitCode: 2, message: `The search is unfinished. ${detail}` } : undefined,
    outputs: {
      status,
      culprit: culpritOf(finding) ?? '',
      suspects: suspects.join('\n'),
      'finding-file': file,
    },
    report: [
      heading(`culprit: ${status}`),
      ...describeFinding(finding, revert ? [paragraph(REVERT_WORDS[revert])] : []),
      ...(host === 'terminal' ? [paragraph('Logs: ', { code: path.dirname(file) })] : []),
    ],
  };
}
