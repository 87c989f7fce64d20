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

/** Written out, as a Uint8Array from a list takes longer than a short CRC. */
function putBigEndian(bytes: Uint8Array, at: number, word: number): Uint8Array {
  bytes[at] = word >>> 24;
  bytes[at + 1] = word >>> 16;
  bytes[at + 2] = word >>> 8;
  bytes[at + 3] = word;
  return bytes;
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
    const crc = this.#crc;
    return btoa(String.fromCharCode(crc >>> 24, (crc >>> 16) & 0xff, (crc >>> 8) & 0xff, crc & 0xff));
  }
}

class Crc32Checksum implements Checksum {
  readonly digestLength = 4;
  protected crc = 0;

  update(data: Data): void {
    this.crc = crc32(data, this.crc);
  }

  digest(): Promise<Uint8Array> {
    return Promise.resolve(putBigEndian(new Uint8Array(4), 0, this.crc));
  }

  reset(): void {
    this.crc = 0;
  }
}

class Crc32cChecksum extends Crc32Checksum {
  override update(data: Data): void {
    this.crc = crc32c(data, this.crc);
  }
}

class Crc64NvmeChecksum implements Checksum {
  readonly digestLength = 8;
  #crc = 0n;

  update(data: Data): void {
    this.#crc = crc64nvme(data, this.#crc);
  }

  digest(): Promise<Uint8Array> {
    const bytes = putBigEndian(new Uint8Array(8), 0, Number(this.#crc >> 32n));
    return Promise.resolve(putBigEndian(bytes, 4, Number(this.#crc & 0xffffffffn)));
  }

  reset(): void {
    this.#crc = 0n;
  }
}

/** For `new Storage({ crc32cGenerator })`. */
export function crc32cGenerator(): Validator {
  return new Crc32cValidator();
}

/** For `new S3Client({ checksumAlgorithms })`. */
export const checksumAlgorithms: Readonly<Record<"CRC32" | "CRC32C" | "CRC64NVME", new () => Checksum>> =
  Object.freeze({ CRC32: Crc32Checksum, CRC32C: Crc32cChecksum, CRC64NVME: Crc64NvmeChecksum });
