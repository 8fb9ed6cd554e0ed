import { join, quote } from 'shlex';
import { type Block, bullets, code, heading, paragraph } from '../../document/blocks.js';
import type { Leg } from '../../leg/model/leg.js';
import { makesPackages } from '../../leg/model/packaging.js';
import { hiding } from '../../leg/model/secrets.js';
import type { Step, Variables } from '../../leg/model/step.js';
import type { LegPreview } from '../../leg/run/preview.js';
import { describeDestination } from '../../storage/destination.js';
import { HOST_PLATFORM } from '../../leg/model/target.js';

export function previewReport(leg: Leg, { capabilities, warnings, steps }: LegPreview): Block[] {
  const { target, image, profiles } = leg;
  const onHost = target.emulation ? `emulated as ${target.emulation.cpus.join(', ')}` : 'native';
  const tests = target.board ? `on the board ${target.board}` : onHost;
  const facts = [
    `Platform: ${target.platform} (${target.arch}${target.crossTriple ? ', cross-compiled' : ''})`,
    `Tests: ${leg.runsTests ? tests : 'none'}`,
    target.platform === HOST_PLATFORM &&
      !target.cuda &&
      "If the leg's own toolchain makes code for another architecture, the real run finds that out and emulates it.",
    profiles.length > 0 && `Profiles: ${profiles.join(', ')}`,
    image && `Container: ${image}`,
    target.cuda && capabilities.length === 0 && 'CUDA capabilities: those of the GPUs present when it runs',
    leg.sharing.cache &&
      `Shared cache: ${leg.sharing.cache.url}, ${leg.sharing.pushes ? 'read and written' : 'read only'}`,
    makesPackages(leg.settings) &&
      `Packages, checked and put in ${leg.outputDir}: ${leg.settings.package?.join(', ') ?? ''}`,
    leg.settings.keep && `Kept in ${leg.outputDir}: ${leg.settings.keep.join(', ')}`,
    leg.stageTo && `Staged to: ${describeDestination(leg.stageTo)}`,
    leg.unstaged,
    target.unmetRequirement && `It would stop here: ${target.unmetRequirement}`,
    ...warnings.map((warning) => `Warning: ${warning}`),
  ];
  const exports = assignments(leg.env).map((assignment) => `export ${assignment}`);
  const hide = hiding(leg.secrets);
  return [
    heading(`Dry run of ${leg.name}`),
    bullets(facts.filter((fact): fact is string => Boolean(fact))),
    code(hide([exports.join('\n'), ...steps.map(describeStep)].filter(Boolean).join('\n\n')), 'sh'),
    paragraph('Nothing was run.'),
  ];
}

function assignments(env: Variables = {}): string[] {
  return Object.entries(env).map(([name, value]) => `${name}=${quote(value)}`);
}

function describeStep({ stage, title = stage, cwd, env, secretEnv = {}, command }: Step): string {
  const hidden = Object.keys(secretEnv).map((name) => `${name}=***`);
  return `# ${title}\ncd ${quote(cwd)}\n${[...assignments(env), ...hidden, join(command)].join(' \\\n  ')}`;
}
