import { oneOf } from '../../text/choice.js';
import { splitList, splitWords } from '../../text/split.js';

export interface OptionTraits {
  readonly description: string;
  /** Stands in for an absent or empty value. */
  readonly default?: string;
  /** The default in `action.yml`, where that is a workflow expression. */
  readonly actionDefault?: string;
  /** An empty value is kept, and only an absent one takes the default. */
  readonly keepEmpty?: boolean;
  /** Variables that supply an absent value, so that a secret stays off the command line. */
  readonly variables?: readonly string[];
  readonly secret?: boolean;
  readonly cliOnly?: boolean;
}

export interface Option<Value> extends OptionTraits {
  /** On the CLI, a `switch` needs no value and a `list` may be repeated. */
  readonly shape: 'switch' | 'single' | 'list';
  /** Gets trimmed text, empty when there is no value. Throws a UserError that gives the fix. */
  parse(text: string): Value;
}

export type OptionTable = Readonly<Record<string, Option<unknown>>>;

export type OptionValues<Table extends OptionTable> = {
  readonly [Name in keyof Table]: ReturnType<Table[Name]['parse']>;
};

export function custom<Value>(traits: OptionTraits, parse: (text: string) => Value): Option<Value> {
  return { ...traits, shape: 'single', parse };
}

export function text(traits: OptionTraits & { default: string }): Option<string> {
  return custom(traits, (value) => value);
}

export function optionalText(traits: OptionTraits): Option<string | undefined> {
  return custom(traits, (value) => value || undefined);
}

export function flag(traits: OptionTraits): Option<boolean> {
  return {
    default: 'false',
    ...traits,
    shape: 'switch',
    parse: (value) => oneOf(value, ['true', 'false']) === 'true',
  };
}

export function choice<const Choice extends string>(
  choices: readonly Choice[],
  traits: OptionTraits & { default: NoInfer<Choice> },
): Option<Choice> {
  return custom(traits, (value) => oneOf(value, choices));
}

/** A list whose items cannot be told apart by commas alone. */
export function listParsedBy<Value>(traits: OptionTraits, parse: (text: string) => Value): Option<Value> {
  return { ...traits, shape: 'list', parse };
}

export function listOf<Item>(traits: OptionTraits, parseItem: (item: string) => Item): Option<Item[]> {
  return listParsedBy(traits, (value) => splitList(value).map(parseItem));
}

export function list(traits: OptionTraits): Option<string[]> {
  return listOf(traits, (item) => item);
}

/** Arguments for another program, split as a shell would, with nothing expanded. */
export function words(traits: OptionTraits): Option<string[]> {
  return listParsedBy(traits, splitWords);
}
