import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { bullets, code, heading, paragraph, table } from '../../src/document/blocks.js';
import { toMarkdown } from '../../src/document/markdown.js';
import { SEEDED } from '../support/property.js';

const renderer = new MarkdownIt({ html: true });
const tagsOf = (blocks) => renderer.render(toMarkdown(blocks)).match(/<\/?\w+/g);
const pieces = [
  '`',
  '```',
  '~~~',
  '|',
  '\\',
  '\n',
  '\r',
  '<b>',
  '</code>',
  '*',
  '_',
  '[a](b)',
  '!',
  '# ',
  '- ',
  '1. ',
];
const hostile = fc
  .array(fc.constantFrom(...pieces, '    ', '> ', '---', '&amp;', '<!--', 'x', '\u001B[31m'), {
    maxLength: 12,
  })
  .map((parts) => `${parts.join('')}x`);

const everyBlock = (text) => [
  heading(text),
  paragraph(text, ' ', { code: text }, ' ', { link: `https://example.com/${text}`, text }),
  bullets([text, { code: text }]),
  table([text, 'b'], [[{ code: text }, text]]),
  code(text),
];

test('no text changes the structure of the page', () => {
  const expected = tagsOf(everyBlock('x'));
  fc.assert(
    fc.property(hostile, (text) => expect(tagsOf(everyBlock(text))).toEqual(expected)),
    SEEDED,
  );
});

test('ordinary names stay readable in the source', () => {
  expect(toMarkdown([paragraph('dot_i8 failed in #12 (exit 1)')])).toBe('dot_i8 failed in #12 (exit 1)\n');
});

test('text mentions nobody, and addresses stay whole', () => {
  expect(toMarkdown([paragraph('@team a@example.com')])).toBe('@\u200Bteam a@example.com\n');
});

test('only web addresses become links', () => {
  expect(toMarkdown([paragraph({ link: 'javascript:alert(1)', text: 'here' })])).toBe('here\n');
});

test('a long table is cut by bytes, later blocks that fit stay, and the loss is counted', () => {
  const rows = Array.from({ length: 1000 }, () => ['é'.repeat(50)]);
  const markdown = toMarkdown([table(['name'], rows), paragraph('end')], 5000);
  const kept = markdown.match(/^\| é/gm).length;
  expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(5000);
  expect(markdown).toContain('\nend\n');
  expect(markdown).toContain(`size limit: ${1000 - kept} rows or blocks`);
});
