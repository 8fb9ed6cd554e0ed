export interface WorkflowCommand {
  name: string;
  properties: Record<string, string>;
  message: string;
}

const unescape = (text: string) => text.replace(/%(0D|0A|3A|2C|25)/g, (code) => decodeURIComponent(code));

/** The commands that GitHub's runner would obey in a step's output: both forms, with stop-commands honoured. */
export function commandsIn(output: string) {
  const commands: WorkflowCommand[] = [];
  let resumeToken;
  for (const line of output.split(/\r\n|\r|\n/)) {
    const match =
      /^\s*::([^\s:]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([^\s\]]+)(?: ([^\]]*))?\](.*)$/.exec(line);
    if (!match) continue;
    const [, name, properties = '', message] = match;
    if (resumeToken) {
      if (name === resumeToken) resumeToken = undefined;
    } else if (name === 'stop-commands') {
      resumeToken = message;
    } else {
      const pairs = properties
        .split(',')
        .filter(Boolean)
        .map((pair) => pair.split(/=(.*)/s, 2).map(unescape));
      commands.push({ name, properties: Object.fromEntries(pairs), message: unescape(message) });
    }
  }
  return commands;
}

/** Reads a GITHUB_OUTPUT or GITHUB_STATE file. */
export function valuesIn(text: string): Record<string, string> {
  return Object.fromEntries(
    [...text.matchAll(/^([^\n<]+)<<(\S+)\n([\s\S]*?)\n\2$/gm)].map((m) => [m[1], m[3]]),
  );
}
