import { defineTool } from "@toolrail/core";
import type { Redis } from "ioredis";
import { expectTypeOf, it } from "vitest";
import * as z from "zod";
import { CacheManager, cachedTool } from "./index.ts";

const search = defineTool({
  name: "search",
  description: "",
  input: z.object({ query: z.string(), limit: z.int().default(10) }),
  execute: async ({ query }) => [query],
});

it("keeps a tool's exact type, and types the arguments of its tags", () => {
  const cached = cachedTool(search, {
    tags(args) {
      expectTypeOf(args).toEqualTypeOf<{ query: string; limit: number }>();
      return [args.query];
    },
  });
  expectTypeOf(cached).toEqualTypeOf(search);
});

it("takes an ioredis client, and infers a computed value", () => {
  const cache = new CacheManager({ redis: {} as Redis });
  expectTypeOf(cache.getOrSet("key", async () => 1)).toEqualTypeOf<Promise<number>>();
});
