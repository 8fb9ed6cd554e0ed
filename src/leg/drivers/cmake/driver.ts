import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { UserError } from '../../../errors/errors.js';
import { ProjectFailure } from '../../model/failure.js';
import type { Leg } from '../../model/leg.js';
import { installFolder } from '../../model/packaging.js';
import { RevisedLeg } from '../../model/revised-leg.js';
import { type LegSetup, scratchBuildFolder } from '../../model/setup.js';
import type { Variables } from '../../model/step.js';
import { previewBatches } from '../../testing/rounds.js';
import type { NinjaBuild } from '../../workspace/ccache-direct.js';
import { runWithCcache } from '../../workspace/ccache.js';
import { pythonOf, type Tool } from '../../workspace/tools.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { Build, BuildFolder, Driver, Preview } from '../driver.js';
import { isSanitized } from './added-flags.js';
import {
  chooseBuildType,
  configurationOf,
  namedBuildType,
  stricterRuleIn,
  writeDefaultBuildScripts,
} from './build-type.js';
import { cachedVariable } from './cmake-cache.js';
import { checkCapabilitySpelling, checkCompilerTarget } from './compiler-check.js';
import { ctestStep } from './ctest-command.js';
import { ownCompiler, ownCpu } from './own-compiler.js';
import { type CmakeProject, cmakeTools, readCmakeProject } from './project.js';
import { linkSource, seenFrom } from './source-link.js';
import {
  buildStep,
  configureArguments,
  configureStep,
  installStep,
  type Programs,
  type Tree,
} from './steps.js';
import { CtestSuite } from './suite.js';
import { loadTestPreset, NO_TEST_PRESET, testPresetOf } from './test-preset.js';
import { configureCheckingOptions } from './unused-options.js';

