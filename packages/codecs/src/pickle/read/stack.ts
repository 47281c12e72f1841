import { invalidPickle } from "../format/errors.ts";
import type { Item } from "../format/nodes.ts";

/** The pickle machine's stack. Nothing below the latest mark can be reached. */
export class Stack {
  readonly #items: Item[] = [];
  readonly #outerMarks: number[] = [];
  #size = 0;
  #mark = 0;

  get isEmpty(): boolean {
    return this.#size === 0 && this.#outerMarks.length === 0;
  }

  push(item: Item): void {
    this.#items[this.#size++] = item;
  }

  top(): Item {
    this.#require(1);
    return this.#items[this.#size - 1] as Item;
  }

  pop(): Item {
    this.#require(1);
    return this.#items[--this.#size] as Item;
  }

  popMany(count: number): Item[] {
    this.#require(count);
    return this.#popFrom(this.#size - count);
  }

  mark(): void {
    this.#outerMarks.push(this.#mark);
    this.#mark = this.#size;
  }

  popToMark(): Item[] {
    const outer = this.#outerMarks.pop();
    if (outer === undefined) throw invalidPickle("a group ends that was never begun");
    const items = this.#popFrom(this.#mark);
    this.#mark = outer;
    return items;
  }

  #popFrom(start: number): Item[] {
    const items = this.#items.slice(start, this.#size);
    this.#size = start;
    return items;
  }

  #require(count: number): void {
    if (this.#size - count < this.#mark) throw invalidPickle("an opcode lacks its operand");
  }
}
