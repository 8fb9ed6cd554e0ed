// Asks a cache that does not speak plain HTTP whether it can be read without a login.
import { once } from 'node:events';
import { connect, type IncomingHttpHeaders } from 'node:http2';
import type { Socket } from 'node:net';

const GET_ACTION_RESULT = '/build.bazel.remote.execution.v2.ActionCache/GetActionResult';
/** gRPC's PERMISSION_DENIED and UNAUTHENTICATED, and a proxy's words for the same. */
const REFUSALS = ['7', '16', '401', '403'];

export async function redisDemandsLogin(socket: Socket, signal: AbortSignal): Promise<boolean> {
  socket.write('GET runtime-ci-absent\r\n');
  const [answer] = (await once(socket, 'data', { signal })) as [Buffer];
  return /^-(NOAUTH|NOPERM)/.test(answer.toString());
}

/** It asks for the result of the action `hash`. A server whose certificate only Bazel trusts gives no answer. */
export async function grpcDemandsLogin(url: string, hash: string, signal: AbortSignal): Promise<boolean> {
  const session = connect(url.replace(/^grpc/, 'http'));
  try {
    return await new Promise<boolean>((resolve) => {
      const read = (headers: IncomingHttpHeaders): void => {
        if (REFUSALS.includes(String(headers['grpc-status'] ?? headers[':status']))) resolve(true);
      };
      const giveUp = (): void => {
        resolve(false);
      };
      session.on('error', giveUp);
      session
        .request(
          {
            ':method': 'POST',
            ':path': GET_ACTION_RESULT,
            'content-type': 'application/grpc',
            te: 'trailers',
          },
          { signal },
        )
        .on('response', read)
        .on('trailers', read)
        .on('error', giveUp)
        .on('close', giveUp)
        .resume()
        .end(requestFor(hash));
    });
  } finally {
    session.destroy();
  }
}

/** One gRPC frame. The request's field 2 is a digest, whose fields are a hash and a size. */
function requestFor(hash: string): Buffer {
  const digest = Buffer.concat([Buffer.of(0x0a, hash.length), Buffer.from(hash), Buffer.of(0x10, 1)]);
  const request = Buffer.concat([Buffer.of(0x12, digest.length), digest]);
  return Buffer.concat([Buffer.of(0, 0, 0, 0, request.length), request]);
}
