import { createReadStream } from 'node:fs';
import { type Dispatcher, EnvHttpProxyAgent, request } from 'undici';
import { messageOf, UserError } from '../errors/errors.js';
import type { Io } from '../io/io.js';
import { sha256Of } from '../os/checksum.js';
import { clip } from '../text/clip.js';
import { oneLine } from '../text/printable.js';
import { TransientError } from './retry.js';

export interface HttpRequest {
  readonly method: 'GET' | 'PUT' | 'POST';
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  /** A file to stream, or a short text. */
  readonly body?: { readonly file: string } | string;
  /** Set for a GET whose answer is a short text, and no download. */
  readonly readsText?: boolean;
}

export interface HttpResponse {
  readonly status: number;
  readonly headers: Dispatcher.ResponseData['headers'];
  /** For a download, the SHA-256 of the body. Otherwise the body's start. */
  readonly content: string;
}

const LONGEST_ANSWER = 64 * 1024;

/** Node's own fetch holds a whole upload in memory, and knows no proxy. */
export async function send(
  io: Pick<Io, 'env' | 'signal'>,
  { method, url, headers, body, readsText }: HttpRequest,
): Promise<HttpResponse> {
  const { http_proxy, HTTP_PROXY, https_proxy, HTTPS_PROXY, no_proxy, NO_PROXY } = io.env;
  const proxies = { httpProxy: http_proxy ?? HTTP_PROXY, httpsProxy: https_proxy ?? HTTPS_PROXY };
  const dispatcher = Object.values(proxies).some(Boolean)
    ? new EnvHttpProxyAgent({ ...proxies, noProxy: no_proxy ?? NO_PROXY })
    : undefined;
  const upload = typeof body === 'object' ? createReadStream(body.file) : body;
  try {
    const reply = await request(url, {
      method,
      headers,
      body: upload,
      dispatcher,
      signal: io.signal,
      reset: true,
    });
    const downloads = method === 'GET' && reply.statusCode === 200 && !readsText;
    const content = await (downloads ? sha256Of(reply.body) : startOf(reply.body));
    return { status: reply.statusCode, headers: reply.headers, content };
  } catch (error) {
    io.signal.throwIfAborted();
    throw new TransientError(`The request to ${url.origin} failed: ${messageOf(error) || 'no connection'}.`);
  } finally {
    await dispatcher?.destroy();
  }
}

async function startOf(body: Dispatcher.ResponseData['body']): Promise<string> {
  let text = '';
  for await (const chunk of body.setEncoding('utf8')) {
    text += chunk as string;
    if (text.length > LONGEST_ANSWER) break;
  }
  return text;
}

/** The error for an answer that the caller did not expect. */
export function refusal(what: string, { status, content }: HttpResponse): UserError {
  // Only the message: the rest of S3's answer can repeat the request's token.
  const reason = /<Message>([^<]*)|"(?:message|error_description)": *"([^"]*)/
    .exec(content)
    ?.slice(1)
    .join('');
  const detail = reason ? `: ${oneLine(clip(reason, 300)).replace(/\.$/, '')}` : '';
  const message = `${what} (HTTP ${status})${detail}.`;
  // S3 answers a stalled upload with a 400.
  return status >= 500 || [408, 409, 429].includes(status) || content.includes('<Code>RequestTimeout</Code>')
    ? new TransientError(message)
    : new UserError(message);
}

/** No store answers with a web page or sends us to one, and none of our uploads is stored as one. */
export function isWebPage({ status, headers }: HttpResponse): boolean {
  const isPage = status < 300 && /^text\/html/i.test(String(headers['content-type']));
  return isPage || status === 302 || status === 303;
}

/** A field of an answer's JSON. */
export function fieldOf({ content }: HttpResponse, field: string): unknown {
  try {
    return (JSON.parse(content) as Record<string, unknown>)[field];
  } catch {
    // The parser's own message could quote a token.
    return undefined;
  }
}

export function parseEndpoint(text: string, variable: string): URL {
  const url = text.includes('://') ? text : `http://${text}`;
  if (/^https?:/i.test(url) && URL.canParse(url)) return new URL(url.replace(/\/*$/, '/'));
  throw new UserError(`${variable} must be a URL that starts with http:// or https://.`);
}
