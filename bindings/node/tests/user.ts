// A user's program, which must pass the type checker both as an ES module and as CommonJS.
import { S3Client } from "@aws-sdk/client-s3";
import { Storage } from "@google-cloud/storage";
import { createReadStream, createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import {
  type Crc, type Params, checksumAlgorithms, combine, crc32c, crc32cGenerator, crc64xz, crcOf, createCrc, tap,
} from "hotloop";

const params: Params = { width: 8, poly: 7, init: 0, refin: false, refout: false, xorout: 0 };
export const running: Crc = createCrc(params).update(new Float32Array(1)).copy();
export const narrow: number[] = [crc32c(Buffer.from("a"), 1), createCrc("crc32").value, combine("crc32c", 1, 2, 3)];
export const wide: bigint[] = [crc64xz(new ArrayBuffer(1)), createCrc("crc64nvme").value];
export const digests: [Buffer, string] = [running.digest(), running.digest("hex")];
export const streamed: Promise<number>[] =
  [createReadStream("a"), new Blob([]), new Blob([]).stream()].map((source) => crcOf("crc32c", source));
export const piped = pipeline(createReadStream("a"), tap(running), createWriteStream("b"));
export const clients = () => [new Storage({ crc32cGenerator }), new S3Client({ checksumAlgorithms })];

// @ts-expect-error: a number isn't data
crc32c(5);
// @ts-expect-error: a file's name isn't a source
crcOf("crc32c", "name");
// @ts-expect-error: a model that is only known at run time may be wide
export const unknown: number = running.value;
