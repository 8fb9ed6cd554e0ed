// How a cause is shown, in a leg's report and in the verdict's.
import { type Block, code, folded, heading, paragraph, type Span } from '../../document/blocks.js';
import { type Cause, MOST_NAMES } from '../../result/causes.js';
import { STATUS_MARKS } from '../../result/wording.js';
import { clip } from '../../text/clip.js';
import { count } from '../../text/quantities.js';

export const MAX_NAME_LENGTH: number = 200;
const MAX_NAMED = 5;

/** Backticks in a cause mark an instruction or a function. */
export function causeSpans(cause: string = 'failed'): Span[] {
  const parts = clip(cause, 1000).split('`');
  return parts.length % 2 === 0
    ? [parts.join('`')]
    : parts.map((part, index) => (index % 2 === 0 ? part : { code: part }));
}

/** Says what went wrong, and where. */
export function describeCause({ finding, example }: Cause): Span[] {
  if (!finding) return causeSpans(example?.cause);
  const { file, line = 1, message } = finding;
  return [...(file ? [{ code: `${file}:${line}` }, ': '] : []), clip(message, 1000)];
}

/** Names the tests that fail for this cause, and their CPU models. */
export function nameFailedTests({ tests, cpus }: Cause): Span[] {
  return [...named(tests), cpus.size > 0 ? ` on ${[...cpus].join(', ')}` : ''];
}

/** A test's output stands under the first of its causes only. */
export function causeSections(causes: readonly Cause[], { namesLegs }: { namesLegs: boolean }): Block[] {
  return causes.flatMap((cause, at) => {
    const isOutputShown = causes
      .slice(0, at)
      .some(({ example }) => example?.output === cause.example?.output);
    const example =
      isOutputShown && cause.finding ? cause.example && { cause: cause.example.cause } : cause.example;
    return causeSection({ ...cause, example }, namesLegs);
  });
}

function causeSection(cause: Cause, namesLegs: boolean): Block[] {
  const { finding, example, failures, tests, cases, legs } = cause;
  const sentence = (start: string, spans: readonly Span[]): Span[] => [start, ...spans, '. '];
  const affected = [
    ...(cases.size > 0 ? sentence(cases.size > 1 ? 'Cases: ' : 'Case: ', named(cases)) : []),
    ...(namesLegs ? sentence(legs.size > 1 ? 'Legs: ' : 'Leg: ', named(legs)) : []),
    ...(tests.size > MAX_NAMED ? [`${count(failures, 'failure')} in all.`] : []),
  ];
  const output = example?.output ? [code(example.output)] : [];
  const title = (spans: readonly Span[]): Block => heading([`${STATUS_MARKS.failed} `, ...spans], 3);
  const line = (spans: readonly Span[]): Block[] => (spans.length > 0 ? [paragraph(...spans)] : []);
  if (!finding)
    return [title(nameFailedTests(cause)), ...line(describeCause(cause)), ...line(affected), ...output];
  const ending = example ? sentence('', [...nameFailedTests(cause), ': ', ...causeSpans(example.cause)]) : [];
  return [
    title(describeCause(cause)),
    ...(finding.source ? [code(`${finding.line ?? ''} | ${finding.source}`)] : []),
    ...line([...ending, ...affected]),
    ...(finding.details ? [code(finding.details)] : []),
    ...(output.length > 0 ? [folded('Output', output)] : []),
  ];
}

function named(names: ReadonlySet<string>): Span[] {
  const shown = [...names].slice(0, MAX_NAMED);
  const rest = names.size - shown.length;
  return [
    ...shown.flatMap((name, at) => [at > 0 ? ', ' : '', { code: clip(name, MAX_NAME_LENGTH) }]),
    rest === 0 ? '' : ` and ${names.size < MOST_NAMES ? rest : 'many'} more`,
  ];
}
