// Gathers the history's overview, and writes its page, for `history` and `record`.
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { messageOf, UserError } from '../../errors/errors.js';
import type { Remote } from '../../git/remote.js';
import { fullName, repositoryIn, serverUrl, webUrl } from '../../github/repository.js';
import type { Io } from '../../io/io.js';
import { absolutePath } from '../../os/paths.js';
import { measuresFileOf, parseMeasures } from '../../watch/history/measures.js';
import { fileOf, parseHeader, type RecordedRun } from '../../watch/history/series.js';
import { DamagedHistory, type State } from '../../watch/history/state.js';
import type { HistoryStore } from '../../watch/history/store.js';
import type { Branch } from '../../watch/page/branch.js';
import { type Overview, overviewOf } from '../../watch/page/overview.js';
import { pageOf } from '../../watch/page/page.js';
import { instructionTrends, packageTrends, type Trend } from '../../watch/page/trends.js';
import { readBranch } from './branch-reader.js';

const NO_BRANCH: Branch = { position: () => -1, mainLine: [], describe: (commit) => ({ commit }) };

export interface OpenHistory {
  readonly store: HistoryStore;
  readonly connect: () => Promise<Remote>;
}

/** `choose` may narrow the state to some legs. The state is that of an empty history if nothing is recorded. */
export async function readOverview(
  { store, connect }: OpenHistory,
  io: Io,
  choose: (state: State) => State = (state) => state,
): Promise<{ state: State; overview: Overview }> {
  const contents = await store.readAll();
  const state = choose(contents.state);
  const runs = new Map<string, readonly RecordedRun[]>();
  const instructions: Trend[] = [];
  const packages: Trend[] = [];
  const readers = new Map<string, (text: string) => void>();
  for (const { name } of state.legs) {
    readers.set(fileOf(name), (text) => runs.set(name, parseHeader(name, text).runs));
    readers.set(measuresFileOf(name), (text) => {
      const measures = parseMeasures(name, text);
      instructions.push(...instructionTrends(measures));
      packages.push(...packageTrends(measures));
    });
  }
  for await (const [file, text] of contents.read([...readers.keys()])) {
    try {
      readers.get(file)?.(text);
    } catch (error) {
      if (!(error instanceof DamagedHistory)) throw error;
      io.log.warn(`${error.message} It is left out.`);
    }
  }

  const origin = await store.originUrl();
  const repository = origin.includes(new URL(serverUrl(io.env)).hostname) ? repositoryIn(origin) : undefined;
  const branch =
    state.legs.length > 0 ? await readBranch(connect, repository && fullName(repository), io) : NO_BRANCH;
  const url = repository && webUrl(repository, io.env);
  const madeAt = new Date().toISOString();
  const legsLeftOut = contents.state.legs.length - state.legs.length;
  return {
    state,
    overview: overviewOf({ state, runs, branch, url, madeAt, legsLeftOut, instructions, packages }),
  };
}

/** Returns the file's whole path. */
export async function writePage(overview: Overview, given: string, io: Io): Promise<string> {
  const file = absolutePath(given, io);
  const page = pageOf(overview);
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, page);
  } catch (error) {
    throw new UserError(`The page cannot be written to ${file}. ${messageOf(error)}`);
  }
  return file;
}
