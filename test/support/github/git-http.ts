import { spawn } from 'node:child_process';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { permits } from './route.js';
import type { GitRequest, LocalGitHub } from './server.js';

export const GIT_PATH =
  /^\/([^/]+\/[^/]+?)(?:\.git)?\/(info\/refs|git-upload-pack|git-receive-pack)(?:\?(.*))?$/;

/** Git's smart HTTP protocol: GitHub's checks of the credential, then the real `git http-backend`. */
export async function serveGit(github: LocalGitHub, incoming: IncomingMessage, response: ServerResponse) {
  const [, name, endpoint, query = ''] = GIT_PATH.exec(incoming.url);
  const body = await buffer(incoming);
  const authorizations = incoming.headersDistinct.authorization ?? [];
  const push = incoming.url.includes('git-receive-pack');
  const request: GitRequest = { operation: push ? 'git-push' : 'git-fetch', name, endpoint, authorizations };
  github.gitRequests.push(request);
  const refuse = (status: number, message: string) => {
    request.status = status;
    const challenge = status === 401 ? { 'www-authenticate': 'Basic realm="GitHub"' } : {};
    response.writeHead(status, { 'content-type': 'text/plain', ...challenge }).end(`${message}\n`);
  };

  const repository = github.repository(name);
  const token = github.tokens.get(passwordIn(authorizations[0]));
  if (authorizations.length > 1) return refuse(400, 'Duplicate header: "Authorization"');
  if (!token && (authorizations.length > 0 || push || !repository || repository.settings.private)) {
    return refuse(401, 'Invalid username or token.');
  }
  if (!repository || (token && !github.canSee(token, repository)))
    return refuse(404, 'Repository not found.');
  if (token && !permits(token, repository, push ? 'contents: write' : 'contents: read')) {
    return refuse(403, `Permission to ${name}.git denied to ${token.user.login}.`);
  }

  // A fault hits the request that carries the pack, not the listing of refs before it.
  const fault = endpoint === 'info/refs' ? undefined : github.takeFault(request);
  await fault?.before?.(request);
  const fail = () => (fault.hangUp ? response.destroy() : refuse(fault.status, 'Server Error'));
  const fails = fault?.status !== undefined || fault?.hangUp !== undefined;
  if (fails && !fault.landed) return fail();
  const output = await runBackend(body, {
    GIT_PROJECT_ROOT: repository.gitDir,
    PATH_INFO: `/${endpoint}`,
    QUERY_STRING: query,
    REQUEST_METHOD: incoming.method,
    CONTENT_TYPE: incoming.headers['content-type'],
    HTTP_CONTENT_ENCODING: incoming.headers['content-encoding'],
    GIT_PROTOCOL: incoming.headers['git-protocol'],
    // For hooks that a test puts into the repository.
    REMOTE_USER: token?.user.login,
    TOKEN_PERMISSIONS: JSON.stringify(token?.permissions ?? {}),
  });
  if (fails) return fail();
  const end = output.indexOf('\r\n\r\n');
  const lines = output.subarray(0, end).toString().split('\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
  request.status = parseInt(Status);
  request.bytes = output.length - end - 4;
  return response.writeHead(request.status, headers).end(output.subarray(end + 4));
}

function passwordIn(authorization = '') {
  const [scheme, encoded = ''] = authorization.split(' ');
  return /^basic$/i.test(scheme) ? Buffer.from(encoded, 'base64').toString().split(':')[1] : undefined;
}

function runBackend(body: Buffer, variables: object) {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', GIT_HTTP_EXPORT_ALL: '1', ...variables };
  const backend = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
  // It may answer without reading its input.
  backend.stdin.on('error', () => {}).end(body);
  return buffer(backend.stdout);
}
