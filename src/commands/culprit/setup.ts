import type { Checkout } from '../../git/checkout.js';
import type { TrialTree } from '../../git/trial-tree.js';
import type { Trust } from '../../github/trust.js';
import type { Context } from '../framework/command.js';
import type { CulpritOptions } from './options.js';
import { Relay } from './relay.js';

/** What the parts of one search share. */
export interface SearchSetup {
  readonly options: CulpritOptions;
  readonly context: Context;
  readonly checkout: Checkout;
  readonly tree: TrialTree;
  readonly trust: Trust;
  /** The checkout's configuration file, or the one that the user named. */
  readonly config: string | undefined;
  readonly cacheDir: string;
  readonly outputDir: string;
  /** Set if this machine only builds, or only tests. */
  readonly relay?: Relay;
}
