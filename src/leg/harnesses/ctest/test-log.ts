// CTest's LastTest.log, which has all that each test printed. Its Test.xml has only 1 KB of a pass.
import { createReadStream } from 'node:fs';
import { detached, OutputBudget } from '../../../text/output-tail.js';
import { faultIn } from '../../output/cases/ending.js';
import { NameBudget } from '../../output/cases/ledger.js';
import { CaseReader, type CaseReading } from '../../output/cases/reader.js';
import { WholeLines } from '../../output/lines.js';
import { TestOutput } from '../../output/test-output.js';

export interface LoggedCases {
  readonly reading: CaseReading;
  /** Only if the cases show a failure. */
  readonly output?: string;
}

interface OpenTest {
  readonly cases: CaseReader;
  readonly printed: TestOutput;
}

const BOUNDARY = /^(?:\d+\/\d+ Test: (?<name>.*)|(?<start>Output:)|<end of output>)$/gm;
const RULE = /^\n?-{58}\n/;

/** The cases of the tests that printed any, by the names that CTest knows. Of a repeated test, the last run stands. */
export async function casesInLog(file: string): Promise<Map<string, LoggedCases>> {
  const log = new LogReader();
  const lines = new WholeLines((block) => {
    // On Windows, CTest ends each line of its log with CRLF.
    log.read(`${block}\n`.replaceAll('\r\n', '\n'));
  });
  for await (const chunk of createReadStream(file, 'utf8')) lines.add(chunk as string);
  lines.end();
  return log.found;
}

class LogReader {
  readonly found: Map<string, LoggedCases> = new Map();
  private readonly names: NameBudget = new NameBudget();
  private readonly outputs: OutputBudget = new OutputBudget();
  private name: string = '';
  private open: OpenTest | undefined;
  private isAtStart: boolean = false;
  /** How many entries have started inside the open one, as when a test prints the log of a CTest that it ran. */
  private depth: number = 0;

  read(block: string): void {
    let from = 0;
    for (const { index, groups = {}, 0: line } of block.matchAll(BOUNDARY)) {
      if (!this.open) {
        if (groups.name !== undefined) this.name = detached(groups.name);
        if (groups.start === undefined) continue;
        this.open = { cases: new CaseReader(), printed: new TestOutput() };
        this.isAtStart = true;
        from = index + line.length + 1;
      } else if (groups.name !== undefined) this.depth++;
      else if (groups.start !== undefined) continue;
      else if (this.depth > 0) this.depth--;
      else {
        this.pass(block.slice(from, index));
        this.close(this.open);
      }
    }
    this.pass(block.slice(from));
  }

  private pass(text: string): void {
    if (!this.open || text === '') return;
    const own = this.isAtStart ? text.replace(RULE, '') : text;
    this.isAtStart = false;
    this.open.cases.add(own);
    this.open.printed.add(own);
  }

  private close({ cases, printed }: OpenTest): void {
    this.open = undefined;
    this.found.delete(this.name);
    const reading = cases.reading();
    if (!reading) return;
    reading.cases.list = reading.cases.list.filter((entry) => this.names.admits(entry));
    const output = faultIn(reading) === undefined ? undefined : this.outputs.keep(printed.text());
    this.found.set(this.name, { reading, output });
  }
}
