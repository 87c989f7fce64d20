// crcOf and tap.
import assert from "node:assert/strict";
import { once } from "node:events";
import * as fs from "node:fs";
import { Readable, Writable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { test } from "node:test";
import { combine, crc32c, crcOf, createCrc, tap } from "hotloop";
import { reference, seededBytes } from "./reference.js";

const MiB = 1024 * 1024;
const hasFileBlobs = { skip: fs.openAsBlob === undefined && "this Node has no openAsBlob" };

function fileOf(data) {
  fs.writeFileSync("sample", data);
  return "sample";
}

/** It gives all of its pieces in one buffer, so none may be kept for later. */
async function* reusing(data) {
  const piece = Buffer.alloc(70_001);
  for (let at = 0; at < data.length; at += piece.length) {
    yield piece.subarray(0, data.copy(piece, 0, at));
  }
}

/** How far a job raises the peak of memory, in MiB. Garbage from before it would hide as much. */
async function growthDuring(job) {
  const before = process.resourceUsage().maxRSS;
  await job();
  return (process.resourceUsage().maxRSS - before) / 1024;
}

test("every kind of source gives the reference's answer", async () => {
  const sources = {
    "a Node stream": (data) => fs.createReadStream(fileOf(data)),
    "a file's stream that has begun to read": async (data) => {
      const stream = fs.createReadStream(fileOf(data), { highWaterMark: MiB });
      await (data.length > 0 && once(stream, "readable"));
      return stream;
    },
    "a Node stream that may not be read ahead": (data) => Readable.from(reusing(data), { objectMode: false, highWaterMark: 0 }),
    "a web stream": (data) => Readable.toWeb(fs.createReadStream(fileOf(data))),
    "a web stream that isn't iterable": (data) => Object.assign(new Blob([data]).stream(), { [Symbol.asyncIterator]: undefined }),
    "an async iterable": reusing,
    "a Blob": (data) => new Blob([data.subarray(0, 5), data.subarray(5)]),
    ...(!hasFileBlobs.skip && { "a file's Blob": (data) => fs.openAsBlob(fileOf(data)) }),
  };
  for (const data of [0, 9, MiB, 2 * MiB, 2 * MiB + 1].map((size) => seededBytes(size))) {
    for (const [kind, open] of Object.entries(sources)) {
      assert.equal(await crcOf("crc32c", await open(data)), reference.crc32c(data), `${kind} of ${data.length}`);
    }
    assert.equal(await crcOf("crc64nvme", reusing(data)), reference.crc64nvme(data));
  }
  assert.equal(await crcOf("modbus", Readable.from(["1234", Buffer.from("56789")])), 0x4b37);
  assert.equal(await crcOf("modbus", Readable.from([])), 0xffff);
});

test("a file is read in large pieces", async () => {
  const sizes = [], file = fs.createReadStream(fileOf(seededBytes(MiB)));
  await crcOf("crc32", file.on("data", (chunk) => sizes.push(chunk.length)));
  assert.deepEqual(sizes, Array(4).fill(MiB / 4));
});

test("memory stays flat, on a Blob in memory and through a tap", async () => {
  const held = Buffer.alloc(400 * MiB, 1), blob = new Blob([held]);
  const expected = crc32c(held), crc = createCrc("crc32c");
  const fresh = Readable.from(Array(1600).keys()).map(() => Buffer.alloc(MiB / 4, 1));
  const slowly = new Writable({ write: (chunk, encoding, done) => setTimeout(done, 0) });
  const grew = await growthDuring(async () => {
    assert.equal(await crcOf("crc32c", blob), expected);
    await pipeline(fresh, tap(crc), slowly);
  });
  assert.equal(crc.value, crc32c(held));
  assert.ok(grew < 200, `it grew by ${grew} MiB`);
});

test("a file's Blob counts whole past 4 GiB, where Node's size wraps", hasFileBlobs, async () => {
  const start = Buffer.alloc(2 * MiB + 1, "a"), size = 2 ** 32 + start.length - 1;
  fs.truncateSync(fileOf(start), size);
  let expected = crc32c(start);
  const zeros = crc32c(Buffer.alloc(65_537));
  for (let left = size - start.length; left > 0; left -= 65_537) { // 2**32 - 1 is 65,535 times that
    expected = combine("crc32c", expected, zeros, 65_537);
  }
  assert.equal(await crcOf("crc32c", await fs.openAsBlob("sample")), expected);
});

test("a source that can't give its bytes is refused", async () => {
  const spent = Readable.from(["a"]);
  await buffer(spent);
  const cases = [
    ["sample", /^source must be a stream, an async iterable or a Blob, not string$/],
    [Buffer.alloc(1), /not Uint8Array$/],
    [undefined, /not undefined$/],
    [new Response("a"), /not Response$/],
    [Readable.from([{}]), /^data must be/],
    [Readable.from([Buffer.of(0xff)], { objectMode: false, encoding: "utf8" }), /decodes its bytes as utf8/],
    [spent, /read to its end already/],
  ];
  for (const [source, message] of cases) {
    await assert.rejects(crcOf("crc32", source), { name: "TypeError", message });
  }
  await assert.rejects(crcOf("crc33", new Blob([])), RangeError);
  assert.throws(() => tap("crc32"), { name: "TypeError", message: "crc must be an object from createCrc, not string" });
});

test("a source that fails or is cut short gives an error, and no CRC", async () => {
  const cut = new Readable({ read() { this.push("a"); this.destroy(); } });
  await assert.rejects(crcOf("crc32", cut), { code: "ERR_STREAM_PREMATURE_CLOSE" });
  await assert.rejects(crcOf("crc32", fs.createReadStream("missing")), { code: "ENOENT" });
  await assert.rejects(crcOf("crc32", new ReadableStream({ pull: (output) => output.error(new Error("lost")) })), /lost/);

  let reason;
  const wrong = new ReadableStream({ pull: (output) => output.enqueue(5), cancel: (why) => reason = why });
  await assert.rejects(crcOf("crc32", wrong), (error) => error === reason);
  assert.equal(wrong.locked, false);
});

test("a tap passes data on unchanged, and errors both ways", async () => {
  const data = seededBytes(MiB + 1), [piped, webbed] = [createCrc("crc32c"), createCrc("crc32c")];
  await pipeline(fs.createReadStream(fileOf(data)), tap(piped), fs.createWriteStream("copy"));
  assert.deepEqual(fs.readFileSync("copy"), data);
  assert.deepEqual(await pipeline(new Blob([data]).stream(), tap(webbed), buffer), data);
  assert.deepEqual([piped.value, webbed.value], Array(2).fill(reference.crc32c(data)));

  const source = fs.createReadStream("sample"), full = new Writable({ write: (chunk, encoding, done) => done(new Error("full")) });
  await assert.rejects(pipeline(source, tap(piped), full), /full/);
  assert.ok(source.destroyed);
  await assert.rejects(pipeline(fs.createReadStream("missing"), tap(piped), fs.createWriteStream("copy")), { code: "ENOENT" });
  await assert.rejects(pipeline(Readable.from([5]), tap(piped), fs.createWriteStream("copy")), /data must be/);
});
