import { parseDuration } from '../../config/values.js';
import { UserError } from '../../errors/errors.js';
import { tokenOption } from '../shared/github-options.js';
import { custom, optionalText, type OptionValues } from '../framework/options.js';
import { installToolsOption, legOptions } from '../shared/leg-options.js';
import { pathOption } from '../shared/options.js';

function parseRevision(text: string): string {
  if (text && !text.startsWith('-') && !text.includes('..')) return text;
  throw new UserError('Give one commit, by its id or by a name such as v1.2 or HEAD~20.');
}

export const options = {
  path: pathOption,
  leg: legOptions.leg,
  good: custom({ description: 'A commit on which the leg passed.' }, parseRevision),
  bad: custom({ description: 'A later commit on which it fails.', default: 'HEAD' }, parseRevision),
  tests: optionalText({
    description:
      'A regular expression for the names of the failing tests, or of benchmarks, as in `benchmark:matmul`. Default: those that fail on `bad`.',
  }),
  timeout: custom(
    { description: 'When to stop and save the search, such as `5h`. Default: never.' },
    (text) => (text ? parseDuration(text) : undefined),
  ),
  breakage: optionalText({
    description:
      "A breakage's id in the history, which holds the observations of a search that another job began.",
  }),
  config: optionalText({
    description:
      "The configuration file for every commit. Default: each commit's own, or else the checkout's.",
  }),
  profiles: legOptions.profiles,
  tfci: legOptions.tfci,
  driver: legOptions.driver,
  cpus: legOptions.cpus,
  'cmake-args': legOptions['cmake-args'],
  'bazel-args': legOptions['bazel-args'],
  'cuda-capabilities': legOptions['cuda-capabilities'],
  'save-build': optionalText({
    description:
      'Run no test, and write the builds that the search needs next to this folder, for `use-build`.',
  }),
  'use-build': optionalText({
    description:
      'Compile nothing, and test the builds in this folder. The search is unfinished if it needs another.',
  }),
  'output-dir': optionalText({
    description: "Where `finding.json` and each commit's log go. Default: a folder in `cache-dir`.",
  }),
  'cache-dir': optionalText({
    description: 'Where the search builds, and saves its observations. Default: `~/.cache/runtime-ci`.',
  }),
  'install-tools': installToolsOption,
  token: tokenOption(
    'Fetches the history, the tip and the commits that the checkout lacks. It needs only `contents: read`.',
  ),
};

export type CulpritOptions = OptionValues<typeof options>;
