// Finds the statements of a C or C++ file in every branch of its #if directives. It knows no types and expands no
// macros, so where it is not sure it finds none.

/** Both lines belong to it. One that never closes lasts to the end of the file. */
export interface Span {
  first: number;
  last: number;
}

export interface Statement extends Span {
  /** The innermost block, and the innermost branch of an #if if there is one. */
  readonly within: readonly Span[];
}

export interface Outline {
  readonly statements: readonly Statement[];
  /** The lines that hold more than brackets, comments and directives. */
  readonly wordy: ReadonlySet<number>;
}

/** What has been read since the last statement or declaration ended. */
interface Phrase {
  first?: Token;
  branch?: Span;
  previous: string;
  /** How many round and square brackets are open. */
  depth: number;
  calls?: boolean;
  acts?: boolean;
  assigns?: boolean;
  namesType?: boolean;
  isUncounted?: boolean;
}

interface Scope {
  /** `declarations` is a file, a namespace or a class. */
  readonly holds: 'declarations' | 'code' | 'uncounted';
  readonly span: Span;
  readonly outer?: Scope;
  /** What goes on after the closing brace, for a lambda or an initialiser. */
  readonly interrupted?: Phrase;
}

const anyOf = (words: string): ReadonlySet<string> => new Set(words.split(' '));
const CONTROL = anyOf('if for while switch catch');
const LEADS_ON = anyOf('else do try');
const ACTIONS = anyOf('= ++ -- << return goto break continue throw delete co_return co_yield co_await');
const TYPES = anyOf('class struct union enum namespace');
const ATTRIBUTES = anyOf('__attribute__ __declspec alignas _Alignas decltype typeof __typeof__ _Pragma');
const ENDS_SIGNATURE = anyOf(') const noexcept override');
const DECLARES = anyOf('static extern typedef using static_assert _Static_assert constexpr');
/** Such functions run on a GPU or in the compiler, where nothing counts. */
const UNCOUNTED = anyOf('__device__ __global__ constexpr consteval');

const newPhrase = (): Phrase => ({ previous: '', depth: 0 });

export function readOutline(source: string): Outline {
  const reader = new StatementReader();
  for (const token of tokenize(source)) reader.read(token);
  return reader;
}

class StatementReader implements Outline {
  readonly statements: Statement[] = [];
  readonly wordy: Set<number> = new Set();
  private scope: Scope = { holds: 'declarations', span: { first: 1, last: Infinity } };
  private phrase: Phrase = newPhrase();
  /** Each branch is read from the state at its #if, as two of them may open the same brace. */
  private readonly conditions: { branch: Span; readonly scope: Scope; readonly phrase: Phrase }[] = [];

