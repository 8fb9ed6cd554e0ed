import { existsSync, mkdtempSync, rmdirSync, symlinkSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { BAZEL, bazelProject, offlineHome } from '../../support/bazel.js';
import { CMAKE, cmakeProject, runLeg } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { BOARD, PROBE, startBoard } from '../../support/sshd.js';
import { describeWith } from '../../support/tools.js';

const I686 = ['i686-linux-gnu-gcc', 'qemu-i386'];
const SECRET = 'the-value-of-a-secret';

let board: Awaited<ReturnType<typeof startBoard>>;
const config = (more = {}, own = {}) => ({
  'runtime-ci.yml': stringify({ defaults: { board: { ...board.settings, ...own }, ...more } }),
});
const outcomes = ({ tests }) =>
  Object.fromEntries(tests.map(({ name, status, cause }) => [name, cause ?? status]));

describeWith([...CMAKE, ...BOARD], 'a board', () => {
  beforeAll(async () => {
    board = await startBoard();
  });
  afterAll(() => board.stop());

  test('runs the programs of CTest and of its scripts, with their files, streams and ends', async () => {
    const outside = scratch({ 'model.bin': 'weights' });
    const uncopied = scratch();
    const leftover = mkdtempSync('/tmp/runtime-ci-leftover-');
    const scripts = {
      files: `echo in >in; "$P" 'mkdir -p d/e && cp in d/e/out && ln -s e d/l && rm in'
        test ! -e in; test "$(cat d/l/out)" = in; rm -r d; "$P" 'test ! -e d'`,
      rewritten: `for n in 1 2 3 4 5 6; do echo $n >n; "$P" "test \\$(cat n) = $n; echo x >n"; test $(cat n) = x; done`,
      'own-repository': `"$P" 'mkdir -p new/.git'; test -d new/.git`,
      temporary: `t=$(mktemp); "$P" "echo made >$t"; grep made "$t"`,
      streams: `test "$(seq 50000 | "$P" cat | md5sum)" = "$(seq 50000 | md5sum)"
        "$P" 'echo out; echo err >&2' >o 2>e; test "$(cat o) $(cat e)" = 'out err'; "$P" yes | head -1`,
      'unread-input': `seq 3 >list; test "$(while read n; do "$P" "echo $n"; done <list)" = "$(cat list)"
        test "$(seq 3 | { "$P" 'read first'; cat; })" = "$(seq 2 3)"`,
      signalled: `"$P" 'trap "exit 9" TERM; touch ready; while sleep 0.05; do :; done' &
        until test -e ready; do sleep 0.05; done; kill $!; wait $! || test $? = 9`,
      'exit-255': `"$P" 'exit 255' || test $? = 255`,
      'fresh-tmp': `"$P" 'test ! -e ${leftover} && t=$(mktemp -p /tmp) && rm $t'`,
      'left-behind': `DATA=${uncopied} "$P" true`,
      hidden: `"$P" 'test ! -e "$1" && test ! -e "$2/.git" && test $(id -u) != 0' "$HOME" "$S"`,
      variables: `OWN=1 ALIAS=$DEPLOY_TOKEN "$P" 'test "$OWN $LEG $PASSED ,$JOB$DEPLOY_TOKEN$ALIAS," = "1 2 3 ,,"'`,
    };
    const cwd = cmakeProject(
      `add_library(answer SHARED answer.c)
      add_executable(probe probe.c)
      add_executable(reader reader.c)
      target_link_libraries(reader answer)
      target_compile_definitions(reader PRIVATE DATA="\${CMAKE_SOURCE_DIR}/data/in.txt")
      add_test(NAME compiled-in COMMAND reader)
      set_tests_properties(compiled-in PROPERTIES ENVIRONMENT MODE=strict)
      add_test(NAME child COMMAND probe "MODE=1 ./reader")
      add_test(NAME copied COMMAND probe "grep weights ${outside}/model.bin")
      add_test(NAME exit-3 COMMAND probe "exit 3")
      add_test(NAME crash COMMAND probe "kill -SEGV $$")
      add_test(NAME illegal COMMAND probe "exec ./reader again")
      add_test(NAME escapes COMMAND bash -c "./probe true; enable -f ./libanswer.so x; true")
      add_test(NAME skips COMMAND probe "exit 77")
      add_test(NAME will-fail COMMAND probe "exit 1")
      add_test(NAME hangs COMMAND probe "setsid sleep 601 & echo $! >daemon; sleep 600")
      add_test(NAME after-hang COMMAND probe "sleep 0.2; test -s daemon && ! kill -0 $(cat daemon)")
      set_tests_properties(skips PROPERTIES SKIP_RETURN_CODE 77)
      set_tests_properties(will-fail PROPERTIES WILL_FAIL ON)
      set_tests_properties(hangs PROPERTIES TIMEOUT 2)
      set_tests_properties(after-hang PROPERTIES DEPENDS hangs)
      foreach(name ${Object.keys(scripts).join(' ')})
        add_test(NAME \${name} COMMAND sh -ex \${CMAKE_SOURCE_DIR}/\${name}.sh)
        set_tests_properties(\${name} PROPERTIES ENVIRONMENT "P=\${CMAKE_BINARY_DIR}/probe;S=\${CMAKE_SOURCE_DIR}")
      endforeach()`,
      {
        ...Object.fromEntries(Object.entries(scripts).map(([name, text]) => [`${name}.sh`, text])),
        ...config(
          { env: { LEG: 2 }, tests: { jobs: 4, timeout: 60 } },
          { copy: outside, 'pass-env': 'PASSED' },
        ),
        '.git/config': '',
        'probe.c': PROBE,
        'answer.c': 'int answer(void) { return 42; }',
        'reader.c': `#include <stdio.h>\n#include <stdlib.h>\nint answer(void);
          int main(int count, char **argv) { FILE *file = fopen(DATA, "r"); if (count > 1) __builtin_trap(); return !getenv("MODE") || !file || fgetc(file) != answer(); }`,
        'data/in.txt': '*',
      },
    );
    const env = { JOB: 'own', MODE: 'strict', PASSED: '3', DEPLOY_TOKEN: SECRET };
    symlinkSync(uncopied, `${cwd}/corpus`);
    const { result, summary } = await runLeg(cwd, {}, { env });
    rmdirSync(leftover);
    const passing = [...Object.keys(scripts), 'compiled-in', 'child', 'copied', 'will-fail', 'after-hang'];
    expect(outcomes(result)).toEqual({
      ...Object.fromEntries(passing.map((name) => [name, 'passed'])),
      'exit-3': 'exit code 3',
      crash: expect.stringMatching(/SIGSEGV|segfault|segmentation/i),
      illegal: expect.stringContaining('`ud2` in `main'),
      escapes: expect.stringMatching(/libanswer.so` was loaded by .* on the runner/),
      skips: expect.stringMatching(/77|skip/i),
      hangs: expect.stringContaining('timeout'),
    });
    const { cpu } = result.hardware.host;
    expect(result).toMatchObject({
      status: 'failed',
      hardware: { execution: 'native', emulatedCpus: [], board: { ssh: 'the-board', cpu, libraries: [] } },
    });
    expect(result.warnings.toSorted()).toEqual([
      expect.stringContaining('ALIAS holds a secret'),
      expect.stringMatching(/^The link .*corpus leads to what the board does not get/),
      expect.stringMatching(/^The variable DATA leads/),
      expect.stringMatching(/^crash: the stack names no line/),
    ]);
    expect(result.tests.filter(({ ranOn }) => ranOn !== 'board').map(({ name }) => name)).toEqual([
      'escapes',
      'skips',
    ]);
    expect(summary).toContain('the-board');
    expect(board.processes()).toEqual([]);
  });

  describeWith(I686, 'of another architecture', () => {
    test("gets a test's program that is named to qemu, while the build's programs stay under qemu", async () => {
      const script = {
        // Anywhere but on the board, the probe exits with 99.
        build: '$CC probe.c -o probe; ./probe true || test $? = 99',
        test: `GONE=1 qemu-i386 -E A=1,B=2 -U GONE ./probe 'test "$A$B$GONE" = 12'`,
      };
      const cwd = scratch({ ...config({ script }), 'probe.c': PROBE });
      const { result } = await runLeg(cwd, { profiles: 'linux_i686' });
      expect(result).toMatchObject({ status: 'passed', hardware: { arch: 'i686', execution: 'native' } });
    });
  });

  describeWith([...BAZEL, ...I686], 'of another architecture, under Bazel', () => {
    test("gets the runfiles and the toolchain's libraries, and gives back what a test writes", async () => {
      const cwd = bazelProject(
        `cc_binary(name = "probe", srcs = ["probe.c"])
cc_test(name = "direct", srcs = ["probe.c"], data = ["data.txt"], linkopts = ["-Wl,--no-as-needed", "-lgomp"], args = ["'grep data data.txt'"])
sh_test(name = "script", srcs = ["script.sh"], data = [":probe"])`,
        {
          ...config(),
          'probe.c': PROBE,
          'data.txt': 'data',
          'script.sh': `#!/bin/sh\n./probe 'echo made >$TEST_TMPDIR/out' && grep made $TEST_TMPDIR/out`,
        },
      );
      const { result } = await runLeg(cwd, { profiles: 'linux_i686' }, { env: { HOME: offlineHome() } });
      expect(outcomes(result)).toEqual({
        '//:direct': 'passed',
        '//:script': 'passed',
      });
      expect(result.hardware).toMatchObject({
        arch: 'i686',
        execution: 'native',
        emulatedCpus: [],
        board: { arch: 'x86_64' },
      });
      // The board is this machine, which has a 32-bit libgomp of its own if it has multilib.
      const hasOwn = ['/usr/lib32', '/usr/lib/i386-linux-gnu'].some((lib) =>
        existsSync(`${lib}/libgomp.so.1`),
      );
      expect(result.hardware.board.libraries.includes('libgomp.so.1')).toBe(!hasOwn);
      const stages = result.stages.map(({ name }) => name);
      expect(stages.slice(-4)).toEqual(['Build', 'Lease the board', 'Copy to the board', 'Test']);
    });
  });
});
