"""Pure functions from weather to decisions: what to wear, what to avoid, where and when to go."""
