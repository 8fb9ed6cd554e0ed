// Tests that name a file which `tests.data` keeps from them. Most fail, and get a hint. One that is meant to fail, or
// that skips or ignores what is absent, would pass for the wrong reason.
import path from 'node:path';
import type { TestResult } from '../../result/result.js';
import type { Evidence, ListedTest, Monitor, Reruns } from '../contracts.js';
import { describeEnding } from '../model/findings.js';
import { resultId } from '../model/test-identity.js';
import { TestData } from './test-data.js';

const BUILD_TOOL = /^(g?make|ninja|--build)$/;
const MAX_NAMED = 3;

/** Watches the tests of a sealed build. Without `data`, they lack only what compiling needs. */
export function missingFileMonitor(root: string, data?: TestData): Monitor {
  return {
    watch: () => {
      const listed = new Map<string, ListedTest>();
      return {
        beforeBatch: ({ tests = [], variant, otherVariants = [] }) => {
          for (const test of tests)
            for (const each of [variant, ...otherVariants]) listed.set(resultId(test.id, each), test);
        },
        collect: (tests) => {
          const hidden = new HiddenFiles(root, data?.hidden() ?? []);
          return tests.flatMap((test) => judgeAbsences(test, listed.get(test.id ?? ''), hidden));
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
  const builds = listed?.command?.some((word) => BUILD_TOOL.test(path.basename(word)));
  if (end?.kind !== 'failed-as-expected' || !builds) return [];
  const cause =
    "it is expected to fail, and starts a build, which must fail without the build's rules and objects. Run it in a leg with no build-on and no tests.data, and leave it out here with tests.exclude";
  return [{ kind: 'rejection', id, cause }];
}

class HiddenFiles {
  private readonly files: ReadonlySet<string>;
  private readonly byName: Map<string, string> = new Map();

  constructor(
    private readonly root: string,
    files: readonly string[],
  ) {
    this.files = new Set(files);
    for (const file of files.toReversed()) this.byName.set(path.basename(file), file);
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
        : this.byName.get(path.basename(word));
      return file ? path.relative(this.root, file) : [];
    });
  }
}
