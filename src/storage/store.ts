/**
 * @limit Staging: An upload gets four tries, and a rerun completes the set. Comparing with a file that is there needs
 * the right to read.
 */
export const PAUSES_SECONDS: readonly number[] = [1, 4, 15];

export interface Upload {
  readonly name: string;
  readonly file: string;
  readonly bytes: number;
  readonly sha256: string;
}

/** A place for packages. It has no way to replace or remove one. */
export interface Store {
  urlOf(name: string): string;
  /** The SHA-256 of what is stored under the name. Undefined if nothing is, or if we may not look. */
  checksumOf(name: string): Promise<string | undefined>;
  /** Makes the whole file appear at once. False if the name is taken. */
  create(upload: Upload): Promise<boolean>;
}
