var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports) {
    "use strict";
    exports.__esModule = true;
    exports.distance = exports.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance2 = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports.distance = distance2;
    var closest2 = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance2(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports.closest = closest2;
  }
});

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
var ANY_FAILURE = 255;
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
    const code = (exitCode ?? 1) | 0;
    if (!fitsByte(code)) print(`${name} exited with ${code}, which Linux can only show as ${ANY_FAILURE}`);
    process.exit(hostExitCode(code));
  } catch (error) {
    const message = `${name} could not be run: ${messageOf(error)}`;
    note({ kind: "unloadable", message });
    print(message);
    process.exit(CANNOT_START);
  }
}
function hostExitCode(code) {
  return fitsByte(code) ? code & 255 : ANY_FAILURE;
}
function fitsByte(code) {
  return code >= -128 && code <= 255;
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
  async removeStop(kind, address, size = 2) {
    await this.request(`z${STOP_KINDS[kind]},${address.toString(16)},${size.toString(16)}`);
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

// src/text/suggest.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);

// src/config/platforms.ts
var PLATFORMS = [
  { name: "linux_x86", arch: "x86_64", cuda: false, cross: false },
  { name: "linux_x86_cuda", arch: "x86_64", cuda: true, cross: false },
  { name: "linux_arm64", arch: "aarch64", cuda: false, cross: false },
  { name: "linux_arm64_cuda", arch: "aarch64", cuda: true, cross: false },
  { name: "linux_arm64_cross_compile", arch: "aarch64", cuda: false, cross: true },
  { name: "elinux_aarch64", arch: "aarch64", cuda: false, cross: true },
  { name: "elinux_armhf", arch: "armhf", cuda: false, cross: true },
  { name: "linux_riscv64", arch: "riscv64", cuda: false, cross: true },
  { name: "linux_ppc64le", arch: "ppc64le", cuda: false, cross: true },
  { name: "linux_s390x", arch: "s390x", cuda: false, cross: true },
  { name: "linux_i686", arch: "i686", cuda: false, cross: true },
  { name: "macos_arm64", arch: "aarch64", cuda: false, cross: false, hostOs: "macos" },
  { name: "windows_x86", arch: "x86_64", cuda: false, cross: false, hostOs: "windows" },
  { name: "windows_mingw", arch: "x86_64-w64-mingw32", cuda: false, cross: true },
  { name: "wasm32_wasi", arch: "wasm32-wasi", cuda: false, cross: true },
  { name: "cortex_m", arch: "arm-none-eabi", cuda: false, cross: true }
];

// src/config/profiles.ts
var COMPUTE_SANITIZER = "compute_sanitizer";
var MODIFIERS = /* @__PURE__ */ new Map([
  ["build_only", { tests: { run: false } }],
  ["disk_cache", { cache: { disk: true } }],
  ["public_cache", { cache: { read: true } }],
  ["public_cache_push", { cache: { push: true } }],
  ["rbe", { cache: { execute: true } }],
  ["no_upload", { upload: false }],
  ["no_docker", { container: { enabled: false } }],
  ["asan", { toolchain: { sanitizers: ["address"] } }],
  ["ubsan", { toolchain: { sanitizers: ["undefined"] } }],
  ["tsan", { toolchain: { sanitizers: ["thread"] } }],
  [COMPUTE_SANITIZER, { cuda: { sanitizer: "memcheck" } }],
  ["coverage", { toolchain: { coverage: true } }]
]);
var PYTHONS = ["py310", "py311", "py312", "py313", "py314"];
var BUILT_IN_PROFILES = [...PLATFORMS.map(({ name }) => name), ...PYTHONS, ...MODIFIERS.keys()];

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

// src/leg/devices/cortex-m/fault-handlers.ts
var TABLE_REGISTER = { start: 3758157064, size: 4 };
var FAULT_VECTORS = { start: 12, size: 16 };
var FaultHandlers = class {
  constructor(stub) {
    this.stub = stub;
  }
  stub;
  addresses = /* @__PURE__ */ new Set();
  watched = [];
  has(address) {
    return this.addresses.has(address);
  }
  watches(start) {
    return this.watched.some((region) => region.start === start);
  }
  /** The core stops before a watched write, which it can make only once nothing watches it. */
  async passWrite() {
    for (const { start, size } of this.watched) await this.stub.removeStop("write", start, size);
    await this.stub.resume("step");
    await this.find();
  }
  async find() {
    const { stub } = this;
    const table = await stub.readWord(TABLE_REGISTER.start);
    const vectors = { ...FAULT_VECTORS, start: table + FAULT_VECTORS.start };
    const addresses = /* @__PURE__ */ new Set();
    for (let at = 0; at < vectors.size; at += 4) {
      const handler = await stub.readWord(vectors.start + at);
      if (handler & 1) addresses.add(handler - 1);
    }
    for (const address of this.addresses) await stub.removeStop("code", address);
    for (const address of addresses) await stub.addStop("code", address);
    this.addresses = addresses;
    this.watched = table === 0 ? [TABLE_REGISTER] : [TABLE_REGISTER, vectors];
    for (const { start, size } of this.watched) await stub.addStop("write", start, size);
  }
};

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
var FIXED_VECTOR_BYTES = 44;
var STACK_GUARD_BYTES = 2 ** 20;
var SLEEPS = [48928, 48944];
var LAST_STEPS = 48;
var CLEAN_UPS = ["__call_exitprocs", "__libc_fini_array"];
var SIGNAL_EXIT = 128;
var LAST_SIGNAL = 31;
var SIGABRT = 6;
var Supervisor = class {
  constructor(stub, core, symbols, request) {
    this.stub = stub;
    this.core = core;
    this.symbols = symbols;
    this.request = request;
    this.hasOurLayout = symbols.has("__runtime_ci_stack_limit");
    this.faultHandlers = new FaultHandlers(stub);
  }
  stub;
  core;
  symbols;
  request;
  /** The first code but 0 that the program asked to exit with, by returning from `main` or calling `_exit`. */
  askedExitCode = 0;
  breakpoints = /* @__PURE__ */ new Map();
  /** The causes of the stops at watchpoints, by the stub's words for them. */
  watchpoints = /* @__PURE__ */ new Map();
  /** Set while the program is being stepped towards its end. It holds the states that the core has been in. */
  lastStates;
  hasRaised = false;
  hasOurLayout;
  faultHandlers;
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
    await this.faultHandlers.find();
    await this.watchMemory();
    await this.breakAt(symbols.get("abort"), () => this.crash("abort", "abort"));
    await this.breakAt(symbols.get("raise"), () => {
      this.hasRaised = true;
    });
    await this.breakAt(symbols.get("_exit"), () => this.onExit());
    await this.breakAt(main, () => this.onMain());
    if (main === void 0) request.note({ kind: "started" });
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
    const address = codeAddress(symbol);
    if (this.breakpoints.has(address)) return;
    this.breakpoints.set(address, arrival);
    await this.stub.addStop("code", address);
  }
  async onStop(reason) {
    const [, watch, start = ""] = /\b(r?watch):([\da-f]+)/.exec(reason) ?? [];
    if (watch && this.faultHandlers.watches(parseInt(start, 16))) {
      await this.faultHandlers.passWrite();
      return void 0;
    }
    if (watch)
      return this.crash("crash", this.watchpoints.get(`${watch}:${parseInt(start, 16)}`) ?? "a bad access");
    if (!reason.startsWith("T05")) return this.crash("crash", "a reset of the board");
    const registers = await this.stub.readRegisters();
    const address = registers[PC] ?? 0;
    if (this.faultHandlers.has(address)) return this.crash("crash", await describeFault(this.stub), true);
    const arrival = this.breakpoints.get(address);
    if (arrival) {
      this.breakpoints.delete(address);
      await this.stub.removeStop("code", address);
      const ending = await arrival();
      if (ending) return ending;
    }
    await this.runThroughCleanUp(registers);
    return await this.isIdleForEver(registers) ? { exitCode: this.askedExitCode } : void 0;
  }
  async onMain() {
    const { stub, symbols, request } = this;
    request.note({ kind: "started" });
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
      this.askToExit((await stub.readRegisters())[0] ?? 0);
      return void 0;
    });
    return void 0;
  }
  /** The C library's stack protector and its checks of buffers end a program by raising a signal. */
  async onExit() {
    const [code = 0] = await this.stub.readRegisters();
    const signal = code - SIGNAL_EXIT;
    if (this.hasRaised && signal > 0 && signal <= LAST_SIGNAL)
      return signal === SIGABRT ? this.crash("abort", "abort") : this.crash("crash", `signal ${signal}`);
    this.askToExit(code);
    return void 0;
  }
  /** The program goes on, since its handlers for `exit` may still fail it. */
  askToExit(code) {
    this.askedExitCode ||= code;
    this.lastStates = /* @__PURE__ */ new Set();
  }
  /** A destructor or a handler for `exit` that spins is a hang, and not the start-up code's last loop. */
  async runThroughCleanUp(registers) {
    const starts = CLEAN_UPS.flatMap((name) => this.symbols.get(name) ?? []).map(codeAddress);
    if (!starts.includes(registers[PC] ?? 0)) return;
    this.lastStates = void 0;
    await this.breakAt(registers[LR], () => {
      this.lastStates = /* @__PURE__ */ new Set();
    });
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
function codeAddress(symbol) {
  return symbol - symbol % 2;
}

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
  const asked = supervisor.askedExitCode;
  return { exitCode: exitCode === 0 || exitCode === (asked & 255) ? asked : exitCode };
}
function describeOtherCore({ sections }, { name, architecture }) {
  const found = searchRange(sections.get(".ARM.attributes"), /(?<=aeabi\0.{6})[\w.-]+/s)?.[0];
  if (!found || [architecture, name].includes(found)) return void 0;
  return `A program that was tested on ${name} was compiled for ${/^\d/.test(found) ? "the architecture " : ""}${found}. The project's own -mcpu or -march wins over the leg's.`;
}
await runProgram(run);
