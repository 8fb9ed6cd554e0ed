// Commands that come from a workflow print `::add-mask::` and a secret, to have it hidden. No workflow command of a
// step's reaches the runner, so that line would publish the secret instead.
import type { OutputStream } from './build-log.js';

const COMMAND = '::add-mask::';
const ESCAPES: Readonly<Record<string, string>> = { '%0A': '\n', '%0D': '\r', '%25': '%' };

/** `output`, which gets no secret of such a line. `declare` is given it before any later text is passed on. */
export function obeyingAddMask(output: OutputStream, declare: (secret: string) => void): OutputStream {
  // This holds the start of a line for as long as that could be the command.
  let held: string | undefined = '';
  const release = (line: string): string => {
    if (!line.startsWith(COMMAND)) return line;
    declare(
      line
        .slice(COMMAND.length)
        .trim()
        .replace(/%(0A|0D|25)/g, (escape) => ESCAPES[escape] ?? escape),
    );
    return `${COMMAND}***\n`;
  };
  const pass = (piece: string): string => {
    const endsLine = piece.endsWith('\n');
    if (held === undefined) {
      if (endsLine) held = '';
      return piece;
    }
    const line = held + piece;
    if (!endsLine && COMMAND.startsWith(line.slice(0, COMMAND.length))) {
      held = line;
      return '';
    }
    held = endsLine ? '' : undefined;
    return release(line);
  };
  return {
    write: (chunk) => {
      output.write(chunk.replace(/[^\n]*\n|[^\n]+/g, pass));
    },
    end: () => {
      output.write(release(held ?? ''));
      output.end();
    },
  };
}