const NO_RULE = /'([^']+)', needed by '[^']+', missing and no known rule to make it/;

const WRONG_ARCHITECTURE =
  /file in wrong format|Relocations in generic ELF|skipping incompatible|is incompatible with|file format not recognized/;

export function cmakeDriver(leg: Leg): Driver {
  const project = readCmakeProject(leg);
  const tools = cmakeTools(leg, project);
  return {
    tools,
    choosesBuildType: namedBuildType(leg, project, certainConfiguration(leg, project)) === undefined,
    ownCompiler: (runner) => ownCompiler(runner, project),
    ownCpu,
    preview: (setup) => preview(setup, project),
    open: (workspace) => open(workspace, project, tools),
  };
}

/** The test preset's configuration, if it is known to apply before CTest has weighed the preset's condition. */
function certainConfiguration(leg: Leg, project: CmakeProject): string | undefined {
  const preset = testPresetOf(leg, project);
  const isCertain = Boolean(leg.settings.cmake?.['test-preset']) || !preset?.condition;
  return isCertain ? preset?.configuration : undefined;
}

function preview(setup: LegSetup, project: CmakeProject): Preview {
  const { leg } = setup;
  const choice = chooseBuildType(setup, project, testPresetOf(leg, project)?.configuration);
  const programs = { nvcc: leg.compilers.nvcc, python: pythonOf(leg) };
  const args = configureArguments(setup, project, programs, choice);
  const folder = scratchBuildFolder(setup);
  const tree = { folder, buildType: choice.type ?? '', env: {} };
  return {
    folder,
    steps: [
      configureStep(setup, project, folder, args),
      buildStep(setup, tree),
      ...previewBatches(setup).map(({ batch, runner }) =>
        ctestStep(leg, { tree, options: NO_TEST_PRESET }, batch, runner.jobs),
      ),
    ],
    install: [installStep(tree, installFolder(setup))],
  };
}

/** What compiling needs, once the folder has been chosen. */
interface Placement {
  readonly project: CmakeProject;
  readonly folder: string;
  readonly programs: Programs;
}

async function open(
  workspace: Workspace,
  project: CmakeProject,
  tools: readonly Tool[],
): Promise<BuildFolder> {
  const { leg } = workspace;
  await checkCapabilitySpelling(workspace);
  const paths = await workspace.executor.locate(tools.map(({ program }) => program));
  const programs = { nvcc: paths.get(leg.compilers.nvcc ?? ''), python: paths.get(pythonOf(leg) ?? '') };
  const folder = scratchBuildFolder(workspace);
  mkdirSync(folder, { recursive: true });
  linkSource(leg, folder);
  writeDefaultBuildScripts(workspace);
  return {
    path: folder,
    compile: () => compile(workspace, { project, folder, programs }),
    stricterRule: (error) => stricterRuleIn(folder, error),
  };
}

async function compile(workspace: Workspace, { project, folder, programs }: Placement): Promise<Build> {
  const { leg } = workspace;
  const preset = await describePreset(workspace, project);
  const tested = await loadTestPreset(workspace, project, folder);
  const choice = chooseBuildType(workspace, project, tested.configuration);
  // The leg's own build type wins over the test preset's.
  const options = { ...tested, configuration: tested.configuration && choice.type };
  const args = configureArguments(workspace, project, programs, choice);
  const step = configureStep(workspace, project, folder, args);
  const configure = {
    ...step,
    env: { ...step.env, ...(options.configuration && { CMAKE_BUILD_TYPE: options.configuration }) },
  };
  const configured = (): Tree => ({
    folder,
    buildType: configurationOf(folder, choice),
    env: presetEnvironment(preset),
  });
  try {
    await configureCheckingOptions(workspace, project, configure, folder);
    checkCompilerTarget(workspace, folder);
    await runWithCcache(workspace, buildStep(workspace, configured()), ninjaBuild(leg, project, folder));
  } catch (error) {
    throw error instanceof ProjectFailure
      ? (withCrossSubprojects(leg, folder, error) ?? withAdvice(error))
      : error;
  }
  const tree = configured();
  return {
    suite: new CtestSuite(workspace, { tree, options, sanitized: leg.runsTests && isSanitized(leg, folder) }),
    install: async (destination) => {
      await workspace.run(installStep(tree, destination));
      const root = path
        .join(destination, cachedVariable(folder, 'CMAKE_INSTALL_PREFIX') ?? '')
        .replace(/\/$/, '');
      return { root, project: cachedVariable(folder, 'CMAKE_PROJECT_NAME') };
    },
  };
}

/**
 * An ExternalProject that is given no compiler may be a tool or a library, and only the linker's complaint tells.
 * @limit CMake: In a cross build, an `ExternalProject_Add` that names no compiler gets the host's. If the target's
 * code then fails to link, the leg builds again with the target's, and warns.
 */
function withCrossSubprojects(
  leg: Leg,
  folder: string,
  { evidence }: ProjectFailure,
): RevisedLeg | undefined {
  const { target, warnings } = leg;
  if (!target.crossTriple || target.crossBuildsSubprojects) return undefined;
  if (!WRONG_ARCHITECTURE.test(evidence.output ?? '')) return undefined;
  if (globSync('**/*-cfgcmd.txt', { cwd: folder }).length === 0) return undefined;
  const reason = `An ExternalProject was built for the host, and the target's code links to it.`;
  const advice = `${reason} The leg built again, with the target's compilers in CC and CXX. To save that, pass the project CMAKE_C_COMPILER.`;
  return new RevisedLeg(
    { ...leg, target: { ...target, crossBuildsSubprojects: true }, warnings: [...warnings, advice] },
    reason,
  );
}

/** Plain `cmake` uses make, which waits for a file that Ninja refuses to start without. */
function withAdvice(failure: ProjectFailure): ProjectFailure {
  const file = NO_RULE.exec(failure.evidence.output ?? '')?.[1];
  if (!file) return failure;
  const advice =
    `Ninja must be told what makes ${file}. If ExternalProject_Add does, list the file in its BUILD_BYPRODUCTS; ` +
    `if a custom command does, in its BYPRODUCTS. Or build with make: add -G "Unix Makefiles" to cmake.args.`;
  return new ProjectFailure(`${failure.message}\n${advice}`, failure.evidence);
}

function ninjaBuild(leg: Leg, { generator }: CmakeProject, folder: string): NinjaBuild | undefined {
  if (!generator.startsWith('Ninja')) return undefined;
  return { folder, targets: leg.settings.cmake?.targets ?? [], repository: seenFrom(leg, folder).repository };
}

/** The preset's variables and environment, as CMake resolves them through includes and macros. */
async function describePreset(workspace: Workspace, { preset }: CmakeProject): Promise<string> {
  if (!preset) return '';
  const { exitCode, stdout, stderr } = await workspace.probe([
    'cmake',
    `--preset=${preset}`,
    '-N',
    '--log-level=VERBOSE',
  ]);
  if (exitCode !== 0)
    throw new UserError(
      `CMake cannot use the preset "${preset}".\n${stderr.trim()}\n${stdout.trim()}`.trim(),
    );
  return stdout;
}

function presetEnvironment(description: string): Variables {
  const section = description.split('Preset environment variables:')[1] ?? '';
  return Object.fromEntries(
    [...section.matchAll(/^ {2}([^=\s]+)="(.*)"$/gm)].map(([, name = '', value = '']) => [name, value]),
  );
}
