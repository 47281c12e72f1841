import { RedisScript } from "@toolrail/redis";
import { AMOUNTS, COUNTS, WINDOWS } from "./script-counts.ts";

/** As `Ledger.check`: each gives what stands in the claim's way, if anything. */
const CHECKS = `
local check = {}

function check.add(key, claim)
  if not claim.max then return end
  local counts = countsAt(key)
  if claim.windowMs then return waitFor(counts, claim) end
  if exceeds(plus(read(counts, claim.name) or 0, claim.amount, 1), claim.max) then return -1 end
end

function check.compare(key, claim)
  local counts, sum = countsAt(key), 0
  for _, name in ipairs(claim.plus) do sum = sum + (read(counts, name) or 0) end
  for _, name in ipairs(claim.minus or {}) do sum = sum - (read(counts, name) or 0) end
  if sum < (claim.min or sum) or sum > (claim.max or sum) then return sum end
end

function check.recall(key, claim)
  if not read(countsAt(key), "fact " .. claim.name) then return 0 end
end

function check.rare(key, claim)
  local recent, latest, times = read(countsAt(key), "recent") or {}, {}, 0
  for index = math.max(1, #recent - claim.among + 1), #recent do
    latest[#latest + 1] = recent[index]
    if recent[index][1] == claim.name then times = times + 1 end
  end
  if times >= claim.times then return latest end
end

function check.members(key)
  local flat, members = redis.call("ZRANGEBYSCORE", key, now + 1, "+inf", "WITHSCORES"), {}
  for index = 1, #flat, 2 do members[#members + 1] = { flat[index], tonumber(flat[index + 1]) } end
  return members
end

function check.hold(key, claim)
  if claim.max and redis.call("ZCOUNT", key, now + 1, "+inf") >= claim.max then
    return check.members(key)
  end
end

function check.get(key)
  return redis.call("GET", key) or ""
end

function check.expect(key, claim)
  local value = check.get(key)
  if value ~= claim.value then return { value, redis.call("PTTL", key) } end
end

function check.tallies(key, claim)
  local tallies = {}
  for index, name in ipairs(claim.names) do tallies[index] = read(countsAt(key), name) or 0 end
  return tallies
end
`;

/** As `Ledger.apply`. */
const CHANGES = `
local apply = {}

local function keep(key, keepMs)
  local counts = countsAt(key)
  if keepMs > counts.keepMs then counts.keepMs = keepMs end
  return counts
end

function apply.add(key, claim, keepMs)
  local counts = keep(key, claim.windowMs or keepMs)
  if claim.windowMs then return addToWindow(counts, claim) end
  write(counts, claim.name, plus(read(counts, claim.name) or 0, claim.amount, 1))
end

function apply.refund(key, claim, keepMs)
  local counts = keep(key, claim.windowMs or keepMs)
  if claim.windowMs then return refundToWindow(counts, claim) end
  local sum = read(counts, claim.name) or 0
  if not exceeds(claim.amount, sum) then write(counts, claim.name, plus(sum, claim.amount, -1)) end
end

function apply.tally(key, claim, keepMs)
  local counts = keep(key, keepMs)
  write(counts, claim.name, math.max(0, (read(counts, claim.name) or 0) + claim.by))
end

function apply.remember(key, claim, keepMs)
  write(keep(key, keepMs), "fact " .. claim.name, 1)
end

function apply.push(key, claim, keepMs)
  local counts = keep(key, keepMs)
  local recent = claim.item and read(counts, "recent") or {}
  recent[#recent + 1] = claim.item
  if #recent > claim.keep then table.remove(recent, 1) end
  write(counts, "recent", recent)
end

function apply.clear(key)
  opened[key] = nil
  redis.call("UNLINK", key)
end

function apply.hold(key, claim)
  redis.call("ZADD", key, now + claim.ms, claim.member)
  redis.call("ZREMRANGEBYSCORE", key, "-inf", now)
  if redis.call("PTTL", key) < claim.ms then redis.call("PEXPIRE", key, claim.ms) end
end

function apply.release(key, claim)
  redis.call("ZREM", key, claim.member)
end

function apply.set(key, claim)
  if claim.value == "" then return redis.call("DEL", key) end
  redis.call("SET", key, claim.value, "PX", string.format("%d", claim.ms))
end
`;

/**
 * Takes a batch of steps, each whole or not at all. `ARGV[1]` lists the claims. In `ARGV[2]` a step
 * is its `keepMs`, or 0 for a dry run, and then the numbers of each claim and of its key.
 */
export const TAKE: RedisScript = new RedisScript(`${AMOUNTS}${COUNTS}${WINDOWS}${CHECKS}${CHANGES}
local claims, reply = cjson.decode(ARGV[1]), { now }
for _, claim in ipairs(claims) do
  if claim.amount then
    claim.amount, claim.max = amountOf(claim.amount), claim.max and amountOf(claim.max)
  end
end

for number, step in ipairs(cjson.decode(ARGV[2])) do
  local keepMs, length = step[1], #reply
  for index = 2, #step, 2 do
    local claim = claims[step[index]]
    local test = check[claim.op]
    local found = test and test(KEYS[step[index + 1]], claim)
    if found then reply[#reply + 1] = { number - 1, index / 2 - 1, found } end
  end
  if keepMs > 0 and #reply == length then
    for index = 2, #step, 2 do
      local claim = claims[step[index]]
      local change = apply[claim.op]
      if change then change(KEYS[step[index + 1]], claim, keepMs) end
    end
  end
end

for _, counts in pairs(opened) do save(counts) end
return cjson.encode(reply)
`);
