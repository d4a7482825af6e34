-- Dedupe, inbox and RQ job in one step.
local work, checks, commands = cjson.decode(ARGV[1]), cjson.decode(ARGV[2]), ARGV[3]
local conversation = work.conversation
local meta, inbox = part(conversation, 'meta'), part(conversation, 'inbox')

if redis.call('EXISTS', work.once) == 1 then return 'duplicate' end
for _, check in ipairs(checks) do
  if redis.call(unpack(check)) ~= 1 then return 'refused' end
end
if work.token ~= '' and not owns(conversation, work.token) then return 'refused' end
redis.call('SET', work.once, 1, 'EX', work.once_seconds)
if work.limit > 0 and redis.call('HLEN', inbox) >= work.limit then return 'full' end

run_commands(commands)
redis.call('HSET', inbox, work.id, work.item)
redis.call('HSET', meta, 'person', work.person)
redis.call('HINCRBY', meta, 'bell', 1)
for _, key in ipairs(keys_of(conversation, work.host_parts)) do redis.call('PERSIST', key) end
if redis.call('HEXISTS', meta, 'owner') == 0 then
  make_ready(conversation, false)
  add_jobs(redis.call('LLEN', 'rq:queue:spadework') + 1, 4)
end
return 'accepted'
