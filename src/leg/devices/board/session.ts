// A leased board, made ready for each program: its files, its libraries and its variables.
import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../../errors/errors.js';
import { digest } from '../../../text/digest.js';
import { byteSize, count } from '../../../text/quantities.js';
import type { BuildPlace } from '../../contracts.js';
import { launchLogFile } from '../../launcher/launch-log.js';
import { readDynamic } from '../../model/elf.js';
import type { Steps } from '../../steps/steps.js';
import type { Connection } from './agent/connection.js';
import { joinFields, KIND } from './agent/frames.js';
import type { Board } from './check.js';
import { credentialFilter } from './credentials.js';
import { checkReach, isLeftBehind, type ProgramStart, realProgram } from './launch.js';
import { LOAD_FAILURE_EXIT_CODE } from './libraries/load-failures.js';
import { Libraries, toolchainFolders } from './libraries/supply.js';
import { nameInMirror } from './mirror/layout.js';
import { Mirror } from './mirror/mirror.js';
import { libraryFolder, planLayout } from './places.js';
import { variablesForBoard, variablesReadBy } from './variables.js';

const FOR_THE_BUILD =
  /^(CC|CXX|AR|RANLIB|STRIP|MAKEFILES|PWD|(RUNTIME_CI|PKG_CONFIG|RUNFILES)_\w+|TEST_(SRC|TMP)DIR)$/;
const MAX_WARNINGS = 5;
const LEFT_BEHIND = 'leads to what the board does not get. If a test needs that, add it to board.copy.';

export class Session {
  private last: Promise<unknown> = Promise.resolve();
  private nextCollection: Promise<void> | undefined;
  private hasWarnedOfTmp: boolean = false;
  private readonly read: Map<string, ReadonlySet<string>> = new Map();
  private readonly namedVariables: Set<string> = new Set();

  private constructor(
    private readonly steps: Steps,
    private readonly mirror: Mirror,
    private readonly libraries: Libraries,
    private readonly boardPath: string,
  ) {}

  static async open(steps: Steps, board: Board, connection: Connection, built: BuildPlace): Promise<Session> {
    const { leg, io, scratch } = steps;
    const login = await connection.greeting;
    const layout = planLayout(steps, built, login.folder, board.checkedMs);
    const mirror = new Mirror(connection, layout, path.join(scratch, 'board-transfer'));
    const toolchain = {
      abi: readDynamic(board.agent.program)?.abi ?? '',
      folders: await toolchainFolders(steps),
    };
    const libraries = new Libraries(connection, mirror, toolchain, libraryFolder(scratch));
    const isCredential = await credentialFilter(steps, layout);
    // Runners differ in their paths, and share a mirror all the same.
    await mirror.open(digest([path.basename(leg.repository), leg.name]), libraries.copies, isCredential);
    const loader = await libraries.supplyLoader();
    await connection.request(KIND.view, [
      ...[...layout.places].flatMap(([name, place]) => [place, name]),
      ...(loader ? [loader.place, nameInMirror(layout, loader.copy) ?? ''] : []),
    ]);
    await libraries.supplyForArrivals();
    await mirror.saveIndex();
    const { files, bytes, reused } = mirror.tally;
    io.log.info(
      `Copied ${count(files, 'file')} (${byteSize(bytes)}). The board had ${count(reused, 'other')} already.`,
    );
    // Bazel's links lead to much that no test reads.
    const links = built.linksInto ? [] : mirror.links();
    for (const link of links
      .filter((each) => isLeftBehind(each, (file) => mirror.has(file)))
      .slice(0, MAX_WARNINGS))
      steps.journal.warn(`The link ${link} ${LEFT_BEHIND}`);
    return new Session(steps, mirror, libraries, login.path);
  }

  /** The libraries that came from the runner. */
  supplied(): string[] {
    return [...this.libraries.supplied].sort();
  }

