import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { quote } from 'shlex';
import type { Outcome } from '../../framework/command.js';
import { code, heading, paragraph } from '../../../document/blocks.js';
import { toMarkdown } from '../../../document/markdown.js';
import { pathInRepository } from '../../../git/checkout.js';
import { BODY_LENGTH } from '../../../github/limits.js';
import { changesOf } from '../../../locks/changes.js';
import { findLocks } from '../../../locks/find-locks.js';
import { realPath } from '../../../locks/inputs.js';
import { type LockFailure, type NewLock, remakeLocks } from '../../../locks/remake.js';
import { type LockRequest, type LockSlot, ResolveError } from '../../../locks/request.js';
import { loadLocks, saveLocks } from '../../../locks/saved-locks.js';
import type { Route } from '../../../publish/remote-branch.js';
import { count } from '../../../text/quantities.js';
import { type Invocation, openPublisher, type Publisher } from '../publishing/publisher.js';
import { outcomeOf } from '../publishing/report.js';
import { chooseRoute, proposeWorkspace } from '../workspace/propose.js';
import { changeTable, inferences, type StaleLock } from './report.js';

const TITLE = 'Update the Python requirement locks';
const ROOM_FOR_MARKER = 200;

export async function refreshRequirements(invocation: Invocation, given: string): Promise<Outcome> {
  const { options, context } = invocation;
  const request = requestOf(invocation, given);
  const slots = await findLocks(request, context.log);
  const saveTo = options['save-locks'];
  const local = options.check || options['in-place'] || saveTo !== undefined;
  const route = local
    ? undefined
    : await chooseRoute(invocation, options.branch ?? 'runtime-ci/requirements');
  const publisher = route && (await openPublisher(invocation));

  const { locks, failures } = await newLocks(invocation, request, slots);
  if (failures.length > 0) return failed(invocation, failures);
  if (publisher) return propose(publisher, route, request, locks);
  if (saveTo !== undefined) return save(invocation, path.resolve(context.cwd, saveTo), locks);
  const stale = staleAmong(locks);
  const outcome = options.check ? checked(request, stale) : await writeLocks(invocation, stale);
  return { ...outcome, report: [...(outcome.report ?? []), ...inferences(locks)] };
}

async function newLocks(
  { options, context }: Invocation,
  request: LockRequest,
  slots: readonly LockSlot[],
): ReturnType<typeof remakeLocks> {
  const saved = options['use-locks'];
  if (saved === undefined) return remakeLocks(request, slots, context);
  return { locks: await loadLocks(path.resolve(context.cwd, saved), slots), failures: [] };
}

async function save({ options }: Invocation, file: string, locks: readonly NewLock[]): Promise<Outcome> {
  if (!options['dry-run']) await saveLocks(file, locks);
  const verb = options['dry-run'] ? 'Dry run: would save' : '✅ Saved';
  return { report: [heading(`${verb} ${locks.map(({ name }) => name).join(', ')}`)] };
}

function requestOf({ options, checkout, scratch }: Invocation, given: string): LockRequest {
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

function staleAmong(locks: readonly NewLock[]): StaleLock[] {
  return locks
    .map((lock) => ({ ...lock, changes: changesOf(lock.text ?? '', lock.newText) }))
    .filter(({ text, changes }) => text === undefined || changes.length > 0);
}

async function propose(
  publisher: Publisher,
  route: Route,
  request: LockRequest,
  locks: readonly NewLock[],
): Promise<Outcome> {
  const { options, checkout } = publisher;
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
  const stale = staleAmong(await Promise.all(committed));
  const changes = stale.length > 0 ? [changeTable(stale), ...inferences(stale)] : [];
  const summary = [paragraph('Locks refreshed from ', { code: inputName(request) }, '.'), ...changes];
  const preface = options.body ?? '';
  // The inputs go too, in case the job edited them.
  const others = locks.flatMap(({ inputs }) => inputs).map(fromRoot);
  const inputs = new Set([fromRoot(realPath(request.requirements)), ...(await tracked(publisher, others))]);
  const result = await proposeWorkspace(publisher, route, {
    pathspecs: [...Array.from(inputs, literal), ...options['add-paths']],
    overrides: new Map(stale.map(({ file, newText }) => [file, newText])),
    message: options['commit-message'] ?? TITLE,
    title: options.title ?? TITLE,
    body: `${preface}\n\n${toMarkdown(summary, BODY_LENGTH - ROOM_FOR_MARKER - preface.length)}`.trimStart(),
  });
  return outcomeOf(options, [result], changes);
}

function literal(name: string): string {
  return `:(top,literal)${name}`;
}

/** Leaves out a file that the job generated, or that lies in a submodule. */
async function tracked({ checkout }: Invocation, names: readonly string[]): Promise<string[]> {
  const inside = names.filter((name) => !name.startsWith('../'));
  if (inside.length === 0) return [];
  const listed = await checkout.git.run(['ls-files', '-z', '--full-name', '--', ...inside.map(literal)]);
  return listed.split('\0').filter(Boolean);
}

function failed({ context }: Invocation, failures: readonly LockFailure[]): Outcome {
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

function checked(request: LockRequest, stale: readonly StaleLock[]): Outcome {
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

async function writeLocks({ options }: Invocation, stale: readonly StaleLock[]): Promise<Outcome> {
  if (stale.length === 0) return UP_TO_DATE;
  for (const { file, newText } of options['dry-run'] ? [] : stale) {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, newText);
  }
  const verb = options['dry-run'] ? 'Dry run: would write' : '✅ Wrote';
  return { report: [heading(`${verb} ${stale.map(({ name }) => name).join(', ')}`), changeTable(stale)] };
}
