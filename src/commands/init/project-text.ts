// The runtime-ci.yml that `runtime-ci init` writes.
import { stringify } from 'yaml';
import type { BuildSystem, Findings } from './findings.js';
import type { Source } from './source.js';
import { flowList } from './workflows/syntax.js';

export function projectText(findings: Findings, { repository, ref }: Source): string {
  const { build, source, submodules, lfs } = findings;
  const checkout = { ...(submodules && { submodules }), ...(lfs && { lfs }) };
  const sections = [
    `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}/schemas/runtime-ci.schema.json
# Every key: https://github.com/${repository}/blob/${ref}/docs/configuration.md
version: 1
`,
    section('defaults', { ...(source !== '.' && { source }), ...build.settings }),
    section('checkout', checkout),
    `matrix:\n${legsOf(findings).join('\n')}`,
  ];
  return sections.filter(Boolean).join('\n');
}

export function section(key: string, value: object): string {
  return Object.keys(value).length > 0 ? yamlOf({ [key]: value }) : '';
}

function yamlOf(value: object): string {
  return stringify(value, { lineWidth: 0, singleQuote: true });
}

export function firstLeg({ cuda }: BuildSystem): string {
  return cuda === 'required' ? 'gpu' : 'x86';
}

function legsOf({ build, paths }: Findings): string[] {
  const { hasTests, crossCompiles, cuda, tfci, gpuSettings } = build;
  const leg = (name: string, platform: string, ...more: string[]): string => {
    const layers = tfci?.[platform];
    const lines = [
      ...(layers ? [`tfci: ${layers}`] : []),
      `profiles: ${layers ? '' : `${platform},`}disk_cache${hasTests ? '' : ',build_only # No tests were found.'}`,
      ...more,
      ...(paths ? [`paths: ${flowList(paths)}`] : []),
    ];
    return `  - name: ${name}\n${lines.map((line) => `    ${line}\n`).join('')}`;
  };
  const gpu = leg(
    'gpu',
    'linux_x86_cuda',
    'runs-on: [self-hosted, linux, X64, gpu]',
    ...(gpuSettings ? yamlOf(gpuSettings).trimEnd().split('\n') : []),
  );
  if (cuda === 'required') return [gpu];
  const arm = crossCompiles
    ? `  # Cross-compiled, and tested under qemu. For real hardware, use linux_arm64.\n${leg('arm64', 'elinux_aarch64')}`
    : `  # On GitHub's ARM64 runners. Set runs-on to use your own.\n${leg('arm64', 'linux_arm64', ...(tfci ? ['runs-on: ubuntu-24.04-arm'] : []))}`;
  const optionalGpu = `  # Off until the repository variable RUNTIME_CI_OPT_IN names it.\n${gpu}    opt-in: true\n`;
  return [
    leg('x86', 'linux_x86'),
    ...(tfci && !tfci.linux_arm64 ? [] : [arm]),
    ...(cuda ? [optionalGpu] : []),
  ];
}
