import { createReadStream, rmSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { JSONParser } from '@streamparser/json';
import { join } from 'shlex';
import { isInside } from '../../../os/files.js';
import { relativeName } from '../../../os/paths.js';
import { OutputTail } from '../../../text/output-tail.js';
import type { BuildOutput, ListedTest } from '../../contracts.js';
import { ProjectFailure } from '../../model/failure.js';
import type { Variables } from '../../model/step.js';
import { idAllocator, repeatedAmong, stableName } from '../../model/test-identity.js';
import type { Steps } from '../../steps/steps.js';
import { commonArguments, testEnvironment } from './command.js';

export interface CtestTest extends ListedTest {
  /** The name in the project's files, which may hold an address that `name` leaves out. */
  readonly declaredName: string;
  readonly properties: Readonly<Record<string, unknown>>;
}

type ListingEntry = Pick<CtestTest, 'name' | 'command' | 'properties'>;

export interface CtestListing {
  readonly all: readonly CtestTest[];
  /** Those that the test preset chooses. */
  readonly chosen: readonly CtestTest[];
}

export async function listTests(steps: Steps, built: BuildOutput, env: Variables): Promise<CtestListing> {
  const filters = built.testOptions?.filters ?? [];
  const entries = await askCtest(steps, built, [], env);
  const all = identify(entries, [built.path, built.source ?? steps.leg.source]);
  if (filters.length === 0) return { all, chosen: all };
  const keyOf = ({ name, command, properties }: ListingEntry): string =>
    JSON.stringify([name, command, properties.WORKING_DIRECTORY]);
  const wanted = new Set((await askCtest(steps, built, filters, env)).map(keyOf));
  return { all, chosen: all.filter((test) => wanted.has(keyOf({ ...test, name: test.declaredName }))) };
}

/** Gives each entry of a whole listing its id and its ties. An id's folder starts from the first of `roots` that holds it. */
function identify(entries: readonly ListingEntry[], roots: readonly string[]): CtestTest[] {
  const names = entries.map(({ name, command }) => stableName(name, command));
  const idOf = idAllocator(repeatedAmong(names));
  const tests = entries.map((entry, at) => {
    const name = names[at] ?? entry.name;
    const folder = path.resolve(
      roots[0] ?? '',
      (entry.properties.WORKING_DIRECTORY as string | undefined) ?? '',
    );
    const root = roots.find((candidate) => isInside(folder, candidate));
    return {
      ...entry,
      name,
      declaredName: entry.name,
      folder,
      id: idOf(name, root ? relativeName(root, folder) || '.' : folder),
    };
  });
  const listOf = ({ properties }: ListingEntry, name: string): readonly string[] =>
    (properties[name] as string[] | undefined) ?? [];
  const idsBy = (keysOf: (test: CtestTest) => readonly string[]): ((key: string) => string[]) => {
    const ids = new Map<string, string[]>();
    for (const test of tests)
      for (const key of keysOf(test)) ids.set(key, [...(ids.get(key) ?? []), test.id]);
    return (key) => ids.get(key) ?? [];
  };
  const named = idsBy(({ declaredName }) => [declaredName]);
  const providing = idsBy((test) => [...listOf(test, 'FIXTURES_SETUP'), ...listOf(test, 'FIXTURES_CLEANUP')]);
  return tests.map((test) => ({
    ...test,
    labels: listOf(test, 'LABELS'),
    disabled: Boolean(test.properties.DISABLED),
    choosesHardware: 'RESOURCE_GROUPS' in test.properties,
    isJudgedByOutput: ['PASS', 'FAIL'].some((word) => `${word}_REGULAR_EXPRESSION` in test.properties),
    ownVariables: variablesIn([...listOf(test, 'ENVIRONMENT'), ...listOf(test, 'ENVIRONMENT_MODIFICATION')]),
    fixtures: listOf(test, 'FIXTURES_REQUIRED').flatMap(providing),
    runsAfter: listOf(test, 'DEPENDS').flatMap(named),
  }));
}

function variablesIn(assignments: readonly string[]): string[] | undefined {
  return assignments.length > 0 ? assignments.map((each) => each.split('=')[0] ?? '') : undefined;
}

async function askCtest(
  steps: Steps,
  built: BuildOutput,
  filters: readonly string[],
  env: Variables,
): Promise<ListingEntry[]> {
  const file = path.join(steps.scratch, 'ctest-listing.json');
  const command = ['ctest', '--show-only=json-v1', ...commonArguments(built), ...filters];
  const { exitCode, stderr } = await steps.probe(command, {
    outputFile: file,
    cwd: built.path,
    env: testEnvironment(built, env),
  });
  const entries = exitCode === 0 ? await readListing(file) : undefined;
  rmSync(file, { force: true });
  if (entries) return entries;
  steps.buildLog.write(`$ ${join(command)}\n${stderr}`);
  const tail = new OutputTail();
  tail.add(stderr);
  throw new ProjectFailure(`CTest could not list the tests (exit code ${exitCode}).`, {
    output: tail.text(),
  });
}

/** Undefined if the listing is not whole. What the project's scripts print comes before it and after it. */
async function readListing(file: string): Promise<ListingEntry[] | undefined> {
  const entries: ListingEntry[] = [];
  const parser = new JSONParser({ paths: ['$.tests.*'], keepStack: false });
  parser.onValue = ({ value }) => {
    const {
      name,
      command,
      properties = [],
    } = value as unknown as Omit<ListingEntry, 'properties'> & {
      properties?: { name: string; value: unknown }[];
    };
    entries.push({
      name,
      command,
      properties: Object.fromEntries(properties.map((each) => [each.name, each.value])),
    });
  };
  let started = false;
  for await (const line of createInterface(createReadStream(file))) {
    if (parser.isEnded) break;
    // CTest ends its listing with no newline, so what a script prints next shares the last line.
    if (started) parser.write(line.startsWith('}') ? '}' : line);
    else if ((started = /^ {2}"backtraceGraph" ?:/.test(line))) parser.write(`{${line}`);
  }
  return parser.isEnded ? entries : undefined;
}
