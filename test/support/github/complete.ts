import { schemas } from './description.js';

function resolve(schema) {
  if (schema.$ref) return resolve(schemas[schema.$ref]);
  if (!schema.allOf) return schema;
  const parts = schema.allOf.map(resolve);
  return {
    properties: Object.assign({}, ...parts.map((part) => part.properties)),
    required: parts.flatMap((part) => part.required ?? []),
  };
}

const branchesOf = (schema) => (schema.anyOf ?? schema.oneOf)?.map(resolve);

/**
 * Fills in the required fields that a route left out, so that a route states only what matters.
 * Throws on a field that GitHub's description does not have.
 */
export function complete(reference, value) {
  const schema = resolve(reference);
  if (value === undefined) return placeholder(schema);
  if (value === null || typeof value !== 'object') return value;
  if (branchesOf(schema)) return complete(branchFor(schema, value), value);
  if (Array.isArray(value)) return value.map((item) => complete(schema.items ?? {}, item));
  if (!schema.properties) return value;
  const given = Object.keys(value).filter((key) => value[key] !== undefined);
  return Object.fromEntries(
    [...new Set([...given, ...(schema.required ?? [])])].map((key) => {
      // The description requires a few fields that it does not describe.
      if (!schema.properties[key] && !given.includes(key)) return [key, null];
      if (!schema.properties[key]) throw new Error(`GitHub's description has no field named ${key} here.`);
      return [key, complete(schema.properties[key], value[key])];
    }),
  );
}

/** Of the branches that know every given field, the one that needs the fewest made up. */
function branchFor(schema, value) {
  const fits = (branch) =>
    Array.isArray(value)
      ? branch.type === 'array'
      : Object.keys(value).every((key) => value[key] === undefined || key in (branch.properties ?? {}));
  const branches = branchesOf(schema).filter((branch) => branch.type !== 'null');
  const bySize = (left, right) => (left.required?.length ?? 0) - (right.required?.length ?? 0);
  return branches.filter(fits).sort(bySize)[0] ?? branches[0];
}

function placeholder(schema) {
  if (branchesOf(schema)) return placeholder(branchesOf(schema)[0]);
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'string') {
    const formats = { 'date-time': '2020-01-01T00:00:00Z', email: 'unused@example.invalid' };
    return schema.format?.startsWith('uri') ? 'https://unused.invalid/' : (formats[schema.format] ?? '');
  }
  const simple = { null: null, boolean: false, integer: 0, number: 0, array: [] };
  return schema.type in simple ? simple[schema.type] : complete(schema, {});
}
