// src/leg/devices/wine/run.ts
import { spawnSync as spawnSync2 } from "node:child_process";
import { existsSync as existsSync3, mkdtempSync, readFileSync as readFileSync2, rmSync as rmSync2, statSync as statSync2 } from "node:fs";
import path5 from "node:path";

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

// src/errors/errors.ts
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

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
function entriesOf(folder) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

// src/leg/objects/formats/file-range.ts
import { closeSync, openSync, readSync } from "node:fs";
var CHUNK_BYTES = 256 * 1024;
var MAX_MATCH_BYTES = 16 * 1024;
function subrange(range, offset, size = Infinity) {
  const start = Math.min(offset, range.size);
  return { file: range.file, offset: range.offset + start, size: Math.min(size, range.size - start) };
}
function readRange({ file, offset, size }) {
  const bytes = Buffer.alloc(size);
  const descriptor = openSync(file, "r");
  try {
    readSync(descriptor, bytes, { position: offset });
    return bytes;
  } finally {
    closeSync(descriptor);
  }
}
function readHeader(range, offset, size) {
  return Buffer.concat([readRange(subrange(range, offset, size))], size);
}

// src/leg/objects/formats/coff.ts
var PE_MAGIC = "MZ";
var COFF_MAGIC = "d\x86";
var PE_SIGNATURE = "PE\0\0";
var HEADER_BYTES = 20;
var SECTION_BYTES = 40;
var SYMBOL_BYTES = 18;
var IS_DLL = 8192;
var FILE_SYMBOL = 103;
function readCoff(range) {
  const start = readHeader(range, 0, 64);
  const isLinked = start.toString("latin1", 0, 2) === PE_MAGIC;
  const signatureAt = start.readUInt32LE(60);
  if (isLinked && readHeader(range, signatureAt, 4).toString("latin1") !== PE_SIGNATURE) return void 0;
  const headerAt = isLinked ? signatureAt + PE_SIGNATURE.length : 0;
  const header = readHeader(range, headerAt, HEADER_BYTES + 32);
  if (header.toString("latin1", 0, 2) !== COFF_MAGIC) return void 0;
  const symbols = subrange(range, header.readUInt32LE(8), header.readUInt32LE(12) * SYMBOL_BYTES);
  const strings = subrange(range, symbols.offset - range.offset + symbols.size);
  const longName = (at) => textIn(readRange(subrange(strings, at, 512)));
  const tableAt = headerAt + HEADER_BYTES + header.readUInt16LE(16);
  const table = readRange(subrange(range, tableAt, header.readUInt16LE(2) * SECTION_BYTES));
  const sections = /* @__PURE__ */ new Map();
  for (let at = 0; at + SECTION_BYTES <= table.length; at += SECTION_BYTES) {
    const name = textIn(table.subarray(at, at + 8));
    const bytes = subrange(range, table.readUInt32LE(at + 20), table.readUInt32LE(at + 16));
    sections.set(/^\/\d+$/.test(name) ? longName(Number(name.slice(1))) : name, bytes);
  }
  const linkedKind = header.readUInt16LE(18) & IS_DLL ? "library" : "program";
  return {
    kind: isLinked ? linkedKind : "object",
    imageBase: isLinked ? Number(header.readBigUInt64LE(HEADER_BYTES + 24)) : 0,
    sections,
    readSources: () => readFileSymbols(readRange(symbols), longName)
  };
}
function readFileSymbols(table, longName) {
  const files = [];
  for (let at = 0; at + 2 * SYMBOL_BYTES <= table.length; ) {
    const next = at + SYMBOL_BYTES * (1 + table.readUInt8(at + 17));
    const rows = table.subarray(at + SYMBOL_BYTES, next);
    if (table.readUInt8(at + 16) === FILE_SYMBOL && rows.length > 0)
      files.push(rows.readUInt32LE(0) === 0 ? longName(rows.readUInt32LE(4)) : textIn(rows));
    at = next;
  }
  return files;
}
function textIn(bytes) {
  return bytes.toString().split("\0")[0] ?? "";
}

// src/leg/devices/runner/run-program.ts
import { writeSync } from "node:fs";
import path2 from "node:path";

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

// src/leg/devices/wine/crashes.ts
import path3 from "node:path";

