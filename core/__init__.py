"""Everything that knows nothing of Slack."""
