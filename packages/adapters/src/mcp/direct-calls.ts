import type {
  CallToolResult,
  JSONRPCMessage,
  RequestId,
  Transport,
} from "@modelcontextprotocol/server";
import { encodeTextReply } from "./encode-text-reply.ts";

export type CallHandler = (
  name: string,
  args: unknown,
  signal: AbortSignal,
) => Promise<CallToolResult>;

/**
 * Sits between the wire and the SDK, and answers well-formed `tools/call` requests itself. The SDK
 * validates each request and reply several times over, which takes longer than reading a file.
 * Everything else, the handshake and malformed calls included, is left to the SDK.
 */
export class DirectCalls implements Transport {
  onmessage: Transport["onmessage"];
  onclose: Transport["onclose"];
  onerror: Transport["onerror"];
  /** Set once the handshake has settled on a protocol whose calls need nothing from the SDK. */
  handler: CallHandler | undefined;
  readonly #wire: Transport;
  readonly #output: NodeJS.WritableStream | undefined;
  readonly #running = new Map<RequestId, AbortController>();

  /** `output` is the stream under `wire`, where that is known. */
  constructor(wire: Transport, output?: NodeJS.WritableStream) {
    this.#output = output;
    this.#wire = wire;
    wire.onerror = (error) => this.onerror?.(error);
    wire.onmessage = (message, extra) => {
      if (!this.#take(message)) this.onmessage?.(message, extra);
    };
    wire.onclose = () => {
      for (const call of this.#running.values()) call.abort();
      this.onclose?.();
    };
  }

  start: Transport["start"] = () => this.#wire.start();
  send: Transport["send"] = (message, options) => this.#wire.send(message, options);
  close: Transport["close"] = () => this.#wire.close();

  #take(message: JSONRPCMessage): boolean {
    if (!this.handler || !("method" in message)) return false;
    const { method, params = {} } = message;
    if (method === "notifications/cancelled")
      this.#running.get(params.requestId as RequestId)?.abort();
    if (method !== "tools/call" || !("id" in message) || typeof params.name !== "string")
      return false;

    const { id } = message;
    const call = new AbortController();
    this.#running.set(id, call);
    this.handler(params.name, params.arguments, call.signal)
      .then((result) => {
        this.#running.delete(id);
        // The protocol wants no reply to a cancelled request.
        return call.signal.aborted ? undefined : this.#reply(id, result);
      })
      .catch((error: Error) => this.onerror?.(error));
    return true;
  }

  #reply(id: RequestId, result: CallToolResult): Promise<void> | undefined {
    const [part] = result.content;
    if (!this.#output || result.isError || result.content.length !== 1 || part?.type !== "text") {
      return this.#wire.send({ jsonrpc: "2.0", id, result });
    }
    for (const piece of encodeTextReply(id, part.text)) this.#output.write(piece);
    return undefined;
  }
}
