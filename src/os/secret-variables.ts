import { isUtf8 } from 'node:buffer';
import { unescape } from 'node:querystring';
import { SHORTEST_INSIDE_WORDS } from '../text/secrets.js';
import type { Environment } from './environment.js';
import { secrecyOf } from './secret-names.js';

/**
 * Hiding a shorter value would riddle the log, and give the value away by doing so.
 * @limit Reports: A secret has {count} characters or more. A switch such as `true` is none, and nor is a number of
 * fewer than eight digits.
 */
const SHORTEST_SECRET = 4;

const SWITCH = /^(true|false|none|null|auto|(en|dis)abled?|always|never|required|optional|default|unset)$/i;
const URL_LOGIN = /:\/\/([^\s/:]*):([^\s/]+)@(?!sha256:)/g;
const URL_USER = /:\/\/([\w.~-]+):?@/g;
const BASE64 = /^[A-Za-z\d+/\r\n]{12,}={0,2}$/;

/** The values of variables whose names say that they are secret, and the passwords in any variable's URLs. */
export function secretsIn(env: Environment): string[] {
  const secrets = Object.entries(env).flatMap(([name, given = '']) => {
    const value = given.trim();
    const secrecy = secrecyOf(name);
    const isSecret = (secrecy === 'secret' || (secrecy === 'maybe' && looksRandom(value))) && !isPath(value);
    return [...(isSecret ? secretsInValue(value) : []), ...urlPasswords(value), ...urlTokens(value)];
  });
  return [...new Set(secrets)];
}

/** A secret value, if it can be hidden, and the parts of it that a program may print alone. */
export function secretsInValue(given: string): string[] {
  const value = given.trim();
  const isNumber = /^[+-]?[\d.]+$/.test(value) && value.length < SHORTEST_INSIDE_WORDS;
  if (value.length < SHORTEST_SECRET || isNumber || SWITCH.test(value)) return [];
  const credential = /^(?:Bearer|Basic|token) (\S{8,})$/i.exec(value)?.[1];
  return [
    value,
    ...(credential ? [credential] : []),
    ...secretsIn(fieldsOf(value)),
    ...decodedSecrets(value),
  ];
}

/** A file is usually kept as a secret in base64, and a program prints what is in it. */
function decodedSecrets(value: string): string[] {
  if (!BASE64.test(value)) return [];
  const bytes = Buffer.from(value, 'base64');
  const text = bytes.toString();
  return isUtf8(bytes) && !/[^\P{Cc}\s]/u.test(text) ? secretsInValue(text) : [];
}

/** The text fields of a JSON object. Any other value has none. */
export function fieldsOf(value: string): Record<string, string> {
  if (!value.startsWith('{')) return {};
  try {
    const fields = Object.entries(JSON.parse(value) as Record<string, unknown>);
    return Object.fromEntries(
      fields.filter((field): field is [string, string] => typeof field[1] === 'string'),
    );
  } catch {
    return {};
  }
}

/** Whether the value has a long run in which letters and digits take turns, as no word or version has. */
export function looksRandom(value: string): boolean {
  const runs = value.match(/[A-Za-z\d]{12,}|[\da-f]{8}-[\da-f-]{27}/g) ?? [];
  const turnsIn = (run: string): number =>
    run.match(/\d(?=[A-Za-z])|[A-Za-z](?=\d)|[a-z](?=[A-Z])/g)?.length ?? 0;
  return !isPath(value) && runs.some((run) => turnsIn(run) >= 4);
}

function isPath(value: string): boolean {
  // One base64 key in 64 starts with a slash.
  const isKey = /^(?=.*[A-Z])[A-Za-z\d/]{32,}$/.test(value);
  return /^(~|\.{0,2})\/[\w./@ -]*$/.test(value) && !isKey;
}

/** A short password is often the name of its user or its database too, so it is hidden only beside the user's name. */
function urlPasswords(value: string): string[] {
  return [...value.matchAll(URL_LOGIN)].flatMap(([, user = '', password = '']) =>
    [password, unescape(password)].map((form) => {
      const standsAlone = form.length >= SHORTEST_INSIDE_WORDS || (/[^a-z]/.test(form) && isHideable(form));
      return standsAlone ? form : `${user}:${form}`;
    }),
  );
}

/** Git takes a token in the place of a user's name. */
function urlTokens(value: string): string[] {
  return Array.from(value.matchAll(URL_USER), ([, user = '']) => user).filter(looksRandom);
}

function isHideable(value: string): boolean {
  return secretsInValue(value).length > 0;
}
