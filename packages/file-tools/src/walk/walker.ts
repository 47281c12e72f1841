import { type Entry, hasVanished } from "./entry.ts";
import type { Contents, FolderCache } from "./folder-cache.ts";
import type { GlobFilter } from "./glob-filter.ts";
import type { IgnoreRules } from "./ignore-rules.ts";
import { rulesAbove } from "./rules-above.ts";

/** A few milliseconds' work, however few of the entries pass the filter. */
const ENTRIES_PER_STEP = 1000;

export interface WalkOptions {
  /** 1 is the folder's own entries. */
  readonly depth: number;
  readonly includeIgnored: boolean;
  readonly filter: GlobFilter | undefined;
}

/** A depth-first walk that goes on in short, synchronous steps. */
export class Walker {
  readonly #stack: (Contents & { next: number })[] = [];

  /** `root` is the sandbox's, at or above `start`. Both end in a slash. */
  constructor(
    private readonly cache: FolderCache,
    root: string,
    private readonly start: string,
    private readonly options: WalkOptions,
  ) {
    this.#enter(start, options.includeIgnored ? undefined : rulesAbove(start, root, cache));
  }

  /** Adds the next entries to `batch`, up to about `size`. False once the walk is over. */
  fill(batch: Entry[], size: number): boolean {
    const { depth, filter } = this.options;
    for (let step = 0; step < ENTRIES_PER_STEP && batch.length < size; step++) {
      const folder = this.#stack.at(-1);
      if (!folder) return false;
      if (folder.next === folder.entries.length) {
        this.#stack.pop();
        continue;
      }
      const entry = folder.entries[folder.next++] as Entry;
      const { path, type } = entry;
      // Putting these to the filter would give their names away.
      const isHidden = type === "ignored" || type === "denied";
      if (!filter || isHidden || filter.matches(path.slice(this.start.length))) batch.push(entry);
      if (type !== "directory" || this.#stack.length >= depth) continue;
      if (filter && !filter.mayMatchBelow(path.slice(this.start.length))) continue;
      try {
        this.#enter(`${path}/`, folder.rules);
      } catch (error) {
        if (!hasVanished(error, path)) batch.push({ path, type: "unreadable" });
      }
    }
    return true;
  }

  #enter(folder: string, above: IgnoreRules | undefined): void {
    const { entries, rules } = this.options.includeIgnored
      ? this.cache.everythingIn(folder)
      : this.cache.contentsOf(folder, above);
    this.#stack.push({ entries, rules, next: 0 });
  }
}
