import type { PendingApproval, Run, ToolResult } from "@toolrail/core";
import {
  approvalOf,
  callAsModel,
  type Decision,
  decide,
  type ModelCall,
} from "../bridge/approval.ts";
import { placeSuffix } from "../bridge/call-id.ts";
import { getOrInsert } from "../bridge/get-or-insert.ts";
import { taskOf } from "./call-id-of.ts";
import type { Checkpointer } from "./continues-from.ts";
import type { LangChainCall } from "./current-call.ts";

const TYPE = "toolrail-approval";

/** The value of the interrupt with which a graph asks for an approval. */
export interface ApprovalInterrupt extends PendingApproval {
  readonly type: typeof TYPE;
  /** The node that asks, and how many answers it had been given by then. */
  readonly asker: { readonly task: string; readonly answers: number };
}

/** What each pass through a node has been answered, and the decision that this led to. */
const passes = new WeakMap<object, { answers: unknown[]; decided?: Promise<void> }>();

/**
 * Makes a call, and interrupts the graph while the guard holds it.
 *
 * LangGraph runs a node again from its start, and hands out the answers so far by position. A call
 * that has run asks no more, so the next one would take its answer. Hence all answers are read,
 * and only a new one counts, for the approval that the person was shown.
 */
export async function callOrInterrupt(
  run: Run,
  made: ModelCall,
  call: LangChainCall,
): Promise<ToolResult> {
  const { interrupt, configurable } = call;
  const task = placeSuffix(taskOf(call) ?? "");
  let result = await callAsModel(run, made);
  const held = approvalOf(result);
  if (!held || !interrupt || !configurable?.__pregel_checkpointer) return result;

  const pass = getOrInsert(passes, configurable.__pregel_scratchpad, () => ({ answers: [] }));
  const ask = (approval: PendingApproval): never => {
    for (;;) {
      const asker = { task, answers: pass.answers.length };
      pass.answers.push(interrupt({ type: TYPE, ...approval, asker } satisfies ApprovalInterrupt));
    }
  };
  try {
    ask(held);
  } catch (pause) {
    if (pass.answers.length === 0) throw pause;
  }

  pass.decided ??= shownApprovals(call).then(async (shown) => {
    const question = shown.findLast(({ asker }) => asker.task === task);
    const decision = decisionOf(pass.answers.at(-1));
    if (question && decision && pass.answers.length > question.asker.answers) {
      await decide(run, question.id, decision);
    }
  });
  await pass.decided;
  result = await callAsModel(run, made);
  const stillHeld = approvalOf(result);
  return stillHeld ? ask(stillHeld) : result;
}

/** The approvals that the graph stopped at, if this execution resumes from there. */
export async function shownApprovals({
  configurable = {},
}: LangChainCall): Promise<ApprovalInterrupt[]> {
  const checkpointer: Checkpointer | undefined = configurable.__pregel_checkpointer;
  // The outermost graph's, where the interrupts of subgraphs end up too.
  const saved = await checkpointer?.getTuple({
    configurable: {
      thread_id: configurable.thread_id,
      checkpoint_ns: "",
      checkpoint_id: configurable.checkpoint_map?.[""],
    },
  });
  return (saved?.pendingWrites ?? [])
    .flatMap(([, channel, interrupts]) => (channel === "__interrupt__" ? interrupts : []))
    .map((interrupt) => Object(interrupt).value)
    .filter((value) => value?.type === TYPE);
}

/** Anything else is no decision, and the graph asks again. */
function decisionOf(answer: unknown): Decision | undefined {
  const { approved = answer, reason } = Object(answer);
  return typeof approved === "boolean" ? { approved, reason } : undefined;
}
