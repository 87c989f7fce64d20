// The recipes of docs/bindings.md, which run.sh leaves in files.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

/** A job's output, and how many bytes went into the WebAssembly's window meanwhile. */
function run(job, ...flags) {
  const program = `
    import { kafkaBatchOf, zipOf } from "./jobs.js";
    import { seededBytes } from "./reference.js";
    const data = seededBytes(5000), set = Uint8Array.prototype.set;
    let copied = 0;
    Uint8Array.prototype.set = function (bytes, at) {
      copied += this.length === 256 * 1024 ? bytes.length : 0;
      set.call(this, bytes, at);
    };
    const output = Buffer.concat(await ${job}).toString("base64");
    console.log(JSON.stringify({ output, copied }));`;
  return JSON.parse(execFileSync(process.execPath, [...flags, "--input-type=module", "--eval", program]));
}

for (const [name, job] of Object.entries({ yazl: "zipOf(data, false)", kafkajs: "kafkaBatchOf([data, data])" })) {
  test(`${name} writes the same bytes, with hotloop's CRCs`, () => {
    const stock = run(job), faster = run(job, "--import", `./faster_${name}.js`);
    assert.equal(faster.output, stock.output);
    assert.ok(stock.copied === 0 && faster.copied >= 10_000, `${stock.copied}, and then ${faster.copied}`);
  });
}
