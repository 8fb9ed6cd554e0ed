// The format of a series' file: its recent runs on the first line, then a line for each test with a cell for each run.
// Fields are only ever added, and added as optional.
import * as z from 'zod';
import { keyedPassFormat } from '../../result/snapshot.js';
import { digest } from '../../text/digest.js';
import { CELLS } from './cells.js';
import { followedTimes } from './slowdowns.js';
import { commitId, DamagedHistory, parseJson } from './state.js';

/** The commits between which something broke. It is kept, since the runs that show it leave the window. */
const since = z.object({ good: commitId.optional(), bad: commitId, run: z.string().optional() });

/** `broken` is a failure with no failed test, and `missing` a leg that left no result. */
const legStatus = z.enum(['passed', 'built', 'failed', 'broken', 'error', 'missing']);

const run = z.object({
  commit: commitId,
  id: z.string(),
  attempt: z.number(),
  legs: z.array(
    z.object({
      leg: z.string(),
      status: legStatus,
      /** It ran no test, and passed on the strength of an earlier run. */
      reused: z.boolean().optional(),
      /** It passed, and is `broken` for the tests that it lacks. */
      lost: z.boolean().optional(),
    }),
  ),
});

/** What the newest leg that ended in one way said. */
const account = z.object({
  leg: z.string(),
  cause: z.string(),
  details: z.string().optional(),
  reproduce: z.string(),
});

const header = z.object({
  name: z.string(),
  /** Oldest commit first and, on one commit, in the order of recording. */
  runs: z.array(run),
  /** The CPU models with which its tests' ids end. */
  cpus: z.array(z.string()),
  accounts: z.object({
    failed: account.optional(),
    broken: account.optional(),
    error: account.optional(),
    lost: account.optional(),
  }),
  since: z.object({ broken: since.optional(), error: since.optional(), lost: since.optional() }),
  /** The whole, clean passes that may be reused, newest first. */
  passes: z.array(keyedPassFormat).optional(),
  /** The `times` of some rows, by their ids. An earlier release would refuse them in the rows' own lines. */
  times: z.array(z.tuple([z.string(), z.array(z.number())])).optional(),
});

/** Kept only for a test that has failed within the window. */
const trouble = z.object({
  leg: z.string(),
  /** The name by which a filter selects the test. It is absent when that is the id without its CPU model. */
  name: z.string().optional(),
  cpu: z.string().optional(),
  cause: z.string().optional(),
  details: z.string().optional(),
  since: since.optional(),
  /** Whether the test is flaky. This is stored, since the run that showed it will leave the window. */
  flaky: z.boolean().optional(),
});

export type Since = z.output<typeof since>;
export type LegStatus = z.output<typeof legStatus>;
export type RecordedRun = z.output<typeof run>;
export type Trouble = z.output<typeof trouble>;

export interface Row {
  cells: string;
  /** 0 until it is known. */
  milliseconds: number;
  /** The milliseconds of its last clean passes, oldest first, once one has taken long enough to matter. */
  times?: number[];
  trouble?: Trouble;
}

type Header = z.output<typeof header>;

export interface Series extends Omit<Header, 'times'> {
  /** By the test's id. */
  readonly rows: Map<string, Row>;
}

export function fileOf(series: string): string {
  return `leg-${digest(series)}.jsonl`;
}

export function emptySeries(name: string): Series {
  return { name, runs: [], cpus: [], accounts: {}, since: {}, rows: new Map() };
}

export function isGreen(status: LegStatus): boolean {
  return status === 'passed' || status === 'built';
}

export function withoutCpu(id: string, cpu: string | undefined): string {
  return cpu && id.endsWith(`@${cpu}`) ? id.slice(0, -cpu.length - 1) : id;
}

export function formatSeries({ rows, ...rest }: Series): string {
  const lines = Array.from(rows, ([id, row]) =>
    JSON.stringify([id, row.cells, row.milliseconds, ...(row.trouble ? [row.trouble] : [])]),
  );
  const times = followedTimes(rows);
  return [JSON.stringify({ ...rest, times: times.length > 0 ? times : undefined }), ...lines, ''].join('\n');
}

function wrongLineIn(name: string): DamagedHistory {
  return new DamagedHistory(`The history of ${name} is damaged: ${fileOf(name)} has a wrong line.`);
}

/** Reads the first line alone, which has the runs. */
export function parseHeader(name: string, text: string): Header {
  const { data } = header.safeParse(parseJson(text.split('\n', 1)[0] ?? '', fileOf(name)));
  if (data?.name === name) return data;
  throw wrongLineIn(name);
}

export function parseSeries(name: string, text: string): Series {
  const file = fileOf(name);
  const { times: followed, ...data } = parseHeader(name, text);
  const times = new Map(followed);
  const lines = text.trimEnd().split('\n').slice(1);
  const rows = new Map<string, Row>();
  // One commit may break every test, and their rows then share what is noted of them.
  const troubles = new Map<string, Trouble | undefined>();
  for (const line of lines) {
    const fields = parseJson(line, file);
    const [id, cells, milliseconds, extra] = (Array.isArray(fields) ? fields : []) as unknown[];
    const noted = extra === undefined ? '' : JSON.stringify(extra);
    if (noted && !troubles.has(noted)) troubles.set(noted, trouble.safeParse(extra).data);
    const shared = troubles.get(noted);
    const fits = typeof cells === 'string' && cells.length === data.runs.length && CELLS.test(cells);
    if (typeof id !== 'string' || !fits || !Number.isSafeInteger(milliseconds) || (noted && !shared))
      throw wrongLineIn(name);
    rows.set(id, {
      cells,
      milliseconds: Number(milliseconds),
      times: times.get(id),
      trouble: shared && { ...shared },
    });
  }
  return { ...data, rows };
}
