import type { Redis, SentinelAddress } from "ioredis";
import { FAIL_AT_ONCE } from "./socket.ts";

const MIN_TIMEOUT_MS = 1000;

/** A client of one of the template's Sentinels, not yet connected. */
export function sentinelClient(
  template: Redis,
  sentinel: Partial<SentinelAddress>,
  timeoutMs: number,
): Redis {
  const { sentinelUsername, sentinelPassword, sentinelTLS } = template.options;
  return template.duplicate({
    ...FAIL_AT_ONCE,
    port: 26379,
    ...sentinel,
    sentinels: undefined,
    db: 0,
    username: sentinelUsername,
    password: sentinelPassword,
    tls: sentinelTLS,
    commandTimeout: Math.max(timeoutMs, MIN_TIMEOUT_MS),
  });
}
