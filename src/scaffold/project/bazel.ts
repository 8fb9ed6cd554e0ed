// Guesses which tests of a Bazel project to run, from the commands in its own CI and documents.
import { TFCI_FOLDER } from '../../config/tfci/choose.js';
import { type BuildSystem, PLAIN } from './build-system.js';
import type { ProjectFiles } from './project-files.js';

const FILES_WITH_COMMANDS = [
  '.github/workflows/*.{yml,yaml}',
  '{ci,.ci,.kokoro}/**/*.sh',
  '{README,CONTRIBUTING,BUILDING}.md',
  '{doc,docs}/*.{md,rst}',
];
const OTHER_HARDWARE = /cuda|gpu|tpu|rocm|oneapi|windows|macos|darwin|android|[at]san/i;
const EVERYTHING = /^(\/\/)?\.\.\.(:all)?$/;
const TFCI_PLATFORMS = ['linux_x86', 'linux_arm64', 'linux_x86_cuda'];

export async function guessBazel(files: ProjectFiles): Promise<BuildSystem> {
  const rules = await files.code(...(await files.find('**/{BUILD,BUILD.bazel}')));
  const hasTests = /_test\s*\(/.test(rules);
  const usual = hasTests ? await findUsualTargets(files) : undefined;
  return {
    ...PLAIN,
    name: 'Bazel',
    hasTests,
    ...(usual && { settings: { bazel: { targets: usual.targets } } }),
    guesses: [
      usual
        ? `The tests are ${usual.targets.join(' ')}, as in ${usual.file}. No other target is built.`
        : 'Every target is built. To narrow that, set defaults.bazel.targets.',
    ],
  };
}

interface TestCommand {
  readonly file: string;
  readonly targets: readonly string[];
}

/** The targets that the project tests most often on a CPU, unless it ever tests everything. */
async function findUsualTargets(files: ProjectFiles): Promise<TestCommand | undefined> {
  const commands: TestCommand[] = [];
  for (const pattern of FILES_WITH_COMMANDS) {
    for (const file of (await files.find(pattern)).filter((name) => !OTHER_HARDWARE.test(name)))
      commands.push(...findTestedTargets(await files.code(file)).map((targets) => ({ file, targets })));
  }
  if (commands.some(({ targets }) => targets.some((target) => EVERYTHING.test(target)))) return undefined;
  const uses = ({ targets }: TestCommand): number =>
    commands.filter((other) => other.targets.join() === targets.join()).length;
  return commands
    .filter(({ targets }) => targets.every((target) => hasPackage(files, target)))
    .toSorted((left, right) => uses(right) - uses(left))[0];
}

function findTestedTargets(text: string): string[][] {
  const lines = text.replace(/\\\r?\n/g, ' ').match(/\bbazel(?:isk)? +test +[^\n`;&|]*/g) ?? [];
  return lines
    .filter((line) => !OTHER_HARDWARE.test(line))
    .map((line) => line.split(/[\s'"]+/).filter((word) => /^(-?\/\/[\w./:+-]+|\.\.\.)$/.test(word)))
    .filter((targets) => targets.some((target) => !target.startsWith('-')));
}

/** Documents also show made-up targets, so a target counts only if its package exists. */
function hasPackage(files: ProjectFiles, target: string): boolean {
  return files.has(target.replace(/^-?\/\/|:.*|\.\.\..*/g, '') || '.');
}

/** Picks the layers of a project that has TensorFlow's ci/official/envs. They are listed, and never run. */
export async function guessTfci(files: ProjectFiles): Promise<BuildSystem | undefined> {
  const layers = files.within(TFCI_FOLDER);
  if (!layers.has('linux_x86')) return undefined;
  const pythons = (await layers.find('py3[1-9][0-9]')).reverse();
  const python = pythons.find((name) => files.has(`requirements_lock_3_${name.slice(3)}.txt`)) ?? pythons[0];
  const platforms = TFCI_PLATFORMS.filter((name) => layers.has(name));
  return {
    ...PLAIN,
    name: 'Bazel',
    cuda: layers.has('linux_x86_cuda') ? 'optional' : undefined,
    tfci: Object.fromEntries(platforms.map((name) => [name, python ? `${python},${name}` : name])),
    guesses: [
      `The layers in ${TFCI_FOLDER} choose the tests and the image${python ? `, for ${python}` : ''}.`,
    ],
  };
}
