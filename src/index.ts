// Each host loads on demand, so that the CLI does not pay for the Actions toolkit.

export async function startAction(name: string): Promise<void> {
  const { runAction } = await import('./host/actions.js');
  await runAction(name);
}

export async function finishAction(name: string): Promise<void> {
  const { runPostStep } = await import('./host/actions.js');
  await runPostStep(name);
}

export async function startCli(): Promise<void> {
  const { runCli } = await import('./cli/main.js');
  await runCli(process.argv.slice(2));
}
