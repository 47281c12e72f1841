import { toBuffer } from "../bytes/byte-stream.ts";
import { ToolError } from "../errors/tool-error.ts";
import { Success } from "./tool-result.ts";

/**
 * ```ts
 * toJson({ id: 9224851642388483123n, wav: Buffer.from("RIFF") });
 * // {"id":9224851642388483123,"wav":"UklGRg=="}
 * ```
 * JSON for any value or result: a BigInt keeps its digits, bytes are base64, a Set is an array,
 * and a Map is an object in its own order.
 */
export function toJson(value: unknown, { indent = 0 }: { indent?: number } = {}): string {
  const step = " ".repeat(indent);
  const colon = indent > 0 ? ": " : ":";
  const ancestors = new Set<object>();

  function write(item: unknown, margin: string): string | undefined {
    if (typeof item === "bigint") return item.toString();
    if (typeof item !== "object" || item === null) return JSON.stringify(item);
    if (item instanceof Uint8Array) return `"${toBuffer(item).toString("base64")}"`;
    if (item instanceof Success) return write({ ...item, text: item.text }, margin);
    if ("toJSON" in item && typeof item.toJSON === "function") return write(item.toJSON(), margin);
    if (ancestors.has(item)) throw circular();

    ancestors.add(item);
    const inner = margin + step;
    const isList = Array.isArray(item) || item instanceof Set;
    const parts = isList
      ? Array.from(item, (element) => write(element, inner) ?? "null")
      : members(item, inner);
    ancestors.delete(item);

    const body = parts.length > 0 ? inner + parts.join(`,${inner}`) + margin : "";
    return isList ? `[${body}]` : `{${body}}`;
  }

  function members(object: object, margin: string): string[] {
    const parts: string[] = [];
    for (const [key, member] of object instanceof Map ? object : Object.entries(object)) {
      const json = write(member, margin);
      if (json !== undefined) parts.push(keyJson(key) + colon + json);
    }
    return parts;
  }

  function keyJson(key: unknown): string {
    const json = write(key, "") ?? "null";
    return json.startsWith('"') ? json : JSON.stringify(json);
  }

  return write(value, indent > 0 ? "\n" : "") ?? "null";
}

function circular(): ToolError {
  return new ToolError({
    code: "NOT_REPRESENTABLE",
    message: "The value contains itself, which JSON cannot express.",
    suggestion: "Pick a part of it that has no cycle, or use pickle.",
  });
}
