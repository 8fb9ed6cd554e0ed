// A credential helper keeps a login off Bazel's command line, and a variable keeps it out of the helper's file.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { LegSetup } from '../../model/setup.js';
import { authorizationOf, type RemoteService } from '../../model/sharing.js';
import type { Variables } from '../../model/step.js';

type Role = 'cache' | 'executor';
type Services = Partial<Readonly<Record<Role, RemoteService>>>;

const ROLES: readonly Role[] = ['cache', 'executor'];

export function credentialHelper({ scratch }: LegSetup, role: Role): string {
  return path.join(scratch, `bazel-${role}-login`);
}

export function writeCredentialHelpers(setup: LegSetup, services: Services): void {
  for (const role of ROLES.filter((each) => services[each]?.login)) {
    const script = `#!/bin/sh\ncat >/dev/null\nprintf %s "$${variableOf(role)}"\n`;
    writeFileSync(credentialHelper(setup, role), script, { mode: 0o700 });
  }
}

/** What the helpers answer. Bazel hands them its client's environment. */
export function loginVariables(services: Services): Variables {
  return Object.fromEntries(
    ROLES.flatMap((role) => {
      const login = services[role]?.login;
      if (!login) return [];
      return [[variableOf(role), JSON.stringify({ headers: { Authorization: [authorizationOf(login)] } })]];
    }),
  );
}

/** Bazel leaves a variable with AUTH in its name out of its own log. */
function variableOf(role: Role): string {
  return `RUNTIME_CI_BAZEL_${role.toUpperCase()}_AUTH`;
}
