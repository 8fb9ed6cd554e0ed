// Reads a YAML file as text values, under limits, and knows where each key is.
import {
  type Alias,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  LineCounter,
  type Node,
  parseDocument,
  visit,
} from 'yaml';
import { messageOf, UserError } from '../errors/errors.js';

/** @limit Configuration: The file may nest {count} levels deep. */
const MAX_NESTING = 32;

/** @limit Configuration: YAML aliases may add {bytes} to the file. */
const MAX_EXPANDED_CHARACTERS = 2 * 1024 * 1024;

interface ExpandedNode {
  readonly node: unknown;
  /** The size is in characters, with one more for each value. */
  readonly size: number;
}

export type KeyPath = readonly PropertyKey[];

export interface YamlSource {
  /** The data holds only mappings, lists and strings. A key with no value has `undefined`. */
  readonly data: unknown;
  /** `file:line:column` of a key, or of the nearest thing around it that the file has. */
  locate(path: KeyPath): string;
}

export function parseYaml(text: string, file: string): YamlSource {
  const lineCounter = new LineCounter();
  // YAML counts a lone CR as a line end. The library does not, so a comment would swallow the rest of the file.
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), {
    lineCounter,
    merge: true,
    prettyErrors: false,
  });
  const placeAt = (offset: number): string => {
    const { line, col } = lineCounter.linePos(offset);
    return `${file}:${Math.max(line, 1)}:${Math.max(col, 1)}`;
  };
  const tooDeep = new UserError(`${file} nests more than ${MAX_NESTING} levels deep.`);
  const [fault] = document.errors;
  if (fault?.code === 'RESOURCE_EXHAUSTION') throw tooDeep;
  if (fault?.code === 'MULTIPLE_DOCS')
    throw new UserError(
      `${placeAt(fault.pos[0])}: a second YAML document starts here. Remove the "---" line.`,
    );
  if (fault) throw new UserError(`${placeAt(fault.pos[0])}: this is not valid YAML. ${fault.message}.`);

  visit(document, {
    Collection(_key, _node, ancestors) {
      // A mapping's level is two nodes: itself and the pair.
      if (ancestors.length > 2 * MAX_NESTING) throw tooDeep;
    },
    Scalar(_key, node) {
      if (['number', 'boolean'].includes(typeof node.value)) node.value = node.source;
      node.value ??= undefined;
    },
  });
  expandAliases(document.contents, (alias, reason) => {
    throw new UserError(`${placeAt(alias.range?.[0] ?? 0)}: ${reason}`);
  });
  try {
    return { data: document.toJS() ?? {}, locate: (path) => placeAt(findOffset(document, path)) };
  } catch (error) {
    throw new UserError(`${file}: ${messageOf(error)}.`);
  }
}

function findOffset(document: Document, path: KeyPath): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? findOffset(document, path.slice(0, -1));
}

/**
 * Puts each anchor's node in place of its aliases, under a limit on size. The parser's own limit counts uses, and so
 * refuses ordinary files. Nodes are shared, so the time is linear in the file's size.
 */
function expandAliases(root: unknown, refuse: (at: Alias, reason: string) => never): void {
  const anchors = new Map<string, Node>();
  const sizes = new Map<Node, number>();
  let added = 0;

  const follow = (alias: Alias): ExpandedNode => {
    const name = `the alias *${alias.source}`;
    const node = anchors.get(alias.source);
    if (!node) return refuse(alias, `${name} has no anchor above it. Put quotes around a pattern.`);
    const size = sizes.get(node) ?? refuse(alias, `${name} is inside its own anchor.`);
    added += size;
    if (added > MAX_EXPANDED_CHARACTERS)
      refuse(alias, `with ${name}, aliases add over 2 MiB to the file. Move what they repeat to a profile.`);
    return { node, size };
  };

  const expand = (node: unknown): ExpandedNode => {
    if (isAlias(node)) return follow(node);
    if (isPair(node)) {
      const key = expand(node.key);
      const value = expand(node.value);
      node.key = key.node;
      node.value = value.node;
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
