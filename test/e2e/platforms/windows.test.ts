import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { CMAKE, runLeg } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { config } from '../split/machines.js';
import {
  buildAndTestApart,
  expectCommonEndings,
  findingAt,
  MESON_PROJECT,
  probeProject,
} from './probe-project.js';

const MINGW = [...CMAKE, 'meson', 'wine', 'pgrep', 'x86_64-w64-mingw32-g++-posix'];
const profiles = 'windows_mingw';

const FILES = {
  'library.c': 'int answer(void) { return 42; }',
  'needs.c': 'int answer(void);\nint main(void) { return answer(); }',
  'thread.c': `#include <windows.h>
static DWORD WINAPI work(void *place) { return *(volatile int *)place; }
int main(void) { return WaitForSingleObject(CreateThread(NULL, 0, work, NULL, 0, NULL), INFINITE); }`,
  'handles.c': `#include <windows.h>
static LONG WINAPI leave(EXCEPTION_POINTERS *pointers) { ExitProcess(0); }
int main(int argc, char **argv) { SetUnhandledExceptionFilter(leave); return *argv[argc]; }`,
  'more.cmake': `add_library(answer SHARED library.c)
    set_target_properties(answer PROPERTIES RUNTIME_OUTPUT_DIRECTORY elsewhere)
    foreach(name needs thread handles)
      add_executable(\${name} \${name}.c)
      add_test(NAME \${name} COMMAND \${name})
    endforeach()
    target_link_libraries(needs answer)
    set_tests_properties(needs PROPERTIES WILL_FAIL ON)
    add_test(NAME finds COMMAND needs)
    set_tests_properties(finds PROPERTIES WILL_FAIL ON ENVIRONMENT PATH=\${CMAKE_BINARY_DIR}/elsewhere)
    add_test(NAME hang-has-ended COMMAND sh -c "! pgrep -f 'prob[e].exe hang'")
    set_tests_properties(hang-has-ended PROPERTIES DEPENDS hang)`,
};

/** The command lines of the processes that have `variable` in their environment. */
function findProcessesWith(variable: string) {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      return readFileSync(`/proc/${pid}/environ`, 'utf8').includes(variable)
        ? readFileSync(`/proc/${pid}/cmdline`, 'utf8')
        : [];
    } catch {
      return [];
    }
  });
}

describeWith(MINGW, 'windows_mingw', () => {
  test('runs the tests under Wine, gives a crash its line, and leaves no process', async () => {
    const mark = scratch();
    const leg = await runLeg(probeProject(FILES), { profiles }, { env: { WINE_SUITE: mark } });
    const { testNamed, summary } = leg;
    expectCommonEndings(leg);
    expect(testNamed('null-write').findings).toEqual([
      findingAt('null-write', 'an access violation (writing address 0x0)'),
    ]);
    expect(testNamed('null-text').findings).toEqual([findingAt('null-text', 'reading address 0x0')]);
    expect(testNamed('null-call').findings).toEqual([findingAt('null-call', 'executing address 0x0')]);
    expect(testNamed('thread').findings).toMatchObject([{ file: 'thread.c', line: 2 }]);
    expect(testNamed('finds')).toMatchObject({ status: 'passed', ranOn: 'emulator' });
    expect(testNamed('handles').status).toBe('passed');
    expect(testNamed('needs')).toMatchObject({
      status: 'failed',
      cause: expect.stringContaining('it needs libanswer.dll'),
    });
    expect(testNamed('hang-has-ended').status).toBe('passed');
    expect(summary).toContain('Tests: x86_64-w64-mingw32, under wine on');
    expect(findProcessesWith(`WINE_SUITE=${mark}`)).toEqual([]);
  });

  test("finds the DLLs of Meson's saved build, and of its compiler", async () => {
    const { result } = await buildAndTestApart(scratch(MESON_PROJECT), profiles);
    expect(result).toMatchObject({ status: 'passed', counts: { passed: 2 }, hardware: { os: 'windows' } });
  });

  test('passes nothing in the prefix from one job to the next', async () => {
    const project = scratch({
      'once.c':
        '#include <stdio.h>\nint main(void) { return fopen("C:/seen", "r") || !fopen("C:/seen", "w"); }',
      // The script also fails if a write within the drive C: could reach a file outside it.
      'check.sh': `./once.exe && ! ./once.exe &&
        links=$(find "$(dirname "$RUNTIME_CI_EMULATOR")/wine-prefix/drive_c" -type l -writable) && [ -z "$links" ]`,
      ...config({ script: { build: '$CC once.c -o once', test: 'sh check.sh' } }),
    });
    expect((await runLeg(project, { profiles })).result.status).toBe('passed');
    expect((await runLeg(project, { profiles })).result.status).toBe('passed');
  });
});
