import path from 'node:path';
import { isInside } from '../../os/files.js';
import { type Cause, causesOf } from '../../result/causes.js';
import type { Result } from '../../result/result.js';
import { testLabel } from '../../result/wording.js';
import { clip } from '../../text/clip.js';
import type { Annotation, Context, Outcome } from '../framework/command.js';
import { benchmarkAnnotations } from '../shared/benchmark-sections.js';
import type { LegOutput } from './options.js';
import { summarize } from './summary.js';

/** GitHub shows ten errors for a step, and the verdict is one of them. */
const MAX_ANNOTATIONS = 9;

export function toOutcome(result: Result, resultFile: string, { cwd }: Context): Outcome<LegOutput> {
  const { status, message, counts } = result;
  const folder = path.dirname(resultFile);
  const exitCodes = { failed: 1, error: 2 } as const;
  return {
    failure: status === 'failed' || status === 'error' ? { exitCode: exitCodes[status], message } : undefined,
    outputs: {
      status,
      'tests-passed': String(counts.passed),
      'tests-failed': String(counts.failed),
      'tests-skipped': String(counts.skipped),
      'result-file': resultFile,
      artifacts: result.artifacts.map((artifact) => path.resolve(folder, artifact.path)).join('\n'),
    },
    report: summarize(result, isInside(folder, cwd) ? path.relative(cwd, folder) || '.' : folder),
    annotations: listAnnotations(result),
  };
}

function listAnnotations(result: Result): Annotation[] {
  const { diagnostics, tests, warnings } = result;
  const some = <Item>(items: Item[]): Item[] => items.slice(0, MAX_ANNOTATIONS);
  const errors = [
    ...diagnostics,
    ...some(causesOf(result)).map(annotateCause),
    ...benchmarkAnnotations(result),
  ];
  const cautions = [
    ...warnings,
    ...some(tests.filter(({ flaky }) => flaky)).map(
      (test) => `${testLabel(test)} is flaky: it failed, then passed.`,
    ),
  ];
  return [
    ...some(errors).map((error): Annotation => ({ level: 'error', ...error })),
    ...some(cautions).map((message): Annotation => ({ level: 'warning', message })),
  ];
}

function annotateCause({ finding, example, tests, cases, cpus }: Cause): Omit<Annotation, 'level'> {
  const who = [...(cases.size > 0 ? cases : tests)].join(', ');
  const title = clip(cpus.size > 0 ? `${who} on ${[...cpus].join(', ')}` : who, 200) || undefined;
  if (!finding) return { title, message: example?.cause ?? 'failed' };
  const { file, line, message, details } = finding;
  return { title, file, line, message: details ? `${message}\n\n${details}` : message };
}
