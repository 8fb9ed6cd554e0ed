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
    if (startOf(line) !== COMMAND) return line;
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
    // GitHub's runner takes a command after any indentation, and in any letter case.
    const line = (held + piece).replace(/^[ \t\r]+/, '');
    const indentation = piece.slice(0, held.length + piece.length - line.length);
    if (!endsLine && COMMAND.startsWith(startOf(line))) {
      held = line;
      return indentation;
    }
    held = endsLine ? '' : undefined;
    return indentation + release(line);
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

function startOf(line: string): string {
  return line.slice(0, COMMAND.length).toLowerCase();
}
