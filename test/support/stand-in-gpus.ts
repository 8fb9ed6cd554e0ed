import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { scratch, writeFiles } from './scratch.js';

export interface Card {
  name?: string;
  capability?: string;
  usedMiB?: number;
  uuid?: string;
}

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

/** A library with the driver's name, in `folder`. To CUDA's runtime it is a driver that is too old. */
export function standInDriver(folder = scratch()) {
  const library = path.join(folder, 'libcuda.so.1');
  execFileSync('cc', ['-shared', '-fPIC', '-xc', '-', '-o', library], {
    input: 'int cuInit() { return 100; }',
  });
  return library;
}

/** A command that loads the driver, as a CUDA program does at its first call. */
export const reachDriver = (folder?: string) => `env LD_PRELOAD=${standInDriver(folder)} true`;

/** A host with these cards. Jobs that get its `env` share them. */
export function standInGpus(cards: Card[], driver = '580.65.06') {
  const folder = scratch({ 'nvidia-smi': NVIDIA_SMI });
  const set = (current: Card[]) => {
    const header = [
      'index',
      'uuid',
      'name',
      'driver_version',
      Number.parseInt(driver) < 510 ? '' : 'compute_cap',
      'memory.total',
      'memory.used',
    ];
    const rows = current.map(
      ({ name = 'NVIDIA A100-SXM4-40GB', capability = '8.0', usedMiB = 4, uuid }, index) => [
        index,
        uuid ?? uuidOf(index),
        name,
        driver,
        capability,
        40960,
        usedMiB,
      ],
    );
    writeFiles(folder, { cards: [header, ...rows].map((row) => `${row.join('\t')}\n`).join('') });
  };
  set(cards);
  return { set, env: { PATH: `${folder}:${process.env.PATH}`, RUNTIME_CI_STATE_DIR: scratch() } };
}
