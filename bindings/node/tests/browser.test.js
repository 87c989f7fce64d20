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
<img src="/image">
<script>
  const show = (text) => { document.body.append(text); fetch("/text"); };
  onerror = show;
</script>
<script type="module">
  import { crc32c, crc64nvme, crcOf, createCrc, tap } from "/node_modules/hotloop/dist/esm/index.js";
  const long = Uint8Array.from({ length: 3e6 }, (_, at) => at % 251);
  const modbus = createCrc("modbus").update("123456789"), tapped = createCrc("crc32c");
  show(["answers", crc32c(long), crc64nvme(long.buffer), crc32c("é😀".repeat(1e5)), modbus.digest("base64"),
    modbus.digest().toString("hex"), modbus.digest().toString("base64"), await crcOf("crc32c", new Blob([long])),
    await crcOf("crc32c", new Response(long).body), await crcOf("crc32c", tap(tapped)(new Response(long).body)), tapped.value]);
</script>`;

/** The text that the page ends with. It isn't loaded before it has some, as its image waits for that. */
async function textOfPage(context, policy) {
  const { promise: hasText, resolve: onText } = Promise.withResolvers();
  const server = createServer(async ({ url }, response) => {
    const isScript = /^(\/[\w-]+)+\.js$/.test(url);
    if (url === "/text") {
      onText();
    } else if (url === "/image") {
      await hasText;
    }
    response.writeHead(200, { "content-type": isScript ? "text/javascript" : "text/html", "content-security-policy": policy });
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
  return /<\/script>([^<]*)<\/body>/.exec(stdout)?.[1] ?? stdout;
}

const policy = "script-src 'self' 'unsafe-inline'";

test("Chromium gives the reference's answers", async (context) => {
  const long = Uint8Array.from({ length: 3e6 }, (_, at) => at % 251), crc = reference.crc32c(long);
  const base64 = Buffer.from("4b37", "hex").toString("base64");
  const expected = ["answers", crc, reference.crc64nvme(long), reference.crc32c(Buffer.from("é😀".repeat(1e5))),
    base64, "4b37", base64, crc, crc, crc, crc];
  assert.equal(await textOfPage(context, `${policy} 'wasm-unsafe-eval'`), expected.join());
});

test("a page that forbids WebAssembly is told the cure", async (context) => {
  assert.match(await textOfPage(context, policy), /can't start here \(CompileError.*Add 'wasm-unsafe-eval'/s);
});
