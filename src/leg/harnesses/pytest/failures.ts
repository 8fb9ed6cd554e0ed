// Failures as attempts and findings: those of tests, of files that cannot be collected, and of a whole run.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { isInside, statOf } from '../../../os/files.js';
import { relativeName } from '../../../os/paths.js';
import type { Finding } from '../../../result/result.js';
import { clip } from '../../../text/clip.js';
import { printable } from '../../../text/printable.js';
import type { Attempt } from '../../contracts.js';
import { limitFindings } from '../../model/findings.js';
import type { Leg } from '../../model/leg.js';
import type { Fault, Uncollected } from './events.js';
import { excerpt } from './printed.js';

/** The name under which pytest itself counts as a test, when it fails with no test to blame. */
const RUN_AS_TEST = 'pytest.args';

export function failedRun(reason: string, output: string): Attempt {
  return { id: RUN_AS_TEST, name: RUN_AS_TEST, end: { kind: 'failed', reason }, seconds: 0, output };
}

/** The id of a file that gave no tests. Another harness may well have a test that is named as the file is. */
export function idOfFile(nodeId: string): string {
  return `${nodeId}::(collection)`;
}

export async function failedCollection(leg: Leg, { id, output, faults }: Uncollected): Promise<Attempt> {
  const cause = faults[0] ? `: ${clip(firstLine(faults[0].message), 300)}` : '';
  return {
    id: idOfFile(id),
    name: idOfFile(id),
    end: { kind: 'failed', reason: `it cannot be collected${cause}` },
    seconds: 0,
    output: await excerpt([[output]]),
    findings: findingsOf(leg, faults),
  };
}

export function strayImport(message: string): Attempt {
  const advice = 'For tests that live inside the package, use --pyargs, or the default --import-mode';
  return failedRun(`${message}. ${advice}`, '');
}

/** @limit pytest: A test that is installed with the wheel, and found with `--pyargs`, gets no annotation. */
export function findingsOf(leg: Leg, faults: readonly Fault[]): Finding[] | undefined {
  const findings = faults.map(({ isAssertion, message, places }): Finding => {
    const [file, line] = places.find(([each]) => isProjectFile(leg, each)) ?? [];
    return {
      kind: isAssertion ? 'assertion' : 'exception',
      message: firstLine(message),
      file: file && relativeName(leg.repository, file),
      line: line ?? undefined,
      source: file && line ? sourceLine(file, line) : undefined,
      details: message.includes('\n') ? printable(message) : undefined,
    };
  });
  return findings.length > 0 ? limitFindings(findings) : undefined;
}

function firstLine(text: string): string {
  return printable(text).trim().split('\n', 1)[0] ?? '';
}

/** An environment may lie inside the repository. */
function isProjectFile({ repository }: Leg, file: string): boolean {
  return (
    isInside(file, repository) &&
    !file.split(path.sep).includes('site-packages') &&
    statOf(file)?.isFile() === true
  );
}

function sourceLine(file: string, line: number): string | undefined {
  const text = readFileSync(file, 'utf8').split('\n', line)[line - 1];
  return text && clip(printable(text).trim(), 200);
}
