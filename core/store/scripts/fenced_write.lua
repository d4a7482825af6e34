-- Writes are numbered: one that is sent again is applied once, and one that follows a write which
-- Redis lost in a restart is refused.
local conversation, token, number = ARGV[1], ARGV[2], tonumber(ARGV[3])
if not owns(conversation, token) then return 0 end
local meta = part(conversation, 'meta')
local applied = tonumber(redis.call('HGET', meta, 'writes'))
if number > applied + 1 then return 0 end
if number == applied + 1 then
  redis.call('HSET', meta, 'writes', number)
  run_commands(ARGV[4])
end
return 1
