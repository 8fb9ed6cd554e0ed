// CTest always reads the project's own files, in the project's own build folder. Where tests need variables of their
// own, a prefix, or a name that no other test has, a few lines around the top file add that while CTest runs.
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Batch, BatchPlan, BuildOutput, Variant } from '../../contracts.js';
import { separatorIn } from '../../model/environment.js';
import { LegError } from '../../model/failure.js';
import type { LegSetup } from '../../model/setup.js';
import type { Variables } from '../../model/step.js';
import type { CtestTest } from './listing.js';

/** One test, as CTest is to know it in one run. */
export interface Declaration {
  readonly test: CtestTest;
  /** No other declaration of the run has this name. */
  readonly name: string;
  /** Its place in the run's list, from 1, by which CTest can be told to run it. */
  readonly number: number;
  /** Whether the batch asks for it. CTest may run another as a fixture. */
  readonly isChosen: boolean;
  readonly variant: Variant;
}

/** Tells the top file to apply the overlay. It is unset at once, so a test that starts CTest itself sees none. */
const SWITCH = 'RUNTIME_CI_CTEST_OVERLAY';

/** The declarations for all the project's tests. CTest reports by name, so of tests with one name only the first keeps it. */
export function declareTests(all: readonly CtestTest[], batch: BatchPlan): Declaration[] {
  const chosen = new Set(batch.tests?.map(({ id }) => id));
  const projectNames = new Set(all.map(({ declaredName }) => declaredName));
  const taken = new Set<string>();
  const declarations: Declaration[] = [];
  for (const test of all) {
    const isChosen = chosen.has(test.id);
    const variants = [batch.variant, ...((isChosen && batch.otherVariants) || [])];
    for (const variant of variants) {
      let name =
        variants.length > 1
          ? `${test.id} @ ${variant ?? ''}`
          : taken.has(test.declaredName)
            ? test.id
            : test.declaredName;
      while (taken.has(name) || (name !== test.declaredName && projectNames.has(name))) name += '+';
      taken.add(name);
      declarations.push({ test, name, number: declarations.length + 1, isChosen, variant });
    }
  }
  return declarations;
}

/** Has `work` run CTest with the variables that it is given, under which CTest sees the declarations. */
export async function withOverlay<Value>(
  { scratch }: LegSetup,
  built: BuildOutput,
  declarations: readonly Declaration[],
  batch: Batch,
  work: (env: Variables) => Promise<Value>,
): Promise<Value> {
  const renaming = redeclarations(declarations, batch.launch.prefix ?? []);
  // overlay.cmake replaces CTest's commands, and the originals then have this name.
  const setProperties = renaming ? '_set_tests_properties' : 'set_tests_properties';
  const changes = declarations
    .map((each) => variableChanges(each, batch, setProperties) + longerTimeout(each, batch, setProperties))
    .join('');
  if (!renaming && !changes) return work({});

  const folder = mkdtempSync(path.join(scratch, 'ctest-overlay-'));
  const before = path.join(folder, 'before.cmake');
  const after = path.join(folder, 'after.cmake');
  const receipt = path.join(folder, 'applied');
  writeFileSync(
    before,
    renaming && renaming + readFileSync(new URL('./overlay.cmake', import.meta.url), 'utf8'),
  );
  writeFileSync(after, `${changes}file(WRITE ${literal(receipt)} "")\n`);

  const topFile = path.join(built.path, 'CTestTestfile.cmake');
  const original = readFileSync(topFile);
  const { atimeMs, mtimeMs } = statSync(topFile);
  const opening = `if(DEFINED ENV{${SWITCH}})\n  unset(ENV{${SWITCH}})\n  set(${SWITCH} 1)\n  include(${literal(before)})\nendif()\n`;
  const closing = `\nif(${SWITCH})\n  include(${literal(after)})\nendif()\n`;
  const overlaid = Buffer.concat([Buffer.from(opening), original, Buffer.from(closing)]);
  writeFileSync(topFile, overlaid);
  try {
    const value = await work({ [SWITCH]: '1' });
    if (existsSync(receipt)) return value;
    throw new LegError(
      `CTest did not read the leg's additions to ${topFile}, so its tests were not started as the leg needs. Check that nothing, such as CTEST_CUSTOM_PRE_TEST, writes that file again.`,
    );
  } finally {
    // A test may have had CMake write the file anew.
    if (existsSync(topFile) && readFileSync(topFile).equals(overlaid)) {
      writeFileSync(topFile, original);
      utimesSync(topFile, atimeMs / 1000, mtimeMs / 1000);
    }
    rmSync(folder, { recursive: true });
  }
}

/** The variables that overlay.cmake goes by. Empty if every test can be declared as the project has it. */
function redeclarations(declarations: readonly Declaration[], prefix: readonly string[]): string {
  const occurrences = new Map<string, number>();
  const lines: string[] = [];
  let previous: CtestTest | undefined;
  for (const { test, name, number } of declarations) {
    if (test !== previous) occurrences.set(test.declaredName, (occurrences.get(test.declaredName) ?? 0) + 1);
    previous = test;
    if (name === test.declaredName && prefix.length === 0) continue;

    const key = createHash('md5').update(test.declaredName).digest('hex');
    // CTest looks for a program in places of its own, and behind a prefix it would not.
    const found = prefix.length > 0 ? test.command?.[0] : undefined;
    const command = [...prefix.map(literal), found === undefined ? '"${ARGV1}"' : literal(found)];
    lines.push(
      `list(APPEND runtime_ci_${key}_${occurrences.get(test.declaredName) ?? 1} ${number})\n`,
      `set(runtime_ci_name_${number} ${literal(name)})\n`,
      `set(runtime_ci_command_${number} ${literal(command.join(' '))})\n`,
    );
    if (prefix.length > 0 && found === undefined) lines.push(`set(runtime_ci_unbuilt_${number} 1)\n`);
  }
  return lines.join('');
}

/** CTest adds these to the changes that the project has given the test, and applies them last. */
function variableChanges(
  { test, name, variant, isChosen }: Declaration,
  batch: Batch,
  command: string,
): string {
  const { env = {}, appendEnv = {} } = isChosen ? batch.launchOf(test, variant) : {};
  const changes = [
    ...Object.entries(env).map(([variable, value]) => `${variable}=set:${value}`),
    ...Object.entries(appendEnv).map(([variable, value]) => `${variable}=${appending(variable)}${value}`),
  ];
  if (changes.length === 0) return '';
  const properties = changes.map(
    (change) => `ENVIRONMENT_MODIFICATION ${literal(change.replaceAll(';', '\\;'))}`,
  );
  return `${command}(${literal(name)} PROPERTIES ${properties.join(' ')})\n`;
}

/** CTest's operation for a list puts a semicolon between on Windows, at which a sanitizer does not split its options. */
function appending(variable: string): string {
  return separatorIn(variable) === path.delimiter ? 'path_list_append:' : 'string_append::';
}

function longerTimeout({ test, name }: Declaration, { launch }: Batch, command: string): string {
  const seconds = Number(test.properties.TIMEOUT ?? 0) * (launch.timeoutFactor ?? 1);
  if (!launch.scalesEveryTimeout || !seconds) return '';
  return `${command}(${literal(name)} PROPERTIES TIMEOUT ${seconds})\n`;
}

/** A quoted CMake argument, in which nothing is expanded. */
function literal(text: string): string {
  return `"${text.replace(/[\\"$@]/g, '\\$&').replaceAll('\r', '\\r')}"`;
}
