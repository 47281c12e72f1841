import type { Claim } from "../store/claims.ts";

/** What is counted of each tool in a run. */
export const TALLIES = ["calls", "successes", "failures"] as const;
export type Tally = (typeof TALLIES)[number];

/** The tally of all tools' calls. */
export const ALL_CALLS = "calls";

export function tallyName(tally: Tally, toolName: string): string {
  return `${tally} ${toolName}`;
}

export function addTo(name: string, by = 1, isLocal = false): Claim {
  return { op: "tally", per: "run", name, by, isLocal };
}
