// src/leg/devices/wasi/run.ts
import { readFileSync as readFileSync2 } from "node:fs";
import { WASI } from "node:wasi";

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

// src/leg/devices/wasi/traps.ts
import { statSync as statSync2 } from "node:fs";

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

// src/leg/objects/formats/wasm.ts
var CODE_SECTION = 10;
var CUSTOM_SECTION = 0;
var HEADER_BYTES = 8;
var LONGEST_NUMBER = 5;
var LONGEST_NAME = 64;
function listWasmSections(module) {
  const sections = [];
  for (let offset = HEADER_BYTES; offset < module.size; ) {
    const id = readHeader(module, offset, 1).readUInt8();
    const { range, end } = readSized(module, offset + 1);
    if (range.size === 0) break;
    if (id === CUSTOM_SECTION) {
      const label = readSized(range, 0);
      const name = readRange(subrange(label.range, 0, LONGEST_NAME)).toString();
      sections.push({ id, name, range: subrange(range, label.end) });
    } else {
      sections.push({ id, range });
    }
    offset = end;
  }
  return sections;
}
function readSized(within, offset) {
  let size = 0;
  let start = offset;
  for (const byte of readHeader(within, offset, LONGEST_NUMBER)) {
    size += (byte & 127) * 128 ** (start++ - offset);
    if (byte < 128) break;
  }
  return { range: subrange(within, start, size), end: start + size };
}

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

// src/leg/devices/wasi/traps.ts
var WASM_FRAME = /^ +at (?:(.*) \()?wasm:.*:wasm-function\[\d+\]:(0x[\da-f]+)\)?$/gm;
function describeTrap(program, error) {
  const calls = [...(error instanceof Error && error.stack || "").matchAll(WASM_FRAME)];
  const sections = listWasmSections({ file: program, offset: 0, size: statSync2(program).size });
  const codeStart = sections.find(({ id }) => id === CODE_SECTION)?.range.offset ?? 0;
  const lines = findSourceLines(
    "llvm-addr2line",
    program,
    calls.map(([, , offset]) => Number(offset) - codeStart)
  );
  const frames = calls.flatMap(
    ([, name], at) => (
      // Line tables alone name only the functions that were inlined, and the C library renames main.
      (lines[at] ?? [{}]).map((frame) => ({
        ...frame,
        function: (frame.function ?? name)?.replace(/^__(original_main|main_argc_argv)$/, "main")
      }))
    )
  );
  if (/(^|\.)abort$/.test(calls[0]?.[1] ?? "")) return { kind: "abort", cause: "abort", frames };
  return { kind: "crash", cause: `a trap (${messageOf(error)})`, frames };
}

// src/leg/devices/wasi/run.ts
var NULL_BYTES = 256;
async function run({ program, args, note }) {
  const wasi = new WASI({
    version: "preview1",
    args: [program, ...args],
    // native/wasi/working-folder.c reads PWD, which a harness does not set when it changes folders.
    env: { ...process.env, PWD: process.cwd() },
    preopens: { "/": "/" },
    returnOnExit: true
  });
  const { instance } = await WebAssembly.instantiate(readFileSync2(program), wasi.getImportObject());
  const { memory, _start: entry } = instance.exports;
  if (!memory || !entry) throw new Error("it does not export _start and memory, as a WASI command does");
  const readLowest = () => Buffer.from(memory.buffer.slice(0, NULL_BYTES));
  const untouched = readLowest();
  note({ kind: "started" });
  Error.stackTraceLimit = 64;
  try {
    const exitCode = wasi.start(instance);
    if (readLowest().equals(untouched)) return { exitCode };
    const cause = "a write through a null pointer, or a stack overflow, which was found when it ended";
    return { crash: { kind: "crash", cause, frames: [] } };
  } catch (error) {
    return { crash: describeTrap(program, error) };
  }
}
await runProgram(run);
