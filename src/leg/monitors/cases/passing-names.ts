// Catch2 and doctest only count the cases that pass, and no variable makes them say more. An argument could change how
// a test with a main of its own runs. So once the tests have ended, each such program is asked for its list.
import { devNull } from 'node:os';
import path from 'node:path';
import { hasSeveralCases } from '../../../result/cases.js';
import type { Case, Cases, TestResult } from '../../../result/result.js';
import type { Evidence, ListedTest, Watcher } from '../../contracts.js';
import type { Variables } from '../../model/step.js';
import { withoutAddresses } from '../../model/test-identity.js';
import { label, NameBudget, numberNamesakes } from '../../output/cases/ledger.js';
import { isBuiltProgram, mentions } from '../../output/programs.js';
import type { Steps } from '../../steps/steps.js';

/**
 * @limit Cases: Catch2 and doctest name their passing cases only where CTest or Meson starts the program itself, on the
 * host's CPU, with no reporter among its arguments. A leg spends at most {seconds} on asking for the names.
 */
const SECONDS = 20;
const CATCH2_V2_OPTION = '--list-test-names-only';
/** A listing would write over the project's own report. */
const REPORT_OPTION = /^-[ro]|^--?(dt-)?(r|o|out|reporters?)(=|$)/;

export function passingNames(steps: Steps, buildFolder: string, env: Variables): Watcher {
  const listed = new Map<string | undefined, ListedTest>();
  const budget = new NameBudget();
  // The listing is no test, so it must add nothing to the coverage.
  const uncounted = {
    GCOV_PREFIX: path.join(steps.scratch, 'listing-counts'),
    LLVM_PROFILE_FILE: devNull,
  };

  const nameCases = async (test: TestResult, timed: Steps): Promise<Evidence[]> => {
    const { id = '', cases } = test;
    const { command = [], folder = buildFolder } = listed.get(id) ?? {};
    if (!cases || command.some((word) => REPORT_OPTION.test(word))) return [];
    if (!isBuiltProgram({ command }, buildFolder)) return [];
    const listing = [...command, ...listingOptions(cases, command[0] ?? '')];
    const { stdout } = await timed.probeIfPresent(listing, { cwd: folder, env: { ...env, ...uncounted } });
    const passes = passesAmong(namesIn(stdout, cases.framework), cases).filter((each) => budget.admits(each));
    return passes.length > 0
      ? [{ kind: 'cases', id, cases: { ...cases, list: [...cases.list, ...passes] } }]
      : [];
  };

  return {
    beforeBatch: ({ tests = [] }) => {
      for (const test of tests) listed.set(test.id, test);
    },
    diagnose: async (tests) => {
      const unnamed = tests.filter(
        (test) => hasSeveralCases(test) && /^(Catch2|doctest)$/.test(test.cases?.framework ?? ''),
      );
      if (unnamed.length === 0) return [];
      const timed = steps.until(AbortSignal.timeout(SECONDS * 1000));
      const evidence: Evidence[] = [];
      for (const test of unnamed) {
        // Names decide nothing, so a program that cannot be asked only keeps its counts.
        evidence.push(...(await nameCases(test, timed).catch(() => [])));
        steps.io.signal.throwIfAborted();
      }
      return evidence;
    },
  };
}

function listingOptions({ framework }: Cases, program: string): string[] {
  if (framework === 'doctest') return ['--dt-list-test-cases'];
  return mentions(program, [CATCH2_V2_OPTION])
    ? [CATCH2_V2_OPTION]
    : ['--list-tests', '--verbosity', 'quiet'];
}

/** doctest puts its list between two rules, and Catch2 quotes a name that starts with `#`. */
export function namesIn(listing: string, framework: string): string[] {
  const text = framework === 'doctest' ? (listing.split(/^={70,}$/m)[1] ?? '') : listing;
  const lines = text.split('\n').filter((line) => line.trim());
  return lines.map((line) => label(withoutAddresses(line.replace(/^"(#.*)"$/, '$1'))));
}

/** The names that must be those of the passes. There are none unless the list agrees with all that the run reported. */
export function passesAmong(
  names: readonly string[],
  { framework, passed, failed, skipped, list }: Cases,
): Case[] {
  const all = numberNamesakes(names.map((name): Case => ({ name, status: 'passed' })));
  const known = new Set(list.map(({ name }) => name));
  const rest = all.filter(({ name }) => !known.has(name));
  const namedPasses = list.filter(({ status }) => status === 'passed').length;
  // doctest leaves its skipped cases out of the list.
  const isWhole = all.length === passed + failed && (framework === 'doctest' || skipped === 0);
  const isAmbiguous = all.length > new Set(names).size && failed > 0;
  return isWhole && !isAmbiguous && rest.length === passed - namedPasses ? rest : [];
}
