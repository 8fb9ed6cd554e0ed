// Takes the secrets out of the parts of a result that quote the project's programs.
import type { Secrets } from '../text/secrets.js';
import type { BenchmarkResult } from './benchmarks.js';
import type { Cases, Finding, Result, TestResult } from './result.js';

export function hideInResult(result: Result, secrets: Secrets): Result {
  const hide = (text: string): string => secrets.hide(text);
  const { hardware } = result;
  const launches = hardware?.launches;
  return {
    ...result,
    hardware:
      hardware && launches?.reason
        ? { ...hardware, launches: { ...launches, reason: hide(launches.reason) } }
        : hardware,
    message: hide(result.message),
    reproduce: hide(result.reproduce),
    kept: result.kept?.map((name) => secrets.hideInName(name)),
    memory: result.memory?.map((use) => ({ ...use, program: secrets.hideInName(use.program) })),
    output: result.output && hide(result.output),
    diagnostics: result.diagnostics.map((found) => ({ ...found, message: hide(found.message) })),
    compilerWarnings: result.compilerWarnings && {
      list: result.compilerWarnings.list.map(({ message, places }) => ({
        message: hide(message),
        places: places.map(hide),
      })),
      cutFiles: result.compilerWarnings.cutFiles?.map(hide),
    },
    findings: result.findings?.map((finding) => hideInFinding(finding, secrets)),
    warnings: [...new Set(result.warnings.map(hide))],
    slowestActions: result.slowestActions?.map((action) => ({ ...action, name: hide(action.name) })),
    benchmarks: result.benchmarks?.map((benchmark) => hideInBenchmark(benchmark, secrets)),
    tests: result.tests.map((test) => hideInTest(test, secrets)),
  };
}

function hideInFinding(finding: Finding, secrets: Secrets): Finding {
  return {
    ...finding,
    message: secrets.hide(finding.message),
    case: finding.case && secrets.hideInName(finding.case),
    details: finding.details && secrets.hide(finding.details),
    file: finding.file && secrets.hideInName(finding.file),
    source: finding.source && secrets.hide(finding.source),
  };
}

function hideInBenchmark(benchmark: BenchmarkResult, secrets: Secrets): BenchmarkResult {
  return {
    ...benchmark,
    name: secrets.hideInName(benchmark.name),
    cause: benchmark.cause && secrets.hide(benchmark.cause),
    grown: benchmark.grown?.map((grown) => ({
      ...grown,
      name: secrets.hideInName(grown.name),
      file: grown.file && secrets.hideInName(grown.file),
    })),
  };
}

function hideInCases(cases: Cases, secrets: Secrets): Cases {
  const list = cases.list.map((entry) => {
    const name = secrets.hideInName(entry.name);
    const message = entry.message && secrets.hide(entry.message);
    // Most cases have nothing to hide, and a copy of each would double their memory.
    return name === entry.name && message === entry.message ? entry : { ...entry, name, message };
  });
  return { ...cases, list };
}

function hideInTest(test: TestResult, secrets: Secrets): TestResult {
  const hide = (text: string | undefined): string | undefined => text && secrets.hide(text);
  return {
    ...test,
    id: test.id && secrets.hideInName(test.id),
    name: secrets.hideInName(test.name),
    end: test.end && { ...test.end, instruction: hide(test.end.instruction) },
    cause: hide(test.cause),
    output: hide(test.output),
    findings: test.findings?.map((finding) => hideInFinding(finding, secrets)),
    cases: test.cases && hideInCases(test.cases, secrets),
    attempts: test.attempts?.map((each) => ({ ...each, cause: hide(each.cause), output: hide(each.output) })),
  };
}
