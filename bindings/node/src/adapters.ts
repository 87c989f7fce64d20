// For the clients of Google Cloud Storage and Amazon S3. Each has the name of the option that takes it.
import { crc32, crc32c, crc64nvme } from "./crc.js";
import type { Data } from "./wasm.js";

/** The CRC32CValidator of @google-cloud/storage. */
export interface Validator {
  update(data: Data): void;
  validate(base64: string): boolean;
  toString(): string;
}

/** The Checksum of the AWS SDK. */
export interface Checksum {
  readonly digestLength: number;
  update(data: Data): void;
  digest(): Promise<Uint8Array>;
  reset(): void;
}

function bigEndian32(crc: number): Uint8Array {
  return new Uint8Array([crc >>> 24, crc >>> 16, crc >>> 8, crc]);
}

function bigEndian64(crc: bigint): Uint8Array {
  const high = Number(crc >> 32n), low = Number(crc & 0xffffffffn);
  return new Uint8Array([high >>> 24, high >>> 16, high >>> 8, high, low >>> 24, low >>> 16, low >>> 8, low]);
}

class Crc32cValidator implements Validator {
  #crc = 0;

  update(data: Data): void {
    this.#crc = crc32c(data, this.#crc);
  }

  validate(base64: string): boolean {
    return base64 === this.toString();
  }

  toString(): string {
    return btoa(String.fromCharCode(...bigEndian32(this.#crc)));
  }
}

/** For `new Storage({ crc32cGenerator })`. */
export function crc32cGenerator(): Validator {
  return new Crc32cValidator();
}

function checksumClass<V>(
  append: (data: Data, crc: V) => V, empty: V, toBytes: (crc: V) => Uint8Array,
): new () => Checksum {
  const digestLength = toBytes(empty).length;
  return class implements Checksum {
    readonly digestLength = digestLength;
    #crc = empty;

    update(data: Data): void {
      this.#crc = append(data, this.#crc);
    }

    digest(): Promise<Uint8Array> {
      return Promise.resolve(toBytes(this.#crc));
    }

    reset(): void {
      this.#crc = empty;
    }
  };
}

/** For `new S3Client({ checksumAlgorithms })`. */
export const checksumAlgorithms = Object.freeze({
  CRC32: checksumClass<number>(crc32, 0, bigEndian32),
  CRC32C: checksumClass<number>(crc32c, 0, bigEndian32),
  CRC64NVME: checksumClass<bigint>(crc64nvme, 0n, bigEndian64),
});
