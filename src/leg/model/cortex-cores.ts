// The Cortex-M cores that a leg can compile for, each with the board of qemu's that has it.
import { nameCores } from '../../config/core-legs.js';
import { UserError } from '../../errors/errors.js';
import { quoted } from '../../text/clip.js';

export interface Region {
  readonly start: number;
  readonly size: number;
}

export interface Core {
  /** As GCC's `-mcpu` has it. */
  readonly name: string;
  readonly floatAbi: 'soft' | 'hard';
  /** What GCC calls the architecture in a program's attributes. */
  readonly architecture: string;
  readonly board: string;
  readonly boardOptions?: readonly string[];
  /** Where our linker script puts code and data. */
  readonly flash: Region;
  readonly ram: Region;
}

const MIB = 2 ** 20;
/** The vector table is alone in this many bytes at address 0, so that any other use of them shows a null pointer. */
export const NULL_PAGE_BYTES: number = 0x400;

const USUAL_MEMORY = {
  flash: { start: NULL_PAGE_BYTES, size: 4 * MIB - NULL_PAGE_BYTES },
  ram: { start: 0x2000_0000, size: 4 * MIB },
};

const M4: Core = {
  name: 'cortex-m4',
  floatAbi: 'hard',
  architecture: '7E-M',
  board: 'mps2-an386',
  ...USUAL_MEMORY,
};

/** @limit Platforms: `cortex_m` gives a program 4 MB of RAM, with a stack of 512 KB, and 4 MB of flash, or 2 MB on the M55. */
const CORES: readonly Core[] = [
  {
    name: 'cortex-m0',
    floatAbi: 'soft',
    architecture: '6S-M',
    board: 'microbit',
    // The real board's 16 KB of RAM would hold few test suites.
    boardOptions: ['flash', 'sram'].flatMap((memory) => ['-global', `nrf51-soc.${memory}-size=${4 * MIB}`]),
    ...USUAL_MEMORY,
  },
  { name: 'cortex-m3', floatAbi: 'soft', architecture: '7-M', board: 'mps2-an385', ...USUAL_MEMORY },
  M4,
  { name: 'cortex-m7', floatAbi: 'hard', architecture: '7E-M', board: 'mps2-an500', ...USUAL_MEMORY },
  {
    name: 'cortex-m55',
    // Helium can only be used with the floating-point registers.
    floatAbi: 'hard',
    architecture: '8.1-M.MAIN',
    board: 'mps3-an547',
    flash: { start: 0x0100_0000, size: 2 * MIB },
    ram: { start: 0x2100_0000, size: 4 * MIB },
  },
];

export const DEFAULT_CORE: Core = M4;

/**
 * The one core that `cpus` names, in lower case.
 * @limit Platforms: A `cortex_m` leg has one core, since its code is compiled for it. Several in a matrix entry's own `target.cpus` make a leg for each. Several in the `cpus` input, a profile or `defaults` are refused.
 */
export function chooseCore(cpus: readonly string[]): Core {
  const cores = nameCores(cpus).map(findCore);
  if (cores.length <= 1) return cores[0] ?? DEFAULT_CORE;
  throw new UserError(
    'Code is compiled for one Cortex-M core, so a cortex_m leg has one. To get a leg for each, name them ' +
      `only in an entry of the matrix, as "target: { cpus: [${cores.map(({ name }) => name).join(', ')}] }".`,
  );
}

function findCore(cpu: string): Core {
  const core = CORES.find(({ name }) => name === cpu);
  if (core) return core;
  const hint = /^(arm[-_]?)?(cortex[-_]?|c)?m0(\+|[-_]?p)/.test(cpu)
    ? ' The M0+ runs the same code as cortex-m0.'
    : '';
  throw new UserError(
    `cortex_m has no core ${quoted(cpu)}. It has ${CORES.map(({ name }) => name).join(', ')}.${hint}`,
  );
}

export function coreFlags({ name, floatAbi }: Core): string[] {
  return [`-mcpu=${name}`, '-mthumb', `-mfloat-abi=${floatAbi}`];
}
