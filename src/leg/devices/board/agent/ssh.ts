// How ssh is started for a board, and what its failures mean.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { quote } from 'shlex';
import { UserError } from '../../../../errors/errors.js';
import { capture, type Captured } from '../../../../os/capture.js';
import type { Environment } from '../../../../os/environment.js';
import { statOf } from '../../../../os/files.js';
import { absolutePath } from '../../../../os/paths.js';
import { OutputTail } from '../../../../text/output-tail.js';
import type { Steps } from '../../../steps/steps.js';

export interface Ssh {
  readonly destination: string;
  /** All but the command. */
  readonly args: readonly string[];
  readonly env: Environment;
}

/** These win over any configuration. */
const OPTIONS = [
  'BatchMode=yes',
  'StrictHostKeyChecking=yes',
  'UpdateHostKeys=no',
  'VerifyHostKeyDNS=no',
  'NoHostAuthenticationForLocalhost=no',
  'ForwardAgent=no',
  'ForwardX11=no',
  'ClearAllForwardings=yes',
  // The connection must end with the job, and a shared one would skip the check of the host key.
  'ControlPath=none',
  'RemoteCommand=none',
  'LogLevel=ERROR',
  'ConnectTimeout=20',
  'ServerAliveInterval=5',
  'ServerAliveCountMax=5',
];
/** ssh gets no others, so no SendEnv can pass one on. */
const VARIABLES = ['PATH', 'HOME', 'USER', 'LOGNAME', 'SSH_AUTH_SOCK', 'KRB5CCNAME'];
const KEY_ALIAS = 'runtime-ci-board';
const SSH_FAILED = 255;
const QUESTION_SECONDS = 120;

export function sshFor({ leg, io, scratch }: Steps, destination: string): Ssh {
  const { 'host-key': keys = [], 'ssh-config': given } = leg.settings.board ?? {};
  const config = given && absolutePath(given, { cwd: leg.source, env: io.env });
  if (config && !statOf(config)?.isFile()) throw new UserError(`board.ssh-config is not a file (${config}).`);
  const options = [...OPTIONS];
  if (keys.length > 0) {
    const file = path.join(scratch, 'board-host-keys');
    writeFileSync(file, keys.map((key) => `${KEY_ALIAS} ${key}\n`).join(''));
    options.push(
      `UserKnownHostsFile="${file.replace(/["\\]/g, '\\$&').replaceAll('%', '%%')}"`,
      'GlobalKnownHostsFile=/dev/null',
      `HostKeyAlias=${KEY_ALIAS}`,
      'CheckHostIP=no',
    );
  }
  return {
    destination,
    args: [
      '-T',
      ...(config ? ['-F', config] : []),
      ...options.flatMap((each) => ['-o', each]),
      '--',
      destination,
    ],
    env: Object.fromEntries(VARIABLES.map((name) => [name, io.env[name]])),
  };
}

/** The login shell may be any, so `script` must be one line with no single quote. */
export function remoteCommand(ssh: Ssh, script: string): string[] {
  return [...ssh.args, `sh -c ${quote(script)}`];
}

/** Runs a short script on the board. Throws if ssh cannot get there. */
export async function askBoard(
  ssh: Ssh,
  script: string,
  signal: AbortSignal,
  input?: Buffer,
): Promise<Captured> {
  const answer = await capture('ssh', remoteCommand(ssh, script), {
    env: ssh.env,
    input,
    signal,
    timeoutSeconds: QUESTION_SECONDS,
  });
  if (answer.exitCode === SSH_FAILED || answer.exitCode < 0) throw unreachable(ssh, answer.stderr);
  return answer;
}

export function lastWords(stderr: string): string {
  const tail = new OutputTail();
  tail.add(stderr);
  return tail.text().split('\n').slice(-4).join('\n').trim();
}

function unreachable({ destination }: Ssh, stderr: string): UserError {
  const remedy = 'the line in /etc/ssh/ssh_host_ed25519_key.pub on the board';
  if (/IDENTIFICATION HAS CHANGED|REVOKED HOST KEY/.test(stderr)) {
    return new UserError(
      `The board ${destination} has another host key than the one that was expected, so nothing was sent to it. If it was reinstalled, set board.host-key to ${remedy}.`,
    );
  }
  if (stderr.includes('Host key verification failed')) {
    return new UserError(
      `The host key of the board ${destination} is not known, so nothing was sent to it. Set board.host-key to ${remedy}, or add it to known_hosts.`,
    );
  }
  const advice = stderr.includes('Permission denied')
    ? ' It must accept a key that needs no passphrase, or one in ssh-agent.'
    : '';
  return new UserError(
    `Cannot reach the board ${destination}.${advice}\n${lastWords(stderr) || 'It did not answer.'}`,
  );
}
