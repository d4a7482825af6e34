-- Delete a conversation, all but the list of its runs. A worker that holds it is fenced off at once.
local conversation = ARGV[1]
end_lease(conversation)
redis.call('ZREM', 'sw:ready', conversation)
redis.call('ZREM', 'sw:ready-since', conversation)
for _, key in ipairs(keys_of(conversation)) do
  if key ~= part(conversation, 'runs') then redis.call('DEL', key) end
end
