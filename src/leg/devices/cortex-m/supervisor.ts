// Follows a program through qemu's stub, as a debug probe would. That needs nothing of the program, so it also works
// with the project's own start-up code, vector table and linker script.
import type { SeenCrash } from '../../contracts.js';
import { type Core, NULL_PAGE_BYTES } from '../../model/cortex-cores.js';
import type { Ending, RunRequest } from '../runner/run-program.js';
import { layOutArguments } from './arguments.js';
import { FaultHandlers } from './fault-handlers.js';
import { describeFault, takeStack } from './faults.js';
import { LR, PC, SP, type Stub } from './stub.js';

/** A program may set the vectors after these while it runs, on a board whose table is in RAM. */
const FIXED_VECTOR_BYTES = 44;
const STACK_GUARD_BYTES = 2 ** 20;
/** The instructions `wfe` and `wfi`. */
const SLEEPS = [0xbf20, 0xbf30];
/** Start-up code that never exits reaches its last loop within this many instructions of the end of `main`. */
const LAST_STEPS = 48;
/** The C library's functions that call the program's handlers for `exit`, and its destructors. */
const CLEAN_UPS = ['__call_exitprocs', '__libc_fini_array'];
/** The C library exits with this plus the number of a signal that has no handler. */
const SIGNAL_EXIT = 128;
const LAST_SIGNAL = 31;
const SIGABRT = 6;

type Arrival = () => Promise<Ending | undefined> | undefined;

/**
 * @limit Platforms: On `cortex_m`, every fault ends the test, even if the program has a handler for it. With the project's own linker script, a null read and a stack overflow are found only if the core faults.
 */
export class Supervisor {
  /** The first code but 0 that the program asked to exit with, by returning from `main` or calling `_exit`. */
  askedExitCode: number = 0;
  private readonly breakpoints: Map<number, Arrival> = new Map();
  /** The causes of the stops at watchpoints, by the stub's words for them. */
  private readonly watchpoints: Map<string, string> = new Map();
  /** Set while the program is being stepped towards its end. It holds the states that the core has been in. */
  private lastStates: Set<string> | undefined;
  private hasRaised: boolean = false;
  private readonly hasOurLayout: boolean;
  private readonly faultHandlers: FaultHandlers;

  constructor(
    private readonly stub: Stub,
    private readonly core: Core,
    private readonly symbols: ReadonlyMap<string, number>,
    private readonly request: RunRequest,
  ) {
    this.hasOurLayout = symbols.has('__runtime_ci_stack_limit');
    this.faultHandlers = new FaultHandlers(stub);
  }

  /** Throws `StubClosed` if the program ends qemu, as it does by exiting. */
  async follow(): Promise<Ending> {
    await this.prepare();
    for (;;) {
      const ending = await this.onStop(await this.stub.resume(this.lastStates ? 'step' : 'continue'));
      if (ending) return ending;
    }
  }

  private async prepare(): Promise<void> {
    const { stub, symbols, request } = this;
    if (((await stub.readWord(4)) & 1) === 0) {
      throw new Error(
        `it has no vector table at address 0, where the board ${this.core.board} starts. Check its linker script`,
      );
    }
    const main = symbols.get('main');
    if (main === undefined && (this.hasOurLayout || request.args.length > 0 || symbols.size === 0))
      throw new Error('it has no symbol main. Do not strip a program that is tested');
    await this.faultHandlers.find();
    await this.watchMemory();
    await this.breakAt(symbols.get('abort'), () => this.crash('abort', 'abort'));
    await this.breakAt(symbols.get('raise'), () => {
      this.hasRaised = true;
    });
    await this.breakAt(symbols.get('_exit'), () => this.onExit());
    await this.breakAt(main, () => this.onMain());
    // The compiler may have inlined main into the project's own start-up code.
    if (main === undefined) request.note({ kind: 'started' });
  }

  /** qemu's boards have RAM where a chip has flash, so these accesses would pass unseen. */
  private async watchMemory(): Promise<void> {
    const { flash, ram } = this.core;
    const watch = async (
      kind: 'read' | 'write',
      start: number,
      size: number,
      cause: string,
    ): Promise<void> => {
      this.watchpoints.set(`${kind === 'read' ? 'r' : ''}watch:${start}`, cause);
      await this.stub.addStop(kind, start, size);
    };
    const nullBytes = this.hasOurLayout ? NULL_PAGE_BYTES : FIXED_VECTOR_BYTES;
    await watch('write', 0, nullBytes, 'a write through a null pointer');
    if (!this.hasOurLayout) return;
    await watch('read', 0, nullBytes, 'a read through a null pointer');
    await watch('write', flash.start, flash.size, 'a write to flash, such as to a constant');
    await watch('write', ram.start - STACK_GUARD_BYTES, STACK_GUARD_BYTES, 'a stack overflow');
  }

