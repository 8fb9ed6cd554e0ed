// Reads the commands of a CMake file, well enough to guess from.

export interface CMakeCommand {
  /** In lower case. */
  readonly name: string;
  /** A quoted one has lost its quotes. */
  readonly args: readonly string[];
  /** The words of each `if` that must hold for it to run. */
  readonly conditions: readonly (readonly string[])[];
}

const TOKEN = /#\[(=*)\[[^]*?\]\1\]|#.*|"(?:[^"\\]|\\[^])*"|[()]|[^\s()"#]+/g;

export function commandsIn(text: string): CMakeCommand[] {
  const commands: CMakeCommand[] = [];
  const conditions: string[][] = [];
  let [name, args, depth] = ['', [] as string[], 0];
  for (const [token] of text.matchAll(TOKEN)) {
    if (token.startsWith('#')) continue;
    if (token === '(') depth++;
    else if (depth === 0) [name, args] = [token.toLowerCase(), []];
    else if (token !== ')') args.push(token.replace(/^"|"$/g, ''));
    else if (--depth === 0) {
      if (['elseif', 'else', 'endif'].includes(name)) conditions.pop();
      commands.push({ name, args, conditions: [...conditions] });
      if (['if', 'elseif', 'else'].includes(name)) conditions.push(name === 'else' ? [] : args);
    }
  }
  return commands;
}
