import { type OptionNames, refuseUnknownOptions, ToolError } from "@toolrail/core";
import { checkScope } from "../bridge/run-options.ts";
import type { Tenant } from "./runs.ts";

/** Twice what the file tools write by default, and parsed in about a tenth of a second. */
export const DEFAULT_MAX_REQUEST_BYTES: number = 20 * 1024 * 1024;

/** What a server and a proxy both take. */
export interface ServingOptions extends Tenant {
  /** After this long without a call, a run's limits start afresh. Default: never. */
  idleSeconds?: number | undefined;
  /** A longer request is refused unread. Default: 20 MiB. */
  maxRequestBytes?: number | undefined;
}

export interface McpOptions extends ServingOptions {
  name?: string;
  version?: string;
  /** What the client may add to its system prompt, such as `guard.describe()`. */
  instructions?: string | undefined;
}

export const SERVING_OPTIONS: OptionNames<ServingOptions> = {
  scope: true,
  deps: true,
  idleSeconds: true,
  maxRequestBytes: true,
};
export const MCP_OPTIONS: OptionNames<McpOptions> = {
  ...SERVING_OPTIONS,
  name: true,
  version: true,
  instructions: true,
};

export function checkServingOptions(
  caller: string,
  options: ServingOptions,
  known: Record<string, true>,
): void {
  refuseUnknownOptions(caller, options, known);
  checkScope(caller, options.scope);
  for (const name of ["idleSeconds", "maxRequestBytes"] as const) {
    const value = options[name] ?? 0;
    if (typeof value === "number" && value >= 0) continue;
    throw invalidConfig(
      `The ${name} of ${caller} is not a positive number.`,
      "Give one, or leave it out.",
    );
  }
}

export function invalidConfig(message: string, suggestion: string, cause?: unknown): ToolError {
  return new ToolError({ code: "INVALID_CONFIG", message, suggestion, cause });
}
