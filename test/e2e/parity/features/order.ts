// Tests that count on other tests.
import type { Features } from '../feature.js';
import { failsIf } from '../project.js';

export const ORDER: Features = {
  'a fixture': {
    systems: ['cmake'],
    faults: { 'its set-up fails': {}, 'its user fails': {}, 'its clean-up fails': {} },
    add(project, fault) {
      const hasNoSetUp = fault === 'its set-up fails';
      const fixture = (role: string) => ({ [`FIXTURES_${role}`]: 'database' });
      const cleanUp = { name: 'clean-up', steps: hasNoSetUp ? [] : ['remove', 'database'] };
      project.breakable(fault === 'its clean-up fails', { ...cleanUp, properties: fixture('CLEANUP') });
      const user = { name: 'query', steps: ['find', 'database'], properties: fixture('REQUIRED') };
      project.breakable(fault === 'its user fails', { ...user, ends: failsIf(hasNoSetUp) });
      project.breakable(hasNoSetUp, {
        name: 'set-up',
        steps: ['write', 'database'],
        properties: fixture('SETUP'),
      });
    },
  },

  'a declared order': {
    faults: { 'the first test writes nothing': {} },
    add(project, fault) {
      project.test({
        name: 'reader',
        steps: ['remove', 'message'],
        properties: { DEPENDS: 'writer' },
        ends: failsIf(fault),
      });
      project.test({
        name: 'writer',
        steps: fault ? [] : ['write', 'message'],
        keywords: { priority: '1', is_parallel: 'false' },
      });
      if (project.system === 'automake') project.afterTests.push('reader.log: writer.log');
    },
  },

  'an order that one job keeps': {
    systems: ['cmake', 'automake'],
    faults: { 'the first test writes nothing': {} },
    add(project, fault) {
      project.settings.push({ tests: { jobs: 1 } });
      project.test({ name: 'sooner', steps: fault ? [] : ['write', 'note'] });
      project.test({ name: 'later', steps: ['remove', 'note'], ends: failsIf(fault) });
    },
  },

  'tests that must not meet': {
    systems: ['cmake', 'meson'],
    add(project) {
      const script = 'mkdir lock && sleep 0.05 && rmdir lock';
      for (const name of ['holds-lock', 'wants-lock'])
        project.test({
          name,
          script,
          properties: { RESOURCE_LOCK: 'lock' },
          keywords: { is_parallel: 'false' },
        });
    },
  },
};
