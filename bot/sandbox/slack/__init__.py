"""The stand-in for Slack: its Web API, its events and a fictional workspace."""
