"""Getting messages to Slack: once, in order, and within its rate limits."""
