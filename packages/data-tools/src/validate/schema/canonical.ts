import { canonicalNumber, isNumber } from "@toolrail/codecs/json";
import type { Evaluation } from "./evaluation.ts";

/** Gives equal values the same text, whatever the order of their keys or the spelling of a number. */
export class Canonical {
  readonly #evaluation: Evaluation;
  /** Keys are numbered as they are met, since a million numbers sort in a fraction of the time. */
  readonly #numbers = new Map<string, number>();
  readonly #keys: string[] = [];

  constructor(evaluation: Evaluation) {
    this.#evaluation = evaluation;
  }

  /** Part of a `Check`. Only the texts of one instance can be compared. */
  *textOf(value: unknown): Generator<true, string, boolean> {
    let text = "";
    for (const pending = [value]; pending.length > 0; ) {
      const item = pending.pop();
      if (Array.isArray(item)) {
        text += `[${item.length},`;
        for (const element of item) pending.push(element);
      } else if (item instanceof Map) {
        text += `{${item.size},`;
        const numbers = new Uint32Array(item.size);
        let count = 0;
        for (const key of item.keys()) {
          numbers[count++] = this.#numberOf(key);
          if (this.#evaluation.countStep()) yield true;
        }
        for (const number of numbers.sort()) {
          pending.push(item.get(this.#keys[number]), number);
          if (this.#evaluation.countStep()) yield true;
        }
      } else text += `${canonicalScalar(item)},`;
      this.#evaluation.charge(item);
      if (this.#evaluation.countStep()) yield true;
    }
    return text;
  }

  #numberOf(key: string): number {
    const number = this.#numbers.get(key) ?? this.#keys.push(key) - 1;
    this.#numbers.set(key, number);
    return number;
  }
}

/** Nothing for an array or an object. */
export function canonicalScalar(value: unknown): string | undefined {
  // The length marks the end, so nothing needs escaping.
  if (typeof value === "string") return `${value.length}"${value}`;
  if (isNumber(value)) return canonicalNumber(value);
  return typeof value === "object" && value !== null ? undefined : String(value);
}
