// In a cross build, finds the programs that were compiled for the host, whose passes say nothing about the target.
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { isFolder, isInside } from '../../os/files.js';
import { type Binary, readBinaries } from './binary.js';
import { BuildOutputs, findBinaries, type ProjectFolders } from './build-outputs.js';

/** How a test is started. */
export interface TestCommand {
  readonly command: readonly string[];
  readonly folder: string;
}

/** The words that may come before a test's own program: wrappers, and their options, variables and numbers. */
const WRAPPER = /^((.*\/)?(env|timeout|time|nice|exec|chdir|cd|cmake|sh|bash)|-.*|\w+=.*|[\d.]+[smh]?|&&)$/;

export class HostPrograms {
  private readonly project: BuildOutputs;

  constructor(
    private readonly folders: ProjectFolders,
    private readonly hostArch: string,
  ) {
    this.project = new BuildOutputs([], folders);
  }

  /**
   * The program that a test starts, if the build compiled it for the host.
   * @limit Emulation: A test whose program was compiled for the host is no pass. That is not noticed where a script
   * starts the program, as under `script.test`. Such a test has `ranOn: host`, if it is listed.
   */
  findStartedBy({ command, folder }: TestCommand): string | undefined {
    // A shell's command is one word.
    const words = command.flatMap((word, at) => (command[at - 1] === '-c' ? word.split(/[\s;"']+/) : word));
    let cwd = folder;
    for (const word of words.filter((each) => each !== '')) {
      const file = path.resolve(cwd, word);
      const runsSuite = path.basename(word) === 'ctest' || (word === 'test' && words.includes('--build'));
      if (runsSuite) return this.findInTestFolder(words, cwd);
      if (isFolder(file)) cwd = file;
      else if (this.isHostProgram(file)) return file;
      else if (!WRAPPER.test(word)) return undefined;
    }
    return undefined;
  }

  /** A project may run the whole suite of an ExternalProject as one test. */
  private findInTestFolder(words: readonly string[], cwd: string): string | undefined {
    const option = words.indexOf('--test-dir');
    const suite = path.resolve(cwd, option < 0 ? '.' : (words[option + 1] ?? '.'));
    if (suite === this.folders.buildFolder || !existsSync(path.join(suite, 'CTestTestfile.cmake')))
      return undefined;
    const programs = findBinaries([suite]).filter(({ kind }) => kind === 'program');
    if (programs.some(({ arch }) => arch !== this.hostArch)) return undefined;
    return programs.find(({ range }) => this.isHostProgram(range.file))?.range.file;
  }

  private isHostProgram(file: string): boolean {
    if (!existsSync(file)) return false;
    const real = realpathSync(file);
    const { repository, buildFolder } = this.folders;
    if (![repository, buildFolder].some((folder) => isInside(real, realpathSync(folder)))) return false;
    // Meson keeps its own targets' objects in such a folder, and builds one for the host only on `native: true`.
    if (existsSync(`${real}.p`)) return false;
    return readBinaries(real).some((binary) => this.isOwnHostProgram(binary));
  }

  private isOwnHostProgram(binary: Binary): boolean {
    if (binary.kind !== 'program' || binary.arch !== this.hostArch) return false;
    return this.project.findSourcesInProject(binary).length > 0;
  }
}
