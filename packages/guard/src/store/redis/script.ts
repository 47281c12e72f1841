import { RedisScript } from "@toolrail/redis";

/** Whole amounts of any size: a number below 10^14, which prints exactly, or else its digits. */
const AMOUNTS = `
local LIMB = 1e14

local function amountOf(digits)
  return #digits < 15 and tonumber(digits) or digits
end

-- a + sign * b, which is never negative.
local function plus(a, b, sign)
  if type(a) == "number" and type(b) == "number" and a + sign * b < LIMB then return a + sign * b end
  a, b = tostring(a), tostring(b)
  local digits, carry = "", 0
  for last = -1, -math.max(#a, #b) - 14, -14 do
    local limb = carry + (tonumber(a:sub(last - 13, last)) or 0)
      + sign * (tonumber(b:sub(last - 13, last)) or 0)
    carry = math.floor(limb / LIMB)
    digits = string.format("%014.0f", limb - carry * LIMB) .. digits
  end
  return amountOf(digits:match("^0*(%d.*)"))
end

local function exceeds(a, b)
  if type(a) ~= type(b) then return type(a) == "string" end
  if type(a) == "string" and #a ~= #b then return #a > #b end
  return a > b
end
`;

/** An owner's counts are one hash. A batch reads each field once, and writes it once, at the end. */
const COUNTS = `
local opened = {}

local function countsAt(key)
  opened[key] = opened[key] or { key = key, values = {}, changed = {}, keepMs = 0 }
  return opened[key]
end

local function read(counts, field)
  if counts.values[field] == nil then
    local packed = redis.call("HGET", counts.key, field)
    counts.values[field] = packed and cmsgpack.unpack(packed)
  end
  return counts.values[field]
end

-- The value false removes the field.
local function write(counts, field, value)
  counts.values[field], counts.changed[field] = value, true
end

local function inParts(command, key, list)
  for first = 1, #list, 1000 do
    redis.call(command, key, unpack(list, first, math.min(first + 999, #list)))
  end
end

local function save(counts)
  local kept, removed = {}, {}
  for field in pairs(counts.changed) do
    if counts.values[field] then
      kept[#kept + 1] = field
      kept[#kept + 1] = cmsgpack.pack(counts.values[field])
    else
      removed[#removed + 1] = field
    end
  end
  inParts("HSET", counts.key, kept)
  inParts("HDEL", counts.key, removed)
  if #kept > 0 and redis.call("PTTL", counts.key) < counts.keepMs then
    redis.call("PEXPIRE", counts.key, counts.keepMs)
  end
end
`;

/**
 * As `SlidingWindow`. Its field holds the numbers of the first and last entry, the total of those
 * dropped, and the last entry's time and running total. Each earlier entry has a field of its own.
 */
const WINDOWS = `
local FIRST, LAST, DROPPED, TIME, TOTAL = 1, 2, 3, 4, 5

local function entry(counts, name, window, number)
  if number == window[LAST] then return window[TIME], window[TOTAL] end
  return unpack(read(counts, number .. "#" .. name))
end

-- The first entry for which test(time, total) holds, or else the last.
local function search(counts, name, window, test)
  local low, high = window[FIRST], window[LAST]
  if test(entry(counts, name, window, low)) then return low end
  while low < high do
    local middle = math.floor((low + high) / 2)
    if test(entry(counts, name, window, middle)) then high = middle else low = middle + 1 end
  end
  return low
end

local function waitFor(counts, claim)
  if exceeds(claim.amount, claim.max) then return -1 end
  local window = read(counts, claim.name)
  if not window then return end
  local total = plus(window[TOTAL], claim.amount, 1)
  if not exceeds(total, plus(window[DROPPED], claim.max, 1)) then return end
  local excess = plus(total, claim.max, -1)
  local last = search(counts, claim.name, window, function(_, sum) return not exceeds(excess, sum) end)
  local wait = entry(counts, claim.name, window, last) + claim.windowMs - now
  if wait > 0 then return wait end
end

local function addToWindow(counts, claim)
  local name, at = claim.name, claim.at or now
  local window = read(counts, name) or { 1, 1, 0, at, 0 }
  if at > window[TIME] then
    write(counts, window[LAST] .. "#" .. name, { window[TIME], window[TOTAL] })
    window[LAST], window[TIME] = window[LAST] + 1, at
    -- Every 16 entries, up to 32 lapsed ones go, so that no call pays for many.
    for _ = 1, window[LAST] % 16 == 0 and 32 or 0 do
      local time, total = entry(counts, name, window, window[FIRST])
      if time + claim.windowMs > at then break end
      write(counts, window[FIRST] .. "#" .. name, false)
      window[FIRST], window[DROPPED] = window[FIRST] + 1, total
    end
  end
  window[TOTAL] = plus(window[TOTAL], claim.amount, 1)
  write(counts, name, window)
end

local function refundToWindow(counts, claim)
  local name, window = claim.name, read(counts, claim.name)
  if not window then return end
  local first = search(counts, name, window, function(time) return time >= claim.at end)
  local time, total = entry(counts, name, window, first)
  local before = window[DROPPED]
  if first > window[FIRST] then before = select(2, entry(counts, name, window, first - 1)) end
  if time ~= claim.at or exceeds(plus(before, claim.amount, 1), total) then return end
  for number = first, window[LAST] - 1 do
    time, total = entry(counts, name, window, number)
    write(counts, number .. "#" .. name, { time, plus(total, claim.amount, -1) })
  end
  window[TOTAL] = plus(window[TOTAL], claim.amount, -1)
  write(counts, name, window)
end
`;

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
  if value ~= claim.value then return value end
end

function check.sums(key, claim)
  local sums = {}
  for index, name in ipairs(claim.names) do sums[index] = read(countsAt(key), name) or 0 end
  return sums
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
  redis.call("SET", key, claim.value, "PX", claim.ms)
end
`;

/**
 * Takes a batch of steps, each whole or not at all. `ARGV[1]` lists the claims. In `ARGV[2]` a step
 * is its `keepMs`, or 0 for a dry run, and then the numbers of each claim and of its key.
 */
export const TAKE: RedisScript = new RedisScript(`${AMOUNTS}${COUNTS}${WINDOWS}${CHECKS}${CHANGES}
local claims, reply = cjson.decode(ARGV[1]), { now }
for _, claim in ipairs(claims) do
  claim.check, claim.apply = check[claim.op], apply[claim.op]
  if claim.amount then
    claim.amount, claim.max = amountOf(claim.amount), claim.max and amountOf(claim.max)
  end
end

for number, step in ipairs(cjson.decode(ARGV[2])) do
  local keepMs, length = step[1], #reply
  for index = 2, #step, 2 do
    local claim = claims[step[index]]
    local found = claim.check and claim.check(KEYS[step[index + 1]], claim)
    if found then reply[#reply + 1] = { number - 1, index / 2 - 1, found } end
  end
  if keepMs > 0 and #reply == length then
    for index = 2, #step, 2 do
      local claim = claims[step[index]]
      if claim.apply then claim.apply(KEYS[step[index + 1]], claim, keepMs) end
    end
  end
end

for _, counts in pairs(opened) do save(counts) end
return cjson.encode(reply)
`);