// src/leg/model/systems.ts
var STATIC_ONLY = ["default_library = 'static'", "b_staticpic = false"];
var binutils = (prefix) => ({
  AR: `${prefix}ar`,
  RANLIB: `${prefix}ranlib`,
  STRIP: `${prefix}strip`
});
var WINDOWS = {
  triple: "x86_64-w64-mingw32",
  os: "windows",
  toolPrefix: "x86_64-w64-mingw32-",
  tools: {
    // Debian's other build of these compilers has no std::thread before GCC 13.
    CC: "x86_64-w64-mingw32-gcc-posix",
    CXX: "x86_64-w64-mingw32-g++-posix",
    RC: "x86_64-w64-mingw32-windres",
    ...binutils("x86_64-w64-mingw32-")
  },
  packages: { CC: "gcc-mingw-w64-x86-64-posix", CXX: "g++-mingw-w64-x86-64-posix" },
  emulators: ["wine", "wineserver"].map((program) => ({ program, apt: "wine" })),
  cmake: { CMAKE_SYSTEM_NAME: "Windows", CMAKE_SYSTEM_PROCESSOR: "AMD64" },
  meson: { system: "windows", family: "x86_64", cpu: "x86_64" },
  objectArch: "x86_64-w64-mingw32",
  host: "x86_64"
};
var WASI = {
  triple: "wasm32-wasi",
  os: "wasi",
  toolPrefix: "llvm-",
  tools: { CC: "clang", CXX: "clang++", ...binutils("llvm-") },
  packages: { CC: "clang", CXX: "clang" },
  // The Node that runs the leg runs its programs too.
  emulators: [],
  /** @limit Platforms: `wasm32_wasi` has no C++ exceptions, threads, sockets or child processes. */
  cxxFlags: ["-fno-exceptions"],
  // CMake knows WASI by that name only from 3.31 on.
  cmake: { CMAKE_SYSTEM_NAME: "Generic", CMAKE_SYSTEM_PROCESSOR: "wasm32", WASI: "1" },
  meson: { system: "wasi", family: "wasm32", cpu: "wasm32", options: STATIC_ONLY },
  objectArch: "wasm32"
};
var CORTEX_M = {
  triple: "arm-none-eabi",
  os: "none",
  toolPrefix: "arm-none-eabi-",
  tools: { CC: "arm-none-eabi-gcc", CXX: "arm-none-eabi-g++", ...binutils("arm-none-eabi-") },
  packages: { CC: "gcc-arm-none-eabi", CXX: "gcc-arm-none-eabi" },
  emulators: [{ program: "qemu-system-arm", apt: "qemu-system-arm" }],
  cmake: { CMAKE_SYSTEM_NAME: "Generic", CMAKE_SYSTEM_PROCESSOR: "arm" },
  meson: { system: "none", family: "arm", cpu: "arm", options: STATIC_ONLY },
  objectArch: "armhf"
};

// src/leg/devices/runner/source-lines.ts
import { spawnSync } from "node:child_process";
function findSourceLines(tool, program, addresses) {
  if (addresses.length === 0) return [];
  const words = addresses.map((address) => `0x${address.toString(16)}`);
  const { stdout, error } = spawnSync(tool, ["-a", "-f", "-i", "-C", "-e", program, ...words], {
    encoding: "utf8"
  });
  return error ? [] : parseSourceLines(stdout);
}
function parseSourceLines(output) {
  return output.split(/^0x[\da-f]+\n/m).slice(1).map(
    (pairs) => Array.from(pairs.matchAll(/^(.*)\n(.*):(\d+|\?).*$/gm), ([, name, file, line]) => ({
      function: name === "??" ? void 0 : name,
      ...Number(line) > 0 && file !== "??" && { file, line: Number(line) }
    }))
  );
}

// src/leg/devices/wine/crashes.ts
var EXIT_LINE = "\nexit";
var ABORT = 3;
var ACCESS_VIOLATION = 3221225477;
var UNIMPLEMENTED_FUNCTION = 2147483904;
var STATUSES = /* @__PURE__ */ new Map([
  [2147483651, "a breakpoint"],
  [ACCESS_VIOLATION, "an access violation"],
  [3221225501, "an illegal instruction"],
  [3221225620, "a division by zero"],
  [3221225621, "an integer overflow"],
  [3221225622, "a privileged instruction"],
  [3221225725, "a stack overflow"],
  [3221225794, "a DLL that failed to initialise"],
  [3221226356, "a corrupted heap"],
  [3221226505, "a failed security check"]
]);
var ACCESSES = { 0: "reading", 1: "writing", 8: "executing" };
function windowsPath(file) {
  return `Z:${file.replaceAll("/", "\\")}`;
}
function describeStatus(code) {
  return STATUSES.get(code) ?? `the status 0x${code.toString(16)}`;
}
function readEnding(exitCode, testimony) {
  const hasExited = testimony.endsWith(EXIT_LINE);
  if (exitCode === 0 && !hasExited)
    return {
      crash: { kind: "crash", cause: "a signal, or a fault that Wine could not deliver", frames: [] }
    };
  const [exception = "", ...calls] = (hasExited ? testimony.slice(0, -EXIT_LINE.length) : testimony).split(
    "\n"
  );
  const [code = "", first = "", second = ""] = exception.split(" ");
  const isCause = parseInt(code, 16) === exitCode;
  const isStatus = exitCode >>> 28 === 12;
  if (!isCause)
    return isStatus ? { crash: { kind: "crash", cause: describeStatus(exitCode), frames: [] } } : { exitCode };
  if (exitCode === UNIMPLEMENTED_FUNCTION)
    throw new Error(`it calls ${second}, which ${first} lacks under Wine`);
  const frames = resolveFrames(calls);
  if (exitCode === ABORT)
    return { exitCode, crash: { kind: "abort", cause: "abort", frames: frames.slice(1) } };
  const access = exitCode === ACCESS_VIOLATION ? ` (${ACCESSES[first] ?? "using"} address 0x${second})` : "";
  return { crash: { kind: "crash", cause: describeStatus(exitCode) + access, frames } };
}
function resolveFrames(calls) {
  const places = calls.map((call) => ({
    offset: parseInt(call, 16),
    module: call.slice(call.indexOf(" ") + 1)
  }));
  const byModule = new Map(
    [...new Set(places.map(({ module }) => module))].map((module) => {
      const offsets = places.filter((place) => place.module === module).map(({ offset }) => offset);
      return [module, findLinesIn(module, offsets)];
    })
  );
  return places.flatMap(({ module }) => {
    const library = path3.win32.basename(module);
    const frames = byModule.get(module)?.shift() ?? [{}];
    return frames.map((frame) => frame.file ? frame : { ...frame, library });
  });
}
function findLinesIn(module, offsets) {
  const file = /^Z:(.*)/i.exec(module)?.[1]?.replaceAll("\\", "/") ?? "";
  const size = statOf(file)?.size;
  const base = size && readCoff({ file, offset: 0, size })?.imageBase;
  if (!base) return [];
  return findSourceLines(
    `${WINDOWS.toolPrefix}addr2line`,
    file,
    offsets.map((offset) => base + offset)
  );
}

