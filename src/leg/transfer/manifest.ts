// The format of a saved build: a gzipped tar of its fixed folder, whose first file is this manifest. Later releases must
// read every earlier version, so fields are only ever added, and added as optional.
import * as z from 'zod';
import { UserError } from '../../errors/errors.js';
import { benchmarkFormat } from '../../result/benchmarks.js';
import { needsFormat } from '../../result/result.js';
import type { BuildOutput } from '../contracts.js';
import { newerVersionIn } from '../../text/format-version.js';

export const MANIFEST_FILE: string = 'runtime-ci-build.json';
export const BUILD_VERSION = 1;

const words = z.array(z.string());
const variables = z.record(z.string(), z.string());
const fileName = z.string().regex(/^(?!\.\.?$)[^/\0]+$/);

const buildOutput = z.object({
  path: z.string(),
  writesInSource: z.boolean().optional(),
  configuration: z.string().optional(),
  source: z.string().optional(),
  env: variables.optional(),
  testOptions: z
    .object({
      configuration: z.string().optional(),
      env: variables.optional(),
      filters: words,
      args: words,
      jobs: z.number().optional(),
      timeout: z.number().optional(),
      retries: z.number().optional(),
    })
    .optional(),
  sanitized: z.boolean().optional(),
  harnessCommand: words.optional(),
  wheel: z.string().optional(),
});

const manifestFormat = z.object({
  version: z.literal(BUILD_VERSION),
  /** The fixed folder that it was built in, and the name of the source's copy there. */
  folder: z.string(),
  checkoutName: fileName,
  commit: z.string(),
  /** A digest of the uncommitted edits. */
  edits: z.string(),
  /** The first files that differed from the commit, untracked ones too, if it was built in a terminal. */
  uncommitted: words.optional(),
  /** The leg of the matrix, without its shard. Absent if none was named. */
  leg: z.string().optional(),
  /** A digest of each setting that shapes the build. */
  settings: variables,
  /** What `steps.before` handed to later steps, but for secrets. */
  handover: z.object({ variables, path: words.readonly() }).optional(),
  arch: z.string(),
  /** What the compiler turned out to make, where the host runs that too, as with -m32. */
  compiledArch: z.string().optional(),
  /** Set if the project's own toolchain chose the architecture. */
  ownToolchain: z
    .object({ compiler: words, toolPrefix: z.string(), sysroot: z.string(), cpu: z.string().optional() })
    .optional(),
  /** The CUDA capabilities that were asked of the compiler, and those that were found in what it made. */
  capabilities: z.array(z.object({ number: z.number(), suffix: z.string(), ptx: z.boolean() })),
  foundCapabilities: words,
  built: buildOutput,
  /** The tree with assertions, in a leg that packages. */
  asserting: buildOutput.optional(),
  packages: z.array(z.object({ name: fileName, needs: needsFormat.optional() })),
  /** The counts of its benchmarks, which the half that tests it reports. */
  benchmarks: z.array(benchmarkFormat).optional(),
  /** What the loader could not find for the build's files on the machine that made them. */
  unresolved: words,
  /** With `tests.data`, the builder's part of the key. */
  digest: z.string().optional(),
  /** Tells the machine that built from any other, until it starts again. */
  boot: z.string().optional(),
});

/** Nothing changes a manifest, so its lists may be the read-only ones of a leg. */
export type Manifest = Omit<z.output<typeof manifestFormat>, 'built' | 'asserting'> & {
  readonly built: BuildOutput;
  readonly asserting?: BuildOutput;
};

export function parseManifest(text: string, file: string): Manifest {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new UserError(`${file} is damaged: its manifest is not valid JSON.`);
  }
  const parsed = manifestFormat.safeParse(data);
  if (parsed.success) return parsed.data;
  const version = newerVersionIn(data, BUILD_VERSION);
  if (version) throw new UserError(`${file} has format version ${version}. Upgrade runtime-ci to test it.`);
  const field = parsed.error.issues[0]?.path.join('.') ?? '';
  throw new UserError(`${file} is damaged: "${field}" is wrong in its manifest.`);
}
