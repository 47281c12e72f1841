import type { Readable, Writable } from "node:stream";
import { lazy, ToolError } from "@toolrail/core";
import type { Tenant } from "../../mcp/runs.ts";
import { drainOf, type OpenEndpoint } from "../messages/link.ts";
import type { Message } from "../messages/message.ts";
import { readMessages } from "../messages/read-messages.ts";
import { refusalOfMalformed } from "../messages/refuse-malformed.ts";

export interface Streams {
  input: Readable;
  output: Writable;
}

export interface McpProxy {
  /** With `http`: where clients connect. */
  readonly url?: string;
  /** Settles when the proxy has ended: with the error, if that is because the server did. */
  readonly closed: Promise<ToolError | undefined>;
  /** Settles once the server and all that it started are gone. */
  close(): Promise<void>;
}

/** Serves one client, until it hangs up or the server is gone. */
export function serveStdio(
  open: OpenEndpoint,
  { input, output }: Streams,
  tenant: Tenant,
): McpProxy {
  let failure: ToolError | undefined;
  let isClosing = false;
  let onClosed: (failure: ToolError | undefined) => void;
  const closed = new Promise<ToolError | undefined>((resolve) => {
    onClosed = resolve;
  });
  const close = lazy(async () => {
    isClosing = true;
    input.destroy();
    await endpoint.close();
    onClosed(failure);
  });

  function send({ text }: Message): void {
    if (output.writable) output.write(`${text}\n`);
  }

  const endpoint = open(
    {
      send,
      drained: () => drainOf(output),
      end(message) {
        const suggestion = "See what the server wrote to stderr, and check how it is started.";
        if (!isClosing) failure = new ToolError({ code: "SERVER_FAILED", message, suggestion });
        void close();
      },
    },
    input,
  );
  readMessages(input, {
    send(message) {
      const refusal = refusalOfMalformed(message);
      if (refusal) send(refusal);
      else endpoint.receive(message, tenant);
    },
    drained: () => endpoint.drained(),
  });
  input.on("end", () => endpoint.idle().then(close)).on("error", close);
  output.on("error", close);
  return { closed, close };
}
