import { invalidPickle } from "./errors.ts";
import type { Item } from "./nodes.ts";

/** The pickle machine's stack. Nothing below the latest mark can be reached. */
export class Stack {
  readonly #items: Item[] = [];
  readonly #outerMarks: number[] = [];
  #mark = 0;

  get isEmpty(): boolean {
    return this.#items.length === 0 && this.#outerMarks.length === 0;
  }

  push(item: Item): void {
    this.#items.push(item);
  }

  top(): Item {
    this.#require(1);
    return this.#items[this.#items.length - 1] as Item;
  }

  pop(): Item {
    this.#require(1);
    return this.#items.pop() as Item;
  }

  popMany(count: number): Item[] {
    this.#require(count);
    return this.#items.splice(this.#items.length - count);
  }

  mark(): void {
    this.#outerMarks.push(this.#mark);
    this.#mark = this.#items.length;
  }

  popToMark(): Item[] {
    const outer = this.#outerMarks.pop();
    if (outer === undefined) throw invalidPickle("a group ends that was never begun");
    const items = this.#items.splice(this.#mark);
    this.#mark = outer;
    return items;
  }

  #require(count: number): void {
    if (this.#items.length - count < this.#mark) throw invalidPickle("an opcode lacks its operand");
  }
}
