// Google's credentials, from the environment alone. Its own libraries would also ask the metadata service.
import { createPrivateKey, createSign } from 'node:crypto';
import path from 'node:path';
import { UserError } from '../errors/errors.js';
import type { Io } from '../io/io.js';
import { readText } from '../text/read-text.js';
import { exchange, federatedToken, federationFile } from './google-federation.js';

export interface TokenSource {
  /** Gives no token for an emulator that needs none. */
  token(): Promise<string | undefined>;
  /** Drops a token that Google has refused. False if no other can be had. */
  renew(): boolean;
}

type KeyFile = Readonly<Record<string, string | undefined>>;
type Grant = () => Record<string, string>;

const TOKEN_URL = 'https://oauth2.googleapis.com/token';
const SCOPE = 'https://www.googleapis.com/auth/devstorage.read_write';
const KEY_FILE_BYTES = 64 * 1024;
const ADVICE =
  "Run google-github-actions/auth first, in a job with the permission id-token: write, or set GOOGLE_APPLICATION_CREDENTIALS to a service account's key file.";

/**
 * @limit Staging: No metadata service is asked. A Google token lasts an hour at most, so prefer the file. Federation
 * needs `id-token: write`, which the matrix's legs lack, so use it in a job of your own.
 */
export async function googleToken(io: Io): Promise<TokenSource> {
  const { env, cwd } = io;
  const file = env.GOOGLE_APPLICATION_CREDENTIALS && path.resolve(cwd, env.GOOGLE_APPLICATION_CREDENTIALS);
  let token = env.GOOGLE_OAUTH_ACCESS_TOKEN?.trim() || env.CLOUDSDK_AUTH_ACCESS_TOKEN?.trim() || undefined;
  if (!token && !file && !env.STORAGE_EMULATOR_HOST)
    throw new UserError(`Staging to gs:// needs credentials. ${ADVICE}`);
  // Beside a token the file is only a spare, and may be of a kind that we cannot use.
  const spare = (error: unknown): undefined => {
    if (!token) throw error;
  };
  const issue = file ? await readKeyFile(io, file).catch(spare) : undefined;
  return {
    // Asked for only when the build is over, since a token lasts an hour at most.
    token: async () => (token ??= await issue?.()),
    renew: () => {
      if (issue) token = undefined;
      return issue !== undefined;
    },
  };
}

/** Returns a function that gets a new token. */
async function readKeyFile(io: Io, file: string): Promise<() => Promise<string>> {
  const text = await readText(file, KEY_FILE_BYTES);
  try {
    const key = JSON.parse(text) as KeyFile;
    const url = new URL(key.token_uri ?? TOKEN_URL);
    const granted = (grant: Grant) => (): Promise<string> => exchange(io, url, grant());
    if (key.type === 'service_account') return granted(serviceAccountGrant(key, url));
    if (key.type === 'authorized_user') return granted(userGrant(io, key));
    const federation = federationFile.parse(key);
    for (const [name, value] of Object.entries(federation.credential_source.headers))
      if (name.toLowerCase() === 'authorization') io.log.mask(value.replace(/^\w+ /, ''));
    return () => federatedToken(io, federation);
  } catch {
    // The parser's own message would quote the key.
    throw new UserError(
      `${file} is not the key file of a service account or a user, nor one from google-github-actions/auth. ${ADVICE}`,
    );
  }
}

function serviceAccountGrant({ private_key = '', client_email }: KeyFile, audience: URL): Grant {
  const key = createPrivateKey(private_key);
  const encode = (part: object): string => Buffer.from(JSON.stringify(part)).toString('base64url');
  return () => {
    const now = Math.floor(Date.now() / 1000);
    const claims = { iss: client_email, scope: SCOPE, aud: audience.href, iat: now, exp: now + 3600 };
    const signed = `${encode({ alg: 'RS256', typ: 'JWT' })}.${encode(claims)}`;
    const signature = createSign('RSA-SHA256').update(signed).sign(key, 'base64url');
    return { grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer', assertion: `${signed}.${signature}` };
  };
}

function userGrant(io: Io, { client_id = '', client_secret = '', refresh_token = '' }: KeyFile): Grant {
  for (const secret of [client_secret, refresh_token].filter(Boolean)) io.log.mask(secret);
  return () => ({ grant_type: 'refresh_token', client_id, client_secret, refresh_token });
}
