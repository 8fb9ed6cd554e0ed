import { afterEach, beforeEach } from '@jest/globals';
import type { Event } from '../../support/events.js';
import type { Repository } from '../../support/github/repository.js';
import { LocalGitHub } from '../../support/github/server.js';
import { eventVariables, runCommand } from '../../support/in-process.js';
import { scratch } from '../../support/scratch.js';

export const CONFIG = `
matrix:
  - name: x86
    profiles: linux_x86,disk_cache
    paths-ignore: ['*.md']
  - name: arm64
    profiles: linux_arm64,disk_cache
    runs-on: [self-hosted, linux, ARM64]
    paths-ignore: ['*.md']
  - name: gpu
    runs-on: gpu
    paths: [src/cuda]
  - name: nightly
    events: schedule
  - name: release
    branches: r2.*
`;

/** A repository with a fork on a local GitHub, new for each test. */
export function useProject() {
  const project = {
    github: undefined as LocalGitHub,
    repository: undefined as Repository,

    /** Commits to the topic branch of the repository or its fork, and opens a pull request. */
    openPull(from: 'fork' | 'branch', files: Record<string, string | null>, base = 'main') {
      const { github, repository } = project;
      const home =
        from === 'fork' ? github.addRepository('outsider/runtime', { parent: repository }) : repository;
      home.commit({ message: 'Change', branch: 'topic', files });
      return repository.addPull({ headRepository: home, base });
    },

    variables: (event: Event) => ({ ...project.github.env(), ...eventVariables(event) }),

    /** With no clone, as in the workflow's shallow one, changes come from the API. */
    async plan(event: Event, inputs = {}, config = CONFIG) {
      const run = await runCommand(
        'plan',
        { token: project.github.addToken(), ...inputs },
        { cwd: scratch({ 'runtime-ci.yml': config }), env: project.variables(event) },
      );
      const include = JSON.parse(run.outputs.matrix ?? '{}').include;
      return {
        ...run,
        include,
        legs: include?.map(({ name }) => name),
        plan: JSON.parse(run.outputs.plan ?? '{}'),
      };
    },
  };
  beforeEach(async () => {
    project.github = await LocalGitHub.start();
    const roles = { triager: 'triage', writer: 'write', maintainer: 'maintain', reader: 'read' } as const;
    project.repository = project.github.addRepository('acme/runtime', { roles });
    project.repository.commit({
      message: 'Start',
      files: { 'runtime-ci.yml': CONFIG, 'src/cuda/a.cu': 'kernel' },
    });
  });
  afterEach(() => project.github.stop());
  return project;
}
