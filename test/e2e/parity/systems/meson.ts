import type { Project, Test } from '../project.js';
import { byFolder, scriptOf } from './tests.js';

const quoted = (text: string) => `'${text.replace(/[\\']/g, '\\$&')}'`;
const listOf = (items: string[]) => `[${items.map(quoted).join(', ')}]`;

export function mesonFiles(project: Project) {
  const files: Record<string, string> = {};
  const kind = project.hasSharedLibrary ? 'shared_library' : 'static_library';
  const top = [
    `project('sample', 'c', default_options: ${listOf(project.defaultOptions)})`,
    ...project.beforeTargets,
    "headers = include_directories('first', 'second')",
    `sample = ${kind}('sample', 'library.c', include_directories: headers)`,
    "probe = executable('probe', 'probe.c', include_directories: headers, link_with: sample)",
  ];
  for (const [folder, tests] of byFolder(project)) {
    const lines = tests.flatMap(declaration);
    if (folder) files[`${folder}/meson.build`] = `${lines.join('\n')}\n`;
    top.push(...(folder ? [`subdir('${folder}')`] : lines));
    for (const test of tests.filter(({ script }) => script))
      files[`${folder || '.'}/${test.name}.sh`] = scriptOf(test, '"$1"');
  }
  return { ...files, 'meson.build': `${[...top, ...project.afterTests].join('\n')}\n` };
}

function declaration(test: Test) {
  const keywords = {
    args: test.script ? '[probe]' : listOf(test.steps ?? []),
    env: test.env && listOf(Object.entries(test.env).map((pair) => pair.join('='))),
    suite: test.label && quoted(test.label),
    should_fail: test.expectsFailure && 'true',
    ...test.keywords,
  };
  const words = [
    quoted(test.name),
    test.script ? `find_program('${test.name}.sh')` : 'probe',
    ...Object.entries(keywords).flatMap(([keyword, value]) => (value ? `${keyword}: ${value}` : [])),
  ];
  const line = `test(${words.join(', ')})`;
  return test.condition ? [`if ${test.condition}`, line, 'endif'] : [line];
}
