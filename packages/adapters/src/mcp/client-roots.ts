import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type * as Sdk from "@modelcontextprotocol/server";
import { ToolError } from "@toolrail/core";

/** The client's folders, nothing if it has no such notion, or a result that asks it for them. */
type RootsLookup = (
  context: Sdk.ServerContext,
) => Promise<string[] | Sdk.InputRequiredResult | undefined>;

export function clientRoots(
  sdk: typeof Sdk,
  server: Sdk.Server,
  era: Sdk.ProtocolEra,
): RootsLookup {
  return era === "modern" ? askedWithEachCall(sdk) : askedUntilChanged(server);
}

/** From protocol 2026-07-28 on, a server sends no requests: the call comes again with the answer. */
function askedWithEachCall(sdk: typeof Sdk): RootsLookup {
  return async ({ mcpReq }) => {
    const envelope: Record<string, unknown> = mcpReq.envelope ?? {};
    const capabilities = envelope[sdk.CLIENT_CAPABILITIES_META_KEY] as
      | Sdk.ClientCapabilities
      | undefined;
    if (!capabilities?.roots) return undefined;
    const answer = sdk.inputResponse(mcpReq.inputResponses, "roots");
    if (answer.kind === "roots") return foldersOf(answer);
    return sdk.inputRequired({ inputRequests: { roots: sdk.inputRequired.listRoots() } });
  };
}

function askedUntilChanged(server: Sdk.Server): RootsLookup {
  let folders: Promise<string[]> | undefined;
  const forget = (): void => {
    folders = undefined;
  };
  server.setNotificationHandler("notifications/roots/list_changed", forget);
  return async () => {
    if (!server.getClientCapabilities()?.roots) return undefined;
    if (!folders) {
      folders = server.listRoots().then(foldersOf);
      folders.catch(forget);
    }
    return folders;
  };
}

function foldersOf({ roots }: { roots: Sdk.Root[] }): string[] {
  // A root may be a file, or a folder that has since been removed. The others still count.
  const folders = roots
    .map(({ uri }) => fileURLToPath(uri))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
  if (folders.length > 0) return folders;
  // Falling back to the working directory would open a folder that the client has not shared.
  throw new ToolError({
    code: "INVALID_CONFIG",
    message: "The client shares no folder with this server.",
    suggestion: "Open a folder in the client, or name one in the server's arguments.",
  });
}