  private async breakAt(symbol: number | undefined, arrival: Arrival): Promise<void> {
    if (symbol === undefined) return;
    const address = codeAddress(symbol);
    if (this.breakpoints.has(address)) return;
    this.breakpoints.set(address, arrival);
    await this.stub.addStop('code', address);
  }

  private async onStop(reason: string): Promise<Ending | undefined> {
    const [, watch, start = ''] = /\b(r?watch):([\da-f]+)/.exec(reason) ?? [];
    if (watch && this.faultHandlers.watches(parseInt(start, 16))) {
      await this.faultHandlers.passWrite();
      return undefined;
    }
    if (watch)
      return this.crash('crash', this.watchpoints.get(`${watch}:${parseInt(start, 16)}`) ?? 'a bad access');
    // The stub reports a breakpoint or a step as SIGTRAP, and a machine that was switched off as another signal.
    if (!reason.startsWith('T05')) return this.crash('crash', 'a reset of the board');

    const registers = await this.stub.readRegisters();
    const address = registers[PC] ?? 0;
    if (this.faultHandlers.has(address)) return this.crash('crash', await describeFault(this.stub), true);
    const arrival = this.breakpoints.get(address);
    if (arrival) {
      this.breakpoints.delete(address);
      await this.stub.removeStop('code', address);
      const ending = await arrival();
      if (ending) return ending;
    }
    await this.runThroughCleanUp(registers);
    return (await this.isIdleForEver(registers)) ? { exitCode: this.askedExitCode } : undefined;
  }

  private async onMain(): Promise<undefined> {
    const { stub, symbols, request } = this;
    request.note({ kind: 'started' });

    // The project's own layout may have too small a stack for the variables.
    const environ = this.hasOurLayout ? symbols.get('environ') : undefined;
    const variables = environ
      ? Object.entries(process.env).map(([name, value = '']) => `${name}=${value}`)
      : [];
    const args = [request.program, ...request.args];
    const registers = await stub.readRegisters();
    const top = registers[SP] ?? 0;
    const block = layOutArguments(top, args, variables);
    await stub.writeMemory(block.address, block.bytes);
    if (environ) await stub.writeMemory(environ, Buffer.from(Uint32Array.of(block.variablesAddress).buffer));
    await stub.writeRegisters(registers.with(0, args.length).with(1, block.address).with(SP, block.address));
    await this.breakAt(registers[LR], async () => {
      await stub.writeRegisters((await stub.readRegisters()).with(SP, top));
      this.askToExit((await stub.readRegisters())[0] ?? 0);
      return undefined;
    });
    return undefined;
  }

  /** The C library's stack protector and its checks of buffers end a program by raising a signal. */
  private async onExit(): Promise<Ending | undefined> {
    const [code = 0] = await this.stub.readRegisters();
    const signal = code - SIGNAL_EXIT;
    if (this.hasRaised && signal > 0 && signal <= LAST_SIGNAL)
      return signal === SIGABRT ? this.crash('abort', 'abort') : this.crash('crash', `signal ${signal}`);
    this.askToExit(code);
    return undefined;
  }

  /** The program goes on, since its handlers for `exit` may still fail it. */
  private askToExit(code: number): void {
    this.askedExitCode ||= code;
    this.lastStates = new Set();
  }

  /** A destructor or a handler for `exit` that spins is a hang, and not the start-up code's last loop. */
  private async runThroughCleanUp(registers: readonly number[]): Promise<void> {
    const starts = CLEAN_UPS.flatMap((name) => this.symbols.get(name) ?? []).map(codeAddress);
    if (!starts.includes(registers[PC] ?? 0)) return;
    this.lastStates = undefined;
    await this.breakAt(registers[LR], () => {
      this.lastStates = new Set();
    });
  }

  /** Start-up code for real hardware has nothing to exit to, so it spins or sleeps once `main` has returned. */
  private async isIdleForEver(registers: readonly number[]): Promise<boolean> {
    const { lastStates } = this;
    if (!lastStates) return false;
    const state = registers.join();
    if (lastStates.has(state) || SLEEPS.includes((await this.stub.readWord(registers[PC] ?? 0)) & 0xffff))
      return true;
    if (lastStates.add(state).size > LAST_STEPS) this.lastStates = undefined;
    return false;
  }

  private async crash(kind: SeenCrash['kind'], cause: string, isInHandler: boolean = false): Promise<Ending> {
    return { crash: { kind, cause, frames: await takeStack(this.stub, this.request.program, isInHandler) } };
  }
}

/** The lowest bit of a function's address only says that it is Thumb code. */
function codeAddress(symbol: number): number {
  return symbol - (symbol % 2);
}
