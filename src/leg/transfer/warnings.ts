// A saved build carries its compilers' warnings, so that the half that tests it reports them.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { UserError } from '../../errors/errors.js';
import { compilerWarningsFormat } from '../../result/compiler-warnings.js';
import { readText } from '../../text/read-text.js';
import { carriedFolder } from '../model/setup.js';
import type { Steps } from '../steps/steps.js';

const WARNINGS_FILE = 'compiler-warnings.json';
const FILE_BYTES = 64 * 2 ** 20;

export function carryWarnings({ scratch, warningLog }: Steps): void {
  const warnings = warningLog?.summarize();
  if (!warnings) return;
  mkdirSync(carriedFolder(scratch), { recursive: true });
  writeFileSync(carriedFolder(scratch, WARNINGS_FILE), JSON.stringify(warnings));
}

export async function takeCarriedWarnings({ scratch, warningLog }: Steps, buildFile: string): Promise<void> {
  const file = carriedFolder(scratch, WARNINGS_FILE);
  if (!existsSync(file)) return;
  const text = await readText(file, FILE_BYTES);
  try {
    warningLog?.addAll(compilerWarningsFormat.parse(JSON.parse(text)));
  } catch {
    throw new UserError(`${buildFile} is damaged: its ${WARNINGS_FILE} is wrong.`);
  }
}
