// Just enough of Google Cloud Storage and of S3 to store and serve objects, with checksums from the
// reference.
import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import { buffer } from "node:stream/consumers";
import { reference } from "./reference.js";

/** It suits both the start and the end of an upload in parts. */
const UPLOAD_REPLY = "<Result><UploadId>1</UploadId></Result>";

function checksum(algorithm, data) {
  const digits = algorithm === "crc64nvme" ? 16 : 8;
  return Buffer.from(reference[algorithm](data).toString(16).padStart(digits, "0"), "hex").toString("base64");
}

/** aws-chunked is "SIZE\r\nDATA\r\n" up to a size of 0, and then "HEADER:VALUE\r\n". */
function unchunk(body) {
  const chunks = [];
  for (let at = 0; ;) {
    const start = body.indexOf("\r\n", at) + 2, size = parseInt(body.toString("latin1", at, start), 16);
    if (size === 0) {
      return [Buffer.concat(chunks), Object.fromEntries([body.toString("latin1", start).trim().split(":")])];
    }
    chunks.push(body.subarray(start, start + size));
    at = start + size + 2;
  }
}

/** The second of two parts, after the metadata. */
function mediaOfMultipart(body, contentType) {
  const boundary = "\r\n--" + /boundary="?([^"]+)/.exec(contentType)[1];
  return body.subarray(body.indexOf("\r\n\r\n", body.indexOf(boundary)) + 4, body.lastIndexOf(boundary));
}

/** With a key and a certificate, it speaks TLS. */
export class Server {
  objects = new Map();
  /** While it is set, a bit of all data is flipped on the way in or out. */
  damages = false;
  /** So many requests more are read, and then get an error that is worth a retry. */
  failures = 0;
  /** For timing: an upload is neither checked nor kept. */
  drops = false;
  /** Each S3 upload that passed: its algorithm, and whether its checksum was a header or a trailer. */
  checked = [];
  #http;

  async #serve(request, response) {
    if (this.drops) {
      await once(request.resume(), "end");
      response.writeHead(200, { etag: "made-up" }).end(request.method === "POST" ? UPLOAD_REPLY : "");
      return;
    }
    const url = new URL(request.url, this.url), body = await buffer(request);
    if (this.failures > 0) {
      this.failures--;
      response.writeHead(500).end("<Error><Code>InternalError</Code></Error>");
      return;
    }
    const [status, headers, reply] = url.pathname.includes("/storage/v1/")
      ? this.#google(request, url, body) : this.#s3(request, url, body);
    response.writeHead(status, headers).end(reply);
  }

  async start(tls) {
    this.#http = (tls ? https : http).createServer(tls ?? {}, this.#serve.bind(this));
    await once(this.#http.listen(0, "127.0.0.1"), "listening");
    this.url = `${tls ? "https" : "http"}://127.0.0.1:${this.#http.address().port}`;
    return this;
  }

  stop() {
    this.#http.close();
    this.#http.closeAllConnections();
  }

  #carry(data) {
    const carried = Buffer.from(data);
    carried[data.length >> 1] ^= this.damages ? 4 : 0;
    return carried;
  }

  #google({ method, headers }, url, body) {
    const name = url.searchParams.get("name") ?? url.pathname.split("/").at(-1);
    if (method === "DELETE") {
      this.objects.delete(name);
      return [204];
    }
    if (method === "GET") {
      const { data, claim } = this.objects.get(name);
      return [200, { "x-goog-hash": `crc32c=${claim}`, "x-goog-stored-content-encoding": "identity" }, this.#carry(data)];
    }
    if (method === "POST" && url.searchParams.get("uploadType") === "resumable") {
      return [200, { location: url.href }];
    }
    const data = this.#carry(method === "POST" ? mediaOfMultipart(body, headers["content-type"]) : body);
    const claim = checksum("crc32c", data);
    this.objects.set(name, { data, claim });
    return [200, { "content-type": "application/json" }, JSON.stringify({ name, size: data.length, crc32c: claim })];
  }

  #s3({ method, headers }, url, body) {
    const name = url.pathname.split("/").at(-1);
    if (method === "GET") {
      const { data, header, claim } = this.objects.get(name);
      return [200, { [header]: claim }, this.#carry(data)];
    }
    if (method === "POST") {
      if (url.searchParams.has("uploadId")) {
        this.#join(name, body);
      }
      return [200, {}, UPLOAD_REPLY];
    }
    const algorithm = headers["x-amz-sdk-checksum-algorithm"].toLowerCase(), header = `x-amz-checksum-${algorithm}`;
    const [sent, claims] = headers["content-encoding"] === "aws-chunked" ? unchunk(body) : [body, headers];
    const data = this.#carry(sent), claim = claims[header];
    if (claim !== checksum(algorithm, data)) {
      return [400, {}, "<Error><Code>BadDigest</Code></Error>"];
    }
    this.checked.push(`${algorithm} ${claims === headers ? "header" : "trailer"}`);
    this.objects.set(name + (url.searchParams.get("partNumber") ?? ""), { data, header, claim });
    return [200, { etag: "made-up", [header]: claim }];
  }

  /** Ends an upload in parts. The whole gets a checksum of its own. */
  #join(name, list) {
    const parts = [...String(list).matchAll(/<PartNumber>(\d+)/g)].map(([, number]) => this.objects.get(name + number));
    const data = Buffer.concat(parts.map((part) => part.data)), [{ header }] = parts;
    this.objects.set(name, { data, header, claim: checksum(header.split("-").at(-1), data) });
  }
}
