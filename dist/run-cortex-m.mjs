// src/leg/devices/cortex-m/run.ts
import { once } from "node:events";
import { readFileSync as readFileSync2, statSync as statSync2 } from "node:fs";
import path4 from "node:path";

// src/leg/model/elf.ts
import { closeSync, openSync, readSync } from "node:fs";
var ELF_MAGIC = "\x7FELF";
var ELF_HEADER_BYTES = 64;
var MACHINE_AT = 18;
var SEGMENT = { load: 1, dynamic: 2, loader: 3 };
var EXECUTABLE = 1;
var LONGEST_STRING = 16 * 1024;
var LARGEST_TABLE = 64 * 1024;
function readElf(file) {
  return withElf(file, (elf) => ({
    ...elf.kind,
    codeSegments: elf.segments(SEGMENT.load).filter(({ flags }) => flags & EXECUTABLE).map(({ offset, address, size }) => ({ offset, address, size })),
    loader: elf.loader()
  }));
}
function withElf(file, use) {
  const descriptor = openSync(file, "r");
  try {
    const header = readAt(descriptor, 0, ELF_HEADER_BYTES);
    return header.toString("latin1", 0, 4) === ELF_MAGIC ? use(new ElfFile(descriptor, header)) : void 0;
  } finally {
    closeSync(descriptor);
  }
}
function readAt(descriptor, position, size) {
  const bytes = Buffer.alloc(Math.min(size, LARGEST_TABLE));
  if (Number.isSafeInteger(position + size)) readSync(descriptor, bytes, { position });
  return bytes;
}
var ElfLayout = class {
  kind;
  /** The bytes of an address. */
  width;
  isBig;
  constructor(header) {
    this.width = header[4] === 2 ? 8 : 4;
    this.isBig = header[5] === 2;
    this.kind = {
      machine: this.number(header, MACHINE_AT, 2),
      bits: this.width === 8 ? 64 : 32,
      order: this.isBig ? "big" : "little"
    };
  }
  number(bytes, at, size = this.width) {
    if (size === 8) return Number(this.isBig ? bytes.readBigUInt64BE(at) : bytes.readBigUInt64LE(at));
    return this.isBig ? bytes.readUIntBE(at, size) : bytes.readUIntLE(at, size);
  }
};
var ElfFile = class extends ElfLayout {
  constructor(descriptor, header) {
    super(header);
    this.descriptor = descriptor;
    this.header = header;
  }
  descriptor;
  header;
  segments(type) {
    const { header, width } = this;
    const entryBytes = width === 8 ? 56 : 32;
    const count = this.number(header, 32 + 3 * width, 2);
    return this.rows(this.number(header, 24 + width), count * entryBytes, entryBytes).filter((row) => this.number(row, 0, 4) === type).map((row) => ({
      flags: this.number(row, width === 8 ? 4 : 24, 4),
      offset: this.number(row, width),
      address: this.number(row, 2 * width),
      size: this.number(row, 4 * width)
    }));
  }
  loader() {
    const segment = this.segments(SEGMENT.loader).find(({ size }) => size > 0);
    return segment && this.text(segment.offset);
  }
  dynamicTags() {
    return this.segments(SEGMENT.dynamic).slice(0, 1).flatMap(({ offset, size }) => this.rows(offset, size, 2 * this.width)).map((row) => ({ tag: this.number(row, 0), value: this.number(row, this.width) }));
  }
  text(position) {
    const bytes = readAt(this.descriptor, position, LONGEST_STRING);
    return bytes.toString("utf8", 0, Math.max(bytes.indexOf(0), 0));
  }
  rows(position, size, rowBytes) {
    const table = readAt(this.descriptor, position, size);
    return Array.from(
      { length: Math.floor(table.length / rowBytes) },
      (_, at) => table.subarray(at * rowBytes, (at + 1) * rowBytes)
    );
  }
};

