import { literalPattern } from '../../../text/name-pattern.js';
import { didYouMean } from '../../../text/suggest.js';
import type { BuildFiles } from '../../build-systems/build-files.js';
import type { CmakeCacheEntry } from '../../build-systems/cmake/cmake-cache.js';

const OPTION = /option\s*\(\s*"?([\w${}-]+)/gi;
const CACHED = /\bset\s*\(\s*"?([\w${}-]+)[^()]*\sCACHE\s/gi;
const CONDITION = /\b(?:else)?if\s*\(([^)]*)/gi;
/** This is how the value of a composed name is read, as in `${WITH_${name}}`. */
const NESTED = /\$\{(\w*(?:\$\{\w+\}\w*)+)\}/g;
const DEPENDENCY =
  /\b(?:find_package|find_dependency|FetchContent_Declare|CPM\w+Package)\s*\(\s*(?:NAME\s+|"\w+:[\w.-]+\/)?"?([\w-]+)/gi;
const VARIABLE = /\$\{\w+\}/;
/** A text with a space in it is a description, whose words fill no name. */
const QUOTED = /"[^"]*"/g;

/** The options that a project may have without spelling them out in any file. */
export class OptionNames {
  private readonly composed: readonly RegExp[];
  /** In lower case, since projects change the case of a name's parts. */
  private readonly words: ReadonlySet<string>;
  private readonly absentDependencies: readonly string[];
  private readonly known: readonly string[];

  /** `cache` holds the variables that the configure step used. */
  constructor({ code, folderNames }: BuildFiles, cache: readonly CmakeCacheEntry[]) {
    const found = (pattern: RegExp): string[] => Array.from(code.matchAll(pattern), ([, text = '']) => text);
    const declared = [...found(OPTION), ...found(CACHED)];
    const read = [...found(CONDITION).flatMap((text) => text.match(/[\w${}-]+/g) ?? []), ...found(NESTED)];
    // A name that is all variables would match anything that is tested, but few options are declared so.
    const templates = [...declared, ...read.filter((name) => /[a-z]/i.test(name.split(VARIABLE).join('')))];
    this.composed = [...new Set(templates)]
      .map((template) => template.split(VARIABLE))
      .filter((parts) => parts.length > 1 && parts.join('') !== '')
      .map((parts) => new RegExp(`^${parts.map(literalPattern).join('(.+)')}$`));

    const bare = code.replace(QUOTED, (text) => (/\s/.test(text) ? '' : text));
    this.words = new Set([...(bare.match(/[\w-]+/g) ?? []), ...folderNames].map(plain));

    const set = cache.filter(
      ({ type, value }) => !/^(INTERNAL|STATIC)$/.test(type) && !value.endsWith('NOTFOUND'),
    );
    this.known = [...set.map(({ name }) => name), ...declared.filter((name) => !name.includes('$'))];
    // A project may set a dependency's variables without having it, so only options show whose a prefix is.
    const present = [...set.map(({ name }) => name), ...found(OPTION)].map(plain);
    this.absentDependencies = found(DEPENDENCY)
      // Catch2's options start with CATCH_, and Qt6's with QT_.
      .flatMap((name) => [name, name.replace(/\d+$/, '')])
      .map((name) => `${plain(name)}_`)
      .filter((prefix) => !present.some((name) => name.startsWith(prefix)));
  }

  /** Whether the project can compose the name from its own words, or it is for a dependency that this leg lacks. */
  mayHold(name: string): boolean {
    if (this.known.some((other) => plain(other) === plain(name))) return false;
    if (this.absentDependencies.some((prefix) => plain(name).startsWith(prefix))) return true;
    return this.composed.some((pattern) =>
      pattern
        .exec(name)
        ?.slice(1)
        .every((part) => this.words.has(plain(part))),
    );
  }

  /** A sentence that names the nearest option, with its leading space, or nothing. */
  hint(name: string): string {
    return didYouMean(name, this.known);
  }
}

function plain(word: string): string {
  return word.toLowerCase().replaceAll('-', '_');
}
