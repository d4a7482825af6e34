"""MCP servers as tool sets. `config` is light; the other modules import the SDK, which takes a second."""
