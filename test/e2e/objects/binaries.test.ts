// The checks of a build, on what the real compilers make.
import { execSync } from 'node:child_process';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { parseCapabilities } from '../../../src/config/values.js';
import { readBinaries } from '../../../src/leg/objects/binary.js';
import { findBinaries } from '../../../src/leg/objects/build-outputs.js';
import { checkBuild } from '../../../src/leg/objects/check-build.js';
import { identifyCompiler } from '../../../src/leg/objects/compilers.js';
import { scratch } from '../../support/scratch.js';
import { describeWith, NVCC } from '../../support/tools.js';

const SOURCES = {
  'main.c': 'int get(int *);\nint main(void) { int zero = 0; return get(&zero); }\n',
  'lib.c': 'int get(int *from) { return *from; }\n',
  'tool.c': 'int main(void) { return 0; }\n',
  'empty.c': '',
  'more.cc': 'int more;\n',
  'start.S': '.text\nnop\n',
  'k.cu': '__global__ void k() {}\n',
};
const TOOL_RULE = { Makefile: 'tool: tool.c\n\t$(HOSTCC) tool.c -o tool\n' };
const FINE = /^fine$/;

const shell = (commands, cwd) => execSync(commands, { cwd, env: { ...process.env, NVCC }, stdio: 'pipe' });

/** Runs `commands` in a build folder, where $S is the repository. Gives the checks' message and the capabilities. */
function check(commands, expected, { files = {}, before = 'true' } = {}) {
  const repository = scratch({ ...SOURCES, ...files });
  const buildFolder = scratch();
  shell(before, repository);
  shell(`S=${repository}; ${commands}`, buildFolder);
  const built = {
    repository,
    buildFolder,
    binaries: findBinaries([buildFolder]),
    isExact: true,
    commands: '',
  };
  const outcome = { message: 'fine', capabilities: [] };
  try {
    checkBuild(built, { arch: 'x86_64', compilers: [], sanitizers: [], ...expected }, (names) => {
      outcome.capabilities = names;
    });
  } catch (error) {
    outcome.message = error.message;
  }
  return outcome;
}

describeWith(['gcc', 'clang', 'aarch64-linux-gnu-gcc'], 'the check of compilers', () => {
  const asking = async (command, language = 'c') => {
    const identity = await identifyCompiler([command], language, ([program, ...args]) =>
      execa(program, args),
    );
    return { compilers: [{ command, language, identity }] };
  };

  test.each([
    ['clang', 'clang -c $S/main.c $S/lib.c && gcc *.o && gcc -g -c $S/start.S $S/more.cc', FINE],
    ['clang', 'clang $S/main.c $S/lib.c && aarch64-linux-gnu-gcc -c $S/tool.c', FINE],
    ['clang', 'clang -flto -c $S/main.c && clang -flto=thin -c $S/lib.c', FINE],
    ['clang', 'clang -fno-ident -c $S/tool.c && clang tool.o', FINE],
    ['clang', 'clang -c $S/main.c && gcc -flto -c $S/lib.c', /but GCC [\d.]+ compiled lib.c \(in lib.o\)\./],
    ['clang', 'clang -c $S/lib.c && gcc -shared $S/lib.c -o lib.so', /compiled lib.c \(in lib.so\)\./],
    ['clang', 'gcc -c $S/lib.c -o a-very-long-name.o && ar rc lib.a *.o && rm *.o', /lib.c \(in lib.a\)/],
    ['gcc', 'clang $S/main.c $S/lib.c', /but clang [\d.]+ compiled (main|lib).c \(in a.out\), (main|lib).c/],
    ['gcc', 'clang -flto -c $S/lib.c', /but clang [\d.]+ compiled lib.c \(in lib.o\)/],
    ['gcc', `gcc -S $S/lib.c && sed -E '/ident/s/\\) [0-9.]+/) 4.9.2/' lib.s | as -o lib.o`, /but GCC 4.9.2/],
  ])('%s after `%s`', async (compiler, commands, message) => {
    expect(check(commands, await asking(compiler)).message).toMatch(message);
  });

  test('C++ has a compiler of its own', async () => {
    expect(check('gcc -c $S/lib.c $S/more.cc', await asking('clang++', 'c++')).message).toMatch(
      /compiled more.cc \(in more.o\)\. .*\$CXX/,
    );
  });

  test('prebuilt files are not judged, whether copied, unpacked, linked in or downloaded', async () => {
    const before = 'clang -c lib.c && ar rc lib.a lib.o && clang -shared lib.c -o lib.so && rm lib.o';
    const downloaded = 'echo "int x;" >gone.c && clang -c gone.c && rm gone.c';
    const commands = `cp $S/lib.a $S/lib.so . && ar x lib.a && ${downloaded} && gcc $S/main.c lib.a`;
    const gcc = await asking('gcc');
    expect(check(commands, gcc, { before }).message).toBe('fine');
    expect(check('gcc $S/main.c $S/lib.a', gcc, { before }).message).toBe('fine');
  });

  test("a tool may have the Makefile's compiler for tools, but a library or the whole build may not", async () => {
    const clang = await asking('clang');
    const run = (commands) =>
      check(`gcc $S/tool.c -o tool && ${commands}`, clang, { files: TOOL_RULE }).message;
    expect(run('clang -c $S/lib.c')).toBe('fine');
    expect(run('gcc -c $S/lib.c && clang $S/main.c lib.o')).toMatch(/compiled lib.c \(in lib.o\)\./);
    expect(run('true')).toMatch(/compiled tool.c/);
  });
});

