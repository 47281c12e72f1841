import type { Pacer } from "@toolrail/core";
import { BLOCK_SIZE, Block, BlockText } from "./block-text.ts";
import { narrow, type Replacement } from "./narrow.ts";

interface Piece {
  readonly text: string;
  /** Where it is in the original. New text has no such place. */
  readonly from: number | undefined;
}

/**
 * A text under a series of edits. It knows which parts of the original survive, so that their
 * bytes can be kept and only the rest needs to be encoded and compared.
 */
export class Draft extends BlockText {
  /** The blocks whose text has changed. An index of the draft empties this as it catches up. */
  readonly edited: Set<Block> = new Set();
  readonly #pieces = new Map<Block, readonly Piece[]>();

  /** `checkLength` may throw, to stop a text from growing before the memory is spent. */
  constructor(
    private readonly original: BlockText,
    private readonly pacer: Pacer,
    private readonly checkLength: (length: number) => void = () => {},
  ) {
    const { blocks, lineBreak } = original;
    super(
      blocks.map(({ text, breaks }) => new Block(text, lineBreak, breaks)),
      lineBreak,
    );
    for (const block of this.blocks) {
      this.#pieces.set(block, [{ text: block.text, from: block.start }]);
    }
  }

  /** Takes replacements of the current text, in order and not overlapping. */
  async replace(replacements: readonly Replacement[]): Promise<void> {
    const { length } = this;
    this.checkLength(
      replacements.reduce((sum, { start, end, text }) => sum + text.length - end + start, length),
    );
    for (let next = 0; next < replacements.length; ) {
      const shift = this.length - length;
      const block = this.blockAt((replacements[next] as Replacement).start + shift);
      const batch: Replacement[] = [];
      for (let each = replacements[next]; each; each = replacements[++next]) {
        const start = each.start + shift;
        if (batch.length > 0 && start >= block.end) break;
        batch.push(narrow(this.slice(start, each.end + shift), each.text, start));
      }
      this.#rewrite(block, batch);
      if (this.pacer.due) await this.pacer.pause();
    }
  }

  /** All edits so far, as one list of replacements of the original. */
  async changes(): Promise<Replacement[]> {
    const changes: Replacement[] = [];
    let start = 0;
    let added = "";
    const reach = (end: number): void => {
      const isSame = added.length === end - start && added === this.original.slice(start, end);
      if (!isSame) changes.push({ start, end, text: added });
      added = "";
    };
    for (const block of this.blocks) {
      for (const { text, from } of this.#piecesOf(block)) {
        if (from === undefined) {
          added += text;
        } else {
          reach(from);
          start = from + text.length;
        }
      }
      if (this.pacer.due) await this.pacer.pause();
    }
    reach(this.original.length);
    return changes;
  }

  /** Makes replacements that start in `first`. The last may reach into later blocks. */
  #rewrite(first: Block, replacements: readonly Replacement[]): void {
    const last = this.blockAt((replacements.at(-1) as Replacement).end);
    const touched = this.blocks.slice(first.index, last.index + 1);
    const take = readerOf(touched.flatMap((block) => this.#piecesOf(block)));
    const pieces: Piece[] = [];
    let cursor = first.start;
    for (const { start, end, text } of replacements) {
      take(start - cursor, pieces);
      take(end - start, []);
      if (text) pieces.push({ text, from: undefined });
      cursor = end;
    }
    take(last.end - cursor, pieces);

    const length = pieces.reduce((sum, { text }) => sum + text.length, 0);
    const extra = Math.max(0, Math.floor(length / BLOCK_SIZE) - touched.length);
    const added = Array.from({ length: extra }, () => new Block("", this.lineBreak));
    const share = Math.ceil(length / (touched.length + extra));
    const takeNew = readerOf(pieces);
    for (const block of [...touched, ...added]) {
      const own = takeNew(share, []);
      this.#pieces.set(block, own);
      block.setText(own.map(({ text }) => text).join(""));
      this.edited.add(block);
    }
    this.blocks.splice(last.index + 1, 0, ...added);
    this.renumber(first.index);
  }

  #piecesOf(block: Block): readonly Piece[] {
    return this.#pieces.get(block) as readonly Piece[];
  }
}

/** Each call moves the next `count` characters of `pieces` to the end of `into`. */
function readerOf(pieces: readonly Piece[]): (count: number, into: Piece[]) => Piece[] {
  let index = 0;
  let taken = 0;
  return (count, into) => {
    for (let left = count, piece = pieces[index]; piece && left > 0; piece = pieces[index]) {
      const text = piece.text.slice(taken, taken + left);
      if (text)
        into.push({ text, from: piece.from === undefined ? undefined : piece.from + taken });
      left -= text.length;
      taken += text.length;
      if (taken < piece.text.length) break;
      index++;
      taken = 0;
    }
    return into;
  };
}
