import { expect, test } from '@jest/globals';
import { limitsIn } from '../../../scripts/generate/limits.js';

const sentencesOf = (source: string) => limitsIn(source, 'a.ts').map(({ sentence }) => sentence);

test.each([
  ['count', '150_000', '150,000'],
  ['bytes', '16 * 1024 * 1024', '16 MiB'],
  ['seconds', '90', '90 seconds'],
  ['seconds', '120', '2 minutes'],
  ['ms', '7 * 24 * 3600 * 1000', '7 days'],
])('{%s} shows %s as %s', (unit, value, shown) => {
  const source = `/** @limit Legs: Up to {${unit}}. */\nexport const MOST: number = ${value};\n`;
  expect(limitsIn(source, 'a.ts')).toEqual([{ topic: 'Legs', sentence: `Up to ${shown}.` }]);
});

test('a comment may wrap, hold several limits and name another constant', () => {
  const source = `const OTHER = 3;
/**
 * Why it is so.
 * @limit Legs: One has
 * {count OTHER} parts.
 * @limit Boards: Two.
 */
function run() {}
// @limit Stacks: Three, in
// C.
int x;
`;
  expect(sentencesOf(source)).toEqual(['One has 3 parts.', 'Two.', 'Three, in C.']);
});

test.each([
  ['/** @limit Nowhere: A. */\nconst A = 1;\n', 'no known topic'],
  ['/** @limit Legs: {count}. */\nfunction a() {}\n', 'needs a constant'],
  ['/** @limit Legs: {count}. */\nconst A = B + 1;\n', 'needs A, set to plain numbers'],
])('%j is refused', (source, message) => {
  expect(() => sentencesOf(source)).toThrow(message);
});
