import type { Database } from "better-sqlite3";
import { quote } from "../sql/tokens.ts";

/** A foreign key, from the child table to its parent. */
export interface Reference {
  child: string;
  parent: string;
  onDelete: string;
  onUpdate: string;
  columns: { from: string; to: string; defaultSql: string }[];
}

// A key that names no columns of the parent means its primary key.
const REFERENCES = `
  SELECT child.name AS child, parent.name AS parent, on_delete AS onDelete, on_update AS onUpdate,
    json_group_array(json_object(
      'from', key."from",
      'to', coalesce(key."to",
        (SELECT name FROM pragma_table_info(parent.name, 'main') WHERE pk = key.seq + 1), 'rowid'),
      'defaultSql', coalesce(
        (SELECT dflt_value FROM pragma_table_info(child.name, 'main') WHERE name = key."from"), 'NULL')
    )) AS columns
  FROM main.sqlite_schema child
  CROSS JOIN pragma_foreign_key_list(child.name, 'main') key
  CROSS JOIN main.sqlite_schema parent
  WHERE child.type = 'table' AND (:parent IS NULL OR key."table" = :parent COLLATE NOCASE)
    AND parent.type = 'table' AND parent.name = key."table" COLLATE NOCASE
  GROUP BY child.name, key.id`;

/** The foreign keys to one table, or to any. */
export function referencesTo(database: Database, parent: string | null = null): Reference[] {
  const rows = database.prepare(REFERENCES).all({ parent }) as (Reference & { columns: string })[];
  return rows.map((row) => ({ ...row, columns: JSON.parse(row.columns) }));
}

export function hasChildRows(database: Database, { child, columns }: Reference): boolean {
  const isSet = columns.map(({ from }) => `${quote(from)} NOT NULL`).join(" AND ");
  return database.prepare(`SELECT 1 FROM main.${quote(child)} WHERE ${isSet}`).get() !== undefined;
}
