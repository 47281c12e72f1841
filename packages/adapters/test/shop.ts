import { createToolkit, defineTool } from "@toolrail/core";
import { ToolExecutionGuard } from "@toolrail/guard";
import { onTestFinished } from "vitest";
import * as z from "zod";
import { tempFolder } from "../../../test/temp-folder.ts";

/** A service that allows two refunds in a run, and needs approval for one above 100. */
export function shop() {
  const stateDir = tempFolder({});
  const refunds = [];
  const contexts = [];
  const refund = defineTool({
    name: "refund",
    description: "",
    input: z.object({ amount: z.number() }),
    execute({ amount }, context) {
      refunds.push(amount);
      contexts.push(context);
      return "refunded";
    },
  });
  const rules = [
    { kind: "maxCalls", tool: "refund", max: 2 },
    { kind: "approval", tool: "refund", when: { argument: "amount", above: 100 } },
  ];
  /** What another process would make: it shares only the state folder. */
  function worker() {
    const guard = new ToolExecutionGuard({ stateDir, rules });
    onTestFinished(() => guard.close());
    return createToolkit({ tools: [refund], guard });
  }
  return { refunds, contexts, worker, pending: () => worker().approvals.pendingApprovals() };
}
