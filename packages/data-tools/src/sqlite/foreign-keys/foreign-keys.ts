import type { Database } from "better-sqlite3";
import { performActions, refuseDeleteAction } from "./action-triggers.ts";
import type { PlannedStatement } from "./plan-script.ts";
import { hasChildRows, referencesTo } from "./references.ts";

const REPLACING_TABLES = `
  SELECT lower(name) FROM main.sqlite_schema
  WHERE type = 'table' AND sql LIKE '%CONFLICT%REPLACE%'`;

/**
 * `on` and `off` are SQLite's. With them on, DROP TABLE deletes every row first, which cascades,
 * and a rename takes the children along. So a script that does either to a parent runs as a
 * `rebuild`, by https://sqlite.org/lang_altertable.html#otheralter: off, and checked at its end.
 */
export type ForeignKeyMode = "on" | "off" | "rebuild";

/** Keeps one pass through a script from harming rows that it does not name. */
export class ForeignKeys {
  #triggerCount = 0;
  #triggersFor = "";
  #replacingTables: unknown[] | undefined;

  constructor(
    private readonly database: Database,
    private readonly mode: ForeignKeyMode,
  ) {}

  needsRebuild({ target, makesRoom }: PlannedStatement): boolean {
    if (this.mode !== "on" || !target) return false;
    if (target.action !== "drop" && !makesRoom) return false;
    return referencesTo(this.database, target.table).some(
      (reference) => target.action === "rename" || hasChildRows(this.database, reference),
    );
  }

  run(statement: PlannedStatement, execute: () => void): void {
    const { database, mode } = this;
    const { keyword, target, makesRoom, isDroppedLater } = statement;
    this.#watch(statement);
    if (["CREATE", "ALTER", "ROLLBACK"].includes(keyword)) this.#replacingTables = undefined;
    if (target?.action === "rename" && makesRoom && (isDroppedLater || mode === "rebuild")) {
      // This leaves children, views and triggers with the name, for the table that takes it next.
      const wasLegacy = database.pragma("legacy_alter_table", { simple: true });
      database.pragma("legacy_alter_table = ON");
      execute();
      database.pragma(`legacy_alter_table = ${wasLegacy}`);
    } else execute();
  }

  #watch({ target, isDroppedLater, followsCreate }: PlannedStatement): void {
    const { database, mode } = this;
    const { action = "", table = "" } = target ?? {};
    // The children of a table that is being copied belong to the copy.
    const isBeingCopied = isDroppedLater && followsCreate;
    if (mode === "rebuild" && ["delete", "update"].includes(action) && !isBeingCopied) {
      this.#useTriggers("actions", () => referencesTo(database).flatMap(performActions));
    } else if (mode === "on" && this.#mayReplace(action, table)) {
      this.#useTriggers(table, () => referencesTo(database, table).flatMap(refuseDeleteAction));
    } else this.#useTriggers("", () => []);
  }

  #mayReplace(action: string, table: string): boolean {
    if (action !== "insert" && action !== "update") return action === "replace";
    this.#replacingTables ??= this.database.prepare(REPLACING_TABLES).pluck().all();
    return this.#replacingTables.includes(table);
  }

  /** They stay while statements of one sort follow each other, and end with the connection. */
  #useTriggers(purpose: string, define: () => string[]): void {
    if (purpose === this.#triggersFor) return;
    this.#triggersFor = purpose;
    while (this.#triggerCount > 0) {
      this.database.exec(`DROP TRIGGER temp.toolrail_${this.#triggerCount--}`);
    }
    for (const trigger of define()) {
      this.database.exec(`CREATE TEMP TRIGGER toolrail_${++this.#triggerCount} ${trigger}`);
    }
  }
}
