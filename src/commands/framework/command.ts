import type { Block } from '../../document/blocks.js';
import type { Io } from '../../io/io.js';
import type { Environment } from '../../os/environment.js';
import type { OptionTable, OptionValues } from './options.js';

export interface Context extends Io {
  readonly host: 'actions' | 'terminal';
  /** Hands a value to the action's post step, which finds it in `env` as `STATE_<name>`. */
  saveState(name: string, value: string): void;
  /** Runs the command again behind `prefix`, in a process of its own that reports for it. Returns its exit code. */
  readonly restart?: (prefix: readonly string[], variables: Environment) => Promise<number>;
}

export interface Annotation {
  readonly level: 'error' | 'warning';
  readonly message: string;
  readonly title?: string;
  /** Relative to the repository's root. */
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

export interface Outcome<Output extends string = string> {
  /** Set when the command did not succeed. Exit 1 is the project's fault, and 2 the set-up's. */
  readonly failure?: { readonly exitCode: 1 | 2; readonly message: string };
  readonly outputs?: Partial<Record<Output, string>>;
  /** The step summary, and the terminal's closing report. */
  readonly report?: readonly Block[];
  readonly annotations?: readonly Annotation[];
  /** Text for programs to read. The CLI prints it in place of the report. */
  readonly stdout?: string;
  /** The exit code of the process that `restart` ran. There is nothing else to report. */
  readonly restartedWith?: number;
}

export interface ActionMetadata {
  /** The folder under `actions/`. */
  readonly name: string;
  readonly icon: string;
  post?(context: Context): Promise<void>;
}

/** One thing that runtime-ci does, declared once for the CLI, `action.yml` and the reference tables. */
export interface Command<Table extends OptionTable = OptionTable, Output extends string = string> {
  /** The CLI's subcommand. */
  readonly name: string;
  readonly summary: string;
  readonly action?: ActionMetadata;
  readonly options: Table;
  /** The option that the CLI also takes as a bare argument. */
  readonly argument?: string;
  /** Each output's description. */
  readonly outputs: Readonly<Record<Output, string>>;
  /** The outputs of a run that stopped on an error. */
  readonly outputsOnError?: Partial<Record<NoInfer<Output>, string>>;
  /** Imports the feature dynamically, so that a run loads only its own code. */
  run(options: OptionValues<Table>, context: Context): Promise<Outcome<NoInfer<Output>>>;
}

export function defineCommand<Table extends OptionTable, Output extends string>(
  command: Command<Table, Output>,
): Command {
  return command;
}
