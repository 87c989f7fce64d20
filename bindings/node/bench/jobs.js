// Times whole jobs with their own CRCs and with hotloop's, and prints a table. The recipes of
// docs/bindings.md can't be undone, so each run is a process, and the two sides take turns.
import { execFileSync } from "node:child_process";
import { createReadStream, createWriteStream, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { Transform } from "node:stream";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import { crcOf, createCrc, tap } from "hotloop";
import { kafkaBatchOf, zipOf } from "../tests/jobs.js";
import { seededBytes } from "../tests/reference.js";
import { median } from "./median.js";

const SIZE = 32 * 1024 * 1024, PAIRS = 7, RUNS = 5;

async function crcOfFileByZlib(path) {
  let crc = 0;
  for await (const chunk of createReadStream(path)) {
    crc = crc32(chunk, crc);
  }
  return crc;
}

function tapByZlib() {
  let crc = 0;
  return new Transform({ transform: (chunk, encoding, done) => { crc = crc32(chunk, crc); done(null, chunk); } });
}

async function encodeBatches(data) {
  for (let start = 0; start < data.length; start += 128 * 1024) {
    await kafkaBatchOf(Array.from({ length: 128 }, (_, at) => data.subarray(start + 1024 * at, start + 1024 * (at + 1))));
  }
}

/** A title, how many times it takes the data, and the job. */
const jobs = [
  ["yazl, stored", 2, ({ data }) => zipOf(data, false)],
  ["yazl, deflated", 2 / 8, ({ data }) => zipOf(data.subarray(0, SIZE / 8), true)],
  ["kafkajs, encoding batches of 128 messages of 1 KiB", 1, ({ data }) => encodeBatches(data)],
  ["`crcOf` a file's stream, against `node:zlib`", 1,
    ({ path, isOurs }) => isOurs ? crcOf("crc32", createReadStream(path)) : crcOfFileByZlib(path)],
  ["`tap`, against a Transform with `node:zlib`", 1,
    ({ path, isOurs }) => pipeline(createReadStream(path), isOurs ? tap(createCrc("crc32")) : tapByZlib(), createWriteStream("/dev/null"))],
];

async function applyRecipes() {
  const page = readFileSync(new URL("../../../docs/bindings.md", import.meta.url), "utf8");
  for (const [, recipe] of page.matchAll(/```js\n(.*?)```/gs)) {
    const here = recipe.replace('"hotloop"', JSON.stringify(import.meta.resolve("hotloop")))
      .replace("import.meta.url", JSON.stringify(import.meta.url));
    await import(`data:text/javascript,${encodeURIComponent(here)}`);
  }
}

async function megabytesPerSecond([, share, job], path, isOurs) {
  const data = readFileSync(path), times = [];
  if (isOurs) {
    await applyRecipes();
  }
  while (times.length < RUNS) {
    const began = performance.now();
    await job({ data, path, isOurs });
    times.push(performance.now() - began);
  }
  return share * SIZE / 1000 / median(times);
}

function race(script, path) {
  console.log(`| Node ${process.versions.node} | Stock, MB/s | With hotloop | Gain |\n|---|--:|--:|--:|`);
  for (const [row, [title]] of jobs.entries()) {
    const run = (side) => Number(execFileSync(process.execPath, [script, row, path, side]));
    const pairs = Array.from({ length: PAIRS }, () => [run("stock"), run("ours")]);
    const [stock, ours] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])).toFixed(0));
    console.log(`| ${title} | ${stock} | ${ours} | ${median(pairs.map(([before, after]) => after / before)).toFixed(2)} |`);
  }
}

const [, script, row, path, side] = process.argv;
if (row !== undefined) {
  process.stdout.write(String(await megabytesPerSecond(jobs[row], path, side === "ours")));
} else {
  const folder = mkdtempSync(`${tmpdir()}/hotloop-`);
  try {
    writeFileSync(`${folder}/data`, seededBytes(SIZE / 2).toString("hex")); // which deflates to about half
    race(script, `${folder}/data`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
