import { appendVariables } from '../model/environment.js';
import type { Variables } from '../model/step.js';
import type { Executor } from './executor.js';

/** How the steps of an executor are changed. */
export interface Adjustment {
  /** Goes before each step's command. */
  readonly prefix?: readonly string[];
  readonly appendEnv?: Variables;
  /** The variables that a step gets unless it sets them itself. They may change from one step to the next. */
  readonly defaultEnv?: () => Variables;
  /** Whether a variable of the job's is kept from the steps. A container gets none that it does not ask for. */
  readonly withholds?: (name: string) => boolean;
}

export function adjustExecutor(executor: Executor, adjustment: Adjustment): Executor {
  const { prefix = [], appendEnv, defaultEnv, withholds } = adjustment;
  return {
    onHost: executor.onHost,
    get identity() {
      return executor.identity;
    },
    container: executor.container,
    launch: (step) => {
      const launched = executor.launch({
        ...step,
        command: [...prefix, ...step.command],
        env: { ...defaultEnv?.(), ...step.env },
        appendEnv: { ...step.appendEnv, ...appendVariables(step.appendEnv ?? {}, appendEnv) },
      });
      if (!withholds || !executor.onHost) return launched;
      const kept = Object.entries(launched.env).filter(
        ([name]) => name in (step.env ?? {}) || !withholds(name),
      );
      return { ...launched, env: Object.fromEntries(kept) };
    },
    locate: (programs) => executor.locate(programs),
    forLeg: (leg) => adjustExecutor(executor.forLeg(leg), adjustment),
    attachHardware: (argumentsFor) => executor.attachHardware(argumentsFor),
  };
}
