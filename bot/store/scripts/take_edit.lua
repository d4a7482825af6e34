-- The edit that has waited longest and that nobody is sending, if the budget allows one.
-- The key that ends in ':painter' names the process that is sending an edit.
local sender, hold_ms, budget, interval_ms, burst = unpack(ARGV)
for _, id in ipairs(redis.call('ZRANGE', 'sw:edits', 0, 49)) do
  local key = 'sw:edit:' .. id
  local edit = redis.call('GET', key)
  if not edit then
    redis.call('ZREM', 'sw:edits', id)
  elseif redis.call('EXISTS', key .. ':painter') == 0 then
    if not spend(budget, tonumber(interval_ms), tonumber(burst), false) then return {} end
    redis.call('SET', key .. ':painter', sender, 'PX', hold_ms)
    return {id, edit}
  end
end
return {}
