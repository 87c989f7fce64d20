// The CRCs: as functions, as objects, and combined.
import { toCrc32, toCrc64, toUnsigned } from "./arguments.js";
import { names } from "./built.js";
import { type Digest, digestOfBigInt, textOf } from "./digest.js";
import { wasm } from "./instance.js";
import { type LoadedModel, type Params, loadModel } from "./models.js";
import { type Data, feed, readCString } from "./window.js";

/** A name or alias from the catalogue, in any case and with any punctuation, or parameters. */
export type Model = string | Params;

/** A CRC of up to 32 bits is a number, and a wider one is a BigInt. */
export type Value<M extends Model = Model> =
  M extends "crc32c" | "crc32" ? number : M extends "crc64nvme" | "crc64xz" ? bigint : number | bigint;

/** A running CRC. Unlike a Hash of node:crypto, it can go on after a digest. */
export interface Crc<V = number | bigint> {
  /** The model's width in bits. */
  readonly width: number;
  /** The CRC so far. */
  readonly value: V;
  /** Appends data, and returns this object. */
  update(data: Data, encoding?: "utf8" | "utf-8"): this;
  /** The CRC so far, as big-endian bytes. In Node they are a Buffer. */
  digest(): Digest;
  /** Those bytes as text. */
  digest(encoding: "hex" | "base64"): string;
  /** Another object that goes on from here. */
  copy(): Crc<V>;
}

/** The CRC-32C of data. Pass a result back in as `crc` to continue. */
export function crc32c(data: Data, crc = 0): number {
  return feed(wasm.crc32c, toCrc32(crc), data) >>> 0;
}

/** The CRC-32 of data, as in zlib. Pass a result back in as `crc` to continue. */
export function crc32(data: Data, crc = 0): number {
  return feed(wasm.crc32, toCrc32(crc), data) >>> 0;
}

/** The CRC-64/NVME of data, as in S3. Pass a result back in as `crc` to continue. */
export function crc64nvme(data: Data, crc: bigint | number = 0n): bigint {
  return BigInt.asUintN(64, feed(wasm.crc64nvme, toCrc64(crc), data));
}

/** The CRC-64/XZ of data. Pass a result back in as `crc` to continue. */
export function crc64xz(data: Data, crc: bigint | number = 0n): bigint {
  return BigInt.asUintN(64, feed(wasm.crc64xz, toCrc64(crc), data));
}

function valueOf(model: LoadedModel, crc: bigint): number | bigint {
  return model.width > 32 ? crc : Number(crc);
}

class RunningCrc implements Crc {
  readonly #model: LoadedModel;
  #crc: bigint;

  constructor(model: LoadedModel, crc: bigint) {
    this.#model = model;
    this.#crc = crc;
  }

  get width(): number {
    return this.#model.width;
  }

  get value(): number | bigint {
    return valueOf(this.#model, this.#crc);
  }

  /** A Hash would decode "hex" and others here, so they must not pass as UTF-8. */
  update(data: Data, encoding?: unknown): this {
    if (typeof data === "string" && typeof encoding === "string" && !/^utf-?8$/i.test(encoding)) {
      throw new RangeError(`a string counts as UTF-8; for ${encoding}, pass Buffer.from(data, "${encoding}")`);
    }
    this.#crc = this.#model.update(this.#crc, data);
    return this;
  }

  digest(): Digest;
  digest(encoding: "hex" | "base64"): string;
  digest(encoding?: string): Digest | string {
    const size = Math.ceil(this.width / 8);
    if (encoding === "hex") { // quicker than by way of the bytes
      return this.#crc.toString(16).padStart(2 * size, "0");
    }
    const digest = digestOfBigInt(size, this.#crc);
    return encoding === undefined ? digest : textOf(digest, encoding);
  }

  copy(): Crc {
    return new RunningCrc(this.#model, this.#crc);
  }
}

/** A running CRC, which starts with no data, or goes on from an earlier `crc`. */
export function createCrc<M extends Model>(model: M, crc?: number | bigint): Crc<Value<M>> {
  const loaded = loadModel(model);
  const start = crc === undefined ? loaded.empty : toUnsigned("crc", crc, loaded.width);
  return new RunningCrc(loaded, start) as Crc as Crc<Value<M>>;
}

/** The CRC of message A followed by message B, from their CRCs and B's size in bytes. */
export function combine<M extends Model>(
  model: M, a: number | bigint, b: number | bigint, sizeB: number | bigint,
): Value<M> {
  const loaded = loadModel(model);
  const both = loaded.combine(
    toUnsigned("a", a, loaded.width), toUnsigned("b", b, loaded.width), toUnsigned("sizeB", sizeB, 64));
  return valueOf(loaded, both) as Value<M>;
}

/** The names in the catalogue. */
export const models: readonly string[] = Object.freeze(names);

/** The code in use: "simd128", or the slower "slice4" where the engine or the CPU lacks SIMD. */
export function backend(): string {
  return readCString(wasm.backend());
}
