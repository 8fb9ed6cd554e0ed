// Works out how a lock was made: from the command in its header or, failing that, from its pins and their comments.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../errors/errors.js';
import { quoted } from '../text/clip.js';
import {
  type Argument,
  FILES,
  type Header,
  headerOf,
  parseCommand,
  PASSED,
  type Recorded,
} from './header.js';
import { foldersUpTo, isInside, isProjectFile, readInputs, realPath } from './inputs.js';
import { fileIn, isPin, isSetting, partsOf, type Pin } from './lock-file.js';
import { minorOf } from './python.js';
import { type LockRequest, type LockSlot, UnrepeatableError } from './request.js';

export interface Recipe {
  readonly tool: Header['tool'];
  /** Whether the header gave the options. */
  readonly recorded: boolean;
  readonly cwd: string;
  /** From `cwd`. */
  readonly inputs: readonly string[];
  readonly options: readonly Argument[];
  /** The version to resolve for. Undefined leaves it to uv. */
  readonly python: string | undefined;
  /** Whether the inputs' index lines belong in the lock. */
  readonly copiesIndexes: boolean;
  /** The other options of the inputs that the header says are written to the lock. */
  readonly emits?: readonly string[];
  /** Whether a pin has the marker that an input gives it and no other, as in pip-compile's locks. */
  readonly copiesMarkers: boolean;
}

/** What pip-compile leaves out, unless it is told otherwise. */
const UNSAFE = ['distribute', 'pip', 'setuptools'];

/** Options in `uv-args` that settle the platform, which is then not guessed. */
export const PLATFORM_OPTION: RegExp = /^--((no-)?universal|python-platform)\b/;

/**
 * @limit Python locks: A header with an unknown option, or that names a missing file, another input or another Python,
 * stops the step. A new lock is made as the nearest Python's was, or else with hashes for the runner's platform.
 * @limit Python locks: A lock's own index lines are used, as pip would use them. To stop using an index, delete its
 * line from the lock too.
 */
export async function recipeOf(request: LockRequest, slot: LockSlot): Promise<Recipe> {
  const header = headerOf(slot.text ?? '');
  try {
    if (header.command?.startsWith('uv export'))
      throw new UserError(
        'it was exported from uv.lock. Set `requirements` to uv.lock, and export it again.',
      );
    const recorded = parseCommand(header.command ?? '');
    return await (recorded ? asRecorded(request, slot, header, recorded) : inferred(request, slot, header));
  } catch (error) {
    throw error instanceof UserError ? new UnrepeatableError(slot, error.message) : error;
  }
}

export function filesIn(options: readonly Argument[]): string[] {
  return options.filter(([option]) => FILES.has(option)).map(([, value = '']) => value);
}

function valuesOf(options: readonly Argument[], wanted: string): string[] {
  return options.filter(([option]) => option === wanted).map(([, value = '']) => value);
}

