"""Official warnings, one file a feed."""
