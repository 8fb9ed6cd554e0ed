// Reference tables from the documented fields of an interface.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { markdownTable } from './markdown.js';

/** A field with no comment shares the row of the one before it. A later interface adds fields, or redescribes them. */
export function interfaceTable(
  header: string,
  ...interfaces: (readonly [file: string, name: string])[]
): string {
  const meanings = new Map(interfaces.flatMap(([file, name]) => fieldsOf(file, name)));
  const rows: [names: string, meaning: string][] = [];
  for (const [field, meaning] of meanings) {
    const last = rows.at(-1);
    if (meaning) rows.push([`\`${field}\``, meaning]);
    else if (last) last[0] += `, \`${field}\``;
    else throw new Error(`The field ${field} has no comment.`);
  }
  return markdownTable([header, 'Meaning'], rows);
}

function fieldsOf(file: string, name: string): [field: string, meaning: string][] {
  const source = ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true);
  const declaration = source.statements
    .filter(ts.isInterfaceDeclaration)
    .find((each) => each.name.text === name);
  if (!declaration) throw new Error(`${file} has no interface ${name}.`);
  return declaration.members.map((member) => [
    member.name?.getText().replaceAll("'", '') ?? '',
    ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(member)[0]?.comment)?.replace(/\s+/g, ' ') ?? '',
  ]);
}
