// The runtime-ci.yml that `runtime-ci init` writes.
import { stringify } from 'yaml';
import type { BuildSystem, Findings } from './findings.js';
import type { Source } from '../workflows/source.js';
import { flowList } from '../workflows/syntax.js';

const DEBUG_COMMENT =
  '  # The other legs optimise, which can remove a fault such as a double free. This one does not.\n';
const RELEASE_COMMENT =
  '  # The other legs keep assertions on. This one finds code that breaks without them.\n';

export function projectText(
  findings: Findings,
  { repository, ref }: Source,
  { buildOnly = false }: { buildOnly?: boolean } = {},
): string {
  const { build, source, submodules, lfs } = findings;
  const checkout = { ...(submodules && { submodules }), ...(lfs && { lfs }) };
  const sections = [
    `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}/schemas/runtime-ci.schema.json
# Every key: https://github.com/${repository}/blob/${ref}/docs/configuration.md
version: 1
`,
    section('defaults', { ...(source !== '.' && { source }), ...build.settings }),
    section('checkout', checkout),
    `matrix:\n${legsOf(findings, buildOnly).join('\n')}`,
  ];
  return sections.filter(Boolean).join('\n');
}

export function section(key: string, value: object): string {
  return Object.keys(value).length > 0 ? yamlOf({ [key]: value }) : '';
}

function yamlOf(value: object): string {
  return stringify(value, { lineWidth: 0, singleQuote: true });
}

function linesOf(settings: object = {}): string[] {
  return Object.keys(settings).length > 0 ? yamlOf(settings).trimEnd().split('\n') : [];
}

/** The settings of both, where each is a mapping of sections such as `cmake`. */
function mergedSections(
  first: BuildSystem['settings'] = {},
  second: BuildSystem['settings'] = {},
): BuildSystem['settings'] {
  const names = Object.keys({ ...first, ...second });
  return Object.fromEntries(names.map((name) => [name, Object.assign({}, first[name], second[name])]));
}

export function firstLeg({ cuda }: BuildSystem): string {
  return cuda === 'required' ? 'gpu' : 'x86';
}

function legsOf({ build, paths }: Findings, buildOnly: boolean): string[] {
  const { crossCompiles, cuda, tfci, gpuSettings, debugSettings, releaseSettings } = build;
  const leg = (name: string, platform: string, ...more: string[]): string => {
    const layers = tfci?.[platform];
    const lines = [
      ...(layers ? [`tfci: ${layers}`] : []),
      `profiles: ${layers ? '' : `${platform},`}disk_cache${buildOnly ? ',build_only' : ''}`,
      ...more,
      ...(paths ? [`paths: ${flowList(paths)}`] : []),
    ];
    return `  - name: ${name}\n${lines.map((line) => `    ${line}\n`).join('')}`;
  };
  const gpuLeg = (name: string, settings: object = {}): string =>
    leg(name, 'linux_x86_cuda', 'runs-on: [self-hosted, linux, X64, gpu]', ...linesOf(settings));
  const gpu = gpuLeg('gpu', gpuSettings);
  const debug = (text: string): string[] => (debugSettings ? [`${DEBUG_COMMENT}${text}`] : []);
  const release = (text: string): string[] => (releaseSettings ? [`${RELEASE_COMMENT}${text}`] : []);
  if (cuda === 'required')
    return [
      gpu,
      ...debug(gpuLeg('gpu-debug', mergedSections(gpuSettings, debugSettings))),
      ...release(gpuLeg('gpu-release', mergedSections(gpuSettings, releaseSettings))),
    ];
  const arm = crossCompiles
    ? `  # Cross-compiled, and tested under qemu. For real hardware, use linux_arm64.\n${leg('arm64', 'elinux_aarch64')}`
    : `  # On GitHub's ARM64 runners. Set runs-on to use your own.\n${leg('arm64', 'linux_arm64', ...(tfci ? ['runs-on: ubuntu-24.04-arm'] : []))}`;
  const optionalGpu = `  # Off until the repository variable RUNTIME_CI_OPT_IN names it.\n${gpu}    opt-in: true\n`;
  return [
    leg('x86', 'linux_x86'),
    ...(tfci && !tfci.linux_arm64 ? [] : [arm]),
    ...debug(leg('x86-debug', 'linux_x86', ...linesOf(debugSettings))),
    ...release(leg('x86-release', 'linux_x86', ...linesOf(releaseSettings))),
    ...(cuda ? [optionalGpu] : []),
  ];
}
