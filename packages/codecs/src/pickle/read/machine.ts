import { invalidPickle, notRepresentable } from "../format/errors.ts";
import { MAX_OPCODES, maxObjects, tooLarge, tooMuch } from "../format/limits.ts";
import {
  Collection,
  Global,
  Instance,
  type Item,
  isCollection,
  type Node,
} from "../format/nodes.ts";
import { Opcode } from "../format/opcodes.ts";
import * as scalars from "../format/scalars.ts";
import { LENGTH_BYTES, operandEnd } from "./operands.ts";
import { Stack } from "./stack.ts";

/**
 * Follows one pickle's opcodes, as its bytes arrive, into a graph of items. Where Python would
 * import or call something, it only notes the fact.
 */
export class Machine {
  /** The whole pickle, once its last opcode has run. */
  root: Item | undefined;
  bytesRead = 0;
  /** Otherwise: the least size of the opcode at which `run` stopped. */
  needed = 0;
  readonly #stack = new Stack();
  readonly #memo: Item[] = [];
  #view: DataView = new DataView(new ArrayBuffer(0));
  #mayKeep = false;
  #protocol = 0;
  #opcodes = 0;
  #objectsLeft: number;

  constructor(
    private readonly exact: boolean,
    private readonly maxBytes: number,
  ) {
    this.#objectsLeft = maxObjects(maxBytes);
  }

  /**
   * Runs the whole opcodes in `bytes`, and gives the number of bytes that they took. With
   * `mayKeep`, values may share its memory.
   */
  run(bytes: Buffer, mayKeep: boolean): number {
    let at = 0;
    this.needed = 0;
    this.#mayKeep = mayKeep;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    while (at < bytes.length && this.root === undefined) {
      const opcode = bytes[at] as number;
      const start = at + 1 + (LENGTH_BYTES[opcode] as number);
      const end = operandEnd(opcode, bytes, start);
      if (this.bytesRead + end > this.maxBytes) throw tooLarge(this.maxBytes);
      if (end > bytes.length) {
        this.needed = end - at;
        break;
      }
      if (++this.#opcodes > MAX_OPCODES) throw tooMuch(MAX_OPCODES, "opcodes");
      this.#step(opcode, bytes, start, end);
      at = end;
    }
    this.bytesRead += at;
    return at;
  }

  #step(opcode: Opcode, bytes: Buffer, start: number, end: number): void {
    const stack = this.#stack;
    switch (opcode) {
      case Opcode.PROTO:
        this.#protocol = bytes[start] as number;
        break;
      case Opcode.FRAME:
        break;
      case Opcode.STOP:
        this.root = stack.pop();
        if (!stack.isEmpty) throw invalidPickle("it stops with values left over");
        break;
      case Opcode.MARK:
        stack.mark();
        break;
      case Opcode.POP:
        stack.pop();
        break;
      case Opcode.POP_MARK:
        stack.popToMark();
        break;
      case Opcode.MEMOIZE:
        this.#memo.push(stack.top());
        break;
      case Opcode.BINPUT:
      case Opcode.LONG_BINPUT:
        this.#remember(bytes.readUIntLE(start, end - start), stack.top());
        break;
      case Opcode.APPEND:
        this.#extend("list", [stack.pop()]);
        break;
      case Opcode.APPENDS:
        this.#extend("list", stack.popToMark());
        break;
      case Opcode.SETITEM:
        this.#extend("dict", stack.popMany(2));
        break;
      case Opcode.SETITEMS:
        this.#extend("dict", stack.popToMark());
        break;
      case Opcode.ADDITEMS:
        this.#extend("set", stack.popToMark());
        break;
      case Opcode.BUILD:
        this.#setState(stack.pop());
        break;
      default:
        stack.push(this.#item(opcode, bytes, start, end));
    }
  }

