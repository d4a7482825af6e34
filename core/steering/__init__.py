"""Talking to running tasks: mail, and the tools that send it."""
