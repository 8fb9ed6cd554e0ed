import { join, quote } from 'shlex';
import { type Block, bullets, code, heading, paragraph } from '../../document/blocks.js';
import {
  hiding,
  type LegPreview,
  makesPackages,
  type ResolvedLeg,
  type Step,
  type Variables,
} from '../../leg/index.js';
import { describeDestination } from '../../storage/destination.js';

export function previewReport(leg: ResolvedLeg, { tests, notes, warnings, env, steps }: LegPreview): Block[] {
  const { target, image, profiles } = leg;
  const facts = [
    `Platform: ${target.platform} (${target.arch}${target.crossTriple ? ', cross-compiled' : ''})`,
    `Tests: ${tests}`,
    ...notes,
    profiles.length > 0 && `Profiles: ${profiles.join(', ')}`,
    image && `Container: ${image}`,
    leg.sharing.cache &&
      `Shared cache: ${leg.sharing.cache.url}, ${leg.sharing.pushes ? 'read and written' : 'read only'}`,
    makesPackages(leg.settings) &&
      `Packages, checked and put in ${leg.outputDir}: ${leg.settings.package?.join(', ') ?? ''}`,
    leg.settings.keep && `Kept in ${leg.outputDir}: ${leg.settings.keep.join(', ')}`,
    leg.stageTo && `Staged to: ${describeDestination(leg.stageTo)}`,
    leg.unstaged,
    leg.unmetRequirement && `It would stop here: ${leg.unmetRequirement}`,
    ...warnings.map((warning) => `Warning: ${warning}`),
  ];
  const exports = assignments(env).map((assignment) => `export ${assignment}`);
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
