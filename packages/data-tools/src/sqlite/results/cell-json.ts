import type { Cell } from "../protocol/messages.ts";

/** Like `toJson`, but with infinity as SQLite's own JSON functions write it. */
export function cellJson(cell: Cell): string {
  if (typeof cell === "string") return JSON.stringify(cell);
  if (Buffer.isBuffer(cell)) return `"${cell.toString("base64")}"`;
  if (cell === Number.POSITIVE_INFINITY) return "9.0e+999";
  return cell === Number.NEGATIVE_INFINITY ? "-9.0e+999" : String(cell);
}
