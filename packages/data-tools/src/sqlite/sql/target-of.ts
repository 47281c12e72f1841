import type { Statement } from "./bind-parameters.ts";
import { nameOf, tokensOf } from "./tokens.ts";

const LEADING_TOKENS = 10;
/** Tokens are joined by NUL, which no script holds. A space in a form stands for it. */
const form = (source: string): RegExp =>
  new RegExp(source.replaceAll("NAME", "(?:[^ ]+ \\. )?([^ ]+)").replaceAll(" ", "\0"));
const FORMS = [
  ["create", form("^create table (?:if not exists )?NAME")],
  ["drop", form("^drop table (?:if exists )?NAME")],
  ["rename", form("^alter table NAME rename to NAME")],
  ["replace", form("(?:^|\\) )(?:replace into|insert or replace into|update or replace) NAME")],
  ["insert", form("(?:^|\\) )insert (?:or \\w+ )?into NAME")],
  ["update", form("(?:^|\\) )update (?:or \\w+ )?NAME")],
  ["delete", form("(?:^|\\) )delete from NAME")],
] as const;

export interface Target {
  action: (typeof FORMS)[number][0];
  table: string;
  /** What a rename calls it. */
  newName: string;
}

/** The table that a statement acts on, and how. */
export function targetOf({ keyword, sql }: Statement): Target | undefined {
  const names: string[] = [];
  for (const [token, blank] of tokensOf(sql)) {
    if (!blank) names.push(nameOf(token));
    if (names.length === LEADING_TOKENS && keyword !== "WITH") break;
  }
  const text = names.join("\0");
  for (const [action, pattern] of FORMS) {
    const [, table, newName = ""] = pattern.exec(text) ?? [];
    if (table !== undefined) return { action, table, newName };
  }
  return undefined;
}
