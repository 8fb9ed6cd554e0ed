import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { UserError } from '../errors/errors.js';
import { readText } from '../text/read-text.js';
import { fillBarePytest } from './bare-pytest.js';
import { expandCores } from './core-legs.js';
import * as field from './fields.js';
import { checkExpansions, legsOf, matrixEntries } from './matrix.js';
import { presubmitCheck } from './presubmit.js';
import { applyProfiles, platformAmong } from './profiles.js';
import { settingFields } from './settings.js';
import { watchSection } from './watch.js';
import { type KeyPath, parseYaml } from './yaml-source.js';

/**
 * @limit Configuration: `runtime-ci.yml` is UTF-8, and may hold {bytes}. It may be called `runtime-ci.yaml`, but a
 * folder with both is refused.
 */
const MAX_CONFIG_BYTES = 128 * 1024;
export const PROJECT_FILES: readonly string[] = ['runtime-ci.yml', 'runtime-ci.yaml'];
const MAX_MISTAKES_SHOWN = 20;
/** Top-level keys that mean nothing to us, as a home for anchors. */
const EXTENSION_KEY = /^x-/;

export const profileFields = { extends: field.names('Profiles to apply before this one.') };

export const projectFile = field
  .mapping({
    matrix: matrixEntries.meta({ description: 'The named legs.' }).optional(),
    profiles: z
      .record(z.string(), field.mapping({ ...profileFields, ...settingFields }), {
        error: 'must hold profiles by name. To choose profiles, list them under a leg in "matrix".',
      })
      .meta({
        description: "The project's own profiles. One with a built-in name adds to that profile.",
      })
      .optional(),
    defaults: field.section('Settings for every leg, applied before its profiles.', settingFields),
    checkout: field.section('What the matrix workflow checks out for a leg.', {
      submodules: field.yesOrNo('Submodules too, recursively.'),
      lfs: field.yesOrNo('Git LFS files too.'),
      history: field.yesOrNo('The whole history and its tags, for a build that runs `git describe`.'),
    }),
    presubmit: z
      .array(presubmitCheck, { error: 'must be a list of checks, each starting with "- name:".' })
      .meta({ description: 'Linters to run on the changed files.' })
      .optional(),
    watch: watchSection,
    version: field.scalar("The file's format. Default: 1.", (text) => {
      if (text === '1') return 1;
      throw new UserError('This release reads version 1. Upgrade runtime-ci to read a later one.');
    }),
  })
  .meta({ patternProperties: { [EXTENSION_KEY.source]: { description: 'Ignored: a home for anchors.' } } });

export type Project = z.output<typeof projectFile>;

interface Mistake {
  readonly path: KeyPath;
  readonly message: string;
}

export function findProjectFile(folder: string): string | undefined {
  if (!existsSync(`${folder}${path.sep}`)) return undefined;
  const files = PROJECT_FILES.map((name) => path.join(folder, name)).filter((file) =>
    lstatSync(file, { throwIfNoEntry: false }),
  );
  const dangling = files.find((file) => !existsSync(file));
  if (dangling) {
    throw new UserError(
      `${dangling} is a link to ${readlinkSync(dangling)}, which does not exist. Fix the link, or remove it.`,
    );
  }
  if (files.length > 1 && new Set(files.map((file) => realpathSync(file))).size > 1)
    throw new UserError(`${folder} has both ${PROJECT_FILES.join(' and ')}. Keep one.`);
  return files[0];
}

/** Reads and checks a runtime-ci.yml. Messages name the file as seen from `cwd`. */
export async function readProject(file: string, cwd: string): Promise<Project> {
  return parseProject(await readProjectText(file), path.relative(cwd, file));
}

export function readProjectText(file: string): Promise<string> {
  return readText(file, MAX_CONFIG_BYTES);
}

/** Checks the whole file, so that a mistake in one leg shows on the first run of any. */
export function parseProject(text: string, file: string): Project {
  const source = parseYaml(text, file);
  fillBarePytest(source.data);
  const parsed = projectFile.safeParse(withoutExtensions(source.data));
  const refusal = (mistakes: readonly Mistake[]): UserError => {
    const lines = mistakes.map(
      ({ path: keys, message }) => `${source.locate(keys)}: ${formatKeyPath(keys)} ${message}`,
    );
    return new UserError(lines.slice(0, MAX_MISTAKES_SHOWN).join('\n'));
  };
  if (!parsed.success) throw refusal(parsed.error.issues.flatMap(listMistakes));
  const written = parsed.data;
  const mistakes = checkReferences(written);
  if (mistakes.length > 0) throw refusal(mistakes);

  // Only sound profiles tell an entry's platform, and the legs for its cores must then pass the same checks.
  const matrix = (written.matrix ?? []).map((entry) => expandCores(entry, written.profiles ?? {}));
  if (matrix.every((entry, at) => entry === written.matrix?.[at])) return written;
  const project = { ...written, matrix };
  const ofCores = [
    ...checkExpansions(matrix).map((mistake) => ({ ...mistake, path: ['matrix', ...mistake.path] })),
    ...checkReferences(project),
  ];
  if (ofCores.length > 0) throw refusal(ofCores);
  return project;
}

function withoutExtensions(data: unknown): unknown {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return data;
  return Object.fromEntries(Object.entries(data).filter(([key]) => !EXTENSION_KEY.test(key)));
}

function listMistakes(issue: z.core.$ZodIssue): Mistake[] {
  if (issue.code !== 'unrecognized_keys') return [issue];
  const messages = issue.message.split('\n');
  return issue.keys.map((key, index) => {
    const misplaced = issue.path.length === 0 && key in settingFields;
    return {
      path: [...issue.path, key],
      message: misplaced ? 'belongs under "defaults".' : (messages[index] ?? ''),
    };
  });
}

function checkReferences({ profiles = {}, matrix = [] }: Project): Mistake[] {
  const mistakes: Mistake[] = [];
  const check = (keys: KeyPath, names: readonly string[]): boolean => {
    try {
      platformAmong(applyProfiles(names, profiles));
      return true;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      mistakes.push({ path: keys, message: `cannot be used. ${error.message}` });
      return false;
    }
  };
  for (const name of Object.keys(profiles)) check(['profiles', name, 'extends'], [name]);

  const taken = new Set<string>();
  for (const [index, entry] of matrix.entries()) {
    const legs = legsOf(entry);
    legs.every((leg) => check(['matrix', index, 'profiles'], leg.profiles));
    for (const { name } of legs) {
      if (taken.has(name.toLowerCase())) {
        mistakes.push({
          path: ['matrix', index, 'name'],
          message: `gives a second leg named "${name}". Rename one.`,
        });
      }
      taken.add(name.toLowerCase());
    }
  }
  return mistakes;
}

function formatKeyPath(keys: KeyPath): string {
  const parts = keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return parts.join('').slice(1) || 'the file';
}
