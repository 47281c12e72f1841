import { counted } from "../diff/format-stat.ts";
import type { Conflict } from "../rewind/past-tree.ts";
import { isoTimeOf } from "../store/change-id.ts";
import type { Operation } from "../store/operation.ts";
import type { RunHistory } from "./run-history.ts";
import type { IrreversibleCall } from "./runs.ts";

export function describeConflicts(operation: Operation, conflicts: readonly Conflict[]): string[] {
  const texts = conflicts.map(({ path, reason, lines }) => {
    const ranges = lines.map(({ start, end }) => (start === end ? start : `${start}-${end}`));
    const isOne = lines.length === 1 && lines[0]?.start === lines[0]?.end;
    const place = lines.length > 0 ? `, in ${isOne ? "line" : "lines"} ${ranges.join(", ")}` : "";
    return `${operation.show(path)} ${reason}${place}`;
  });
  return [...new Set(texts)];
}

/** What keeps a diff or a revert from covering the whole run. */
export function describeGaps({ dropped, hidden }: RunHistory): string[] {
  return [
    dropped.length > 0 &&
      `history has dropped ${counted(dropped.length, "change")}, up to ${dropped.at(-1)}`,
    hidden > 0 && `it also changed ${counted(hidden, "path")} that this sandbox does not allow`,
  ].filter((text) => text !== false);
}

export function irreversibleCalls({ bypasses }: RunHistory): IrreversibleCall[] {
  return bypasses.flatMap(({ id, bypass }) => (bypass ? { ...bypass, time: isoTimeOf(id) } : []));
}
