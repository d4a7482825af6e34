"""Signing in to MCP servers. docs/connections.md describes it.

These modules import the MCP SDK, which takes a second, so they are loaded only if there is a server.
"""
