import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Result } from '../../src/result/result.js';
import { type Job, startAction } from './run-action.js';
import { ROOT, scratch } from './scratch.js';

export const CMAKE = ['node24', 'cmake', 'ninja', 'cc'];
export const AARCH64 = [...CMAKE, 'aarch64-linux-gnu-gcc', 'qemu-aarch64'];
export const ARMHF = [...CMAKE, 'arm-linux-gnueabihf-gcc', 'qemu-arm'];

/** A C project whose CMakeLists.txt goes on with `lists`. */
export function cmakeProject(lists: string, files: Record<string, string> = {}) {
  const start = 'cmake_minimum_required(VERSION 3.22)\nproject(sample C)\nenable_testing()\n';
  return scratch({ 'CMakeLists.txt': `${start}${lists}\n`, ...files });
}

/** A project with no compiler to detect, which configures in an instant. */
export function scriptedTests(lists: string, files: Record<string, string> = {}) {
  const start = 'cmake_minimum_required(VERSION 3.22)\nproject(sample NONE)\nenable_testing()\n';
  return scratch({ 'CMakeLists.txt': `${start}${lists}\n`, ...files });
}

export function copyOfExample() {
  const folder = scratch();
  cpSync(path.join(ROOT, 'examples/tensor-runtime'), folder, { recursive: true });
  return folder;
}

/** Starts runtime-build, or arm-ci, on the project in `cwd`. It shares no state with other jobs unless told to. */
export function startLeg(
  cwd: string,
  inputs: Record<string, string> = {},
  job: Job & { action?: string } = {},
) {
  const env = { RUNTIME_CI_STATE_DIR: scratch(), ...job.env };
  const started = startAction(job.action ?? 'runtime-build', inputs, { ...job, cwd, env });
  const finished = started.finished.then((run) => {
    const file = run.outputs['result-file'];
    const result: Result = file && JSON.parse(readFileSync(file, 'utf8'));
    const output = (name: string) => readFileSync(path.join(path.dirname(file), name), 'utf8');
    const testNamed = (name: string, cpu?: string) =>
      result.tests.find((test) => test.name === name && (!cpu || test.cpu === cpu));
    return { ...run, result, output, testNamed };
  });
  return { ...started, finished };
}

export function runLeg(...args: Parameters<typeof startLeg>) {
  return startLeg(...args).finished;
}

export function runArmLeg(cwd: string, inputs: Record<string, string> = {}, job: Job = {}) {
  return runLeg(cwd, inputs, { ...job, action: 'arm-ci' });
}
