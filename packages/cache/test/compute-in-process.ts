import { once } from "node:events";
import { CacheManager } from "../src/index.ts";

// Asks for one key. If the computation falls to this process, its stdin supplies the value.
const [redis, key] = process.argv.slice(2);
const cache = new CacheManager({ redis, redisTimeoutMs: 30_000 });
const value = cache.getOrSet(key, async () => {
  console.log("computing");
  return String(await once(process.stdin, "data"));
});
console.log("asked");
console.log(`got ${await value}`);
