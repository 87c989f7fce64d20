// Just enough of Google Cloud Storage and of S3 to store and serve objects, with checksums from the
// reference.
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { reference } from "./reference.js";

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

/** While `damages` is set, it flips a bit of all data on the way in or out. */
export class Server {
  objects = new Map();
  damages = false;
  #http = createServer(async (request, response) => {
    const url = new URL(request.url, this.url), body = await buffer(request);
    const [status, headers, reply] = url.pathname.includes("/storage/v1/")
      ? this.#google(request, url, body) : this.#s3(request, url, body);
    response.writeHead(status, headers).end(reply);
  });

  async start() {
    await once(this.#http.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#http.address().port}`;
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
    const algorithm = headers["x-amz-sdk-checksum-algorithm"].toLowerCase(), header = `x-amz-checksum-${algorithm}`;
    const [sent, claims] = headers["content-encoding"] === "aws-chunked" ? unchunk(body) : [body, headers];
    const data = this.#carry(sent), claim = claims[header];
    if (claim !== checksum(algorithm, data)) {
      return [400, {}, "<Error><Code>BadDigest</Code></Error>"];
    }
    this.objects.set(name, { data, header, claim });
    return [200];
  }
}
