// Copies what failed tests left in $TEST_UNDECLARED_OUTPUTS_DIR to `output-dir`.
import { createReadStream, lstatSync } from 'node:fs';
import path from 'node:path';
import { messageOf } from '../../../errors/errors.js';
import { walk } from '../../../os/files.js';
import { zipEntries, type ZipEntry } from '../../../os/zip.js';
import { byteSize } from '../../../text/quantities.js';
import type { TestRun } from '../../build-systems/bazel/events.js';
import { freeName, writeHiding } from '../../steps/kept-files.js';
import type { Steps } from '../../steps/steps.js';

const FOLDER = 'test-outputs';
/**
 * @limit Bazel: A leg keeps {bytes} and {count MAX_FILES} files of what failed tests leave in
 * `$TEST_UNDECLARED_OUTPUTS_DIR`.
 */
const MAX_BYTES = 100 * 2 ** 20;
const MAX_FILES = 1000;
/** One of these in a name makes GitHub refuse the whole artifact, with its log. */
const UNFIT = /["*:<>?|\\\r\n]/g;

export class TestOutputs {
  private readonly names: Set<string> = new Set();
  private bytes: number = 0;

  constructor(private readonly steps: Steps) {}

  /** A file that cannot be copied is a warning, so that the test's own failure stays the leg's. */
  async keep(label: string, runs: readonly TestRun[], variant: string = ''): Promise<void> {
    const { io, journal } = this.steps;
    const folder = path.join(FOLDER, path.join('/', label.replace(/^@+/, '').replace(':', '/')), variant);
    try {
      for (const run of runs)
        for (const file of await listOutputs(run))
          await this.copy(file, path.join(folder, path.join('/', file.name)));
    } catch (error) {
      if (!io.signal.aborted) journal.warn(`Not all outputs of ${label} were kept: ${messageOf(error)}`);
    }
  }

  private async copy(file: ZipEntry, wanted: string): Promise<void> {
    const { leg, io, journal, buildLog } = this.steps;
    if (this.bytes + file.bytes > MAX_BYTES || this.names.size >= MAX_FILES) {
      journal.warn(
        `${FOLDER} holds at most ${byteSize(MAX_BYTES)} and ${MAX_FILES} files, so some outputs of failed tests were left out.`,
      );
      return;
    }
    const name = freeName(buildLog.secrets.hideInName(wanted).replace(UNFIT, '_'), this.names, leg.outputDir);
    this.names.add(name);
    this.bytes += file.bytes;
    journal.note({ kept: [name] });
    await writeHiding(buildLog.secrets, file, path.join(leg.outputDir, name), io.signal);
  }
}

/** A zip is unpacked, since secrets could not be hidden inside it. */
async function listOutputs({ zip, outputs }: TestRun): Promise<ZipEntry[]> {
  if (zip) return (await zipEntries(zip)).sort((left, right) => (left.name < right.name ? -1 : 1));
  return outputs.flatMap(({ name, file: top }) =>
    [top, ...(lstatSync(top).isDirectory() ? walk(top) : [])].sort().flatMap((file) => {
      const facts = lstatSync(file);
      // A link could publish any file of the runner's.
      if (!facts.isFile()) return [];
      return {
        name: path.join(name, path.relative(top, file)),
        bytes: facts.size,
        read: () => createReadStream(file),
      };
    }),
  );
}
