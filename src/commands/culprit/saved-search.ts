// The observations of a search that has not ended. Another version, or any damage, only means a new search.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { relativeName } from '../../os/paths.js';
import { StoredState } from '../../leg/index.js';
import { entriesOf, statOf } from '../../os/files.js';
import { digest } from '../../text/digest.js';
import { type SearchProgress, progressFormat } from '../../watch/culprit/finding.js';
import type { Observation } from '../../watch/culprit/observation.js';
import type { SearchSetup } from './setup.js';

/** Raise it with any change to what an observation means. */
const VERSION = 1;
/**
 * After this long, the machine may no longer be the one that was observed.
 * @limit Culprit: An unfinished search can go on for {ms}, and trusts its earlier runs. If the machine has changed
 * since, it may end as `flaky`.
 */
const LIFETIME_MS = 7 * 24 * 3600 * 1000;

export class SavedSearch {
  private constructor(
    private readonly question: string,
    private readonly file: StoredState<unknown>,
  ) {}

  static async open(setup: SearchSetup, leg: string, line: readonly string[]): Promise<SavedSearch> {
    const { options, checkout, cacheDir, config } = setup;
    const question = digest([
      [VERSION, line[0], line.at(-1), leg, relativeName(checkout.root, checkout.git.folder)],
      [options.tests, options.profiles, options.tfci, options.driver, options.cpus],
      [options['cmake-args'], options['bazel-args'], options['cuda-capabilities']],
      [Boolean(options.config), config && (await readFile(config, 'utf8'))],
    ]);
    const folder = path.join(cacheDir, 'culprit', 'searches');
    for (const file of entriesOf(folder).map(({ name }) => path.join(folder, name)))
      if ((statOf(file)?.mtimeMs ?? Infinity) < Date.now() - LIFETIME_MS) new StoredState(file).remove();
    return new SavedSearch(question, new StoredState(path.join(folder, question)));
  }

  /**
   * Returns the observations that this machine saved, or those that an earlier job left in the history if they are
   * more.
   */
  read(recorded: unknown): Observation[] {
    const own = this.observationsIn(this.file.read());
    const other = this.observationsIn(recorded);
    return other.length > own.length ? other : own;
  }

  /** Errors are dropped, so that those commits are tried again once the machine has been fixed. */
  toProgress(observations: readonly Observation[]): SearchProgress {
    return { question: this.question, observations: observations.filter(({ ending }) => ending !== 'error') };
  }

  write(observations: readonly Observation[]): void {
    this.file.write(this.toProgress(observations));
  }

  remove(): void {
    this.file.remove();
  }

  private observationsIn(stored: unknown): Observation[] {
    const { data } = progressFormat.safeParse(stored);
    return data?.question === this.question ? data.observations : [];
  }
}
