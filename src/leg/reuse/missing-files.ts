// Tests that name a file which `tests.data` keeps from them. Most fail, and get a hint. One that is meant to fail, or
// that skips or ignores what is absent, would pass for the wrong reason.
import { createReadStream, statSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import type { TestResult } from '../../result/result.js';
import { clip } from '../../text/clip.js';
import { hasTestStartedBuild } from '../build-systems/tripwires.js';
import type { Evidence, ListedTest, Monitor, Reruns } from '../contracts.js';
import { describeEnding } from '../model/findings.js';
import { resultId } from '../model/test-identity.js';
import { LOG_FILE } from '../steps/build-log.js';
import { TestData } from './test-data.js';

const MAX_NAMED = 3;
const STARTED_BUILD =
  'A test started a build, and the rules and objects for that are not there. Leave it out with tests.exclude, and run it in a leg with no build-on and no tests.data.';
/** How the C library, the shells and CMake say that a file is missing. */
const COMPLAINT = /No such file|[Cc]an(not|'t) (open|cd to)|does not exist/;
/** An object in a target's folder, or a pattern for objects. */
const OBJECT = /(\.dir\/|\.p\/|\*).*\.o$/;
const LONGEST_COMPLAINT = 2000;

/** Watches the tests of a sealed build. Without `data`, they lack only what compiling needs. */
export function missingFileMonitor(root: string, data?: TestData): Monitor {
  return {
    watch: ({ leg, scratch }) => {
      const log = path.join(leg.outputDir, LOG_FILE);
      const start = statSync(log).size;
      const listed = new Map<string, ListedTest>();
      return {
        beforeBatch: ({ tests = [], variant, otherVariants = [] }) => {
          for (const test of tests)
            for (const each of [variant, ...otherVariants]) listed.set(resultId(test.id, each), test);
        },
        collect: async (tests) => {
          const hidden = new HiddenFiles(root, data?.hidden() ?? []);
          const ofTests = tests.flatMap((test) => judgeAbsences(test, listed.get(test.id ?? ''), hidden));
          if (hasTestStartedBuild(scratch)) return [...ofTests, { kind: 'failure', message: STARTED_BUILD }];
          if (ofTests.length > 0 || tests.some(({ status }) => status === 'failed')) return ofTests;
          return findComplaint(createReadStream(log, { start }), hidden);
        },
        diagnose: data && ((tests, reruns) => rejectEndsOfAbsence(tests, reruns, data)),
      };
    },
  };
}

/**
 * A missing file makes a test skip, or fail where it is expected to, as readily as it makes one fail. So such tests run
 * once more with all files in place, and must end alike.
 * @limit Saved builds: With `tests.data`, the tests that skip or fail as expected run twice, unless a script runs them
 * with no harness.
 */
async function rejectEndsOfAbsence(
  tests: readonly TestResult[],
  reruns: Reruns,
  data: TestData,
): Promise<Evidence[]> {
  const suspects = tests.filter(({ end }) => end?.kind === 'skipped' || end?.kind === 'failed-as-expected');
  if (suspects.length === 0 || tests.some(({ status }) => status === 'failed')) return [];
  const ends = await data.whileRevealed(() =>
    reruns.runAll(suspects, 'Try the skips and expected failures with all files'),
  );
  return suspects.flatMap(({ id = '', end }): Evidence[] => {
    if ((ends.get(id) ?? end)?.kind === end?.kind) return [];
    const ending = end?.kind === 'skipped' ? 'skips' : 'fails as expected';
    return [
      { kind: 'rejection', id, cause: `it ${ending} only for want of a file that tests.data does not name` },
    ];
  });
}

/** A check such as `! grep -r gets src` passes when its files are gone. Every harness puts what it printed in the log. */
async function findComplaint(log: NodeJS.ReadableStream, hidden: HiddenFiles): Promise<Evidence[]> {
  for await (const line of createInterface(log)) {
    if (line.length > LONGEST_COMPLAINT || !COMPLAINT.test(line)) continue;
    // The word before the first colon is the program that complains.
    const words = line.replace(/^[\w-]+: /, '').match(/[\w./*+@-]+/g) ?? [];
    const file = words.map((word) => hidden.endingIn(word)).find(Boolean);
    const object = words.find((word) => OBJECT.test(word));
    if (!file && !object) continue;
    const lack = file
      ? `${file}, which tests.data does not name`
      : `${object ?? ''}, and a leg with build-on or tests.data keeps no objects`;
    return [
      {
        kind: 'failure',
        message: `The tests passed, but one could not find ${lack}:\n${clip(line.trim(), 300)}`,
      },
    ];
  }
  return [];
}

function judgeAbsences(test: TestResult, listed: ListedTest | undefined, hidden: HiddenFiles): Evidence[] {
  const { id = '', status, end, output = '' } = test;
  if (end?.kind === 'disabled') return [];
  const inCommand = listed ? hidden.namedByCommand(listed) : [];
  const named = (files: readonly string[]): string => [...new Set(files)].slice(0, MAX_NAMED).join(', ');
  if (status === 'failed') {
    const files = [...inCommand, ...hidden.namedByOutput(output)];
    return files.length > 0
      ? [{ kind: 'detail', id, text: `it may need ${named(files)}, which tests.data does not name` }]
      : [];
  }
  const ending = describeEnding(test);
  if (inCommand.length > 0)
    return [
      {
        kind: 'rejection',
        id,
        cause: `it ${ending} without ${named(inCommand)}, which its command names and tests.data does not`,
      },
    ];
  return [];
}

class HiddenFiles {
  private readonly files: ReadonlySet<string>;
  private readonly byName: Map<string, string[]> = new Map();

  constructor(
    private readonly root: string,
    files: readonly string[],
  ) {
    this.files = new Set(files);
    for (const file of files) {
      const namesakes = this.byName.get(path.basename(file)) ?? [];
      namesakes.push(file);
      this.byName.set(path.basename(file), namesakes);
    }
  }

  /** A hidden file or folder that `word` may name from some folder. For a pattern, the folder that it looks in. */
  endingIn(word: string): string | undefined {
    const name = path.normalize(word.replace(/\/[^/]*\*.*/, '')).replace(/^(\.\.\/)+|\/$/g, '');
    // The words of the complaint itself are no files.
    if (/^(no|such|file|or|directory|open|to|does|not|exist)$/i.test(name)) return undefined;
    const file = this.byName
      .get(path.basename(name))
      ?.find((each) => each === name || each.endsWith(`/${name}`));
    return file && path.relative(this.root, file);
  }

  /** A bare word may be a case's name, so only a word with a slash or a dot counts as a path. */
  namedByCommand({ command = [], folder = this.root }: ListedTest): string[] {
    return command
      .flatMap((word) => [word, word.replace(/^[^=]*=/, ''), ...word.split(/[\s;:,=<>"']+/)])
      .filter((word) => /[./]/.test(word))
      .map((word) => path.resolve(folder, word))
      .flatMap((file) => (this.files.has(file) ? path.relative(this.root, file) : []));
  }

  /** A source file in a failed check's message, as in `parse.c:12`, is no file that the test wanted. */
  namedByOutput(output: string): string[] {
    const words = Array.from(output.matchAll(/([\w./+-]*\w)(:\d|\(\d)?/g)).flatMap(([, word, line]) =>
      word && !line && /[./]/.test(word) ? word : [],
    );
    return words.flatMap((word) => {
      const file = this.files.has(path.resolve(this.root, word))
        ? path.resolve(this.root, word)
        : this.byName.get(path.basename(word))?.[0];
      return file ? path.relative(this.root, file) : [];
    });
  }
}
