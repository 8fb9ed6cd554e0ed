// Guesses what a CMake project needs, from the text of its files.
import { type CMakeCommand, commandsIn } from './cmake-commands.js';
import { cudaOption, reachable, testOptions } from './cmake-options.js';
import type { BuildSystem } from './findings.js';
import type { ProjectFiles } from './project-files.js';

/** Packages that come with the compiler, or are programs that run on the host. */
const NO_LIBRARY = /^(Threads|OpenMP|CUDA\w*|Python\w*|Perl|Git|PkgConfig|Doxygen)$/i;
const DEBIAN_PACKAGES: ReadonlyMap<string, readonly string[]> = new Map([
  ['benchmark', ['libbenchmark-dev']],
  ['blas', ['libopenblas-dev']],
  ['bzip2', ['libbz2-dev']],
  ['catch2', ['catch2']],
  ['cmocka', ['libcmocka-dev']],
  ['curl', ['libcurl4-openssl-dev']],
  ['doctest', ['doctest-dev']],
  ['eigen3', ['libeigen3-dev']],
  ['expat', ['libexpat1-dev']],
  ['fmt', ['libfmt-dev']],
  ['gflags', ['libgflags-dev']],
  ['gtest', ['libgtest-dev', 'libgmock-dev']],
  ['jpeg', ['libjpeg-dev']],
  ['lapack', ['liblapack-dev']],
  ['liblzma', ['liblzma-dev']],
  ['libxml2', ['libxml2-dev']],
  ['openssl', ['libssl-dev']],
  ['png', ['libpng-dev']],
  ['protobuf', ['libprotobuf-dev', 'protobuf-compiler']],
  ['sqlite3', ['libsqlite3-dev']],
  ['zlib', ['zlib1g-dev']],
  ['zstd', ['libzstd-dev']],
]);

export async function cmake(files: ProjectFiles): Promise<BuildSystem> {
  const top = commandsIn(await files.text('CMakeLists.txt'));
  const others: CMakeCommand[][] = [];
  for (const name of await files.find('**/{CMakeLists.txt,*.cmake}')) {
    if (name !== 'CMakeLists.txt') others.push(commandsIn(await files.text(name)));
  }
  // A nested project is mostly a sample or a test that looks for the installed library itself.
  const own = [top, ...others.filter((file) => !file.some(({ name }) => name === 'project'))].flat();

  const options = testOptions(top, own);
  const libraries = requiredPackages(reachable(own, options)).filter((name) => !NO_LIBRARY.test(name));
  const packages = new Set(libraries.flatMap((name) => DEBIAN_PACKAGES.get(name.toLowerCase()) ?? []));
  const needsCuda = top.some(({ name, args }) => name === 'project' && args.slice(1).includes('CUDA'));
  const cuda = needsCuda ? 'required' : own.some(looksForCuda) ? 'optional' : undefined;
  const cudaSwitch = cuda && cudaOption(own);
  return {
    name: 'CMake',
    settings: {
      ...(options.length > 0 && { cmake: { args: options.map((name) => `-D${name}=ON`) } }),
      ...(packages.size > 0 && { toolchain: { packages: [...packages] } }),
    },
    hasTests: [top, ...others].flat().some(addsTests),
    crossCompiles: libraries.length === 0,
    cuda,
    libraries: libraries.filter((name) => !DEBIAN_PACKAGES.has(name.toLowerCase())),
    debugSettings: { cmake: { 'build-type': 'Debug' } },
    releaseSettings: { cmake: { 'build-type': 'Release' } },
    ...(cudaSwitch && { gpuSettings: { cmake: { args: [`-D${cudaSwitch}=ON`] } } }),
    guesses: [
      ...(options.length > 0 ? [`The tests need ${options.join(' and ')} turned on.`] : []),
      ...(cudaSwitch ? [`The gpu leg needs ${cudaSwitch} turned on.`] : []),
      ...(packages.size > 0 ? [`The build needs the packages ${[...packages].join(', ')}.`] : []),
    ],
  };
}

function requiredPackages(commands: readonly CMakeCommand[]): string[] {
  const names = commands
    .filter(({ name, args }) => /^(find_package|pkg_check_modules)$/.test(name) && args.includes('REQUIRED'))
    .map(({ args: [first = ''] }) => first);
  return [...new Set(names)].filter((name) => /^[\w-]+$/.test(name));
}

function looksForCuda({ name, args: [first = ''] }: CMakeCommand): boolean {
  return /^(enable_language|check_language|find_package)$/.test(name) && /^CUDA/i.test(first);
}

function addsTests({ name, args }: CMakeCommand): boolean {
  return (
    /^(add_test|enable_testing|\w+_discover_tests)$/.test(name) || (name === 'include' && args[0] === 'CTest')
  );
}
