// serve.js [KEY CERTIFICATE]: the server, for clients in Python. It prints its URL. Each line of input is
// JSON that sets its fields, and is answered with the uploads that it has checked since the last.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Server } from "./server.js";

const [key, cert] = process.argv.slice(2).map((path) => readFileSync(path));
const server = await new Server().start(key && { key, cert });
console.log(server.url);
for await (const line of createInterface({ input: process.stdin })) {
  Object.assign(server, JSON.parse(line));
  console.log(JSON.stringify(server.checked.splice(0)));
}
server.stop();
