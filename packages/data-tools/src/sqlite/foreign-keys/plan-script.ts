import type { Statement } from "../sql/bind-parameters.ts";
import { type Target, targetOf } from "../sql/target-of.ts";

/** A statement, and its part in the rebuilding of a table. */
export interface PlannedStatement extends Statement {
  target: Target | undefined;
  /** It drops or renames a table to make room for another of the same name. */
  makesRoom: boolean;
  /** The table that it acts on is dropped later, under its new name if this renames it. */
  isDroppedLater: boolean;
  /** A table has been created before it, so a copy may be under way. */
  followsCreate: boolean;
}

export function planScript(statements: Statement[]): PlannedStatement[] {
  const targets = statements.map(targetOf);
  const firstCreate = targets.findIndex((target) => target?.action === "create");
  const created = new Map<string, number>();
  const [lastFilled, lastDropped] = [new Map<string, number>(), new Map<string, number>()];
  targets.forEach((target, at) => {
    if (target?.action === "create") lastFilled.set(target.table, at);
    if (target?.action === "create" && !created.has(target.table)) created.set(target.table, at);
    if (target?.action === "rename") lastFilled.set(target.newName, at);
    if (target?.action === "drop") lastDropped.set(target.table, at);
  });

  return statements.map(({ keyword, sql, values }, at) => {
    const target = targets[at];
    const { action, table = "", newName } = target ?? {};
    const isDroppedLater = (lastDropped.get(newName || table) ?? -1) > at;
    // A table that the script made and keeps is a copy, whose working name may be used again.
    const isOldTable = isDroppedLater || (created.get(table) ?? at) >= at;
    const leaves = action === "drop" || (action === "rename" && isOldTable);
    const makesRoom = leaves && (lastFilled.get(table) ?? -1) > at;
    const followsCreate = firstCreate !== -1 && firstCreate < at;
    return { keyword, sql, values, target, makesRoom, isDroppedLater, followsCreate };
  });
}
