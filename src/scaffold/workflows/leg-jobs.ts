// The jobs of the matrix workflow that run legs: whole ones, and the two halves of those that have `build-on`.
import { DEFAULT_RUNNER } from '../../config/matrix.js';
import { expression as $, scalar } from '../yaml/syntax.js';
import { PINS } from './pins.js';

export interface MatrixParts {
  /** The `uses` of one of our actions. */
  readonly action: (name: string) => string;
  /** The force label, as an expression's operand and as an input's value. */
  readonly label: { readonly operand: string; readonly value: string };
  /** The value of the `path` inputs. */
  readonly path: string;
  /**
   * Whether this is the reusable workflow. Its plan, verdict and record take the caller's permissions, since
   * asking for more would stop every caller that does not grant it.
   */
  readonly isReusable?: boolean;
}

export const DOWNLOAD_RESULTS: string = `      - uses: ${PINS.download}
        with:
          pattern: runtime-ci-result-*
          path: results
`;

const NAME = `${$('matrix.name')}${$("matrix.allow-failure && ' (may fail)' || ''")}`;
const ARTIFACT = `${$('matrix.name')}-${$('github.run_attempt')}`;
const BUILD_FOLDER = `${$('runner.temp')}/runtime-ci-build`;
const BUILD_FILE = `${BUILD_FOLDER}/build.tar.gz`;

// No leg's name holds a slash, so one leg's prefix never matches another's key.
const CACHE_PREFIX = `runtime-ci/${$('matrix.name')}/`;
const CACHE = `path: |
            ~/.cache/runtime-ci/v1/*/ccache
            ~/.cache/runtime-ci/v1/*/bazel
          key: ${CACHE_PREFIX}${$('needs.plan.outputs.sha')}${$("github.event_name == 'schedule' && github.run_id || ''")}`;

const RESTORE_CACHE = `      - id: cache
        if: matrix.cache != 'off'
        uses: ${PINS.restoreCache}
        with:
          ${CACHE}
          restore-keys: ${CACHE_PREFIX}
`;

const SAVE_CACHE = `      - if: ${$("!cancelled() && matrix.cache == 'save' && steps.cache.outputs.cache-hit != 'true'")}
        uses: ${PINS.saveCache}
        with:
          ${CACHE}
`;

export function legsJob(parts: MatrixParts): string {
  return `  legs:
    name: leg ${NAME}
    needs: plan
    if: needs.plan.outputs.count != '0'
${runnerAndCheckout('needs.plan.outputs.matrix')}${RESTORE_CACHE}${buildStep(parts)}${uploadResults(ARTIFACT)}${SAVE_CACHE}`;
}

/** @limit Saved builds: The workflow keeps a build for 7 days. After that, a rerun of its tests needs a rerun of all jobs. */
export function splitBuildsJob(parts: MatrixParts): string {
  return `  # The next three jobs are for the legs that have build-on. Give them any steps and variables that you gave \`legs\`.
  split-builds:
    name: build ${NAME}
    needs: plan
    if: needs.plan.outputs.split-builds != ''
${runnerAndCheckout('needs.plan.outputs.split-builds')}${RESTORE_CACHE}${buildStep(parts, 'save-build')}      - name: Hand the build to its tests
        if: steps.build.outputs.status == 'built'
        uses: ${PINS.upload}
        with:
          name: runtime-ci-build-${$('matrix.name')}
          path: ${BUILD_FILE}
          compression-level: 0
          overwrite: true
          retention-days: 7
${uploadResults(`${ARTIFACT}-build`)}${SAVE_CACHE}`;
}

/** A job of its own decides, so that a build which failed or has passed before never takes a runner for its tests. */
export function splitPlanJob({ action }: MatrixParts): string {
  return `  split-plan:
    needs: [plan, split-builds]
    if: ${$("!cancelled() && needs.plan.outputs.split-tests != ''")}
    runs-on: ${DEFAULT_RUNNER}
    timeout-minutes: 20
    permissions: {}
    outputs:
      matrix: ${$('steps.plan.outputs.matrix')}
      count: ${$('steps.plan.outputs.count')}
    steps:
${DOWNLOAD_RESULTS}      - id: plan
        uses: ${action('plan-tests')}
        with:
          plan: ${$('needs.plan.outputs.plan')}
          split-tests: ${$('needs.plan.outputs.split-tests')}
          results: results
`;
}

export function splitTestsJob(parts: MatrixParts): string {
  return `  split-tests:
    name: test ${NAME}
    needs: [plan, split-plan]
    if: ${$("!cancelled() && needs.split-plan.result == 'success' && needs.split-plan.outputs.count != '0'")}
${runnerAndCheckout('needs.split-plan.outputs.matrix')}      - uses: ${PINS.download}
        with:
          name: runtime-ci-build-${$('matrix.build')}
          path: ${BUILD_FOLDER}
${buildStep(parts, 'use-build')}${uploadResults(ARTIFACT)}`;
}

function runnerAndCheckout(matrix: string): string {
  return `    strategy:
      fail-fast: false
      matrix: ${$(`fromJSON(${matrix})`)}
    runs-on: ${$('matrix.runs-on')}
    timeout-minutes: ${$('matrix.timeout-minutes')}
    permissions:
      contents: read
    steps:
      - uses: ${PINS.checkout}
        with:
          ref: ${$('needs.plan.outputs.sha')}
          submodules: ${$('matrix.submodules')}
          lfs: ${$('matrix.lfs')}
          fetch-depth: ${$('matrix.fetch-depth')}
          persist-credentials: false
      - if: matrix.python != ''
        uses: ${PINS.setupPython}
        with:
          python-version: ${$('matrix.python')}
`;
}

function buildStep({ action, path }: MatrixParts, half?: 'save-build' | 'use-build'): string {
  return `      - id: build
        continue-on-error: ${$('matrix.allow-failure == true')}
        uses: ${action('runtime-build')}
        with:
          path: ${scalar(path)}
          leg: ${$('matrix.name')}
          profiles: ${$('matrix.profiles')}
          history: ${$('needs.plan.outputs.history')}
          base: ${$('matrix.base')}
          install-tools: ${$('matrix.hosted')}
          output-dir: ${$('runner.temp')}/runtime-ci-output
${half ? `          ${half}: ${BUILD_FILE}\n` : ''}`;
}

function uploadResults(artifact: string): string {
  return `      - name: Hand the result to the verdict
        if: always() && steps.build.outputs.result-file
        uses: ${PINS.upload}
        with:
          name: runtime-ci-result-${artifact}
          path: ${$('steps.build.outputs.result-file')}
          retention-days: 30 # As long as GitHub allows a rerun.
      - name: Keep the log, the JUnit file and any packages
        continue-on-error: true
        if: always() && steps.build.outputs.result-file
        uses: ${PINS.upload}
        with:
          name: runtime-ci-output-${artifact}
          path: ${$('runner.temp')}/runtime-ci-output
          retention-days: 7
`;
}
