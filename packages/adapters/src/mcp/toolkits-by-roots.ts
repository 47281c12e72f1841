import type { Toolkit } from "@toolrail/core";
import { getOrInsert } from "../bridge/get-or-insert.ts";
import { RecentMap } from "../bridge/recent-map.ts";

export interface ScopedToolkit {
  toolkit: Toolkit;
  /** Default: the server's. */
  scope?: string | undefined;
}

/** Gets the client's folders, or `undefined` for the list of tools and for a client without any. */
export type ToolkitForRoots = (roots: string[] | undefined) => Toolkit | ScopedToolkit;

export type ToolkitLookup = (roots: string[] | undefined) => ScopedToolkit;

/** Makes one toolkit for each set of roots. */
export function toolkitsByRoots(create: ToolkitForRoots): ToolkitLookup {
  const known = new RecentMap<string | undefined, ScopedToolkit>();
  return (roots) =>
    getOrInsert(known, roots?.join("\0"), () => {
      const made = create(roots);
      return "toolkit" in made ? made : { toolkit: made };
    });
}
