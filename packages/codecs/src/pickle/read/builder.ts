import { ToolError } from "@toolrail/core";
import type { Pausable } from "../../json/pausable.ts";
import { setOwn } from "../../json/set-own.ts";
import { needsPython, notRepresentable } from "../format/errors.ts";
import { MAX_DEPTH, MAX_OBJECTS, tooDeep, tooMuch } from "../format/limits.ts";
import { Collection, Contents, Global, Instance, type Item, Node } from "../format/nodes.ts";
import { instanceValue } from "../python/instance-value.ts";
import { toPlainDict } from "./plain-value.ts";

const CHARACTERS_PER_VALUE = 4;
const CHARACTERS_PER_PAUSE = 64 * 1024;

type Container = unknown[] | Set<unknown> | Map<unknown, unknown> | Record<string, unknown>;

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
  #nextPause = CHARACTERS_PER_PAUSE;

  constructor(
    private readonly exact: boolean,
    private readonly maxCharacters: number,
  ) {}

  *value(item: Item): Pausable<unknown> {
    return isNew(item) ? yield* this.#build(item) : this.#known(item);
  }

  *#build(node: Node): Pausable<unknown> {
    const characters = this.#characters;
    const values = this.#values;
    const deepest = this.#deepest;
    const cycles = this.#cycles;
    this.#weigh(0, 1);
    this.#deepest = 0;
    this.#reach(++this.#depth);
    node.progress = "cyclic";

    if (node instanceof Global) throw needsPython(node.name);
    if (node instanceof Instance) {
      const meaning = instanceValue(node, this.exact);
      node.value = yield* meaning instanceof Contents
        ? this.#fill(node, meaning)
        : this.value(meaning);
      // Reading an instance can take far longer than its value suggests.
      yield;
    } else if (node instanceof Collection && node.isNumbers) {
      this.#weigh(0, node.items.length);
      node.value = node.items;
    } else node.value = yield* this.#fill(node, node as Collection);

    if (this.#cycles === cycles) node.progress = "built";
    const depth = --this.#depth;
    node.values = this.#values - values;
    node.characters = this.#characters - characters - node.values * (CHARACTERS_PER_VALUE + depth);
    node.height = this.#deepest - depth;
    this.#reach(deepest);
    return node.value;
  }

  *#fill(owner: Node, { kind, items }: Contents): Pausable<unknown> {
    const cycles = this.#cycles;
    const container = this.#emptyContainer(kind, items);
    owner.value = container;
    let key: unknown;
    for (let index = 0; index < items.length; index++) {
      const item = items[index] as Item;
      const before = this.#characters;
      const value = isNew(item) ? yield* this.#build(item) : this.#known(item);
      if (kind !== "dict") {
        if (Array.isArray(container)) container[index] = value;
        else (container as Set<unknown>).add(value);
      } else if (index % 2 === 0) {
        key = value;
        // JSON quotes a compound key, and each level of quoting can double it.
        if (typeof key === "object") this.#weigh(this.#characters - before, 0);
      } else if (container instanceof Map) container.set(key, value);
      else setOwn(container as Record<string, unknown>, key as string, value);

      if (this.#characters < this.#nextPause) continue;
      this.#nextPause = this.#characters + CHARACTERS_PER_PAUSE;
      yield;
    }

    if (container instanceof Set && container.size < items.length) throw collision();
    if (!(container instanceof Map)) return container;
    if (container.size < items.length / 2 && !hasStringKeys(items)) throw collision();
    // Keys such as dates turn out to be strings, but in a cycle the Map is already handed out.
    return this.exact || this.#cycles > cycles ? container : toPlainDict(container);
  }

  #emptyContainer(kind: Contents["kind"], items: readonly Item[]): Container {
    if (kind === "dict") {
      if (items.length > 2 * MAX_OBJECTS) throw tooMuch(MAX_OBJECTS, "keys in one dict");
      return !this.exact && hasStringKeys(items) ? {} : new Map();
    }
    if (kind !== "set") return items.slice();
    if (items.length > MAX_OBJECTS) throw tooMuch(MAX_OBJECTS, "members in one set");
    return new Set();
  }

  /** The value of an item that needs no building. */
  #known(item: Item): unknown {
    if (item instanceof Node) return this.#reuse(item);
    this.#weigh(printedLength(item), 1);
    return item;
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

function isNew(item: Item): item is Node {
  return item instanceof Node && item.progress === "new";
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