// src/leg/objects/formats/file-range.ts
import { closeSync as closeSync2, openSync as openSync2, readSync as readSync2 } from "node:fs";
var CHUNK_BYTES = 256 * 1024;
var MAX_MATCH_BYTES = 16 * 1024;
function subrange(range, offset, size = Infinity) {
  const start = Math.min(offset, range.size);
  return { file: range.file, offset: range.offset + start, size: Math.min(size, range.size - start) };
}
function readRange({ file, offset, size }) {
  const bytes = Buffer.alloc(size);
  const descriptor = openSync2(file, "r");
  try {
    readSync2(descriptor, bytes, { position: offset });
    return bytes;
  } finally {
    closeSync2(descriptor);
  }
}
function readHeader(range, offset, size) {
  return Buffer.concat([readRange(subrange(range, offset, size))], size);
}
function searchRange(range, pattern) {
  for (let offset = 0; range && offset < range.size; offset += CHUNK_BYTES) {
    const chunk = readRange(subrange(range, offset, CHUNK_BYTES + MAX_MATCH_BYTES));
    const match = pattern.exec(chunk.toString("latin1"));
    if (match) return match;
  }
  return void 0;
}

// src/leg/objects/formats/elf-sections.ts
var TYPE_AT = 16;
var RELOCATABLE = 1;
var IN_GROUP = 512;
var EXTENDED_NUMBER = 65535;
var FILE_SYMBOL = 4;
var WRITABLE = 1;
var LOADED = 2;
var WITHOUT_BYTES = 8;
function readElfSections(range) {
  const header = readHeader(range, 0, ELF_HEADER_BYTES);
  const layout = new ElfLayout(header);
  const { sections, rows } = readSections(range, header, layout);
  return {
    kind: layout.kind,
    isLinked: layout.number(header, TYPE_AT, 2) !== RELOCATABLE,
    flags: layout.number(header, 24 + 3 * layout.width, 4),
    sections,
    readSources: () => readSymbols(sections, layout, (info) => (info & 15) === FILE_SYMBOL).map(([name]) => name),
    loaded: rows.filter(({ flags }) => flags & LOADED).map(({ size, flags, type }) => ({
      size,
      isWritable: (flags & WRITABLE) !== 0,
      hasBytes: type !== WITHOUT_BYTES
    })),
    readGlobalSymbols: () => new Map(readSymbols(sections, layout, (info, section) => info >> 4 !== 0 && section !== 0))
  };
}
function readSections(range, header, layout) {
  const { width } = layout;
  const rowBytes = 16 + 6 * width;
  const tableAt = layout.number(header, 24 + 2 * width);
  const sections = /* @__PURE__ */ new Map();
  if (tableAt === 0) return { sections, rows: [] };
  const first = parseSectionHeader(readHeader(range, tableAt, rowBytes), layout);
  const count = layout.number(header, 36 + 3 * width, 2) || first.size;
  const namesNumber = layout.number(header, 38 + 3 * width, 2);
  const table = readRange(subrange(range, tableAt, count * rowBytes));
  const rows = Array.from(splitRows(table, rowBytes), (row) => parseSectionHeader(row, layout));
  const namesRow = rows[namesNumber === EXTENDED_NUMBER ? first.link : namesNumber];
  if (!namesRow) return { sections, rows };
  const names = readRange(subrange(range, namesRow.offset, namesRow.size));
  for (const { nameAt, flags, offset, size } of rows) {
    if (!(flags & IN_GROUP)) sections.set(stringAt(names, nameAt), subrange(range, offset, size));
  }
  return { sections, rows };
}
function parseSectionHeader(row, layout) {
  const { width } = layout;
  return {
    nameAt: layout.number(row, 0, 4),
    type: layout.number(row, 4, 4),
    flags: layout.number(row, 8),
    offset: layout.number(row, 8 + 2 * width),
    size: layout.number(row, 8 + 3 * width),
    link: layout.number(row, 8 + 4 * width, 4)
  };
}
function readSymbols(sections, layout, isWanted) {
  const symbols = sections.get(".symtab");
  const strings = sections.get(".strtab");
  if (!symbols || !strings) return [];
  const rowBytes = layout.width === 8 ? 24 : 16;
  const typeAt = layout.width === 8 ? 4 : 12;
  const names = readRange(strings);
  const found = [];
  for (const row of splitRows(readRange(symbols), rowBytes)) {
    if (isWanted(row.readUInt8(typeAt), layout.number(row, typeAt + 2, 2)))
      found.push([stringAt(names, layout.number(row, 0, 4)), layout.number(row, layout.width)]);
  }
  return found;
}
function* splitRows(table, rowBytes) {
  for (let at = 0; at + rowBytes <= table.length; at += rowBytes) yield table.subarray(at, at + rowBytes);
}
function stringAt(strings, at) {
  const rest = strings.subarray(at);
  return rest.toString("utf8", 0, Math.max(rest.indexOf(0), 0));
}

