-- Delete a conversation and return its run ids. A worker that holds it is fenced off at once.
local conversation = ARGV[1]
local runs = redis.call('SMEMBERS', part(conversation, 'runs'))
end_lease(conversation)
redis.call('ZREM', 'sw:ready', conversation)
redis.call('ZREM', 'sw:ready-since', conversation)
redis.call('DEL', unpack(keys_of(conversation)))
return runs
