"""The RQ queue, the worker and recovery."""
