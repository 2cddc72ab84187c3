"""A request and the trip so far, to the trip from now on; and what is remembered between questions."""
