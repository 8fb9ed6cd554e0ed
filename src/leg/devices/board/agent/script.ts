import { UserError } from '../../../../errors/errors.js';
import type { Connection } from './connection.js';
import { joinFields, KIND } from './frames.js';

/** Runs a short script of ours on the board, where the tests run, and returns all that it printed. */
export function runScript(connection: Connection, script: string, args: readonly string[]): Promise<string> {
  const { ended } = connection;
  const argv = ['sh', '-c', script, 'sh', ...args];
  const printed: Buffer[] = [];
  return new Promise((resolve, reject) => {
    const stop = (): void => {
      reject(ended.reason as Error);
    };
    if (ended.aborted) stop();
    ended.addEventListener('abort', stop);
    const request = joinFields([0, 0o22, 1, '/', '/bin/sh', argv.length, ...argv, 'LC_ALL=C']);
    const id = connection.start(request, ({ kind, body }) => {
      if (kind === KIND.output && body.length > 0) {
        printed.push(body);
        connection.send(KIND.written, id, Buffer.from(kind));
      } else if (kind === KIND.exit) {
        connection.send(KIND.done, id);
        resolve(Buffer.concat(printed).toString());
      } else if (kind === KIND.unstarted || kind === KIND.closed) {
        ended.removeEventListener('abort', stop);
        reject(new UserError(`The board cannot run /bin/sh. ${String(body)}`));
      }
    });
  });
}
