import type { Readable, Writable } from "node:stream";
import type { Tenant } from "../../mcp/runs.ts";
import type { JsonObject, Message, RequestId } from "./message.ts";

/** Where messages go. */
export interface Link {
  /** `relatedId` is the client's request that a message belongs to, where that is known. */
  send(message: Message, relatedId?: RequestId): void;
  /** Present while the reader is behind. Whoever feeds this link waits for it. */
  drained(): Promise<void> | undefined;
}

/** Where a server's messages go. */
export interface Downstream extends Link {
  /** The server is gone, for this reason. */
  end(reason: string): void;
}

/** A connection to the server behind the proxy. */
export interface Upstream extends Omit<Link, "send"> {
  /** A call comes with its tool's definition, which may ask for HTTP headers. */
  send(message: Message, tool?: JsonObject): void;
  close(): Promise<void>;
}

export type Connect = (downstream: Downstream) => Upstream;

/** What the transport knows of a client's message. */
export interface Sender extends Tenant {
  /** Says why the request's HTTP headers do not fit a call of this tool, if they do not. */
  checkHeaders?(tool: JsonObject): string | undefined;
}

/** Where a client's messages go. */
export interface Endpoint extends Omit<Link, "send"> {
  receive(message: Message, sender: Sender): void;
  /** Settles once the requests so far have been answered. */
  idle(): Promise<void>;
  close(): Promise<void>;
}

/** Only revision 2026-07-28 on HTTP has no `connection`: there many clients use one endpoint. */
export type OpenEndpoint = (client: Downstream, connection: object | undefined) => Endpoint;

const draining: WeakMap<Writable, Promise<void>> = new WeakMap();

/** Nothing, while the stream takes more. */
export function drainOf(output: Writable): Promise<void> | undefined {
  if (!output.writableNeedDrain) return undefined;
  const drained =
    draining.get(output) ??
    new Promise<void>((resolve) => {
      const done = (): void => {
        output.off("drain", done).off("close", done).off("error", done);
        draining.delete(output);
        resolve();
      };
      output.on("drain", done).on("close", done).on("error", done);
    });
  draining.set(output, drained);
  return drained;
}

export function pauseUntil(input: Readable, drained: Promise<void> | undefined): void {
  if (!drained) return;
  input.pause();
  void drained.then(() => input.resume());
}
