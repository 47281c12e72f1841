import { toBuffer } from "../bytes/byte-stream.ts";
import { ToolError } from "../errors/tool-error.ts";
import { NumberLiteral } from "./number-literal.ts";

/** Deeper values, and so all cycles, take the careful path. */
const MAX_PLAIN_DEPTH = 64;

/**
 * ```ts
 * toJson({ id: 9224851642388483123n, wav: Buffer.from("RIFF") });
 * // {"id":9224851642388483123,"wav":"UklGRg=="}
 * ```
 * JSON for any value: a BigInt keeps its digits, bytes are base64, a Set is an array, and a Map
 * is an object in its own order. What JSON cannot hold, such as NaN or a cycle, is an error.
 */
export function toJson(value: unknown, { indent = 0 }: { indent?: number } = {}): string {
  if (isPlain(value, 0)) return JSON.stringify(value, null, indent) ?? "null";

  const step = " ".repeat(indent);
  const colon = indent > 0 ? ": " : ":";
  const ancestors = new Set<object>();

  function write(item: unknown, margin: string): string | undefined {
    if (typeof item === "bigint") return item.toString();
    if (typeof item === "number" && !Number.isFinite(item)) throw unrepresentable(`holds ${item}`);
    if (typeof item !== "object" || item === null) return JSON.stringify(item);
    if (item instanceof NumberLiteral) return item.text;
    if (item instanceof Uint8Array) return `"${toBuffer(item).toString("base64")}"`;
    if ("toJSON" in item && typeof item.toJSON === "function") return write(item.toJSON(), margin);
    if (ancestors.has(item)) throw unrepresentable("contains itself");

    ancestors.add(item);
    const inner = margin && margin + step;
    const isList = Array.isArray(item) || item instanceof Set;
    const parts = isList
      ? Array.from(item, (element) => write(element, inner) ?? "null")
      : members(item, inner);
    ancestors.delete(item);

    const body = parts.length > 0 ? inner + parts.join(`,${inner}`) + margin : "";
    return isList ? `[${body}]` : `{${body}}`;
  }

  function members(object: object, margin: string): string[] {
    const parts = new Map<string, string>();
    for (const [key, member] of object instanceof Map ? object : Object.entries(object)) {
      const name = keyJson(key);
      if (parts.has(name)) throw unrepresentable(`has two keys that both read ${name}`);
      const json = write(member, margin);
      if (json !== undefined) parts.set(name, name + colon + json);
    }
    return [...parts.values()];
  }

  function keyJson(key: unknown): string {
    const json = write(key, "") ?? "null";
    return json.startsWith('"') ? json : JSON.stringify(json);
  }

  return write(value, indent > 0 ? "\n" : "") ?? "null";
}

/** Whether the native `JSON.stringify`, which is several times faster, gets this value right. */
function isPlain(value: unknown, depth: number): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object" || value === null) return typeof value !== "bigint";
  if (depth > MAX_PLAIN_DEPTH) return false;
  if (Array.isArray(value)) return value.every((element) => isPlain(element, depth + 1));
  if (Object.getPrototypeOf(value) !== Object.prototype) return false;
  for (const key in value) {
    if (!isPlain((value as Record<string, unknown>)[key], depth + 1)) return false;
  }
  return true;
}

function unrepresentable(problem: string): ToolError {
  return new ToolError({
    code: "NOT_REPRESENTABLE",
    message: `The value ${problem}, which JSON cannot express.`,
    suggestion: "Pick another part of it, or use pickle.",
  });
}