  #item(opcode: Opcode, bytes: Buffer, start: number, end: number): Item {
    switch (opcode) {
      case Opcode.NONE:
        return null;
      case Opcode.NEWTRUE:
        return true;
      case Opcode.NEWFALSE:
        return false;
      case Opcode.BININT1:
        return bytes[start] as number;
      case Opcode.BININT2:
        return bytes.readUInt16LE(start);
      case Opcode.BININT:
        return bytes.readInt32LE(start);
      case Opcode.LONG1:
      case Opcode.LONG4:
        return scalars.readInteger(bytes, start, end);
      case Opcode.INT:
        return scalars.readDecimalInteger(bytes.toString("latin1", start, end));
      case Opcode.BINFLOAT: {
        const float = this.#view.getFloat64(start);
        return this.exact ? scalars.exactFloat(float) : float;
      }
      case Opcode.SHORT_BINUNICODE:
      case Opcode.BINUNICODE:
      case Opcode.BINUNICODE8:
        return scalars.readText(bytes, start, end);
      case Opcode.SHORT_BINBYTES:
      case Opcode.BINBYTES:
      case Opcode.BINBYTES8:
      case Opcode.BYTEARRAY8:
        return this.#mayKeep ? bytes.subarray(start, end) : Buffer.from(bytes.subarray(start, end));
      case Opcode.SHORT_BINSTRING:
      case Opcode.BINSTRING:
        return scalars.readPython2String(bytes.subarray(start, end));
      case Opcode.BINGET:
        return this.#recall(bytes[start] as number);
      case Opcode.LONG_BINGET:
        return this.#recall(bytes.readUInt32LE(start));
      default:
        if (--this.#objectsLeft < 0)
          throw tooMuch(maxObjects(this.maxBytes), "lists, dicts and objects");
        return this.#node(opcode, bytes, start, end);
    }
  }

  #node(opcode: Opcode, bytes: Buffer, start: number, end: number): Node {
    const stack = this.#stack;
    switch (opcode) {
      case Opcode.EMPTY_LIST:
        return new Collection("list", []);
      case Opcode.EMPTY_DICT:
        return new Collection("dict", []);
      case Opcode.EMPTY_SET:
        return new Collection("set", []);
      case Opcode.FROZENSET:
        return new Collection("set", stack.popToMark());
      case Opcode.EMPTY_TUPLE:
        return new Collection("tuple", []);
      case Opcode.TUPLE1:
      case Opcode.TUPLE2:
      case Opcode.TUPLE3:
        return new Collection("tuple", stack.popMany(opcode - Opcode.TUPLE1 + 1));
      case Opcode.TUPLE:
        return new Collection("tuple", stack.popToMark());
      case Opcode.GLOBAL:
        return toGlobal(bytes.toString("utf8", start, end).split("\n"), this.#protocol);
      case Opcode.STACK_GLOBAL:
        return toGlobal(stack.popMany(2), this.#protocol);
      case Opcode.REDUCE:
        return toInstance("call", stack.popMany(2));
      case Opcode.NEWOBJ:
        return toInstance("new", stack.popMany(2));
      case Opcode.NEWOBJ_EX:
        return toInstance("new", stack.popMany(3));
      case Opcode.NEXT_BUFFER:
      case Opcode.BINPERSID:
      case Opcode.EXT1:
      case Opcode.EXT2:
      case Opcode.EXT4:
        throw notRepresentable(
          "a reference to data outside itself",
          "Pickle without buffer_callback, persistent_id and copyreg extensions.",
        );
      default:
        throw invalidPickle(
          `byte ${this.bytesRead + start - 1} (0x${opcode.toString(16)}) is no opcode of protocols 2 to 5`,
        );
    }
  }

  #remember(index: number, item: Item): void {
    // Python 3 counts up from 0, and Python 2 from 1.
    if (index > this.#memo.length + 1) throw invalidPickle(`memo index ${index} is out of order`);
    this.#memo[index] = item;
  }

  #recall(index: number): Item {
    const item = this.#memo[index];
    if (item === undefined) throw invalidPickle(`it refers to object ${index}, which it lacks`);
    return item;
  }

  #extend(kind: "list" | "dict" | "set", items: Item[]): void {
    let target = this.#stack.top();
    if (target instanceof Instance && kind !== "set") {
      target[kind] ??= new Collection(kind, []);
      target = target[kind];
    }
    if (!isCollection(target, kind)) throw invalidPickle(`it adds to what is not a ${kind}`);
    if (kind === "dict" && items.length % 2 === 1) throw invalidPickle("a key has no value");
    target.add(items);
  }

  #setState(state: Item): void {
    const target = this.#stack.top();
    if (!(target instanceof Instance)) throw invalidPickle("it sets fields of what has none");
    target.state = state;
  }
}

function toGlobal([module, name]: Item[], protocol: number): Global {
  if (typeof module === "string" && typeof name === "string")
    return new Global(module, name, protocol);
  throw invalidPickle("a class name is not a string");
}

function toInstance(kind: Instance["kind"], [callee = null, args, keywords]: Item[]): Instance {
  if (!isCollection(args, "tuple")) throw invalidPickle("a call's arguments are not a tuple");
  return new Instance(kind, callee, args.items, keywords);
}
