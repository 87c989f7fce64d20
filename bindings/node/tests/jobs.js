// Whole jobs of yazl and kafkajs, which are loaded only when one runs. Each gives the bytes that it made.
import { createRequire } from "node:module";
import { Readable } from "node:stream";

const require = createRequire(import.meta.url);

export function zipOf(data, compress) {
  const zip = new (require("yazl").ZipFile)(), options = { compress, mtime: new Date(2020, 1) };
  zip.addBuffer(data, "whole", options);
  zip.addReadStream(Readable.from([data.subarray(0, 100), data.subarray(100)]), "streamed", options);
  zip.end();
  return zip.outputStream.toArray();
}

/** What a producer sends to a broker. */
export async function kafkaBatchOf(values) {
  const Record = require("kafkajs/src/protocol/recordBatch/record/v0");
  const { RecordBatch } = require("kafkajs/src/protocol/recordBatch/v0");
  const records = values.map((value, offsetDelta) => Record({ offsetDelta, key: "key", value }));
  return [(await RecordBatch({ firstTimestamp: 1, maxTimestamp: 1, records })).buffer];
}
