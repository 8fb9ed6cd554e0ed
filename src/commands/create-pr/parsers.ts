// The parsers of `create-pr`'s options.
import { UserError } from '../../errors/errors.js';
import type { Identity } from '../../git/commits.js';
import { normalName } from '../../locks/lock-file.js';
import { comparePythons, DEFAULT_PATTERN, hasVersion, type Python, withVersion } from '../../locks/python.js';
import type { Upgrade } from '../../locks/request.js';
import { quoted } from '../../text/clip.js';
import { listParsedBy, type Option, type OptionTraits } from '../framework/options.js';

export function optional<Value>(parse: (text: string) => Value): (text: string) => Value | undefined {
  return (text) => (text ? parse(text) : undefined);
}

/** A list whose items hold no spaces, so that it may also be written `a b`, `["a", "b"]` or as `- a` lines. */
export function wholeList<Value>(traits: OptionTraits, parse: (items: string[]) => Value): Option<Value> {
  const itemsIn = (text: string): string[] =>
    (text.match(/[^\s,;"'[\]]+/g) ?? []).filter((item) => item !== '-');
  return listParsedBy(traits, (text) => parse(itemsIn(text)));
}

export function parseIdentity(text: string): Identity {
  const [, name = '', email = ''] = /^([^<>\r\n]+)<([^<>\r\n]+)>$/.exec(text) ?? [];
  if (!name.trim() || !email.trim()) throw new UserError('Write it as Name <email>.');
  return { name: name.trim(), email: email.trim() };
}

export function parseLogin(text: string): string {
  return text.replace(/^@/, '');
}

export function parseTeam(text: string): string {
  return parseLogin(text.slice(text.lastIndexOf('/') + 1));
}

export function parseVersions(items: readonly string[]): Python[] {
  return [...new Set(items.map(parseVersion))].sort(comparePythons);
}

function parseVersion(item: string): Python {
  const [, minor, free] = /^(?:py|python)?3[._]?([1-9]\d?)(t|[-_]ft)?$/i.exec(item) ?? [];
  if (!minor) throw new UserError(`Write ${quoted(item)} as major.minor, such as 3.12, or as 3.14-ft.`);
  if (Number(minor) <= 2)
    throw new UserError(`YAML reads an unquoted 3.${minor}0 as 3.${minor}. Put it in quotes.`);
  return `3.${minor}${free ? '-ft' : ''}`;
}

export function parseUpgrade(items: readonly string[]): Upgrade {
  const packages = items.map(normalName);
  const keyword = packages.find((name) => ['all', 'none', 'true', 'false'].includes(name));
  if (packages.length === 1 && keyword === 'all') return 'all';
  if (packages.length === 1 && keyword === 'none') return [];
  if (keyword !== undefined || !packages.every((name) => /^[a-z\d][a-z\d-]*$/.test(name))) {
    throw new UserError("Use none, all, or packages' names. Version limits belong in the requirements file.");
  }
  return [...new Set(packages)];
}

export function parseLockPattern(text: string): string {
  if (!/[{}]/.test(hasVersion(text) ? withVersion(text, '3.0') : text)) return text;
  throw new UserError(
    `The file's name needs {version} (3.12), or {major} and {minor}, and nothing else in braces: ${DEFAULT_PATTERN}. A single lock's has none.`,
  );
}
