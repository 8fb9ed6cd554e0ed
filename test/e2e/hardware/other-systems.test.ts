// A toolchain for another system than Linux must be seen to run its programs. Node stands for any emulator here.
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { CMAKE, cmakeProject, runLeg } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

const WASM = [...CMAKE, 'clang', 'wasm-ld', 'meson'];
const LINK = ['-nostdlib', '-Wl,--no-entry,--export=main,--allow-undefined'];
const FILES = {
  'passes.c': 'int main(void) { return 0; }',
  'fails.c': 'int main(void) { return 3; }',
  'run.cjs': `const bytes = require('fs').readFileSync(process.argv[2] ?? process.env.MODULE);
    const imports = { env: { puts: () => 0 } };
    process.exit(new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports.main());`,
  'drop.cjs': `const module_ = new WebAssembly.Module(require('fs').readFileSync(process.argv[2]));
    const puts = (at) => console.log(Buffer.from(exports_.memory.buffer, at).toString().split('\\0')[0]);
    const exports_ = new WebAssembly.Instance(module_, { env: { puts } }).exports;
    console.log('returned', exports_.main());`,
};

const config = (defaults) => ({ 'runtime-ci.yml': stringify({ defaults }) });
const places = ({ tests }) => tests.map(({ name, status, ranOn }) => `${name} ${status} on ${ranOn}`);

function wasmCmakeProject(emulator, lists) {
  return cmakeProject(`add_executable(passes passes.c)\nadd_executable(fails fails.c)\n${lists}`, {
    ...FILES,
    'wasm.cmake': `set(CMAKE_SYSTEM_NAME Generic)
      set(CMAKE_C_COMPILER clang)
      set(CMAKE_C_COMPILER_TARGET wasm32)
      set(CMAKE_EXE_LINKER_FLAGS_INIT "${LINK.join(' ')}")
      set(CMAKE_CROSSCOMPILING_EMULATOR ${emulator})`,
    ...config({ cmake: { args: '--toolchain wasm.cmake' } }),
  });
}

describeWith(WASM, "a toolchain's own emulator", () => {
  const NODE = 'node24 ${CMAKE_CURRENT_LIST_DIR}/run.cjs';

  test('runs the tests under CTest, and the result names it', async () => {
    const lists =
      'add_test(NAME passes COMMAND passes)\nadd_test(NAME fails COMMAND fails)\nadd_test(lint true)';
    const { result, summary } = await runLeg(wasmCmakeProject(NODE, lists));
    expect(places(result)).toEqual([
      'passes passed on emulator',
      'fails failed on emulator',
      'lint passed on host',
    ]);
    expect(result.hardware).toMatchObject({
      arch: 'wasm32',
      os: 'none',
      execution: 'emulated',
      emulator: 'node24',
    });
    expect(summary).toContain('Tests: wasm32, under node24 on x86');
  });

  test('that no test uses, or that runs nothing, leaves the leg red', async () => {
    const unused = await runLeg(
      wasmCmakeProject(NODE, 'add_test(NAME sum COMMAND cksum $<TARGET_FILE:passes>)'),
    );
    expect(unused.result).toMatchObject({
      status: 'failed',
      message: expect.stringContaining('none of them ran a wasm32 program'),
    });
    const idle = await runLeg(wasmCmakeProject('true', 'add_test(NAME fails COMMAND fails)'));
    expect(idle.result).toMatchObject({
      status: 'error',
      message: expect.stringContaining('does not run wasm32 programs'),
    });
  });

  test('that drops exit codes passes only the tests that are judged by their output', async () => {
    const lists = `add_test(NAME passes COMMAND passes)
      set_tests_properties(passes PROPERTIES PASS_REGULAR_EXPRESSION "returned 0")
      add_test(NAME fails COMMAND fails)`;
    const { result } = await runLeg(wasmCmakeProject(NODE.replace('run.cjs', 'drop.cjs'), lists));
    expect(result.tests).toMatchObject([
      { status: 'passed' },
      { status: 'failed', cause: expect.stringContaining('could not have failed') },
    ]);
  });

  test('that always fails is not shown to work by a test that expects failure', async () => {
    const lists = 'add_test(NAME fails COMMAND fails)\nset_tests_properties(fails PROPERTIES WILL_FAIL ON)';
    expect((await runLeg(wasmCmakeProject('false', lists))).result.status).toBe('failed');
  });

  test('does not make its code pass for a Linux platform', async () => {
    const cwd = wasmCmakeProject(NODE, 'add_test(NAME passes COMMAND passes)');
    expect((await runLeg(cwd, { profiles: 'linux_x86' })).result).toMatchObject({
      status: 'error',
      message: expect.stringContaining('makes code for another system'),
    });
  });

  test("is taken from Meson's cross file, whatever it is called", async () => {
    const project = (emulator) => {
      const cwd = scratch({ 'run.cjs': FILES['run.cjs'], 'own-emulator': `#!/bin/sh\n${emulator}\n` });
      return scratch({
        ...FILES,
        'meson.build': "project('sample', 'c')\ntest('passes', executable('passes', 'passes.c'))",
        'wasm.ini': `[binaries]\nc = ['clang', '--target=wasm32']\nar = 'ar'\nexe_wrapper = '${cwd}/own-emulator'
[built-in options]\nb_asneeded = false\nb_lundef = false\nc_link_args = ['${LINK.join("', '")}']
[host_machine]\nsystem = 'none'\ncpu_family = 'wasm32'\ncpu = 'wasm32'\nendian = 'little'\n`,
        ...config({ meson: { args: '--cross-file wasm.ini' } }),
      });
    };
    const { result } = await runLeg(project('exec node24 "$(dirname "$0")/run.cjs" "$@"'));
    expect([result.message, ...places(result)]).toEqual(['1 passed.', 'passes passed on emulator']);
    expect((await runLeg(project('exit 0'))).result.message).toContain('does not run wasm32 programs');
  });
});

describeWith(WASM, 'a script for another system', () => {
  const run = async (test, inputs = {}) => {
    const script = { build: `$CC ${LINK.join(' ')} passes.c -o "$RUNTIME_CI_BUILD_DIR/passes.wasm"`, test };
    const cwd = scratch({ ...FILES, ...config({ toolchain: { cc: 'clang --target=wasm32' }, script }) });
    return (await runLeg(cwd, inputs, { env: { NODE: process.execPath } })).result;
  };

  test.each([
    ['"$NODE" run.cjs "$RUNTIME_CI_BUILD_DIR/passes.wasm"', 'passed'],
    ['MODULE="$RUNTIME_CI_BUILD_DIR/passes.wasm" "$NODE" run.cjs', 'passed'],
    ['true', 'failed'],
    ['cksum "$RUNTIME_CI_BUILD_DIR/passes.wasm"; "$NODE" --check run.cjs', 'failed'],
  ])('with the test %s is %s', async (command, status) => {
    expect(await run(command)).toMatchObject({ status, hardware: { arch: 'wasm32', execution: 'emulated' } });
  });

  test('cannot pass for a Linux platform', async () => {
    expect(await run('true', { profiles: 'linux_x86' })).toMatchObject({
      status: 'error',
      message: expect.stringContaining('only a leg for Linux can have the platform linux_x86'),
    });
  });
});
