// Times whole uploads of a file through the real clients, with their own CRCs and with ours. The
// server is another thread, on loopback, and drops what it gets.
import { PutObjectCommand } from "@aws-sdk/client-s3";
import { once } from "node:events";
import { createReadStream, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { Worker, isMainThread, parentPort, workerData } from "node:worker_threads";
import { checksumAlgorithms, crc32cGenerator, createCrc } from "hotloop";
import { googleBucket, s3Client } from "../tests/clients.js";
import { seededBytes } from "../tests/reference.js";
import { median } from "./median.js";

const SIZE = 256 * 1024 * 1024, PAIRS = 7;

/** One reply suits every request: it starts a resumable upload, ends one, and accepts a PutObject. */
async function serve(crc32c) {
  const server = createServer(async (request, response) => {
    await once(request.resume(), "end");
    const isGoogle = request.url.includes("/storage/v1/");
    response.writeHead(200, { location: `http://${request.headers.host}${request.url}`, "content-type": "application/json" });
    response.end(isGoogle ? JSON.stringify({ size: SIZE, crc32c }) : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  parentPort.postMessage(`http://127.0.0.1:${server.address().port}`);
}

async function megabytesPerSecond(upload) {
  const began = performance.now();
  await upload();
  return SIZE / 1000 / (performance.now() - began);
}

async function race(url, path) {
  const toGoogle = (options) => googleBucket(url, options).upload(path);
  const toS3 = (ChecksumAlgorithm) => (options) => s3Client(url, options).send(new PutObjectCommand(
    { Bucket: "bucket", Key: "object", Body: createReadStream(path), ChecksumAlgorithm }));
  const races = [
    ["Google Cloud Storage, CRC-32C", toGoogle, { crc32cGenerator }],
    ...Object.keys(checksumAlgorithms).map((name) => [`S3, ${name}`, toS3(name), { checksumAlgorithms }]),
  ];
  console.log(`| Node ${process.versions.node} | The client's own, MB/s | With hotloop | Gain |\n|---|--:|--:|--:|`);
  for (const [name, upload, option] of races) {
    const own = [], ours = [];
    for (let pair = 0; pair < PAIRS; pair++) {
      own.push(await megabytesPerSecond(() => upload({})));
      ours.push(await megabytesPerSecond(() => upload(option)));
    }
    const gain = median(ours.map((speed, pair) => speed / own[pair]));
    console.log(`| ${name} | ${median(own).toFixed(0)} | ${median(ours).toFixed(0)} | ${gain.toFixed(2)} |`);
  }
}

if (isMainThread) {
  const folder = mkdtempSync(`${tmpdir()}/hotloop-`), data = seededBytes(SIZE);
  const server = new Worker(new URL(import.meta.url), { workerData: createCrc("crc32c").update(data).digest("base64") });
  try {
    const [url] = await once(server, "message");
    writeFileSync(`${folder}/object`, data);
    await race(url, `${folder}/object`);
  } finally {
    rmSync(folder, { recursive: true });
    await server.terminate();
  }
} else {
  await serve(workerData);
}
