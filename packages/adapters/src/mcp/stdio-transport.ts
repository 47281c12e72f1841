import type { Transport } from "@modelcontextprotocol/server";
import type { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { failedReply } from "../bridge/reply.ts";
import { limitRequests } from "./limit-requests.ts";
import { DEFAULT_MAX_REQUEST_BYTES } from "./server-options.ts";
import { toCallResult } from "./to-call-result.ts";

const INVALID_PARAMS = -32602;

/** The SDK's transport, which by itself would hang up on a request that is too long. */
export function stdioTransport(
  Stdio: typeof StdioServerTransport,
  maxRequestBytes: number = DEFAULT_MAX_REQUEST_BYTES,
): Transport {
  const { stdin, stdout } = process;
  const input = limitRequests(maxRequestBytes, ({ request }, refusal) => {
    if (!request) return;
    const reply = failedReply(refusal);
    // The newer protocol requires `resultType`, and the older one ignores it.
    const answer =
      request.method === "tools/call"
        ? { result: { ...toCallResult(reply), resultType: "complete" } }
        : { error: { code: INVALID_PARAMS, message: reply.text } };
    // It fails only if the client has gone.
    transport.send({ jsonrpc: "2.0", id: request.id, ...answer }).catch(() => {});
  });
  const transport = new Stdio(input, stdout, { maxBufferSize: Number.POSITIVE_INFINITY });
  stdin.pipe(input);
  stdin.on("error", (error) => input.destroy(error));
  // The transport pauses its input when it closes. Reading on would keep the process alive.
  input.on("pause", () => stdin.unpipe(input));
  // Each reply that waits for a slow client listens on stdout, and any number may be waiting.
  stdout.setMaxListeners(0);
  return transport;
}
