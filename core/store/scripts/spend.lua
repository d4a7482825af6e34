return spend(ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), ARGV[4] == '1') and 1 or 0
