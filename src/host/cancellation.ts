/** Handling a signal must not make us unkillable, should the clean-up hang. */
const LAST_RESORT_MS = 30_000;

/** Aborts on the signals that a runner or a terminal sends. They reach only our process, so we pass them on. */
export function cancellationSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'] as const) {
    process.on(name, () => {
      controller.abort();
      setTimeout(() => process.exit(2), LAST_RESORT_MS).unref();
    });
  }
  return controller.signal;
}
