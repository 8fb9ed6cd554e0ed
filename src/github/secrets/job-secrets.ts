import type { Io } from '../../io/io.js';
import { credentialFiles, secretsInFile } from '../../os/credential-files.js';
import { secretsIn } from '../../os/secret-variables.js';

/**
 * Every secret that the job is known to hold. `checkout` is the project's folder. With `guesses`, a job whose workflow
 * cannot be read is also taken to hold one in each variable that looks like a key.
 */
export async function jobSecrets(
  io: Io,
  checkout: string = io.cwd,
  { guesses }: { guesses: boolean } = { guesses: true },
): Promise<string[]> {
  const { env, cwd } = io;
  const fromWorkflow = env.GITHUB_WORKFLOW_REF
    ? await (await import('./workflow-secrets.js')).workflowSecrets(io, checkout, guesses)
    : [];
  const inFiles = await Promise.all([...credentialFiles(env, [cwd, checkout]).keys()].map(secretsInFile));
  return [...new Set([...secretsIn(env), ...fromWorkflow, ...inFiles.flat()])];
}
