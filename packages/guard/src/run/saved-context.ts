import { ToolError } from "@toolrail/core";
import * as z from "zod";
import type { Claim } from "../store/claims.ts";
import { ALL_CALLS, addTo, TALLIES, type Tally, tallyName } from "./tallies.ts";

export const MAX_RECENT_CALLS = 100;

const count = z.int().min(0);
const version1 = z.strictObject({
  version: z.literal(1),
  tools: z.array(
    z.strictObject({ name: z.string(), calls: count, successes: count, failures: count }),
  ),
  arguments: z.array(z.string()),
  recent: z.array(z.strictObject({ call: z.string(), result: z.string() })),
});
const sum = z.strictObject({
  name: z.string(),
  amount: z.string().regex(/^\d+$/),
  window: z.strictObject({ ms: count, at: count }).optional(),
});
const version2 = version1.extend({ version: z.literal(2), sums: z.array(sum) });
const savedSchema = z.discriminatedUnion("version", [version1, version2]);

/** A context as plain JSON. Version 2 adds the sums of budgets, windows and the like. */
export type SavedContext = z.output<typeof savedSchema>;

/** The claims that make empty counts into the saved ones. */
export function readContext(json: unknown): Claim[] {
  const { data: saved, error } = savedSchema.safeParse(json);
  if (error) {
    throw new ToolError({
      code: "INVALID_CONFIG",
      message: `This is not a saved context of version 1 or 2:\n${z.prettifyError(error)}`,
      suggestion: "Pass what toJSON() gave; if it was stored as text, JSON.parse it first.",
    });
  }
  const per = "run";
  return [
    ...saved.tools.flatMap((tool) => [
      addTo(ALL_CALLS, tool.calls),
      ...TALLIES.map((tally) => addTo(tallyName(tally, tool.name), tool[tally])),
    ]),
    ...saved.arguments.map((name): Claim => ({ op: "remember", per, name })),
    ...saved.recent.map(
      ({ call, result }): Claim => ({
        op: "push",
        per,
        name: "",
        item: [call, result],
        keep: MAX_RECENT_CALLS,
      }),
    ),
    ...(saved.version === 2 ? saved.sums : []).map(
      ({ name, amount, window }): Claim => ({
        op: "add",
        per,
        name,
        amount: BigInt(amount),
        ...(window && { windowMs: window.ms, at: window.at }),
      }),
    ),
  ];
}

/** Writes the lowest version that holds everything, so that older programs can read it. */
export function writeContext(claims: Iterable<Claim>): SavedContext {
  const tools = new Map<string, z.output<typeof version1>["tools"][number]>();
  const saved: z.output<typeof version1> = { version: 1, tools: [], arguments: [], recent: [] };
  const sums: z.output<typeof sum>[] = [];
  for (const claim of claims) {
    if (claim.op === "remember") saved.arguments.push(claim.name);
    if (claim.op === "push" && claim.item) {
      saved.recent.push({ call: claim.item[0], result: claim.item[1] });
    }
    if (claim.op === "add") {
      const { name, amount, windowMs: ms, at = 0 } = claim;
      sums.push({ name, amount: `${amount}`, ...(ms !== undefined && { window: { ms, at } }) });
    }
    if (claim.op === "tally" && claim.name !== ALL_CALLS) {
      const [tally] = claim.name.split(" ") as [Tally];
      const name = claim.name.slice(tally.length + 1);
      const tool = tools.get(name) ?? { name, calls: 0, successes: 0, failures: 0 };
      tools.set(name, { ...tool, [tally]: claim.by });
    }
  }
  saved.tools = [...tools.values()];
  return sums.length > 0 ? { ...saved, version: 2, sums } : saved;
}
