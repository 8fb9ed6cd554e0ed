// How a CPU model is spelled: in reports, and for qemu.
import { type Architecture, architectureOf, DEFAULT_CPU } from '../../model/architectures.js';
import type { Leg } from '../../model/leg.js';
import type { Variables } from '../../model/step.js';

/** The words with capitals in qemu's x86 models, which it matches by case. */
const X86_WORDS: ReadonlyMap<string, string> = new Map(
  `Broadwell Cascadelake ClearwaterForest Client Conroe Cooperlake Denverton Dhyana EPYC Genoa GraniteRapids Haswell
   IBPB IBRS Icelake IvyBridge KnightsMill Milan Nehalem noTSX Opteron_G1 Opteron_G2 Opteron_G3 Opteron_G4 Opteron_G5
   Penryn Rome SandyBridge SapphireRapids Server SierraForest Skylake Snowridge Turin Westmere YongFeng`
    .split(/\s+/)
    .map((word) => [word.toLowerCase(), word]),
);

/** The name in reports, from the one in lower case that the settings hold. */
export function cpuName(model: string, { family }: Architecture): string {
  if (family !== 'x86') return model;
  return model.replace(/^[^,]+/, (name) => name.replace(/[^-]+/g, (word) => X86_WORDS.get(word) ?? word));
}

/** The value of `-cpu`, which is empty for qemu's own choice. */
export function qemuCpu(model: string, { family }: Architecture): string {
  if (model === DEFAULT_CPU) return '';
  const added = [
    // qemu would start programs with vectors of at most 512 bits.
    /,sve\d+=/.test(model) && !model.includes('vector-length') && 'sve-default-vector-length=-1',
    // Without these two, qemu would add its remarks to the output of every test.
    /,v=(true|on)/.test(model) && !model.includes('vext_spec') && 'vext_spec=v1.0',
    family === 'x86' && 'check=off',
  ];
  return [model, ...added].filter(Boolean).join(',');
}

/** The launcher goes by a variable of its own, since a project may set qemu's. */
export function cpuEnv({ target }: Pick<Leg, 'target'>, cpu: string): Variables {
  const model = qemuCpu(cpu, architectureOf(target.arch));
  return model ? { QEMU_CPU: model, RUNTIME_CI_CPU: model } : {};
}
