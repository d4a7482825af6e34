"""Local stand-ins for Slack and for a model. Only the CLI and the tests import this package."""
