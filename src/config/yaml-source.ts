import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { messageOf, UserError } from '../errors/errors.js';
import { expandAliases } from './yaml-aliases.js';

/** @limit Configuration: The file may nest {count} levels deep. */
const DEEPEST_NESTING = 32;

export type KeyPath = readonly PropertyKey[];

export interface YamlSource {
  /** Mappings, lists and strings. A key with no value has `undefined`. */
  readonly data: unknown;
  /** `file:line:column` of a key, or of the nearest thing around it that the file has. */
  placeOf(path: KeyPath): string;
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
  const tooDeep = new UserError(`${file} nests more than ${DEEPEST_NESTING} levels deep.`);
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
      if (ancestors.length > 2 * DEEPEST_NESTING) throw tooDeep;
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
    return { data: document.toJS() ?? {}, placeOf: (path) => placeAt(offsetOf(document, path)) };
  } catch (error) {
    throw new UserError(`${file}: ${messageOf(error)}.`);
  }
}

function offsetOf(document: Document, path: KeyPath): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}
