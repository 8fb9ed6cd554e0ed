// gtest_discover_tests, and its likes for Catch2 and doctest, start a program as soon as it is linked, and write down
// its cases. A case that exists once for each device would be lost on a machine with none, so the commands are taken
// from the build's rules, to be run again where the tests run.

const DISCOVERS = /\bTEST_EXECUTABLE=|\/\w*(AddTests|_discovery)\.cmake\b/;

/** The shell's commands that list tests in a file of Ninja's. */
export function discoveriesInNinja(rules: string): string[] {
  const commands = Array.from(rules.matchAll(/^ {2}POST_BUILD = (.*)$/gm), ([, text = '']) =>
    text.replace(/\$([$ :])/g, '$1'),
  );
  return commands.flatMap(onlyDiscoveries);
}

/** The same for a target's build.make. */
export function discoveriesInMakefile(rules: string): string[] {
  return Array.from(rules.matchAll(/^\t(.*)$/gm), ([, text = '']) => text.replaceAll('$$', '$')).flatMap(
    onlyDiscoveries,
  );
}

/** A target may have other commands after its link, such as one that strips it, and those must not run twice. */
function onlyDiscoveries(line: string): string[] {
  if (!DISCOVERS.test(line)) return [];
  const commands = line.match(/ && |(?:"(?:\\.|[^"\\])*"|\\.|(?! && ).)+/g) ?? [];
  let changeOfFolder: string[] = [];
  return commands.flatMap((command) => {
    if (command.startsWith('cd ')) changeOfFolder = [command];
    return DISCOVERS.test(command) && command.includes(' -P ')
      ? [...changeOfFolder, command].join(' && ')
      : [];
  });
}
