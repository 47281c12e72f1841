import type { Pacer } from "@toolrail/core";
import type { Block } from "./block-text.ts";
import type { Draft } from "./draft.ts";
import type { PatternAutomaton } from "./pattern-automaton.ts";

interface Scan {
  /** The automaton's state before and after the block. */
  readonly entry: number;
  readonly exit: number;
  readonly found: ReadonlySet<number>;
}

/** Which blocks of a draft hold which patterns. After an edit, only its own are read again. */
export class PatternIndex {
  readonly #scans = new Map<Block, Scan>();
  readonly #blocks = new Map<number, Set<Block>>();

  constructor(
    private readonly draft: Draft,
    private readonly automaton: PatternAutomaton,
    private readonly pacer: Pacer,
  ) {
    for (const block of draft.blocks) draft.edited.add(block);
  }

  /** In order. Every match overlaps one of them. Undefined for a pattern that is not indexed. */
  async blocksWith(pattern: string): Promise<Block[] | undefined> {
    const id = this.automaton.idOf(pattern);
    if (id === undefined) return undefined;
    const { blocks, edited } = this.draft;
    for (const first of inOrder(edited)) {
      let entry = this.#scans.get(blocks[first.index - 1] as Block)?.exit ?? 0;
      // A match may run on into the next block, which is right again once it is entered as before.
      for (let block: Block | undefined = first; block; block = blocks[block.index + 1]) {
        if (!edited.delete(block) && this.#scans.get(block)?.entry === entry) break;
        entry = this.#scan(block, entry);
        if (this.pacer.due) await this.pacer.pause();
      }
    }
    return inOrder(this.#blocks.get(id) ?? []);
  }

  #scan(block: Block, entry: number): number {
    for (const id of this.#scans.get(block)?.found ?? []) this.#blocks.get(id)?.delete(block);
    const found = new Set<number>();
    const exit = this.automaton.scan(block.text, entry, found);
    this.#scans.set(block, { entry, exit, found });
    for (const id of found) this.#blocks.set(id, (this.#blocks.get(id) ?? new Set()).add(block));
    return exit;
  }
}

function inOrder(blocks: Iterable<Block>): Block[] {
  return [...blocks].sort((left, right) => left.index - right.index);
}
