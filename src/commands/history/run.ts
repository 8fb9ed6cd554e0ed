import { realpathSync } from 'node:fs';
import path from 'node:path';
import { findProjectFile, readProject } from '../../config/project-file.js';
import { HISTORY_REF, historyRefOf } from '../../config/watch.js';
import { paragraph } from '../../document/blocks.js';
import { UserError } from '../../errors/errors.js';
import { repositoryAround } from '../../git/root.js';
import { resolveLinks } from '../../os/paths.js';
import { unsharded } from '../../result/series.js';
import { quoted } from '../../text/clip.js';
import { nearestOrAll } from '../../text/suggest.js';
import { withHistoryStore } from '../../watch/history/open.js';
import type { State } from '../../watch/history/state.js';
import type { Context, Outcome } from '../framework/command.js';
import { readOverview, writePage } from '../shared/overview.js';
import type { HistoryOptions } from './options.js';
import { historyReport } from './report.js';

export async function showHistory(options: HistoryOptions, context: Context): Promise<Outcome> {
  const folder = path.resolve(context.cwd, options.path);
  const place = { ref: await findHistoryRef(folder, options, context), token: options.token, folder };
  const choose = (all: State): State =>
    all.legs.length > 0 && options.legs.length > 0 ? narrowToLegs(all, options.legs) : all;
  const { state, overview } = await withHistoryStore(place, context, (store, connect) =>
    readOverview({ store, connect }, context, choose),
  );
  if (options.html) context.log.info(`Wrote ${await writePage(overview, options.html, context)}.`);
  if (options.json) return { stdout: `${JSON.stringify(overview, null, 2)}\n` };
  const absence = `Nothing is recorded in ${place.ref} yet. The record job writes it after a run on the default branch.`;
  return { report: state.legs.length > 0 ? historyReport(state, overview) : [paragraph(absence)] };
}

async function findHistoryRef(folder: string, { config }: HistoryOptions, { cwd }: Context): Promise<string> {
  const root = repositoryAround(resolveLinks(folder));
  const file = config ? path.resolve(cwd, config) : (findProjectFile(folder) ?? findProjectFile(root));
  if (!file) return HISTORY_REF;
  const project = await readProject(file, cwd);
  return historyRefOf(
    project,
    path.relative(root, path.join(realpathSync(path.dirname(file)), path.basename(file))),
  );
}

function narrowToLegs(state: State, names: readonly string[]): State {
  const isSame = (left: string, right: string): boolean =>
    unsharded(left).toLowerCase() === unsharded(right).toLowerCase();
  const known = state.legs.map(({ name }) => unsharded(name));
  const unknown = names.find((name) => !known.some((each) => isSame(each, name)));
  if (unknown !== undefined)
    throw new UserError(`The history has no leg ${quoted(unknown)}. ${nearestOrAll(unknown, known)}`);
  const isWanted = ({ series }: { series: string }): boolean => names.some((name) => isSame(name, series));
  const legs = state.legs.filter(({ name }) => isWanted({ series: name }));
  if (legs.length === state.legs.length) return state;
  return {
    ...state,
    legs,
    unwatchedRed: undefined,
    breakages: state.breakages.flatMap((breakage) => {
      const [first, ...others] = breakage.parts.filter(isWanted);
      return first ? { ...breakage, parts: [first, ...others] } : [];
    }),
    flaky: state.flaky.map((test) => ({ ...test, places: test.places.filter(isWanted) })),
  };
}
