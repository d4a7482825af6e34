-- For each conversation and token: -1 if the lease is lost, or else how often its worker was woken.
-- That count is the field 'bell'.
local lease_ms, now, counts = tonumber(ARGV[1]), now_ms(), {}
for index = 2, #ARGV, 2 do
  local conversation = ARGV[index]
  local meta = redis.call('HMGET', part(conversation, 'meta'), 'owner', 'bell')
  if meta[1] == ARGV[index + 1] then
    if tonumber(redis.call('ZSCORE', 'sw:leases', conversation) or 0) < now + lease_ms * 0.85 then
      redis.call('ZADD', 'sw:leases', now + lease_ms, conversation)
    end
    counts[#counts + 1] = tonumber(meta[2] or 0)
  else
    counts[#counts + 1] = -1
  end
end
return counts
