/** What the project's commands are told. The reference table is generated from this. */
export interface ScriptVariables {
  /** The leg's compilers, with the flags for stacks, sanitizers and coverage. With a cache they start with `ccache`. */
  readonly CC?: string;
  readonly CXX?: string;
  /** The leg's flags, if it has any. With a sanitizer and `script.harness`, the first two default to `-g -Og`. */
  readonly CFLAGS?: string;
  readonly CXXFLAGS?: string;
  readonly LDFLAGS?: string;
  /** `-j` with the number of jobs, except on Windows. */
  readonly MAKEFLAGS?: string;
  /** How many compilers, and how many tests, may run at once. */
  readonly RUNTIME_CI_JOBS?: string;
  readonly RUNTIME_CI_TEST_JOBS?: string;
  /** An empty folder outside the workspace. */
  readonly RUNTIME_CI_BUILD_DIR?: string;
  /** The repository's root, for a leg whose `source` is another folder. */
  readonly RUNTIME_CI_REPOSITORY?: string;
  /** The target, such as `x86_64`, `aarch64`, `armhf` or `riscv64`. */
  readonly RUNTIME_CI_ARCH?: string;
  /** The interpreter of a Python profile. */
  readonly PYTHON?: string;
  /** The leg's test filters, for `script.test` to apply. */
  readonly RUNTIME_CI_TEST_INCLUDE?: string;
  readonly RUNTIME_CI_TEST_EXCLUDE?: string;
  readonly RUNTIME_CI_TEST_LABELS?: string;
  readonly RUNTIME_CI_TEST_EXCLUDE_LABELS?: string;
  /** The shard, as `2/4` and in GoogleTest's form. */
  readonly RUNTIME_CI_SHARD?: string;
  readonly GTEST_SHARD_INDEX?: string;
  readonly GTEST_TOTAL_SHARDS?: string;
  /** With a cross-compiling platform, the target's tools. */
  readonly AR?: string;
  readonly RANLIB?: string;
  readonly STRIP?: string;
  readonly PKG_CONFIG_LIBDIR?: string;
  /** With a cross-compiling platform, the host's compilers. */
  readonly CC_FOR_BUILD?: string;
  readonly CXX_FOR_BUILD?: string;
  /** With a cross-compiling platform, the value for `./configure --host`. */
  readonly RUNTIME_CI_TRIPLE?: string;
  /** With a cross-compiling platform, `--cross-file` and a file that describes the target. */
  readonly MESON_ARGS?: string;
  /** The emulator. The target's programs reach it by themselves. */
  readonly RUNTIME_CI_EMULATOR?: string;
  /** In a GPU leg, the compiler, its `-gencode` flags, and the capabilities in CMake's form. */
  readonly NVCC?: string;
  readonly NVCCFLAGS?: string;
  readonly CUDAARCHS?: string;
  /** During a GPU leg's tests, the leased cards. */
  readonly CUDA_VISIBLE_DEVICES?: string;
  /** During a GPU leg's tests, a program that runs its arguments on a card with a free slot. */
  readonly RUNTIME_CI_ON_GPU?: string;
  /** In `script.install`, the folder to install under. A leading `usr/local` or `usr` is dropped. */
  readonly DESTDIR?: string;
  /** In `steps.before` and `steps.after`, the leg's `output-dir`. */
  readonly RUNTIME_CI_OUTPUT_DIR?: string;
  /** In `steps.before` and `steps.after`, a folder for tools that goes when the job does. */
  readonly RUNNER_TEMP?: string;
  /** In `steps.before`, the files through which it [hands variables and folders to later steps](building.md#a-toolchain-of-your-own). */
  readonly GITHUB_ENV?: string;
  readonly GITHUB_PATH?: string;
  /** In `steps.after`, the leg's status so far. */
  readonly RUNTIME_CI_STATUS?: string;
}
