import { tmpdir } from 'node:os';
import { type Platform, PLATFORMS } from '../../config/platforms.js';
import { code, heading, paragraph, table } from '../../document/blocks.js';
import { messageOf } from '../../errors/errors.js';
import {
  bazelProgram,
  resolveCacheDir,
  CCACHE,
  defaultEngine,
  platformAbility,
  REPAIR_TOOLS,
  type Tool,
} from '../../leg/index.js';
import { installCommand } from '../../os/apt.js';
import { freeBytes } from '../../os/files.js';
import { findProgram } from '../../os/find-program.js';
import { type Gpu, visibleGpus } from '../../os/gpus.js';
import { type Machine, thisMachine } from '../../os/machine.js';
import { SYSTEM_NAMES } from '../../os/system.js';
import { byteSize, count } from '../../text/quantities.js';
import type { Context, Outcome } from '../framework/command.js';
import { describeGpus } from './gpus.js';
import { adviseOnWorkflows } from './workflows.js';

interface Ability {
  readonly name: string;
  readonly tools: readonly Tool[];
  /** What the machine can do once it has the tools. */
  readonly answer: string;
}

export async function doctor(context: Context): Promise<Outcome> {
  const { env, signal } = context;
  const host = thisMachine();
  const gpus = await visibleGpus(env, signal).catch(messageOf);
  const engine = defaultEngine(env);
  const ofLinux: Ability[] = [
    { name: 'Bazel', tools: [{ program: bazelProgram(env) }], answer: '✅ yes' },
    { name: 'disk_cache', tools: [CCACHE], answer: '✅ yes' },
    {
      name: 'package: wheel',
      tools: [{ program: 'python3', apt: 'python3' }, ...REPAIR_TOOLS],
      answer: '✅ yes',
    },
    { name: 'containers', tools: [{ program: engine, apt: 'podman' }], answer: `✅ with ${engine}` },
  ];
  const abilities = [
    ...PLATFORMS.map((platform) => describePlatform(platform, host, gpus, context)),
    ...ofLinux.map((ability) =>
      host.os ? { ...ability, tools: [], answer: '➖ needs a host with Linux' } : ability,
    ),
  ];
  const findMissing = ({ tools }: Ability): Tool[] =>
    tools.filter(({ program }) => !findProgram(program, env));
  const rows = abilities.map((ability) => {
    const programs = [...new Set(findMissing(ability).map(({ program }) => program))];
    return [ability.name, programs.length > 0 ? `❌ missing ${programs.join(', ')}` : ability.answer];
  });
  const packages = abilities.flatMap(findMissing).flatMap(({ apt }) => apt ?? []);
  const cacheDir = resolveCacheDir(undefined, context);
  const cards = typeof gpus === 'string' ? [['GPU', `none: ${gpus}`]] : await describeGpus(gpus, context);
  return {
    report: [
      heading('This machine'),
      table(
        ['Part', 'Found'],
        [
          ['CPU', `${host.cpu}, ${host.arch}, ${count(host.cores, 'core')}`],
          ...cards,
          ...[tmpdir(), cacheDir].map((place) => ['Disk', `${byteSize(freeBytes(place))} free for ${place}`]),
        ],
      ),
      heading('What it can run'),
      table(['Profile', 'Runs'], rows),
      ...(packages.length > 0 && !host.os
        ? [paragraph('To install what apt has of that:'), code(installCommand(packages), 'sh')]
        : []),
      ...(await adviseOnWorkflows(context)),
    ],
  };
}

function describePlatform(
  platform: Platform,
  host: Machine,
  gpus: Gpu[] | string,
  { env }: Context,
): Ability {
  const { tools, runs } = platformAbility(platform, host, env);
  const answers = {
    natively: '✅ natively',
    emulated: '✅ cross-compiled, tests emulated',
    'on-gpu': typeof gpus === 'string' ? '🔨 with build_only, as there is no GPU' : '✅ natively',
    'on-another-host':
      (platform.hostOs ?? host.os)
        ? `➖ needs a host with ${SYSTEM_NAMES[platform.hostOs ?? 'linux']}${platform.hostOs ? ` on ${platform.arch}` : ''}`
        : `➖ needs an ${platform.arch} host`,
  };
  return { name: platform.name, tools, answer: answers[runs] };
}
