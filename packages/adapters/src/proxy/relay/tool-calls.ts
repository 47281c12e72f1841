import { ToolError, type ToolResult, unlessAborted } from "@toolrail/core";
import {
  APPROVAL_KEY,
  type ApprovalQuestion,
  approvalQuestion,
  storeDecision,
} from "../../mcp/approval-question.ts";
import { type CallOrigin, callIdOf } from "../../mcp/runs.ts";
import { withTraceContext } from "../../mcp/trace-context.ts";
import type { Link, Sender } from "../messages/link.ts";
import {
  CANCELLED,
  createMessage,
  ErrorCode,
  errorResponse,
  isModern,
  isObject,
  type JsonObject,
  type Message,
  MetaKey,
  metaOf,
  objectOf,
  type RequestId,
  type RequestMessage,
  refusalResponse,
  resultOf,
} from "../messages/message.ts";
import { ServerToolkit } from "../tools/server-toolkit.ts";
import type { ToolList } from "../tools/tool-list.ts";
import type { ServerConnection } from "../upstream/server-connection.ts";
import { ProxiedCall } from "./proxied-call.ts";
import type { RelaySettings } from "./relay-settings.ts";
import { SuspendedCalls } from "./suspended-calls.ts";

export interface CallSurroundings {
  readonly client: Pick<Link, "send">;
  readonly server: ServerConnection;
  readonly list: ToolList;
  readonly connection: object | undefined;
}

/** Takes one connection's `tools/call` requests through the pipeline. */
export class ToolCalls {
  /** What the client said of itself in `initialize`. */
  introduction: JsonObject = {};
  readonly #settings: RelaySettings;
  readonly #around: CallSurroundings;
  readonly #toolkit: ServerToolkit;
  readonly #suspended = new SuspendedCalls();
  readonly #byRequest = new Map<RequestId, ProxiedCall>();
  /** By the id of the proxy's own `elicitation/create`. */
  readonly #questions = new Map<RequestId | undefined, (answer: unknown) => void>();

  constructor(settings: RelaySettings, around: CallSurroundings) {
    this.#settings = settings;
    this.#around = around;
    this.#toolkit = new ServerToolkit(around.list, settings.pipeline, settings.cache);
  }

  start(request: RequestMessage, sender: Sender): void {
    const resumed = this.#suspended.resume(request);
    const call = resumed ?? new ProxiedCall(request, this.#around.server, this.#suspend);
    this.#byRequest.set(request.id, call);
    if (resumed) return;
    void this.#perform(call, sender)
      .catch((error) => refusalResponse(call.request, ToolError.from(error).toText()))
      .then((response) => this.#respond(call, response));
  }

  cancel(id: RequestId): void {
    this.#byRequest.get(id)?.stop.abort();
    this.#byRequest.delete(id);
  }

  cancelAll(): void {
    for (const id of this.#byRequest.keys()) this.cancel(id);
    this.#suspended.abandonAll();
  }

  /** False if the response is not to a question of the proxy's own. */
  takeAnswer(response: Message): boolean {
    const resolve = this.#questions.get(response.id);
    resolve?.(resultOf(response));
    return resolve !== undefined;
  }

  async #perform(call: ProxiedCall, sender: Sender): Promise<Message> {
    const { list, connection } = this.#around;
    const { runs, recording, cache } = this.#settings;
    const { request } = call;
    const { name } = request.params;
    const args = request.params.arguments ?? {};
    if (typeof name !== "string" || !isObject(args)) {
      const problem = "A call needs a name, and its arguments as an object.";
      return errorResponse(request.id, ErrorCode.invalidParams, problem);
    }
    const loading = list.loadFor(request, name);
    if (loading) await unlessAborted(loading, call.stop.signal);
    const mismatch = sender.checkHeaders?.(list.offered.get(name) ?? {});
    if (mismatch) return errorResponse(request.id, ErrorCode.headerMismatch, mismatch);

    const meta = metaOf(request);
    const client = objectOf(meta[MetaKey.clientInfo] ?? this.introduction.clientInfo).name;
    const origin: CallOrigin = {
      scope: sender.scope,
      deps: sender.deps,
      meta,
      client: typeof client === "string" ? client : undefined,
      connection,
      isModern: isModern(request),
    };
    const options = { callId: callIdOf(origin), signal: call.stop.signal };
    // The cache and never-twice would make this call wait for the same one.
    if (options.callId || cache.seconds.has(name)) this.#suspended.abandonLike(request);
    this.#toolkit.calls.set(args, call);
    for (;;) {
      const toolkit = this.#toolkit.toolkitFor(name);
      const result: ToolResult = await withTraceContext(meta, () =>
        runs.during(toolkit, origin, (run) => run.call(name, args, options)),
      );
      if (result.ok) return call.responseFor(result);

      const { approval, code } = result.error;
      const capabilities = meta[MetaKey.capabilities] ?? this.introduction.capabilities;
      const question = approval && approvalQuestion(approval, capabilities);
      const answer = question && (await this.#ask(call, question));
      if (approval && (await storeDecision(toolkit.approvals, approval.id, answer))) {
        recording?.addQuestion(request);
        continue;
      }
      const response =
        code === "UNKNOWN_TOOL"
          ? errorResponse(
              call.request.id,
              ErrorCode.invalidParams,
              list.withheld.has(name) ? withheld(name) : result.text,
            )
          : call.responseFor(result);
      recording?.add(request, response);
      return response;
    }
  }

  /** Asks the person, in the way of the call's revision. */
  async #ask(call: ProxiedCall, params: ApprovalQuestion): Promise<unknown> {
    const question = { method: "elicitation/create", params };
    const token = `toolrail-${crypto.randomUUID()}`;
    if (isModern(call.request)) {
      const inputRequests = { [APPROVAL_KEY]: question };
      const result = { resultType: "input_required", inputRequests, requestState: token };
      await this.#suspend(call, createMessage({ id: call.request.id, result }));
      return call.takeAnswer(APPROVAL_KEY);
    }

    const { client } = this.#around;
    try {
      const answer = new Promise((resolve) => this.#questions.set(token, resolve));
      client.send(createMessage({ id: token, ...question }), call.request.id);
      return await unlessAborted(answer, call.stop.signal);
    } catch {
      client.send(createMessage({ method: CANCELLED, params: { requestId: token } }));
      return undefined;
    } finally {
      this.#questions.delete(token);
    }
  }

  readonly #suspend = (call: ProxiedCall, interim: Message): Promise<void> => {
    const resumed = this.#suspended.wait(call, interim);
    this.#respond(call, interim);
    return resumed;
  };

  /** A call that was cancelled or abandoned has no request left to answer. */
  #respond(call: ProxiedCall, response: Message): void {
    if (this.#byRequest.get(call.request.id) !== call) return;
    this.#byRequest.delete(call.request.id);
    this.#around.client.send(response);
  }
}

/** It does not quote the new definition, which is what the model must not read. */
function withheld(name: string): string {
  return new ToolError({
    code: "TOOL_WITHHELD",
    message: `The definition of ${name} is not the one that its owner accepted.`,
    suggestion: "Ask the user to review it in the proxy's log, or use another tool.",
  }).toText();
}
