"""The Chinese catalogue, one section a file."""
