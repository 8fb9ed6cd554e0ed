import { stripVTControlCharacters } from 'node:util';

/** `text` without colours, cursor movements or other control characters. Tabs and line ends stay. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/gu, '');
}

/** Such a line stands among other words, which the controls of the writing direction would turn around. */
export function oneLine(text: string): string {
  return printable(text)
    .replace(/[\t\n]+/g, ' ')
    .replace(/[\u202A-\u202E\u2066-\u2069]/g, '');
}
