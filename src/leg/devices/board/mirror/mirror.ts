// Keeps the runner's files and the board's copy of them alike. One call at a time.
import { readlinkSync } from 'node:fs';
import path from 'node:path';
import { sha256OfFile } from '../../../../os/checksum.js';
import { isInside } from '../../../../os/files.js';
import type { Connection } from '../agent/connection.js';
import { KIND } from '../agent/frames.js';
import { type Hashed, INDEX_NAME, readIndex, writeIndex } from './hash-index.js';
import { isUnneeded, type Layout, nameInMirror, omits, pathOnRunner } from './layout.js';
import { type Entry, entryAt, letClockPass, notText, scan, unlessOutOfReach } from './scan.js';
import { type Change, changesOnBoard, download, upload } from './transfer.js';
import { isUsers, refusal, writeBack } from './write-back.js';

export class Mirror {
  /** What has gone over the connection, and what the board had already. */
  readonly tally: { files: number; bytes: number; reused: number } = { files: 0, bytes: 0, reused: 0 };
  /** The runner's entries as they were when both sides last agreed on them. */
  private readonly agreed: Map<string, Entry> = new Map();
  private hashes: Map<string, Hashed> = new Map();
  /** What an earlier leg left, until it is used or replaced. */
  private leftovers: Map<string, Change> = new Map();
  private readonly unneeded: Set<string> = new Set();
  private arrivals: string[] = [];

  /** `spare` is a file to work in, which no tree holds. */
  constructor(
    private readonly connection: Connection,
    private readonly layout: Layout,
    private readonly spare: string,
  ) {}

  /**
   * Brings the mirror `name` up to date. What it has in `spared` stays, as that may yet be needed. A copy of a
   * credential that an earlier leg left there goes.
   */
  async open(name: string, spared: string, isCredential: (file: string) => boolean): Promise<void> {
    const { connection, layout } = this;
    await connection.request(KIND.open, [name]);
    this.leftovers = new Map((await changesOnBoard(connection)).map((entry) => [entry.name, entry]));
    this.hashes = await readIndex(connection, this.leftovers, this.spare);
    const wanted = scan(layout, (file) => {
      if (isUnneeded(file) || isCredential(file)) this.unneeded.add(file);
      return this.unneeded.has(file);
    });
    for (const each of this.leftovers.keys()) {
      const file = pathOnRunner(layout, each);
      if (each === INDEX_NAME || (file && (wanted.has(file) || isInside(file, spared)))) continue;
      this.removeOnBoard(each);
    }
    await this.send(wanted);
  }

  saveIndex(): Promise<void> {
    return writeIndex(this.connection, this.hashes, this.spare);
  }

  has(file: string): boolean {
    return this.agreed.has(file);
  }

  files(): Iterable<string> {
    return this.agreed.keys();
  }

  links(): string[] {
    return [...this.agreed].flatMap(([file, { kind }]) => (kind === 'link' ? file : []));
  }

  /** The files that have come into the mirror since the last call. */
  takeArrivals(): string[] {
    return this.arrivals.splice(0);
  }

  /** Gives the board what has changed on the runner. */
  async push(): Promise<void> {
    const found = this.scan();
    const isAgreed = ([file, { stamp }]: [string, Entry]): boolean => this.agreed.get(file)?.stamp === stamp;
    if (found.size === this.agreed.size && [...found].every(isAgreed)) return;
    // A running test's work must not be written over unseen.
    await this.send((await this.pull()) ? this.scan() : found);
  }

  /** Gives the runner what has changed on the board. Returns whether anything had. */
  async pull(): Promise<boolean> {
    const { layout, agreed } = this;
    const changes = (await changesOnBoard(this.connection)).flatMap((change) => {
      const file = pathOnRunner(layout, change.name);
      return file ? { ...change, file } : [];
    });
    const gone = changes.filter(({ kind, file }) => kind === 'gone' && agreed.has(file));
    // Before anything is touched: the whole mirror may have been removed under us.
    const lost = gone.find(({ file }) => isUsers(layout, file, agreed.get(file)));
    if (lost) throw refusal(lost.file, 'removed');
    gone.sort((left, right) => right.file.length - left.file.length);
    for (const change of [...gone, ...changes.filter(({ kind }) => kind !== 'gone')])
      await this.receive(change);
    await letClockPass(changes.flatMap(({ file }) => agreed.get(file) ?? []));
    return changes.length > 0;
  }

  private scan(): Map<string, Entry> {
    return scan(this.layout, (file) => this.unneeded.has(file));
  }

  private async receive(change: Change & { readonly file: string }): Promise<void> {
    const { layout, agreed, spare } = this;
    const { name, file, kind, stamp } = change;
    this.hashes.delete(name);
    const isNewcomer =
      agreed.get(path.dirname(file))?.kind === 'folder' && !omits(layout, file) && !this.unneeded.has(file);
    if (!agreed.has(file) && !isNewcomer) return;
    if (name.includes('\uFFFD') && kind !== 'gone') throw notText(file);
    const hash = kind === 'file' ? await download(this.connection, name, spare) : undefined;
    if (kind === 'file' && !hash) return;
    const content = hash === undefined ? undefined : { copy: spare, hash };
    const agrees = await writeBack(layout, { ...change, content }, agreed.get(file)?.stamp);
    const entry = agrees ? entryAt(file) : undefined;
    if (kind === 'gone') agreed.delete(file);
    else if (entry) agreed.set(file, entry);
    if (entry && hash) {
      this.hashes.set(name, { stamp, hash });
      this.arrivals.push(file);
    }
  }

  private async send(found: ReadonlyMap<string, Entry>): Promise<void> {
    const { agreed, connection, layout } = this;
    for (const file of agreed.keys()) {
      if (found.has(file)) continue;
      this.removeOnBoard(nameInMirror(layout, file) ?? '');
      agreed.delete(file);
    }
    const changed = [...found].filter(([file, { stamp }]) => agreed.get(file)?.stamp !== stamp);
    await letClockPass(changed.map(([, entry]) => entry));
    for (const [file, entry] of changed) {
      await this.sendOne(file, nameInMirror(layout, file) ?? '', entry);
      agreed.set(file, entry);
      if (entry.kind === 'file') this.arrivals.push(file);
    }
    await connection.request(KIND.ping);
  }

  private async sendOne(file: string, name: string, entry: Entry): Promise<void> {
    const { connection, hashes, tally } = this;
    const leftover = this.leftovers.get(name);
    this.leftovers.delete(name);
    if (entry.kind === 'folder') {
      if (leftover?.kind !== 'folder') void connection.request(KIND.folder, [name]);
    } else if (entry.kind === 'link') {
      const target = unlessOutOfReach(() => readlinkSync(file));
      if (target && leftover?.target !== target) void connection.request(KIND.link, [name, target]);
    } else if (leftover?.mode === entry.mode && (await this.hasHash(file, hashes.get(name)))) {
      tally.reused++;
    } else {
      const { hash, bytes, stamp } = await upload(connection, file, name, entry);
      tally.files++;
      tally.bytes += bytes;
      stamp.then((given) => hashes.set(name, { stamp: String(given), hash })).catch(() => undefined);
    }
  }

  /** Size and time prove nothing: archives and Bazel give different files the same time. */
  private async hasHash(file: string, known: Hashed | undefined): Promise<boolean> {
    return known !== undefined && known.hash === (await sha256OfFile(file).catch(() => undefined));
  }

  private removeOnBoard(name: string): void {
    void this.connection.request(KIND.remove, [name]);
    this.leftovers.delete(name);
    this.hashes.delete(name);
  }
}
