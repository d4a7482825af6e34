"""The /spadework command."""
