-- Give up the lease, together with the check for work that is left.
local conversation, token, retention, interrupted = ARGV[1], ARGV[2], ARGV[3], ARGV[4] == '1'
if not owns(conversation, token) then return 0 end
end_lease(conversation)
if redis.call('EXISTS', part(conversation, 'inbox'), part(conversation, 'outbox')) > 0 then
  make_ready(conversation, interrupted)
elseif redis.call('EXISTS', part(conversation, 'forms')) == 0 then
  for _, key in ipairs(keys_of(conversation, ARGV[5])) do redis.call('EXPIRE', key, retention) end
end
add_jobs(redis.call('LLEN', 'rq:queue:spadework') + 1, 6)
return 1
