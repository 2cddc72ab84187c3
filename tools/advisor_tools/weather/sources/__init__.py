"""One file a forecast provider."""
