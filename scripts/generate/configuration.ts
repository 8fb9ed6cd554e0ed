// The reference tables of docs/configuration.md.
import * as z from 'zod';
import { benchmarkFields } from '../../src/config/benchmark-settings.js';
import { MODIFIERS } from '../../src/config/profiles.js';
import { legFields } from '../../src/config/matrix.js';
import { PLATFORMS } from '../../src/config/platforms.js';
import { checkFields } from '../../src/config/presubmit.js';
import { profileFields, projectFile } from '../../src/config/project-file.js';
import { settingFields } from '../../src/config/settings.js';
import { architectureOf } from '../../src/leg/model/architectures.js';
import { systemOf } from '../../src/leg/model/systems.js';
import { schemaOf } from './formats.js';
import { SYSTEM_NAMES } from '../../src/os/system.js';
import { markdownTable, type Section } from './markdown.js';

interface Described {
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Described>>;
}

export function configurationSection(): Section {
  const keys = (rows: string[][]): string => markdownTable(['Key', 'Meaning'], rows);
  // `defaults` holds the settings, and `arm` the keys of `target`. Each gets one row.
  const reference = [
    '## Platforms',
    platformTable(),
    '## Other profiles',
    profileTable(),
    '## Keys of the file',
    keys([
      ...rowsOf(projectFile.shape, '', ['defaults']),
      ...rowsOf(profileFields, 'profiles.<name>.'),
      ...rowsOf(checkFields, 'presubmit[].'),
    ]),
    '## Keys of a leg',
    keys(rowsOf(legFields, '')),
    '## Settings',
    keys([...rowsOf(settingFields, '', ['arm']), ...rowsOf(benchmarkFields, 'benchmarks[].')]),
  ];
  return ['docs/configuration.md', 'reference', reference.join('\n\n')];
}

function rowsOf(fields: z.ZodRawShape, prefix: string, folded: readonly string[] = []): string[][] {
  const rows = (schema: Described, start: string): string[][] =>
    Object.entries(schema.properties ?? {}).flatMap(([key, field]) =>
      field.properties && !folded.includes(start + key)
        ? rows(field, `${start}${key}.`)
        : [[`\`${start}${key}\``, field.description ?? '']],
    );
  return rows(schemaOf(z.object(fields)), prefix);
}

function platformTable(): string {
  const rows = PLATFORMS.map(({ name, arch, cuda, cross, hostOs }) => [
    `\`${name}\``,
    cuda ? `${arch} and CUDA` : hostOs ? `${SYSTEM_NAMES[hostOs]} on ${arch}` : arch,
    systemOf({ crossTriple: arch })
      ? 'cross-compiles, and [tests in an emulator](platforms.md)'
      : cross
        ? `cross-compiles, and tests on \`${architectureOf(arch).baselineCpu}\``
        : 'stops',
  ]);
  return markdownTable(['Profile', 'Builds for', 'On another kind of host, the leg'], rows);
}

function profileTable(): string {
  const spelled = (value: unknown, keys: readonly string[]): string =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.entries(value)
          .map(([key, inner]) => spelled(inner, [...keys, key]))
          .join(', ')
      : `\`${keys.join('.')}: ${String(value)}\``;
  const rows = [...MODIFIERS].map(([name, settings]) => [`\`${name}\``, spelled(settings, [])]);
  const python = ['`py310` and up', '`python: 3.10` and so on'];
  return markdownTable(['Profile', 'Sets'], [python, ...rows]);
}
