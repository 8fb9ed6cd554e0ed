/** The `TFCI_*` variables that a leg honours, without that prefix. The reference table is generated from this. */
export interface HonouredVariables {
  /** `python`. `3.13-ft` is free-threaded, and its wheel is checked with `python3.13t`. */
  readonly PYTHON_VERSION: string;
  /** `bazel.startup-args`. */
  readonly BAZEL_BAZELRC_ARGS: string;
  /** `bazel.args`. The `disk_cache` layer's folder moves to `cache-dir`, where a checkout leaves it alone. */
  readonly BAZEL_COMMON_ARGS: string;
  /** The start of the configs that choose the tests, as in `<prefix>_pycpp_test` and `<prefix>_wheel_test`. */
  readonly BAZEL_TARGET_SELECTING_CONFIG_PREFIX: string;
  /** Whether a leg that makes a wheel runs `<prefix>_wheel_test`. */
  readonly WHL_BAZEL_TEST_ENABLE: string;
  /** `build_only`. */
  readonly PYCPP_SWAP_TO_BUILD_ENABLE: string;
  /** `container`. `--gpus` is dropped, since the container gets the leased cards. */
  readonly DOCKER_ENABLE: string;
  readonly DOCKER_IMAGE: string;
  readonly DOCKER_PULL_ENABLE: string;
  readonly DOCKER_ARGS: string;
  /** The default of `output-dir`. */
  readonly OUTPUT_DIR: string;
  /** `library.suffix`. */
  readonly LIB_SUFFIX: string;
  /** `wheel.build-args`. */
  readonly BUILD_PIP_PACKAGE_ARGS: string;
  readonly BUILD_PIP_PACKAGE_BASE_ARGS: string;
  readonly BUILD_PIP_PACKAGE_WHEEL_NAME_ARG: string;
  /** `wheel.repair` and `wheel.platform`. */
  readonly WHL_AUDIT_ENABLE: string;
  readonly WHL_AUDIT_PLAT: string;
  /** `wheel.max-size`. */
  readonly WHL_SIZE_LIMIT_ENABLE: string;
  readonly WHL_SIZE_LIMIT: string;
  /** `wheel.import` and `wheel.install-args`. */
  readonly WHL_IMPORT_TEST_ENABLE: string;
  readonly PYTHON_VERIFY_PIP_INSTALL_ARGS: string;
  /** `stage-to`. */
  readonly ARTIFACT_STAGING_GCS_ENABLE: string;
  readonly ARTIFACT_STAGING_GCS_URI: string;
}
