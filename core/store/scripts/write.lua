run_commands(1)
