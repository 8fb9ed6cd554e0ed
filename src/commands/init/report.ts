import path from 'node:path';
import { join } from 'shlex';
import { type Block, bullets, code, heading, paragraph, table } from '../../document/blocks.js';
import { clip } from '../../text/clip.js';
import type { Draft } from './drafts.js';
import type { BuildSystem, Findings } from '../../scaffold/project/findings.js';
import type { Linter } from '../../scaffold/project/linters.js';
import { type InitOptions, options as declared } from './options.js';
import { firstLeg } from '../../scaffold/project/project-text.js';
import { PLACEHOLDER, type Source } from '../../scaffold/workflows/source.js';
import type { Part } from '../../scaffold/workflows/files.js';

interface Initialised {
  readonly drafts: readonly Draft[];
  /** Undefined when the project had a runtime-ci.yml already. */
  readonly findings: Findings | undefined;
  /** The checks that were put in runtime-ci.yml. */
  readonly checks: readonly Linter[];
  readonly requirements: string | undefined;
  /** The parts that the project could have, and has not. */
  readonly offers: readonly Part[];
  readonly hasLegs: boolean;
  readonly isOutdated: boolean;
  readonly source: Source;
  readonly options: InitOptions;
  readonly cwd: string;
}

export function initReport(initialised: Initialised): Block[] {
  const { drafts, findings, options, isOutdated, cwd } = initialised;
  const nameOf = ({ file }: Draft): string => path.relative(cwd, file);
  const stateOf = ({ state }: Draft): string =>
    state === 'kept'
      ? 'kept as it is'
      : `${options['dry-run'] ? 'would be ' : ''}${state === 'new' ? 'written' : 'given the checks'}`;
  const changed = drafts.filter(({ state }) => state !== 'kept');
  const shown = options['dry-run'] ? changed : [];
  return [
    ...shown.flatMap((draft) => [heading(nameOf(draft), 3), code(draft.text, 'yaml')]),
    heading(findings ? `runtime-ci for a ${findings.build.name} project` : 'runtime-ci'),
    table(
      ['File', 'State'],
      drafts.map((draft) => [nameOf(draft), stateOf(draft)]),
    ),
    ...titled('Guesses to check', guesses(initialised)),
    ...(changed.length > 0
      ? titled('Next', nextSteps(initialised, changed.map(nameOf)))
      : [paragraph('Nothing to write. To have a file written anew, delete it first.')]),
    ...(isOutdated ? [paragraph('The workflow is out of date. Run: runtime-ci init --update')] : []),
    ...titled('Run init again with a flag for more', offers(initialised)),
  ];
}

function titled(title: string, items: readonly (string | false | undefined)[]): Block[] {
  const present = items.filter((item) => typeof item === 'string');
  return present.length > 0 ? [heading(title, 3), bullets(present)] : [];
}

function guesses({ findings, checks, requirements, options }: Initialised): (string | false | undefined)[] {
  return [
    findings &&
      findings.source !== '.' &&
      `The root has no build file, so the legs build ${findings.source}. For another folder, run init on that one.`,
    ...(findings?.build.guesses ?? []),
    findings?.paths &&
      `Only changes to ${findings.paths.join(', ')} start the legs. Add to their paths whatever else the build or the tests read.`,
    findings?.submodules && 'The legs check out the submodules.',
    findings?.lfs && 'The legs check out the LFS files.',
    checks.length > 0 && `The presubmit runs ${checks.map(({ name }) => name).join(', ')}.`,
    options.requirements && `The locks are made from ${requirements ?? ''}.`,
  ];
}

function offers({ offers: parts, requirements }: Initialised): string[] {
  return parts.map((part) => {
    const found = part === 'requirements' ? ` They are made from ${requirements ?? ''}.` : '';
    return `--${part}: ${declared[part].description}${found}`;
  });
}

function nextSteps(
  { findings, hasLegs, source, options }: Initialised,
  added: readonly string[],
): (string | false | undefined)[] {
  const folder = options.path === '.' ? [] : [options.path];
  const build = findings && join(['runtime-ci', 'build', ...folder, '--leg', firstLeg(findings.build)]);
  const replace = `sed -i 's|${PLACEHOLDER.repository}|<owner>/runtime-ci|' ${join([...added])}`;
  return [
    source.repository === PLACEHOLDER.repository
      ? `The workflows do not work yet: they say ${source.repository}, which is a placeholder. Name its owner: ${replace}`
      : `The workflows call ${source.repository}@${source.ref}. Check that this ref exists; --uses names another.`,
    !hasLegs && 'Your runtime-ci.yml has no legs yet. List some under "matrix".',
    ...(findings ? cautions(findings.build, options) : []),
    build && `Try a leg here: ${build}`,
    'Commit the files and push them. Then require the check "verdict" in the branch\'s rules.',
    findings?.build.cuda === 'required' &&
      `Create the label "${options.label}", which starts self-hosted legs for a fork's pull request.`,
    (options['cherry-picks'] || options.requirements) &&
      'Allow GitHub Actions to create pull requests, in Settings > Actions > General.',
    options.presubmit && 'The linters are a check of their own, so require "presubmit / lint" too.',
    options.culprit &&
      "To have each culprit's revert proposed, set watch.revert, and allow GitHub Actions to create pull requests.",
    options.releases &&
      'Set package to library or wheel on the legs to release, and push a tag such as v1.0.0.',
  ];
}

function cautions(
  { hasTests, settings, libraries, cuda }: BuildSystem,
  options: InitOptions,
): (string | false)[] {
  const remedy = settings.script
    ? 'give the command that runs them as defaults.script.test'
    : 'turn them on in the settings of the build';
  return [
    !hasTests &&
      !options['build-only'] &&
      `No tests were found, and a leg that runs none is red. In runtime-ci.yml, ${remedy}. ` +
        'If the project has none, add the profile build_only to each leg.',
    libraries.length > 0 &&
      `The build may need ${clip(libraries.join(', '), 300)}. List their Debian packages under defaults.toolchain.packages.`,
    cuda === 'required' &&
      'The project needs CUDA, so its one leg waits for a self-hosted runner labelled gpu.',
  ];
}
