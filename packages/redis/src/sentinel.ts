import type { Redis, SentinelAddress } from "ioredis";
import { outage } from "./errors.ts";
import { askSentinels } from "./sentinel-census.ts";
import { sentinelClient } from "./sentinel-client.ts";
import { FAIL_AT_ONCE, Socket } from "./socket.ts";

/** The first comes from the leading Sentinel alone, and the second, a little later, from each. */
const FAILOVER_CHANNELS = ["+promoted-slave", "+switch-master"];
const RESUBSCRIBE_MS = 1000;

/**
 * Opens a socket to the primary that the Sentinels name, and ends it when they name another: the
 * old primary goes on answering for some seconds. ioredis's `failoverDetector` does the same, but
 * its connections would keep the process alive.
 */
export async function openThroughSentinels(template: Redis, timeoutMs: number): Promise<Socket> {
  const { sentinels = [], name = "" } = template.options;
  const watching = new AbortController();
  const hear = (message: string): void => {
    if (message.split(" ").includes(name)) watching.abort();
  };
  const watch: Watch = { template, timeoutMs, signal: watching.signal, hear };
  // Subscribing comes first, so that no failover falls between the question and the subscription.
  const subscriptions = sentinels.map((each) => subscribe(each, watch));
  try {
    const quickest = await Promise.any(subscriptions).catch(({ errors }: AggregateError) => {
      throw outage(errors[0]);
    });
    watching.signal.throwIfAborted();
    const others = sentinels.filter((each) => each !== quickest);
    const socket = new Socket(
      template.duplicate({ ...FAIL_AT_ONCE, sentinels: [quickest, ...others] }),
      (primary) => askSentinels(template, primary, timeoutMs),
    );
    watching.signal.addEventListener("abort", () => socket.end());
    void socket.ended.then(() => watching.abort());
    return await socket.open(timeoutMs);
  } catch (error) {
    watching.abort();
    throw error;
  }
}

interface Watch {
  readonly template: Redis;
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
  hear(message: string): void;
}

/** Resolves once subscribed, and subscribes again whenever the connection is lost. */
async function subscribe(
  sentinel: Partial<SentinelAddress>,
  watch: Watch,
): Promise<Partial<SentinelAddress>> {
  const { template, timeoutMs, signal, hear } = watch;
  const client = sentinelClient(template, sentinel, timeoutMs);
  const stop = (): void => client.disconnect();
  const again = (): void => {
    if (!signal.aborted) subscribe(sentinel, watch).catch(() => {});
  };
  let cause: unknown;
  signal.addEventListener("abort", stop);
  client.on("error", (error) => {
    cause ??= error;
  });
  client.on("message", (_, message) => hear(message));
  client.once("end", () => {
    signal.removeEventListener("abort", stop);
    setTimeout(again, RESUBSCRIBE_MS).unref();
  });
  try {
    await client.connect();
    await client.subscribe(...FAILOVER_CHANNELS);
  } catch (error) {
    stop();
    throw cause ?? error;
  }
  client.stream.unref();
  return sentinel;
}
