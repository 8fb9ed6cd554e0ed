import { UserError } from '../errors/errors.js';
import { capture, type Captured } from './capture.js';
import type { Environment } from './environment.js';
import { findProgram } from './find-program.js';
import { findJetson } from './jetson.js';
import { quoted } from '../text/clip.js';

export interface Gpu {
  readonly index: string;
  readonly uuid: string;
  readonly model: string;
  readonly driver: string;
  /** Such as `8.6`, or `unknown` under a driver older than 510. */
  readonly capability: string;
  /** NaN where the driver does not report memory, as on boards that share the CPU's. */
  readonly totalBytes: number;
  readonly usedBytes: number;
}

export const UNKNOWN_CAPABILITY: string = 'unknown';

// The name comes last because it alone could hold a comma.
const FIELDS = 'index,uuid,driver_version,compute_cap,memory.total,memory.used,name';
const ANSWER_SECONDS = 60;

/** A Jetson's GPU, whose UUID CUDA and the container engines do not know. */
export function isJetson({ uuid }: Pick<Gpu, 'uuid'>): boolean {
  return !uuid.startsWith('GPU-');
}

/** What names a card in CUDA_VISIBLE_DEVICES. */
export function deviceName(gpu: Gpu): string {
  return isJetson(gpu) ? gpu.index : gpu.uuid;
}

/** The host's GPUs that this job may use. Throws, with the cause, when there are none. */
export async function visibleGpus(env: Environment, signal: AbortSignal): Promise<Gpu[]> {
  const gpus = await askNvidiaSmi(env, signal).catch((error: unknown) => {
    const jetson = error instanceof UserError ? findJetson() : undefined;
    if (!jetson) throw error;
    const { chip, ...facts } = jetson;
    return [{ ...facts, index: '0', uuid: chip, totalBytes: NaN, usedBytes: NaN }];
  });
  const inherited = env.CUDA_VISIBLE_DEVICES;
  const visible = inherited === undefined ? gpus : selectGpus(gpus, inherited);
  if (visible.length > 0) return visible;
  const limit = inherited?.includes('MIG-') ? ' MIG instances cannot be leased.' : '';
  throw new UserError(
    `CUDA_VISIBLE_DEVICES is ${quoted(inherited ?? '')}, which names none of the host's GPUs.${limit}`,
  );
}

async function askNvidiaSmi(env: Environment, signal: AbortSignal): Promise<Gpu[]> {
  if (!findProgram('nvidia-smi', env))
    throw new UserError("nvidia-smi is not on PATH, so NVIDIA's driver seems absent.");
  const ask = (fields: string): Promise<Captured> =>
    capture('nvidia-smi', [`--query-gpu=${fields}`, '--format=csv,noheader,nounits'], {
      env,
      signal,
      timeoutSeconds: ANSWER_SECONDS,
    });
  const first = await ask(FIELDS);
  const isOld = `${first.stdout}${first.stderr}`.includes('"compute_cap" is not a valid field');
  const { exitCode, stdout, stderr } = isOld ? await ask(FIELDS.replace('compute_cap,', '')) : first;
  const gpus = parseGpus(isOld ? stdout.replace(/^([^,\n]*,){3}/gm, `$&${UNKNOWN_CAPABILITY},`) : stdout);
  if (gpus.length > 0) return gpus;
  const answer =
    `${stdout} ${stderr}`.trim() || (exitCode === -1 ? `no answer in ${ANSWER_SECONDS} s` : 'no GPU');
  throw new UserError(`nvidia-smi reports: ${answer}`);
}

/** A card that has fallen off the bus prints an error in place of its row, and is left out. */
export function parseGpus(csv: string): Gpu[] {
  return csv.split('\n').flatMap((line) => {
    const [index = '', uuid = '', driver = '', capability = '', total, used, ...name] = line
      .split(',')
      .map((cell) => cell.trim());
    if (!/^\d+$/.test(index) || !/^[\w-]+$/.test(uuid) || !/^(\d+\.\d|unknown)$/.test(capability)) return [];
    const totalBytes = Number(total) * 2 ** 20;
    const usedBytes = Number(used) * 2 ** 20;
    return [{ index, uuid, model: name.join(', '), driver, capability, totalBytes, usedBytes }];
  });
}

/**
 * As CUDA reads the list: indexes or the starts of UUIDs, up to the first entry that names no one card.
 * @limit GPUs: Indexes in `CUDA_VISIBLE_DEVICES` are read in `nvidia-smi`'s order, so use UUIDs on a host with mixed
 * models. MIG instances cannot be leased.
 */
export function selectGpus(gpus: readonly Gpu[], list: string): Gpu[] {
  const selected = new Set<Gpu>();
  for (const entry of list.split(',').map((item) => item.trim())) {
    const [match, ...others] = gpus.filter(
      (gpu) => gpu.index === entry || (entry.startsWith('GPU-') && gpu.uuid.startsWith(entry)),
    );
    if (!match || others.length > 0) break;
    selected.add(match);
  }
  return [...selected];
}
