import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { splitWords } from '../../text/split.js';
import { workFolder } from '../model/packaging.js';
import type { Workspace } from '../workspace/workspace.js';
import { runCheck } from './check.js';
import { checkHeaders } from './headers.js';
import { librariesIn, SHARED } from './libraries.js';
import type { Program } from './unmet-includes.js';

/**
 * Links a program against an unpacked archive, and starts it where the leg's tests ran.
 * @limit Packages: GPU and `build_only` legs link a program against the archive, and do not run it.
 */
export async function checkLinking(
  workspace: Workspace,
  unpacked: string,
  buildFolder: string,
): Promise<void> {
  const { settings, target, runsTests, env } = workspace.leg;
  const program = workFolder(workspace, 'link-check');
  const { file: main, flags } = await programFor(workspace, unpacked, buildFolder);
  const libraries = librariesIn(unpacked);
  const shared = libraries.filter((file) => SHARED.test(file));
  const folders = [...new Set(libraries.map((file) => path.dirname(file)))];
  const isC = main.endsWith('.c');

  await runCheck(
    workspace,
    'A program does not link against the archive. For its dependencies, set library.link-args',
    {
      title: 'Link a program against the archive',
      command: [
        ...(await linker(workspace)),
        ...splitWords((isC ? env.CFLAGS : env.CXXFLAGS) ?? ''),
        ...flags,
        ...[`-I${unpacked}/include`, ...(isC ? ['-xc', main, '-xnone'] : [main]), '-o', program],
        ...folders.flatMap((folder) => ['-Xlinker', `-rpath-link=${folder}`]),
        // Either way, every symbol that the libraries need must be found, though the program uses none.
        ...(shared.length > 0
          ? ['-Wl,--no-as-needed', ...shared]
          : ['-Wl,--allow-multiple-definition,--whole-archive', ...libraries, '-Wl,--no-whole-archive']),
        ...['-pthread', '-lm', '-ldl', ...splitWords(env.LDFLAGS ?? '')],
        ...(settings.library?.['link-args'] ?? []),
      ],
    },
  );
  // A GPU leg has given its cards back by now.
  if (!runsTests || target.cuda) return;
  const { emulation } = target;
  const inherited = env.LD_LIBRARY_PATH ?? workspace.leg.inherited.LD_LIBRARY_PATH;
  await runCheck(workspace, 'A program that is linked against the archive does not run', {
    title: 'Run that program',
    command: [...(emulation ? [emulation.emulator] : []), program],
    env: { LD_LIBRARY_PATH: [...folders, inherited].filter(Boolean).join(':') },
  });
}

async function programFor(workspace: Workspace, unpacked: string, buildFolder: string): Promise<Program> {
  const { settings, source } = workspace.leg;
  if (settings.library?.check) return { file: path.resolve(source, settings.library.check), flags: [] };
  const withHeader =
    settings.library?.headers !== false &&
    (await workspace.stage('Check packages', () => checkHeaders(workspace, unpacked, buildFolder)));
  if (withHeader) return withHeader;
  const file = workFolder(workspace, 'link-check.c');
  writeFileSync(file, 'int main(void) { return 0; }\n');
  return { file, flags: [] };
}

/** The C++ compiler where there is one, since a static library may need its runtime. */
async function linker(workspace: Workspace): Promise<string[]> {
  const { compilers, target } = workspace.leg;
  const [own, ...flags] = target.ownCompiler ?? [];
  const cxx = own
    ? [own.replace(/gcc(?=[^/]*$)/, 'g++').replace(/clang(?=[^/+]*$)/, 'clang++'), ...flags]
    : splitWords(compilers.cxx);
  return (await workspace.executor.locate(cxx.slice(0, 1))).size > 0
    ? cxx
    : [...(target.ownCompiler ?? splitWords(compilers.cc))];
}
