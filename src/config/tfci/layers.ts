// TFCI layers are bash programs, so bash reads them, in the order of TensorFlow's utilities/setup.sh.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import { capture } from '../../os/capture.js';
import { type Environment, withoutActionVariables } from '../../os/environment.js';
import { clipStart, quoted } from '../../text/clip.js';
import { nearestOrAll } from '../../text/suggest.js';
import { builtInSettings } from '../profiles.js';
import { TFCI_FOLDER } from './choose.js';

const DEFAULTS = 'ci_default';
const TIME_LIMIT_SECONDS = 60;

/** Prints the environment at the start and after each file. An empty entry ends each listing. */
const READER = `
exec 3>&1 >&2
set -aeo pipefail
env -0 >&3; printf '\\0' >&3
for runtime_ci_layer; do
  source "$runtime_ci_layer" 3>&-
  env -0 >&3; printf '\\0' >&3
done`;

export type LayerVariables = Readonly<Record<string, string>>;

export interface ReadLayers {
  /** The list, as the project's files spell it. */
  readonly names: readonly string[];
  /** Every `TFCI_*` variable, without that prefix. */
  readonly variables: LayerVariables;
  /** The other variables that the layers set. */
  readonly exported: LayerVariables;
  readonly warnings: readonly string[];
}

/**
 * @limit TFCI: Layers for macOS and Windows are refused.
 * @limit TFCI: A `TFCI_*` variable of the job replaces what the layers set, but not what they derived from it.
 */
export async function readLayers(
  given: readonly string[],
  root: string,
  { env, signal }: { readonly env: Environment; readonly signal: AbortSignal },
): Promise<ReadLayers> {
  const present = listLayers(root);
  const names = given.map((name) => findLayer(name, present));
  const files = [DEFAULTS, ...names].filter((name) => present.includes(name));
  for (const name of files) refuseWindowsText(name, readFileSync(path.join(root, TFCI_FOLDER, name), 'utf8'));

  const { exitCode, stdout, stderr } = await capture(
    'bash',
    ['-c', READER, 'tfci', ...files.map((name) => `${TFCI_FOLDER}/${name}`)],
    {
      cwd: root,
      env: { ...withoutActionVariables(env), TFCI: names.join(','), TFCI_GIT_DIR: root },
      signal,
      timeoutSeconds: TIME_LIMIT_SECONDS,
    },
  );
  const [start = {}, ...states] = stdout.split('\0\0').slice(0, -1).map(parseListing);
  const unfinished = files[states.length];
  if (unfinished !== undefined) {
    const how = exitCode < 0 ? `took over ${TIME_LIMIT_SECONDS} s` : `stopped with exit code ${exitCode}`;
    throw new UserError(`The TFCI layer ${unfinished} ${how}.\n${clipStart(stderr.trim(), 2000)}`.trim());
  }

  const entries = Object.entries(states.at(-1) ?? start);
  for (const [name, value] of entries) {
    if (value !== start[name]) refuseWindowsText(`that sets ${name}`, value);
  }
  const isTfci = ([name]: readonly [string, string]): boolean => name.startsWith('TFCI_');
  const isNew = ([name, value]: readonly [string, string]): boolean =>
    value !== start[name] && !/^(TFCI.*|_|PWD|OLDPWD|runtime_ci_layer)$/.test(name);
  // As in TensorFlow, the caller's own variables win, last.
  const tfci = [...entries, ...Object.entries(start)].filter(isTfci);
  return {
    names,
    variables: Object.fromEntries(tfci.map(([name, value]) => [name.slice('TFCI_'.length), value])),
    exported: Object.fromEntries(entries.filter(isNew)),
    warnings: warnOfDroppedArguments(files, states),
  };
}

function listLayers(root: string): string[] {
  const folder = path.join(root, TFCI_FOLDER);
  if (!existsSync(folder))
    throw new UserError(`tfci needs ${TFCI_FOLDER} in ${root}. Without such layers, use profiles.`);
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map(({ name }) => name);
}

/** A built-in profile needs no file, so that `no_upload` works in every project. */
function findLayer(name: string, present: readonly string[]): string {
  const lower = name.toLowerCase();
  if (/^(macos|windows)(_|$)/.test(lower))
    throw new UserError(`The TFCI layer ${name} is for another system. Legs run on Linux.`);
  const found = present.includes(name) ? name : present.find((file) => file.toLowerCase() === lower);
  if (found !== undefined || builtInSettings(lower)) return found ?? lower;
  throw new UserError(
    `There is no TFCI layer ${quoted(name)} in ${TFCI_FOLDER}. ${nearestOrAll(path.basename(name), present)}`,
  );
}

function refuseWindowsText(layer: string, text: string): void {
  if (!/^\uFEFF|\r/.test(text)) return;
  throw new UserError(
    `The TFCI layer ${layer} has Windows line ends or a byte order mark, which bash misreads. Save it with LF and no mark.`,
  );
}

function parseListing(listing: string): LayerVariables {
  return Object.fromEntries(
    listing.split('\0').map((entry) => [entry.split('=', 1)[0] ?? '', entry.slice(entry.indexOf('=') + 1)]),
  );
}

/** A platform's layer overwrites what a modifier before it appended. */
function warnOfDroppedArguments(files: readonly string[], states: readonly LayerVariables[]): string[] {
  const words = states.map((state) => state.TFCI_BAZEL_COMMON_ARGS?.match(/\S+/g) ?? ([] as string[]));
  return files.flatMap((file, at) => {
    const dropped = at > 1 ? (words[at - 1] ?? []).filter((word) => !words[at]?.includes(word)) : [];
    return dropped.length > 0
      ? `The TFCI layer ${file} dropped Bazel options of the layers before it. Put Python first, the platform second and modifiers last.`
      : [];
  });
}
