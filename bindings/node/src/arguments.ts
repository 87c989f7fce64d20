// Checks of what callers pass. WebAssembly would cut any number down to fit, and so give a wrong CRC.

export function refuseType(name: string, wanted: string, value: unknown): never {
  const type = typeof value === "object" ? Object.prototype.toString.call(value).slice(8, -1) : typeof value;
  throw new TypeError(`${name} must be ${wanted}, not ${type}`);
}

export function toUnsigned(name: string, value: unknown, bits: number): bigint {
  if (typeof value !== "bigint" && typeof value !== "number") {
    refuseType(name, "a number or a BigInt", value);
  }
  if (typeof value === "number" && bits > 53 && value > Number.MAX_SAFE_INTEGER) {
    throw new RangeError(`${name} is too large for a number, which has lost its low bits; use a BigInt`);
  }
  if ((typeof value === "number" && !Number.isInteger(value)) || BigInt(value) >> BigInt(bits) !== 0n) {
    throw new RangeError(`${name} must be an integer from 0 to 2**${String(bits)} - 1, not ${String(value)}`);
  }
  return BigInt(value);
}

/** These two take the usual case without making a BigInt. */
export function toCrc32(crc: unknown): number {
  return typeof crc === "number" && crc >>> 0 === crc ? crc : Number(toUnsigned("crc", crc, 32));
}

export function toCrc64(crc: unknown): bigint {
  return typeof crc === "bigint" && BigInt.asUintN(64, crc) === crc ? crc : toUnsigned("crc", crc, 64);
}

export function toBoolean(name: string, value: unknown): boolean {
  return typeof value === "boolean" ? value : refuseType(name, "true or false", value);
}
