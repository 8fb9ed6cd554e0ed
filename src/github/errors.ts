import type { RequestError } from '@octokit/request-error';
import { UserError } from '../errors/errors.js';
import { clip } from '../text/clip.js';
import { oneLine } from '../text/printable.js';
import { remedyFor } from './remedies.js';

export interface FailedCall {
  readonly method: string;
  readonly url: string;
  /** The HTTP status, or undefined when no whole answer came. */
  readonly status: number | undefined;
  /** GitHub's own words, with those of each validation error. */
  readonly reason: string;
  readonly headers: Readonly<Record<string, string | number | undefined>>;
}

/** A call that failed. Its message gives GitHub's reason and, where one is known, the setting to change. */
export class GitHubError extends UserError {
  readonly status: number | undefined;
  readonly reason: string;
  /** GitHub may or may not have acted on the call. */
  readonly unclear: boolean;

  constructor(failure: FailedCall) {
    const { method, status, reason } = failure;
    const { host, pathname } = new URL(failure.url);
    const what =
      status === undefined
        ? `No answer came from ${host} to ${method} ${pathname}`
        : `GitHub answered ${status} to ${method} ${pathname}`;
    super(`${what}: ${reason.replace(/\.$/, '')}. ${remedyFor(failure)}`.trimEnd());
    this.status = status;
    this.reason = reason;
    this.unclear = status === undefined || status >= 500;
  }
}

/** Rate limits are no refusal: they arrive as a `RateLimitError`, so that a caller does not shrug one off. */
export function isRefusal(error: unknown, ...statuses: number[]): error is GitHubError {
  return error instanceof GitHubError && error.status !== undefined && statuses.includes(error.status);
}

/** The data of a call, or undefined when GitHub answers 404 or one of `otherStatuses`. */
export async function unlessMissing<Data>(
  call: Promise<{ data: Data }>,
  ...otherStatuses: number[]
): Promise<Data | undefined> {
  try {
    return (await call).data;
  } catch (error) {
    if (isRefusal(error, 404, ...otherStatuses)) return undefined;
    throw error;
  }
}

export function failureOf({ request, response, message }: RequestError): FailedCall {
  return {
    method: request.method,
    url: request.url,
    status: response?.status,
    reason: clip(oneLine(reasonIn(response?.data) || message).trim() || 'no reason was given', 500),
    headers: response?.headers ?? {},
  };
}

interface ErrorBody {
  readonly message?: string;
  readonly errors?: string | (string | { message?: string; field?: string; code?: string })[];
}

function reasonIn(data: unknown): string {
  const { message, errors = [] } = (data ?? {}) as ErrorBody;
  const details = [errors]
    .flat()
    .map((error) =>
      typeof error === 'string' ? error : (error.message ?? `${error.field ?? ''} ${error.code ?? ''}`),
    );
  return [message, details.join('; ')].filter(Boolean).join(': ');
}
