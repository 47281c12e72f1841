import { findIndex } from "@toolrail/codecs/diff";
import type { Pacer } from "@toolrail/core";

/** So many characters tell patterns apart, and the rest would only take memory. */
export const SIGNATURE_CHARS = 2000;
const ROOT = 0;

/**
 * Aho and Corasick's automaton, which finds any number of patterns in one pass. It passes over
 * white space, so it finds a pattern however that is indented and whatever ends its lines.
 */
export class PatternAutomaton {
  /** 1 for each UTF-16 unit that is white space. */
  readonly #isSpace = new Uint8Array(2 ** 16);
  readonly #fromRoot = new Int32Array(2 ** 16);
  // For each state, which stands for the start of some pattern:
  readonly #unit: Uint16Array;
  readonly #firstChild: Int32Array;
  readonly #nextSibling: Int32Array;
  /** The state for the longest end of that text which starts a pattern too. */
  readonly #fallback: Int32Array;
  /** The state itself if it completes a pattern, or else the nearest fallback that does. */
  readonly #completed: Int32Array;
  #size = 1;

  private constructor(capacity: number) {
    this.#unit = new Uint16Array(capacity);
    this.#firstChild = new Int32Array(capacity);
    this.#nextSibling = new Int32Array(capacity);
    this.#fallback = new Int32Array(capacity);
    this.#completed = new Int32Array(capacity);
    for (let unit = 0; unit < this.#isSpace.length; unit++) {
      if (String.fromCharCode(unit).trim() === "") this.#isSpace[unit] = 1;
    }
  }

  static async of(patterns: readonly string[], pacer: Pacer): Promise<PatternAutomaton> {
    const automaton = new PatternAutomaton(
      patterns.reduce((sum, { length }) => sum + Math.min(length, SIGNATURE_CHARS), 1),
    );
    for (const pattern of patterns) {
      automaton.#add(pattern);
      if (pacer.due) await pacer.pause();
    }
    await automaton.#link(pacer);
    return automaton;
  }

  /** The number by which `scan` reports a pattern. Undefined for one that it does not know. */
  idOf(pattern: string): number | undefined {
    let state = ROOT;
    for (const unit of this.#signature(pattern)) {
      state = this.#child(state, unit);
      if (state === ROOT) return undefined;
    }
    return state !== ROOT && this.#completed[state] === state ? state : undefined;
  }

  /**
   * Reads on from the state `entry`, adds the patterns that end in `text`, and gives the new state.
   */
  scan(text: string, entry: number, found: Set<number>): number {
    let state = entry;
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      if (this.#isSpace[unit] === 1) continue;
      state = this.#next(state, unit);
      let id = this.#completed[state] as number;
      while (id !== ROOT && !found.has(id)) {
        found.add(id);
        id = this.#completed[this.#fallback[id] as number] as number;
      }
    }
    return state;
  }

  #signature(pattern: string): number[] {
    const units: number[] = [];
    for (let at = 0; at < pattern.length && units.length < SIGNATURE_CHARS; at++) {
      const unit = pattern.charCodeAt(at);
      if (this.#isSpace[unit] === 0) units.push(unit);
    }
    return units;
  }

  #add(pattern: string): void {
    let state = ROOT;
    for (const unit of this.#signature(pattern)) {
      let child = this.#child(state, unit);
      if (child === ROOT) {
        child = this.#size++;
        this.#unit[child] = unit;
        this.#nextSibling[child] = this.#firstChild[state] as number;
        this.#firstChild[state] = child;
        if (state === ROOT) this.#fromRoot[unit] = child;
      }
      state = child;
    }
    this.#completed[state] = state;
  }

  /** Shorter texts go first, since the fallbacks of longer ones build on theirs. */
  async #link(pacer: Pacer): Promise<void> {
    const queue = new Int32Array(this.#size);
    let queued = 1;
    await findIndex(0, this.#size, pacer, (index) => {
      const parent = queue[index] as number;
      let state = this.#firstChild[parent] as number;
      for (; state !== ROOT; state = this.#nextSibling[state] as number) {
        const unit = this.#unit[state] as number;
        const fallback =
          parent === ROOT ? ROOT : this.#next(this.#fallback[parent] as number, unit);
        this.#fallback[state] = fallback;
        this.#completed[state] ||= this.#completed[fallback] as number;
        queue[queued++] = state;
      }
    });
  }

  #next(from: number, unit: number): number {
    for (let state = from; ; state = this.#fallback[state] as number) {
      const child = this.#child(state, unit);
      if (child !== ROOT || state === ROOT) return child;
    }
  }

  #child(state: number, unit: number): number {
    if (state === ROOT) return this.#fromRoot[unit] as number;
    let child = this.#firstChild[state] as number;
    while (child !== ROOT && this.#unit[child] !== unit) child = this.#nextSibling[child] as number;
    return child;
  }
}
