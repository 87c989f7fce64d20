// The way that data gets into the module's memory.
import { refuseType } from "./arguments.js";
import { type Step, wasm } from "./instance.js";

/** The bytes of a Buffer, typed array, DataView or ArrayBuffer, or the UTF-8 of a string. */
export type Data = ArrayBufferView | ArrayBufferLike | string;

const memory = new Uint8Array(wasm.memory.buffer);
const windowSize = wasm.windowSize();
const window = new Uint8Array(memory.buffer, wasm.windowAddress(), windowSize);
let encoder: TextEncoder | undefined; // made for the first string, as Jest's jsdom has none

/** The most UTF-16 units that are sure to fit in the window: each takes up to three bytes. */
const windowUnits = Math.floor(windowSize / 3);

export function readCString(address: number): string {
  return String.fromCharCode(...memory.subarray(address, memory.indexOf(0, address)));
}

/** For a short name. The catalogue's are ASCII, and no other character may pass for one of theirs. */
export function writeName(name: string): void {
  for (let at = 0; at < name.length; at++) {
    window[at] = Math.min(name.charCodeAt(at), 0xff);
  }
  window[name.length] = 0;
}

function feedText<Value>(step: Step<Value>, crc: Value, text: string, slot: number): Value {
  encoder ??= new TextEncoder();
  let start = 0;
  do {
    let end = Math.min(start + windowUnits, text.length);
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) {
      end--; // the halves of a surrogate pair must go in together
    }
    crc = step(crc, encoder.encodeInto(text.slice(start, end), window).written, slot);
    start = end;
  } while (start < text.length);
  return crc;
}

function feedView<Value>(step: Step<Value>, crc: Value, view: ArrayBufferView, slot: number): Value {
  const { buffer, byteOffset, byteLength } = view;
  let done = 0;
  do { // at least once, so that a detached buffer throws, and doesn't pass for an empty one
    const size = Math.min(windowSize, byteLength - done);
    window.set(new Uint8Array(buffer, byteOffset + done, size));
    crc = step(crc, size, slot);
    done += size;
  } while (done < byteLength);
  return crc;
}

/** Unlike instanceof, these tests also know the buffers of another realm, such as Jest's. */
function viewOf(data: unknown): ArrayBufferView {
  if (ArrayBuffer.isView(data)) {
    return data;
  }
  if (!/^\[object (Shared)?ArrayBuffer]$/.test(Object.prototype.toString.call(data))) {
    refuseType("data", "a string, Buffer, typed array, DataView or ArrayBuffer", data);
  }
  return new DataView(data as ArrayBufferLike);
}

/** Appends data to a CRC, a window at a time. */
export function feed<Value>(step: Step<Value>, crc: Value, data: Data, slot = 0): Value {
  if (data instanceof Uint8Array && data.length <= windowSize) {
    window.set(data); // making a view would take longer than a short CRC
    return step(crc, data.length, slot);
  }
  return typeof data === "string" ? feedText(step, crc, data, slot) : feedView(step, crc, viewOf(data), slot);
}