async function asRecorded(
  request: LockRequest,
  slot: LockSlot,
  header: Header,
  { tool, inputs: named, options }: Recorded,
): Promise<Recipe> {
  const has = (option: string): boolean => valuesOf(options, option).length > 0;
  const byPipCompile = tool === 'pip-compile';
  // With no file named, pip-compile looks for the usual one, and uv reads the groups of pyproject.toml.
  const inputs = named.length > 0 || !byPipCompile ? named : [defaultInput(slot)];
  const groups = valuesOf(options, '--group').map((group) => /^(.+):/.exec(group)?.[1] ?? 'pyproject.toml');
  const files = [...inputs, ...groups, ...filesIn(options)];
  const [output] = valuesOf(options, '--output-file');
  const writesLock = (folder: string): boolean =>
    output !== undefined && realPath(path.resolve(folder, output)) === slot.file;
  const cwd = folderOf(request, slot, files, writesLock);
  const read = await readInputs(files.map((file) => path.resolve(cwd, file)));
  if (![slot.file, ...read.keys()].includes(realPath(request.requirements)))
    throw madeFromOthers(request, files);

  const python = recordedPython(options);
  if (python && slot.python && minorOf(python) !== minorOf(slot.python) && !writesLock(cwd))
    throw new UserError(`its header is for Python ${python}, and not for ${slot.python}. Mend the header.`);
  // Some releases of pip-compile record --no-index although they were not given it.
  const strayNoIndex = byPipCompile && !/--find-links/.test(slot.text ?? '');
  const omitsUnsafe = byPipCompile && !has('--allow-unsafe') && !has('--no-emit-package');
  const passed = options.filter(
    ([option]) =>
      PASSED.has(option) &&
      !(option === '--no-index' && strayNoIndex) &&
      !(option === '--no-emit-package' && has('--allow-unsafe')),
  );
  const emits = (kind: string): boolean =>
    byPipCompile ? !has(`--no-emit-${kind}`) && !has('--no-emit-options') : has(`--emit-${kind}`);
  const pinned = pinsIn(slot).map(({ name }) => name);
  const implied: Argument[] = [
    ...(byPipCompile && !has('--strip-extras') ? [['--no-strip-extras'] as const] : []),
    ...(omitsUnsafe ? UNSAFE : []).filter((name) => !pinned.includes(name)).map(omit),
    ...valuesOf(options, '--python')
      .filter((interpreter) => /^3\.\d+t$/.test(interpreter))
      .map((interpreter): Argument => ['--python', interpreter]),
  ];
  return {
    tool,
    recorded: true,
    cwd,
    inputs,
    options: [...passed, ...implied, ...styleOf(slot)],
    python: python ?? versionOf(slot) ?? header.python,
    copiesIndexes: emits('index-url'),
    emits: [
      ...(emits('find-links') ? ['--find-links'] : []),
      ...(emits('build-options') ? ['--no-binary', '--only-binary'] : []),
    ],
    copiesMarkers: byPipCompile,
  };
}

function madeFromOthers({ folder, requirements }: LockRequest, files: readonly string[]): UserError {
  const given = path.relative(folder, requirements);
  return new UserError(`it says that it is made from ${quoted(files.join(', '))}, and not from ${given}.`);
}

function defaultInput({ file }: LockSlot): string {
  const usual = ['requirements.in', 'setup.py', 'pyproject.toml', 'setup.cfg'];
  return usual.find((name) => existsSync(path.join(path.dirname(file), name))) ?? 'requirements.in';
}

/** `--python` may be a program's path, from which only the version is taken. */
function recordedPython(options: readonly Argument[]): string | undefined {
  return ['--python-version', '--python']
    .flatMap((option) => valuesOf(options, option))
    .map((value) => /(?:^|python[@-]?)(3\.\d+(?:\.\d+)?)t?$/.exec(value)?.[1])
    .find(Boolean);
}

/** A header does not say where its command ran. That is where its files are, and best where its output is the lock. */
function folderOf(
  { root, folder }: LockRequest,
  slot: LockSlot,
  files: readonly string[],
  writesLock: (folder: string) => boolean,
): string {
  const above = foldersUpTo(root, path.dirname(slot.file));
  const candidates = [...above.filter(writesLock), ...above, folder];
  const lacking = (place: string): string | undefined =>
    files.find(
      (file) => !existsSync(path.resolve(place, file)) || !isInside(root, path.resolve(place, file)),
    );
  const found = candidates.find((place) => lacking(place) === undefined);
  if (found && files.length > 0) return found;
  const missing = lacking(candidates[0] ?? folder);
  throw new UserError(
    missing
      ? `its header names ${quoted(missing)}, which is not a file in the repository.`
      : 'its header names no input.',
  );
}

/**
 * @limit Python locks: Pins cannot show an option such as `--resolution lowest`, nor an input that asked for nothing.
 * For a lock with no recorded command, only `lock-command` is exact.
 */
