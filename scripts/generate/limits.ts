// docs/limits.md. A limit is stated once, in an `@limit Topic: sentence` comment beside the code that has it.
// `{count}`, `{bytes}`, `{seconds}` and `{ms}` stand for the constant below the comment, and `{count NAME}` for another
// of the same file.
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { globSync } from 'tinyglobby';
import { byteSize, count } from '../../src/text/quantities.js';
import { generatedPage } from './markdown.js';

const TOPICS = [
  'Configuration',
  'Legs',
  'Reports',
  'CMake',
  'Meson',
  'Bazel',
  'TFCI',
  'Scripts',
  'Cases',
  'pytest',
  'macOS and Windows',
  'Emulation',
  'Platforms',
  'GPUs',
  'Boards',
  'Stacks',
  'Sanitizers',
  'Coverage',
  'Benchmarks',
  'Caches',
  'Saved builds',
  'Runners',
  'Packages',
  'Wheels',
  'Staging',
  'Releases',
  'Matrix',
  'Workflows',
  'Presubmit',
  'History',
  'Lost tests',
  'Warnings',
  'Culprit',
  'Rollbacks',
  'Pull requests',
  'Cherry-picks',
  'Python locks',
  'GitHub',
];
const COMMENT_AND_NEXT_LINE = /(\/\*\*[^]*?\*\/\n|(?:^ *\/\/.*\n)+)(?=(.*))/gm;
const UNITS: Readonly<Record<string, (value: number) => string>> = {
  count: (value) => value.toLocaleString('en-US'),
  bytes: byteSize,
  seconds: timeInWords,
  ms: (value) => timeInWords(value / 1000),
};

export interface Limit {
  readonly topic: string;
  readonly sentence: string;
}

export function limitsFile(): [string, string] {
  const limits = globSync(['src/**/*.ts', 'native/**/*.{c,h}'])
    .sort()
    .flatMap((file) => limitsIn(readFileSync(file, 'utf8'), file));
  const sections = TOPICS.flatMap((topic) => {
    const items = limits.filter((limit) => limit.topic === topic).map(({ sentence }) => `- ${sentence}`);
    return [`## ${topic}`, items.join('\n')];
  });
  return ['docs/limits.md', generatedPage('Limits', '`@limit` comments in `src/` and `native/`', sections)];
}

export function limitsIn(source: string, file: string): Limit[] {
  return [...source.matchAll(COMMENT_AND_NEXT_LINE)].flatMap(([, comment = '', next = '']) => {
    const prose = comment.replace(/^ *(\/\*\*|\*(?!\/)|\/\/)|\*\/$/gm, '').replace(/\s+/g, ' ');
    const [, ...tags] = prose.split('@limit ');
    return tags.map((tag) => {
      const [, topic = '', text = ''] = /^([^:]+): (.*)/.exec(tag.trim()) ?? [];
      if (!TOPICS.includes(topic)) throw new Error(`${file} has a limit with no known topic: ${tag}`);
      const sentence = text.replace(
        /\{(count|bytes|seconds|ms)(?: (\w+))?\}/g,
        (_, unit: string, name: string | undefined) =>
          UNITS[unit]?.(valueOf(name ?? /const (\w+)/.exec(next)?.[1] ?? '', source, file)) ?? '',
      );
      return { topic, sentence };
    });
  });
}

function valueOf(name: string, source: string, file: string): number {
  const arithmetic = name && new RegExp(`\\b${name}(?:: number)? = ([\\d_.*< ]+)[;,}]`).exec(source)?.[1];
  if (!arithmetic) throw new Error(`A limit in ${file} needs ${name || 'a constant'}, set to plain numbers.`);
  return runInNewContext(arithmetic) as number;
}

function timeInWords(seconds: number): string {
  const units = { day: 86_400, hour: 3600, minute: 60 };
  const [unit, length] = Object.entries(units).find(([, each]) => seconds % each === 0) ?? ['second', 1];
  return count(seconds / length, unit);
}
