/** The secrets seen in a run, to be hidden in whatever it writes. */
export class Secrets {
  private values: string[] = [];

  add(secret: string): void {
    // Longest first, so that a secret which contains another is hidden whole.
    if (secret) this.values = [...this.values, secret].sort((left, right) => right.length - left.length);
  }

  hide(text: string): string {
    return this.values.reduce((hidden, secret) => hidden.replaceAll(secret, '***'), text);
  }
}
