// The adapters, inside the real clients.
import { GetObjectCommand, PutObjectCommand } from "@aws-sdk/client-s3";
import assert from "node:assert/strict";
import { Readable } from "node:stream";
import { test } from "node:test";
import { checksumAlgorithms, crc32cGenerator, createCrc } from "hotloop";
import { googleBucket, s3Client } from "./clients.js";
import { seededBytes } from "./reference.js";
import { Server } from "./server.js";

const samples = [0, 100, 1_000_003].map((size) => seededBytes(size));

/** Starts a server, and counts the bytes that reach the adapter, so a client can't use its own unseen. */
async function prepare(context, prototype) {
  const server = await new Server().start();
  context.after(() => server.stop());
  const { mock } = context.mock.method(prototype, "update");
  const takeCount = () => {
    const count = mock.calls.reduce((sum, call) => sum + call.arguments[0].length, 0);
    mock.resetCalls();
    return count;
  };
  return { server, takeCount };
}

for (const resumable of [true, false]) {
  test(`Google Cloud Storage, with ${resumable ? "resumable" : "simple"} uploads`, async (context) => {
    const { server, takeCount } = await prepare(context, Object.getPrototypeOf(crc32cGenerator()));
    const file = googleBucket(server.url, { crc32cGenerator }).file("object");
    for (const data of samples) {
      await file.save(data, { resumable });
      assert.deepEqual(server.objects.get("object").data, data);
      assert.equal(takeCount(), data.length);
      assert.deepEqual(await file.download(), [data]);
      assert.equal(takeCount(), data.length);
    }
    server.damages = true;
    await assert.rejects(file.download(), { code: "CONTENT_DOWNLOAD_MISMATCH" });
    await assert.rejects(file.save(samples[1], { resumable }), { code: "FILE_NO_UPLOAD" });
  });
}

for (const ChecksumAlgorithm of ["CRC32", "CRC32C", "CRC64NVME"]) {
  test(`S3, with ${ChecksumAlgorithm}`, async (context) => {
    const { server, takeCount } = await prepare(context, checksumAlgorithms[ChecksumAlgorithm].prototype);
    const client = s3Client(server.url, { checksumAlgorithms }), object = { Bucket: "bucket", Key: "object" };
    const put = (Body, ContentLength) => client.send(new PutObjectCommand({ ...object, Body, ContentLength, ChecksumAlgorithm }));
    const get = async () => Buffer.from(await (await client.send(new GetObjectCommand(object))).Body.transformToByteArray());
    for (const data of samples) {
      for (const body of [data, Readable.from([data.subarray(0, 70_001), data.subarray(70_001)])]) {
        server.objects.clear();
        await put(body, data.length);
        assert.equal(takeCount(), data.length);
        assert.deepEqual(await get(), data);
        assert.equal(takeCount(), data.length);
      }
    }
    server.damages = true;
    await assert.rejects(get(), /Checksum mismatch/);
    await assert.rejects(put(samples[1]), { name: "BadDigest" });
  });

  test(`a ${ChecksumAlgorithm} goes on after a digest, and starts again after a reset`, async () => {
    const [used, fresh] = [1, 2].map(() => new checksumAlgorithms[ChecksumAlgorithm]());
    used.update(samples[2]);
    used.reset();
    used.update(samples[1].subarray(0, 9));
    assert.equal((await used.digest()).length, used.digestLength);
    used.update(samples[1].subarray(9));
    fresh.update(samples[1]);
    assert.deepEqual(await used.digest(), await fresh.digest());
    assert.equal((await used.digest()).toString("hex"), createCrc(ChecksumAlgorithm).update(samples[1]).digest("hex"));
  });
}

test("an S3 client keeps the algorithm that an extension adds", (context) => {
  class Extra {}
  const algorithm = { algorithmId: () => "XXHASH64", checksumConstructor: () => Extra };
  context.after(() => delete checksumAlgorithms.XXHASH64);
  const { config } = s3Client("http://127.0.0.1:9", // nothing is sent
    { checksumAlgorithms, extensions: [{ configure: (settings) => settings.addChecksumAlgorithm(algorithm) }] });
  assert.equal(config.checksumAlgorithms.XXHASH64, Extra);
  assert.equal(config.checksumAlgorithms.CRC32C, checksumAlgorithms.CRC32C);
});
