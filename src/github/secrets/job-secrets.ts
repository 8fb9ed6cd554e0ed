import type { Io } from '../../io/io.js';
import { credentialFiles, secretsInFile } from '../../os/credential-files.js';
import { secretsIn } from '../../os/secret-variables.js';

/** Every secret that the job is known to hold. `checkout` is the project's folder. */
export async function jobSecrets(io: Io, checkout: string = io.cwd): Promise<string[]> {
  const { env, cwd } = io;
  const fromWorkflow = env.GITHUB_WORKFLOW_REF
    ? await (await import('./workflow-secrets.js')).workflowSecrets(io, checkout)
    : [];
  const inFiles = await Promise.all([...credentialFiles(env, [cwd, checkout]).keys()].map(secretsInFile));
  return [...new Set([...secretsIn(env), ...fromWorkflow, ...inFiles.flat()])];
}