// src/leg/devices/wine/variables.ts
import path4 from "node:path";
function prefixFolder(runnerFolder) {
  return path4.join(runnerFolder, "wine-prefix");
}
function wineVariables(runnerFolder) {
  return {
    WINEPREFIX: prefixFolder(runnerFolder),
    WINEARCH: "win64",
    WINEDEBUG: "-all",
    // Wine would offer to download Mono and Gecko, add to the user's menus, and start its debugger for a crash.
    WINEDLLOVERRIDES: "mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d",
    // Debian's Wine keeps its server's socket in one of these.
    TMPDIR: runnerFolder,
    XDG_RUNTIME_DIR: runnerFolder,
    // Wine reads file names and arguments in this locale's encoding.
    LC_ALL: "C.UTF-8"
  };
}

// src/leg/devices/wine/run.ts
var MISSING_DLL = 3221225781;
var WRONG_DLL = 3221225595;
function run(request) {
  const { program, folder } = request;
  if (readCoff({ file: program, offset: 0, size: statSync2(program).size })?.kind !== "program")
    throw new Error("it is no program for 64-bit Windows");
  const reports = mkdtempSync(path5.join(folder, "run-"));
  try {
    return Promise.resolve(runUnderWine(request, reports));
  } finally {
    rmSync2(reports, { recursive: true, force: true });
  }
}
function runUnderWine({ program, args, folder, note }, reports) {
  const endingFile = path5.join(reports, "ending");
  const witnessFile = path5.join(reports, "witness");
  const start = (stdio, debug) => {
    const [wrapper, ...options] = DIES_WITH_PARENT;
    const env = {
      ...process.env,
      ...wineVariables(folder),
      WINEDEBUG: debug,
      WINEPATH: dllFolders(folder).join(";"),
      // Wine's loader may be a 32-bit program, which would complain of our library.
      LD_PRELOAD: void 0,
      RUNTIME_CI_ENDING: windowsPath(endingFile),
      RUNTIME_CI_WITNESS: windowsPath(witnessFile)
    };
    const command = ["wine", path5.join(folder, "starter.exe"), windowsPath(program), ...args];
    return spawnSync2(wrapper, [...options, ...command], { env, stdio, encoding: "utf8" });
  };
  const { status, signal } = start("inherit", process.env.WINEDEBUG ?? "-all");
  if (!existsSync3(endingFile)) throw new Error(`Wine ended with ${signal ?? `exit code ${status ?? ""}`}`);
  const [event, number] = readFileSync2(endingFile, "utf8").split(" ");
  const code = Number(number);
  if (event !== "exited") throw new Error(`Wine refused to start it, with Windows error ${code}`);
  if (existsSync3(witnessFile)) {
    note({ kind: "started" });
    return readEnding(code, readFileSync2(witnessFile, "utf8"));
  }
  if (code !== MISSING_DLL && code !== WRONG_DLL)
    throw new Error(`loading it ended with ${describeStatus(code)}`);
  const { stderr } = start(["ignore", "ignore", "pipe"], "-all,err+module");
  const names = new Set(
    Array.from(stderr.matchAll(/[Ll]ibrary (\S+) \(which is needed by/g), ([, name]) => name)
  );
  throw new Error(
    `it needs ${[...names].join(", ") || "a DLL"}, which is missing or is not for 64-bit Windows. Put the DLL beside the program, or its folder in the test's PATH or WINEPATH`
  );
}
function dllFolders(runnerFolder) {
  const { PATH = "", WINEPATH } = process.env;
  const holdsDll = (folder) => path5.isAbsolute(folder) && entriesOf(folder).some(({ name }) => /\.dll$/i.test(name));
  const own = PATH.split(/[:;]/).filter(holdsDll);
  return [...WINEPATH ? [WINEPATH] : [], ...[...own, runnerFolder].map(windowsPath)];
}
await runProgram(run, ".exe");
