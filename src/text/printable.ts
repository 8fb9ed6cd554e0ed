import { stripVTControlCharacters } from 'node:util';

/** `text` without colours, cursor movements or other control characters. Tabs and line ends stay. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/gu, '');
}

export function oneLine(text: string): string {
  return printable(text).replace(/[\t\n]+/g, ' ');
}
