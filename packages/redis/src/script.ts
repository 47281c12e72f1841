let count = 0;

/**
 * A Lua script that does nothing once its caller has stopped waiting: a command sent to a frozen
 * server stays in its socket, and would otherwise run when the server wakes.
 *
 * `body` sees `KEYS`, `ARGV` and `now`, the server's clock in milliseconds, and returns one value.
 */
export class RedisScript {
  /** The method under which ioredis keeps it. */
  readonly name: string = `toolrailScript${count++}`;
  readonly lua: string;

  constructor(body: string) {
    this.lua = `local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
if now > tonumber(table.remove(ARGV)) then return {now, 0} end
local function main()
${body}
end
return {now, 1, (main())}`;
  }
}

export type ScriptReply = [serverTime: number, hasRun: 0 | 1, value?: unknown];
