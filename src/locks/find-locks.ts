import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../errors/errors.js';
import type { Log } from '../io/io.js';
import { readText } from '../text/read-text.js';
import { headerOf } from './header.js';
import { isInside, realPath } from './inputs.js';
import { PROJECT_LOCK } from './project-lock.js';
import { DEFAULT_PATTERN, hasVersion, isFreeThreaded, lockNames, minorOf, type Python } from './python.js';
import { type LockRequest, type LockSlot, MAX_LOCK_BYTES } from './request.js';

/** Every Python that a lock's name can have. */
const PYTHONS = Array.from({ length: 97 }, (_, index) => [`3.${index + 3}`, `3.${index + 3}-ft`]).flat();

export async function findLocks(request: LockRequest, log: Log): Promise<LockSlot[]> {
  const { folder: top, requirements, pythons, pattern = DEFAULT_PATTERN } = request;
  const text = await readText(requirements, MAX_LOCK_BYTES);
  insideRepository(request, requirements);
  if (path.basename(requirements) === PROJECT_LOCK) return single(request, requirements);

  const filesIn = (folder: string, python: Python): string[] =>
    lockNames(pattern, python).map((name) => path.resolve(folder, name));
  const present = (folder: string): Python[] =>
    PYTHONS.filter((python) => filesIn(folder, python).some(existsSync));
  // TensorFlow keeps its locks at the top, and their input in a folder below.
  const usual = pattern.includes('/') ? top : path.dirname(requirements);
  const folder = [usual, top].find((candidate) => present(candidate).length > 0) ?? usual;
  if (!hasVersion(pattern)) return single(request, path.resolve(folder, pattern));

  const locked = present(folder);
  const beside = request.pattern ? undefined : lockBeside(requirements, text);
  if (beside && locked.length + pythons.length === 0) return single(request, beside);
  if (beside && beside !== requirements && locked.length === 0) {
    const name = path.relative(top, beside);
    log.warn(
      `With \`python-versions\`, each Python gets a new lock. To refresh ${name}, name it in \`lock-pattern\`.`,
    );
  }
  if (locked.length + pythons.length === 0) {
    throw new UserError(
      `No file in ${folder} is named ${pattern}. Set \`python-versions\` to make the first locks, or \`lock-pattern\` to find yours.`,
    );
  }
  const read = (python: Python): Promise<LockSlot> => {
    const files = filesIn(folder, python);
    return slotOf(request, files.find(existsSync) ?? files[0] ?? '', python);
  };
  const existing = await Promise.all(locked.map(read));
  if (pythons.length === 0) warnOfLookalikes(request, existing, log);
  const slots = pythons.length > 0 ? await Promise.all(pythons.map(read)) : existing;
  return slots.map((slot) => (slot.text?.trim() ? slot : { ...slot, model: nearest(slot, existing) }));
}

/** The one lock of a project that has none per Python: the file itself, or the one of the usual name beside it. */
function lockBeside(file: string, text: string): string | undefined {
  const { dir, name, base } = path.parse(file);
  if (headerOf(text).tool || /# (via| ) -r /.test(text)) return file;
  const names = base === 'pyproject.toml' ? [PROJECT_LOCK, 'requirements.txt'] : [`${name}.txt`];
  return names.map((other) => path.join(dir, other)).find((other) => other !== file && existsSync(other));
}

async function single(request: LockRequest, file: string): Promise<LockSlot[]> {
  const [python, second] = request.pythons;
  const slot = await slotOf(request, file, python);
  if (python && !request.command && path.basename(file) === PROJECT_LOCK)
    throw new UserError(
      `${slot.name} holds every Python that pyproject.toml allows. Leave \`python-versions\` out.`,
    );
  if (second) {
    throw new UserError(
      `${slot.name} is one lock, and \`python-versions\` names several. Name one, or put {version} in \`lock-pattern\`.`,
    );
  }
  if (slot.text === undefined && !python && path.basename(file) !== PROJECT_LOCK)
    throw new UserError(
      `There is no ${slot.name}. Check \`lock-pattern\`, or set \`python-versions\` to make it.`,
    );
  return [slot];
}

async function slotOf(request: LockRequest, given: string, python: Python | undefined): Promise<LockSlot> {
  const file = insideRepository(request, given);
  const text = existsSync(file) ? await readText(file, MAX_LOCK_BYTES) : undefined;
  return { python, file, name: path.relative(request.folder, given), text };
}

/** A free-threaded lock often has other inputs, so one of the same kind comes before a nearer version. */
function nearest({ python = '' }: LockSlot, locks: readonly LockSlot[]): LockSlot | undefined {
  const distance = ({ python: other = '' }: LockSlot): number =>
    Math.abs(minorOf(other) - minorOf(python)) + (isFreeThreaded(other) === isFreeThreaded(python) ? 0 : 100);
  return locks.filter(({ text }) => text?.trim()).sort((left, right) => distance(left) - distance(right))[0];
}

function warnOfLookalikes({ folder: top }: LockRequest, locks: readonly LockSlot[], log: Log): void {
  const known = locks.map(({ name }) => path.parse(path.resolve(top, name)));
  for (const folder of new Set(known.map(({ dir }) => dir))) {
    for (const file of readdirSync(folder).filter((name) => !known.some(({ base }) => base === name))) {
      if (!known.some(({ name, ext }) => file.startsWith(name) && file.endsWith(ext))) continue;
      log.warn(
        `${file} looks like a lock, and is not refreshed. Give it a step with a \`lock-pattern\` of its own.`,
      );
    }
  }
}

/** The file's real path, since git records what a link points to under that name. */
function insideRepository({ root }: LockRequest, given: string): string {
  if (isInside(root, given)) return realPath(given);
  throw new UserError(
    `${realPath(given)} is outside the repository, ${root}. Check \`requirements\` and \`lock-pattern\`.`,
  );
}
