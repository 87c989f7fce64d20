// For the clients of Google Cloud Storage and Amazon S3. Each has the name of the option that takes it.
import { crc32, crc32c, crc64nvme } from "./crc.js";
import { type Digest, digestOf, digestOfBigInt } from "./digest.js";
import type { Data } from "./window.js";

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
  digest(): Promise<Digest>;
  reset(): void;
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

  digest(): Promise<Digest> {
    return Promise.resolve(digestOf(4, this.crc));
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

  digest(): Promise<Digest> {
    return Promise.resolve(digestOfBigInt(8, this.#crc));
  }

  reset(): void {
    this.#crc = 0n;
  }
}

/** For `new Storage({ crc32cGenerator })`. */
export function crc32cGenerator(): Validator {
  return new Crc32cValidator();
}

/** For `new S3Client({ checksumAlgorithms })`. It isn't frozen, as the SDK adds its extensions' algorithms to it. */
export const checksumAlgorithms: Record<"CRC32" | "CRC32C" | "CRC64NVME", new () => Checksum> =
  { CRC32: Crc32Checksum, CRC32C: Crc32cChecksum, CRC64NVME: Crc64NvmeChecksum };
