import { NumberLiteral, ToolError, toBuffer } from "@toolrail/core";
import { MAX_WINDOW_BYTES } from "./json-errors.ts";

const PIECE_CHARS = 32 * 1024;

export interface JsonPiecesOptions {
  indent?: number | undefined;
  /** Writes `NaN`, `Infinity` and `-Infinity` as Python does, instead of refusing them. */
  allowNan?: boolean | undefined;
  /** For a reader, not a parser: refuses nothing, and marks a cycle as `[Circular]`. */
  forDisplay?: boolean | undefined;
}

type Pieces = Generator<string, void>;

/**
 * ```ts
 * for (const piece of jsonPieces(value)) await sink.write(Buffer.from(piece));
 * ```
 * What `toJson` gives, in pieces, so that the caller can pause or stop between them. A piece may
 * be empty. Shared references can make the text of a small value enormous.
 */
export function jsonPieces(value: unknown, options: JsonPiecesOptions = {}): Pieces {
  return new Printer(options, new Set()).document(value);
}

class Printer {
  readonly #options: JsonPiecesOptions;
  readonly #step: string;
  readonly #ancestors: Set<object>;
  #text = "";

  constructor(options: JsonPiecesOptions, ancestors: Set<object>) {
    this.#options = options;
    this.#step = " ".repeat(options.indent ?? 0);
    this.#ancestors = ancestors;
  }

  *document(value: unknown): Pieces {
    const rest = this.#value(jsonForm(value), this.#step && "\n");
    if (rest) yield* rest;
    yield this.#text;
  }

  /** Writes a scalar at once. For a container, gives the work that writes it. */
  #value(value: unknown, margin: string): Pieces | undefined {
    if (typeof value === "number" && !Number.isFinite(value)) {
      if (!this.#options.allowNan) this.#refuse(`holds ${value}`);
      this.#text += value;
    } else if (typeof value === "bigint") this.#text += value;
    else if (typeof value !== "object" || value === null) {
      this.#text += JSON.stringify(value) ?? "null";
    } else if (value instanceof NumberLiteral) this.#text += value.text;
    else if (value instanceof Uint8Array) this.#text += `"${toBuffer(value).toString("base64")}"`;
    else if (!this.#ancestors.has(value)) return this.#container(value, margin);
    else {
      this.#refuse("contains itself");
      this.#text += "[Circular]";
    }
    return undefined;
  }

  *#container(container: object, margin: string): Pieces {
    const isList = Array.isArray(container) || container instanceof Set;
    const inner = margin && margin + this.#step;
    let separator = "";
    let madeNames: Set<string> | undefined;
    this.#ancestors.add(container);
    this.#text += isList ? "[" : "{";

    for (const entry of isList || container instanceof Map
      ? container
      : Object.entries(container)) {
      const member = jsonForm(isList ? entry : entry[1]);
      if (!isList && isLeftOut(member)) continue;
      this.#text += separator + inner;
      separator = ",";
      if (!isList) {
        let name: unknown = entry[0];
        if (typeof name !== "string") {
          madeNames ??= new Set();
          name = yield* this.#nameOf(name, container as Map<unknown, unknown>, madeNames);
        }
        this.#text += JSON.stringify(name) + (inner ? ": " : ":");
      }
      const rest = this.#value(member, inner);
      if (rest) yield* rest;
      if (this.#text.length < PIECE_CHARS) continue;
      yield this.#text;
      this.#text = "";
    }

    this.#text += (separator && margin) + (isList ? "]" : "}");
    this.#ancestors.delete(container);
  }

  /** A key that is no string is named by its JSON, which no other key may read like. */
  *#nameOf(key: unknown, map: Map<unknown, unknown>, made: Set<string>): Generator<string, string> {
    let json = "";
    const printer = new Printer({ ...this.#options, indent: 0 }, this.#ancestors);
    for (const piece of printer.document(key)) {
      json += piece;
      if (json.length >= MAX_WINDOW_BYTES) {
        this.#refuse("has a key of over a million characters");
        return json;
      }
      yield "";
    }
    const name: string = json.startsWith('"') ? JSON.parse(json) : json;
    if (map.has(name) || made.has(name)) {
      this.#refuse(`has two keys that both read ${JSON.stringify(name)}`);
    }
    made.add(name);
    return name;
  }

  #refuse(problem: string): void {
    if (this.#options.forDisplay) return;
    throw new ToolError({
      code: "NOT_REPRESENTABLE",
      message: `The value ${problem}, which JSON cannot express.`,
      suggestion: "Pick another part of it, or use pickle.",
    });
  }
}

/** A Buffer has `toJSON` too, but is written as base64. */
function jsonForm(value: unknown): unknown {
  if (typeof value !== "object" || value === null || value instanceof Uint8Array) return value;
  return "toJSON" in value && typeof value.toJSON === "function" ? value.toJSON() : value;
}

function isLeftOut(member: unknown): boolean {
  return member === undefined || typeof member === "function" || typeof member === "symbol";
}
