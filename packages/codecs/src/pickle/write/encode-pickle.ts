import { NumberLiteral } from "@toolrail/core";
import { MAX_DEPTH, tooDeep } from "../limits.ts";
import { Opcode } from "../opcodes.ts";
import { PickleWriter } from "./pickle-writer.ts";
import { checkKeys } from "./python-keys.ts";
import { unwritable } from "./unwritable.ts";

/** Every Python since 3.4 loads it. */
const PROTOCOL = 4;
const MAX_REMEMBERED_KEYS = 4096;

/**
 * ```ts
 * process.stdout.write(encodePickle({ audio_bytes: wav, id: 2n ** 70n }));
 * ```
 * A pickle that Python's `pickle.loads` turns into dicts, lists, sets, bytes and datetimes.
 * Shared references and cycles are kept.
 */
export function encodePickle(value: unknown): Buffer {
  const writer = new PickleWriter();
  writer.byte(Opcode.PROTO);
  writer.byte(PROTOCOL);
  new Encoder(writer).value(value, 0);
  writer.byte(Opcode.STOP);
  return writer.finish();
}

class Encoder {
  /** The index under which Python remembers each container, and each common key. */
  readonly #containers = new Map<object, number>();
  readonly #keys = new Map<string, number>();

  constructor(private readonly writer: PickleWriter) {}

  value(value: unknown, depth: number): void {
    const { writer } = this;
    if (typeof value === "string") writer.text(value);
    else if (typeof value === "number") this.#number(value);
    else if (typeof value === "boolean") writer.byte(value ? Opcode.NEWTRUE : Opcode.NEWFALSE);
    else if (typeof value === "bigint") writer.integer(value);
    else if (value === null || value === undefined) writer.byte(Opcode.NONE);
    else if (typeof value !== "object") throw unwritable(`a ${typeof value}`, "Leave it out.");
    else if (value instanceof Uint8Array) writer.bytes(value);
    else if (value instanceof NumberLiteral) this.#literal(value.text);
    else if (value instanceof Date) this.#datetime(value);
    else if (depth >= MAX_DEPTH) throw tooDeep();
    else if (hasToJson(value)) this.value(value.toJSON(), depth + 1);
    else if (!this.#recall(this.#containers.get(value))) this.#container(value, depth + 1);
  }

  #container(container: object, depth: number): void {
    if (Array.isArray(container)) {
      this.#open(Opcode.EMPTY_LIST, container);
      for (const item of container) this.value(item, depth);
      this.writer.byte(Opcode.APPENDS);
    } else if (container instanceof Set) {
      checkKeys(container);
      this.#open(Opcode.EMPTY_SET, container);
      for (const member of container) this.#key(member, depth);
      this.writer.byte(Opcode.ADDITEMS);
    } else {
      this.#open(Opcode.EMPTY_DICT, container);
      this.#entries(container, depth);
      this.writer.byte(Opcode.SETITEMS);
    }
  }

  #open(opcode: Opcode, container: object): void {
    this.writer.byte(opcode);
    this.#containers.set(container, this.#memoize());
    this.writer.byte(Opcode.MARK);
  }

  #entries(dict: object, depth: number): void {
    if (dict instanceof Map) {
      checkKeys(dict.keys());
      for (const [key, value] of dict) this.#entry(key, value, depth);
    } else {
      for (const key of Object.keys(dict)) this.#entry(key, Reflect.get(dict, key), depth);
    }
  }

  #entry(key: unknown, value: unknown, depth: number): void {
    if (value === undefined) return;
    this.#key(key, depth);
    this.value(value, depth);
  }

  /** A key must be hashable, so an array becomes a tuple and a Set a frozenset. */
  #key(key: unknown, depth: number): void {
    if (typeof key === "string") {
      if (this.#recall(this.#keys.get(key))) return;
      this.writer.text(key);
      if (this.#keys.size < MAX_REMEMBERED_KEYS) this.#keys.set(key, this.#memoize());
    } else if (Array.isArray(key) || key instanceof Set) {
      this.writer.byte(Opcode.MARK);
      for (const part of key) this.#key(part, depth + 1);
      this.writer.byte(key instanceof Set ? Opcode.FROZENSET : Opcode.TUPLE);
    } else {
      this.value(key, depth);
    }
  }

  #memoize(): number {
    this.writer.byte(Opcode.MEMOIZE);
    return this.#containers.size + this.#keys.size;
  }

  #recall(index: number | undefined): boolean {
    if (index !== undefined) this.writer.counted(Opcode.BINGET, Opcode.LONG_BINGET, index);
    return index !== undefined;
  }

  #number(number: number): void {
    if (Number.isSafeInteger(number) && !Object.is(number, -0)) this.writer.integer(number);
    else this.writer.float(number);
  }

  /** The spelling decides between int and float, as in Python's `json.loads`. */
  #literal(text: string): void {
    if (!/[.e]/i.test(text)) this.writer.integer(BigInt(text));
    else if (fitsFloat(text)) this.writer.float(Number(text));
    else throw unwritable(`${text}, which is out of a float's range`, "Pass it as a string.");
  }

  #datetime(date: Date): void {
    const year = date.getUTCFullYear();
    if (!(year >= 1 && year <= 9999)) {
      throw unwritable("a date outside the years 1 to 9999", "Pass it as a string.");
    }
    const packed = Buffer.alloc(10);
    packed.writeUInt16BE(year);
    packed.set([date.getUTCMonth() + 1, date.getUTCDate()], 2);
    packed.set([date.getUTCHours(), date.getUTCMinutes(), date.getUTCSeconds()], 4);
    packed.writeUIntBE(date.getUTCMilliseconds() * 1000, 7, 3);
    this.#call("datetime", () => {
      this.writer.bytes(packed);
      this.#call("timezone", () => this.#call("timedelta", () => this.writer.integer(0)));
    });
  }

  #call(datetimeClass: string, writeArguments: () => void): void {
    this.#key("datetime", 0);
    this.#key(datetimeClass, 0);
    this.writer.byte(Opcode.STACK_GLOBAL);
    this.writer.byte(Opcode.MARK);
    writeArguments();
    this.writer.byte(Opcode.TUPLE);
    this.writer.byte(Opcode.REDUCE);
  }
}

function hasToJson(value: object): value is { toJSON(): unknown } {
  return "toJSON" in value && typeof value.toJSON === "function";
}

function fitsFloat(text: string): boolean {
  const float = Number(text);
  return Number.isFinite(float) && (float !== 0 || !/^[^e]*[1-9]/i.test(text));
}
