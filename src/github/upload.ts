import { RequestError } from '@octokit/request-error';
import type { Io } from '../io/io.js';
import { send } from '../net/http.js';
import { TransientError } from '../net/retry.js';
import type { ApiAnswer } from './answers.js';

/** Answers and fails as Octokit would. */
export async function postFile(
  io: Pick<Io, 'env' | 'signal'>,
  url: URL,
  headers: Readonly<Record<string, string>>,
  file: string,
): Promise<ApiAnswer> {
  const request = { method: 'POST' as const, url: url.href, headers: {} };
  const answer = await send(io, { method: 'POST', url, headers, body: { file } }).catch((error: unknown) => {
    throw error instanceof TransientError ? new RequestError(error.message, 500, { request }) : error;
  });
  const { status } = answer;
  const data = jsonIn(answer.content);
  if (status === 201 && data === undefined)
    throw new RequestError('the answer was cut short', 500, { request });
  if (status < 400) return { status, data };
  const response = {
    status,
    url: url.href,
    headers: answer.headers as Record<string, string>,
    data: data ?? answer.content,
  };
  throw new RequestError('', status, { request, response });
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
