// Credentials that can be told by their look, whoever holds them.
import { masked, type Span, unfinishedStart } from './spans.js';

export type ShapeKind = 'token' | 'private key' | 'password in a URL' | 'login in a header';

export interface SecretShape {
  readonly kind: ShapeKind;
  /** The secret part, without the frame that gave it away. */
  readonly span: Span;
}

/** Each service's prefixes, and what follows them. */
const TOKEN_FORMATS: readonly (readonly [prefixes: readonly string[], rest: string])[] = [
  [['ghp_', 'gho_', 'ghu_', 'ghr_'], String.raw`[A-Za-z\d]{30,255}`],
  [['ghs_'], String.raw`(?:\d{1,20}_eyJ[\w.-]{30,2000}|[A-Za-z\d]{30,255})`],
  [['github_pat_'], String.raw`[A-Za-z\d]{20,30}_[A-Za-z\d]{30,255}`],
  [['glpat-'], String.raw`[\w-]{20,255}`],
  [['AKIA', 'ASIA'], String.raw`(?<![A-Z\d]....)[A-Z\d]{16}(?![A-Za-z\d])`],
  [['AIza'], String.raw`[\w-]{35}(?![\w-])`],
  [['ya29.', 'GOCSPX-'], String.raw`[\w.-]{20,2000}`],
  [['xoxa-', 'xoxb-', 'xoxe-', 'xoxp-', 'xoxr-', 'xoxs-', 'xapp-'], String.raw`\d[A-Za-z\d-]{15,255}`],
  [['hooks.slack.com/services/'], String.raw`\w{5,20}/\w{5,20}/\w{20,60}`],
  [['pypi-Ag'], String.raw`[\w-]{30,2000}`],
  [['npm_'], String.raw`[A-Za-z\d]{36}(?![A-Za-z\d])`],
];
const TOKEN = new RegExp(
  TOKEN_FORMATS.map(([prefixes, rest]) => `(?:${prefixes.join('|').replaceAll('.', '\\.')})${rest}`).join(
    '|',
  ),
  'g',
);
/** Manuals show tokens like these. */
const SAMPLE_TOKEN = /EXAMPLE$|[xX]{16}/;

/** AWS's secret key has no prefix, and is known only by the name before it. */
const AWS_KEY_NAMES = ['secret_access_key', 'SECRET_ACCESS_KEY', 'SecretAccessKey'];
const AWS_KEY = new RegExp(
  String.raw`(?:${AWS_KEY_NAMES.join('|')})["' ]{0,3}[=:]["' ]{0,3}([\w+/]{40})`,
  'g',
);

/** `curl -v` prints this header, with a token that the job may have fetched itself. */
const HEADER_NAME = 'uthorization';
const HEADER = new RegExp(
  String.raw`${HEADER_NAME}["']?: ?["']?(?:[Bb]earer|[Bb]asic|[Tt]oken) ([\w.~+/-]{16,2000}={0,2})`,
  'g',
);

/** In `docker://image:tag@sha256:…`, a tag stands where a password would. */
const URL_PASSWORD = /:\/\/[^\s/:?#"<>]{0,255}:([^\s/?#"<>]{1,2000})@(?!sha256:)/g;
/** A variable, a format's field or a mask stands where the password will be. */
const PLACEHOLDER = /^(\$\w+|\$?[{(].*[})]|%s|\*+)$/;

const KEY_START = '-----BEGIN ';
/** The room between two lines of a key, for its headers and for what a tool puts before each line. */
const KEY_GAP = 120;
/** In Markdown, a key that was cut short ends with its block of code. */
const BETWEEN_LINES = `(?:(?!-----|\`{3}|<!--)[^]){0,${KEY_GAP}}?`;
const PRIVATE_KEY = new RegExp(
  String.raw`${KEY_START}[A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----` +
    String.raw`((?:${BETWEEN_LINES}[A-Za-z\d+/]{40,8000}){0,400}(${BETWEEN_LINES}(?=-----END ))?)`,
  'g',
);
/** This much text after a key's last line shows that no other line follows. */
const KEY_LOOKAHEAD = KEY_GAP + 80;

const STARTS = [
  ...TOKEN_FORMATS.flatMap(([prefixes]) => prefixes),
  ...AWS_KEY_NAMES,
  HEADER_NAME,
  '://',
  KEY_START,
];
const LONGEST_SHAPE = 2400;

/**
 * The credentials in `text`, from `from` on.
 * @limit Reports: The tokens of GitHub, GitLab, AWS, Google, Slack, PyPI and npm, private keys in PEM, passwords in
 * URLs and `Authorization` headers are hidden by their shape, but not once they are encoded.
 */
export function shapesIn(text: string, from: number = 0): SecretShape[] {
  const shapes: SecretShape[] = [];
  const add = (kind: ShapeKind, end: number, secret: string): void => {
    shapes.push({ kind, span: [end - secret.length, end] });
  };
  for (const { 0: token, index } of matches(TOKEN, text, from))
    if (!SAMPLE_TOKEN.test(token)) add('token', index + token.length, token);
  for (const { 0: all, 1: key = '', index } of matches(AWS_KEY, text, from))
    if (!key.includes('EXAMPLE')) add('token', index + all.length, key);
  for (const { 0: all, 1: login = '', index } of matches(HEADER, text, from))
    if (/\d|[a-z][A-Z]/.test(login)) add('login in a header', index + all.length, login);
  for (const { 0: all, 1: password = '', index } of matches(URL_PASSWORD, text, from))
    if (!PLACEHOLDER.test(password)) add('password in a URL', index + all.length - 1, password);
  for (const { 0: all, 1: body = '', index } of matches(PRIVATE_KEY, text, from))
    if (/[A-Za-z\d+/]{40}/.test(body)) add('private key', index + all.length, body);
  return shapes;
}

export function hideShapes(text: string): string {
  const spans = shapesIn(text).map(({ span }) => span);
  return masked(text, spans).text;
}

/** Where a shape starts that more text could complete or lengthen. The length of `text`, if nowhere. */
export function unfinishedShape(text: string): number {
  let start = Math.min(...STARTS.map((each) => unfinishedStart(each, text)));
  const lastLine = Math.max(text.lastIndexOf('\n') + 1, text.length - LONGEST_SHAPE);
  for (const each of STARTS) {
    const at = text.indexOf(each, lastLine);
    if (at >= 0) start = Math.min(start, at);
  }
  for (const { 0: all, 2: ending, index } of matches(PRIVATE_KEY, text, 0)) {
    if (ending === undefined && index + all.length + KEY_LOOKAHEAD > text.length)
      start = Math.min(start, index);
  }
  return start;
}

function matches(pattern: RegExp, text: string, from: number): Iterable<RegExpExecArray> {
  pattern.lastIndex = from;
  return text.matchAll(pattern);
}
