import { once } from 'node:events';
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { findProgram } from '../../src/os/find-program.js';

/** The server among the tools, or else the machine's own, which Debian keeps off an ordinary user's PATH. */
export function findServer(name: string) {
  return findProgram(name, process.env) ?? `/usr/sbin/${name}`;
}

export const NGINX = findServer('nginx');

/** Loopback ports on which nothing listens. */
export async function freePorts(amount: number) {
  const servers = Array.from({ length: amount }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** Starts a server and waits until `isReady` says that it serves. Returns what stops it. */
export async function startServer([program = '', ...args]: string[], isReady: () => Promise<boolean>) {
  const child = execa(program, args, { reject: false, all: true });
  while (!(await isReady().catch(() => false))) {
    if (child.exitCode !== null) throw new Error(`${program} stopped: ${(await child).all}`);
    await sleep(50);
  }
  return async () => {
    child.kill('SIGKILL');
    await child;
  };
}

/** nginx as docs/caches.md sets it up: anyone reads, and writing takes `login`. */
export async function startNginx(folder: string, login: string) {
  const [port] = await freePorts(1);
  const url = `http://127.0.0.1:${port}`;
  const file = (name: string) => path.join(folder, name);
  mkdirSync(file('store'), { recursive: true });
  chmodSync(folder, 0o755);
  writeFileSync(file('writers'), `${login.replace(':', ':{PLAIN}')}\n`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${file(kind)};`,
  );
  writeFileSync(
    file('nginx.conf'),
    `daemon off; master_process off; pid ${file('pid')}; error_log stderr crit;
events {}
http {
  log_format short '$request_method $status $uri';
  access_log ${file('access.log')} short;
  ${temporary.join(' ')}
  server {
    listen 127.0.0.1:${port};
    root ${file('store')};
    dav_methods PUT;
    create_full_put_path on;
    client_max_body_size 2g;
    location / {
      limit_except GET { auth_basic cache; auth_basic_user_file ${file('writers')}; }
    }
  }
}`,
  );
  const stop = await startServer([NGINX, '-e', 'stderr', '-c', file('nginx.conf')], () =>
    fetch(url).then(() => true),
  );
  let seen = 0;
  /** The requests since the last call, such as `PUT 201 /ac/…`. */
  const newRequests = () => {
    const lines = readFileSync(file('access.log'), 'utf8').split('\n').slice(seen, -1);
    seen += lines.length;
    return lines;
  };
  return { url, stop, newRequests };
}
