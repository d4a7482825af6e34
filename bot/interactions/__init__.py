"""Clicks, commands, Stop and side questions. They run in the listener, so they never wait for a worker."""
