"""A trip kept in a file, and what has changed since its weather was last shown."""
