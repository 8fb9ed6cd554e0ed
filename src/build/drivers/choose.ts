import { existsSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../command/errors.js';
import type { Settings } from '../../config/settings.js';
import type { Leg } from '../leg/leg.js';
import type { Driver } from './driver.js';

const SCRIPT_EXAMPLE = `defaults:
  script:
    build: make
    test: make check`;

export function chooseDriver({ driver, script }: Settings, source: string): Leg['driver'] {
  const hasScript = Boolean(script?.build ?? script?.test);
  if (driver === 'script' && !hasScript)
    throw new UserError(`The script driver needs commands:\n${SCRIPT_EXAMPLE}`);
  if (hasScript && (driver ?? 'script') === 'script') return 'script';
  if (existsSync(path.join(source, 'CMakeLists.txt'))) return 'cmake';
  throw new UserError(
    `${source} has no CMakeLists.txt. Set path to the project's folder, or give its own commands in runtime-ci.yml:\n${SCRIPT_EXAMPLE}`,
  );
}

export async function loadDriver(name: Leg['driver']): Promise<Driver> {
  switch (name) {
    case 'cmake':
      return (await import('./cmake/driver.js')).cmakeDriver;
    case 'script':
      return (await import('./script/driver.js')).scriptDriver;
  }
}
