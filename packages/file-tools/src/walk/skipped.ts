import type { Entry } from "./entry.ts";

const LABELS = {
  ignored: "ignored by git (see `includeIgnored`)",
  denied: "denied by the sandbox",
  binary: "binary",
  symlink: "behind a symbolic link",
  special: "not a regular file",
  unreadable: "unreadable",
  tooLarge: "too large for this pattern",
};

export type SkipReason = keyof typeof LABELS;

/** These are accidents. The other reasons are by design. */
const FAILURES: readonly SkipReason[] = ["unreadable", "tooLarge"];
const MAX_FAILED_PATHS = 10;

/** How many entries were left out, by reason. A folder counts as one. */
export type Skipped = { [Reason in SkipReason]?: number } & {
  /** The first ten that were `unreadable` or `tooLarge`. */
  failedPaths?: string[];
};

export function addSkipped(
  skipped: Skipped,
  reason: SkipReason,
  entry: Entry,
  show: (entry: Entry) => string,
): void {
  // Nobody misses it, and every repository would have something left out.
  if (reason === "ignored" && entry.path.endsWith("/.git")) return;
  skipped[reason] = (skipped[reason] ?? 0) + 1;
  if (!FAILURES.includes(reason)) return;
  skipped.failedPaths ??= [];
  if (skipped.failedPaths.length < MAX_FAILED_PATHS) skipped.failedPaths.push(show(entry));
}

/** Without the counts that no argument can change. */
export function onlyActionable({ denied, binary, special, ...actionable }: Skipped): Skipped {
  return actionable;
}

export function describeSkipped(skipped: Skipped): string | undefined {
  const counts = Object.entries(LABELS).flatMap(([reason, label]) => {
    const count = skipped[reason as SkipReason];
    return count ? [`${count} ${label}`] : [];
  });
  if (counts.length === 0) return undefined;
  const failed = skipped.failedPaths?.map((path) => JSON.stringify(path)).join(", ");
  return `Left out: ${counts.join(", ")}.${failed ? ` Failed: ${failed}.` : ""}`;
}
