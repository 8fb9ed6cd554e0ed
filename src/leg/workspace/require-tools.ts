import { UserError } from '../../errors/errors.js';
import { installCommand, installPackages, isInstalled } from '../../os/apt.js';
import { quoted } from '../../text/clip.js';
import type { StepRunner } from './step-runner.js';
import type { Tool } from './tools.js';

const PACKAGE_NAME = /^[a-z0-9][a-z0-9+.-]*[a-z0-9+](:[a-z0-9]+)?(=[\w.+:~-]+)?$/;

/**
 * Names every missing tool and Debian package at once, after installing those it may.
 * @limit Legs: `install-tools` uses apt, through `sudo` unless it is root. It brings no CUDA, Bazel or Python version,
 * and installs nothing into a container.
 */
export async function requireTools(
  runner: StepRunner,
  tools: readonly Tool[],
  packages: readonly string[],
): Promise<void> {
  const onHost = runner.executor.onHost;
  let missing = await missingOf(runner, tools, packages);
  const installable = [...new Set(missing.flatMap(({ apt }) => apt ?? []))];
  if (runner.leg.installsTools && onHost && installable.length > 0) {
    // Installing is not a step: steps are cut off from the terminal, where sudo asks for its password.
    await runner.stage('Install tools', () =>
      installPackages(installable, runner.io, (text) => {
        runner.buildLog.write(text);
      }),
    );
    missing = await missingOf(runner, tools, packages);
  }
  if (missing.length === 0) return;

  const names = [...new Set(missing.map(({ program }) => program))].join(', ');
  const fromApt = missing.flatMap(({ apt }) => apt ?? []);
  const lines = onHost
    ? [
        `Missing tools: ${names}.`,
        ...(fromApt.length > 0 ? [`Set install-tools, or run: ${installCommand(fromApt)}`] : []),
      ]
    : [
        `The image ${runner.leg.image ?? ''} lacks: ${names}.`,
        `Add to it: ${[...new Set(fromApt)].join(' ') || names}`,
      ];
  const advice = missing.flatMap((tool) => (tool.advice ? [`For ${tool.program}, ${tool.advice}.`] : []));
  throw new UserError([...lines, ...advice].join('\n'));
}

async function missingOf(
  runner: StepRunner,
  tools: readonly Tool[],
  packages: readonly string[],
): Promise<Tool[]> {
  const found = await runner.executor.locate(tools.map(({ program }) => program));
  const missing = tools.filter(({ program }) => !found.has(program));
  for (const name of packages) {
    if (!PACKAGE_NAME.test(name))
      throw new UserError(`${quoted(name)} in toolchain.packages is not a package's name.`);
    if (!(await isInstalled(name, (command) => runner.probe(command))))
      missing.push({ program: name, apt: name });
  }
  return missing;
}
