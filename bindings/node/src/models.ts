// Models, from names and parameters. They take turns in the module's slots, so none needs freeing.
import { refuseType, toBoolean, toUnsigned } from "./arguments.js";
import { wasm } from "./instance.js";
import { type Data, feed, readCString, writeName } from "./window.js";

/** Rocksoft parameters, in the form of the CRC RevEng catalogue. */
export interface Params {
  /** From 1 to 64. */
  width: number;
  /** Unreflected, without its top term. */
  poly: number | bigint;
  /** Unreflected. */
  init: number | bigint;
  refin: boolean;
  refout: boolean;
  xorout: number | bigint;
  /** If given, the parameters are refused unless this is their CRC of "123456789". */
  check?: number | bigint;
  /** Likewise, what their register holds after any message and its own CRC. */
  residue?: number | bigint;
}

const LONGEST_NAME = 200;

const slotCount = wasm.slotCount();
const tenants: (LoadedModel | undefined)[] = [];
const tenantsByKey = new Map<string, LoadedModel>();
let nextSlot = 0;

export class LoadedModel {
  readonly width: number;
  readonly empty: bigint;
  private lastSlot = 0;

  /** `create` makes the model in a slot, and returns the library's status. */
  constructor(private readonly key: string, private readonly create: (slot: number) => number) {
    this.width = wasm.modelWidth(this.slot());
    this.empty = BigInt.asUintN(64, wasm.modelEmpty(this.slot()));
  }

  update(crc: bigint, data: Data): bigint {
    return BigInt.asUintN(64, feed(wasm.modelUpdate, crc, data, this.slot()));
  }

  combine(a: bigint, b: bigint, sizeB: bigint): bigint {
    return BigInt.asUintN(64, wasm.modelCombine(this.slot(), a, b, sizeB));
  }

  check(): bigint {
    return BigInt.asUintN(64, wasm.modelCheck(this.slot()));
  }

  residue(): bigint {
    return BigInt.asUintN(64, wasm.modelResidue(this.slot()));
  }

  /** Where the model is. If it has lost its slot, it takes that of the oldest tenant. */
  private slot(): number {
    if (tenants[this.lastSlot] !== this) {
      tenantsByKey.delete(tenants[nextSlot]?.key ?? "");
      tenants[nextSlot] = undefined; // even a failure spoils the slot
      const status = this.create(nextSlot);
      if (status !== 0) {
        throw new RangeError(`${this.key}: ${readCString(wasm.statusMessage(status))}`);
      }
      this.lastSlot = nextSlot;
      nextSlot = (nextSlot + 1) % slotCount;
      tenants[this.lastSlot] = this;
      tenantsByKey.set(this.key, this);
    }
    return this.lastSlot;
  }
}

function load(key: string, create: (slot: number) => number): LoadedModel {
  return tenantsByKey.get(key) ?? new LoadedModel(key, create);
}

function loadNamed(name: string): LoadedModel {
  if (name.length > LONGEST_NAME || name.includes("\0")) {
    throw new RangeError(`a model's name has at most ${String(LONGEST_NAME)} characters, and no NUL`);
  }
  return load(`"${name}"`, (slot) => {
    writeName(name);
    return wasm.createNamedModel(slot);
  });
}

/** All six are required: libraries differ in their defaults, and a guess would give a wrong CRC. */
function loadParams(params: Params): LoadedModel {
  const width = Number(toUnsigned("width", params.width, 32));
  const poly = toUnsigned("poly", params.poly, 64);
  const init = toUnsigned("init", params.init, 64);
  const refin = toBoolean("refin", params.refin);
  const refout = toBoolean("refout", params.refout);
  const xorout = toUnsigned("xorout", params.xorout, 64);
  const key = `width=${String(width)} poly=${hex(poly)} init=${hex(init)} refin=${String(refin)} ` +
    `refout=${String(refout)} xorout=${hex(xorout)}`;
  const model = load(key, (slot) => wasm.createModel(slot, width, poly, init, refin, refout, xorout));
  verify("check", params.check, () => model.check());
  verify("residue", params.residue, () => model.residue());
  return model;
}

function verify(name: string, given: unknown, compute: () => bigint): void {
  if (given !== undefined) {
    const claimed = toUnsigned(name, given, 64), actual = compute();
    if (claimed !== actual) {
      throw new RangeError(`these parameters give ${name}=${hex(actual)}, not ${hex(claimed)}`);
    }
  }
}

function hex(value: bigint): string {
  return "0x" + value.toString(16);
}

export function loadModel(model: unknown): LoadedModel {
  if (typeof model === "string") {
    return loadNamed(model);
  }
  if (typeof model !== "object" || model === null) {
    refuseType("model", "a name or an object of parameters", model);
  }
  return loadParams(model as Params);
}
