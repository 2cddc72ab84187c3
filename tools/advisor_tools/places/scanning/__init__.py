"""Finding the places in free text: one scanner a script."""
