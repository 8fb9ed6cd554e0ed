// `create-pr` with `requirements`: remakes the locks, and then checks, writes, saves or proposes them.
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { quote } from 'shlex';
import { type Block, bullets, code, heading, paragraph, table, type Text } from '../../document/blocks.js';
import { toMarkdown } from '../../document/markdown.js';
import { type Checkout, pathInRepository } from '../../git/checkout.js';
import { BODY_LENGTH } from '../../github/limits.js';
import { changesOf, type PinChange } from '../../locks/changes.js';
import { findLocks } from '../../locks/find-locks.js';
import { realPath } from '../../locks/inputs.js';
import { type LockFailure, type NewLock, remakeLocks } from '../../locks/remake.js';
import { type LockRequest, type LockSlot, ResolveError } from '../../locks/request.js';
import { loadLocks, saveLocks } from '../../locks/saved-locks.js';
import { withScratchFolder } from '../../os/scratch-folder.js';
import { type Publisher, withPublisher } from '../../publish/publisher.js';
import type { Route } from '../../publish/route.js';
import { proposeWorkspace } from '../../publish/workspace/propose.js';
import { count } from '../../text/quantities.js';
import type { Context, Outcome } from '../framework/command.js';
import type { PullRequestOptions } from './options.js';
import { toPublisherRequest, toRoute } from './publishing.js';
import { toOutcome } from './report.js';

const TITLE = 'Update the Python requirement locks';
const ROOM_FOR_MARKER = 200;

interface StaleLock extends NewLock {
  readonly changes: readonly PinChange[];
}

interface LockJob {
  readonly options: PullRequestOptions;
  readonly checkout: Checkout;
  readonly context: Context;
}

export function refreshRequirements(
  given: string,
  options: PullRequestOptions,
  checkout: Checkout,
  context: Context,
): Promise<Outcome> {
  const job = { options, checkout, context };
  return withScratchFolder('runtime-ci-locks-', context.env, async (scratch) => {
    const request = toLockRequest(job, given, scratch);
    const slots = await findLocks(request, context.log);
    const opensNothing = options.check || options['in-place'] || options['save-locks'] !== undefined;
    return opensNothing ? refreshLocally(job, request, slots) : refreshInPullRequest(job, request, slots);
  });
}

async function refreshLocally(
  job: LockJob,
  request: LockRequest,
  slots: readonly LockSlot[],
): Promise<Outcome> {
  const { options, context } = job;
  const { locks, failures } = await makeLocks(job, request, slots);
  if (failures.length > 0) return reportFailures(job, failures);
  const saveTo = options['save-locks'];
  if (saveTo !== undefined) return save(job, path.resolve(context.cwd, saveTo), locks);
  const stale = findStale(locks);
  const outcome = options.check ? reportStale(request, stale) : await writeLocks(job, stale);
  return { ...outcome, report: [...(outcome.report ?? []), ...inferences(locks)] };
}

/** The publisher connects first, so that a missing token shows before the time for resolving is spent. */
async function refreshInPullRequest(
  job: LockJob,
  request: LockRequest,
  slots: readonly LockSlot[],
): Promise<Outcome> {
  const { options, checkout, context } = job;
  const route = await toRoute(options, checkout, 'runtime-ci/requirements');
  return withPublisher(toPublisherRequest(options, checkout, context), context, async (publisher) => {
    const { locks, failures } = await makeLocks(job, request, slots);
    return failures.length > 0
      ? reportFailures(job, failures)
      : propose(job, publisher, route, request, locks);
  });
}

async function makeLocks(
  { options, context }: LockJob,
  request: LockRequest,
  slots: readonly LockSlot[],
): ReturnType<typeof remakeLocks> {
  const saved = options['use-locks'];
  if (saved === undefined) return remakeLocks(request, slots, context);
  return { locks: await loadLocks(path.resolve(context.cwd, saved), slots), failures: [] };
}

async function save({ options }: LockJob, file: string, locks: readonly NewLock[]): Promise<Outcome> {
  if (!options['dry-run']) await saveLocks(file, locks);
  const verb = options['dry-run'] ? 'Dry run: would save' : '✅ Saved';
  return { report: [heading(`${verb} ${locks.map(({ name }) => name).join(', ')}`)] };
}

function toLockRequest({ options, checkout }: LockJob, given: string, scratch: string): LockRequest {
  const { folder } = checkout.git;
  const requirements = path.resolve(folder, given);
  const pattern = options['lock-pattern'];
  // A lock's header gets no `uv-args`, which may hold a password.
  const flags = [
    '--requirements',
    path.relative(folder, requirements),
    ...(pattern ? ['--lock-pattern', pattern] : []),
  ];
  return {
    root: checkout.root,
    folder,
    requirements,
    pattern,
    pythons: options['python-versions'],
    upgrade: options.upgrade,
    uvArgs: options['uv-args'],
    command: options['lock-command'],
    advice: ['runtime-ci', 'create-pr', '--in-place', ...flags].map(quote).join(' '),
    scratch,
  };
}

function inputName({ folder, requirements }: LockRequest): string {
  return path.relative(folder, requirements);
}

function findStale(locks: readonly NewLock[]): StaleLock[] {
  return locks
    .map((lock) => ({ ...lock, changes: changesOf(lock.text ?? '', lock.newText) }))
    .filter(({ text, changes }) => text === undefined || changes.length > 0);
}

