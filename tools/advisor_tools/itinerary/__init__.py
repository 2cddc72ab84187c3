"""Itineraries: stays, one after another."""
