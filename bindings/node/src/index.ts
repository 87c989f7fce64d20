export { checksumAlgorithms, crc32cGenerator } from "./adapters.js";
export { combine, crc32, crc32c, crc64nvme, crc64xz, createCrc, models } from "./crc.js";
export type { Crc, Model, Value } from "./crc.js";
export type { Params } from "./models.js";
export type { Data } from "./wasm.js";
