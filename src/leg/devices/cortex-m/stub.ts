// A client of gdb's remote protocol, with the few requests that the runner makes of qemu's stub.
import type { Duplex } from 'node:stream';

export const SP: number = 13;
export const LR: number = 14;
export const PC: number = 15;

/** The numbers by which the protocol knows each kind of stop. */
export const STOP_KINDS = { code: 0, write: 2, read: 3 } as const;
export type StopKind = keyof typeof STOP_KINDS;

const BYTES_PER_PACKET = 1024;

/** Thrown by every request once qemu has ended. */
export class StubClosed extends Error {}

export class Stub {
  private received: string = '';
  private isClosed: boolean = false;
  private wake: (() => void) | undefined;

  constructor(private readonly socket: Duplex) {
    const close = (): void => {
      this.isClosed = true;
      this.wake?.();
    };
    socket.on('data', this.receive).on('close', close).on('error', close);
  }

  /** Gives up the socket, for gdb to take over with the core still stopped. */
  release(): Duplex {
    return this.socket.off('data', this.receive);
  }

  /** Runs the core until it stops, or for one instruction. Returns the stub's words for why it stopped. */
  async resume(how: 'continue' | 'step'): Promise<string> {
    const reply = await this.request(how === 'step' ? 's' : 'c');
    if (!reply.startsWith('T')) throw new StubClosed();
    return reply;
  }

  /** The sixteen general registers. */
  async readRegisters(): Promise<number[]> {
    return wordsIn(await this.request('g')).slice(0, PC + 1);
  }

  /** Sets the general registers from the first on. */
  async writeRegisters(values: readonly number[]): Promise<void> {
    const words = Buffer.from(Uint32Array.from(values).buffer).toString('hex');
    await this.request(`G${words}${(await this.request('g')).slice(words.length)}`);
  }

  /** Gives 0 where the board has no memory. */
  async readWord(address: number): Promise<number> {
    return wordsIn(await this.request(`m${address.toString(16)},4`))[0] ?? 0;
  }

  async writeMemory(address: number, bytes: Buffer): Promise<void> {
    for (let at = 0; at < bytes.length; at += BYTES_PER_PACKET) {
      const part = bytes.subarray(at, at + BYTES_PER_PACKET);
      await this.request(
        `M${(address + at).toString(16)},${part.length.toString(16)}:${part.toString('hex')}`,
      );
    }
  }

  async addStop(kind: StopKind, address: number, size: number = 2): Promise<void> {
    await this.request(`Z${STOP_KINDS[kind]},${address.toString(16)},${size.toString(16)}`);
  }

  async removeStop(kind: StopKind, address: number, size: number = 2): Promise<void> {
    await this.request(`z${STOP_KINDS[kind]},${address.toString(16)},${size.toString(16)}`);
  }

  private readonly receive = (bytes: Buffer): void => {
    this.received += bytes.toString('latin1');
    this.wake?.();
  };

  private async request(packet: string): Promise<string> {
    const sum = Buffer.from(packet).reduce((total, byte) => total + byte, 0) % 256;
    // The plus sign acknowledges the reply before this request.
    this.socket.write(`+$${packet}#${sum.toString(16).padStart(2, '0')}`);
    for (;;) {
      const reply = /\$([^#]*)#../.exec(this.received);
      if (reply) {
        this.received = this.received.slice(reply.index + reply[0].length);
        return reply[1] ?? '';
      }
      if (this.isClosed) throw new StubClosed();
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }
}

function wordsIn(hex: string): number[] {
  return Array.from(hex.matchAll(/[\da-f]{8}/g), ([word]) => Buffer.from(word, 'hex').readUInt32LE());
}
