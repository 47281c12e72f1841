import { createToolkit, didYouMean, shieldLogger } from "@toolrail/core";
import { Runs } from "../mcp/runs.ts";
import { type Recorder, recordCalls, replayCalls } from "../record/index.ts";
import type { Connect, OpenEndpoint } from "./messages/link.ts";
import { checkProxyOptions, type ProxyOptions } from "./proxy-options.ts";
import { ENTRY_TYPE, type RecordedExchange, Recording } from "./relay/recording.ts";
import { Relay } from "./relay/relay.ts";
import type { RelaySettings } from "./relay/relay-settings.ts";
import { RecordedExchanges, replayEndpoint } from "./relay/replay-endpoint.ts";
import { type McpProxy, serveStdio } from "./serve/serve-stdio.ts";
import { Pins } from "./tools/pins.ts";
import { ResultCache } from "./tools/result-cache.ts";
import { commandUpstream } from "./upstream/command-upstream.ts";
import { UrlUpstream } from "./upstream/url-upstream.ts";

type Warn = (message: string) => void;

/**
 * ```ts
 * await proxyMcp({ command: ["npx", "-y", "some-server"], guard, record: "calls.jsonl" });
 * ```
 * Fronts one MCP server. Its calls go through the guard and the cache, and all else passes as it is.
 */
export async function proxyMcp(options: ProxyOptions): Promise<McpProxy> {
  checkProxyOptions(options);
  const { http, logger, streams } = options;
  const log = logger && shieldLogger(logger);
  const warn: Warn = (message) => {
    if (log) log({ type: "warning", message });
    else process.stderr.write(`toolrail: ${message}\n`);
  };
  const recorder = options.record === undefined ? undefined : recordCalls(options.record);
  try {
    const open =
      options.replay === undefined
        ? relayTo(options, recorder, warn)
        : replayFrom(options.replay, options);
    const proxy = http
      ? await (await import("./serve/serve-http.ts")).serveHttp(open, { ...options, http, warn })
      : serveStdio(open, streams ?? { input: process.stdin, output: process.stdout }, options);
    void proxy.closed.then(recorder?.close);
    return proxy;
  } catch (error) {
    recorder?.close();
    throw error;
  }
}

function replayFrom(file: string, { middleware = [], logger }: ProxyOptions): OpenEndpoint {
  const replay = replayCalls(file);
  const run = createToolkit({ tools: [], middleware: [...middleware, replay], logger }).startRun();
  const exchanges = new RecordedExchanges(replay.entries(ENTRY_TYPE) as RecordedExchange[]);
  return (client) => replayEndpoint(run, exchanges, client);
}

function relayTo(options: ProxyOptions, recorder: Recorder | undefined, warn: Warn): OpenEndpoint {
  const { guard, cache, middleware = [], logger, tools, cacheSeconds = {}, pin } = options;
  const settings: RelaySettings = {
    connect: connectTo(options),
    pipeline: {
      guard,
      cache,
      logger,
      middleware: recorder ? [recorder, ...middleware] : middleware,
    },
    runs: new Runs(options.idleSeconds, Number.POSITIVE_INFINITY),
    cache: new ResultCache(cacheSeconds),
    filter: {
      selection: tools && new Set(tools),
      pins: pin === undefined ? undefined : new Pins(pin, warn),
      onList: missingNamesWarning([...(tools ?? []), ...Object.keys(cacheSeconds)], warn),
    },
    recording: recorder && new Recording(recorder.append),
  };
  // What is wrong with the pipeline should fail now, and not at the first call.
  createToolkit({ ...settings.pipeline, tools: [] });
  return (client, connection) => new Relay(settings, client, connection);
}

function connectTo({ command, env, cwd, url, headers }: ProxyOptions): Connect {
  return (downstream) =>
    command
      ? commandUpstream({ command, env, cwd }, downstream)
      : new UrlUpstream({ url: new URL(`${url}`), headers }, downstream);
}

/** A name may be misspelt, or the server may add that tool later. */
function missingNamesWarning(names: string[], warn: Warn): (listed: ReadonlySet<string>) => void {
  const unchecked = new Set(names);
  return (listed) => {
    for (const name of unchecked) {
      if (!listed.has(name))
        warn(`The server lists no tool named ${name}. ${didYouMean(name, [...listed])}`.trim());
    }
    unchecked.clear();
  };
}