describeWith(['gcc', 'clang'], 'the check of sanitizers', () => {
  const BLAMES_LIB = /^Some code was compiled without .*: lib.c \(in lib.\w+\)\. /;

  test.each([
    ['address', 'gcc $F -c $S/empty.c $S/start.S && clang $F -c $S/lib.c && gcc -g -c $S/start.S', FINE],
    ['address', 'gcc -c $S/lib.c', BLAMES_LIB],
    ['address', 'clang $F -c $S/lib.c && clang -shared $S/lib.c -o lib.so', BLAMES_LIB],
    ['address', 'gcc -shared $S/lib.c -o lib.so && gcc -g $F -fno-sanitize=all -c $S/empty.c', BLAMES_LIB],
    ['address', 'gcc -flto $F -c $S/lib.c && clang -flto $F -c $S/empty.c', FINE],
    ['address', 'clang -flto -c $S/lib.c', BLAMES_LIB],
    ['thread', 'gcc $F -c $S/empty.c && clang $F -c $S/more.cc', FINE],
    ['thread', 'gcc $F -c $S/empty.c && gcc $F -shared empty.o', FINE],
    ['thread', 'gcc -c $S/lib.c', BLAMES_LIB],
    ['undefined', 'gcc -g1 $F -c $S/empty.c && clang $F -c $S/more.cc', FINE],
    ['undefined', 'gcc -g -c $S/lib.c', BLAMES_LIB],
  ])('%s after `%s`', (sanitizer, commands, message) => {
    const start = `F=-fsanitize=${sanitizer}; gcc -g1 $F -c $S/main.c`;
    expect(check(`${start} && ${commands}`, { sanitizers: [sanitizer] }).message).toMatch(message);
  });

  test.each([
    ['lib.o: lib.c\n\tclang -fno-sanitize=undefined,address -c $<\n', FINE],
    ['lib.o: CFLAGS += -fno-sanitize=all\n', FINE],
    ['other.o: other.c\n\tclang -fno-sanitize=address -c $<\n', BLAMES_LIB],
    ['# CFLAGS += -fno-sanitize=address\nCFLAGS += -fno-sanitize=alignment\n', BLAMES_LIB],
  ])('a file with no record of its flags, and the Makefile %j', (Makefile, message) => {
    const commands = 'clang -fsanitize=address -c $S/main.c && clang -c $S/lib.c';
    expect(check(commands, { sanitizers: ['address'] }, { files: { Makefile } }).message).toMatch(message);
  });

  test('a program needs the sanitizer too, unless it is a tool', () => {
    const commands = 'gcc -fsanitize=address -c $S/main.c && gcc $S/tool.c -o tool';
    expect(check(commands, { sanitizers: ['address'] }).message).toMatch(/tool.c \(in tool\)/);
    expect(check(commands, { sanitizers: ['address'] }, { files: TOOL_RULE }).message).toBe('fine');
  });
});

describeWith([NVCC, 'cuobjdump'], 'the check of capabilities', () => {
  let made;
  beforeAll(() => {
    made = scratch(SOURCES);
    shell(
      `$NVCC -c k.cu -o many.o -Xcompiler -fPIC -Xfatbin -compress-all -gencode=arch=compute_90a,code=sm_90a \\
         -gencode=arch=compute_100f,code=sm_100f -gencode=arch=compute_80,code=compute_80 &
       $NVCC -dc k.cu -o rdc.o -gencode=arch=compute_86,code=sm_86 -gencode=arch=compute_89,code=lto_89
       $NVCC -ptx k.cu -arch=compute_87 && $NVCC -cubin k.ptx -arch=sm_90a && wait &&
       $NVCC -shared many.o -o linked.so -arch=sm_120 -cudart=none`,
      made,
    );
  });
  const checkCopies = (names, asked, options = {}) =>
    check(
      `cd ${made} && cp ${names} "$OLDPWD"`,
      { cuda: { capabilities: parseCapabilities(asked), needsDeviceCode: true } },
      options,
    );

  test.each(['many.o', 'rdc.o', 'linked.so'])('reads %s as cuobjdump does', async (name) => {
    const file = path.join(made, name);
    const code = readBinaries(file).flatMap((binary) => binary.readDeviceCode());
    const numbers = (form) => code.filter((each) => each.form === form).map(({ number }) => String(number));
    const listed = async (kind) =>
      (await execa('cuobjdump', [`--list-${kind}`, file])).stdout.match(/(?<=sm_)\d+/g) ?? [];
    expect(numbers('machine')).not.toEqual([]);
    expect(numbers('machine')).toEqual(await listed('elf'));
    expect(numbers('ptx')).toEqual(await listed('ptx'));
  });

  test.each([
    ['many.o linked.so', 'compute_80,sm_90,sm_90a,sm_100f', ['compute_80', 'sm_90a', 'sm_100f']],
    ['rdc.o', 'sm_86,sm_89', ['sm_86', 'sm_89']],
    ['k.ptx k.cubin', 'compute_87,sm_90a', ['compute_87', 'sm_90a']],
  ])('%s has %s', (names, asked, capabilities) => {
    expect(checkCopies(names, asked)).toEqual({ message: 'fine', capabilities });
  });

  test.each([
    ['many.o', 'sm_80'],
    ['many.o', 'compute_90'],
    ['rdc.o', 'sm_86a'],
    ['many.o linked.so', 'sm_120'],
  ])('%s lacks %s', (names, asked) => {
    expect(checkCopies(names, asked).message).toContain(
      `The leg asks for ${asked}, but the build compiled only`,
    );
  });

  test('a linked file counts if it left no object, and a prebuilt one never does', () => {
    expect(checkCopies('linked.so', 'sm_90a').message).toBe('fine');
    const before = `cp ${made}/many.o ${made}/linked.so .`;
    expect(checkCopies('many.o linked.so', 'sm_90a', { before }).message).toMatch(/compiled no CUDA code/);
  });
});
