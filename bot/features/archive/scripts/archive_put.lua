-- Replace messages of one channel, if each still is what the caller read. store.py describes the keys.
local channel, forgets, changes = ARGV[1], ARGV[2], cjson.decode(ARGV[3])
local overhead, most_changes = tonumber(ARGV[4]), ARGV[5]
if redis.call('HEXISTS', 'sw:archive:channels', channel) == 0 then return 'not kept' end
if (redis.call('HGET', 'sw:archive:forgotten', 'count') or '') ~= forgets then return 'changed' end

local state = redis.call('HMGET', 'sw:archive:state', 'first_day', 'bytes', 'limit', 'is_paused', 'days')
local first_day, is_full = tonumber(state[1] or 0), tonumber(state[2] or 0) >= tonumber(state[3] or 0)
-- Edits, deletions and forgetting always apply.
local takes_none = is_full or state[4] == '1' or state[5] == '0'
  or redis.call('HEXISTS', 'sw:archive:waiting', channel) == 1
for _, change in ipairs(changes) do
  local stored = redis.call('HGET', 'sw:archive:day:' .. channel .. ':' .. change.day, change.ts)
  change.old = change.old or stored or ''  -- without `old`, whatever is there is replaced
  if (stored or '') ~= change.old then return 'changed' end
  if takes_none and change.more_messages > 0 then return 'not taking' end
end

local function size_of(record) return record == '' and 0 or #record + overhead end
local days = {}
for _, change in ipairs(changes) do
  if change.day >= first_day and change.new ~= change.old then
    local key = 'sw:archive:day:' .. channel .. ':' .. change.day
    if change.new == '' then
      redis.call('HDEL', key, change.ts)
    else
      redis.call('HSET', key, change.ts, change.new)
    end
    local day = days[change.day] or {bytes = 0, messages = 0, changed = {}}
    day.bytes = day.bytes + size_of(change.new) - size_of(change.old)
    day.messages = day.messages + change.more_messages
    table.insert(day.changed, change.ts)
    days[change.day] = day
  end
end
for number, day in pairs(days) do
  local name = channel .. ':' .. number
  redis.call('ZADD', 'sw:archive:days', number, name)
  redis.call('HINCRBY', 'sw:archive:sizes', name .. ':bytes', day.bytes)
  redis.call('HINCRBY', 'sw:archive:sizes', name .. ':messages', day.messages)
  redis.call('HINCRBY', 'sw:archive:state', 'bytes', day.bytes)
  redis.call('HINCRBY', 'sw:archive:counts', channel, day.messages)
  local which = #day.changed <= 10 and table.concat(day.changed, ' ') or ''
  redis.call('XADD', 'sw:archive:changes', 'MAXLEN', '~', most_changes, '*', 'day', name, 'ts', which)
end
return 'done'
