import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ProjectFailure } from '../../../src/leg/model/failure.js';
import { NotJunit, readJunit } from '../../../src/leg/output/junit.js';
import { SEEDED } from '../../support/property.js';
import { scratch } from '../../support/scratch.js';

const file = path.join(scratch(), 'junit.xml');
const DECLARATION = '<?xml version="1.0"?>\n';
const BODIES = { passed: '', failed: '<failure message="no">1 &lt; 2</failure>', skipped: '<skipped/>' };
const statuses = fc.array(fc.constantFrom(...Object.keys(BODIES)), { minLength: 1, maxLength: 6 });

async function casesIn(xml) {
  writeFileSync(file, xml);
  const cases = [];
  await readJunit(file, (found) => cases.push(found));
  return cases;
}

function suiteOf(list, { tests = list.length, failures = list.filter((is) => is === 'failed').length } = {}) {
  const cases = list.map((status, at) => `<testcase name="t${at}">${BODIES[status]}</testcase>`);
  return `<testsuite name="s" tests="${tests}" failures="${failures}">${cases.join('\n')}</testsuite>`;
}

test.each([
  ['', 'it is empty'],
  [' \n', 'it has no root element'],
  [DECLARATION, 'it has no root element'],
  ['<testsuite><testcase name="a"/>', 'it is cut short, inside <testsuite>'],
  ['<testsuite tests="2"><testcase name="a"/></testsuite>', 'it declares 2 tests, but has 1 case'],
  ['<testsuites errors="1"><testsuite><testcase name="a"/></testsuite></testsuites>', 'declares 1 error'],
  ['<testsuite failures="-1"><testcase name="a"/></testsuite>', 'which is not a count'],
])('%j is refused: %s', async (xml, reason) => {
  await expect(casesIn(xml)).rejects.toThrow(reason);
});

test('a whole file gives each of its cases, and one cut anywhere is refused', async () => {
  const property = fc.asyncProperty(fc.array(statuses, { maxLength: 3 }), fc.nat(), async (suites, cut) => {
    const xml = `${DECLARATION}<testsuites>${suites.map((list) => suiteOf(list)).join('')}</testsuites>`;
    expect((await casesIn(xml)).map(({ status }) => status)).toEqual(suites.flat());
    const error = await casesIn(xml.slice(0, cut % xml.length)).catch((thrown) => thrown);
    // The script driver passes over a file of another kind, so a cut one must not look like that.
    expect(error.constructor).toBe(ProjectFailure);
  });
  await fc.assert(property, SEEDED);
});

test('a suite that declares a case or a failure that it does not show is refused', async () => {
  const property = fc.asyncProperty(statuses, fc.integer({ min: 1, max: 9 }), async (list, more) => {
    await expect(casesIn(suiteOf(list, { tests: list.length + more }))).rejects.toThrow('but has');
    const green = list.filter((status) => status !== 'failed');
    await expect(casesIn(suiteOf(green, { failures: more }))).rejects.toThrow('has no failing case');
  });
  await fc.assert(property, SEEDED);
});

test('a failing case counts although its suite declares none', async () => {
  expect(await casesIn(suiteOf(['failed'], { failures: 0 }))).toMatchObject([{ status: 'failed' }]);
});

test('Catch2 declares assertions, not cases', async () => {
  const xml = '<testsuite name="t" tests="40" hostname="tbd"><testcase name="a"/></testsuite>';
  expect(await casesIn(xml)).toMatchObject([{ status: 'passed' }]);
});

test.each([
  ['status="FAILED"', 'failed'],
  ['status="timeout"', 'failed'],
  ['status="PASSED" failures="1"', 'failed'],
  ['status="PASSED"', 'passed'],
  ['status="run" result="skipped"', 'skipped'],
])('a case with %s has %s', async (attributes, status) => {
  expect(await casesIn(`<testsuite><testcase name="b" ${attributes}/></testsuite>`)).toMatchObject([
    { status },
  ]);
});

test.each([
  ['ISO-8859-1', (xml) => Buffer.from(xml, 'latin1')],
  ['UTF-16', (xml) => Buffer.from(`\uFEFF${xml}`, 'utf16le')],
  ['UTF-8', (xml) => Buffer.from(`\uFEFF${xml}`)],
])('%s and the escape character are read', async (encoding, encode) => {
  const xml = `<?xml version="1.0" encoding="${encoding}"?>
    <testsuite><testcase name="café"><failure>&#27;[31mred&#x1B;[0m</failure></testcase></testsuite>`;
  expect(await casesIn(encode(xml))).toMatchObject([{ name: 'café', status: 'failed', output: 'red' }]);
});

test('XML of another kind is told from broken JUnit', async () => {
  await expect(casesIn('<coverage><testcase name="a"/></coverage>')).rejects.toThrow(NotJunit);
});

test.each([0, 50, 100])(
  'a fault %i%% of the way into a large file is named, with its line',
  async (percent) => {
    const lines = Array.from({ length: 10_000 }, (_, at) => `<testcase name="case number ${at}"/>`);
    lines.splice(percent * 100, 0, '<testcase name=oops/>');
    await expect(casesIn(`<testsuite>${lines.join('\n')}</testsuite>`)).rejects.toThrow(
      `at line ${percent * 100 + 1}: Unquoted attribute value`,
    );
  },
);

test('a file that cannot be opened gives the reason of the system', async () => {
  await expect(readJunit(`${file}.absent`, () => undefined)).rejects.toMatchObject({ code: 'ENOENT' });
});
