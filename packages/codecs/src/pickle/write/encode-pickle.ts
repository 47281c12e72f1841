import { NumberLiteral } from "@toolrail/core";
import { type Pausable, runAtOnce } from "../../json/pausable.ts";
import { MAX_DEPTH, tooDeep } from "../format/limits.ts";
import { Opcode } from "../format/opcodes.ts";
import { PickleWriter } from "./pickle-writer.ts";
import { checkKey } from "./python-keys.ts";
import { unwritable } from "./unwritable.ts";

/** Every Python since 3.4 loads it. */
const PROTOCOL = 4;
const MAX_REMEMBERED_KEYS = 4096;
const BYTES_PER_PAUSE = 32 * 1024;
const INTEGER = /^-?\d+$/;

/**
 * ```ts
 * process.stdout.write(encodePickle({ audio_bytes: wav, id: 2n ** 70n }));
 * ```
 * A pickle that Python's `pickle.loads` turns into dicts, lists, sets, bytes and datetimes.
 * Shared references and cycles are kept.
 */
export function encodePickle(value: unknown): Buffer {
  return runAtOnce(pausableEncodePickle(value));
}

/** `encodePickle`, for `runPaced`. */
export function* pausableEncodePickle(value: unknown): Pausable<Buffer> {
  const writer = new PickleWriter();
  writer.byte(Opcode.PROTO);
  writer.byte(PROTOCOL);
  yield* new Encoder(writer).value(value, 0) ?? [];
  writer.byte(Opcode.STOP);
  return writer.finish();
}

class Encoder {
  /** The index under which Python remembers each container, and each common key. */
  readonly #containers = new Map<object, number>();
  readonly #keys = new Map<string, number>();
  #nextPause = BYTES_PER_PAUSE;

  constructor(private readonly writer: PickleWriter) {}

  /** Writes a scalar at once. For a container, gives the work that writes it. */
  value(value: unknown, depth: number): Pausable<void> | undefined {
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
    else if (hasToJson(value)) return this.value(value.toJSON(), depth + 1);
    else if (this.#recall(this.#containers.get(value))) return undefined;
    else if (Array.isArray(value)) return this.#list(value, depth + 1);
    else return value instanceof Set ? this.#set(value, depth + 1) : this.#dict(value, depth + 1);
    return undefined;
  }

  *#list(list: readonly unknown[], depth: number): Pausable<void> {
    this.#open(Opcode.EMPTY_LIST, list);
    for (let index = 0; index < list.length; index++) {
      const rest = this.value(list[index], depth);
      if (rest) yield* rest;
      if (this.#isPauseDue()) yield;
    }
    this.writer.byte(Opcode.APPENDS);
  }

  *#set(set: Set<unknown>, depth: number): Pausable<void> {
    const identities = new Set<string>();
    this.#open(Opcode.EMPTY_SET, set);
    for (const member of set) {
      if (typeof member === "string") this.#name(member);
      else yield* this.#key(member, depth, identities);
      if (this.#isPauseDue()) yield;
    }
    this.writer.byte(Opcode.ADDITEMS);
  }

  *#dict(dict: object, depth: number): Pausable<void> {
    const isMap = dict instanceof Map;
    let identities: Set<string> | undefined;
    this.#open(Opcode.EMPTY_DICT, dict);
    for (const key of isMap ? dict.keys() : Object.keys(dict)) {
      const value: unknown = isMap ? dict.get(key) : Reflect.get(dict, key);
      if (value === undefined) continue;
      if (typeof key === "string") this.#name(key);
      else {
        identities ??= new Set();
        yield* this.#key(key, depth, identities);
      }
      const rest = this.value(value, depth);
      if (rest) yield* rest;
      if (this.#isPauseDue()) yield;
    }
    this.writer.byte(Opcode.SETITEMS);
  }

  #open(opcode: Opcode, container: object): void {
    this.writer.byte(opcode);
    this.#containers.set(container, this.#memoize());
    this.writer.byte(Opcode.MARK);
  }

  #name(name: string): void {
    if (this.#recall(this.#keys.get(name))) return;
    this.writer.text(name);
    if (this.#keys.size < MAX_REMEMBERED_KEYS) this.#keys.set(name, this.#memoize());
  }

  #key(key: unknown, depth: number, identities: Set<string>): Pausable<void> {
    checkKey(key, identities);
    return this.#hashable(key, depth);
  }

  /** An array becomes a tuple, and a Set a frozenset. */
  *#hashable(key: unknown, depth: number): Pausable<void> {
    if (!Array.isArray(key) && !(key instanceof Set)) return yield* this.value(key, depth) ?? [];
    this.writer.byte(Opcode.MARK);
    for (const part of key) yield* this.#hashable(part, depth + 1);
    this.writer.byte(key instanceof Set ? Opcode.FROZENSET : Opcode.TUPLE);
  }

  #isPauseDue(): boolean {
    if (this.writer.length < this.#nextPause) return false;
    this.#nextPause = this.writer.length + BYTES_PER_PAUSE;
    return true;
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
    if (INTEGER.test(text)) this.writer.integer(BigInt(text));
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
    this.#name("datetime");
    this.#name(datetimeClass);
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
  // NaN and Infinity are meant as they are, while 1e999 would silently become one.
  if (!Number.isFinite(float)) return String(float) === text;
  return float !== 0 || !/^[^e]*[1-9]/i.test(text);
}
