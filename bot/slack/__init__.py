"""Talking to Slack, and reading what it sends."""
