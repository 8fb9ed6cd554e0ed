// What the user and the project say about Meson's built-in options, read before Meson runs.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { statOf } from '../../../os/files.js';
import { mesonDefaultOptions } from '../../../text/meson-project.js';
import type { Leg } from '../../model/leg.js';

/** Meson refuses an option that is given in both of its spellings, so a leg must not add one that is there. */
export function isAmongArguments({ settings }: Leg, option: string): boolean {
  const spellings = new RegExp(`^(--|-D ?)?${option}(=|$)`);
  return (settings.meson?.args ?? []).some((arg) => spellings.test(arg));
}

/** Whether the leg's arguments set the option, themselves or in a machine file. */
export function isSetByUser(leg: Leg, option: string): boolean {
  const assignment = new RegExp(`^[ \\t]*${option}[ \\t]*=`, 'm');
  return isAmongArguments(leg, option) || machineFiles(leg).some((text) => assignment.test(text));
}

function machineFiles({ settings, source }: Leg): string[] {
  const words = (settings.meson?.args ?? []).flatMap((arg) => arg.split(/(?<=^--(?:native|cross)-file)=/));
  return words
    .filter((_, at) => /^--(native|cross)-file$/.test(words[at - 1] ?? ''))
    .map((name) => path.resolve(source, name))
    .filter((file) => statOf(file)?.isFile())
    .map((file) => readFileSync(file, 'utf8'));
}

export function projectDefaults({ source }: Leg): ReadonlyMap<string, string> {
  return mesonDefaultOptions(readFileSync(path.join(source, 'meson.build'), 'utf8'));
}

/** Whether a build file of the project's asks for the option's value, and so may build other code by it. */
export function isReadByProject(leg: Leg, option: string): boolean {
  return isInBuildFiles(leg, new RegExp(`get_option\\s*\\(\\s*'${option}'`));
}

/** Whether a build file of the project's has a flag such as `-O2` of its own. */
export function passesOptimizationFlag(leg: Leg): boolean {
  return isInBuildFiles(leg, /[' ]-O([1-3sz]|fast)?[' ]/);
}

function isInBuildFiles({ source }: Leg, pattern: RegExp): boolean {
  return globSync('**/meson.build', { cwd: source, absolute: true, followSymbolicLinks: false }).some(
    (file) => pattern.test(readFileSync(file, 'utf8')),
  );
}
