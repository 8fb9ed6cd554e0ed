import { encodedForms, escapedForms } from './secret-encodings.js';
import {
  LOOKBEHIND,
  remnants,
  SHORTEST_PART,
  undecidedWord,
  unwrapped,
  withoutUnfinishedColour,
  wordOccurrences,
} from './secret-places.js';
import { type SecretShape, shapesIn, unfinishedShape } from './secret-shapes.js';
import { masked, occurrences, type Span, unfinishedStart } from './spans.js';
import { isStockPassword } from './stock-passwords.js';

/** Hides secrets in text that comes in chunks. What `push` and `end` return, joined, is the hidden text. */
export interface StreamHider {
  push(text: string): string;
  end(): string;
}

/** A shorter secret is hidden only as a whole word, since it is a part of many others. */
export const SHORTEST_INSIDE_WORDS: number = 8;

/** A log may hold any number of tokens, and each one that is remembered slows the search. */
const MAX_REMEMBERED = 500;
/** These lines are the same in every key, and show where another one starts. */
const ARMOUR = /^-----(BEGIN|END) [A-Z\d ]+-----$/;

/**
 * The secrets seen in a run, to be hidden in whatever it writes, along with all that has a credential's shape.
 * @limit Reports: A secret is also found in base64, hex and UTF-16, with colours in it, and escaped for JSON, XML, a
 * URL, C, Python or a shell. One that a program has compressed, encoded twice, spread over the rows of a hex dump or
 * changed in another way is not.
 */
export class Secrets {
  private readonly forms: Set<string> = new Set();
  private readonly words: Set<string> = new Set();
  /** The tokens and keys that streams have shown. A clipped copy of one has lost the shape that gave it away. */
  private readonly remembered: Set<string> = new Set();
  private readonly goesByShapes: boolean;

  constructor({ goesByShapes = true }: { goesByShapes?: boolean } = {}) {
    this.goesByShapes = goesByShapes;
  }

  add(secret: string): void {
    const whole = secret.trim();
    if (whole === '') return;
    // Programs indent, prefix and cut what they print, so each line may come without the others.
    const lines = whole
      .split(/[\r\n]+/)
      .map((line) => line.trim())
      .filter((line) => line.length >= SHORTEST_PART && /[\p{L}\p{N}]/u.test(line) && !ARMOUR.test(line));
    for (const form of [...[whole, ...lines].flatMap(escapedForms), ...encodedForms(whole)])
      (form.length < SHORTEST_INSIDE_WORDS || isStockPassword(form) ? this.words : this.forms).add(form);
  }

  /**
   * The same secrets as UTF-8 bytes read as Latin-1, which masks a file of any kind byte for byte. A program's file
   * may hold a short word or a sample key for good reasons, and a mask would break it.
   */
  asBytes({ isText }: { isText: boolean } = { isText: true }): Secrets {
    const bytes = new Secrets({ goesByShapes: this.goesByShapes && isText });
    const asLatin1 = (form: string): string => Buffer.from(form).toString('latin1');
    for (const form of this.forms) bytes.forms.add(asLatin1(form));
    for (const word of isText ? this.words : []) bytes.words.add(asLatin1(word));
    return bytes;
  }

  get isEmpty(): boolean {
    return this.forms.size + this.words.size === 0;
  }

  /** Whether `text` holds one of the secrets that were added. */
  occursIn(text: string): boolean {
    return this.knownSpans(text, 0).length > 0;
  }

  /** `text` without the secrets, their lines, or what is left of one where the text was clipped. */
  hide(text: string): string {
    const spans = [
      ...this.knownSpans(text, 0),
      ...this.shapes(text, 0).map(({ span }) => span),
      ...[...this.remembered].flatMap((form) => occurrences(form, text)),
      ...[...this.forms, ...this.words, ...this.remembered].flatMap((form) => remnants(form, text)),
    ];
    return masked(text, spans).text;
  }

  /**
   * As `hide`, for what people have written, such as a test's name. An ordinary word and a sample URL's password are
   * left, since they are no secret there, and may be all that tells two names apart.
   */
  hideInName(name: string): string {
    const unusualWords = [...this.words].filter((word) => !/^[A-Za-z]+$/.test(word));
    const spans = [
      ...[...this.forms].flatMap((form) => [...occurrences(form, name), ...remnants(form, name)]),
      ...unusualWords.flatMap((word) => wordOccurrences(word, name)),
      ...this.shapes(name, 0).flatMap(({ kind, span }) => (kind === 'password in a URL' ? [] : [span])),
    ];
    return masked(name, spans).text;
  }

  /** Hides the secrets in a stream, those added later too. Only text that could begin a secret is held back. */
  streamHider(): StreamHider {
    // The held text starts with a little that has been released, which shows whether a word starts after it.
    let held = '';
    let released = 0;
    let maskedUntil = 0;
    const release = (text: string, until: number, shapes: readonly SecretShape[]): string => {
      const spans = [...this.knownSpans(text, released), ...shapes.map(({ span }) => span)];
      const result = masked(text, spans, maskedUntil, until);
      for (const shape of shapes) if (shape.span[0] < until) this.remember(text.slice(...shape.span));
      const dropped = Math.max(0, until - LOOKBEHIND);
      held = text.slice(dropped);
      released = until - dropped;
      maskedUntil = result.maskedUntil - dropped;
      return result.text;
    };
    return {
      push: (chunk: string): string => {
        const text = held + chunk;
        return release(
          text,
          Math.max(released, this.undecidedFrom(withoutUnfinishedColour(text))),
          this.shapes(text, released),
        );
      },
      end: (): string => release(held, held.length, this.shapes(held, released)),
    };
  }

  private shapes(text: string, from: number): SecretShape[] {
    return this.goesByShapes ? shapesIn(text, from) : [];
  }

  private knownSpans(text: string, from: number): Span[] {
    const forms = [...this.forms];
    const spans = [
      ...forms.flatMap((form) => occurrences(form, text, from)),
      ...[...this.words].flatMap((word) => wordOccurrences(word, text, from)),
    ];
    const joined = forms.length > 0 ? unwrapped(text) : undefined;
    if (!joined) return spans;
    const wrapped = forms
      .flatMap((form) => occurrences(form, joined.text))
      .map(([start, end]): Span => [joined.placeOf(start), joined.placeOf(end - 1) + 1]);
    return [...spans, ...wrapped.filter(([, end]) => end > from)];
  }

  /** Where the text starts that more of it could turn into a secret. */
  private undecidedFrom(text: string): number {
    let start = this.goesByShapes ? unfinishedShape(text) : text.length;
    const joined = this.forms.size > 0 ? unwrapped(text) : undefined;
    for (const form of this.forms) {
      start = Math.min(start, unfinishedStart(form, text));
      if (joined) start = Math.min(start, joined.placeOf(unfinishedStart(form, joined.text)));
    }
    for (const word of this.words)
      start = Math.min(start, unfinishedStart(word, text), undecidedWord(word, text));
    return start;
  }

  private remember(secret: string): void {
    for (const part of secret.match(/[\w+/.-]{20,}/g) ?? [])
      if (this.remembered.size < MAX_REMEMBERED) this.remembered.add(part);
  }
}
