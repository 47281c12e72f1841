import type { ToolError } from "@toolrail/core";
import type { Pausable } from "../../json/pausable.ts";
import { invalidPickle } from "../format/errors.ts";
import { maxExpansion } from "../format/limits.ts";
import { Builder } from "./builder.ts";
import { Machine } from "./machine.ts";
import { isOldPickle, isPickle, oldPickleError } from "./recognise.ts";

const HEADER_BYTES = 2;
const LINE_BREAKS = [0x0a, 0x0d];

/** Takes bytes in pieces of any size, and gives the building of each pickle once its last byte is in. */
export class PickleReader {
  #machine: Machine | undefined;
  #finished = 0;
  /** Room for an opcode that the last piece ended in. */
  #partial: Buffer | undefined;
  #filled = 0;

  constructor(
    private readonly exact: boolean,
    private readonly maxBytes: number,
  ) {}

  *write(piece: Buffer): Generator<Pausable<unknown>, void> {
    let rest = piece;
    while (this.#partial) {
      const partial = this.#partial;
      const copied = rest.copy(partial, this.#filled);
      this.#filled += copied;
      if (this.#filled < partial.length) return;
      rest = rest.subarray(copied);
      this.#partial = undefined;
      yield* this.#read(partial, true);
    }
    yield* this.#read(rest, false);
  }

  end(): void {
    if (this.#machine || this.#partial) throw invalidPickle("it is cut short");
    if (this.#finished === 0) throw invalidPickle("the input is empty");
  }

  *#read(bytes: Buffer, isOurs: boolean): Generator<Pausable<unknown>, void> {
    let rest = bytes;
    while (rest.length > 0) {
      if (!this.#machine) {
        if (this.#finished > 0 && LINE_BREAKS.includes(rest[0] as number)) {
          rest = rest.subarray(1);
          continue;
        }
        if (rest.length < HEADER_BYTES) return this.#keep(rest, HEADER_BYTES);
        if (!isPickle(rest)) throw this.#noHeader(rest);
        this.#machine = new Machine(this.exact, this.maxBytes);
      }
      rest = rest.subarray(this.#machine.run(rest, isOurs));
      const { root, needed, bytesRead } = this.#machine;
      if (needed > 0) return this.#keep(rest, needed);
      if (root === undefined) return;
      this.#machine = undefined;
      this.#finished++;
      yield new Builder(this.exact, maxExpansion(bytesRead)).value(root);
    }
  }

  #keep(start: Buffer, needed: number): void {
    // The system hands over these pages only as they are filled, so a false length costs nothing.
    this.#partial = Buffer.allocUnsafe(needed);
    this.#filled = start.copy(this.#partial);
  }

  #noHeader(bytes: Buffer): ToolError {
    if (isOldPickle(bytes)) return oldPickleError();
    return invalidPickle(
      this.#finished > 0
        ? `pickle ${this.#finished} is followed by something else`
        : "the input does not start with the header of protocol 2, 3, 4 or 5",
    );
  }
}
