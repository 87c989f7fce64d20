// createCrc and combine, for the whole catalogue and for parameters.
import assert from "node:assert/strict";
import { test } from "node:test";
import { combine, crc64nvme, createCrc, models } from "hotloop";
import { crcByBits, readCatalogue, seededBytes } from "./reference.js";

const catalogue = readCatalogue();
const xmodem = { width: 16, poly: 0x1021, init: 0, refin: false, refout: false, xorout: 0 };

test("every model gives its check value by name, alias and parameters", () => {
  assert.deepEqual(models, catalogue.map((row) => row.name));
  assert.ok(models.length > 100);
  for (const { name, aliases, params, check } of catalogue) {
    for (const model of [name, name.toLowerCase().replace(/\W/g, ""), ...aliases, { ...params, check }]) {
      const crc = createCrc(model).update("1234").update(Buffer.from("56789"));
      assert.equal(crc.value, params.width > 32 ? check : Number(check), name);
      assert.equal(crc.width, params.width);
    }
  }
});

test("every model updates, resumes, combines and digests as the reference does", () => {
  const data = seededBytes(1100);
  for (const { name, params } of catalogue) {
    const expected = crcByBits(params, data);
    const a = createCrc(name).update(data.subarray(0, 70)).value, b = createCrc(name).update(data.subarray(70)).value;
    const crc = createCrc(name, a).update(data.subarray(70));
    assert.equal(BigInt(crc.value), expected, name);
    assert.equal(combine(name, a, b, 1030), crc.value, name);
    assert.equal(BigInt(createCrc(name).value), crcByBits(params, []), name);

    const bytes = Buffer.from(expected.toString(16).padStart(16, "0"), "hex").subarray(-Math.ceil(params.width / 8));
    assert.deepEqual(crc.digest(), bytes);
    assert.equal(crc.digest().buffer.byteLength, bytes.length);
    assert.equal(crc.digest("hex"), bytes.toString("hex"));
    assert.equal(crc.digest("base64"), bytes.toString("base64"));
  }
});

test("an object takes long inputs, and its copy goes its own way", () => {
  const data = seededBytes(600_000), crc = createCrc("crc64nvme").update(data), copy = crc.copy().update("more");
  assert.equal(crc.value, crc64nvme(data));
  assert.equal(copy.value, crc64nvme("more", crc.value));
});

test("combining takes sizes past 2**53", () => {
  const half = 2n ** 62n, shifted = (crc, size) => combine("crc64xz", crc, 0n, size);
  assert.equal(shifted(shifted(5n, half), half + 1n), shifted(5n, 2n * half + 1n));
  assert.notEqual(shifted(5n, 2n * half), shifted(5n, 2n * half + 1n));
});

test("objects of more models than there are slots stay right, between failures", () => {
  const each = Array.from({ length: 300 }, (_, at) => {
    const params = { width: 11 + at % 54, poly: BigInt(2 * at + 1), init: BigInt(at), refin: at % 2 === 0, refout: at % 3 === 0, xorout: 1n };
    return { params, crc: createCrc(params).update("12345") };
  });
  for (const { params, crc } of [...each].reverse().concat(each)) {
    assert.throws(() => createCrc({ ...xmodem, poly: 2 }), RangeError);
    assert.equal(BigInt(crc.copy().update("6789").value), crcByBits(params, Buffer.from("123456789")));
  }
});

// xorout * x^width. xorout is in the output's bit order, and the residue in the input's.
test("a residue is verified", () => {
  for (const [params, residue] of [
    [{ width: 5, poly: 5, init: 31, refin: true, refout: true, xorout: 31 }, 6], // CRC-5/USB
    [{ ...xmodem, xorout: 0xffff }, 0x1d0f], // CRC-16/GSM
    [{ ...xmodem, refout: true, xorout: 0x8000 }, 0x1021],
    [{ ...xmodem, refin: true, xorout: 1 }, 0x8408],
  ]) {
    assert.equal(createCrc({ ...params, residue }).width, params.width);
    assert.throws(() => createCrc({ ...params, residue: 1 }),
      { name: "RangeError", message: `these parameters give residue=0x${residue.toString(16)}, not 0x1` });
  }
});

test("what is wrong is named", () => {
  const cases = [
    [() => createCrc("crc33"), RangeError, /^"crc33": the catalogue has no model of that name$/],
    [() => createCrc(""), RangeError, /no model/],
    [() => createCrc("crc32\u0163"), RangeError, /no model/], // whose low byte is a c
    [() => createCrc("crc32\0c"), RangeError, /no NUL/],
    [() => createCrc("crc32" + " ".repeat(1e6) + "c"), RangeError, /at most 200/],
    [() => createCrc("CRC-82/DARC"), RangeError, /the limit is 64 bits/],
    [() => createCrc(32), TypeError, /^model must be a name or an object of parameters, not number$/],
    [() => createCrc(null), TypeError, /^model must be/],
    [() => createCrc({ ...xmodem, xorout: undefined }), TypeError, /^xorout must be a number or a BigInt, not undefined$/],
    [() => createCrc({ ...xmodem, refin: "false" }), TypeError, /^refin must be true or false, not string$/],
    [() => createCrc({ ...xmodem, width: 0 }), RangeError, /the width is 0/],
    [() => createCrc({ ...xmodem, width: 2 ** 32 + 16 }), RangeError, /^width must be/],
    [() => createCrc({ ...xmodem, poly: 0x11021 }), RangeError, /more bits than the width/],
    [() => createCrc({ ...xmodem, poly: 0x8408 }), RangeError, /is it reflected/],
    [() => createCrc({ ...xmodem, width: 64, init: 2 ** 63 }), RangeError, /^init is too large for a number/],
    [() => createCrc({ ...xmodem, check: 0 }), RangeError, /^these parameters give check=0x31c3, not 0x0$/],
    [() => createCrc(xmodem, 0x10000), RangeError, /^crc must be an integer from 0 to 2\*\*16 - 1/],
    [() => createCrc(xmodem).update(5), TypeError, /^data must be/],
    [() => createCrc(xmodem).update("ff", "hex"), RangeError, /counts as UTF-8/],
    [() => createCrc(xmodem).digest("latin1"), RangeError, /"hex" or "base64", not "latin1"/],
    [() => combine(xmodem, 0x10000, 0, 1), RangeError, /^a must be/],
    [() => combine(xmodem, 0, 0x10000, 1), RangeError, /^b must be/],
    [() => combine(xmodem, 0, 0, -1), RangeError, /^sizeB must be/],
    [() => combine(xmodem, 0, 0), TypeError, /^sizeB must be/],
  ];
  for (const [call, { name }, message] of cases) {
    assert.throws(call, { name, message });
  }
  assert.equal(createCrc(xmodem).update("123456789", "utf8").value, 0x31c3);
});