// src/leg/devices/runner/run-program.ts
import { writeSync } from "node:fs";
import path2 from "node:path";

// src/errors/errors.ts
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/os/files.ts
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  lstatSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statfsSync,
  statSync
} from "node:fs";

// src/os/system.ts
var IS_LINUX = process.platform === "linux";
var IS_WINDOWS = process.platform === "win32";

// src/os/files.ts
function statOf(file) {
  try {
    return statSync(file);
  } catch {
    return void 0;
  }
}

// src/leg/devices/tags.ts
var WHOLE_RUN = "all";

// src/leg/devices/runner/events.ts
import { appendFileSync, existsSync as existsSync2, readFileSync } from "node:fs";
import path from "node:path";
function eventFolder(runnerFolder) {
  return path.join(runnerFolder, "events");
}
function eventFile(runnerFolder, tag) {
  return path.join(eventFolder(runnerFolder), tag);
}
function writeEvent(runnerFolder, tag, event) {
  if (existsSync2(eventFolder(runnerFolder)))
    appendFileSync(eventFile(runnerFolder, tag), `${JSON.stringify(event)}
`);
}

// src/leg/devices/runner/run-program.ts
var CANNOT_START = 126;
var DIES_WITH_PARENT = ["setpriv", "--pdeathsig", "KILL"];
async function runProgram(run2, suffix = "") {
  const [, script = "", given = "", ...args] = process.argv;
  const folder = path2.dirname(script);
  const tag = /^\w+$/.exec(process.env.RUNTIME_CI_TEST ?? "")?.[0] ?? WHOLE_RUN;
  const note = (event) => {
    writeEvent(folder, tag, event);
  };
  const name = path2.basename(given);
  try {
    const program = [given, given + suffix].find((file) => statOf(file)?.isFile());
    if (!program) throw new Error("there is no such file");
    const { exitCode, crash } = await run2({ program: path2.resolve(program), args, folder, note });
    if (crash) {
      note({ kind: "crashed", crash });
      print(describeCrash(name, crash));
    }
    if (exitCode === void 0) process.kill(process.pid, crash?.kind === "abort" ? "SIGABRT" : "SIGSEGV");
    process.exit(hostExitCode(exitCode ?? 1));
  } catch (error) {
    const message = `${name} could not be run: ${messageOf(error)}`;
    note({ kind: "unloadable", message });
    print(message);
    process.exit(CANNOT_START);
  }
}
function hostExitCode(code) {
  return code === 0 ? 0 : code & 255 || 1;
}
function describeCrash(name, { cause, frames }) {
  const lines = frames.map(
    ({ function: called = "??", file, line = 0, library }) => `    in ${called} (${file ? `${file}, line ${line}` : library ?? "no line"})`
  );
  return [`${name} was stopped by ${cause}`, ...lines].join("\n");
}
function print(text) {
  try {
    writeSync(2, `
runtime-ci: ${text}
`);
  } catch {
  }
}

