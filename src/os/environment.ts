import { IS_WINDOWS } from './system.js';

export type Environment = Readonly<Record<string, string | undefined>>;

const CACHE_URLS = ['RUNTIME_CI_REMOTE_CACHE', 'RUNTIME_CI_REMOTE_EXECUTOR'];
const URL_LOGIN = /:\/\/[^\s/]*@/g;

/**
 * `env` without the action's inputs, state and the runner's command files, and without the shared cache's
 * login, none of which a project's code needs.
 * @limit Legs: A step sees none of the action's inputs, nor the job's `GITHUB_ENV`, `GITHUB_OUTPUT`, `GITHUB_PATH`
 * or `GITHUB_STEP_SUMMARY`, and its output cannot issue workflow commands.
 */
export function withoutActionVariables(env: Environment): Environment {
  const ours = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|ID_TOKEN)_|GITHUB_(OUTPUT|STATE|STEP_SUMMARY|ENV|PATH)$)/;
  const kept = Object.entries(env).filter(([name]) => !ours.test(name) && name !== 'RUNTIME_CI_CACHE_LOGIN');
  return Object.fromEntries(
    kept.map(([name, value]) => [name, CACHE_URLS.includes(name) ? value?.replace(URL_LOGIN, '://') : value]),
  );
}

/**
 * Windows ignores the case of a variable's name, and a copy of `process.env` does not. So there every name is put in
 * capitals, and of `Path` and `PATH` the later one stays.
 */
export function foldNames(env: Environment): Environment {
  if (!IS_WINDOWS) return env;
  return Object.fromEntries(Object.entries(env).map(([name, value]) => [name.toUpperCase(), value]));
}
