export interface Wish {
  readonly target: string;
  /** The label may mean something else, as `backport-needed` does, so it counts only if the branch exists. */
  readonly doubtful: boolean;
}

/**
 * The branch that a label such as `backport r2.20` asks for, where `word` is its start.
 * @limit Cherry-picks: `backport: r2.20`, `backport to r2.20` and `backport r2.19, r2.20` work too. `backport-r2.20`
 * and `backport/r2.20` need that branch to exist, so `backport-needed` starts nothing.
 */
export function wishIn(label: string, word: string): Wish | undefined {
  if (!label.toLowerCase().startsWith(word.toLowerCase())) return undefined;
  const rest = label.slice(word.length).trimEnd();
  const [, separator = '', target] = /^([\s:/_-]*)(?:to[\s:/_-]+)?(\S.*)$/i.exec(rest) ?? [];
  const endsInSeparator = /[:/_-]$/.test(word);
  if (!target || !(separator || endsInSeparator)) return undefined;
  return { target, doubtful: !endsInSeparator && !/[\s:]/.test(separator) };
}
