// A global symbol, so that a tool and its toolkit may come from two installed copies.
const marker: symbol = Symbol.for("toolrail.withText");

export interface WithText<Value> {
  readonly kind: "toolrail.withText";
  readonly value: Value;
  readonly text: string;
}

/**
 * ```ts
 * execute: () => withText(1.1, "1.10")
 * ```
 * Returns a value together with its text, where `toText` could not recover the text from it.
 */
export function withText<Value>(value: Value, text: string): WithText<Value> {
  return { kind: "toolrail.withText", value, text, [marker]: true };
}

export function isWithText(value: unknown): value is WithText<unknown> {
  return typeof value === "object" && value !== null && marker in value;
}
