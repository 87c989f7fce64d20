// Digests. As with node:crypto, digest().toString("hex") must give hex, where a plain Uint8Array would
// list its bytes in decimal.

/** What a digest is where there is no Buffer. */
export interface Bytes extends Uint8Array {
  toString(encoding?: "hex" | "base64"): string;
}

/** A Buffer, in Node. */
export type Digest = typeof globalThis extends { Buffer: { alloc(size: number): infer B } } ? B : Bytes;

export function textOf(bytes: Uint8Array, encoding: string): string {
  if (encoding === "hex") {
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }
  if (encoding !== "base64") {
    throw new RangeError(`encoding must be "hex" or "base64", not "${encoding}"`);
  }
  return btoa(String.fromCharCode(...bytes));
}

class BytesWithEncodings extends Uint8Array implements Bytes {
  static alloc(size: number): Bytes {
    return new BytesWithEncodings(size);
  }

  override toString(encoding?: string): string {
    return encoding === undefined ? super.toString() : textOf(this, encoding);
  }
}

const DigestType = (globalThis as { Buffer?: { alloc(size: number): Bytes } }).Buffer ?? BytesWithEncodings;

/** The low `size` bytes of a CRC, big-endian. It comes in halves, as shifting a BigInt is slow. */
export function digestOf(size: number, low: number, high = 0): Digest {
  const digest = DigestType.alloc(size);
  for (let place = 0; place < size; place++) {
    digest[size - 1 - place] = (place < 4 ? low : high) >>> 8 * (place % 4);
  }
  return digest;
}

export function digestOfBigInt(size: number, crc: bigint): Digest {
  return digestOf(size, Number(crc & 0xffffffffn), Number(crc >> 32n));
}
