-- Run the commands unless the key exists. Returns the key's value: the name of whoever came first.
local first = redis.call('GET', ARGV[1])
if first then return first end
redis.call('SET', ARGV[1], ARGV[2], 'EX', ARGV[3])
run_commands(ARGV[4])
return ARGV[2]
