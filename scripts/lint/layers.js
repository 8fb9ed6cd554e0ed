// An ESLint rule that holds the layers of docs/architecture.md, for every kind of import.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

/** From the top. A folder may import those of later rows, and none of its own row. */
const LAYERS = [
  ['.'],
  ['cli'],
  ['host'],
  ['commands'],
  ['leg', 'locks', 'matrix', 'publish', 'rollbacks', 'scaffold', 'watch'],
  ['github', 'storage'],
  ['config', 'result', 'git'],
  ['net'],
  ['document', 'io'],
  ['os'],
  ['text'],
  ['errors', 'product'],
];
/** The same for the folders inside an engine. */
const INNER_LAYERS = {
  leg: [['run'], ['release'], ['drivers'], ['testing'], ['runners'], ['objects'], ['workspace'], ['model']],
  watch: [['issues'], ['culprit'], ['history']],
};

/** Why code in the folder `from` may not import from the folder `to`, if it may not. Both start from src/. */
export function layerViolation(from, to) {
  const source = from.split('/');
  const target = to.split('/');
  const depth = source[0] === target[0] && source[0] in INNER_LAYERS ? 1 : 0;
  const rowOf = (parts) =>
    (depth === 1 ? INNER_LAYERS[source[0]] : LAYERS).findIndex((row) => row.includes(parts[depth]));
  const unlisted = [source, target].find((parts) => rowOf(parts) < 0);
  if (unlisted) return `src/${unlisted.join('/')} is in no layer. Give it one in scripts/lint/layers.js.`;
  if (source[depth] === target[depth] || rowOf(source) < rowOf(target)) return undefined;
  return `src/${from} may not import src/${to}, which is not below it. Move what both need down.`;
}

/** The folders on a chain of imports from `start` to `end`, if there is one. */
export function chainBetween(graph, start, end) {
  const chains = new Map([[start, [start]]]);
  for (const [folder, chain] of chains) {
    if (folder === end) return chain;
    for (const next of graph.get(folder) ?? []) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

const graphs = new Map();

/** The folders that each folder under `root` imports. */
function folderGraph(root) {
  if (graphs.has(root)) return graphs.get(root);
  const graph = new Map();
  for (const file of readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.ts'))) {
    const folder = path.dirname(file);
    const imported = ts
      .preProcessFile(readFileSync(path.join(root, file), 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => path.dirname(path.join(folder, fileName)));
    graph.set(folder, new Set([...(graph.get(folder) ?? []), ...imported]));
  }
  graphs.set(root, graph);
  return graph;
}

function violation(root, from, specifier) {
  if (typeof specifier !== 'string')
    return 'Name the module in a plain string, so that its layer can be checked.';
  if (specifier === '@actions/core' && from !== 'host') return 'Only src/host talks to the runner.';
  if (!specifier.startsWith('.')) return undefined;
  const to = path.dirname(path.join(from, specifier));
  if (to === from) return undefined;
  const back = chainBetween(folderGraph(root), to, from);
  return (
    layerViolation(from, to) ?? (back && `These folders import each other: ${[from, ...back].join(' → ')}.`)
  );
}

export const layers = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const root = path.join(context.cwd, 'src');
    const from = path.dirname(path.relative(root, context.filename));
    const check = ({ source }) => {
      const message = source && violation(root, from, source.value);
      if (message) context.report({ node: source, message });
    };
    const kinds = [
      'ImportDeclaration',
      'ImportExpression',
      'TSImportType',
      'ExportNamedDeclaration',
      'ExportAllDeclaration',
    ];
    return Object.fromEntries(kinds.map((kind) => [kind, check]));
  },
};
