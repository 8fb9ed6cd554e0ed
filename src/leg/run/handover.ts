// Makes what `steps.before` has handed over a part of the leg, as the last layer of its `env`.
import path from 'node:path';
import { type Environment, foldNames } from '../../os/environment.js';
import { findProgram } from '../../os/find-program.js';
import { foldersOfBash, toWindowsValue } from '../../os/portable/git-bash.js';
import { secretsIn } from '../../os/secret-variables.js';
import { IS_WINDOWS } from '../../os/system.js';
import { readText } from '../../text/read-text.js';
import {
  type Handover,
  handoverFiles,
  parseFolders,
  parseVariables,
  splitSearchPath,
} from '../model/handover.js';
import { secretsAmong } from '../model/secrets.js';
import type { Step, Variables } from '../model/step.js';
import { variablesOfSteps } from '../steps/step-variables.js';
import type { Steps } from '../steps/steps.js';
import type { ResolvedLeg } from './resolve/resolve.js';
import { withSettings } from './resolve/variables.js';

/**
 * Linux starts no program that has a variable of 128 KiB.
 * @limit Legs: Each step of `steps.before` may write {bytes} of UTF-8 to `$GITHUB_ENV`, and as much to `$GITHUB_PATH`.
 * A secret that is known by its variable's name alone is hidden only from the end of that step.
 */
const MAX_FILE_BYTES = 120 * 1024;

/** These belong to the one step, and arrive only when it hands over all that it has, as with `printenv`. */
const OF_THE_STEP = /^(_|SHLVL|PWD|OLDPWD|GITHUB_(ENV|PATH))$/;
const FLAGS = ['CFLAGS', 'CXXFLAGS', 'LDFLAGS'];
const COMPILERS = ['CC', 'CXX'];
/** The leg gives the step values of its own in these, so handing them back unchanged chooses nothing. */
const SET_FOR_THE_STEP = [...COMPILERS, ...FLAGS, 'CUDA_VISIBLE_DEVICES', 'MAKEFLAGS'];
/** The same holds for these. A saved build that kept them would give its tests the filters of the job that built. */
const OF_THE_RUN = /^RUNTIME_CI_(ARCH|EMULATOR|JOBS|SHARD|TEST_\w+)$/;

/** The variables that `step` has changed for later steps, with `PATH` among them. */
export async function readHandedVariables(steps: Steps, step: Step): Promise<Variables> {
  const files = handoverFiles(steps);
  const variableText = await readText(files.GITHUB_ENV, MAX_FILE_BYTES);
  const folderText = await readText(files.GITHUB_PATH, MAX_FILE_BYTES);
  if (variableText === '' && folderText === '') return {};

  const usual = await variablesOfSteps(steps);
  const toNative = nativeSpelling(usual);
  const written = Object.fromEntries(
    Object.entries(foldNames(parseVariables(variableText))).map(([name, value = '']) => [
      name,
      toNative(name, value),
    ]),
  );
  const folders = parseFolders(folderText, {
    cwd: step.cwd,
    home: usual.HOME ?? usual.USERPROFILE,
    toNative: (line) => toNative('PATH', line),
  });
  const searched = folders.length > 0 && { PATH: prepend(folders, written.PATH ?? usual.PATH) };
  const given = (name: string): string | undefined =>
    SET_FOR_THE_STEP.includes(name) || OF_THE_RUN.test(name)
      ? (step.env?.[name] ?? usual[name])
      : usual[name];
  return Object.fromEntries(
    Object.entries({ ...written, ...searched }).filter(
      ([name, value]) => !OF_THE_STEP.test(name) && value !== (steps.ambient?.[name] ?? given(name)),
    ),
  );
}

/** On Windows a step's `$PWD` and `$PATH` are in Git's spelling, in which no later step would find anything. */
function nativeSpelling(env: Environment): (name: string, value: string) => string {
  if (!IS_WINDOWS) return (_, value) => value;
  const folders = foldersOfBash(findProgram('bash', env) ?? '', env);
  return (name, value) => toWindowsValue(name, value, folders);
}

/** `leg` has been handed nothing yet. The secrets among the `variables` are hidden from now on. */
export function withHandedVariables(
  leg: ResolvedLeg,
  variables: Variables,
  { io, buildLog }: Steps,
): ResolvedLeg {
  if (Object.keys(variables).length === 0) return leg;
  const secrets = [...secretsIn(variables), ...secretsAmong(Object.values(variables))];
  const unknown = secrets.filter((secret) => !leg.secrets.includes(secret));
  for (const secret of unknown) io.log.mask(secret);
  // A cross build takes the job's compilers for the host's, and one that is handed over is for the target.
  const ofTheJob = Object.entries(variables).filter(([name]) => !leg.image && !COMPILERS.includes(name));
  const handed = withSettings(
    { ...leg, inherited: { ...leg.inherited, ...Object.fromEntries(ofTheJob) } },
    { ...leg.settings, env: { ...leg.settings.env, ...variables } },
  );
  // After `CFLAGS=$CFLAGS -O0` the toolchain's flags are in the value already, and some must not be given twice.
  const extended = Object.entries(variables).filter(
    ([name, value]) => FLAGS.includes(name) && leg.env[name] && ` ${value} `.includes(` ${leg.env[name]} `),
  );
  return {
    ...handed,
    unhanded: { settings: leg.settings, env: leg.env, inherited: leg.inherited },
    env: { ...handed.env, ...Object.fromEntries(extended) },
    secrets: [...leg.secrets, ...unknown, ...buildLog.declaredSecrets],
  };
}

/** The leg for a second run of `steps.before`, which must not add to what the first has handed over. */
export function withoutHandedVariables({ unhanded, ...leg }: ResolvedLeg): ResolvedLeg {
  return unhanded ? withSettings({ ...leg, ...unhanded }, unhanded.settings) : leg;
}

/** What a saved build takes along of the `variables`. `steps` have been handed nothing. */
export async function portableHandover(steps: Steps, { PATH, ...variables }: Variables): Promise<Handover> {
  const { buildLog, io } = steps;
  const usual = PATH === undefined ? [] : splitSearchPath((await variablesOfSteps(steps)).PATH);
  const secrets = buildLog.secrets.asBytes({ isText: false });
  const entries = Object.entries(variables);
  const isSecret = (value: string): boolean => secrets.occursIn(Buffer.from(value).toString('latin1'));
  for (const [name] of entries.filter(([, value]) => isSecret(value)))
    io.log.info(`${name} holds a secret, so it is not saved with the build, and the tests will not get it.`);
  // A folder that the machine's own PATH has too counts only if it was moved to the front.
  const searched = [...new Set(splitSearchPath(PATH))];
  const ranks = searched.map((folder) => usual.indexOf(folder));
  const isAdded = (rank: number, at: number): boolean =>
    rank < 0 || ranks.slice(at).some((later) => later >= 0 && later < rank);
  return {
    variables: Object.fromEntries(entries.filter(([, value]) => !isSecret(value))),
    path: searched.filter((_, at) => isAdded(ranks[at] ?? -1, at)),
  };
}

/** The variables that a saved build's handover comes to on this machine. */
export async function restoreHandover(
  steps: Steps,
  { variables, path: folders }: Handover,
): Promise<Variables> {
  if (folders.length === 0) return variables;
  return { ...variables, PATH: prepend(folders, (await variablesOfSteps(steps)).PATH) };
}

function prepend(folders: readonly string[], searchPath: string | undefined): string {
  return [...new Set([...folders, ...splitSearchPath(searchPath)])].join(path.delimiter);
}
