"""Fits the weights by which readings are chosen. docs/questions.md has the method."""
