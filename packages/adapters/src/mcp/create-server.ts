import type * as Sdk from "@modelcontextprotocol/server";
import type { Approvals, ToolResult } from "@toolrail/core";
import { RecentMap } from "../bridge/recent-map.ts";
import { failedReply, type Reply, replyOf } from "../bridge/reply.ts";
import { APPROVAL_KEY, approvalQuestion, storeDecision } from "./approval-question.ts";
import { clientRoots } from "./client-roots.ts";
import { describeTool } from "./describe-tool.ts";
import { type CallOrigin, callIdOf, Runs, type Tenant } from "./runs.ts";
import type { McpOptions } from "./server-options.ts";
import { MAX_TEXT_CHARS, toCallResult } from "./to-call-result.ts";
import type { ToolkitLookup } from "./toolkits-by-roots.ts";
import { withTraceContext } from "./trace-context.ts";

export interface ServerSource {
  toolkitFor: ToolkitLookup;
  followsRoots: boolean;
  tenantOf(context: Sdk.ServerContext): Tenant;
}

/** Makes the SDK's server for a connection, or for one request that has none. */
export type ServerFactory = (era: Sdk.ProtocolEra, connection?: object) => Sdk.Server;

type Answer = Sdk.CallToolResult | Sdk.InputRequiredResult;

interface OpenQuestion {
  approvals: Approvals | undefined;
  approvalId: string;
  /** What the call gets if the answer is no decision. */
  refusal: Reply;
}

/**
 * The SDK's low-level servers, since the toolkit already parses arguments and words the errors.
 * Runs and open questions belong to the factory, so they outlast any request.
 */
export function serverFactory(
  sdk: typeof Sdk,
  { toolkitFor, followsRoots, tenantOf }: ServerSource,
  { name = "toolrail", version = "0.0.0", instructions, idleSeconds }: McpOptions,
): ServerFactory {
  const { tools } = toolkitFor(undefined).toolkit;
  const runs = new Runs(idleSeconds, MAX_TEXT_CHARS);
  /** By `requestState`, which is random and good once: only who was asked can answer. */
  const questions = new RecentMap<string | undefined, OpenQuestion>();

  /** A call that was held comes again with the answer. Gives its refusal if that still stands. */
  async function takeAnswer({ mcpReq }: Sdk.ServerContext): Promise<Reply | undefined> {
    const token = mcpReq.requestState<string>();
    const question = questions.get(token);
    if (!question) return undefined;
    questions.delete(token);
    const { approvals, approvalId, refusal } = question;
    const answer = mcpReq.inputResponses?.[APPROVAL_KEY];
    return (await storeDecision(approvals, approvalId, answer)) ? undefined : refusal;
  }

  return (era, connection) => {
    const capabilities = { tools: {} };
    const server = new sdk.Server({ name, version }, { capabilities, instructions });
    const rootsOf = followsRoots ? clientRoots(sdk, server, era) : undefined;

    async function call(
      params: Sdk.CallToolRequest["params"],
      context: Sdk.ServerContext,
    ): Promise<Answer> {
      const refusal = await takeAnswer(context);
      if (refusal) return toCallResult(refusal);
      const roots = rootsOf && (await rootsOf(context));
      if (roots && !Array.isArray(roots)) return roots;

      const tenant = tenantOf(context);
      const { toolkit, scope = tenant.scope } = toolkitFor(roots);
      const client = clientOf(sdk, server, context);
      const origin: CallOrigin = {
        scope,
        deps: tenant.deps,
        meta: params._meta ?? {},
        client: client.name,
        connection,
        isModern: era === "modern",
      };
      const options = { callId: callIdOf(origin), signal: context.mcpReq.signal, fromModel: true };
      const result: ToolResult = await withTraceContext(origin.meta, () =>
        runs.during(toolkit, origin, (run) => run.call(params.name, params.arguments, options)),
      );
      if (result.ok) return toCallResult(replyOf(result));

      if (!toolkit.tools.some((tool) => tool.name === params.name)) {
        throw new sdk.ProtocolError(sdk.INVALID_PARAMS, result.text);
      }
      const { approval } = result.error;
      const question = approval && approvalQuestion(approval, client.capabilities);
      if (!question) return toCallResult(replyOf(result));
      const requestState = crypto.randomUUID();
      questions.set(requestState, {
        approvals: toolkit.approvals,
        approvalId: approval.id,
        refusal: replyOf(result),
      });
      const inputRequests = { [APPROVAL_KEY]: sdk.inputRequired.elicit(question) };
      return sdk.inputRequired({ inputRequests, requestState });
    }

    server.setRequestHandler("tools/list", () => ({ tools: tools.map(describeTool) }));
    server.setRequestHandler("tools/call", ({ params }, context) =>
      call(params, context).catch((thrown) => {
        if (thrown instanceof sdk.ProtocolError) throw thrown;
        return toCallResult(failedReply(thrown));
      }),
    );
    return server;
  };
}

/** A client introduces itself once, or from revision 2026-07-28 on with each request. */
function clientOf(
  sdk: typeof Sdk,
  server: Sdk.Server,
  { mcpReq }: Sdk.ServerContext,
): { name: string | undefined; capabilities: unknown } {
  const envelope: Record<string, unknown> = mcpReq.envelope ?? {};
  const info = envelope[sdk.CLIENT_INFO_META_KEY] as Sdk.Implementation | undefined;
  return {
    name: (info ?? server.getClientVersion())?.name,
    capabilities: envelope[sdk.CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities(),
  };
}
