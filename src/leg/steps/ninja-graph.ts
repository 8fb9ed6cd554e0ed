// Reads what `ninja -t graph` prints, which is in Graphviz's language:
//
//   "0x1" [label="main.o"]                 a file
//   "0x2" -> "0x1" [label=" cc"]           a command with one input and one output
//   "0x3" [label="phony", shape=ellipse]   any other command, with an arrow from each input and to each output
const FILE = /^"(\w+)" \[label="(.*)"\]$/;
const COMMAND = /^"(\w+)" \[label="(.*)", shape=ellipse\]$/;
const ARROW = /^"(\w+)" -> "(\w+)"(?: \[label=" (.*)"\])?/;

interface Command {
  readonly rule: string;
  readonly inputs: string[];
  readonly outputs: string[];
}

/** The outputs of the commands that wait for no other command, and so could be the first to run. */
export function outputsThatWaitForNothing(graph: string): Set<string> {
  const { files, commands } = readGraph(graph);
  const waitingFor = new Map<string, Command[]>();
  for (const command of commands) {
    for (const input of command.inputs) {
      const waiting = waitingFor.get(input) ?? [];
      waiting.push(command);
      waitingFor.set(input, waiting);
    }
  }

  // A phony target runs nothing, but passes on what it waits for. The loop also visits what it adds to the set.
  const real = commands.filter(({ rule }) => rule !== 'phony');
  const made = new Set(real.flatMap(({ outputs }) => outputs));
  for (const file of made) {
    for (const { outputs } of waitingFor.get(file) ?? []) for (const output of outputs) made.add(output);
  }
  const first = real.filter(({ inputs }) => !inputs.some((input) => made.has(input)));
  return new Set(first.flatMap(({ outputs }) => outputs.flatMap((id) => files.get(id) ?? [])));
}

function readGraph(graph: string): { files: Map<string, string>; commands: Command[] } {
  const files = new Map<string, string>();
  const commands = new Map<string, Command>();
  for (const line of graph.split('\n')) {
    const [, commandId, rule = ''] = COMMAND.exec(line) ?? [];
    const [, fileId, name = ''] = FILE.exec(line) ?? [];
    const [, from, to = '', arrowRule] = ARROW.exec(line) ?? [];
    if (commandId) commands.set(commandId, { rule, inputs: [], outputs: [] });
    else if (fileId) files.set(fileId, name);
    else if (from && arrowRule) commands.set(line, { rule: arrowRule, inputs: [from], outputs: [to] });
    else if (from && commands.has(from)) commands.get(from)?.outputs.push(to);
    else if (from) commands.get(to)?.inputs.push(from);
  }
  return { files, commands: [...commands.values()] };
}
