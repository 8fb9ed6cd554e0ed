// Rewrites the part of GitHub's OpenAPI description that the local GitHub checks its traffic against.
// Usage: npx tsx scripts/github-description.ts [operation id to add]...
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { extract } from 'tar';

const PACKAGE = '@octokit/openapi@24.0.0';
const DESCRIPTION = 'package/generated/api.github.com.json';
const TARGET = fileURLToPath(new URL('../test/fixtures/github-openapi', import.meta.url));
const PROSE = /^(description|summary|title|examples?|externalDocs|tags|deprecated|discriminator|x-.*)$/;

type Node = Record<string, unknown>;
interface Description {
  readonly paths: Record<string, Record<string, Node>>;
  readonly components: Record<string, Record<string, unknown>>;
}

/** The package unpacks to 398 MB, so it is no dependency, and only two of its files are read. */
async function download(): Promise<{ description: Description; licence: string }> {
  const folder = mkdtempSync(path.join(tmpdir(), 'github-description-'));
  try {
    const { stdout: archive } = await execa('npm', ['pack', '--silent', PACKAGE], { cwd: folder });
    await extract({ file: path.join(folder, archive), cwd: folder }, [DESCRIPTION, 'package/LICENSE']);
    const read = (file: string): string => readFileSync(path.join(folder, file), 'utf8');
    return { description: JSON.parse(read(DESCRIPTION)) as Description, licence: read('package/LICENSE') };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function mapValues(node: unknown, change: (value: unknown) => unknown): Node {
  return Object.fromEntries(Object.entries(node as Node).map(([key, value]) => [key, change(value)]));
}

/** Drops prose, inlines all but schemas, and notes in `used` each schema that is referred to. */
function reduce(node: unknown, description: Description, used: Set<string>): unknown {
  const inner = (value: unknown): unknown => reduce(value, description, used);
  if (Array.isArray(node)) return node.map(inner);
  if (typeof node !== 'object' || node === null) return node;
  if ('$ref' in node) {
    const [, , kind = '', name = ''] = String(node.$ref).split('/');
    if (kind !== 'schemas') return inner(description.components[kind]?.[name]);
    used.add(name);
    return { $ref: name };
  }
  const { nullable, ...kept }: Node = Object.fromEntries(
    Object.entries(node)
      .filter(([key]) => !PROSE.test(key))
      .map(([key, value]) => [key, key === 'properties' ? mapValues(value, inner) : inner(value)]),
  );
  // JSON Schema has no `nullable`.
  return nullable ? { anyOf: [{ type: 'null' }, kept] } : kept;
}

function write(folder: string, name: string, value: unknown): void {
  mkdirSync(path.join(TARGET, folder), { recursive: true });
  writeFileSync(path.join(TARGET, folder, `${name.replace('/', '.')}.json`), `${JSON.stringify(value)}\n`);
}

const operationsFolder = path.join(TARGET, 'operations');
const present = existsSync(operationsFolder) ? readdirSync(operationsFolder) : [];
const wanted = new Set([
  ...present.map((file) => path.basename(file, '.json').replace('.', '/')),
  ...process.argv.slice(2),
]);
const { description, licence } = await download();
const used = new Set<string>();
for (const [route, methods] of Object.entries(description.paths)) {
  for (const [method, operation] of Object.entries(methods)) {
    const id = String(operation.operationId);
    if (!wanted.delete(id)) continue;
    const reduced = reduce(operation, description, used) as Node;
    write('operations', id, { method: method.toUpperCase(), path: route, ...reduced });
  }
}
// The set grows as it is walked.
for (const name of used) {
  write('schemas', name, reduce(description.components.schemas?.[name], description, used));
}
writeFileSync(
  path.join(TARGET, 'LICENSE'),
  `These files are cut from ${PACKAGE}, which derives from GitHub's description of its REST API\n` +
    `(https://github.com/github/rest-api-description, MIT License, Copyright GitHub).\n\n${licence}`,
);
if (wanted.size > 0) throw new Error(`GitHub has no operation named ${[...wanted].join(', ')}.`);
