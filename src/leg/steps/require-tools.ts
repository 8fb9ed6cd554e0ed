import { UserError } from '../../errors/errors.js';
import { Apt, asRootOnHost, installCommand, isInstalled } from '../../os/apt.js';
import { quoted } from '../../text/clip.js';
import type { Steps } from './steps.js';
import type { Tool } from './tools.js';

const PACKAGE_NAME = /^[a-z0-9][a-z0-9+.-]*[a-z0-9+](:[a-z0-9]+)?(=[\w.+:~-]+)?$/;

/**
 * The workflow gives `install-tools` only to hosted runners. A container goes when its job does, so on any runner it is
 * enough that the leg lists packages for it.
 * @limit Legs: `install-tools` uses apt, through `sudo` unless it is root. It brings no CUDA, Bazel or Python version.
 * @limit Runners: A container gets what it lacks from its image's own apt, anew in each job. An image without apt
 * must have all the leg's tools.
 */
export function mayInstall({ leg, executor }: Steps): boolean {
  return leg.installsTools || (!executor.onHost && Boolean(leg.settings.toolchain?.packages?.length));
}

/** Names every missing tool and Debian package at once, after installing those it may. */
export async function requireTools(
  steps: Steps,
  tools: readonly Tool[],
  packages: readonly string[],
): Promise<void> {
  const { onHost } = steps.executor;
  let missing = await findMissing(steps, tools, packages);
  const wanted = packagesOf(missing);
  let fault: string | undefined;
  if (mayInstall(steps) && wanted.length > 0) {
    const found = await hasApt(steps);
    if (!found && onHost)
      throw new UserError(`install-tools needs apt, which this host lacks. It wanted: ${wanted.join(' ')}`);
    fault = found ? await withApt(steps, (apt) => apt.install(wanted)) : 'It has no apt-get.';
    if (fault !== undefined && onHost)
      throw new UserError(`install-tools failed. Run this yourself: ${installCommand(wanted)}\n${fault}`);
    missing = await findMissing(steps, tools, packages);
  }
  if (missing.length === 0 && fault === undefined) return;

  const names = [...new Set(missing.map(({ program }) => program))].join(', ') || wanted.join(', ');
  const fromApt = packagesOf(missing);
  const lines = onHost
    ? [
        `Missing tools: ${names}.`,
        ...(fromApt.length > 0 ? [`Set install-tools, or run: ${installCommand(fromApt)}`] : []),
      ]
    : [
        `The image ${steps.leg.image ?? ''} lacks: ${names}.`,
        `Add to it: ${fromApt.join(' ') || names}`,
        ...(mayInstall(steps) || fromApt.length === 0
          ? []
          : ['Or have the leg install that: set install-tools, or list it in toolchain.packages.']),
        ...(fault === undefined ? [] : [`The leg could not install that. ${fault}`]),
      ];
  const advice = missing.flatMap((tool) => (tool.advice ? [`For ${tool.program}, ${tool.advice}.`] : []));
  throw new UserError([...lines, ...advice].join('\n'));
}

/** Installs as much as apt can supply now, and asks for nothing. A later step may bring the rest, or its repository. */
export async function installAvailable(
  steps: Steps,
  tools: readonly Tool[],
  packages: readonly string[],
): Promise<void> {
  if (!mayInstall(steps)) return;
  const wanted = packagesOf(await findMissing(steps, tools, packages));
  if (wanted.length === 0 || !(await hasApt(steps))) return;
  await withApt(steps, async (apt) => {
    // One package that apt does not know stops all the others.
    if ((await apt.install(wanted)) === undefined || wanted.length === 1) return;
    for (const name of wanted) await apt.install([name]);
  });
}

export async function hasApt({ executor }: Steps): Promise<boolean> {
  return (await executor.locate(['apt-get'])).size > 0;
}

export async function findMissing(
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

function packagesOf(tools: readonly Tool[]): string[] {
  return [...new Set(tools.flatMap(({ apt }) => apt ?? []))];
}

/** Installing is not a step: steps are cut off from the terminal, where sudo asks for its password. */
function withApt<Value>(steps: Steps, work: (apt: Apt) => Promise<Value>): Promise<Value> {
  const { container } = steps.executor;
  return steps.stage('Install tools', async () => {
    const apt = new Apt(
      container ? (command) => container.runAsRoot(command) : asRootOnHost(steps.io),
      (text) => {
        steps.buildLog.write(text);
      },
    );
    await apt.update();
    const value = await work(apt);
    await container?.notePackages();
    return value;
  });
}
