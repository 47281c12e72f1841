import { Spool } from "@toolrail/codecs/json";

/** What a list keeps in memory. Anything more goes to the spool. */
const TAIL_BYTES = 64 * 1024;
/** Below this, a loop is quicker than a call into Node. */
const SHORT_BYTES = 48;
const NO_BYTES: Buffer = /* @__PURE__ */ Buffer.alloc(0);

/** Bytes of a list that lie in a spool. */
interface Piece {
  readonly spool: Spool;
  readonly offset: number;
  /** Where it starts in the list. */
  readonly start: number;
  length: number;
}

/** Where the lists of the current document put what outgrows memory. */
export class Overflow {
  spool: Spool = new Spool();
}

/**
 * The bytes of a query's results, in flat memory. The order of results is not that of the input,
 * and a later byte of input can take results back, so lists can be joined and cut short. Neither
 * reads what has gone to the spool.
 */
export class NodeList {
  length = 0;
  readonly #overflow: Overflow;
  readonly #pieces: Piece[] = [];
  /** The bytes from `#tailStart` on. */
  #tail: Buffer = NO_BYTES;
  #tailStart = 0;

  constructor(overflow: Overflow) {
    this.#overflow = overflow;
  }

  /** A buffer that starts with the whole list, unless part of it is in the spool. */
  get bytes(): Buffer | undefined {
    return this.#tailStart === 0 ? this.#tail : undefined;
  }

  get tail(): Buffer {
    return this.#tail;
  }

  /** Adds `count` bytes that stay in one piece, and says where in `tail` to write them. */
  reserve(count: number): number {
    if (this.length - this.#tailStart + count > this.#tail.length) this.#makeRoom(count);
    this.length += count;
    return this.length - this.#tailStart - count;
  }

  /** Adds a range of another list. It must start and end between things that were reserved. */
  append(source: NodeList, from = 0, to: number = source.length): void {
    if (from < source.#tailStart) this.#appendPieces(source, from, to);
    const start = Math.max(0, from - source.#tailStart);
    const end = to - source.#tailStart;
    if (end <= start) return;
    const at = this.reserve(end - start);
    copyBytes(source.#tail, start, end, this.#tail, at);
  }

  truncate(length: number): void {
    this.length = length;
    if (length >= this.#tailStart) return;
    this.#tailStart = length;
    const index = this.#pieceAt(length);
    const piece = this.#pieces[index] as Piece;
    piece.length = length - piece.start;
    this.#pieces.length = piece.length > 0 ? index + 1 : index;
  }

  /** All of it, in chunks that are each valid until the next is asked for. */
  *chunks(): Generator<Buffer, void> {
    let buffer = NO_BYTES;
    let filled = 0;
    for (const { spool, offset, length } of this.#pieces) {
      if (filled + length > buffer.length) {
        if (filled > 0) yield buffer.subarray(0, filled);
        filled = 0;
        if (length > buffer.length) buffer = Buffer.allocUnsafe(Math.max(length, TAIL_BYTES));
      }
      spool.readInto(buffer.subarray(filled, filled + length), offset);
      filled += length;
    }
    if (filled > 0) yield buffer.subarray(0, filled);
    if (this.length > this.#tailStart) yield this.#tail.subarray(0, this.length - this.#tailStart);
  }

  #makeRoom(count: number): void {
    if (this.length - this.#tailStart + count > TAIL_BYTES) this.#spill();
    const used = this.length - this.#tailStart;
    if (used + count <= this.#tail.length) return;
    const larger = Buffer.allocUnsafe(2 * (used + count));
    this.#tail.copy(larger, 0, 0, used);
    this.#tail = larger;
  }

  #spill(): void {
    const length = this.length - this.#tailStart;
    if (length === 0) return;
    const { spool } = this.#overflow;
    this.#pieces.push({ spool, offset: spool.length, start: this.#tailStart, length });
    spool.append(this.#tail.subarray(0, length));
    this.#tailStart = this.length;
  }

  #appendPieces(source: NodeList, from: number, to: number): void {
    if (from === to) return;
    this.#spill();
    for (let index = source.#pieceAt(from); index < source.#pieces.length; index++) {
      const { spool, offset, start, length: whole } = source.#pieces[index] as Piece;
      if (start >= to) break;
      const skipped = Math.max(0, from - start);
      const length = Math.min(whole, to - start) - skipped;
      this.#pieces.push({ spool, offset: offset + skipped, start: this.length, length });
      this.length += length;
    }
    this.#tailStart = this.length;
  }

  #pieceAt(position: number): number {
    let [low, high] = [0, this.#pieces.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.#pieces[middle] as Piece).start <= position) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

export function copyBytes(
  source: Buffer,
  start: number,
  end: number,
  target: Buffer,
  at: number,
): void {
  if (end - start > SHORT_BYTES) source.copy(target, at, start, end);
  else for (let from = start, to = at; from < end; ) target[to++] = source[from++] as number;
}