// src/leg/devices/cortex-m/board.ts
import { spawn } from "node:child_process";
import { writeSync as writeSync2 } from "node:fs";
import path3 from "node:path";
var QEMU = "qemu-system-arm";
var DEBUGGER = "gdb-multiarch";
var DEAF = ["env", "--block-signal=HUP,INT,TERM"];
function coreFile(runnerFolder) {
  return path3.join(runnerFolder, "core.json");
}
function startBoard({ board, boardOptions = [] }, program) {
  const [wrapper, ...wrapperOptions] = DIES_WITH_PARENT;
  const options = [
    ["-machine", board, ...boardOptions],
    ["-nodefaults", "-display", "none"],
    // The MPS boards warn of a network card that is not plugged in. A restricted one reaches nothing.
    board.startsWith("mps") ? ["-nic", "user,restrict=on"] : [],
    ["-chardev", "socket,id=stub,fd=3", "-gdb", "chardev:stub", "-S"],
    ["-chardev", "socket,id=console,fd=4", "-semihosting-config", "enable=on,target=native,chardev=console"],
    ["-chardev", "socket,id=uart,fd=5", "-serial", "chardev:uart"],
    // qemu would start the program again after a reset, or with -no-reboot exit with 0.
    ["-action", "reboot=shutdown,shutdown=pause"],
    ["-kernel", program]
  ].flat();
  const qemu = spawn(wrapper, [...wrapperOptions, ...DEAF, QEMU, ...options], {
    stdio: ["inherit", "inherit", "inherit", "pipe", "pipe", "pipe"]
  });
  const [stub, ...outputs] = qemu.stdio.slice(3);
  for (const output of outputs) output.on("data", (bytes) => writeSync2(1, bytes));
  return { qemu, stub };
}

