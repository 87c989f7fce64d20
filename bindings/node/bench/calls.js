// Races single calls, and prints a table. The two sides take turns, and a cell is its median round.
// Each cell has a process of its own, because V8 compiles a function for the inputs that it saw first.
import { Crc32c, Crc64Nvme } from "@aws-sdk/checksums/crc";
import { CRC32C } from "@google-cloud/storage";
import * as nodeRs from "@node-rs/crc32";
import { execFileSync } from "node:child_process";
import * as zlib from "node:zlib";
import * as hotloop from "hotloop";
import { seededBytes } from "../tests/reference.js";
import { median } from "./median.js";

const SIZES = { "10 B": 10, "100 B": 100, "4 KiB": 2 ** 12, "1 MiB": 2 ** 20, "64 MiB": 2 ** 26 };
const ROUND_NS = 2e6;
const roundsFor = (size) => size > 2 ** 20 ? 7 : 101;
const { CRC32C: OurCrc32c, CRC64NVME: OurCrc64 } = hotloop.checksumAlgorithms;

const chained = (subject) => ({ subject, call: "last = subject(data, last)" });
const updating = (subject) => ({ subject, call: "subject.update(data)" });
const whole = (subject, finish) => ({ subject, call: `const one = subject(); one.update(data); last = one.${finish}()` });

/** Work, the peer's name, ours, and the peer's. */
const races = [
  ["CRC-32C, `update`", "Google's", updating(hotloop.crc32cGenerator()), updating(new CRC32C())],
  ["CRC-32C, `update`", "AWS's", updating(new OurCrc32c()), updating(new Crc32c())],
  ["CRC-64/NVME, `update`", "AWS's", updating(new OurCrc64()), updating(new Crc64Nvme())],
  ["CRC-32C, to a digest", "Google's", whole(hotloop.crc32cGenerator, "toString"), whole(() => new CRC32C(), "toString")],
  ["CRC-32C, to a digest", "AWS's", whole(() => new OurCrc32c(), "digest"), whole(() => new Crc32c(), "digest")],
  ["CRC-64/NVME, to a digest", "AWS's", whole(() => new OurCrc64(), "digest"), whole(() => new Crc64Nvme(), "digest")],
  ["`crc32c`", "`@node-rs/crc32`", chained(hotloop.crc32c), chained(nodeRs.crc32c)],
  ["`crc32`", "`@node-rs/crc32`", chained(hotloop.crc32), chained(nodeRs.crc32)],
  ["`crc32`", "`node:zlib`", chained(hotloop.crc32), chained(zlib.crc32)],
];

/** Gives a function that times a round. Each loop is compiled apart, so neither sees the other's types. */
function timerOf({ subject, call }, data) {
  const loop = new Function("subject", "data", "calls",
    `let last = 0; while (calls-- > 0) { ${call}; } return last; // ${Math.random()}`);
  const time = (calls) => {
    const began = process.hrtime.bigint();
    loop(subject, data, calls);
    return Number(process.hrtime.bigint() - began) / calls;
  };
  let calls = 1;
  for (let warming = 0; warming < roundsFor(data.length) / 2; warming++) {
    calls = Math.ceil(ROUND_NS / time(calls));
  }
  return () => time(calls);
}

function race([, , ours, theirs], size) {
  const data = seededBytes(size), timers = [timerOf(ours, data), timerOf(theirs, data)];
  const rounds = Array.from({ length: roundsFor(size) }, () => timers.map((time) => time()));
  const ratio = median(rounds.map(([our, their]) => their / our));
  const [our, their] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  const figures = size < 1000
    ? `${our.toFixed(0)} : ${their.toFixed(0)} ns` : `${(size / our).toFixed(1)} : ${(size / their).toFixed(2)} GB/s`;
  return `${ratio < 1 ? `**${ratio.toFixed(2)}**` : ratio.toPrecision(3)} (${figures})`;
}

const [, script, wantedRow, wantedSize] = process.argv;
if (wantedRow !== undefined) {
  process.stdout.write(race(races[wantedRow], Number(wantedSize)));
} else {
  console.log(`| Node ${process.versions.node} | Against | ${Object.keys(SIZES).join(" | ")} |`);
  console.log("|---|---|" + "--:|".repeat(Object.keys(SIZES).length));
  for (const [row, [work, peer]] of races.entries()) {
    const cells = Object.values(SIZES).map((size) => execFileSync(process.execPath, [script, row, size]));
    console.log(`| ${work} | ${peer} | ${cells.join(" | ")} |`);
  }
}
