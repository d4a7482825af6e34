run_commands(ARGV[1])
