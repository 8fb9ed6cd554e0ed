import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, renameSync } from 'node:fs';
import path from 'node:path';
import { ROOT, scratch, writeFiles } from './scratch.js';
import { TOOLS } from './tools.js';

export interface Card {
  name?: string;
  capability?: string;
  usedMiB?: number;
  uuid?: string;
  /** More of nvidia-smi's fields, or other values for the usual ones. */
  fields?: Record<string, string>;
  /**
   * What goes wrong in one of the driver's functions: an error's name, `hang`, `crash` or `wrong`. So
   * `cuInit=CUDA_ERROR_UNKNOWN` is a driver that refuses, and `cuLaunchKernel=wrong` a card that miscalculates.
   * With `cuLaunchKernel=twice`, CUPTI tells of each launch twice.
   */
  fault?: string;
}

/** NVIDIA's own headers and CUPTI, as scripts/install-test-tools.sh installs them. */
export const NVIDIA = `${TOOLS}/cupti/targets/${process.arch === 'arm64' ? 'sbsa' : 'x86_64'}-linux`;

export const uuidOf = (index: number) => `GPU-${String(index).repeat(8)}-aaaa-bbbb-cccc-ddddeeeeffff`;

// Answers `--query-gpu=<fields> --format=csv,noheader,nounits` as NVIDIA documents it, from the table beside it.
const NVIDIA_SMI = `#!/bin/sh
[ "$2" = --format=csv,noheader,nounits ] || { echo 'Invalid combination of input arguments.'; exit 2; }
exec awk -F '\\t' -v fields="\${1#--query-gpu=}" '
  NR == 1 { for (i = 1; i <= NF; i++) column[$i] = i; count = split(fields, wanted, ","); next }
  { for (i = 1; i <= count; i++) {
      if (!(wanted[i] in column)) { printf "Field \\"%s\\" is not a valid field to query.\\n", wanted[i]; exit 2 }
      printf "%s%s", $column[wanted[i]], (i < count ? ", " : "\\n") } }
  END { if (NR < 2) { print "No devices were found"; exit 6 } }' "$(dirname "$0")/cards"
`;

/** The compiler's arguments for `stand-in-gpu-<name>.c`. */
export function standInSource(name: string) {
  const headers = existsSync(`${NVIDIA}/include/cupti.h`)
    ? ['-DWITH_NVIDIA_HEADERS', '-isystem', `${NVIDIA}/include`]
    : [];
  return [
    '-std=gnu11',
    ...headers,
    path.join(ROOT, `test/support/stand-in-gpu-${name}.c`),
    '-ldl',
    '-pthread',
  ];
}

/** Copies a stand-in to `file`. Each is compiled once in a run. */
function install(name: string, flags: string[], file: string) {
  const compiled = path.join(process.env.RUNTIME_CI_TEST_SCRATCH, `stand-in-gpu-${name}`);
  if (!existsSync(compiled)) {
    const fresh = path.join(scratch(), name);
    execFileSync('cc', [...flags, ...standInSource(name), '-o', fresh]);
    renameSync(fresh, compiled);
  }
  mkdirSync(path.dirname(file), { recursive: true });
  if (!existsSync(file)) copyFileSync(compiled, file);
  return file;
}

const asLibrary = (soname: string) => ['-shared', '-fPIC', `-Wl,-soname,${soname}`];

/** The driver, in `folder`. To CUDA's own runtime it is too old. */
export function standInDriver(folder = scratch()) {
  return install('driver', asLibrary('libcuda.so.1'), path.join(folder, 'libcuda.so.1'));
}

export function standInCupti(folder = scratch()) {
  return install(
    'cupti',
    [...asLibrary('libcupti.so.13'), '-Wl,--default-symver'],
    path.join(folder, 'libcupti.so.13'),
  );
}

/** A toolkit with CUPTI in `place`, and an nvcc that only lists what it compiles for. Returns that nvcc. */
export function standInToolkit(place: string | null = 'extras/CUPTI/lib64') {
  const root = scratch({ 'bin/nvcc': '#!/bin/sh\necho sm_80\n' });
  if (place) standInCupti(path.join(root, place));
  return path.join(root, 'bin/nvcc');
}

/** A program that loads the driver, and then does as stand-in-gpu-user.c says of its arguments. */
export function gpuUser(folder = scratch()) {
  return install('user', [], path.join(folder, 'use-gpu'));
}

/** A command that launches one kernel, with a driver of its own in `folder`. */
export const reachDriver = (folder = scratch()) =>
  `env LD_PRELOAD=${standInDriver(folder)} ${gpuUser(folder)} init launch`;

/** A host with these cards, and their driver. Jobs that get its `env` share them. */
export function standInGpus(cards: Card[], driver = '580.65.06') {
  const folder = scratch({ 'nvidia-smi': NVIDIA_SMI });
  const table = path.join(folder, 'cards');
  standInDriver(folder);
  // The driver reads the first three columns.
  const describe = (card: Card, index: number) => ({
    index,
    uuid: card.uuid ?? uuidOf(index),
    fault: card.fault ?? 'none',
    name: card.name ?? 'NVIDIA A100-SXM4-40GB',
    driver_version: driver,
    ...(Number.parseInt(driver) < 510 ? {} : { compute_cap: card.capability ?? '8.0' }),
    'memory.total': 40960,
    'memory.used': card.usedMiB ?? 4,
    'pci.bus_id': `00000000:${index.toString(16).toUpperCase().padStart(2, '0')}:00.0`,
    'ecc.errors.uncorrected.volatile.total': 0,
    gpu_recovery_action: 'None',
    'retired_pages.pending': '[N/A]',
    'remapped_rows.pending': 'No',
    'remapped_rows.failure': 'No',
    ...card.fields,
  });
  const set = (current: Card[]) => {
    const described = current.map(describe);
    const header = Object.keys(Object.assign(describe({}, 0), ...described));
    const rows = described.map((card) => header.map((field) => card[field] ?? '[N/A]'));
    // A job may read the table at any moment.
    writeFiles(folder, { next: [header, ...rows].map((row) => `${row.join('\t')}\n`).join('') });
    renameSync(path.join(folder, 'next'), table);
  };
  set(cards);
  const env = {
    PATH: `${folder}:${process.env.PATH}`,
    LD_LIBRARY_PATH: folder,
    STAND_IN_CARDS: table,
    RUNTIME_CI_STATE_DIR: scratch(),
  };
  return { set, env };
}