  /** Returns the launch as the board must get it, once the board has all that the runner has written so far. */
  prepare(launch: ProgramStart): Promise<ProgramStart> {
    const { mirror, libraries } = this;
    return this.enqueue(async () => {
      await mirror.push();
      await libraries.supplyForArrivals();
      this.warnOfTmp(checkReach(launch, (file) => mirror.has(file)));
      const variables = await this.variablesOf(launch);
      this.warnOfPaths(variables);
      const libraryPath = libraries.libraryPath(variables.get('LD_LIBRARY_PATH')?.toString());
      if (libraryPath) variables.set('LD_LIBRARY_PATH', Buffer.from(libraryPath));
      const program = realProgram(launch);
      if (mirror.has(program)) await libraries.checkLoadable(program, launch.folder, libraryPath);
      return {
        ...launch,
        variables: [...variables].map(([name, value]) => Buffer.concat([Buffer.from(`${name}=`), value])),
      };
    });
  }

  /** Returns once the runner has all that the board has written so far. Calls that wait together share one look. */
  collect(): Promise<void> {
    return (this.nextCollection ??= this.enqueue(async () => {
      this.nextCollection = undefined;
      await this.mirror.pull();
    }));
  }

  /** Both ways, for programs that run on while a script works beside them. */
  exchange(): Promise<void> {
    return this.enqueue(async () => {
      await this.mirror.pull();
      await this.mirror.push();
    });
  }

  hasFileNamed(name: string): boolean {
    return [...this.mirror.files()].some((file) => path.basename(file) === name);
  }

  /** For a program that has exited as a loader does. Throws if any program that it may have started cannot load. */
  checkNothingIsLacking(launch: ProgramStart): Promise<void> {
    return this.enqueue(async () => {
      const lacking = await this.libraries.findLacking();
      if (lacking.length === 0) return;
      throw new UserError(
        `${realProgram(launch)} exited with ${LOAD_FAILURE_EXIT_CODE}, as when a program cannot load, and the board lacks what some of the leg's programs need: ${lacking.slice(0, 5).join(', ')}.`,
      );
    });
  }

  /** The runner can read the instruction only from a file that it has too. */
  noteIllegalInstruction(file: string, detail: string): void {
    if (!this.mirror.has(file)) return;
    appendFileSync(launchLogFile(this.steps.scratch), joinFields(['illegal', 0, '', '', file, detail]));
  }

  /** Lets the next leg reuse what has been copied. */
  close(): Promise<void> {
    return this.enqueue(() => this.mirror.saveIndex());
  }

  private enqueue<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.last.then(work);
    this.last = result;
    return result;
  }

  private async variablesOf(launch: ProgramStart): Promise<Map<string, Buffer>> {
    const { leg, journal } = this.steps;
    const program = realProgram(launch);
    if (this.mirror.has(program) && !this.read.has(program))
      this.read.set(program, await variablesReadBy(this.steps, program));
    return variablesForBoard(launch.variables, {
      ...leg,
      read: this.read.get(program),
      boardPath: this.boardPath,
      isShared: (folder) => this.mirror.has(path.resolve(folder)),
      onWithheld: (name) => {
        journal.warn(
          `${name} holds a secret, so it was not sent to the board. To send it, add it to board.pass-env.`,
        );
      },
    });
  }

  private warnOfPaths(variables: ReadonlyMap<string, Buffer>): void {
    const { namedVariables, mirror, steps } = this;
    for (const [name, value] of variables) {
      if (namedVariables.size === MAX_WARNINGS || FOR_THE_BUILD.test(name) || namedVariables.has(name))
        continue;
      if (!isLeftBehind(value.toString(), (file) => mirror.has(file))) continue;
      namedVariables.add(name);
      steps.journal.warn(`The variable ${name} ${LEFT_BEHIND}`);
    }
  }

  private warnOfTmp(file: string | undefined): void {
    if (!file || this.hasWarnedOfTmp) return;
    this.hasWarnedOfTmp = true;
    this.steps.journal.warn(
      `A test names ${file}. What it writes there on the board, scripts on the runner do not see. Use $TMPDIR.`,
    );
  }
}
