// Whether `$CC` can take a flag. Lines in stacks are not worth a broken build, so any doubt means no.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { statOf, walk } from '../../../os/files.js';
import type { Leg } from '../../model/leg.js';
import { DEFAULT_OUTPUT_ROOT } from '../../model/paths.js';

/** Such as `"$CC"`, `"$(CC)"`, `-DCMAKE_C_COMPILER=$CC` and `environ['CC']`. */
const AS_ONE_WORD =
  /["']\$[{(]?(CC|CXX)(:?-[^}]*)?[})]?["']|=\$[{(]?(CC|CXX)\b|["'](CC|CXX)["']|ENV\{(CC|CXX)\}|\benv\.(CC|CXX)\b/;
/** `CC="$CC" make` passes every word on. */
const PASSED_ON = /\b(CC|CXX)="\$[{(]?\1[})]?"/g;
const MAY_BE_SCRIPT =
  /\/[^./]+$|\.(sh|bash|mk|make|mak|py|pl|rb|[cm]?js|lua|cmake)$|\/(Makefile[^/]*|CMakeLists\.txt)$/;
const MOST_SCRIPTS = 2000;
const MOST_SCRIPT_BYTES = 2 ** 20;

/** @limit Stacks: A script gets no `-g1` if it does not use `$CC`, or takes it as one word, as in `"$CC"`. */
export function takesCompilerAsOneWord({ settings: { script, steps }, source }: Leg): boolean {
  const takes = (text: string): boolean => AS_ONE_WORD.test(text.replace(PASSED_ON, ''));
  if (takes([script?.build, script?.test, steps?.before, steps?.after].flat().join('\n'))) return true;
  let scripts = 0;
  for (const file of walk(source, (folder) =>
    ['.git', DEFAULT_OUTPUT_ROOT].includes(path.basename(folder)),
  )) {
    const facts = MAY_BE_SCRIPT.test(file) ? statOf(file) : undefined;
    if (!facts?.isFile() || facts.size > MOST_SCRIPT_BYTES) continue;
    const text = readFileSync(file, 'utf8');
    // A program that an earlier run built is no script.
    if (!text.includes('\0') && (++scripts > MOST_SCRIPTS || takes(text))) return true;
  }
  return false;
}
