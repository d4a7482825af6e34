-- Those of a day's messages whose stored form holds a text, each with its timestamp.
local fields, found = redis.call('HGETALL', 'sw:archive:day:' .. ARGV[1]), {}
for index = 1, #fields, 2 do
  local ts, record = fields[index], fields[index + 1]
  if string.find(record, ARGV[2], 1, true) then table.insert(found, {ts, record}) end
end
return found
