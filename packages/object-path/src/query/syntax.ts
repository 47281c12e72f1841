import type { Slice, Wildcard } from "../path/parse-path.ts";

// A query as it is parsed. The words are those of RFC 9535.

export interface Segment {
  /** `..`: the selectors apply to the node and to everything below it. */
  readonly isDescendant: boolean;
  readonly selectors: readonly Selector[];
}

export type Selector =
  | { readonly type: "name"; readonly name: string }
  | { readonly type: "index"; readonly index: number }
  | { readonly type: "filter"; readonly test: Test }
  | Wildcard
  | Slice;

/** `@…` or `$…` inside a filter. */
export interface Subquery {
  readonly type: "query";
  readonly isAbsolute: boolean;
  readonly segments: readonly Segment[];
}

export type Comparison = "==" | "!=" | "<" | "<=" | ">" | ">=";

/** An expression that is true or false. A subquery is true if it finds anything. */
export type Test =
  | { readonly type: "or" | "and"; readonly tests: readonly Test[] }
  | { readonly type: "not"; readonly test: Test }
  | {
      readonly type: "compare";
      readonly operator: Comparison;
      readonly left: Operand;
      readonly right: Operand;
    }
  | { readonly type: "match" | "search"; readonly text: Operand; readonly pattern: Operand }
  | Subquery;

/** An expression that gives one value or none. A subquery gives its only node, as `value()` does. */
export type Operand =
  | { readonly type: "literal"; readonly value: unknown }
  | { readonly type: "length"; readonly of: Operand }
  | { readonly type: "count"; readonly of: Subquery }
  | Subquery;
