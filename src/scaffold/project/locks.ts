import path from 'node:path';
import type { ProjectFiles } from './project-files.js';

/** The requirements.in of the outermost Python locks, from the repository's root. */
export async function findRequirements(repository: ProjectFiles): Promise<string | undefined> {
  // JAX keeps its locks in build, which a search leaves out as output.
  const find = async (name: string): Promise<string[]> =>
    [
      ...(await repository.find(`**/${name}`)),
      ...(await repository.within('build').find(name)).map((file) => `build/${file}`),
    ].sort((left, right) => left.split('/').length - right.split('/').length);
  const inputs = await find('requirements.in');
  const locks = await find('requirements_lock_3_*.txt');
  const isLocked = (input: string): boolean =>
    locks.some((lock) => path.dirname(lock) === path.dirname(input));

  // TensorFlow keeps its locks at the top, and their input in a folder below, which their comments may name.
  const top = locks.filter((lock) => !lock.includes('/'));
  if (top.length === 0 || inputs[0] === 'requirements.in') return inputs.find(isLocked);
  const text = await repository.text(...top);
  const loose = inputs.filter((input) => !isLocked(input));
  const isUpdater = (input: string): boolean => path.basename(path.dirname(input)) === 'requirements_updater';
  return (
    loose.find((input) => text.includes(input)) ??
    loose.find(isUpdater) ??
    (loose.length === 1 ? loose[0] : undefined)
  );
}
