// Writes the project's tests into a folder of our own, from CTest's listing of them, so that one run of CTest
// can schedule them across CPU models or GPUs, and each has variables of its own. The build tree is not touched.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Variables } from '../../model/step.js';
import type { CtestTest } from './ctest-listing.js';
import type { Tree } from './steps.js';

type Properties = Readonly<Record<string, unknown>>;

type OnCpu<Value> = (test: CtestTest, cpu: string) => Value;

interface CopiedTest {
  readonly name: string;
  readonly command: readonly string[];
  readonly properties: Properties;
}

/** These tie tests together through files, which the runs of two models would trample. */
const ORDERING = /^(DEPENDS|FIXTURES_)/;

/** Why the tests would not run the same from a copy, if they would not. */
export function whyNotCopied(tests: readonly CtestTest[]): string | undefined {
  for (const { name, command, properties, disabled } of tests) {
    if (!command && !disabled) return `the program of ${name} is missing`;
    if ('RESOURCE_GROUPS' in properties) return `${name} has RESOURCE_GROUPS`;
  }
  return undefined;
}

/**
 * @limit Emulation: Only CTest runs several models at once, and not in a suite with fixtures, `DEPENDS` or
 * `RESOURCE_GROUPS`.
 */
export function whyNotPooled(tests: readonly CtestTest[]): string | undefined {
  const namesake = tests.find(({ id, name }) => id !== name);
  if (namesake) return `two tests are called ${namesake.name}`;
  const ordered = tests.find(({ properties }) => Object.keys(properties).some((name) => ORDERING.test(name)));
  return ordered ? `${ordered.name} has a fixture or depends on another test` : whyNotCopied(tests);
}

export function pooledName(name: string, cpu: string): string {
  return `${name} @ ${cpu}`;
}

/** Every test on every model. Unless they may `overlap`, two runs of one test never meet, as they would write the same files. */
export function onEveryCpu(
  tests: readonly CtestTest[],
  cpus: readonly string[],
  {
    overlap,
    envOf,
    optionsOf,
  }: { overlap: boolean; envOf: OnCpu<Variables>; optionsOf?: OnCpu<Variables | undefined> },
): CopiedTest[] {
  return tests.flatMap((test) =>
    cpus.map((cpu) => {
      const { name, command, properties } = copyOf(appending(test, optionsOf?.(test, cpu)), envOf(test, cpu));
      const locks = overlap ? [] : [`runtime-ci ${name}`];
      return {
        name: pooledName(name, cpu),
        command,
        properties: withAdded(properties, 'RESOURCE_LOCK', locks),
      };
    }),
  );
}

/** The copy goes by the test's id, since names may repeat. */
export function copyOf(
  { id, name, command = [name], properties, runsAfter }: CtestTest,
  env: Variables,
  launcher?: string,
): CopiedTest {
  const pairs = Object.entries(env).map((pair) => pair.join('='));
  return {
    name: id,
    command: launcher ? [launcher, ...command] : command,
    properties: withAdded(
      { ...properties, ...(Boolean(runsAfter?.length) && { DEPENDS: runsAfter }) },
      'ENVIRONMENT',
      pairs,
    ),
  };
}

/** The test, with `options` after whatever it would have in those variables. */
export function appending(test: CtestTest, options: Variables = {}): CtestTest {
  const changes = Object.entries(options).map(([name, value]) => `${name}=path_list_append:${value}`);
  return { ...test, properties: withAdded(test.properties, 'ENVIRONMENT_MODIFICATION', changes) };
}

function withAdded(properties: Properties, name: string, items: readonly string[]): Properties {
  return { ...properties, [name]: [...((properties[name] as string[] | undefined) ?? []), ...items] };
}

/** Returns the copy's folder. */
export function writeCopy(scratch: string, tree: Tree, tests: readonly CopiedTest[]): string {
  const folder = path.join(scratch, 'suite');
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, 'CTestTestfile.cmake'), tests.map(declaration).join(''));
  writeFileSync(
    path.join(folder, 'CTestCustom.cmake'),
    `include(${literal(`${tree.folder}/CTestCustom.cmake`)} OPTIONAL)\n`,
  );
  return folder;
}

function declaration({ name, command, properties }: CopiedTest): string {
  const pairs = Object.entries(properties).flatMap(([property, value]) =>
    propertyTexts(property, value).flatMap((text) => [property, literal(text)]),
  );
  return `add_test(${[name, ...command].map(literal).join(' ')})\nset_tests_properties(${literal(name)} PROPERTIES ${pairs.join(' ')})\n`;
}

/** A property's value as CMake spells it. MEASUREMENT alone is set once for each of its values. */
function propertyTexts(property: string, value: unknown): string[] {
  const listOf = (items: readonly unknown[]): string =>
    items.map((item) => String(item).replaceAll(';', '\\;')).join(';');
  if (property === 'MEASUREMENT') {
    return (value as { measurement: string; value: string }[]).map(
      (pair) => `${pair.measurement}=${pair.value}`,
    );
  }
  if (property === 'TIMEOUT_AFTER_MATCH') {
    const { timeout, regex } = value as { timeout: number; regex: string[] };
    return [listOf([timeout, ...regex])];
  }
  return [Array.isArray(value) ? listOf(value) : String(value)];
}

/** A quoted CMake argument, in which nothing is expanded. */
export function literal(text: string): string {
  return `"${text.replace(/[\\"$@]/g, '\\$&').replaceAll('\r', '\\r')}"`;
}
