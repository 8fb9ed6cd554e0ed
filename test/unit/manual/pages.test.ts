import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import ts from 'typescript';
import { commands } from '../../../src/commands/index.js';
import { filesOf } from '../../support/act/act.js';
import { codeBlocksOf, PAGES, tokensOf } from '../../support/manual.js';
import { ROOT } from '../../support/scratch.js';

const SOURCE = Object.values(filesOf(ROOT, 'src/**/*.ts'));

function anchorsOf(text: string) {
  const tokens = tokensOf(text);
  const headings = tokens.filter((_, at) => tokens[at - 1]?.type === 'heading_open');
  return headings.map(({ content }) =>
    content
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function linksOf(page: string) {
  return tokensOf(PAGES[page])
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .filter((link) => !link.startsWith('https:'))
    .map((link) => {
      const [file, anchor] = link.split('#');
      return { link, file: file ? path.join(path.dirname(page), file) : page, anchor };
    });
}

test.each(Object.keys(PAGES))('every link of %s leads somewhere', (page) => {
  const broken = linksOf(page).filter(({ file, anchor }) =>
    anchor ? !anchorsOf(PAGES[file] ?? '').includes(anchor) : !existsSync(path.join(ROOT, file)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test('the README leads to every page of the manual', () => {
  const reached = new Set(['README.md']);
  for (const page of reached) for (const { file } of linksOf(page)) if (file in PAGES) reached.add(file);
  expect(Object.keys(PAGES).filter((page) => !reached.has(page) && !page.startsWith('examples/'))).toEqual(
    [],
  );
});

test('every page that the source names exists', () => {
  const named = SOURCE.flatMap((text) => text.match(/\bdocs\/[\w/-]+\.md/g) ?? []);
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((page) => !(page in PAGES))).toEqual([]);
});

test('every command that a page shows has the flags that it is given', () => {
  const lines = Object.values(PAGES).flatMap((text) => [
    ...codeBlocksOf(text).flatMap((block) => block.text.match(/^runtime-ci [^#\n]+/gm) ?? []),
    ...(text.match(/(?<=`)runtime-ci [^`]+/g) ?? []),
  ]);
  expect(lines.length).toBeGreaterThan(40);
  const unknown = lines.filter((line) => {
    const { options, action } = commands.find(({ name }) => name === line.split(/\s/)[1]) ?? {};
    return (
      !options ||
      line.match(/(?<= --)[\w-]+/g)?.some((flag) => !(flag in options || (action && flag === 'json')))
    );
  });
  expect(unknown).toEqual([]);
});

const messages = PAGES['docs/troubleshooting.md'].match(/(?<=^\| `).+?(?=` +\|)/gm);

/** The text that an expression gives, with `…` for what is filled in as it runs. Of two choices it takes the longer. */
function spell(node: ts.Node, variables: Map<string, string>): string {
  const inner = (part: ts.Node) => spell(part, variables);
  if (ts.isStringLiteralLike(node) || ts.isRegularExpressionLiteral(node)) return node.text;
  if (ts.isIdentifier(node)) return variables.get(node.text) ?? '…';
  if (ts.isTemplateExpression(node))
    return (
      node.head.text + node.templateSpans.map((span) => inner(span.expression) + span.literal.text).join('')
    );
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken)
    return inner(node.left) + inner(node.right);
  if (ts.isConditionalExpression(node))
    return [node.whenTrue, node.whenFalse].map(inner).sort((left, right) => right.length - left.length)[0];
  return '…';
}

/** Whether one string of `code`, or one pattern for a tool's output, has the message's parts in their order. */
function hasMessage(code: string, message: string) {
  // What comes before or after a message is often added by its caller.
  const parts = message.replace(/^… ?| ?…$/g, '').split('…');
  const words = message.match(/\w+/g);
  if (!words.every((word) => code.includes(word))) return false;
  const pattern = new RegExp(parts.map((part) => part.replace(/[^\w ]/g, '\\$&')).join('.+'), 's');
  const variables = new Map<string, string>();
  const matches = (node: ts.Node) => {
    if (ts.isVariableDeclaration(node) && ts.isIdentifier(node.name) && node.initializer)
      variables.set(node.name.text, spell(node.initializer, variables));
    return pattern.test(spell(node, variables)) || ts.forEachChild(node, matches);
  };
  return matches(ts.createSourceFile('source.ts', code, ts.ScriptTarget.Latest)) === true;
}

test.each(messages)('the source has the message "%s"', (message) => {
  expect(SOURCE.some((code) => hasMessage(code, message))).toBe(true);
});

test.each([
  ['fail(`The ${stage} step failed: ${why}`);', true],
  ["const name = `The ${stage} step`; fail(name + ' failed: ' + why);", true],
  ['// The … step failed: …', false],
  ["log('The first step'); fail(`It failed: ${why}`);", false],
  ['fail(`A step failed: ${why}. The ${job} ends.`);', false],
])('the message about a failed step is in %s: %s', (code, expected) => {
  expect(hasMessage(code, 'The … step failed: …')).toBe(expected);
});
