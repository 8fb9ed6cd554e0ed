export type Environment = Readonly<Record<string, string | undefined>>;

/**
 * `env` without the action's inputs, state and the runner's command files, none of which a project's code needs.
 * @limit Legs: A step sees none of the action's inputs, nor `GITHUB_ENV`, `GITHUB_OUTPUT`, `GITHUB_PATH` or
 * `GITHUB_STEP_SUMMARY`, and its output cannot issue workflow commands.
 */
export function withoutActionVariables(env: Environment): Environment {
  const ours = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|ID_TOKEN)_|GITHUB_(OUTPUT|STATE|STEP_SUMMARY|ENV|PATH)$)/;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !ours.test(name)));
}
