import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { complete } from './complete.js';
import { findOperation, replyProblems, replySchema, requestProblems } from './description.js';
import { type Call, found, Refusal, type Reply, type Routes } from './route.js';
import type { ApiRequest, LocalGitHub } from './server.js';

/** The `routes` of every module in routes/. */
export async function discoverRoutes(): Promise<Routes> {
  const folder = fileURLToPath(new URL('routes/', import.meta.url));
  const all: Routes = {};
  for (const file of readdirSync(folder)) {
    const { routes } = await import(`${folder}${file}`);
    const taken = Object.keys(routes).filter((id) => id in all);
    if (taken.length > 0) throw new Error(`routes/${file} defines ${taken.join(', ')} a second time.`);
    Object.assign(all, routes);
  }
  return all;
}

export async function serveApi(github: LocalGitHub, incoming: IncomingMessage, response: ServerResponse) {
  const url = new URL(incoming.url, `http://${incoming.headers.host}`);
  const { method, headers } = incoming;
  const { operation, params = {} } = findOperation(method, url) ?? {};
  const id =
    operation?.operationId ?? (url.pathname === '/graphql' ? 'graphql' : `${method} ${url.pathname}`);
  const isUpload = id === 'repos/upload-release-asset';
  const sent = isUpload ? '' : await text(incoming);
  const request: ApiRequest = { operation: id, method, params, headers, body: undefined };
  if (sent) request.body = JSON.parse(sent);
  if (isUpload) request.body = await uploaded(incoming);
  github.requests.push(request);
  const complain = (problems: string[]) => github.violations.push(...problems.map((p) => `${id}: ${p}`));
  if (operation) complain(requestProblems(operation, params, request.body));
  if (!headers['x-github-api-version']) complain(['the API version is not pinned']);
  if (!github.routes[id]) throw new Error(`No route answers ${id}.`);

  const fault = github.takeFault(request);
  await fault?.before?.(request);
  const replaced = fault?.status !== undefined || fault?.hangUp === 'at once';
  let reply: Reply;
  if (!replaced || fault.landed) {
    reply = await answer(github, request, url);
    const schema = operation && reply.status < 400 && replySchema(operation, reply.status);
    if (schema) reply.body = complete(schema, reply.body);
    if (operation) complain(replyProblems(operation, reply.status, reply.body));
  }
  if (replaced) reply = fault as Reply;
  request.status = reply.status;
  send(response, reply, fault?.hangUp);
}

/** What an upload's route gets for a body. Only a small file's text is kept. */
async function uploaded(incoming: IncomingMessage) {
  if (!incoming.headers['content-length']) throw new Error('An upload needs a Content-Length.');
  const hash = createHash('sha256');
  let size = 0;
  let start = '';
  for await (const chunk of incoming) {
    hash.update(chunk);
    if ((size += chunk.length) < 4096) start += chunk;
  }
  return { size, digest: `sha256:${hash.digest('hex')}`, text: start };
}

function send(response: ServerResponse, reply: Reply, hangUp?: string) {
  if (hangUp === 'at once') return response.destroy();
  const body = reply.body === undefined ? '' : JSON.stringify(reply.body);
  response.writeHead(reply.status, { 'content-type': 'application/json; charset=utf-8', ...reply.headers });
  return hangUp
    ? response.write(body.slice(0, body.length / 2), () => response.destroy())
    : response.end(body);
}

async function answer(github: LocalGitHub, request: ApiRequest, url: URL): Promise<Reply> {
  const { params, body, headers } = request;
  try {
    const token = github.tokens.get(headers.authorization?.replace(/^(token|bearer) /i, ''));
    if (!token) throw new Refusal(401, 'Bad credentials');
    const repository = params.repo && found(github.repository(`${params.owner}/${params.repo}`));
    if (repository) found(github.canSee(token, repository));
    const call: Call = { github, repository, token, params, body, url };
    return await github.routes[request.operation](call);
  } catch (error) {
    if (error instanceof Refusal) return error.reply;
    throw error;
  }
}
