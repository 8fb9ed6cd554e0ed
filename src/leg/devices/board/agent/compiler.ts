import { splitWords } from '../../../../text/split.js';
import { targetFlags } from '../../../model/environment.js';
import type { Leg } from '../../../model/leg.js';

/** The C compiler, with what makes it the target's and none of the project's flags, such as a sanitizer's. */
export function targetCompiler({ target, compilers }: Leg): string[] {
  return [...(target.ownCompiler ?? [...splitWords(compilers.cc), ...targetFlags(compilers.cc, target)])];
}
