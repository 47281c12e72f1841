import type { HttpOptions } from "@toolrail/adapters/mcp";
import { ToolError } from "@toolrail/core";
import * as z from "zod";
import { guardFlags } from "../guard/guard-flags.ts";

const word = z.string().min(1);

/** The flags that `mcp` and `proxy` share. */
export const servingFlags = {
  ...guardFlags,
  record: word.optional().describe("A file to append every call to, as JSON Lines."),
  http: z
    .int()
    .min(0)
    .max(65_535)
    .optional()
    .describe("Serve Streamable HTTP on this port instead of stdio. With 0, on any."),
  host: word
    .optional()
    .describe("The address for `http`. Any but loopback needs TOOLRAIL_TOKEN. Default: 127.0.0.1."),
  allowHost: z
    .array(word)
    .optional()
    .describe("Another name by which clients reach `http`. It needs TOOLRAIL_TOKEN."),
};

type ServingFlags = z.output<z.ZodObject<typeof servingFlags>>;

export function httpOptions({ http, host, allowHost }: ServingFlags): HttpOptions | undefined {
  if (http !== undefined)
    return { port: http, host, allowedHosts: allowHost, token: process.env.TOOLRAIL_TOKEN };
  if (host === undefined && allowHost === undefined) return undefined;
  throw new ToolError({
    code: "INVALID_ARGUMENTS",
    message: "`host` and `allowHost` work only with `http`.",
    suggestion: "Give `http` a port.",
  });
}

export function announce({ url }: { url?: string }): void {
  if (url) process.stderr.write(`Listening on ${url}\n`);
}
