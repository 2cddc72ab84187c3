"""Asking any service: HTTP, the cache, the lock and the deadline."""
