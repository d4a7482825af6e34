-- Requeue conversations whose lease has lapsed, and make up for RQ jobs that were lost.
local lapsed = redis.call('ZRANGE', 'sw:leases', '-inf', now_ms(), 'BYSCORE', 'LIMIT', 0, 1000)
for _, conversation in ipairs(lapsed) do
  end_lease(conversation)
  redis.call('HINCRBY', part(conversation, 'meta'), 'crashes', 1)
  make_ready(conversation, true)
end
add_jobs(math.max(tonumber(ARGV[1]), #lapsed), 2)
return #lapsed
