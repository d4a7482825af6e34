-- Take over the interactions whose process has stopped renewing them.
local now, hold = tonumber(ARGV[1]), tonumber(ARGV[2])
local taken = {}
for _, id in ipairs(redis.call('ZRANGE', 'sw:errands', '-inf', now, 'BYSCORE', 'LIMIT', 0, 50)) do
  local key = 'sw:errand:' .. id
  local interaction = redis.call('HGET', key, 'errand')
  if interaction then
    redis.call('ZADD', 'sw:errands', now + hold, id)
    taken[#taken + 1] = {interaction, redis.call('HINCRBY', key, 'takeovers', 1)}
  else
    redis.call('ZREM', 'sw:errands', id)
  end
end
return taken
