// The four functions, on every kind of data.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as hotloop from "hotloop";
import { reference, seededBytes } from "./reference.js";

const { combine, crc32c, crc64nvme } = hotloop;
const WINDOW = 256 * 1024;
const checks = { crc32c: 0xe3069283, crc32: 0xcbf43926, crc64nvme: 0xae8b14860a799888n, crc64xz: 0x995dc9bbdf1939fan };

test("import and require give the same names, and the published answers", () => {
  const required = createRequire(import.meta.url)("hotloop");
  assert.deepEqual(Object.keys(required).sort(), Object.keys(hotloop));
  for (const [name, check] of Object.entries(checks)) {
    assert.equal(hotloop[name]("123456789"), check);
    assert.equal(required[name]("6789", required[name]("12345", 0)), check);
  }
});

test("the backend is the one that run.sh expects", () => {
  assert.equal(hotloop.backend(), process.env.EXPECTED_BACKEND);
});

for (const name of Object.keys(checks)) {
  test(`${name} at every short size and around the window's, whole and continued`, () => {
    const bytes = seededBytes(3 * WINDOW + 10);
    const long = [1023, 1024, 5120, WINDOW - 1, WINDOW, WINDOW + 1, 2 * WINDOW, 3 * WINDOW + 3];
    for (const size of [...Array(300).keys(), ...long]) {
      const data = bytes.subarray(size % 7, size % 7 + size), cut = Math.floor(size / 3);
      const expected = reference[name](data);
      assert.equal(hotloop[name](data), expected, `${size} bytes`);
      assert.equal(hotloop[name](data.subarray(cut), hotloop[name](data.subarray(0, cut))), expected);
    }
  });
}

test("a view counts as its own bytes, whatever its type or realm", () => {
  const types = [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array,
    Float32Array, Float64Array, BigInt64Array, BigUint64Array, DataView];
  const buffers = [ArrayBuffer, SharedArrayBuffer, runInNewContext("ArrayBuffer")];
  for (const size of [0, 40, WINDOW + 40]) {
    for (const Memory of buffers) {
      const buffer = new Memory(size + 24);
      new Uint8Array(buffer).set(seededBytes(size + 24));
      assert.equal(crc32c(buffer), reference.crc32c(new Uint8Array(buffer)));
      const expected = reference.crc32c(new Uint8Array(buffer, 8, size));
      for (const View of [...types, runInNewContext("Uint8Array")]) {
        assert.equal(crc32c(new View(buffer, 8, size / (View.BYTES_PER_ELEMENT ?? 1))), expected, View.name);
      }
    }
  }
});

test("a string counts as Buffer.from's UTF-8, wherever a window ends", () => {
  const texts = ["", "a\0b", "é", "€", "😀", "\ud83d", "\ude00", "\ude00\ud83d", "\ud83d😀"];
  for (const text of texts) {
    for (const whole of [text, text.repeat(WINDOW), "a" + text.repeat(WINDOW)]) {
      assert.equal(crc32c(whole), crc32c(Buffer.from(whole)), JSON.stringify(text));
    }
  }
});

test("memory stays flat, on a string of 200 MB and on more than 4 GiB", () => {
  const text = Buffer.alloc(1e8, 0xe9).toString("latin1"), piece = "é".repeat(1e6);
  const zeros = new Float64Array(2 ** 29 + 1); // pages that are only read take no memory
  zeros[2 ** 29] = 1;
  const before = process.resourceUsage().maxRSS;
  let expected = 0;
  for (let pieces = 0; pieces < 100; pieces++) {
    expected = combine("crc32c", expected, crc32c(piece), 2e6);
  }
  assert.equal(crc32c(text), expected);

  expected = crc32c(new Uint8Array(1));
  for (let size = 1; size < 2 ** 32; size *= 2) {
    expected = combine("crc32c", expected, expected, size);
  }
  assert.equal(crc32c(zeros), crc32c(new Float64Array([1]), expected));
  const grewKiB = process.resourceUsage().maxRSS - before;
  assert.ok(grewKiB < 32 * 1024, `it grew by ${grewKiB} KiB`);
});

test("wrong data is a TypeError that names its type", () => {
  const wrong = { undefined: undefined, Null: null, number: 5, Array: [1, 2], Object: { length: 1 }, Promise: Promise.resolve() };
  for (const [type, data] of Object.entries(wrong)) {
    assert.throws(() => crc32c(data), { name: "TypeError", message: new RegExp(`^data must be .*, not ${type}$`) });
  }
});

test("a detached buffer doesn't pass for an empty one", () => {
  const buffer = new ArrayBuffer(8), views = [new Uint8Array(buffer), new Uint32Array(buffer), new DataView(buffer)];
  structuredClone(buffer, { transfer: [buffer] });
  for (const data of [buffer, ...views]) {
    assert.throws(() => crc32c(data), TypeError);
  }
});

test("a crc that doesn't fit is refused, not cut down", () => {
  for (const crc of [-1, 2 ** 32, 0.5, NaN, Infinity, -1n, 2n ** 32n]) {
    assert.throws(() => crc32c("", crc), { name: "RangeError", message: /^crc must be an integer from 0 to 2\*\*32 - 1/ });
  }
  for (const crc of [-1, 0.5, -1n, 2n ** 64n]) {
    assert.throws(() => crc64nvme("", crc), { name: "RangeError", message: /2\*\*64 - 1/ });
  }
  assert.throws(() => crc64nvme("", 2 ** 53), { name: "RangeError", message: /use a BigInt/ });
  for (const crc of ["1", null, true]) {
    assert.throws(() => crc32c("", crc), { name: "TypeError", message: /^crc must be a number or a BigInt/ });
    assert.throws(() => crc64nvme("", crc), TypeError);
  }
  assert.equal(crc32c("", 2 ** 32 - 1), 2 ** 32 - 1);
  assert.equal(crc64nvme("", 2n ** 64n - 1n), 2n ** 64n - 1n);
});
