// Expands YAML aliases under a limit on size. The parser's own limit counts uses, and so refuses ordinary files.
import { type Alias, isAlias, isCollection, isNode, isPair, isScalar, type Node } from 'yaml';

/** @limit Configuration: YAML aliases may add {bytes} to the file. */
const EXPANDED_CHARACTERS = 2 * 1024 * 1024;

interface Expanded {
  readonly node: unknown;
  /** In characters, with one more for each value. */
  readonly size: number;
}

/** Puts each anchor's node in place of its aliases. Nodes are shared, so the time is linear in the file's size. */
export function expandAliases(root: unknown, refuse: (at: Alias, reason: string) => never): void {
  const anchors = new Map<string, Node>();
  const sizes = new Map<Node, number>();
  let added = 0;

  const follow = (alias: Alias): Expanded => {
    const name = `the alias *${alias.source}`;
    const node = anchors.get(alias.source);
    if (!node) return refuse(alias, `${name} has no anchor above it. Put quotes around a pattern.`);
    const size = sizes.get(node) ?? refuse(alias, `${name} is inside its own anchor.`);
    added += size;
    if (added > EXPANDED_CHARACTERS)
      refuse(alias, `with ${name}, aliases add over 2 MiB to the file. Move what they repeat to a profile.`);
    return { node, size };
  };

  const expand = (node: unknown): Expanded => {
    if (isAlias(node)) return follow(node);
    if (isPair(node)) {
      const [key, value] = [expand(node.key), expand(node.value)];
      [node.key, node.value] = [key.node, value.node];
      return { node, size: key.size + value.size };
    }
    if (!isNode(node)) return { node, size: 0 };
    if (node.anchor) anchors.set(node.anchor, node);
    let size = 1 + (isScalar(node) ? (node.source?.length ?? 0) : 0);
    if (isCollection(node)) {
      const items = node.items.map(expand);
      node.items = items.map((item) => item.node);
      size += items.reduce((sum, item) => sum + item.size, 0);
    }
    if (node.anchor) sizes.set(node, size);
    return { node, size };
  };
  expand(root);
}
