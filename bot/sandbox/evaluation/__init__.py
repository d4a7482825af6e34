"""`spadework eval`: the configured model answers questions whose facts and sources code can check."""
