-- Take the lease of the next ready conversation. A crowded worker takes one only for a person
-- who has nothing running.
local lease_ms, crowded = tonumber(ARGV[1]), ARGV[2] == '1'
local candidates = redis.call('ZRANGE', 'sw:ready', 0, crowded and 49 or 0, 'WITHSCORES')
for index = 1, #candidates, 2 do
  local conversation, place = candidates[index], tonumber(candidates[index + 1])
  local meta = part(conversation, 'meta')
  local person = redis.call('HGET', meta, 'person') or ''
  if not crowded or redis.call('HEXISTS', 'sw:busy', person) == 0 then
    redis.call('ZREM', 'sw:ready', conversation)
    redis.call('ZREM', 'sw:ready-since', conversation)
    if place > tonumber(redis.call('GET', 'sw:served') or 0) then
      redis.call('SET', 'sw:served', place)
      redis.call('ZREMRANGEBYSCORE', 'sw:places', '-inf', place)
    end
    -- The time keeps a token unique even if Redis comes back with an older counter.
    local token = redis.call('INCR', 'sw:counter') .. '@' .. now_ms()
    redis.call('HSET', meta, 'owner', token, 'running_for', person, 'writes', 0)
    redis.call('HINCRBY', 'sw:busy', person, 1)
    redis.call('ZADD', 'sw:leases', now_ms() + lease_ms, conversation)
    local counts = redis.call('HMGET', meta, 'crashes', 'bell')
    return {conversation, token, tonumber(counts[1] or 0), tonumber(counts[2] or 0)}
  end
end
return {}
