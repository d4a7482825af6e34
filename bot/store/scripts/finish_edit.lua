local sender, id, sent, settled, rest_ms = unpack(ARGV)
local key = 'sw:edit:' .. id
local now = now_ms() / 1000
if redis.call('GET', key .. ':painter') ~= sender then
  -- This sender was so slow that it may have overwritten a newer state: send that again.
  redis.call('ZADD', 'sw:edits', 'NX', now, id)
  return
end
redis.call('PEXPIRE', key .. ':painter', rest_ms) -- 0 deletes it; more lets other edits pass a failing one
if settled == '1' and redis.call('GET', key) == sent then
  redis.call('ZREM', 'sw:edits', id)
  redis.call('EXPIRE', key, 600)
elseif tonumber(redis.call('ZSCORE', 'sw:edits', id) or 0) > 1e6 then
  redis.call('ZADD', 'sw:edits', now, id) -- to the back, unless it is a last state
end
