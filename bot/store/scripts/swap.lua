-- Set a key, and run the commands, only if the key still holds what the caller read.
if (redis.call('GET', ARGV[1]) or '') ~= ARGV[2] then return 0 end
redis.call('SET', ARGV[1], ARGV[3])
run_commands(ARGV[4])
return 1
