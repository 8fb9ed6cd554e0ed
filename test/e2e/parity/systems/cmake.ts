import type { Project, Test } from '../project.js';
import { byFolder, scriptOf } from './tests.js';

const quoted = (text: string) => `"${text.replace(/[\\"$]/g, '\\$&')}"`;

export function cmakeFiles(project: Project) {
  const files: Record<string, string> = {};
  const top = [
    'cmake_minimum_required(VERSION 3.22)',
    'project(sample C)',
    'enable_testing()',
    ...project.beforeTargets,
    'include_directories(first second)',
    `add_library(sample ${project.hasSharedLibrary ? 'SHARED' : 'STATIC'} library.c)`,
    'add_executable(probe probe.c)',
    'target_link_libraries(probe sample)',
  ];
  for (const [folder, tests] of byFolder(project)) {
    const lines = tests.flatMap(declaration);
    if (folder) files[`${folder}/CMakeLists.txt`] = `${lines.join('\n')}\n`;
    top.push(...(folder ? [`add_subdirectory(${folder})`] : lines));
    for (const test of tests.filter(({ script }) => script))
      files[`${folder || '.'}/${test.name}.sh`] = scriptOf(test, '"$1"');
  }
  return { ...files, 'CMakeLists.txt': `${[...top, ...project.afterTests].join('\n')}\n` };
}

function declaration(test: Test) {
  const name = quoted(test.name);
  const command = test.script
    ? [`\${CMAKE_CURRENT_SOURCE_DIR}/${test.name}.sh`, '$<TARGET_FILE:probe>']
    : ['probe', ...(test.steps ?? []).map(quoted)];
  const variables = Object.entries(test.env ?? {}).map((pair) => quoted(pair.join('=')).slice(1, -1));
  const properties = {
    ENVIRONMENT: variables.join(';'),
    LABELS: test.label,
    WILL_FAIL: test.expectsFailure && 'ON',
    ...test.properties,
  };
  const lines = [
    `add_test(NAME ${name} COMMAND ${command.join(' ')})`,
    ...Object.entries(properties)
      .filter(([, value]) => value)
      .map(([property, value]) => `set_tests_properties(${name} PROPERTIES ${property} "${value}")`),
  ];
  return test.condition ? [`if(${test.condition})`, ...lines, 'endif()'] : lines;
}
