-- Stands before every script. conversation.py describes a conversation's keys. Only scripts use these:
--   sw:leases             conversation to the time at which its lease lapses
--   sw:places, sw:served  each person's last place in the fair queue, and the place being served
--   sw:busy               how many conversations each person has running
--   sw:counter            for fencing tokens and job ids

local function now_ms()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function part(conversation, name)
  return 'sw:c:' .. conversation .. ':' .. name
end

local function run_commands(packed)
  for _, command in ipairs(cjson.decode(packed)) do redis.call(unpack(command)) end
end

local function owns(conversation, token)
  return redis.call('HGET', part(conversation, 'meta'), 'owner') == token
end

local function keys_of(conversation, host_parts)
  local keys = redis.call('SMEMBERS', part(conversation, 'logs'))
  for name in string.gmatch('meta inbox outbox forms logs ' .. host_parts, '%S+') do
    keys[#keys + 1] = part(conversation, name)
  end
  return keys
end

-- An RQ job means "take the next ready conversation". A spare one does nothing and a lost one is
-- made again, so RQ's own bookkeeping can neither repeat nor lose work.
-- ARGV[first..] are the fields of the job's hash.
local function add_jobs(at_most, first)
  local wanted = math.min(redis.call('ZCARD', 'sw:ready'), at_most)
  for _ = redis.call('LLEN', 'rq:queue:spadework') + 1, wanted do
    local id = 'turn-' .. now_ms() .. '-' .. redis.call('INCR', 'sw:counter')
    redis.call('HSET', 'rq:job:' .. id, unpack(ARGV, first))
    redis.call('RPUSH', 'rq:queue:spadework', id)
    redis.call('SADD', 'rq:queues', 'rq:queue:spadework')
  end
end

-- Fair queueing: a conversation takes the place after its person's previous one, or else the next
-- place to be served. Interrupted work goes to the front.
local function make_ready(conversation, interrupted)
  if redis.call('ZSCORE', 'sw:ready', conversation) then return end
  local place = 0
  if not interrupted then
    local person = redis.call('HGET', part(conversation, 'meta'), 'person') or ''
    local served = tonumber(redis.call('GET', 'sw:served') or 0)
    place = math.max(served, tonumber(redis.call('ZSCORE', 'sw:places', person) or 0)) + 1
    redis.call('ZADD', 'sw:places', place, person)
  end
  redis.call('ZADD', 'sw:ready', place, conversation)
  redis.call('ZADD', 'sw:ready-since', now_ms(), conversation)
end

local function end_lease(conversation)
  local meta = part(conversation, 'meta')
  local person = redis.call('HGET', meta, 'running_for')
  if person and redis.call('HINCRBY', 'sw:busy', person, -1) <= 0 then
    redis.call('HDEL', 'sw:busy', person)
  end
  redis.call('HDEL', meta, 'owner', 'running_for', 'writes')
  redis.call('ZREM', 'sw:leases', conversation)
end

-- A rate budget, kept as the time at which it will be whole again.
local function spend(key, interval_ms, burst, regardless)
  local now = now_ms()
  local whole_at = math.max(tonumber(redis.call('GET', key) or 0), now) + interval_ms
  if whole_at - now > interval_ms * burst and not regardless then return false end
  -- Required calls may overdraw it, but by no more than a second burst.
  whole_at = math.min(whole_at, now + 2 * interval_ms * burst)
  redis.call('SET', key, whole_at, 'PX', whole_at - now)
  return true
end

