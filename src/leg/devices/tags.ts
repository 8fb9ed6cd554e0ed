// A result says where a test ran because that was seen. Each test's processes carry a tag to be known by.
import type { TestResult } from '../../result/result.js';
import { digest } from '../../text/digest.js';
import type { ListedTest, Variant } from '../contracts.js';
import { resultId } from '../model/test-identity.js';

/** The tag of the processes that belong to no one listed test. */
export const WHOLE_RUN: string = 'all';

export type TagOf = (test: TestResult) => string;

export const NO_TARGET_PROGRAM: string =
  "Check that the build uses the leg's compilers, and that no program is left from a build for the host. Checks that run no program belong in script.build, with the profile build_only.";

/** Such as `an aarch64 program`. */
export function programFor(arch: string): string {
  return `${/^[aeioxms]/.test(arch) ? 'an' : 'a'} ${arch} program`;
}

/** Remembers the tests that were launched with tags of their own. */
export class Tags {
  private readonly byResult: Map<string | undefined, ListedTest> = new Map();

  /** A tag is a digest, since an id may hold what no harness could put in a variable. */
  give(test: ListedTest, variant: Variant): string {
    this.byResult.set(resultId(test.id, variant), test);
    return digest([test.id]);
  }

  listedAs({ id }: TestResult): ListedTest | undefined {
    return this.byResult.get(id);
  }

  readonly find: TagOf = (result) => {
    const test = this.listedAs(result);
    return test ? digest([test.id]) : WHOLE_RUN;
  };
}
