import * as z from 'zod';
import type { PortableSystem } from '../os/system.js';
import { oneOf } from '../text/choice.js';
import { isExcluded } from './exclusion.js';
import { expansion, shardVariants, type Variant } from './expansion.js';
import * as field from './fields.js';
import { mergeSettings } from './merge.js';
import { patterns } from './patterns.js';
import { type Runner, runnerField } from './runner.js';
import { settingFields, type Settings } from './settings.js';
import { splitNames } from './values.js';

/** A leg's name also names its output folder and its artifact. */
const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.+ -]{0,99}$/u;
/** A downloaded artifact's folder adds to the name, and a file's name has 255 bytes. */
export const NAME_BYTES: number = 200;

const fitsFileName = (name: string): boolean => Buffer.byteLength(name) <= NAME_BYTES;
/**
 * @limit Configuration: The file may hold {count} legs, and GitHub runs at most {count MAX_JOBS} of them in one
 * matrix. The combinations that `exclude` leaves out count towards the first number.
 */
const MAX_LEGS = 2048;
/** GitHub's cap on a matrix. */
export const MAX_JOBS: number = 256;

/** The default runner is pinned, since `ubuntu-latest` changes a project's compilers, and the CPU level that they assume, unasked. */
export const DEFAULT_RUNNER: string = 'ubuntu-24.04';
export const PORTABLE_RUNNERS: Readonly<Record<PortableSystem, string>> = {
  macos: 'macos-15',
  windows: 'windows-2025',
};

export const EVENTS = ['push', 'pull_request', 'merge_group', 'schedule', 'workflow_dispatch'] as const;
export type EventName = (typeof EVENTS)[number];

export const legFields = {
  name: z
    .string({ error: 'is required: every leg has a name.' })
    .trim()
    .regex(NAME, {
      error: 'must be up to 100 letters, digits, spaces and . _ + -, and start with a letter or digit.',
    })
    .refine(fitsFileName, { error: `is over ${NAME_BYTES} bytes in UTF-8, too long for a folder's name.` })
    .meta({ description: "The leg's name.", type: ['string', 'number'] }),
  profiles: field.names('Its profiles, in order.'),
  'runs-on': runnerField(
    `Its runner's labels, or \`group\` and \`labels\` as in a workflow. Default: \`${DEFAULT_RUNNER}\`, or \`${DEFAULT_RUNNER}-arm\` for a platform that needs an ARM64 host. \`macos_arm64\` gets \`${PORTABLE_RUNNERS.macos}\`, and \`windows_x86\` gets \`${PORTABLE_RUNNERS.windows}\`.`,
  ),
  'build-on': runnerField(
    'A runner, in the same forms, that compiles for the leg and all its shards. `runs-on` then only runs the tests.',
  ),
  hosted: field.yesOrNo(
    "Whether the runner of `runs-on` is new for each job, so that a fork may use it. Default: true for GitHub's standard labels, with no group.",
  ),
  expand: expansion,
  shards: field.wholeNumber('Split the tests over this many jobs.', 1, MAX_JOBS),
  events: field.lines(
    `Run only for these events: ${EVENTS.map((name) => `\`${name}\``).join(', ')}.`,
    (text) => splitNames(text).map((name) => oneOf(name.replaceAll('-', '_'), EVENTS)),
  ),
  branches: patterns(
    'Run only on these branches. For a pull request, the branch that it merges into counts. A tag runs the leg too.',
  ),
  paths: patterns('Run only when one of these paths changed.'),
  'paths-ignore': patterns('Changes to these paths do not start the leg.'),
  'allow-failure': field.yesOrNo(
    'The verdict shows a failure of the leg, and stays green. The leg must still report.',
  ),
  'opt-in': field.yesOrNo('Stay off until the repository variable `RUNTIME_CI_OPT_IN` names the leg.'),
};

const matrixEntry = field.mapping({ ...legFields, ...settingFields });

export type MatrixEntry = z.output<typeof matrixEntry>;

export const matrixEntries = z
  .array(matrixEntry, { error: 'must be a list of legs, each starting with "- name:".' })
  .superRefine(
    (entries, context) => {
      for (const mistake of checkExpansions(entries)) context.addIssue({ code: 'custom', ...mistake });
    },
    { when: ({ issues }) => issues.length === 0 },
  );

/** One leg that can be asked for by name. */
export interface NamedLeg {
  readonly name: string;
  readonly profiles: readonly string[];
  readonly runsOn?: Runner;
  /** The leg's own settings, which apply after its profiles. */
  readonly settings: Settings;
}

/** The legs that an entry of `matrix` stands for. */
export function legsOf(entry: MatrixEntry): NamedLeg[] {
  const settings = Object.fromEntries(Object.entries(entry).filter(([key]) => key in settingFields));
  const plain: NamedLeg = {
    name: entry.name,
    profiles: entry.profiles ?? [],
    runsOn: entry['runs-on'],
    settings,
  };
  const combinations = listVariants(entry).reduce<{ leg: NamedLeg; items: number[] }[]>(
    (shorter, variants) =>
      shorter.flatMap(({ leg, items }) =>
        variants.map((variant, at) => ({ leg: withVariant(leg, variant), items: [...items, at] })),
      ),
    [{ leg: plain, items: [] }],
  );
  const exclusions = entry.expand?.exclusions ?? [];
  return combinations.filter(({ items }) => !isExcluded(items, exclusions)).map(({ leg }) => leg);
}

function listVariants({ expand, shards = 1 }: MatrixEntry): (readonly Variant[])[] {
  return [...(expand?.lists ?? []), ...(shards > 1 ? [shardVariants(shards)] : [])];
}

function withVariant(leg: NamedLeg, variant: Variant): NamedLeg {
  return {
    ...leg,
    name: `${leg.name}-${variant.suffix}`,
    profiles: [...leg.profiles, ...variant.profiles],
    settings: mergeSettings([leg.settings, variant.settings]),
  };
}

/**
 * Refuses too many legs, and long names. It counts before it expands, since a few short lists can multiply into
 * millions.
 */
export function checkExpansions(
  entries: readonly MatrixEntry[],
): { path: (string | number)[]; message: string }[] {
  const mistakes = [];
  let total = 0;
  for (const [index, entry] of entries.entries()) {
    total += listVariants(entry).reduce((product, variants) => product * variants.length, 1);
    if (total > MAX_LEGS) {
      const message = `takes the file past ${MAX_LEGS} legs. Shorten its lists, or use fewer shards.`;
      return [...mistakes, { path: [index], message }];
    }
    const legs = legsOf(entry);
    if (legs.length === 0) {
      const message = 'matches every combination, which would leave no leg.';
      mistakes.push({ path: [index, 'expand', 'exclude'], message });
    }
    const long = legs.find(({ name }) => !NAME.test(name) || !fitsFileName(name));
    if (long) {
      const message = `expands to "${long.name}", which is over 100 characters or ${NAME_BYTES} bytes. Shorten it.`;
      mistakes.push({ path: [index, 'name'], message });
    }
  }
  return mistakes;
}