  read(token: Token): void {
    const { text, line } = token;
    if (!/^[#{}()[\];,]/.test(text)) this.wordy.add(line);
    if (text.startsWith('#')) this.readDirective(token);
    else if (text === '{') this.open(line);
    else if (text === '}') this.close(line);
    else if (text === ';' && this.phrase.depth === 0) this.end(line);
    else if (this.phrase.first ?? !LEADS_ON.has(text)) this.extend(token);
  }

  private readDirective({ text, line }: Token): void {
    const branch = { first: line, last: Infinity };
    const condition = this.conditions.at(-1);
    if (/^#if(n?def)?$/.test(text)) {
      this.conditions.push({ branch, scope: this.scope, phrase: { ...this.phrase } });
    } else if (condition && text === '#endif') {
      condition.branch.last = line;
      this.conditions.pop();
    } else if (condition && /^#el(se|if(n?def)?)$/.test(text)) {
      condition.branch.last = line;
      condition.branch = branch;
      this.scope = condition.scope;
      this.phrase = { ...condition.phrase };
    }
  }

  private extend(token: Token): void {
    const { phrase } = this;
    const { text, line } = token;
    const { previous, depth } = phrase;
    if (!phrase.first) {
      phrase.first = token;
      phrase.branch = this.conditions.at(-1)?.branch;
    }
    const start = phrase.first.text;
    phrase.previous = text;
    if (text === '(' || text === '[') phrase.depth++;
    if (text === ')' || text === ']') phrase.depth = Math.max(0, depth - 1);
    if (text === 'void' && previous === '(' && start === '(' && !phrase.acts) phrase.isUncounted = true;
    if (depth === 0) {
      phrase.calls ||= text === '(' && !ATTRIBUTES.has(previous);
      phrase.acts ||= ACTIONS.has(text);
      phrase.assigns ||= text === '=' || text === 'return';
      phrase.namesType ||= TYPES.has(text) && previous !== '<' && previous !== ',';
      phrase.isUncounted ||= UNCOUNTED.has(text) && previous !== 'if';
    }
    if (this.scope.holds !== 'code' || phrase.depth > 0) return;
    if (text === ')' && CONTROL.has(start)) this.end(line);
    else if (text === ':' && (start === 'case' || start === previous)) this.phrase = newPhrase();
  }

  private end(line: number): void {
    const { first, branch, calls, acts, isUncounted } = this.phrase;
    const { holds, span } = this.scope;
    if (holds === 'code' && first && (calls === true || acts) && !isUncounted && !DECLARES.has(first.text))
      this.statements.push({ first: first.line, last: line, within: branch ? [span, branch] : [span] });
    this.phrase = newPhrase();
  }

  private open(line: number): void {
    const { scope: outer, phrase } = this;
    const holds = contentAfter(phrase, outer);
    const isInner = outer.holds === 'code';
    // The line of an inner block's brace is counted for the condition before it.
    const first = isInner ? line + 1 : (phrase.first?.line ?? line);
    const interrupted = phrase.depth > 0 || (isInner && phrase.assigns) ? phrase : undefined;
    this.scope = { holds, span: { first, last: Infinity }, outer, interrupted };
    this.phrase = newPhrase();
  }

  private close(line: number): void {
    const { span, outer, interrupted } = this.scope;
    this.phrase = interrupted ? { ...interrupted, previous: '}' } : newPhrase();
    if (!outer) return;
    span.last = outer.holds === 'code' ? line - 1 : line;
    this.scope = outer;
  }
}

/** What the braces after `phrase` hold. An initialiser may pass for code, since no statement ends in it. */
function contentAfter(phrase: Phrase, { holds }: Scope): Scope['holds'] {
  const { first, calls, namesType, previous, isUncounted } = phrase;
  if (holds === 'uncounted' || isUncounted) return 'uncounted';
  if (namesType) return calls && ENDS_SIGNATURE.has(previous) ? 'code' : 'declarations';
  // A body follows nothing after a constructor's braced initialiser, and after parameters in the old style.
  return holds === 'code' || calls === true || !first ? 'code' : 'declarations';
}

// Splits C and C++ into tokens, without preprocessing it.

export interface Token {
  /** A literal is `"`, and a directive its name with the `#`. */
  readonly text: string;
  readonly line: number;
}

/** Whatever is not closed ends with its line or the file, so that no text is read twice. */
const TOKEN = new RegExp(
  [
    String.raw`\\\r?\n|\n`,
    String.raw`//(?:\\\r?\n|[^\n])*`,
    String.raw`/\*[^]*?(?:\*/|$)`,
    String.raw`(?:u8|[uUL])?R"([^\s()\\]{0,16})\([^]*?(?:\)\1"|$)`,
    String.raw`"(?:\\\r?[^]|[^"\\\n])*"?`,
    String.raw`'(?:\\\r?[^]|[^'\\\n])*'?`,
    String.raw`\d(?:'?\w)*`,
    String.raw`#[ \t]*\w*`,
    String.raw`\w+|::|->|<<|\+\+|--|\S`,
  ].join('|'),
  'g',
);

/** Leaves out comments, and all of a directive but its name. */
export function* tokenize(source: string): Generator<Token> {
  let line = 1;
  let inDirective = false;
  for (const [text] of source.matchAll(TOKEN)) {
    if (text === '\n') {
      inDirective = false;
    } else if (!inDirective && !/^(\/[/*]|\\)/.test(text)) {
      inDirective = text.startsWith('#');
      yield { text: /^(\w*R"|["'])/.test(text) ? '"' : text.replace(/[ \t]/g, ''), line };
    }
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) line++;
  }
}
