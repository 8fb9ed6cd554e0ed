import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratch } from './scratch.js';
import { findServer, freePorts } from './servers.js';
import { isRunning } from './wait.js';

const SSHD = findServer('sshd');
export const BOARD = [SSHD, 'ssh', 'ssh-keygen', 'unshare'];

// A board has none of the runner's files, and no root. So sshd gets a mount namespace in which the suite's scratch
// folder holds only the board's own, and then becomes a user with no privileges, whoever runs the tests.
const ENTER = `set -e
cd "$1"
mount -t tmpfs none "$2"
mkdir "$1"
mount --no-canonicalize --bind . "$1"
mount --bind "$1/passwd" /etc/passwd
[ "$3" = shares ] && umount -l "$2"
exec unshare --user --map-user=4242 --map-group=4242 ${SSHD} -D -e -f "$1/sshd_config"`;

/** A program that hands its arguments to `sh -c`. Anywhere but on the board it exits with 99. */
export const PROBE = `#include <stdlib.h>
#include <unistd.h>
int main(int count, char **argv) {
  if (getenv("ON_BOARD")) execl("/bin/sh", "sh", "-ec", argv[1], "sh", argv[2], count > 2 ? argv[3] : NULL, NULL);
  return 99;
}`;

function newKey(file: string) {
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', file]);
  return readFileSync(`${file}.pub`, 'utf8').trim();
}

export function strangersKey() {
  return newKey(path.join(scratch(), 'key'));
}

/** OpenSSH's server on loopback. With `sharesFiles` it sees the runner's files, as a board that is the runner does. */
export async function startBoard({ sharesFiles = false } = {}) {
  const [port] = await freePorts(1);
  const folder = scratch({ 'home/.bashrc': 'echo Welcome', 'state/empty': '' });
  const file = (name: string) => path.join(folder, name);
  const home = file('home');
  const hostKey = newKey(file('host-key'));
  newKey(file('user-key'));
  writeFileSync(file('passwd'), `pi:*:4242:4242::${home}:/bin/bash\n`);
  writeFileSync(
    file('sshd_config'),
    `ListenAddress 127.0.0.1:${port}
HostKey ${file('host-key')}
AuthorizedKeysFile ${file('user-key.pub')}
PidFile none
StrictModes no
PasswordAuthentication no
AcceptEnv *
SetEnv RUNTIME_CI_STATE_DIR=${file('state')} ON_BOARD=yes
`,
  );
  // As lax as a user's may be: none of this may weaken the check of the key, or leak the job's variables.
  writeFileSync(
    file('ssh_config'),
    `Host the-board
  HostName 127.0.0.1
  Port ${port}
  User pi
Host *
  IdentityFile ${file('user-key')}
  IdentitiesOnly yes
  IdentityAgent none
  UserKnownHostsFile ${file('known_hosts')}
  GlobalKnownHostsFile /dev/null
  StrictHostKeyChecking no
  KexAlgorithms curve25519-sha256
  SendEnv *
`,
  );
  const hidden = process.env.RUNTIME_CI_TEST_SCRATCH ?? tmpdir();
  const args = ['-Urm', 'sh', '-c', ENTER, 'sh', folder, hidden, sharesFiles ? 'shares' : 'hides'];
  const server = spawn('unshare', args, { stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  server.stderr.on('data', (text) => (log += text));
  while (!(await accepts(port))) {
    if (server.exitCode !== null) throw new Error(`sshd stopped: ${log}`);
    await sleep(20);
  }

  /** What logins have started, known by their home folder. */
  const processes = () =>
    readdirSync('/proc').filter(
      (pid) => /^\d+$/.test(pid) && procFile(pid, 'environ').includes(`HOME=${home}\0`) && isRunning(pid),
    );
  return {
    home,
    hostKey,
    port,
    knownHosts: file('known_hosts'),
    settings: { ssh: 'the-board', 'ssh-config': file('ssh_config'), 'host-key': hostKey },
    processes: () => processes().map((pid) => ({ pid, name: procFile(pid, 'comm').trim() })),
    /** Cuts every connection, by killing the server's own children. */
    dropOff: () => {
      const childrenOf = (pid) =>
        readdirSync('/proc').filter(
          (each) => /^\d+$/.test(each) && procFile(each, 'status').includes(`\nPPid:\t${pid}\n`),
        );
      const sessions = (pid) =>
        childrenOf(pid)
          .filter((child) => procFile(child, 'comm').startsWith('sshd'))
          .flatMap((child) => [child, ...sessions(child)]);
      for (const pid of sessions(server.pid)) process.kill(Number(pid), 'SIGKILL');
    },
    stop: async () => {
      server.kill('SIGKILL');
      await once(server, 'exit');
    },
  };
}

function procFile(pid: string, name: string) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'latin1');
  } catch {
    return '';
  }
}

async function accepts(port: number) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
