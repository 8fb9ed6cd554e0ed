// Random edits to a project that has every kind of input. WARM_AND_COLD=<seed>x<edits> runs another series.
import { chmodSync, existsSync, renameSync, rmSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { CMAKE, runLeg } from '../../support/legs.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

const [SEED, EDITS] = (process.env.WARM_AND_COLD ?? '1x6').split('x').map(Number);

const LISTS = `cmake_minimum_required(VERSION 3.22)
project(sample C)
enable_testing()
set(OUTER \${CMAKE_SOURCE_DIR}/../common)
set(CMAKE_REQUIRED_INCLUDES \${OUTER}/a)
include(CheckIncludeFile)
check_include_file(checked.h HAVE_CHECKED)
file(STRINGS level.txt LEVEL)
set(CACHED \${LEVEL} CACHE STRING "")
configure_file(config.in config.h)
file(GLOB PARTS parts/*.c)

add_executable(tool tool.c)
add_custom_command(OUTPUT made.h DEPENDS tool COMMAND tool >>made.h COMMAND \${CMAKE_SOURCE_DIR}/gen.sh \${CMAKE_SOURCE_DIR} >>made.h)
add_custom_target(always COMMAND sh -c "cat \${CMAKE_SOURCE_DIR}/version.h >version.new && cmake -E copy_if_different version.new stamp.h" VERBATIM)
add_executable(app main.c made.h \${PARTS})
add_dependencies(app always)
target_include_directories(app PRIVATE \${CMAKE_BINARY_DIR} \${OUTER}/a \${OUTER}/b cur)
target_compile_options(app PRIVATE -Wextra -Werror -Wa,-I\${CMAKE_SOURCE_DIR})

# Enabling the language would make every cold leg detect nvcc, which takes longer than all the rest.
add_custom_command(OUTPUT k.o COMMAND \${CMAKE_C_COMPILER_LAUNCHER} nvcc -gencode arch=compute_80,code=compute_80
  -gencode arch=compute_90,code=compute_90 -c \${CMAKE_SOURCE_DIR}/k.cu -o k.o)
add_custom_target(kernels ALL DEPENDS k.o)
add_test(NAME app COMMAND app)
# A failed test shows its output, which is how the binaries are compared.
add_test(NAME binaries COMMAND sh -c "sha256sum app tool made.h; grep -aoh 'value=[0-9]*' k.o | sort -u; exit 1")
`;

const MAIN = `#include "config.h"
#include "made.h"
#include "stamp.h"
#include "ops.h"
#include "r.h"
#include "v.h"
#if __has_include("optional.h")
int optional = 1;
#endif
#include "cases.h"
__asm__(".data\\n.include \\"v.inc\\"\\n.text");
int main(void) { return 0; }
`;

const define = (name) => (value) => `int ${name} = ${value};\n`;
/** Each file's text, for a number. */
const FILES = {
  'cpp/level.txt': (value) => `${value}\n`,
  'cpp/version.h': define('version'),
  'cpp/ops.h': define('ops'),
  'cpp/tool.c': (value) => `#include <stdio.h>\nint main(void) { return !puts("int tool = ${value};"); }\n`,
  'cpp/gen.sh': (value) =>
    `#!/bin/sh\necho "int made = $(cat $1/ops.h $1/data/* | cksum | cut -c1-6) + ${value};"\n`,
  'cpp/data/one': String,
  'cpp/data/two': String,
  'cpp/v.inc': (value) => `.long ${value}\n`,
  'cpp/v1/v.h': define('v'),
  'cpp/v2/v.h': (value) => define('v')(value + 100),
  'cpp/cases.h': (value) =>
    `int pick(int a) { switch (a) { case 1: a++; ${value % 4 === 3 ? '' : '/* fall through */'}\ndefault: return a; } }\n`,
  'cpp/parts/one.c': define('one'),
  'cpp/parts/two.c': define('two'),
  'cpp/k.cu': (value) =>
    `#ifndef __CUDA_ARCH__\nconst char *host = "value=${value}";\n#elif __CUDA_ARCH__ == 800\n#include "sm80.h"\n#endif\n`,
  'cpp/sm80.h': (value) => (value % 4 === 3 ? '#error\n' : `// ${value}\n`),
  'cpp/optional.h': String,
  'cpp/README.md': String,
  'common/a/r.h': (value) => define('r')(value + 100),
  'common/a/checked.h': (value) => `// ${value}\n`,
  'common/b/r.h': define('r'),
};
const OPTIONAL = ['cpp/optional.h', 'common/a/r.h', 'common/a/checked.h', 'cpp/parts/two.c', 'cpp/data/two'];

const edits = fc.record({
  kind: fc.constantFrom(
    'change',
    'change',
    'change',
    'backdate',
    'toggle',
    'toggle',
    'delete',
    'rename',
    'mode',
    'relink',
  ),
  file: fc.constantFrom(...Object.keys(FILES)),
  optional: fc.constantFrom(...OPTIONAL),
  value: fc.nat(9),
});

/** Returns how to undo an edit that may break the build, so that most of a series is green. */
function apply(root, { kind, file, optional, value }) {
  const place = path.join(root, kind === 'toggle' ? optional : file);
  const write = (name, number) => {
    rmSync(path.join(root, name), { force: true });
    writeFiles(root, { [name]: FILES[name](number) });
  };
  if (kind === 'relink') {
    rmSync(path.join(root, 'cpp/cur'));
    symlinkSync(`v${1 + (value % 2)}`, path.join(root, 'cpp/cur'));
  } else if (kind === 'toggle' && !existsSync(place)) write(optional, value);
  else if (kind === 'change' || kind === 'backdate' || !existsSync(place)) write(file, value);
  else if (kind === 'rename') renameSync(place, place.replace(/(\.\w+)?$/, '-renamed$1'));
  else if (kind === 'mode') chmodSync(place, statSync(place).mode ^ 0o111);
  else rmSync(place);
  if (kind === 'backdate') utimesSync(place, 1e9, 1e9);
  return () => {
    rmSync(place.replace(/(\.\w+)?$/, '-renamed$1'), { force: true });
    write(file, 0);
  };
}

describeWith([...CMAKE, 'ccache', 'nvcc'], 'after any edit', () => {
  test(
    'a warm leg has the verdict and the binaries of a cold one',
    async () => {
      const cwd = scratch({
        ...Object.fromEntries(
          Object.entries(FILES).flatMap(([name, text]) => (OPTIONAL.includes(name) ? [] : [[name, text(0)]])),
        ),
        'common/a/other': '',
        'cpp/CMakeLists.txt': LISTS,
        'cpp/main.c': MAIN,
        'cpp/config.in': '#cmakedefine01 HAVE_CHECKED\nint level = @CACHED@ + 10 * HAVE_CHECKED;\n',
        'runtime-ci.yml': 'defaults: {source: cpp}',
      });
      symlinkSync('v1', path.join(cwd, 'cpp/cur'));
      const cached = { profiles: 'disk_cache', 'cache-dir': scratch() };
      const essence = ({ status, tests }) => ({
        status,
        tests: tests.map(({ id, status, output }) => [id, status, output]),
      });
      const history = [];
      let hits = 0;
      let undo = () => undefined;
      expect((await runLeg(cwd, cached)).result.counts).toMatchObject({ passed: 1, failed: 1 });

      for (const edit of fc.sample(edits, { seed: SEED, numRuns: EDITS })) {
        undo();
        history.push(edit);
        const mend = apply(cwd, edit);
        const [{ result: warm }, { result: cold }] = await Promise.all([
          runLeg(cwd, { ...cached, 'output-dir': scratch() }),
          runLeg(cwd, { 'output-dir': scratch() }),
        ]);
        expect({ history, ...essence(warm) }).toEqual({ history, ...essence(cold) });
        undo = cold.tests.length === 0 ? mend : () => undefined;
        hits += warm.cache?.hits ?? 0;
      }
      expect(hits).toBeGreaterThan(EDITS);
    },
    60_000 * (EDITS + 1),
  );
});
