import type { Finding, TestResult } from '../../../result/result.js';
import { count, duration } from '../../../text/quantities.js';
import { unfinishedCase } from '../../output/frameworks.js';
import { Stack, type StackFrame } from '../source/frames.js';
import type { SourceFiles } from '../source/source-files.js';
import { type Dump, MAX_FRAMES_READ } from './backtrace.js';
import type { Observed } from './watched-run.js';

const SIGNALS: Readonly<Record<string, string>> = {
  SIGSEGV: 'segmentation fault',
  SIGABRT: 'abort',
  SIGBUS: 'bus error',
  SIGFPE: 'arithmetic error',
  SIGILL: 'illegal instruction',
  SIGTRAP: 'trap',
};
const MAX_STACKS = 10;
/** A thread that waits for others is no cause of a hang, and an idle worker seldom is. */
const WAITS = [
  /join|waitpid|wait4|^(__GI_)?_*(wait|system|pclose)$/,
  /cond_(clock|timed)?wait|condition_variable/,
];

export function crashFinding({ signal = '', threads }: Dump, sources: SourceFiles): Finding {
  const [frames = []] = threads;
  const stack = new Stack(frames, sources);
  const cycle = signal === 'SIGSEGV' ? endlessCycleIn(frames) : undefined;
  if (cycle) {
    const recursion = new Stack(frames.slice(...cycle), sources);
    const top = cycle[0] > 0 ? new Stack(frames.slice(0, cycle[0]), sources).lines() : [];
    return {
      kind: 'crash',
      message: `segmentation fault deep in a recursion${recursion.inFunction()}, as from a stack overflow`,
      ...(recursion.place() ?? stack.place()),
      details: [...top, 'Over and over:', ...recursion.lines()].join('\n'),
    };
  }
  return {
    kind: signal === 'SIGABRT' ? 'abort' : 'crash',
    message: `${SIGNALS[signal] ?? signal}${stack.inFunction()}`,
    ...stack.place(),
    details: stack.lines().join('\n'),
  };
}

/** The first turn of a recursion that goes on past the last frame read. Where the stack ran out is chance. */
function endlessCycleIn(frames: readonly StackFrame[]): [start: number, end: number] | undefined {
  // A signal handler's frames may have been taken off.
  if (frames.length < MAX_FRAMES_READ * 0.9) return undefined;
  const calls = frames.map(({ function: name, file, line }) => `${name ?? ''} ${file ?? ''}:${line ?? 0}`);
  const deep = calls.slice(-MAX_FRAMES_READ / 2);
  const start = calls.findIndex((call) => deep.indexOf(call) !== deep.lastIndexOf(call));
  return start < 0 ? undefined : [start, calls.indexOf(calls[start] ?? '', start + 1)];
}

/** The test's findings, led by `stack`, which joins what its output said of the same failure. */
export function withStack(test: TestResult, stack: Finding): Finding[] {
  const { findings = [], output = '' } = test;
  const printed =
    stack.kind === 'abort'
      ? (findings.findLast(({ kind }) => kind === 'abort') ?? findings.find(isUnplacedException))
      : undefined;
  // A framework knows only the last check before a crash.
  const guess = stack.kind === 'hang' ? undefined : findings.findLast(({ kind }) => kind === 'crash');
  const { file, line, source } = [printed, stack, guess].find((each) => each?.file) ?? {};
  const { kind, message } = printed ?? stack;
  const joined = {
    ...stack,
    kind,
    message,
    file,
    line,
    source,
    case: printed?.case ?? guess?.case ?? unfinishedCase(output),
  };
  return [joined, ...findings.filter((each) => each !== printed && each !== guess)];
}

export function isUnplacedException({ kind, file }: Finding): boolean {
  return kind === 'exception' && !file;
}

/** Every thread's stack, the likeliest cause first. Equal stacks are merged. */
export function hangFinding(
  { hung: dumps, otherProgram }: Pick<Observed, 'hung' | 'otherProgram'>,
  seconds: number,
  sources: SourceFiles,
): Finding | undefined {
  if (dumps.length === 0) {
    const message = `still running after ${duration(seconds)}, in ${otherProgram ?? ''} and in no code of the project's`;
    return otherProgram ? { kind: 'hang', message } : undefined;
  }
  const groups = new Map<string, { stack: Stack; threads: number }>();
  for (const frames of dumps.flatMap(({ threads }) => threads)) {
    const stack = new Stack(frames, sources);
    const text = stack.lines().join('\n');
    groups.set(text, { stack, threads: (groups.get(text)?.threads ?? 0) + 1 });
  }
  const sorted = [...groups].sort(
    ([, left], [, right]) => unlikelihood(left.stack) - unlikelihood(right.stack),
  );
  const likeliest = sorted[0]?.[1].stack;
  const parts = sorted
    .slice(0, MAX_STACKS)
    .map(([text, { threads }]) => `${count(threads, 'thread')}:\n${text}`);
  const rest = sorted.length - parts.length;
  return {
    kind: 'hang',
    message: `still running${likeliest?.inFunction() ?? ''} after ${duration(seconds)}`,
    ...likeliest?.place(),
    details: [...parts, ...(rest > 0 ? [`… and ${count(rest, 'more stack')}`] : [])].join('\n\n'),
  };
}

function unlikelihood(stack: Stack): number {
  const names = stack.calledFromProject().map((frame) => frame.function ?? '');
  const wait = WAITS.findIndex((pattern) => names.some((name) => pattern.test(name)));
  return (stack.place() ? 0 : WAITS.length + 1) + (wait < 0 ? 0 : WAITS.length - wait);
}
