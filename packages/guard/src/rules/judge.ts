import { ToolError } from "@toolrail/core";
import * as z from "zod";
import type { GuardedCall } from "../run/attempt.ts";
import type { ToolExecutionContext } from "../run/tool-execution-context.ts";
import type { Judge, Refusal } from "./rule.ts";

/** Only `true` lets a call through. A string is the reason for refusing it. */
export type Verdict = boolean | string;

export type Decide<Answer = Verdict> = (
  call: GuardedCall,
  context: ToolExecutionContext,
) => Answer | PromiseLike<Answer>;

export function functionSchema<Answer>(): z.ZodCustom<Decide<Answer>, Decide<Answer>> {
  return z.custom((value) => typeof value === "function", "Expected a function");
}

/** Asks an owner's function. One that breaks, or forgets to answer, refuses. */
export function judgeWith(decide: Decide, standard: Refusal): Judge {
  const read = (verdict: Verdict): Refusal | undefined => {
    if (verdict === true) return undefined;
    return verdict && typeof verdict === "string" ? { ...standard, reason: verdict } : standard;
  };
  const broken = (cause: unknown): Refusal => ({
    ...standard,
    reason: `A rule could not be checked: ${ToolError.from(cause).message}`,
    cause,
  });
  return (attempt, diff) => {
    try {
      const call = attempt.asGuardedCall();
      const verdict = decide(
        diff === undefined ? call : { ...call, diff },
        attempt.account.context,
      );
      if (typeof verdict !== "object") return read(verdict);
      return Promise.resolve(verdict).then(read, broken);
    } catch (cause) {
      return broken(cause);
    }
  };
}
