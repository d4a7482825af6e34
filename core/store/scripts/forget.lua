-- Delete a conversation, and run the commands that go with that.
-- A worker that holds it is fenced off at once.
local conversation = ARGV[1]
end_lease(conversation)
redis.call('ZREM', 'sw:ready', conversation)
redis.call('ZREM', 'sw:ready-since', conversation)
for _, key in ipairs(keys_of(conversation, '')) do redis.call('DEL', key) end
run_commands(ARGV[2])
