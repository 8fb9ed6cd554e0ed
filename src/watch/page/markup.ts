// HTML in which every value is text, unless it came from this template itself.
import { oneLine } from '../../text/printable.js';

export class Markup {
  constructor(readonly source: string) {}
}

/** What is false or undefined leaves nothing, so that a condition can stand in a template. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A value in an attribute must stand between double quotes. */
export function markup(parts: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(parts.map((part, at) => part + sourceOf(values[at])).join(''));
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return content.map(sourceOf).join('');
  return oneLine(String(content)).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Only a web address makes a link. */
export function link(address: string | undefined, content: Content): Markup {
  return address && /^https?:\/\//.test(address)
    ? markup`<a href="${address}">${content}</a>`
    : markup`${content}`;
}