async function inferred(request: LockRequest, slot: LockSlot, header: Header): Promise<Recipe> {
  const { folder, requirements, uvArgs } = request;
  const { tool } = header;
  const pins = pinsIn(slot);
  const given = realPath(requirements) === slot.file ? [] : [requirements];
  // Our own locks have the one input, so any other file that they name was included by it.
  const sources = tool === 'runtime-ci' ? [] : await sourcesOf(request, slot, given);
  const inputs = [...given.map((file) => path.relative(folder, file)), ...valuesOf(sources, '-r')];
  if (inputs.length === 0)
    throw new UserError('it does not say what it is made from. Set `requirements` to that file.');
  // uv quotes a marker's strings with ' and pip-compile with ".
  const marked = pins.some(({ marker }) => marker.includes("'")) && tool !== 'pip-compile';
  const universal =
    marked && !uvArgs.some((arg) => PLATFORM_OPTION.test(arg) || arg === '--no-strip-markers');
  const omitted = /^# The following packages (?:were excluded|are considered).*((?:\r?\n# [\w.-]+$)+)/m.exec(
    slot.text ?? '',
  );
  const options: Argument[] = [
    ...sources.filter(([option]) => option !== '-r'),
    ...(universal ? [['--universal'] as const] : []),
    ...(pins.length === 0 ? [['--generate-hashes'] as const] : []),
    ...(tool === 'runtime-ci' ? [] : (omitted?.[1]?.match(/[\w.-]+/g) ?? [])).map(omit),
  ];
  return {
    tool,
    recorded: false,
    cwd: folder,
    inputs,
    options: [...options, ...styleOf(slot)],
    python: versionOf(slot) ?? header.python,
    copiesIndexes: tool !== 'uv' || partsOf(slot.text ?? '').some(isSetting),
    copiesMarkers: !marked && (tool === 'pip-compile' || pins.some(({ marker }) => marker)),
  };
}

const SOURCE_OPTIONS: Readonly<Record<string, string>> = {
  '-r': '-r',
  '-c': '--constraints',
  '--override': '--overrides',
};

/** The files that the pins' comments name, less those that the input includes. */
async function sourcesOf(
  request: LockRequest,
  slot: LockSlot,
  given: readonly string[],
): Promise<Argument[]> {
  const included = await readInputs(given);
  const reasons = [...new Set(pinsIn(slot).flatMap(({ via }) => via))];
  const named = reasons
    .filter((via) => via.startsWith('-r '))
    .flatMap((via) => locate(request, slot, via) ?? []);
  if (
    given.some((file) => !isProjectFile(file)) &&
    named.length > 0 &&
    !named.some((file) => included.has(file))
  )
    throw madeFromOthers(
      request,
      named.map((file) => path.relative(request.folder, file)),
    );
  return reasons.flatMap((via): Argument[] => {
    const option = SOURCE_OPTIONS[via.split(' ')[0] ?? ''];
    const file = locate(request, slot, via);
    return option && file && !included.has(file) ? [[option, path.relative(request.folder, file)]] : [];
  });
}

/** The real path of the file that an item of `via` names, from wherever the lock's maker may have stood. */
export function locate(
  { root, folder, requirements }: LockRequest,
  slot: LockSlot,
  via: string,
): string | undefined {
  const name = fileIn(via);
  if (!name) return undefined;
  // A bare name means the file beside the input, and not one of the same name at the top.
  const beside = [path.dirname(requirements), path.dirname(slot.file)];
  return (name.includes('/') ? [folder, root, ...beside] : [...beside, folder, root])
    .map((place) => realPath(path.resolve(place, name)))
    .find((file) => existsSync(file) && isInside(root, file));
}

/** What the pins show, whether it was asked for by a flag or in a tool's configuration. */
function styleOf(slot: LockSlot): Argument[] {
  const pins = pinsIn(slot);
  return [
    ...(pins.some(({ hashes }) => hashes.length > 0) ? [['--generate-hashes'] as const] : []),
    ...(pins.some(({ extras }) => extras) ? [['--no-strip-extras'] as const] : []),
  ];
}

function omit(name: string): Argument {
  return ['--no-emit-package', name];
}

function pinsIn({ text = '' }: LockSlot): Pin[] {
  return partsOf(text).filter(isPin);
}

export function versionOf({ python }: LockSlot): string | undefined {
  return python && `3.${minorOf(python)}`;
}
