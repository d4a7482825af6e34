-- The timestamps of a day's messages whose stored form holds a text.
local fields, found = redis.call('HGETALL', 'sw:archive:day:' .. ARGV[1]), {}
for index = 1, #fields, 2 do
  if string.find(fields[index + 1], ARGV[2], 1, true) then table.insert(found, fields[index]) end
end
return found
