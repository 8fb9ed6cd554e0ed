// Gathers the compilers' warnings of all a leg's steps. A leg may not know what changed, so it keeps the old ones too.
import path from 'node:path';
import {
  type CompilerWarning,
  type CompilerWarnings,
  formatPlace,
  parsePlace,
} from '../../result/compiler-warnings.js';
import { detached } from '../../text/output-tail.js';
import type { WarningFiles } from './warning-files.js';
import { WarningScanner } from './warning-scanner.js';

/**
 * @limit Warnings: A result holds {count} distinct compiler warnings, or {count MAX_CHARACTERS} characters of them.
 * Past that, it drops those of the kind that one file has most often, and the verdict says if that file changed.
 */
const MAX_WARNINGS = 100_000;
const MAX_CHARACTERS = 16_000_000;

/** The warnings of one kind in one file, by their text. */
interface Pile {
  readonly file: string;
  readonly warnings: Map<string, CompilerWarning>;
}

export class WarningLog {
  private readonly piles: Map<string, Pile> = new Map();
  private readonly cutFiles: Set<string> = new Set();
  private tallest: number = Infinity;
  private size: number = 0;
  private characters: number = 0;

  constructor(private readonly files: WarningFiles) {}

  get isEmpty(): boolean {
    return this.piles.size === 0;
  }

  /** A reader for one step's output. Its relative paths may start from any of `folders`. */
  newScanner(folders: readonly [string, ...string[]]): WarningScanner {
    return new WarningScanner(({ message, places, folders: entered }) => {
      const starts = [...entered.map((folder) => path.resolve(folders[0], folder)), ...folders];
      const known = new Map<string, string | undefined>();
      const own = places.flatMap((place) => {
        // GCC does not quote a line again for a note on the same place.
        const file = known.get(place.name) ?? this.files.resolve(place, starts);
        known.set(place.name, file);
        return file === undefined ? [] : detached(formatPlace({ ...place, file }));
      });
      this.add({ message, places: [...new Set(own)] });
    });
  }

  /** Takes in the warnings of a build that another job made. */
  addAll({ list, cutFiles = [] }: CompilerWarnings): void {
    for (const warning of list) this.add(warning);
    for (const file of cutFiles) this.cutFiles.add(file);
  }

  /** Undefined if there were none. */
  summarize(): CompilerWarnings | undefined {
    const list = [...this.piles.values()].flatMap(({ warnings }) => [...warnings.values()]);
    const cutFiles = this.cutFiles.size > 0 ? [...this.cutFiles] : undefined;
    return list.length > 0 || cutFiles ? { list, cutFiles } : undefined;
  }

  private add(warning: CompilerWarning): void {
    const { message, places } = warning;
    const file = parsePlace(places[0] ?? '')?.file;
    if (file === undefined) return;
    const kind = `${file} ${message.endsWith(']') ? message.slice(message.lastIndexOf('[')) : ''}`;
    const pile = this.piles.get(kind) ?? { file, warnings: new Map<string, CompilerWarning>() };
    // A header's warning comes from every file that includes it.
    const text = [message, ...places].join('\n');
    if (pile.warnings.has(text)) return;
    if (pile.warnings.size >= this.tallest) {
      this.cutFiles.add(file);
      return;
    }
    this.piles.set(kind, pile);
    pile.warnings.set(text, warning);
    this.size++;
    this.characters += text.length;
    while (this.size > MAX_WARNINGS || this.characters > MAX_CHARACTERS) this.lowerPiles();
  }

  private lowerPiles(): void {
    const piles = [...this.piles.values()];
    this.tallest = Math.floor(piles.reduce((most, { warnings }) => Math.max(most, warnings.size), 0) * 0.9);
    for (const { file, warnings } of piles.filter((pile) => pile.warnings.size > this.tallest)) {
      this.cutFiles.add(file);
      for (const text of [...warnings.keys()].slice(this.tallest)) {
        warnings.delete(text);
        this.size--;
        this.characters -= text.length;
      }
    }
  }
}
