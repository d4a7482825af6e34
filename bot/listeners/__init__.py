"""Bolt handlers: parse, commit, ack."""
