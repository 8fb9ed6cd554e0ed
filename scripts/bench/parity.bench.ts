// Builds and tests two copies of a checkout, one with the plain tools and one as a leg, and compares them test by test.
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { splitWords } from '../../src/text/split.js';
import type { PlainProject } from './parity/build-system.js';
import { describeDifference, differencesBetween, outcomeOfLeg } from './parity/differences.js';
import { runAsLeg } from './parity/leg.js';
import type { Outcome } from './parity/outcome.js';
import { runPlainTools, type SystemName } from './parity/plain-tools.js';

const USAGE =
  'Usage: npm run bench -- parity <checkout> [--system cmake|meson|automake] [--source <folder>] ' +
  '[--options=<arguments>] [--bootstrap <command>] [--profiles <profiles>] [--keep]';

/** The file by which each build system is known. A project with several gets the first. */
const MARKERS: readonly (readonly [SystemName, string])[] = [
  ['cmake', 'CMakeLists.txt'],
  ['meson', 'meson.build'],
  ['automake', 'Makefile.am'],
];

const EXIT_CODES = { agree: 0, differ: 1, notCompared: 2 };

export async function run(args: readonly string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args: [...args],
    allowPositionals: true,
    options: {
      system: { type: 'string' },
      source: { type: 'string', default: '.' },
      options: { type: 'string', multiple: true, default: [] },
      bootstrap: { type: 'string' },
      profiles: { type: 'string', default: '' },
      keep: { type: 'boolean', default: false },
    },
  });
  const [checkout, ...surplus] = positionals;
  if (!checkout || surplus.length > 0) throw new Error(USAGE);
  const system = chooseSystem(path.join(checkout, values.source), values.system);

  const work = mkdtempSync(path.join(tmpdir(), 'runtime-ci-parity-'));
  const copyFor = (side: string): PlainProject => {
    // Automake goes by the files' times, and would make its own again if they changed.
    cpSync(checkout, path.join(work, side), {
      recursive: true,
      preserveTimestamps: true,
      verbatimSymlinks: true,
    });
    return {
      source: path.join(work, side, values.source),
      options: values.options.flatMap((words) => splitWords(words)),
      bootstrap: values.bootstrap,
    };
  };

  const plain = await runPlainTools(system, copyFor('plain'));
  writeFileSync(path.join(work, 'plain.log'), plain.log);
  console.log(
    `The plain tools: ${summarise(plain)}${plain.failedCommand ? ` This failed: ${plain.failedCommand}` : ''}`,
  );
  const result = await runAsLeg(system, copyFor('leg'), { work, profiles: values.profiles });
  const leg = outcomeOfLeg(result);
  console.log(`The leg: ${summarise(leg)} Its status is ${result.status}: ${result.message}`);
  for (const warning of result.warnings) console.log(`The leg warns: ${warning}`);

  const differences = differencesBetween(plain, leg);
  for (const difference of differences) console.log(describeDifference(difference));
  if (differences.length > 0) {
    process.exitCode = EXIT_CODES.differ;
  } else if (plain.tests.length === 0) {
    console.log('Neither side ran a test, so nothing was compared.');
    process.exitCode = EXIT_CODES.notCompared;
  } else {
    console.log('The verdict and every test agree.');
    process.exitCode = EXIT_CODES.agree;
  }
  if (values.keep || process.exitCode !== EXIT_CODES.agree)
    console.log(`Both copies and their logs are in ${work}.`);
  else rmSync(work, { recursive: true });
}

function chooseSystem(source: string, named: string | undefined): SystemName {
  const candidates = MARKERS.filter(([system]) => named === undefined || system === named.toLowerCase());
  if (candidates.length === 0) throw new Error(USAGE);
  const found = candidates.find(([, marker]) => existsSync(path.join(source, marker)));
  if (!found) throw new Error(`${source} has no ${candidates.map(([, marker]) => marker).join(' or ')}.`);
  return found[0];
}

function summarise({ green, tests }: Outcome): string {
  const counts = ['passed', 'failed', 'skipped'].map(
    (status) => `${tests.filter((test) => test.status === status).length} ${status}`,
  );
  return `${green ? 'green' : 'red'}, with ${counts.join(', ')}.`;
}
