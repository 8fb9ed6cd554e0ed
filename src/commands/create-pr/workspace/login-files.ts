// Tools write logins into files of their own, with values that no variable of the job holds.
import path from 'node:path';
import { secretsIn } from '../../../os/secret-variables.js';
import { isStockPassword } from '../../../text/stock-passwords.js';

const ONLY_LOGINS = /^([._]netrc|\.git-credentials|\.pgpass)$/;
const SETTINGS = /^(\.env(rc|\.[\w.-]+)?|\.npmrc|\.pypirc)$/;
const SAMPLE = /\.(example|sample|template|dist)$/;
const SETTING = /(?<![\w-])([\w-]+)[ \t]*=[ \t]*["']?([^\s"']+)/g;

/** Whether `text`, from the file at the path `file`, is a login. Files of settings are often harmless. */
export function holdsLogin(file: string, text: string): boolean {
  const name = path.posix.basename(file);
  if (ONLY_LOGINS.test(name)) return true;
  if (!SETTINGS.test(name) || SAMPLE.test(name)) return false;
  return [...text.matchAll(SETTING)].some(
    ([, key = '', value = '']) =>
      !value.startsWith('$') && secretsIn({ [key]: value }).some((secret) => !isStockPassword(secret)),
  );
}
