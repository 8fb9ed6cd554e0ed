// Finds the command that runs a Makefile's tests. A target that only compiles them would give a green check with no
// test, so a name alone is not enough.

interface Rule {
  readonly prerequisites: string[];
  readonly commands: string[];
}

const USUAL_TARGETS = ['check', 'test', 'tests'];
const TEST_TARGET = /^(run[-_]?)?((unit|self|u)[-_]?)?(tests?|checks?)([-_]?(all|suite|unit|run))?$/i;
const RULE = /^([^\s:=][^:=]*?)\s*::?(?![:=])([^;=]*)(?:;(.*))?$/;
/** Commands that make files or print, and so test nothing. */
const NO_TEST =
  /^(\$[({](CC|CXX|LD|AR|RANLIB|RM|MKDIR\w*|(LINK|COMPILE)\.\w+)[)}]|(cc|gcc|[cg]\+\+|clang(\+\+)?|ar|ranlib|cd|cp|mv|ln|rm|mkdir|chmod|touch|echo|printf|true|:)(\s|$))|\s-o\s/;

/** Undefined unless a rule plainly runs tests, or links a program that is named like them. */
export function makeTestCommand(makefile: string): string | undefined {
  const rules = rulesIn(makefile);
  const targets = [...new Set([...USUAL_TARGETS, ...rules.keys()])].filter((name) => TEST_TARGET.test(name));
  const running = targets.find((target) => runsTests(target, rules));
  if (running) return `make ${running}`;
  const program = targets.find((target) => linksItself(target, rules));
  return program && `make ${program}\n./${program}`;
}

function runsTests(target: string, rules: ReadonlyMap<string, Rule>): boolean {
  const reached = new Set([target]);
  // A Set's iterator also visits what is added meanwhile.
  for (const name of reached) {
    const { prerequisites = [], commands = [] } = rules.get(name) ?? {};
    if (commands.some((command) => !NO_TEST.test(command))) return true;
    for (const other of prerequisites) if (/^[\w-]*(test|check|run)[\w-]*$/i.test(other)) reached.add(other);
  }
  return false;
}

function linksItself(target: string, rules: ReadonlyMap<string, Rule>): boolean {
  const output = new RegExp(`\\s-o\\s*(\\$@|${target})(\\s|$)`);
  return rules.get(target)?.commands.some((command) => output.test(command)) ?? false;
}

function rulesIn(makefile: string): Map<string, Rule> {
  const rules = new Map<string, Rule>();
  let current: Rule[] = [];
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
