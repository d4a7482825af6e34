-- Run the commands only if each check, a command and then its result, still holds.
local attempt, seconds, checks, commands = unpack(ARGV)
if redis.call('EXISTS', attempt) == 1 then return 1 end -- this very call, sent again
for _, check in ipairs(cjson.decode(checks)) do
  local expected = table.remove(check)
  if tostring(redis.call(unpack(check)) or '') ~= expected then return 0 end
end
redis.call('SET', attempt, 1, 'EX', seconds)
run_commands(commands)
return 1
