// The CRCs of data that comes in pieces.
import { refuseType } from "./arguments.js";
import { type Crc, type Model, type Value, createCrc } from "./crc.js";
import type { Data } from "./window.js";

interface WebStream {
  getReader(): { read(): Promise<{ done: boolean; value?: Data }>; cancel(reason: unknown): Promise<void>; releaseLock(): void };
}

interface BlobLike {
  readonly size: number;
  stream(): unknown;
}

/** A Node or web stream, any other async iterable, or a Blob. */
export type Source = AsyncIterable<Data> | WebStream | BlobLike;

interface NodeStream {
  readonly readableEncoding: string | null;
  readonly readableEnded: boolean;
  readonly readableObjectMode: boolean;
  read(size: number): Data | null;
}

const SLICE_SIZE = 1024 * 1024;

/** Each read of a file wakes a thread, which takes longer than the CRC of the usual 64 KiB. Larger reads than these
 * slow small files down. */
const READ_SIZE = 256 * 1024;

/** Not by `for await`, which Safari's streams lack. */
async function readWebStream(crc: Crc, stream: WebStream): Promise<void> {
  const reader = stream.getReader();
  try {
    for (let next; !(next = await reader.read()).done;) {
      crc.update(next.value as Data);
    }
  } catch (error) {
    await reader.cancel(error);
    throw error;
  } finally {
    reader.releaseLock();
  }
}

/** Node gives a file's size modulo 2**32. If a size is true, then whatever is appended lies there. */
async function hasTrueSize(blob: Blob): Promise<boolean> {
  const liesAtEnd = async (mark: string): Promise<boolean> => await new Blob([blob, mark]).slice(blob.size).text() === mark;
  return await liesAtEnd("a") && await liesAtEnd("b");
}

/** In slices where it can, as Node's stream of a Blob in memory is one copy of it all. */
async function readBlob(crc: Crc, blob: Blob): Promise<void> {
  if (blob.size <= SLICE_SIZE || !await hasTrueSize(blob)) {
    return read(crc, blob.stream());
  }
  for (let at = 0; at < blob.size; at += SLICE_SIZE) {
    crc.update(await blob.slice(at, at + SLICE_SIZE).arrayBuffer());
  }
}

async function readIterable(crc: Crc, source: AsyncIterable<Data> & Partial<NodeStream>): Promise<void> {
  // A Node stream in either of these states would give the CRC of something other than its bytes.
  if (typeof source.readableEncoding === "string") {
    throw new TypeError(`the stream decodes its bytes as ${source.readableEncoding}; open it with no encoding`);
  }
  if (source.readableEnded === true) {
    throw new TypeError("the stream has been read to its end already");
  }
  // Only an fs.ReadStream: others gain nothing, and one that reuses its buffer must not be read ahead.
  if ("fd" in source && "bytesRead" in source && source.readableObjectMode === false) {
    crc.update(source.read?.(READ_SIZE) ?? ""); // asking once raises its highWaterMark, and so the size of its reads
  }
  for await (const chunk of source) {
    crc.update(chunk);
  }
}

function read(crc: Crc, source: unknown): Promise<void> {
  const has = (method: PropertyKey): boolean => typeof Reflect.get(Object(source) as object, method) === "function";
  if (has("getReader")) {
    return readWebStream(crc, source as WebStream);
  }
  if (has(Symbol.asyncIterator)) {
    return readIterable(crc, source as AsyncIterable<Data>);
  }
  return has("stream") && has("slice")
    ? readBlob(crc, source as Blob) : refuseType("source", "a stream, an async iterable or a Blob", source);
}

/** The CRC of all that a source gives, in flat memory. */
export async function crcOf<M extends Model>(model: M, source: Source): Promise<Value<M>> {
  const crc = createCrc(model);
  await read(crc, source);
  return crc.value;
}

/** A step for `pipeline`, which passes each chunk on as it is, and appends it to `crc`. */
export function tap(crc: Crc): <Chunk extends Data>(chunks: AsyncIterable<Chunk>) => AsyncGenerator<Chunk> {
  if (typeof (crc as Partial<Crc> | undefined)?.update !== "function") {
    refuseType("crc", "an object from createCrc", crc);
  }
  return async function* (chunks) {
    for await (const chunk of chunks) {
      crc.update(chunk);
      yield chunk;
    }
  };
}
