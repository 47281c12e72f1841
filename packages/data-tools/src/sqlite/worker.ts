// A running query cannot be interrupted, so SQLite runs in this process, which can be killed. The
// SQL is read here too, as a long script would hold up the parent. It imports no other Toolrail
// package, to start quickly.

import { Databases } from "./child/databases.ts";
import { dieWithParent } from "./child/die-with-parent.ts";
import { execute } from "./child/execute.ts";
import { fileQuery } from "./child/file-query.ts";
import { KeptTables } from "./child/kept-tables.ts";
import { query } from "./child/query.ts";
import type { ParentMessage, Reply, SqliteRequest } from "./protocol/messages.ts";
import { toFailure, WorkerError } from "./protocol/worker-error.ts";

dieWithParent();

try {
  serve(loadDriver());
  reply({ done: true, value: undefined });
} catch (error) {
  reply({ failure: toFailure(error) });
}

function loadDriver(): Databases {
  // The parent has found better-sqlite3, since this program has no folder of its own to look in.
  const Driver = require(process.argv[1] as string);
  try {
    // Only now is the native part loaded.
    new Driver(":memory:").close();
  } catch {
    throw new WorkerError(
      "MISSING_DEPENDENCY",
      "better-sqlite3 is installed, but its native part is not built for this version of Node.",
      "Run: npm rebuild better-sqlite3 (with pnpm: pnpm approve-builds)",
    );
  }
  return new Databases(Driver);
}

function serve(databases: Databases): void {
  const kept = new KeptTables(databases);
  let running: Iterator<unknown> | undefined;
  process.on("message", (message: ParentMessage) => {
    if (message !== "next" && "kind" in message) running = start(message, databases, kept);
    // The parent asks ahead, so a message may come after the request has ended.
    if (!running) return;
    try {
      const { done = false, value } = running.next(message);
      if (done) running = undefined;
      reply({ done, value });
    } catch (error) {
      running = undefined;
      reply({ failure: toFailure(error) });
    }
  });
}

function start(request: SqliteRequest, databases: Databases, kept: KeptTables): Iterator<unknown> {
  if (request.kind === "query") return query(request, databases);
  if (request.kind === "execute") return execute(request, databases);
  if (request.kind === "file-query") return fileQuery(request, kept);
  const cleanUp = request.after === "execute" ? databases.recover : databases.removeEmptyLog;
  return { next: () => ({ done: true, value: cleanUp.call(databases, request.path) }) };
}

function reply(message: Reply): void {
  process.send?.(message);
}
