import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import { type OptionNames, refuseUnknownOptions, ToolError } from "@toolrail/core";
import { ACCESS_OPTIONS, type HttpAccess, tokenRequired } from "./http-access.ts";
import { invalidConfig } from "./server-options.ts";

export interface HttpOptions extends HttpAccess {
  /** With 0, any free one. */
  port: number;
  /** The address to listen on. Any but loopback needs a `token`. Default: 127.0.0.1. */
  host?: string | undefined;
}

const OPTIONS: OptionNames<HttpOptions> = { ...ACCESS_OPTIONS, port: true, host: true };
const DEFAULT_HOST = "127.0.0.1";
const ENDPOINT = /^\/(?:mcp\/?)?(?:\?|$)/;

/** Checks the options, and allows the names under which the address is reached. */
export function listeningAccess(options: HttpOptions): HttpAccess {
  refuseUnknownOptions("http", options, OPTIONS);
  const { port, host = DEFAULT_HOST, ...access } = options;
  if (!Number.isInteger(port)) throw invalidConfig("http has no port.", "Give { port: 8080 }.");
  if ([DEFAULT_HOST, "localhost", "::1"].includes(host)) return access;
  if (access.token === undefined) throw tokenRequired();
  const interfaces = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const isEverywhere = host === "0.0.0.0" || host === "::";
  const own = isEverywhere ? [hostname(), ...interfaces.map(({ address }) => address)] : [];
  return { ...access, allowedHosts: [host, ...own].map(inUrl).concat(access.allowedHosts ?? []) };
}

/** Serves `/mcp`. Closing ends every connection, and calls `onClose`. */
export async function listen(
  { port, host = DEFAULT_HOST }: HttpOptions,
  listener: RequestListener,
  onClose: () => Promise<void>,
): Promise<{ url: string; close(): Promise<void> }> {
  const server = createServer((request, response) => {
    if (ENDPOINT.test(request.url ?? "")) listener(request, response);
    else response.writeHead(404).end("The MCP endpoint is /mcp.\n");
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    throw invalidConfig(
      `Cannot listen on port ${port} of ${host}: ${ToolError.from(cause).message}`,
      "Choose a free port, or 0 for any, on an address of this machine.",
      cause,
    );
  }
  return {
    url: `http://${inUrl(host)}:${(server.address() as AddressInfo).port}/mcp`,
    async close() {
      server.close();
      await onClose();
      server.closeAllConnections();
    },
  };
}

function inUrl(host: string): string {
  return isIPv6(host) ? `[${host}]` : host;
}
