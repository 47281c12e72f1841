import type * as Sdk from "@modelcontextprotocol/server";
import { importOptional } from "@toolrail/core";

export function loadSdk(): Promise<typeof Sdk> {
  return importOptional(
    "@modelcontextprotocol/server",
    () => import("@modelcontextprotocol/server"),
  );
}
