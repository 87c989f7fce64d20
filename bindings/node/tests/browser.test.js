// A page imports the package as it is, with no bundler, on the main thread of headless Chromium.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { test } from "node:test";
import { promisify } from "node:util";
import { reference } from "./reference.js";

const page = `<!doctype html><meta charset="utf-8"><body>
<script>onerror = (message) => document.body.append(message)</script>
<script type="module">
  import { crc32c, crc64nvme, createCrc } from "/node_modules/hotloop/dist/esm/index.js";
  const long = Uint8Array.from({ length: 1e6 }, (_, at) => at % 251);
  const modbus = createCrc("modbus").update("123456789");
  document.body.append(["answers", crc32c(long), crc64nvme(long.buffer), crc32c("é😀".repeat(1e5)), modbus.digest("base64")]);
</script>`;

test("Chromium gives the reference's answers", async (context) => {
  const server = createServer(async ({ url }, response) => {
    const isScript = /^(\/[\w-]+)+\.js$/.test(url);
    response.setHeader("content-type", isScript ? "text/javascript" : "text/html");
    response.end(isScript ? await readFile("." + url) : page);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close());

  const { stdout } = await promisify(execFile)("chromium", [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", `--user-data-dir=${process.cwd()}/profile`,
    ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
    "--dump-dom", `http://127.0.0.1:${server.address().port}/`,
  ], { timeout: 120_000 });

  const long = Uint8Array.from({ length: 1e6 }, (_, at) => at % 251);
  const expected = ["answers", reference.crc32c(long), reference.crc64nvme(long),
    reference.crc32c(Buffer.from("é😀".repeat(1e5))), Buffer.from("4b37", "hex").toString("base64")];
  assert.equal(/<\/script>([^<]*)<\/body>/.exec(stdout)?.[1], expected.join(), stdout);
});
