import type { NumberLiteral } from "@toolrail/core";

/** What a pickle describes, before any of it is given a meaning. */
export type Item = null | boolean | number | bigint | string | Buffer | NumberLiteral | Node;

/** An item with an identity: it may be referred to again, even from inside itself. */
export abstract class Node {
  /** Its JavaScript value. A container's is set before it is filled, so that cycles close. */
  value: unknown;
  /** `cyclic` while it is being built, and for good if it leads into a cycle. */
  progress: "new" | "cyclic" | "built" = "new";
  /** What printing it takes, at the left margin. */
  characters = 0;
  values = 0;
  height = 0;
}

export class Collection extends Node {
  /** Known to hold nothing else, so that `items` can be its value. */
  isNumbers = false;

  constructor(
    readonly kind: "list" | "tuple" | "set" | "dict",
    /** A dict's keys and values alternate. */
    public items: Item[],
  ) {
    super();
  }

  add(items: Item[]): void {
    const isFirst = this.items.length === 0;
    this.isNumbers = this.kind === "list" && (isFirst || this.isNumbers) && items.every(isNumber);
    if (this.isNumbers) this.items = addNumbers(isFirst ? [] : this.items, items);
    else if (isFirst) this.items = items;
    else for (const item of items) this.items.push(item);
  }
}

/** What an instance turns out to hold, where it stands for a list, a set or a dict. */
export class Contents {
  constructor(
    readonly kind: Collection["kind"],
    readonly items: readonly Item[],
  ) {}
}

/** Protocol 2 calls modules by their old names. */
const PYTHON_2_MODULES = new Map([
  ["__builtin__", "builtins"],
  ["exceptions", "builtins"],
  ["commands", "subprocess"],
]);

/** The dotted name of a class or function. It is never looked up. */
export class Global extends Node {
  readonly name: string;

  constructor(module: string, name: string, protocol: number) {
    super();
    this.name = `${(protocol === 2 && PYTHON_2_MODULES.get(module)) || module}.${name}`;
  }
}

/** The record of a call that Python would make, and of what it would then put into the result. */
export class Instance extends Node {
  state: Item | undefined;
  list: Collection | undefined;
  dict: Collection | undefined;

  constructor(
    /** `call` is `callee(*args)`, and `new` is `callee.__new__(callee, *args)`. */
    readonly kind: "call" | "new",
    readonly callee: Item,
    readonly args: readonly Item[],
    readonly keywords?: Item,
  ) {
    super();
  }
}

export function isCollection(item: Item | undefined, kind: Collection["kind"]): item is Collection {
  return item instanceof Collection && item.kind === kind;
}

function isNumber(item: Item): boolean {
  return typeof item === "number";
}

/** A function of its own, because V8 stores floats unboxed only where it has seen nothing else. */
function addNumbers(list: Item[], numbers: Item[]): Item[] {
  for (const number of numbers) list.push(number);
  return list;
}
