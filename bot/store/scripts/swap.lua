-- Set a key, and run the commands, only if the key still holds what the caller read.
local key, before, after, commands, attempt, seconds = unpack(ARGV)
if redis.call('EXISTS', attempt) == 1 then return 1 end -- this very call, sent again
if (redis.call('GET', key) or '') ~= before then return 0 end
redis.call('SET', key, after)
redis.call('SET', attempt, 1, 'EX', seconds)
run_commands(commands)
return 1
