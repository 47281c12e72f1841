export type { RedisClient } from "./address.ts";
export type { RedisServer } from "./commands.ts";
export { RedisConnection } from "./connection.ts";
export { isOutage } from "./errors.ts";
export { RedisScript } from "./script.ts";
