// Finds the CUDA capabilities that a build compiled for, and checks them against those that the leg asks for.
import { type Capability, capabilityName } from '../../config/values.js';
import { LegError } from '../model/failure.js';
import type { Binary } from './binary.js';
import type { BuildOutputs } from './build-outputs.js';
import type { DeviceCode } from './formats/device-code.js';

/** The device code that the build compiled itself, each kind once. */
export function findDeviceCode(outputs: BuildOutputs): DeviceCode[] {
  const found = new Map<string, DeviceCode>();
  for (const binary of outputs.binaries) {
    const code = binary.readDeviceCode();
    const isNews = code.some((each) => !found.has(JSON.stringify(each)));
    if (!isNews || !compiledDeviceCode(outputs, binary)) continue;
    for (const each of code) found.set(JSON.stringify(each), each);
  }
  return [...found.values()].sort((a, b) => a.number - b.number || a.suffix.localeCompare(b.suffix));
}

/**
 * When nvcc links, it adds a stub for whatever capability that command names, and the code of prebuilt libraries. So
 * a linked file counts only for sources that left no object, and the device linker's own object never does.
 */
function compiledDeviceCode(outputs: BuildOutputs, binary: Binary): boolean {
  if (binary.kind === 'device') return !outputs.isCopy(binary);
  const sources = binary.readSources();
  if (binary.kind === 'object' && !binary.member) return sources.length > 0 && !outputs.isCopy(binary);
  if (binary.kind === 'program' && sources.length === 0) {
    // A stripped program names no source, and may be all that `nvcc -s` left.
    const hasObjects = outputs.binaries.some(
      (other) => other.kind === 'object' && other.readDeviceCode().length > 0,
    );
    return !hasObjects && !outputs.isCopy(binary);
  }
  return outputs.findJudgedSources(binary).some(({ language }) => language === 'cuda');
}

/** The names of what was compiled, as the settings spell them: `compute_90` if there is PTX, and otherwise `sm_90`. */
export function nameCapabilities(code: readonly DeviceCode[], asked: readonly Capability[]): string[] {
  const names = code.map(({ number, suffix }) => {
    const isSame = (other: Capability | DeviceCode): boolean =>
      other.number === number && other.suffix === suffix;
    const forms = code.filter(isSame).map(({ form }) => form);
    const ptx =
      forms.includes('ptx') || (forms.includes('lto') && asked.some((each) => isSame(each) && each.ptx));
    return capabilityName({ number, suffix, ptx });
  });
  return [...new Set(names)];
}

export function checkSomeDeviceCode(code: readonly DeviceCode[]): void {
  if (code.length > 0) return;
  throw new LegError(
    "This CUDA leg compiled no CUDA code. The project's CUDA option is probably off: turn it on among the arguments " +
      'of its build system. A script must leave its objects or programs in the build or the source folder.',
  );
}

/**
 * @limit GPUs: A capability counts as compiled if any of the project's files has it, since a project may have kernels
 * for one generation only. Code that is only kept as an array in a C file is not seen.
 */
export function checkCapabilities(code: readonly DeviceCode[], asked: readonly Capability[]): void {
  const missing = asked.filter((capability) => !code.some((each) => provides(each, capability)));
  if (missing.length === 0) return;
  throw new LegError(
    `The leg asks for ${missing.map(capabilityName).join(', ')}, but the build compiled only ${describeCode(code)}. ` +
      'The project chooses its own capabilities. In CMake, set CMAKE_CUDA_ARCHITECTURES only if it is not defined, ' +
      "and in a script pass $NVCCFLAGS to nvcc. To accept the project's choice, put that in cuda.capabilities.",
  );
}

/** Code for `sm_90a` runs on the cards that `sm_90` stands for, and some projects add the suffix themselves. */
function provides({ form, number, suffix }: DeviceCode, asked: Capability): boolean {
  if (number !== asked.number || (asked.suffix !== '' && suffix !== asked.suffix)) return false;
  return form === 'lto' || form === (asked.ptx ? 'ptx' : 'machine');
}

function describeCode(code: readonly DeviceCode[]): string {
  const names = code.map(({ form, number, suffix }) => {
    const name = capabilityName({ number, suffix, ptx: form === 'ptx' });
    return form === 'ptx' ? `PTX for ${name}` : name;
  });
  return [...new Set(names)].join(', ');
}
