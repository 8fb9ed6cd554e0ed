import { UserError } from '../../errors/errors.js';
import { installCommand, installPackages, isInstalled } from '../../os/apt.js';
import { quoted } from '../../text/clip.js';
import type { Steps } from './steps.js';
import type { Tool } from './tools.js';

const PACKAGE_NAME = /^[a-z0-9][a-z0-9+.-]*[a-z0-9+](:[a-z0-9]+)?(=[\w.+:~-]+)?$/;

/**
 * Names every missing tool and Debian package at once, after installing those it may.
 * @limit Legs: `install-tools` uses apt, through `sudo` unless it is root. It brings no CUDA, Bazel or Python version,
 * and installs nothing into a container.
 */
export async function requireTools(
  steps: Steps,
  tools: readonly Tool[],
  packages: readonly string[],
): Promise<void> {
  const onHost = steps.executor.onHost;
  let missing = await findMissing(steps, tools, packages);
  const installable = [...new Set(missing.flatMap(({ apt }) => apt ?? []))];
  if (steps.leg.installsTools && onHost && installable.length > 0) {
    // Installing is not a step: steps are cut off from the terminal, where sudo asks for its password.
    await steps.stage('Install tools', () =>
      installPackages(installable, steps.io, (text) => {
        steps.buildLog.write(text);
      }),
    );
    missing = await findMissing(steps, tools, packages);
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
        `The image ${steps.leg.image ?? ''} lacks: ${names}.`,
        `Add to it: ${[...new Set(fromApt)].join(' ') || names}`,
      ];
  const advice = missing.flatMap((tool) => (tool.advice ? [`For ${tool.program}, ${tool.advice}.`] : []));
  throw new UserError([...lines, ...advice].join('\n'));
}

async function findMissing(
  steps: Steps,
  tools: readonly Tool[],
  packages: readonly string[],
): Promise<Tool[]> {
  const found = await steps.executor.locate(tools.map(({ program }) => program));
  const missing = tools
    .filter(({ program }) => !found.has(program))
    .map((tool) => (steps.leg.host.os ? { ...tool, apt: undefined } : tool));
  for (const name of packages) {
    if (!PACKAGE_NAME.test(name))
      throw new UserError(`${quoted(name)} in toolchain.packages is not a package's name.`);
    if (!(await isInstalled(name, (command) => steps.probe(command))))
      missing.push({ program: name, apt: name });
  }
  return missing;
}
