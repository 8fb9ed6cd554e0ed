// Guesses which tests of a Bazel project to run, from the commands in its own CI and documents.
import { type BuildSystem, PLAIN } from './findings.js';
import type { ProjectFiles } from './project-files.js';

const PLACES = [
  '.github/workflows/*.{yml,yaml}',
  '{ci,.ci,.kokoro}/**/*.sh',
  '{README,CONTRIBUTING,BUILDING}.md',
  '{doc,docs}/*.{md,rst}',
];
const OTHER_HARDWARE = /cuda|gpu|tpu|rocm|oneapi|windows|macos|darwin|android|[at]san/i;
const EVERYTHING = /^(\/\/)?\.\.\.(:all)?$/;

export async function bazel(files: ProjectFiles): Promise<BuildSystem> {
  const rules = await files.code(...(await files.find('**/{BUILD,BUILD.bazel}')));
  const hasTests = /_test\s*\(/.test(rules);
  const usual = hasTests ? await usualTargets(files) : undefined;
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
async function usualTargets(files: ProjectFiles): Promise<TestCommand | undefined> {
  const commands: TestCommand[] = [];
  for (const place of PLACES) {
    for (const file of (await files.find(place)).filter((name) => !OTHER_HARDWARE.test(name)))
      commands.push(...testedTargets(await files.code(file)).map((targets) => ({ file, targets })));
  }
  if (commands.some(({ targets }) => targets.some((target) => EVERYTHING.test(target)))) return undefined;
  const uses = ({ targets }: TestCommand): number =>
    commands.filter((other) => other.targets.join() === targets.join()).length;
  return commands
    .filter(({ targets }) => targets.every((target) => hasPackage(files, target)))
    .toSorted((left, right) => uses(right) - uses(left))[0];
}

function testedTargets(text: string): string[][] {
  const lines = text.replace(/\\\r?\n/g, ' ').match(/\bbazel(?:isk)? +test +[^\n`;&|]*/g) ?? [];
  return lines
    .filter((line) => !OTHER_HARDWARE.test(line))
    .map((line) => line.split(/[\s'"]+/).filter((word) => /^(-?\/\/[\w./:+-]+|\.\.\.)$/.test(word)))
    .filter((targets) => targets.some((target) => !target.startsWith('-')));
}

/** Documents also show made-up targets. */
function hasPackage(files: ProjectFiles, target: string): boolean {
  return files.has(target.replace(/^-?\/\/|:.*|\.\.\..*/g, '') || '.');
}
