// Measures the flash and the RAM that each program for a microcontroller takes.
import path from 'node:path';
import { isInside } from '../../../os/files.js';
import type { Monitor } from '../../contracts.js';
import { CORTEX_M } from '../../model/systems.js';
import { findBinaries } from '../../objects/build-outputs.js';
import { type LoadedSection, readElfSections } from '../../objects/formats/elf-sections.js';

export const memoryMonitor: Monitor = {
  watch: () => ({}),
  finish: ({ leg, journal, record }, place) => {
    // A saved build's files are older than the job that tests them.
    const since = leg.half === 'test' ? 0 : record.startedMs;
    const binaries = findBinaries(place.writesInSource ? [place.path, leg.source] : [place.path], since);
    const memory = binaries
      .filter(({ kind, arch }) => kind === 'program' && arch === CORTEX_M.objectArch)
      .map(({ range }) => {
        const { loaded } = readElfSections(range);
        return {
          program: path.relative(isInside(range.file, place.path) ? place.path : leg.repository, range.file),
          flash: totalSize(loaded.filter(({ hasBytes }) => hasBytes)),
          ram: totalSize(loaded.filter(({ isWritable }) => isWritable)),
        };
      })
      .sort((left, right) => right.flash - left.flash || left.program.localeCompare(right.program, 'en'));
    if (memory.length > 0) journal.note({ memory });
    return Promise.resolve();
  },
};

function totalSize(sections: readonly LoadedSection[]): number {
  return sections.reduce((total, { size }) => total + size, 0);
}
