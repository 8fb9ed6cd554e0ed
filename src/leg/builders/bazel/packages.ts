import { chmodSync, cpSync, mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { walk } from '../../../os/files.js';
import { type Call, onlyPatterns } from '../../build-systems/bazel/command-line.js';
import { prepareHeaderAspect } from '../../build-systems/bazel/cross-package.js';
import { includedName } from '../../build-systems/bazel/header-aspect.js';
import type { BazelSetup } from '../../build-systems/bazel/project.js';
import type { BazelServer } from '../../build-systems/bazel/server.js';
import type { Installed } from '../../contracts.js';
import { HEADER_FILE } from '../../model/packaging.js';

const PACKAGING = { stage: 'Package', verb: 'build' } as const;
/** A remote build would otherwise leave the files on the service. */
const DOWNLOAD = '--remote_download_outputs=toplevel';

export function libraryCall({ leg, project: { library } }: BazelSetup): Call {
  const targets = leg.settings.library?.targets ?? [];
  return {
    ...PACKAGING,
    title: 'Build the library',
    flags: [DOWNLOAD, ...library.flags],
    targets: targets.length > 0 || library.listsTargets ? targets : ['//:library'],
  };
}

export function wheelCall({ leg, project }: BazelSetup): Call {
  const { wheel } = leg.settings;
  return {
    ...PACKAGING,
    title: 'Build the wheel',
    flags: [DOWNLOAD, ...project.wheelFlags, ...(wheel?.['build-args'] ?? [])],
    targets: [wheel?.target ?? ''],
  };
}

/** Lays the targets' outputs out as an installation would. An archive among them is taken to be one already. */
export async function installLibrary(server: BazelServer, folder: string): Promise<Installed> {
  const { steps } = server;
  let call = libraryCall(server.setup);
  let { events } = await server.run(call);
  // A config's targets are all built, but only those of library.targets belong in the archive.
  if (server.setup.project.library.listsTargets && call.targets.length > 0) {
    call = {
      ...call,
      title: "Find the library's files",
      lastPatterns: onlyPatterns(events.patterns, call.targets),
    };
    ({ events } = await server.run(call));
  }
  for (const { name, file } of events.outputs()) {
    if (/\.(tar(\.\w+)?|tgz)$/.test(name)) {
      const command = ['tar', '--extract', '--no-same-owner', '--file', file];
      await steps.run({ stage: 'Package', title: `Unpack ${name}`, command, cwd: folder });
      continue;
    }
    copy(file, path.join(folder, placeInArchive(name)));
  }
  if (
    steps.leg.settings.library?.headers !== false &&
    ![...walk(folder)].some((file) => HEADER_FILE.test(file))
  ) {
    const flags = [...call.flags, ...prepareHeaderAspect(steps)];
    const found = await server.run({ ...call, title: "Find the library's headers", flags });
    for (const { name, file } of found.events.outputs())
      copy(file, path.join(folder, 'include', includedName(name)));
  }
  return { root: folder };
}

function copy(file: string, place: string): void {
  mkdirSync(path.dirname(place), { recursive: true });
  cpSync(file, place, { dereference: true, recursive: true });
  // Bazel's outputs are read-only.
  chmodSync(place, statSync(place).mode | 0o200);
}

export function placeInArchive(name: string): string {
  const base = path.basename(name);
  if (HEADER_FILE.test(name))
    return path.join(
      'include',
      name.replace(/^(\.\.|external)\/[^/]+\//, '').replace(/^(.*\/)?include\//, ''),
    );
  return /\.(a|so(\.\d+)*)$/.test(name) ? path.join('lib', base) : base;
}
