import type { Database } from "better-sqlite3";
import { nameOf, quote, replaceToken, tokensOf } from "../sql/tokens.ts";
import type { Definition } from "./with-quoted-strings.ts";

const VIEWS = "SELECT name, sql FROM main.sqlite_schema WHERE type = 'view'";

/** On a read-only connection, temporary copies that can be changed stand in for the views. */
export class ViewCopies {
  #definitions: Definition[] | undefined;
  #names = new Set<string>();

  constructor(private readonly database: Database) {}

  /** All are copied, since an original would go on using the other originals. */
  definitions(): Definition[] {
    if (this.#definitions) return this.#definitions;
    const views = this.database.prepare(VIEWS).raw().all() as [string, string][];
    this.#names = new Set(views.map(([name]) => nameOf(quote(name))));
    this.#definitions = views.map(([name, sql]) => this.#copy(name, sql));
    return this.#definitions;
  }

  /** `sql`, with `main.view` meaning the copy. */
  redirect(sql: string): string {
    if (this.#names.size === 0) return sql;
    const tokens = [...tokensOf(sql)].filter(([, blank]) => !blank);
    const names = tokens.map(([token]) => nameOf(token));
    const isQualifier = (_: unknown, at: number): boolean =>
      names[at] === "main" && names[at + 1] === "." && this.#names.has(names[at + 2] ?? "");
    return tokens
      .filter(isQualifier)
      .reduceRight((text, token) => replaceToken(text, token, " temp"), sql);
  }

  #copy(name: string, original: string): Definition {
    const copy = {
      sql: original,
      replace: (sql: string): void => {
        copy.sql = sql;
        this.database.exec(`DROP VIEW IF EXISTS temp.${quote(name)}`);
        this.database.prepare(this.redirect(sql).replace(/^CREATE/i, "CREATE TEMP")).run();
      },
    };
    copy.replace(original);
    return copy;
  }
}
