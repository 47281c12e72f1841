import { quote } from "../sql/tokens.ts";
import type { Reference } from "./references.ts";

const ACTS = new Set(["CASCADE", "SET NULL", "SET DEFAULT"]);

/**
 * Triggers that do what a key's ON DELETE and ON UPDATE say, for while foreign keys are off.
 * They do not recurse, so what they leave of a tree is found by the check before the commit.
 */
export function performActions(reference: Reference): string[] {
  const { child, parent, columns, onDelete, onUpdate } = reference;
  const isChild = columns.map(({ from, to }) => `OLD.${quote(to)} = ${quote(from)}`).join(" AND ");
  const isMoved = columns.map(({ to }) => `OLD.${quote(to)} IS NOT NEW.${quote(to)}`).join(" OR ");
  const update = (action: string): string => {
    const values = columns.map((column) => `${quote(column.from)} = ${newValue(action, column)}`);
    return `UPDATE ${quote(child)} SET ${values}`;
  };
  const trigger = (event: string, when: string, change: string): string =>
    `AFTER ${event} ON main.${quote(parent)} WHEN ${when} BEGIN ${change} WHERE ${isChild}; END`;

  const remove = onDelete === "CASCADE" ? `DELETE FROM ${quote(child)}` : update(onDelete);
  return [
    ...(ACTS.has(onDelete) ? [trigger("DELETE", "1", remove)] : []),
    ...(ACTS.has(onUpdate) ? [trigger("UPDATE", isMoved, update(onUpdate))] : []),
  ];
}

/** A trigger that fails when REPLACE deletes a parent row, and ON DELETE reaches its children. */
export function refuseDeleteAction({ child, parent, columns, onDelete }: Reference): string[] {
  if (!ACTS.has(onDelete)) return [];
  const isParent = columns.map(({ from, to }) => `${quote(to)} = OLD.${quote(from)}`).join(" AND ");
  const conditions = [
    `NOT EXISTS (SELECT 1 FROM main.${quote(parent)} WHERE ${isParent})`,
    ...columns.map(({ from }) => `OLD.${quote(from)} NOT NULL`),
    ...(onDelete === "CASCADE" ? [] : columns).map(
      (column) => `NEW.${quote(column.from)} IS (${newValue(onDelete, column)})`,
    ),
  ];
  const message = `REPLACE deletes the old row of ${parent}, so ON DELETE ${onDelete} would reach its rows in ${child}. Use ON CONFLICT DO UPDATE to keep them, or DELETE the old row first`;
  return [
    `BEFORE ${onDelete === "CASCADE" ? "DELETE" : "UPDATE"} ON main.${quote(child)}
     WHEN ${conditions.join(" AND ")} BEGIN SELECT RAISE(ABORT, ${quote(message, "'")}); END`,
  ];
}

function newValue(action: string, { to, defaultSql }: Reference["columns"][number]): string {
  if (action === "CASCADE") return `NEW.${quote(to)}`;
  return action === "SET NULL" ? "NULL" : defaultSql;
}
