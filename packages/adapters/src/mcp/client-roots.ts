import { realpathSync, statSync } from "node:fs";
import { sep } from "node:path";
import { fileURLToPath } from "node:url";
import type * as Sdk from "@modelcontextprotocol/server";
import { isSystemPath, ToolError } from "@toolrail/core";

/** The SDK's own schema rejects the whole list for one root that is not a `file:` URL. */
const UNCHECKED: Sdk.StandardSchemaV1<unknown, RootList> = {
  "~standard": {
    version: 1,
    vendor: "toolrail",
    validate: (value) => ({ value: value as RootList }),
  },
};

type RootList = { roots?: unknown };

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
  let answer: Promise<RootList> | undefined;
  const forget = (): void => {
    answer = undefined;
  };
  server.setNotificationHandler("notifications/roots/list_changed", forget);
  return async () => {
    if (!server.getClientCapabilities()?.roots) return undefined;
    if (!answer) {
      answer = server.request({ method: "roots/list" }, UNCHECKED);
      answer.catch(forget);
    }
    return foldersOf(await answer);
  };
}

function foldersOf({ roots }: RootList): string[] {
  const folders = Array.isArray(roots) ? roots.flatMap((root) => folderOf(root) ?? []) : [];
  if (folders.length > 0) return folders;
  // Falling back to the working directory would open a folder that the client has not shared.
  throw new ToolError({
    code: "INVALID_CONFIG",
    message:
      "The client shares no folder with this server: each root is a system folder, or no file: URL of a folder.",
    suggestion: "Open a folder in the client, or name one in the server's arguments.",
  });
}

/** Nothing for a root that is malformed, remote, a file, a system folder, unreachable or gone. */
function folderOf(root: unknown): string | undefined {
  try {
    const { uri } = root as Sdk.Root;
    // An unescaped `#` or `?` would cut the path short, and so name another folder.
    if (!/^file:\/[^#?]*$/i.test(uri)) return undefined;
    const path = fileURLToPath(uri);
    const isSystem = isSystemPath(realpathSync.native(path).replaceAll(sep, "/"), sep === "\\");
    return !isSystem && statSync(path).isDirectory() ? path : undefined;
  } catch {
    return undefined;
  }
}
