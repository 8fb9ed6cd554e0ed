// A workflow with a record of its origin, after a release that changed the template in ways that none has yet.
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { updateWorkflows } from '../../../src/scaffold/update/update.js';
import { recordOrigin } from '../../../src/scaffold/workflows/origin.js';
import { initWorkflows } from '../../support/init-workflows.js';
import { CHOICES, MATRIX, RECORDED, updateText, withoutRecord } from './updating.js';

type Edit = (text: string) => string;

const TODAY = initWorkflows()[MATRIX];
const replacing =
  (pattern: string | RegExp, text: string): Edit =>
  (whole) => {
    expect(whole).toMatch(pattern);
    return whole.replace(pattern, text);
  };
/** What a release would have written whose template differed from today's by this edit. */
const writtenWith = (difference: Edit) => recordOrigin(difference(withoutRecord(TODAY)));

const OLD_TIMEOUT = replacing('timeout-minutes: 20', 'timeout-minutes: 5');
const OLD_CONDITION = replacing("count != '0'", 'count > 0');
const OLD_PIN = replacing(/checkout@.*/, 'checkout@abc123 # v6.0.0');
const OLD_STEP = replacing(
  '      - id: build\n',
  '      # Ours.\n      - id: warm\n        run: make warm\n$&',
);
const OLD_INPUT = replacing('          results: results\n', '$&          strict: ${{ true }}\n');

test.each<[string, Edit]>([
  ['a plain value', OLD_TIMEOUT],
  ['an expression', OLD_CONDITION],
  ['a pin and its comment', OLD_PIN],
  ['a step that is gone', OLD_STEP],
  ['an input that is gone', OLD_INPUT],
  ['a job that is gone', replacing('\n  record:\n', '\n  warm:\n    runs-on: a\n$&')],
  ['a new step', replacing(/ {6}- if: matrix.python[^]*?(?= {6}- id: cache)/, '')],
  ['a new trigger', replacing('  merge_group:\n', '')],
  ['a new name in a list', replacing('needs: [plan, verdict]', 'needs: verdict')],
  ['a comment above', replacing(/# Require this check.*/, '# Branches need this.')],
  ['a comment beside', replacing(/# Only on the default.*/, '# On main.')],
  ['a new comment', replacing(/ # To take the label off again\./, '')],
])("%s becomes today's", (_, difference) => {
  expect(updateText(writtenWith(difference))).toMatchObject([
    { after: TODAY, conflicts: [], isInferred: false },
  ]);
});

test.each<[string, Edit]>([
  ['new', replacing("- if: matrix.python != ''\n        uses", '- uses')],
  ['changed', replacing("matrix.python != ''", 'matrix.python')],
  ['gone', replacing('- id: plan\n', '- shell: sh\n        id: plan\n')],
])("a key that shares its line with a step's dash can be %s", (_, difference) => {
  expect(parse(updateText(writtenWith(difference))[0].after)).toEqual(parse(TODAY));
});

test.each<[string, Edit]>([
  ['a key that was taken out', replacing('          retention-days: 7\n', '')],
  ['a permission that was taken out', replacing(/ {6}pull-requests: write.*\n/, '')],
  ['a type that was taken out', replacing('reopened, ', '')],
  ['a job that was taken out', replacing(/\n {2}record:\n( .*\n)+/, '')],
  ['a comment that was taken out', replacing(/ {2}# Require this check.*\n/, '')],
  ['a value that an earlier release wrote too', replacing(/name: leg .*/, 'name: leg ${{ matrix.name }}')],
  ['one action at another ref', replacing('runtime-build@v1', 'runtime-build@fix')],
])('%s stays while another value is updated', (_, edit) => {
  expect(updateText(edit(writtenWith(OLD_TIMEOUT)))[0].after).toBe(edit(TODAY));
});

test.each<[string, Edit, Edit]>([
  ['timeout', OLD_TIMEOUT, replacing(/timeout-minutes: \d+/, 'timeout-minutes: 7')],
  ['pin', OLD_PIN, replacing(/checkout@.*/, 'checkout@def456 # v9.0.0')],
])("the user's %s stays when its default moves", (_, difference, edit) => {
  expect(updateText(edit(writtenWith(difference)))[0].after).toBe(edit(TODAY));
});

test.each<[Edit, Edit, RegExp]>([
  [
    OLD_CONDITION,
    replacing('count > 0', 'count > 1'),
    /:\d+: jobs > legs > if holds an edit[^]*count != '0'/,
  ],
  [OLD_INPUT, replacing('${{ true }}', 'false'), /with > strict holds an edit.* Take it out/],
  [OLD_STEP, replacing('make warm', 'make hot'), /steps > warm holds an edit/],
])('an edit of what init must change is named, with what to do (%#)', (difference, edit, message) => {
  expect(updateText(edit(writtenWith(difference)))[0].conflicts).toEqual([expect.stringMatching(message)]);
});

test('the first record is still read as it was written', () => {
  const edited = RECORDED.replace('label: ', 'label: new #');
  const [{ after }] = updateText(edited);
  // Only the record can say that the old label in this expression is not the user's.
  expect(after).toContain("github.event.label.name != 'new'");
  expect(after).toContain(`path: ${CHOICES.path}`);
});

test('naming the owner with sed, as init advises, leaves nothing to update', () => {
  const text = TODAY.replaceAll('OWNER/runtime-ci', 'acme/ci');
  expect(updateText(text)).toMatchObject([{ after: text, changes: [] }]);
});

test.each([
  [MATRIX, '  mine:\n    steps:\n      - uses: other/ci/actions/plan-matrix@v2\n'],
  ['runtime-ci-presubmit.yml', '  mine:\n    uses: acme/ci/.github/workflows/presubmit.yml@v1\n'],
  ['runtime-ci-requirements.yml', '  mine:\n    runs-on: a\n'],
])("a job of the user's at the top of %s does not lend it other choices", (name, job) => {
  const text = initWorkflows(CHOICES)[name].replace('\njobs:\n', `$&${job}`);
  const updates = updateWorkflows({ own: [{ name, text }], callers: [], names: [name] });
  expect(updates).toMatchObject([{ after: text, changes: [] }]);
});
