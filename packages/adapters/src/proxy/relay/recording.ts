import type { JsonObject, Message } from "../messages/message.ts";

/** The type of the proxy's own lines in a record. */
export const ENTRY_TYPE = "mcp";

/** A request, less its `_meta`, and what the client got for it. */
export interface RecordedExchange {
  method: string | undefined;
  params: JsonObject;
  result?: unknown;
  error?: unknown;
  /** The call was held, the person decided, and it was made again. */
  wasAsked?: true;
}

/**
 * Adds to a record what its lines on calls lack: the other requests, and the very response to a
 * call that failed.
 */
export class Recording {
  readonly #append: (type: string, data: RecordedExchange) => void;

  constructor(append: (type: string, data: RecordedExchange) => void) {
    this.#append = append;
  }

  add(request: Message, { json = {} }: Message): void {
    if (request.method === "ping") return;
    const outcome = "error" in json ? { error: json.error } : { result: json.result };
    this.#append(ENTRY_TYPE, { ...subjectOf(request), ...outcome });
  }

  addQuestion(request: Message): void {
    this.#append(ENTRY_TYPE, { ...subjectOf(request), wasAsked: true });
  }
}

export function subjectOf({ method, params: { _meta, ...params } }: Message): RecordedExchange {
  return { method, params };
}
