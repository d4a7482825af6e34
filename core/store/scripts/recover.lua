-- Requeue conversations whose lease has lapsed, and make up for RQ jobs that were lost.
local jobs_wanted, crashes = tonumber(ARGV[1]), ARGV[2]
local lapsed = redis.call('ZRANGE', 'sw:leases', '-inf', now_ms(), 'BYSCORE', 'LIMIT', 0, 1000)
for _, conversation in ipairs(lapsed) do
  end_lease(conversation)
  redis.call('HINCRBY', part(conversation, 'meta'), 'crashes', crashes)
  make_ready(conversation, true)
end
add_jobs(math.max(jobs_wanted, #lapsed), 3)
return #lapsed
