// Random edits of a workflow, anywhere in it. Each holds a mark, which the update must leave where it is.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  type Document,
  isScalar,
  parse,
  parseDocument,
  type Scalar,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { recordOrigin } from '../../../src/scaffold/workflows/origin.js';
import { SEEDED } from '../../support/property.js';
import { MATRIX, RECORDED, RELEASED, UNRECORDED, updateText } from './updating.js';

const MARK = /mine\d+/g;
const WORKFLOWS = [RELEASED[MATRIX], recordOrigin(RELEASED[MATRIX]), UNRECORDED[MATRIX], RECORDED];

function listNodes(document: Document, type: 'Map' | 'Seq' | 'Pair') {
  const nodes = [];
  visit(document, { [type]: (_, node) => void nodes.push(node) });
  return nodes;
}

type Choose = <Item>(items: Item[]) => Item;

const listJobs = (document: Document): YAMLMap[] =>
  (document.get('jobs') as YAMLMap<unknown, YAMLMap>).items.map(({ value }) => value);

/** The values to edit. One that names a step's action or its id says which step it is, and is left alone. */
const listValues = (document: Document): Scalar[] =>
  listNodes(document, 'Pair')
    .filter(({ key, value }) => isScalar(value) && !['uses', 'id'].includes(String(key)))
    .map(({ value }) => value);

const EDITS: Record<string, (document: Document, mark: string, choose: Choose) => void> = {
  key(document, mark, choose) {
    const maps = listNodes(document, 'Map').filter((map) => map !== document.get('jobs'));
    choose(maps).set(document.createNode(mark), document.createNode('x'));
  },
  keyOfJob(document, mark, choose) {
    const key = choose(['if', 'name', 'runs-on', 'timeout-minutes', 'needs', 'environment', 'permissions']);
    choose(listJobs(document)).set(
      key,
      document.createNode(key === 'permissions' ? { [mark]: 'read' } : mark),
    );
  },
  value(document, mark, choose) {
    choose(listValues(document)).value = mark;
  },
  term(document, mark, choose) {
    const expression = choose(listValues(document).filter(({ value }) => String(value).includes('}}')));
    expression.value = String(expression.value).replace('}}', `&& vars.${mark} }}`);
  },
  item(document, mark, choose) {
    choose(listNodes(document, 'Seq').filter(({ flow }) => flow)).add(document.createNode(mark));
  },
  job(document, mark) {
    document.setIn(['jobs', mark], document.createNode({ steps: [{ run: 'make' }] }));
  },
  step(document, mark, choose) {
    const { items } = choose(listJobs(document)).get('steps') as YAMLSeq;
    const uses = choose([
      'actions/checkout@v7',
      'actions/upload-artifact@v7',
      'actions/cache/save@v5',
      'a/b@v1',
    ]);
    const place = choose([...items.keys(), items.length]);
    items.splice(place, 0, document.createNode({ uses, with: { path: mark } }));
  },
  commentAbove(document, mark, choose) {
    const { key } = choose(listNodes(document, 'Pair').filter((pair) => isScalar(pair.key)));
    key.commentBefore = [key.commentBefore, ` ${mark}`].filter(Boolean).join('\n');
  },
  commentBeside(document, mark, choose) {
    const value = choose(listValues(document));
    value.comment = `${value.comment ?? ''} ${mark}`;
  },
};

/** Each marked key or value with its place. A step's place is its index, and a name's place is its list. */
function listMarked(value: unknown, place = ''): string[] {
  if (typeof value !== 'object' || value === null) {
    const line = `${place}: ${String(value)}`;
    return line.match(MARK) ? [line] : [];
  }
  return Object.entries(value).flatMap(([key, item]) =>
    listMarked(item, Array.isArray(value) && typeof item === 'string' ? place : `${place}/${key}`),
  );
}

test('no edit is lost: the update keeps them all, or stops and names a line', () => {
  const edit = fc.record({
    kind: fc.constantFrom(...Object.keys(EDITS)),
    choices: fc.array(fc.nat(), { minLength: 3, maxLength: 3 }),
  });
  const style = fc.record({
    indent: fc.constantFrom(2, 4),
    indentSeq: fc.boolean(),
    lineWidth: fc.constantFrom(0, 80),
  });
  let stops = 0;
  const numRuns = 40;
  fc.assert(
    fc.property(
      fc.constantFrom(...WORKFLOWS),
      fc.array(edit, { minLength: 1, maxLength: 6 }),
      style,
      (workflow, edits, options) => {
        const document = parseDocument(workflow);
        for (const [index, { kind, choices }] of edits.entries()) {
          const left = [...choices];
          EDITS[kind](document, `mine${index}`, (items) => items[left.pop() % items.length]);
        }
        const text = document.toString(options);
        const [matrix, nightly] = updateText(text);
        if (matrix.conflicts.length > 0) {
          stops++;
          for (const conflict of matrix.conflicts) expect(conflict).toMatch(/runtime-ci\.yml:\d+: \w/);
          return;
        }
        const after = parse(matrix.after);
        if (nightly) after.on.schedule = parse(nightly.after).on.schedule;
        expect(listMarked(after)).toEqual(expect.arrayContaining(listMarked(parse(text))));
        expect((matrix.after + (nightly?.after ?? '')).match(MARK)).toEqual(
          expect.arrayContaining(text.match(MARK)),
        );
        expect(after.jobs.plan.outputs).toHaveProperty('repeats');
        expect(updateText(matrix.after)).toMatchObject([{ after: matrix.after, changes: [], conflicts: [] }]);
      },
    ),
    { ...SEEDED, numRuns },
  );
  // An update that always stopped would lose nothing either.
  expect(stops).toBeLessThan(numRuns / 4);
});
