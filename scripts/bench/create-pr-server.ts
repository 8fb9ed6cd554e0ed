import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { buffer, json } from 'node:stream/consumers';
import { execa } from 'execa';

export interface BenchServer {
  readonly url: string;
  readonly certificate: string;
  /** The one pull request, once it is open. */
  pull: object | undefined;
  calls: number;
  stop(): void;
}

/** As little of GitHub as both actions need, so that its own time hardly counts. The peer insists on HTTPS. */
export async function serve(folder: string): Promise<BenchServer> {
  const key = path.join(folder, 'key.pem');
  const certificate = path.join(folder, 'certificate.pem');
  await execa`openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1
    -addext subjectAltName=IP:127.0.0.1 -keyout ${key} -out ${certificate}`;
  const server = createServer(
    { key: await readFile(key), cert: await readFile(certificate) },
    (request, response) => {
      void (request.url?.startsWith('/api/')
        ? answerApi(state, request, response)
        : answerGit(folder, request, response));
    },
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const state: BenchServer = { url, certificate, pull: undefined, calls: 0, stop: () => server.close() };
  return state;
}

async function answerApi(
  state: BenchServer,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  state.calls++;
  response.setHeader('content-type', 'application/json');
  if (request.method === 'GET') {
    response.end(JSON.stringify(state.pull ? [state.pull] : []));
  } else if (request.method === 'POST' && state.pull) {
    response.writeHead(422).end(JSON.stringify({ message: 'A pull request already exists for the branch.' }));
  } else {
    const fixed = { number: 1, html_url: state.url, state: 'open', base: { ref: 'main' }, labels: [] };
    const sent = (await json(request)) as { head?: string };
    const head = sent.head ? { ref: sent.head.replace(/^.*:/, '') } : undefined;
    state.pull = { ...state.pull, ...sent, ...fixed, ...(head && { head }) };
    response.end(JSON.stringify(state.pull));
  }
}

async function answerGit(folder: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const [location, query] = (request.url ?? '').split('?');
  const header = (name: string): string => String(request.headers[name] ?? '');
  const { stdout } = await execa('git', ['-c', 'uploadpack.allowFilter=true', 'http-backend'], {
    input: await buffer(request),
    encoding: 'buffer',
    stripFinalNewline: false,
    env: {
      GIT_PROJECT_ROOT: folder,
      GIT_HTTP_EXPORT_ALL: '1',
      REMOTE_USER: 'bench',
      PATH_INFO: location,
      QUERY_STRING: query,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: header('content-type'),
      HTTP_CONTENT_ENCODING: header('content-encoding'),
      GIT_PROTOCOL: header('git-protocol'),
    },
  });
  const reply = Buffer.from(stdout);
  const end = reply.indexOf('\r\n\r\n');
  const type = /^Content-Type: (.*)$/m.exec(reply.toString('latin1', 0, end))?.[1] ?? '';
  response.setHeader('content-type', type).end(reply.subarray(end + 4));
}
