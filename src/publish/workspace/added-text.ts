// Reads what a commit adds, a piece at a time, since a file may be of any size.
import { createReadStream, existsSync } from 'node:fs';
import { UserError } from '../../errors/errors.js';
import type { Commit } from '../../git/commits.js';
import { largeFileOf } from '../../git/large-files.js';
import { stream } from '../../os/stream.js';
import type { Publisher } from '../publisher.js';

export interface AddedText {
  /** As git prints it, so an unusual name is in quotes. */
  readonly file: string;
  readonly isNewFile: boolean;
  readonly text: string;
}

/** Each piece starts with this much of the one before, so that no secret is cut in two. */
const OVERLAP = 16 * 1024;
const PIECE = 16 * OVERLAP;
const PATCH = [
  'diff-tree',
  '--patch',
  '--text',
  '-U0',
  '-M',
  '--no-prefix',
  '--no-ext-diff',
  '--no-textconv',
];

/** Calls `read` with the names and lines that `commit` adds to its first parent, in binary and Git LFS files too. */
export async function readAddedText(
  { connection, checkout, scratch, io }: Publisher,
  commit: Commit,
  read: (added: AddedText) => void,
): Promise<void> {
  const pieces = new Pieces(read);
  const largeFiles: AddedText[] = [];
  let header = '';
  let inHunks = false;
  let isNewFile = false;
  let continued: string | undefined;
  const readName = (text: string): void => {
    read({ file: "a file's name", isNewFile: false, text });
  };
  const onLine = (line: string): void => {
    const kind = continued ?? line.charAt(0);
    if (continued !== undefined) {
      if (inHunks && kind === '+') pieces.add(line);
    } else if (line.startsWith('diff --git ')) {
      header = line;
      inHunks = false;
    } else if (inHunks) {
      if (kind === '+') pieces.add(line.slice(1));
      const id = /^\+oid sha256:(\w{64})$/m.exec(line)?.[1];
      if (id) largeFiles.push({ file: pieces.file, isNewFile, text: id });
    } else if (line.startsWith('new file mode ')) {
      readName(header.slice('diff --git '.length));
    } else if (line.startsWith('rename to ')) {
      readName(line.slice('rename to '.length));
    } else if (line.startsWith('--- ')) {
      isNewFile = line === '--- /dev/null\n';
    } else if (line.startsWith('+++ ')) {
      pieces.start(line.slice('+++ '.length).trimEnd(), isNewFile);
      inHunks = true;
    }
    continued = line.endsWith('\n') ? undefined : kind;
  };
  const { folder, env } = connection.git;
  const { exitCode } = await stream(['git', '-c', 'core.quotePath=false', ...PATCH, ...diffRange(commit)], {
    cwd: folder,
    env: { ...env, GIT_TERMINAL_PROMPT: '0' },
    scratch,
    signal: io.signal,
    onOutput: (text) => {
      for (const line of text.split(/(?<=\n)/)) onLine(line);
    },
  });
  if (exitCode !== 0)
    throw new UserError(`Git could not show ${commit.id} for the check for secrets, so nothing was pushed.`);
  for (const { file, isNewFile: isNew, text: id } of largeFiles) {
    const stored = largeFileOf(checkout, id);
    if (!existsSync(stored)) continue;
    pieces.start(file, isNew);
    for await (const chunk of createReadStream(stored, 'utf8')) pieces.add(chunk as string);
  }
  pieces.flush();
}

function diffRange({ id, parents: [parent] }: Commit): string[] {
  return parent ? [parent, id] : ['--root', id];
}

/** Gathers one file's text until there is enough to be worth a search. */
class Pieces {
  file: string = '';
  private isNewFile: boolean = false;
  private text: string = '';

  constructor(private readonly read: (added: AddedText) => void) {}

  start(file: string, isNewFile: boolean): void {
    this.flush();
    this.file = file;
    this.isNewFile = isNewFile;
    this.text = '';
  }

  add(text: string): void {
    this.text += text;
    if (this.text.length > PIECE) this.flush();
  }

  flush(): void {
    const { file, isNewFile, text } = this;
    if (text !== '') this.read({ file, isNewFile, text });
    this.text = text.slice(-OVERLAP);
  }
}
