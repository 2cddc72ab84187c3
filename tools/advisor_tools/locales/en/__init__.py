"""The English catalogue, one section a file."""
