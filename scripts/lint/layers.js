// An ESLint rule that holds the layers of docs/architecture.md, for every kind of import, and for the files that a module
// names with `new URL('./file', import.meta.url)`. All paths here start from src/.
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

/**
 * The same for what lies directly in one of those folders. A row names folders, files such as `index.ts`, or `*` for
 * every folder that no row names.
 */
const INNER_LAYERS = {
  leg: [
    ['index.ts'],
    ['run'],
    ['builders', 'harnesses', 'devices', 'monitors', 'testing', 'release', 'transfer', 'reuse', 'counting'],
    ['wheels'],
    ['build-systems', 'launcher', 'objects', 'output', 'relocation'],
    ['contracts.ts'],
    ['steps'],
    ['model'],
  ],
  commands: [['index.ts'], ['*'], ['shared'], ['framework']],
  matrix: [
    ['coverage', 'release'],
    ['plan', 'verdict'],
    ['access.ts', 'plan-format.ts', 'standing-verdict.ts'],
  ],
  watch: [['page'], ['issues'], ['culprit'], ['history']],
};

/** The C sources are no TypeScript, and import none, so any layer may name them. */
const NATIVE = '../native/';

const FILE_URL = /new URL\(\s*'([^']+)',\s*import\.meta\.url/g;

/** Resolves what the file `from` names to its source. A module is imported as `.js`, and written as `.ts`. */
function resolveSource(from, specifier) {
  return path.join(path.dirname(from), specifier).replace(/\.js$/, '.ts');
}

/** The rules compare units. A file's unit is its folder, or the file itself where it lies beside inner layers. */
function toUnit(file) {
  // The added letter gives a folder's URL, which ends in a slash, that same folder.
  const folder = path.dirname(`${file}x`);
  return Object.hasOwn(INNER_LAYERS, folder) && !file.endsWith('/') ? file : folder;
}

function findRow(rows, name = '') {
  const row = rows.findIndex((names) => names.includes(name));
  const isFolder = name !== '' && path.extname(name) === '';
  return row < 0 && isFolder ? rows.findIndex((names) => names.includes('*')) : row;
}

/** Says why the unit `from` may not import the unit `to`, if it may not. */
function checkLayers(from, to) {
  const source = from.split('/');
  const target = to.split('/');
  const isInner = source[0] === target[0] && Object.hasOwn(INNER_LAYERS, source[0]);
  const rows = isInner ? INNER_LAYERS[source[0]] : LAYERS;
  const depth = isInner ? 1 : 0;
  const sourceRow = findRow(rows, source[depth]);
  const targetRow = findRow(rows, target[depth]);
  if (sourceRow < 0 || targetRow < 0)
    return `src/${sourceRow < 0 ? from : to} is in no layer. Give it one in scripts/lint/layers.js.`;
  if (source[depth] === target[depth] || sourceRow < targetRow) return undefined;
  return `src/${from} may not import src/${to}, which is not below it. Move what both need down.`;
}

/** The commands get nothing of the leg but what its `index.ts` offers. */
function checkFrontDoor(from, to) {
  if (!to.startsWith('leg/') || to === 'leg/index.ts' || from.startsWith('leg/')) return undefined;
  return `src/${from} may import only src/leg/index.ts of the leg.`;
}

/** Finds the units on a chain of imports from `start` to `end`, if there is one. */
function findChain(graph, start, end) {
  const chains = new Map([[start, [start]]]);
  for (const [unit, chain] of chains) {
    if (unit === end) return chain;
    for (const next of graph.get(unit) ?? []) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

const graphsByRoot = new Map();

/** Maps each unit under `root` to the units that it imports. */
function readGraph(root) {
  if (graphsByRoot.has(root)) return graphsByRoot.get(root);
  const graph = new Map();
  for (const file of readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.ts'))) {
    const text = readFileSync(path.join(root, file), 'utf8');
    const modules = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
    const urls = Array.from(text.matchAll(FILE_URL), ([, specifier]) => specifier);
    const imported = graph.get(toUnit(file)) ?? new Set();
    for (const specifier of [...modules.filter((name) => name.startsWith('.')), ...urls])
      imported.add(toUnit(resolveSource(file, specifier)));
    graph.set(toUnit(file), imported);
  }
  graphsByRoot.set(root, graph);
  return graph;
}

/** Says why `file` may not depend on the file at a relative path, if it may not. */
function checkDependency(root, file, specifier) {
  const from = toUnit(file);
  const to = toUnit(resolveSource(file, specifier));
  if (to === from) return undefined;
  const violation = checkLayers(from, to) ?? checkFrontDoor(from, to);
  if (violation) return violation;
  const back = findChain(readGraph(root), to, from);
  return back && `These folders import each other: ${[from, ...back].join(' → ')}.`;
}

function checkImport(root, file, specifier) {
  if (typeof specifier !== 'string')
    return 'Name the module in a plain string, so that its layer can be checked.';
  if (specifier === '@actions/core' && toUnit(file) !== 'host') return 'Only src/host talks to the runner.';
  return specifier.startsWith('.') ? checkDependency(root, file, specifier) : undefined;
}

function checkUrl(root, file, specifier) {
  if (typeof specifier !== 'string')
    return 'Name the file in a plain string, so that its layer can be checked.';
  const target = resolveSource(file, specifier);
  if (target.startsWith(NATIVE)) return undefined;
  if (target.startsWith('../')) return 'Outside src/, a module may name only the files of native/.';
  return checkDependency(root, file, specifier);
}

export const layers = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const root = path.join(context.cwd, 'src');
    const file = path.relative(root, context.filename);
    const report = (node, check) => {
      const message = node && check(root, file, node.value);
      if (message) context.report({ node, message });
    };
    return {
      'ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration': (
        node,
      ) => report(node.source, checkImport),
      'NewExpression[callee.name="URL"][arguments.1.object.meta.name="import"]': (node) =>
        report(node.arguments[0], checkUrl),
    };
  },
};
