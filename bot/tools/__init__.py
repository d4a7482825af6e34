"""Slack tools, and the audience rule that they obey."""
