// What the tests compare with. It shares no code with the package.
import { readFileSync } from "node:fs";

/** The rows of `hotloop models`, which run.sh leaves in a file. */
export function readCatalogue() {
  return readFileSync("catalogue.txt", "utf8").trim().split("\n").map((line) => {
    const [name, ...pairs] = line.split(/ +/);
    const row = Object.fromEntries(pairs.map((pair) => pair.split("=")));
    const params = {
      width: Number(row.width), poly: BigInt(row.poly), init: BigInt(row.init),
      refin: row.refin === "true", refout: row.refout === "true", xorout: BigInt(row.xorout),
    };
    return { name, aliases: row.aliases?.split(",") ?? [], params, check: BigInt(row.check) };
  });
}

/** The definition, a bit at a time. */
export function crcByBits({ width, poly, init, refin, refout, xorout }, bytes) {
  const top = 1n << BigInt(width);
  let crc = init;
  for (const byte of bytes) {
    for (let bit = 0; bit < 8; bit++) {
      crc = crc << 1n ^ (byte >> (refin ? bit : 7 - bit) & 1 ? top : 0n);
      crc = crc & top ? crc ^ top ^ poly : crc;
    }
  }
  return (refout ? BigInt("0b" + [...crc.toString(2).padStart(width, "0")].reverse().join("")) : crc) ^ xorout;
}

/** For long inputs: a byte at a time, for a reflected CRC that starts and ends with all ones. */
function crcByTable(width, reflectedPoly) {
  const table = Array.from({ length: 256 }, (_, byte) => {
    let entry = BigInt(byte);
    for (let bit = 0; bit < 8; bit++) {
      entry = entry >> 1n ^ (entry & 1n ? reflectedPoly : 0n);
    }
    return { high: Number(entry >> 32n), low: Number(entry & 0xffffffffn) };
  });
  return (bytes) => {
    let high = width === 64 ? -1 : 0, low = -1;
    for (let at = 0; at < bytes.length; at++) {
      const entry = table[(low ^ bytes[at]) & 255];
      low = (low >>> 8 | high << 24) ^ entry.low;
      high = high >>> 8 ^ entry.high;
    }
    return width === 64 ? BigInt(~high >>> 0) << 32n | BigInt(~low >>> 0) : ~low >>> 0;
  };
}

export const reference = {
  crc32c: crcByTable(32, 0x82f63b78n),
  crc32: crcByTable(32, 0xedb88320n),
  crc64nvme: crcByTable(64, 0x9a6c9329ac4bc9b5n),
  crc64xz: crcByTable(64, 0xc96c5795d7870f42n),
};

/** The same bytes in every run, from a linear congruential generator. */
export function seededBytes(size, seed = size) {
  const bytes = Buffer.alloc(size);
  for (let at = 0; at < size; at++) {
    seed = Math.imul(seed, 1664525) + 1013904223 | 0;
    bytes[at] = seed >>> 24;
  }
  return bytes;
}
