import type { Runs } from "../../mcp/runs.ts";
import type { Connect } from "../messages/link.ts";
import type { ResultCache } from "../tools/result-cache.ts";
import type { Pipeline } from "../tools/server-toolkit.ts";
import type { ToolFilter } from "../tools/tool-list.ts";
import type { Recording } from "./recording.ts";

/** What all of a proxy's connections have in common. */
export interface RelaySettings {
  readonly connect: Connect;
  readonly pipeline: Pipeline;
  readonly runs: Runs;
  readonly cache: ResultCache;
  readonly filter: ToolFilter;
  readonly recording: Recording | undefined;
}
