import { afterEach, beforeEach } from '@jest/globals';
import { type Event, pullEvent, pushEvent } from '../../support/events.js';
import type { Repository } from '../../support/github/repository.js';
import { LocalGitHub } from '../../support/github/server.js';
import { eventVariables, runCommand } from '../../support/in-process.js';
import { type Ending, resultOf } from '../../support/recorded-results.js';
import { scratch, writeFiles } from '../../support/scratch.js';

export const REF = 'refs/runtime-ci/history';
const CONFIG = 'watch: {quarantine: true}\nmatrix: [{name: x, paths: src}]\n';

/** A repository on a local GitHub, new for each test, and the jobs of its matrix workflow. */
export function useProject() {
  let runs = 0;
  const project = {
    github: undefined as LocalGitHub,
    repository: undefined as Repository,
    config: CONFIG,

    push(message = 'Change', files: Record<string, string> = { 'src/a.c': String(++runs) }) {
      project.repository.commit({ message, files });
      return pushEvent(project.repository);
    },

    propose(files: Record<string, string>, from = project.repository, base = 'main') {
      from.commit({ message: 'Change', branch: 'topic', files });
      return pullEvent(project.repository, project.repository.addPull({ headRepository: from, base }));
    },

    /** Plans a run, and returns its later jobs. */
    async start(event: Event = project.push(), inputs = {}) {
      const cwd = scratch({ 'runtime-ci.yml': project.config });
      const env = { ...project.github.env(), ...eventVariables(event), GITHUB_RUN_ID: String(++runs) };
      const token = project.github.addToken();
      const planned = await runCommand('plan', { token, ...inputs }, { cwd, env });
      const { plan, sha } = planned.outputs;
      const given = { plan, results: 'results' };
      const run = {
        ...planned,
        sha,
        cwd,
        env,
        event,
        inputs: { ...given, token },
        legs: JSON.parse(plan).legs,
        upload(result: { leg: string; attempt?: number }) {
          const whole = { attempt: 1, ...result, commit: sha };
          writeFiles(cwd, { [`results/${whole.leg}-${whole.attempt}/result.json`]: JSON.stringify(whole) });
          return run;
        },
        end(legs: Record<string, Ending>, attempt = 1) {
          for (const [leg, ending] of Object.entries(legs)) run.upload(resultOf(leg, ending, { attempt }));
          return run;
        },
        verdict: () => runCommand('verdict', given, { cwd, env }),
        record: (more = {}) => runCommand('record', { ...run.inputs, ...more }, { cwd, env }),
      };
      return run;
    },

    /** A whole run, for a new commit unless there is an event. */
    async record(legs: Record<string, Ending>, event?: Event) {
      const run = await project.start(event);
      return { ...(await run.end(legs).record()), sha: run.sha };
    },

    state: () => JSON.parse(project.repository.git(['show', `${REF}:state.json`])),

    /** Puts these files in place of the history. */
    store(files: Record<string, string>) {
      const { repository } = project;
      repository.git([
        'update-ref',
        REF,
        repository.commit({ message: 'Store', branch: 'store', parents: [], files }),
      ]);
    },

    issues: () => project.repository.plainIssues.map(({ state, title }) => `${state}: ${title}`),
  };
  beforeEach(async () => {
    project.config = CONFIG;
    project.github = await LocalGitHub.start();
    project.repository = project.github.addRepository('acme/runtime', {
      private: true,
      roles: { author: 'write' },
    });
    project.repository.commit({ message: 'Start', files: { 'src/a.c': '' } });
  });
  afterEach(() => project.github.stop());
  return project;
}
