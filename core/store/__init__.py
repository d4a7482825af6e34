"""Redis: its keys, its scripts, and the records that make a conversation durable."""
