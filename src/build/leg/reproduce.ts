import path from 'node:path';
import { join } from 'shlex';
import { capabilityName } from '../../config/values.js';
import type { LegOptions } from '../options.js';

/** The command that runs the same leg from `folder`. It leaves out what only says where files go. */
export function reproduceCommand(options: LegOptions, cwd: string, folder: string): string {
  const relative = (place: string): string =>
    path.relative(folder, path.resolve(cwd, place)).replace(/^-/, './-');
  const flags = {
    config: options.config && relative(options.config),
    leg: options.leg,
    profiles: options.profiles.join(','),
    arch: options.arch === 'armhf' ? options.arch : '',
    cpus: options.cpus?.join(','),
    'cmake-args': join(options['cmake-args']),
    'cuda-capabilities': options['cuda-capabilities'].map(capabilityName).join(','),
  };
  return join([
    'runtime-ci',
    options.arch ? 'arm' : 'build',
    ...[relative(options.path)].filter(Boolean),
    ...Object.entries(flags).flatMap(([name, value]) => (value ? [`--${name}`, value] : [])),
  ]);
}
