import type { ImportStep, TableFacts } from "../sqlite/protocol/messages.ts";
import type { RunningRequest } from "../sqlite/run-request.ts";
import { TableBuilder } from "./table-builder.ts";

/** Enough that neither process waits for the other. */
const MAX_UNANSWERED = 16;

/** Sends the worker the table that `read` builds, so that one inserts while the other reads on. */
export async function importTable(
  running: RunningRequest,
  read: (table: TableBuilder) => Promise<void>,
): Promise<TableFacts> {
  let unanswered = 0;

  async function send(step: ImportStep, mayStayUnanswered = MAX_UNANSWERED): Promise<void> {
    running.send(step);
    // What the channel could not take at once moves on only between turns of the event loop.
    await new Promise(setImmediate);
    for (unanswered++; unanswered > mayStayUnanswered; unanswered--) await running.receive();
  }

  try {
    const facts = await new TableBuilder(send).build(read);
    await send({ step: "finish", facts }, 0);
    return facts;
  } catch (error) {
    // A worker that is left in the middle of a request is killed, with all the tables it keeps.
    if (!running.isOver) await send({ step: "give-up" }, 0);
    throw error;
  }
}
