/** Hides secrets in text that comes in chunks. What `push` and `end` return, joined, is the hidden text. */
export interface StreamHider {
  push(text: string): string;
  end(): string;
}

type Span = [start: number, end: number];

const MASK = '***';
/** What `clip` and `clipStart` leave where they cut. */
const CUT = '…';
/** A shorter part of a secret tells little, and hiding it would riddle ordinary text. */
const SHORTEST_PART = 6;

/**
 * The secrets seen in a run, to be hidden in whatever it writes.
 * @limit Reports: A secret that a program has compressed, or encoded other than for JSON or XML, is not found.
 */
export class Secrets {
  private readonly forms: Set<string> = new Set();

  add(secret: string): void {
    const whole = secret.trim();
    if (whole === '') return;
    // Programs indent, prefix and cut what they print, so each line may come without the others.
    const lines = whole
      .split(/[\r\n]+/)
      .map((line) => line.trim())
      .filter((line) => line.length >= SHORTEST_PART && /[\p{L}\p{N}]/u.test(line));
    for (const form of [whole, JSON.stringify(whole).slice(1, -1), ...xmlForms(whole), ...lines])
      this.forms.add(form);
  }

  isEmpty(): boolean {
    return this.forms.size === 0;
  }

  /** The same secrets as UTF-8 bytes read as Latin-1, which masks a file of any kind byte for byte. */
  asBytes(): Secrets {
    const bytes = new Secrets();
    for (const form of this.forms) bytes.forms.add(Buffer.from(form).toString('latin1'));
    return bytes;
  }

  /** `text` without the secrets, their lines, or what is left of one where the text was clipped. */
  hide(text: string): string {
    const spans = [...this.forms].flatMap((form) => [...occurrences(form, text), ...remnants(form, text)]);
    return masked(text, spans, 0, text.length).text;
  }

  /** It holds back only text that could begin a secret, and knows of secrets that are added later. */
  streamHider(): StreamHider {
    let held = '';
    let alreadyMasked = 0;
    const release = (text: string, until: number): string => {
      const spans = [...this.forms].flatMap((form) => occurrences(form, text));
      const released = masked(text, spans, alreadyMasked, until);
      held = text.slice(until);
      alreadyMasked = released.maskedUntil - until;
      return released.text;
    };
    return {
      push: (chunk: string): string => {
        const text = held + chunk;
        let until = text.length;
        for (const form of this.forms) until = Math.min(until, unfinishedStart(form, text));
        return release(text, until);
      },
      end: (): string => release(held, held.length),
    };
  }
}

/** XML writers differ in how many of these characters they escape. */
function xmlForms(secret: string): string[] {
  const entities = [
    ['&', '&amp;'],
    ['<', '&lt;'],
    ['>', '&gt;'],
    ['"', '&quot;'],
    ["'", '&apos;'],
  ] as const;
  let form = secret;
  return entities.map(([character, entity]) => (form = form.replaceAll(character, entity)));
}

/** The text from `start` to `until`, with one mask for spans that overlap. The last may reach past `until`. */
function masked(
  text: string,
  spans: Span[],
  start: number,
  until: number,
): { text: string; maskedUntil: number } {
  let result = '';
  let done = start;
  for (const [from, to] of spans.sort(([left], [right]) => left - right)) {
    if (from >= until) break;
    if (from >= done) result += text.slice(done, from) + MASK;
    done = Math.max(done, to);
  }
  return { text: result + text.slice(done, until), maskedUntil: Math.max(done, until) };
}

function* positions(part: string, text: string, from: number = 0): Generator<number> {
  for (let at = text.indexOf(part, from); at >= 0; at = text.indexOf(part, at + 1)) yield at;
}

function occurrences(secret: string, text: string): Span[] {
  const spans: Span[] = [];
  for (const at of positions(secret, text)) {
    const last = spans.at(-1);
    if (last && at < last[1]) last[1] = at + secret.length;
    else spans.push([at, at + secret.length]);
  }
  return spans;
}

/** Where the end of `text` starts to spell `secret` without finishing it. Its length, if nowhere. */
function unfinishedStart(secret: string, text: string): number {
  for (const at of positions(secret.charAt(0), text, text.length - secret.length + 1)) {
    if (secret.startsWith(text.slice(at))) return at;
  }
  return text.length;
}

/** A secret's start before a cut, its end after one, and its middle between two. */
function remnants(secret: string, text: string): Span[] {
  const spans: Span[] = [];
  let previous: number | undefined;
  for (const cut of positions(CUT, text)) {
    const after = cut + CUT.length;
    const lastBefore = text.slice(Math.max(0, cut - SHORTEST_PART), cut);
    const firstAfter = text.slice(after, after + SHORTEST_PART);
    for (const at of lastBefore.length === SHORTEST_PART ? positions(lastBefore, secret) : []) {
      const head = secret.slice(0, at + SHORTEST_PART);
      if (text.endsWith(head, cut)) spans.push([cut - head.length, cut]);
    }
    for (const at of firstAfter.length === SHORTEST_PART ? positions(firstAfter, secret) : []) {
      const tail = secret.slice(at);
      if (text.startsWith(tail, after)) spans.push([after, after + tail.length]);
    }
    if (previous !== undefined && cut - previous >= SHORTEST_PART) {
      if (secret.includes(text.slice(previous, cut))) spans.push([previous, cut]);
    }
    previous = after;
  }
  return spans;
}
