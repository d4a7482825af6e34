-- Dedupe, inbox and RQ job in one step.
local work, checks, commands = cjson.decode(ARGV[1]), cjson.decode(ARGV[2]), ARGV[3]
local conversation = work.conversation
local meta, inbox = part(conversation, 'meta'), part(conversation, 'inbox')

-- A claimant that asks again, after a crash or a lost reply, hears what it would have heard.
local first = redis.call('GET', work.once)
if first == work.claimant then return 'accepted' end
if first == work.claimant .. ':full' then return 'full' end
if first then return 'duplicate' end
for _, check in ipairs(checks) do
  if redis.call(unpack(check)) ~= 1 then return 'refused' end
end
if work.token ~= '' and not owns(work.leased, work.token) then return 'refused' end
local is_full = work.limit > 0 and redis.call('HLEN', inbox) >= work.limit
redis.call('SET', work.once, work.claimant .. (is_full and ':full' or ''), 'EX', work.once_seconds)
if is_full then return 'full' end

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
