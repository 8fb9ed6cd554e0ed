import path from 'node:path';
import { type Block, paragraph } from '../../document/blocks.js';
import { messageOf } from '../../errors/errors.js';
import type { Io } from '../../io/io.js';
import { culpritSection, lastGreenSection, slowedSection, smallGrid } from '../shared/overview-sections.js';
import { type OpenHistory, readOverview, writePage } from '../shared/overview.js';

/**
 * Writes the page if there is a `file` for it, and returns its short form for the summary. The results are stored by
 * now, so no failure here fails the job.
 */
export async function presentHistory(
  history: OpenHistory,
  file: string | undefined,
  io: Io,
): Promise<Block[]> {
  const blocks: Block[] = [];
  try {
    const { overview } = await readOverview(history, io);
    blocks.push(...lastGreenSection(overview), ...smallGrid(overview));
    if (file) {
      await writePage(overview, file, io);
      blocks.push(paragraph('The whole page is in ', { code: path.basename(file) }, '.'));
    }
    blocks.push(...culpritSection(overview), ...slowedSection(overview));
  } catch (error) {
    if (io.signal.aborted) throw error;
    io.log.warn(`The results are recorded, but their page was not made. ${messageOf(error)}`);
  }
  return blocks;
}
