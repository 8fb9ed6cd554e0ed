// Guesses the commands of a project that is built with make, from the text of its files.
import { type BuildSystem, PLAIN } from './build-system.js';
import type { ProjectFiles } from './project-files.js';

const HOST = '${RUNTIME_CI_TRIPLE:+--host="$RUNTIME_CI_TRIPLE"}';
const MAKE = 'make -j"$(nproc)"';
const MODULE = /\bPKG_CHECK_MODULES\(\s*\[?\w+\]?\s*,\s*\[?\s*([\w.+-]+)/g;

export async function guessMake(files: ProjectFiles): Promise<BuildSystem> {
  if (files.has('configure.ac') && files.has('Makefile.am')) return guessAutomake(files);
  const rules = await files.code('GNUmakefile', 'makefile', 'Makefile', 'Makefile.in');
  const test = guessTestCommand(rules);
  // A configure script that was written by hand may refuse --host.
  const configure = files.has('configure.ac')
    ? [`./configure ${HOST}`]
    : files.has('configure')
      ? ['./configure']
      : [];
  const { commands, settings } = await bootstrap(files);
  const script = { build: [...commands, ...configure, MAKE], ...(test && { test }) };
  return { ...PLAIN, name: 'make', settings: { ...settings, script }, hasTests: test !== undefined };
}

/** An automake project builds outside the source, so that no leg finds the programs of another. */
async function guessAutomake(files: ProjectFiles): Promise<BuildSystem> {
  const configuration = await files.code('configure.ac');
  const rules = await files.code(...(await files.find('**/{*.am,*.mk,Makemodule*}')));
  const hasList = /^\s*TESTS\s*\+?=/m.test(rules);
  const hasTests = hasList || /^check(-local)?\s*:|\bdejagnu\b/m.test(rules);
  const isSerial = /\bserial-tests\b/.test(configuration + rules);
  const libraries = [...new Set(Array.from(configuration.matchAll(MODULE), ([, name = '']) => name))];
  const { commands, settings } = await bootstrap(files);
  const script = {
    build: [
      ...commands,
      'source="$PWD"',
      'cd "$RUNTIME_CI_BUILD_DIR"',
      `"$source/configure" ${HOST}`,
      'make',
    ],
    ...(hasTests && { test: 'make -C "$RUNTIME_CI_BUILD_DIR" check' }),
    ...(hasList && !isSerial && { harness: 'automake' }),
  };
  return {
    name: 'autotools',
    settings: { ...settings, script },
    hasTests,
    crossCompiles: libraries.length === 0,
    libraries,
    guesses: files.has('config.status')
      ? [
          'The legs build outside the source, which configure refuses once it has run there. Run make distclean.',
        ]
      : [],
  };
}

/** The commands and packages that make `configure`, which a fresh checkout may lack although this folder has it. */
async function bootstrap(
  files: ProjectFiles,
): Promise<{ commands: string[]; settings: BuildSystem['settings'] }> {
  const isIgnored = /^\/?configure\*?\s*$/m.test(await files.code('.gitignore'));
  if (!files.has('configure.ac') || (files.has('configure') && !isIgnored))
    return { commands: [], settings: {} };
  const usesPkgConfig = /\bPKG_(CHECK|PROG|INSTALLDIR)/.test(await files.code('configure.ac'));
  const packages = ['autoconf', 'automake', 'libtool', ...(usesPkgConfig ? ['pkg-config'] : [])];
  return { commands: ['autoreconf --install'], settings: { toolchain: { packages } } };
}

interface MakeRule {
  readonly prerequisites: string[];
  readonly commands: string[];
}

const USUAL_TARGETS = ['check', 'test', 'tests'];
const TEST_TARGET = /^(run[-_]?)?((unit|self|u)[-_]?)?(tests?|checks?)([-_]?(all|suite|unit|run))?$/i;
const RULE = /^([^\s:=][^:=]*?)\s*::?(?![:=])([^;=]*)(?:;(.*))?$/;
/** Commands that make files or print, and so test nothing. */
const NO_TEST =
  /^(\$[({](CC|CXX|LD|AR|RANLIB|RM|MKDIR\w*|(LINK|COMPILE)\.\w+)[)}]|(cc|gcc|[cg]\+\+|clang(\+\+)?|ar|ranlib|cd|cp|mv|ln|rm|mkdir|chmod|touch|echo|printf|true|:)(\s|$))|\s-o\s/;

/**
 * The command that runs a Makefile's tests. A target that only compiles them would give a green check with no test,
 * so a name is not enough: a rule must plainly run tests, or link a program that is named like them.
 */
export function guessTestCommand(makefile: string): string | undefined {
  const rules = parseRules(makefile);
  const targets = [...new Set([...USUAL_TARGETS, ...rules.keys()])].filter((name) => TEST_TARGET.test(name));
  const running = targets.find((target) => runsTests(target, rules));
  if (running) return `make ${running}`;
  const program = targets.find((target) => linksItself(target, rules));
  return program && `make ${program}\n./${program}`;
}

function runsTests(target: string, rules: ReadonlyMap<string, MakeRule>): boolean {
  const reached = new Set([target]);
  // A Set's iterator also visits what is added meanwhile.
  for (const name of reached) {
    const { prerequisites = [], commands = [] } = rules.get(name) ?? {};
    if (commands.some((command) => !NO_TEST.test(command))) return true;
    for (const other of prerequisites) if (/^[\w-]*(test|check|run)[\w-]*$/i.test(other)) reached.add(other);
  }
  return false;
}

function linksItself(target: string, rules: ReadonlyMap<string, MakeRule>): boolean {
  const output = new RegExp(`\\s-o\\s*(\\$@|${target})(\\s|$)`);
  return rules.get(target)?.commands.some((command) => output.test(command)) ?? false;
}

function parseRules(makefile: string): Map<string, MakeRule> {
  const rules = new Map<string, MakeRule>();
  let current: MakeRule[] = [];
  const addRecipe = (line: string): void => {
    const commands = line
      .replace(/"[^"]*"|'[^']*'/g, '""')
      .split(/&&|\|\||;/)
      .map((command) => command.replace(/^([\s@+-]|\$[({](Q|QUIET\w*)[)}])+/, '').trim())
      .filter(Boolean);
    for (const rule of current) rule.commands.push(...commands);
  };
  for (const line of makefile.replace(/\\\r?\n/g, ' ').split(/\r?\n/)) {
    if (line.startsWith('\t')) {
      addRecipe(line);
      continue;
    }
    const [, targets, prerequisites = '', recipe = ''] = RULE.exec(line.replace(/#.*/, '')) ?? [];
    if (!targets) continue;
    current = targets.split(/\s+/).map((name) => {
      const rule = rules.get(name) ?? { prerequisites: [], commands: [] };
      rule.prerequisites.push(...prerequisites.split(/\s+/).filter(Boolean));
      rules.set(name, rule);
      return rule;
    });
    addRecipe(recipe);
  }
  return rules;
}
