// What a variable's name says about its value.

/** `secret` needs no more proof. `maybe` is said of harmless values too, so the value must look like a key. */
export type Secrecy = 'secret' | 'maybe' | 'none';

const anyOf = (words: string): string => `(${words.trim().split(/\s+/).join('|')})`;

const KINDS_OF_KEY = anyOf(`
  ACCESS ACCOUNT ACTIVATION ADMIN AES API APP AUTH CLIENT CRYPT DECRYPT(ION)? DEPLOY(MENT)? ENCRYPT(ION)? GPG HMAC
  LICEN[CS]E MASTER PGP PRIV(ATE)? PRODUCT RSA SECRET SERVICE SESSION SIGN(ING)? SSH SSL SUBSCRIPTION TLS UPLOAD`);
const SECRET_WORD = new RegExp(
  `_${anyOf(`
    TOKEN SECRETS? [A-Z]*PASSWORD [A-Z]*PASSWD PASSPHRASE PASSCODE CREDENTIALS? CREDS (AUTH|ACCESS|API)TOKEN
    (DB|PG|SSH|STORE|KEY)PASS CONNECTION_STRING ${KINDS_OF_KEY}_?KEY`)}\\d*_`,
);
/** These mean a secret only as the last word, as in `DB_PASS` but not in `PASS_RATE`. `PWD` alone is the shell's. */
const SECRET_ENDING = /(_(PASS|PAT|PW|PSW)|[A-Z\d]_PWD)(_?\d+|_B(ASE)?64|_PROD)?_$/;
const DOUBTFUL_WORD =
  /_(KEY|PAT|PASS|AUTH|AUTHORIZATION|BEARER|JWT|COOKIE|SALT|SAS|DSN|WEBHOOK|LICEN[CS]E)\d*_/;
/** A cache has a key, a compiler has a pass, and `PAT` also stands for a pattern. */
const OTHER_MEANING = new RegExp(
  `_${anyOf(`
    [A-Z]*CACHE RESTORE SORT PARTITION FOREIGN PROJECT ISSUE MATRIX BUILD ARTIFACT CONCURRENCY IDEMPOTENCY PUB(LIC)?
    HOST LLVM MLIR COMPILER OPT RENDER FIRST SECOND SINGLE MULTI EXPECT(ED)? MUST SHOULD FILE NAME GLOB SEARCH MATCH
    INCLUDE EXCLUDE SKIP`)}_(KEY|PASS|PAT)\\d*_|_PUB(LIC)?_$`,
);
/** Such a variable says where a secret is kept or what kind it is. */
const ABOUT_A_SECRET = new RegExp(
  `_${anyOf(`
    FILE PATH DIR URL URI ENDPOINT NAME TYPE KIND HELPER KEY_ID MODE POLICY FORMAT LENGTH STORE BACKEND PROVIDER METHOD
    ALGORITHM SCOPES? USER(NAME)? VAR(IABLE)? PREFIX SOCK`)}_$`,
);
/** Tools' own names for a file with a login. */
const LOGIN_FILE =
  /_(KUBECONFIG|NETRC|PGPASSFILE|NPM_CONFIG_USERCONFIG|DOCKER_CONFIG|GNUPGHOME|KEYFILE|KEYSTORE|KEYTAB|IDENTITY_FILE)_/;

export function secrecyOf(name: string): Secrecy {
  const words = wordsOf(name);
  // Whoever knows a webhook's address can post to it.
  if (words.endsWith('_WEBHOOK_URL_')) return 'maybe';
  return ABOUT_A_SECRET.test(words) ? 'none' : secrecyOfWords(words);
}

/** Whether a file that the variable names holds a credential. */
export function namesCredentials(name: string): boolean {
  const words = wordsOf(name);
  const subject = words.replace(/_(FILE|PATH|DIR)_$/, '_');
  if (LOGIN_FILE.test(words) || secrecyOfWords(subject) === 'secret') return true;
  return /_(KEY|AUTH)_$/.test(subject) && !OTHER_MEANING.test(subject);
}

function secrecyOfWords(words: string): Secrecy {
  if (SECRET_WORD.test(words) && !/_PUB(LIC)?_$/.test(words)) return 'secret';
  if (OTHER_MEANING.test(words)) return 'none';
  if (SECRET_ENDING.test(words)) return 'secret';
  return DOUBTFUL_WORD.test(words) ? 'maybe' : 'none';
}

/** The name in capitals, with `_` before and after each word. */
function wordsOf(name: string): string {
  return `_${name.replace(/(?<=[a-z])(?=[A-Z])|\W/g, '_').toUpperCase()}_`;
}
