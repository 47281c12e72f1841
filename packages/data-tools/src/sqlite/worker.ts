// A running query cannot be interrupted, so SQLite runs in this process, which can be killed. The
// SQL is read here too, as a long script would hold up the parent. It imports no other Toolrail
// package, to start quickly.

import { Databases } from "./child/databases.ts";
import { dieWithParent } from "./child/die-with-parent.ts";
import { execute } from "./child/execute.ts";
import { query } from "./child/query.ts";
import type { Job, Reply, Request } from "./jobs.ts";
import { toFailure, WorkerError } from "./worker-error.ts";

dieWithParent();

loadDriver()
  .then(serve)
  .then(
    () => reply({ done: true, value: undefined }),
    (error: unknown) => reply({ failure: toFailure(error) }),
  );

async function loadDriver(): Promise<Databases> {
  const { default: Driver } = await import("better-sqlite3");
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
  let steps: Iterator<unknown> | undefined;
  process.on("message", (request: Request) => {
    if (request !== "next") steps = start(request, databases);
    // The parent asks ahead, so a request may come after the job has ended.
    if (!steps) return;
    try {
      const { done = false, value } = steps.next();
      if (done) steps = undefined;
      reply({ done, value });
    } catch (error) {
      steps = undefined;
      reply({ failure: toFailure(error) });
    }
  });
}

function start(job: Job, databases: Databases): Iterator<unknown> {
  if (job.kind === "query") return query(job, databases);
  if (job.kind === "execute") return execute(job, databases);
  const cleanUp = job.after === "execute" ? databases.recover : databases.removeEmptyLog;
  return { next: () => ({ done: true, value: cleanUp.call(databases, job.path) }) };
}

function reply(message: Reply): void {
  process.send?.(message);
}
