import {
  fromTagged,
  type ToolCall,
  ToolError,
  type ToolOutput,
  takeSnapshot,
  toTagged,
} from "@toolrail/core";
import type { Outcome } from "../rules/rule.ts";
import type { Claim, Entry } from "../store/claims.ts";
import type { LeaseTerms } from "../store/store.ts";

/** By the estimate of `takeSnapshot`, in which a character takes two. */
const MAX_RESULT_BYTES = 4 * 1024 * 1024;
/** However briefly results are kept, a record must not lapse between two renewals. */
const MIN_STARTED_MS = 3_600_000;
/** While the tool runs, a record is `started <its time to live> <the execution>`. */
const STARTED = /^started (\d+) (.*)$/;
/** The tool was stopped in mid-call. */
export const CUT_OFF = "cut off";

/** The record of a call that has ended is the JSON of this. */
type Ended =
  | { output: unknown }
  | { error: Pick<ToolError, "code" | "message" | "suggestion" | "rule"> }
  /** It succeeded with a result that could not be stored, or has made room for newer ones. */
  | { lost: true };

const RESULT_LOST = JSON.stringify({ lost: true } satisfies Ended);

/** The entry by which a call runs only once. It is made before the tool runs. */
export class CallRecord {
  readonly name: string;
  /** Denied, with the record, if the call has been made before. */
  readonly isNew: Claim;
  readonly started: string;

  /** `member` stands for this execution in a shared store. */
  constructor(
    private readonly call: ToolCall,
    private readonly ms: number,
    member: string,
  ) {
    this.name = `call:${call.idempotencyKey}`;
    this.isNew = this.is("");
    this.started = `started ${Math.max(ms, MIN_STARTED_MS)} ${member}`;
  }

  is(value: string): Claim {
    return { op: "expect", per: "run", name: this.name, value };
  }

  set(value: string): Claim {
    const ms = value === this.started ? Math.max(this.ms, MIN_STARTED_MS) : this.ms;
    const fallback = value.startsWith('{"output"') ? RESULT_LOST : undefined;
    return { op: "set", per: "run", name: this.name, value, ms, fallback };
  }

  /** The record of an outcome, and whether it holds all of it. */
  ended({ output, error }: Outcome): { value: string; isWhole: boolean } {
    const { call } = this;
    let ended: Ended = { lost: true };
    if (error) {
      const { code, message, suggestion, rule } = error;
      ended = { error: { code, message, suggestion, ...(rule && { rule }) } };
    } else if (output && call.argumentsKey !== undefined) {
      // Without a key of the arguments, the next call of this id may not be the same call.
      const notices = [...call.notices, ...(output.notices ?? [])];
      const snapshot = takeSnapshot(
        notices.length > 0 ? { ...output, notices } : output,
        MAX_RESULT_BYTES,
      );
      if (snapshot) ended = { output: toTagged(snapshot.root) };
    }
    return { value: JSON.stringify(ended), isWhole: !("lost" in ended) };
  }

  /** Answers a duplicate as the first call was answered. */
  replay(value: string): ToolOutput {
    const ended: Ended = JSON.parse(value);
    if ("output" in ended) return fromTagged(ended.output) as ToolOutput;
    if ("error" in ended) throw new ToolError(ended.error);
    throw new ToolError({
      code: "RESULT_NOT_KEPT",
      message: `This call of ${this.call.tool.name} has succeeded before and was not run again, but its result was not kept.`,
      suggestion: "Do not repeat it. Look the result up another way if you need it.",
    });
  }
}

/** What has become of an earlier execution. A running one sets its record anew, again and again. */
export function stateOf(
  [value, msLeft]: Entry,
  leases: LeaseTerms | undefined,
): "ended" | "running" | "cut off" {
  const [, ms, member] = STARTED.exec(value) ?? [];
  if (member === undefined) return value === CUT_OFF ? CUT_OFF : "ended";
  return leases?.isAlive(member, Number(ms) - msLeft) ? "running" : CUT_OFF;
}