// src/leg/devices/cortex-m/stub.ts
var SP = 13;
var LR = 14;
var PC = 15;
var STOP_KINDS = { code: 0, write: 2, read: 3 };
var BYTES_PER_PACKET = 1024;
var StubClosed = class extends Error {
};
var Stub = class {
  constructor(socket) {
    this.socket = socket;
    const close = () => {
      this.isClosed = true;
      this.wake?.();
    };
    socket.on("data", this.receive).on("close", close).on("error", close);
  }
  socket;
  received = "";
  isClosed = false;
  wake;
  /** Gives up the socket, for gdb to take over with the core still stopped. */
  release() {
    return this.socket.off("data", this.receive);
  }
  /** Runs the core until it stops, or for one instruction. Returns the stub's words for why it stopped. */
  async resume(how) {
    const reply = await this.request(how === "step" ? "s" : "c");
    if (!reply.startsWith("T")) throw new StubClosed();
    return reply;
  }
  /** The sixteen general registers. */
  async readRegisters() {
    return wordsIn(await this.request("g")).slice(0, PC + 1);
  }
  /** Sets the general registers from the first on. */
  async writeRegisters(values) {
    const words = Buffer.from(Uint32Array.from(values).buffer).toString("hex");
    await this.request(`G${words}${(await this.request("g")).slice(words.length)}`);
  }
  /** Gives 0 where the board has no memory. */
  async readWord(address) {
    return wordsIn(await this.request(`m${address.toString(16)},4`))[0] ?? 0;
  }
  async writeMemory(address, bytes) {
    for (let at = 0; at < bytes.length; at += BYTES_PER_PACKET) {
      const part = bytes.subarray(at, at + BYTES_PER_PACKET);
      await this.request(
        `M${(address + at).toString(16)},${part.length.toString(16)}:${part.toString("hex")}`
      );
    }
  }
  async addStop(kind, address, size = 2) {
    await this.request(`Z${STOP_KINDS[kind]},${address.toString(16)},${size.toString(16)}`);
  }
  async removeBreakpoint(address) {
    await this.request(`z0,${address.toString(16)},2`);
  }
  receive = (bytes) => {
    this.received += bytes.toString("latin1");
    this.wake?.();
  };
  async request(packet) {
    const sum = Buffer.from(packet).reduce((total, byte) => total + byte, 0) % 256;
    this.socket.write(`+$${packet}#${sum.toString(16).padStart(2, "0")}`);
    for (; ; ) {
      const reply = /\$([^#]*)#../.exec(this.received);
      if (reply) {
        this.received = this.received.slice(reply.index + reply[0].length);
        return reply[1] ?? "";
      }
      if (this.isClosed) throw new StubClosed();
      await new Promise((resolve) => this.wake = resolve);
    }
  }
};
function wordsIn(hex) {
  return Array.from(hex.matchAll(/[\da-f]{8}/g), ([word]) => Buffer.from(word, "hex").readUInt32LE());
}

// src/leg/model/cortex-cores.ts
var MIB = 2 ** 20;
var NULL_PAGE_BYTES = 1024;
var USUAL_MEMORY = {
  flash: { start: NULL_PAGE_BYTES, size: 4 * MIB - NULL_PAGE_BYTES },
  ram: { start: 536870912, size: 4 * MIB }
};
var M4 = {
  name: "cortex-m4",
  floatAbi: "hard",
  architecture: "7E-M",
  board: "mps2-an386",
  ...USUAL_MEMORY
};
var CORES = [
  {
    name: "cortex-m0",
    floatAbi: "soft",
    architecture: "6S-M",
    board: "microbit",
    // The real board's 16 KB of RAM would hold few test suites.
    boardOptions: ["flash", "sram"].flatMap((memory) => ["-global", `nrf51-soc.${memory}-size=${4 * MIB}`]),
    ...USUAL_MEMORY
  },
  { name: "cortex-m3", floatAbi: "soft", architecture: "7-M", board: "mps2-an385", ...USUAL_MEMORY },
  M4,
  { name: "cortex-m7", floatAbi: "hard", architecture: "7E-M", board: "mps2-an500", ...USUAL_MEMORY },
  {
    name: "cortex-m55",
    // Helium can only be used with the floating-point registers.
    floatAbi: "hard",
    architecture: "8.1-M.MAIN",
    board: "mps3-an547",
    flash: { start: 16777216, size: 2 * MIB },
    ram: { start: 553648128, size: 4 * MIB }
  }
];

// src/leg/devices/cortex-m/arguments.ts
var POINTER_BYTES = 4;
var STACK_ALIGNMENT = 8;
function layOutArguments(top, args, variables) {
  const entries = [...args, void 0, ...variables, void 0];
  const texts = entries.map((entry) => Buffer.from(entry === void 0 ? "" : `${entry}\0`));
  const pointers = Buffer.alloc(entries.length * POINTER_BYTES);
  const size = texts.reduce((total, { length }) => total + length, pointers.length);
  const address = Math.floor((top - size) / STACK_ALIGNMENT) * STACK_ALIGNMENT;
  let next = address + pointers.length;
  for (const [at, { length }] of texts.entries()) {
    pointers.writeUInt32LE(length > 0 ? next : 0, at * POINTER_BYTES);
    next += length;
  }
  return {
    address,
    variablesAddress: address + (args.length + 1) * POINTER_BYTES,
    bytes: Buffer.concat([pointers, ...texts])
  };
}

// src/leg/devices/cortex-m/faults.ts
import { spawn as spawn2 } from "node:child_process";
var INTERRUPT_STATE = 3758157060;
var FAULT_STATUS = 3758157096;
var MEMORY_FAULT_ADDRESS = 3758157108;
var BUS_FAULT_ADDRESS = 3758157112;
var HAS_MEMORY_ADDRESS = 1 << 7;
var HAS_BUS_ADDRESS = 1 << 15;
var FIRST_INTERRUPT = 16;
var HANDLER_FRAMES = 2;
var CALLER = "--- caller ---";
var FAULT_EXCEPTIONS = [3, 4, 5, 6, 7];
var CAUSES = [
  [[20, 4, 12], "a stack overflow"],
  [[0, 8], "a jump to an address that holds no code"],
  [[1], "an access that the MPU forbids"],
  [[9, 10], "a bus error"],
  [[3, 11, 18], "a bad return from an exception"],
  [[16], "an undefined instruction"],
  [[17], "a call through a null or bad function pointer"],
  [[19], "a floating-point or Helium instruction, where that unit is missing or switched off"],
  [[24], "an unaligned access"],
  [[25], "a division by zero"]
];
async function describeFault(stub) {
  const exception = await stub.readWord(INTERRUPT_STATE) & 511;
  if (exception !== 0 && !FAULT_EXCEPTIONS.includes(exception)) {
    const name = exception < FIRST_INTERRUPT ? `exception ${exception}` : `interrupt ${exception - FIRST_INTERRUPT}`;
    return `${name}, which has no handler of its own`;
  }
  const status = await stub.readWord(FAULT_STATUS);
  const cause = CAUSES.find(([bits]) => bits.some((bit) => status & 1 << bit))?.[1];
  if (!cause) return "a hard fault, as from a bad or unaligned address or an undefined instruction";
  if (!(status & (HAS_MEMORY_ADDRESS | HAS_BUS_ADDRESS))) return `a fault (${cause})`;
  const address = await stub.readWord(status & HAS_BUS_ADDRESS ? BUS_FAULT_ADDRESS : MEMORY_FAULT_ADDRESS);
  return `a fault (${cause} at address 0x${address.toString(16)})`;
}
async function takeStack(stub, program, isInHandler) {
  const commands = [
    "set width 0",
    "set filename-display absolute",
    "set print frame-arguments none",
    "target remote | cat <&3 & exec cat >&3",
    "backtrace 64",
    // gdb cannot unwind the C library's assembly, such as strlen, whose caller is still in the link register.
    `select-frame ${isInHandler ? HANDLER_FRAMES : 0}`,
    "set $pc = ($lr & ~1) - 2",
    `echo ${CALLER}\\n`,
    `backtrace ${HANDLER_FRAMES + 1}`,
    // Detaching would let the program run on.
    "disconnect"
  ];
  const options = [
    "-batch",
    "-nx",
    "-iex",
    "set auto-load off",
    ...commands.flatMap((each) => ["-ex", each])
  ];
  const gdb = spawn2(DEBUGGER, [...options, program], { stdio: ["ignore", "pipe", "ignore", "pipe"] });
  let output = "";
  const printed = new Promise((resolve) => {
    gdb.on("error", resolve).stdout?.on("data", (bytes) => output += bytes.toString()).on("close", resolve);
  });
  const link = gdb.stdio[3];
  link?.on("error", () => void 0).pipe(stub.release()).pipe(link);
  await printed;
  const [frames = [], [caller] = []] = output.split(CALLER).map(parseBacktrace);
  return frames.length === 1 && caller ? [...frames, caller] : frames;
}
function parseBacktrace(output) {
  const lines = output.split("\n").filter((line) => /^#\d/.test(line));
  const handled = lines.findIndex((line) => line.includes("<signal handler called>"));
  return lines.slice(handled === HANDLER_FRAMES - 1 ? HANDLER_FRAMES : 0).flatMap((text) => {
    const [, name, file, line] = /^#\d+ +(?:0x\w+ in )?(.+?) \([^()]*\)(?: at (.+):(\d+))?$/.exec(text) ?? [];
    return name ? [{ function: name, ...file && { file, line: Number(line) } }] : [];
  });
}

// src/leg/devices/cortex-m/supervisor.ts
var VECTOR_TABLE_OFFSET = 3758157064;
var FAULT_VECTORS = [3, 4, 5, 6];
var FIXED_VECTOR_BYTES = 44;
var STACK_GUARD_BYTES = 2 ** 20;
var SLEEPS = [48928, 48944];
var LAST_STEPS = 48;
var Supervisor = class {
  constructor(stub, core, symbols, request) {
    this.stub = stub;
    this.core = core;
    this.symbols = symbols;
    this.request = request;
    this.hasOurLayout = symbols.has("__runtime_ci_stack_limit");
  }
  stub;
  core;
  symbols;
  request;
  /** What the program last asked to exit with, by returning from `main` or calling `_exit`. */
  askedExitCode;
  breakpoints = /* @__PURE__ */ new Map();
  /** The causes of the stops at watchpoints, by the stub's words for them. */
  watchpoints = /* @__PURE__ */ new Map();
  /** Set while the program is being stepped towards its end. It holds the states that the core has been in. */
  lastStates;
  hasOurLayout;
  /** Throws `StubClosed` if the program ends qemu, as it does by exiting. */
  async follow() {
    await this.prepare();
    for (; ; ) {
      const ending = await this.onStop(await this.stub.resume(this.lastStates ? "step" : "continue"));
      if (ending) return ending;
    }
  }
  async prepare() {
    const { stub, symbols, request } = this;
    if ((await stub.readWord(4) & 1) === 0) {
      throw new Error(
        `it has no vector table at address 0, where the board ${this.core.board} starts. Check its linker script`
      );
    }
    const main = symbols.get("main");
    if (main === void 0 && (this.hasOurLayout || request.args.length > 0 || symbols.size === 0))
      throw new Error("it has no symbol main. Do not strip a program that is tested");
    await this.catchFaults(0);
    await this.watchMemory();
    await this.breakAt(symbols.get("abort"), () => this.crash("abort", "abort"));
    await this.breakAt(symbols.get("_exit"), () => this.onExit());
    await this.breakAt(main, () => this.onMain());
    if (main === void 0) request.note({ kind: "started" });
  }
  async catchFaults(table) {
    for (const vector of FAULT_VECTORS) {
      const handler = await this.stub.readWord(table + 4 * vector);
      if (handler & 1)
        await this.breakAt(handler, async () => this.crash("crash", await describeFault(this.stub), true));
    }
  }
  /** qemu's boards have RAM where a chip has flash, so these accesses would pass unseen. */
  async watchMemory() {
    const { flash, ram } = this.core;
    const watch = async (kind, start, size, cause) => {
      this.watchpoints.set(`${kind === "read" ? "r" : ""}watch:${start}`, cause);
      await this.stub.addStop(kind, start, size);
    };
    const nullBytes = this.hasOurLayout ? NULL_PAGE_BYTES : FIXED_VECTOR_BYTES;
    await watch("write", 0, nullBytes, "a write through a null pointer");
    if (!this.hasOurLayout) return;
    await watch("read", 0, nullBytes, "a read through a null pointer");
    await watch("write", flash.start, flash.size, "a write to flash, such as to a constant");
    await watch("write", ram.start - STACK_GUARD_BYTES, STACK_GUARD_BYTES, "a stack overflow");
  }
  async breakAt(symbol, arrival) {
    if (symbol === void 0) return;
    const address = symbol - symbol % 2;
    if (this.breakpoints.has(address)) return;
    this.breakpoints.set(address, arrival);
    await this.stub.addStop("code", address);
  }
  async onStop(reason) {
    const [, watch, start = ""] = /\b(r?watch):([\da-f]+)/.exec(reason) ?? [];
    if (watch)
      return this.crash("crash", this.watchpoints.get(`${watch}:${parseInt(start, 16)}`) ?? "a bad access");
    if (!reason.startsWith("T05")) return this.crash("crash", "a reset of the board");
    const registers = await this.stub.readRegisters();
    const address = registers[PC] ?? 0;
    const arrival = this.breakpoints.get(address);
    if (arrival) {
      this.breakpoints.delete(address);
      await this.stub.removeBreakpoint(address);
      const ending = await arrival();
      if (ending) return ending;
    }
    return await this.isIdleForEver(registers) ? { exitCode: this.askedExitCode } : void 0;
  }
  async onMain() {
    const { stub, symbols, request } = this;
    request.note({ kind: "started" });
    await this.catchFaults(await stub.readWord(VECTOR_TABLE_OFFSET));
    const environ = this.hasOurLayout ? symbols.get("environ") : void 0;
    const variables = environ ? Object.entries(process.env).map(([name, value = ""]) => `${name}=${value}`) : [];
    const args = [request.program, ...request.args];
    const registers = await stub.readRegisters();
    const top = registers[SP] ?? 0;
    const block = layOutArguments(top, args, variables);
    await stub.writeMemory(block.address, block.bytes);
    if (environ) await stub.writeMemory(environ, Buffer.from(Uint32Array.of(block.variablesAddress).buffer));
    await stub.writeRegisters(registers.with(0, args.length).with(1, block.address).with(SP, block.address));
    await this.breakAt(registers[LR], async () => {
      await stub.writeRegisters((await stub.readRegisters()).with(SP, top));
      await this.onExit();
      return void 0;
    });
    return void 0;
  }
  /** The program goes on, since its handlers for `exit` may still fail it. */
  async onExit() {
    [this.askedExitCode] = await this.stub.readRegisters();
    this.lastStates = /* @__PURE__ */ new Set();
    return void 0;
  }
  /** Start-up code for real hardware has nothing to exit to, so it spins or sleeps once `main` has returned. */
  async isIdleForEver(registers) {
    const { lastStates } = this;
    if (!lastStates) return false;
    const state = registers.join();
    if (lastStates.has(state) || SLEEPS.includes(await this.stub.readWord(registers[PC] ?? 0) & 65535))
      return true;
    if (lastStates.add(state).size > LAST_STEPS) this.lastStates = void 0;
    return false;
  }
  async crash(kind, cause, isInHandler = false) {
    return { crash: { kind, cause, frames: await takeStack(this.stub, this.request.program, isInHandler) } };
  }
};

// src/leg/devices/cortex-m/run.ts
var ARM = 40;
async function run(request) {
  const { program, folder, note } = request;
  const core = JSON.parse(readFileSync2(coreFile(folder), "utf8"));
  if (readElf(program)?.machine !== ARM) throw new Error("it is no ELF file for ARM");
  const elf = readElfSections({ file: program, offset: 0, size: statSync2(program).size });
  const message = describeOtherCore(elf, core);
  if (message) note({ kind: "warning", message });
  const { qemu, stub } = startBoard(core, program);
  const ended = once(qemu, "close");
  let hasStarted = false;
  const supervisor = new Supervisor(new Stub(stub), core, elf.readGlobalSymbols(), {
    ...request,
    note: (event) => {
      hasStarted ||= event.kind === "started";
      note(event);
    }
  });
  try {
    const ending = await supervisor.follow();
    qemu.kill("SIGKILL");
    stub.destroy();
    await ended;
    return ending;
  } catch (error) {
    if (!(error instanceof StubClosed)) throw error;
  }
  const [exitCode, signal] = await ended;
  if (signal === "SIGABRT") return { crash: { kind: "crash", cause: "a lockup of the core", frames: [] } };
  if (exitCode === null) throw new Error(`${QEMU} was killed by ${signal ?? ""}`);
  if (!hasStarted)
    throw new Error(`${QEMU} exited with ${exitCode} before ${path4.basename(program)} reached main`);
  return { exitCode: exitCode || (supervisor.askedExitCode ?? 0) };
}
function describeOtherCore({ sections }, { name, architecture }) {
  const found = searchRange(sections.get(".ARM.attributes"), /(?<=aeabi\0.{6})[\w.-]+/s)?.[0];
  if (!found || [architecture, name].includes(found)) return void 0;
  return `A program that was tested on ${name} was compiled for ${/^\d/.test(found) ? "the architecture " : ""}${found}. The project's own -mcpu or -march wins over the leg's.`;
}
await runProgram(run);
