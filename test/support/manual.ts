import MarkdownIt from 'markdown-it';
import { filesOf } from './act/act.js';
import { ROOT } from './scratch.js';

/** The text of each page, by its path. */
export const PAGES = filesOf(ROOT, '*.md', 'docs/**/*.md', 'actions/*/README.md', 'examples/*/README.md');

export const tokensOf = (text: string) => new MarkdownIt({ html: true }).parse(text, {});

export function codeBlocksOf(text: string) {
  return tokensOf(text)
    .filter(({ type }) => type === 'fence')
    .map(({ info, content, map }) => ({ language: info, text: content, line: map[0] + 1 }));
}
