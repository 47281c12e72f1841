import { ToolError } from "@toolrail/core";
import { setOwn } from "../../json/set-own.ts";
import { MAX_DEPTH, MAX_OBJECTS, tooDeep, tooMuch } from "../limits.ts";
import { instanceValue } from "../python/instance-value.ts";
import { needsPython, notRepresentable } from "./errors.ts";
import { Collection, type Global, Instance, type Item, Node } from "./nodes.ts";
import { toPlainDict } from "./plain-value.ts";

const CHARACTERS_PER_VALUE = 4;

/**
 * Turns a graph of items into JavaScript values. A shared node is built once but weighed each
 * time it appears, as a printer would meet it: a few hundred bytes can describe 2^100 values.
 */
export class Builder {
  #characters = 0;
  #values = 0;
  #depth = 0;
  #deepest = 0;
  #cycles = 0;

  constructor(
    private readonly exact: boolean,
    private readonly maxCharacters: number,
  ) {}

  value(item: Item): unknown {
    if (item instanceof Node)
      return item.progress === "new" ? this.#build(item) : this.#reuse(item);
    this.#weigh(printedLength(item), 1);
    return item;
  }

  list(owner: Node, items: readonly Item[]): unknown[] {
    const list: unknown[] = items.slice();
    owner.value = list;
    for (let index = 0; index < items.length; index++)
      list[index] = this.value(items[index] as Item);
    return list;
  }

  set(owner: Node, items: readonly Item[]): Set<unknown> {
    if (items.length > MAX_OBJECTS) throw tooMuch(MAX_OBJECTS, "members in one set");
    const set = new Set<unknown>();
    owner.value = set;
    for (const item of items) set.add(this.value(item));
    if (set.size < items.length) throw collision();
    return set;
  }

  /** `items` holds keys and values in turn. */
  dict(owner: Node, items: readonly Item[]): object {
    if (items.length > 2 * MAX_OBJECTS) throw tooMuch(MAX_OBJECTS, "keys in one dict");
    const stringKeys = hasStringKeys(items);
    if (stringKeys && !this.exact) return this.#object(owner, items);
    const cycles = this.#cycles;
    const map = new Map<unknown, unknown>();
    owner.value = map;
    for (let index = 0; index < items.length; index += 2) {
      map.set(this.#key(items[index] as Item), this.value(items[index + 1] as Item));
    }
    if (!stringKeys && map.size < items.length / 2) throw collision();
    // Keys such as dates turn out to be strings, but in a cycle the Map is already handed out.
    return this.exact || this.#cycles > cycles ? map : toPlainDict(map);
  }

  #object(owner: Node, items: readonly Item[]): object {
    const object = {};
    owner.value = object;
    for (let index = 0; index < items.length; index += 2) {
      const key = items[index] as string;
      this.#weigh(key.length, 1);
      setOwn(object, key, this.value(items[index + 1] as Item));
    }
    return object;
  }

  #key(item: Item): unknown {
    const before = this.#characters;
    const key = this.value(item);
    // JSON quotes a compound key, and each level of quoting can double it.
    if (typeof key === "object") this.#weigh(this.#characters - before, 0);
    return key;
  }

  #build(node: Node): unknown {
    const characters = this.#characters;
    const values = this.#values;
    const deepest = this.#deepest;
    const cycles = this.#cycles;
    this.#weigh(0, 1);
    this.#deepest = 0;
    this.#reach(++this.#depth);
    node.progress = "cyclic";
    node.value = this.#convert(node);
    if (this.#cycles === cycles) node.progress = "built";
    const depth = --this.#depth;
    node.values = this.#values - values;
    node.characters = this.#characters - characters - node.values * (CHARACTERS_PER_VALUE + depth);
    node.height = this.#deepest - depth;
    this.#reach(deepest);
    return node.value;
  }

  #convert(node: Node): unknown {
    if (node instanceof Instance) return instanceValue(node, this);
    if (!(node instanceof Collection)) throw needsPython((node as Global).name);
    if (node.isNumbers) {
      this.#weigh(0, node.items.length);
      return node.items;
    }
    if (node.kind === "dict") return this.dict(node, node.items);
    return node.kind === "set" ? this.set(node, node.items) : this.list(node, node.items);
  }

  #reuse(node: Node): unknown {
    if (node.value === undefined) {
      throw notRepresentable(
        "a value that is made from itself",
        "Break the cycle before pickling.",
      );
    }
    if (node.progress === "cyclic") {
      // A printer gives up at its first cycle, so it never gets through this node twice.
      this.#cycles++;
      this.#weigh(0, 1);
    } else {
      this.#reach(this.#depth + node.height);
      this.#weigh(node.characters, node.values);
    }
    return node.value;
  }

  #reach(depth: number): void {
    if (depth > MAX_DEPTH) throw tooDeep();
    if (depth > this.#deepest) this.#deepest = depth;
  }

  #weigh(characters: number, values: number): void {
    this.#values += values;
    this.#characters += characters + values * (CHARACTERS_PER_VALUE + this.#depth);
    if (this.#characters > this.maxCharacters) throw expandsTooFar(this.maxCharacters);
  }
}

function hasStringKeys(items: readonly Item[]): boolean {
  for (let index = 0; index < items.length; index += 2) {
    if (typeof items[index] !== "string") return false;
  }
  return true;
}

function printedLength(item: Exclude<Item, Node>): number {
  if (typeof item === "number") return 0;
  if (typeof item === "string" || item instanceof Uint8Array) return item.length;
  return typeof item === "bigint" ? item.toString(16).length : 0;
}

function collision(): ToolError {
  return notRepresentable(
    "a dict or set with two keys that read the same, such as an Enum member and its value",
    "Give the keys one type before pickling.",
  );
}

function expandsTooFar(maxCharacters: number): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `The pickle's shared references expand to more than ${maxCharacters.toLocaleString("en-US")} characters.`,
    suggestion: "Store the repeated part once, and refer to it by a key or an index.",
  });
}
