// Reads one report of AddressSanitizer, UndefinedBehaviorSanitizer, ThreadSanitizer or a relative.
import path from 'node:path';
import type { Finding } from '../../../result/result.js';
import { SANITIZER_END, SANITIZER_REPORT } from '../../output/markers.js';
import { Stack, type StackFrame } from '../source/frames.js';
import { isVendored, type SourceFiles } from '../source/source-files.js';
import { BARE_SUMMARY, GAVE_UP, ubsanHeading } from './scanner.js';

const UBSAN = 'UndefinedBehaviorSanitizer';
const FRAME = /^ +#\d+ +(?:0x[\da-f]+ +)?(?:in )?(.*)/;
const ACCESS = /^ *((?:atomic )?(?:read|write) of size \d+)|caused by a (READ|WRITE) memory access/i;
/** Where a heading goes on with what differs in every run. */
const PARTICULARS = /:? (on (unknown )?address|on 0x|\(pid=|\(pc |at pc |\(0x|\(thread T|in thread T|0x).*/;

export function readReport(report: string, sources: SourceFiles): Finding {
  const [first = '', ...rest] = report.split('\n');
  const ubsan = ubsanHeading(first);
  const heading = [BARE_SUMMARY, SANITIZER_REPORT, GAVE_UP].map((each) => each.exec(first)).find(Boolean);
  const { tool = UBSAN, text = '', file: named, line } = ubsan ?? heading?.groups ?? {};
  const { stacks, details } = readBody(rest, sources);
  const [, sized, bare] = rest.map((each) => ACCESS.exec(each)).find(Boolean) ?? [];
  const file = named && sources.find(named);
  const stated = file ? sources.place(file, Number(line)) : undefined;
  const inStack = stacks.map((stack) => stack.place()).find(Boolean);
  const outside = named && !stated && !inStack ? `at ${path.basename(named)}:${line ?? 0}` : undefined;
  return {
    kind: 'sanitizer',
    message: [`${tool}: ${ubsan ? text : kindOf(text, rest)}`, (sized ?? bare)?.toLowerCase(), outside]
      .filter(Boolean)
      .join(', '),
    ...(file && !isVendored(file) ? stated : (inStack ?? stated)),
    details: details || undefined,
  };
}

/** Whether `finding` is UBSan's bare summary of a report that `all` holds in full. */
export function isRepeated(finding: Finding, all: readonly Finding[]): boolean {
  const isBare = ({ message }: Finding): boolean => new RegExp(`^${UBSAN}: [\\w-]+(, at |$)`).test(message);
  const isSame = (other: Finding): boolean =>
    finding.file && !isVendored(finding.file)
      ? other.file === finding.file && other.line === finding.line
      : true;
  return (
    isBare(finding) && all.some((other) => other.message.startsWith(UBSAN) && !isBare(other) && isSame(other))
  );
}

/** The summary has the usual name of a fault that the heading describes in a sentence. */
function kindOf(text: string, rest: readonly string[]): string {
  const name = /^SUMMARY: \w+Sanitizer: ([a-z]+(?:-[a-z]+)+)(?: |$)/.exec(rest.at(-1) ?? '')?.[1];
  return name ?? text.replace(PARTICULARS, '').replace(/[.:]$/, '');
}

function readBody(lines: readonly string[], sources: SourceFiles): { stacks: Stack[]; details: string } {
  const stacks: Stack[] = [];
  const details: string[] = [];
  let frames: StackFrame[] = [];
  for (const line of [...lines, '']) {
    const frame = FRAME.exec(line)?.[1];
    if (frame !== undefined) {
      frames.push(frameOf(frame));
      continue;
    }
    if (frames.length > 0) {
      const stack = new Stack(frames, sources);
      stacks.push(stack);
      details.push(...stack.lines());
      frames = [];
    }
    if (!SANITIZER_END.test(line)) details.push(line.replace(/^==\d+==|^ {2}(?=[A-Z])/, ''));
  }
  return { stacks, details: details.join('\n').replace(/^\n+/, '').trimEnd() };
}

/** Such as `add(int) /src/add.cc:3:7`, with `(program+0x1234)` after it or in place of the file. */
function frameOf(whole: string): StackFrame {
  const text = whole.replace(/ \(BuildId: \w+\)$/, '');
  const module = /\(([^()]+)\+0x[\da-f]+\)$/.exec(text);
  const call = text.slice(0, module?.index).trimEnd();
  const position = /:(\d+)(?::\d+)?(?: \(discriminator \d+\))?$/.exec(call);
  const named = call.slice(0, position?.index);
  // A function's name and a path may both hold spaces.
  const rooted = named.search(/ \.{0,2}\//);
  const split = rooted >= 0 ? rooted : named.lastIndexOf(' ');
  const name = (position || rooted >= 0 ? named.slice(0, Math.max(split, 0)) : named)
    .replace(/ ?(<null>|\?\?(:\?)?)/g, '')
    .replace(/^_+interceptor_/, '');
  const line = Number(position?.[1] ?? 0);
  const file = named.slice(split + 1);
  // The runtime's own sources are nothing to the reader.
  const hasPlace = line > 0 && !/\/(libsanitizer|compiler-rt)\//.test(file);
  return { function: name || undefined, ...(hasPlace ? { file, line } : { library: module?.[1] }) };
}
