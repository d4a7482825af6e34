"""The records that the bot keeps in Redis, one module for each kind."""
