// What must hold between the generator's intent, the plain tools and the leg. Each function lists what does not.
import {
  describeDifference,
  differencesBetween,
  outcomeOfLeg,
} from '../../../scripts/bench/parity/differences.js';
import type { Outcome, TestOutcome } from '../../../scripts/bench/parity/outcome.js';
import type { PlainOutcome } from '../../../scripts/bench/parity/plain-tools.js';
import type { Result } from '../../../src/result/result.js';
import { type Draw, faultsOf } from './draw.js';
import { type Mode, MODES } from './modes.js';
import type { Project } from './project.js';
import { STRICTER_RULES } from './stricter-rules.js';

const hasFailure = (tests: readonly TestOutcome[]) => tests.some(({ status }) => status === 'failed');

/** The generator checks itself: by hand, each test ends as its feature says, and for no other reason. */
export function generatorProblems(project: Project, plain: PlainOutcome) {
  if (project.reachesTests && project.tests.length > 0 && plain.tests.length === 0)
    return [`The generator is wrong: by hand, no test ran.\n${plain.log.slice(-2000)}`];
  const tests = (project.reachesTests ? project.tests : []).flatMap(({ name, folder, ends = 'passed' }) => {
    const isPath = project.system === 'automake' && folder;
    return ends === 'absent' ? [] : { name: isPath ? `${folder}/${name}` : name, status: ends };
  });
  const green = project.reachesTests && !project.failsAroundTests && !hasFailure(tests);
  return differencesBetween(plain, { green, tests }).map((difference) => {
    const subject = difference.kind === 'test' ? `the test ${difference.name}` : 'the project';
    const end =
      difference.kind === 'test' ? difference.plain.join() || 'absent' : plain.green ? 'green' : 'red';
    return `The generator is wrong: by hand, ${subject} is ${end}.`;
  });
}

export function legProblems(drawn: Draw, plain: Outcome, result: Result) {
  const problems = disagreements(drawn, plain, result);
  const isHealthy = faultsOf(drawn).length === 0;
  if (isHealthy) problems.push(...result.warnings.map((warning) => `A healthy leg warns: ${warning}`));
  return problems.length > 0 ? [...problems, `The leg says: ${result.status}. ${result.message}`] : [];
}

function disagreements(drawn: Draw, plain: Outcome, result: Result) {
  const rule = faultsOf(drawn).find((fault) => fault.rule)?.rule;
  if (rule) {
    const isNamed = !outcomeOfLeg(result).green && STRICTER_RULES[rule](result);
    return isNamed ? [] : [`The leg must be red under the rule "${rule}".`];
  }
  if (result.status === 'error') return ['The leg blames its set-up, which is sound.'];
  if (result.status === 'built') return ['The leg ran no test.'];
  // A failure around the tests may stop the leg before them.
  if (!plain.green && !hasFailure(plain.tests) && result.status === 'failed') return [];

  const { cpus = [undefined] }: Mode = MODES[drawn.mode];
  return cpus.flatMap((cpu) => {
    const problems = differencesBetween(plain, outcomeOfLeg(result, cpu)).map(describeDifference);
    return problems.map((problem) => (cpu ? `On ${cpu}: ${problem}` : problem));
  });
}

/** A warm leg shows nothing unless the cache was filled, and is used. */
export function warmthProblems(drawn: Draw, filling: Result, { cache }: Result) {
  if (filling.status !== 'passed')
    return [`The healthy project did not pass while it filled the cache: ${filling.message}`];
  const isUnchanged = faultsOf(drawn).length === 0;
  return isUnchanged && !cache?.hits ? ['The warm leg took nothing from the cache.'] : [];
}
