// Under Jest's jsdom, which has no TextEncoder, and typed arrays of another realm than Buffer's.
const { crc32c, createCrc } = require("hotloop");

const nine = Buffer.from("123456789");

test("bytes, names and parameters need no TextEncoder", () => {
  expect(typeof TextEncoder).toBe("undefined");
  expect(crc32c(Uint8Array.from(nine))).toBe(0xe3069283);
  expect(createCrc("modbus").update(nine).digest().toString("hex")).toBe("4b37");
  const smbus = { width: 8, poly: 7, init: 0, refin: false, refout: false, xorout: 0, check: 0xf4 };
  expect(createCrc(smbus).update(nine).value).toBe(0xf4);
});

test("a string says that it needs one, and takes one that comes later", () => {
  expect(() => crc32c("123456789")).toThrow("TextEncoder is not defined");
  globalThis.TextEncoder = require("node:util").TextEncoder;
  expect(crc32c("123456789")).toBe(0xe3069283);
});
