import { hash, timingSafeEqual } from "node:crypto";
import type * as Sdk from "@modelcontextprotocol/server";
import type { OptionNames } from "@toolrail/core";
import { checkScope } from "../bridge/run-options.ts";
import type { Tenant } from "./runs.ts";
import { invalidConfig } from "./server-options.ts";

/** Gives a request's scope and deps, or the response that turns it away. */
export type Identify = (request: Request) => Tenant | Response | Promise<Tenant | Response>;

export interface HttpAccess {
  /** The bearer token that every request must carry. */
  token?: string | undefined;
  /** Names besides loopback's that `Host` and `Origin` may hold, without a port. */
  allowedHosts?: readonly string[] | undefined;
  identify?: Identify | undefined;
}

export const ACCESS_OPTIONS: OptionNames<HttpAccess> = {
  token: true,
  allowedHosts: true,
  identify: true,
};

/** JSON-RPC's code for errors of the server's own, which the SDK uses for HTTP's too. */
const SERVER_ERROR = -32000;

export function httpError(
  status: number,
  message: string,
  headers?: Record<string, string>,
): Response {
  const error = { code: SERVER_ERROR, message };
  return Response.json({ jsonrpc: "2.0", id: null, error }, { status, headers });
}

export function unknownSession(): Response {
  return httpError(404, "The session is unknown or over. Initialize again.");
}

/** Gives the refusal of a request from a web page, a rebound DNS name or a stranger. */
export function accessCheck(
  sdk: typeof Sdk,
  { token, allowedHosts = [], identify }: HttpAccess,
): (header: (name: string) => string | null | undefined) => Response | undefined {
  if (token !== undefined && (typeof token !== "string" || !/^[!-~]+$/.test(token))) {
    throw invalidConfig("The token is empty or no single word.", "Try: openssl rand -hex 32");
  }
  if (!Array.isArray(allowedHosts) || !allowedHosts.every(isHostName)) {
    throw invalidConfig(
      `The allowed hosts ${JSON.stringify(allowedHosts)} are not a list of names.`,
      "Give each without a scheme or a port, such as mcp.example.com.",
    );
  }
  if (allowedHosts.length > 0 && token === undefined && !identify) throw tokenRequired();
  const hosts = [...sdk.localhostAllowedHostnames(), ...allowedHosts];
  const expected = token === undefined ? undefined : digest(token);

  return (header) => {
    const host = sdk.validateHostHeader(header("host"), hosts);
    const place = host.ok ? sdk.validateOriginHeader(header("origin"), hosts) : host;
    if (!place.ok) return httpError(403, `${place.message}. It is not among the allowed hosts.`);
    if (!expected) return undefined;
    const given = /^Bearer +(\S+)$/i.exec(header("authorization") ?? "")?.[1] ?? "";
    if (timingSafeEqual(digest(given), expected)) return undefined;
    return httpError(401, "The bearer token is missing or wrong.", {
      "www-authenticate": "Bearer",
    });
  };
}

/** A hook that fails, or finds no tenant, must not put its caller among everybody else. */
export async function identified(
  identify: Identify,
  request: Request,
  defaults: Tenant,
): Promise<Tenant | Response> {
  try {
    const found = await identify(request);
    if (found instanceof Response) return found;
    if ("scope" in found) checkScope("identify", found.scope ?? "");
    return { scope: found.scope ?? defaults.scope, deps: found.deps ?? defaults.deps };
  } catch (error) {
    process.emitWarning(`Toolrail turned a request away, as identify failed: ${error}`);
    return httpError(500, "The server could not tell whose request this is.");
  }
}

export function tokenRequired(): Error {
  return invalidConfig(
    "A server that other machines can reach needs a bearer token.",
    "Set TOOLRAIL_TOKEN for the command, or give the library a token.",
  );
}

function isHostName(name: unknown): boolean {
  return typeof name === "string" && /^(?:[\w.-]+|\[[\da-f:.]+\])$/i.test(name);
}

function digest(token: string): Buffer {
  return hash("sha256", token, "buffer");
}
