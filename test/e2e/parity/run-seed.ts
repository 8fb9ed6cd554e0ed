// Runs one seed's project by hand and as a leg.
import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { execa } from 'execa';
import { runPlainTools } from '../../../scripts/bench/parity/plain-tools.js';
import { readResult } from '../../../src/result/result.js';
import { runCommand } from '../../support/in-process.js';
import { cleanEnvironment, scratch, writeFiles } from '../../support/scratch.js';
import { generatorProblems, legProblems, warmthProblems } from './compare.js';
import { describeDraw, type Draw } from './draw.js';
import { filesOf, projectOf } from './generate.js';
import { type Mode, MODES } from './modes.js';
import type { Project } from './project.js';
import { bootstrap, shortcutsOf } from './systems/automake.js';

type Files = Record<string, string>;

/** Says what is wrong with the seed, or nothing if the leg agrees with the plain tools. */
export async function runSeed(drawn: Draw): Promise<string | undefined> {
  const folder = scratch();
  const problems = await problemsOf(drawn, folder).catch((error) => [String(error.stack)]);
  if (!process.env.KEEP_SCRATCH) rmSync(folder, { recursive: true });
  if (problems.length === 0) return undefined;
  return [
    describeDraw(drawn),
    ...problems.map((problem) => `- ${problem}`),
    process.env.KEEP_SCRATCH
      ? `Its files are in ${folder}.`
      : `To rerun it: KEEP_SCRATCH=1 npm run parity -- ${drawn.seed}`,
  ].join('\n');
}

async function problemsOf(drawn: Draw, folder: string) {
  const { isWarm }: Mode = MODES[drawn.mode];
  const source = path.join(folder, 'source');
  const project = projectOf(drawn);
  const files = filesOf(project);

  const earlier = isWarm ? filesOf(projectOf({ ...drawn, faults: {} })) : files;
  await checkOut(drawn, source, earlier);
  // ccache trusts no file that changed in the second in which it runs, and would then have little to get wrong.
  if (isWarm) await setTimeout(1000);
  const filling = isWarm ? await runLeg(drawn, folder, 'filling') : undefined;
  if (await change(source, earlier, files)) await setTimeout(1000);

  const plain = await runByHand(project, source, path.join(folder, 'by-hand'));
  writeFiles(folder, { 'by-hand.log': plain.log });
  const mistakes = generatorProblems(project, plain);
  if (mistakes.length > 0) return mistakes;

  const result = await runLeg(drawn, folder, 'leg');
  return [...legProblems(drawn, plain, result), ...(filling ? warmthProblems(drawn, filling, result) : [])];
}

async function checkOut({ system }: Draw, source: string, files: Files) {
  if (system === 'automake') await bootstrap(source);
  writeFiles(source, files);
  await commit(source);
}

/** Touches only the files that differ, as git does. Returns whether there were any. */
async function change(source: string, before: Files, after: Files) {
  const removed = Object.keys(before).filter((name) => !(name in after));
  const changed = Object.entries(after).filter(([name, text]) => before[name] !== text);
  if (removed.length + changed.length === 0) return false;
  for (const name of removed) rmSync(path.join(source, name));
  writeFiles(source, Object.fromEntries(changed));
  await commit(source);
  return true;
}

async function commit(cwd: string) {
  const identity = '-c user.name=Maintainer -c user.email=maintainer@example.com';
  const commands = `git init -q --template= && git add -A && git ${identity} commit -qm Change`;
  await execa('sh', ['-c', commands], { cwd, env: cleanEnvironment(), extendEnv: false });
}

async function runByHand({ system, byHand, reachesTests }: Project, original: string, source: string) {
  cpSync(original, source, { recursive: true, preserveTimestamps: true });
  // The plain tools get this process's variables, and the leg gets none of them.
  const unset = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
  // Ninja takes half of make's time, and one feature asks for make. Without CC, Meson would fill a ccache.
  const env = cleanEnvironment({ CMAKE_GENERATOR: 'Ninja', CC: 'cc', ...shortcutsOf(source), ...byHand.env });
  const plain = await runPlainTools(system, { ...byHand, source, env: { ...unset, ...env } });
  // When a test's program does not link, `make -k` still runs the tests of other folders, which plain `make` would not.
  return system === 'automake' && !reachesTests ? { ...plain, tests: [] } : plain;
}

/** The leg runs in this process, since starting Node would add a fifth to a seed's cost. */
async function runLeg({ mode, isSplit }: Draw, folder: string, name: string) {
  const { profile }: Mode = MODES[mode];
  const source = path.join(folder, 'source');
  const run = async (cwd: string, half = {}) => {
    const inputs = {
      profiles: ['project', profile].filter(Boolean).join(),
      'output-dir': path.join(folder, name),
      'cache-dir': path.join(folder, 'cache'),
      ...half,
    };
    const env = {
      RUNTIME_CI_STATE_DIR: path.join(folder, 'state'),
      RUNTIME_CI_BUILD_ROOT: folder,
      TMPDIR: folder,
      ...shortcutsOf(cwd),
    };
    await runCommand('build', inputs, { cwd, env });
    return readResult(path.join(folder, name, 'result.json'));
  };
  if (!isSplit) return run(source);

  const file = path.join(folder, `${name}.tar.gz`);
  const built = await run(source, { 'save-build': file });
  if (built.status !== 'built') return built;
  const checkout = path.join(folder, `${name}-checkout`);
  await execa('git', ['clone', '--quiet', source, checkout], { env: cleanEnvironment(), extendEnv: false });
  const tested = await run(checkout, { 'use-build': file });
  return { ...tested, cache: built.cache, warnings: [...built.warnings, ...tested.warnings] };
}
