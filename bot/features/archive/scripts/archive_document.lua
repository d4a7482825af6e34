-- Change a document's fields, if it still is what the caller read. store.py describes the keys.
-- ARGV[5..] are fields and values. An empty value deletes its field, and an empty `about` the document.
local name, old, forgets, most_changes = unpack(ARGV, 1, 4)
local key, source = 'sw:archive:document:' .. name, string.match(name, '^[^:]+')
if old ~= 'any' and (redis.call('HGET', key, 'about') or '') ~= old then return 0 end
if forgets ~= 'any' and (redis.call('HGET', 'sw:archive:forgotten', 'count') or '') ~= forgets then return 0 end

local function count(sign)
  local about = redis.call('HGET', key, 'about')
  if not about then return end
  local overhead = 200 + 2 * #name
  local bytes = overhead + #about + redis.call('HSTRLEN', key, 'content') + redis.call('HSTRLEN', key, 'vector')
  redis.call('HINCRBY', 'sw:archive:state', 'document_bytes', sign * bytes)
  redis.call('HINCRBY', 'sw:archive:document-counts', source .. ' ' .. cjson.decode(about).state, sign)
end

count(-1)
for at = 5, #ARGV, 2 do
  if ARGV[at] == 'rank' then
    redis.call('ZADD', 'sw:archive:documents', ARGV[at + 1], name)
  elseif ARGV[at + 1] == '' then
    redis.call('HDEL', key, ARGV[at])
  else
    redis.call('HSET', key, ARGV[at], ARGV[at + 1])
  end
end
count(1)
if redis.call('HEXISTS', key, 'about') == 0 then
  redis.call('UNLINK', key)
  redis.call('ZREM', 'sw:archive:documents', name)
end
redis.call('XADD', 'sw:archive:changes', 'MAXLEN', '~', most_changes, '*', 'document', name)
return 1
