import { validateHeaderName, validateHeaderValue } from "node:http";
import { type OptionNames, ToolError } from "@toolrail/core";
import type { HttpOptions } from "../mcp/listen.ts";
import {
  checkServingOptions,
  invalidConfig,
  SERVING_OPTIONS,
  type ServingOptions,
} from "../mcp/server-options.ts";
import type { Streams } from "./serve/serve-stdio.ts";
import type { Pipeline } from "./tools/server-toolkit.ts";

export interface ProxyOptions extends ServingOptions, Omit<Pipeline, "maxOutputChars"> {
  /** The server's program and its arguments. No shell reads them. */
  command?: readonly string[] | undefined;
  /** For `command`. Default: this process's. */
  env?: NodeJS.ProcessEnv | undefined;
  cwd?: string | undefined;
  /** Instead of `command`: a server on Streamable HTTP. */
  url?: string | URL | undefined;
  /** For `url`, such as `Authorization`. */
  headers?: Readonly<Record<string, string>> | undefined;
  /** Instead of a server: the record to answer from. */
  replay?: string | undefined;

  /** The only tools to offer. Default: all. */
  tools?: readonly string[] | undefined;
  /** By tool: how long `cache` keeps its results. */
  cacheSeconds?: Readonly<Record<string, number>> | undefined;
  /** The file that holds the accepted definitions of the tools. */
  pin?: string | undefined;
  /** The file to append the record to. */
  record?: string | undefined;

  /** Serves Streamable HTTP instead of stdio. */
  http?: HttpOptions | undefined;
  /** What to use instead of stdin and stdout. */
  streams?: Streams | undefined;
}

const OPTIONS: OptionNames<ProxyOptions> = {
  ...SERVING_OPTIONS,
  guard: true,
  cache: true,
  middleware: true,
  logger: true,
  command: true,
  env: true,
  cwd: true,
  url: true,
  headers: true,
  replay: true,
  tools: true,
  cacheSeconds: true,
  pin: true,
  record: true,
  http: true,
  streams: true,
};

/** Options that would do nothing without another. */
const NEEDS = {
  env: "command",
  cwd: "command",
  headers: "url",
  cacheSeconds: "cache",
  maxRequestBytes: "http",
} as const;
const NOT_IN_REPLAY = ["guard", "cache", "tools", "pin", "record"] as const;

export function checkProxyOptions(options: ProxyOptions): void {
  checkServingOptions("proxyMcp", options, OPTIONS);
  const { command, url, headers = {}, replay, tools, cacheSeconds = {} } = options;
  if ([command, url, replay].filter((each) => each !== undefined).length !== 1) {
    throw invalidConfig("A proxy fronts one server.", "Give one of `command`, `url` and `replay`.");
  }
  for (const [name, needed] of Object.entries(NEEDS)) {
    if (Reflect.get(options, name) === undefined || options[needed] !== undefined) continue;
    throw invalidConfig(`\`${name}\` works only with \`${needed}\`.`, "Give both, or neither.");
  }
  const unused = replay && NOT_IN_REPLAY.find((name) => options[name] !== undefined);
  if (unused) {
    throw invalidConfig(
      `\`replay\` gives what was recorded, so \`${unused}\` would do nothing.`,
      "Leave it out.",
    );
  }
  if (command !== undefined && !(isWords(command) && command[0])) {
    throw invalidConfig("The command is no list of words.", 'Write it like ["npx", "my-server"].');
  }
  if (tools !== undefined && !isWords(tools)) {
    throw invalidConfig("`tools` is no list of names.", 'Write it like ["search", "fetch"].');
  }
  if (url !== undefined && !(URL.canParse(`${url}`) && /^https?:$/.test(new URL(url).protocol))) {
    throw invalidConfig("`url` is no HTTP address.", "Write it like https://example.com/mcp.");
  }
  for (const [name, seconds] of Object.entries(cacheSeconds)) {
    if (Number.isFinite(seconds) && seconds > 0) continue;
    throw invalidConfig(`The time to cache ${name} is no positive number.`, "Give it in seconds.");
  }
  try {
    for (const [name, value] of Object.entries(headers)) {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    }
  } catch (cause) {
    throw invalidConfig(
      `${ToolError.from(cause).message}.`,
      "Give each header a name and one line of text.",
    );
  }
}

function isWords(list: unknown): boolean {
  return Array.isArray(list) && list.every((word) => typeof word === "string");
}
