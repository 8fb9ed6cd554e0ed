// ccache's direct mode skips the preprocessor, and checks only the files that the compile read last time. By itself it
// would miss a new header that hides another, a folder that has gone, and a variable that changes what the compiler
// does. So a compile may use it only with a ticket, whose digest joins ccache's key. The digest covers what the compiler
// says that it would run, and the name of every file in the folders where it could look. When that changes, ccache
// falls back to the preprocessed text, which usually still hits.
//
// The names are listed before the build starts. A compile that waits for another command gets no ticket, because that
// command may write a header anywhere. Only Ninja can tell which those are, so nothing else gets tickets.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { join } from 'shlex';
import { isInside } from '../../os/files.js';
import { digest } from '../../text/digest.js';
import { splitWords } from '../../text/split.js';
import type { Step } from '../model/step.js';
import { digestOfNames, listTwins } from './ccache-listing.js';
import { outputsThatWaitForNothing } from './ninja-graph.js';
import type { Steps } from './steps.js';

/** What a step has Ninja build. */
export interface NinjaBuild {
  readonly folder: string;
  /** None stands for the default ones. */
  readonly targets: readonly string[];
  /** The repository, as the build's commands spell it. */
  readonly repository: string;
}

/** An entry of `ninja -t compdb`. */
interface NinjaCommand {
  readonly command: string;
  readonly file: string;
  readonly output: string;
}

/** The compiles whose commands differ only in their files. */
interface CompileGroup {
  /** Their command, for an empty source file of the same language. */
  readonly command: readonly string[];
  readonly objects: string[];
}

/** Runs shell commands as the build would, and gives the output of each, or undefined where it failed. */
type RunEach = (commands: readonly string[]) => Promise<(string | undefined)[]>;

/** Objective-C reads the variable that carries the digest, and nvcc's preprocessor shows only one of its passes. */
const C_OR_CXX = /^\.(c|cc|cpp|cxx|c\+\+|C|S)$/;
const NEEDS_SHELL = /[$`;&|<>]/;
const OPTION_WITH_OUTPUT = /^-(o|MF|MT|MQ)$/;
const OPTION_TO_DROP = /^-(c|MD|MMD|MP)$/;
const SEARCH_LIST = /^#include "\.\.\." search starts here:$([^]*?)^End of search list\.$/m;

/** Writes a ticket into `guardFolder` for each compile of `step` that may skip the preprocessor. */
export async function writeTickets(
  steps: Steps,
  step: Step,
  build: NinjaBuild,
  guardFolder: string,
): Promise<void> {
  const { leg, scratch } = steps;
  const runEach: RunEach = (commands) => runInBuild(steps, step, build, guardFolder, commands);
  const groups = await findCompiles(runEach, build, guardFolder);
  const describe = path.join(guardFolder, 'runtime-ci-describe');
  const descriptions = await runEach(groups.map(({ command }) => join([describe, ...command])));
  const described = groups.flatMap(({ objects }, index) => {
    const description = descriptions[index] ?? '';
    const searched = searchFolders(description, build.folder);
    if (!searched) return [];
    const roots = outermost([leg.repository, build.repository, build.folder, ...searched]);
    return { objects, description, roots };
  });

  const allRoots = [...new Set(described.flatMap(({ roots }) => roots))];
  const ours = [leg.outputDir, leg.cacheDir ?? []].flat();
  if (allRoots.length === 0) return;
  // Where the build sees the repository through a link, each file would be its own twin.
  const distinctRoots = allRoots.filter((root) => root === leg.repository || root !== build.repository);
  const [twins, ...listings] = await runEach([
    listTwins(outermost(distinctRoots), ours),
    ...allRoots.map((root) => digestOfNames(root, ours)),
  ]);
  if (twins === undefined) return;
  const withoutFolders = (text: string): string =>
    text.replaceAll(scratch, '.').replaceAll(leg.repository, '.');
  const twinNames = withoutFolders(twins).split('\n').sort();
  const namesIn = new Map(allRoots.map((root, index) => [root, listings[index]]));

  for (const { objects, description, roots } of described) {
    const names = roots.map((root) => namesIn.get(root));
    if (names.includes(undefined)) continue;
    const portable = withoutFolders([description, ...names].join('\n'));
    const ticket = [digest([portable, twinNames, leg.host.cpu, leg.host.features]), ...roots, ''].join('\n');
    for (const object of objects) {
      const file = path.join(guardFolder, 'tickets', build.folder, object);
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, ticket);
    }
  }
}

/** The cached C and C++ compiles that wait for no other command. */
async function findCompiles(
  runEach: RunEach,
  build: NinjaBuild,
  guardFolder: string,
): Promise<CompileGroup[]> {
  const [graph, database] = await runEach([
    join(['ninja', '-t', 'graph', ...build.targets]),
    'ninja -t compdb',
  ]);
  if (!graph || !database) return [];
  const first = outputsThatWaitForNothing(graph);
  const groups = new Map<string, CompileGroup>();
  for (const { command, file, output } of JSON.parse(database) as NinjaCommand[]) {
    const extension = path.extname(file);
    if (!first.has(output) || !C_OR_CXX.test(extension) || NEEDS_SHELL.test(command)) continue;
    if (!isInside(path.resolve(build.folder, output), build.folder)) continue;
    const words = splitWords(command);
    const start = words.findIndex((word) => path.basename(word) !== 'ccache');
    if (start <= 0 || !words.includes(file)) continue;

    const empty = path.join(guardFolder, `empty${extension}`);
    const flags = words.filter(
      (word, index) =>
        index >= start &&
        word !== file &&
        !OPTION_TO_DROP.test(word) &&
        !OPTION_WITH_OUTPUT.test(word) &&
        !OPTION_WITH_OUTPUT.test(words[index - 1] ?? ''),
    );
    const key = JSON.stringify([flags, extension]);
    if (!groups.has(key)) {
      writeFileSync(empty, '');
      groups.set(key, { command: [...flags, empty], objects: [] });
    }
    groups.get(key)?.objects.push(output);
  }
  return [...groups.values()];
}

/** The folders that the compiler's `-v` says it searches for headers. */
function searchFolders(description: string, cwd: string): string[] | undefined {
  const lines = SEARCH_LIST.exec(description)?.[1]?.split('\n');
  return lines?.filter((line) => line.startsWith(' ')).map((line) => path.resolve(cwd, line.slice(1)));
}

function outermost(folders: readonly string[]): string[] {
  const distinct = [...new Set(folders)];
  return distinct.filter((folder) => !distinct.some((other) => other !== folder && isInside(folder, other)));
}

/** One shell runs them all, since each command in a container costs a call of the engine. */
async function runInBuild(
  steps: Steps,
  step: Step,
  build: NinjaBuild,
  guardFolder: string,
  commands: readonly string[],
): Promise<(string | undefined)[]> {
  if (commands.length === 0) return [];
  const script = path.join(guardFolder, 'questions.sh');
  const lines = [
    `LISTS=${join([guardFolder])}`,
    ...(step.unset ?? []).map((name) => `unset ${name}`),
    ...commands.map((command) => `(${command}); printf '\\0%s\\0' $?`),
  ];
  writeFileSync(script, lines.join('\n'));
  const { stdout } = await steps.probe(['sh', script], { cwd: build.folder, env: step.env });
  const parts = stdout.split('\0');
  return commands.map((_, index) => (parts[2 * index + 1] === '0' ? parts[2 * index] : undefined));
}
