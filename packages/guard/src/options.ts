import { ToolError } from "@toolrail/core";
import type { RedisClient } from "@toolrail/redis";
import * as z from "zod";
import { FolderStore } from "./folder-store/folder-store.ts";
import { RedisStore } from "./redis-store/redis-store.ts";
import { type GuardRule, ruleSchema } from "./rules/parse-rules.ts";
import { secondsSchema, toMs } from "./rules/rule.ts";
import { DEFAULT_KEEP_SECONDS } from "./run/run-record.ts";
import { MemoryStore } from "./store/memory-store.ts";
import type { Store } from "./store/store.ts";

export interface GuardOptions {
  /** Without any, the guard still runs no call twice. */
  rules?: readonly GuardRule[] | undefined;
  /** A folder on a local disk, through which the processes of one machine share their state. */
  stateDir?: string | undefined;
  /** A URL or an ioredis client, through which any machines share their state. */
  redis?: string | RedisClient | undefined;
  /** How long counts without a window are kept after their last change. Default: 30 days. */
  keepCountsSeconds?: number | undefined;
  /** How long a call's id and result are remembered. Default: a day. */
  keepResultsSeconds?: number | undefined;
  /** After how long a silent process counts as dead, and its slots come free. Default: 10. */
  leaseSeconds?: number | undefined;
  /**
   * The tools are somebody else's, as behind a proxy. Rules may name tools that are absent for now,
   * and what a tool says of its `effect` or of being `idempotent` is not believed.
   */
  foreignTools?: boolean | undefined;
}

const optionsSchema = z
  .strictObject({
    rules: z.array(ruleSchema).default([]),
    stateDir: z.string().min(1).optional(),
    redis: z.custom<string | RedisClient>().optional(),
    keepCountsSeconds: secondsSchema.default(DEFAULT_KEEP_SECONDS),
    keepResultsSeconds: secondsSchema.default(86_400),
    leaseSeconds: secondsSchema.min(0.1).max(3600).default(10),
    foreignTools: z.boolean().default(false),
  })
  .refine(
    ({ stateDir, redis }) => stateDir === undefined || redis === undefined,
    "Expected `stateDir` or `redis`, not both",
  );

export type Options = z.output<typeof optionsSchema>;

export function parseOptions(options: unknown): Options {
  const parsed = optionsSchema.safeParse(options);
  if (parsed.success) return parsed.data;
  throw new ToolError({
    code: "INVALID_CONFIG",
    message: `The guard's options are not valid:\n${z.prettifyError(parsed.error)}`,
    suggestion: 'They look like { rules: [{ kind: "maxCalls", tool: "next_turn", max: 1 }] }.',
  });
}

export function openStore({ redis, stateDir, leaseSeconds }: Options): Store {
  if (redis !== undefined) return new RedisStore(redis, toMs(leaseSeconds));
  return stateDir === undefined ? new MemoryStore() : new FolderStore(stateDir, toMs(leaseSeconds));
}
