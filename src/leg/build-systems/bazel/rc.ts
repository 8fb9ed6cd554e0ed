// Reads a project's .bazelrc, only to learn what it already provides. Bazel itself applies it.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { statOf } from '../../../os/files.js';

interface Line {
  readonly command: string;
  readonly config: string;
  readonly words: readonly string[];
}

const COMMANDS = /^(always|common|build|test)(?::(.+))?$/;
/** Bazel applies the lines of a more specific command later, wherever they stand. */
const PRECEDENCE = ['always', 'common', 'build', 'test'];
const WORD_OR_COMMENT = /#.*|(?:\\.|"[^"]*"|'[^']*'|[^\s#])+/g;

export class Bazelrc {
  private readonly lines: Line[] = [];
  private readonly seen: Set<string> = new Set();
  /** Whether a file that the leg names is not on this machine, as one in its image would not be. */
  readonly incomplete: boolean;

  constructor(
    private readonly steps: string,
    startupArgs: readonly string[] = [],
  ) {
    if (!startupArgs.includes('--noworkspace_rc')) this.read('.bazelrc');
    for (const file of valuesOf('bazelrc', startupArgs)) this.read(file);
    this.incomplete = valuesOf('bazelrc', startupArgs).some((file) => !statOf(path.resolve(steps, file)));
    this.lines.sort((left, right) => PRECEDENCE.indexOf(left.command) - PRECEDENCE.indexOf(right.command));
  }

  defines(config: string): boolean {
    return this.lines.some((line) => line.config === config);
  }

  mentions(text: string): boolean {
    return this.lines.some(({ words }) => words.some((word) => word.includes(text)));
  }

  /** Every word in force on a command with `args`: the file's own, and each config's after its name. */
  expand(args: readonly string[]): string[] {
    const entered = new Set<string>();
    const wordsOf = (config: string): string[] => {
      if (entered.has(config)) return [];
      entered.add(config);
      return withConfigs(this.lines.flatMap((line) => (line.config === config ? line.words : [])));
    };
    const withConfigs = (words: readonly string[]): string[] =>
      joinConfigs(words).flatMap((word) => [word, ...valuesOf('config', [word]).flatMap(wordsOf)]);
    return [...wordsOf(''), ...withConfigs(args)];
  }

  private read(name: string): void {
    const file = path.resolve(
      this.steps,
      name.replace('%workspace%', () => this.steps),
    );
    if (this.seen.has(file) || !statOf(file)?.isFile()) return;
    this.seen.add(file);
    const text = new TextDecoder().decode(readFileSync(file));
    for (const line of text.replace(/\\\r?\n/g, '').split('\n')) {
      const [first = '', ...words] = (line.match(WORD_OR_COMMENT) ?? [])
        .filter((word) => !word.startsWith('#'))
        .map((word) => word.replace(/["']/g, ''));
      const command = COMMANDS.exec(first);
      if (command) this.lines.push({ command: command[1] ?? '', config: command[2] ?? '', words });
      else if (/^(try-)?import$/.test(first) && words[0]) this.read(words[0]);
    }
  }
}

/** The values of an option, whether written `--name=value` or `--name value`. */
export function valuesOf(name: string, words: readonly string[]): string[] {
  return words.flatMap((word, at) => {
    if (word === `--${name}`) return words[at + 1] ?? [];
    return word.startsWith(`--${name}=`) ? word.slice(name.length + 3) : [];
  });
}

/** With `--config name` as the one word `--config=name`. */
export function joinConfigs(words: readonly string[]): string[] {
  return words.flatMap((word, at) => {
    if (word === '--config') return `--config=${words[at + 1] ?? ''}`;
    return words[at - 1] === '--config' ? [] : word;
  });
}

export function configArguments(configs: readonly string[] = []): string[] {
  return configs.map((config) => `--config=${config}`);
}
