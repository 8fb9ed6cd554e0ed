// Stand-ins for a leg's steps and parts, for tests of the pipeline and the loop. They start no process.
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { ProjectFailure } from '../../src/leg/model/failure.js';
import { Journal } from '../../src/leg/steps/journal.js';
import { Secrets } from '../../src/text/secrets.js';
import { scratch } from './scratch.js';

/** Steps that only note what they are asked to run in `events`. A step whose last word is `false` fails. */
export function standInSteps({ settings = {}, selection = {}, leg = {} } = {}) {
  const events = [];
  const entries = [];
  const source = scratch();
  const cancellation = new AbortController();
  const log = { info: () => {}, warn: () => {} };
  const steps = {
    leg: {
      name: 'leg',
      driver: 'cmake',
      target: { os: 'linux', arch: 'x86_64' },
      host: { arch: 'x86_64' },
      compilers: { cc: 'cc', cxx: 'c++' },
      env: {},
      inherited: {},
      sharing: {},
      source,
      repository: source,
      outputDir: scratch(),
      runsTests: true,
      reusesResults: true,
      settings,
      ...leg,
    },
    selection: { labels: [], excludedLabels: [], ...selection },
    capabilities: [],
    scratch: scratch(),
    io: { log, signal: cancellation.signal, env: {} },
    journal: new Journal((entry) => entries.push(entry)),
    buildLog: { secrets: new Secrets() },
    record: { mark: '1', startedMs: Date.now(), endProcesses: async () => {} },
    until: () => steps,
    withOvertime: () => steps,
    run: async ({ stage, command, env }) => {
      events.push([stage.toLowerCase(), env?.RUNTIME_CI_STATUS].filter(Boolean).join(' '));
      if (command.at(-1) === 'false') throw new ProjectFailure(`The ${stage} step failed.`);
    },
  };
  return {
    steps,
    events,
    cancellation,
    facts: () => Object.assign({}, ...entries.map(({ facts }) => facts)),
    warnings: () => entries.flatMap(({ kind, message }) => (kind === 'warning' ? message : [])),
  };
}

export function standInBuilder(events, folder = {}) {
  return {
    open: async (steps) => {
      const place = { path: path.join(steps.scratch, 'build') };
      mkdirSync(place.path);
      const compile = async () => {
        events.push('compile');
        return place;
      };
      return { ...place, compile, ...folder };
    },
  };
}

/** Each of `tests` is a function of the batch and the build, which gives the kind of the test's end. */
export function standInHarness(events, tests, { outcome = {}, traits = {} } = {}) {
  const open = async (_, built) => ({
    noTestsAdvice: 'Add some.',
    list: async () => Object.keys(tests).map((id) => ({ id, name: id })),
    compile: async () => events.push('compile tests'),
    run: async (batch, report) => {
      events.push(
        [batch.purpose, batch.variant, ...batch.tests.map(({ id }) => id)].filter(Boolean).join(' '),
      );
      for (const { id } of batch.tests)
        report({ id, name: id, seconds: 0, end: { kind: tests[id](batch, built) } });
      return outcome;
    },
  });
  return { traits, open };
}

export function standInDevice(events, { lease = {}, ...device } = {}) {
  return {
    variants: [undefined],
    lease: async (_, __, work) => {
      events.push('lease');
      return work(lease).finally(() => events.push('release'));
    },
    ...device,
  };
}
