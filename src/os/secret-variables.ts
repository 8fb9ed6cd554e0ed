import { unescape } from 'node:querystring';
import type { Environment } from './environment.js';

/**
 * A shorter value is more often a switch or a common word, and hiding it would riddle the log.
 * @limit Reports: A secret is a cache's login, a password in a URL, or a value of {count} characters or more in a
 * variable with a name such as `*_TOKEN`, `*_SECRET` or `*_PASSWORD`.
 */
const SHORTEST_SECRET = 8;

const SECRET_WORD =
  /_(TOKEN|SECRETS?|[A-Z]*PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|(API|PRIVATE|ACCESS|SIGNING)_?KEY|(AUTH|ACCESS)TOKEN)\d*_/;
/** Such a variable says where a secret is kept or what kind it is. */
const ABOUT_A_SECRET = /_(FILE|PATH|DIR|URL|URI|ENDPOINT|NAME|TYPE|HELPER|KEY_ID)_$/;
const URL_LOGIN = /:\/\/([^\s/:]*):([^\s/]+)@/g;

/** The values of variables whose names say that they are secret, and the passwords in any variable's URLs. */
export function secretsIn(env: Environment): string[] {
  const secrets = Object.entries(env).flatMap(([name, given = '']) => {
    const value = given.trim();
    const isSecret = namesASecret(name) && value.length >= SHORTEST_SECRET && !isPath(value);
    return [...(isSecret ? [value] : []), ...urlPasswords(value)];
  });
  return [...new Set(secrets)];
}

function namesASecret(name: string): boolean {
  const words = `_${name.replace(/(?<=[a-z])(?=[A-Z])|\W/g, '_').toUpperCase()}_`;
  return SECRET_WORD.test(words) && !ABOUT_A_SECRET.test(words);
}

function isPath(value: string): boolean {
  // One base64 key in 64 starts with a slash.
  const isKey = /^(?=.*[A-Z])[A-Za-z\d/]{32,}$/.test(value);
  return /^(~|\.{0,2})\/[\w./@ -]*$/.test(value) && !isKey;
}

/** A short password is hidden only beside its user's name. */
function urlPasswords(value: string): string[] {
  return [...value.matchAll(URL_LOGIN)].flatMap(([, user = '', password = '']) =>
    [password, unescape(password)].map((form) => (form.length >= SHORTEST_SECRET ? form : `${user}:${form}`)),
  );
}
