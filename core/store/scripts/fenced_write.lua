-- Writes are numbered: one that is sent again is applied once, and one that follows a write which
-- Redis lost in a restart is refused. It also renews the lease, and answers as renew.lua does.
local conversation, token, number = ARGV[1], ARGV[2], tonumber(ARGV[3])
if not owns(conversation, token) then return -1 end
local meta = part(conversation, 'meta')
local applied = tonumber(redis.call('HGET', meta, 'writes'))
if number > applied + 1 then return -1 end
if number == applied + 1 then
  redis.call('HSET', meta, 'writes', number)
  run_commands(ARGV[4])
end
redis.call('ZADD', 'sw:leases', now_ms() + ARGV[5], conversation)
return tonumber(redis.call('HGET', meta, 'bell') or 0)
