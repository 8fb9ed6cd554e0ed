// What a lock means, in either format: everything but comments, layout and order.
import { isPin, isSetting, logicalLine, type Pin, partsOf, plainMarker } from './lock-file.js';

export interface Contents {
  /** A lock for several platforms may pin one package more than once. */
  readonly pins: readonly Pinned[];
  /** Lines such as `--index-url …`. */
  readonly settings: readonly string[];
}

export interface Pinned {
  readonly name: string;
  readonly version: string;
  /** The pin's environment marker and hashes. */
  readonly detail: string;
}

const PACKAGE = /^\[\[package\]\]$/m;

/** A package's source, its hashes, and what the project asks for. Releases of uv spell the rest differently. */
const SIGNIFICANT = /^source = .*|hash = "[^"]*"|^\[package\.metadata[^]*/gm;

export function contentsOf(text: string): Contents {
  if (PACKAGE.test(text)) return projectContents(text);
  const parts = partsOf(text);
  return {
    pins: parts.filter(isPin).map((pin) => ({ name: pin.name, version: pin.version, detail: detailOf(pin) })),
    settings: parts.filter(isSetting).map((setting) => logicalLine(setting.text)),
  };
}

export function detailOf({ marker, hashes }: Pin): string {
  return [plainMarker(marker), ...hashes].join(' ');
}

/** uv writes uv.lock with one key to a line. */
function projectContents(text: string): Contents {
  const [preamble = '', ...packages] = text.replaceAll('\r\n', '\n').split(PACKAGE);
  return {
    pins: packages.map((block) => ({
      name: /^name = "(.*)"$/m.exec(block)?.[1] ?? '',
      version: /^version = "(.*)"$/m.exec(block)?.[1] ?? '',
      detail: Array.from(block.matchAll(SIGNIFICANT), ([part]) => part.trim())
        .sort()
        .join(' '),
    })),
    settings: preamble
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => !/^(revision = |#|\]?$)/.test(line)),
  };
}
