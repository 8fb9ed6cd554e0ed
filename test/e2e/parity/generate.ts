// Turns what a seed drew into a project, and the project into files.
import { readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import type { Draw } from './draw.js';
import { FEATURES } from './features/index.js';
import { type Mode, MODES } from './modes.js';
import { Project } from './project.js';
import { automakeFiles, automakeSettings } from './systems/automake.js';
import { cmakeFiles } from './systems/cmake.js';
import { mesonFiles } from './systems/meson.js';

const PROBE = readFileSync(new URL('./probe.c', import.meta.url), 'utf8');
const BUILD_FILES = { cmake: cmakeFiles, meson: mesonFiles, automake: automakeFiles };

export function projectOf({ system, mode, features, faults }: Draw) {
  const project = new Project(system);
  const { flag, cpus }: Mode = MODES[mode];
  if (flag) project.byHand.env.CFLAGS = flag;
  if (cpus) project.settings.push({ target: { cpus } });
  project.check('library', { name: 'basic' }, '');
  for (const name of features) FEATURES[name].add(project, faults[name]);
  return project;
}

export function filesOf(project: Project): Record<string, string> {
  const header = [
    'int strcmp(const char *, const char *);',
    'int library_check(const char *name);',
    ...project.header,
  ];
  const library = [
    '#include "sample.h"',
    ...project.libraryDefinitions,
    'int library_check(const char *name) {',
    ...project.libraryChecks.map((check) => `  ${check}`),
    '  return 2;',
    '}',
  ];
  return {
    'first/README': 'A header in this folder hides one in the second.\n',
    'second/sample.h': `${header.join('\n')}\n`,
    'library.c': `${library.join('\n')}\n`,
    'probe.c': PROBE.replace('// CHECKS', () => project.probeChecks.join('\n  ')),
    'runtime-ci.yml': configurationOf(project),
    ...BUILD_FILES[project.system](project),
    ...project.files,
  };
}

/** Each layer is a profile, so that the product merges them as it does a user's. */
function configurationOf(project: Project) {
  const layers = project.settings.map((layer, at) => [`layer${at}`, layer] as const);
  return stringify({
    defaults: project.system === 'automake' ? automakeSettings(project) : {},
    profiles: { ...Object.fromEntries(layers), project: { extends: layers.map(([name]) => name) } },
  });
}
