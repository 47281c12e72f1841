// The parts of the script that keep counts. They are Lua, and see `now`, the server's clock.

/** Whole amounts of any size: a number below 10^14, which prints exactly, or else its digits. */
export const AMOUNTS = `
local LIMB = 1e14

local function amountOf(digits)
  return #digits < 15 and tonumber(digits) or digits
end

-- a + sign * b, which is never negative.
local function plus(a, b, sign)
  -- Lua reads digits as a number, which is inexact but tells the size.
  if a + b < LIMB then return a + sign * b end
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
  if a + b < LIMB then return a > b end
  a, b = tostring(a), tostring(b)
  if #a ~= #b then return #a > #b end
  return a > b
end
`;

/** An owner's counts are one hash. A batch reads each field once, and writes it once, at the end. */
export const COUNTS = `
local opened = {}

local function countsAt(key)
  local counts = opened[key]
  if not counts then
    counts = { key = key, values = {}, changed = {}, keepMs = 0 }
    opened[key] = counts
  end
  return counts
end

local function read(counts, field)
  local value = counts.values[field]
  if value == nil then
    local packed = redis.call("HGET", counts.key, field)
    value = packed and cmsgpack.unpack(packed)
    counts.values[field] = value
  end
  return value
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
  local kept, removed, length = {}, {}, 0
  for field in pairs(counts.changed) do
    if counts.values[field] then
      kept[length + 1], kept[length + 2] = field, cmsgpack.pack(counts.values[field])
      length = length + 2
    else
      removed[#removed + 1] = field
    end
  end
  inParts("HSET", counts.key, kept)
  inParts("HDEL", counts.key, removed)
  if #kept > 0 and redis.call("PTTL", counts.key) < counts.keepMs then
    redis.call("PEXPIRE", counts.key, string.format("%d", counts.keepMs))
  end
end
`;

/**
 * As `SlidingWindow`. An entry is a time and a running total, and entries are numbered from 0. The
 * window's field holds the last one and an unfinished page. Each full page has a field of its own.
 */
export const WINDOWS = `
local FIRST, LAST, DROPPED, TIME, TOTAL, OPEN_PAGE = 1, 2, 3, 4, 5, 6
local PAGE_SIZE = 16

local function pageField(name, number)
  return name .. "#" .. math.floor(number / PAGE_SIZE)
end

local function isOnOpenPage(window, number)
  return number >= window[LAST] - window[LAST] % PAGE_SIZE
end

local function pageOf(counts, name, window, number)
  if isOnOpenPage(window, number) then return window[OPEN_PAGE] end
  return read(counts, pageField(name, number))
end

local function entry(counts, name, window, number)
  if number == window[LAST] then return window[TIME], window[TOTAL] end
  local page = pageOf(counts, name, window, number)
  local time, total = select(2 * (number % PAGE_SIZE) + 1, cmsgpack.unpack(page))
  return time, total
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
  local window = read(counts, claim.name)
  if not window then return exceeds(claim.amount, claim.max) and -1 end
  local total = plus(window[TOTAL], claim.amount, 1)
  if not exceeds(total, plus(window[DROPPED], claim.max, 1)) then return end
  if exceeds(claim.amount, claim.max) then return -1 end
  local excess = plus(total, claim.max, -1)
  local last = search(counts, claim.name, window, function(_, sum) return not exceeds(excess, sum) end)
  local wait = entry(counts, claim.name, window, last) + claim.windowMs - now
  if wait > 0 then return wait end
end

local function addToWindow(counts, claim)
  local name, at = claim.name, claim.at or now
  local window = read(counts, name) or { 0, 0, 0, at, 0, "" }
  if at > window[TIME] then
    window[OPEN_PAGE] = window[OPEN_PAGE] .. cmsgpack.pack(window[TIME], window[TOTAL])
    window[LAST], window[TIME] = window[LAST] + 1, at
    if window[LAST] % PAGE_SIZE == 0 then
      write(counts, pageField(name, window[LAST] - 1), window[OPEN_PAGE])
      window[OPEN_PAGE] = ""
      -- Up to two lapsed pages go for each new one, so that no call pays for many.
      for _ = 1, 2 do
        if window[FIRST] == window[LAST] then break end
        local time, total = entry(counts, name, window, window[FIRST] + PAGE_SIZE - 1)
        if time + claim.windowMs > at then break end
        write(counts, pageField(name, window[FIRST]), false)
        window[FIRST], window[DROPPED] = window[FIRST] + PAGE_SIZE, total
      end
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
  for start = first - first % PAGE_SIZE, window[LAST] - 1, PAGE_SIZE do
    local values = { cmsgpack.unpack(pageOf(counts, name, window, start)) }
    for index = 2 * math.max(0, first - start) + 2, #values, 2 do
      values[index] = plus(values[index], claim.amount, -1)
    end
    local page = cmsgpack.pack(unpack(values))
    if isOnOpenPage(window, start) then
      window[OPEN_PAGE] = page
    else
      write(counts, pageField(name, start), page)
    end
  end
  window[TOTAL] = plus(window[TOTAL], claim.amount, -1)
  write(counts, name, window)
end
`;
