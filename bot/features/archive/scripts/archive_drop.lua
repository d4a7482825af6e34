-- Delete one day of one channel.
local name, channel, most_changes = ARGV[1], ARGV[2], ARGV[3]
if redis.call('ZREM', 'sw:archive:days', name) == 0 then return 0 end
local size = redis.call('HMGET', 'sw:archive:sizes', name .. ':bytes', name .. ':messages')
redis.call('UNLINK', 'sw:archive:day:' .. name)
redis.call('HDEL', 'sw:archive:sizes', name .. ':bytes', name .. ':messages')
redis.call('HINCRBY', 'sw:archive:state', 'bytes', 0 - size[1])
redis.call('HINCRBY', 'sw:archive:counts', channel, 0 - size[2])
redis.call('XADD', 'sw:archive:changes', 'MAXLEN', '~', most_changes, '*', 'day', name, 'ts', '')
return 1
