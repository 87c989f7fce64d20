// Where WebAssembly can't start, importing succeeds, and each call says why and what cures it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { models } from "hotloop";

const program = `
  const hotloop = await import("hotloop"), { crc32c, createCrc } = hotloop;
  const smbus = { width: 8, poly: 7, init: 0, refin: false, refout: false, xorout: 0 };
  const calls = [() => crc32c("123456789"), () => crc32c(""), () => crc32c(new Uint8Array(0)), () => hotloop.crc64xz(Buffer.alloc(9)),
    () => createCrc("modbus"), () => createCrc(smbus), () => hotloop.crc32cGenerator().update("a"), hotloop.backend,
    () => hotloop.crcOf("crc32", new Blob([]))];
  const results = await Promise.allSettled(calls.map(async (call) => call()));
  console.log(JSON.stringify([hotloop.models, results.map(({ value, reason }) => reason?.message ?? String(value))]));`;

/** What each call gives or throws, under a shell's limits and Node's flags. */
function outcomes(limits, ...flags) {
  const [names, results] = JSON.parse(execFileSync(
    "sh", ["-c", `${limits} && exec "$@"`, "sh", process.execPath, ...flags, "--input-type=module", "--eval", program]));
  assert.deepEqual(names, models);
  return results;
}

test("with no WebAssembly", () => {
  for (const outcome of outcomes("true", "--jitless")) {
    assert.match(outcome, /can't start here \(ReferenceError: WebAssembly is not defined\)\. .* leave out --jitless/);
  }
});

test("with 4 GiB of addresses, where the cure works", () => {
  for (const outcome of outcomes("ulimit -v 4194304")) {
    assert.match(outcome, /can't start here \(RangeError: .*memory.* --disable-wasm-trap-handler/);
  }
  assert.equal(outcomes("ulimit -v 4194304", "--disable-wasm-trap-handler")[0], String(0xe3069283));
});
