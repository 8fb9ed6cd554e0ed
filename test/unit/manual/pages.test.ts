import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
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

test.each(messages)('the source has the message "%s"', (message) => {
  const parts = message.split('…').map((part) => part.trim());
  expect(SOURCE.some((text) => parts.every((part) => text.includes(part)))).toBe(true);
});
