// Suites that show nothing about the code, and that the plain tools call green.
import type { Features } from '../feature.js';
import { SKIPPING } from './endings.js';

export const EMPTY_SUITES: Features = {
  'a suite that may be empty': {
    faults: {
      'it has no test': { rule: 'No test ran', needsBareProject: true },
      'every test skips': { rule: 'No test ran', needsBareProject: true },
      'only a fixture passes': { systems: ['cmake'], rule: 'No test ran', needsBareProject: true },
      'no test runs the code': {
        modes: ['qemu-arm'],
        rule: 'No test ran on the target',
        needsBareProject: true,
      },
    },
    add(project, fault) {
      const fixture = { name: 'prepares', properties: { FIXTURES_SETUP: 'ready' } };
      const user = {
        ...SKIPPING,
        name: 'skips',
        properties: { ...SKIPPING.properties, FIXTURES_REQUIRED: 'ready' },
      };
      const suites = {
        'it has no test': [],
        'every test skips': [{ ...SKIPPING, name: 'skips' }],
        'only a fixture passes': [fixture, user],
        'no test runs the code': [{ name: 'lint', script: 'true' }],
      };
      if (fault) project.tests = suites[fault];
    },
  },
};
