// Workload identity federation, from the file that google-github-actions/auth writes.
import * as z from 'zod';
import type { Io } from '../io/io.js';
import { foreignAnswer } from '../net/foreign-answer.js';
import { fieldOf, refusal, type HttpRequest, send } from '../net/http.js';

const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';

/** A cloud's metadata service, which is never asked, speaks plain HTTP. */
const address = z.url().regex(/^(https:\/\/|http:\/\/127\.0\.0\.1[:/])/);

export const federationFile = z.object({
  type: z.literal('external_account'),
  audience: z.string(),
  subject_token_type: z.string(),
  token_url: address,
  service_account_impersonation_url: address.optional(),
  credential_source: z.object({
    url: address,
    headers: z.record(z.string(), z.string()).default({}),
    format: z.object({ subject_token_field_name: z.string() }),
  }),
});

/** Trades a new identity token of the job's for one of Google's, and that for the service account's. */
export async function federatedToken(io: Io, file: z.output<typeof federationFile>): Promise<string> {
  const { url, headers, format } = file.credential_source;
  const identity = await askForToken(io, {
    request: { method: 'GET', url: new URL(url), headers, readsText: true },
    field: format.subject_token_field_name,
    failure: 'The job got no identity token for Google. It needs the permission id-token: write',
  });
  const federated = await exchange(io, new URL(file.token_url), {
    grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
    requested_token_type: 'urn:ietf:params:oauth:token-type:access_token',
    audience: file.audience,
    scope: SCOPE,
    subject_token: identity,
    subject_token_type: file.subject_token_type,
  });
  if (!file.service_account_impersonation_url) return federated;
  return askForToken(io, {
    request: {
      method: 'POST',
      url: new URL(file.service_account_impersonation_url),
      headers: { authorization: `Bearer ${federated}`, 'content-type': 'application/json' },
      body: JSON.stringify({ scope: [SCOPE] }),
    },
    field: 'accessToken',
    failure: 'Google did not let the job act as its service account',
  });
}

/** Asks an OAuth endpoint for an access token. */
export function exchange(io: Io, url: URL, grant: Record<string, string>): Promise<string> {
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  return askForToken(io, {
    request: { method: 'POST', url, headers, body: new URLSearchParams(grant).toString() },
    field: 'access_token',
    failure: 'Google refused the credentials of GOOGLE_APPLICATION_CREDENTIALS',
  });
}

async function askForToken(
  io: Io,
  { request, field, failure }: { request: HttpRequest; field: string; failure: string },
): Promise<string> {
  const answer = await send(io, request);
  if (answer.status >= 400) throw refusal(failure, answer);
  const token = fieldOf(answer, field);
  if (typeof token !== 'string' || !token) throw foreignAnswer('a token service', request.url, answer.status);
  io.log.mask(token);
  return token;
}