async function propose(
  job: LockJob,
  publisher: Publisher,
  route: Route,
  request: LockRequest,
  locks: readonly NewLock[],
): Promise<Outcome> {
  const { options, checkout } = job;
  const fromRoot = (file: string): string => pathInRepository(checkout, file);
  // Reviewers compare with the commit, whatever an earlier step did to the files.
  const committed = locks.map(async (lock) => {
    const { exitCode, stdout } = await publisher.connection.git.attempt([
      'cat-file',
      'blob',
      `${checkout.head.id}:${fromRoot(lock.file)}`,
    ]);
    return { ...lock, text: exitCode === 0 ? stdout : undefined };
  });
  const stale = findStale(await Promise.all(committed));
  const changes = stale.length > 0 ? [changeTable(stale), ...inferences(stale)] : [];
  const summary = [paragraph('Locks refreshed from ', { code: inputName(request) }, '.'), ...changes];
  const preface = options.body ?? '';
  // The inputs go too, in case the job edited them.
  const others = locks.flatMap(({ inputs }) => inputs).map(fromRoot);
  const inputs = new Set([fromRoot(realPath(request.requirements)), ...(await keepTracked(job, others))]);
  const result = await proposeWorkspace(publisher, route, {
    pathspecs: [...Array.from(inputs, literal), ...options['add-paths']],
    mayAddKeys: options['add-paths'].length > 0,
    overrides: new Map(stale.map(({ file, newText }) => [file, newText])),
    message: options['commit-message'] ?? TITLE,
    title: options.title ?? TITLE,
    body: `${preface}\n\n${toMarkdown(summary, BODY_LENGTH - ROOM_FOR_MARKER - preface.length)}`.trimStart(),
  });
  return toOutcome(options, [result], changes);
}

function literal(name: string): string {
  return `:(top,literal)${name}`;
}

/** Leaves out a file that the job generated, or that lies in a submodule. */
async function keepTracked({ checkout }: LockJob, names: readonly string[]): Promise<string[]> {
  const inside = names.filter((name) => !name.startsWith('../'));
  if (inside.length === 0) return [];
  const listed = await checkout.git.run(['ls-files', '-z', '--full-name', '--', ...inside.map(literal)]);
  return listed.split('\0').filter(Boolean);
}

function reportFailures({ context }: LockJob, failures: readonly LockFailure[]): Outcome {
  const unresolved = failures.every((failure) => failure instanceof ResolveError);
  const title = unresolved ? 'The requirements do not resolve' : 'A lock cannot be remade';
  const reasons = failures.map(({ message }) => message);
  const report = [heading(`❌ ${title}`), ...reasons.map((reason) => code(reason))];
  return {
    failure: {
      exitCode: unresolved ? 1 : 2,
      message: `${title}, so no lock was changed.\n${reasons.join('\n')}`,
    },
    // A terminal would show the reasons twice.
    report: context.host === 'actions' ? report : [],
  };
}

const UP_TO_DATE: Outcome = { report: [heading('✅ The locks are up to date')] };

function reportStale(request: LockRequest, stale: readonly StaleLock[]): Outcome {
  if (stale.length === 0) return UP_TO_DATE;
  const { upgrade, command: lockCommand, uvArgs } = request;
  const flags = {
    'python-versions': stale.map(({ python }) => python).join(),
    upgrade: [upgrade].flat().join(),
    'lock-command': lockCommand,
    'uv-args': uvArgs.map(quote).join(' '),
  };
  const given = Object.entries(flags).flatMap(([name, value]) =>
    value ? [`--${name}=${quote(value)}`] : [],
  );
  const command = [request.advice, ...given].join(' ');
  const names = stale.map(({ name }) => name).join(', ');
  return {
    failure: {
      exitCode: 1,
      message: `Stale against ${inputName(request)}: ${names}. Refresh with: ${command}`,
    },
    report: [
      heading(`❌ ${count(stale.length, 'lock is', 'locks are')} stale`),
      changeTable(stale),
      code(command, 'sh'),
    ],
  };
}

async function writeLocks({ options }: LockJob, stale: readonly StaleLock[]): Promise<Outcome> {
  if (stale.length === 0) return UP_TO_DATE;
  for (const { file, newText } of options['dry-run'] ? [] : stale) {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, newText);
  }
  const verb = options['dry-run'] ? 'Dry run: would write' : '✅ Wrote';
  return { report: [heading(`${verb} ${stale.map(({ name }) => name).join(', ')}`), changeTable(stale)] };
}

/** Major changes come first, and one that several Pythons share has one row. */
function changeTable(locks: readonly StaleLock[]): Block {
  const rows = new Map<string, { change: PinChange; places: string[] }>();
  for (const { python, name, changes } of locks) {
    for (const change of changes) {
      const key = JSON.stringify(change);
      rows.set(key, { change, places: [...(rows.get(key)?.places ?? []), python ?? name] });
    }
  }
  const sorted = [...rows.values()].sort(
    ({ change: left }, { change: right }) =>
      Number(right.major) - Number(left.major) || left.name.localeCompare(right.name, 'en'),
  );
  return table(
    ['Package', 'Change', 'From', 'To', locks.every(({ python }) => python) ? 'Python' : 'Lock'],
    sorted.map(({ change: { name, kind, major, from, to }, places }): Text[] => [
      { code: name },
      major ? [`${kind}, `, { strong: 'major' }] : kind,
      { code: from },
      { code: to },
      places.join(', '),
    ]),
  );
}

/** Shows what was worked out, so that a reader can see that it is wrong. */
function inferences(locks: readonly NewLock[]): Block[] {
  const items = locks.flatMap(({ name, inferred }): Text[] =>
    inferred ? [[{ code: name }, ': ', { code: inferred }]] : [],
  );
  if (items.length === 0) return [];
  return [paragraph('These locks record no options, which were worked out from their pins:'), bullets(items)];
}
