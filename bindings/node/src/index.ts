export { checksumAlgorithms, crc32cGenerator } from "./adapters.js";
export { backend, combine, crc32, crc32c, crc64nvme, crc64xz, createCrc, models } from "./crc.js";
export type { Crc, Model, Value } from "./crc.js";
export type { Digest } from "./digest.js";
export type { Params } from "./models.js";
export { crcOf, tap } from "./streams.js";
export type { Source } from "./streams.js";
export type { Data } from "./window.js";
