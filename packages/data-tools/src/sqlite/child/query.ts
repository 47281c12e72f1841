import type { QueryRequest, RowBatch } from "../protocol/messages.ts";
import { notAQuery } from "../protocol/worker-error.ts";
import { ViewCopies } from "../quoted-strings/view-copies.ts";
import { withQuotedStrings } from "../quoted-strings/with-quoted-strings.ts";
import { bindParameters, type Statement } from "../sql/bind-parameters.ts";
import { checkQuery } from "../sql/check-statements.ts";
import type { Databases } from "./databases.ts";
import { readPage } from "./read-page.ts";

export function* query(request: QueryRequest, databases: Databases): Generator<RowBatch, RowBatch> {
  const { path, page, mayRecover } = request;
  const [statement] = bindParameters([checkQuery(request.sql)], request.params) as [Statement];
  const database = databases.openForReading(path, mayRecover);
  const views = new ViewCopies(database);

  function start(): {
    first: IteratorResult<RowBatch, RowBatch>;
    rest: Generator<RowBatch, RowBatch>;
  } {
    const prepared = database.prepare(views.redirect(statement.sql));
    // SQLite counts `PRAGMA journal_mode` and the plan of a write as writes. The file is safe anyway.
    const onlyReads = prepared.readonly || ["PRAGMA", "EXPLAIN"].includes(statement.keyword);
    if (!onlyReads || !prepared.reader) throw notAQuery();
    const rest = readPage(prepared, statement, page);
    // `pragma_table_info` looks into a view only once it runs.
    return { first: rest.next(), rest };
  }

  try {
    const { first, rest } = withQuotedStrings(start, () => views.definitions());
    if (first.done) return first.value;
    yield first.value;
    return yield* rest;
  } finally {
    database.close();
    databases.removeEmptyLog(path);
  }
}
