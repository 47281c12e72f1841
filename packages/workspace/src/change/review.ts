import type { ChangeReview, ChangeReviewer } from "@toolrail/core";
import { OpenFile } from "@toolrail/validators";
import type { Change } from "../plan/change.ts";
import type { Staged } from "../staging/staging.ts";

/** Ends a try whose plan has to wait for somebody's approval. */
export class Postponed extends Error {
  constructor(
    readonly wait: () => Promise<void>,
    /** A stream can be read only once, so its staged copy stays open when that is removed. */
    readonly input: OpenFile | undefined,
  ) {
    super("The change waits for approval.");
  }
}

/** Asks the call's rules about a plan. Each answer goes to `reviews`, also when a later rule throws. */
export async function review(
  change: Change,
  incoming: Staged | undefined,
  reviewers: readonly ChangeReviewer[],
  reviews: ChangeReview[],
): Promise<void> {
  const planned = await (await import("./planned-change.ts")).describePlan(change);
  for (const reviewer of reviewers) {
    const answer = await reviewer(planned);
    if (answer) reviews.push(answer);
    if (!answer?.wait) continue;
    const input = incoming && new OpenFile(incoming.file, "the input");
    throw new Postponed(answer.wait.bind(answer), input);
  }
}
