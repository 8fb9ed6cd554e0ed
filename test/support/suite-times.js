// A Jest reporter that writes how long each test file took, and prints the slowest.
import { writeFileSync } from 'node:fs';
import path from 'node:path';

const FILE = 'suite-times.tsv';
const ROWS_PRINTED = 15;

export default class SuiteTimes {
  constructor({ rootDir }) {
    this.root = rootDir;
  }

  onRunComplete(_contexts, { testResults }) {
    const rows = testResults
      .map(({ testFilePath, perfStats, numPassingTests, numFailingTests }) => ({
        seconds: (perfStats.runtime / 1000).toFixed(1),
        tests: numPassingTests + numFailingTests,
        suite: path.relative(this.root, testFilePath),
      }))
      .sort((left, right) => right.seconds - left.seconds);
    const lines = [
      'seconds\ttests\tsuite',
      ...rows.map(({ seconds, tests, suite }) => `${seconds}\t${tests}\t${suite}`),
    ];
    writeFileSync(path.join(this.root, FILE), `${lines.join('\n')}\n`);
    const table = lines.slice(0, 1 + ROWS_PRINTED).join('\n');
    process.stderr.write(`\nThe slowest suites. ${FILE} has all ${rows.length}.\n${table}\n`);
  }
}
