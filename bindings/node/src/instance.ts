// The one instance of the WebAssembly module. It starts on import, as Cloudflare's Workers may compile
// at no other time. If it can't, the import still succeeds, and every call says why.
import { plain, simd } from "./built.js";

/** Appends the first `size` bytes of the window to a CRC. Only modelUpdate has a use for the slot. */
export type Step<Value> = (crc: Value, size: number, slot: number) => Value;

/** As in exports.c. WebAssembly returns every integer as signed. */
interface Exports {
  memory: { buffer: ArrayBuffer };
  windowAddress: () => number;
  windowSize: () => number;
  slotCount: () => number;
  backend: () => number;
  crc32c: Step<number>;
  crc32: Step<number>;
  crc64nvme: Step<bigint>;
  crc64xz: Step<bigint>;
  createModel: (
    slot: number, width: number, poly: bigint, init: bigint, refin: boolean, refout: boolean, xorout: bigint,
  ) => number;
  createNamedModel: (slot: number) => number;
  modelWidth: (slot: number) => number;
  modelEmpty: (slot: number) => bigint;
  modelCheck: (slot: number) => bigint;
  modelResidue: (slot: number) => bigint;
  modelUpdate: Step<bigint>;
  modelCombine: (slot: number, a: bigint, b: bigint, sizeB: bigint) => bigint;
  statusMessage: (status: number) => number;
}

/** From what an engine says, to what cures it. */
const CURES: [RegExp, string][] = [
  [/WebAssembly is not defined|find variable: WebAssembly/, "Turn it on: in Node, leave out --jitless."],
  [/memory/i, "Each instance reserves up to 10 GiB of addresses: raise `ulimit -v`, or give Node --disable-wasm-trap-handler."],
  [/Content.Security.Policy|CSP/i, "Add 'wasm-unsafe-eval' to the page's script-src."],
  [/embedder/, "In Cloudflare's Workers, import hotloop statically, with a compatibility date of 2025-06-01 or later. " +
    "In node:vm, allow the context's codeGeneration.wasm."],
  [/^/, "It needs WebAssembly with BigInt and bulk memory, as in Node 18 and the browsers of 2021."],
];

function compile(base64: string): WebAssembly.Module {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) { // Uint8Array.from would take 40 ms
    bytes[at] = binary.charCodeAt(at);
  }
  return new WebAssembly.Module(bytes);
}

/** Without SIMD, as on QEMU's default CPUs, an engine refuses the whole of a module that has any. */
function compileBest(): WebAssembly.Module {
  try {
    return compile(simd);
  } catch {
    return compile(plain);
  }
}

/** It has no room for data, and whatever would compute throws. So calls that work pay for no test. */
function failedInstance(cause: unknown): Exports {
  const reason = String(cause), cure = CURES.find(([symptom]) => symptom.test(reason))?.[1] ?? "";
  const refuse = (): never => {
    throw new Error(`hotloop's WebAssembly can't start here (${reason}). ${cure}`, { cause });
  };
  const none = (): number => 0;
  const layout = { memory: { buffer: new ArrayBuffer(0) }, windowAddress: none, windowSize: none, slotCount: none };
  return new Proxy(layout as Exports, { get: (known, name): unknown => Reflect.get(known, name) ?? refuse });
}

function start(): Exports {
  try {
    return new WebAssembly.Instance(compileBest()).exports as unknown as Exports;
  } catch (cause) {
    return failedInstance(cause);
  }
}

export const wasm = start();
