// The warnings that a leg's compilers gave, and which of them a change is answerable for.
import * as z from 'zod';

const compilerWarning = z.object({
  message: z.string(),
  places: z
    .array(z.string())
    .describe(
      "As `file:line:column`, from the repository's root: the warning's own, then those of its notes. Places outside the repository are left out.",
    ),
});

export const compilerWarningsFormat = z.object({
  list: z.array(compilerWarning),
  cutFiles: z.array(z.string()).optional().describe('The files that had more warnings than the list holds.'),
});

export type CompilerWarning = z.output<typeof compilerWarning>;
export type CompilerWarnings = z.output<typeof compilerWarningsFormat>;

export interface SourcePlace {
  readonly file: string;
  readonly line: number;
  readonly column?: number;
}

export function formatPlace({ file, line, column = 0 }: SourcePlace): string {
  return `${file}:${line}:${column}`;
}

/** A result is a file that anything may have written, so a place may be no place. */
export function parsePlace(text: string): SourcePlace | undefined {
  const [, file, line, column] = /^(.+):(\d{1,9}):(\d{1,9})$/.exec(text) ?? [];
  return file === undefined ? undefined : { file, line: Number(line), column: Number(column) || undefined };
}
