// Keeps a breakpoint on each of a program's handlers for faults, also as it moves or changes its vector table.
import type { Region } from '../../model/cortex-cores.js';
import type { Stub } from './stub.js';

const TABLE_REGISTER: Region = { start: 0xe000_ed08, size: 4 };
/** The vectors of HardFault, MemManage, BusFault and UsageFault, within the table. */
const FAULT_VECTORS: Region = { start: 12, size: 16 };

export class FaultHandlers {
  private addresses: ReadonlySet<number> = new Set();
  private watched: readonly Region[] = [];

  constructor(private readonly stub: Stub) {}

  has(address: number): boolean {
    return this.addresses.has(address);
  }

  watches(start: number): boolean {
    return this.watched.some((region) => region.start === start);
  }

  /** The core stops before a watched write, which it can make only once nothing watches it. */
  async passWrite(): Promise<void> {
    for (const { start, size } of this.watched) await this.stub.removeStop('write', start, size);
    await this.stub.resume('step');
    await this.find();
  }

  async find(): Promise<void> {
    const { stub } = this;
    const table = await stub.readWord(TABLE_REGISTER.start);
    const vectors = { ...FAULT_VECTORS, start: table + FAULT_VECTORS.start };
    const addresses = new Set<number>();
    for (let at = 0; at < vectors.size; at += 4) {
      const handler = await stub.readWord(vectors.start + at);
      if (handler & 1) addresses.add(handler - 1);
    }
    for (const address of this.addresses) await stub.removeStop('code', address);
    for (const address of addresses) await stub.addStop('code', address);
    this.addresses = addresses;

    // A write to the vectors at address 0 is one through a null pointer, which ends the test.
    this.watched = table === 0 ? [TABLE_REGISTER] : [TABLE_REGISTER, vectors];
    for (const { start, size } of this.watched) await stub.addStop('write', start, size);
  }
}
