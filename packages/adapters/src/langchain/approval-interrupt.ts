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
/** The task under which a checkpoint holds what the application wrote. */
const NO_TASK = "00000000-0000-0000-0000-000000000000";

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

  pass.decided ??= storeAnswer(run, call, task, pass.answers);
  await pass.decided;
  result = await callAsModel(run, made);
  const stillHeld = approvalOf(result);
  return stillHeld ? ask(stillHeld) : result;
}

/** The approvals that the graph stopped at, if this execution resumes from there. */
export async function shownApprovals({
  configurable = {},
}: LangChainCall): Promise<{ id: string; value: ApprovalInterrupt }[]> {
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
    .map(Object)
    .filter(({ value }) => value?.type === TYPE);
}

/** Applies the latest of a node's answers, if it is to the question that the node last asked. */
async function storeAnswer(
  run: Run,
  call: LangChainCall,
  task: string,
  answers: unknown[],
): Promise<void> {
  const shown = (await shownApprovals(call)).findLast(({ value }) => value.asker.task === task);
  await eraseBareAnswer(call);
  const decision = decisionOf(answers.at(-1));
  if (!shown || !decision || answers.length <= shown.value.asker.answers) return;
  // LangGraph takes the id of a node's first question for any later one, as when it is sent twice.
  const answersById = call.configurable?.__pregel_resume_map;
  if (!answersById || shown.id in answersById) await decide(run, shown.value.id, decision);
}

/** LangGraph keeps a resume value that names no interrupt, and would give it to the next question too. */
async function eraseBareAnswer({ configurable = {} }: LangChainCall): Promise<void> {
  const { thread_id, checkpoint_map = {} } = configurable;
  const checkpointer: Checkpointer = configurable.__pregel_checkpointer;
  for (const [checkpoint_ns, checkpoint_id] of Object.entries(checkpoint_map)) {
    const config = { configurable: { thread_id, checkpoint_ns, checkpoint_id } };
    await checkpointer.putWrites(config, [["__resume__", undefined]], NO_TASK);
  }
}

/** Anything else is no decision, and the graph asks again. */
function decisionOf(answer: unknown): Decision | undefined {
  const { approved = answer, reason } = Object(answer);
  return typeof approved === "boolean" ? { approved, reason } : undefined;
}
