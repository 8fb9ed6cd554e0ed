// Reads a requirements file or a lock in pip's format, keeping each part's own text.

export interface Pin {
  /** The package. A path or an address that names none stands for itself. */
  readonly name: string;
  /** A version, or else the address or range that stands in its place. */
  readonly version: string;
  readonly extras: string;
  readonly marker: string;
  readonly hashes: readonly string[];
  /** What its comment says asked for it: packages, and files such as `-r requirements.in`. */
  readonly via: readonly string[];
  /** The pin's text, up to its comments. */
  readonly requirement: string;
  /** The rest of its text: the comments, with the space before them. */
  readonly notes: string;
}

/** A line such as `--index-url …`. */
export interface LockSetting {
  /** The option's long name. */
  readonly option: string;
  readonly value: string;
  readonly text: string;
}

/** A string is a comment or a blank line. */
export type LockPart = Pin | LockSetting | string;

const REQUIREMENT = /^([A-Za-z\d][\w.-]*) ?(?:\[([^\]]*)\])? ?((?:[=<>!~@;].*)?)$/;
const LONG_NAMES: Readonly<Record<string, string>> = {
  '-i': '--index-url',
  '-f': '--find-links',
  '-r': '--requirement',
  '-c': '--constraint',
};

/** A package's name as indexes compare it. */
export function normalName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}

/** The same for two markers that differ only in quotes and spaces. */
export function plainMarker(marker: string): string {
  return marker.replaceAll('"', "'").replaceAll(' ', '');
}

/** The line as pip reads it, with no comments and no continuations. */
export function logicalLine(text: string): string {
  return text
    .replace(/(^|[^\S\n])#.*/gm, '')
    .replace(/\\(\n|$)/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

export function partsOf(text: string): LockPart[] {
  const blocks: string[][] = [];
  let continued = false;
  for (const line of text.split(/\r\n?|\n/)) {
    const last = blocks.at(-1);
    const isNote = /^\s+#/.test(line) && /^\s*[^\s#]/.test(last?.[0] ?? '');
    if (last && (continued || isNote)) last.push(line);
    else blocks.push([line]);
    continued = line.endsWith('\\') && !/(^|\s)#/.test(line);
  }
  return blocks.map((lines) => partOf(lines.join('\n')));
}

export function textOf(parts: readonly LockPart[]): string {
  return parts
    .map((part) =>
      typeof part === 'string' ? part : isPin(part) ? part.requirement + part.notes : part.text,
    )
    .join('\n');
}

export function isPin(part: LockPart | undefined): part is Pin {
  return typeof part === 'object' && 'name' in part;
}

export function isSetting(part: LockPart): part is LockSetting {
  return typeof part === 'object' && 'option' in part;
}

/** The file that an item of `via` names, if it names one. */
export function fileIn(via: string): string | undefined {
  const [, listed, project] = /^(?:-[\w-]+ (.+)|\S+ \(([^:]+).*\))$/.exec(via) ?? [];
  return (listed ?? project)?.replaceAll('\\', '/');
}

function partOf(text: string): LockPart {
  const line = logicalLine(text);
  if (!line) return text;
  const [, option, value = ''] = /^(?!-e|--editable)(--[\w-]+|-\w)[ =]?(.*)$/.exec(line) ?? [];
  if (option) return { option: LONG_NAMES[option] ?? option, value, text };

  const [spec = '', ...hashes] = line.split(/ --hash[= ]/);
  const [, name, extras = '', rest = ''] = REQUIREMENT.exec(spec) ?? [];
  const [version = '', marker = ''] = rest.split(';');
  const comment = text.search(/\s#/);
  const requirement = comment === -1 ? text : text.slice(0, comment).trimEnd().replace(/ ?\\$/, '');
  const notes = text.slice(requirement.length);
  return {
    name: name ? normalName(name) : spec,
    version: version.replace(/^===?/, '').trim(),
    extras: normalName(extras).split(/, ?/).sort().join(),
    marker: marker.trim(),
    hashes: [...new Set(hashes)].sort(),
    via: viaIn(notes),
    requirement,
    notes,
  };
}

function viaIn(notes: string): string[] {
  const [, inline = '', listed = ''] = /# via\b(.*)((?:\n *# {3}.*)*)/.exec(notes) ?? [];
  return [...inline.split(', '), ...listed.split(/\n *#/)].map((item) => item.trim()).filter(Boolean);
}
